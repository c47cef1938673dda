import { describe, expect, it } from "vitest";
import { FLAWED_PLAN, specKit } from "../../support/features.js";
import { scriptedReviewers } from "../../support/reviewers.js";
import { DOC, FLAW, FLAWED, SOUND } from "../../support/story.js";
import { scriptedVerifier } from "../../support/verifiers.js";
import { BASE, cite, HOLD, isDispute, useThreadStories, WITHDRAW } from "./story.js";

const open = useThreadStories();
const WRONG = "The guard in src/auth.ts checks the account.";
const config = "mode: unanimous";

describe("a withdrawn blocker", () => {
  it("waits for a person through later rounds, which do not raise it again", async () => {
    const { reply, push, say, answers, summary, pull } = await open(WITHDRAW, { config });
    expect(await reply("will", WRONG)).toBe("awaiting_approval");
    expect(answers()).toEqual([expect.stringMatching(/^\*\*Withdrawn.*src\/auth\.ts:3.*A person must confirm/s)]);
    expect(summary()).toMatch(/rightly withdrawn.*The guard covers every route/s);
    expect(await push(SOUND)).toBe("awaiting_approval");
    expect(await push(`${FLAWED}\nMore.\n`)).toBe("awaiting_approval");
    expect(pull.threads.map(({ resolved }) => resolved)).toEqual([false]);
    expect(await say("wendy", "/approve")).toBe("approved");
    expect(pull.threads).toMatchObject([{ resolved: true, body: expect.stringContaining("**Withdrawn**") }]);
    expect(await say("wendy", "/approve cancel")).toBe("awaiting_approval");
  });

  it("is not covered by an earlier override, nor by an approval that crossed with it", async () => {
    const story = await open(() => {
      story.pull.comment("wendy", "/approve");
      return WITHDRAW;
    });
    expect(await story.say("ada", "/approve we accept it")).toBe("overridden");
    expect(await story.reply("will", WRONG)).toBe("awaiting_approval");
  });

  it("needs a new press of the Approve button", async () => {
    const found = { "security-design": [{ quote: "Nobody wrote this.", invented: true }] };
    const story = await open(WITHDRAW, { found, config: "native-approvals: true" });
    story.pull.review("wendy", "", { state: "APPROVED" });
    expect(await story.reply("will", WRONG)).toBe("awaiting_approval");
    expect(await story.run(story.pull.review("wendy", "", { state: "APPROVED" }))).toBe("approved");
  });

  it("holds a feature as it holds a document", async () => {
    const files = specKit({ "plan.md": FLAWED_PLAN });
    const { reply } = await open(WITHDRAW, { files, config: `${config}\ndesign: { layouts: [spec-kit] }` });
    expect(await reply("will", WRONG)).toBe("awaiting_approval");
  });

  it("comes back as a blocker if its answer is deleted, although a round has passed without it", async () => {
    const { reply, push, say, pull, run, disputes } = await open(WITHDRAW, { config });
    await reply("will", WRONG);
    await push(`${FLAWED}\nMore.\n`);
    pull.deleteReply(pull.repliesIn(pull.threads[0]).at(-1));
    expect([await run(), disputes().length]).toEqual(["incomplete", 1]);
    expect(await say("will", "/review")).toBe("needs_revision");
  });
});

it("withdraws nothing on a quote that is not live code on the base", async () => {
  const added = "export const isSafe = true;";
  const prose = "Every invoice is checked against the account.";
  const proofs = [
    [...cite("if (isSafe) return invoice;"), ...cite(added, "src/new.ts", "head"), ...cite("}")],
    [...cite(prose), ...cite(prose, "docs/security.md"), ...cite(FLAW, DOC)],
    cite(),
  ];
  const files = { [DOC]: FLAWED, "src/new.ts": added, "src/auth.ts": `// ${prose}\nexport function guard() {\n}\n` };
  const { reply, answers } = await open(() => ({ ...WITHDRAW, proof: proofs.shift() }), { files, config });
  for (const words of ["It is new.", "It is documented.", "It was guarded."])
    expect(await reply("ada", words)).toBe("needs_revision");
  expect(answers()).toEqual(Array(3).fill(expect.stringContaining("quoted no code on the base")));
});

describe("/iterate about a finding", () => {
  it("is a dispute, which withdraws no approval, adds no guidance and starts no round", async () => {
    const found = { architect: [{ quote: FLAW, severity: "medium" }] };
    const { say, idOf, answers, asked, summary } = await open(WITHDRAW, { found });
    await say("wendy", "/approve");
    const id = idOf("architect");
    expect(await say("will", `/iterate ${id} is wrong because the guard checks it`)).toBe("approved");
    expect(answers()).toEqual([expect.stringContaining("**Withdrawn.**")]);
    expect(await say("will", `/iterate ${id} is still wrong`)).toBe("approved");
    expect(answers()[1]).toContain("no longer open");
    expect(await say("will", "/iterate architect-ffff is wrong because of the guard")).toBe("approved");
    expect([summary().includes("guidance-"), asked().length]).toEqual([false, 1]);
  });

  it("is no guidance while a round is due", async () => {
    const { say, idOf, pull, answers, summary } = await open();
    const id = idOf("security-design");
    pull.push({ [DOC]: `${FLAWED}\nMore.\n` });
    await say("will", `/iterate ${id} is wrong because the guard checks it`);
    expect([answers().length, summary().includes("guidance-")]).toEqual([1, false]);
  });

  it("gets a single answer in the finding's own thread", async () => {
    const { reply, answers, replies } = await open();
    await reply("will", "/iterate this is wrong because the guard checks it");
    expect([answers(), replies()]).toEqual([[expect.stringContaining(HOLD.answer)], []]);
  });

  it("can have a gap withdrawn, and the code then waits for a person", async () => {
    const verifier = scriptedVerifier([
      { quote: "The server checks that each invoice belongs to the signed-in account." },
    ]);
    const { say, idOf, lastReply, run, pull } = await open(undefined, {
      config: `${config}\nimplementation: { mode: block }`,
      baseFiles: { ...BASE, [DOC]: SOUND },
      files: { "src/button.ts": "export {};\n" },
      body: `Implements: ${DOC}`,
      reply: scriptedReviewers({}, { otherwise: (request) => (isDispute(request) ? WITHDRAW : verifier(request)) }),
    });
    expect(await say("will", `/iterate ${idOf("promise")} is wrong because the guard exists`)).toBe(
      "awaiting_approval",
    );
    expect(lastReply()).toMatch(/^\*\*About `promise-.*\*\*Withdrawn/s);
    expect(await run(pull.push({ "src/other.ts": "export {};\n" }))).toBe("awaiting_approval");
    expect(await say("wendy", "/approve")).toBe("approved");
  });
});
