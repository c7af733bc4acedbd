import { z } from "zod";
import { child, type Json } from "../../terraform/plan/json.ts";
import type { AccessChange } from "../entry.ts";
import { alters, type Inventory, type Item, isMarked } from "../inventory.ts";
import {
  compareGrants,
  type GrantedRole,
  type GrantSource,
  hasUnknownBlock,
  madeFrom,
  outsideHolders,
  type Party,
  partyOf,
  type RoleGrant,
  SOMEONE,
  SOMETHING,
  textsIn,
  unknownFact,
  unknownUntilApply,
} from "../role-grants.ts";
import type { Inventories } from "../sides.ts";
import { Targets } from "./targets.ts";

const GRANT = /^(google_\w+)_iam_(member|binding|policy)$/;
const CUSTOM_ROLES = ["google_project_iam_custom_role", "google_organization_iam_custom_role"];

const bindingSchema = z.object({
  role: z.string(),
  members: z.array(z.string()).nullish(),
  condition: z.object({ expression: z.string() }).nullish(),
});
const policySchema = z.object({ bindings: z.array(z.unknown()).nullish() });

// In a policy that was worked out from the code, these stand for what only apply can tell.
const SYMBOL = /\$\{/;
const ACCOUNT = /^(?:serviceAccount:\$\{([^}]+)\.email\}|\$\{([^}]+)\.member\})$/;
const ROLE = /^\$\{([^}]+)\.(?:id|name)\}$/;

interface Reading {
  grants: RoleGrant[];
  /** Bindings and policies. Each removes the grants that it does not list, of one role or of all. */
  claims: (RoleGrant & { role?: string })[];
}

/** Who holds which role on what, whether a member, a binding or a policy says so. */
export function googleGrants(sides: Inventories): AccessChange {
  const targets = new Targets(sides);
  const [before, after] = [read(sides.before, targets), read(sides.after, targets)];
  const change = compareGrants(before.grants, after.grants);
  const keyOf = (on: Party, role?: string): string => JSON.stringify([on.key, role]);
  const claimed = new Set(before.claims.map(({ on, role }) => keyOf(on, role)));
  const unseen = after.claims.filter(
    ({ on, role, sources }) =>
      sources[0].isChanged &&
      !on.item?.change.actions.includes("create") &&
      !claimed.has(keyOf(on)) &&
      !claimed.has(keyOf(on, role)),
  );
  return { ...change, facts: [...change.facts, ...unseen.map(unknownFact)] };
}

function read(side: Inventory, targets: Targets): Reading {
  const reading: Reading = { grants: [], claims: [] };
  for (const [type, items] of side.byType) {
    const [, target, form] = GRANT.exec(type) ?? [];
    if (!target) continue;
    for (const item of items) {
      const on = targets.of(side, item, target);
      const source = sourceOf(item);
      const base: RoleGrant = { who: SOMEONE, on: on ?? SOMETHING, rights: [], sources: [source] };
      const grants = form === "policy" ? ofPolicy(side, item, base) : ofRole(side, item, base);
      for (const grant of grants)
        reading.grants.push(on ? grant : { ...grant, gap: unknownUntilApply("target") });
      if (form === "member" || !on) continue;
      const gap = `a new ${form} removes the grants${form === "binding" ? " of its role" : ""} that it does not list, which the plan does not show`;
      const role = JSON.stringify([item.values.role, conditionOf(item)]);
      reading.claims.push({ ...base, gap, ...(form === "binding" && { role }) });
    }
  }
  const held = new Set(reading.grants.map(({ sources }) => sources[1]?.address));
  for (const role of side.ofType(...CUSTOM_ROLES)) {
    if (held.has(role.address) || !role.change.before || !role.change.after) continue;
    const { source, ...rest } = customRole(side, role);
    reading.grants.push({ ...rest, ...outsideHolders(role, source) });
  }
  return reading;
}

function ofRole(side: Inventory, item: Item, base: RoleGrant): RoleGrant[] {
  const argument = item.type.endsWith("_member") ? "member" : "members";
  const members = textsIn(item.values[argument]).map((member) => memberOf(side, member));
  const gaps: RoleGrant[] = [];
  if (side.isUnknown(item, argument)) {
    const accounts = madeFrom(side, item, argument, /^google_service_account$/)
      .map(partyOf)
      .filter(({ key }) => !members.some((member) => member.key === key));
    members.push(...accounts);
    // A list that is unknown as a whole may hold more than it refers to.
    const marks = child(item.change.after_unknown, argument);
    const missing =
      argument === "member" ? 1 : Array.isArray(marks) ? marks.filter(Boolean).length : -1;
    if (accounts.length !== missing)
      gaps.push({
        ...base,
        gap: unknownUntilApply(argument === "member" ? "member" : "list of members"),
      });
  }
  const [custom, ...others] = side.isUnknown(item, "role")
    ? madeFrom(side, item, "role", /_iam_custom_role$/)
    : [];
  const role =
    custom && others.length === 0
      ? customRole(side, custom)
      : roleNamed(side, textsIn(item.values.role)[0]);
  const condition = conditionOf(item);
  if (!condition && hasUnknownBlock(side, item, "condition"))
    role.gap = unknownUntilApply("condition");
  return [...members.map((who) => grantOf(base, who, role, condition)), ...gaps];
}

