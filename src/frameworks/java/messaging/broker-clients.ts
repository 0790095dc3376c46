// Plugin for code that consumes a topic through the broker's native client or a Kafka stream, without an
// annotation.
// https://kafka.apache.org/documentation/streams/developer-guide/dsl-api.html
// https://rocketmq.apache.org/docs/4.x/consumer/02push
// https://www.rabbitmq.com/client-libraries/java-api-guide#consuming
import type { FrameworkPlugin } from '../../api/index.ts'
import { evaluateConfiguredStrings, evaluateStringLists } from '../application/settings.ts'
import { findCallsOnTypes } from './listeners.ts'

const BROKER_CLIENTS = [
  { channel: 'kafka', types: ['StreamsBuilder'], methods: ['stream', 'table', 'globalTable'] },
  { channel: 'kafka', types: ['KafkaConsumer'], methods: ['subscribe'] },
  {
    channel: 'rocketmq',
    types: ['DefaultMQPushConsumer', 'DefaultLitePullConsumer'],
    methods: ['subscribe'],
  },
  { channel: 'rabbitmq', types: ['Channel'], methods: ['basicConsume'] },
]

export const brokerClientsPlugin: FrameworkPlugin = {
  name: 'Broker clients',
  language: 'java',
  enabledByImports: ['org.apache.kafka', 'org.apache.rocketmq.client', 'com.rabbitmq.client'],
  collectEntries(project, builder) {
    for (const { channel, types, methods } of BROKER_CLIENTS) {
      for (const call of findCallsOnTypes(project, types, methods)) {
        const handler = call.owner.enclosingDeclaration
        const topics = evaluateStringLists(call.args.slice(0, 1))
        for (const topic of topics.length > 0 ? topics : [handler.label])
          builder.addSubscription({ kind: 'message', trigger: topic, channel, topic, handler })
      }
    }
    for (const callSite of project.findCalls('to', project.findImporters('org.apache.kafka.streams'))) {
      for (const topic of evaluateConfiguredStrings(callSite.getArgument(0)))
        builder.addPublication({ channel: 'kafka', topic, site: callSite })
    }
  },
}
