// Plugin for the listeners and template of Spring for Apache Kafka.
// https://docs.spring.io/spring-kafka/reference/kafka/receiving-messages/listener-annotation.html
import type { FrameworkPlugin } from '../../api/index.ts'
import { findAnnotationUses, getElementValues } from '../application/annotations.ts'
import { evaluateStringLists } from '../application/settings.ts'
import {
  addPublications,
  addSubscriptions,
  createTopicSelector,
  findCallsOnTypes,
  getListenerTopics,
  type Broker,
} from './listeners.ts'

const KAFKA_BROKER: Broker = {
  channel: 'kafka',
  handlerMarker: 'KafkaHandler',
  beanTypePattern:
    /(KafkaListenerContainerFactory|ConsumerFactory|^(Record|(String|Bytes)?Json)MessageConverter|(Common|Default)ErrorHandler)$/,
}
const PRODUCER_TYPES = [
  'KafkaTemplate',
  'KafkaOperations',
  'ReactiveKafkaProducerTemplate',
  'KafkaProducer',
  'Producer',
]

export const kafkaPlugin: FrameworkPlugin = {
  name: 'Kafka',
  language: 'java',
  enabledByImports: ['org.springframework.kafka', 'org.apache.kafka'],
  collectEntries(project, builder) {
    const listeners = findAnnotationUses(project, ['KafkaListener'])
    const selectTopics = createTopicSelector(
      listeners.flatMap((listener) => getListenerTopics(listener, 'topics')),
    )
    for (const listener of listeners) {
      const assignedTopics = evaluateStringLists(
        listener
          .getValues('topicPartitions')
          .flatMap((topicPartition) => getElementValues(topicPartition, 'topic')),
      )
      for (const topic of assignedTopics.length > 0
        ? assignedTopics
        : getListenerTopics(listener, 'topics', 'topicPattern')) {
        // Only the literal prefix of a topic pattern is compared: a regular expression from the analyzed
        // repository is untrusted, and is never executed.
        const [literalPrefix] = /^[\w-]*/.exec(topic)!
        const matchesTopic =
          listener.getValue('topicPattern') &&
          ((publishedTopic: string): boolean => publishedTopic.startsWith(literalPrefix))
        addSubscriptions(project, builder, KAFKA_BROKER, listener, { topic, matchesTopic })
      }
      const replyAnnotation = listener.symbol.findDecorator('SendTo')
      if (replyAnnotation?.getArgument(0))
        addPublications(builder, 'kafka', replyAnnotation, replyAnnotation.getArgument(0), selectTopics)
    }
    for (const call of findCallsOnTypes(project, PRODUCER_TYPES, ['send'])) {
      const record = call
        .getArgument(0)
        ?.findDefinitions()
        .find(({ name }) => name === 'ProducerRecord')
      addPublications(builder, 'kafka', call, (record ?? call).getArgument(0), selectTopics)
    }
  },
}
