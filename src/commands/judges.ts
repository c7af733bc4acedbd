import { Modules } from "../discover/modules.ts";
import { diskTree } from "../discover/tree.ts";
import { UserError } from "../errors.ts";
import type { Gate } from "../policy/gate.ts";
import { builtinRules } from "../policy/pack/index.ts";
import { checkRuleNames, levelOf } from "../policy/severity.ts";
import { openUserPolicies } from "../policy/sources.ts";
import type { RuleInfo, UserPolicies } from "../policy/types.ts";
import type { Options } from "../settings/options.ts";
import type { Base } from "./base.ts";
import type { Context } from "./context.ts";
import { type Gates, inBase } from "./gates.ts";

/** The code that the roots are planned from. */
export interface Code {
  head: Modules;
  base?: Modules;
  tracked?: Set<string>;
}

/** A gate whose policies are compiled. */
export interface Rulebook {
  gate: Gate;
  user: UserPolicies | undefined;
  /** With the severities that the config gives them. Those that are off are left out. */
  rules: RuleInfo[];
}

/** What judges the roots of one run. */
export interface Judges {
  inForce: Rulebook;
  /** The gate that the change brings, for the preview. */
  proposed?: Rulebook;
  proposalError?: string;
  builtin: boolean;
  code: Code;
  today: string;
}

export async function withJudges<T>(
  gates: Gates,
  base: Base | undefined,
  options: Options,
  context: Context,
  use: (judges: Judges) => Promise<T>,
): Promise<T> {
  const builtin = !options["no-builtin"];
  const opened: UserPolicies[] = [];
  const open = async (gate: Gate, shared?: Rulebook): Promise<Rulebook> => {
    const user = shared ? shared.user : await openUserPolicies(gate, context);
    if (user && !shared) opened.push(user);
    const all = [...builtinRules(), ...(user?.rules ?? [])];
    for (const warning of checkRuleNames(
      gate.settings,
      all.map(({ rule }) => rule),
    ))
      context.log.warn(warning);
    const rules = all.flatMap((info): RuleInfo[] => {
      const severity = levelOf(info.rule, info.severity, gate.settings.config.policy);
      return severity === "off" || (info.builtin && !builtin) ? [] : [{ ...info, severity }];
    });
    return { gate, user, rules };
  };

  try {
    const judges: Judges = {
      inForce: await inBase(base, () => open(gates.gate)),
      proposalError: gates.proposed?.error,
      builtin,
      code: await codeOf(base, builtin, context),
      today: new Date().toISOString().slice(0, 10),
    };
    try {
      const { gate, sameSources } = gates.proposed ?? {};
      if (gate) judges.proposed = await open(gate, sameSources ? judges.inForce : undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      judges.proposalError = error.message;
    }
    return await use(judges);
  } finally {
    await Promise.all(opened.map((policies) => policies.close()));
  }
}

async function codeOf(base: Base | undefined, builtin: boolean, { top }: Context): Promise<Code> {
  const head = new Modules(diskTree(top));
  if (base) return { head, base: new Modules(base.tree), tracked: base.tracked };
  return {
    head,
    tracked: builtin ? await (await import("../discover/git.ts")).trackedFiles(top) : undefined,
  };
}
