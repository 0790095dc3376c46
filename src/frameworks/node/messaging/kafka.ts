// Consumers and producers of KafkaJS: https://kafka.js.org/docs/consuming and https://kafka.js.org/docs/producing
import { matchesPlaceholderPattern, type ExprNode, type FrameworkPlugin } from '../../api/index.ts'
import {
  createCallFinder,
  expandCallsWithOrigin,
  formatValue,
  formatValues,
} from '../application/search-scope.ts'

const MODULES = ['kafkajs', '@confluentinc/kafka-javascript']
const KAFKA_ORIGIN_PATTERN = /^(kafkajs|@confluentinc\/kafka-javascript)\./

export const kafkaPlugin: FrameworkPlugin = {
  name: 'KafkaJS',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const findKafkaCalls = (...names: string[]): ExprNode[] =>
      findCalls(...names).flatMap((call) => expandCallsWithOrigin(call, KAFKA_ORIGIN_PATTERN))
    const subscriptions = findKafkaCalls('subscribe')
    for (const site of findKafkaCalls('run')) {
      const handler =
        site.getArgument(0)?.evaluateField('eachMessage') ?? site.getArgument(0)?.evaluateField('eachBatch')
      const topics = subscriptions
        .filter((subscription) => isSameConsumer(subscription, site))
        .flatMap(({ args: [options] }) =>
          formatValues(options?.evaluateField('topics') ?? options?.evaluateField('topic')),
        )
      for (const topic of topics.length > 0 ? topics : ['{topic}']) {
        const matchesTopic = (publishedTopic: string): boolean =>
          topic.startsWith('/')
            ? publishedTopic.includes(/\w+/.exec(topic)?.[0] ?? '')
            : matchesPlaceholderPattern(publishedTopic, topic)
        builder.addSubscription({
          kind: 'message',
          trigger: `kafka ${topic}`,
          handler,
          site,
          channel: 'kafka',
          topic,
          matchesTopic,
        })
      }
    }
    for (const site of findKafkaCalls('send', 'sendBatch')) {
      for (const record of site.getArgument(0)?.evaluateField('topicMessages')?.evaluateItems() ??
        site.args) {
        builder.addPublication({
          channel: 'kafka',
          topic: formatValue(record.evaluateField('topic')) || '{topic}',
          site,
        })
      }
    }
  },
}

function isSameConsumer(left: ExprNode, right: ExprNode): boolean {
  const leftDefinitions = new Set(left.receiver!.findDefinitions().map(({ expr }) => expr))
  const hasSameName = left.owner.file === right.owner.file && left.receiver!.name === right.receiver!.name
  const rightDefinitions = right.receiver!.findDefinitions().filter(({ expr }) => expr.kind === 'call')
  return rightDefinitions.length > 0
    ? rightDefinitions.some(({ expr }) => leftDefinitions.has(expr))
    : hasSameName
}
