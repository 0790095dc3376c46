// Simulates both the user and the agent of one debug chat in the real DSH.
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator, Page } from 'playwright-core'
import type { PanelView, ReceiptView, TaskView, Verdict } from '../../src/contracts/debug.ts'
import { DEBUG_MESSAGES } from '../../src/contracts/messages/debug.ts'
import { submitText } from './browser.ts'
import type { Dsh } from './dsh.ts'
import type { Harness } from './harness.ts'
import { waitUntil } from './programs.ts'

export const createReportArguments = (overrides: object = {}): object => ({
  analysis: 'A: the cache is stale. B: nothing is saved.',
  headline: 'Two causes are possible',
  reproSteps: ['Restart the program', 'Try again'],
  probeFiles: [],
  changedFiles: [],
  ...overrides,
})

export class DebugChat {
  readonly harness: Harness
  readonly directory: string
  readonly page: Page | undefined
  id = ''
  label = ''
  url = ''
  taskDirectory = ''
  /** The key that authenticates debug panel requests when the chat has no browser page. */
  readonly pageKey = randomUUID()

  /** If `page` is set, user actions are performed in the browser. */
  constructor(harness: Harness, directory: string, page?: Page) {
    this.harness = harness
    this.directory = directory
    this.page = page
  }

  /** Creates a chat without a browser page. User actions are sent to the page's routes directly. */
  static async open(harness: Harness, directory: string, preset?: string): Promise<DebugChat> {
    return Object.assign(new DebugChat(harness, directory), {
      id: await harness.dsh.createChat(directory, preset),
    })
  }

  readFile = (file: string): string => readFileSync(join(this.directory, file), 'utf8')
  runCommand = (line: string): ReturnType<Dsh['runCommand']> => this.harness.dsh.runCommand(this.id, line)
  callTool = (name: string, args: object = {}): Promise<string> => this.harness.model.callTool(name, args)
  callDebugTool = (name: string, args: object = {}): Promise<string> =>
    this.callTool(`dsh_debug_${name}`, args)
  getPanel = (): Promise<PanelView> =>
    this.harness.dsh.postPageRoute('debug/panel', { sessionId: this.id, pageKey: this.pageKey })
  getTask = async (): Promise<TaskView> => (await this.getPanel()).task!
  waitForReceipt = (): Promise<ReceiptView> =>
    waitUntil('the receipt', async () => (await this.getPanel()).receipt)
  postRecords = (records: unknown): Promise<Response> =>
    fetch(this.url, { method: 'POST', body: JSON.stringify(records) })

  getButton(name: string): Locator {
    return this.page!.getByRole('button', { name, exact: true }).and(
      this.page!.locator(':not([aria-expanded])'),
    )
  }

  createBlock(code: string, kind = 'probe'): string {
    return `// dsh-debug:${kind} ${this.label} start\n${code}\n// dsh-debug:${kind} ${this.label} end\n`
  }

  /** Returns the text of all messages in the pending model request. */
  async readModelInput(): Promise<string> {
    return (await this.harness.model.waitForRequest()).messages.map(({ content }) => content).join('\n')
  }

  async type(text: string): Promise<void> {
    const { dsh, model } = this.harness
    model.isManual = true
    if (this.page) await submitText(this.page, text)
    else if (text.startsWith('/')) await this.runCommand(text)
    else
      await dsh.callApi('session.prompt', {
        sessionId: this.id,
        mode: 'queue',
        content: [{ type: 'text', text }],
      })
    await model.waitForRequest()
    const { items } = await dsh.callApi<{ items: { sessionId: string; running: boolean }[] }>('session.list')
    this.id ||= items.find(({ running }) => running)!.sessionId
  }

  async start(goal = 'the list is stale after saving', overrides: object = {}): Promise<string> {
    if (!this.page) await this.getPanel()
    await this.type(`/debug ${goal}`)
    const result = await this.callDebugTool('start', { goal, ...overrides })
    const [, label, url, directory] =
      /^Label: (\w+)\n.*?(http\S+)[^]*^Task directory: (.*)/m.exec(result) ?? []
    if (!label) throw new Error(result)
    Object.assign(this, { label, url, taskDirectory: directory })
    return result
  }

  async edit(file: string, oldText: string, replacement: string): Promise<string> {
    await this.callTool('read', { file_path: file })
    return this.callTool('edit', { file_path: file, old_string: oldText, new_string: replacement })
  }

  async report(overrides: object = {}): Promise<void> {
    const getToolResult = await this.harness.model.finishTurn(
      'dsh_debug_report',
      createReportArguments(overrides),
    )
    await this.harness.dsh.waitUntilIdle()
    if (getToolResult()?.startsWith('Error')) throw new Error(getToolResult())
  }

  /** Ends the agent's turn with a text reply. */
  async stop(): Promise<void> {
    await this.harness.model.finishTurn()
    await this.harness.dsh.waitUntilIdle()
  }

  async press(verdict: Verdict): Promise<void> {
    this.harness.model.isManual = true
    const { label, round, revision } = await this.getTask()
    if (this.page)
      await this.getButton(DEBUG_MESSAGES.en.verdict[verdict])
        .or(this.getButton(DEBUG_MESSAGES.zh.verdict[verdict]))
        .click()
    else
      await this.harness.dsh.postPageRoute('debug/verdict', {
        sessionId: this.id,
        label,
        round,
        revision,
        verdict,
        pageKey: this.pageKey,
      })
    await this.harness.model.waitForRequest()
  }

  /**
   * Advances the task to the agent's turn in the next round. `fileLists` overrides the report's `probeFiles` and
   * `changedFiles`. Returns the result of `dsh_debug_continue`.
   */
  async advanceRound(fileLists: object = {}): Promise<string> {
    await this.report(fileLists)
    await this.press('reproduces')
    await this.callDebugTool('read')
    return this.callDebugTool('continue', { nextPlan: 'Fix it' })
  }

  async waitForHits(probe: string, minHitCount = 1): Promise<void> {
    const getHitCount = async (): Promise<number> =>
      (await this.getTask()).probes.find(({ id }) => id === probe)?.hits ?? 0
    await waitUntil(`${minHitCount} hits of ${probe}`, async () => (await getHitCount()) >= minHitCount)
  }
}
