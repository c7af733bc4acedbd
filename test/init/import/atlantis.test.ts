import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { rootEntry } from "../../../src/settings/root-entry.ts";
import { drafted, imported, ROOT, rootsIn } from "./imported.ts";

const atlantis = (settings, files = rootsIn("app")) =>
  imported({ "atlantis.yaml": stringify({ version: 3, ...settings }), ...files });
const withSteps = (steps, files = {}) =>
  atlantis(
    {
      projects: [{ name: "pay", dir: "app", workflow: "own" }],
      workflows: { own: { plan: { steps } } },
    },
    { ...rootsIn("app"), "app/a.tfvars": "", "app/b.hcl": "", "vars/pay.tfvars": "", ...files },
  );
const withArguments = (extra_args, files = {}) =>
  withSteps(["init", { plan: { extra_args } }], files);

it("lists a folder in each spelling, even with no backend", async () => {
  const { names, said } = await atlantis(
    {
      projects: [
        { dir: "./a" },
        { dir: "b/" },
        { dir: "./" },
        { dir: "gone" },
        { dir: "../up" },
        {},
      ],
    },
    { "a/main.tf": "", "b/main.tf": "", "main.tf": "", ...rootsIn("unlisted") },
  );
  expect(names).toEqual([".", "a", "b", "unlisted"]);
  expect(said).toMatch(/`gone` is no folder[^]*`..\/up` is no folder[^]*no `dir`/);
  expect(said).toContain("Discovery also finds `unlisted`");
});

it("keeps every project of a folder a root of its own", async () => {
  const { names, entry, said } = await atlantis({
    projects: [
      { dir: "app", workspace: "dev", name: "app-dev" },
      { dir: "app", name: "eu/prod" },
      { dir: "app", name: "us: prod" },
      { dir: "app", name: "us  prod" },
    ],
  });
  expect(names).toEqual(["app:dev", "app:eu/prod", "app:us-prod", "app:us-prod-2"]);
  expect(entry("app").environments.dev).toEqual({ workspace: "dev" });
  expect(said).toContain("have the same workspace and backend settings");
});

it("adds the workspace's own var file last, as only Atlantis's plan step does", async () => {
  const files = { "app/env/default.tfvars": "" };
  const own = await withArguments(["-var-file=a.tfvars"], files);
  expect(own.entry("app")["var-files"]).toEqual(["a.tfvars", "env/default.tfvars"]);
  expect((await withSteps([{ run: "make plan" }], files)).entries).toEqual([{ dir: "app" }]);
});

it.each([
  [["-var-file=a.tfvars"], { "var-files": ["a.tfvars"] }],
  [["-var-file", "./a.tfvars"], { "var-files": ["a.tfvars"] }],
  [["--var-file a.tfvars"], { "var-files": ["a.tfvars"] }],
  [['-var-file="a.tfvars"'], { "var-files": ["a.tfvars"] }],
  [["-var-file=$DIR/../vars/${PROJECT_NAME}.tfvars"], { "var-files": ["../vars/pay.tfvars"] }],
  [["-var-file=../vars/$STAGE.tfvars"], { "var-files": ["../vars/pay.tfvars"] }],
  [["-var 'a=b c'"], { env: { TF_VAR_a: "b c" } }],
  [["-var", 'a=["x", "y"]'], { env: { TF_VAR_a: '["x", "y"]' } }],
  [['-var a="x" -var b=y&z'], { env: { TF_VAR_a: "x", TF_VAR_b: "y&z" } }],
  [["-var", "a=$REGION"], { env: { TF_VAR_a: { from: "REGION" } } }],
  [
    ["-backend-config=b.hcl", "-backend-config", "key=$WORKSPACE/state"],
    { "backend-config": ["b.hcl", "key=default/state"] },
  ],
])("reads the arguments %j", async (words, keys) => {
  expect((await withArguments(words)).entries).toEqual([{ dir: "app", ...keys }]);
});

