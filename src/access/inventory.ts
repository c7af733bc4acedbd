import { addTo, concatAll, getOrCompute, groupBy } from "../group.ts";
import { keysOf, moduleOf, segmentsOf, withoutKeys } from "../terraform/address.ts";
import { type References, UNTRACED } from "../terraform/config/references.ts";
import { UNKNOWN_TEXT } from "../terraform/hcl/print.ts";
import type { RawChange, RawResourceChange } from "../terraform/plan/format.ts";
import {
  child,
  isObject,
  isSameJson,
  type Json,
  type JsonObject,
  membersOf,
} from "../terraform/plan/json.ts";
import { hasMark } from "../terraform/plan/value.ts";
import type { WrittenLinks } from "./aws/written-links.ts";

/** A managed resource on one side of a plan, whether the plan touches it or not. */
export interface Item {
  address: string;
  type: string;
  values: JsonObject;
  change: RawChange;
}

/** What an argument points to. */
export interface Link {
  /** The resource's address. For one outside the root, the value as it is written. */
  name: string;
  item?: Item | undefined;
  /** It is unknown until apply, and the code does not say which resource it is. */
  isUnknown?: true;
}

const USUAL_KEYS = ["id", "name", "arn"];
// Stands for an argument in the index by block.
const BLOCK = "";

/** A root's resources before its plan, or after. */
export class Inventory {
  readonly side: "before" | "after";
  readonly byType = new Map<string, Item[]>();
  readonly #byAddress = new Map<string, Item>();
  /** The data sources that are read only at apply, without keys. */
  readonly #deferred = new Set<string>();
  readonly #references: () => References;
  readonly #written: WrittenLinks;
  /** By type, then by argument, then by value. */
  readonly #indexes = new Map<string, Map<string, Map<unknown, Item[]>>>();

  constructor(
    side: "before" | "after",
    resources: RawResourceChange[],
    references: () => References,
    written: WrittenLinks = () => undefined,
  ) {
    this.#written = written;
    this.side = side;
    this.#references = references;
    for (const { address, type = "", mode = "managed", deposed, change } of resources) {
      if (mode === "data" && change.actions[0] === "read") this.#deferred.add(withoutKeys(address));
      // What is forgotten stays as it is.
      const values = isForgotten(change) ? change.before : change[side];
      if (mode !== "managed" || deposed || !isObject(values)) continue;
      const item = { address, type, values, change };
      addTo(this.byType, type, item);
      this.#byAddress.set(address, item);
    }
  }

  ofType(...types: string[]): Item[] {
    return concatAll(types.map((type) => this.byType.get(type) ?? []));
  }

  at(address: string): Item | undefined {
    return this.#byAddress.get(address);
  }

  /** Whether the code sets the argument to something that only apply can tell, in whole or in part. */
  isUnknown({ address, change }: Item, argument: string): boolean {
    if (this.side === "before" || !hasMark(child(change.after_unknown, argument))) return false;
    const references = this.#references();
    // With no configuration to ask, it may be set.
    return (
      !references.blocks.has(withoutKeys(address)) ||
      references.ofArgument(address, argument) !== undefined
    );
  }

  /** Whether the parts of an argument that `marks` picks come from another resource. Without code, they may. */
  isDerived({ address }: Item, argument: string, marks: Json = true): boolean {
    const references = this.#references();
    if (!references.blocks.has(withoutKeys(address))) return true;
    const targets =
      references.ofArgument(address, argument, marks) ?? references.ofDynamic(address, argument);
    return targets.length > 0;
  }

  /** Whether an unknown argument may also come from something that is no resource of the root. */
  mayComeFromOutside(item: Item, argument: string): boolean {
    if (!this.isUnknown(item, argument) || this.#written(item.address, argument)) return false;
    // The plan keeps none of such a set's literal members.
    if (argument.endsWith("s") && child(item.change.after_unknown, argument) === true) return true;
    const targets = this.#references().ofArgument(item.address, argument) ?? [];
    return targets.some(
      ({ block }) => block === UNTRACED || this.#deferred.has(block) || this.#isOtherKind(block),
    );
  }

  /** A resource such as `terraform_data` can hand on any name. */
  #isOtherKind(block: string): boolean {
    const [type = ""] = segmentsOf(block.slice(moduleOf(block).length));
    return this.byType.has(type) && !/^aws_(?:iam|ssoadmin)_|_security_group$/.test(type);
  }

  /** The resource that an unknown argument is sure to name. References alone may show only a candidate. */
  certain(item: Item, argument: string, types: string[]): Item | undefined {
    if (this.#written(item.address, argument)) {
      const [only, ...others] = this.linked(item, argument, types);
      return others.length === 0 ? only?.item : undefined;
    }
    const targets = this.#references().ofArgument(item.address, argument) ?? [];
    const [only, ...others] = this.referred(item, argument, types);
    if (!only || others.length > 0) return undefined;
    const own = withoutKeys(only.address);
    const instances = this.#instancesOf(only.type, own);
    const isSure = ({ block, instance, key }: (typeof targets)[number]): boolean =>
      block === own &&
      instances.filter(({ address }) => address.startsWith(instance) && address.endsWith(key))
        .length === 1;
    return targets.every(isSure) ? only : undefined;
  }

