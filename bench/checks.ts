import { coverageOf, runChecks } from "../src/design/checks/run.js";
import { parseDocument } from "../src/design/document.js";
import { PATHOLOGICAL } from "../test/support/pathological-markdown.js";
import { memoryRepository } from "../test/support/repository.js";
import { report } from "./report.js";

const KB = 1024;
const head = memoryRepository({ "docs/guide.md": "# Guide\n\n## Set-up\n", "src/queue.ts": "" });

const part = (n) => `
## Stage ${n}

The existing \`src/queue.ts\` hands each job of stage ${n} to a **worker**, which retries it three times and then parks
it for an operator. See [the guide](../guide.md#set-up) and [the stage before](#stage-${Math.max(0, n - 1)}).
${n % 20 === 0 ? `The limit is TBD, and workers scale as needed: see [the notes](notes-${n}.md).` : ""}

| Field | Type | Meaning |
|---|---|---|
| \`attempt\` | integer | How often the job has run |
| \`due\` | timestamp | When it may run again |

- A job that fails is put back with a longer delay.
  - The delay doubles, up to one hour.

<!-- Keep this in step with the schema. -->

\`\`\`ts
const stage${n} = await queue.take({ url: "postgres://user:password@localhost/jobs", limit: ${n} });
\`\`\`
`;

function documentOf(size) {
  let text = "---\nstatus: draft\n---\n# Job queue\n\n## Problem\n\nJobs are lost when a worker stops.\n";
  for (let n = 0; text.length < size; n += 1) text += part(n);
  return text;
}

async function measure(text, baseText?) {
  const start = performance.now();
  const document = parseDocument("docs/plans/queue-design.md", text);
  const findings = await runChecks(document, { head, baseText });
  coverageOf(document.path, [document]);
  return { ms: performance.now() - start, findings };
}

/** Each run has a text of its own, since the parser remembers its last. */
async function bestOf(runs, text) {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run += 1) best = Math.min(best, (await measure(`${text}${run}`)).ms);
  return best;
}

const text = documentOf(170 * KB);
const cold = await measure(text);
if (cold.findings.length === 0) throw new Error("The checks found none of the faults in the benchmark's document.");
report("Measured checks on 170 KB, first run", cold.ms, 1000, "ms");
report("The same as a change to an existing document", (await measure(`${text}\nMore.\n`, text)).ms, 1000, "ms");
const growth = (await bestOf(5, documentOf(680 * KB))) / (await bestOf(5, text));
report("Time for 4 times the text (linear is 4, quadratic 16)", growth, 6.5, "times");

let slowest = { name: "", ms: 0 };
for (const [name, make] of Object.entries(PATHOLOGICAL)) {
  const { ms } = await measure(make(170 * KB));
  if (ms > slowest.ms) slowest = { name, ms };
}
const count = Object.keys(PATHOLOGICAL).length;
report(`Slowest of ${count} pathological documents of 170 KB (${slowest.name})`, slowest.ms, 5000, "ms");
