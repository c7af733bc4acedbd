import { BASE64_RUN, decodedForm, decodeText } from "./encodings.ts";
import { couldBeSecret, nameKind } from "./names.ts";
import type { Span } from "./needles.ts";
import { findCredentials, SHAPE_HINT } from "./patterns.ts";

const HINT = /sig|@tcp\(|--|<\/|passw|identified|mysql|curl|login|sshpass|secret|token|api_?key/i;

const SHAPES = [
  // Whoever has a signed URL can use it.
  /(?:[?&]|&amp;|\\u0026)(?:sig|(?:X-Amz-|X-Goog-)?Signature)=(?<value>[\w%+/=-]{16,})/dg,
  // Go's form of a database's address.
  /\w:(?<value>[^\s:"'$][^\s:"']{0,200})@tcp\(/dg,
  /\b(?:PASSWORD|IDENTIFIED BY) '(?<value>[^'\n$][^'\n]{0,200})'/dg,
  /<(?<name>[\w.-]{1,80})>(?<value>[^\s<$][^<\n]{0,500})<\/\k<name>>/dg,
  // After a flag in prose comes a word, and after some a name or a path.
  /(?<!\S)--(?<name>[\w-]{0,40}(?:password|token|api-key|client-secret)) (["']?)(?!var\.|local\.)(?<value>(?=[^\s"']*\d)[^\s"'$`<{(/.-][^\s"']{5,500})/dg,
  // As boot scripts hand a password to a program.
  /\bmysql\w{0,9}(?: [^\n|;&]{0,200}?)? -p["']?(?<value>[^\s"'$`][^\s"']{3,200})/dg,
  /\b(?:(?:docker|podman|az|registry) login(?: [^\n|;&]{0,200}?)?|sshpass) -p ["']?(?<value>[^\s"'$`][^\s"']{3,200})/dg,
  /\bcurl(?: [^\n|;&]{0,200}?)? (?:-u|--user) ["']?[^\s:"']{1,100}:(?<value>[^\s"'$`][^\s"']{3,200})/dg,
  /\becho ["']?[\w.-]{1,40}:(?<value>[^\s"'$`][^\s"']{3,200})["']? ?\| ?(?:sudo )?chpasswd/dg,
  /(?<=^[ \t]{1,20}[\w.-]{1,40}:)(?<=\bchpasswd:\r?\n(?:[ \t][^\n]{0,200}\n){0,20}[^\n]{1,61})(?!RANDOM\b)(?<value>[^\s$]\S{3,200})/dgm,
  // YAML on one line.
  /[{,] ?(?<name>[\w.-]{1,80}): (["']?)(?!var\.|local\.|null\b)(?<value>[^\s"'$,{}[][^\s"',{}]{3,200})\2(?= ?\}|, [\w.-]{1,80}: [^\n]{0,300}\})/dg,
];

/** False for most names, ids and ARNs. Base64 and tokens aside, each shape has a space, a quote or a sign. */
export function mayHoldCredential(text: string): boolean {
  if (!/^[\w.:/*-]*$/.test(text) || SHAPE_HINT.test(text)) return true;
  return text.length >= 20 && !/[_.:*-]/.test(text);
}

/** With the shapes that `findCredentials` cannot gain, since fingerprint version 1 rests on it. */
export function findAllCredentials(text: string): Span[] {
  const spans = findCredentials(text);
  // A whole value in Base64, also one that is wrapped into lines, is hidden as one.
  if (/^H4sI[A-Za-z\d+/]{20,}\r?\n[A-Za-z\d+/\r\n]+={0,2}\s*$/.test(text))
    return [[0, text.length]];
  const script = text.length < 20 || text.startsWith("H4sI") ? undefined : decodeText(text);
  if (script && findAllCredentials(script.text).length > 0) return [[0, text.length]];
  // As cloud-init keeps a file, and a manifest a secret.
  for (const { 0: part, index } of text.includes("\n") ? text.matchAll(BASE64_RUN) : [])
    if (findCredentials(decodedForm(part) ?? "").length > 0)
      spans.push([index, index + part.length]);
  if (!HINT.test(text)) return spans;
  if (text.includes(":\n") || text.includes(":\r\n")) spans.push(...underSecretKeys(text));
  // `matchAll` copies its pattern, which costs more than most searches.
  const present = SHAPES.filter((shape) => text.search(shape) !== -1);
  for (const { groups, indices } of present.flatMap((shape) => [...text.matchAll(shape)])) {
    const { name = "secret", value = "" } = groups ?? {};
    const span = indices?.groups?.value;
    if (span && nameKind(name) === "secret" && couldBeSecret(value)) spans.push(span);
  }
  return spans;
}

const YAML_ENTRY = /^(?<indent> {0,200})(?<name>[\w.-]{1,80}):(?: +(?<value>[^\r\n]*?))? *\r?$/dgm;

/** The values of a YAML map with a name such as `secrets`, but for those that say which secret is meant. */
function underSecretKeys(text: string): Span[] {
  const spans: Span[] = [];
  let parents: { depth: number; isSecret: boolean }[] = [];
  let end = 0;
  for (const { 0: line, index, groups = {}, indices } of text.matchAll(YAML_ENTRY)) {
    const { indent = "", name = "", value } = groups;
    // The elements of a list name secrets, as a container's do.
    if (/^ *- /m.test(text.slice(end, index))) parents = [];
    end = index + line.length;
    parents = parents.filter(({ depth }) => depth < indent.length);
    const kind = nameKind(name);
    const isInherited = kind === "other" && parents.at(-1)?.isSecret === true;
    parents.push({ depth: indent.length, isSecret: kind === "secret" || isInherited });
    const span = indices?.groups?.value;
    const [, quote = "", bare = ""] = /^(["']?)([^$|>{[&*#].{3,})\1$/.exec(value ?? "") ?? [];
    if (span && isInherited && bare && couldBeSecret(bare) && !/^\d{1,5}$/.test(bare))
      spans.push([span[0] + quote.length, span[1] - quote.length]);
  }
  return spans;
}
