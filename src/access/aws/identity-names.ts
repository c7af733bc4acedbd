import { child, membersOf } from "../../terraform/plan/json.ts";
import { type Inventory, type Item, isMarked, type Link } from "../inventory.ts";
import type { Inventories } from "../sides.ts";

export const KINDS = ["role", "user", "group"] as const;
export type IdentityKind = (typeof KINDS)[number];

/** Each kind and name that several identities have at once, as they can in different accounts. */
export function namesakesIn({ before, after }: Inventories): Set<string> {
  const namesakes = new Set<string>();
  for (const type of [...KINDS.map((kind) => `aws_iam_${kind}`), "aws_iam_policy"])
    for (const side of [before, after]) {
      const seen = new Set<unknown>();
      for (const { values } of side.ofType(type)) {
        if (typeof values.name !== "string") continue;
        if (seen.has(values.name)) namesakes.add(`${type} ${values.name}`);
        seen.add(values.name);
      }
    }
  return namesakes;
}

/** An identity that is not in the root, and what tells it from others of that name. */
export interface IdentityLink extends Link {
  place?: string;
  isSensitive?: boolean;
}

/** Which identity an argument means on one side of a plan, and what it is called. */
export class IdentityNames {
  readonly #side: Inventory;
  readonly #sides: Inventories;
  readonly #namesakes: Set<string>;

  constructor(side: Inventory, sides: Inventories, namesakes: Set<string>) {
    this.#side = side;
    this.#sides = sides;
    this.#namesakes = namesakes;
  }

  /** An identity goes by its name, so one that moves to another address is the same. */
  keyOf(kind: string, { name, item, place = "" }: IdentityLink): string {
    const own = item?.values.name ?? (item && this.#sides.before.at(item.address)?.values.name);
    const isUnique =
      typeof own === "string" &&
      (this.#namesakes.size === 0 || !this.#namesakes.has(`${item?.type} ${own}`));
    return `${kind} ${isUnique ? own : `${name}${item ? ` ${JSON.stringify(own)}` : ""}`} ${place}`;
  }

  nameOf(kind: string, { name, item, isUnknown, isSensitive }: IdentityLink): string {
    if (isUnknown || isSensitive) return `some ${kind}`;
    if (!item) return `${kind} ${name}`;
    const old = child(item.change.before, "name");
    const now = child(item.change.after, "name");
    // The address of one that is renamed stands for two.
    const isRenamed = typeof old === "string" && typeof now === "string" && old !== now;
    return isRenamed && !isMarked(item, "name") && kind !== "policy"
      ? `${kind} ${this.#side.side === "before" ? old : now}`
      : name;
  }

  identities(item: Item, argument: string, kind: IdentityKind): IdentityLink[] {
    return this.links(item, argument, `aws_iam_${kind}`);
  }

  linked(item: Item, argument: string, type: string): Link[] {
    const links = this.#side.linked(item, argument, [type]);
    const mayBeMore =
      !links.some(({ isUnknown }) => isUnknown) && this.#side.mayComeFromOutside(item, argument);
    return mayBeMore ? [...links, { name: "", isUnknown: true }] : links;
  }

  links(item: Item, argument: string, type: string): IdentityLink[] {
    const side = this.#side;
    return this.linked(item, argument, type).map((link) => {
      if (link.item && item.change.before) return link;
      const isSensitive = isMarked(item, argument);
      if (!link.item)
        return { ...link, place: link.isUnknown ? item.address : side.placeOf(item), isSensitive };
      // Under another provider, the same name may be another account's identity.
      const { name } = link.item.values;
      const isNamed = typeof name === "string" && membersOf(item.values[argument]).includes(name);
      return isNamed && side.placeOf(item) !== side.placeOf(link.item)
        ? { name, place: side.placeOf(item), isSensitive }
        : link;
    });
  }
}
