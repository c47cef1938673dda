import { expect, it } from "vitest";
import { visibleText } from "../../src/design/visible.js";
import { randomText } from "../support/secrets.js";
import { DOC, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });

it("holds the gate on a Git LFS pointer, names LFS and calls no model", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\r\noid sha256:${"4f".repeat(32)}\r\nsize 1234\r\n`;
  const { run, summary, model } = await stories.open({ config: "mode: unanimous", files: { [DOC]: pointer } });
  expect(await run()).toBe("incomplete");
  expect([summary(), model.requests]).toEqual([expect.stringContaining("Git LFS"), []]);
});

it("reviews a document with 1.2 MB of embedded images, and sends none of their bytes as text", async () => {
  const bytes = `${randomText(1_200_000)}/AKIA${randomText(16).toUpperCase()}/`;
  const text = `${SOUND}\n![][image1]\n\n[image1]: <data:image/png;base64,${bytes}>\n`;
  const { run, model } = await stories.open({ config: "mode: unanimous", files: { [DOC]: text } });
  expect(await run()).toBe("approved");
  expect(Math.max(...model.requests.map((request) => request.text.length))).toBeLessThan(30_000);
});

it("still refuses more than a megabyte of text", async () => {
  const { run, summary } = await stories.open({ files: { [DOC]: SOUND + "Many words. ".repeat(100_000) } });
  expect(await run()).toBe("incomplete");
  expect(summary()).toContain("too large");
});

it.each([
  [`![a](data:image/jpeg;base64,${randomText(900)}==) after`, "![a](data:image/jpeg;base64,…) after"],
  [`<img src="data:image/svg+xml;charset=utf-8;base64,${randomText(900)}">`, 'charset=utf-8;base64,…">'],
  [`<img src="data:image/png;base64,${randomText(76)}\n${randomText(76)}\nQUJD">\nNext`, 'base64,…\n\n">\nNext'],
  ["Send `data:text/plain;base64,QUJD` as it is.", "base64,QUJD`"],
])("leaves embedded bytes out of what a model reads, and keeps the lines (%#)", (text, shown) => {
  expect(visibleText(text)).toContain(shown);
});
