// Answers queries about a symbol by combining the framework model with the on-demand hooks of plugins.
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import type { SyntheticEdge, SyntheticEdgeProvider } from '../../graph/synthetic-edges.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { DecoratorConsumer, FrameworkPlugin, SymbolEntry } from '../api/plugin.ts'
import { Project } from '../api/project.ts'
import type { FrameworkModel } from './framework-model.ts'
import { DeclarationCollector, toSyntheticEdge } from './model-builder.ts'

export class FrameworkEdgeProvider implements SyntheticEdgeProvider {
  readonly #model: FrameworkModel
  readonly #enabledPlugins: readonly FrameworkPlugin[]

  constructor(model: FrameworkModel, plugins: readonly FrameworkPlugin[]) {
    this.#model = model
    this.#enabledPlugins = plugins.filter(
      (plugin) => hasQueryHooks(plugin) && model.data.pluginNames.includes(plugin.name),
    )
  }

  readonly getSyntheticEdges = memoize((symbol: CodeSymbol): readonly SyntheticEdge[] => {
    const builder = new DeclarationCollector()
    for (const plugin of this.#getApplicablePlugins(symbol))
      callHook(plugin, symbol, undefined, (project) => plugin.collectSymbolEdges?.(symbol, builder, project))
    return [...this.#model.getSyntheticEdges(symbol.id), ...builder.resolveEdges().map(toSyntheticEdge)]
  })

  readonly getInjectedValues = (symbol: CodeSymbol): readonly CodeSymbol[] => [
    ...this.#model
      .getInjectedValueIds(symbol)
      .flatMap((symbolId) => symbol.file.program.getSymbol(symbolId) ?? []),
    ...this.#getApplicablePlugins(symbol).flatMap((plugin) =>
      callHook(plugin, symbol, [], (project) => plugin.getInjectedValues?.(symbol, project) ?? []),
    ),
  ];

  *getSymbolEntries(symbol: CodeSymbol): Generator<SymbolEntry> {
    for (const plugin of this.#getApplicablePlugins(symbol))
      yield* callHook(plugin, symbol, [], (project) => plugin.getSymbolEntries?.(symbol, project) ?? [])
  }

  findDecoratorConsumers(field: CodeSymbol, decorator: ExprNode): DecoratorConsumer[] {
    return this.#getApplicablePlugins(field).flatMap((plugin) =>
      callHook(
        plugin,
        field,
        [],
        (project) => plugin.findDecoratorConsumers?.(field, decorator, project) ?? [],
      ),
    )
  }

  isEntryCallee(symbol: CodeSymbol): boolean {
    return this.#model.isEntryCallee(symbol.id)
  }

  isRouteHandler(symbol: CodeSymbol): boolean {
    return this.#model.isRouteHandler(symbol.id)
  }

  isRegistrationSite(reference: ExprNode): boolean {
    return (
      this.#model.isRegistrationSite(reference) ||
      this.#enabledPlugins.some(
        (plugin) =>
          plugin.language === reference.owner.file.language &&
          plugin.isRegistrationSite &&
          callHook(plugin, reference.owner, false, () => plugin.isRegistrationSite!(reference)),
      )
    )
  }

  #getApplicablePlugins({ file }: CodeSymbol): FrameworkPlugin[] {
    return this.#enabledPlugins.filter(({ language }) => language === file.language || !file.isCode)
  }
}

function hasQueryHooks(plugin: FrameworkPlugin): boolean {
  return !!(
    plugin.collectSymbolEdges ||
    plugin.isRegistrationSite ||
    plugin.getSymbolEntries ||
    plugin.findDecoratorConsumers ||
    plugin.getInjectedValues
  )
}

/**
 * Calls `hook` with the `Project` for the given symbol's program and the language of `plugin`. Returns
 * `fallback` if `hook` throws.
 */
function callHook<Result>(
  plugin: FrameworkPlugin,
  { file }: CodeSymbol,
  fallback: NoInfer<Result>,
  hook: (project: Project) => Result,
): Result {
  return isolateFailure(
    () => ({ file: file.path, framework: plugin.name }),
    fallback,
    () => hook(getProject(file.program, plugin)),
  )
}

const getProjectCache = memoize<Program, Map<string, Project>>(() => new Map())

export function getProject(program: Program, { language }: Pick<FrameworkPlugin, 'language'>): Project {
  const projectsByLanguage = getProjectCache(program)
  if (!projectsByLanguage.has(language)) projectsByLanguage.set(language, new Project(program, language))
  return projectsByLanguage.get(language)!
}
