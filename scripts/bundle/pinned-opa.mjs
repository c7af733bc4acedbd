import { join } from "node:path";
import { tools } from "../setup/catalog.mjs";
import { condaPrefix, installFromConda } from "../setup/conda.mjs";
import { SetupError } from "../setup/errors.mjs";
import { outputOf } from "../setup/run.mjs";
import { exposeAlone } from "../setup/search-path.mjs";

/** Puts exactly the tested opa on PATH. A later one would compile other bytes into dist/. */
export function ensurePinnedOpa() {
  const { version, versionArgs, conda } = tools.opa;
  if (outputOf("opa", versionArgs)?.startsWith(`Version: ${version}\n`)) return;
  if (!installFromConda([[conda, version]])) {
    throw new SetupError(
      `Bundling needs opa ${version} exactly. Put it on PATH, from https://github.com/open-policy-agent/opa/releases, or install micromamba and it is fetched for you.`,
    );
  }
  exposeAlone(join(condaPrefix, "bin", "opa"));
}
