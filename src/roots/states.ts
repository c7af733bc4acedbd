import { isAbsolute, posix, resolve } from "node:path";
import { selectedWorkspace } from "../engine/workspace.ts";
import { pathFrom } from "../files.ts";
import { getOrCompute } from "../group.ts";
import { childOf, parentsOf } from "../repo/paths.ts";
import type { RootIdentity } from "../report/build.ts";
import type { Options } from "../settings/options.ts";
import {
  ARGUMENT_VARIABLES,
  type Flag,
  namesFile,
  type PlanArguments,
  parsePlanArguments,
} from "../terraform/arguments.ts";
import {
  isAutoVarFile,
  isConfigFile,
  isStackFile,
  isUnitFile,
} from "../terraform/config/file-names.ts";
import { localNamed, type Module, type Modules } from "../terraform/config/modules.ts";
import { evaluate, type Scope, valuesOf } from "../terraform/hcl/evaluate.ts";
import type { Attribute, Body } from "../terraform/hcl/parse.ts";
import { anchored, knownPaths } from "../terraform/hcl/partial-paths.ts";
import type { RootSettings } from "./environments/settings.ts";
import {
  type Backend,
  type BackendLookup,
  backendIn,
  backendOf,
  settingIn,
  unitBackend,
} from "./find/backends.ts";
import { type StateLocation, stateLocation } from "./find/state-location.ts";
import { blockArguments, isLocalSource, unitScopes, valuesAt } from "./find/terragrunt.ts";
import { stackUnits } from "./find/terragrunt-stack.ts";
import type { Project } from "./project.ts";
import { type Unit, UnitFiles } from "./reads/terragrunt-scope.ts";

/** A root, as far as it bears on where its state lies. */
export interface StateHolder extends RootIdentity {
  varFiles: string[];
  configured: Pick<RootSettings, "backendConfig" | "env">;
  /** Whether this run's arguments and environment apply to it. Another job may give it others. */
  isInRun: boolean;
}

export interface KnownState extends StateLocation {
  backend: Backend;
}

/** Works out from one commit's code where roots keep their states. Nothing is run. */
export class RootStates {
  readonly #modules: Modules;
  readonly #options: Options;
  readonly #project: Project;
  readonly #stacks = new Map<string, Promise<Unit[]>>();

  constructor(modules: Modules, options: Options, project: Project) {
    this.#modules = modules;
    this.#options = options;
    this.#project = project;
  }

  async of(root: StateHolder): Promise<KnownState | undefined> {
    const backend = await this.backendOf(root);
    if (!backend) return undefined;
    const { top } = this.#project.context;
    const location = await stateLocation(backend, await this.workspaceOf(root), top);
    // The job of a root outside the run may supply what its code leaves out.
    const isPartial =
      !root.isInRun && backend.type === "gcs" && (await backend.setting("prefix")).length === 0;
    return location && !isPartial ? { ...location, backend } : undefined;
  }

  async backendOf(root: StateHolder): Promise<Backend | undefined> {
    const args = this.#argumentsOf(root);
    const declared = await this.#declared(root, args);
    return declared && this.#completed(declared, root, args);
  }

  async workspaceOf(root: StateHolder): Promise<string | undefined> {
    const { top, env } = this.#project.context;
    const dir = resolve(top, root.dir);
    return root.workspace ?? selectedWorkspace({ dir }, root.isInRun ? env : {});
  }

  /** What sets one of the root's variables, if that is known. */
  async variableOf(root: StateHolder, name: string): Promise<Attribute | undefined> {
    return this.#variable(name, root, await this.#modules.at(root.dir), this.#argumentsOf(root));
  }

