import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { runInterview } from "../../../src/authoring/interview/interview.js";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { createBudget } from "../../../src/model/budget.js";
import { modelsFromEnvironment } from "../../../src/model/providers.js";
import { openLocalRepository } from "../../../src/repository/local.js";
import { CLEAN_ENV, tempFolder } from "../../support/cli.js";
import { interviewer } from "../../support/interviewer.js";
import { fault, startMessages } from "../../support/messages/server.js";
import { SAVED_FORMS } from "../../support/saved-forms.js";
import { githubToken } from "../../support/secrets.js";

const STATE = ".design/STATE.md";
const LOG = ".design/learnings/question-quality.jsonl";
const block = (...lines: string[]) => `<decisions>\n${lines.join("\n")}\n</decisions>\n`;
const OPENED = "D-01: [Invariant] One thumb and 1 button, with the date in view at all times on the page";
const TOPICS = ["scope/in", "scope/out", "audience", "success", "look", "voice", "limits"];
const SETTLED_BRIEF = ["Scope", "Non-goals", "2. Audience", "Success criteria", "Look and feel", "Tone", "Constraints"]
  .map((title) => `## ${title}\n\nSettled.\n`)
  .join("\n");

const read = (root: string, path = STATE) => readFileSync(join(root, path), "utf8");
const jsonLines = (root: string, path = LOG) =>
  read(root, path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** `answers` is a list, after which the person leaves, or a function of the question. */
async function discuss(root: string, answers, options = {}) {
  const asked = [];
  const warnings = [];
  const respondent = {
    async ask(question) {
      asked.push(question);
      return Array.isArray(answers) ? answers[asked.length - 1] : answers(question);
    },
    tell: () => {},
    warn: (text) => warnings.push(text),
    wait: (work) => work,
  };
  const project = await openLocalRepository(root, CLEAN_ENV);
  const result = await runInterview({
    project,
    respondent,
    signal: new AbortController().signal,
    reviewerQuestions: [],
    ...options,
  });
  return { ...result, asked, warnings, ids: asked.map(({ id }) => id) };
}
const firmly = () => "Option 1";

async function modelThat(reply) {
  const server = await startMessages({ reply });
  onTestFinished(() => server.close());
  return {
    server,
    model: modelsFromEnvironment(server.env).open({ settings: DEFAULT_CONFIG.model, budget: createBudget(5) }),
  };
}

describe("the built-in questions", () => {
  it("open with the invariants, cover every topic, end, and are never asked again", async () => {
    const root = tempFolder();
    const first = await discuss(root, firmly);
    expect(first.ids).toEqual(["invariant/body", "invariant/attention", "invariant/memory", "elements", ...TOPICS]);
    expect(read(root)).toMatch(/^D-01: \[Invariant\] Body: Option 1$.*^D-11: \[Limits\]/ms);
    expect(await discuss(root, firmly)).toMatchObject({ ids: [], finished: true });
    expect((await discuss(tempFolder({ [STATE]: read(root) }), firmly)).ids).toEqual([]);
    expect((await discuss(root, firmly, { cycle: "v2" })).ids).toEqual(["scope/in", "scope/out", "success"]);
    expect(
      jsonLines(root, ".design/intel/insights.jsonl").map(({ cycle, artifacts_written }) => [cycle, artifacts_written]),
    ).toEqual([
      [null, [STATE, LOG]],
      [null, []],
      ["v2", [STATE, LOG]],
    ]);
  });

  it("go on where the person left, and come back to a skipped topic but not to a skipped invariant", async () => {
    const root = tempFolder();
    expect((await discuss(root, ["Keyboard at a desk", "skip"])).finished).toBe(false);
    expect((await discuss(root, () => "")).ids).toEqual(["invariant/memory", "elements", ...TOPICS]);
    expect((await discuss(root, () => "")).ids).toEqual(TOPICS);
  });

  it("follow from the answers", async () => {
    const answers = {
      "scope/in": "The checkout, but no search",
      "scope/out": "Deleting accounts",
      success: "Fewer complaints",
    };
    const { ids } = await discuss(tempFolder({ [STATE]: block(OPENED) }), ({ id }) => answers[id] ?? "");
    expect(ids).toEqual([
      "scope/in",
      "follow-up/payment",
      "scope/out",
      "audience",
      "success",
      "follow-up/target",
      "look",
      "voice",
      "limits",
    ]);
  });

  it("push back once on a generic answer, which is saved meanwhile", async () => {
    const root = tempFolder({ [STATE]: block(OPENED) });
    const seen = [];
    const answers = {
      audience: "everyone",
      "audience/specifics": "anyone",
      look: "Modern and clean",
      "look/specifics": "Like a timetable",
    };
    const { ids } = await discuss(root, ({ id }) => {
      if (id === "look/specifics") seen.push(read(root));
      return answers[id] ?? "";
    });
    expect(ids.filter((id) => id.includes("specifics"))).toEqual(["audience/specifics", "look/specifics"]);
    expect(seen[0]).toContain("Modern and clean");
    expect(read(root)).toBe(
      block(OPENED, "D-02: [Audience] For: anyone", "D-03: [Look] Should look: Like a timetable"),
    );
  });

  it("take what is undecided from the brief, the gray areas and the reviewers, five at a time or all", async () => {
    const files = {
      [STATE]: block(OPENED),
      ".design/BRIEF.md": `${SETTLED_BRIEF}\n## Price\n\nTBD\n\n## Open questions\n\n- Can guests\n  book?\n- [x] Which font?\n- Refund window\n`,
      ".design/DESIGN-CONTEXT.md":
        "Is this ignored?\n\n<gray_areas>\nDark mode: TBD\n- Logo size?\n  - large or small\n<!-- Hidden? -->\n* Can guests book?\n</gray_areas>\n",
    };
    const labels = [
      "Which currency?",
      "Price",
      "Can guests book?",
      "Refund window",
      "Dark mode",
      "Logo size? large or small",
    ];
    const reviewerQuestions = [{ id: "question-1", category: "Resolved", label: labels[0], text: labels[0] }];
    const root = tempFolder(files);
    const usual = await discuss(root, firmly, { reviewerQuestions });
    expect([usual.asked.map(({ label }) => label), usual.undecided]).toEqual([labels.slice(0, 5), 1]);
    expect((await discuss(root, firmly, { reviewerQuestions })).asked.map(({ label }) => label)).toEqual(
      labels.slice(5),
    );
    expect(
      (await discuss(tempFolder(files), firmly, { reviewerQuestions, all: true })).asked.map(({ label }) => label),
    ).toEqual(labels);
  });
});

describe("with a model", () => {
  it("notes the elements, lets the model choose and word, and shows it no code or secret", async () => {
    const { model, server } = await modelThat(interviewer(() => ({ alreadyAnswered: ["audience"] })));
    const root = tempFolder({ "src/app.ts": "const marker = 1;", ".design/BRIEF.md": "Booking lessons." });
    const { asked } = await discuss(root, ({ proposal }) => (proposal ? "yes" : `Use 1 key, ${githubToken()}`), {
      model,
    });
    expect(read(root)).toContain(
      "[Interface] Elements: Justified by an invariant: Book button (attention). Decoration: hero photo.\n",
    );
    expect(asked.slice(4).map(({ text }) => text)).toEqual(
      TOPICS.filter((id) => id !== "audience")
        .reverse()
        .map((id) => `Reworded ${id}?`),
    );
    expect(server.requests.at(-1).text).toContain("Booking lessons.");
    expect(server.requests.map(({ text }) => text).join() + read(root) + read(root, LOG)).not.toMatch(
      /marker|app\.ts|ghp_\w{30}/,
    );
  });

  it.each([
    ["never stops following up", (n) => ({ next: "follow-up", question: `And ${n}?` }), 3],
    ["repeats itself", () => ({ next: "follow-up", question: "Why?" }), 1],
    ["stops at once", () => ({ next: "done" }), 0],
  ])("covers each topic once and ends when the model %s", async (_, choose, followUps) => {
    let calls = 0;
    const { model } = await modelThat(interviewer(() => choose(calls++)));
    const { ids, finished } = await discuss(tempFolder({ [STATE]: block(OPENED) }), firmly, { model });
    expect([finished, ids.filter((id) => TOPICS.includes(id)), ids.length]).toEqual([
      true,
      TOPICS,
      TOPICS.length + followUps,
    ]);
  });

  it("says so once when the model fails, and goes on from the bank", async () => {
    const { model } = await modelThat(() => fault("refusal"));
    const { ids, warnings } = await discuss(tempFolder({ [STATE]: block(OPENED) }), firmly, { model });
    expect([ids, warnings]).toEqual([TOPICS, [expect.stringContaining("built-in questions")]]);
  });

  it("rates an answer low when the model finds it contradicted", async () => {
    const { model } = await modelThat(
      interviewer(({ text }) => ({ contradicted: text.includes("D-03") ? ["D-02"] : [] })),
    );
    const root = tempFolder({ [STATE]: block(OPENED) });
    await discuss(root, ["Live by 1 March", "Relaxed, as we have until 2030"], { model });
    expect(jsonLines(root)).toMatchObject([
      { quality: "low", evidence: "D-02 was contradicted by D-03" },
      { quality: "high" },
    ]);
  });
});

describe("--spec", () => {
  it("probes the three least specified decisions, a third time where doubt is left, and rates them", async () => {
    const lines = [
      OPENED,
      "- D-02: [Color] Blue",
      "D-03: [Type] Inter at 16px (locked)",
      "D-04: [Motion] Maybe subtle",
      "D-05: [Layout] Roomy, with few boxes",
    ];
    const root = tempFolder({ [STATE]: block(...lines), ".design/BRIEF.md": SETTLED_BRIEF });
    const answers = { "D-02": "#0055ff", "D-04": "", "D-05": "more space" };
    const { asked } = await discuss(root, ({ text }) => answers[text.slice(0, 4)], { spec: true });
    expect(asked.map(({ text }) => text.slice(2, 4))).toEqual(["04", "04", "04", "02", "02", "05", "05", "05"]);
    expect(read(root)).toContain(
      [
        OPENED,
        `${lines[1]} — confidence: 5/5`,
        lines[2],
        `${lines[3]} — confidence: 1/5`,
        `${lines[4]} — confidence: 2/5`,
      ].join("\n"),
    );
    expect(read(root)).toContain("D-06: [Color] On D-02, exactly: #0055ff\n");
  });
});

describe("a handoff", () => {
  const tokens = Object.entries({ brand: "#0055ff", danger: "#ff0000", muted: "#777777", "font-body": "Inter" }).map(
    ([name, value]) => ({ name, value }),
  );

  it("asks only to confirm and to fill gaps, and leaves alone what was ruled on", async () => {
    const root = tempFolder({ [STATE]: "" });
    const { ids } = await discuss(root, ["Yes", "no, use #cc0000", "not sure", "no", "", "4px steps"], { tokens });
    expect(ids).toEqual([
      "confirm/D-01",
      "confirm/D-02",
      "confirm/D-03",
      "confirm/D-04",
      "gap/typography",
      "gap/spacing",
    ]);
    expect(read(root)).toContain(
      block(
        "D-01: [Color] brand is #0055ff (locked — confirmed)",
        "D-02: [Color] danger is #ff0000 (rejected — overridden by user)",
        "D-03: [Color] muted is #777777 (tentative — confirm with user)",
        "D-04: [Typography] font-body is Inter (rejected — overridden by user)",
        "D-05: [Color] danger is #cc0000 (locked — confirmed)",
        "D-06: [Spacing] Spacing scale: 4px steps",
      ),
    );
    const before = read(root);
    const again = await discuss(root, () => "", { tokens: [{ name: "brand", value: "#000000" }, ...tokens.slice(1)] });
    expect(again).toMatchObject({
      ids: ["confirm/D-03", "gap/typography"],
      warnings: [expect.stringMatching(/#000000.*D-01/)],
    });
    expect(read(root)).toBe(before);
  });

  it.each([
    ["yes", 1, 9],
    ["skip", 1, 0],
    ["no", 10, 0],
  ])("offers a long category at once: %s", async (answer, questions, locked) => {
    const root = tempFolder();
    const many = Array.from({ length: 9 }, (_, n) => ({ name: `gray-${n}`, value: `#${n}${n}${n}` }));
    const { ids } = await discuss(root, ({ id }) => (id === "confirm/color" ? answer : ""), { tokens: many });
    expect([ids.filter((id) => id.startsWith("confirm")).length, read(root).split("(locked").length - 1]).toEqual([
      questions,
      locked,
    ]);
  });
});

describe("the files", () => {
  it.each(SAVED_FORMS)("keep every other byte of a STATE.md with %s", async (_, save) => {
    const around = (...lines: string[]) => `# État \t\n\n${block(...lines)}\nNo final line end`;
    const root = tempFolder({ [STATE]: save(around(OPENED)) });
    await discuss(root, ["予約 2 件"]);
    expect(readFileSync(join(root, STATE))).toEqual(save(around(OPENED, "D-02: [Scope] In scope: 予約 2 件")));
  });

  it("keep an edit made between two answers, the file's mode, and nothing of a crashed run", async () => {
    const root = tempFolder({ [STATE]: block(OPENED), [`${STATE}.tmp`]: "half" });
    chmodSync(join(root, STATE), 0o600);
    mkdirSync(join(root, `${STATE}.lock`));
    utimesSync(join(root, `${STATE}.lock`), 0, 0);
    await discuss(root, ({ id }) => {
      if (id !== "scope/in") return undefined;
      writeFileSync(join(root, STATE), block(OPENED, "D-07: By hand"));
      return "Option 1";
    });
    expect(read(root)).toBe(block(OPENED, "D-07: By hand", "D-08: [Scope] In scope: Option 1"));
    expect(statSync(join(root, STATE)).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(root, ".design")).sort()).toEqual(["STATE.md", "intel", "learnings"]);
  });

  it("lose nothing to two interviews at once", async () => {
    const root = tempFolder({ [STATE]: block(OPENED) });
    await Promise.all(
      ["a", "b"].map((cycle) => discuss(root, ({ id }) => (/scope|success/.test(id) ? "Option 1" : ""), { cycle })),
    );
    expect(
      read(root)
        .match(/^D-\d+/gm)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6, 7].map((n) => `D-0${n}`));
  });

  it.each([".design", STATE, ".design/intel"])("are never written through a link at %s", async (path) => {
    const outside = tempFolder();
    const root = tempFolder(path === ".design" ? {} : { ".design/BRIEF.md": "" });
    symlinkSync(path === STATE ? join(outside, "file") : outside, join(root, path));
    await expect(discuss(root, firmly)).rejects.toThrow(/symbolic link/);
    expect(readdirSync(outside)).toEqual([]);
    expect(existsSync(join(root, LOG))).toBe(false);
  });

  it("hold one line for each exchange, rated low once a later decision contradicts it", async () => {
    const root = tempFolder({ [STATE]: block(OPENED), [LOG]: "not json" });
    const { warnings } = await discuss(root, ["2 pages and a dark mode", "n/a", "People who want no dark mode"], {
      cycle: "v2",
    });
    const [kept, ...lines] = read(root, LOG).trim().split("\n");
    expect(kept).toBe("not json");
    expect(lines.map((line) => JSON.parse(line).quality)).toEqual(["low", "skipped", "low"]);
    expect(JSON.parse(lines[0])).toEqual({
      ts: expect.stringMatching(/^\d{4}-.*Z$/),
      question_id: "scope/in",
      question_text: "What must this design include to be worth shipping?",
      answer_summary: "2 pages and a dark mode",
      quality: "low",
      evidence: "D-02 was contradicted by D-03",
      cycle: "v2",
    });
    expect(warnings).toEqual([expect.stringContaining("D-03 seems to contradict D-02")]);
  });
});
