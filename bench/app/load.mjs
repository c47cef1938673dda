// Sends deliveries at a fixed rate from a process of its own. Each is timed from when it was due, so that a stall
// counts for every delivery that it holds up.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const [{ url, deliveries, perSecond, seconds }] = await once(process, "message");
const agent = new Agent({ keepAlive: true });

function send({ method, headers, body }, due) {
  return new Promise((resolve) => {
    const done = (status) => resolve({ status, ms: performance.now() - due });
    request(url, { method, headers, agent }, (answer) => answer.resume().on("end", () => done(answer.statusCode)))
      .on("error", () => done(0))
      .end(body);
  });
}

const answers = [];
const start = performance.now();
for (let index = 0; index < perSecond * seconds; index++) {
  const due = start + (index * 1000) / perSecond;
  if (due > performance.now()) await sleep(due - performance.now());
  answers.push(send(deliveries[index % deliveries.length], due));
}
process.send(await Promise.all(answers), () => process.exit());
