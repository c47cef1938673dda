import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { InlineComment } from "../report/pull-request/line-notes.js";
import { type Connection, NO_RETRY, PAGE } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { GitHub, Post } from "./github.js";
import { fitBody } from "./limits.js";
import { toUser } from "./people.js";

interface ApiPost {
  id: number | bigint;
  html_url: string;
  user: { login: string; type?: string } | null;
  body?: string | null;
  created_at?: string;
  submitted_at?: string;
}

/** REST cannot say whether a post was edited: `updated_at` can differ from the start, and hiding a post moves it. */
function toPost(post: ApiPost): Post {
  return {
    id: Number(post.id),
    url: post.html_url,
    author: toUser(post.user),
    body: post.body ?? "",
    createdAt: post.created_at ?? post.submitted_at ?? "",
    updatedAt: post.created_at ?? post.submitted_at ?? "",
    edited: false,
  };
}

type Anchored = NonNullable<RestEndpointMethodTypes["pulls"]["createReview"]["parameters"]["comments"]>[number];

/** GitHub refuses a range that starts on its last line, so a comment on a single line is sent with no range. */
function toAnchored({ path, line, startLine = line, body }: InlineComment): Anchored {
  const range = startLine < line ? { start_line: startLine, start_side: "RIGHT" } : {};
  return { path, body: fitBody(body), line, side: "RIGHT", ...range };
}

type Operations = Pick<
  GitHub,
  | "listComments"
  | "postComment"
  | "editComment"
  | "deleteComment"
  | "postReview"
  | "postReply"
  | "editThreadComment"
  | "deleteThreadComment"
>;

export function posts({ octokit: { rest, paginate }, at, writeOnce, self }: Connection): Operations {
  const listComments = (number: number): Promise<Post[]> =>
    paginate(rest.issues.listComments, { ...at, ...PAGE, issue_number: number }, (page) => page.data.map(toPost));

  const listReviews = (number: number): Promise<Post[]> =>
    paginate(rest.pulls.listReviews, { ...at, ...PAGE, pull_number: number }, (page) =>
      page.data.filter((review) => review.state !== "PENDING").map(toPost),
    );

  const listThreadComments = (number: number): Promise<Post[]> =>
    paginate(rest.pulls.listReviewComments, { ...at, ...PAGE, pull_number: number }, (page) => page.data.map(toPost));

  /** Finds our own post with this marker. Anyone can paste a marker, so the author is checked too. */
  async function findOwn(list: Post[], marker: string): Promise<Post | undefined> {
    const login = await self();
    return list.findLast((post) => post.author.login === login && post.body.includes(marker));
  }

  return {
    listComments,

    postComment(number, body, marker) {
      const comment = { ...at, issue_number: number, body: fitBody(body) };
      return writeOnce(
        async () => toPost((await rest.issues.createComment({ ...comment, request: NO_RETRY })).data),
        async () => findOwn(await listComments(number), marker),
      );
    },

    async editComment(id, body) {
      await rest.issues.updateComment({ ...at, comment_id: id, body: fitBody(body) });
    },

    async deleteComment(id) {
      await ignoreStatus([404], rest.issues.deleteComment({ ...at, comment_id: id }));
    },

    postReply(number, thread, body, marker) {
      const reply = { ...at, pull_number: number, comment_id: thread, body: fitBody(body) };
      return writeOnce(
        async () => toPost((await rest.pulls.createReplyForReviewComment({ ...reply, request: NO_RETRY })).data),
        async () => findOwn(await listThreadComments(number), marker),
      );
    },

    async editThreadComment(id, body) {
      await rest.pulls.updateReviewComment({ ...at, comment_id: id, body: fitBody(body) });
    },

    async deleteThreadComment(id) {
      await ignoreStatus([404], rest.pulls.deleteReviewComment({ ...at, comment_id: id }));
    },

    async postReview(number, { commit, body, comments, bodyAlone }, marker) {
      const post = (text: string, inline: InlineComment[]): Promise<Post> => {
        const content = { commit_id: commit, body: fitBody(text), comments: inline.map(toAnchored) };
        const review = { ...at, ...content, pull_number: number, event: "COMMENT" as const };
        return writeOnce(
          async () => toPost((await rest.pulls.createReview({ ...review, request: NO_RETRY })).data),
          async () => findOwn(await listReviews(number), marker),
        );
      };
      if (comments.length === 0) return post(body, []);
      // One bad anchor rejects the whole review, and GitHub does not say which.
      const anchored = await ignoreStatus([422], post(body, comments));
      return anchored ?? (await findOwn(await listReviews(number), marker)) ?? post(bodyAlone, []);
    },
  };
}
