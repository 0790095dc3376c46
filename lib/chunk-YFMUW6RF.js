// src/base/collections.ts
function addToGroup(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
function groupBy(items, getKey) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) addToGroup(groups, getKey(item), item);
  return groups;
}
function deduplicate(items) {
  return [...new Set(items)];
}

export {
  addToGroup,
  groupBy,
  deduplicate
};
