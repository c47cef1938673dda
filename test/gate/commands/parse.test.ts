import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../../src/gate/commands/commands.js";
import { parseCommands } from "../../../src/gate/commands/parse.js";

const SEEDED = { seed: 20_260_302, numRuns: 300 };
const calls = (body, prefixOnly = false) =>
  parseCommands(body, prefixOnly).map(({ command, text }) => `${command.name} ${text}`.trim());

describe("parseCommands", () => {
  it.each([
    ["/approve", ["approve"]],
    ["  /APPROVE   good  \r\n", ["approve good"]],
    ["\u00a0/approve", ["approve"]],
    ["Thanks!\n/approve.", ["approve"]],
    ["/override *known* `risk`", ["approve *known* `risk`"]],
    ["/review-design\n/design-panel --deep", ["review", "review --deep"]],
    ["/design-gate Approve ok", ["approve ok"]],
    ["/design-gate", ["help"]],
    ["/design-gate aprove", ["help aprove"]],
    ["/iterate one\ntwo\n\n- three\n\n/defer", ["iterate one\ntwo\n\n- three", "defer"]],
    ["/iterate one\n\nOn Monday Ada wrote:\n> /approve", ["iterate one"]],
    ["<b>Done</b><br>\n\n/approve", ["approve"]],
    ["Why not return a Promise<void>?\n\n/defer", ["defer"]],
  ])("reads %j", (body, expected) => {
    expect(calls(body)).toEqual(expected);
  });

  it.each([
    "please /approve",
    "/approved",
    "/approve/this",
    "/help",
    "\\/approve",
    "    /approve",
    "> /approve",
    "> quoted\n/approve",
    "- /approve",
    "- item\n  /approve",
    "# /approve",
    "`/approve`",
    "`a\n/approve\nb`",
    "~~a\n/approve\nb~~",
    "[a\n/approve\n](https://example.com)",
    "~~~\n/approve",
    "<!--\n\n/approve\n\n-->",
    "a <!--\n/approve\n-->",
    "<details>\n\n/approve\n\n</details>",
    "<blockquote>\n\n/approve",
    "a <code>\n/approve\n</code>",
    "| a |\n|---|\n/approve",
  ])("finds no command in %j", (body) => {
    expect(calls(body)).toEqual([]);
  });

  const ORIGINALS = [
    "-----Original Message-----\nFrom: Ada\nSent: Monday",
    "-----Ursprüngliche Nachricht-----",
    "------------------ 原始邮件 ------------------",
    "---------- Forwarded message ---------",
    "________________________________\nFrom: Ada ***@***.***>\nSent: Monday, March 2, 2026 10:00\nTo: acme/shop",
    "De : Ada\nEnvoyé : lundi\nObjet : Re: Export",
    "**From:** Ada\n**Sent:** Monday",
    "差出人：Ada\n送信日時：2026年3月2日 10:00",
    "Feladó: Ada\nElküldve: 2026. március 2. 10:00\nTárgy: Export",
    "Am 02.03.2026 um 10:00 schrieb Ada:",
    "Le lundi, Ada <ada@example.com> a écrit :",
    "El 2 mar 2026, Ada escribió:",
    "---Original---\nFrom: Ada",
    "On Monday, Ada\nwrote:",
    "-- \nWendy",
  ];

  it.each(ORIGINALS)("counts only the words above %j", (original) => {
    expect(calls(`Not yet.\n\n${original}\n\n/approve`)).toEqual(["quoted approve"]);
    expect(calls(`/defer\n${original}\n\n/approve`)).toEqual(["defer"]);
    expect(calls(`/iterate add limits\n\n${original}\n\nOld words.`)[0]).not.toContain("Old words");
  });

  it.each([
    "On Monday Ada wrote:\n> Shall we?",
    "Problem: it is slow\nCause: no index\nFix: add one",
    "From: version 1\nTo: version 2",
    "```\n-----BEGIN CERTIFICATE-----\n--\n```",
    "Notes\n\n---",
    "--- API ---\nIt needs limits.",
    "As agreed on 2026-03-02 at 10:00:",
    "| a | b |\n|---|---|\n| 1 | 2 |",
  ])("finds a command below %j", (above) => {
    expect(calls(`${above}\n\n/approve\n---\nThanks`)).toEqual(["approve"]);
  });

  it("accepts only the prefixed form when prefixOnly is set", () => {
    expect(calls("/approve\n/design-gate defer", true)).toEqual(["defer"]);
  });

  const names = COMMANDS.filter(({ prefixOnly }) => !prefixOnly).map(({ name }) => name);
  const line = fc.oneof(
    fc.constantFrom(...names).map((name) => `/${name}`),
    fc.constantFrom("", "> a", "- a", "`", "```", "<div>", "</div>", "<!--", "-->", "|-|", "---"),
    fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n]/g, "")),
  );
  const lines = fc.array(line, { maxLength: 12 });

  it("finds nothing in any comment that is quoted, fenced or indented", () => {
    fc.assert(
      fc.property(lines, (body) => {
        expect(calls(body.map((text) => `> ${text}`).join("\n"))).toEqual([]);
        expect(calls(body.map((text) => `    ${text}`).join("\n"))).toEqual([]);
        expect(calls(["`".repeat(40), ...body].join("\n"))).toEqual([]);
      }),
      SEEDED,
    );
  });

  it("reads any comment the same with any line ends", () => {
    fc.assert(
      fc.property(lines, (body) => void expect(calls(body.join("\r\n"))).toEqual(calls(body.join("\n")))),
      SEEDED,
    );
  });

  it("finds a command in the first paragraph, in any letter case, whatever follows", () => {
    const mixedCaseName = fc
      .constantFrom(...names)
      .chain((name) => fc.tuple(fc.constant(name), fc.mixedCase(fc.constant(name))));
    fc.assert(
      fc.property(mixedCaseName, lines, ([name, typed], rest) => {
        expect(parseCommands([` /${typed} `, "", ...rest].join("\n"), false)[0].command.name).toBe(name);
      }),
      SEEDED,
    );
  });
});
