import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { coveringAmong, covers, FEW } from "../../src/access/aws/patterns.ts";
import { times } from "../support/times.ts";
import { allow, deny, item, policy, said } from "./aws.ts";

// Enough that each comparison goes through its index.
const many = (make) => times(2 * FEW, make);

const changes = async (before, after) => {
  const edited = item(
    "aws_iam_policy.p",
    { policy: policy(...before) },
    { policy: policy(...after) },
  );
  return (await said([edited])).map((line) => line.replace("aws_iam_policy.p ", ""));
};

it("finds by the index every pattern that covers another, once", () => {
  const pattern = fc.string({ unit: fc.constantFrom("a", "b", "*", "?"), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(pattern, { maxLength: 30, size: "max" }), pattern, (patterns, narrow) => {
      const expected = [...new Set(patterns)].filter((wide) => covers(wide, narrow));
      expect(coveringAmong(patterns)(narrow).sort()).toEqual(expected.sort());
    }),
    { seed: 15, numRuns: 500 },
  );
});

describe("a large policy", () => {
  const buckets = many((i) => `b${i}/*`);
  const inVpc = (value, operator = "StringEquals") =>
    allow("s3:GetObject", "*", { Condition: { [operator]: { vpc: value } } });

  it("gains only what no wildcard of a long list had", async () => {
    const after = [allow("s3:GetObject", [...buckets, "b1/x", "b1x"])];
    expect(await changes([allow("s3:GetObject", buckets)], after)).toEqual([
      "gained s3:GetObject on b1x",
    ]);
  });

  it("gains nothing that a long Deny stops", async () => {
    const stop = deny("s3:*", buckets);
    expect(await changes([stop], [stop, allow("s3:GetObject", ["b7/x", "c"])])).toEqual([
      "gained s3:GetObject on c",
    ]);
  });

  it("keeps each gain under a condition of its own", async () => {
    expect(
      await changes(
        [],
        many((i) => inVpc(`v${i}`)),
      ),
    ).toEqual(many((i) => `gained s3:GetObject on * when vpc is v${i}`));
  });

  it.each([
    ["no condition", allow("s3:Get*"), "gained s3:Get* on *"],
    [
      "a wildcard in its condition",
      inVpc("v*", "StringLike"),
      "gained s3:GetObject on * when vpc is v*",
    ],
  ])("names only the wider gain with %s", async (_, wide, expected) => {
    expect(await changes([], [...many((i) => inVpc(`v${i}`)), wide])).toEqual([expected]);
  });

  it("drops a gain that only adds a test to another's condition", async () => {
    const Condition = { StringEquals: { team: "a", vpc: "v3" } };
    const after = [allow("s3:GetObject", "*", { Condition }), ...many((i) => inVpc(`v${i}`))];
    expect(await changes([], after)).toEqual(
      many((i) => `gained s3:GetObject on * when vpc is v${i}`),
    );
  });

  it("finds the one new statement among many that move", async () => {
    const before = many((i) => allow("s3:GetObject", `b${i}`));
    expect(await changes(before, [allow("s3:PutObject", "b0"), ...before.toReversed()])).toEqual([
      "gained s3:PutObject on b0",
    ]);
  });
});
