// Timers and cron libraries: https://nodejs.org/api/timers.html, https://github.com/node-cron/node-cron,
// https://github.com/kelektiv/node-cron, https://github.com/node-schedule/node-schedule, https://github.com/Hexagon/croner
// and https://github.com/agenda/agenda
import type { ExprNode, FrameworkPlugin } from '../../api/index.ts'
import {
  createCallFinder,
  expandCallsWithOrigin,
  findLibraryCalls,
  formatValue,
} from '../application/search-scope.ts'
import { linkCallbackToOwner } from '../messaging/events.ts'

const MODULES = ['node-cron', 'cron', 'node-schedule', 'croner']
const SCHEDULER_ORIGIN_PATTERN =
  /^(node-cron\.(schedule|createTask)|cron\.(CronJob(\.from)?|job)|node-schedule\.scheduleJob|croner(\.Cron)?)\(\)$/
/** Matches the paths of UI component files. Timers in these files are part of the UI and are not reported as jobs. */
const COMPONENT_FILE_PATTERN = /\.(vue|[jt]sx)$|\.component\.ts$|(^|\/)use[A-Z-][^/]*$/

export const cronPlugin: FrameworkPlugin = {
  name: 'cron',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    for (const site of findLibraryCalls(project, MODULES, SCHEDULER_ORIGIN_PATTERN).flatMap((call) =>
      call.expandBindings(),
    )) {
      const options = site.getArgument(0)?.evaluateFields()
      const handlerIndex = site.args.findIndex((arg) => arg.findFunctions().length > 0)
      const schedule =
        options?.get('cronTime') ?? site.getArgument(site.name === 'scheduleJob' ? handlerIndex - 1 : 0)
      const handler = options?.get('onTick') ?? site.getArgument(handlerIndex)
      if (handler)
        builder.addEntry({
          kind: 'job',
          trigger: `cron ${formatValue(schedule)}`,
          handler,
          site,
          callees: [schedule, site.args.slice(handlerIndex + 1)],
        })
    }
  },
}

export const agendaPlugin: FrameworkPlugin = {
  name: 'Agenda',
  language: 'js',
  enabledByImports: ['agenda', '@hokify/agenda'],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports!)
    const findAgendaCalls = (...names: string[]): ExprNode[] =>
      findCalls(...names).flatMap((call) => expandCallsWithOrigin(call, /^(@hokify\/)?agenda/))
    for (const site of findAgendaCalls('define')) {
      const [topic, handler] = [
        formatValue(site.getArgument(0)),
        site.args.find((arg) => arg.findFunctions().length > 0),
      ]
      builder.addSubscription({
        kind: 'job',
        trigger: `job ${topic}`,
        handler,
        site,
        channel: 'agenda',
        topic,
      })
    }
    for (const site of findAgendaCalls('now', 'schedule'))
      builder.addPublication({
        channel: 'agenda',
        topic: formatValue(site.getArgument(site.name === 'now' ? 0 : 1)),
        site,
      })
  },
}

export const timersPlugin: FrameworkPlugin = {
  name: 'timers',
  language: 'js',
  collectEntries(project, builder) {
    const files = project.program.findCandidateFiles(
      ['setInterval'],
      (path) => project.isLanguageFile(path) && !COMPONENT_FILE_PATTERN.test(path),
    )
    for (const site of project.findCalls('setInterval', files)) {
      const [handler, delay] = site.args
      if (
        !handler?.findFunctions().length ||
        !site.hasExternalOrigin(/^((globalThis|global|timers)\.)?setInterval/)
      )
        continue
      builder.addEntry({
        kind: 'job',
        trigger: `interval ${delay?.evaluateString() ?? (delay?.name || site.owner.label)}`,
        handler,
        site,
        callees: delay,
      })
      linkCallbackToOwner(builder, site, handler)
    }
  },
}
