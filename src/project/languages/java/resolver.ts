// Resolves Java names to packages and class files.
import { getDirectoryPrefix } from '../../../base/paths.ts'
import type { Snapshot } from '../../../workspace/snapshot.ts'
import type { ResolvedModule, ResolverFactory } from '../../modules/resolver.ts'
import { findClosestPath, getJavaBuild } from './build-modules.ts'

const PACKAGE_DIRECTORY_PATTERN = /(?:^|\/)src\/\w+\/java\/(.*)$/
/**
 * The JDK class names that `findAuxiliaryClassFile` skips. These names occur in so many files that the search
 * would parse entire packages.
 */
const COMMON_JDK_CLASSES = new Set(
  `Boolean Byte Character Class Deprecated Double Exception Float IllegalArgumentException IllegalStateException
  Integer List Long Map Math Object RuntimeException Set Short String StringBuilder SuppressWarnings System Thread
  Throwable Void`.split(/\s+/),
)

const getClassName = (file: string): string => file.slice(file.lastIndexOf('/') + 1, -'.java'.length)
const qualifyName = (packageName: string, name: string): string =>
  packageName ? `${packageName}.${name}` : name

interface ClassIndex {
  /** The paths of the Java files, by class name. */
  readonly filesByClassName: ReadonlyMap<string, readonly string[]>
  /** The package name of each directory. */
  readonly packagesByDirectory: ReadonlyMap<string, string>
  /** The names of all first-party packages and their parent packages. */
  readonly packageNames: Set<string>
}

function buildClassIndex(snapshot: Snapshot): ClassIndex {
  const filesByClassName = new Map<string, string[]>()
  const packagesByDirectory = new Map<string, string>()
  const packageNames = new Set([''])
  for (const file of snapshot.files) {
    if (!file.endsWith('.java')) continue
    const name = getClassName(file)
    if (!filesByClassName.get(name)?.push(file)) filesByClassName.set(name, [file])
    const directory = getDirectoryPrefix(file)
    if (packagesByDirectory.has(directory)) continue
    const packageFromPath = PACKAGE_DIRECTORY_PATTERN.exec(directory)?.[1]?.slice(0, -1).replaceAll('/', '.')
    const packageName = packageFromPath ?? snapshot.getFacts(file)?.namespace ?? ''
    packagesByDirectory.set(directory, packageName)
    for (
      let endOffset = packageName.length;
      endOffset > 0;
      endOffset = packageName.lastIndexOf('.', endOffset - 1)
    )
      packageNames.add(packageName.slice(0, endOffset))
  }
  return { filesByClassName, packagesByDirectory, packageNames }
}

export const createJavaResolver: ResolverFactory = (snapshot) => {
  let classIndex: ClassIndex | undefined
  const getClassIndex = (): ClassIndex => (classIndex ??= buildClassIndex(snapshot))
  const auxiliaryClassFiles = new Map<string, string | undefined>()

  function selectFile(files: readonly string[], importer: string): string | undefined {
    if (files.length < 2) return files[0]
    const build = getJavaBuild(snapshot)
    for (const module of build.getClassPath(build.getModule(importer))) {
      const moduleFiles = files.filter((file) => build.getModule(file) === module)
      if (moduleFiles.length > 0) return findClosestPath(moduleFiles, importer)
    }
    return findClosestPath(files, importer)
  }

  /**
   * Finds the file of the class `name` in `packageName`. Matches by directory first, then by `package`
   * declaration, because Java does not require a file's directory to match its package.
   */
  function findClassFile(packageName: string, name: string, importer: string): string | undefined {
    const { filesByClassName, packagesByDirectory } = getClassIndex()
    const sameNamedFiles = filesByClassName.get(name) ?? []
    const filesInPackageDirectory = sameNamedFiles.filter(
      (file) => packagesByDirectory.get(getDirectoryPrefix(file)) === packageName,
    )
    const candidates =
      filesInPackageDirectory.length > 0
        ? filesInPackageDirectory
        : sameNamedFiles.filter((file) => snapshot.getFacts(file)?.namespace === packageName)
    return selectFile(candidates, importer)
  }

  /**
   * Finds the file that declares the auxiliary class `name`. An auxiliary class is a top-level class declared in
   * the file of another class. Such a class is visible only in its own package.
   */
  function findAuxiliaryClassFile(packageName: string, name: string, importer: string): string | undefined {
    const directory = getDirectoryPrefix(importer)
    if (
      getClassIndex().packagesByDirectory.get(directory) !== packageName ||
      COMMON_JDK_CLASSES.has(name) ||
      !/^[A-Z]/.test(name)
    )
      return undefined
    const key = directory + name
    if (!auxiliaryClassFiles.has(key)) {
      const hasClassDeclaration = (file: string): boolean =>
        file.endsWith('.java') &&
        getDirectoryPrefix(file) === directory &&
        (snapshot.getFacts(file)?.exports.some((exportEntry) => exportEntry.name === name) ?? false)
      auxiliaryClassFiles.set(key, snapshot.findCandidateFiles(name).find(hasClassDeclaration))
    }
    return auxiliaryClassFiles.get(key)
  }

  return {
    resolveSpecifier(specifier, importer): ResolvedModule {
      if (getClassIndex().packageNames.has(specifier)) return { kind: 'namespace', name: specifier }
      const segments = specifier.split('.')
      for (let index = segments.length - 1; index > 0; index--) {
        const file = findClassFile(segments.slice(0, index).join('.'), segments[index]!, importer)
        if (file) return { kind: 'file', file }
      }
      const isImporterPackage = snapshot.getFacts(importer)?.namespace === specifier
      return { kind: isImporterPackage ? 'namespace' : 'external', name: specifier }
    },
    resolveChild(parent, name, importer): ResolvedModule | undefined {
      if (parent.kind !== 'namespace') return undefined
      const file =
        findClassFile(parent.name, name, importer) ?? findAuxiliaryClassFile(parent.name, name, importer)
      if (file) return { kind: 'file', file }
      const subpackageName = qualifyName(parent.name, name)
      return getClassIndex().packageNames.has(subpackageName)
        ? { kind: 'namespace', name: subpackageName }
        : undefined
    },
    getSpecifierPatterns: (file) => [{ text: getClassName(file) }],
  }
}
