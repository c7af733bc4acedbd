import { withFields } from "../report/fields.ts";
import type {
  ChangeDiff,
  LeftOut,
  OutputChange,
  ResourceChange,
  RootReport,
} from "../report/report.ts";

/** A change whose `attributes` are those of its diff. */
export interface ShownChange extends Omit<ResourceChange, "attributes" | "diff"> {
  attributes: ChangeDiff["attributes"];
  /** For several changes at once, a count that `varies` is the largest. */
  leftOut: (LeftOut & { varies?: boolean })[];
  /** The engine plans it although no value differs. */
  isBlank: boolean;
}

export type ShownRoot = Pick<RootReport, "name" | "status" | "fingerprint"> & {
  changes: ShownChange[];
};

export function diffShown({
  attributes,
  diff,
}: ResourceChange | OutputChange): Required<ChangeDiff> {
  return { attributes: diff?.attributes ?? attributes, leftOut: diff?.leftOut ?? [] };
}

export function asShown(change: ResourceChange): ShownChange {
  const isBlank = change.kind === "update" && change.attributes.length === 0;
  return withFields(change, { isBlank, ...diffShown(change) });
}
