import { describe, expect, it } from "vitest";
import { times } from "../support/times.ts";
import { allow, deny, item, modelOf, policy, said } from "./aws.ts";

const LOGS = "arn:aws:s3:::logs/*";
const arn = (name) => `arn:aws:iam::123456789012:policy/${name}`;
const role = (before = {}, after = {}) =>
  item("aws_iam_role.ci", { name: "ci", id: "ci", assume_role_policy: policy(), ...before }, after);
const inline = (before, after, rest = {}) =>
  item(
    "aws_iam_role_policy.p",
    { name: "p", role: "ci", policy: policy(...before) },
    { policy: policy(...after) },
    rest,
  );
const managed = (name, before, after = before) =>
  item(
    `aws_iam_policy.${name}`,
    { name, arn: arn(name), policy: policy(...before) },
    { policy: policy(...after) },
  );
const attachment = (name) => ({ role: "ci", policy_arn: arn(name) });

describe("what an identity may do", () => {
  const inVpc = { Condition: { StringEquals: { "aws:SourceVpc": "vpc-1" } } };
  it.each([
    [
      "an added action",
      [allow("s3:GetObject", LOGS)],
      [allow(["s3:GetObject", "s3:DeleteObject"], LOGS)],
      [`gained s3:DeleteObject on ${LOGS}`],
    ],
    ["an action that a wildcard had", [allow("s3:Get*")], [allow(["s3:Get*", "s3:GetObject"])], []],
    [
      "a wildcard cut down to a list",
      [allow("s3:*")],
      [allow("s3:GetObject")],
      ["lost s3:* except s3:GetObject on *"],
    ],
    [
      "NotAction",
      [],
      [{ Effect: "Allow", NotAction: "iam:*", Resource: "*" }],
      ["gained * except iam:* on *"],
    ],
    [
      "a removed Deny",
      [allow("s3:*"), deny("s3:DeleteBucket")],
      [allow("s3:*")],
      ["gained s3:DeleteBucket on * through deny"],
    ],
    ["a removed Deny of what is not allowed", [allow("s3:*"), deny("iam:*")], [allow("s3:*")], []],
    ["a grant that a Deny stops", [deny("iam:*")], [deny("iam:*"), allow("iam:PassRole")], []],
    [
      "a dropped condition",
      [allow("s3:GetObject", "*", inVpc)],
      [allow("s3:GetObject")],
      ["gained s3:GetObject on *"],
    ],
  ])("%s", async (_, before, after, wanted) => {
    expect(await said([role(), inline(before, after)])).toEqual(
      wanted.map((line) => `aws_iam_role.ci ${line}`),
    );
  });

  it("is the same when a grant moves to a managed policy", async () => {
    const grant = allow("s3:GetObject", LOGS);
    const { facts, same } = await modelOf([
      role({ inline_policy: [{ name: "p", policy: policy(grant) }], managed_policy_arns: [] }),
      item("aws_iam_role_policy.p", { name: "p", role: "ci", policy: policy(grant) }, null),
      item("aws_iam_policy.m", null, { name: "m", arn: arn("m"), policy: policy(grant) }),
      item("aws_iam_role_policy_attachment.m", null, attachment("m")),
    ]);
    expect(facts).toEqual([]);
    expect(same.toSorted()).toEqual([
      "aws_iam_policy.m",
      "aws_iam_role_policy.p",
      "aws_iam_role_policy_attachment.m",
    ]);
  });

  it("loses a detached policy that the role's own list still names", async () => {
    expect(
      await said([
        role({ managed_policy_arns: [arn("m")] }),
        managed("m", [allow("sqs:SendMessage")]),
        item("aws_iam_role_policy_attachment.m", attachment("m"), null),
      ]),
    ).toEqual(["aws_iam_role.ci lost sqs:SendMessage on *"]);
  });

  it("follows a user into a group", async () => {
    expect(
      await said([
        item("aws_iam_user.u", { name: "u" }),
        item("aws_iam_group.g", { name: "g" }),
        item("aws_iam_group_policy.g", { name: "p", group: "g", policy: policy(allow("ec2:*")) }),
        item("aws_iam_user_group_membership.u", null, { user: "u", groups: ["g"] }),
      ]),
    ).toEqual(["aws_iam_user.u gained ec2:* on *"]);
  });

  it("is held in by a boundary, and gains when that goes", async () => {
    const bounded = { permissions_boundary: arn("b") };
    const boundary = managed("b", [allow("s3:*")]);
    expect(await said([role(bounded), boundary, inline([], [allow("iam:PassRole")])])).toEqual([]);
    const grants = [allow(["iam:PassRole", "s3:GetObject"])];
    expect(
      await said([role(bounded, { permissions_boundary: null }), boundary, inline(grants, grants)]),
    ).toEqual(["aws_iam_role.ci gained iam:PassRole on * through boundary"]);
  });

  it("counts what a targeted plan leaves out", async () => {
    const values = { name: "d", role: "ci", policy: policy(deny("iam:*")) };
    const resources = [
      { address: "aws_iam_role_policy.d", type: "aws_iam_role_policy", mode: "managed", values },
    ];
    const state = { prior_state: { values: { root_module: { resources } } } };
    expect(
      await said([role(), inline([], [allow(["iam:PassRole", "s3:GetObject"])])], state),
    ).toEqual(["aws_iam_role.ci gained s3:GetObject on *"]);
  });

  it("is unknown, and loses nothing, when a policy is not known until apply", async () => {
    const values = { name: "p", role: "ci", policy: policy(allow("s3:*")) };
    const unknown = item(
      "aws_iam_role_policy.p",
      values,
      { policy: undefined },
      { after_unknown: { policy: true } },
    );
    expect(await said([role(), unknown])).toEqual(["aws_iam_role.ci unknown on something"]);
  });

  it("quotes nothing that is marked sensitive", async () => {
    const marked = inline([], [allow("s3:Canary", "arn:aws:s3:::canary")], {
      after_sensitive: { policy: true },
    });
    const [line, ...rest] = await said([role(), marked]);
    expect([line, rest]).toEqual([expect.stringMatching(/^aws_iam_role.ci gained/), []]);
    expect(line).not.toMatch(/canary/i);
  });
});

