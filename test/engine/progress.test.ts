import { expect, it } from "vitest";
import { planProgress } from "../../src/engine/progress.ts";

it("logs no instance key, since the plan may yet mark it as a secret", () => {
  const hook = { resource: { addr: 'module.a["hunter22"].thing.b[3]' } };
  expect(planProgress({ type: "refresh_start", "@message": "", hook })).toBe(
    "Refreshing module.a[…].thing.b[3]",
  );
});
