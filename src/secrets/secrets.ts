import { BASE64_RUN, decodedForm, decodeText, encodedForms, escapedForms } from "./encodings.ts";
import { findAllCredentials, mayHoldCredential } from "./further-patterns.ts";
import { couldBeSecret, nameKind } from "./names.ts";
import { Needles, SHORTEST_NEEDLE, type Span } from "./needles.ts";
import { canBeLoose, findLoose, tightForm } from "./tight.ts";

export const HIDDEN = "(sensitive)";

const DISTINCTIVE_LENGTH = 8;
const DISTINCTIVE_LINE_LENGTH = 12;
const REMEMBERED_TEXTS = 100_000;
const REMEMBERED_LENGTH = 4096;

// Hiding these wherever they occur would wreck a diff, and tell the reader what the secret is.
const EVERYDAY =
  /^(?:true|false|null|none|default|enabled|disabled|required|optional|test|prod|production|stage|staging|main|latest|string|password|secret|token|postgres|postgresql|mysql|admin|root|localhost|0\.0\.0\.0\/0|::\/0|(?:us|eu|ap|ca|sa|af|me|europe|asia)-[a-z]+-?\d[a-z]?|[\s\p{P}]*)$/iu;

export type CredentialFinder = (text: string) => Span[];

/** The secret values that a run has met, and the one way to take them out of text. */
export class Secrets {
  readonly #known = new Set<string>();
  readonly #takenApart = new Set<string>();
  readonly #needles = new Needles();
  // Most texts of a plan come up again and hold nothing. The first set has no credential's shape, and
  // the second no known secret either.
  readonly #shapeless = new Set<string>();
  readonly #clean = new Set<string>();
  readonly #wider: Secrets | undefined;
  readonly #declared: Set<string>;
  readonly #findCredentials: CredentialFinder;
  /** The first release decoded less, and fingerprint version 1 rests on what it hid. */
  readonly #decodesAll: boolean;
  #hasDeclaredValue = false;
  #hasLoose = false;

  /** Whatever this set learns, `wider` learns too. */
  constructor(wider?: Secrets, find: CredentialFinder = findAllCredentials) {
    this.#findCredentials = find;
    this.#decodesAll = find === findAllCredentials;
    this.#wider = wider;
    this.#declared = new Set(wider && wider.#declared);
  }

  /** Takes the names of variables, of the environment or of Terraform, that the user calls secret. */
  declare(names: string[], env: NodeJS.ProcessEnv): void {
    for (const name of names) this.#declared.add(name).add(name.replace(/^TF_VAR_/, ""));
    for (const name of this.#declared) {
      for (const value of [env[name], env[`TF_VAR_${name}`]]) if (value) this.add(value);
      this.#hasDeclaredValue ||= !name.startsWith("TF_VAR_") && Boolean(env[name]);
    }
  }

  isDeclared(name: string): boolean {
    return this.#declared.has(name);
  }

  /** Whether the environment has such a variable of its own, which any provider or program may read. */
  get hasDeclaredValue(): boolean {
    return this.#hasDeclaredValue;
  }

