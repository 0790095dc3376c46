// Runs scripts/NAME.ts with a supported Node version and with the dependencies installed. It is plain JavaScript
// so that Node 20 can run it.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = resolve(dirname(fileURLToPath(import.meta.url)), '..')
const home = resolve(process.env.DSH_RIG_HOME || join(homedir(), '.cache', 'dsh-impact-rig'))
const isWindows = process.platform === 'win32'

function exitWithError(message) {
  console.error(message)
  process.exit(2)
}

function isSupportedNode(nodePath) {
  const version = spawnSync(nodePath, ['-p', 'process.versions.node'], { encoding: 'utf8' }).stdout ?? ''
  const [major, minor] = version.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

function findNode() {
  const prefix = join(home, 'node')
  const installedNode = isWindows ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node')
  const pathCandidates = process.env.PATH.split(delimiter).map((directory) =>
    join(directory, isWindows ? 'node.exe' : 'node'),
  )
  const supportedNode = [process.execPath, ...pathCandidates, installedNode].find(
    (nodePath) => existsSync(nodePath) && isSupportedNode(nodePath),
  )
  if (supportedNode) return supportedNode
  console.error(`DSH needs Node 22.19 or later, and this is ${process.version}. Trying micromamba (once).`)
  const createArguments = [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs=24',
  ]
  if (spawnSync('micromamba', createArguments, { stdio: ['ignore', 2, 2] }).status === 0) return installedNode
  return exitWithError(
    'That did not work. Install Node 24 from https://nodejs.org and run the command again.',
  )
}

/** Whether the packages in package-lock.json are installed, according to npm's node_modules/.package-lock.json. */
function areDependenciesInstalled() {
  const hiddenLockfile = join(root, 'node_modules', '.package-lock.json')
  if (!existsSync(hiddenLockfile)) return false
  const [expectedPackages, installedPackages] = [join(root, 'package-lock.json'), hiddenLockfile].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  )
  return Object.entries(expectedPackages).every(
    ([packagePath, { version, optional: isOptional }]) =>
      !packagePath || isOptional || installedPackages[packagePath]?.version === version,
  )
}

const [name, ...args] = process.argv.slice(2)
const script = [`${name}.ts`, `${name}/main.ts`].map((file) => join(root, 'scripts', file)).find(existsSync)
if (!script) exitWithError(`There is no scripts/${name}.ts.`)

const nodePath = findNode()
process.env.PATH = [dirname(nodePath), process.env.PATH].join(delimiter)
process.env.DSH_RIG_HOME = home
if (!areDependenciesInstalled()) {
  console.error('Installing the dependencies.')
  // On Windows npm is a batch file, which requires a shell.
  const { status } = spawnSync('npm ci --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  })
  if (status !== 0) exitWithError('`npm ci` failed. Its output above says why.')
}

const child = spawn(nodePath, ['--disable-warning=ExperimentalWarning', script, ...args], {
  stdio: 'inherit',
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (code) => process.exit(code ?? 1))
