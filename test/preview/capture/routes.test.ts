import { expect, test } from "vitest";
import { routesOfFiles } from "../../../src/preview/capture/discovery/changed-routes.js";
import { moreRoutes, sourcesOf } from "../../../src/preview/capture/discovery/sources.js";
import { namedRoutes, rootOf } from "../../../src/preview/capture/routes.js";

const BASE = new URL("https://preview.example/pr-7/");

function pageAt(url: string, links: string[], assets: string[] = []): any {
  const whole = (path: string) => new URL(path, url).href;
  return {
    url,
    assets: assets.map(whole),
    links: links.map((path) => ({ url: whole(path), text: "", inNavigation: true })),
  };
}

async function choose({ links = [], files = {}, configured = [], changed = [], app = false }: Record<string, any>) {
  const answer = (status: number, text = "") => ({ status, contentType: text ? "text/xml" : "text/html", text });
  const lookup = {
    get: async (url) => answer(files[url.replace(BASE.href, "")] ? 200 : 404, files[url.replace(BASE.href, "")]),
    check: async (url) => answer(!app && /gone|\/repo\/|no-such/.test(url) ? 404 : 200),
  };
  const sources = await sourcesOf({ base: BASE }, pageAt(BASE.href, links), changed, lookup);
  return (await moreRoutes(BASE, ["/", ...configured], sources, lookup)).routes;
}

const locations = (...paths: string[]) => paths.map((path) => `<loc>https://production.example${path}</loc>`).join("");

test("takes four routes from the navigation, and never a logout link, a download or a page outside the base path", async () => {
  const links = [
    "logout",
    "auth/sign-out",
    "a.pdf",
    "/other",
    "index.html",
    "#top",
    "gone",
    "a",
    "a/",
    "#/b",
    "c",
    "d",
    "e",
  ];
  expect(await choose({ links })).toEqual(["/a", "/#/b", "/c", "/d"]);
});

test("prefers the sitemap to the navigation, mapped from production onto the preview", async () => {
  const files = { "sitemap.xml": locations("/repo/", "/repo/blog/post", "/repo/about") };
  expect(await choose({ files, links: ["a"] })).toEqual(["/about", "/blog/post", "/a"]);
});

test("reads every sitemap of an index, one that robots.txt names, and an index that lists itself", async () => {
  const files = {
    "sitemap.xml": `<sitemapindex>${locations("/sitemap.xml", "/one.xml", "/two.xml")}`,
    "one.xml": locations("/"),
    "two.xml": locations("/events", "/rooms"),
    "robots.txt": "Sitemap: https://production.example/news.xml",
    "news.xml": locations("/news"),
  };
  expect(await choose({ files })).toEqual(["/news", "/events", "/rooms"]);
});

test("configured routes switch off neither the routes of changed files nor discovery", async () => {
  const changed = ["pages/gone.tsx", "pages/y.tsx"];
  expect(await choose({ configured: ["/x"], changed, links: ["x", "a"] })).toEqual(["/y", "/a"]);
});

test("a file stands for no route of an app that answers every address, unless the app links to it", async () => {
  const changed = ["src/pages/Home.tsx", "src/pages/About.tsx"];
  expect(await choose({ app: true, changed, links: ["a", "about"] })).toEqual(["/about", "/a"]);
});

test.each([
  ["/repo/pr-7/", ["about", "/repo/pr-7/docs"], [], "/repo/pr-7/"],
  ["/pr-7", ["/pr-7/about"], ["/pr-7/app.js"], "/pr-7/"],
  ["/pricing/", ["/", "/about/"], ["/app.js"], "/"],
  ["/dashboard", ["/dashboard/a"], ["/app.js"], "/"],
  ["/page.html", [], [], "/"],
])("finds the base path of %s", (path, links, assets, root) => {
  const url = new URL(path, BASE);
  expect(rootOf(url, pageAt(url.href, links, assets))).toBe(root);
});

test("reads named routes with or without the base path, and refuses other sites and more than 50", () => {
  expect(namedRoutes(["/a", "a", " /pr-7/b", "#/c"], BASE)).toEqual(["/a", "/b", "/#/c"]);
  expect(() => namedRoutes(["//other.example/a"], BASE)).toThrow("not on the site under review");
  expect(() => namedRoutes(Array(51).fill("/a"), BASE)).toThrow("at most 50");
});

test.each([
  ["apps/web/app/(shop)/cart/page.tsx", ["/cart"]],
  ["src/app/page.tsx", ["/"]],
  ["src/pages/docs/index.astro", ["/docs"]],
  ["src/routes/blog/[slug]/+page.svelte", ["/blog/hello"]],
  ["app/routes/_auth.account.billing.tsx", ["/account/billing"]],
  ["public/help/index.html", ["/public/help/", "/help/", "/"]],
  ["pages/api/users.ts", []],
  ["pages/shop/[id].vue", []],
  ["src/components/Button.tsx", []],
])("maps %s to its route", (path, routes) => {
  expect(routesOfFiles([path], ["/about", "/blog/hello"])).toEqual(routes);
});
