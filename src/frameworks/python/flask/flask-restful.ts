// Plugin for Flask-RESTful and Flask-RESTX: resources registered on an `Api` or a `Namespace`.
// https://flask-restful.readthedocs.io/en/latest/quickstart.html
// https://flask-restx.readthedocs.io/en/latest/scaling.html
import {
  isAliasOf,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findConstructorCalls } from '../application/expressions.ts'
import { evaluatePath } from '../application/settings.ts'
import { declareView, getFlaskApplications, resolveFlaskRouters } from './flask.ts'

const API_ORIGIN_PATTERN = /^flask_rest\w+\b.*\.Api$/
const NAMESPACE_ORIGIN_PATTERN = /^flask_rest\w+\b.*\.(?:Namespace|Api\(\)\.namespace)$/

export const flaskRestfulPlugin: FrameworkPlugin = {
  name: 'Flask-RESTful',
  language: 'python',
  enabledByImports: ['flask_restful', 'flask_restx', 'flask_restplus'],
  collectEntries(project, builder) {
    const routers = new Map<ExprNode['expr'], ExprNode>()
    const resolveRouters = (node: ExprNode | undefined): ExprNode[] => {
      const constructorCalls = [
        ...findConstructorCalls(node, API_ORIGIN_PATTERN),
        ...findConstructorCalls(node, NAMESPACE_ORIGIN_PATTERN),
      ]
      for (const router of constructorCalls) routers.set(router.expr, router)
      if (constructorCalls.length > 0) builder.addRegistrationSite(node!)
      return constructorCalls
    }
    const addResource = (callSite: ExprNode, resource: CodeSymbol, paths: readonly ExprNode[]): void => {
      const callees =
        callSite.role === 'decorator' ? [] : [callSite.getArgument(0), ...callSite.namedArgs.values()]
      for (const router of resolveRouters(callSite.receiver)) {
        for (const path of paths.flatMap((pathArgument) =>
          pathArgument.expr.kind === 'spread' ? pathArgument.evaluateItems() : pathArgument,
        )) {
          declareView(
            builder,
            { router, path: evaluatePath(project, path), site: callSite, callees },
            resource,
          )
        }
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(['route', 'resource']))
      addResource(decorator, symbol, decorator.args)
    for (const callSite of project.findCalls('add_resource').flatMap((call) => call.expandBindings())) {
      for (const resource of callSite.getArgument(0)?.findClasses() ?? [])
        addResource(callSite, resource, callSite.args.slice(1))
    }
    const mountedNamespaces = new Set<ExprNode['expr']>()
    for (const callSite of project.findCalls('add_namespace').flatMap((call) => call.expandBindings())) {
      for (const child of resolveRouters(callSite.getArgument(0, 'ns'))) {
        mountedNamespaces.add(child.expr)
        const prefix = getNamespacePath(project, child, callSite.getArgument(1, 'path'))
        for (const parent of resolveRouters(callSite.receiver))
          builder.addMount({ parent, child, prefix, site: callSite })
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(['errorhandler', 'representation'])) {
      for (const router of resolveRouters(decorator.receiver))
        builder.addMiddleware({ router, callees: symbol, site: decorator })
    }
    for (const constructorCall of routers.values()) {
      builder.addMiddleware({
        router: constructorCall,
        callees: [constructorCall.getArgument('decorators'), constructorCall.callee.findClasses()],
        site: constructorCall,
      })
      if (!/namespace/i.test(constructorCall.name)) mountApi(project, builder, constructorCall)
      else if (!mountedNamespaces.has(constructorCall.expr)) {
        const [parent = 'Api'] = resolveRouters(constructorCall.receiver)
        builder.addMount({
          parent,
          child: constructorCall,
          prefix: getNamespacePath(project, constructorCall),
          site: constructorCall,
        })
      }
    }
  },
}

function getNamespacePath(
  project: Project,
  constructorCall: ExprNode,
  pathArgument = constructorCall.getArgument(2, 'path'),
): string {
  return pathArgument
    ? evaluatePath(project, pathArgument)
    : `/${constructorCall.getArgument(0, 'name')?.evaluateString() ?? ''}`
}

function mountApi(project: Project, builder: ModelBuilder, api: ExprNode): void {
  const initCalls = project.findCalls('init_app').filter(({ receiver }) => isAliasOf(receiver, api))
  const parentRouters = [api, ...initCalls].flatMap((call) =>
    resolveFlaskRouters(project, call.getArgument(0, 'app')),
  )
  const prefix = evaluatePath(
    project,
    api.getArgument('prefix') ?? (api.hasExternalOrigin('flask_restful') ? api.getArgument(1) : undefined),
  )
  for (const parent of parentRouters.length > 0
    ? parentRouters
    : getFlaskApplications(project).findNearestRouters(api)) {
    builder.addMount({ parent, child: api, prefix, site: api })
  }
}
