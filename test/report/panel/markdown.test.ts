import MarkdownIt from "markdown-it";
import picocolors from "picocolors";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { rankByVotes } from "../../../src/findings/votes.js";
import { fixPlan } from "../../../src/report/panel/fix-plan.js";
import { markdownReport } from "../../../src/report/panel/markdown.js";
import { previewSection } from "../../../src/report/panel/section.js";
import { terminalEnding } from "../../../src/report/panel/terminal.js";
import { traceToLine } from "../../../src/report/panel/trace.js";
import { previewPart } from "../../../src/report/pull-request/preview.js";
import { judgedFinding, measuredFinding, previewReview } from "../../support/evidence.js";

const PANEL = ["brand", "trust", "mobile", "ia"];
const on = (selector) => ({ locations: [{ route: "/", viewport: "desktop", selector }] });
const findings = rankByVotes([
  judgedFinding("brand-001", { trust: 7, mobile: 6, ia: 7 }, { verify: "Look again.", fileHint: "src/hero_top.tsx" }),
  judgedFinding("trust-001", { brand: 1, mobile: 9, ia: 5 }, on("footer")),
  judgedFinding("ia-001", { brand: 2, mobile: 3, trust: 4 }, on("nav")),
]);
const runOf = (review) => ({
  review,
  state: "approved" as const,
  generatedAt: new Date("2026-03-04T05:06:07Z"),
  confidence: 0.82,
  files: { report: "report-1.md", fixPlan: "fix-plan-1.md", html: "report-1.html", evidence: "evidence-1" },
  marked: { "brand-001": "marked/brand-001.jpg" },
  seenIn: { "trust-001": "report-0.md" },
});
const section = (review, options = {}) =>
  previewSection(review, { state: "approved", imageUrls: {}, compact: false, ...options });

test("the fix plan has its front matter and a checkbox for each top finding", () => {
  const [, frontMatter, body] = fixPlan(runOf(previewReview({ findings }, PANEL))).split(/^---$/m);
  expect(parse(frontMatter)).toEqual({
    schema_version: 1,
    source: "design-panel",
    generated_at: "2026-03-04T05:06:07Z",
    source_report: "report-1.md",
    n_personas: 4,
    n_findings: 3,
  });
  expect(body.match(/^- \[ \] /gm)).toHaveLength(3);
  expect(body).toContain(`- [ ] **Title of brand-001**
  - id: brand-001
  - severity: high
  - where: \`/\` (desktop) \`main > a.buy\`
  - change: Give it text.
  - verify: Look again.
  - evidence_path: \`evidence-1/marked/brand-001.jpg\`
  - file_hint: \`src/hero_top.tsx\`
  - impact_score: 6.7`);
});

