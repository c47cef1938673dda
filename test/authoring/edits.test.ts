import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../src/authoring/fix/edits.js";
import { decodeExactly, decodeText, encodeExactly } from "../../src/text/decode.js";

const apply = (saved, ...edits): any =>
  applyEdits(
    Buffer.from(saved),
    "a.md",
    edits.map(([old, text, line = 0]) => ({ old, new: text, line })),
  );

describe("applying edits", () => {
  it("keeps a BOM, mixed line ends and the missing last line end", () => {
    const { content } = apply("\ufeffone\r\ntwo\nthree\r\nfour", ["one\ntwo\nthree", "one\ntwo\n3\n$&"]);
    expect(content.toString()).toBe("\ufeffone\r\ntwo\n3\r\n$&\r\nfour");
  });

  it("tells repeated passages apart by their line, and otherwise refuses to guess", () => {
    expect(apply("a\nb\na\n", ["a", "c", 3]).text).toBe("a\nb\nc\n");
    expect(apply("a\nb\na\n", ["a", "c", 2]).faults).toEqual(["Edit 1 has old text that occurs 2 times."]);
    expect(apply("a\nb\na", ["a", "c", 9]).faults).toHaveLength(1);
  });

  it("finds a passage whose no-break space was copied as a plain one", () => {
    expect(apply("It\u00a0may\u00a0fail.", ["may fail", "retries"]).text).toBe("It\u00a0retries.");
  });

  it("applies none if one is missing, empty or overlapping", () => {
    expect(apply("one two", ["one", "1"], ["six", "6"], ["", "0"], ["ne t", ""])).toEqual({
      faults: ["Edit 2 has old text that is not in the document.", "Edit 3 has no old text.", "Edits 1 and 4 overlap."],
    });
  });

  const words = (...signs) =>
    fc.array(fc.constantFrom("a", "b", " ", "é", "語", "😀", "$&", ...signs), { maxLength: 12 });
  const saved = words("\n", "\r\n", "\r").map((parts) => parts.join(""));
  const encoding = fc.constantFrom("utf-8", "utf-16le", "utf-16be");

  it("changes the edited passages and no other byte, in any order and encoding", () => {
    const piece = fc.record({ kept: saved, old: saved, text: saved });
    const property = fc.property(fc.array(piece, { maxLength: 5 }), encoding, (pieces, encoding: any) => {
      const lf = (text) => text.replace(/\r\n?/g, "\n");
      const before = pieces.map(({ kept, old }, n) => `[${kept}]<${n}${old}>`).join("");
      const edits = pieces.map(({ old, text }, n) => ({ old: lf(`<${n}${old}>`), new: `{${text}}`, line: 0 }));
      const bytes = encodeExactly(before, { encoding, bom: true, lineEnd: "\n" });
      const result: any = applyEdits(bytes, "a.md", edits.reverse());
      const { text, form } = decodeExactly(result.content, "a.md");
      const { lineEnd } = decodeExactly(bytes, "a.md").form;
      const expected = pieces.map((each) => `[${each.kept}]{${lf(each.text).replaceAll("\n", lineEnd)}}`).join("");
      expect([text, result.text, form.encoding, form.bom]).toEqual([expected, lf(expected), encoding, true]);
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });

  it("either refuses arbitrary edits or saves exactly the text that it reports", () => {
    const edit = fc.record({ from: fc.nat(20), length: fc.nat(6), text: saved, line: fc.integer({ min: -1, max: 6 }) });
    let applied = 0;
    const property = fc.property(saved, fc.array(edit, { minLength: 1, maxLength: 2 }), (before, edits) => {
      const lf = before.replace(/\r\n?/g, "\n");
      const result: any = applyEdits(
        Buffer.from(before),
        "a.md",
        edits.map(({ from, length, text, line }) => ({ old: lf.substr(from % lf.length, length), new: text, line })),
      );
      if (result.faults?.length > 0) return;
      applied++;
      expect(decodeText(result.content, "a.md")).toBe(result.text);
    });
    fc.assert(property, { seed: 6, numRuns: 4000 });
    expect(applied).toBeGreaterThan(500);
  });
});
