// A real GraphQL executor over the part of GitHub's schema that is in use.
import { pushEvent } from "./events.js";
import { repositoryNode, threadNode, threadsOf } from "./graph.js";
import { type Identity, Refusal, refuse, requireScope } from "./http.js";
import { api } from "./shapes.js";

const TYPE_BY_STATUS = { 403: "FORBIDDEN", 404: "NOT_FOUND", 409: "STALE_DATA", 422: "UNPROCESSABLE" };

function resolvers(hub, who: Identity) {
  const storeOf = (name) =>
    hub.find(name, who) ?? refuse(404, `Could not resolve to a Repository with the name '${name}'.`);
  const setResolved =
    (resolved: boolean) =>
    ({ input }) => {
      requireScope(who, "contents", "write");
      const threads = hub.stores.flatMap((store) => store.pulls.flatMap(threadsOf));
      const it =
        threads.find((other) => other.thread === input.threadId) ?? refuse(404, "Could not resolve to a node.");
      return { thread: threadNode(Object.assign(it, { resolved }), who) };
    };
  return {
    viewer: { login: who.login },
    repository: ({ owner, name }) => repositoryNode(storeOf(`${owner}/${name}`), who),
    resolveReviewThread: setResolved(true),
    unresolveReviewThread: setResolved(false),
    createCommitOnBranch({ input: { branch, expectedHeadOid, message, fileChanges } }) {
      requireScope(who, "contents", "write");
      const store = storeOf(branch.repositoryNameWithOwner);
      const head = store.branch(branch.branchName) ?? refuse(404, "Branch not found.");
      if (head !== expectedHeadOid) {
        refuse(409, `Expected branch to point to "${expectedHeadOid}" but it did not.  Pull and try again.`);
      }
      const files = Object.fromEntries(
        fileChanges.additions.map((it) => [it.path, Buffer.from(it.contents, "base64")]),
      );
      if (Object.keys(files).some((path) => path.startsWith(".github/workflows/")))
        requireScope(who, "workflows", "write");
      const oid = store.git.commit([head], files, `${message.headline}\n\n${message.body ?? ""}`.trim(), who.login);
      store.git.refs.set(`heads/${branch.branchName}`, oid);
      const moved = store.pulls.filter((it) => !it.fork && it.state === "open" && it.head.ref === branch.branchName);
      for (const pull of moved) pushEvent(store, pull, oid, who.login);
      return { commit: { oid } };
    },
  };
}

let schema;
const documents = new Map();

export async function answerGraphql(hub, who: Identity, { query, variables }) {
  const { buildSchema, execute, parse, validate } = await import("graphql");
  schema ??= buildSchema(api.graphql.join("\n"));
  if (!documents.has(query)) {
    const [invalid] = validate(schema, parse(query));
    if (invalid) throw invalid;
    documents.set(query, parse(query));
  }
  const { data, errors } = await execute({
    schema,
    document: documents.get(query),
    variableValues: variables,
    rootValue: resolvers(hub, who),
  });
  const explained = errors?.map(({ message, originalError, path }) => {
    if (!(originalError instanceof Refusal)) hub.errors.push(`GraphQL: ${message}`);
    return { type: TYPE_BY_STATUS[(originalError as Refusal)?.status], message, path };
  });
  return { data, errors: explained };
}
