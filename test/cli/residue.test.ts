import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expandMarkers, startTask, TASK_LABEL, type TestWorkspace } from '../support/debug-workspace.ts'

function runResidueCommand(workspace: TestWorkspace, ...args: string[]) {
  const cliPath = join(import.meta.dirname, '../../src/cli/main.ts')
  const options = { cwd: workspace.root, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } } as const
  return spawnSync(process.execPath, [cliPath, 'residue', ...args], options)
}

test('lists markers and probe calls, and exits with code 1 if any exist', async () => {
  const workspace = await startTask(
    { 'a.js': expandMarkers("const text = 'dshProbe(1) // <<'\n") },
    { git: true },
  )
  expect(runResidueCommand(workspace)).toMatchObject({
    status: 0,
    stdout: 'No debug markers or probe calls.\n',
  })
  workspace.writeFile(
    '源 码.py',
    expandMarkers("# <<\ndsh_probe('a')\n# >>\nf()  # @fix\ndsh_probe('b')\n# ]]\n"),
  )
  const { status, stdout } = runResidueCommand(workspace)
  expect([status, ...stdout.split('\n').slice(0, 4)]).toEqual([
    1,
    `源 码.py:1: probe block (${TASK_LABEL})`,
    `源 码.py:4: change marker (${TASK_LABEL})`,
    '源 码.py:5: probe call without markers',
    `源 码.py:6: unpaired marker (${TASK_LABEL})`,
  ])
})

test('--staged reads the index instead of the working tree', async () => {
  const workspace = await startTask({ 'a.js': 'f()\n' }, { git: true })
  await workspace.addProbes({ file: 'a.js', line: 1 })
  expect(runResidueCommand(workspace, '--staged').status).toBe(0)
  workspace.runGit('add', 'a.js')
  await workspace.cleanUp()
  const { status, stdout } = runResidueCommand(workspace, '--staged', '--json')
  expect([status, JSON.parse(stdout).residue]).toEqual([
    1,
    [{ file: 'a.js', line: 1, kind: 'probe', label: TASK_LABEL }],
  ])
})

test('an unknown argument, or --staged without git, exits with code 2 and a one-line error', async () => {
  const workspace = await startTask({})
  for (const argument of ['--stagd', '--staged'])
    expect(runResidueCommand(workspace, argument)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^dsh-impact: .*\n$/),
    })
})
