import { styleText } from "node:util";
import { c as COMMENT_LIMIT, d as inertJson, f as inertLines, i as parseOptions, l as renderMarkdown, o as secretsOfEnvironment, r as cliOptions, s as renderText, t as explain } from "./chunk-failure.js";
import { d as exitCodeOf, l as buildReport, t as cancellation } from "./chunk-context.js";
// src/render/formats.ts
function renderReport(report, format, colour) {
	switch (format) {
		case "text": return renderText(report, colour);
		case "markdown": return renderMarkdown(report, {
			limit: COMMENT_LIMIT,
			unit: "characters",
			rest: "The text and JSON formats hold everything."
		});
		case "json": return inertJson(report);
	}
}
// src/commands/terminal.ts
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
		const options = parseOptions(cliOptions, flags, (name) => `--${name}`);
		const report = await command(options, job);
		process.stdout.write(renderReport(report, options.format, styleText("red", "x") !== "x"));
		return exitCodeOf(report);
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
export { runInTerminal };
