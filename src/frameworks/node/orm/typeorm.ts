// TypeORM's column transformers, entity listeners and subscribers: https://typeorm.io/docs/advanced-topics/listeners-and-subscribers
import type { FrameworkPlugin } from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'

const TRIGGER_METHODS_BY_EVENT: Readonly<Record<string, readonly string[]>> = {
  Insert: ['save', 'insert', 'upsert'],
  Update: ['save', 'update'],
  Remove: ['remove', 'delete'],
  SoftRemove: ['softRemove', 'softDelete'],
  Recover: ['recover', 'restore'],
  Load: `find findBy findByIds findAndCount findAndCountBy preload getMany getManyAndCount findOne findOneBy
    findOneOrFail findOneByOrFail getOne getOneOrFail`.split(/\s+/),
}

export const typeormPlugin: FrameworkPlugin = {
  name: 'TypeORM',
  language: 'js',
  enabledByImports: ['typeorm'],
  collectEntries(project, builder) {
    const files = project.findImporters('typeorm')
    const subscribers = project.findDecoratedSymbols('EventSubscriber', files).map(({ symbol }) => symbol)
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      'Column',
      project.findCandidateFiles('Column', 'transformer'),
    )) {
      const transformers = decorator.args.at(-1)?.evaluateField('transformer')?.evaluateItems() ?? []
      const callees = transformers.map((node) => [
        node.findReferencedSymbols(),
        node.findClasses().map(getCallableMembers),
      ])
      builder.addLifecycleHook(
        symbol.parent!,
        [
          TRIGGER_METHODS_BY_EVENT.Insert!,
          TRIGGER_METHODS_BY_EVENT.Update!,
          TRIGGER_METHODS_BY_EVENT.Load!,
        ].flat(),
        callees,
      )
    }
    for (const [event, triggerMethods] of Object.entries(TRIGGER_METHODS_BY_EVENT)) {
      // Exclude the methods that take criteria instead of an entity instance, because those methods do not trigger
      // entity listeners.
      const entityMethods = triggerMethods.filter(
        (name) => !/^(update|delete|softDelete|restore)$/.test(name),
      )
      for (const { symbol } of project.findDecoratedSymbols([`Before${event}`, `After${event}`], files))
        builder.addLifecycleHook(symbol.parent!, entityMethods, symbol)
      for (const subscriber of subscribers) {
        const subscribedEntities = subscriber
          .getChildrenByName('listenTo')
          .flatMap(({ returnExpressions }) => returnExpressions.flatMap((entity) => entity.findClasses()))
        const entities =
          subscribedEntities.length > 0
            ? subscribedEntities
            : project.findDecoratedSymbols('Entity', files).map(({ symbol }) => symbol)
        const methods = [`before${event}`, `after${event}`].flatMap((name) =>
          subscriber.getChildrenByName(name),
        )
        for (const entity of methods.length > 0 ? entities : [])
          builder.addLifecycleHook(entity, triggerMethods, [subscriber, methods])
      }
    }
  },
}
