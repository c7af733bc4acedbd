import { rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Disk } from "../../src/repo/disk.ts";
import { isNoInfrastructure } from "../../src/roots/no-infrastructure.ts";
import { coversFrom } from "../../src/roots/patterns.ts";
import { changed } from "../support/changed.ts";
import { folderWith, plumbline } from "../support/cli.ts";
import { scenario } from "../support/github/scenario.ts";
import { planOf } from "../support/plans.ts";
import { commitAll, git, writeFiles } from "../support/repo.ts";
import { backend, call } from "./sample.ts";

const B = backend();
const BAD = 'resource "terraform_data" "bad" {}\n';
const TWO = { "dev/main.tf": B, "prod/main.tf": B };
const BAD_PROD = { "prod/main.tf": B + BAD };

describe("exclude", () => {
  it.each([
    [
      ["dev/**", "!dev/keep"],
      ["dev", "dev/a"],
    ],
    [
      ["!dev/keep", "dev"],
      ["dev", "dev/a", "dev/keep", "dev/keep/b"],
    ],
    [["dev", "prod", "!prod/", "!dev/*"], ["dev"]],
    [["!prod"], []],
    [["./!prod"], []],
    [["."], ["."]],
    [["./"], ["."]],
    [["dev/.."], ["."]],
  ])("%j covers %j", (patterns, covered) => {
    const dirs = [".", "dev", "dev/a", "dev/keep", "dev/keep/b", "prod"];
    expect(dirs.filter((dir) => coversFrom(".", patterns, dir))).toEqual(covered);
  });

  it.each(['["dev/**", "!dev/keep"]', '["."]'])("%s leaves prod to be planned", async (list) => {
    const { account } = await changed({ ...TWO, "plumbline.yml": `exclude: ${list}` }, BAD_PROD);
    expect((await account()).roots).toEqual(["prod"]);
  });

  it("is named where it is why nothing was planned", async () => {
    const files = { ...TWO, "plumbline.yml": "exclude: [prod]" };
    const { review } = await changed(files, BAD_PROD);
    const quiet = await changed(files, { "README.md": "" });
    const runs = [review(), review("--roots", "prod"), quiet.review("--roots", "prod")];
    for (const { exitCode, stdout } of await Promise.all(runs)) {
      expect(exitCode).toBe(0);
      expect(stdout).toMatch(/under exclude in the base's config: prod\.[^]*Nothing was planned/);
    }
    expect((await quiet.review()).stdout).toBe("No changes: no root is affected");
  });
});

describe("a changed file", () => {
  it("is unread unless a root's plan takes it in", async () => {
    const unread = [
      ".ops/main.tf",
      "config/app.yaml",
      "dns/main.tf",
      "examples/a/.terraform.lock.hcl",
      "live/root.hcl",
      "packed/main.tf",
      "prod/hook.py",
      "prod/unused.tfvars",
      "tests/main.tf",
    ];
    const read = ["mod/main.tf", "packed/a.txt", "prod/a.auto.tfvars", "prod/own.tfvars", "w/a"];
    const none = ["README.md", "prod/README.md", "src/app.ts", "policy/p.rego"];
    const { account } = await changed(
      {
        "plumbline.yml": "roots: [{ dir: prod, var-files: [own.tfvars], watch: [w, dns] }]",
        "prod/main.tf": `${B + call("../mod")}locals {\n a = fileset("../packed", "*")\n}`,
      },
      {
        ...Object.fromEntries([...unread, ...read, ...none].map((file) => [file, ""])),
        "tests/main.tf": B + BAD,
      },
    );
    expect(await account()).toEqual({ roots: ["prod"], unread });
  });

  it("is unread when it is a submodule or a link to a folder, whatever its name", async () => {
    const { cwd, account } = await changed({ ...TWO, "docs/a.md": "" });
    await symlink("../prod", join(cwd, "docs/link.md"));
    await symlink("a.md", join(cwd, "docs/b.md"));
    await writeFiles(cwd, { "src/lib/main.tf": BAD, "report.json": "" });
    await commitAll(join(cwd, "src/lib"));
    await git(cwd, "add", "docs", "src/lib");
    expect((await account()).unread).toEqual(["docs/link.md", "src/lib"]);
  });

  it("that goes with its root or its last use is accounted for", async () => {
    const { account } = await changed(
      {
        ...TWO,
        "dev/notes.txt": "",
        "dns/main.tf": BAD,
        "mod/main.tf": 'locals {\n a = file("${path.module}/../a.json")\n}',
        "a.json": "",
        "prod/main.tf": B + call("../mod"),
      },
      { dev: null, dns: null, mod: null, "a.json": null, "prod/main.tf": B },
    );
    expect(await account()).toEqual({ roots: ["prod"], unread: ["dns/main.tf"] });
  });

  it("of another job is named, and is not unread", async () => {
    const { account, review } = await changed(TWO, { ...BAD_PROD, "other.yaml": "" });
    const outside = ["prod/main.tf"];
    expect(await account("dev")).toEqual({ roots: [], unread: [], outside });
    expect(await account("--roots", "dev")).toEqual({ roots: [], unread: ["other.yaml"], outside });
    expect((await review("dev")).stdout).toMatch(
      /prod\/main\.tf[^]*Nothing was planned; 1 changed file outside this run$/,
    );
  });

  it("is outside a run whose given plans are of other folders", async () => {
    const { cwd, review } = await changed(TWO, BAD_PROD);
    const plan = JSON.stringify(planOf([]));
    await writeFiles(cwd, { "dev/plan.json": plan, "prod/plan.json": plan });
    const outside = async (dir) =>
      (await review("--plan", `${dir}/plan.json`, "--format", "json")).json();
    expect(await outside("dev")).toMatchObject({ verdict: "pass", outside: ["prod/main.tf"] });
    expect(await outside("prod")).not.toHaveProperty("outside");
  });

  it.each([
    ["docs/guide.md", true],
    ["LICENSE", true],
    [".github/workflows/ci.yml", true],
    ["app.js", true],
    ["package-lock.json", true],
    ["src/locales/en.json", true],
    ["services/api/settings.yaml", true],
    ["infra/.tflint.hcl", true],
    ["settings.yaml", false],
    ["scripts/deploy.sh", false],
    ["infra/src/handler.py", false],
    ["docs/main.tf", false],
    [".github/main.tf.json", false],
    ["services/api/prod.tfvars", false],
    ["cdk/main.ts", false],
  ])("%s is plainly no infrastructure: %s", async (file, expected) => {
    const marks = ["package.json", "services/api/go.mod", "infra/main.tf", "cdk/cdktf.json"];
    const top = await folderWith(Object.fromEntries(marks.map((name) => [name, ""])));
    expect(isNoInfrastructure(file, new Disk(top))).toBe(expected);
  });

  it("that is unread gets a comment and no failure, also through publish", async () => {
    const { openPullRequest } = await scenario({ files: TWO });
    const pr = await openPullRequest({ "dns/main.tf": BAD });
    for (const inputs of [{}, { command: "publish", "report-dir": "reports" }]) {
      const { exitCode, summary } = await pr.run({ inputs });
      expect(exitCode).toBe(0);
      for (const text of [summary, pr.comments()[0].body])
        expect(text).toMatch(/⚠️ Nothing was planned; 1 changed file[^]*`dns\/main\.tf`/);
    }
  });
});

describe("a sparse checkout", () => {
  const files = { ...TWO, "prod/main.tf": B + call("../mod"), "mod/main.tf": "", "old/a.tf": "" };
  const ABSENT = "The root prod is in the commit but not in the checkout";

  it("that lacks a root is an error in every command", async () => {
    const { cwd, run, review, account } = await changed(files, { "mod/main.tf": BAD });
    await writeFiles(cwd, { "r.json": '{"schemaVersion":1,"verdict":"pass","roots":[]}' });
    await git(cwd, "sparse-checkout", "set", "dev", "mod");
    const runs = [
      review(),
      review("--roots", "p*"),
      run("drift"),
      run("apply", "--report", "r.json"),
    ];
    for (const result of await Promise.all(runs))
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(ABSENT) });
    expect(await account("--roots", "dev")).toMatchObject({ roots: [] });

    await git(cwd, "sparse-checkout", "set", "dev", "prod");
    expect((await review()).stderr).toContain("The root prod reads mod/main.tf, which is in the");
    await git(cwd, "sparse-checkout", "add", "mod");
    expect(await account()).toEqual({ roots: ["prod"], unread: [] });
  });

  it("with no base is an error only if a root reads what it lacks", async () => {
    const reader = { "prod/a.tf": 'locals { a = file("../data/a.tfvars") }' };
    const { cwd, run } = await changed({
      ...TWO,
      ...reader,
      "data/a.tfvars": "",
      "b/b.tfvars": "",
    });
    await git(cwd, "sparse-checkout", "set", "dev", "prod");
    expect((await run("discover")).stderr).toContain("The root prod reads data/a.tfvars");
    await git(cwd, "sparse-checkout", "add", "data");
    expect((await run("discover")).exitCode).toBe(0);
  });

  it("does not pass for a deletion, and may lack what is excluded", async () => {
    const { cwd, review } = await changed(TWO, BAD_PROD);
    await git(cwd, "sparse-checkout", "set", "dev");
    expect((await review()).stderr).toContain(ABSENT);
    await git(cwd, "sparse-checkout", "disable");
    await rm(join(cwd, "prod"), { recursive: true });
    expect((await review()).stdout).toContain("prod is deleted");

    const twin = await changed({ ...TWO, "plumbline.yml": "exclude: [prod]" }, BAD_PROD);
    await git(twin.cwd, "sparse-checkout", "set", "dev");
    expect(await twin.account()).toEqual({ roots: [], unread: [], excluded: ["prod"] });
  });

  it("that lacks an unchanged root fails the action", async () => {
    const { openPullRequest } = await scenario({ files });
    const pr = await openPullRequest({ "mod/main.tf": BAD });
    const prepare = (workspace) => git(workspace, "sparse-checkout", "set", "dev", "mod");
    expect(await pr.run({ prepare })).toMatchObject({
      exitCode: 1,
      summary: expect.stringContaining(ABSENT),
    });
  });
});

