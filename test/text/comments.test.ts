import { expect, it } from "vitest";
import { withoutComments } from "../../src/text/comments.js";

it.each([
  "// safe\ncheck();",
  "check(); // safe",
  "/**\n * safe\n */\ncheck();",
  "# safe\ncheck();",
  "-- safe\ncheck();",
  "<!-- safe -->\ncheck();",
  '  """\n  safe\n  """\ncheck();',
  "check();\n/* safe",
])("leaves only the code of %j, on its own line", (source) => {
  const code = withoutComments(source);
  expect([code.trim(), code.split("\n").length]).toEqual(["check();", source.split("\n").length]);
});

it.each([
  'get("https://example.com/*");',
  "#include <auth.h>",
  "this.#owner = --count;",
  'sql = """\nSELECT 1\n"""\ncheck()\nother = """x"""',
])("keeps %j", (source) => {
  expect(withoutComments(source)).toBe(source);
});
