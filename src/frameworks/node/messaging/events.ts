// Events of Node's EventEmitter and compatible libraries: https://nodejs.org/api/events.html
import {
  getExternalBases,
  getLinearization,
  hasExternalBase,
  matchesPlaceholderPattern,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Router,
} from '../../api/index.ts'
import { createCallFinder, formatValue } from '../application/search-scope.ts'
import { getKeySegment } from '../routing/routers.ts'

const MODULES = ['events', 'eventemitter2', 'eventemitter3', 'emittery', 'mitt', '@nestjs/event-emitter']
const EMITTER_ORIGIN_PATTERN =
  /^(events|eventemitter[23]|emittery|mitt|@nestjs\/event-emitter)(\.\w*Emitter\d?)?(\(\))?$/
/**
 * The channel for an emitter instance that cannot be resolved. An event on this channel is matched against the
 * listeners of every emitter.
 */
const UNKNOWN_EMITTER_CHANNEL = 'events'

export const eventEmitterPlugin: FrameworkPlugin = {
  name: 'EventEmitter',
  language: 'js',

  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const channels = new Set<Router>([UNKNOWN_EMITTER_CHANNEL])
    for (const site of expandEmitterCalls(findCalls('on', 'once', 'addListener', 'prependListener'))) {
      const [topic, handler] = [resolveTopic(site), site.getArgument(1)]
      const channel = resolveChannel(site.receiver!)!
      if (!handler?.findFunctions().length) continue
      channels.add(channel)
      const matchesTopic = (publishedTopic: string): boolean => matchesWildcards(topic, publishedTopic)
      builder.addSubscription({
        kind: 'event',
        trigger: `event ${topic}`,
        handler,
        site,
        channel,
        topic,
        matchesTopic,
      })
      linkCallbackToOwner(builder, site, handler)
    }
    for (const site of expandEmitterCalls(findCalls('emit', 'emitAsync'))) {
      const emitterChannel = resolveChannel(site.receiver!)!
      for (const channel of emitterChannel === UNKNOWN_EMITTER_CHANNEL
        ? channels
        : [emitterChannel, UNKNOWN_EMITTER_CHANNEL])
        builder.addPublication({ channel, topic: resolveTopic(site), site })
    }
  },
}

function expandEmitterCalls(calls: readonly ExprNode[]): ExprNode[] {
  return calls
    .filter(({ receiver }) => receiver && resolveChannel(receiver))
    .flatMap((call) => (isLibraryAdapterCall(call) ? [] : call.expandBindings()))
    .filter(({ receiver }) => resolveChannel(receiver!))
}

/**
 * Whether the given call is inside a method of the same name, in a class with a third-party base type. An
 * example is an `emit` override that calls `super.emit(…)`.
 */
function isLibraryAdapterCall({ owner, name }: ExprNode): boolean {
  return owner.name === name && !!owner.parent?.isClass && getExternalBases(owner.parent).length > 0
}

function resolveTopic(call: ExprNode): string {
  const topicNode = call.getArgument(0)
  // If the topic is a constant without a string value, such as a `Symbol`, use the constant's name.
  return (
    topicNode?.evaluateString() ??
    (topicNode?.findDeclarations().length && topicNode.name !== 'name'
      ? topicNode.name
      : formatValue(topicNode))
  )
}

function resolveChannel(receiver: ExprNode): Router | undefined {
  const emitterClass = receiver
    .findClasses()
    .flatMap(getLinearization)
    .findLast((symbol) => hasExternalBase(symbol, EMITTER_ORIGIN_PATTERN))
  if (emitterClass) return emitterClass
  const instances = receiver
    .findExternalValues()
    .filter(({ origin }) => EMITTER_ORIGIN_PATTERN.test(origin) && origin.endsWith(')'))
  if (instances.length === 0) return undefined
  const call = instances.find((value) => value.allocationSite)?.allocationSite
  return call ? getKeySegment(call.expr) : UNKNOWN_EMITTER_CHANNEL
}

/**
 * Adds an edge from the function that registers `handler` to `handler`, because the callback is part of that
 * function's operation. Adds no edge if the registering function is a constructor.
 */
export function linkCallbackToOwner(builder: ModelBuilder, { owner }: ExprNode, handler: ExprNode): void {
  if (owner.kind === 'function' && !owner.hasModifier('constructor')) builder.addEdge(owner, handler)
}

/**
 * Whether `pattern` matches the dot-separated `topic`. `*` matches one segment. `**` and AMQP's `#` match any
 * number of segments.
 */
export function matchesWildcards(pattern: string, topic: string): boolean {
  if (pattern === '*' || matchesPlaceholderPattern(topic, pattern)) return true
  const segments = pattern
    .split('.')
    .map((segment) =>
      segment === '*' ? '[^.]+' : /^(\*\*|#)$/.test(segment) ? '.*' : segment.replace(/\W/g, '\\$&'),
    )
  return new RegExp(`^${segments.join('\\.').replace(/\\\.\.\*$/, '(\\..*)?')}$`).test(topic)
}
