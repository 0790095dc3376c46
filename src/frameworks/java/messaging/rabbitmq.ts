// Plugin for Spring AMQP: routes a message from an exchange, through bindings and dead-letter settings, to a
// queue's listeners.
// https://docs.spring.io/spring-amqp/reference/amqp/broker-configuration.html
import {
  matchesPlaceholderPattern,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotationUses, getElementValues, type Annotation } from '../application/annotations.ts'
import { getCallChain } from '../application/classes.ts'
import { evaluateConfiguredStrings, evaluateStringLists } from '../application/settings.ts'
import { createAntMatcher } from '../http/route-registration.ts'
import { findBeanMethods, findBeansByType, getBeanNames } from '../injection/beans.ts'
import {
  addSubscriptions,
  evaluateTopics,
  findCallsOnTypes,
  getListenerTopics,
  resolveSendCalls,
  type Broker,
} from './listeners.ts'

const CONVERTER_TYPE_PATTERN = /^(?!\w*Http)\w*MessageConverter$/
const RABBITMQ_BROKER: Broker = {
  channel: 'rabbitmq',
  handlerMarker: 'RabbitHandler',
  beanTypePattern: new RegExp(
    `RabbitListenerContainerFactory$|^MessageRecoverer$|${CONVERTER_TYPE_PATTERN.source}`,
  ),
}
const TEMPLATE_TYPES = [
  'RabbitTemplate',
  'AmqpTemplate',
  'RabbitOperations',
  'AsyncRabbitTemplate',
  'RabbitMessagingTemplate',
]
const SEND_METHOD_NAMES = ['convertAndSend', 'send', 'convertSendAndReceive', 'sendAndReceive']
const DECLARATION_CALL_PATTERN = /^(Queue|\w+Exchange|durable|nonDurable)$/

interface Binding {
  readonly exchange: string
  /** The routing key pattern. Empty if the binding matches every key. */
  readonly key: string
  readonly queue: string
  /** The factory method that creates the binding. */
  readonly bean?: CodeSymbol
}

/**
 * Resolves the name under which the queue or exchange `node` is declared on the broker. `node` may be a factory
 * method call, an injected parameter or a constructor call.
 */
function resolveDeclaredName(project: Project, node: ExprNode | undefined): string | undefined {
  if (!node) return undefined
  const parameter = node.owner.parameters.find(({ name }) => name === node.name)
  const name =
    parameter?.decorators
      .find((candidate) => candidate.name === 'Qualifier')
      ?.getArgument(0)
      ?.evaluateString() ?? node.name
  const beans = findBeanMethods(project).filter(({ file }) => file === node.owner.file)
  const bean =
    beans.find((candidate) => getBeanNames(candidate).includes(name) || candidate.name === name) ??
    beans.find(({ type }) => type?.name === parameter?.type?.name)
  const calls = bean
    ? bean.findCalls()
    : node.findDefinitions().flatMap((definition) => definition.findNodes('call'))
  return evaluateConfiguredStrings(
    calls
      .find(
        (call) =>
          DECLARATION_CALL_PATTERN.test(call.name) &&
          !call.name.startsWith('deadLetter') &&
          !/^(true|false)$/.test(call.getArgument(0)?.evaluateString() ?? ''),
      )
      ?.getArgument(0),
  )[0]
}

const findBuilderBindings = memoize((project: Project): Binding[] => {
  return project.findCalls('bind', project.findCandidateFiles('BindingBuilder')).flatMap((call) => {
    const getChainArgument = (name: string): ExprNode | undefined =>
      getCallChain(call)
        .find((candidate) => candidate.name === name)
        ?.getArgument(0)
    const [queue, exchange] = [
      resolveDeclaredName(project, call.getArgument(0)),
      resolveDeclaredName(project, getChainArgument('to')),
    ]
    return queue && exchange
      ? [
          {
            queue,
            exchange,
            key: evaluateConfiguredStrings(getChainArgument('with'))[0] ?? '',
            bean: call.owner,
          },
        ]
      : []
  })
})

/**
 * Finds the factory methods that declare or bind `queue`. Exchange beans are not included, because these methods
 * already reference them.
 */
function findQueueBeans(project: Project, queue: string): CodeSymbol[] {
  const queueBeans = findBeanMethods(project).filter(
    ({ type, returnExpressions }) =>
      type?.name === 'Queue' && resolveDeclaredName(project, returnExpressions[0]) === queue,
  )
  return [
    ...queueBeans,
    ...findBuilderBindings(project).flatMap((binding) => (binding.queue === queue && binding.bean) || []),
  ]
}

