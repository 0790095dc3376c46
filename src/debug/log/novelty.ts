// Detects the records that differ from all previous records of their probe.
import type { ProbeRecord } from '../../contracts/debug.ts'
import { forEachField, getValueKind, type FieldValue } from './fields.ts'

const MAX_FIELD_COUNT = 200
const MAX_VALUE_COUNT = 24
const MAX_NOVEL_RECORD_COUNT = 500

export class NoveltyDetector {
  readonly #fields = new Map<string, { kinds: Set<string>; values: Set<FieldValue> }>()
  #novelCount = 0

  /**
   * Whether `record` contains something that no previous record had: a new field, a new value kind, or a new
   * value in a low-cardinality field. Also adds `record` to the detector's state.
   */
  isNovel(record: ProbeRecord): boolean {
    const fields = this.#fields
    let hasNewValue = false
    const visitField = (path: string, value: FieldValue): void => {
      if (!fields.has(path) && fields.size < MAX_FIELD_COUNT)
        fields.set(path, { kinds: new Set(), values: new Set() })
      const field = fields.get(path)
      if (!field) return
      const previousSize = field.kinds.size + field.values.size
      field.kinds.add(getValueKind(value))
      if (field.values.size < MAX_VALUE_COUNT) field.values.add(value)
      hasNewValue ||= field.kinds.size + field.values.size > previousSize
    }
    visitField('@level', record.level)
    visitField('@msg', record.msg)
    forEachField(record, visitField)
    return hasNewValue && this.#novelCount++ < MAX_NOVEL_RECORD_COUNT
  }
}
