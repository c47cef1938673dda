import { expect, test } from "vitest";
import { frontierOf, patternOf } from "../../../src/preview/capture/discovery/frontier.js";
import { compareFolders } from "../../../src/preview/capture/discovery/same-files.js";
import { serveFolder } from "../../../src/preview/capture/target/serve-folder.js";
import { captureOf, siteFor } from "../../support/capture.js";
import { tempFolder } from "../../support/cli.js";
import { htmlPage } from "../../support/site.js";

const SITE = {
  "index.html": htmlPage('<h1>Home of the site, with a link</h1><a href="old.html">Old</a>'),
  "a.html": htmlPage("A"),
  "old.html": htmlPage("Old"),
  "app.js": "1",
};

test.each([
  ["one document", { ...SITE, "a.html": htmlPage("B"), "sitemap.xml": "" }, ["/", "/old.html"]],
  ["a script", { ...SITE, "app.js": "2" }, []],
  ["a fragment that a page may fetch", { ...SITE, "part.html": "<p>Part</p>" }, []],
  [
    "a page that another links to",
    { "index.html": SITE["index.html"], "a.html": SITE["a.html"], "app.js": "1" },
    ["/a.html"],
  ],
])("knows which pages need no browser when %s differs", async (_, files, same) => {
  const folders = await Promise.all([files, SITE].map((each) => serveFolder(tempFolder(each))));
  const { pages, isSame } = compareFolders(folders[0], folders[1]);
  for (const folder of folders) folder.close();
  expect(pages.filter(isSame)).toEqual(same);
});

test("stops at 200 routes, and says so", async () => {
  const frontier = frontierOf({ hasSameFiles: () => false, documentsDiffer: async () => false });
  for (let i = 0; i < 230; i++) frontier.offer(`/page-${i}`, patternOf(`/page-${i}`));
  expect(await frontier.take()).toHaveLength(200);
  expect(frontier.leftOut()).toEqual([expect.stringMatching(/cap of 200 routes.* 30 more routes/)]);
});

test("endless links, an infinite calendar and a restless page end in stated caps, and the rest is still reported", async () => {
  const build = async (footer: string) => {
    const page = (body: string) => `<main><h1>Title</h1>${body}</main><footer>${footer}</footer>`;
    const site = await siteFor({
      "/": page(
        '<a href="/calendar?month=1">Calendar</a> <a href="/a/b/c/d/e/f/">Maze</a> <a href="/restless">Live</a>',
      ),
      "/restless": page(
        "<p id=n></p><script>(function tick(){n.textContent=performance.now();requestAnimationFrame(tick)})()</script>",
      ),
      "/calendar": page(
        `<a id="next">Next month</a><script>next.href="?month="+(1+Number(location.search.slice(7)))</script>`,
      ),
    });
    for (let depth = 0; depth < 50; depth++)
      site.routes[`/a/b/c/d/e/f/${"on/".repeat(depth)}`] = page('<a href="on/">On</a>');
    return site;
  };
  const [baseline, preview] = [
    await build("<button>Help</button>"),
    await build('<button style="width:40px;height:40px"></button>'),
  ];
  const evidence = await captureOf(preview.url, { baseline: { location: baseline.url } });

  expect(evidence.partial).toBe(false);
  expect(evidence.baseline?.coverage.leftOut).toEqual([
    expect.stringContaining("cap of 8 path segments"),
    expect.stringContaining("/calendar?month=*"),
  ]);
  expect(evidence.notes.join()).toMatch(/\/restless: it did not stop changing/);
  // The shared footer is one finding, which counts its routes.
  const { routes } = evidence.baseline?.coverage ?? {};
  expect(evidence.findings.filter(({ severity }) => severity === "critical")).toMatchObject([
    { rule: "name-lost", evidence: expect.stringContaining(`on ${routes} routes`) },
  ]);
  expect(evidence.baseline?.changes[0].alsoOn).toHaveLength((routes ?? 0) - 1);
}, 240_000);

test("reviews a Storybook's stories without its own interface, and stops a story that fails", async () => {
  const entry = (id: string, type = "story") => [id, { id, type, importPath: `./src/${id}.stories.tsx` }];
  const storybook = (card: string) =>
    tempFolder({
      "index.html": htmlPage("<button></button>"),
      "index.json": JSON.stringify({
        v: 5,
        entries: Object.fromEntries([entry("intro", "docs"), entry("button"), entry("card")]),
      }),
      "iframe.html": `<!doctype html><body><div id="storybook-root">…</div><p id="error-message"></p><script>
        let done; window.__STORYBOOK_ADDONS_CHANNEL__ = { last: (name) => name === "storyRendered" && done };
        const stories = { button: () => "<button>Save</button>", card: () => ${card} };
        const timer = setInterval(() => {
          clearInterval(timer);
          try { document.getElementById("storybook-root").innerHTML = stories[new URLSearchParams(location.search).get("id")](); done = [] }
          catch (error) { document.body.className = "sb-show-errordisplay"; document.getElementById("error-message").textContent = error.message }
        }, 300)</script>`,
    });
  const evidence = await captureOf(storybook("props.title"), { baseline: { location: storybook('"<p>Card</p>"') } });

  expect(evidence.routes.map(({ route, change }) => `${route} ${change}`)).toEqual([
    "/iframe.html?id=button&viewMode=story unchanged",
    "/iframe.html?id=card&viewMode=story changed",
  ]);
  expect(evidence.findings).toMatchObject([
    { rule: "page-crash", evidence: expect.stringContaining("props is not defined") },
  ]);
}, 120_000);

test("a deep review opens states without a baseline, and sends no write", async () => {
  const site = await siteFor({
    "/": `<main><h1>Title</h1><button onclick="fetch('/items',{method:'POST'});box.showModal()">Edit</button>
      <button onclick="fetch('/drop-all').catch(()=>{})">Delete</button><form method="post"><label>Name <input></label><button>Save</button></form>
      <dialog id="box" aria-label="Edit"><input></dialog></main>`,
  });
  const evidence = await captureOf(site.url, { settings: { deep: true } });
  expect(evidence.findings.flatMap(({ locations, steps }) => (steps ? { steps, ...locations[0] } : []))).toContainEqual(
    expect.objectContaining({ state: 'Pressed "Edit"', steps: ["Open /.", 'Press "Edit".'] }),
  );
  expect(site.requests.filter(({ method, path }) => !/GET|HEAD/.test(method) || path === "/drop-all")).toEqual([]);
}, 120_000);
