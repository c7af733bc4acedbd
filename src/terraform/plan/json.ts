export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export const MAX_DEPTH = 200;

// A number that a double cannot hold is kept as a string behind a lone surrogate, which the
// engines never write.
const EXACT = "\udc00";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function exactDigits(value: string): string | undefined {
  return value.startsWith(EXACT) ? value.slice(1) : undefined;
}

// Spelt out, since the regex engine can then skip ahead: five times as fast as with {16}.
const LONG_RUN = new RegExp(`${"[\\d.]".repeat(16)}[\\d.]*`, "g");
const NUMBER = /(?<=[:,[]\s*(-?))\d[\d.]+(?:[eE][+-]?\d+)?(?=\s*[,\]}])/y;

/** `JSON.parse` that keeps long numbers exact. Lossless parsers take 13 times as long. */
export function parseExact(text: string): Json {
  if (text.search(LONG_RUN) === -1) return JSON.parse(text) as Json;
  let rewritten = "";
  let copied = 0;
  let quote = text.indexOf('"');
  let inString = false;
  for (const { index } of text.matchAll(LONG_RUN)) {
    NUMBER.lastIndex = index;
    const [unsigned, sign = ""] = NUMBER.exec(text) ?? [];
    if (unsigned === undefined) continue;
    const digits = sign + unsigned;
    const end = index + unsigned.length;
    for (; quote !== -1 && quote < end; quote = text.indexOf('"', quote + 1)) {
      if (!isEscaped(text, quote)) inString = !inString;
    }
    if (inString || String(Number(digits)) === digits) continue;
    rewritten += `${text.slice(copied, end - digits.length)}"\\udc00${digits}"`;
    copied = end;
  }
  return JSON.parse(copied === 0 ? text : rewritten + text.slice(copied)) as Json;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text[at - backslashes - 1] === "\\") backslashes++;
  return backslashes % 2 === 1;
}

/** Asked of every string, so the first character answers where it can. */
export function opensDocument(text: string): boolean {
  const first = text.charAt(0);
  return first === "{" || first === "[" || (first <= " " && /^\s*[{[]/.test(text));
}

/** The object or list that a string holds, as IAM policies and container definitions do. */
export function parseEmbedded(text: string): JsonObject | Json[] | undefined {
  if (!opensDocument(text)) return undefined;
  try {
    const value = parseExact(text) as JsonObject | Json[];
    // Each level takes two characters.
    return text.length > 2 * MAX_DEPTH && isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

export function isTooDeep(value: Json | undefined, room: number = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (room === 0) return true;
  if (Array.isArray(value)) {
    for (const item of value) if (isTooDeep(item, room - 1)) return true;
  } else {
    for (const key in value) if (isTooDeep(value[key], room - 1)) return true;
  }
  return false;
}

/** `isDeepStrictEqual`, which takes several times as long. */
export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || a === b) return Object.is(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let i = 0; i < a.length; i++) if (!isSameJson(a[i], b[i])) return false;
    return a.length === b.length;
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!isSameJson(a[key], child(b, key))) return false;
  return Object.keys(a).length === Object.keys(b).length;
}

/** One step into a value or a tree of marks. Never follows a prototype. */
export function child(parent: Json | undefined, step: string | number): Json | undefined {
  if (typeof parent !== "object" || parent === null || !Object.hasOwn(parent, step))
    return undefined;
  return (parent as JsonObject)[step];
}

/** A value that may be a list, as one. */
export function membersOf(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** The inverse of `parseExact`. */
export function stringifyExact(value: unknown): string {
  const text = JSON.stringify(value);
  return text.includes('"\\udc00')
    ? text.replace(/(?<=^|[:,[])"\\udc00(-?\d[\d.eE+-]*)"/g, "$1")
    : text;
}
