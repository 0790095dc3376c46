// Builds shell commands that run only the specified test files. The commands must be run in the repository root.
import { quote as posixQuote } from 'shlex'
import { groupBy } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import type { Snapshot } from '../../workspace/snapshot.ts'
import { findJavaRuns } from './java.ts'
import { findJavaScriptRun } from './javascript.ts'
import { formatPathArgument, ProjectFiles, type TestRun } from './project-files.ts'
import { findPythonRun } from './python.ts'

/** Matches the characters that cmd or PowerShell interprets inside double quotes. */
const WINDOWS_UNQUOTABLE_PATTERN = /["%$`!“”„]/

/**
 * Returns the commands that run `testFiles`. A file is omitted if its runner is unknown or would succeed without
 * running a test.
 */
export function buildTestCommands(
  testFiles: readonly string[],
  snapshot: Snapshot,
  platform = process.platform,
): string[] {
  const isWindows = platform === 'win32'
  const quoteArgument = (argument: string): string =>
    !isWindows ? posixQuote(argument) : /^\w[\w./:-]*$|^-[\w-]+$/.test(argument) ? argument : `"${argument}"`
  const files = new ProjectFiles(snapshot, isWindows)
  const findRuns = (file: string): TestRun | TestRun[] =>
    findJavaScriptRun(file, files) ?? findPythonRun(file, files) ?? findJavaRuns(file, files)
  const isQuotable = (argument: string): boolean =>
    !/\p{Cc}/u.test(argument) && !(isWindows && WINDOWS_UNQUOTABLE_PATTERN.test(argument))
  const runs = testFiles
    .flatMap((file) => isolateFailure(file, [], () => findRuns(file)))
    .filter(({ directory, options = [], args }) => [directory, ...options, ...args].every(isQuotable))
  const getCommandKey = ({ directory, program, options }: TestRun): string =>
    JSON.stringify([directory, program, options])
  return [...groupBy(runs, getCommandKey).values()].map((group) => {
    const { directory, program, options = [], listPrefix } = group[0]!
    // Runs are deduplicated, since an abstract test class and its subclass produce the same run.
    const args = [...new Map(group.map((run) => [run.args.join('\0'), run.args])).values()].flat()
    const commandArgs = [...options, ...(listPrefix ? [listPrefix + args.join(',')] : args)]
    const command = [program, ...commandArgs.map(quoteArgument)].join(' ')
    if (directory === '.') return command
    const commandInDirectory = `cd ${quoteArgument(formatPathArgument(directory))} && ${command}`
    return isWindows ? commandInDirectory : `(${commandInDirectory})`
  })
}
