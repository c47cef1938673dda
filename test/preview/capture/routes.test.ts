import { expect, test } from "vitest";
import { routesOfFiles } from "../../../src/preview/capture/changed-routes.js";
import { moreRoutes, namedRoutes, rootOf } from "../../../src/preview/capture/routes.js";

const BASE = new URL("https://preview.example/pr-7/");

function pageAt(url: string, links: string[], assets: string[] = []): any {
  const whole = (path: string) => new URL(path, url).href;
  return {
    url,
    assets: assets.map(whole),
    links: links.map((path) => ({ url: whole(path), text: "", inNavigation: true })),
  };
}

function choose({ links = [], sitemap = [], configured = [], changed = [] }: Record<string, string[]>) {
  const answer = (status: number, text = "") => ({ status, contentType: "text/html", text });
  return moreRoutes(
    { base: BASE, entry: "/", page: pageAt(BASE.href, links), configured, changed },
    {
      get: async () => answer(sitemap.length > 0 ? 200 : 404, sitemap.map((url) => `<loc>${url}</loc>`).join("")),
      check: async (url) => answer(/gone|\/repo\//.test(url) ? 404 : 200),
    },
  );
}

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
  const sitemap = ["/repo/", "/repo/blog/post", "/repo/about"].map((path) => `https://production.example${path}`);
  expect(await choose({ sitemap, links: ["a"] })).toEqual(["/about", "/blog/post"]);
});

test("prefers configured routes, then those of changed files", async () => {
  expect(await choose({ configured: ["/x"], changed: ["/gone", "/y"], links: ["a"] })).toEqual(["/x", "/y"]);
  expect(await choose({ changed: ["/y"], links: ["a"] })).toEqual(["/y", "/a"]);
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
