import type { ApiConversation } from "./queries.js";

interface Cursors {
  comments?: string;
  reviews?: string;
}

/** Reads the rest of a long conversation. Each request turns the page of both its comments and its reviews. */
export async function withLaterPages<Page extends { pullRequest: ApiConversation }>(
  first: Page,
  read: (cursors: Cursors) => Promise<Page>,
): Promise<Page[]> {
  const pages = [first];
  const cursors: Cursors = {};
  for (let last = first; ; pages.push(last)) {
    const { comments, reviews } = last.pullRequest;
    if (!comments.pageInfo.hasNextPage && !reviews.pageInfo.hasNextPage) return pages;
    // A page after the end of a list is empty and has no cursor.
    cursors.comments = comments.pageInfo.endCursor ?? cursors.comments;
    cursors.reviews = reviews.pageInfo.endCursor ?? cursors.reviews;
    last = await read(cursors);
  }
}
