import { groupBy } from "../group.ts";
import { holdsText, mapValues } from "../report/attributes.ts";
import type {
  AttributeChange,
  ChangeDiff,
  LeftOut,
  OutputChange,
  ResourceChange,
  ShownAttribute,
} from "../report/report.ts";
import { sidesOfResource } from "../report/stored/changes/attributes.ts";
import { markForcing } from "../report/stored/changes/forcing.ts";
import {
  outputChanges,
  PLAN_TIME_TEXT,
  resourceChanges,
  timeOfPlan,
} from "../report/stored/changes/record.ts";
import { decodeText } from "../secrets/encodings.ts";
import { nameKind } from "../secrets/names.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { UNKNOWN_TEXT } from "../terraform/hcl/print.ts";
import type { RawPlan, RawResourceChange } from "../terraform/plan/format.ts";
import {
  type ChangeSides,
  type Entries,
  isNull,
  sidesOf,
  type Value,
} from "../terraform/plan/value.ts";
import { TAG_ATTRIBUTES } from "../terraform/tags.ts";
import { identifying, innerNames } from "./destroyed.ts";
import { isLeftEmpty } from "./empty.ts";
import { type Difference, type Place, placeInside, unshown } from "./place.ts";
import { dialectOfEntry, REPEATS } from "./providers.ts";
import { beyondSources, markRepeats } from "./repeats.ts";
import { ValueWalk } from "./walk.ts";

const TOP: Place = { path: [], within: undefined, dialect: "schema", textDepth: 0 };
const NAMED_PATHS = { unknown: 40, empty: 5, default: 5, repeat: 5, layout: 5, destroyed: 0 };

/** A plan's recorded changes, each with its `diff`. */
export function changesWithDiffs(plan: RawPlan, secrets: Secrets): ResourceChange[] {
  return resourceChanges(plan, secrets, (change, resource, sides) => {
    const found =
      change.kind === "delete"
        ? ofDestroyed(change, sides.before, secrets)
        : differencesOf(resource, secrets, change.attributes, sides);
    return withDiff(change, found, plan);
  });
}

export function outputsWithDiffs(plan: RawPlan, secrets: Secrets): OutputChange[] {
  return outputChanges(plan, secrets).map((output) => {
    const { name, kind } = output;
    const change = plan.output_changes?.[name];
    if (!change || kind !== "update") return output;
    const { before, after } = sidesOf(change, nameKind(name) === "secret");
    const found = new ValueWalk(secrets).compare(before, after, {
      path: [name],
      dialect: "written",
    });
    return found.length > 0 ? withDiff(output, found, plan) : output;
  });
}

/** Every difference of an object that is created, read, updated or replaced. `recorded` only saves work. */
export function differencesOf(
  resource: RawResourceChange,
  secrets: Secrets,
  recorded: AttributeChange[] = [],
  { before, after }: ChangeSides = sidesOfResource(resource),
): Difference[] {
  const walk = new ValueWalk(secrets, resource.type, after);
  const { actions, replace_paths: forcing } = resource.change;
  const isUpdate = actions.join() === "update";
  let found: Difference[];
  if (isNull(before)) {
    found = after instanceof Map ? ofNew(after, walk, recorded) : walk.whole("add", after, TOP);
  } else {
    if (before instanceof Map && after instanceof Map) compareTagsByKey(before, after);
    found = walk.compare(before, after, TOP);
    markRepeats(found, after);
    markForcing(
      found.map(({ attribute }) => attribute),
      forcing ?? [],
    );
  }

  // Every computed attribute of a new object is unknown, and a line for each buries the rest.
  for (const one of isUpdate ? [] : found) {
    const { attribute } = one;
    if (attribute.path.length === 1 && "after" in attribute && attribute.after === UNKNOWN_TEXT)
      one.noise = "unknown";
  }
  // With no edit to cause it, an id that turns unknown is a reference to something new.
  if (isUpdate && found.every(({ noise }) => noise))
    for (const one of found) if (one.noise === "unknown") one.noise = undefined;
  showWhatForces(found);
  return found;
}

