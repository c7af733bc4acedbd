import { readFileSync } from "node:fs";
import { copyFile, rm, symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, plumbline, writeFiles } from "../support/cli.ts";
import { scenario } from "../support/github/scenario.ts";
import { expected, monorepoFiles, touched } from "../support/monorepo.ts";
import { git } from "../support/repo.ts";

const reportOf = (run) => JSON.parse(readFileSync(run.outputs.report, "utf8"));
const root = (body = "") => `terraform {\n  backend "local" {}\n}\n${body}\n`;
const DATA = 'resource "terraform_data" "a" {}';

async function repository(files, onFinished) {
  const cwd = await folderWith(files, onFinished);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "base"]]) await git(cwd, ...args);
  const affected = async (flags: string[] = [], env = {}) => {
    const args = ["discover", "--base", "HEAD", "--format", "json", ...flags];
    const run = await plumbline(args, { cwd, env });
    await git(cwd, "reset", "--hard");
    await git(cwd, "clean", "-fd");
    return { ...run.json(), log: run.stderr };
  };
  return { cwd, affected };
}

/** Runs each shard as a job of its own, and gathers their reports as artifacts would. */
async function runShards(run, matrix, dir) {
  for (const { shard } of JSON.parse(matrix).include) {
    const { outputs } = await run({ shard });
    await copyFile(outputs.report, join(dir, basename(outputs.report)));
  }
}

describe.concurrent("the sample repository", () => {
  it("is planned for real, to the same report in one job and in three shards", {
    timeout: 300_000,
  }, async ({ onTestFinished }) => {
    const { github, openPullRequest } = await scenario({
      files: monorepoFiles,
      onFinished: onTestFinished,
    });
    const pr = await openPullRequest(
      touched(
        "modules/naming/main.tf",
        "modules/queue/main.tf",
        "config/allowlist.txt",
        "platform/dns/main.tf",
        "platform/tenants/main.tf",
      ),
    );
    const whole = await pr.run();
    const { roots } = reportOf(whole);
    expect(Object.fromEntries(roots.map(({ name, status }) => [name, status]))).toEqual(
      Object.fromEntries(
        expected.roots.map((name) => [name, name.startsWith("stacks/") ? "skipped" : "changed"]),
      ),
    );
    expect(whole.exitCode).toBe(0);
    expect(roots.filter(({ provisional }) => provisional).map(({ name }) => name)).toEqual([
      "live/dev/service",
      "live/prod/service",
    ]);
    expect(await git(whole.workspace, "status", "--porcelain", "--ignored")).toBe("");
    const [{ body }] = pr.comments();
    for (const text of [
      "1 Stack not planned",
      "Deployments: dev, prod",
      "`envs/prod`: Its outputs are read by platform/dns",
    ])
      expect(body).toContain(text);
    // Each root's lines stand together, inside groups that do not nest.
    expect(
      whole.commands
        .map(({ name }) => name)
        .filter((name) => name.endsWith("group"))
        .join(),
    ).toMatch(/^(group,endgroup,?)+$/);

    const { outputs } = await pr.run({ inputs: { command: "discover" } });
    expect(outputs).toMatchObject({
      "has-roots": "true",
      matrix: '{"include":[{"shard":"1/3"},{"shard":"2/3"},{"shard":"3/3"}]}',
    });
    const dir = await folderWith({}, onTestFinished);
    const writes = github.writes().length;
    await runShards((inputs) => pr.run({ inputs }), outputs.matrix, dir);
    const publish = () => pr.run({ inputs: { command: "publish", "report-dir": dir } });
    expect(github.writes()).toHaveLength(writes);
    expect(reportOf(await publish())).toEqual(reportOf(whole));

    const lost = JSON.parse(readFileSync(join(dir, "report-2-of-3.json"), "utf8")).roots;
    await rm(join(dir, "report-2-of-3.json"));
    expect((await publish()).exitCode).toBe(1);
    expect(pr.comments()).toHaveLength(1);
    const [, named] = /Shard 2\/3 is missing.*\n>\n> In \d+ roots: (.*)/.exec(
      pr.comments()[0].body,
    );
    expect(named).toBe(lost.map(({ name }) => `\`${name}\``).join(", "));
    expect(await plumbline(["publish", dir])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("Shard 2/3 is missing"),
    });
  });

  it("gives the CLI the roots that a file affects", async ({ onTestFinished }) => {
    const { cwd, affected } = await repository(monorepoFiles, onTestFinished);
    // test/discover/monorepo.test.ts has them all.
    for (const { touch, roots } of expected.affected.slice(0, 3)) {
      await writeFiles(cwd, touched(touch));
      expect([touch, (await affected()).roots.map(({ name }) => name)]).toEqual([touch, roots]);
    }
    expect((await plumbline(["discover", "--format", "mermaid"], { cwd })).stdout).toMatch(
      /^flowchart LR\n[\s\S]*\("modules\/naming"\)[\s\S]* -\.-> /,
    );
  });
});

