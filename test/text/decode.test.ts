import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ProblemError } from "../../src/problem.js";
import { decodeExactly, decodeText, encodeExactly, encodeText, textFormOf } from "../../src/text/decode.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const TEXTS = ["# Café 🙂\n\nIt’s “fine”.\n", "# 設計\n\n一つ一つ、一度に一件。\n", "# Проект\nЦель и объём\n", "a"];

describe.each(SAVED_FORMS)("a file with %s", (_, save) => {
  it.each(TEXTS)("reads as the clean text and is written back the same: %j", (text) => {
    const bytes = save(text);
    expect(decodeText(bytes, "a.md")).toBe(text);
    expect(encodeText(text, textFormOf(bytes, "a.md"))).toEqual(bytes);
  });
});

it("reads an empty file as empty text", () => {
  expect(decodeText(new Uint8Array(), "a.md")).toBe("");
});

it.each([
  ["a PNG", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /binary/],
  ["prose with a stray zero", Buffer.from("one two three\0 four five\n\n"), /binary/],
  ["Windows-1252", Buffer.from("# Plan\r\n\r\nCaf\xe9\r\n", "latin1"), /Line 3 .*Windows-1252/],
  ["UTF-32", Buffer.from("fffe000061000000", "hex"), /UTF-32/],
  ["cut UTF-16", Buffer.from("fffe610062", "hex"), /middle of a character/],
  ["UTF-16 with half of a surrogate pair", Buffer.from("feffd83d0061", "hex"), /middle of a character/],
  ["UTF-16 with a BOM and a NUL", Buffer.from("\ufeffa\0b", "utf16le"), /binary/],
  ["UTF-16 LE without a BOM", Buffer.from("# Plan\n", "utf16le"), /UTF-16 without a BOM/],
  ["UTF-16 BE without a BOM", Buffer.from("# Plan\n", "utf16le").swap16(), /UTF-16 without a BOM/],
  ["accented UTF-16 without a BOM", Buffer.from("# Café\n", "utf16le"), /UTF-16 without a BOM/],
])("refuses %s and names the cause", (_, bytes, cause) => {
  expect(() => decodeText(bytes, "a.md")).toThrow(cause);
  expect(() => decodeText(bytes, "a.md")).toThrow(
    /^a\.md cannot be read as text\. .+ Save it as plain text in UTF-8\.$/,
  );
});

it("gives any bytes back exactly, or refuses them", () => {
  const byte = fc.oneof(fc.constantFrom(0, 10, 13, 32, 97, 0xfe, 0xff), fc.nat(255));
  const holds = (values: number[]) => {
    const bytes = Buffer.from(values);
    let decoded;
    try {
      decoded = decodeExactly(bytes, "a.md");
    } catch (error) {
      return error instanceof ProblemError;
    }
    return bytes.equals(encodeExactly(decoded.text, decoded.form));
  };
  fc.assert(fc.property(fc.array(byte, { maxLength: 8 }), holds), { seed: 1, numRuns: 3000 });
});
