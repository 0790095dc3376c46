// Plugin for RocketMQ listeners and templates. A destination has the form `topic:tag`, and a listener may filter
// by tag.
// https://github.com/apache/rocketmq-spring/wiki
import type { FrameworkPlugin } from '../../api/index.ts'
import { findAnnotationUses } from '../application/annotations.ts'
import { evaluateConfiguredStrings } from '../application/settings.ts'
import {
  addPublications,
  addSubscriptions,
  findCallsOnTypes,
  getListenerTopics,
  type Broker,
  type TopicSelector,
} from './listeners.ts'

const ROCKETMQ_BROKER: Broker = { channel: 'rocketmq', handlerMarker: 'onMessage' }
const TEMPLATE_TYPES = ['RocketMQTemplate', 'RocketMQClientTemplate']
const SEND_METHOD_NAMES = [
  'convertAndSend',
  'send',
  'syncSend',
  'asyncSend',
  'sendOneWay',
  'syncSendOrderly',
  'asyncSendOrderly',
  'sendOneWayOrderly',
  'syncSendDelayTimeSeconds',
  'syncSendDelayTimeMills',
  'syncSendDeliverTimeMills',
  'sendAndReceive',
  'sendMessageInTransaction',
]

/** Parses the tags in `selector`. Returns an empty array if `selector` matches every tag or is not a tag filter. */
function parseTags(selector = '*'): string[] {
  const tags = selector.split('||').map((tag) => tag.trim())
  return tags.every((tag) => /^[\w.-]+$/.test(tag)) ? tags : []
}

export const rocketmqPlugin: FrameworkPlugin = {
  name: 'RocketMQ',
  language: 'java',
  collectEntries(project, builder) {
    const subscriptions = findAnnotationUses(project, ['RocketMQMessageListener']).flatMap((listener) => {
      const tags = parseTags(evaluateConfiguredStrings(listener.getValue('selectorExpression', 'tag'))[0])
      return getListenerTopics(listener, 'topic').map((topic) => ({ listener, topic, tags }))
    })
    for (const { listener, topic, tags } of subscriptions) {
      const matchesTopic = (publishedTopic: string): boolean => {
        const [name = '', tag] = publishedTopic.split(':')
        const isSelected = !tag || tag.includes('{') || tags.length === 0 || tags.includes(tag)
        return (name === topic || name.startsWith('{')) && isSelected
      }
      addSubscriptions(project, builder, ROCKETMQ_BROKER, listener, { topic, matchesTopic })
    }
    const selectTopics: TopicSelector = (texts) => {
      const matchingSubscriptions = subscriptions.filter(({ topic }) => texts.includes(topic))
      const taggedTopics = matchingSubscriptions.flatMap(({ topic, tags }) =>
        tags.filter((tag) => texts.includes(tag)).map((tag) => `${topic}:${tag}`),
      )
      return taggedTopics.length > 0 ? taggedTopics : matchingSubscriptions.map(({ topic }) => topic)
    }
    for (const call of findCallsOnTypes(project, TEMPLATE_TYPES, SEND_METHOD_NAMES))
      addPublications(
        builder,
        'rocketmq',
        call,
        call.args.length > 1 ? call.getArgument(0) : undefined,
        selectTopics,
      )
  },
}
