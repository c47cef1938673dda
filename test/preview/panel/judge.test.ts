import { describe, expect, test } from "vitest";
import { configSchema } from "../../../src/config/schema.js";
import { compactReview } from "../../../src/findings/preview-compact.js";
import { previewReviewSchema } from "../../../src/findings/preview-review.js";
import { viewsOf } from "../../../src/findings/votes.js";
import { loadPersonas } from "../../../src/personas/load.js";
import { judge } from "../../../src/preview/panel/judge.js";
import { choosePanel } from "../../../src/preview/panel/select.js";
import { tempFolder } from "../../support/cli.js";
import { measuredFinding, writeEvidence } from "../../support/evidence.js";
import { startModel } from "../../support/messages/open.js";
import { fault } from "../../support/messages/server.js";
import { type PanelScript, personaOf, scriptedPanel, waveOf } from "../../support/personas.js";
import { memoryRepository } from "../../support/repository.js";

const personas = await loadPersonas("preview");
const ids = (items) => items.map(({ id }) => id);
const routes = (home, pricing, changes = []) => [
  { route: "/", fingerprint: home, change: changes[0] },
  { route: "/pricing", fingerprint: pricing, change: changes[1] },
];

/** Successive rounds on one pull request, each given the last as a record would hold it. */
async function startPanel() {
  const { server, model } = await startModel({ reply: scriptedPanel() });
  let earlier;
  return async ({
    script = {} as PanelScript,
    evidence = {},
    tiles = 1,
    preview = {},
    cap = undefined,
    ...request
  }: any = {}) => {
    server.reply = scriptedPanel(script);
    server.requests.length = 0;
    const captured = writeEvidence(tempFolder(), { findings: [measuredFinding()], ...evidence }, tiles);
    const base = {
      target: { location: captured.url },
      config: configSchema.parse({ preview }),
      personas,
      model,
      earlier,
    };
    const review = await judge(captured, { ...base, ...request }, cap ?? new AbortController().signal);
    earlier = previewReviewSchema.parse(JSON.parse(JSON.stringify(compactReview(review))));
    const wave = (name) => server.requests.filter((call) => waveOf(call) === name);
    expect(server.rejected).toEqual([]);
    return { ...review, reviews: wave("review"), votes: wave("vote"), calls: server.requests.length };
  };
}

const once = async (options = {}) => (await startPanel())(options);
const failing = (wave, ...who) => ({
  instead: (id, now) => (now === wave && who.includes(id) ? fault("refusal") : undefined),
});

describe("choosing the panel", () => {
  test.each([
    ["LANDING", {}, [], "brand conversion trust mobile"],
    ["APP_UI", {}, [], "ia a11y power mobile"],
    ["HYBRID", {}, [], "brand conversion a11y ia"],
    ["DOCS", {}, [], "reader ia a11y mobile"],
    ["LANDING", { personas: ["-trust"] }, ["+motion"], "brand conversion mobile motion"],
    ["LANDING", { personas: ["+power"] }, ["ia", "a11y"], "ia a11y"],
    ["LANDING", { deep: true, personas: ["ia"] }, [], "a11y brand conversion ia mobile motion power reader trust"],
  ] as const)("%s with %j and %j seats %s", (type, config, selection, expected) => {
    const panel = choosePanel(personas, type, { deep: false, personas: [], ...config }, [...selection]);
    expect(ids(panel).join(" ")).toBe(expected);
  });
});