describe("who may assume a role or use a resource", () => {
  const trusts = (...principals) => ({
    assume_role_policy: policy(
      ...principals.map((AWS) => ({
        Effect: "Allow",
        Action: "sts:AssumeRole",
        Principal: { AWS },
      })),
    ),
  });

  it("names a new account, however it is spelled", async () => {
    expect(await said([role(trusts(), trusts("arn:aws:iam::210987654321:root"))])).toEqual([
      "account 210987654321 gained sts:AssumeRole on aws_iam_role.ci",
    ]);
    expect(
      await said([role(trusts("210987654321"), trusts("arn:aws:iam::210987654321:root"))]),
    ).toEqual([]);
  });

  it("tells a public bucket from one for a service", async () => {
    const publicity = async (Principal) => {
      const values = { bucket: "logs", policy: policy(allow("s3:GetObject", LOGS, { Principal })) };
      const { facts } = await modelOf([item("aws_s3_bucket_policy.logs", null, values)]);
      return facts.map(({ who, isPublic }) => [who, Boolean(isPublic)]);
    };
    expect(await publicity("*")).toEqual([["anyone", true]]);
    expect(await publicity({ Service: "cloudfront.amazonaws.com" })).toEqual([
      ["cloudfront.amazonaws.com", false],
    ]);
  });

  it("reads a function's permission", async () => {
    const values = { function_name: "f", action: "lambda:InvokeFunction", principal: "*" };
    expect(await said([item("aws_lambda_permission.f", null, values)])).toEqual([
      expect.stringMatching(/^anyone gained lambda:InvokeFunction on .*f$/),
    ]);
  });
});

describe("very large policies", () => {
  const buckets = (count) => times(count, (i) => `arn:aws:s3:::b${i}/*`);
  const gainsOf = async (after) => (await modelOf([role(), inline([], after)])).facts;

  it("compares as many actions and resources as AWS lets one hold", async () => {
    const actions = times(100, (i) => `s3:Get${i}x*`);
    const inside = allow("s3:Get7xObject", "arn:aws:s3:::b9/key");
    const facts = await gainsOf([inside, allow(actions, buckets(200))]);
    expect(new Set(facts.map(({ effect }) => effect))).toEqual(new Set(["gained"]));
    expect(new Set(facts.flatMap(({ what }) => what))).toEqual(new Set(actions));
    expect(new Set(facts.map(({ on }) => on))).toEqual(new Set(buckets(200)));
  });

  it("says that it cannot tell, past the limit on comparisons", async () => {
    expect(await gainsOf([allow("s3:GetObject", buckets(15_000))])).toMatchObject([
      { effect: "unknown", why: "its policies overlap in too many ways to compare" },
    ]);
  });
});
