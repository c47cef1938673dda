// A pull request's life against the loopback GitHub and model:
//
//   const stories = useStories();
//   const { pull, run, say, model } = await stories.open({ config: "mode: unanimous", reply: scriptedReviewers({…}) });
//   expect(await run(pull.opened)).toBe("needs_revision");
//   expect(await say("ada", "/approve we accept it")).toBe("overridden");
//
// `useStories()` drives the built Action as a process. `useStories({ inProcess: true })` calls `reconcile` with the
// same clients, which is several times quicker. Either way, `act` runs the built Action.
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { connectGitHub } from "../../src/github/connect.js";
import { browsingOf } from "../../src/hosts/action/browsing.js";
import type { Inputs } from "../../src/hosts/action/inputs.js";
import { modelsFromEnvironment } from "../../src/model/providers.js";
import { STUCK_AFTER_MS } from "../../src/pull-request/claims.js";
import { scopeOf } from "../../src/pull-request/events.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { pullsToSweep } from "../../src/pull-request/sweep.js";
import { type ActionRun, runAction } from "./action.js";
import { tempFolder } from "./cli.js";
import type { PullOptions } from "./github/pull.js";
import { startGitHub, type TestGitHub } from "./github/server.js";
import { startMessages } from "./messages/server.js";
import { reviewerOf, scriptedReviewers } from "./reviewers.js";

export const DOC = "docs/plans/2026-03-02-export-design.md";

export const SOUND = `# Export invoices as CSV

## Problem

Accountants copy invoices into their books by hand, which takes an hour a month.

## Design

A button on the invoice list downloads the visible invoices as one CSV file.
The server checks that each invoice belongs to the signed-in account.

## Testing

A request test covers an empty list, a full page and another account's invoice.
`;

export const FLAW = "Any visitor may download any invoice by its number.";
export const FLAWED = SOUND.replace("The server checks that each invoice belongs to the signed-in account.", FLAW);
export const FLAW_FOUND = { "security-design": [{ quote: FLAW, title: "Invoices are served with no access check" }] };

export interface StoryOptions extends PullOptions {
  /** The text of .github/design-gate.yml on the default branch. */
  config?: string;
  baseFiles?: Record<string, string>;
  /** `false` runs with no key. By default the reviewers find `FLAW`, and approve anything else. */
  reply?: false | ((request) => unknown);
  inputs?: Record<string, string>;
}

async function openStory(github: TestGitHub, inProcess: boolean, options: StoryOptions) {
  const { config, baseFiles, reply = scriptedReviewers(FLAW_FOUND), inputs, ...pullOptions } = options;
  const script = { reply: reply || undefined };
  const model = await startMessages({ reply: (request) => script.reply?.(request) });
  const repo = github.createRepo({
    files: { "README.md": "# Billing\n", ...baseFiles, ...(config && { ".github/design-gate.yml": config }) },
  });
  const pull = repo.openPull({
    body: "Let accountants export invoices as CSV.",
    files: { [DOC]: SOUND },
    ...pullOptions,
  });

  /** The whole result of a run of the built Action. Forks get no secrets on their own events, as on GitHub. */
  function act(event, run: Partial<ActionRun> = {}) {
    const hasSecrets = !(/^pull_request(_review.*)?$/.test(event.name) && pullOptions.fork);
    const secrets = { ...(reply && { "anthropic-api-key": model.env.ANTHROPIC_API_KEY }), ...inputs };
    const env = { ANTHROPIC_BASE_URL: model.url, DESIGN_GATE_OFFLINE: "1", ...run.env };
    return runAction({ github, repo, event, ...run, env, inputs: { ...(hasSecrets && secrets), ...run.inputs } });
  }

  function host(overrides = {}, token = github.token()) {
    return {
      github: connectGitHub({
        token,
        backOffMs: 1,
        apiUrl: github.url,
        serverUrl: github.url,
        owner: repo.owner,
        repo: repo.name,
      }),
      models: reply ? modelsFromEnvironment(model.env, { backoffMs: 1 }) : undefined,
      secret: inputs?.["state-secret"],
      writesStatus: true,
      log: () => {},
      ...overrides,
    };
  }

  /** Runs the gate, and gives the state that it reported. */
  async function run(event = pull.opened) {
    if (inProcess) {
      const outcome = await reconcile(host(), event.payload.number ?? event.payload.issue?.number ?? pull.number);
      if (outcome.failure) throw outcome.failure;
      return outcome.state;
    }
    const result = await act(event);
    expect(result.code, result.log).toBe(0);
    return result.outputs.state;
  }

  /** Like `run` in this process, but with a browser. `given` holds the Action's preview inputs, such as `previewDir`. */
  async function browse(event, given = {}) {
    const { PATH, HOME, CHROME_BIN } = process.env;
    const env = { PATH, HOME, CHROME_BIN, DESIGN_GATE_OFFLINE: "1", RUNNER_TEMP: tempFolder() };
    const previews = browsingOf(given as Inputs, event, scopeOf(event.name, event.payload), env);
    const outcome = await reconcile(host({ previews }), pull.number);
    if (outcome.failure) throw outcome.failure;
    return outcome.state;
  }

  /** Sweeps in this process, and gives the numbers of the pull requests that needed a run. */
  async function sweep(sweeper = host()) {
    const swept = [];
    for await (const number of pullsToSweep(sweeper, { stuckAfterMs: STUCK_AFTER_MS })) {
      swept.push(number);
      await reconcile(sweeper, number, { lane: "sweep" });
    }
    return swept;
  }

  const isSummary = (comment) => comment.body.startsWith("<!-- design-gate:summary");
  const replies = () => pull.comments.filter((comment) => comment.body.startsWith("<!-- design-gate:record"));
  return {
    github,
    repo,
    pull,
    model,
    act,
    host,
    run,
    browse,
    sweep,
    say: (login: string, body: string) => run(pull.comment(login, body)),
    push: (text: string) => run(pull.push({ [DOC]: text })),
    /** From now on the model answers so. */
    script: (next) => Object.assign(script, { reply: next }),
    summaryComment: () => pull.comments.find(isSummary),
    summary: () => visible(pull.comments.find(isSummary)?.body),
    replies,
    lastReply: () => visible(replies().at(-1)?.body),
    /** The reviewers who have been called, in order. */
    asked: () => model.requests.flatMap((request) => reviewerOf(request) ?? []),
    /** The id of the first finding from this source in the summary. */
    idOf: (source: string) => new RegExp(`\`(${source}-\\w+)\``).exec(pull.comments.find(isSummary).body)[1],
  };
}

/** A post as people see it. */
export function visible(body = "") {
  return body.replace(/^<!-- design-gate:.*\n*/, "");
}

export function useStories({ inProcess = false } = {}) {
  let github: TestGitHub;
  const models = [];
  beforeAll(async () => {
    github = await startGitHub();
  });
  afterEach(async () => {
    github.heal();
    await Promise.all(models.splice(0).map((model) => model.close()));
  });
  afterAll(() => github.close());
  return {
    async open(options: StoryOptions = {}) {
      const story = await openStory(github, inProcess, options);
      models.push(story.model);
      return story;
    },
  };
}
