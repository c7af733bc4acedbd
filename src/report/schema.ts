import { z } from "zod";
import type { Report } from "./report.ts";

// Objects are loose, so that fields of a later release pass through. Whatever is shown without
// escaping has a pattern.

const text = z.string();
const maybe = text.optional();
const flag = z.literal(true).optional();
const count = z.int().nonnegative();
const place = { file: maybe, line: count.optional() };
const standing = z.enum(["deny", "warn", "waived", "none"]);

const where = {
  path: z.array(z.union([text, count])),
  forcesReplacement: flag,
  undoesDrift: flag,
  within: maybe,
};
const line = z.union([
  z.object({ kind: z.enum(["add", "remove", "keep"]), text }),
  z.object({ kind: z.literal("fold"), count }),
]);
const attributes = z.array(
  z.discriminatedUnion("kind", [
    z.looseObject({ ...where, kind: z.literal("add"), after: text }),
    z.looseObject({ ...where, kind: z.literal("remove"), before: text }),
    z.looseObject({ ...where, kind: z.literal("update"), before: text, after: text }),
    z.looseObject({ ...where, kind: z.literal("text"), lines: z.array(line) }),
    z.looseObject({ ...where, kind: z.literal("json-layout") }),
    z.looseObject({
      ...where,
      kind: z.literal("sensitive"),
      what: z.enum(["value", "marked", "unmarked"]),
      unknown: flag,
    }),
  ]),
);

export const changeKind = z.enum([
  "create",
  "update",
  "delete",
  "replace",
  "read",
  "move",
  "import",
  "forget",
]);

export const deltaSchema = z.object({
  commit: text,
  counts: z.object({ entered: count, changed: count, left: count }),
  items: z.array(
    z.object({
      move: z.enum(["entered", "changed", "left"]),
      root: text,
      address: text,
      kind: changeKind,
      was: changeKind.optional(),
    }),
  ),
  roots: z.array(text),
});

const change = z.looseObject({
  address: text,
  kind: changeKind,
  order: z.enum(["delete-first", "create-first"]).optional(),
  movedFrom: maybe,
  imported: flag,
  importId: maybe,
  deposed: maybe,
  forgetsOld: flag,
  undoes: z.enum(["deletion", "change", "part"]).optional(),
  follows: z.object({ cause: text, through: text }).optional(),
  progress: z.enum(["done", "half", "failed", "unknown", "not-started"]).optional(),
  reason: maybe,
  attributes,
  unchanged: count,
});

const finding = z.looseObject({
  id: text,
  rule: text,
  severity: z.enum(["deny", "warn"]),
  message: text,
  address: maybe,
  ...place,
  undecided: flag,
  waived: z.object({ reason: text, expires: maybe, by: maybe }).optional(),
  expiredWaiver: z.object({ reason: text, expires: text }).optional(),
});

const root = z.looseObject({
  name: text,
  dir: text,
  workspace: maybe,
  engine: z
    .object({ name: z.enum(["tofu", "terraform"]).optional(), version: text.regex(/^[\w.+-]+$/) })
    .optional(),
  status: z.enum(["unchanged", "changed", "failed", "skipped"]),
  summary: z.object({
    add: count,
    change: count,
    destroy: count,
    import: count,
    forget: count,
    move: count,
  }),
  changes: z.array(change),
  outputs: z.array(
    z.looseObject({ name: text, kind: z.enum(["create", "update", "delete"]), attributes }),
  ),
  findings: z.array(finding),
  rules: count.optional(),
  drift: z.array(
    z.looseObject({
      address: text,
      cause: z.enum(["changed", "deleted", "unapplied"]),
      attributes: attributes.optional(),
      ...place,
    }),
  ),
  ignoredDrift: count.optional(),
  issue: z
    .object({ number: count, url: text.regex(/^https?:\/\/[\w.:/%-]+$/), since: maybe })
    .optional(),
  fingerprint: text.regex(/^[\da-f]{64}$/).optional(),
  versions: z
    .array(
      z.looseObject({ kind: z.enum(["provider", "module"]), name: text, from: maybe, to: maybe }),
    )
    .optional(),
  tests: z.object({ passed: count, failed: count, skipped: count }).optional(),
  outcome: z.enum(["applied", "nothing-to-do", "refused", "failed", "not-started"]).optional(),
  waitsFor: z.array(text).optional(),
  differences: deltaSchema.pick({ counts: true, items: true }).optional(),
  suggestions: z.array(
    z.looseObject({
      kind: z.enum([
        "rename",
        "index-shift",
        "removed",
        "create-before-destroy",
        "prevent-destroy",
      ]),
      message: text,
      hcl: maybe,
      ...place,
    }),
  ),
  diagnostics: z.array(
    z.looseObject({
      severity: z.enum(["error", "warning"]),
      summary: text,
      detail: maybe,
      address: maybe,
      ...place,
    }),
  ),
  provisional: flag,
  partial: flag,
  readBy: z.array(text).optional(),
  stack: z.object({ deployments: z.array(text), components: z.array(text) }).optional(),
  rerun: z
    .object({
      terragrunt: flag,
      varFiles: z.array(text).optional(),
      vars: z.array(text).optional(),
    })
    .optional(),
});

export const reportSchema: z.ZodType<Report> = z.looseObject({
  schemaVersion: z.literal(1),
  verdict: z.enum(["pass", "blocked", "error"]),
  mode: z.enum(["drift", "apply"]).optional(),
  commit: text.regex(/^\w+$/).optional(),
  errors: z.array(text).optional(),
  failOn: z.enum(["warn", "error"]).optional(),
  selfOverride: flag,
  overrides: z
    .object({ rejected: z.array(z.object({ id: text, by: text, why: text })) })
    .optional(),
  gateChange: z
    .object({
      files: z.array(text),
      effects: z.array(
        z.object({
          root: text,
          rule: text,
          address: maybe,
          message: text,
          from: standing,
          to: standing,
        }),
      ),
      error: maybe,
    })
    .optional(),
  deletedRoots: z.array(text).optional(),
  shard: z.object({ index: z.int().positive(), roots: z.array(z.array(text)) }).optional(),
  since: deltaSchema.optional(),
  staleApprovals: z.array(text).optional(),
  unrecordedApprovals: z.array(text).optional(),
  roots: z.array(root),
});
