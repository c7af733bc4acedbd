import { join } from "node:path";
import { expect, it } from "vitest";
import { SHAPES, writeShape } from "../../bench/comparisons/shapes.mjs";
import { bundledPlumbline, folderWith } from "../support/cli.ts";
import { planOf, update } from "../support/plans.ts";
import { times } from "../support/times.ts";

const REVIEW = ["review", "--plan", "plan.json", "--no-builtin"];
const PROVIDER = 'provider "aws" {}\n';

const capped = (args, cwd, mebibytes = 256) =>
  bundledPlumbline(args, { cwd, env: { NODE_OPTIONS: `--max-old-space-size=${mebibytes}` } });
const nested = (open, inner, close, depth = 100_000) =>
  open.repeat(depth) + inner + close.repeat(depth);
const planText = (...changes) => JSON.stringify(planOf(changes));
const planHolding = (json) => planText(update({}, { a: "HERE" })).replace('"HERE"', json);

function expectRefusal({ exitCode, stdout, stderr }, message) {
  expect(stderr.split("\n")).toEqual([expect.stringMatching(message)]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
}

it("a plan with more objects than the heap holds is refused", async () => {
  const plan = planHolding(`[${"{},".repeat(6_000_000)}{}]`);
  expectRefusal(
    await capped(REVIEW, await folderWith({ "plan.json": plan })),
    /plan\.json needs more memory .* NODE_OPTIONS/,
  );
});

it("a plan whose diff outgrows the heap is refused", async () => {
  const plan = planText(
    ...times(30, () => update({ a: "a\n".repeat(50_000) }, { a: "b\n".repeat(50_000) })),
  );
  expectRefusal(
    await capped(REVIEW, await folderWith({ "plan.json": plan }), 160),
    /needs more memory .* NODE_OPTIONS/,
  );
});

it("deep nesting in HCL does not hide a root", async () => {
  const reading = (...parts: [string, string, string]) =>
    `locals {\n  a = ${nested(...parts, 5000)}\n  b = file(local.a)\n}\n`;
  const cwd = await folderWith({
    "main.tf": PROVIDER,
    "blocks.tf": nested("a {\n", "", "}\n"),
    "templates.tf": `locals {\n  c = ${nested('"${', "1", '}"')}\n}\n`,
    "json.tf.json": `{"locals": ${nested('{"a":', "1", "}", 5000)}}`,
    "lists/main.tf": PROVIDER + reading("[", "1", "]"),
    "objects/main.tf": PROVIDER + reading("{ a = ", "1", " }"),
    "steps/main.tf": PROVIDER + reading("", "a", ".b"),
    "sums/main.tf": PROVIDER + reading("1 + ", "1", ""),
  });
  const { roots } = (await capped(["discover", "--format", "json"], cwd)).json();
  expect(roots.map(({ name }) => name)).toEqual([".", "lists", "objects", "steps", "sums"]);
});

it.each([
  ["sensitive repeats", 50_000, '"" -> (sensitive)\n'],
  ["objects with replace_paths", 10_000, "# forces replacement"],
])("a huge value is reviewed: %s", async (name, size, shown) => {
  const cwd = await folderWith();
  writeShape(join(cwd, "plan.json"), SHAPES[name](size));
  const { exitCode, stdout } = await capped([...REVIEW, "--format", "markdown"], cwd);
  expect(stdout).toContain(shown);
  expect(exitCode).toBe(0);
});

it("more than 2,000 roots can be listed, but not planned", async () => {
  const cwd = await folderWith(Object.fromEntries(times(2001, (i) => [`r${i}/main.tf`, PROVIDER])));
  expect((await capped(["discover", "--format", "json"], cwd)).json().roots).toHaveLength(2001);
  expectRefusal(await capped(["review"], cwd), /2,001 roots, and the limit is 2,000/);
});

it("plans that do not fit in memory together take turns", async () => {
  const plan = JSON.stringify(
    planOf([], { planned_values: { a: times(12_000, () => "x".repeat(4000)) } }),
  );
  const names = times(6, (i) => `${i}.json`);
  const cwd = await folderWith(Object.fromEntries(names.map((name) => [name, plan])));
  const plans = names.flatMap((name) => ["--plan", name]);
  const run = await capped(["review", ...plans, "--concurrency", "6", "--format", "json"], cwd);
  expect(run.json().roots.map(({ status }) => status)).toEqual(Array(6).fill("unchanged"));
});
