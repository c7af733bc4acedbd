import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { configFilesIn } from "../discover/config-files.ts";
import type { Root } from "../discover/roots.ts";
import type { EngineRun } from "../engine/types.ts";
import { UserError } from "../errors.ts";
import { findIn, isInside, pathFrom } from "../files.ts";
import type { RootIdentity } from "../report/build.ts";
import type { Options } from "../settings/options.ts";
import type { Context } from "./context.ts";
import type { Gates } from "./gates.ts";
import { checkPlanFile, isSavedPlan } from "./plan-file.ts";

export interface Run extends EngineRun {
  /** The values of variables and backend settings that were passed as arguments. */
  givenValues?: string[];
}

/** A way to come by one root's plan. */
export interface PlanSource {
  root: RootIdentity;
  /** The root's folder. */
  path: string;
  /** The name of a plan that was made elsewhere. A fault in it is the user's to mend. */
  file?: string;
  hasBackendConfig?: boolean;
  /** What a person needs to plan the same again. */
  rerun?: { varFiles: string[] };
  open<T>(use: (run: Run) => Promise<T>): Promise<T>;
}

export async function planSources(
  options: Options,
  gates: Gates,
  context: Context,
): Promise<PlanSource[]> {
  if (options.plan.length > 0) return givenPlans(options, context);
  const { listRoots } = await import("../discover/roots.ts");
  const roots = await listRoots(
    options,
    context.dir,
    context.top,
    gates.settings,
    gates.gate.settings,
  );
  return roots.map((root) => freshPlan(root, options, context));
}

function freshPlan(root: Root, options: Options, context: Context): PlanSource {
  const varFiles = root.varFiles.map(
    (file) =>
      // The root comes first, as it does for the engine.
      [root.path, context.dir, context.cwd]
        .map((folder) => resolve(folder, file))
        .find(existsSync) ?? resolve(root.path, file),
  );
  return {
    root,
    path: root.path,
    hasBackendConfig: options["backend-config"].length > 0,
    ...(varFiles.length > 0 && {
      rerun: { varFiles: varFiles.map((file) => pathFrom(root.path, file)) },
    }),
    async open(use) {
      const [{ withPlan }, { givenInputs }, { learnSecretInputs }] = await Promise.all([
        import("../engine/plan.ts"),
        import("../engine/arguments.ts"),
        import("../discover/variables.ts"),
      ]);
      const request = {
        dir: root.path,
        engine: options.engine,
        engineVersion: options["engine-version"],
        varFiles,
        vars: options.var,
        backendConfig: options["backend-config"],
        workspace: root.workspace,
        planArgs: options["plan-args"],
      };
      const given = givenInputs(request, context.env);
      await learnSecretInputs(root.path, given, context.env, context.secrets);
      const givenValues = given.assignments.map(([, value]) => value);
      return withPlan(request, context, (run) => use({ ...run, givenValues }));
    },
  };
}

function givenPlans(options: Options, context: Context): PlanSource[] {
  const unused = (["roots", "var", "var-file", "plan-args"] as const).find(
    (name) => options[name].length > 0,
  );
  if (unused)
    throw new UserError(
      `"${unused}" cannot change a plan that is already made. Leave out either it or "plan".`,
    );

  const files = new Map(
    options.plan.map((name) => [findIn(name, [context.cwd, context.dir]), name]),
  );
  const plans = [...files].map(([file, name]) => {
    checkPlanFile(file, name);
    return { file, name, path: folderOfPlan(file, context) };
  });
  return plans.map(({ file, name, path }): PlanSource => {
    const dir = pathFrom(context.top, path);
    const ownsFolder =
      holdsConfiguration(path) && plans.filter((other) => other.path === path).length === 1;
    const sameName = plans.filter((other) => basename(other.file) === basename(file)).length > 1;
    const fileName =
      isInside(context.top, file) || sameName ? pathFrom(context.top, file) : basename(file);
    return {
      root: { name: ownsFolder ? dir : fileName, dir, workspace: options.workspace },
      path,
      file: name,
      // An earlier step may have given its own.
      hasBackendConfig: true,
      async open(use) {
        if (!isSavedPlan(file)) return use({ planJson: file, diagnostics: [] });
        const { withSavedPlan } = await import("../engine/plan.ts");
        const {
          engine,
          "engine-version": engineVersion,
          "backend-config": backendConfig,
        } = options;
        return withSavedPlan(
          file,
          { dir: path, engine, engineVersion, backendConfig },
          context,
          use,
        );
      },
    };
  });
}

/** A plan that lies in a root under the working directory belongs to that root. */
function folderOfPlan(file: string, { dir }: Context): string {
  return isInside(dir, file) && holdsConfiguration(dirname(file)) ? dirname(file) : dir;
}

function holdsConfiguration(folder: string): boolean {
  return configFilesIn(folder).length > 0;
}