it("always plans a root that git does not track", async () => {
  const files = { ...TWO, ".gitignore": "cdktf.out", "cdktf.json": "{}" };
  const { cwd, account } = await changed(files, { "main.ts": "" });
  expect(await account()).toEqual({ roots: [], unread: ["main.ts"] });

  const stack = "cdktf.out/stacks/prod";
  await writeFiles(cwd, { [`${stack}/cdk.tf.json`]: '{"terraform":{"backend":{"local":{}}}}' });
  expect(await account()).toEqual({ roots: [stack], unread: [] });
  expect(await account("--roots", stack)).toEqual({ roots: [stack], unread: [] });
});

describe("a setting that matches nothing", () => {
  const config = (dir, watch, exclude) =>
    `roots:\n  - dir: ${dir}\n    watch:\n      - ${watch}\nexclude:\n  - ${exclude}\n`;
  const files = { ...TWO, "shared/a.txt": "", "old/main.tf": B };
  const change = { "dev/main.tf": B + BAD };

  it("is named with its place, once for all shards", async () => {
    const typos = { ...files, "plumbline.yml": config("prd", "shard/**", "olde") };
    const { cwd, run, account, review } = await changed(typos, change);
    const warnings = [
      expect.stringMatching(/^plumbline\.yml:2: `prd` in "roots" matches no root/),
      expect.stringMatching(/^plumbline\.yml:4: `shard\/\*\*` in "watch" matches no file/),
      expect.stringMatching(/^plumbline\.yml:6: `olde` in "exclude" matches nothing/),
    ];
    expect((await account()).warnings).toEqual(warnings);
    expect((await account("dev")).warnings).toEqual(warnings);

    await writeFiles(cwd, { "dns/main.tf": "" });
    for (const i of [1, 2]) {
      const { stdout } = await review("--shard", `${i}/2`, "--format", "json");
      await writeFiles(cwd, { [`.reports/${i}.json`]: stdout });
    }
    expect((await run("publish", ".reports", "--format", "json")).json()).toMatchObject({
      verdict: "pass",
      warnings,
      unread: ["dns/main.tf"],
    });
  });

  it("is not one that matches outside the run", async () => {
    const right = { ...files, "plumbline.yml": config("prod", "shared/**", "old") };
    const { account } = await changed(right, change);
    for (const args of [[], ["dev"], ["--roots", "dev"]])
      expect(await account(...args)).toEqual({ roots: ["dev"], unread: [] });
  });
});

