// Plugin that reports the public members of library modules as entries. A library module is a module that no
// application in the repository depends on. https://docs.oracle.com/javase/specs/jls/se21/html/jls-6.html#jls-6.6
import {
  getJavaBuild,
  JAVA_MANIFESTS,
  memoize,
  type CodeSymbol,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { findControllers } from '../http/spring-mvc.ts'
import { findApplicationsByClassPath, findBootApplications, getBuildModule } from './applications.ts'

const EXECUTABLE_BUILD_PATTERN =
  /<packaging>\s*(?:war|ear)|mainClass|Main-Class|quarkus-maven-plugin|(?:id|plugin)\W+(?:war|application|io\.quarkus|com\.android\.application)\b/
const SAMPLE_MODULE_PATTERN = /(?:^|[/_-])(?:samples?|examples?|demos?|benchmarks?|tests?)(?:[/_-]|$)/
const INTERNAL_PATH_PATTERN = /\/internal\//

const findLibraryModules = memoize((project: Project): Set<string> => {
  const { snapshot } = project.program
  const build = getJavaBuild(snapshot)
  const isExecutableModule = (module: string): boolean =>
    JAVA_MANIFESTS.some((name) => EXECUTABLE_BUILD_PATTERN.test(snapshot.getText(module + name) ?? ''))
  const resourceModules = project
    .findImporters('javax.ws.rs.Path', 'jakarta.ws.rs.Path')
    .map(({ module }) => module)
  const executableModules = new Set([
    ...findBootApplications(project.program).map(({ module }) => module),
    ...[...findControllers(project), ...resourceModules].map(getBuildModule),
    ...[...build.modules].filter(isExecutableModule),
  ])
  const applicationModules = new Set(
    [...executableModules].flatMap((module) =>
      SAMPLE_MODULE_PATTERN.test(module) ? [module] : build.getClassPath(module),
    ),
  )
  return new Set(
    [...build.modules].filter(
      (module) => !applicationModules.has(module) && !SAMPLE_MODULE_PATTERN.test(module),
    ),
  )
})

const isPubliclyAccessible = (symbol: CodeSymbol): boolean =>
  !symbol.parent || (symbol.hasModifier('public') && isPubliclyAccessible(symbol.parent))

/**
 * Whether `symbol` is on the class path of a Spring Boot application. Uses the build files, so no controller has
 * to be parsed.
 */
function isInBootApplication(symbol: CodeSymbol): boolean {
  return findApplicationsByClassPath(symbol).some(
    ({ main, module }) => main && !SAMPLE_MODULE_PATTERN.test(module),
  )
}

export const javaLibraryPlugin: FrameworkPlugin = {
  name: 'Java library',
  language: 'java',
  getSymbolEntries(symbol, project) {
    const { path, isCode } = symbol.file
    if (
      !isCode ||
      !symbol.parent ||
      !symbol.name ||
      !isPubliclyAccessible(symbol) ||
      INTERNAL_PATH_PATTERN.test(path)
    )
      return []
    if (isInBootApplication(symbol)) return []
    const isLibrary =
      findLibraryModules(project).has(getBuildModule(symbol)) && !project.program.snapshot.isTest(path)
    return isLibrary ? [{ kind: 'export', trigger: symbol.label }] : []
  },
}
