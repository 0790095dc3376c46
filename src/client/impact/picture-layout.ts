// Computes the three-column layout of changes, chains and entries. Nodes that do not fit in a column are merged
// into the column's last box.
import type { ViewChange, ViewEntry } from '../../contracts/checklist-view.ts'
import type { Link, Priority } from '../../contracts/report.ts'

const MAX_BOXES_PER_COLUMN = 12
const OVERFLOW_KEY = ''

export interface Box {
  readonly label: string
  readonly hint: string
  /** The highest priority among `entries`. */
  readonly priority: Priority
  readonly entries: Set<string>
  /** The number of nodes that this box merges. Set only on a column's overflow box. */
  overflowCount?: number
  row: number
}

export interface Edge {
  readonly column: number
  readonly from: Box
  readonly to: Box
  isGuessed: boolean
  readonly entries: Set<string>
}

interface PathNode {
  readonly key: string
  readonly label: string
  readonly hint: string
}

interface Path {
  readonly entry: ViewEntry
  readonly nodes: readonly [PathNode, PathNode, PathNode]
  readonly isGuessed: boolean
  /** The index of this path's chain in `entry.chains`. The main chain has index 0. */
  readonly rank: number
}

/**
 * Creates the middle-column node for the first hop of `chain`. A chain with no intermediate hop gets a node
 * labelled `directLabel`, so that no edge skips the middle column.
 */
function createMiddleNode(
  change: ViewChange,
  chain: readonly Link[] | undefined,
  directLabel: string,
): PathNode {
  if (!chain) return { key: OVERFLOW_KEY, label: '', hint: '' }
  const step = chain.length > 2 ? chain[1] : undefined
  if (!step) return { key: `direct ${change.id}`, label: directLabel, hint: change.symbol }
  return {
    key: `${step.file} ${step.symbol}`,
    label: step.symbol || step.file,
    hint: `${step.file}:${step.line}`,
  }
}

function createPaths(
  entry: ViewEntry,
  changes: ReadonlyMap<string, ViewChange>,
  directLabel: string,
): Path[] {
  const entryNode = { key: entry.id, label: entry.trigger, hint: entry.title || entry.location }
  return entry.changes.flatMap((id, index) => {
    const [change, chain] = [changes.get(id), entry.chains[index]]
    if (!change) return []
    const changeNode = { key: id, label: change.symbol || change.file, hint: change.file }
    const nodes = [changeNode, createMiddleNode(change, chain, directLabel), entryNode] as const
    return { entry, nodes, rank: index, isGuessed: chain?.some((link) => link.guessed) ?? false }
  })
}

/**
 * Returns one box per element of `paths`, for the path's node in `column`. `paths` must be sorted by descending
 * priority, because only the first nodes get separate boxes. The remaining nodes share the overflow box.
 */
function assignBoxes(paths: readonly Path[], column: 0 | 1 | 2): Box[] {
  const keys = [...new Set(paths.map(({ nodes }) => nodes[column].key))]
  const displayedKeys = new Set(
    keys
      .filter((key) => key !== OVERFLOW_KEY)
      .slice(0, keys.length > MAX_BOXES_PER_COLUMN ? MAX_BOXES_PER_COLUMN - 1 : undefined),
  )
  const boxes = new Map<string, Box>()
  return paths.map(({ entry, nodes }) => {
    const { label, hint } = nodes[column]
    const key = displayedKeys.has(nodes[column].key) ? nodes[column].key : OVERFLOW_KEY
    const overflowCount = key === OVERFLOW_KEY ? keys.length - displayedKeys.size : undefined
    const box = boxes.get(key) ?? {
      label,
      hint,
      overflowCount,
      priority: entry.priority,
      entries: new Set(),
      row: boxes.size,
    }
    boxes.set(key, box)
    box.entries.add(entry.id)
    return box
  })
}

/**
 * Sorts `boxes` by the mean row of each box's neighbours, to reduce edge crossings. `side` selects the end of
 * `edges` at which the neighbours are.
 */
function sortBoxes(boxes: readonly Box[], edges: readonly Edge[], side: 'from' | 'to'): Box[] {
  const computeBarycenter = (box: Box): number => {
    const rows = edges
      .filter((edge) => edge[side === 'from' ? 'to' : 'from'] === box)
      .map((edge) => edge[side].row)
    return box.overflowCount
      ? MAX_BOXES_PER_COLUMN
      : rows.reduce((sum, row) => sum + row, 0) / (rows.length || 1)
  }
  const sortedBoxes = boxes.toSorted((left, right) => computeBarycenter(left) - computeBarycenter(right))
  for (const [row, box] of sortedBoxes.entries()) box.row = row
  return sortedBoxes
}

export function computeLayout(
  entries: readonly ViewEntry[],
  changes: ReadonlyMap<string, ViewChange>,
  directLabel: string,
): { columns: Box[][]; edges: Edge[] } {
  // Sorts each entry's main chain before all secondary chains. Otherwise one entry with many changes could occupy
  // every box.
  const paths = entries
    .flatMap((entry) => createPaths(entry, changes, directLabel))
    .toSorted((left, right) => left.rank - right.rank)
  const boxes = ([0, 1, 2] as const).map((column) => assignBoxes(paths, column))
  const edgesByKey = new Map<string, Edge>()
  for (const [index, { entry, isGuessed }] of paths.entries()) {
    for (const column of [0, 1]) {
      const [from, to] = [boxes[column]![index]!, boxes[column + 1]![index]!]
      const key = `${column} ${from.row} ${to.row}`
      const edge = edgesByKey.get(key) ?? { column, from, to, isGuessed, entries: new Set() }
      edgesByKey.set(key, edge)
      edge.isGuessed &&= isGuessed
      edge.entries.add(entry.id)
    }
  }
  const edges = [...edgesByKey.values()]
  const [firstColumn, ...otherColumns] = boxes.map((column) => sortBoxes([...new Set(column)], edges, 'from'))
  return { columns: [sortBoxes(firstColumn!, edges, 'to'), ...otherColumns], edges }
}
