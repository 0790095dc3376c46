// Collects the declarations of plugins, and combines routes, mounts and middleware into entries.
import { addToGroup, groupBy } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { matchesPlaceholderPattern } from '../../graph/search/dynamic-uses.ts'
import type { PayloadRole, SymbolAlias, SyntheticEdge } from '../../graph/synthetic-edges.ts'
import { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getLinearization, isSubclass } from '../../semantic/resolution/classes.ts'
import { locateDeclaration } from '../api/callees.ts'
import type {
  Callees,
  EdgeOptions,
  EntryDeclaration,
  MiddlewareDeclaration,
  ModelBuilder,
  MountDeclaration,
  PublicationDeclaration,
  RouteDeclaration,
  SubscriptionDeclaration,
  Topic,
} from '../api/plugin.ts'
import { getRouterKeys, RouteTable } from './routing.ts'

/** An entry after the applicable mounts and middleware have been merged into its declaration. */
export interface ResolvedEntry extends EntryDeclaration {
  readonly registrationSites?: readonly ExprNode[]
  readonly route?: { readonly method: string; readonly path: string }
}

export type EdgeDeclaration = { readonly callees: Callees } & (
  | {
      readonly kind: 'symbol'
      readonly caller: CodeSymbol
      readonly isGuessed?: boolean
      readonly isZeroCost?: boolean
      readonly receiverClass?: CodeSymbol
    }
  | { readonly kind: 'hook'; readonly classSymbol: CodeSymbol; readonly methodNames: readonly string[] }
  | { readonly kind: PayloadRole; readonly classSymbol: CodeSymbol; readonly receiverClass?: CodeSymbol }
  | { readonly kind: 'name'; readonly alias: SymbolAlias }
)

export class DeclarationCollector implements ModelBuilder {
  readonly injectedValues: (readonly [variable: CodeSymbol, values: readonly CodeSymbol[]])[] = []
  readonly registrations: ExprNode[] = []
  readonly #entries: EntryDeclaration[] = []
  readonly #edges: EdgeDeclaration[] = []
  readonly #routing = new RouteTable()
  readonly #subscriptions: SubscriptionDeclaration[] = []
  readonly #publications: PublicationDeclaration[] = []

  addEntry(entry: EntryDeclaration): void {
    this.#entries.push(entry)
  }

  addRoute(route: RouteDeclaration): void {
    this.#routing.routes.push(route)
  }

  addMount(mount: MountDeclaration): void {
    this.#routing.addMount(mount)
    if (mount.child instanceof ExprNode) this.addRegistrationSite(mount.child)
  }

  addMiddleware(middleware: MiddlewareDeclaration): void {
    this.#routing.addMiddleware(middleware)
  }

  addSubscription(subscription: SubscriptionDeclaration): void {
    this.#subscriptions.push(subscription)
    this.addEntry(subscription)
  }

  addPublication(publication: PublicationDeclaration): void {
    this.#publications.push(publication)
  }

  addEdge(caller: CodeSymbol, callees: Callees, options?: EdgeOptions): void {
    this.#edges.push({ kind: 'symbol', caller, callees, ...options })
  }

  addLifecycleHook(classSymbol: CodeSymbol, methodNames: readonly string[], callees: Callees): void {
    this.#edges.push({ kind: 'hook', classSymbol, methodNames, callees })
  }

  addPayloadEdge(
    classSymbol: CodeSymbol,
    role: PayloadRole,
    callees: Callees,
    receiverClass?: CodeSymbol,
  ): void {
    this.#edges.push({ kind: role, classSymbol, callees, receiverClass })
  }

  addAlias(symbol: CodeSymbol, alias: SymbolAlias): void {
    this.#edges.push({ kind: 'name', alias, callees: symbol })
  }

  addInjectedValues(variable: CodeSymbol, values: readonly CodeSymbol[]): void {
    this.injectedValues.push([variable, values])
  }

