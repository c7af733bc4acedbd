import { t as UserError } from "./chunk-errors.js";
import { readFileSync } from "node:fs";
import { t as assetPath } from "./chunk-assets.js";
import { t as evaluateWasm } from "./chunk-run.js";
import { c as stringifyExact, r as isObject, t as child } from "./chunk-json.js";
import { l as withoutKeys } from "./chunk-address.js";
import { r as nameKind, t as couldBeSecret } from "./chunk-names.js";
import { a as levelOf, i as checkRuleNames } from "./chunk-waivers.js";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { r as removeScratch, t as createScratch } from "./chunk-scratch.js";
import { r as inBase, t as isAsInBase } from "./chunk-setting.js";
import { r as listOf, t as backticked } from "./chunk-phrases.js";
// src/policy/pack/rules.ts
function builtinRules() {
	return JSON.parse(readFileSync(assetPath("pack.json"), "utf8")).map(({ name, severity, description }) => ({
		rule: name,
		severity,
		description,
		builtin: true
	}));
}
// src/policy/pack/expressions.ts
/** Finds what a resource's block sets. There is no answer for a plan without `configuration`. */
function expressionFinder(plan, omitted = {}) {
	const blocks = /* @__PURE__ */ new Map();
	const collect = (module, prefix) => {
		for (const { address, expressions = {} } of module?.resources ?? []) {
			const more = omitted[prefix + address];
			blocks.set(prefix + address, more ? mergeBlocks([expressions, more]) : expressions);
		}
		for (const [name, call] of Object.entries(module?.module_calls ?? {})) collect(call.module, `${prefix}module.${name}.`);
	};
	collect(plan.configuration?.root_module, "");
	return ({ address }) => blocks.get(withoutKeys(address));
}
/** One block that sets all that these do. Of two expressions for one argument, the first stays. */
function mergeBlocks(blocks) {
	const merged = /* @__PURE__ */ new Map();
	for (const [name, next] of blocks.filter(isObject).flatMap((block) => Object.entries(block))) {
		const first = merged.get(name);
		if (Array.isArray(first) && Array.isArray(next)) merged.set(name, [...first, ...next]);
		else merged.set(name, first ?? next ?? null);
	}
	return Object.fromEntries(merged);
}
/** Pairs each wholly unknown attribute with the first words of its references. */
function unknownSources(unknown, written) {
	return Object.keys(written).filter((name) => child(unknown, name) === true).map((name) => {
		const references = child(written[name], "references") ?? [];
		return [name, [...new Set(references.map((reference) => reference.replace(/\..*/s, "")))]];
	});
}
// src/policy/pack/literal-secrets.ts
/** The arguments, as dotted paths, to which this change gives a secret written in the code. */
function literalSecrets(change, written) {
	const paths = secretLiterals(written, []).filter((literal) => isIntroduced(change, literal)).map(({ path }) => path.join("."));
	return [...new Set(paths)];
}
function secretLiterals(block, at, found = []) {
	for (const name in block) {
		const expression = block[name];
		if (Array.isArray(expression)) for (const inner of expression.filter(isObject)) secretLiterals(inner, [...at, name], found);
		else if (nameKind(name) === "secret") {
			const value = child(expression, "constant_value");
			if (typeof value === "string" && couldBeSecret(value)) found.push({
				path: [...at, name],
				value
			});
		}
	}
	return found;
}
function isIntroduced(change, { path, value }) {
	if (path.at(-1)?.endsWith("_wo")) return !change.before;
	return valuesAt(change.after_sensitive, path).includes(true) && valuesAt(change.after, path).includes(value) && !valuesAt(change.before, path).includes(value);
}
function valuesAt(top, path) {
	return path.reduce((blocks, name) => blocks.flatMap((block) => child(block, name) ?? []), [top ?? null]);
}
// src/policy/pack/values.ts
/** The same text as `unknown` in policies/lib/plan.rego. */
const UNKNOWN = "(known after apply)";
/**
* One side of a change as the rules read it. Null, empty and absent all become absent, since
* providers swap them freely. So does an unknown that `written`, the block's expressions, does not
* set: that is only the provider's default. With no `written`, every unknown counts.
*/
function ruleValues(values, unknown, written) {
	const result = {};
	if (isObject(values)) for (const key in values) {
		if (key === "tags" || key === "tags_all") continue;
		const value = nested(values[key], child(unknown, key), child(written, key));
		if (!isEmpty(value)) result[key] = value;
	}
	if (isObject(unknown)) {
		for (const key in unknown) if (unknown[key] === true && (!written || Object.hasOwn(written, key))) result[key] = UNKNOWN;
	}
	return result;
}
function nested(value, unknown, written) {
	if (isObject(value)) return ruleValues(value, unknown);
	if (!Array.isArray(value)) return value ?? null;
	const blocks = Array.isArray(written) ? mergeBlocks(written) : void 0;
	return value.map((item, index) => {
		const marks = child(unknown, index);
		if (marks === true) return UNKNOWN;
		return isObject(item) ? ruleValues(item, marks, blocks) : nested(item, marks);
	});
}
function isEmpty(value) {
	return value === null || value === "" || Array.isArray(value) && value.length === 0;
}
// src/policy/pack/input.ts
/** What the built-in rules get as `input`: the plan's changes by resource type, and little else. */
function packInput(plan, facts) {
	const { dynamic_blocks: dynamic, ...hygiene } = facts ?? {};
	const expressionsOf = expressionFinder(plan, dynamic);
	const changes = /* @__PURE__ */ new Map();
	for (const resource of plan.resource_changes ?? []) {
		const { type = "", mode = "managed" } = resource;
		const action = actionOf(resource.change.actions);
		if (mode !== "managed" || !action) continue;
		const ofType = changes.get(type) ?? [];
		changes.set(type, ofType);
		ofType.push(packChange(resource, action, expressionsOf(resource)));
	}
	return stringifyExact({
		changes: Object.fromEntries(changes),
		hygiene
	});
}
/** A plain move, import or forget touches no real object, so it has no action. */
function actionOf(actions) {
	if (actions.includes("delete")) return actions.includes("create") ? "replace" : "delete";
	if (actions.includes("create")) return "create";
	return actions.includes("update") ? "update" : void 0;
}
function packChange({ address, deposed, change }, action, written) {
	const packed = {
		address,
		action
	};
	if (action !== "create") packed.before = ruleValues(change.before);
	if (action !== "delete") packed.after = ruleValues(change.after, change.after_unknown, written);
	if (deposed) packed.deposed = true;
	const forcedBy = (change.replace_paths ?? []).map(([attribute]) => attribute).filter((attribute) => typeof attribute === "string");
	if (forcedBy.length > 0) packed.forced_by = [...new Set(forcedBy)];
	if (written && packed.after) {
		const madeFrom = unknownSources(change.after_unknown, written);
		if (madeFrom.length > 0) packed.made_from = Object.fromEntries(madeFrom);
		const secrets = literalSecrets(change, written);
		if (secrets.length > 0) packed.literal_secrets = secrets;
	}
	return packed;
}
// src/policy/pack/run.ts
const ENTRYPOINT = "plumbline/findings";
/** Judges a plan by the built-in rules. The worker is running by the time this call returns. */
async function runPack(plan, hygiene, options) {
	const wasm = readFileSync(assetPath("pack.wasm"));
	const results = await evaluateWasm(wasm, packInput(plan, hygiene), {
		...options,
		entrypoints: [ENTRYPOINT]
	});
	const severities = new Map(builtinRules().map(({ rule, severity }) => [rule, severity]));
	return results.get(ENTRYPOINT).map((found) => {
		const severity = severities.get(found.rule);
		if (!severity) throw new Error(`The built-in rule ${found.rule} has no METADATA.`);
		return {
			...found,
			severity: found.undecided ? "warn" : severity
		};
	}).sort(byPlace);
}
function byPlace(a, b) {
	for (const key of [
		"rule",
		"address",
		"file",
		"line",
		"message"
	]) {
		const [left, right] = [a[key] ?? "", b[key] ?? ""];
		if (left !== right) return left < right ? -1 : 1;
	}
	return 0;
}
// src/policy/sources.ts
/** Puts a gate's files on disk, where `opa` can read them. */
async function writeSources(gate, scratch) {
	const place = async ({ path, files }, folder) => {
		const copy = join(scratch, folder, files.has(path) ? posix.basename(path) : "");
		for (const [file, content] of files) {
			const target = join(copy, posix.relative(path, file));
			await mkdir(dirname(target), { recursive: true });
			await writeFile(target, content);
		}
		return {
			path: copy,
			shown: path
		};
	};
	return {
		policies: await Promise.all(gate.policies.map((path, i) => place(path, `policy-${i}`))),
		data: await Promise.all(gate.data.map((path, i) => place(path, `data-${i}`))),
		timeoutMs: timeoutOf(gate)
	};
}
async function withSources(gate, context, use) {
	const scratch = await createScratch(context.env);
	try {
		return await use(await writeSources(gate, scratch));
	} finally {
		await removeScratch(scratch);
	}
}
function timeoutOf({ settings }) {
	return settings.config.policy["timeout-seconds"] * 1e3;
}
/** A gate's own policies, compiled, if it has any. */
async function openUserPolicies(gate, context) {
	if (gate.policies.length === 0) return void 0;
	const { loadUserPolicies } = await import("./chunk-user.js");
	const scratch = await createScratch(context.env);
	try {
		const policies = await loadUserPolicies(await writeSources(gate, scratch), context);
		return {
			rules: policies.rules,
			evaluate: (subject) => policies.evaluate(subject),
			close: () => policies.close().finally(() => removeScratch(scratch))
		};
	} catch (error) {
		await removeScratch(scratch);
		throw error;
	}
}
// src/commands/judging/formatting.ts
const FORMATTABLE = {
	tofu: /\.(?:tf|tofu)$/,
	terraform: /\.tf$/
};
const fmtRule = {
	rule: "fmt",
	severity: "warn",
	description: "A file is not formatted as the engine's fmt writes it",
	builtin: true
};
/** One finding for a root and its local modules. With a base, only the files that changed count. */
async function fmtEvaluation({ deployable }, engine, { builtin, inForce, code }, context) {
	const { rule, severity } = fmtRule;
	const level = levelOf(rule, severity, inForce.gate.settings.config.policy);
	if (!builtin || level === "off" || !deployable || !engine?.name) return void 0;
	const files = [];
	for (const module of await code.head.reachedFrom(deployable.codeDir)) for (const file of module.files) if (FORMATTABLE[engine.name].test(file) && !await isAsInBase(file, code)) files.push(file);
	if (files.length === 0) return void 0;
	const { checkFormat } = await import("./chunk-fmt.js");
	const { unformatted, diagnostics } = await checkFormat(files, {
		dir: deployable.codeDir,
		engine: engine.name,
		engineVersion: engine.version
	}, context);
	const [file] = unformatted;
	const message = `${listOf(unformatted, backticked)} ${unformatted.length === 1 ? "is" : "are"} not formatted. Run \`${engine.name} fmt -recursive\`.`;
	return {
		findings: file ? [{
			rule,
			severity,
			message,
			file
		}] : [],
		diagnostics: diagnostics.map((fault) => ({
			...fault,
			severity: level === "deny" ? "error" : "warning",
			summary: `The formatting was not checked. ${fault.summary}`
		}))
	};
}
// src/commands/judging/judges.ts
async function withJudges({ gates, base, code, context }, options, use) {
	const builtin = !options["no-builtin"];
	const opened = [];
	const open = async (gate, shared) => {
		const user = shared ? shared.user : await openUserPolicies(gate, context);
		if (user && !shared) opened.push(user);
		const all = [
			...builtinRules(),
			fmtRule,
			...user?.rules ?? []
		];
		for (const warning of checkRuleNames(gate.settings, all.map(({ rule }) => rule))) context.log.warn(warning);
		return {
			gate,
			user,
			rules: all.flatMap((info) => {
				const severity = levelOf(info.rule, info.severity, gate.settings.config.policy);
				return severity === "off" || info.builtin && !builtin ? [] : [{
					...info,
					severity
				}];
			})
		};
	};
	try {
		const judges = {
			inForce: await inBase(base, () => open(gates.gate)),
			proposalError: gates.proposed?.error,
			builtin,
			code: {
				...code,
				tracked: base?.tracked ?? (builtin ? await (await import("./chunk-git.js")).trackedFiles(context.top) : void 0)
			},
			today: (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)
		};
		try {
			const { gate, sameSources } = gates.proposed ?? {};
			if (gate) judges.proposed = await open(gate, sameSources ? judges.inForce : void 0);
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			judges.proposalError = error.message;
		}
		return await use(judges);
	} finally {
		await Promise.all(opened.map((policies) => policies.close()));
	}
}
export { runPack as a, withSources as i, fmtEvaluation as n, mergeBlocks as o, timeoutOf as r, withJudges as t };
