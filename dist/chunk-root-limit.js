import { t as UserError } from "./chunk-errors.js";
// src/commands/roots/root-limit.ts
const MAX_ROOTS = 2e3;
function checkRootCount(count) {
	if (count <= MAX_ROOTS) return;
	throw new UserError(`This run has ${count.toLocaleString("en-US")} roots, and the limit is ${MAX_ROOTS.toLocaleString("en-US")}. Divide them among several runs with "working-directory" or "roots", each with its own "comment-key".`);
}
export { checkRootCount as t };
