// Prints a project's checklist, then starts the real DSH with the plugin installed and opens the project in DSH.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { getModelVariables, startDsh } from './harness/dsh.ts'
import { createShop } from './harness/example.ts'
import { addPlugin, HARNESS_HOME, stagePlugin } from './harness/install.ts'
import { startModel } from './harness/model.ts'

const SCRIPTED_REPLY =
  'This is a scripted model, as `DEEPSEEK_API_KEY` is not set. `/impact` works without a real one. ' +
  'For its review, for `/debug` and for chat, set the key and run `npm start` again.\n\n' +
  '未设置 `DEEPSEEK_API_KEY`，当前是脚本模型。`/impact` 可以正常使用；模型评审、`/debug` 和对话需要设置密钥后重新运行 `npm start`。'

function resolveProjectDirectory(projectPath: string | undefined): string {
  if (!projectPath)
    return createShop(join(realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-example-'))), 'shop'))
  // npm runs scripts in the package directory, and sets `INIT_CWD` to the user's working directory.
  const directory = resolve(process.env.INIT_CWD ?? '', projectPath)
  if (existsSync(directory) && statSync(directory).isDirectory()) return directory
  console.error(`${directory} is not a directory. Usage: npm start -- [DIR] [--port N]`)
  process.exit(2)
}

const { values: cliOptions, positionals } = parseArgs({
  allowPositionals: true,
  options: { port: { type: 'string' } },
})
const projectDirectory = resolveProjectDirectory(positionals[0])
const pluginDirectory = stagePlugin(join(HARNESS_HOME, 'plugin'))
spawnSync(process.execPath, [join(pluginDirectory, 'lib', 'cli.js'), '--format', 'text'], {
  cwd: projectDirectory,
  stdio: 'inherit',
})

// A separate `DSH_HOME` keeps the user's DSH installation unchanged. For a user's project the directory is
// preserved between runs, so that debug tasks persist across restarts.
const home = join(HARNESS_HOME, positionals[0] ? 'home' : 'example-home')
if (!positionals[0]) rmSync(home, { recursive: true, force: true })
addPlugin(home, `link:${pluginDirectory}`)

const model = process.env.DEEPSEEK_API_KEY ? undefined : await startModel()
if (model) model.answer = ({ tools }) => (tools ? SCRIPTED_REPLY : { failure: 'DEEPSEEK_API_KEY is not set' })
const dsh = await startDsh(
  { ...process.env, ...(model && getModelVariables(model.url)), DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
  Number(cliOptions.port ?? 0),
)
const isExistingWorkspace =
  (await dsh.callApi<{ created: boolean }>('workspace.create', { path: projectDirectory })).created === false

if (model)
  console.log(
    '\nDEEPSEEK_API_KEY is not set, so the model is a local script. /debug and the review need a real one.',
  )
console.log(`\nDSH is serving ${projectDirectory} at ${dsh.url}`)
console.log(
  `${isExistingWorkspace ? 'Pick that workspace and type' : 'Type'} /impact there. Ctrl+C stops it.`,
)

let isStopping = false
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => {
    isStopping = true
    void dsh.stop()
  })
}
await dsh.exited
model?.stop()
if (!isStopping) console.error(`DSH exited:\n${dsh.getOutput()}`)
process.exitCode = isStopping ? 0 : 1
