// Runs a long loop in short time slices, so that the event loop can handle a cancellation or another request.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'

const TIME_SLICE_MS = 25

export async function forEachWithYield<Item>(
  items: readonly Item[],
  signal: AbortSignal | undefined,
  processItem: (item: Item) => unknown,
  onYield?: (processedCount: number) => unknown,
): Promise<void> {
  let sliceDeadline = Date.now() + TIME_SLICE_MS
  for (let processedCount = 0; processedCount < items.length;) {
    signal?.throwIfAborted()
    do processItem(items[processedCount++]!)
    while (processedCount < items.length && Date.now() < sliceDeadline)
    if (processedCount === items.length) return
    await onYield?.(processedCount)
    await yieldToEventLoop()
    sliceDeadline = Date.now() + TIME_SLICE_MS
  }
}
