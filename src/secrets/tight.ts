import type { Span } from "./needles.ts";

// YAML breaks a long line at any space, indents each line of a block, and has escapes of its own.
// A secret is the same in all of these once its escapes are read and each gap is one space.

const GAP = /(?:[ \t\r\n]|\\[ \t\r\ntrn]){1,1000}/;
const ESCAPE =
  /\\(?:x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4}|U00(?:0[\dA-Fa-f]|10)[\dA-Fa-f]{4}|["\\/0abefvLNP_])/;
const LONE_SPACE = / (?![ \t\r\n\\])/;
const LOOSE = new RegExp(`(?!${LONE_SPACE.source})${GAP.source}|${ESCAPE.source}`, "g");
// A backslash joins a line to the next. A secret's own before a space reads the same once it is broken there.
const JOIN = /^\\[ \t\r\n]+$/;
const LETTERS = "0abefvLNP_";
const MEANINGS = "\0\x07\b\x1b\f\v\u2028\x85\u2029\xa0";
// As for YAML in JSON in a quoted script.
const DEEPEST = 3;

/** Whether YAML could break or escape it. What has white space around it is learnt without that too. */
export function canBeLoose(secret: string): boolean {
  return /[^!#-[\]-~]/.test(secret) && secret === secret.trim();
}

export function tightForm(text: string): string {
  return text.replace(LOOSE, tighten);
}

/** Where in `text` the things stand that `find` finds in its tight form. */
export function findLoose(text: string, find: (tight: string) => Span[], depth = 1): Span[] {
  if (depth > DEEPEST || !/[\n\\]/.test(text)) return [];
  const tight = tightForm(text);
  const spans = find(tight).concat(findLoose(tight, find, depth + 1));
  if (spans.length === 0) return spans;
  // For each character of the tight form, the part of the text that it comes from.
  const [starts, ends] = [new Int32Array(tight.length), new Int32Array(tight.length)];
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
  if (GAP.test(piece)) return JOIN.test(piece) ? "" : " ";
  if (piece.length > 2) return String.fromCodePoint(Number.parseInt(piece.slice(2), 16));
  const letter = piece.charAt(1);
  return MEANINGS[LETTERS.indexOf(letter)] ?? letter;
}
