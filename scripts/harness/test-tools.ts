// Installs the external programs that the tests run. Uses only package managers that need no password prompt.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import which from 'which'
import { findChromium } from './browser.ts'
import { HARNESS_HOME } from './install.ts'
import { runProgramSync } from './programs.ts'

/** Maps each program to its Debian package. A test that needs a missing program fails with the program's name. */
const DEBIAN_PACKAGES = {
  curl: 'curl',
  python3: 'python3',
  ruby: 'ruby',
  php: 'php-cli',
  javac: 'default-jdk-headless',
  ip: 'iproute2',
}
const CONDA_PACKAGES = { go: 'go-nocgo', pwsh: 'powershell', actionlint: 'actionlint' }
const HOMEBREW_FORMULAS = { ruby: 'ruby', php: 'php', go: 'go' }

const isOnPath = (program: string): boolean => which.sync(program, { nothrow: true }) !== null
const listMissingPackages = (packagesByProgram: Record<string, string>): string[] =>
  Object.entries(packagesByProgram).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]))

function installPackages(names: readonly string[], runInstaller: () => void): void {
  if (names.length === 0) return
  console.error(`Installing ${names.join(', ')}.`)
  try {
    runInstaller()
  } catch (error) {
    console.error(`That failed: ${(error as Error).message}`)
  }
}

/**
 * Installs the missing programs that the tests run. Adds the micromamba environment's `bin` directory to this
 * process's `PATH`.
 */
export function installTestTools(): void {
  const prefix = join(HARNESS_HOME, 'tools')
  process.env.PATH = [process.env.PATH, join(prefix, 'bin')].join(delimiter)
  if (isOnPath('apt-get') && process.getuid?.() === 0) {
    const names = [...(findChromium() ? [] : ['chromium']), ...listMissingPackages(DEBIAN_PACKAGES)]
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    installPackages(names, () => {
      runProgramSync('apt-get', ['update', '-qq'], { env })
      runProgramSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env })
    })
  }
  if (process.platform === 'darwin' && isOnPath('brew')) {
    const formulas = listMissingPackages(HOMEBREW_FORMULAS)
    installPackages(formulas, () => runProgramSync('brew', ['install', ...formulas]))
  }
  if (isOnPath('micromamba')) {
    const names = listMissingPackages(CONDA_PACKAGES)
    const subcommand = existsSync(prefix) ? 'install' : 'create'
    installPackages(names, () =>
      runProgramSync('micromamba', [
        subcommand,
        '-y',
        '-q',
        '-p',
        prefix,
        '--override-channels',
        '-c',
        'conda-forge',
        ...names,
      ]),
    )
  }
  const missingPrograms = Object.keys({ ...DEBIAN_PACKAGES, ...CONDA_PACKAGES }).filter(
    (program) => !isOnPath(program),
  )
  if (missingPrograms.length > 0)
    console.error(`Not on PATH, so a test that requires one will fail: ${missingPrograms.join(', ')}.`)
  if (!findChromium()) {
    console.error(
      'The tests need Chromium or Chrome. Install one (Debian: sudo apt-get install chromium), or set CHROMIUM to its path.',
    )
    process.exit(2)
  }
}
