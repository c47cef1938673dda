import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { configSchema } from "../../../src/config/schema.js";
import { parseCommands } from "../../../src/gate/commands/parse.js";
import { ruleOn } from "../../../src/gate/commands/rule.js";
import { pack } from "../../../src/gate/envelope.js";
import { fold } from "../../../src/gate/fold.js";
import { readLedger, stamp } from "../../../src/gate/ledger.js";
import { nextStep } from "../../../src/gate/next-step.js";
import { previewAttempt } from "../../../src/gate/previews/fold.js";
import { passes } from "../../../src/gate/state.js";
import { NO_USAGE } from "../../../src/usage.js";

const SEEDED = { seed: 20_260_302, numRuns: 100 };
const SEALING = { repositoryId: 1, pull: 1, secret: "s" };
const AT = "2026-03-02T10:00:00Z";
const PEOPLE = { ada: "admin", wendy: "write", will: "write", rita: "read" };
const FAILURE = { problem: "p", cause: "c", fix: "f" };

function finding(id, fields = {}) {
  const words = { title: id, why: "w", fix: "f" };
  const measured = { source: "a11y", basis: "measured", rule: id, severity: "critical" };
  return { id, ...words, ...measured, blocking: false, impact: 1, locations: [], ...fields };
}

/** Each of these is one step short of a blocker, and every review has them. */
const HARMLESS = [
  finding("old", { existing: true }),
  finding("mild", { severity: "high" }),
  finding("opinion", { basis: "judged" }),
];

/** What a review of each site finds. The site `down` cannot be reviewed at all. */
const SITES = {
  clean: { blockers: [] },
  flawed: { blockers: ["a"] },
  worse: { blockers: ["a", "b"] },
  partial: { blockers: [], isPartial: true },
  down: undefined,
};

const site = fc.constantFrom(...Object.keys(SITES));
const command = fc.constantFrom(
  "/approve",
  "/approve why",
  "/dismiss a why",
  "/dismiss b why",
  "/iterate",
  "/review",
  "/defer",
);
const happening = fc.oneof(
  { weight: 2, arbitrary: fc.record({ push: fc.constantFrom("building", "skipped", "failed") }) },
  { weight: 3, arbitrary: fc.record({ deploy: site, run: fc.boolean() }) },
  { weight: 4, arbitrary: fc.record({ by: fc.constantFrom(...Object.keys(PEOPLE)), say: command }) },
  { weight: 2, arbitrary: fc.constant({ run: true }) },
  { weight: 1, arbitrary: fc.constant({ wait: true }) },
);
const life = fc.tuple(fc.boolean(), fc.array(happening, { minLength: 4, maxLength: 16, size: "max" }));

/**
 * Plays a pull request by `will`, with one hosted preview, through the pure gate alone. `look` sees it after each
 * happening, along with `log`: the rounds and comments so far, noted without the gate's help.
 */
function play(required, happenings, look = undefined) {
  const config = configSchema.parse({ preview: { required, failOn: "critical" } });
  const world = { head: 1, status: "building", site: undefined, minutes: 0, posts: [], log: [] };
  const factsWith = (ledger) => ({
    head: `commit-${world.head}`,
    author: "will",
    config,
    problems: [],
    documents: [],
    previews: [{ name: "web", status: world.status, url: world.site && `https://${world.site}.example/`, inputs: [] }],
    previewRequired: required,
    minutesSinceHead: world.minutes,
    ledger,
    run: { attempt: `commit-${world.head}`, hasModel: false, hasSecret: true },
  });
  const factsOf = (posts, witnesses = []) => factsWith(readLedger(posts, witnesses, SEALING));
  let facts = factsOf([]);
  const post = (records) => {
    const [{ line }] = pack(stamp(facts.ledger, records, world.log.length), SEALING);
    world.posts.push({ name: `comment:${world.posts.length}`, body: line, createdAt: AT, edited: false });
    facts = factsOf(world.posts);
  };

  function comment(by, say) {
    const id = world.log.push({ by, say, head: world.head });
    const invocation = {
      key: `comment:${id}`,
      by,
      at: AT,
      calls: parseCommands(say, false),
      comment: id,
      sawHead: true,
    };
    post(ruleOn(invocation, { login: by, permission: PEOPLE[by], isApprover: true }, facts, () => true).records);
  }

  function reviewIfDue() {
    const step = nextStep(facts, fold(facts), []);
    if (step?.name !== "review") return;
    const { key, request } = step.subjects[0].due;
    const [{ head, previews }, found] = [facts, SITES[world.site]];
    const review = found && {
      url: previews[0].url,
      appType: "HYBRID",
      routes: ["/"],
      personas: [],
      findings: [...found.blockers.map((id) => finding(id)), ...HARMLESS],
      fixed: [],
      tags: found.isPartial ? ["partial-capture"] : [],
      notes: [],
    };
    const round = { type: "preview-round", key, head, subject: "web", version: head, request: request?.key };
    const run = { attempt: previewAttempt(facts, previews[0]), withModel: false, seconds: 1, usage: NO_USAGE };
    post([{ ...round, ...run, inputs: [], images: {}, review, failure: found ? undefined : FAILURE }]);
    world.log.push({ reviewed: world.site, head: world.head });
  }

  for (const { push, deploy, wait, by, say, run } of happenings) {
    if (push) Object.assign(world, { head: world.head + 1, status: push, site: undefined, minutes: 0 });
    if (deploy) Object.assign(world, { status: "ready", site: deploy });
    if (wait) world.minutes += config.preview.deadlineMinutes;
    facts = factsWith(facts.ledger);
    if (say) comment(by, say);
    if (run) reviewIfDue();
    look?.({ ...world, required, facts, state: fold(facts).state });
  }
  return { posts: world.posts, factsOf };
}

