import { notAccessible, type Route } from "./route.ts";
import { isBot, userJson } from "./tokens.ts";

export const viewerRoutes: Route[] = [
  {
    method: "GET",
    path: "/user",
    handle: ({ caller }) =>
      isBot(caller.login) ? notAccessible : { status: 200, body: userJson(caller.login) },
  },
  {
    method: "POST",
    path: "/graphql",
    handle: ({ caller, body }) => ({
      status: 200,
      body: /^(query)?\s*{\s*viewer\s*{\s*login\s*}\s*}$/.test(String(body.query))
        ? { data: { viewer: { login: caller.login } } }
        : { errors: [{ message: "The stand-in answers only { viewer { login } }" }] },
    }),
  },
];
