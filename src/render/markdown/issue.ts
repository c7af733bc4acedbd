import type { News } from "../../drift/decide.ts";
import { formatCount, plural } from "../../phrases.ts";
import { buildReport } from "../../report/build.ts";
import type { RootReport } from "../../report/report.ts";
import { CAUSES, causeCounts } from "../drift-lines.ts";
import { clip, code, prose, visible } from "../escape.ts";
import { fit } from "./fit.ts";
import { problemsOf, renderErrors } from "./problems.ts";

export const FAILURE_LIMIT = 6000;
const NAMED = 20;

export function issueTitle(root: RootReport, hasDrift: boolean, key: string): string {
  const name =
    root.dir === "." && root.name.startsWith(".")
      ? `the top folder${root.name.slice(1)}`
      : root.name;
  // GitHub reads mentions in a title too.
  const about = clip(visible(key ? `${name} (${key})` : name), 200).replaceAll("@", "@\u2060");
  return hasDrift ? `Drift in ${about}` : `Drift check fails in ${about}`;
}

export function renderFailure(root: RootReport, hadDrift: boolean, runUrl: string): string {
  const { errors } = problemsOf(buildReport([root]), [root]);
  const lead = `**The [last check](${runUrl}) of ${code(root.name)} failed**, so its drift is unknown.`;
  const tail = hadDrift ? ["What follows is from the last check that worked."] : [];
  return fit(
    (allowance) => [lead, ...renderErrors(errors, allowance), ...tail].join("\n\n"),
    (text) => text.length <= FAILURE_LIMIT,
  );
}

export function renderSettled(kind: "resolved" | "removed"): string {
  return kind === "resolved"
    ? "The drift is gone: the last check found nothing to restore."
    : "This root no longer exists in the repository, so nothing checks it. Whatever it had created may still be running.";
}

export function renderNews(news: News, root: RootReport | undefined, runUrl: string): string {
  const run = `([run](${runUrl}))`;
  const counts = root ? causeCounts([root]) : "";
  switch (news.kind) {
    case "resolved":
    case "removed":
      return `${renderSettled(news.kind)} ${run}`;
    case "failing":
      return `The drift check fails: ${firstError(root)} ${run}`;
    case "returned":
      return `The drift is back: ${counts}. ${run}`;
    case "persists":
      return `The drift is still there: ${counts}. To hear no more of it, close this issue as not planned. ${run}`;
    case "changed": {
      const added = news.added ?? [];
      const lines = added
        .slice(0, NAMED)
        .map(
          ({ address, cause }) =>
            `- ${code(address)}: ${CAUSES.find((one) => one.cause === cause)?.title.toLowerCase()}`,
        );
      if (added.length > NAMED) lines.push(`- and ${formatCount(added.length - NAMED)} more`);
      const gone =
        news.gone > 0 && added.length === 0
          ? ` ${plural(news.gone, "resource")} no longer ${news.gone === 1 ? "drifts" : "drift"}.`
          : "";
      return [
        `The drift has changed, and is now: ${counts}.${gone} ${run}`,
        ...(lines.length > 0 ? ["New or different:", lines.join("\n")] : []),
      ].join("\n\n");
    }
  }
}

function firstError(root: RootReport | undefined): string {
  return prose(root?.diagnostics.find(({ severity }) => severity === "error")?.summary ?? "", 200);
}

export const NOTICE_TITLE = "Drift check: more roots need attention";

/** The one issue that stands for the roots whose own issues were held back. */
export function renderNotice(roots: RootReport[], limit: number): string {
  const lead =
    `${plural(roots.length, "root")} drifted or could not be checked, too many for an issue each. ` +
    "Many failures at once usually have one cause, such as an expired credential. Drifted roots get their issues in later runs.";
  const lines = roots.map(
    (root) =>
      `- ${code(root.name)}: ${root.status === "failed" ? `failed. ${firstError(root)}` : causeCounts([root])}`,
  );
  return fit(
    (allowance) => {
      const shown = allowance.take("rows", lines);
      const more =
        shown.length < lines.length
          ? [`- and ${formatCount(lines.length - shown.length)} more`]
          : [];
      return `${lead}\n\n${[...shown, ...more].join("\n")}`;
    },
    (text) => text.length <= limit,
  );
}
