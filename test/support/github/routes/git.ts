import { type Call, found, page, type Routes, refuse } from "../http.js";
import * as view from "../views.js";

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_COMPARED_FILES = 300;

const reference = (name, sha) => ({ ref: `refs/${name}`, object: { type: "commit", sha } });

function gitCommit({ store }: Call, sha) {
  const { tree, parents, message, author } = found(store.git.commits.get(sha));
  return { sha, message, author: { name: author }, tree: { sha: tree }, parents: parents.map((it) => ({ sha: it })) };
}

function gitTree({ store: { git, url }, query }: Call, sha) {
  const files = [...found(git.trees.get(sha))];
  const folders = new Set(
    files.flatMap(([path]) => [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index))),
  );
  const tree = [
    ...[...folders].map((path) => ({ path, mode: "040000", type: "tree", sha })),
    ...files.map(([path, blob]) => ({
      path,
      mode: "100644",
      type: "blob",
      sha: blob,
      url: `${url}/git/blobs/${blob}`,
      size: git.blobs.get(blob).length,
    })),
  ];
  return { sha, truncated: false, tree: tree.filter(({ path }) => query.recursive || !path.includes("/")) };
}

function contents({ store, params: { path }, query: { ref = store.defaultBranch }, accept, headers }: Call) {
  const commit = store.git.resolve(ref) ?? refuse(404, `No commit found for the ref ${ref}`);
  const bytes = store.git.read(commit, path);
  if (!bytes) {
    const inside = [...store.git.treeOf(commit).keys()].filter((it) => it.startsWith(`${path}/`));
    return found(inside[0] && inside.map((it) => ({ type: "file", path: it })));
  }
  if (accept.includes(".raw")) {
    headers["content-type"] = "application/vnd.github.raw+json; charset=utf-8";
    return bytes;
  }
  const inline = bytes.length <= MAX_INLINE_BYTES;
  const content = { encoding: inline ? "base64" : "none", content: inline ? bytes.toString("base64") : "" };
  return { type: "file", path, size: bytes.length, sha: store.git.treeOf(commit).get(path), ...content };
}

function compare(call: Call) {
  const { store } = call;
  const [base, head] = call.params.basehead.split("...").map((name) => found(store.git.resolve(name)));
  const mergeBase = store.git.mergeBase(base, head) ?? refuse(404, `No common ancestor between ${base} and ${head}.`);
  const [ahead, behind] = [store.git.between(base, head), store.git.between(head, base)];
  return {
    status: ["identical", "ahead", "behind", "diverged"][Math.sign(ahead.length) + 2 * Math.sign(behind.length)],
    base_commit: view.commit(store, base),
    merge_base_commit: view.commit(store, mergeBase),
    ahead_by: ahead.length,
    behind_by: behind.length,
    total_commits: ahead.length,
    commits: page(call, ahead).map((sha) => view.commit(store, sha)),
    files: Number(call.query.page ?? 1) > 1 ? [] : store.git.diff(base, head).slice(0, MAX_COMPARED_FILES),
  };
}

export const gitRoutes: Routes = {
  "GET /repos/{owner}/{repo}/contents/{path}": ["contents", contents],
  "GET /repos/{owner}/{repo}/tarball/{ref}": [
    "contents",
    ({ hub, store, params, headers }) => {
      const commit = found(store.git.resolve(params.ref));
      headers.location = `${hub.url}/codeload/${store.owner}/${store.name}/${commit}?token=ARCHIVE-LINK-TOKEN`;
    },
  ],
  "GET /repos/{owner}/{repo}/compare/{basehead}": ["contents", compare],
  "GET /repos/{owner}/{repo}/git/trees/{tree_sha}": [
    "contents",
    (call) => {
      const { git } = call.store;
      return gitTree(call, git.commits.get(git.resolve(call.params.tree_sha))?.tree ?? call.params.tree_sha);
    },
  ],
  "GET /repos/{owner}/{repo}/git/commits/{commit_sha}": ["contents", (call) => gitCommit(call, call.params.commit_sha)],
  "GET /repos/{owner}/{repo}/git/ref/{ref}": [
    "contents",
    ({ store, params }) => reference(params.ref, found(store.git.refs.get(params.ref))),
  ],
  "GET /repos/{owner}/{repo}/git/matching-refs/{ref}": [
    "contents",
    ({ store, params }) =>
      [...store.git.refs].filter(([name]) => name.startsWith(params.ref)).map(([name, sha]) => reference(name, sha)),
  ],
  "POST /repos/{owner}/{repo}/git/blobs": [
    "contents",
    ({ store, body }) => ({ sha: store.git.addBlob(Buffer.from(body.content, body.encoding ?? "utf-8")) }),
  ],
  "POST /repos/{owner}/{repo}/git/trees": [
    "contents",
    (call) => {
      const { git } = call.store;
      const tree = new Map(call.body.base_tree ? found(git.trees.get(call.body.base_tree)) : []);
      for (const { path, sha } of call.body.tree) {
        tree.set(path, git.blobs.has(sha) ? sha : refuse(422, `tree.sha ${sha} is not a valid blob`));
      }
      return gitTree(call, git.addTree(tree));
    },
  ],
  "POST /repos/{owner}/{repo}/git/commits": [
    "contents",
    (call) => {
      const { git } = call.store;
      const { tree, parents = [], message } = call.body;
      if (!git.trees.has(tree) || !parents.every((sha) => git.commits.has(sha))) refuse(422, "SHA does not exist");
      return gitCommit(call, git.addCommit(tree, parents, message, call.who.login));
    },
  ],
  "POST /repos/{owner}/{repo}/git/refs": [
    "contents",
    ({ store, body }) => {
      const name =
        /^refs\/(.+\/.+)/.exec(body.ref)?.[1] ??
        refuse(422, "Reference name must contain at least three slash-separated components.");
      if (store.git.refs.has(name)) refuse(422, "Reference already exists");
      store.git.refs.set(name, body.sha);
      return reference(name, body.sha);
    },
  ],
  "PATCH /repos/{owner}/{repo}/git/refs/{ref}": [
    "contents",
    ({ store: { git }, params, body }) => {
      const old = git.refs.get(params.ref) ?? refuse(422, "Reference does not exist");
      if (!body.force && !git.ancestry(body.sha).has(old)) refuse(422, "Update is not a fast forward");
      git.refs.set(params.ref, body.sha);
      return reference(params.ref, body.sha);
    },
  ],
};
