// Grouping and deduplication functions. `groupBy` replaces `Map.groupBy`, which the oldest supported Node version
// lacks.

export function addToGroup<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

export function groupBy<Key, Item>(items: Iterable<Item>, getKey: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) addToGroup(groups, getKey(item), item)
  return groups
}

export function deduplicate<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)]
}
