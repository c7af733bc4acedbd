import "./chunk-rolldown-runtime.js";
import { join, resolve } from "node:path";
import { t as UserError } from "./chunk-errors.js";
import { a as object, f as url, i as number, l as string, p as ZodError } from "./chunk-schemas.js";
import { readFileSync } from "node:fs";
import { access as access$1, appendFile as appendFile$1, constants, mkdir as mkdir$1, mkdtemp, writeFile as writeFile$1 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { t as require_tunnel } from "./chunk-tunnel.js";
import { t as require_undici } from "./chunk-undici.js";
import * as os from "os";
import os$1, { EOL } from "os";
import * as crypto from "crypto";
import * as fs from "fs";
import { constants as constants$2, promises } from "fs";
import "path";
import * as events from "events";
import "timers";
import "child_process";
import { _ as inertLines, g as inertJson, o as headline, v as prose, y as visible } from "./chunk-wording.js";
import { c as waiverNote, i as renderSarif, n as secretsOfEnvironment, o as renderMarkdown, r as renderText, s as lacksAddress, t as explain } from "./chunk-failure.js";
import { a as exitCodeOf, c as findingsThat, r as buildReport, t as cancellation } from "./chunk-context.js";
import { buffer } from "node:stream/consumers";
import { i as storedTree } from "./chunk-tree.js";
import { n as didYouMean } from "./chunk-config.js";
import { i as sharedOptions, r as parseOptions, t as choice } from "./chunk-options.js";
import { r as headAndParents } from "./chunk-git2.js";
import { createHash } from "node:crypto";
import { t as review } from "./chunk-review.js";
// src/github/failure.ts
/** Undefined for an error that did not come from a request. */
function failureOf(error) {
	return isOctokitError(error) ? {
		kind: kindOf(error),
		detail: detailOf(error)
	} : void 0;
}
/**
* Turns a failed request into a UserError. Anything else is a bug and is returned as it is.
* `task` completes "Cannot …", and `permission` is the one that the task needs.
*/
function explainFailure(error, task, permission) {
	const failure = failureOf(error);
	if (!failure) return error;
	return new UserError(`Cannot ${task}: ${failure.detail}. ${remedy(failure.kind, permission)}`);
}
function isOctokitError(error) {
	return error instanceof Error && ("request" in error || "response" in error);
}
function kindOf({ status, message, response }) {
	if (status === void 0) return /rate limit/i.test(message) ? "rate-limited" : "rejected";
	if (status >= 500) return "unclear";
	if (status === 429) return "rate-limited";
	if (status === 401) return "bad-token";
	if (status === 404) return "not-found";
	if (status !== 403) return "rejected";
	return /rate limit/i.test(message) || response?.headers?.["retry-after"] !== void 0 ? "rate-limited" : "forbidden";
}
function detailOf({ status, message, response }) {
	const said = message.replace(/ - https?:\S+$/, "").replace(/\s+/g, " ").replace(/\.$/, "");
	if (!response) return `GitHub did not answer (${said})`;
	if (status === void 0) return `GitHub answered "${said}"`;
	return response.data?.message ? `GitHub answered ${status} "${said}"` : `GitHub answered ${status}`;
}
function remedy(kind, permission) {
	switch (kind) {
		case "unclear": return "Repeating the request did not help. Check GitHub's status and the runner's network, then run the job again.";
		case "rate-limited": return "The token's rate limit lasts longer than a job should wait. Run the job again later, or pass a GitHub App's token as `github-token`, which has a limit of its own.";
		case "bad-token": return "The token is wrong or has expired. Pass a valid `github-token`, or leave that input out to use the job's own.";
		case "forbidden": return `Add \`${permission}\` to the job's \`permissions\`, or grant it to the token passed as \`github-token\`.`;
		case "not-found": return `Check that it exists, and that the token has \`${permission}\` on this repository.`;
		case "rejected": return "Run the job again, and report this message to Plumbline if it comes back.";
	}
}
// src/github/pull-request.ts
const FILE_LIST_CAP = 3e3;
const repository = object({ full_name: string() });
/** Event payloads and the REST API describe a pull request in the same way. */
const pullRequestSchema = object({
	number: number(),
	user: object({ login: string() }).nullable(),
	head: object({
		sha: string(),
		repo: repository.nullable()
	}),
	base: object({
		sha: string(),
		repo: repository
	})
}).transform(({ number, user, head, base }) => ({
	number,
	headSha: head.sha,
	baseSha: base.sha,
	author: user?.login ?? "ghost",
	fromFork: head.repo?.full_name !== base.repo.full_name
}));
async function readPullRequest(api, number) {
	try {
		const { data } = await api.octokit.rest.pulls.get({
			...api.repo,
			pull_number: number
		});
		return pullRequestSchema.parse(data);
	} catch (error) {
		throw explainFailure(error, `read pull request #${number}`, "pull-requests: read");
	}
}
/** Paths from the repository's top. Undefined means that anything may have changed. */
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
const pullRequestPayload = object({ pull_request: pullRequestSchema });
const mergeGroupPayload = object({ merge_group: object({
	head_sha: string(),
	base_sha: string(),
	head_ref: string().optional()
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
		serverUrl: variables.GITHUB_SERVER_URL,
		sha: variables.GITHUB_SHA,
		runUrl: `${variables.GITHUB_SERVER_URL}/${owner}/${repo}/actions/runs/${variables.GITHUB_RUN_ID}`,
		runId: variables.GITHUB_RUN_ID,
		runAttempt: variables.GITHUB_RUN_ATTEMPT,
		...readSubject(variables.GITHUB_EVENT_NAME, variables.GITHUB_EVENT_PATH)
	};
}
function readSubject(name, path) {
	switch (name) {
		case "pull_request":
		case "pull_request_target": return { pullRequest: readPayload(path, pullRequestPayload).pull_request };
		case "merge_group": {
			const group = readPayload(path, mergeGroupPayload).merge_group;
			const number = QUEUE_BRANCH.exec(group.head_ref ?? "")?.[1];
			const commits = {
				headSha: group.head_sha,
				baseSha: group.base_sha
			};
			return { mergeGroup: number ? {
				...commits,
				pullRequest: Number(number)
			} : commits };
		}
		default: return {};
	}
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
// node_modules/@actions/core/lib/utils.js
/**
* Sanitizes an input into a string so it can be passed into issueCommand safely
* @param input input to sanitize into a string
*/
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
/**
*
* @param annotationProperties
* @returns The command properties to send with the actual annotation command
* See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
*/
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
/**
* Issues a command to the GitHub Actions runner
*
* @param command - The command name to issue
* @param properties - Additional properties for the command (key-value pairs)
* @param message - The message to include with the command
* @remarks
* This function outputs a specially formatted string to stdout that the Actions
* runner interprets as a command. These commands can control workflow behavior,
* set outputs, create annotations, mask values, and more.
*
* Command Format:
*   ::name key=value,key=value::message
*
* @example
* ```typescript
* // Issue a warning annotation
* issueCommand('warning', {}, 'This is a warning message');
* // Output: ::warning::This is a warning message
*
* // Set an environment variable
* issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
* // Output: ::set-env name=MY_VAR::some value
*
* // Add a secret mask
* issueCommand('add-mask', {}, 'secretValue123');
* // Output: ::add-mask::secretValue123
* ```
*
* @internal
* This is an internal utility function that powers the public API functions
* such as setSecret, warning, error, and exportVariable.
*/
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
	issueCommand(name, {}, message);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
require_tunnel();
require_undici();
var HttpCodes;
(function(HttpCodes) {
	HttpCodes[HttpCodes["OK"] = 200] = "OK";
	HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
	HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
	HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
	HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
	HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
	HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
	HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
	HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
	HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
	HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
	HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
	HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
	HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
	HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
	HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
	HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
	HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
	HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
	HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
	HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
	HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
	HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
	HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
	HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
	HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
	HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers) {
	Headers["Accept"] = "accept";
	Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes) {
	MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
HttpCodes.MovedPermanently, HttpCodes.ResourceMoved, HttpCodes.SeeOther, HttpCodes.TemporaryRedirect, HttpCodes.PermanentRedirect;
HttpCodes.BadGateway, HttpCodes.ServiceUnavailable, HttpCodes.GatewayTimeout;
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	/**
	* Finds the summary file path from the environment, rejects if env var is not found or file does not exist
	* Also checks r/w permissions.
	*
	* @returns step summary file path
	*/
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, constants$2.R_OK | constants$2.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	/**
	* Wraps content in an HTML tag, adding any HTML attributes
	*
	* @param {string} tag HTML tag to wrap
	* @param {string | null} content content within the tag
	* @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
	*
	* @returns {string} content wrapped in HTML element
	*/
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	/**
	* Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
	*
	* @param {SummaryWriteOptions} [options] (optional) options for write operation
	*
	* @returns {Promise<Summary>} summary instance
	*/
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	/**
	* Clears the summary buffer and wipes the summary file
	*
	* @returns {Summary} summary instance
	*/
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	/**
	* Returns the current summary buffer as a string
	*
	* @returns {string} string of summary buffer
	*/
	stringify() {
		return this._buffer;
	}
	/**
	* If the summary buffer is empty
	*
	* @returns {boolen} true if the buffer is empty
	*/
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	/**
	* Resets the summary buffer without writing to summary file
	*
	* @returns {Summary} summary instance
	*/
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	/**
	* Adds raw text to the summary buffer
	*
	* @param {string} text content to add
	* @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
	*
	* @returns {Summary} summary instance
	*/
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	/**
	* Adds the operating system-specific end-of-line marker to the buffer
	*
	* @returns {Summary} summary instance
	*/
	addEOL() {
		return this.addRaw(EOL);
	}
	/**
	* Adds an HTML codeblock to the summary buffer
	*
	* @param {string} code content to render within fenced code block
	* @param {string} lang (optional) language to syntax highlight code
	*
	* @returns {Summary} summary instance
	*/
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML list to the summary buffer
	*
	* @param {string[]} items list of items to render
	* @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
	*
	* @returns {Summary} summary instance
	*/
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML table to the summary buffer
	*
	* @param {SummaryTableCell[]} rows table rows
	*
	* @returns {Summary} summary instance
	*/
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds a collapsable HTML details element to the summary buffer
	*
	* @param {string} label text for the closed state
	* @param {string} content collapsable content
	*
	* @returns {Summary} summary instance
	*/
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML image tag to the summary buffer
	*
	* @param {string} src path to the image you to embed
	* @param {string} alt text description of the image
	* @param {SummaryImageOptions} options (optional) addition image attributes
	*
	* @returns {Summary} summary instance
	*/
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML section heading element
	*
	* @param {string} text heading text
	* @param {number | string} [level=1] (optional) the heading level, default: 1
	*
	* @returns {Summary} summary instance
	*/
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML thematic break (<hr>) to the summary buffer
	*
	* @returns {Summary} summary instance
	*/
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML line break (<br>) to the summary buffer
	*
	* @returns {Summary} summary instance
	*/
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML blockquote to the summary buffer
	*
	* @param {string} text quote text
	* @param {string} cite (optional) citation url
	*
	* @returns {Summary} summary instance
	*/
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	/**
	* Adds an HTML anchor tag to the summary buffer
	*
	* @param {string} text link text/content
	* @param {string} href hyperlink
	*
	* @returns {Summary} summary instance
	*/
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
new Summary();
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
process.platform;
fs.constants.O_RDONLY;
process.platform;
events.EventEmitter;
events.EventEmitter;
os$1.platform();
os$1.arch();
// node_modules/@actions/core/lib/core.js
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
/**
* The code to exit an action
*/
var ExitCode;
(function(ExitCode) {
	/**
	* A code indicating that the action was successful
	*/
	ExitCode[ExitCode["Success"] = 0] = "Success";
	/**
	* A code indicating that the action was a failure
	*/
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
/**
* Sets the value of an output.
*
* @param     name     name of the output to set
* @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
*/
function setOutput$1(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
/**
* Sets the action status to failed.
* When the action exits it will be with an exit code of 1
* @param message add error issue message
*/
function setFailed(message) {
	process.exitCode = ExitCode.Failure;
	error(message);
}
/**
* Adds an error issue
* @param message error issue message. Errors will be converted to string via toString()
* @param properties optional properties to add to the annotation.
*/
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
* Adds a warning issue
* @param message warning issue message. Errors will be converted to string via toString()
* @param properties optional properties to add to the annotation.
*/
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
* Writes info to log with console.log.
* @param message info message
*/
function info(message) {
	process.stdout.write(message + os.EOL);
}
/**
* Begin an output group.
*
* Output until the next `groupEnd` will be foldable in this group
*
* @param name The name of the output group
*/
function startGroup(name) {
	issue("group", name);
}
/**
* End an output group.
*/
function endGroup() {
	issue("endgroup");
}
/**
* Wrap an asynchronous function call in a group.
*
* Returns the same type as the function itself.
*
* @param name The name of the group
* @param fn The function to wrap in the group
*/
function group(name, fn) {
	return __awaiter(this, void 0, void 0, function* () {
		startGroup(name);
		let result;
		try {
			result = yield fn();
		} finally {
			endGroup();
		}
		return result;
	});
}
// src/github/runner.ts
const SUMMARY_LIMIT = 1048576;
function runnerLog(secrets) {
	const safe = (text) => inertLines(secrets.scrub(text)).join("\n");
	return {
		info: (text) => info(safe(text)),
		warn: (text) => warning(safe(text)),
		group: (title, work) => group(visible(secrets.scrub(title)), work)
	};
}
function logReport(report) {
	startGroup("Review");
	info(renderText(report, true).trimEnd());
	endGroup();
}
function annotate(report) {
	const diagnostics = report.roots.flatMap((root) => root.diagnostics);
	const levels = [[
		"error",
		"deny",
		error
	], [
		"warning",
		"warn",
		warning
	]];
	for (const [severity, standing, emit] of levels) {
		const notes = [...diagnostics.filter((diagnostic) => diagnostic.severity === severity).map(({ summary, detail, file, line }) => ({
			parts: [summary, detail],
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
	if (given === void 0) return mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), "plumbline-report-"));
	await mkdir$1(given, { recursive: true });
	await access$1(given, constants.W_OK);
	return given;
}
async function writeOutputs(report, dir) {
	const total = (count) => report.roots.reduce((sum, root) => sum + root.summary[count], 0);
	setOutput$1("verdict", report.verdict);
	setOutput$1("has-changes", report.roots.some(({ status }) => status === "changed"));
	for (const count of [
		"add",
		"change",
		"destroy"
	]) setOutput$1(count, total(count));
	const file = join(dir, "report.json");
	await writeFile$1(file, inertJson(report));
	setOutput$1("report", file);
	const sarif = join(dir, "report.sarif");
	await writeFile$1(sarif, renderSarif(report));
	setOutput$1("sarif", sarif);
}
/** `notice` is Plumbline's own Markdown, shown first. */
async function writeSummary(report, notice, env) {
	if (!env.GITHUB_STEP_SUMMARY) return;
	const lead = notice ? `> [!NOTE]\n> ${notice}\n\n` : "";
	const markdown = renderMarkdown(report, {
		limit: SUMMARY_LIMIT - Buffer.byteLength(lead),
		unit: "bytes",
		rest: "The job's log and the report file (the `report` output) hold everything."
	});
	await appendFile$1(env.GITHUB_STEP_SUMMARY, lead + markdown);
}
function setOutput(name, value) {
	setOutput$1(name, value);
}
function failJob(message) {
	setFailed(inertLines(message).join("\n"));
}
// src/github/tree.ts
const LISTING_CAP = 1e3;
/**
* A commit read through the contents API, for a checkout whose git cannot reach it. A path is absent
* when its folder does not list it, and is then never asked for. That leaves one meaning for a 404:
* the token cannot see the repository or the commit, which must not pass for "no policy here".
*/
function apiTree(api, commit) {
	const { repos } = api.octokit.rest;
	const inCommit = {
		...api.repo,
		ref: commit
	};
	const named = (path) => `${path === "." ? "the top folder" : path} of commit ${commit.slice(0, 7)}`;
	async function ask(path, request) {
		try {
			return (await request).data;
		} catch (error) {
			throw explainFailure(error, `read ${named(path)}`, "contents: read");
		}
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
	return storedTree(async (path) => {
		const found = await ask(path, repos.getContent({
			...inCommit,
			path: path === "." ? "" : path
		}));
		if (Array.isArray(found)) {
			if (found.length < LISTING_CAP) return {
				kind: "dir",
				names: found.map(({ name }) => name).sort()
			};
			throw new UserError(`Cannot read ${named(path)}: GitHub lists only the first 1,000 entries of a folder. Let git fetch the commit: install git before \`actions/checkout\`, and keep \`persist-credentials\` or set \`fetch-depth: 0\`.`);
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
	});
}
// src/settings/inputs.ts
const actionInputs = sharedOptions.extend({
	command: choice(["auto", "review"]).default("auto"),
	"github-token": string().optional(),
	"comment-key": string().max(200, "must be at most 200 characters").default(""),
	"report-dir": string().optional(),
	"pr-number": string().regex(/^[1-9]\d{0,9}$/, "must be the number of a pull request").transform(Number).optional()
});
/** The runner only warns of an unknown input, and a misspelt `var-file` would change the plan. */
function readInputs(env) {
	const valid = Object.keys(actionInputs.shape);
	const given = givenInputs(env);
	const unknown = Object.keys(given).find((name) => !valid.includes(name));
	if (unknown) throw new UserError(`There is no input "${unknown}". ${didYouMean(unknown, valid)}`);
	return parseOptions(actionInputs, given, (name) => `The input "${name}"`);
}
/** Where to report, as far as the inputs say. With it even a wrong input reaches the comment. */
function readDestination(env) {
	const given = givenInputs(env);
	return {
		"github-token": given["github-token"],
		"comment-key": given["comment-key"]?.slice(0, 200) ?? "",
		"report-dir": given["report-dir"],
		"pr-number": actionInputs.shape["pr-number"].safeParse(given["pr-number"]).data
	};
}
function givenInputs(env) {
	return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => name.startsWith("INPUT_") && value?.trim() ? [[name.slice(6).toLowerCase(), value.trim()]] : []));
}
// src/discover/relevance.ts
const INFRASTRUCTURE = /\.(?:(?:tf|tofu|tfvars)(?:\.json)?|hcl|tftpl|tfbackend|rego)$|(?:^|\/)(?:\.(?:terraform|opentofu)-version|plumbline\.ya?ml)$/;
const DOCUMENTATION = /\.(?:mdx?|rst|adoc)$|(?:^|\/)(?:LICEN[CS]E|CODEOWNERS|\.gitignore)$|^docs\//i;
/** Whether a pull request that changes these files is owed a comment. In doubt it is. */
function touchesInfrastructure(files, report) {
	if (files === void 0 || report.verdict !== "pass" || report.gateChange) return true;
	if (files.some((file) => INFRASTRUCTURE.test(file))) return true;
	return report.roots.some(({ status }) => status === "changed") && files.some((file) => !DOCUMENTATION.test(file));
}
// src/github/marker.ts
const MARKER = /^<!-- plumbline:(?<kind>[a-z]+) v\d+ key=(?<key>[0-9a-f]{32})(?: [^\s>]+)* -->/;
const VERSION = 1;
/** The start of a body, line break included. */
function writeMarker({ kind, key }) {
	return `<!-- plumbline:${kind} v${VERSION} key=${digest(key)} -->\n`;
}
/** Only the very start counts: further down, a marker is a quotation or text from a plan. */
function hasMarker(body, { kind, key }) {
	const found = MARKER.exec(body)?.groups;
	return found?.kind === kind && found.key === digest(key);
}
/** Whether Plumbline wrote this, whatever the kind, key or account. */
function hasAnyMarker(body) {
	return MARKER.test(body);
}
function digest(key) {
	return createHash("sha256").update(key).digest("hex").slice(0, 32);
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
		async edit({ id }, body) {
			await issues.updateComment({
				...repo,
				comment_id: id,
				body,
				request: { retries: 0 }
			});
		},
		async remove({ id }) {
			try {
				await issues.deleteComment({
					...repo,
					comment_id: id
				});
			} catch (error) {
				if (failureOf(error)?.kind !== "not-found") throw error;
			}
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
// src/github/comment.ts
const BODY_LIMIT = 65536;
const WRITE_ATTEMPTS = 4;
const PERMISSION = "pull-requests: write";
/** Leaves one comment for the key on the pull request. Safe to repeat, and to run twice at once. */
async function ensureComment(api, request) {
	const marker = {
		kind: "review",
		key: request.key
	};
	const start = writeMarker(marker);
	const body = start + request.render(BODY_LIMIT - start.length);
	try {
		return await converge(api, openThread(api, request.pullRequest, marker), request, body);
	} catch (error) {
		const failure = failureOf(error);
		if (failure?.kind === "forbidden") return {
			kind: "refused",
			reason: refusal(failure.detail)
		};
		throw explainFailure(error, `comment on pull request #${request.pullRequest}`, PERMISSION);
	}
}
/**
* GitHub has no idempotency key and no compare-and-swap, so each round looks before it writes.
* When runs race, all of them keep the oldest comment and remove its twins.
*/
async function converge(api, thread, request, body) {
	let created;
	let hasPosted = false;
	let failures = 0;
	for (;;) {
		const [oldest = created, ...twins] = await thread.list();
		if (!oldest && !request.create) return {
			kind: "skipped",
			why: "nothing-to-say"
		};
		if (oldest && oldest.id === created?.id) return keep(oldest, twins, thread);
		if (await isOutdated(api, request)) {
			if (hasPosted) await removeAll(twins, thread);
			return {
				kind: "skipped",
				why: "outdated"
			};
		}
		try {
			if (!oldest) {
				hasPosted = true;
				created = await thread.create(body);
				continue;
			}
			if (oldest.body.trimEnd() !== body.trimEnd()) await thread.edit(oldest, body);
		} catch (error) {
			const kind = failureOf(error)?.kind;
			if (!(kind === "unclear" || kind === "not-found" && oldest) || ++failures === WRITE_ATTEMPTS) throw error;
			await api.backOff(failures);
			continue;
		}
		return keep(oldest, twins, thread);
	}
}
async function keep(comment, twins, thread) {
	await removeAll(twins, thread);
	return {
		kind: "posted",
		url: comment.url
	};
}
async function removeAll(comments, thread) {
	for (const comment of comments) await thread.remove(comment);
}
async function isOutdated(api, request) {
	const pull = {
		...api.repo,
		pull_number: request.pullRequest
	};
	const { data } = await api.octokit.rest.pulls.get(pull);
	return data.head.sha !== request.headSha;
}
function refusal(detail) {
	return `${detail}. Commenting needs \`${PERMISSION}\` in the job's \`permissions\` and a conversation that is not locked. Pull requests from forks get a read-only token whatever the workflow asks for, and Dependabot's get one unless \`permissions\` raises it.`;
}
// src/github/override-lines.ts
const COMMAND = /^\/plumbline[ \t]+override[ \t]+(?=\S)/i;
const IDS = /^[^\s,]+(?:[ \t]*,[ \t]*`?[\da-f]{8,}`?(?![^\s,:]))*/i;
const PLACEHOLDER = /^[`"']?<reason>[`"']?$/i;
const FENCE = /^[ \t]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})/;
const LONGEST_ID = 40;
function overrideLines(body) {
	return spokenLines(body).flatMap((line) => {
		if (!COMMAND.test(line)) return [];
		const rest = line.replace(COMMAND, "");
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
/** The lines that start outside code fences and HTML comments. */
function spokenLines(body) {
	const spoken = [];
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
			spoken.push(line);
		}
		const [opens, closes] = [line.lastIndexOf("<!--"), line.lastIndexOf("-->")];
		if (opens !== closes) hidden = opens > closes;
	}
	return spoken;
}
// src/github/overrides.ts
async function readOverrides(api, pull, { allowSelf, ids }) {
	const writers = /* @__PURE__ */ new Map();
	async function objectionTo(attempt) {
		const { id, by } = attempt;
		if (!ids.has(id)) return "No finding has this id: it has lapsed or is mistyped.";
		if (!attempt.byPerson) return "Only a person can override a finding.";
		if (!allowSelf && by.toLowerCase() === pull.author.toLowerCase()) return "The author of a pull request cannot override its findings.";
		if (attempt.edited) return "The comment was edited. Write a new one.";
		if (!attempt.reason) return "It gives no reason. Write a new comment with one after the id.";
		if (!writers.has(by)) writers.set(by, await canWrite(api, by));
		return writers.get(by) ? void 0 : "Overriding needs write access to the repository.";
	}
	const accepted = /* @__PURE__ */ new Map();
	const rejected = /* @__PURE__ */ new Map();
	for (const attempt of await listAttempts(api, pull.number)) {
		const { id, by, reason, url } = attempt;
		if (accepted.has(id)) continue;
		const why = await objectionTo(attempt);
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
	return (await octokit.paginate(octokit.rest.issues.listComments, {
		...repo,
		issue_number: number,
		per_page: 100
	}).catch((error) => {
		throw explainFailure(error, `read the overrides on pull request #${number}`, "pull-requests: read");
	})).flatMap(({ body = "", user, created_at, updated_at, html_url }) => {
		if (hasAnyMarker(body)) return [];
		return overrideLines(body).map((line) => ({
			...line,
			by: user?.login ?? "ghost",
			byPerson: user?.type === "User",
			edited: updated_at !== created_at,
			url: html_url
		}));
	});
}
async function canWrite({ octokit, repo }, username) {
	try {
		const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
			...repo,
			username
		});
		return data.permission === "write" || data.permission === "admin";
	} catch (error) {
		if (failureOf(error)?.kind === "not-found") return false;
		throw explainFailure(error, `check whether ${username} may override`, "contents: read");
	}
}
// src/policy/overrides.ts
function applyOverrides(report, { accepted, rejected }) {
	const byId = new Map(accepted.map(({ id, by, reason }) => [id, {
		reason,
		by
	}]));
	const roots = report.roots.map((root) => ({
		...root,
		findings: root.findings.map((finding) => {
			const waived = finding.waived ?? byId.get(finding.id);
			return waived ? {
				...finding,
				waived
			} : finding;
		})
	}));
	return buildReport(roots, {
		...report,
		overrides: { rejected: rejected.filter(({ id }) => !byId.has(id)) }
	});
}
// src/commands/pull-request.ts
/** Events other than `pull_request` check out the base, whose plan would pass for the change's. */
async function requireCheckoutOf(pull, dir) {
	const commits = await headAndParents(dir);
	if (commits.length === 0 || commits.includes(pull.headSha)) return;
	throw new UserError(`The checkout does not hold the pull request's commit ${pull.headSha.slice(0, 7)}, so its plan would not show the change. Run on the "pull_request" event, or pass a plan of that commit with the "plan" input.`);
}
/** Returns the comment's address, or in Markdown why there is none. */
async function commentOn({ api, event, pull, key }, report, log) {
	const files = await changedFiles(api, pull.number).catch(() => void 0);
	const rest = `The [job summary](${event.runUrl}) and the report file hold the rest.`;
	const outcome = await ensureComment(api, {
		pullRequest: pull.number,
		headSha: pull.headSha,
		key,
		create: touchesInfrastructure(files, report),
		render: (limit) => renderMarkdown(report, {
			limit,
			unit: "characters",
			rest,
			runUrl: event.runUrl
		})
	});
	switch (outcome.kind) {
		case "posted":
			log.info(`Comment: ${outcome.url}`);
			return { url: outcome.url };
		case "refused":
			log.warn(`No comment was posted; the review is in the job summary. ${outcome.reason}`);
			return { notice: `No comment was posted. ${prose(outcome.reason)}` };
		case "skipped": {
			const notice = `No comment was posted: the pull request ${outcome.why === "outdated" ? "has a newer commit" : "touches no infrastructure"}.`;
			log.info(notice);
			return { notice };
		}
	}
}
/** The event's base can lag behind the branch. The first parent of the test merge does not. */
async function baseOf(pull, dir) {
	const [, first, second] = await headAndParents(dir);
	return first && second === pull.headSha ? first : pull.baseSha;
}
async function withOverrides(report, { api, pull }, secrets) {
	if ([...findingsThat("deny", report.roots), ...findingsThat("warn", report.roots)].length === 0) return report;
	const ids = new Set(report.roots.flatMap(({ findings }) => findings.map(({ id }) => id)));
	const { accepted, rejected } = await readOverrides(api, pull, {
		allowSelf: report.selfOverride ?? false,
		ids
	});
	return applyOverrides(report, {
		rejected,
		accepted: accepted.map((one) => ({
			...one,
			reason: secrets.scrub(one.reason)
		}))
	});
}
// src/commands/workflow.ts
/** One step of a workflow. Whatever goes wrong, it leaves a summary, outputs and a report file. */
async function runInWorkflow(env) {
	const secrets = secretsOfEnvironment(env);
	const log = runnerLog(secrets);
	const job = {
		cwd: env.GITHUB_WORKSPACE ?? process.cwd(),
		env,
		log,
		signal: cancellation(),
		secrets
	};
	let report = buildReport([]);
	const attempt = async (work) => {
		try {
			return await work();
		} catch (error) {
			report = buildReport(report.roots, {
				...report,
				errors: [...report.errors ?? [], explain(error, secrets)]
			});
			return;
		}
	};
	const event = await attempt(async () => readEvent(env));
	const conversation = event && await attempt(() => conversationOf(event, job));
	report.commit = event?.mergeGroup?.headSha ?? conversation?.pull.headSha ?? event?.pullRequest?.headSha ?? event?.sha;
	await attempt(async () => {
		if (!event || report.errors) return;
		const reviewed = await runCommand(readInputs(env), event, conversation, job);
		report = buildReport(reviewed.roots, {
			...reviewed,
			commit: report.commit,
			errors: report.errors
		});
		if (conversation) report = await withOverrides(report, conversation, secrets);
	});
	const reportDir = readDestination(env)["report-dir"];
	const dir = await attempt(() => makeReportDir(reportDir && resolve(job.cwd, reportDir), env)) ?? await makeReportDir(void 0, env);
	logReport(report);
	annotate(report);
	const posted = conversation && !event?.mergeGroup && !job.signal.aborted ? await attempt(() => commentOn(conversation, report, log)) : void 0;
	setOutput("comment-url", posted?.url ?? "");
	await writeOutputs(report, dir);
	await writeSummary(report, posted?.notice, env);
	if (exitCodeOf(report) === 0) log.info(headline(report));
	else failJob(report.errors?.join("\n") ?? headline(report));
}
async function conversationOf(event, { env, log }) {
	const { "github-token": token = "", "comment-key": key, "pr-number": given } = readDestination(env);
	const number = given ?? event.pullRequest?.number ?? event.mergeGroup?.pullRequest;
	if (number === void 0) return void 0;
	const { connect } = await import("./chunk-client.js");
	const api = connect({
		token,
		event,
		log
	});
	return {
		api,
		event,
		pull: number === event.pullRequest?.number ? event.pullRequest : await readPullRequest(api, number),
		key
	};
}
async function runCommand(inputs, event, conversation, job) {
	if (inputs.command === "auto" && !inputs["pr-number"] && ["schedule", "workflow_dispatch"].includes(event.name)) throw new UserError(`There is no pull request to review on "${event.name}". Set "command: review" to plan this commit.`);
	const dir = resolve(job.cwd, inputs["working-directory"] ?? ".");
	if (conversation && !["pull_request", "merge_group"].includes(event.name) && inputs.plan.length === 0) await requireCheckoutOf(conversation.pull, dir);
	const pull = conversation?.pull ?? event.pullRequest;
	const base = event.mergeGroup?.baseSha ?? (pull && await baseOf(pull, dir));
	const remote = conversation && ((commit) => apiTree(conversation.api, commit));
	return review({
		...inputs,
		base
	}, {
		...job,
		baseSource: {
			fetch: true,
			remote
		}
	});
}
// src/action.ts
await runInWorkflow(process.env);
export {};