describe.concurrent("a change", () => {
  it("affects a workspace by its own var file, a watched file or its settings", async ({
    onTestFinished,
  }) => {
    const config = (workspaces) =>
      `roots:\n  - dir: app\n    workspaces: [${workspaces}]\n    var-files: ["{workspace}.tfvars"]\n    watch: [shared]\n`;
    const files = {
      "plumbline.yml": config("a, b"),
      "app/main.tf": root(),
      "app/a.tfvars": "",
      "app/b.tfvars": "",
      "db/main.tf": root(),
    };
    const { cwd, affected } = await repository(files, onTestFinished);
    const after = async (edit) => {
      await writeFiles(cwd, edit);
      return (await affected()).roots.map(({ name, reason }) => `${name} ${reason}`);
    };
    expect(await after({ "app/b.tfvars": "x = 1" })).toEqual(["app:b reads app/b.tfvars"]);
    expect(await after({ "shared/new.txt": "" })).toEqual([
      "app:a watches shared/new.txt",
      "app:b watches shared/new.txt",
    ]);
    expect(await after({ "plumbline.yml": config("a") })).toEqual([
      "app:a has new settings in the config",
    ]);
  });

  it("to a var file reaches every root that is given it", async ({ onTestFinished }) => {
    const { cwd, affected } = await repository(
      {
        "plumbline.yml":
          'roots:\n  - dir: app\n    workspaces: [dev, dr, prod]\n    var-files: ["{workspace}.tfvars"]\n',
        "app/main.tf": root('locals {\n  dev = file("dev.tfvars")\n}'),
        "app/dev.tfvars": "",
        "app/prod.tfvars": "",
        "common.tfvars": "",
      },
      onTestFinished,
    );
    await symlink("prod.tfvars", join(cwd, "app/dr.tfvars"));
    await git(cwd, "add", ".");
    await git(cwd, "commit", "-m", "link");
    const names = async (...given) => (await affected(...given)).roots.map(({ name }) => name);
    const all = ["app:dev", "app:dr", "app:prod"];

    await writeFiles(cwd, { "app/prod.tfvars": "x = 1" });
    expect(await names()).toContain("app:dr");
    await writeFiles(cwd, { "app/dev.tfvars": "x = 1" });
    expect(await names()).toEqual(all);
    await rm(join(cwd, "common.tfvars"));
    expect(await names(["--var-file", "common.tfvars"])).toEqual(all);
    await writeFiles(cwd, { "common.tfvars": "x = 1" });
    expect(await names([], { TF_CLI_ARGS_plan: `-var-file "${cwd}/common.tfvars"` })).toEqual(all);
  });

  it("that drops a workspace or a dependency says so", async ({ onTestFinished }) => {
    const config = (list) => `roots:\n  - dir: app\n    workspaces: [${list}]\n`;
    const { cwd, affected } = await repository(
      {
        "plumbline.yml": config("a, b"),
        "app/main.tf": root(),
        "net/terragrunt.hcl": "",
        "web/terragrunt.hcl": 'dependency "net" {\n  config_path = "../net"\n}\n',
      },
      onTestFinished,
    );
    await writeFiles(cwd, { "plumbline.yml": config("a") });
    await rm(join(cwd, "net"), { recursive: true });
    expect(await affected()).toMatchObject({
      roots: [{ name: "app:a" }, { name: "web", reason: "depends on net, which is deleted" }],
      deletedRoots: ["app:b", "net"],
    });
  });

  it("that no root reads is a warning, unless the config lists its folder", async ({
    onTestFinished,
  }) => {
    const folders = [".ops", "bare", "examples/a", "listed", "module", "skipped"];
    const holding = (text) => Object.fromEntries(folders.map((dir) => [`${dir}/main.tf`, text]));
    const { cwd, affected } = await repository(
      {
        ...holding(""),
        "plumbline.yml": "roots:\n  - dir: ./listed/\nexclude: [skipped]\n",
        "app/main.tf": root('module "m" {\n  source = "../module"\n}'),
      },
      onTestFinished,
    );
    await writeFiles(cwd, holding(DATA));
    expect(await affected()).toMatchObject({
      roots: [{ name: "app" }, { name: "listed" }],
      log: expect.stringContaining("No root reads the changed configuration in .ops, bare, so"),
    });
    await rm(join(cwd, "listed"), { recursive: true });
    expect(await affected()).toMatchObject({ deletedRoots: ["listed"], log: "" });
  });

  it("that moves a root plans the new one and warns of the old", async ({ onTestFinished }) => {
    const { cwd, affected } = await repository(
      { "old/main.tf": root(DATA), "db/main.tf": root() },
      onTestFinished,
    );
    await git(cwd, "mv", "old", "new");
    expect(await affected()).toMatchObject({ roots: [{ name: "new" }], deletedRoots: ["old"] });
  });

  it("cannot take a root out of sight by making it look like a module", async ({
    onTestFinished,
  }) => {
    const { cwd, affected } = await repository(
      { "app/main.tf": root(DATA), "db/main.tf": root() },
      onTestFinished,
    );
    await writeFiles(cwd, { "app/main.tf": DATA });
    expect((await affected()).roots).toMatchObject([{ name: "app" }]);
  });

  it("is listed by the API where git cannot, and a list that is cut off plans everything", async ({
    onTestFinished,
  }) => {
    const { github, openPullRequest } = await scenario({
      files: { "app/main.tf": root(), "db/main.tf": root() },
      onFinished: onTestFinished,
    });
    const pr = await openPullRequest({ "app/main.tf": root(DATA) });
    const job = { checkout: "cannot-fetch", inputs: { command: "discover", shards: "9" } } as const;
    const planned = async () =>
      JSON.parse((await pr.run(job)).outputs.matrix)
        .include.map((entry) => entry.root)
        .sort();
    expect(await planned()).toEqual(["app"]);
    github.pulls
      .find(pr.number)
      .files.push(
        ...Array.from({ length: 3000 }, (_, i) => ({ filename: `docs/${i}`, status: "added" })),
      );
    expect(await planned()).toEqual(["app", "db"]);
  });

  it.for([undefined, "cannot-fetch"] as const)(
    "whose files are unknown still shows deleted and hidden roots (checkout: %s)",
    async (checkout, { onTestFinished }) => {
      const { github, openPullRequest } = await scenario({
        files: { "app/main.tf": root(), "db/main.tf": root(), "old/main.tf": root() },
        onFinished: onTestFinished,
      });
      const pr = await openPullRequest({ "db/main.tf": DATA, "old/main.tf": null });
      github.pulls
        .find(pr.number)
        .files.push(
          ...Array.from({ length: 3000 }, (_, i) => ({ filename: `docs/${i}`, status: "added" })),
        );
      const { summary } = await pr.run({
        checkout,
        inputs: { command: "discover" },
        // With no parents, git finds no merge base.
        async prepare(workspace) {
          await git(workspace, "checkout", "--orphan", "alone");
          await git(workspace, "commit", "-m", "alone");
        },
      });
      expect(summary).toMatch(/`app` \| It may be affected[^]*`db`[^]*Warning: old is deleted/);
    },
  );

  it("to a root that a sparse checkout lacks is an error", async ({ onTestFinished }) => {
    const { openPullRequest } = await scenario({
      files: { "app/main.tf": root(), "db/main.tf": root() },
      onFinished: onTestFinished,
    });
    const pr = await openPullRequest({ "db/main.tf": root(DATA) });
    expect(
      await pr.run({ prepare: (workspace) => git(workspace, "sparse-checkout", "set", "app") }),
    ).toMatchObject({
      exitCode: 1,
      summary: expect.stringContaining("The root db is in the commit but not in the checkout"),
    });
  });

  it("that affects nothing ends green, unlike one whose shards all died", async ({
    onTestFinished,
  }) => {
    const { openPullRequest } = await scenario({
      files: { "app/main.tf": root(), "db/main.tf": root() },
      onFinished: onTestFinished,
    });
    const pr = await openPullRequest({ "README.md": "" });
    const publish = () => pr.run({ inputs: { command: "publish", "report-dir": "reports" } });
    expect((await pr.run({ inputs: { command: "discover" } })).outputs["has-roots"]).toBe("false");
    expect((await publish()).exitCode).toBe(0);
    expect(pr.comments()).toEqual([]);

    await pr.push({ "db/main.tf": null });
    expect((await publish()).exitCode).toBe(0);
    expect(pr.comments()[0].body).toMatch(
      /⚠️ 1 root deleted[\s\S]*\[!WARNING\]\n> `db` is deleted.*orphaned/,
    );

    await pr.push({ "app/main.tf": root(DATA) });
    expect(await publish()).toMatchObject({
      exitCode: 1,
      summary: expect.stringContaining("were not checked: app"),
    });
  });
});

