import { createHash } from "node:crypto";
import { posix } from "node:path";
import { unzipSync } from "fflate";
import { messageOf } from "../errors.ts";
import { catalog, platform, programFile, type ToolName } from "./catalog.ts";
import { download } from "./download.ts";
import { EngineError } from "./failure.ts";
import type { ToolContext } from "./types.ts";

export async function listReleases(name: ToolName, context: ToolContext): Promise<string[]> {
  const { title, mirrorVariable, listUrl, listFile, listSchema } = catalog[name];
  try {
    const body = await download(`${mirrorOf(name, context) || listUrl}/${listFile}`, context);
    const list = listSchema.safeParse(JSON.parse(body.toString()));
    if (!list.success) throw new Error(`${listFile} is not a list of versions`);
    return list.data;
  } catch (error) {
    throw new EngineError(
      `Cannot list the releases of ${title}: ${messageOf(error)}`,
      `Ask for an exact version, which needs no list, or set ${mirrorVariable} to a mirror that serves ${listFile}.`,
    );
  }
}

/** The program itself, taken from an archive that matches the release's SHA-256 list. */
export async function fetchRelease(
  name: ToolName,
  version: string,
  context: ToolContext,
): Promise<Uint8Array> {
  const spec = catalog[name];
  const base = mirrorOf(name, context) || spec.releasesUrl;
  const files = spec.files(version, platform);
  try {
    const sums = await download(`${base}/${files.sums}`, context);
    const archiveName = posix.basename(files.archive);
    const expected = checksumOf(archiveName, sums.toString());
    const archive = await download(`${base}/${files.archive}`, context);
    if (createHash("sha256").update(archive).digest("hex") !== expected) {
      throw new Error(`${archiveName} does not match its SHA-256 checksum`);
    }
    return extract(programFile(name), archive);
  } catch (error) {
    throw new EngineError(
      `Cannot install ${spec.title} ${version}: ${messageOf(error)}`,
      `Check that this release exists and run again, put ${name} on PATH yourself, or set ${spec.mirrorVariable} to a working mirror.`,
    );
  }
}

function mirrorOf(name: ToolName, { env }: ToolContext): string | undefined {
  return env[catalog[name].mirrorVariable]?.replace(/\/+$/, "");
}

function checksumOf(file: string, sums: string): string {
  for (const line of sums.split("\n")) {
    const [checksum, listed] = line.trim().split(/\s+\*?/);
    if (checksum && listed === file) return checksum.toLowerCase();
  }
  throw new Error(`its SHA-256 list has no entry for ${file}`);
}

function extract(file: string, archive: Uint8Array): Uint8Array {
  const content = unzipSync(archive, { filter: ({ name }) => name === file })[file];
  if (!content) throw new Error(`its archive holds no ${file}`);
  return content;
}
