import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { renderReport } from "../../src/render/formats.ts";
import { renderMarkdown } from "../../src/render/markdown/review.ts";
import { buildReport, buildRoot } from "../../src/report/build.ts";
import { structureOf } from "../support/markdown.ts";
import { planOf, readCase, reportOf, resource, rootOf } from "../support/plans.ts";

const render = (report, limit = 65_536) =>
  renderMarkdown(report, { limit, unit: "characters", rest: "See the rest." });
const failed = (name, ...errors) =>
  buildRoot(
    { name, dir: name },
    { diagnostics: errors.map((error) => ({ severity: "error", ...error })) },
  );

it("puts danger first and open, with the symbol in column 0", () => {
  const plan = planOf([
    resource("thing.new", ["create"], { after: { size: 1 }, after_unknown: { id: true } }),
    resource("thing.edited", ["update"], { before: { size: 1, a: 1 }, after: { size: 2, a: 1 } }),
    resource("thing.swapped", ["create", "delete"], {
      before: { zone: "a" },
      after: { zone: "b" },
      replace_paths: [["zone"]],
    }),
  ]);
  expect(render(reportOf(plan))).toMatchSnapshot();
});

it.each([
  ["moved-only", "Plan: 1 to move (state only, apply needed)"],
  ["import-only", "Plan: 1 to import (state only, apply needed)"],
  ["output-only", "Plan: 3 output changes (state only, apply needed)"],
  ["no-changes", "No changes"],
])("heads %s with %j", (name, heading) => {
  expect(render(reportOf(readCase(name, "tofu.json"))).split("\n")[0]).toBe(`## ✅ ${heading}`);
});

