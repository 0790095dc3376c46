// Benchmarks `dsh-impact` against the fastest comparable tool (the peer) on each git checkout in a directory.
// Prints a Markdown table.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { isRepository } from '../../src/workspace/git/repositories.ts'
import { buildOwnTool, installPeer, measurePeakMemory, measureSeconds, timeTool, type Tool } from './tools.ts'
import { copyTree, type BenchmarkTree } from './tree.ts'

const USAGE = `npm run bench -- DIRECTORY [NAME...] [--runs N] [--wide] [--large] [--dsh] [--each]

DIRECTORY contains git checkouts, which are copied and not modified. NAME selects some of them.
  --runs N  runs for each median (5)
  --wide    also 500 changed files, and a switch to a branch that has them
  --large   also ten copies of the checkout in one repository, without the peer
  --dsh     also /impact in a running DSH
  --each    every run's time, not only the median`
const WIDE_FILE_COUNT = 500
const COPY_COUNT = 10

const BOOLEAN_OPTION = { type: 'boolean' } as const
const { values: cliOptions, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    wide: BOOLEAN_OPTION,
    large: BOOLEAN_OPTION,
    dsh: BOOLEAN_OPTION,
    each: BOOLEAN_OPTION,
  },
})
const [corpusPath, ...names] = positionals
const rounds = Array.from({ length: Number(cliOptions.runs) }, (_, round) => round)
const directory = resolve(process.env.INIT_CWD ?? '', corpusPath ?? '')
const checkouts = (names.length > 0 ? names : corpusPath ? readdirSync(directory) : [])
  .map((name) => join(directory, name))
  .filter(isRepository)
if (checkouts.length === 0 || rounds.length === 0) {
  console.error(USAGE)
  process.exit(2)
}

const computeMedian = (samples: readonly number[]): number =>
  samples.toSorted((left, right) => left - right)[samples.length >> 1]!

function formatSamples(samples: readonly number[], unit: 's' | 'MB'): string {
  const formatSample = (sample: number): string => sample.toFixed(unit === 's' ? 2 : 0)
  const details = cliOptions.each
    ? samples.map(formatSample).join(' ')
    : `at most ${formatSample(Math.max(...samples))}`
  return `${formatSample(computeMedian(samples))} ${unit}${samples.length > 1 ? ` (${details})` : ''}`
}

function printRow(
  tree: BenchmarkTree,
  metric: string,
  [ownSamples, peerSamples]: readonly (readonly number[])[],
  unit: 's' | 'MB' = 's',
): void {
  const comparisonCells = peerSamples
    ? `${formatSamples(peerSamples, unit)} | ${(computeMedian(ownSamples!) / computeMedian(peerSamples)).toFixed(2)}`
    : '|'
  console.log(`| ${tree.name} | ${metric} | ${formatSamples(ownSamples!, unit)} | ${comparisonCells} |`)
}

/**
 * Returns the run durations in seconds for each of `tools`. The tools' runs are interleaved, so that machine
 * load affects every tool equally.
 */
function timeTools(
  tools: readonly Tool[],
  tree: BenchmarkTree,
  prepareRound: (round: number) => unknown,
  roundIndexes = rounds,
): number[][] {
  const secondsByTool = tools.map((): number[] => [])
  for (const round of roundIndexes) {
    prepareRound(round)
    for (const [index, tool] of tools.entries()) secondsByTool[index]!.push(timeTool(tool, tree.root))
  }
  return secondsByTool
}

function prepareColdRun(tools: readonly Tool[], tree: BenchmarkTree, round: number): void {
  tree.applyEdits(round)
  for (const tool of tools) tool.clearCache(tree.root)
}

function measureMemory(tools: readonly Tool[], tree: BenchmarkTree, round = 0): number[][] {
  prepareColdRun(tools, tree, round)
  return tools.map((tool) => [measurePeakMemory(tool, tree.root, scratchDirectory)])
}

