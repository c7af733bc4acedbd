import { HIDDEN } from "../secrets/secrets.ts";
import { UNKNOWN_TEXT } from "../terraform/hcl/print.ts";
import type { AttributeChange, ResourceChange, ShownAttribute } from "./report.ts";

export function becomesUnknown(attribute: AttributeChange): boolean {
  if (attribute.kind === "sensitive") return attribute.unknown === true;
  return "after" in attribute && attribute.after.includes(UNKNOWN_TEXT);
}

/** The old value goes with its object, or gives way to one that the provider picks. */
export function discardsOld(
  { kind }: Pick<ResourceChange, "kind">,
  attribute: ShownAttribute,
): boolean {
  return kind === "delete" || (attribute.kind === "update" && attribute.after === UNKNOWN_TEXT);
}

/** A copy with each of its values and lines rewritten. */
export function mapValues(
  attribute: ShownAttribute,
  rewrite: (text: string) => string,
): ShownAttribute {
  const copy = { ...attribute };
  if (copy.note) copy.note = rewrite(copy.note);
  if (copy.kind === "remark") copy.text = rewrite(copy.text);
  if (copy.within) copy.within = rewrite(copy.within);
  if ("before" in copy) copy.before = rewrite(copy.before);
  if ("after" in copy) copy.after = rewrite(copy.after);
  if (copy.kind === "text") {
    copy.lines = copy.lines.map((line) =>
      line.kind === "fold" ? line : { ...line, text: rewrite(line.text) },
    );
  }
  return copy;
}

/** Whether any of the texts that `mapValues` rewrites holds this one. */
export function holdsText(attribute: ShownAttribute, text: string): boolean {
  if (attribute.note?.includes(text) || attribute.within?.includes(text)) return true;
  switch (attribute.kind) {
    case "add":
      return attribute.after.includes(text);
    case "remove":
      return attribute.before.includes(text);
    case "update":
      return attribute.before.includes(text) || attribute.after.includes(text);
    case "text":
      return attribute.lines.some((line) => line.kind !== "fold" && line.text.includes(text));
    case "remark":
      return attribute.text.includes(text);
    case "json-layout":
    case "sensitive":
      return false;
  }
}

export function hidesValue(attribute: AttributeChange): boolean {
  return attribute.kind === "sensitive" || holdsText(attribute, HIDDEN);
}
