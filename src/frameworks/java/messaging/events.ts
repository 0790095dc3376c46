// Plugin for in-process events that are dispatched to listeners by type: Spring, CDI and Guava.
// https://docs.spring.io/spring-framework/reference/core/beans/context-introduction.html#context-functionality-events
import type { CodeSymbol, ExprNode, FrameworkPlugin, ModelBuilder } from '../../api/index.ts'
import { findAnnotationUses } from '../application/annotations.ts'
import { findApplicationsByClassPath, findOwningApplications } from '../application/applications.ts'
import {
  findMethodsByName,
  findSubtypes,
  findTypeArguments,
  getClassAndSubclasses,
  hasParameterAnnotation,
  isConcrete,
} from '../application/classes.ts'
import { findCallsOnTypes, resolveSendCalls } from './listeners.ts'

const LISTENER_ANNOTATIONS = [
  'EventListener',
  'TransactionalEventListener',
  'ApplicationModuleListener',
  'Subscribe',
]
const OBSERVER_ANNOTATIONS = ['Observes', 'ObservesAsync']

function addEventListener(
  builder: ModelBuilder,
  handler: CodeSymbol,
  types: readonly (ExprNode | undefined)[],
  site?: ExprNode,
  receiverClass?: CodeSymbol,
): void {
  for (const type of types) {
    const [firstPartyClass] = type?.findClasses().filter(({ name }) => name === type.name) ?? []
    const trigger = type?.name ?? handler.label
    for (const { router } of findOwningApplications(receiverClass ?? handler)) {
      builder.addSubscription({
        kind: 'event',
        trigger,
        channel: router,
        topic: firstPartyClass ?? trigger,
        handler,
        site,
        receiverClass,
      })
    }
  }
}

export const applicationEventsPlugin: FrameworkPlugin = {
  name: 'Application events',
  language: 'java',
  collectEntries(project, builder) {
    for (const listener of findAnnotationUses(project, LISTENER_ANNOTATIONS)) {
      const eventTypes = listener.getValues('value', 'classes')
      addEventListener(
        builder,
        listener.symbol,
        eventTypes.length > 0 ? eventTypes : [listener.symbol.parameters[0]?.type],
        listener.site,
      )
    }
    for (const receiverClass of findSubtypes(project, ['ApplicationListener']).filter(isConcrete)) {
      for (const handler of findMethodsByName(receiverClass, 'onApplicationEvent'))
        addEventListener(
          builder,
          handler,
          [findTypeArguments(receiverClass, ['ApplicationListener'])[0]],
          undefined,
          receiverClass,
        )
    }
    for (const { owner } of project.findReferences(OBSERVER_ANNOTATIONS)) {
      addEventListener(
        builder,
        owner,
        owner.parameters
          .filter((parameter) => hasParameterAnnotation(parameter, ...OBSERVER_ANNOTATIONS))
          .map(({ type }) => type),
      )
    }
    const calls = [
      ...project.findCalls(['publishEvent', 'multicastEvent', 'registerEvent']),
      ...findCallsOnTypes(project, ['EventBus', 'AsyncEventBus'], ['post']),
      ...project
        .findCalls(['fire', 'fireAsync'])
        .filter((call) => call.callee.hasExternalOrigin(/\.enterprise\.event\./)),
    ]
    for (const {
      site,
      args: [event],
    } of calls.flatMap((call) => resolveSendCalls(call, [call.getArgument(0)]))) {
      const isConstructorCall = event?.expr.kind === 'call' && event.expr.form === 'new'
      const types =
        event?.findClasses().flatMap((type) => (isConstructorCall ? type : getClassAndSubclasses(type))) ?? []
      for (const { router } of findApplicationsByClassPath(site.owner))
        for (const topic of types) builder.addPublication({ channel: router, topic, site })
    }
  },
}
