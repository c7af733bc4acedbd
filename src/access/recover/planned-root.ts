import { posix } from "node:path";
import type { Parser } from "web-tree-sitter";
import { getOrCompute } from "../../group.ts";
import { leavesTop } from "../../repo/paths.ts";
import { moduleOf, segmentsOf, withoutKeys } from "../../terraform/address.ts";
import { isOverrideFile } from "../../terraform/config/file-names.ts";
import type { ModuleTree } from "../../terraform/config/module-tree.ts";
import type { DeclaredBlock, Module } from "../../terraform/config/modules.ts";
import { referencesIn } from "../../terraform/config/references.ts";
import type { Attribute, Body } from "../../terraform/hcl/parse.ts";
import { syntaxOf, templateSyntaxOf } from "../../terraform/hcl/syntax.ts";
import type { RawCall, RawModule, RawPlan } from "../../terraform/plan/format.ts";
import { child, type Json } from "../../terraform/plan/json.ts";
import { blocksOfPlan, type PlanBlock } from "../../terraform/plan/modules.ts";
import { type Names, valueOf, withNames } from "./evaluate.ts";
import { ownKeyOf, withKey, withoutOwnKey } from "./instances.ts";
import { PlannedResources } from "./planned-resources.ts";
import { onlyDocument } from "./referred.ts";
import { Run } from "./run.ts";
import { converted, orDefault } from "./types.ts";
import {
  isMembers,
  isOpen,
  type LazyValue,
  type Members,
  MORE,
  memberOf,
  type PartialValue,
  pairsOf,
  plannedValue,
  read,
  textOf,
  UNKNOWN,
} from "./value.ts";

const MAX_MODULE_COUNT = 10_000;

/** Works out arguments from a root's code, with the values that its plan has. */
export class PlannedRoot {
  readonly run: Run = new Run();
  /** The files that were asked for and are not in `files`. */
  readonly wanted: Set<string> = new Set();
  readonly #plan: RawPlan;
  readonly #code: ModuleTree;
  readonly #blocks: ReadonlyMap<string, PlanBlock>;
  readonly #parser: Parser;
  readonly #files: Map<string, string | undefined>;
  readonly #resources: PlannedResources;
  readonly #scopes = new Map<string, Names>();
  readonly #members = new Map<string, () => PartialValue>();

  constructor(
    plan: RawPlan,
    code: ModuleTree,
    parser: Parser,
    files: Map<string, string | undefined>,
  ) {
    this.#plan = plan;
    this.#code = code;
    this.#blocks = blocksOfPlan(plan);
    this.#parser = parser;
    this.#files = files;
    this.#resources = new PlannedResources(plan, this.run, this);
  }

