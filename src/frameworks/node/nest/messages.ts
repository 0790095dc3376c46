// Plugins for NestJS handlers other than HTTP routes: https://docs.nestjs.com/microservices/basics,
// /techniques/task-scheduling, /techniques/queues, /techniques/events, /websockets/gateways, /graphql/resolvers
// and /recipes/cqrs
import {
  deduplicate,
  findAllMembers,
  findCallSites,
  findMember,
  findReferences,
  type CodeSymbol,
  type EntryDeclaration,
  type EntryKind,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { parseCommandName } from '../application/commands.ts'
import { createCallFinder, formatValue, formatValues } from '../application/search-scope.ts'
import { createJobSubscription, publishJob } from '../jobs/bull.ts'
import { matchesWildcards } from '../messaging/events.ts'
import { collectEnhancers, findDecoratedSymbols } from './enhancers.ts'
import { findOwningApplications } from './modules.ts'

function createNestPlugin(
  name: string,
  imports: readonly string[],
  collectEntries: FrameworkPlugin['collectEntries'],
): FrameworkPlugin {
  return { name: `NestJS ${name}`, language: 'js', enabledByImports: imports, collectEntries }
}

/**
 * Creates an entry for `handler`. The entry's callees are the guards, interceptors, pipes and filters of
 * `handler` and of its class. If `hasGlobalEnhancers` is true, the callees also include the application's global
 * enhancers.
 */
function createHandlerEntry(
  project: Project,
  handler: CodeSymbol,
  kind: EntryKind,
  trigger: string,
  hasGlobalEnhancers = false,
): EntryDeclaration {
  const handlerClass = handler.parent!
  const applications = hasGlobalEnhancers ? findOwningApplications(project, handlerClass) : [undefined]
  return {
    kind,
    trigger,
    handler,
    callees: applications.map((application) => collectEnhancers(handler, handlerClass, application).callees),
  }
}

/** Formats a message pattern: `{ cmd: 'sum' }` becomes `cmd:sum`. */
function formatMessagePattern(node: ExprNode | undefined): string {
  const fields = [...(node?.evaluateFields() ?? [])].map(([name, value]) => `${name}:${formatValue(value)}`)
  return fields.length > 0 ? fields.sort().join(' ') : formatValue(node)
}

const microservicesPlugin = createNestPlugin(
  'microservices',
  ['@nestjs/microservices'],
  (project, builder) => {
    const channel = '@nestjs/microservices'
    for (const { symbol, decorator } of findDecoratedSymbols(project, ['MessagePattern', 'EventPattern'])) {
      for (const topic of decorator.getArgument(0)?.evaluateItems().map(formatMessagePattern) ?? []) {
        builder.addSubscription({
          ...createHandlerEntry(project, symbol, 'message', `message ${topic}`, true),
          channel,
          topic,
        })
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols([
      'GrpcMethod',
      'GrpcStreamMethod',
      'GrpcStreamCall',
    ])) {
      const name = `${decorator.getArgument(0)?.evaluateString() ?? symbol.parent!.name}.${decorator.getArgument(1)?.evaluateString() ?? symbol.name}`
      builder.addEntry(createHandlerEntry(project, symbol, 'rpc', `grpc ${name}`, true))
    }
    for (const call of createCallFinder(project, [channel])('send', 'emit')) {
      if (!call.receiver?.hasExternalOrigin(channel)) continue
      for (const site of call.expandBindings())
        builder.addPublication({ channel, topic: formatMessagePattern(site.getArgument(0)), site })
    }
  },
)

const schedulePlugin = createNestPlugin('scheduling', ['@nestjs/schedule'], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, ['Cron', 'Interval', 'Timeout'])) {
    const scheduleArgument = decorator.name === 'Cron' ? decorator.getArgument(0) : decorator.args.at(-1)
    builder.addEntry({
      kind: 'job',
      trigger:
        `${decorator.name.toLowerCase()} ${scheduleArgument?.evaluateString() ?? scheduleArgument?.name ?? ''}`.trim(),
      handler: symbol,
    })
  }
})

const eventsPlugin = createNestPlugin('events', ['@nestjs/event-emitter'], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, 'OnEvent')) {
    for (const topic of formatValues(decorator.getArgument(0))) {
      const matchesTopic = (publishedTopic: string): boolean => matchesWildcards(topic, publishedTopic)
      builder.addSubscription({
        kind: 'event',
        trigger: `event ${topic}`,
        handler: symbol,
        channel: 'events',
        topic,
        matchesTopic,
      })
    }
  }
})

const queuesPlugin = createNestPlugin('queues', ['@nestjs/bull', '@nestjs/bullmq'], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, ['Processor', 'QueueEventsListener'])) {
    const queue = formatValue(decorator.getArgument(0)?.evaluateField('name') ?? decorator.getArgument(0))
    for (const handler of findAllMembers(symbol)) {
      const processDecorator = handler.findDecorator('Process')
      const job =
        processDecorator?.getArgument(0)?.evaluateField('name')?.evaluateString() ??
        processDecorator?.getArgument(0)?.evaluateString()
      const listener = handler.decorators.find(({ name }) => /^On(Global)?(Queue|Worker)/.test(name))
      if (processDecorator || handler.name === 'process')
        builder.addSubscription({ ...createJobSubscription(queue, job), handler, receiverClass: symbol })
      else if (listener)
        builder.addEntry({
          kind: 'event',
          trigger: `queue ${queue} ${listener.getArgument(0)?.evaluateString() ?? listener.name}`,
          handler,
        })
    }
  }
  for (const { symbol, decorator } of findDecoratedSymbols(project, 'InjectQueue')) {
    for (const call of symbol.file
      .findOccurrences(symbol.name)
      .flatMap((site) => site.parentMemberAccess?.parentCall ?? [])) {
      publishJob(builder, formatValue(decorator.getArgument(0)), call)
    }
  }
})

