import { C as NEVER, f as record, g as union, i as boolean, l as number, m as string, o as int, p as strictObject, r as array } from "./chunk-schemas.js";
import { t as choice } from "./chunk-options.js";
// src/settings/date.ts
const MONTHS = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
/** A day as people write it, read to YYYY-MM-DD. One that could mean two days is refused. */
const day = union([string(), number()]).transform((given, context) => {
	const text = String(given).trim();
	const [only, other] = new Set(readings(text).flatMap(toIsoDay));
	if (only && !other) return only;
	const why = only ? `could be ${only} or ${other}` : "is not a date";
	context.addIssue(`"${text.slice(0, 40)}" ${why}. Write it as YYYY-MM-DD`);
	return NEVER;
});
function readings(text) {
	const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d.*)?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
	if (yearFirst) return [[
		yearFirst[1],
		yearFirst[2],
		yearFirst[3]
	]];
	const [, first, second, year] = /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d{4})$/i.exec(text) ?? [];
	return [[
		year,
		first,
		second
	], [
		year,
		second,
		first
	]];
}
function toIsoDay([year, month = "", dayOfMonth]) {
	const index = /^\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.slice(0, 3).toLowerCase());
	const date = new Date(Date.UTC(Number(year), index, Number(dayOfMonth)));
	return date.getUTCMonth() === index && date.getUTCDate() === Number(dayOfMonth) ? [date.toISOString().slice(0, 10)] : [];
}
// src/settings/config.ts
const text = string().trim().min(1, "must not be empty");
const name = union([text, number().transform(String)], "expected a name");
const listOf = (item) => array(item).nullish().transform((items) => items ?? []);
const section = (schema) => schema.nullish().transform((value) => value ?? schema.parse({}));
const waiver = strictObject({
	rule: text.describe("The rule's name. * is a wildcard."),
	address: text.optional().describe("A resource or module. * is a wildcard."),
	root: text.optional().describe("A glob of folders, or folder:workspace."),
	reason: text,
	expires: day.optional().describe("The last day on which it holds, as YYYY-MM-DD in UTC.")
}).refine(({ address, root }) => address ?? root, "it needs an \"address\" or a \"root\" to waive");
const policy = strictObject({
	paths: array(text).nullish().describe("Rego files or folders, or wasm bundles. Default: policy/ or policies/."),
	data: listOf(text).describe("JSON or YAML data for the policies."),
	rules: record(text, choice([
		"deny",
		"warn",
		"off"
	])).nullish().transform((rules) => rules ?? {}).describe("Severities by rule name. * is a wildcard."),
	waivers: listOf(waiver),
	"allow-self-override": boolean().default(false).describe("Lets a pull request's author override its findings."),
	"timeout-seconds": number().positive().max(3600).default(60).describe("For the policies of one root.")
});
const ignore = strictObject({
	address: text,
	attributes: listOf(text)
});
const drift = strictObject({
	ignore: listOf(ignore).describe("Resources, or attributes of them, whose drift is only counted."),
	labels: array(string().trim().min(1).max(50, "a label has at most 50 characters")).nullish().transform((labels) => labels ?? ["drift"]),
	assignees: listOf(name.transform((login) => login.replace(/^@/, ""))).refine(({ length }) => length <= 10, "GitHub takes at most 10 assignees"),
	"max-new-issues": int().min(0).max(100).default(10).describe("The most issues that one run opens.")
});
const configSchema = strictObject({
	roots: listOf(strictObject({
		dir: text.describe("A glob of folders."),
		workspaces: listOf(name).describe("Each is planned as a root of its own."),
		"var-files": listOf(text).describe("From the root's folder. {workspace} stands for the workspace."),
		watch: listOf(text).describe("Globs of further files that affect these roots.")
	})),
	exclude: listOf(text).describe("Globs of folders that are never planned."),
	"timeout-minutes": number().positive().max(1440).default(60).describe("For the plan of one root."),
	policy: section(policy),
	drift: section(drift)
});
export { configSchema as t };
