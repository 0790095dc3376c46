// Resolves the components that an expression renders, through wrappers and lazy loading.
import {
  deduplicate,
  MAX_ALIAS_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'
import { isElement } from './elements.ts'

const COMPONENT_PROP_PATTERN = /^([cC]omponent|element|page|render(Content|Page)?)$/
const ROUTE_MODULE_EXPORTS = [
  'loader',
  'clientLoader',
  'action',
  'clientAction',
  'ErrorBoundary',
  'default',
  'Component',
]

/** Returns the components that `node` renders, outermost first: `Guard`, then `Page` for `<Guard><Page /></Guard>`. */
export function resolveComponents(project: Project, node: ExprNode, depth = 0): CodeSymbol[] {
  if (depth > MAX_ALIAS_DEPTH) return []
  const resolveNestedComponents = (nodes: readonly ExprNode[]): CodeSymbol[] =>
    deduplicate(nodes.flatMap((child) => resolveComponents(project, child, depth + 1)))
  const { expr } = node
  if (expr.kind === 'union')
    return resolveNestedComponents(expr.options.map((option) => node.createChild(option)))
  if (isElement(node)) return resolveNestedComponents([node.callee, ...getComponentProps(node), ...node.args])
  if (expr.kind === 'call')
    return node.name === 'then'
      ? resolveImportedComponents(project, node)
      : resolveNestedComponents(getWrappedArgument(node))
  const declarations = node.findDeclarations()
  if (declarations.length === 0)
    return resolveNestedComponents(node.findDefinitions().filter((definition) => definition.expr !== expr))
  return declarations.flatMap((symbol) => {
    const isInline = expr.kind === 'symbol' || !!symbol.definingExpression
    const lazyComponents =
      symbol.kind === 'function' && (isInline || symbol.returnExpressions.some(containsDynamicImport))
        ? resolveLoaderComponents(project, symbol)
        : []
    const nestedComponents =
      lazyComponents.length > 0 ? lazyComponents : resolveNestedComponents(getDefiningNodes(symbol, isInline))
    return nestedComponents.length > 0 ? nestedComponents : [symbol]
  })
}

/** Returns the props of `element` that contain a component, such as `component` in `<Private component={Page} />`. */
function getComponentProps(element: ExprNode): ExprNode[] {
  return [...element.namedArgs].flatMap(([name, node]) => (COMPONENT_PROP_PATTERN.test(name) ? node : []))
}

/**
 * Returns the argument of `call` that is the wrapped component. This is the first argument, except in a chain
 * such as `styled(Button).attrs(…)`, where it is the argument of `styled`.
 */
function getWrappedArgument(call: ExprNode): ExprNode[] {
  const styledCall = call.callee.findNodes('call').find(({ name }) => name === 'styled')
  return (styledCall ?? call).args.slice(0, 1)
}

function getDefiningNodes(symbol: CodeSymbol, isInline: boolean): ExprNode[] {
  if (symbol.kind === 'function')
    return isInline && symbol.definingExpression?.key ? symbol.returnExpressions : []
  const { value } = symbol
  return value && value.expr.kind !== 'object' && value.expr.kind !== 'list' ? [value] : []
}

function containsDynamicImport(node: ExprNode): boolean {
  return node.findNodes('import').length > 0
}

function resolveLoaderComponents(project: Project, loader: CodeSymbol): CodeSymbol[] {
  return loader.roots.flatMap((root) => {
    if (containsDynamicImport(root)) return resolveImportedComponents(project, root)
    // Webpack's legacy syntax: `(resolve) => require(['./Page'], resolve)`.
    const path =
      root.name === 'require' ? root.getArgument(0)?.evaluateItems()[0]?.evaluateString() : undefined
    const file = path ? project.resolveImport(path, loader.file) : undefined
    return file ? project.resolveExport(file, 'default') : []
  })
}

/** Resolves `import('./page')`, optionally followed by `.then((module) => module.Page)`. */
function resolveImportedComponents(project: Project, node: ExprNode): CodeSymbol[] {
  const selectors =
    node.name === 'then' && node.getArgument(0)?.expr.kind === 'symbol'
      ? node.getArgument(0)!.findFunctions()
      : []
  const selectedNames = selectors
    .flatMap(({ roots }) => roots.flatMap((root) => root.findNodes('member')))
    .map(({ name }) => name)
  return node.findNodes('import').flatMap(({ expr }) => {
    const file = project.resolveImport(expr.from, node.owner.file)
    const resolveExports = (names: readonly string[]): CodeSymbol[] =>
      file ? names.flatMap((name) => project.resolveExport(file, name)) : []
    const selectedExports = resolveExports(selectedNames)
    // If no export is selected, use all route module exports, including the loader and the action.
    return selectedExports.length > 0 ? selectedExports : resolveExports(ROUTE_MODULE_EXPORTS)
  })
}
