// A Storybook's own interface is no part of the work under review, so its stories are loaded one by one without it.

import { z } from "zod";
import { withTimeout } from "../browser/deadline.js";
import { fetchFromSite } from "../browser/requests.js";
import type { Tab } from "../browser/tab.js";

const STORY_MS = 10_000;
const entriesSchema = z.record(
  z.string(),
  z.object({
    id: z.string(),
    importPath: z.string().default(""),
    type: z.string().default("story"),
    parameters: z.object({ docsOnly: z.boolean().optional() }).optional(),
  }),
);
/** Version 3 of the index is in stories.json, and calls its entries `stories`. */
const indexSchema = z.object({ v: z.number(), entries: entriesSchema.optional(), stories: entriesSchema.optional() });

/** A story is a fragment in Storybook's own document, so the rules about a whole page do not apply to it. */
export const WHOLE_PAGE_RULES =
  /^(page-title|primary-action|dead-link|axe\/(document-title|html-has-lang|region|bypass|landmark-one-main|page-has-heading-one|meta-viewport))$/;

function parsed(text: string): z.infer<typeof indexSchema> | undefined {
  try {
    return indexSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Lists the stories of the Storybook at `folder`. Returns undefined if there is none, or it has no stories. */
export async function storyRoutes(tab: Tab, folder: URL): Promise<{ route: string; file: string }[] | undefined> {
  const answers = await Promise.all(
    ["index.json", "stories.json"].map((name) => fetchFromSite(tab, folder.origin, new URL(name, folder).href, "GET")),
  );
  const index = answers.map((answer) => (answer?.status === 200 ? parsed(answer.text) : undefined)).find(Boolean);
  const stories = Object.values(index?.entries ?? index?.stories ?? {})
    .filter(({ type, parameters }) => type === "story" && !parameters?.docsOnly)
    .map(({ id, importPath }) => ({
      route: `/iframe.html?id=${encodeURIComponent(id)}&viewMode=story`,
      file: importPath.replace(/^(\.\.?\/)+/, ""),
    }));
  return stories.length > 0 ? stories : undefined;
}

/** Storybook shows a story before it has finished rendering it, and says on its channel when it has. */
export async function waitForStory(tab: Tab): Promise<void> {
  const rendered = tab.page.waitForFunction(
    () => {
      const channel = Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__");
      const ends = ["storyRendered", "storyFinished", "storyErrored", "storyThrewException", "storyMissing"];
      return (
        document.body.matches(".sb-show-errordisplay, .sb-show-nopreview") || ends.some((name) => channel?.last(name))
      );
    },
    undefined,
    { timeout: STORY_MS },
  );
  await withTimeout(tab.stepMs, rendered).catch(() =>
    tab.notes.push(`the story had not finished rendering after ${STORY_MS / 1000} s`),
  );
  await tab.step("becomeQuiet", 500);
}
