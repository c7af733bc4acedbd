import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { t as pLimit } from "./chunk-p-limit.js";
import { r as removeScratch, t as createScratch } from "./chunk-scratch.js";
import { n as ensureTool } from "./chunk-tools.js";
import { t as UserError } from "./chunk-errors.js";
import { a as spell, c as restrictCapabilities, o as FORBIDDEN, s as minimalEnvironment } from "./chunk-conventions.js";
import { o as readText } from "./chunk-files.js";
import { c as stringifyExact } from "./chunk-json.js";
import { createInterface } from "node:readline";
import { t as execa } from "./chunk-execa.js";
import { t as distinctFiles } from "./chunk-sources2.js";
// src/policy/rego/stage.ts
async function stageFiles(opa, scratch, sources, data) {
	const bundle = join(scratch, "bundle");
	await mkdir(bundle);
	await writeFile(join(bundle, "data.json"), stringifyExact(data));
	const files = [];
	for (const { path, shown } of sources) {
		const name = `${files.length}.rego`;
		await writeFile(join(bundle, name), (await readText(path)).replaceAll("\r\n", "\n"));
		files.push({
			name,
			shown,
			version: 1
		});
	}
	return {
		opa,
		scratch,
		bundle,
		capabilities: join(scratch, "capabilities.json"),
		files
	};
}
function writeManifest({ bundle, files }) {
	const old = files.filter(({ version }) => version === 0).map(({ name }) => [`/${name}`, 0]);
	const manifest = {
		rego_version: 1,
		file_rego_versions: Object.fromEntries(old)
	};
	return writeFile(join(bundle, ".manifest"), JSON.stringify(manifest));
}
/** The arguments that load the policies, inside the sandbox. */
function loadArguments({ bundle, capabilities }) {
	return [
		"--format",
		"json",
		"--capabilities",
		capabilities,
		"--bundle",
		bundle
	];
}
function fileAt(stage, location) {
	return stage.files.find(({ name }) => name === basename(location?.file ?? ""));
}
function placeOf(stage, location) {
	const file = fileAt(stage, location);
	return file && {
		file: file.shown,
		line: location?.row || void 0
	};
}
/** opa's words, with the user's paths in place of the private ones. */
function withShownPaths({ bundle, files }, message) {
	const [start, ...tails] = message.split(join(bundle, "/"));
	const restore = (name) => files.find((file) => file.name === name)?.shown ?? name;
	return start + tails.map((tail) => tail.replace(/^\d+\.rego/, restore)).join("");
}
// src/policy/rego/compile-failure.ts
const MOST_SHOWN = 10;
function compileFailure(stage, errors) {
	const lines = errors.map(({ message, location }) => {
		const place = placeOf(stage, location);
		return `${place ? [place.file, place.line].filter(Boolean).join(":") : "The policies"}: ${explain(withShownPaths(stage, message))}`;
	});
	return new UserError([...new Set(lines)].slice(0, MOST_SHOWN).join("\n"));
}
function explain(message) {
	const name = /^undefined function (\S+)/.exec(message)?.[1] ?? "";
	const reason = FORBIDDEN.get(name);
	if (reason) return `${name} is forbidden in policies, because ${reason}. Pass what the rule needs as data.`;
	if (/^parse_(combined_)?config/.test(name)) return `${name} exists only in conftest. Use json.unmarshal or yaml.unmarshal, or pass the file as data.`;
	return `this does not compile: ${message}. Correct the policy.`;
}
// src/policy/rego/opa.ts
/** opa starts before this returns. Throws only when cancelled, and after opa has ended. */
async function runOpa({ path, env, signal }, args, { killAfterMs, onStderr } = {}) {
	signal.throwIfAborted();
	const child = execa(path, args, {
		env: minimalEnvironment(env),
		extendEnv: false,
		stdin: "ignore",
		buffer: {
			stdout: true,
			stderr: !onStderr
		},
		cancelSignal: signal,
		timeout: killAfterMs,
		killSignal: "SIGKILL",
		reject: false
	});
	if (onStderr) createInterface({ input: child.stderr }).on("line", onStderr);
	const result = await child;
	signal.throwIfAborted();
	return {
		ok: result.exitCode === 0,
		killed: result.isTerminated,
		timedOut: result.timedOut && result.isTerminated,
		ending: result.signal ?? result.code ?? `exit code ${result.exitCode}`,
		stdout: result.stdout ?? "",
		stderr: result.stderr ?? ""
	};
}
/** What opa printed under `--format json`, or nothing if it ended before it could. */
function answerIn(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
/** The errors of `opa parse` or `opa check`. */
function errorsOf(exit) {
	if (exit.ok) return [];
	const errors = answerIn(exit.stderr)?.errors;
	if (errors?.length) return errors;
	throw brokenOpa(exit);
}
function brokenOpa({ ending }) {
	return new UserError(`opa ended without an answer (${ending}). Check that "opa version" works here and that the machine has memory to spare.`);
}
// src/policy/rego/ast.ts
function literalPath([head, ...keys]) {
	const end = keys.findIndex(({ type }) => type !== "string");
	const known = end === -1 ? keys : keys.slice(0, end);
	return [String(head?.value), ...known.map(({ value }) => String(value))];
}
function pathOf(term) {
	return literalPath(term.type === "ref" ? term.value : [term]);
}
/** Every use of a name below a node. It assumes little of the tree, so new syntax is covered too. */
function referencesIn(root) {
	const found = [];
	function visit(node, otherInput) {
		if (typeof node !== "object" || node === null) return;
		if (isName(node)) {
			const callable = node.type === "ref" && node.value.length === 1;
			found.push({
				path: pathOf(node),
				line: node.location?.row,
				callable,
				otherInput
			});
			if (node.type === "ref") visit(node.value.slice(1), otherInput);
			return;
		}
		const lookup = literalLookup(node);
		if (lookup) {
			found.push({
				path: lookup.path,
				line: lookup.line,
				otherInput
			});
			visit(lookup.rest, otherInput);
			return;
		}
		if (Array.isArray(node)) {
			for (const item of node) visit(item, otherInput);
			return;
		}
		const { with: overrides = [], annotations: _, ...rest } = node;
		for (const { value } of overrides) visit(value, otherInput);
		const replaced = overrides.some(({ target }) => pathOf(target).join() === "input");
		for (const part of Object.values(rest)) visit(part, otherInput || replaced);
	}
	visit(root, false);
	return found;
}
function isName(node) {
	const { type, value } = node ?? {};
	return type === "var" || type === "ref" && value[0]?.type === "var";
}
/** `object.get(input, "a", x)` reads no more than `input.a` does. */
function literalLookup(node) {
	if (!Array.isArray(node) || node.length < 4) return void 0;
	const [operator, object, key, ...rest] = node;
	if (!isName(operator) || pathOf(operator).join(".") !== "object.get" || !isName(object)) return;
	const steps = [...object.type === "ref" ? object.value : [object], ...key.type === "array" ? key.value : [key]];
	return {
		path: literalPath(steps),
		line: object.location?.row,
		rest: [...steps.slice(1), ...rest]
	};
}
// src/policy/rego/program.ts
function packageOf({ ast }) {
	return literalPath(ast.package.path).slice(1);
}
function definitionsOf(modules) {
	const ownNames = /* @__PURE__ */ new Map();
	for (const module of modules) {
		const path = packageOf(module);
		const names = ownNames.get(path.join()) ?? /* @__PURE__ */ new Map();
		ownNames.set(path.join(), names);
		for (const { head } of module.ast.rules ?? []) {
			const [name = ""] = literalPath(head.ref);
			names.set(name, [
				"data",
				...path,
				name
			]);
		}
	}
	return modules.flatMap((module) => {
		const names = ownNames.get(packageOf(module).join()) ?? [];
		return definitionsIn(module, new Map([...names, ...importsOf(module)]));
	});
}
function importsOf({ ast }) {
	return (ast.imports ?? []).map(({ path, alias }) => [alias ?? pathOf(path).at(-1) ?? "", pathOf(path)]).filter(([, [root]]) => root === "input" || root === "data");
}
function definitionsIn(module, scope) {
	const packagePath = packageOf(module);
	return (module.ast.rules ?? []).map((rule) => {
		const { ref, args, value } = rule.head;
		const path = literalPath(ref);
		return {
			file: module.shown,
			line: rule.location.row,
			package: packagePath,
			name: path[0] ?? "",
			path: [
				"data",
				...packagePath,
				...path
			],
			isFunction: Boolean(args?.length),
			lacksContains: ref.length === 2 && ref[1]?.type !== "string" && value?.value === true,
			references: referencesIn(rule).map((reference) => {
				const [name = "", ...keys] = reference.path;
				return {
					...reference,
					path: [...scope.get(name) ?? [name], ...keys]
				};
			})
		};
	});
}
function overlaps(one, other) {
	return one.every((step, at) => at >= other.length || step === other[at]);
}
/** `start`, and all that it uses through the references that `follow` accepts. */
function reachedFrom(start, all, follow = () => true) {
	const reached = new Set(start);
	const followed = /* @__PURE__ */ new Set();
	for (const { references } of reached) for (const reference of references) {
		const { path } = reference;
		if (path[0] !== "data" || !follow(reference) || followed.has(JSON.stringify(path))) continue;
		followed.add(JSON.stringify(path));
		for (const definition of all) if (overlaps(path, definition.path)) reached.add(definition);
	}
	return reached;
}
/** Each use of a name that is evaluated against the real input when `start` is. */
function usesFrom(start, all) {
	const seesInput = ({ otherInput }) => !otherInput;
	return [...reachedFrom(start, all, seesInput)].flatMap(({ file, references }) => references.filter(seesInput).map(({ path, line }) => ({
		path,
		file,
		line
	})));
}
// src/policy/rego/compile.ts
const ALLOWED_IN_V0 = /deprecated built-in|must not shadow/;
/** The caller removes `stage.scratch`, unless this throws. */
async function compile(sources, data, context) {
	const { path } = await ensureTool("opa", void 0, context);
	const opa = {
		path,
		env: context.env,
		signal: context.signal
	};
	const scratch = await createScratch(context.env);
	try {
		const stage = await stageFiles(opa, scratch, distinctFiles(sources), data);
		await writeCapabilities(stage);
		const modules = await parseAll(stage);
		const definitions = definitionsOf(modules);
		await supplySanitized(stage, definitions);
		await check(stage);
		return {
			stage,
			modules,
			definitions
		};
	} catch (error) {
		await removeScratch(scratch);
		throw error;
	}
}
async function writeCapabilities({ opa, capabilities }) {
	const exit = await runOpa(opa, ["capabilities", "--current"]);
	if (!exit.ok) throw brokenOpa(exit);
	await writeFile(capabilities, restrictCapabilities(exit.stdout));
}
async function parseAll(stage) {
	const parsed = await pLimit(availableParallelism()).map(stage.files, async (file) => {
		const asV1 = await parse(stage, file, 1);
		const exit = asV1.ok ? asV1 : await parse(stage, file, 0);
		if (exit.ok && !asV1.ok) file.version = 0;
		return {
			shown: file.shown,
			exit: exit.ok ? exit : asV1
		};
	});
	const errors = parsed.flatMap(({ exit }) => errorsOf(exit).slice(0, 1));
	if (errors.length > 0) throw compileFailure(stage, errors);
	return parsed.map(({ shown, exit }) => ({
		shown,
		ast: JSON.parse(exit.stdout)
	}));
}
async function parse({ opa, bundle }, file, version) {
	const exit = await runOpa(opa, [
		"parse",
		"--format=json",
		"--json-include=locations,-comments",
		`--v0-compatible=${version === 0}`,
		join(bundle, file.name)
	]);
	if (exit.killed) throw brokenOpa(exit);
	return exit;
}
/** Spacelift hashes the plan's strings, and `sanitized` hashes alike. Here neither is hashed. */
async function supplySanitized({ bundle }, definitions) {
	const callers = definitions.filter(({ references }) => references.some(({ path, callable }) => callable && path.join() === "sanitized"));
	for (const [at, name] of [...new Set(callers.map((one) => spell(one.package)))].entries()) await writeFile(join(bundle, `sanitized-${at}.rego`), `package ${name}\nsanitized(x) := x\n`);
}
async function check(stage) {
	await writeManifest(stage);
	const errors = errorsOf(await runOpa(stage.opa, ["check", ...loadArguments(stage)]));
	if (errors.length === 0) return;
	if (!await switchToV0(stage, errors)) throw compileFailure(stage, errors);
	await check(stage);
}
async function switchToV0(stage, errors) {
	let switched = false;
	for (const { message, location } of errors) {
		const file = fileAt(stage, location);
		if (file?.version !== 1 || !ALLOWED_IN_V0.test(message)) continue;
		if (!(await parse(stage, file, 0)).ok) continue;
		file.version = 0;
		switched = true;
	}
	return switched;
}
export { reachedFrom as a, brokenOpa as c, placeOf as d, withShownPaths as f, packageOf as i, runOpa as l, importsOf as n, usesFrom as o, overlaps as r, answerIn as s, compile as t, loadArguments as u };