function measureWideChange(tools: readonly Tool[], tree: BenchmarkTree): void {
  const fileCount = tree.applyEdits(0, WIDE_FILE_COUNT).length
  printRow(
    tree,
    `${fileCount} changed files`,
    timeTools(tools, tree, (round) => tree.applyEdits(round, WIDE_FILE_COUNT), [1]),
  )
  const switchBranch = (): void => {
    tree.applyEdits(2, WIDE_FILE_COUNT)
    tree.runGit('checkout', '-q', '-b', 'wide')
    tree.runGit('commit', '-q', '-a', '-m', 'Edit')
    tree.applyEdits(0, 0)
    tree.runGit('checkout', '-q', '-f', 'wide')
    tree.applyEdits(WIDE_FILE_COUNT)
  }
  printRow(tree, 'after a branch switch', timeTools(tools, tree, switchBranch, [0]))
}

async function measureLargeTree(
  ownTool: Tool,
  checkout: string,
  singleTree: BenchmarkTree,
  coldSamples: number[],
): Promise<void> {
  const tree = await copyTree(checkout, scratchDirectory, COPY_COUNT)
  // Reuses the edit of the median cold run on the single-copy tree, so that the two measurements are comparable.
  const medianRounds = [coldSamples.indexOf(computeMedian(coldSamples))]
  printRow(tree, `×${COPY_COUNT}: first answer, relative to ×1`, [
    timeTools([ownTool], tree, (round) => prepareColdRun([ownTool], tree, round), medianRounds)[0]!,
    coldSamples,
  ])
  printRow(
    tree,
    `×${COPY_COUNT}: peak memory, relative to ×1`,
    [tree, singleTree].map((candidate) => measureMemory([ownTool], candidate, medianRounds[0])[0]!),
    'MB',
  )
  const statusSamples = rounds.map(() => measureSeconds(() => tree.runGit('status')))
  const editSamples = timeTools([ownTool], tree, (round) => tree.applyEdits(rounds.length + round))[0]!
  printRow(tree, `×${COPY_COUNT}: after an edit, against 2 × git status + 1 s`, [
    editSamples,
    statusSamples.map((seconds) => 2 * seconds + 1),
  ])
  rmSync(tree.root, { recursive: true })
}

async function measureDshRows(
  tree: BenchmarkTree,
  applyEdit: (round: number) => void,
  peerSamples: readonly number[],
): Promise<void> {
  const timings = await (await import('./dsh.ts')).measureInDsh(tree.root, applyEdit)
  printRow(tree, 'in DSH: after an edit', [timings.editSeconds, peerSamples])
  printRow(tree, 'in DSH: the full index', [[timings.indexSeconds]])
  printRow(tree, 'in DSH: longest stall while indexing', [[timings.longestStallSeconds]])
  printRow(tree, 'in DSH: ready after a restart', [[timings.reopenSeconds]])
}

async function measureCheckout(tools: readonly Tool[], checkout: string): Promise<void> {
  const tree = await copyTree(checkout, scratchDirectory)
  const coldSamples = timeTools(tools, tree, (round) => prepareColdRun(tools, tree, round))
  printRow(tree, 'first answer, no cache', coldSamples)
  printRow(tree, 'peak memory', measureMemory(tools, tree), 'MB')
  const applyEdit = (round: number): void => void tree.applyEdits(rounds.length + round)
  const editSamples = timeTools(tools, tree, applyEdit)
  printRow(tree, 'after an edit', editSamples)
  if (cliOptions.dsh) await measureDshRows(tree, applyEdit, editSamples[1]!)
  if (cliOptions.wide) measureWideChange(tools, tree)
  if (cliOptions.large) await measureLargeTree(tools[0]!, checkout, tree, coldSamples[0]!)
}

const scratchDirectory = mkdtempSync(join(tmpdir(), 'dsh-impact-bench-'))
try {
  const tools = [buildOwnTool(scratchDirectory), installPeer()]
  console.log(
    `Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} cores, medians of ${rounds.length}\n`,
  )
  console.log('| tree | measure | dsh-impact | peer | ratio |\n|---|---|---|---|---|')
  for (const checkout of checkouts) await measureCheckout(tools, checkout)
} finally {
  rmSync(scratchDirectory, { recursive: true, force: true })
}
