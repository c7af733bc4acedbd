import { z } from "zod";

export type ToolName = "tofu" | "terraform";

export interface ToolSpec {
  title: string;
  /** Finds the version in the output of `TOOL version`. */
  versionLine: RegExp;
  /** Set by the tool's setup action to the folder where its wrapper hides the real program. */
  wrapperVariable: string;
  /** Names a URL that stands in for `releasesUrl` and for `listUrl`. */
  mirrorVariable: string;
  releasesUrl: string;
  /** The folder that holds `listFile`. */
  listUrl: string;
  listFile: string;
  listSchema: z.ZodType<string[]>;
  /** Paths below `releasesUrl`. */
  files(version: string, platform: string): { archive: string; sums: string };
}

export const catalog: Record<ToolName, ToolSpec> = {
  tofu: {
    title: "OpenTofu",
    versionLine: /^OpenTofu v(\d[\w.-]*)/m,
    wrapperVariable: "TOFU_CLI_PATH",
    mirrorVariable: "PLUMBLINE_TOFU_MIRROR",
    releasesUrl: "https://github.com/opentofu/opentofu/releases/download",
    listUrl: "https://get.opentofu.org/tofu",
    listFile: "api.json",
    listSchema: z
      .object({ versions: z.array(z.object({ id: z.string() })) })
      .transform(({ versions }) => versions.map(({ id }) => id)),
    files: (version, platform) => ({
      archive: `v${version}/tofu_${version}_${platform}.zip`,
      sums: `v${version}/tofu_${version}_SHA256SUMS`,
    }),
  },
  terraform: {
    title: "Terraform",
    versionLine: /^Terraform v(\d[\w.-]*)/m,
    wrapperVariable: "TERRAFORM_CLI_PATH",
    mirrorVariable: "PLUMBLINE_TERRAFORM_MIRROR",
    releasesUrl: "https://releases.hashicorp.com/terraform",
    listUrl: "https://releases.hashicorp.com/terraform",
    listFile: "index.json",
    listSchema: z
      .object({ versions: z.record(z.string(), z.unknown()) })
      .transform(({ versions }) => Object.keys(versions)),
    files: (version, platform) => ({
      archive: `${version}/terraform_${version}_${platform}.zip`,
      sums: `${version}/terraform_${version}_SHA256SUMS`,
    }),
  },
};

const GO_NAMES: Record<string, string> = { win32: "windows", x64: "amd64", ia32: "386" };

export const platform: string = [process.platform, process.arch]
  .map((name) => GO_NAMES[name] ?? name)
  .join("_");

export function programFile(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}
