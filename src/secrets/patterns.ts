import { couldBeSecret, nameKind } from "./names.ts";

export type Span = [start: number, end: number];

const HINT =
  /:\/\/|-----BEGIN|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|H4sI|\.atlasv1\.|Bearer |Basic /;

// The last group that matched is the secret.
const SHAPES = new RegExp(
  [
    /:\/\/[^\s/:@"]{0,200}:([^\s/@"]{1,500})@/,
    /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^-]{0,9}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$))/,
    /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_)[\w-]{16,})/,
    /\b(\w{14}\.atlasv1\.[\w-]{30,})/,
    /hooks\.slack\.com\/services\/([\w/]{20,})/,
    /\b(?:Bearer|Basic) ((?=[A-Za-z]{0,99}[\d+/=._-])[\w+/=.~-]{16,})/,
    // Gzip in Base64: nobody can review it, and anyone can unpack what it holds.
    /\b(H4sI[A-Za-z\d+/]{20,}=*)/,
  ]
    .map((shape) => shape.source)
    .join("|"),
  "g",
);

const ASSIGNMENT_HINT =
  /(?:pass|passw(?:or)?d|passphrase|pwd|secret|token|key|credentials?)["']?[ \t]*[=:]/i;
const ASSIGNMENT =
  /(?<![\w.:/-])([\w.-]{1,80})(["']?[ \t]{0,40}=[ \t]?|["']:[ \t]?|:[ \t])(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s"'&;,\\]{1,500}))/g;

/** Finds what is plainly a credential by its shape, or by the name that the text gives it. */
export function findCredentials(text: string): Span[] {
  const spans: Span[] = [];
  if (HINT.test(text)) {
    for (const match of text.matchAll(SHAPES)) {
      const secret = match.findLast((group) => group !== undefined) ?? "";
      if (isLiteral(secret)) spans.push(spanOf(match, secret));
    }
  }
  if (ASSIGNMENT_HINT.test(text)) {
    ASSIGNMENT.lastIndex = 0;
    for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
      const [, name = "", separator = "", double, single, bare] = match;
      const value = double ?? single ?? bare ?? "";
      // In "invalid token: expired" the colon is prose. In YAML the name starts its line.
      const isProse = separator.startsWith(":") && !startsLine(text, match.index);
      if (nameKind(name) === "secret" && !isProse && couldBeSecret(value) && isLiteral(value)) {
        spans.push(spanOf(match, value));
      } else {
        ASSIGNMENT.lastIndex = match.index + name.length + separator.length;
      }
    }
  }
  return spans;
}

function startsLine(text: string, index: number): boolean {
  return /(?:^|\n)[ \t-]*$/.test(text.slice(Math.max(0, index - 80), index));
}

/** Not a reference such as `$TOKEN`, the start of a block, or what is already hidden. */
function isLiteral(value: string): boolean {
  return !/^(?:\$[{(]|\$[A-Z_]+$|[{[(`]|[|>][+-]?$|null$|var\.|local\.|\*+$|<<)/.test(value);
}

function spanOf(match: RegExpMatchArray, part: string): Span {
  const start = (match.index ?? 0) + match[0].lastIndexOf(part);
  return [start, start + part.length];
}