it.each([
  ["-var-file=/etc/atlantis/a.tfvars", "is not in the repository"],
  ["-var-file=../../a.tfvars", "is not in the repository"],
  ["-var-file=$(pick).tfvars", "put together at run time"],
  ["-var=by=$USER_NAME", "only the other tool sets it"],
  ["-var=url=https://$HOST/a", "`TF_VAR_url` is not set"],
  ["-var=a={folder}", "`TF_VAR_a` is not set"],
  ["-backend-config=bucket=$BUCKET", "`bucket` is only known at run time"],
  ["-target=module.a", "`-target` has no key"],
])("names %s and leaves it out", async (word, sentence) => {
  const { entries, said } = await withArguments([word]);
  expect(entries).toEqual([{ dir: "app" }]);
  expect(said).toContain(sentence);
});

it("says when a var file would win over what was -var", async () => {
  const run = (text) => withArguments(["-var=size=3"], { "app/terraform.tfvars": text });
  expect((await run("size = 1\n")).said).toContain("app/terraform.tfvars: `-var size` is now");
  expect((await run("max_size = 1\n")).said).not.toContain("-var size");
});

it("carries over variables that have a value, and names commands and scripts", async () => {
  const { entry, said } = await withSteps([
    { env: { name: "STAGE", value: "a" } },
    { env: { name: "TF_CLI_ARGS_plan", value: "-var-file=$STAGE.tfvars" } },
    { env: { name: "TF_WORKSPACE", value: "blue" } },
    { env: { name: "PATH", value: "/opt" } },
    { env: { name: "WHO", command: "whoami" } },
    { run: "bash ./prepare.sh --fast" },
    { multienv: "./variables.sh" },
    "plan",
  ]);
  expect(entry("app").environments).toEqual({
    blue: { workspace: "blue", "var-files": ["a.tfvars"], env: { STAGE: "a" } },
  });
  for (const name of [
    "`PATH` is not set",
    "`WHO` gets",
    "(./prepare.sh): This `run`",
    "`multienv`",
  ])
    expect(said).toContain(name);
});

it("neither copies nor prints a secret", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const { entry, everything } = await withSteps([
    { env: { name: "DB_PASSWORD", value: "hunter2" } },
    { env: { name: "INNOCENT", value: token } },
    { env: { name: "LICENCE", value: "hunter2Zq7xKv01wpHm3t" } },
    { env: { name: "API_TOKEN=hunter2", command: "true" } },
    { run: "TOKEN=hunter2 ./login.sh" },
    "curl -u me:hunter2",
    {
      init: {
        extra_args: [
          "-backend-config=secret_key=hunter2",
          "-backend-config=address=https://me:hunter2x9@host/a",
          "-backend-config=key=app/terraform.tfstate",
        ],
      },
    },
    { plan: { extra_args: ["-var copy=$DB_PASSWORD", "-var dsn_part=x:$DB_PASSWORD", "hunter2"] } },
  ]);
  expect(everything).not.toMatch(/hunter2|ghp_/);
  expect(entry("app")).toEqual({
    dir: "app",
    "backend-config": ["key=app/terraform.tfstate"],
    env: {
      DB_PASSWORD: { from: "SECRET_DB_PASSWORD" },
      INNOCENT: { from: "SECRET_INNOCENT" },
      LICENCE: { from: "SECRET_LICENCE" },
      TF_VAR_copy: { from: "SECRET_DB_PASSWORD" },
    },
  });
});

it("gives two secrets of one name a variable each", async () => {
  const workflow = (value) => ({ plan: { steps: [{ env: { name: "API_TOKEN", value } }] } });
  const { entries } = await atlantis(
    {
      projects: [
        { dir: "a", workflow: "a" },
        { dir: "b", workflow: "b" },
      ],
      workflows: { a: workflow("one"), b: workflow("two") },
    },
    rootsIn("a", "b"),
  );
  expect(entries.map(({ env }) => env.API_TOKEN.from)).toEqual([
    "SECRET_API_TOKEN",
    "SECRET_API_TOKEN_2",
  ]);
});

