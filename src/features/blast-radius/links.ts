import { addTo, groupBy } from "../../group.ts";
import { memoized } from "../../render/lazy.ts";
import type { ResourceChange } from "../../report/report.ts";
import { keysOf, moduleOf, withoutKeys } from "../../terraform/address.ts";
import type { References, ReferenceTarget } from "../../terraform/config/references.ts";

/** A reference that ends at a resource which changes. */
export interface ChangeLink {
  /** Those of its instances that the reference can mean. */
  changes: ResourceChange[];
  /** Absent for a reference to the whole resource. */
  attribute: string | undefined;
}

/** Matches references to the changes at which they end. */
export class ChangeLinks {
  readonly #references: References;
  readonly #changes: ResourceChange[];
  readonly #byBlock: Map<string, ResourceChange[]>;
  #byAddress: Map<string, ResourceChange> | undefined;
  readonly #byInstance = new Map<string, Map<string, ResourceChange[]>>();
  readonly #changesAt = memoized(({ instance, block, key }: ReferenceTarget) =>
    this.#within(instance, block).filter(({ address }) => address.endsWith(key)),
  );

  constructor(changes: ResourceChange[], references: References) {
    this.#references = references;
    this.#changes = changes;
    this.#byBlock = groupBy(changes, ({ address }) => withoutKeys(address));
  }

  /** Undefined when the code does not set the argument. */
  ofArgument(address: string, argument: string): ChangeLink[] | undefined {
    return this.#references
      .ofArgument(address, argument)
      ?.flatMap((target) => this.#link(target, address));
  }

  ofTriggers(address: string): ChangeLink[] {
    return this.#references.ofTriggers(address).flatMap((target) => this.#link(target, address));
  }

  #link(target: ReferenceTarget, from: string): ChangeLink[] {
    const changes = target.viaAnyOutput ? [] : this.#changesAt(target);
    if (changes.length === 0) return [];
    return [{ changes: this.#withSameKey(changes, from), attribute: target.attribute }];
  }

  /** The changes of a block within one instance of a module, at any depth. */
  #within(instance: string, block: string): ResourceChange[] {
    let index = this.#byInstance.get(block);
    if (!index) {
      index = new Map();
      for (const change of this.#byBlock.get(block) ?? []) {
        for (let outer = moduleOf(change.address); ; outer = moduleOf(outer.slice(0, -1))) {
          addTo(index, outer, change);
          if (outer === "") break;
        }
      }
      this.#byInstance.set(block, index);
    }
    return index.get(instance) ?? [];
  }

  /** Of many instances, one with the same key is the one that is meant. */
  #withSameKey(changes: ResourceChange[], address: string): ResourceChange[] {
    const [first, second] = changes;
    const key = address.endsWith("]") && keysOf(address).at(-1);
    if (!first?.address.endsWith("]") || !second || !key) return changes;
    const stem = first.address.slice(0, -(keysOf(first.address).at(-1)?.length ?? 0));
    this.#byAddress ??= new Map(this.#changes.map((change) => [change.address, change]));
    // The instances of a module have keys of their own, which say nothing of this one.
    const same = changes.at(-1)?.address.startsWith(stem) && this.#byAddress.get(stem + key);
    return same ? [same] : changes;
  }
}
