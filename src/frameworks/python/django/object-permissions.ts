// Links a permission's `has_object_permission` only to the routes in which a view fetches a single object.
// https://www.django-rest-framework.org/api-guide/permissions/#object-level-permissions
import {
  findMember,
  findReferences,
  findSubclasses,
  getLinearization,
  HTTP_METHODS,
  STRING_LITERAL_KEY,
  type CodeSymbol,
  type ExprNode,
} from '../../api/index.ts'
import { getClassAttribute, splitOnWhitespace } from '../application/expressions.ts'

const OBJECT_PERMISSION_METHOD = 'has_object_permission'
const DETAIL_ACTIONS = splitOnWhitespace('retrieve update partial_update destroy')
const OBJECT_FETCH_METHODS = [...DETAIL_ACTIONS, 'get_object', 'check_object_permissions']
const HANDLER_NAMES = new Set([...HTTP_METHODS, ...DETAIL_ACTIONS, 'list', 'create'])

/**
 * Finds the `has_object_permission` methods that run for the handlers `names` of `view`. `actionDecorator` is
 * the handler's `@action` call. The decorator's `permission_classes` argument overrides the attribute of `view`.
 */
export function findObjectPermissionChecks(
  view: CodeSymbol,
  names: readonly string[],
  actionDecorator?: ExprNode,
): CodeSymbol[] {
  const permissionClasses =
    actionDecorator?.getArgument('permission_classes') ?? getClassAttribute(view, 'permission_classes')
  const checks = (permissionClasses?.evaluateItems() ?? [])
    .flatMap((item) => item.findReferencedSymbols())
    .flatMap((permission) => (permission.isClass ? findMember(permission, OBJECT_PERMISSION_METHOD) : []))
  return checks.length > 0 && mayFetchObject(view, names) ? checks : []
}

function mayFetchObject(view: CodeSymbol, names: readonly string[]): boolean {
  const isOtherHandler = (method: CodeSymbol): boolean =>
    !names.includes(method.name) &&
    (HANDLER_NAMES.has(method.name) || method.name === 'get_object' || !!method.findDecorator('action'))
  if (names.some((name) => DETAIL_ACTIONS.includes(name))) return true
  return getLinearization(view).some((base) =>
    OBJECT_FETCH_METHODS.flatMap((name) => base.file.findOccurrences(name)).some(
      ({ owner, receiver }) =>
        owner.enclosingDeclaration.parent === base &&
        /^(?:this|super)$/.test(receiver?.expr.kind ?? '') &&
        !isOtherHandler(owner.enclosingDeclaration),
    ),
  )
}

/**
 * Whether the symbol is a `has_object_permission` method that `findObjectPermissionChecks` links to routes. The
 * method's class must be referenced only in `permission_classes`, in `@action` or as a base class.
 */
export function isRouteLinkedPermissionCheck({ name, parent }: CodeSymbol): boolean {
  const isListed = ({ role, owner, root }: ExprNode): boolean =>
    role === 'super' ||
    (owner.kind === 'field' && owner.name === 'permission_classes') ||
    (role === 'decorator' && root.name === 'action')
  const references =
    name === OBJECT_PERMISSION_METHOD ? [parent!, ...findSubclasses(parent!)].flatMap(findReferences) : []
  return (
    references.some(({ role }) => role !== 'super') &&
    references.every(isListed) &&
    !isReferencedInSettings(parent!)
  )
}

function isReferencedInSettings(permission: CodeSymbol): boolean {
  return [permission, ...findSubclasses(permission)].some(({ name, file }) =>
    file.program
      .findCandidateFiles([name, 'REST_FRAMEWORK'], (path) => path.endsWith('.py'))
      .some((settingsFile) =>
        settingsFile
          .findOccurrences(STRING_LITERAL_KEY)
          .some((literal) => literal.evaluateString()!.endsWith(`.${name}`)),
      ),
  )
}
