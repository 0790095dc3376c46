// Plugin for Bean Validation: links a constraint's validator to the code that validates an object with that
// constraint.
// https://jakarta.ee/specifications/bean-validation/3.0/
import {
  findLifecycleHookUses,
  findReferences,
  type Callees,
  type CodeSymbol,
  type DecoratorConsumer,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotationUses, isAnnotationType } from '../application/annotations.ts'
import { getClassAndSubclasses, getClassCallbacks, hasParameterAnnotation } from '../application/classes.ts'
import { createPersistenceHookRegistrar, SAVE_METHOD_NAMES } from '../orm/jpa.ts'

const VALIDATION_ANNOTATIONS = ['Valid', 'Validated']
const VALIDATION_METHOD_NAMES = ['validate', 'validateProperty']
const CONSTRAINT_ORIGIN_PATTERN = /^((javax|jakarta)\.validation|org\.hibernate\.validator)\.constraints\b/

type EdgeBuilder = Pick<ModelBuilder, 'addEdge' | 'addLifecycleHook'>

const isPersistent = (type: CodeSymbol): boolean =>
  !!type.findDecorator('Entity', 'MappedSuperclass', 'Embeddable')

/** Links `callees` to the methods that validate `type`, directly or as a field of another class. */
function linkValidationSites(
  builder: EdgeBuilder,
  type: CodeSymbol,
  callees: Callees,
  visited: Set<CodeSymbol>,
): void {
  if (visited.has(type)) return
  visited.add(type)
  builder.addLifecycleHook(type, VALIDATION_METHOD_NAMES, callees)
  for (const { role, owner, root } of getClassAndSubclasses(type).flatMap(findReferences)) {
    if (role !== 'type') continue
    // Assume that the items of a generic container are validated, because the parser drops type-use annotations
    // such as `List<@Valid Item>`.
    const isContainer = root.expr.kind === 'generic'
    const parameter = owner.parameters.find((candidate) => candidate.type?.expr === root.expr)
    if (owner.kind === 'field' && (isContainer || owner.findDecorator('Valid')))
      linkValidationSites(builder, owner.parent!, callees, visited)
    else if (
      parameter &&
      (hasParameterAnnotation(parameter, ...VALIDATION_ANNOTATIONS) ||
        (isContainer && owner.parent?.findDecorator('Validated')))
    )
      builder.addEdge(owner, callees)
  }
}

function linkConstraintUses(
  builder: ModelBuilder,
  constraint: CodeSymbol,
  callees: Callees,
  visited: Set<CodeSymbol>,
): void {
  if (visited.has(constraint)) return
  visited.add(constraint)
  for (const { role, owner } of findReferences(constraint)) {
    if (role !== 'decorator') continue
    if (isAnnotationType(owner)) linkConstraintUses(builder, owner, callees, visited)
    else if (owner.parameters.length > 0 && !owner.hasModifier('constructor')) builder.addEdge(owner, callees)
    else linkValidationSites(builder, owner.isClass ? owner : owner.parent!, callees, visited)
  }
}

/** Whether `project` has a helper or aspect that passes an object of unknown type to a validator. */
const hasGenericValidationCall = (project: Project): boolean =>
  project
    .findCalls(
      VALIDATION_METHOD_NAMES,
      project.findImporters('javax.validation', 'jakarta.validation', 'org.springframework.validation'),
    )
    .some(
      (call) =>
        call.callee.findDeclarations().length === 0 && call.getArgument(0)?.findClasses().length === 0,
    )

/** Finds the methods that check the constraints of `type`. */
function findValidatingMethods(type: CodeSymbol, project: Project): DecoratorConsumer[] {
  const consumers: DecoratorConsumer[] = []
  const edgeCollector: EdgeBuilder = {
    addEdge: (symbol) => consumers.push({ symbol }),
    addLifecycleHook: (model, methods) =>
      consumers.push(
        ...findLifecycleHookUses(model, methods).map(({ site, isGuessed }): DecoratorConsumer => ({
          symbol: site.owner,
          isGuessed,
        })),
      ),
  }
  const constrainedClasses = new Set<CodeSymbol>()
  linkValidationSites(edgeCollector, type, type, constrainedClasses)
  for (const constrainedClass of [...constrainedClasses].flatMap(getClassAndSubclasses).filter(isPersistent))
    createPersistenceHookRegistrar(project, edgeCollector)(constrainedClass, SAVE_METHOD_NAMES, type)
  const references = hasGenericValidationCall(project)
    ? [...constrainedClasses].flatMap(getClassAndSubclasses).flatMap(findReferences)
    : []
  return [
    ...consumers,
    ...references.flatMap<DecoratorConsumer>(({ owner }) =>
      owner.kind === 'function' && !constrainedClasses.has(owner.parent!)
        ? { symbol: owner, isGuessed: true }
        : [],
    ),
  ]
}

export const beanValidationPlugin: FrameworkPlugin = {
  name: 'Bean Validation',
  language: 'java',
  collectEntries(project, builder) {
    for (const { symbol, decorator } of project.findDecoratedSymbols('Constraint')) {
      const validators = decorator.getArgument('validatedBy')?.findClasses() ?? []
      const [callees, constrainedClasses] = [
        [validators.map(getClassCallbacks), symbol.children],
        new Set<CodeSymbol>(),
      ]
      linkConstraintUses(builder, symbol, callees, constrainedClasses)
      // JPA validates an entity before persisting it.
      for (const type of constrainedClasses)
        if (isPersistent(type))
          createPersistenceHookRegistrar(project, builder)(type, SAVE_METHOD_NAMES, callees)
    }
    for (const { symbol } of findAnnotationUses(project, ['AssertTrue', 'AssertFalse'])) {
      if (symbol.kind === 'function') linkValidationSites(builder, symbol.parent!, symbol, new Set())
    }
  },
  findDecoratorConsumers(field, { callee }, project) {
    const isConstraint =
      callee.hasExternalOrigin(CONSTRAINT_ORIGIN_PATTERN) ||
      callee.findClasses().some((type) => type.findDecorator('Constraint'))
    return isConstraint ? findValidatingMethods(field.parent!, project) : []
  },
}
