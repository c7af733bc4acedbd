import { t as UserError } from "./chunk-errors.js";
import { r as nameKind, t as couldBeSecret } from "./chunk-names.js";
import { t as isInside } from "./chunk-files.js";
import { dirname, join, resolve } from "node:path";
import { existsSync, statSync } from "node:fs";
// src/report/build.ts
function buildRoot({ name, dir, workspace }, content) {
	const { engine, changes = [], outputs = [], diagnostics = [] } = content;
	const failed = diagnostics.some(({ severity }) => severity === "error");
	const changed = content.otherEffects || outputs.length > 0 || changes.some(needsApply);
	return {
		name,
		dir,
		...workspace && { workspace },
		...engine && { engine },
		status: failed ? "failed" : changed ? "changed" : "unchanged",
		summary: summarize(changes),
		changes,
		outputs,
		findings: [],
		drift: [],
		suggestions: [],
		diagnostics
	};
}
/** A data source inside a `check` block is read again by every plan. */
function needsApply(change) {
	return change.reason !== "read_because_check_nested";
}
function summarize(changes) {
	const summary = {
		add: 0,
		change: 0,
		destroy: 0,
		import: 0,
		forget: 0,
		move: 0
	};
	for (const { kind, imported, movedFrom, forgetsOld } of changes) {
		if (kind === "create" || kind === "replace") summary.add++;
		if (kind === "delete" || kind === "replace") summary.destroy++;
		if (kind === "update") summary.change++;
		if (kind === "forget" || forgetsOld) summary.forget++;
		if (imported) summary.import++;
		if (movedFrom !== void 0) summary.move++;
	}
	return summary;
}
function buildReport(roots, about = {}) {
	const { commit, errors = [] } = about;
	return {
		schemaVersion: 1,
		verdict: verdictOf(roots, errors),
		...commit && { commit },
		...errors.length > 0 && { errors },
		roots
	};
}
function verdictOf(roots, errors) {
	return errors.length > 0 || roots.some(({ status }) => status === "failed") ? "error" : "pass";
}
function exitCodeOf(report) {
	return {
		pass: 0,
		error: 1,
		blocked: 3
	}[report.verdict];
}
// src/report/hcl.ts
const UNKNOWN_TEXT = "(known after apply)";
function quote(text) {
	return JSON.stringify(text);
}
function printKey(key) {
	return /^[A-Za-z_][\w-]*$/.test(key) ? key : quote(key);
}
function printPath(path) {
	let text = "";
	for (const step of path) {
		const key = typeof step === "string" ? printKey(step) : String(step);
		if (key !== step) text += `[${key}]`;
		else text += text === "" ? key : `.${key}`;
	}
	return text;
}
// src/secrets/encodings.ts
/** The ways a secret is spelled inside JSON, HCL, URLs, XML and shell scripts. */
function escapedForms(secret) {
	if (/^[\w.-]*$/.test(secret)) return [];
	const json = JSON.stringify(secret).slice(1, -1);
	const goJson = json.replace(/[<>&\u2028\u2029]/g, unicodeEscape);
	const wellFormed = Buffer.from(secret).toString();
	const component = encodeURIComponent(wellFormed);
	const strict = component.replace(/[!'()*]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`);
	const xml = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
	return [
		json,
		goJson,
		json.replace(/[\u0080-\uffff]/g, unicodeEscape),
		json.replace(/([$%])\{/g, "$1$1{"),
		JSON.stringify(json).slice(1, -1),
		JSON.stringify(goJson).slice(1, -1),
		component,
		strict,
		strict.replaceAll("%20", "+"),
		strict.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase()),
		encodeURI(wellFormed),
		xml,
		xml.replaceAll("\"", "&quot;").replaceAll("'", "&apos;"),
		xml.replaceAll("\"", "&#34;").replaceAll("'", "&#39;"),
		secret.replaceAll("'", "''"),
		secret.replaceAll("'", "'\\''")
	];
}
function unicodeEscape(character) {
	return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
/**
* What Base64 and hex text holds when the secret is anywhere in its input. Base64 spells the same
* bytes in three ways, by their offset; the characters shared with their neighbours are left off.
*/
function encodedForms(secret) {
	const padded = Buffer.from(`\0\0${secret}`);
	const hex = padded.toString("hex", 2);
	const forms = [hex, hex.toUpperCase()];
	for (const offset of [
		0,
		1,
		2
	]) {
		const bytes = padded.length - 2 + offset;
		const core = padded.toString("base64", 2 - offset).slice(Math.ceil(offset * 4 / 3), Math.floor(bytes * 4 / 3));
		forms.push(core, core.replaceAll("+", "-").replaceAll("/", "_"));
	}
	return forms;
}
/** The text inside a secret that is itself Base64, as Kubernetes keeps them. */
function decodedForm(secret) {
	if (secret.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(secret)) return void 0;
	const decoded = Buffer.from(secret, "base64").toString("latin1");
	return /^[\t\n\r -~]+$/.test(decoded) ? decoded : void 0;
}
/** Searches for many strings at once, in a time that hardly grows with their number. */
var Needles = class {
	#reaches = /* @__PURE__ */ new Map();
	#lengthsByStart = /* @__PURE__ */ new Map();
	#mayStart = new Uint8Array(1 << 20);
	add(needle, reach) {
		if (needle.length < 4 || this.#reaches.has(needle)) return;
		this.#reaches.set(needle, reach);
		const start = hashAt(needle, 0);
		const lengths = this.#lengthsByStart.get(start) ?? [];
		if (!lengths.includes(needle.length)) lengths.push(needle.length);
		this.#lengthsByStart.set(start, lengths);
		this.#mayStart[start] = 1;
	}
	find(text) {
		const spans = [];
		let covered = 0;
		for (let at = 0; at + 4 <= text.length; at++) {
			const start = hashAt(text, at);
			if (this.#mayStart[start] === 0) continue;
			for (const length of this.#lengthsByStart.get(start) ?? []) {
				const end = at + length;
				if (end <= covered || end > text.length) continue;
				const reach = this.#reaches.get(text.slice(at, end));
				if (reach === void 0 || reach === "word" && !standsAlone(text, at, end)) continue;
				const span = reach === "encoded" ? widen(text, at, end) : [at, end];
				spans.push(span);
				covered = span[1];
			}
		}
		return spans;
	}
};
function hashAt(text, at) {
	const packed = text.charCodeAt(at) << 21 ^ text.charCodeAt(at + 1) << 14 ^ text.charCodeAt(at + 2) << 7 ^ text.charCodeAt(at + 3);
	return Math.imul(packed, 0x9e3779b1) >>> 12;
}
function standsAlone(text, start, end) {
	return !/(?<!\\|%[\dA-Fa-f])[A-Za-z\d]$/.test(text.slice(Math.max(0, start - 3), start)) && !/[A-Za-z\d]/.test(text.charAt(end));
}
function widen(text, start, end) {
	let from = start;
	let to = end;
	while (/[\w+/-]/.test(text.charAt(from - 1))) from--;
	while (/[\w+/-]/.test(text.charAt(to))) to++;
	while (text.charAt(to) === "=") to++;
	return [from, to];
}
// src/secrets/patterns.ts
const HINT = /:\/\/|-----BEGIN|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|H4sI|\.atlasv1\.|Bearer |Basic /;
const SHAPES = new RegExp([
	/:\/\/[^\s/:@"]{0,200}:([^\s/@"]{1,500})@/,
	/(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^-]{0,9}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$))/,
	/\b((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_)[\w-]{16,})/,
	/\b(\w{14}\.atlasv1\.[\w-]{30,})/,
	/hooks\.slack\.com\/services\/([\w/]{20,})/,
	/\b(?:Bearer|Basic) ((?=[A-Za-z]{0,99}[\d+/=._-])[\w+/=.~-]{16,})/,
	/\b(H4sI[A-Za-z\d+/]{20,}=*)/
].map((shape) => shape.source).join("|"), "g");
const ASSIGNMENT_HINT = /(?:pass|passw(?:or)?d|passphrase|pwd|secret|token|key|credentials?)["']?[ \t]*[=:]/i;
const ASSIGNMENT = /(?<![\w.:/-])([\w.-]{1,80})(["']?[ \t]{0,40}=[ \t]?|["']:[ \t]?|:[ \t])(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s"'&;,\\]{1,500}))/g;
/** Finds what is plainly a credential by its shape, or by the name that the text gives it. */
function findCredentials(text) {
	const spans = [];
	if (HINT.test(text)) for (const match of text.matchAll(SHAPES)) {
		const secret = match.findLast((group) => group !== void 0) ?? "";
		if (isLiteral(secret)) spans.push(spanOf(match, secret));
	}
	if (ASSIGNMENT_HINT.test(text)) {
		ASSIGNMENT.lastIndex = 0;
		for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
			const [, name = "", separator = "", double, single, bare] = match;
			const value = double ?? single ?? bare ?? "";
			const isProse = separator.startsWith(":") && !startsLine(text, match.index);
			if (nameKind(name) === "secret" && !isProse && couldBeSecret(value) && isLiteral(value)) spans.push(spanOf(match, value));
			else ASSIGNMENT.lastIndex = match.index + name.length + separator.length;
		}
	}
	return spans;
}
function startsLine(text, index) {
	return /(?:^|\n)[ \t-]*$/.test(text.slice(Math.max(0, index - 80), index));
}
/** Not a reference such as `$TOKEN`, the start of a block, or what is already hidden. */
function isLiteral(value) {
	return !/^(?:\$[{(]|\$[A-Z_]+$|[{[(`]|[|>][+-]?$|null$|var\.|local\.|\*+$|<<)/.test(value);
}
function spanOf(match, part) {
	const start = (match.index ?? 0) + match[0].lastIndexOf(part);
	return [start, start + part.length];
}
// src/secrets/secrets.ts
const HIDDEN = "(sensitive)";
const DISTINCTIVE_LENGTH = 8;
const DISTINCTIVE_LINE_LENGTH = 12;
const EVERYDAY = /^(?:true|false|null|none|default|enabled|disabled|required|optional|test|prod|production|stage|staging|main|latest|string|password|secret|token|[\s\p{P}]*)$/iu;
/** The secret values that a run has met, and the one way to take them out of text. */
var Secrets = class {
	#known = /* @__PURE__ */ new Set();
	#needles = new Needles();
	get size() {
		return this.#known.size;
	}
	add(secret) {
		if (secret.length < 4 || this.#known.has(secret) || EVERYDAY.test(secret)) return;
		this.#known.add(secret);
		const reach = secret.length < DISTINCTIVE_LENGTH ? "word" : "anywhere";
		for (const form of [secret, ...escapedForms(secret)]) this.#needles.add(form, reach);
		for (const form of encodedForms(secret)) if (form.length >= 6) this.#needles.add(form, "encoded");
		this.#needles.add(Buffer.from(secret).toString("base64"), reach);
		for (const part of partsOf(secret)) this.add(part);
	}
	/** Learns the credentials that a text shows by their shape, so that they are hidden elsewhere too. */
	addFoundIn(text) {
		for (const [start, end] of findCredentials(text)) this.add(text.slice(start, end));
	}
	/** Adds `value` if its name, or else its shape, says that it holds a secret. */
	addNamed(name, value) {
		if (nameKind(name) === "secret" && couldBeSecret(value)) this.add(value);
		else this.addFoundIn(value);
	}
	scrub(text, replace = () => HIDDEN) {
		if (text.length < 4) return text;
		return replaceSpans(text, this.#needles.find(text).concat(findCredentials(text)), replace);
	}
	/** For text that Plumbline wrote, whose own `name = value` must not be taken for a credential. */
	scrubKnown(text) {
		return replaceSpans(text, this.#needles.find(text), () => HIDDEN);
	}
};
function replaceSpans(text, spans, replace) {
	if (spans.length === 0) return text;
	const merged = [];
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		const last = merged.at(-1);
		if (last && start <= last[1]) last[1] = Math.max(last[1], end);
		else merged.push([start, end]);
	}
	let result = "";
	let done = 0;
	for (const [start, end] of merged) {
		result += text.slice(done, start) + replace(text.slice(start, end));
		done = end;
	}
	return result + text.slice(done);
}
/** What is left of a secret after it is trimmed, indented line by line, decoded or taken apart. */
function partsOf(secret) {
	const parts = [secret.trim(), decodedForm(secret) ?? ""];
	if (secret.includes("\n")) {
		for (const line of secret.split("\n")) if (line.trim().length >= DISTINCTIVE_LINE_LENGTH) parts.push(line.trim());
	}
	for (const [start, end] of findCredentials(secret)) parts.push(secret.slice(start, end));
	return parts;
}
// src/discover/top.ts
/** The top of the repository that holds `dir`. Outside one it is `cwd`, or else `dir` itself. */
function topOf(dir, cwd) {
	for (let folder = dir;; folder = dirname(folder)) {
		if (existsSync(join(folder, ".git"))) return folder;
		if (folder === dirname(folder)) return isInside(cwd, dir) ? cwd : dir;
	}
}
// src/commands/context.ts
function contextOf(options, job) {
	const given = options["working-directory"] ?? ".";
	const dir = resolve(job.cwd, given);
	const found = statSync(dir, { throwIfNoEntry: false });
	if (!found) throw new UserError(`The folder ${given} does not exist. Check the path; in a workflow, check out the repository first.`);
	if (!found.isDirectory()) throw new UserError(`${given} is a file. Name a root's folder, or pass a plan with --plan or the "plan" input.`);
	return {
		...job,
		dir,
		top: topOf(dir, job.cwd)
	};
}
function cancellation() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort());
	return controller.signal;
}
export { UNKNOWN_TEXT as a, quote as c, exitCodeOf as d, needsApply as f, Secrets as i, buildReport as l, contextOf as n, printKey as o, HIDDEN as r, printPath as s, cancellation as t, buildRoot as u };
