// Counts the model calls of the built Action for one document, and for a feature's folder of seven files.
import { runAction } from "../test/support/action.js";
import { startGitHub } from "../test/support/github/server.js";
import { startMessages } from "../test/support/messages/server.js";
import { scriptedReviewers } from "../test/support/reviewers.js";
import { report } from "./report.js";

const FLAW = "Any visitor may download any invoice by its number.";
const NAMES = ["spec", "plan", "research", "data-model", "quickstart", "contracts/export", "tasks"];
const texts = NAMES.map((name) => `# Export: ${name}\n\n${name === "plan" ? FLAW : `This part is about ${name}.`}\n`);
const github = await startGitHub({ checkAnswers: false });

async function callsFor(files: Record<string, string>, config: string) {
  const model = await startMessages({ reply: scriptedReviewers({ "security-design": [{ quote: FLAW }] }) });
  const repo = github.createRepo({ files: { "AGENTS.md": "Test first.\n", ".github/design-gate.yml": config } });
  const inputs = { "anthropic-api-key": model.env.ANTHROPIC_API_KEY };
  const env = { ANTHROPIC_BASE_URL: model.url };
  const run = await runAction({ github, repo, event: repo.openPull({ files }).opened, inputs, env });
  await model.close();
  if (run.outputs.state !== "needs_revision") throw new Error(`The run ended as ${run.outputs.state}:\n${run.log}`);
  return model.requests.length;
}

const folder = Object.fromEntries(NAMES.map((name, at) => [`specs/001-export/${name}.md`, texts[at]]));
const document = await callsFor({ "docs/plans/export-design.md": texts.join("\n") }, "");
console.log(
  `One document: ${document} calls. Seven files, each alone: ${await callsFor(folder, "design:\n  paths: specs")} calls.`,
);
report("The same files as one feature", await callsFor(folder, "design:\n  layouts: spec-kit"), document, "calls");
await github.close();
