import { defineConfig } from "rolldown";
import { copyFiles } from "./scripts/bundle/copy-files.ts";
import { executable } from "./scripts/bundle/executable.ts";
import { licenses } from "./scripts/bundle/licenses.ts";

const wasm = [
  "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-terraform.wasm",
];

export default defineConfig({
  input: { action: "src/action.ts", cli: "src/cli.ts", tools: "src/engine/tools.ts" },
  platform: "node",
  plugins: [copyFiles(wasm), licenses(wasm), executable("cli.js")],
  output: {
    dir: "dist",
    format: "esm",
    cleanDir: true,
    // No hash in the names: dist/ is committed, and a change should not rename its files.
    chunkFileNames: "chunk-[name].js",
  },
});
