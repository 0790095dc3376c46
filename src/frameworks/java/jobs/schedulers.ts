// Plugin for scheduled jobs: `@Scheduled`, Quartz, XXL-Job and similar libraries, and the JDK's schedulers.
// https://docs.spring.io/spring-framework/reference/integration/scheduling.html
// https://www.quartz-scheduler.org/documentation/quartz-2.3.0/tutorials/tutorial-lesson-03.html
// https://www.xuxueli.com/xxl-job/
import {
  findReferences,
  getExternalBases,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotation, findAnnotationUses, type Annotation } from '../application/annotations.ts'
import { getBuildModule, isInSameApplication } from '../application/applications.ts'
import {
  findMethodsByName,
  isConcrete,
  resolveClassName,
  resolveInstanceClasses,
} from '../application/classes.ts'
import { evaluateConfiguredStrings } from '../application/settings.ts'
import { findElementsByTag, findXmlFiles, getAttribute, getBeanProperty } from '../application/xml.ts'
import { findBeanMethods, findBeansByName, getBeanNames, resolveBeanClasses } from '../injection/beans.ts'

const JOB_TYPES = [
  'Job',
  'StatefulJob',
  'InterruptableJob',
  'QuartzJobBean',
  'IJobHandler',
  'SimpleJob',
  'BasicProcessor',
  'Tasklet',
  'AbstractScheduledService',
]
const JOB_ORIGIN_PATTERN =
  /^(?:org\.quartz|org\.springframework\.(?:scheduling|batch)|com\.xxl\.job|com\.dangdang|org\.apache\.shardingsphere|tech\.powerjob|com\.google\.common)\./
const JOB_METHOD_NAMES = ['execute', 'executeInternal', 'process', 'runOneIteration']
const CRON_METHOD_NAMES = ['cronSchedule', 'setCronExpression']
const JOB_DETAIL_TYPE_PATTERN = /JobDetail/
const PERIOD_ELEMENTS = ['fixedRate', 'fixedRateString', 'fixedDelay', 'fixedDelayString', 'every']
const SCHEDULING_METHOD_NAMES = [
  'scheduleAtFixedRate',
  'scheduleWithFixedDelay',
  'addCronTask',
  'addTriggerTask',
  'addFixedRateTask',
  'addFixedDelayTask',
]

function formatSchedule(job: Annotation): string {
  const [cron] = evaluateConfiguredStrings(job.getValue('cron', 'value'))
  const [period] = evaluateConfiguredStrings(job.getValue(...PERIOD_ELEMENTS))
  const unit = job.getValue('timeUnit')?.name.toLowerCase() ?? (/^\d+$/.test(period ?? '') ? 'ms' : '')
  return cron ?? (period ? `every ${period} ${unit}`.trim() : job.symbol.label)
}

/** Returns `jobDetailBeans`, followed by the `Trigger` factory methods that reference any bean in `jobDetailBeans`. */
function includeTriggerBeans(project: Project, jobDetailBeans: readonly CodeSymbol[]): CodeSymbol[] {
  const isTriggerOfJob = (trigger: CodeSymbol): boolean =>
    jobDetailBeans.some(({ name, file }) => {
      const isOnlyJobInFile =
        findBeanMethods(project).filter(
          (bean) => bean.file === file && JOB_DETAIL_TYPE_PATTERN.test(bean.type?.name ?? ''),
        ).length === 1
      const referencedNames = [...trigger.parameters, ...trigger.findCalls()].map(
        (parameterOrCall) => parameterOrCall.name,
      )
      const qualifiers = trigger.parameters.flatMap(({ decorators }) =>
        decorators.map((decorator) => decorator.getArgument(0)?.evaluateString()),
      )
      return [...referencedNames, ...qualifiers].includes(name) || (isOnlyJobInFile && trigger.file === file)
    })
  return [
    ...jobDetailBeans,
    ...findBeanMethods(project).filter(
      (bean) => /Trigger/.test(bean.type?.name ?? '') && isTriggerOfJob(bean),
    ),
  ]
}