/** Checks the gate after every happening of many lives, and gives the states of the moments when `check` returned true. */
function always(check) {
  const states = new Set();
  fc.assert(
    fc.property(life, ([required, happenings]) => {
      play(required, happenings, (moment) => check(moment) && states.add(moment.state));
    }),
    SEEDED,
  );
  return [...states];
}

/** The author may not set blockers aside, and neither may a reader. */
const isByMaintainer = ({ by }) => by === "ada" || by === "wendy";

/** The blockers of the last review that reached the site, less those that a maintainer dismissed after a round had them. */
function openBlockers(log) {
  const blockersAt = (end) => SITES[log.slice(0, end).findLast(({ reviewed }) => SITES[reviewed])?.reviewed]?.blockers;
  const isDismissed = (id) =>
    log.some(
      (entry, at) => isByMaintainer(entry) && entry.say === `/dismiss ${id} why` && blockersAt(at)?.includes(id),
    );
  return (blockersAt(log.length) ?? []).filter((id) => !isDismissed(id));
}

/** A maintainer's override covers its commit, and later commits until one of them is reviewed. `/iterate` withdraws it. */
function mayBeOverridden({ log, head }) {
  const withdrawn = log.findLastIndex(({ by, say }) => say === "/iterate" && by !== "rita");
  const lastRound = log.findLastIndex(({ reviewed }) => reviewed);
  return log.some(
    (entry, at) =>
      at > withdrawn &&
      isByMaintainer(entry) &&
      entry.say === "/approve why" &&
      (entry.head === head || at > lastRound),
  );
}

describe("the preview fold", () => {
  it("is never green while a blocker stands that no maintainer overrode or dismissed", () => {
    const states = always((moment) => {
      if (openBlockers(moment.log).length === 0) return false;
      if (passes(moment.state)) expect([moment.state, mayBeOverridden(moment)]).toEqual(["overridden", true]);
      return true;
    });
    expect(states).toEqual(expect.arrayContaining(["needs_revision", "overridden", "reviewing", "deferred"]));
  });

  it("blocks only on a new, measured, critical finding that nobody dismissed", () => {
    const states = always(({ state, log }) => {
      if (openBlockers(log).length > 0) return false;
      expect(state).not.toBe("needs_revision");
      return log.some(({ reviewed }) => SITES[reviewed]?.blockers.length > 0);
    });
    expect(states).toContain("approved");
  });

  it("is never green after a round that failed or missed part of the site, unless a maintainer overrode it", () => {
    const states = always((moment) => {
      const last = moment.log.findLast(({ reviewed }) => reviewed)?.reviewed;
      if (last !== "down" && last !== "partial") return false;
      if (passes(moment.state)) expect([moment.state, mayBeOverridden(moment)]).toEqual(["overridden", true]);
      return true;
    });
    expect(states).toEqual(expect.arrayContaining(["incomplete", "overridden"]));
  });

  it("is green for a commit whose preview is live or required only after its own review or override", () => {
    const states = always(({ state, log, head, status, required }) => {
      const isOwed = status === "ready" || (required && status !== "skipped");
      const onHead = log.filter((entry) => entry.head === head);
      if (!isOwed || onHead.some(({ reviewed }) => reviewed)) return false;
      const isOverridden = onHead.some((entry) => isByMaintainer(entry) && entry.say === "/approve why");
      if (passes(state)) expect([state, isOverridden]).toEqual(["overridden", true]);
      return true;
    });
    expect(states).toEqual(expect.arrayContaining(["waiting_for_preview", "incomplete", "reviewing", "overridden"]));
  });

  it("asks for no second round of a commit unless a person does, or its last round was unfinished", () => {
    const states = always(({ log, head, facts }) => {
      const at = log.findLastIndex((entry) => entry.reviewed && entry.head === head);
      const found = SITES[log[at]?.reviewed];
      const isAsked = log.slice(at).some(({ by, say }) => by !== "rita" && (say === "/review" || say === "/iterate"));
      if (!found || found.isPartial || isAsked) return false;
      expect(nextStep(facts, fold(facts), [])).toBeUndefined();
      return true;
    });
    expect(states).toEqual(expect.arrayContaining(["approved", "needs_revision"]));
  });

  it("gives the same gate whatever the order of the posts, and however often one is repeated", () => {
    fc.assert(
      fc.property(life, ([required, happenings]) => {
        const { posts, factsOf } = play(required, happenings);
        expect(fold(factsOf([...posts.toReversed(), ...posts]))).toEqual(fold(factsOf(posts)));
      }),
      SEEDED,
    );
  });

  it("never passes once a record is lost", () => {
    fc.assert(
      fc.property(life, fc.nat(), ([required, happenings], pick) => {
        const { posts, factsOf } = play(required, happenings);
        fc.pre(posts.length > 0);
        const rest = posts.toSpliced(pick % posts.length, 1);
        expect(passes(fold(factsOf(rest, [{ records: posts.length, lastCommand: 0 }])).state)).toBe(false);
      }),
      SEEDED,
    );
  });
});
