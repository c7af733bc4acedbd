import { r as removeScratch } from "./chunk-scratch.js";
import { c as brokenOpa, d as placeOf, f as withShownPaths, l as runOpa, s as answerIn, t as compile, u as loadArguments } from "./chunk-compile.js";
// src/policy/rego/test.ts
async function runTests(sources, { data, timeoutMs }, context) {
	const { stage } = await compile(sources, data, context);
	try {
		const args = [
			"test",
			`--timeout=${timeoutMs}ms`,
			...loadArguments(stage)
		];
		const exit = await runOpa(stage.opa, args);
		const tests = answerIn(exit.stdout);
		if (!tests && !exit.ok) throw brokenOpa(exit);
		return (tests ?? []).map((test) => resultOf(stage, test, timeoutMs)).sort((one, other) => one.file.localeCompare(other.file, "en") || one.line - other.line);
	} finally {
		await removeScratch(stage.scratch);
	}
}
function resultOf(stage, test, timeoutMs) {
	const { file = "", line = 1 } = placeOf(stage, test.location) ?? {};
	const about = {
		name: `${test.package.replace(/^data\.?/, "")}.${test.name}`,
		file,
		line
	};
	if (test.error) return {
		...about,
		outcome: "error",
		message: describeError(stage, test.error, timeoutMs)
	};
	if (test.skip) return {
		...about,
		outcome: "skip"
	};
	return {
		...about,
		outcome: test.fail ? "fail" : "pass"
	};
}
function describeError(stage, error, timeoutMs) {
	if (error.code === "eval_cancel_error") return `ran past the time limit of ${timeoutMs / 1e3} s`;
	const place = placeOf(stage, error.location);
	const message = withShownPaths(stage, error.message ?? "opa gave no reason");
	return place ? `${place.file}:${place.line}: ${message}` : message;
}
export { runTests };
