export type Span = [start: number, end: number];

export const SHORTEST_NEEDLE = 4;

/**
 * - `anywhere`: also in the middle of a word.
 * - `word`: only between word boundaries, since a short text occurs by chance.
 * - `encoded`: takes the whole run of Base64 or hex with it, whose edges hold bits of the secret.
 */
export type Reach = "anywhere" | "word" | "encoded";

/** Searches for many strings at once, in a time that hardly grows with their number. */
export class Needles {
  readonly #reaches = new Map<string, Reach>();
  readonly #lengthsByStart = new Map<number, number[]>();
  // Most positions start no needle, and an array says so faster than the map.
  readonly #mayStart = new Uint8Array(1 << 20);
  // Many needles start alike. Their ends rule most of them out before any text is compared.
  readonly #mayMatch = new Uint8Array(1 << 20);

  add(needle: string, reach: Reach): void {
    if (needle.length < SHORTEST_NEEDLE || this.#reaches.has(needle)) return;
    this.#reaches.set(needle, reach);
    const start = hashAt(needle, 0);
    const lengths = this.#lengthsByStart.get(start) ?? [];
    if (!lengths.includes(needle.length)) lengths.push(needle.length);
    this.#lengthsByStart.set(start, lengths);
    this.#mayStart[start] = 1;
    this.#mayMatch[hashOfEnds(needle, start, needle.length, needle.length)] = 1;
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    let covered = 0;
    for (let at = 0; at + SHORTEST_NEEDLE <= text.length; at++) {
      const start = hashAt(text, at);
      if (this.#mayStart[start] === 0) continue;
      for (const length of this.#lengthsByStart.get(start) ?? []) {
        const end = at + length;
        if (end <= covered || end > text.length) continue;
        if (this.#mayMatch[hashOfEnds(text, start, end, length)] === 0) continue;
        const reach = this.#reaches.get(text.slice(at, end));
        if (reach === undefined || (reach === "word" && !standsAlone(text, at, end))) continue;
        const span: Span = reach === "encoded" ? widen(text, at, end) : [at, end];
        spans.push(span);
        covered = span[1];
      }
    }
    return spans;
  }
}

function hashAt(text: string, at: number): number {
  const packed =
    (text.charCodeAt(at) << 21) ^
    (text.charCodeAt(at + 1) << 14) ^
    (text.charCodeAt(at + 2) << 7) ^
    text.charCodeAt(at + 3);
  return Math.imul(packed, 0x9e3779b1) >>> 12;
}

function hashOfEnds(text: string, start: number, end: number, length: number): number {
  return (
    Math.imul(start + hashAt(text, end - SHORTEST_NEEDLE) * 31 + length * 0x10001, 0x9e3779b1) >>>
    12
  );
}

function standsAlone(text: string, start: number, end: number): boolean {
  // The last character of an escape such as \n or %3D is no part of a word.
  const joinsLeft = /(?<!\\|%[\dA-Fa-f])[A-Za-z\d]$/.test(
    text.slice(Math.max(0, start - 3), start),
  );
  return !joinsLeft && !/[A-Za-z\d]/.test(text.charAt(end));
}

function widen(text: string, start: number, end: number): Span {
  let from = start;
  let to = end;
  while (/[\w+/-]/.test(text.charAt(from - 1))) from--;
  while (/[\w+/-]/.test(text.charAt(to))) to++;
  while (text.charAt(to) === "=") to++;
  return [from, to];
}
