import { describe, expect, it } from "vitest";
import { mayReceiveSecrets } from "../../../src/preview/credentials.js";
import { locatePreviews } from "../../../src/preview/locate/locate.js";

const SHA = "4f2a9c1d0e8b7a6f5e4d3c2b1a0f9e8d7c6b5a49";
const locate = (signals) =>
  locatePreviews({
    sha: SHA,
    deployments: [],
    statuses: [],
    checks: [],
    comments: [],
    isRecent: () => true,
    ...signals,
  }).map(({ name, status, url }) => [name, status, url].filter(Boolean).join(" "));
const deployment = (fields) => ({
  environment: "Preview",
  creator: "vercel[bot]",
  state: "success",
  production: false,
  ...fields,
});
const status = (context, fields) => ({ context, state: "success", description: "", ...fields });
const check = (name, app, fields) => ({ name, app, conclusion: "success", summary: "", ...fields });
const comment = (login, body) => ({ author: { login }, body });
const CLOUDFLARE = "cloudflare-workers-and-pages";
const pagesTable = (commit) =>
  `<tr><td><code>${commit}</code></td></tr><tr><td><strong>Branch Preview URL:</strong></td><td>\n<a href='https://fix.shop.pages.dev'>b</a></td></tr>` +
  "<tr><td><strong>Preview URL:</strong></td><td>\n<a href='https://1a2b.shop.pages.dev'>a</a></td></tr>";
const AZURE =
  "Azure Static Web Apps: Your stage site is ready! Visit it here: https://calm-7.westus.2.azurestaticapps.net";

