// Tests that a client on another network can reach the probe listener that the `debug.listen` setting enables. The
// client and the server run in network namespaces that the test creates.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { installDsh } from '../../../scripts/harness/install.ts'
import { runProgram } from '../../support/probe-channel.ts'
import { requireProgram } from '../../support/required-programs.ts'

// The test may be skipped only if the operating system lacks network namespaces; a missing program is an error.
if (process.platform === 'linux') for (const program of ['unshare', 'ip']) requireProgram(program)

const NETWORK_NAMESPACE_FLAGS = ['--user', '--map-root-user', '--net']
const canCreateNamespaces =
  spawnSync('unshare', [
    ...NETWORK_NAMESPACE_FLAGS,
    'ip',
    'link',
    'add',
    'host',
    'type',
    'veth',
    'peer',
    'name',
    'guest',
  ]).status === 0

test.skipIf(!canCreateNamespaces)(
  'exposes only the two probe routes to a container, and only while a task is open',
  { timeout: 180_000 },
  async () => {
    installDsh()
    const scenarioPath = fileURLToPath(new URL('listener-scenario.ts', import.meta.url))
    expect(
      JSON.parse(await runProgram('unshare', [...NETWORK_NAMESPACE_FLAGS, process.execPath, scenarioPath])),
    ).toEqual({
      origin: 'http://10.0.0.1:7331',
      hasUrlInSnippets: true,
      before: 'ECONNREFUSED',
      dshServer: 'ECONNREFUSED',
      routes: { probe: 200, stub: 200, wrongHash: 404, page: 404, api: 404, panel: 404 },
      hits: 1,
      afterRestart: 200,
      after: 'ECONNREFUSED',
    })
  },
)
