import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { withPlan } from "../../src/engine/plan.ts";
import { engines, external, fixture, intercept, snapshot, writeFiles } from "./fixture.ts";

const resource = 'resource "terraform_data" "app" {}\n';

describe.each(engines)("%s", (engine) => {
  it("plans with var files, variables, backend config and extra arguments", async () => {
    const root = await fixture(engine, {
      "main.tf": `
        terraform {
          backend "local" {}
        }
        variable "size" {}
        variable "name" {}
        resource "terraform_data" "app" {}`,
      "prod.tfvars": 'size = "large"\nname = "loses"',
    });
    await root.byHand("init", "-backend-config=path=elsewhere.tfstate");
    await root.byHand("apply", "-auto-approve", "-var-file=prod.tfvars");
    const run = await root.plan({
      varFiles: ["prod.tfvars"],
      vars: ["name=a b=c"],
      backendConfig: ["path=elsewhere.tfstate"],
      planArgs: ["-replace", "terraform_data.app", "-detailed-exitcode", "-lock=false"],
    });
    expect(run.diagnostics).toEqual([]);
    expect(run.engine).toEqual({ name: engine, version: expect.stringMatching(/^1\.\d+\.\d+$/) });
    expect(run.plan.variables).toEqual({ size: { value: "large" }, name: { value: "a b=c" } });
    expect(run.changes).toEqual(["delete,create terraform_data.app"]);

    const { id } = run.plan.resource_changes[0].change.before;
    expect(root.lines.filter((line) => line.startsWith("##"))).toEqual([
      expect.stringMatching(/ init in infra$/),
      expect.stringMatching(/ plan in infra$/),
    ]);
    expect(root.lines).toContain("Initializing the backend...");
    expect(root.lines).toContain("Refreshing terraform_data.app");
    expect(root.lines).toContain("Plan: 1 to add, 0 to change, 1 to destroy.");
    expect(root.lines.join("\n")).not.toContain(id);
  });

  it("keeps the plan private, and removes it when the caller throws", async () => {
    const root = await fixture(engine, { "main.tf": resource });
    const planning = withPlan(root.request, root.context, async ({ planJson }) => {
      expect(statSync(dirname(planJson)).mode & 0o777).toBe(0o700);
      expect(readdirSync(root.temp)).toHaveLength(1);
      throw new Error("the caller's own");
    });
    await expect(planning).rejects.toThrow("the caller's own");
    expect(readdirSync(root.temp)).toEqual([]);
  });

  it("gives the file and line of an error in init, without its source", async () => {
    const source = new URL("../cases/plans/syntax-error/after/main.tf", import.meta.url);
    const root = await fixture(engine, { "main.tf": readFileSync(source) });
    const run = await root.plan();
    expect(run.diagnostics).toEqual([
      {
        severity: "error",
        summary: "Invalid expression",
        detail: "Expected the start of an expression, but found an invalid expression token.",
        file: "infra/main.tf",
        line: 4,
        quoted: "before reading",
      },
    ]);
    expect(run.planJson).toBeUndefined();
  });

  it("returns a failed run's partial plan, and keeps its errors out of the log", async () => {
    const root = await fixture(engine, {
      "main.tf": 'variable "token" {}\nmodule "db" {\nsource = "../db"\ntoken = var.token\n}',
      "../db/main.tf": `variable "token" {}
        resource "terraform_data" "db" {
          lifecycle {
            precondition {
              condition     = var.token == "in-the-source"
              error_message = "Refused \${var.token}."
            }
          }
        }`,
    });
    const run = await root.plan({ vars: ["token=given-on-the-side"] });
    expect(run.errors).toMatchObject([
      { detail: "Refused given-on-the-side.", file: "db/main.tf", line: 5 },
    ]);
    expect(run.plan.errored).toBe(true);
    expect(JSON.stringify(run.diagnostics)).not.toContain("in-the-source");
    expect(root.lines.join("\n")).not.toMatch(/Refused|in-the-source|given-on-the-side/);
  });

  it("fails on a malformed var file", async () => {
    const root = await fixture(engine, { "main.tf": resource, "bad.tfvars": "\nsize = = 2" });
    const run = await root.plan({ varFiles: ["bad.tfvars"] });
    expect(run.errors).toMatchObject([{ file: "infra/bad.tfvars", line: 2 }]);
  });

  it("does not prompt for a variable", async () => {
    const root = await fixture(engine, { "main.tf": 'variable "size" {}' });
    const run = await root.plan();
    expect(run.errors).toMatchObject([{ summary: "No value for required variable", line: 1 }]);
  });

  it("takes no lock and gives providers none of the runner's inputs or files", async () => {
    const root = await fixture(engine, {
      "main.tf": external('env > "$HOME/env"; ls -aR "$HOME" > "$HOME/files"; echo {}'),
    });
    const hidden = ["INPUT_VAR", "ACTIONS_RUNTIME_TOKEN", "GITHUB_OUTPUT", "GITHUB_ENV"];
    const kept = ["ACTIONS_ID_TOKEN_REQUEST_TOKEN", "GITHUB_TOKEN", "AWS_PROFILE"];
    for (const name of [...hidden, ...kept]) root.env[name] = "probe";
    root.env.TF_CLI_ARGS = "-lock=true";
    expect((await root.plan()).diagnostics).toEqual([]);

    const seen = readFileSync(join(root.home, "env"), "utf8");
    expect(seen.match(/^\w+(?==probe$)/gm).sort()).toEqual(kept.sort());
    expect(seen).toContain("CHECKPOINT_DISABLE=1");
    expect(readFileSync(join(root.home, "files"), "utf8")).not.toContain("lock.info");
    expect(root.lines).toContain("Reading data.external.probe");
  });

  it("says when TF_CLI_ARGS_plan changes the plan, without its values", async () => {
    const root = await fixture(engine, { "main.tf": `variable "a" {}\n${resource}` });
    root.env.TF_CLI_ARGS_plan = "-var 'a=some secret' -detailed-exitcode -out=stray";
    root.env.TF_CLI_ARGS_show = "-nonsense";
    const run = await root.plan();
    expect(run.plan.variables.a.value).toBe("some secret");
    expect(run.diagnostics).toMatchObject([
      { severity: "warning", summary: "TF_CLI_ARGS_plan in the environment adds -var to this run" },
    ]);
    expect(readdirSync(root.dir)).toEqual(["main.tf"]);
  });

  it("goes round the setup action's wrapper", async () => {
    const root = await fixture(engine, { "main.tf": resource });
    root.install({
      [engine]: intercept(engine, { "*": 'touch "$HOME/wrapped"; echo "[command]"' }),
      [`${engine}-bin`]: intercept(engine, {}),
    });
    root.env[`${engine.toUpperCase()}_CLI_PATH`] = root.bin;
    expect((await root.plan()).changes).toEqual(["create terraform_data.app"]);
    expect(existsSync(join(root.home, "wrapped"))).toBe(false);
  });

  it("plans a workspace that exists, and neither creates nor replaces a missing one", async () => {
    const root = await fixture(engine, {
      "main.tf": 'output "in" { value = terraform.workspace }',
    });
    await root.byHand("workspace", "new", "prod");
    const before = snapshot(root.top);

    const selected = await root.plan();
    expect([selected.workspace, selected.plan.output_changes.in.after]).toEqual(["prod", "prod"]);

    root.env.TF_WORKSPACE = "stage";
    const missing = await root.plan();
    expect(missing.planJson).toBeUndefined();
    expect(missing.errors).toEqual([
      {
        severity: "error",
        summary: 'The workspace "stage" does not exist',
        detail: `Create it with "${engine} workspace new", or choose one of: default, prod.`,
      },
    ]);

    const named = await root.plan({ workspace: "default" });
    expect(named.plan.output_changes.in.after).toBe("default");
    expect(snapshot(root.top)).toEqual(before);
  });

  it("gives variables to every command that evaluates a module's source", async () => {
    const root = await fixture(engine, {
      "main.tf": `variable "from" {\ntype = string\n${engine === "terraform" ? "const = true" : ""}\n}
        module "m" { source = var.from }`,
      "child/main.tf": resource,
      "terraform.tfstate.d/prod/.keep": "",
    });
    const run = await root.plan({ planArgs: ["-var", "from=./child"], workspace: "prod" });
    expect(run.diagnostics).toEqual([]);
    expect(run.changes).toEqual(["create module.m.terraform_data.app"]);
  });
});

