import type { Secrets } from "../../../secrets/secrets.ts";
import type { Path } from "../../../terraform/hcl/print.ts";
import type { RawChange, RawResourceChange } from "../../../terraform/plan/format.ts";
import { child, isObject, type Json } from "../../../terraform/plan/json.ts";
import {
  type ChangeSides,
  type Entries,
  Hidden,
  hasMark,
  isNull,
  sidesOf,
  type Value,
} from "../../../terraform/plan/value.ts";
import type { AttributeChange } from "../../report.ts";
import { diffValues } from "./diff.ts";
import { markForcing } from "./forcing.ts";
import { print } from "./print.ts";

export interface Attributes {
  attributes: AttributeChange[];
  unchanged: number;
}

/** What a change does to each attribute of a resource. */
export function attributesOf(
  resource: RawResourceChange,
  secrets: Secrets,
  { before, after }: ChangeSides = sidesOfResource(resource),
): Attributes {
  if (isNull(before)) return { attributes: whole(after, "add", secrets), unchanged: 0 };
  if (isNull(after)) return { attributes: whole(before, "remove", secrets), unchanged: 0 };

  const attributes = diffValues(before, after, [], secrets);
  markForcing(attributes, resource.change.replace_paths ?? []);
  const touched = new Set(attributes.map(({ path }) => path[0]));
  const entries: Entries = after instanceof Map ? after : new Map();
  let unchanged = 0;
  for (const [key, value] of entries) if (!touched.has(key) && !isNull(value)) unchanged++;
  return { attributes, unchanged };
}

export function sidesOfResource(resource: RawResourceChange): ChangeSides {
  return sidesOf(withCopiedMarks(resource));
}

/** `terraform_data` copies its input to its output and drops the marks on the way. */
function withCopiedMarks({ type, change }: RawResourceChange): RawChange {
  if (type !== "terraform_data") return change;
  const copy = (marks: Json | undefined): Json | undefined =>
    isObject(marks) && marks.output !== true && hasMark(marks.input)
      ? { ...marks, output: child(marks, "input") ?? false }
      : marks;
  return {
    ...change,
    before_sensitive: copy(change.before_sensitive),
    after_sensitive: copy(change.after_sensitive),
  };
}

function whole(value: Value, kind: "add" | "remove", secrets: Secrets): AttributeChange[] {
  const options = { secrets, omitNulls: true };
  const attributes: AttributeChange[] = [];
  const add = (path: Path, item: Value): void => {
    const text = print(item, options);
    attributes.push(kind === "add" ? { path, kind, after: text } : { path, kind, before: text });
  };
  if (value instanceof Hidden && !value.isNull) add([], value);
  if (!(value instanceof Map)) return attributes;
  for (const key of [...value.keys()].sort()) {
    const item = value.get(key) ?? null;
    if (!isNull(item)) add([key], item);
  }
  return attributes;
}