function ofPolicy(side: Inventory, item: Item, base: RoleGrant): RoleGrant[] {
  if (side.isUnknown(item, "policy_data")) return [{ ...base, gap: unknownUntilApply("policy") }];
  let policy: z.output<typeof policySchema>;
  try {
    policy = policySchema.parse(JSON.parse(textsIn(item.values.policy_data)[0] ?? "{}"));
  } catch {
    return [{ ...base, gap: "its policy cannot be read" }];
  }
  const unknown = { ...base, gap: "part of its policy is not known until apply" };
  return (policy.bindings ?? []).flatMap((written) => {
    const { data: binding } = bindingSchema.safeParse(written);
    if (!binding) return [unknown];
    const condition = binding.condition?.expression.trim();
    const custom = symbolized(side, binding.role, ROLE, CUSTOM_ROLES);
    if ((!custom && SYMBOL.test(binding.role)) || SYMBOL.test(condition ?? "")) return [unknown];
    const role = custom ? customRole(side, custom) : roleNamed(side, binding.role);
    return (binding.members ?? []).map((member) => {
      const account = symbolized(side, member, ACCOUNT, ["google_service_account"]);
      if (!account && SYMBOL.test(member)) return unknown;
      return grantOf(base, account ? partyOf(account) : memberOf(side, member), role, condition);
    });
  });
}

function symbolized(
  side: Inventory,
  text: string,
  symbol: RegExp,
  types: string[],
): Item | undefined {
  const item = side.at(symbol.exec(text)?.slice(1).join("") ?? "");
  return item && types.includes(item.type) ? item : undefined;
}

function grantOf(
  base: RoleGrant,
  who: Party,
  { source, ...role }: GrantedRole,
  condition?: string,
): RoleGrant {
  return {
    ...base,
    ...role,
    who,
    condition,
    isPublic: who.name === "allUsers" || who.name === "allAuthenticatedUsers",
    sources: source ? [base.sources[0], source] : base.sources,
  };
}

function memberOf(side: Inventory, member: string): Party {
  const email = /^serviceAccount:(.+)/.exec(member)?.[1];
  const item = side.named(email, ["google_service_account"], ["email"])?.item;
  // Google ignores the case of an address, and not that of a federated subject.
  const key = /^(?:user|group|serviceAccount|domain):/.test(member) ? member.toLowerCase() : member;
  return item ? partyOf(item) : { key, name: member };
}

function roleNamed(side: Inventory, name: string | undefined): GrantedRole {
  if (name === undefined) return { rights: [], gap: unknownUntilApply("role") };
  // A new role has no `name` yet.
  const [, parent, id] = /^(?:projects|organizations)\/([^/]+)\/roles\/(.+)/.exec(name) ?? [];
  const custom =
    id &&
    side
      .ofType(...CUSTOM_ROLES)
      .find(
        ({ values }) =>
          values.role_id === id && (values.project ?? values.org_id ?? parent) === parent,
      );
  return custom ? customRole(side, custom) : { rights: [{ action: name }] };
}

function customRole(side: Inventory, role: Item): GrantedRole & { source: GrantSource } {
  const names = ["permissions", "stage"];
  const permissions = role.values.stage === "DISABLED" ? [] : textsIn(role.values.permissions);
  return {
    rights: permissions.map((action) => ({ action })),
    gap: unknownUntilApply(
      names.some((name) => side.isUnknown(role, name)) ? "custom role" : undefined,
    ),
    source: {
      address: role.address,
      isChanged: alters(role, ...names),
      isSensitive: isMarked(role, ...names),
    },
  };
}

function conditionOf({ values }: Item): string | undefined {
  const [block]: (Json | undefined)[] = [values.condition].flat();
  return textsIn(child(block, "expression"))[0]?.trim();
}

function sourceOf(item: Item): GrantSource {
  const { before, after } = item.change;
  const names = Object.keys({ ...(before as object), ...(after as object) }).filter(
    (name) => name !== "etag",
  );
  return {
    address: item.address,
    isChanged: alters(item, ...names),
    isSensitive: isMarked(item, ...names, "member", "members", "role", "policy_data"),
  };
}
