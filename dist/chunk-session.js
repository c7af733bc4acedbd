import { l as number, m as string, n as _enum, u as object } from "./chunk-schemas.js";
import { s as hasError } from "./chunk-build.js";
import { a as pathFrom, c as unlessMissing, s as readTextOrEmpty } from "./chunk-files.js";
import { t as childEnvironment } from "./chunk-environment.js";
import { n as describeExit, t as adopt } from "./chunk-diagnostics.js";
import { n as engineOfLockFile, t as LOCK_FILE } from "./chunk-lock-file.js";
import { n as EngineError } from "./chunk-failure2.js";
import { a as allowedBy, i as findInstalled, l as runProcess, r as provideTool, s as parseVersionRequest } from "./chunk-tools.js";
import { dirname, join } from "node:path";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
// src/engine/signs.ts
const CONFIG_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;
const TOFU_EXTENSION = /\.tofu(?=(\.json)?$)/;
const REQUIRED_VERSION = /^[^#/\n]*\brequired_version"?\s*[=:]\s*"([^"]+)"/gm;
const BLOCK_COMMENT = /^\s*\/\*[^]*?\*\//gm;
const VERSION_FILES = [[".opentofu-version", "tofu"], [".terraform-version", "terraform"]];
const TOOL_NAMES = /* @__PURE__ */ new Map([
	["opentofu", "tofu"],
	["tofu", "tofu"],
	["terraform", "terraform"]
]);
/** A Terragrunt unit gives `codeDir`, which is empty of code when its source is remote. */
async function readSigns(dir, top, codeDir) {
	const files = codeDir ? await configFiles(codeDir) : await requiredConfigFiles(dir, top);
	const pins = await Promise.all(foldersUpTo(top, dir).map((folder) => readPins(folder, top)));
	return {
		tofuFile: files.find((file) => TOFU_EXTENSION.test(file)),
		pins: pins.filter((found) => found.length > 0),
		lockedBy: engineOfLockFile(await readTextOrEmpty(join(dir, LOCK_FILE))),
		required: await readRequiredVersion(codeDir ?? dir, files)
	};
}
async function configFiles(dir) {
	return (await unlessMissing(readdir(dir)))?.filter((name) => CONFIG_FILE.test(name)) ?? [];
}
async function requiredConfigFiles(dir, top) {
	const files = await configFiles(dir);
	if (files.length > 0) return files;
	const folder = JSON.stringify(pathFrom(top, dir));
	throw new EngineError(existsSync(dir) ? `The folder ${folder} holds no .tf or .tofu file` : `There is no folder ${folder}`, "Name the folder of a root module, and check that the repository is checked out.");
}
function foldersUpTo(top, dir) {
	const parent = dirname(dir);
	return pathFrom(top, parent).split("/")[0] === ".." || parent === dir ? [dir] : [dir, ...foldersUpTo(top, parent)];
}
async function readPins(folder, top) {
	const pins = [];
	for (const [name, engine] of VERSION_FILES) {
		const [version] = await readLines(join(folder, name));
		if (version) pins.push({
			engine,
			version,
			file: pathFrom(top, join(folder, name))
		});
	}
	const toolVersions = join(folder, ".tool-versions");
	for (const line of await readLines(toolVersions)) {
		const [tool, version] = line.split(/\s+/);
		const engine = TOOL_NAMES.get(tool);
		if (!engine) continue;
		const file = pathFrom(top, toolVersions);
		pins.push({
			engine,
			version: version === "system" ? void 0 : version,
			file
		});
	}
	return pins;
}
async function readLines(path) {
	return (await readTextOrEmpty(path)).split("\n").map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}
async function readRequiredVersion(dir, files) {
	const hidden = files.filter((file) => TOFU_EXTENSION.test(file)).map((file) => file.replace(TOFU_EXTENSION, ".tf"));
	return (await Promise.all(files.filter((file) => !hidden.includes(file)).map((file) => readTextOrEmpty(join(dir, file))))).flatMap((text) => [...text.replace(BLOCK_COMMENT, "").matchAll(REQUIRED_VERSION)]).map(([, constraint]) => constraint).join(", ");
}
// src/engine/choose.ts
async function chooseEngine(choice, context, codeDir) {
	const signs = await readSigns(choice.dir, context.top, codeDir);
	const named = namedEngine(choice, signs);
	const request = requestedVersion(choice, named, signs);
	let installed;
	for (const name of named ? [named] : ["tofu", "terraform"]) {
		const tool = await findInstalled(name, choice.dir, context);
		if (!tool) continue;
		if (!request || request.pick === "any" && request.allows(tool.version)) return {
			name,
			...tool
		};
		installed ??= {
			name,
			...tool
		};
	}
	const name = named ?? installed?.name ?? "tofu";
	return {
		...await provideTool(name, request ?? allowedBy(signs.required), installed, context),
		name
	};
}
function namedEngine({ engine }, signs) {
	if (engine === "terraform" && signs.tofuFile) throw new EngineError(`Terraform would ignore ${signs.tofuFile} and plan other code than OpenTofu does`, "Set engine to \"tofu\" or \"auto\", or rename the .tofu files to .tf.");
	if (engine !== "auto") return engine;
	if (signs.tofuFile) return "tofu";
	const pinned = new Set(signs.pins[0]?.map((pin) => pin.engine));
	if (pinned.size > 1) return signs.lockedBy ?? "tofu";
	return [...pinned][0] ?? signs.lockedBy;
}
function requestedVersion({ engineVersion }, engine, { pins, required }) {
	if (engineVersion) return parseVersionRequest(engineVersion, "engine-version", required);
	const pin = pins.flat().find((candidate) => candidate.engine === engine);
	return pin?.version ? parseVersionRequest(pin.version, pin.file, required) : void 0;
}
// src/engine/messages.ts
const planMessage = object({
	type: string(),
	"@message": string(),
	hook: object({
		resource: object({ addr: string() }),
		action: string().optional()
	}).optional().catch(void 0),
	diagnostic: object({
		severity: _enum(["error", "warning"]).catch("error"),
		summary: string(),
		detail: string().optional(),
		address: string().optional(),
		range: object({
			filename: string(),
			start: object({ line: number() })
		}).nullish()
	}).optional()
});
/** One line of `plan -json`. A remote run also prints plain text, which gives nothing. */
function parsePlanMessage(line) {
	return parseMessage(planMessage, line);
}
function parseMessage(schema, line) {
	try {
		return schema.parse(JSON.parse(line));
	} catch {
		return;
	}
}
function diagnosticOfMessage({ diagnostic }) {
	if (!diagnostic) return void 0;
	const { range, ...rest } = diagnostic;
	return {
		...rest,
		file: range?.filename,
		line: range?.start.line
	};
}
const SOURCE_QUOTE = /^ {2}(with .*,\n {2})?on /;
const POSITION = /^ {2}on (.+?) line (\d+)(?:, in .*)?:$/m;
const PREAMBLE = /^\w+ encountered problems during initiali[sz]ation/;
/**
* The errors that a command printed as text, without their source snippets. init is read this way
* because its `-json` is missing before Terraform 1.9 and leaves some errors unstructured.
*/
function parseTextErrors(output) {
	return output.replaceAll("\r\n", "\n").split(/^(?=(?:Error|Warning): )/m).filter((block) => block.startsWith("Error: ")).map(parseTextError).filter(({ summary }) => !PREAMBLE.test(summary));
}
function parseTextError(block) {
	const [heading = "", ...paragraphs] = block.slice(7).trimEnd().split(/\n\n+/);
	const quote = paragraphs.find((paragraph) => SOURCE_QUOTE.test(paragraph));
	const [, file, line] = POSITION.exec(quote ?? "") ?? [];
	return {
		severity: "error",
		summary: unwrap(heading),
		detail: paragraphs.filter((paragraph) => !SOURCE_QUOTE.test(paragraph)).map(unwrap).join("\n\n"),
		file,
		line: line ? Number(line) : void 0
	};
}
function unwrap(paragraph) {
	return paragraph.replace(/\n(?=\S)/g, " ");
}
// src/engine/session.ts
function withEnvironment(session, added) {
	return {
		...session,
		context: {
			...session.context,
			env: {
				...session.context.env,
				...added
			}
		}
	};
}
/** The result holds an error exactly when the command failed, whatever its exit code. */
async function runCommand(session, command) {
	const { engine, dir, dataDir, context, delegate } = session;
	if (delegate) return delegate(command, context.signal);
	const args = [
		...command.name.split(" "),
		"-no-color",
		...command.args
	];
	const exit = await runProcess(engine.path, args, {
		cwd: dir,
		env: {
			...childEnvironment(context.env),
			PWD: dir,
			TF_DATA_DIR: dataDir,
			...command.env
		},
		signal: context.signal,
		patient: context.applying,
		stdout: command.stdout
	});
	const diagnostics = [...command.reported ?? [], ...parseTextErrors(exit.stderr)].map((one) => adopt(session, one));
	return (command.passingCodes ?? [0]).includes(exit.code ?? -1) || !exit.killedBy && hasError(diagnostics) ? diagnostics : [...diagnostics, describeExit(engine, command.name, exit)];
}
export { parsePlanMessage as a, chooseEngine as c, parseMessage as i, withEnvironment as n, parseTextErrors as o, diagnosticOfMessage as r, planMessage as s, runCommand as t };
