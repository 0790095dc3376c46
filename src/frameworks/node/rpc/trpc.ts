// tRPC routers and procedures: https://trpc.io/docs/server/routers and https://trpc.io/docs/server/middlewares
import {
  createCycleGuard,
  MAX_NESTING_DEPTH,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { createCallFinder, getSearchScope } from '../application/search-scope.ts'

const guardRouterCycle = createCycleGuard()

const MODULES = ['@trpc/server']
const PROCEDURE_KINDS = ['query', 'mutation', 'subscription']
const ROUTER_ORIGIN_PATTERN = /^@trpc\/server.*\.(router|mergeRouters)\(\)$/
const CALLER_ORIGIN_PATTERN = /^@trpc\/.*\.(createCaller|createCallerFactory|createHydrationHelpers)\(\)/

export const trpcPlugin: FrameworkPlugin = {
  name: 'tRPC',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const isInScope = getSearchScope(project, MODULES)
    const findScopedReferences = (name: string): ExprNode[] =>
      project.findReferences(name, project.program.findCandidateFiles([name], isInScope))
    const aliases = ['router', 'mergeRouters'].flatMap((name) => [
      name,
      ...findScopedReferences(name).flatMap((site) =>
        site.role === 'value' && !site.parent ? site.owner.name : [],
      ),
    ])
    const procedurePaths = new Map<ExprNode['expr'], string>()
    // Records the longest path of each procedure in `procedurePaths`, because the longest path starts at the root
    // router.
    const visitRouter = (node: ExprNode, path: readonly string[]): void => {
      guardRouterCycle(node, undefined, () => {
        for (const definition of path.length < MAX_NESTING_DEPTH ? node.findDefinitions() : []) {
          if (definition.expr.kind === 'object')
            for (const [name, field] of definition.evaluateFields()) visitRouter(field, [...path, name])
          else if (definition.name === 'lazy')
            for (const lazyRouter of resolveLazyRouters(project, definition)) visitRouter(lazyRouter, path)
          else if (definition.hasExternalOrigin(ROUTER_ORIGIN_PATTERN))
            for (const arg of definition.args) visitRouter(arg, path)
          else if (path.join('.').length > (procedurePaths.get(definition.expr)?.length ?? 0))
            procedurePaths.set(definition.expr, path.join('.'))
        }
      })
    }
    for (const router of findCalls(...new Set(aliases)))
      if (router.hasExternalOrigin(ROUTER_ORIGIN_PATTERN)) visitRouter(router, [])
    const contexts = project
      .findImporters(...MODULES)
      .flatMap(({ module }) => module.findCalls())
      .flatMap((call) =>
        call.args.flatMap(
          (arg) =>
            (arg.expr.kind === 'object' && arg.evaluateField('createContext')?.findReferencedSymbols()) || [],
        ),
      )
    const hasCallers = ['createCaller', 'createCallerFactory'].some(
      (name) => project.findReferences(name).length > 0,
    )
    for (const site of findCalls(...PROCEDURE_KINDS)) {
      if (!site.receiver?.hasExternalOrigin(/^@trpc\/server[^=]*\.procedure\b[^=]*$/)) continue
      const path = procedurePaths.get(site.expr) ?? site.key ?? site.owner.name
      const trigger = `${site.name} ${path}`
      for (const { owner } of hasCallers ? findServerSideCalls(project, path) : [])
        builder.addEdge(owner, [site.getArgument(0), site.receiver])
      builder.addEntry({
        kind: 'rpc',
        trigger,
        handler: site.getArgument(0),
        callees: [site.receiver, contexts],
        site,
      })
    }
  },
}

/**
 * Finds the in-process calls of the procedure at `path`, such as `caller.post.list()`:
 * https://trpc.io/docs/server/server-side-calls
 */
function findServerSideCalls(project: Project, path: string): ExprNode[] {
  const names = path.split('.')
  return project.findReferences(names.at(-1)!, project.findCandidateFiles(...names)).filter((site) => {
    const caller = names.reduceRight<ExprNode | undefined>(
      (node, name) => (node?.name === name ? node.receiver : undefined),
      site,
    )
    return caller?.hasExternalOrigin(CALLER_ORIGIN_PATTERN)
  })
}

/** Resolves `lazy(() => import('./a'))` to the file's only export, or to the export that a `then` callback selects. */
function resolveLazyRouters(project: Project, call: ExprNode): ExprNode[] {
  const getReturnValues = (node: ExprNode | undefined): ExprNode[] =>
    node?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions) ?? []
  return getReturnValues(call.getArgument(0)).flatMap((loadExpression) => {
    const [importNode] = loadExpression.findNodes('import')
    const file = importNode && project.resolveImport(importNode.expr.from, call.owner.file)
    if (!file) return loadExpression
    const selectedExports =
      loadExpression.name === 'then' ? getReturnValues(loadExpression.getArgument(0)) : file.facts.exports
    return selectedExports
      .flatMap(({ name }) => project.resolveExport(file, name))
      .flatMap(({ value }) => value ?? [])
  })
}
