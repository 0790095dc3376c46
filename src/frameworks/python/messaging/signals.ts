// Plugin for the signals of Django, blinker and Celery. Django's model signals are linked in django/models.ts.
// https://docs.djangoproject.com/en/stable/topics/signals/
// https://blinker.readthedocs.io/
import {
  findReferences,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { splitOnWhitespace } from '../application/expressions.ts'
import { resolveModelReference } from '../django/model-names.ts'

const SIGNAL_ORIGIN_PATTERN =
  /[sS]ignals?\b|^django\.contrib\.auth\.user_|^flask\w*\.(?:request_|user_|template_rendered|got_request|appcontext_)|^celery\b.*\.on_(?:after_\w+|configure)$/

const SIGNAL_IDENTIFIERS = splitOnWhitespace(
  'signals Signal signal blinker dispatch on_configure on_after_configure on_after_finalize on_after_fork',
)

export interface SignalReceiver {
  readonly signal: ExprNode
  readonly handler: CodeSymbol
  readonly site: ExprNode
  /** The sender models of a model signal. Empty for any other signal or sender. */
  readonly models: readonly CodeSymbol[]
  /** Whether the receiver is connected to a model signal without a `sender`. */
  readonly isForEveryModel: boolean
}

export const findSignalReceivers = memoize((project: Project): SignalReceiver[] => {
  const files = [
    ...new Set(
      SIGNAL_IDENTIFIERS.flatMap((identifier) => [
        ...project.findCandidateFiles(identifier, 'receiver'),
        ...project.findCandidateFiles(identifier, 'connect'),
        ...project.findCandidateFiles(identifier, 'connect_via'),
      ]),
    ),
  ]
  const createReceivers = (
    signalsNode: ExprNode | undefined,
    handlers: readonly CodeSymbol[],
    callSite: ExprNode,
  ): SignalReceiver[] =>
    (signalsNode?.evaluateItems() ?? [])
      .filter((signal) => signal.hasExternalOrigin(SIGNAL_ORIGIN_PATTERN))
      .flatMap((signal) => {
        // The sender of a migration signal is an application, not a model.
        const isModelSignal =
          signal.hasExternalOrigin('django.db.models') && !signal.name.endsWith('_migrate')
        const sender =
          callSite.getArgument('sender') ??
          (callSite.name === 'connect' ? callSite.getArgument(1) : undefined)
        const models = isModelSignal ? resolveSenderModels(project, sender) : []
        const isForEveryModel = isModelSignal && !sender
        return handlers.map((handler) => ({ signal, handler, site: callSite, models, isForEveryModel }))
      })
  const decoratedReceivers = project
    .findDecoratedSymbols(['receiver', 'connect', 'connect_via'], files)
    .flatMap(({ symbol, decorator }) =>
      createReceivers(
        decorator.name === 'receiver' ? decorator.getArgument(0, 'signal') : decorator.receiver,
        [symbol],
        decorator,
      ),
    )
  const connectCalls = project
    .findCalls('connect', files)
    .filter(
      ({ role, receiver }) => role !== 'decorator' && receiver?.hasExternalOrigin(SIGNAL_ORIGIN_PATTERN),
    )
    .flatMap((call) => call.expandBindings())
  return [
    ...decoratedReceivers,
    ...connectCalls.flatMap((call) =>
      createReceivers(call.receiver, call.getArgument(0, 'receiver')?.findFunctions() ?? [], call),
    ),
  ]
})

function resolveSenderModels(project: Project, sender: ExprNode | undefined): CodeSymbol[] {
  const model = sender?.name === 'through' ? sender.receiver?.receiver : sender
  return model ? resolveModelReference(project, model) : []
}

export const signalsPlugin: FrameworkPlugin = {
  name: 'Signals',
  language: 'python',
  enabledByImports: ['django', 'blinker', 'celery', 'flask'],
  collectEntries(project, builder) {
    for (const { signal, handler, site, models } of findSignalReceivers(project)) {
      if (site.role !== 'decorator') builder.addRegistrationSite(site.getArgument(0, 'receiver')!)
      if (models.length > 0) continue
      builder.addEntry({ kind: 'event', trigger: `signal ${signal.name}`, handler, site })
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind !== 'function') return
    for (const { signal } of findSignalReceivers(project).filter(({ handler }) => handler === symbol)) {
      for (const { parentMemberAccess, owner } of signal.findDeclarations().flatMap(findReferences)) {
        if (/^a?send(?:_robust|_async)?$/.test(parentMemberAccess?.name ?? '')) builder.addEdge(owner, symbol)
      }
    }
  },
}
