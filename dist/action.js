import { n as cancellation } from "./chunk-startup.js";
import { access, appendFile, constants, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { a as setOutput, c as warning, i as info, n as endGroup, r as error, s as startGroup } from "./chunk-actions-core.js";
import { $ as diffArrays, $r as withoutEmpty, $t as CAUSES, Ar as clipped, Bn as pathFrom, Bt as secretsOfEnvironment, Ci as visible, Cn as gitOutput, Cr as accountNotes, Ct as branchIn, Di as messageOf, Dn as topOf, Dr as waiverNote, Dt as loadConfig, Ei as UserError, En as resolveCommit, Er as lacksAddress, Fr as strong, Ft as sharedOptions, G as applyOverrides, Gn as splitRootName, Gr as causeOf, Gt as renderMarkdown, Hr as backticked, Ht as createScratch, In as listedSuffixes, Ir as trusted, It as wholeNumber, J as fullConfigSchema, Jr as buildRoot, Jt as rootDrift, Kn as suffixOf, Kr as blocks, Lr as words, Lt as parseArgsStringToArgv, Mn as allRootKeys, Mr as joined, Nn as settingsOfRoot, Nr as linkTo, Oi as messageOfUserError, Or as bullets, Pr as named, Pt as parseOptions, Qr as findingsThat, Qt as headline, Rt as gitTree, S as readSettings, Si as prose, Sn as currentBranch, Ti as Refusal, Tn as headAndParents, Tr as writeMarkdown, Un as namesRoot, Ur as listOf, Ut as makeTempFolder, Vr as andMore, Vt as idTokenSource, Wn as rootName, Wr as plural, Wt as removeScratch, X as hashOfPackage, Xn as matchesFrom, Xr as failsJob, Xt as withoutDriftOffer, Y as filesOfPackage, Yt as driftOffer, Z as isStateInDoubt, Zn as didYouMean, Zr as hasDrift, Zt as deletedText, _ as review, _i as sha256, _r as pullLink, _t as marksField, a as writeList, ai as number, at as unlessNotFound, b as pushedChanges, bi as inertJson, bn as glob, bt as isSettled, ci as string, cr as holdsRoot, ct as withRemedy, d as discover, di as url, dt as sealOf, en as causeCounts, er as isWithin, et as pullRequestSchema, f as drift, fi as ZodError, fr as assetPath, ft as markOf, g as apply, gi as digest$1, gr as diagnosticSections, h as remember, hi as renderSarif, hr as storedTree, ht as deltaSchema, it as throwExplained, jr as inlineList, jt as choice, kr as ranked, l as readReports, lt as isReviewed, m as itemsOf, mn as isFromRegistry, mt as outlineSchema, n as namesTable, nr as relativeTo, nt as explainFailure, o as publish, oi as object, ot as asFreshPlan, p as driftRecordSchema, pn as checksumsOf, pr as namesIn, pt as outlineOf, q as withoutOverrides, qr as buildReport, qt as renderText, ri as int, rt as failureOf, st as refused, t as renderDiscovery, ti as array, u as withoutNamedSecrets, ut as sealDigest, v as openProject, vi as clip, vr as hasTouched, vt as compareOutlines, wr as COMMENT_LIMIT, wt as namesBranch, xi as inertLines, xt as selectRoots, y as contextOf, yi as code, yn as platform, yt as inDependencyOrder, zt as explain } from "./chunk-core.js";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { J as getOrCompute, X as groupsOf, Y as groupBy, z as matchesWildcard } from "./chunk-basics.js";
import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { existsSync, readFileSync } from "node:fs";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
// src/github/runner.ts
const SUMMARY_LIMIT = 1048576;
const actionsCore = {
	info,
	warning,
	error,
	startGroup,
	endGroup,
	setOutput
};
function runnerLog(core, secrets) {
	const safe = (text) => inertLines(secrets.scrub(text)).join("\n");
	return {
		info: (text) => core.info(safe(text)),
		warn: (text) => core.warning(safe(text)),
		async group(title, work) {
			core.startGroup(visible(secrets.scrub(title)));
			try {
				return await work();
			} finally {
				core.endGroup();
			}
		}
	};
}
function logReport(core, report) {
	core.startGroup({
		review: "Review",
		drift: "Drift",
		apply: "Apply"
	}[report.mode ?? "review"]);
	core.info(renderText(report, true).trimEnd());
	core.endGroup();
}
function annotate(core, report) {
	const ofRoots = report.roots.flatMap((root) => root.diagnostics);
	const diagnostics = [
		...(report.warnings ?? []).map((summary) => ({
			severity: "warning",
			summary
		})),
		...new Map(ofRoots.map((one) => [`${causeOf(one)} ${one.file}:${one.line}`, one])).values(),
		...(report.unread ?? []).slice(0, 3).map((file) => ({
			severity: "warning",
			summary: `No root is known to read ${file}, so nothing planned or judged it.`,
			file
		}))
	];
	for (const dir of report.deletedRoots?.slice(0, 5) ?? []) core.warning(visible(`${dir} ${deletedText}`));
	const levels = [[
		"error",
		"deny",
		core.error
	], [
		"warning",
		"warn",
		core.warning
	]];
	for (const [severity, standing, emit] of levels) {
		const notes = [...diagnostics.filter((diagnostic) => diagnostic.severity === severity).map(({ summary, detail, hint, file, line }) => ({
			parts: [
				summary,
				detail,
				hint
			],
			title: void 0,
			file,
			line
		})), ...findingsThat(standing, report.roots).map((finding) => ({
			...finding,
			parts: [lacksAddress(finding) ? `${finding.address}: ${finding.message}` : finding.message, waiverNote(finding)],
			title: visible(finding.rule)
		}))];
		for (const { parts, title, file, line } of notes.slice(0, 9)) emit(inertLines(parts.filter(Boolean).join("\n")).join("\n"), {
			title,
			file: file && visible(file),
			startLine: line
		});
	}
}
async function makeReportDir(given, env) {
	if (given === void 0) return makeTempFolder(env, "plumbline-report-");
	try {
		await mkdir(given, { recursive: true });
		await access(given, constants.W_OK);
		return given;
	} catch (error) {
		throw new UserError(`Cannot write to the folder of "report-dir": ${messageOf(error)}. Name one that this user may write to.`);
	}
}
async function requireOutputFile(env) {
	const path = env.GITHUB_OUTPUT;
	if (!path) return;
	await access(path, constants.W_OK).catch((error) => {
		throw new UserError(`Cannot write to the file of GITHUB_OUTPUT: ${messageOf(error)}. Leave that variable and its file as the runner made them.`);
	});
}
async function writeOutputs(core, report, others, stem) {
	for (const [name, value] of Object.entries(others)) core.setOutput(name, value);
	core.setOutput("has-drift", hasDrift(report));
	const total = (count) => report.roots.reduce((sum, root) => sum + root.summary[count], 0);
	core.setOutput("verdict", report.verdict);
	core.setOutput("has-changes", report.roots.some(({ status }) => status === "changed"));
	for (const count of [
		"add",
		"change",
		"destroy"
	]) core.setOutput(count, total(count));
	if (stem === void 0) return;
	const file = `${stem}.json`;
	await writeFile(file, inertJson(report));
	core.setOutput("report", file);
	const sarif = `${stem}.sarif`;
	await writeFile(sarif, renderSarif(report));
	core.setOutput("sarif", sarif);
}
async function writeSummary(report, notice, env) {
	const lead = notice ? `> [!NOTE]\n> ${notice}\n\n` : "";
	await appendSummary(lead + renderMarkdown(report, {
		limit: SUMMARY_LIMIT - Buffer.byteLength(lead),
		unit: "bytes",
		rest: "The job's log and the report file (the `report` output) hold everything."
	}), env);
}
async function appendSummary(markdown, env) {
	if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, markdown);
}
function logFailure(core, message) {
	core.error(inertLines(message).join("\n"));
}
// src/apply/stages.ts
function environmentKey(name) {
	return name?.toLowerCase() ?? "";
}
function stagesOf({ chosen, graph }, most, dir) {
	const placed = /* @__PURE__ */ new Map();
	for (const { root, after } of inDependencyOrder(chosen, graph)) {
		const key = environmentKey(root.grant.githubEnvironment);
		const earlier = after.flatMap((name) => placed.get(name) ?? []);
		const stage = Math.max(1, ...earlier.map((one) => one.stage + Number(one.key !== key)));
		placed.set(root.name, {
			root,
			key,
			stage
		});
	}
	const all = [...placed.values()].sort((a, b) => a.stage - b.stage);
	return {
		jobs: groupsOf(all, ({ stage }) => Math.min(stage, most)).map((ofStage, i) => groupsOf(ofStage, ({ key }) => key).map((ofJob) => ({
			stage: i + 1,
			"github-environment": ofJob[0].root.grant.githubEnvironment ?? "",
			roots: ofJob.map(({ root }) => rootName(relativeTo(dir, root.dir), suffixOf(root))).join("\n")
		}))),
		needed: all.at(-1)?.stage ?? 0
	};
}
// src/apply/across-jobs.ts
async function shareOfJob(options, project) {
	const own = await selectRoots(options, project);
	const whole = await wholeChange(options, project);
	if (!whole) return {
		selection: own,
		awaited: /* @__PURE__ */ new Map(),
		toRecord: /* @__PURE__ */ new Set(),
		awaitedByOthers: /* @__PURE__ */ new Set(),
		others: []
	};
	const known = new Map([...whole.chosen, ...whole.onOtherBranches].map((one) => [one.name, one]));
	const elsewhere = new Set(whole.onOtherBranches.map(({ name }) => name));
	for (const { name } of own.onOtherBranches) if (!known.has(name)) elsewhere.add(name);
	const roots = [...own.chosen, ...own.onOtherBranches].map((root) => {
		const { grant, ungranted } = known.get(root.name) ?? root;
		return {
			...root,
			grant,
			ungranted
		};
	});
	const chosen = roots.filter(({ name }) => !elsewhere.has(name));
	const onOtherBranches = roots.filter(({ name }) => elsewhere.has(name));
	const graph = new Map([...whole.graph, ...own.graph]);
	const inJob = new Set(chosen.map(({ name }) => name));
	const others = whole.chosen.filter(({ name }) => !inJob.has(name));
	const awaitedBy = predecessorFinder([...chosen, ...others], graph, project);
	const isInJob = (name) => inJob.has(name);
	return {
		selection: {
			...own,
			chosen,
			onOtherBranches
		},
		awaited: new Map(chosen.map((root) => [root.name, awaitedBy(root).filter((name) => !isInJob(name))])),
		toRecord: new Set([...graph].flatMap(([name, before]) => isInJob(name) ? [] : before.filter(isInJob))),
		awaitedByOthers: new Set(others.flatMap(awaitedBy).filter(isInJob)),
		others
	};
}
async function wholeChange(options, project) {
	const { context, settings, gate } = project;
	const dir = pathFrom(context.top, context.dir);
	const home = isWithin(dir, settings.home) ? settings.home : dir;
	const isPart = options.roots.length > 0 || options.workspace !== void 0 || home !== dir;
	const asks = [...allRootKeys(settings), ...allRootKeys(gate.settings)].some(({ keys }) => keys.after.length > 0 || keys["github-environment"] || keys.branch);
	if (!isPart || !asks) return void 0;
	const shared = {
		roots: [],
		workspace: void 0,
		"var-file": [],
		"backend-config": []
	};
	return selectRoots({
		...options,
		...shared
	}, {
		...project,
		context: {
			...context,
			dir: resolve(context.top, home)
		}
	});
}
function predecessorFinder(affected, graph, { settings }) {
	const byName = new Map(affected.map((root) => [root.name, root]));
	const hasAfter = (name) => {
		const { dir, suffix } = splitRootName(name);
		return (byName.get(name)?.configured ?? settingsOfRoot(dir, suffix, settings)).after.length > 0;
	};
	const found = /* @__PURE__ */ new Map();
	const nearest = (name) => getOrCompute(found, name, () => {
		const byAfter = /* @__PURE__ */ new Map();
		found.set(name, byAfter);
		const isAsked = hasAfter(name);
		for (const before of graph.get(name) ?? []) {
			const root = byName.get(before);
			for (const [one, asked] of root ? /* @__PURE__ */ new Map([[root, false]]) : nearest(before)) byAfter.set(one, isAsked || asked || byAfter.get(one) === true);
		}
		return byAfter;
	});
	const keyOf = ({ grant }) => environmentKey(grant.githubEnvironment);
	return (root) => [...nearest(root.name)].filter(([one, byAfter]) => byAfter || keyOf(one) !== keyOf(root)).map(([{ name }]) => name);
}
// src/apply/withheld.ts
function refusedOnBranch(root, branch, ofDefault) {
	if (branchIn(ofDefault, root) === branch) return void 0;
	return refused(buildRoot(root, {}), `The default branch's config does not give this root the branch ${backticked(branch)}`, "Nothing was applied to it. If this branch is to apply it, merge that `branch` into the default branch's config, and run this job again.");
}
function refusedOutsideEnvironment(root, ofJob) {
	const wanted = root.grant.githubEnvironment;
	if (wanted === void 0 || environmentKey(wanted) === environmentKey(ofJob)) return void 0;
	return refused(buildRoot(root, {}), `This root is applied in the GitHub environment ${backticked(wanted)}, and this job ${ofJob ? `is in ${backticked(ofJob)}` : "names none"}`, "Nothing was applied to it. Apply it in a job that has that `environment`, and says so in the input \"github-environment\", as apply-environments.yml does. Leave it out of other jobs with \"roots\".");
}
const AFTER_OTHER_JOB = "Run this job again once that has succeeded. The job that applies it needs `statuses: write`, and the same `comment-key` and `github-token`.";
function refusedOutOfTurn(root, missing, remedy = AFTER_OTHER_JOB) {
	if (missing.length === 0) return void 0;
	return refused(buildRoot(root, {}), `This root comes after ${listOf(missing, backticked)}, which no job is known to have applied for this commit`, `Nothing was applied to it. ${remedy}`);
}
// src/github/merges.ts
const COMPARED_FILES_CAP = 300;
function mergeFinder({ octokit, repo }, branch) {
	const { pulls, repos } = octokit.rest;
	let latest;
	const landed = (list) => list.filter(({ merged_at }) => merged_at).map((pull) => pullRequestSchema.parse(pull)).filter(({ baseRef, target }) => baseRef === branch || target === branch);
	async function listLatest() {
		const order = {
			sort: "updated",
			direction: "desc",
			per_page: 100
		};
		return landed((await unlessNotFound(pulls.list({
			...repo,
			state: "closed",
			...order
		})))?.data ?? []);
	}
	async function find(commit) {
		const query = {
			...repo,
			commit_sha: commit,
			per_page: 100
		};
		const linked = landed(await octokit.paginate(repos.listPullRequestsAssociatedWithCommit, query)).filter(({ mergedAs = commit }) => mergedAs === commit);
		if (linked.length > 0 && !linked.some(isStacked)) return linked;
		const listed = (await (latest ??= listLatest())).filter(({ number, mergedAs }) => mergedAs === commit && !linked.some((one) => one.number === number));
		return [...linked, ...listed];
	}
	return (commit) => find(commit).catch(throwExplained(`find the pull request of commit ${commit.slice(0, 7)}`, "pull-requests: read"));
}
function isStacked({ baseRef, target }) {
	return baseRef !== target;
}
async function changedSince(api, commit, later) {
	const { files = [], behind_by: behind } = await compare(api, commit, later);
	if (behind > 0 || files.length >= COMPARED_FILES_CAP) return differingFiles(api, commit, later);
	return pathsOf(files);
}
async function changedBeside(api, commit, branch) {
	const { files = [] } = await compare(api, commit, branch);
	return files.length < COMPARED_FILES_CAP ? pathsOf(files) : void 0;
}
function pathsOf(files) {
	return files.flatMap(({ filename, previous_filename: old }) => old ? [old, filename] : [filename]);
}
async function holdsCommit(api, later, commit) {
	const { octokit, repo } = api;
	const range = {
		...repo,
		basehead: `${commit}...${later}`,
		per_page: 1
	};
	return (await unlessNotFound(octokit.rest.repos.compareCommitsWithBasehead(range)).catch(cannotCompare(commit)))?.data.behind_by === 0;
}
async function parentsOfCommit(api, commit) {
	const request = api.octokit.rest.git.getCommit({
		...api.repo,
		commit_sha: commit
	});
	return (await unlessNotFound(request).catch(throwExplained(`read commit ${commit.slice(0, 7)}`, "contents: read")))?.data.parents.map(({ sha }) => sha) ?? [];
}
async function compare({ octokit, repo }, commit, later) {
	const range = {
		...repo,
		basehead: `${commit}...${later}`,
		per_page: 1
	};
	return (await octokit.rest.repos.compareCommitsWithBasehead(range).catch(cannotCompare(commit))).data;
}
async function differingFiles({ octokit, repo }, commit, later) {
	async function idsIn(ref) {
		const listing = octokit.rest.git.getTree({
			...repo,
			tree_sha: ref,
			recursive: "1"
		});
		const answer = await unlessNotFound(listing).catch(cannotCompare(commit));
		if (!answer || answer.data.truncated) return void 0;
		const files = answer.data.tree.filter(({ type }) => type !== "tree");
		return new Map(files.map(({ path, mode, sha }) => [path, `${mode} ${sha}`]));
	}
	const [before, after] = await Promise.all([idsIn(commit), idsIn(later)]);
	if (!before || !after) return void 0;
	return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
function cannotCompare(commit) {
	return throwExplained(`compare commit ${commit.slice(0, 7)} with what came after it`, "contents: read");
}
const actionInputs = sharedOptions.extend({
	command: choice([
		"auto",
		"review",
		"drift",
		"discover",
		"publish",
		"apply",
		"comment",
		"conclude",
		"unlock"
	]).default("auto"),
	"github-token": string().optional(),
	"comment-key": string().max(200, "must be at most 200 characters").default(""),
	"report-dir": string().optional(),
	"cache-providers": choice(["true", "false"]).default("true").transform((word) => word === "true"),
	"github-environment": string().optional(),
	stages: wholeNumber(50).optional(),
	"pr-number": string().regex(/^[1-9]\d{0,9}$/, "must be the number of a pull request").transform(Number).optional()
});
function readInputs(env) {
	const valid = Object.keys(actionInputs.shape);
	const given = inputsIn(env);
	const unknown = Object.keys(given).find((name) => !valid.includes(name));
	if (unknown) throw new UserError(`There is no input "${unknown}". ${didYouMean(unknown, valid)}`);
	return parseOptions(actionInputs, given, (name) => `The input "${name}"`);
}
const { shape } = actionInputs;
const destination = actionInputs.pick({
	"github-token": true,
	"report-dir": true
}).extend({
	command: shape.command.catch("auto"),
	"comment-key": string().default("").transform((key) => key.slice(0, 200)),
	"cache-providers": shape["cache-providers"].catch(false),
	shard: shape.shard.catch(void 0),
	"pr-number": shape["pr-number"].catch(void 0)
});
function readDestination(env) {
	return destination.parse(inputsIn(env));
}
function inputsIn(env) {
	return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => name.startsWith("INPUT_") && value?.trim() ? [[name.slice(6).toLowerCase(), value.trim()]] : []));
}
// src/report/stored/marker.ts
const MARKER = /^<!-- plumbline:([a-z]+) v\d+ key=([0-9a-f]{32})((?: [^\s>]+)*) -->/m;
const VERSION$1 = 1;
function storedForm({ kind, key }, fields = {}) {
	return {
		kind,
		digest: keyDigest(key),
		fields
	};
}
function writeMarker(marker) {
	const { kind, digest, fields } = "key" in marker ? storedForm(marker) : marker;
	const state = Object.entries(fields).map(([name, value]) => ` ${name}=${value}`);
	return `<!-- plumbline:${kind} v${VERSION$1} key=${digest}${state.join("")} -->\n`;
}
function findMarker(body) {
	const match = MARKER.exec(body);
	if (!match) return void 0;
	const [whole, kind = "", digest = "", state = ""] = match;
	return {
		marker: {
			kind,
			digest,
			fields: Object.fromEntries(Array.from(state.matchAll(/ (\w+)=(\S*)/g), ([, name = "", value = ""]) => [name, value]))
		},
		start: match.index,
		end: match.index + whole.length
	};
}
function isSameMarker(found, { kind, key }) {
	return found.kind === kind && found.digest === keyDigest(key);
}
function hasMarker(body, marker) {
	const found = findMarker(body);
	return found?.start === 0 && isSameMarker(found.marker, marker);
}
function hasAnyMarker(body) {
	return findMarker(body)?.start === 0;
}
function keyDigest(key) {
	return createHash("sha256").update(key).digest("hex").slice(0, 32);
}
function encodeField(value) {
	return Buffer.from(JSON.stringify(value)).toString("base64url");
}
function decodeField(field) {
	try {
		return { ...JSON.parse(Buffer.from(field ?? "", "base64url").toString()) };
	} catch {
		return {};
	}
}
function packField(value) {
	return deflateRawSync(JSON.stringify(value)).toString("base64url");
}
function unpackField(field) {
	try {
		const packed = Buffer.from(field ?? "", "base64url");
		return JSON.parse(inflateRawSync(packed, { maxOutputLength: 1 << 22 }).toString());
	} catch {
		return;
	}
}
function driftMarker({ name, workspace }, key) {
	const place = workspace && name.endsWith(`:${workspace}`) ? name.slice(0, -workspace.length - 1) : name;
	return {
		kind: "drift",
		key: JSON.stringify([
			key,
			place,
			workspace ?? "default"
		])
	};
}
// src/report/stored/status.ts
const DESCRIPTION = /^v1 #(\d+) ([\da-f]{64})$/;
function describeStatus({ pull, digest }) {
	return `v1 #${pull} ${digest}`;
}
function readStatus(description, passed) {
	const [, pull, digest] = DESCRIPTION.exec(description) ?? [];
	return digest ? {
		pull: Number(pull),
		passed,
		digest
	} : void 0;
}
function statusContext(key) {
	if (key === "") return "plumbline/plan";
	return `plumbline/plan/${/^[a-z\d_./-]{1,60}$/.test(key) ? key : keyDigest(key)}`;
}
// src/github/people.ts
function loginOf(api) {
	return api.login().catch(throwExplained("ask which account the token is", "contents: read"));
}
function isSameLogin(a, b) {
	return a.toLowerCase() === b.toLowerCase();
}
async function canWrite({ octokit, repo }, username) {
	const answer = await unlessNotFound(octokit.rest.repos.getCollaboratorPermissionLevel({
		...repo,
		username
	})).catch(throwExplained(`check whether ${username} has write access`, "contents: read"));
	return answer?.data.permission === "write" || answer?.data.permission === "admin";
}
async function whyNotOwner(api, login, owners, { key, refusal }) {
	if (owners.some((owner) => isSameLogin(owner, login))) return void 0;
	let unreadable;
	for (const team of owners.filter((owner) => owner.includes("/"))) {
		const isMember = await isInTeam(api, login, team);
		if (isMember) return void 0;
		if (isMember === void 0) unreadable ??= team;
	}
	return unreadable ? `The token cannot read the team \`${unreadable}\`. Pass a \`github-token\` that may read the organization's members, or name logins in \`${key}\`.` : refusal;
}
async function isInTeam({ octokit }, username, name) {
	const [org = "", slug = ""] = name.split("/");
	const team = {
		org,
		team_slug: slug
	};
	try {
		const membership = await unlessNotFound(octokit.rest.teams.getMembershipForUserInOrg({
			...team,
			username
		}));
		if (membership) return membership.data.state === "active";
		return await unlessNotFound(octokit.rest.teams.getByName(team)) && false;
	} catch (error) {
		if (failureOf(error)?.kind === "forbidden") return void 0;
		throw explainFailure(error, `read the team ${name}`, "members: read");
	}
}
// src/github/statuses.ts
const WRITE_ATTEMPTS$2 = 4;
function recordReview(api, { commit, key }, status, url) {
	return writeStatus(api, commit, {
		context: statusContext(key),
		description: describeStatus(status),
		passed: status.passed
	}, url, "the review");
}
async function writeStatus(api, commit, { context, description, passed, isPending }, url, subject) {
	for (let failures = 1;; failures++) try {
		await api.octokit.rest.repos.createCommitStatus({
			...api.repo,
			sha: commit,
			context,
			state: isPending ? "pending" : passed ? "success" : "failure",
			description,
			target_url: url
		});
		return true;
	} catch (error) {
		const kind = failureOf(error)?.kind;
		if (kind === "forbidden" || kind === "not-found") return false;
		if (kind !== "unclear" || failures === WRITE_ATTEMPTS$2) throw explainFailure(error, `record ${subject} in a commit status`, "statuses: write");
		await api.backOff(failures);
	}
}
async function readReviewStatuses(api, { commit, key }) {
	return (await readStatuses(api, commit)).flatMap((found) => {
		const { context, description, passed } = found;
		const status = context === statusContext(key) && readStatus(description, passed);
		return status ? [{
			...found,
			...status
		}] : [];
	});
}
async function ownStatuses(api, commit) {
	const login = await loginOf(api);
	return (await readStatuses(api, commit)).filter(({ by }) => by === login);
}
async function readStatuses({ octokit, repo }, commit) {
	try {
		return (await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, {
			...repo,
			ref: commit,
			per_page: 100
		})).map(({ context, description, state, creator, created_at, target_url }) => ({
			context,
			description: description ?? "",
			passed: state === "success",
			by: creator?.login ?? "ghost",
			at: Date.parse(created_at),
			url: target_url ?? ""
		}));
	} catch (error) {
		throw explainFailure(error, `read the statuses of commit ${commit.slice(0, 7)}`, "statuses: read");
	}
}
// src/report/stored/applied-status.ts
function appliedStatus(root, key) {
	const digest = keyDigest(JSON.stringify([key, root]));
	return {
		context: `plumbline/apply/${key === "" && /^[\w./:-]{1,100}$/.test(root) ? root : digest}`,
		description: `v1 ${digest}`
	};
}
function applyContext(key) {
	if (key === "") return "plumbline/apply";
	return `plumbline/apply (${/^[a-z\d_./-]{1,60}$/.test(key) ? key : keyDigest(key)})`;
}
const APPLY_HAS_BEGUN = "Applying";
// src/action/applied.ts
async function knownAsApplied({ event, destination }, { api }, { awaited }, workspace) {
	const names = [...awaited.values()].flat();
	if (names.length === 0) return /* @__PURE__ */ new Set();
	const own = (await ownStatuses(api, event.sha)).filter(({ passed }) => passed);
	const isRecorded = (name) => {
		const { description } = appliedStatus(name, destination["comment-key"]);
		return own.some((status) => status.description === description);
	};
	return new Set(names.filter((name) => isRecorded(name) || isRecorded(rootName(name, workspace))));
}
async function recordApplied(step, { api, commit }, { toRecord, awaitedByOthers }) {
	const { event, destination, report } = step;
	const done = report.roots.filter((root) => isSettled(root) || root.stack || root.excluded).map(({ name }) => name).filter((name) => toRecord.has(name));
	for (const name of done) {
		if (await writeStatus(api, commit, {
			...appliedStatus(name, destination["comment-key"]),
			passed: true
		}, event.runUrl, "the apply")) continue;
		const awaited = done.filter((one) => awaitedByOthers.has(one));
		const warning = `Other jobs wait for ${listOf(awaited, String)}, and will refuse their roots, since this job cannot record a commit status. Give it \`statuses: write\`.`;
		const warnings = [...report.warnings ?? [], ...awaited.length > 0 ? [warning] : []];
		step.report = buildReport(report.roots, {
			...report,
			warnings
		});
		return;
	}
}
// src/github/reviews.ts
const DECIDING = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
async function readOpinions({ octokit, repo }, number, until) {
	const deciding = (await octokit.paginate(octokit.rest.pulls.listReviews, {
		...repo,
		pull_number: number,
		per_page: 100
	}).catch(throwExplained(`list the reviews of pull request #${number}`, "pull-requests: read"))).filter(({ state }) => DECIDING.includes(state)).filter(({ submitted_at: at }) => !(until && at && Date.parse(at) > Date.parse(until))).reverse();
	return groupsOf(deciding, ({ user }) => user?.login).flatMap(([{ user, state, ...last }]) => {
		if (!user) return [];
		const at = Date.parse(last.submitted_at ?? "") / 1e3;
		const commit = last.commit_id ?? void 0;
		return {
			by: user.login,
			commit,
			at,
			state,
			isPerson: user.type === "User"
		};
	});
}
async function readApprovals(api, number, until) {
	return (await readOpinions(api, number, until)).filter(({ state }) => state === "APPROVED").map(({ by, commit, at }) => ({
		by,
		commit,
		at
	}));
}
// src/github/thread.ts
function openThread(api, number, marker) {
	const { octokit, repo } = api;
	const { issues } = octokit.rest;
	const issue = {
		...repo,
		issue_number: number
	};
	let login;
	return {
		async list() {
			const marked = (await octokit.paginate(issues.listComments, {
				...issue,
				per_page: 100
			})).filter((comment) => hasMarker(comment.body ?? "", marker));
			if (marked.length === 0) return [];
			login ??= await api.login();
			return marked.filter((comment) => comment.user?.login === login).map(toComment);
		},
		async create(body) {
			const { data } = await issues.createComment({
				...issue,
				body
			});
			login = data.user?.login;
			return toComment(data);
		},
		async edit({ id }, body, afterLimit) {
			const request = {
				retries: 0,
				afterLimit
			};
			await issues.updateComment({
				...repo,
				comment_id: id,
				body,
				request
			});
		},
		async remove(comments) {
			for (const { id } of comments) await unlessNotFound(issues.deleteComment({
				...repo,
				comment_id: id
			}));
		}
	};
}
function toComment(data) {
	return {
		id: data.id,
		url: data.html_url,
		body: data.body ?? ""
	};
}
// src/github/merge-record.ts
async function readMergeRecord(api, { number, headSha, mergedAt }, key, log) {
	const unknown = (what) => () => {
		log.info(`GitHub did not tell ${what} pull request #${number}. The apply goes on.`);
	};
	const [pull, approvals, reviews] = await Promise.all([
		api.octokit.rest.pulls.get({
			...api.repo,
			pull_number: number
		}).catch(unknown("who merged")),
		readApprovals(api, number, mergedAt).catch(unknown("who approved")),
		openThread(api, number, {
			kind: "review",
			key
		}).list().catch(unknown("the comments of"))
	]);
	return {
		number,
		head: headSha,
		...withoutEmpty({
			reviewUrl: reviews?.[0]?.url,
			mergedBy: pull?.data.merged_by?.login
		}),
		...approvals && { approvals: approvals.map(({ by, commit }) => ({
			by,
			commit
		})) }
	};
}
// src/github/pull-request.ts
const FILE_LIST_CAP = 3e3;
async function readPullRequest(api, number) {
	return fetchPullRequest(api, number).catch(cannotRead(number));
}
function findPullRequest(api, number) {
	return unlessNotFound(fetchPullRequest(api, number)).catch(cannotRead(number));
}
async function fetchPullRequest(api, number) {
	const { data } = await api.octokit.rest.pulls.get({
		...api.repo,
		pull_number: number
	});
	const own = `${api.repo.owner}/${api.repo.repo}`;
	return {
		...pullRequestSchema.parse(data),
		isOpen: data.state !== "closed",
		isDraft: data.draft ?? false,
		isFork: data.head.repo?.full_name?.toLowerCase() !== own.toLowerCase()
	};
}
function cannotRead(number) {
	return throwExplained(`read pull request #${number}`, "pull-requests: read");
}
async function openPullRequests({ octokit, repo }) {
	const query = {
		...repo,
		state: "open",
		per_page: 100
	};
	const pulls = await octokit.paginate(octokit.rest.pulls.list, query);
	return new Map(pulls.map(({ number, created_at }) => [number, created_at]));
}
async function changedFiles(api, number) {
	const { octokit } = api;
	const pull = {
		...api.repo,
		pull_number: number
	};
	try {
		const total = (await octokit.rest.pulls.get(pull)).data.changed_files;
		if (total > FILE_LIST_CAP) return void 0;
		const files = await octokit.paginate(octokit.rest.pulls.listFiles, {
			...pull,
			per_page: 100
		});
		if (files.length !== total) return void 0;
		const paths = files.flatMap((file) => file.status === "renamed" && file.previous_filename ? [file.previous_filename, file.filename] : [file.filename]);
		return [...new Set(paths)];
	} catch (error) {
		throw explainFailure(error, `list the files of pull request #${number}`, "pull-requests: read");
	}
}
// src/github/refs.ts
const ABSENT = "0".repeat(40);
const WRITE_ATTEMPTS$1 = 4;
const UPDATE$1 = "mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }";
const short$1 = (ref) => ref.slice(5);
async function listRefs({ octokit, repo }, prefix) {
	const refs = await octokit.paginate(octokit.rest.git.listMatchingRefs, {
		...repo,
		ref: short$1(prefix)
	});
	return new Map(refs.map(({ ref, object }) => [ref, object.sha]));
}
async function tipOf({ octokit, repo }, branch) {
	const { data } = await octokit.rest.git.getRef({
		...repo,
		ref: `heads/${branch}`
	}).catch(throwExplained(`read the branch ${branch}`, "contents: read"));
	return data.object.sha;
}
async function moveRefs({ octokit, repo }, moves) {
	const repositoryId = (await octokit.rest.repos.get({ ...repo })).data.node_id;
	const refUpdates = moves.map(({ ref, from = ABSENT, to = ABSENT }) => ({
		name: ref,
		beforeOid: from,
		afterOid: to,
		force: true
	}));
	await octokit.graphql(UPDATE$1, { input: {
		repositoryId,
		refUpdates
	} });
}
async function moveRefsInTurn({ octokit, repo }, moves) {
	const { git } = octokit.rest;
	for (const { ref, from, to } of moves.toSorted((a, b) => a.ref < b.ref ? -1 : 1)) {
		const named = {
			...repo,
			ref: short$1(ref),
			request: { retries: 0 }
		};
		if (to && !from) await git.createRef({
			...repo,
			ref,
			sha: to
		});
		else if (to) await git.updateRef({
			...named,
			sha: to,
			force: false
		});
		else if ((await git.getRef(named)).data.object.sha === from) await git.deleteRef(named);
	}
}
async function createCarrier(api, { message, parents, like }) {
	const { octokit, repo } = api;
	const { git } = octokit.rest;
	const tree = (await git.getCommit({
		...repo,
		commit_sha: like
	})).data.tree.sha;
	for (let failures = 1;; failures++) try {
		return (await git.createCommit({
			...repo,
			message,
			tree,
			parents
		})).data.sha;
	} catch (error) {
		if (failureOf(error)?.kind !== "unclear" || failures === WRITE_ATTEMPTS$1) throw error;
		await api.backOff(failures);
	}
}
// src/report/stored/lock.ts
const LOCK_REFS = "refs/plumbline/locks/";
const lockRecordSchema = object({
	pullRequest: int().positive(),
	commit: string(),
	by: string(),
	comment: int(),
	roots: array(string()),
	fresh: array(string())
});
function lockRef(root, key) {
	return LOCK_REFS + keyDigest(JSON.stringify([key, root]));
}
function lockMessage(record) {
	return `Plumbline lock v1\n\n${JSON.stringify(record)}\n`;
}
function lockRecordIn(message) {
	try {
		return lockRecordSchema.parse(JSON.parse(message.slice(message.indexOf("{"))));
	} catch {
		return;
	}
}
function lockFields(roots, key) {
	const field = (names) => names.map((name) => lockRef(name, key).slice(-8)).join() || "none";
	return {
		held: field(roots.held),
		untouched: field(roots.untouched)
	};
}
function listsLock(field, ref) {
	return field?.split(",").includes(ref.slice(-8)) ?? false;
}
// src/action/locks/read.ts
function listLockRefs(api) {
	return listRefs(api, LOCK_REFS).catch(throwExplained("read the locks", "contents: read"));
}
async function readLocks(api, key, refs) {
	const all = refs ?? await listLockRefs(api);
	const holders = /* @__PURE__ */ new Map();
	const locks = [];
	for (const at of groupBy(all.values(), String).keys()) {
		const { data } = await api.octokit.rest.git.getCommit({
			...api.repo,
			commit_sha: at
		}).catch(throwExplained("read a lock", "contents: read"));
		const record = lockRecordIn(data.message);
		for (const root of record?.roots ?? []) {
			const ref = lockRef(root, key);
			if (!record || all.get(ref) !== at) continue;
			const holder = await getOrCompute(holders, record.pullRequest, (number) => stateOf$1(api, number));
			locks.push({
				...record,
				root,
				ref,
				at,
				holder
			});
		}
	}
	return locks;
}
async function stateOf$1(api, number) {
	const pull = await findPullRequest(api, number);
	return pull?.isOpen ? "open" : pull?.mergedAt ? "merged" : "closed";
}
function lockNames(roots) {
	return [...new Set(roots.flatMap(({ name, was }) => was ? [name, was] : name))];
}
function holdersOf(locks, roots, own) {
	const names = new Set(lockNames(roots));
	return locks.filter(({ root, holder, pullRequest }) => holder === "open" && pullRequest !== own && names.has(root));
}
function lockedText({ root, pullRequest, by }) {
	return `${backticked(root)} is locked by pull request #${pullRequest}, where ${backticked(by)} started an apply before the merge`;
}
function whyLocked(lock) {
	return `${lockedText(lock)}. Wait until that is merged or closed, or comment ${backticked(`/plumbline unlock ${lock.root}`)}.`;
}
// src/github/edits.ts
const QUERY = "query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment { lastEditedAt } } }";
const NODES_A_QUERY = 100;
async function editedAmong(octokit, comments) {
	const edited = new Set(comments.filter((one) => one.updated_at !== one.created_at).map(({ id }) => id));
	const unsure = comments.filter(({ id, node_id }) => node_id && !edited.has(id));
	while (unsure.length > 0) {
		const batch = unsure.splice(0, NODES_A_QUERY);
		const nodes = await editTimes(octokit, batch);
		for (const [at, node] of nodes.entries()) {
			const comment = batch[at];
			if (comment && (!node || node.lastEditedAt)) edited.add(comment.id);
		}
	}
	return edited;
}
async function lastEditOf({ octokit }, node_id) {
	const [node] = await editTimes(octokit, [{ node_id }]);
	return node ? Date.parse(node.lastEditedAt ?? "1970") : 1e400;
}
async function editTimes(octokit, comments) {
	try {
		const ids = comments.map(({ node_id }) => node_id);
		return (await octokit.graphql(QUERY, { ids })).nodes;
	} catch (error) {
		const { data } = error;
		if (data?.nodes) return data.nodes;
		throw explainFailure(error, "check whether a comment was edited", "pull-requests: read");
	}
}
// src/github/override-lines.ts
const COMMAND$1 = /^\/plumbline[ \t]+override[ \t]+(?=\S)/i;
const IDS = /^[^\s,]+(?:[ \t]*,[ \t]*`?[\da-f]{8,}`?(?![^\s,:]))*/i;
const PLACEHOLDER = /^[`"']?<reason>[`"']?$/i;
const FENCE = /^[ \t]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})/;
const LONGEST_ID = 40;
function overrideLines(body) {
	return proseLines(body).flatMap((line) => {
		if (!COMMAND$1.test(line)) return [];
		const rest = line.replace(COMMAND$1, "");
		const list = IDS.exec(rest)?.[0];
		if (!list) return [];
		const reason = reasonIn(rest.slice(list.length));
		return list.split(",").map((id) => ({
			id: id.replace(/[`\s]|:$/g, "").toLowerCase().slice(0, LONGEST_ID),
			reason
		}));
	});
}
function reasonIn(text) {
	const reason = text.replace(/<!--.*?(?:-->|$)/g, "").replace(/^[\s,:]+/, "").trim();
	return PLACEHOLDER.test(reason) || !/[\p{L}\p{N}]/u.test(reason) ? "" : reason;
}
function proseLines(body) {
	const prose = [];
	let fence;
	let hidden = false;
	for (const line of body.split(/\r\n?|\n/)) {
		if (fence) {
			if (/^ {0,3}(`+|~+)[ \t]*$/.exec(line)?.[1]?.startsWith(fence)) fence = void 0;
			continue;
		}
		if (!hidden) {
			fence = FENCE.exec(line)?.[1];
			if (fence) continue;
			prose.push(line);
		}
		const [opens, closes] = [line.lastIndexOf("<!--"), line.lastIndexOf("-->")];
		if (opens !== closes) hidden = opens > closes;
	}
	return prose;
}
// src/github/overrides.ts
const POLICY_OWNERS = {
	key: "policy.owners",
	refusal: "Only a policy owner can override a finding."
};
async function readOverrides(api, pull, { allowSelf, ids, forbidden, ownersOf }) {
	const writers = /* @__PURE__ */ new Map();
	const notOwners = /* @__PURE__ */ new Map();
	async function reasonToReject(attempt) {
		const { id, by } = attempt;
		if (ids && !ids.has(id)) return "No finding has this id: it has lapsed or is mistyped.";
		if (forbidden?.has(id)) return "The config forbids overrides of this rule.";
		if (!attempt.byPerson) return "Only a person can override a finding.";
		if (!allowSelf && isSameLogin(by, pull.author)) return "The author of a pull request cannot override its findings.";
		if (attempt.edited) return "The comment was edited. Write a new one.";
		if (!attempt.reason) return "It gives no reason. Write a new comment with one after the id.";
		if (!writers.has(by)) writers.set(by, await canWrite(api, by));
		if (!writers.get(by)) return "Overriding needs write access to the repository.";
		const owners = ownersOf?.(id) ?? [];
		if (owners.length === 0) return void 0;
		return getOrCompute(notOwners, [by, ...owners].join(), () => whyNotOwner(api, by, owners, POLICY_OWNERS));
	}
	const accepted = /* @__PURE__ */ new Map();
	const rejected = /* @__PURE__ */ new Map();
	for (const attempt of await listAttempts(api, pull.number)) {
		const { id, by, reason, url } = attempt;
		if (accepted.has(id)) continue;
		const why = await reasonToReject(attempt);
		if (why) rejected.set(`${by} ${id}`, {
			id,
			by,
			why
		});
		else accepted.set(id, {
			id,
			by,
			reason,
			url
		});
	}
	return {
		accepted: [...accepted.values()],
		rejected: [...rejected.values()].filter(({ id }) => !accepted.has(id))
	};
}
async function listAttempts({ octokit, repo }, number) {
	const comments = await octokit.paginate(octokit.rest.issues.listComments, {
		...repo,
		issue_number: number,
		per_page: 100
	}).catch(throwExplained(`read the overrides on pull request #${number}`, "pull-requests: read"));
	const edited = await editedAmong(octokit, comments.filter(({ body = "" }) => !hasAnyMarker(body) && overrideLines(body).length > 0));
	return comments.flatMap(({ id, body = "", user, html_url }) => {
		if (hasAnyMarker(body)) return [];
		return overrideLines(body).map((line) => ({
			...line,
			by: user?.login ?? "ghost",
			byPerson: user?.type === "User",
			edited: edited.has(id),
			url: html_url
		}));
	});
}
// src/action/overrides.ts
async function withOverrides(given, { api, pull }, secrets) {
	const report = withoutOverrides(given);
	if (!blocks(report.roots, "warn")) return report;
	const all = report.roots.flatMap(({ findings, policyOwners }) => findings.map(({ id, noOverride }) => ({
		id,
		noOverride,
		policyOwners
	})));
	const owners = new Map(all.map(({ id, policyOwners }) => [id, policyOwners]));
	const { accepted, rejected } = await readOverrides(api, pull, {
		allowSelf: report.selfOverride ?? false,
		ids: new Set(owners.keys()),
		forbidden: new Set(all.filter(({ noOverride }) => noOverride).map(({ id }) => id)),
		ownersOf: (id) => owners.get(id)
	});
	const author = all.some(({ policyOwners }) => policyOwners) && pull.author;
	const overrides = scrubReasons(accepted, secrets);
	return buildReport(report.roots.map((root) => applyOverrides(root, overrides)), {
		...report,
		overrides: {
			rejected,
			...withoutEmpty({ author })
		}
	});
}
async function readAllOverrides(pulls, { settings }, { secrets, log }) {
	const { owners, "allow-self-override": allowSelf } = settings.config.policy;
	const overrides = [];
	for (const { api, pull } of pulls) {
		const { accepted, rejected } = await readOverrides(api, pull, {
			allowSelf,
			ownersOf: () => owners
		});
		overrides.push(...accepted);
		for (const { id, by, why } of rejected.slice(-5)) log.warn(`The override of ${id} by ${by} does not count. ${why}`);
	}
	return scrubReasons(overrides, secrets);
}
function scrubReasons(overrides, secrets) {
	return overrides.map((one) => ({
		...one,
		reason: secrets.scrub(one.reason)
	}));
}
// src/github/tree.ts
const LISTING_CAP = 1e3;
const LET_GIT_FETCH = "Let git fetch the commit: install git before `actions/checkout`, and keep `persist-credentials` or set `fetch-depth: 0`.";
function apiTree(api, commit) {
	const { git, repos } = api.octokit.rest;
	const inCommit = {
		...api.repo,
		ref: commit
	};
	const named = (path) => `${path === "." ? "the top folder" : path} of ${commit.startsWith("refs/") ? commit : `commit ${commit.slice(0, 7)}`}`;
	async function ask(path, request) {
		return (await request.catch(throwExplained(`read ${named(path)}`, "contents: read"))).data;
	}
	async function readRaw(path) {
		const raw = {
			mediaType: { format: "raw" },
			request: { parseSuccessResponseBody: false }
		};
		const body = await ask(path, repos.getContent({
			...inCommit,
			path,
			...raw
		}));
		return buffer(body);
	}
	async function fileIds() {
		const listing = await ask(".", git.getTree({
			...api.repo,
			tree_sha: commit,
			recursive: "1"
		}));
		if (listing.truncated) throw new UserError(`Cannot tell whether a root is deleted: commit ${commit.slice(0, 7)} has more files than GitHub lists. ${LET_GIT_FETCH}`);
		return new Map(listing.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha]));
	}
	return {
		...storedTree(async (path) => {
			const found = await ask(path, repos.getContent({
				...inCommit,
				path: path === "." ? "" : path
			}));
			if (Array.isArray(found)) {
				if (found.length < LISTING_CAP) return {
					kind: "dir",
					names: found.map(({ name }) => name).sort()
				};
				throw new UserError(`Cannot read ${named(path)}: GitHub lists only the first 1,000 entries of a folder. ${LET_GIT_FETCH}`);
			}
			switch (found.type) {
				case "symlink": return {
					kind: "link",
					target: found.target
				};
				case "submodule": return {
					kind: "submodule",
					commit: found.sha
				};
				case "file": return {
					kind: "file",
					read: async () => found.encoding === "base64" ? Buffer.from(found.content, "base64") : readRaw(found.path)
				};
			}
		}),
		fileIds
	};
}
// src/action/superseded.ts
async function supersededRoots(api, { commit, branch }, roots, options, project) {
	if (!project.base) return /* @__PURE__ */ new Set();
	const later = await changedSince(api, commit, branch);
	if (later?.length === 0) return /* @__PURE__ */ new Set();
	const base = {
		...project.base,
		changedFiles: async () => later
	};
	const { config, ...latest } = await latestSettings(apiTree(api, branch), later ?? [], options, project);
	const settings = {
		...latest,
		config: {
			...project.gate.settings.config,
			roots: config.roots
		}
	};
	const { chosen, onOtherBranches } = await selectRoots(options, {
		...project,
		base,
		gate: {
			...project.gate,
			settings
		}
	});
	const placeIn = (root, one) => {
		const { branch: from, githubEnvironment } = settingsOfRoot(root.dir, suffixOf(root), one).grant;
		return JSON.stringify([from, githubEnvironment]);
	};
	const handedOver = roots.filter((root) => placeIn(root, settings) !== placeIn(root, project.settings));
	return new Set([
		...chosen,
		...onOtherBranches,
		...handedOver
	].map(({ name }) => name));
}
async function latestSettings(tree, later, options, { settings, context }) {
	const isConfig = (file) => file === settings.file || /(?:^|\/)plumbline\.ya?ml$/.test(file);
	if (!later.some(isConfig)) return settings;
	try {
		return await loadConfig(tree, options.config && settings.file, pathFrom(context.top, context.dir), fullConfigSchema);
	} catch (error) {
		throw new UserError(`Nothing was applied: a later commit changes the config, which must be read to tell which roots that concerns. ${messageOfUserError(error)}\nMend that on this branch, then run this job again.`);
	}
}
// src/action/apply-run.ts
async function readRecord({ event: { repoUrl, runUrl }, job }, { commit, branch }, pulls, inputs) {
	const pullRequests = [];
	for (const { api, pull, key } of pulls) {
		const merge = await readMergeRecord(api, pull, key, job.log);
		pullRequests.push({
			...merge,
			url: `${repoUrl}/pull/${pull.number}`
		});
	}
	return {
		branch,
		...withoutEmpty({ githubEnvironment: inputs["github-environment"] }),
		commitUrl: `${repoUrl}/commit/${commit}`,
		runUrl,
		pullRequests: pullRequests.sort((a, b) => a.number - b.number)
	};
}
async function guardsOf(step, run, target, { selection, options, project, usesLocks }) {
	const { api, branch, ofDefault } = target;
	const holder = run.kind === "before-merge" ? run.pulls[0]?.pull.number : void 0;
	run.superseded = holder ? /* @__PURE__ */ new Set() : await supersededRoots(api, target, selection.chosen, options, project);
	const locks = usesLocks ? await readLocks(api, options["comment-key"]) : [];
	let overrides;
	return {
		superseded: run.superseded,
		overrides: () => overrides ??= readAllOverrides(run.pulls, project.gate, step.job),
		withheld: (root) => (ofDefault && refusedOnBranch(root, branch, ofDefault)) ?? refusedOutsideEnvironment(root, options["github-environment"]) ?? refusedByLock(root, selection, locks, holder)
	};
}
function refusedByLock(root, { moved }, locks, holder) {
	const named = [{
		name: root.name,
		was: moved.find(({ to }) => to === root.name)?.from
	}];
	const [other] = holdersOf(locks, named, holder);
	if (other) return refused(buildRoot(root, {}), lockedText(other), "Nothing was applied to it, since that would undo those changes. Once that pull request is merged or closed, start this apply again.");
	const isHeld = (name) => locks.some((lock) => lock.root === name && lock.pullRequest === holder);
	if (holder === void 0 || lockNames(named).every(isHeld)) return void 0;
	return refused(buildRoot(root, {}), "This pull request does not hold the root's lock", "Nothing was applied to it. The lock may have been released since the command. Comment again.");
}
// src/apply/fates.ts
function fatesOf(roots, superseded = /* @__PURE__ */ new Set()) {
	return roots.flatMap((root) => {
		const fate = fateOf(root, superseded.has(root.name));
		return fate ? {
			root,
			fate
		} : [];
	});
}
function fateOf(root, isSuperseded) {
	const { outcome, partial, provisional, stack, excluded } = root;
	if (outcome === "refused" || outcome === "failed") return outcome;
	if (!isSettled(root)) return stack || excluded ? void 0 : "unstarted";
	return partial || provisional || isSuperseded ? void 0 : "settled";
}
// src/github/comment.ts
const WRITE_ATTEMPTS = 4;
const PERMISSION = "pull-requests: write";
async function ensureComment(api, request) {
	const marker = {
		kind: request.kind,
		key: request.key
	};
	const compose = async (earlier) => {
		const draft = await request.draft(fieldsOf(earlier));
		if (!draft) return earlier?.body ?? "";
		const { fields, render } = draft;
		const start = writeMarker(storedForm(marker, fields));
		return start + render(COMMENT_LIMIT - start.length);
	};
	try {
		return await writeComment(api, openThread(api, request.pullRequest, marker), request, compose);
	} catch (error) {
		const failure = failureOf(error);
		if (failure?.kind === "forbidden") return {
			kind: "refused",
			reason: refusal(failure.detail)
		};
		throw explainFailure(error, `comment on pull request #${request.pullRequest}`, PERMISSION);
	}
}
function ensureNote(api, number, { key, text, fields = {} }) {
	return ensureComment(api, {
		pullRequest: number,
		kind: "note",
		key,
		create: true,
		draft: async (earlier) => earlier.sent ? void 0 : {
			fields: {
				...fields,
				sent: "true"
			},
			render: () => text
		}
	});
}
async function readReviewFields(api, pullRequest, key) {
	const [comment] = await openThread(api, pullRequest, {
		kind: "review",
		key
	}).list().catch(throwExplained(`read the review of pull request #${pullRequest}`, "pull-requests: read"));
	return fieldsOf(comment);
}
function fieldsOf(comment) {
	return findMarker(comment?.body ?? "")?.marker.fields ?? {};
}
async function writeComment(api, thread, request, compose) {
	let body;
	let created;
	let hasPosted = false;
	let failures = 0;
	for (;;) {
		const [oldest = created, ...duplicates] = await thread.list();
		if (!oldest && !request.create) return {
			kind: "skipped",
			why: "nothing-to-say"
		};
		const keep = async ({ url }) => {
			await thread.remove(duplicates);
			return {
				kind: "posted",
				url
			};
		};
		if (oldest && oldest.id === created?.id) return keep(oldest);
		body ??= await compose(oldest);
		const obstacle = await obstacleTo(api, request);
		if (obstacle) {
			if (hasPosted) await thread.remove(duplicates);
			return {
				kind: "skipped",
				why: obstacle
			};
		}
		let limitIsOver = false;
		try {
			if (!oldest) {
				hasPosted = true;
				created = await thread.create(body);
				continue;
			}
			if (oldest.body.trimEnd() !== body.trimEnd()) await thread.edit(oldest, body, () => limitIsOver = true);
		} catch (error) {
			const kind = failureOf(error)?.kind;
			if (!(limitIsOver || kind === "unclear" || kind === "not-found" && oldest) || ++failures === WRITE_ATTEMPTS) throw error;
			await api.backOff(failures);
			continue;
		}
		return keep(oldest);
	}
}
async function obstacleTo(api, request) {
	if (request.headSha === void 0) return void 0;
	const pull = {
		...api.repo,
		pull_number: request.pullRequest
	};
	const { data } = await api.octokit.rest.pulls.get(pull);
	if (data.head.sha !== request.headSha) return "outdated";
	if (data.merged) return "merged";
	const { target } = pullRequestSchema.parse(data);
	return request.target !== void 0 && target !== request.target ? "retargeted" : void 0;
}
function refusal(detail) {
	return `${detail}. Commenting needs \`${PERMISSION}\` in the job's \`permissions\` and a conversation that is not locked. Pull requests from forks get a read-only token whatever the workflow asks for, and Dependabot's get one unless \`permissions\` raises it.`;
}
// src/report/stored/apply-outcomes.ts
const FATES = [
	"settled",
	"refused",
	"failed",
	"unstarted"
];
const ROOT_DIGEST = /.{8}/g;
function fateFields(fates, commit, key) {
	const fields = { commit: commitField(commit) };
	for (const { root, fate } of fates) fields[fate] = (fields[fate] ?? "") + rootDigest(root, key);
	return fields;
}
function commitField(commit) {
	return commit.slice(0, 12);
}
function fatesIn(fields) {
	return new Map(FATES.flatMap((fate) => (fields[fate]?.match(ROOT_DIGEST) ?? []).map((root) => [root, fate])));
}
function rootDigest(root, key) {
	return keyDigest(driftMarker(root, key).key).slice(0, 8);
}
// src/report/stored/sealed-roots.ts
const namedRootSchema = object({
	name: string(),
	dir: string(),
	workspace: string().optional(),
	was: string().optional()
});
function namedRoot({ name, dir, workspace }) {
	return {
		name,
		dir,
		workspace
	};
}
function sealedRootsField({ roots, movedRoots }) {
	return { roots: packField(roots.filter(isReviewed).map((root) => ({
		...namedRoot(root),
		was: movedRoots?.find(({ to }) => to === root.name)?.from
	}))) };
}
function rootsIn(fields) {
	return array(namedRootSchema).safeParse(unpackField(fields.roots)).data;
}
// src/report/stored/offer.ts
const offerSchema = object({
	use: string(),
	commit: string().regex(/^[\da-f]{40,64}$/),
	branch: string(),
	base: string().regex(/^[\da-f]{40,64}$/).optional(),
	pulls: array(int().positive()).default([]),
	roots: array(namedRootSchema.extend({ seal: string() })),
	rest: array(namedRootSchema).default([])
});
function offerField(offer) {
	return { offer: packField(offer) };
}
function offerIn(fields) {
	return offerSchema.safeParse(unpackField(fields.offer)).data;
}
function offerStatus(post, number, body) {
	const text = body.replaceAll("\r\n", "\n").trim();
	return {
		context: `plumbline/offer/${keyDigest(`${number} ${post}`).slice(0, 12)}`,
		description: `v1 #${number} ${digest$1([number, text])}`
	};
}
// src/report/stored/drift-values.ts
const PLACE_LENGTH = 6;
const VALUE_LENGTH = 4;
const MOST_ATTRIBUTES = 300;
const RESTLESS = "~";
function compareValues(root, earlier) {
	const before = new Map(earlier?.map((entry) => [entry.slice(0, PLACE_LENGTH), entry.slice(PLACE_LENGTH)]));
	const now = digestsOf(root);
	let isNews = before.size !== now.size;
	let hasMoved = false;
	const values = Array.from(now, ([place, value]) => {
		const old = before.get(place);
		if (old?.startsWith(value)) return place + value;
		isNews ||= !old?.endsWith(RESTLESS);
		hasMoved = true;
		return place + value + (old === void 0 ? "" : RESTLESS);
	});
	return {
		values: values.length <= MOST_ATTRIBUTES ? values : void 0,
		isRoutine: hasMoved && !isNews
	};
}
function digestsOf({ drift, changes, outputs, findings }) {
	const planned = new Map([...changes.map((change) => [change.address, change]), ...outputs.map((output) => [`output.${output.name}`, output])]);
	const digests = /* @__PURE__ */ new Map();
	const add = (place, value) => digests.set(digest$1(place).slice(0, PLACE_LENGTH), digest$1([value]).slice(0, VALUE_LENGTH));
	for (const { address, cause, attributes } of drift) {
		const change = planned.get(address);
		add([
			address,
			cause,
			change?.kind
		]);
		const isUpdate = cause === "unapplied" && change?.kind !== "delete";
		for (const attribute of attributes ?? (isUpdate ? change?.attributes : void 0) ?? []) add([address, attribute.path], [
			"before" in attribute && attribute.before,
			"after" in attribute && attribute.after,
			"lines" in attribute && attribute.lines
		]);
	}
	for (const { rule, address, severity } of findings) add([
		rule,
		address,
		severity
	]);
	return digests;
}
// src/drift/decide.ts
function decide(root, issue, now) {
	const memory = issue?.memory ?? { notes: 0 };
	const dismissed = issue?.state === "dismissed" && (memory.drift !== void 0 || memory.failed);
	const raise = (next, news) => {
		if (!issue) return {
			action: "create",
			memory: next
		};
		return {
			action: issue.state === "open" ? "edit" : "reopen",
			memory: next,
			news
		};
	};
	if (root.status === "failed") {
		if (dismissed) return {
			action: "edit",
			memory: {
				...memory,
				failed: true
			}
		};
		const known = memory.failed && issue?.state === "open";
		return raise({
			...memory,
			failed: true
		}, known ? void 0 : { kind: "failing" });
	}
	if (root.partial && (memory.drift !== void 0 || root.drift.length === 0)) return void 0;
	if (root.drift.length === 0) return issue && settle$1(issue, "resolved");
	const items = itemsOf(root);
	const { values, isRoutine } = compareValues(root, memory.values);
	const next = {
		...memory,
		...remember(items),
		values,
		since: memory.since ?? now,
		failed: void 0
	};
	if (next.drift === memory.drift || root.releasedDrift?.includes(memory.drift ?? "") || isRoutine) {
		if (dismissed) return {
			action: "edit",
			memory: next
		};
		return raise(next, issue?.state === "open" ? void 0 : { kind: "persists" });
	}
	if (memory.drift === void 0 && issue?.state !== "open") return raise(next, { kind: "returned" });
	const before = new Set(memory.drift === void 0 ? [] : memory.items);
	return raise(next, {
		kind: "changed",
		added: memory.items || memory.drift === void 0 ? [...items].filter(([item]) => !before.has(item)).map(([, entry]) => entry) : void 0,
		gone: [...before].filter((item) => !items.has(item)).length
	});
}
function settle$1({ state, memory }, kind) {
	const clean = { notes: memory.notes };
	if (state === "open") return {
		action: "close",
		memory: clean,
		news: { kind }
	};
	return memory.drift !== void 0 || memory.failed ? {
		action: "edit",
		memory: clean
	} : void 0;
}
// src/report/stored/issue-body.ts
const DETAILS = "<!-- plumbline:details -->";
const END = /^<!-- plumbline:end lines=([\w-]*) -->$/m;
const DIGEST_LENGTH = 4;
const EMPTY_BODY = {
	above: "",
	status: "",
	details: "",
	below: ""
};
function writeBody(marker, { above, status, details, below }) {
	const own = [
		status,
		DETAILS,
		details
	].filter(Boolean).join("\n\n");
	const digests = own.split("\n").map(digestOf$1).join("");
	return [
		above,
		`${writeMarker(marker)}${own}`,
		`<!-- plumbline:end lines=${digests} -->`,
		below
	].filter(Boolean).join("\n\n");
}
function readBody(body) {
	const text = body.replaceAll("\r\n", "\n");
	const found = findMarker(text);
	if (!found) return void 0;
	const rest = text.slice(found.end);
	const end = END.exec(rest);
	const digests = end?.[1]?.match(new RegExp(`.{${DIGEST_LENGTH}}`, "g")) ?? [];
	const lines = rest.slice(0, end?.index).replace(/^\n|\n+$/g, "").split("\n");
	const ours = [];
	const runs = [];
	for (const { added, removed, count } of diffArrays(digests, lines.map(digestOf$1))) {
		if (removed) continue;
		const run = lines.splice(0, count);
		if (added) runs.push(run.filter((line) => line !== DETAILS).join("\n").trim());
		else ours.push(...run);
	}
	const [status = "", details = ""] = ours.join("\n").split(new RegExp(`^${DETAILS}$`, "m"));
	const after = end ? rest.slice(end.index + end[0].length).trim() : "";
	return {
		marker: found.marker,
		parts: {
			above: text.slice(0, found.start).trim(),
			status: status.trim(),
			details: details.trim(),
			below: [...runs, after].filter(Boolean).join("\n\n")
		}
	};
}
function digestOf$1(line) {
	return createHash("sha256").update(line.trimEnd()).digest("base64url").slice(0, DIGEST_LENGTH).replaceAll("-", "_");
}
// src/github/issues.ts
const ATTEMPTS$2 = 4;
const LABEL_COLOUR = "d93f0b";
function openIssues(api, wanted, log) {
	const { octokit, repo } = api;
	const { issues } = octokit.rest;
	let prepared;
	async function list() {
		const creator = await api.login();
		return (await octokit.paginate(issues.listForRepo, {
			...repo,
			creator,
			state: "all",
			per_page: 100
		})).filter((issue) => !issue.pull_request && issue.user?.login === creator).flatMap((issue) => toIssue(issue) ?? []).sort((a, b) => a.number - b.number);
	}
	async function sendOnce(send, look) {
		for (let failures = 1;; failures++) {
			try {
				return await send();
			} catch (error) {
				if (failureOf(error)?.kind !== "unclear" || failures === ATTEMPTS$2) throw error;
			}
			await api.backOff(failures);
			const found = await look();
			if (found) return found;
		}
	}
	async function ensureLabel(name) {
		const look = () => unlessNotFound(issues.getLabel({
			...repo,
			name
		}));
		if (await look()) return;
		await sendOnce(() => issues.createLabel({
			...repo,
			name,
			color: LABEL_COLOUR
		}), look);
	}
	async function prepareLabelsAndAssignees() {
		for (const name of wanted.labels) await ensureLabel(name).catch(() => log.info(`Could not create the label "${name}".`));
		const assignees = [];
		for (const assignee of wanted.assignees) if (await unlessNotFound(issues.checkUserCanBeAssigned({
			...repo,
			assignee
		}))) assignees.push(assignee);
		else log.warn(`"${assignee}" in drift.assignees cannot be assigned. Name a person with access to this repository.`);
		return {
			labels: wanted.labels,
			assignees
		};
	}
	return {
		list,
		get: async (number) => toIssue((await issues.get({
			...repo,
			issue_number: number
		})).data),
		async create(marker, title, body) {
			const { labels, assignees } = await (prepared ??= prepareLabelsAndAssignees());
			const send = async () => toIssue((await issues.create({
				...repo,
				title,
				body,
				labels,
				assignees
			}).catch(explainDisabled)).data);
			const issue = await sendOnce(send, async () => (await list()).find((found) => isSameMarker(found.marker, marker)));
			if (!issue) throw new Error("The new issue has no marker");
			return issue;
		},
		async edit(number, { state, ...text }) {
			const change = state === "open" ? {
				state,
				state_reason: "reopened"
			} : state && {
				state: "closed",
				state_reason: state === "duplicate" ? "duplicate" : "completed"
			};
			await issues.update({
				...repo,
				issue_number: number,
				...text,
				...change
			});
		},
		async comment(number, key, text) {
			const marker = {
				kind: "note",
				key
			};
			const thread = openThread(api, number, marker);
			const look = async () => (await thread.list())[0];
			if (!await look()) await sendOnce(() => thread.create(writeMarker(marker) + text), look);
		}
	};
}
async function defaultBranch(api, event) {
	if (event.defaultBranch !== void 0) return event.defaultBranch;
	const { data } = await api.octokit.rest.repos.get({ ...api.repo }).catch(throwExplained("read the repository's default branch", "contents: read"));
	return data.default_branch;
}
function explainDisabled(error) {
	if (!(error instanceof Error && "status" in error && error.status === 410)) throw error;
	throw new UserError("Cannot open a drift issue: this repository has issues switched off. Turn them on in its settings, under Features.");
}
function toIssue(json) {
	const { number, node_id: nodeId, html_url: url, title, state_reason: reason } = json;
	const body = json.body ?? "";
	const read = readBody(body);
	const closed = reason === "not_planned" || reason === "duplicate" ? "dismissed" : "closed";
	const state = json.state === "open" ? "open" : closed;
	return read && {
		number,
		nodeId,
		url,
		title,
		body,
		state,
		...read
	};
}
async function oneOf(all, marker, issues) {
	const marked = all.filter((issue) => isSameMarker(issue.marker, marker));
	const [kept = marked[0], ...duplicates] = marked.filter(({ state }) => state === "open");
	for (const { number } of duplicates) await issues.edit(number, { state: "duplicate" });
	return kept;
}
// src/github/own-comments.ts
const PAGES = 10;
function ownAmong(comments, login) {
	return comments.flatMap(({ node_id: nodeId, body = "", user, html_url: url, issue_url }) => {
		const found = user?.login === login ? findMarker(body) : void 0;
		const pullRequest = Number(issue_url.split("/").at(-1));
		return found?.start === 0 ? {
			...found.marker,
			pullRequest,
			url,
			nodeId,
			body
		} : [];
	});
}
async function ownComments(api, number) {
	const { octokit, repo } = api;
	return ownAmong(await octokit.paginate(octokit.rest.issues.listComments, {
		...repo,
		issue_number: number,
		per_page: 100
	}).catch(throwExplained(`read the comments on #${number}`, "pull-requests: read")), await loginOf(api));
}
async function recentComments(api, kind, since) {
	const { octokit, repo } = api;
	const login = await api.login();
	const order = {
		sort: "updated",
		direction: "desc",
		per_page: 100
	};
	let pages = 0;
	return octokit.paginate(octokit.rest.issues.listCommentsForRepo, {
		...repo,
		...order,
		...since && { since }
	}, ({ data }, done) => {
		if (++pages === PAGES) done();
		return ownAmong(data, login).filter((one) => one.kind === kind);
	});
}
// src/sections/apply-news.ts
const ENDINGS = {
	refused: "was refused",
	failed: "failed",
	unstarted: "did not start"
};
function renderApplyNews({ root, fate }, pulls) {
	const links = inlineList(pulls, ({ pullRequest, url }) => pullLink(pullRequest, url), 10);
	const name = named(root.name);
	const settled = root.outcome === "applied" ? words`${name} was applied after the merge of ${links}, so it should match its code again.` : words`${name} matches its code since the merge of ${links}: there was nothing to apply.`;
	const remedy = root.offered ? words`read the fresh plan there, and comment ${named("/plumbline apply")} below it.` : words`open a pull request that touches this root, have its plan approved, and merge that.`;
	const top = fate === "settled" ? words`${settled} The next check reopens this issue if it finds drift.` : words`The apply of ${name} ${ENDINGS[fate]} after the merge of ${links}, so merged code may not be applied. To apply what is left, ${remedy}`;
	return writeMarkdown({ top });
}
// src/sections/issue.ts
const FAILURE_LIMIT = 6e3;
const NAMED = 20;
function issueTitle(root, hasDrift, key) {
	const name = root.dir === "." && root.name.startsWith(".") ? `the top folder${root.name.slice(1)}` : root.name;
	const about = clip(visible(key ? `${name} (${key})` : name), 200).replaceAll("@", "@\u2060");
	return hasDrift ? `Drift in ${about}` : `Drift check fails in ${about}`;
}
function renderDriftIssue(root, since, limit, further) {
	const from = since && trusted(`, since ${since.slice(0, 10)}`);
	const ignored = root.ignoredDrift ? words` Drift is ignored on ${plural(root.ignoredDrift, "resource")}.` : "";
	const top = words`${named(root.name)} does not match its code${from}: ${causeCounts([root])}.${ignored}`;
	return writeMarkdown({
		top,
		body: [
			rootDrift(root),
			further,
			{
				kind: "small",
				text: "This issue closes when the drift is gone. Close it as not planned to hear no more until the drift changes."
			}
		]
	}, {
		limit,
		rest: "The drift job's log holds everything."
	});
}
function renderFailure(root, hadDrift, runUrl) {
	const top = [
		words`${strong(words`The ${linkTo("last check", runUrl)} of ${named(root.name)} failed`)}, so its drift is unknown.`,
		diagnosticSections([root]).errors,
		hadDrift && "What follows is from the last check that worked."
	];
	return writeMarkdown({ top }, { limit: FAILURE_LIMIT });
}
function renderSettled(kind) {
	return kind === "resolved" ? "The drift is gone: the last check found nothing to restore." : "This root no longer exists in the repository, so nothing checks it. Whatever it had created may still be running.";
}
function renderNews(news, root, runUrl) {
	const added = news.kind === "changed" && news.added || [];
	const lines = added.slice(0, NAMED).map(({ address, cause }) => words`${named(address)}: ${CAUSES.find((one) => one.cause === cause)?.title.toLowerCase()}`);
	const top = words`${newsSentence(news, root)} (${linkTo("run", runUrl)})`;
	const list = bullets(withRest(lines, added.length));
	return writeMarkdown({
		top,
		body: added.length > 0 && ["New or different:", list]
	});
}
function newsSentence(news, root) {
	const counts = root ? causeCounts([root]) : "";
	switch (news.kind) {
		case "resolved":
		case "removed": return renderSettled(news.kind);
		case "failing": return words`The drift check fails: ${firstError(root)}`;
		case "returned": return `The drift is back: ${counts}.`;
		case "persists": return `The drift is still there: ${counts}. To hear no more of it, close this issue as not planned.`;
		case "changed": return `The drift has changed, and is now: ${counts}.${news.gone > 0 && !news.added?.length ? ` ${plural(news.gone, "resource")} no longer ${news.gone === 1 ? "drifts" : "drift"}.` : ""}`;
	}
}
function withRest(lines, total) {
	return total > lines.length ? [...lines, andMore(total - lines.length)] : lines;
}
function firstError(root) {
	return clipped(root?.diagnostics.find(({ severity }) => severity === "error")?.summary ?? "", 200);
}
const NOTICE_TITLE = "Drift check: more roots need attention";
function renderNotice(roots, limit) {
	const lead = `${plural(roots.length, "root")} drifted or could not be checked, too many for an issue each. Many failures at once usually have one cause, such as an expired credential. Drifted roots get their issues in later runs.`;
	const lines = roots.map((root) => words`${named(root.name)}: ${root.status === "failed" ? words`failed. ${firstError(root)}` : causeCounts([root])}`);
	const body = ranked("rows", lines, (kept) => bullets(withRest(kept, lines.length)));
	return writeMarkdown({
		top: lead,
		body
	}, { limit });
}
// src/action/issue-text.ts
const TOO_LONG = "The whole plan does not fit here, so `/plumbline apply` cannot apply it. Open a pull request that touches this root.";
const MAY_BE_HIDDEN = "`/plumbline apply` is off while the text above this has HTML in it, which could hide the plan. Move that text to a comment.";
function issueBody(marker, parts, { root, memory, news, runUrl, offer }) {
	let whyNoOffer;
	if (root && offer && memory.drift && !memory.failed) {
		const details = renderDriftIssue({
			...root,
			offered: true
		}, memory.since, 1e400, offer.section);
		const whole = writeBody({
			...marker,
			fields: {
				...marker.fields,
				...offer.fields
			}
		}, {
			...parts,
			status: "",
			details
		});
		if (whole.length > 59536) whyNoOffer = TOO_LONG;
		else if (parts.above.includes("<")) whyNoOffer = MAY_BE_HIDDEN;
		else return whole;
	}
	return fitBody(marker, parts, (limit) => {
		const earlier = earlierDetails(parts, limit);
		if (root && memory.failed) {
			const details = memory.drift ? earlier : "";
			return {
				status: renderFailure(root, details !== "", runUrl),
				details
			};
		}
		if (root && memory.drift) return {
			status: "",
			details: renderDriftIssue(root, memory.since, limit, whyNoOffer)
		};
		return {
			status: `**${renderSettled(news?.kind === "removed" ? "removed" : "resolved")}**`,
			details: earlier
		};
	});
}
function earlierDetails({ details }, limit) {
	const kept = withoutDriftOffer(details);
	return kept.length <= limit ? kept : "";
}
function fitBody(marker, parts, render) {
	const bare = writeBody(marker, {
		...parts,
		status: "",
		details: ""
	});
	for (let limit = COMMENT_LIMIT - FAILURE_LIMIT - bare.length; limit > 0;) {
		const own = render(limit);
		const body = writeBody(marker, {
			...parts,
			...own
		});
		const excess = body.length + (own.status ? 0 : FAILURE_LIMIT) - COMMENT_LIMIT;
		if (excess <= 0) return body;
		limit -= excess;
	}
	return bare;
}
// src/action/apply-issues.ts
async function tellDriftIssues(fates, { commit, pulls }, { api, key, job }) {
	if (fates.length === 0 || pulls.length === 0) return;
	const issues = openIssues(api, {
		labels: [],
		assignees: []
	}, job.log);
	await quietly("update the drift issues", "issues: write", job, async () => {
		const open = (await issues.list()).filter(({ state }) => state === "open");
		for (const one of fates) {
			const marker = driftMarker(one.root, key);
			const news = renderApplyNews(one, pulls);
			for (const { number } of open.filter((issue) => isSameMarker(issue.marker, marker))) {
				if (one.fate === "settled" && !await close(await issues.get(number), news, issues)) continue;
				await issues.comment(number, noteKey(commitField(commit), one), news);
			}
		}
	});
}
async function closeAppliedIssue({ outcome }, { pullRequest: number, url }, { api, job }) {
	const issues = openIssues(api, {
		labels: [],
		assignees: []
	}, job.log);
	const news = `${outcome === "applied" ? `The plan was [applied](${url})` : `There was [nothing left to apply](${url})`}. The next check reopens this issue if it finds drift.`;
	await issues.get(number).then((issue) => close(issue, news, issues)).catch(throwExplained("close the drift issue", "issues: write"));
}
async function close(issue, news, issues) {
	if (issue?.state !== "open") return false;
	const memory = driftRecordSchema.parse(decodeField(issue.marker.fields.state));
	if (memory.failed) return false;
	const state = encodeField({ ...settle$1({
		state: "open",
		memory
	}, "resolved")?.memory });
	const body = fitBody({
		...issue.marker,
		fields: {
			...issue.marker.fields,
			state
		}
	}, issue.parts, (limit) => ({
		status: `**${news}**`,
		details: earlierDetails(issue.parts, limit)
	}));
	await issues.edit(issue.number, {
		body,
		state: "closed"
	});
	return true;
}
async function nameUnappliedMerges({ roots, open }, { api, key, job }) {
	const wanted = roots.flatMap((root) => {
		const issue = open.find(({ number }) => number === root.issue?.number);
		return issue && root.drift.some(({ cause }) => cause === "unapplied") ? {
			root,
			issue
		} : [];
	});
	if (wanted.length === 0) return;
	const issues = openIssues(api, {
		labels: [],
		assignees: []
	}, job.log);
	await quietly("look for applies that were refused", "pull-requests: read", job, async () => {
		const comments = (await recentComments(api, "apply")).filter(({ fields }) => !fields.unmerged).map((comment) => ({
			...comment,
			fates: fatesIn(comment.fields)
		}));
		for (const { root, issue } of wanted) {
			const digest = rootDigest(root, key);
			const own = comments.filter(({ fates }) => fates.has(digest));
			const [commit, fate] = [own[0]?.fields.commit, own[0]?.fates.get(digest)];
			if (!commit || !fate || fate === "settled") continue;
			const ofPush = own.filter(({ fields }) => fields.commit === commit);
			const pulls = groupsOf(ofPush, ({ pullRequest }) => pullRequest).map(([newest]) => newest);
			const offered = offerIn(own[0]?.fields ?? {})?.roots.some(({ name }) => name === root.name);
			const news = renderApplyNews({
				root: {
					...root,
					offered: offered || void 0
				},
				fate
			}, pulls);
			await issues.comment(issue.number, noteKey(commit, {
				root,
				fate
			}), news);
		}
	});
}
function noteKey(commit, { fate }) {
	return JSON.stringify([
		"apply",
		commit,
		fate
	]);
}
async function quietly(task, permission, { log, secrets }, work) {
	try {
		await work();
	} catch (error) {
		log.info(failureOf(error)?.kind === "forbidden" ? `With \`${permission}\`, this job would also ${task}.` : `${explain(explainFailure(error, task, permission), secrets)} This fails nothing.`);
	}
}
// src/action/commands/offer-seal.ts
function sealOffer(api, { number, digest, body }, commit, runUrl) {
	return writeStatus(api, commit, {
		...offerStatus(digest, number, body),
		passed: true
	}, runUrl, "the plan");
}
async function sealedAt(api, { number, digest, body, nodeId }, statuses) {
	const { context, description } = offerStatus(digest, number, body);
	const newest = statuses.find((one) => one.context === context);
	if (newest?.description !== description) return void 0;
	return await lastEditOf(api, nodeId) <= newest.at ? newest.at : void 0;
}
// src/report/history.ts
const COMMIT_LENGTH = 12;
function withReview(earlier, outline, commit, at) {
	const review = {
		commit: commit.slice(0, COMMIT_LENGTH),
		plan: markOf(outline),
		at
	};
	const last = earlier?.reviews.at(-1);
	if (!earlier || !last) return {
		reviews: [review],
		outline
	};
	if (last.commit === review.commit && last.plan === review.plan) return {
		...earlier,
		outline
	};
	const before = last.plan === review.plan ? outline : earlier.outline;
	const since = before && {
		commit: last.commit,
		...compareOutlines(before, outline)
	};
	return {
		reviews: [...earlier.reviews, review].slice(-30),
		outline,
		since
	};
}
function staleApprovers({ reviews }, approvals) {
	return approvals.filter((approval) => {
		const seen = reviewSeen(reviews, approval);
		return seen && seen.plan !== reviews.at(-1)?.plan;
	}).map(({ by }) => by);
}
function unrecordedApprovers({ reviews }, approvals) {
	return approvals.filter((approval) => !reviewSeen(reviews, approval)).map(({ by }) => by);
}
function reviewSeen(reviews, { commit, at }) {
	const ofCommit = reviews.filter((review) => commit?.startsWith(review.commit));
	return (ofCommit.length > 0 ? ofCommit : reviews).findLast((review) => review.at <= at) ?? ofCommit[0];
}
// src/report/stored/history.ts
const historySchema = object({
	reviews: array(object({
		commit: string(),
		plan: string(),
		at: number()
	})).min(1),
	outline: outlineSchema.optional(),
	since: deltaSchema.optional()
});
const FIELD_ROOM = 8e3;
function historyIn(fields) {
	return historySchema.safeParse(unpackField(fields.plans)).data;
}
function historyFields(history) {
	for (const form of shrinking(history)) {
		const plans = packField(form);
		if (plans.length <= FIELD_ROOM) return { plans };
	}
	return {};
}
function* shrinking(history) {
	yield history;
	const { reviews, outline = [], since } = history;
	for (let most = 1024; most >= .5; most /= 2) yield {
		reviews,
		since,
		outline: outline.map(({ changes, ...root }) => changes && changes.length <= most ? {
			...root,
			changes
		} : root)
	};
	yield {
		reviews,
		since
	};
	yield { reviews };
}
// src/report/stored/review-base.ts
function baseFields(target, defaultBranch) {
	return target === void 0 || target === defaultBranch ? {} : { base: keyDigest(target) };
}
function sealedText({ seal = "", base, roots }) {
	const withBase = base === void 0 ? seal : `${seal} ${base}`;
	return roots === void 0 ? withBase : `${withBase}  ${roots}`;
}
// src/action/commands/apply-status.ts
async function writeApplyStatus({ api, key, runUrl }, commit, state, description) {
	const context = applyContext(key);
	if (!await writeStatus(api, commit, {
		context,
		description,
		passed: state === "success",
		isPending: state === "pending"
	}, runUrl, "the apply")) throw new UserError(`Cannot write the status ${context}. Give this job \`statuses: write\`.`);
}
function openApplyStatus(writer, commit, review) {
	if (failsJob(review)) return writeApplyStatus(writer, commit, "pending", "The review must pass first");
	return review.roots.some(({ status }) => status === "changed") ? writeApplyStatus(writer, commit, "pending", "Comment /plumbline apply once it is approved") : writeApplyStatus(writer, commit, "success", "Nothing to apply");
}
// src/action/record.ts
const NEW_REVIEW_REMEDY = "To go on, open a pull request that touches the same roots, have its plan approved, and merge that.";
function recordStatus({ api, pull, key, runUrl }, fields, passed) {
	const { number, headSha: commit } = pull;
	const status = {
		pull: number,
		passed,
		digest: sealDigest(sealedText(fields), number, commit, key)
	};
	return recordReview(api, {
		commit,
		key
	}, status, runUrl);
}
async function withdrawPass(pr) {
	const { api, pull } = pr;
	try {
		if (await obstacleTo(api, {
			pullRequest: pull.number,
			headSha: pull.headSha,
			target: pull.target
		})) return;
	} catch (error) {
		if (failureOf(error)?.kind === "forbidden") return;
		throw explainFailure(error, `read pull request #${pull.number}`, "pull-requests: read");
	}
	await recordStatus(pr, {}, false);
}
async function provenReview({ api, pull, key }, { branch, defaultBranch }, remedy = NEW_REVIEW_REMEDY) {
	const { number, headSha: commit } = pull;
	const refuse = (cause) => new Refusal(`Nothing was applied: ${cause} ${remedy}`);
	const subject = `commit ${commit.slice(0, 7)}, the last of pull request #${number},`;
	const statuses = (await readReviewStatuses(api, {
		commit,
		key
	})).filter((one) => one.pull === number);
	const [newest] = statuses;
	if (!newest) throw refuse(`${subject} has no recorded review. The review must end before the merge, with \`statuses: write\` and the same \`comment-key\`.`);
	const login = await loginOf(api);
	const status = statuses.find(({ by }) => by === login);
	if (!status) throw refuse(`the review of ${subject} was recorded by \`${newest.by}\`, and this job is \`${login}\`. Give both jobs the same \`github-token\`.`);
	if (!status.passed) throw refuse(`the review of ${subject} did not pass.`);
	const fields = await readReviewFields(api, number, key);
	const { seal = "", base } = fields;
	if (sealDigest(sealedText(fields), number, commit, key) !== status.digest) throw refuse(`the comment on pull request #${number} is not the one that its review recorded. It was edited or deleted.`);
	if (seal && (base ?? keyDigest(defaultBranch)) !== keyDigest(branch)) throw refuse(`pull request #${number} was reviewed against another base branch than \`${branch}\`. Add \`edited\` to the \`types\` of the review's trigger, so that a new base starts a review.`);
	return {
		seal,
		outline: historyIn(fields)?.outline,
		marks: fields.marks,
		at: status.at,
		roots: rootsIn(fields)
	};
}
// src/action/shared-comment.ts
const SHARED_COMMENT = "Another job reviewed this commit with other inputs, and this review has replaced its comment. Only the last one can be applied. Give each job its own `comment-key`.";
function jobField(env, commit) {
	try {
		const { "working-directory": dir = ".", roots, workspace, plan, "var-file": varFiles } = readInputs(env);
		const files = [...plan, ...varFiles].filter((file) => !isAbsolute(file));
		const top = env.GITHUB_WORKSPACE ?? ".";
		const subject = [
			relative(top, resolve(top, dir)).replaceAll(sep, "/"),
			roots,
			workspace,
			files
		];
		return `${digest$1(subject).slice(0, 8)}.${commit.slice(0, 7)}`;
	} catch (error) {
		if (error instanceof UserError) return void 0;
		throw error;
	}
}
function sharingOf(job, stored) {
	const own = job ?? stored.job;
	if (own === void 0) return {
		isOwn: true,
		isShared: false,
		fields: {}
	};
	const [inputs, commit] = own.split(".");
	const [lastInputs, lastCommit] = (stored.job ?? own).split(".");
	const isOwn = inputs === lastInputs || commit !== lastCommit && stored.shared === void 0;
	const isShared = commit === lastCommit && (!isOwn || stored.shared !== void 0);
	return {
		isOwn,
		isShared,
		fields: {
			job: own,
			...isShared && { shared: "true" }
		}
	};
}
// src/action/workflows.ts
const commandInput = (name) => new RegExp(`^[^#\\n]*\\bcommand["']?\\s*:\\s*["']?${name}\\b`, "im");
const PATTERNS = {
	apply: commandInput("apply"),
	comment: commandInput("comment"),
	review: /^[^#\n]*\buses["']?\s*:.*plumbline/im
};
async function workflowsThat(command, { cwd }) {
	const patterns = [".github/**/*.{yml,yaml}", "*/.github/workflows/*.{yml,yaml}"];
	const found = [];
	for (const file of await glob(patterns, {
		cwd,
		absolute: true,
		followSymbolicLinks: false
	})) if (PATTERNS[command].test(await readFile(file, "utf8").catch(() => ""))) found.push(file);
	return found;
}
// src/action/comment.ts
const SKIPPED = {
	outdated: "has a newer commit",
	retargeted: "has another base branch now",
	merged: "is already merged",
	"nothing-to-say": "touches no infrastructure"
};
const UNRECORDED = "The review is not recorded in a commit status. Only `command: apply` needs that: give this job `statuses: write`.";
const CANNOT_BE_APPLIED = "This review cannot be applied after the merge, since it could not be recorded in a commit status. Give the review's job `statuses: write`, and have it run again before you merge.";
async function commentOnReview(step, pr) {
	const { api, pull, key, runUrl } = pr;
	const takesCommands = step.event.name === "pull_request" && (await workflowsThat("comment", step.job)).length > 0;
	const given = takesCommands ? buildReport(step.report.roots, {
		...step.report,
		takesCommands
	}) : step.report;
	const { log } = step.job;
	let report = given;
	const seal = failsJob(given) ? "" : sealOf(given.roots);
	const record = seal ? {
		seal,
		...baseFields(pull.target, step.event.defaultBranch),
		...given.applyBeforeMerge && sealedRootsField(given)
	} : {};
	const merge = takesCommands && { merge: `${pull.headSha.slice(0, 7)}.${step.event.sha}` };
	const job = jobField(step.job.env, pull.headSha);
	let fields = {};
	const draft = () => ({
		fields,
		render: (limit) => renderComment(report, limit, runUrl)
	});
	const place = {
		pullRequest: pull.number,
		headSha: pull.headSha,
		target: pull.target,
		kind: "review",
		key
	};
	const outcome = await ensureComment(api, {
		...place,
		create: await hasNews(given, pr),
		async draft(stored) {
			const sharing = sharingOf(job, stored);
			const next = await withHistory(given, sharing.isOwn ? stored : {}, pr, log);
			report = sharing.isShared ? withWarning(next.report, SHARED_COMMENT) : next.report;
			fields = {
				...next.fields,
				...sharing.fields,
				...record,
				...merge,
				...seal && marksField(given.roots)
			};
			return draft();
		}
	});
	const isRecord = outcome.kind === "posted" || outcome.kind === "skipped" && outcome.why === "nothing-to-say";
	const isLost = isRecord && !await recordStatus(pr, record, !failsJob(given));
	if (isRecord && given.applyBeforeMerge && !isLost) await step.attempt(() => openApplyStatus(pr, pull.headSha, given));
	if (isLost) log.info(UNRECORDED);
	if (isLost && seal) {
		if ((await workflowsThat("apply", step.job)).length > 0) {
			report = withWarning(report, CANNOT_BE_APPLIED);
			await ensureComment(api, {
				...place,
				create: false,
				draft: async () => draft()
			});
		} else step.notice = UNRECORDED;
	}
	if (outcome.kind === "skipped") {
		step.notice = `No comment was posted: the pull request ${outcome.why === "nothing-to-say" && (given.outside || given.excluded) ? "changes nothing that this run plans" : SKIPPED[outcome.why]}.`;
		log.info(step.notice);
		return;
	}
	step.report = report;
	if (outcome.kind === "refused") return noteRefusal(step, outcome.reason, "review");
	log.info(`Comment: ${outcome.url}`);
	step.outputs["comment-url"] = outcome.url;
}
function withWarning(report, warning) {
	return buildReport(report.roots, {
		...report,
		warnings: [...report.warnings ?? [], warning]
	});
}
async function withHistory(report, fields, { api, pull }, log) {
	const earlier = historyIn(fields);
	if (report.verdict === "error") return {
		report,
		fields: earlier ? historyFields(earlier) : {}
	};
	const now = Math.floor(Date.now() / 1e3);
	const history = withReview(earlier, outlineOf(report.roots), pull.headSha, now);
	const approvals = await readApprovals(api, pull.number).catch((error) => {
		const cause = messageOfUserError(error);
		log.warn(`The comment cannot say whether the plan changed after an approval. ${cause}`);
		return [];
	});
	return {
		report: buildReport(report.roots, {
			...report,
			since: history.since,
			staleApprovals: staleApprovers(history, approvals),
			unrecordedApprovals: unrecordedApprovers(history, approvals)
		}),
		fields: historyFields(history)
	};
}
function renderComment(report, limit, runUrl) {
	const rest = `The [job summary](${runUrl}) and the report file hold the rest.`;
	return renderMarkdown(report, {
		limit,
		unit: "characters",
		rest,
		runUrl
	});
}
function noteRefusal(step, reason, what) {
	step.job.log.warn(`No comment was posted; the ${what} is in the job summary. ${reason}`);
	step.notice = `No comment was posted. ${prose(reason)}`;
}
async function hasNews(report, { api, pull }) {
	const { roots, deletedRoots, gateChange } = report;
	if (report.warnings || report.unread || report.changesUnknown) return true;
	if (report.otherBranches || roots.some(({ lockedBy }) => lockedBy)) return true;
	const hasChanges = roots.some(({ status, partial }) => status !== "unchanged" || partial);
	if (report.verdict !== "pass" || deletedRoots || gateChange || hasChanges) return true;
	return (roots.length > 0 ? await changedFiles(api, pull.number) : [])?.some((file) => /\.(?:tf|tofu|tfvars|hcl)(?:\.json)?$/.test(file)) ?? true;
}
// src/action/locks/report.ts
async function withLocksOfReview(report, { api, key }, own) {
	const locks = await readLocks(api, key);
	const names = [...report.roots.map(({ name }) => name), ...(report.movedRoots ?? []).map(({ from }) => from)];
	const held = holdersOf(locks, names.map((name) => ({ name })), own);
	const dropped = locks.filter(({ root, pullRequest }) => pullRequest === own && !names.includes(root));
	const warning = `This pull request was applied to ${listOf(dropped, ({ root }) => backticked(root))}, which it no longer changes, so its merge will not undo that. To undo it, touch a file there and apply again.`;
	return buildReport(report.roots.map((root) => {
		const was = report.movedRoots?.find(({ to }) => to === root.name)?.from;
		const lockedBy = held.find((lock) => [root.name, was].includes(lock.root))?.pullRequest;
		return lockedBy ? {
			...root,
			lockedBy
		} : root;
	}), {
		...report,
		warnings: [...report.warnings ?? [], ...dropped.length > 0 ? [warning] : []]
	});
}
async function withoutLockedDrift(report, { api, key }) {
	const locks = await readLocks(api, key);
	const roots = report.roots.map((root) => {
		const [lock] = holdersOf(locks, [root]);
		return lock ? {
			...buildRoot(root, {}),
			status: "skipped",
			lockedBy: lock.pullRequest
		} : root;
	});
	return buildReport(roots, report);
}
function locksOfApply({ roots, movedRoots }, key) {
	if (roots.length === 0) return {};
	const namesOf = (some) => lockNames(some.map(({ name }) => ({
		name,
		was: movedRoots?.find(({ to }) => to === name)?.from
	})));
	const held = roots.filter((root) => root.outcome === "failed" || hasTouched([root]));
	const untouched = roots.filter((root) => !held.includes(root));
	return lockFields({
		held: namesOf(held),
		untouched: namesOf(untouched)
	}, key);
}
// src/action/stale.ts
async function tellStaleReviews(applied, { pullRequest: own, url }, { api, key, job }) {
	if (applied.length === 0) return;
	await quietly("tell other pull requests that their plan is stale", "pull-requests: write", job, async () => {
		const open = await openPullRequests(api);
		open.delete(own);
		const [oldest] = [...open.values()].sort();
		if (oldest === void 0) return;
		for (const { pullRequest, digest, fields } of await recentComments(api, "review", oldest)) {
			const history = open.has(pullRequest) && digest === keyDigest(key) ? historyIn(fields) : void 0;
			const shared = applied.filter(({ name }) => history?.outline?.some((root) => root.name === name));
			if (shared.length === 0) continue;
			const top = words`⏳ The plan of this pull request is stale: ${linkTo("an apply", url)} has changed ${inlineList(shared, ({ name }) => named(name), 10)} since its review. Update the branch, or if it is up to date, run the review again. A root whose plan turns out to differ is not applied.`;
			const { commit, plan } = history?.reviews.at(-1) ?? {};
			await ensureNote(api, pullRequest, {
				key: JSON.stringify([
					"stale",
					key,
					commit,
					plan
				]),
				text: writeMarkdown({ top })
			});
		}
	});
}
// src/action/apply-tell.ts
const UNSEALED = "The fresh plan cannot be applied by a comment, since it could not be sealed in a commit status. Give this job `statuses: write`.";
async function tellOfApply(step, run, inputs) {
	const { job, event } = step;
	const { roots, commit = event.sha } = step.report;
	const plain = buildReport(roots, {
		...step.report,
		record: run.record
	});
	step.report = plain;
	const key = inputs["comment-key"];
	const fatesIn = (report) => fatesOf(roots.length > 0 ? report.roots : run.chosen ?? [], run.superseded);
	const fields = {
		...hasTouched(roots) && { touched: "true" },
		...fateFields(fatesIn(plain), commit, key),
		...run.kind !== "merged" && { unmerged: "true" },
		...run.answer && { answers: run.answer.answers },
		...run.kind === "before-merge" && locksOfApply(plain, key)
	};
	const pulls = [];
	let told = plain;
	for (const number of run.answer ? [run.answer.number] : run.pulls.map(({ pull }) => pull.number)) {
		const posted = await step.attempt(() => postRecord(step, run, number, {
			plain,
			fields,
			inputs
		}));
		told = posted?.report ?? told;
		pulls.push({
			pullRequest: number,
			url: posted?.url ?? `${event.repoUrl}/pull/${number}`
		});
	}
	step.report = buildReport(told.roots, {
		...told,
		errors: step.report.errors
	});
	if (job.signal.aborted) return;
	const telling = {
		api: run.api,
		key,
		job
	};
	const [here] = pulls;
	if (run.kind === "merged") await tellDriftIssues(fatesIn(told), {
		commit,
		pulls
	}, telling);
	const [first] = fatesIn(told);
	if (run.kind === "drift" && here && first?.fate === "settled") await step.attempt(() => closeAppliedIssue(first.root, here, telling));
	if (here) await tellStaleReviews(roots.filter((root) => hasTouched([root])), here, telling);
}
async function postRecord(step, run, number, { plain, fields, inputs }) {
	const { api, offer, answer } = run;
	const { runUrl } = step.event;
	const isNews = answer !== void 0 || failsJob(plain) || plain.roots.some(({ outcome }) => outcome !== "nothing-to-do");
	const subject = [
		inputs["comment-key"],
		inputs["working-directory"],
		inputs.roots,
		inputs.workspace
	];
	if (inputs["github-environment"]) subject.push(inputs["github-environment"]);
	if (answer) subject.push(answer.answers);
	const report = run.withOffer?.(plain) ?? plain;
	const all = {
		...fields,
		...offer && offerField(offer)
	};
	for (let place = 0;; place++) {
		const request = {
			pullRequest: number,
			kind: "apply",
			key: digest$1([...subject, place]),
			create: isNews
		};
		const marker = storedForm(request, all);
		const start = writeMarker(marker);
		const text = renderComment(report, COMMENT_LIMIT - start.length, runUrl);
		let isTaken = false;
		const outcome = await ensureComment(api, {
			...request,
			async draft(earlier) {
				isTaken = earlier.touched !== void 0;
				return isTaken ? void 0 : {
					fields: all,
					render: () => text
				};
			}
		});
		if (outcome.kind === "refused") noteRefusal(step, outcome.reason, "result");
		if (outcome.kind !== "posted") return void 0;
		const { url } = outcome;
		step.outputs["comment-url"] = url;
		if (isTaken) continue;
		if (!offer) return {
			url,
			report
		};
		const sealed = await sealOffer(api, {
			number,
			digest: marker.digest,
			body: start + text
		}, offer.commit, runUrl).catch(messageOfUserError);
		if (sealed === true) return {
			url,
			report
		};
		const warnings = [...plain.warnings ?? [], sealed || UNSEALED];
		const unsealed = buildReport(plain.roots, {
			...plain,
			warnings
		});
		const render = (limit) => renderComment(unsealed, limit, runUrl);
		await ensureComment(api, {
			...request,
			draft: async () => ({
				fields,
				render
			})
		});
		return {
			url,
			report: unsealed
		};
	}
}
// src/action/branches.ts
function jobFor(step, options, target) {
	let known;
	const dir = resolve(step.job.cwd, options["working-directory"] ?? ".");
	const read = async () => ({
		own: target ?? await branchOfCheckout(step, topOf(dir, step.job.cwd)),
		default: step.event.defaultBranch ?? await defaultBranch(await step.connect(), step.event),
		ifUnnamed: "default"
	});
	return {
		...step.job,
		branches: () => known ??= read()
	};
}
function branchOfEvent({ job }) {
	return /^refs\/heads\/(.+)$/.exec(job.env.GITHUB_REF ?? "")?.[1];
}
async function branchOfCheckout(step, top) {
	const [branch, head] = [await currentBranch(top), await resolveCommit(top, "HEAD")];
	return branch ?? (!head || head === step.event.sha ? branchOfEvent(step) : void 0);
}
async function settingsOfDefault(api, trunk, { config }, { top, dir, cwd }) {
	const tree = apiTree(api, `refs/heads/${trunk}`);
	const file = config && pathFrom(top, resolve(cwd, config));
	return loadConfig(tree, file, pathFrom(top, dir), fullConfigSchema).catch((error) => {
		throw new UserError(`Cannot read the default branch's config, which says what other branches apply. ${messageOfUserError(error)}`);
	});
}
// src/action/push.ts
async function readPush(step, options) {
	const { event, job } = step;
	const api = await step.connect();
	const branch = branchOfEvent(step);
	const what = step.destination.command === "apply" ? "\"apply\"" : "\"discover\" with \"stages\"";
	const wrongTrigger = new UserError(`Nothing was applied: ${what} runs only on a push to the default branch, or to one that the default branch's config gives a root under "branch". Give it a workflow with that trigger alone.`);
	if (!event.push || !branch) throw wrongTrigger;
	const trunk = await defaultBranch(api, event);
	const ofDefault = branch === trunk ? void 0 : await settingsOfDefault(api, trunk, options, contextOf(options, job));
	if (ofDefault && !namesBranch(ofDefault, branch)) throw wrongTrigger;
	const commit = event.sha;
	const parent = await requireCheckout(step, options, commit, "Check out without a \"ref\".");
	const base = event.push.before ?? parent;
	return {
		api,
		commit,
		branch,
		defaultBranch: trunk,
		ofDefault,
		base,
		earlier: event.push.commits.filter((one) => one !== commit).slice(-100),
		isOneStep: base === parent
	};
}
async function requireCheckout({ job, event }, options, commit, remedy) {
	const dir = resolve(job.cwd, options["working-directory"] ?? ".");
	const [head = event.push && event.sha, parent] = await headAndParents(dir);
	if (head === commit) return parent;
	throw new UserError(`Nothing was applied: the checkout is not the ${event.push ? "pushed" : "authorised"} commit, ${commit.slice(0, 7)}. ${remedy}`);
}
async function projectOf({ job }, { api, commit: head, branch, defaultBranch: trunk }, options) {
	const baseSource = { tree: (commit) => apiTree(api, commit) };
	const branches = async () => ({
		own: branch,
		default: trunk,
		ifUnnamed: "none"
	});
	const project = await openProject(options, {
		...job,
		baseSource,
		branches
	});
	const { base, context } = project;
	if (!base) return project;
	const changedFiles = async () => await pushedChanges(context.top, base.commit) ?? changedSince(api, base.commit, head);
	return {
		...project,
		base: {
			...base,
			changedFiles
		}
	};
}
// src/action/commands/authority.ts
function rootsToPlan({ roots, unshown, chosen }, graph) {
	const follows = (name, seen = /* @__PURE__ */ new Set()) => (graph.get(name) ?? []).some((before) => chosen?.includes(before) || !seen.has(before) && follows(before, seen.add(before)));
	return [...roots, ...unshown.filter(({ name }) => !chosen || follows(name))];
}
// src/action/commands/parse.ts
const VERBS = [
	"plan",
	"apply",
	"unlock",
	"override",
	"help"
];
const COMMAND = /^\/plumbline(?:[ \t]+|$)/i;
const COMMIT = /^[\da-f]{7,64}$/i;
const LONGEST_LINE = 2e3;
const FLAGS = {
	dir: {
		type: "string",
		short: "d",
		multiple: true
	},
	workspace: {
		type: "string",
		short: "w",
		multiple: true
	},
	project: {
		type: "string",
		short: "p",
		multiple: true
	},
	verbose: { type: "boolean" }
};
function commandLines(body) {
	if (hasAnyMarker(body)) return [];
	const found = [];
	let paragraph = "";
	let depth = 0;
	for (const line of proseLines(body)) {
		const isQuoted = /^ {0,3}>/m.test(paragraph) || /`/.test(withoutSpans(paragraph));
		if (COMMAND.test(line) && !isQuoted && depth === 0) found.push(line.replace(COMMAND, "").trim());
		paragraph = line.trim() === "" ? "" : `${paragraph.slice(-2e3)}${line}\n`;
		for (const [, closes] of withoutSpans(line).matchAll(/<(\/?)(?:pre|code|blockquote)\b/gi)) depth = Math.max(0, depth + (closes ? -1 : 1));
	}
	return found;
}
function withoutSpans(text) {
	return text.replace(/(?<!`)(`{1,10})(?!`)[^]{1,2000}?(?<!`)\1(?!`)/g, "");
}
function parseCommand(lines) {
	const others = lines.filter((one) => !/^override\b/i.test(one));
	if (others.length > 1 || others.length === 1 && lines.length > 1) throw new Refusal("The comment holds several commands. Write one in each comment.");
	const [line = "override"] = others;
	if (line.length > LONGEST_LINE) throw new Refusal(`A command has at most ${LONGEST_LINE} characters. Name its roots by a glob.`);
	const plain = line.replace(/[\u201C\u201D]/g, "\"").replace(/[\u2018\u2019]/g, "'").replaceAll("\u2014", "--");
	const [word = "help", ...args] = parseArgsStringToArgv(plain);
	const verb = VERBS.find((one) => one === word.toLowerCase());
	if (!verb) throw new Refusal(`There is no command ${quoted(word)}. ${didYouMean(word.toLowerCase(), [...VERBS])}`);
	if (args.includes("--")) throw new Refusal("A command takes no arguments for the engine, since they would change the plan. Put them in the workflow's `plan-args`.");
	const { values, positionals } = readFlags(args);
	const names = positionals.map((name) => name.replace(/^`|`?,?$/g, ""));
	return {
		verb,
		names,
		dirs: values.dir ?? [],
		workspaces: values.workspace ?? [],
		projects: values.project ?? [],
		commits: verb === "apply" ? names.filter((name) => COMMIT.test(name)) : []
	};
}
function readFlags(args) {
	try {
		const spelt = args.flatMap((arg) => /^(-[dwp])=(.*)$/.exec(arg)?.slice(1) ?? arg);
		return parseArgs({
			args: spelt,
			options: FLAGS,
			allowPositionals: true
		});
	} catch {
		throw new Refusal("A command takes root names or globs, `-d DIR`, `-w WORKSPACE` and `-p PROJECT`, and no other flag. `/plumbline help` has examples.");
	}
}
function quoted(word) {
	return backticked(clip(word.replaceAll("`", "'"), 80));
}
// src/action/commands/choose.ts
const TESTS = {
	names: (name, root) => namesRoot(".", name, root),
	dirs: (dir, root) => matchesFrom(".", dir, root.dir),
	workspaces: (name, root) => [suffixOf(root), root.workspace ?? (suffixOf(root) ? void 0 : "default")].some((own) => own !== void 0 && matchesWildcard(name, own)),
	projects: (name, root) => namesRoot(".", name, root) || `-${dashed(root.name)}`.endsWith(`-${dashed(name)}`)
};
const dashed = (name) => posix.normalize(name).replace(/[/:_]/g, "-");
function namesNoRoot({ names, dirs, workspaces, projects }) {
	return names.length + dirs.length + workspaces.length + projects.length === 0;
}
function chooseRoots(choice, all, among) {
	const known = all.length > 0 ? ` There ${all.length > 1 ? "are" : "is"}: ${namesOf(all)}.` : "";
	const matching = (kind) => choice[kind].flatMap((word) => {
		const found = word === "" || word.split(/[*(]/).length > 9 ? [] : all.filter((root) => TESTS[kind](word, root));
		if (found.length === 0) throw new Refusal(`${quoted(word)} names no root ${among}.${known}`);
		if (kind === "projects" && found.length > 1) throw new Refusal(`${quoted(word)} can be any of ${namesOf(found)}. Give the root's name.`);
		return found;
	});
	const named = [
		...matching("names"),
		...matching("dirs"),
		...matching("projects")
	];
	const inWorkspace = matching("workspaces");
	const chosen = all.filter((root) => [named, inWorkspace].every((some) => some.length === 0 || some.includes(root)));
	if (chosen.length === 0 && all.length > 0) throw new Refusal(`No root ${among} has both that name and that workspace.${known}`);
	return chosen;
}
function chooseToApply(command, all, among, commit) {
	const meant = command.commits.filter((word) => !all.some((root) => TESTS.names(word, root)));
	const other = meant.find((word) => !commit.startsWith(word.toLowerCase()));
	if (other) throw new Refusal(`The command names commit ${quoted(other)}, and the plan is of ${backticked(commit.slice(0, 7))}. Read that plan, then comment again.`);
	const names = command.names.filter((word) => !meant.includes(word));
	return chooseRoots({
		...command,
		names
	}, all, among);
}
function namesOf(roots) {
	return listOf(roots, ({ name }) => backticked(name), 10);
}
// src/action/commands/before-merge.ts
const REVIEW_AGAIN = "Wait for the review to pass, or start it with `/plumbline plan`. Then comment again.";
async function authorityBeforeMerge(call, command, pull, trunk) {
	const { api, key } = call;
	const { headSha: commit, target: branch = trunk.name } = pull;
	const unfit = whyUnfit(pull, trunk);
	if (unfit) throw new Refusal(unfit);
	const where = {
		branch,
		defaultBranch: trunk.name
	};
	const review = await provenReview({
		api,
		pull,
		key
	}, where, REVIEW_AGAIN);
	if (!(review.at < call.at)) throw new Refusal(`The review of commit ${short(commit)} ended after this comment was written, so its plan may not be the one that was meant. Read it, then comment again.`);
	await requireApproval(call, pull);
	const base = await tipOf(api, branch);
	if (!await holdsCommit(api, commit, base)) throw new Refusal(`The branch is behind ${backticked(branch)}, so applying it could undo what was merged since. Update the branch, have the new commit approved, and comment again.`);
	if (review.seal && !review.roots) throw new Refusal(`The review was made before \`apply-before-merge\` was on in its base. ${REVIEW_AGAIN}`);
	const chosen = chooseToApply(command, review.roots ?? [], "that the review shows changes in", commit);
	const pending = await unappliedRoots(api, commit, key, review);
	const roots = chosen.filter((root) => pending.includes(root));
	const { seal, outline, marks } = review;
	return {
		kind: "before-merge",
		commit,
		base,
		branch,
		seal,
		outline,
		marks,
		roots,
		pending,
		unshown: [],
		late: [],
		pulls: [pull]
	};
}
function whyUnfit(pull, { settings }) {
	if (!pull.isOpen) return "The pull request was closed without a merge. Reopen it first.";
	if (!settings.config.commands["apply-before-merge"]) return "This repository applies a pull request when it is merged. To apply before that, merge `commands: { apply-before-merge: true }` into the default branch's plumbline.yml.";
	if (pull.isFork) return "A pull request from a fork is never applied before its merge. Push its commits to a branch of this repository, and open a pull request from that.";
	if (pull.isDraft) return "The pull request is a draft. Mark it as ready for review first.";
	return isStacked(pull) ? "The pull request is stacked on another, whose changes it would apply too. Merge that one first." : void 0;
}
async function requireApproval({ api, by }, pull) {
	const counting = [];
	for (const opinion of await readOpinions(api, pull.number)) if (opinion.isPerson && opinion.state !== "DISMISSED" && await canWrite(api, opinion.by)) counting.push(opinion);
	const against = counting.find(({ state }) => state === "CHANGES_REQUESTED");
	if (against) throw new Refusal(`${backticked(against.by)} has asked for changes. Get that review replaced or dismissed, then comment again.`);
	const approvers = counting.filter((one) => one.commit === pull.headSha && !isSameLogin(one.by, pull.author)).map((one) => one.by);
	if (approvers.some((login) => !isSameLogin(login, by))) return;
	const commit = short(pull.headSha);
	throw new Refusal(approvers.length > 0 ? `The only approval of commit ${commit} is from ${backticked(by)}, and nobody applies on their own approval. Let the author give the command, or get a second approval.` : `Commit ${commit} has no approval from someone with write access, other than the author. An approval of an earlier commit does not count. Get one, then comment again.`);
}
async function unappliedRoots(api, commit, key, { roots = [], at }) {
	const since = (await ownStatuses(api, commit)).filter((one) => one.passed && one.at > at);
	const recorded = new Set(since.map(({ description }) => description));
	return roots.filter(({ name }) => !recorded.has(appliedStatus(name, key).description));
}
function short(commit) {
	return backticked(commit.slice(0, 7));
}
// src/action/commands/call.ts
async function placeOfCall(step) {
	const { comment } = step.event;
	if (!comment) throw new Refusal(`"${step.destination.command}" runs only on the "issue_comment" event. Copy commands.yml from the examples.`);
	return {
		...comment,
		api: await step.connect(),
		key: step.destination["comment-key"]
	};
}
async function readCall(step, place) {
	const { api, id, body, isNew } = place;
	const lines = commandLines(body);
	if (lines.length === 0) return "The comment holds no command.";
	if (!isNew) return "The comment is not new.";
	if (step.event.runAttempt > 1) return "A command is carried out once, and not when its run is repeated. Write a new comment.";
	const answer = await unlessNotFound(api.octokit.rest.issues.getComment({
		...api.repo,
		comment_id: id
	})).catch(throwExplained("read the command's comment", "pull-requests: read"));
	if (!answer) return "The comment was deleted.";
	const { data } = answer;
	if (data.user?.type !== "User") return "Only a person can give a command.";
	if (data.body !== body || (await editedAmong(api.octokit, [data])).size > 0) return "The comment was edited. Write a new one.";
	return {
		...place,
		by: data.user.login,
		url: data.html_url,
		at: Date.parse(data.created_at),
		lines
	};
}
async function requireWriter({ api, by }) {
	if (await canWrite(api, by)) return;
	throw new Refusal(`This command needs write access to the repository, which ${backticked(by)} does not have. Ask someone who has it.`);
}
function answerField({ id, key }) {
	return { answers: `${id}.${keyDigest(key).slice(0, 8)}` };
}
async function answersTo(place) {
	const { answers } = answerField(place);
	return (await ownComments(place.api, place.number)).filter(({ fields }) => fields.answers === answers);
}
async function reply(step, place, said) {
	const { repoUrl, runUrl } = step.event;
	const url = `${repoUrl}/issues/${place.number}#issuecomment-${place.id}`;
	const small = words`${linkTo("command", url)} · ${linkTo("run", runUrl)}`;
	const text = writeMarkdown({
		top: [said, {
			kind: "small",
			text: small
		}],
		ending: "\n"
	});
	const fields = answerField(place);
	const outcome = await ensureNote(place.api, place.number, {
		key: fields.answers,
		text,
		fields
	});
	step.summary = text;
	if (outcome.kind === "refused") noteRefusal(step, outcome.reason, "result");
	if (outcome.kind === "posted") step.outputs["comment-url"] = outcome.url;
}
// src/action/commands/drift.ts
const CHECK_AGAIN = "Run the drift check again, read the issue, and comment again.";
const OWNERS = {
	key: "commands.apply-drift",
	refusal: "Only those whom `commands.apply-drift` names can apply a drift issue. Ask one of them."
};
async function authorityOverDrift(call, command, trunk) {
	const { api, key, number, by } = call;
	const { data } = await api.octokit.rest.issues.get({
		...api.repo,
		issue_number: number
	}).catch(throwExplained(`read issue #${number}`, "issues: read"));
	const issue = data.user?.login === await loginOf(api) ? toIssue(data) : void 0;
	if (issue?.marker.kind !== "drift" || issue.marker.fields.use !== keyDigest(key)) throw new Refusal("This is not one of this workflow's drift issues, so it has no plan. Comment on a drift issue or on a pull request.");
	const allowed = trunk.settings.config.commands["apply-drift"];
	if (!allowed) throw new Refusal("A drift issue cannot be applied in this repository. To allow it, merge `commands: { apply-drift: writers }` into plumbline.yml, or list the people who may.");
	const notOwner = allowed !== "writers" && await whyNotOwner(api, by, allowed, OWNERS);
	if (notOwner) throw new Refusal(notOwner);
	if (issue.state !== "open") throw new Refusal("The issue is closed. If there is drift, the next check opens it again.");
	const offer = offerIn(issue.marker.fields);
	if (!offer) throw new Refusal(`The issue does not show a whole plan, so there is none to apply. If it does not say why: ${CHECK_AGAIN}`);
	const { commit, branch } = offer;
	const at = await sealedAt(api, {
		...issue,
		digest: issue.marker.digest
	}, await ownStatuses(api, commit));
	if (at === void 0) throw new Refusal(`The issue was edited after its plan was sealed, or the drift job lacks \`statuses: write\` to seal it. ${CHECK_AGAIN}`);
	if (!(at < call.at)) throw new Refusal("A check has renewed the plan since this comment was written. Read the issue, then comment again.");
	const base = await tipOf(api, branch);
	if (!await holdsCommit(api, base, commit)) throw new Refusal(`The plan is of a commit that its branch does not hold. ${CHECK_AGAIN}`);
	const roots = chooseToApply(command, offer.roots, "of this issue", commit);
	return {
		kind: "drift",
		commit,
		base,
		branch,
		seal: roots.map((root) => root.seal).join(""),
		outline: void 0,
		roots,
		pending: roots,
		unshown: [],
		late: [],
		pulls: []
	};
}
// src/action/commands/merged.ts
async function authorityAfterMerge(call, command, pull) {
	const { api, key, number } = call;
	const comments = (await ownComments(api, number)).filter(({ kind }) => kind === "apply");
	const posts = comments.flatMap((comment) => {
		const offer = offerIn(comment.fields);
		return offer?.use === keyDigest(key) ? {
			comment,
			offer
		} : [];
	});
	const newest = posts.at(-1);
	if (!newest) throw new Refusal(`No apply has posted a plan on this pull request, so there is none to apply. If the merge's apply left a root, its comment says how to go on. It posts a plan only if its job has \`statuses: write\`.`);
	const last = newest.offer;
	const { commit, base, branch } = last;
	const statuses = await ownStatuses(api, commit);
	const newestAt = await sealedAt(api, {
		...newest.comment,
		number
	}, statuses);
	if (newestAt === void 0) throw unsealed(last);
	const pulls = await pullsOf(call, pull, last);
	const offered = new Map(posts.flatMap((post) => post.offer.roots.map((root) => [root.name, {
		...root,
		...post
	}])));
	const chosen = chooseToApply(command, [...offered.values()], "whose plan is posted here", commit);
	const isPending = pendingTest(comments, statuses.filter(({ passed }) => passed), commit, key);
	const wanted = chosen.filter(isPending);
	const late = [];
	for (const same of groupsOf(wanted, ({ comment }) => comment)) {
		const [{ comment, offer }] = same;
		const isOfMerge = [
			offer.commit,
			offer.base,
			offer.branch,
			offer.pulls
		].join() === [
			commit,
			base,
			branch,
			last.pulls
		].join();
		const at = comment === newest.comment ? newestAt : await sealedAt(api, {
			...comment,
			number
		}, statuses);
		if (!isOfMerge || at === void 0) throw unsealed(offer);
		if (!(at < call.at)) late.push(...same);
	}
	const roots = wanted.filter((root) => !late.includes(root));
	const unshown = [...new Map(posts.flatMap(({ offer }) => offer.rest.map((root) => [root.name, root]))).values()].filter((root) => !offered.has(root.name) && isPending(root));
	return {
		kind: "merged",
		commit,
		base,
		branch,
		seal: roots.map(({ seal }) => seal).join(""),
		outline: void 0,
		roots,
		pending: [...[...offered.values()].filter(isPending), ...unshown],
		unshown: [...unshown, ...late],
		late,
		chosen: namesNoRoot(command) ? void 0 : chosen.map(({ name }) => name),
		pulls
	};
}
function unsealed({ roots }) {
	return new Refusal(`The comment with the plan${roots.length > 0 ? ` of ${namesOf(roots)}` : ""} was edited, or was never sealed. Delete it, and run the merge's apply job again: it posts the plan of each root that is left.`);
}
async function pullsOf({ api, by }, own, offer) {
	const pulls = [own];
	for (const number of offer.pulls.filter((one) => one !== own.number)) pulls.push(await readPullRequest(api, number));
	const authored = pulls.find(({ author }) => isSameLogin(author, by));
	if (authored) throw new Refusal(`The author of ${authored === own ? "a pull request" : `pull request ${authored.number}, which was merged with this one,`} cannot apply a plan that nobody else has seen. Ask someone else with write access to read it and comment.`);
	const { commit, base, branch } = offer;
	if (pulls.every(({ mergedAt }) => mergedAt) && pulls.some(({ mergedAs }) => mergedAs === commit) && await holdsCommit(api, `refs/heads/${branch}`, commit) && (base === void 0 || await holdsCommit(api, commit, base))) return pulls;
	throw new Refusal(`The posted plan is of commit ${commit.slice(0, 7)}, which is not this merge as its branch has it now. Open a pull request that touches the roots.`);
}
function pendingTest(comments, statuses, commit, key) {
	const recorded = new Set(statuses.map(({ description }) => description));
	const fates = comments.filter(({ fields }) => fields.commit === commitField(commit)).map(({ fields }) => fatesIn(fields));
	return (root) => !recorded.has(appliedStatus(root.name, key).description) && !fates.some((some) => some.get(rootDigest(root, key)) === "settled");
}
// src/action/commands/authorize.ts
async function authorize(call, command, trunk) {
	await requireWriter(call);
	const pull = call.isOnPull ? await readPullRequest(call.api, call.number) : void 0;
	const authority = !pull ? await authorityOverDrift(call, command, trunk) : pull.mergedAt ? await authorityAfterMerge(call, command, pull) : await authorityBeforeMerge(call, command, pull, trunk);
	const { branch } = authority;
	if (branch === trunk.name || namesBranch(trunk.settings, branch)) return authority;
	throw new Refusal(`The branch ${backticked(branch)} applies no root. Only the default branch does, and those that its config gives a root under \`branch\`.`);
}
// src/action/commands/offer.ts
async function offerFreshPlans(step, run, ended) {
	if (step.job.signal.aborted) return;
	const { roots } = step.report;
	const remaining = await planAgain(roots.filter((root) => root.outcome === "failed" && !isStateInDoubt(root)), ended);
	const plans = [...roots.flatMap((root) => asFreshPlan(root) ?? []), ...remaining];
	if (plans.length === 0) return;
	const offered = new Set(plans.map(({ name }) => name));
	const done = new Set(roots.filter((root) => isSettled(root) || root.stack || root.excluded).map(({ name }) => name));
	const rest = new Map([...ended.others, ...roots].map((root) => [root.name, namedRoot(root)]));
	const { commit, branch, base } = ended;
	run.offer = {
		use: keyDigest(step.destination["comment-key"]),
		commit,
		branch,
		base,
		pulls: run.pulls.map(({ pull }) => pull.number),
		roots: plans.map((root) => ({
			...namedRoot(root),
			seal: sealOf([root])
		})),
		rest: [...rest.values()].filter(({ name }) => !offered.has(name) && !done.has(name))
	};
	run.withOffer = (report) => buildReport(report.roots.map((root) => offered.has(root.name) ? {
		...withRemedy(root, "Nothing was applied to this root."),
		offered: true
	} : root), {
		...report,
		remaining,
		overrides: { rejected: [] }
	});
}
async function planAgain(failed, { selection, permit, options, project }) {
	const chosen = selection.chosen.filter(({ name }) => failed.some((root) => root.name === name));
	if (chosen.length === 0) return [];
	const { roots } = await apply({
		...selection,
		chosen
	}, {
		...permit,
		seal: ""
	}, options, project);
	return roots.flatMap((root) => asFreshPlan(root) ?? []);
}
// src/action/commands/trunk.ts
async function readTrunk(step, { api }, options) {
	const name = await defaultBranch(api, step.event);
	return {
		name,
		settings: await settingsOfDefault(api, name, options, contextOf(options, step.job))
	};
}
async function openTrunk({ job, event }, api, options) {
	const [head] = await headAndParents(resolve(job.cwd, options["working-directory"] ?? "."));
	if (head !== event.sha) throw new Refusal("The job that answers commands needs a checkout of the default branch. Check out without a \"ref\".");
	const baseSource = { tree: (commit) => apiTree(api, commit) };
	return openProject({
		...options,
		base: event.sha
	}, {
		...job,
		baseSource
	});
}
function asChanging(project, files) {
	const { base, code } = project;
	return base && files ? {
		...project,
		base: {
			...base,
			changedFiles: async () => files
		}
	} : {
		...project,
		base: void 0,
		code: {
			...code,
			base: void 0
		}
	};
}
// src/action/commands/apply.ts
const REMEDIES = {
	"before-merge": "Nothing was applied to this root. Comment `/plumbline plan`, read the new plan, and then comment `/plumbline apply`.",
	drift: "Nothing was applied to this root. Run the drift check again, read the issue, and comment again."
};
async function applyOnCommand(step, inputs) {
	step.report = buildReport([], {
		...step.report,
		commit: void 0
	});
	const call = await readCall(step, await placeOfCall(step));
	if (typeof call === "string") throw new Refusal(`Nothing was applied. ${call}`);
	const command = parseCommand(call.lines);
	if (command.verb !== "apply") throw new Refusal("Nothing was applied: the comment does not ask for it. Start this job only when \"comment\" gives a commit.");
	const run = {
		api: call.api,
		pulls: [],
		answer: {
			number: call.number,
			...answerField(call)
		}
	};
	await step.attempt(() => applyCall(step, call, command, run, inputs));
	await tellOfApply(step, run, inputs);
}
async function applyCall(step, call, command, run, inputs) {
	const { api, key } = call;
	const trunk = await readTrunk(step, call, inputs);
	const authority = await authorize(call, command, trunk);
	const { kind, commit, base, branch, seal, outline, marks } = authority;
	await requireCheckout(step, inputs, commit, "Comment again if a push came between. Otherwise check out the \"commit\" that \"comment\" gives.");
	const { runUrl } = step.event;
	const ofDefault = branch === trunk.name ? void 0 : trunk.settings;
	const target = {
		api,
		commit,
		branch,
		defaultBranch: trunk.name,
		ofDefault,
		base
	};
	run.kind = kind;
	run.pulls = authority.pulls.map((pull) => ({
		api,
		pull,
		key,
		runUrl
	}));
	step.report = buildReport([], {
		...step.report,
		commit
	});
	const options = {
		...inputs,
		base
	};
	const project = await projectOf(step, target, options);
	const share = await shareOfJob(options, kind === "drift" ? asChanging(project, void 0) : project);
	const { graph } = share.selection;
	const wanted = new Set(rootsToPlan(authority, graph).map(({ name }) => name));
	const chosen = share.selection.chosen.filter(({ name }) => wanted.has(name));
	const missing = authority.roots.filter(({ name }) => !chosen.some((root) => root.name === name));
	if (missing.length > 0 && inputs.roots.length === 0) throw new Refusal(`Nothing was applied: this job does not find ${namesOf(missing)} among the roots to apply. Give it the inputs of the job that made the plan.`);
	const selection = {
		...share.selection,
		chosen
	};
	run.chosen = chosen.map((root) => buildRoot(root, {}));
	const beforeMerge = kind === "before-merge" || void 0;
	run.record = {
		...await readRecord(step, target, run.pulls, inputs),
		command: {
			by: call.by,
			url: call.url,
			beforeMerge
		}
	};
	const inJob = new Set(chosen.map(({ name }) => name));
	const awaited = new Map(inDependencyOrder(authority.pending, graph).map(({ root, after }) => [root.name, after.filter((name) => !inJob.has(name))]));
	const guards = await guardsOf(step, run, target, {
		selection,
		options,
		project,
		usesLocks: trunk.settings.config.commands["apply-before-merge"]
	});
	const permit = {
		...guards,
		seal,
		outline,
		marks,
		unshown: new Set(authority.unshown.map(({ name }) => name)),
		withheld: (root) => guards.withheld(root) ?? refusedOutOfTurn(root, awaited.get(root.name) ?? [], "Apply that first, then comment again.")
	};
	if (beforeMerge) await writeApplyStatus({
		api,
		key,
		runUrl
	}, commit, "pending", APPLY_HAS_BEGUN);
	const result = await apply(selection, permit, options, project);
	const roots = result.roots.map((root) => kind === "merged" ? root : withRemedy(root, REMEDIES[kind]));
	step.adopt({
		...result,
		roots
	});
	if (kind === "drift") return;
	await step.attempt(() => recordApplied(step, target, {
		toRecord: inJob,
		awaitedByOthers: inJob
	}));
	if (kind === "merged") await offerFreshPlans(step, run, {
		...target,
		selection,
		permit,
		options,
		project,
		others: authority.pending
	});
}
// src/action/apply.ts
const LATE_LOOKS = 3;
async function applyStep(step) {
	step.report = buildReport([], {
		...step.report,
		mode: "apply",
		commit: step.event.sha
	});
	const inputs = readInputs(step.job.env);
	for (const name of [
		"plan",
		"shard",
		"pr-number",
		"stages"
	]) if ([inputs[name] ?? []].flat().length > 0) throw new UserError(`"apply" finds its pull request, plans and orders the roots by itself. Leave the input "${name}" out.`);
	if (step.event.comment) return applyOnCommand(step, inputs);
	const push = {
		...await readPush(step, inputs),
		kind: "merged",
		pulls: []
	};
	await findPulls(push, step.event, inputs);
	await step.attempt(() => applyPush(step, push, inputs));
	await tellOfApply(step, push, inputs);
}
async function findPulls(push, event, inputs) {
	const { api, branch, earlier, isOneStep } = push;
	const mergedAs = mergeFinder(api, branch);
	const pulls = await mergedAs(event.sha);
	if (pulls.length > 0 && (!isOneStep || pulls.some(isStacked))) for (const commit of earlier) pulls.push(...await mergedAs(commit));
	const shared = {
		api,
		key: inputs["comment-key"],
		runUrl: event.runUrl
	};
	push.pulls = groupsOf(pulls, ({ number }) => number).map(([pull]) => ({
		...shared,
		pull
	}));
}
async function awaitPulls(push, { job, event }, inputs) {
	for (let look = 1; look <= LATE_LOOKS; look++) {
		if (push.pulls.length > 0 || job.signal.aborted) return;
		job.log.info("GitHub knows no merged pull request of this commit yet. Asking again.");
		await push.api.backOff(look);
		await findPulls(push, event, inputs);
	}
}
async function applyPush(step, push, inputs) {
	const options = {
		...inputs,
		base: push.base
	};
	const project = await projectOf(step, push, options);
	const share = await shareOfJob(options, project);
	const { selection } = share;
	const otherBranches = selection.onOtherBranches.map(({ name, grant }) => ({
		root: name,
		branch: grant.branch ?? push.defaultBranch
	}));
	if (selection.chosen.length === 0) {
		const { deleted: deletedRoots, moved: movedRoots } = selection;
		return step.adopt(buildReport([], {
			mode: "apply",
			deletedRoots,
			movedRoots,
			otherBranches
		}));
	}
	await awaitPulls(push, step, inputs);
	push.chosen = selection.chosen.map((root) => buildRoot(root, {}));
	push.record = await readRecord(step, push, push.pulls, inputs);
	if (push.pulls.length === 0) throw new UserError(`Nothing was applied: commit ${step.event.sha.slice(0, 7)} does not come from a merged pull request, so nobody reviewed its plan. If it does, GitHub has not linked the two yet: run this job again. ${NEW_REVIEW_REMEDY}`);
	const reviews = await provenReviews(push, step.job.log);
	const applied = await knownAsApplied(step, push, share, inputs.workspace);
	const guards = await guardsOf(step, push, push, {
		selection,
		options,
		project,
		usesLocks: [
			project.settings,
			project.gate.settings,
			push.ofDefault
		].some((one) => one?.config.commands["apply-before-merge"])
	});
	const permit = {
		...guards,
		seal: reviews.map(({ seal }) => seal).join(""),
		outline: reviews.length === 1 ? reviews[0]?.outline : void 0,
		marks: reviews.length === 1 ? reviews[0]?.marks : void 0,
		withheld: (root) => guards.withheld(root) ?? refusedOutOfTurn(root, share.awaited.get(root.name)?.filter((one) => !applied.has(one)) ?? [])
	};
	step.adopt({
		...await apply(selection, permit, options, project),
		otherBranches
	});
	await step.attempt(() => recordApplied(step, push, share));
	if (failsJob(step.report) && (await workflowsThat("comment", step.job)).length > 0) await offerFreshPlans(step, push, {
		...push,
		selection,
		permit,
		options,
		project,
		others: share.others
	});
}
async function provenReviews(push, log) {
	const settled = await Promise.allSettled(push.pulls.map((pr) => provenReview(pr, push)));
	const proven = settled.flatMap((one) => one.status === "fulfilled" ? [one.value] : []);
	for (const one of settled) {
		if (one.status === "fulfilled") continue;
		if (proven.length === 0 || !(one.reason instanceof UserError)) throw one.reason;
		log.warn(one.reason.message);
	}
	return proven;
}
// src/action/locks/move.ts
const ATTEMPTS$1 = 5;
async function moveLocks(api, plan) {
	let move = moveRefs;
	let failedAt;
	let isRefused = false;
	for (let failures = 0;;) {
		const moves = await plan(await listLockRefs(api));
		if (moves.length === 0) return;
		const state = JSON.stringify(moves.map(({ ref, from }) => [ref, from]));
		if (isRefused && state === failedAt) move = moveRefsInTurn;
		try {
			return await move(api, moves);
		} catch (error) {
			const kind = failureOf(error)?.kind;
			if (!(kind === "unclear" || kind === "rejected" || kind === "not-found") || ++failures === ATTEMPTS$1) throw explainFailure(error, "write the locks", "contents: write");
			isRefused = kind === "rejected" || state === failedAt;
			failedAt = state;
			if (kind === "unclear") await api.backOff(failures);
		}
	}
}
// src/action/locks/release.ts
async function releaseLocks(api, locks) {
	if (locks.length === 0) return;
	await moveLocks(api, async (refs) => locks.flatMap(({ ref, at }) => refs.get(ref) === at ? {
		ref,
		from: at
	} : []));
}
async function tellOfAbandoned(api, number, key, locks) {
	const roots = locks.filter(({ pullRequest }) => pullRequest === number).map(({ root }) => root);
	const records = (await ownComments(api, number)).filter(({ kind, fields }) => kind === "apply" && fields.touched);
	if (roots.length + records.length === 0) return;
	const where = roots.length > 0 && words` to ${inlineList(roots, named, 50)}`;
	const links = inlineList(records, ({ url }) => linkTo("this apply", url), 10);
	const what = records.length > 0 ? words`was applied${where}, by ${links}` : words`may have been applied${where}`;
	const top = words`⚠️ This pull request was closed without a merge, but ${what}. It holds no lock now, and what it changed stays. The next drift check reports that, and the next apply of those roots undoes it.`;
	await ensureNote(api, number, {
		key: JSON.stringify([
			"abandoned",
			key,
			records.at(-1)?.url
		]),
		text: writeMarkdown({ top })
	});
}
// src/action/commands/conclude.ts
const AGAIN = "To try again, write a new comment.";
async function concludeStep(step) {
	const place = await placeOfCall(step);
	step.summary = "The command has its answer.\n";
	const answers = await step.attempt(() => answersTo(place));
	const unreported = place.isOnPull ? await step.attempt(() => settle(step, place, answers ?? [])) : void 0;
	if (!answers) return;
	const log = linkTo("its log", step.event.runUrl);
	if (unreported?.roots.length) {
		const roots = inlineList(unreported.roots, named, 10);
		return reply(step, place, unreported.isUnsure ? words`❌ The apply of ${roots} left no record, and may have changed something. Its job was cancelled or could not reach GitHub: read ${log}. The locks stay. Comment ${named("/plumbline plan")} to see what is left.` : words`❌ Nothing was applied to ${roots}: the job was skipped or cancelled, was rejected by an environment, or failed before it began. See ${log}. ${AGAIN}`);
	}
	if (answers.length > 0) return;
	await reply(step, place, words`❌ The apply left no record: its job was cancelled, was rejected by an environment, or ended before Plumbline could report. If ${log} shows that it began, something may have been applied. ${AGAIN}`);
}
async function settle(step, place, answers) {
	const { api, key, id } = place;
	const pull = await readPullRequest(api, place.number);
	if (pull.mergedAt) return void 0;
	const taken = (await readLocks(api, key)).filter(({ comment }) => comment === id);
	const commit = taken[0]?.commit ?? pull.headSha;
	const begun = (await ownStatuses(api, commit)).filter(({ context, description, url }) => context === applyContext(key) && description === "Applying" && url === step.event.runUrl);
	if (begun.length > 0) await step.attempt(() => settleStatus(step, place, pull, commit));
	const isUnsure = begun.length > answers.filter(({ fields }) => fields.held).length;
	const isListed = (field, ref) => answers.some(({ fields }) => listsLock(fields[field], ref));
	const notHeld = taken.filter(({ ref }) => !isListed("held", ref));
	const idle = notHeld.filter(({ root, ref, fresh }) => fresh.includes(root) && (!isUnsure || isListed("untouched", ref)));
	await step.attempt(() => releaseLocks(api, idle));
	if (answers.some(({ fields }) => !fields.held)) return void 0;
	return {
		roots: notHeld.filter(({ ref }) => !isListed("untouched", ref)).map(({ root }) => root),
		isUnsure
	};
}
async function settleStatus({ event }, { api, key }, pull, commit) {
	const job = {
		api,
		key,
		runUrl: event.runUrl
	};
	const trunk = await defaultBranch(api, event);
	const where = {
		branch: pull.target ?? trunk,
		defaultBranch: trunk
	};
	const review = await provenReview({
		api,
		key,
		pull: {
			...pull,
			headSha: commit
		}
	}, where).catch((error) => {
		if (!(error instanceof Refusal)) throw error;
	});
	if (!review || review.seal && !review.roots) return writeApplyStatus(job, commit, "failure", "Its review no longer stands");
	const left = await unappliedRoots(api, commit, key, review);
	if (left.length === 0) return writeApplyStatus(job, commit, "success", "Applied");
	return writeApplyStatus(job, commit, "failure", `${plural(left.length, "root")} not applied. Comment /plumbline apply`);
}
// src/action/locks/unlock.ts
const STAYS = "What was applied stays. Until it is merged it counts as drift, and another apply can undo it.";
async function unlockStep(step) {
	const number = step.event.pullRequest?.number;
	if (number === void 0) throw new Refusal("\"unlock\" runs when a pull request is closed. Copy unlock.yml from the examples.");
	const api = await step.connect();
	const key = step.destination["comment-key"];
	const pull = await readPullRequest(api, number);
	const own = pull.isOpen ? [] : (await readLocks(api, key)).filter(({ pullRequest }) => pullRequest === number);
	if (!pull.isOpen && !pull.mergedAt) await step.attempt(() => tellOfAbandoned(api, number, key, own));
	await releaseLocks(api, own);
	step.summary = pull.isOpen ? "The pull request is open, and keeps its locks.\n" : `Released ${plural(own.length, "lock")}.\n`;
	step.job.log.info(step.summary.trim());
}
async function unlockOnCommand(call, choice) {
	const { api, key, number, by, url } = call;
	const all = (await readLocks(api, key)).map((lock) => ({
		...lock,
		name: lock.root,
		dir: splitRootName(lock.root).dir
	}));
	const locks = namesNoRoot(choice) ? all.filter(({ pullRequest }) => pullRequest === number) : chooseRoots(choice, all, "that is locked");
	if (locks.length === 0) return words`No lock is held here. To release another pull request's, name its root: ${named("/plumbline unlock ROOT")}.`;
	const byHolder = groupsOf(locks, ({ pullRequest }) => pullRequest);
	const rootsOf = (some) => inlineList(some, ({ root }) => named(root), 50);
	for (const same of byHolder.filter(([{ pullRequest, holder }]) => pullRequest !== number && holder === "open")) {
		const top = words`🔓 ${named(by)} ${linkTo("released", url)} this pull request's lock on ${rootsOf(same)}. ${STAYS}`;
		await ensureNote(api, same[0].pullRequest, {
			key: JSON.stringify([
				"unlock",
				key,
				call.id
			]),
			text: writeMarkdown({ top })
		});
	}
	for (const [{ pullRequest, holder }] of byHolder) if (holder === "closed") await tellOfAbandoned(api, pullRequest, key, all).catch(() => {});
	await releaseLocks(api, locks);
	const released = byHolder.map((same) => words`${rootsOf(same)} of #${String(same[0].pullRequest)}`);
	return words`🔓 ${named(by)} released the lock on ${joined(released, ", and on ")}. ${STAYS}`;
}
// src/action/commands/help.ts
function helpFor({ commands }) {
	const state = (key) => commands[key] ? "on" : "off";
	return [{
		kind: "table",
		head: ["Command", "Does"],
		rows: [
			["plan", "Runs the pull request's review again."],
			["apply [ROOT\u2026]", `On a merged pull request, applies the fresh plans that its apply has posted. Before the merge, applies the reviewed plan (${state("apply-before-merge")} here). On a drift issue, applies the plan that it shows (${state("apply-drift")} here).`],
			["unlock [ROOT\u2026]", "Releases this pull request's locks, or those of the roots named, whoever holds them."],
			["override ID REASON", "Accepts a finding, and runs the review again."],
			["help", "Shows this."]
		].map(([command = "", does = ""]) => [named(`/plumbline ${command}`), does])
	}, words`Name roots as the review does, as in ${named("envs/prod")}, ${named("app:staging")} or ${named("envs/*")}, or with ${named("-d DIR")}, ${named("-w WORKSPACE")} and ${named("-p PROJECT")}. Every command but ${named("help")} needs write access.`];
}
// src/github/runs.ts
const ATTEMPTS = 3;
async function runsOfCommit({ octokit, repo }, commit) {
	const { data } = await octokit.rest.actions.listWorkflowRunsForRepo({
		...repo,
		event: "pull_request",
		head_sha: commit,
		per_page: 100
	}).catch(throwExplained("find the review's run", "actions: write"));
	return data.workflow_runs.map(({ id, html_url, path, run_attempt = 1, status, created_at }) => ({
		id,
		url: html_url,
		path,
		attempt: run_attempt,
		isDone: status === "completed",
		createdAt: Date.parse(created_at)
	})).sort((a, b) => b.id - a.id);
}
async function runAgain(api, run, commit) {
	for (let failures = 1;; failures++) try {
		await api.octokit.rest.actions.reRunWorkflow({
			...api.repo,
			run_id: run.id
		});
		return;
	} catch (error) {
		const now = (await runsOfCommit(api, commit)).find(({ id }) => id === run.id);
		if (now && now.attempt > run.attempt) return;
		if (failureOf(error)?.kind !== "unclear" || failures === ATTEMPTS) throw explainFailure(error, "run the review again", "actions: write");
		await api.backOff(failures);
	}
}
// src/action/commands/plan.ts
const UPDATE = "Update the branch, which starts a new review.";
const RERUN_DAYS = 30;
async function reviewAgain(step, call, choice, pull, options) {
	if (!pull.isOpen) throw new Refusal(pull.mergedAt ? "The pull request is merged, so its review stays as it is. `/plumbline apply` applies the plans that its apply has posted." : "The pull request is closed. Reopen it, which starts a review.");
	const run = await runOfReview(step, call, pull);
	const review = words`${linkTo("The review", run.url)} of commit ${named(pull.headSha.slice(0, 7))}`;
	if (!run.isDone) throw new Refusal("The review is running now. If it should miss something, comment again when it has ended.");
	if (call.at - run.createdAt > RERUN_DAYS * 864e5) throw new Refusal(`GitHub repeats a run for ${RERUN_DAYS} days, and this review is older. ${UPDATE}`);
	await requireSameBase(step, call, choice, pull, options);
	await runAgain(call.api, run, pull.headSha);
	return words`${review} is running again${!namesNoRoot(choice) && ", for all its roots"}.`;
}
async function runOfReview({ job }, { api, key }, pull) {
	const runs = await runsOfCommit(api, pull.headSha);
	const recorded = (await readReviewStatuses(api, {
		commit: pull.headSha,
		key
	})).find((one) => one.pull === pull.number);
	const paths = await workflowsThat("review", job);
	const known = runs.find(({ id }) => recorded?.url.endsWith(`/runs/${id}`))?.path;
	const run = runs.find(({ path }) => known ? path === known : paths.some((one) => one.endsWith(path)));
	if (run) return run;
	throw new Refusal(`Commit ${backticked(pull.headSha.slice(0, 7))} has no review to run again. GitHub starts none while the branch has a conflict. ${UPDATE}`);
}
async function requireSameBase(step, { api, key }, choice, pull, options) {
	const fields = await readReviewFields(api, pull.number, key);
	const [head, checkout] = (fields.merge ?? "").split(".");
	const isKnown = head === pull.headSha.slice(0, 7) && /^[\da-f]{40,64}$/.test(checkout ?? "");
	const branch = pull.baseRef ?? step.event.sha;
	const moved = await changedBeside(api, isKnown && checkout || pull.headSha, branch);
	if (moved?.length === 0 && namesNoRoot(choice)) return;
	const project = await openTrunk(step, api, options);
	const shown = (historyIn(fields)?.outline ?? []).map(({ name, workspace }) => ({
		name,
		workspace,
		dir: splitRootName(name).dir
	}));
	const affected = await rootsReading(await changedFiles(api, pull.number), project, options);
	const own = [...new Map([...shown, ...affected].map((root) => [root.name, root])).values()];
	chooseRoots(choice, own, "of this pull request");
	const since = `${backticked(branch)} has changed`;
	if (moved?.some((file) => isOfGate(file, project))) throw new Refusal(`${since} the config or the policies since the review, and a repeat would use the old ones. ${UPDATE}`);
	const changed = new Set((await rootsReading(moved, project, options)).map(({ name }) => name));
	const under = own.filter(({ name }) => changed.has(name));
	if (under.length > 0) throw new Refusal(`${since} ${namesOf(under)} since the review, and a repeat would plan to undo that. ${UPDATE}`);
}
async function rootsReading(files, project, options) {
	if (files?.length === 0) return [];
	try {
		return (await selectRoots(options, asChanging(project, files))).chosen;
	} catch (error) {
		if (error instanceof UserError) return [];
		throw error;
	}
}
function isOfGate(file, { gate }) {
	const paths = [...gate.policies, ...gate.data].map(({ path }) => path);
	return file === gate.settings.file || paths.some((path) => isWithin(file, path));
}
// src/action/commands/override.ts
async function reviewAfterOverride(step, call, command, pull, options) {
	await requireWriter(call);
	const ids = overrideLines(call.body).map(({ id }) => id);
	if (ids.length === 0) throw new Refusal("An override names its finding and a reason: `/plumbline override ID REASON`.");
	const { policy } = (await readTrunk(step, call, options)).settings.config;
	const { accepted, rejected } = await readOverrides(call.api, pull, {
		allowSelf: policy["allow-self-override"],
		ownersOf: () => policy.owners
	});
	if (!accepted.some(({ id }) => ids.includes(id))) {
		const why = rejected.findLast(({ id, by }) => by === call.by && ids.includes(id))?.why;
		throw new Refusal(`The override of ${quoted(ids[0] ?? "")} does not count. ${why ?? ""}`);
	}
	if (pull.mergedAt) return words`The next ${named("/plumbline apply")} will weigh this override.`;
	return reviewAgain(step, call, command, pull, options).catch((error) => {
		if (!(error instanceof Refusal)) throw error;
		return words`The next review will weigh this override. ${error.message}`;
	});
}
// src/action/locks/take.ts
async function takeLocks({ api, key, number: pullRequest, by, id: comment }, roots, { commit, like }) {
	const names = lockNames(roots);
	const carriers = [];
	let fresh;
	async function plan(refs) {
		const locks = await readLocks(api, key, refs);
		const [held] = holdersOf(locks, roots, pullRequest);
		if (held) throw new Refusal(whyLocked(held));
		const isOwn = (root) => locks.some((lock) => lock.root === root && lock.pullRequest === pullRequest && lock.comment !== comment);
		fresh = (fresh ?? names).filter((root) => !isOwn(root));
		const moves = names.map((root) => ({
			ref: lockRef(root, key),
			from: refs.get(lockRef(root, key))
		})).filter(({ from }) => !(from && carriers.includes(from)));
		if (moves.length === 0) return [];
		await tellOfTakeover(locks.filter(({ root }) => names.includes(root)), locks);
		const to = await createCarrier(api, {
			message: lockMessage({
				pullRequest,
				commit,
				by,
				comment,
				roots: names,
				fresh
			}),
			parents: [...new Set(moves.flatMap(({ from }) => from ?? []))],
			like
		}).catch(throwExplained("write the locks", "contents: write"));
		carriers.push(to);
		return moves.map((move) => ({
			...move,
			to
		}));
	}
	async function tellOfTakeover(taken, all) {
		const abandoned = taken.filter(({ holder }) => holder === "closed");
		for (const [{ pullRequest: number }] of groupsOf(abandoned, (lock) => lock.pullRequest)) await tellOfAbandoned(api, number, key, all).catch(() => {});
	}
	try {
		await moveLocks(api, plan);
	} catch (error) {
		await releaseLocks(api, (fresh ?? []).flatMap((root) => carriers.map((at) => ({
			ref: lockRef(root, key),
			at
		})))).catch(() => {});
		throw error;
	}
}
// src/action/commands/start-apply.ts
async function startApply(step, call, command, inputs) {
	const { api, key } = call;
	const trunk = await readTrunk(step, call, inputs);
	const authority = await authorize(call, command, trunk);
	const { kind, commit, roots, late, unshown } = authority;
	if (late.length > 0) throw new Refusal(`The plan of ${namesOf(late)} was posted after this comment was written. Read it, then comment again.`);
	if (roots.length === 0 && (authority.chosen || unshown.length === 0)) throw new Refusal("There is nothing to apply: the plan has no changes, or is applied already.");
	const jobs = inputs.stages ? await jobsOf(step, call, authority, trunk, inputs, inputs.stages) : [];
	if (kind === "before-merge") await takeLocks(call, roots, {
		commit,
		like: step.event.sha
	});
	else if (trunk.settings.config.commands["apply-before-merge"]) {
		const [held] = holdersOf(await readLocks(api, key), roots);
		if (held) throw new Refusal(whyLocked(held));
	}
	step.outputs.stages = JSON.stringify(jobs.map((include) => ({ include })));
	step.outputs.commit = commit;
	step.summary = `The apply of commit ${commit.slice(0, 7)} is authorised.\n`;
	step.job.log.info(`${step.summary.trim()} Its roots: ${namesOf(roots)}.`);
}
async function jobsOf(step, { api }, authority, trunk, inputs, most) {
	const project = await openTrunk(step, api, inputs);
	const { context } = project;
	const { graph } = await selectRoots(inputs, asChanging(project, void 0)).catch((error) => {
		if (error instanceof UserError) return { graph: /* @__PURE__ */ new Map() };
		throw error;
	});
	const settings = authority.branch === trunk.name ? trunk.settings : await settingsOfDefault(api, authority.branch, inputs, context);
	return stagesOf({
		chosen: rootsToPlan(authority, graph).map((root) => {
			const { dir, suffix } = root.was ? splitRootName(root.was) : {
				dir: root.dir,
				suffix: suffixOf(root)
			};
			return {
				...root,
				grant: settingsOfRoot(dir, suffix, settings).grant
			};
		}),
		graph
	}, most, pathFrom(context.top, context.dir)).jobs;
}
// src/action/commands/step.ts
async function commentStep(step) {
	const place = await placeOfCall(step);
	const call = await readCall(step, place);
	if (typeof call === "string") return ignore(step, call);
	if ((await answersTo(place)).length > 0) return ignore(step, "The command has its answer.");
	await react(step, place);
	const answer = await carryOut$1(step, call).catch((error) => {
		if (error instanceof Refusal) return words`🚫 ${error.message}`;
		step.fail(error);
		return words`❌ The command failed. ${step.report.errors?.at(-1)}`;
	});
	if (answer) await reply(step, place, answer);
}
function ignore(step, why) {
	step.summary = `Nothing was done. ${why}\n`;
	step.job.log.info(step.summary.trim());
}
async function react({ job }, { api, id }) {
	await api.octokit.rest.reactions.createForIssueComment({
		...api.repo,
		comment_id: id,
		content: "eyes"
	}).catch(() => job.log.info("GitHub did not take the reaction. The command goes on."));
}
async function carryOut$1(step, call) {
	const inputs = readInputs(step.job.env);
	const command = parseCommand(call.lines);
	switch (command.verb) {
		case "help": return helpFor((await readTrunk(step, call, inputs)).settings.config);
		case "apply": return startApply(step, call, command, inputs);
		case "unlock":
			await requireWriter(call);
			return unlockOnCommand(call, command);
		case "override":
		case "plan": {
			if (!call.isOnPull) throw new Refusal(`\`${command.verb}\` is for pull requests. To renew a drift issue, run the drift workflow.`);
			const pull = await readPullRequest(call.api, call.number);
			if (command.verb === "override") return reviewAfterOverride(step, call, command, pull, inputs);
			await requireWriter(call);
			return reviewAgain(step, call, command, pull, inputs);
		}
	}
}
// src/action/commands/drift-offer.ts
async function driftOffers(step, api, { settings, context, branch: other }) {
	const who = settings.config.commands["apply-drift"];
	if (!who) return void 0;
	const { event, destination } = step;
	const commit = await resolveCommit(context.top, "HEAD") ?? event.sha;
	const branch = other ?? await defaultBranch(api, event);
	const use = keyDigest(destination["comment-key"]);
	let statuses;
	let mayWrite = true;
	return {
		of(root) {
			if (!isReviewed(root) || !root.fingerprintV2 || root.partial) return void 0;
			const roots = [{
				...namedRoot(root),
				seal: sealOf([root])
			}];
			const fields = offerField({
				use,
				commit,
				branch,
				pulls: [],
				roots,
				rest: []
			});
			return {
				section: driftOffer(root, who),
				fields
			};
		},
		async seal(issue) {
			if (!mayWrite || issue.state !== "open" || !findMarker(issue.body)?.marker.fields.offer) return;
			const post = {
				...issue,
				digest: issue.marker.digest
			};
			mayWrite = false;
			mayWrite = await sealedAt(api, post, statuses ??= await ownStatuses(api, commit)) !== void 0 || await sealOffer(api, post, commit, event.runUrl);
			if (!mayWrite) throw new UserError("Cannot seal the plans of the drift issues, so `/plumbline apply` will refuse them. Give this job `statuses: write`, or turn `commands.apply-drift` off.");
		}
	};
}
// src/drift/throttle.ts
const SEPARATE_FAILURES = 3;
const MAX_NOTIFICATIONS = 200;
function throttleUpdates(updates, maxNewIssues) {
	const isFailure = ({ root }) => root.status === "failed";
	const massFailure = updates.filter(isFailure).length > SEPARATE_FAILURES;
	const now = [];
	const held = [];
	let opened = 0;
	let notified = 0;
	for (const update of updates.toSorted((a, b) => urgency(b.root) - urgency(a.root))) {
		const { decision } = update;
		const opens = decision.action === "create" || decision.action === "reopen";
		const notifies = decision.action === "create" || decision.news !== void 0;
		if (massFailure && isFailure(update)) {
			held.push(update.root);
			if (decision.action === "edit") now.push({
				...update,
				decision: {
					...decision,
					news: void 0
				}
			});
		} else if (opens && opened >= maxNewIssues || notifies && notified >= MAX_NOTIFICATIONS) {
			if (opens) held.push(update.root);
		} else {
			now.push(update);
			opened += Number(opens);
			notified += Number(notifies);
		}
	}
	return {
		now,
		held
	};
}
function urgency(root) {
	if (findingsThat("deny", [root]).length > 0) return 3;
	if (root.status === "failed") return 2;
	return Number(root.drift.some(({ cause }) => cause !== "unapplied"));
}
// src/action/drift-notice.ts
const digestOf = ({ name }) => keyDigest(name).slice(0, 8);
const roundOf = (notice) => Number(notice?.marker.fields.round) || 0;
async function keepNotice(held, checked, own, { issues, key, scope, runUrl }) {
	const marker = {
		kind: "notice",
		key: JSON.stringify([key, scope])
	};
	const issue = await oneOf(own, marker, issues);
	const covered = new Set(checked.map(digestOf));
	for (const notice of own.filter((one) => one.marker.kind === "notice")) {
		if (!notice.marker.fields.roots) continue;
		if (!(isSameMarker(notice.marker, marker) ? held.length === 0 : notice.marker.fields.roots.split(",").every((root) => covered.has(root)))) continue;
		const round = roundOf(notice);
		if (notice.state === "open") await issues.comment(notice.number, String(round), `No root is waiting for an issue any more. ([run](${runUrl}))`);
		await issues.edit(notice.number, {
			body: writeBody({
				...notice.marker,
				fields: {
					use: keyDigest(key),
					round: String(round + 1)
				}
			}, notice.parts),
			...notice.state === "open" && { state: "closed" }
		});
	}
	if (held.length === 0) return void 0;
	const roots = held.slice(0, 1e3).map(digestOf).sort().join();
	if (issue?.state === "dismissed" && issue.marker.fields.roots === roots) return void 0;
	const body = fitBody(storedForm(marker, {
		use: keyDigest(key),
		round: String(roundOf(issue)),
		roots
	}), issue?.parts ?? EMPTY_BODY, (limit) => ({
		status: "",
		details: renderNotice(held, limit)
	}));
	if (!issue) return issues.create(marker, NOTICE_TITLE, body);
	if (issue.state !== "open" || body !== issue.body) await issues.edit(issue.number, {
		body,
		...issue.state !== "open" && { state: "open" }
	});
	return issue;
}
// src/action/drift-issues.ts
async function syncDriftIssues(roots, sync) {
	const { issues, key, now } = sync;
	const keeps = (root) => sync.keeps?.(root) ?? true;
	const errors = [];
	let givenUp = false;
	const attempt = async (work) => {
		try {
			return givenUp ? void 0 : await work();
		} catch (error) {
			givenUp = [
				"forbidden",
				"bad-token",
				"rate-limited"
			].includes(failureOf(error)?.kind ?? "") || errors.length >= 3;
			errors.push(explainFailure(error, "keep the drift issues", "issues: write"));
			return;
		}
	};
	const all = await attempt(() => issues.list());
	if (!all) return {
		roots,
		open: [],
		errors
	};
	const own = all.filter(({ marker }) => marker.fields.use === keyDigest(key));
	const current = /* @__PURE__ */ new Map();
	const updates = [];
	for (const root of roots.filter((one) => one.status !== "skipped" && keeps(one))) {
		const marker = driftMarker(root, key);
		const issue = await attempt(() => oneOf(own, marker, issues));
		const decision = decide(root, issue && stateOf(issue), now);
		if (issue) current.set(root, issue);
		const isUnread = !issue && own.some((one) => isSameMarker(one.marker, marker));
		if (decision && !isUnread) updates.push({
			root,
			decision
		});
	}
	const throttled = throttleUpdates(updates, sync.maxNewIssues);
	const notice = sync.isComplete === false && throttled.held.length === 0 ? void 0 : await attempt(() => keepNotice(throttled.held, roots, own, sync));
	for (const { root, decision } of throttled.now) {
		const issue = await attempt(() => carryOut(decision, root, current.get(root), sync));
		if (issue) current.set(root, issue);
		if (issue) await attempt(async () => sync.offers?.seal(issue));
	}
	const checked = new Set([...current.values()].map(({ marker }) => marker.digest));
	for (const issue of own.filter(({ marker }) => marker.kind === "drift")) {
		if (issue.state !== "open" || checked.has(issue.marker.digest)) continue;
		if (issue.marker.fields.branch !== branchField(sync).branch) continue;
		const state = stateOf(issue);
		const decision = await sync.isGone(state.memory) && settle$1(state, "removed");
		if (decision) await attempt(() => carryOut(decision, void 0, issue, sync));
	}
	const open = [...current].filter(([, issue]) => issue.state === "open").map(([root, { number, url }]) => ({
		number,
		url,
		root: root.name
	}));
	return {
		roots: roots.map((root) => withIssue(root, current.get(root))),
		open: [...open, ...notice ? [{
			number: notice.number,
			url: notice.url
		}] : []],
		errors
	};
}
function branchField({ branch }) {
	return branch === void 0 ? {} : { branch: keyDigest(branch) };
}
function stateOf({ state, marker }) {
	return {
		state,
		memory: driftRecordSchema.parse(decodeField(marker.fields.state))
	};
}
async function carryOut(decision, root, known, sync) {
	const { issues, key, runUrl } = sync;
	const { action, news } = decision;
	const origin = root && await sync.originOf(root);
	const memory = driftRecordSchema.parse({
		...decision.memory,
		...origin && {
			dir: origin.dir,
			workspace: origin.workspace,
			config: origin.config
		},
		notes: decision.memory.notes + Number(news !== void 0)
	});
	const fields = {
		use: keyDigest(key),
		state: encodeField(memory),
		...branchField(sync)
	};
	const content = {
		root,
		memory,
		news,
		runUrl,
		offer: root && sync.offers?.of(root)
	};
	const title = root && issueTitle(root, memory.drift !== void 0, key);
	if (!known) {
		if (!root || !title) return void 0;
		const marker = driftMarker(root, key);
		return issues.create(marker, title, issueBody(storedForm(marker, fields), EMPTY_BODY, content));
	}
	const marker = {
		...known.marker,
		fields
	};
	const bodyAround = (parts) => issueBody(marker, parts, content);
	if (action === "edit" && !news && bodyAround(known.parts) === known.body) return known;
	if (news) await issues.comment(known.number, JSON.stringify([
		memory.notes,
		news.kind,
		memory.drift
	]), renderNews(news, root, runUrl));
	const fresh = await issues.get(known.number) ?? known;
	const renames = root && memory.drift && fresh.title === issueTitle(root, false, key);
	const state = action === "reopen" ? "open" : action === "close" ? "closed" : void 0;
	const body = bodyAround(fresh.parts);
	await issues.edit(known.number, {
		body,
		state,
		...renames && { title }
	});
	return {
		...fresh,
		marker,
		body,
		state: state ?? fresh.state
	};
}
function withIssue(root, issue) {
	if (!issue || root.status !== "failed" && root.drift.length === 0) return root;
	const { since } = stateOf(issue).memory;
	return {
		...root,
		issue: {
			number: issue.number,
			url: issue.url,
			...since && { since }
		}
	};
}
// src/action/drift.ts
async function driftStep(step) {
	step.report = buildReport([], {
		...step.report,
		mode: "drift",
		commit: step.event.sha
	});
	const inputs = readInputs(step.job.env);
	await step.attempt(async () => step.adopt(await drift(inputs, jobFor(step, inputs))));
	if (step.report.applyBeforeMerge) {
		const place = {
			api: await step.connect(),
			key: inputs["comment-key"]
		};
		step.report = await withoutLockedDrift(step.report, place);
	}
	if (!step.job.signal.aborted && !inputs.shard) await keepIssues(step, inputs);
}
async function keepIssues(step, inputs) {
	const { job, event } = step;
	const dirExists = existsSync(resolve(job.cwd, inputs["working-directory"] ?? "."));
	const context = contextOf(dirExists ? inputs : {
		...inputs,
		"working-directory": "."
	}, job);
	const api = await step.connect();
	const place = await placeOfIssues(step, api, inputs, context);
	if ("elsewhere" in place) {
		step.notice = `No issue was touched: this run is on ${code(place.elsewhere)}, not on the default branch.`;
		context.log.info(step.notice);
		return;
	}
	const { branch, keeps } = place;
	const settings = await readSettings(inputs, context, fullConfigSchema);
	const { labels, assignees, "max-new-issues": maxNewIssues } = settings.config.drift;
	const scope = [
		inputs["working-directory"],
		inputs.roots,
		inputs.workspace,
		inputs.plan
	];
	const synced = await syncDriftIssues(step.report.roots, {
		issues: openIssues(api, {
			labels,
			assignees
		}, context.log),
		key: inputs["comment-key"],
		scope: digest$1(branch ? [...scope, branch] : scope),
		branch,
		keeps: (root) => keeps(root, settings),
		runUrl: event.runUrl,
		now: (/* @__PURE__ */ new Date()).toISOString(),
		maxNewIssues,
		offers: await driftOffers(step, api, {
			settings,
			context,
			branch
		}),
		isComplete: !step.report.errors,
		...await rootLookup(settings, context)
	});
	step.report = buildReport(synced.roots, step.report);
	step.outputs.issues = JSON.stringify(synced.open);
	for (const error of synced.errors) step.fail(error);
	await nameUnappliedMerges(synced, {
		api,
		key: inputs["comment-key"],
		job
	});
}
async function placeOfIssues(step, api, inputs, context) {
	const trunk = await defaultBranch(api, step.event);
	const runsOn = branchOfEvent(step) ?? (context.env.GITHUB_REF || "an unknown branch");
	const branch = await branchOfCheckout(step, context.top) ?? runsOn;
	if (runsOn !== trunk && runsOn !== branch) return { elsewhere: runsOn };
	const ofDefault = { keeps: (root, settings) => (branchIn(settings, root) ?? trunk) === trunk };
	if (branch === trunk) return ofDefault;
	const trusted = await settingsOfDefault(api, trunk, inputs, context);
	const { roots } = step.report;
	const keeps = (root) => branchIn(trusted, root) === branch;
	if (roots.length > 0 ? roots.some(keeps) : namesBranch(trusted, branch)) return {
		branch,
		keeps
	};
	return runsOn === trunk && await resolveCommit(context.top, "HEAD") === step.event.sha ? ofDefault : { elsewhere: branch };
}
async function rootLookup(settings, { top }) {
	const head = await resolveCommit(top, "HEAD");
	const tree = head ? gitTree(top, head) : void 0;
	const holdsConfiguration = async (dir) => !tree || holdsRoot(await namesIn(tree, dir.replace(/\/?\.terragrunt-stack\/.*/, "") || "."));
	const listed = (dir, suffix) => listedSuffixes(dir, settings).includes(suffix);
	return {
		async originOf({ dir, workspace, environment: suffix = workspace }) {
			if (!tree || !await holdsConfiguration(dir)) return {};
			return suffix && listed(dir, suffix) ? {
				dir,
				workspace: suffix,
				config: settings.file
			} : { dir };
		},
		async isGone({ dir, workspace, config }) {
			if (dir === void 0) return false;
			if (!await holdsConfiguration(dir)) return true;
			return workspace !== void 0 && config === settings.file && !listed(dir, workspace);
		}
	};
}
// src/report/discovery.ts
function matrixOf({ shards, roots, trialEnvironments }) {
	const environments = new Map([...roots.map(({ name, githubEnvironment }) => [name, githubEnvironment]), ...(trialEnvironments ?? []).map(({ root, githubEnvironment }) => [root, githubEnvironment])]);
	return { include: shards.map((names, i) => {
		const [environment, ...more] = new Set(names.map((name) => environments.get(name)));
		return {
			shard: `${i + 1}/${shards.length}`,
			...names.length === 1 && { root: names[0] },
			...environment && more.length === 0 && { "github-environment": environment }
		};
	}) };
}
// src/action/checkout.ts
const GIVE_A_PLAN = "or pass a plan of that commit with the \"plan\" input.";
async function baseOfCheckout(api, pull, event, commits) {
	const [head, ...parents] = commits.length === 0 && checksOutByDefault(pull, event) ? [event.sha, ...await parentsOfCommit(api, event.sha)] : commits;
	if (head === pull.headSha) return pull.baseSha;
	const [other, ...more] = parents.filter((parent) => parent !== pull.headSha);
	if (!other || more.length > 0 || parents.length !== 2) return head && head === pull.mergedAs ? pull.baseSha : void 0;
	if (head === pull.mergedAs || head === event.sha && pull.number === event.pullRequest?.number || other === pull.baseSha) return other;
	if (!pull.baseRef || !await holdsCommit(api, pull.baseRef, other)) return void 0;
	return await holdsCommit(api, other, pull.baseSha) ? other : pull.baseSha;
}
function requireDefaultCheckout(pull, event) {
	if (checksOutByDefault(pull, event)) return;
	throw new UserError(`The checkout is no git repository, so nothing shows that it holds the pull request's commit ${pull.headSha.slice(0, 7)}. Install git before "actions/checkout", run on the "pull_request" event, ${GIVE_A_PLAN}`);
}
function notThePullRequest(pull, event, head) {
	const remedy = checksOutByDefault(pull, event) ? "Check out without a \"ref\" and make no commit before this step" : "Run on the \"pull_request\" event";
	return new UserError(`The checkout does not hold the pull request's commit ${pull.headSha.slice(0, 7)}, alone or merged with its base: it is ${head.slice(0, 7)}, whose plan would not show the change. ${remedy}, ${GIVE_A_PLAN}`);
}
function requireEventCommit(event, [head]) {
	const wanted = event.mergeGroup?.headSha ?? (event.push && event.sha);
	if (!head || !wanted || head === wanted) return;
	throw new UserError(`The checkout does not hold the ${event.push ? "pushed" : "merge group's"} commit ${wanted.slice(0, 7)}: it is ${head.slice(0, 7)}, whose plan would not show the change. Check out without a "ref" and make no commit before this step, ${GIVE_A_PLAN}`);
}
function checksOutByDefault(pull, event) {
	return pull.number === event.pullRequest?.number && event.name !== "pull_request_target";
}
async function isOtherRepository(dir, { repo }) {
	const url = await gitOutput(topOf(dir, dir), ["config", "remote.origin.url"]);
	const name = /^(?:https?:|ssh:|git@).*[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url ?? "")?.[1];
	return name !== void 0 && name.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase();
}
// src/action/pull-request.ts
function commitOf({ event }, pr) {
	return event.mergeGroup?.headSha ?? pr?.pull.headSha ?? event.sha;
}
async function pullRequestOf(step) {
	const { event } = step;
	const { "comment-key": key, "pr-number": given } = step.destination;
	const number = given ?? event.pullRequest?.number ?? event.mergeGroup?.pullRequest ?? hintedNumber(event);
	if (number === void 0) return void 0;
	const api = await step.connect();
	const pull = number === event.pullRequest?.number ? event.pullRequest : await readPullRequest(api, number);
	const { numbers = [], headSha = pull.headSha } = event.hint ?? {};
	return {
		api,
		pull: numbers.length === 0 || numbers.includes(number) ? {
			...pull,
			headSha
		} : pull,
		key,
		runUrl: event.runUrl
	};
}
function hintedNumber({ name, hint }) {
	if (!hint || hint.numbers.length === 1) return hint?.numbers[0];
	const cause = hint.numbers.length === 0 ? "does not name it, as for a fork" : "names several";
	throw new UserError(`This "${name}" event is about a pull request but ${cause}, so there is no base to take the policies from. Name it with the "pr-number" input.`);
}
async function againstBase(step, pr) {
	const { event } = step;
	const inputs = readInputs(step.job.env);
	const job = jobFor(step, inputs, event.mergeGroup?.target ?? pr?.pull.target);
	const dir = resolve(job.cwd, inputs["working-directory"] ?? ".");
	const commits = await headAndParents(dir);
	const plansCheckout = inputs.plan.length === 0;
	if (plansCheckout && (event.mergeGroup || !pr && !await isOtherRepository(dir, event))) requireEventCommit(event, commits);
	if (!pr) return [{
		...inputs,
		base: event.mergeGroup?.baseSha
	}, {
		...job,
		baseSource: {}
	}];
	const { api, pull } = pr;
	const base = event.mergeGroup?.baseSha ?? await baseOfCheckout(api, pull, event, commits);
	if (plansCheckout && base === void 0) {
		if (commits[0]) throw notThePullRequest(pull, event, commits[0]);
		requireDefaultCheckout(pull, event);
	}
	const baseSource = {
		tree: (commit) => apiTree(api, commit),
		changedFiles: async () => event.mergeGroup ? void 0 : changedFiles(api, pull.number)
	};
	return [{
		...inputs,
		base: base ?? pull.baseSha
	}, {
		...job,
		baseSource,
		change: {
			head: commitOf(step, pr),
			base: [pull.baseSha]
		}
	}];
}
// src/action/review.ts
async function reviewStep(step) {
	const pr = await pullRequestOf(step);
	step.report.commit = commitOf(step, pr);
	await step.attempt(async () => step.adopt(await review(...await againstBase(step, pr))));
	if (pr) await concludeReview(step, pr);
	else if (step.destination.shard && !step.event.mergeGroup) step.report.ownGate = true;
}
async function concludeReview(step, pr) {
	const { job, event, destination } = step;
	await step.attempt(async () => {
		step.report = await withOverrides(step.report, pr, job.secrets);
	});
	if (job.signal.aborted || destination.shard) return;
	const { mergeGroup } = event;
	if (step.report.applyBeforeMerge) await step.attempt(async () => {
		if (mergeGroup) await openApplyStatus(pr, mergeGroup.headSha, step.report);
		else step.report = await withLocksOfReview(step.report, pr, pr.pull.number);
	});
	if (mergeGroup) return;
	const failed = failsJob(step.report);
	await step.attempt(() => commentOnReview(step, pr));
	if (failed && !step.outputs["comment-url"]) await withdrawPass(pr);
}
// src/sections/stages.ts
const LISTED_ROOTS = 1e3;
function renderStages(jobs, account, format) {
	const rows = jobs.flatMap(({ stage, roots, "github-environment": environment }) => roots.split("\n").map((root) => [
		root,
		String(stage),
		environment
	]));
	return writeList(format, [
		namesTable([
			"Root",
			"Stage",
			"GitHub environment"
		], rows.slice(0, LISTED_ROOTS)),
		accountNotes(account),
		`${plural(rows.length, "root")} in ${plural(jobs.length, "job")}`
	]);
}
// src/action/stages.ts
async function stagesStep(step, inputs, most) {
	const push = await readPush(step, inputs);
	const options = {
		...inputs,
		base: push.base
	};
	const project = await projectOf(step, push, options);
	const selection = await selectRoots(options, project);
	const { top, dir, log } = project.context;
	const { jobs, needed } = stagesOf(selection, most, pathFrom(top, dir));
	if (needed > most) log.warn(`The order of these roots needs ${needed} stages, and the workflow has ${most}. The last holds the rest, and refuses those that come too early: run its failed jobs again. Add a job for each further stage, and raise "stages".`);
	step.outputs.stages = JSON.stringify(jobs.map((include) => ({ include })));
	step.outputs.matrix = JSON.stringify({ include: jobs.flat() });
	step.outputs["has-roots"] = String(jobs.length > 0);
	const account = await selection.account();
	log.info(renderStages(jobs.flat(), account, "text").trimEnd());
	step.summary = renderStages(jobs.flat(), account, "markdown");
}
// src/action/matrix.ts
const SUMMARY_ROOTS = 1e3;
async function discoverStep(step) {
	const inputs = readInputs(step.job.env);
	if (inputs.stages) return stagesStep(step, inputs, inputs.stages);
	const discovery = await discover(...await againstBase(step, await pullRequestOf(step)));
	step.outputs.matrix = JSON.stringify(matrixOf(discovery));
	step.outputs["has-roots"] = String(discovery.roots.length > 0 || "trialRoots" in discovery);
	step.job.log.info(renderDiscovery(discovery, "text").trimEnd());
	const roots = discovery.roots.slice(0, SUMMARY_ROOTS);
	step.summary = renderDiscovery({
		...discovery,
		roots
	}, "markdown");
}
async function publishStep(step) {
	const pr = await pullRequestOf(step);
	step.report.commit = commitOf(step, pr);
	const inputs = await step.attempt(async () => {
		const given = readInputs(step.job.env);
		step.adopt(await joinShards(step, pr, given));
		return given;
	});
	const isDrift = step.report.mode === "drift";
	if (isDrift && inputs) await keepIssues(step, inputs);
	if (!isDrift && pr) await concludeReview(step, pr);
}
async function joinShards(step, pr, inputs) {
	const dir = inputs["report-dir"];
	if (dir === void 0) throw new UserError("\"publish\" needs \"report-dir\": the folder into which the shards' reports were downloaded.");
	const { cwd } = step.job;
	const parts = existsSync(resolve(cwd, dir)) ? await readReports([dir], cwd) : [];
	const unjudged = pr && parts.find(({ report }) => report.ownGate);
	if (unjudged) throw new UserError(`The report ${unjudged.file} was made with no pull request, so the base's policies did not judge it. Give the shards the same "pr-number", or run them on the "pull_request" event.`);
	if (parts.length > 0) return withoutNamedSecrets(publish(parts, inputs, step.report.commit), inputs, step.job);
	const [options, job] = await againstBase(step, pr);
	const { roots } = await discover(options, job);
	if (roots.length === 0) return review(options, job, { tries: false });
	const names = roots.map(({ name }) => name).join(", ");
	return buildReport([], { errors: [`There is no report in ${dir}, so these roots were not checked: ${names}. See why the shards' jobs failed.`] });
}
// src/engine/providers/kept.ts
const PUBLIC = /^registry\.(?:terraform\.io|opentofu\.org)(?:\/[\w-]{1,64}){2}$/;
const VERSION = /^\d[\w.+-]{0,63}$/;
var KeptProviders = class {
	#cache;
	#context;
	#saves;
	#lookups = /* @__PURE__ */ new Map();
	#saving = /* @__PURE__ */ new Map();
	#folders = [];
	constructor(cache, context, { saves }) {
		this.#cache = cache;
		this.#context = context;
		this.#saves = saves;
	}
	async restore(entry) {
		const prefix = prefixOf(entry);
		if (!prefix) return void 0;
		return (await getOrCompute(this.#lookups, prefix, () => this.#lookUp(entry, prefix))).dir;
	}
	keep(entry, dir) {
		const id = prefixOf(entry) ?? entry.text;
		if (this.#saving.has(id) || !isPublic(entry)) return;
		const failed = (error) => this.#context.log.info(`Could not save ${nameOf(entry)}: ${messageOf(error)}`);
		this.#saving.set(id, this.#save(entry, dir).catch(failed));
	}
	async close() {
		const { signal } = this.#context;
		const work = Promise.all([...this.#saving.values(), ...this.#lookups.values()]);
		if (!signal.aborted) await Promise.race([work, once(signal, "abort")]);
		await Promise.allSettled(this.#folders.map(removeScratch));
	}
	async #lookUp(entry, prefix) {
		const { log } = this.#context;
		let key;
		try {
			const folder = await this.#newFolder();
			const [file, dir] = [join(folder, "archive"), join(folder, "package")];
			key = await this.#cache.restore(prefix, file);
			if (key === void 0) return {};
			const { unpackPackage } = await import("./chunk-archive.js");
			await unpackPackage(file, dir);
			await rm(file);
			if (await matches(entry, dir)) {
				log.info(`Restored ${nameOf(entry)} from the Actions cache.`);
				return { dir };
			}
		} catch {
			if (key === void 0) return {};
		}
		log.info(`The cached ${nameOf(entry)} does not match the lock file, so init downloads it.`);
		return { rejected: key };
	}
	async #save(entry, dir) {
		const { log } = this.#context;
		const prefix = prefixOf(entry);
		if (!prefix || !await matches(entry, dir)) {
			log.info(`${nameOf(entry)} is not cached: the lock file has no h1: checksum of it for ${platform}. Add one with "providers lock -platform=${platform}".`);
			return;
		}
		const { dir: restored, rejected } = await this.#lookups.get(prefix) ?? {};
		if (!this.#saves || restored || !this.#cache.isUp()) return;
		const file = join(await this.#newFolder(), "archive");
		const { packPackage } = await import("./chunk-archive.js");
		await packPackage(dir, await filesOfPackage(dir), file);
		const key = prefix + (rejected === void 0 ? "0" : digest(rejected));
		if (await this.#cache.save(key, file)) log.info(`Saved ${nameOf(entry)} to the Actions cache.`);
		await rm(file);
	}
	async #newFolder() {
		const folder = await createScratch(this.#context.env);
		this.#folders.push(folder);
		return folder;
	}
};
function prefixOf(entry) {
	const checksums = checksumsOf(entry).sort();
	if (checksums.length === 0 || !isPublic(entry)) return void 0;
	const name = entry.address.replaceAll("/", "_");
	return `plumbline-provider-${platform}-${name}-${entry.version}-${digest(checksums.join())}-`;
}
function isPublic(entry) {
	return PUBLIC.test(entry.address) && VERSION.test(entry.version) && isFromRegistry(entry);
}
async function matches(entry, dir) {
	return checksumsOf(entry).includes(await hashOfPackage(dir));
}
function nameOf({ address, version }) {
	return `${address.replace(/^[^/]+\//, "")} ${version}`;
}
function digest(text) {
	return sha256([text]).slice(0, 16);
}
// src/github/cache/service.ts
const LIMITS = {
	answerMs: 1e4,
	transferMs: 6e4
};
const FOR_THE_CLIENT = /^(ACTIONS_(RESULTS_URL|RUNTIME_TOKEN|CACHE_.*)|(https?|no)_proxy)$/i;
function actionsCache(context, limits = LIMITS) {
	const { env, log, signal } = context;
	if (!env.ACTIONS_CACHE_SERVICE_V2 || !env.ACTIONS_RESULTS_URL || !env.ACTIONS_RUNTIME_TOKEN) return void 0;
	const outage = new AbortController();
	const over = AbortSignal.any([signal, outage.signal]);
	async function attempt(transfer) {
		if (over.aborted) return void 0;
		try {
			return await inThread(transfer, env, over, limits);
		} catch (error) {
			if (!over.aborted) log.info(`Going on without the Actions cache: ${messageOf(error)}`);
			outage.abort();
			return;
		}
	}
	return {
		restore: (key, file) => attempt({
			direction: "restore",
			key,
			file
		}),
		save: async (key, file) => await attempt({
			direction: "save",
			key,
			file
		}) !== void 0,
		isUp: () => !over.aborted
	};
}
async function inThread(transfer, env, signal, { answerMs, transferMs }) {
	const worker = new Worker(assetPath("cache.js"), {
		workerData: transfer,
		env: Object.fromEntries(Object.entries(env).filter(([name]) => FOR_THE_CLIENT.test(name))),
		execArgv: [],
		stdout: true,
		stderr: true
	});
	let timer;
	let stop = () => {};
	try {
		return await new Promise((resolve, reject) => {
			const allow = (ms) => {
				clearTimeout(timer);
				timer = setTimeout(() => reject(/* @__PURE__ */ new Error(`it took more than ${ms / 1e3} s`)), ms);
			};
			allow(answerMs);
			stop = () => resolve(void 0);
			signal.addEventListener("abort", stop);
			worker.on("error", reject).on("message", (news) => {
				if (news.kind === "moving") allow(transferMs);
				else if (news.kind === "done") resolve(news.key);
				else reject(new Error(news.reason));
			});
		});
	} finally {
		clearTimeout(timer);
		signal.removeEventListener("abort", stop);
		await worker.terminate();
	}
}
// src/action/provider-cache.ts
const SAVING_EVENTS = /* @__PURE__ */ new Set([
	"pull_request",
	"merge_group",
	"push",
	"schedule"
]);
function providerCacheOf({ job, destination }) {
	const cache = destination["cache-providers"] && actionsCache(job);
	if (!cache) return void 0;
	const event = job.env.GITHUB_EVENT_NAME ?? "";
	const isOfOtherRef = destination["pr-number"] !== void 0 && event !== "pull_request";
	const isRepeated = event === "pull_request" && Number(job.env.GITHUB_RUN_ATTEMPT) > 1;
	return new KeptProviders(cache, job, { saves: SAVING_EVENTS.has(event) && !isOfOtherRef && !isRepeated });
}
// src/github/event.ts
const REMEDY = "The Actions runner provides it; outside a workflow, use the plumbline command.";
const webAddress = url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/$/, ""));
const count = string().regex(/^\d+$/).transform(Number);
const variablesSchema = object({
	GITHUB_EVENT_NAME: string().min(1),
	GITHUB_EVENT_PATH: string().min(1),
	GITHUB_REPOSITORY: string().regex(/^[^/]+\/[^/]+$/),
	GITHUB_API_URL: webAddress,
	GITHUB_SERVER_URL: webAddress,
	GITHUB_SHA: string().min(1),
	GITHUB_RUN_ID: count,
	GITHUB_RUN_ATTEMPT: count
});
const repositoryPayload = object({ repository: object({
	id: number().optional(),
	default_branch: string().optional()
}).nullish() });
const pushPayload = repositoryPayload.extend({
	before: string().optional(),
	commits: array(object({ id: string() })).default([])
});
const pullRequestPayload = repositoryPayload.extend({ pull_request: pullRequestSchema });
const issuePayload = repositoryPayload.extend({
	issue: object({
		number: number(),
		pull_request: object({}).nullish()
	}).optional(),
	action: string().optional(),
	comment: object({
		id: number(),
		body: string()
	}).optional().catch(void 0)
});
const otherRunSchema = object({
	event: string().optional(),
	head_sha: string().optional(),
	head_branch: string().nullish(),
	check_suite: object({ head_branch: string().nullish() }).nullish(),
	pull_requests: array(object({
		number: number(),
		base: object({ repo: object({ id: number().optional() }).nullish() }).nullish()
	}).nullable()).nullish()
});
const otherRunPayload = repositoryPayload.extend({
	workflow_run: otherRunSchema.optional(),
	check_run: otherRunSchema.optional(),
	check_suite: otherRunSchema.optional()
});
const mergeGroupPayload = object({ merge_group: object({
	head_sha: string(),
	base_sha: string(),
	head_ref: string().optional(),
	base_ref: string().optional()
}) });
const QUEUE_BRANCH = /(?:^|\/)gh-readonly-queue\/.+\/pr-(\d+)-[\da-f]+$/;
function readEvent(env) {
	const { data: variables, error } = variablesSchema.safeParse(env);
	if (error) throw new UserError(`The environment has no valid ${faultyFields(error)}. ${REMEDY}`);
	const [owner = "", repo = ""] = variables.GITHUB_REPOSITORY.split("/");
	return {
		name: variables.GITHUB_EVENT_NAME,
		repo: {
			owner,
			repo
		},
		apiUrl: variables.GITHUB_API_URL,
		sha: variables.GITHUB_SHA,
		repoUrl: `${variables.GITHUB_SERVER_URL}/${owner}/${repo}`,
		runUrl: `${variables.GITHUB_SERVER_URL}/${owner}/${repo}/actions/runs/${variables.GITHUB_RUN_ID}`,
		runAttempt: variables.GITHUB_RUN_ATTEMPT,
		...readSubject(variables.GITHUB_EVENT_NAME, variables.GITHUB_EVENT_PATH)
	};
}
function readSubject(name, path) {
	switch (name) {
		case "pull_request":
		case "pull_request_target":
		case "pull_request_review":
		case "pull_request_review_comment":
		case "pull_request_review_thread": {
			const { repository, pull_request: pullRequest } = readPayload(path, pullRequestPayload);
			return {
				defaultBranch: repository?.default_branch,
				pullRequest
			};
		}
		case "issue_comment": {
			const { repository, issue, action, comment } = readPayload(path, issuePayload);
			const isOnPull = Boolean(issue?.pull_request);
			const isNew = action === "created";
			return {
				defaultBranch: repository?.default_branch,
				hint: issue && isOnPull ? { numbers: [issue.number] } : void 0,
				...issue && comment && { comment: {
					...comment,
					number: issue.number,
					isOnPull,
					isNew
				} }
			};
		}
		case "workflow_run":
		case "check_run":
		case "check_suite": {
			const { repository, [name]: run } = readPayload(path, otherRunPayload);
			return {
				defaultBranch: repository?.default_branch,
				hint: run && hintOf(run, repository)
			};
		}
		case "merge_group": {
			const group = readPayload(path, mergeGroupPayload).merge_group;
			const number = QUEUE_BRANCH.exec(group.head_ref ?? "")?.[1];
			const target = group.base_ref?.replace(/^refs\/heads\//, "");
			const commits = {
				headSha: group.head_sha,
				baseSha: group.base_sha,
				...target && { target }
			};
			return { mergeGroup: number ? {
				...commits,
				pullRequest: Number(number)
			} : commits };
		}
		case "push": {
			const { repository, before, commits } = readPayload(path, pushPayload);
			return {
				defaultBranch: repository?.default_branch,
				push: {
					before: /[^0]/.test(before ?? "") ? before : void 0,
					commits: commits.map(({ id }) => id)
				}
			};
		}
		default: return { defaultBranch: readPayload(path, repositoryPayload).repository?.default_branch };
	}
}
function hintOf(run, repository) {
	const branch = (run.check_suite ?? run).head_branch;
	const isOfPull = run.event ? run.event.startsWith("pull_request") : branch === null;
	const numbers = (run.pull_requests ?? []).flatMap((pull) => {
		const into = pull?.base?.repo?.id;
		return pull && (!into || !repository?.id || into === repository.id) ? [pull.number] : [];
	});
	const isOfTrunk = branch !== void 0 && branch === repository?.default_branch;
	return isOfPull || numbers.length > 0 && !isOfTrunk ? {
		numbers,
		headSha: run.head_sha
	} : void 0;
}
function readPayload(path, schema) {
	try {
		return schema.parse(JSON.parse(readFileSync(path, "utf8")));
	} catch (error) {
		const cause = error instanceof ZodError ? `has no valid ${faultyFields(error)}` : "is missing or is not JSON";
		throw new UserError(`The event file ${path} (GITHUB_EVENT_PATH) ${cause}. ${REMEDY}`);
	}
}
function faultyFields(error) {
	return error.issues.map((issue) => issue.path.join(".") || "content").join(", ");
}
// src/action/step.ts
var WorkflowStep = class {
	job;
	destination;
	report = buildReport([]);
	notice;
	summary;
	outputs = {
		"comment-url": "",
		issues: "[]",
		matrix: "{\"include\":[]}",
		stages: "[]",
		commit: "",
		"has-roots": "false"
	};
	#waits;
	#event;
	constructor(job, waits) {
		this.job = job;
		this.destination = readDestination(job.env);
		this.#waits = waits;
	}
	get event() {
		return this.#event ??= readEvent(this.job.env);
	}
	async attempt(work) {
		try {
			return await work();
		} catch (error) {
			this.fail(error);
			return;
		}
	}
	fail(error) {
		const message = explain(explainFailure(error, "call GitHub", "contents: read"), this.job.secrets);
		const errors = [.../* @__PURE__ */ new Set([...this.report.errors ?? [], message])];
		this.report = buildReport(this.report.roots, {
			...this.report,
			errors
		});
	}
	adopt(result) {
		const errors = [...this.report.errors ?? [], ...result.errors ?? []];
		this.outputs["has-roots"] = String(result.roots.length > 0);
		this.report = buildReport(result.roots, {
			...result,
			commit: this.report.commit,
			errors
		});
	}
	async connect() {
		const { connect } = await import("./chunk-octokit.js");
		return connect({
			token: this.destination["github-token"] ?? "",
			event: this.event,
			log: this.job.log,
			waits: this.#waits
		});
	}
};
// src/action/run.ts
const STEPS = {
	review: reviewStep,
	drift: driftStep,
	discover: discoverStep,
	publish: publishStep,
	apply: applyStep,
	comment: commentStep,
	conclude: concludeStep,
	unlock: unlockStep
};
async function runInWorkflow({ env, core, signal, waits }) {
	const secrets = secretsOfEnvironment(env);
	const log = runnerLog(core, secrets);
	const step = new WorkflowStep({
		cwd: env.GITHUB_WORKSPACE ?? process.cwd(),
		env,
		log,
		signal,
		secrets,
		idToken: idTokenSource(env)
	}, waits);
	try {
		await requireOutputFile(env);
		const dir = await reportDirOf(step);
		await runStep(step);
		return await conclude(step, core, dir);
	} catch (error) {
		logFailure(core, explain(error, secrets));
		return 1;
	}
}
async function reportDirOf(step) {
	const { cwd, env } = step.job;
	const { command, "report-dir": given } = step.destination;
	const wanted = command === "publish" || !given ? void 0 : resolve(cwd, given);
	return await step.attempt(() => makeReportDir(wanted, env)) ?? await step.attempt(() => makeReportDir(void 0, env));
}
async function conclude(step, core, dir) {
	const { env, log } = step.job;
	const { shard } = step.destination;
	const name = shard ? `report-${shard.index}-of-${shard.count}` : "report";
	const write = (stem) => writeOutputs(core, step.report, step.outputs, stem);
	await write(dir && join(dir, name)).catch((error) => {
		step.fail(error);
		return write();
	});
	const { report } = step;
	const summary = report.errors ? void 0 : step.summary;
	if (summary !== void 0) {
		await appendSummary(summary, env);
		return 0;
	}
	logReport(core, report);
	annotate(core, report);
	await writeSummary(report, step.notice, env);
	if (failsJob(report)) {
		logFailure(core, report.errors?.join("\n") ?? headline(report));
		return 1;
	}
	log.info(headline(report));
	return 0;
}
async function runStep(step) {
	const keptProviders = providerCacheOf(step);
	step.job.keptProviders = keptProviders;
	await step.attempt(() => STEPS[commandOf(step)](step));
	await keptProviders?.close();
}
function commandOf({ event, destination }) {
	if (destination.command !== "auto") return destination.command;
	return ["schedule", "workflow_dispatch"].includes(event.name) && destination["pr-number"] === void 0 ? "drift" : "review";
}
// src/action/main.ts
const runner = {
	env: process.env,
	core: actionsCore,
	signal: cancellation()
};
process.exitCode = await runInWorkflow(runner);
export {};
