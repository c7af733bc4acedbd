import { scrypt } from "node:crypto";
import { matchesAddress } from "../../terraform/address.ts";
import { type AttributeRule, matchesAttribute } from "../../terraform/attribute-rules.ts";
import type { ModuleTree } from "../../terraform/config/module-tree.ts";
import { providerSource } from "../../terraform/config/sources.ts";
import { type Path, quote } from "../../terraform/hcl/print.ts";
import type { RawChange, RawPlan, RawResourceChange } from "../../terraform/plan/format.ts";
import { child, isObject, isSameJson, type Json } from "../../terraform/plan/json.ts";
import { hasMark, marksIfAny } from "../../terraform/plan/value.ts";
import { sha256 } from "./digest.ts";
import { provisionerEffects } from "./provisioners.ts";

/*
 * Fingerprint version 2. It is taken from the plan's own values, and so covers what a review hides or
 * leaves out. Only a value that the plan marks as sensitive, in that very place, stays outside it.
 */

// 32 MiB and about a tenth of a second for each guess.
const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };

// Backup times, row counts and sizes move by themselves.
const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:/;

/** What an apply rests on besides the plan. A plan that was made elsewhere has none of it. */
export interface PlanOrigin {
  /** Where the state is kept. */
  state: string;
  code: ModuleTree;
}

/** A line for each thing that applying the plan does. They hold secrets. */
export function effectsOfPlan(
  plan: RawPlan,
  volatile: AttributeRule[],
  origin: PlanOrigin | undefined,
): string[] {
  const resources = (plan.resource_changes ?? []).flatMap((resource) =>
    resourceEffect(resource, volatile),
  );
  const outputs = Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
    const isVolatile = volatile.some(({ address }) => matchesAddress(address, `output.${name}`));
    const action = change.actions.join();
    if (action === "no-op" || (isVolatile && action === "update")) return [];
    return `output ${name} ${action} ${isVolatile ? "" : write(afterOf(change), [])}`;
  });
  const actions = (plan.action_invocations ?? []).map((action) => {
    const {
      address,
      config_values: value,
      config_unknown: unknown,
      config_sensitive: sensitive,
    } = action;
    const trigger = write({ value: action.lifecycle_action_trigger }, []);
    return `action ${address} ${trigger} ${write({ value, unknown, sensitive }, [], skipper(volatile, address ?? ""))}`;
  });
  const { timestamp = "" } = plan;
  const isBound = (address: string): boolean => !skipper(volatile, address)?.(["provisioner"]);
  const provisioners = provisionerEffects(plan, origin?.code, isBound);
  return [...resources, ...outputs, ...actions, ...provisioners, ...declarationsFor(plan, volatile)]
    .map((line) => (timestamp.length < 20 ? line : line.replaceAll(timestamp, "plan time")))
    .sort();
}

/** What is passed over is part of what was reviewed, so a later declaration excuses nothing. */
function declarationsFor(plan: RawPlan, volatile: AttributeRule[]): string[] {
  if (volatile.length === 0) return [];
  const addresses = [
    ...[...(plan.resource_changes ?? []), ...(plan.action_invocations ?? [])].map(
      ({ address = "" }) => address,
    ),
    ...Object.keys(plan.output_changes ?? {}).map((name) => `output.${name}`),
  ];
  return volatile
    .filter((rule) => addresses.some((address) => matchesAddress(rule.address, address)))
    .map(({ address, attributes }) => `volatile ${JSON.stringify([address, attributes])}`);
}

export function quickFingerprint(effects: string[], origin: PlanOrigin | undefined): string {
  return `sha256:${sha256([origin?.state ?? "", ...effects].map((line) => `${line.length}:${line}`))}`;
}

/** For a plan that holds a secret: whoever knows all else must not be able to try guesses at speed. */
export async function slowFingerprint(fingerprint: string): Promise<string> {
  return fingerprint.startsWith("scrypt:")
    ? fingerprint
    : `scrypt:${await slowDigest(fingerprint)}`;
}

export function slowDigest(text: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(text, "plumbline/2", 32, COST, (error, key) =>
      error ? reject(error) : resolve(key.toString("hex")),
    );
  });
}

/** A value with the marks that the plan keeps beside it. */
interface MarkedJson {
  value: Json | undefined;
  unknown?: Json | undefined;
  sensitive?: Json | undefined;
}

type SkipsPath = ((path: Path) => boolean) | undefined;

function skipper(volatile: AttributeRule[], resource: string): SkipsPath {
  const patterns = volatile.flatMap(({ address, attributes }) =>
    matchesAddress(address, resource) ? attributes : [],
  );
  return patterns.length > 0
    ? (path) => patterns.some((pattern) => matchesAttribute(pattern, path))
    : undefined;
}

