// Plugin for brokers whose listeners and senders are matched by destination name: JMS, SQS, Pulsar and message
// channels.
// https://docs.spring.io/spring-framework/reference/integration/jms/annotated.html
// https://docs.spring.io/spring-cloud-stream/reference/spring-cloud-stream/producing-and-consuming-messages.html
import type { FrameworkPlugin, ModelBuilder, Project } from '../../api/index.ts'
import { findAnnotationUses } from '../application/annotations.ts'
import {
  findBootApplications,
  findOwningApplications,
  type Application,
} from '../application/applications.ts'
import { findMethodsByName, findSubtypes } from '../application/classes.ts'
import { findSetting } from '../application/settings.ts'
import { findBeanMethods } from '../injection/beans.ts'
import {
  addPublications,
  addSubscriptions,
  createTopicSelector,
  findCallsOnTypes,
  getListenerTopics,
} from './listeners.ts'

const BROKERS = [
  {
    channel: 'jms',
    listenerAnnotations: ['JmsListener'],
    beans: /(JmsListenerContainerFactory|^MessageConverter)$/,
    templateTypes: ['JmsTemplate', 'JmsMessagingTemplate', 'JmsOperations'],
    sendMethods: ['convertAndSend', 'send'],
  },
  {
    channel: 'sqs',
    listenerAnnotations: ['SqsListener'],
    templateTypes: ['SqsTemplate', 'QueueMessagingTemplate'],
    sendMethods: ['convertAndSend', 'send'],
  },
  {
    channel: 'pulsar',
    listenerAnnotations: ['PulsarListener'],
    templateTypes: ['PulsarTemplate'],
    sendMethods: ['send', 'sendAsync'],
  },
  {
    channel: 'stream',
    listenerAnnotations: ['StreamListener', 'Incoming'],
    templateTypes: ['StreamBridge'],
    sendMethods: ['send'],
  },
]
const DESTINATION_ELEMENTS = ['topic', 'topics', 'destination', 'value', 'queueNames', 'target']
const LISTENER_TYPES = [
  'MessageListener',
  'ChannelAwareMessageListener',
  'MessageListenerConcurrently',
  'MessageListenerOrderly',
  'KeyExpirationEventMessageListener',
  'StreamListener',
  'RocketMQLocalTransactionListener',
  'TransactionListener',
]

/**
 * Declares a subscription for each `Consumer` or `Function` bean. Spring Cloud Stream binds such a bean to the
 * channel `<beanName>-in-0`.
 */
function declareFunctionBindings(project: Project, builder: ModelBuilder): void {
  const findDestinations = (binding: string, applications: readonly Application[]): string[] =>
    applications.flatMap(
      (application) =>
        findSetting(
          project.program,
          application,
          `spring.cloud.stream.bindings.${binding}.destination`,
        )?.value?.evaluateString() ?? [],
    )
  for (const handler of findBeanMethods(project).filter(({ type }) =>
    /^(Consumer|Function)$/.test(type?.name ?? ''),
  )) {
    for (const topic of findDestinations(`${handler.name}-in-0`, findOwningApplications(handler))) {
      const matchesTopic = (publishedTopic: string): boolean =>
        [publishedTopic, ...findDestinations(publishedTopic, findBootApplications(project.program))].includes(
          topic,
        )
      builder.addSubscription({
        kind: 'message',
        trigger: topic,
        channel: 'stream',
        topic,
        matchesTopic,
        handler,
      })
    }
  }
}

export const messageBrokersPlugin: FrameworkPlugin = {
  name: 'Message brokers',
  language: 'java',
  collectEntries(project, builder) {
    for (const {
      channel,
      listenerAnnotations,
      templateTypes,
      sendMethods,
      beans: beanTypePattern,
    } of BROKERS) {
      const subscriptions = findAnnotationUses(project, listenerAnnotations).flatMap((listener) =>
        getListenerTopics(listener, ...DESTINATION_ELEMENTS).map((topic) => ({ listener, topic })),
      )
      for (const { listener, topic } of subscriptions)
        addSubscriptions(
          project,
          builder,
          { channel, handlerMarker: 'onMessage', beanTypePattern },
          listener,
          { topic },
        )
      const selectTopics = createTopicSelector(subscriptions.map(({ topic }) => topic))
      for (const call of findCallsOnTypes(project, templateTypes, sendMethods))
        addPublications(
          builder,
          channel,
          call,
          call.args.length > 1 ? call.getArgument(0) : undefined,
          selectTopics,
        )
    }
    for (const receiverClass of findSubtypes(project, LISTENER_TYPES).filter(
      (type) => !type.hasModifier('abstract'),
    )) {
      for (const handler of findMethodsByName(
        receiverClass,
        'onMessage',
        'consumeMessage',
        'executeLocalTransaction',
        'checkLocalTransaction',
      )) {
        builder.addEntry({
          kind: 'message',
          trigger: receiverClass.label,
          handler,
          receiverClass,
        })
      }
    }
    declareFunctionBindings(project, builder)
  },
}
