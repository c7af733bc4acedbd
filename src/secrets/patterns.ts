import { findAssigned } from "./assignments.ts";
import { decodedForm } from "./encodings.ts";
import type { Span } from "./needles.ts";

export const SHAPE_HINT =
  /:\/\/|-----BEGIN|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|H4sI|\.atlasv1\.|Bearer |Basic /;

// The group that matched is the secret.
const SHAPES = new RegExp(
  [
    /:\/\/[^\s/:@"]{0,200}:(?!\$[{(A-Z])([^\s/"]{1,500})@/,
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

const SHORTEST_ENCODED = 20;

/** Finds what is plainly a credential by its shape, or by the name that the text gives it. */
export function findCredentials(text: string): Span[] {
  const decoded = text.length >= SHORTEST_ENCODED ? decodedForm(text) : undefined;
  if (decoded && findCredentials(decoded).length > 0) return [[0, text.length]];

  const spans = findAssigned(text);
  if (!SHAPE_HINT.test(text)) return spans;
  for (const match of text.matchAll(SHAPES)) {
    const secret = match.findLast((group) => group !== undefined) ?? "";
    const start = match.index + match[0].lastIndexOf(secret);
    spans.push([start, start + secret.length]);
  }
  return spans;
}
