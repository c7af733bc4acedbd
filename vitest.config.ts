import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { closingLine } from "./test/support/reporter.ts";

/** The AWS tests are short files that take long, and must not start last. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) =>
      moduleId.endsWith("aws.test.ts") ? 0 : moduleId.includes("/e2e/") ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: ["default", closingLine],
    // Most of their time goes to waiting for other processes.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    // No test mocks a module, so files can share a process and what it has loaded.
    isolate: false,
    unstubEnvs: true,
    // Many tests run real engines, often on two shared cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
