// From a request to its route's answer, both held to GitHub's description of the route.
import { answerGraphql } from "./graphql.js";
import { found, Refusal, refuse, requireScope } from "./http.js";
import type { Hub } from "./hub.js";
import { accountRoutes } from "./routes/accounts.js";
import { checkRoutes } from "./routes/checks.js";
import { gitRoutes } from "./routes/git.js";
import { issueRoutes } from "./routes/issues.js";
import { pullRoutes } from "./routes/pulls.js";
import { api, mismatch, shaped, unknownKey } from "./shapes.js";

export interface Request {
  method: string;
  /** Without the query, still percent-encoded. */
  path: string;
  /** `METHOD /path`, and for GraphQL the operation's name after it. Faults match on this. */
  line: string;
  url: URL;
  body: any;
  accept: string;
  token?: string;
  /** Of the answer, once there is one. */
  status?: number;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body?: unknown;
}

const table = Object.entries({ ...pullRoutes, ...issueRoutes, ...checkRoutes, ...gitRoutes, ...accountRoutes }).map(
  ([route, [scope, handle]]) => {
    const source = route
      .replace(/\{(path|ref|basehead|tree_sha)\}$/, "(?<$1>.+)")
      .replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { route, scope, handle, pattern: new RegExp(`^${source}$`), operation: api.operations[route] };
  },
);

/** Stricter than GitHub in one way: what it would ignore, such as a misspelt parameter, is refused. */
function checkRequest(operation, query, body) {
  for (const [name, value] of Object.entries(query)) {
    if (!(name in operation.query) || operation.query[name]?.includes(value) === false) {
      refuse(422, `Invalid request.\n\n${name}=${value} is not a parameter of this route.`);
    }
  }
  if (!operation.request || body === undefined) return;
  const unknown = unknownKey(operation.request, body);
  const wrong = unknown ? `Field ${unknown} is not defined` : mismatch(operation.request, body);
  if (wrong) refuse(422, `Invalid request.\n\n${wrong}.`);
}

function answerRest(hub: Hub, { method, line, url, body, accept, token }: Request, checkAnswers: boolean): Answer {
  const entry = table.find(({ pattern }) => pattern.test(line));
  if (!entry) throw new Error(`No route serves ${line}`);
  const { route, scope, handle, pattern, operation } = entry;
  const groups = Object.entries(pattern.exec(line).groups ?? {});
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  if (scope === "jwt") hub.checkJwt(token);
  const who = scope === "jwt" || scope === "anyone" ? undefined : hub.identify(token);
  const store = params.repo && found(hub.find(`${params.owner}/${params.repo}`, who));
  if (who && scope !== "metadata") requireScope(who, scope, method === "GET" ? "read" : "write");
  const query = Object.fromEntries(url.searchParams);
  checkRequest(operation, query, body);

  const headers = {};
  const result = handle({ hub, store, who, params, query, body, url, accept, headers });
  if (!operation.response || Buffer.isBuffer(result)) return { status: operation.status, headers, body: result };
  const json = shaped(operation.response, result);
  const wrong = checkAnswers && mismatch(operation.response, json);
  if (wrong) throw new Error(`The answer to ${route} is not in GitHub's shape: ${wrong}`);
  return { status: operation.status, headers, body: json };
}

export async function dispatch(hub: Hub, request: Request, checkAnswers: boolean): Promise<Answer> {
  try {
    if (request.path !== "/graphql") return answerRest(hub, request, checkAnswers);
    return { status: 200, headers: {}, body: await answerGraphql(hub, hub.identify(request.token), request.body) };
  } catch (error) {
    if (!(error instanceof Refusal)) hub.errors.push(error.stack);
    const { status = 400, message, errors } = error;
    return { status, headers: {}, body: { message, errors, documentation_url: "https://docs.github.com/rest" } };
  }
}
