import { child } from "../../terraform/plan/json.ts";
import { alters, type Inventory, type Item, isMarked } from "../inventory.ts";
import {
  type GrantedRole,
  type GrantSource,
  hasUnknownBlock,
  madeFrom,
  type Right,
  textsIn,
  unknownUntilApply,
} from "../role-grants.ts";
import type { Inventories } from "../sides.ts";

const BUILT_IN: [string, string][] = [
  ["8e3af657-a8ff-443c-a75c-2fe8c4bcb635", "Owner"],
  ["b24988ac-6180-42a0-ab88-20f7382dd24c", "Contributor"],
  ["acdd72a7-3385-48ef-bd42-f606fba81ae7", "Reader"],
  ["18d7d88d-d35e-4fb5-a5c3-7773c20a72d9", "User Access Administrator"],
  ["f58310d9-a9f6-439a-9e8d-f62e7b41a168", "Role Based Access Control Administrator"],
];

/** Roles' names by their ids. An assignment that exists has both. */
export function roleNames({ before }: Inventories): Map<string | undefined, string> {
  const names = new Map<string | undefined, string>(BUILT_IN);
  for (const assignment of before.ofType("azurerm_role_assignment")) {
    const [id, [name]] = [guidOf(assignment), textsIn(assignment.values.role_definition_name)];
    if (id && name && !isMarked(assignment, "role_definition_name")) names.set(id, name);
  }
  return names;
}

export function roleOf(
  side: Inventory,
  assignment: Item,
  names: Map<string | undefined, string>,
): GrantedRole {
  const id = guidOf(assignment);
  const name = textsIn(assignment.values.role_definition_name)[0] ?? names.get(id);
  // The provider works out whichever of the two is null.
  if (id === undefined && name === undefined) {
    const [only, ...others] = new Set(
      ["role_definition_id", "role_definition_name"].flatMap((argument) =>
        madeFrom(side, assignment, argument, /^azurerm_role_definition$/),
      ),
    );
    return only && others.length === 0
      ? customRole(side, only)
      : { rights: [], gap: unknownUntilApply("role") };
  }
  const custom = side
    .ofType("azurerm_role_definition")
    .find(
      (role) =>
        (id && guidOf(role) === id) ||
        (name && textsIn(role.values.name)[0]?.toLowerCase() === name.toLowerCase()),
    );
  return custom ? customRole(side, custom) : { rights: [{ action: name ?? `role ${id}` }] };
}

/** `not_actions` subtracts within its own block. It denies nothing that another role grants. */
export function customRole(side: Inventory, role: Item): GrantedRole & { source: GrantSource } {
  const rights = [role.values.permissions].flat().flatMap((block) =>
    ["actions", "data_actions"].flatMap((list) =>
      textsIn(child(block, list)).map(
        (action): Right => ({
          action,
          except: textsIn(child(block, `not_${list}`)),
          ...(list === "data_actions" && { isData: true }),
        }),
      ),
    ),
  );
  return {
    rights,
    gap: unknownUntilApply(hasUnknownBlock(side, role, "permissions") ? "custom role" : undefined),
    source: {
      address: role.address,
      isChanged: alters(role, "permissions"),
      isSensitive: isMarked(role, "permissions"),
    },
  };
}

function guidOf({ values }: Item): string | undefined {
  return textsIn(values.role_definition_id)[0]?.split("|")[0]?.split("/").at(-1)?.toLowerCase();
}
