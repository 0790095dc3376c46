// Installs the real DSH outside the repository, and adds the plugin to that DSH installation.
import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { REPOSITORY_ROOT, runProgramSync } from './programs.ts'

/** The directory in which downloads are cached between runs. */
export const HARNESS_HOME = resolve(process.env.DSH_RIG_HOME || join(homedir(), '.cache', 'dsh-impact-rig'))
const MANIFEST_DIRECTORY = join(import.meta.dirname, 'host')

export interface Installation {
  /** The path of DSH's entry script. */
  readonly script: string
  /** A `PATH` value that includes the current Node executable and pnpm. DSH needs pnpm to install plugins. */
  readonly PATH: string
}

/** Installs DSH, once for each version of the manifests in `host/`. */
export function installDsh(): Installation {
  const manifest = readFileSync(join(MANIFEST_DIRECTORY, 'package.json'), 'utf8')
  const workspaceConfig = readFileSync(join(MANIFEST_DIRECTORY, 'pnpm-workspace.yaml'), 'utf8')
  const directory = join(
    HARNESS_HOME,
    `dsh-${createHash('sha256').update(manifest).update(workspaceConfig).digest('hex').slice(0, 8)}`,
  )
  const modulesDirectory = join(directory, 'node_modules')
  const PATH = [join(modulesDirectory, '.bin'), dirname(process.execPath), process.env.PATH].join(delimiter)
  if (!existsSync(directory)) {
    console.error(`Installing DSH into ${directory} (once).`)
    mkdirSync(HARNESS_HOME, { recursive: true })
    // Installs into a staging directory that is renamed on completion, so that a concurrent run never uses a
    // partial installation.
    const stagingDirectory = mkdtempSync(`${directory}-`)
    try {
      cpSync(MANIFEST_DIRECTORY, stagingDirectory, { recursive: true })
      const pnpmSpecifier = `pnpm@${JSON.parse(manifest).dependencies.pnpm}`
      runProgramSync('npm', ['exec', '--yes', '--prefix', HARNESS_HOME, '--', pnpmSpecifier, 'install'], {
        cwd: stagingDirectory,
        env: { ...process.env, PATH },
      })
      if (!existsSync(directory)) renameSync(stagingDirectory, directory)
    } finally {
      rmSync(stagingDirectory, { recursive: true, force: true })
    }
  }
  const packageDirectory = join(modulesDirectory, '@deepseek-ai', 'dsh')
  return {
    script: join(
      packageDirectory,
      JSON.parse(readFileSync(join(packageDirectory, 'package.json'), 'utf8')).bin.dsh,
    ),
    PATH,
  }
}

/** Writes a copy of the package with a fresh build to `directory`, without modifying the repository's lib/. */
export function stagePlugin(directory: string, { dependencies: shouldLinkDependencies = true } = {}): string {
  mkdirSync(directory, { recursive: true })
  for (const file of ['package.json', 'cordis.patch.yml', 'LICENSE'])
    cpSync(join(REPOSITORY_ROOT, file), join(directory, file))
  const modulesDirectory = join(directory, 'node_modules')
  if (shouldLinkDependencies && !existsSync(modulesDirectory))
    symlinkSync(join(REPOSITORY_ROOT, 'node_modules'), modulesDirectory, 'junction')
  runProgramSync(process.execPath, [
    join(REPOSITORY_ROOT, 'scripts', 'build.ts'),
    '--out',
    join(directory, 'lib'),
  ])
  return directory
}

/** Runs `dsh plugin --profile web add` with `spec`, using `home` as `DSH_HOME`. */
export function addPlugin(home: string, spec: string): void {
  const { script, PATH } = installDsh()
  runProgramSync(process.execPath, [script, 'plugin', '--profile', 'web', 'add', spec], {
    env: { ...process.env, PATH, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
  })
}
