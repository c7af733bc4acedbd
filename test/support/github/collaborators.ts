import type { Route, Site } from "./route.ts";
import { userJson } from "./tokens.ts";

const PERMISSION_OF = {
  admin: "admin",
  maintain: "write",
  write: "write",
  triage: "read",
  read: "read",
  none: "none",
};

export type Role = keyof typeof PERMISSION_OF;

/** Everyone can read, as in a public repository, until a test grants another role. */
export function createCollaborators(site: Site) {
  const roles = new Map<string, Role>();
  const routes: Route[] = [
    {
      method: "GET",
      path: `/repos/${site.repository}/collaborators/{login}/permission`,
      handle({ params: { login = "" } }) {
        const role = roles.get(login) ?? "read";
        const body = { permission: PERMISSION_OF[role], role_name: role, user: userJson(login) };
        return { status: 200, body };
      },
    },
  ];
  const hasAccess = (login: string) => roles.has(login);
  return {
    hasAccess,
    grant: (login: string, role: Role = "write") => void roles.set(login, role),
    routes,
  };
}