describe("one round", () => {
  test("ranks judged and measured findings by the others' scores", async () => {
    const scores = { "trust-001": 9, "link-name": 8 };
    const round = await once({ script: { score: (_, id) => scores[id] ?? 3 } });
    expect(round.findings.slice(0, 2)).toMatchObject([
      { id: "trust-001", impact: 9 },
      { id: "link-name", impact: 8 },
    ]);
    expect(round.findings[0].votes.map(({ voter }) => voter)).toEqual(["brand", "conversion", "mobile"]);
    expect(round.findings[1].votes).toHaveLength(4);
    expect(round).toMatchObject({ tags: [], notes: [], calls: 8 });
  });

  test("bills the images once, and sends none with the vote", async () => {
    const { reviews, votes } = await once();
    expect(reviews.map(({ images }) => images.length)).toEqual([4, 4, 4, 4]);
    expect(reviews.filter(({ usage }) => usage.cache_read_input_tokens > 4000)).toHaveLength(3);
    expect(votes.flatMap(({ images }) => images)).toEqual([]);
  });

  test("caps the pictures of long pages, keeps every first screen and says so", async () => {
    const { reviews, notes } = await once({ tiles: 12, selection: ["ia"] });
    expect(reviews[0].images).toHaveLength(40);
    expect(reviews[0].shared).toContain("page-1-mobile-0.jpg");
    expect(notes).toEqual(["The personas saw 40 of 48 screenshots."]);
  });

  test("tells the personas of the change, the decisions and the gaps, with secrets masked", async () => {
    const token = `ghp_${"aB3dE9fG1hJ7kL5mN2pQ8rS4tV6wX0yZcUoI"}`;
    const { reviews, votes } = await once({
      target: { location: "https://me:sesame%20seed@preview.example/", headers: { "x-bypass": "open sesame now" } },
      change: { title: `Rotate ${token}`, paths: ["src/Hero.tsx"] },
      decisions: ["We keep the orange button."],
      evidence: { gaps: ["/faq answered: open sesame now, sesame seed"] },
    });
    for (const { text } of [...reviews, ...votes]) {
      expect(text).toMatch(/\/faq answered.*Rotate.*src\/Hero\.tsx.*orange button/s);
      expect(text).not.toMatch(/ghp_|sesame/);
    }
  });

  test("drops and counts claims that the evidence does not support", async () => {
    const brand = [
      { evidence_file: "../../etc/passwd" },
      { selector: "#invented" },
      { route: "/nowhere" },
      { title: "Wrong hint", file_hint: "src/Invented.tsx" },
      { title: "Right hint", file_hint: "./src/Hero.tsx", selector: "a.buy" },
    ];
    const repository = memoryRepository({ "src/Hero.tsx": "" });
    const round = await once({
      script: { findings: { brand } },
      repository,
      selection: ["brand"],
      evidence: { findings: [] },
    });
    expect(round.findings.map(({ title, fileHint, locations }) => [title, fileHint, locations[0].selector])).toEqual([
      ["Wrong hint", undefined, "h1"],
      ["Right hint", "src/Hero.tsx", "main > a.buy"],
    ]);
    expect(round.notes.join(" ")).toMatch(/1 finding citing.*2 findings naming.*1 file hint/);
  });

  test("a looping persona is held to ten findings of bounded length", async () => {
    const brand = Array.from({ length: 13 }, () => ({ title: "long ".repeat(40), why: "again ".repeat(200) }));
    const round = await once({ script: { findings: { brand } }, selection: ["brand"], evidence: { findings: [] } });
    expect(new Set(ids(round.findings)).size).toBe(10);
    expect(round.findings.every(({ title, why }) => title.length < 80 && why.length <= 400)).toBe(true);
    expect(round.notes).toEqual(["Dropped 3 findings over a persona's limit of 10."]);
  });
});

describe("merging by cause", () => {
  const top = (round) => ids(viewsOf(round).top);
  const findings = {
    brand: [{ title: "The buy link is blank", selector: "a.buy" }],
    conversion: [{ title: "Nothing invites a purchase", selector: "body" }],
    trust: [{ title: "No refund terms", why: "Buyers fear being stuck.", fix: "Link the policy.", evidence: "None." }],
    mobile: [],
  };
  const group = ["brand-001", "conversion-001", "link-name", "invented"];
  const script = { findings, sameCause: () => [group], score: (_, id) => (id === "link-name" ? 2 : 8) };

  test("findings on other elements and a measured blocker stand once, under the blocker, with no extra call", async () => {
    const round = await once({ script, preview: { failOn: "high" } });
    expect(top(round)).toEqual(["trust-001", "link-name"]);
    expect(round.calls).toBe(8);
    expect(round.findings.map(({ id, votes }) => [id, votes.length]).sort()).toEqual([
      ["brand-001", 3],
      ["conversion-001", 3],
      ["link-name", 4],
      ["trust-001", 3],
    ]);
  });

  test("one voter alone merges nothing, and a failed vote leaves the findings unmerged", async () => {
    const alone = await once({ script: { ...script, sameCause: (voter) => (voter === "brand" ? [group] : []) } });
    const failed = await once({ script: { ...script, ...failing("vote", "brand", "trust", "mobile") } });
    expect([top(alone).length, top(failed).length]).toEqual([4, 4]);
  });

  test("the voters' word outranks alike wording, which decides only where there was no vote", async () => {
    const evidence = { findings: [] };
    expect(top(await once({ evidence }))).toHaveLength(4);
    expect(top(await once({ evidence, selection: ["brand", "trust"] }))).toHaveLength(1);
  });

  test("a merge lasts through stored rounds, and dismissing one finding leaves the others", async () => {
    const round = await startPanel();
    const first = await round({ script });
    expect(top(await round())).toEqual(["brand-001", "trust-001"]);
    const dismissed = first.findings.filter(({ id }) => id === "brand-001");
    expect(top(await round({ dismissed }))).toEqual(["conversion-001", "trust-001"]);
  });
});

