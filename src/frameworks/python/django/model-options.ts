// Handles the `Meta` options that affect only specific uses of a model, such as `verbose_name` and `constraints`.
// https://docs.djangoproject.com/en/stable/ref/models/options/
import { findSubclasses, type CodeSymbol, type Project } from '../../api/index.ts'
import type { EdgeBuilder } from '../application/expressions.ts'
import { isModel, resolveModelReference } from './model-names.ts'

export const VERBOSE_NAME_OPTIONS = ['verbose_name', 'verbose_name_plural']
/** The `Meta` options that are checked when a row is written. */
export const CONSTRAINT_OPTIONS = ['unique_together', 'constraints']

export function getMetaOptions(model: CodeSymbol, names: readonly string[]): CodeSymbol[] {
  return model
    .getChildrenByName('Meta')
    .flatMap((meta) => names.flatMap((name) => meta.getChildrenByName(name)))
}

/**
 * Returns the model that declares a `Meta` option. Returns `undefined` if the model has subclasses, which
 * inherit the option.
 */
export function getOptionModel({ parent }: CodeSymbol): CodeSymbol | undefined {
  const model = parent?.name === 'Meta' ? parent.parent : undefined
  return isModel(model) && findSubclasses(model!).length === 0 ? model : undefined
}

/**
 * Whether `model` is the `through` model of a many-to-many relation. The relation's `add` and `set` methods also
 * write rows of such a model.
 */
export function isThroughModel(project: Project, model: CodeSymbol): boolean {
  return project
    .findReferences('ManyToManyField', project.findCandidateFiles('through', model.name))
    .some(({ parentCall }) => {
      const throughArgument = parentCall?.getArgument('through')
      return !!throughArgument && resolveModelReference(project, throughArgument).includes(model)
    })
}

/**
 * Links expressions such as `_meta.verbose_name` to the `Meta` attribute `option`. The edges are marked
 * `isGuessed`, because the receiver may be any model.
 */
export function linkVerboseNameReaders(builder: EdgeBuilder, project: Project, option: CodeSymbol): void {
  for (const { receiver, owner } of project.findReferences(
    option.name,
    project.findCandidateFiles('_meta', option.name),
  ))
    if (/^_?(?:meta|opts)$/.test(receiver?.name ?? '')) builder.addEdge(owner, option, { isGuessed: true })
  builder.addAlias(option, { name: option.name, precedingNames: ['opts', 'meta'], languages: ['template'] })
}
