import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { configSchema } from "../../../src/config/schema.js";
import { parseCommands } from "../../../src/gate/commands/parse.js";
import { ruleOn } from "../../../src/gate/commands/rule.js";
import { pack } from "../../../src/gate/envelope.js";
import { fold } from "../../../src/gate/fold.js";
import { readLedger, stamp } from "../../../src/gate/ledger.js";
import { nextStep } from "../../../src/gate/next-step.js";
import { passes, SIGNALS, STATES, worst } from "../../../src/gate/state.js";
import { NO_USAGE } from "../../../src/usage.js";

const SEEDED = { seed: 20_260_302, numRuns: 150 };
const SEALING = { repositoryId: 1, pull: 1, secret: "s" };
const AT = "2026-03-02T10:00:00Z";
const PEOPLE = { ada: "admin", wendy: "write", will: "write", rita: "read" };
const BLOCKER = {
  id: "cto-1",
  source: "cto",
  basis: "judged",
  severity: "high",
  blocking: true,
  impact: 1,
  title: "t",
  why: "w",
  fix: "f",
  locations: [],
};
const FAILURE = { problem: "p", cause: "c", fix: "f" };

// A version's name decides how its review goes: `sound` passes, `flawed` has a blocker, and `outage` fails to finish.
const event = fc.oneof(
  fc.record({ push: fc.constantFrom("sound-1", "sound-2", "flawed-1", "flawed-2", "outage") }),
  fc.record({
    by: fc.constantFrom(...Object.keys(PEOPLE)),
    say: fc.constantFrom("/approve", "/approve why", "/iterate", "/iterate more", "/review", "/defer", "/cancel"),
  }),
  fc.constant({ review: true }),
);
const scenario = fc.tuple(
  fc.constantFrom("interactive", "unanimous"),
  fc.array(event, { minLength: 4, maxLength: 16 }),
);

/** Runs the events of a pull request whose author is `will` through the pure gate, and calls `onEvent` after each. */
function play(mode, events, onEvent = (_) => {}) {
  const world = { version: "sound-1", posts: [], witness: undefined, said: [], reviewed: new Set() };
  const facts = (posts = world.posts, witnesses = []) => ({
    head: world.version,
    author: "will",
    config: configSchema.parse({ mode }),
    problems: [],
    documents: [{ id: "d", path: "d", version: world.version, setup: "s" }],
    previews: [],
    ledger: readLedger(posts, witnesses, SEALING),
    run: { attempt: world.version, hasModel: true, hasSecret: true },
  });
  const post = (records) => {
    const [{ line }] = pack(stamp(facts().ledger, records, world.said.length), SEALING);
    world.posts.push({ name: `comment:${world.posts.length}`, body: line, createdAt: AT, edited: false });
  };
  for (const { push, by, say } of events) {
    const { version } = world;
    const step = nextStep(facts(), fold(facts()), []);
    if (push) world.version = push;
    else if (say) {
      const comment = world.said.push({ by, say, version });
      const invocation = {
        key: `comment:${comment}`,
        by,
        at: AT,
        calls: parseCommands(say, false),
        comment,
        sawHead: true,
      };
      post(ruleOn(invocation, { login: by, permission: PEOPLE[by], isApprover: true }, facts(), () => true).records);
    } else if (step?.name === "review") {
      const { key, request } = step.subjects[0].due;
      const reviewers = [{ id: "cto", failure: version === "outage" ? FAILURE : undefined }];
      const review = {
        reviewers,
        findings: version.startsWith("flawed") ? [BLOCKER] : [],
        fixed: [],
        guidanceMet: [],
        questions: [],
        coverage: [],
        notes: [],
      };
      const round = {
        key,
        head: version,
        subject: "d",
        path: "d",
        version,
        setup: "s",
        request: request?.key,
        attempt: version,
      };
      post([{ ...round, type: "design-round", withModel: true, draft: false, seconds: 1, usage: NO_USAGE, review }]);
      world.reviewed.add(version);
    }
    onEvent({ ...world, state: fold(facts()).state });
  }
  return { posts: world.posts, facts };
}

describe("the fold", () => {
  it("is green only for a version that passed or was overridden, since the last /iterate", () => {
    const seen = new Set();
    fc.assert(
      fc.property(scenario, ([mode, events]) => {
        play(mode, events, ({ state, version, said, reviewed }) => {
          seen.add(state);
          if (!passes(state)) return;
          const writers = said.filter(({ by }) => by !== "rita");
          const standing = writers.slice(writers.findLastIndex(({ say }) => say.startsWith("/iterate")) + 1);
          const approvals = standing.filter((each) => each.say.startsWith("/approve") && each.version === version);
          const isOverridden = approvals.some(({ by, say }) => say === "/approve why" && by !== "will");
          const hasPassed =
            version.startsWith("sound") && reviewed.has(version) && (mode === "unanimous" || approvals.length > 0);
          expect(hasPassed || isOverridden).toBe(true);
        });
      }),
      SEEDED,
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(["approved", "overridden", "needs_revision", "incomplete", "deferred"]),
    );
  });

  it("gives the same gate whatever the order of the posts, and however often one is repeated", () => {
    fc.assert(
      fc.property(scenario, ([mode, events]) => {
        const { posts, facts } = play(mode, events);
        expect(fold(facts([...posts.toReversed(), ...posts]))).toEqual(fold(facts()));
      }),
      SEEDED,
    );
  });

  it("never passes once a record is lost or altered", () => {
    fc.assert(
      fc.property(scenario, fc.nat(), ([mode, events], pick) => {
        const { posts, facts } = play(mode, events);
        fc.pre(posts.length > 0);
        const lost = posts[pick % posts.length];
        const rest = posts.filter((post) => post !== lost);
        expect(passes(fold(facts(rest, [{ records: posts.length, lastCommand: 0 }])).state)).toBe(false);
        const altered = { ...lost, body: lost.body.replace(/ (\S+) -->/, " A$1 -->") };
        expect(passes(fold(facts([...rest, altered])).state)).toBe(false);
      }),
      SEEDED,
    );
  });

  it("reads any damaged record as a loss, and never throws", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "binary" }),
        fc.constantFrom("", "v1 1/1 sum:0 ", "v1 0/0 hmac:0 ", "v2 1/1 hmac:0 "),
        (noise, start) => {
          const post = {
            name: "comment:1",
            body: `<!-- design-gate:record ${start}${noise} -->`,
            createdAt: AT,
            edited: false,
          };
          expect(readLedger([post], [], { ...SEALING, secret: undefined }).damage).toEqual({
            missing: 0,
            unreadable: ["comment:1"],
          });
        },
      ),
      SEEDED,
    );
  });
});

describe("states", () => {
  it("pass a required check only when approved, overridden or not applicable", () => {
    expect(STATES.filter((state) => SIGNALS[state].conclusion === "success")).toEqual([
      "overridden",
      "approved",
      "not_applicable",
    ]);
    expect(STATES.filter(passes)).toEqual(["overridden", "approved", "not_applicable"]);
  });

  it("combine to the worst one, or to not applicable when there are none", () => {
    expect(worst(["approved", "incomplete", "awaiting_approval"])).toBe("incomplete");
    expect(worst([])).toBe("not_applicable");
  });
});
