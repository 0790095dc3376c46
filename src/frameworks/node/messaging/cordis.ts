// Links Cordis event emitters to listeners. DeepSeek Harness plugins are built on Cordis:
// https://github.com/cordiverse/cordis
import {
  memoize,
  splitIdentifiers,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'

const EMIT_METHODS = ['emit', 'parallel', 'serial', 'bail', 'waterfall']

/**
 * The plugin for Cordis event listeners. An application can have hundreds of listeners, so a listener is
 * analyzed only when a traversal reaches that listener.
 */
export const cordisPlugin: FrameworkPlugin = {
  name: 'Cordis',
  language: 'js',
  getSymbolEntries: (symbol) =>
    findSubscribedEvents(symbol).map((event) => ({ kind: 'event', trigger: `event ${event}` })),
  collectSymbolEdges(symbol, builder, project) {
    const { program } = project
    for (const event of findSubscribedEvents(symbol)) {
      // Link only the emitters in the listener's package, because most of the host application's code emits
      // events.
      const ownerPackage = program.packages.getPackage(symbol.file.path)
      const files = program.findCandidateFiles(
        splitIdentifiers(event),
        (path) => project.isLanguageFile(path) && program.packages.getPackage(path) === ownerPackage,
      )
      for (const call of project.findCalls(EMIT_METHODS, files).filter(hasContextReceiver)) {
        if (call.args.slice(0, 2).some((arg) => arg.evaluateString() === event))
          builder.addEdge(call.owner, symbol)
      }
    }
  },
}

function hasContextReceiver({ receiver }: ExprNode): boolean {
  return /^#?\w*(ctx|Ctx)$|^(context|scope)$/.test(receiver?.name ?? '')
}

const findSubscribedEvents = memoize((symbol: CodeSymbol): string[] => {
  const { file, name, definingExpression, kind } = symbol
  if (kind !== 'function' || !file.isCode) return []
  const listenerCalls = (
    name ? file.findOccurrences(name) : definingExpression ? [definingExpression] : []
  ).flatMap((site) => {
    const call = site.parent
    const isListener = call && /^on(ce)?$/.test(call.name) && call.getArgument(1)?.expr === site.expr
    return isListener && hasContextReceiver(call) && site.findDeclarations().includes(symbol) ? [call] : []
  })
  const isPlugin =
    listenerCalls.length > 0 &&
    /cordis|@deepseek-ai\/|"dsh"|koishi/.test(file.program.packages.getPackage(file.path).manifestText)
  return isPlugin ? listenerCalls.map((call) => formatValue(call.getArgument(0))) : []
})
