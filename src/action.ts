import { runInWorkflow } from "./commands/workflow/run.ts";

await runInWorkflow(process.env);
