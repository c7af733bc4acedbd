export { builtinRules } from "./rules.ts";
export { runPack } from "./run.ts";
