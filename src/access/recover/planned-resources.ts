import { getOrCompute } from "../../group.ts";
import { moduleOf, segmentsOf } from "../../terraform/address.ts";
import type { Body } from "../../terraform/hcl/parse.ts";
import type { RawPlan } from "../../terraform/plan/format.ts";
import { child, isObject, type Json } from "../../terraform/plan/json.ts";
import { hasMark } from "../../terraform/plan/value.ts";
import { completed, completedBlocks, DOCUMENT_TYPES } from "./documents.ts";
import { type Instance, instancesOf, ownKeyOf, withoutOwnKey } from "./instances.ts";
import { referredDocuments, withDocuments } from "./referred.ts";
import type { Run } from "./run.ts";
import {
  jsonOf,
  type Members,
  type PartialValue,
  plannedValue,
  read,
  symbolFor,
  UNKNOWN,
} from "./value.ts";

/** What the code says of an instance, for the parts of a document that its plan leaves unknown. */
interface InstanceCode {
  isAtHand(address: string): boolean;
  argument(address: string, name: string): PartialValue;
  nestedBlocks(address: string, type: string): PartialValue;
  expressionOf(address: string, name: string): Json | undefined;
}

/** The values of resources and data sources, as an expression that refers to them sees them. */
export class PlannedResources {
  readonly #plan: RawPlan;
  readonly #run: Run;
  readonly #code: InstanceCode;
  readonly #instances: Map<string, Instance[]>;
  readonly #texts = new Map<string, () => PartialValue>();

  constructor(plan: RawPlan, run: Run, code: InstanceCode) {
    this.#plan = plan;
    this.#run = run;
    this.#code = code;
    this.#instances = instancesOf(plan);
  }

  at(address: string, { attributes }: Body): PartialValue {
    const instances = this.#instances.get(address) ?? [];
    if (!attributes.has("count") && !attributes.has("for_each"))
      return instances[0]?.address === address ? this.#attributesOf(instances[0]) : UNKNOWN;
    if (this.#plan.deferred_changes?.length || this.#plan.errored) return UNKNOWN;
    const byKey = new Map(instances.map((one) => [ownKeyOf(one.address), this.#attributesOf(one)]));
    if (attributes.has("for_each"))
      return Object.fromEntries(Array.from(byKey, ([key, value]) => [String(key), value]));
    const list = instances.map((_, i) => byKey.get(i) ?? UNKNOWN);
    return list.includes(UNKNOWN) ? UNKNOWN : list;
  }

  #attributesOf(instance: Instance): Members {
    const { address, values, unknown, sensitive } = instance;
    const attribute = (name: string): PartialValue => {
      if (sensitive === true || hasMark(child(sensitive, name))) this.#run.markSensitive();
      const marks = child(unknown, name);
      if (marks !== true) return plannedValue(child(values, name), marks);
      return this.#document(instance, name) ?? symbolFor(`${address}.${name}`);
    };
    const names = Object.keys({ ...values, ...(isObject(unknown) && unknown) });
    return Object.fromEntries(names.map((name) => [name, () => attribute(name)]));
  }

  /** The text that a deferred read will give. Undefined for any other attribute. */
  #document(
    { address, values, unknown, sensitive }: Instance,
    output: string,
  ): PartialValue | undefined {
    const [mode, type = ""] = segmentsOf(address.slice(moduleOf(address).length));
    const document = mode === "data" ? DOCUMENT_TYPES.get(type) : undefined;
    if (!document?.outputs.includes(output)) return undefined;
    const field = (name: string): PartialValue => {
      const marks = child(unknown, name);
      const planned = plannedValue(child(values, name), marks);
      if (!hasMark(marks)) return planned;
      if (name === "statement")
        return completedBlocks(planned, this.#code.nestedBlocks(address, name));
      if (name === "binding") return completed(planned, this.#code.nestedBlocks(address, name));
      if (!this.#code.isAtHand(address) && Array.isArray(planned))
        return withDocuments(planned, this.referred(address, name));
      return completed(planned, this.#run.once(() => this.#code.argument(address, name))());
    };
    const text = (): PartialValue => {
      if (hasMark(sensitive)) this.#run.markSensitive();
      return jsonOf(document.write(field));
    };
    return getOrCompute(this.#texts, address, () => this.#run.once(text))();
  }

  /** The documents that an argument refers to. */
  referred(address: string, name: string): PartialValue[] {
    return referredDocuments(
      address,
      this.#code.expressionOf(address, name),
      (target, attribute) => {
        const instance = this.#instances
          .get(withoutOwnKey(target))
          ?.find((one) => one.address === target);
        return instance ? read(this.#attributesOf(instance)[attribute]) : UNKNOWN;
      },
    );
  }
}
