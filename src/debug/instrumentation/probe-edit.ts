// Adds, removes and regenerates the host-placed probes of one file in memory. Writes nothing to disk.
import {
  toStringLiteral,
  type Channel,
  type Dialect,
  type Insertion,
} from '../../languages/probes/dialect.ts'
import {
  findEnclosingFunction,
  findFunctionsByName,
  findProbeLocation,
  listFunctions,
  type NamedFunction,
} from '../../languages/probes/locations.ts'
import type { ParsedProgram } from '../../languages/probes/program.ts'
import { readProgram } from '../../languages/probes/read-program.ts'
import { NONE } from '../../languages/syntax-tree.ts'
import { findMarkers, type MarkerBlock } from '../../workspace/markers/marker-blocks.ts'
import {
  computeBlockFingerprint,
  extractFragments,
  findRequiredBracePairs,
  hasCrossingPairs,
  mergeFragments,
  renderFragment,
  SENDER_TAG,
  type HostFragment,
} from '../source/host-blocks.ts'
import { detectLineEnding, ensureFinalLineEnding, stripFinalLineEnding } from '../source/lines.ts'
import type { LiveProbe, ProbeRequest } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'
import { checkCaptures, type CheckedCapture } from './captures.ts'
import { PROBE_NOTES as messages } from './probe-notes.ts'

type Probe = Omit<LiveProbe, 'file'>

interface ProbeTarget {
  readonly node: number
  readonly line: number
  readonly symbol?: string
}

export class ProbeEdit {
  readonly addedProbes: LiveProbe[] = []
  readonly removedIds: string[] = []
  readonly notes: string[] = []
  private readonly raw: string
  private readonly ledger: Ledger
  /** The parsed file without the host blocks of any task. */
  private readonly program: ParsedProgram
  private readonly manualBlocks: readonly MarkerBlock[]
  /**
   * The host fragments as they were on disk before this edit. `toStrippedLine` uses them to translate the
   * agent's line numbers.
   */
  private readonly originalFragments: readonly HostFragment[]
  private fragments: readonly HostFragment[]
  private functions: NamedFunction[] | undefined

  private constructor(
    raw: string,
    ledger: Ledger,
    program: ParsedProgram,
    fragments: readonly HostFragment[],
  ) {
    this.raw = raw
    this.ledger = ledger
    this.program = program
    this.manualBlocks = findMarkers(program.file, program.raw).blocks.filter(({ kind }) => kind === 'probe')
    this.originalFragments = this.fragments = fragments
  }

  /** Creates an edit of `file`. Returns a note for the agent if the file cannot be instrumented. */
  static async create(file: string, raw: string, ledger: Ledger): Promise<ProbeEdit | string> {
    const { strippedText, fragments } = extractFragments(file, ensureFinalLineEnding(raw))
    const program = await readProgram(file, strippedText)
    if (!program) return messages.unsupportedFile(file)
    const isAltered = fragments.some(
      ({ label, text }) =>
        label === ledger.label && !ledger.blockFingerprints.has(computeBlockFingerprint(text)),
    )
    if (isAltered || findRequiredBracePairs(program, fragments).some(({ label }) => label === ledger.label))
      return messages.hostBlockAltered(file)
    const probeEdit = new ProbeEdit(raw, ledger, program, fragments)
    if (program.dialect.hasBlockComments) await probeEdit.regenerateTraces()
    return probeEdit
  }

  /** Regenerates every trace, since an edit may have added a `return` that the existing trace does not record. */
  private async regenerateTraces(): Promise<void> {
    const { program, ledger } = this
    for (const [tag, { offset }] of this.firstFragments) {
      const probe = ledger.entries.probes[tag]
      if (probe?.kind !== 'symbol') continue
      const node = findEnclosingFunction(program, offset)
      const captures = await checkCaptures(program, ledger.entries.captures[tag])
      this.dropFragments(new Set([tag]))
      if (node === NONE || typeof captures === 'string') continue
      const validCaptures = captures.filter((capture) => !this.findUnresolvedName(node, probe, [capture]))
      this.insertFragments(this.createInsertions(node, tag, probe, validCaptures).insertions, tag)
    }
  }

  /** The first fragment of each of the task's probes, by tag. */
  private get firstFragments(): Map<string, HostFragment> {
    const taskFragments = this.fragments.filter(
      ({ label, tag }) => label === this.ledger.label && tag !== SENDER_TAG,
    )
    return new Map(
      taskFragments.toSorted((a, b) => b.offset - a.offset).map((fragment) => [fragment.tag, fragment]),
    )
  }

  private dropFragments(tags: ReadonlySet<string>): void {
    this.fragments = this.fragments.filter(({ label, tag }) => label !== this.ledger.label || !tags.has(tag))
  }

  removeProbes(shouldRemove: (id: string) => boolean): void {
    const { probes } = this.ledger.entries
    const tags = [...this.firstFragments.keys()]
      .reverse()
      .filter((tag) => shouldRemove(probes[tag]?.id ?? tag))
    this.dropFragments(new Set(tags))
    this.removedIds.push(...tags.map((tag) => probes[tag]?.id ?? tag))
  }

