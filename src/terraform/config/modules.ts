import { posix } from "node:path";
import { getOrCompute } from "../../group.ts";
import { namesIn, readTextIn, type Tree } from "../../repo/tree.ts";
import { type Attribute, type Block, type Body, parseHcl } from "../hcl/parse.ts";
import { isConfigFile, isOverrideFile, isTofuFile } from "./file-names.ts";
import { isRelativeSource } from "./sources.ts";

export interface DeclaredBlock extends Block {
  /** From the repository's top. */
  file: string;
  /** The arguments of its `lifecycle` block, in either syntax. */
  lifecycle?: Map<string, Attribute> | undefined;
}

/** The configuration of one folder, with its override files worked in. */
export interface Module {
  dir: string;
  /** Of all that the folder holds. */
  names: string[];
  files: string[];
  blocks: DeclaredBlock[];
  /** The files with a syntax error. */
  broken: string[];
}

/** Reads each folder of a tree once. */
export class Modules {
  readonly tree: Tree;
  readonly #loaded = new Map<string, Promise<Module>>();
  readonly #withoutTofu = new Map<string, Promise<Module>>();
  readonly #files = new Map<string, Promise<Body | undefined>>();

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /** As OpenTofu reads it. */
  at(dir: string): Promise<Module> {
    return getOrCompute(this.#loaded, dir, () => loadModule(this.tree, dir, isConfigFile));
  }

  /** As Terraform reads it. In a folder with no `.tofu` file, that is the very module of `at`. */
  forTerraform(dir: string): Promise<Module> {
    return getOrCompute(this.#withoutTofu, dir, async () => {
      const module = await this.at(dir);
      if (!module.files.some((file) => isTofuFile(posix.basename(file)))) return module;
      return loadModule(this.tree, dir, (name) => isConfigFile(name) && !isTofuFile(name));
    });
  }

  /** A file that is no part of a module, such as Terragrunt's. Undefined when it is missing. */
  file(path: string): Promise<Body | undefined> {
    return getOrCompute(this.#files, path, async () => {
      const text = await readTextIn(this.tree, path);
      const holds = path.endsWith(".tfvars.json") ? "values" : "configuration";
      return text === undefined ? undefined : parseFile(path, text, holds);
    });
  }
}

export function localNamed(blocks: Block[], name: string): Attribute | undefined {
  return blocks
    .findLast(({ type, attributes }) => type === "locals" && attributes.has(name))
    ?.attributes.get(name);
}

/** Undefined for another kind of block, and for a source that is an expression. */
export function moduleSourceOf({ type, attributes }: Block): string | undefined {
  const source = type === "module" && attributes.get("source")?.literal;
  return typeof source === "string" ? source : undefined;
}

export function localCalls({ dir, blocks }: Module): { name: string; dir: string }[] {
  return blocks.flatMap((block) => {
    const [name, source] = [block.labels[0], moduleSourceOf(block)];
    if (!name || source === undefined || !isRelativeSource(source)) return [];
    return [{ name, dir: posix.join(dir, source.replaceAll("\\", "/"), ".").replace(/\/$/, "") }];
  });
}

// Node resolves the name again on each `import()`, which adds up over thousands of files.
let jsonSyntax: Promise<typeof import("../hcl/json.ts")> | undefined;

// Roots copy each other's files, and the base shares most with the head. A body is never changed.
const parsedTexts = new Map<string, Promise<Body>>();

export async function parseFile(
  path: string,
  text: string,
  holds: "configuration" | "values",
): Promise<Body> {
  if (path.endsWith(".json"))
    return (await (jsonSyntax ??= import("../hcl/json.ts"))).parseHclJson(text, holds);
  return getOrCompute(parsedTexts, text, parseHcl);
}

/** Of the files in `dir` whose names `accepts` lets in. */
export async function loadModule(
  tree: Tree,
  dir: string,
  accepts: (name: string) => boolean,
): Promise<Module> {
  const names = await namesIn(tree, dir);
  const accepted = names.filter(accepts);
  // Under OpenTofu, main.tofu hides main.tf.
  const inUse = accepted.filter(
    (name) =>
      !/\.tf(?:\.json)?$/.test(name) ||
      !accepted.includes(name.replace(/\.tf(?=(?:\.json)?$)/, ".tofu")),
  );
  const module: Module = { dir, names, files: [], blocks: [], broken: [] };
  for (const name of inUse.toSorted(
    (a, b) => Number(isOverrideFile(a)) - Number(isOverrideFile(b)),
  )) {
    const file = posix.join(dir, name);
    const text = await readTextIn(tree, file);
    if (text === undefined) continue;
    module.files.push(file);
    const { blocks, broken } = await parseFile(name, text, "configuration");
    if (broken) module.broken.push(file);
    for (const block of blocks) {
      const mayOverride = isOverrideFile(name) && block.labels.length > 0;
      const original = mayOverride && module.blocks.find((other) => isSame(other, block));
      if (original) override(original, block);
      else module.blocks.push({ ...block, file, lifecycle: lifecycleOf(block) });
    }
  }
  return module;
}

function override(original: DeclaredBlock, block: Block): void {
  original.attributes = new Map([...original.attributes, ...block.attributes]);
  // Other nested blocks stay, since findings place them in the original's file.
  for (const kind of ["provisioner", "connection"]) {
    const own = block.blocks.filter(({ type }) => type === kind);
    if (own.length > 0)
      original.blocks = [...original.blocks.filter(({ type }) => type !== kind), ...own];
  }
  const lifecycle = lifecycleOf(block);
  if (lifecycle) original.lifecycle = new Map([...(original.lifecycle ?? []), ...lifecycle]);
}

function lifecycleOf({ blocks, attributes }: Block): Map<string, Attribute> | undefined {
  const inJson = attributes.get("lifecycle");
  return (
    blocks.find(({ type }) => type === "lifecycle")?.attributes ??
    (inJson?.items?.[0] ?? inJson)?.entries
  );
}

function isSame(a: Block, b: Block): boolean {
  return a.type === b.type && a.labels.join(".") === b.labels.join(".");
}
