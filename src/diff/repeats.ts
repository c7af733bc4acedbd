import type { ShownAttribute } from "../report/report.ts";
import { type Entries, isEqual, UNKNOWN, type Value } from "../terraform/plan/value.ts";
import type { Difference } from "./place.ts";
import { REPEATS, WITH_DEFAULTS } from "./providers.ts";

/** Marks each change of an attribute such as `tags_all` that only repeats one of `tags`. */
export function markRepeats(found: Difference[], after: Value): void {
  const copies = found.filter(({ attribute }) => attribute.path.some((step) => REPEATS.has(step)));
  const effectOf = (attribute: ShownAttribute, path = attribute.path): string =>
    JSON.stringify({ ...attribute, path, within: undefined, forcesReplacement: undefined });
  const effects = new Set(
    (copies.length > 0 ? found : []).map(({ attribute }) => effectOf(attribute)),
  );
  const added = new Set(
    (copies.length > 0 ? found : []).flatMap(({ attribute: { kind, path } }) =>
      kind === "add" ? JSON.stringify(path) : [],
    ),
  );
  for (const copy of copies) {
    const { path } = copy.attribute;
    const at = path.findIndex((step) => REPEATS.has(step));
    const sources = REPEATS.get(path[at]) ?? [];
    if (sources.some((source) => effects.has(effectOf(copy.attribute, path.with(at, source)))))
      copy.noise ??= "repeat";
    else if (path[0] === "object" && copy.attribute.kind === "add") {
      // The provider's copy of a new element has a null or an unknown for each field that nobody set.
      const source = path.with(0, "manifest");
      const own = valueAt(after, path);
      const written = valueAt(after, source);
      if (own && written && added.has(JSON.stringify(source)) && addsNothing(own, written))
        copy.noise ??= "repeat";
    }
  }

  // A refresh puts the provider's default tags into `tags`. Taking them out again removes no tag.
  for (const one of found) {
    const { path, kind } = one.attribute;
    const all = kind === "remove" && path.length === 2 && WITH_DEFAULTS.get(path[0]);
    if (all && valueAt(after, path.with(0, all)) !== undefined) one.noise ??= "repeat";
  }

  // It is worked out again because its source changes.
  for (const copy of copies) {
    const { path } = copy.attribute;
    const sources: unknown[] = REPEATS.get(path[0]) ?? [];
    if (path.length > 1 || valueAt(after, path) !== UNKNOWN) continue;
    if (found.some(({ attribute, noise }) => !noise && sources.includes(attribute.path[0])))
      copy.noise ??= "unknown";
  }
}

/** For a new object: what such an attribute holds beyond those that it repeats. Undefined if nothing. */
export function beyondSources(key: string, value: Value, object: Entries): Value | undefined {
  if (!REPEATS.has(key)) return value;
  const sources = (REPEATS.get(key) ?? []).map((source) => object.get(source) ?? null);
  if (key === "object" && sources[0] && addsNothing(value, sources[0])) return undefined;
  return sources.reduce<Value | undefined>(
    (rest, source) => (rest === undefined ? rest : beyond(rest, source)),
    value,
  );
}

export function valueAt(value: Value, path: ShownAttribute["path"]): Value | undefined {
  return path.reduce<Value | undefined>((parent, step) => {
    if (parent instanceof Map) return parent.get(String(step));
    return Array.isArray(parent) ? parent[Number(step)] : undefined;
  }, value);
}

/** Whether all that is known of `copy` is in `source`. */
function addsNothing(copy: Value, source: Value): boolean {
  if (copy instanceof Map && (source instanceof Map || source === null))
    return [...copy].every(([key, item]) => addsNothing(item, source?.get(key) ?? null));
  if (Array.isArray(copy) && Array.isArray(source))
    return (
      copy.length === source.length && copy.every((item, i) => addsNothing(item, source[i] ?? null))
    );
  return isEqual(copy, source) || (copy === UNKNOWN && source === null);
}

function beyond(value: Value, source: Value): Value | undefined {
  if (isEqual(value, source) && typeof value !== "symbol") return undefined;
  if (!(value instanceof Map && source instanceof Map)) return value;
  const rest: Entries = new Map();
  for (const [key, item] of value) {
    const own = item === null ? undefined : beyond(item, source.get(key) ?? null);
    if (own !== undefined) rest.set(key, own);
  }
  return rest.size > 0 ? rest : undefined;
}
