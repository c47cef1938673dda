import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { leadersOf, standingsOf, strengthsOf } from "../../../src/authoring/brainstorm/score.js";

const proposal = (id, author) => ({ id, author, title: id, summary: "", text: id });
const mark = (judge, id, [quality, originality, completeness, coherence], strengths = []) => ({
  judge,
  proposal: id,
  quality,
  originality,
  completeness,
  coherence,
  reason: "",
  strengths,
});
const scores = (standings) => standings.map(({ proposal, score }) => [proposal.id, score]);
const [a1, b1, c1] = [proposal("a1", "a"), proposal("b1", "b"), proposal("c1", "c")];

describe("worked examples", () => {
  const marks = [
    mark("a", "a1", [10, 10, 10, 10]),
    mark("b", "a1", [7, 6, 8, 7]),
    mark("c", "a1", [8, 7, 8, 8]),
    mark("a", "b1", [8, 8, 7, 9]),
    mark("b", "b1", [1, 1, 1, 1]),
    mark("c", "b1", [9, 6, 7, 8]),
    mark("a", "c1", [5, 9, 4, 6]),
    mark("b", "c1", [6, 9, 5, 5]),
    mark("c", "c1", [9, 9, 9, 9]),
  ];

  it("averages the two peers, and ignores an author's own marks, high or low", () => {
    expect(scores(standingsOf([a1, b1, c1], marks, "peers"))).toEqual([
      ["b1", 31],
      ["a1", 29.5],
      ["c1", 24.5],
    ]);
  });

  it("divides by the judges that answered", () => {
    const withoutC = marks.filter(({ judge }) => judge !== "c");
    expect(scores(standingsOf([a1, b1, c1], withoutC, "peers"))).toEqual([
      ["b1", 32],
      ["a1", 28],
      ["c1", 24.5],
    ]);
  });

  it("puts a proposal that no peer judged behind one that scored nothing", () => {
    const onlyA = [marks[0], mark("a", "b1", [0, 0, 0, 0])];
    expect(scores(standingsOf([a1, b1], onlyA, "peers"))).toEqual([
      ["b1", 0],
      ["a1", undefined],
    ]);
  });

  it("counts the host's marks on its own work", () => {
    expect(scores(standingsOf([a1], [marks[0]], "all"))).toEqual([["a1", 40]]);
  });

  it("sees a tie between fractions", () => {
    const tied = [mark("c", "a1", [0.1, 0.2, 0, 0]), mark("c", "b1", [0.3, 0, 0, 0])];
    expect(leadersOf(standingsOf([a1, b1], tied, "peers"))).toHaveLength(2);
  });

  it("merges a strength across wordings of case and proposals, counting each judge once", () => {
    const seen = [
      mark("b", "a1", [1, 1, 1, 1], ["A map", "An undo."]),
      mark("c", "a1", [1, 1, 1, 1], ["an  undo"]),
      mark("c", "b1", [1, 1, 1, 1], ["An undo"]),
      mark("a", "a1", [1, 1, 1, 1], ["A map"]),
    ];
    expect(strengthsOf(standingsOf([a1, b1], seen, "peers"))).toEqual([
      { idea: "An undo.", from: ["a1", "b1"], seenBy: ["b", "c"] },
      { idea: "A map", from: ["a1"], seenBy: ["b"] },
    ]);
  });
});

describe("properties", () => {
  const proposals = ["a", "b", "c"].flatMap((author) => [1, 2, 3].map((n) => proposal(author + n, author)));
  const four = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 4, maxLength: 4 });
  const sheets = fc
    .array(four, { minLength: 27, maxLength: 27 })
    .map((all) => all.map((given, index) => mark("abc"[index % 3], proposals[Math.floor(index / 3)].id, given)));
  const isOwn = ({ judge, proposal }) => proposal[0] === judge;
  const ranked = (marks) => scores(standingsOf(proposals, marks, "peers"));
  const holds = (property) => fc.assert(property, { seed: 7 });

  it("no mark on a judge's own work changes anything", () => {
    holds(
      fc.property(sheets, sheets, (marks, others) => {
        expect(ranked(marks.map((given, index) => (isOwn(given) ? others[index] : given)))).toEqual(ranked(marks));
      }),
    );
  });

  it("the order in which marks arrive changes nothing", () => {
    const shuffled = sheets.chain((marks) =>
      fc.tuple(fc.constant(marks), fc.shuffledSubarray(marks, { minLength: 27 })),
    );
    holds(fc.property(shuffled, ([marks, reordered]) => void expect(ranked(reordered)).toEqual(ranked(marks))));
  });

  it("scores lie between 0 and 40, best first", () => {
    holds(
      fc.property(sheets, (marks) => {
        const bounded = [40, ...ranked(marks).map(([, score]) => score), 0];
        expect(bounded).toEqual(bounded.toSorted((a, b) => b - a));
      }),
    );
  });

  it("a peer's point is worth half a point, to that proposal alone", () => {
    holds(
      fc.property(sheets, fc.nat(17), (marks, pick) => {
        const raised = marks.filter((given) => !isOwn(given))[pick];
        const after = marks.map((given) => (given === raised ? { ...given, quality: given.quality + 1 } : given));
        const before = Object.fromEntries(ranked(marks));
        expect(Object.fromEntries(ranked(after))).toEqual({
          ...before,
          [raised.proposal]: before[raised.proposal] + 0.5,
        });
      }),
    );
  });
});
