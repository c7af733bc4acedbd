import { createInterface } from "node:readline/promises";
import { $n as childOf, $r as withoutEmpty, At as whyReserved, Bn as pathFrom, Bt as secretsOfEnvironment, Ci as visible, Cn as gitOutput, Dn as topOf, Dt as loadConfig, Ei as UserError, En as resolveCommit, Et as defaultConfig, Fn as listedFolders, Hn as unlessCode, Hr as backticked, In as listedSuffixes, J as fullConfigSchema, Jn as fits, Ln as UNREADABLE, Nn as settingsOfRoot, Oi as messageOfUserError, On as isUtf16, Ot as configSchema, Pn as entriesFor, Q as require_dist, Qn as below, Rn as foldersUpFrom, Sn as currentBranch, Sr as nameKind, St as diskTree, Tt as CONFIG_NAMES, Ur as listOf, Vn as readText, Wn as rootName, Wr as plural, Xn as matchesFrom, Yn as isGlob, ai as number, an as Disk, ar as localCalls, br as findAllCredentials, ci as string, cn as valuesOf, cr as holdsRoot, dn as parseFlags, er as isWithin, fn as splitWords, in as backendOf, ir as Modules, jn as PLACEHOLDER, kn as withLineFeeds, kt as rootEntry, li as union, ln as isKnown, lr as isAutoVarFile, mr as readTextIn, ni as boolean, nn as findDeployables, nr as relativeTo, oi as object, on as isSkipped, or as localNamed, qn as coversFrom, rn as isSample, rr as tidy, si as record, sn as evaluate, sr as parseFile, ti as array, tn as deployablesAt, tr as parentsOf, ui as unknown, un as parseTemplate, ur as isVarFile, wi as withoutCommands, wn as gitPaths, xn as globSync, xr as couldBeSecret, yr as Secrets, zn as isInside } from "./chunk-core.js";
import { dirname, join, posix, resolve } from "node:path";
import { J as getOrCompute, K as addTo, X as groupsOf, Y as groupBy } from "./chunk-basics.js";
import { existsSync, lstatSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
// src/init/root-draft.ts
function rootDraft(dir, given = {}) {
	return {
		dir,
		varFiles: [],
		backendConfig: [],
		env: {},
		after: [],
		watch: [],
		...given
	};
}
function nameOfDraft({ dir, environment }) {
	return rootName(dir, environment);
}
function inWords(root) {
	const name = typeof root === "string" ? root : nameOfDraft(root);
	return name === "." ? "the top folder" : name;
}
// src/init/imported.ts
function draftsInConfig(dir, settings) {
	const suffixes = listedSuffixes(dir, settings);
	return (suffixes.length > 0 ? suffixes : [void 0]).map((environment) => {
		const { grant, ...own } = settingsOfRoot(dir, environment, settings);
		const { jobVariables = {}, ...granted } = grant;
		const taken = Object.entries(jobVariables).map(([name, from]) => [name, { from }]);
		const env = {
			...own.env,
			...Object.fromEntries(taken)
		};
		return rootDraft(dir, {
			...own,
			...granted,
			environment,
			env
		});
	});
}
function layOver(folders, imported, notes) {
	const settled = /* @__PURE__ */ new Set();
	const unused = [];
	for (const [dir, suggested] of folders) {
		const entries = entriesFor(dir, imported);
		if (entries.length === 0) continue;
		const drafts = draftsInConfig(dir, imported);
		const [first = rootDraft(dir)] = drafts;
		if (!(first.environment ?? first.workspace ?? first.varFiles[0] ?? first.backendConfig[0]) && entries.every((entry) => isGlob(entry.dir))) {
			const each = suggested.map(({ environment, varFiles, backendConfig }) => ({
				...structuredClone(first),
				environment,
				varFiles,
				backendConfig
			}));
			folders.set(dir, each);
			continue;
		}
		const twins = drafts.map((draft) => twinOf(draft, suggested));
		for (const [i, draft] of drafts.entries()) {
			if (draft.varFiles.length === 0) draft.varFiles = twins[i]?.varFiles ?? [];
			if (draft.backendConfig.length === 0) draft.backendConfig = twins[i]?.backendConfig ?? [];
		}
		for (const one of suggested) if (one.environment && !twins.includes(one)) unused.push(`${dir}:${one.environment}`);
		folders.set(dir, drafts);
		settled.add(dir);
	}
	if (unused.length > 0) notes.toFillIn.push(`Files suggest ${listOf(unused, String)}, which the other tool does not list. Add any that you deploy.`);
	return settled;
}
function twinOf(draft, suggested) {
	const files = draft.varFiles.map((file) => posix.normalize(file));
	const byFile = suggested.filter(({ varFiles }) => files.includes(varFiles.at(-1) ?? ""));
	if (byFile.length === 1) return byFile[0];
	return suggested.find(({ environment }) => [
		void 0,
		draft.environment,
		draft.workspace
	].includes(environment));
}
// src/init/import/order.ts
const MOST_PAIRS = 5e3;
function orderByNames(wanted, notes) {
	const named = groupBy(wanted.keys(), ({ name }) => name);
	for (const [project, setting] of wanted) for (const name of setting.texts()) {
		const others = named.get(name);
		if (!others) notes.leftOut(setting.place, `\`${setting.key}\` names \`${name}\`, which is no project here.`);
		for (const other of others ?? []) project.after.add(other);
	}
}
function orderByGroups(numbers, notes) {
	const groups = [...groupBy(numbers, ([, setting]) => setting.integer() ?? 0)].sort(([a], [b]) => a - b).map(([, group]) => group);
	const pairs = groups.reduce((sum, { length }, i) => sum + length * (groups[i - 1]?.length ?? 0), 0);
	for (const [i, group] of groups.slice(1).entries()) for (const [project, setting] of group) if (pairs > MOST_PAIRS) notes.leftOut(setting.place, `\`${setting.key}\` orders too many projects to list. Remote state and Terragrunt's dependencies still give an order, and \`after\` takes globs.`);
	else for (const [other] of groups[i] ?? []) project.after.add(other);
}
function acyclicOrder(projects, { roots, notes }) {
	const waiting = /* @__PURE__ */ new Map();
	const inFolder = groupBy(projects, ({ dir }) => dir);
	for (const project of projects) addTo(waiting, project, project.dir);
	for (const { dir, dependsOn } of roots.values()) for (const other of dependsOn.filter((one) => one !== dir)) for (const reader of inFolder.get(dir) ?? [dir]) addTo(waiting, other, reader);
	const listed = new Set(projects);
	const order = /* @__PURE__ */ new Map();
	for (const project of projects.filter(({ after }) => after.size > 0)) {
		const later = /* @__PURE__ */ new Set([project]);
		for (const one of later) for (const next of waiting.get(one) ?? []) later.add(next);
		for (const other of project.after) if (listed.has(other) && !later.has(other)) {
			addTo(order, project, other);
			addTo(waiting, other, project);
		} else {
			const why = listed.has(other) ? "that would make a cycle" : "that is not carried over";
			const [one, two] = [project, other].map(({ name, dir }) => name ?? dir);
			notes.leftOut(project.place, `\`${one}\` does not wait for \`${two}\`, since ${why}.`);
		}
	}
	return order;
}
// src/init/import/project.ts
const ABSENT = [
	"ENOENT",
	"ENOTDIR",
	"EACCES",
	"ELOOP",
	"ENAMETOOLONG",
	"ERR_INVALID_ARG_VALUE"
];
function projectIn(dir, place) {
	return {
		place,
		dir,
		arguments: [],
		env: /* @__PURE__ */ new Map(),
		builtIn: {},
		watch: [],
		after: /* @__PURE__ */ new Set()
	};
}
function pathsOf(glob, cwd, kind) {
	if (glob.length > 1e3 || glob.includes("\0") || isOutside(glob)) return [];
	return globSync(glob, {
		cwd,
		dot: true,
		onlyDirectories: kind === "folders",
		expandDirectories: false,
		followSymbolicLinks: false,
		ignore: ["**/{.git,.terraform,.terragrunt-cache,node_modules}/**"]
	}).map(tidy).sort();
}
function sizeOf(path) {
	const about = unlessCode(ABSENT, () => statSync(path));
	return about?.isFile() ? about.size : void 0;
}
function isOutside(path) {
	return /^(?:\.\.(?:\/|$)|\/)/.test(path);
}
function foldersOf(project, site) {
	const given = project.get("dir").text()?.trim();
	const dir = tidy(posix.join(site.base, given ?? "."));
	const folders = given === void 0 || isOutside(dir) ? [] : foldersMatching(dir, site);
	if (folders.length === 0) project.leaveOut(given === void 0 ? "A project with no `dir` is passed over." : `\`${given}\` is no folder of this repository with Terraform or Terragrunt files in it.`);
	return folders;
}
function foldersMatching(glob, site) {
	if (canBeRoot(glob, site)) return [glob];
	if (!isGlob(glob)) return [];
	return pathsOf(glob, site.top, "folders").filter((dir) => canBeRoot(dir, site));
}
function rootsWhere(fits, site) {
	const found = [...site.roots.keys()].filter(fits);
	if (found.length > 0) return found;
	const modules = modulesOf(site);
	return getOrCompute(allFolders, site, () => pathsOf("**", site.top, "folders").filter((dir) => canBeRoot(dir, site))).filter((dir) => !modules.has(dir) && !/(?:^|\/)(?:modules?|examples?)(?:\/|$)/.test(dir) && fits(dir));
}
const allFolders = /* @__PURE__ */ new WeakMap();
function modulesOf({ roots }) {
	return new Set([...roots.values()].flatMap(({ calls }) => calls.map(([, to]) => to)));
}
function canBeRoot(dir, site) {
	return site.roots.has(dir) || holdsRoot(namesIn(dir, site));
}
function namesIn(dir, { top }) {
	return unlessCode(ABSENT, () => readdirSync(join(top, dir))) ?? [];
}
function engineNamed(setting, notes) {
	const name = setting.text()?.toLowerCase();
	if (name === "tofu" || name === "opentofu") return "tofu";
	if (name === "terraform") return name;
	if (name && name !== "terragrunt") notes.leftOut(setting.place, `\`${setting.key}\` names neither Terraform nor OpenTofu.`);
}
// src/init/looks-secret.ts
const BACKEND_SECRET = /^(?:conn_str|sse_customer_key|client_certificate|.*_pem)$/;
const ACCESS_KEY = /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/;
function looksSecret(name, value) {
	const bare = name.replace(/^TF_VAR_/, "");
	if (([bare, bare.toUpperCase()].some((one) => nameKind(one) === "secret") || BACKEND_SECRET.test(bare)) && couldBeSecret(value)) return true;
	const isRandom = (run) => /^[\da-f]{32,}$/i.test(run) || [
		/\d/,
		/[a-z]/,
		/[A-Z]/
	].every((kind) => kind.test(run));
	return ACCESS_KEY.test(value) || findAllCredentials(value).length > 0 || couldBeSecret(value) && (value.match(/[A-Za-z\d+]{16,}/g) ?? []).some(isRandom);
}
function variableLooksSecret(name, value) {
	const isHidden = () => secretsOfEnvironment({ [name]: value }).scrub(value) !== value;
	return looksSecret(name, value) || couldBeSecret(value) && isHidden();
}
// src/init/import/variables.ts
const REFERENCE$2 = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const ONLY_REFERENCE = /^\$(?:([A-Z_][A-Z\d_]*)|\{([A-Za-z_]\w*)\}|\{\{ *(?:secrets|vars|env)\.(\w+) *\}\})$/;
const UNFILLED = /\$[A-Za-z_{(]|`|\{(?:environment|workspace|folder)\}/;
const OF_THE_TOOL = /^(?:(?:ATLANTIS|DIGGER|TERRATEAM|TFACTION|PULL|(?:BASE|HEAD)_(?:REPO|BRANCH))_\w+|HEAD_COMMIT|DIR|PLANFILE|SHOWFILE|PROJECT_NAME|USER_NAME|COMMENT_ARGS)$/;
function filled(text, { env, builtIn }) {
	return text.replace(REFERENCE$2, (whole, bare, braced) => {
		const name = bare ?? braced ?? "";
		const value = env.get(name)?.value;
		if (value === void 0) return Object.hasOwn(builtIn, name) && builtIn[name] || whole;
		return value.length > 1e3 || variableLooksSecret(name, value) ? whole : value;
	});
}
function variableNamed(name) {
	return /^[\w.-]{1,100}$/.test(name) ? `\`${name}\`` : "A variable";
}
function isUnfilled(text) {
	return UNFILLED.test(text);
}
var VariableCarrier = class {
	#notes;
	#secrets = /* @__PURE__ */ new Map();
	constructor(notes) {
		this.#notes = notes;
	}
	carry(name, given, project) {
		const { place } = given;
		const leaveOut = (why) => {
			this.#notes.leftOut(place, `${variableNamed(name)} is not set: ${why}.`);
		};
		const refusal = whyRefused(name, "");
		if (refusal) return leaveOut(refusal);
		if (name.startsWith("TF_CLI_ARGS_")) return leaveOut("only the flags of a plan are carried over");
		const value = filled(given.value, project);
		const source = ONLY_REFERENCE.exec(value)?.slice(1).find(Boolean);
		const known = source === void 0 ? void 0 : project.env.get(source)?.value;
		if (source && known !== void 0 && !ONLY_REFERENCE.test(known) && variableLooksSecret(source, known)) return this.#secret(source, known, place);
		if (source) {
			const why = OF_THE_TOOL.test(source) ? "only the other tool sets it" : whyReserved(source, "take");
			if (why) return leaveOut(`it cannot be taken from \`${source}\`, since ${why}`);
			this.#notes.toFillIn(place, `Give Plumbline's step the variable \`${source}\`, under \`env\`.`);
			return { from: source };
		}
		if (variableLooksSecret(name, value)) return this.#secret(name, value, place);
		if (isUnfilled(value)) return leaveOut("its value is put together at run time. Set it in the workflow");
		const why = whyRefused(name, value);
		return why ? leaveOut(why) : value;
	}
	#secret(name, value, place) {
		const values = this.#secrets.get(name) ?? [];
		if (!values.includes(value)) this.#secrets.set(name, [...values, value]);
		const count = values.includes(value) ? values.indexOf(value) + 1 : values.length + 1;
		const from = `SECRET_${name.replace(/^TF_VAR_/, "").replace(/\W/g, "_").toUpperCase()}${count > 1 ? `_${count}` : ""}`;
		this.#notes.toFillIn(place, `The value of \`${name}\` looks secret, and is not copied. Keep it in a GitHub secret, and give that to Plumbline's step as \`${from}\`.`);
		return { from };
	}
};
function whyRefused(name, value) {
	if (name === "__proto__") return "it is not a variable's name";
	return rootEntry.safeParse({
		dir: ".",
		env: { [name]: value }
	}).error?.issues[0]?.message;
}
// src/init/import/steps.ts
const SCRIPT = "This `run` step or script is not carried over. If the plan needs what it does, make it a step of the workflow, or give its flags as `var-files`, `backend-config` and `env`.";
function noteScript(step, command) {
	const [first = "", second = ""] = command.items().flatMap(({ value }) => typeof value === "string" ? value.trim().split(/\s+/, 2) : []);
	const program = /^(?:(?:ba)?sh|python3?|node)$/.test(first) && /\.\w+$/.test(second) ? second : first;
	const label = /^(?!(?:if|for|set|cd|export)$)[\w./${}-]{1,80}$/.test(program) ? program : void 0;
	step.leaveOut(step.key === "multienv" ? SCRIPT.replace("`run`", "`multienv`") : SCRIPT, label);
}
function addArguments(project, extra) {
	const words = extra.texts().flatMap((text, i, all) => {
		if ((/^--?(?:var|backend-config)$/.test(all[i - 1] ?? "") && /^[\w-]+=[^"']/.test(text) || /^--?(?:var|backend-config)=[\w-]+=[^"']/.test(text)) && !/\s-[a-z]/.test(text)) return text;
		return splitWords(text.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\.|[;&|<>]/gs, escapeOperator));
	});
	if (words.length > 0) project.arguments.push({
		words,
		place: extra.place
	});
}
function escapeOperator(piece) {
	return piece.length === 1 ? `\\${piece}` : piece;
}
function addSteps(project, steps, notes) {
	let plans = !steps.isSet;
	for (const [kind, step] of namedSteps(steps)) {
		plans ||= kind === "plan";
		if (step.value === kind && /^(?:init|plan|apply|show)$/.test(kind)) continue;
		if (kind === "init" || kind === "plan" || kind === "apply") addArguments(project, step.get("extra_args"));
		else if (kind === "extra_args") addArguments(project, step);
		else if (kind === "env") addVariable(project, step, notes);
		else if (kind === "run" || kind === "multienv") noteScript(step, step.value instanceof Map ? step.get("command") : step);
		else notes.leftOut(step.place, noCounterpart(kind));
	}
	return plans;
}
function noteApplySteps(project, steps, notes) {
	const applied = projectIn(project.dir, project.place);
	addSteps(applied, steps, notes);
	noteApplyOnly(project, applied, notes);
}
function noteApplyOnly(planned, applied, notes) {
	const flagsOf = ({ words }) => parseFlags(words, "plan-args").map(({ name, value = "" }) => `${name}=${value}`);
	const known = /* @__PURE__ */ new Set(["auto-approve=", ...planned.arguments.flatMap(flagsOf)]);
	for (const given of applied.arguments) if (flagsOf(given).some((flag) => !known.has(flag))) notes.leftOut(given.place, APPLY_STEP);
	for (const [name, { value, place }] of applied.env) if (planned.env.get(name)?.value !== value) notes.leftOut(place, APPLY_STEP);
}
const NOT_AUTOPLANNED = "`autoplan` is off here, but the root will now be planned when a change affects it, and applied on merge. To prevent that, `exclude` it.";
const APPLY_STEP = "The apply's own arguments and variables are left out. An apply uses those of its plan.";
function namedSteps(steps) {
	return steps.items().flatMap((step) => {
		if (typeof step.value === "string") return [[step.value, step]];
		const pairs = step.entries();
		return pairs.filter(([key]) => key !== "shell" || pairs.length === 1);
	});
}
function addVariable(project, given, notes) {
	const name = given.get("name").text() ?? "";
	const source = given.get("value_from").text();
	const value = given.get("value").text() ?? (source && `\${${source}}`);
	if (value !== void 0) project.env.set(name, {
		value,
		place: given.place
	});
	else {
		project.env.delete(name);
		if (given.value instanceof Map) given.entries();
		notes.leftOut(given.place, commandSets(name));
	}
}
function noCounterpart(kind = "") {
	return `${/^\w{1,30}$/.test(kind) ? `The step \`${kind}\`` : "This step"} has no counterpart.`;
}
function commandSets(name) {
	const why = whyReserved(name, "set");
	const remedy = why ? `The config cannot set it either: ${why}` : "Set it under `env`";
	return `${variableNamed(name)} gets its value from a command, which is never run. ${remedy}.`;
}
function noteUnused(workflows, used) {
	for (const [name, workflow] of workflows.entries()) if (!used.includes(name)) workflow.leaveOut("No project uses this workflow.", name);
}
// src/init/import/watch.ts
const CODE$1 = /\.(?:tf|tofu)(?:\.json)?$/;
const OWN_FILES = /^(?:\*\*\/)?(?:\*\.(?:tf|tofu|tfvars|hcl)(?:\*|\.json)?|\.terraform\.lock\.hcl|terragrunt\.hcl)$/;
function addPatterns(project, patterns, from, spell = (text) => text) {
	for (const given of patterns.texts().map((text) => spell(text.trim()))) {
		const [, not = "", glob = ""] = /^(!?)(.*)$/s.exec(given) ?? [];
		const deep = glob.replace(/(^|\/)\*\*(?=[^/*])/g, "$1**/*");
		if (glob) project.watch.push({
			value: not + tidy(posix.join(from, deep)),
			place: patterns.place
		});
	}
}
function hasFiles(glob, { top }) {
	return filesFitting(tidy(glob), top).length > 0;
}
function filesFitting(glob, top) {
	if (!isGlob(glob) && !isOutside(glob) && sizeOf(join(top, glob)) !== void 0) return [glob];
	return [glob, `${glob}/**`].flatMap((one) => pathsOf(one, top, "files"));
}
function watchFilter(home, site) {
	const { top, roots, notes } = site;
	const modules = modulesOf(site);
	const matched = /* @__PURE__ */ new Map();
	const filesOf = (glob) => getOrCompute(matched, glob, () => filesFitting(glob, top));
	const isFollowed = (glob, dir) => {
		if (isWithin(glob, dir) && OWN_FILES.test(below(glob, dir))) return true;
		const files = filesOf(glob);
		const isKnown = (file) => CODE$1.test(file) && modules.has(posix.dirname(file)) || roots.get(dir)?.affectedBy([file]) !== void 0;
		const isOpen = glob.endsWith("*") && !/\.\w+\*$/.test(glob);
		return files.length > 0 && !isOpen && files.every(isKnown);
	};
	return ({ dir, watch }) => {
		const kept = [];
		for (const { value, place } of watch) {
			const glob = value.replace(/^!/, "");
			if (isOutside(glob) || glob.length > 1e3 || /\$\{|\0|\{(?:environment|workspace|folder)\}/.test(glob)) notes.leftOut(place, "A pattern that names no file of this repository is left out.");
			else if (glob !== value) {
				if (kept.length > 0) kept.push(`!${relativeTo(home, glob)}`);
				notes.leftOut(place, "A pattern with `!` only narrows `watch`. A root is planned for every file that it reads.");
			} else if (isFollowed(glob, dir)) notes.found(place, "Patterns for files that discovery follows by itself need no `watch`.");
			else if (/(?:^|\/)(?:atlantis|digger|\.terrateam\/config)\.ya?ml$/.test(glob)) notes.found(place, "The other tool's own file needs no `watch`.");
			else if (filesOf(glob).length === 0) notes.leftOut(`${place} (${glob})`, "A pattern that fits no file is not watched.");
			else kept.push(glob === home ? "**" : relativeTo(home, glob));
		}
		return kept;
	};
}
// src/init/import/atlantis.ts
function readAtlantis(file, site) {
	file.get("version");
	const listed = file.get("projects").items().flatMap((given) => foldersOf(given, site).map((dir) => ({
		given,
		project: projectOf$2(given, dir, file, site)
	})));
	const each = (key) => new Map(listed.map(({ given, project }) => [project, given.get(key)]));
	orderByNames(each("depends_on"), site.notes);
	orderByGroups(each("execution_order_group"), site.notes);
	const chosen = file.get("projects").items().map((given) => given.peek("workflow").text());
	noteUnused(file.get("workflows"), chosen);
	const discovery = file.get("autodiscover");
	const mode = discovery.get("mode").text();
	return {
		projects: listed.map(({ project }) => project),
		ignored: discovery.get("ignore_paths").texts().map((glob) => tidy(posix.join(site.base, glob))),
		discovers: mode === "enabled" || mode !== "disabled" && file.get("projects").items().length === 0,
		appliesBeforeMerge: true
	};
}
function projectOf$2(given, dir, file, site) {
	const { notes } = site;
	const project = projectIn(dir, given.place);
	const workspace = given.get("workspace").text() || "default";
	project.name = given.get("name").text();
	project.workspace = workspace;
	project.builtIn = {
		WORKSPACE: workspace,
		PROJECT_NAME: project.name ?? "",
		REPO_REL_DIR: dir
	};
	project.version = given.get("terraform_version");
	project.engine = engineNamed(given.get("terraform_distribution"), notes) ?? (project.version.isSet ? "terraform" : void 0);
	const autoplan = given.get("autoplan");
	addPatterns(project, autoplan.get("when_modified"), dir, (glob) => glob.replace(/[{}()]/g, "[$&]"));
	if (autoplan.get("enabled").flag() === false) notes.leftOut(`${autoplan.place} (${project.name ?? dir})`, NOT_AUTOPLANNED);
	const chosen = given.get("workflow");
	const name = chosen.text();
	const workflow = file.get("workflows").get(name ?? "");
	if (Boolean(name) && name !== "default" && !workflow.isSet) notes.leftOut(chosen.place, `The workflow \`${name}\` is on the Atlantis server. Copy its var files, backend settings and variables from there.`);
	const plans = addSteps(project, workflow.get("plan").get("steps"), notes);
	noteApplySteps(project, workflow.get("apply").get("steps"), notes);
	const own = `env/${workspace}.tfvars`;
	if (plans && existsSync(join(site.top, dir, own))) project.arguments.push({
		words: [`-var-file=${own}`],
		place: given.place
	});
	if (workspace === dir.replace(/[^\w-]+/g, "_") && site.roots.get(dir)?.kind === "terragrunt") {
		project.workspace = void 0;
		notes.leftOut(given.place, "A Terragrunt unit's workspace that is named after its folder is taken to be Atlantis's alone. If the state is in it, set `workspace`.");
	}
	return project;
}
// src/init/import/digger.ts
function readDigger(file, site) {
	const listed = file.get("projects").items().flatMap((given) => foldersOf(given, site).map((dir) => ({
		given,
		project: projectOf$1(given, dir, file, site)
	})));
	const generator = file.get("generate_projects");
	const blocks = generator.isSet ? [generator, ...generator.get("blocks").items()] : [];
	const taken = new Set(listed.map(({ project }) => project.dir));
	const generated = blocks.flatMap((given) => generatedFolders(given, site).filter((dir) => !taken.has(dir)).map((dir) => ({
		given,
		project: {
			...projectOf$1(given, dir, file, site),
			isDiscovered: site.roots.has(dir)
		}
	})));
	const all = [...listed, ...generated];
	noteUnused(file.get("workflows"), all.map(({ given }) => given.get("workflow").text() || "default"));
	const each = (key) => new Map(all.map(({ given, project }) => [project, given.get(key)]));
	orderByNames(each("depends_on"), site.notes);
	if (file.get("respect_layers").flag()) orderByGroups(each("layer"), site.notes);
	return {
		projects: all.map(({ project }) => project),
		ignored: blocks.flatMap((block) => globsOf$1(block.get("exclude"), site)),
		discovers: false,
		appliesBeforeMerge: true
	};
}
function globsOf$1(setting, { base }) {
	return setting.texts().flatMap((glob) => glob ? tidy(posix.join(base, glob)) : []);
}
function generatedFolders(block, site) {
	const fits = (key, dir) => globsOf$1(block.get(key), site).some((glob) => matchesFrom(".", glob, dir));
	const isForUnits = block.get("terragrunt").flag() || block.get("terragrunt_parsing").isSet;
	const start = tidy(posix.join(site.base, block.get("root_dir").text() ?? "."));
	const units = [...site.roots.values()].filter(({ dir, kind }) => kind === "terragrunt" && isWithin(dir, start));
	const folders = (isForUnits ? units.map(({ dir }) => dir) : rootsWhere((dir) => fits("include", dir), site)).filter((dir) => !fits("exclude", dir));
	if (block.get("terragrunt_parsing").isSet) block.get("terragrunt_parsing").leaveOut("`terragrunt_parsing` is left out. Discovery reads the units and their dependencies.");
	if (folders.length === 0 && (isForUnits || block.get("include").isSet)) block.leaveOut("Discovery finds no root among the folders that are generated here. List them under `roots`.");
	return folders;
}
function projectOf$1(given, dir, file, site) {
	const { notes } = site;
	const project = projectIn(dir, given.place);
	const chosen = given.get("workflow");
	project.name = given.get("name").text() ?? given.get("block_name").text() ?? chosen.text();
	project.workspace = given.get("workspace").text();
	project.branch = given.get("branch").text();
	project.builtIn = { PROJECT_NAME: project.name ?? "" };
	if (given.get("opentofu").flag()) project.engine = "tofu";
	given.get("terragrunt");
	const patterns = given.get("include_patterns");
	for (const pattern of patterns.items()) {
		const text = pattern.text() ?? "";
		addPatterns(project, pattern, !text.startsWith(".") || !text.startsWith("..") && !hasFiles(posix.join(dir, text), site) && hasFiles(posix.join(site.base, text), site) ? site.base : dir);
	}
	addRole$1(project, given.get("aws_role_to_assume"), notes);
	const name = chosen.text() || "default";
	const workflow = file.get("workflows").get(name);
	if (name !== "default" && !workflow.isSet) notes.leftOut(chosen.place, `The workflow \`${name}\` is not in the file.`);
	addVariables(project, workflow.get("env_vars"), notes);
	addSteps(project, workflow.get("plan").get("steps"), notes);
	noteApplySteps(project, workflow.get("apply").get("steps"), notes);
	return project;
}
function addRole$1(project, given, notes) {
	if (!(given.value instanceof Map)) {
		project.planRole = project.applyRole = given;
		return;
	}
	const [state, command] = [given.get("state"), given.get("command")];
	project.planRole = project.applyRole = command.isSet ? command : state;
	project.region = [given.get("aws_role_region"), given.get("region")].find(({ isSet }) => isSet);
	if (state.isSet && command.isSet && state.text() !== command.text()) notes.toFillIn(state.place, "A root has one role, which is that of `command`. Let it reach the state, or have the backend assume the role of `state`.");
}
function addVariables(project, lists, notes) {
	for (const variable of lists.get("state").items()) addVariable(project, variable, notes);
	const ofState = new Map(project.env);
	for (const variable of lists.get("commands").items()) addVariable(project, variable, notes);
	for (const [name, { value, place }] of ofState) if (project.env.get(name)?.value !== value) notes.leftOut(place, `\`${name}\` has one value for a root, which is that of \`commands\`. Give the backend its own in \`backend-config\`.`);
}
// src/init/import/keys.ts
const OURS = /^(?:input|no-color|out|reconfigure|detailed-exitcode|compact-warnings)$/;
const OF_INIT = /^(?:upgrade|migrate-state|force-copy|backend|get|lockfile|plugin-dir|from-module)$/;
const HOLDS_FLAGS = /^TF_CLI_ARGS(?:_init|_plan)?$/;
function keysOf$2(project, site, variables) {
	const { notes } = site;
	const given = new Map([...project.env].filter(([name]) => !HOLDS_FLAGS.test(name)));
	const chosen = given.get("TF_WORKSPACE");
	let { workspace } = project;
	if (chosen && !isUnfilled(filled(chosen.value, project))) {
		workspace = filled(chosen.value, project);
		given.delete("TF_WORKSPACE");
	}
	const varFiles = [];
	const backendConfig = [];
	const assigned = /* @__PURE__ */ new Set();
	for (const { name, value = "", place } of flagsOf(project)) {
		const [, key, setting = ""] = /^([\w.-]+)=(.*)$/s.exec(value) ?? [];
		if (name === "var-file") varFiles.push(...fileOf({
			value,
			place
		}, name, project, site));
		else if (name === "backend-config" && !value.includes("=")) backendConfig.push(...fileOf({
			value,
			place
		}, name, project, site));
		else if (name === "backend-config" && key) backendConfig.push(...backendSetting(key, {
			value: setting,
			place
		}, project, site));
		else if (name === "var" && key) {
			given.set(`TF_VAR_${key}`, {
				value: setting,
				place
			});
			assigned.add(key);
		} else if (OURS.test(name)) notes.found(place, `\`-${name}\` is not needed.`);
		else if (OF_INIT.test(name)) notes.leftOut(place, `The flag \`-${name}\` of \`init\` has no key.`);
		else if (name) notes.leftOut(place, `The flag \`-${name}\` has no key. The \`plan-args\` input gives flags to every plan.`);
		else notes.leftOut(place, "An argument that is no flag is left out.");
	}
	noteOverruled$1(assigned, varFiles, project.dir, site);
	const env = {};
	for (const [name, value] of given) {
		const carried = variables.carry(name, value, project);
		if (carried !== void 0) env[name] = carried;
	}
	const aws = withoutEmpty({
		"plan-role": roleOf(project.planRole, project, site),
		"apply-role": roleOf(project.applyRole, project, site)
	});
	const region = plain$1(project.region, /^[a-z]+(?:-[a-z]+)+-\d+$/, "a region", site);
	const hasRole = Object.keys(aws).length > 0;
	if (region && !hasRole) env.AWS_REGION ??= region;
	const version = plain$1(project.version, /^(?:latest|[v\d~^<>=!][\w .,~^<>=!+-]*)$/, "a version", site);
	return withoutEmpty({
		workspace: workspace?.trim() !== "default" && (workspace?.trim() || false),
		"var-files": varFiles.length > 0 && varFiles,
		"backend-config": backendConfig.length > 0 && backendConfig,
		env: Object.keys(env).length > 0 && env,
		engine: project.engine,
		"engine-version": version?.replace(/^v(?=\d)/, ""),
		aws: hasRole && withoutEmpty({
			...aws,
			region: region ?? project.defaultRegion
		}),
		branch: project.branch?.trim(),
		"github-environment": project.githubEnvironment?.trim()
	});
}
function flagsOf({ env, arguments: given }) {
	return [...[...env].filter(([name]) => HOLDS_FLAGS.test(name)).map(([, { value, place }]) => ({
		words: splitWords(value),
		place
	})), ...given].flatMap(({ words, place }) => parseFlags(words, "plan-args").map((flag) => ({
		...flag,
		place
	})));
}
function fileOf({ value, place }, flag, project, { top, notes }) {
	const toTop = posix.relative(`/${project.dir}`, "/") || ".";
	const start = value.replace(/^\$\{?(DIR|PWD|TERRATEAM_ROOT|GITHUB_WORKSPACE)\}?(?=\/)/, (_, name) => name === "DIR" || name === "PWD" ? "." : toTop);
	const written = tidy(filled(start, project).trim());
	const guess = guessedFile(written, project, top);
	if (guess) notes.toFillIn(place, `The file of a \`-${flag}\` has a variable in its name, which is taken to be the project's name. Check that it is.`);
	const file = guess ?? written;
	const path = posix.join(project.dir, file);
	const why = isUnfilled(file) && "is put together at run time" || (/^(?:[/~]|\w:|\.?$)|\0/.test(file) || isOutside(path)) && "is not in the repository";
	if (why) {
		notes.leftOut(place, `The file of a \`-${flag}\` ${why}.`);
		return [];
	}
	if (sizeOf(join(top, path)) === void 0) notes.toFillIn(place, `\`${path}\` does not exist. Have the workflow write it, or take it out of the config.`);
	return [file];
}
function guessedFile(file, { name, dir }, top) {
	const guess = file.replace(/\$(?:\w+|\{\w+\})/, () => name ?? "");
	return name && guess !== file && sizeOf(join(top, dir, guess)) !== void 0 ? guess : void 0;
}
function backendSetting(key, given, project, { notes }) {
	const value = filled(given.value, project);
	if (!variableLooksSecret(key === "key" ? "path" : key, value) && !isUnfilled(value)) return [`${key}=${value}`];
	const why = isUnfilled(value) ? "is only known at run time" : "looks secret, and is not copied";
	notes.toFillIn(given.place, `The backend's \`${key}\` ${why}. Give it in the \`backend-config\` input, or in the backend's own variable.`);
	return [];
}
function noteOverruled$1(assigned, varFiles, dir, { top, notes }) {
	if (assigned.size === 0) return;
	const automatic = pathsOf("{terraform,*.auto}.tfvars{,.json}", join(top, dir), "files");
	for (const path of [...automatic, ...varFiles].map((file) => posix.join(dir, file))) {
		const text = (sizeOf(join(top, path)) ?? 1e400) < 2 ** 20 ? readFileSync(join(top, path), "utf8") : "";
		for (const [, name = ""] of text.matchAll(/(?:^|[{,])[ \t\uFEFF]*"?([\w-]+)"?[ \t]*[=:]/gm)) if (assigned.has(name)) notes.toFillIn(path, `\`-var ${name}\` is now \`TF_VAR_${name}\`, which loses to this var file. Take \`${name}\` out of it.`);
	}
}
function roleOf(setting, project, { notes }) {
	const role = filled(setting?.text()?.trim() ?? "", project);
	if (!setting || !role) return void 0;
	if (!/[{}]/.test(role) && rootEntry.safeParse({
		dir: ".",
		aws: { "plan-role": role }
	}).success) return role;
	notes.toFillIn(setting.place, `\`${setting.key}\` is not a role's ARN. Write the ARN under \`aws\`.`);
}
function plain$1(setting, form, what, { notes }) {
	const text = setting?.text()?.trim();
	if (!setting || !text || form.test(text)) return text || void 0;
	notes.leftOut(setting.place, `\`${setting.key}\` is not ${what}.`);
}
// src/init/import/entries.ts
function entriesOf(projects, home, site) {
	const variables = new VariableCarrier(site.notes);
	const carried = new Map(projects.map((project) => [project, {
		project,
		keys: keysOf$2(project, site, variables)
	}]));
	const folders = groupBy(carried.values(), ({ project }) => project.dir);
	for (const roots of folders.values()) {
		nameEnvironments(roots);
		noteSharedStates(roots, site.notes);
	}
	const order = acyclicOrder(projects, site);
	const watchOf = watchFilter(home, site);
	return [...folders].flatMap(([dir, roots]) => {
		const nameOf = (other) => {
			const name = rootName(relativeTo(home, other.dir), carried.get(other)?.environment);
			return roots.some(({ environment }) => environment === name) ? `./${name}` : name;
		};
		for (const { project, keys } of roots) {
			const [watch, after] = [watchOf(project), order.get(project)?.map(nameOf)];
			if (watch.length > 0) keys.watch = watch;
			if (after) keys.after = after;
		}
		const own = roots[0].environment ? { environments: Object.fromEntries(roots.map(({ environment, keys }) => [environment, keys])) } : roots[0].keys;
		if (roots[0].project.isDiscovered && Object.keys(own).length === 0) return [];
		return {
			dir: relativeTo(home, dir),
			...own
		};
	});
}
function nameEnvironments(roots) {
	if (roots.length === 1 && !roots[0]?.keys.workspace) return;
	const taken = /* @__PURE__ */ new Set();
	for (const group of groupsOf(roots, ({ keys }) => keys.workspace)) for (const root of group) {
		const workspace = String(root.keys.workspace ?? "default");
		const stem = asEnvironment(group.length > 1 && root.project.name || workspace);
		let name = stem;
		for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
		taken.add(name);
		root.environment = name;
	}
}
function asEnvironment(name) {
	return name.split("/").map((part) => part.replace(/[^\p{L}\d_.@+-]+/gu, "-").replace(/^[.@+-]+|-$/g, "")).filter((part) => part && part !== "__proto__").join("/") || "default";
}
function noteSharedStates(roots, notes) {
	const stateOf = ({ keys }) => JSON.stringify([keys.workspace, keys["backend-config"]]);
	for (const group of groupsOf(roots, stateOf).filter(({ length }) => length > 1)) {
		const { place, dir } = group[0].project;
		const names = listOf(group, ({ environment }) => backticked(rootName(dir, environment)));
		notes.toFillIn(place, `${names} have the same workspace and backend settings. Unless their variables choose the state, give each its own.`);
	}
}
// src/init/import/exclude.ts
function excludeOf(ignored, home, found, listed) {
	const exclude = [...new Set(ignored)].filter((glob) => !isOutside(relativeTo(home, glob)) || glob.startsWith("**")).map((glob) => glob.startsWith("**") ? glob : relativeTo(home, glob).replace(/(?<=.)\/\*\*$/, ""));
	for (const dir of [.../* @__PURE__ */ new Set([...found, ...listed])].sort()) {
		const isIgnored = !listed.has(dir) && ignored.some((glob) => matchesFrom(".", glob, dir));
		if (isIgnored !== coversFrom(home, exclude, dir)) exclude.push(`${isIgnored ? "" : "!"}${relativeTo(home, dir)}`);
	}
	return exclude;
}
// src/init/import/notes.ts
function placesOf(places) {
	const sorted = [...new Set(places)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
	const fileOf = (place = "") => /^.*?:(?=\d)/.exec(place)?.[0] ?? "";
	const short = sorted.map((place, i) => fileOf(place) === fileOf(sorted[i - 1]) ? place.slice(fileOf(place).length) : place);
	return listOf(short, String, 12);
}
var ImportNotes = class {
	#places = {
		found: /* @__PURE__ */ new Map(),
		notCarriedOver: /* @__PURE__ */ new Map(),
		toFillIn: /* @__PURE__ */ new Map()
	};
	found(place, sentence) {
		addTo(this.#places.found, sentence, place);
	}
	leftOut(place, sentence) {
		addTo(this.#places.notCarriedOver, sentence, place);
	}
	toFillIn(place, sentence) {
		addTo(this.#places.toFillIn, sentence, place);
	}
	sentences() {
		const secrets = new Secrets();
		const of = (kind) => Array.from(this.#places[kind], ([sentence, places]) => secrets.scrub(`${placesOf(places)}: ${sentence}`).replace(/\p{Cc}/gu, " "));
		return {
			found: of("found"),
			notCarriedOver: of("notCarriedOver"),
			toFillIn: of("toFillIn")
		};
	}
};
// src/init/import/setting.ts
var import_dist = require_dist();
const LONGEST$1 = 2e4;
var YamlSetting = class YamlSetting {
	place;
	key;
	value;
	#notes;
	#asked;
	constructor(place, key, value, notes) {
		this.place = place;
		this.key = key;
		this.value = value;
		this.#notes = notes;
	}
	get isSet() {
		return this.value !== void 0;
	}
	get(key) {
		(this.#asked ??= /* @__PURE__ */ new Set()).add(key);
		return this.peek(key);
	}
	peek(key) {
		return this.#map().get(key) ?? new YamlSetting(this.place, key, void 0, this.#notes);
	}
	entries() {
		return [...this.#map().keys()].map((key) => [key, this.get(key)]);
	}
	items() {
		if (Array.isArray(this.value)) return this.value;
		return this.isSet ? [this] : [];
	}
	text() {
		if (typeof this.value === "object") return this.#wrong("text");
		if (this.value && this.value.length > LONGEST$1) return this.#wrong("shorter");
		return this.value;
	}
	texts() {
		return this.items().flatMap((item) => item.text() ?? []);
	}
	flag() {
		const text = this.text();
		if (text === void 0) return void 0;
		if (/^(?:true|yes|on)$/i.test(text)) return true;
		return /^(?:false|no|off)$/i.test(text) ? false : this.#wrong("true or false");
	}
	integer() {
		const text = this.text();
		if (text === void 0) return void 0;
		return /^[+-]?\d+$/.test(text) ? Number(text) : this.#wrong("a whole number");
	}
	leaveOut(sentence, label) {
		if (this.value instanceof Map) this.entries();
		this.#notes.leftOut(label ? `${this.place} (${label})` : this.place, sentence);
	}
	unreadKeys() {
		const { value } = this;
		if (Array.isArray(value)) return value.flatMap((item) => item.unreadKeys());
		const asked = this.#asked;
		if (!(value instanceof Map) || !asked) return [];
		return [...value].flatMap(([key, inner]) => asked.has(key) ? inner.unreadKeys() : key);
	}
	#map() {
		if (this.value instanceof Map) return this.value;
		if (this.isSet) this.#wrong("a map");
		return /* @__PURE__ */ new Map();
	}
	#wrong(form) {
		this.#notes.leftOut(this.place, `\`${this.key}\` should be ${form} here, and is passed over.`);
	}
};
// src/init/import/read-settings.ts
const LIMIT_MIB = 1;
const MOST_VALUES = 5e5;
const MOST_CHARACTERS = 20 * 2 ** 20;
async function readSettings(top, file, notes) {
	const place = {
		file,
		line: 0
	};
	try {
		return parseSettings(await textOf(top, file), place, notes);
	} catch (error) {
		notes.leftOut(place.line ? `${file}:${place.line}` : file, `Nothing is taken from this file, since ${causeOf(error)}. Mend it and run \`init\` again.`);
		return;
	}
}
function causeOf(error) {
	if (error instanceof RangeError) return "it is nested too deeply";
	const { code } = error;
	return code ? `it cannot be opened (${code})` : messageOfUserError(error);
}
async function textOf(top, file) {
	const path = await realpath(join(top, file));
	if (!isInside(await realpath(top), path)) throw new UserError("it is a link that leaves the repository");
	const about = await stat(path);
	if (!about.isFile()) throw new UserError("it is not a plain file");
	if (about.size > LIMIT_MIB * 2 ** 20) throw new UserError(`it is larger than ${LIMIT_MIB} MiB`);
	const text = await readText(path);
	if (isUtf16(text)) throw new UserError("it is not saved as UTF-8");
	return withLineFeeds(text);
}
function parseSettings(text, place, notes) {
	const lineCounter = new import_dist.LineCounter();
	const { contents, errors } = (0, import_dist.parseDocument)(text, {
		lineCounter,
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false,
		resolveKnownTags: false
	});
	const at = (offset) => `${place.file}:${lineCounter.linePos(offset).line}`;
	const fault = (offset, cause) => {
		place.line = lineCounter.linePos(offset).line;
		return new UserError(cause);
	};
	const [error] = errors;
	if (error?.code === "RESOURCE_EXHAUSTION") throw new RangeError(error.code);
	if (error?.code === "MULTIPLE_DOCS") {
		if (/^(?!---|\.\.\.)[ \t]*[^\s#]/m.test(text.slice(error.pos[0]))) notes.leftOut(at(error.pos[0]), "Only the first YAML document counts.");
	} else if (error) {
		const kind = error.code.toLowerCase().replaceAll("_", " ");
		throw fault(error.pos[0], `it is not valid YAML (${kind})`);
	}
	const anchors = /* @__PURE__ */ new Map();
	let [values, characters] = [0, 0];
	const expand = (node, key) => {
		if (!node) return void 0;
		if ((0, import_dist.isAlias)(node)) {
			const anchor = anchors.get(node.source);
			if (!anchor) throw fault(node.range[0], "an alias names no anchor. A value with * first needs quotes");
			values += anchor.values;
			characters += anchor.characters;
			if (values > MOST_VALUES || characters > MOST_CHARACTERS) throw fault(node.range[0], "its aliases expand to too much");
			return anchor.value;
		}
		const before = {
			values: values++,
			characters
		};
		let value;
		if ((0, import_dist.isScalar)(node)) {
			value = node.type === "PLAIN" && /^(?:|~|null|Null|NULL)$/.test(node.source) ? void 0 : node.source;
			characters += node.source.length;
		} else if ((0, import_dist.isMap)(node)) value = mapOf(node.items);
		else value = node.items.map((item) => new YamlSetting(at(item.range[0]), key, expand(item, key), notes));
		if (node.anchor) {
			const size = {
				values: values - before.values,
				characters: characters - before.characters
			};
			anchors.set(node.anchor, {
				value,
				...size
			});
		}
		return value;
	};
	const mapOf = (pairs) => {
		const own = /* @__PURE__ */ new Map();
		const merged = [];
		for (const pair of pairs) {
			const name = expand(pair.key, "?");
			const key = typeof name === "string" ? name : "?";
			const setting = new YamlSetting(at(pair.key.range[0]), key, expand(pair.value, key), notes);
			if (own.has(key)) notes.leftOut(setting.place, `\`${key}\` is given twice, and only this one counts.`);
			if (key === "<<") merged.push(...setting.items());
			else own.set(key, setting);
		}
		for (const [key, setting] of merged.flatMap((source) => source.entries())) if (!own.has(key)) own.set(key, setting);
		return own;
	};
	const value = expand(contents, place.file);
	if (value !== void 0 && !(value instanceof Map)) throw fault(contents?.range[0] ?? 0, "it is not a map of settings");
	return new YamlSetting(place.file, place.file, value, notes);
}
// src/init/import/tag-query.ts
const LONGEST = 4e3;
function parseTagQuery(query, spell) {
	if (query.length > LONGEST) return void 0;
	const words = query.match(/[()]|"[^"]*"|'[^']*'|[^\s()]+/g) ?? [];
	if (words.length === 0) return () => true;
	let isBroken = false;
	const take = (word) => words[0] === word && Boolean(words.shift());
	const any = () => {
		const tests = [all()];
		while (take("or")) tests.push(all());
		return (candidate) => tests.some((test) => test(candidate));
	};
	const all = () => {
		const tests = [one()];
		while (take("and") || words[0] && words[0] !== "or" && words[0] !== ")") tests.push(one());
		return (candidate) => tests.every((test) => test(candidate));
	};
	const one = () => {
		if (take("not")) {
			const test = one();
			return (candidate) => !test(candidate);
		}
		if (take("(")) {
			const test = any();
			if (!take(")")) isBroken = true;
			return test;
		}
		const word = words.shift() ?? ")";
		if (/^(?:\)|and|or|in)$/.test(word)) isBroken = true;
		const tag = spell(word.replace(/^(["'])(.*)\1$/, "$2"));
		if (!take("in")) return ({ tags }) => tags.has(tag);
		if (!take("dir")) isBroken = true;
		return ({ dir }) => `/${dir}/`.includes(`/${tag}/`);
	};
	const test = any();
	return isBroken || words.length > 0 ? void 0 : test;
}
// src/init/import/terrateam.ts
const CODE = /\.(?:tf|tofu|hcl|tfvars|json)$/;
function readTerrateam(file, site) {
	const { base, notes } = site;
	file.get("version");
	const rules = file.get("dirs").entries().map(([key, rule]) => ({
		glob: tidy(posix.join(base, key)),
		rule
	})).sort((a, b) => b.glob.length - a.glob.length);
	const named = new Map(rules.filter(({ glob }) => !isGlob(glob)).map(({ glob, rule }) => [glob, rule]));
	const globs = rules.filter(({ glob }) => isGlob(glob));
	const pathsIn = /* @__PURE__ */ new Map();
	const isFor = (glob, dir) => getOrCompute(pathsIn, dir, () => [dir, ...namesIn(dir, site).filter((name) => CODE.test(name)).map((name) => posix.join(dir, name))]).some((path) => matchesFrom(".", glob, path));
	const ruleOf = (dir) => named.get(dir) ?? globs.find(({ glob }) => isFor(glob, dir))?.rule;
	const isOff = (patterns) => Array.isArray(patterns.value) && patterns.value.length === 0;
	const off = rules.filter(({ rule }) => isOff(rule.peek("when_modified").peek("file_patterns")));
	const ignored = off.map(({ glob }) => glob).filter((glob) => !CODE.test(glob));
	const used = new Set(off.map(({ rule }) => rule));
	const dirspaces = [];
	const globbed = globs.filter((one) => !off.includes(one)).flatMap(({ glob }) => rootsWhere((dir) => isFor(glob, dir), site));
	for (const dir of /* @__PURE__ */ new Set([
		...named.keys(),
		...rootsWhere(() => true, site),
		...globbed
	])) {
		if (isOutside(dir) || !isWithin(dir, base) || !canBeRoot(dir, site)) continue;
		const rule = ruleOf(dir);
		used.add(rule);
		const all = dirspacesOf(dir, rule, file, site);
		const planned = all.filter(({ whenModified }) => !isOff(whenModified("file_patterns")));
		if (planned.length === 0 && !ignored.some((glob) => matchesFrom(".", glob, dir))) ignored.push(dir);
		for (const { project } of planned.length > 0 ? all : []) if (planned.some((one) => one.project === project)) project.isDiscovered = !named.has(dir) && site.roots.has(dir);
		else notes.leftOut(project.place, "A workspace with no `file_patterns` is never planned, and gets no environment.");
		dirspaces.push(...planned);
	}
	for (const { rule } of rules.filter((one) => !used.has(one.rule))) rule.leaveOut("This key of `dirs` is for no root.", rule.key);
	for (const dirspace of dirspaces) addWhenModified(dirspace, dirspaces, file, site);
	const chosen = new Set(dirspaces.map((dirspace) => addWorkflow(dirspace, file, notes)));
	for (const workflow of file.get("workflows").items()) if (!chosen.has(workflow)) workflow.leaveOut("This workflow is the first for no root.");
	return {
		projects: dirspaces.map(({ project }) => project),
		ignored,
		discovers: true
	};
}
function dirspacesOf(dir, rule, file, { base }) {
	const listed = rule?.get("workspaces").entries() ?? [];
	const workspaces = listed.length > 0 ? listed : [["default", void 0]];
	const selects = rule?.get("create_and_select_workspace").flag() ?? file.get("create_and_select_workspace").flag() ?? true;
	const path = relativeTo(base, dir);
	return workspaces.map(([name, own]) => {
		const levels = [own, rule].filter((level) => level !== void 0);
		const project = projectIn(dir, (own ?? rule ?? file).place);
		project.name = listed.length > 0 ? name : void 0;
		project.workspace = selects ? name : void 0;
		project.builtIn = {
			TERRATEAM_WORKSPACE: name,
			TERRATEAM_DIR: path
		};
		const tags = [
			`dir:${path}`,
			`workspace:${name}`,
			...levels.flatMap((level) => level.get("tags").texts())
		];
		const whenModified = (key) => {
			const [general, ...nearer] = [file, ...levels].map((level) => level.get("when_modified").get(key));
			return nearer.find(({ isSet }) => isSet) ?? general ?? file;
		};
		return {
			dir: path,
			tags: new Set(tags),
			project,
			whenModified
		};
	});
}
function addWhenModified(dirspace, all, file, { base, notes }) {
	const { project, dir, whenModified } = dirspace;
	const fill = (text) => text.replace(/\$\{(DIR|WORKSPACE)\}/g, (_, name) => name === "DIR" ? dir : project.name ?? "default");
	const patterns = whenModified("file_patterns");
	const isGeneral = patterns === file.get("when_modified").get("file_patterns");
	const spell = (glob) => fill(isGeneral ? glob.replace(/^(!?)(?:\*\*\/|(?=\*))/, (_, not) => `${not}\${DIR}/`) : glob);
	addPatterns(project, patterns, base, spell);
	if (whenModified("autoplan").flag() === false) notes.leftOut(`${whenModified("autoplan").place} (${dir})`, NOT_AUTOPLANNED);
	const given = whenModified("depends_on");
	const query = given.value instanceof Map ? given.get("tag_query") : given;
	if (!query.text()?.trim()) return;
	const others = all.filter(testOf(query, dir, notes, fill)).filter((other) => other !== dirspace);
	if (others.length === 0) notes.leftOut(query.place, "`depends_on` names no other root.");
	for (const other of others) project.after.add(other.project);
}
function testOf(query, dir, notes, fill = (text) => text) {
	const text = fill(query.text() ?? "");
	const spell = (tag) => tag.replace(/^(relative_)?dir:(.+)$/, (_, isRelative, path) => `dir:${tidy(posix.join(isRelative ? dir : ".", path))}`);
	const test = typeof query.value === "object" ? void 0 : parseTagQuery(text, spell);
	if (!test) notes.leftOut(query.place, "This tag query cannot be read, and is taken to fit no root.");
	else if (/\b(?:dest_branch|source_branch|branch|stack_name):/.test(text)) notes.leftOut(query.place, "No root is taken to have a tag of a branch or a stack. For each branch, write an environment with its `branch`.");
	return test ?? (() => false);
}
function addWorkflow(dirspace, file, notes) {
	const { project, dir } = dirspace;
	const [workflow] = file.get("workflows").items().filter((one) => testOf(one.get("tag_query"), dir, notes)(dirspace));
	workflow?.get("terragrunt");
	project.githubEnvironment = workflow?.get("environment").text();
	addEngine(project, file, workflow, notes);
	const hooks = file.get("hooks");
	const stepsOf = (stage) => [
		hooks.get("all").get("pre"),
		hooks.get(stage).get("pre"),
		workflow?.get(stage),
		hooks.get(stage).get("post"),
		hooks.get("all").get("post")
	].flatMap((steps) => steps?.items() ?? []);
	const applied = projectIn(project.dir, project.place);
	for (const step of stepsOf("plan")) addStep(project, step, notes);
	for (const step of stepsOf("apply")) addStep(applied, step, notes);
	project.applyRole = applied.planRole;
	project.region ??= applied.region;
	noteApplyOnly(project, applied, notes);
	return workflow;
}
function addEngine(project, file, workflow, notes) {
	project.version = file.get("default_tf_version");
	for (const level of workflow ? [file, workflow] : [file]) {
		const engine = level.get("engine");
		const isWrapper = engine.get("name").text() === "terragrunt";
		const named = engineNamed(engine.get(isWrapper ? "tf_cmd" : "name"), notes);
		if (named && named !== (project.engine ?? "terraform")) project.version = void 0;
		project.engine = named ?? project.engine;
		project.version = [engine.get(isWrapper ? "tf_version" : "version"), level.get("terraform_version")].find(({ isSet }) => isSet) ?? project.version;
	}
	if (project.version?.isSet) project.engine ??= "terraform";
}
function addStep(project, step, notes) {
	const type = step.get("type").text();
	if (type === "init" || type === "plan" || type === "apply") addArguments(project, step.get("extra_args"));
	else if (type === "env") addEchoed(project, step, notes);
	else if (type === "oidc") addRole(project, step, notes);
	else if (type === "run") noteScript(step, step.get("cmd"));
	else step.leaveOut(noCounterpart(type));
}
function addEchoed(project, step, notes) {
	const name = step.get("name").text();
	const [program, value, ...rest] = step.get("cmd").texts();
	const isSensitive = step.get("sensitive").flag();
	if (name === void 0) noteScript(step, step.get("cmd"));
	else if (program === "echo" && value !== void 0 && rest.length === 0 && !isSensitive) project.env.set(name, {
		value,
		place: step.place
	});
	else {
		project.env.delete(name);
		step.entries();
		notes.leftOut(step.place, commandSets(name));
	}
}
function addRole(project, step, notes) {
	if ((step.get("provider").text() ?? "aws") !== "aws") {
		step.entries();
		notes.toFillIn(step.place, "Sign in to this cloud in a step before Plumbline's.");
		return;
	}
	project.planRole = step.get("role_arn");
	project.region = step.get("region");
	project.defaultRegion = "us-east-1";
	const second = step.get("assume_role_arn");
	if (second.isSet && second.text() !== project.planRole.text()) notes.toFillIn(second.place, "Only `role_arn` is assumed. Have the provider and the backend assume `assume_role_arn`.");
}
// src/init/import/tfaction.ts
async function readTfaction(file, site) {
	const { top, base, notes } = site;
	const groups = file.get("target_groups").items();
	const templates = groups.flatMap((group) => group.get("template_dir").texts().filter(Boolean).map((dir) => tidy(posix.join(base, dir))));
	const marker = file.get("working_directory_file").text() || "tfaction.yaml";
	const projects = [];
	const files = [];
	const used = /* @__PURE__ */ new Set();
	for (const path of pathsOf(posix.join(base, "**", posix.basename(marker)), top, "files")) {
		const dir = posix.dirname(path);
		if (templates.some((template) => isWithin(dir, template))) continue;
		const own = await readSettings(top, path, notes);
		if (own?.get("type").text() === "module") continue;
		if (!canBeRoot(dir, site)) {
			notes.leftOut(path, "Its folder has no Terraform or Terragrunt files.");
			continue;
		}
		const group = groups.find((one) => isFor(one, relativeTo(base, dir)));
		used.add(group);
		if (own) files.push(own);
		if (!group) notes.toFillIn(path, "No target group is for this folder, so tfaction may never have planned it. If so, `exclude` it.");
		projects.push(projectOf(dir, path, [
			file,
			group,
			own
		], notes));
	}
	for (const group of groups.filter((one) => !used.has(one))) group.leaveOut(`This target group has no folder with a ${marker}.`);
	return {
		projects,
		ignored: templates.map((dir) => `${dir}/**`),
		discovers: false,
		files
	};
}
function isFor(group, dir) {
	const given = (group.get("working_directory").text() ?? "").replace(/^\.(?:\/|$)/, "");
	return isGlob(given) ? matchesFrom(".", given, dir) : `${dir}/`.startsWith(given);
}
function projectOf(dir, place, [file, ...levels], notes) {
	const layersOf = (job) => [file, ...levels.flatMap((level) => level ? [level, level.get(job)] : [])];
	const [plan, apply] = [layersOf("terraform_plan_config"), layersOf("terraform_apply_config")];
	const last = (layers, key) => layers.map((layer) => layer.get(key)).findLast(({ isSet }) => isSet);
	const project = projectIn(dir, place);
	project.env = variablesOf$1(plan);
	noteApplyOnly(project, {
		...project,
		env: variablesOf$1(apply)
	}, notes);
	project.planRole = last(plan, "aws_assume_role_arn");
	project.applyRole = last(apply, "aws_assume_role_arn");
	project.region = last(plan, "aws_region");
	const command = last(plan, "terraform_command");
	project.engine = command && engineNamed(command, notes);
	const [forPlan, forApply] = [last(plan, "environment"), last(apply, "environment")];
	project.githubEnvironment = (forApply?.value instanceof Map ? forApply.get("name") : forApply)?.text();
	if (forPlan) notes.leftOut(forPlan.place, "A review runs in no GitHub environment. Only the apply does.");
	return project;
}
function variablesOf$1(layers) {
	const variables = /* @__PURE__ */ new Map();
	for (const [name, given] of layers.flatMap((layer) => layer.get("env").entries())) variables.set(name, {
		value: given.text() ?? "",
		place: given.place
	});
	for (const secret of layers.flatMap((layer) => layer.get("secrets").items())) {
		const [name, source] = [secret.get("env_name").text(), secret.get("secret_name").text()];
		variables.set(name ?? source ?? "", {
			value: `\${{ secrets.${source ?? name} }}`,
			place: secret.place
		});
	}
	return variables;
}
// src/init/import/index.ts
const READERS = [
	[["atlantis.yaml", "atlantis.yml"], readAtlantis],
	[["digger.yml", "digger.yaml"], readDigger],
	[["tfaction-root.yaml", "tfaction-root.yml"], readTfaction],
	[[".terrateam/config.yml", ".terrateam/config.yaml"], readTerrateam]
];
const OF_COMMANDS = /^(?:apply_requirements|repo_locking|repo_locks|pr_locks|lock_policy)$/;
async function importSettings(dir, roots) {
	const top = topOf(dir, dir);
	const home = pathFrom(top, dir);
	const notes = new ImportNotes();
	const site = {
		top,
		base: home,
		roots: new Map(roots.map((root) => [root.dir, root])),
		notes
	};
	const projects = [];
	const ignored = [];
	let appliedBeforeMerge = false;
	for (const [names, read] of READERS) {
		const [first, ...others] = [.../* @__PURE__ */ new Set([home, "."])].flatMap((base) => names.map((name) => ({
			base,
			path: posix.join(base, name)
		}))).filter(({ path }) => existsSync(join(top, path)));
		if (!first) continue;
		for (const { path } of others) notes.leftOut(path, `Only ${first.path} is read.`);
		const file = await readSettings(top, first.path, notes);
		if (!file) continue;
		const settings = await read(file, {
			...site,
			base: first.base
		});
		projects.push(...newProjects(settings.projects, projects, home, notes));
		for (const glob of new Set(settings.ignored)) if (glob === "." || hasFiles(glob, site)) ignored.push(glob);
		else notes.leftOut(file.place, `\`${glob}\` fits no folder, and is not excluded.`);
		appliedBeforeMerge ||= settings.appliesBeforeMerge === true;
		describe(file, settings, home, site);
	}
	return {
		entries: entriesOf(projects, home, site),
		exclude: excludeOf(ignored, home, [...site.roots.keys()].filter((root) => isWithin(root, home)), new Set(projects.map((one) => one.dir))),
		appliedBeforeMerge,
		...notes.sentences()
	};
}
function newProjects(projects, earlier, home, notes) {
	const taken = new Set(earlier.map(({ dir }) => dir));
	return projects.filter(({ dir, place }) => {
		if (!isWithin(dir, home)) notes.leftOut(place, `The project is not under \`${home}\`.`);
		else if (taken.has(dir)) notes.leftOut(place, "The folder has its settings from another tool's file already.");
		else return true;
		return false;
	});
}
function describe(file, settings, home, { top, roots, notes }) {
	const listed = new Set(settings.projects.map(({ dir }) => dir));
	notes.found(file.place, `${plural(settings.projects.length, "project")} in ${plural(listed.size, "folder")}.`);
	for (const one of [file, ...settings.files ?? []]) {
		const unread = [...new Set(one.unreadKeys())];
		const fixed = unread.filter((key) => OF_COMMANDS.test(key));
		const keys = unread.filter((key) => !OF_COMMANDS.test(key));
		if (fixed.length > 0) notes.leftOut(one.place, `Fixed rules take the place of ${listOf(fixed, backticked)}: an apply before the merge needs an approval, a passing review and an up-to-date branch, and locks its roots.`);
		if (keys.length > 0) notes.leftOut(one.place, `Nothing takes the place of ${listOf(keys, backticked, 40)}.`);
	}
	const isOpen = ({ engine, dir }) => !engine && !existsSync(join(top, dir, ".terraform.lock.hcl"));
	if (settings.projects.some(isOpen)) notes.toFillIn(file.place, "It names no engine for some roots, and then runs Terraform. Where no lock file or version file says so, Plumbline prefers OpenTofu. To keep Terraform, set the `engine` input.");
	const unlisted = [...roots.keys()].filter((dir) => isWithin(dir, home) && !listed.has(dir) && !settings.ignored.some((glob) => matchesFrom(".", glob, dir)));
	if (unlisted.length > 0 && !settings.discovers) notes.toFillIn(file.place, `Discovery also finds ${listOf(unlisted, backticked, 20)}, which this file does not list. Add to \`exclude\` any that must not be planned and applied.`);
}
// src/init/layout/names.ts
const STAGE = /(?:^|[-_.])(?:dev(?:el(?:op(?:ment)?)?)?|test(?:ing)?|tst|stag(?:e|ing)|stg|qa|uat|sit|int(?:egration)?|acc(?:eptance)?|(?:pre|non)?prod(?:uction)?|prd|live|sandbox|sbx|demo|perf|preview)\d*(?:$|[-_.])/i;
const REGION = /^(?:[a-z]{2}(?:-gov)?-[a-z]+-\d|[a-z]+-(?:north|south|east|west|central)+\d|eu|us|uk|ap|apac|emea)$/i;
const FILLER = /^(?:terraform|tofu|tf|tfvars|vars?|variables?|values|inputs?|param(?:eter)?s|settings|conf(?:igs?|igurations?)?|env(?:ironment)?s?|workspaces?|main|auto|secrets?|backends?|remote|(?:tf)?states?|s3|gcs|azurerm)$/i;
const SHARED = /^_?(?:common|shared|globals?|defaults|base|all|general)$/i;
function isStageName(name) {
	return STAGE.test(name);
}
function byStage(a, b) {
	const rankOf = (name) => /^dev/i.test(name) ? 0 : /^(?:prod|prd|live)/i.test(name) ? 3 : /^(?:pre|sta?g)/i.test(name) ? 2 : 1;
	return rankOf(a) - rankOf(b) || Number(a > b) - Number(a < b);
}
function isRegionName(name) {
	return REGION.test(name);
}
function isSharedName(name) {
	return SHARED.test(name);
}
function withoutFiller(name) {
	const pieces = name.split(/([-_.])/);
	const isIdle = (piece) => piece !== void 0 && (/^[-_.]?$/.test(piece) || FILLER.test(piece));
	while (isIdle(pieces[0])) pieces.shift();
	while (isIdle(pieces.at(-1))) pieces.pop();
	return pieces.join("");
}
function withoutWord(name, word) {
	const [whole, part] = [plain(name), plain(word)];
	if (whole === part) return "";
	if (whole.startsWith(`${part}-`)) return name.slice(part.length + 1);
	return whole.endsWith(`-${part}`) ? name.slice(0, -part.length - 1) : void 0;
}
function hasWord(text, word) {
	return `-${plain(text)}-`.includes(`-${plain(word)}-`);
}
function plain(name) {
	return name.toLowerCase().replace(/[_./=: ]/g, "-");
}
function environmentName(given, taken = []) {
	const name = given.replace(/[^\p{L}\d_.@+-]+/gu, "-").replace(/^[.@+-]+|-+$/g, "") || "env";
	let free = name;
	for (let n = 2; taken.includes(free); n++) free = `${name}-${n}`;
	return free;
}
// src/init/layout/file-environments.ts
function environmentsFromFiles(dir, files) {
	const [variables = [], backends = []] = ["variables", "backend"].map((kind) => {
		const ofKind = files.filter((file) => file.kind === kind);
		return ofKind.map((file) => labelled(file, ofKind, files));
	});
	const labels = new Map(ownLabels(variables));
	for (const backend of backends) backend.label = pairedLabel(backend, backends, labels);
	for (const [name, label] of ownLabels(backends)) if (![...labels.values()].some((longer) => isWithinLabel(label, longer))) labels.set(name, label);
	const filesOf = (all, label) => all.filter((one) => isWithinLabel(one.label, label)).sort((a, b) => rankOf(a) - rankOf(b)).map(({ file }) => relativeTo(dir, file.path));
	const draftOf = (label, environment) => rootDraft(dir, {
		environment,
		varFiles: filesOf(variables, label),
		backendConfig: filesOf(backends, label)
	});
	const [only = [], another] = labels.values();
	if (!another && (only.length === 0 || only.join("-") === posix.basename(dir))) return [draftOf(only)];
	const drafts = [];
	for (const [name, label] of [...labels].sort(([a], [b]) => byStage(a, b))) {
		const taken = drafts.map(({ environment }) => environment);
		drafts.push(draftOf(label, environmentName(name, taken)));
	}
	return drafts;
}
function rankOf({ file, label, isShared }) {
	return label.length * 1e3 + (isShared ? 0 : 500) + Math.min(file.stem.length, 499);
}
function ownLabels(all) {
	const own = all.filter(({ label, isShared }) => !isShared && label.length > 0);
	return own.filter(({ label }) => !own.some((one) => one.label.length > label.length && isWithinLabel(label, one.label))).map(({ label }) => [label.join("-"), label]);
}
function isWithinLabel(part, whole) {
	const words = whole.map((word) => word.toLowerCase());
	return part.every((word) => words.includes(word.toLowerCase())) || part.join("-") === whole.join("-");
}
function labelled(file, ofKind, all) {
	const others = ofKind.filter((other) => other !== file);
	const beside = others.filter((other) => posix.dirname(other.path) === posix.dirname(file.path) && other.word !== "");
	const isPaired = all.some((other) => other.kind !== file.kind && other.word === file.word);
	const near = others.filter(({ path }) => isWithin(path, posix.dirname(file.path)));
	const isCommon = isSharedName(file.word) || !isPaired && standsApart(file, near.filter((one) => one.word !== "" || posix.dirname(one.path) !== posix.dirname(file.path)));
	const word = isCommon ? "" : file.word;
	const folders = file.folders.filter((folder, i) => {
		if (isSharedName(folder)) return false;
		const varies = others.some((other) => ![void 0, folder].includes(other.folders[i]) && !isSharedName(other.folders[i] ?? "") && other.folders.slice(0, i).join("/") === file.folders.slice(0, i).join("/"));
		const isOnlyName = file.word === "" && i === file.folders.length - 1 && beside.length === 0;
		return isStageName(folder) || file.varying.includes(folder) || varies || isOnlyName;
	});
	const isChoice = isStageName(word) || isRegionName(word) || beside.some((other) => !isSharedName(other.word) && !other.joinsOnly && overlaps(file, other));
	const keepsWord = word !== "" && (folders.length === 0 || isChoice && !file.joinsOnly);
	const label = [.../* @__PURE__ */ new Set([...folders, ...keepsWord ? [word] : []])];
	const isShared = isCommon || file.joinsOnly || file.folders.some(isSharedName);
	return {
		file,
		label: file.folders.some(isSharedName) && !isChoice ? folders : label,
		isShared
	};
}
function overlaps(a, b) {
	return a.sets.some((name) => b.sets.includes(name));
}
function standsApart(file, beside) {
	if (isStageName(file.word) || isRegionName(file.word) || file.sets.length === 0) return false;
	const isAddition = (one) => beside.some((main) => main.word === one.word && withoutWord(one.stem, main.stem));
	if (file.word === "" || beside.some((one) => overlaps(file, one) && !isAddition(one))) return false;
	return beside.some((one) => isStageName(one.word) || beside.some((other) => other !== one && overlaps(one, other)));
}
function pairedLabel({ label }, backends, labels) {
	const own = label.join("-");
	if (labels.has(own)) return label;
	const [name] = [...labels.keys()].filter((one) => withoutWord(own, one) !== void 0).filter((one) => !backends.some((other) => other.label.join("-") === one)).sort((a, b) => b.length - a.length);
	return labels.get(name ?? "") ?? label;
}
// src/init/survey.ts
const LARGEST_FILE = 1e6;
async function filesOf(top) {
	const disk = new Disk(top);
	const listed = await gitPaths(top, [
		"ls-files",
		"-z",
		"--cached",
		"--others",
		"--exclude-standard"
	]) ?? [...disk.folders("."), ...disk.folders(".github")].flatMap((dir) => disk.names(dir).map((name) => childOf(dir, name)));
	const files = new Set(listed.sort());
	const texts = /* @__PURE__ */ new Map();
	const read = (file) => unlessCode(UNREADABLE, () => {
		const path = resolve(top, file);
		const found = statSync(path);
		if (!found.isFile() || found.size > LARGEST_FILE) return void 0;
		return new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
	});
	const marks = listed.filter((file) => holdsRoot([posix.basename(file)]));
	return {
		files,
		code: new Set(marks.map((file) => posix.dirname(file))),
		text: (file) => files.has(file) ? getOrCompute(texts, file, read) : void 0
	};
}
function variablesOf({ blocks }) {
	return new Map(blocks.filter(({ type }) => type === "variable").map((one) => [one.labels[0] ?? "", one]));
}
// src/init/layout/owners.ts
async function filesByRoot(files, survey) {
	const roots = survey.roots.filter(({ kind }) => kind === "plain");
	const units = survey.roots.filter(({ kind }) => kind !== "plain");
	const owned = /* @__PURE__ */ new Map();
	const named = [];
	const loose = [];
	for (const file of files) {
		const holder = parentsOf(file.path).find((dir) => survey.code.has(dir));
		if (holder === posix.dirname(file.path) && isAutoVarFile(posix.basename(file.path))) continue;
		const within = roots.filter(({ dir }) => isWithin(dir, holder ?? "."));
		const namesakes = rootsNamedBy(file, within.filter(({ dir }) => dir !== holder));
		const owners = namesakes.length > 0 ? namesakes : within.filter(({ dir }) => dir === holder);
		for (const { dir } of owners) addTo(owned, dir, seenFrom(dir, file, files, false));
		if (namesakes.length > 0) named.push(file.path);
		const isRead = (unit) => unit.readAmong([file.path]).length > 0;
		if (owners.length === 0 && holder === void 0 && !units.some(isRead)) loose.push(file);
	}
	const withOwn = new Map([...owned].map(([dir, own]) => [dir, [...own]]));
	for (const file of loose) {
		const folder = posix.dirname(file.path);
		const isAmongNamed = named.some((path) => posix.dirname(path) === folder);
		const near = nearest(file, roots);
		for (const { dir } of near) {
			const own = withOwn.get(dir) ?? [];
			const declared = variablesOf(await survey.modules.at(dir));
			const isBeside = own.some(({ path }) => isWithin(path, folder));
			const fits = file.kind === "backend" ? !own.some(({ kind }) => kind === "backend") || isBeside : file.sets.some((name) => declared.has(name)) || near.length === 1 || isBeside && isInEach(file, own, loose);
			const joinsOnly = isAmongNamed || own.some(({ kind }) => kind === "variables") || file.kind === "backend" && near.length > 1;
			if (fits) addTo(owned, dir, seenFrom(dir, file, files, joinsOnly));
		}
	}
	return owned;
}
function isInEach(file, own, loose) {
	const hasTwin = loose.some((other) => other !== file && other.stem === file.stem);
	return isSharedName(file.stem) || withoutFiller(file.stem) === "" || hasTwin && own.length > 0;
}
function commonFolder(dir, path) {
	return parentsOf(path).find((folder) => isWithin(dir, folder)) ?? ".";
}
function nearest(file, roots) {
	const scope = parentsOf(file.path).find((one) => roots.some(({ dir }) => isWithin(dir, one)));
	return roots.filter(({ dir }) => isWithin(dir, scope ?? "."));
}
function stepsTo(file, dir) {
	return [...below(file.path, commonFolder(dir, file.path)).split("/").slice(0, -1), file.stem];
}
function namesOf(dir, file) {
	const common = commonFolder(dir, file.path);
	return (common === dir ? [posix.basename(dir)] : below(dir, common).split("/")).filter((name) => !/^(?:terraform|tofu|tf|\.)$/.test(name));
}
function rootsNamedBy(file, roots) {
	const scores = roots.map(({ dir }) => {
		const steps = stepsTo(file, dir);
		const hits = namesOf(dir, file).map((name) => {
			const at = steps.findLastIndex((step) => withoutWord(step, name) !== void 0);
			return at < 0 ? 0 : name.length + (at === steps.length - 1 ? 100 : 0);
		});
		if (!hits.at(-1)) return 0;
		return parentsOf(`${commonFolder(dir, file.path)}/x`).filter((one) => one !== ".").length * 1e3 + hits.reduce((sum, hit) => sum + hit);
	});
	const best = Math.max(1, ...scores);
	return roots.filter((_, i) => scores[i] === best);
}
function seenFrom(dir, file, all, joinsOnly) {
	const names = namesOf(dir, file).filter((name) => !(isWithin(file.path, dir) && isStageName(name)));
	const words = stepsTo(file, dir).map((step) => withoutFiller(names.reduce((rest, name) => withoutWord(rest, name) ?? rest, step)));
	const folders = words.slice(0, -1).filter((word) => word !== "");
	const folder = posix.dirname(file.path);
	const varying = words.length > 2 && !isWithin(file.path, dir) && all.some(({ path, kind }) => {
		const other = posix.dirname(path);
		return kind === file.kind && other !== folder && posix.dirname(other) === posix.dirname(folder);
	}) ? words.slice(-2, -1) : [];
	return {
		...file,
		folders,
		varying,
		word: words.at(-1) ?? "",
		joinsOnly
	};
}
// src/init/layout/workspaces.ts
const WORKSPACE = String.raw`(?:terraform|tofu)\.workspace`;
const READS = new RegExp(String.raw`\b${WORKSPACE}\b`);
const TRIMMED = new RegExp(String.raw`^(?:trimprefix|replace)\(\s*${WORKSPACE}\s*,\s*"(.*?)"\s*(?:,\s*""\s*)?\)$`);
const SPLIT = new RegExp(String.raw`split\("([-_])",\s*${WORKSPACE}\)(?:\[1\]|,\s*1\))$`);
const CUT = new RegExp(String.raw`substr\(${WORKSPACE},\s*length\(([\w.-]+)\)[^"\n]*==\s*"([-_])`);
const STRIPS = new RegExp(String.raw`trimprefix\(${WORKSPACE}`);
const WHOLE = new RegExp(String.raw`^"?(?:\$\{|lower\()?${WORKSPACE}[})]?"?$`);
const REFERENCE$1 = String.raw`(?:local|var)(?:\.[\w-]+)+`;
const NAME = /^[\p{L}\d_][\p{L}\d_.-]*$/u;
async function workspaceUseOf(dir, survey) {
	const module = await survey.modules.at(dir);
	const code = module.blocks.flatMap(sourcesIn).join("\n");
	if (!READS.test(code)) return void 0;
	const own = [...survey.files].filter((file) => posix.dirname(file) === dir);
	const auto = await Promise.all(own.filter((file) => isAutoVarFile(posix.basename(file))).map((file) => survey.modules.file(file)));
	const lookUp = (kind, name) => kind === "local" ? localNamed(module.blocks, name) : auto.findLast((body) => body?.attributes.has(name))?.attributes.get(name) ?? variablesOf(module).get(name)?.attributes.get("default");
	const { prefix, aliases } = await aliasesOf(module, lookUp);
	const key = `(?:${[WORKSPACE, ...aliases.map((name) => String.raw`local\.${name}`)].join("|")})`;
	const matches = (pattern) => [...new Set(Array.from(code.matchAll(new RegExp(pattern, "g")), (match) => match.slice(1).join("")))];
	const tidy = (found) => [...new Set(found.map((name) => name.startsWith(prefix) ? name.slice(prefix.length) : name).filter((name) => NAME.test(name) && name !== "default").sort(byStage))];
	const indexed = matches(String.raw`(${REFERENCE$1})\[${key}\]|lookup\(\s*(${REFERENCE$1}),\s*${key}\s*[,)]`).flatMap((reference) => keysOf$1(reference, lookUp, dir, survey));
	const fromFiles = matches(String.raw`file\("(?:\$\{path\.\w+\}/)?([^"$]*\$\{)${key}(\}[^"$]*)"`).flatMap((path) => namesInPaths(posix.join(dir, path), survey));
	const unused = matches(String.raw`decode\(file\("(?:\$\{path\.\w+\}/)?([^"$]+)"`).flatMap((file) => stagesIn(dataIn(posix.join(dir, file), survey)));
	const compared = matches(String.raw`${key}\s*[=!]=\s*"([^"$]+)"|substr\(${WORKSPACE},[^"\n]*==\s*"[-_]([^"$]+)"`);
	const allowed = matches(String.raw`contains\(\[([^\]]*)\],\s*${key}\s*\)`).flatMap((list) => list.match(/(?<=")[\w.-]+(?=")/g) ?? []);
	const names = tidy([...compared, ...allowed]);
	const listed = [
		indexed,
		fromFiles,
		names.length < 2 || tidy(unused).some((name) => names.includes(name)) ? unused : []
	].map(tidy).find((found) => found.length > 0) ?? [];
	const start = `${posix.basename(dir)}-`;
	const spelled = [...listed, ...names];
	if (prefix !== "" || spelled.length === 0 || !spelled.every((name) => name.startsWith(start))) return {
		prefix,
		listed,
		compared: names
	};
	const short = (all) => all.map((name) => name.slice(start.length)).sort(byStage);
	return {
		prefix: start,
		listed: short(listed),
		compared: short(names)
	};
}
function sourcesIn({ attributes, blocks }) {
	return [...Array.from(attributes.values(), ({ source }) => source), ...blocks.flatMap(sourcesIn)];
}
async function aliasesOf({ dir, blocks }, lookUp) {
	const scope = { async name(kind, query) {
		const [name = "", ...keys] = query.keys;
		let value = kind === "local" || kind === "var" ? lookUp(kind, name) : void 0;
		while (value?.items && /^\d+$/.test(keys[0] ?? "")) value = value.items[Number(keys.shift())];
		return value && valuesOf(value, scope, {
			...query,
			keys
		});
	} };
	const textOf = async (template) => {
		const [value = ""] = await evaluate(await parseTemplate(template), scope);
		return isKnown(value) && NAME.test(value.trim()) ? value.trim() : void 0;
	};
	let [stripped, cut, guessed] = [];
	const aliases = [];
	const locals = blocks.flatMap(({ type, attributes }) => type === "locals" ? [...attributes] : []);
	for (const [name, { source }] of locals) {
		const [trimmed, separator] = [TRIMMED.exec(source)?.[1], SPLIT.exec(source)?.[1]];
		const [, start, mark] = CUT.exec(source) ?? [];
		if (start) cut ??= await textOf(`\${${start}}${mark}`);
		if (trimmed) stripped ??= await textOf(trimmed);
		if (trimmed || separator || STRIPS.test(source)) guessed ??= `${posix.basename(dir)}${separator ?? "-"}`;
		if (trimmed || separator || WHOLE.test(source)) aliases.push(name);
	}
	return {
		prefix: stripped ?? cut ?? guessed ?? "",
		aliases
	};
}
function keysOf$1(reference, lookUp, dir, survey) {
	const [kind = "", name = "", ...steps] = reference.split(".");
	const value = lookUp(kind, name);
	const file = /decode\(file\("(?:\$\{path\.\w+\}\/)?([^"$]+)"/.exec(value?.source ?? "")?.[1];
	if (file === void 0 || value?.entries) return [...steps.reduce((map, step) => map?.entries?.get(step), value)?.entries?.keys() ?? []];
	const data = dataIn(posix.join(dir, file), survey);
	return Object.keys(membersOf(steps.reduce((map, step) => membersOf(map)[step], data)));
}
function dataIn(file, survey) {
	const document = (0, import_dist.parseDocument)(survey.text(file) ?? "", { uniqueKeys: false });
	try {
		return document.toJS();
	} catch {
		return;
	}
}
function membersOf(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : {};
}
function stagesIn(data) {
	return [data, ...Object.values(membersOf(data))].map((map) => Object.keys(membersOf(map))).find((keys) => keys.length > 0 && keys.every(isStageName)) ?? [];
}
function namesInPaths(pattern, { files }) {
	const [start = "", end = ""] = pattern.split("${}");
	return [...files].filter((file) => file.startsWith(start) && file.endsWith(end)).map((file) => file.slice(start.length, file.length - end.length));
}
// src/init/layout/index.ts
async function draftFromFiles(files, survey) {
	const owned = await filesByRoot(files.filter(({ path, kind }) => path.search(PLACEHOLDER) < 0 && !(kind === "backend" && path.includes("="))), survey);
	return new Map(survey.roots.map(({ dir }) => [dir, environmentsFromFiles(dir, owned.get(dir) ?? [])]));
}
async function addWorkspaces(folders, survey, notes) {
	const uses = /* @__PURE__ */ new Map();
	for (const { dir } of survey.roots.filter(({ kind, dir }) => kind === "plain" && folders.has(dir))) {
		const use = await workspaceUseOf(dir, survey);
		if (use) uses.set(dir, use);
	}
	const guessed = [];
	const unknown = [];
	for (const [dir, use] of uses) {
		const drafts = folders.get(dir) ?? [];
		if (drafts.some(({ workspace }) => workspace)) continue;
		const names = environmentsOf(dir, use, uses);
		const [first = rootDraft(dir)] = drafts;
		const isStray = (name) => drafts.length === 1 && names.length > 0 && !names.includes(name) && !isStageName(name);
		let own = drafts;
		if (first.environment === void 0 || isStray(first.environment)) {
			const shared = first.environment === void 0 ? first : rootDraft(dir);
			own = names.map((environment) => ({
				...structuredClone(shared),
				environment
			}));
			(own.length > 0 ? guessed : unknown).push(dir);
		}
		for (const draft of own) {
			const name = draft.environment ?? "";
			draft.workspace = name.startsWith(use.prefix) ? name : use.prefix + name;
		}
		if (own.length > 0) folders.set(dir, own);
	}
	if (guessed.length > 0) notes.toFillIn.push(`Check the environments of ${plural(guessed.length, "folder")} against "workspace list": ${listOf(guessed, inWords, 3)}. No var file lists them, so they are the names that the code has settings for.`);
	if (unknown.length > 0) notes.toFillIn.push(`List the "environments" of ${listOf(unknown, inWords)}, each with its "workspace". The code reads terraform.workspace, and no file names the workspaces. Until then the default one is planned.`);
}
function environmentsOf(dir, use, uses) {
	return [
		parentsOf(dir).map((parent) => uses.get(parent)).findLast((parent) => use.prefix !== "" && parent?.prefix === use.prefix)?.listed ?? [],
		use.listed,
		use.compared.length > 1 ? use.compared : []
	].find((names) => names.length > 0) ?? [];
}
function filesLeftOver(files, folders, survey) {
	const given = new Set([...folders.values()].flat().flatMap(({ dir, varFiles, backendConfig }) => [...varFiles, ...backendConfig].map((file) => posix.join(dir, file))));
	const left = files.map(({ path }) => path).filter((path) => !given.has(path));
	const read = new Set(survey.roots.flatMap((root) => root.readAmong(left)));
	return left.filter((path) => !read.has(path));
}
// src/init/layout/scaffolds.ts
const SCAFFOLD = /^(?:_*(?:templates?|scaffold(?:s|ing)?|skeletons?|skel|boilerplates?|cookiecutters?)_*|.*\{\{.*\}\}.*)$/i;
const MAYBE_SCAFFOLD = /(?:^|[-_.])(?:templates?|scaffold|skeleton|starters?|blueprints?)(?:$|[-_.])/i;
const BLANK$1 = /\{\{.*\}\}|<[\w -]+>|#[A-Z_]+#|__[A-Z_]+__|CHANGE_?ME|REPLACE_?ME/;
async function scaffoldsIn({ home, roots, modules }) {
	const found = /* @__PURE__ */ new Set();
	for (const { dir } of roots.filter((root) => root.dir !== home)) {
		const backend = backendOf((await modules.at(dir)).blocks);
		const settings = [...backend?.attributes.values() ?? []].map(({ source }) => source);
		const hasBlank = settings.some((source) => BLANK$1.test(source));
		const names = below(dir, home).split("/");
		const namesState = !hasBlank && ["key", "prefix"].some((key) => backend?.attributes.has(key));
		const at = names.findIndex((name, i) => SCAFFOLD.test(name) && !(name === "templates" && i === names.length - 1 && namesState) || hasBlank && MAYBE_SCAFFOLD.test(name));
		if (at >= 0) found.add(childOf(home, names.slice(0, at + 1).join("/")));
		else if (settings.some((source) => /\{\{.*\}\}/.test(source))) found.add(dir);
	}
	return [...found];
}
async function runByHandIn({ roots, modules }) {
	const plain = roots.filter(({ kind }) => kind === "plain").map(({ dir }) => dir);
	const stored = [];
	for (const dir of plain) {
		const { blocks, broken } = await modules.at(dir);
		if (backendOf(blocks) || broken.length > 0) stored.push(dir);
	}
	return plain.filter((dir) => stored.some((outer) => isWithin(dir, outer)) && !stored.some((inner) => isWithin(inner, dir)));
}
async function hiddenRootsIn({ home, code, roots, modules }) {
	const hidden = [];
	for (const dir of code) {
		if (dir === home || !isWithin(dir, home) || roots.some((root) => root.dir === dir)) continue;
		const dotted = below(dir, home).split("/").filter((name) => name.startsWith("."));
		const isCache = dotted.some((name) => /^\.(?:terraform|terragrunt-.*)$/.test(name));
		if (dotted.length > 0 && !isCache && backendOf((await modules.at(dir)).blocks)) hidden.push(dir);
	}
	return hidden;
}
// src/init/layout/settings-files.ts
const ENDING = /\.(?:tfvars(?:\.json)?|(?:tf)?backend|hcl|conf(?:ig)?|cfg)$/i;
const SAMPLE_NAME = /(?:^|[-_.])(?:examples?|samples?|templates?|tmpl|tpl|dist)(?:$|[-_.])/i;
const SAMPLE_FOLDER = /^(?:examples|samples|tests|fixtures|testdata|templates?)$/i;
const BLANK = /(?<!\$)\{\{-?\s*\.?[\w.]+[^{}\n]*\}\}/;
const NAMES_STATE = /^(?:bucket|key|prefix|storage_account_name|container_name|address|path|conn_str|schema_name|secret_suffix|organization|workspaces|workspace_key_prefix|dynamodb_table)$/;
const OTHER_BACKEND_KEY = /^(?:region|encrypt|profile|acl|kms_key_id|role_arn|assume_role|use_\w+|skip_\w+|endpoints?|resource_group_name|(?:subscription|tenant|client)_id|access_key|secret_key|sas_token|credentials|impersonate_service_account|hostname|(?:un)?lock_\w+|username|password|scheme)$/;
async function settingsFilesIn(survey) {
	const templates = [];
	const found = [];
	for (const path of survey.files) {
		if (!ENDING.test(path) || path.endsWith(".lock.hcl")) continue;
		const stem = posix.basename(path).replace(ENDING, "");
		const own = path.split("/").slice(0, -1).filter((name, i) => survey.home.split("/")[i] !== name);
		if (SAMPLE_NAME.test(stem) || own.some((name) => isSkipped(name) || SAMPLE_FOLDER.test(name))) continue;
		const text = survey.text(path);
		if (text === void 0) continue;
		const body = await parseFile(path, text, "values");
		if (isTemplate(text, stem, body)) {
			if (isVarFile(path) && isWithin(path, survey.home)) templates.push(path);
			continue;
		}
		const sets = [...body.attributes.keys(), ...body.blocks.map(({ type }) => type)];
		const holder = survey.roots.findLast(({ dir }) => isWithin(path, dir));
		const declared = holder && variablesOf(await survey.modules.at(holder.dir));
		const kind = isVarFile(path) && !/backend/i.test(stem) && sets.every((name) => declared?.has(name)) && !sets.includes("key") ? "variables" : kindOf(path, sets, body);
		if (kind) found.push({
			path,
			kind,
			stem,
			sets
		});
	}
	return {
		files: found,
		templates
	};
}
function isTemplate(text, stem, { broken, attributes }) {
	if (broken || !isStageName(stem)) return BLANK.test(text.replace(/^\s*(?:#|\/\/).*/gm, ""));
	return [...attributes.values()].some(({ literal }) => typeof literal === "string" && /^\S*\{\{\s*[\w. |]+\}\}\S*$/.test(literal));
}
function kindOf(path, sets, body) {
	if (/\.(?:tf)?backend(?:\.tfvars(?:\.json)?)?$/i.test(path)) return "backend";
	const namesState = sets.some((name) => NAMES_STATE.test(name));
	const isAllBackend = sets.every((name) => NAMES_STATE.test(name) || OTHER_BACKEND_KEY.test(name));
	const saysBackend = /(?:^|[-_./])(?:backends?|(?:tf)?state)[-_./]/i.test(path.split("/").slice(-3).join("/"));
	if (isVarFile(path)) return saysBackend && namesState && isAllBackend ? "backend" : "variables";
	if (body.broken || body.blocks.some(({ type }) => type !== "workspaces")) return void 0;
	return (saysBackend ? namesState || isAllBackend && sets.length > 0 : namesState && isAllBackend) ? "backend" : void 0;
}
// src/init/layout/states.ts
const REQUIRED = {
	s3: ["bucket", "key"],
	azurerm: [
		"storage_account_name",
		"container_name",
		"key"
	],
	gcs: ["bucket"],
	http: ["address"],
	consul: ["path"],
	kubernetes: ["secret_suffix"],
	oss: ["bucket"],
	cos: ["bucket"],
	oci: ["bucket", "namespace"],
	remote: ["organization", "workspaces"]
};
const PLACES_STATE = /^(?:bucket|key|prefix|storage_account_name|container_name|address|path|conn_str|schema_name|secret_suffix|namespace|organization|hostname|workspaces|endpoints?)$/;
function placesState(setting) {
	return PLACES_STATE.test(setting);
}
async function separateStates(folders, survey, notes) {
	const plain = survey.roots.filter(({ kind }) => kind === "plain").map(({ dir }) => dir);
	const backends = new Map(await Promise.all(plain.map(async (dir) => [dir, backendOf((await survey.modules.at(dir)).blocks)])));
	const tagged = plain.filter((dir) => backends.get(dir)?.type === "cloud");
	const given = [];
	const alone = [];
	for (const [dir, backend] of backends) {
		const drafts = folders.get(dir) ?? [];
		const type = backend?.type === "cloud" ? "cloud" : backend?.labels[0] ?? "local";
		const states = /* @__PURE__ */ new Map();
		let isFixed = type === "http";
		for (const draft of drafts) {
			const settings = await settingsOf(draft, backend, survey);
			const missing = (REQUIRED[type] ?? []).filter((name) => !settings.get(name));
			const lacks = [.../* @__PURE__ */ new Set([...missing, ...draft.lacks ?? []])];
			const place = [...settings].filter(([name]) => placesState(name));
			isFixed ||= /\bname\s*=/.test(settings.get("workspaces") ?? "");
			if (lacks.length > 0) draft.lacks = lacks;
			else if (!place.some(([, value]) => /\b(?:var|local)\./.test(value))) states.set(draft, JSON.stringify([draft.workspace, place.sort(([a], [b]) => a.localeCompare(b))]));
		}
		const collide = groupsOf(states.keys(), (draft) => states.get(draft)).some((group) => group.length > 1);
		const isWhole = drafts.some((draft) => states.has(draft) && draft.backendConfig.length === 0);
		const open = [...states.keys()].filter((draft) => draft.environment && !draft.workspace);
		if (isFixed) {
			if (collide) for (const draft of open) draft.lacks = [type === "http" ? "address" : "workspaces"];
		} else if (collide || isWhole && (drafts.length > 1 || type === "cloud")) {
			const start = type === "cloud" && tagged.length > 1 ? `${posix.basename(dir)}-` : "";
			const isDefaultMeant = !collide && drafts.some(({ workspace }) => workspace);
			for (const draft of isDefaultMeant ? [] : open) {
				draft.workspace = `${start}${draft.environment}`.replaceAll("/", "-");
				given.push(draft);
			}
		} else if (isWhole) alone.push(...open);
	}
	const placesOf = ({ dir, varFiles }) => varFiles.map((file) => posix.dirname(posix.join(dir, file)));
	const places = new Set(given.flatMap(placesOf));
	for (const draft of alone.filter((one) => placesOf(one).some((place) => places.has(place)))) {
		draft.workspace = draft.environment?.replaceAll("/", "-");
		given.push(draft);
	}
	if (given.length > 0) notes.toFillIn.push(`Check the workspaces of ${listOf([...new Set(given.map(({ dir }) => dir))], inWords)}. Their environments share a backend, so each got a workspace named after it. It must exist: see "workspace list".`);
	const lacking = [...folders.values()].flat().filter(({ lacks }) => lacks);
	for (const group of groupsOf(lacking, ({ lacks }) => String(lacks))) notes.toFillIn.push(`Add ${listOf(group[0].lacks ?? [], String)} to the "backend-config" of ${listOf(group, inWords)}. Use the values that you deploy with. No two environments may get the same state.`);
}
async function settingsOf({ dir, backendConfig }, backend, { modules }) {
	const settings = new Map(pairsOf(backend));
	for (const setting of backendConfig) {
		const [name = "", ...value] = setting.split("=");
		const pairs = value.length > 0 ? [[name, value.join("=")]] : pairsOf(await modules.file(posix.join(dir, setting)));
		for (const pair of pairs) settings.set(...pair);
	}
	return settings;
}
function pairsOf(body) {
	return [...Array.from(body?.attributes ?? [], ([name, { literal, source }]) => [name, String(literal ?? source)]), ...(body?.blocks ?? []).map((block) => [block.type, pairsOf(block).map((pair) => pair.join("=")).join(" ")])];
}
// src/init/layout/unmarked.ts
async function unmarkedRoots(survey) {
	const { home, files, code, roots, modules } = survey;
	const holders = new Set([...files].filter((file) => isVarFile(file) && isWithin(file, home)).flatMap((file) => {
		const holder = parentsOf(file).find((dir) => code.has(dir));
		return holder && below(file, holder).split("/").some(isStageName) && !/example|sample|tests\//.test(below(file, holder)) ? holder : [];
	}));
	const known = new Set(roots.flatMap(({ dir, calls }) => [dir, ...calls.map(([, to]) => to)]));
	const open = [...holders].filter((dir) => isWithin(dir, home) && !known.has(dir));
	for (const dir of open.length > 0 ? code : []) for (const call of localCalls(await modules.at(dir))) known.add(call.dir);
	const found = [];
	for (const dir of open.filter((one) => !known.has(one))) {
		if (posix.relative(home, dir).split("/").some((name) => isSkipped(name) || /^_?(?:modules?|vendor|examples?|templates?)$/.test(name))) continue;
		if (!await isSample(dir, home, modules.tree)) found.push(dir);
	}
	return found;
}
// src/init/scripts/deployment.ts
var Deployments = class {
	all = [];
	add(words, cwd, env) {
		const at = words.findIndex((word) => /^(?:init|plan|apply|workspace)$/.test(word));
		const command = words[at];
		if (!command || words.some((word) => /^(?:-?-?destroy|-backend=false)$/.test(word))) return;
		const dir = pathIn(cwd, /(?:^|\0)--?(?:chdir|(?:terragrunt-)?working-dir)[=\0]([^\0]+)/.exec(words.join("\0"))?.[1] ?? ".");
		if (!isKnown(dir)) return;
		const extra = ["TF_CLI_ARGS", `TF_CLI_ARGS_${command}`].flatMap((name) => env.get(name)?.split(/\s+/) ?? []);
		const flags = parseFlags([...extra, ...words.slice(at + 1)], "plan-args");
		const values = (name) => flags.flatMap((flag) => flag.name === name ? flag.value ?? [] : []);
		const varFiles = values("var-file").map((file) => pathIn(dir, file));
		const last = this.all.findLast((one) => one.dir === dir);
		const isSamePlan = (command === "plan" || command === "apply") && (varFiles.length === 0 || String(varFiles) === String(last?.varFiles));
		const own = last && (last.reaches === "init" || isSamePlan) ? last : {
			dir,
			varFiles: [],
			backendFiles: command === "init" ? [] : last?.backendFiles ?? [],
			backend: new Map(command === "init" ? [] : last?.backend),
			env: /* @__PURE__ */ new Map(),
			reaches: "init"
		};
		if (own !== last) this.all.push(own);
		own.workspace = env.get("TF_WORKSPACE") ?? own.workspace;
		if (command === "workspace") {
			const [verb, name] = words.slice(at + 1).filter((word) => !word.startsWith("-"));
			if (verb === "select" || verb === "new") own.workspace = name;
		} else if (command === "init") {
			const given = values("backend-config");
			const files = given.filter((one) => !one.includes("=")).map((file) => pathIn(dir, file));
			own.backendFiles = own.backendFiles.length > 0 && String(own.backendFiles) !== String(files) ? ["\uE000"] : files;
			for (const [name, value] of pairsIn(given)) own.backend.set(name, (own.backend.get(name) ?? value) === value ? value : "\uE000");
		} else {
			if (own.reaches === "init") {
				this.all.push(...this.all.splice(this.all.indexOf(own), 1));
				own.varFiles = varFiles;
				own.env = new Map(env);
			}
			for (const [name, value] of pairsIn(values("var"))) own.env.set(`TF_VAR_${name}`, value);
			if (own.reaches !== "apply") own.reaches = command === "apply" ? "apply" : "plan";
		}
	}
};
function pairsIn(given) {
	return given.flatMap((pair) => {
		const at = pair.indexOf("=");
		return at > 0 ? [[pair.slice(0, at), pair.slice(at + 1)]] : [];
	});
}
const CHECKOUT = "/\uE002";
function pathIn(cwd, path) {
	if (path.startsWith("/\uE002")) return pathIn(".", `.${path.slice(2)}`);
	if (!isKnown(cwd + path) || posix.isAbsolute(path)) return "\uE000";
	return posix.join(cwd, path, ".").replace(/\/$/, "");
}
// src/init/scripts/shell.ts
const TOKEN = /#.*|&&|\|\||;;|[;|&()\n]|(?:'[^']*'|"(?:\$\([^()]*\)|\\.|[^"\\])*"|\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|`[^`]*`|\\.|[<>]&|[^\s;&|()'"\\`])+/g;
const HEREDOC = /(?<!<)<<-?\s*["']?(\w+)["']?(.*)\n[\s\S]*?^\s*\1$/gm;
const PART = /'([^']*)'|"((?:\$\([^()]*\)|\\.|[^"\\])*)"|((?:\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|\\.|[^'"\\])+)/g;
const EXPANSION = /\\(.)|\$\{([^}]*)\}|\$([A-Za-z_]\w*|[\d@*#?!$])|\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/g;
const ASSIGNMENT$1 = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;
function shellIn(cwd, env) {
	const variables = new Map(env);
	return {
		cwd,
		variables,
		exported: new Set(variables.keys())
	};
}
function exportedBy({ variables, exported }) {
	return new Map([...variables].filter(([name]) => exported.has(name)));
}
function readShell(script, shell, reader) {
	const tokens = script.replaceAll("\\\n", " ").replace(HEREDOC, "$2").match(TOKEN) ?? [];
	const subshells = [];
	const blocks = [];
	const forget = (before) => {
		if (!before) return;
		for (const [name, value] of shell.variables) if (before.variables.get(name) !== value) shell.variables.set(name, "\uE000");
		if (before.cwd !== shell.cwd) shell.cwd = "\uE000";
	};
	const now = () => ({
		...shell,
		variables: new Map(shell.variables)
	});
	let words = [];
	let isConditional = false;
	for (const token of [...tokens.filter((one) => !one.startsWith("#")), "\n"]) {
		if (!/^(?:&&|\|\||;;|[;|&()\n])$/.test(token)) {
			const isFirst = words.length === 0 || words[0] === "function";
			if (isFirst && /^(?:if|case|for|while|until|\{)$/.test(token)) blocks.push(now());
			if (isFirst && /^(?:else|elif)$/.test(token)) forget(blocks.at(-1));
			if (isFirst && /^(?:fi|esac|done|\})$/.test(token)) forget(blocks.pop());
			if (!isFirst || !/^(?:if|then|else|elif|do|!|\{|time|exec|env)$/.test(token)) words.push(token);
			continue;
		}
		const before = isConditional ? now() : void 0;
		readCommand(words, shell, reader);
		forget(before);
		if (token === ";;") forget(blocks.at(-1));
		if (token === "(") subshells.push(shell.cwd);
		if (token === ")") shell.cwd = subshells.pop() ?? shell.cwd;
		isConditional = token === "||" || token === "&&" && /^(?:\[+|test)$/.test(words[0] ?? "");
		words = [];
	}
}
function readCommand(written, shell, reader) {
	const start = written.findIndex((word) => !ASSIGNMENT$1.test(word));
	if (start < 0) return assign(written, shell);
	const [program = "", ...args] = written.slice(start).flatMap((word) => {
		const value = expand(word, shell);
		return /["'\\]/.test(word) || ASSIGNMENT$1.test(word) ? [value] : value.split(/\s+/).filter(Boolean);
	});
	const child = () => {
		const own = written.slice(0, start).map((word) => {
			const [, name = "", , value = ""] = ASSIGNMENT$1.exec(word) ?? [];
			return [name, expand(value, shell)];
		});
		return shellIn(shell.cwd, [...exportedBy(shell), ...own]);
	};
	const follow = (file, state) => {
		const text = reader.text(pathIn(shell.cwd, file));
		if (text !== void 0 && reader.budget-- > 0) readShell(text, state, reader);
	};
	if (/^(?:export|local|readonly|declare)$/.test(program)) {
		assign(written.slice(start + 1), shell);
		if (program === "export") for (const arg of args) shell.exported.add(arg.replace(/=.*/s, ""));
	} else if (/^(?:for|read|unset)$/.test(program)) for (const name of program === "for" ? args.slice(0, 1) : args) shell.variables.set(name, "\uE000");
	else if (program === "shift") for (let n = 1; n < 10; n++) shell.variables.set(String(n), "\uE000");
	else if (program === "cd" || program === "pushd") shell.cwd = pathIn(shell.cwd, args[0] ?? "\uE000");
	else if (program === "popd") shell.cwd = "\uE000";
	else if (program === "source" || program === ".") follow(args[0] ?? "", shell);
	else if (program === "make") reader.make(args, child(), reader);
	else if (/^(?:terraform|tofu|terragrunt)$/.test(posix.basename(program))) reader.deployments.add(args, shell.cwd, exportedBy(child()));
	else {
		const call = /^(?:ba)?sh$/.test(program) ? args : [program, ...args];
		if (!/\.(?:ba)?sh$|^\.\//.test(call[0] ?? "")) return;
		const state = child();
		for (const [n, value] of call.entries()) state.variables.set(String(n), value);
		follow(call[0] ?? "", state);
	}
}
function assign(words, shell) {
	for (const word of words) {
		const [, name, adds, value = ""] = ASSIGNMENT$1.exec(word) ?? [];
		if (name) shell.variables.set(name, adds ? "\uE000" : expand(value, shell));
	}
}
function expand(word, shell) {
	return word.replace(PART, (_, single, double, bare) => single !== void 0 ? single : (double ?? bare ?? "").replace(EXPANSION, (whole, escaped, braced, name) => {
		if (escaped !== void 0) return double === void 0 || /["$\\`]/.test(escaped) ? escaped : whole;
		const script = shell.variables.get("0");
		if (script && /^\$\(dirname "?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)$/.test(whole)) return posix.dirname(script);
		return valueOf(whole === "$(pwd)" ? "PWD" : braced ?? name ?? "", shell);
	}));
}
function valueOf(expression, { cwd, variables }) {
	const name = /^(\w+)(?::?[-?=][^$]*)?$/.exec(expression)?.[1] ?? "";
	if (name === "PWD" && isKnown(cwd)) return `${CHECKOUT}/${cwd}`;
	const value = variables.get(name) ?? "\uE000";
	return value.length > 1e4 ? "\uE000" : value;
}
// src/init/scripts/make.ts
const MAKEFILES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
const ASSIGNMENT = /^(?:override\s+)?(export\s+)?([\w.-]+)\s*(\?|\+|!|:{1,3})?=\s*(.*)$/s;
const REFERENCE = /\$(?:[$@*<^]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\{(?:[^{}]|\{[^{}]*\})*\})/g;
var Makefile = class {
	rules = /* @__PURE__ */ new Map();
	#cwd;
	#reader;
	#variables;
	#fixed;
	#exported;
	#made = /* @__PURE__ */ new Set();
	#exportsAll = false;
	#steps = 1e5;
	constructor(file, shell, given, reader) {
		this.#cwd = shell.cwd;
		this.#reader = reader;
		const all = [...exportedBy(shell), ...given];
		this.#variables = new Map(all.map(([name, value]) => [name, asText(value)]));
		this.#exported = new Set(this.#variables.keys());
		this.#fixed = new Set(given.map(([name]) => name));
		this.#variables.set("MAKE", "make").set("CURDIR", `${CHECKOUT}/${shell.cwd}`);
		this.#variables.set("PWD", "$(CURDIR)");
		this.#include(file);
	}
	make(target) {
		if (this.#made.has(target)) return;
		this.#made.add(target);
		const [rule, stem] = this.#ruleOf(target);
		if (!rule) return;
		const outer = new Map(this.#variables);
		for (const line of rule.assignments) this.#assign(line, true);
		for (const need of rule.needs) this.make(need.replace("%", () => stem));
		this.#variables.set("@", target).set("*", stem);
		const lines = rule.recipe.map((line) => this.#expand(line).replace(/^[\s@+-]+/, ""));
		const env = [...this.#variables.keys()].filter((name) => this.#exportsAll || this.#exported.has(name)).map((name) => [name, this.#expand(`$(${name})`)]);
		for (const script of this.rules.has(".ONESHELL") ? [lines.join("\n")] : lines) readShell(script, shellIn(this.#cwd, env), this.#reader);
		if (rule.assignments.length > 0) this.#variables = outer;
	}
	#ruleOf(target) {
		if (this.rules.has(target)) return [this.rules.get(target), ""];
		for (const [pattern, rule] of this.rules) {
			const [start = "", end] = pattern.split("%");
			if (end !== void 0 && target.startsWith(start) && target.endsWith(end)) return [rule, target.slice(start.length, target.length - end.length)];
		}
		return [void 0, ""];
	}
	#include(file) {
		const text = this.#reader.text(pathIn(this.#cwd, file));
		if (text !== void 0 && this.#reader.budget-- > 0) this.#read(text);
	}
	#read(text) {
		const lines = text.replace(/[ \t]*\\\n\s*/g, " ").replace(/^define\b[\s\S]*?^endef\b/gm, "");
		const conditions = [];
		let current = [];
		for (const written of lines.split("\n")) {
			const isSure = !conditions.includes(void 0);
			const line = written.replace(/(?<!\\)#.*/, "").trim();
			if (written.startsWith("	") && current.length > 0) {
				if (conditions.includes(false) || !isSure && written.includes("$(eval")) continue;
				for (const rule of current) rule.recipe.push(written);
			} else if (/^ifn?(?:eq|def)\b/.test(line)) conditions.push(this.#holds(line));
			else if (/^else\b/.test(line)) {
				const held = conditions.pop();
				conditions.push(held === void 0 || !held && line !== "else" ? void 0 : !held);
			} else if (line === "endif") conditions.pop();
			else if (line === "" || conditions.includes(false)) continue;
			else current = this.#statement(line, isSure);
		}
	}
	#statement(line, isSure) {
		const [directive, ...names] = line.split(/\s+/);
		if (ASSIGNMENT.test(line)) this.#assign(line, isSure);
		else if (line === "export" || line.startsWith(".EXPORT_ALL_VARIABLES")) this.#exportsAll = true;
		else if (directive === "export") for (const name of names) this.#exported.add(name);
		else if (/^[-s]?include$/.test(directive ?? "")) for (const file of isSure ? this.#words(names.join(" ")) : []) this.#include(file);
		else {
			const [, targets = "", rest = ""] = /^([^:=]+)::?\s*(.*)$/.exec(line) ?? [];
			return this.#words(targets).map((target) => {
				const rule = this.rules.get(target) ?? {
					needs: [],
					assignments: [],
					recipe: []
				};
				const [needs = "", ...recipe] = rest.split(";");
				if (ASSIGNMENT.test(rest)) rule.assignments.push(rest);
				else {
					rule.needs.push(...this.#words(needs));
					if (recipe.length > 0) rule.recipe.push(recipe.join(";"));
				}
				this.rules.set(target, rule);
				return rule;
			});
		}
		return [];
	}
	#holds(line) {
		const [, not, name] = /^if(n?)def\s+(\S+)$/.exec(line) ?? [];
		if (name) return this.#variables.has(name) ? !not : void 0;
		const [, differs, ...sides] = /^if(n?)eq\s*\(([^,]*),([^,]*)\)$/.exec(line) ?? [];
		const [a, b] = sides.map((side) => this.#expand(side).trim());
		return a === void 0 || !isKnown(a + b) ? void 0 : a === b === !differs;
	}
	#assign(line, isSure) {
		const [, exported, name = "", operator = "", value = ""] = ASSIGNMENT.exec(line) ?? [];
		const earlier = this.#variables.get(name);
		if (exported) this.#exported.add(name);
		if (this.#fixed.has(name) || operator === "?" && earlier !== void 0) return;
		if (!isSure || operator === "!") this.#variables.set(name, "\uE000");
		else if (operator === "+") this.#variables.set(name, `${earlier ?? ""} ${value}`.trim());
		else this.#variables.set(name, operator.startsWith(":") ? asText(this.#expand(value)) : value);
	}
	#words(text) {
		return this.#expand(text).split(/\s+/).filter(Boolean);
	}
	#expand(text, depth = 0) {
		return text.replace(REFERENCE, (reference) => {
			if (reference === "$$") return "$";
			if (depth > 20 || this.#steps-- <= 0) return "\uE000";
			const inner = reference.length === 2 ? reference.slice(1) : reference.slice(2, -1);
			if (inner.startsWith("eval ")) {
				this.#statement(this.#expand(inner.slice(5), depth + 1).trim(), true);
				return "";
			}
			const value = /\s/.test(inner) ? void 0 : this.#variables.get(this.#expand(inner, depth + 1));
			const expanded = value === void 0 ? "\uE000" : this.#expand(value, depth + 1);
			return expanded.length > 1e4 ? "\uE000" : expanded;
		});
	}
};
function asText(value) {
	return value.split("$").join("$$");
}
function readMake(args, shell, reader) {
	const given = [];
	const targets = [];
	let { cwd } = shell;
	let file;
	const words = [...args];
	for (let word = words.shift(); word !== void 0; word = words.shift()) {
		const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(word) ?? [];
		if (word === "-C") cwd = pathIn(cwd, words.shift() ?? "");
		else if (word === "-f") file = words.shift();
		else if (name) given.push([name, value]);
		else if (!word.startsWith("-")) targets.push(word);
	}
	file ??= MAKEFILES.find((name) => reader.text(pathIn(cwd, name)) !== void 0);
	if (file === void 0) return;
	const makefile = new Makefile(file, {
		...shell,
		cwd
	}, given, reader);
	for (const target of targets) makefile.make(target);
}
// src/init/scripts/workflows.ts
const word = union([
	string(),
	number(),
	boolean()
]).transform(String);
const optional = word.optional().catch(void 0);
const words = record(string(), word.catch("\uE000")).catch({});
const defaults = object({ run: words }).catch({ run: {} });
const steps = array(object({
	run: optional,
	uses: optional,
	"working-directory": optional,
	with: words,
	env: words
})).catch([]);
const job = object({
	steps,
	defaults,
	env: words,
	uses: optional,
	with: words,
	needs: union([array(word), word.transform((one) => [one])]).catch([]),
	environment: union([word, object({ name: word }).transform(({ name }) => name)]).optional().catch(void 0),
	strategy: object({
		"max-parallel": optional,
		matrix: record(string(), unknown()).catch({})
	}).catch({ matrix: {} })
});
const workflow = object({
	on: unknown().optional(),
	env: words,
	defaults,
	name: optional,
	jobs: record(string(), job)
});
const action = object({ runs: object({ steps }) });
const MAX_ROWS = 256;
const MAX_DEPTH = 4;
function workflowFiles({ files }) {
	return [...files].filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file));
}
function parseWorkflow(text) {
	return workflow.safeParse(yamlOf(text)).data;
}
function yamlOf(text = "") {
	try {
		return (0, import_dist.parse)(text, { logLevel: "error" });
	} catch {
		return;
	}
}
function readerOf(survey) {
	return {
		deployments: new Deployments(),
		text: (file) => survey.text(file),
		make: readMake,
		budget: 200
	};
}
function storedValueOf(value) {
	return /^\uE000((?:secrets|vars)\.\w+)\uE005$/.exec(value)?.[1];
}
function workflowRuns(survey) {
	const parsed = new Map(workflowFiles(survey).map((file) => [file, parseWorkflow(survey.text(file))]));
	function runsOf(file, inputs, depth) {
		const own = parsed.get(file);
		if (!own || depth > MAX_DEPTH) return [];
		const byJob = /* @__PURE__ */ new Map();
		for (const [id, one] of Object.entries(own.jobs)) {
			let earlier = [];
			const runs = rowsOf(one.strategy.matrix).flatMap((row) => {
				const known = new Map([...inputs, ...row]);
				if (own.name) known.set("github.workflow", own.name);
				const found = one.uses ? runsOf(pathIn(".", one.uses), inputsOf(one.with, known), depth + 1) : [readJob(file, own, one, known, survey)];
				if (one.strategy["max-parallel"] === "1") for (const run of found) run.follows.push(...earlier);
				earlier = found;
				return found;
			});
			byJob.set(id, runs);
		}
		for (const [id, { needs }] of Object.entries(own.jobs)) for (const run of byJob.get(id) ?? []) run.follows.push(...needs.flatMap((need) => byJob.get(need) ?? []));
		return [...byJob.values()].flat();
	}
	const called = new Set([...parsed.values()].flatMap((one) => Object.values(one?.jobs ?? {}).map(({ uses }) => pathIn(".", uses ?? "."))));
	return [...parsed.keys()].filter((file) => !called.has(file)).flatMap((file) => runsOf(file, /* @__PURE__ */ new Map(), 0));
}
function rowsOf({ include, exclude, ...axes }) {
	const pairsOf = (name, value) => typeof value === "object" && value !== null ? Object.entries(words.parse(value)).map(([key, one]) => [`${name}.${key}`, one]) : [[name, String(value)]];
	const listed = (rows) => Array.isArray(rows) ? rows.map((row) => pairsOf("matrix", row)) : [];
	let rows = [/* @__PURE__ */ new Map()];
	for (const [name, values] of Object.entries(axes)) {
		const each = Array.isArray(values) ? values : ["\uE000"];
		rows = rows.flatMap((row) => each.map((value) => new Map([...row, ...pairsOf(`matrix.${name}`, value)]))).slice(0, MAX_ROWS);
	}
	const given = new Set(rows[0]?.keys());
	rows = rows.filter((row) => !listed(exclude).some((pairs) => pairs.every(([key, value]) => row.get(key) === value)));
	const added = [];
	for (const pairs of listed(include)) {
		const fitting = rows.filter((row) => row.size > 0 && pairs.every(([key, value]) => !given.has(key) || row.get(key) === value));
		for (const row of fitting) for (const pair of pairs) row.set(...pair);
		if (fitting.length === 0) added.push(new Map(pairs));
	}
	return [...rows.filter((row) => row.size > 0 || added.length === 0), ...added];
}
function fill(text, known) {
	return text.replace(/\$\{\{(.*?)\}\}/gs, (_, written) => {
		const name = written.trim();
		if (/^(?:secrets|vars)\.\w+$/.test(name)) return `\uE000${name}\uE005`;
		const value = name === "github.workspace" ? CHECKOUT : known.get(name);
		return value === void 0 || value.includes("${{") ? "\uE000" : value;
	});
}
function inputsOf(given, known) {
	return new Map(Object.entries(given).map(([name, value]) => [`inputs.${name}`, fill(value, known)]));
}
function withEnv(known, env) {
	const added = Object.entries(env).map(([name, value]) => [`env.${name}`, fill(value, known)]);
	return new Map([...known, ...added]);
}
function readJob(file, own, one, given, survey) {
	const reader = readerOf(survey);
	const sure = (text, known) => [fill(text ?? "\uE000", known)].find(isKnown);
	const githubEnvironment = sure(one.environment, given);
	const labels = [...given].filter(([name]) => name !== "github.workflow").map(([, value]) => value);
	const run = {
		file,
		deployments: reader.deployments.all,
		labels: [...labels, githubEnvironment ?? "\uE000"].filter(isKnown),
		follows: [],
		githubEnvironment
	};
	let signIns = 0;
	function readSteps(all, outer, cwd, depth) {
		for (const step of all) {
			const known = withEnv(outer, step.env);
			const env = [...known].flatMap(([name, value]) => name.startsWith("env.") ? [[name.slice(4), value]] : []);
			const { uses = "", with: inputs } = step;
			if (step.run !== void 0) {
				const dir = pathIn(".", fill(step["working-directory"] ?? cwd, known));
				readShell(fill(step.run, known), shellIn(dir, [...env, ["GITHUB_WORKSPACE", CHECKOUT]]), reader);
			} else if (uses.startsWith("./") && depth < MAX_DEPTH) {
				const text = ["yml", "yaml"].map((end) => survey.text(pathIn(uses, `action.${end}`))).find(Boolean);
				const inner = [...known].filter(([name]) => !name.startsWith("inputs."));
				readSteps(action.safeParse(yamlOf(text)).data?.runs.steps ?? [], new Map([...inner, ...inputsOf(inputs, known)]), ".", depth + 1);
			} else if (uses.startsWith("aws-actions/configure-aws-credentials@")) {
				run.role = signIns++ === 0 ? sure(inputs["role-to-assume"], known) : void 0;
				run.region = sure(inputs["aws-region"], known);
			} else for (const command of commandsOfAction(uses, (name) => fill(inputs[name] ?? "", known))) reader.deployments.add(command, ".", new Map(env));
		}
	}
	const cwd = one.defaults.run["working-directory"] ?? own.defaults.run["working-directory"] ?? ".";
	readSteps(one.steps, withEnv(withEnv(given, own.env), one.env), cwd, 0);
	return run;
}
function commandsOfAction(uses, input) {
	if (uses.startsWith("gruntwork-io/terragrunt-action@")) return [[`-chdir=${input("tg_dir") || "."}`, ...input("tg_command").split(/\s+/)]];
	const command = /^dflook\/(?:terraform|tofu)-(plan|apply)@/.exec(uses)?.[1];
	if (!command) return [];
	const flags = (flag, name) => input(name).split(/[\n,]/).flatMap((value) => value.trim() ? `-${flag}=${value.trim()}` : []);
	const files = (flag, name) => flags(flag, name).map((one) => one.replace("=", `=${CHECKOUT}/`));
	const chdir = `-chdir=${input("path") || "."}`;
	return [
		[
			chdir,
			"init",
			...files("backend-config", "backend_config_file"),
			...flags("backend-config", "backend_config")
		],
		...input("workspace") ? [[
			chdir,
			"workspace",
			"select",
			input("workspace")
		]] : [],
		[
			chdir,
			command,
			...files("var-file", "var_file")
		]
	];
}
// src/init/scripts/by-hand.ts
const RUNS_ENGINE = /\b(?:terraform|tofu)\b/;
const CHOOSES = /\$[({]?((?:\w+_)?(?:ENV|ENVIRONMENT|STAGE))\b|\$[({]?(\w+)[)}]?(?=[^\s$]*\.tfvars)/gi;
function runsByHand(environments, survey) {
	const runs = [];
	const attempt = (file, read) => {
		const reader = readerOf(survey);
		read(reader);
		const run = {
			file,
			deployments: reader.deployments.all,
			labels: [],
			follows: []
		};
		runs.push(run);
		return run;
	};
	for (const file of survey.files) {
		const isMakefile = MAKEFILES.includes(posix.basename(file));
		const text = isMakefile || file.endsWith(".sh") ? survey.text(file) ?? "" : "";
		if (!RUNS_ENGINE.test(text)) continue;
		const dir = posix.dirname(file);
		const variables = Array.from(text.matchAll(CHOOSES), ([, a, b]) => a ?? b ?? "");
		const choosing = (name) => variables.map((one) => [one, name]);
		if (!isMakefile) {
			for (const name of text.includes("var-file") ? environments : []) for (const cwd of /* @__PURE__ */ new Set([".", dir])) {
				const shell = shellIn(cwd, choosing(name));
				shell.variables.set("0", posix.relative(cwd, file)).set("1", name);
				const run = attempt(file, (reader) => readShell(text, shell, reader));
				run.deployments = run.deployments.filter(({ varFiles }) => varFiles.length > 0);
			}
			continue;
		}
		const { rules } = new Makefile(posix.basename(file), shellIn(dir, []), [], readerOf(survey));
		const targets = [...rules.keys()].filter((target) => /init|plan|apply|deploy/.test(target));
		for (const name of environments.length > 0 ? environments : [void 0]) {
			const isTarget = name !== void 0 && rules.has(name);
			for (const pattern of targets) {
				const target = pattern.replace("%", () => name ?? "%");
				if (!hasWord(target, name ?? "") && environments.some((other) => hasWord(target, other))) continue;
				const shell = shellIn(dir, name === void 0 || isTarget ? [] : choosing(name));
				const run = attempt(file, (reader) => readMake(isTarget ? [name, target] : [target], shell, reader));
				const said = run.deployments.flatMap((one) => [...one.backend.values(), one.workspace ?? ""]);
				if (name && (isTarget || [target, ...said].some((one) => hasWord(one, name)))) run.labels.push(name);
			}
		}
	}
	return runs.filter(({ deployments }) => deployments.length > 0);
}
// src/init/scripts/carry-over.ts
const GET_ENV = /^[^#\n]*?\bget_env\(\s*"(\w+)"\s*([,)])/gm;
async function carryOver(drafts, sightings, survey, notes) {
	const expressions = /* @__PURE__ */ new Map();
	const left = /* @__PURE__ */ new Map();
	const hclFiles = [...survey.files].filter((file) => file.endsWith(".hcl") && survey.text(file)?.includes("get_env"));
	for (const draft of drafts) {
		const seen = sightings.get(draft) ?? [];
		const deployments = seen.map(({ deployment }) => deployment);
		const root = survey.roots.find(({ dir }) => dir === draft.dir);
		const declared = variablesOf(await survey.modules.at(root?.codeDir ?? draft.dir));
		const asked = (root?.kind === "terragrunt" ? root.readAmong(hclFiles) : []).flatMap((file) => [...(survey.text(file) ?? "").matchAll(GET_ENV)]);
		const isWanted = (name) => !whyReserved(name, "set") && (asked.some(([, one]) => one === name) || name === "AWS_PROFILE" || name.startsWith("TF_VAR_") && (root?.kind !== "plain" || declared.has(name.slice(7))));
		if (root?.kind === "plain") {
			addFiles(draft, deployments, survey);
			const workspace = agreed(deployments.map((one) => one.workspace));
			if (workspace && isPlain(workspace)) draft.workspace ??= workspace;
			else if (workspace) addTo(left, "the workspace", draft);
			for (const [name, value] of agreedPairs(deployments.map(({ backend }) => backend))) {
				if (!/^[\w.]+$/.test(name) || draft.backendConfig.some((one) => one.startsWith(`${name}=`))) continue;
				if (value !== "" && isPlain(value) && !looksSecret(name, value)) draft.backendConfig.push(`${name}=${value}`);
				else if (placesState(name)) draft.lacks = [...draft.lacks ?? [], name];
				else addTo(left, `the backend's ${name}`, draft);
			}
		}
		for (const [name, value] of agreedPairs(deployments.map(({ env }) => env))) {
			if (!isWanted(name) || Object.hasOwn(draft.env, name)) continue;
			const stored = storedValueOf(value);
			const isSensitive = declared.get(name.slice(7))?.attributes.get("sensitive")?.literal === true;
			if (stored || isKnown(value) && (isSensitive || variableLooksSecret(name, value))) {
				const own = [draft.environment ?? [], name.replace(/^TF_VAR_/, "")].flat().join("_");
				const wanted = (stored?.split(".")[1] ?? own).toUpperCase().replace(/\W/g, "_");
				const from = whyReserved(wanted, "take") || /^\d/.test(wanted) ? `JOB_${wanted}` : wanted;
				draft.env[name] = { from };
				if (stored) expressions.set(from, stored);
			} else if (isPlain(value) && isValid({ env: { [name]: value } })) draft.env[name] = value;
			else if (root?.kind !== "plain" || declared.get(name.slice(7))?.attributes.has("default") !== false) addTo(left, name, draft);
		}
		for (const [, name = "", next] of asked) if (next === ")" && isWanted(name) && !Object.hasOwn(draft.env, name)) addTo(left, name, draft);
		addGrant(draft, seen);
	}
	const byRoots = /* @__PURE__ */ new Map();
	for (const [name, lacking] of left) addTo(byRoots, listOf([...new Set(lacking)], inWords), name);
	for (const [roots, names] of byRoots) notes.toFillIn.push(`Set ${listOf(names, String, 10)} for ${roots}: the scripts show no one value that is safe to copy. For a secret, use { from: NAME } in "env".`);
	await noteOverruled(drafts, survey, notes);
	return expressions;
}
function isPlain(value) {
	return !/[\uE000-\uE005]|[^\P{Cc}\n\t]/u.test(value) && value.search(PLACEHOLDER) < 0;
}
function isValid(keys) {
	return rootEntry.safeParse({
		dir: ".",
		...keys
	}).success;
}
function agreed(values) {
	const [first, another] = new Set(values.filter((value) => value !== void 0));
	return another === void 0 ? first : "\uE000";
}
function agreedPairs(maps) {
	return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((name) => [name, agreed(maps.map((map) => map.get(name))) ?? "\uE000"]);
}
function addFiles(draft, deployments, { files }) {
	const passed = (kind) => {
		const list = agreed(deployments.map((one) => one[kind].join("\0") || void 0))?.split("\0");
		return list?.every((file) => files.has(file) && isPlain(file)) ? list.map((file) => relativeTo(draft.dir, file)) : void 0;
	};
	draft.varFiles = passed("varFiles") ?? draft.varFiles;
	draft.backendConfig = passed("backendFiles") ?? draft.backendConfig;
}
function addGrant(draft, seen) {
	const of = (reaches, pick) => {
		const value = agreed(seen.filter(({ deployment }) => deployment.reaches === reaches).map(({ run }) => pick(run)));
		return value && isPlain(value) ? value : void 0;
	};
	draft.githubEnvironment ??= of("apply", (run) => run.githubEnvironment);
	const [planRole, applyRole] = [of("plan", (run) => run.role), of("apply", (run) => run.role)];
	if (!planRole || !isValid({ aws: {
		"plan-role": planRole,
		"apply-role": applyRole
	} })) return;
	Object.assign(draft, {
		planRole,
		applyRole,
		region: of("plan", (run) => run.region)
	});
}
async function noteOverruled(drafts, survey, notes) {
	for (const draft of drafts.filter(({ env }) => Object.keys(env).length > 0)) {
		const auto = [...survey.files].filter((file) => posix.dirname(file) === draft.dir && isAutoVarFile(posix.basename(file)));
		for (const file of [...auto, ...draft.varFiles.map((one) => posix.join(draft.dir, one))]) {
			const twice = [...(await survey.modules.file(file))?.attributes.keys() ?? []].filter((name) => Object.hasOwn(draft.env, `TF_VAR_${name}`));
			if (twice.length > 0) notes.toFillIn.push(`Check ${listOf(twice, String)} of ${inWords(draft)}: ${file} sets it too, and wins over "env".`);
		}
	}
}
// src/init/write/fold.ts
const WIDEST_GLOB = 110;
function foldEntries(drafts, scope) {
	const keyOf = (dir, entry) => scope.listed.has(dir) || entry.lacks.size > 0 ? dir : JSON.stringify([entry.shared, [...entry.environments]]);
	const forms = [...drafts].map(([dir, roots]) => [entryOf(roots), entryOf(roots, posix.basename(dir))].map((entry) => ({
		dir,
		entry,
		key: keyOf(dir, entry)
	}))).filter(([one]) => one && (scope.listed.has(one.dir) || !isEmpty(one.entry)));
	const counts = groupBy(forms.flatMap((both) => [...new Set(both.map(({ key }) => key))]), (key) => key);
	const countOf = ({ key }) => counts.get(key)?.length ?? 0;
	const chosen = forms.flatMap((both) => both.toSorted((a, b) => countOf(b) - countOf(a)).slice(0, 1));
	return groupsOf(chosen, ({ key }) => key).flatMap((group) => globsOf(group.map(({ dir }) => dir), scope).map((dir) => ({
		...group[0].entry,
		dir
	})));
}
function isEmpty({ shared, environments, lacks }) {
	return Object.keys(shared).length + environments.size + lacks.size === 0;
}
function keysOf(draft) {
	const aws = withoutEmpty({
		"plan-role": draft.planRole,
		"apply-role": draft.applyRole,
		region: draft.region
	});
	return withoutEmpty({
		workspace: draft.workspace,
		"var-files": draft.varFiles,
		"backend-config": draft.backendConfig,
		env: Object.keys(draft.env).length > 0 && draft.env,
		watch: draft.watch,
		engine: draft.engine,
		"engine-version": draft.engineVersion,
		aws: Object.keys(aws).length > 0 && aws,
		"github-environment": draft.githubEnvironment,
		branch: draft.branch,
		after: draft.after
	});
}
function generalised(value, word, placeholder) {
	if (!word) return value;
	if (Array.isArray(value)) return value.map((item) => generalised(item, word, placeholder));
	if (typeof value !== "string") return value;
	const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
	const alone = new RegExp(`(?<![\\p{L}\\d{])${escaped}(?![\\p{L}\\d}])`, "gu");
	return value.replace(alone, placeholder);
}
function entryOf(roots, folder) {
	const own = roots.map((root) => structuredClone(keysOf(root)));
	const names = roots.map(({ environment }) => environment);
	const shared = hoist(own, names);
	const withFolder = (keys) => Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, key === "engine" ? value : generalised(value, folder === "." ? void 0 : folder, "{folder}")]));
	const lacks = roots.flatMap(({ environment = "", lacks: missing }) => missing ? [[environment, missing]] : []);
	const isSame = lacks.length === roots.length && new Set(lacks.map(([, one]) => String(one))).size === 1;
	return {
		dir: "",
		shared: withFolder(shared),
		environments: new Map(names.flatMap((name, i) => name ? [[name, withFolder(own[i] ?? {})]] : [])),
		lacks: new Map(isSame ? [["", lacks[0]?.[1] ?? []]] : lacks)
	};
}
function hoist(own, names) {
	const common = (values) => {
		return [values, values.map((value, i) => generalised(value, names[i], "{environment}"))].find((all) => new Set(all.map((one) => JSON.stringify(one))).size === 1)?.[0];
	};
	const shared = {};
	for (const [key, first] of Object.entries(own[0] ?? {})) {
		const values = own.map((keys) => keys[key]);
		let rest;
		if (values.every((value) => Array.isArray(value))) {
			const start = [];
			for (let item; (item = common(values.map((list) => list[start.length]))) !== void 0;) start.push(item);
			if (start.length > 0) shared[key] = start;
			rest = values.map((list) => list.length > start.length ? list.slice(start.length) : void 0);
		} else if (typeof first === "object" && !Array.isArray(first)) {
			if (values.some((value) => typeof value !== "object")) continue;
			const maps = values.map((value) => ({ ...value }));
			const inner = hoist(maps, names);
			if (Object.keys(inner).length > 0) shared[key] = inner;
			rest = maps.map((map) => Object.keys(map).length > 0 ? map : void 0);
		} else {
			const value = common(values);
			if (value === void 0 || key === "engine" && value !== first) continue;
			shared[key] = value;
			rest = [];
		}
		for (const [i, keys] of own.entries()) if (rest[i] === void 0) delete keys[key];
		else keys[key] = rest[i];
	}
	return shared;
}
function globsOf(dirs, scope) {
	const { home, folders } = scope;
	const isExact = (glob, wanted) => folders.every((dir) => matchesFrom(home, glob, dir) === wanted.includes(dir));
	const pathOf = (dir) => relativeTo(home, dir);
	const isPlain = (dir) => /^\w[\w./-]*$/.test(pathOf(dir));
	const wild = (some) => {
		const paths = some.map((dir) => pathOf(dir).split("/"));
		const glob = paths[0]?.map((name, i) => paths.every((path) => path[i] === name) ? name : "*").join("/");
		return glob && some.length > 1 && isExact(glob, some) ? glob : void 0;
	};
	const plain = dirs.filter(isPlain);
	const odd = dirs.filter((dir) => !isPlain(dir)).map((dir) => literalGlob(pathOf(dir)));
	const whole = wild(plain);
	if (whole) return [whole, ...odd];
	const globs = groupsOf(plain, (dir) => posix.dirname(dir)).flatMap((siblings) => wild(siblings) ?? siblings.map(pathOf));
	const start = parentsOf(globs[0] ?? ".").find((parent) => globs.every((glob) => glob.startsWith(`${parent}/`))) ?? ".";
	const lines = [];
	for (const name of globs.map((glob) => below(glob, start))) {
		const last = lines.at(-1);
		if (last && `${last.join(",")},${name}`.length <= WIDEST_GLOB) last.push(name);
		else lines.push([name]);
	}
	const braced = lines.map((names) => childOf(start, names.length > 1 ? `{${names.join(",")}}` : String(names)));
	return [...folders.every((dir) => braced.some((glob) => matchesFrom(home, glob, dir)) === plain.includes(dir)) ? braced : plain.map(pathOf), ...odd];
}
function literalGlob(path) {
	return (isGlob(path) ? path.replace(/[\\*?[\]{}()!+@|]/g, "\\$&") : path).replace(/^\s|\s$/g, "[$&]");
}
// src/init/scripts/order.ts
function addOrder(sightings, { roots, home }) {
	const byRun = /* @__PURE__ */ new Map();
	for (const [draft, seen] of sightings) for (const { run, deployment } of seen.filter((one) => one.deployment.reaches !== "init")) addTo(byRun, run, {
		draft,
		at: run.deployments.indexOf(deployment),
		applies: deployment.reaches === "apply"
	});
	const earlier = /* @__PURE__ */ new Map();
	const readBy = ({ dir }) => {
		const dirs = roots.find((root) => root.dir === dir)?.dependsOn ?? [];
		return [...sightings.keys()].filter((draft) => dirs.includes(draft.dir));
	};
	const waitsFor = (draft, other) => {
		const reached = /* @__PURE__ */ new Set([draft]);
		for (const one of reached) for (const next of [...earlier.get(one) ?? [], ...readBy(one)]) reached.add(next);
		return reached.has(other);
	};
	const link = (first, then) => {
		if (waitsFor(then, first) || waitsFor(first, then)) return;
		addTo(earlier, then, first);
		const name = rootName(literalGlob(relativeTo(home, first.dir)), first.environment);
		then.after.push(first.dir === then.dir ? first.environment ?? "" : name);
	};
	for (const [run, steps] of byRun) {
		const before = new Set(run.follows);
		for (const one of before) if (!byRun.has(one)) for (const next of one.follows) before.add(next);
		for (const first of [...before].reverse().flatMap((one) => byRun.get(one) ?? [])) for (const then of steps) if (first.draft.dir === then.draft.dir && first.applies === then.applies) link(first.draft, then.draft);
	}
	for (const steps of byRun.values()) {
		const alone = steps.filter(({ at }) => steps.filter((other) => other.at === at).length === 1);
		alone.sort((a, b) => a.at - b.at);
		for (const [i, then] of alone.entries()) {
			const first = alone[i - 1];
			if (first && (first.draft.environment === then.draft.environment || then.applies)) link(first.draft, then.draft);
		}
	}
}
// src/init/scripts/index.ts
async function addFromScripts(folders, survey, notes) {
	const inWorkflows = workflowRuns(survey);
	for (const run of inWorkflows) run.deployments = run.deployments.filter(({ reaches }) => reaches !== "init");
	const unread = workflowFiles(survey).filter((file) => /\b(?:terraform|tofu|terragrunt|make)\b/.test(survey.text(file) ?? "") && !parseWorkflow(survey.text(file)));
	if (unread.length > 0) notes.notCarriedOver.push(`Not read, since it is no valid workflow: ${listOf(unread, String)}.`);
	addEnvironments(folders, inWorkflows, survey);
	const drafts = [...folders.values()].flat();
	const names = new Set(drafts.flatMap(({ environment }) => environment ?? []));
	const deployed = sightingsOf(inWorkflows, folders, survey);
	const byHand = sightingsOf(runsByHand([...names], survey), folders, survey);
	const sightings = new Map([...byHand, ...deployed]);
	const expressions = await carryOver(drafts, sightings, survey, notes);
	addOrder(sightings, survey);
	for (const namesakes of groupsOf(drafts, ({ environment }) => environment)) {
		const [only, another] = new Set(namesakes.flatMap(({ githubEnvironment }) => githubEnvironment ?? []));
		for (const draft of namesakes) if (draft.environment && !another && !deployed.has(draft)) draft.githubEnvironment ??= only;
	}
	const files = new Set([...sightings.values()].flat().map(({ run }) => run.file));
	if (files.size > 0) notes.found.push(`Settings and order, read from ${listOf([...files], String)}.`);
	const applying = [...deployed.values()].flat().filter(({ deployment }) => deployment.reaches === "apply");
	if (applying.length > 0) {
		const idle = drafts.filter((draft) => !deployed.has(draft));
		notes.toFillIn.push(`Turn off the apply in ${listOf([...new Set(applying.map(({ run }) => run.file))], String)} once Plumbline applies. Its other steps are not carried over.`);
		if (idle.length > 0) notes.toFillIn.push(`No workflow was seen to deploy ${listOf(idle, inWords, 10)}. Take out of the config what a merge must not apply.`);
	}
	const unseen = workflowFiles(survey).filter((file) => !applying.some(({ run }) => run.file === file) && appliesElsewhere(file, survey));
	if (unseen.length > 0) notes.toFillIn.push(`Turn off the apply in ${listOf(unseen, String)} once Plumbline applies. It runs in an action or workflow that was not read, so compare its settings with the config.`);
	return expressions;
}
function appliesElsewhere(file, survey) {
	return Object.values(parseWorkflow(survey.text(file))?.jobs ?? {}).flatMap((job) => [job, ...job.steps]).some(({ uses = "", with: inputs }) => !uses.startsWith("./") && /terraform|tofu|terragrunt/i.test(uses) && !/\/plumbline/i.test(uses) && (hasWord(uses.replace(/@.*/, ""), "apply") || Object.values(inputs).includes("apply")));
}
function addEnvironments(folders, runs, { roots }) {
	const all = runs.flatMap((run) => run.deployments.map((deployment) => ({
		run,
		deployment
	})));
	for (const { dir } of roots.filter(({ kind }) => kind === "plain")) {
		const [only] = folders.get(dir) ?? [];
		if (!only || only.environment !== void 0) continue;
		const own = all.filter(({ deployment }) => deployment.dir === dir);
		const stateOf = ({ deployment: { workspace, backend } }) => [workspace, ...[
			"bucket",
			"storage_account_name",
			"key",
			"prefix"
		].map((key) => backend.get(key))].join(" ");
		const states = groupsOf(own, stateOf).filter(([first]) => isKnown(stateOf(first)));
		const usable = states.map(([first]) => {
			const { labels, githubEnvironment } = first.run;
			const others = states.filter(([other]) => other !== first).map(([other]) => stateOf(other));
			const telling = labels.filter((label) => hasWord(stateOf(first), label) && !others.every((other) => hasWord(other, label)));
			return telling.find(isStageName) ?? telling[0] ?? githubEnvironment ?? first.deployment.workspace ?? labels.find(isStageName);
		}).filter((name) => name !== void 0).filter((name) => !looksSecret("", name));
		if (states.length < 2 || new Set(usable).size < states.length) continue;
		folders.set(dir, usable.map((name) => rootDraft(dir, {
			...structuredClone(only),
			environment: environmentName(name)
		})));
	}
}
function sightingsOf(runs, folders, { roots }) {
	const units = roots.filter(({ kind }) => kind === "terragrunt").map(({ dir }) => dir);
	const sightings = /* @__PURE__ */ new Map();
	for (const run of runs) for (const deployment of run.deployments) {
		const dirs = !roots.some(({ dir, kind }) => dir === deployment.dir && kind === "plain") ? units.filter((dir) => isWithin(dir, deployment.dir)) : [deployment.dir];
		if (deployment.reaches === "init" && deployment.backend.size === 0 && !deployment.workspace) continue;
		for (const dir of dirs) {
			const draft = draftOf(deployment, run, folders.get(dir) ?? []);
			if (draft) addTo(sightings, draft, {
				run,
				deployment
			});
		}
	}
	return sightings;
}
function draftOf(deployment, { labels }, drafts) {
	if (drafts[0]?.environment === void 0) return drafts[0];
	const files = [...deployment.varFiles, ...deployment.backendFiles];
	if (!files.every(isKnown)) return void 0;
	const given = files.map((file) => relativeTo(deployment.dir, file));
	const has = (draft, file) => draft.varFiles.includes(file) || draft.backendConfig.includes(file);
	const telling = given.filter((file) => drafts.filter((draft) => has(draft, file)).length === 1);
	const isOfNone = given.length > 0 && drafts.some(({ varFiles }) => varFiles.length > 0);
	const fitting = drafts.filter((draft) => telling.length > 0 ? telling.some((file) => has(draft, file)) : !isOfNone && [deployment.workspace, ...labels].includes(draft.environment));
	return fitting.length === 1 ? fitting[0] : void 0;
}
// src/init/propose.ts
const MOST_UNSET = 8;
async function proposeConfig(top, dir) {
	const home = pathFrom(top, dir);
	const modules = new Modules(diskTree(top));
	const found = await findDeployables(home, modules);
	const { entries, exclude: ignored, appliedBeforeMerge, ...notes } = await importSettings(resolve(top, home), found);
	const imported = {
		...defaultConfig(),
		home,
		config: configSchema.parse({ roots: entries })
	};
	const repository = {
		home,
		modules,
		...await filesOf(top)
	};
	const { code } = repository;
	const named = listedFolders(home, imported);
	const unmarked = entries.length > 0 ? [] : await unmarkedRoots({
		...repository,
		roots: found
	});
	const listed = new Set([...named, ...unmarked].filter((one) => code.has(one) && !found.some((root) => root.dir === one)));
	const all = [...found, ...await deployablesAt([...listed], modules)];
	if (all.length === 0) throw new UserError(`There is no Terraform, OpenTofu or Terragrunt root under ${home === "." ? "this folder" : home}. Run "plumbline init" in the repository, or name the folder that holds the code.`);
	const unnamed = {
		...repository,
		roots: all.filter((root) => !named.includes(root.dir))
	};
	const scaffolds = await scaffoldsIn(unnamed);
	const local = (await runByHandIn(unnamed)).filter((folder) => !scaffolds.some((one) => isWithin(folder, one)) && !named.some((one) => isWithin(one, folder)));
	const own = scaffolds.flatMap((folder) => named.some((one) => isWithin(one, folder)) ? all.map((root) => root.dir).filter((one) => isWithin(one, folder) && !named.includes(one)) : [folder]);
	const exclude = [.../* @__PURE__ */ new Set([...ignored, ...[...own, ...local].map((one) => literalGlob(relativeTo(home, one)))])];
	const survey = {
		...repository,
		roots: all.filter((root) => !coversFrom(home, exclude, root.dir))
	};
	if (own.length > 0) notes.found.push(`Scaffolds, which are excluded: ${listOf(own, String)}.`);
	if (local.length > 0) notes.notCarriedOver.push(`Excluded, since a state with no backend stays on one machine: ${listOf(local, String)}.`);
	const hidden = (await hiddenRootsIn(survey)).filter((one) => !coversFrom(home, exclude, one));
	if (hidden.length > 0) notes.notCarriedOver.push(`Dot folders are not searched, so nothing plans ${listOf(hidden, String)}. To plan one, add it to "roots" with its files.`);
	const { files, templates } = await settingsFilesIn(survey);
	const folders = await draftFromFiles(files, survey);
	const settled = layOver(folders, imported, notes);
	const open = new Map([...folders].filter(([folder]) => !settled.has(folder)));
	const expressions = await addFromScripts(open, survey, notes);
	await addWorkspaces(open, survey, notes);
	for (const [folder, drafts] of open) folders.set(folder, drafts);
	await separateStates(folders, survey, notes);
	dropIdleWatches(folders, survey, notes);
	const left = filesLeftOver(files, folders, survey).filter((file) => isWithin(file, home) && !coversFrom(home, exclude, file));
	if (left.length > 0) notes.notCarriedOver.push(`No root was given ${listOf(left, String)}.`);
	const blank = templates.filter((file) => !coversFrom(home, exclude, file));
	if (blank.length > 0) notes.notCarriedOver.push(`Taken for templates, since they hold {{ }}: ${listOf(blank, String)}.`);
	await noteGaps(folders, survey, notes);
	return {
		survey,
		folders,
		entries: foldEntries(folders, {
			home,
			listed,
			folders: [.../* @__PURE__ */ new Set([...code, ...folders.keys()])].filter((one) => isWithin(one, home))
		}),
		exclude,
		expressions,
		appliedBeforeMerge,
		notes
	};
}
function dropIdleWatches(folders, { home, files }, notes) {
	const drafts = [...folders.values()].flat();
	const idle = [...new Set(drafts.flatMap(({ watch }) => watch))].filter((pattern) => ![...files].some((file) => fits(home, pattern, file)));
	for (const draft of drafts) {
		draft.watch = draft.watch.filter((pattern) => !idle.includes(pattern));
		while (draft.watch[0]?.startsWith("!")) draft.watch.shift();
	}
	const lost = idle.filter((pattern) => !pattern.startsWith("!"));
	if (lost.length > 0) notes.notCarriedOver.push(`No file matches ${listOf(lost, String)}, so it is not watched.`);
}
async function noteGaps(folders, { roots, modules, files }, notes) {
	const stateless = [];
	const onDisk = [];
	const unset = /* @__PURE__ */ new Map();
	for (const { dir } of roots.filter(({ kind }) => kind === "plain")) {
		const module = await modules.at(dir);
		const backend = backendOf(module.blocks);
		if (!backend) stateless.push(dir);
		else if (backend.labels[0] === "local") onDisk.push(dir);
		const required = [...variablesOf(module)].filter(([, block]) => !block.attributes.has("default"));
		const auto = [...files].filter((file) => posix.dirname(file) === dir && isAutoVarFile(posix.basename(file)));
		for (const draft of folders.get(dir) ?? []) {
			const paths = [...auto, ...draft.varFiles.map((file) => posix.join(dir, file))];
			const bodies = await Promise.all(paths.map((file) => modules.file(file)));
			const names = required.map(([name]) => name).filter((name) => !(`TF_VAR_${name}` in draft.env) && !bodies.some((body) => body?.attributes.has(name)));
			if (names.length > 0) addTo(unset, listOf(names, String), inWords(draft));
		}
	}
	for (const [names, lacking] of [...unset].slice(0, MOST_UNSET)) notes.toFillIn.push(`Give ${listOf(lacking, String)} a value for ${names}, in "var-files" or as TF_VAR_ in "env".`);
	if (unset.size > MOST_UNSET) notes.toFillIn.push(`${plural([...unset.values()].slice(MOST_UNSET).flat().length, "more root")} lack a variable's value. A review names each.`);
	if (onDisk.length > 0) notes.toFillIn.push(`Replace the local backend of ${listOf(onDisk, inWords)}, unless your runner keeps its files. Otherwise each apply loses its state.`);
	if (stateless.length > 0) notes.toFillIn.push(`Add a backend to ${listOf(stateless, inWords)}: a state on the runner is lost with it. For a module that is not deployed from here, delete the drift, apply and commands workflows.`);
}
// src/init/write/config.ts
const HEADING = ` Plumbline finds the roots by itself. This file says what their code does not.
 "plumbline discover" lists them. The keys are in Plumbline's docs/environments.md.`;
const ROOTS = ` Each environment is a root of its own, named folder:environment. Its files start from its folder.
 In a value, {environment} is its name, and {folder} the last part of the folder's path.`;
const NO_ROOTS = ` No root needs settings. For a folder with several environments, write:
   - dir: app
     environments: [dev, prod]
     workspace: "{environment}"
     var-files: ["env/{environment}.tfvars"]`;
const LONGEST_INLINE = 80;
function configText(entries, exclude, earlier = "") {
	const document = new import_dist.Document();
	const top = new import_dist.YAMLMap();
	const add = (key, value, comment) => {
		const pair = document.createPair(key, value, { aliasDuplicateObjects: false });
		Object.assign(pair.key, {
			commentBefore: comment,
			spaceBefore: top.items.length > 0
		});
		top.items.push(pair);
	};
	add("roots", entries.map((entry) => entryNode(entry, document)), entries.length > 0 ? ROOTS : NO_ROOTS);
	if (exclude.length > 0) add("exclude", exclude, " Never planned or applied.");
	document.contents = top;
	document.commentBefore = HEADING;
	(0, import_dist.visit)(document, {
		Seq(_, list) {
			list.flow = list.items.every(import_dist.isScalar) && String(list).length <= LONGEST_INLINE;
		},
		Map(_, map) {
			if (map.items.length === 1 && map.has("from")) map.flow = true;
		}
	});
	const old = (0, import_dist.parseDocument)(earlier);
	if (old.errors.length === 0 && (0, import_dist.isMap)(old.contents)) {
		(0, import_dist.visit)(old, { Alias: (_, alias) => alias.resolve(old)?.clone() });
		top.items.push(...old.contents.items.filter(({ key }) => !/^(?:roots|exclude)$/.test(String(key))));
	}
	return document.toString({
		lineWidth: 0,
		flowCollectionPadding: false,
		nullStr: ""
	});
}
function entryNode({ dir, shared, environments, lacks }, document) {
	const listed = [...environments].every(([name, keys]) => Object.keys(keys).length === 0 && !lacks.has(name)) ? [...environments.keys()] : new Map([...environments].map(([name, keys]) => [name, Object.keys(keys).length > 0 ? keys : null]));
	const node = document.createNode({
		dir,
		...shared,
		...environments.size > 0 && { environments: listed }
	}, { aliasDuplicateObjects: false });
	const each = node.get("environments");
	for (const [name, settings] of lacks) {
		const comment = ` Fill in: backend-config: [${settings.map((one) => `"${one}=..."`).join(", ")}]`;
		const key = (0, import_dist.isMap)(each) ? each.items.find((pair) => String(pair.key) === name)?.key : void 0;
		if ((0, import_dist.isScalar)(key)) key.commentBefore = comment;
		else node.commentBefore = environments.size > 1 ? `${comment}, with a state for each environment` : comment;
	}
	return node;
}
// src/init/write/files.ts
function isThere(top, file) {
	return unlessCode(["ENOENT", "ENOTDIR"], () => lstatSync(resolve(top, file))) !== void 0;
}
async function writeUnlessThere(top, file, text, consent) {
	const path = resolve(top, file);
	const existed = isThere(top, file);
	if (existed) {
		if ((await readText(path).catch(() => void 0))?.replaceAll("\r\n", "\n") === text) return "unchanged";
		if (!await consent(`Replace ${file}?`)) return "kept";
	}
	try {
		mkdirSync(dirname(path), { recursive: true });
		if (existed) rmSync(path);
		writeFileSync(path, text, { flag: "wx" });
	} catch (error) {
		throw new UserError(`Cannot write ${file} (${error.code}). Check that its folder is one that you may write to.`);
	}
	return existed ? "replaced" : "written";
}
// src/init/write/sign-in.ts
const SIGNS = [
	["aws", /^(?:aws(?:cc)?|s3)(?:_|$)/],
	["azure", /^(?:azurerm|azuread|azapi)(?:_|$)/],
	["google", /^(?:google(?:-beta)?|gcs)(?:_|$)/]
];
async function cloudsOf(dirs, survey) {
	const roots = survey.roots.filter(({ dir }) => dirs.includes(dir));
	const names = /* @__PURE__ */ new Set();
	for (const dir of new Set(roots.flatMap((root) => [root.codeDir, ...root.calls.map(([, to]) => to)]))) {
		const { blocks } = await survey.modules.at(dir);
		const required = blocks.flatMap((block) => block.blocks).filter(({ type }) => type === "required_providers");
		for (const { attributes } of required) for (const name of attributes.keys()) names.add(name);
		for (const { type, labels } of blocks) if (/^(?:provider|resource|data)$/.test(type)) names.add(labels[0] ?? "");
		names.add(backendOf(blocks)?.labels[0] ?? "");
	}
	const hcl = [...survey.files].filter((file) => file.endsWith(".hcl"));
	for (const file of new Set(roots.flatMap((root) => root.kind === "plain" ? [] : root.readAmong(hcl)))) for (const [, name = ""] of survey.text(file)?.matchAll(/\b(?:provider|backend)\s*=?\s*"([\w-]+)"/g) ?? []) names.add(name);
	return SIGNS.filter(([, sign]) => [...names].some((name) => sign.test(name))).map(([cloud]) => cloud);
}
function signInSteps(clouds, purpose) {
	const variable = (name) => `\${{ vars.${name} }}`;
	const steps = {
		aws: {
			uses: "aws-actions/configure-aws-credentials@v6",
			with: {
				"role-to-assume": variable(`${purpose}_ROLE_ARN`),
				"aws-region": variable("AWS_REGION")
			}
		},
		azure: {
			name: "Sign in to Azure",
			run: "env | grep ^ARM_ >> \"$GITHUB_ENV\"",
			env: {
				ARM_USE_OIDC: "true",
				ARM_CLIENT_ID: variable(`${purpose}_CLIENT_ID`),
				ARM_TENANT_ID: variable("AZURE_TENANT_ID"),
				ARM_SUBSCRIPTION_ID: variable("AZURE_SUBSCRIPTION_ID")
			}
		},
		google: {
			uses: "google-github-actions/auth@v3",
			with: {
				workload_identity_provider: variable("WORKLOAD_IDENTITY_PROVIDER"),
				service_account: variable(`${purpose}_SERVICE_ACCOUNT`)
			}
		}
	};
	return clouds.map((cloud) => steps[cloud]);
}
// src/init/write/stages.ts
function stageCount(drafts, { roots, home }) {
	const stages = /* @__PURE__ */ new Map();
	const stageOf = (draft) => {
		const known = stages.get(draft);
		if (known) return known;
		stages.set(draft, 1);
		const read = roots.find(({ dir }) => dir === draft.dir)?.dependsOn ?? [];
		const names = (other, name) => other.dir === draft.dir && other.environment === name || [other.dir, nameOfDraft(other)].some((one) => matchesFrom(home, name, one));
		const steps = drafts.filter((other) => read.includes(other.dir) || draft.after.some((name) => names(other, name))).map((other) => stageOf(other) + Number(other.githubEnvironment !== draft.githubEnvironment));
		stages.set(draft, Math.max(1, ...steps));
		return Math.max(1, ...steps);
	};
	return Math.max(1, ...drafts.map(stageOf));
}
// examples/workflows/apply.yml?raw
var apply_default = "# A merge made with GITHUB_TOKEN starts no workflow. Let a bot merge with a GitHub App's token.\nname: Apply\n\non:\n  push:\n    branches: [main]\n\npermissions:\n  contents: read\n  pull-requests: write\n  statuses: write # seals a fresh plan, for \"/plumbline apply\"\n  issues: write # closes the drift issue of a root that is applied\n  id-token: write\n\n# One apply at a time, and none is dropped or cut short. Leave \"queue\" out if your server rejects it.\nconcurrency:\n  group: plumbline-apply\n  queue: max\n\njobs:\n  apply:\n    runs-on: ubuntu-latest\n    # Limit this environment to the default branch, and let only it assume the role that can write.\n    environment: production\n    steps:\n      - uses: actions/checkout@v5\n      - uses: aws-actions/configure-aws-credentials@v6\n        with:\n          role-to-assume: ${{ vars.APPLY_ROLE_ARN }}\n          aws-region: ${{ vars.AWS_REGION }}\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          github-environment: production\n";
// examples/workflows/apply-environments.yml?raw
var apply_environments_default = "# Applies each root in a job of its GitHub environment, so that production waits for its reviewers.\n# A stage starts when the one before it has succeeded. Roots with no \"github-environment\" run in \"plumbline\".\n# A merge made with GITHUB_TOKEN starts no workflow. Let a bot merge with a GitHub App's token.\nname: Apply\n\non:\n  push:\n    # Add each branch that plumbline.yml names.\n    branches: [main]\n\npermissions:\n  contents: read\n\njobs:\n  discover:\n    runs-on: ubuntu-latest\n    outputs:\n      stages: ${{ steps.discover.outputs.stages }}\n    steps:\n      - uses: actions/checkout@v5\n      - uses: OWNER/plumbline@main\n        id: discover\n        with:\n          command: discover\n          # As many as there are jobs below.\n          stages: 3\n\n  stage-1:\n    needs: discover\n    if: fromJSON(needs.discover.outputs.stages)[0]\n    name: Stage 1 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    # One apply at a time in each environment. Leave \"queue\" out if your server rejects it.\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write # closes the drift issue of a root that is applied\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.discover.outputs.stages)[0] }}\n    steps:\n      - uses: actions/checkout@v5\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n\n  stage-2:\n    needs: [discover, stage-1]\n    if: fromJSON(needs.discover.outputs.stages)[1]\n    name: Stage 2 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.discover.outputs.stages)[1] }}\n    steps:\n      - uses: actions/checkout@v5\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n\n  stage-3:\n    needs: [discover, stage-2]\n    if: fromJSON(needs.discover.outputs.stages)[2]\n    name: Stage 3 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.discover.outputs.stages)[2] }}\n    steps:\n      - uses: actions/checkout@v5\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n";
// examples/workflows/commands.yml?raw
var commands_default = "# Answers \"/plumbline\" comments. It goes with apply.yml, and works once it is on the default branch.\nname: Commands\n\non:\n  issue_comment:\n    types: [created]\n\npermissions: {}\n\njobs:\n  # Checks who asks and what was shown. It runs none of a pull request's code.\n  authorize:\n    if: contains(github.event.comment.body, '/plumbline') && github.event.comment.user.type == 'User'\n    runs-on: ubuntu-latest\n    permissions:\n      contents: read # \"write\" with apply-before-merge, for its locks\n      pull-requests: write\n      issues: write\n      statuses: write\n      actions: write # runs a review again\n    outputs:\n      commit: ${{ steps.comment.outputs.commit }}\n    steps:\n      - uses: actions/checkout@v5\n      - uses: OWNER/plumbline@main\n        id: comment\n        with:\n          command: comment\n\n  apply:\n    needs: authorize\n    if: needs.authorize.outputs.commit\n    runs-on: ubuntu-latest\n    environment: production\n    # The group of apply.yml. Leave \"queue\" out if your server rejects it.\n    concurrency:\n      group: plumbline-apply\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      issues: write\n      statuses: write\n      id-token: write\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ needs.authorize.outputs.commit }}\n      - uses: aws-actions/configure-aws-credentials@v6\n        with:\n          role-to-assume: ${{ vars.APPLY_ROLE_ARN }}\n          aws-region: ${{ vars.AWS_REGION }}\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          github-environment: production\n\n  # Settles the status, and replies if the apply could not.\n  conclude:\n    needs: [authorize, apply]\n    if: always() && needs.authorize.outputs.commit\n    runs-on: ubuntu-latest\n    permissions:\n      contents: read # \"write\" with apply-before-merge, for its locks\n      pull-requests: write\n      issues: write\n      statuses: write\n    steps:\n      - uses: OWNER/plumbline@main\n        with:\n          command: conclude\n";
// examples/workflows/commands-environments.yml?raw
var commands_environments_default = "# Answers \"/plumbline\" comments. It goes with apply-environments.yml, and works once it is on the default branch.\nname: Commands\n\non:\n  issue_comment:\n    types: [created]\n\npermissions: {}\n\njobs:\n  # Checks who asks and what was shown. It runs none of a pull request's code.\n  authorize:\n    if: contains(github.event.comment.body, '/plumbline') && github.event.comment.user.type == 'User'\n    runs-on: ubuntu-latest\n    permissions:\n      contents: read # \"write\" with apply-before-merge, for its locks\n      pull-requests: write\n      issues: write\n      statuses: write\n      actions: write # runs a review again\n    outputs:\n      commit: ${{ steps.comment.outputs.commit }}\n      stages: ${{ steps.comment.outputs.stages }}\n    steps:\n      - uses: actions/checkout@v5\n      - uses: OWNER/plumbline@main\n        id: comment\n        with:\n          command: comment\n          # As many as there are stages below.\n          stages: 3\n\n  stage-1:\n    needs: authorize\n    if: fromJSON(needs.authorize.outputs.stages)[0]\n    name: Stage 1 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    # The groups of apply-environments.yml. Leave \"queue\" out if your server rejects it.\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.authorize.outputs.stages)[0] }}\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ needs.authorize.outputs.commit }}\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n\n  stage-2:\n    needs: [authorize, stage-1]\n    if: fromJSON(needs.authorize.outputs.stages)[1]\n    name: Stage 2 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.authorize.outputs.stages)[1] }}\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ needs.authorize.outputs.commit }}\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n\n  stage-3:\n    needs: [authorize, stage-2]\n    if: fromJSON(needs.authorize.outputs.stages)[2]\n    name: Stage 3 (${{ matrix.github-environment || 'plumbline' }})\n    runs-on: ubuntu-latest\n    environment: ${{ matrix.github-environment || 'plumbline' }}\n    concurrency:\n      group: plumbline-apply-${{ matrix.github-environment || 'plumbline' }}\n      queue: max\n    permissions:\n      contents: read\n      pull-requests: write\n      statuses: write\n      issues: write\n      id-token: write\n    strategy:\n      fail-fast: false\n      matrix: ${{ fromJSON(needs.authorize.outputs.stages)[2] }}\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ needs.authorize.outputs.commit }}\n      # Sign in to your cloud here, unless plumbline.yml gives each root its role.\n      - uses: OWNER/plumbline@main\n        with:\n          command: apply\n          roots: ${{ matrix.roots }}\n          github-environment: ${{ matrix.github-environment }}\n\n  # Settles the status, and replies if the apply could not.\n  conclude:\n    needs: [authorize, stage-1, stage-2, stage-3]\n    if: always() && needs.authorize.outputs.commit\n    runs-on: ubuntu-latest\n    permissions:\n      contents: read # \"write\" with apply-before-merge, for its locks\n      pull-requests: write\n      issues: write\n      statuses: write\n    steps:\n      - uses: OWNER/plumbline@main\n        with:\n          command: conclude\n";
// examples/workflows/drift.yml?raw
var drift_default = "name: Drift\n\non:\n  schedule:\n    - cron: \"17 4 * * *\"\n  workflow_dispatch:\n\npermissions:\n  contents: read\n  issues: write\n  pull-requests: read # names the pull request whose apply was refused\n  statuses: read # \"write\" with apply-drift, to seal the plan that an issue shows\n\nconcurrency: plumbline-drift\n\njobs:\n  drift:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n      # Sign in to your cloud here, with read-only credentials. OIDC needs \"id-token: write\".\n      - uses: OWNER/plumbline@main\n        id: plumbline\n      - name: List the open issues, or send them to a chat\n        if: steps.plumbline.outputs.has-drift == 'true'\n        env:\n          ISSUES: ${{ steps.plumbline.outputs.issues }}\n        run: jq -r '.[].url' <<<\"$ISSUES\"\n";
// examples/workflows/review.yml?raw
var review_default = "name: Plumbline\non:\n  pull_request:\n    types: [opened, synchronize, reopened, edited] # \"edited\" follows a new base branch\n  merge_group:\npermissions:\n  contents: read\n  pull-requests: write\n  statuses: write # records the review, for an apply after the merge\nconcurrency:\n  group: plumbline-${{ github.ref }}\n  cancel-in-progress: true\njobs:\n  review:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n      # Sign in to your cloud here, with read-only credentials. OIDC needs \"id-token: write\".\n      - uses: OWNER/plumbline@main\n";
// examples/workflows/unlock.yml?raw
var unlock_default = "# With apply-before-merge: releases a pull request's locks when it is merged or closed.\nname: Unlock\n\non:\n  # Unlike \"pull_request\", this also runs when the branch has a conflict. Check nothing out here.\n  pull_request_target:\n    types: [closed]\n\npermissions:\n  contents: write\n  pull-requests: write\n\njobs:\n  unlock:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: OWNER/plumbline@main\n        with:\n          command: unlock\n";
// src/init/write/workflows.ts
const COMMAND_KEYS = ["apply-before-merge", "apply-drift"];
const WORKFLOW_PATHS = {
	review: ".github/workflows/plumbline.yml",
	drift: ".github/workflows/plumbline-drift.yml",
	apply: ".github/workflows/plumbline-apply.yml",
	commands: ".github/workflows/plumbline-commands.yml",
	unlock: ".github/workflows/plumbline-unlock.yml"
};
const RECIPES = {
	review: review_default,
	drift: drift_default,
	apply: apply_default,
	commands: commands_default,
	unlock: unlock_default
};
const STAGED_RECIPES = {
	apply: apply_environments_default,
	commands: commands_environments_default
};
function appliesByEnvironment(roots) {
	return roots.some(({ githubEnvironment, branch }) => githubEnvironment ?? branch);
}
function jobVariablesOf(roots) {
	const values = roots.flatMap(({ env }) => Object.values(env));
	return [...new Set(values.flatMap((value) => typeof value === "string" ? [] : value.from))].sort();
}
function expressionFor(name, { expressions }) {
	return expressions.get(name) ?? `secrets.${name.replace(/\W/g, "_")}`;
}
function workflowText(kind, needs) {
	const staged = appliesByEnvironment(needs.roots) ? STAGED_RECIPES[kind] : void 0;
	const text = needs.turnedOn.reduce((recipe, key) => recipe.replaceAll(`read # "write" with ${key}`, `write # with ${key}`), staged ?? RECIPES[kind]);
	const document = (0, import_dist.parseDocument)(text.replace(/\bapply(?:-environments)?\.yml/g, posix.basename(WORKFLOW_PATHS.apply)));
	if (needs.home.includes("${{")) throw new UserError("A workflow cannot name a folder with \"${{\" in its path. Rename the folder.");
	if (staged) addStages(document, kind === "apply" ? "discover" : "authorize", needs.stages);
	if (kind === "apply") {
		const filters = [.../* @__PURE__ */ new Set([needs.defaultBranch, ...needs.roots.flatMap(({ branch }) => branch ?? [])])].map((branch) => branch.replace(/[+!]/g, "\\$&"));
		document.setIn([
			"on",
			"push",
			"branches"
		], document.createNode(filters, { flow: true }));
	}
	const jobs = document.get("jobs");
	for (const { value: job } of (0, import_dist.isMap)(jobs) ? jobs.items : []) if ((0, import_dist.isMap)(job)) fitJob(job, needs, document);
	return document.toString({
		lineWidth: 0,
		flowCollectionPadding: false
	});
}
function addStages(document, first, count) {
	const path = [
		"jobs",
		first,
		"steps",
		1,
		"with",
		"stages"
	];
	const shipped = Number(document.getIn(path));
	const jobs = document.get("jobs");
	const last = document.getIn(["jobs", `stage-${shipped}`]);
	const awaited = document.getIn([
		"jobs",
		"conclude",
		"needs"
	]);
	for (let n = shipped + 1; n <= count && (0, import_dist.isMap)(jobs); n++) {
		const text = JSON.stringify(last).replaceAll(`stages)[${shipped - 1}]`, `stages)[${n - 1}]`).replace(`"stage-${shipped - 1}"`, `"stage-${n - 1}"`).replace(`Stage ${shipped}`, `Stage ${n}`);
		const pair = document.createPair(`stage-${n}`, JSON.parse(text));
		Object.assign(pair.key, { spaceBefore: true });
		jobs.items.splice(n, 0, pair);
		if ((0, import_dist.isSeq)(awaited)) awaited.add(`stage-${n}`);
		document.setIn(path, n);
	}
}
function fitJob(job, needs, document) {
	const { home, roots, clouds } = needs;
	const steps = job.get("steps");
	if (!(0, import_dist.isSeq)(steps)) return;
	const uses = (step) => (0, import_dist.isMap)(step) ? String(step.get("uses")) : "";
	steps.items = steps.items.filter((step) => /^(?:actions\/checkout|OWNER\/plumbline)@/.test(uses(step)));
	const step = steps.items.find((one) => uses(one).startsWith("OWNER/"));
	if (!(0, import_dist.isMap)(step)) return;
	if (home !== ".") step.setIn(["with", "working-directory"], home);
	const command = step.getIn(["with", "command"]);
	const applies = command === "apply";
	if (command !== void 0 && !applies) return;
	const variables = jobVariablesOf(roots).map((name) => [name, `\${{ ${expressionFor(name, needs)} }}`]);
	if (variables.length > 0) step.set("env", document.createNode(Object.fromEntries(variables)));
	const roleOf = (root) => applies ? root.applyRole : root.planRole;
	const open = clouds.filter((cloud) => cloud !== "aws" || !roots.every(roleOf));
	const rights = applies ? "credentials that can write" : "read-only credentials";
	step.commentBefore = (open.length > 0 ? [`Fill in: sign in with ${rights}.`, ...(0, import_dist.stringify)(signInSteps(open, applies ? "APPLY" : "PLAN")).trimEnd().split("\n")] : roots.some(roleOf) ? ["Each root signs in with its role in plumbline.yml."] : [`Sign in here, with ${rights}, if your providers or backend need any.`]).map((line) => ` ${line}`).join("\n");
	const permissions = job.get("permissions") ?? document.get("permissions");
	if (!(0, import_dist.isMap)(permissions)) return;
	if (clouds.length === 0 && !roots.some(roleOf)) permissions.delete("id-token");
	else if (!permissions.has("id-token")) {
		permissions.set("id-token", document.createNode("write"));
		const value = permissions.get("id-token", true);
		if ((0, import_dist.isScalar)(value)) value.comment = " to sign in with OIDC";
	}
}
// src/init/init.ts
const MANY_ROOTS = 50;
const KINDS = [
	"review",
	"drift",
	"apply",
	"commands"
];
const BEFORE_MERGE = "Applying before the merge, with locks, is off. For that, set \"apply-before-merge: true\" under \"commands\" and run init again.";
async function init({ top, dir }, consent) {
	const proposed = await proposeConfig(top, dir);
	const { survey, folders, expressions, notes } = proposed;
	const drafts = [...folders.values()].flat();
	const config = await writeConfig(top, proposed, consent);
	const settings = await configInForce(top, survey.home, notes);
	const roots = settings && config.outcome === "kept" ? survey.roots.flatMap((root) => draftsInConfig(root.dir, settings)) : drafts;
	const turnedOn = COMMAND_KEYS.filter((key) => settings?.config.commands[key]);
	const locks = turnedOn.includes("apply-before-merge");
	const needs = {
		home: survey.home,
		defaultBranch: await defaultBranch(top),
		roots,
		clouds: await cloudsOf([...folders.keys()], survey),
		expressions,
		stages: appliesByEnvironment(roots) ? stageCount(roots, survey) : 1,
		turnedOn
	};
	const workflows = /* @__PURE__ */ new Map();
	for (const kind of locks ? [...KINDS, "unlock"] : KINDS) {
		const file = WORKFLOW_PATHS[kind];
		const other = workflowFiles(survey).find((one) => one !== file && kindsIn(one, survey).includes(kind));
		if (other) workflows.set(kind, {
			file: other,
			outcome: "kept",
			why: `it runs Plumbline's ${kind} already`
		});
		else workflows.set(kind, {
			file,
			outcome: await writeUnlessThere(top, file, workflowText(kind, needs), consent)
		});
	}
	const isOurs = [...workflows.values()].some(({ outcome }) => outcome !== "kept");
	notes.toFillIn.push(...isOurs ? workflowNotes(needs) : [], ...keptNotes(workflows, needs, survey), ...gateNotes(roots));
	if (proposed.appliedBeforeMerge && !locks) notes.notCarriedOver.push(BEFORE_MERGE);
	return {
		files: [config, ...workflows.values()],
		roots: drafts,
		notes
	};
}
async function writeConfig(top, { survey, entries, exclude }, consent) {
	const { home, modules } = survey;
	const nearest = foldersUpFrom(home).flatMap((folder) => CONFIG_NAMES.map((name) => childOf(folder, name))).find((file) => isThere(top, file));
	const isAbove = nearest !== void 0 && posix.dirname(nearest) !== home;
	const file = nearest && !isAbove ? nearest : childOf(home, "plumbline.yml");
	if (isAbove && !await consent(`Write ${file}, which hides ${nearest} from this folder?`)) return {
		file: nearest,
		outcome: "kept"
	};
	const { parseConfig } = await import("./chunk-parse-config.js");
	parseConfig(file, configText(entries, exclude));
	return {
		file,
		outcome: await writeUnlessThere(top, file, configText(entries, exclude, await readTextIn(modules.tree, file)), consent)
	};
}
async function configInForce(top, home, notes) {
	try {
		return await loadConfig(diskTree(top), void 0, home, fullConfigSchema);
	} catch (error) {
		notes.toFillIn.push(`Mend the config. ${messageOfUserError(error)}`);
		return;
	}
}
async function defaultBranch(top) {
	const remote = await gitOutput(top, ["symbolic-ref", "refs/remotes/origin/HEAD"]);
	if (remote) return remote.replace("refs/remotes/origin/", "");
	for (const place of ["remotes/origin", "heads"]) for (const name of [
		"main",
		"master",
		"trunk"
	]) if (await resolveCommit(top, `refs/${place}/${name}`)) return name;
	return await currentBranch(top) ?? "main";
}
function kindsIn(file, survey) {
	const workflow = parseWorkflow(survey.text(file));
	const events = JSON.stringify(workflow?.on ?? "");
	const usual = [/"pull_request/.test(events) ? "review" : [], /"schedule"/.test(events) ? "drift" : []].flat();
	const commands = Object.values(workflow?.jobs ?? {}).flatMap(({ steps }) => steps).filter(({ uses = "" }) => /\/plumbline(?:-action)?(?:@|\/?$)/i.test(uses)).flatMap(({ with: { command = "auto" } }) => command === "auto" ? usual : command);
	if (!commands.includes("comment")) return commands;
	return ["commands", ...commands.filter((one) => one !== "apply" || events.includes("\"push\""))];
}
function keptNotes(workflows, { turnedOn }, survey) {
	const kept = (kind) => workflows.get(kind)?.outcome === "kept" ? workflows.get(kind)?.file : void 0;
	const lacks = (file, scope) => file !== void 0 && !survey.text(file)?.includes(`${scope}: write`);
	const [apply, commands, drift] = [
		kept("apply"),
		kept("commands"),
		kept("drift")
	];
	const notes = [];
	if (apply && !commands) notes.push(`Give the jobs that apply in ${WORKFLOW_PATHS.commands} the sign-in, inputs, environments and concurrency groups of ${apply}.`);
	if (turnedOn.includes("apply-before-merge") && lacks(commands, "contents")) notes.push(`In ${commands}, give "contents: write" to the jobs that run "comment" and "conclude", and to no other. The locks of apply-before-merge need it.`);
	if (turnedOn.includes("apply-drift") && lacks(drift, "statuses")) notes.push(`In ${drift}, grant "statuses: write". apply-drift needs it to seal a plan.`);
	return notes;
}
function workflowNotes(needs) {
	const { roots, clouds, defaultBranch: branch } = needs;
	const stored = jobVariablesOf(roots).map((name) => expressionFor(name, needs));
	const environments = appliesByEnvironment(roots) ? [...new Set(roots.map(({ githubEnvironment }) => githubEnvironment ?? "plumbline"))] : ["production"];
	const signsIn = clouds.some((cloud) => cloud !== "aws" || !roots.every((root) => root.planRole && root.applyRole));
	return [
		"Replace OWNER in the workflows with the account that hosts Plumbline, and pin a commit.",
		...roots.length > MANY_ROOTS ? ["One job plans all these roots. To spread them over runners, see docs/monorepos.md."] : [],
		...signsIn ? ["Complete the commented sign-in step in each workflow."] : [],
		...stored.length > 0 ? [`Set ${listOf(stored, String, 20)} for the repository: a review runs in no GitHub environment.`] : [],
		environments.length > 1 ? `A merge applies in the GitHub environments ${listOf(environments, String, 10)}. Limit each to the branch that applies it, and add its reviewers.` : `A merge to ${branch} applies in the GitHub environment ${environments[0]}. Limit it to the branch that applies, and add its reviewers.`
	];
}
function gateNotes(roots) {
	return jobVariablesOf(roots).length > 0 || roots.some((root) => root.planRole ?? root.applyRole) || appliesByEnvironment(roots) ? [`Roles, { from }, GitHub environments and branches take effect only once this config is merged. Merge it by itself first.`] : [];
}
// src/init/summary.ts
const VERBS = {
	written: "Wrote",
	replaced: "Replaced",
	unchanged: "Up to date:",
	kept: "Kept"
};
const MOST_GROUPS = 10;
function renderInit({ files, roots, notes }) {
	const written = files.map(({ file, outcome, why }) => outcome === "kept" ? `Kept ${file}: ${why ?? "it exists already. \"--force\" writes what was found"}.` : `${VERBS[outcome]} ${file}`);
	const section = (title, items) => [
		"",
		title,
		...(items.length > 0 ? items : ["Nothing."]).map((item) => `  - ${item}`)
	];
	const lines = [
		...written,
		...section("Found", [...describeRoots(roots), ...notes.found]),
		...section("Not carried over", notes.notCarriedOver),
		...section("Left to fill in", notes.toFillIn),
		"",
		"Next: \"plumbline discover\" lists the roots, and \"plumbline review\" plans them."
	];
	return `${withoutCommands(lines.map(visible).join("\n"))}\n`;
}
function describeRoots(roots) {
	const folders = groupsOf(roots, ({ dir }) => dir);
	const namesOf = (own) => listOf(own.flatMap(({ environment }) => environment ?? []), String, 8);
	const groups = groupsOf(folders, namesOf).map((alike) => {
		return `${listOf(alike, ([{ dir }]) => inWords(dir), 4)}: ${namesOf(alike[0]) || "no environments"}.`;
	});
	return [
		`${plural(roots.length, "root")} in ${plural(folders.length, "folder")}.`,
		...groups.slice(0, MOST_GROUPS),
		...groups.length > MOST_GROUPS ? [`${plural(groups.slice(MOST_GROUPS).flat().length, "more folder")}, with other environments.`] : []
	];
}
// src/cli/init.ts
async function runInit(context, force, terminal) {
	const result = await init(context, async (question) => force || confirm(question, terminal));
	return context.secrets.scrubKnown(renderInit(result));
}
async function confirm(question, { stdin, stderr, signal }) {
	if (!stdin?.isTTY || stdin.readableEnded || !("isTTY" in stderr && stderr.isTTY)) return false;
	const lines = createInterface({
		input: stdin,
		output: stderr,
		terminal: false
	});
	const closed = new Promise((resolve) => lines.once("close", () => resolve("")));
	try {
		const asked = lines.question(`${visible(question)} [y/N] `, { signal });
		return /^y(?:es)?$/i.test((await Promise.race([asked, closed])).trim());
	} catch (error) {
		if (signal.aborted) throw new UserError("Cancelled. Nothing more was written.");
		throw error;
	} finally {
		lines.close();
	}
}
export { runInit };
