// Tests every gate and guard of debug mode against the real DSH.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { createReportArguments, DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { runGit } from '../../../scripts/harness/example.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { isWindows } from '../../support/git-repository.ts'
import { createProject } from '../../support/project-fixtures.ts'

const SOURCE = 'export function total(items) {\n  return items.length\n}\n'
const PROBE_REPORT_FIELDS = { probeFiles: ['a.js'] }
const SHELL_TOOL_NAME = isWindows ? 'pwsh' : 'bash'

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterEach(async () => {
  if (harness.model.isManual) await harness.model.finishTurn()
  await harness.dsh.waitUntilIdle()
  expect(harness.dsh.getOutput()).not.toMatch(/impact-debug:/)
})
afterAll(() => harness?.stop())

const createChat = (preset = undefined) =>
  DebugChat.open(harness, createProject(harness, { 'a.js': SOURCE }), preset)

async function startDebugTask({ isProbed: shouldAddProbe = true, preset = undefined } = {}) {
  const chat = await createChat(preset)
  await chat.start()
  if (shouldAddProbe) await chat.callDebugTool('probe', { add: [{ file: 'a.js', line: 2 }] })
  return chat
}

const applyFix = (chat) =>
  chat.edit('a.js', '  return items.length', `  // dsh-debug:change ${chat.label}\n  return items.size`)
const runShellCommand = (chat, command) => chat.callTool(SHELL_TOOL_NAME, { command, description: 'Run git' })
const postVerdict = (chat, { label, round, revision }) =>
  harness.dsh.postPageRoute('debug/verdict', {
    sessionId: chat.id,
    label,
    round,
    revision,
    verdict: 'resolved',
    pageKey: chat.pageKey,
  })

describe('entering debug mode', () => {
  test('without /debug the guide is not injected and the debug tools are rejected', async () => {
    const chat = await createChat()
    await chat.type('please /debug this')
    expect(await chat.readModelInput()).not.toContain('competing hypotheses')
    expect(await chat.callDebugTool('start', { goal: 'A bug' })).toContain(
      'only after the user has run /debug',
    )
    const argumentsByTool = {
      read: {},
      report: createReportArguments(),
      continue: { nextPlan: 'x' },
      end: { summary: 'x' },
      probe: { remove: ['*'] },
    }
    for (const [name, args] of Object.entries(argumentsByTool))
      expect(await chat.callDebugTool(name, args)).toContain('no open debug task')
  })

  test('/debug without arguments prompts for a symptom, and a subcommand with extra text is parsed as a symptom', async () => {
    const chat = await createChat()
    await chat.type('/debug')
    expect(await chat.readModelInput()).toMatch(
      /competing hypotheses[^]*without a symptom\. Ask what happens/,
    )
    await chat.stop()
    await chat.type('/debug status shows {{name}} as 0')
    expect((await harness.model.waitForRequest()).messages).toContainEqual({
      role: 'user',
      content: 'status shows {{name}} as 0',
    })
  })

  test('one /debug authorizes one task, and the guide is removed when the task closes', async () => {
    const chat = await startDebugTask()
    expect(await chat.callDebugTool('start', { goal: 'Again' })).toContain('already open')
    expect(await chat.runCommand('/debug another bug')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('/debug abort'),
    })
    await chat.stop()
    await chat.runCommand('/debug abort')
    await chat.type('go on')
    expect((await harness.model.waitForRequest()).messages[0].content).not.toContain('competing hypotheses')
    expect(await chat.callDebugTool('start', { goal: 'Again' })).toContain(
      'only after the user has run /debug',
    )
  })

  test('a forked chat inherits no task and cannot submit a verdict', async () => {
    const chat = await startDebugTask()
    await chat.report(PROBE_REPORT_FIELDS)
    const { sessionId } = await harness.dsh.callApi('session.fork', { sessionId: chat.id })
    const forkedChat = Object.assign(new DebugChat(harness, chat.directory), { id: sessionId })
    expect(await forkedChat.getPanel()).toEqual({})
    await expect(postVerdict(forkedChat, await chat.getTask())).rejects.toThrow('has changed since')
    await forkedChat.type('go on')
    expect(await forkedChat.callDebugTool('read')).toContain('no open debug task')
  })
})

