import { child, type Json } from "../../terraform/plan/json.ts";
import type { AccessChange } from "../entry.ts";
import { alters, type Inventory, type Item, isMarked } from "../inventory.ts";
import {
  compareGrants,
  type GrantSource,
  hasUnknownBlock,
  outsideHolders,
  partyOf,
  type Right,
  type RoleGrant,
  SOMEONE,
  SOMETHING,
  textsIn,
  unknownUntilApply,
} from "../role-grants.ts";
import type { Inventories } from "../sides.ts";
import { Directory } from "./directory.ts";
import { customRole, roleNames, roleOf } from "./roles.ts";

const VAULT_OBJECTS = ["certificate", "key", "secret", "storage"];
const VAULT_ARGUMENTS = [
  "key_vault_id",
  "object_id",
  "application_id",
  ...VAULT_OBJECTS.map((kind) => `${kind}_permissions`),
];

/** Role assignments, custom roles and the access policies of key vaults. */
export function azureGrants(sides: Inventories): AccessChange {
  const names = roleNames(sides);
  // A vault repeats what separate resources manage, and keeps it after they are gone.
  const mirrored = new Set(
    sides.before
      .ofType("azurerm_key_vault_access_policy")
      .map(({ values }) => policyKey(values.key_vault_id, values)),
  );
  const read = (side: Inventory): RoleGrant[] => {
    const directory = new Directory(side);
    return [
      ...assignments(side, directory, names),
      ...vaultPolicies(side, directory),
      ...inlinePolicies(side, directory, mirrored),
    ];
  };
  return compareGrants(read(sides.before), read(sides.after));
}

function assignments(
  side: Inventory,
  directory: Directory,
  names: Map<string | undefined, string>,
): RoleGrant[] {
  const grants = side.ofType("azurerm_role_assignment").map((item): RoleGrant => {
    const [who, on] = [directory.at(item, "principal_id"), directory.at(item, "scope")];
    const { source: definition, rights, gap } = roleOf(side, item, names);
    const source = sourceOf(item, [
      "principal_id",
      "scope",
      "role_definition_id",
      "role_definition_name",
      "condition",
    ]);
    const unknown = !who
      ? "principal"
      : !on
        ? "scope"
        : side.isUnknown(item, "condition")
          ? "condition"
          : undefined;
    return {
      who: who ?? SOMEONE,
      on: on ?? SOMETHING,
      rights,
      condition: textsIn(item.values.condition)[0]?.trim(),
      sources: definition ? [source, definition] : [source],
      gap: gap ?? unknownUntilApply(unknown),
    };
  });
  const held = new Set(grants.map(({ sources }) => sources[1]?.address));
  for (const role of side.ofType("azurerm_role_definition")) {
    if (held.has(role.address) || !role.change.before || !role.change.after) continue;
    const { source, ...rest } = customRole(side, role);
    grants.push({ ...rest, ...outsideHolders(role, source) });
  }
  return grants;
}

function vaultPolicies(side: Inventory, directory: Directory): RoleGrant[] {
  return side.ofType("azurerm_key_vault_access_policy").map((item) => {
    const [who, on] = [directory.at(item, "object_id"), directory.at(item, "key_vault_id")];
    const isUnknown =
      !who || !on || VAULT_ARGUMENTS.slice(2).some((name) => side.isUnknown(item, name));
    return {
      who: who ?? SOMEONE,
      on: on ?? SOMETHING,
      ...vaultRights(item.values),
      sources: [sourceOf(item, VAULT_ARGUMENTS)],
      gap: unknownUntilApply(isUnknown ? "access policy" : undefined),
    };
  });
}

function inlinePolicies(side: Inventory, directory: Directory, mirrored: Set<string>): RoleGrant[] {
  return side.ofType("azurerm_key_vault").flatMap((vault) => {
    const base: RoleGrant = {
      who: SOMEONE,
      on: partyOf(vault),
      rights: [],
      sources: [sourceOf(vault, ["access_policy"])],
    };
    const grants = [vault.values.access_policy].flat().flatMap((policy) => {
      const who = directory.named(textsIn(child(policy, "object_id"))[0]);
      const isMirror =
        mirrored.has(policyKey(vault.values.id, policy)) &&
        !(vault.change.after && base.sources[0].isChanged);
      return who && !isMirror ? [{ ...base, who, ...vaultRights(policy) }] : [];
    });
    const isListed = Array.isArray(vault.values.access_policy);
    const isUnknown = isListed
      ? hasUnknownBlock(side, vault, "access_policy")
      : side.isUnknown(vault, "access_policy");
    return isUnknown ? [...grants, { ...base, gap: unknownUntilApply("access policy") }] : grants;
  });
}

function vaultRights(policy: Json | undefined): Pick<RoleGrant, "rights" | "condition"> {
  const [application] = textsIn(child(policy, "application_id"));
  const rights = VAULT_OBJECTS.flatMap((kind) =>
    textsIn(child(policy, `${kind}_permissions`)).map(
      (verb): Right => ({ action: `${kind}:${verb}` }),
    ),
  );
  return { rights, condition: application && `it acts through application ${application}` };
}

function policyKey(vault: Json | undefined, policy: Json | undefined): string {
  return [vault, child(policy, "object_id"), child(policy, "application_id")]
    .flatMap(textsIn)
    .join()
    .toLowerCase();
}

function sourceOf(item: Item, names: string[]): GrantSource {
  return {
    address: item.address,
    isChanged: alters(item, ...names),
    isSensitive: isMarked(item, ...names),
  };
}
