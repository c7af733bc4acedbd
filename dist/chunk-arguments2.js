import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { t as parseArgsStringToArgv } from "./chunk-string-argv.js";
import { a as pathFrom } from "./chunk-files.js";
import { n as EngineError } from "./chunk-failure2.js";
// src/engine/arguments.ts
const OWN_FILES = "it writes a file, and a review leaves none behind";
const NO_PLAN = "the engine would make no plan";
const MOVES_STATE = "a review never moves state";
const REFUSED = /* @__PURE__ */ new Map([
	["out", "the plan holds secrets and stays in a private folder"],
	["json", "the engine's output is read as JSON"],
	["lock", "a review takes no state lock, and an apply always does"],
	["input", "nobody is there to answer a prompt"],
	["chdir", "the root's folder is given separately"],
	["generate-config-out", OWN_FILES],
	["state-out", OWN_FILES],
	["json-into", OWN_FILES],
	["from-module", OWN_FILES],
	["force-copy", MOVES_STATE],
	["migrate-state", MOVES_STATE],
	["help", NO_PLAN],
	["h", NO_PLAN],
	["version", NO_PLAN],
	["v", NO_PLAN]
]);
const ALREADY_SET = /^--?(json(=true)?|lock=false|input=false)$/;
const DETAILED_EXIT_CODE = /^--?detailed-exitcode\b/;
const OVERRIDDEN = /* @__PURE__ */ new Set([
	"out",
	"lock",
	"input",
	"detailed-exitcode"
]);
const HARMLESS = /* @__PURE__ */ new Set([
	"no-color",
	"compact-warnings",
	"lock-timeout",
	"parallelism"
]);
const TAKES_VALUE = /* @__PURE__ */ new Set([
	"var",
	"var-file",
	"backend-config"
]);
const INHERITED = [
	"TF_CLI_ARGS",
	"TF_CLI_ARGS_init",
	"TF_CLI_ARGS_plan"
];
/** Errors name a flag or a position and never a value, which may be a secret. */
function checkRequest(request, { top }) {
	refuse(parseFlags(request.planArgs.filter((arg) => !ALREADY_SET.test(arg))), "plan-args");
	for (const { name, value = "" } of variableFlags(request)) {
		if (name === "var" && !/^[^=\s]+=/.test(value)) throw new EngineError("A variable is not given as name=value", "Write each one as name=value, with no space before the equals sign.");
		if (name === "var-file" && !existsSync(resolve(request.dir, value))) throw new EngineError(`The var file ${pathFrom(top, resolve(request.dir, value))} does not exist`, "Correct the path, which starts from the root's folder, or create the file.");
	}
	request.backendConfig.forEach((entry, index) => {
		if (entry.includes("=") || existsSync(resolve(request.dir, entry))) return;
		throw new EngineError(`Entry ${index + 1} of backend-config is neither name=value nor a file`, "Write it as name=value, or correct the path, which starts from the root's folder.");
	});
}
/** These stay in force, since an apply in the same environment would obey them too. */
function checkInheritedArguments(env) {
	return INHERITED.flatMap((variable) => {
		const flags = inheritedFlags(env, variable).filter(({ name }) => !OVERRIDDEN.has(name) && !HARMLESS.has(name));
		refuse(flags, variable);
		if (flags.length === 0) return [];
		return [{
			severity: "warning",
			summary: `${variable} in the environment adds ${[...new Set(flags.map(({ name }) => `-${name}`))].join(", ")} to this run`,
			detail: "The plan may differ from one made without it. Unset it if that is not meant."
		}];
	});
}
/** For every command that evaluates variables, including those that `planArgs` sets. */
function variableArguments(request) {
	return variableFlags(request).map(({ name, value = "" }) => `-${name}=${value}`);
}
function planArguments({ varFiles, vars, planArgs }) {
	return [
		...varFiles.map((file) => `-var-file=${file}`),
		...vars.map((pair) => `-var=${pair}`),
		...planArgs.filter((arg) => !DETAILED_EXIT_CODE.test(arg) && !ALREADY_SET.test(arg))
	];
}
function backendArguments({ backendConfig }) {
	return backendConfig.map((entry) => `-backend-config=${entry}`);
}
/** Every variable and backend setting that reaches the engine as an argument, however it was given. */
function givenInputs(request, env) {
	const flags = [...variableFlags(request), ...INHERITED.flatMap((one) => inheritedFlags(env, one))];
	const valuesOf = (flag) => flags.filter(({ name }) => name === flag).map(({ value = "" }) => value);
	const backend = [...request.backendConfig, ...valuesOf("backend-config")];
	return {
		assignments: [...valuesOf("var"), ...backend].flatMap((pair) => {
			const at = pair.indexOf("=");
			return at === -1 ? [] : [[pair.slice(0, at), pair.slice(at + 1)]];
		}),
		files: [...valuesOf("var-file"), ...backend.filter((entry) => !entry.includes("="))]
	};
}
function variableFlags(request) {
	return parseFlags(planArguments(request)).filter(({ name }) => name === "var" || name === "var-file");
}
function inheritedFlags(env, variable) {
	return parseFlags(parseArgsStringToArgv(env[variable] ?? "").map((word) => word.replace(/(["'])(.*)\1/s, "$2")));
}
function parseFlags(args) {
	const flags = [];
	for (let index = 0; index < args.length; index++) {
		const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(args[index] ?? "") ?? [];
		if (!name) continue;
		flags.push({
			name,
			value: value ?? (TAKES_VALUE.has(name) ? args[++index] : void 0)
		});
	}
	return flags;
}
function refuse(flags, source) {
	for (const { name } of flags) {
		const reason = REFUSED.get(name);
		if (!reason) continue;
		throw new EngineError(`${source} cannot set -${name}: ${reason}`, `Remove it from ${source}.`);
	}
}
export { planArguments as a, givenInputs as i, checkInheritedArguments as n, variableArguments as o, checkRequest as r, backendArguments as t };
