import { ok } from "node:assert";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli } from "../../scripts/setup/paths.mjs";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const noise = (seed, bytes) =>
  createHash("shake256", { outputLength: bytes }).update(seed).digest();
const lines = (n, word) => times(2 * n, (i) => `${word} ${i} `.padEnd(49, "of some script "));
const cidr = (i, net) => `${net}.${i >> 8}.${i & 255}.0/24`;
const cidrs = (n, net) => times(n, (i) => cidr(i, net));
const rule = (i, blocks) => ({ protocol: "tcp", from_port: i, to_port: i, cidr_blocks: blocks });
const rules = (n, net) => times(n, (i) => rule(i, [cidr(i, net)]));
const policy = (n, action) =>
  JSON.stringify({
    Statement: times(n, (i) => ({
      Sid: `S${i}`,
      Effect: "Allow",
      Action: action,
      Resource: `arn:aws:s3:::some-bucket/${i}`,
    })),
  });

const update = (type, before, after, more) => ({
  type,
  change: { actions: ["update"], before, after, ...more },
});
const text = (before, after, more) =>
  update("aws_instance", { user_data: before }, { user_data: after }, more);
const group = (before, after, more) =>
  update("aws_security_group", { ingress: before }, { ingress: after }, more);
// The unmarked copy has to be searched for the marked value.
const secret = (value, copy) =>
  update(
    "aws_instance",
    { user_data: "", note: "" },
    { user_data: value, note: copy },
    { after_sensitive: { user_data: true } },
  );

/** Each makes a list of `n` elements, or a string of 100 `n` characters. */
export const SHAPES = {
  "one line": (n) => text(`${lines(n, "old").join(" ")} a`, `${lines(n, "old").join(" ")} b`),
  "many lines": (n) => text(lines(n, "old").join("\n"), lines(n, "old").with(n, "new").join("\n")),
  "all lines changed": (n) => text(lines(n, "old").join("\n"), lines(n, "new").join("\n")),
  JSON: (n) =>
    update("aws_iam_policy", { policy: policy(n, "s3:Get*") }, { policy: policy(n, "s3:Put*") }),
  Base64: (n) => text(...["a", "b"].map((seed) => noise(seed, 75 * n).toString("base64"))),
  "repeated characters": (n) => text(" ".repeat(100 * n), "a".repeat(100 * n)),
  "sensitive line": (n) => secret(...times(2, () => noise("a", 75 * n).toString("base64"))),
  "sensitive lines": (n) => secret(lines(n, "a").join("\n"), lines(n, "a").reverse().join("\n")),
  "sensitive repeats": (n) => secret("a".repeat(50 * n), "a".repeat(100 * n)),
  "strings, one added": (n) =>
    group([rule(22, cidrs(n, 10))], [rule(22, ["9.0.0.0/8", ...cidrs(n, 10)])]),
  "strings reversed": (n) => group([rule(22, cidrs(n, 10))], [rule(22, cidrs(n, 10).reverse())]),
  "strings all changed": (n) => group([rule(22, cidrs(n, 10))], [rule(22, cidrs(n, 11))]),
  "objects reversed": (n) => group(rules(n, 10), rules(n, 10).reverse()),
  "objects all changed": (n) => group(rules(n, 10), rules(n, 11)),
  "objects with replace_paths": (n) =>
    group(rules(n, 10), rules(n, 11), {
      actions: ["delete", "create"],
      replace_paths: times(n, (i) => ["ingress", i, "cidr_blocks"]),
    }),
};

export function writeShape(file, { type, change }) {
  const resource = { address: `${type}.big`, mode: "managed", type, name: "big", change };
  writeFileSync(file, JSON.stringify({ format_version: "1.2", resource_changes: [resource] }));
  return file;
}

/** One huge value costs in step with its size: five times as much, where a square would be 25. */
export default async function prepare(scratch) {
  const commands = {};
  const targets = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [small, large] = [10_000, 50_000].map((n) => {
      const label = `${name}, ${n / 10_000}x`;
      const plan = writeShape(join(scratch, `${label}.json`), shape(n));
      commands[label] = {
        argv: [process.execPath, cli, "review", "--plan", plan, "--format", "markdown"],
        exitCodes: [0, 3],
        slow: true,
        check: (stdout) => ok(/1 to (change|replace)/.test(stdout), `"${label}" shows no change.`),
      };
      return label;
    });
    targets.push({ of: large, to: small, atMost: 6 });
  }
  return { commands, targets, rounds: 1 };
}
