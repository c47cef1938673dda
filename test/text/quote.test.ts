import { expect, it } from "vitest";
import { asRead } from "../../src/text/quote.js";

it.each([
  ["**Owner:** the *billing* team", "Owner: the billing team"],
  ["Owner:** the team", "Owner: the team"],
  ["it is **never", "it is never"],
  ["### 2. Retries", "2. Retries"],
  ["> See [the plan](plan.md)\n> for more.", "See the plan for more."],
  ["- first\n- second", "first · second"],
  ["Steps:\n\n1. Lock.\n2. Write.", "Steps: Lock. Write."],
  ["| Flag | Default |\n|---|---|\n| `a\\|b` | **off** |", "Flag · Default · `a|b` · off"],
  ["```go\nx := a * b\n```", "`x := a * b`"],
  ["call __init__ with Vec<T> and 2 ** n", "call __init__ with Vec<T> and 2 ** n"],
  ["we ~~keep~~ drop it", "we (struck out: keep) drop it"],
  ["- [ ] _never_ <b>log</b> __a key__ of max_age", "never log a key of max_age"],
  ["> [!NOTE]\n> See [the plan][1][^2] for grid[row][col].", "See the plan for grid[row][col]."],
  ["---", "---"],
])("reads %j as %j", (source, read) => {
  expect(asRead(source)).toBe(read);
});
