// Inserts and removes host-placed probes in source files.
import { isAbsolute } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { clipLongLines, createRedactedDiff } from '../source/diffs.ts'
import { readSource, replaceSource, toCanonicalPath } from '../source/source-file.ts'
import type { Channel, DebugWorkspace, LiveProbe, ProbeEditResult, ProbeRequest } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'
import { ProbeEdit } from './probe-edit.ts'
import { PROBE_NOTES as messages } from './probe-notes.ts'

export interface ProbeEditRequest {
  readonly add?: readonly ProbeRequest[] | undefined
  readonly remove?: readonly string[] | undefined
}

interface ProbeFileChange {
  readonly file: string
  readonly before: string
  readonly after: string
  readonly probeEdit: ProbeEdit
}

async function prepareProbeEdit(
  workspace: DebugWorkspace,
  ledger: Ledger,
  channel: Channel,
  file: string,
  { add: additions = [], remove: removalSelectors = [] }: ProbeEditRequest,
): Promise<ProbeFileChange | string[]> {
  if (isAbsolute(file) && !ledger.files.has(file)) return [messages.writeFailed(file, 'outside')]
  const { raw, cause } = readSource(workspace.root, file)
  if (raw === undefined)
    return additions.length === 0
      ? []
      : [cause ? messages.writeFailed(file, cause) : messages.fileNotFound(file)]
  if (additions.length === 0 && !new RegExp(`${ledger.label} start (?:sender|[LT]\\d)`).test(raw)) return []
  const probeEdit = await ProbeEdit.create(file, raw, ledger)
  if (typeof probeEdit === 'string') return [probeEdit]
  const isWholeFile = removalSelectors.some(
    (selector) => selector === '*' || toCanonicalPath(workspace.root, selector) === file,
  )
  probeEdit.removeProbes((id) => isWholeFile || removalSelectors.includes(id))
  for (const request of additions) await probeEdit.addProbe(request)
  const after = await probeEdit.buildText(channel)
  return after === undefined
    ? [...probeEdit.notes, messages.syntaxError(file)]
    : { file, before: raw, after, probeEdit }
}

/**
 * Adds and removes probes, and writes the changed files. An empty request regenerates the sender code in every
 * instrumented file.
 */
export async function applyProbeRequests(
  workspace: DebugWorkspace,
  ledger: Ledger,
  channel: Channel,
  { add: additions = [], remove: removalSelectors = [] }: ProbeEditRequest,
): Promise<ProbeEditResult> {
  const requests = additions.map((request) => ({
    ...request,
    file: toCanonicalPath(workspace.root, request.file),
  }))
  const instrumentedFiles = additions.length === 0 || removalSelectors.length > 0 ? ledger.files.keys() : []
  const changes: ProbeFileChange[] = []
  const notes: string[] = []
  for (const file of new Set([...requests.map((request) => request.file), ...instrumentedFiles])) {
    const fileRequests = requests.filter((request) => request.file === file)
    const change = await prepareProbeEdit(workspace, ledger, channel, file, {
      add: fileRequests,
      remove: removalSelectors,
    })
    if (Array.isArray(change)) notes.push(...change)
    else changes.push(change)
    await yieldToEventLoop()
  }
  for (const { file, before, after } of changes.filter((change) => change.after !== change.before))
    (await ledger.ensureFileRecord(file, before)).seen = await ledger.saveText(after)
  await ledger.save()
  const addedProbes: LiveProbe[] = []
  const removedIds: string[] = []
  const files: ProbeEditResult['files'][number][] = []
  for (const { file, before, after, probeEdit } of changes) {
    const cause = after === before ? undefined : await replaceSource(workspace, file, before, after)
    notes.push(...probeEdit.notes, ...(cause ? [messages.writeFailed(file, cause)] : []))
    if (cause || after === before) continue
    addedProbes.push(...probeEdit.addedProbes)
    removedIds.push(...probeEdit.removedIds)
    files.push({ file, diff: clipLongLines(await createRedactedDiff(file, before, after)) })
  }
  const isFileSelector = (selector: string): boolean =>
    selector === '*' || ledger.files.has(toCanonicalPath(workspace.root, selector))
  const matchedIds = new Set(changes.flatMap(({ probeEdit }) => probeEdit.removedIds))
  notes.push(
    ...removalSelectors
      .filter((selector) => !matchedIds.has(selector) && !isFileSelector(selector))
      .map(messages.probeNotFound),
  )
  return { added: addedProbes, removed: removedIds, notes, files }
}
