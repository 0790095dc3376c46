// Creates a temporary copy of a git checkout, and applies the benchmark's edits to the copy.
import { createHash } from 'node:crypto'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findTestFiles } from '../../src/workspace/classification/test-files.ts'
import { splitRecords } from '../../src/workspace/git/git.ts'
import { runProgramSync } from '../harness/programs.ts'

const STATEMENT_TEMPLATES: Readonly<Record<string, (round: number) => string>> = {
  '.ts': (round) => `console.log(${round});`,
  '.js': (round) => `console.log(${round});`,
  '.py': (round) => `print(${round})`,
  '.java': (round) => `System.out.println(${round});`,
}
const RETURN_PATTERN = /^([ \t]+)return /m

export interface BenchmarkTree {
  readonly name: string
  readonly root: string
  runGit(...args: string[]): string
  /**
   * Reverts the previous edits, then adds a statement to one function in each of `fileCount` files. `round`
   * determines which files are edited. Returns the edited files.
   */
  applyEdits(round: number, fileCount?: number): string[]
}

/**
 * Creates a repository that contains `copyCount` copies of `checkout`. Each copy has its own npm package scope.
 * Edits apply only to the first copy.
 */
export async function copyTree(
  checkout: string,
  scratchDirectory: string,
  copyCount = 1,
): Promise<BenchmarkTree> {
  const name = basename(checkout)
  const root = join(scratchDirectory, `${name}-${copyCount}`)
  const listFiles = (...args: string[]): string[] =>
    splitRecords(runProgramSync('git', ['ls-files', '-z', ...args], { cwd: checkout, maxBuffer: Infinity }))
  const deletedFiles = new Set(listFiles('--deleted'))
  const files = listFiles().filter((file) => !deletedFiles.has(file))
  const scope = findPackageScope(checkout, files)
  for (let copyIndex = 0; copyIndex < copyCount; copyIndex++) {
    for (const file of files) {
      const target = join(root, copyCount > 1 ? `copy${copyIndex}` : '', file)
      if (copyIndex > 0 && scope && /\.(?:tsx?|json|ya?ml)$/.test(file)) {
        mkdirSync(dirname(target), { recursive: true })
        writeFileSync(
          target,
          readFileSync(join(checkout, file), 'utf8').replaceAll(`${scope}/`, `${scope}${copyIndex}/`),
        )
      } else cpSync(join(checkout, file), target, { recursive: true, verbatimSymlinks: true })
    }
  }
  const settings = [
    'user.name=bench',
    'user.email=bench@example.com',
    'commit.gpgSign=false',
    'gc.auto=0',
    'core.autocrlf=false',
  ]
  const runGit = (...args: string[]): string =>
    runProgramSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: root,
      maxBuffer: Infinity,
    })
  runGit('init', '-q', '-b', 'main')
  writeFileSync(join(root, '.git', 'info', 'exclude'), '.codegraph\n')
  // Waits until the files' mtimes are in the past, because `git status` rehashes every file that is not older than
  // the git index.
  await sleep(1100)
  runGit('add', '--all', '--force')
  runGit('commit', '-q', '-m', 'Start')
  return { name, root, runGit, applyEdits: createEditor(join(root, copyCount > 1 ? 'copy0' : ''), files) }
}

function findMostCommon(values: readonly string[]): string | undefined {
  return [...Map.groupBy(values, (value) => value)].toSorted(
    (left, right) => right[1].length - left[1].length,
  )[0]?.[0]
}

function findPackageScope(checkout: string, files: readonly string[]): string | undefined {
  const manifests = files.filter((file) => basename(file) === 'package.json')
  return findMostCommon(
    manifests.flatMap(
      (file) => /"name": "(@[^/]+)/.exec(readFileSync(join(checkout, file), 'utf8'))?.[1] ?? [],
    ),
  )
}

/**
 * Creates the `applyEdits` function for `files` under `root`. Files are selected in the order of their path
 * hashes to avoid selection bias.
 */
function createEditor(root: string, files: readonly string[]): BenchmarkTree['applyEdits'] {
  const testFiles = findTestFiles(files)
  const sourceFiles = files.filter((file) => extname(file) in STATEMENT_TEMPLATES && !testFiles.has(file))
  const extension = findMostCommon(sourceFiles.map((file) => extname(file)))!
  const readSource = (file: string): string => readFileSync(join(root, file), 'latin1')
  const editableFiles = sourceFiles
    .filter((file) => file.endsWith(extension) && RETURN_PATTERN.test(readSource(file)))
    .map((file) => ({ file, order: createHash('sha1').update(file).digest('hex') }))
    .toSorted((left, right) => left.order.localeCompare(right.order))
    .map(({ file }) => file)
  const originalTextsByFile = new Map<string, string>()
  return (round, fileCount = 1) => {
    for (const [file, text] of originalTextsByFile) writeFileSync(join(root, file), text, 'latin1')
    originalTextsByFile.clear()
    for (let editedCount = 0; editedCount < Math.min(fileCount, editableFiles.length); editedCount++) {
      const file = editableFiles[(round + editedCount) % editableFiles.length]!
      const text = readSource(file)
      originalTextsByFile.set(file, text)
      writeFileSync(
        join(root, file),
        text.replace(RETURN_PATTERN, `$1${STATEMENT_TEMPLATES[extension]!(round)}\n$&`),
        'latin1',
      )
    }
    return [...originalTextsByFile.keys()]
  }
}
