import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { applyIn, folderWith, plumbline, writeFiles } from "../support/cli.ts";
import { ENGINES } from "../support/plans.ts";
import { createRepo } from "../support/repo.ts";

const SECRET = "fake-s3cr3t-0001";

/** `triggers_replace` makes a wrong pairing show as a replacement. */
const thing = (name, value, more = "") =>
  `resource "terraform_data" "${name}" {\n  triggers_replace = ${value}\n  ${more}\n}\n`;
const call = (name, source, value, more = "") =>
  `module "${name}" {\n  source = "./${source}"\n  name = ${value}\n  ${more}\n}\n`;
const GUARD = "lifecycle {\n prevent_destroy = true\n}";
const NAME = 'variable "name" {}\n';

const SERVICE = [
  NAME,
  "locals {\n id = terraform_data.main.id\n}\n",
  thing("main", "var.name"),
  thing("child", "terraform_data.main.id"),
  thing("through_local", "local.id"),
  thing("blank", "null"),
].join("");
const TENANT = NAME + thing("main", "var.name") + thing("policy", '"read-only"');

const BEFORE = {
  "service/main.tf": SERVICE,
  "tenant/main.tf": TENANT,
  "shared/main.tf": NAME + thing("old", "var.name"),
  "box/main.tf": NAME + thing("leaves", '"leaves"'),
  "member/main.tf": NAME + thing("account", "var.name") + thing("key", "terraform_data.account.id"),
  "main.tf": [
    `locals {\n users = ["ana", "ben", "cai", "dee"]\n teams = ["red", "green", "blue"]\n}\n`,
    thing("db", '"orders"'),
    "locals {\n db = terraform_data.db.id\n}\n",
    thing("db_setting", "local.db"),
    thing("workers", '"worker"', "count = 3"),
    thing("hidden_key", '"keyed"', `for_each = toset([nonsensitive(sensitive("${SECRET}"))])`),
    thing("zones", '["a", "b.\\"$${c}"][count.index]', "count = 2"),
    thing("zone_setting", "terraform_data.zones[count.index].id", "count = 2"),
    thing("enters", '"enters"'),
    call("box", "box", '"box"'),
    call("api", "service", '"api"'),
    call("regions", "service", '["eu", "us"][count.index]', "count = 2"),
    call("dev", "shared", '"dev"'),
    call("prod", "shared", '"prod"'),
    thing("user", '"user-${local.users[count.index]}"', "count = length(local.users)"),
    thing("login", "terraform_data.user[count.index].id", "count = length(local.users)"),
    call("team", "member", "local.teams[count.index]", "count = length(local.teams)"),
    thing("guarded", '"guarded"', GUARD),
    // Lookalikes.
    thing("gone_cache", '{ name = "cache", size = 1 }'),
    thing("gone_setting", "terraform_data.gone_cache.id"),
    thing("gone_login", `{ user = "app", pin = sensitive("${SECRET}") }`),
    thing("gone_first", '"twin"'),
    thing("gone_second", '"twin"'),
    call("gone_acme", "tenant", '"acme"'),
  ].join(""),
};

const AFTER = {
  "shared/main.tf": NAME + thing("new", "var.name"),
  "box/main.tf": NAME + thing("entered", '"enters"'),
  "main.tf": [
    `locals {\n users = ["ana", "cai", "dee"]\n teams = ["green", "blue"]\n}\n`,
    thing("database", '"orders"'),
    "locals {\n db = terraform_data.database.id\n}\n",
    thing("database_setting", "local.db"),
    thing("pool", '"worker"', "count = 3"),
    thing("secret_key", '"keyed"', `for_each = toset([nonsensitive(sensitive("${SECRET}"))])`),
    thing("zones", "each.key", 'for_each = toset(["a", "b.\\"$${c}"])'),
    thing("zone_setting", "each.value.id", "for_each = terraform_data.zones"),
    thing("left", '"leaves"'),
    call("box", "box", '"box"'),
    call("gateway", "service", '"api"'),
    call("regions", "service", "each.key", 'for_each = toset(["eu", "us"])'),
    call("dev", "shared", '"dev"'),
    call("prod", "shared", '"prod"'),
    thing("user", '"user-${local.users[count.index]}"', "count = length(local.users)"),
    thing("login", "terraform_data.user[count.index].id", "count = length(local.users)"),
    call("team", "member", "local.teams[count.index]", "count = length(local.teams)"),
    thing("guarded", '"guarded"'),
    thing("other_cache", '{ name = "cache", size = 2 }'),
    thing("other_setting", "terraform_data.other_cache.id"),
    thing("other_login", '{ user = "app", pin = sensitive("fake-s3cr3t-0002") }'),
    thing("other_twin", '"twin"'),
    call("other_globex", "tenant", '"globex"'),
  ].join(""),
};

