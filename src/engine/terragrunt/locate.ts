import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isInside, pathFrom } from "../../files.ts";
import type { Diagnostic } from "../../report/report.ts";

/**
 * The engine ran in a copy of the source with the unit's files on top. A generated or downloaded
 * file has no place in the repository, so the text names it.
 */
export function inRepository(
  diagnostic: Diagnostic,
  { top, dir, sourceDir }: { top: string; dir: string; sourceDir?: string },
): Diagnostic {
  const { file, line, ...rest } = diagnostic;
  if (!file || file.endsWith(".hcl")) return diagnostic;
  const inUnit = resolve(top, file);
  const found = [
    isInside(dir, inUnit) && inUnit,
    sourceDir && resolve(sourceDir, relative(dir, inUnit)),
    /\.tfvars(\.json)?$/.test(file) && inUnit,
  ].find((path) => path && existsSync(path));
  if (found) return { ...diagnostic, file: pathFrom(top, found) };
  const where = `In ${pathFrom(dir, inUnit)}, line ${line}, which Terragrunt generated or downloaded.`;
  return { ...rest, detail: [rest.detail, where].filter(Boolean).join("\n\n") };
}
