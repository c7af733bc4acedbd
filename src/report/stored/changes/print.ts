import { HIDDEN, type Secrets } from "../../../secrets/secrets.ts";
import { printKey, quote, UNKNOWN_TEXT } from "../../../terraform/hcl/print.ts";
import { exactDigits, parseEmbedded } from "../../../terraform/plan/json.ts";
import {
  type Entries,
  Hidden,
  isNull,
  toValue,
  UNKNOWN,
  type Value,
} from "../../../terraform/plan/value.ts";

const ONE_LINE_WIDTH = 72;

export interface PrintOptions {
  secrets: Secrets;
  /** For a resource that is created or destroyed whole, where null means "not set". */
  omitNulls?: boolean;
}

/** Writes a value as HCL, without its secrets. */
export function print(value: Value, options: PrintOptions): string {
  if (typeof value === "string") return printString(value, options);
  if (typeof value === "number") return options.secrets.scrub(String(value));
  if (value === UNKNOWN) return UNKNOWN_TEXT;
  if (value instanceof Hidden) return value.isNull ? "null" : HIDDEN;
  if (value instanceof Map) return printEntries(value, options);
  if (Array.isArray(value)) {
    if (value.length === 0) return "[]";
    const items = value.map((item) => print(item, options));
    return fitsOneLine(items) ? `[${items.join(", ")}]` : `[\n${indent(items.join(",\n"))},\n]`;
  }
  return String(value);
}

function printEntries(entries: Entries, options: PrintOptions): string {
  if (entries.size === 0) return "{}";
  const items: string[] = [];
  for (const key of [...entries.keys()].sort()) {
    const value = entries.get(key) ?? null;
    if (options.omitNulls && isNull(value)) continue;
    items.push(`${printKey(options.secrets.scrub(key))} = ${print(value, options)}`);
  }
  if (items.length === 0) return "{}";
  return fitsOneLine(items) ? `{ ${items.join(", ")} }` : `{\n${indent(items.join("\n"))}\n}`;
}

function printString(text: string, { secrets }: PrintOptions): string {
  const digits = exactDigits(text);
  if (digits !== undefined) return secrets.scrub(digits);
  const document = readDocument(text, secrets);
  if (document !== undefined) return `jsonencode(${print(document, { secrets })})`;
  const scrubbed = secrets.scrub(text);
  if (scrubbed === HIDDEN && text !== HIDDEN) return HIDDEN;
  if (!scrubbed.trimEnd().includes("\n")) return quote(scrubbed);
  return `<<-EOT\n${indent(scrubbed.replace(/\n$/, ""))}\nEOT`;
}

/** The JSON in a string, unless a secret spans its structure and would be shown piece by piece. */
export function readDocument(text: string, secrets: Secrets): Value | undefined {
  const json = parseEmbedded(text);
  if (json === undefined) return undefined;
  let spansStructure = false;
  secrets.scrub(text, (secret) => {
    spansStructure ||= /(?<!\\)"|^\s*[{[]/.test(secret);
    return "";
  });
  return spansStructure ? undefined : toValue(json);
}

function fitsOneLine(items: string[]): boolean {
  let width = 0;
  for (const item of items) width += item.length + 2;
  return width <= ONE_LINE_WIDTH && !items.some((item) => item.includes("\n"));
}

function indent(text: string): string {
  return `  ${text.replaceAll("\n", "\n  ")}`;
}
