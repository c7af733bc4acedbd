import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseExact } from "../../../src/plan/json.ts";
import { packInput } from "../../../src/policy/pack/input.ts";
import { CASES, casePath, ENGINES } from "../../support/plans.ts";
import { askOpa, comparable, judge } from "./support.ts";

const EXPECTED = {
  "aws-insecure": [
    "warn missing-backups aws_db_instance.main",
    "warn missing-deletion-protection aws_db_instance.main",
    "deny open-ingress aws_security_group.admin",
    "deny open-ingress aws_security_group_rule.postgres",
    "deny open-ingress aws_vpc_security_group_ingress_rule.rdp",
    "warn plaintext-credential aws_db_instance.main",
    "deny public-bucket aws_s3_bucket_acl.assets",
    "deny public-database aws_db_instance.main",
    "warn skip-final-snapshot aws_db_instance.main",
    "warn unblock-public-access aws_s3_bucket_public_access_block.assets",
    "warn unencrypted-storage aws_db_instance.main",
    "warn unencrypted-storage aws_ebs_volume.data",
    "warn unencrypted-storage aws_ebs_volume.scratch",
    "deny wildcard-iam aws_iam_policy.deploy",
  ],
};

describe.each(ENGINES)("plans by %s", (engine) => {
  const planned = CASES.filter((name) => existsSync(casePath(name, `${engine}.json`)));

  it.each(planned)("%s gives the expected findings, in wasm as in opa", async (name) => {
    const plan = parseExact(readFileSync(casePath(name, `${engine}.json`), "utf8"));
    const [findings, fromOpa] = await Promise.all([
      judge(plan),
      askOpa("data.plumbline.findings", packInput(plan, undefined)),
    ]);
    expect(findings.map(({ severity, rule, address }) => `${severity} ${rule} ${address}`)).toEqual(
      EXPECTED[name] ?? [],
    );
    expect(comparable(findings)).toEqual(comparable(fromOpa));
    expect(JSON.stringify(findings)).not.toContain("FAKE-");
  });
});