describe("an engine that misbehaves", () => {
  const quick = { version: "echo OpenTofu v1.11.0; exit", init: "exit" };
  const error = (summary) =>
    `echo '${JSON.stringify({ type: "diagnostic", "@message": "", diagnostic: { severity: "error", summary } })}'`;

  it.each([
    ["exits 0 after an error, twice", `${error("Bad")}; ${error("Bad")}`, /^Bad$/],
    ["is killed", "kill -KILL $$", /^OpenTofu plan was killed by SIGKILL$/],
    ["fails in silence", "exit 7", /^OpenTofu plan failed with exit code 7$/],
    ["saves no plan", "exit 0", /Failed to read the given file/],
  ])("fails when it %s", async (_name, script, summary) => {
    const root = await fixture("tofu", { "main.tf": resource });
    root.install({ tofu: intercept("tofu", { ...quick, plan: script }) });
    const run = await root.plan();
    expect(run.errors).toMatchObject([{ summary: expect.stringMatching(summary) }]);
    expect(readdirSync(root.temp)).toEqual([]);
  });

  it("returns a crash report and does not log it", async () => {
    const root = await fixture("tofu", { "main.tf": resource });
    root.install({
      tofu: intercept("tofu", { ...quick, init: "echo 'panic: boom' >&2; exit 11" }),
    });
    expect((await root.plan()).errors).toMatchObject([{ detail: "panic: boom" }]);
    expect(root.lines.join("\n")).not.toContain("boom");
  });

  it("names the workspace in init for a backend that has no default one", async () => {
    const root = await fixture("tofu", { "main.tf": resource });
    const refusal = `echo 'Error: Currently selected workspace "default" does not exist' >&2`;
    writeFiles(root.dir, { "terraform.tfstate.d/prod/.keep": "" });
    const init = `[ "$TF_WORKSPACE" = prod ] || { ${refusal}; exit 1; }`;
    root.install({ tofu: intercept("tofu", { ...quick, init }) });
    expect((await root.plan({ workspace: "prod" })).changes).toEqual(["create terraform_data.app"]);
  });
});

