// The other tests rely on the loopback GitHub to refuse what the real one refuses, so these check that it does.
import { expect, it } from "vitest";
import { schemaOf } from "../support/github/events.js";
import { mismatch } from "../support/github/shapes.js";
import { connected } from "./connected.js";

const world = connected();

const output = (fields) => ({ output: { title: "T", summary: "S", ...fields } });
const note = { path: "a.md", start_line: 1, end_line: 1, annotation_level: "notice", message: "M" };
const button = { label: "L", description: "D", identifier: "i" };
const inline = (fields) => ({
  event: "COMMENT",
  body: "B",
  comments: [{ path: "a.md", line: 1, body: "B", ...fields }],
});

it.each([
  ["a summary over the limit in bytes only", "check-runs", output({ summary: "é".repeat(40_000) }), /bytesize/],
  ["51 annotations", "check-runs", output({ annotations: Array(51).fill(note) }), /more than 50/],
  ["four buttons", "check-runs", { actions: Array(4).fill(button) }, /more than 3/],
  ["a line outside the diff", "pulls/1/reviews", inline({ line: 2 }), /Line could not be resolved/],
  ["an unknown key in an inline comment", "pulls/1/reviews", inline({ subject_type: "file" }), /not defined/],
  ["a workflow's approval", "pulls/1/reviews", { event: "APPROVE" }, /not permitted to approve/],
  ["a comment of 70,000 characters", "issues/1/comments", { body: "x".repeat(70_000) }, /too long/],
  ["a neutral status", "statuses/main", { state: "neutral" }, /allowed values/],
])("refuses %s", async (_, path, fields, reason) => {
  const pull = world.repo.openPull({ files: { "a.md": "one\n" } });
  const body = { ...(path === "check-runs" && { name: "N", head_sha: pull.head }), ...fields };
  const response = await fetch(`${world.server.url}/repos/${world.repo.fullName}/${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${world.server.token()}` },
    body: JSON.stringify(body),
  });
  expect([response.status, await response.text()]).toEqual([422, expect.stringMatching(reason)]);
});

it("sends every event in the shape that GitHub describes", async () => {
  const events = [];
  const stop = world.server.onEvent((event) => events.push(event));
  const pull = world.repo.openPull({ files: { "a.md": "one\n" }, draft: true });
  pull.markReady();
  pull.push({ "a.md": "two\n" });
  pull.edit({ body: "Why" });
  pull.label("ada", "ready");
  pull.unlabel("ada", "ready");
  const { id } = pull.comment("ada", "Hello").payload.comment;
  pull.editComment(id, "Changed");
  pull.deleteComment(id);
  const check = {
    name: "Design Gate",
    title: "T",
    summary: "S",
    text: "",
    externalId: "1",
    detailsUrl: "https://example.com",
  };
  await world.github.writeCheck(pull.head, { ...check, conclusion: "failure", annotations: [], buttons: [button] });
  pull.press("ada", "L");
  pull.rerun("ada");
  pull.rerunSuite("ada");
  world.repo.postStatus(pull.head, { context: "host" });
  world.repo.deploy(pull.head, { url: "https://example.com" });
  world.repo.dispatch();
  pull.close();
  pull.reopen();
  pull.enqueue();
  stop();
  expect(new Set(events.map(schemaOf)).size).toBe(20);
  const wrong = events.map((event) => [event.name, event.payload.action, mismatch(schemaOf(event), event.payload)]);
  expect(wrong.filter(([, , reason]) => reason)).toEqual([]);
  expect(events[6].payload.issue.pull_request).toBeDefined();
});
