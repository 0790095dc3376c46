// The App Router and Pages Router of Next.js: https://nextjs.org/docs/app/api-reference/file-conventions and
// https://nextjs.org/docs/pages
import { posix } from 'node:path'
import {
  NPM_MANIFEST,
  selectHttpMethods,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getDefaultExports } from '../application/default-exports.ts'
import { joinAllPaths, matchesRoutePattern } from '../routing/path-patterns.ts'

const ROUTE_HANDLER_EXPORTS = selectHttpMethods({ casing: 'upper' })
const ROUTE_FILE_PATTERN = /^(?:src\/)?(app|pages)\/(.*?)([^/]+\.[jt]sx?)$/
const PAGE_WRAPPER_PATTERN =
  /^(layout|template|loading|error|global-error|not-found|forbidden|unauthorized|default|_app|_document|_error)$/
const METADATA_PATH_BY_STEM: Readonly<Record<string, string>> = {
  sitemap: 'sitemap.xml',
  robots: 'robots.txt',
  manifest: 'manifest.webmanifest',
  icon: 'icon',
  'apple-icon': 'apple-icon',
  'opengraph-image': 'opengraph-image',
  'twitter-image': 'twitter-image',
}

interface RouteFile {
  readonly file: SourceFile
  readonly router: string
  /** The file's directory relative to `app/` or `pages/`, with a trailing slash. */
  readonly directory: string
  readonly stem: string
}

export const nextPlugin: FrameworkPlugin = {
  name: 'Next.js',
  language: 'js',
  collectEntries(project, builder) {
    const { packages, snapshot } = project.program
    const manifests = snapshot
      .findCandidateFiles('next')
      .filter((path) => posix.basename(path) === NPM_MANIFEST)
    const roots = manifests
      .map((path) => packages.getPackage(path))
      .filter(({ manifestText }) => /"next"\s*:/.test(manifestText))
    for (const { directory } of roots) addApplication(project, builder, directory && `${directory}/`)
    if (roots.length > 0) addServerActions(project, builder)
  },
}

function addApplication(project: Project, builder: ModelBuilder, rootDirectory: string): void {
  const findMatchingFiles = (pattern: RegExp): SourceFile[] =>
    project.findLanguageFiles(
      (path) => path.startsWith(rootDirectory) && pattern.test(path.slice(rootDirectory.length)),
    )
  const configs = findMatchingFiles(/^next\.config\.\w+$/).flatMap(({ symbols }) =>
    symbols.flatMap(({ roots }) => roots.flatMap((node) => node.findNodes('object'))),
  )
  const getConfigValues = (name: string): string[] =>
    configs
      .flatMap((config) => config.evaluateField(name)?.evaluateItems() ?? [])
      .flatMap((item) => item.evaluateString() ?? [])
  const extensions = getConfigValues('pageExtensions')
  const routeFiles = findMatchingFiles(ROUTE_FILE_PATTERN).flatMap((file): RouteFile | [] => {
    const [, router, directory, name] = ROUTE_FILE_PATTERN.exec(file.path.slice(rootDirectory.length))!
    const stem = parsePageStem(name!, extensions)
    return stem ? { file, router: router!, directory: directory!, stem } : []
  })
  const router = `next ${rootDirectory}`
  builder.addMount({
    parent: `${router} base`,
    child: router,
    prefix: getConfigValues('basePath').find(Boolean),
  })
  for (const route of routeFiles) addRoute(project, builder, router, route, routeFiles)
  for (const file of findMatchingFiles(/^(src\/)?(middleware|proxy)(\.page)?\.[jt]s$/)) {
    const matchers = project
      .resolveExport(file, 'config')[0]
      ?.value?.evaluateField('matcher')
      ?.evaluateItems()
    const patterns = matchers?.map(
      (matcher) => (matcher.evaluateField('source') ?? matcher).evaluateString() ?? '*',
    ) ?? ['*']
    builder.addMiddleware({
      router,
      callees: getValueExports(project, file),
      matchesRoute: ({ path }) => patterns.some((pattern) => matchesMiddlewarePattern(pattern, path)),
    })
  }
}

/**
 * Returns the file name `name` without the page extension. If `extensions` is `['page.tsx']`, `about.page.tsx`
 * yields `about` and `about.tsx` yields `undefined`.
 */
function parsePageStem(name: string, extensions: readonly string[]): string | undefined {
  if (!extensions.some((extension) => extension.includes('.'))) return posix.parse(name).name
  const matchingExtensions = extensions.filter((extension) => name.endsWith(`.${extension}`))
  return matchingExtensions.length > 0
    ? name.slice(0, -1 - Math.max(...matchingExtensions.map(({ length }) => length)))
    : undefined
}