it("takes nothing from an unused workflow, and tells of one on the server", async () => {
  const { entries, said } = await atlantis({
    automerge: true,
    projects: [{ dir: "app", workflow: "central", autoplan: { enabled: false }, colour: "red" }],
    workflows: { default: { plan: { steps: [{ plan: { extra_args: ["-var=a=b"] } }] } } },
  });
  expect(entries).toEqual([{ dir: "app" }]);
  expect(said).toContain("`central` is on the Atlantis server");
  expect(said).toContain("(default): No project uses this workflow");
  expect(said).toContain("will now be planned");
  expect(said).toContain("Nothing takes the place of `automerge` and `colour`.");
});

it("is silent about apply steps that repeat the plan's", async () => {
  const init = { init: { extra_args: ["-backend-config=key=a"] } };
  const run = (apply) =>
    atlantis({
      projects: [{ dir: "app", workflow: "w" }],
      workflows: { w: { plan: { steps: [init, "plan"] }, apply: { steps: [init, apply] } } },
    });
  expect((await run("apply")).notCarriedOver).toEqual([]);
  expect((await run({ apply: { extra_args: ["-parallelism=1"] } })).said).toContain(
    "apply's own arguments",
  );
});

it("watches, from the top, only what discovery does not follow", async () => {
  const when_modified = [
    "*.tf",
    "**/*.tfvars",
    "../../modules/**/*.tf",
    "../../data/**.json",
    "!../../data/old",
    "../none/*",
  ];
  const { entry, said } = await atlantis(
    { projects: [{ dir: "envs/app", autoplan: { when_modified } }] },
    {
      "envs/app/main.tf": `${ROOT}module "m" {\n  source = "../../modules/m"\n}\n`,
      "modules/m/main.tf": "",
      "data/deep/a.json": "{}",
      "data/old/b.json": "{}",
    },
  );
  expect(entry("envs/app").watch).toEqual(["data/**/*.json", "!data/old"]);
  expect(said).toContain("(envs/none/*): A pattern that fits no file");
});

it("orders by name, and after the group before", async () => {
  const { entry, said } = await atlantis(
    {
      projects: [
        { name: "net", dir: "net", workspace: "prod" },
        { name: "db", dir: "db", execution_order_group: 2 },
        { name: "app", dir: "app", execution_order_group: 10, depends_on: ["gone"] },
        { name: "dns", dir: "dns", execution_order_group: 10, depends_on: ["app"] },
      ],
    },
    rootsIn("net", "db", "app", "dns"),
  );
  expect(["db", "app", "dns"].map((dir) => entry(dir).after)).toEqual([
    ["net:prod"],
    ["db"],
    ["app", "db"],
  ]);
  expect(said).toContain("names `gone`, which is no project");
});

it("lists no order that would be too large for the config", async () => {
  const projects = Array.from({ length: 150 }, (_, i) => ({
    dir: "app",
    workspace: `w${i}`,
    execution_order_group: i % 2,
  }));
  const { everything } = await drafted({
    "atlantis.yaml": stringify({ projects }),
    ...rootsIn("app"),
  });
  expect(everything).not.toContain('"after"');
  expect(everything).toContain("orders too many projects");
});

it("tells a folder from an environment of the same name", async () => {
  const { entry } = await atlantis(
    {
      projects: [
        { name: "d", dir: "dev" },
        { dir: "app", workspace: "dev", depends_on: ["d"] },
      ],
    },
    rootsIn("dev", "app"),
  );
  expect(entry("app").environments.dev.after).toEqual(["./dev"]);
});

