// Parses routes declared as JSX elements: https://reactrouter.com/start/declarative/routing and
// https://v5.reactrouter.com/web/api/Route
import type { ExprNode, Project, SourceFile } from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { findElements, isElement } from '../components/elements.ts'
import type { Route } from '../routing/screens.ts'

const COMPONENT_PROPS = ['element', 'component', 'Component', 'render', 'lazy']
const GUARD_PROPS = ['loader', 'errorElement', 'onEnter']

export function findElementRoutes(project: Project, files: readonly SourceFile[]): Route[] {
  const rootElements = files
    .flatMap(({ module }) => findElements(module))
    .filter((node) => isRoute(node) && !findParentRoute(node))
  return rootElements.flatMap((element) => parseRouteElement(project, element))
}

/** Whether `node` is a `<Route>` or a first-party wrapper such as `<PrivateRoute path>`. */
function isRoute(node: ExprNode): boolean {
  return (
    isElement(node) && node.name.endsWith('Route') && (node.name === 'Route' || !!node.getArgument('path'))
  )
}

function findParentRoute({ parent }: ExprNode): ExprNode | undefined {
  return !parent || isRoute(parent) ? parent : findParentRoute(parent)
}

function parseRouteElement(project: Project, element: ExprNode): Route[] {
  const childElements = element
    .findNodes('call')
    .filter((node) => isRoute(node) && findParentRoute(node)?.expr === element.expr)
  const content = element.args.filter((child) => !child.findNodes('call').some(isRoute))
  const renderedNodes = [...COMPONENT_PROPS.flatMap((name) => element.getArgument(name) ?? []), ...content]
  const pathProp = element.getArgument('path')
  // An element generated from a route table is skipped, since the table is parsed separately.
  if (
    pathProp
      ? pathProp.evaluateStrings().length === 0 && pathProp.expr.kind !== 'list'
      : element.getArgument('...')
  )
    return []
  return (pathProp?.evaluateItems() ?? [undefined]).map((path) => ({
    path: path?.evaluateString() ?? '',
    site: element,
    components: renderedNodes.flatMap((node) => resolveComponents(project, node)),
    callees: [renderedNodes, element.getArgument('action')],
    guards: [element.callee, GUARD_PROPS.map((name) => element.getArgument(name))],
    children: childElements.flatMap((child) => parseRouteElement(project, child)),
  }))
}
