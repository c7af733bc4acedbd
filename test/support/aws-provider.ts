import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";

/**
 * The engine hashes a provider before each command, which for AWS's takes longer than the plan. This
 * writes a configuration that runs the same program unchecked, where the mirror holds it unpacked.
 */
export function uncheckedAwsProvider(dir: string) {
  const usual = process.env.TF_CLI_CONFIG_FILE;
  const [program] = globSync(
    "mirror/registry.opentofu.org/hashicorp/aws/*/*/terraform-provider-*",
    {
      cwd: dirname(usual),
      absolute: true,
    },
  );
  if (!program) return { needsInit: true, env: {} };
  const override = `dev_overrides { "hashicorp/aws" = ${JSON.stringify(dirname(program))} }`;
  const file = join(dir, "aws.tfrc");
  writeFileSync(
    file,
    readFileSync(usual, "utf8").replace("provider_installation {", `$&\n  ${override}`),
  );
  return { needsInit: false, env: { TF_CLI_CONFIG_FILE: file } };
}
