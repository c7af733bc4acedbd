import { alters, type Inventory, type Item, isMarked } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import type { Policies } from "./difference.ts";
import { type GrantStep, type Origin, type Statement, SYMBOL, statementsOf } from "./statements.ts";

export const GITHUB = "token.actions.githubusercontent.com";

/** An identity or a resource with its policies, on one side of a plan. */
export interface Holder extends Policies {
  /** An address, or a name outside the root. */
  name: string;
  kind: "identity" | "trust" | "resource";
  /** What cannot be read of its policies. */
  gaps: { origin: Origin; why: string }[];
  /** What sets its boundary, and where that is written. */
  boundarySteps?: GrantStep[] | undefined;
}

export type PolicyContent = Pick<Holder, "statements" | "gaps">;

/** A policy on its way to a holder. Most holders are untouched by a plan, and theirs are never read. */
export interface PolicyDocument {
  /** That of all its statements and gaps. */
  origin: Origin;
  read(): PolicyContent;
}

/** A holder whose policies are still to be read. */
export interface UnreadHolder extends Omit<Holder, keyof PolicyContent> {
  /** The same on both sides. */
  key: string;
  documents: PolicyDocument[];
}

export type Holders = Map<string, UnreadHolder>;

export function unreadHolder(key: string, name: string, kind: Holder["kind"]): UnreadHolder {
  return { key, name, kind, documents: [] };
}

/** Whether the plan changes something that a policy or the boundary runs through. */
export function isTouched({ documents, boundarySteps }: UnreadHolder): boolean {
  return documents.some(isChanged) || !!boundarySteps?.some((step) => step.isChanged);
}

export function readHolder(unread: UnreadHolder): Holder {
  const { name, kind, documents, boundary, boundarySteps } = unread;
  const holder: Holder = { name, kind, statements: [], gaps: [], boundary, boundarySteps };
  for (const document of documents) {
    const { statements, gaps } = document.read();
    for (const statement of statements) holder.statements.push(statement);
    for (const gap of gaps) holder.gaps.push(gap);
  }
  return holder;
}

export function stepOf(item: Item, ...attributes: string[]): GrantStep {
  return { address: item.address, isChanged: alters(item, ...attributes) };
}

/** The policy in an argument. `ties` lead from there to its holder. */
export function documentAt(
  item: Item,
  argument: string,
  inventory: Inventory,
  sides: Inventories,
  { ties = [], text = item.values[argument] }: { ties?: GrantStep[]; text?: unknown } = {},
): PolicyDocument {
  const own = stepOf(item, argument);
  const origin = {
    steps: [own, ...ties],
    isSensitive:
      isMarked(item, argument) ||
      (typeof text === "string" && sides.secretNames.some((name) => text.includes(name))),
  };
  if (typeof text !== "string" || text === "")
    return text !== "" && inventory.isUnknown(item, argument)
      ? gapAt(origin, `\`${argument}\` is unknown until apply`)
      : documentOf(origin, []);
  // One that changes is read at once, so that the new text always takes its statements from the old.
  let reading = own.isChanged ? readText(text, origin, item, argument, sides) : undefined;
  return { origin, read: () => (reading ??= readText(text, origin, item, argument, sides)) };
}

/** `statements` must all have this origin. */
export function documentOf(origin: Origin, statements: Statement[]): PolicyDocument {
  return { origin, read: () => ({ statements, gaps: [] }) };
}

export function gapAt(origin: Origin, why: string): PolicyDocument {
  return { origin, read: () => ({ statements: [], gaps: [{ origin, why }] }) };
}

/** The same document for a holder that has it through one step more. */
export function tiedBy(tie: GrantStep, document: PolicyDocument): PolicyDocument {
  const origin = { ...document.origin, steps: [...document.origin.steps, tie] };
  return {
    origin,
    read() {
      const { statements, gaps } = document.read();
      return {
        statements: statements.map((one) => ({ ...one, origin })),
        gaps: gaps.map(({ why }) => ({ origin, why })),
      };
    },
  };
}

function readText(
  text: string,
  origin: Origin,
  item: Item,
  argument: string,
  sides: Inventories,
): PolicyContent {
  const earlier = sides.lastRead.get(item.change);
  const { statements, isPartial } = statementsOf(withKnownArns(text, sides), origin, earlier);
  sides.lastRead.set(item.change, statements);
  return {
    statements,
    gaps: isPartial ? [{ origin, why: `part of \`${argument}\` cannot be read before apply` }] : [],
  };
}

/** A resource that is replaced stands where it stood, whatever its new ARN will be. */
function withKnownArns(text: string, { before, after }: Inventories): string {
  if (!text.includes("${")) return text;
  return text.replace(SYMBOL, (symbol, reference: string) => {
    const at = reference.lastIndexOf(".");
    const address = reference.slice(0, at).replaceAll('\\"', '"');
    const known = before.at(address)?.values[reference.slice(at + 1)];
    if (typeof known === "string" && known.startsWith("arn:"))
      return JSON.stringify(known).slice(1, -1);
    // Anyone can get a token from this provider, so it matters which one a new provider is.
    const { type, values } = after.at(address) ?? {};
    const isGitHub =
      type === "aws_iam_openid_connect_provider" &&
      [GITHUB, `https://${GITHUB}`].some((url) => values?.url === url);
    return isGitHub && /\.(?:arn|id)$/.test(reference)
      ? `arn:aws:iam:::oidc-provider/${GITHUB}`
      : symbol;
  });
}

export function isChanged({ origin }: { origin: Origin }): boolean {
  return origin.steps.some((step) => step.isChanged);
}