  /** An argument of a resource's instance or a module's. */
  argument(address: string, name: string): PartialValue {
    const block = this.#blockAt(address);
    if (!block) return onlyDocument(this.#resources.referred(address, name));
    const attribute = block.attributes.get(name);
    if (!attribute || !isAsPlanned(attribute, this.expressionOf(address, name))) return UNKNOWN;
    return this.#evaluate(attribute, this.#namesIn(address, block));
  }

  /** Its nested blocks of one type, with the `dynamic` ones written out. */
  nestedBlocks(address: string, type: string): PartialValue {
    const block = this.#blockAt(address);
    // An override's nested blocks are not worked in, and JSON does not tell a block from an object.
    const files = this.#code.moduleHolding(address)?.files ?? [];
    if (
      !block ||
      block.file.endsWith(".json") ||
      files.some((file) => isOverrideFile(posix.basename(file)))
    )
      return UNKNOWN;
    return read(this.#body(block, this.#namesIn(address, block))[type] ?? UNKNOWN);
  }

  isAtHand(address: string): boolean {
    return this.#blockAt(address) !== undefined;
  }

  #blockAt(address: string): DeclaredBlock | undefined {
    const inside = address.slice(moduleOf(address).length);
    const holder = this.#code.moduleHolding(address);
    return holder?.broken.length === 0 && inside ? this.#code.block(address) : undefined;
  }

  expressionOf(address: string, name: string): Json | undefined {
    return child(this.#blocks.get(withoutKeys(address))?.block.expressions, name);
  }

  #evaluate(attribute: Attribute, names: Names): PartialValue {
    return valueOf(syntaxOf(attribute, this.#parser), names);
  }

  #once(id: string, work: () => PartialValue): () => PartialValue {
    return getOrCompute(this.#members, id, () => this.run.once(work));
  }

  #body({ attributes, blocks }: Body, names: Names): Members {
    const members = new Map<string, LazyValue>();
    for (const [name, attribute] of attributes)
      members.set(
        name,
        this.run.once(() => this.#evaluate(attribute, names)),
      );
    const typeOf = ({ type, labels }: Body["blocks"][number]): string =>
      type === "dynamic" ? (labels[0] ?? "") : type;
    for (const type of new Set(blocks.map(typeOf))) {
      const own = blocks.filter((block) => typeOf(block) === type);
      const all = (): PartialValue =>
        own.flatMap((block) =>
          block.type === "dynamic"
            ? this.#expanded(block, type, names)
            : [this.#body(block, names)],
        );
      members.set(type, this.run.once(all));
    }
    return Object.fromEntries(members);
  }

  #expanded({ attributes, blocks }: Body, type: string, names: Names): PartialValue[] {
    const forEach = attributes.get("for_each");
    const content = blocks.find((block) => block.type === "content");
    if (!forEach || !content) return [MORE];
    const iterator = attributes.get("iterator")?.source ?? type;
    return pairsOf(this.#evaluate(forEach, names)).map(([key, value]) =>
      value === MORE ? MORE : this.#body(content, withNames(names, { [iterator]: { key, value } })),
    );
  }

  /** The names of its module, with its own `each` or `count`. */
  #namesIn(address: string, block: Body): Names {
    const names = this.#scope(moduleOf(address));
    const key = ownKeyOf(address);
    if (key === undefined) return names;
    if (typeof key === "number") return withNames(names, { count: { index: key } });
    const value = (): PartialValue => {
      const all = this.#repetition(withoutOwnKey(address), block, "for_each");
      return Array.isArray(all) ? key : memberOf(all, key);
    };
    return withNames(names, { each: { key, value: this.run.once(value) } });
  }

  #repetition(address: string, block: Body, name: "for_each" | "count"): PartialValue {
    const attribute = block.attributes.get(name);
    return this.#once(`${address} ${name}`, () =>
      attribute ? this.#evaluate(attribute, this.#scope(moduleOf(address))) : UNKNOWN,
    )();
  }

