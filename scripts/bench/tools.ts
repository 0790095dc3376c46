// Defines the two benchmarked tools. Each definition lists the commands that analyse the work tree's changes.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { HARNESS_HOME, stagePlugin } from '../harness/install.ts'
import { runProgramSync } from '../harness/programs.ts'

const PEER_DEPENDENCIES = { '@optave/codegraph': '3.11.2', 'better-sqlite3': '12' }

export interface Tool {
  /** The Node scripts, with their arguments, that together produce one result. */
  readonly commands: readonly (readonly string[])[]
  readonly environment: NodeJS.ProcessEnv
  /** Deletes everything that the tool has cached for `root`. */
  clearCache(root: string): void
}

export function buildOwnTool(scratchDirectory: string): Tool {
  const cacheDirectory = join(scratchDirectory, 'cache')
  return {
    commands: [[join(stagePlugin(join(scratchDirectory, 'plugin')), 'lib', 'cli.js'), '--json']],
    environment: { DSH_IMPACT_CACHE_DIR: cacheDirectory },
    clearCache: () => rmSync(cacheDirectory, { recursive: true, force: true }),
  }
}

export function installPeer(): Tool {
  const directory = join(
    HARNESS_HOME,
    `codegraph-${PEER_DEPENDENCIES['@optave/codegraph']}-node${process.versions.modules}`,
  )
  const markerFile = join(directory, 'installed')
  if (!existsSync(markerFile)) {
    console.error(`Installing the peer into ${directory} (once).`)
    mkdirSync(directory, { recursive: true })
    writeFileSync(
      join(directory, 'package.json'),
      JSON.stringify({ private: true, dependencies: PEER_DEPENDENCIES }),
    )
    // The peer tool depends on `better-sqlite3`, a native addon that an install script downloads or compiles. npm
    // may be configured with another Node version's headers, so `npm_config_nodedir` selects the running version's
    // headers.
    const prefix = dirname(dirname(process.execPath))
    const headerEnvironment = existsSync(join(prefix, 'include', 'node')) && { npm_config_nodedir: prefix }
    runProgramSync(
      'npm',
      ['install', '--prefix', directory, '--ignore-scripts=false', '--no-audit', '--no-fund'],
      {
        cwd: directory,
        env: { ...process.env, ...headerEnvironment },
      },
    )
    writeFileSync(markerFile, '')
  }
  const script = join(directory, 'node_modules', '@optave', 'codegraph', 'dist', 'cli.js')
  return {
    commands: [
      [script, 'build', '.', '--no-ast', '--no-complexity', '--no-dataflow', '--no-cfg'],
      [script, 'diff-impact', 'HEAD', '--depth', '5', '-j'],
    ],
    environment: {},
    clearCache: (root) => rmSync(join(root, '.codegraph'), { recursive: true, force: true }),
  }
}

function runCommand(
  tool: Tool,
  command: readonly string[],
  root: string,
  extraEnvironment: NodeJS.ProcessEnv = {},
): void {
  runProgramSync(process.execPath, command, {
    cwd: root,
    env: { ...process.env, ...tool.environment, ...extraEnvironment },
    maxBuffer: Infinity,
  })
}

export function measureSeconds(operation: () => unknown): number {
  const startMs = performance.now()
  operation()
  return (performance.now() - startMs) / 1000
}

/** Returns the wall time in seconds, from the start of the first process to the exit of the last. */
export function timeTool(tool: Tool, root: string): number {
  return measureSeconds(() => tool.commands.forEach((command) => runCommand(tool, command, root)))
}

/**
 * Returns the peak memory of `tool` in MB. Sums the peak RSS of each command's Node processes, and returns the
 * largest sum.
 */
export function measurePeakMemory(tool: Tool, root: string, scratchDirectory: string): number {
  const [hookPath, logPath] = [join(scratchDirectory, 'peak.mjs'), join(scratchDirectory, 'peak.log')]
  writeFileSync(
    hookPath,
    `import { appendFileSync } from 'node:fs'
    import { isMainThread } from 'node:worker_threads'
    if (isMainThread) process.on('exit', () => appendFileSync(${JSON.stringify(logPath)}, process.resourceUsage().maxRSS + ' '))`,
  )
  const peakKilobytes = tool.commands.map((command) => {
    writeFileSync(logPath, '')
    runCommand(tool, command, root, { NODE_OPTIONS: `--import ${pathToFileURL(hookPath)}` })
    return readFileSync(logPath, 'utf8')
      .split(' ')
      .reduce((sum, kilobytes) => sum + Number(kilobytes), 0)
  })
  return Math.max(...peakKilobytes) / 1024
}
