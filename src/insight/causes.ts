import { groupBy } from "../group.ts";
import type { ModuleReferences } from "../plan/references.ts";
import { withoutKeys } from "../report/address.ts";
import { becomesUnknown } from "../report/attributes.ts";
import type { AttributeChange, ResourceChange } from "../report/report.ts";
import { type Link, Links } from "./links.ts";

type Follows = NonNullable<ResourceChange["follows"]>;

// Past this, an argument refers to so much that no one change is its cause.
const MOST_SOURCES = 200;
const LONGEST_CHAIN = 100;

export function canFollow({ kind, deposed }: ResourceChange): boolean {
  return !deposed && (kind === "replace" || kind === "update" || kind === "read");
}

/**
 * Marks each change that happens only because another does. That takes both a reference in the
 * code and a value that the other change alters. With an edit of its own, or with two causes, a
 * change stays unmarked.
 */
export function markCauses(
  changes: ResourceChange[],
  references: ModuleReferences,
  written: Map<string, string[]>,
): ResourceChange[] {
  const links = new Links(changes.filter(canFollow), references, written);
  const known = new Map<ResourceChange, Follows | undefined>();

  function followsOf(change: ResourceChange, depth: number): Follows | undefined {
    if (known.has(change) || depth > LONGEST_CHAIN) return known.get(change);
    known.set(change, undefined);
    const ways = sourcesOf(change, links).flatMap((source): Follows[] => {
      const further = followsOf(source, depth + 1);
      // A read passes a change on, and causes none.
      if (source.kind === "read") return further ? [further] : [{ cause: "", through: "" }];
      return [{ cause: further?.cause ?? source.address, through: source.address }];
    });
    const causes = new Set(ways.map(({ cause }) => withoutKeys(cause)));
    const isClear = causes.size === 1 && !causes.has("");
    if (isClear) known.set(change, ways.find(({ cause, through }) => cause !== through) ?? ways[0]);
    return known.get(change);
  }

  return changes.map((change) => {
    const follows = canFollow(change) && change.kind !== "read" && followsOf(change, 0);
    return follows ? { ...change, follows } : change;
  });
}

/** The changes that account for all of this one, or none. */
function sourcesOf(change: ResourceChange, links: Links): ResourceChange[] {
  const { kind, address, reason } = change;
  if (reason === "replace_by_triggers")
    return links
      .ofTriggers(address)
      .flatMap((link) => fitting(link, (theirs) => theirs.length > 0));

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
    for (const attribute of attributes) {
      const found = (own ?? []).flatMap((link) =>
        fitting(link, (theirs) => theirs.some((their) => explains(their, attribute))),
      );
      if (found.length === 0 && kind !== "read") return [];
      sources.push(...found);
    }
  }
  return [...new Set(sources)].filter((source) => source !== change);
}

function fitting(
  { changes, attribute }: Link,
  fits: (attributes: AttributeChange[]) => boolean,
): ResourceChange[] {
  return changes
    .slice(0, MOST_SOURCES)
    .filter(({ attributes }) =>
      fits(attributes.filter(({ path }) => attribute === undefined || path[0] === attribute)),
    );
}

function explains(source: AttributeChange, effect: AttributeChange): boolean {
  if (becomesUnknown(effect)) return becomesUnknown(source);
  if (source.kind !== "update" || effect.kind !== "update") return false;
  const bare = (value: string): string => value.replace(/^"|"$/g, "");
  // Nothing else in the value may have changed.
  const old = bare(source.before);
  return old !== "" && effect.before.split(old).join(bare(source.after)) === effect.after;
}