function resourceEffect(resource: RawResourceChange, volatile: AttributeRule[]): string[] {
  const {
    address,
    previous_address: from = address,
    deposed,
    change,
    mode,
    provider_name: provider = "",
  } = resource;
  const { actions, importing } = change;
  const action = actions.join();
  const isPlain = from === address && !importing;
  if (mode === "ephemeral" || (action === "no-op" && isPlain)) return [];

  const skips = skipper(volatile, address);
  const before = {
    value: change.before,
    unknown: undefined,
    sensitive: marksIfAny(change.before_sensitive),
  };
  const edits: AttributeEdits = { known: [], unknown: [], skipped: false };
  if (action === "update") compare(before, afterOf(change), [], skips, edits);
  if (isPlain && edits.skipped && edits.known.length === 0) return [];

  const parts = [
    JSON.stringify([address, from, deposed, action, providerSource(String(provider))]),
    write({ value: importing }, []),
    ...edits.known,
    ...edits.unknown,
    actions.includes("delete") ? write(before, [], skips, true) : "",
    // A new object is made of all its values, also of those that the old one had.
    actions.includes("create") || action === "read" ? write(afterOf(change), [], skips) : "",
  ];
  return [parts.join(" ")];
}

function afterOf({ after, after_unknown, after_sensitive }: RawChange): MarkedJson {
  return {
    value: after,
    unknown: marksIfAny(after_unknown),
    sensitive: marksIfAny(after_sensitive),
  };
}

interface AttributeEdits {
  known: string[];
  unknown: string[];
  /** A volatile attribute differs. */
  skipped: boolean;
}

/** An update is its edits alone: what it leaves as it is may move until the apply. */
function compare(
  before: MarkedJson,
  after: MarkedJson,
  path: Path,
  skips: SkipsPath,
  edits: AttributeEdits,
): void {
  if (!hasMark(after.unknown) && isSameJson(before.value, after.value)) {
    if (hasMark(before.sensitive) !== hasMark(after.sensitive))
      edits.known.push(`${JSON.stringify(path)} mark`);
    return;
  }
  if (skips?.(path)) {
    edits.skipped = true;
    return;
  }
  const isOpaque = before.sensitive === true || after.sensitive === true || after.unknown === true;
  const [old, now] = [before.value, after.value];
  const isSameShape =
    (isObject(old) && isObject(now)) ||
    (Array.isArray(old) && Array.isArray(now) && old.length === now.length);
  if (isSameShape && !isOpaque) {
    for (const step of stepsInto(after, before))
      compare(at(before, step), at(after, step), [...path, step], skips, edits);
    return;
  }
  const isUnknown = after.unknown === true;
  // A value that becomes sensitive was a secret before, too.
  const was = write(
    after.sensitive === true ? { ...before, sensitive: true } : before,
    path,
    skips,
    isUnknown,
  );
  edits[isUnknown ? "unknown" : "known"].push(
    `${JSON.stringify(path)} ${was} ${write(after, path, skips)}`,
  );
}

/** `isDiscarded` is for an old value that goes with its object, or gives way to one that the provider picks. */
function write(marked: MarkedJson, path: Path, skips?: SkipsPath, isDiscarded = false): string {
  const { value = null, unknown, sensitive } = marked;
  if (skips?.(path)) return "volatile";
  if (unknown === true) return "unknown";
  if (sensitive === true) return value === null ? "null" : "sensitive";
  if (typeof value !== "object" || value === null) {
    const moves =
      isDiscarded && (typeof value === "number" || (typeof value === "string" && TIME.test(value)));
    if (moves) return "moving";
    return typeof value === "string" ? quote(value) : JSON.stringify(value);
  }
  let text = "";
  for (const step of stepsInto(marked)) {
    const inner = skips ? [...path, step] : path;
    text += `${typeof step === "string" ? quote(step) : step}:${write(at(marked, step), inner, skips, isDiscarded)},`;
  }
  return Array.isArray(value) ? `[${text}]` : `{${text}}`;
}

/** An unknown attribute is absent from the value, and present only in its marks. */
function stepsInto({ value, unknown }: MarkedJson, other?: MarkedJson): Path {
  if (Array.isArray(value)) return value.map((_, i) => i);
  const keys = Object.keys(value ?? {});
  if (!unknown && !other) return keys.sort();
  for (const key in isObject(unknown) ? unknown : {})
    if (child(unknown, key) === true) keys.push(key);
  return [...new Set(keys.concat(Object.keys(other?.value ?? {})))].sort();
}

function at({ value, unknown, sensitive }: MarkedJson, step: string | number): MarkedJson {
  return {
    value: child(value, step),
    unknown: child(unknown, step),
    sensitive: child(sensitive, step),
  };
}
