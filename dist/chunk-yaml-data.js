import { Di as messageOf, Ei as UserError, Q as require_dist } from "./chunk-core.js";
import { k as parseExact } from "./chunk-basics.js";
// src/policy/rego/yaml-data.ts
var import_dist = require_dist();
function scalar(tag, test, resolve) {
	return {
		tag: `tag:yaml.org,2002:${tag}`,
		default: true,
		test,
		resolve
	};
}
const OPA_SCALARS = [
	scalar("bool", /^(y|Y|yes|Yes|YES|on|On|ON)$/, () => true),
	scalar("bool", /^(n|N|no|No|NO|off|Off|OFF)$/, () => false),
	scalar("int", /^[-+]?0[0-7]+$/, (text) => Number.parseInt(text, 8)),
	scalar("int", /^-?[1-9][\d_]*$/, (text) => exactInteger(text.replaceAll("_", "")))
];
function exactInteger(digits) {
	return parseExact(`[${digits}]`)[0];
}
function parseYaml(shown, text) {
	const lineCounter = new import_dist.LineCounter();
	const document = (0, import_dist.parseDocument)(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		customTags: (tags) => [...OPA_SCALARS, ...tags]
	});
	const [fault] = document.errors;
	if (fault) {
		const { line } = lineCounter.linePos(fault.pos[0]);
		const why = fault.code === "MULTIPLE_DOCS" ? "Keep one document in a file" : fault.message;
		throw new UserError(`${shown}:${line}: this is not valid YAML data. ${why}.`);
	}
	try {
		return document.toJS();
	} catch (error) {
		throw new UserError(`${shown}: ${messageOf(error)}. Put a value that starts with * in quotes.`);
	}
}
export { parseYaml };
