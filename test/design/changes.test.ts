import { applyPatch } from "diff";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changesBetween } from "../../src/design/changes.js";

const text = (lines) => [...lines].map((line) => `${line}\n`).join("");

describe("changes between two texts", () => {
  it("finds none in other line ends, a BOM or a missing last line break", () => {
    const changes = changesBetween("a\nb\n", "\uFEFFa\r\nb");
    expect(changes).toMatchObject({ share: 0, diff: "", gaps: [] });
    expect(changes.touches(1, 2)).toBe(false);
  });

  it("names rewritten and added lines, and not those that only moved down", () => {
    const changes = changesBetween(text("abcde"), text("XabYde"));
    expect([...changes.lines]).toEqual([1, 4]);
    expect([changes.touches(2, 3), changes.touches(3, 5), changes.touches(5)]).toEqual([false, true, false]);
    expect(changes.share).toBeCloseTo(3 / 11);
  });

  it("counts the lines on both sides of a deletion as touched", () => {
    const changes = changesBetween(text("abXYcd"), text("abcd"));
    expect(changes.gaps).toEqual([2]);
    expect([1, 2, 3, 4].map((line) => changes.touches(line))).toEqual([false, true, true, false]);
  });

  it("counts everything as changed when there are too many edits to compare", () => {
    const lines = (mark) => ["same", ...Array.from({ length: 2000 }, (_, at) => `${mark}${at}`)];
    const changes = changesBetween(text(lines("a")), text(lines("b")));
    expect([changes.share, changes.touches(1)]).toEqual([1, true]);
  });

  it("writes a diff that turns the old text into the new", () => {
    const lines = fc.array(fc.constantFrom("a", "b", "-c", "+d", ""), { maxLength: 30 }).map(text);
    fc.assert(
      fc.property(lines, lines, (before, after) => {
        expect(applyPatch(before, changesBetween(before, after).diff)).toBe(after);
      }),
      { seed: 1 },
    );
  });
});