describe("failures", () => {
  test("the panel goes on without a persona that fails", async () => {
    const round = await once({ script: failing("review", "trust") });
    expect(round.tags).toEqual(["partial"]);
    expect(round.votes.map(personaOf).sort()).toEqual(["brand", "conversion", "mobile"]);
    expect(ids(round.personas.filter(({ failure }) => failure))).toEqual(["trust"]);
  });

  test("with one review the panel has failed, and the measured findings stand alone", async () => {
    const round = await once({ script: failing("review", "trust", "brand", "mobile"), preview: { failOn: "high" } });
    expect(round.tags).toEqual(["panel-failed", "no cross-vote"]);
    expect(round.findings).toMatchObject([{ id: "link-name", blocking: true }]);
  });

  test("two personas do not vote", async () => {
    expect(await once({ selection: ["ia", "a11y"] })).toMatchObject({ tags: ["no cross-vote"], calls: 2 });
  });

  test("one valid ballot is no vote", async () => {
    const instead = (id, wave) => (wave === "vote" && id !== "brand" ? { scores: "all fine" } : undefined);
    const round = await once({ script: { instead } });
    expect(round.tags).toEqual(["partial", "no cross-vote"]);
    expect(round.findings.map(({ impact, votes }) => [impact, votes])).toEqual(Array(5).fill([1, undefined]));
  });

  test("at the cap, the finished reviews are kept", async () => {
    const cap = new AbortController();
    const done = [];
    const onPersona = ({ status }) =>
      status === "done" && done.push(status) === 3 && cap.abort(new Error("Out of time."));
    const instead = (id) => (id === "mobile" ? fault("hang") : undefined);
    const round = await once({ script: { instead }, cap: cap.signal, onPersona });
    expect(round.tags).toEqual(["partial", "no cross-vote", "aborted-at-cap"]);
    expect(ids(round.findings)).toEqual(["link-name", "brand-001", "conversion-001", "trust-001"]);
  });

  test("without a model no persona is named", async () => {
    expect(await once({ model: undefined })).toMatchObject({ personas: [], tags: ["checks-only", "no cross-vote"] });
  });
});