async function review(engine, cwd, ...flags) {
  const args = ["review", "--engine", engine, "--format", "json", ...flags];
  const { stdout, json } = await plumbline(args, { cwd });
  expect(stdout).not.toContain(SECRET);
  const [root] = json().roots;
  expect(root.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return root;
}

const destroyed = ({ changes }) =>
  changes.filter(({ kind }) => kind === "delete" || kind === "replace").map((one) => one.address);
const movesIn = ({ hcl }) =>
  Array.from<string[]>(hcl.matchAll(/from = (.*)\n {2}to {3}= (.*)/g)).map(
    ([, from, to]) => `${from} > ${to}`,
  );

it.each(ENGINES)("%s: pasted moves leave only the lookalikes destroyed", async (engine) => {
  const repo = await createRepo();
  onTestFinished(() => repo.remove());
  await repo.commit({ ...BEFORE, ".gitignore": ".terraform*\n*.tfstate*\n" });
  await applyIn(engine, repo.dir);
  await repo.branch("refactor");
  await repo.commit(AFTER);

  const { suggestions } = await review(engine, repo.dir, "--base", "main", "--no-builtin");
  const [guard, inRoot, inModule, ...shifts] = suggestions;
  expect(guard).toMatchObject({
    message:
      "This change removes `prevent_destroy` from `terraform_data.guarded`, so a later plan can destroy it.",
    file: "main.tf",
  });
  expect(inModule.file).toBe("shared/main.tf");
  expect(movesIn(inModule)).toEqual(["terraform_data.old > terraform_data.new"]);
  expect(movesIn(inRoot).sort()).toEqual([
    "module.api > module.gateway",
    "module.box.terraform_data.leaves > terraform_data.left",
    'module.regions[0] > module.regions["eu"]',
    'module.regions[1] > module.regions["us"]',
    "terraform_data.db > terraform_data.database",
    "terraform_data.db_setting > terraform_data.database_setting",
    "terraform_data.enters > module.box.terraform_data.entered",
    "terraform_data.hidden_key > terraform_data.secret_key",
    "terraform_data.workers > terraform_data.pool",
    'terraform_data.zone_setting[0] > terraform_data.zone_setting["a"]',
    'terraform_data.zone_setting[1] > terraform_data.zone_setting["b.\\"$${c}"]',
    'terraform_data.zones[0] > terraform_data.zones["a"]',
    'terraform_data.zones[1] > terraform_data.zones["b.\\"$${c}"]',
  ]);
  expect(shifts.map(({ message }) => /`(for_each.*?)`/.exec(message)?.[1])).toEqual([
    "for_each = toset(local.users)",
    "for_each = toset(local.teams)",
  ]);

  await repo.write({
    "main.tf": AFTER["main.tf"]
      .replace(/count = length\((.*)\)/g, "for_each = toset($1)")
      .replace(/local\.\w+\[count\.index\]/g, "each.key")
      .replace("user[count.index]", "user[each.key]"),
  });
  for (const { message, hcl } of [inModule, inRoot, ...shifts]) {
    const [, file = ""] = /add this to `(.*)`\.$/.exec(message) ?? [];
    await appendFile(join(repo.dir, file), `${hcl}\n`);
  }
  const again = await review(engine, repo.dir, "--no-builtin");
  expect(destroyed(again).sort()).toEqual([
    "module.gone_acme.terraform_data.main",
    "module.gone_acme.terraform_data.policy",
    "module.team[0].terraform_data.account",
    "module.team[0].terraform_data.key",
    "terraform_data.gone_cache",
    "terraform_data.gone_first",
    "terraform_data.gone_login",
    "terraform_data.gone_second",
    "terraform_data.gone_setting",
    "terraform_data.login[1]",
    "terraform_data.user[1]",
  ]);
  expect(again.suggestions).toEqual([]);
});

// The AWS provider takes most of a minute to plan, so light types play its parts.
const asAws = (text) =>
  text.replaceAll("null_resource", "aws_s3_bucket").replaceAll("terraform_data", "aws_instance");

it.each(ENGINES)("%s: a pasted `removed` or `lifecycle` block takes effect", async (engine) => {
  const bucket = 'resource "null_resource" "logs" {}\n';
  const cwd = await folderWith({
    "site/main.tf": NAME + bucket,
    "main.tf": thing("web", 1) + bucket + call("site", "site", 0, "count = 2"),
  });
  await applyIn(engine, cwd);
  const code = thing("web", 2);
  await writeFiles(cwd, { "main.tf": code });
  await execa(engine, ["plan", "-out=saved"], { cwd });
  const { stdout: plan } = await execa(engine, ["show", "-json", "saved"], { cwd });

  const aws = await folderWith({ "main.tf": asAws(code), "plan.json": asAws(plan) });
  const [removed, downtime, ...others] = (await review(engine, aws, "--plan", "plan.json"))
    .suggestions;
  expect([removed.kind, downtime.kind, others]).toEqual(["removed", "create-before-destroy", []]);

  const lines = code.split("\n").toSpliced(downtime.line, 0, downtime.hcl);
  const blocks = removed.hcl.replaceAll("aws_s3_bucket", "null_resource");
  await writeFiles(cwd, { "main.tf": `${lines.join("\n")}${blocks}\n` });
  const { changes } = await review(engine, cwd, "--no-builtin");
  expect(changes.map(({ address, kind, order }) => `${order ?? kind} ${address}`).sort()).toEqual([
    "create-first terraform_data.web",
    "forget module.site[0].null_resource.logs",
    "forget module.site[1].null_resource.logs",
    "forget null_resource.logs",
  ]);
});
