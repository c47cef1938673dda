import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../../src/preview/capture/browser/find-browser.js";
import { openTarget } from "../../../src/preview/capture/target/open-target.js";
import { tempFolder } from "../../support/cli.js";

async function serve(location: string) {
  const { entry, close } = await openTarget({ location }, []);
  onTestFinished(close);
  const get = async (path: string) => {
    const response = await fetch(entry.origin + path);
    return `${response.status} ${await response.text()}`;
  };
  return { entry, get };
}

test("serves a folder as a static host does, and nothing outside it or hidden in it", async () => {
  const parent = tempFolder({
    "outside.txt": "Outside",
    "site/index.html": "Home",
    "site/a b.html": "A",
    "site/docs/index.html": "Docs",
    "site/404.html": "Lost",
    "site/.env": "Hidden",
  });
  symlinkSync(join(parent, "outside.txt"), join(parent, "site/link.txt"));
  const { get } = await serve(join(parent, "site"));
  expect(await Promise.all(["/", "/a%20b", "/docs", "/%"].map(get))).toEqual(["200 Home", "200 A", "200 Docs", "400 "]);
  expect(await Promise.all(["/none", "/..%2Foutside.txt", "/.env"].map(get))).toEqual(Array(3).fill("404 Lost"));
  expect(await get("/link.txt")).toBe("404 ");
});

test("serves a single-page app under the base path it was built for, at every route", async () => {
  const shell = '<div id="app"></div><script src="/repo/assets/app.js"></script>';
  const { entry, get } = await serve(tempFolder({ "index.html": shell, "assets/app.js": "run()" }));
  expect(entry.pathname).toBe("/repo/");
  expect(await Promise.all(["/repo/assets/app.js", "/repo/users/1", "/repo/none.js"].map(get))).toEqual([
    "200 run()",
    `200 ${shell}`,
    "404 ",
  ]);
});

test("turns a URL's login into a header, and keeps secrets out of its name", async () => {
  const { name, access } = await openTarget(
    { location: "https://me:p%40ss@site.example/?x-vercel-protection-bypass=abc" },
    [],
  );
  expect(name).toBe("https://site.example/");
  expect(access.credentials).toEqual({
    origin: "https://site.example",
    headers: { authorization: `Basic ${btoa("me:p@ss")}` },
  });
});

test("takes a per cent sign in a URL's password as it was typed", async () => {
  const { access } = await openTarget({ location: "https://me:100%sure@site.example/" }, []);
  expect(access.credentials.headers.authorization).toBe(`Basic ${btoa("me:100%sure")}`);
});

test("uses only the site's own part of a storage state", async () => {
  const cookies = [".site.example", "other.example"].map((domain) => ({ name: domain, value: "1", domain }));
  const storageState = join(tempFolder({ "state.json": `\uFEFF${JSON.stringify({ cookies })}` }), "state.json");
  const { access } = await openTarget({ location: "https://pr-1.site.example", storageState }, []);
  expect(access.state.cookies).toMatchObject([{ name: ".site.example", domain: "pr-1.site.example" }]);
});

test.each([
  [{ location: "no/such/folder" }, [], "There is no such folder"],
  [{ location: "file:///page.html" }, [], "not a valid http or https URL"],
  [{ location: "https://site.example", headers: { "Bad name": "1" } }, [], "a character that HTTP does not allow"],
  [{ location: "https://site.example", storageState: "LICENSE" }, [], "It is not JSON"],
  [{ location: "https://site.example" }, ["consent"], "name=value"],
])("refuses %o with cookies %o", async (target, cookies, cause) => {
  await expect(openTarget(target, cookies)).rejects.toThrow(cause);
});

test("finds a browser by setting, then on PATH, then in Playwright's cache, and otherwise gives the command", () => {
  const names = ["mine", "bin/chromium", ".cache/ms-playwright/chromium-1200/chrome-linux64/chrome"];
  const HOME = tempFolder(Object.fromEntries(names.map((name) => [name, ""])));
  const [mine, onPath, cached] = names.map((name) => join(HOME, name));
  for (const path of [mine, onPath, cached]) chmodSync(path, 0o755);
  const PATH = join(HOME, "bin");
  expect([{ HOME, PATH, CHROME_BIN: mine }, { HOME, PATH }, { HOME }].map((env) => findBrowser(env, []))).toEqual([
    mine,
    onPath,
    cached,
  ]);
  expect(() => findBrowser({ HOME, PATH, CHROME_BIN: "none" })).toThrow("CHROME_BIN is none");
  expect(() => findBrowser({ HOME: PATH }, [])).toThrow("npx playwright install chromium");
});
