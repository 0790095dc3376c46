// Chooses between pytest, Django's runner and unittest for a Python test file.
import { posix } from 'node:path'
import { memoize } from '../../base/memoize.ts'
import { PYTHON_PROJECT_FILES } from '../../languages/file-types.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findAllMembers, getExternalBases, isSubclass } from '../../semantic/resolution/classes.ts'
import { resolveTopLevelName } from '../../semantic/resolution/imports.ts'
import { formatPathArgument, getRelativePath, type ProjectFiles, type TestRun } from './project-files.ts'

const TEST_FILE_PATTERN = /\/(?:test[^/]*|[^/]*_test)\.py$/
/**
 * Maps each pytest config file name to the pattern that its text must match:
 * https://docs.pytest.org/en/stable/reference/customize.html
 */
const PYTEST_CONFIG_PATTERNS: Readonly<Record<string, RegExp>> = {
  'pytest.toml': /^/,
  '.pytest.toml': /^/,
  'pytest.ini': /^/,
  '.pytest.ini': /^/,
  'pyproject.toml': /^\s*\[tool\.pytest\b/m,
  'tox.ini': /^\[pytest\]/m,
  'setup.cfg': /^\[tool:pytest\]/m,
  'conftest.py': /^/,
}
const PROJECT_FILES = ['pytest.toml', 'pytest.ini', ...PYTHON_PROJECT_FILES]
const DEPENDENCY_FILE_PATTERN =
  /(?:^|\/)(?:[^/]*requirements[^/]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|Pipfile)$/
const DJANGO_MANAGE_SCRIPT_PATTERN = /^\s*(?:from|import)\s+django\b|DJANGO_SETTINGS_MODULE/m
const DJANGO_SETTINGS_PATTERN =
  /^[^#\n]*(?:DJANGO_SETTINGS_MODULE|--ds\b|settings\.configure\(|django\.setup\()/m
/** Matches the base classes that do not make a class a `unittest.TestCase`. */
const NON_TEST_BASE_PATTERN = /^(?:object|abc\.|typing\.)/

interface TestDefinitions {
  /**
   * Whether the file has pytest-style tests or pytest marks. The unittest and Django runners ignore such tests
   * and marks.
   */
  readonly needsPytest: boolean
  /**
   * The qualified names of the third-party classes that the file's test classes extend, such as
   * `unittest.TestCase`.
   */
  readonly testCaseBases: readonly string[]
  /** Whether the file may load tests through `load_tests` or a wildcard import. */
  readonly hasDynamicTests: boolean
}

function findTestDefinitions(sourceFile: SourceFile): TestDefinitions {
  const isTest = ({ name, isClass }: CodeSymbol): boolean => !isClass && name.startsWith('test')
  const getBases = (type: CodeSymbol): string[] =>
    getExternalBases(type)
      .map(({ origin }) => origin)
      .filter((origin) => !NON_TEST_BASE_PATTERN.test(origin))
  const declaredSymbols = sourceFile.module.children
  const importedSymbols = sourceFile.facts.imports
    .flatMap(({ local }) => (local ? resolveTopLevelName(sourceFile, local) : []))
    .flatMap((target) => ('symbol' in target ? target.symbol : []))
  const classes = [...declaredSymbols, ...importedSymbols].filter(
    (symbol) => symbol.isClass && findAllMembers(symbol).some(isTest),
  )
  return {
    needsPytest:
      sourceFile.facts.imports.some(({ from }) => from === 'pytest') ||
      declaredSymbols.some(
        (symbol) => symbol.kind === 'function' && /^test(?:_|[A-Z]|$)/.test(symbol.name),
      ) ||
      classes.some(
        (type) =>
          type.name.startsWith('Test') &&
          getBases(type).length === 0 &&
          !classes.some((candidate) => candidate !== type && isSubclass(candidate, type)),
      ),
    testCaseBases: classes.flatMap(getBases),
    hasDynamicTests:
      sourceFile.getImports('*').length > 0 || sourceFile.module.getChildrenByName('load_tests').length > 0,
  }
}

/**
 * Returns the text of each pytest configuration that applies to `file`. For `tox.ini` and `setup.cfg`, returns
 * only the pytest section.
 */
function readPytestConfigs(file: string, files: ProjectFiles): string[] {
  return Object.entries(PYTEST_CONFIG_PATTERNS).flatMap(([name, headerPattern]) =>
    files.findDirectories(file, name).flatMap((directory) => {
      const text = files.readText(directory, name)
      const startOffset = text.search(headerPattern)
      if (startOffset < 0) return []
      return name === 'tox.ini' || name === 'setup.cfg'
        ? text.slice(startOffset).split(/\n\[/)[0]!
        : text.slice(startOffset)
    }),
  )
}

const listDependencyFiles = memoize(({ program }: ProjectFiles): string[] =>
  program.snapshot.files.filter((path) => DEPENDENCY_FILE_PATTERN.test(path)),
)

/** Whether a manifest or requirements file in an ancestor directory of `file` matches `dependencyPattern`. */
function hasDependency(file: string, files: ProjectFiles, dependencyPattern: RegExp): boolean {
  return listDependencyFiles(files).some((path) => {
    const directory = posix.dirname(path).replace(/(?:^|\/)requirements$/, '') || '.'
    return (
      (directory === '.' || file.startsWith(`${directory}/`)) &&
      dependencyPattern.test(files.readText('.', path))
    )
  })
}

function findProjectDirectory(file: string, files: ProjectFiles): string {
  const [directory = '.'] = [
    ...files.findDirectories(file, ...PROJECT_FILES),
    ...files
      .findDirectories(file, 'tox.ini', 'Pipfile', 'requirements.txt')
      .filter((path) => !/(?:^|\/)tests?(?:\/|$)/.test(path)),
  ]
  return directory
}

export function findPythonRun(file: string, files: ProjectFiles): TestRun | undefined {
  const sourceFile = TEST_FILE_PATTERN.test(`/${file}`) ? files.program.getFile(file) : undefined
  if (!sourceFile) return undefined
  const { needsPytest, testCaseBases, hasDynamicTests } = findTestDefinitions(sourceFile)
  const pytestConfigs = readPytestConfigs(file, files)
  const directory = findProjectDirectory(file, files)
  const args = [formatPathArgument(getRelativePath(directory, file))]
  const pytestRun = { directory, program: 'python -m pytest', args }

  const djangoDirectory = files
    .findDirectories(file, 'manage.py')
    .find((path) => DJANGO_MANAGE_SCRIPT_PATTERN.test(files.readText(path, 'manage.py')))
  if (djangoDirectory === undefined) {
    const isUnittest =
      testCaseBases.length > 0 && testCaseBases.every((origin) => origin.startsWith('unittest.'))
    const isPytestProject =
      needsPytest || pytestConfigs.length > 0 || hasDependency(file, files, /\bpytest\b/i)
    return isUnittest && !isPytestProject ? { directory, program: 'python -m unittest', args } : pytestRun
  }

  if (pytestConfigs.some((text) => DJANGO_SETTINGS_PATTERN.test(text))) return pytestRun
  const hasDjangoPlugin = hasDependency(file, files, /\bpytest[-_]django\b/i)
  if (needsPytest || (hasDjangoPlugin && pytestConfigs.length > 0)) {
    // Pass the settings module to pytest-django. Otherwise the tests that need Django are skipped or fail to
    // import.
    const script = files.readText(djangoDirectory, 'manage.py')
    const settingsModule = /DJANGO_SETTINGS_MODULE["']\]?\s*[,=]\s*["']([\w.]+)["']/.exec(script)?.[1]
    return hasDjangoPlugin && settingsModule
      ? { ...pytestRun, options: [`--ds=${settingsModule}`] }
      : pytestRun
  }
  // No command is returned for a module without tests, since Django's runner would report success.
  if (testCaseBases.length === 0 && !hasDynamicTests) return undefined
  const label = getRelativePath(djangoDirectory, file).slice(0, -'.py'.length).replaceAll('/', '.')
  return { directory: djangoDirectory, program: 'python manage.py test', args: [formatPathArgument(label)] }
}
