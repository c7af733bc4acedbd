import { Modules } from "../discover/modules.ts";
import type { Options } from "../settings/options.ts";
import { diskTree, readTextIn } from "../tree.ts";
import { type Base, openBase } from "./base.ts";
import { type Context, contextOf, type Job } from "./context.ts";
import { type Gates, readGates } from "./gates.ts";

/** The code that the roots are planned from. */
export interface Code {
  head: Modules;
  base?: Modules;
}

/** What every command reads before it plans anything. */
export interface Setting {
  context: Context;
  base: Base | undefined;
  gates: Gates;
  code: Code;
}

export async function readSetting(options: Options, job: Job): Promise<Setting> {
  const context = contextOf(options, job);
  const base =
    options.base === undefined
      ? undefined
      : await openBase(options.base, context.top, job.baseSource);
  const code = { head: new Modules(diskTree(context.top)), base: base && new Modules(base.tree) };
  return { context, base, code, gates: await readGates(options, context, base) };
}

/** False where there is no base. A checkout can turn line endings, which changes nothing. */
export async function isAsInBase(file: string, { head, base }: Code): Promise<boolean> {
  if (!base) return false;
  const [before, after] = await Promise.all(
    [base, head].map(async ({ tree }) => (await readTextIn(tree, file))?.replaceAll("\r\n", "\n")),
  );
  return before !== undefined && before === after;
}
