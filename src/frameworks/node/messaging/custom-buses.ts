// Plugin that links publishers to subscribers of first-party message buses by message key. The dispatch logic is
// unknown, so each edge is marked as guessed.
import {
  findReferences,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'

const SUBSCRIBE_METHOD_PATTERN =
  /^(on|(register|subscribe|listen|handle|add)(Event|Command|Query)?(Handler|Listener|Subscriber)?)$/
const PUBLISH_METHOD_PATTERN = /^(publish|emit|dispatch|execute|send|trigger|fire|notify|raise)/
const LIBRARY_ORIGIN_PATTERN = /^[a-z@]/

export const customBusesPlugin: FrameworkPlugin = {
  name: 'Own buses',
  language: 'js',
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind !== 'function') return
    const decoratorKeys = symbol.findDecorator('On')?.args ?? []
    for (const key of [...findSubscriptionKeys(symbol), ...decoratorKeys])
      for (const { owner } of findPublishSites(project, key))
        builder.addEdge(owner, symbol, { isGuessed: true })
  },
}

/**
 * Finds the message keys under which `handler` is subscribed, such as `key` in `bus.register(key, handler)` or
 * `bus.register(this.handler.bind(this), key)`.
 */
function findSubscriptionKeys(handler: CodeSymbol): ExprNode[] {
  const references = handler.name
    ? handler.file.findOccurrences(handler.name)
    : handler.definingExpression
      ? [handler.definingExpression]
      : []
  return references.flatMap((reference) => {
    const handlerArgument =
      reference.parentMemberAccess?.name === 'bind' ? reference.parentMemberAccess.parentCall : reference
    const call = reference.parentCall ? undefined : handlerArgument?.parent
    if (!call?.receiver || call.args.length !== 2 || !SUBSCRIBE_METHOD_PATTERN.test(call.name)) return []
    const isFirstParty =
      call.name === 'on'
        ? call.callee.findDeclarations().length > 0
        : !call.callee.hasExternalOrigin(LIBRARY_ORIGIN_PATTERN)
    return isFirstParty && reference.findDeclarations().includes(handler)
      ? call.args.filter(({ expr }) => expr !== handlerArgument!.expr)
      : []
  })
}

/**
 * Finds the sites that publish the message identified by `key`. Returns the calls of the message's class or
 * creator function. If there are no such calls, returns the arguments of publish calls that have the same string
 * value as `key`.
 */
function findPublishSites(project: Project, key: ExprNode): ExprNode[] {
  const messageTypes = (
    key.receiver && /^(name|type)$/.test(key.name) ? key.receiver : key
  ).findDeclarations()
  const creationCalls = messageTypes
    .flatMap((messageType) => findReferences(messageType))
    .flatMap(({ parentCall }) => parentCall ?? [])
  const text = key.evaluateString()
  if (creationCalls.length > 0 || !text) return creationCalls
  const sites = [
    ...project.findCandidateFiles(text).flatMap((file) => file.findStringLiterals(text)),
    ...messageTypes.flatMap((messageType) => findReferences(messageType)),
  ]
  return sites.filter(
    (site) =>
      !site.parentCall &&
      PUBLISH_METHOD_PATTERN.test(site.parent?.name ?? '') &&
      site.evaluateString() === text,
  )
}