describe('user consent', () => {
  test('neither repeated end calls nor a typed message closes a task', async () => {
    const chat = await startDebugTask()
    await chat.report(PROBE_REPORT_FIELDS)
    await chat.type('Issue resolved')
    for (let attemptIndex = 0; attemptIndex < 5; attemptIndex++) {
      expect(await chat.callDebugTool('end', { summary: 'x', verdict: 'resolved' })).toContain(
        'Only the user',
      )
    }
    expect((await chat.getTask()).phase).toBe('awaiting-agent')
  })

  test('an edit or a new round invalidates the verdict, and a stale verdict is rejected', async () => {
    const chat = await startDebugTask()
    await chat.advanceRound(PROBE_REPORT_FIELDS)
    await chat.report(PROBE_REPORT_FIELDS)
    const staleTask = await chat.getTask()
    await chat.press('resolved')
    await expect(postVerdict(chat, staleTask)).rejects.toThrow('still working')
    await applyFix(chat)
    expect(await chat.callDebugTool('end', { summary: 'x' })).toContain('a later edit voids it')
    await chat.stop()
    await expect(postVerdict(chat, staleTask)).rejects.toThrow('has changed since')
    await chat.press('resolved')
    await chat.postRecords({ probe: 'news' })
    await chat.callDebugTool('read')
    await chat.callDebugTool('continue', { nextPlan: 'More' })
    expect(await chat.callDebugTool('end', { summary: 'x' })).toContain('Only the user')
    await chat.stop()
    expect(chat.readFile('a.js')).toContain('dsh-debug:probe')
  })

  test('the host performs the cleanup when the model request fails', async () => {
    const chat = await startDebugTask()
    await chat.report(PROBE_REPORT_FIELDS)
    const { answer: originalAnswer } = harness.model
    harness.model.answer = () => ({ status: 400 })
    await postVerdict(chat, await chat.getTask())
    expect((await chat.waitForReceipt()).isClean).toBe(true)
    harness.model.answer = originalAnswer
    expect(chat.readFile('a.js')).toBe(SOURCE)
    expect((await chat.postRecords({ probe: 'late' })).status).toBe(404)
  })
})

describe('workflow gates', () => {
  test('round 1 rejects a change marker three times, then accepts it with a warning', async () => {
    const chat = await startDebugTask()
    for (let attemptIndex = 0; attemptIndex < 3; attemptIndex++)
      expect(await applyFix(chat)).toContain('Round 1 only gathers evidence')
    expect(chat.readFile('a.js')).not.toContain('items.size')
    expect((await chat.getTask()).warnings).toEqual([])
    await applyFix(chat)
    expect(chat.readFile('a.js')).toContain('items.size')
    expect((await chat.getTask()).warnings).toEqual([
      expect.stringContaining('changed code before it had evidence'),
    ])
  })

  test('round 1 also rejects a fix without a change marker', async () => {
    const chat = await startDebugTask()
    await chat.edit('a.js', 'items.length', 'items.size')
    expect(await chat.readModelInput()).toContain('That edit changed code outside every probe and temp block')
    expect(
      await chat.callDebugTool(
        'report',
        createReportArguments({ ...PROBE_REPORT_FIELDS, changedFiles: ['a.js'] }),
      ),
    ).toContain('Round 1 only')
  })

  test('reported file lists must match the scan after path normalization', async () => {
    const chat = await startDebugTask()
    expect(await chat.callDebugTool('report', createReportArguments())).toContain(
      'hold probes but are not in probeFiles: ["a.js"]',
    )
    expect(
      await chat.callDebugTool(
        'report',
        createReportArguments({ ...PROBE_REPORT_FIELDS, changedFiles: ['b.js'] }),
      ),
    ).toContain('hold no change: ["b.js"]')
    await chat.report({ probeFiles: [join(chat.directory, 'a.js'), './a.js'] })
    expect(await chat.getTask()).toMatchObject({ phase: 'awaiting-user', warnings: [] })
  })

  test('a new round requires a report, a verdict and a log read, and only a new round resets the log', async () => {
    const chat = await startDebugTask()
    const continueTask = () => chat.callDebugTool('continue', { nextPlan: 'More' })
    await chat.callDebugTool('read')
    expect(await continueTask()).toContain('not been reported')
    await chat.report(PROBE_REPORT_FIELDS)
    await chat.postRecords({ probe: 'first' })
    await chat.press('not-seen')
    expect(await chat.readModelInput()).toContain('the bug did not show')
    await chat.stop()
    await chat.press('reproduces')
    expect(await chat.getTask()).toMatchObject({ round: 1, log: { lines: 1 } })
    expect(await continueTask()).toContain('Read this round')
    await chat.callDebugTool('read')
    expect(await continueTask()).toContain('Round 2 has begun')
    expect(await chat.getTask()).toMatchObject({ round: 2, log: { lines: 0, bytes: 0 } })
    expect(await chat.callDebugTool('read', { round: 1 })).toContain('first: 1 record')
    expect(await chat.callDebugTool('read', { round: 3 })).toContain('no round 3')
  })

  test('a report with a fix requires a probe', async () => {
    const chat = await startDebugTask({ isProbed: false })
    await chat.advanceRound()
    await applyFix(chat)
    const submitReport = () => chat.callDebugTool('report', createReportArguments({ changedFiles: ['a.js'] }))
    for (let attemptIndex = 0; attemptIndex < 3; attemptIndex++)
      expect(await submitReport()).toContain('must come with probes')
    await chat.report({ changedFiles: ['a.js'] })
    expect((await chat.getTask()).warnings).toEqual([expect.stringContaining('Gate degraded in round 2')])
  })

  test('after three rounds without new evidence, continuing requires a user message', async () => {
    const chat = await startDebugTask()
    const completeRound = async () => (
      await chat.postRecords({ probe: 'same', data: { at: Date.now(), n: 1 } }),
      chat.advanceRound(PROBE_REPORT_FIELDS)
    )
    for (const nextRound of [2, 3, 4]) expect(await completeRound()).toContain(`Round ${nextRound} has begun`)
    expect(await completeRound()).toContain('review the evidence with the user')
    for (let attemptIndex = 0; attemptIndex < 4; attemptIndex++)
      expect(await chat.callDebugTool('report', createReportArguments(PROBE_REPORT_FIELDS))).toContain(
        'review the evidence',
      )
    await chat.stop()
    await chat.type('try the database')
    await chat.callDebugTool('read')
    expect(await chat.callDebugTool('continue', { nextPlan: 'The database' })).toContain('Round 5 has begun')
  })
})

