import { child, isObject, type Json, membersOf } from "../../terraform/plan/json.ts";
import { hasMark } from "../../terraform/plan/value.ts";
import type { Inventory, Item } from "../inventory.ts";

/** The arguments of a resource or of one of its blocks, with what is unknown among them. */
export class PlannedFields {
  readonly #values: Json | undefined;
  readonly #unknown: Json | undefined;

  constructor(values: Json | undefined, unknown: Json | undefined) {
    this.#values = values;
    this.#unknown = unknown;
  }

  static of({ values, change }: Item, { side }: Inventory): PlannedFields {
    return new PlannedFields(values, side === "after" ? change.after_unknown : undefined);
  }

  get(name: string): Json | undefined {
    return child(this.#values, name) ?? undefined;
  }

  number(name: string): number | undefined {
    const value = this.get(name);
    return typeof value === "number" ? value : undefined;
  }

  /** The known strings of these arguments, be they lists or not. */
  texts(...names: string[]): string[] {
    const texts: string[] = [];
    for (const name of names)
      for (const value of membersOf(this.get(name)))
        if (typeof value === "string" && value !== "") texts.push(value);
    return texts;
  }

  /** Nothing in it is unknown. */
  get isKnown(): boolean {
    return !hasMark(this.#unknown);
  }

  /** In whole or in part. */
  isUnknown(...names: string[]): boolean {
    const unknown = this.#unknown;
    if (typeof unknown !== "object") return unknown === true;
    return names.some((name) => hasMark(child(unknown, name)));
  }

  /** Not even the number of its members is known. */
  isWhollyUnknown(name: string): boolean {
    return this.#unknown === true || child(this.#unknown, name) === true;
  }

  blocks(name: string): PlannedFields[] {
    const values = this.get(name);
    const unknown = child(this.#unknown, name);
    if (isObject(values)) return [new PlannedFields(values, unknown)];
    return Array.isArray(values)
      ? values.map((one, i) => new PlannedFields(one, child(unknown, i)))
      : [];
  }
}
