// Adds screens for views that no static route references, for example when the server provides the routes.
import { findImporters, type CodeSymbol, type ModelBuilder, type Project } from '../../api/index.ts'

const VIEW_FILE_PATTERN =
  /(?:^|\/)(?:views|pages)\/((?!(?:.*\/)?components\/).*?)(?:\/index)?\.(?:vue|[jt]sx)$/
const FILE_ROUTING_DEPENDENCY_PATTERN = /"(nuxt|next)"\s*:/

export function addUnroutedViews(
  project: Project,
  builder: ModelBuilder,
  routedComponents: ReadonlySet<CodeSymbol>,
): void {
  const isView = (path: string): boolean =>
    VIEW_FILE_PATTERN.test(path) &&
    !FILE_ROUTING_DEPENDENCY_PATTERN.test(project.program.packages.getPackage(path).manifestText)
  const routedFiles = new Set([...routedComponents].map(({ file }) => file))
  for (const file of project.findLanguageFiles(isView)) {
    const [view] =
      routedFiles.has(file) || findImporters(file).length > 0 ? [] : project.resolveExport(file, 'default')
    const trigger = `page ${VIEW_FILE_PATTERN.exec(file.path)![1]}`
    if (view) builder.addEntry({ kind: 'ui', trigger, handler: view, isScreen: true })
  }
}
