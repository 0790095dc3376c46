// Formats the parts of a report in one language and one `Markup`.
import { groupBy } from '../../base/collections.ts'
import { CHECKLIST_MESSAGES, type ChecklistMessages } from '../../contracts/messages/checklist.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { PRIORITIES } from '../../contracts/report.ts'
import type { Change, ContractChange, Entry, Preparation, Reason, Report } from '../../contracts/report.ts'
import type { Markup } from './markup.ts'

const DEFAULT_LIST_LIMIT = 5

export class ReportFormatter {
  readonly messages: ChecklistMessages
  readonly markup: Markup
  readonly report: Report
  readonly startHereIds: ReadonlySet<string>
  readonly #changesById: ReadonlyMap<string, Change>
  readonly #entriesById: ReadonlyMap<string, Entry>

  constructor(report: Report, lang: Lang, markup: Markup) {
    this.messages = CHECKLIST_MESSAGES[lang]
    this.markup = markup
    this.report = report
    this.startHereIds = new Set(report.startHere)
    this.#changesById = new Map(report.changes.map((change) => [change.id, change]))
    this.#entriesById = new Map(report.entries.map((entry) => [entry.id, entry]))
  }

  getChanges(ids: readonly string[]): Change[] {
    return ids.flatMap((id) => this.#changesById.get(id) ?? [])
  }

  getEntries(ids: readonly string[]): Entry[] {
    return ids.flatMap((id) => this.#entriesById.get(id) ?? [])
  }

  /** Formats the first `limit` of `items`, followed by the count of the remaining ones. */
  formatList<Item>(
    items: readonly Item[],
    formatItem: (item: Item) => string,
    limit = DEFAULT_LIST_LIMIT,
  ): string {
    const overflowNote = items.length > limit ? [this.messages.andMore(items.length - limit)] : []
    return [...items.slice(0, limit).map(formatItem), ...overflowNote].join(this.messages.comma)
  }

  formatLocation({ file, line }: { readonly file: string; readonly line: number }): string {
    return this.markup.formatCode(`${file}:${line}`)
  }

  formatSymbol(change: Change): string {
    const name = this.markup.formatCode(change.symbol || change.file)
    return change.global ? this.messages.parenthetical(name, this.messages.topLevel) : name
  }

  formatChange(change: Change): string {
    return `${this.formatSymbol(change)} · ${this.formatLocation(change)}`
  }

  formatScope(): string {
    const { scope } = this.report
    switch (scope.kind) {
      case 'worktree':
      case 'staged':
        return this.messages.scope[scope.kind]
      case 'base':
        return this.messages.scope.base(this.markup.formatCode(scope.ref))
      case 'range':
        return this.markup.formatCode(scope.from + (scope.mergeBase ? '...' : '..') + scope.to)
      case 'symbol':
        return this.messages.scope.symbol(this.markup.formatCode(scope.name))
    }
  }

  /** Formats the counts of changes and affected entries. If the report has no entries, formats the reason instead. */
  formatSummary(): string {
    const { changes, entries, ignored, unanalysed, beforeYouTest, scope } = this.report
    const { messages, markup } = this
    if (entries.length > 0) {
      const fileCount = new Set(changes.map(({ file }) => file)).size
      return messages.summary(changes.length, fileCount, entries.length, this.formatPriorityCounts(entries))
    }
    if (this.report.incomplete) return messages.incomplete
    if (changes.length + unanalysed.length + beforeYouTest.length > 0) return messages.noEntries
    if (ignored.length > 0) return messages.onlyNoise(ignored.length)
    if (scope.kind === 'staged')
      return `${messages.noChanges} ${messages.noChangesHint.staged(markup.formatCode('--staged'))}`
    if (scope.kind !== 'worktree') return messages.noChanges
    return `${messages.noChanges} ${messages.noChangesHint.worktree(markup.formatCode('--base main'), markup.formatCode('HEAD~1..HEAD'))}`
  }

  formatPriorityCounts(entries: readonly Entry[]): string {
    const entriesByPriority = groupBy(entries, (entry) => entry.priority)
    return PRIORITIES.filter((priority) => entriesByPriority.has(priority))
      .map((priority) =>
        this.messages.priorityCount(
          entriesByPriority.get(priority)!.length,
          this.messages.priority[priority],
        ),
      )
      .join(this.messages.comma)
  }

  /** Formats the flags, trigger, title and location of `entry`. */
  formatHeadline(entry: Entry): string {
    const { messages, markup } = this
    const title = entry.businessName ?? entry.title
    const trigger = markup.formatCode(entry.trigger)
    return [
      ...this.formatFlags(entry).map(markup.formatStrong),
      entry.kind === 'http' ? trigger : messages.parenthetical(trigger, messages.kind[entry.kind]),
      ...(title && !entry.trigger.includes(title) ? [this.#formatTitle(title)] : []),
      this.formatLocation(entry),
    ].join(' · ')
  }

  formatFlags(entry: Entry): string[] {
    return [
      ...(entry.status ? [this.messages.entryStatus[entry.status]] : []),
      ...(entry.reaches.some((reach) => reach.broken) ? [this.messages.callsDeletedCode] : []),
    ]
  }

  formatChain(entry: Entry): string {
    return entry.chain
      .map(
        (link, index) =>
          (index === 0 ? '' : link.guessed ? ' ⇢ ' : ' → ') +
          this.markup.formatCode(link.symbol || link.file),
      )
      .join('')
  }

  /** Formats the chain of `entry`, then lists the other changes that affect `entry`. */
  formatCauses(entry: Entry): string[] {
    const { messages } = this
    const additionalChangeIds = entry.changes.slice(1)
    const isDirect = entry.chain.length === 1 && entry.chain[0]!.file === entry.file
    return [
      ...this.#formatLabelled(isDirect ? messages.changedDirectly : messages.chain, this.formatChain(entry)),
      ...this.#formatLabelled(
        messages.alsoChanged,
        this.formatList(additionalChangeIds, (id) => this.formatSymbol(this.#changesById.get(id)!)),
      ),
    ]
  }

  /**
   * Formats the detail lines of `entry`: the guard condition, the contract changes, the screens that use the
   * entry, the reasons for its weight, and the test points.
   */
  formatNotes(entry: Entry): string[] {
    const { messages, markup } = this
    return [
      ...this.#formatLabelled(messages.onlyWhen, entry.onlyWhen ? markup.formatCode(entry.onlyWhen) : ''),
      ...this.#formatLabelled(
        messages.contract,
        this.formatList(entry.contract ?? [], (change) => this.#formatContractChange(change)),
      ),
      ...this.#formatLabelled(
        messages.usedBy,
        this.formatList(entry.usedBy ?? [], (screen) =>
          messages.parenthetical(this.#formatTitle(screen.title), this.formatLocation(screen)),
        ),
      ),
      ...this.#formatLabelled(
        messages.weightReasons,
        this.formatList(entry.reasons ?? [], (reason) => this.#formatReason(reason)),
      ),
      ...(entry.testPoints ?? []).map((point) =>
        messages.labelled(messages.testPoint, markup.formatProse(point)),
      ),
    ]
  }

  formatPreparation({ kind, file, name = '', before, after }: Preparation): string {
    const { messages } = this
    const { formatCode } = this.markup
    if (kind === 'migration') return messages.migration(formatCode(file))
    if (kind === 'setting') return messages.setting(formatCode(name), formatCode(file))
    const versions = [...(before ? [formatCode(before)] : []), ...(after ? [formatCode(after)] : [])].join(
      ' → ',
    )
    return messages.dependency(
      formatCode(name),
      after === undefined ? messages.dependencyRemoved : versions,
      formatCode(file),
    )
  }

  formatDanglingReferences(change: Change): string[] {
    return this.#formatLabelled(
      this.messages.danglingReferences,
      this.formatList(
        change.leftBehind ?? [],
        (link) => this.messages.parenthetical(this.markup.formatCode(link.symbol), this.formatLocation(link)),
        20,
      ),
    )
  }

  #formatLabelled(label: string, text: string): string[] {
    return text ? [this.messages.labelled(label, text)] : []
  }

  /** Formats `title` as code if it is a handler name, and as prose if it is a doc comment summary. */
  #formatTitle(title: string): string {
    return /^[\w$.#]+$/.test(title) ? this.markup.formatCode(title) : this.markup.formatProse(title)
  }

  #formatContractChange({ kind, before, after }: ContractChange): string {
    const { formatCode } = this.markup
    const kindLabel = this.messages.contractKind[kind]
    if (before === undefined) return this.messages.contractAdded(kindLabel, formatCode(after ?? ''))
    if (after === undefined) return this.messages.contractRemoved(kindLabel, formatCode(before))
    return `${kindLabel} ${formatCode(before)} → ${formatCode(after)}`
  }

  #formatReason(reason: Reason): string {
    const messages = this.messages.reason
    switch (reason.kind) {
      case 'entry-broke':
        return messages.earlierEntryBugs(reason.times)
      case 'file-broke':
        return messages.earlierFileBugs(this.markup.formatCode(reason.file), reason.times)
      case 'changes-often':
        return messages.changesOften(this.markup.formatCode(reason.file), reason.times)
      case 'uncovered':
        return messages.uncovered
    }
  }
}