function ofNew(object: Entries, walk: ValueWalk, recorded: AttributeChange[]): Difference[] {
  const printed = new Map(recorded.map((attribute) => [attribute.path[0], attribute]));
  const found: Difference[] = [];
  for (const key of [...object.keys()].sort()) {
    const value = object.get(key) ?? null;
    if (isNull(value)) continue;
    const attribute = printed.get(key);
    if (isLeftEmpty(value, placeInside(TOP, key))) found.push(unshown([key], "empty"));
    else if (attribute && showsAsRecorded(key, value)) found.push({ attribute, noise: undefined });
    else {
      const own = beyondSources(key, value, object);
      const at = placeInside(TOP, key, dialectOfEntry(key, value, TOP));
      for (const one of own === undefined ? [] : walk.whole("add", own, at)) found.push(one);
      const isPart =
        own === undefined || (own instanceof Map && value instanceof Map && own.size < value.size);
      if (isPart) found.push(unshown([key], "repeat"));
    }
  }
  return found;
}

/** Whether a new attribute holds nothing to decode or to leave out, so that it need not be printed twice. */
function showsAsRecorded(key: string, value: Value): boolean {
  if (REPEATS.has(key)) return false;
  if (typeof value === "string") return !decodeText(value);
  if (typeof value !== "object") return true;
  const isText = (item: Value): boolean => typeof item === "string";
  return Array.isArray(value)
    ? value.every(isText)
    : value instanceof Map && TAG_ATTRIBUTES.has(key) && [...value.values()].every(isText);
}

function ofDestroyed(
  { attributes }: ResourceChange,
  before: Value,
  secrets: Secrets,
): Difference[] {
  const inner = innerNames(before, secrets);
  const kept = new Set(identifying(attributes, inner));
  return [...inner.filter((one) => kept.has(one)), ...attributes].map((attribute) => ({
    attribute,
    noise: kept.has(attribute) ? undefined : "destroyed",
  }));
}

/** So that the first tag, and the last, read like any other. */
function compareTagsByKey(before: Entries, after: Entries): void {
  for (const key of TAG_ATTRIBUTES) {
    for (const [side, other] of [
      [before, after],
      [after, before],
    ] as const) {
      const tags = other.get(key);
      if (side.get(key) === null && tags instanceof Map && tags.size > 0) side.set(key, new Map());
    }
  }
}

/** What forces a replacement is shown, however little it seems to say. */
function showWhatForces(found: Difference[]): void {
  const forcing = found.filter(({ attribute }) => attribute.forcesReplacement);
  if (forcing.length === 0) return;
  for (const same of groupBy(forcing, ({ attribute }) => attribute.path[0]).values()) {
    const isExplained = same.some(({ noise }) => !noise);
    for (const one of same)
      if (!isExplained || (one.noise === "unknown" && one.attribute.path.length === 1))
        one.noise = undefined;
  }
}

export function diffOf(found: Difference[], plan: RawPlan): ChangeDiff {
  const attributes: ShownAttribute[] = [];
  const leftOut: LeftOut[] = [];
  for (const { attribute, noise: why } of found) {
    if (!why) {
      attributes.push(withoutTime(attribute, timeOfPlan(plan)));
      continue;
    }
    let same = leftOut.find((one) => one.why === why);
    if (!same) leftOut.push((same = { why, count: 0, paths: [] }));
    if (same.count++ < NAMED_PATHS[why]) same.paths.push(attribute.path);
  }
  return leftOut.length > 0 ? { attributes, leftOut } : { attributes };
}

function withoutTime(attribute: ShownAttribute, time: string | undefined): ShownAttribute {
  return time && holdsText(attribute, time)
    ? mapValues(attribute, (text) => text.replaceAll(time, PLAN_TIME_TEXT))
    : attribute;
}

/** `change` is new, and is completed in place. */
function withDiff<T extends ResourceChange | OutputChange>(
  change: T,
  found: Difference[],
  plan: RawPlan,
): T {
  const diff = diffOf(found, plan);
  const isSame =
    !diff.leftOut &&
    diff.attributes.length === change.attributes.length &&
    diff.attributes.every(
      (one, i) =>
        one === change.attributes[i] ||
        JSON.stringify(one) === JSON.stringify(change.attributes[i]),
    );
  if (!isSame) change.diff = diff;
  return change;
}
