// Plugin for the validators of forms, serializers and schemas. A validator runs where its class receives input,
// not where the class only renders output. https://www.django-rest-framework.org/api-guide/serializers/
// https://docs.djangoproject.com/en/stable/ref/forms/validation/
// https://wtforms.readthedocs.io/en/stable/forms/#in-line-validators
import { findCallSites, findLocalReferences, findMember, findReferences, findSubclasses, getExternalBases, getLinearization, hasExternalBase, isSubclass, type CodeSymbol, type ExprNode, type FrameworkPlugin, type PayloadRole } from '../../api/index.ts'
import { isTrueLiteral, type EdgeBuilder } from '../application/expressions.ts'
import { findRequestSerializers, isConditional } from '../django/rest-conditions.ts'

const SERIALIZER_ORIGIN_PATTERN = /^(?:rest_framework|drf_|dj_rest_auth|rest_auth|djoser)\w*\..*Serializer\w*$/
const DJANGO_FORM_ORIGIN_PATTERN = /^django\..*Form(?:Set)?$/
const WTFORMS_ORIGIN_PATTERN = /^(?:flask_wtf|wtforms)\b/
const INPUT_CLASS_PATTERN = /(?:Serializer|Form|FormSet)$/
const INPUT_HOOK_PATTERN =
  /^(?:validate|clean|filter)(?:_\w+)?$|^(?:to_internal_value|run_validation|full_clean|_post_clean|is_valid|custom_signup|get_cleaned_data|perform_create|create|update|save)$/
const SAVE_METHOD_PATTERN = /^(?:create|update|save)$/
/** Matches the members that select a generic view's form or serializer class. */
const CLASS_SELECTOR_PATTERN = /^(?:get_)?(?:serializer|form)_class$/

const VIEW_SAVE_HOOK_PATTERN = /^(?:form_valid|perform_create|perform_update)$/

/**
 * Finds the members that select the form or serializer class of the generic `view`. These members represent the
 * view's input, so that a change to another attribute of the view is not reported as an input change.
 */
export const findClassSelectors = (view: CodeSymbol): CodeSymbol[] =>
  getLinearization(view).flatMap(({ children }) => children.filter(({ name }) => CLASS_SELECTOR_PATTERN.test(name)))

export const inputValidationPlugin: FrameworkPlugin = {
  name: 'Forms and serializers',
  language: 'python',
  isRegistrationSite: isSelectedClassSave,
  collectSymbolEdges(symbol, builder) {
    const owner = symbol.parent
    if (!owner?.isClass || symbol.kind !== 'function' || !INPUT_HOOK_PATTERN.test(symbol.name)) return
    const forms = isInputClass(owner) ? [owner] : findFormsUsingMixin(owner)
    const matchesCall = (call: ExprNode): boolean => {
      if (symbol.name !== 'create' && symbol.name !== 'update') return true
      const instance = call.getArgument(0, 'instance')
      return symbol.name === 'update'
        ? !!instance || !!call.getArgument('...')
        : !instance || (instance.name !== 'get_object' && !isFetchedInstance(instance) && !call.getArgument('partial'))
    }
    const direction = symbol.name === 'create' ? 'posted' : symbol.name === 'update' ? 'revised' : 'accepted'
    const isNested = !SAVE_METHOD_PATTERN.test(symbol.name)
    for (const form of forms.filter((candidate) => isInputHook(symbol, candidate) && !isOverriddenWithoutSuper(candidate, symbol)))
      linkInputSites(builder, form, symbol, { matchesCall, direction, isNested })
  },
}

/**
 * Whether `instance` comes from `get_object` or `get_object_or_404`. Such a value is never `None`, so a
 * serializer that receives it calls `update`, not `create`.
 */
const isFetchedInstance = (instance: ExprNode): boolean =>
  instance.expr.kind === 'name' &&
  instance.findDefinitions().length > 0 &&
  instance.findDefinitions().every(({ name }) => /^get_object(?:_or_404)?$/.test(name))

export const isInputClass = (symbol: CodeSymbol): boolean =>
  symbol.isClass && hasExternalBase(symbol, INPUT_CLASS_PATTERN)

/**
 * Finds the topmost forms and serializers that inherit from `mixin`. Returns an empty array if `mixin` has a
 * third-party base class.
 */
function findFormsUsingMixin(mixin: CodeSymbol): CodeSymbol[] {
  const forms = getExternalBases(mixin).every(({ origin }) => /^(?:abc\.|object\b|typing\.)/.test(origin))
    ? findSubclasses(mixin).filter(isInputClass)
    : []
  return forms.filter((form) => !getLinearization(form).some((base) => base !== form && forms.includes(base)))
}

