import { expect, it, onTestFinished } from "vitest";
import { until } from "../support/app.js";

const task = (kind, number, fields = {}) => ({ kind, installation: 1, owner: "acme", repo: "shop", number, ...fields });

/** What both queues must do. */
export function itKeepsTheQueueContract(open) {
  async function start(hang = (_job) => false) {
    const queue = await open();
    const started = [];
    const perform = (job, run) =>
      new Promise<void>((finish) => {
        started.push({ ...job.task, run, finish });
        run.signal.addEventListener("abort", () => finish());
        if (!hang(job.task) || run.signal.aborted) finish();
      });
    let drained;
    const drain = () => {
      drained ??= queue.drain(AbortSignal.timeout(10));
      return drained;
    };
    onTestFinished(drain);
    let deliveries = 0;
    return {
      queue,
      started,
      drain,
      add: (added, notBefore?) => queue.add({ task: added, delivery: `d${++deliveries}` }, notBefore),
      work: () => queue.work(perform, { quick: 2, review: 1, sweep: 1 }),
      order: () => started.map(({ kind, number }) => `${kind} ${number}`),
    };
  }

  it("runs one job at a time for a pull request, merges a burst behind it, and tells the running job", async () => {
    const { queue, add, work, started, order } = await start(({ kind }) => kind === "review");
    work();
    await add(task("review", 1));
    const [review] = await until(() => started.length === 1 && started);
    let news = 0;
    review.run.onNewJob = () => news++;
    for (let push = 0; push < 5; push++) await add(task("pull", 1));
    await add(task("pull", 2));
    const heard = await until(() => started.length === 2 && news);
    expect([order(), await queue.depth()]).toEqual([["review 1", "pull 2"], { quick: 1, review: 0, sweep: 0 }]);
    await add(task("pull", 1));
    await until(() => news > heard);
    review.finish();
    await until(() => started.length === 3);
    expect(await queue.depth()).toEqual({ quick: 0, review: 0, sweep: 0 });
  });

  it("merges a press only with its own redelivery, and no job into one that waits for a retry", async () => {
    const { add, work, started } = await start();
    await add(task("pull", 1), new Date(Date.now() + 60_000));
    for (const id of ["a", "a", "b", undefined]) await add(task("pull", 1, { press: id && { id } }));
    work();
    await until(() => started.length >= 3);
    expect(started.map(({ press }) => press?.id)).toEqual(["a", "b", undefined]);
  });

  it("lets installations take turns", async () => {
    const { add, work, started } = await start();
    for (const number of [1, 2, 3, 4]) await add(task("review", number));
    for (const number of [5, 6]) await add(task("review", number, { installation: 2 }));
    work();
    await until(() => started.length === 6);
    expect(started.map(({ number }) => number)).toEqual([1, 5, 2, 6, 3, 4]);
  });

  it("stops what still runs when a drain's time is up", async () => {
    const { add, work, started, drain } = await start(() => true);
    work();
    await add(task("review", 1));
    await until(() => started.length === 1);
    await drain();
    expect(started[0].run.signal.aborted).toBe(true);
  });
}
