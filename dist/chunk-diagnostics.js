import { resolve } from "node:path";
import { a as pathFrom } from "./chunk-files.js";
import { t as catalog } from "./chunk-catalog.js";
import { n as usualDataDir } from "./chunk-environment.js";
import { a as plural } from "./chunk-phrases.js";
// src/engine/state-lock.ts
const UNITS = [
	["day", 86400],
	["hour", 3600],
	["minute", 60],
	["second", 1]
];
function isHeldLock({ summary }) {
	return /acquiring the state lock/.test(summary);
}
/** Puts the holder and the age of a held lock first. Any other diagnostic stays as it is. */
function explainLock(diagnostic, now) {
	const { detail = "" } = diagnostic;
	const field = (name) => new RegExp(`^ +${name}: +(\\S.*)$`, "m").exec(detail)?.[1];
	const [id, who] = [field("ID"), field("Who")];
	if (!isHeldLock(diagnostic) || !id) return diagnostic;
	const created = Date.parse((field("Created") ?? "").replace(/^(\S+) (\S+) (\S+).*/, "$1T$2$3"));
	const age = Number.isNaN(created) ? "" : ` for ${duration((now - created) / 1e3)}`;
	const operation = field("Operation")?.replace("OperationType", "").toLowerCase();
	return {
		severity: "error",
		summary: `The state has been locked by \`${who ?? "someone unknown"}\`${age}${operation ? ` (${operation})` : ""}`,
		detail: `Plumbline never forces a lock. Run this again when the holder has ended. If it has died, release the lock with \`force-unlock ${id}\`.`
	};
}
function duration(seconds) {
	const [name, size] = UNITS.find(([, least]) => seconds >= least) ?? ["second", 1];
	return plural(Math.max(0, Math.floor(seconds / size)), name);
}
// src/engine/diagnostics.ts
const CANNOT_SAVE = /Saving a generated plan is currently not supported/;
const STDERR_SHOWN = 2e3;
function withoutRepeats(diagnostics) {
	return [...new Map(diagnostics.map((one) => [JSON.stringify(one), one])).values()];
}
/** Makes the engine's diagnostic ours: paths from the top, and no value that the user passed in. */
function adopt(session, raw) {
	if (CANNOT_SAVE.test(raw.summary)) return {
		severity: "error",
		summary: "The \"remote\" backend cannot save a plan, so there is none to review",
		detail: "Replace it with a cloud block, or set the workspace's execution mode to local."
	};
	const { dir, dataDir, context } = session;
	const usualPaths = (text) => text.replaceAll(dataDir, usualDataDir(context.env));
	const { severity, summary, detail, address, file, line } = explainLock(raw, Date.now());
	const path = file && !/^[<-]/.test(file) ? resolve(dir, usualPaths(file)) : void 0;
	return {
		severity,
		summary: usualPaths(summary),
		...detail && { detail: usualPaths(detail) },
		...address && { address },
		...path && {
			file: pathFrom(context.top, path),
			line
		}
	};
}
/** For a command that failed without saying why in a diagnostic. */
function describeExit(tool, command, exit) {
	const subject = `${catalog[tool.name].title} ${command}`;
	if (exit.killedBy) return {
		severity: "error",
		summary: `${subject} was killed by ${exit.killedBy}`,
		detail: "The usual cause is too little memory. Run it again, or on a larger machine."
	};
	if (exit.code === void 0) return {
		severity: "error",
		summary: `${subject} could not run (${exit.systemError ?? "invalid arguments"})`,
		detail: `Check that ${tool.path} runs on this machine, and move long values to a var file.`
	};
	const said = wholeLinesAtEnd(exit.stderr.trim());
	return {
		severity: "error",
		summary: `${subject} failed with exit code ${exit.code}`,
		detail: said || `Run "${tool.name} ${command}" in the root's folder to see why.`
	};
}
function wholeLinesAtEnd(text) {
	return text.length > STDERR_SHOWN ? text.slice(-2e3).replace(/^.*\n?/, "") : text;
}
export { isHeldLock as i, describeExit as n, withoutRepeats as r, adopt as t };
