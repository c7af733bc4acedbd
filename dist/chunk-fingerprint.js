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
// src/report/fingerprint.ts
const TIME_OR_NUMBER = /"\d{4}-\d\d-\d\d[T ]\d\d:[^"]*"|(?<=^| = )-?\d[\d.]*/g;
function digest(value) {
	return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
/** The same for the same redacted change, whatever happens to attributes that it leaves alone. */
function changeFingerprint(change) {
	return digest(essenceOf(change));
}
/** `invoked` are the addresses of the actions that applying the plan runs. */
function planFingerprint({ changes, outputs }, invoked = []) {
	const hash = createHash("sha256");
	const parts = [
		...changes.map(essenceOf),
		...outputs,
		...invoked
	];
	for (const line of parts.map((part) => `${JSON.stringify(part)}\n`).sort()) hash.update(line);
	return hash.digest("hex");
}
function essenceOf(change) {
	const { address, kind, order, movedFrom, imported, importId, deposed, forgetsOld } = change;
	return [
		address,
		kind,
		order,
		movedFrom,
		imported,
		importId,
		deposed,
		forgetsOld,
		change.attributes.map((attribute) => [
			attribute.path,
			attribute.forcesReplacement,
			valuesOf(attribute, discardsOld(change, attribute))
		])
	];
}
function valuesOf(attribute, isDiscarded) {
	const old = (before) => isDiscarded ? before.replace(TIME_OR_NUMBER, "") : before;
	switch (attribute.kind) {
		case "add": return [null, attribute.after];
		case "remove": return [old(attribute.before), null];
		case "update": return [old(attribute.before), attribute.after];
		case "text": return attribute.lines;
		case "json-layout": return attribute.kind;
		case "sensitive": return attribute.unknown ? "unknown" : attribute.what;
	}
}
export { discardsOld as a, printKey as c, becomesUnknown as i, printPath as l, digest as n, withoutEchoedTags as o, planFingerprint as r, UNKNOWN_TEXT as s, changeFingerprint as t, quote as u };
