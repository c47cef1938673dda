// Draws the tutorial's pictures into docs/images, from what the gate posts when the tutorial is followed.
// Run it with `npx tsx scripts/pictures.ts` after a change to the summary's wording. It needs `npm run bundle` and Chromium.
import { chromium } from "playwright-core";
import { findBrowser } from "../src/preview/capture/browser/find-browser.js";
import { html } from "../src/text/escape.js";
import { markdown } from "../src/text/markdown.js";
import { replayTutorial, tutorialDesign } from "../test/support/tutorial.js";

const STYLE = `
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1f2328 }
  article { width: 800px; border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e }
  section { padding: 0 16px }
  h2 { padding-bottom: 6px; border-bottom: 1px solid #d1d9e0 }
  h3 { font-size: 16px }
  a { color: #0969da; text-decoration: none }
  code { padding: 2px 5px; border-radius: 6px; background: #818b981f; font-size: 85% }
  blockquote { margin: 0; padding-left: 14px; border-left: 3px solid #d1d9e0; color: #59636e }
  details { margin: 8px 0 }
  .diff { margin: 0; padding: 6px 16px; background: #dafbe1; font-size: 12px; white-space: pre-wrap }`;

const { blocked, awaiting, approved } = await replayTutorial();
const browser = await chromium.launch({ executablePath: findBrowser(process.env) });
const page = await browser.newPage({ offline: true });

async function draw(name: string, body: string, quotedLine = ""): Promise<void> {
  const diff = quotedLine && `<pre class="diff">+ ${html(quotedLine)}</pre>`;
  const post = `<header><b>github-actions</b> commented</header><section>${markdown.render(body)}</section>`;
  await page.setContent(`<style>${STYLE}</style><article>${diff}${post}</article>`);
  await page.locator("article").screenshot({ path: `docs/images/tutorial-${name}.png` });
}

// The footer's cost and time are those of the stand-in model, which would mislead.
for (const [name, { summary }] of Object.entries({ blocked, awaiting, approved }))
  await draw(name, summary.replace(/<sub>[^\n]*$/, ""));
const thread = blocked.threads.find(({ body }) => body.includes("**Code:**"));
await draw("thread", thread.body, tutorialDesign.split("\n")[thread.line - 1]);
await browser.close();
