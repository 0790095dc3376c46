// Resolves `this.name` and template identifiers in a Vue component: https://vuejs.org/api/options-state
import {
  findAllMembers,
  MAX_MIXIN_DEPTH,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type SourceFile,
} from '../../api/index.ts'

const COMPONENT_FACTORY_PATTERN = /^(defineComponent|defineNuxtComponent|extend)$/

/** Returns the default export of a component's script, or `undefined` if it has only `<script setup>`. */
export function findComponentDefinition({ module }: SourceFile): CodeSymbol | undefined {
  return (
    module.getChildrenByName('default')[0] ??
    module.roots.find(({ boundLocalName }) => boundLocalName === 'default')?.findDeclarations()[0]
  )
}

/**
 * Returns the options objects of the component in `file`. The options of mixins precede the component's own
 * options.
 */
export const getComponentOptions = memoize((file: SourceFile): ExprNode[] => {
  const definition = findComponentDefinition(file)
  const value = definition?.value ?? definition?.findDecorator('Component', 'Options')?.getArgument(0)
  return value ? resolveOptionsWithMixins(value, 0) : []
}, [])

function resolveOptionsWithMixins(node: ExprNode, depth: number): ExprNode[] {
  const base = node.findDeclarations().find(({ kind }) => kind === 'module')
  if (base) return getComponentOptions(base.file)
  return node.findDefinitions().flatMap((definition) => {
    const object = COMPONENT_FACTORY_PATTERN.test(definition.name) ? definition.getArgument(0) : definition
    if (object?.expr.kind !== 'object' || depth > MAX_MIXIN_DEPTH) return []
    const mixins = [
      object.evaluateField('extends') ?? [],
      object.evaluateField('mixins')?.evaluateItems() ?? [],
    ].flat()
    return [...mixins.flatMap((mixin) => resolveOptionsWithMixins(mixin, depth + 1)), object]
  })
}

/** Returns the members of a class component, or an empty array for any other component. */
export function getClassComponentMembers(file: SourceFile): CodeSymbol[] {
  const definition = findComponentDefinition(file)
  return definition?.isClass ? findAllMembers(definition) : []
}

/** Returns the filters, computed properties, methods and `setup` results of `options`. */
export function getOptionMembers(options: ExprNode): [string, ExprNode][] {
  const setupResults =
    options
      .evaluateField('setup')
      ?.findFunctions()
      .flatMap(({ returnExpressions }) => returnExpressions) ?? []
  const tables = ['filters', 'computed', 'methods'].flatMap((name) => options.evaluateField(name) ?? [])
  return [...tables, ...setupResults].flatMap((table) => [...table.evaluateFields()])
}

/** Finds the helper calls in `options`, such as `...mapActions(['save'])`. */
export function findMapHelpers(options: ExprNode): ExprNode[] {
  return ['computed', 'methods']
    .flatMap((name) => options.evaluateField(name)?.findNodes('call') ?? [])
    .filter(({ name }) => /^map[A-Z]/.test(name))
}

/** Returns a `[componentMemberName, storeMemberName]` pair for each member that `helperCall` maps. */
export function getMappedNames(helperCall: ExprNode): [local: string, stored: string][] {
  const mappingArgument = helperCall.args.at(-1)
  if (!mappingArgument) return []
  if (mappingArgument.expr.kind === 'object')
    return [...mappingArgument.evaluateFields()].map(([name, value]) => [
      name,
      value.evaluateString() ?? name,
    ])
  return mappingArgument
    .evaluateItems()
    .flatMap((item) => item.evaluateStrings().map((name): [string, string] => [name, name]))
}
