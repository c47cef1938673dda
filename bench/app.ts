// The App on one machine, under load, with the stand-ins for GitHub and the model. It takes about five minutes.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { appVariables, LOOPBACK_ONLY, signed, startApp, until } from "../test/support/app.js";
import { startGitHub } from "../test/support/github/server.js";
import { startMessages } from "../test/support/messages/server.js";
import { scriptedReviewers } from "../test/support/reviewers.js";
import { median, report } from "./report.js";

const PER_SECOND = 200;
const SECONDS = 30;
const REPOSITORIES = 50;
const PULLS = 1000;
const MODEL_MS = 200;
/** V8 gives memory back only after it has been quiet for a while. */
const QUIET_SECONDS = 45;
const MB = 1024 * 1024;
const FLAW = "Orders are deleted with no backup.";

const script = (name) => new URL(`app/${name}.mjs`, import.meta.url);
const design = (text) => ({
  "docs/plans/x-design.md": `# Orders\n\n## Problem\n\nThe list is slow.\n\n## Design\n\n${text}\n`,
});

const github = await startGitHub({ checkAnswers: false });
const messages = await startMessages({
  reply: scriptedReviewers({ architect: [{ quote: FLAW }] }),
  writingMs: MODEL_MS,
});
const env = { ...messages.env, NODE_OPTIONS: `--expose-gc --import=${script("collect")}` };
const app = await startApp({ github, env });
const repos = Array.from({ length: REPOSITORIES }, (_, index) => github.createRepo({ owner: `account-${index % 10}` }));

/** One in ten has a flawed design and one in ten a sound one. The rest have no subject. */
function openPulls() {
  return Array.from({ length: PULLS }, (_, index) => {
    const [files, conclusion, reviews] = [
      [design(`${FLAW} ${index}`), "failure", 1],
      [design(`Orders are archived. ${index}`), "action_required", 1],
    ][index % 10] ?? [{ "src/a.js": `${index}` }, "success", 0];
    const pull = repos[Math.floor(index / 10) % REPOSITORIES].openPull({ files, body: "Speed up the list." });
    return { pull, isRight: () => pull.check?.conclusion === conclusion && pull.reviews.length === reviews };
  });
}

async function load(url, pulls, seconds) {
  const child = fork(script("load"), { execArgv: [], env: {} });
  const deliveries = pulls.map(({ pull }) => signed(pull.opened, github.app.webhookSecret));
  child.send({ url: `${url}/api/github/webhooks`, deliveries, perSecond: PER_SECOND, seconds });
  const [answers] = await once(child, "message");
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    p50: median(times),
    p99: times[Math.ceil(times.length * 0.99) - 1],
    refused: answers.filter(({ status }) => status !== 200).length,
  };
}

async function heldMb() {
  const answers = () => app.entries().filter((entry) => entry.heldBytes);
  const known = answers().length;
  process.kill(app.pid, "SIGUSR2");
  return (await until(() => answers()[known])).heldBytes / MB;
}

const residentMb = async () => (await app.metric("process_resident_memory_bytes")) / MB;

async function finish(pulls, since) {
  while (
    (await app.metric("design_gate_queue_depth", "design_gate_jobs_running")) > 0 &&
    Date.now() - since < 600_000
  ) {
    github.requests.length = 0;
    await sleep(500);
  }
  const jobs = await app.metric("design_gate_jobs_total");
  console.log(
    `${PULLS} pull requests settled ${((Date.now() - since) / 1000).toFixed(0)} s after their first delivery (${jobs} jobs so far)`,
  );
  report("Pull requests in a wrong state", pulls.filter(({ isRight }) => !isRight()).length, 0, `of ${PULLS}`);
}

try {
  await app.idle();
  const first = openPulls();
  console.log(`${PER_SECOND} deliveries a second for ${SECONDS} s; the model takes ${MODEL_MS} ms a call`);
  const bare = fork(script("bare-probot"), { execArgv: ["--import", LOOPBACK_ONLY], env: appVariables(github) });
  const yardstick = await load(`http://127.0.0.1:${(await once(bare, "message"))[0]}`, first, SECONDS).finally(() =>
    bare.kill(),
  );
  console.log(
    `Bare Probot: p50 ${yardstick.p50.toFixed(1)} ms, p99 ${yardstick.p99.toFixed(1)} ms, ${yardstick.refused} refused`,
  );
  report("Idle memory before any job", await residentMb(), 150, "MB");

  const since = Date.now();
  const ours = await load(app.url, first, SECONDS);
  report(`Acknowledged while it works: p50 ${ours.p50.toFixed(1)} ms, p99`, ours.p99, 100, "ms");
  report("Deliveries not acknowledged", ours.refused, 0, `of ${PER_SECOND * SECONDS}`);
  await finish(first, since);
  const held = await heldMb();

  const second = openPulls();
  const again = Date.now();
  await load(app.url, second, PULLS / PER_SECOND);
  await finish(second, again);
  await sleep(QUIET_SECONDS * 1000);
  report(`Idle memory after ${2 * PULLS} pull requests and ${QUIET_SECONDS} s`, await residentMb(), 150, "MB");
  report(`Growth of the ${held.toFixed(0)} MB heap over the second ${PULLS}`, (await heldMb()) - held, 2, "MB");
} finally {
  await app.stop();
  await Promise.all([messages.close(), github.close()]);
}
