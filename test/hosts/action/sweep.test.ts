import { describe, expect, it, onTestFinished } from "vitest";
import { useStories } from "../../support/story.js";

const stories = useStories();
const CODE = { files: { "a.js": "" } };
const DAY = 86_400_000;

describe("the built Action's sweep", () => {
  it("leaves a pull request that was idle for 30 days before the gate came, until someone touches it", async () => {
    const { pull, repo, run, model } = await stories.open();
    repo.age(2 * DAY);
    const recent = repo.openPull(CODE);
    repo.age(29 * DAY);
    await run(repo.schedule());
    expect([pull.status, recent.status.state, model.requests]).toEqual([undefined, "success", []]);
    pull.comment("will", "Is anyone there?");
    expect(await run(repo.schedule())).toBe("awaiting_approval");
  });

  it("keeps to its share of the rate limit, goes on where it stopped, and is then cheap", async () => {
    const { repo, github, act } = await stories.open(CODE);
    for (let count = 1; count < 60; count++) repo.openPull({ files: { [`${count}.js`]: "" } });
    const token = github.token({ login: "ada" });
    async function sweep() {
      github.requests.length = 0;
      await act(repo.schedule(), { inputs: { "github-token": token } });
      return [github.requests.length, repo.statuses.length];
    }
    const [first, second, third] = [await sweep(), await sweep(), await sweep()];
    expect(first[0]).toBeLessThanOrEqual(300);
    expect([first[1] < 60, second[1], third[1]]).toEqual([true, 60, 60]);
    expect(third[0]).toBeLessThanOrEqual(10);
  });

  it("leaves the last of the rate limit to other runs", async () => {
    const { pull, repo, github, act } = await stories.open(CODE);
    github.allowance.remaining = 1000;
    onTestFinished(() => void Object.assign(github.allowance, { remaining: 5000 }));
    expect((await act(repo.schedule())).log).toContain("share of the rate limit");
    expect(pull.status).toBeUndefined();
  });

  it("also runs on a push to the default branch, and to no other", async () => {
    const { pull, repo, act, run } = await stories.open({ config: "enforce: false", reply: false });
    await run();
    const enforced = { ".github/design-gate.yml": "enforce: true" };
    expect((await act(repo.pushed(enforced, "trial"))).requests).toEqual([]);
    await run(repo.pushed(enforced));
    expect(pull.status.state).toBe("pending");
  });
});

it("the built Action takes a command from a review, and makes no request for a review without one", async () => {
  const { pull, act, run } = await stories.open();
  await run();
  expect((await act(pull.review("wendy", "Looks good"))).requests).toEqual([]);
  expect(await run(pull.review("wendy", "/approve"))).toBe("approved");
});
