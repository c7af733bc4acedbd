import { styleText } from "node:util";
import { a as inertJson, l as visible, n as clip, o as inertLines } from "./chunk-escape.js";
import { n as renderSarif, r as renderMarkdown, s as COMMENT_LIMIT, t as renderText } from "./chunk-text.js";
import { i as exitCodeOf, n as buildReport } from "./chunk-build.js";
import { n as secretsOfEnvironment, t as explain } from "./chunk-failure.js";
import { i as parseOptions, n as cliOptions, r as formatAmong } from "./chunk-options.js";
import { n as contextOf, t as cancellation } from "./chunk-context.js";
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
		const format = formatAmong(options, [
			"text",
			"markdown",
			"json",
			"sarif"
		]);
		const report = await command(options, job);
		if (report.shard) report.commit = (await (await import("./chunk-git.js")).headAndParents(contextOf(options, job).dir))[0];
		return {
			output: renderReport(report, format, styleText("red", "x") !== "x"),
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
	let statusLine = "";
	const drawStatus = (text) => {
		if (!process.stderr.isTTY) return;
		process.stderr.cursorTo(0);
		process.stderr.clearLine(0);
		process.stderr.write(styleText("dim", clip(visible(text), process.stderr.columns || 80), { stream: process.stderr }));
	};
	const info = (text) => {
		drawStatus("");
		for (const line of inertLines(secrets.scrub(text))) process.stderr.write(`${indent}${line}\n`);
		drawStatus(statusLine);
	};
	return {
		info,
		status(text) {
			statusLine = text;
			drawStatus(text);
		},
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
