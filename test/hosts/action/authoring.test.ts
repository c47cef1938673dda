import { describe, expect, it } from "vitest";
import { GUARD, issuesOf, NAMED, team, writersCalled } from "../../pull-request/authoring/story.js";
import { dataIn, reviewerOf } from "../../support/reviewers.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND, useStories } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";

const built = useStories();
const stories = useStories({ inProcess: true });

const PLAN = `
\`\`\`mermaid
flowchart LR
  List --> CSV
\`\`\`

## Phase 1: The endpoint

- Stream the rows, and tell @everyone

## Phase 2: The button

Add it to the **list**.

\`\`\`html
<button>CSV</button>
\`\`\`
`;

describe("authoring through the built Action", () => {
  it("goes from a request to a draft, blockers, a fix, approval and an epic", async () => {
    const rule = { rule: "Every query must name its account.", path: "AGENTS.md" };
    const findings = {
      ...FLAW_FOUND,
      designer: [{ quote: "one CSV file", severity: "medium", title: "Name the file" }],
    };
    const threatModel = { high: [], medium: [], mitigations: ["Escape cells that start with ="] };
    const { repo, pull, model, run, say, summary, replies } = await built.open({
      config: "design:\n  epic: true",
      baseFiles: { "AGENTS.md": `# Rules\n\n${rule.rule}\n` },
      files: { "notes.txt": "Start here." },
      reply: team({ drafts: [FLAWED + PLAN] }, findings, { rules: [rule], threatModel }),
    });
    const request = repo.openIssue({ title: "CSV export", body: "Accountants *need* it." });

    expect(await say("will", `/source #${request.number}\n/draft`)).toBe("needs_revision");
    const [path] = Object.keys(repo.git.changes(repo.branch("main"), pull.head)).filter((name) => name !== "notes.txt");
    expect(path).toMatch(/^docs\/plans\/\d{4}-\d\d-\d\d-export-invoices-design\.md$/);
    expect(pull.read(path)).toContain(`as CSV\n\nPrimary source: #${request.number}\n\n## Problem`);
    expect(replies().at(-1).body).toContain("completeness 4/5, clarity 4/5, accuracy 4/5");

    const drafted = { head: pull.head, text: pull.read(path) };
    expect(await say("will", "/fix")).toBe("awaiting_approval");
    expect(repo.git.commits.get(pull.head).parents).toEqual([drafted.head]);
    expect(Object.keys(repo.git.changes(drafted.head, pull.head))).toEqual([path]);
    expect(pull.read(path)).toBe(drafted.text.replace(FLAW, GUARD));
    expect(pull.reviews.map(({ commit }) => commit)).toEqual([drafted.head, pull.head]);
    expect(pull.check.conclusion).toBe("action_required");
    const order = [
      "May this design be built?",
      "```mermaid",
      "<details open><summary>Approve",
      "Readiness",
      "**Approve**: `/approve`",
    ];
    const places = order.map((text) => summary().indexOf(text));
    expect(places.filter((place) => place > 0).sort((a, b) => a - b)).toEqual(places);
    expect(summary()).toMatch(/✅ source named.*✅ scope confirmed · ⬜ signed off/);

    for (const call of model.requests.filter((each) => writerOf(each) ?? reviewerOf(each))) {
      expect(dataIn(call, "primary source")).toBe("CSV export\n\nAccountants *need* it.");
      expect(dataIn(call, "binding rules")).toContain(rule.rule);
    }
    expect(model.requests.filter(({ fields }) => fields.join() === "rules")).toHaveLength(1);

    expect(await say("ada", "/approve")).toBe("approved");
    expect(issuesOf(repo)).toEqual([]);
    const merged = pull.merge();
    await run(merged);
    await run(merged);
    const [epic, ...phases] = issuesOf(repo);
    expect(epic.title).toBe("Epic: Export invoices as CSV");
    for (const text of [path, "Escape cells", "Name the file"]) expect(epic.body).toContain(text);
    expect(phases.map(({ title }) => title)).toEqual(["Phase 1: The endpoint", "Phase 2: The button"]);
    expect(phases[0].body).toContain("- Stream the rows, and tell @\u200beveryone");
    expect(phases[1].body).toContain("Add it to the list.\n\n```\n<button>CSV</button>\n```");
    expect(epic.subIssues).toHaveLength(2);
  });
});

describe("a fix", () => {
  it("lets a person's push win over a fix, and reviews that push", async () => {
    const { github, pull, say, replies } = await stories.open({ files: { [DOC]: FLAWED }, reply: team() });
    const theirs = `${FLAWED}\nThe file is named after the month.\n`;
    github.before(/graphql Commit/, () => pull.push({ [DOC]: theirs }));
    expect(await say("will", "/fix")).toBe("needs_revision");
    expect(pull.read(DOC)).toBe(theirs);
    expect(replies().at(-1).body).toContain("Someone pushed to the branch");
    expect(pull.reviews.at(-1).commit).toBe(pull.head);
  });

  it.each([
    ["does not apply", { old: "words that are not there" }, "not in the document"],
    ["names another file", { path: ".github/design-gate.yml" }, "names another file"],
  ])("commits nothing when an edit %s", async (_, edit, cause) => {
    const { pull, model, say, lastReply } = await stories.open({ files: { [DOC]: FLAWED }, reply: team({ edit }) });
    const { head } = pull;
    expect(await say("will", "/fix")).toBe("needs_revision");
    expect(pull.head).toBe(head);
    expect(lastReply()).toContain(cause);
    expect(writersCalled(model)).toEqual(["fix", "fix"]);
  });

  it("stops for a person when an autonomous fix drifts out of scope", async () => {
    const fixes = { [FLAW]: `${GUARD}\n\n## Dashboard\n\nCharts show every export.` };
    const unrequested = (outline, request) =>
      outline.includes("Dashboard") && !request.includes("chart") ? ["A dashboard"] : [];
    const { model, run, say, summary } = await stories.open({
      config: "mode: autonomous",
      body: NAMED,
      files: { [DOC]: FLAWED },
      reply: team({ fixes }, FLAW_FOUND, { unrequested }),
    });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toMatch(/\*\*No\.\*\*[\s\S]*- A dashboard[\s\S]*<details open><summary>Trim it/);
    for (const command of ["/iterate", "/source", "/approve", "/cancel"]) expect(summary()).toContain(`\`${command}`);
    expect(await say("ada", "/source Export invoices as CSV, with charts of the exports.")).toBe("approved");
    expect(writersCalled(model)).toEqual(["fix"]);
  });

  it("says that it has no model, and changes nothing", async () => {
    const { pull, run, say, lastReply } = await stories.open({ body: NAMED, reply: false });
    await run();
    const { head } = pull;
    expect(await say("will", "/fix\n/draft\n/iterate --redesign use a queue")).toBe("awaiting_approval");
    expect(lastReply().match(/needs a model/g)).toHaveLength(3);
    expect([pull.head, pull.read(DOC)]).toEqual([head, SOUND]);
  });
});