/**
 * Whether the middleware matcher `pattern` matches `path`. Supports prefix exclusions such as
 * `/((?!api|_next).*)` and groups such as `/(api|trpc)(.*)`.
 */
function matchesMiddlewarePattern(pattern: string, path: string): boolean {
  const excludedPattern = /^\/\(\(\?!(.*)\)\.[*+]\)$/.exec(pattern)?.[1]
  if (excludedPattern !== undefined)
    return !splitAlternatives(excludedPattern).some((prefix) => path.startsWith(`/${prefix}`))
  const [group, choices] = /(?::\w+)?\(([\w|/-]+)\)/.exec(pattern) ?? []
  if (group)
    return choices!
      .split('|')
      .some((choice) => matchesMiddlewarePattern(pattern.replace(group, choice), path))
  const isRegex = /\((?!\.\*\)$)/.test(pattern)
  return isRegex
    ? path.startsWith(/^[\w/-]*(?=\/)/.exec(pattern)?.[0] ?? '')
    : matchesRoutePattern(pattern.replace(/(:\w+)\+$/, '$1/*'), path)
}

/** Splits `pattern` at each top-level `|`. In the result, each group such as `(?:js|map)` is replaced by `#`. */
function splitAlternatives(pattern: string): string[] {
  const maskedPattern = pattern.replace(/\([^()]*\)/g, '#')
  return maskedPattern === pattern ? pattern.split('|') : splitAlternatives(maskedPattern)
}

function getValueExports(project: Project, file: SourceFile): CodeSymbol[] {
  return file.facts.exports
    .flatMap(({ name }) => project.resolveExport(file, name))
    .filter(({ kind }) => kind !== 'type')
}

function addRoute(
  project: Project,
  builder: ModelBuilder,
  router: string,
  route: RouteFile,
  routeFiles: readonly RouteFile[],
): void {
  const { file, directory, stem } = route
  const isAppRouter = route.router === 'app'
  if (isAppRouter ? /(^|\/)_/.test(directory) : stem.startsWith('_')) return
  const path = toRoutePath(isAppRouter || stem === 'index' ? directory : directory + stem)
  const [handler] = getDefaultExports(project, file)
  if (isAppRouter && stem === 'route') {
    const settings = getValueExports(project, file).filter(({ name }) =>
      /^(dynamic|revalidate|runtime|maxDuration)$/.test(name),
    )
    for (const method of ROUTE_HANDLER_EXPORTS) {
      for (const symbol of project.resolveExport(file, method))
        builder.addRoute({ router, method, path, handler: symbol, callees: settings })
    }
  } else if (!handler) return
  else if (isAppRouter && METADATA_PATH_BY_STEM[stem])
    builder.addRoute({
      router,
      method: 'GET',
      path: joinAllPaths(path, METADATA_PATH_BY_STEM[stem]),
      handler,
    })
  else if (!isAppRouter && directory.startsWith('api/'))
    builder.addRoute({ router, method: 'ANY', path, handler, callees: getValueExports(project, file) })
  else if (!isAppRouter || stem === 'page') {
    const wrapperFiles = routeFiles.filter(
      (candidate) =>
        candidate.router === route.router &&
        PAGE_WRAPPER_PATTERN.test(candidate.stem) &&
        directory.startsWith(candidate.directory),
    )
    const callees = [route, ...wrapperFiles].map((routeFile) => getValueExports(project, routeFile.file))
    builder.addRoute({
      router,
      method: 'GET',
      kind: 'ui',
      path,
      handler,
      callees,
      formatTrigger: (fullPath) => `page ${fullPath}`,
    })
  }
}

/** Converts `directory` to a route path. Omits Next.js route groups such as `(shop)` and slots such as `@modal`. */
function toRoutePath(directory: string): string {
  const segments = directory.split('/').filter((segment) => !/^(\(.*\)|@.*)$/.test(segment))
  return joinAllPaths(
    '/',
    ...segments.map((segment) =>
      segment
        .replace(/^(\(\.+\))+/, '')
        .replace(/\[+(\.\.\.)?([^\]]+)\]+/g, (_, ellipsis, name) => `:${name}${ellipsis ? '*' : ''}`),
    ),
  )
}

function addServerActions(project: Project, builder: ModelBuilder): void {
  const hasUseServerDirective = ({ untrackedFacts: { body } }: CodeSymbol): boolean =>
    body?.[0]?.value?.kind === 'string' && body[0].value.text === 'use server'
  for (const file of project.findCandidateFiles('use', 'server')) {
    const actions = hasUseServerDirective(file.module)
      ? getValueExports(project, file)
      : file.symbols.filter(hasUseServerDirective)
    for (const handler of actions)
      builder.addEntry({ kind: 'rpc', trigger: `action ${handler.name || handler.label}`, handler })
  }
}
