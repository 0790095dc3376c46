// Plugins for hook callbacks that run only when a member of the hook's result is called, such as `mutate`.
// https://tanstack.com/query/latest/docs/framework/react/guides/mutations https://formik.org/docs/api/useFormik
import type { ExprNode, FrameworkPlugin } from '../../api/index.ts'
import { findMemberAccesses, linkUsages } from './member-usages.ts'

function createDeferredCallbackPlugin(
  name: string,
  imports: readonly string[],
  hookName: string,
  memberNames: readonly string[],
  getCallbacks: (call: ExprNode) => ExprNode[],
): FrameworkPlugin {
  return {
    name,
    language: 'js',
    enabledByImports: imports,
    collectEntries(project, builder) {
      for (const { site, sources } of memberNames.flatMap((memberName) =>
        findMemberAccesses(project, memberName),
      )) {
        const calls = sources.filter((source) => source.name === hookName)
        for (const callback of calls.flatMap(getCallbacks)) linkUsages(builder, site, callback)
      }
    },
  }
}

export const tanstackQueryPlugin = createDeferredCallbackPlugin(
  'TanStack Query',
  ['@tanstack/react-query', '@tanstack/vue-query', 'react-query'],
  'useMutation',
  ['mutate', 'mutateAsync'],
  ({ args }) => args,
)

const AUTH_HOOK_BY_OPTION = { loginFn: 'useLogin', registerFn: 'useRegister', logoutFn: 'useLogout' }

/** Links the `configureAuth` callbacks to the callers of their hooks: https://github.com/alan2207/react-query-auth */
export const reactQueryAuthPlugin: FrameworkPlugin = {
  name: 'react-query-auth',
  language: 'js',
  enabledByImports: ['react-query-auth'],
  collectEntries(project, builder) {
    const memberAccesses = ['mutate', 'mutateAsync'].flatMap((memberName) =>
      findMemberAccesses(project, memberName),
    )
    for (const call of project.findCalls('configureAuth')) {
      for (const [option, hookName] of Object.entries(AUTH_HOOK_BY_OPTION)) {
        const callback = call.getArgument(0)?.evaluateField(option)
        const hookAccesses = memberAccesses.filter(({ sources }) =>
          sources.some(({ name }) => name === hookName),
        )
        if (!callback || hookAccesses.length === 0) continue
        const definingExpression =
          callback.owner.kind === 'field' ? callback.owner.definingExpression : callback
        if (definingExpression) builder.addRegistrationSite(definingExpression)
        for (const { site } of hookAccesses) linkUsages(builder, site, callback)
      }
    }
  },
}

export const formikPlugin = createDeferredCallbackPlugin(
  'Formik',
  ['formik'],
  'useFormik',
  ['handleSubmit', 'submitForm'],
  (call) => [call.getArgument(0)?.evaluateField('onSubmit') ?? []].flat(),
)
