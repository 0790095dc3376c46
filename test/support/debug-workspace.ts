// Creates a temporary workspace with an open debug task, and emulates DSH's file editor in that workspace.
import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { DebugWorkspace, ProbeRequest, ResidueAnswer, TaskCode } from '../../src/debug/source/types.ts'
import { openTaskCode } from '../../src/debug/task/task-code.ts'

export const TASK_LABEL = 'a1b2c3d4'
export const OTHER_TASK_LABEL = '0badf00d'
export const PROBE_URL = `http://127.0.0.1:1/dsh-debug-mode/probe?h=${TASK_LABEL}${'0'.repeat(24)}`

/**
 * Creates the probe sender code of each language for the debug round `round`. The senders print or collect each
 * record inside the probed process, so a test needs no server.
 */
export const createPrintingSenders = (round = 1) => ({
  round,
  senders: {
    javascript: `((probe, data, extra) => (globalThis.records || (globalThis.records = [])).push({ probe, data, ...extra }))`,
    python: `(lambda probe, data, extra: print("record %s %s %r" % (probe, extra.get("msg"), {k: v for k, v in data.items() if k != "ms"})))`,
    java: (className: string) =>
      `final class ${className} { static void send(String probe, java.util.Map<String, ?> extra, Object... values) { System.out.println("record " + probe + " " + extra.get("msg") + " " + java.util.Arrays.deepToString(values).replaceAll(", ms, [^]]*", "")); } }`,
  },
})

/**
 * Expands the shorthands in `text` to markers for `label`: `<<` and `>>` to probe markers, `[[` and `]]` to temp
 * markers, and `@fix` to a change marker.
 */
export const expandMarkers = (text: string, label = TASK_LABEL) =>
  text
    .replaceAll(' <<', ` dsh-debug:probe ${label} start`)
    .replaceAll(' >>', ` dsh-debug:probe ${label} end`)
    .replaceAll(' [[', ` dsh-debug:temp ${label} start`)
    .replaceAll(' ]]', ` dsh-debug:temp ${label} end`)
    .replaceAll('@fix', `dsh-debug:change ${label}`)

export class TestWorkspace {
  readonly temporaryDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-cleanup-')))
  readonly root = join(this.temporaryDirectory, 'work')
  mayWrite = (_path: string) => true
  readonly workspace: DebugWorkspace = {
    home: join(this.temporaryDirectory, 'home'),
    root: this.root,
    canWrite: (path) => this.mayWrite(path),
  }
  task!: TaskCode

  /** Writes `latin1Text`, which has one character per byte, to `file`. */
  writeFile(file: string, latin1Text: string) {
    mkdirSync(dirname(join(this.root, file)), { recursive: true })
    writeFileSync(join(this.root, file), latin1Text, 'latin1')
  }

  readFile(file: string) {
    return existsSync(join(this.root, file)) ? readFileSync(join(this.root, file), 'latin1') : undefined
  }

  runGit(...args: string[]) {
    const configArgs = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'core.autocrlf=false',
    ]
    return execFileSync('git', [...configArgs, ...args], { cwd: this.root, encoding: 'utf8' })
  }

  /**
   * Applies `change` to `file`, and returns the results of the task's `beforeEdit` and `afterEdit` checks.
   * `change` is the new content or a function of the old content. Like DSH's editor, this method strips the BOM
   * and converts all line endings to the file's most frequent line ending.
   */
  async editFile(file: string, change: string | ((text: string) => string), task = this.task) {
    const applyChange = typeof change === 'string' ? () => expandMarkers(change) : change
    const editResult = await task.beforeEdit(file, applyChange)
    const text = new TextDecoder().decode(Buffer.from(this.readFile(file) ?? '', 'latin1'))
    const isCrlf = text.split('\r\n').length - 1 > text.split(/(?<!\r)\n/).length - 1
    const editedText = applyChange(text.replaceAll('\r\n', '\n'))
    this.writeFile(
      file,
      Buffer.from(isCrlf ? editedText.replaceAll('\n', '\r\n') : editedText).toString('latin1'),
    )
    return { ...editResult, doubts: await task.afterEdit(file) }
  }

  replaceText(file: string, oldText: string, newText: string) {
    return this.editFile(file, (originalText) => {
      if (!originalText.includes(expandMarkers(oldText))) throw new Error(`${file} does not hold ${oldText}`)
      return originalText.replace(expandMarkers(oldText), () => expandMarkers(newText))
    })
  }

  addProbes(...requests: ProbeRequest[]) {
    return this.task.applyProbeRequests({ add: requests }, createPrintingSenders())
  }

  async getResidueReasons() {
    return (await this.task.scan()).unverifiedItems.map(({ reason }) => reason)
  }

  async cleanUp(answer?: ResidueAnswer) {
    const unverifiedResidues = answer ? (await this.task.scan()).unverifiedItems : []
    return this.task.cleanUp(Object.fromEntries(unverifiedResidues.map(({ id }) => [id, answer!])))
  }

  removeDirectory() {
    rmSync(this.temporaryDirectory, { recursive: true, force: true })
  }
}

export async function startTask(files: Record<string, string>, { git: hasGit = false } = {}) {
  const testWorkspace = new TestWorkspace()
  onTestFinished(() => testWorkspace.removeDirectory())
  mkdirSync(testWorkspace.root)
  for (const [file, latin1Text] of Object.entries(files)) testWorkspace.writeFile(file, latin1Text)
  if (hasGit)
    for (const args of ['init -q', 'add -A', 'commit -q --allow-empty -m start'])
      testWorkspace.runGit(...args.split(' '))
  testWorkspace.task = await openTaskCode(testWorkspace.workspace, TASK_LABEL)
  return testWorkspace
}
