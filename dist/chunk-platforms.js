// src/policy/rego/platforms.ts
/** Where each platform puts the plan, and its own facts about the run. */
const PLATFORMS = [
	{
		title: "HCP Terraform",
		wrapper: "plan",
		context: "run"
	},
	{
		title: "Scalr",
		wrapper: "tfplan",
		context: "tfrun"
	},
	{
		title: "Spacelift",
		wrapper: "terraform",
		context: "spacelift"
	}
];
/** The top-level keys that `show -json` can write. */
const PLAN_SECTIONS = /* @__PURE__ */ new Set([
	"action_invocations",
	"applyable",
	"checks",
	"complete",
	"configuration",
	"deferred_action_invocations",
	"deferred_changes",
	"errored",
	"format_version",
	"output_changes",
	"planned_values",
	"prior_state",
	"relevant_attributes",
	"resource_changes",
	"resource_drift",
	"terraform_version",
	"timestamp",
	"variables"
]);
function isWrapper(key) {
	return PLATFORMS.some(({ wrapper }) => wrapper === key);
}
function describeMissingInput(key) {
	const platform = PLATFORMS.find(({ context }) => context === key);
	return {
		summary: `A policy reads input.${key}, which ${platform ? `only ${platform.title} supplies` : "a plan does not have"}`,
		detail: "It is undefined here, so a check that depends on it can pass unnoticed. Read the plan instead, or pass the value as data."
	};
}
export { isWrapper as i, PLATFORMS as n, describeMissingInput as r, PLAN_SECTIONS as t };