export function isInputHook(member: CodeSymbol, form = member.parent!): boolean {
  if (member.kind !== 'function' || !INPUT_HOOK_PATTERN.test(member.name) || !isInputClass(form)) return false
  // WTForms never calls `create`, `update` or `save`, so these methods run only through an explicit call.
  return !SAVE_METHOD_PATTERN.test(member.name) || !hasExternalBase(form, WTFORMS_ORIGIN_PATTERN)
}

interface InputLinkOptions {
  readonly matchesCall?: (call: ExprNode) => boolean
  /** The payload role that a generic view's route must have to run the callee, such as `posted` for `create`. */
  readonly direction?: PayloadRole
  /**
   * Whether the callee also runs for a class that contains the form as a field. True for validation hooks, false
   * for save hooks.
   */
  readonly isNested?: boolean
  /** The class that inherits the callee. */
  readonly self?: CodeSymbol
}

/** Adds edges to `callee` from the code that passes data to `form` or to a subclass of `form`. */
export function linkInputSites(
  builder: EdgeBuilder,
  form: CodeSymbol,
  callee: CodeSymbol,
  { matchesCall, direction = 'accepted', isNested, self: selfClass }: InputLinkOptions,
): void {
  const visited = new Set<CodeSymbol>()
  // Tracks `subclass` as the receiver class, so that an inherited hook is not linked to the siblings of
  // `subclass`.
  const followReferences = (symbol: CodeSymbol, subclass: CodeSymbol): void => {
    if (visited.has(symbol)) return
    visited.add(symbol)
    for (const reference of findReferences(symbol)) {
      const { owner, role, parentCall } = reference
      const isMember = !!owner.parent?.isClass
      if (role === 'super' && isOverriddenWithoutSuper(owner, callee)) continue
      if (role === 'super') followReferences(owner, symbol === subclass ? owner : subclass)
      else if (reference.parent?.name === 'as_view') builder.addPayloadEdge(symbol, direction, callee, selfClass)
      else if (role === 'decorator' && reference.key === 'serializer_class') builder.addEdge(owner, callee, { receiverClass: selfClass })
      else if (role === 'type' || role === 'decorator' || isNonInputReference(reference)) continue
      else if (isMember && !parentCall && CLASS_SELECTOR_PATTERN.test(owner.name)) {
        const payloadSymbol = owner.name === 'get_serializer_class' && isConditional(reference) ? symbol : owner
        builder.addPayloadEdge(payloadSymbol, direction, callee, selfClass)
        for (const caller of findDirectViewCallers(owner)) builder.addEdge(caller, callee, { receiverClass: selfClass })
        // Also link explicit `get_serializer` calls, because a first-party view method may update on POST or
        // create on PUT.
        for (const serializerCall of findGetSerializerCalls(owner, payloadSymbol))
          if (hasDataArgument(form, serializerCall) && (matchesCall?.(serializerCall) ?? true)) builder.addEdge(serializerCall.owner, callee, { receiverClass: selfClass })
        followReferences(owner, subclass)
      } else if (isMember && owner.kind === 'field' && !parentCall && isClassSelectorTable(owner)) followReferences(owner, subclass)
      else if (isMember && owner.kind === 'field' && isInputClass(owner.parent!)) {
        if (isNested && !isTrueLiteral(reference.root.getArgument('read_only'))) followReferences(owner.parent!, subclass)
      } else if (
        !parentCall ||
        symbol.kind === 'function' ||
        (hasDataArgument(form, parentCall) && (matchesCall?.(parentCall) ?? true))
      ) {
        for (const validatingSymbol of parentCall && hasExternalBase(form, WTFORMS_ORIGIN_PATTERN) ? findValidatingSymbols(parentCall) : [owner])
          builder.addEdge(validatingSymbol, callee, { receiverClass: selfClass ?? (callee.parent === form ? subclass : undefined) })
      }
    }
  }
  followReferences(form, form)
}

/**
 * Whether the view attribute `table` is referenced only by class selectors such as `get_serializer_class` or
 * `get_form_class`.
 */
function isClassSelectorTable(table: CodeSymbol): boolean {
  const references = findReferences(table)
  return references.length > 0 && references.every(({ owner }) => CLASS_SELECTOR_PATTERN.test(owner.name))
}

