import { expect } from "vitest";
import { buildReport, buildRoot } from "../../src/report/build.ts";
import { planOf, resource, rootOf } from "../support/plans.ts";
import { COMMIT, type Job } from "./world.ts";

const create = (name) => resource(`thing.${name}`, ["create"], { after: { name } });
const DANGER = resource("aws_db_instance.main", ["delete"], { before: { identifier: "app" } });

function shardFiles(dir, roots, about = {}) {
  const names = roots.map(({ name }) => [name]);
  return Object.fromEntries(
    roots.map((root, at) => {
      const shard = { index: at + 1, count: roots.length, roots: names };
      const report = buildReport([root], { ...about, commit: COMMIT, shard });
      return [`${dir}/${at}.json`, JSON.stringify(report)];
    }),
  );
}

const nightShards = (dir, content) =>
  shardFiles(
    dir,
    ["a", "b", "c", "d"].map((name) => buildRoot({ name, dir: name }, content)),
    { mode: "drift" },
  );

export const FILES = {
  "checkout/plumbline.yml": "drift:\n  labels: [drift]\n  assignees: [maintainer]\n",
  "plans/none/app.json": JSON.stringify(planOf([])),
  "plans/one/app.json": JSON.stringify(planOf([create("a")])),
  "plans/two/app.json": JSON.stringify(planOf([create("a"), create("b")])),
  "plans/danger/app.json": JSON.stringify(planOf([DANGER])),
  ...shardFiles("review", [rootOf(planOf([create("a")]), "a"), rootOf(planOf([]), "b")]),
  ...nightShards("failing", { diagnostics: [{ severity: "error", summary: "Token expired" }] }),
  ...nightShards("healthy", {}),
};

const review = (plan): Job => ({
  event: "pull_request",
  inputs: { plan: `../plans/${plan}/app.json` },
});
const drift = (plan): Job => ({
  event: "schedule",
  inputs: { plan: `../plans/${plan}/app.json` },
});
const publish = (event, dir, more = {}): Job => ({
  event,
  inputs: { command: "publish", "report-dir": `../${dir}`, ...more },
});

async function override({ github, run }) {
  const { report } = await run(review("danger"));
  const { id } = report.roots[0].findings[0];
  return github.comments.add(1, "maintainer", `/plumbline override ${id} It is empty`);
}

interface Flow {
  name: string;
  /** What happened before the run. */
  history?: (world) => Promise<unknown>;
  job: Job;
  /** Of a run without faults. */
  verdict: string;
  leaves: object;
}

const saying = (pattern) => expect.stringMatching(pattern);

export const FLOWS: Flow[] = [
  {
    name: "a first review",
    job: review("one"),
    verdict: "pass",
    leaves: { comments: [saying(/1 to create/)], status: { state: "success" } },
  },
  {
    name: "a later review, with an override and a stale approval",
    async history(world) {
      const { pull, run } = world;
      await override(world);
      pull.headSha = "c".repeat(40);
      await run(review("one"));
      const at = new Date().toISOString();
      pull.reviews.push({ login: "approver", state: "APPROVED", commit: pull.headSha, at });
      pull.headSha = "d".repeat(40);
    },
    job: review("danger"),
    verdict: "pass",
    leaves: {
      comments: [saying(/^(?=.*approver)(?=.*It is empty)/s), saying(/^\/plumbline/)],
      status: { state: "success" },
    },
  },
  {
    name: "a review of a commit that passed until its override was withdrawn",
    async history(world) {
      const { id } = await override(world);
      expect((await world.run(review("danger"))).report.verdict).toBe("pass");
      world.github.comments.remove(id);
    },
    job: review("danger"),
    verdict: "blocked",
    leaves: { comments: [saying(/Blocked/)], status: { state: "failure" } },
  },
  {
    name: "a drift run that opens an issue",
    job: drift("one"),
    verdict: "pass",
    leaves: { issues: [{ state: "open", labels: ["drift"], assignees: ["maintainer"] }] },
  },
  {
    name: "a drift run that updates an issue",
    history: ({ run }) => run(drift("one")),
    job: drift("two"),
    verdict: "pass",
    leaves: { issues: [{ state: "open", comments: [saying(/thing\.b/)] }] },
  },
  {
    name: "a drift run that closes an issue",
    history: ({ run }) => run(drift("one")),
    job: drift("none"),
    verdict: "pass",
    leaves: { issues: [{ state: "closed", comments: [saying(/drift is gone/)] }] },
  },
  {
    name: "publishing a review by its number",
    job: publish("workflow_dispatch", "review", { "pr-number": "1" }),
    verdict: "pass",
    leaves: { comments: [saying(/1 to create/)], status: { state: "success" } },
  },
  {
    name: "publishing the end of an outage",
    history: ({ run }) => run(publish("schedule", "failing")),
    job: publish("schedule", "healthy"),
    verdict: "pass",
    leaves: { issues: [{ state: "closed", comments: [saying(/No root is waiting/)] }] },
  },
];
