import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { tidy } from "../../repo/paths.ts";
import { withoutEmpty } from "../../report/fields.ts";
import { rootEntry } from "../../settings/root-entry.ts";
import { type Flag, parseFlags, splitWords } from "../../terraform/arguments.ts";
import type { DraftEntry } from "../draft.ts";
import { variableLooksSecret } from "../looks-secret.ts";
import {
  type ForeignProject,
  type ImportSite,
  isOutside,
  type Placed,
  pathsOf,
  sizeOf,
} from "./project.ts";
import type { YamlSetting } from "./setting.ts";
import { type DraftVariable, filled, isUnfilled, type VariableCarrier } from "./variables.ts";

export type CarriedKeys = Partial<Omit<DraftEntry, "dir" | "environments" | "workspaces">>;

// Plumbline decides these itself, and none changes what a plan says.
const OURS = /^(?:input|no-color|out|reconfigure|detailed-exitcode|compact-warnings)$/;
const OF_INIT =
  /^(?:upgrade|migrate-state|force-copy|backend|get|lockfile|plugin-dir|from-module)$/;
const HOLDS_FLAGS = /^TF_CLI_ARGS(?:_init|_plan)?$/;

/** All that the config can say of a project, but for `watch` and `after`. */
export function keysOf(
  project: ForeignProject,
  site: ImportSite,
  variables: VariableCarrier,
): CarriedKeys {
  const { notes } = site;
  const given = new Map([...project.env].filter(([name]) => !HOLDS_FLAGS.test(name)));
  const chosen = given.get("TF_WORKSPACE");
  let { workspace } = project;
  if (chosen && !isUnfilled(filled(chosen.value, project))) {
    workspace = filled(chosen.value, project);
    given.delete("TF_WORKSPACE");
  }

  const varFiles: string[] = [];
  const backendConfig: string[] = [];
  const assigned = new Set<string>();
  for (const { name, value = "", place } of flagsOf(project)) {
    const [, key, setting = ""] = /^([\w.-]+)=(.*)$/s.exec(value) ?? [];
    if (name === "var-file") varFiles.push(...fileOf({ value, place }, name, project, site));
    else if (name === "backend-config" && !value.includes("="))
      backendConfig.push(...fileOf({ value, place }, name, project, site));
    else if (name === "backend-config" && key)
      backendConfig.push(...backendSetting(key, { value: setting, place }, project, site));
    else if (name === "var" && key) {
      given.set(`TF_VAR_${key}`, { value: setting, place });
      assigned.add(key);
    } else if (OURS.test(name)) notes.found(place, `\`-${name}\` is not needed.`);
    else if (OF_INIT.test(name))
      notes.leftOut(place, `The flag \`-${name}\` of \`init\` has no key.`);
    else if (name)
      notes.leftOut(
        place,
        `The flag \`-${name}\` has no key. The \`plan-args\` input gives flags to every plan.`,
      );
    else notes.leftOut(place, "An argument that is no flag is left out.");
  }
  noteOverruled(assigned, varFiles, project.dir, site);

  const env: Record<string, DraftVariable> = {};
  for (const [name, value] of given) {
    const carried = variables.carry(name, value, project);
    if (carried !== undefined) env[name] = carried;
  }

  const aws = withoutEmpty({
    "plan-role": roleOf(project.planRole, project, site),
    "apply-role": roleOf(project.applyRole, project, site),
  });
  const region = plain(project.region, /^[a-z]+(?:-[a-z]+)+-\d+$/, "a region", site);
  const hasRole = Object.keys(aws).length > 0;
  if (region && !hasRole) env.AWS_REGION ??= region;
  const version = plain(
    project.version,
    /^(?:latest|[v\d~^<>=!][\w .,~^<>=!+-]*)$/,
    "a version",
    site,
  );
  return withoutEmpty({
    workspace: workspace?.trim() !== "default" && (workspace?.trim() || false),
    "var-files": varFiles.length > 0 && varFiles,
    "backend-config": backendConfig.length > 0 && backendConfig,
    env: Object.keys(env).length > 0 && env,
    engine: project.engine,
    "engine-version": version?.replace(/^v(?=\d)/, ""),
    aws: hasRole && withoutEmpty({ ...aws, region: region ?? project.defaultRegion }),
    branch: project.branch?.trim(),
    "github-environment": project.githubEnvironment?.trim(),
  });
}