describe("two entries for one folder", () => {
  const files = (...entries) => ({
    "plumbline.yml": `roots:\n${entries.map((entry) => `  - { ${entry} }\n`).join("")}`,
    "app/main.tf": `${B}variable "env" {}\nresource "terraform_data" "a" {\n input = var.env\n}`,
    "app/all.tfvars": 'env = "none"',
    "app/dev.tfvars": 'env = "dev"',
    "app/prod.tfvars": 'env = "prod"',
  });
  const DEV = "dir: app, workspaces: [dev], var-files: [dev.tfvars]";
  const PROD = "dir: app, workspaces: [prod], var-files: [prod.tfvars]";

  it("give each workspace its own entry's files", async () => {
    const { run } = await changed(files("dir: '*', var-files: [all.tfvars]", DEV, PROD));
    const { roots } = (await run("review", "--format", "json")).json();
    expect(roots.map(({ name, rerun }) => [name, ...rerun.varFiles])).toEqual([
      ["app:dev", "all.tfvars", "dev.tfvars"],
      ["app:prod", "all.tfvars", "prod.tfvars"],
    ]);
    expect((await run("discover", "--workspace", "qa")).stderr).toContain(
      'No entry of "roots" lists the workspace qa for app',
    );
  });

  it("are an error when one without workspaces would overrule the other", async () => {
    const { run } = await changed(files(DEV, "dir: app, var-files: [prod.tfvars]"));
    expect((await run("discover")).stderr).toContain(
      "plumbline.yml:3: this entry lists no workspace",
    );

    const shared = "dir: '*', workspaces: [dev], var-files: [all.tfvars]";
    const twin = await changed(files(shared, "dir: app, var-files: [dev.tfvars]"));
    expect((await twin.run("discover")).exitCode).toBe(0);
  });
});

