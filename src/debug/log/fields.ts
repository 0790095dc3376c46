// Flattens a record's data into field paths, such as `order.total` and `items[].id`.
import type { ProbeRecord } from '../../contracts/debug.ts'

export type FieldValue = string | number | boolean | null
export type FieldVisitor = (path: string, value: FieldValue) => void

function traverseValue(value: unknown, path: string, visitField: FieldVisitor): void {
  if (typeof value !== 'object' || value === null) return visitField(path || 'data', value as FieldValue)
  if (Array.isArray(value)) {
    const truncationMatch = /^\[(\d+) more\]$/.exec(typeof value.at(-1) === 'string' ? value.at(-1) : '')
    const items = truncationMatch ? value.slice(0, -1) : value
    visitField(`${path || 'data'}.length`, items.length + Number(truncationMatch?.[1] ?? 0))
    for (const item of items) traverseValue(item, `${path || 'data'}[]`, visitField)
    return
  }
  const keys = Object.keys(value)
  if (keys.length === 0 && path) visitField(path, '{}')
  for (const key of keys)
    traverseValue((value as Record<string, unknown>)[key], path ? `${path}.${key}` : key, visitField)
}

export function forEachField({ data }: ProbeRecord, visitField: FieldVisitor): void {
  if (data !== null && data !== undefined) traverseValue(data, '', visitField)
}

/** Returns a coarse category of `value`, for comparing fields whose values are all distinct. */
export function getValueKind(value: FieldValue): string {
  if (typeof value === 'number') return value < 0 ? 'negative' : 'number'
  if (typeof value !== 'string') return String(value)
  return value === '' || /^\[[\w -]{1,12}\]$/.test(value) ? value : 'text'
}