  /** `prefix` is as in `module.a["x"].`, and empty for the root. */
  #scope(prefix: string): Names {
    return getOrCompute(this.#scopes, prefix, (): Names => {
      const module = this.#code.moduleHolding(prefix);
      const top =
        module?.broken.length === 0
          ? this.#namesOf(prefix, module)
          : new Map<string, PartialValue>();
      return {
        value: (name) => top.get(name) ?? UNKNOWN,
        call: (name, args) => this.#call(name, args),
        spend: (steps) => this.run.spend(steps),
      };
    });
  }

  #namesOf(prefix: string, { blocks, dir }: Module): Map<string, PartialValue> {
    const top = new Map<string, Members>();
    const group = (name: string): Members =>
      getOrCompute(top, name, () => Object.create(null) as Members);
    group("path").module = posix.relative(this.#code.root.dir, dir) || ".";
    group("path").root = ".";
    group("path").cwd = UNKNOWN;
    for (const block of blocks) {
      const [first = "", second = ""] = block.labels;
      const once = (work: () => PartialValue): LazyValue => this.run.once(work);
      if (block.type === "variable")
        group("var")[first] = once(() => this.#variable(prefix, block));
      else if (block.type === "module")
        group("module")[first] = once(() => this.#module(`${prefix}module.${first}`, block));
      else if (block.type === "resource")
        group(first)[second] = once(() => this.#resources.at(`${prefix}${first}.${second}`, block));
      else if (block.type === "data")
        ((group("data")[first] ??= Object.create(null) as Members) as Members)[second] = once(() =>
          this.#resources.at(`${prefix}data.${first}.${second}`, block),
        );
      else if (block.type === "locals")
        for (const [name, attribute] of block.attributes)
          group("local")[name] = once(() => this.#evaluate(attribute, this.#scope(prefix)));
    }
    // A name that the code lacks is in a file that is not at hand, and no failure for `try`.
    const orUnknown = (members: Members): Members =>
      new Proxy(members, {
        getOwnPropertyDescriptor: () => ({ configurable: true }),
        ownKeys: () => [],
        get: (target, name: string) => {
          const member = target[name] ?? UNKNOWN;
          return isMembers(member) ? orUnknown(member) : member;
        },
      });
    return new Map(Array.from(top, ([name, members]) => [name, orUnknown(members)]));
  }

  #configurationOf(prefix: string): RawModule | undefined {
    if (prefix === "") return this.#plan.configuration?.root_module;
    return (this.#blocks.get(withoutKeys(prefix.slice(0, -1)))?.block as RawCall | undefined)
      ?.module;
  }

  #variable(prefix: string, { labels: [name = ""], attributes }: DeclaredBlock): PartialValue {
    if (maySaySensitive(attributes)) this.run.markSensitive();
    if (this.#configurationOf(prefix)?.variables?.[name]?.sensitive) this.run.markSensitive();
    if (attributes.has("ephemeral")) return UNKNOWN;
    const names = this.#scope(prefix);
    const written = attributes.get("default");
    const fallback = (): PartialValue => (written ? this.#evaluate(written, names) : UNKNOWN);
    const given = prefix === "" ? this.#rootValue(name) : this.#input(prefix.slice(0, -1), name);
    let value = given === undefined ? fallback() : given;
    if (attributes.get("nullable")?.literal === false && written)
      value = orDefault(value, fallback);
    const type = attributes.get("type");
    const source = typeof type?.literal === "string" ? type.literal : type?.source;
    return converted(
      value,
      type && syntaxOf({ ...type, source: source ?? "" }, this.#parser),
      names,
    );
  }

  #rootValue(name: string): PartialValue {
    const variable = child(this.#plan.variables as Json | undefined, name);
    return variable === undefined ? UNKNOWN : plannedValue(child(variable, "value"));
  }

  /** Undefined when the call leaves it out. */
  #input(call: string, name: string): PartialValue | undefined {
    const block = this.#code.block(call);
    const attribute = block?.attributes.get(name);
    const planned = this.expressionOf(call, name);
    if (block && !attribute && planned === undefined) return undefined;
    if (!block || !attribute || !isAsPlanned(attribute, planned)) return UNKNOWN;
    return this.#evaluate(attribute, this.#namesIn(call, block));
  }

  #module(address: string, block: DeclaredBlock): PartialValue {
    const instance = (own: string): PartialValue => {
      const module = this.#code.moduleHolding(`${own}.`);
      if (!module || module.broken.length > 0) return UNKNOWN;
      const outputs = module.blocks.filter(({ type }) => type === "output");
      return Object.fromEntries(
        outputs.map(({ labels: [name = ""], attributes }) => [
          name,
          this.run.once(() => {
            if (maySaySensitive(attributes)) this.run.markSensitive();
            const value = attributes.get("value");
            return value ? this.#evaluate(value, this.#scope(`${own}.`)) : UNKNOWN;
          }),
        ]),
      );
    };
    if (block.attributes.has("count")) {
      const length = this.#repetition(address, block, "count");
      if (typeof length !== "number" || length > MAX_MODULE_COUNT) return UNKNOWN;
      return Array.from({ length }, (_, i) => instance(withKey(address, i)));
    }
    if (!block.attributes.has("for_each"))
      return block.lifecycle?.has("enabled") ? UNKNOWN : instance(address);
    const all = this.#repetition(address, block, "for_each");
    const keys = pairsOf(all).map(([key, value]) => textOf(Array.isArray(all) ? value : key));
    if (keys.some(isOpen)) return UNKNOWN;
    return Object.fromEntries(keys.map((key) => [key, instance(withKey(address, key))]));
  }

  #call(name: string, [first = null, second]: PartialValue[]): PartialValue | undefined {
    if (name === "sensitive") {
      this.run.markSensitive();
      return first;
    }
    if (name !== "file" && name !== "templatefile") return undefined;
    if (typeof first !== "string" || isOpen(first) || /^[/~]/.test(first)) return UNKNOWN;
    const path = posix.join(this.#code.root.dir, first);
    if (!this.#files.has(path) && !leavesTop(path)) this.wanted.add(path);
    const text = this.#files.get(path);
    if (text === undefined || isOpen(text)) return UNKNOWN;
    if (name === "file") return text;
    if (!isMembers(second)) return UNKNOWN;
    return valueOf(templateSyntaxOf(text, this.#parser), {
      ...this.#scope(""),
      value: (variable) => memberOf(second, variable),
    });
  }
}

/** Code that is not what was planned, as under a generated override, shows in the references. */
function isAsPlanned({ source }: Attribute, planned: Json | undefined): boolean {
  return (
    planned !== undefined &&
    referencesIn(planned).every((reference) =>
      segmentsOf(withoutKeys(reference)).every((name) => source.includes(name)),
    )
  );
}

function maySaySensitive(attributes: Body["attributes"]): boolean {
  return attributes.has("sensitive") && attributes.get("sensitive")?.literal !== false;
}
