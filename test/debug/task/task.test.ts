// Tests the task state machine's invariant, ticket expiry, and the location of the task directory.
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createTaskDirectory } from '../../../src/debug/storage/task-directory.ts'
import { applyEvent, createTask, getRoundNumber } from '../../../src/debug/task/task.ts'
import { createTemporaryDirectory, setEnvironmentVariable } from '../../support/git-repository.ts'
import { openProbeChannel } from '../../support/probe-channel.ts'

const EMPTY_REPORT = { headline: '', analysis: '', steps: [], changedFiles: [] }
const AGENT_EVENTS = [
  { kind: 'report', report: EMPTY_REPORT, violations: [] },
  { kind: 'report', report: EMPTY_REPORT, violations: [{ gate: 'true-lists', details: [] }] },
  { kind: 'read' },
  { kind: 'continue', plan: '', evidence: [] },
  { kind: 'will-edit', hasNewChangeMarker: true },
  { kind: 'edited' },
  { kind: 'end' },
]
const eventSequenceArbitrary = fc.array(
  fc.constantFrom(
    ...AGENT_EVENTS,
    { kind: 'typed' },
    ...['resolved', 'reproduces', 'not-seen'].map((verdict) => ({ kind: 'verdict', verdict })),
  ),
  { maxLength: 60, size: 'max' },
)

test('closing begins only after "resolved", with no later edit, round or message', async () => {
  let closeCount = 0
  const checkInvariant = (eventSequence) => {
    let task = createTask({})
    let hasConsent = false
    for (const event of eventSequence) {
      const transition = applyEvent(task, { round: getRoundNumber(task), revision: task.revision, ...event })
      task = transition.task
      if (task.ending?.hasBegun) return ++closeCount > 0 && hasConsent && event.kind === 'end'
      if (transition.denial) continue
      if (event.verdict === 'resolved') hasConsent = true
      if (['edited', 'continue', 'typed'].includes(event.kind)) hasConsent = false
    }
    return applyEvent(task, { kind: 'abort' }).task.phase === 'closing'
  }
  await fc.assert(fc.property(eventSequenceArbitrary, checkInvariant), { seed: 1, numRuns: 2000 })
  expect(closeCount).toBeGreaterThan(100)
})

test('a ticket is valid for one session and one start, persists across a restart, and expires after 30 minutes', async () => {
  const { restart, root, home } = await openProbeChannel()
  const startSessionTask = (sessionId) =>
    restart().start({ chat: sessionId, root, goal: 'A bug', tempDir: home })
  expect(restart().getTicketStatus('chat')).toBe('none')
  restart().issueTicket('other')
  expect(await startSessionTask('third')).toBeUndefined()
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 30 * 60_000 })
  onTestFinished(() => void vi.useRealTimers())
  expect([restart().getTicketStatus('other'), await startSessionTask('other')]).toEqual([
    'expired',
    undefined,
  ])
  vi.setSystemTime(Date.now() - 60_000)
  expect((await startSessionTask('other')).task.hash).toMatch(/^[\da-f]{32}$/)
})

test('the task directory is under tempDir if the sandbox allows that, otherwise under DSH_DEBUG_MODE_TMP', () => {
  const [root, configuredDirectory, environmentDirectory] = [
    createTemporaryDirectory(),
    createTemporaryDirectory(),
    createTemporaryDirectory(),
  ]
  setEnvironmentVariable('DSH_DEBUG_MODE_TMP', environmentDirectory)
  const createDirectoryUnder = (tempDir, canWrite) =>
    createTaskDirectory({ root, label: 'a', url: 'http://127.0.0.1:1/', tempDir, canWrite }).folder
  expect(createDirectoryUnder(configuredDirectory, () => true)).toBe(
    join(configuredDirectory, 'dsh-debug-mode', 'tasks', 'a'),
  )
  expect(createDirectoryUnder(undefined, () => false)).toBe(
    join(environmentDirectory, 'dsh-debug-mode', 'tasks', 'a'),
  )
  expect(createDirectoryUnder(configuredDirectory, (path) => path.startsWith(root))).toBe(
    join(root, '.dsh', 'debug-mode', 'tasks', 'a'),
  )
  expect(() => createDirectoryUnder(configuredDirectory, () => false)).toThrow('Cannot write to')
})
