import { withExistingDrift } from "../drift/root.ts";
import { FEATURES } from "../features/index.ts";
import { type PreparedFeatures, prepareFeatures } from "../features/inspect.ts";
import { forEachPlan } from "../plans/parallel.ts";
import { workloadOf } from "../plans/workload.ts";
import { modelOf } from "../policy/access.ts";
import { evaluateCode, evaluateRules, judgeRoot, subjectOf } from "../policy/evaluate.ts";
import { gateWarnings } from "../policy/gate/warnings.ts";
import {
  breakingErrors,
  gateChangeOf,
  mendingOf,
  previewGate,
  type RootPreview,
} from "../policy/preview.ts";
import { type Rulebooks, withRulebooks } from "../policy/rulebook.ts";
import { buildReport, withRunWarnings } from "../report/build.ts";
import { withoutEmpty } from "../report/fields.ts";
import type { Report, RootReport } from "../report/report.ts";
import type { Job } from "../settings/job.ts";
import type { Options } from "../settings/options.ts";
import { fingerprintsOf } from "../view/fingerprints.ts";
import type { RootView } from "../view/root-view.ts";
import { openProject } from "./project.ts";
import { tryGate } from "./trial.ts";

/** Plans the affected roots, and says what will change and whether that is allowed. */
export async function review(options: Options, job: Job, { tries = true } = {}): Promise<Report> {
  const project = await openProject(options, job);
  const { secrets, log } = project.context;
  const workload = await workloadOf(options, project, { test: options.test, tries });

  return withRulebooks(project, async (rulebooks) => {
    const features = await prepareFeatures(FEATURES, { ...project, ...workload, options });
    const reviewed = await forEachPlan(workload.sources, options, project, (view) =>
      reviewRoot(view, features, rulebooks),
    );

    const roots = reviewed.map(({ root }) => root);
    const all = [...workload.sources, ...workload.inOtherShards].map(({ root }) => root);
    const { sources: trials = [], untried = 0 } = workload.trial ?? {};
    const previews = [
      ...reviewed.flatMap(({ preview }) => preview ?? []),
      ...(await tryGate(trials, options, project, rulebooks)),
    ];
    const gateChange =
      rulebooks.proposed && gateChangeOf(rulebooks.proposed, previews, untried, secrets);
    return buildReport(withRunWarnings(roots, features.warnings, secrets, log), {
      ...workload.account,
      deletedRoots: workload.deletedRoots,
      movedRoots: workload.movedRoots,
      shard: workload.shard,
      errors: [
        ...features.errors.map((error) => secrets.scrubKnown(error)),
        ...breakingErrors(gateChange),
      ],
      warnings: [
        ...(workload.account.warnings ?? []),
        ...(await gateWarnings(rulebooks, project, all)),
      ],
      failOn: options["fail-on"],
      selfOverride: project.gate.settings.config.policy["allow-self-override"],
      applyBeforeMerge: project.gate.settings.config.commands["apply-before-merge"],
      gateChange,
    });
  }).catch(async (error: unknown) => {
    const { sources, inOtherShards, account, ...about } = workload;
    const gateChange = await mendingOf(error, project, [...sources, ...inOtherShards]);
    const applyBeforeMerge = project.gate.settings.config.commands["apply-before-merge"];
    const failOn = options["fail-on"];
    return buildReport([], { ...account, ...about, failOn, applyBeforeMerge, gateChange });
  });
}

export async function reviewRoot(
  view: RootView,
  features: PreparedFeatures,
  rulebooks: Rulebooks,
): Promise<{ root: RootReport; preview?: RootPreview | undefined }> {
  const subject = subjectOf(view, features.forRules(view));
  if (!subject) {
    const { root, evaluation } = await features.inspect(view.report, view);
    if (!root.waiting || root.status === "failed")
      return { root: view.withDiagnostics(root, evaluation.diagnostics) };
    const evaluations = { ...(await evaluateCode(view, rulebooks.inForce)), features: evaluation };
    const { rules: _rules, ...judged } = judgeRoot(root, evaluations, view, rulebooks.inForce);
    return { root: judged };
  }

  // The rules start once the access model is there, and run while this thread works out the diff.
  const [evaluated, [fingerprints, inspected]] = await Promise.all([
    evaluateRules(subject, rulebooks.inForce),
    Promise.allSettled([modelOf(subject)]).then(() => {
      const described = withExistingDrift(view);
      return Promise.all([
        fingerprintsOf(described, view, rulebooks.inForce.gate),
        features.inspect(described, view),
      ]);
    }),
  ]);
  const evaluations = { ...evaluated, features: inspected.evaluation };
  const fingerprinted = { ...inspected.root, ...fingerprints };
  const changesReadBy = await view.links?.readersOf(fingerprinted.outputs.map(({ name }) => name));
  const root = {
    ...judgeRoot(fingerprinted, evaluations, view, rulebooks.inForce),
    ...withoutEmpty({ changesReadBy }),
  };
  return { root, preview: await previewGate(root, evaluations, view, rulebooks, subject) };
}
