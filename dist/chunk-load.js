import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { r as removeScratch } from "./chunk-scratch.js";
import { a as reachedFrom, c as brokenOpa, d as placeOf, f as withShownPaths, i as packageOf, l as runOpa, n as importsOf, o as usesFrom, r as overlaps, s as answerIn, t as compile, u as loadArguments } from "./chunk-compile.js";
import { a as spell, i as severityOf, n as isRuleName, r as judge, t as RULE_NAMES } from "./chunk-conventions.js";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { c as stringifyExact } from "./chunk-json.js";
import { t as UserError } from "./chunk-errors.js";
import { i as isWrapper, n as PLATFORMS, r as describeMissingInput, t as PLAN_SECTIONS } from "./chunk-platforms.js";
// src/policy/rego/query.ts
const PACKAGE = "plumbline_query";
const MARK = /^plumbline-query (\d+)$/;
/**
* Asks for each rule by name, since a whole package would run its tests and unused rules too.
* Queries that want the same input share one `with`, and so what they compute.
*/
function queryModule(queries) {
	const groups = /* @__PURE__ */ new Map();
	for (const [at, { package: path, name, reads }] of queries.entries()) {
		const rule = [...path, name].map((step) => `[${JSON.stringify(step)}]`).join("");
		const clause = withWrappers(reads.wrappers);
		const entry = `"${at}": [v | print("plumbline-query ${at}"); v := data${rule}]`;
		groups.set(clause, [...groups.get(clause) ?? [], entry]);
	}
	const rules = [...groups].map(([clause, entries]) => `answers contains group if {\ngroup := {\n${entries.join(",\n")}\n}${clause}\n}`);
	return [`package ${PACKAGE}`, ...rules].join("\n");
}
/** The bare plan stays beside its wrappers, for a rule that is written to take either. */
function withWrappers(wrappers) {
	if (wrappers.length === 0) return "";
	return ` with input as object.union(input, {${wrappers.map((key) => `"${key}": input`).join(", ")}})`;
}
/** Its value is a list of `Answers`. */
function queryText(file) {
	const value = JSON.stringify({
		name: file.name,
		dir: file.dir
	});
	return `data.${PACKAGE}.answers with data.conftest.file as ${value}`;
}
/** The number of the query that a line on opa's stderr announces. */
function startedQuery(line) {
	const number = MARK.exec(line)?.[1];
	return number === void 0 ? void 0 : Number(number);
}
// src/policy/rego/evaluate.ts
const KILL_GRACE_MS = 5e3;
/** opa starts before this returns, so that it works while the caller diffs the plan. */
async function evaluateRego(stage, queries, subject, timeoutMs) {
	const run = await runQueries(stage, queries, subject, timeoutMs);
	const { result, errors = [] } = answerIn(run.exit.stdout) ?? {};
	if (!run.exit.ok || !result) return {
		findings: [],
		diagnostics: [failureOf(stage, run, errors, timeoutMs)]
	};
	const answers = Object.assign({}, ...result[0].expressions[0].value);
	const values = new Map(queries.map((query, at) => [nameOf(query), answers[at]?.[0]]));
	const { findings, diagnostics } = judge(queries.filter(({ name }) => isRuleName(name)).map((query) => ({
		...query,
		value: values.get(nameOf(query)),
		exception: values.get(spell([...query.package, "exception"]))
	})));
	return {
		findings,
		diagnostics: [...diagnostics, ...builtinWarnings(stage, errors)]
	};
}
function nameOf(query) {
	return spell([...query.package, query.name]);
}
async function runQueries(stage, queries, { plan, file }, timeoutMs) {
	const input = join(stage.scratch, `${randomUUID()}.json`);
	let last;
	try {
		writeFileSync(input, stringifyExact(readablePart(plan, queries)), { mode: 384 });
		const flags = [
			"--show-builtin-errors",
			`--timeout=${timeoutMs}ms`,
			"--input",
			input
		];
		const args = [
			"eval",
			...loadArguments(stage),
			...flags,
			queryText(file)
		];
		return {
			exit: await runOpa(stage.opa, args, {
				killAfterMs: timeoutMs + KILL_GRACE_MS,
				onStderr(line) {
					last = queries[startedQuery(line) ?? -1] ?? last;
				}
			}),
			last
		};
	} finally {
		await rm(input, { force: true });
	}
}
/** opa's time and memory grow with its input, and most policies read under half of a plan. */
function readablePart(plan, queries) {
	const sections = queries.map(({ reads }) => reads.sections);
	if (sections.includes("all")) return plan;
	const read = new Set(sections.flat());
	return Object.fromEntries(Object.entries(plan).filter(([key]) => read.has(key)));
}
function failureOf(stage, run, errors, timeoutMs) {
	const { exit, last } = run;
	const subject = last ? nameOf(last) : "A policy";
	const place = last && {
		file: last.file,
		line: last.line
	};
	const [error] = errors;
	if (exit.timedOut || errors.some(({ code }) => code === "eval_cancel_error")) return {
		severity: "error",
		summary: `${subject} ran past the time limit of ${timeoutMs / 1e3} s`,
		detail: "Look for a loop over all resources inside another, or raise policy.timeout-seconds.",
		...place
	};
	return {
		severity: "error",
		summary: `${subject} failed, so the Rego policies gave no result`,
		detail: error ? withShownPaths(stage, error.message) : brokenOpa(exit).message,
		...placeOf(stage, error?.location) ?? place
	};
}
/** One for each line, however many resources it failed on. */
function builtinWarnings(stage, errors) {
	return [...new Map(errors.map((one) => [`${one.location?.file}:${one.location?.row}`, one])).values()].map(({ message, location }) => ({
		severity: "warning",
		summary: "A builtin failed, so its rule may have missed something",
		detail: `${withShownPaths(stage, message)}. Check the value before the call.`,
		...placeOf(stage, location)
	}));
}
// src/policy/rego/reads.ts
function readsOf(uses) {
	const direct = uses.filter(({ path }) => path[0] === "input");
	const handsOnInput = direct.some(({ path }) => path.length === 1);
	const wrappers = /* @__PURE__ */ new Set();
	const sections = /* @__PURE__ */ new Set();
	const missing = [];
	for (const use of handsOnInput ? [...direct, ...uses.filter(looksWrapped)] : direct) {
		const [, key, inner] = use.path;
		if (key && isWrapper(key)) wrappers.add(key);
		else if (key && !PLAN_SECTIONS.has(key)) missing.push({
			...use,
			path: [key]
		});
		sections.add(isWrapper(key) ? inner : key);
	}
	return {
		wrappers: [...wrappers].sort(),
		sections: sections.has(void 0) ? "all" : [...sections],
		missing
	};
}
/** After `doc := input` or `check(input)`, a path such as `doc.tfplan` gives the platform away. */
function looksWrapped({ path: [name, key, inner] }) {
	if (name === "data") return false;
	if (isWrapper(key)) return inner === void 0 || PLAN_SECTIONS.has(inner);
	return PLATFORMS.some(({ context }) => context === key);
}
// src/policy/rego/rules.ts
function queriesOf(all) {
	const byName = /* @__PURE__ */ new Map();
	for (const definition of all) {
		const { name, isFunction, lacksContains, file, line } = definition;
		if (isFunction || !(isRuleName(name) || name === "exception")) continue;
		if (lacksContains && isRuleName(name)) throw new UserError(`${file}:${line}: "${name}[msg] if" makes an object, so it would report nothing. Write "${name} contains msg if".`);
		const key = spell([...definition.package, name]);
		byName.set(key, [...byName.get(key) ?? [], definition]);
	}
	return [...byName.values()].map((definitions) => {
		const [{ package: path, name, file, line }] = definitions;
		return {
			package: path,
			name,
			file,
			line,
			definitions,
			reads: readsOf(usesFrom(definitions, all))
		};
	});
}
/** The files that hold a rule, or that a rule uses or a policy imports. */
function filesInUse({ modules, definitions }, queries) {
	const start = queries.flatMap((query) => query.definitions);
	const files = new Set([...reachedFrom(start, definitions)].map(({ file }) => file));
	const imports = modules.filter(({ shown }) => files.has(shown)).flatMap(importsOf);
	for (const module of modules) {
		const path = ["data", ...packageOf(module)];
		if (imports.some(([, imported]) => overlaps(imported, path))) files.add(module.shown);
	}
	return files;
}
function requireRules(sources, queries, inUse) {
	const hasRules = queries.some(({ name }) => isRuleName(name));
	const idle = sources.find(({ files }) => !hasRules || !files.some(({ shown }) => inUse.has(shown)));
	if (!idle) return;
	throw new UserError(`There are no rules in ${idle.shown}, and no rule uses it. Name a rule ${RULE_NAMES}, or leave the path out.`);
}
function missingInputWarnings(queries) {
	const uses = queries.flatMap(({ reads }) => reads.missing).reverse();
	return [...new Map(uses.map((use) => [`${use.path[0]} ${use.file}`, use])).values()].reverse().map(({ path: [key = ""], file, line }) => ({
		severity: "warning",
		...describeMissingInput(key),
		file,
		line
	}));
}
/** HCP Terraform queries a rule of any name, so such a policy can lie here and never run. */
function idlePolicyWarnings(definitions, inUse) {
	const readsWrapped = ({ references }) => references.some(({ path: [root, key] }) => root === "input" && isWrapper(key));
	const idle = definitions.filter((one) => !inUse.has(one.file) && readsWrapped(one)).reverse();
	return [...new Map(idle.map((one) => [one.file, one])).values()].map((one) => ({
		severity: "warning",
		summary: `${spell([...one.package, one.name])} reads the plan but is never run`,
		detail: `Name the rule that gives the messages ${RULE_NAMES}.`,
		file: one.file,
		line: one.line
	}));
}
// src/policy/rego/load.ts
async function loadRego(sources, { data, timeoutMs }, context) {
	const program = await compile(sources, data, context);
	const { stage, definitions } = program;
	const close = () => removeScratch(stage.scratch);
	try {
		const queries = queriesOf(definitions);
		const inUse = filesInUse(program, queries);
		requireRules(sources, queries, inUse);
		await writeFile(join(stage.bundle, "query.rego"), queryModule(queries));
		const warnings = [...missingInputWarnings(queries), ...idlePolicyWarnings(definitions, inUse)];
		return {
			rules: queries.filter(({ name }) => isRuleName(name)).map(describe),
			async evaluate(subject) {
				const { findings, diagnostics } = await evaluateRego(stage, queries, subject, timeoutMs);
				return {
					findings,
					diagnostics: [...diagnostics, ...warnings]
				};
			},
			close
		};
	} catch (error) {
		await close();
		throw error;
	}
}
function describe({ package: path, name, file, line }) {
	return {
		rule: spell([...path, name]),
		severity: severityOf(name),
		description: `${file}:${line}`,
		builtin: false
	};
}
export { loadRego };