describe("over the size limit", () => {
  const many = (name, actions, change) =>
    Array.from({ length: 30 }, (_, i) =>
      resource(`thing.${name}${i}`, actions, change({ body: `${name} body ${"x".repeat(60)}` })),
    );
  const report = reportOf(
    planOf([
      ...many("created", ["create"], (after) => ({ after })),
      ...many("updated", ["update"], (after) => ({ before: {}, after })),
      ...many("destroyed", ["delete"], (before) => ({ before })),
    ]),
  );

  it("drops bodies, then addresses, from creates up to destroys", () => {
    const order = [
      "created body",
      "updated body",
      "destroyed body",
      "thing.created",
      "thing.updated",
      "thing.destroyed",
    ];
    const stages = new Set();
    for (let limit = 12_000; limit >= 800; limit -= 100) {
      const markdown = render(report, limit);
      const left = order.map((text) => markdown.split(text).length - 1);
      const cutting = left.findIndex((count) => count > 0);
      stages.add(cutting);
      expect(markdown.length).toBeLessThanOrEqual(limit);
      expect(left.slice(cutting + 1)).toEqual(order.slice(cutting + 1).map(() => 30));
      expect(markdown).toContain("30 to destroy, 30 to change, 30 to create");
      expect(markdown.includes("Left out")).toBe(left[0] < 30);
      expect(structureOf(markdown).fences).toHaveLength(3);
    }
    expect([...stages]).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it("does not let one huge value crowd out the rest", () => {
    const huge = resource("thing.huge", ["delete"], { before: { a: "y".repeat(5_000_000) } });
    const markdown = render(
      reportOf(planOf([huge, resource("thing.small", ["create"], { after: { size: 7 } })])),
    );
    expect(markdown).toContain("shortened to fit");
    expect(markdown).toContain("size = 7");
  });

  it("keeps an error of every failed root", () => {
    const noisy = failed(
      "a",
      ...Array.from({ length: 2000 }, (_, i) => ({
        summary: `fault ${i}`,
        detail: "d".repeat(5000),
      })),
    );
    const markdown = render(
      buildReport([
        noisy,
        failed("z", { summary: "the last", file: "z/main.tf", line: 3 }),
        ...report.roots,
      ]),
    );
    expect(markdown.length).toBeLessThanOrEqual(65_536);
    expect(markdown).toContain("`z`: the last (`z/main.tf:3`)");
    expect(markdown).toContain("2 of 3 roots could not be reviewed; the others have 30 to destroy");
  });

  it("keeps the first denials and the destroys, however many findings there are", () => {
    const findings = Array.from(
      { length: 4000 },
      (_, i) =>
        ({
          id: `${i}`,
          rule: "r",
          severity: i % 2 ? "warn" : "deny",
          message: `finding ${i} ${"m".repeat(100)}`,
        }) as const,
    );
    const markdown = render(buildReport([{ ...report.roots[0], findings }]));
    expect(markdown.length).toBeLessThanOrEqual(65_536);
    for (const text of [
      "finding 0 ",
      "thing.destroyed29",
      "2,000 denied, 2,000 warnings",
      " denials, ",
    ])
      expect(markdown).toContain(text);
  });

  it("counts a job summary in bytes", () => {
    const wide = reportOf(planOf(many("語".repeat(50), ["create"], (after) => ({ after }))));
    expect(
      Buffer.byteLength(renderMarkdown(wide, { limit: 6000, unit: "bytes", rest: "" })),
    ).toBeLessThanOrEqual(6000);
  });
});

describe("text from outside", () => {
  const pieces = [
    "```",
    "`",
    "~~~",
    "\n",
    "\r",
    "|",
    "\\",
    "</details>",
    "<!--",
    "<img src=x>",
    "# ",
    "@someone",
    " #1",
    "::error::x",
    "##[error]x",
    "[a](http://b.example)",
    "http://b.example",
    "\u001b[31m",
    "\u202e",
    "\u2028",
    "*",
    " ",
    "a",
    "> ",
    "- ",
    "---",
    "&#64;x",
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(""));
  const reportWith = (text) => {
    const change = resource(`thing.a[${JSON.stringify(text)}]`, ["update"], {
      before: { a: "x\ny" },
      after: { a: `x\n${text}`, m: { [text]: text } },
    });
    const about = { summary: `.${text}`, detail: `.${text}\n.`, file: text, address: text };
    const oneLine = { ...about, summary: `!${text}`, detail: `${text.replaceAll("\n", "")}x` };
    const warned = {
      ...rootOf(planOf([change]), text),
      diagnostics: [{ severity: "warning" as const, ...about }],
      suggestions: [{ kind: "rename" as const, message: `.${text}`, hcl: text, file: text }],
      versions: [{ kind: "module" as const, name: text, from: text, to: text }],
      findings: [
        {
          id: "1",
          rule: text,
          severity: "deny" as const,
          message: `.${text}`,
          address: `${text}x`,
          file: text,
        },
        {
          id: "2",
          rule: text,
          severity: "warn" as const,
          message: `.${text}`,
          waived: { reason: text, by: text },
        },
      ],
    };
    const broken = [failed(text, about, oneLine), failed(`${text}2`, oneLine)];
    return buildReport([warned, ...broken, rootOf(planOf([]), text)], {
      errors: [text],
      staleApprovals: [text],
      since: {
        commit: text,
        counts: { entered: 1, changed: 0, left: 0 },
        items: [{ move: "entered", kind: "create", root: text, address: text }],
        roots: [text],
      },
      overrides: { rejected: [{ id: text, by: text, why: text }] },
      gateChange: {
        files: [text],
        effects: [{ root: text, rule: text, message: `.${text}`, from: "deny", to: "none" }],
      },
    });
  };

  it("never changes the comment's structure or mentions anyone", () => {
    const { prose: _, fences, ...plain } = structureOf(render(reportWith("plain")));
    fc.assert(
      fc.property(hostile, (text) => {
        const found = structureOf(render(reportWith(text)));
        expect(found).toMatchObject(plain);
        expect(found.fences).toHaveLength(fences.length);
        expect(found.prose).not.toMatch(/@\w|#\d/);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it("never makes a workflow command or a terminal escape", () => {
    fc.assert(
      fc.property(hostile, fc.constantFrom("text", "markdown", "json", "sarif"), (text, format) => {
        const output = renderReport(reportWith(text), format, false);
        expect(output.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line))).toEqual([]);
        expect(output).not.toContain("\u001b");
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
