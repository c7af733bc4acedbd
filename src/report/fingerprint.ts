import { createHash } from "node:crypto";
import { discardsOld } from "./attributes.ts";
import type { AttributeChange, ResourceChange, RootReport } from "./report.ts";

// Backup times, row counts and sizes move by themselves.
const TIME_OR_NUMBER = /"\d{4}-\d\d-\d\d[T ]\d\d:[^"]*"|(?<=^| = )-?\d[\d.]*/g;

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** The same for the same redacted change, whatever happens to attributes that it leaves alone. */
export function changeFingerprint(change: ResourceChange): string {
  return digest(essenceOf(change));
}

/** `invoked` are the addresses of the actions that applying the plan runs. */
export function planFingerprint(
  { changes, outputs }: Pick<RootReport, "changes" | "outputs">,
  invoked: string[] = [],
): string {
  const hash = createHash("sha256");
  const parts = [...changes.map(essenceOf), ...outputs, ...invoked];
  for (const line of parts.map((part) => `${JSON.stringify(part)}\n`).sort()) hash.update(line);
  return hash.digest("hex");
}

function essenceOf(change: ResourceChange): unknown[] {
  const { address, kind, order, movedFrom, imported, importId, deposed, forgetsOld } = change;
  const attributes = change.attributes.map((attribute) => [
    attribute.path,
    attribute.forcesReplacement,
    valuesOf(attribute, discardsOld(change, attribute)),
  ]);
  return [address, kind, order, movedFrom, imported, importId, deposed, forgetsOld, attributes];
}

function valuesOf(attribute: AttributeChange, isDiscarded: boolean): unknown {
  const old = (before: string): string =>
    isDiscarded ? before.replace(TIME_OR_NUMBER, "") : before;
  switch (attribute.kind) {
    case "add":
      return [null, attribute.after];
    case "remove":
      return [old(attribute.before), null];
    case "update":
      return [old(attribute.before), attribute.after];
    case "text":
      return attribute.lines;
    case "json-layout":
      return attribute.kind;
    case "sensitive":
      return attribute.unknown ? "unknown" : attribute.what;
  }
}
