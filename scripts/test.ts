// Runs every check, then lists the failed checks. Command line arguments are test filters: if any are given, only
// the matching tests run.
import { spawnSync } from 'cross-spawn'
import { join } from 'node:path'
import which from 'which'
import { installDsh } from './harness/install.ts'
import { REPOSITORY_ROOT } from './harness/programs.ts'
import { installTestTools } from './harness/test-tools.ts'

installTestTools()
installDsh()

const getToolPath = (name: string): string => join(REPOSITORY_ROOT, 'node_modules', '.bin', name)
const filters = process.argv.slice(2)
const checks: Record<string, string[]> = {
  ...(filters.length === 0 && {
    lint: [getToolPath('oxlint'), '--deny-warnings'],
    format: [getToolPath('oxfmt'), '--check'],
    types: [getToolPath('tsc')],
    build: [process.execPath, 'scripts/build.ts', '--check'],
    ...(which.sync('actionlint', { nothrow: true }) && { workflows: ['actionlint'] }),
  }),
  tests: [getToolPath('vitest'), 'run', ...filters],
}

const failedChecks = Object.entries(checks).filter(([name, [program, ...args]]) => {
  console.log(`\n== ${name}`)
  return spawnSync(program!, args, { cwd: REPOSITORY_ROOT, stdio: 'inherit' }).status !== 0
})
if (failedChecks.length > 0) console.error(`\nFailed: ${failedChecks.map(([name]) => name).join(', ')}.`)
process.exitCode = failedChecks.length > 0 ? 1 : 0
