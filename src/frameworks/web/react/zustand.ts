// Links the actions of a Zustand store to their usages: https://zustand.docs.pmnd.rs
import {
  findDirectDefinitions,
  MAX_FORWARDING_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { linkUsages } from '../components/member-usages.ts'

export const zustandPlugin: FrameworkPlugin = {
  name: 'Zustand',
  language: 'js',
  enabledByImports: ['zustand'],
  collectEntries(project, builder) {
    const creationCalls = project.findCalls(['create', 'createStore'], project.findImporters('zustand'))
    for (const { owner: store } of creationCalls.filter(
      ({ callee, role }) => role === 'value' && callee.hasExternalOrigin('zustand'),
    )) {
      const fields = store.children
        .flatMap(({ returnExpressions }) => returnExpressions)
        .flatMap((state) => collectActions(state))
      for (const [name, action, group] of fields) {
        for (const site of project.findReferences(name)) {
          const usage =
            site.receiver &&
            (group ? findGroupedActionUsage(group, site, store) : findActionUsage(site, store))
          if (usage) linkUsages(builder, usage, action)
          if (usage && usage !== site) builder.addRegistrationSite(site)
        }
      }
    }
  },
}

/**
 * Collects the actions of the store object `state`. Includes nested actions, as in `actions: { add() {} }`;
 * `group` is then the key of the enclosing object.
 */
function collectActions(
  state: ExprNode,
  group?: string,
): [name: string, action: ExprNode, group: string | undefined][] {
  return [...state.evaluateFields()].flatMap(([name, field]) => {
    if (field.expr.kind === 'symbol') return [[name, field, group]]
    return field.expr.kind === 'object' && !group ? collectActions(field, name) : []
  })
}

function findGroupedActionUsage(group: string, site: ExprNode, store: CodeSymbol): ExprNode | undefined {
  const isGroupAccess = (node: ExprNode): boolean =>
    node.name === group && !!node.receiver && !!findActionUsage(node, store)
  const isGroup = (node: ExprNode, depth: number): boolean =>
    isGroupAccess(node) ||
    (node.expr.kind === 'call' &&
      node.getArgument(0)?.findFunctions()[0]?.returnExpressions.some(isGroupAccess) === true) ||
    (depth < MAX_FORWARDING_DEPTH && findDirectDefinitions(node).some((source) => isGroup(source, depth + 1)))
  return isGroup(site.receiver!, 0) ? site : undefined
}

/**
 * Finds the expression that evaluates to the action of `store` accessed at `site`. For a selector such as
 * `useCart((state) => state.add)`, this is the hook call; otherwise it is `site`. Returns `undefined` if `site`
 * does not access `store`.
 */
function findActionUsage(site: ExprNode, store: CodeSymbol): ExprNode | undefined {
  const isStoreAccessCall = (call: ExprNode | undefined): boolean =>
    call?.expr.kind === 'call' &&
    (call.name === 'getState' ? call.receiver : call.callee)?.findDeclarations().includes(store) === true
  const selectorCall =
    site.role === 'return' && !site.parent ? site.owner.definingExpression?.parent : undefined
  if (isStoreAccessCall(selectorCall)) return selectorCall
  const isInsideStore = site.owner.isWithin(store) && site.receiver!.name === 'get'
  return isInsideStore || site.receiver!.findDefinitions().some(isStoreAccessCall) ? site : undefined
}
