import { describe, expect, it } from "vitest";
import { quoteFinder } from "../../src/design/quote.js";

const find = quoteFinder(`# Title
> The **worker** retries — it’s
> bounded by \`maxTries\`, and then it gives up.
TBD
任务在上传
之前被标记为完成。
TBD
The café closes.`);

describe("finding a quote", () => {
  it.each([
    ["the worker retries - it's bounded by maxTries", 2, 3],
    ["2| > The **worker** retries", 2, 2],
    ["The worker retries … then it gives up", 2, 3],
    ["上传之前被标记", 5, 6],
    ["The cafe\u0301 closes", 8, 8],
  ])("finds %j", (quote, line, endLine) => expect(find(quote)).toEqual({ line, endLine }));

  it.each(["The worker never retries", "then it gives up … The worker retries", "The … up", "", "**", "TBD"])(
    "finds no evidence in %j",
    (quote) => expect(find(quote)).toBeUndefined(),
  );

  it("takes a short repeated quote only on the line that was named", () => {
    expect(find("TBD", 7)).toEqual({ line: 7, endLine: 7 });
  });
});