describe("a gate that the run does not use", () => {
  const ROOTS = { "infra/prod/main.tf": B, "other/main.tf": B };
  const EDIT = { "infra/prod/a.tf": BAD };
  const REGO = { "infra/policy/aws/p.rego": "package main" };

  it.each([
    "infra/plumbline.yml",
    "infra/prod/plumbline.yaml",
    ".plumbline.yml",
    ".github/plumbline.yml",
  ])("is named: %s", async (file) => {
    const { account } = await changed({ ...ROOTS, [file]: "{}" }, EDIT);
    expect((await account()).warnings).toEqual([expect.stringContaining(`not read \`${file}\``)]);
    expect((await account("--config", file)).warnings).toBeUndefined();
  });

  it("is named when it is Rego below the working directory", async () => {
    const { account } = await changed({ ...ROOTS, ...REGO }, EDIT);
    expect((await account()).warnings).toEqual([
      expect.stringContaining("`infra/policy` judged nothing"),
    ]);
    expect((await account("infra")).warnings).toBeUndefined();
  });

  it.each([
    ["is named", "other.txt", [expect.stringContaining("`infra/policy` judged nothing")]],
    ["is not named if a root deploys it", "../policy/aws/p.rego", undefined],
  ])("with no base %s", async (_, read, warnings) => {
    const reader = { "infra/prod/b.tf": `locals { a = file("${read}") }` };
    const { run } = await changed({ ...ROOTS, ...REGO, ...reader });
    expect((await run("discover", "--format", "json")).json().warnings).toEqual(warnings);
  });

  it("is named for a given plan", async () => {
    const plan = { "infra/prod/plan.json": JSON.stringify(planOf([])) };
    const { review } = await changed({ ...ROOTS, ...REGO, ...plan }, EDIT);
    expect((await review("--plan", "infra/prod/plan.json")).stdout).toContain("judged nothing");
  });

  it.each([
    ["is another root's", { "other/policy/p.rego": "package main", "other/plumbline.yml": "{}" }],
    ["holds no Rego", { "infra/policies/iam.json": "{}" }],
    ["is left out on purpose", { ...REGO, "plumbline.yml": "policy: { paths: [] }" }],
    ["is deployed", { ...REGO, "infra/prod/b.tf": 'locals { a = file("../policy/aws/p.rego") }' }],
  ])("is not named when it %s", async (_, files) => {
    const { account } = await changed({ ...ROOTS, ...files }, EDIT);
    expect(await account()).toEqual({ roots: ["infra/prod"], unread: [] });
  });
});

describe("a file whose path only the run gives a variable", () => {
  const files = {
    "prod/main.tf": `${B}variable "script" { default = "a.py" }\nlocals { a = file(var.script) }`,
    "shared.tfvars": 'script = "../src/b.py"',
  };
  const unread = async (args, env = {}) => {
    const { cwd } = await changed(files, { "src/b.py": "new" });
    const review = ["review", "--base", "HEAD~", "--format", "json", ...args];
    return (await plumbline(review, { cwd, env })).json().unread ?? [];
  };

  it.each([
    [["--var", "script=../src/b.py"], {}],
    [["--plan-args=-var script=../src/b.py"], {}],
    [["--var-file", "shared.tfvars"], {}],
    [[], { TF_VAR_script: "../src/b.py" }],
  ])("is named: %j %j", async (args, env) => {
    expect(await unread(args, env)).toEqual(["src/b.py"]);
  });

  it("is not suspected for other values", async () => {
    const env = { TF_VAR_a: "..", TF_VAR_b: "/", TF_VAR_c: "", TF_VAR_d: "10.0.0.0/8" };
    expect(await unread(["--var", "script=../src/c.py"], env)).toEqual([]);
  });
});
