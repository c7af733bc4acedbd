import { posix } from "node:path";
import { addTo } from "../../group.ts";
import { listOf } from "../../phrases.ts";
import { relativeTo } from "../../repo/paths.ts";
import { PLACEHOLDER } from "../../roots/environments/settings.ts";
import { rootEntry } from "../../settings/root-entry.ts";
import { whyReserved } from "../../settings/variable-names.ts";
import { isAutoVarFile } from "../../terraform/config/file-names.ts";
import { isKnown, UNKNOWN_PART } from "../../terraform/hcl/partial-paths.ts";
import { placesState } from "../layout/states.ts";
import { looksSecret, variableLooksSecret } from "../looks-secret.ts";
import { type InitNotes, inWords, type RootDraft } from "../root-draft.ts";
import { type Survey, variablesOf } from "../survey.ts";
import type { Deployment } from "./deployment.ts";
import { type ScriptRun, storedValueOf } from "./workflows.ts";

/** A place where a script deploys a root. */
export interface Sighting {
  run: ScriptRun;
  deployment: Deployment;
}

const GET_ENV = /^[^#\n]*?\bget_env\(\s*"(\w+)"\s*([,)])/gm;

/** Copies the values on which all of a root's sightings agree. What the root already has stays. */
export async function carryOver(
  drafts: RootDraft[],
  sightings: Map<RootDraft, Sighting[]>,
  survey: Survey,
  notes: InitNotes,
): Promise<Map<string, string>> {
  const expressions = new Map<string, string>();
  const left = new Map<string, RootDraft[]>();
  const hclFiles = [...survey.files].filter(
    (file) => file.endsWith(".hcl") && survey.text(file)?.includes("get_env"),
  );

  for (const draft of drafts) {
    const seen = sightings.get(draft) ?? [];
    const deployments = seen.map(({ deployment }) => deployment);
    const root = survey.roots.find(({ dir }) => dir === draft.dir);
    const declared = variablesOf(await survey.modules.at(root?.codeDir ?? draft.dir));
    const asked = (root?.kind === "terragrunt" ? root.readAmong(hclFiles) : []).flatMap((file) => [
      ...(survey.text(file) ?? "").matchAll(GET_ENV),
    ]);
    const isWanted = (name: string): boolean =>
      !whyReserved(name, "set") &&
      (asked.some(([, one]) => one === name) ||
        name === "AWS_PROFILE" ||
        (name.startsWith("TF_VAR_") && (root?.kind !== "plain" || declared.has(name.slice(7)))));

    if (root?.kind === "plain") {
      addFiles(draft, deployments, survey);
      const workspace = agreed(deployments.map((one) => one.workspace));
      if (workspace && isPlain(workspace)) draft.workspace ??= workspace;
      else if (workspace) addTo(left, "the workspace", draft);
      for (const [name, value] of agreedPairs(deployments.map(({ backend }) => backend))) {
        if (!/^[\w.]+$/.test(name) || draft.backendConfig.some((one) => one.startsWith(`${name}=`)))
          continue;
        if (value !== "" && isPlain(value) && !looksSecret(name, value))
          draft.backendConfig.push(`${name}=${value}`);
        else if (placesState(name)) draft.lacks = [...(draft.lacks ?? []), name];
        else addTo(left, `the backend's ${name}`, draft);
      }
    }
    for (const [name, value] of agreedPairs(deployments.map(({ env }) => env))) {
      if (!isWanted(name) || Object.hasOwn(draft.env, name)) continue;
      const stored = storedValueOf(value);
      const isSensitive =
        declared.get(name.slice(7))?.attributes.get("sensitive")?.literal === true;
      if (stored || (isKnown(value) && (isSensitive || variableLooksSecret(name, value)))) {
        const own = [draft.environment ?? [], name.replace(/^TF_VAR_/, "")].flat().join("_");
        const wanted = (stored?.split(".")[1] ?? own).toUpperCase().replace(/\W/g, "_");
        const from = whyReserved(wanted, "take") || /^\d/.test(wanted) ? `JOB_${wanted}` : wanted;
        draft.env[name] = { from };
        if (stored) expressions.set(from, stored);
      } else if (isPlain(value) && isValid({ env: { [name]: value } })) draft.env[name] = value;
      // A plain root's variable with no default is named with the others that have no value.
      else if (
        root?.kind !== "plain" ||
        declared.get(name.slice(7))?.attributes.has("default") !== false
      )
        addTo(left, name, draft);
    }
    for (const [, name = "", next] of asked)
      if (next === ")" && isWanted(name) && !Object.hasOwn(draft.env, name))
        addTo(left, name, draft);
    addGrant(draft, seen);
  }

  const byRoots = new Map<string, string[]>();
  for (const [name, lacking] of left) addTo(byRoots, listOf([...new Set(lacking)], inWords), name);
  for (const [roots, names] of byRoots)
    notes.toFillIn.push(
      `Set ${listOf(names, String, 10)} for ${roots}: the scripts show no one value that is safe to copy. ` +
        'For a secret, use { from: NAME } in "env".',
    );
  await noteOverruled(drafts, survey, notes);
  return expressions;
}

function isPlain(value: string): boolean {
  return !/[\uE000-\uE005]|[^\P{Cc}\n\t]/u.test(value) && value.search(PLACEHOLDER) < 0;
}

function isValid(keys: object): boolean {
  return rootEntry.safeParse({ dir: ".", ...keys }).success;
}

function agreed(values: (string | undefined)[]): string | undefined {
  const [first, another] = new Set(values.filter((value) => value !== undefined));
  return another === undefined ? first : UNKNOWN_PART;
}

function agreedPairs(maps: Map<string, string>[]): [string, string][] {
  const names = new Set(maps.flatMap((map) => [...map.keys()]));
  return [...names].map((name) => [name, agreed(maps.map((map) => map.get(name))) ?? UNKNOWN_PART]);
}

/** The files that a script passes are the right ones, in the right order, whatever their names suggest. */
function addFiles(draft: RootDraft, deployments: Deployment[], { files }: Survey): void {
  const passed = (kind: "varFiles" | "backendFiles"): string[] | undefined => {
    const lists = deployments.map((one) => one[kind].join("\0") || undefined);
    const list = agreed(lists)?.split("\0");
    return list?.every((file) => files.has(file) && isPlain(file))
      ? list.map((file) => relativeTo(draft.dir, file))
      : undefined;
  };
  draft.varFiles = passed("varFiles") ?? draft.varFiles;
  draft.backendConfig = passed("backendFiles") ?? draft.backendConfig;
}

function addGrant(draft: RootDraft, seen: Sighting[]): void {
  const of = (
    reaches: Deployment["reaches"],
    pick: (run: ScriptRun) => string | undefined,
  ): string | undefined => {
    const value = agreed(
      seen.filter(({ deployment }) => deployment.reaches === reaches).map(({ run }) => pick(run)),
    );
    return value && isPlain(value) ? value : undefined;
  };
  draft.githubEnvironment ??= of("apply", (run) => run.githubEnvironment);
  const [planRole, applyRole] = [of("plan", (run) => run.role), of("apply", (run) => run.role)];
  // A role that only applies is never handed to a review.
  if (!planRole || !isValid({ aws: { "plan-role": planRole, "apply-role": applyRole } })) return;
  Object.assign(draft, { planRole, applyRole, region: of("plan", (run) => run.region) });
}

/** `-var` beats a var file, and `TF_VAR_` does not. */
async function noteOverruled(drafts: RootDraft[], survey: Survey, notes: InitNotes): Promise<void> {
  for (const draft of drafts.filter(({ env }) => Object.keys(env).length > 0)) {
    const auto = [...survey.files].filter(
      (file) => posix.dirname(file) === draft.dir && isAutoVarFile(posix.basename(file)),
    );
    for (const file of [...auto, ...draft.varFiles.map((one) => posix.join(draft.dir, one))]) {
      const set = [...((await survey.modules.file(file))?.attributes.keys() ?? [])];
      const twice = set.filter((name) => Object.hasOwn(draft.env, `TF_VAR_${name}`));
      if (twice.length > 0)
        notes.toFillIn.push(
          `Check ${listOf(twice, String)} of ${inWords(draft)}: ${file} sets it too, and wins over "env".`,
        );
    }
  }
}
