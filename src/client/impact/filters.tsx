// The checklist's filters and their controls.
import type { ReactNode } from 'react'
import type { ViewEntry } from '../../contracts/checklist-view.ts'
import { ENTRY_KINDS, PRIORITIES, type Priority } from '../../contracts/report.ts'
import { useViewContext } from './view-context.ts'

export interface Filter {
  readonly priorities?: readonly Priority[]
  readonly kind?: string
  readonly package?: string
  readonly search?: string
  readonly startHere?: boolean
  /**
   * The ids of the entries to hide: the entries that were already ticked when the user enabled the "Not done"
   * filter. An entry that is ticked later stays visible, so that an accidental tick can be undone.
   */
  readonly hiddenIds?: ReadonlySet<string>
  /** Restricts the list to the entry ids of the box that the user selected in the diagram. */
  readonly box?: { readonly label: string; readonly entries: ReadonlySet<string> }
}

export const isFilterActive = (filter: Filter): boolean =>
  Boolean(filter.priorities?.length || filter.kind || filter.search || filter.startHere || filter.box) ||
  filter.package !== undefined

export function matchesFilter(entry: ViewEntry, filter: Filter, startHereIds: ReadonlySet<string>): boolean {
  const search = filter.search?.trim().toLowerCase()
  const getSearchableTexts = (): string[] => [
    entry.trigger,
    entry.title,
    entry.location,
    ...entry.chains.flat().map(({ symbol }) => symbol),
  ]
  return (
    (!filter.priorities?.length || filter.priorities.includes(entry.priority)) &&
    (!filter.kind || entry.kind === filter.kind) &&
    (filter.package === undefined || entry.package === filter.package) &&
    (!filter.startHere || startHereIds.has(entry.id)) &&
    (!filter.box || filter.box.entries.has(entry.id)) &&
    !filter.hiddenIds?.has(entry.id) &&
    (!search || getSearchableTexts().some((text) => text.toLowerCase().includes(search)))
  )
}

interface ChipProps {
  readonly isActive: boolean
  readonly priority?: Priority
  readonly title?: string
  readonly children: ReactNode
  onClick(): void
}

export function Chip({ isActive, priority, children, ...buttonProps }: ChipProps): ReactNode {
  return (
    <button
      type="button"
      className="dshi-chip"
      aria-pressed={isActive}
      data-priority={priority}
      {...buttonProps}
    >
      {priority && <span className="dshi-dot" />}
      {children}
    </button>
  )
}

interface Props {
  readonly filter: Filter
  readonly ticked: ReadonlySet<string>
  onChange(filter: Filter): void
}

const MIN_SEARCHABLE_ENTRY_COUNT = 10

export function Filters({ filter, ticked: tickedIds, onChange }: Props): ReactNode {
  const { view, checklistMessages, messages, startHere: startHereIds, packages } = useViewContext()
  const updateFilter = (filterUpdate: Filter): void => onChange({ ...filter, ...filterUpdate })
  const selectedPriorities = filter.priorities ?? []
  const priorityCounts = PRIORITIES.map(
    (priority) => [priority, view.entries.filter((entry) => entry.priority === priority).length] as const,
  )
  const kinds = ENTRY_KINDS.filter((kind) => view.entries.some((entry) => entry.kind === kind))
  const togglePriority = (priority: Priority): void =>
    updateFilter({
      priorities: selectedPriorities.includes(priority)
        ? selectedPriorities.filter((selectedPriority) => selectedPriority !== priority)
        : [...selectedPriorities, priority],
    })

  return (
    <>
      {startHereIds.size > 0 && startHereIds.size < view.entries.length && (
        <Chip
          isActive={!!filter.startHere}
          title={checklistMessages.startHereHint(startHereIds.size)}
          onClick={() => updateFilter({ startHere: !filter.startHere })}
        >
          {checklistMessages.startHere} {startHereIds.size}
        </Chip>
      )}
      {priorityCounts.map(
        ([priority, count]) =>
          (count > 0 || selectedPriorities.includes(priority)) && (
            <Chip
              key={priority}
              priority={priority}
              isActive={selectedPriorities.includes(priority)}
              onClick={() => togglePriority(priority)}
            >
              {checklistMessages.priority[priority]} {count}
            </Chip>
          ),
      )}
      <Chip
        isActive={!!filter.hiddenIds}
        onClick={() => updateFilter({ hiddenIds: filter.hiddenIds ? undefined : tickedIds })}
      >
        {messages.filter.open}
      </Chip>
      {kinds.length > 1 && (
        <select
          className="dshi-chip"
          aria-label={messages.filter.kind}
          value={filter.kind ?? ''}
          onChange={({ target }) => updateFilter({ kind: target.value })}
        >
          <option value="">{messages.filter.allKinds}</option>
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {checklistMessages.kind[kind]}
            </option>
          ))}
        </select>
      )}
      {packages.length > 1 && (
        <select
          className="dshi-chip"
          aria-label={messages.filter.package}
          value={filter.package === undefined ? -1 : packages.indexOf(filter.package)}
          onChange={({ target }) => updateFilter({ package: packages[Number(target.value)] })}
        >
          <option value={-1}>{messages.filter.allPackages}</option>
          {packages.map((name, index) => (
            <option key={name} value={index}>
              {name || checklistMessages.rootPackage}
            </option>
          ))}
        </select>
      )}
      {view.entries.length >= MIN_SEARCHABLE_ENTRY_COUNT && (
        <input
          type="search"
          className="dshi-chip dshi-search"
          placeholder={messages.filter.search}
          aria-label={messages.filter.search}
          value={filter.search ?? ''}
          onChange={({ target }) => updateFilter({ search: target.value })}
        />
      )}
      {filter.box && (
        <Chip isActive onClick={() => updateFilter({ box: undefined })}>
          {filter.box.label} ×
        </Chip>
      )}
    </>
  )
}