  /**
   * Converts `line`, a line number in the file on disk, to the line number in the text without host blocks. A
   * line inside a host block maps to the first line after the block.
   */
  private toStrippedLine(line: number): number {
    let lineDelta = 0
    for (const { offset, text } of this.originalFragments) {
      const start = this.program.tree.getLineAtOffset(offset)
      if (start + lineDelta >= line) break
      lineDelta += Math.min(text.split('\n').length - 1, line - start - lineDelta)
    }
    return line - lineDelta
  }

  private resolveTargets({ line, symbol }: ProbeRequest): readonly ProbeTarget[] | string {
    const { program } = this
    const strippedLine = line === undefined ? undefined : this.toStrippedLine(line)
    if (symbol !== undefined) {
      const functions = (this.functions ??= listFunctions(program))
      const matchingFunctions = findFunctionsByName(program, functions, symbol, strippedLine)
      if (matchingFunctions.length === 0)
        return messages.symbolNotFound(
          program.file,
          symbol,
          functions.map(({ name }) => name),
        )
      return matchingFunctions.map(({ node, line: startLine, name }) => ({
        node,
        line: startLine,
        symbol: name,
      }))
    }
    const node =
      strippedLine === undefined || strippedLine < 1 ? NONE : findProbeLocation(program, strippedLine)
    return node === NONE
      ? messages.statementNotFound(program.file, line)
      : [{ node, line: program.tree.getStartLine(node) }]
  }

  async addProbe(request: ProbeRequest): Promise<void> {
    const captures = await checkCaptures(this.program, request.capture)
    if (typeof captures === 'string') return void this.notes.push(captures)
    const targets = this.resolveTargets(request)
    if (typeof targets === 'string') return void this.notes.push(targets)
    for (const target of targets) {
      const note = this.placeProbe(target, captures, request)
      if (note) this.notes.push(note)
    }
  }

  /**
   * Returns the id for a new probe at `offset`. If a probe of the same kind is already at `offset`, removes the
   * existing probe and reuses its id. Otherwise returns the requested id, with a numeric suffix if that id is in
   * use.
   */
  private allocateId({ id: requestedId, kind }: Probe, offset: number): string {
    const { probes } = this.ledger.entries
    const firstFragments = [...this.firstFragments.values()]
    const replacedFragment = firstFragments.find(
      (fragment) => fragment.offset === offset && probes[fragment.tag]?.kind === kind,
    )
    if (replacedFragment) {
      this.dropFragments(new Set([replacedFragment.tag]))
      return probes[replacedFragment.tag]!.id
    }
    const usedIds = new Set(firstFragments.map(({ tag }) => probes[tag]?.id))
    let id = requestedId
    for (let suffix = 2; usedIds.has(id); suffix++) id = `${requestedId}#${suffix}`
    return id
  }

  private findUnresolvedName(
    node: number,
    { kind }: Probe,
    captures: readonly CheckedCapture[],
  ): string | undefined {
    const { program } = this
    const scope = kind === 'symbol' ? program.tree.findChildByField(node, 'body') : node
    return program.dialect.findUnresolvedName?.(
      program,
      scope,
      captures.flatMap(({ variableNames }) => variableNames),
    )
  }

  private createInsertions(
    node: number,
    tag: string,
    { id, kind, hypothesis }: Probe,
    captures: readonly CheckedCapture[],
  ): ReturnType<Dialect['createSymbolProbe']> {
    const { program, ledger } = this
    const { file, dialect } = program
    const texts = [id, ...(hypothesis ? [hypothesis] : [])]
    const template = {
      sender: dialect.getSenderName(ledger.label, file),
      variable: `_dsh_${ledger.label}_${tag.slice(1)}`,
      idArguments: texts
        .map((text) => toStringLiteral(text).replaceAll('dsh-debug:', 'dsh-debug\\u003a'))
        .join(', '),
      captures,
    }
    return kind === 'symbol'
      ? dialect.createSymbolProbe(program, node, template)
      : { insertions: dialect.createLineProbe(program, node, template) }
  }

  /**
   * Converts `line`, a line number in the text without host blocks, to the line number after manual probe blocks
   * are also removed.
   */
  private toOriginalLine(line: number): number {
    const { tree } = this.program
    const precedingBlocks = this.manualBlocks.filter(({ end }) => tree.getLineAtOffset(end) <= line)
    return precedingBlocks.reduce(
      (lineNumber, { start, end }) => lineNumber - (tree.getLineAtOffset(end) - tree.getLineAtOffset(start)),
      line,
    )
  }

