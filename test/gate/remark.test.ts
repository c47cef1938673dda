import { expect, it } from "vitest";
import { remarkIn } from "../../src/gate/commands/remark.js";

const SELF = "github-actions[bot]";

it.each([
  "Thanks!",
  "done",
  "Good catch, fixed in 3f2a9c1. 👍",
  ":+1:",
  "> Anyone can download it\r\n\r\nYou’re right, will fix",
  "@wendy do you know why?",
  "cc @acme/security",
  "/lgtm",
  "Done.\n\n-- \nAda, who is always right",
])("leaves %j unanswered", (body) => {
  expect(remarkIn(body, SELF)).toBeUndefined();
});

it.each([
  "No.",
  "Why?",
  "Fixed?",
  "Thanks, but the proxy checks that.",
  "@github-actions this is wrong",
  "@design-gate what would you do?",
  "This is handled upstream, cc @wendy",
  "/api/invoices is behind the proxy",
  "@PreAuthorize(owner) covers it",
  "这是错的",
])("answers %j", (body) => {
  expect(remarkIn(body, SELF)).toBe(body);
});