describe("a request that cannot work", () => {
  it.each([
    [{ planArgs: ["-out=plan.bin"] }, "plan-args cannot set -out"],
    [{ planArgs: ["--out", "plan.bin"] }, "plan-args cannot set -out"],
    [{ planArgs: ["-json=false"] }, "plan-args cannot set -json"],
    [{ planArgs: ["-lock=true"] }, "plan-args cannot set -lock"],
    [{ planArgs: ["-input"] }, "plan-args cannot set -input"],
    [{ planArgs: ["-generate-config-out=x.tf"] }, "plan-args cannot set -generate-config-out"],
    [{ varFiles: ["gone.tfvars"] }, "The var file infra/gone.tfvars does not exist"],
    [{ planArgs: ["-var-file", "../gone.tfvars"] }, "The var file gone.tfvars does not exist"],
    [{ vars: ["hunter2"] }, "A variable is not given as name=value"],
    [{ backendConfig: ["a=b", "hunter2"] }, "Entry 2 of backend-config is neither"],
    [{ engineVersion: "../../1.0.0" }, 'Cannot read the version "../../1.0.0" in engine-version'],
  ])("refuses %j", async (options, summary) => {
    const root = await fixture("tofu", { "main.tf": resource });
    const { errors } = await root.plan(options);
    expect(errors).toMatchObject([{ summary: expect.stringContaining(summary) }]);
    expect(JSON.stringify(errors)).not.toContain("hunter2");
    expect(root.lines).toEqual([]);
  });

  it("refuses to move state for TF_CLI_ARGS_init", async () => {
    const root = await fixture("tofu", { "main.tf": resource });
    root.env.TF_CLI_ARGS_init = "-force-copy";
    expect((await root.plan()).errors).toMatchObject([
      { summary: "TF_CLI_ARGS_init cannot set -force-copy: a review never moves state" },
    ]);
  });

  it("tells an empty folder from a missing one", async () => {
    const root = await fixture("tofu", { ".hidden.tf": resource, "README.md": "" });
    expect((await root.plan()).errors).toMatchObject([
      { summary: 'The folder "infra" holds no .tf or .tofu file' },
    ]);
    expect((await root.plan({ dir: join(root.top, "gone") })).errors).toMatchObject([
      { summary: 'There is no folder "gone"' },
    ]);
  });

  it("reports a temporary folder that it cannot use", async () => {
    const root = await fixture("tofu", { "main.tf": resource });
    root.env.RUNNER_TEMP = join(root.home, "gone");
    expect((await root.plan()).errors[0].summary).toMatch(
      /^Cannot make a temporary folder .*ENOENT/,
    );
  });
});
