/** Gathers the items that have the same key, in the order of each key's first item. */
export function alike<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    if (groups.has(key)) groups.get(key)!.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}
