/** `Map.groupBy`, which Node 20 lacks. Groups keep the order of their first members. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<T, K>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export type Group<T> = [T, ...T[]];

export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): Group<T>[] {
  return [...groupBy(items, keyOf).values()];
}

/** `flat`, which takes many times as long for long lists. */
export function concatAll<T>(lists: T[][]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** What `known` holds for `key`, which is computed and kept if it holds nothing yet. */
export function getOrCompute<K, V>(
  known: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  compute: (key: K) => V,
): V {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = compute(key)));
  return value;
}
