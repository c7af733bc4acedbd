import { join } from "node:path";
import semver from "semver";
import type { Step } from "../apply/progress.ts";
import type { Diagnostic } from "../report/report.ts";
import { earlyVariables, inGroup } from "./commands.ts";
import { hasError, withoutRepeats } from "./diagnostics.ts";
import { diagnosticOfMessage, type PlanMessage, parsePlanMessage } from "./messages.ts";
import { runCommand, type Session } from "./session.ts";
import type { Applied } from "./types.ts";

// Earlier versions refuse variables beside a saved plan. These need the ephemeral ones again.
const VARIABLES_SINCE = { tofu: "1.11.0", terraform: "1.10.0" };
const ALSO_FOR_APPLY = /^--?(?:lock-timeout|parallelism)=/;
const ENDS: Record<string, Step["end"]> = { apply_complete: "done", apply_errored: "failed" };

export interface SavedPlan {
  file: string;
  planArgs: string[];
  workspace: string | undefined;
  scratch: string;
  /** Reads the state afterwards, where that is not for the applying session to do. */
  reader?: Session;
}

/** Applies that very plan. `signal` takes the place of the session's, which holds the plan's time limit. */
export async function applyPlan(
  planned: Session,
  plan: SavedPlan,
  signal: AbortSignal,
): Promise<Applied> {
  const until = (session: Session): Session => ({
    ...session,
    context: { ...session.context, signal },
  });
  const session = until(planned);
  const { engine, context } = session;
  const steps: Step[] = [];
  const running = new Map<string, Step[]>();
  const reported: Diagnostic[] = [];

  const follow = ({ type, hook }: PlanMessage): void => {
    if (!hook?.action) return;
    const key = `${hook.action} ${hook.resource.addr}`;
    if (type === "apply_start") {
      const step = { address: hook.resource.addr, action: hook.action };
      steps.push(step);
      running.set(key, [...(running.get(key) ?? []), step]);
      context.log.info(`${key}: started`);
    }
    const end = ENDS[type];
    const step = end && running.get(key)?.shift();
    if (!step) return;
    step.end = end;
    context.log.info(`${key}: ${end}`);
  };
  const onLine = (line: string): void => {
    const message = parsePlanMessage(line);
    if (!message) return;
    const diagnostic = diagnosticOfMessage(message);
    if (diagnostic) reported.push(diagnostic);
    follow(message);
  };

  const variables = semver.gte(engine.version, VARIABLES_SINCE[engine.name])
    ? session.variables
    : [];
  const given = plan.planArgs.filter((arg) => ALSO_FOR_APPLY.test(arg));
  const diagnostics = await inGroup(session, "apply", () =>
    runCommand(session, {
      name: "apply",
      args: ["-json", "-input=false", "-lock=true", ...given, ...variables, plan.file],
      env: { TF_CLI_ARGS_apply: context.env.TF_CLI_ARGS_apply, TF_WORKSPACE: plan.workspace },
      stdout: { onLine },
      reported,
    }),
  );
  const mayQuoteNewSecret = steps.length > 0 && diagnostics.length > 0 && !signal.aborted;
  const stateJson = mayQuoteNewSecret
    ? await showState(until(plan.reader ?? session), plan)
    : undefined;
  return { steps, diagnostics: withoutRepeats(diagnostics), stateJson };
}

async function showState(
  session: Session,
  { scratch, workspace }: SavedPlan,
): Promise<string | undefined> {
  const file = join(scratch, "state.json");
  const diagnostics = await runCommand(session, {
    name: "show",
    args: ["-json", ...earlyVariables(session)],
    env: { TF_WORKSPACE: workspace },
    stdout: { file },
  });
  return hasError(diagnostics) ? undefined : file;
}
