import { describe, expect, it } from "vitest";
import { configSchema } from "../../src/config/schema.js";
import { fold } from "../../src/gate/fold.js";
import { loadPersonas } from "../../src/personas/load.js";
import { judge } from "../../src/preview/panel/judge.js";
import { jsonReport } from "../../src/report/json.js";
import { summaryOf } from "../../src/report/pull-request/summary.js";
import { withRuleAdded } from "../../src/rulings/append.js";
import { ruleFromFinding } from "../../src/rulings/compose.js";
import { parseRulings } from "../../src/rulings/parse.js";
import { withRules } from "../../src/rulings/silence.js";
import { NO_USAGE } from "../../src/usage.js";
import { tempFolder } from "../support/cli.js";
import { measuredFinding, previewReview, writeEvidence } from "../support/evidence.js";
import { startModel } from "../support/messages/open.js";
import { scriptedPanel } from "../support/personas.js";

const config = configSchema.parse({ preview: { failOn: "high", personas: ["brand", "trust"] } });
const on = (route, element) => ({ route, viewport: "desktop" as const, selector: "a", element });
const LOGO = measuredFinding({ locations: [on("/", "logo.x.1")] });
const written = withRuleAdded(undefined, ruleFromFinding(LOGO, "it is decoration"), "ada, in #1");
const RULES = parseRulings(Buffer.from(written).toString());

describe("a rule made from a probe's finding", () => {
  it.each([
    ["the same element, wherever it moved on its page", { locations: [on("/", "logo.y.2")] }, true],
    ["that element on another page", { locations: [on("/pricing", "logo.x.1")] }, false],
    ["another element as well", { locations: [on("/", "logo.x.1"), on("/", "buy.x.1")] }, false],
    ["places that were not stored", { morePlaces: 1 }, false],
    ["another probe", { rule: "target-size" }, false],
  ])("meets a finding on %s", (_, fields, isSilenced) => {
    expect(withRules({ findings: [{ ...LOGO, ...fields }] }, RULES).findings).toHaveLength(isSilenced ? 0 : 1);
  });

  it("takes no wildcard from a page's address", () => {
    const { check } = ruleFromFinding(
      measuredFinding({ locations: [{ ...on("/a`b", undefined), selector: "*" }] }),
      "ok",
    );
    expect(check.matches).toEqual(["/a_b _"]);
  });
});

it("has the personas name a rule, and counts their findings and the probes' under it", async () => {
  const findings = { brand: [{ excusedBy: "plain-look" }], trust: [{ excusedBy: "made-up" }] };
  const { server, model } = await startModel({ reply: scriptedPanel({ findings }) });
  const evidence = writeEvidence(tempFolder(), { findings: [LOGO] });
  const teamRules = [...RULES, ...parseRulings("- plain-look: The site is plain on purpose.")];
  const request = {
    target: { location: evidence.url },
    config,
    personas: await loadPersonas("preview"),
    model,
    teamRules,
  };
  const review = await judge(evidence, request, new AbortController().signal);
  expect(review.findings.map(({ source }) => source)).toEqual(["trust"]);
  expect(JSON.stringify(server.requests[0])).toContain("plain on purpose");
  const { subjects }: any = jsonReport(
    [{ kind: "preview", name: "site", state: "approved", tags: [], review }],
    NO_USAGE,
  );
  expect(subjects[0].silenced.map(({ rule, count }) => `${rule} ${count}`).sort()).toEqual([
    "link-name 1",
    "plain-look 1",
  ]);
});

describe("a preview that was reviewed at an earlier commit", () => {
  const stamp = { head: "old", afterComment: 0 };
  const round = { ...stamp, type: "preview-round", key: "round", seq: 1, subject: "web", version: "old", seconds: 1 };
  const reviewed = { ...round, inputs: [], images: {}, review: previewReview({ findings: [LOGO] }) };
  const overridden = [{ subject: "web", version: "old", accepted: [LOGO], round: "round" }];
  const override = {
    ...stamp,
    type: "approve",
    key: "ok",
    seq: 2,
    by: "ada",
    text: "later",
    signedOff: [],
    overridden,
  };
  const factsWith = (records, fields): any => ({
    head: "new",
    author: "will",
    config,
    problems: [],
    documents: [],
    previews: [{ name: "web", status: "ready", inputs: [] }],
    previewRequired: true,
    ledger: { records, repeats: [], count: records.length },
    run: { attempt: "old", hasModel: false },
    ...fields,
  });

  it("keeps its round and its override if only the rulings file has changed", () => {
    expect(fold(factsWith([reviewed, override], { sameHeads: ["old"] })).state).toBe("overridden");
    expect(fold(factsWith([reviewed, override], {})).state).toBe("reviewing");
  });

  it("follows a merged rule at once, and says so", () => {
    const facts = factsWith([reviewed], { sameHeads: ["old"], teamRules: RULES });
    const gate = fold(facts);
    expect([gate.state, fold({ ...facts, teamRules: [] }).state]).toEqual(["approved", "needs_revision"]);
    expect(summaryOf({ facts, gate, repositoryUrl: "https://github.example/a/b" }, 60_000)).toContain(
      "1 by `link-name`",
    );
  });
});