  private placeProbe(
    { node, line, symbol }: ProbeTarget,
    captures: readonly CheckedCapture[],
    { capture, hypothesis }: ProbeRequest,
  ): string | undefined {
    const { program, ledger } = this
    const { file, tree } = program
    const requestedProbe: Probe = {
      id: `${file}:${this.toOriginalLine(line)}`,
      kind: symbol ? 'symbol' : 'line',
      ...(symbol && { symbol }),
      ...(hypothesis && { hypothesis }),
    }
    const unresolvedName = this.findUnresolvedName(node, requestedProbe, captures)
    if (unresolvedName) return messages.unknownName(requestedProbe.id, unresolvedName)
    if (symbol && this.isExpressionBodyTraced(node)) return messages.tracedByOtherTask(requestedProbe.id)
    const tag = `${symbol ? 'T' : 'L'}${++ledger.entries.serial}`
    const offsets = this.avoidManualBlocks(
      this.createInsertions(node, tag, requestedProbe, captures).insertions,
    ).map(({ offset }) => offset)
    const isInBlock = this.findManualBlock(tree.getStart(node)) !== undefined
    const isInSyntaxError = program.getAncestors(node).some((ancestor) => tree.getType(ancestor) === 'ERROR')
    if (offsets.length === 0 || isInBlock || isInSyntaxError)
      return messages.unsupportedLocation(requestedProbe.id)
    const probe = { ...requestedProbe, id: this.allocateId(requestedProbe, Math.min(...offsets)) }
    const { insertions, isEntryOnly } = this.createInsertions(node, tag, probe, captures)
    this.insertFragments(insertions, tag)
    ledger.entries.probes[tag] = probe
    if (symbol && capture?.length) ledger.entries.captures[tag] = capture
    const replacedIndex = this.addedProbes.findIndex(({ id }) => id === probe.id)
    this.addedProbes.splice(replacedIndex < 0 ? this.addedProbes.length : replacedIndex, 1, {
      ...probe,
      file,
    })
    return isEntryOnly ? messages.entryOnly(probe.id) : undefined
  }

  /**
   * Whether another task traces the expression body of `node`. A trace converts that body into a block with one
   * `return` statement, and two tasks cannot share the conversion.
   */
  private isExpressionBodyTraced(node: number): boolean {
    const { tree } = this.program
    const bodyOffset = tree.getStart(tree.findChildByField(node, 'body'))
    return this.fragments.some(
      ({ offset, label, tag, role }) =>
        offset === bodyOffset && label !== this.ledger.label && tag.startsWith('T') && role === 'open',
    )
  }

  private findManualBlock(offset: number): MarkerBlock | undefined {
    return this.manualBlocks.find(({ start, end }) => start < offset && offset < end)
  }

  /**
   * Adjusts `insertions` so that no insertion is inside a manual block. If the first insertion is inside a
   * block, moves that insertion to the block's start. This case occurs at the start of a function or file. Drops
   * any other insertion inside a block.
   */
  private avoidManualBlocks(insertions: readonly Insertion[]): Insertion[] {
    return insertions.flatMap((insertion, index) => {
      const block = this.findManualBlock(insertion.offset)
      return !block ? insertion : index === 0 ? { ...insertion, offset: block.start } : []
    })
  }

  private insertFragments(insertions: readonly Insertion[], tag: string): void {
    const { program, ledger } = this
    const commentPrefix = program.dialect.hasBlockComments ? '//' : '#'
    const fragments = this.avoidManualBlocks(insertions).map((insertion) =>
      renderFragment(
        insertion,
        { label: ledger.label, tag },
        commentPrefix,
        detectLineEnding(program.raw, insertion.offset),
      ),
    )
    for (const { text } of fragments) ledger.blockFingerprints.add(computeBlockFingerprint(text))
    this.fragments = [...this.fragments, ...fragments]
  }

  /**
   * Returns the instrumented text, or undefined if the probes add syntax errors or if stripping the host blocks
   * does not restore the original bytes.
   */
  async buildText(channel: Channel): Promise<string | undefined> {
    const { program, ledger, raw } = this
    const { file, dialect } = program
    this.dropFragments(new Set([SENDER_TAG]))
    const usageOffsets = this.fragments
      .filter(({ label }) => label === ledger.label)
      .map(({ offset }) => offset)
    const senderInsertions =
      usageOffsets.length > 0
        ? dialect.createSender(program, dialect.getSenderName(ledger.label, file), channel, usageOffsets)
        : []
    if (usageOffsets.length > 0 && senderInsertions.length === 0) return undefined
    this.insertFragments(senderInsertions, SENDER_TAG)
    if (hasCrossingPairs(this.fragments)) return undefined
    const instrumentedText = mergeFragments(program.raw, this.fragments)
    const finalText = raw.endsWith('\n') ? instrumentedText : stripFinalLineEnding(instrumentedText)
    const roundTripResult = extractFragments(file, ensureFinalLineEnding(finalText))
    if (
      roundTripResult.strippedText !== program.raw ||
      roundTripResult.fragments.length !== this.fragments.length ||
      raw.endsWith('\r')
    )
      return undefined
    const reparsedProgram = await readProgram(file, finalText)
    return reparsedProgram && reparsedProgram.countErrors() <= program.countErrors() ? finalText : undefined
  }
}
