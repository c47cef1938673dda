// What GitHub holds of one repository. The routes and the test API both act on it.
import { type Files, Git } from "./git.js";

export interface RepoOptions {
  owner?: string;
  name?: string;
  files?: Files;
  defaultBranch?: string;
  private?: boolean;
  /** Login to role: admin, maintain, write, triage or read. */
  collaborators?: Record<string, string>;
  /** The owner's teams: slug to logins. */
  teams?: Record<string, string[]>;
  hasIssues?: boolean;
}

let lastId = 1000;
export const nextId = () => ++lastId;

export class Store {
  id = nextId();
  owner: string;
  name: string;
  defaultBranch: string;
  collaborators: Record<string, string>;
  git: Git;
  /** Issues and pull requests share their numbers. A pull request has a `head`. */
  issues = [];
  checks = [];
  statuses = [];
  deployments = [];
  clock = { last: 0, aged: 0, frozen: false, skew: 0 };

  constructor(
    readonly hub,
    readonly options: RepoOptions,
  ) {
    this.owner = options.owner ?? "acme";
    this.name = options.name ?? (hub.stores.length === 0 ? "shop" : `shop-${hub.stores.length + 1}`);
    this.defaultBranch = options.defaultBranch ?? "main";
    this.collaborators = {
      ...(options.collaborators ?? { ada: "admin", will: "write", wendy: "write", rita: "read" }),
    };
    this.git = new Git(this.fullName);
    const files = options.files ?? { "README.md": "# Shop\n" };
    this.git.refs.set(`heads/${this.defaultBranch}`, this.git.commit([], files, "Start", this.owner));
  }

  get fullName() {
    return `${this.owner}/${this.name}`;
  }

  get url() {
    return `${this.hub.url}/${this.fullName}`;
  }

  get pulls() {
    return this.issues.filter((issue) => issue.head);
  }

  /** GitHub's times are whole seconds. Here each action gets its own, as it would at a person's pace. */
  now() {
    const { clock } = this;
    if (!clock.frozen) clock.last = Math.max(clock.last + 1000, Math.floor(Date.now() / 1000) * 1000 + clock.aged);
    return clock.last;
  }

  time(at?: number) {
    return at ? new Date(at - this.clock.aged + this.clock.skew).toISOString().replace(/\.\d+Z/, "Z") : null;
  }

  branch(name: string) {
    return this.git.refs.get(`heads/${name}`);
  }

  diff(pull, head = pull.head.sha) {
    return this.git.diff(pull.mergedAt ? pull.base.sha : this.branch(pull.base.ref), head);
  }

  commitsOf(pull) {
    return this.git.between(pull.mergedAt ? pull.base.sha : this.branch(pull.base.ref), pull.head.sha);
  }

  addIssue(fields) {
    const at = this.now();
    const empty = { body: "", labels: [], comments: [], events: [], subIssues: [], reviews: [] };
    const issue = { id: nextId(), number: this.issues.length + 1, state: "open", createdAt: at, updatedAt: at };
    this.issues.push({ ...empty, ...issue, ...fields });
    return this.issues.at(-1);
  }

  addComment(issue, author: string, body: string) {
    issue.updatedAt = this.now();
    issue.comments.push({ id: nextId(), author, body, createdAt: issue.updatedAt, updatedAt: issue.updatedAt });
    return issue.comments.at(-1);
  }

  /** A review with no body goes with its last comment. */
  deleteThreadComment(pull, comment) {
    const review = pull.reviews.find(({ comments }) => comments.includes(comment));
    review.comments = review.comments.filter((it) => it !== comment);
    if (review.body === "" && review.comments.length === 0) pull.reviews.splice(pull.reviews.indexOf(review), 1);
  }

  editComment(issue, comment, body: string, editor: string) {
    issue.updatedAt = this.now();
    Object.assign(comment, { body, updatedAt: issue.updatedAt, editedAt: issue.updatedAt, editor });
  }

  addCheck(fields) {
    const empty = { status: "queued", title: null, summary: null, text: null, annotations: [], buttons: [] };
    this.checks.push({ id: nextId(), ...empty, startedAt: this.now(), ...fields });
    return this.checks.at(-1);
  }

  addStatus(fields) {
    this.statuses.push({ id: nextId(), createdAt: this.now(), ...fields });
    return this.statuses.at(-1);
  }

  moveHead(pull, sha: string) {
    pull.head.sha = sha;
    pull.base.sha = this.branch(pull.base.ref);
    pull.heads.push(sha);
    pull.updatedAt = this.now();
    if (!pull.fork) this.git.refs.set(`heads/${pull.head.ref}`, sha);
  }
}
