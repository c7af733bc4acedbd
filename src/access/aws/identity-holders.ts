import { getOrCompute } from "../../group.ts";
import { type Inventory, type Item, isMarked, type Link } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import {
  documentAt,
  gapAt,
  type Holders,
  type PolicyDocument,
  type UnreadHolder,
  unreadHolder,
} from "./holder.ts";
import { type IdentityLink, IdentityNames } from "./identity-names.ts";
import { outsidePolicy } from "./managed.ts";
import type { GrantStep } from "./statements.ts";

export interface SharedBySides {
  namesakes: Set<string>;
  /** The root's policies that an identity has, on either side. */
  heldPolicies: Set<string>;
}

/** The identities on one side of a plan, as their policies are gathered. */
export class IdentityHolders {
  readonly holders: Holders = new Map();
  readonly side: Inventory;
  readonly sides: Inventories;
  readonly names: IdentityNames;
  readonly #heldPolicies: Set<string>;

  constructor(side: Inventory, sides: Inventories, { namesakes, heldPolicies }: SharedBySides) {
    this.side = side;
    this.sides = sides;
    this.names = new IdentityNames(side, sides, namesakes);
    this.#heldPolicies = heldPolicies;
  }

  holder(kind: string, link: IdentityLink): UnreadHolder {
    return getOrCompute(this.holders, this.names.keyOf(kind, link), (key) =>
      unreadHolder(key, this.names.nameOf(kind, link), "identity"),
    );
  }

  /** The managed policies that an argument names. */
  attached(item: Item, argument: string, ties: GrantStep[]): PolicyDocument[] {
    return this.names
      .linked(item, argument, "aws_iam_policy")
      .map((link) => this.policy(link, ties, isMarked(item, argument)));
  }

  policy({ name, item, isUnknown }: Link, ties: GrantStep[], isSensitive: boolean): PolicyDocument {
    const origin = { steps: ties, isSensitive };
    if (isUnknown) return gapAt(origin, "one of its policies is unknown until apply");
    if (!item) return outsidePolicy(name, origin);
    this.#heldPolicies.add(item.address);
    return documentAt(item, "policy", this.side, this.sides, { ties });
  }
}
