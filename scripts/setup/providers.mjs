import { createHash } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { providers as allProviders } from "./catalog.mjs";
import { condaPrefix, installFromConda } from "./conda.mjs";
import { toolsDir } from "./paths.mjs";
import { runStep } from "./run.mjs";

/** Fills an offline mirror and returns a CLI configuration file that allows no other source. */
export function ensureProviderMirror(
  names = Object.keys(allProviders),
  engines = ["terraform", "tofu"],
) {
  const providers = Object.fromEntries(names.map((name) => [name, allProviders[name]]));
  // The file holds an absolute path, so a moved checkout needs a new one, as new versions do.
  const key = createHash("sha256").update(JSON.stringify([toolsDir, providers]));
  const dir = join(toolsDir, `providers-${key.digest("hex").slice(0, 8)}`);
  const mirror = join(dir, "mirror");
  const config = join(dir, "mirror.tfrc");
  if (existsSync(config)) return config;

  rmSync(dir, { recursive: true, force: true });
  mkdirSync(mirror, { recursive: true });
  const packages = Object.entries(providers).map(([name, version]) => [
    `terraform-provider-${name}`,
    version,
  ]);
  if (installFromConda(packages)) linkFromConda(mirror);
  else downloadWithEngines(dir, mirror, providers, engines);

  // Written last, because it marks the mirror as complete.
  writeFileSync(
    config,
    `disable_checkpoint = true
provider_installation {
  filesystem_mirror { path = ${JSON.stringify(mirror)} }
}
`,
  );
  return config;
}

// Each engine looks under its own registry's name, and neither follows a symlinked folder.
function linkFromConda(mirror) {
  const source = join(condaPrefix, "plugins/registry.terraform.io");
  const entries = readdirSync(source, { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of entries.filter((entry) => !entry.isDirectory())) {
    for (const host of ["registry.terraform.io", "registry.opentofu.org"]) {
      const folder = join(mirror, host, relative(source, parentPath));
      mkdirSync(folder, { recursive: true });
      linkSync(join(parentPath, name), join(folder, name));
    }
  }
}

function downloadWithEngines(dir, mirror, providers, engines) {
  const required_providers = Object.fromEntries(
    Object.entries(providers).map(([name, version]) => [
      name,
      { source: `hashicorp/${name}`, version },
    ]),
  );
  writeFileSync(join(dir, "main.tf.json"), JSON.stringify({ terraform: { required_providers } }));
  for (const engine of engines) {
    runStep(engine, ["providers", "mirror", mirror], {
      cwd: dir,
      remedy: "These providers are needed once. Check the network, or install micromamba.",
    });
  }
}
