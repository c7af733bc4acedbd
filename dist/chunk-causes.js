import { n as groupBy, t as addTo } from "./chunk-group.js";
import { c as stepsOf, l as withoutKeys, n as keysOf, o as moduleOf } from "./chunk-address.js";
import { i as becomesUnknown } from "./chunk-fingerprint.js";
import { r as isObject, t as child } from "./chunk-json.js";
// src/plan/references.ts
const forEach = Symbol("for_each");
function referencesOf(plan) {
	return moduleReferences(plan.configuration?.root_module);
}
function moduleReferences(module) {
	const listed = child(module, "resources");
	const resources = new Map((Array.isArray(listed) ? listed : []).map((block) => [child(block, "address"), block]));
	const callOf = (name) => child(child(module, "module_calls"), name);
	const called = /* @__PURE__ */ new Map();
	return {
		ofResource(block, argument) {
			const expression = expressionOf(resources.get(block), argument);
			return expression === void 0 ? void 0 : namedIn(expression);
		},
		ofOutput: (name) => namedIn(child(child(child(module, "outputs"), name), "expression")),
		ofCall: (name, argument) => namedIn(expressionOf(callOf(name), argument)),
		called(name) {
			const references = called.get(name) ?? moduleReferences(child(callOf(name), "module"));
			called.set(name, references);
			return references;
		}
	};
}
function expressionOf(block, name) {
	return name === forEach ? child(block, "for_each_expression") : child(child(block, "expressions"), name);
}
/** The engine lists each reference with all its prefixes, longest first. */
function referencesIn(expression) {
	if (Array.isArray(expression)) return expression.flatMap(referencesIn);
	if (!isObject(expression) || "constant_value" in expression) return [];
	const { references } = expression;
	return Array.isArray(references) ? references.filter((reference) => typeof reference === "string") : Object.values(expression).flatMap(referencesIn);
}
/** Only the whole references, without their prefixes. */
function namedIn(expression) {
	const all = referencesIn(expression);
	return all.filter((reference, i) => [".", "["].every((next) => !all[i - 1]?.startsWith(reference + next)));
}
// src/insight/links.ts
/** Follows references through variables, outputs and locals to the resources that change. */
var Links = class {
	#top;
	#written;
	#byBlock;
	#byInstance = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#byAddress;
	#resolved = /* @__PURE__ */ new Map();
	constructor(changes, references, written) {
		this.#top = {
			references,
			path: "",
			instance: ""
		};
		this.#written = written;
		this.#byAddress = new Map(changes.map((change) => [change.address, change]));
		this.#byBlock = groupBy(changes, ({ address }) => withoutKeys(address));
	}
	/** Undefined when the code does not set the argument, so that the provider works it out. */
	ofArgument(address, argument) {
		const { scope, block } = this.#place(address);
		const own = scope.references.ofResource(block, argument);
		const each = () => scope.references.ofResource(block, forEach) ?? [];
		return own && this.#all(withEach(own, each), scope).map((link) => this.#twin(link, address));
	}
	ofTriggers(address) {
		const { scope, block } = this.#place(address);
		const triggers = this.#written.get(scope.path + block) ?? [];
		return this.#all(triggers, scope).map((link) => this.#twin(link, address));
	}
	#place(address) {
		const module = moduleOf(address);
		let scope = this.#scopes.get(module);
		if (!scope) {
			scope = stepsOf(module).filter((_, i) => i % 2 === 1).reduce((outer, call) => enter(outer, call, true), this.#top);
			this.#scopes.set(module, scope);
		}
		return {
			scope,
			block: withoutKeys(address.slice(module.length))
		};
	}
	/** The changes of a block within one instance of a module, at any depth. */
	#within(instance, block) {
		let index = this.#byInstance.get(block);
		if (!index) {
			index = /* @__PURE__ */ new Map();
			for (const change of this.#byBlock.get(block) ?? []) for (const outer of lineOf(this.#place(change.address).scope)) addTo(index, outer.instance, change);
			this.#byInstance.set(block, index);
		}
		return index.get(instance) ?? [];
	}
	/** Of many instances, one with the same key is the one that is meant. */
	#twin(link, address) {
		const [first] = link.changes;
		const key = address.endsWith("]") && keysOf(address).at(-1);
		if (!first || !key || link.changes.length === 1) return link;
		const stem = first.address.slice(0, -(keysOf(first.address).at(-1)?.length ?? 0));
		const twin = first.address.endsWith("]") && this.#byAddress.get(stem + key);
		return twin ? {
			...link,
			changes: [twin]
		} : link;
	}
	#all(references, scope) {
		const links = references.flatMap((reference) => {
			const key = `${scope.path} ${scope.instance} ${reference}`;
			if (!this.#resolved.has(key)) {
				this.#resolved.set(key, []);
				this.#resolved.set(key, this.#resolve(stepsOf(reference), scope));
			}
			return this.#resolved.get(key) ?? [];
		});
		return [...new Set(links)];
	}
	#resolve(steps, scope) {
		const [kind, second = "", third] = steps;
		const name = withoutKeys(second);
		if (kind === "local") return this.#all(this.#written.get(`${scope.path}local.${name}`) ?? [], scope);
		if (kind === "module") {
			const inner = enter(scope, second, second !== name);
			return third ? this.#all(inner.references.ofOutput(withoutKeys(third)), inner) : [];
		}
		if (kind === "var") {
			if (!scope.caller) return [];
			const { scope: outer, name: call } = scope.caller;
			const each = () => outer.references.ofCall(call, forEach);
			return this.#all(withEach(outer.references.ofCall(call, name), each), outer);
		}
		const length = kind === "data" ? 3 : 2;
		const written = steps.slice(0, length).join(".");
		const block = withoutKeys(written);
		const changes = this.#within(scope.instance, scope.path + block).filter(({ address }) => written === block || address.endsWith(written));
		const attribute = steps[length] && withoutKeys(steps[length]);
		return changes.length > 0 ? [{
			changes,
			attribute
		}] : [];
	}
};
function enter(scope, step, isExact) {
	const name = withoutKeys(step);
	const isKnown = isExact && withoutKeys(scope.instance) === scope.path;
	return {
		references: scope.references.called(name),
		path: `${scope.path}module.${name}.`,
		instance: isKnown ? `${scope.instance}module.${step}.` : scope.instance,
		caller: {
			scope,
			name
		}
	};
}
function lineOf(scope) {
	return scope.caller ? [scope, ...lineOf(scope.caller.scope)] : [scope];
}
function withEach(references, each) {
	return references.some((name) => name.startsWith("each.value")) ? [...references, ...each()] : references;
}
// src/insight/causes.ts
const MOST_SOURCES = 200;
const LONGEST_CHAIN = 100;
function canFollow({ kind, deposed }) {
	return !deposed && (kind === "replace" || kind === "update" || kind === "read");
}
/**
* Marks each change that happens only because another does. That takes both a reference in the
* code and a value that the other change alters. With an edit of its own, or with two causes, a
* change stays unmarked.
*/
function markCauses(changes, references, written) {
	const links = new Links(changes.filter((change) => canFollow(change) || change.kind === "create"), references, written);
	const known = /* @__PURE__ */ new Map();
	function followsOf(change, depth) {
		if (known.has(change) || depth > LONGEST_CHAIN) return known.get(change);
		known.set(change, void 0);
		const ways = sourcesOf(change, links).flatMap((source) => {
			if (source.kind === "create") return [{
				cause: "",
				through: ""
			}];
			const further = followsOf(source, depth + 1);
			if (source.kind === "read") return further ? [further] : [{
				cause: "",
				through: ""
			}];
			return [{
				cause: further?.cause ?? source.address,
				through: source.address
			}];
		});
		const causes = new Set(ways.map(({ cause }) => withoutKeys(cause)));
		if (causes.size === 1 && !causes.has("")) known.set(change, merged(ways));
		return known.get(change);
	}
	return changes.map((change) => {
		const follows = canFollow(change) && change.kind !== "read" && followsOf(change, 0);
		return follows ? {
			...change,
			follows
		} : change;
	});
}
/** Where it could be any of several instances, only their block is named. */
function merged(ways) {
	const way = ways.find(({ cause, through }) => cause !== through) ?? ways[0];
	if (!way) return void 0;
	const named = (end) => {
		const block = withoutKeys(way[end]);
		return ways.some((one) => one[end] !== way[end] && withoutKeys(one[end]) === block) ? block : way[end];
	};
	return {
		cause: named("cause"),
		through: named("through")
	};
}
/** The changes that account for all of this one, or none. */
function sourcesOf(change, links) {
	const { kind, address, reason } = change;
	if (reason === "replace_by_triggers") return links.ofTriggers(address).flatMap((link) => fitting(link, (theirs) => theirs.length > 0));
	const decisive = change.attributes.filter((attribute) => kind === "replace" ? attribute.forcesReplacement : kind === "update" || becomesUnknown(attribute));
	const sources = [];
	for (const [name, attributes] of groupBy(decisive, ({ path }) => String(path[0]))) {
		const own = links.ofArgument(address, name);
		if (!own && kind !== "replace" && (name === "tags_all" || attributes.every(becomesUnknown))) continue;
		for (const attribute of attributes) {
			const found = (own ?? []).flatMap((link) => {
				const byValue = kind !== "read" && link.changes.length <= MOST_SOURCES;
				return fitting(link, (theirs) => theirs.some((their) => explains(their, attribute, byValue)));
			});
			if (found.length === 0 && kind !== "read") return [];
			sources.push(...found);
		}
	}
	return [...new Set(sources)].filter((source) => source !== change);
}
function fitting({ changes, attribute }, fits) {
	return changes.slice(0, MOST_SOURCES).filter(({ attributes }) => fits(attributes.filter(({ path }) => attribute === void 0 || path[0] === attribute)));
}
function explains(source, effect, byValue) {
	if (becomesUnknown(effect)) return becomesUnknown(source) && (!byValue || held(source, effect));
	if (!byValue || source.kind !== "update" || effect.kind !== "update") return false;
	const old = bare(source.before);
	return old !== "" && effect.before.split(old).join(bare(source.after)) === effect.after;
}
/** A value that did not hold the source's old one refers to it only since an edit. */
function held(source, effect) {
	if (source.kind !== "update" || effect.kind === "sensitive") return true;
	if (effect.kind !== "update") return false;
	return !source.before.startsWith("\"") || effect.before.includes(bare(source.before));
}
function bare(value) {
	return value.replace(/^"|"$/g, "");
}
export { referencesOf as i, markCauses as n, referencesIn as r, canFollow as t };
