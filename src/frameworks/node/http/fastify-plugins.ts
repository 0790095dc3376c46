// Resolves the plugins that Fastify's `register` loads. A call loads either one plugin or, with fastify-autoload,
// a directory of plugins: https://github.com/fastify/fastify-autoload
import { posix } from 'node:path'
import {
  bindPositionalArguments,
  getDirectoryPrefix,
  type CodeSymbol,
  type ExprNode,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getDefaultExports } from '../application/default-exports.ts'
import { formatValue } from '../application/search-scope.ts'
import { joinAllPaths } from '../routing/path-patterns.ts'

interface RegisteredPlugin {
  readonly symbol: CodeSymbol
  readonly prefix: string
  /**
   * The `prefix` option passed to the plugin. A non-encapsulated plugin can read this option and prepend the
   * value to its route paths.
   */
  readonly prefixOption: string
  /** Whether the plugin is wrapped in fastify-plugin, and therefore shares its parent's context. */
  readonly isShared: boolean
  /** The plugins from `autohooks` files that add hooks to this plugin's routes. */
  readonly hooks?: readonly CodeSymbol[]
}

export interface LoadedPlugins {
  readonly plugins: readonly RegisteredPlugin[]
  /**
   * The third-party plugins and their options. A third-party plugin can add hooks to every route in its Fastify
   * context.
   */
  readonly externalPlugins: readonly (ExprNode | CodeSymbol)[]
}

const AUTO_HOOKS_FILE_PATTERN = /(^|\/)[_.]?auto_?hooks\.\w+$/i
const INDEX_FILE_PATTERN = /(^|\/)index\.\w+$/

export function resolveRegisteredPlugins(call: ExprNode): LoadedPlugins {
  const plugins = call.expandBindings().flatMap(resolvePluginArgument)
  return { plugins, externalPlugins: plugins.length > 0 ? [] : call.args }
}

function resolvePluginArgument(call: ExprNode): RegisteredPlugin[] {
  const plugin = call.getArgument(0)
  if (!plugin) return []
  const isShared = plugin.hasExternalOrigin('fastify-plugin')
  const prefixOption = formatValue(call.getArgument(1)?.evaluateField('prefix'))
  return plugin
    .findFunctions()
    .map((symbol) => ({ symbol, prefix: isShared ? '' : prefixOption, prefixOption, isShared }))
}

/**
 * Resolves the plugins that `call` loads through fastify-autoload. Returns `undefined` if `call` does not
 * register fastify-autoload.
 */
export function resolveAutoloadedPlugins(
  project: Project,
  call: ExprNode,
  registerCalls: readonly ExprNode[],
): LoadedPlugins | undefined {
  if (!call.getArgument(1) || !call.getArgument(0)!.hasExternalOrigin(/^(@fastify\/|fastify-)autoload/))
    return undefined
  // If `call` is inside a plugin, the autoload options can come from the `register` call that loads that plugin.
  // Find that outer call.
  const outerCall = registerCalls.find(
    (candidate) => candidate.getArgument(1) && candidate.getArgument(0)!.findFunctions().includes(call.owner),
  )
  const options = (
    outerCall
      ? bindPositionalArguments(call, call.owner, [
          outerCall.receiver ?? outerCall,
          outerCall.getArgument(1)!,
        ])
      : call
  ).getArgument(1)!
  const isOptionEnabled = (name: string, defaultValue = false): boolean =>
    (options.evaluateField(name)?.evaluateString() ?? String(defaultValue)) !== 'false'
  const pathSegments = options.evaluateField('dir')?.findDefinitions()[0]?.findNodes('string') ?? []
  const rootDirectory =
    `${posix.join(posix.dirname(call.owner.file.path), ...pathSegments.map(formatValue))}/`.replace(
      /^\.\//,
      '',
    )
  const files = project.findLanguageFiles((path) => path.startsWith(rootDirectory) && !path.endsWith('.d.ts'))
  const hookFiles = isOptionEnabled('autoHooks')
    ? files.filter(({ path }) => AUTO_HOOKS_FILE_PATTERN.test(path))
    : []
  const getRelativeDirectory = ({ path }: SourceFile): string =>
    getDirectoryPrefix(path).slice(rootDirectory.length)
  const directoriesWithIndex = new Set(
    files.filter(({ path }) => INDEX_FILE_PATTERN.test(path)).map(getRelativeDirectory),
  )
  const pluginFiles = files.filter(
    (file) =>
      !AUTO_HOOKS_FILE_PATTERN.test(file.path) &&
      (INDEX_FILE_PATTERN.test(file.path) || !directoriesWithIndex.has(getRelativeDirectory(file))),
  )
  const plugins = [...pluginFiles, ...hookFiles].flatMap((file) => {
    const directory = getRelativeDirectory(file)
    const directoryPrefix = (
      isOptionEnabled('routeParams') ? directory.replace(/(^|\/)_/g, '$1:').replaceAll('__', ':') : directory
    ).slice(0, -1)
    const getExportedValue = (name: string): ExprNode | undefined =>
      project.resolveExport(file, name)[0]?.value
    const filePrefix =
      getExportedValue('autoPrefix')?.evaluateString() ??
      (isOptionEnabled('dirNameRoutePrefix', true) ? directoryPrefix : '')
    const basePrefix =
      options.evaluateField('options')?.evaluateField('prefix') ??
      getExportedValue('autoConfig')?.evaluateField('prefix')
    const prefix =
      getExportedValue('prefixOverride')?.evaluateString() ??
      joinAllPaths(formatValue(basePrefix), filePrefix)
    const hooks = hookFiles
      .filter((hook) =>
        isOptionEnabled('cascadeHooks')
          ? directory.startsWith(getRelativeDirectory(hook))
          : directory === getRelativeDirectory(hook),
      )
      .flatMap((hook) => findDefaultExportPlugins(project, hook).map(({ symbol }) => symbol))
    return findDefaultExportPlugins(project, file).map(({ symbol, isShared }) => ({
      symbol,
      prefix: isShared ? '' : prefix,
      prefixOption: prefix,
      isShared: isShared && hooks.length === 0,
      hooks,
    }))
  })
  return {
    plugins,
    externalPlugins: pluginFiles.flatMap((file) => project.resolveExport(file, 'autoConfig')),
  }
}

function findDefaultExportPlugins(
  project: Project,
  file: SourceFile,
): Pick<RegisteredPlugin, 'symbol' | 'isShared'>[] {
  return getDefaultExports(project, file).flatMap((defaultExport) => {
    const isShared = defaultExport.value?.hasExternalOrigin('fastify-plugin') ?? false
    return (defaultExport.value?.findFunctions() ?? [defaultExport]).map((symbol) => ({ symbol, isShared }))
  })
}
