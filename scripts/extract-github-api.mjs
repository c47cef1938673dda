// Cuts GitHub's API descriptions down to what the stand-in in test/support/github serves. They unpack to 400 MB, so
// they are no dependency. Run this after adding a route or an event there:
//
//   npm install --prefix /tmp/api @octokit/openapi @octokit/openapi-webhooks @octokit/graphql-schema
//   node scripts/extract-github-api.mjs /tmp/api
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  buildClientSchema,
  getNamedType,
  isInputObjectType,
  isInterfaceType,
  isSpecifiedScalarType,
  isUnionType,
  printType,
} from "graphql";

const STAND_IN = "test/support/github";
const WEBHOOKS = [
  ...["opened", "synchronize", "closed", "reopened", "edited", "labeled", "unlabeled", "ready-for-review"].map(
    (action) => `pull-request-${action}`,
  ),
  ...["converted-to-draft", "locked", "unlocked", "review-submitted", "review-dismissed", "review-comment-created"].map(
    (action) => `pull-request-${action}`,
  ),
  "push",
  ...["created", "edited", "deleted"].map((action) => `issue-comment-${action}`),
  ...["created", "completed", "rerequested", "requested-action"].map((action) => `check-run-${action}`),
  ...["check-suite-rerequested", "status", "deployment-status-created", "merge-group-checks-requested"],
  "workflow-dispatch",
];
const POST = ["fullDatabaseId", "url", "body", "author", "editor", "createdAt", "lastEditedAt"];
const LIST = ["nodes", "pageInfo", "totalCount"];
const GRAPHQL_FIELDS = {
  Query: ["viewer", "repository"],
  Mutation: ["resolveReviewThread", "unresolveReviewThread", "createCommitOnBranch"],
  Actor: ["login"],
  User: ["login"],
  Bot: ["login"],
  App: ["slug"],
  Repository: ["databaseId", "isPrivate", "defaultBranchRef", "object", "pullRequest", "pullRequests"],
  Ref: ["name", "target"],
  GitObject: ["oid"],
  Tree: ["oid", "entries"],
  TreeEntry: ["name", "oid"],
  Commit: ["oid", "checkSuites", "status", "statusCheckRollup", "deployments", "associatedPullRequests"],
  PullRequest: [
    ...["number", "url", "title", "body", "author", "state", "isDraft", "isCrossRepository", "locked", "updatedAt"],
    ...["headRefOid", "headRefName", "baseRefOid", "baseRefName", "baseRef", "repository", "labels", "changedFiles"],
    ...["commits", "timelineItems", "comments", "reviews", "reviewThreads", "createdAt"],
  ],
  PullRequestCommit: ["commit"],
  BaseRefChangedEvent: ["createdAt"],
  Label: ["name"],
  IssueComment: POST,
  PullRequestReview: [...POST, "submittedAt", "state", "commit", "comments"],
  PullRequestReviewThread: ["id", "isResolved", "comments"],
  PullRequestReviewComment: [...POST, "viewerDidAuthor", "replyTo"],
  CheckSuite: ["app", "checkRuns"],
  CheckRun: ["databaseId", "name", "status", "conclusion", "title", "summary", "text", "startedAt"],
  Status: ["contexts"],
  StatusContext: ["context", "state", "description", "targetUrl", "createdAt", "creator"],
  StatusCheckRollup: ["contexts"],
  DeploymentConnection: ["totalCount"],
  ...Object.fromEntries(
    [
      ...["PullRequest", "PullRequestCommit", "PullRequestTimelineItems", "Label", "IssueComment", "PullRequestReview"],
      ...["PullRequestReviewThread", "PullRequestReviewComment", "CheckSuite", "CheckRun", "StatusCheckRollupContext"],
    ].map((name) => [`${name}Connection`, LIST]),
  ),
  PageInfo: ["hasNextPage", "endCursor"],
  ResolveReviewThreadPayload: ["thread"],
  UnresolveReviewThreadPayload: ["thread"],
  CreateCommitOnBranchPayload: ["commit"],
};
const KEYWORDS = ["type", "enum", "required", "format", "maxLength", "minLength", "maxItems", "minimum", "maximum"];

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the descriptions: see the top of this script.");
const load = (name, path) => JSON.parse(readFileSync(join(folder, "node_modules/@octokit", name, path), "utf8"));
const credit = (name) => `@octokit/${name} ${load(name, "package.json").version}, MIT licence, by GitHub and Octokit`;
const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
const resolve = (api, node) =>
  node.$ref
    ? resolve(
        api,
        node.$ref
          .slice(2)
          .split("/")
          .reduce((parent, key) => parent[key], api),
      )
    : node;

const definitions = {};

