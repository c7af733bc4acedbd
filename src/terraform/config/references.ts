import { getOrCompute } from "../../group.ts";
import { keysOf, moduleOf, referencesWrittenIn, segmentsOf, withoutKeys } from "../address.ts";
import type { Body } from "../hcl/parse.ts";
import type { RawBlock, RawCall, RawPlan } from "../plan/format.ts";
import { child, type Json, type JsonObject } from "../plan/json.ts";
import { blocksOfPlan, type PlanBlock, type PlanModule } from "../plan/modules.ts";
import type { ModuleTree } from "./module-tree.ts";
import { localNamed } from "./modules.ts";

/** Where a reference ends, once variables, outputs and local values are followed. */
export interface ReferenceTarget {
  /** A resource or a data source, without keys. `UNTRACED` for a local value whose code is not at hand. */
  block: string;
  /** As in `module.a["x"].`: the longest start of its module's address whose instance is known. */
  instance: string;
  /** Its own instance key, where the reference names one. */
  key: string;
  /** Absent for a reference to the whole resource. */
  attribute?: string | undefined;
  /** The reference names a module and no output of it, so it may mean another output. */
  viaAnyOutput?: true;
}

export const UNTRACED = "?";

/** A module, with as many of its calls' instance keys as are known. */
interface ModuleInstance extends PlanModule {
  instance: string;
  caller?: ModuleInstance;
}

/** What refers to what in one root. It holds no values. */
export class References {
  /** What the plan's `configuration` declares. */
  readonly blocks: ReadonlyMap<string, PlanBlock>;
  readonly #code: ModuleTree;
  readonly #instances = new Map<string, ModuleInstance>();
  readonly #traced = new Map<string, ReferenceTarget[]>();

  /** `code` gives what a plan leaves out: local values and `replace_triggered_by`. */
  constructor(plan: RawPlan, code: ModuleTree) {
    this.blocks = blocksOfPlan(plan);
    this.#code = code;
    this.#instances.set("", { module: plan.configuration?.root_module, prefix: "", instance: "" });
  }

