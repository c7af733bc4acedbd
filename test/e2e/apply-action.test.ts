import { afterAll, expect, it } from "vitest";
import { scenario } from "../support/github/scenario.ts";
import { s3Backend, startStateBucket } from "../support/s3-state.ts";

const bucket = await startStateBucket();
afterAll(bucket.close);

const data = (name, input) => `resource "terraform_data" "${name}" {\n  input = "${input}"\n}\n`;
const inputs = { engine: "tofu" };

/** A repository whose roots have no resources yet. */
async function repository(id, { onTestFinished }, more = {}) {
  const files = {
    "a/backend.tf": s3Backend(`${id}-a`),
    "b/backend.tf": s3Backend(`${id}-b`),
    ...more,
  };
  const made = await scenario({
    files,
    applies: true,
    env: bucket.env,
    onFinished: onTestFinished,
  });
  return {
    ...made,
    reviewed: async (changes) => {
      const pr = await made.openPullRequest(changes);
      await pr.run({ inputs });
      return pr;
    },
    apply: async (push, env = {}) => (await made.startApply(push, { inputs, env })).result,
    state: (root = "a") => bucket.resources(`${id}-${root}`),
  };
}

it.concurrent("applies what was reviewed, again does nothing, and never brings back an older commit", async (test) => {
  const { reviewed, apply, state, github } = await repository("good", test);
  const pr = await reviewed({ "a/main.tf": data("web", "one") });
  expect(github.statuses).toMatchObject([
    { sha: pr.revision().headSha, context: "plumbline/plan", state: "success" },
  ]);
  const push = await pr.merge();

  const run = await apply(push);
  expect([run.exitCode, await state()]).toEqual([0, { web: "one" }]);
  const [, report] = pr.comments();
  expect(report.body).toContain("## ✅ Applied: 1 created");
  expect(report.body).toContain("+ terraform_data.web");

  const again = await apply(push, { GITHUB_RUN_ATTEMPT: "2" });
  expect([again.exitCode, again.summary]).toEqual([0, expect.stringContaining("Nothing to apply")]);
  expect(
    pr
      .comments()
      .map(({ body }) => body)
      .slice(1),
  ).toEqual([expect.stringContaining("Applied: 1 created")]);

  const revert = await reviewed({ "a/main.tf": null });
  expect((await apply(await revert.merge("squash"))).exitCode).toBe(0);
  const late = await apply(push, { GITHUB_RUN_ATTEMPT: "3" });
  expect([late.exitCode, await state()]).toEqual([1, {}]);
  expect(late.summary).toContain("A later commit has changed this root");
  expect(
    pr
      .comments()
      .slice(1)
      .map(({ body }) => body),
  ).toEqual([
    expect.stringContaining("Applied: 1 created"),
    expect.stringContaining("Not applied: 1 root refused"),
  ]);
});

it.concurrent("refuses a root that changed behind the review's back, and touches nothing", async (test) => {
  const { reviewed, apply } = await repository("behind", test);
  const pr = await reviewed({ "a/main.tf": data("web", "one") });
  const stray = {
    mode: "managed",
    type: "terraform_data",
    name: "stray",
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [{ schema_version: 0, attributes: { id: "x" } }],
  };
  const before = JSON.stringify({
    version: 4,
    serial: 5,
    lineage: "x",
    outputs: {},
    resources: [stray],
  });
  await bucket.write("behind-a", before);

  const run = await apply(await pr.merge());
  expect([run.exitCode, await bucket.read("behind-a"), await bucket.isLocked("behind-a")]).toEqual([
    1,
    before,
    false,
  ]);
  const { body } = pr.comments()[1];
  expect(body).toContain("## ❌ Not applied: 1 root refused");
  expect(body).toContain("- New in the plan: destroy `terraform_data.stray`");

  // Running the review again after the merge is no way round a person's approval.
  const comments = structuredClone(pr.comments());
  expect((await pr.run({ inputs })).summary).toContain("is already merged");
  expect(pr.comments()).toEqual(comments);
});

