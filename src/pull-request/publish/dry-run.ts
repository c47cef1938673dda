import type { CheckReport, CheckRun, GitHub, GitHubReads, GitHubWrites, Post } from "../../github/github.js";
import { readsOf } from "../../github/reads.js";
import { ProblemError } from "../../problem.js";
import type { InlineComment } from "../../report/pull-request/line-notes.js";
import type { Host, ReconcileOptions } from "../host.js";
import { type Outcome, reconcile } from "../reconcile.js";
import { CHECK_NAME } from "./check.js";

// A dry run does all the work of a real run and changes nothing on GitHub. Its client takes only the reads from the
// real one and supplies every write itself, so a new write does not compile until this file says what it does.

/** What a real run would have left on the pull request. Bodies are without their hidden first line. */
export interface DryRunPosts {
  /** The new and edited comments and the replies in threads, each with its final text. */
  comments: string[];
  reviews: { body: string; comments: InlineComment[] }[];
  check?: CheckReport;
}

const visible = (body: string): string => body.replace(/^<!-- design-gate:.*\n*/, "");

/** The steps that commit or create an issue go on to use the result, so a dry run refuses these writes. */
function refuse(): never {
  throw new ProblemError({
    problem: "Nothing was committed or created.",
    cause: "This is a dry run.",
    fix: "Run it again without the dry run.",
  });
}

interface DryRunClient {
  github: GitHub;
  wouldPost(): DryRunPosts;
}

/** Builds a client that reads from GitHub, posts as `self`, and keeps what it writes in memory. */
export function dryRunClient(real: GitHubReads, self: string): DryRunClient {
  return withWritesInMemory(readsOf(real), self);
}

function withWritesInMemory(reads: GitHubReads, self: string): DryRunClient {
  const comments: Post[] = [];
  const reviews: (Post & { comments: InlineComment[] })[] = [];
  const replies: Post[] = [];
  // A deleted comment is stored as an edit to undefined.
  const edits = new Map<number, string | undefined>();
  const checks = new Map<string, CheckRun>();
  let lastCheck: CheckReport | undefined;
  // The ids are negative, so that no real comment seems to have been written before one of these posts.
  const post = (body: string): Post => ({
    id: -1 - comments.length - reviews.length - replies.length,
    url: reads.repository.url,
    author: { login: self, isBot: true },
    body,
    createdAt: new Date().toISOString(),
    updatedAt: new Date().toISOString(),
    edited: false,
  });
  const edited = (posts: readonly Post[]): Post[] =>
    posts.flatMap((comment) => {
      const body = edits.has(comment.id) ? edits.get(comment.id) : comment.body;
      return body === undefined ? [] : { ...comment, body, ...(edits.has(comment.id) && { editor: self }) };
    });

  // `reconcile` reads its own posts back and repeats any step whose record is missing, so the lists must show them.
  const readsWithOwnPosts: GitHubReads = {
    ...reads,
    self: async () => self,
    listComments: async (number) => edited([...(await reads.listComments(number)), ...comments]),
    async readPull(number, head, checkName) {
      const real = await reads.readPull(number, head, checkName);
      return {
        ...real,
        comments: edited([...real.comments, ...comments]),
        reviews: [...real.reviews, ...reviews],
        threadComments: [...real.threadComments, ...replies],
        checks: [...(real.checks ?? []), checks.get(real.pull.head.sha) ?? []].flat(),
      };
    },
    listChecks: async (sha) => [...(await reads.listChecks(sha)), checks.get(sha) ?? []].flat(),
  };

  const writes: GitHubWrites = {
    async postComment(_, body) {
      const comment = post(body);
      comments.push(comment);
      return comment;
    },
    async postReview(_, { body, comments: inline }) {
      const review = { ...post(body), comments: inline };
      reviews.push(review);
      return review;
    },
    async postReply(_, __, body) {
      const reply = post(body);
      replies.push(reply);
      return reply;
    },
    editThreadComment: async () => {},
    deleteThreadComment: async () => {},
    editComment: async (id, body) => void edits.set(id, body),
    deleteComment: async (id) => void edits.set(id, undefined),
    async writeCheck(sha, report) {
      const status = report.conclusion ? "completed" : "in_progress";
      const check = { ...report, id: 0, app: self.replace("[bot]", ""), status, startedAt: new Date().toISOString() };
      checks.set(sha, check);
      lastCheck = report;
      return check;
    },
    writeStatus: async () => {},
    resolveThreads: async () => {},
    storeFiles: async () => new Map(),
    commit: refuse,
    createIssue: refuse,
    addSubIssue: refuse,
  };

  return {
    github: { ...readsWithOwnPosts, ...writes },
    wouldPost: () => ({
      comments: [
        ...[...edits].flatMap(([id, body]) => (id > 0 && body) || []),
        ...[...edited(comments), ...replies].map(({ body }) => body),
      ].map(visible),
      reviews: reviews.map((review) => ({
        body: visible(review.body),
        comments: review.comments.map((comment) => ({ ...comment, body: visible(comment.body) })),
      })),
      check: lastCheck,
    }),
  };
}

/**
 * Reconciles a pull request and writes nothing. Whoever owns the token, it acts as the bot that wrote the pull
 * request's check, so that it trusts that bot's records.
 */
export async function dryRun(
  host: Host,
  number: number,
  options?: ReconcileOptions,
): Promise<Outcome & { wouldPost: DryRunPosts }> {
  const { head } = await host.github.getPull(number);
  const app = (await host.github.listChecks(head.sha)).find(({ name }) => name === CHECK_NAME)?.app ?? "github-actions";
  const { github, wouldPost } = dryRunClient(host.github, `${app}[bot]`);
  return { ...(await reconcile({ ...host, github }, number, options)), wouldPost: wouldPost() };
}
