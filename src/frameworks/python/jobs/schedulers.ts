// Plugins for queues and schedulers that accept a plain function: RQ, APScheduler, Huey, Dramatiq, Django-Q and
// schedule.
// https://python-rq.org/docs/
// https://apscheduler.readthedocs.io/en/3.x/userguide.html
import type { CodeSymbol, ExprNode, FrameworkPlugin, Project } from '../../api/index.ts'
import { getModuleName } from '../application/expressions.ts'
import { resolveDottedPaths } from '../application/settings.ts'

interface JobLibrary {
  readonly name: string
  readonly imports: readonly string[]
  readonly decorators?: readonly string[]
  /** Maps each method that accepts the job function to the index of that argument. */
  readonly calls?: Readonly<Record<string, number>>
  /** Whether a timer triggers the job. If unset, the code that registers the job also triggers the job. */
  readonly isScheduled?: true
}

const JOB_LIBRARIES: readonly JobLibrary[] = [
  {
    name: 'rq',
    imports: ['rq', 'django_rq', 'flask_rq2', 'rq_scheduler'],
    decorators: ['job'],
    calls: { enqueue: 0, enqueue_call: 0, enqueue_in: 1, enqueue_at: 1 },
  },
  {
    name: 'apscheduler',
    imports: ['apscheduler', 'flask_apscheduler'],
    decorators: ['scheduled_job', 'task'],
    calls: { add_job: 0, add_schedule: 0 },
    isScheduled: true,
  },
  { name: 'huey', imports: ['huey'], decorators: ['task', 'db_task', 'periodic_task', 'db_periodic_task'] },
  { name: 'dramatiq', imports: ['dramatiq'], decorators: ['actor'] },
  { name: 'django-q', imports: ['django_q'], calls: { async_task: 0 } },
  { name: 'schedule', imports: ['schedule'], decorators: ['repeat'], calls: { do: 0 }, isScheduled: true },
]

export const JOB_PLUGINS = JOB_LIBRARIES.map(
  ({ name, imports, decorators = [], calls = {}, isScheduled }): FrameworkPlugin => ({
    name,
    language: 'python',
    enabledByImports: imports,
    collectEntries(project, builder) {
      const addJob = (handler: CodeSymbol, callSite: ExprNode): void => {
        const trigger = `${name} ${getModuleName(handler.file)}.${handler.label}`
        builder.addEntry({
          kind: 'job',
          trigger,
          handler,
          site: isScheduled || callSite.role === 'decorator' ? callSite : undefined,
        })
      }
      for (const { symbol, decorator } of project.findDecoratedSymbols(decorators)) {
        if (imports.some((moduleName) => decorator.callee.hasExternalOrigin(moduleName)))
          addJob(symbol, decorator)
      }
      for (const call of project.findCalls(Object.keys(calls))) {
        if (call.callee.findDeclarations().length > 0) continue
        for (const callSite of call.expandBindings()) {
          const functionArgument =
            callSite.getArgument('func', 'f') ?? callSite.getArgument(calls[callSite.name]!)
          const dottedPathTargets = resolveDottedPaths(project, functionArgument)
          for (const handler of [...(functionArgument?.findFunctions() ?? []), ...dottedPathTargets])
            addJob(handler, callSite)
          const candidates =
            dottedPathTargets.length === 0 ? findDynamicNameCandidates(project, functionArgument) : []
          for (const handler of candidates) addJob(handler, callSite)
          builder.addEdge(callSite.owner, candidates, { isGuessed: true })
          if (isScheduled && functionArgument) builder.addRegistrationSite(functionArgument)
          else builder.addEdge(findEnqueuingSymbol(callSite), dottedPathTargets)
        }
      }
    },
  }),
)

/**
 * Finds the functions that a partly dynamic `functionArgument` may name. For `'app.tasks.' + name`, returns
 * every public function of `app.tasks`.
 */
function findDynamicNameCandidates(project: Project, functionArgument: ExprNode | undefined): CodeSymbol[] {
  const [, moduleName] = /^([\w.]+)[.:]\{\w*\}$/.exec(functionArgument?.evaluateString() ?? '') ?? []
  const moduleMembers = moduleName
    ? project.resolveImport(moduleName, functionArgument!.owner.file)?.module.children
    : undefined
  return moduleMembers?.filter(({ kind, name }) => kind === 'function' && !name.startsWith('_')) ?? []
}

/**
 * Finds the symbol that enqueues the job at `callSite`. If the job name is built from an argument, returns the
 * outermost caller that passes a string literal.
 */
function findEnqueuingSymbol(callSite: ExprNode): CodeSymbol {
  let { owner } = callSite
  for (let binding = callSite.bindings; binding; binding = binding.parent)
    if (binding.node.expr.kind === 'string') owner = binding.node.owner
  return owner
}
