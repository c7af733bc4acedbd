import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../errors.ts";
import { isInside, pathFrom } from "../../files.ts";
import { textToParse } from "../../memory.ts";
import type { RawFinding } from "../types.ts";
import { parseSarif, type ScanResult } from "./sarif.ts";

const SCAN_LIMIT_MIB = 256;

interface Folders {
  top: string;
  dir: string;
  cwd: string;
}

/** A scanner's results, with their files from the repository's top. `name` is for messages. */
export async function readScan(
  path: string,
  name: string,
  { top, dir, cwd }: Folders,
): Promise<RawFinding[]> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) {
    throw new UserError(
      `Cannot read the scan ${name}: there is no such file. Check the path, and that the step that writes it ran first.`,
    );
  }
  if (found.size > SCAN_LIMIT_MIB * 2 ** 20) {
    throw new UserError(
      `Cannot read the scan ${name}: it is larger than ${SCAN_LIMIT_MIB} MiB, which is the limit. Scan fewer folders at a time.`,
    );
  }
  const results = parseSarif(name, textToParse(await readFile(path), `The scan ${name}`));
  const likely = [dirname(path), dir, cwd, top].filter((folder) => isInside(top, folder));
  const start = whereItRan(results, likely) ?? top;
  return results.map(({ finding, uri, baseUri }) => {
    if (!uri) return finding;
    // A scanner in a container, or in another job, names a folder that is not this checkout.
    const stated = baseUri && resolve(start, pathOf(baseUri));
    const folder = stated && isInside(top, stated) ? stated : start;
    return { ...finding, file: pathFrom(top, resolve(folder, pathOf(uri))) };
  });
}

/** tflint and Checkov do not say where their paths start. It is where most of them lead to a file. */
function whereItRan(results: ScanResult[], folders: string[]): string | undefined {
  const paths = [...new Set(results.flatMap(({ uri }) => (uri ? pathOf(uri) : [])))];
  const hits = folders.map(
    (folder) => paths.filter((path) => existsSync(resolve(folder, path))).length,
  );
  const most = Math.max(0, ...hits);
  return most > 0 ? folders[hits.indexOf(most)] : undefined;
}

function pathOf(uri: string): string {
  const slashed = uri.replaceAll("\\", "/");
  try {
    return /^file:/i.test(uri) ? fileURLToPath(slashed) : decodeURIComponent(slashed);
  } catch {
    // Not every scanner escapes a percent sign.
    return slashed;
  }
}