it.concurrent("applies a merge queue's batch, with the override that held", async (test) => {
  const policy =
    'package main\n\ndeny contains "no db" if input.resource_changes[_].name == "db"\n';
  const { reviewed, apply, state, github } = await repository("batch", test, {
    "policy/main.rego": policy,
  });
  const one = await reviewed({ "a/main.tf": data("db", "one") });
  expect(github.statuses.at(-1).state).toBe("failure");
  github.grant("ada", "write");
  one.comment("ada", `/plumbline override ${/id `(\w+)`/.exec(one.comments()[0].body)[1]} agreed`);
  await one.run({ inputs });
  const two = await reviewed({ "b/main.tf": data("web", "two") });

  const [first, second] = [await one.merge("squash"), await two.merge("rebase")];
  const run = await apply({
    ...second,
    before: first.before,
    commits: [...first.commits, ...second.commits],
  });
  expect([run.exitCode, await state("a"), await state("b")]).toEqual([
    0,
    { db: "one" },
    { web: "two" },
  ]);
  for (const pr of [one, two]) expect(pr.comments().at(-1).body).toContain("Applied: 2 created");
});

it.concurrent("refuses a commit that is pushed with a pull request's, and tells what it applied when GitHub fails", async (test) => {
  const { reviewed, apply, state, github, pushToMain } = await repository("rider", test);
  const pr = await reviewed({ "a/main.tf": data("web", "one") });
  const before = pr.revision().baseSha;
  await pushToMain({ "b/main.tf": data("web", "two") });
  const push = await pr.merge("rebase");

  github.fail({ status: 422, body: { message: "No" } }, { on: /^POST .*comments$/ });
  const run = await apply(push);
  expect(run.exitCode).toBe(1);
  expect(run.summary).toContain("Applied: 1 created; the job failed afterwards");

  const whole = await apply({ ...push, before });
  expect([whole.exitCode, await state("a"), await state("b")]).toEqual([1, { web: "one" }, {}]);
  expect(whole.summary).toContain("The review showed no change to this root");
});

it.concurrent("believes only its own status, and a comment that matches it", async (test) => {
  const { reviewed, apply, state, github, pushToMain, runOnMain } = await repository("proof", test);
  const pr = await reviewed({ "a/main.tf": data("web", "one") });
  const push = await pr.merge();
  const [status] = github.statuses;
  const [{ id, body }] = pr.comments();
  const refusal = async (payload = push) => {
    const run = await apply(payload);
    expect(run.exitCode).toBe(1);
    expect(run.log).not.toContain(" init in ");
    return run.summary;
  };

  github.comments.edit(id, body.replace(/seal=\S{4}/, "seal=AAAA"));
  expect(await refusal()).toContain("It was edited or deleted");
  github.comments.edit(id, body);
  github.statuses.splice(0, 1, { ...status, login: "mallory" });
  expect(await refusal()).toContain("was recorded by `mallory`");
  github.statuses.splice(0, 1, status, { ...status, state: "failure" });
  expect(await refusal()).toContain("did not pass");
  github.statuses.splice(0);
  expect(await refusal()).toContain("has no recorded review");

  const direct = await pushToMain({ "a/main.tf": data("web", "two") });
  expect(await refusal({ before: push.after, after: direct })).toContain(
    "does not come from a merged pull request",
  );
  const manual = await runOnMain("workflow_dispatch", { inputs: { command: "apply" } });
  expect(manual.summary).toContain("runs only on a push to the default branch");
  expect(await state()).toEqual({});

  await pushToMain({ "README.md": "x" });
  const docs = await apply({ before: direct, after: await pushToMain({ "README.md": "y" }) });
  expect([docs.exitCode, docs.summary]).toEqual([0, expect.stringContaining("Nothing to apply")]);
});