function findCronArgument(calls: readonly ExprNode[]): ExprNode | undefined {
  const cronCalls = calls.filter(({ name }) => CRON_METHOD_NAMES.includes(name))
  return cronCalls.length === 1 ? cronCalls[0]!.getArgument(0) : undefined
}

/**
 * Finds the cron expression of the job class `type` in the factory methods `beans`. Falls back to the files that
 * mention `type`. Each search must yield exactly one cron expression.
 */
function findJobCron(project: Project, type: CodeSymbol, beans: readonly CodeSymbol[]): ExprNode | undefined {
  return (
    findCronArgument(beans.flatMap((bean) => bean.findCalls())) ??
    findCronArgument(project.findCalls(CRON_METHOD_NAMES, project.findCandidateFiles(type.name)))
  )
}

/** Declares the jobs of Spring's `MethodInvokingJobDetailFactoryBean`, which can invoke any bean method. */
function declareInvokedJobs(project: Project, builder: ModelBuilder): void {
  for (const registrationSite of project.findCalls('setTargetMethod')) {
    const target = registrationSite.owner
      .findCalls()
      .find(({ name }) => name === 'setTargetObject')
      ?.getArgument(0)
    const callees = includeTriggerBeans(project, [registrationSite.owner])
    const [cron] = evaluateConfiguredStrings(findCronArgument(callees.flatMap((bean) => bean.findCalls())))
    for (const handler of (target ? resolveInstanceClasses(target) : []).flatMap((type) =>
      findMethodsByName(type, ...evaluateConfiguredStrings(registrationSite.getArgument(0))),
    ))
      builder.addEntry({
        kind: 'job',
        trigger: cron ?? handler.label,
        handler,
        site: registrationSite,
        callees,
      })
  }
  for (const file of findXmlFiles(project, 'targetMethod')) {
    const beans = findElementsByTag(file, 'bean')
    for (const registrationSite of beans) {
      const target = getBeanProperty(registrationSite, 'targetObject') ?? ''
      const className = getAttribute(
        beans.find((bean) => getAttribute(bean, 'id') === target),
        'class',
      )
      const types = className
        ? [resolveClassName(className, file) ?? []].flat()
        : target
          ? findBeansByName(project, target, registrationSite.owner).flatMap(resolveBeanClasses)
          : []
      const trigger = beans.find(
        (bean) => getBeanProperty(bean, 'jobDetail') === (getAttribute(registrationSite, 'id') ?? ''),
      )
      const cron = trigger && getBeanProperty(trigger, 'cronExpression')
      for (const handler of types.flatMap((type) =>
        findMethodsByName(type, getBeanProperty(registrationSite, 'targetMethod') ?? ''),
      ))
        builder.addEntry({
          kind: 'job',
          trigger: cron ?? handler.label,
          handler,
          site: registrationSite,
          callees: trigger?.owner,
        })
    }
  }
}

function declareJobClasses(project: Project, builder: ModelBuilder): void {
  for (const receiverClass of project.findSubclasses(JOB_TYPES, JOB_ORIGIN_PATTERN).filter(isConcrete)) {
    const isQuartzJob = getExternalBases(receiverClass).some(({ origin }) => /quartz/.test(origin))
    const jobDetailBeans = (isQuartzJob ? findReferences(receiverClass) : [])
      .map(({ owner }) => owner)
      .filter((owner) => owner.findDecorator('Bean'))
    const callees = includeTriggerBeans(project, jobDetailBeans)
    const triggerExpression =
      receiverClass.findDecorator('JobHandler')?.getArgument(0, 'value') ??
      (isQuartzJob ? findJobCron(project, receiverClass, callees) : undefined)
    for (const handler of findMethodsByName(receiverClass, ...JOB_METHOD_NAMES).slice(0, 1)) {
      if (!handler.findDecorator('XxlJob'))
        builder.addEntry({
          kind: 'job',
          trigger: evaluateConfiguredStrings(triggerExpression)[0] ?? receiverClass.label,
          handler,
          receiverClass,
          callees,
        })
    }
  }
}

