import { join, resolve } from "node:path";
import { a as pathFrom } from "./chunk-files.js";
import { c as chooseEngine, t as runCommand } from "./chunk-session.js";
import { n as usualDataDir } from "./chunk-environment.js";
import { i as diagnosticOfFailure } from "./chunk-failure2.js";
// src/engine/fmt.ts
const SOME_UNFORMATTED = 3;
/** Which of `files` the engine's `fmt` would rewrite. All paths start from the repository's top. */
async function checkFormat(files, root, context) {
	const { top } = context;
	const dir = resolve(top, root.dir);
	const unformatted = [];
	try {
		const engine = await chooseEngine({
			...root,
			dir
		}, context);
		const dataDir = resolve(dir, usualDataDir(context.env));
		return {
			unformatted,
			diagnostics: await runCommand({
				engine,
				dir,
				dataDir,
				variables: [],
				context
			}, {
				name: "fmt",
				args: [
					"-check",
					"-write=false",
					...files.map((file) => join(top, file))
				],
				stdout: { onLine: (line) => unformatted.push(pathFrom(top, resolve(dir, line))) },
				passingCodes: [0, SOME_UNFORMATTED]
			})
		};
	} catch (error) {
		return {
			unformatted,
			diagnostics: [diagnosticOfFailure(error)]
		};
	}
}
export { checkFormat };