/** Maps each queue name to the exchange and routing key that receive its expired messages. */
function findDeadLetterTargets(project: Project): Map<string, { exchange: string; key: string | undefined }> {
  const queueBeans = findBeanMethods(project).filter(({ type }) => type?.name === 'Queue')
  return new Map(
    queueBeans.flatMap((bean) => {
      const calls = bean.findCalls()
      const getQueueArgument = (method: string, name: string): string | undefined =>
        evaluateConfiguredStrings(
          calls
            .find((call) => call.name === method || call.getArgument(0)?.evaluateString() === name)
            ?.args.at(-1),
        )[0]
      const exchange = getQueueArgument('deadLetterExchange', 'x-dead-letter-exchange')
      const [queue] = evaluateConfiguredStrings(
        calls.find(({ name }) => /^(Queue|durable|nonDurable)$/.test(name))?.getArgument(0),
      )
      const key = getQueueArgument('deadLetterRoutingKey', 'x-dead-letter-routing-key')
      return queue && exchange !== undefined ? [[queue, { exchange, key }] as const] : []
    }),
  )
}

function declareListener(project: Project, builder: ModelBuilder, listener: Annotation): Binding[] {
  const getAnnotationName = (annotation: ExprNode | undefined): string | undefined =>
    annotation && evaluateStringLists(getElementValues(annotation, 'value', 'name'))[0]
  const bindings = listener.getValues('bindings').flatMap((binding) => {
    const exchange = getAnnotationName(binding.getArgument('exchange')) ?? ''
    const queue = getAnnotationName(binding.getArgument('value')) ?? exchange
    const keys = evaluateStringLists(getElementValues(binding, 'key'))
    return (keys.length > 0 ? keys : ['']).map((key) => ({ exchange, key, queue }))
  })
  const declaredQueues = [
    ...listener.getValues('queuesToDeclare').flatMap((queue) => getAnnotationName(queue) ?? []),
    ...bindings.map(({ queue }) => queue),
  ]
  for (const queueExpression of new Set(
    declaredQueues.length > 0 ? declaredQueues : getListenerTopics(listener, 'queues'),
  )) {
    const [, beanName] = /^#\{@?(\w+)(?:\.name|\.getName\(\))?\}$/.exec(queueExpression) ?? []
    const queue =
      beanName &&
      resolveDeclaredName(
        project,
        findBeanMethods(project).find(({ name }) => name === beanName)?.returnExpressions[0],
      )
    const topic = queue || queueExpression
    addSubscriptions(project, builder, RABBITMQ_BROKER, listener, {
      topic,
      callees: findQueueBeans(project, topic),
    })
  }
  return bindings
}

function matchesRoutingKey({ key: pattern }: Binding, key: string): boolean {
  const convertKeyToPath = (text: string): string => `/${text.replaceAll('.', '/').replaceAll('#', '**')}`
  return (
    !pattern ||
    matchesPlaceholderPattern(key, pattern) ||
    createAntMatcher([convertKeyToPath(pattern)])(convertKeyToPath(key))
  )
}

export const rabbitmqPlugin: FrameworkPlugin = {
  name: 'RabbitMQ',
  language: 'java',
  enabledByImports: ['org.springframework.amqp'],
  collectEntries(project, builder) {
    const listeners = findAnnotationUses(project, ['RabbitListener'])
    const bindings = [
      ...listeners.flatMap((listener) => declareListener(project, builder, listener)),
      ...findBuilderBindings(project),
    ]
    const deadLetterTargets = findDeadLetterTargets(project)
    const findTargetQueues = (exchange: string, key: string): string[] => {
      const exchangeBindings = bindings.filter(
        (binding) => exchange.startsWith('{') || binding.exchange === exchange,
      )
      // Without a first-party binding, the routing key is usually the queue name.
      return exchangeBindings.length > 0
        ? exchangeBindings.filter((binding) => matchesRoutingKey(binding, key)).map(({ queue }) => queue)
        : [key]
    }
    for (const call of findCallsOnTypes(project, TEMPLATE_TYPES, SEND_METHOD_NAMES)) {
      builder.addEdge(call.owner, findBeansByType(project, CONVERTER_TYPE_PATTERN, call.owner))
      const hasExchange = call.args.length > 2 && call.getArgument(1)!.findClasses().length === 0
      for (const { site: callSite, args } of resolveSendCalls(
        call,
        hasExchange ? call.args.slice(0, 2) : [call.args.length > 1 ? call.getArgument(0) : undefined],
      )) {
        for (const key of evaluateTopics(args.at(-1))) {
          const queues = new Set(
            (hasExchange ? evaluateTopics(args[0]) : ['']).flatMap((exchange) =>
              findTargetQueues(exchange, key),
            ),
          )
          for (const topic of queues) {
            builder.addPublication({ channel: 'rabbitmq', topic, site: callSite })
            builder.addEdge(callSite.owner, findQueueBeans(project, topic))
            const deadLetterTarget = deadLetterTargets.get(topic)
            for (const queue of deadLetterTarget
              ? findTargetQueues(deadLetterTarget.exchange, deadLetterTarget.key ?? key)
              : [])
              queues.add(queue)
          }
        }
      }
    }
  },
}
