// Filters records by level, probe, hypothesis or field value.
import { LEVELS, type Level, type ProbeRecord } from '../../contracts/debug.ts'
import { forEachField, type FieldValue } from '../log/fields.ts'

export interface RecordFilter {
  /** The minimum level. */
  readonly level?: Level
  /** A probe id or a file path. A file path matches all host-placed probes in that file. */
  readonly probe?: string
  readonly hypothesis?: string
  /** A condition such as `order.total < 0`, or several joined by `&&`. */
  readonly where?: string
}

const ENVELOPE_FIELDS = ['probe', 'level', 'msg', 'hypothesis', 'process', 'thread', 'round', 'ts'] as const
const CONDITION_PATTERN = /^\s*(.+?)\s*(!==?|<=|>=|={1,3}|<|>|~)\s*(.*?)\s*$/

const splitClauses = (condition: string): string[] => condition.split(/&&| and (?=\S+\s*[!<>=~])/i)

export const isCondition = (condition: string): boolean =>
  splitClauses(condition).every((clause) => CONDITION_PATTERN.test(clause) && !clause.includes('||'))

function compareValue(value: FieldValue, operator: string, expected: string): boolean {
  if (operator === '~') return String(value).toLowerCase().includes(expected.toLowerCase())
  if (operator.startsWith('=')) return String(value) === expected
  const isText = typeof value === 'string' && Number.isNaN(Number(expected))
  const [left, right] = isText ? [value, expected] : [value === null ? NaN : Number(value), Number(expected)]
  return (
    (operator.endsWith('=') && left === right) || (operator.startsWith('<') ? left < right : left > right)
  )
}

function compileCondition(condition: string): (record: ProbeRecord) => boolean {
  const [, name = '', operator = '=', operand = ''] = CONDITION_PATTERN.exec(condition) ?? []
  const expected = operand.replace(/^(["'])(.*)\1$/, '$2')
  const paths = [name, name.replace(/^(?:data|enter|return|throw)\./, '')]
  const envelopeField = ENVELOPE_FIELDS.find((key) => key === name)
  return (record) => {
    let isSatisfied = false
    const visitField = (path: string, value: FieldValue): void => {
      if (!paths.includes(path)) return
      isSatisfied ||= operator.startsWith('!')
        ? !compareValue(value, '=', expected)
        : compareValue(value, operator, expected)
    }
    if (envelopeField && record[envelopeField] !== undefined) visitField(envelopeField, record[envelopeField])
    forEachField(record, visitField)
    return isSatisfied
  }
}

export const isProbeMatch = (expected: string, id: string): boolean =>
  id === expected || id.startsWith(`${expected}:`)

/** Whether `expected` and `hypothesis` have the same label, as `A` and `A: stale cache` do. */
export function isHypothesisMatch(expected: string, hypothesis = ''): boolean {
  const getLabel = (text: string): string => text.split(/[:：]/)[0]!.trim().toLowerCase()
  return getLabel(expected) === getLabel(hypothesis)
}

export function compileFilter({
  level,
  probe,
  hypothesis,
  where: condition,
}: RecordFilter): (record: ProbeRecord) => boolean {
  const minLevelIndex = LEVELS.indexOf(level ?? 'debug')
  const predicates = condition ? splitClauses(condition).map(compileCondition) : []
  return (record) =>
    (minLevelIndex === 0 || LEVELS.indexOf(record.level) >= minLevelIndex) &&
    (!probe || isProbeMatch(probe, record.probe)) &&
    (!hypothesis || isHypothesisMatch(hypothesis, record.hypothesis)) &&
    predicates.every((predicate) => predicate(record))
}
