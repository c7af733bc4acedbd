import type { Reporter } from "vitest/node";

/** Ends a run with `N passed, N failed`. A file that fails to load, or a failed hook, counts too. */
export const closingLine: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    const count = (state: "passed" | "failed") =>
      modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const broken = suites.filter((suite) => suite.errors().length > 0).length;
    console.log(
      `${count("passed")} passed, ${count("failed") + broken + unhandledErrors.length} failed`,
    );
  },
};
