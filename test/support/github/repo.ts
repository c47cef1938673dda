import { checkEvent, commentEvent, emit, statusEvent, type WebhookEvent } from "./events.js";
import type { Files } from "./git.js";
import { type PullOptions, TestPull } from "./pull.js";
import { nextId, Store } from "./store.js";
import * as view from "./views.js";

/** A repository as people and other Apps change it. Each change returns the event that GitHub would send, if any. */
export class TestRepo extends Store {
  openPull(options: PullOptions = {}) {
    return new TestPull(this, options);
  }

  /** Commits to a branch, which starts from the default branch if it is new. Returns the commit. */
  push(files: Files, branch = this.defaultBranch) {
    const sha = this.git.commit([this.branch(branch) ?? this.branch(this.defaultBranch)], files, "Update", this.owner);
    this.git.refs.set(`heads/${branch}`, sha);
    return sha;
  }

  /** Commits to a branch, as `push` does, and returns the event. */
  pushed(files: Files, branch = this.defaultBranch) {
    return emit(this, "push", "ada", { ref: `refs/heads/${branch}`, after: this.push(files, branch) });
  }

  /** The stored issue: `{ number, title, body, labels, comments, subIssues }`. */
  openIssue({ author = "will", title = "A request", body = "" } = {}) {
    return this.addIssue({ author, title, body });
  }

  commentOnIssue(issue, login: string, body: string) {
    return commentEvent(this, issue, this.addComment(issue, login, body), "created");
  }

  /** The latest run of a name on a commit. */
  checkOn(sha: string, name = "Design Gate") {
    return this.checks.findLast((it) => it.sha === sha && it.name === name);
  }

  statusOn(sha: string, context = "design-gate/verdict") {
    return this.statuses.findLast((it) => it.sha === sha && it.context === context);
  }

  /** A host's commit status. */
  postStatus(
    sha: string,
    status: { context: string; state?: string; description?: string; targetUrl?: string; creator?: string },
  ) {
    return statusEvent(this, this.addStatus({ sha, state: "success", creator: "netlify[bot]", ...status }));
  }

  /** Another App's check run. A null conclusion leaves it in progress. */
  postCheck(
    sha: string,
    {
      app,
      conclusion = "success",
      ...fields
    }: { name: string; app: string; conclusion?: string | null; title?: string; summary?: string; detailsUrl?: string },
  ) {
    const id = this.checks.find((it) => it.app.slug === app)?.app.id ?? nextId();
    const status = conclusion ? "completed" : "in_progress";
    const check = this.addCheck({ sha, app: { id, slug: app }, suite: id, status, conclusion, ...fields });
    return checkEvent(this, check, conclusion ? "completed" : "created");
  }

  /** Adds a status to the commit's deployment in an environment, which is made if there is none. */
  deploy(
    sha: string,
    {
      environment = "Preview",
      production = false,
      creator = "vercel[bot]",
      ...fields
    }: {
      environment?: string;
      production?: boolean;
      creator?: string;
      state?: string;
      url?: string;
      targetUrl?: string;
      description?: string;
    } = {},
  ) {
    let deployment = this.deployments.find((it) => it.sha === sha && it.environment === environment);
    if (!deployment) {
      deployment = { id: nextId(), sha, environment, production, creator, createdAt: this.now(), statuses: [] };
      this.deployments.push(deployment);
    }
    const status = { id: nextId(), state: "success", createdAt: this.now(), ...fields };
    deployment.statuses.push(status);
    return emit(this, "deployment_status", creator, {
      action: "created",
      deployment: view.deployment(this, deployment),
      deployment_status: view.deploymentStatus(this, deployment, status),
    });
  }

  /** Actions alone has this event, and GitHub does not describe its payload. */
  schedule(): WebhookEvent {
    return { name: "schedule", payload: { schedule: "*/30 * * * *" } };
  }

  dispatch(login = "ada", inputs = {}) {
    const workflow = ".github/workflows/design-gate.yml";
    return emit(this, "workflow_dispatch", login, { inputs, ref: `refs/heads/${this.defaultBranch}`, workflow });
  }

  /** Makes all that has happened so far this much older. */
  age(ms: number) {
    this.clock.aged += ms;
  }

  /** While frozen, everything happens within one second. */
  freezeClock(frozen = true) {
    this.clock.frozen = frozen;
  }
}
