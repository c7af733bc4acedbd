import { notFound, page, type Route, refuse, type Site } from "./route.ts";
import { userJson } from "./tokens.ts";

export interface Issue {
  number: number;
  author: string;
  title: string;
  body: string;
  state: "open" | "closed";
  reason: string | null;
  labels: string[];
  assignees: string[];
}

// Pull requests take the low numbers.
const FIRST_NUMBER = 501;

export function createIssues(site: Site, canBeAssigned: (login: string) => boolean) {
  const all: Issue[] = [];
  const labels = new Set<string>();
  const settings = { enabled: true };
  const find = (number) => all.find((issue) => issue.number === Number(number));

  function add(fields: Partial<Issue>) {
    const blank = {
      author: "",
      title: "",
      body: "",
      state: "open" as const,
      reason: null,
      labels: [],
      assignees: [],
    };
    const issue: Issue = { ...blank, ...fields, number: FIRST_NUMBER + all.length };
    all.push(issue);
    return issue;
  }

  const json = ({ author, reason, ...issue }: Issue) => ({
    ...issue,
    user: userJson(author),
    state_reason: reason,
    html_url: `${site.serverUrl}/${site.repository}/issues/${issue.number}`,
  });
  const invalid = (field: string) =>
    refuse(422, "Validation Failed", { errors: [{ field, code: "invalid" }] });
  const tooLong = ({ title = "", body = "" }: Partial<Issue>) =>
    (Array.from(title).length > 256 && invalid("title")) ||
    (Array.from(body).length > 65_536 && invalid("body"));

  const repo = `/repos/${site.repository}`;
  const routes: Route[] = [
    {
      method: "GET",
      path: repo,
      handle: () => ({ status: 200, body: { default_branch: "main" } }),
    },
    {
      method: "GET",
      path: `${repo}/issues`,
      needs: ["issues", "read"],
      handle({ url }) {
        const [state, creator] = [
          url.searchParams.get("state") ?? "open",
          url.searchParams.get("creator"),
        ];
        const found = all.filter(
          (issue) =>
            (state === "all" || issue.state === state) && (!creator || issue.author === creator),
        );
        return page(found.toReversed().map(json), url);
      },
    },
    {
      method: "POST",
      path: `${repo}/issues`,
      needs: ["issues", "write"],
      handle({ body, caller }) {
        const fields: Partial<Issue> = body;
        if (!settings.enabled) return refuse(410, "Issues has been disabled in this repository.");
        if (!fields.title) return invalid("title");
        if (!(fields.assignees ?? []).every(canBeAssigned)) return invalid("assignees");
        // GitHub does not promise to create a label on its first use.
        const known = fields.labels?.filter((label) => labels.has(label)) ?? [];
        return (
          tooLong(fields) || {
            status: 201,
            body: json(add({ ...fields, labels: known, author: caller.login })),
          }
        );
      },
    },
    {
      method: "GET",
      path: `${repo}/issues/{number}`,
      needs: ["issues", "read"],
      handle({ params }) {
        const issue = find(params.number);
        return issue ? { status: 200, body: json(issue) } : notFound;
      },
    },
    {
      method: "PATCH",
      path: `${repo}/issues/{number}`,
      needs: ["issues", "write"],
      handle({ params, body: { state_reason, ...fields } }) {
        const issue = find(params.number);
        if (!issue) return notFound;
        const refusal = tooLong(fields);
        if (refusal) return refusal;
        if (fields.state && fields.state !== issue.state)
          Object.assign(issue, { reason: state_reason });
        return { status: 200, body: json(Object.assign(issue, fields)) };
      },
    },
    {
      method: "GET",
      path: `${repo}/labels/{name}`,
      needs: ["issues", "read"],
      handle: ({ params: { name = "" } }) =>
        labels.has(decodeURIComponent(name)) ? { status: 200, body: { name } } : notFound,
    },
    {
      method: "POST",
      path: `${repo}/labels`,
      needs: ["issues", "write"],
      handle({ body }) {
        if (labels.has(String(body.name))) return invalid("name");
        labels.add(String(body.name));
        return { status: 201, body };
      },
    },
    {
      method: "GET",
      path: `${repo}/assignees/{login}`,
      handle: ({ params: { login = "" } }) => (canBeAssigned(login) ? { status: 204 } : notFound),
    },
  ];
  return { all, add, find, settings, routes };
}

export type Issues = ReturnType<typeof createIssues>;
