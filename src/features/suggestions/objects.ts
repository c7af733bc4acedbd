import { getOrCompute } from "../../group.ts";
import type { Secrets } from "../../secrets/secrets.ts";
import {
  type AddressStep,
  addressOf,
  blockOf,
  isAddress,
  stepsOf,
} from "../../terraform/address.ts";
import { type Path, printPath } from "../../terraform/hcl/print.ts";
import type { RawChange, RawPlan, RawResourceChange } from "../../terraform/plan/format.ts";
import { child, isObject, type Json, type JsonObject } from "../../terraform/plan/json.ts";
import { hasMark, sidesOf, type Value } from "../../terraform/plan/value.ts";
import { canonical, markedPaths, stringsIn } from "./canonical.ts";

/** Equal for equal values within one plan, and tells nothing else about them. */
export type Digest = number;
export type Side = "before" | "after";
export type ObjectAction =
  "create" | "delete" | "update" | "delete-first" | "create-first" | "other";

const ACTIONS = new Map<string, ObjectAction>([
  ["create", "create"],
  ["delete", "delete"],
  ["update", "update"],
  ["delete,create", "delete-first"],
  ["create,delete", "create-first"],
]);

/** The managed objects of a plan, but for those left over from an earlier replacement. */
export function objectsOf(plan: RawPlan): PlannedObject[] {
  const digests = new Map<string, Digest>();
  return (plan.resource_changes ?? [])
    .filter(({ mode = "managed", deposed }) => mode === "managed" && !deposed)
    .map((resource) => new PlannedObject(resource, digests))
    .filter(({ address }) => isAddress(address));
}

/** One instance of a resource. Its values can be compared, and only harmless ones can be read. */
export class PlannedObject {
  /** Its keys may hold a secret. */
  readonly address: string;
  readonly type: string;
  readonly provider: string;
  readonly action: ObjectAction;
  readonly reason: string | undefined;
  /** Its address in the state, if a `moved` block changes that. */
  readonly movedFrom: string | undefined;
  readonly #change: RawChange;
  readonly #digests: Map<string, Digest>;
  #steps: AddressStep[] | undefined;
  #block: string | undefined;

  constructor(resource: RawResourceChange, digests: Map<string, Digest>) {
    const { address, previous_address, change } = resource;
    this.address = address;
    this.type = resource.type ?? "";
    this.provider = String(resource.provider_name);
    this.action = ACTIONS.get(change.actions.join()) ?? "other";
    this.reason = resource.action_reason;
    this.movedFrom = previous_address === address ? undefined : previous_address;
    this.#change = change;
    this.#digests = digests;
  }

  get steps(): AddressStep[] {
    return (this.#steps ??= stepsOf(this.address));
  }

  get block(): string {
    return (this.#block ??= blockOf(this.steps));
  }

  /** The instance of the module that holds it. */
  get module(): string {
    return addressOf(this.steps.slice(0, -1));
  }

  /** Its own key and those of its modules. */
  get keys(): string {
    return this.steps.map(({ key }) => key).join("");
  }

  get isReplaced(): boolean {
    return this.action === "delete-first" || this.action === "create-first";
  }

  exists(side: Side): boolean {
    return isObject(this.#change[side]);
  }

  /** Equal for objects in which the same parts are unknown until apply. */
  get shape(): Digest {
    return this.#digest(markedPaths(this.#change.after_unknown));
  }

  /** The attributes that are unknown in whole or in part, with marks that say where. */
  get unknown(): [attribute: string, marks: Json][] {
    return Object.entries(asObject(this.#change.after_unknown)).filter(([, marks]) =>
      hasMark(marks),
    );
  }

  /** The attributes that are planned as an empty list, as a nested block that is left out is. */
  get emptyLists(): string[] {
    const after = asObject(this.#change.after);
    return Object.keys(after).filter((name) => Array.isArray(after[name]) && !after[name].length);
  }

  /** The attributes that are known on both sides and differ. */
  get changed(): string[] {
    const { before, after, after_unknown } = this.#change;
    return Object.keys(asObject(after)).filter((name) => {
      const mask = child(after_unknown, name);
      return (
        canonical(name, child(before, name), mask) !== canonical(name, child(after, name), mask)
      );
    });
  }

  /** Of the attributes that `counts` picks, less all that is unknown in `like`. */
  digest(side: Side, like: PlannedObject, counts: (attribute: string) => boolean): Digest {
    const values = asObject(this.#change[side]);
    const unknown = like.#change.after_unknown;
    const parts: string[] = [];
    for (const name of Object.keys(values).sort()) {
      const text = counts(name) && canonical(name, values[name], child(unknown, name));
      if (text) parts.push(name, text);
    }
    return this.#digest(parts.join("="));
  }

  /** Of each string in an attribute. */
  strings(side: Side, attribute: string): Digest[] {
    return stringsIn(child(this.#change[side], attribute)).map((text) => this.#digest(text));
  }

  hasText(side: Side, attribute: string): boolean {
    const value = child(this.#change[side], attribute);
    return !!value && (typeof value === "string" || stringsIn(value).length > 0);
  }

  attributes(side: Side): string[] {
    return Object.keys(asObject(this.#change[side]));
  }

  /** The planned strings and numbers that are no secret, by path. */
  labels(secrets: Secrets): Map<string, string> {
    const labels = new Map<string, string>();
    const collect = (value: Value, path: Path): void => {
      if (typeof value === "string" || typeof value === "number") {
        const [name, text] = [printPath(path), String(value)];
        if (secrets.scrub(text) === text && secrets.scrub(name) === name) labels.set(name, text);
      } else if (Array.isArray(value) || value instanceof Map) {
        for (const [step, item] of value.entries()) collect(item, [...path, step]);
      }
    };
    collect(sidesOf(this.#change).after, []);
    return labels;
  }

  #digest(text: string): Digest {
    return getOrCompute(this.#digests, text, () => this.#digests.size);
  }
}

function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}
