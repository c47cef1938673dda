import { describe, expect, it } from "vitest";
import { applyEdits, linesOf } from "../../eval/edits.js";
import { loadSet } from "../../eval/set.js";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { reviewDocument } from "../../src/design/review.js";
import { DEFAULT_REVIEWERS } from "../../src/design/reviewers.js";
import { memoryCodebase } from "../support/repository.js";

const { documents, pages } = loadSet();

describe("replacements", () => {
  it("refuses a passage that is absent or occurs twice", () => {
    expect(() => applyEdits("a b a", [{ old: "a", new: "c" }])).toThrow("occurs 2 times");
    expect(() => applyEdits("a b a", [{ old: "z", new: "c" }])).toThrow("occurs 0 times");
  });

  it("inserts new text as it is and finds its lines", () => {
    const text = applyEdits("one\ntwo\nthree\n", [{ old: "two", new: "$& costs\n$1" }]);
    expect(text).toBe("one\n$& costs\n$1\nthree\n");
    expect(linesOf(text, "$& costs\n$1\n")).toEqual({ line: 2, endLine: 3 });
  });
});

describe("the set", () => {
  it.each(documents)("leaves $name to the reviewers: no measured check blocks a version", async (each) => {
    for (const { files, ...submission } of each.sound ? [each.sound, each.flawed] : [each.flawed]) {
      const codebase = memoryCodebase(files, { [submission.path]: submission.text });
      const request = {
        ...submission,
        codebase,
        trusted: codebase.base.repository,
        config: DEFAULT_CONFIG,
        reviewers: [],
      };
      const { findings } = await reviewDocument(request);
      expect(each.sound ? findings : findings.filter(({ blocking }) => blocking)).toEqual([]);
    }
  });

  it("plants two or three defects in each of eight documents, and some for every reviewer", () => {
    const pairs = documents.filter(({ sound }) => sound);
    expect(pairs.filter(({ defects }) => [2, 3].includes(defects.length)).length).toBeGreaterThanOrEqual(8);
    const reviewers = pairs.flatMap(({ defects }) => defects.map(({ reviewer }) => reviewer));
    expect(new Set(reviewers)).toEqual(new Set(DEFAULT_REVIEWERS));
    expect(documents.filter(({ sound }) => !sound).map(({ defects }) => defects.length)).toEqual([1, 1, 1]);
  });

  it.each(pages)("labels only elements that $name has", ({ flawed, faults }) => {
    const elements = faults.flatMap((fault) => fault.elements);
    expect(elements.filter((element) => !flawed.includes(` id="${element.slice(1)}"`))).toEqual([]);
  });

  it("shows reviewers no word that gives a label away", () => {
    const shown = [
      ...documents.flatMap(({ sound, flawed }) => [sound, flawed]),
      ...pages.flatMap(({ clean, flawed }) => [clean, flawed]),
    ];
    const ids = [...documents.flatMap(({ defects }) => defects), ...pages.flatMap(({ faults }) => faults)];
    const hints = ["planted", "flawed", "defect", "twin", "persuasion", ...ids.map(({ id }) => id)];
    expect(hints.filter((hint) => JSON.stringify(shown).includes(hint))).toEqual([]);
  });

  it("names the cases when asked for one that it lacks", () => {
    expect(() => loadSet(["retry"])).toThrow(/no case named "retry".*retry-flag/);
  });
});
