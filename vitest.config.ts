import { defineConfig } from "vitest/config";
import { closingLine } from "./test/support/reporter.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: ["default", closingLine],
    // Many tests run real engines, often on two shared cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
