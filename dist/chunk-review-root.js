import { a as markUndoing, r as classify } from "./chunk-failure.js";
import { C as scrubAddress, S as hasMark, a as hygieneOf, d as stackAsModule, f as callsIn, g as describeRefresh, h as parseModuleSource, i as findingsOf, l as lockedProviders, m as mergeProviders, o as packEvaluation, p as providersIn, s as subjectOf, u as clausesOf, w as scrubHints, x as sidesOf } from "./chunk-sources.js";
import { d as standingOf } from "./chunk-build.js";
import { n as fmtEvaluation, r as timeoutOf } from "./chunk-judges.js";
import { posix } from "node:path";
import { t as UNIT_FILES } from "./chunk-config-files.js";
import "./chunk-lock-file.js";
import { t as moduleUses } from "./chunk-module-uses.js";
import { n as localCalls } from "./chunk-modules.js";
import { i as referencesOf, n as markCauses, r as referencesIn, t as canFollow } from "./chunk-causes.js";
import { r as planFingerprint, u as printPath } from "./chunk-fingerprint.js";
import { n as groupBy, t as addTo } from "./chunk-group.js";
import { s as namesOf$1 } from "./chunk-address.js";
import { o as parseEmbedded, r as isObject, t as child } from "./chunk-json.js";
import { r as listOf$1, t as backticked } from "./chunk-phrases.js";
// src/policy/preview.ts
/** How a root's findings would differ under the gate that the change brings. */
function gateEffects(root, now, then) {
	const byId = (findings) => new Map(findings.map((finding) => [finding.id, finding]));
	const [before, after] = [byId(now), byId(then)];
	const standing = (finding) => finding ? standingOf(finding) : "none";
	return [...new Map([...before, ...after])].flatMap(([id, { rule, address, message }]) => {
		const [from, to] = [standing(before.get(id)), standing(after.get(id))];
		return from === to ? [] : [{
			root,
			rule,
			...address && { address },
			message,
			from,
			to
		}];
	});
}
// src/policy/versions.ts
const PLAIN_REF = /^[\w.+/@-]+$/;
const UNIT_REF = /[?&](?:ref|version)=([\w.+/@-]+)(?:&|"$)/;
/** The providers and modules of a root whose version differs from the base's. A new root has none. */
async function versionChanges(root) {
	const { dir, head, base, tracked } = root;
	const before = base && await pinnedIn(base, root, true);
	const hasLock = tracked?.has(posix.join(dir, ".terraform.lock.hcl")) ?? true;
	const after = before && await pinnedIn(head, root, hasLock);
	if (!before || !after) return [];
	return ["provider", "module"].flatMap((kind) => {
		const isKnown = (side, name) => side[kind].has(name) ? side[kind].get(name) !== void 0 : side.isWhole;
		return [.../* @__PURE__ */ new Set([...before[kind].keys(), ...after[kind].keys()])].sort().flatMap((name) => {
			const [from, to] = [before[kind].get(name), after[kind].get(name)];
			if (from === to || !isKnown(before, name) || !isKnown(after, name)) return [];
			return {
				kind,
				name,
				...from && { from },
				...to && { to }
			};
		});
	});
}
async function pinnedIn(modules, { dir, deployable }, hasLock) {
	const isStack = deployable?.kind === "stack";
	const code = await (isStack ? stackAsModule(dir, modules) : modules.at(deployable?.codeDir ?? dir));
	const unit = deployable?.kind === "terragrunt" ? await unitSource(modules, dir) : void 0;
	if (!unit && (code.files.length === 0 || deployable?.kind === "terragrunt")) return void 0;
	const uses = await moduleUses(modules, code);
	const isWhole = uses.every(({ module }) => module.files.length > 0 && module.broken.length === 0);
	const pinned = {
		provider: /* @__PURE__ */ new Map(),
		module: new Map(unit),
		isWhole
	};
	for (const [name, { version }] of mergeProviders(uses.flatMap((use) => providersIn(use.module)))) pinned.provider.set(name, isWhole ? constraintText(version) : void 0);
	for (const { source, version } of hasLock ? await lockedProviders(modules, dir) : []) pinned.provider.set(source, version);
	for (const { module, prefix } of uses) {
		const calls = callsIn(module, prefix);
		for (const { type, labels } of module.blocks) {
			if (type !== "module") continue;
			const call = calls.find(({ name }) => name === labels[0]);
			if (call && parseModuleSource(call.source).kind === "local") continue;
			const address = `${prefix}module.${labels[0]}`;
			pinned.module.set(isStack ? address.replace("module", "component") : address, call && versionOf(call));
		}
	}
	return pinned;
}
function versionOf({ source, version }) {
	const parsed = parseModuleSource(source);
	if (parsed.kind === "registry") return version === void 0 ? version : constraintText(version);
	if (parsed.kind !== "git") return void 0;
	if (parsed.ref === "") return "default branch";
	return PLAIN_REF.test(parsed.ref) ? parsed.ref : void 0;
}
/** The ref that a Terragrunt unit's own file gives its source. Undefined when there is no unit. */
async function unitSource(modules, dir) {
	for (const name of UNIT_FILES) {
		const body = await modules.file(posix.join(dir, name));
		if (!body) continue;
		const source = body.blocks.find(({ type }) => type === "terraform")?.attributes.get("source");
		return /* @__PURE__ */ new Map([["terraform.source", UNIT_REF.exec(source?.source ?? "")?.[1]]]);
	}
}
/** One spelling, whatever the spacing, the order and the number of modules that repeat a clause. */
function constraintText(constraint) {
	const clauses = clausesOf(constraint).map((clause) => clause.replace(/^=\s*/, "").replace(/^([<>~!=]+)\s*/, "$1 "));
	return [...new Set(clauses)].sort().reverse().join(", ") || "any version";
}
// src/discover/written-references.ts
const NAME = String.raw`[\p{L}_][\p{L}\d_-]*(?:\[(?:\d+|"[^"\\$]*")\])?`;
const REFERENCE = new RegExp(String.raw`(?<![\p{L}\d_.-])${NAME}(?:\.${NAME})+`, "gu");
const MAX_CALLS = 2e3;
/**
* What the plan's JSON leaves out: the references in each local value, under `module.a.local.name`,
* and in each `replace_triggered_by`, under its resource's address.
*/
async function writtenReferences(dir, modules) {
	const found = /* @__PURE__ */ new Map();
	const calls = [{
		prefix: "",
		dir
	}];
	for (const call of calls) {
		const module = await modules.at(call.dir);
		for (const [name, source] of sourcesIn(module)) found.set(call.prefix + name, source.match(REFERENCE) ?? []);
		for (const next of calls.length < MAX_CALLS ? localCalls(module) : []) calls.push({
			prefix: `${call.prefix}module.${next.name}.`,
			dir: next.dir
		});
	}
	return found;
}
function* sourcesIn({ blocks }) {
	for (const { type, labels, attributes, blocks: nested } of blocks) {
		if (type === "locals") for (const [name, { source }] of attributes) yield [`local.${name}`, source];
		const lifecycle = type === "resource" && nested.find((block) => block.type === "lifecycle");
		const triggers = lifecycle && lifecycle.attributes.get("replace_triggered_by");
		if (triggers) yield [labels.join("."), triggers.source];
	}
}
// src/discover/declarations.ts
/** The code of one root in one commit. Blocks are found by names, as `module.app`, `aws_vpc.main`. */
var Declarations = class {
	#modules;
	#dir;
	#indexes = /* @__PURE__ */ new Map();
	constructor(modules, dir) {
		this.#modules = modules;
		this.#dir = dir;
	}
	/** Undefined for a module that is downloaded, or not called. */
	async module(calls) {
		let index = await this.#index(this.#dir);
		for (const name of calls) {
			const dir = index.folders.get(name);
			if (dir === void 0) return void 0;
			index = await this.#index(dir);
		}
		return index;
	}
	async block(names) {
		return (await this.module(names.slice(0, -1)))?.blocks.get(names.at(-1) ?? "");
	}
	/** The arguments of a resource's `lifecycle`. Undefined when it has no such block. */
	async lifecycle(names) {
		return (await this.module(names.slice(0, -1)))?.lifecycles.get(names.at(-1) ?? "");
	}
	/** The root's provider configuration that manages a resource, as `aws` or `aws.replica`. */
	async provider(names) {
		const written = (await this.block(names))?.attributes.get("provider");
		let provider = written ? textOf(written) : (names.at(-1) ?? "").replace(/[_.].*/, "");
		for (let depth = names.length - 1; depth > 0; depth--) {
			const passed = (await this.block(names.slice(0, depth)))?.attributes.get("providers")?.entries?.get(provider);
			if (passed) provider = textOf(passed);
		}
		return provider;
	}
	async #index(dir) {
		const module = await this.#modules.at(dir);
		const index = this.#indexes.get(module) ?? indexOf(module, this.#modules);
		this.#indexes.set(module, index);
		return index;
	}
};
async function indexOf(module, modules) {
	const index = {
		dir: module.dir,
		blocks: /* @__PURE__ */ new Map(),
		folders: new Map(localCalls(module).map(({ name, dir }) => [`module.${name}`, dir])),
		lifecycles: /* @__PURE__ */ new Map(),
		locals: /* @__PURE__ */ new Map(),
		refactored: /* @__PURE__ */ new Set()
	};
	for (const block of module.blocks) {
		const { type, labels, attributes } = block;
		if (type === "resource") index.blocks.set(labels.join("."), block);
		if (type === "module") index.blocks.set(`module.${labels[0]}`, block);
		for (const [name, value] of attributes) {
			if (type === "locals") index.locals.set(name, value);
			if (type === "moved" || type === "removed") index.refactored.add(`${type} ${name} ${textOf(value)}`);
		}
	}
	const overrides = await Promise.all(module.files.filter((file) => /[/_]override\.|^override\./.test(file)).map((file) => modules.file(file)));
	for (const block of [module, ...overrides].flatMap((body) => body?.blocks ?? [])) {
		const own = block.blocks.find(({ type }) => type === "lifecycle")?.attributes ?? jsonLifecycle(block.attributes.get("lifecycle"));
		if (block.type !== "resource" || !own) continue;
		const name = block.labels.join(".");
		index.lifecycles.set(name, new Map([...index.lifecycles.get(name) ?? [], ...own]));
	}
	return index;
}
function jsonLifecycle(attribute) {
	return (attribute?.items?.[0] ?? attribute)?.entries;
}
function textOf({ literal, source }) {
	return String(literal ?? source);
}
// src/insight/suggest/facts.ts
function namesIn(steps) {
	return steps.map(({ name }) => name);
}
/** Whether the engine is version 1.`minor` or later. */
function isAtLeast({ engine }, minor) {
	const [major = 1, own = minor] = engine?.version.split(".").map(Number) ?? [];
	return major > 1 || major === 1 && own >= minor;
}
function placeOf(block) {
	return block ? {
		file: block.file,
		line: block.line
	} : {};
}
// src/insight/suggest/downtime.ts
/** Types that serve traffic and hold no data, with the arguments that two of them cannot share. */
const UNIQUE_ARGUMENTS = /* @__PURE__ */ new Map([
	["aws_acm_certificate", []],
	["aws_alb", ["name", "subnet_mapping"]],
	["aws_alb_target_group", ["name"]],
	["aws_api_gateway_deployment", []],
	["aws_autoscaling_group", ["name"]],
	["aws_elb", ["name"]],
	["aws_iam_server_certificate", ["name"]],
	["aws_instance", [
		"private_ip",
		"secondary_private_ips",
		"ipv6_addresses",
		"network_interface",
		"primary_network_interface",
		"launch_template"
	]],
	["aws_lb", ["name", "subnet_mapping"]],
	["aws_lb_target_group", ["name"]],
	["google_compute_instance_group_manager", ["name"]],
	["google_compute_managed_ssl_certificate", ["name"]],
	["google_compute_region_instance_group_manager", ["name"]],
	["google_compute_ssl_certificate", ["name"]]
]);
async function downtimeSuggestions(objects, facts) {
	const { wiring, head } = facts;
	const replaced = objects.filter(({ fate }) => fate === "delete-first");
	const replacedBlocks = new Set(replaced.map(({ block }) => block));
	const suggestions = /* @__PURE__ */ new Map();
	const unfit = /* @__PURE__ */ new Set();
	for (const [block, instances] of groupBy(replaced, (one) => one.block)) {
		const [{ type, steps }] = instances;
		const unique = UNIQUE_ARGUMENTS.get(type);
		if (!unique || !wiring.isLocal(block)) continue;
		const place = placeOf(await head.block(namesIn(steps)));
		const id = place.file ? `${place.file}:${place.line}` : block;
		const lifecycle = await head.lifecycle(namesIn(steps));
		const drags = (one) => wiring.dependenciesOf(one.address).some((other) => replacedBlocks.has(other));
		if (lifecycle?.has("create_before_destroy") || instances.some((one) => drags(one) || !canCoexist(one, unique, facts))) unfit.add(id);
		const setting = "create_before_destroy = true";
		suggestions.set(id, {
			kind: "create-before-destroy",
			message: `\`${block}\` is destroyed before its replacement exists, which means downtime. To create the new one first, add this to its ${lifecycle ? "`lifecycle` " : ""}block.`,
			hcl: lifecycle ? setting : `lifecycle {\n  ${setting}\n}`,
			...place
		});
	}
	return [...suggestions].filter(([id]) => !unfit.has(id)).map(([, suggestion]) => suggestion);
}
function canCoexist(one, unique, { wiring }) {
	const unknown = new Set(one.unknown.map(([name]) => name));
	return unique.every((name) => {
		if (!one.hasText("after", name)) return !unknown.has(name) || wiring.sourcesOf(one.block, name).length === 0;
		return name === "name" && one.changed.includes(name);
	});
}
/** What a plan's `configuration` declares, and what refers to what. Addresses have no keys. */
var Wiring = class {
	#plan;
	#locals;
	#blocks = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#traced = /* @__PURE__ */ new Map();
	#dependencies;
	/** `locals` gives the references in each local value, which a plan does not hold. */
	constructor(plan, locals) {
		this.#plan = plan;
		this.#locals = locals;
		this.#add({
			prefix: "",
			module: plan.configuration?.root_module
		});
	}
	#add(scope) {
		this.#scopes.set(scope.prefix, scope);
		for (const block of scope.module?.resources ?? []) this.#blocks.set(scope.prefix + block.address, {
			scope,
			block
		});
		for (const [name, call] of Object.entries(scope.module?.module_calls ?? {})) {
			const address = `${scope.prefix}module.${name}`;
			this.#blocks.set(address, {
				scope,
				block: call
			});
			this.#add({
				prefix: `${address}.`,
				module: call.module,
				caller: {
					scope,
					call
				}
			});
		}
	}
	declares(block) {
		return this.#blocks.has(block);
	}
	/** Whether every module on the way to a block is a folder beside the root. */
	isLocal(block) {
		let caller = this.#blocks.get(block)?.scope.caller;
		while (caller && /^\.\.?[\\/]/.test(caller.call.source ?? "")) caller = caller.scope.caller;
		return !caller && this.declares(block);
	}
	argumentsOf(block) {
		return Object.keys(this.#blocks.get(block)?.block.expressions ?? {});
	}
	/** What the block's `count` refers to, as written. */
	countedBy(block) {
		return referencesIn(this.#blocks.get(block)?.block.count_expression);
	}
	/** The strings of a root variable that is a list and is not marked as sensitive. */
	listVariable(name) {
		const { configuration, variables } = this.#plan;
		return configuration?.root_module?.variables?.[name]?.sensitive ? [] : strings(variables?.[name]?.value);
	}
	/** The resources that an argument takes values from. With `unknown`, only for its unknown parts. */
	sourcesOf(block, argument, unknown = true) {
		const found = this.#blocks.get(block);
		if (!found) return [];
		const references = unknownReferences(child(found.block.expressions, argument), unknown);
		return this.#traceAll(references, found.scope, found.block);
	}
	/** The blocks that an object depended on when it was last applied. */
	dependenciesOf(address) {
		const collect = (module) => [...(module?.resources ?? []).map((one) => [one.address, one.depends_on]), ...(module?.child_modules ?? []).flatMap(collect)];
		this.#dependencies ??= new Map(collect(this.#plan.prior_state?.values?.root_module));
		return strings(this.#dependencies.get(address));
	}
	#traceAll(references, scope, block) {
		const direct = references.flatMap((reference) => reference === "each.value" ? referencesIn(block?.for_each_expression) : reference);
		const exact = direct.filter((reference, i) => !(reference.startsWith("module.") && direct[i - 1]?.startsWith(reference)));
		return [...new Set(exact.flatMap((reference) => this.#trace(reference, scope)))];
	}
	#trace(reference, scope) {
		const id = `${scope.prefix} ${reference}`;
		if (!this.#traced.has(id)) {
			this.#traced.set(id, []);
			this.#traced.set(id, this.#follow(reference, scope));
		}
		return this.#traced.get(id) ?? [];
	}
	#follow(reference, scope) {
		const names = namesOf$1(reference);
		const [kind, name = "", third] = names;
		if (kind === "local") {
			const references = this.#locals.get(`${scope.prefix}local.${name}`);
			return references ? this.#traceAll(references, scope) : ["?"];
		}
		if (kind === "var") {
			if (!scope.caller) return [];
			const { call, scope: outer } = scope.caller;
			return this.#traceAll(referencesIn(child(call.expressions, name)), outer, call);
		}
		if (kind === "module") {
			const inner = this.#scopes.get(`${scope.prefix}module.${name}.`);
			const references = Object.entries(inner?.module?.outputs ?? {}).filter(([output]) => third === void 0 || output === third).flatMap(([, { expression }]) => referencesIn(expression));
			return inner ? this.#traceAll(references, inner) : [];
		}
		if (kind === "data") {
			const block = this.#blocks.get(scope.prefix + names.slice(0, 3).join("."))?.block;
			return this.#traceAll(referencesIn(block?.expressions), scope, block);
		}
		const address = `${scope.prefix}${kind}.${name}`;
		return this.declares(address) ? [address] : [];
	}
};
function strings(value) {
	return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
/** Nested blocks mix what the code sets with what the provider works out. */
function unknownReferences(expression, unknown) {
	if (!unknown || expression === void 0) return [];
	if (unknown === true || child(expression, "references")) return referencesIn(expression);
	if (Array.isArray(unknown)) return unknown.flatMap((marks) => [expression].flat().flatMap((block) => unknownReferences(block, marks)));
	return Object.entries(unknown).flatMap(([name, marks]) => unknownReferences(child(expression, name), marks));
}
// src/plan/canonical.ts
/** Arguments that hold whatever the user writes, so that no provider fills in blanks. */
const FREE_FORM = /* @__PURE__ */ new Set([
	"input",
	"triggers",
	"triggers_replace",
	"keepers"
]);
const STORED_DEFAULTS = /* @__PURE__ */ new Map([["table_class", ["STANDARD"]], ["credit_specification", [[{ cpu_credits: "standard" }], [{ cpu_credits: "unlimited" }]]]]);
/**
* An attribute's value as text, less the parts that `mask` marks. It is equal for a stored object and
* for the planned one that has the same arguments. It holds secrets: compare it and drop it.
*/
function canonical(name, value, mask) {
	if (mask === true || value === null || value === void 0) return "";
	const text = write$1(typeof value === "string" && name.endsWith("policy") && parseEmbedded(value) || value, mask, FREE_FORM.has(name));
	return STORED_DEFAULTS.get(name)?.some((one) => write$1(one, false, false) === text) ? "" : text;
}
/** Providers store false, 0, "" or an empty collection for what is planned as null. */
function write$1(value, mask, exact) {
	if (mask === true || value === null || value === void 0) return "";
	if (typeof value === "string") return value || exact ? `${value.length}"${value}` : "";
	if (typeof value !== "object") return value || exact ? String(value) : "";
	let text = "";
	if (Array.isArray(value)) {
		for (const [i, item] of value.entries()) text += `${write$1(item, child(mask, i), exact)},`;
		return text && `[${text}]`;
	}
	for (const key of Object.keys(value).sort()) {
		const item = write$1(value[key], child(mask, key), exact);
		if (item) text += `${key.length}"${key}${item},`;
	}
	return text && `{${text}}`;
}
/** Where a tree of marks has any, as text. */
function markedPaths(marks) {
	if (marks === true) return "!";
	if (typeof marks !== "object" || marks === null) return "";
	let text = "";
	for (const key of Object.keys(marks)) {
		const inner = markedPaths(child(marks, key));
		if (inner) text += `${key.length}"${key}${inner},`;
	}
	return text && `{${text}}`;
}
function stringsIn(value) {
	if (typeof value === "string") return value ? [value] : [];
	if (Array.isArray(value)) return value.flatMap(stringsIn);
	return isObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}
// src/insight/suggest/likeness.ts
const NAMES = [
	"name",
	"bucket",
	"identifier",
	"cluster_identifier",
	"function_name",
	"filename"
];
const TAGS = /* @__PURE__ */ new Set([
	"tags",
	"tags_all",
	"labels",
	"terraform_labels",
	"effective_labels"
]);
const COMMONPLACE = /^(?:region|location|zone|availability_zone|project|domain|algorithm|ecdsa_curve|override_special|separator|timeouts|\w+_duration)$/;
const MAX_PASSES = 50;
/** Whether the code gives it a name in the real world. */
function isNamed(created) {
	return NAMES.some((name) => created.hasText("after", name));
}
function namesOf(object, side) {
	return NAMES.flatMap((name) => object.strings(side, name));
}
/** Whether its arguments say which object it is, and not only what kind. */
function isDistinctive(created, wiring) {
	return isNamed(created) || wiring.argumentsOf(created.block).some((name) => FREE_FORM.has(name) ? created.digest("after", created, (other) => other === name) !== created.digest("after", created, () => false) : !COMMONPLACE.test(name) && created.hasText("after", name));
}
/**
* Tags often follow the address, and providers fill in nested blocks that the code leaves out.
* Where there is no name, either may be all that tells objects apart.
*/
function comparedIn(created) {
	if (!isNamed(created)) return () => true;
	const { emptyLists } = created;
	return (name) => !TAGS.has(name) && !emptyLists.includes(name);
}
function agree(old, created) {
	const counts = comparedIn(created);
	return old.provider === created.provider && old.digest("before", created, counts) === created.digest("after", created, counts);
}
/** Objects in `staying` join the old ones that they resemble, since then values prove nothing. */
function alikeGroups(leaving, created, staying) {
	const kindOf = ({ provider, type }) => `${provider} ${type}`;
	const [leavingByKind, stayingByKind] = [groupBy(leaving, kindOf), groupBy(staying, kindOf)];
	return [...groupBy(created, kindOf)].flatMap(([kind, news]) => {
		const olds = leavingByKind.get(kind);
		if (!olds) return [];
		const others = stayingByKind.get(kind) ?? [];
		const vacated = new Set(olds.flatMap((one) => namesOf(one, "before")));
		const shapes = groupBy(news.filter((one) => namesOf(one, "after").every((name) => vacated.has(name))), (one) => `${one.shape} ${isNamed(one) && one.emptyLists.join()}`);
		const stored = olds.length + others.length;
		if (shapes.size * stored > MAX_PASSES * Math.max(stored + news.length, 1e3)) return [];
		return [...shapes.values()].flatMap((shaped) => alikeInShape(olds, shaped, others));
	});
}
function alikeInShape(leaving, created, staying) {
	const [like] = created;
	const counts = comparedIn(like);
	const olds = groupBy(leaving, (one) => one.digest("before", like, counts));
	const groups = [...groupBy(created, (one) => one.digest("after", like, counts))].flatMap(([digest, news]) => {
		const found = olds.get(digest);
		return found ? [{
			olds: found,
			news
		}] : [];
	});
	if (groups.length > 0) for (const one of staying) olds.get(one.digest("before", like, counts))?.push(one);
	return groups;
}
// src/insight/suggest/links.ts
const MAX_OWNERS = 16;
/** Tells whether an old object referred to the same things as a new one, under their old names. */
var Links = class {
	#wiring;
	#pending = /* @__PURE__ */ new Set();
	#renamed = /* @__PURE__ */ new Set();
	#owners = /* @__PURE__ */ new Map();
	#links = /* @__PURE__ */ new Map();
	constructor(objects, wiring) {
		this.#wiring = wiring;
		for (const { fate, block, keys } of objects) if (fate !== "other" && fate !== "delete") this.#pending.add(block).add(block + keys);
	}
	of(created) {
		const links = this.#links.get(created) ?? created.unknown.flatMap(([attribute, marks]) => this.#wiring.sourcesOf(created.block, attribute, marks).filter((source) => source === "?" || this.#pending.has(source)).map((source) => {
			const instance = source + created.keys;
			return {
				attribute,
				target: this.#pending.has(instance) ? instance : source
			};
		}));
		this.#links.set(created, links);
		return links;
	}
	learn(old, created) {
		const targets = [.../* @__PURE__ */ new Set([created.block, created.block + created.keys])];
		for (const target of targets) this.#renamed.add(target);
		const generated = created.unknown.flatMap(([name]) => old.strings("before", name));
		for (const value of new Set(generated)) for (const target of targets) addTo(this.#owners, value, target);
	}
	leadsToRenamed({ target }) {
		return this.#renamed.has(target);
	}
	/** The renamed resources whose generated values an old object holds in an attribute. */
	targetsIn(old, attribute) {
		const owners = old.strings("before", attribute).map((value) => this.#owners.get(value) ?? []);
		return new Set(owners.filter(({ length }) => length <= MAX_OWNERS).flat());
	}
};
// src/plan/steps.ts
const STEP = /([\p{ID_Continue}-]+\.[\p{ID_Continue}-]+)(\[(?:\d+|"(?:[^"\\]|\\.)*")\])?(?:\.|$)/uy;
const ADDRESS = new RegExp(`^(?:${STEP.source})+$`, "u");
function isAddress(text) {
	return ADDRESS.test(text);
}
/** Empty for anything but the address of a managed resource or a module. */
function stepsOf(address) {
	const steps = [];
	STEP.lastIndex = 0;
	while (STEP.lastIndex < address.length) {
		const match = STEP.exec(address);
		if (!match) return [];
		steps.push({
			name: match[1] ?? "",
			key: match[2] ?? ""
		});
	}
	return steps;
}
function addressOf(steps) {
	return steps.map(({ name, key }) => name + key).join(".");
}
/** The address of the block in the code, which has no keys. */
function blockOf(steps) {
	return steps.map(({ name }) => name).join(".");
}
/** The address of all instances of the last step. */
function wholeOf(steps) {
	return addressOf(steps.map((step, i) => i === steps.length - 1 ? {
		...step,
		key: ""
	} : step));
}
// src/insight/suggest/twins.ts
/** How many steps at the end of two addresses are the same. */
function sharedEnd(from, to) {
	const same = (a, b) => Boolean(a && a.name === b?.name && a.key === b.key);
	let count = 0;
	while (same(from.at(-1 - count), to.at(-1 - count))) count++;
	return count;
}
/**
* A resource that keeps its name in another module says that its neighbours may have gone there too.
* If one of them has other values there, the modules only look alike, and nothing but a name counts.
*/
function weighModules(pairs, leaving, created) {
	const routes = /* @__PURE__ */ new Map();
	for (const pair of pairs) {
		const shared = sharedEnd(pair.old.steps, pair.created.steps);
		if (shared === 0) continue;
		const to = addressOf(pair.created.steps.slice(0, -shared));
		addTo(routes, addressOf(pair.old.steps.slice(0, -shared)), {
			to,
			pair
		});
	}
	if (routes.size === 0) return {
		sure: pairs,
		twins: []
	};
	const targets = new Map([...routes].map(([from, all]) => [from, groupBy(all, ({ to }) => to)]));
	const paired = new Set(pairs.flatMap(({ old, created }) => [old, created]));
	const free = new Map(created.filter((one) => !paired.has(one)).map((one) => [one.address, one]));
	const twins = /* @__PURE__ */ new Map();
	for (const old of leaving.filter((one) => !paired.has(one))) for (const depth of old.steps.keys()) {
		const known = targets.get(addressOf(old.steps.slice(0, depth))) ?? [];
		const rest = addressOf(old.steps.slice(depth));
		for (const [to, route] of firstFew(known)) {
			const twin = free.get(to ? `${to}.${rest}` : rest);
			if (twin) addTo(twins, route, {
				old,
				created: twin
			});
		}
	}
	const doubted = /* @__PURE__ */ new Set();
	const agreed = [...twins].flatMap(([route, found]) => {
		if (found.every(({ old, created }) => agree(old, created))) return found;
		for (const { pair } of route) if (!isNamed(pair.created)) doubted.add(pair);
		return [];
	});
	return {
		sure: pairs.filter((pair) => !doubted.has(pair)),
		twins: withoutRivals(agreed)
	};
}
/** A root that is split over many modules must not cost its size for each of them. */
function* firstFew(items) {
	let room = 50;
	for (const item of items) {
		if (room-- === 0) return;
		yield item;
	}
}
function withoutRivals(pairs) {
	const byOld = groupBy(pairs, ({ old }) => old);
	const byNew = groupBy(pairs, ({ created }) => created);
	return pairs.filter(({ old, created }) => byOld.get(old)?.length === 1 && byNew.get(created)?.length === 1);
}
// src/insight/suggest/pairs.ts
const MAX_ROUNDS = 12;
/** The destroys and creates that are one object, and can be no other. */
function renamedPairs(objects, wiring) {
	const isLeaving = ({ fate, movedFrom }) => fate === "delete" && !movedFrom;
	const leaving = objects.filter(isLeaving);
	const created = objects.filter(({ fate }) => fate === "create");
	const groups = alikeGroups(leaving, created, objects.filter((one) => one.exists("before") && !isLeaving(one)));
	if (groups.length === 0) return [];
	const links = new Links(objects, wiring);
	const isLinked = (one) => links.of(one).length > 0;
	const keep = (alike) => choose(alike).filter(({ old }) => isLeaving(old));
	const { sure, twins } = weighModules(keep(narrow(groups, (one) => !isLinked(one))).filter((pair) => isDistinctive(pair.created, wiring)), leaving, created);
	const pairs = [];
	const taken = /* @__PURE__ */ new Set();
	let found = sure;
	let linked = narrow(groups, isLinked);
	for (let round = 0; round < MAX_ROUNDS && found.length > 0; round++) {
		for (const pair of found) {
			pairs.push(pair);
			taken.add(pair.old).add(pair.created);
			if (linked.length > 0) links.learn(pair.old, pair.created);
		}
		const isFree = (one) => !taken.has(one);
		linked = narrow(linked, isFree).map(({ olds, news }) => ({
			olds: olds.filter(isFree),
			news
		}));
		const ready = twins.filter((twin) => isFree(twin.old) && isFree(twin.created) && links.of(twin.created).every((link) => link.target === "?" || links.leadsToRenamed(link)));
		found = ready.length > 0 ? ready : keep(linked.flatMap((group) => byLinks(group, links)));
	}
	return pairs;
}
function narrow(groups, wanted) {
	return groups.flatMap(({ olds, news }) => {
		const [first, ...rest] = news.filter(wanted);
		return first ? [{
			olds,
			news: [first, ...rest]
		}] : [];
	});
}
/** Splits a group by what its objects refer to. */
function byLinks({ olds, news }, links) {
	const attributes = new Set(news.flatMap((one) => links.of(one).map((link) => link.attribute)));
	const holders = /* @__PURE__ */ new Map();
	for (const old of olds) for (const attribute of attributes) for (const target of links.targetsIn(old, attribute)) addTo(holders, `${attribute} ${target}`, old);
	return [...groupBy(news, (one) => JSON.stringify(links.of(one))).values()].map((same) => {
		const wanted = links.of(same[0]);
		const [fewest = []] = wanted.map(({ attribute, target }) => holders.get(`${attribute} ${target}`) ?? []).sort((a, b) => a.length - b.length);
		const fits = (old) => wanted.every(({ attribute, target }) => links.targetsIn(old, attribute).has(target));
		return {
			olds: fewest.filter(fits),
			news: same
		};
	});
}
function choose(groups) {
	const contested = /* @__PURE__ */ new Set();
	return withoutRivals(groups.flatMap(byModule).flatMap(({ olds, news }) => {
		const [old] = olds;
		if (!old) return [];
		if (olds.length === 1 && news.length === 1) return [{
			old,
			created: news[0]
		}];
		if (isOneBlock(olds) && isOneBlock(news) && old.block !== news[0].block) {
			const byKeys = new Map(olds.map((one) => [one.keys, one]));
			return news.flatMap((created) => {
				const match = byKeys.get(created.keys);
				return match ? [{
					old: match,
					created
				}] : [];
			});
		}
		for (const one of olds) contested.add(one);
		return [];
	})).filter(({ old }) => !contested.has(old));
}
/** A rename inside a module shows once for each use of the module. */
function byModule(group) {
	if (group.news.length === 1) return [group];
	const olds = groupBy(group.olds, ({ module }) => module);
	const news = [...groupBy(group.news, ({ module }) => module)];
	if (olds.size !== news.length || news.some(([module]) => !olds.has(module))) return [group];
	return news.map(([module, inModule]) => ({
		olds: olds.get(module) ?? [],
		news: inModule
	}));
}
function isOneBlock(objects) {
	return objects.every(({ block }) => block === objects[0]?.block);
}
// src/insight/suggest/protection.ts
/** Notes each stored resource that `prevent_destroy` guards in the base and no longer does. */
async function protectionNotes(pairs, facts) {
	const { base, head, objects, wiring } = facts;
	if (!base) return [];
	const successors = new Map(pairs.map(({ old, created }) => [old, created]));
	const oldBlock = (one) => one.movedFrom ? blockOf(stepsOf(one.movedFrom)) : one.block;
	const stored = objects.filter((one) => one.exists("before"));
	const notes = [];
	for (const [block, instances] of groupBy(stored, oldBlock)) {
		if (flag((await base.lifecycle(namesIn(stepsOf(block))))?.get("prevent_destroy")) !== "true") continue;
		const isDestroyed = instances.some((one) => one.fate === "delete" || one.isReplaced);
		const now = successors.get(instances[0]) ?? instances[0];
		const declared = await head.block(namesIn(now.steps));
		if (declared) {
			if (flag((await head.lifecycle(namesIn(now.steps)))?.get("prevent_destroy")) !== "false") continue;
			const outcome = isDestroyed ? "and the plan destroys it" : "so a later plan can destroy it";
			notes.push({
				kind: "prevent-destroy",
				message: `This change removes \`prevent_destroy\` from \`${now.block}\`, ${outcome}.`,
				...placeOf(declared)
			});
		} else if (isDestroyed && !wiring.declares(now.block)) notes.push({
			kind: "prevent-destroy",
			message: `This change removes \`${block}\` along with its \`prevent_destroy\`, and the plan destroys it.`
		});
	}
	return notes;
}
/** OpenTofu also takes an expression, which is neither. */
function flag(attribute) {
	return attribute ? String(attribute.literal) : "false";
}
// src/insight/suggest/wording.ts
/** Messages name blocks and never instances, since a key can hold a secret or a backtick. */
function listed(names) {
	return listOf$1([...new Set(names)], backticked, 3);
}
/** Where a top-level block goes, given a neighbour of it. */
function destination({ file }) {
	if (!file) return "the root module";
	return file.endsWith(".json") ? `a \`.tf\` file in \`${posix.dirname(file)}\`` : `\`${file}\``;
}
function movedBlock(from, to) {
	return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}
// src/insight/suggest/removed.ts
/** The objects whose block is gone, with nothing in the plan that could be their successor. */
async function droppedObjects(facts, renamed) {
	if (!isAtLeast(facts, 7)) return [];
	const { objects, wiring } = facts;
	const arriving = new Set(objects.filter((one) => one.fate === "create" && !renamed.has(one)).map(({ type }) => type));
	const isDropped = (one) => one.fate === "delete" && /^delete_because_no_(?:resource_config|module)$/.test(one.reason ?? "") && !one.movedFrom && !renamed.has(one) && !arriving.has(one.type) && !wiring.declares(one.block);
	if (!objects.some(isDropped)) return [];
	const dropped = [];
	for (const instances of groupBy(objects, ({ block }) => block).values()) if (instances.every(isDropped) && !await isMeant(instances[0], facts)) dropped.push(instances);
	return dropped.flat();
}
/** Whether a `removed` block already asks for the destroy. */
async function isMeant({ steps }, { head }) {
	const names = namesIn(steps);
	for (const depth of names.keys()) {
		const module = await head.module(names.slice(0, depth));
		for (let end = depth + 1; end <= names.length; end++) if (module?.refactored.has(`removed from ${names.slice(depth, end).join(".")}`)) return true;
	}
	return false;
}
function removedSuggestions(dropped, stateful, facts) {
	const kept = dropped.filter(({ address }) => stateful.has(address));
	const [first] = kept;
	if (!first) return [];
	const typeById = new Map(kept.flatMap((one) => one.strings("before", "id").map((id) => [id, one.type])));
	const settings = dropped.filter((one) => one.attributes("before").flatMap((name) => one.strings("before", name)).some((value) => typeById.has(value) && one.type.startsWith(`${typeById.get(value)}_`)));
	const lifecycle = (facts.engine?.name === "tofu" || first.provider.startsWith("registry.opentofu.")) && !isAtLeast(facts, 10) ? "" : "\n  lifecycle {\n    destroy = false\n  }\n";
	const blocks = [...new Set(kept.map(({ block }) => block))];
	const [are, them] = blocks.length > 1 ? ["are", "them"] : ["is", "it"];
	return [{
		kind: "removed",
		message: `${listed(blocks)} ${are} gone from the code, so the plan destroys ${them} and the data. To only stop managing ${them}, add this to the root module.`,
		hcl: [.../* @__PURE__ */ new Set([...blocks, ...settings.map(({ block }) => block)])].map((block) => `removed {\n  from = ${block}\n${lifecycle}}`).join("\n\n")
	}];
}
// src/insight/suggest/moves.ts
/** The fewest blocks that make these moves and no other. */
function movesOf(pairs, objects, wiring) {
	if (pairs.length === 0) return [];
	const held = /* @__PURE__ */ new Map();
	for (const { steps } of objects.filter((one) => one.exists("before"))) {
		let prefix = "";
		for (const { name, key } of steps) {
			count(held, prefix + name);
			prefix += `${name}${key}.`;
			count(held, prefix);
		}
	}
	const options = pairs.map((pair) => ({
		pair,
		moves: widestFirst(pair)
	}));
	const backers = /* @__PURE__ */ new Map();
	for (const { moves } of options) for (const { id } of moves) count(backers, id);
	const chosen = options.flatMap(({ pair, moves }) => {
		const fits = ({ from, whole, id, source, target }) => {
			return (!whole || !wiring.declares(blockOf(from)) || from.length === pair.old.steps.length && pair.old.reason === "delete_because_no_module") && backers.get(id) === held.get(source) && !held.has(target);
		};
		return moves.find(fits) ?? [];
	});
	return [...groupBy(chosen, ({ id }) => id).values()].map(([move]) => move);
}
function widestFirst({ old, created }) {
	const shortest = Math.min(old.steps.length, created.steps.length);
	const options = [];
	for (let cut = Math.min(sharedEnd(old.steps, created.steps), shortest - 1); cut >= 0; cut--) {
		const [from, to] = [old, created].map(({ steps }) => steps.slice(0, steps.length - cut));
		if (!from || !to) continue;
		const [fromKey, toKey] = [from.at(-1)?.key, to.at(-1)?.key];
		const add = (whole, source, target) => options.push({
			from,
			to,
			whole,
			source,
			target,
			id: `${source}\n${target}`
		});
		if (fromKey === toKey) add(true, wholeOf(from), wholeOf(to));
		if (fromKey || toKey) add(false, `${addressOf(from)}.`, `${addressOf(to)}.`);
	}
	return options;
}
function count(counts, key) {
	counts.set(key, (counts.get(key) ?? 0) + 1);
}
// src/insight/suggest/renames.ts
/** One suggestion for each file that gets `moved` blocks. */
async function renameSuggestions(pairs, facts) {
	const written = [];
	for (const move of movesOf(await withSameProvider(pairs, facts), facts.objects, facts.wiring)) {
		if (!isAtLeast(facts, move.from.length + move.to.length > 2 ? 3 : 1)) continue;
		const one = await write(move, facts);
		if (one) written.push(one);
	}
	const distinct = [...groupBy(written, ({ dir, from }) => `${dir} ${from}`).values()].flatMap(([first, ...rest]) => rest.every(({ to }) => to === first.to) ? [first] : []);
	const agreed = [...groupBy(distinct, ({ dir, to }) => `${dir} ${to}`).values()].filter(({ length }) => length === 1);
	return [...groupBy(agreed.flat(), ({ place }) => place.file).values()].map(suggestion);
}
/** The same arguments in another account or region make another object. Only the base can tell. */
async function withSameProvider(pairs, { base, head }) {
	if (!base) return pairs;
	const same = [];
	for (const pair of pairs) if (await base.provider(namesIn(pair.old.steps)) === await head.provider(namesIn(pair.created.steps))) same.push(pair);
	return same;
}
async function write(move, { head, secrets }) {
	let depth = sharedCalls(move);
	const inner = [move.from, move.to].map((steps) => wholeOf(steps.slice(depth)));
	const names = namesIn(move.to);
	if (!move.whole || inner.join().includes("[") || !await head.block(names.slice(0, depth + 1))) depth = 0;
	const print = (steps) => (move.whole ? wholeOf : addressOf)(steps.slice(depth));
	const [from, to] = [print(move.from), print(move.to)];
	const home = await head.module(names.slice(0, depth));
	if ([
		`moved from ${from}`,
		`moved to ${to}`,
		`removed from ${from}`
	].some((statement) => home?.refactored.has(statement))) return void 0;
	if ([from, to].some((address) => scrubAddress(address, secrets) !== address)) return void 0;
	return {
		move,
		dir: home?.dir,
		from,
		to,
		place: placeOf(home?.blocks.get(names[depth] ?? ""))
	};
}
function sharedCalls({ from, to }) {
	const most = Math.min(from.length, to.length) - 1;
	let depth = 0;
	while (depth < most && addressOf(from.slice(0, depth + 1)) === addressOf(to.slice(0, depth + 1))) depth++;
	return depth;
}
function suggestion(all) {
	const [{ place }] = all;
	const olds = [...new Set(all.map(({ move }) => blockOf(move.from)))];
	const news = [...new Set(all.map(({ move }) => blockOf(move.to)))];
	const isOne = olds.length === 1 && news.length === 1;
	const where = olds[0] === news[0] ? "under other keys" : `as ${listed(news)}`;
	return {
		kind: "rename",
		message: `${isOne ? `${listed(olds)} is destroyed and created again ${where}. To keep it` : `${listed(olds)} ${olds.length > 1 ? "are" : "is"} destroyed and created again at new addresses. To keep them`}, add this to ${destination(place)}.`,
		hcl: all.map(({ from, to }) => movedBlock(from, to)).join("\n\n"),
		...place
	};
}
// src/insight/suggest/shift-keys.ts
const PLAIN_KEY = /^[\p{L}\d_.@:/+=* -]{1,80}$/u;
/**
* The engines refuse a move from an index that is still declared, so no `moved` block can mend a
* shift while `count` stays. The way out is `for_each`.
*/
async function shiftSuggestion(shift, facts) {
	const [lead] = shift.series;
	const lists = [...new Set(shift.series.map(({ list }) => wholeOf(list)))];
	const shifted = [...shift.origins].filter(([to, from]) => to !== from).length;
	const what = `The list behind ${listed(shift.series.map(({ list }) => blockOf(list)))} shifted, so ${shifted} ${shifted === 1 ? "element that did not change gets" : "elements that did not change get"} another index, and the plan rewrites the objects there.`;
	const names = namesIn(lead.list);
	const place = placeOf(await facts.head.block(names));
	const keys = shift.movable && isAtLeast(facts, 1) && facts.wiring.isLocal(blockOf(lead.list)) && lists.every((list) => scrubAddress(list, facts.secrets) === list) ? await keysOf(lead, facts) : void 0;
	if (!keys) return {
		kind: "index-shift",
		message: `${what} Keep the other elements at their indexes, or use \`for_each\` in place of \`count\`.`,
		...place
	};
	const home = destination(placeOf(await facts.head.block(names.slice(0, 1))));
	const blocks = lists.flatMap((list) => [...shift.origins].map(([to, from]) => movedBlock(`${list}[${from}]`, `${list}["${keys.byIndex.get(to)}"]`)));
	return {
		kind: "index-shift",
		message: `${what} To leave them alone, replace \`count\` with ${keys.how}, and add this to ${home}.`,
		hcl: blocks.join("\n\n"),
		...place
	};
}
async function keysOf(series, facts) {
	const planned = [...series.byIndex].filter(([, one]) => one.exists("after")).sort(([a], [b]) => a - b).map(([index, one]) => ({
		index,
		labels: one.labels(facts.secrets)
	}));
	const keyed = (keys, how) => keys.length === planned.length && new Set(keys).size === keys.length && keys.every((key) => PLAIN_KEY.test(key)) ? [{
		byIndex: new Map(planned.map(({ index }, i) => [index, keys[i] ?? ""])),
		how
	}] : [];
	const changed = new Set([...series.byIndex.values()].flatMap((one) => one.exists("before") ? one.changed : []));
	const columns = [...planned[0]?.labels.keys() ?? []].filter((path) => changed.has(path.replace(/[.[].*/s, "")) && !path.includes("`")).map((path) => ({
		path,
		values: planned.map(({ labels }) => labels.get(path) ?? "")
	}));
	const { reference, elements } = await listOf(series, facts);
	const ofList = columns.some(({ values }) => values.every((value, i) => value.includes(elements[i] ?? ""))) ? keyed(elements, `\`for_each = toset(${reference})\``) : [];
	const owner = series.isModule ? ` of \`${series.first.steps.at(-1)?.name}\`` : "";
	const isName = (path) => Number(/(?:^|[._])name$/i.test(path));
	const ofValues = columns.sort((a, b) => isName(b.path) - isName(a.path)).flatMap(({ path, values }) => keyed(values, `a \`for_each\` keyed by \`${path}\`${owner}`));
	return [...ofList, ...ofValues][0];
}
/** The list that `count` measures, where that is a variable of the root or a plain local value. */
async function listOf({ list }, { wiring, head }) {
	const [reference, ...more] = wiring.countedBy(blockOf(list));
	const [, kind, name] = /^(var|local)\.([\w-]+)$/.exec(reference ?? "") ?? [];
	if (!name || more.length > 0) return { elements: [] };
	if (kind === "var") return {
		reference,
		elements: list.length === 1 ? wiring.listVariable(name) : []
	};
	const local = (await head.module(namesIn(list.slice(0, -1))))?.locals.get(name);
	return {
		reference,
		elements: local && /^\[[^{}[\]()]*\]$/.test(local.source) && local.source.includes("\"") ? local.constants : []
	};
}
// src/insight/suggest/shifts.ts
function indexShifts(objects, wiring) {
	const scopeOf = ({ list, isModule }) => isModule ? wholeOf(list) : `${addressOf(list.slice(0, -1))}.`;
	const shifts = [];
	const explained = /* @__PURE__ */ new Set();
	const outermostFirst = seriesOf(objects).sort((a, b) => a.list.length - b.list.length);
	for (const scope of groupBy(outermostFirst, scopeOf).values()) {
		const open = scope.filter(({ first }) => !explained.has(first));
		const evident = open.flatMap((series) => {
			const origins = originsOf(series, wiring);
			return origins ? [{
				series,
				origins
			}] : [];
		});
		const taken = new Set(evident.map(({ series }) => series));
		const rest = open.filter((series) => !taken.has(series));
		const orders = groupBy(evident, ({ origins }) => [...origins].join());
		const restByCount = groupBy(rest, (series) => countOf(series, wiring));
		for (const [{ series: lead, origins }, ...same] of orders.values()) {
			const shown = [lead, ...same.map(({ series }) => series)];
			const counts = /* @__PURE__ */ new Set([countOf(lead, wiring), ...shown.map((one) => one.list.at(-1)?.name)]);
			const near = lead.isModule ? rest : [...counts].flatMap((count) => count && restByCount.get(count) || []);
			const blocks = new Set([...shown, ...near].map(({ first }) => first.block));
			const followers = near.filter((one) => !taken.has(one) && follows(one, origins, blocks, wiring));
			const series = [
				lead,
				...shown.slice(1),
				...followers
			];
			for (const one of series) {
				taken.add(one);
				for (const object of one.byIndex.values()) explained.add(object);
			}
			shifts.push({
				series,
				origins,
				movable: !lead.isModule || series.length === scope.length
			});
			if (lead.isModule) break;
		}
	}
	return shifts;
}
function countOf({ list }, wiring) {
	return wiring.countedBy(blockOf(list)).join();
}
function seriesOf(objects) {
	const all = /* @__PURE__ */ new Map();
	for (const object of objects.filter(({ address }) => /\[\d/.test(address))) {
		const { steps } = object;
		for (const [i, { key }] of steps.entries()) {
			if (!/^\[\d/.test(key)) continue;
			const list = steps.slice(0, i + 1);
			const id = `${wholeOf(list)} ${addressOf(steps.slice(i + 1))}`;
			const isModule = i < steps.length - 1;
			const series = all.get(id) ?? {
				list,
				isModule,
				byIndex: /* @__PURE__ */ new Map(),
				first: object
			};
			all.set(id, series);
			series.byIndex.set(Number(key.slice(1, -1)), object);
		}
	}
	return [...all.values()].filter(({ byIndex }) => byIndex.size > 1);
}
/** Undefined unless the planned values are the stored ones at other indexes, each exactly once. */
function originsOf({ byIndex, first }, wiring) {
	const all = [...byIndex].sort(([a], [b]) => a - b);
	const rewritten = [...byIndex.values()].filter((one) => one.fate === "update" || one.isReplaced);
	const like = rewritten.find((one) => one.isReplaced) ?? rewritten[0];
	if (!like || all.some(([, one]) => one.movedFrom)) return void 0;
	const compared = /* @__PURE__ */ new Set([...wiring.argumentsOf(first.block), ...rewritten.flatMap(({ changed }) => changed)]);
	const [olds, news] = ["before", "after"].map((side) => groupBy(all.filter(([, one]) => one.exists(side)), ([, one]) => one.digest(side, like, (name) => compared.has(name))));
	if (!olds || !news || [...olds.values(), ...news.values()].some(({ length }) => length > 1)) return void 0;
	const origins = /* @__PURE__ */ new Map();
	for (const [digest, [[index]]] of news) {
		const origin = olds.get(digest)?.[0][0];
		if (origin !== void 0) origins.set(index, origin);
	}
	return origins.size === Math.min(olds.size, news.size) && [...origins].some(([to, from]) => to !== from) ? origins : void 0;
}
/** Whether a series fits the new order, but for what it takes from the blocks that shift. */
function follows({ byIndex, first }, origins, shifting, wiring) {
	const own = new Set(wiring.argumentsOf(first.block).filter((name) => !wiring.sourcesOf(first.block, name).some((block) => shifting.has(block))));
	const counts = (name) => own.has(name);
	return [...origins].every(([to, from]) => {
		const [old, planned] = [byIndex.get(from), byIndex.get(to)];
		return old?.exists("before") && planned?.exists("after") && !old.movedFrom && old.digest("before", planned, counts) === planned.digest("after", planned, counts);
	});
}
// src/insight/suggest/suggest.ts
/** `statefulAmong` gives the addresses of those objects that hold data. */
async function suggest(facts, statefulAmong) {
	const shifts = indexShifts(facts.objects, facts.wiring);
	const shifted = new Set(shifts.flatMap(({ series }) => series.flatMap(({ byIndex }) => [...byIndex.values()])));
	const others = facts.objects.filter((one) => !shifted.has(one));
	const pairs = renamedPairs(others, facts.wiring);
	const dropped = await droppedObjects(facts, new Set(pairs.flatMap(({ old, created }) => [old, created])));
	return [
		...await protectionNotes(pairs, facts),
		...await renameSuggestions(pairs, facts),
		...await Promise.all(shifts.map((shift) => shiftSuggestion(shift, facts))),
		...dropped.length > 0 ? removedSuggestions(dropped, await statefulAmong(dropped), facts) : [],
		...await downtimeSuggestions(others, facts)
	];
}
// src/plan/objects.ts
const FATES = /* @__PURE__ */ new Map([
	["create", "create"],
	["delete", "delete"],
	["update", "update"],
	["delete,create", "delete-first"],
	["create,delete", "create-first"]
]);
/** The managed objects of a plan, but for those left over from an earlier replacement. */
function objectsOf(plan) {
	const digests = /* @__PURE__ */ new Map();
	return (plan.resource_changes ?? []).filter(({ mode = "managed", deposed }) => mode === "managed" && !deposed).map((resource) => new PlannedObject(resource, digests)).filter(({ address }) => isAddress(address));
}
/** One instance of a resource. Its values can be compared, and only harmless ones can be read. */
var PlannedObject = class {
	/** Its keys may hold a secret. */
	address;
	type;
	provider;
	fate;
	reason;
	/** Its address in the state, if a `moved` block changes that. */
	movedFrom;
	#change;
	#digests;
	#steps;
	#block;
	constructor(resource, digests) {
		const { address, previous_address, change } = resource;
		this.address = address;
		this.type = resource.type ?? "";
		this.provider = String(resource.provider_name);
		this.fate = FATES.get(change.actions.join()) ?? "other";
		this.reason = resource.action_reason;
		this.movedFrom = previous_address === address ? void 0 : previous_address;
		this.#change = change;
		this.#digests = digests;
	}
	get steps() {
		return this.#steps ??= stepsOf(this.address);
	}
	get block() {
		return this.#block ??= blockOf(this.steps);
	}
	/** The instance of the module that holds it. */
	get module() {
		return addressOf(this.steps.slice(0, -1));
	}
	/** Its own key and those of its modules. */
	get keys() {
		return this.steps.map(({ key }) => key).join("");
	}
	get isReplaced() {
		return this.fate === "delete-first" || this.fate === "create-first";
	}
	exists(side) {
		return isObject(this.#change[side]);
	}
	/** Equal for objects in which the same parts are unknown until apply. */
	get shape() {
		return this.#digest(markedPaths(this.#change.after_unknown));
	}
	/** The attributes that are unknown in whole or in part, with marks that say where. */
	get unknown() {
		return Object.entries(asObject(this.#change.after_unknown)).filter(([, marks]) => hasMark(marks));
	}
	/** The attributes that are planned as an empty list, as a nested block that is left out is. */
	get emptyLists() {
		const after = asObject(this.#change.after);
		return Object.keys(after).filter((name) => Array.isArray(after[name]) && !after[name].length);
	}
	/** The attributes that are known on both sides and differ. */
	get changed() {
		const { before, after, after_unknown } = this.#change;
		return Object.keys(asObject(after)).filter((name) => {
			const mask = child(after_unknown, name);
			return canonical(name, child(before, name), mask) !== canonical(name, child(after, name), mask);
		});
	}
	/** Of the attributes that `counts` picks, less all that is unknown in `like`. */
	digest(side, like, counts) {
		const values = asObject(this.#change[side]);
		const unknown = like.#change.after_unknown;
		const parts = [];
		for (const name of Object.keys(values).sort()) {
			const text = counts(name) && canonical(name, values[name], child(unknown, name));
			if (text) parts.push(name, text);
		}
		return this.#digest(parts.join("="));
	}
	/** Of each string in an attribute. */
	strings(side, attribute) {
		return stringsIn(child(this.#change[side], attribute)).map((text) => this.#digest(text));
	}
	hasText(side, attribute) {
		return stringsIn(child(this.#change[side], attribute)).length > 0;
	}
	attributes(side) {
		return Object.keys(asObject(this.#change[side]));
	}
	/** The planned strings and numbers that are no secret, by path. */
	labels(secrets) {
		const labels = /* @__PURE__ */ new Map();
		const collect = (value, path) => {
			if (typeof value === "string" || typeof value === "number") {
				const [name, text] = [printPath(path), String(value)];
				if (secrets.scrub(text) === text && secrets.scrub(name) === name) labels.set(name, text);
			} else if (Array.isArray(value) || value instanceof Map) for (const [step, item] of value.entries()) collect(item, [...path, step]);
		};
		collect(sidesOf(this.#change).after, []);
		return labels;
	}
	#digest(text) {
		const digest = this.#digests.get(text) ?? this.#digests.size;
		this.#digests.set(text, digest);
		return digest;
	}
};
function asObject(value) {
	return isObject(value) ? value : {};
}
// src/commands/judging/suggest.ts
const PACK_TIMEOUT_MS = 6e4;
async function suggestionsFor({ root, plan, codeDir, code, secrets }) {
	const destroys = root.summary.destroy > 0;
	return suggest({
		objects: objectsOf(plan),
		wiring: new Wiring(plan, destroys ? await writtenReferences(codeDir, code.head) : /* @__PURE__ */ new Map()),
		engine: root.engine,
		head: new Declarations(code.head, codeDir),
		base: code.base && new Declarations(code.base, codeDir),
		secrets
	}, (objects) => statefulAmong(objects, plan));
}
/** The built-in rule knows which types hold data, and its exceptions. It is asked even when it is off. */
async function statefulAmong(objects, plan) {
	const addresses = new Set(objects.map(({ address }) => address));
	const resource_changes = plan.resource_changes?.filter(({ address, deposed }) => addresses.has(address) && !deposed);
	const { findings } = await packEvaluation({
		format_version: plan.format_version,
		resource_changes
	}, void 0, {
		signal: new AbortController().signal,
		timeoutMs: PACK_TIMEOUT_MS
	});
	return new Set(findings.flatMap(({ rule, address }) => rule === "destroy-stateful" && address || []));
}
// src/commands/judging/insights.ts
/** What a reviewer would work out from the plan. None of it decides the verdict. */
async function insightsOf(reading) {
	const { root, plan } = reading;
	const invoked = (plan.action_invocations ?? []).map(({ address = "" }) => address);
	return {
		changes: await withCauses(reading),
		fingerprint: planFingerprint(root, invoked),
		suggestions: await suggestionsFor(reading)
	};
}
async function withCauses({ root, plan, codeDir, code }) {
	if (root.changes.filter(canFollow).length < 2) return root.changes;
	return markCauses(root.changes, referencesOf(plan), await writtenReferences(codeDir, code.head));
}
// src/commands/judging/review-root.ts
async function reviewRoot(planned, scanned, judges, context) {
	const { source } = planned;
	const isStack = source.deployable?.kind === "stack";
	const plan = isStack ? { format_version: "1.2" } : planned.plan;
	const changed = await versionChanges({
		dir: source.root.dir,
		deployable: source.deployable,
		...judges.code
	});
	const versions = changed.length > 0 && { versions: changed };
	if (!plan) {
		const root = {
			...planned.describe(),
			...versions
		};
		return { root: {
			...root,
			...scrubHints(root, context.secrets)
		} };
	}
	const { inForce, proposed } = judges;
	const subject = subjectOf(plan, source);
	const limits = {
		signal: context.signal,
		timeoutMs: timeoutOf(inForce.gate)
	};
	const hygiene = judges.builtin ? await hygieneOf(planned.plan, source, judges.code) : void 0;
	async function account() {
		const described = planned.describe();
		const { secrets } = context;
		const drift = classify(described, describeRefresh(subject.plan, secrets)).filter(({ cause }) => cause !== "unapplied");
		const root = {
			...described,
			...versions,
			changes: markUndoing(described.changes, drift),
			drift
		};
		const reading = {
			root,
			plan: subject.plan,
			codeDir: subject.codeDir,
			code: judges.code,
			secrets
		};
		const whole = {
			...root,
			...!isStack && await insightsOf(reading)
		};
		return {
			...whole,
			...scrubHints(whole, secrets)
		};
	}
	const [builtin, own, described] = await Promise.all([
		judges.builtin ? packEvaluation(plan, hygiene, limits) : void 0,
		isStack ? void 0 : inForce.user?.evaluate(subject),
		account()
	]);
	const fmt = await fmtEvaluation(source, described.engine, judges, context);
	const scans = {
		findings: scanned,
		diagnostics: []
	};
	const diagnostics = [
		builtin,
		own,
		fmt
	].flatMap((evaluation) => evaluation?.diagnostics ?? []);
	const root = {
		...planned.withDiagnostics(described, diagnostics),
		rules: inForce.rules.length
	};
	root.findings = await findingsOf([
		builtin,
		fmt,
		scans,
		own
	], {
		subject,
		root,
		rulebook: inForce
	}, judges, context);
	if (!proposed) return { root };
	const then = isStack || proposed.user === inForce.user ? own : await proposed.user?.evaluate(subject);
	const fault = then?.diagnostics.find(({ severity }) => severity === "error");
	if (fault) return {
		root,
		proposalError: [fault.summary, fault.detail].filter(Boolean).join(". ")
	};
	const findings = await findingsOf([
		builtin,
		fmt,
		scans,
		then
	], {
		subject,
		root,
		rulebook: proposed
	}, judges, context);
	return {
		root,
		effects: gateEffects(root.name, root.findings, findings)
	};
}
export { reviewRoot as t };
