// Queues and workers of BullMQ and Bull: https://docs.bullmq.io/guide/workers and
// https://github.com/OptimalBits/bull
import {
  matchesPlaceholderPattern,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { getDefaultExports } from '../application/default-exports.ts'
import {
  createCallFinder,
  expandCallsWithOrigin,
  findLibraryCalls,
  formatValue,
} from '../application/search-scope.ts'

const MODULES = ['bullmq', 'bull']
const QUEUE_ORIGIN_PATTERN = /^(bullmq\.Queue|bull(\.Queue)?)\(\)$/
const FLOW_PRODUCER_ORIGIN_PATTERN = /^bullmq\.FlowProducer\(\)$/
const ENQUEUE_METHODS = ['add', 'addBulk', 'upsertJobScheduler']

export const bullPlugin: FrameworkPlugin = {
  name: 'BullMQ',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const resolveProcessor = (node: ExprNode | undefined): ExprNode | CodeSymbol | undefined => {
      if (!node || node.findFunctions().length > 0) return node
      // `node` is not a function, so resolve `node` as the file path of a sandboxed processor.
      const file = project.resolveImport(
        `./${node.findDefinitions()[0]?.findNodes('string').map(formatValue).join('/')}`,
        node.owner.file,
      )
      return file && getDefaultExports(project, file)[0]
    }
    for (const site of findLibraryCalls(project, MODULES, /^bullmq\.Worker\(\)$/).flatMap((call) =>
      call.expandBindings(),
    )) {
      builder.addSubscription({
        ...createJobSubscription(formatValue(site.getArgument(0))),
        handler: resolveProcessor(site.getArgument(1)),
        site,
      })
    }
    for (const site of findCalls('add', 'addBulk').flatMap((call) =>
      expandCallsWithOrigin(call, FLOW_PRODUCER_ORIGIN_PATTERN),
    )) {
      for (const job of site
        .getArgument(0)
        ?.findDefinitions()
        .flatMap((flow) => flow.findNodes('object')) ?? []) {
        const queue = job.evaluateField('queueName')
        if (queue) publishJob(builder, formatValue(queue), site, job.evaluateField('name'))
      }
    }
    for (const site of findCalls('process', ...ENQUEUE_METHODS).flatMap((call) =>
      expandCallsWithOrigin(call, QUEUE_ORIGIN_PATTERN),
    )) {
      for (const queue of site
        .receiver!.findExternalValues()
        .flatMap(({ allocationSite }) =>
          allocationSite ? formatValue(allocationSite.getArgument(0)) : [],
        )) {
        const job = site.args.length > 1 && site.getArgument(0)!.evaluateString()?.match(/^\D.*/)?.[0]
        if (site.name !== 'process') publishJob(builder, queue, site)
        else
          builder.addSubscription({
            ...createJobSubscription(queue, job || undefined),
            handler: resolveProcessor(site.args.at(-1)),
            site,
          })
      }
    }
  },
}

/**
 * Creates a subscription to the jobs named `jobName` in the queue `queueName`, or to every job in the queue if
 * `jobName` is omitted.
 */
export function createJobSubscription(
  queueName: string,
  jobName?: string,
): Omit<Parameters<ModelBuilder['addSubscription']>[0], 'handler'> {
  return {
    kind: 'job',
    trigger: ['queue', queueName, jobName].filter(Boolean).join(' '),
    channel: `bull ${queueName}`,
    topic: jobName ?? '',
    matchesTopic: (publishedTopic) =>
      !jobName || jobName === '*' || matchesPlaceholderPattern(publishedTopic, jobName),
  }
}

export function publishJob(
  builder: ModelBuilder,
  queueName: string,
  site: ExprNode,
  jobNameNode = site.getArgument(0),
): void {
  const topic = (site.name === 'add' && jobNameNode?.evaluateString()) || '{job}'
  if (ENQUEUE_METHODS.includes(site.name))
    builder.addPublication({ channel: `bull ${queueName}`, topic, site })
}
