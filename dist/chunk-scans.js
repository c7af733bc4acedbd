import { f as record, i as boolean, l as number, m as string, o as int, r as array, s as literal, u as object } from "./chunk-schemas.js";
import { dirname, posix, resolve } from "node:path";
import { i as holdsRoot, o as isConfigFile } from "./chunk-config-files.js";
import { t as UserError } from "./chunk-errors.js";
import { a as pathFrom, i as isInside, n as findIn, r as foldersUpFrom } from "./chunk-files.js";
import { t as addTo } from "./chunk-group.js";
import { n as namesIn } from "./chunk-tree.js";
import { t as moduleUses } from "./chunk-module-uses.js";
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { t as textToParse } from "./chunk-memory.js";
import { n as localCalls } from "./chunk-modules.js";
import { r as isExcluded } from "./chunk-roots.js";
import { t as judge } from "./chunk-judge.js";
import { r as buildRoot } from "./chunk-build.js";
import { t as isAsInBase } from "./chunk-setting.js";
// src/policy/scan/place.ts
const DOWNLOADED = /(?:^|\/)\.(?:terraform|terragrunt-cache|external_modules)(?:\/|$)/;
const ADDRESS_STARTS = /* @__PURE__ */ new Map([
	["resource", ""],
	["data", "data."],
	["module", "module."],
	["output", "output."],
	["variable", "var."]
]);
/** The nearest folder of configuration that holds a file. A download counts for what fetched it. */
async function homeOf(file, { tree }) {
	if (file.startsWith("../") || posix.isAbsolute(file)) return void 0;
	for (const folder of foldersUpFrom(file)) if (!DOWNLOADED.test(folder) && holdsRoot(await namesIn(tree, folder))) return folder;
}
/** The folders that make up a root, each with what the addresses in it start with. */
async function foldersOf(dir, deployable, modules) {
	const called = deployable?.calls.map(([, to]) => to) ?? [];
	const folders = new Map([dir, ...called].map((folder) => [folder, []]));
	const root = await modules.at(deployable?.codeDir ?? dir);
	for (const { module, prefix } of await moduleUses(modules, root)) addTo(folders, module.dir, prefix);
	return folders;
}
/** The address, within its module, of the block in which a line lies. */
async function addressAt(file, line, modules) {
	const before = (isConfigFile(posix.basename(file)) ? await modules.file(file) : void 0)?.blocks.filter((one) => one.line <= line) ?? [];
	const first = before.reduce((last, one) => Math.max(last, one.line), 0);
	const [block, another] = before.filter((one) => one.line === first && line <= lastLineOf(one, first));
	const start = ADDRESS_STARTS.get(block?.type ?? "");
	return !block || another || start === void 0 ? void 0 : start + block.labels.join(".");
}
/** Closing braces aside, on which no result starts. */
function lastLineOf({ attributes, blocks }, first) {
	return Math.max(first, ...[...attributes.values()].map(({ line, source }) => line + source.split("\n").length - 1), ...blocks.map((inner) => lastLineOf(inner, inner.line)));
}
// src/policy/scan/sarif.ts
const text = object({ text: string().optional() }).optional();
const level = string().toLowerCase().optional();
const result = object({
	ruleId: string().optional(),
	ruleIndex: number().optional(),
	kind: string().default("fail"),
	level,
	baselineState: string().optional(),
	message: text,
	locations: array(object({ physicalLocation: object({
		artifactLocation: object({
			uri: string().optional(),
			uriBaseId: string().optional()
		}).optional(),
		region: object({ startLine: int().optional() }).optional()
	}).optional() })).nullish(),
	suppressions: array(object({
		status: string().optional(),
		justification: string().nullish()
	})).nullish()
});
const notifications = array(object({ level })).default([]);
const run = object({
	tool: object({ driver: object({
		name: string().min(1),
		rules: array(object({
			id: string(),
			shortDescription: text,
			defaultConfiguration: object({ level }).optional()
		})).nullish()
	}) }),
	invocations: array(object({
		executionSuccessful: boolean(),
		toolExecutionNotifications: notifications,
		toolConfigurationNotifications: notifications
	})).default([]),
	originalUriBaseIds: record(string(), object({ uri: string().optional() })).optional(),
	results: array(result).nullish()
});
const log = object({
	version: literal("2.1.0"),
	runs: array(run).min(1)
});
const TFLINT_ERRORS = "tflint-errors";
const NO_FAULT = /* @__PURE__ */ new Set([
	"pass",
	"notApplicable",
	"informational"
]);
/** `name` is what messages call the file. None quotes it, since it can hold secrets. */
function parseSarif(name, content) {
	const refuse = (cause) => new UserError(`Cannot read the scan ${name}: ${cause}`);
	if (content.trim() === "") throw refuse("it is empty. See why the scanner failed in the step that writes it.");
	let json;
	try {
		json = JSON.parse(content);
	} catch {
		throw refuse("it is not valid JSON. Have the scanner write SARIF, with no log lines in it.");
	}
	const parsed = log.safeParse(json);
	if (!parsed.success) throw refuse(`it is not SARIF 2.1.0 with a run, at ${parsed.error.issues[0]?.path.join(".") || "its top"}. Set the scanner's format to sarif.`);
	if (parsed.data.runs.some(hasFailed)) throw new UserError(`The scanner that wrote ${name} failed, so its results are incomplete. The file, or the log of the step that wrote it, says why.`);
	return parsed.data.runs.flatMap((one) => one.results?.flatMap((found) => read(found, one)) ?? []);
}
function hasFailed({ tool, invocations, results }) {
	if (!results) return true;
	if (tool.driver.name === TFLINT_ERRORS) return results.some((one) => one.level !== "warning");
	return invocations.some((one) => !one.executionSuccessful || [...one.toolExecutionNotifications, ...one.toolConfigurationNotifications].some((note) => note.level === "error"));
}
function read(found, { tool: { driver }, originalUriBaseIds }) {
	if (NO_FAULT.has(found.kind) || found.baselineState === "absent") return [];
	const rule = driver.rules?.find(({ id }) => id === found.ruleId) ?? driver.rules?.[found.ruleIndex ?? -1];
	const tool = driver.name.toLowerCase().replace(/[^a-z\d]+/g, "-");
	const id = found.ruleId ?? rule?.id ?? "result";
	const written = tool === "trivy" ? trivyMessage(found) : found.message?.text;
	const isError = (found.level ?? rule?.defaultConfiguration?.level) === "error";
	const suppression = found.suppressions?.every(({ status = "accepted" }) => status === "accepted") ? found.suppressions[0] : void 0;
	const { artifactLocation, region } = found.locations?.[0]?.physicalLocation ?? {};
	const line = region?.startLine ?? 0;
	const reason = [`Suppressed in ${driver.name}`, suppression?.justification?.trim()];
	return [{
		finding: {
			rule: `${tool}.${id}`,
			severity: isError ? "deny" : "warn",
			message: written?.trim() || rule?.shortDescription?.text || id,
			...line > 0 && { line },
			...suppression && { waived: { reason: reason.filter(Boolean).join(". ") } }
		},
		uri: artifactLocation?.uri,
		baseUri: originalUriBaseIds?.[artifactLocation?.uriBaseId ?? ""]?.uri
	}];
}
/** Trivy's text is a form of several lines. For a secret that it found, one of them quotes the code. */
function trivyMessage({ message }) {
	return /^Message: (.*)$/m.exec(message?.text ?? "")?.[1];
}
// src/policy/scan/read.ts
const SCAN_LIMIT_MIB = 256;
/** A scanner's results, with their files from the repository's top. `name` is for messages. */
async function readScan(path, name, { top, dir, cwd }) {
	const found = statSync(path, { throwIfNoEntry: false });
	if (!found?.isFile()) throw new UserError(`Cannot read the scan ${name}: there is no such file. Check the path, and that the step that writes it ran first.`);
	if (found.size > SCAN_LIMIT_MIB * 2 ** 20) throw new UserError(`Cannot read the scan ${name}: it is larger than ${SCAN_LIMIT_MIB} MiB, which is the limit. Scan fewer folders at a time.`);
	const results = parseSarif(name, textToParse(await readFile(path), `The scan ${name}`));
	const start = whereItRan(results, [
		dirname(path),
		dir,
		cwd,
		top
	].filter((folder) => isInside(top, folder))) ?? top;
	return results.map(({ finding, uri, baseUri }) => {
		if (!uri) return finding;
		const stated = baseUri && resolve(start, pathOf(baseUri));
		const folder = stated && isInside(top, stated) ? stated : start;
		return {
			...finding,
			file: pathFrom(top, resolve(folder, pathOf(uri)))
		};
	});
}
/** tflint and Checkov do not say where their paths start. It is where most of them lead to a file. */
function whereItRan(results, folders) {
	const paths = [...new Set(results.flatMap(({ uri }) => uri ? pathOf(uri) : []))];
	const hits = folders.map((folder) => paths.filter((path) => existsSync(resolve(folder, path))).length);
	const most = Math.max(0, ...hits);
	return most > 0 ? folders[hits.indexOf(most)] : void 0;
}
function pathOf(uri) {
	const slashed = uri.replaceAll("\\", "/");
	try {
		return /^file:/i.test(uri) ? fileURLToPath(slashed) : decodeURIComponent(slashed);
	} catch {
		return slashed;
	}
}
// src/commands/judging/strays.ts
const NAMED_RESULTS = 3;
/**
* Results that belong to no planned root and would block. They fail the run unless their file is
* known to be none of this review's business.
*/
async function judgeStrays(strays, { options, isChosen, today }, setting) {
	const failing = [];
	const elsewhere = [];
	for (const stray of strays) {
		if (!await wouldBlock(stray, options, setting, today)) continue;
		(options["fail-on"] !== "error" && !await isElsewhere(stray, isChosen, setting) ? failing : elsewhere).push(stray.finding);
	}
	return {
		errors: failing.length > 0 ? [`${describe(failing)} Mend or waive what was found, or narrow the scan. If a path is wrong, run the scanner from the repository's top.`] : [],
		warnings: elsewhere.length > 0 ? [`${describe(elsewhere)} This decides nothing here.`] : []
	};
}
async function wouldBlock({ finding, home }, options, { gates, code }, today) {
	const { file, line } = finding;
	const dir = home ?? posix.dirname(file ?? ".");
	const address = home && file && line ? await addressAt(file, line, code.head) : void 0;
	const root = buildRoot({
		name: dir,
		dir
	}, {});
	return judge([{
		...finding,
		address
	}], root, gates.gate.settings, today).some(({ severity, waived }) => !waived && (severity === "deny" || options["fail-on"] === "warn"));
}
async function isElsewhere({ finding: { file }, home }, isChosen, { context, gates, code }) {
	if (!file || file.startsWith("../")) return false;
	if (DOWNLOADED.test(file)) return home !== void 0;
	if (!await code.head.tree.get(file)) return home !== void 0 && (await code.head.reachedFrom(home)).some(downloadsModule);
	return isExcluded(posix.dirname(file), gates.gate.settings) || !isInside(context.dir, resolve(context.top, file)) || isChosen && home !== void 0 || isAsInBase(file, code);
}
function downloadsModule(module) {
	return module.blocks.filter(({ type }) => type === "module").length > localCalls(module).length;
}
/** Their messages stay out: no plan has yet told which values are secret. */
function describe(findings) {
	const named = findings.slice(0, NAMED_RESULTS).map(({ rule, file, line }) => {
		return file ? `${rule} at ${file}${line ? `:${line}` : ""}` : rule;
	});
	const more = findings.length - named.length;
	return `A scan found what would block, outside the planned roots: ${named.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`;
}
// src/commands/judging/scans.ts
/** Gives each result to the roots whose code it is about. Call it before any of the change's code runs. */
async function readScans(options, { sources, inOtherShards = [] }, setting, today) {
	const { results, errors } = await readAll(options, setting);
	const byRoot = /* @__PURE__ */ new Map();
	const strays = new Set(results);
	for (const source of [...sources, ...inOtherShards]) {
		const { root, deployable } = source;
		const folders = await foldersOf(root.dir, deployable, setting.code.head);
		const isItsOwn = await claimOf(source, sources.length === 1, folders, setting);
		const findings = [];
		for (const result of results.filter(isItsOwn)) {
			strays.delete(result);
			findings.push(...await withAddresses(result.finding, folders, setting));
		}
		byRoot.set(source, findings);
	}
	const hasCode = await Promise.all(sources.map((source) => cameWithCode(source, setting)));
	const isChosen = options.roots.length + options.plan.length > 0 && hasCode.every(Boolean);
	const judged = await judgeStrays([...strays], {
		options,
		isChosen,
		today
	}, setting);
	return {
		byRoot,
		errors: [...errors, ...judged.errors],
		warnings: judged.warnings
	};
}
/** A scan that cannot be read fails the run, and the plans are still shown. */
async function readAll(options, { context, code }) {
	const errors = [];
	const distinct = /* @__PURE__ */ new Map();
	for (const name of options.scan) try {
		for (const finding of await readScan(findIn(name, [context.cwd, context.dir]), name, context)) distinct.set(JSON.stringify(finding), finding);
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		errors.push(error.message);
	}
	const results = [];
	for (const finding of distinct.values()) results.push({
		finding,
		home: finding.file && await homeOf(finding.file, code.head)
	});
	return {
		results,
		errors
	};
}
async function claimOf(source, isAlone, folders, setting) {
	const { file } = source;
	const { context } = setting;
	if (isAlone && !await cameWithCode(source, setting)) return () => true;
	const planFile = file && pathFrom(context.top, findIn(file, [context.cwd, context.dir]));
	return ({ finding, home }) => home !== void 0 && folders.has(home) || file !== void 0 && finding.file === planFile;
}
async function cameWithCode({ root, file }, { code }) {
	return !file || holdsRoot(await namesIn(code.head.tree, root.dir));
}
/** One for each call of the module, so that the waiver of one call leaves the others. */
async function withAddresses(finding, folders, { code }) {
	const { file, line } = finding;
	const prefixes = file && folders.get(posix.dirname(file)) || [];
	const address = file && line && prefixes.length > 0 && await addressAt(file, line, code.head);
	return address ? prefixes.map((prefix) => ({
		...finding,
		address: prefix + address
	})) : [finding];
}
export { readScans };
