// Inserts probes into a fixture program, compares the program's output with and without the probes, and verifies
// the cleanup.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { expect } from 'vitest'
import type { ProbeRequest } from '../../src/debug/source/types.ts'
import { openTaskCode } from '../../src/debug/task/task-code.ts'
import { decodeRawText, stripProbes } from '../../src/workspace/markers/marker-blocks.ts'
import { createPrintingSenders, OTHER_TASK_LABEL, startTask, type TestWorkspace } from './debug-workspace.ts'

export type ProbeLocationRequest = Omit<ProbeRequest, 'file'>

export const runCommand = (testWorkspace: TestWorkspace, command: string, ...args: string[]) =>
  execFileSync(command, args, {
    cwd: testWorkspace.root,
    encoding: 'utf8',
    env: { ...process.env, PYTHONUTF8: '1' },
  }).replaceAll('\r', '')

export const createExhaustiveRequests = (source: string): ProbeLocationRequest[] => [
  { symbol: '*' },
  ...source.split('\n').map((_, index) => ({ line: index + 1 })),
]

/**
 * Writes `source` to `file`, inserts the probes in `requests`, and asserts that the output of `runProgram` is
 * unchanged apart from the probe output (lines that start with `record`). Also asserts that cleanup restores
 * `file` exactly. Returns the added probes, the insertion notes and the printed records.
 */
export async function runWithProbes(
  file: string,
  source: string,
  requests: ProbeLocationRequest[],
  runProgram: (testWorkspace: TestWorkspace) => string,
) {
  const originalText = decodeRawText(Buffer.from(source))
  const testWorkspace = await startTask({ [file]: originalText })
  const expectedOutput = runProgram(testWorkspace)
  const { added: addedProbes, notes } = await testWorkspace.addProbes(
    ...requests.map((request) => ({ file, ...request })),
  )
  expect(notes.join()).not.toContain('was not changed')
  const outputLines = runProgram(testWorkspace).split('\n')
  expect(outputLines.filter((line) => !line.startsWith('record ')).join('\n')).toBe(expectedOutput)
  const textWithoutProbes = decodeRawText(
    stripProbes(file, Buffer.from(testWorkspace.readFile(file)!, 'latin1'))!,
  )
  expect(textWithoutProbes.replace(/\s+/g, '')).toBe(originalText.replace(/\s+/g, ''))
  const probedText = testWorkspace.readFile(file)!

  // A second task instruments the same file. Its probes must remain valid after the first task's cleanup.
  const secondTask = await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
  const secondResult = await secondTask.applyProbeRequests(
    { add: createExhaustiveRequests(probedText).map((request) => ({ file, ...request })) },
    createPrintingSenders(),
  )
  expect(secondResult.notes.join()).not.toContain('was not changed')
  const getProgramOutput = () => runProgram(testWorkspace).replace(/^record .*\n/gm, '')
  expect(getProgramOutput()).toBe(expectedOutput)
  expect(await testWorkspace.cleanUp()).toMatchObject({ unresolvedItems: [], remainingResidue: [] })
  expect(getProgramOutput()).toBe(expectedOutput)
  expect(await secondTask.cleanUp()).toMatchObject({ unresolvedItems: [], remainingResidue: [] })
  expect(testWorkspace.readFile(file)).toBe(originalText)

  // Delete the ledger (the task's stored record of its edits), so that cleanup must identify the probes from the
  // syntax tree alone.
  testWorkspace.writeFile(file, probedText)
  rmSync(testWorkspace.workspace.home, { recursive: true })
  await testWorkspace.cleanUp('delete')
  expect(testWorkspace.readFile(file)).toBe(originalText)
  return {
    added: addedProbes,
    notes,
    records: outputLines.flatMap((line) => (line.startsWith('record ') ? line.slice(7) : [])),
  }
}
