// Plugin for Celery tasks. `task.delay()` references the task directly, so the plugin adds no edge for that call.
// https://docs.celeryq.dev/en/stable/userguide/tasks.html
// https://docs.celeryq.dev/en/stable/userguide/periodic-tasks.html
import {
  findMember,
  groupBy,
  STRING_LITERAL_KEY,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type HandlerSpec,
  type Project,
} from '../../api/index.ts'
import { getClassAttribute, getModuleName } from '../application/expressions.ts'
import { createHandlerSpec } from '../application/template-methods.ts'

export const celeryPlugin: FrameworkPlugin = {
  name: 'Celery',
  language: 'python',
  enabledByImports: ['celery'],
  collectEntries(project, builder) {
    const scheduledNamesByTopic = groupBy(findScheduledTaskNames(project), (name) => name.evaluateString())
    const addTask = (
      symbol: CodeSymbol,
      nameArgument: ExprNode | undefined,
      handlerSpec: HandlerSpec,
    ): void => {
      const topic = nameArgument?.evaluateString() ?? `${getModuleName(symbol.file)}.${symbol.name}`
      const callees = (scheduledNamesByTopic.get(topic) ?? []).flatMap(getScheduleSymbols)
      builder.addSubscription({
        channel: 'celery',
        topic,
        kind: 'job',
        trigger: `celery ${topic}`,
        callees,
        ...handlerSpec,
      })
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols([
      'task',
      'shared_task',
      'periodic_task',
    ])) {
      if (!isCeleryDecorator(decorator)) continue
      addTask(symbol, decorator.getArgument('name'), { handler: symbol, site: decorator })
      if (decorator.receiver) builder.addRegistrationSite(decorator.receiver)
    }
    for (const task of project.findSubclasses('Task', /^celery\b/)) {
      const [runMethod] = findMember(task, 'run')
      if (!runMethod) continue
      addTask(task, getClassAttribute(task, 'name'), createHandlerSpec(task, ['run']))
      builder.addLifecycleHook(task, ['delay', 'apply_async', 'apply', 's', 'si'], runMethod)
    }
    for (const callSite of project.findCalls(['send_task', 'signature'])) {
      for (const topic of callSite.getArgument(0, 'name')?.evaluateStrings() ?? [])
        builder.addPublication({ channel: 'celery', topic, site: callSite })
    }
  },
}

/**
 * Whether `decorator` may come from Celery. Also returns `true` for an unresolved decorator, because the type of
 * an application that a factory creates is often unknown.
 */
function isCeleryDecorator(decorator: ExprNode): boolean {
  const origins = decorator.callee.findExternalValues()
  return origins.length === 0 || origins.some(({ origin }) => /celery/i.test(origin))
}

/** Finds the values of the `'task'` keys in the Celery beat schedule. */
function findScheduledTaskNames(project: Project): ExprNode[] {
  return project
    .findCandidateFiles('task', 'schedule')
    .flatMap((file) => file.findOccurrences(STRING_LITERAL_KEY))
    .filter((literal) => literal.key === 'task' || literal.owner.name === 'task')
}

function getScheduleSymbols({ owner }: ExprNode): CodeSymbol[] {
  const scheduleEntry = owner.name === 'task' ? owner.parent! : owner
  return scheduleEntry.kind === 'function' ? [] : [scheduleEntry, ...scheduleEntry.children]
}