describe('guards', () => {
  test('git rollback commands are blocked in the whole workspace only while a task is open', async () => {
    const chat = await startDebugTask()
    for (const command of ['git checkout .', 'git restore .', 'git stash', 'git reset --hard', 'git stash']) {
      expect(await runShellCommand(chat, command)).toContain('is blocked while debug task')
    }
    await chat.stop()
    const secondChat = await DebugChat.open(harness, chat.directory)
    await secondChat.type('tidy up')
    expect(await runShellCommand(secondChat, 'git stash')).toContain('is blocked')
    await chat.runCommand('/debug abort')
    expect(await runShellCommand(secondChat, 'git stash')).not.toContain('is blocked')
  })

  test('a commit is blocked only if it would contain a probe', async () => {
    const chat = await startDebugTask()
    expect(await runShellCommand(chat, 'git commit -am Fix')).toContain('would hold debug probes')
    expect(await runShellCommand(chat, 'git add . && git commit -m Fix')).toContain('would hold debug probes')
    runGit(chat.directory, 'config', 'alias.save', 'commit -a')
    expect(await runShellCommand(chat, 'git save -m Fix')).toContain('would hold debug probes')
    writeFileSync(join(chat.directory, 'b.js'), 'other()\n')
    runGit(chat.directory, 'add', 'b.js')
    expect(await runShellCommand(chat, 'git commit --dry-run -m Other')).not.toContain('would hold')
    runGit(chat.directory, 'add', 'a.js')
    expect(await runShellCommand(chat, 'git commit -m Fix')).toContain('would hold debug probes')
  })

  test('a subagent cannot submit a report or a verdict, and the same guards apply to its edits', async () => {
    const chat = await startDebugTask({ isProbed: false })
    const subagentResult = chat.callTool('subagent', {
      description: 'Look',
      prompt: 'Issue resolved',
      run_in_background: false,
    })
    await expect
      .poll(
        () => harness.model.requests.at(-1).messages.some(({ content }) => content === 'Issue resolved'),
        {
          timeout: 30_000,
        },
      )
      .toBe(true)
    expect(await chat.callDebugTool('report', createReportArguments())).toContain(
      "Only the chat's main agent",
    )
    expect(await applyFix(chat)).toContain('Round 1 only')
    expect(await runShellCommand(chat, 'git stash')).toContain('is blocked')
    await chat.edit('a.js', '  return', `${chat.createBlock("dshProbe('sub')")}  return`)
    await harness.model.finishTurn()
    await subagentResult
    await harness.dsh.waitUntilIdle()
    await chat.runCommand('/debug abort')
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })

  test('the guards apply to tool calls inside a program of the code preset', async () => {
    const chat = await createChat('code')
    const runCode = (code) => chat.callTool('run_code', { code, description: 'Debug' })
    await chat.type('/debug the total is wrong')
    expect(await runCode("return tools.dsh_debug_start({ goal: 'A bug' })")).toContain('has started')
    const changeMarker = `// dsh-debug:change ${(await chat.getTask()).label}`
    expect(await runCode(`return tools.write({ file_path: 'b.js', content: '${changeMarker}' })`)).toContain(
      'Round 1 only',
    )
    expect(
      await runCode(`return tools.${SHELL_TOOL_NAME}({ command: 'git stash', description: 'Stash' })`),
    ).toContain('is blocked')
  })

  test('the guards and edit tracking apply to the editor of the minimal preset', async () => {
    const chat = await startDebugTask({ isProbed: false, preset: 'minimal' })
    const path = join(chat.directory, 'a.js')
    const insertText = (text) =>
      chat.callTool('str_replace_editor', { command: 'insert', path, insert_line: 1, new_str: text })
    await chat.callTool('str_replace_editor', { command: 'view', path })
    expect(await insertText(`// dsh-debug:change ${chat.label}`)).toContain('Round 1 only')
    await insertText(chat.createBlock('slowDown()', 'temp').trimEnd())
    await chat.stop()
    expect((await chat.runCommand('/debug abort')).text).toContain('Temporary changes undone: a.js (1)')
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })
})
