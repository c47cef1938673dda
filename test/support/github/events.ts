// Webhook events, in the shapes of GitHub's description of them.
import { api, shaped } from "./shapes.js";
import type { Store } from "./store.js";
import * as view from "./views.js";

export interface WebhookEvent {
  name: string;
  payload: any;
}

export function schemaOf({ name, payload }: WebhookEvent) {
  return api.webhooks[[name, payload.action].filter(Boolean).join("-").replaceAll("_", "-")];
}

/** Builds an event and tells the listeners of it. */
export function emit(store: Store, name: string, sender: string, fields): WebhookEvent {
  const installation = { id: store.hub.installationOf(store.owner) };
  const payload = { ...fields, repository: view.repository(store), sender: view.user(sender), installation };
  const event = { name, payload: shaped(schemaOf({ name, payload }), payload) };
  for (const listener of store.hub.listeners) listener(event);
  return event;
}

export function pullEvent(store: Store, pull, action: string, sender = pull.author, extra = {}) {
  const fields = { action, number: pull.number, pull_request: view.pull(store, pull), ...extra };
  return emit(store, "pull_request", sender, fields);
}

export function pushEvent(store: Store, pull, sha: string, sender = pull.author) {
  const before = pull.head.sha;
  store.moveHead(pull, sha);
  return pullEvent(store, pull, "synchronize", sender, { before, after: sha });
}

export function commentEvent(store: Store, issue, comment, action: string, extra = {}) {
  const fields = { action, issue: view.issue(store, issue), comment: view.comment(store, issue, comment), ...extra };
  return emit(store, "issue_comment", comment.author, fields);
}

export function checkEvent(store: Store, check, action: string, sender = `${check.app.slug}[bot]`, extra = {}) {
  return emit(store, "check_run", sender, { action, check_run: view.checkRun(store, check), ...extra });
}

export function statusEvent(store: Store, status) {
  const fields = { sha: status.sha, name: store.fullName, commit: view.commit(store, status.sha), branches: [] };
  return emit(store, "status", status.creator, { ...view.status(store, status), ...fields });
}
