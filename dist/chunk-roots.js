import { r as __toESM } from "./chunk-rolldown-runtime.js";
import { existsSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, posix, resolve } from "node:path";
import { t as require_picomatch } from "./chunk-picomatch.js";
import { n as glob } from "./chunk-dist.js";
import { t as UserError } from "./chunk-errors.js";
import { a as pathFrom } from "./chunk-files.js";
import { n as namesIn, r as readTextIn } from "./chunk-tree.js";
import { a as isAutoVarFile, c as isStackFile, i as holdsRoot, l as isVarFile, n as UNIT_STACK_FILE, o as isConfigFile, s as isDeploymentFile, t as UNIT_FILES } from "./chunk-config-files.js";
import { a as isKnown, c as parentsOf, d as targetOf, f as tidy, i as childOf, l as plainText, n as anchored, o as isWithin, r as below, s as knownPaths, t as stackModule, u as relativeTo } from "./chunk-stack-module.js";
import { t as addTo } from "./chunk-group.js";
import { a as withSyntax, i as unescapeString, n as hclParser } from "./chunk-hcl.js";
import { n as localCalls } from "./chunk-modules.js";
// src/discover/reads.ts
var import_picomatch = /* @__PURE__ */ __toESM(require_picomatch(), 1);
/** What one root's plan reads. */
var Reads = class {
	#disk;
	#whole = /* @__PURE__ */ new Set();
	#reads = [];
	constructor(disk) {
		this.#disk = disk;
	}
	/** A file, or a folder to any depth. */
	path(path) {
		if (this.#whole.has(path)) return;
		this.#whole.add(path);
		this.deep({ path });
	}
	target({ path, ending }) {
		if (ending === void 0) return this.path(path);
		const only = (file) => `${file}/`.includes(`${ending}/`);
		this.deep({
			path,
			only,
			guessed: true
		});
	}
	anything() {
		this.#reads.push({
			path: ".",
			guessed: true
		});
	}
	deep(read) {
		const real = this.#add(read);
		if (/^\.\.(?:\/|$)/.test(real) || this.#disk.isFile(real)) return;
		for (const dir of this.#disk.folders(real)) for (const name of this.#disk.links(dir)) {
			const link = childOf(dir, name);
			if (this.#disk.names(link).length > 0 || read.only?.(below(link, real)) !== false) this.path(link);
		}
	}
	/** The files of a folder itself that have certain names, whether they exist or not. */
	named(dir, accepts) {
		const real = this.#add({
			path: dir,
			only: (file) => !file.includes("/") && accepts(file)
		});
		for (const name of this.#disk.links(real)) if (accepts(name)) this.path(childOf(real, name));
	}
	/** For a read whose links the caller follows. */
	asIs(read) {
		this.#reads.push(read);
	}
	/** Whatever is read in `from` is also read in `to`. */
	mirror(from, to) {
		for (const read of this.#reads.filter(({ path }) => isWithin(path, from))) this.#reads.push({
			...read,
			path: tidy(`${to}/${below(read.path, from)}`)
		});
	}
	affectedBy(files, unlessNamed = []) {
		const { changed, under } = indexOf(files);
		let guess;
		for (const { path, only, guessed } of this.#reads) {
			const file = changed.has(path) ? path : under.get(path)?.find((each) => !unlessNamed.includes(each) && (only?.(below(each, path)) ?? true)) ?? parentsOf(path).find((parent) => changed.has(parent));
			if (file === void 0) continue;
			if (!guessed) return `reads ${file}`;
			guess ??= `may read ${file}`;
		}
		return guess;
	}
	#add(read) {
		const { real, links } = this.#disk.follow(read.path);
		this.#reads.push({
			...read,
			path: real
		}, ...links.map((path) => ({ path })));
		if (links.length > 0 && tidy(read.path) !== read.path) this.#add({
			...read,
			path: tidy(read.path)
		});
		return real;
	}
};
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf(files) {
	const known = indexes.get(files);
	if (known) return known;
	const index = {
		changed: new Set(files),
		under: /* @__PURE__ */ new Map()
	};
	for (const file of files) for (const parent of parentsOf(file)) {
		const held = index.under.get(parent) ?? [];
		held.push(file);
		index.under.set(parent, held);
	}
	indexes.set(files, index);
	return index;
}
// src/discover/disk.ts
const MAX_LINKS = 40;
const NOT_LISTABLE = [
	"ENOENT",
	"ENOTDIR",
	"ELOOP",
	"EACCES",
	"ENAMETOOLONG"
];
function isSkipped(folder) {
	return folder.startsWith(".") || folder === "node_modules";
}
/** Folders and links as they are on disk, each listed once. With no top, it is empty. */
var Disk = class {
	#top;
	#listed = /* @__PURE__ */ new Map();
	#links = /* @__PURE__ */ new Map();
	constructor(top) {
		this.#top = top;
	}
	names(dir) {
		return [...this.#entries(dir).keys()];
	}
	has(dir, name) {
		return this.#entries(dir).has(name);
	}
	isFile(path) {
		return this.#entries(posix.dirname(path)).get(posix.basename(path))?.isFile() ?? false;
	}
	links(dir) {
		const links = this.#links.get(dir) ?? this.names(dir).filter((name) => this.#entries(dir).get(name)?.isSymbolicLink());
		this.#links.set(dir, links);
		return links;
	}
	/** `dir` and the folders below it that `enters` lets in. Links are not followed. */
	folders(dir, enters = () => true) {
		const found = [dir];
		for (const parent of found) for (const [name, entry] of this.#entries(parent)) {
			if (!entry.isDirectory() || isSkipped(name)) continue;
			if (enters(childOf(parent, name))) found.push(childOf(parent, name));
		}
		return found;
	}
	/** Where a path leads, whether or not anything is there, and the links on the way. */
	follow(path) {
		const links = [];
		const steps = path.split("/");
		let real = ".";
		for (let step = steps.shift(); step !== void 0; step = steps.shift()) {
			if (step === "" || step === ".") continue;
			const next = step === ".." ? posix.join(real, step) : childOf(real, step);
			if (links.length < MAX_LINKS && this.links(real).includes(step)) {
				links.push(next);
				steps.unshift(...this.#target(real, step).split("/"));
			} else real = next;
		}
		return {
			real,
			links
		};
	}
	#target(dir, name) {
		const folder = resolve(this.#top ?? "", dir);
		const target = readlinkSync(resolve(folder, name));
		return isAbsolute(target) ? pathFrom(realpathSync(folder), target) : target.replaceAll("\\", "/");
	}
	#entries(dir) {
		const entries = this.#listed.get(dir) ?? new Map(this.#list(dir).map((entry) => [entry.name, entry]));
		this.#listed.set(dir, entries);
		return entries;
	}
	#list(dir) {
		try {
			return this.#top === void 0 ? [] : readdirSync(resolve(this.#top, dir), { withFileTypes: true });
		} catch (error) {
			if (NOT_LISTABLE.includes(error.code ?? "")) return [];
			throw error;
		}
	}
};
// src/discover/expression.ts
const OPAQUE = {
	kind: "other",
	parts: []
};
const MAX_NODE_DEPTH = 600;
const END = "END_OF_TEMPLATE";
async function expressionOf(attribute) {
	const { literal, entries, items, template, source } = attribute;
	if (literal !== void 0) return textOf(String(literal));
	if (template !== void 0) return parseTemplate(template);
	if (items) return {
		kind: "list",
		parts: await Promise.all(items.map(expressionOf))
	};
	if (!entries) return parse(source);
	return {
		kind: "object",
		keys: [...entries.keys()].map((key) => /^\(|\$\{/.test(key) ? OPAQUE : textOf(key)),
		parts: await Promise.all([...entries.values()].map(expressionOf))
	};
}
function parseTemplate(text) {
	return parse(`<<${END}\n${text}\n${END}`);
}
function partsOf(expression) {
	if (expression.kind === "get") return [expression.from, expression.key];
	if (!("parts" in expression)) return [];
	return [...expression.parts, ..."tests" in expression ? expression.tests ?? [] : []];
}
const parsed = /* @__PURE__ */ new Map();
async function parse(source) {
	const text = `x = ${source}\n`;
	const expression = parsed.get(source) ?? withSyntax(await hclParser(), text, (root) => {
		const value = root?.descendantsOfType("expression")[0];
		return value ? read(value, text, /* @__PURE__ */ new Map(), 0) : OPAQUE;
	});
	parsed.set(source, expression);
	return expression;
}
function read(node, text, bound, depth) {
	if (depth > MAX_NODE_DEPTH) return OPAQUE;
	const children = node.namedChildren.filter(({ type }) => type !== "comment");
	const cut = (part) => part ? text.slice(part.startIndex, part.endIndex) : "";
	const all = (nodes, names = bound) => nodes.map((each) => read(each, text, names, depth + 1));
	const operands = (parent) => parent?.namedChildren.filter(({ type }) => type === "expression") ?? [];
	const child = (type) => children.find((each) => each.type === type);
	switch (node.type) {
		case "string_lit": return textOf(unescapeString(cut(node).slice(1, -1)));
		case "numeric_lit":
		case "bool_lit": return textOf(cut(node));
		case "null_lit": return {
			kind: "either",
			parts: []
		};
		case "variable_expr": return bound.get(cut(node)) ?? {
			kind: "name",
			name: cut(node)
		};
		case "function_call": return {
			kind: "call",
			name: cut(children[0]),
			parts: all(operands(child("function_arguments")))
		};
		case "tuple": return {
			kind: "list",
			parts: all(operands(node))
		};
		case "object": {
			const pairs = children.filter(({ type }) => type === "object_elem").map(operands);
			return {
				kind: "object",
				keys: pairs.map(([key]) => /^"?[\w./-]+"?$/.test(cut(key)) ? textOf(cut(key).replaceAll("\"", "")) : OPAQUE),
				parts: pairs.map(([, value]) => value ? read(value, text, bound, depth + 3) : OPAQUE)
			};
		}
		case "conditional": {
			const parts = all(operands(node));
			return {
				kind: "either",
				parts: parts.slice(1),
				tests: parts.slice(0, 1)
			};
		}
		case "for_tuple_expr":
		case "for_object_expr": {
			const intro = child("for_intro");
			const [from = OPAQUE] = all(operands(intro));
			const names = intro?.namedChildren.filter(({ type }) => type === "identifier").map(cut) ?? [];
			const inner = new Map(bound).set(names[0] ?? "", OPAQUE);
			inner.set(names.at(-1) ?? "", {
				kind: "get",
				from,
				key: OPAQUE
			});
			const parts = all(operands(node), inner);
			const list = {
				kind: "list",
				parts: parts.slice(-1),
				tests: [
					from,
					...parts.slice(0, -1),
					...all(operands(child("for_cond")), inner)
				]
			};
			return parts.length > 1 ? {
				kind: "either",
				parts: [{
					kind: "object",
					keys: [OPAQUE],
					parts: list.parts
				}],
				tests: list.tests
			} : list;
		}
		case "quoted_template":
		case "heredoc_template": {
			const isQuoted = node.type === "quoted_template";
			const end = isQuoted ? node.endIndex - 1 : text.lastIndexOf("\n", node.endIndex - 1);
			let at = isQuoted ? node.startIndex + 1 : text.indexOf("\n", node.startIndex) + 1;
			const parts = [];
			const upTo = (index) => {
				const between = text.slice(at, index);
				if (between) parts.push(textOf(isQuoted ? unescapeString(between) : between));
			};
			for (const part of children.filter(({ type }) => /^template_(?:interpolation|directive)$/.test(type))) {
				upTo(text.indexOf(part.type === "template_directive" ? "%{" : "${", part.startIndex));
				parts.push(...all(part.type === "template_directive" ? [part] : operands(part)));
				at = part.endIndex;
			}
			upTo(end);
			return parts.length === 1 && parts[0] ? parts[0] : {
				kind: "template",
				parts
			};
		}
		case "expression":
		case "literal_value":
		case "template_expr":
		case "collection_value":
		case "for_expr": {
			if (children.length > 200) return OPAQUE;
			const [first = OPAQUE] = all(children.slice(0, 1));
			return children.slice(1).reduce((from, step) => {
				if (step.type === "get_attr") return {
					kind: "get",
					from,
					key: textOf(cut(step.lastNamedChild))
				};
				if (step.type !== "index") return {
					kind: "other",
					parts: [from, ...all([step])]
				};
				return {
					kind: "get",
					from,
					key: all(operands(step.firstNamedChild ?? void 0))[0] ?? OPAQUE
				};
			}, first);
		}
		default: return {
			kind: "other",
			parts: all(children)
		};
	}
}
function textOf(text) {
	return {
		kind: "text",
		text
	};
}
const MAX_STEPS = 2e3;
const MAX_VALUES = 256;
function newQuery(...keys) {
	return {
		keys,
		budget: { steps: MAX_STEPS }
	};
}
async function valuesOf(attribute, scope, query = newQuery()) {
	if (attribute?.literal !== void 0) return [String(attribute.literal)];
	return attribute ? evaluate(await expressionOf(attribute), scope, query) : [];
}
async function union(items, each) {
	const values = /* @__PURE__ */ new Set();
	for (const item of items) for (const value of await each(item)) values.add(value);
	return [...values];
}
async function evaluate(expression, scope, query) {
	if (query.budget.steps-- <= 0) return [""];
	const [key, ...rest] = query.keys;
	const at = (part, keys) => evaluate(part, scope, {
		...query,
		keys
	});
	switch (expression.kind) {
		case "text": return [expression.text];
		case "name": return await scope.name(expression.name, query) ?? [""];
		case "get": {
			const names = await at(expression.key, []);
			return union(names.every(isKnown) ? names : [""], (name) => at(expression.from, [name, ...query.keys]));
		}
		case "either": return union(expression.parts, (part) => at(part, query.keys));
		case "list": return union(expression.parts, (part) => at(part, rest));
		case "object":
			if (key === "") return union(expression.keys, (part) => at(part, []));
			return union(expression.parts.filter((_, i) => {
				const name = expression.keys[i];
				return key === void 0 || key === "" || name?.kind !== "text" || name.text === key;
			}), (part) => at(part, rest));
		case "template": return joined(expression.parts, scope, query);
		case "call": return await scope.call?.(expression.name, expression.parts, query) ?? call(expression.name, expression.parts, scope, query);
		case "other": return [""];
	}
}
async function joined(parts, scope, query) {
	let values = [""];
	for (const part of parts) {
		const found = await evaluate(part, scope, {
			...query,
			keys: []
		});
		const next = found.length === 0 || found.length * values.length > MAX_VALUES ? [""] : found;
		values = values.flatMap((start) => next.map((end) => start + end));
	}
	return values;
}
const GIVES_AN_ARGUMENT = /^(?:abspath|pathexpand|to(?:string|set|list|map)|(?:non)?sensitive|trimspace|try|coalesce|concat|merge|distinct|sort|compact|setunion)$/;
async function call(name, args, scope, query) {
	const at = (part, keys = []) => evaluate(part, scope, {
		...query,
		keys
	});
	if (GIVES_AN_ARGUMENT.test(name)) return union(args, (part) => at(part, query.keys));
	const [first, second] = args;
	if (!first) return [""];
	if (name === "dirname" || name === "basename") return (await at(first)).map((path) => {
		if (!isKnown(path)) return path.includes("") ? "" : "";
		return name === "dirname" && !path.includes("/") && /^\W/.test(path) ? `${path}/..` : posix[name](path);
	});
	if (name === "lookup" && second) return union([{
		kind: "get",
		from: first,
		key: second
	}, ...args.slice(2)], (part) => at(part, query.keys));
	if (name === "fileset" && second) return (await at(second)).map(withGaps);
	if (name === "join" && second?.kind === "list") return joined(second.parts.flatMap((part, i) => i === 0 ? [part] : [first, part]), scope, query);
	if (name === "format" && first.kind === "text" && !/%(?![sdv])/.test(first.text)) return joined(first.text.split(/%[sdv]/).flatMap((text, i) => [{
		kind: "text",
		text
	}, ...args.slice(i + 1, i + 2)]), scope, query);
	return [""];
}
/** A glob as a path that is not known from its first wildcard to its last. */
function withGaps(glob) {
	return glob.replace(/[*?[{](?:.*[*?\]}])?/, "");
}
// src/discover/file-reads.ts
const READERS = "file(?:base64|exists|set|md5|(?:base64)?sha\\d+)?|templatefile|read_terragrunt_config|read_tfvars_file|sops_decrypt_file|mark_(?:glob_)?as_read";
const READER = new RegExp(`^(?:${READERS})$`);
/** A quick test of an attribute's text, which spares most from being evaluated. */
const CALLS_READER = new RegExp(`\\b(?:${READERS})\\s*\\(`);
const TERRAGRUNT_READER = /^(?:read_|sops_|mark_)/;
const RELATIVE_PATH = /^\w[\w ./-]*$/;
const BUILDS_PATH = /^(?:format|join|abspath|basename|dirname|find_in_parent_folders)$/;
async function addReads(attribute, role, reader) {
	const expression = await expressionOf(attribute);
	if (role === "path") addPaths(await evaluate(expression, reader.scope, newQuery()), reader);
	if (role === "argument") {
		for (const value of await evaluate(expression, reader.scope, newQuery())) if (RELATIVE_PATH.test(value)) reader.reads.deep({
			path: childOf(reader.cwd, value),
			guessed: true
		});
	}
	await visit(expression, role === "text", reader);
}
function addPaths(values, { cwd, reads }) {
	for (const value of values) {
		const target = value === "" ? void 0 : targetOf(value, cwd);
		if (target) reads.target(target);
	}
}
async function visit(expression, namesPaths, reader) {
	const values = (part) => evaluate(part, reader.scope, newQuery());
	if (expression.kind === "call" && READER.test(expression.name)) {
		const { name, parts } = expression;
		const [first, second] = parts;
		let paths = first ? await values(first) : [];
		if (name === "mark_glob_as_read") paths = paths.map(withGaps);
		if (name === "fileset") {
			const globs = await values(expression);
			paths = paths.flatMap((dir) => globs.map((glob) => `${dir}/${glob}`));
		}
		const cwd = TERRAGRUNT_READER.test(name) ? reader.cwd : reader.fileDir ?? reader.cwd;
		addPaths(paths, {
			...reader,
			cwd
		});
		if (name === "templatefile") await visitTemplates(paths, second, {
			...reader,
			cwd
		});
		for (const [i, part] of parts.entries()) await visit(part, namesPaths && i > 0, reader);
		return;
	}
	const isText = expression.kind === "call" ? BUILDS_PATH.test(expression.name) : [
		"text",
		"template",
		"get"
	].includes(expression.kind);
	const found = namesPaths && isText ? await values(expression) : [];
	for (const value of found) addMentions(value, reader);
	const goesOn = namesPaths && (!isText || expression.kind === "call" && found.includes(""));
	for (const part of partsOf(expression)) {
		const isHidden = expression.kind === "template" && (part.kind === "other" || part.kind === "call" && part.name.endsWith("encode"));
		await visit(part, goesOn || namesPaths && isHidden, reader);
	}
}
/** The paths in a value or a command line, as in `python ${path.module}/build.py --quick`. */
function addMentions(value, { cwd, reads }) {
	const words = value.split(/[\s"'`;=,|&<>()]+/).filter((word) => word.includes("") || /^\.\.?\//.test(word));
	const [first] = words;
	if (first && value.startsWith(first) && value.lastIndexOf("") <= 0) words.push(value);
	for (const word of new Set(words)) {
		const target = targetOf(withGaps(word), cwd);
		if (!target) continue;
		const only = (file) => posix.basename(file) !== "README.md" && `${file}/`.includes(`${target.ending ?? ""}/`);
		reads.deep({
			path: target.path,
			only,
			guessed: !isKnown(word)
		});
	}
}
/** A template can read files too, with the variables that it is given. */
async function visitTemplates(paths, given, reader) {
	const scope = {
		name: async (name, query) => given && evaluate(given, reader.scope, {
			...query,
			keys: [name, ...query.keys]
		}),
		call: reader.scope.call?.bind(reader.scope)
	};
	for (const path of knownPaths(paths, reader.cwd)) {
		if (reader.templates?.includes(path)) continue;
		const templates = [...reader.templates ?? [], path];
		const text = await readTextIn(reader.tree, path) ?? "";
		if (CALLS_READER.test(text)) await visit(await parseTemplate(text), false, {
			...reader,
			scope,
			templates
		});
	}
}
/** The scope inside a block that has `for_each`. */
function withEach(scope, forEach) {
	if (!forEach) return scope;
	return {
		call: scope.call?.bind(scope),
		async name(name, query) {
			if (name !== "each") return scope.name(name, query);
			const [side, ...rest] = query.keys;
			const keys = side === "key" ? [""] : ["", ...rest];
			return evaluate(await expressionOf(forEach), scope, {
				...query,
				keys
			});
		}
	};
}
// src/discover/remote-state.ts
const SETTINGS = {
	s3: ["key", "bucket"],
	gcs: ["prefix", "bucket"],
	azurerm: [
		"key",
		"container_name",
		"storage_account_name"
	],
	remote: ["workspaces.name", "organization"],
	consul: ["path", "address"],
	http: ["address"]
};
async function addressesOf(type, setting, cwd) {
	if (type === "local") {
		const paths = await setting("path");
		return knownPaths(paths.length > 0 ? paths : ["terraform.tfstate"], cwd).map((path) => ({
			name: `local ${path}`,
			within: []
		}));
	}
	const [names = [], ...within] = await Promise.all((SETTINGS[type] ?? []).map(async (key) => {
		return (await setting(...key.split("."))).filter((value) => !value.includes("")).filter(isKnown).map(plainText);
	}));
	return names.map((name) => ({
		name: `${type} ${name}`,
		within
	}));
}
function backendOf(blocks) {
	return blocks.flatMap((block) => block.type === "terraform" ? block.blocks : []).findLast(({ type }) => type === "backend" || type === "cloud");
}
function ownState(scope) {
	const backend = backendOf(scope.module.blocks);
	const type = backend?.type === "cloud" ? "remote" : backend?.labels[0] ?? "local";
	const setting = (key = "", ...keys) => {
		const inner = backend?.blocks.find((block) => block.type === key);
		if (inner) return valuesOf(inner.attributes.get(keys[0] ?? ""), scope);
		return valuesOf(backend?.attributes.get(key), scope, newQuery(...keys));
	};
	return addressesOf(type, setting, scope.module.dir);
}
/** Of a block with `backend` and `config`: a remote state source, or Terragrunt's `remote_state`. */
async function configuredState(attributes, scope, cwd) {
	const [type = ""] = await valuesOf(attributes.get("backend"), scope);
	return addressesOf(type, (...keys) => valuesOf(attributes.get("config"), scope, newQuery(...keys)), cwd);
}
async function statesRead(scopes, cwd) {
	const read = [];
	for (const scope of scopes) for (const { type, labels, attributes } of scope.module.blocks) {
		if (type !== "data" || labels[0] !== "terraform_remote_state") continue;
		read.push(...await configuredState(attributes, withEach(scope, attributes.get("for_each")), cwd));
	}
	return read;
}
/** Gives a look-up from an address to the roots that keep their state there. */
function stateOwners(roots) {
	const byName = /* @__PURE__ */ new Map();
	for (const { dir, state } of roots) for (const { name, within } of state) addTo(byName, name, {
		dir,
		within
	});
	const agree = (a, b = []) => a.length === 0 || b.length === 0 || a.some((value) => b.includes(value));
	return ({ name, within }) => (byName.get(name) ?? []).filter((owner) => within.every((values, i) => agree(values, owner.within[i]))).map(({ dir }) => dir);
}
// src/discover/found.ts
function linked(roots) {
	const ownersOf = stateOwners(roots);
	return roots.map(({ reads, state: _state, includes: _includes, statesRead, ...root }) => ({
		...root,
		dependsOn: [.../* @__PURE__ */ new Set([...root.dependsOn, ...statesRead.flatMap(ownersOf)])].filter((dir) => dir !== root.dir).sort(),
		affectedBy: reads.affectedBy.bind(reads)
	})).sort((a, b) => a.dir < b.dir ? -1 : 1);
}
// src/discover/module-reads.ts
const PATH_ATTRIBUTE = /^(?:(?:data|resource)\.archive_file\.source_(?:dir|file)|data\.local_(?:sensitive_)?file\.filename|resource\.(?:local_(?:sensitive_)?file|aws_s3_(?:bucket_)?object|google_storage_bucket_object)\.source)$/;
const MAYBE_PATH = /^(?:data\.external\.program|resource\.helm_release\.chart|resource\.aws_lambda_\w+\.filename)$/;
const NOT_READ$1 = /^(?:module\..*\.source|data\.terraform_remote_state\..*|.*\.output_path|resource\.local_(?:sensitive_)?file\.filename)$/;
const NAMES_PATH$1 = /\bpath\.(?:module|root|cwd)\b|["\s]\.\.?\//;
const candidates = /* @__PURE__ */ new WeakMap();
/** Adds the files that a module's expressions read. */
async function addModuleReads(module, reader) {
	const found = candidates.get(module) ?? candidatesIn(module);
	candidates.set(module, found);
	for (const { attribute, role, forEach } of found) await addReads(attribute, role, {
		...reader,
		scope: withEach(reader.scope, forEach)
	});
}
function candidatesIn({ blocks }) {
	const namesPath = pathTest(blocks);
	const found = [];
	const search = (block, owner) => {
		for (const [name, attribute] of block.attributes) {
			const address = `${owner.type}.${owner.labels[0]}.${name}`;
			const { source } = attribute;
			const isInert = NOT_READ$1.test(address) || ["terraform", "variable"].includes(owner.type) || owner.type === "locals" && !attribute.entries && !/^[[{]/.test(source);
			let role;
			if (block === owner && PATH_ATTRIBUTE.test(address)) role = "path";
			else if (MAYBE_PATH.test(address) && !/\b(?:var|local|each|data|module)\./.test(source)) role = "path";
			else if (!isInert && namesPath(source)) role = "text";
			else if (CALLS_READER.test(source)) role = "inert";
			const forEach = owner.attributes.get("for_each");
			if (role) found.push({
				attribute,
				role,
				forEach
			});
			if (isDownloaded(block) && !["source", "version"].includes(name)) found.push({
				attribute,
				role: "argument",
				forEach
			});
		}
		for (const inner of block.blocks) search(inner, owner);
	};
	for (const block of blocks) search(block, block);
	return found;
}
function isDownloaded({ type, attributes }) {
	const source = type === "module" && attributes.get("source")?.literal;
	return typeof source === "string" && !source.startsWith(".");
}
/** Whether an expression names a path, itself or through locals and defaults. */
function pathTest(blocks) {
	const named = blocks.flatMap(({ type, labels, attributes }) => {
		if (type === "variable") return [[`var.${labels[0]}`, attributes.get("default")?.source ?? ""]];
		return type === "locals" ? [...attributes].map(([name, { source }]) => [`local.${name}`, source]) : [];
	});
	const paths = /* @__PURE__ */ new Set();
	const test = (source) => NAMES_PATH$1.test(source) || paths.size > 0 && (source.match(/\b(?:local|var)\.[\w-]+/g) ?? []).some((name) => paths.has(name));
	for (let size = -1; size < paths.size;) {
		size = paths.size;
		for (const [name, source] of named) if (test(source)) paths.add(name);
	}
	return test;
}
// src/discover/module-scope.ts
function localNamed(blocks, name) {
	return blocks.findLast(({ type, attributes }) => type === "locals" && attributes.has(name))?.attributes.get(name);
}
/** A module as one root sees it. A variable has the values of all its calls. */
var ModuleScope = class {
	module;
	callers = [];
	#cwd;
	constructor(module, cwd) {
		this.module = module;
		this.#cwd = cwd;
	}
	async name(name, query) {
		const [key = "", ...keys] = query.keys;
		const inner = {
			...query,
			keys
		};
		if (name === "path") return [anchored(key === "module" ? this.module.dir : this.#cwd)];
		if (name === "local") {
			const local = localNamed(this.module.blocks, key);
			return local && valuesOf(local, this, inner);
		}
		if (name !== "var") return void 0;
		const fallback = this.module.blocks.find(({ type, labels }) => type === "variable" && labels[0] === key)?.attributes.get("default");
		const values = await union(this.callers, async (inputs) => await inputs(key, inner) ?? (fallback ? valuesOf(fallback, this, inner) : []));
		if (this.module.dir !== this.#cwd) return values.length > 0 || fallback ? values : [""];
		return [...values, values.length > 0 ? "" : ""];
	}
};
// src/discover/code.ts
const LOCAL = new RegExp(`^(?:\\.\\.?(?:[\\\\/]|$)||)`);
/** The modules that one root reaches, and what they read. */
var Code = class {
	reads;
	#repository;
	#cwd;
	#scopes = /* @__PURE__ */ new Map();
	#calls = /* @__PURE__ */ new Map();
	#entered = /* @__PURE__ */ new Map();
	/** `cwd` is where the engine runs. */
	constructor(repository, cwd, reads = new Reads(repository.disk)) {
		this.reads = reads;
		this.#repository = repository;
		this.#cwd = cwd;
	}
	get scopes() {
		return [...this.#scopes.values()];
	}
	get calls() {
		return [...this.#calls.values()];
	}
	/** Every call counts, since each makes resources of its own. */
	get size() {
		const sizes = this.scopes.map(({ module, callers }) => {
			return module.blocks.filter(({ type }) => type === "resource" || type === "data").length * (module.dir === this.#cwd ? 1 : callers.length);
		});
		return Math.max(1, sizes.reduce((sum, size) => sum + size, 0));
	}
	async enter(dir, ...callers) {
		let scope = this.#scopes.get(dir);
		if (!scope) {
			scope = new ModuleScope(await this.#repository.modules.at(dir), this.#cwd);
			this.#scopes.set(dir, scope);
			this.reads.named(dir, isConfigFile);
		}
		scope.callers.push(...callers);
	}
	/** Enters the modules that a block's `source` may name. */
	async call(from, block, scope, inputs) {
		const entered = this.#entered.get(block) ?? /* @__PURE__ */ new Set();
		this.#entered.set(block, entered);
		const sources = await valuesOf(block.attributes.get("source"), scope);
		for (const source of sources.filter((each) => LOCAL.test(each) && !entered.has(each))) {
			entered.add(source);
			const target = targetOf(source, from);
			if (!target) continue;
			if (isKnown(source)) {
				const { real, links } = this.#repository.disk.follow(tidy(target.path));
				for (const path of links) this.reads.asIs({ path });
				this.#calls.set(`${from}\n${real}`, [from, real]);
				await this.enter(real, inputs);
			} else await this.enterAnyIn(tidy(target.path), inputs);
		}
	}
	/** For a source of which only the folder is known. */
	async enterAnyIn(dir, inputs) {
		if (dir === ".") return this.reads.anything();
		const { disk } = this.#repository;
		this.reads.target({
			path: dir,
			ending: ""
		});
		for (const folder of disk.folders(dir)) if (folder !== this.#cwd && disk.names(folder).some(isConfigFile)) await this.enter(folder, inputs);
	}
	/** Follows the calls of all that was entered, then finds what the modules read. */
	async complete() {
		for (let before = -1; before < this.#calls.size;) {
			before = this.#calls.size;
			let hasVariableSource = false;
			for (const scope of this.#scopes.values()) for (const block of scope.module.blocks.filter(({ type }) => type === "module")) {
				hasVariableSource ||= block.attributes.get("source")?.literal === void 0;
				await this.call(scope.module.dir, block, scope, argumentsOf(block, scope));
			}
			if (!hasVariableSource) break;
		}
		const { tree } = this.#repository.modules;
		for (const scope of this.scopes) {
			if (scope.module.broken.length > 0) this.reads.anything();
			await addModuleReads(scope.module, {
				scope,
				cwd: this.#cwd,
				reads: this.reads,
				tree
			});
		}
	}
	/** `init` loads the modules that the root's tests name, and fails on a broken one. */
	async enterTestModules() {
		const { disk, modules } = this.#repository;
		const isTest = (name) => /\.(?:tf|tofu)test\.hcl$/.test(name);
		const tests = childOf(this.#cwd, "tests");
		for (const dir of disk.names(this.#cwd).includes("tests") ? [this.#cwd, tests] : [this.#cwd]) {
			this.reads.named(dir, isTest);
			for (const name of disk.names(dir).filter(isTest)) {
				const runs = (await modules.file(childOf(dir, name)))?.blocks ?? [];
				for (const { type, attributes } of runs.flatMap(({ blocks }) => blocks)) {
					const source = attributes.get("source")?.literal;
					if (type !== "module" || typeof source !== "string" || !LOCAL.test(source)) continue;
					for (const module of await modules.reachedFrom(tidy(`${this.#cwd}/${source}`))) this.reads.named(module.dir, isConfigFile);
				}
			}
		}
	}
};
function argumentsOf({ attributes }, scope) {
	return async (name, query) => {
		const given = attributes.get(name);
		return given && valuesOf(given, withEach(scope, attributes.get("for_each")), query);
	};
}
// src/discover/root-files.ts
const VERSION_FILES = [
	".terraform-version",
	".opentofu-version",
	".terragrunt-version",
	".tool-versions"
];
function isSettingsFile(name) {
	return isVarFile(name) || name.endsWith(".tfbackend");
}
/** Adds the files that a root reads with no expression naming them, and gives its variables' values. */
function addRootFiles(dir, reads, { disk, modules }) {
	reads.named(dir, (name) => name === ".terraform.lock.hcl");
	for (const folder of [dir, ...parentsOf(dir)]) for (const name of VERSION_FILES) {
		const path = childOf(folder, name);
		if (disk.has(folder, name)) reads.path(path);
		else reads.asIs({ path });
	}
	const isPlain = (folder) => !holdsRoot(disk.names(folder));
	reads.asIs({
		path: dir,
		only: (file) => isSettingsFile(file) && parentsOf(file).every((folder) => folder === "." || isPlain(posix.join(dir, folder)))
	});
	const folders = disk.folders(dir, isPlain);
	for (const folder of folders) for (const name of disk.links(folder)) {
		const link = childOf(folder, name);
		if (isSettingsFile(name)) reads.path(link);
		else if (disk.names(link).some(isSettingsFile) && isPlain(link)) reads.deep({
			path: link,
			only: isSettingsFile
		});
	}
	return [async () => void 0, ...folders.flatMap((folder) => disk.names(folder).filter(isVarFile).map((name) => childOf(folder, name))).map((file) => async (name, query) => {
		const given = (await modules.file(file))?.attributes.get(name);
		return given && valuesOf(given, { name: async () => void 0 }, query);
	})];
}
// src/discover/plain.ts
const BACKEND_TEXT = /^[^#\n]*(?:\bbackend\s+["\w]|\bcloud\s*\{|"(?:backend|cloud)"\s*:)/m;
const PROVIDER_TEXT = /^\s*provider\s+["\w]|"provider"\s*:\s*[{[]/m;
/** What makes a folder look like a plain root, if anything does. */
async function rootSign(dir, modules) {
	const { blocks, broken, files } = await modules.at(dir);
	const backend = backendOf(blocks);
	if (backend) {
		const isEmpty = backend.attributes.size + backend.blocks.length === 0;
		return {
			because: backend.type === "cloud" ? "declares a cloud block" : "declares a backend",
			strength: isEmpty ? "empty backend" : "backend"
		};
	}
	const texts = await Promise.all(broken.map((file) => readTextIn(modules.tree, file)));
	const shows = (pattern) => texts.some((text = "") => pattern.test(text));
	if (shows(BACKEND_TEXT)) return {
		because: "declares a backend",
		strength: "backend"
	};
	if (blocks.some(({ type }) => type === "provider") || shows(PROVIDER_TEXT)) return {
		because: "configures a provider",
		strength: "weak"
	};
	const varFile = files.length > 0 && (await namesIn(modules.tree, dir)).find(isAutoVarFile);
	return varFile ? {
		because: `holds ${varFile}`,
		strength: "weak"
	} : void 0;
}
async function readPlain(dir, because, repository) {
	const { real, links } = repository.disk.follow(dir);
	const code = new Code(repository, real);
	for (const path of links) code.reads.asIs({ path });
	code.reads.named(real, (name) => holdsRoot([name]));
	await code.enter(real, ...addRootFiles(real, code.reads, repository));
	await code.complete();
	await code.enterTestModules();
	const [root] = code.scopes;
	return {
		dir,
		kind: "plain",
		because,
		codeDir: dir,
		calls: code.calls,
		dependsOn: [],
		size: code.size,
		reads: code.reads,
		state: root ? await ownState(root) : [],
		statesRead: await statesRead(code.scopes, real)
	};
}
// src/discover/samples.ts
const SAMPLES = /* @__PURE__ */ new Set([
	"examples",
	"test",
	"tests",
	"fixtures"
]);
const ENVIRONMENTS = /(?:^|\/)env(?:ironment)?s?$/i;
const ENVIRONMENT = /^(?:dev(?:elop(?:ment)?)?|stag(?:e|ing)|stg|qa|uat|(?:pre|non)?prod(?:uction)?|prd)(?:[-_\d][\w-]*)?$/i;
/** Only the names below `start` count: whoever starts inside an example means to plan it. */
async function isSample(dir, start, tree) {
	let parent = start;
	for (const name of below(dir, start).split("/")) {
		if (SAMPLES.has(name) && !(name === "test" && await holdsEnvironments(parent, tree))) return true;
		parent = childOf(parent, name);
	}
	return false;
}
async function holdsEnvironments(dir, tree) {
	return ENVIRONMENTS.test(dir) || (await namesIn(tree, dir)).some((name) => ENVIRONMENT.test(name));
}
// src/discover/stack.ts
async function readStack(dir, repository) {
	const module = await stackModule(dir, repository.modules);
	const ofType = (wanted) => module.blocks.filter(({ type }) => type === wanted);
	const code = new Code(repository, dir);
	const { reads } = code;
	reads.named(dir, isStackFile);
	addRootFiles(dir, reads, repository);
	if (module.broken.length > 0) reads.anything();
	const scope = new ModuleScope(module, dir);
	const inputsOf = ({ attributes }) => async (name, query) => {
		const inner = withEach(scope, attributes.get("for_each"));
		const values = await valuesOf(attributes.get("inputs"), inner, {
			...query,
			keys: [name, ...query.keys]
		});
		return values.length > 0 ? values : void 0;
	};
	scope.callers.push(...ofType("deployment").map(inputsOf));
	for (const block of [...ofType("component"), ...ofType("removed")]) await code.call(dir, block, scope, inputsOf(block));
	await code.complete();
	await addModuleReads(module, {
		scope,
		cwd: dir,
		reads,
		tree: repository.modules.tree
	});
	return {
		dir,
		kind: "stack",
		because: "is a Terraform Stack",
		codeDir: dir,
		calls: code.calls,
		dependsOn: [],
		size: 1,
		stack: {
			deployments: ofType("deployment").flatMap(({ labels }) => labels.slice(0, 1)),
			components: inDependencyOrder(module.blocks)
		},
		reads,
		state: [],
		statesRead: []
	};
}
/** A component can refer to another through a local, or through a provider's settings. */
function inDependencyOrder(blocks) {
	const textOf = (block) => [...[...block.attributes.values()].map(({ source }) => source), ...block.blocks.map(textOf)].join("\n");
	const texts = new Map(blocks.flatMap((block) => block.type === "locals" ? [...block.attributes].map(([name, { source }]) => [`local.${name}`, source]) : [[[block.type, ...block.labels].join("."), textOf(block)]]));
	const seen = /* @__PURE__ */ new Set();
	const order = [];
	const visit = (address) => {
		const text = texts.get(address);
		if (text === void 0 || seen.has(address)) return;
		seen.add(address);
		for (const used of text.match(/\b(?:component|local|provider\.[\w-]+)\.[\w-]+/g) ?? []) visit(used);
		if (address.startsWith("component.")) order.push(address.slice(10));
	};
	for (const address of texts.keys()) if (address.startsWith("component.")) visit(address);
	return order;
}
// src/discover/terragrunt-scope.ts
function newEvaluation(unit, modules) {
	return {
		unit,
		modules,
		probed: /* @__PURE__ */ new Set(),
		loaded: /* @__PURE__ */ new Map()
	};
}
/** One Terragrunt file, as one unit sees it. Nothing is run: `run_cmd` gives an unknown value. */
var TerragruntScope = class TerragruntScope {
	file;
	body;
	/** An included file runs in the unit's folder, and a file that is read runs in its own. */
	cwd;
	includes = [];
	#evaluation;
	constructor(file, body, cwd, evaluation) {
		this.file = file;
		this.body = body;
		this.cwd = cwd;
		this.#evaluation = evaluation;
	}
	static async load(file, cwd, evaluation) {
		const { dir, home } = evaluation.unit;
		evaluation.probed.add(file);
		const stored = isWithin(file, dir) ? childOf(home, below(file, dir)) : file;
		const body = await evaluation.modules.file(stored);
		return body && new TerragruntScope(file, body, cwd, evaluation);
	}
	blocks(type) {
		return this.body.blocks.filter((block) => block.type === type);
	}
	async name(name, query) {
		const [key = "", ...keys] = query.keys;
		if (name === "values") return this.#evaluation.unit.values?.(query);
		if (name === "local") return this.#member({
			...query,
			keys: ["locals", ...query.keys]
		});
		if (name !== "include") return void 0;
		const labelled = this.includes.find(({ label }) => label === key);
		if (labelled) return labelled.scope.#member({
			...query,
			keys
		});
		const [only] = this.includes;
		return only && only.scope.#member(query);
	}
	async call(name, args, query) {
		const argument = async (i) => args[i] && evaluate(args[i], this, {
			...query,
			keys: []
		});
		const own = posix.dirname(this.file);
		const included = async () => {
			const [label] = await argument(0) ?? [];
			const include = this.includes.find((each) => each.label === label) ?? this.includes[0];
			return include ? posix.dirname(include.scope.file) : own;
		};
		switch (name) {
			case "get_terragrunt_dir": return [anchored(this.cwd)];
			case "get_original_terragrunt_dir": return [anchored(this.#evaluation.unit.dir)];
			case "get_parent_terragrunt_dir": return [anchored(await included())];
			case "get_repo_root": return [anchored(".")];
			case "get_path_from_repo_root": return [this.cwd];
			case "get_path_to_repo_root": return [relativeTo(this.cwd, ".")];
			case "path_relative_to_include": return [relativeTo(await included(), this.cwd)];
			case "path_relative_from_include": return [relativeTo(this.cwd, await included())];
			case "get_env": return args[1] ? [...await argument(1) ?? [], ""] : [""];
			case "find_in_parent_folders": return union(await argument(0) ?? ["terragrunt.hcl"], async (wanted) => await this.#findInParents(wanted) ?? await argument(1) ?? []);
			case "read_terragrunt_config": {
				const paths = await argument(0) ?? [];
				const values = await union(knownPaths(paths, this.cwd), async (file) => {
					const scope = await this.read(file);
					if (scope) return await scope.#member(query) ?? [""];
					return args[1] ? evaluate(args[1], this, query) : [];
				});
				return paths.every(isKnown) ? values : [...values, ""];
			}
			default: return;
		}
	}
	async read(file) {
		const { loaded } = this.#evaluation;
		const scope = loaded.get(file) ?? await TerragruntScope.load(file, posix.dirname(file), this.#evaluation);
		if (scope) loaded.set(file, scope);
		return scope;
	}
	/** A part of this file as another sees it, as in `locals.region`. */
	async #member(query) {
		const [part = "", key = "", ...keys] = query.keys;
		const attribute = part === "locals" ? localNamed(this.body.blocks, key) : this.body.attributes.get(part);
		return attribute && valuesOf(attribute, this, {
			...query,
			keys: part === "locals" ? keys : query.keys.slice(1)
		});
	}
	async #findInParents(wanted) {
		if (!isKnown(wanted)) return [`${wanted}`];
		for (const dir of parentsOf(this.cwd)) {
			const path = tidy(childOf(dir, wanted));
			if (await this.#evaluation.modules.tree.get(path)) return [anchored(path)];
			this.#evaluation.probed.add(path);
		}
	}
};
// src/discover/terragrunt-files.ts
const PATHS = /^(?:include\.path|extra_arguments\.(?:required|optional)_var_files)$/;
const NOT_READ = /^(?:locals\.|remote_state\.|dependenc(?:y|ies)\.|(?:terraform|unit|stack)\.(?:source|path)$|\w+\.working_dir$)/;
const NAMES_PATH = /\b(?:get_\w+_(?:dir|root)|find_in_parent_folders)\s*\(|\b(?:local|include)\.|["\s=]\.\.?\//;
/** Loads the files that `scope` includes, and gives them after it. */
async function withIncludes(scope, evaluation) {
	for (const { labels, attributes } of scope.blocks("include")) {
		const paths = attributes.has("path") ? [[labels[0] ?? "", attributes.get("path")]] : [...attributes].map(([label, { entries }]) => [label, entries?.get("path")]);
		for (const [label, path] of paths) for (const file of knownPaths(await valuesOf(path, scope), scope.cwd)) {
			const included = await TerragruntScope.load(file, scope.cwd, evaluation);
			if (included) scope.includes.push({
				label,
				scope: included
			});
		}
	}
	return [scope, ...scope.includes.map((include) => include.scope).reverse()];
}
/** Adds what these files read, and what the files that they load read. */
async function addTerragruntReads(scopes, evaluation, reads) {
	const { tree } = evaluation.modules;
	const search = async (scope) => {
		if (scope.body.broken) reads.anything();
		const fileDir = posix.dirname(scope.file);
		await searchBody(scope.body, "", scope, {
			scope,
			cwd: scope.cwd,
			fileDir,
			reads,
			tree
		});
	};
	for (const scope of scopes) await search(scope);
	for (const scope of evaluation.loaded.values()) for (const each of await withIncludes(scope, evaluation)) await search(each);
	for (const path of evaluation.probed) reads.path(path);
}
async function searchBody(body, type, scope, reader) {
	for (const [name, attribute] of body.attributes) {
		const { source } = attribute;
		const role = roleOf(`${type}.${name}`, source);
		if (role) await addReads(attribute, role, reader);
		if (source.includes("read_terragrunt_config")) await loadConfigs(await expressionOf(attribute), scope);
		if (name === "arguments" || name === "execute") {
			const words = (await valuesOf(attribute, scope)).map((word) => word.replace(/^-+[\w-]+=/, ""));
			for (const path of knownPaths(words.filter((word) => /\w\.\w+$/.test(word)), scope.cwd)) reader.reads.path(path);
		}
	}
	for (const block of body.blocks) await searchBody(block, block.type, scope, reader);
}
function roleOf(address, source) {
	if (PATHS.test(address)) return "path";
	if ((!NOT_READ.test(address) || source.includes("run_cmd")) && NAMES_PATH.test(source)) return "text";
	return CALLS_READER.test(source) ? "inert" : void 0;
}
async function loadConfigs(expression, scope) {
	const parts = partsOf(expression);
	if (expression.kind === "call" && expression.name === "read_terragrunt_config" && parts[0]) for (const file of knownPaths(await evaluate(parts[0], scope, newQuery()), scope.cwd)) await scope.read(file);
	for (const part of parts) await loadConfigs(part, scope);
}
// src/discover/terragrunt.ts
const REMOTE = /^(?:[\w+]+:|git@|[\w-]+(?:\.[\w-]+)+\/)/;
function isLocalSource(source) {
	return !REMOTE.test(source);
}
/** A unit's own file, then those that it includes: the first to set a value wins. */
async function unitScopes(evaluation) {
	const { dir } = evaluation.unit;
	for (const name of UNIT_FILES) {
		const scope = await TerragruntScope.load(childOf(dir, name), dir, evaluation);
		if (scope) return withIncludes(scope, evaluation);
	}
	return [];
}
async function readUnit(unit, repository, reads = new Reads(repository.disk)) {
	const { dir, home } = unit;
	const evaluation = newEvaluation(unit, repository.modules);
	const scopes = await unitScopes(evaluation);
	const settings = (type, name) => scopes.flatMap((scope) => scope.blocks(type).flatMap(({ attributes }) => {
		const attribute = attributes.get(name);
		return attribute ? [[attribute, scope]] : [];
	}));
	const valuesAt = (found) => union(found, ([attribute, scope]) => valuesOf(attribute, scope));
	const sources = (await valuesAt(settings("terraform", "source").slice(0, 1))).filter(isLocalSource);
	const codeDirs = knownPaths(sources, dir).map((path) => path === dir ? home : path);
	const codeDir = codeDirs[0] ?? home;
	const inputs = async (name, query) => {
		const values = await union(scopes, (scope) => valuesOf(scope.body.attributes.get("inputs"), scope, {
			...query,
			keys: [name, ...query.keys]
		}));
		return values.length > 0 ? values : void 0;
	};
	reads.named(home, (name) => !name.endsWith(".md"));
	if (sources.length === 0 && settings("terraform", "source").length > 0) reads.asIs({
		path: home,
		only: (file) => isCopied(file, home, repository),
		guessed: true
	});
	const callers = [inputs, ...addRootFiles(dir, reads, repository).slice(1)];
	const code = new Code(repository, codeDir, reads);
	for (const each of /* @__PURE__ */ new Set([
		codeDir,
		...codeDirs,
		home
	])) await code.enter(each, ...callers);
	for (const source of sources.filter((each) => !isKnown(each))) {
		const target = targetOf(source, dir);
		if (target) await code.enterAnyIn(tidy(target.path), inputs);
	}
	const generated = await valuesAt(settings("generate", "contents").filter(([{ source }]) => /\bmodule\s/.test(source)));
	for (const called of knownPaths(generated.flatMap(sourcesIn), codeDir)) await code.enter(called, async () => [""]);
	if (codeDir !== home) reads.named(codeDir, (name) => /^terraform\.tfvars|\.auto\.tfvars|^\.terraform\.lock\.hcl$/.test(name));
	await code.complete();
	if (codeDir !== home && codeDir !== ".") reads.mirror(codeDir, home);
	const needed = await valuesAt([...settings("dependency", "config_path"), ...settings("dependencies", "paths")]);
	const backend = scopes.find((scope) => scope.blocks("remote_state").length > 0);
	const [remoteState] = backend?.blocks("remote_state") ?? [];
	const [root] = code.scopes;
	const state = backend && remoteState ? await configuredState(remoteState.attributes, backend, dir) : root && codeDir === dir ? await ownState(root) : [];
	await addTerragruntReads(scopes, evaluation, reads);
	return {
		dir,
		kind: "terragrunt",
		because: "is a Terragrunt unit",
		codeDir,
		calls: [...codeDirs.filter((to) => to !== dir).map((to) => [dir, to]), ...code.calls],
		dependsOn: knownPaths(needed, dir).map((path) => path.endsWith(".hcl") ? posix.dirname(path) : path),
		size: code.size,
		reads,
		state,
		statesRead: await statesRead(code.scopes, dir),
		includes: scopes.slice(1).map(({ file }) => file)
	};
}
/** A file in a unit's subfolder, unless that has configuration of its own. */
function isCopied(file, home, { disk }) {
	return !file.endsWith(".md") && !file.split("/").some(isSkipped) && !parentsOf(file).some((folder) => folder !== "." && holdsRoot(disk.names(childOf(home, folder))));
}
/** The local sources in generated code, which need not parse while parts of it are unknown. */
function sourcesIn(code) {
	return (code.match(/(?<=\bsource\s*=\s*")[^"]+/g) ?? []).filter((source) => source.startsWith(".") || source.startsWith(""));
}
// src/discover/terragrunt-stack.ts
async function stackUnits(stack, modules, outer = []) {
	const evaluation = newEvaluation(stack, modules);
	const scope = await TerragruntScope.load(childOf(stack.dir, UNIT_STACK_FILE), stack.dir, evaluation);
	if (!scope || outer.some((each) => each.evaluation.unit.home === stack.home)) return [];
	const stacks = [...outer, {
		scope,
		evaluation
	}];
	const units = [];
	for (const { type, labels, attributes } of [...scope.blocks("unit"), ...scope.blocks("stack")]) {
		const path = (await valuesOf(attributes.get("path"), scope)).find(isKnown);
		const isBeside = attributes.get("no_dot_terragrunt_stack")?.literal === true;
		const dir = tidy(`${stack.dir}/${isBeside ? "." : ".terragrunt-stack"}/${path ?? labels[0]}`);
		const sources = (await valuesOf(attributes.get("source"), scope)).filter(isLocalSource);
		const unit = {
			dir,
			home: knownPaths(sources, stack.home)[0] ?? dir,
			values: (query) => valuesOf(attributes.get("values"), scope, query),
			stacks,
			sources: sources.map((source) => ({
				source,
				from: stack.home
			})),
			...(path === void 0 || type === "stack") && { opaque: true }
		};
		const inner = type === "stack" ? await stackUnits(unit, modules, stacks) : [];
		units.push(...inner.length > 0 ? inner : [unit]);
	}
	if (units.length > 0 || !scope.body.broken) return units;
	const dir = childOf(stack.dir, ".terragrunt-stack");
	return [{
		dir,
		home: dir,
		stacks,
		sources: [],
		opaque: true
	}];
}
async function readUnitStack(dir, repository) {
	const stack = {
		units: [],
		templates: []
	};
	for (const unit of await stackUnits({
		dir,
		home: dir
	}, repository.modules)) {
		const reads = new Reads(repository.disk);
		for (const { source, from } of unit.sources) {
			const target = targetOf(source, from);
			if (target) reads.deep({
				path: target.path,
				only: (file) => !file.endsWith(".md"),
				guessed: !isKnown(source)
			});
		}
		const found = await readUnit(unit, repository, reads);
		for (const { scope, evaluation } of unit.stacks) {
			reads.path(childOf(evaluation.unit.home, UNIT_STACK_FILE));
			await addTerragruntReads([scope], evaluation, reads);
		}
		if (unit.home === unit.dir) addParentFiles(dir, reads);
		const because = `${unit.opaque ? "stands for units" : "is a unit"} of ${childOf(dir, UNIT_STACK_FILE)}`;
		stack.units.push({
			...found,
			because,
			generatedBy: dir
		});
		stack.templates.push(unit.home, ...unit.stacks.slice(1).map(({ evaluation }) => evaluation.unit.home));
	}
	return stack;
}
function addParentFiles(dir, reads) {
	for (const folder of [dir, ...parentsOf(dir)]) reads.named(folder, (name) => /\.(?:hcl|ya?ml|json|tfvars)$/.test(name));
}
// src/discover/deleted.ts
/**
* The folders under `dir` that were roots and now hold no configuration. A module cannot go
* without a change to its callers, so only the changed folders of `base` are read.
*/
async function deletedRoots(changed, dir, head, base) {
	const files = changed.filter(marksRoot);
	const folders = [...new Set(files.map((file) => posix.dirname(file)))];
	const isSearched = async (folder) => folder === dir || isWithin(folder, dir) && !below(folder, dir).split("/").some(isSkipped) && !await isSample(folder, dir, base.tree);
	const deleted = /* @__PURE__ */ new Set();
	const doubtful = /* @__PURE__ */ new Set();
	for (const folder of folders) {
		if (!await isSearched(folder)) continue;
		if (files.includes(childOf(folder, "terragrunt.stack.hcl"))) {
			const stack = {
				dir: folder,
				home: folder
			};
			const kept = await stackUnits(stack, head);
			if (kept.some(({ stacks }) => stacks[0]?.scope.body.broken)) continue;
			for (const unit of await stackUnits(stack, base)) if (!kept.some((each) => each.dir === unit.dir)) deleted.add(unit.dir);
		}
		if (holdsRoot(await namesIn(head.tree, folder))) continue;
		const names = await namesIn(base.tree, folder);
		if (names.some(isDeploymentFile)) deleted.add(folder);
		else if (UNIT_FILES.some((name) => names.includes(name))) doubtful.add(folder);
		else {
			const sign = await rootSign(folder, base);
			if (sign) (sign.strength === "backend" ? deleted : doubtful).add(folder);
		}
	}
	for (const folder of doubtful.size > 0 ? folders : []) for (const used of await usedBy(folder, base)) if (used !== folder) doubtful.delete(used);
	const roots = [...deleted, ...doubtful];
	for (const folder of roots.some((root) => root.includes(".terragrunt-stack")) ? folders : []) for (const { stacks } of await stackUnits({
		dir: folder,
		home: folder
	}, base)) for (const { evaluation } of stacks.slice(1)) for (const root of deleted) if (parentsOf(root).includes(evaluation.unit.home)) deleted.delete(root);
	return [...deleted, ...doubtful].sort();
}
/** Whether a file can be what makes its folder a root. */
function marksRoot(file) {
	const name = posix.basename(file);
	return holdsRoot([name]) || isAutoVarFile(name);
}
/** The folders that one calls, includes, copies or takes as its source. */
async function usedBy(dir, base) {
	const unit = {
		dir,
		home: dir
	};
	const scopes = await unitScopes(newEvaluation(unit, base));
	const sources = await union(scopes, (scope) => union(scope.blocks("terraform"), ({ attributes }) => valuesOf(attributes.get("source"), scope)));
	const called = localCalls(await base.at(dir)).map((call) => call.dir);
	const withBackend = await Promise.all(called.map(async (each) => (await rootSign(each, base))?.strength === "empty backend"));
	return [
		...called.filter((_, i) => !withBackend[i]),
		...scopes.filter(({ file }) => UNIT_FILES.includes(posix.basename(file))).map(({ file }) => posix.dirname(file)),
		...knownPaths(sources, dir),
		...(await stackUnits(unit, base)).map(({ home }) => home)
	];
}
// src/discover/find.ts
/**
* Every root at or under `dir`, and the `listed` folders whatever they hold. Where the search finds
* none, `dir` is one if it holds configuration.
*/
async function findDeployables(top, dir, modules, listed = []) {
	const disk = new Disk(top);
	const repository = {
		modules,
		disk
	};
	const found = [];
	const signs = /* @__PURE__ */ new Map();
	const templates = /* @__PURE__ */ new Set();
	const called = /* @__PURE__ */ new Set();
	for (const folder of disk.folders(dir)) {
		const names = disk.names(folder);
		if (!holdsRoot(names)) continue;
		if (names.some(isConfigFile)) {
			for (const call of localCalls(await modules.at(folder))) if (call.dir !== folder) called.add(call.dir);
		}
		if (await isSample(folder, dir, modules.tree)) continue;
		if (names.includes("terragrunt.stack.hcl")) {
			const stack = await readUnitStack(folder, repository);
			if (!await needsValues(folder, "terragrunt.stack.hcl", repository)) found.push(...stack.units);
			for (const template of stack.templates) templates.add(template);
		} else if (UNIT_FILES.some((name) => names.includes(name))) {
			if (await needsValues(folder, "terragrunt.hcl", repository)) templates.add(folder);
			found.push(await readUnit({
				dir: folder,
				home: folder
			}, repository));
		} else if (names.some(isDeploymentFile)) found.push(await readStack(folder, repository));
		else {
			const sign = await rootSign(folder, modules);
			if (!sign) continue;
			signs.set(folder, sign);
			found.push(await readPlain(folder, sign.because, repository));
		}
	}
	const calleesOf = (roots) => roots.flatMap(({ calls }) => calls.map(([, to]) => to));
	for (const callee of calleesOf(found)) called.add(callee);
	const sourced = new Set(calleesOf(found.filter(({ kind }) => kind !== "plain")));
	const included = new Set(found.flatMap(({ includes = [] }) => includes));
	const roots = found.filter((root) => {
		if (root.generatedBy !== void 0) return !templates.has(root.generatedBy);
		if (root.kind === "terragrunt") return !templates.has(root.dir) && !UNIT_FILES.some((name) => included.has(childOf(root.dir, name)));
		const strength = signs.get(root.dir)?.strength;
		if (strength === "empty backend") return !sourced.has(root.dir);
		return strength !== "weak" || !called.has(root.dir);
	});
	if (roots.length === 0 && holdsRoot(disk.names(dir))) roots.push(...await readAsRoot(dir, "holds configuration", repository));
	for (const folder of listed) if (holdsRoot(disk.names(folder)) && !roots.some((root) => root.dir === folder)) roots.push(...await readAsRoot(folder, "is listed in the config", repository));
	return linked(distinct(roots));
}
/** Folders that the user named, taken as roots whatever they hold. */
async function deployablesAt(dirs, modules) {
	const repository = {
		modules,
		disk: new Disk(modules.tree.top)
	};
	const found = [];
	for (const dir of dirs) found.push(...await readAsRoot(dir, "was named as a root", repository));
	return linked(distinct(found));
}
async function readAsRoot(dir, because, repository) {
	const names = await namesIn(repository.modules.tree, dir);
	if (names.includes("terragrunt.stack.hcl")) return (await readUnitStack(dir, repository)).units;
	if (UNIT_FILES.some((name) => names.includes(name))) return [await readUnit({
		dir,
		home: dir
	}, repository)];
	if (names.some(isStackFile)) return [await readStack(dir, repository)];
	return [await readPlain(dir, because, repository)];
}
/** A stack's unit that was generated earlier is also on disk. The stack's account of it wins. */
function distinct(roots) {
	const generatedLast = roots.toSorted((a, b) => Number("generatedBy" in a) - Number("generatedBy" in b));
	return [...new Map(generatedLast.map((root) => [root.dir, root])).values()];
}
/** Whether a file is a catalogue's template, which only a stack can complete. */
async function needsValues(dir, name, { disk, modules }) {
	if (disk.has(dir, "terragrunt.values.hcl")) return false;
	const uses = ({ attributes, blocks }) => blocks.some(uses) || [...attributes.values()].some(({ source }) => /(?:^|[=,(:?]\s*|\$\{)values\.\w/.test(source) && !/\btry\(|\bfor\s/.test(source));
	const body = await modules.file(childOf(dir, name));
	return body !== void 0 && uses(body);
}
// src/discover/roots.ts
/** The folders that `roots` names. A folder that it names and that is gone is left to `onMissing`. */
async function namedFolders(patterns, dir, top, onMissing) {
	const folders = /* @__PURE__ */ new Set();
	for (const pattern of patterns) {
		const literal = resolve(dir, pattern);
		const found = (statSync(literal, { throwIfNoEntry: false })?.isDirectory() ? [literal] : await glob(pattern, {
			cwd: dir,
			onlyDirectories: true,
			expandDirectories: false,
			absolute: true
		})).filter((path) => holdsRoot(readdirSync(path)));
		if (found.length === 0 && !onMissing(pattern)) throw new UserError(`"${pattern}" in "roots" matches no folder with configuration in it. Give paths from the working directory.`);
		for (const path of found) folders.add(pathFrom(top, path));
	}
	return [...folders].sort();
}
/** `path` and `home`, from which the pattern starts, are from the repository's top. */
function matchesFrom(home, pattern, path) {
	const relative = posix.relative(`/${home}`, `/${path}`) || ".";
	const clean = pattern.replace(/^\.\/(?=.)|(?<=.)\/+$/g, "");
	return relative === clean || import_picomatch.default.isMatch(relative, clean, { dot: true });
}
function isExcluded(dir, { config, home }) {
	return config.exclude.some((pattern) => [pattern, posix.join(pattern, "**")].some((form) => matchesFrom(home, form, dir)));
}
function entriesFor(dir, { config, home }) {
	return config.roots.filter((entry) => matchesFrom(home, entry.dir, dir));
}
/** The folders at or under `dir` that the config names one by one, with no wildcard. */
function listedFolders(dir, { config, home }) {
	return config.roots.filter((entry) => !import_picomatch.default.scan(entry.dir).isGlob).map((entry) => tidy(posix.join(home, entry.dir))).filter((folder) => !folder.startsWith("../") && isWithin(folder, dir));
}
function configuredWorkspaces(dir, settings) {
	return entriesFor(dir, settings).findLast(({ workspaces }) => workspaces.length > 0)?.workspaces ?? [];
}
function rootsOf(deployable, options, settings, folders) {
	const { dir } = deployable;
	const entries = entriesFor(dir, settings);
	const listed = options.workspace ? [options.workspace] : configuredWorkspaces(dir, settings);
	const workspaces = listed.length > 0 && deployable.kind !== "stack" ? [...new Set(listed)] : [void 0];
	const locate = (file) => {
		const candidates = [
			resolve(folders.top, dir),
			folders.dir,
			folders.cwd
		].map((folder) => resolve(folder, file));
		const found = candidates.findIndex(existsSync);
		const places = found < 0 ? candidates : candidates.slice(0, found + 1);
		return {
			path: pathFrom(folders.top, candidates[found] ?? resolve(folders.top, dir, file)),
			places: places.map((place) => pathFrom(folders.top, place))
		};
	};
	const given = [...entries.flatMap((entry) => entry["var-files"]), ...options["var-file"]];
	return workspaces.map((workspace) => {
		const located = given.map((file) => locate(file.replaceAll("{workspace}", () => workspace ?? "default")));
		return {
			name: workspace ? `${dir}:${workspace}` : dir,
			dir,
			workspace,
			deployable,
			varFiles: located.map(({ path }) => path),
			varFilePlaces: located.flatMap(({ places }) => places),
			watch: entries.flatMap(({ watch }) => watch)
		};
	});
}
export { matchesFrom as a, deployablesAt as c, marksRoot as d, isSample as f, Reads as h, listedFolders as i, findDeployables as l, Disk as m, entriesFor as n, namedFolders as o, backendOf as p, isExcluded as r, rootsOf as s, configuredWorkspaces as t, deletedRoots as u };
