import type { Span } from "./needles.ts";

// YAML breaks a long line at any space, indents each line of a block, and has escapes of its own.
// A secret is the same in all of these once its white space is gone and its escapes are read.

const LOOSE =
  /\s+|\\(?:x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4}|U00(?:0[\dA-Fa-f]|10)[\dA-Fa-f]{4}|[\s"\\/0abefnrtvLNP_])/g;
const NAMED = new Map(
  Object.entries({
    '"': '"',
    "\\": "\\",
    "/": "/",
    0: "\0",
    a: "\x07",
    b: "\b",
    e: "\x1b",
    N: "\x85",
  }),
);

/** Whether YAML could break or escape it. */
export function canBeLoose(secret: string): boolean {
  return /[^!#-[\]-~]/.test(secret);
}

export function tightForm(text: string): string {
  return text.replace(LOOSE, tighten);
}

/** Where in `text` the things stand that `find` finds in its tight form. */
export function findLoose(text: string, find: (tight: string) => Span[]): Span[] {
  const spans = /[\n\\]/.test(text) ? find(tightForm(text)) : [];
  if (spans.length === 0) return spans;
  // For each character of the tight form, the part of the text that it comes from.
  const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length)];
  let [length, at] = [0, 0];
  const copy = (upTo: number): void => {
    for (; at < upTo; at++, length++) [starts[length], ends[length]] = [at, at + 1];
  };
  for (const { 0: piece, index } of text.matchAll(LOOSE)) {
    copy(index);
    at += piece.length;
    for (let left = tighten(piece).length; left > 0; left--, length++)
      [starts[length], ends[length]] = [index, at];
  }
  copy(text.length);
  return spans.map(([start, end]) => [starts[start] ?? 0, ends[end - 1] ?? text.length]);
}

function tighten(piece: string): string {
  if (!piece.startsWith("\\")) return "";
  if (piece.length === 2) return NAMED.get(piece.charAt(1)) ?? "";
  return String.fromCodePoint(Number.parseInt(piece.slice(2), 16)).trim();
}
