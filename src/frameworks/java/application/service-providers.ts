// Plugin for classes that a library instantiates because a resource file lists their names. Covers service
// provider files, `spring.factories`, and logging or application settings.
// https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/ServiceLoader.html
import { posix } from 'node:path'
import {
  getExternalBases,
  memoize,
  type CodeSymbol,
  type FrameworkPlugin,
  type Program,
} from '../../api/index.ts'
import { getQualifiedName } from './classes.ts'

const CLASS_LIST_PATH_PATTERN =
  /src\/main\/resources\/(META-INF\/((services|dubbo|spring)\/[^/]+|spring\.factories)|(logback|log4j|application)[^/]*)$/

const loadClassLists = memoize(({ snapshot }: Program) =>
  snapshot.files
    .filter((path) => CLASS_LIST_PATH_PATTERN.test(path))
    .map((path) => ({
      path,
      names: new Set(
        snapshot
          .getText(path)
          ?.replace(/^\s*#.*|<!--[^]*?-->/gm, '')
          .replaceAll('$', '.')
          .match(/[\w.]+/g),
      ),
    })),
)

function findClassListPaths(type: CodeSymbol): string[] {
  const name = getQualifiedName(type)
  // Outside `META-INF`, require a third-party base type, because a settings file may name a class only to set its
  // log level.
  const canInstantiate = (path: string): boolean =>
    path.includes('/META-INF/') || getExternalBases(type).length > 0
  return loadClassLists(type.file.program).flatMap(({ path, names }) =>
    names.has(name) && canInstantiate(path) ? path : [],
  )
}

export const serviceProvidersPlugin: FrameworkPlugin = {
  name: 'Listed classes',
  language: 'java',
  getSymbolEntries(symbol) {
    const isPublicInstanceMethod =
      symbol.kind === 'function' && symbol.hasModifier('public') && !symbol.hasModifier('static')
    const type = isPublicInstanceMethod ? symbol.parent! : symbol
    return (type.isClass ? findClassListPaths(type) : []).map((path) => ({
      kind: 'event',
      trigger: `${type.name} in ${posix.basename(path)}`,
      isFallback: true,
    }))
  },
}
