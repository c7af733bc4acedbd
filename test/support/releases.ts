import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { zipSync } from "fflate";

type Name = "tofu" | "terraform";

const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;

/** A program that only knows its version. */
export function versionScript(name: Name | "opa", version: string) {
  const prefix = { tofu: "OpenTofu v", terraform: "Terraform v", opa: "Version: " }[name];
  return `#!/bin/sh\necho "${prefix}${version}"\n`;
}

/** Serves releases on loopback, laid out as the makers lay them out. */
export async function startReleases() {
  const files = new Map<string, string | Uint8Array>();
  const redirects = new Map<string, string>();
  const requests: { path: string; authorization?: string }[] = [];
  const server = createServer(({ url: path = "", headers }, response) => {
    requests.push({ path, authorization: headers.authorization });
    const location = redirects.get(path);
    if (location) response.writeHead(302, { location }).end();
    else response.writeHead(files.has(path) ? 200 : 404).end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const versions: Record<Name, string[]> = { tofu: [], terraform: [] };
  function writeLists() {
    const byVersion = Object.fromEntries(versions.terraform.map((one) => [one, { version: one }]));
    files.set("/terraform/index.json", JSON.stringify({ name: "terraform", versions: byVersion }));
    files.set("/tofu/api.json", JSON.stringify({ versions: versions.tofu.map((id) => ({ id })) }));
  }
  writeLists();

  return {
    url,
    files,
    redirects,
    requests,
    env: {
      PLUMBLINE_OPA_MIRROR: `${url}/opa`,
      PLUMBLINE_TOFU_MIRROR: `${url}/tofu`,
      PLUMBLINE_TERRAFORM_MIRROR: `${url}/terraform`,
      PLUMBLINE_TERRAGRUNT_MIRROR: `${url}/terragrunt`,
    },
    /** Returns the paths of the release's files, for a test to spoil. */
    publish(name: Name, version: string, program: string | Buffer = versionScript(name, version)) {
      const folder = name === "tofu" ? `/tofu/v${version}` : `/terraform/${version}`;
      const zipName = `${name}_${version}_${platform}.zip`;
      const content = typeof program === "string" ? Buffer.from(program) : program;
      const zip = zipSync({ LICENSE: Buffer.from("text"), [name]: content }, { level: 0 });
      const checksum = createHash("sha256").update(zip).digest("hex");
      const archive = `${folder}/${zipName}`;
      const sums = `${folder}/${name}_${version}_SHA256SUMS`;
      files.set(archive, zip);
      files.set(sums, `${"0".repeat(64)}  ${zipName}.sbom\n${checksum}  ${zipName}\n`);
      versions[name].push(version);
      writeLists();
      return { archive, sums };
    },
    publishOpa(version: string, program: string | Buffer = versionScript("opa", version)) {
      const name = `opa_${platform}${platform === "darwin_amd64" ? "" : "_static"}`;
      const binary = `/opa/v${version}/${name}`;
      const sums = `${binary}.sha256`;
      files.set(binary, program);
      files.set(sums, `${createHash("sha256").update(program).digest("hex")}  ${name}\n`);
      return { binary, sums };
    },
    publishTerragrunt(version: string, program: string) {
      const name = `terragrunt_${platform}`;
      const checksum = createHash("sha256").update(program).digest("hex");
      files.set(`/terragrunt/v${version}/${name}`, program);
      files.set(`/terragrunt/v${version}/SHA256SUMS`, `${checksum}  ${name}\n`);
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
