import { t as parseArgsStringToArgv } from "./chunk-string-argv.js";
import { a as object, l as string, n as array, o as preprocess, r as boolean, t as _enum } from "./chunk-schemas.js";
import { t as UserError } from "./chunk-errors.js";
// src/settings/options.ts
function choice(values) {
	return string().toLowerCase().pipe(_enum(values, `must be one of: ${values.join(", ")}`));
}
/** A flag is repeated; an input has one item a line. */
function listOf(item) {
	const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
	return preprocess((value) => typeof value === "string" ? lines(value) : value, array(item)).default([]);
}
const list = listOf(string().min(1, "must not be empty"));
/** What the CLI's flags and the action's inputs share, under the inputs' names. */
const sharedOptions = object({
	"working-directory": string().optional(),
	config: string().optional(),
	roots: list,
	plan: list,
	policy: list,
	data: list,
	"fail-on": choice([
		"deny",
		"warn",
		"error"
	]).default("deny"),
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
	format: choice([
		"text",
		"markdown",
		"json",
		"sarif"
	]).default("text")
});
/** Messages name the option and never repeat its value, which may be a secret. */
function parseOptions(schema, given, label) {
	const result = schema.safeParse(given);
	if (result.success) return result.data;
	const [issue] = result.error.issues;
	throw new UserError(`${label(String(issue?.path[0]))} ${issue?.message}.`);
}
export { sharedOptions as i, cliOptions as n, parseOptions as r, choice as t };