describe("locatePreviews", () => {
  it.each([
    [
      "Vercel",
      {
        deployments: [deployment({ url: "https://shop-1a.vercel.app" })],
        statuses: [status("Vercel", { targetUrl: "https://vercel.com/log" })],
      },
      "vercel ready https://shop-1a.vercel.app/",
    ],
    [
      "Netlify",
      {
        statuses: [status("netlify/shop/deploy-preview", { targetUrl: "https://deploy-preview-7--shop.netlify.app" })],
      },
      "shop ready https://deploy-preview-7--shop.netlify.app/",
    ],
    [
      "Cloudflare Pages",
      {
        checks: [
          check("Cloudflare Pages", CLOUDFLARE, {
            summary: pagesTable("4f2a9c1"),
            detailsUrl: "https://dash.cloudflare.com",
          }),
        ],
      },
      "cloudflare ready https://1a2b.shop.pages.dev/",
    ],
    [
      "Cloudflare Workers",
      {
        checks: [
          check("Workers Builds: shop", CLOUDFLARE, {
            summary:
              "Preview Alias URL: https://fix-shop.a.workers.dev\nPreview URL: https://1a2b-shop.a.workers.dev\n",
          }),
        ],
      },
      "shop ready https://1a2b-shop.a.workers.dev/",
    ],
    [
      "Render",
      {
        deployments: [
          deployment({
            creator: "render[bot]",
            environment: "fix - shop PR #7",
            url: "https://shop-pr-7.onrender.com",
          }),
        ],
      },
      "shop ready https://shop-pr-7.onrender.com/",
    ],
    [
      "Render's comment",
      {
        comments: [
          comment(
            "render[bot]",
            "Your Render PR Server URL is https://shop-pr-7.onrender.com.\n\nFollow it at https://dashboard.render.com/x",
          ),
        ],
      },
      "render ready https://shop-pr-7.onrender.com/",
    ],
    [
      "Amplify",
      {
        checks: [
          check("AWS Amplify Console Web Preview", "aws-amplify-eu-west-1", {
            detailsUrl: "https://pr-7.d1.amplifyapp.com",
          }),
        ],
      },
      "amplify ready https://pr-7.d1.amplifyapp.com/",
    ],
    [
      "Azure",
      { comments: [comment("github-actions[bot]", AZURE)] },
      "azure ready https://calm-7.westus.2.azurestaticapps.net/",
    ],
    [
      "Read the Docs, with its base path",
      { statuses: [status("docs/readthedocs.org:shop", { targetUrl: "https://shop--7.org.readthedocs.build/en/7/" })] },
      "shop ready https://shop--7.org.readthedocs.build/en/7/",
    ],
    [
      "any deployment",
      { deployments: [deployment({ creator: "ci[bot]", environment: "Staging", url: "https://a.example/pr-7/" })] },
      "staging ready https://a.example/pr-7/",
    ],
    [
      "Netlify's skipped build",
      {
        statuses: [
          status("netlify/shop/deploy-preview", {
            description: "Deploy Preview canceled.",
            targetUrl: "https://app.netlify.com/log",
          }),
        ],
      },
      "shop skipped",
    ],
    [
      "Vercel's ignored build",
      {
        deployments: [deployment({ state: "pending" })],
        statuses: [status("Vercel", { description: "Canceled by Ignored Build Step" })],
      },
      "vercel skipped",
    ],
    [
      "a failed build",
      { deployments: [deployment({ state: "failure", url: "https://shop-1a.vercel.app" })] },
      "vercel failed",
    ],
    [
      "a cancelled build",
      { checks: [check("Cloudflare Pages", CLOUDFLARE, { conclusion: "cancelled" })] },
      "cloudflare failed",
    ],
    [
      "a build under way, whatever an old comment says",
      {
        statuses: [status("Vercel", { state: "pending" })],
        comments: [comment("vercel[bot]", "[Preview](https://old.vercel.app)")],
      },
      "vercel building",
    ],
  ])("reads %s", (_, signals, expected) => {
    expect(locate(signals)).toEqual([expected]);
  });

  it.each([
    ["production", { deployments: [deployment({ environment: "Production – shop", url: "https://shop.example" })] }],
    [
      "a superseded deployment",
      { deployments: [deployment({ state: "inactive", url: "https://shop-1a.vercel.app" })] },
    ],
    [
      "a job's environment",
      {
        deployments: [
          deployment({ creator: "ada", environment: "tests", url: "https://github.com/a/b/actions/runs/1/job/2" }),
        ],
      },
    ],
    ["an address that is not HTTP", { deployments: [deployment({ url: "file:///etc/hosts" })] }],
    ["a person's copy of a host's comment", { comments: [comment("stranger", AZURE)] }],
    [
      "another App's check of the same name",
      { checks: [check("Cloudflare Pages", "other", { summary: pagesTable("4f2a9c1") })] },
    ],
    ["a comment about another commit", { comments: [comment(`${CLOUDFLARE}[bot]`, pagesTable("0000000"))] }],
    ["a comment from before this commit", { comments: [comment("github-actions[bot]", AZURE)], isRecent: () => false }],
  ])("takes %s for no preview", (_, signals) => {
    expect(locate(signals)).toEqual([]);
  });

  it("keeps a monorepo's previews apart, and one site announced twice together", () => {
    const deployments = ["web", "storybook"].map((name) =>
      deployment({ environment: `Preview – ${name}`, url: `https://${name}.vercel.app` }),
    );
    const again = deployment({ creator: "ci[bot]", environment: "review", url: "https://web.vercel.app/" });
    expect(locate({ deployments: [...deployments, again] })).toEqual([
      "web ready https://web.vercel.app/",
      "storybook ready https://storybook.vercel.app/",
    ]);
  });
});

