/** Where each platform puts the plan, and its own facts about the run. */
export const PLATFORMS = [
  { title: "HCP Terraform", wrapper: "plan", context: "run" },
  { title: "Scalr", wrapper: "tfplan", context: "tfrun" },
  { title: "Spacelift", wrapper: "terraform", context: "spacelift" },
] as const;

/** The top-level keys that `show -json` can write. */
export const PLAN_SECTIONS: ReadonlySet<string> = new Set([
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
  "variables",
]);

export function isWrapper(key: string | undefined): boolean {
  return PLATFORMS.some(({ wrapper }) => wrapper === key);
}

export function describeMissingInput(key: string): { summary: string; detail: string } {
  const platform = PLATFORMS.find(({ context }) => context === key);
  const why = platform ? `only ${platform.title} supplies` : "a plan does not have";
  return {
    summary: `A policy reads input.${key}, which ${why}`,
    detail:
      "It is undefined here, so a check that depends on it can pass unnoticed. Read the plan instead, or pass the value as data.",
  };
}
