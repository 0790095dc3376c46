// The HTTP routes for the debug panel's queries and actions. The routes accept requests only from DSH's own page.
import { z } from 'zod'
import {
  VERDICTS,
  type PanelView,
  type ProbeHits,
  type RecordsView,
  type TaskView,
} from '../../contracts/debug.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { sortRecords } from '../../debug/evidence/order.ts'
import type { OpenTask } from '../../debug/task/open-task.ts'
import { applyEvent } from '../../debug/task/task.ts'
import { collectWarnings } from '../../debug/task/warnings.ts'
import { createPluginMessage } from '../chat.ts'
import { logFailure } from '../failures.ts'
import type { DebugMode } from './debug-mode.ts'
import { VERDICT_NOTICES } from './guide.ts'

const MAX_PROBE_COUNT = 100
const MAX_RECORD_COUNT = 200

const chatSchema = z.object({ sessionId: z.string().min(1) })
const pageKeySchema = z.string().min(16).max(200).optional()
const taskSchema = chatSchema.extend({ label: z.string() })

function listProbeHits(openTask: OpenTask): ProbeHits[] {
  const log = openTask.getLog()
  const hypothesesById = new Map(openTask.lastScan?.probes.map((probe) => [probe.id, probe.hypothesis]))
  const probes = [...new Set([...hypothesesById.keys(), ...log.getFiredProbes()])].map((id) => ({
    id,
    hits: log.getHitCount(id),
    hypothesis: hypothesesById.get(id),
  }))
  return probes.length > MAX_PROBE_COUNT ? probes.toSorted((a, b) => b.hits - a.hits) : probes
}

function createTaskView(debugMode: DebugMode, openTask: OpenTask, lang: Lang): TaskView {
  const { label, phase, revision, rounds, chat: chatId } = openTask.task
  const { lines, bytes } = openTask.getLog().quota
  const report = rounds.at(-1)?.report
  const probes = listProbeHits(openTask)
  return {
    label,
    phase: phase === 'closed' ? 'closing' : phase,
    round: openTask.round,
    revision,
    isBusy: openTask.isClosing || debugMode.ctx.agents.get(chatId)?.status === 'running',
    report: report && { headline: report.headline, steps: report.steps },
    log: { lines, bytes },
    probes: probes.slice(0, MAX_PROBE_COUNT),
    probeCount: probes.length,
    warnings: [...debugMode.collectWarnings(openTask, lang), ...collectWarnings(openTask, lang)],
  }
}

export function registerPanelRoutes(debugMode: DebugMode): void {
  const { addPageRoute } = debugMode.services
  const createStaleError = (): UserError => new UserError((lang) => DEBUG_MESSAGES[lang].stale)

  function requireTask({ sessionId, label }: z.infer<typeof taskSchema>): OpenTask {
    const openTask = debugMode.tasks.findByChat(sessionId)
    if (openTask?.task.label !== label) throw createStaleError()
    return openTask
  }

  addPageRoute(
    'debug/panel',
    chatSchema.extend({ pageKey: pageKeySchema }),
    async ({ sessionId, pageKey: key }, lang): Promise<PanelView> => {
      const openTask = debugMode.tasks.findByChat(sessionId)
      if (!openTask) {
        if (debugMode.tasks.getTicketStatus(sessionId) !== 'valid')
          debugMode.verdictGuard.recordPageKey(sessionId, key)
        return { receipt: debugMode.tasks.getVisibleReceipt(sessionId) }
      }
      await openTask.getLog().waitForWrites()
      if (debugMode.ctx.agents.get(sessionId)?.status !== 'running') openTask.refreshScan().catch(logFailure)
      return { task: createTaskView(debugMode, openTask, lang) }
    },
  )

  const verdictSchema = taskSchema.extend({
    verdict: z.enum(VERDICTS),
    round: z.int(),
    revision: z.int(),
    pageKey: pageKeySchema,
  })
  addPageRoute('debug/verdict', verdictSchema, async ({ verdict, round, revision, ...body }, lang) => {
    const openTask = requireTask(body)
    const agent = await debugMode.requireAgent(body.sessionId)
    const event = { kind: 'verdict', verdict, round, revision } as const
    const verdictLabel = DEBUG_MESSAGES[lang].verdict[verdict]
    const checkVerdict = (): void => {
      if (agent.status === 'running') throw new UserError((errorLang) => DEBUG_MESSAGES[errorLang].busy)
      if (applyEvent(openTask.task, event).denial) throw createStaleError()
    }
    checkVerdict()
    await debugMode.verdictGuard.authorize(openTask, body.pageKey, {
      agent,
      lang,
      verdictLabel,
      signal: debugMode.unloadSignal,
    })
    checkVerdict()
    if (verdict === 'resolved') await (await openTask.openCode()).recordVerdictState()
    checkVerdict()
    openTask.dispatchEvent(event)
    agent.followup(createPluginMessage(agent, VERDICT_NOTICES[verdict], verdictLabel))
  })

  addPageRoute('debug/finish', taskSchema, async (body) => {
    const openTask = requireTask(body)
    if (!openTask.task.ending) throw createStaleError()
    debugMode.closeInBackground(openTask, await debugMode.requireAgent(body.sessionId))
  })

  addPageRoute(
    'debug/records',
    taskSchema.extend({ probe: z.string().optional() }),
    async (body): Promise<RecordsView> => {
      const records = await requireTask(body)
        .getLog()
        .readRecords(({ probe }) => body.probe === undefined || probe === body.probe)
      return { records: sortRecords(records.slice(-MAX_RECORD_COUNT)), total: records.length }
    },
  )

  addPageRoute(
    'debug/dismiss',
    chatSchema,
    ({ sessionId }) => void debugMode.tasks.setReceiptDismissed(sessionId, true),
  )
}
