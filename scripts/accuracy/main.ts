// Scores the CLI against labelled edits of real applications. docs/figures.md describes the method.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { Score, type LabelledCase, type ScoredEntry } from './score.ts'

interface Application {
  readonly repo: string
  readonly commit: string
  readonly cases: readonly LabelledCase[]
}

const METRIC_TARGETS = {
  recall: 0.98,
  precision: 0.9,
  'precision with unsure entries': 0.8,
  'right URLs': 0.95,
}

const { values: options } = parseArgs({
  options: {
    corpus: { type: 'string' },
    only: { type: 'string', default: '' },
    cli: { type: 'string', default: join(import.meta.dirname, '../../lib/cli.js') },
  },
})
const { apps } = JSON.parse(readFileSync(join(import.meta.dirname, 'cases.json'), 'utf8')) as {
  apps: Application[]
}
const resolveUserPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path)
const isSelected = ({ repo }: Application, { id }: LabelledCase): boolean =>
  `${repo} ${id}`.includes(options.only)
const selectedApps = apps.filter((app) => app.cases.some((testCase) => isSelected(app, testCase)))
const getClonePath = ({ repo }: Application): string =>
  join(resolveUserPath(options.corpus ?? ''), basename(repo))
const missingApps = selectedApps.filter((app) => !options.corpus || !existsSync(getClonePath(app)))
if (missingApps.length > 0) {
  console.error(
    'Usage: npm run accuracy -- --corpus DIR [--only TEXT]\nDIR needs a clone of each of these, under its base name:',
  )
  for (const { repo } of missingApps) console.error(`  ${repo}`)
  process.exit(2)
}

function analyseEdit({ file, edit }: LabelledCase, checkout: string, cacheDirectory: string): ScoredEntry[] {
  const path = join(checkout, file)
  const originalText = readFileSync(path, 'utf8')
  const lines = originalText.split('\n')
  const line = lines[edit.line - 1]!
  lines[edit.line - 1] = line.slice(0, edit.column) + edit.insert + line.slice(edit.column + edit.delete)
  writeFileSync(path, lines.join('\n'))
  const env = { ...process.env, DSH_IMPACT_CACHE_DIR: cacheDirectory }
  const json = execFileSync(process.execPath, [resolveUserPath(options.cli), '--json'], {
    cwd: checkout,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  writeFileSync(path, originalText)
  return JSON.parse(json).entries
}

const score = new Score()
const scratchDirectory = mkdtempSync(join(tmpdir(), 'dsh-impact-accuracy-'))
try {
  for (const app of selectedApps) {
    const checkout = join(scratchDirectory, basename(app.repo))
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', getClonePath(app), checkout])
    execFileSync('git', ['-C', checkout, 'checkout', '-q', '--detach', app.commit])
    for (const testCase of app.cases.filter((candidate) => isSelected(app, candidate))) {
      for (const mismatch of score.addCase(
        testCase,
        analyseEdit(testCase, checkout, join(scratchDirectory, 'cache')),
      ))
        console.log(`${testCase.id}: ${mismatch}`)
    }
  }
} finally {
  rmSync(scratchDirectory, { recursive: true, force: true })
}

const metrics = Object.entries(score.computeMetrics()) as [keyof typeof METRIC_TARGETS, [number, number]][]
for (const [name, [numerator, denominator]] of metrics)
  console.log(`${name}: ${((100 * numerator) / denominator).toFixed(1)}% (${numerator} of ${denominator})`)
process.exitCode = metrics.every(
  ([name, [numerator, denominator]]) => numerator >= METRIC_TARGETS[name] * denominator,
)
  ? 0
  : 1
