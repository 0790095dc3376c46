// File-based and code-based routes of TanStack Router:
// https://tanstack.com/router/latest/docs/framework/react/routing/routing-concepts
import type { ExprNode, FrameworkPlugin, Project } from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { addScreens, type Route } from '../routing/screens.ts'

const ROUTER_MODULE = '@tanstack/react-router'
const FILE_ROUTE_FACTORIES = ['createFileRoute', 'createLazyFileRoute']
const ROOT_ROUTE_FACTORIES = ['createRootRoute', 'createRootRouteWithContext']
const GUARD_OPTION_PATTERN = /^(beforeLoad|loader|validateSearch|context|errorComponent)$/

interface RouteDefinition {
  /** The call that receives the route options. */
  readonly call: ExprNode
  /** The file route id, such as `/_layout/posts/$id`. Empty for the root route. */
  readonly id: string | undefined
}

export const tanstackRouterPlugin: FrameworkPlugin = {
  name: 'TanStack Router',
  language: 'js',
  enabledByImports: [ROUTER_MODULE],
  collectEntries(project, builder) {
    const definitions = project
      .findCalls(
        [...FILE_ROUTE_FACTORIES, ...ROOT_ROUTE_FACTORIES, 'createRoute'],
        project.findImporters(ROUTER_MODULE),
      )
      .map((call): RouteDefinition => ({
        call: call.parentCall ?? call,
        id: ROOT_ROUTE_FACTORIES.includes(call.name)
          ? ''
          : FILE_ROUTE_FACTORIES.includes(call.name)
            ? call.getArgument(0)?.evaluateString()
            : undefined,
      }))
    const parents = new Map(
      definitions.map((definition) => [definition, findParentRoute(project, definition, definitions)]),
    )
    const routes = new Map(
      definitions.map((definition) => [definition, parseRoute(project, definition, parents.get(definition))]),
    )
    for (const [definition, parent] of parents)
      if (parent) routes.get(parent)!.children.push(routes.get(definition)!)
    addScreens(builder, [...routes.values()])
  },
}

function findParentRoute(
  project: Project,
  { call, id }: RouteDefinition,
  definitions: readonly RouteDefinition[],
): RouteDefinition | undefined {
  if (id === undefined) {
    const parentReferences = call
      .getArgument(0)
      ?.evaluateField('getParentRoute')
      ?.findFunctions()
      .flatMap(({ returnExpressions }) => returnExpressions)
    const parentExprs = parentReferences?.flatMap((node) => node.findDefinitions()).map(({ expr }) => expr)
    return definitions.find((candidate) => parentExprs?.includes(candidate.call.expr))
  }
  const getPackageDirectory = ({ owner }: ExprNode): string =>
    project.program.packages.getPackage(owner.file.path).directory
  return definitions
    .filter(
      (candidate) =>
        candidate.id !== undefined &&
        id.startsWith(`${candidate.id}/`) &&
        getPackageDirectory(candidate.call) === getPackageDirectory(call),
    )
    .toSorted((a, b) => b.id!.length - a.id!.length)[0]
}

function parseRoute(
  project: Project,
  { call, id }: RouteDefinition,
  parent: RouteDefinition | undefined,
): Route {
  const options = call.getArgument(0)?.evaluateFields() ?? new Map<string, ExprNode>()
  const relativePath = id?.slice(parent?.id?.length ?? 0) ?? options.get('path')?.evaluateString() ?? ''
  const component = options.get('component')
  const selectOptions = (isGuard: boolean): ExprNode[] =>
    [...options].flatMap(([name, node]) =>
      name !== 'getParentRoute' && GUARD_OPTION_PATTERN.test(name) === isGuard ? node : [],
    )
  return {
    // Pathless layouts and route groups are not part of the URL.
    path: relativePath
      .split('/')
      .filter((segment) => segment && !/^_|^\(.*\)$/.test(segment))
      .map((segment) => segment.replace(/_$/, '').replace(/^\$$/, '*').replace('$', ':'))
      .join('/'),
    site: call,
    components: component ? resolveComponents(project, component) : [],
    callees: selectOptions(false),
    guards: selectOptions(true),
    children: [],
  }
}
