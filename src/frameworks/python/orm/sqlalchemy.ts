// Plugin for SQLAlchemy: relationships declared by class name, column defaults, validators and mapper events.
// https://docs.sqlalchemy.org/en/20/orm/events.html
// https://docs.sqlalchemy.org/en/20/orm/mapped_attributes.html
import {
  findMemberUses,
  findReferences,
  hasExternalBase,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { selectNearest, type EdgeBuilder } from '../application/expressions.ts'
import { linkSchemas } from '../schemas/attribute-readers.ts'
import { linkInstantiations } from '../schemas/pydantic.ts'

const COLUMN_FACTORY_PATTERN = /^(?:Column|mapped_column)$/

export const sqlalchemyPlugin: FrameworkPlugin = {
  name: 'SQLAlchemy',
  enabledByImports: ['sqlalchemy', 'flask_sqlalchemy', 'sqlmodel'],
  language: 'python',
  // Matches `db.Model` and `declarative_base()`.
  librarySummary: { generatedBaseOrigins: /\(\)\.|_base\(\)$/ },
  collectEntries(project, builder) {
    for (const call of project.findCalls('listen', project.findCandidateFiles('event', 'listen'))) {
      if (call.callee.hasExternalOrigin(/sqlalchemy/))
        for (const arg of call.args) builder.addRegistrationSite(arg)
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind === 'function')
      for (const listenerRegistration of findListenerRegistrations(symbol))
        linkEventListener(builder, project, listenerRegistration, symbol)
    const model = symbol.parent
    if (!model?.isClass) return
    if (!symbol.name.startsWith('_') && !symbol.isClass && isMappedClass(model)) {
      // Match members by receiver name, because templates receive an instance under the lowercase model name.
      // SQLAlchemy itself calls no model methods.
      const receiverNames = [
        model.name.toLowerCase(),
        ...(hasExternalBase(model, /^flask_login\b/) ? ['current_user'] : []),
      ]
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: receiverNames,
        languages: ['python', 'template'],
      })
      linkSchemas(builder, project, symbol)
    }
    const validatesDecorator = symbol.findDecorator('validates')
    if (validatesDecorator?.hasExternalOrigin(/sqlalchemy/)) {
      linkInstantiations(builder, model, symbol)
      linkColumnWrites(
        builder,
        validatesDecorator.args.flatMap((name) => model.getChildrenByName(name.evaluateString() ?? '')),
        symbol,
      )
    }
    const column = symbol.kind === 'field' ? symbol.value : undefined
    if (
      column &&
      COLUMN_FACTORY_PATTERN.test(column.name) &&
      column.getArgument('default', 'server_default', 'nullable', 'unique')
    ) {
      linkInstantiations(builder, model, symbol)
    }
    const backref = column?.name === 'relationship' ? column.getArgument('backref') : undefined
    const name = (backref?.getArgument(0) ?? backref)?.evaluateString()
    if (name) builder.addAlias(symbol, { name, languages: ['python', 'template'] })
  },
  getInjectedValues: (field, project) => resolveRelationshipByName(project, field),
}

function isMappedClass(model: CodeSymbol): boolean {
  return (
    hasExternalBase(model, /sqlalchemy.*\.(?:Model|DeclarativeBase|declarative_base)$/) ||
    model.children.some(
      ({ kind, value }) => kind === 'field' && COLUMN_FACTORY_PATTERN.test(value?.name ?? ''),
    )
  )
}

function linkColumnWrites(builder: EdgeBuilder, columns: readonly CodeSymbol[], callee: CodeSymbol): void {
  for (const { site: reference, isGuessed } of columns.flatMap((column) => findMemberUses(column)))
    if (reference.role === 'target') builder.addEdge(reference.owner, callee, { isGuessed })
}

function findListenerRegistrations(symbol: CodeSymbol): ExprNode[] {
  const calls = symbol.name
    ? findReferences(symbol).flatMap(({ parent }) => (parent?.name === 'listen' ? parent : []))
    : []
  return [...symbol.decorators.filter(({ name }) => name === 'listens_for'), ...calls]
}

/**
 * Adds edges to `callee` from the code that deletes instances of `model`. Includes deletions that cascade to
 * `model` through a relationship.
 */
function linkDeletions(builder: EdgeBuilder, project: Project, model: CodeSymbol, callee: CodeSymbol): void {
  const cascadingRelationships = project
    .findCalls('relationship')
    .filter(
      (relationshipCall) =>
        relationshipCall.owner.kind === 'field' &&
        /\b(?:all|delete)\b/.test(relationshipCall.getArgument('cascade')?.evaluateString() ?? ''),
    )
  const models = new Set([model])
  for (const currentModel of models) {
    for (const { owner } of cascadingRelationships)
      if (resolveRelationshipTargets(project, owner).includes(currentModel)) models.add(owner.parent!)
    builder.addLifecycleHook(currentModel, ['delete'], callee)
    if (!hasExternalBase(currentModel, /^flask_login\b/)) continue
    for (const call of project.findCalls('delete', project.findCandidateFiles('delete', 'current_user'))) {
      const argument = call.getArgument(0)
      const user = argument?.name === '_get_current_object' ? argument.receiver : argument
      if (user?.name === 'current_user') builder.addEdge(call.owner, callee)
    }
  }
}

function resolveRelationshipTargets(project: Project, field: CodeSymbol): CodeSymbol[] {
  const targetNode = field.value?.getArgument(0) ?? field.type
  return [...resolveRelationshipByName(project, field), ...(targetNode?.findClasses() ?? [])]
}

function resolveRelationshipByName(project: Project, field: CodeSymbol): CodeSymbol[] {
  const target =
    field.kind === 'field' && field.value?.name === 'relationship'
      ? field.value.getArgument(0)?.evaluateString()
      : undefined
  const classes = target
    ? project.findTopLevelSymbols(target.split('.').at(-1)!).filter(({ isClass }) => isClass)
    : []
  return selectNearest(classes, field.file, ({ file }) => file.path)
}

function linkEventListener(
  builder: EdgeBuilder,
  project: Project,
  listenerRegistration: ExprNode,
  callee: CodeSymbol,
): void {
  const target = listenerRegistration.getArgument(0, 'target')
  const event = listenerRegistration.getArgument(1, 'identifier')?.evaluateString() ?? ''
  const [targetSymbol] = target?.findDeclarations() ?? []
  if (targetSymbol?.kind === 'field') {
    if (event !== 'set') return builder.addEdge(targetSymbol, callee)
    linkInstantiations(builder, targetSymbol.parent!, callee)
    return linkColumnWrites(builder, [targetSymbol], callee)
  }
  if (!targetSymbol?.isClass)
    return builder.addAlias(callee, { name: 'commit', precedingNames: ['session', 'db'] })
  if (/insert|init/.test(event)) linkInstantiations(builder, targetSymbol, callee)
  else if (event.includes('delete')) linkDeletions(builder, project, targetSymbol, callee)
  else if (!event.includes('update')) builder.addEdge(targetSymbol, callee)
  else {
    linkColumnWrites(
      builder,
      targetSymbol.children.filter(({ kind }) => kind === 'field'),
      callee,
    )
    builder.addLifecycleHook(targetSymbol, ['add', 'merge', 'setattr', 'save', 'update'], callee)
  }
}
