import { type Group, groupBy } from "../../group.ts";
import { TAG_ATTRIBUTES } from "../../terraform/tags.ts";
import { FREE_FORM } from "./canonical.ts";
import type { Digest, PlannedObject, Side } from "./objects.ts";
import type { PlanConfig } from "./plan-config.ts";

const NAMES = ["name", "bucket", "identifier", "cluster_identifier", "function_name", "filename"];

// Unrelated passwords, keys and addresses agree in all of these.
const COMMONPLACE =
  /^(?:region|location|zone|availability_zone|project|domain|algorithm|ecdsa_curve|override_special|separator|timeouts|\w+_duration)$/;

// Each shape costs a pass over the old objects of its type.
const MAX_PASSES = 50;

/** Stored and planned objects that agree in all that is known. */
export interface MatchingObjects {
  olds: PlannedObject[];
  news: Group<PlannedObject>;
}

/** Whether the code gives it a name in the real world. */
export function isNamed(created: PlannedObject): boolean {
  return NAMES.some((name) => created.hasText("after", name));
}

function namesOf(object: PlannedObject, side: Side): Digest[] {
  const names: Digest[] = [];
  for (const name of NAMES)
    if (object.hasText(side, name)) names.push(...object.strings(side, name));
  return names;
}

/** Whether its arguments say which object it is, and not only what kind. */
export function isDistinctive(created: PlannedObject, config: PlanConfig): boolean {
  const identifies = (name: string): boolean =>
    FREE_FORM.has(name)
      ? created.digest("after", created, (other) => other === name) !==
        created.digest("after", created, () => false)
      : !COMMONPLACE.test(name) && created.hasText("after", name);
  return isNamed(created) || config.argumentsOf(created.block).some(identifies);
}

/**
 * Tags often follow the address, and providers fill in nested blocks that the code leaves out.
 * Where there is no name, either may be all that tells objects apart.
 */
function comparedIn(created: PlannedObject): (attribute: string) => boolean {
  if (!isNamed(created)) return () => true;
  const { emptyLists } = created;
  return (name) => !TAG_ATTRIBUTES.has(name) && !emptyLists.includes(name);
}

export function agree(old: PlannedObject, created: PlannedObject): boolean {
  const counts = comparedIn(created);
  return (
    old.provider === created.provider &&
    old.digest("before", created, counts) === created.digest("after", created, counts)
  );
}

const kindOf = ({ provider, type }: PlannedObject): string => `${provider} ${type}`;

/** Objects in `staying` join the old ones that they resemble, since then values prove nothing. */
export function alikeGroups(
  leaving: PlannedObject[],
  created: PlannedObject[],
  staying: PlannedObject[],
): MatchingObjects[] {
  if (leaving.length === 0 || created.length === 0) return [];
  const [leavingByKind, stayingByKind] = [groupBy(leaving, kindOf), groupBy(staying, kindOf)];
  return [...groupBy(created, kindOf)].flatMap(([kind, news]) => {
    const olds = leavingByKind.get(kind);
    if (!olds) return [];
    const others = stayingByKind.get(kind) ?? [];
    // Most creates have a name that nothing gives up, which is cheaper to see than their shape.
    const vacated = new Set(olds.flatMap((one) => namesOf(one, "before")));
    const shapes = groupBy(
      news.filter((one) => namesOf(one, "after").every((name) => vacated.has(name))),
      (one) => `${one.shape} ${isNamed(one) && one.emptyLists.join()}`,
    );
    const stored = olds.length + others.length;
    if (shapes.size * stored > MAX_PASSES * Math.max(stored + news.length, 1000)) return [];
    return [...shapes.values()].flatMap((shaped) => alikeInShape(olds, shaped, others));
  });
}

function alikeInShape(
  leaving: PlannedObject[],
  created: Group<PlannedObject>,
  staying: PlannedObject[],
): MatchingObjects[] {
  const [like] = created;
  const counts = comparedIn(like);
  const olds = groupBy(leaving, (one) => one.digest("before", like, counts));
  const groups = [...groupBy(created, (one) => one.digest("after", like, counts))].flatMap(
    ([digest, news]) => {
      const found = olds.get(digest);
      return found ? [{ olds: found, news }] : [];
    },
  );
  if (groups.length > 0)
    for (const one of staying) olds.get(one.digest("before", like, counts))?.push(one);
  return groups;
}
