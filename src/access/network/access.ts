import type { AccessChange } from "../entry.ts";
import { alters } from "../inventory.ts";
import type { Inventories } from "../sides.ts";
import { awsNetworks } from "./aws.ts";
import { azureNetworks } from "./azure.ts";
import { compareNetworks } from "./compare.ts";
import { googleNetworks } from "./google.ts";
import { moveFinder } from "./moves.ts";

const CLOUDS = [awsNetworks, googleNetworks, azureNetworks];

/** Which sources reach which ports. Traffic that leaves is not read. */
export function networkAccess(sides: Inventories): AccessChange {
  const networks = CLOUDS.map((read) => read(sides));
  const changes = networks.map((pair) => compareNetworks(...pair));
  const altersEgress = (address: string): boolean => {
    const item = sides.after.at(address) ?? sides.before.at(address);
    return !!item && "egress" in item.values && alters(item, "egress");
  };
  return {
    facts: changes.flatMap(({ facts }) => facts),
    isMoved: moveFinder(networks),
    same: changes.flatMap(({ same }) => same).filter((address) => !altersEgress(address)),
  };
}