  #argumentsOf(root: StateHolder): PlanArguments {
    const { top, env } = this.#project.context;
    const { var: vars, "backend-config": backendConfig, "plan-args": planArgs } = this.#options;
    const varFiles = root.varFiles.map((file) => resolve(top, file));
    const own = root.configured;
    // Copying all of the process's environment for each root is slow.
    const variables = ARGUMENT_VARIABLES.map((name) => [name, own.env[name] ?? env[name]]);
    const given = parsePlanArguments(
      { varFiles, vars, backendConfig, planArgs },
      Object.fromEntries(variables),
    );
    return [
      ...parsePlanArguments({ backendConfig: own.backendConfig }, {}),
      // A file in a root's own folder is meant for it, whichever job plans it.
      ...given.filter((flag) => root.isInRun || (namesFile(flag) && this.#isOwnFile(root, flag))),
    ];
  }

  async #declared(root: StateHolder, args: PlanArguments): Promise<Backend | undefined> {
    const { dir } = root;
    const module = await this.#modules.at(dir);
    const { names } = module;
    const generated = names.some(isConfigFile) ? undefined : await this.#generatedUnit(dir);
    if (generated || names.some(isUnitFile)) {
      const unit = generated ?? { dir, home: dir };
      const scopes = await unitScopes(new UnitFiles(unit, this.#modules));
      const sources = await valuesAt(blockArguments(scopes, "terraform", "source").slice(0, 1));
      const [source, another] = knownPaths(sources.filter(isLocalSource), dir);
      if (scopes.length === 0) return undefined;
      const codeDir = source !== undefined && another === undefined ? source : unit.home;
      return unitBackend(scopes, await this.#modules.at(codeDir));
    }
    if (module.files.length === 0 || names.some(isStackFile)) return undefined;
    // A syntax error may hide the block.
    if (module.broken.length > 0 && !backendOf(module.blocks)) return undefined;
    const scope: Scope = {
      name: async (name, query) => {
        const [key = "", ...keys] = query.keys;
        if (name === "path") return [key === "cwd" ? anchored(dir) : "."];
        const attribute =
          name === "var"
            ? await this.#variable(key, root, module, args)
            : name === "local" && localNamed(module.blocks, key);
        return attribute ? valuesOf(attribute, scope, { ...query, keys }) : undefined;
      },
      // Here `path.module` is relative, as it is for the engine.
      call: async (name, [path], query) =>
        name === "abspath" && path
          ? (await evaluate(path, scope, query)).map((one) =>
              one.startsWith(".") ? anchored(posix.join(dir, one)) : one,
            )
          : undefined,
    };
    return { ...backendIn(module.blocks, scope), cwd: dir };
  }

  async #generatedUnit(dir: string): Promise<Unit | undefined> {
    for (const folder of parentsOf(dir)) {
      const units = await getOrCompute(this.#stacks, folder, () =>
        stackUnits({ dir: folder, home: folder }, this.#modules),
      );
      const unit = units.find((one) => one.dir === dir);
      if (unit) return unit;
    }
    return undefined;
  }

  /** OpenTofu allows variables in a backend. The last source that sets one wins. */
  async #variable(
    name: string,
    root: StateHolder,
    { blocks, names }: Module,
    args: PlanArguments,
  ): Promise<Attribute | undefined> {
    for (const flag of args.toReversed()) {
      if (flag.name !== "var" && flag.name !== "var-file") continue;
      const settings = await this.#settingsOf(flag, root);
      if (!settings || settings.attributes.has(name)) return settings?.attributes.get(name);
    }
    const automatic = names.filter(isAutoVarFile);
    const isFirst = (file: string): number => Number(!file.includes(".auto."));
    for (const file of automatic.toSorted((a, b) => isFirst(b) - isFirst(a)).reverse()) {
      const given = (await this.#modules.file(childOf(root.dir, file)))?.attributes.get(name);
      if (given) return given;
    }
    const configured = root.configured.env[`TF_VAR_${name}`];
    if (configured !== undefined) return literalOf(configured);
    if (!root.isInRun) return undefined;
    const inherited = this.#project.context.env[`TF_VAR_${name}`];
    if (inherited !== undefined) return literalOf(inherited);
    return blocks
      .find(({ type, labels }) => type === "variable" && labels[0] === name)
      ?.attributes.get("default");
  }

  /** With the settings of `backend-config` laid over those of the code. */
  async #completed(
    backend: Backend,
    root: StateHolder,
    args: PlanArguments,
  ): Promise<Backend | undefined> {
    const layers: Body[] = [];
    for (const flag of args.filter(({ name }) => name === "backend-config")) {
      const settings = await this.#settingsOf(flag, root);
      if (settings) layers.push(settings);
      else if (root.isInRun) return undefined;
    }
    const setting: BackendLookup = async (key = "", ...keys) => {
      const layer = layers.findLast(
        ({ attributes, blocks }) => attributes.has(key) || blocks.some(({ type }) => type === key),
      );
      return layer
        ? settingIn(layer, [key, ...keys], { name: async () => undefined })
        : backend.setting(key, ...keys);
    };
    return { ...backend, setting };
  }

  /** What `name=value` or a file sets. Undefined for a file that cannot be read. */
  async #settingsOf(flag: Flag, root: StateHolder): Promise<Body | undefined> {
    if (namesFile(flag)) {
      const file = this.#fileOf(root, flag);
      // The base lacks a file that an earlier step wrote.
      const body = (await this.#modules.file(file)) ?? (await this.#project.code.head.file(file));
      return body?.broken ? undefined : body;
    }
    const [name = "", ...value] = (flag.value ?? "").split("=");
    return { attributes: new Map([[name.trim(), literalOf(value.join("="))]]), blocks: [] };
  }

  #fileOf({ dir }: StateHolder, { value = "" }: Flag): string {
    const { top } = this.#project.context;
    return pathFrom(top, resolve(top, dir, value));
  }

  #isOwnFile(root: StateHolder, flag: Flag): boolean {
    const isRelative = !isAbsolute(flag.value ?? "") && !flag.value?.startsWith("..");
    return isRelative || root.varFiles.includes(this.#fileOf(root, flag));
  }
}

function literalOf(literal: string): Attribute {
  return { line: 1, source: literal, literal, constants: [] };
}
