// A pull request with one blocker in a thread, and a base whose code refutes that blocker.
import { parse, stringify } from "yaml";
import { scriptedReviewers } from "../../support/reviewers.js";
import { DOC, FLAW_FOUND, FLAWED, type StoryOptions, useStories, visible } from "../../support/story.js";

export const GUARD = "if (invoice.account !== user.account) throw forbidden();";
export const BASE = {
  "src/auth.ts": `// Every invoice is checked against the account.\nexport function guard(invoice, user) {\n  ${GUARD}\n}\n`,
  "docs/security.md": "Every invoice is checked against the account.\n",
};

export const cite = (quote = GUARD, path = "src/auth.ts", side = "base") => [{ path, line: 3, quote, side }];
export const HOLD = { outcome: "hold", answer: "The guard does not cover this route.", proof: [] };
export const WITHDRAW = { outcome: "withdraw", answer: "The guard covers every route.", proof: cite() };

export const isDispute = (request) => request.fields.includes("outcome");

export function useThreadStories() {
  const stories = useStories({ inProcess: true });
  return async (answer: any = HOLD, { found = FLAW_FOUND, ...options }: StoryOptions & { found?: any } = {}) => {
    const otherwise = (request) => (typeof answer === "function" ? answer(request) : answer);
    const reply = scriptedReviewers(found, { otherwise });
    // One reviewer is enough to open a thread, and makes each round quicker.
    const settings = parse(options.config ?? "{}");
    const config = stringify({ ...settings, design: { reviewers: Object.keys(found), ...settings.design } });
    const story = await stories.open({ baseFiles: BASE, files: { [DOC]: FLAWED }, reply, ...options, config });
    await story.run();
    const { pull } = story;
    const write = (login: string, body: string) => pull.replyInThread(pull.threads[0], login, body);
    return {
      ...story,
      write,
      reply: (login: string, body: string) => story.run(write(login, body)),
      /** What the gate has said in the first thread. */
      answers: () =>
        pull
          .repliesIn(pull.threads[0])
          .filter(({ author }) => author === "github-actions[bot]")
          .map(({ body }) => visible(body)),
      /** The first request of each conversation about a dispute. */
      disputes: () => story.model.requests.filter((request) => isDispute(request) && request.turn === 1),
    };
  };
}