const gatewaysPlugin = createNestPlugin('gateways', ['@nestjs/websockets'], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, 'WebSocketGateway')) {
    const namespace = decorator.args.at(-1)?.evaluateField('namespace')?.evaluateString()
    for (const handler of findAllMembers(symbol)) {
      const message = handler.findDecorator('SubscribeMessage')?.getArgument(0)
      const event = message
        ? formatValue(message)
        : /^handle(Connection|Disconnect)$/.exec(handler.name)?.[1]!.toLowerCase()
      const trigger = ['socket', namespace, event].filter(Boolean).join(' ')
      if (event)
        builder.addEntry(
          message
            ? createHandlerEntry(project, handler, 'message', trigger)
            : { kind: 'message', trigger, handler },
        )
    }
  }
})

const resolversPlugin = createNestPlugin(
  'GraphQL',
  ['@nestjs/graphql', 'type-graphql'],
  (project, builder) => {
    const files = project.findImporters('@nestjs/graphql', 'type-graphql')
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      ['Query', 'Mutation', 'Subscription', 'ResolveField', 'FieldResolver'],
      files,
    )) {
      const name =
        decorator.args.at(-1)?.evaluateField('name')?.evaluateString() ??
        decorator.getArgument(0)?.evaluateString() ??
        symbol.name
      const resolverTarget = symbol.parent!.findDecorator('Resolver')?.getArgument(0)
      const type =
        resolverTarget?.findFunctions()[0]?.returnExpressions[0]?.name ??
        resolverTarget?.evaluateString() ??
        resolverTarget?.name ??
        symbol.parent!.name
      const trigger = decorator.name.includes('Field')
        ? `field ${type}.${name}`
        : `${decorator.name.toLowerCase()} ${name}`
      builder.addEntry(createHandlerEntry(project, symbol, 'rpc', trigger, true))
    }
  },
)

const cqrsPlugin = createNestPlugin('CQRS', ['@nestjs/cqrs'], (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols([
    'CommandHandler',
    'QueryHandler',
    'EventsHandler',
  ])) {
    const [handler] = ['execute', 'handle'].flatMap((name) => findMember(symbol, name))
    for (const message of decorator.args.flatMap((arg) => arg.findClasses())) {
      // Also find the calls that dispatch a `message` instance created elsewhere. For example, a pipe can create
      // the instance from a request body.
      const dispatchCalls = project
        .findCalls(
          ['execute', 'publish'],
          deduplicate(findReferences(message).map(({ owner }) => owner.file)),
        )
        .filter(
          (call) =>
            call.receiver?.hasExternalOrigin('@nestjs/cqrs') &&
            call.getArgument(0)?.findClasses().includes(message),
        )
      for (const { owner } of [...findCallSites(message), ...dispatchCalls])
        builder.addEdge(owner, [handler, symbol], { receiverClass: symbol })
      if (decorator.name === 'EventsHandler')
        builder.addEntry({ kind: 'event', trigger: `event ${message.name}`, handler })
    }
  }
})

const commandsPlugin = createNestPlugin('commands', ['nest-commander'], (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols(
    ['Command', 'SubCommand', 'RootCommand'],
    project.findImporters('nest-commander'),
  )) {
    const options = symbol.children.filter((member) => member.findDecorator('Option'))
    const trigger = decorator.getArgument(0)?.evaluateField('name')?.evaluateString() ?? symbol.name
    builder.addEntry({
      kind: 'cli',
      trigger,
      handler: findMember(symbol, 'run')[0],
      callees: options,
      receiverClass: symbol,
    })
  }
})

const CONSOLE_MODULES = ['nestjs-console', 'nestjs-command']

const consolesPlugin = createNestPlugin('consoles', CONSOLE_MODULES, (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols(
    'Command',
    project.findImporters(...CONSOLE_MODULES),
  )) {
    const names = [symbol.parent!.findDecorator('Console'), decorator].flatMap(
      (commandDecorator) =>
        commandDecorator?.getArgument(0)?.evaluateField('command')?.evaluateString() ?? [],
    )
    builder.addEntry({
      kind: 'cli',
      trigger: names.map(parseCommandName).join(' ') || symbol.name,
      handler: symbol,
    })
  }
})

export const NEST_MESSAGE_PLUGINS: readonly FrameworkPlugin[] = [
  microservicesPlugin,
  schedulePlugin,
  eventsPlugin,
  queuesPlugin,
  gatewaysPlugin,
  resolversPlugin,
  cqrsPlugin,
  commandsPlugin,
  consolesPlugin,
]
