import type { LeftOut, ShownAttribute } from "../report/report.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Path } from "../terraform/hcl/print.ts";
import type { Value } from "../terraform/plan/value.ts";

/** What kind of data a value is, which decides what in it says nothing. */
export type Dialect =
  /** A provider's attributes. Every one is there, and unset ones are null or empty. */
  | "schema"
  /** Keys that a person chose, as in tags, a manifest or YAML. Being there means something. */
  | "written"
  | "json"
  | "policy"
  | "containers";

/** Where in a resource two values are compared. */
export interface Place {
  path: Path;
  /** Names the list elements that the path runs through. */
  within?: string | undefined;
  dialect: Dialect;
  /** How many texts lie around it. */
  textDepth?: number | undefined;
}

/** Spelt out, since a spread is several times as slow and this is done for each value. */
export function placeInside(
  { path, within, dialect: outer, textDepth }: Place,
  step: Path[number],
  dialect: Dialect = outer,
): Place {
  return { path: [...path, step], within, dialect, textDepth };
}

export interface Difference {
  attribute: ShownAttribute;
  /** Set when it says nothing, and is only counted. */
  noise?: LeftOut["why"] | undefined;
}

type WithoutPath<T> = T extends unknown ? Omit<T, "path"> : never;

export function differenceAt(
  { path, within }: Place,
  what: WithoutPath<ShownAttribute>,
  noise?: Difference["noise"],
): Difference {
  return { attribute: { path, ...what, ...(within && { within }) }, noise };
}

/** Something that is only counted, and has no line to show. */
export function unshown(path: Path, noise: LeftOut["why"]): Difference {
  return { attribute: { path, kind: "remark", text: "written in another way" }, noise };
}

/** What the comparison of lists and of texts needs from the walk that reached them. */
export interface Walk {
  readonly secrets: Secrets;
  /** The resource's. */
  readonly type: string;
  compare(before: Value | undefined, after: Value | undefined, at: Place): Difference[];
  /** For a value that comes or goes as one. */
  whole(kind: "add" | "remove", value: Value, at: Place): Difference[];
  /** For a value that takes another's place as one. */
  update(before: Value, after: Value, at: Place): Difference[];
}
