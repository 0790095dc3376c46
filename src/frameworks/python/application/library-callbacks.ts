// Plugin for class members that a library calls. Treats a reference to the class as a call of those members.
import {
  findMember,
  findSubclasses,
  hasExternalBase,
  type CodeSymbol,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { isRouteLinkedPermissionCheck } from '../django/object-permissions.ts'
import { isInputHook } from '../schemas/input-validation.ts'
import type { EdgeBuilder } from './expressions.ts'

/** Patterns for third-party base classes, each with a pattern for the members that the library uses. */
const CALLBACK_PATTERNS: readonly (readonly [basePattern: RegExp, memberPattern: RegExp])[] = [
  // Django REST framework: https://www.django-rest-framework.org/api-guide/
  [
    /^rest_framework\w*\.(?!views|viewsets|generics|mixins|routers)/,
    /^(?:has_\w*permission|authenticate\w*|render|parse|to_\w+|get_\w+|\w+_queryset|allow_request|wait|run_valid\w+|determine_\w+|build_\w+)$/,
  ],
  // Django fields and widgets: https://docs.djangoproject.com/en/stable/ref/forms/fields/#creating-custom-fields
  [
    /^django\.(?:forms|db\.models)\b.*(?:Field|Widget|Input|Select\w*|Textarea)$/,
    /^(?:to_python|clean|validate|prepare_value|from_db_value|pre_save|get_\w+|value_\w+|format_value|render|formfield|label_from_instance|build_attrs|create_option|optgroups|(?:de)?compress|widget_attrs|has_changed)$/,
  ],
  [/^django\.template\b.*Node$|^html\.parser\./, /^(?:render|handle_\w+)$/],
  [/^django\.db\.models\b.*Manager/, /^get_queryset$/],
  [/^django\.contrib\.admin\b.*(?:Filter|Inline)$|^django\.contrib\.(?:syndication|sitemaps)/, /^[a-z]/],
  // django-filter (https://django-filter.readthedocs.io/) and django-tables2
  // (https://django-tables2.readthedocs.io/).
  [/^django_filters\.(?!views)/, /^(?:filter\w*|qs|get_\w+)$/],
  [/^django_tables2\.(?!views)/, /^(?:render|value|order)(?:_\w+)?$|^before_render$/],
  // click parameter types and commands: https://click.palletsprojects.com/en/stable/parameter-types/
  [
    /^click\.|^flask\.cli\./,
    /^(?:convert|invoke|parse_args|get_command|list_commands|handle_parse_result|shell_complete)$/,
  ],
  [/^wtforms\.(?!Form$|form\.)/, /^(?:process_\w+|pre_validate|post_validate|_value|populate_obj)$/],
  [/^marshmallow\./, /^_(?:de)?serialize$/],
  [
    /^starlette\.middleware|^fastapi\.(?:middleware|routing|responses)/,
    /^(?:dispatch|get_route_handler|render)$/,
  ],
  [/^sqlalchemy\..*TypeDecorator$/, /^(?:process_\w+|load_dialect_impl)$/],
  [/^celery\..*Task$/, /^(?:on_\w+|before_start|after_return)$/],
  [/^graphene\w*\./, /^(?:resolve_\w+|mutate\w*)$/],
  [
    /^json\.|^logging\.|^threading\.Thread$|^multiprocessing\.Process$/,
    /^(?:default|emit|format|filter|run)$/,
  ],
]
/** Matches the base classes with declarative fields. The library reads every field whenever it uses such a class. */
const DECLARATIVE_BASE_PATTERN =
  /^(?:rest_framework|drf_|dj_rest_auth|rest_auth|djoser|django_filters|django_tables2|wtforms|flask_wtf|(?:flask_)?marshmallow|graphene)\w*\.(?!views|viewsets|generics|mixins|routers)|^django\.forms\b|^django\..*(?:Form|Inline|Field)$/

export const pythonCallbacksPlugin: FrameworkPlugin = {
  name: 'Library callbacks',
  language: 'python',
  collectSymbolEdges(member, builder) {
    const owner = member.parent
    if (!owner?.isClass) return
    if (owner.name === 'Meta' && owner.parent!.isClass) {
      if (hasExternalBase(owner.parent!, DECLARATIVE_BASE_PATTERN)) builder.addEdge(owner.parent!, member)
    } else if (hasExternalBase(owner, /(?:View|ViewSet)$/)) linkOverrides(builder, member, owner)
    else if (isLibraryCallback(member, owner)) builder.addEdge(owner, member)
    else if (!hasExternalBase(owner, /^(?!abc\.|object$|typing\.)/)) {
      // Check the subclasses of `owner`, because a mixin has no third-party base class of its own.
      for (const subclass of findSubclasses(owner)) {
        if (findMember(subclass, member.name).includes(member) && isLibraryCallback(member, subclass))
          builder.addEdge(subclass, member)
      }
    }
  },
}

/**
 * Adds an edge to `method` from each override that calls `super()`. Applies only if every subclass of `view`
 * overrides `method`, because the library then never calls `method` directly.
 */
function linkOverrides(builder: EdgeBuilder, method: CodeSymbol, view: CodeSymbol): void {
  const overrides = findSubclasses(view).flatMap((subclass) => findMember(subclass, method.name))
  if (overrides.includes(method)) return
  for (const override of overrides)
    if (override.findCalls().some(({ name }) => name === method.name)) builder.addEdge(override, method)
}

function isLibraryCallback(member: CodeSymbol, owner: CodeSymbol): boolean {
  if (member.kind !== 'function' || member.findDecorator('pre_dump', 'post_dump'))
    return hasExternalBase(owner, DECLARATIVE_BASE_PATTERN)
  return (
    !isInputHook(member) &&
    !isRouteLinkedPermissionCheck(member) &&
    (isReferencedByField(member, owner) ||
      CALLBACK_PATTERNS.some(
        ([basePattern, memberPattern]) =>
          memberPattern.test(member.name) && hasExternalBase(owner, basePattern),
      ))
  )
}

/** Whether a field of `owner` references the method by name, as in `SerializerMethodField(method_name='total')`. */
function isReferencedByField({ name }: CodeSymbol, owner: CodeSymbol): boolean {
  return (
    hasExternalBase(owner, DECLARATIVE_BASE_PATTERN) &&
    owner.children.some(
      ({ kind, value }) =>
        kind === 'field' &&
        /Method|Filter/.test(value?.name ?? '') &&
        value!.getArgument('method_name', 'method', 'serialize', 0)?.evaluateString() === name,
    )
  )
}
