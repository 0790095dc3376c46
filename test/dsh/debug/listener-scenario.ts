// Runs in an isolated network namespace and connects a second namespace that simulates a container. Prints the
// HTTP status or error code of each request that the simulated container sends.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { runProgramSync } from '../../../scripts/harness/programs.ts'

const ORIGIN = 'http://10.0.0.1:7331'

const containerProcess = spawn('unshare', ['--net', 'sh', '-c', 'echo ready; read line'])
await once(containerProcess.stdout, 'data')
const runInContainer = (...command) =>
  runProgramSync('nsenter', ['--target', `${containerProcess.pid}`, '--net', ...command]).trim()
runProgramSync('sh', [
  '-ec',
  `ip link set lo up; ip link add host type veth peer name guest netns ${containerProcess.pid}
  ip address add 10.0.0.1/24 dev host; ip link set host up`,
])
runInContainer('sh', '-ec', 'ip address add 10.0.0.2/24 dev guest; ip link set guest up')

const FETCH_STATUS_SCRIPT =
  'fetch(process.argv[1]).then((reply) => reply.status, (error) => error.cause.code).then((answer) => console.log(JSON.stringify(answer)))'
const fetchStatusFromContainer = (url) =>
  JSON.parse(runInContainer(process.execPath, '--eval', FETCH_STATUS_SCRIPT, url))

const harness = await startHarness({ settings: { debug: { listen: '0.0.0.0:7331' } } })
try {
  const directory = mkdtempSync(join(harness.workDirectory, 'project-'))
  writeFileSync(join(directory, 'main.js'), 'console.log(1)\n')
  const chat = await DebugChat.open(harness, directory)
  const statusBeforeTask = fetchStatusFromContainer(ORIGIN)
  await chat.start()
  await chat.callDebugTool('probe', { add: [{ file: 'main.js', line: 1 }] })
  await chat.report({ probeFiles: ['main.js'] })
  runInContainer(process.execPath, join(directory, 'main.js'))
  const observations = {
    origin: new URL(chat.url).origin,
    hasUrlInSnippets: readFileSync(join(chat.taskDirectory, 'runtime', 'probe.http.md'), 'utf8').includes(
      chat.url,
    ),
    before: statusBeforeTask,
    dshServer: fetchStatusFromContainer(harness.dsh.url.replace('127.0.0.1', '10.0.0.1')),
    routes: {
      probe: fetchStatusFromContainer(chat.url),
      stub: fetchStatusFromContainer(chat.url.replace('/probe?', '/stub.js?')),
      wrongHash: fetchStatusFromContainer(`${chat.url}0`),
      page: fetchStatusFromContainer(ORIGIN),
      api: fetchStatusFromContainer(`${ORIGIN}/api/session.list`),
      panel: fetchStatusFromContainer(`${ORIGIN}/dsh-impact-debug/debug/panel`),
    },
    hits: (await chat.getTask()).probes[0].hits,
  }
  await harness.restart()
  await chat.getPanel()
  const statusAfterRestart = fetchStatusFromContainer(chat.url)
  await chat.runCommand('/debug abort')
  console.log(
    JSON.stringify({
      ...observations,
      afterRestart: statusAfterRestart,
      after: fetchStatusFromContainer(chat.url),
    }),
  )
} finally {
  containerProcess.kill()
  await harness.stop()
}
