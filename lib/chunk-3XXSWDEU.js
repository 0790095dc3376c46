// src/base/memoize.ts
function memoize(computeResult, cycleResult) {
  const cache = /* @__PURE__ */ new WeakMap();
  return (key) => {
    const cachedResult = cache.get(key);
    if (cachedResult !== void 0) return cachedResult;
    if (cycleResult !== void 0) cache.set(key, cycleResult);
    try {
      const result = computeResult(key);
      cache.set(key, result);
      return result;
    } catch (error) {
      cache.delete(key);
      throw error;
    }
  };
}
function memoizeByName(computeResult, cycleResult) {
  const getCache = memoize(() => /* @__PURE__ */ new Map());
  return (key, name) => {
    const cache = getCache(key);
    if (!cache.has(name)) {
      if (cycleResult !== void 0) cache.set(name, cycleResult);
      try {
        cache.set(name, computeResult(key, name));
      } catch (error) {
        cache.delete(name);
        throw error;
      }
    }
    return cache.get(name);
  };
}

export {
  memoize,
  memoizeByName
};
