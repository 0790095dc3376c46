// Publishers and consumers of amqplib: https://amqp-node.github.io/amqplib/channel_api.html
import type { ExprNode, FrameworkPlugin } from '../../api/index.ts'
import { createCallFinder, formatValue } from '../application/search-scope.ts'
import { matchesWildcards } from './events.ts'

const MODULES = ['amqplib', 'amqp-connection-manager']

export const amqpPlugin: FrameworkPlugin = {
  name: 'amqplib',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    // Finds the calls of the AMQP channel method `name` without checking the receiver. A channel often comes from
    // a callback or a cache, so the receiver cannot be resolved.
    const findChannelCalls = (name: string): ExprNode[] =>
      findCalls(name)
        .filter((call) => call.args.length > 1 && call.callee.findDeclarations().length === 0)
        .flatMap((call) => call.expandBindings())
    const publishToQueue = (topic: string, site: ExprNode): void =>
      builder.addPublication({ channel: 'amqp', topic, site })
    for (const site of findChannelCalls('consume')) {
      const topic = resolveQueueName(site.getArgument(0)!)
      builder.addSubscription({
        kind: 'message',
        trigger: `queue ${topic}`,
        handler: site.getArgument(1),
        site,
        channel: 'amqp',
        topic,
      })
    }
    for (const site of findChannelCalls('sendToQueue'))
      publishToQueue(resolveQueueName(site.getArgument(0)!), site)
    const bindings = findChannelCalls('bindQueue')
    for (const site of findChannelCalls('publish')) {
      const [exchange, routingKey] = site.args.map(formatValue) as [string, string]
      if (exchange === '') publishToQueue(routingKey, site)
      for (const { args } of bindings) {
        const pattern = formatValue(args[2])
        if (formatValue(args[1]) === exchange && (!pattern || matchesWildcards(pattern, routingKey)))
          publishToQueue(resolveQueueName(args[0]!), site)
      }
    }
  },
}

/**
 * Resolves `node` to a queue name. `node` is either a string or the `queue` property of an `assertQueue` result.
 * If the broker generates the name, returns the label of the file that calls `assertQueue`.
 */
function resolveQueueName(node: ExprNode): string {
  const assertQueueCall = node
    .findExternalValues()
    .find(({ origin }) => origin.endsWith('assertQueue().queue'))?.parent?.allocationSite
  return assertQueueCall
    ? formatValue(assertQueueCall.getArgument(0)) || `(${assertQueueCall.owner.file.module.label})`
    : formatValue(node)
}