  add(secret: string): void {
    if (secret.length < SHORTEST_NEEDLE || this.#takenApart.has(secret)) return;
    if (EVERYDAY.test(secret)) return;
    this.#takenApart.add(secret);
    this.#addWhole(secret);
    for (const part of partsOf(secret, this.#findCredentials)) this.add(part);
    this.add(this.#decoded(secret) ?? "");
  }

  #decoded(value: string): string | undefined {
    return this.#decodesAll ? decodeText(value)?.text : undefined;
  }

  #addWhole(secret: string): void {
    if (this.#known.has(secret)) return;
    this.#known.add(secret);
    if (this.#clean.size > 0) this.#clean.clear();
    if (this.#wider) this.#wider.#addWhole(secret);
    const reach = secret.length < DISTINCTIVE_LENGTH ? "word" : "anywhere";
    const spellings = new Set([secret, ...escapedForms(secret)]);
    for (const form of spellings) this.#needles.add(form, reach);
    if (this.#decodesAll && canBeLoose(secret) && tightForm(secret).length >= DISTINCTIVE_LENGTH) {
      this.#hasLoose = true;
      for (const form of spellings) this.#needles.add(tightForm(form), reach);
    }
    // Providers and rules change the case of names. Without a digit, that could be any word.
    if (reach === "anywhere" && /\d/.test(secret)) {
      for (const form of [secret.toLowerCase(), secret.toUpperCase()])
        this.#needles.add(form, reach);
    }
    for (const form of encodedForms(secret)) {
      if (form.length >= DISTINCTIVE_LENGTH - 2) this.#needles.add(form, "encoded");
    }
    this.#needles.add(Buffer.from(secret).toString("base64"), reach);
  }

  /** Learns the credentials that a text shows by their shape, so that they are hidden elsewhere too. */
  addFoundIn(text: string): void {
    for (const [start, end] of this.#credentialsIn(text)) {
      const found = text.slice(start, end);
      // An encoded script is hidden for what it may hold. Decoded, only its credentials are.
      const script = found === text ? this.#decoded(found) : undefined;
      if (script === undefined) {
        this.add(found);
      } else {
        this.#addWhole(found);
        if (!script.startsWith("H4sI")) this.addFoundIn(script);
      }
    }
  }

  #credentialsIn(text: string): Span[] {
    if (!mayHoldCredential(text) || this.#shapeless.has(text)) return [];
    const spans = this.#findCredentials(text);
    if (spans.length === 0) remember(this.#shapeless, text);
    return spans;
  }

  /** Adds `value` if its name, or else its shape, says that it holds a secret. */
  addNamed(name: string, value: string): void {
    if (nameKind(name) === "secret" && couldBeSecret(value)) this.add(value);
    else this.addFoundIn(value);
  }

  scrub(text: string, replace: (secret: string) => string = () => HIDDEN): string {
    if (text.length < SHORTEST_NEEDLE || this.#clean.has(text)) return text;
    const [known, shaped] = [this.#knownIn(text), this.#credentialsIn(text)];
    if (known.length + shaped.length > 0) return replaceSpans(text, known.concat(shaped), replace);
    remember(this.#clean, text);
    return text;
  }

  /** For text that Plumbline wrote, whose own `name = value` must not be taken for a credential. */
  scrubKnown(text: string): string {
    return replaceSpans(text, this.#knownIn(text), () => HIDDEN);
  }

  /** Base64 can hold a secret in any of its other spellings, also in Base64 again. */
  #knownIn(text: string): Span[] {
    let spans = this.#needles.find(text);
    if (this.#hasLoose) spans = spans.concat(findLoose(text, (form) => this.#needles.find(form)));
    if (this.#known.size === 0 || text.length < 20 || !this.#decodesAll) return spans;
    if (text.search(BASE64_RUN) === -1) return spans;
    for (const { 0: run, index } of text.matchAll(BASE64_RUN))
      if (this.#knownIn(Buffer.from(run, "base64").toString()).length > 0)
        spans.push([index, index + run.length]);
    return spans;
  }
}

function remember(texts: Set<string>, text: string): void {
  if (texts.size === REMEMBERED_TEXTS) texts.clear();
  if (text.length <= REMEMBERED_LENGTH) texts.add(text);
}

function replaceSpans(text: string, spans: Span[], replace: (secret: string) => string): string {
  if (spans.length === 0) return text;
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let result = "";
  let done = 0;
  for (const [start, end] of merged) {
    result += text.slice(done, start) + replace(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}

/** What is left of a secret after it is trimmed, indented line by line, decoded or taken apart. */
function partsOf(secret: string, findCredentials: CredentialFinder): string[] {
  const parts = [secret.trim(), decodedForm(secret) ?? ""];
  const lines = secret.includes("\n") ? secret.split("\n").map((line) => line.trim()) : [];
  for (const line of lines) if (line.length >= DISTINCTIVE_LINE_LENGTH) parts.push(line);
  for (const [start, end] of findCredentials(secret)) parts.push(secret.slice(start, end));
  return parts;
}
