import { truncate } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buildReport, buildRoot } from "../../src/report/build.ts";
import { folderWith, plumbline } from "../support/cli.ts";
import { planOf, update } from "../support/plans.ts";
import { times } from "../support/times.ts";

const REVIEW = ["review", "--plan", "plan.json", "--no-builtin"];
const PROVIDER = 'provider "aws" {}\n';

const run = (args, cwd) => plumbline(args, { cwd });
const nested = (open, inner, close, depth = 100_000) =>
  open.repeat(depth) + inner + close.repeat(depth);
const planText = (...changes) => JSON.stringify(planOf(changes));
const planHolding = (json) => planText(update({}, { a: "HERE" })).replace('"HERE"', json);

function expectRefusal({ exitCode, stdout, stderr }, message) {
  expect(stderr.split("\n")).toEqual([expect.stringMatching(message)]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
}

it.each([
  ["plan", REVIEW, /3072 MiB, and the limit is 256 MiB\. Split/],
  ["report", ["publish", "plan.json"], /larger than 256 MiB.*Use more shards/],
])("a %s of 3 GiB is refused unread", async (_, args, message) => {
  const cwd = await folderWith({ "plan.json": "{" });
  await truncate(join(cwd, "plan.json"), 3 * 2 ** 30);
  expectRefusal(await run(args, cwd), message);
});

it.each([
  ["100,000 levels", () => planHolding(nested("[", "", "]")), /more than 200 levels/],
  [
    "a text of a million lines",
    () => planText(update({}, { a: "\n".repeat(1_000_000) })),
    /thing\.a holds more than 1,000,000 values and lines/,
  ],
])("a plan with %s is refused", async (_, plan, message) => {
  expectRefusal(await run(REVIEW, await folderWith({ "plan.json": plan() })), message);
});

it("100,000 levels in a string are shown as text", async () => {
  const plan = planText(update({ a: "[]" }, { a: nested("[", "", "]") }));
  const { exitCode, stdout } = await run(REVIEW, await folderWith({ "plan.json": plan }));
  expect(stdout).toContain('a = "[[[[');
  expect(exitCode).toBe(0);
});

it.each([
  ["100,000 levels", `exclude:\n${nested("- ", "a", "")}\nroots: []\n`, /nested too deeply/],
  ["10,000 brackets", `exclude: ${nested("[", "", "]", 10_000)}`, /nested too deeply/],
  ["more than 1 MiB", "# note\n".repeat(200_000), /larger than 1 MiB/],
])("a config with %s is refused", async (_, config, message) => {
  const cwd = await folderWith({ "plumbline.yml": config, "main.tf": PROVIDER });
  expectRefusal(await run(["discover"], cwd), message);
});

it.each([
  [2000, 0, /^$/],
  [2001, 1, /2,001 roots, and the limit is 2,000\. Divide/],
])("publishing %i roots exits with %i", async (count, exitCode, message) => {
  const report = buildReport(times(count, (i) => buildRoot({ name: `r${i}`, dir: `r${i}` }, {})));
  const cwd = await folderWith({ "report.json": JSON.stringify(report) });
  expect(await run(["publish", "report.json"], cwd)).toMatchObject({
    exitCode,
    stderr: expect.stringMatching(message),
  });
});

it("a scan of 3 GiB is refused unread", async () => {
  const cwd = await folderWith({ "plan.json": planText(), "scan.sarif": "{" });
  await truncate(join(cwd, "scan.sarif"), 3 * 2 ** 30);
  const { exitCode, stdout } = await run([...REVIEW, "--scan", "scan.sarif"], cwd);
  expect(stdout).toContain("larger than 256 MiB");
  expect(exitCode).toBe(1);
});
