// Chooses the Maven or Gradle command that runs a Java test class.
import { posix } from 'node:path'
import { GRADLE_MANIFESTS, MAVEN_MANIFEST } from '../../languages/file-types.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, getExternalBases, getLinearization } from '../../semantic/resolution/classes.ts'
import { getRelativePath, type ProjectFiles, type TestRun } from './project-files.ts'

const TEST_FILE_PATTERN = /\/(?:Test\w*|\w*(?:Tests?|TestCase|IT))\.java$/
const TEST_ANNOTATION_PATTERN = /Test(?:Factory|Template)?$|^(?:Theory|Property|Example)$/
/**
 * The Maven arguments that run tests. A module without a selected test must not fail the build; as a side
 * effect, Maven also succeeds when no test runs at all.
 */
const MAVEN_GOAL = 'test -Dsurefire.failIfNoSpecifiedTests=false'

/** Whether a symbol has a test annotation, directly or as a meta-annotation of a first-party annotation. */
const hasTestAnnotation = ({ decorators }: CodeSymbol): boolean =>
  decorators
    .flatMap((decorator) => [
      decorator,
      ...decorator.callee.findDeclarations().flatMap((type) => type.decorators),
    ])
    .some(({ name }) => TEST_ANNOTATION_PATTERN.test(name))

/**
 * Whether the class `type` declares or inherits tests. Also true if a third-party base class has `Test` or
 * `Spec` in its name. Such a base class may declare tests, or may be JUnit 3's `TestCase`.
 */
function hasTests(type: CodeSymbol): boolean {
  return (
    getExternalBases(type).some(({ origin }) => /Test|Spec/.test(origin)) ||
    getLinearization(type).some(
      (base) =>
        base.findDecorator('Test', 'Suite', 'RunWith') !== undefined ||
        base.children.some((member) => !member.isClass && hasTestAnnotation(member)),
    )
  )
}

const hasNestedTests = ({ children }: CodeSymbol): boolean =>
  children.some((member) => member.isClass && member.findDecorator('Nested') !== undefined)

/**
 * Finds the classes that run the tests of `file`. Returns the class declared in `file` if that class is
 * concrete. Otherwise returns the concrete subclasses.
 */
function findTestClasses(file: string, files: ProjectFiles): CodeSymbol[] {
  const [type] = files.program.getFile(file)?.module.getChildrenByName(posix.basename(file, '.java')) ?? []
  const isConcrete = (symbol: CodeSymbol): boolean =>
    !symbol.hasModifier('abstract') && !symbol.hasModifier('interface')
  const candidates = !type ? [] : isConcrete(type) ? [type] : findSubclasses(type).filter(isConcrete)
  return candidates.filter(
    (symbol) => symbol.isTopLevel && (hasTests(symbol) || getLinearization(symbol).some(hasNestedTests)),
  )
}

const readPom = (directory: string, files: ProjectFiles): string =>
  files.readText(directory, MAVEN_MANIFEST).replace(/<!--[^]*?-->/g, '')

/**
 * Returns the root of the Maven reactor: the outermost directory whose default build includes the module
 * `pomDirectories[0]`. `pomDirectories` is ordered from innermost to outermost.
 */
function findReactorDirectory(pomDirectories: readonly string[], files: ProjectFiles): string {
  const includesModule = (directory: string): boolean => {
    const visitedDirectories = new Set([directory])
    for (const aggregator of visitedDirectories) {
      const pom = readPom(aggregator, files).replace(/<profiles>[^]*?<\/profiles>/g, '')
      for (const [, path] of pom.matchAll(/<module>\s*([^<]+?)(?:\/(?:pom\.xml)?)?\s*<\/module>/g))
        visitedDirectories.add(posix.join(aggregator, path!))
    }
    return visitedDirectories.has(pomDirectories[0]!)
  }
  return pomDirectories.findLast(includesModule)!
}

function createMavenRun(name: string, pomDirectories: readonly string[], files: ProjectFiles): TestRun[] {
  const directory = findReactorDirectory(pomDirectories, files)
  const poms = pomDirectories.map((path) => readPom(path, files).replace(/<profiles>[^]*?<\/profiles>/g, ''))
  // Return no run if the Surefire plugin's configuration skips tests with a literal `true`. A command-line option
  // can override a `skipTests` property, but not that literal.
  const surefireSkipValue = poms
    .map((pom) => /maven-surefire-plugin(?:(?!<\/plugin>)[^])*?<skip(?:Tests)?>\s*(\w+)/.exec(pom)?.[1])
    .find((value) => value !== undefined)
  if (surefireSkipValue === 'true') return []
  const options = poms
    .flatMap((pom) => [...pom.matchAll(/<(skipTests|maven\.test\.skip)>\s*true\b/g)])
    .map(([, property]) => `-D${property}=false`)
  return [
    {
      directory,
      program: `${files.getBuildTool(directory, 'mvnw', 'mvn')} ${MAVEN_GOAL}`,
      options: [...new Set(options)],
      listPrefix: '-Dtest=',
      args: [name],
    },
  ]
}

function createGradleRun(file: string, name: string, files: ProjectFiles): TestRun[] {
  const [module] = files.findDirectories(file, ...GRADLE_MANIFESTS)
  if (!module) return []
  const [directory = module] = files.findDirectories(file, 'settings.gradle', 'settings.gradle.kts')
  // Gradle fails a project in which no test matches the filter, so each project gets its own command.
  const projectPath =
    module === directory ? '' : `:${getRelativePath(directory, module).replaceAll('/', ':')}`
  if (!/^[\w:.-]*$/.test(projectPath)) return []
  // Use the task named after the source set, such as `integrationTest` for `src/integrationTest`. The `test` task
  // would succeed without running the file.
  const task = /^src\/(?!androidTest\/)(\w+Test)\//.exec(getRelativePath(module, file))?.[1] ?? 'test'
  const program = `${files.getBuildTool(directory, 'gradlew', 'gradle')} ${projectPath}:${task}`
  return [{ directory, program, args: ['--tests', name] }]
}

export function findJavaRuns(file: string, files: ProjectFiles): TestRun[] {
  if (!TEST_FILE_PATTERN.test(`/${file}`)) return []
  return findTestClasses(file, files).flatMap((type) => {
    const { path, facts } = type.file
    const name = [facts.namespace, type.name].filter(Boolean).join('.')
    const mavenDirectories = files.findDirectories(path, MAVEN_MANIFEST)
    return mavenDirectories.length > 0
      ? createMavenRun(name, mavenDirectories, files)
      : createGradleRun(path, name, files)
  })
}
