// Parses the route objects common to React Router, vue-router and Angular:
// https://reactrouter.com/start/data/route-object, https://router.vuejs.org/guide/,
// https://angular.dev/api/router/Route
import { posix } from 'node:path'
import {
  deduplicate,
  findAllMembers,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { createPlainLabel } from '../components/labels.ts'
import { findObjectLiterals, hasField, includeOwnerField } from '../components/member-usages.ts'
import type { Route } from './screens.ts'

const COMPONENT_KEYS = ['component', 'Component', 'element', 'lazy', 'loadComponent', 'components']
const CHILD_ROUTE_KEYS = ['children', 'routes', 'loadChildren']
const GUARD_KEY_PATTERN =
  /^(loader|middleware|beforeEnter|can[A-Z]\w+|resolve|providers|errorElement|ErrorBoundary|meta|data)$/
const GUARD_METHOD_PATTERN = /^(can[A-Z]\w+|resolve)$/

export function findTableRoutes(project: Project): Route[] {
  const files = deduplicate(
    [...COMPONENT_KEYS, 'loadChildren'].flatMap((key) => project.findCandidateFiles('path', key)),
  )
  const routes = new Map<ExprNode['expr'], Route>()
  const getOrCreateRoute = (record: ExprNode): Route => {
    if (routes.has(record.expr)) return routes.get(record.expr)!
    const route = parseRouteRecord(project, record)
    routes.set(record.expr, route)
    route.children.push(
      ...findChildRecords(project, record)
        .filter(({ expr }) => expr.kind === 'object')
        .map(getOrCreateRoute),
    )
    return route
  }
  findObjectLiterals(files.flatMap(({ symbols }) => symbols))
    .filter(isRouteRecord)
    .forEach(getOrCreateRoute)
  return [...routes.values()]
}

function isRouteRecord(object: ExprNode): boolean {
  const [hasComponent, hasChildren] = [
    hasField(object, ...COMPONENT_KEYS),
    hasField(object, ...CHILD_ROUTE_KEYS),
  ]
  return hasField(object, 'path')
    ? (hasComponent || hasChildren) && object.evaluateField('path')!.evaluateStrings().length > 0
    : hasComponent && hasChildren
}

function parseRouteRecord(project: Project, record: ExprNode): Route {
  const fields = [...record.evaluateFields()].filter(([name]) => name !== 'children' && name !== 'routes')
  const componentNodes = fields.flatMap(([name, node]) =>
    name === 'components' ? [...node.evaluateFields().values()] : COMPONENT_KEYS.includes(name) ? node : [],
  )
  const title = (
    record.evaluateField('meta')?.evaluateField('title') ?? record.evaluateField('title')
  )?.evaluateString()
  return {
    path: record.evaluateField('path')?.evaluateString() ?? '',
    site: record,
    components: componentNodes.flatMap((node) =>
      node.expr.kind === 'string' ? resolveUmiPage(project, node) : resolveComponents(project, node),
    ),
    callees: fields.map(([name, node]) => (GUARD_KEY_PATTERN.test(name) ? [] : includeOwnerField(node))),
    guards: fields.map(([name, node]) =>
      GUARD_KEY_PATTERN.test(name) ? resolveGuards(node) : name === 'loadChildren' ? node : [],
    ),
    title: title && createPlainLabel(title)?.text,
    children: [],
  }
}

/** Resolves a Umi component path, which is relative to `src/pages`: https://umijs.org/docs/guides/routes */
function resolveUmiPage(project: Project, node: ExprNode): CodeSymbol[] {
  const { file } = node.owner
  const { directory } = project.program.packages.getPackage(file.path)
  const path = posix.join(directory, 'src/pages', node.evaluateString()!.replace(/^@/, '..'))
  const page = project.resolveImport(`./${posix.relative(posix.dirname(file.path), path)}`, file)
  return page ? project.resolveExport(page, 'default') : []
}

function resolveGuards(node: ExprNode): Callees {
  const members = node
    .findReferencedSymbols()
    .flatMap((symbol) => (symbol.isClass ? findAllMembers(symbol) : []))
  return [includeOwnerField(node), members.filter(({ name }) => GUARD_METHOD_PATTERN.test(name))]
}

function findChildRecords(project: Project, record: ExprNode): ExprNode[] {
  const loader = record.evaluateField('loadChildren')
  const inlineRecords =
    (record.evaluateField('children') ?? record.evaluateField('routes'))?.evaluateItems() ?? []
  const lazyRecords = loader
    ? resolveComponents(project, loader).flatMap((symbol) => findRouteRecords(symbol, 0))
    : []
  return [...inlineRecords, ...lazyRecords].flatMap((item) => item.findDefinitions())
}

/**
 * Finds the route objects of `symbol`. `symbol` is a route array or an Angular module. For a module, reads the
 * `forChild` argument in the module or in an imported routing module.
 */
function findRouteRecords(symbol: CodeSymbol, depth: number): ExprNode[] {
  if (!symbol.isClass) return symbol.value?.evaluateItems() ?? []
  const imports =
    symbol.findDecorator('NgModule')?.getArgument(0)?.evaluateField('imports')?.evaluateItems() ?? []
  return imports.flatMap((item) => {
    const forChildCall = item.findDefinitions().find(({ name }) => name === 'forChild')
    if (forChildCall) return forChildCall.getArgument(0)?.evaluateItems() ?? []
    return depth < 1 ? item.findClasses().flatMap((module) => findRouteRecords(module, depth + 1)) : []
  })
}
