import { expect, it } from "vitest";
import { fault } from "../support/messages/server.js";
import { DOC, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });

const lastInThread = (pull) => pull.repliesIn(pull.threads[0]).at(-1).body;

async function reviewed(text = SOUND) {
  const story = await stories.open({ files: { [DOC]: text } });
  await story.run();
  return story;
}

it("carries out a command in a review's body, once, even after a push of code alone", async () => {
  const { pull, run, replies } = await reviewed();
  await run(pull.push({ "a.js": "" }));
  expect(await run(pull.review("wendy", "Looks right.\n\n/approve", { state: "APPROVED" }))).toBe("approved");
  await run();
  expect(replies()).toHaveLength(1);
});

it("does not let a review's /approve cover a text that was pushed after it", async () => {
  const { pull, run, lastReply } = await reviewed();
  const review = pull.review("ada", "/approve ship it");
  pull.push({ [DOC]: `${SOUND}\nIt also emails the file.\n` });
  expect(await run(review)).toBe("awaiting_approval");
  expect(lastReply()).toContain("not approved");
});

it("carries out a review's command and a later comment's in the order in which they were written", async () => {
  const { pull, say } = await reviewed();
  pull.review("wendy", "/approve");
  expect(await say("wendy", "/approve cancel")).toBe("awaiting_approval");
});

it.each(["the numbers cannot be guessed", "ID the numbers cannot be guessed"])(
  "dismisses the finding in whose thread someone writes /dismiss %s",
  async (words) => {
    const { pull, run, idOf } = await reviewed(FLAWED);
    const id = idOf("security-design");
    const reply = (login: string) =>
      run(pull.replyInThread(pull.threads[0], login, `/dismiss ${words.replace("ID", id)}`));
    expect(await reply("stranger")).toBe("needs_revision");
    expect(await reply("ada")).toBe("awaiting_approval");
    expect(lastInThread(pull)).toContain(`\`${id}\` is dismissed`);
  },
);

it("asks for a reason in a thread too, and dismisses nothing for a mistyped id", async () => {
  const { pull, run } = await reviewed(FLAWED);
  expect(await run(pull.replyInThread(pull.threads[0], "ada", "/dismiss"))).toBe("needs_revision");
  expect(lastInThread(pull)).toContain("give a reason");
  expect(await run(pull.replyInThread(pull.threads[0], "ada", "/dismiss cto-12ab it is fine"))).toBe("needs_revision");
});

it("aims /fix in a thread at that finding", async () => {
  const { pull, run, script, model, idOf } = await reviewed(FLAWED);
  const id = idOf("security-design");
  const before = model.requests.length;
  script(() => fault("refusal"));
  await run(pull.replyInThread(pull.threads[0], "ada", "/fix and re-check it, please"));
  expect(model.requests[before].text).toContain(id);
});
