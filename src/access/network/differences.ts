import { groupsOf } from "../../group.ts";
import { guardFinder } from "./destinations.ts";
import type { Rule } from "./firewall.ts";
import { merged, split } from "./ports.ts";
import { excessOf, type Opening } from "./reach.ts";
import { holds, IPV4, type Source } from "./sources.ts";

export interface ReachChange extends Opening {
  effect: "gained" | "lost";
  destination: Source | undefined;
}

/** What one list of rules lets in and the other does not, for each destination that they name. */
export function differencesOf(
  old: Rule[],
  now: Rule[],
  isOwn: (rule: Rule) => boolean,
): ReachChange[] {
  const before = old.filter(({ why }) => !why);
  const { least, most } = boundsOf(now, before);
  const differences: ReachChange[] = [];
  const compareAt = (
    destination: Source | undefined,
    had: Rule[],
    has: Rule[],
    mayHave: Rule[],
  ): void => {
    // The rest is reported for the wider target.
    const isHere = (rule: Rule | undefined): boolean =>
      !!rule && rule.destination?.key === destination?.key;
    const add = (effect: ReachChange["effect"], found: Opening[]): void => {
      for (const { allow, deny, ports, isPublic } of found)
        if ((isHere(allow) || isHere(deny)) && (isOwn(allow) || (deny && isOwn(deny))))
          differences.push({ allow, deny, ports, isPublic, effect, destination });
    };
    add("gained", excessOf(has, had));
    add("lost", withoutOpen(excessOf(had, mayHave), mayHave));
  };

  const named = old.concat(now).filter(({ destination }) => destination);
  if (named.length === 0) {
    compareAt(undefined, before, least, most);
    return differences;
  }
  const [had, has, mayHave] = [guardFinder(before), guardFinder(least), guardFinder(most)];
  const destinations = groupsOf(named, ({ destination }) => destination?.key);
  for (const to of [undefined, ...destinations.map(([{ destination }]) => destination)])
    compareAt(to, had(to), has(to), mayHave(to));
  return differences;
}

/** An unknown rule may say what it said before: no allow counts as lost, and no deny as lifted. */
function boundsOf(now: Rule[], before: Rule[]): { least: Rule[]; most: Rule[] } {
  const gaps = now.filter(({ why }) => why);
  if (gaps.length === 0) return { least: now, most: now };
  const certain = now.filter(({ why }) => !why);
  const unread = new Set(gaps.filter(({ isDeny }) => isDeny).map(({ address }) => address));
  return {
    least: certain.concat(before.filter((rule) => rule.isDeny && unread.has(rule.address))),
    most: certain.concat(gaps.filter(({ isDeny }) => !isDeny)),
  };
}

/** A group or a tag loses nothing that every address has. */
function withoutOpen(losses: Opening[], rules: Rule[]): Opening[] {
  if (losses.every(({ allow }) => allow.source.blocks.length > 0)) return losses;
  const open = merged(
    rules
      .filter(({ isDeny, source }) => !isDeny && source.blocks.some((one) => holds(one, IPV4)))
      .map(({ ports }) => ports),
  );
  return losses
    .map((loss) =>
      loss.deny || loss.allow.source.blocks.length > 0
        ? loss
        : { ...loss, ports: split(loss.ports, open).outside },
    )
    .filter(({ ports }) => ports.length > 0);
}
