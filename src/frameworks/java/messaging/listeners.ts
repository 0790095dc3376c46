// Finds listener handlers, send calls and topics for the message broker plugins.
import {
  findCallSites,
  isSubclass,
  MAX_WRAPPER_DEPTH,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import type { Annotation } from '../application/annotations.ts'
import { getInstanceMethods } from '../application/classes.ts'
import { evaluateConfiguredStrings, evaluateStringLists } from '../application/settings.ts'
import { findBeansByType } from '../injection/beans.ts'

export interface SendCall {
  readonly site: ExprNode
  readonly args: readonly (ExprNode | undefined)[]
}

/**
 * Resolves the calls that supply `args` to the send call `callSite`. If any of `args` is a parameter of the
 * enclosing method, resolves the callers of that method recursively. Otherwise returns `callSite` itself.
 */
export function resolveSendCalls(callSite: ExprNode, args: SendCall['args'], depth = 0): SendCall[] {
  const { parameters } = callSite.owner
  const parameterIndexes = args.map((arg) =>
    parameters.findIndex(({ name }) => arg?.expr.kind === 'name' && name === arg.name),
  )
  const isForwarded = depth < MAX_WRAPPER_DEPTH && parameterIndexes.some((index) => index >= 0)
  const callers = isForwarded ? findCallSites(callSite.owner) : []
  if (callers.length === 0) return [{ site: callSite, args }]
  return callers.flatMap((call) =>
    resolveSendCalls(
      call,
      args.map((arg, index) => call.getArgument(parameterIndexes[index]!) ?? arg),
      depth + 1,
    ),
  )
}

/** Finds the calls of `methods` on a third-party object whose type is in `types`. */
export function findCallsOnTypes(
  project: Project,
  types: readonly string[],
  methods: readonly string[],
): ExprNode[] {
  const originPattern = new RegExp(`\\b(?:${types.join('|')})\\(\\)\\.\\w+$`)
  const files = [...new Set(types.flatMap((type) => project.findCandidateFiles(type)))]
  return project.findCalls(methods, files).filter((call) => call.callee.hasExternalOrigin(originPattern))
}

/** Returns the possible string values of the topic `node`, or `{name}` if it is unresolved. */
export function evaluateTopics(node: ExprNode | undefined): string[] {
  const texts = evaluateConfiguredStrings(node)
  return texts.length > 0 ? texts : [`{${node?.name ?? ''}}`]
}

/**
 * Returns the subscribed topics that match `texts`. `texts` are the string values found in the code that sends a
 * message.
 */
export type TopicSelector = (texts: readonly string[]) => string[]

export const createTopicSelector =
  (topics: readonly string[]): TopicSelector =>
  (texts) =>
    topics.filter((topic) => texts.includes(topic))

function collectStrings(symbol: CodeSymbol): string[] {
  const isConstant = (node: ExprNode): boolean =>
    !node.parentCall && node.findDeclarations().some(({ kind }) => kind === 'field')
  const stringNodes = symbol.roots
    .filter(({ role }) => role !== 'decorator' && role !== 'type')
    .flatMap((root) => [
      ...root.findNodes('string'),
      ...[...root.findNodes('name'), ...root.findNodes('member')].filter(isConstant),
    ])
  return [
    ...stringNodes.flatMap((node) => evaluateConfiguredStrings(node)),
    ...symbol.children.flatMap(collectStrings),
  ]
}

/**
 * Infers the topics of the send call `callSite` from nearby strings. Searches the sending method first, then the
 * method's callers and the subclasses that they call. A topic is often set on a message object or supplied by a
 * subclass.
 */
function inferTopicsFromLiterals(
  callSite: ExprNode,
  selectTopics: TopicSelector,
): { site: ExprNode; topics: string[] }[] {
  const sender = callSite.owner.enclosingDeclaration
  const senderTopics = selectTopics(collectStrings(sender))
  const callers = senderTopics.length > 0 ? [] : findCallSites(sender)
  const callerSends = callers.map((call) => {
    const subclasses = (call.receiver?.findClasses() ?? []).filter(
      (type) => type !== sender.parent && isSubclass(type, sender.parent!),
    )
    return {
      site: call,
      topics: selectTopics(
        [...subclasses, ...(subclasses.length > 0 ? [] : [call.owner.enclosingDeclaration])].flatMap(
          collectStrings,
        ),
      ),
    }
  })
  return callerSends.some(({ topics }) => topics.length > 0)
    ? callerSends
    : [{ site: callSite, topics: senderTopics }]
}

export function addPublications(
  builder: ModelBuilder,
  channel: string,
  call: ExprNode,
  topic: ExprNode | undefined,
  selectTopics: TopicSelector,
): void {
  for (const sendCall of resolveSendCalls(call, [topic])) {
    const explicitTopics = evaluateTopics(sendCall.args[0])
    const isUnresolved = explicitTopics.every((text) => text.startsWith('{'))
    for (const { site: callSite, topics } of isUnresolved
      ? inferTopicsFromLiterals(sendCall.site, selectTopics)
      : [{ ...sendCall, topics: [] }])
      for (const text of topics.length > 0 ? topics : explicitTopics)
        builder.addPublication({ channel, topic: text, site: callSite })
  }
}

/**
 * Returns the handler methods of a listener annotation. An annotated method is the only handler. In an annotated
 * class, each handler has `handlerMarker` as its name or as an annotation.
 */
function getListenerHandlers({ symbol }: Annotation, handlerMarker: string): CodeSymbol[] {
  return symbol.isClass
    ? getInstanceMethods(symbol).filter(
        (method) => method.findDecorator(handlerMarker) || method.name === handlerMarker,
      )
    : [symbol]
}

/** Returns the topics in the elements `elementNames` of the `listener` annotation, or else the listener's label. */
export function getListenerTopics(listener: Annotation, ...elementNames: string[]): string[] {
  const topics = evaluateStringLists(listener.getValues(...elementNames))
    .map((text) => /^#\{'(.*)'\.split\(/.exec(text)?.[1]?.split(',') ?? [text])
    .flat()
  return topics.length > 0 ? topics : [listener.symbol.label]
}

export interface Broker {
  readonly channel: string
  /** The annotation or method name that identifies the handlers of an annotated class. */
  readonly handlerMarker: string
  /** Matches the types of the beans that configure the broker's listener containers. */
  readonly beanTypePattern?: RegExp
}

export interface Subscription {
  readonly topic: string
  readonly matchesTopic?: ((topic: string) => boolean) | undefined
  readonly callees?: Callees
}

export function addSubscriptions(
  project: Project,
  builder: ModelBuilder,
  { channel, handlerMarker, beanTypePattern }: Broker,
  listener: Annotation,
  subscription: Subscription,
): void {
  const { site, symbol } = listener
  const receiverClass = symbol.isClass ? symbol : undefined
  const callees = [subscription.callees, beanTypePattern && findBeansByType(project, beanTypePattern, symbol)]
  for (const handler of getListenerHandlers(listener, handlerMarker)) {
    builder.addSubscription({
      ...subscription,
      kind: 'message',
      trigger: subscription.topic,
      channel,
      handler,
      site,
      receiverClass,
      callees,
    })
  }
}
