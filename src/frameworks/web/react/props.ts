// Traces how a React component uses a prop.
import {
  findLocalAssignedExpressions,
  findLocalReferences,
  getLocals,
  MAX_FORWARDING_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type Local,
  type Project,
} from '../../api/index.ts'
import { findUsages } from '../components/alias-usages.ts'
import { resolveComponents } from '../components/components.ts'
import { getHandledEvent, isElement } from '../components/elements.ts'

/** Finds the reads of the prop `name` in `component`, by member access or destructuring. */
export function findPropReferences(component: CodeSymbol, name: string): ExprNode[] {
  return component.file
    .findOccurrences(name)
    .filter(({ owner, receiver }) => owner.isWithin(component) && /props$|^\{/i.test(receiver?.name ?? ''))
}

/**
 * Finds the usages of the prop `attribute` in the component that receives the prop. If that component forwards
 * the prop, continues in the next component.
 */
export function findPropUsages(project: Project, attribute: ExprNode, depth = 0): ExprNode[] {
  const components = depth < MAX_FORWARDING_DEPTH ? resolveComponents(project, attribute.parent!.callee) : []
  return components
    .flatMap((component) => findPropReferences(component, attribute.key!))
    .flatMap((site) => findUsages(site))
    .flatMap(followRenderFunction)
    .flatMap((usage) => {
      const nestedUsages =
        isElement(usage.parent) && usage.key ? findPropUsages(project, usage, depth + 1) : []
      return nestedUsages.length > 0 ? nestedUsages : [usage]
    })
}

/**
 * Follows a prop passed to a function in the same file, as in `renderRow(row, onSave)`, to the references of
 * that parameter.
 */
function followRenderFunction(usage: ExprNode): ExprNode[] {
  const call = usage.parent?.expr.kind === 'call' && !isElement(usage.parent) ? usage.parent : undefined
  const argumentIndex = call?.args.findIndex(({ expr }) => expr === usage.expr) ?? -1
  const renderers =
    argumentIndex >= 0 && call!.callee.expr.kind === 'name'
      ? usage.owner.file.module.getChildrenByName(call!.name)
      : []
  const sites = renderers.flatMap(
    (renderer) => findLocalReferences(renderer, renderer.parameters[argumentIndex]?.name) ?? [],
  )
  return sites.length > 0 ? sites : [usage]
}

/** Whether `usage` is only a condition, as in `onClose && <Button />`. */
export function isConditionOnly(usage: ExprNode): boolean {
  return (
    !usage.parentCall &&
    !getHandledEvent(usage) &&
    (usage.parent ? /^(union|opaque)$/.test(usage.parent.expr.kind) : usage.role === 'expression')
  )
}

/**
 * Whether `node` is a parameter or a member of a parameter. The parent component determines the value of such a
 * node.
 */
export function isProp(node: ExprNode, depth = 0): boolean {
  if (node.expr.kind === 'member') return node.receiver!.name === 'props' || isProp(node.receiver!, depth)
  const local = depth < MAX_FORWARDING_DEPTH ? findLocal(node) : undefined
  return (
    !!local &&
    (!!local.param ||
      findLocalAssignedExpressions(local, undefined).some((source) => isProp(source, depth + 1)))
  )
}

/** Finds the local variable that the node references. Unlike full name resolution, it does not follow imports. */
export function findLocal({ expr, owner }: ExprNode): Local | undefined {
  for (let scope = owner; expr.kind === 'name' && scope.parent; scope = scope.parent) {
    const local = scope.isClass ? undefined : getLocals(scope).get(expr.name)
    if (local) return local
  }
  return undefined
}
