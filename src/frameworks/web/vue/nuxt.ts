// Nuxt's pages, layouts, middleware and auto-imports: https://nuxt.com/docs/guide/directory-structure
import { posix } from 'node:path'
import {
  createHttpMethodGroup,
  getDirectoryPrefix,
  toCamelCase,
  toKebabCase,
  type CodeSymbol,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getComponentOptions } from './options.ts'

const CONFIG_FILE_PATTERN = /(^|\/)nuxt\.config\.\w+$/
const FILE_SUFFIX_PATTERN = /(\.global)?\.\w+$/

const ENDPOINT_FILE_PATTERN = new RegExp(
  `^((?:api|routes)/.*?)(?:\\.${createHttpMethodGroup({ omit: ['head', 'options'] })})?\\.[jt]s$`,
)

type DirectoryLister = (name: string) => [getRelativePath: string, file: SourceFile][]

export function addNuxtEntries(project: Project, builder: ModelBuilder): void {
  for (const configPath of project.program.snapshot.files.filter((path) => CONFIG_FILE_PATTERN.test(path))) {
    const rootDirectory = getDirectoryPrefix(configPath)
    const getRelativePath = (path: string): string =>
      path.startsWith(rootDirectory) ? path.slice(rootDirectory.length).replace(/^(app|src)\//, '') : ''
    const listDirectory: DirectoryLister = (name) =>
      project
        .findLanguageFiles((path) => getRelativePath(path).startsWith(name))
        .map((file) => [getRelativePath(file.path).slice(name.length), file])
    const getExports = (file: SourceFile): CodeSymbol[] =>
      file.facts.exports.flatMap(({ name }) => project.resolveExport(file, name))
    addPages(builder, listDirectory, getExports)
    addServerRoutes(builder, listDirectory, getExports, configPath)
    for (const [name, { module }] of listDirectory('layouts/')) {
      builder.addEntry({
        kind: 'ui',
        trigger: `page /* (layout ${name.replace(FILE_SUFFIX_PATTERN, '')})`,
        handler: module,
        isScreen: true,
      })
    }
    const startupFiles = [
      ...listDirectory('app.vue'),
      ...listDirectory('error.vue'),
      ...listDirectory('plugins/'),
      ...listDirectory('nuxt.config.'),
    ].map(([, file]) => file)
    builder.addEntry({
      kind: 'ui',
      trigger: 'open the application',
      handler: startupFiles[0]?.module,
      callees: startupFiles.map((file) => [file.module, getExports(file)]),
      isFallback: true,
    })
    for (const [, file] of ['composables/', 'utils/', 'stores/', 'server/utils/'].flatMap(listDirectory)) {
      for (const symbol of getExports(file)) {
        const name = symbol.name === 'default' ? toCamelCase(posix.parse(file.path).name) : symbol.name
        builder.addAlias(symbol, { name, precedingNames: [''] })
      }
    }
  }
}

function addPages(
  builder: ModelBuilder,
  listDirectory: DirectoryLister,
  getExports: (file: SourceFile) => CodeSymbol[],
): void {
  const pages = listDirectory('pages/').filter(([name]) => name.endsWith('.vue'))
  const middleware = listDirectory('middleware/')
  const globalMiddleware = listDirectory('nuxt.config.').flatMap(
    ([, file]) =>
      getExports(file)[0]?.value?.evaluateField('router')?.evaluateField('middleware')?.evaluateItems() ?? [],
  )
  for (const [name, file] of pages) {
    const stem = name.replace(FILE_SUFFIX_PATTERN, '')
    const parents = pages.filter(
      ([candidatePath]) =>
        name === candidatePath || name.startsWith(`${candidatePath.replace(FILE_SUFFIX_PATTERN, '')}/`),
    )
    const pageOptions = parents.flatMap(([, page]) => [
      ...getComponentOptions(page),
      ...page.findOccurrences('definePageMeta').flatMap(({ parentCall }) => parentCall?.args ?? []),
    ])
    const middlewareNames = [
      ...globalMiddleware,
      ...pageOptions.flatMap((options) => options.evaluateField('middleware')?.evaluateItems() ?? []),
    ].flatMap((item) => item.evaluateStrings().map(toKebabCase))
    const guards = middleware.filter(
      ([candidatePath]) =>
        candidatePath.includes('.global.') ||
        middlewareNames.includes(toKebabCase(candidatePath.replace(FILE_SUFFIX_PATTERN, ''))),
    )
    const isLayout = pages.some(([candidatePath]) => candidatePath === `${stem}/index.vue`)
    builder.addEntry({
      kind: 'ui',
      trigger: `page ${toRoutePath(stem)}${isLayout ? ' (layout)' : ''}`,
      handler: file.module,
      callees: guards.map(([, guard]) => getExports(guard)),
      isScreen: true,
    })
  }
}

function addServerRoutes(
  builder: ModelBuilder,
  listDirectory: DirectoryLister,
  getExports: (file: SourceFile) => CodeSymbol[],
  router: string,
): void {
  for (const [name, file] of listDirectory('server/')) {
    const [, stem, method = 'ANY'] = ENDPOINT_FILE_PATTERN.exec(name) ?? []
    if (stem)
      builder.addRoute({
        router,
        method,
        path: toRoutePath(stem.replace(/^routes\//, '')),
        handler: getExports(file).find((symbol) => symbol.name === 'default'),
      })
    else if (name.startsWith('middleware/')) builder.addMiddleware({ router, callees: getExports(file) })
  }
}

/** Converts the file path `stem` to a route path. `[id]` and, in Nuxt 2, `_id` are parameters. */
function toRoutePath(stem: string): string {
  const segments = stem.split('/').filter((segment) => !/^(index|\(.*\))$/.test(segment))
  const path = segments.map((segment) => segment.replace(/^_(?=\w)/, ':').replace(/^_$/, '*')).join('/')
  return `/${path.replace(/\[+(\.\.\.)?(\w+)\]+/g, (_, ellipsis, name) => `:${name}${ellipsis ? '*' : ''}`)}`
}
