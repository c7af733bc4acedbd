import { createHash } from "node:crypto";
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
// src/report/attributes.ts
function becomesUnknown(attribute) {
	if (attribute.kind === "sensitive") return attribute.unknown === true;
	return "after" in attribute && attribute.after.includes("(known after apply)");
}
/** The old value goes with its object, or gives way to one that the provider picks. */
function discardsOld({ kind }, attribute) {
	return kind === "delete" || attribute.kind === "update" && attribute.after === "(known after apply)";
}
/** The AWS provider repeats every change of `tags` in `tags_all`. */
function withoutEchoedTags(attributes) {
	const effect = (attribute) => JSON.stringify({
		...attribute,
		path: attribute.path.slice(1)
	});
	const ofTags = new Set(attributes.filter(({ path }) => path[0] === "tags").map(effect));
	return attributes.filter((attribute) => attribute.path[0] !== "tags_all" || !ofTags.has(effect(attribute)));
}
/** A copy with each of its values and lines rewritten. */
function mapValues(attribute, rewrite) {
	const copy = { ...attribute };
	if (copy.within) copy.within = rewrite(copy.within);
	if ("before" in copy) copy.before = rewrite(copy.before);
	if ("after" in copy) copy.after = rewrite(copy.after);
	if (copy.kind === "text") copy.lines = copy.lines.map((line) => line.kind === "fold" ? line : {
		...line,
		text: rewrite(line.text)
	});
	return copy;
}
// src/report/fingerprint.ts
const TIME_OR_NUMBER = /"\d{4}-\d\d-\d\d[T ]\d\d:[^"]*"|(?<=^| = )-?\d[\d.]*/g;
function digest(value) {
	return sha256([JSON.stringify(value)]);
}
/** The same for the same redacted change, whatever happens to attributes that it leaves alone. */
function changeFingerprint(change) {
	return sha256([essenceOf(change)]);
}
/** `invoked` are the addresses of the actions that applying the plan runs. */
function planFingerprint({ changes, outputs }, invoked = []) {
	const others = [...outputs, ...invoked].map((part) => `${JSON.stringify(part)}\n`);
	return sha256([...changes.map(essenceOf), ...others].sort());
}
function sha256(parts) {
	const hash = createHash("sha256");
	for (const part of parts) hash.update(part);
	return hash.digest("hex");
}
/** A stored format. Each text follows its length, which is as unambiguous as JSON and much faster. */
function essenceOf(change) {
	const { address, kind, order, movedFrom, imported, importId, deposed, forgetsOld } = change;
	const parts = [JSON.stringify([
		address,
		kind,
		order,
		movedFrom,
		imported,
		importId,
		deposed,
		forgetsOld
	])];
	for (const attribute of change.attributes) {
		for (const step of attribute.path) parts.push(typeof step === "string" ? `.${sized(step)}` : `[${step}]`);
		parts.push(attribute.forcesReplacement ? "!" : "=", valuesOf(attribute, discardsOld(change, attribute)));
	}
	parts.push("\n");
	return parts.join("");
}
function valuesOf(attribute, isDiscarded) {
	const old = (before) => sized(isDiscarded ? before.replace(TIME_OR_NUMBER, "") : before);
	switch (attribute.kind) {
		case "add": return `+${sized(attribute.after)}`;
		case "remove": return `-${old(attribute.before)}`;
		case "update": return `~${old(attribute.before)}${sized(attribute.after)}`;
		case "text": return JSON.stringify(attribute.lines);
		case "json-layout": return "layout;";
		case "sensitive": return `${attribute.unknown ? "unknown" : attribute.what};`;
	}
}
function sized(text) {
	return `${text.length}:${text}`;
}
export { discardsOld as a, UNKNOWN_TEXT as c, quote as d, becomesUnknown as i, printKey as l, digest as n, mapValues as o, planFingerprint as r, withoutEchoedTags as s, changeFingerprint as t, printPath as u };
