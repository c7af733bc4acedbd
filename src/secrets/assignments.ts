import { couldBeSecret, nameKind } from "./names.ts";
import type { Span } from "./needles.ts";

const HINT = /pass|pwd|secret|token|key|credential/i;
// Every match of NAME holds one of these, and most names, ids and ARNs hold none.
const ASSIGNS = /=|["']:|:[ \t]/;
const NAME = /(?<![\w.:/-])([\w.-]{1,80})(?:["']?[ \t]{0,40}(=)[ \t]?|["'](:)[ \t]?|:[ \t])/g;
const VALUE_ON_NEXT_LINE = /^["']?([\w.-]{1,80})["']?\r?\n[ \t]*"?value"?:[ \t]/;
const BLOCK_HEADER = /^[|>][+-]?\r?\n([ \t]+)/;
const LONGEST = 4000;

/** Finds the values that a script, a URL, JSON or YAML gives to a secret's name. */
export function findAssigned(text: string): Span[] {
  if (!ASSIGNS.test(text) || !HINT.test(text)) return [];
  const spans: Span[] = [];
  for (const match of text.matchAll(NAME)) {
    const [whole, name = "", equals, colonAfterQuote] = match;
    let start = match.index + whole.length;
    const pair = name === "name" ? VALUE_ON_NEXT_LINE.exec(text.slice(start, start + 200)) : null;
    if (nameKind(pair?.[1] ?? name) !== "secret") continue;
    start += pair?.[0].length ?? 0;
    const ownsLine = /(?:^|\n)[ \t-]*(?:export |ENV )?$/.test(
      text.slice(Math.max(0, match.index - 80), match.index),
    );
    // In "invalid token: expired" the colon is prose. In YAML the name starts its line.
    if (!equals && !colonAfterQuote && !ownsLine) continue;
    const [from, to] = valueAt(text.slice(start, start + LONGEST), ownsLine, equals !== undefined);
    if (to > from && couldBeSecret(text.slice(start + from, start + to)))
      spans.push([start + from, start + to]);
  }
  return spans;
}

/** Empty for a reference such as `$TOKEN`, or for the start of a nested structure. */
function valueAt(rest: string, ownsLine: boolean, isShell: boolean): Span {
  if (/^["']?\$(?:[{(]|[A-Z_]+\b)|^(?:[{[(`]|null\b|var\.|local\.|\*{3}|<<)/.test(rest))
    return [0, 0];
  const quoted = /^"((?:[^"\\\n]|\\.)*)"|^'([^'\n]*)'/.exec(rest);
  if (quoted) return [1, quoted[0].length - 1];
  const block = BLOCK_HEADER.exec(rest);
  if (block) {
    const end = new RegExp(`\\r?\\n(?!${block[1]})|$`, "g");
    end.lastIndex = block[0].length;
    return [block[0].length, end.exec(rest)?.index ?? 0];
  }
  // Amid other text a value ends at the next separator. On a line of its own it can hold those.
  const bare = ownsLine ? (isShell ? /^(?:(?![;&]\w+=)\S)*/ : /^[^\r\n]*/) : /^[^\s"'&;,\\]*/;
  return [0, bare.exec(rest)?.[0].trimEnd().length ?? 0];
}
