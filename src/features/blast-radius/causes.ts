import { groupBy } from "../../group.ts";
import { becomesUnknown } from "../../report/attributes.ts";
import type { AttributeChange, ResourceChange } from "../../report/report.ts";
import { withoutKeys } from "../../terraform/address.ts";
import type { References } from "../../terraform/config/references.ts";
import { type ChangeLink, ChangeLinks } from "./links.ts";

type Follows = NonNullable<ResourceChange["follows"]>;

// Of a reference that can mean more instances than this, only a sample is tried.
const MOST_SOURCES = 200;
const LONGEST_CHAIN = 100;

export function canFollow({ kind, deposed }: ResourceChange): boolean {
  return !deposed && (kind === "replace" || kind === "update" || kind === "read");
}

/**
 * For each change, the one without which it would not happen. That takes both a reference in the
 * code and a value that the other change alters. With an edit of its own, or with two causes, a
 * change has none.
 */
export function causesOf(
  changes: ResourceChange[],
  references: References,
): (Follows | undefined)[] {
  const sources = changes.filter((change) => canFollow(change) || change.kind === "create");
  const links = new ChangeLinks(sources, references);
  const known = new Map<ResourceChange, Follows | undefined>();

  function followsOf(change: ResourceChange, depth: number): Follows | undefined {
    if (known.has(change) || depth > LONGEST_CHAIN) return known.get(change);
    known.set(change, undefined);
    const direct = sourcesOf(change, links);
    if (direct.length === 0) return undefined;
    const ways = direct.flatMap((source): Follows[] => {
      // What refers to a new resource would change anyway.
      if (source.kind === "create") return [{ cause: "", through: "" }];
      const further = followsOf(source, depth + 1);
      // A read passes a change on, and causes none.
      if (source.kind === "read") return further ? [further] : [{ cause: "", through: "" }];
      return [{ cause: further?.cause ?? source.address, through: source.address }];
    });
    const causes = new Set(ways.map(({ cause }) => withoutKeys(cause)));
    const isClear = causes.size === 1 && !causes.has("");
    if (isClear) known.set(change, merged(ways));
    return known.get(change);
  }

  return changes.map((change) =>
    canFollow(change) && change.kind !== "read" ? followsOf(change, 0) : undefined,
  );
}

/** Where it could be any of several instances, only their block is named. */
function merged(ways: Follows[]): Follows | undefined {
  const way = ways.find(({ cause, through }) => cause !== through) ?? ways[0];
  if (!way) return undefined;
  const named = (end: keyof Follows): string => {
    const block = withoutKeys(way[end]);
    const hasRival = ways.some((one) => one[end] !== way[end] && withoutKeys(one[end]) === block);
    return hasRival ? block : way[end];
  };
  return { cause: named("cause"), through: named("through") };
}

/** The changes that account for all of this one, or none. */
function sourcesOf(change: ResourceChange, links: ChangeLinks): ResourceChange[] {
  const { kind, address, reason } = change;
  if (reason === "replace_by_triggers")
    return links.ofTriggers(address).flatMap((link) => fitting(link, () => true));

  const decisive = change.attributes.filter((attribute) =>
    kind === "replace"
      ? attribute.forcesReplacement
      : kind === "update" || becomesUnknown(attribute),
  );
  const sources: ResourceChange[] = [];
  for (const [name, attributes] of groupBy(decisive, ({ path }) => String(path[0]))) {
    const own = links.ofArgument(address, name);
    // What the provider works out says nothing of the cause.
    if (!own && kind !== "replace" && (name === "tags_all" || attributes.every(becomesUnknown)))
      continue;
    if (!own?.length && kind !== "read") return [];
    for (const attribute of attributes) {
      const found = (own ?? []).flatMap((link) => {
        // A read has no old values, and those of a sample say nothing of the rest.
        const byValue = kind !== "read" && link.changes.length <= MOST_SOURCES;
        return fitting(link, (their) => explains(their, attribute, byValue));
      });
      if (found.length === 0 && kind !== "read") return [];
      sources.push(...found);
    }
  }
  return [...new Set(sources)].filter((source) => source !== change);
}

/** Those of a link's changes in which an attribute that it refers to `fits`. */
function fitting(
  { changes, attribute }: ChangeLink,
  fits: (their: AttributeChange) => boolean,
): ResourceChange[] {
  const isReferred = ({ path }: AttributeChange): boolean =>
    attribute === undefined || path[0] === attribute;
  return changes
    .slice(0, MOST_SOURCES)
    .filter(({ attributes }) => attributes.some((one) => isReferred(one) && fits(one)));
}

function explains(source: AttributeChange, effect: AttributeChange, byValue: boolean): boolean {
  if (becomesUnknown(effect)) return becomesUnknown(source) && (!byValue || held(source, effect));
  if (!byValue || source.kind !== "update" || effect.kind !== "update") return false;
  // Nothing else in the value may have changed.
  const old = bare(source.before);
  return old !== "" && effect.before.split(old).join(bare(source.after)) === effect.after;
}

/** A value that did not hold the source's old one refers to it only since an edit. */
function held(source: AttributeChange, effect: AttributeChange): boolean {
  if (source.kind !== "update" || effect.kind === "sensitive") return true;
  if (effect.kind !== "update") return false;
  return !source.before.startsWith('"') || effect.before.includes(bare(source.before));
}

function bare(value: string): string {
  return value.replace(/^"|"$/g, "");
}
