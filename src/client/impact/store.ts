// An observable value that several components can subscribe to.
import { useSyncExternalStore } from 'react'

export class Store<Value> {
  value: Value
  readonly #listeners = new Set<() => void>()

  constructor(value: Value) {
    this.value = value
  }

  set(value: Value): void {
    this.value = value
    for (const listener of this.#listeners) listener()
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}

export const useStore = <Value>(store: Store<Value>): Value =>
  useSyncExternalStore(store.subscribe, () => store.value)
