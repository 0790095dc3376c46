// Tracks DSH's edit and shell tools during a task, to distinguish the agent's changes from the user's.
import { resolve } from 'node:path'
import { UserError } from '../../contracts/user-error.ts'
import { toCanonicalPath } from '../../debug/source/source-file.ts'
import type { WorkspaceState } from '../../debug/storage/workspace-state.ts'
import { createPluginMessage } from '../chat.ts'
import { logFailure } from '../failures.ts'
import type { ToolCall } from '../host.ts'
import type { DebugMode } from './debug-mode.ts'
import { formatDenial } from './guide.ts'
import { formatUnverifiedItems, formatVoidedVerdict } from './tool-handlers.ts'

interface FileEdit {
  readonly path: string
  /** Returns `text` with the edit applied. */
  apply(text: string): string
}

export function getStringArgument({ arguments: args }: ToolCall, name: string): string {
  const value = (args as Record<string, unknown> | null)?.[name]
  return typeof value === 'string' || typeof value === 'number' || value === true ? String(value) : ''
}

export const isShellCall = ({ name }: ToolCall): boolean => name === 'bash' || name === 'pwsh'

function parseEdit(call: ToolCall): FileEdit | undefined {
  const getArgument = (name: string): string => getStringArgument(call, name).replaceAll('\r\n', '\n')
  const path = resolve(call.agent?.session.header.cwd ?? '', getArgument('file_path') || getArgument('path'))
  const createReplaceEdit = (searchText: string, replacement: string): FileEdit => ({
    path,
    apply: (text) =>
      text[getArgument('replace_all') ? 'replaceAll' : 'replace'](searchText, () => replacement),
  })
  switch (call.name === 'str_replace_editor' ? `editor ${getArgument('command')}` : call.name) {
    case 'edit':
      return createReplaceEdit(getArgument('old_string'), getArgument('new_string'))
    case 'editor str_replace':
      return createReplaceEdit(getArgument('old_str'), getArgument('new_str'))
    case 'write':
      return { path, apply: () => getArgument('content') }
    case 'editor create':
      return { path, apply: () => getArgument('file_text') }
    case 'editor insert':
      return {
        path,
        apply: (text) =>
          text
            .split('\n')
            .toSpliced(Number(getArgument('insert_line')), 0, getArgument('new_str'))
            .join('\n'),
      }
    default:
      return undefined
  }
}

export function watchEdits(debugMode: DebugMode): void {
  const unmarkedFirstRoundCalls = new WeakSet<object>()

  const statesBeforeCommand = new WeakMap<object, WorkspaceState>()

  async function onBeforeCommand(call: ToolCall): Promise<undefined> {
    const openTask = debugMode.findTask(call.agent)
    if (openTask) statesBeforeCommand.set(call, await (await openTask.openCode()).captureState())
  }

  /**
   * Records the files that the shell command `call` changed, even if the command failed. The shell tool itself
   * does not report changed files. Returns a notice for the agent if the changes invalidated the user's verdict.
   */
  async function onAfterCommand(call: ToolCall): Promise<string | undefined> {
    const [openTask, state] = [debugMode.findTask(call.agent), statesBeforeCommand.get(call)]
    if (!openTask || !state) return undefined
    const files = await (await openTask.openCode()).recordChangesSince(state)
    const isVerdictVoided = openTask.hasPendingVerdict && files.length > 0
    openTask.recordChanges(files)
    return isVerdictVoided ? formatVoidedVerdict(files) : undefined
  }

  /**
   * Records the content of the file that `call` is about to edit. Returns the denial reason, or undefined if the
   * edit is allowed.
   */
  async function onBeforeEdit(call: ToolCall): Promise<string | undefined> {
    const edit = parseEdit(call)
    const openTask = edit && debugMode.findTask(call.agent)
    if (!openTask) return undefined
    const { hasNewChangeMarker, hasCodeChange } = await (
      await openTask.openCode()
    ).beforeEdit(edit.path, edit.apply)
    const { denial } = openTask.dispatchEvent({ kind: 'will-edit', hasNewChangeMarker })
    if (hasCodeChange && !hasNewChangeMarker && openTask.round === 1) unmarkedFirstRoundCalls.add(call)
    return denial && formatDenial(denial)
  }

  /** Records the completed edit `call`. Returns a notice that lists the problems for the agent to correct. */
  async function onAfterEdit(call: ToolCall): Promise<string | undefined> {
    const edit = parseEdit(call)
    const openTask = edit && debugMode.findTask(call.agent)
    if (!openTask) return undefined
    const file = toCanonicalPath(openTask.task.root, edit.path)
    const hadVerdict = openTask.hasPendingVerdict
    openTask.recordChanges([file])
    const residueItems = await (await openTask.openCode()).afterEdit(edit.path)
    const unverifiedItems = residueItems.filter(({ reason }) => reason !== 'foreign')
    return [
      unverifiedItems.length > 0 &&
        `The cleanup could not remove these safely. Fix them now:\n${formatUnverifiedItems(unverifiedItems)}`,
      unmarkedFirstRoundCalls.has(call) &&
        `That edit changed code outside every probe and temp block. Round 1 only gathers evidence: ${
          openTask.task.phase === 'awaiting-agent'
            ? 'if it is the fix, call dsh_debug_continue now, and then mark it'
            : 'take it back, or put it in a block'
        }.`,
      hadVerdict && formatVoidedVerdict([file]),
    ]
      .filter(Boolean)
      .join('\n')
  }

  debugMode.ctx.on('tools/pre-execute', async (call, next) => {
    // Denies the tool call if recording the pre-edit state throws a `UserError`, because an unrecorded edit cannot
    // be reverted safely.
    const reason = await (isShellCall(call) ? onBeforeCommand : onBeforeEdit)(call).catch((error: unknown) =>
      error instanceof UserError ? error.message : logFailure(error),
    )
    return reason ? { kind: 'deny', reason } : next()
  })

  debugMode.ctx.on('tools/post-execute', async (call, result, next) => {
    const pendingNotice = isShellCall(call)
      ? onAfterCommand(call)
      : result.isError
        ? undefined
        : onAfterEdit(call)
    const notice = await pendingNotice?.catch(logFailure)
    const decision = await next()
    if (!notice || !call.agent) return decision
    const message = createPluginMessage(call.agent, `Debug mode: ${notice}`)
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), message] }
  })
}