  /**
   * Undefined when the code does not set the argument, so that the provider works it out. With
   * `unknown`, only for the parts that it marks.
   */
  ofArgument(
    address: string,
    argument: string,
    unknown: Json = true,
  ): ReferenceTarget[] | undefined {
    const block = this.blocks.get(withoutKeys(address))?.block;
    const expression = child(block?.expressions, argument);
    if (expression === undefined) return undefined;
    const references = withOutputs(referencesIn(expression, unknown), () =>
      sourceOf(this.#code.block(address), argument),
    );
    return this.#traceAll(references, this.#holderOf(address), block);
  }

  /** For the `dynamic` blocks of this name, which a plan leaves out. Empty where the code is not at hand. */
  ofDynamic(address: string, name: string): ReferenceTarget[] {
    const block = this.blocks.get(withoutKeys(address))?.block;
    const blocks = (block && this.#code.block(address)?.blocks) ?? [];
    const source = blocks
      .filter(({ type, labels }) => type === "dynamic" && labels[0] === name)
      .map(textOf)
      .join("\n");
    const references = withOutputs(referencesWrittenIn(source), () => source);
    return this.#traceAll(references, this.#holderOf(address), block);
  }

  ofTriggers(address: string): ReferenceTarget[] {
    const written = this.#code.block(address)?.lifecycle?.get("replace_triggered_by")?.source;
    return this.#traceAll(referencesWrittenIn(written ?? ""), this.#holderOf(address));
  }

  #holderOf(address: string): ModuleInstance {
    return getOrCompute(this.#instances, moduleOf(address), (instance) =>
      enter(this.#holderOf(instance.slice(0, -1)), segmentsOf(instance).at(-1) ?? "", true),
    );
  }

  #traceAll(
    references: string[],
    from: ModuleInstance,
    block?: RawBlock | RawCall,
  ): ReferenceTarget[] {
    const usesEach = references.some((reference) => reference.startsWith("each.value"));
    const all = references.concat(usesEach ? referencesIn(block?.for_each_expression) : []);
    const targets = all.flatMap((reference) => {
      const id = `${from.prefix} ${from.instance} ${reference}`;
      if (!this.#traced.has(id)) {
        // Set first, since locals can name each other, and an output its module's own argument.
        this.#traced.set(id, []);
        this.#traced.set(id, this.#trace(segmentsOf(reference), from));
      }
      return this.#traced.get(id) ?? [];
    });
    return [...new Set(targets)];
  }

  #trace(segments: string[], from: ModuleInstance): ReferenceTarget[] {
    const { prefix, instance, call, caller } = from;
    const [kind, second = "", third] = segments;
    const name = withoutKeys(second);
    if (kind === "local") {
      const local = localNamed(this.#code.moduleHolding(prefix)?.blocks ?? [], name);
      return local
        ? this.#traceAll(
            withOutputs(referencesWrittenIn(local.source), () => local.source),
            from,
          )
        : [{ block: UNTRACED, instance, key: "" }];
    }
    if (kind === "var") {
      const references = withOutputs(referencesIn(child(call?.expressions, name)), () =>
        sourceOf(this.#code.block(prefix.slice(0, -1)), name),
      );
      return caller ? this.#traceAll(references, caller, call) : [];
    }
    if (kind === "module") {
      const inner = enter(from, second, second !== name);
      const outputs = (inner.module?.outputs ?? {}) as JsonObject;
      const references = (third ? [withoutKeys(third)] : Object.keys(outputs)).flatMap((output) =>
        withOutputs(referencesIn(child(child(outputs, output), "expression")), () =>
          sourceOf(this.#code.block(`${inner.prefix}output.${output}`), "value"),
        ),
      );
      const targets = this.#traceAll(references, inner);
      return third ? targets : targets.map((target) => ({ ...target, viaAnyOutput: true }));
    }
    const length = kind === "data" ? 3 : 2;
    const written = segments.slice(0, length).join(".");
    const block = prefix + withoutKeys(written);
    const attribute = segments[length] && withoutKeys(segments[length]);
    return [{ block, instance, key: keysOf(written).join(""), attribute }];
  }
}

function enter(caller: ModuleInstance, segment: string, isExact: boolean): ModuleInstance {
  const name = withoutKeys(segment);
  const call = child(caller.module?.module_calls as Json | undefined, name) as RawCall | undefined;
  const isKnown = isExact && withoutKeys(caller.instance) === caller.prefix;
  return {
    module: call?.module,
    prefix: `${caller.prefix}module.${name}.`,
    instance: isKnown ? `${caller.instance}module.${segment}.` : caller.instance,
    call,
    caller,
  };
}

/** The text of an argument, or of the nested blocks of that name. Empty where the code is not at hand. */
function sourceOf(body: Body | undefined, name: string): string {
  const nested = body?.blocks.filter(({ type }) => type === name) ?? [];
  return body?.attributes.get(name)?.source ?? nested.map(textOf).join("\n");
}

function textOf({ attributes, blocks }: Body): string {
  const sources = Array.from(attributes.values(), ({ source }) => source);
  return [...sources, ...blocks.map(textOf)].join("\n");
}

const INDEXED_OUTPUT =
  /(?<![\p{ID_Continue}.-])(module\.[\p{ID_Continue}-]+)(\[(?:[^[\]]|\[[^[\]]*\])*\]|\.\*)\.([\p{ID_Continue}-]+)/gu;

/** A plan cuts `module.a[count.index].id` and `module.a[*].id` down to `module.a`. The code names the output. */
function withOutputs(references: string[], source: () => string): string[] {
  if (!references.some((reference) => reference.startsWith("module."))) return references;
  const named = [...source().matchAll(INDEXED_OUTPUT)].flatMap(([, call = "", key = "", output]) =>
    references.includes(call) && (keysOf(key)[0] !== key || key.includes("${"))
      ? [`${call}.${output}`]
      : [],
  );
  return [...references, ...named];
}

/** As in `aws_vpc.main.id` or `var.name`. Nested blocks mix what the code sets with what the provider works out. */
export function referencesIn(
  expression: Json | undefined,
  unknown: Json | undefined = true,
): string[] {
  if (!unknown) return [];
  const listed = child(expression, "references");
  if (Array.isArray(listed))
    return withoutPrefixes(listed.filter((one) => typeof one === "string"));
  if (Array.isArray(unknown))
    return unknown.flatMap((marks) =>
      [expression].flat().flatMap((block) => referencesIn(block, marks)),
    );
  if (unknown !== true)
    return Object.entries(unknown).flatMap(([name, marks]) =>
      referencesIn(child(expression, name), marks),
    );
  if (typeof expression !== "object" || expression === null || "constant_value" in expression)
    return [];
  return Object.values(expression).flatMap((part) => referencesIn(part));
}

/** The engine lists each reference with all its prefixes, longest first. */
function withoutPrefixes(all: string[]): string[] {
  return all.filter((reference, i) =>
    [".", "["].every((next) => !all[i - 1]?.startsWith(reference + next)),
  );
}
