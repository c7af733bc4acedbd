import { d as preprocess, i as boolean, m as string, n as _enum, r as array, u as object } from "./chunk-schemas.js";
import { t as parseArgsStringToArgv } from "./chunk-string-argv.js";
import { t as UserError } from "./chunk-errors.js";
// src/settings/options.ts
const MAX_SHARDS = 256;
function choice(values) {
	return string().toLowerCase().meta({ enum: [...values] }).pipe(_enum(values, `must be one of: ${values.join(", ")}`));
}
/** A flag is repeated; an input has one item a line. */
function listOf(item) {
	const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
	return preprocess((value) => typeof value === "string" ? lines(value) : value, array(item)).default([]);
}
function wholeNumber(most) {
	const wrong = `must be a whole number from 1 to ${most}`;
	return string().regex(/^\d+$/, wrong).transform(Number).refine((value) => value >= 1 && value <= most, wrong);
}
const list = listOf(string().min(1, "must not be empty"));
/** A flag is present or not; an input is a word. */
const yesOrNo = preprocess(String, choice(["true", "false"])).transform((word) => word === "true").default(false);
/** What the CLI's flags and the action's inputs share, under the inputs' names. */
const sharedOptions = object({
	"working-directory": string().optional(),
	config: string().optional(),
	roots: list,
	plan: list,
	concurrency: wholeNumber(64).default(4),
	shards: wholeNumber(MAX_SHARDS).optional(),
	shard: string().regex(/^\d+\/\d+$/, "must be I/N, as in 2/3").transform((text) => text.split("/").map(Number)).transform(([index = 0, count = 0]) => ({
		index,
		count
	})).refine(({ index, count }) => index >= 1 && index <= count && count <= MAX_SHARDS, `must be I/N with I from 1 to N, and N at most ${MAX_SHARDS}`).optional(),
	policy: list,
	data: list,
	scan: list,
	test: yesOrNo,
	"fail-on": choice([
		"deny",
		"warn",
		"error"
	]).optional(),
	engine: choice([
		"auto",
		"tofu",
		"terraform"
	]).default("auto"),
	"engine-version": string().optional(),
	"var-file": list,
	var: listOf(string().regex(/^[^=\s]+=/, "must be NAME=VALUE, one for each variable")),
	workspace: string().optional(),
	"backend-config": list,
	"plan-args": string().default("").transform((text) => parseArgsStringToArgv(text))
});
const cliOnly = object({
	base: string().min(1, "must name a commit").optional(),
	"no-builtin": boolean().optional()
});
const cliOptions = sharedOptions.extend({
	...cliOnly.shape,
	format: string().toLowerCase().default("text")
});
/** Each command has its own formats. */
function formatAmong({ format }, formats) {
	const found = formats.find((one) => one === format);
	if (found) return found;
	throw new UserError(`--format must be one of: ${formats.join(", ")}.`);
}
/** Messages name the option and never repeat its value, which may be a secret. */
function parseOptions(schema, given, label) {
	const result = schema.safeParse(given);
	if (result.success) return result.data;
	const [issue] = result.error.issues;
	throw new UserError(`${label(String(issue?.path[0]))} ${issue?.message}.`);
}
export { sharedOptions as a, parseOptions as i, cliOptions as n, formatAmong as r, choice as t };
