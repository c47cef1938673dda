type Group<Item> = [Item, ...Item[]];

/** Does what `Map.groupBy` does, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Groups the items as `groupBy` does, and returns the groups without their keys. */
export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupBy(items, keyOf).values()];
}
