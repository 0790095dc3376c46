// Resolves Python imports to files. `sys.path` is unknown, so the import roots are inferred from the directory
// structure.
import { posix } from 'node:path'
import { getParentDirectory } from '../../../base/paths.ts'
import { PYTHON_PROJECT_FILES } from '../../../languages/file-types.ts'
import type { ResolvedModule, ResolverFactory } from '../../modules/resolver.ts'

const INIT_FILE_NAME = '__init__.py'

const joinPath = (directory: string, path: string): string =>
  directory && path ? `${directory}/${path}` : directory || path

export const createPythonResolver: ResolverFactory = (snapshot) => {
  const directories = new Set<string>()
  for (const file of snapshot.files) {
    if (!file.endsWith('.py')) continue
    for (
      let directory = getParentDirectory(file);
      directory && !directories.has(directory);
      directory = getParentDirectory(directory)
    )
      directories.add(directory)
  }
  const isPackage = (directory: string): boolean => snapshot.hasFile(joinPath(directory, INIT_FILE_NAME))
  const isProject = (directory: string): boolean =>
    PYTHON_PROJECT_FILES.some((file) => snapshot.hasFile(joinPath(directory, file)))
  /**
   * Whether `directory` is an import root. A directory without `__init__.py` inside a package belongs to that
   * package and is not a root.
   */
  const isRoot = (directory: string): boolean =>
    !directory || isProject(directory) || (!isPackage(directory) && isRoot(getParentDirectory(directory)))
  const sharedRoots = ['', ...directories].filter(
    (directory) => isRoot(directory) && (isProject(directory) || /(?:^|\/)(?:src|lib)$/.test(directory)),
  )
  const otherRoots = [...directories].filter(isRoot)
  const moduleCache = new Map<string, ResolvedModule | undefined>()

  function findModule(path: string): ResolvedModule | undefined {
    if (isPackage(path)) return { kind: 'file', file: joinPath(path, INIT_FILE_NAME) }
    if (snapshot.hasFile(`${path}.py`)) return { kind: 'file', file: `${path}.py` }
    return directories.has(path) || !path ? { kind: 'namespace', name: path } : undefined
  }

  function resolveRelativeImport(specifier: string, directory: string): ResolvedModule | undefined {
    const path = specifier.replace(/^\.+/, '')
    for (let dotCount = specifier.length - path.length; dotCount > 1; dotCount--)
      directory = getParentDirectory(directory)
    return findModule(joinPath(directory, path.replaceAll('.', '/')))
  }

  function resolveAbsoluteImport(specifier: string, importer: string): ResolvedModule {
    const path = specifier.replaceAll('.', '/')
    const ancestorDirectories = [getParentDirectory(importer)]
    while (ancestorDirectories.at(-1))
      ancestorDirectories.push(getParentDirectory(ancestorDirectories.at(-1)!))
    const findCandidates = (roots: readonly string[]): ResolvedModule[] =>
      roots
        .flatMap((root) => findModule(joinPath(root, path)) ?? [])
        .filter(
          (candidate) =>
            candidate.kind !== 'file' || candidate.file !== importer || importer.endsWith(INIT_FILE_NAME),
        )
    const candidates = findCandidates([...ancestorDirectories.filter(isRoot), ...sharedRoots])
    return (
      candidates.find((candidate) => candidate.kind === 'file') ??
      candidates[0] ??
      resolveFromCustomRoots(specifier, ancestorDirectories, findCandidates) ?? {
        kind: 'external',
        name: specifier,
      }
    )
  }

  /**
   * Resolves `specifier` against non-standard import roots. Some projects add a directory such as `apps/` to
   * `sys.path`, or use a package as the working directory. A dotted specifier can match any module file. A
   * specifier without a dot must match a package, because the name could also refer to a third-party module.
   */
  function resolveFromCustomRoots(
    specifier: string,
    ancestorDirectories: string[],
    findCandidates: (roots: string[]) => ResolvedModule[],
  ): ResolvedModule | undefined {
    const isDotted = specifier.includes('.')
    const roots = [
      ...(isDotted ? ancestorDirectories.filter((directory) => isRoot(getParentDirectory(directory))) : []),
      ...otherRoots,
    ]
    if (isDotted) roots.push(...[...directories].filter((directory) => posix.basename(directory) === 'apps'))
    return findCandidates(roots).find(
      (candidate) => candidate.kind === 'file' && (isDotted || candidate.file.endsWith(INIT_FILE_NAME)),
    )
  }

  return {
    resolveSpecifier(specifier, importer) {
      const isImporterName = importer.endsWith(`${specifier}.py`)
      const key = `${isImporterName ? importer : getParentDirectory(importer)}\n${specifier}`
      if (!moduleCache.has(key)) {
        moduleCache.set(
          key,
          specifier.startsWith('.')
            ? resolveRelativeImport(specifier, getParentDirectory(importer))
            : resolveAbsoluteImport(specifier, importer),
        )
      }
      return moduleCache.get(key)
    },
    resolveChild(parent, name) {
      if (parent.kind === 'namespace') return findModule(joinPath(parent.name, name))
      if (parent.kind !== 'file' || posix.basename(parent.file) !== INIT_FILE_NAME) return undefined
      return findModule(joinPath(getParentDirectory(parent.file), name))
    },
    getSpecifierPatterns(file) {
      const isPackage = posix.basename(file) === INIT_FILE_NAME
      return [{ text: isPackage ? posix.basename(getParentDirectory(file)) : posix.basename(file, '.py') }]
    },
  }
}