  /** What tells apart the accounts and regions of one root, in each of which a name can be used once. */
  placeOf({ address, values }: Item): string {
    const block = this.#references().blocks.get(withoutKeys(address))?.block;
    const key = block && "provider_config_key" in block && block.provider_config_key;
    const alias = typeof key === "string" ? /\.([\w-]+)$/.exec(key)?.[1] : undefined;
    return `${alias ?? ""} ${typeof values.region === "string" ? values.region : ""}`.trim();
  }

  /** The resources of these types that an argument names, by one of `keys` or by a reference. */
  linked(item: Item, argument: string, types: string[], keys = USUAL_KEYS): Link[] {
    const choose = (all: Item[]): Item | undefined => this.#likeliest(all, item, argument);
    const known: Link[] = [];
    for (const value of membersOf(item.values[argument])) {
      const link = this.named(value, types, keys, choose);
      if (link) known.push(link);
    }
    if (!this.isUnknown(item, argument)) return known;
    const written = this.#written(item.address, argument);
    if (written)
      return written.flatMap(({ value, address = "" }): Link | Link[] => {
        if (value !== undefined) return this.named(value, types, keys, choose) ?? [];
        const target = this.at(address);
        return target && types.includes(target.type)
          ? { name: address, item: target }
          : { name: UNKNOWN_TEXT, isUnknown: true };
      });
    const referred = this.referred(item, argument, types);
    const links = referred.map((target): Link => ({ name: target.address, item: target }));
    const added = links.filter(({ name }) => !known.some((link) => link.name === name));
    return [
      ...known,
      ...(added.length > 0 ? added : [{ name: UNKNOWN_TEXT, isUnknown: true as const }]),
    ];
  }

  /** The same for a value that is at hand. */
  named(
    value: Json | undefined,
    types: string[],
    keys = USUAL_KEYS,
    choose = (namesakes: Item[]): Item | undefined => namesakes[0],
  ): Link | undefined {
    if (typeof value !== "string" || value === "") return undefined;
    for (const type of types) {
      for (const key of keys) {
        const all = this.#index(type, key).get(value);
        const item = all && (all.length > 1 ? choose(all) : all[0]);
        if (item) return { name: item.address, item };
      }
    }
    return { name: value };
  }

  /** The instances of these types that an argument's expression refers to, as far as that is certain. */
  referred({ address }: Item, argument: string, types: string[]): Item[] {
    const own = keysOf(address).at(-1);
    const references = this.#references();
    const targets =
      references.ofArgument(address, argument) ?? references.ofDynamic(address, argument);
    const found = targets.flatMap(({ block, instance, key }) => {
      const instances = types
        .flatMap((type) => this.#instancesOf(type, block))
        .filter((one) => one.address.startsWith(instance) && one.address.endsWith(key));
      // As in `aws_iam_role.this[each.key]`.
      return instances.length > 1
        ? instances.filter((one) => keysOf(one.address).at(-1) === own)
        : instances;
    });
    return [...new Set(found)];
  }

  /** The one that the code refers to, or else the nearest: a destroyed resource has no code. */
  #likeliest(namesakes: Item[], from: Item, argument: string): Item | undefined {
    const referred = this.referred(from, argument, [namesakes[0]?.type ?? ""]);
    const place = this.placeOf(from);
    const labelOf = ({ address, type }: Item): string => address.replace(`${type}.`, "");
    const own = labelOf(from);
    const hasCode = this.#references().blocks.has(withoutKeys(from.address));
    const scoreOf = (one: Item): number => {
      const label = labelOf(one);
      let shared = 0;
      while (shared < own.length && own[shared] === label[shared]) shared++;
      const isBeside = hasCode
        ? this.placeOf(one) === place
        : one.values.region === from.values.region;
      return 2 * Number(referred.includes(one)) + Number(isBeside) + shared / (own.length + 1);
    };
    return namesakes.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best));
  }

  #instancesOf(type: string, block: string): Item[] {
    return this.#index(type, BLOCK).get(block) ?? [];
  }

  #index(type: string, key: string): Map<unknown, Item[]> {
    const ofType = getOrCompute(this.#indexes, type, () => new Map());
    return getOrCompute(ofType, key, () =>
      groupBy(this.ofType(type), ({ address, values }) =>
        key === BLOCK ? withoutKeys(address) : values[key],
      ),
    );
  }
}

function isForgotten({ actions }: RawChange): boolean {
  return actions.length === 1 && actions[0] === "forget";
}

/** Whether the plan creates or destroys the resource, or alters one of these arguments. */
export function alters({ change }: Item, ...names: string[]): boolean {
  const { actions, before, after, after_unknown: unknown } = change;
  if (actions[0] === "no-op" || isForgotten(change)) return false;
  if (!before || !after) return true;
  return names.some(
    (name) => hasMark(child(unknown, name)) || !isSameJson(child(before, name), child(after, name)),
  );
}

/** A mark on one side hides the other too. */
export function isMarked({ change }: Pick<Item, "change">, ...names: string[]): boolean {
  const { before_sensitive: before, after_sensitive: after } = change;
  if (before === true || after === true) return true;
  return names.some((name) => hasMark(child(before, name)) || hasMark(child(after, name)));
}
