import { ok } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { cli } from "../scripts/setup/paths.mjs";

/** Every value that gen-plan.mjs marks sensitive starts with this. */
const SECRET = "not-a-secret";

export async function generatePlan(dir, changes) {
  const file = join(dir, `plan-${changes}.json`);
  const generator = join(import.meta.dirname, "gen-plan.mjs");
  await execaNode(generator, [String(changes)], { stdout: { file }, buffer: { stdout: false } });
  return file;
}

/** A plan in which each of `count` resources is destroyed and created again under another name. */
export async function generateRenames(dir, count) {
  const plan = JSON.parse(readFileSync(await generatePlan(dir, 3 * count), "utf8"));
  // An unchanged resource has all its stored values, and any create of its type the unknown ones.
  const withActions = (...actions) =>
    plan.resource_changes.filter(({ change }) => actions.includes(change.actions.join()));
  const creates = new Map(withActions("create").map(({ type, change }) => [type, change]));
  const stored = withActions("no-op", "update").slice(0, count);
  ok(stored.length === count, `The generated plan has only ${stored.length} stored resources.`);

  const blockOf = (address) => address.replace(/\[.*/, "").split(".").slice(-2).join(".");
  const renamed = new Set(stored.map(({ address }) => blockOf(address)));
  const rename = (module) => {
    module.resources = module.resources
      .filter(({ address }) => renamed.has(address))
      .map((block) => ({ ...block, address: `${block.address}_v2`, name: `${block.name}_v2` }));
    for (const call of Object.values(module.module_calls ?? {})) rename(call.module);
  };
  rename(plan.configuration.root_module);

  const deletes = stored.map(({ change, ...head }) => ({
    ...head,
    change: {
      actions: ["delete"],
      before: change.after,
      after: null,
      after_unknown: {},
      before_sensitive: change.after_sensitive,
      after_sensitive: false,
    },
    action_reason: "delete_because_no_resource_config",
  }));
  const successors = stored.map(({ change, ...head }) => {
    const { after_unknown } = creates.get(head.type);
    const known = Object.entries(change.after).filter(([name]) => after_unknown[name] !== true);
    return {
      ...head,
      address: head.address.replace(head.name, `${head.name}_v2`),
      name: `${head.name}_v2`,
      change: {
        actions: ["create"],
        before: null,
        after: Object.fromEntries(known),
        after_unknown,
        before_sensitive: false,
        after_sensitive: change.after_sensitive,
      },
    };
  });
  const values = (changes, side) => ({
    root_module: {
      resources: changes.map(({ change, ...head }) => ({
        ...head,
        action_reason: undefined,
        values: change[side],
        sensitive_values: change[`${side}_sensitive`],
      })),
    },
  });
  plan.resource_changes = [...deletes, ...successors];
  plan.prior_state.values = values(deletes, "before");
  plan.planned_values = values(successors, "after");
  const file = join(dir, `renames-${count}.json`);
  writeFileSync(file, JSON.stringify(plan));
  return file;
}

/** The floor for any tool written for Node. */
export function readAndParse(plan) {
  const script = 'JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8"))';
  return { argv: [process.execPath, "--eval", script, plan] };
}

export function markdownReview(plan, flags = []) {
  const creates = JSON.parse(readFileSync(plan, "utf8")).resource_changes.filter(
    ({ change }) => change.actions.join() === "create",
  ).length;
  const count = new RegExp(`\\b(${creates}|${creates.toLocaleString("en-US")}) to create`);
  return {
    argv: [process.execPath, cli, "review", "--plan", plan, "--format", "markdown", ...flags],
    // Pass or blocked: either is a finished review.
    exitCodes: [0, 3],
    check(stdout, stderr) {
      ok(count.test(stdout), `The review does not say "${creates} to create", as the plan does.`);
      ok(!(stdout + stderr).includes(SECRET), `The review leaks a value with "${SECRET}" in it.`);
    },
  };
}
