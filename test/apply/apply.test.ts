import { expect, it } from "vitest";
import { inDependencyOrder } from "../../src/apply/order.ts";
import { withProgress } from "../../src/apply/progress.ts";
import { sealDigest, sealOf } from "../../src/apply/seal.ts";
import { explainLock } from "../../src/engine/state-lock.ts";
import { renderReport } from "../../src/render/formats.ts";
import { buildReport } from "../../src/report/build.ts";
import { planFingerprint } from "../../src/report/fingerprint.ts";
import { planOf, readCase, resource, rootOf } from "../support/plans.ts";

it.each([
  ["waits through a root that is not applied", { a: ["m"], m: ["z"] }, ["z:", "a:z", "b:"]],
  ["breaks a circle", { a: ["b"], b: ["a"] }, ["b:", "a:b", "z:"]],
])("the order %s", (_, dependsOn, expected) => {
  const roots = ["a", "b", "z"].map((dir) => ({ dir, name: dir }));
  const ordered = inDependencyOrder(roots, new Map(Object.entries(dependsOn)));
  expect(ordered.map(({ root, after }) => `${root.name}:${after.join()}`)).toEqual(expected);
});

it("tells a replacement that stopped in the middle, and claims nothing that the engine did not say", () => {
  const root = rootOf(
    planOf([
      resource("db.main", ["delete", "create"], { before: {}, after: {} }),
      resource("vm.cut", ["create"], { after: {} }),
      resource("vm.moved", ["no-op"], {}, { previous_address: "vm.old" }),
    ]),
  );
  const changes = withProgress(root.changes, [
    { address: "db.main", action: "delete", end: "done" },
    { address: "db.main", action: "create", end: "failed" },
    { address: "vm.cut", action: "create" },
  ]);
  expect(changes.map(({ progress }) => progress)).toEqual(["half", "unknown", "unknown"]);
  const report = buildReport([{ ...root, changes, status: "failed", outcome: "failed" }], {
    mode: "apply",
  });
  for (const format of ["markdown", "text"] as const) {
    const output = renderReport(report, format, false);
    expect(output).toContain("Applied in part: 1 root failed");
    expect(output).toContain(
      "db.main  # the old one is destroyed, and the new one is not complete",
    );
  }
});

it("gives a lock's age", () => {
  const detail =
    "Lock Info:\n  ID:        abc\n  Who:       ada@laptop\n  Created:   2027-01-02 03:04:05.678 +0100 CET\n";
  const held = { severity: "error" as const, summary: "Error acquiring the state lock", detail };
  expect(explainLock(held, Date.parse("2027-01-02T04:30:00Z"))).toMatchObject({
    summary: "The state has been locked by `ada@laptop` for 2 hours",
    detail: expect.stringContaining("force-unlock abc"),
  });
});

// A pull request that one release reviewed is applied by the next, so these must never change.
it("keeps the stored form of a seal", () => {
  const root = rootOf(readCase("create-update-delete", "tofu.json"));
  const seal = sealOf([{ ...root, fingerprint: planFingerprint(root) }]);
  expect([seal, sealDigest(seal, 1, "a".repeat(40), "")]).toMatchInlineSnapshot(`
    [
      "REy3BAZ1HHKGmfP_IDqX",
      "2ef3588aaa58ab1cbb1e701113a68ac526e834f80fd6f18d1204dcca97358422",
    ]
  `);
});
