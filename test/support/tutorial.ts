// Follows docs/tutorial.md against the loopback GitHub, with the files and the edits that the page itself shows.
import { readFileSync } from "node:fs";
import { connectGitHub } from "../../src/github/connect.js";
import { configFor } from "../../src/hosts/cli/init/files.js";
import { modelsFromEnvironment } from "../../src/model/providers.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { markdown } from "../../src/text/markdown.js";
import { startGitHub } from "./github/server.js";
import { startMessages } from "./messages/server.js";
import { reviewerOf, scriptedReviewers } from "./reviewers.js";

const DESIGN = "docs/plans/invoice-pdf-design.md";

const blocks = markdown.parse(readFileSync("docs/tutorial.md", "utf8"), {});
const block = (language: string) => blocks.find(({ info }) => info === language).content;

export const tutorialDesign = block("markdown");
const fixedDesign = [...block("diff").matchAll(/^-(.*)\n\+(.*)/gm)].reduce(
  (text, [, before, after]) => text.replace(before, after),
  tutorialDesign,
);

/** Returns the state, the summary and the threads after each of the three steps. An empty `env` runs with no key. */
export async function followTutorial(env, onFix = () => {}) {
  const github = await startGitHub();
  const repo = github.createRepo({
    files: { "src/invoices.js": block("js"), ".github/design-gate.yml": configFor(undefined, [], []) },
  });
  const pull = repo.openPull({
    title: "Let customers download an invoice as PDF",
    body: "Customers should be able to download their own invoices as PDF.",
    files: { [DESIGN]: tutorialDesign },
  });
  const at = { apiUrl: github.url, serverUrl: github.url, owner: repo.owner, repo: repo.name };
  const host = {
    github: connectGitHub({ token: github.token(), ...at }),
    models: modelsFromEnvironment(env),
    writesStatus: true,
    log: () => {},
  };
  async function step() {
    const { state, summary } = await reconcile(host, pull.number);
    return { state, summary, threads: pull.threads.map(({ body, line, resolved }) => ({ body, line, resolved })) };
  }
  try {
    const blocked = await step();
    pull.push({ [DESIGN]: fixedDesign });
    onFix();
    const awaiting = await step();
    pull.comment("will", "/approve");
    return { blocked, awaiting, approved: await step() };
  } finally {
    await github.close();
  }
}

/** Follows the tutorial with the replies that a model wrote for its two rounds, outside the API. */
export async function replayTutorial() {
  const rounds = JSON.parse(readFileSync("test/fixtures/replies/tutorial.json", "utf8"));
  const replyTo = (request) => rounds[0][reviewerOf(request) ?? request.fields[0]];
  const model = await startMessages({ reply: (request) => replyTo(request) ?? scriptedReviewers()(request) });
  return followTutorial(model.env, () => rounds.shift()).finally(() => model.close());
}
