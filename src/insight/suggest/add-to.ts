import type { Group } from "../../group.ts";

export function addTo<T, K>(groups: Map<K, Group<T>>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
