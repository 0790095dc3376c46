// Renders the sections of the checklist, in order, with any `Markup`.
import { groupBy } from '../../base/collections.ts'
import type { Entry, Group } from '../../contracts/report.ts'
import type { ReportFormatter } from './report-formatter.ts'

export interface ViewOptions {
  /** The ids of the ticked checklist items, including items that are not entries. */
  readonly ticked: ReadonlySet<string>
  /** Whether to show all items of the collapsed sections: groups, long lists and entries with priority `deep`. */
  readonly all: boolean
}

/** Paragraphs, headings and lists, which are joined with blank lines. */
type Blocks = string[]

const MAX_START_HERE_ITEMS = 10
const MAX_LIST_ITEMS = 20

export function renderChecklist(formatter: ReportFormatter, view: ViewOptions): string {
  const { messages, markup, report } = formatter
  const blocks = [
    markup.formatHeading(1, messages.labelled(messages.title, formatter.formatScope())),
    formatter.formatSummary(),
    ...renderStartHere(formatter, view),
    ...renderLeadingSections(formatter, view),
    ...renderUngroupedEntries(formatter, view),
    ...report.groups.flatMap((group) => renderGroup(formatter, group, view)),
    ...renderDeepEntries(formatter, view),
    ...renderTrailingSections(formatter, view),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

/** Renders the sections that precede the entries. */
export function renderLeadingSections(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const steps = formatter.report.beforeYouTest.map((step) =>
    renderTask(
      formatter,
      view,
      `step:${step.kind}:${step.file}:${step.name ?? ''}`,
      formatter.formatPreparation(step),
    ),
  )
  return [
    ...renderNewEntries(formatter),
    ...renderSection(formatter, formatter.messages.beforeYouTest, [steps.join('\n')]),
  ]
}

/** Renders the sections that follow the entries. */
export function renderTrailingSections(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const unanalysedTasks = report.unanalysed.map(({ file, cause }) =>
    renderTask(
      formatter,
      view,
      `file:${file}`,
      messages.parenthetical(markup.formatCode(file), messages.cause[cause]),
    ),
  )
  return [
    ...renderAddedAndDeleted(formatter, view),
    ...renderUnreached(formatter, view),
    ...renderSection(formatter, messages.unanalysed, [unanalysedTasks.join('\n')]),
    ...renderTests(formatter, view),
    ...renderCoverage(formatter),
    ...renderSection(formatter, messages.warnings, [
      renderBullets(formatter, report.warnings.map(markup.formatProse)),
    ]),
    ...renderIgnored(formatter, view),
  ].filter(Boolean)
}

export function formatGroupTitle(formatter: ReportFormatter, group: Group): string {
  const changes = formatter.getChanges(group.changes)
  return group.kind === 'shared'
    ? formatter.messages.shared(formatter.formatSymbol(changes[0]!), group.entries.length)
    : formatter.messages.repeated(new Set(changes.map(({ file }) => file)).size, group.entries.length)
}

function renderTask({ markup }: ReportFormatter, view: ViewOptions, id: string, text: string): string {
  return markup.formatTask(view.ticked.has(id), text, id)
}

/** Returns a heading followed by `blocks`, or an empty array if the last block is empty. */
function renderSection({ markup }: ReportFormatter, title: string, blocks: Blocks, level = 2): Blocks {
  return blocks.at(-1) ? [markup.formatHeading(level, title), ...blocks] : []
}

function renderBullets({ markup }: ReportFormatter, lines: readonly string[]): string {
  return lines.map(markup.formatBullet).join('\n')
}

/** Truncates an informational list to `MAX_LIST_ITEMS`. Task lists are never truncated. */
function truncateList(
  { messages }: ReportFormatter,
  lines: readonly string[],
  view: ViewOptions,
): readonly string[] {
  const omittedCount = view.all ? 0 : lines.length - MAX_LIST_ITEMS
  return omittedCount > 0 ? [...lines.slice(0, MAX_LIST_ITEMS), messages.andMore(omittedCount)] : lines
}

function renderEntryTasks(formatter: ReportFormatter, entries: readonly Entry[], view: ViewOptions): string {
  const { markup } = formatter
  return entries
    .flatMap((entry) => [
      renderTask(formatter, view, entry.id, formatter.formatHeadline(entry)),
      ...[...formatter.formatCauses(entry), ...formatter.formatNotes(entry)].map(markup.formatDetail),
    ])
    .join('\n')
}

function renderStartHere(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const startEntries = formatter.getEntries(report.startHere)
  if (startEntries.length === 0 || startEntries.length === report.entries.length) return []
  const label = messages.parenthetical(
    markup.formatStrong(messages.startHere),
    messages.startHereHint(startEntries.length),
  )
  return [
    messages.labelled(
      label,
      formatter.formatList(
        startEntries,
        (entry) => markup.formatCode(entry.trigger),
        view.all ? Infinity : MAX_START_HERE_ITEMS,
      ),
    ),
  ]
}

function renderNewEntries(formatter: ReportFormatter): Blocks {
  const { messages, report } = formatter
  if (!report.newEntries) return []
  if (report.newEntries.length === 0) return [messages.noNewEntries]
  const lines = formatter.getEntries(report.newEntries).map((entry) => formatter.formatHeadline(entry))
  return renderSection(formatter, messages.notInSaved, [renderBullets(formatter, lines)])
}

function renderUngroupedEntries(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const groupedIds = new Set(report.groups.flatMap((group) => group.entries))
  const ungroupedEntries = report.entries.filter(
    (entry) => entry.priority !== 'deep' && !groupedIds.has(entry.id),
  )
  const renderPrioritySections = (entries: readonly Entry[], level: number): Blocks =>
    [...groupBy(entries, (entry) => entry.priority)].flatMap(([priority, priorityEntries]) =>
      renderSection(
        formatter,
        messages.parenthetical(messages.priority[priority], String(priorityEntries.length)),
        [
          priority === 'confirm' ? messages.confirmHint : '',
          renderEntryTasks(formatter, priorityEntries, view),
        ],
        level,
      ),
    )
  if (new Set(report.entries.map((entry) => entry.package)).size <= 1)
    return renderPrioritySections(ungroupedEntries, 2)
  return [...groupBy(ungroupedEntries, (entry) => entry.package)].flatMap(([name, entries]) =>
    renderSection(
      formatter,
      name === '.' ? messages.rootPackage : markup.formatCode(name),
      renderPrioritySections(entries, 3),
    ),
  )
}

/**
 * Renders each entry that is ticked or satisfies `isSample`, then the count of the hidden entries. Renders all
 * `entries` if `view.all` is set.
 */
function renderCollapsedEntries(
  formatter: ReportFormatter,
  entries: readonly Entry[],
  isSample: (id: string) => boolean,
  view: ViewOptions,
): Blocks {
  const isShown = ({ id }: Entry): boolean => isSample(id) || view.ticked.has(id)
  const visibleEntries = view.all ? entries : entries.filter(isShown)
  const hiddenCount = entries.length - visibleEntries.length
  const taskList = renderEntryTasks(formatter, visibleEntries, view)
  return hiddenCount > 0
    ? [taskList, formatter.messages.folded(hiddenCount, formatter.markup.formatCode('--all'))]
    : [taskList]
}

function renderGroup(formatter: ReportFormatter, group: Group, view: ViewOptions): Blocks {
  const { messages } = formatter
  const entries = formatter.getEntries(group.entries)
  return renderSection(formatter, formatGroupTitle(formatter, group), [
    view.all ? '' : messages.samplesHint(formatter.formatPriorityCounts(entries)),
    ...renderCollapsedEntries(
      formatter,
      entries,
      (id) => group.samples.includes(id) || formatter.startHereIds.has(id),
      view,
    ),
  ])
}

function renderDeepEntries(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, report } = formatter
  const deepEntries = report.entries.filter((entry) => entry.priority === 'deep')
  const title = messages.parenthetical(messages.priority.deep, String(deepEntries.length))
  return renderSection(formatter, title, [
    messages.deepHint,
    ...renderCollapsedEntries(formatter, deepEntries, () => false, view),
  ])
}

/**
 * Renders the added and deleted symbols that reach an entry. `renderUnreached` lists the symbols that reach no
 * entry.
 */
function renderAddedAndDeleted(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const unreachedIds = new Set(report.unreached)
  const changesByStatus = groupBy(report.changes, (change) =>
    unreachedIds.has(change.id) ? undefined : change.status,
  )
  const addedLines = (changesByStatus.get('added') ?? []).map(
    (change) => `${formatter.formatChange(change)} · ${messages.added}`,
  )
  const lines = [
    ...(changesByStatus.get('deleted') ?? []).flatMap((change) => [
      markup.formatBullet(`${formatter.formatChange(change)} · ${messages.deleted}`),
      ...formatter.formatDanglingReferences(change).map(markup.formatDetail),
    ]),
    ...truncateList(formatter, addedLines, view).map(markup.formatBullet),
  ]
  return renderSection(formatter, messages.addedAndDeleted, [lines.join('\n')])
}

function renderUnreached(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const lines = formatter
    .getChanges(report.unreached)
    .flatMap((change) => [
      renderTask(
        formatter,
        view,
        change.id,
        formatter.formatChange(change) +
          (change.status === 'modified' ? '' : ` · ${messages[change.status]}`),
      ),
      ...formatter.formatDanglingReferences(change).map(markup.formatDetail),
    ])
  return renderSection(formatter, messages.unreached, [messages.unreachedHint, lines.join('\n')])
}

function renderTests(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  if (!report.tests || report.changes.length === 0) return []
  if (report.tests.length === 0) return renderSection(formatter, messages.tests, [messages.noTests])
  const untestedChanges = report.changes.filter((change) => change.tested === false)
  return [
    ...renderSection(formatter, messages.tests, [
      renderBullets(formatter, truncateList(formatter, report.tests.map(markup.formatCode), view)),
    ]),
    report.testCommands?.length ? markup.formatCommands(report.testCommands) : '',
    ...renderSection(
      formatter,
      messages.untested,
      [
        renderBullets(
          formatter,
          untestedChanges.map((change) => formatter.formatChange(change)),
        ),
      ],
      3,
    ),
  ]
}

function renderCoverage(formatter: ReportFormatter): Blocks {
  const { messages, report } = formatter
  if (!report.blindSpots || report.changes.length === 0) return []
  const measuredChanges = report.changes.filter((change) => change.covered !== undefined)
  const uncoveredChanges = measuredChanges.filter((change) => !change.covered)
  return [
    ...renderSection(formatter, messages.coverage, [
      messages.coverageSummary(measuredChanges.length - uncoveredChanges.length, measuredChanges.length),
    ]),
    renderBullets(formatter, [
      ...uncoveredChanges.map((change) =>
        messages.labelled(messages.uncovered, formatter.formatChange(change)),
      ),
      ...formatter
        .getChanges(report.blindSpots)
        .map((change) => messages.labelled(messages.blindSpot, formatter.formatChange(change))),
    ]),
  ]
}

function renderIgnored(formatter: ReportFormatter, view: ViewOptions): Blocks {
  const { messages, markup, report } = formatter
  const lines = [...groupBy(report.ignored, ({ reason }) => reason)].map(([reason, files]) =>
    messages.labelled(
      messages.noise[reason],
      formatter.formatList(files, ({ file }) => markup.formatCode(file), view.all ? Infinity : 3),
    ),
  )
  return renderSection(formatter, messages.ignored, [renderBullets(formatter, lines)])
}
