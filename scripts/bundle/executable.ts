import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

/** Makes an entry a program. Its shebang comes from the first line of its source. */
export function executable(fileName: string): Plugin {
  return {
    name: "executable",
    writeBundle({ dir = "." }, bundle) {
      const entry = bundle[fileName];
      if (entry?.type !== "chunk" || !entry.code.startsWith("#!")) {
        this.error(`${fileName} has no shebang. Start its source with "#!/usr/bin/env node".`);
      }
      chmodSync(join(dir, fileName), 0o755);
    },
  };
}
