// Plugin for plain HTML pages, inline event handlers, and scripts that share the global scope.
import { posix } from 'node:path'
import {
  deduplicate,
  HTML_FILE_PATTERN,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { addControls, createControl } from '../components/controls.ts'
import { findElements, getHandledEvent } from '../components/elements.ts'

const SERVER_TEMPLATE_PATH_PATTERN = /(^|\/)(templates|views|jinja2)\//

const IGNORED_DIRECTORY_PATTERN = /(^|\/)(docs?|documentation|coverage|dist|build|vendor|libs?|plugins)\//

export const htmlPagesPlugin: FrameworkPlugin = {
  name: 'HTML pages',
  language: 'js',
  collectEntries(project, builder) {
    const isPage = (path: string): boolean =>
      HTML_FILE_PATTERN.test(path) &&
      !SERVER_TEMPLATE_PATH_PATTERN.test(path) &&
      !IGNORED_DIRECTORY_PATTERN.test(path)
    const files = deduplicate(
      ['script', 'stylesheet'].flatMap((keyword) => project.program.findCandidateFiles([keyword], isPage)),
    )
    for (const page of files.filter((file) =>
      ['html', 'body', 'script'].some((tag) => file.findOccurrences(tag).length > 0),
    )) {
      addPage(project, builder, page)
    }
  },
  collectSymbolEdges(symbol, builder) {
    const { file, name } = symbol
    if (!symbol.isTopLevel || !name || file.semantics.isData) return
    const { imports, exports } = file.facts
    if (imports.length > 0 || exports.length > 0) return
    builder.addAlias(symbol, { name, languages: ['template', 'js'], precedingNames: ['', 'window'] })
    // Link a server-side template to each of its symbols, because the server renders the whole template.
    if (!file.isCode && SERVER_TEMPLATE_PATH_PATTERN.test(file.path)) builder.addEdge(file.module, symbol)
  },
}

function addPage(project: Project, builder: ModelBuilder, page: SourceFile): void {
  const elements = findElements(page.module)
  const scriptPaths = elements.flatMap(
    (element) => (element.name === 'script' && element.getArgument('src')?.evaluateString()) || [],
  )
  const scripts = scriptPaths.flatMap(
    (scriptPath) => project.program.getFile(posix.join(posix.dirname(page.path), scriptPath)) ?? [],
  )
  // Exclude the scripts of a bundled application, which are reported through the entry of its root component.
  const plainScripts = scripts.filter(
    ({ facts }) => !facts.imports.some(({ from }) => /^(react-dom|vue$|@angular)/.test(from)),
  )
  const callees = [page, ...plainScripts].map(({ module }) => module)
  builder.addEntry({
    kind: 'ui',
    trigger: `page ${page.path}`,
    handler: page.module,
    callees,
    isFallback: true,
  })
  const sites = elements.flatMap((element) => [...element.namedArgs.values()])
  const controls = sites.flatMap((site) => {
    const event = getHandledEvent(site)
    return event ? site.findFunctions().map((handler) => createControl(site, event, handler)) : []
  })
  addControls(builder, controls)
}