test("the fix plan names and verifies every place of a blocker", () => {
  const locations = Array.from({ length: 40 }, (_, n) => ({
    route: `/p${n % 3}`,
    viewport: "mobile",
    selector: `#b${n}`,
  }));
  const review = previewReview({ findings: [measuredFinding({ blocking: true, locations, verify: "Look at #b0." })] });
  const plan = fixPlan(runOf(review));
  expect(plan.match(/(?<=^ {4}- .*)#b\d+/gm)).toEqual(locations.map(({ selector }) => selector));
  expect(plan).toMatch(/verify: .*link-name must be gone.*any of its 40 places/);
  expect(plan.match(/\[ \]/g)).toHaveLength(1);
  expect(section(review)).toMatch(/fix all 40.*#b29`\n.*and 10 more.*any of its 40 places/s);
});

test.each([
  ["approved", [], true],
  ["incomplete", [], false],
  ["approved", ["panel-failed"], false],
  ["approved", ["partial"], false],
])("with no finding, a review that is %s with the tags %j says there is nothing to fix: %s", (state, tags, says) => {
  const run = { ...runOf(previewReview({ tags })), state };
  const ending = terminalEnding(run, run.files, false, { colors: picocolors.createColors(false), columns: 400 });
  for (const text of [fixPlan(run), ending]) expect(text).toContain(says ? "nothing to fix" : "review is incomplete");
});

test("the verdict says when the personas agree on a critical finding that does not block", () => {
  const review = previewReview(
    { findings: [judgedFinding("ia-001", { brand: 9, trust: 8 }, { severity: "critical" })] },
    PANEL,
  );
  for (const text of [markdownReport(runOf(review)), section(review)]) {
    expect(text).toContain("Nothing blocks, but the personas agree on 1 critical finding.");
  }
});

test("the report and the pull request both show the three views", () => {
  const review = previewReview({ findings }, PANEL);
  for (const text of [markdownReport(runOf(review)), section(review), section(review, { compact: true })]) {
    expect(text).toMatch(
      /# Top 5.*impact 6\.7.*# Dissent watch.*trust-001.*mobile 9.*brand 1.*# Persona-only signal.*ia-001/s,
    );
  }
  expect(markdownReport(runOf(review))).toMatch(/`trust-001`.*seen before, in \[an earlier report\]\(report-0\.md\)/);
});

test("three personas are said to be only directional", () => {
  const text = section(previewReview({ findings }, PANEL.slice(0, 3)));
  expect(text).toContain("only directional");
  expect(text).not.toContain("Dissent watch");
});

describe("the pull request's section", () => {
  const clean = previewReview({ baseline: "base" });
  const partial = (tag) => ({ ...clean, tags: [tag] });
  test.each([
    ["incomplete", clean, "Nothing blocks so far, but the review is incomplete."],
    ["approved", partial("partial"), "Nothing blocks."],
    ["waiting_for_preview", clean, "Nothing blocks."],
    ["waiting_for_preview", partial("partial-capture"), "Nothing blocks so far, but the review is incomplete."],
  ])("has a verdict that fits a preview in the state %s (%#)", (state, review, sentence) => {
    const view = { facts: { head: "abc", config: DEFAULT_CONFIG } };
    const seen = { review, withModel: true, version: "abc", images: {} };
    expect(previewPart(view, { state, review, seen, findings: [] }, 100)).toContain(`**${sentence}**`);
  });

  test("links a screenshot as well as showing it, and folds the fix plan", () => {
    const imageUrls = { "brand-001": "https://example.com/a.jpg" };
    const html = new MarkdownIt({ html: true }).render(section(previewReview({ findings }, PANEL), { imageUrls }));
    expect(html).toMatch(/<img src="https:\/\/example.com\/a.jpg".*<a href="https:\/\/example.com\/a.jpg"/s);
    expect(html.match(/<ol/g)).toHaveLength(1);
    expect(html).toMatch(/<details><summary>Fix plan.*<pre>.*- \[ \]/s);
  });

  test("says how to turn on blocking and a baseline only while they are off", () => {
    expect(section(previewReview())).toMatch(/preview\.fail-on.*preview\.baseline-url/s);
    expect(section(previewReview({ failOn: "high" }))).not.toContain("fail-on");
    expect(section(previewReview({ baseline: "base" }))).not.toMatch(/fail-on|baseline-url/);
  });

  test("with a baseline it leads with the new, credits the fixed and folds the old", () => {
    const review = previewReview({
      baseline: "base",
      comparison: { new: 1, existing: 400, fixed: 2, fixedIds: ["alt"] },
      findings: [
        measuredFinding({ blocking: true }),
        measuredFinding({ id: "old", title: "Pale text", existing: true }),
      ],
      fixed: [{ id: "alt", title: "Images had no text" }],
    });
    expect(section(review)).toMatch(
      /^1 new finding.*1 new, 400 existing, 2 fixed.*no name.*Fixed by this change.*<details>.*Pale text/s,
    );
  });

  test("names a blocker that the vote ranked low, and stays short with hundreds of findings", () => {
    const many = Array.from({ length: 300 }, (_, n) => measuredFinding({ id: `f${n}`, blocking: n === 299 }));
    const text = section(previewReview({ findings: many }));
    expect(text).toMatch(/Also blocking\s+.*`f299`/);
    expect(text).toContain("and 279 more");
    expect(text.length).toBeLessThan(8000);
  });
});

test("text from a page or a model stays text", () => {
  const text = "@team <img src=x> ![a](https://evil.example/a) ``` `\n# closes #1 <!-- design-gate";
  const locations = [{ route: text, viewport: "mobile" as const, selector: text, detail: text, state: text }];
  const fields = {
    title: text,
    why: text,
    fix: text,
    evidence: text,
    verify: text,
    steps: [text],
    blocking: true,
    locations: [...locations, ...locations],
  };
  const hostile = [
    judgedFinding("brand-001", { ia: 0, trust: 9 }, fields),
    measuredFinding({ ...fields, existing: true }),
  ];
  const state = { name: text, steps: [text] };
  const changes = [{ id: "c", kind: "changed", route: text, viewport: "mobile", state, description: text, alsoOn: [] }];
  const opinions = [{ change: "c", persona: "ia", summary: text, meant: "no", quality: "worse", reason: text }];
  const coverage = { routes: 1, differing: 1, sameFiles: 0, states: 0, leftOut: [`${text}.`] };
  const review = previewReview(
    { changes, opinions, coverage, url: text, findings: hostile, notes: [text], fixed: [{ id: "x", title: text }] },
    PANEL,
  );
  const run = { ...runOf(review), marked: {} };
  for (const markdown of [section(review), markdownReport(run), fixPlan(run)]) {
    const html = new MarkdownIt({ html: true, linkify: true }).render(markdown).replace(/<code.*?<\/code>/gs, "");
    expect(html).not.toMatch(/<img|href="https:\/\/evil|@team|#1|<!--|<h1>closes/);
  }
});

describe("tracing an element to a changed line", () => {
  const trace = (selector, text, files) =>
    traceToLine(
      measuredFinding({ locations: [{ route: "/", viewport: "desktop", selector }] }),
      { elementTexts: { "link-name": text } },
      Object.entries<string[]>(files).map(([path, lines]) => ({
        path,
        patch: ["@@ -7,2 +10,4 @@", ...lines].join("\n"),
      })),
    );

  test.each([
    ["an id", "#buy", "", '+<Button id="buy" />'],
    ["a class on its tag", "main > a.buy:nth-child(2)", "", '+<a className="big buy">'],
    ["a short text in its tag", "div > a", "Buy", "+<a href={url}>Buy</a>"],
    ["a long text", "p", "Free for 14 days (then £4)…", "+  Free for 14 days (then £4) a month"],
  ])("finds it by %s", (_, selector, text, line) => {
    expect(trace(selector, text, { "Hero.tsx": [" <div>", "-gone", "+<hr />", line] })).toEqual({
      path: "Hero.tsx",
      line: 12,
    });
  });

  test("finds the style rule of its class", () => {
    expect(trace("a.buy", "", { "a.css": ["+.buy-now {", "+.buy:focus {"] })).toEqual({ path: "a.css", line: 11 });
  });

  test.each([
    ["a bare tag", { "a.html": ["+<a>Other</a>"] }],
    ["an unchanged line", { "a.html": [' <a class="buy">Buy</a>'] }],
    ["two equal candidates", { "a.html": ['+<a class="buy">', '+<a class="buy">'] }],
    ["a test file", { "a.test.tsx": ['+<a class="buy">Buy</a>'] }],
  ])("gives no line for %s", (_, files) => {
    expect(trace("a.buy", "Buy", files)).toBeUndefined();
  });
});
