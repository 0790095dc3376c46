// Links the implicit callers of a model's `__str__` to that method. The callers are templates, `str()` calls and
// the choice lists of relation fields. https://docs.djangoproject.com/en/stable/ref/models/instances/#str
import {
  createLanguageFilter,
  deduplicate,
  findLifecycleHookUses,
  findReferences,
  hasExternalBase,
  type CodeSymbol,
  type Project,
} from '../../api/index.ts'
import type { EdgeBuilder } from '../application/expressions.ts'
import { findReferencingAttributes } from './lookups.ts'
import { findBoundClasses, findModelsWithMember, isModel, resolveRelationTargets } from './model-names.ts'

export function linkStrMethodUses(builder: EdgeBuilder, project: Project, method: CodeSymbol): void {
  for (const model of findModelsWithMember(method)) {
    const linkCaller = (caller: CodeSymbol): void => builder.addEdge(caller, method, { receiverClass: model })
    const relations = findIncomingRelations(project, model)
    for (const name of deduplicate([model.name.toLowerCase(), ...relations.map((field) => field.name)])) {
      for (const file of project.program.findCandidateFiles([name], createLanguageFilter('template')))
        if (file.findOccurrences(name).some(({ parent, role }) => !parent && role === 'expression'))
          linkCaller(file.module)
    }
    for (const { owner } of findReferences(model))
      if (/^Model\w*ChoiceField$/.test(owner.value?.name ?? '')) linkCaller(owner)
    for (const field of relations) {
      for (const boundClass of findBoundClasses(field.parent!)) {
        const isSerializer = hasExternalBase(boundClass, /Serializer$/)
        const displayAttributes = isSerializer
          ? boundClass
              .getChildrenByName(field.name)
              .filter(({ value }) => value?.name === 'StringRelatedField')
          : findReferencingAttributes(boundClass, field).filter(({ name }) =>
              /^(?:fields\w*|exclude|list_display)$/.test(name),
            )
        displayAttributes.forEach(linkCaller)
      }
    }
  }
  for (const { site: callSite, isGuessed } of findLifecycleHookUses(method.parent!, ['str'])) {
    const isInstance = callSite
      .parentCall!.getArgument(0)
      ?.evaluateValues()
      .some((value) => value.kind === 'instance')
    if (isInstance || isGuessed) builder.addEdge(callSite.owner, method, { isGuessed })
  }
}

function findIncomingRelations(project: Project, model: CodeSymbol): CodeSymbol[] {
  return project.program
    .findCandidateFiles([model.name], (path) => project.isLanguageFile(path) && path.includes('models'))
    .flatMap(({ module }) => module.children.filter(isModel))
    .flatMap(({ children }) =>
      children.filter((field) => resolveRelationTargets(project, field).includes(model)),
    )
}
