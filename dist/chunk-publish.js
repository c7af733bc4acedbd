import { S as toDotPath, a as discriminatedUnion, c as looseObject, g as union, m as string, n as _enum, o as int, r as array, s as literal, u as object } from "./chunk-schemas.js";
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { n as glob } from "./chunk-dist.js";
import { t as UserError } from "./chunk-errors.js";
import { t as textToParse } from "./chunk-memory.js";
import { n as buildReport, r as buildRoot } from "./chunk-build.js";
import { t as checkRootCount } from "./chunk-root-limit.js";
// src/report/schema.ts
const text = string();
const maybe = text.optional();
const flag = literal(true).optional();
const count = int().nonnegative();
const place = {
	file: maybe,
	line: count.optional()
};
const standing = _enum([
	"deny",
	"warn",
	"waived",
	"none"
]);
const where = {
	path: array(union([text, count])),
	forcesReplacement: flag,
	undoesDrift: flag,
	within: maybe
};
const line = union([object({
	kind: _enum([
		"add",
		"remove",
		"keep"
	]),
	text
}), object({
	kind: literal("fold"),
	count
})]);
const attributes = array(discriminatedUnion("kind", [
	looseObject({
		...where,
		kind: literal("add"),
		after: text
	}),
	looseObject({
		...where,
		kind: literal("remove"),
		before: text
	}),
	looseObject({
		...where,
		kind: literal("update"),
		before: text,
		after: text
	}),
	looseObject({
		...where,
		kind: literal("text"),
		lines: array(line)
	}),
	looseObject({
		...where,
		kind: literal("json-layout")
	}),
	looseObject({
		...where,
		kind: literal("sensitive"),
		what: _enum([
			"value",
			"marked",
			"unmarked"
		]),
		unknown: flag
	})
]));
const changeKind = _enum([
	"create",
	"update",
	"delete",
	"replace",
	"read",
	"move",
	"import",
	"forget"
]);
const deltaSchema = object({
	commit: text,
	counts: object({
		entered: count,
		changed: count,
		left: count
	}),
	items: array(object({
		move: _enum([
			"entered",
			"changed",
			"left"
		]),
		root: text,
		address: text,
		kind: changeKind,
		was: changeKind.optional()
	})),
	roots: array(text)
});
const change = looseObject({
	address: text,
	kind: changeKind,
	order: _enum(["delete-first", "create-first"]).optional(),
	movedFrom: maybe,
	imported: flag,
	importId: maybe,
	deposed: maybe,
	forgetsOld: flag,
	undoes: _enum([
		"deletion",
		"change",
		"part"
	]).optional(),
	follows: object({
		cause: text,
		through: text
	}).optional(),
	progress: _enum([
		"done",
		"half",
		"failed",
		"unknown",
		"not-started"
	]).optional(),
	reason: maybe,
	attributes,
	unchanged: count
});
const finding = looseObject({
	id: text,
	rule: text,
	severity: _enum(["deny", "warn"]),
	message: text,
	address: maybe,
	...place,
	undecided: flag,
	waived: object({
		reason: text,
		expires: maybe,
		by: maybe
	}).optional(),
	expiredWaiver: object({
		reason: text,
		expires: text
	}).optional()
});
const root = looseObject({
	name: text,
	dir: text,
	workspace: maybe,
	engine: object({
		name: _enum(["tofu", "terraform"]).optional(),
		version: text.regex(/^[\w.+-]+$/)
	}).optional(),
	status: _enum([
		"unchanged",
		"changed",
		"failed",
		"skipped"
	]),
	summary: object({
		add: count,
		change: count,
		destroy: count,
		import: count,
		forget: count,
		move: count
	}),
	changes: array(change),
	outputs: array(looseObject({
		name: text,
		kind: _enum([
			"create",
			"update",
			"delete"
		]),
		attributes
	})),
	findings: array(finding),
	rules: count.optional(),
	drift: array(looseObject({
		address: text,
		cause: _enum([
			"changed",
			"deleted",
			"unapplied"
		]),
		attributes: attributes.optional(),
		...place
	})),
	ignoredDrift: count.optional(),
	issue: object({
		number: count,
		url: text.regex(/^https?:\/\/[\w.:/%-]+$/),
		since: maybe
	}).optional(),
	fingerprint: text.regex(/^[\da-f]{64}$/).optional(),
	versions: array(looseObject({
		kind: _enum(["provider", "module"]),
		name: text,
		from: maybe,
		to: maybe
	})).optional(),
	tests: object({
		passed: count,
		failed: count,
		skipped: count
	}).optional(),
	outcome: _enum([
		"applied",
		"nothing-to-do",
		"refused",
		"failed",
		"not-started"
	]).optional(),
	waitsFor: array(text).optional(),
	differences: deltaSchema.pick({
		counts: true,
		items: true
	}).optional(),
	suggestions: array(looseObject({
		kind: _enum([
			"rename",
			"index-shift",
			"removed",
			"create-before-destroy",
			"prevent-destroy"
		]),
		message: text,
		hcl: maybe,
		...place
	})),
	diagnostics: array(looseObject({
		severity: _enum(["error", "warning"]),
		summary: text,
		detail: maybe,
		address: maybe,
		...place
	})),
	provisional: flag,
	partial: flag,
	readBy: array(text).optional(),
	stack: object({
		deployments: array(text),
		components: array(text)
	}).optional(),
	rerun: object({
		terragrunt: flag,
		varFiles: array(text).optional(),
		vars: array(text).optional()
	}).optional()
});
const reportSchema = looseObject({
	schemaVersion: literal(1),
	verdict: _enum([
		"pass",
		"blocked",
		"error"
	]),
	mode: _enum(["drift", "apply"]).optional(),
	commit: text.regex(/^\w+$/).optional(),
	errors: array(text).optional(),
	failOn: _enum(["warn", "error"]).optional(),
	selfOverride: flag,
	overrides: object({ rejected: array(object({
		id: text,
		by: text,
		why: text
	})) }).optional(),
	gateChange: object({
		files: array(text),
		effects: array(object({
			root: text,
			rule: text,
			address: maybe,
			message: text,
			from: standing,
			to: standing
		})),
		error: maybe
	}).optional(),
	deletedRoots: array(text).optional(),
	shard: object({
		index: int().positive(),
		roots: array(array(text))
	}).optional(),
	since: deltaSchema.optional(),
	staleApprovals: array(text).optional(),
	unrecordedApprovals: array(text).optional(),
	roots: array(root)
});
// src/report/join.ts
const STRICTEST_FIRST = [
	"warn",
	"deny",
	"error"
];
/**
* Makes one report of several, the same in any order. A root whose shard is missing, repeated or
* stale fails by name. `commit` is the one that they must be of; by default, the most common.
*/
function joinReports(given, commit = commonest(given.map(({ report }) => report.commit))) {
	const parts = given.toSorted((a, b) => a.file < b.file ? -1 : 1);
	const ofCommit = parts.filter(({ report }) => report.commit === commit);
	const runOf = ({ report }) => JSON.stringify([report.mode, report.shard?.roots]);
	const current = ofCommit.length > 0 ? ofCommit : parts;
	const sharded = current.filter(({ report }) => report.shard);
	const run = commonest((sharded.length > 0 ? sharded : current).map(runOf));
	const fresh = ofCommit.filter((part) => runOf(part) === run);
	const model = parts.find((part) => runOf(part) === run)?.report;
	const errors = [];
	const roots = /* @__PURE__ */ new Map();
	const fail = (name, summary) => {
		const known = parts.flatMap(({ report }) => report.roots).find((root) => root.name === name);
		roots.set(name, buildRoot(known ?? identityOf(name), { diagnostics: [{
			severity: "error",
			summary
		}] }));
	};
	for (const { report, file } of fresh) {
		errors.push(...report.errors ?? []);
		if (report.verdict === "error" && !report.errors && report.roots.every(({ status }) => status !== "failed")) errors.push(`${file} reports an error.`);
		for (const root of report.roots) if (roots.has(root.name)) fail(root.name, "The root is in more than one report. Give each shard's report once.");
		else roots.set(root.name, root);
	}
	for (const { report, file } of parts.filter((part) => !fresh.includes(part))) {
		const why = report.commit === commit ? "was split or run differently from the others" : `is of commit ${report.commit?.slice(0, 7) ?? "unknown"}, not ${commit?.slice(0, 7) ?? "unknown"}`;
		const names = report.roots.map(({ name }) => name).join(", ") || "none";
		errors.push(...report.errors ?? [`The report ${file} is stale: it ${why}. Its roots: ${names}. Run all jobs again.`]);
	}
	for (const [i, names] of (model?.shard?.roots ?? []).entries()) {
		const label = `${i + 1}/${model?.shard?.roots.length}`;
		for (const name of names.filter((one) => !roots.has(one))) fail(name, `Shard ${label} is missing: it left no current report. See why its job failed, and run it again.`);
	}
	return buildReport([...roots.values()].sort((a, b) => a.name < b.name ? -1 : 1), {
		mode: model?.mode,
		failOn: STRICTEST_FIRST.find((level) => fresh.some(({ report }) => (report.failOn ?? "deny") === level)),
		selfOverride: model?.selfOverride,
		commit,
		errors: [...new Set(errors)],
		deletedRoots: [...new Set(fresh.flatMap(({ report }) => report.deletedRoots ?? []))].sort(),
		gateChange: joinGateChanges(fresh.flatMap(({ report }) => report.gateChange ?? []))
	});
}
/** The name is all that is known of a root that never reported. */
function identityOf(name) {
	const [, dir = name, workspace] = /^(.*):([^:/]+)$/.exec(name) ?? [];
	return {
		name,
		dir,
		workspace
	};
}
function joinGateChanges(changes) {
	const [first] = changes;
	const error = changes.find((change) => change.error)?.error;
	const effects = changes.flatMap((change) => change.effects).sort((a, b) => a.root < b.root ? -1 : Number(a.root > b.root));
	return first && {
		files: first.files,
		effects,
		...error && { error }
	};
}
function commonest(values) {
	const counts = /* @__PURE__ */ new Map();
	for (const value of values.toSorted((a, b) => (a ?? "").localeCompare(b ?? "", "en"))) counts.set(value, (counts.get(value) ?? 0) + 1);
	return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
// src/commands/publish.ts
const REPORT_LIMIT_MIB = 256;
function publish(parts, options, commit) {
	const joined = joinReports(parts, commit);
	if (joined.mode !== "drift") checkRootCount(joined.roots.length);
	return options["fail-on"] === void 0 ? joined : buildReport(joined.roots, {
		...joined,
		failOn: options["fail-on"]
	});
}
async function publishFiles(paths, options, cwd) {
	const parts = await readReports(paths, cwd);
	if (parts.length === 0) throw new UserError(`There is no report in ${paths.join(", ")}. Check that the shards ran, and where they wrote.`);
	return publish(parts, options);
}
/** Each path is a report, or a folder of them. */
async function readReports(paths, cwd) {
	const parts = [];
	for (const path of paths) {
		const files = statSync(resolve(cwd, path), { throwIfNoEntry: false })?.isDirectory() ? (await glob("**/*.json", { cwd: resolve(cwd, path) })).map((name) => join(path, name)) : [path];
		for (const file of files.sort()) parts.push({
			file,
			report: await readReport(resolve(cwd, file), file)
		});
	}
	return parts;
}
async function readReport(path, name) {
	const refuse = (cause) => new UserError(`Cannot read the report ${name}: ${cause}. Pass what "--format json" or the action wrote, unedited.`);
	const found = statSync(path, { throwIfNoEntry: false });
	if (!found?.isFile()) throw refuse("it does not exist");
	if (found.size > REPORT_LIMIT_MIB * 2 ** 20) throw new UserError(`Cannot read the report ${name}: it is larger than ${REPORT_LIMIT_MIB} MiB, which is the limit. Use more shards.`);
	const text = textToParse(await readFile(path), `The report ${name}`);
	let json;
	try {
		json = JSON.parse(text);
	} catch {
		throw refuse(text.includes("\0") ? "it is saved as UTF-16, not UTF-8" : "it is empty, cut off or not JSON");
	}
	const version = object({ schemaVersion: int() }).safeParse(json).data?.schemaVersion;
	if (version === void 0) throw refuse("it is not a Plumbline report");
	if (version > 1) throw refuse(`a later Plumbline wrote it, in format ${version}, so upgrade this one`);
	const { data, error } = reportSchema.safeParse(json);
	if (error) throw refuse(`its "${toDotPath(error.issues[0]?.path ?? [])}" is wrong`);
	return data;
}
export { changeKind as a, readReports as i, publishFiles as n, deltaSchema as o, readReport as r, publish as t };