describe.concurrent("a run over several roots", () => {
  it("stops a root at its time limit, and still reports the others", async ({ onTestFinished }) => {
    const slow = root('data "external" "x" {\n  program = ["sleep", "600"]\n}');
    const cwd = await folderWith(
      { "plumbline.yml": "timeout-minutes: 0.3", "slow/main.tf": slow, "fast/main.tf": root(DATA) },
      onTestFinished,
    );
    const run = await plumbline(["review", "--format", "json"], { cwd });
    expect(run.exitCode).toBe(1);
    expect(run.json().roots).toMatchObject([
      { name: "fast", status: "changed" },
      {
        name: "slow",
        status: "failed",
        diagnostics: [{ summary: expect.stringContaining("longer than 0.3 minutes") }],
      },
    ]);
  });

  it("leaves drift issues to publish, which keeps one set", async ({ onTestFinished }) => {
    const files = { "app/main.tf": root(DATA), "db/main.tf": root(DATA) };
    const { github, runOnMain } = await scenario({ files, onFinished: onTestFinished });
    const token = github.tokens.issue({ permissions: { issues: "write" } });
    const night = (inputs) => runOnMain("schedule", { token, inputs });
    const dir = await folderWith({}, onTestFinished);
    await runShards(night, (await night({ command: "discover", shards: "2" })).outputs.matrix, dir);
    expect(github.issues.all).toEqual([]);
    expect(await night({ command: "publish", "report-dir": dir })).toMatchObject({
      exitCode: 0,
      outputs: { "has-drift": "true" },
    });
    expect(github.issues.all.map(({ title }) => title)).toEqual(["Drift in app", "Drift in db"]);
  });
});
