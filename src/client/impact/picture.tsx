// Renders a three-column diagram that connects changes to entries through their call chains.
import { useMemo, useState, type ReactNode } from 'react'
import type { ViewEntry } from '../../contracts/checklist-view.ts'
import type { Filter } from './filters.tsx'
import { computeLayout, type Box, type Edge } from './picture-layout.ts'
import { useViewContext } from './view-context.ts'

const ROW_HEIGHT = 34
/** The start and end of each column, as percentages of the width. */
const COLUMN_SPANS = [
  [0, 26],
  [35, 59],
  [68, 100],
] as const

const hasIntersection = (left: ReadonlySet<string>, right: ReadonlySet<string>): boolean =>
  [...left].some((id) => right.has(id))

export function Picture({
  entries,
  onPick,
}: {
  entries: readonly ViewEntry[]
  onPick(box: Filter['box']): void
}): ReactNode {
  const { changes, checklistMessages, messages } = useViewContext()
  const { columns, edges } = useMemo(
    () => computeLayout(entries, changes, messages.directly),
    [entries, changes, messages],
  )
  const [hoveredBox, setHoveredBox] = useState<Box>()
  const height = Math.max(...columns.map((column) => column.length)) * ROW_HEIGHT
  const getCenterY = (box: Box, column: number): number =>
    ((box.row + 0.5) * height) / columns[column]!.length
  const isHighlighted = (edge: Edge): boolean =>
    !hoveredBox ||
    (columns[edge.column]!.includes(hoveredBox) || columns[edge.column + 1]!.includes(hoveredBox)
      ? edge.from === hoveredBox || edge.to === hoveredBox
      : hasIntersection(edge.entries, hoveredBox.entries) &&
        edges.some(
          ({ from, to }) =>
            (from === hoveredBox && to === edge.from) || (to === hoveredBox && from === edge.to),
        ))
  const highlightedEdges = edges.filter(isHighlighted)

  function renderEdge(edge: Edge, index: number): ReactNode {
    const [left, right] = [COLUMN_SPANS[edge.column]![1], COLUMN_SPANS[edge.column + 1]![0]]
    const [startY, endY] = [getCenterY(edge.from, edge.column), getCenterY(edge.to, edge.column + 1)]
    const controlX = (left + right) / 2
    return (
      <path
        key={index}
        d={`M${left} ${startY}C${controlX} ${startY} ${controlX} ${endY} ${right} ${endY}`}
        data-faded={
          hoveredBox
            ? !highlightedEdges.includes(edge)
            : Boolean(edge.from.overflowCount || edge.to.overflowCount)
        }
        strokeWidth={1 + Math.min(Math.log10(edge.entries.size) * 1.5, 4)}
        strokeDasharray={edge.isGuessed ? '4 4' : undefined}
      />
    )
  }

  function renderBox(box: Box, column: number): ReactNode {
    const [left, right] = COLUMN_SPANS[column]!
    const label = box.overflowCount
      ? column === 1
        ? messages.otherChains
        : checklistMessages.andMore(box.overflowCount)
      : box.label
    return (
      <button
        key={`${column} ${box.row}`}
        type="button"
        className="dshi-box"
        title={box.overflowCount ? label : `${label}\n${box.hint}`}
        data-priority={box.priority}
        data-plain={!!box.overflowCount || label === messages.directly}
        data-faded={!highlightedEdges.some(({ from, to }) => from === box || to === box)}
        style={{ left: `${left}%`, width: `${right - left}%`, top: getCenterY(box, column) }}
        onPointerEnter={() => setHoveredBox(box)}
        onPointerLeave={() => setHoveredBox(undefined)}
        onClick={() => onPick({ label, entries: box.entries })}
      >
        {column === 2 && !box.overflowCount && <span className="dshi-dot" />}
        <span className="dshi-box-label">
          <bdi>{label}</bdi>
        </span>
        {column < 2 && <span className="dshi-muted">{box.entries.size}</span>}
      </button>
    )
  }

  return (
    <section>
      <div className="dshi-picture dshi-muted" style={{ height: 28 }}>
        {Object.values(messages.columns).map((title, column) => (
          <span key={title} style={{ left: `${COLUMN_SPANS[column]![0]}%` }}>
            {title}
          </span>
        ))}
      </div>
      <div className="dshi-picture" role="group" aria-label={messages.picture} style={{ height }}>
        <svg aria-hidden viewBox={`0 0 100 ${height}`} preserveAspectRatio="none">
          {edges.map(renderEdge)}
        </svg>
        {columns.flatMap((boxes, column) => boxes.map((box) => renderBox(box, column)))}
      </div>
      <p className="dshi-muted">{messages.pictureHint}</p>
    </section>
  )
}
