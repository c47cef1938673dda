import { checkEvent, commentEvent, emit, pullEvent, pushEvent, type WebhookEvent } from "./events.js";
import type { Files } from "./git.js";
import { threadsOf } from "./graph.js";
import { nextId, type Store } from "./store.js";
import * as view from "./views.js";

export interface PullOptions {
  /** Default `will`, a writer. */
  author?: string;
  files?: Files;
  title?: string;
  body?: string;
  draft?: boolean;
  fork?: boolean;
  branch?: string;
  base?: string;
  /** An existing commit as the head, in place of `files`. */
  sha?: string;
}

/** A pull request as people see and change it. Each change returns the event that GitHub would send. */
export class TestPull {
  readonly opened: WebhookEvent;
  readonly stored;

  constructor(
    private readonly store: Store,
    options: PullOptions,
  ) {
    const { author = "will", title = "Add a design", body = "", draft = false, fork = false } = options;
    const { base = store.defaultBranch, branch = `change-${store.issues.length + 1}`, files = {} } = options;
    const fields = { author, title, body, draft, fork, head: { ref: branch }, base: { ref: base }, heads: [] };
    this.stored = store.addIssue(fields);
    store.moveHead(this.stored, options.sha ?? store.git.commit([store.branch(base)], files, title, author));
    this.opened = pullEvent(store, this.stored, "opened");
  }

  get number(): number {
    return this.stored.number;
  }
  get head(): string {
    return this.stored.head.sha;
  }
  get branch(): string {
    return this.stored.head.ref;
  }
  /** `{ id, author, body }`, oldest first. */
  get comments() {
    return this.stored.comments;
  }
  /** `{ id, author, state, commit, body, comments }`, oldest first. */
  get reviews() {
    return this.stored.reviews;
  }
  /** Inline comments: `{ path, line, startLine, body, resolved }`. */
  get threads() {
    return threadsOf(this.stored);
  }
  /** The head's latest `Design Gate` run: `{ status, conclusion, title, summary, text, annotations, buttons }`. */
  get check() {
    return this.store.checks.findLast((it) => it.sha === this.head && it.name === "Design Gate");
  }
  /** The head's latest `design-gate/verdict` status: `{ state, description, targetUrl }`. */
  get status() {
    return this.store.statuses.findLast((it) => it.sha === this.head && it.context === "design-gate/verdict");
  }

  /** A file's text at the head. */
  read(path: string) {
    return this.store.git.read(this.head, path)?.toString();
  }

  push(files: Files = {}, { author = this.stored.author, message = "Revise" } = {}) {
    return pushEvent(this.store, this.stored, this.store.git.commit([this.head], files, message, author), author);
  }

  rename(from: string, to: string) {
    return this.push({ [from]: null, [to]: this.store.git.read(this.head, from) });
  }

  /** Moves the head to an existing commit, or to one new commit on the base branch with just these changes. */
  forcePush(to: Files | string) {
    const { git } = this.store;
    const sha = typeof to === "string" ? to : git.commit([this.baseHead], to, "Rewrite", this.stored.author);
    return pushEvent(this.store, this.stored, sha);
  }

  rebase() {
    return this.forcePush(this.store.git.changes(this.baseHead, this.head));
  }

  comment(login: string, body: string) {
    return commentEvent(this.store, this.stored, this.store.addComment(this.stored, login, body), "created");
  }

  editComment(id: number, body: string, editor = "ada") {
    const comment = this.comments.find((it) => it.id === id);
    const from = comment.body;
    this.store.editComment(this.stored, comment, body, editor);
    return commentEvent(this.store, this.stored, comment, "edited", { changes: { body: { from } } });
  }

  deleteComment(id: number) {
    const comment = this.comments.find((it) => it.id === id);
    this.stored.comments = this.comments.filter((it) => it !== comment);
    return commentEvent(this.store, this.stored, comment, "deleted");
  }

  /** A new title, description or base branch. */
  edit({ base, ...text }: { title?: string; body?: string; base?: string }) {
    const changes: any = Object.fromEntries(Object.keys(text).map((key) => [key, { from: this.stored[key] }]));
    if (base) changes.base = { ref: { from: this.stored.base.ref }, sha: { from: this.stored.base.sha } };
    if (base) this.stored.retargets = [...(this.stored.retargets ?? []), this.store.now()];
    const retargeted = base && { base: { ref: base, sha: this.store.branch(base) } };
    return this.change("edited", { ...text, ...retargeted }, this.stored.author, { changes });
  }

  label(login: string, name: string) {
    return this.relabel("labeled", login, name, [...this.stored.labels, name]);
  }

  unlabel(login: string, name: string) {
    return this.relabel(
      "unlabeled",
      login,
      name,
      this.stored.labels.filter((it) => it !== name),
    );
  }

  markReady() {
    return this.change("ready_for_review", { draft: false });
  }

  convertToDraft() {
    return this.change("converted_to_draft", { draft: true });
  }

