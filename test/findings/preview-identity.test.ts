import { describe, expect, it } from "vitest";
import { isSameFault } from "../../src/findings/preview-identity.js";

const judged = (title, selector = "h1", route = "/"): any => ({
  source: "brand",
  basis: "judged",
  title,
  locations: [{ route, viewport: "desktop", selector }],
});

describe("a persona's findings on one element", () => {
  it.each([
    ["Heading font is generic", "The heading uses a generic font"],
    ["Cramped buttons", "Button spacing cramps the row"],
    ["标题字体过于普通", "标题的字体太普通"],
  ])("are one fault when %j is reworded as %j", (before, after) => {
    expect(isSameFault(judged(before), judged(after))).toBe(true);
  });

  it.each([
    ["Heading font is generic", "Cramped margins"],
    ["The logo is missing", "The price is missing"],
  ])("are two faults when they say %j and %j", (before, after) => {
    expect(isSameFault(judged(before), judged(after))).toBe(false);
  });
});

describe("a persona's findings on different elements", () => {
  const before = judged("Heading font is generic");

  it("are one fault only with nearly the same title on the same page", () => {
    expect(isSameFault(before, judged("The heading font is generic", "h2"))).toBe(true);
    expect(isSameFault(before, judged("Button font is generic", "h2"))).toBe(false);
    expect(isSameFault(before, judged(before.title, "h2", "/pricing"))).toBe(false);
  });
});