describe("a build that passed without an address", () => {
  const vercelRow = (project, build) =>
    `| [${project}](https://vercel.com/acme/${project}) | [Ready](https://vercel.com/acme/${project}/${build}) | [Preview](https://${project}-git-fix.vercel.app) |`;
  const workerRow = (project, commit) =>
    `| ✅ Deployment successful! | ${project} | ${commit} | <a href='https://1a2b-${project}.a.workers.dev'>Commit Preview URL</a> |`;

  it("takes the row of Vercel's comment that links to the same build, and no older row", () => {
    const statuses = ["web", "docs"].map((name) =>
      status(`Vercel – ${name}`, { targetUrl: `https://vercel.com/acme/${name}/B1` }),
    );
    const comments = [comment("vercel[bot]", `${vercelRow("docs", "B10")}\n${vercelRow("web", "B1")}`)];
    expect(locate({ statuses, comments, isRecent: () => false })).toEqual([
      "web ready https://web-git-fix.vercel.app/",
      "docs building",
    ]);
    expect(locate({ statuses, comments: [comment("stranger", vercelRow("web", "B1"))] })[0]).toBe("web building");
  });

  it("takes each worker's own row of Cloudflare's comment, if it names this commit", () => {
    const checks = ["shop", "old", "api"].map((name) => check(`Workers Builds: ${name}`, CLOUDFLARE, {}));
    const rows = [workerRow("old", "0000000a"), workerRow("my-shop", "4f2a9c1d"), workerRow("shop", "4f2a9c1d")];
    expect(locate({ checks, comments: [comment(`${CLOUDFLARE}[bot]`, rows.join("\n"))] })).toEqual([
      "shop ready https://1a2b-shop.a.workers.dev/",
      "old building",
      "api building",
    ]);
  });
});

describe("Railway", () => {
  const BOT = "railway-app[bot]";
  const DASHBOARD = "https://railway.com/project/1?environmentId=2";
  const deployments = [deployment({ creator: BOT, environment: "shop / shop-pr-7", url: DASHBOARD })];
  const service = (name, description) => status(`shop - ${name}`, { description, targetUrl: DASHBOARD });
  const row = (state) =>
    comment(BOT, `| web | ${state} ([View Logs](${DASHBOARD})) | [Web](https://web-pr-7.up.railway.app) |`);

  it("gives its site in a status or a comment, and its worker is no preview", () => {
    const statuses = [service("web", "Success - web-pr-7.up.railway.app"), service("worker", "Success")];
    expect(locate({ deployments, statuses })).toEqual(["web ready https://web-pr-7.up.railway.app/"]);
    expect(locate({ deployments, comments: [row("✅ Success")] })).toEqual([
      "railway ready https://web-pr-7.up.railway.app/",
    ]);
  });

  it("never has its dashboard, its production or an unfinished build reviewed", () => {
    const production = deployment({ creator: BOT, environment: "shop / production", url: "https://shop.example" });
    expect(locate({ deployments: [...deployments, production], comments: [row("🔨 Building")] })).toEqual([]);
  });

  it("is not taken for another service's status of the same form", () => {
    expect(locate({ statuses: [status("ci - unit", { state: "failure", targetUrl: "https://ci.example" })] })).toEqual(
      [],
    );
  });
});

it("ends an address at the bracket of a Markdown link, as in Netlify's comment", () => {
  const url = "https://deploy-preview-7--shop.netlify.app";
  const body = `|🔨 Latest commit | ${SHA} |\n|😎 Deploy Preview | [${url}](${url}) |`;
  expect(locate({ comments: [comment("netlify[bot]", body)] })).toEqual([`netlify ready ${url}/`]);
});

describe("mayReceiveSecrets", () => {
  it.each([
    ["shop-*-acme.vercel.app", "https://shop-1a-acme.vercel.app/a", true],
    ["https://*.acme.dev/", "https://pr-7.acme.dev", true],
    ["127.0.0.1:4000", "http://127.0.0.1:4000", true],
    ["127.0.0.1:4000", "http://127.0.0.1:4001", false],
    ["*.acme.dev", "http://pr-7.acme.dev", false],
    ["*.acme.dev", "https://pr-7.acme.dev.other.example", false],
    ["*.acme.dev", "https://other.example/.acme.dev", false],
    ["shop-*.dev", "https://shop-1.other.dev", false],
  ])("%s and %s: %s", (pattern, url, expected) => {
    expect(mayReceiveSecrets([pattern], url)).toBe(expected);
  });
});
