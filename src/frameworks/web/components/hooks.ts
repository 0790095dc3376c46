// Plugin for first-party React hooks and Vue composables: https://react.dev/learn/reusing-logic-with-custom-hooks
// and https://vuejs.org/guide/reusability/composables
import {
  deduplicate,
  findCallSites,
  findLocalReferences,
  findReferences,
  MAX_FORWARDING_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { findUsages } from './alias-usages.ts'
import { isReturnedProperty, linkUsages } from './member-usages.ts'

const HOOK_NAME_PATTERN = /^use[A-Z]/
const HOOK_FILE_PATTERN = /(^|\/)(use[A-Z_-][^/]*|(hooks?|composables?)(\/.*|\.\w+))$/
const EFFECT_NAME_PATTERN = /^(watch\w*|on(Before)?(Mount|Unmount|Update|Activate|Deactivate)(e?d)?)$/

export const hooksPlugin: FrameworkPlugin = {
  name: 'hooks and composables',
  language: 'js',
  enabledByImports: ['react', 'preact', 'vue'],
  collectEntries(project, builder) {
    for (const { module } of project.findLanguageFiles((path) => HOOK_FILE_PATTERN.test(path))) {
      for (const hook of module.children.filter(
        ({ kind, name }) => kind === 'function' && HOOK_NAME_PATTERN.test(name),
      )) {
        addEffects(builder, hook)
        hook.parameters.forEach(({ name }, parameterIndex) =>
          addDeferredCallback(builder, hook, name, parameterIndex),
        )
      }
    }
  },
}

/**
 * Links the lifecycle callbacks of the composable `hook` to the components that call `hook`, instead of to each
 * function that `hook` returns.
 */
function addEffects(builder: ModelBuilder, hook: CodeSymbol): void {
  const effects = hook.roots.filter(
    ({ role, name, expr }) => role === 'expression' && expr.kind === 'call' && EFFECT_NAME_PATTERN.test(name),
  )
  if (effects.length === 0) return
  const callbacks = effects.flatMap(({ args }) => args).filter((arg) => arg.findFunctions().length > 0)
  const callers = deduplicate(
    findReferences(hook).map(({ owner }) =>
      owner.kind === 'variable' && owner.file.path.endsWith('.vue') ? owner.file.module : owner,
    ),
  )
  // Skip a composable that may be auto-imported, because its callers cannot be resolved here.
  if (
    callers.length === 0 ||
    callers.some(({ file }) => file.program.packages.getPackage(file.path).manifestText.includes('"nuxt"'))
  )
    return
  for (const callback of callbacks) builder.addRegistrationSite(callback)
  for (const caller of callers) builder.addEdge(caller, callbacks)
}

/** For `const { run } = useAsync(save)`, links `save` to the usages of `run`. */
function addDeferredCallback(
  builder: ModelBuilder,
  hook: CodeSymbol,
  parameterName: string,
  parameterIndex: number,
): void {
  const keys = findInvokingKeys(hook, parameterName)
  for (const call of keys.length > 0 ? findCallSites(hook) : []) {
    const callback = call.getArgument(parameterIndex)
    const usages = keys.flatMap((key) => findResultMemberUsages(call, key, 0))
    if (!callback?.findFunctions().length || usages.length === 0) continue
    if (!usages.some(isReturnedProperty)) builder.addRegistrationSite(callback)
    for (const usage of usages) linkUsages(builder, usage, callback)
  }
}

/**
 * Finds the keys of the functions that `hook` returns and that call the hook's parameter `parameterName`.
 * Returns an empty array if `hook` uses the parameter in any other way.
 */
function findInvokingKeys(hook: CodeSymbol, parameterName: string): string[] {
  const sites = findLocalReferences(hook, parameterName) ?? []
  if (sites.some(({ parentCall, owner }) => !parentCall || owner.parent !== hook)) return []
  const usages = deduplicate(sites.map(({ owner }) => owner)).flatMap((invoker) => {
    const wrapper = invoker.definingExpression?.parent
    return wrapper?.name === 'useCallback'
      ? findUsages(wrapper)
      : invoker.definingExpression
        ? [invoker.definingExpression]
        : findReferences(invoker)
  })
  return usages.every(isReturnedProperty) ? usages.map(({ key }) => key!) : []
}

/**
 * Finds the usages of the member `key` of the result of `call`. If another hook returns the member, continues in
 * the callers of that hook.
 */
function findResultMemberUsages(call: ExprNode, key: string, depth: number): ExprNode[] {
  const memberAccesses = findUsages(call).flatMap(({ parentMemberAccess }) =>
    parentMemberAccess?.name === key ? parentMemberAccess : [],
  )
  return memberAccesses
    .flatMap((memberAccess) => findUsages(memberAccess))
    .flatMap((usage) => {
      const callers =
        isReturnedProperty(usage) && depth < MAX_FORWARDING_DEPTH ? findCallSites(usage.owner) : []
      const callerUsages = callers.flatMap((caller) => findResultMemberUsages(caller, usage.key!, depth + 1))
      return callerUsages.length > 0 ? callerUsages : [usage]
    })
}
