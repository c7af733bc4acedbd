import { type Entries, isNull, type Value } from "../terraform/plan/value.ts";
import { type Place, placeInside } from "./place.ts";
import { dialectOfEntry, namesMap } from "./providers.ts";
import { beyondSources } from "./repeats.ts";

// A block with nothing in it is not empty: `allow {}` is a decision.

function isBlank(value: Value): boolean {
  return isNull(value) || value === "" || (Array.isArray(value) && value.length === 0);
}

/** Whether the value of the entry at `at` is one that a provider writes for "not set". */
function isUnset(value: Value, { path }: Place): boolean {
  if (isBlank(value)) return true;
  if (!(value instanceof Map) || value.size > 0) return false;
  return path.length === 1 || namesMap(String(path.at(-1)));
}

/** Whether an entry goes from one way of saying "not set" to another. `at` has the dialect of its parent. */
export function staysEmpty(
  before: Value | undefined,
  after: Value | undefined,
  at: Place,
): boolean {
  if (at.dialect === "written") return false;
  if (at.dialect !== "schema") return isNull(before ?? null) && isNull(after ?? null);
  // A key that is missing on one side is a map's.
  if (before === undefined || after === undefined)
    return at.path.length === 1 && isUnset(before ?? after ?? null, at);
  return isUnset(after, at) && (isUnset(before, at) || (after === null && isZeroFilled(before)));
}

/** As an older provider stored a nested object that nobody wrote. */
function isZeroFilled(value: Value): boolean {
  const items = value instanceof Map ? [...value.values()] : [];
  return items.every(isBlank) && items.some((item) => item !== null);
}

export function isLeftEmpty(value: Value, at: Place): boolean {
  return at.dialect === "schema" && isUnset(value, at);
}

/** A value that comes or goes whole, without its empty attributes and repeats. `onLeft` hears of each but null. */
export function withoutEmpties(
  value: Value,
  at: Place,
  onLeft: (at: Place, why: "empty" | "repeat") => void,
): Value {
  if (at.dialect !== "schema") return value;
  if (Array.isArray(value))
    return value.map((item, i) => withoutEmpties(item, placeInside(at, i), onLeft));
  if (!(value instanceof Map)) return value;
  const kept = new Map<string, Value>();
  for (const [key, item] of value) {
    if (isNull(item)) continue;
    const inner = placeInside(at, key, dialectOfEntry(key, item, at));
    if (key === "value" && item === "" && isPair(value)) kept.set(key, item);
    else if (isUnset(item, inner)) onLeft(inner, "empty");
    else if (beyondSources(key, item, value) === undefined) onLeft(inner, "repeat");
    else kept.set(key, withoutEmpties(item, inner, onLeft));
  }
  return kept;
}

/** With only a name beside it, an empty string is all that an element says. */
function isPair(element: Entries): boolean {
  const set = [...element].filter(([, item]) => !isBlank(item)).map(([key]) => key);
  return ["name", "key"].includes(set.join());
}
