import { t as UserError } from "./chunk-errors.js";
// src/engine/failure.ts
var EngineError = class extends UserError {
	diagnostic;
	constructor(cause, remedy) {
		super(`${cause}. ${remedy}`);
		this.diagnostic = {
			severity: "error",
			summary: cause,
			detail: remedy
		};
	}
};
/** A tool failed, and has said why. */
var DiagnosedError = class extends Error {
	diagnostics;
	constructor(diagnostics) {
		super(diagnostics[0]?.summary);
		this.diagnostics = diagnostics;
	}
};
const cancelled = {
	severity: "error",
	summary: "The run was cancelled before the plan was read",
	detail: "Nothing was reviewed. Run it again."
};
/** Throws again what no user can have caused, since that is a bug. */
function diagnosticOfFailure(error) {
	if (error instanceof EngineError) return error.diagnostic;
	if (!(error instanceof Error && "syscall" in error)) throw error;
	return {
		severity: "error",
		summary: `Cannot use a file that the run needs: ${error.message}`,
		detail: "Check that the path exists, that this user may write to it and that the disk has room."
	};
}
export { diagnosticOfFailure as i, EngineError as n, cancelled as r, DiagnosedError as t };
