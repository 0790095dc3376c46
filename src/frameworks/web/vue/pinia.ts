// Links the actions and getters of a Pinia store to their usages: https://pinia.vuejs.org/core-concepts/
import {
  createCycleGuard,
  isAliasOf,
  type ExprNode,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { linkUsages } from '../components/member-usages.ts'

const guardStoreCycle = createCycleGuard()

export function addPinia(project: Project, builder: ModelBuilder): void {
  for (const store of project.findCalls('defineStore')) {
    for (const [name, member] of getStoreMembers(store)) {
      builder.addRegistrationSite(member)
      for (const site of project.findReferences(name)) {
        if (site.receiver && isStoreInstance(site.receiver, store)) linkUsages(builder, site, member)
      }
    }
  }
}

/** Resolves the store member `name` in `mapActions(useCart, ['add'])`. */
export function resolvePiniaMember(hook: ExprNode | undefined, name: string): ExprNode[] {
  const stores = hook?.findDefinitions().filter((definition) => definition.name === 'defineStore') ?? []
  return stores.flatMap((store) => getStoreMembers(store).get(name) ?? [])
}

function getStoreMembers(store: ExprNode): Map<string, ExprNode> {
  const [setup] = store.getArgument(1)?.findFunctions() ?? []
  if (setup) {
    const returnedFields = setup.returnExpressions.flatMap((object) => [...object.evaluateFields()])
    return new Map(
      returnedFields.filter(([, member]) =>
        member.findDeclarations().some(({ kind }) => kind === 'function'),
      ),
    )
  }
  const options = store.args.at(-1)
  return new Map(
    ['getters', 'actions'].flatMap((optionName) => [
      ...(options?.evaluateField(optionName)?.evaluateFields() ?? []),
    ]),
  )
}

function isStoreInstance(receiver: ExprNode, store: ExprNode): boolean {
  return guardStoreCycle(receiver, false, () => {
    if (receiver.expr.kind === 'this') return receiver.owner.isWithin(store.owner)
    return receiver.findDefinitions().some((definition) => {
      if (definition.name === 'storeToRefs')
        return definition.args.some((argument) => isStoreInstance(argument, store))
      if (definition.expr.kind !== 'call') return false
      // An auto-imported store can be matched only by name.
      return definition.name === store.owner.name || isAliasOf(definition.callee, store)
    })
  })
}
