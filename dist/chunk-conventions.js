import { r as isObject } from "./chunk-json.js";
// src/policy/rego/sandbox.ts
const FETCHES_SCHEMAS = "it follows a schema's $ref to the network or the disk";
/** Each builtin that policies may not call, and why. */
const FORBIDDEN = /* @__PURE__ */ new Map([
	["http.send", "it could send the plan's secrets over the network"],
	["net.lookup_ip_addr", "it could send the plan's secrets out in a DNS query"],
	["opa.runtime", "it returns the environment"],
	["json.match_schema", FETCHES_SCHEMAS],
	["json.verify_schema", FETCHES_SCHEMAS]
]);
/** Takes the output of `opa capabilities --current`. */
function restrictCapabilities(current) {
	const all = JSON.parse(current);
	const builtins = all.builtins.filter(({ name }) => !FORBIDDEN.has(name));
	return JSON.stringify({
		...all,
		builtins,
		allow_net: []
	});
}
/** Only what a version manager's shim, or Windows, needs to start a program. */
function minimalEnvironment(env) {
	const kept = Object.entries(env).filter(([name]) => /^(PATH|HOME|SYSTEMROOT)$/i.test(name));
	return Object.fromEntries(kept);
}
// src/policy/rego/conventions.ts
const RULE_NAMES = "deny, violation or warn, alone or with a suffix as in deny_public";
function isRuleName(name) {
	return /^(deny|violation|warn)(_[a-zA-Z0-9]+)*$/.test(name);
}
function severityOf(name) {
	return name.startsWith("warn") ? "warn" : "deny";
}
/** As conftest spells a namespace: `aws["rds-checks"].deny`. */
function spell(path) {
	return path.map((step) => /^[a-zA-Z_]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`).join("").replace(/^\./, "");
}
function judge(outcomes) {
	const judged = outcomes.filter((outcome) => outcome.value !== void 0 && !isExcepted(outcome)).map(judgeRule);
	return {
		findings: judged.flatMap(({ findings }) => findings),
		diagnostics: judged.flatMap(({ diagnostics }) => diagnostics)
	};
}
function isExcepted({ name, exception }) {
	const suffix = name.includes("_") ? name.replace(/^(violation_)?(deny_)?(warn_)?/, "") : "";
	return membersOf(exception).flatMap(membersOf).includes(suffix);
}
function membersOf(value) {
	return typeof value === "object" && value !== null ? Object.values(value) : [];
}
function judgeRule({ package: path, name, value, file, line }) {
	const rule = spell([...path, name]);
	const findings = [];
	const diagnostics = /* @__PURE__ */ new Map();
	const complain = (severity, fault, detail) => {
		diagnostics.set(fault, {
			severity,
			summary: `${rule} ${fault}`,
			detail,
			file,
			line
		});
	};
	if (!Array.isArray(value)) complain("warning", `is ${kindOf(value)} and not a set of messages, so it reports nothing`, `Write it as "${name} contains msg if { ... }".`);
	for (const member of Array.isArray(value) ? value : []) {
		const message = isObject(member) ? member.msg : member;
		if (typeof message === "string" && message !== "") findings.push({
			rule,
			severity: severityOf(name),
			message,
			...targetOf(member)
		});
		else if (isObject(member) && message !== "") complain("error", "gives an object with no string \"msg\"", "Add the message as \"msg\".");
		else complain("warning", `gives ${kindOf(message)} in place of a message, which is ignored`, "Give a string, or an object with a \"msg\".");
	}
	return {
		findings,
		diagnostics: [...diagnostics.values()]
	};
}
function targetOf(member) {
	if (!isObject(member)) return {};
	const address = [member.address, member.resource].find((one) => typeof one === "string" && one);
	const { file, line } = isObject(member._loc) ? member._loc : {};
	const hasFile = typeof file === "string" && file !== "";
	return {
		...typeof address === "string" && { address },
		...hasFile && { file },
		...hasFile && Number.isInteger(line) && Number(line) > 0 && { line: Number(line) }
	};
}
function kindOf(value) {
	if (value === null) return "null";
	if (value === "") return "an empty string";
	if (Array.isArray(value)) return "an array";
	return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
export { spell as a, restrictCapabilities as c, severityOf as i, isRuleName as n, FORBIDDEN as o, judge as r, minimalEnvironment as s, RULE_NAMES as t };
