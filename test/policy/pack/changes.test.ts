import { expect, it } from "vitest";
import { planOf, resource } from "../../support/plans.ts";
import { judge } from "./support.ts";

const summary = async (plan) =>
  (await judge(plan)).map(({ severity, rule, undecided }) =>
    [severity, rule, ...(undecided ? ["undecided"] : [])].join(" "),
  );

const plain = { encrypted: false };
const same = { before: plain, after: plain };
const volume = (...rest) => resource("aws_ebs_volume.a", ...rest);

it.each([
  ["a move", volume(["no-op"], same, { previous_address: "aws_ebs_volume.b" }), []],
  ["an import", volume(["no-op"], { ...same, importing: { id: "vol-1" } }), []],
  ["an update that keeps an old weakness", volume(["update"], same), []],
  ["a forget", volume(["forget"], { before: plain }), []],
  ["a data source", volume(["read"], { after: plain }, { mode: "data" }), []],
  ["a data source that goes", volume(["delete"], { before: plain }, { mode: "data" }), []],
  ["a create that forgets", volume(["create", "forget"], same), ["warn unencrypted-storage"]],
  ["a replacement", volume(["create", "delete"], same), ["deny destroy-stateful"]],
  [
    "a deposed object",
    volume(["delete"], { before: plain }, { deposed: "00000001" }),
    ["deny destroy-stateful"],
  ],
])("judges %s", async (_name, change, expected) => {
  expect(await summary(planOf([change]))).toEqual(expected);
});

const inModule = (address, expressions) => ({
  configuration: {
    root_module: { module_calls: { app: { module: { resources: [{ address, expressions }] } } } },
  },
});
const UNDECIDED = ["warn open-ingress undecided"];

it.each([
  ["is a default when the block does not set it", inModule("aws_security_group.a", {}), []],
  [
    "is undecided when the block sets it",
    inModule("aws_security_group.a", { ingress: { references: ["var.rules"] } }),
    UNDECIDED,
  ],
  ["is undecided when the plan has no configuration", {}, UNDECIDED],
])("an unknown value %s", async (_name, configuration, expected) => {
  const group = {
    ...resource("aws_security_group.a", ["create"], {
      after: {},
      after_unknown: { ingress: true },
    }),
    address: 'module.app["x\\"].y"].aws_security_group.a[0]',
  };
  expect(await summary(planOf([group], configuration))).toEqual(expected);
});

it.each([
  ["is reported when it changes", "old", "written", true, ["warn plaintext-credential"]],
  ["passes when it was already there", "written", "written", true, []],
  ["passes when ignore_changes keeps another value", "old", "old", true, []],
  ["passes when the provider does not call it sensitive", "old", "written", false, []],
])("a literal secret %s", async (_name, old, planned, sensitive, expected) => {
  const change = resource("module.app.thing.a", ["update"], {
    before: { user: [{ password: old }] },
    after: { user: [{ password: planned }] },
    after_sensitive: { user: [{ password: sensitive }] },
  });
  const written = inModule("thing.a", { user: [{ password: { constant_value: "written" } }] });
  expect(await summary(planOf([change], written))).toEqual(expected);
});

it("gives one warning for an IAM policy that is unknown", async () => {
  const change = { after: {}, after_unknown: { policy: true } };
  expect(await summary(planOf([resource("aws_iam_policy.a", ["create"], change)]))).toEqual([
    "warn wildcard-iam undecided",
  ]);
});

it.each([
  ["s3:Get*", []],
  ["s3:Put*", ["deny public-bucket"]],
])("matches a Deny of %s against a public read in wasm", async (Action, expected) => {
  const Condition = { StringNotEquals: { "aws:SourceVpce": "vpce-1" } };
  const Statement = [
    { Effect: "Allow", Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::b/a.b/*" },
    { Effect: "Deny", Principal: "*", Action, Resource: "arn:aws:s3:::b*", Condition },
  ];
  const after = { policy: JSON.stringify({ Statement }) };
  const plan = planOf([resource("aws_s3_bucket_policy.a", ["create"], { after })]);
  expect(await summary(plan)).toEqual(expected);
});
