import { _ as unknown, f as record, i as boolean, m as string, r as array, u as object } from "./chunk-schemas.js";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from "node:path";
import { n as glob } from "./chunk-dist.js";
import { a as pathFrom, i as isInside, o as readText, s as readTextOrEmpty } from "./chunk-files.js";
import { s as hasError } from "./chunk-build.js";
import { a as planArguments, n as checkInheritedArguments, o as variableArguments, r as checkRequest, t as backendArguments } from "./chunk-arguments2.js";
import { a as RESCUED_STATE, i as withSharedProviders, l as plan, o as applyPlan, r as readPlan, t as initWorkspace } from "./chunk-workspace.js";
import { n as EngineError, t as DiagnosedError } from "./chunk-failure2.js";
import { l as runProcess, t as ensureTerragrunt, u as exclusive } from "./chunk-tools.js";
import { cp, rename, rm } from "node:fs/promises";
import { n as describeExit, t as adopt } from "./chunk-diagnostics.js";
import { t as childEnvironment } from "./chunk-environment.js";
import { stripVTControlCharacters } from "node:util";
import { a as parsePlanMessage, c as chooseEngine, o as parseTextErrors } from "./chunk-session.js";
import { i as rememberLockFile } from "./chunk-lock-file.js";
// src/engine/terragrunt/apply.ts
const GENERATED = /(?<=[\\/])\.terragrunt-stack(?=[\\/])/g;
/** The unit runs in a private copy, which is removed afterwards. No state may go with it. */
async function applyUnit(session, plan, signal) {
	const copy = plan.reader;
	const record = await readTextOrEmpty(join(copy.dataDir, "terraform.tfstate"));
	const { type = "local", config } = JSON.parse(record || "{}").backend ?? {};
	const place = (plan.workspace ?? "default") === "default" ? config?.path : config?.workspace_dir;
	if (type === "local" && !isLasting(place ?? "", plan.scratch)) return {
		steps: [],
		diagnostics: [{
			severity: "error",
			summary: "This unit keeps its state in Terragrunt's working copy, where it would be lost",
			detail: "Nothing was applied. Give the unit a remote_state block, or a local backend with an absolute path outside the folders that Terragrunt generates."
		}],
		ending: "untouched"
	};
	try {
		return await applyPlan(session, plan, signal);
	} finally {
		const rescued = join(copy.dir, RESCUED_STATE);
		const lasting = session.dir.replace(GENERATED, "$&.errored");
		if (existsSync(rescued)) await cp(rescued, join(lasting, RESCUED_STATE));
	}
}
function isLasting(path, scratch) {
	return isAbsolute(path) && !isInside(scratch, path) && !normalize(path).match(GENERATED);
}
// src/engine/terragrunt/environment.ts
const STEERING = /^(TG|TERRAGRUNT)_(LOG_|JSON_|TF_JSON|DISABLE_LOG|TELEMETRY_|REPORT_|FILTER|RENDER_|(ALL|GRAPH|OUT_DIR|INPUTS_DEBUG|DEBUG|WORKING_DIR|DOWNLOAD|TFPATH|BACKEND_BOOTSTRAP|(NO_)?AUTO_INIT)$)/i;
function terragruntEnvironment(env) {
	const kept = Object.entries(childEnvironment(env)).filter(([name]) => !STEERING.test(name));
	return {
		...Object.fromEntries(kept),
		TF_DATA_DIR: void 0,
		TG_BACKEND_REQUIRE_BOOTSTRAP: "true",
		TG_DISABLE_BUCKET_UPDATE: "true",
		TG_LOG_FORMAT: "json",
		TG_LOG_LEVEL: "warn",
		TG_NO_AUTO_PROVIDER_CACHE_DIR: "true",
		TG_NO_COLOR: "true",
		TG_NON_INTERACTIVE: "true",
		TG_TF_FORWARD_STDOUT: "true"
	};
}
// src/engine/terragrunt/log.ts
const logEntry = object({
	level: string(),
	msg: string()
});
const MOCKS_USED = /mock outputs provided/;
const QUOTED_VALUE = /^(with| {4}) \S+ (as|set to) /;
const NO_OUTPUTS = /but detected no outputs/;
/** Terragrunt's stderr holds its own log, as JSON, and what the engine and hooks print. */
function readLog(stderr) {
	const printed = [];
	const errors = [];
	for (const line of stderr.split("\n")) {
		const entry = parseEntry(line);
		if (!entry) printed.push(line);
		else if (entry.level === "error") errors.push(stripVTControlCharacters(entry.msg));
	}
	return {
		printed: stripVTControlCharacters(printed.join("\n")),
		errors
	};
}
function tellsOfMocks(line) {
	return MOCKS_USED.test(line);
}
/** The errors that have the engines' layout, which Terragrunt uses for its own HCL too. */
function errorsOfLog(stderr, command) {
	const { printed, errors } = readLog(stderr);
	if (errors.some((text) => NO_OUTPUTS.test(text))) return [noOutputs(command)];
	const laidOut = errors.filter((text) => !text.includes("\n") && !QUOTED_VALUE.test(text)).join("\n").replace(/\n(?=\S| {2}on )/g, "\n\n");
	return [...parseTextErrors(printed), ...parseTextErrors(laidOut)];
}
function noOutputs(command) {
	return {
		severity: "error",
		summary: "A dependency of this unit has no outputs yet",
		detail: `Apply the dependency first, or give it mock_outputs and allow "${command.split(" ")[0]}" in mock_outputs_allowed_terraform_commands.`
	};
}
function parseEntry(line) {
	try {
		return logEntry.parse(JSON.parse(line.slice(line.indexOf("{\"time\""))));
	} catch {
		return;
	}
}
// src/engine/terragrunt/run.ts
const INIT_FLAGS = "-input=false -lock=false -no-color";
/** The result holds an error exactly when the command failed. */
async function runTerragrunt(terragrunt, call) {
	const { path, dir, downloadDir, enginePath, context } = terragrunt;
	const exit = await runProcess(path, call.args, {
		cwd: dir,
		env: {
			...terragruntEnvironment(context.env),
			...call.env,
			PWD: dir,
			TF_CLI_ARGS_init: `${call.env?.TF_CLI_ARGS_init ?? ""} ${INIT_FLAGS}`,
			TG_DOWNLOAD_DIR: downloadDir,
			TG_TF_PATH: enginePath
		},
		signal: context.signal,
		patient: context.applying,
		stdout: call.stdout ?? { onLine: () => {} },
		onErrorLine: call.onErrorLine
	});
	const logged = exit.code === 0 ? [] : errorsOfLog(exit.stderr, call.name);
	const diagnostics = [...call.reported ?? [], ...logged].map((one) => adopt({
		dir,
		dataDir: downloadDir,
		context
	}, one));
	if (exit.code === 0 || !exit.killedBy && hasError(diagnostics)) return diagnostics;
	const { printed, errors } = readLog(exit.stderr);
	const stderr = errors.join("\n") || printed;
	return [...diagnostics, describeExit({
		name: "terragrunt",
		path
	}, call.name, {
		...exit,
		stderr
	})];
}
// src/engine/terragrunt/config.ts
const values = record(string(), unknown());
const dependency = object({
	enabled: boolean().nullish(),
	skip: boolean().nullish(),
	mock_outputs: unknown().optional(),
	mock_outputs_merge_with_state: boolean().nullish(),
	mock_outputs_merge_strategy_with_state: string().nullish()
});
const extraArguments = object({
	commands: array(string()).nullish(),
	env_vars: record(string(), string()).nullish()
});
const unitConfig = object({
	dependency: record(string(), dependency).nullish(),
	inputs: values.nullish(),
	terraform: object({
		source: string().nullish(),
		extra_arguments: record(string(), extraArguments).nullish()
	}).nullish(),
	terraform_binary: string().nullish()
});
async function renderConfig(unit, scratch) {
	const file = join(scratch, "unit.json");
	const errors = await runTerragrunt(unit, {
		name: "render",
		args: [
			"render",
			"--json",
			"--write",
			`--out=${file}`
		]
	});
	if (errors.length > 0) throw new DiagnosedError(errors);
	return unitConfig.parse(JSON.parse(await readText(file)));
}
/** The folder of the unit's module, if that is local. */
function sourceDirOf({ terraform }, dir) {
	const path = resolve(dir, terraform?.source ?? ".");
	return existsSync(path) ? path : void 0;
}
/** What Terragrunt adds to the environment of a plan. State encryption can need it to read one. */
function planEnvironment({ inputs, terraform }) {
	const variables = Object.entries(inputs ?? {}).filter(([, value]) => value !== null).map(([name, value]) => [`TF_VAR_${name}`, typeof value === "string" ? value : JSON.stringify(value)]);
	const extra = Object.values(terraform?.extra_arguments ?? {}).filter(({ commands }) => commands?.includes("plan")).flatMap(({ env_vars }) => Object.entries(env_vars ?? {}));
	return Object.fromEntries([...variables, ...extra]);
}
/** Terragrunt logs nothing when mocks stand in for skipped outputs, or fill gaps in real ones. */
function usesMocksSilently(config) {
	const inputs = new Set(leavesOf(config.inputs));
	return Object.values(config.dependency ?? {}).some((one) => {
		if (!one.mock_outputs) return false;
		if (one.skip || one.enabled === false) return true;
		const strategy = one.mock_outputs_merge_strategy_with_state ?? "no_merge";
		return (one.mock_outputs_merge_with_state || strategy !== "no_merge") && leavesOf(one.mock_outputs).some((leaf) => inputs.has(leaf));
	});
}
function leavesOf(value) {
	return typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [value];
}
// src/engine/terragrunt/locate.ts
/**
* The engine ran in a copy of the source with the unit's files on top. A generated or downloaded
* file has no place in the repository, so the text names it.
*/
function inRepository(diagnostic, { top, dir, sourceDir }) {
	const { file, line, ...rest } = diagnostic;
	if (!file || file.endsWith(".hcl")) return diagnostic;
	const inUnit = resolve(top, file);
	const found = [
		isInside(dir, inUnit) && inUnit,
		sourceDir && resolve(sourceDir, relative(dir, inUnit)),
		/\.tfvars(\.json)?$/.test(file) && inUnit
	].find((path) => path && existsSync(path));
	if (found) return {
		...diagnostic,
		file: pathFrom(top, found)
	};
	const where = `In ${pathFrom(dir, inUnit)}, line ${line}, which Terragrunt generated or downloaded.`;
	return {
		...rest,
		detail: [rest.detail, where].filter(Boolean).join("\n\n")
	};
}
// src/engine/terragrunt/lease.ts
const leases = /* @__PURE__ */ new Map();
/** Among overlapping calls with one key, the first runs `prepare` and the last undoes it. */
async function withLease(key, prepare, work) {
	const lease = await exclusive(key, async () => {
		const held = leases.get(key) ?? {
			holders: 0,
			undo: await prepare()
		};
		leases.set(key, held);
		held.holders++;
		return held;
	});
	try {
		return await work();
	} finally {
		await exclusive(key, async () => {
			if (--lease.holders > 0) return;
			leases.delete(key);
			await lease.undo();
		});
	}
}
// src/engine/terragrunt/lock-files.ts
/** Terragrunt copies a lock file back to each unit that it initialises, dependencies included. */
function keepingUnitLockFiles(top, work) {
	const remember = async () => {
		const units = await glob("**/terragrunt.hcl{,.json}", {
			cwd: top,
			absolute: true,
			dot: true,
			followSymbolicLinks: false,
			ignore: ["**/{.git,.terraform,.terragrunt-cache,.terragrunt-stack*,node_modules}/**"]
		});
		const restores = [];
		for (const file of units) restores.push(await rememberLockFile(dirname(file)));
		return async () => {
			for (const restore of restores) await restore();
		};
	};
	return withLease(`lock files of ${top}`, remember, work);
}
// src/engine/terragrunt/session.ts
const PROVIDER_STEP = /^- (Installing|Installed|Using) [\w./-]+ v\d/;
function chooseUnitEngine(request, context, config = {}) {
	const binary = basename(context.env.TG_TF_PATH || config.terraform_binary || "", ".exe");
	const named = request.engine === "auto" && (binary === "tofu" || binary === "terraform");
	const codeDir = sourceDirOf(config, request.dir) ?? request.dir;
	return chooseEngine(named ? {
		...request,
		engine: binary
	} : request, context, codeDir);
}
/** The engine runs in a copy, from which a relative path leads elsewhere. */
function withAbsoluteFiles(request) {
	const { dir, varFiles, backendConfig, planArgs } = request;
	return {
		...request,
		varFiles: varFiles.map((file) => resolve(dir, file)),
		backendConfig: backendConfig.map((one) => one.includes("=") ? one : resolve(dir, one)),
		planArgs: planArgs.map((arg, index) => {
			if (/^--?var-file$/.test(planArgs[index - 1] ?? "")) return resolve(dir, arg);
			return arg.replace(/(?<=^--?var-file=).*/s, (file) => resolve(dir, file));
		})
	};
}
/** A session whose commands go through `terragrunt run`, with the unit's hooks. */
function unitSession(unit, engine, request, events) {
	const { dir, downloadDir, context } = unit;
	const onErrorLine = (line) => {
		if (tellsOfMocks(line)) events.onMocks();
	};
	const watch = ({ name, stdout, reported }) => ({ onLine(line) {
		if (name !== "init" && PROVIDER_STEP.test(line)) context.log.info(line);
		const own = line.slice(Math.max(0, line.indexOf("{\"@level\"")));
		if (parsePlanMessage(own)?.type === "version") {
			reported?.splice(0);
			events.onPlanning();
		}
		if ("onLine" in stdout) stdout.onLine(own);
	} });
	return {
		engine,
		dir,
		dataDir: downloadDir,
		variables: variableArguments(request),
		context,
		delegate(command, signal) {
			const args = command.args.filter((arg) => arg !== "-detailed-exitcode");
			return runTerragrunt({
				...unit,
				context: {
					...context,
					signal
				}
			}, {
				...command,
				args: [
					"run",
					"--",
					...command.name.split(" "),
					"-no-color",
					...args
				],
				env: {
					TF_CLI_ARGS_init: context.env.TF_CLI_ARGS_init,
					...command.env
				},
				stdout: watch(command),
				onErrorLine
			});
		}
	};
}
// src/engine/terragrunt/stack.ts
/** The stack's units exist while `work` runs. Units that are planned at once share them. */
async function withStack(stack, work) {
	const outputs = (await glob("**/terragrunt.stack.hcl", {
		cwd: stack.dir,
		absolute: true
	})).map((file) => join(dirname(file), ".terragrunt-stack"));
	const generate = async () => {
		const errors = await runTerragrunt(stack, {
			name: "stack generate",
			args: ["stack", "generate"]
		});
		if (errors.length > 0) throw new DiagnosedError(errors);
		return async () => {};
	};
	return keeping(outputs, () => withLease(`stack ${stack.dir}`, generate, work));
}
function keeping([output, ...others], work) {
	if (!output) return work();
	return withLease(`output ${output}`, () => setAside(output), () => keeping(others, work));
}
async function setAside(output) {
	const original = `${output}.before-plumbline`;
	const restore = async () => {
		await rm(output, {
			recursive: true,
			force: true
		});
		if (existsSync(original)) await rename(original, output);
	};
	if (existsSync(original)) await restore();
	if (existsSync(output)) {
		await rename(output, original);
		const filter = (path) => basename(path) !== ".terragrunt-cache";
		await cp(original, output, {
			recursive: true,
			verbatimSymlinks: true,
			filter
		});
	}
	return restore;
}
// src/engine/terragrunt/plan.ts
async function planUnit(request, context, filling) {
	const unit = {
		path: await ensureTerragrunt(context),
		dir: request.dir,
		downloadDir: join(filling.scratch, "units"),
		context
	};
	const job = {
		...filling,
		request: withAbsoluteFiles(request)
	};
	const work = () => keepingUnitLockFiles(context.top, () => planInTurn(unit, job));
	const stackDir = request.terragrunt?.stackDir;
	return stackDir ? withStack({
		...unit,
		dir: stackDir
	}, work) : work();
}
/** One command runs both init and plan, so the turn at the provider cache ends in its middle. */
async function planInTurn(unit, job) {
	const { dir, context } = unit;
	if (!existsSync(dir)) throw new EngineError(`There is no unit ${JSON.stringify(pathFrom(context.top, dir))}`, "Name a folder that holds terragrunt.hcl, or one that its stack generates.");
	checkRequest(job.request, context);
	job.run.diagnostics.push(...checkInheritedArguments(context.env));
	let planning;
	try {
		await withSharedProviders({
			dir,
			scratch: job.scratch,
			hasDependencies: true
		}, context, (env) => new Promise((endTurn) => {
			planning = planAndRead({
				...unit,
				context: {
					...context,
					env: {
						...context.env,
						...env
					}
				}
			}, job, endTurn);
			planning.then(endTurn, () => endTurn());
		}));
	} finally {
		await planning;
	}
}
async function planAndRead(unit, job, onPlanning) {
	const { request, run, scratch } = job;
	const { dir, context } = unit;
	const workspace = request.workspace || context.env.TF_WORKSPACE;
	if (workspace) run.workspace = workspace;
	const likely = await chooseUnitEngine(request, context);
	const config = await renderConfig({
		...unit,
		enginePath: likely.path,
		downloadDir: join(unit.downloadDir, likely.name)
	}, scratch);
	const engine = await chooseUnitEngine(request, context, config);
	run.engine = {
		name: engine.name,
		version: engine.version
	};
	const onMocks = () => {
		run.provisional = true;
	};
	if (usesMocksSilently(config)) onMocks();
	const downloadDir = join(unit.downloadDir, engine.name);
	const session = unitSession({
		...unit,
		enginePath: engine.path,
		downloadDir
	}, engine, request, {
		onMocks,
		onPlanning
	});
	const diagnostics = workspace || request.backendConfig.length > 0 ? await initWorkspace(session, backendArguments(request), workspace) : [];
	const planName = `${randomUUID()}.tfplan`;
	if (!hasError(diagnostics)) diagnostics.push(...await plan(session, planName, planArguments(request), workspace));
	const places = {
		top: context.top,
		dir,
		sourceDir: sourceDirOf(config, dir)
	};
	run.diagnostics.push(...diagnostics.map((one) => inRepository(one, places)));
	const [planFile] = await glob(`**/${planName}`, {
		cwd: downloadDir,
		absolute: true,
		followSymbolicLinks: false
	});
	if (planFile) {
		const reader = sessionInCopy(session, dirname(planFile), config);
		await readPlan(reader, planFile, run, scratch);
		const saved = {
			file: planFile,
			planArgs: request.planArgs,
			workspace,
			scratch,
			reader
		};
		return job.offer(async (signal) => {
			const applied = await applyUnit(session, saved, signal);
			return {
				...applied,
				diagnostics: applied.diagnostics.map((one) => inRepository(one, places))
			};
		});
	}
	if (hasError(run.diagnostics)) return;
	throw new EngineError("Terragrunt ended without making a plan", "Check whether an exclude block or a hook skips the unit. If that is meant, list it under exclude in plumbline.yml.");
}
/** The engine alone reads the plan, so no hook prints into it and no mock has to allow `show`. */
function sessionInCopy({ engine, variables, context }, dir, config) {
	const env = {
		...planEnvironment(config),
		...context.env
	};
	return {
		engine,
		variables,
		dir,
		dataDir: join(dir, ".terraform"),
		context: {
			...context,
			env
		}
	};
}
export { planUnit };
