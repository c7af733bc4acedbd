// IAM's patterns, in which `*` is any text and `?` any one character.
import { groupBy } from "../../group.ts";

/** Up to this many, trying each costs less than an index. */
export const FEW = 16;

const MOST_OVERLAPS = 8;
const LONGEST_OVERLAPPED = 400;

export function hasWildcard(pattern: string): boolean {
  return pattern.includes("*") || pattern.includes("?");
}

/** Whether `wide` matches all that `narrow` does. */
export function covers(wide: string, narrow: string): boolean {
  if (wide === narrow || wide === "*") return true;
  if (!hasWildcard(wide)) return false;
  let w = 0;
  let n = 0;
  let star = -1;
  let resume = 0;
  while (n < narrow.length) {
    if (wide[w] === "*") {
      star = w++;
      resume = n;
    } else if (narrow[n] !== "*" && (wide[w] === narrow[n] || wide[w] === "?")) {
      w++;
      n++;
    } else if (star >= 0) {
      w = star + 1;
      n = ++resume;
    } else return false;
  }
  while (wide[w] === "*") w++;
  return w === wide.length;
}

/** Finds those of many patterns that cover another. A wildcard can only if they start alike. */
export function coveringAmong(patterns: string[]): (narrow: string) => string[] {
  const all = new Set(patterns);
  const byStart = groupBy([...all].filter(hasWildcard), (wide) =>
    wide.slice(0, wide.search(/[*?]/)),
  );
  const lengths = new Set(Array.from(byStart.keys(), ({ length }) => length));
  return (narrow) => {
    const found = all.has(narrow) ? [narrow] : [];
    for (const length of lengths) {
      if (length > narrow.length) continue;
      for (const wide of byStart.get(narrow.slice(0, length)) ?? [])
        if (wide !== narrow && covers(wide, narrow)) found.push(wide);
    }
    return found;
  };
}

/** Patterns for what both match. */
export function overlaps(a: string, b: string): string[] {
  if (covers(a, b)) return [b];
  if (covers(b, a)) return [a];
  if (!hasWildcard(a) || !hasWildcard(b) || a.length + b.length > 2 * LONGEST_OVERLAPPED) return [];
  if (differAtStart(a, b)) return [];
  const known = new Map<number, string[]>();
  function from(i: number, j: number): string[] {
    const key = i * (b.length + 1) + j;
    let found = known.get(key);
    if (!found) known.set(key, (found = widest(step(i, j)).slice(0, MOST_OVERLAPS)));
    return found;
  }
  const after = (start: string, rests: string[]): string[] =>
    rests.map((rest) => (start === "*" && rest.startsWith("*") ? rest : start + rest));
  function step(i: number, j: number): string[] {
    const [x, y] = [a[i], b[j]];
    if (x === "*" && y === "*") return after("*", [...from(i + 1, j), ...from(i, j + 1)]);
    if (x === "*") return [...from(i + 1, j), ...(y ? after(y, from(i, j + 1)) : [])];
    if (y === "*") return [...from(i, j + 1), ...(x ? after(x, from(i + 1, j)) : [])];
    if (!x || !y) return x === y ? [""] : [];
    return x === y || x === "?" || y === "?" ? after(x === "?" ? y : x, from(i + 1, j + 1)) : [];
  }
  return from(0, 0);
}

function differAtStart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at] && a[at] !== "*") at++;
  return !hasWildcard(a.charAt(at) + b.charAt(at)) && a[at] !== b[at];
}

function widest(patterns: string[]): string[] {
  const distinct = [...new Set(patterns)];
  return distinct.filter((one, i) =>
    distinct.every((other, j) => i === j || !covers(other, one) || (j > i && covers(one, other))),
  );
}
