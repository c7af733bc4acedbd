import { addTo } from "../../group.ts";
import type { Rule } from "./firewall.ts";
import { holds, type Source } from "./sources.ts";

const EVERYWHERE = "";

/** Finds the rules that guard a destination, in their order, without trying them all. */
export function guardFinder(rules: Rule[]): (destination: Source | undefined) => Rule[] {
  const places = new Map<string, number[]>();
  const sizes = new Set<bigint>();
  for (const [i, { destination }] of rules.entries()) {
    addTo(places, destination ? `name ${destination.label}` : EVERYWHERE, i);
    for (const { first, size } of destination?.blocks ?? []) {
      addTo(places, `${first}+${size}`, i);
      sizes.add(size);
    }
  }
  const keysAround = ({ label, blocks: [block] }: Source): string[] =>
    // A block starts at a multiple of its size, so of each size only one can hold this one.
    block
      ? Array.from(sizes, (size) => `${block.first - (block.first % size)}+${size}`)
      : [`name ${label}`];
  return (destination) => {
    const keys = [EVERYWHERE, ...(destination ? keysAround(destination) : [])];
    return [...new Set(keys.flatMap((key) => places.get(key) ?? []))]
      .sort((a, b) => a - b)
      .map((i) => rules[i] as Rule)
      .filter((rule) => guards(rule, destination));
  };
}

function guards({ destination: outer }: Rule, inner: Source | undefined): boolean {
  if (!outer || !inner) return !outer;
  if (inner.blocks.length === 0) return outer.label === inner.label;
  return inner.blocks.every((block) => outer.blocks.some((one) => holds(one, block)));
}
