// Fails a test if a required external program is not installed. The error message names the program.
import which from 'which'

/** Throws unless `program` is an executable path or is on PATH. */
export function requireProgram(program: string): void {
  if (which.sync(program, { nothrow: true })) return
  throw new Error(
    `This test requires ${program}, which is not on PATH. Install it, or run the tests with \`npm test\`, which tries to.`,
  )
}
