import { styleText } from "node:util";
import { _ as inertLines, g as inertJson } from "./chunk-wording.js";
import { a as COMMENT_LIMIT, i as renderSarif, n as secretsOfEnvironment, o as renderMarkdown, r as renderText, t as explain } from "./chunk-failure.js";
import { a as exitCodeOf, r as buildReport, t as cancellation } from "./chunk-context.js";
import { n as cliOptions, r as parseOptions } from "./chunk-options.js";
// src/render/formats.ts
function renderReport(report, format, colour) {
	switch (format) {
		case "text": return renderText(report, colour);
		case "markdown": return renderMarkdown(report, {
			limit: COMMENT_LIMIT,
			unit: "characters",
			rest: "The text and JSON formats hold everything."
		});
		case "sarif": return renderSarif(report);
		case "json": return inertJson(report);
	}
}
// src/commands/terminal.ts
function printingReport(command) {
	return async (options, job) => {
		const report = await command(options, job);
		return {
			output: renderReport(report, options.format, styleText("red", "x") !== "x"),
			exitCode: exitCodeOf(report)
		};
	};
}
/** Runs a command for the CLI: its report to stdout, all else to stderr. Returns the exit code. */
async function runInTerminal(command, flags) {
	const secrets = secretsOfEnvironment(process.env);
	const log = stderrLog(secrets);
	const job = {
		cwd: process.cwd(),
		env: process.env,
		log,
		signal: cancellation(),
		secrets
	};
	try {
		const { output, exitCode } = await command(parseOptions(cliOptions, flags, (name) => `--${name}`), job);
		process.stdout.write(output);
		return exitCode;
	} catch (error) {
		const message = explain(error, secrets);
		log.info(`Error: ${message}`);
		if (flags.format === "json") process.stdout.write(renderReport(buildReport([], { errors: [message] }), "json", false));
		return 1;
	}
}
function stderrLog(secrets) {
	let indent = "";
	const info = (text) => {
		for (const line of inertLines(secrets.scrub(text))) process.stderr.write(`${indent}${line}\n`);
	};
	return {
		info,
		warn: (text) => info(`Warning: ${text}`),
		async group(title, work) {
			info(title);
			indent = "  ";
			try {
				return await work();
			} finally {
				indent = "";
			}
		}
	};
}
export { printingReport, runInTerminal };
