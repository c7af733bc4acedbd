import { closeSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { t as UserError } from "./chunk-errors.js";
import { t as textToParse } from "./chunk-memory.js";
import { a as opensDocument, i as isTooDeep, r as isObject, s as parseExact } from "./chunk-json.js";
// src/plan/shape.ts
const string = (value) => typeof value === "string" ? void 0 : "";
const anything = () => void 0;
function optional(shape) {
	return (value) => value === void 0 || value === null ? void 0 : shape(value);
}
function list(item) {
	return (value) => {
		if (!Array.isArray(value)) return "";
		const bad = value.findIndex((element) => item(element) !== void 0);
		return bad === -1 ? void 0 : `[${bad}]${item(value[bad])}`;
	};
}
function object(fields) {
	return (value) => isObject(value) ? firstFault(Object.keys(fields), (key) => fields[key]?.(value[key])) : "";
}
function record(item) {
	return (value) => isObject(value) ? firstFault(Object.keys(value), (key) => item(value[key])) : "";
}
function firstFault(keys, check) {
	for (const key of keys) {
		const fault = check(key);
		if (fault !== void 0) return `.${key}${fault}`;
	}
}
const text = optional(string);
const listOf = (fields) => optional(list(object(fields)));
const recordOf = (fields) => optional(record(object(fields)));
const part = (fields) => optional(object(fields));
const changeFields = {
	actions: list(string),
	replace_paths: optional(list(list(anything)))
};
const resourceChanges = listOf({
	address: string,
	previous_address: text,
	module_address: text,
	type: text,
	deposed: text,
	action_reason: text,
	change: object(changeFields)
});
const stateModule = object({
	resources: listOf({}),
	child_modules: optional(list((value) => stateModule(value)))
});
const configModule = part({
	variables: recordOf({}),
	outputs: recordOf({}),
	resources: listOf({}),
	module_calls: recordOf({
		source: text,
		version_constraint: text,
		module: (value) => configModule(value)
	})
});
const plan = object({
	resource_changes: resourceChanges,
	resource_drift: resourceChanges,
	output_changes: recordOf(changeFields),
	variables: recordOf({}),
	relevant_attributes: listOf({}),
	action_invocations: listOf({ address: text }),
	checks: listOf({ instances: listOf({
		address: part({ to_display: text }),
		problems: listOf({})
	}) }),
	prior_state: part({ values: part({
		outputs: recordOf({}),
		root_module: optional(stateModule)
	}) }),
	configuration: part({
		provider_config: recordOf({
			full_name: text,
			version_constraint: text
		}),
		root_module: configModule
	})
});
function misshapenPart(json) {
	return plan(json)?.slice(1);
}
// src/plan/size.ts
const MAX_PIECES = 1e6;
/** The name of a resource or output that has too many values and lines on one side to compare. */
function oversizedPart(plan) {
	const isOversized = ({ before, after }) => piecesIn(before) > 1e6 || piecesIn(after) > 1e6;
	const resource = [...plan.resource_changes ?? [], ...plan.resource_drift ?? []].find(({ change }) => change.actions[0] !== "no-op" && isOversized(change));
	if (resource) return resource.address.replace(/\[".*"\]/s, "[…]");
	const output = Object.entries(plan.output_changes ?? {}).find(([, one]) => isOversized(one));
	return output && `output.${output[0]}`;
}
function piecesIn(value) {
	if (typeof value === "string") {
		const holdsJson = opensDocument(value);
		return 1 + countOf("\n", value) + (holdsJson ? countOf(",", value) : 0);
	}
	if (typeof value !== "object" || value === null) return 1;
	let pieces = 1;
	if (Array.isArray(value)) for (const item of value) pieces += piecesIn(item);
	else for (const key in value) pieces += piecesIn(value[key]);
	return pieces;
}
function countOf(character, text) {
	let count = 0;
	for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
	return count;
}
// src/plan/parse.ts
const WRITE_IT = "Save a plan with \"plan -out=tfplan\", then write it with \"show -json tfplan\".";
/** Reads the output of `show -json`, and refuses anything else: it would pass for "no changes". */
function parsePlan(name, text) {
	const refuse = (cause) => new UserError(`Cannot read the plan ${name}: ${cause}`);
	let plan;
	try {
		plan = parseExact(withoutWrapperLines(text));
	} catch {
		throw refuse(whyNotJson(text));
	}
	const fault = isObject(plan) ? whyNotPlan(plan) ?? whyMalformed(plan) : `it is JSON, but no plan. ${WRITE_IT}`;
	if (fault) throw refuse(fault);
	const read = plan;
	const oversized = text.length > 1e6 && oversizedPart(read);
	if (oversized) throw refuse(`${oversized} holds more than ${MAX_PIECES.toLocaleString("en-US")} values and lines, which is the limit. Split it, or pass its content as a file.`);
	return read;
}
/** The wrapper of setup-terraform puts its command line before the JSON and debug lines after it. */
function withoutWrapperLines(text) {
	return text.startsWith("[command]") ? /^\{.*/m.exec(text)?.[0] ?? text : text;
}
const LOG_STREAM = `it is the log that "plan -json" prints, which lacks the values. ${WRITE_IT}`;
function whyNotJson(text) {
	const start = text.slice(0, 2e3);
	if (text.trim() === "") return `it is empty. Check that the step that writes it succeeded. ${WRITE_IT}`;
	if (start.includes("{\0")) return "it is saved as UTF-16, as \">\" does in Windows PowerShell. Save it as UTF-8.";
	if (/^\s*\{.*"@level"/.test(start)) return LOG_STREAM;
	if (/^\s*\{/.test(start)) return "its JSON is cut off or has other text in it. Write it again with \"show -json\", keeping log lines out of the file.";
	return `it is not JSON. The engine's text output cannot be reviewed. ${WRITE_IT}`;
}
function whyNotPlan(plan) {
	if ("@level" in plan) return LOG_STREAM;
	const hasPlan = "planned_values" in plan || "resource_changes" in plan || "output_changes" in plan;
	if (!hasPlan && ("lineage" in plan || "serial" in plan || "values" in plan)) return `it is a state, not a plan. ${WRITE_IT}`;
	if (typeof plan.format_version !== "string") return `it has no "format_version", so it is no plan. ${WRITE_IT}`;
	if (!/^[01]\.\d+$/.test(plan.format_version)) return `its format version is ${/^[\d.]{1,10}$/.test(plan.format_version) ? plan.format_version : "unknown"}, and this Plumbline reads 1.x. Upgrade Plumbline, or plan with an older engine.`;
	return hasPlan ? void 0 : `it holds no planned values; it may be an empty state. ${WRITE_IT}`;
}
function whyMalformed(plan) {
	if (isTooDeep({
		...plan,
		planned_values: null
	})) return `it is nested more than 200 levels deep, which is the limit. Flatten the value, or keep it in a string.`;
	const part = misshapenPart(plan);
	return part && `its "${part}" is not as the engines write it. Pass the output of "show -json" unedited.`;
}
// src/commands/roots/plan-file.ts
const PLAN_LIMIT_MIB = 256;
/** `name` is what messages call the file. */
async function readPlanJson(path, name) {
	checkPlanFile(path, name);
	return parsePlan(name, textToParse(await readFile(path), `The plan ${name}`));
}
function checkPlanFile(path, name) {
	const found = statSync(path, { throwIfNoEntry: false });
	const refuse = (cause) => new UserError(`Cannot read the plan ${name}: ${cause}`);
	if (!found) throw refuse("it does not exist. Check the path, and that the step that writes it ran first.");
	if (!found.isFile()) throw refuse("it is not a regular file. Pass the file that \"plan -out\" or \"show -json\" wrote.");
	if (found.size > PLAN_LIMIT_MIB * 2 ** 20) throw refuse(`it is too large: ${Math.ceil(found.size / 2 ** 20)} MiB, and the limit is ${PLAN_LIMIT_MIB} MiB. Split the root into smaller ones.`);
}
/** What `plan -out` writes: a zip, OpenTofu's encrypted envelope, or a reference to a remote run. */
function isSavedPlan(path) {
	const head = Buffer.alloc(200);
	const file = openSync(path, "r");
	readSync(file, head);
	closeSync(file);
	return /^PK|^\{\s*"(?:meta|encrypted_data|remote_plan_format)"/.test(head.toString("latin1"));
}
export { isSavedPlan as n, readPlanJson as r, checkPlanFile as t };
