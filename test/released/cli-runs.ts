// The runs of the CLI whose output the release left in cli/. A test repeats each one with the same input.
import { onTestFinished } from "vitest";
import { scriptedBrainstorm } from "../support/brainstorm.js";
import { runCli, tempCheckout, tempFolder } from "../support/cli.js";
import { startGitHub } from "../support/github/server.js";
import { startMessages } from "../support/messages/server.js";
import { scriptedPanel } from "../support/personas.js";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND } from "../support/story.js";
import { scriptedWriters } from "../support/writers.js";

export const page = (body = "") => `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Tides</title><main><h1>Know your tides</h1><p>See when there is enough water to leave the harbour.</p>
${body}</main></html>`;
export const NAMELESS_BUTTON = '<button style="width:48px;height:48px"></button>';

const team = scriptedReviewers(FLAW_FOUND, {
  questions: { cto: [{ text: "Which separator do the accountants expect?" }] },
  useCases: { total: 2, clear: 1, missing: ["An export of one month"] },
  threatModel: { high: ["Another account's invoice"], medium: ["A huge export"], mitigations: ["Check the owner"] },
  otherwise: scriptedWriters({ fixes: { [FLAW]: "Only its owner may download an invoice." }, drafts: [SOUND] }),
});
const flawed = { [DOC]: `${FLAWED}\nThe file's name is TBD.\n` };

export const CLI_RUNS = {
  review: { args: ["review", DOC, "--source", "Export invoices as CSV."], files: flawed, reply: team },
  "review-pr": { args: ["review", "--pr", "acme/shop#1"], pullFiles: flawed },
  "review-failed": { args: ["review", DOC], files: flawed, reply: scriptedReviewers({}, { fail: ["cto"] }) },
  panel: {
    args: ["panel", "site", "--personas", "brand,trust,ia", "--fail-on", "critical"],
    files: { "site/index.html": page(NAMELESS_BUTTON) },
    reply: scriptedPanel(),
  },
  discuss: { args: ["discuss", "--cycle", "v1"], input: "One thumb\nThe date\nsimple\n" },
  "discuss-stats": { args: ["discuss", "--stats"] },
  draft: { args: ["draft", "--source", "Export invoices as CSV."], reply: team },
  "draft-without-model": { args: ["draft", "--source", "Export invoices as CSV."] },
  fix: { args: ["fix", DOC, "--yes"], files: { [DOC]: FLAWED }, reply: team },
  brainstorm: { args: ["brainstorm", "a first run"], reply: scriptedBrainstorm() },
  init: { args: ["init"], files: { "vercel.json": "{}", "docs/rfcs/0001-export.md": SOUND } },
  doctor: { args: ["doctor"] },
  "wrong-usage": { args: ["review", "--no-such-flag"] },
};

/** `stored` holds the files that earlier runs left in the project. */
export async function repeatRun(name: string, stored = {}) {
  const { args, files, pullFiles, reply, input } = CLI_RUNS[name];
  const cwd = tempCheckout({ ...files, ...stored });
  const { HOME, CHROME_BIN } = process.env;
  const state = tempFolder();
  const env = { HOME, CHROME_BIN, XDG_STATE_HOME: state, XDG_CACHE_HOME: state, DESIGN_GATE_OFFLINE: "1" };
  if (reply) {
    const model = await startMessages({ reply });
    onTestFinished(() => model.close());
    Object.assign(env, model.env);
  }
  if (pullFiles) {
    const github = await startGitHub();
    onTestFinished(() => github.close());
    github.createRepo().openPull({ files: pullFiles });
    Object.assign(env, { GITHUB_API_URL: github.url, GITHUB_TOKEN: github.token() });
  }
  return { ...(await runCli([...args, "--json"], { cwd, env, input })), cwd };
}
