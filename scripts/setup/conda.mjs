import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { toolsDir } from "./paths.mjs";
import { runStep } from "./run.mjs";
import { isOnPath } from "./search-path.mjs";

export const condaPrefix = join(toolsDir, "conda");
const records = join(condaPrefix, "conda-meta");

/**
 * Installs `[name, version]` pairs from conda-forge. Returns false when some are missing and
 * there is no micromamba to fetch them.
 */
export function installFromConda(packages) {
  const installed = existsSync(records) ? readdirSync(records) : [];
  const specs = packages
    .filter(([name, version]) => !installed.some((file) => file.startsWith(`${name}-${version}-`)))
    .map(([name, version]) => `${name}=${version}`);
  if (specs.length === 0) return true;
  if (!isOnPath("micromamba")) return false;

  console.error(`Installing from conda-forge into .tools/: ${specs.join(" ")}`);
  const verb = existsSync(records) ? "install" : "create";
  const channel = ["--override-channels", "--channel", "conda-forge"];
  runStep("micromamba", [verb, "--yes", "--quiet", "--prefix", condaPrefix, ...channel, ...specs], {
    remedy: "Check that conda-forge can be reached, then remove .tools/ and try again.",
  });
  return true;
}
