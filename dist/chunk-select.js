import { posix, resolve } from "node:path";
import { a as pathFrom } from "./chunk-files.js";
import { a as isAutoVarFile, i as holdsRoot } from "./chunk-config-files.js";
import { a as matchesFrom, c as deployablesAt, d as marksRoot, f as isSample, h as Reads, i as listedFolders, l as findDeployables, m as Disk, n as entriesFor, o as namedFolders, p as backendOf, r as isExcluded, s as rootsOf, t as configuredWorkspaces, u as deletedRoots } from "./chunk-roots.js";
import { createHash } from "node:crypto";
import { t as Modules } from "./chunk-modules.js";
import { o as isWithin } from "./chunk-stack-module.js";
import { i as givenInputs } from "./chunk-arguments2.js";
import { t as UserError } from "./chunk-errors.js";
import { t as addTo } from "./chunk-group.js";
import { n as namesIn } from "./chunk-tree.js";
// src/discover/affected.ts
/** Why a change can alter a root's plan, or nothing. `siblings` are the folder's other workspaces. */
function whyAffected(root, siblings, change) {
	const { top, files, settings, baseSettings } = change;
	const named = new Reads(change.disk);
	for (const file of [...root.varFilePlaces, ...change.argumentFiles.map((given) => pathFrom(top, resolve(top, root.dir, given)))]) named.path(file);
	const read = named.affectedBy(files);
	if (read) return read;
	const watched = root.watch.length > 0 && files.find((file) => root.watch.some((glob) => [glob, posix.join(glob, "**")].some((form) => matchesFrom(settings.home, form, file))));
	if (watched) return `watches ${watched}`;
	if (howPlanned(root.dir, settings) !== howPlanned(root.dir, baseSettings)) return "has new settings in the config";
	const lost = root.deployable.dependsOn.find((dir) => change.deleted.includes(dir));
	if (lost) return `depends on ${lost}, which is deleted`;
	const others = siblings.flatMap(({ varFiles }) => varFiles).filter((file) => !isAutoVarFile(posix.basename(file)));
	return root.deployable.affectedBy(files, others);
}
function howPlanned(dir, settings) {
	return JSON.stringify(entriesFor(dir, settings).flatMap((entry) => [...entry.workspaces, ...entry["var-files"]]));
}
// src/discover/differing.ts
/**
* The base's configuration files that `head` lacks or holds with other content. It stands in for a
* list of changed files in the search for deleted roots, and reads no file of the base.
*/
async function differingConfiguration(base, head) {
	const differing = [];
	for (const [path, id] of await base.fileIds?.() ?? []) {
		if (!marksRoot(path)) continue;
		const entry = await head.get(path);
		if (entry?.kind !== "file" || gitIdOf(await entry.read()) !== id) differing.push(path);
	}
	return differing;
}
function gitIdOf(content) {
	return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
// src/discover/unread.ts
/** The folders under `dir` whose configuration changed though no root reads it. One may be a root that the search missed. */
async function unreadFolders(changed, dir, roots, head) {
	const settled = new Set(roots.flatMap((root) => [root.dir, ...root.calls.flat()]));
	const unread = [];
	for (const file of changed) {
		const folder = posix.dirname(file);
		if (settled.has(folder) || !isWithin(folder, dir) || !holdsRoot([posix.basename(file)])) continue;
		if (!await head.tree.get(file)) continue;
		settled.add(folder);
		if (await isSample(folder, dir, head.tree)) {
			const backend = backendOf((await head.at(folder)).blocks);
			if (!backend || backend.labels[0] === "local") continue;
		}
		const files = [file];
		if (!roots.some((root) => root.affectedBy(files)?.startsWith("reads"))) unread.push(folder);
	}
	return unread.sort();
}
// src/commands/roots/select.ts
const NAMED_FOLDERS = 20;
/** Finds the roots, and with a base keeps those that the change can affect. */
async function selectRoots(options, { context, base, gates, code }) {
	const { top } = context;
	const dir = pathFrom(top, context.dir);
	const files = await base?.changedFiles();
	const isKept = (folder) => !isExcluded(folder, gates.gate.settings);
	const touched = files ?? (base ? await differingConfiguration(base.tree, code.head.tree) : []);
	const listed = [gates.settings, gates.gate.settings].flatMap((one) => listedFolders(dir, one));
	const gone = (await goneFolders(touched, dir, listed, code)).filter(isKept);
	const names = (pattern) => gone.filter((folder) => matchesFrom(dir, pattern, folder));
	const named = options.roots.length > 0;
	const deployables = named ? await deployablesAt(await namedFolders(options.roots, context.dir, top, (pattern) => names(pattern).length > 0), code.head) : await discovered(top, dir, touched, listed, code);
	const deleted = named ? [...new Set(options.roots.flatMap(names))].sort() : [...gone];
	if (context.baseSource && base?.tracked) requireCheckedOut(deleted, base.tracked);
	if (deployables.length === 0 && deleted.length === 0) throw noRoots(options);
	const groups = deployables.filter((found) => isKept(found.dir)).map((found) => rootsOf(found, options, gates.settings, context));
	if (groups.length === 0 && deployables.length > 0 && !base) throw new UserError("Every root here is under \"exclude\" in the config, so nothing would be planned. Name another folder, or change \"exclude\".");
	const readers = /* @__PURE__ */ new Map();
	for (const found of deployables) for (const source of found.dependsOn) addTo(readers, source, found.dir);
	if (files && !named) warnOfUnread((await unreadFolders(files, dir, deployables, code.head)).filter(isKept), context);
	if (base && !options.workspace) deleted.push(...await droppedWorkspaces(groups, gates, base.tree));
	const change = files && {
		top,
		disk: new Disk(top),
		files,
		deleted: gone,
		argumentFiles: argumentFiles(options, context),
		settings: gates.settings,
		baseSettings: gates.gate.settings
	};
	const reasonFor = (root, group) => {
		if (change) return whyAffected(root, group.filter((other) => other !== root), change);
		if (base) return "may be affected: the changed files are too many or unknown";
		return named ? "is named in \"roots\"" : root.deployable.because;
	};
	return {
		chosen: groups.flatMap((group) => group.flatMap((root) => {
			const reason = reasonFor(root, group);
			return reason === void 0 ? [] : [{
				...root,
				reason,
				readBy: readers.get(root.dir) ?? []
			}];
		})).sort((a, b) => a.name < b.name ? -1 : 1),
		deleted: deleted.sort(),
		dependsOn: new Map(deployables.map((found) => [found.dir, found.dependsOn]))
	};
}
async function goneFolders(touched, dir, listed, { head, base }) {
	if (!base) return [];
	const gone = new Set(await deletedRoots(touched, dir, head, base));
	const folders = new Set(touched.map((file) => posix.dirname(file)));
	for (const folder of listed.filter((one) => folders.has(one))) if (!await holdsCode(head.tree, folder) && await holdsCode(base.tree, folder)) gone.add(folder);
	return [...gone];
}
/** In a workflow, a root that git still tracks is not deleted: the checkout left it out. */
function requireCheckedOut(gone, tracked) {
	const folders = new Set(gone);
	const file = [...tracked].find((path) => folders.has(posix.dirname(path)) && holdsRoot([posix.basename(path)]));
	if (file === void 0) return;
	throw new UserError(`The root ${posix.dirname(file)} is in the commit but not in the checkout, so it cannot be planned. Add it to "sparse-checkout", or leave it out with "working-directory", "roots" or "exclude".`);
}
/** A change must not take a root out of sight, as by deleting its backend. */
async function discovered(top, dir, touched, listed, { head, base }) {
	const found = await findDeployables(top, dir, head, listed);
	if (!base) return found;
	const known = new Set(found.map((one) => one.dir));
	const unread = touched.filter((file) => !known.has(posix.dirname(file)));
	const former = await deletedRoots(unread, dir, new Modules({ get: async () => void 0 }), base);
	const hidden = [];
	for (const folder of former) if (!known.has(folder) && await holdsCode(head.tree, folder)) hidden.push(folder);
	return [...found, ...await deployablesAt(hidden, head)];
}
/** A workspace that the config no longer lists is orphaned like a deleted folder. */
async function droppedWorkspaces(groups, gates, base) {
	const dropped = [];
	for (const group of groups) {
		const [first] = group;
		if (!first || first.deployable.kind === "stack") continue;
		const kept = group.map(({ workspace }) => workspace ?? "default");
		const lost = configuredWorkspaces(first.dir, gates.gate.settings).filter((workspace) => !kept.includes(workspace));
		if (lost.length > 0 && await holdsCode(base, first.deployable.generatedBy ?? first.dir)) dropped.push(...new Set(lost.map((workspace) => `${first.dir}:${workspace}`)));
	}
	return dropped;
}
async function holdsCode(tree, folder) {
	return holdsRoot(await namesIn(tree, folder));
}
function argumentFiles(options, { dir, env }) {
	const { engine, "backend-config": backendConfig, "plan-args": planArgs } = options;
	return givenInputs({
		dir,
		engine,
		backendConfig,
		planArgs,
		varFiles: [],
		vars: []
	}, env).files;
}
function warnOfUnread(folders, { log }) {
	if (folders.length === 0) return;
	const more = folders.length > NAMED_FOLDERS ? ` and ${folders.length - NAMED_FOLDERS} more` : "";
	log.warn(`No root reads the changed configuration in ${folders.slice(0, NAMED_FOLDERS).join(", ")}${more}, so it is not planned. If a folder is a root, list it under "roots" in plumbline.yml. If not, "exclude" it.`);
}
function noRoots(options) {
	return new UserError(`There is no root in ${options["working-directory"] ?? "this folder"}: no folder with a backend, cloud or provider block, no Terragrunt unit and no .tf file. Check the path, or name the folders with "roots". In a workflow, check out the repository first.`);
}
export { selectRoots as t };