it("makes no cycle, not even with what the code says", async () => {
  const { entries, said } = await atlantis(
    {
      projects: [
        { name: "a", dir: "a", depends_on: ["b", "a"] },
        { name: "b", dir: "b", depends_on: ["a"] },
        { name: "net", dir: "net", depends_on: ["unit"] },
        { name: "unit", dir: "unit" },
      ],
    },
    {
      ...rootsIn("a", "b"),
      "net/terragrunt.hcl": "",
      "unit/terragrunt.hcl": 'dependency "net" {\n  config_path = "../net"\n}\n',
    },
  );
  expect(entries).toEqual([
    { dir: "a", after: ["b"] },
    { dir: "b" },
    { dir: "net" },
    { dir: "unit" },
  ]);
  expect(said).toContain("`net` does not wait for `unit`, since that would make a cycle");
});

it("keeps each project's engine, and its version as it is spelled", async () => {
  const { entries } = await imported({
    "atlantis.yml":
      "projects:\n- {dir: a, terraform_version: 1.10}\n- {dir: b, terraform_version: v1.8.2, terraform_distribution: opentofu}\n",
    ...rootsIn("a", "b"),
  });
  expect(entries).toEqual([
    { dir: "a", engine: "terraform", "engine-version": "1.10" },
    { dir: "b", engine: "tofu", "engine-version": "1.8.2" },
  ]);
});

it("excludes ignored paths, but no listed project and nothing deeper", async () => {
  const { names } = await atlantis(
    {
      autodiscover: { mode: "enabled", ignore_paths: ["old/*", "none/**"] },
      projects: [{ dir: "old/kept" }],
    },
    rootsIn("app", "old/a", "old/a/deep", "old/kept"),
  );
  expect(names).toEqual(["app", "old/a/deep", "old/kept"]);
});

it("drops a workspace that a generator made up for a Terragrunt unit", async () => {
  const { names } = await atlantis(
    { projects: [{ dir: "prod/db", workspace: "prod_db" }] },
    { "prod/db/terragrunt.hcl": "" },
  );
  expect(names).toEqual(["prod/db"]);
});

it("reads the file at the top for a folder below it", async () => {
  const projects = [
    { dir: "infra/app", autoplan: { when_modified: ["../../a.json"] } },
    { dir: "other" },
  ];
  const { entries, said } = await drafted(
    {
      ".git/HEAD": "",
      "atlantis.yaml": stringify({ projects }),
      "a.json": "",
      ...rootsIn("infra/app", "other"),
    },
    "infra",
  );
  expect(entries).toEqual([{ dir: "app", watch: ["../a.json"] }]);
  expect(said).toContain("not under `infra`");
});

it("gives entries that the config takes, whatever the values", async () => {
  const odd = fc.constantFrom(
    "",
    " ",
    "$A",
    "${{ x }}",
    "{workspace}",
    "__proto__",
    "PATH",
    "a:b",
    "-var=a=$CI",
    "..",
    "\0",
    "*",
    "[",
  );
  const value = fc.oneof(
    { weight: 4, arbitrary: odd },
    fc.string({ unit: "grapheme" }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const project = fc.record({
    dir: fc.oneof({ weight: 5, arbitrary: fc.constant("app") }, value),
    name: value,
    workspace: value,
    workflow: fc.constant("w"),
    terraform_version: value,
    depends_on: value,
    execution_order_group: value,
    autoplan: fc.record({ when_modified: fc.array(value, { maxLength: 2 }) }),
  });
  const step = fc.oneof(
    fc.record({ env: fc.record({ name: fc.oneof(fc.constant("A"), value), value }) }),
    fc.record({
      plan: fc.record({
        extra_args: fc.tuple(fc.constantFrom("-var", "-var-file", "-backend-config"), value),
      }),
    }),
    value,
  );
  const holds = async (projects, steps, ignore_paths) => {
    const text = JSON.stringify({
      projects,
      autodiscover: { ignore_paths },
      workflows: { w: { plan: { steps } } },
    });
    const { entries } = await drafted({ "atlantis.yaml": text, ...rootsIn("app") });
    for (const entry of entries) expect(rootEntry.safeParse(entry).error).toBeUndefined();
  };
  await fc.assert(
    fc.asyncProperty(fc.array(project, { maxLength: 4 }), fc.array(step), value, holds),
    { seed: 13, numRuns: 60 },
  );
});
