// The conventions of React that affect the reference search: props, hooks and callback wrappers.
import { findReferences, type CodeSymbol, type ExprNode, type FrameworkPlugin } from '../../api/index.ts'

/**
 * Whether the member access reads a prop of a component whose props are always passed explicitly, never by a
 * spread. Such a prop cannot be a member of a first-party object.
 */
function isExplicitProp({ owner, receiver }: ExprNode): boolean {
  const { enclosingDeclaration: component } = owner
  if (!/^[A-Z]/.test(component.name) || receiver!.expr.kind !== 'name') return false
  const renderFunction = /^(memo|forwardRef)$/.test(component.value?.name ?? '')
    ? component.children[0]
    : component
  if (renderFunction?.kind !== 'function' || renderFunction.parameters[0]?.name !== receiver!.name)
    return false
  const references = findReferences(component).filter(
    ({ parentMemberAccess }) => !parentMemberAccess?.assignedValue,
  )
  return (
    references.length > 0 &&
    references.every(
      ({ parentCall }) =>
        parentCall?.expr.kind === 'call' &&
        parentCall.expr.form === 'element' &&
        !parentCall.namedArgs.has('...'),
    )
  )
}

/**
 * Whether the member access reads a prop that is mapped in the same file. A prop is mapped if a function such as
 * `mapDispatchToProps` returns a property with the name of `member`.
 */
function isLocallyMappedProp({ owner, receiver }: ExprNode, member: CodeSymbol): boolean {
  return (
    receiver!.name === 'props' &&
    owner.file.symbols.some(
      ({ name, definingExpression }) => name === member.name && definingExpression?.role === 'return',
    )
  )
}

/**
 * Matches the names of functions that wrap a callback. Effect hooks are excluded: the result of an effect is its
 * cleanup function, not a wrapper of the effect.
 */
const WRAPPER_NAME_PATTERN = /^(use(?!\w*Effect)|debounce|throttle|memo|once)/

function isFunctionWrapper(
  wrapperCall: ExprNode,
  argument: ExprNode,
  aliasReferences: readonly ExprNode[],
): boolean {
  const { expr, owner } = argument
  const returnedNodes = expr.kind === 'symbol' ? owner.file.symbols[expr.index]!.returnExpressions : []
  const isResultCallable =
    aliasReferences.some((reference) => reference.parentCall) ||
    /callback|debounce|throttle/i.test(wrapperCall.name) ||
    returnedNodes.some((node) => node.expr.kind === 'call' && /^(debounce|throttle)$/.test(node.name))
  return isResultCallable && WRAPPER_NAME_PATTERN.test(wrapperCall.name)
}

export const reactReferencesPlugin: FrameworkPlugin = {
  name: 'React references',
  language: 'js',
  referenceRules: {
    shouldExcludeNameMatch: (access, member) => isExplicitProp(access) || isLocallyMappedProp(access, member),
    isHookName: (functionName) => /^use[A-Z]/.test(functionName),
    isFunctionWrapper,
    isCancellationMethod: (methodName) => methodName === 'cancel',
  },
}
