import type { Evaluation } from "../policy/types.ts";
import { changeSchema } from "../report/change-schema.ts";
import { withFields } from "../report/fields.ts";
import type { RootReport } from "../report/report.ts";
import { scrubberOf } from "../report/scrub.ts";
import { explain } from "../secrets/explain.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { JsonObject } from "../terraform/plan/json.ts";
import type { RootView } from "../view/root-view.ts";
import type { Feature, FeatureRun, Inspection, Prepared } from "./feature.ts";

/** The features of one run, each with what it has read. */
export interface PreparedFeatures {
  errors: string[];
  warnings: string[];
  /** What they give the policies to read of a root, by their names. */
  forRules(view: RootView): JsonObject;
  /** Adds what they say to `root`. Their findings are still to be judged. */
  inspect(root: RootReport, view: RootView): Promise<{ root: RootReport; evaluation: Evaluation }>;
}

const scrubChangeFields = scrubberOf(changeSchema.pick({ follows: true, leftOver: true }));

export async function prepareFeatures(
  features: Feature[],
  run: FeatureRun,
): Promise<PreparedFeatures> {
  const prepared = new Map<Feature, Prepared<unknown> | undefined>();
  for (const feature of features) prepared.set(feature, await feature.prepare?.(run));
  return {
    errors: [...prepared.values()].flatMap((one) => one?.errors ?? []),
    warnings: [...prepared.values()].flatMap((one) => one?.warnings ?? []),
    forRules: (view) =>
      Object.fromEntries(
        [...prepared].flatMap(([feature, one]) => {
          const given = feature.forRules?.(view, one?.input);
          return given === undefined ? [] : [[feature.name, given]];
        }),
      ),
    async inspect(given, view) {
      let root = given;
      const evaluation: Evaluation = { findings: [], diagnostics: [] };
      for (const [feature, one] of prepared) {
        try {
          const result = await feature.inspect(view, run, one?.input);
          root = { ...root, ...fieldsOf(feature, result ?? {}, root, view.secrets) };
          evaluation.findings = evaluation.findings.concat(result?.findings ?? []);
          evaluation.diagnostics.push(...(result?.diagnostics ?? []));
        } catch (error) {
          run.context.signal.throwIfAborted();
          evaluation.diagnostics.push({
            severity: feature.rules ? "error" : "warning",
            summary: `The review's "${feature.name}" step did not finish`,
            detail: explain(error, view.secrets),
          });
        }
      }
      return { root, evaluation };
    },
  };
}

/** The one way from a feature into the report, so that none can skip the scrubbing. */
function fieldsOf(
  { name, schema }: Feature,
  { data, onChanges }: Inspection<unknown>,
  { changes }: RootReport,
  secrets: Secrets,
): Partial<RootReport> {
  return {
    // Parsed here, since a field that does not fit its schema would fail only in `publish`.
    ...(schema &&
      data !== undefined && { [name]: schema.parse(scrubberOf(schema)(data, secrets)) }),
    ...(onChanges && {
      changes: changes.map((change, i) => {
        const fields = onChanges[i];
        // Existing drift is the more exact reason.
        if (!fields || (fields.leftOver && change.undoes)) return change;
        return withFields(change, scrubChangeFields(fields, secrets));
      }),
    }),
  };
}
