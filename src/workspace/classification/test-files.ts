// Distinguishes test files from source files. A file in a directory named `test` can still be a source file.
import { getParentDirectory } from '../../base/paths.ts'
import { createFileNamePattern, JS_EXTENSION_SOURCE, PACKAGE_MANIFESTS } from '../../languages/file-types.ts'

const TEST_FILE_NAME_PATTERN = new RegExp(
  String.raw`(?:\.(?:test|spec|e2e|e2e-spec|cy|stories|bench)${JS_EXTENSION_SOURCE}|\.snap|/conftest\.py|_test\.go|_spec\.rb)$`,
)
const PYTHON_TEST_FILE_PATTERN = /\/(?:test_[^/]*|[^/]*_test|tests)\.py$/
/**
 * Matches a file in an application directory, where a name such as `test_results.py` or `ab_test.py` is more
 * likely a domain term than a test.
 */
const PYTHON_APPLICATION_DIRECTORY_PATTERN =
  /\/(?:commands|views|models|apis?|v\d|routers?|routes|endpoints|services?|schemas|serializers|tasks)\/[^/]*$/
const TEST_ONLY_DIRECTORY_PATTERN =
  /\/(?:__tests__|__mocks__|__snapshots__|__fixtures__|cypress|src\/(?:[a-z]+Test|testFixtures))\//
const TEST_DIRECTORY_NAME_PATTERN = /\/(?:tests?|e2e|specs?)(?=\/|$)/g
const JVM_MAIN_DIRECTORY_PATTERN = /\/src\/main\/(?:java|kotlin|resources|webapp)\//
const JVM_TEST_DIRECTORY_PATTERN = /\/src\/test\/(?:java|kotlin|groovy|scala|resources)\//
const PACKAGE_ROOT_FILE_PATTERN = createFileNamePattern([...PACKAGE_MANIFESTS, 'manage.py'])
/**
 * Matches a file such as `apps.py` or `route.ts`. A directory that contains such a file is application code,
 * even if the directory is named `test`.
 */
const APPLICATION_FILE_PATTERN =
  /\/(?:apps\.py|(?:route|page|\+page|\+server)\.\w+|[^/]*\.(?:controller|module)\.ts)$/
const API_SCHEMA_FILE_PATTERN = /\/(?:openapi|swagger|asyncapi)[^/]*$|\.(?:proto|graphql)$/

/**
 * Finds the test files among `files`. A directory named `test`, `tests` or `e2e` is a test directory if it
 * contains a test file or is directly below a package root. A `spec` or `specs` directory must contain a test
 * file.
 */
export function findTestFiles(files: Iterable<string>): Set<string> {
  const testFiles = new Set<string>()
  const testAncestorsByFile = new Map<string, string[]>()
  const packageDirectories = new Set([''])
  const directoriesWithTests = new Set<string>()
  const applicationDirectories = new Set<string>()
  const ancestorCache = new Map<string, string[]>()
  const findTestAncestors = (directory: string): string[] => {
    if (!ancestorCache.has(directory))
      ancestorCache.set(
        directory,
        [...directory.matchAll(TEST_DIRECTORY_NAME_PATTERN)].map((match) =>
          directory.slice(0, match.index + match[0].length),
        ),
      )
    return ancestorCache.get(directory)!
  }
  for (const file of files) {
    const path = `/${file}`
    if (PACKAGE_ROOT_FILE_PATTERN.test(path)) packageDirectories.add(getParentDirectory(path))
    if (!/test|spec|e2e|cy|stories|bench|__|snap/i.test(path) || JVM_MAIN_DIRECTORY_PATTERN.test(path))
      continue
    const isPythonTest =
      PYTHON_TEST_FILE_PATTERN.test(path) && !PYTHON_APPLICATION_DIRECTORY_PATTERN.test(path)
    const hasTestPath =
      isPythonTest ||
      TEST_FILE_NAME_PATTERN.test(path) ||
      TEST_ONLY_DIRECTORY_PATTERN.test(path) ||
      JVM_TEST_DIRECTORY_PATTERN.test(path)
    if (hasTestPath) testFiles.add(file)
    const directories = findTestAncestors(getParentDirectory(path))
    if (hasTestPath) for (const directory of directories) directoriesWithTests.add(directory)
    else if (directories.length > 0 && !API_SCHEMA_FILE_PATTERN.test(path))
      testAncestorsByFile.set(file, directories)
    if (directories.length > 0 && APPLICATION_FILE_PATTERN.test(path))
      applicationDirectories.add(getParentDirectory(path))
  }
  const isTestDirectory = (directory: string): boolean =>
    !applicationDirectories.has(directory) &&
    (directoriesWithTests.has(directory) ||
      (packageDirectories.has(getParentDirectory(directory)) && !/specs?$/.test(directory)))
  for (const [file, directories] of testAncestorsByFile)
    if (directories.some(isTestDirectory)) testFiles.add(file)
  return testFiles
}
