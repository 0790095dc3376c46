// Resolves references to Django models. Also finds the classes that declare a given model, such as forms,
// serializers and admins.
import {
  deduplicate,
  findMember,
  findReferences,
  findSubclasses,
  getLinearization,
  hasExternalBase,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'
import { getClassAttribute, selectNearest } from '../application/expressions.ts'
import { findSettingValues } from '../application/settings.ts'

const MODEL_ORIGIN_PATTERN =
  /^django\.(?:db\.models\b.*Model|contrib\.auth\b.*(?:User|Mixin))$|^(?!rest_framework|pydantic|sqlmodel|flask)\w+\..*models\.\w*Model$/

export const RELATION_FIELD_PATTERN =
  /^(?:ForeignKey|OneToOneField|ManyToManyField|\w+ForeignKey|GenericRelation)$/

export function isModel(symbol: CodeSymbol | undefined): boolean {
  return !!symbol?.isClass && hasExternalBase(symbol, MODEL_ORIGIN_PATTERN)
}

/**
 * Resolves `node` to models. `node` may be a class, `'app.Model'`, `settings.AUTH_USER_MODEL` or
 * `get_user_model()`.
 */
export function resolveModelReference(project: Project, node: ExprNode): CodeSymbol[] {
  const classes = node.findClasses()
  if (classes.length > 0) return classes
  const { file } = node.owner
  const isUser = node.name === 'AUTH_USER_MODEL' || node.hasExternalOrigin(/\.get_user_model\(\)$/)
  const label =
    (isUser ? findSettingValues(project, 'AUTH_USER_MODEL', file).at(0) : node)?.evaluateString() ?? ''
  if (label === 'self') return node.owner.enclosingClass ? [node.owner.enclosingClass] : []
  const [name = '', appLabel] = label.split('.').toReversed()
  const models = name ? findModelsByName(project, name, appLabel) : []
  const appModels = models.filter((model) => `/${model.file.path}`.includes(`/${appLabel}/`))
  return selectNearest(appModels.length > 0 ? appModels : models, file, (model) => model.file.path)
}

/**
 * Finds the models called `name`. Searches the `models` module of `appLabel` first, because many files may
 * contain the name.
 */
function findModelsByName(project: Project, name: string, appLabel = ''): CodeSymbol[] {
  const isAppModelsPath = (path: string): boolean =>
    `/${path}`.includes(`/${appLabel}/models`) && project.isLanguageFile(path)
  const appModels = project.program
    .findCandidateFiles([name], isAppModelsPath)
    .flatMap(({ module }) => module.getChildrenByName(name).filter(isModel))
  return appModels.length > 0 ? appModels : project.findTopLevelSymbols(name).filter(isModel)
}

export function resolveRelationTargets(project: Project, { kind, value }: CodeSymbol): CodeSymbol[] {
  const target =
    kind === 'field' && value && RELATION_FIELD_PATTERN.test(value.name)
      ? value.getArgument(0, 'to')
      : undefined
  return target ? resolveModelReference(project, target) : []
}

/**
 * Resolves the model of the generic `view`. Checks the `model` attribute, then the `queryset` attribute, then
 * the queries that `get_queryset` returns.
 */
export function resolveViewModel(view: CodeSymbol): CodeSymbol | undefined {
  const modelExpression = getClassAttribute(view, 'model') ?? getClassAttribute(view, 'queryset')
  if (modelExpression) return resolveQueryModel(modelExpression)
  return getLinearization(view)
    .flatMap((base) => base.getChildrenByName('get_queryset'))
    .flatMap(({ returnExpressions }) => returnExpressions)
    .flatMap((node) => (node.expr.kind === 'name' ? node.findDefinitions() : node))
    .map(resolveQueryModel)
    .find(Boolean)
}

/** Resolves `Meta.model` of the form or serializer `boundClass`. */
export function resolveMetaModel(boundClass: CodeSymbol): CodeSymbol | undefined {
  const [meta] = findMember(boundClass, 'Meta')
  return meta?.isClass ? getClassAttribute(meta, 'model')?.findClasses().find(isModel) : undefined
}

function resolveQueryModel(query: ExprNode): CodeSymbol | undefined {
  let node = query
  while (node.receiver && !isModel(node.findDeclarations()[0])) node = node.receiver
  return node.findClasses().find(isModel)
}

/** Returns the model that declares `member`, followed by the subclasses of that model. */
export function findModelsWithMember(member: CodeSymbol): CodeSymbol[] {
  const model = member.parent!
  return [model, ...findSubclasses(model).filter((subclass) => findMember(subclass, member.name).length > 0)]
}

/**
 * Finds the forms, serializers, filter sets, tables, admins and views that are bound to `model` by a `model`
 * attribute or a `register` call.
 */
export const findBoundClasses = memoize((model: CodeSymbol): CodeSymbol[] =>
  deduplicate(
    findReferences(model).flatMap(({ owner, parent, role }) => {
      if (parent?.name === 'register')
        return role === 'decorator' ? owner : (parent.getArgument(1)?.findClasses() ?? [])
      if (owner.name !== 'model' || parent || !owner.parent!.isClass) return []
      return owner.parent!.name === 'Meta' ? owner.parent!.parent! : owner.parent!
    }),
  ),
)
