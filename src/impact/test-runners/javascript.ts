// Chooses the command that runs a JavaScript or TypeScript test file.
import { JS_EXTENSION_SOURCE, NPM_MANIFEST } from '../../languages/file-types.ts'
import { formatPathArgument, getRelativePath, type ProjectFiles, type TestRun } from './project-files.ts'

const TEST_FILE_PATTERN = new RegExp(`[.-](?:test|spec|e2e)${JS_EXTENSION_SOURCE}$`)
/**
 * Matches a script in a test directory. Excludes Cypress's `*.cy.js` files, since `RUNNERS` has no Cypress
 * command.
 */
const TEST_DIRECTORY_FILE_PATTERN = new RegExp(
  String.raw`/(?:__tests__|tests?)/[^]*(?<!\.cy)${JS_EXTENSION_SOURCE}$`,
)
const TEST_FUNCTIONS = ['test', 'it', 'describe', 'suite', 'specify']
/**
 * Pairs of a test runner's module name and its command. A runner is selected by the imports of the test file, or
 * else by the dependencies of the file's package.
 */
const RUNNERS = [
  ['node:test', 'node --test'],
  ['vitest', 'npx vitest run'],
  ['jest', 'npx jest --runTestsByPath'],
  ['@jest/globals', 'npx jest --runTestsByPath'],
  ['react-scripts', 'npx react-scripts test --watchAll=false --runTestsByPath'],
  ['mocha', 'npx mocha'],
  ['@playwright/test', 'npx playwright test'],
] as const

/**
 * Whether `file` defines tests. Being in a test directory is not sufficient, since Mocha and `node --test`
 * report success for a support module without tests.
 */
function isTestFile(file: string, files: ProjectFiles): boolean {
  if (TEST_FILE_PATTERN.test(file)) return true
  const sourceFile = TEST_DIRECTORY_FILE_PATTERN.test(`/${file}`) ? files.program.getFile(file) : undefined
  return TEST_FUNCTIONS.some((name) =>
    sourceFile
      ?.findOccurrences(name)
      .some(
        ({ expr, parentCall, parentMemberAccess }) =>
          expr.kind === 'name' && (parentCall ?? parentMemberAccess),
      ),
  )
}

export function findJavaScriptRun(file: string, files: ProjectFiles): TestRun | undefined {
  if (!isTestFile(file, files)) return undefined
  const packageDirectories = files.findDirectories(file, NPM_MANIFEST)
  const findDependentPackage = (module: string): string | undefined =>
    packageDirectories.find((directory) => files.readText(directory, NPM_MANIFEST).includes(`"${module}"`))
  const [module, program] =
    RUNNERS.find(([name]) => files.hasImport(file, name)) ??
    RUNNERS.find(([name]) => findDependentPackage(name)) ??
    []
  if (!module || !program) return undefined
  const directory = findDependentPackage(module) ?? packageDirectories[0] ?? '.'
  const path = formatPathArgument(getRelativePath(directory, file))
  // Run a path with glob characters through plain `node`. Since Node 21, `node --test` treats `[id]/a.test.js` as
  // a glob, and succeeds if the glob matches no file.
  if (module === 'node:test' && /[*?[{(]/.test(path))
    return { directory, program: 'node', options: [path], args: [] }
  return { directory, program, args: [path] }
}
