// The modules of a Maven or Gradle build, and the dependencies between them.
import { getDirectoryPrefix } from '../../../base/paths.ts'
import type { Facts } from '../../../languages/facts.ts'
import { createFileNamePattern, JAVA_MANIFESTS } from '../../../languages/file-types.ts'
import type { Snapshot } from '../../../workspace/snapshot.ts'

/**
 * The modules of a Maven or Gradle build. A module is identified by its directory with a trailing slash. The
 * root module is `''`.
 */
export interface JavaBuild {
  /** The modules that have a build file. */
  readonly modules: ReadonlySet<string>
  getModule(file: string): string
  /** Returns `module` followed by its transitive dependencies, nearest first. */
  getClassPath(module: string): readonly string[]
}

const BUILD_FILE_PATTERN = createFileNamePattern(JAVA_MANIFESTS)
const SOURCE_SET_PATTERN = /(?<=^|\/)src\/\w+\/(?:java|resources|webapp)\//

/** Returns the artifact id of a POM, and the artifact ids of its parent and dependencies. */
function readPom({ symbols }: Facts): { artifact: string | undefined; dependencies: string[] } {
  const dependencies: string[] = []
  let artifact: string | undefined
  for (const { name, parent, value } of symbols) {
    if (value?.kind !== 'call' || value.callee.kind !== 'string') continue
    const [content] = value.args
    if (parent === 1 && name === 'artifactId' && content?.kind === 'string') artifact = content.text
    const isDependency = value.callee.text === 'dependency' && symbols[parent]!.parent === 1
    if (isDependency || value.callee.text === 'parent') dependencies.push(name.slice(name.indexOf(':') + 1))
  }
  return { artifact, dependencies }
}

function findProjectDependencies(script: Facts | undefined): string[] {
  return script?.symbols.flatMap(({ name }) => (name.startsWith(':') ? name.split(':').at(-1)! : [])) ?? []
}

function computeDirectDependencies(snapshot: Snapshot, buildFiles: readonly string[]): Map<string, string[]> {
  const modulesByName = new Map<string, string[]>()
  const dependencyNamesByModule = new Map<string, string[]>()
  const appendValues = (map: Map<string, string[]>, key: string, ...values: string[]): unknown =>
    map.set(key, [...(map.get(key) ?? []), ...values])
  // If the root project has no sources, assume that the dependencies in the root build script apply to all
  // subprojects.
  const sharedDependencies = snapshot.files.some((path) => path.startsWith('src/'))
    ? []
    : findProjectDependencies(snapshot.getFacts('build.gradle'))
  for (const file of buildFiles) {
    const facts = snapshot.getFacts(file)
    const module = getDirectoryPrefix(file)
    if (facts && file.endsWith('.xml')) {
      const { artifact, dependencies } = readPom(facts)
      if (artifact) appendValues(modulesByName, artifact, module)
      appendValues(dependencyNamesByModule, module, ...dependencies)
    } else if (facts) {
      appendValues(modulesByName, module.split('/').at(-2) ?? '', module)
      appendValues(dependencyNamesByModule, module, ...findProjectDependencies(facts), ...sharedDependencies)
    }
  }
  const resolveDependency = (module: string, name: string): string[] => {
    const nearestModule = findClosestPath(modulesByName.get(name) ?? [], module)
    return nearestModule === undefined ? [] : [nearestModule]
  }
  return new Map(
    [...dependencyNamesByModule].map(([module, names]) => [
      module,
      names.flatMap((name) => resolveDependency(module, name)),
    ]),
  )
}

/** Finds the path in `paths` that has the longest common directory prefix with `referencePath`. */
export function findClosestPath(paths: readonly string[], referencePath: string): string | undefined {
  const getCommonPrefixLength = (path: string): number => {
    let length = 0
    while (length < path.length && path[length] === referencePath[length]) length++
    return path.lastIndexOf('/', length - 1)
  }
  return paths.length < 2
    ? paths[0]
    : paths.reduce((closestPath, path) =>
        getCommonPrefixLength(path) > getCommonPrefixLength(closestPath) ? path : closestPath,
      )
}

const buildsBySnapshot = new WeakMap<Snapshot, JavaBuild>()

export function getJavaBuild(snapshot: Snapshot): JavaBuild {
  const cached = buildsBySnapshot.get(snapshot)
  if (cached) return cached
  const buildFiles = snapshot.files.filter((file) => BUILD_FILE_PATTERN.test(file))
  const modules = new Set(buildFiles.map(getDirectoryPrefix))
  const classPaths = new Map<string, readonly string[]>()
  let dependenciesByModule: Map<string, string[]> | undefined
  const build: JavaBuild = {
    modules,
    getModule(file) {
      const sourceSetOffset = file.search(SOURCE_SET_PATTERN)
      if (sourceSetOffset >= 0) return file.slice(0, sourceSetOffset)
      let directory = getDirectoryPrefix(file)
      while (directory && !modules.has(directory)) directory = getDirectoryPrefix(directory.slice(0, -1))
      return directory
    },
    getClassPath(module) {
      if (!classPaths.has(module)) {
        dependenciesByModule ??= computeDirectDependencies(snapshot, buildFiles)
        const reachableModules = new Set([module])
        for (const reachableModule of reachableModules)
          for (const dependency of dependenciesByModule.get(reachableModule) ?? [])
            reachableModules.add(dependency)
        classPaths.set(module, [...reachableModules])
      }
      return classPaths.get(module)!
    },
  }
  buildsBySnapshot.set(snapshot, build)
  return build
}
