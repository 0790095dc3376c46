// Models cascading deletes. When Django deletes a row, Django also deletes the dependent rows and sends delete
// signals for each dependent row.
// https://docs.djangoproject.com/en/stable/ref/models/fields/#django.db.models.CASCADE
import { getLinearization, type CodeSymbol, type Project } from '../../api/index.ts'
import { resolveRelationTargets } from './model-names.ts'

/** Returns `model`, followed by each model whose deletion cascades to `model`. */
export function findCascadeSources(project: Project, model: CodeSymbol): CodeSymbol[] {
  const models = new Set([model])
  for (const currentModel of models) {
    for (const field of getLinearization(currentModel).flatMap(({ children }) => children)) {
      if (field.kind !== 'field' || field.value?.getArgument('on_delete', 1)?.name !== 'CASCADE') continue
      for (const target of resolveRelationTargets(project, field)) models.add(target)
    }
  }
  return [...models]
}