function declareTasks(project: Project, builder: ModelBuilder): void {
  for (const registrationSite of project.findCalls(SCHEDULING_METHOD_NAMES)) {
    const [task, schedule] = registrationSite.args
    if (!task || registrationSite.callee.findDeclarations().length > 0) continue
    const [runMethod] = resolveInstanceClasses(task).flatMap((type) => findMethodsByName(type, 'run'))
    const trigger =
      (registrationSite.name === 'addCronTask' && evaluateConfiguredStrings(schedule)[0]) ||
      registrationSite.owner.label
    builder.addEntry({
      kind: 'job',
      trigger,
      handler: runMethod ?? task,
      site: registrationSite,
    })
  }
  for (const registrationSite of findXmlFiles(project, 'scheduled', 'ref').flatMap((file) =>
    findElementsByTag(file, 'scheduled'),
  )) {
    const types = findBeansByName(
      project,
      getAttribute(registrationSite, 'ref') ?? '',
      registrationSite.owner,
    ).flatMap(resolveBeanClasses)
    for (const handler of types.flatMap((type) =>
      findMethodsByName(type, getAttribute(registrationSite, 'method') ?? ''),
    )) {
      builder.addEntry({
        kind: 'job',
        trigger: getAttribute(registrationSite, 'cron') ?? handler.label,
        handler,
        site: registrationSite,
      })
    }
  }
}

function isNamedInExpressions(bean: CodeSymbol): boolean {
  const { snapshot } = bean.file.program
  return getBeanNames(bean).some((name) =>
    snapshot
      .findCandidateFiles(name)
      .some((path) => /\.(java|html)$/.test(path) && snapshot.getText(path)?.includes(`@${name}.`)),
  )
}

/**
 * Adds guessed edges from jobs that use reflection to the bean method `method`, because a Quartz job may read
 * the bean name from a database. Applies only if no other file references the bean.
 */
const linkReflectiveTask: FrameworkPlugin['collectSymbolEdges'] = (method, builder, project) => {
  const bean = method.parent
  if (
    method.kind !== 'function' ||
    !method.hasModifier('public') ||
    method.decorators.length > 0 ||
    !bean?.isTopLevel
  )
    return
  if (bean.baseTypes.length > 0 || !findAnnotation(bean, ['Component', 'Service'])) return
  if (bean.findDecorator('Aspect') || isNamedInExpressions(bean)) return
  if (findReferences(bean).some(({ owner }) => owner.file !== bean.file)) return
  const reflectiveModules = project
    .findCandidateFiles('getBean', 'invoke')
    .map(({ module }) => getBuildModule(module))
  for (const job of project
    .findSubclasses(JOB_TYPES, JOB_ORIGIN_PATTERN)
    .filter((type) => reflectiveModules.includes(getBuildModule(type)))) {
    if (!isInSameApplication(bean, job)) continue
    for (const handler of job.children)
      if (JOB_METHOD_NAMES.includes(handler.name)) builder.addEdge(handler, method, { isGuessed: true })
  }
}

export const scheduledJobsPlugin: FrameworkPlugin = {
  name: 'Scheduled jobs',
  language: 'java',
  collectEntries(project, builder) {
    for (const job of findAnnotationUses(project, ['Scheduled', 'XxlJob'])) {
      const lifecycleMethods = findMethodsByName(
        job.symbol.parent!,
        ...['init', 'destroy'].flatMap((name) => evaluateConfiguredStrings(job.getValue(name))),
      )
      builder.addEntry({
        kind: 'job',
        trigger: formatSchedule(job),
        handler: job.symbol,
        site: job.site,
        callees: lifecycleMethods,
      })
    }
    declareJobClasses(project, builder)
    declareInvokedJobs(project, builder)
    declareTasks(project, builder)
  },
  collectSymbolEdges: linkReflectiveTask,
}