/** Whether `subclass` overrides `hook` without calling the inherited implementation. */
function isOverriddenWithoutSuper(subclass: CodeSymbol, hook: CodeSymbol): boolean {
  if (!hook.parent?.isClass || subclass === hook.parent || !isSubclass(subclass, hook.parent)) return false
  return subclass.getChildrenByName(hook.name).some((override) => !override.findCalls().some(({ name }) => name === hook.name))
}

/**
 * Whether the node calls `save` on the form or serializer that a generic view passes to a hook. That `save` is
 * already linked to the view's write routes.
 */
function isSelectedClassSave({ name, owner, receiver }: ExprNode): boolean {
  if (name !== 'save' || !VIEW_SAVE_HOOK_PATTERN.test(owner.name) || !owner.parent?.isClass) return false
  if (receiver?.expr.kind !== 'name' || receiver.name !== owner.parameters[0]?.name) return false
  const views = [owner.parent, ...findSubclasses(owner.parent)]
  const selectors = views.flatMap(findClassSelectors)
  const hasInputClassReference = ({ roots }: CodeSymbol): boolean => roots.some((node) => node.findClasses().some(isInputClass))
  return selectors.length > 0 && selectors.every(hasInputClassReference)
}

/** Whether the reference passes no data to the class, as in `Form.Meta`, `kind == Form` and `super(Form, self)`. */
function isNonInputReference({ parentMemberAccess, parentCall, parent }: ExprNode): boolean {
  if (parentMemberAccess) return parentMemberAccess.name === 'Meta'
  return (
    !parentCall && !!parent && (parent.expr.kind === 'opaque' || /^(?:super|isinstance|issubclass)$/.test(parent.name))
  )
}

/**
 * Finds the symbols that may validate the WTForms form created by `constructorCall`. The form reads the request
 * data implicitly, so every use counts as validation unless it only renders the form.
 */
function findValidatingSymbols(constructorCall: ExprNode, visited = new Set<CodeSymbol>()): CodeSymbol[] {
  const { owner, boundLocalName } = constructorCall
  return (findLocalReferences(owner, boundLocalName) ?? [constructorCall]).flatMap((reference): CodeSymbol[] => {
    if (reference.parentMemberAccess) return /valid/.test(reference.parentMemberAccess.name) || hasValidateCall(reference.parentMemberAccess) ? [owner] : []
    if (reference.parent) return reference.parent.name.startsWith('render') ? [] : [owner]
    if (reference.role !== 'return' || findCallSites(owner).length === 0) return [owner]
    return visited.has(owner)
      ? []
      : findCallSites(owner).flatMap((call) => findValidatingSymbols(call, new Set(visited).add(owner)))
  })
}

const hasValidateCall = (member: ExprNode): boolean =>
  member.findDeclarations().some((method) => method.findCalls().some(({ name }) => name.startsWith('validate')))

/**
 * Finds the symbols that call a view directly, as in `View.as_view()(request)`. Considers only the views that
 * declare or inherit the member `selector`. Such a call forwards the request data and bypasses the view's
 * routes.
 */
function findDirectViewCallers(selector: CodeSymbol): CodeSymbol[] {
  return [selector.parent!, ...findSubclasses(selector.parent!)]
    .filter((view) => findMember(view, selector.name).includes(selector))
    .flatMap(findReferences)
    .flatMap(({ parentMemberAccess, owner }) => (parentMemberAccess?.name === 'as_view' && parentMemberAccess.parentCall?.parentCall ? owner : []))
}

function findGetSerializerCalls(selector: CodeSymbol, payloadSymbol: CodeSymbol): ExprNode[] {
  return [selector.parent!, ...findSubclasses(selector.parent!)]
    .filter((view) => findMember(view, selector.name).includes(selector))
    .flatMap(({ children }) => children.flatMap((method) => method.findCalls()))
    .filter(({ name }) => name === 'get_serializer')
    .filter(({ owner }) => {
      if (owner.findDecorator('action')?.getArgument('serializer_class') && payloadSymbol.name === 'serializer_class')
        return false
      const isAction = owner.findDecorator('action') || /^(?:create|list|retrieve)$/.test(owner.name)
      return !isAction || findRequestSerializers(owner.parent!, { action: owner.name }).includes(payloadSymbol)
    })
}

function hasDataArgument(form: CodeSymbol, call: ExprNode): boolean {
  if (call.args.some(({ expr }) => expr.kind === 'spread')) return true
  if (hasExternalBase(form, SERIALIZER_ORIGIN_PATTERN)) return !!call.getArgument(1, 'data', '...')
  return !hasExternalBase(form, DJANGO_FORM_ORIGIN_PATTERN) || !!call.getArgument(0, 'data', 'files', '...')
}
