// src/errors.ts
/** A fault that the user can mend. Its message names the cause and the remedy, and has no stack. */
var UserError = class extends Error {};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
export { messageOf as n, UserError as t };
