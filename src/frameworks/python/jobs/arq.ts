// Plugin for arq. Declares a job for each function in `WorkerSettings`. Links `enqueue_job` calls to jobs by name.
// https://arq-docs.helpmanual.io/
import type { FrameworkPlugin } from '../../api/index.ts'
import {
  findMembersByName,
  getClassAttribute,
  getModuleName,
  splitOnWhitespace,
} from '../application/expressions.ts'

const JOB_HOOKS = splitOnWhitespace('on_job_start on_job_end after_job_end')

export const arqPlugin: FrameworkPlugin = {
  name: 'arq',
  language: 'python',
  enabledByImports: ['arq'],
  collectEntries(project, builder) {
    for (const worker of project.findTopLevelSymbols('WorkerSettings')) {
      const callees = findMembersByName(worker, JOB_HOOKS)
      for (const callSite of ['functions', 'cron_jobs'].flatMap(
        (attributeName) => getClassAttribute(worker, attributeName)?.evaluateItems() ?? [],
      )) {
        for (const handler of (callSite.getArgument(0, 'coroutine') ?? callSite).findFunctions()) {
          const topic = callSite.getArgument('name')?.evaluateString() ?? handler.name
          const trigger = `arq ${getModuleName(handler.file)}.${handler.label}`
          builder.addSubscription({
            channel: 'arq',
            topic,
            kind: 'job',
            trigger,
            handler,
            callees,
          })
        }
      }
      builder.addEntry({
        kind: 'event',
        trigger: `start ${worker.file.path}`,
        handler: worker,
        callees: worker.children,
        isFallback: true,
      })
    }
    for (const callSite of project.findCalls('enqueue_job')) {
      for (const topic of callSite.getArgument(0, 'function')?.evaluateStrings() ?? [])
        builder.addPublication({ channel: 'arq', topic, site: callSite })
    }
  },
}
