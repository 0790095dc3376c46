// Finds the applications that a build produces, and the applications that contain a given class.
// https://docs.spring.io/spring-boot/reference/using/structuring-your-code.html
import {
  deduplicate,
  getJavaBuild,
  memoize,
  Project,
  type CodeSymbol,
  type Program,
} from '../../api/index.ts'
import { findAnnotatedSymbols, findAnnotationUses, type Annotation } from './annotations.ts'
import { getQualifiedName, isInPackage } from './classes.ts'

export interface Application {
  /** The id of the router for the application's routes. The router is mounted under the application's context path. */
  readonly router: string
  readonly module: string
  readonly classPath: readonly string[]
  /** The Spring Boot main class, if any. */
  readonly main?: CodeSymbol
  /** Whether the application's container registers the top-level class `type`. */
  isClassScanned(type: CodeSymbol): boolean
}

const BOOT_ANNOTATIONS = ['SpringBootApplication', 'SpringCloudApplication', 'EnableAutoConfiguration']
const AUTO_CONFIGURATION_PATH_PATTERN = /\/META-INF\/(spring\.factories|spring\/.*\.imports)$/

export function getBuildModule({ file }: CodeSymbol): string {
  return getJavaBuild(file.program.snapshot).getModule(file.path)
}

export function getScannedPackages(scanAnnotation: Annotation): string[] {
  const packageLists = scanAnnotation
    .getValues('scanBasePackages', 'basePackages', 'value')
    .flatMap((node) => node.evaluateStrings())
  const markerClasses = scanAnnotation
    .getValues('scanBasePackageClasses', 'basePackageClasses')
    .flatMap((node) => node.findClasses())
  return [
    ...packageLists.flatMap((packageList) => packageList.split(/[,;]/)),
    ...markerClasses.map(({ file }) => file.facts.namespace ?? ''),
  ]
}

function createBootApplication(project: Project, bootAnnotation: Annotation): Application {
  const { snapshot } = project.program
  const build = getJavaBuild(snapshot)
  const mainClass = bootAnnotation.symbol
  const classPath = build.getClassPath(getBuildModule(mainClass))
  const isVisible = ({ symbol }: Annotation): boolean => classPath.includes(getBuildModule(symbol))
  const packages = [
    bootAnnotation,
    ...findAnnotationUses(project, ['ComponentScan']).filter(isVisible),
  ].flatMap((scanAnnotation) => {
    const scannedPackages = getScannedPackages(scanAnnotation)
    return scannedPackages.length > 0 ? scannedPackages : [scanAnnotation.symbol.file.facts.namespace ?? '']
  })
  const importedClasses = findAnnotationUses(project, ['Import'])
    .filter(isVisible)
    .flatMap((annotation) => annotation.getValues('value'))
  const autoConfigurationTexts = snapshot.files
    .filter((path) => AUTO_CONFIGURATION_PATH_PATTERN.test(path))
    .map((path) => snapshot.getText(path))
  const isClassScanned = (type: CodeSymbol): boolean =>
    packages.some((name) => isInPackage(type, name)) ||
    importedClasses.some(({ name }) => name === type.name) ||
    autoConfigurationTexts.some((text) => text?.includes(getQualifiedName(type)))
  return {
    router: `java ${mainClass.id}`,
    module: getBuildModule(mainClass),
    classPath,
    main: mainClass,
    isClassScanned,
  }
}

export const findBootApplications = memoize((program: Program): Application[] => {
  const project = new Project(program, 'java')
  const isStartupClass = (type: CodeSymbol): boolean =>
    type.getChildrenByName('main').length > 0 || !type.findDecorator('EnableAutoConfiguration')
  const bootAnnotations = findAnnotationUses(project, BOOT_ANNOTATIONS)
  return findAnnotatedSymbols(project, BOOT_ANNOTATIONS)
    .filter(isStartupClass)
    .map((mainClass) =>
      createBootApplication(
        project,
        bootAnnotations.find(({ symbol }) => symbol === mainClass)!,
      ),
    )
})

const getNonBootApplicationCache = memoize<Program, Map<string, Application>>(() => new Map())

/**
 * Finds the applications that contain `module` in a build without Spring Boot. A build module counts as an
 * application if no other module depends on it.
 */
function findNonBootApplications(program: Program, module: string): Application[] {
  const build = getJavaBuild(program.snapshot)
  const dependentModules = [...build.modules].filter((candidate) =>
    build.getClassPath(candidate).includes(module),
  )
  const rootModules = dependentModules.filter(
    (dependentModule) =>
      !dependentModules.some(
        (candidate) =>
          candidate !== dependentModule && build.getClassPath(candidate).includes(dependentModule),
      ),
  )
  const cache = getNonBootApplicationCache(program)
  return (rootModules.length > 0 ? rootModules : [module]).map((rootModule) => {
    if (!cache.has(rootModule))
      cache.set(rootModule, {
        router: `java ${rootModule}`,
        module: rootModule,
        classPath: build.getClassPath(rootModule),
        isClassScanned: () => true,
      })
    return cache.get(rootModule)!
  })
}

/** Finds the applications that have `symbol` on their class path. The result is never empty. */
export function findApplicationsByClassPath(symbol: CodeSymbol): Application[] {
  const { program } = symbol.file
  const module = getBuildModule(symbol)
  const bootApplications = findBootApplications(program).filter(({ classPath }) => classPath.includes(module))
  return bootApplications.length > 0 ? bootApplications : findNonBootApplications(program, module)
}

/**
 * Finds the applications that register the top-level class of `symbol` as a bean. If no component scan matches,
 * returns every application whose class path contains `symbol`.
 */
export const findOwningApplications = memoize((symbol: CodeSymbol): Application[] => {
  if (!symbol.isTopLevel && symbol.parent) return findOwningApplications(symbol.parent)
  const candidates = findApplicationsByClassPath(symbol)
  const isScanned = symbol.isClass && symbol.decorators.length > 0 && !symbol.hasModifier('abstract')
  const scanningApplications = isScanned
    ? candidates.filter((application) => application.isClassScanned(symbol))
    : []
  return scanningApplications.length > 0 ? scanningApplications : candidates
})

export function isInSameApplication(bean: CodeSymbol, consumer: CodeSymbol): boolean {
  const applications = [...findOwningApplications(bean), ...findApplicationsByClassPath(consumer)]
  return deduplicate(applications).length < applications.length
}
