import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "rolldown";

export function copyFiles(files: string[]): Plugin {
  return {
    name: "copy-files",
    generateBundle() {
      for (const file of files) {
        this.emitFile({ type: "asset", fileName: basename(file), source: readFileSync(file) });
      }
    },
  };
}
