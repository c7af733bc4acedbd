import { n as messageOf, t as UserError } from "./chunk-errors.js";
import "./chunk-fingerprint.js";
import { n as watchMemory } from "./chunk-memory.js";
import { r as nameKind, t as couldBeSecret } from "./chunk-names.js";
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
		Buffer.from(secret).toString("latin1").replace(/["\\]/g, "\\$&").replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`),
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
const LONGEST_COMPARED = 128;
const BASE = 16777619;
/** Searches for many strings at once, in a time that hardly grows with their number. */
var Needles = class {
	#reaches = /* @__PURE__ */ new Map();
	#lengthsByStart = /* @__PURE__ */ new Map();
	#mayStart = new Uint8Array(1 << 20);
	#mayMatch = new Uint8Array(1 << 20);
	add(needle, reach) {
		if (needle.length < 4) return;
		const start = hashAt(needle, 0);
		const ends = hashOfEnds(needle, start, needle.length, needle.length);
		const key = needle.length > LONGEST_COMPARED ? keyOf(ends, hashOfAll(needle)) : needle;
		if (this.#reaches.has(key)) return;
		this.#reaches.set(key, reach);
		const lengths = this.#lengthsByStart.get(start) ?? [];
		if (!lengths.includes(needle.length)) lengths.push(needle.length);
		this.#lengthsByStart.set(start, lengths);
		this.#mayStart[start] = 1;
		this.#mayMatch[ends] = 1;
	}
	find(text) {
		const spans = [];
		let covered = 0;
		let hashOf;
		for (let at = 0; at + 4 <= text.length; at++) {
			const start = hashAt(text, at);
			if (this.#mayStart[start] === 0) continue;
			for (const length of this.#lengthsByStart.get(start) ?? []) {
				const end = at + length;
				if (end <= covered || end > text.length) continue;
				const ends = hashOfEnds(text, start, end, length);
				if (this.#mayMatch[ends] === 0) continue;
				const reach = this.#reaches.get(length > LONGEST_COMPARED ? keyOf(ends, (hashOf ??= rangeHash(text))(at, end)) : text.slice(at, end));
				if (reach === void 0 || reach === "word" && !standsAlone(text, at, end)) continue;
				const span = reach === "encoded" ? widen(text, at, end) : [at, end];
				const last = spans.at(-1);
				if (last && last[0] <= span[0] && span[0] <= last[1]) last[1] = span[1];
				else spans.push(span);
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
function hashOfEnds(text, start, end, length) {
	return Math.imul(start + hashAt(text, end - 4) * 31 + length * 65537, 0x9e3779b1) >>> 12;
}
function keyOf(ends, content) {
	return ends * 2 ** 32 + (content >>> 0);
}
function hashOfAll(text) {
	let hash = 0;
	for (let i = 0; i < text.length; i++) hash = Math.imul(hash, BASE) + text.charCodeAt(i) | 0;
	return hash;
}
/** Gives `hashOfAll` of any part of the text in one step, as Rabin and Karp do. */
function rangeHash(text) {
	const upTo = new Int32Array(text.length + 1);
	const powers = new Int32Array(text.length + 1).fill(1, 0, 1);
	for (let i = 0; i < text.length; i++) {
		upTo[i + 1] = Math.imul(upTo[i] ?? 0, BASE) + text.charCodeAt(i);
		powers[i + 1] = Math.imul(powers[i] ?? 0, BASE);
	}
	return (start, end) => (upTo[end] ?? 0) - Math.imul(upTo[start] ?? 0, powers[end - start] ?? 0);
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
// src/secrets/assignments.ts
const HINT$1 = /pass|pwd|secret|token|key|credential/i;
const ASSIGNS = /=|["']:|:[ \t]/;
const NAME = /(?<![\w.:/-])([\w.-]{1,80})(?:["']?[ \t]{0,40}(=)[ \t]?|["'](:)[ \t]?|:[ \t])/g;
const VALUE_ON_NEXT_LINE = /^["']?([\w.-]{1,80})["']?\r?\n[ \t]*"?value"?:[ \t]/;
const BLOCK_HEADER = /^[|>][+-]?\r?\n([ \t]+)/;
const LONGEST = 4e3;
/** Finds the values that a script, a URL, JSON or YAML gives to a secret's name. */
function findAssigned(text) {
	if (!ASSIGNS.test(text) || !HINT$1.test(text)) return [];
	const spans = [];
	for (const match of text.matchAll(NAME)) {
		const [whole, name = "", equals, colonAfterQuote] = match;
		let start = match.index + whole.length;
		const pair = name === "name" ? VALUE_ON_NEXT_LINE.exec(text.slice(start, start + 200)) : null;
		if (nameKind(pair?.[1] ?? name) !== "secret") continue;
		start += pair?.[0].length ?? 0;
		const ownsLine = /(?:^|\n)[ \t-]*(?:export |ENV )?$/.test(text.slice(Math.max(0, match.index - 80), match.index));
		if (!equals && !colonAfterQuote && !ownsLine) continue;
		const [from, to] = valueAt(text.slice(start, start + LONGEST), ownsLine, equals !== void 0);
		if (to > from && couldBeSecret(text.slice(start + from, start + to))) spans.push([start + from, start + to]);
	}
	return spans;
}
/** Empty for a reference such as `$TOKEN`, or for the start of a nested structure. */
function valueAt(rest, ownsLine, isShell) {
	if (/^["']?\$(?:[{(]|[A-Z_]+\b)|^(?:[{[(`]|null\b|var\.|local\.|\*{3}|<<)/.test(rest)) return [0, 0];
	const quoted = /^"((?:[^"\\\n]|\\.)*)"|^'([^'\n]*)'/.exec(rest);
	if (quoted) return [1, quoted[0].length - 1];
	const block = BLOCK_HEADER.exec(rest);
	if (block) {
		const end = new RegExp(`\\r?\\n(?!${block[1]})|$`, "g");
		end.lastIndex = block[0].length;
		return [block[0].length, end.exec(rest)?.index ?? 0];
	}
	return [0, (ownsLine ? isShell ? /^(?:(?![;&]\w+=)\S)*/ : /^[^\r\n]*/ : /^[^\s"'&;,\\]*/).exec(rest)?.[0].trimEnd().length ?? 0];
}
// src/secrets/patterns.ts
const HINT = /:\/\/|-----BEGIN|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|H4sI|\.atlasv1\.|Bearer |Basic /;
const SHAPES = new RegExp([
	/:\/\/[^\s/:@"]{0,200}:(?!\$[{(A-Z])([^\s/"]{1,500})@/,
	/(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^-]{0,9}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$))/,
	/\b((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_)[\w-]{16,})/,
	/\b(\w{14}\.atlasv1\.[\w-]{30,})/,
	/hooks\.slack\.com\/services\/([\w/]{20,})/,
	/\b(?:Bearer|Basic) ((?=[A-Za-z]{0,99}[\d+/=._-])[\w+/=.~-]{16,})/,
	/\b(H4sI[A-Za-z\d+/]{20,}=*)/
].map((shape) => shape.source).join("|"), "g");
const SHORTEST_ENCODED = 20;
/** Finds what is plainly a credential by its shape, or by the name that the text gives it. */
function findCredentials(text) {
	const decoded = text.length >= SHORTEST_ENCODED ? decodedForm(text) : void 0;
	if (decoded && findCredentials(decoded).length > 0) return [[0, text.length]];
	const spans = findAssigned(text);
	if (!HINT.test(text)) return spans;
	for (const match of text.matchAll(SHAPES)) {
		const secret = match.findLast((group) => group !== void 0) ?? "";
		const start = match.index + match[0].lastIndexOf(secret);
		spans.push([start, start + secret.length]);
	}
	return spans;
}
// src/secrets/secrets.ts
const HIDDEN = "(sensitive)";
const DISTINCTIVE_LENGTH = 8;
const DISTINCTIVE_LINE_LENGTH = 12;
const REMEMBERED_TEXTS = 1e5;
const REMEMBERED_LENGTH = 4096;
const EVERYDAY = /^(?:true|false|null|none|default|enabled|disabled|required|optional|test|prod|production|stage|staging|main|latest|string|password|secret|token|postgres|postgresql|mysql|admin|root|localhost|0\.0\.0\.0\/0|::\/0|(?:us|eu|ap|ca|sa|af|me|europe|asia)-[a-z]+-?\d[a-z]?|[\s\p{P}]*)$/iu;
/** The secret values that a run has met, and the one way to take them out of text. */
var Secrets = class {
	#known = /* @__PURE__ */ new Set();
	#needles = new Needles();
	#shapeless = /* @__PURE__ */ new Set();
	#clean = /* @__PURE__ */ new Set();
	#wider;
	/** Whatever this set learns, `wider` learns too. */
	constructor(wider) {
		this.#wider = wider;
	}
	get size() {
		return this.#known.size;
	}
	add(secret) {
		if (secret.length < 4 || this.#known.has(secret) || EVERYDAY.test(secret)) return;
		watchMemory();
		this.#known.add(secret);
		if (this.#clean.size > 0) this.#clean.clear();
		this.#wider?.add(secret);
		const reach = secret.length < DISTINCTIVE_LENGTH ? "word" : "anywhere";
		for (const form of /* @__PURE__ */ new Set([secret, ...escapedForms(secret)])) this.#needles.add(form, reach);
		if (reach === "anywhere" && /\d/.test(secret)) for (const form of [secret.toLowerCase(), secret.toUpperCase()]) this.#needles.add(form, reach);
		for (const form of encodedForms(secret)) if (form.length >= 6) this.#needles.add(form, "encoded");
		this.#needles.add(Buffer.from(secret).toString("base64"), reach);
		for (const part of partsOf(secret)) this.add(part);
	}
	/** Learns the credentials that a text shows by their shape, so that they are hidden elsewhere too. */
	addFoundIn(text) {
		for (const [start, end] of this.#credentialsIn(text)) this.add(text.slice(start, end));
	}
	#credentialsIn(text) {
		if (this.#shapeless.has(text)) return [];
		const spans = findCredentials(text);
		if (spans.length === 0) remember(this.#shapeless, text);
		return spans;
	}
	/** Adds `value` if its name, or else its shape, says that it holds a secret. */
	addNamed(name, value) {
		if (nameKind(name) === "secret" && couldBeSecret(value)) this.add(value);
		else this.addFoundIn(value);
	}
	scrub(text, replace = () => HIDDEN) {
		if (text.length < 4 || this.#clean.has(text)) return text;
		const spans = this.#needles.find(text).concat(this.#credentialsIn(text));
		if (spans.length === 0) remember(this.#clean, text);
		return replaceSpans(text, spans, replace);
	}
	/** For text that Plumbline wrote, whose own `name = value` must not be taken for a credential. */
	scrubKnown(text) {
		return replaceSpans(text, this.#needles.find(text), () => HIDDEN);
	}
};
function remember(texts, text) {
	if (texts.size === REMEMBERED_TEXTS) texts.clear();
	if (text.length <= REMEMBERED_LENGTH) texts.add(text);
}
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
// src/drift/classify.ts
/** Why each planned change is there. What only follows from another's drift has no entry. */
function classify({ changes, outputs }, refresh) {
	const planned = changes.filter(({ kind }) => kind !== "read");
	const outside = new Map(planned.map((change) => [change, outsideCause(change, refresh)]));
	const restoresAnObject = planned.some((change) => outside.get(change) && change.kind !== "update");
	const drift = planned.flatMap((change) => {
		const found = outside.get(change);
		if (found) return [found];
		return restoresAnObject && onlyAwaitsValues(change) ? [] : [{
			address: change.address,
			cause: "unapplied"
		}];
	});
	const follows = refresh.isReadElsewhere || drift.some(({ cause }) => cause === "unapplied");
	const ownOutputs = outputs.filter(({ kind, attributes }) => kind !== "update" || !(follows || planned.length > 0 && attributes.some(isUnknown)));
	return [...drift, ...ownOutputs.map(({ name }) => ({
		address: `output.${name}`,
		cause: "unapplied"
	}))];
}
function outsideCause(change, refresh) {
	const { address, kind } = change;
	if (change.deposed) return void 0;
	if (kind === "create") return refresh.deleted.has(address) ? {
		address,
		cause: "deleted"
	} : void 0;
	if (kind !== "update" && kind !== "replace") return void 0;
	const found = byTopAttribute((refresh.changed.get(address) ?? []).filter((attribute) => !isNoise(attribute)));
	const attributes = change.attributes.filter((planned) => isDecided(planned) && found.get(planned.path[0])?.some((outside) => undoes(planned, outside)));
	return attributes.length > 0 ? {
		address,
		cause: "changed",
		attributes
	} : void 0;
}
function byTopAttribute(attributes) {
	const groups = /* @__PURE__ */ new Map();
	for (const attribute of attributes) {
		const group = groups.get(attribute.path[0]) ?? [];
		groups.set(attribute.path[0], group);
		group.push(attribute);
	}
	return groups;
}
/** A computed attribute turns unknown whenever its resource changes, for whatever reason. */
function isDecided(attribute) {
	return attribute.forcesReplacement === true || !isUnknown(attribute);
}
function isUnknown(attribute) {
	return attribute.kind === "sensitive" ? attribute.unknown === true : "after" in attribute && attribute.after === "(known after apply)";
}
function onlyAwaitsValues({ kind, reason, attributes, movedFrom, imported }) {
	if (movedFrom !== void 0 || imported || reason === "replace_because_tainted" || kind !== "update" && kind !== "replace") return false;
	return attributes.length > 0 && attributes.every((attribute) => isUnknown(attribute));
}
/** Providers fill in what the state left unset, as when `tags` goes from null to {}. */
function isNoise(attribute) {
	const isZero = (value) => /^(?:null|""|\[\]|\{\}|false|0)$/.test(value);
	switch (attribute.kind) {
		case "update": return [attribute.before, attribute.after].includes("null") && isZero(attribute.before) && isZero(attribute.after);
		case "add": return attribute.path.length === 1 && isZero(attribute.after);
		case "sensitive": return attribute.what !== "value";
		case "json-layout": return true;
		case "remove":
		case "text": return false;
	}
}
/** The two diffs number list elements differently, so any index matches any other. */
function undoes(planned, outside) {
	const overlap = planned.path.every((step, i) => {
		const other = outside.path[i];
		return other === void 0 || step === other || typeof step === "number" && typeof other === "number";
	});
	const alike = planned.kind === outside.kind && (planned.kind === "add" || planned.kind === "remove");
	return overlap && !alike;
}
/** Tells a pull request's reader which changes would be there without it. */
function markUndoing(changes, drift) {
	const byAddress = new Map(drift.map((entry) => [entry.address, entry]));
	return changes.map((change) => {
		const entry = change.deposed ? void 0 : byAddress.get(change.address);
		if (!entry) return change;
		if (!entry.attributes) return {
			...change,
			undoes: "deletion"
		};
		const outside = new Set(entry.attributes);
		if (change.attributes.filter(isDecided).every((attribute) => outside.has(attribute))) return {
			...change,
			undoes: "change"
		};
		const attributes = change.attributes.map((attribute) => outside.has(attribute) ? {
			...attribute,
			undoesDrift: true
		} : attribute);
		return {
			...change,
			attributes,
			undoes: "part"
		};
	});
}
// src/secrets/environment.ts
const CREDENTIAL = /^TF_TOKEN_|(?:^|_)(?:KEY|KEY_ID|PAT|AUTH|WEBHOOK|JWT)$|^TF_ENCRYPTION$/i;
const NOT_A_CREDENTIAL = /^(?:OLD)?PWD$|^INPUT_COMMENT.KEY$|(?:PUBLIC|CACHE|STATE|KMS)_KEY(?:_ID)?$/i;
/** The runner masks these in logs, but not in comments or files. */
function secretsOfEnvironment(env, wider) {
	const secrets = new Secrets(wider);
	for (const [name, value] of Object.entries(env)) {
		if (value === void 0 || NOT_A_CREDENTIAL.test(name)) continue;
		if (CREDENTIAL.test(name)) secrets.add(value);
		else secrets.addNamed(name.toUpperCase(), value);
	}
	return secrets;
}
// src/commands/failure.ts
/** What to tell the user about an error that ended the run. Only a bug keeps its stack. */
function explain(error, secrets) {
	if (error instanceof UserError) return secrets.scrub(error.message);
	if (error instanceof Error && "syscall" in error) return secrets.scrub(`${error.message}. Check that the path exists and that this user may use it.`);
	const trace = error instanceof Error && error.stack || messageOf(error);
	return secrets.scrub(`Plumbline met a fault of its own. Please report it.\n${trace}`);
}
export { markUndoing as a, isDecided as i, secretsOfEnvironment as n, HIDDEN as o, classify as r, Secrets as s, explain as t };
