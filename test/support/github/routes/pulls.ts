import { type Call, checkBody, found, ordered, page, type Routes, refuse } from "../http.js";
import { nextId } from "../store.js";
import * as view from "../views.js";

const MAX_LISTED_FILES = 3000;
const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" };

const pullOf = ({ store, params }: Call) => found(store.pulls.find((it) => it.number === Number(params.pull_number)));
const invalid = (message: string) => refuse(422, "Unprocessable Entity", message);

/** The index of the hunk that shows a line, or -1. */
function hunkOf(patch = "", line: number, side = "RIGHT") {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].findIndex((header) => {
    const [start, count = 1] = side === "LEFT" ? header.slice(1, 3) : header.slice(3, 5);
    return line >= Number(start) && line < Number(start) + Number(count);
  });
}

function checkAnchor(files, { path, body, line, side, start_line, start_side }) {
  checkBody(body);
  const file = files.find((it) => it.filename === path) ?? invalid("Path could not be resolved");
  const hunk = hunkOf(file.patch, line, side);
  if (hunk < 0) invalid("Line could not be resolved");
  if (start_line === undefined) return;
  if (start_line >= line) invalid("Pull request review thread start line must precede the end line.");
  if (hunkOf(file.patch, start_line, start_side) !== hunk) {
    invalid("Pull request review thread start line must be part of the same hunk as the line.");
  }
}

function createReview(call: Call) {
  const { store, who } = call;
  const pull = pullOf(call);
  const { commit_id: commit = pull.head.sha, event, body = "", comments = [] } = call.body;
  checkBody(body);
  if (pull.locked && who.app) invalid("lock prevents review");
  if (!store.git.commits.has(commit) || !pull.heads.includes(commit))
    invalid("The commitOID is not part of the pull request");
  if (pull.reviews.some((it) => it.state === "PENDING" && it.author === who.login)) {
    invalid("User can only have one pending review per pull request");
  }
  if (event && event !== "APPROVE" && !body) invalid(`Body is required for ${event}`);
  if (event === "APPROVE" && who.app === view.ACTIONS_APP)
    invalid("GitHub Actions is not permitted to approve pull requests.");
  if (event && event !== "COMMENT" && who.login === pull.author) {
    invalid(`Can not ${event === "APPROVE" ? "approve" : "request changes on"} your own pull request`);
  }
  const files = comments.length > 0 ? store.diff(pull, commit) : [];
  for (const comment of comments) checkAnchor(files, comment);
  const inline = comments.map(({ path, line, start_line, body }) => {
    const id = nextId();
    return { id, thread: `PRRT_${id}`, author: who.login, path, line, startLine: start_line, body, resolved: false };
  });
  pull.updatedAt = store.now();
  const review = { id: nextId(), author: who.login, state: STATES[event] ?? "PENDING", commit, body, comments: inline };
  pull.reviews.push({ ...review, createdAt: pull.updatedAt });
  return view.review(store, pull, pull.reviews.at(-1));
}

const threadComments = (pull) => pull.reviews.flatMap((review) => review.comments);

function findThreadComment({ store, params }: Call) {
  const isIt = ({ id }) => id === Number(params.comment_id);
  const pull = found(store.pulls.find((it) => threadComments(it).some(isIt)));
  return { pull, comment: threadComments(pull).find(isIt) };
}

/** GitHub files a reply under a review of its own with no body. It takes no reply to a reply. */
function createReply(call: Call) {
  const { store, who, body } = call;
  const { pull, comment: replyTo } = findThreadComment(call);
  checkBody(body.body);
  if (pull.locked && who.app) invalid("lock prevents review");
  if (replyTo.replyTo) invalid("Replies to replies are not supported");
  pull.updatedAt = store.now();
  const written = { author: who.login, createdAt: pull.updatedAt };
  const reply = { id: nextId(), ...written, body: body.body, replyTo };
  pull.reviews.push({
    id: nextId(),
    ...written,
    state: "COMMENTED",
    commit: pull.head.sha,
    body: "",
    comments: [reply],
  });
  return view.threadComment(store, pull, reply);
}

export const pullRoutes: Routes = {
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/comments": [
    "pull_requests",
    (call) => page(call, threadComments(pullOf(call))).map((it) => view.threadComment(call.store, pullOf(call), it)),
  ],
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies": ["pull_requests", createReply],
  "PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}": [
    "pull_requests",
    (call) => {
      const { pull, comment } = findThreadComment(call);
      checkBody(call.body.body);
      call.store.editComment(pull, comment, call.body.body, call.who.login);
      return view.threadComment(call.store, pull, comment);
    },
  ],
  "DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}": [
    "pull_requests",
    (call) => {
      const { pull, comment } = findThreadComment(call);
      call.store.deleteThreadComment(pull, comment);
    },
  ],
  "GET /repos/{owner}/{repo}/pulls": [
    "pull_requests",
    (call) => page(call, ordered(call, call.store.pulls)).map((it) => view.listedPull(call.store, it)),
  ],
  "GET /repos/{owner}/{repo}/pulls/{pull_number}": ["pull_requests", (call) => view.pull(call.store, pullOf(call))],
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/files": [
    "pull_requests",
    (call) => page(call, call.store.diff(pullOf(call)).slice(0, MAX_LISTED_FILES)),
  ],
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews": [
    "pull_requests",
    (call) => page(call, pullOf(call).reviews).map((it) => view.review(call.store, pullOf(call), it)),
  ],
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews": ["pull_requests", createReview],
  "GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls": [
    "pull_requests",
    (call) => {
      const { store, params } = call;
      const sha = store.git.resolve(params.commit_sha) ?? refuse(422, `No commit found for SHA: ${params.commit_sha}`);
      const holds = (it) => it.mergeSha === sha || store.git.between(it.base.sha, it.head.sha).includes(sha);
      const listed = store.pulls.filter((it) => (it.mergedAt || (it.state === "open" && !it.fork)) && holds(it));
      return page(call, listed).map((it) => view.listedPull(store, it));
    },
  ],
};
