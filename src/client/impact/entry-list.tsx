// Renders the checklist entries in this order: one section per priority except `deep`, the entry groups, and the
// `deep` section.
import type { ReactNode } from 'react'
import type { Phrase, ViewEntry } from '../../contracts/checklist-view.ts'
import { PRIORITIES, type Priority } from '../../contracts/report.ts'
import { EntryRow } from './entry.tsx'
import { PagedList } from './paged.tsx'
import { PhraseText } from './phrase.tsx'
import { TickAll } from './tick-all.tsx'
import { useViewContext } from './view-context.ts'

interface Props {
  readonly entries: readonly ViewEntry[]
  readonly ticked: ReadonlySet<string>
}

interface SectionProps extends Props {
  readonly title: Phrase
  readonly priority?: Priority
  readonly explanation?: string
  /** The number of entries to render initially. */
  readonly initialCount?: number
}

function Section({
  title,
  priority,
  explanation,
  initialCount,
  entries,
  ticked: tickedIds,
}: SectionProps): ReactNode {
  if (entries.length === 0) return null
  return (
    <section data-priority={priority}>
      <h4 className="dshi-heading">
        {priority && <span className="dshi-dot" />}
        <span>
          <PhraseText text={title} />
        </span>
        {!priority && <TickAll entries={entries} ticked={tickedIds} />}
      </h4>
      {explanation && <p className="dshi-muted">{explanation}</p>}
      <div role="list">
        <PagedList items={entries} initialCount={initialCount}>
          {(entry) => <EntryRow key={entry.id} entry={entry} isTicked={tickedIds.has(entry.id)} />}
        </PagedList>
      </div>
    </section>
  )
}

/** Renders `entries` in sections. If `isFiltered` is true, the entries are neither grouped nor collapsed. */
export function EntryList({
  entries,
  ticked: tickedIds,
  isFiltered,
}: Props & { isFiltered: boolean }): ReactNode {
  const { view, checklistMessages } = useViewContext()
  const groups = isFiltered ? [] : view.groups
  const groupedIds = new Set(groups.flatMap((group) => group.entries))
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]))
  const explanations: Partial<Record<Priority, string>> = {
    confirm: checklistMessages.confirmHint,
    deep: checklistMessages.deepHint,
  }

  function renderPrioritySection(priority: Priority): ReactNode {
    const sectionEntries = entries.filter((entry) => entry.priority === priority && !groupedIds.has(entry.id))
    return (
      <Section
        key={priority}
        title={checklistMessages.parenthetical(
          checklistMessages.priority[priority],
          String(sectionEntries.length),
        )}
        explanation={explanations[priority]}
        initialCount={priority === 'deep' && !isFiltered ? 0 : undefined}
        {...{ priority, entries: sectionEntries, ticked: tickedIds }}
      />
    )
  }

  return (
    <>
      {PRIORITIES.filter((priority) => priority !== 'deep').map(renderPrioritySection)}
      <PagedList items={groups}>
        {({ title, explanation, samples, entries: memberIds }) => (
          <Section
            key={title + samples[0]}
            initialCount={samples.filter((id) => entriesById.has(id)).length || samples.length}
            entries={[...new Set([...samples, ...memberIds])].flatMap((id) => entriesById.get(id) ?? [])}
            {...{ title, explanation, ticked: tickedIds }}
          />
        )}
      </PagedList>
      {renderPrioritySection('deep')}
    </>
  )
}
