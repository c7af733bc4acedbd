import { describe, expect, it } from "vitest";
import { allow, deny, item, policy, said } from "./aws.ts";

describe("a policy that the plan leaves alone", () => {
  const READ = policy(allow("s3:GetObject"));
  const role = (before = {}, after = {}) =>
    item(
      "aws_iam_role.ci",
      { name: "ci", inline_policy: [{ name: "own", policy: READ }], ...before },
      after,
    );

  it("is gained by a user who joins its group", async () => {
    const resources = [
      item("aws_iam_group.g", { name: "g" }),
      item("aws_iam_user.u", { name: "u" }),
      item("aws_iam_group_policy.p", { group: "g", policy: READ }),
      item("aws_iam_group_membership.m", { group: "g", users: [] }, { users: ["u"] }),
    ];
    expect(await said(resources)).toEqual(["aws_iam_user.u gained s3:GetObject on *"]);
  });

  it("is gained when only the text of a boundary changes", async () => {
    const limit = { arn: "limit", policy: policy(allow("sqs:*")) };
    const resources = [
      role({ permissions_boundary: "limit" }),
      item("aws_iam_policy.limit", limit, { policy: policy(allow(["sqs:*", "s3:*"])) }),
    ];
    expect(await said(resources)).toEqual([
      "aws_iam_role.ci gained s3:GetObject on * through boundary",
    ]);
  });

  it("is gained when another resource's Deny goes", async () => {
    const stop = { role: "ci", name: "stop", policy: policy(deny("s3:*")) };
    expect(await said([role(), item("aws_iam_role_policy.stop", stop, null)])).toEqual([
      "aws_iam_role.ci gained s3:GetObject on * through deny",
    ]);
  });
});
