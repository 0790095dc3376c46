import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stagePlugin } from '../../../scripts/harness/install.ts'
import {
  createFunctionSource,
  createRepository,
  createTemporaryDirectory,
} from '../../support/git-repository.ts'

test.runIf(process.platform === 'linux')(
  'under an address space limit, the CLI succeeds or reports the workaround',
  () => {
    const cliPath = join(stagePlugin(createTemporaryDirectory()), 'lib', 'cli.js')
    const runWithAddressSpaceLimit = (cwd) =>
      spawnSync(
        'sh',
        ['-c', 'ulimit -v 4000000; exec "$@"', 'sh', process.execPath, cliPath, '--json', '--lang', 'en'],
        { cwd, encoding: 'utf8' },
      )
    const parseChangedSymbols = ({ stdout }) => JSON.parse(stdout).changes.map(({ symbol }) => symbol)
    const repo = createRepository({})
    repo.write({ 'a.js': createFunctionSource('a') })
    expect(parseChangedSymbols(runWithAddressSpaceLimit(repo.root))).toEqual(['a'])
    repo.write({ 'b.py': 'def b(): pass' })
    const { status, stderr } = runWithAddressSpaceLimit(repo.root)
    // Accepts either exit status, because only some Node builds reserve address space for WebAssembly guard
    // regions.
    if (status !== 0) expect(stderr).toContain('--disable-wasm-trap-handler')
  },
)