/** Plain JSON Schema without prose. Objects that repeat are kept once, named by their hash. */
function simplify(api, node) {
  let schema = resolve(api, node);
  if (schema.allOf) {
    const parts = schema.allOf.map((part) => resolve(api, part));
    const properties = Object.assign({}, ...parts.map((part) => part.properties).reverse());
    schema = { ...parts[0], properties, required: [...new Set(parts.flatMap((part) => part.required ?? []))] };
  }
  const kept = Object.fromEntries(KEYWORDS.filter((key) => key in schema).map((key) => [key, schema[key]]));
  if (schema.properties) kept.properties = mapValues(schema.properties, (property) => simplify(api, property));
  if (schema.items) kept.items = simplify(api, schema.items);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) kept.anyOf = choices.map((choice) => simplify(api, choice));
  if (schema.nullable) {
    if (kept.type) kept.type = [kept.type, "null"];
    if (kept.enum && !kept.enum.includes(null)) kept.enum = [...kept.enum, null];
    kept.anyOf?.push({ type: "null" });
  }
  if (!kept.properties) return kept;
  const name = createHash("sha256").update(JSON.stringify(kept)).digest("hex").slice(0, 8);
  definitions[name] = kept;
  return { $ref: `#/definitions/${name}` };
}

function operations() {
  const api = load("openapi", "generated/api.github.com.json");
  const source = readdirSync(`${STAND_IN}/routes`).map((file) => readFileSync(`${STAND_IN}/routes/${file}`, "utf8"));
  const json = (node) => {
    const schema = node && resolve(api, node).content?.["application/json"]?.schema;
    return schema && simplify(api, schema);
  };
  const entries = [...source.join().matchAll(/"((GET|POST|PATCH|PUT|DELETE) (\/[^"]*))"/g)].map(
    ([, route, method, path]) => {
      const { parameters = [], requestBody, responses } = api.paths[path][method.toLowerCase()];
      const status = Object.keys(responses).find((code) => /^[23]/.test(code));
      const query = parameters
        .map((parameter) => resolve(api, parameter))
        .filter((parameter) => parameter.in === "query");
      const allowed = Object.fromEntries(query.map(({ name, schema }) => [name, resolve(api, schema).enum ?? null]));
      return [
        route,
        { query: allowed, request: json(requestBody), status: Number(status), response: json(responses[status]) },
      ];
    },
  );
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function webhooks() {
  const api = load("openapi-webhooks", "generated/api.github.com.json");
  const payload = (name) => api.webhooks[name].post.requestBody.content["application/json"].schema;
  return Object.fromEntries(WEBHOOKS.map((name) => [name, simplify(api, payload(name))]));
}

function graphqlSchema() {
  const schema = buildClientSchema(load("graphql-schema", "schema.json"));
  const leaves = new Set();
  const need = (wrapped) => {
    const type = getNamedType(wrapped);
    if (type.name in GRAPHQL_FIELDS || isSpecifiedScalarType(type) || leaves.has(type)) return wrapped;
    leaves.add(type);
    if (isInputObjectType(type)) for (const field of Object.values(type.getFields())) need(field.type);
    return wrapped;
  };
  const kept = (types) => types.filter(({ name }) => name in GRAPHQL_FIELDS);
  const objects = Object.entries(GRAPHQL_FIELDS).map(([name, fields]) => {
    const lines = fields.map((key) => {
      const { args, type } = schema.getType(name).getFields()[key];
      const list = args.map((arg) => `${arg.name}: ${need(arg.type)}`).join(", ");
      return `${key}${list && `(${list})`}: ${need(type)}`;
    });
    const type = schema.getType(name);
    const parents = kept(type.getInterfaces()).join(" & ");
    return `${isInterfaceType(type) ? "interface" : "type"} ${name}${parents && ` implements ${parents}`} { ${lines.join(" ")} }`;
  });
  return [
    ...objects,
    ...[...leaves].map((type) =>
      (isUnionType(type) ? `union ${type} = ${kept(type.getTypes()).join(" | ")}` : printType(type))
        .replace(/""".*?"""/gs, "")
        .replace(/\s+/g, " ")
        .trim(),
    ),
  ];
}

const fixture = {
  sources: ["openapi", "openapi-webhooks", "graphql-schema"].map(credit),
  operations: operations(),
  webhooks: webhooks(),
  graphql: graphqlSchema(),
  definitions,
};
// One entry a line, so that a new version of a description makes a diff that can be read.
const section = (value) =>
  Array.isArray(value)
    ? JSON.stringify(value, null, 1)
    : `{\n${Object.entries(value)
        .map((entry) => entry.map((part) => JSON.stringify(part)).join(":"))
        .join(",\n")}\n}`;
const sections = Object.entries(fixture).map(([name, value]) => `"${name}": ${section(value)}`);
writeFileSync(`${STAND_IN}/fixtures/api.json`, `{\n${sections.join(",\n")}\n}\n`);
