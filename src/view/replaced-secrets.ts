import { HIDDEN, type Secrets } from "../secrets/secrets.ts";
import type { RawPlan } from "../terraform/plan/format.ts";
import {
  child,
  exactDigits,
  isObject,
  isSameJson,
  type Json,
  parseEmbedded,
} from "../terraform/plan/json.ts";
import { isSecretSized } from "../terraform/plan/value.ts";

/**
 * Learns the old values in whose place a known secret now stands. When an unmarked secret is
 * rotated, the run is given only the new one, and the old one is still in use.
 */
export function learnReplacedSecrets(plan: RawPlan, secrets: Secrets): void {
  // Drift comes last, as it ends with the values from which the changes start.
  const changes = [
    ...Object.values(plan.output_changes ?? {}),
    ...[...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])].map((one) => one.change),
  ];
  for (const { actions, before, after } of changes)
    if (actions[0] !== "no-op") learnReplaced(before, after, secrets);
}

function learnReplaced(before: Json | undefined, after: Json | undefined, secrets: Secrets): void {
  if (isSameJson(before, after)) return;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (const [old, item] of counterparts(before, after)) learnReplaced(old, item, secrets);
  } else if (isObject(before) && isObject(after)) {
    for (const key in after) learnReplaced(child(before, key), after[key], secrets);
  } else if (isText(before) && isText(after)) {
    const [old, hidden] = [String(before), secrets.scrubKnown(String(after))];
    if (hidden === String(after)) return;
    if (hidden.trim() === HIDDEN) secrets.add(exactDigits(old) ?? old);
    else if (parseEmbedded(old) && parseEmbedded(String(after)))
      learnReplaced(parseEmbedded(old), parseEmbedded(String(after)), secrets);
    else for (const secret of replacedInText(secrets.scrubKnown(old), hidden)) secrets.add(secret);
  }
}

function isText(value: Json | undefined): value is string | number {
  return typeof value === "string" || isSecretSized(value);
}

/** A set is ordered by its values, so an index says little. Elements pair by name, else in order. */
function counterparts(before: Json[], after: Json[]): [Json | undefined, Json][] {
  const without = (items: Json[], others: Json[]): Json[] => {
    const kept = new Set(others.map((item) => JSON.stringify(item)));
    return items.filter((item) => !kept.has(JSON.stringify(item)));
  };
  const [gone, come] =
    before.length === 1 && after.length === 1
      ? [before, after]
      : [without(before, after), without(after, before)];
  const nameOf = (item: Json): Json | undefined => child(item, "name") ?? child(item, "key");
  const byName = new Map(gone.map((item) => [nameOf(item), item]));
  return come.map((item, index) => {
    if (nameOf(item) !== undefined) return [byName.get(nameOf(item)), item];
    return [gone.length === come.length ? gone[index] : undefined, item];
  });
}

/** Both texts are scrubbed. An old line is known by what stands before and after the secret. */
function replacedInText(before: string, after: string): string[] {
  const linesOf = (text: string): Set<string> =>
    new Set(text.split("\n").map((line) => line.trim()));
  const [old, lines] = [linesOf(before), linesOf(after)];
  const gone = [...old].filter((line) => !lines.has(line));
  return [...lines].flatMap((line) => {
    const pieces = line.split(HIDDEN);
    const [start = "", end = ""] = [pieces[0], pieces.at(-1)];
    if (pieces.length === 1 || old.has(line)) return [];
    return gone.flatMap((was) => {
      if (!was.startsWith(start) || was.split(HIDDEN).length >= pieces.length) return [];
      const hasSameEnd = was.endsWith(end);
      const middle = was.slice(start.length, hasSameEnd ? was.length - end.length : undefined);
      // With no word before it, any line could match.
      const isLikely = /\w/.test(start) || (hasSameEnd && !/\s/.test(middle));
      return isLikely ? middle.split(HIDDEN) : [];
    });
  });
}
