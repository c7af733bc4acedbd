import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

const packageFolder = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
const noticeFile = /^(licen[cs]e|copying|notice)/i;

/** Writes licenses.txt for every package that has code in the bundle, or a file copied into it. */
export function licenses(copiedFiles: string[]): Plugin {
  return {
    name: "licenses",
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : [],
      );
      const folders = [...modules, ...copiedFiles].flatMap(
        (path) => packageFolder.exec(path)?.[0] ?? [],
      );
      const notices = new Set([...new Set(folders)].map(noticeOf).sort());
      const source = ["Plumbline bundles these packages.\n", ...notices].join(
        `\n${"=".repeat(80)}\n`,
      );
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => noticeFile.test(file))
    .sort()
    // Git stores LF, so a CR would make every rebuild look like a change.
    .map((file) => read(file).replaceAll("\r\n", "\n").trim());
  if (texts.length === 0) {
    throw new Error(`${name} has no licence file, so it cannot be shipped. Use another package.`);
  }
  return `${name} ${version} (${license})\n\n${texts.join("\n\n")}\n`;
}