  /** Locks or unlocks the conversation. Apps cannot post on a locked one, and collaborators can. */
  lock(locked = true) {
    return this.change(locked ? "locked" : "unlocked", { locked }, "ada");
  }

  /** A person's review. A `PENDING` one is their unsent draft, for which GitHub would send no event. */
  review(author: string, body: string, { state = "COMMENTED", comments = [] } = {}) {
    this.stored.updatedAt = this.store.now();
    this.reviews.push({
      id: nextId(),
      author,
      state,
      commit: this.head,
      body,
      comments,
      createdAt: this.stored.updatedAt,
    });
    return emit(this.store, "pull_request_review", author, {
      action: "submitted",
      review: view.review(this.store, this.stored, this.reviews.at(-1)),
      pull_request: view.listedPull(this.store, this.stored),
    });
  }

  /** Dismisses one of `reviews`. GitHub keeps it in the list, and no longer says whether it approved. */
  dismissReview(review, login = "ada") {
    review.state = "DISMISSED";
    this.stored.updatedAt = this.store.now();
    return emit(this.store, "pull_request_review", login, {
      action: "dismissed",
      review: { ...view.review(this.store, this.stored, review), state: "dismissed" },
      pull_request: view.listedPull(this.store, this.stored),
    });
  }

  /** Replies in one of `threads`. GitHub files the reply under a review with no body. */
  replyInThread(thread, author: string, body: string) {
    const comment = { id: nextId(), author, body, replyTo: thread };
    this.review(author, "", { comments: [comment] });
    return emit(this.store, "pull_request_review_comment", author, {
      action: "created",
      comment: view.threadComment(this.store, this.stored, comment),
      pull_request: view.listedPull(this.store, this.stored),
    });
  }

  /** The replies in one of `threads`, oldest first: `{ id, author, body }`. */
  repliesIn(thread) {
    return this.reviews.flatMap((review) => review.comments).filter((it) => it.replyTo === thread);
  }

  editReply(reply, body: string, editor = reply.author) {
    this.store.editComment(this.stored, reply, body, editor);
  }

  deleteReply(reply) {
    this.store.deleteThreadComment(this.stored, reply);
  }

  close() {
    return this.change("closed", { state: "closed", closedAt: this.store.now() });
  }

  reopen() {
    return this.change("reopened", { state: "open", closedAt: undefined });
  }

  merge(login = "ada") {
    const { git } = this.store;
    const base = { ref: this.stored.base.ref, sha: this.baseHead };
    const mergeSha = git.commit(
      [base.sha, this.head],
      git.changes(base.sha, this.head),
      `Merge #${this.number}`,
      login,
    );
    git.refs.set(`heads/${base.ref}`, mergeSha);
    const at = this.store.now();
    return this.change("closed", { state: "closed", closedAt: at, mergedAt: at, mergeSha, base }, login);
  }

  /** Joins the merge queue, behind those in it. The group's commit is `payload.merge_group.head_sha`. */
  enqueue() {
    const { git } = this.store;
    const queue = `heads/gh-readonly-queue/${this.stored.base.ref}/`;
    const ahead = [...git.refs].findLast(([name]) => name.startsWith(queue))?.[1] ?? this.baseHead;
    const sha = git.commit(
      [ahead],
      git.changes(this.baseHead, this.head),
      `Squash #${this.number}`,
      "github-merge-queue[bot]",
    );
    const ref = `${queue}pr-${this.number}-${ahead}`;
    git.refs.set(ref, sha);
    const group = {
      head_sha: sha,
      head_ref: `refs/${ref}`,
      base_sha: ahead,
      base_ref: `refs/heads/${this.stored.base.ref}`,
    };
    return emit(this.store, "merge_group", this.stored.author, { action: "checks_requested", merge_group: group });
  }

  /** Presses a button of the check, by its label. */
  press(login: string, label: string) {
    const button = this.check.buttons.find((it) => it.label === label);
    if (!button) throw new Error(`The check has no button "${label}".`);
    return checkEvent(this.store, this.check, "requested_action", login, {
      requested_action: { identifier: button.identifier },
    });
  }

  rerun(login: string) {
    return checkEvent(this.store, this.check, "rerequested", login);
  }

  rerunSuite(login: string) {
    return emit(this.store, "check_suite", login, {
      action: "rerequested",
      check_suite: view.checkSuite(this.store, this.check),
    });
  }

  private get baseHead() {
    return this.store.branch(this.stored.base.ref);
  }

  private change(action: string, fields, sender = this.stored.author, extra = {}) {
    Object.assign(this.stored, fields, { updatedAt: this.store.now() });
    return pullEvent(this.store, this.stored, action, sender, extra);
  }

  private relabel(event: string, actor: string, label: string, labels: string[]) {
    this.stored.events.push({ id: nextId(), event, actor, label, at: this.store.now() });
    return this.change(event, { labels }, actor, { label: view.label(label) });
  }
}
