import { posix } from "node:path";
import { t as UserError } from "./chunk-errors.js";
import { i as storedTree } from "./chunk-tree.js";
import { r as git } from "./chunk-git2.js";
import { t as pLimit } from "./chunk-p-limit.js";
// src/discover/git-blobs.ts
const IDLE_MS = 50;
/**
* Reads objects by id, and gives undefined for one that git cannot deliver. A run of reads shares
* one `git cat-file`, which ends by itself once they stop, so there is nothing to close.
*/
function blobReader(top) {
	const inTurn = pLimit(1);
	let batch;
	let idle;
	function stop() {
		batch?.process.stdin.end();
		batch = void 0;
	}
	return (id) => inTurn(async () => {
		clearTimeout(idle);
		batch ??= start(top);
		batch.process.stdin.write(`${id}\n`);
		const content = await readAnswer(batch.output);
		if (content) idle = setTimeout(stop, IDLE_MS);
		else stop();
		return content;
	});
}
function start(top) {
	const process = git(top, ["cat-file", "--batch"], {
		stdin: "pipe",
		stderr: "ignore",
		buffer: { stdout: false }
	});
	return {
		process,
		output: process.stdout[Symbol.asyncIterator]()
	};
}
/** The answer is `ID blob SIZE`, a line break, the content and another line break. */
async function readAnswer(output) {
	const chunks = [];
	let received = 0;
	let content;
	while (!content || received <= content.end) {
		const { value: chunk } = await output.next();
		if (!chunk) return void 0;
		chunks.push(chunk);
		received += chunk.length;
		if (content || !chunk.includes("\n")) continue;
		const soFar = Buffer.concat(chunks);
		const start = soFar.indexOf("\n") + 1;
		const size = / blob (\d+)\n$/.exec(soFar.toString("latin1", 0, start))?.[1];
		if (size === void 0) return void 0;
		content = {
			start,
			end: start + Number(size)
		};
	}
	return Buffer.concat(chunks).subarray(content.start, content.end);
}
// src/discover/git-tree.ts
const FOLDER = "040000";
const LINK = "120000";
const SUBMODULE = "160000";
/** A commit of the clone at `top`. What git cannot read is an error, and never an absent file. */
function gitTree(top, commit) {
	const readBlob = blobReader(top);
	let listing;
	async function read(path, id) {
		const content = await readBlob(id);
		if (content) return content;
		throw new UserError(`Cannot read ${path} in commit ${commit}: the clone lacks its content and git could not fetch it. Clone without a filter, or give git credentials for the origin.`);
	}
	return {
		...storedTree(async (path) => {
			const entry = (await (listing ??= list(top, commit))).get(path);
			if (!entry) return void 0;
			switch (entry.mode) {
				case FOLDER: return {
					kind: "dir",
					names: entry.names.sort()
				};
				case SUBMODULE: return {
					kind: "submodule",
					commit: entry.id
				};
				case LINK: return {
					kind: "link",
					target: new TextDecoder().decode(await read(path, entry.id))
				};
				default: return {
					kind: "file",
					read: () => read(path, entry.id)
				};
			}
		}),
		async fileIds() {
			const files = [...await (listing ??= list(top, commit))].filter(([, { mode }]) => mode !== FOLDER && mode !== SUBMODULE);
			return new Map(files.map(([path, { id }]) => [path, id]));
		}
	};
}
async function list(top, commit) {
	const result = await git(top, [
		"ls-tree",
		"-r",
		"-t",
		"-z",
		"--full-tree",
		"--",
		commit
	]);
	if (result.failed) throw new UserError(`Cannot list the files of commit ${commit}: ${result.stderr || result.originalMessage}. Check that git is installed and that the commit has been fetched.`);
	const entries = /* @__PURE__ */ new Map([[".", {
		mode: FOLDER,
		id: commit,
		names: []
	}]]);
	const rows = result.stdout.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
	for (const [, mode = "", id = "", path = ""] of rows) {
		entries.set(path, {
			mode,
			id,
			names: []
		});
		entries.get(posix.dirname(path))?.names.push(posix.basename(path));
	}
	return entries;
}
export { gitTree as t };
