// Sorts records chronologically and formats their sequence with repetitions collapsed.
import type { ProbeRecord } from '../../contracts/debug.ts'

const MAX_CYCLE_LENGTH = 8

const compareStrings = (left = '', right = ''): number => (left < right ? -1 : left > right ? 1 : 0)

/**
 * Sorts `records` by timestamp, process and sequence number, because batches from different processes arrive out
 * of order.
 */
export const sortRecords = (records: readonly ProbeRecord[]): ProbeRecord[] =>
  records.toSorted(
    (a, b) =>
      compareStrings(a.ts, b.ts) || compareStrings(a.process, b.process) || (a.seq ?? 0) - (b.seq ?? 0),
  )

export const formatSender = ({ process, thread }: ProbeRecord): string =>
  process && thread ? `${process}/${thread}` : (process ?? thread ?? '')

/**
 * Formats `records` as steps such as `a`, `(b → c) ×40`, `d`. Each step names its process and thread only if the
 * records come from several processes or threads.
 */
export function formatEventOrder(records: readonly ProbeRecord[]): string[] {
  const [firstRecord] = records
  const hasMultipleSenders = records.some(
    ({ process, thread }) => process !== firstRecord!.process || thread !== firstRecord!.thread,
  )
  const getStage = ({ msg }: ProbeRecord): string =>
    msg === 'enter' || msg === 'return' || msg === 'throw' ? msg : ''
  const isSameEvent = (left: ProbeRecord, right: ProbeRecord): boolean =>
    left.probe === right.probe &&
    left.process === right.process &&
    left.thread === right.thread &&
    getStage(left) === getStage(right)
  const formatEvent = (record: ProbeRecord): string =>
    [
      record.probe,
      getStage(record),
      hasMultipleSenders && formatSender(record) && `[${formatSender(record)}]`,
    ]
      .filter(Boolean)
      .join(' ')

  const steps: string[] = []
  for (let index = 0; index < records.length;) {
    let bestCycle = { length: 1, repeatCount: 1 }
    for (let length = 1; length <= MAX_CYCLE_LENGTH; length++) {
      let end = index + length
      while (end < records.length && isSameEvent(records[end]!, records[end - length]!)) end++
      const repeatCount = Math.floor((end - index) / length)
      if (repeatCount > 1 && repeatCount * length > bestCycle.repeatCount * bestCycle.length)
        bestCycle = { length, repeatCount }
      // Stops the search: a longer cycle would only match the same repeated records again.
      if (bestCycle.repeatCount > MAX_CYCLE_LENGTH) break
    }
    const cycle = records
      .slice(index, index + bestCycle.length)
      .map(formatEvent)
      .join(' → ')
    steps.push(
      bestCycle.repeatCount === 1
        ? cycle
        : `${bestCycle.length > 1 ? `(${cycle})` : cycle} ×${bestCycle.repeatCount}`,
    )
    index += bestCycle.length * bestCycle.repeatCount
  }
  return steps
}