function flagsOf({ env, arguments: given }: ForeignProject): (Flag & { place: string })[] {
  const inherited = [...env]
    .filter(([name]) => HOLDS_FLAGS.test(name))
    .map(([, { value, place }]) => ({ words: splitWords(value), place }));
  return [...inherited, ...given].flatMap(({ words, place }) =>
    parseFlags(words, "plan-args").map((flag) => ({ ...flag, place })),
  );
}

function fileOf(
  { value, place }: Placed,
  flag: string,
  project: ForeignProject,
  { top, notes }: ImportSite,
): string[] {
  const toTop = posix.relative(`/${project.dir}`, "/") || ".";
  const start = value.replace(
    /^\$\{?(DIR|PWD|TERRATEAM_ROOT|GITHUB_WORKSPACE)\}?(?=\/)/,
    (_, name: string) => (name === "DIR" || name === "PWD" ? "." : toTop),
  );
  const written = tidy(filled(start, project).trim());
  const guess = guessedFile(written, project, top);
  if (guess)
    notes.toFillIn(
      place,
      `The file of a \`-${flag}\` has a variable in its name, which is taken to be the project's name. Check that it is.`,
    );
  const file = guess ?? written;
  const path = posix.join(project.dir, file);
  const why =
    (isUnfilled(file) && "is put together at run time") ||
    ((/^(?:[/~]|\w:|\.?$)|\0/.test(file) || isOutside(path)) && "is not in the repository");
  if (why) {
    notes.leftOut(place, `The file of a \`-${flag}\` ${why}.`);
    return [];
  }
  if (sizeOf(join(top, path)) === undefined)
    notes.toFillIn(
      place,
      `\`${path}\` does not exist. Have the workflow write it, or take it out of the config.`,
    );
  return [file];
}

/** Workflows often set a variable to the project's name. Then a file of that name exists. */
function guessedFile(file: string, { name, dir }: ForeignProject, top: string): string | undefined {
  const guess = file.replace(/\$(?:\w+|\{\w+\})/, () => name ?? "");
  return name && guess !== file && sizeOf(join(top, dir, guess)) !== undefined ? guess : undefined;
}

function backendSetting(
  key: string,
  given: Placed,
  project: ForeignProject,
  { notes }: ImportSite,
): string[] {
  const value = filled(given.value, project);
  // A backend's `key` is where the state lies.
  const isSecret = variableLooksSecret(key === "key" ? "path" : key, value);
  if (!isSecret && !isUnfilled(value)) return [`${key}=${value}`];
  const why = isUnfilled(value) ? "is only known at run time" : "looks secret, and is not copied";
  notes.toFillIn(
    given.place,
    `The backend's \`${key}\` ${why}. Give it in the \`backend-config\` input, or in the backend's own variable.`,
  );
  return [];
}

/** `-var` wins over a var file, and `TF_VAR_` loses to one. */
function noteOverruled(
  assigned: Set<string>,
  varFiles: string[],
  dir: string,
  { top, notes }: ImportSite,
): void {
  if (assigned.size === 0) return;
  const automatic = pathsOf("{terraform,*.auto}.tfvars{,.json}", join(top, dir), "files");
  for (const path of [...automatic, ...varFiles].map((file) => posix.join(dir, file))) {
    const text =
      (sizeOf(join(top, path)) ?? Infinity) < 2 ** 20 ? readFileSync(join(top, path), "utf8") : "";
    for (const [, name = ""] of text.matchAll(/(?:^|[{,])[ \t\uFEFF]*"?([\w-]+)"?[ \t]*[=:]/gm)) {
      if (assigned.has(name))
        notes.toFillIn(
          path,
          `\`-var ${name}\` is now \`TF_VAR_${name}\`, which loses to this var file. Take \`${name}\` out of it.`,
        );
    }
  }
}

function roleOf(
  setting: YamlSetting | undefined,
  project: ForeignProject,
  { notes }: ImportSite,
): string | undefined {
  const role = filled(setting?.text()?.trim() ?? "", project);
  if (!setting || !role) return undefined;
  if (!/[{}]/.test(role) && rootEntry.safeParse({ dir: ".", aws: { "plan-role": role } }).success)
    return role;
  notes.toFillIn(
    setting.place,
    `\`${setting.key}\` is not a role's ARN. Write the ARN under \`aws\`.`,
  );
  return undefined;
}

function plain(
  setting: YamlSetting | undefined,
  form: RegExp,
  what: string,
  { notes }: ImportSite,
): string | undefined {
  const text = setting?.text()?.trim();
  if (!setting || !text || form.test(text)) return text || undefined;
  notes.leftOut(setting.place, `\`${setting.key}\` is not ${what}.`);
  return undefined;
}