  addRegistrationSite(node: ExprNode): void {
    this.registrations.push(node)
  }

  resolveEntries(): ResolvedEntry[] {
    return [...this.#routing.resolveEntries(), ...this.#entries]
  }

  resolveEdges(): EdgeDeclaration[] {
    const subscribersByChannel = groupBy(
      groupByChannelAndTopic(this.#subscriptions, ({ handler }) =>
        handler instanceof ExprNode ? handler.expr : handler,
      ),
      ([channel]) => channel,
    )
    const deliveryEdges = groupByChannelAndTopic(this.#publications, ({ site }) => site.owner).flatMap(
      ([channel, topic, publishers]) =>
        (subscribersByChannel.get(channel) ?? []).flatMap(([, subscribedTopic, subscriptions]) => {
          const callees = subscriptions
            .filter((subscription) => matchesSubscription(topic, subscription))
            .map(({ handler }) => handler)
          if (callees.length === 0) return []
          const isGuessed = typeof topic === 'string' && topic !== subscribedTopic && topic.includes('{')
          return publishers.map(({ site }): EdgeDeclaration => ({
            kind: 'symbol',
            caller: site.owner,
            callees,
            isGuessed,
          }))
        }),
    )
    return [...this.#edges, ...deliveryEdges]
  }
}

function matchesSubscription(
  topic: string | CodeSymbol,
  { topic: subscribedTopic, matchesTopic }: SubscriptionDeclaration,
): boolean {
  if (typeof topic !== 'string')
    return (
      typeof subscribedTopic !== 'string' && (topic === subscribedTopic || isSubclass(topic, subscribedTopic))
    )
  return matchesTopic
    ? matchesTopic(topic)
    : typeof subscribedTopic === 'string' && matchesPlaceholderPattern(topic, subscribedTopic)
}

export function toSyntheticEdge(declaration: EdgeDeclaration): SyntheticEdge {
  const linearization =
    'receiverClass' in declaration && declaration.receiverClass
      ? getLinearization(declaration.receiverClass).map(({ id }) => id)
      : undefined
  switch (declaration.kind) {
    case 'symbol':
      return {
        kind: 'symbol',
        callerId: declaration.caller.id,
        isGuessed: declaration.isGuessed || undefined,
        isZeroCost: declaration.isZeroCost || undefined,
        linearization,
      }
    case 'hook':
      return { kind: 'hook', classId: declaration.classSymbol.id, methodNames: declaration.methodNames }
    case 'name':
      return { kind: 'name', ...declaration.alias }
    default:
      return { kind: declaration.kind, classId: declaration.classSymbol.id, linearization }
  }
}

/**
 * Groups publications or subscriptions into `[channel, topic, participants]` tuples. Deduplicates each group by
 * `getIdentity`, because a call inside a wrapper function is declared once per caller, and a wrapper can have
 * thousands of callers.
 */
function groupByChannelAndTopic<Participant extends Topic>(
  participants: readonly Participant[],
  getIdentity: (participant: Participant) => unknown,
): [channel: unknown, topic: Topic['topic'], participants: Participant[]][] {
  const participantsByChannel = new Map<unknown, Participant[]>()
  for (const participant of participants) {
    const keys = isolateFailure(
      () => locateDeclaration(participant.channel instanceof ExprNode ? participant.channel : undefined),
      [],
      () => getRouterKeys(participant.channel),
    )
    for (const key of keys) addToGroup(participantsByChannel, key, participant)
  }
  return [...participantsByChannel].flatMap(([channel, channelParticipants]) =>
    [...groupBy(channelParticipants, ({ topic }) => topic)].map(
      ([topic, topicParticipants]): [unknown, Topic['topic'], Participant[]] => [
        channel,
        topic,
        [...groupBy(topicParticipants, getIdentity).values()].map(([firstParticipant]) => firstParticipant!),
      ],
    ),
  )
}
