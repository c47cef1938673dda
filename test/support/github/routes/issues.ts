import { commentEvent } from "../events.js";
import { type Call, checkBody, found, ordered, page, type Routes, refuse, requireScope } from "../http.js";
import * as view from "../views.js";

const MAX_SUB_ISSUES = 100;

/** A pull request's conversation is reached through the issues API, under the scope for pull requests. */
function permitted({ who }: Call, issue, level: "read" | "write") {
  requireScope(who, issue.head ? "pull_requests" : "issues", level);
  return issue;
}

const issueOf = (call: Call, level: "read" | "write" = "read") =>
  permitted(call, found(call.store.issues[Number(call.params.issue_number) - 1]), level);

function commentOf(call: Call) {
  const isIt = (comment) => comment.id === Number(call.params.comment_id);
  const issue = permitted(call, found(call.store.issues.find((it) => it.comments.some(isIt))), "write");
  return { issue, comment: issue.comments.find(isIt) };
}

function textOf({ body }: Call) {
  checkBody(body.body);
  return body.body.trim() ? body.body : refuse(422, "Validation Failed", { field: "body", code: "missing_field" });
}

export const issueRoutes: Routes = {
  "GET /repos/{owner}/{repo}/issues": [
    "issues",
    (call) => {
      const { creator, since = "1970" } = call.query;
      const wanted = (it) =>
        (!creator || it.author === creator) && new Date(call.store.time(it.updatedAt)) >= new Date(since);
      return page(call, ordered(call, call.store.issues.filter(wanted))).map((it) => view.issue(call.store, it));
    },
  ],
  "POST /repos/{owner}/{repo}/issues": [
    "issues",
    ({ store, who, body: { title, body = "", labels = [] } }) => {
      if (store.options.hasIssues === false) refuse(410, "Issues has been disabled in this repository.");
      if (!title || title.length > 256) refuse(422, "Validation Failed", { field: "title", code: "invalid" });
      checkBody(body);
      return view.issue(store, store.addIssue({ author: who.login, title, body, labels }));
    },
  ],
  "GET /repos/{owner}/{repo}/issues/{issue_number}": ["metadata", (call) => view.issue(call.store, issueOf(call))],
  "GET /repos/{owner}/{repo}/issues/{issue_number}/events": [
    "metadata",
    (call) =>
      page(call, issueOf(call).events).map(({ id, event, actor, label, at }) => {
        return { id, event, actor: view.user(actor), label: { name: label }, created_at: call.store.time(at) };
      }),
  ],
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments": [
    "metadata",
    (call) => page(call, issueOf(call).comments).map((it) => view.comment(call.store, issueOf(call), it)),
  ],
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": [
    "metadata",
    (call) => {
      const issue = issueOf(call, "write");
      if (issue.locked && call.who.app) refuse(403, "Unable to create comment because issue is locked.");
      const comment = call.store.addComment(issue, call.who.login, textOf(call));
      commentEvent(call.store, issue, comment, "created");
      return view.comment(call.store, issue, comment);
    },
  ],
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": [
    "metadata",
    (call) => {
      const { issue, comment } = commentOf(call);
      const from = comment.body;
      call.store.editComment(issue, comment, textOf(call), call.who.login);
      commentEvent(call.store, issue, comment, "edited", { changes: { body: { from } } });
      return view.comment(call.store, issue, comment);
    },
  ],
  "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}": [
    "metadata",
    (call) => {
      const { issue, comment } = commentOf(call);
      issue.comments.splice(issue.comments.indexOf(comment), 1);
    },
  ],
  "GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues": [
    "issues",
    (call) => page(call, issueOf(call).subIssues).map((it) => view.issue(call.store, it)),
  ],
  "POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues": [
    "issues",
    (call) => {
      const parent = issueOf(call);
      const child = found(call.store.issues.find((it) => it.id === call.body.sub_issue_id));
      if (call.store.issues.some((it) => it.subIssues.includes(child))) {
        refuse(422, "Issue may not contain duplicate sub-issues and Sub issue may only have one parent");
      }
      if (parent.subIssues.length >= MAX_SUB_ISSUES) refuse(422, "Parent cannot have more than 100 sub-issues");
      parent.subIssues.push(child);
      return view.issue(call.store, parent);
    },
  ],
};