describe("later rounds", () => {
  test("unchanged evidence costs no call and gives the same ranking", async () => {
    const round = await startPanel();
    const first = await round({ script: { score: (_, id) => id.length - 5 } });
    const second = await round();
    expect(second).toMatchObject({ calls: 0, tags: ["reused"], fixed: [] });
    expect(second.findings.map(({ id, impact }) => [id, impact])).toEqual(
      first.findings.map(({ id, impact }) => [id, impact]),
    );
  });

  test("only the changed route is shown again, and findings elsewhere stay", async () => {
    const round = await startPanel();
    await round();
    const none = { brand: [], conversion: [], trust: [], mobile: [] };
    const second = await round({ evidence: { routes: routes("home", "edited") }, script: { findings: none } });
    expect(second.reviews[0].shared.match(/^route: .*/gm)).toEqual(["route: /pricing", "route: /pricing"]);
    expect(second.findings).toHaveLength(5);
  });

  test("findings keep their ids when reworded or reordered, and a fixed id is not used again", async () => {
    const round = await startPanel();
    const say = (fingerprint, ...brand) =>
      round({
        selection: ["brand"],
        evidence: { routes: routes(fingerprint, "p"), findings: [] },
        script: { findings: { brand } },
      });
    await say(
      "1",
      { title: "Heading font is generic" },
      { title: "Button is dull", selector: "a.buy" },
      { title: "No logo", selector: "body" },
    );
    const second = await say(
      "2",
      { title: "Lacks punch", selector: "a.buy", same_as: "brand-002" },
      { title: "The heading uses a generic font" },
    );
    expect(second.findings).toMatchObject([
      { id: "brand-001", title: "The heading uses a generic font" },
      { id: "brand-002" },
    ]);
    expect(second.fixed).toEqual([{ id: "brand-003", title: "No logo" }]);
    expect(ids((await say("3", { title: "Cramped margins" })).findings)).toEqual(["brand-004"]);
  });

  test("a dismissed finding stays closed and is not credited as fixed", async () => {
    const round = await startPanel();
    const dismissed = (await round()).findings.filter(({ id }) => ["brand-001", "link-name"].includes(id));
    const second = await round({ dismissed, evidence: { routes: routes("edited", "pricing") } });
    expect(ids(second.findings)).toEqual(["conversion-001", "mobile-001", "trust-001"]);
    expect(second.fixed).toEqual([]);
  });

  test("a retry asks only the persona that failed", async () => {
    const round = await startPanel();
    await round({ script: failing("review", "trust") });
    const second = await round();
    expect(second.reviews.map(personaOf)).toEqual(["trust"]);
    expect(second.tags).toEqual([]);
    expect(second.findings.find(({ id }) => id === "brand-001").votes).toHaveLength(3);
  });

  test("a failed or absent panel closes no earlier finding", async () => {
    const round = await startPanel();
    const options = { preview: { judgedBlock: true, failOn: "high" }, evidence: { routes: routes("edited", "p") } };
    await round();
    const failed = await round({ ...options, script: failing("review", "brand", "trust", "mobile", "conversion") });
    const keyless = await round({ ...options, model: undefined });
    for (const { findings } of [failed, keyless]) expect(findings.filter(({ blocking }) => blocking)).toHaveLength(5);
  });

  test("a blocker stays while its page cannot be measured, and is fixed once it can", async () => {
    const round = await startPanel();
    const options = { model: undefined, preview: { failOn: "high" } };
    await round(options);
    const partial = await round({ ...options, evidence: { findings: [], partial: true } });
    expect(partial).toMatchObject({ findings: [{ id: "link-name", blocking: true }], fixed: [] });
    expect(await round({ ...options, evidence: { findings: [] } })).toMatchObject({
      findings: [],
      fixed: [{ id: "link-name" }],
    });
  });

  test("first-preview calls the personas again only when a person asks", async () => {
    const round = await startPanel();
    const options = { preview: { personasOn: "first-preview" }, evidence: { routes: routes("edited", "p") } };
    expect((await round({ preview: options.preview })).calls).toBe(8);
    expect(await round(options)).toMatchObject({ calls: 0, tags: ["reused"] });
    expect((await round({ ...options, requested: true })).calls).toBe(8);
  });
});

describe("with a baseline", () => {
  const baseline = { name: "https://live.example/", counts: { new: 0, existing: 1, fixed: 0 }, fixed: [], changes: [] };
  const findings = [measuredFinding({ existing: true, severity: "critical" })];

  test("the personas see before and after of changed routes only, and do not vote on old faults", async () => {
    const round = await once({ evidence: { baseline, findings, routes: routes("h", "p", ["unchanged", "changed"]) } });
    expect(round.reviews[0].shared).toMatch(/Regions that differ.*20,40 300x50.*BEFORE the change.*AFTER the change/s);
    expect(round.reviews[0].shared).not.toMatch(/^route: \/$/m);
    expect(round.findings.at(-1)).toMatchObject({ id: "link-name", blocking: false, impact: 1.5 });
  });

  test("a fault that a new baseline shows to be old is not credited as fixed", async () => {
    const round = await startPanel();
    await round({ model: undefined });
    const evidence = { baseline, findings: [measuredFinding({ id: "old", existing: true })] };
    expect((await round({ model: undefined, evidence })).fixed).toEqual([]);
  });

  test("a site that did not change costs no call", async () => {
    const round = await once({
      evidence: { baseline, findings, routes: routes("h", "p", ["unchanged", "unchanged"]) },
    });
    expect(round).toMatchObject({ calls: 0, personas: [] });
  });
});
