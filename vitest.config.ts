import { defineConfig } from "vitest/config";
import { closingLine } from "./test/support/reporter.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: ["default", closingLine],
    // Most of their time goes to waiting for other processes.
    maxWorkers: 3,
    // No test mocks a module, so files can share a process and what it has loaded.
    isolate: false,
    unstubEnvs: true,
    // Many tests run real engines, often on two shared cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
