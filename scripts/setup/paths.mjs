import { join } from "node:path";

export const top = join(import.meta.dirname, "../..");
export const toolsDir = join(top, ".tools");
export const cli = join(top, "dist/cli.js");
