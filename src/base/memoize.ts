// Memoization by object identity.

/**
 * Returns a function that calls `computeResult` once per `key` object. A recursive call with the same `key`
 * returns `cycleResult`.
 */
export function memoize<Key extends object, Result>(
  computeResult: (key: Key) => Result,
  cycleResult?: Result,
): (key: Key) => Result {
  const cache = new WeakMap<Key, Result>()
  return (key) => {
    const cachedResult = cache.get(key)
    if (cachedResult !== undefined) return cachedResult
    if (cycleResult !== undefined) cache.set(key, cycleResult)
    try {
      const result = computeResult(key)
      cache.set(key, result)
      return result
    } catch (error) {
      // `cycleResult` must not remain in `cache` as the result for later calls.
      cache.delete(key)
      throw error
    }
  }
}

/** Like `memoize`, but calls `computeResult` once per pair of `key` and `name`. */
export function memoizeByName<Key extends object, Result>(
  computeResult: (key: Key, name: string) => Result,
  cycleResult?: Result,
): (key: Key, name: string) => Result {
  const getCache = memoize<Key, Map<string, Result>>(() => new Map())
  return (key, name) => {
    const cache = getCache(key)
    if (!cache.has(name)) {
      if (cycleResult !== undefined) cache.set(name, cycleResult)
      try {
        cache.set(name, computeResult(key, name))
      } catch (error) {
        cache.delete(name)
        throw error
      }
    }
    return cache.get(name)!
  }
}
