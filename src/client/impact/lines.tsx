// Renders the checklist sections before and after the entries, such as setup steps, changes that reach no entry,
// tests and warnings.
import { useState, type ReactNode, type RefObject } from 'react'
import type { ViewLine } from '../../contracts/checklist-view.ts'
import { ChangeDetails } from './entry.tsx'
import { PagedList } from './paged.tsx'
import { PhraseText } from './phrase.tsx'
import { useViewContext } from './view-context.ts'

function TaskLine({
  task,
  isTicked,
}: {
  task: Extract<ViewLine, { kind: 'task' }>
  isTicked: boolean
}): ReactNode {
  const { checklist, changes, messages } = useViewContext()
  const [isOpen, setOpen] = useState(false)
  const change = changes.get(task.id)
  return (
    <div className="dshi-task" data-ticked={isTicked}>
      <label>
        <input type="checkbox" checked={isTicked} onChange={() => void checklist.tick([task], !isTicked)} />
        <span className="dshi-title">
          <PhraseText text={task.text} />
        </span>
      </label>
      {change?.diff && (
        <button type="button" className="dshi-link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {messages.diff}
        </button>
      )}
      {change && isOpen && <ChangeDetails change={change} />}
    </div>
  )
}

function splitSections(lines: readonly ViewLine[]): ViewLine[][] {
  const startIndexes = lines.flatMap((line, index) => (index === 0 || line.kind === 'heading' ? [index] : []))
  return startIndexes.map((start, index) => lines.slice(start, startIndexes[index + 1]))
}

/**
 * Renders links to the sections that follow the entries. These sections are outside the initial viewport, so the
 * user could otherwise miss a change that reaches no entry.
 */
export function SectionLinks({
  lines,
  bodyRef,
}: {
  lines: readonly ViewLine[]
  bodyRef: RefObject<HTMLElement>
}): ReactNode {
  const { checklistMessages, messages } = useViewContext()
  const sections = splitSections(lines).filter(([heading]) => heading?.text !== checklistMessages.ignored)
  function scrollToSection(title: string): void {
    const heading = [...bodyRef.current!.querySelectorAll('h4')].find(
      (element) => element.textContent === title,
    )
    bodyRef.current!.scrollBy(
      0,
      heading!.getBoundingClientRect().top - bodyRef.current!.getBoundingClientRect().top,
    )
  }
  if (sections.length === 0) return null
  return (
    <nav className="dshi-row dshi-toolbar dshi-signposts dshi-muted">
      {messages.below}
      {sections.map(([heading, ...sectionLines]) => {
        const title = heading!.text
        const itemCount = sectionLines.filter(({ kind }) => kind === 'task' || kind === 'bullet').length
        return (
          <button key={title} type="button" className="dshi-link" onClick={() => scrollToSection(title)}>
            {itemCount > 0 ? checklistMessages.parenthetical(title, String(itemCount)) : title}
          </button>
        )
      })}
    </nav>
  )
}

interface LinesProps {
  readonly lines: readonly ViewLine[]
  readonly ticked: ReadonlySet<string>
  /** The number of lines of each section to render initially. */
  readonly initialCount: number
}

export function Lines({ lines, ticked: tickedIds, initialCount }: LinesProps): ReactNode {
  const renderLine = (line: ViewLine, index: number): ReactNode => {
    if (line.kind === 'task') return <TaskLine key={line.id} task={line} isTicked={tickedIds.has(line.id)} />
    const Tag = line.kind === 'heading' ? 'h4' : 'p'
    return (
      <Tag key={index} className={`dshi-${line.kind}`}>
        <PhraseText text={line.text} />
      </Tag>
    )
  }
  return splitSections(lines).map((section, index) => (
    <section key={index}>
      <PagedList items={section} initialCount={initialCount}>
        {renderLine}
      </PagedList>
    </section>
  ))
}
