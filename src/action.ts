import { runInWorkflow } from "./commands/workflow.ts";

await runInWorkflow(process.env);
