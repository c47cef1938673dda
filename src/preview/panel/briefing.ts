import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Box } from "../../findings/box.js";
import { type Finding, pageLocations } from "../../findings/finding.js";
import { fenced } from "../../model/fence.js";
import type { Block } from "../../model/model.js";
import { clip } from "../../text/clip.js";
import type { Evidence, PageEvidence } from "../evidence.js";
import type { Mask } from "./mask.js";
import { type Picture, picturesOf } from "./pictures.js";

// Turns the evidence into the blocks of a prompt, within limits on text and pictures. Text from the page or the pull
// request is untrusted, so it goes through `dataBlock`.

export const MAX_PICTURES = { usual: 40, deep: 72 };
/** Base64 adds a third, and a request may hold 32 MB. */
const MAX_PICTURE_BYTES = 18_000_000;
/** These budgets are in characters, and are shared out among the pages. */
const TEXT_BUDGET = { elements: 90_000, trees: 40_000 };
/** The list of changed files has room for about this many paths. */
const MAX_PATHS = 100;

export interface PromptContext {
  change?: { title: string; paths: string[] };
  /** The decisions that the team has recorded, one line for each. */
  decisions?: string[];
  /** Takes secrets out of text on its way to a model. */
  mask: Mask;
}

/** Masks the secrets in untrusted text, and fences it so that the model reads it as data. */
export function dataBlock(context: Pick<PromptContext, "mask">, label: string, text: string): Block {
  return { type: "text", text: fenced(label, context.mask(text)) };
}

/** Joins as many lines as fit a budget of characters, and says how many were left out. */
function firstLines(lines: readonly string[], budget: number): string {
  let used = 0;
  const kept = lines.filter((line) => {
    used += line.length + 1;
    return used <= budget;
  });
  return [...kept, ...(kept.length < lines.length ? [`(${lines.length - kept.length} more not shown)`] : [])].join(
    "\n",
  );
}

function boxText({ x, y, width, height }: Box): string {
  return `${Math.round(x)},${Math.round(y)} ${Math.round(width)}x${Math.round(height)}`;
}

function section(heading: string, lines: readonly string[], budget = 2000): string[] {
  return lines.length === 0 ? [] : [`${heading}:\n${firstLines(lines, budget)}`];
}

function pageText(page: PageEvidence, budget: number): string {
  const elements = page.elements.map(
    (e) => `${e.selector} | ${e.role} | ${JSON.stringify(e.text)} | ${boxText(e.box)}`,
  );
  return [
    `route: ${page.route}\nviewport: ${page.viewport}\ntitle: ${page.title}\nsize: ${page.size.width}x${page.size.height}`,
    ...section("Regions that differ from before the change (x,y size)", page.before?.changed.map(boxText) ?? []),
    ...section("Elements (selector | role | text | x,y size)", elements, budget),
    ...section("Console errors", page.consoleErrors),
    ...section("Failed requests", page.failedRequests),
  ].join("\n\n");
}

export function findingLine(finding: Finding): string {
  const places = pageLocations(finding).slice(0, 3);
  const where = places.map((place) => `${place.route} ${place.viewport} ${place.selector}`).join("; ");
  return `${finding.id} [${finding.severity}] ${finding.title} (${where})`;
}

/** Describes the site and the change. Both the review wave and the vote wave are given this. */
export function overview(evidence: Evidence, context: PromptContext): Block[] {
  const { change, decisions = [] } = context;
  const site = [
    `Kind of site: ${evidence.classification.type}`,
    `Title: ${evidence.pages[0]?.title ?? ""}`,
    ...section(
      "Routes",
      evidence.routes.map(({ route, change }) => (change ? `${route} (${change})` : route)),
      6000,
    ),
    ...section("Not captured, so conclude nothing from its absence", evidence.gaps, 4000),
  ];
  const blocks = [dataBlock(context, "site", site.join("\n"))];
  if (change) {
    const paths = section("Changed files", change.paths, MAX_PATHS * 60);
    blocks.push(
      dataBlock(context, "pull request", [`Title: ${clip(context.mask(change.title), 300)}`, ...paths].join("\n")),
    );
  }
  if (decisions.length > 0) blocks.push(dataBlock(context, "recorded decisions", firstLines(decisions, 8000)));
  return blocks;
}

/** Reads the most important pictures, until it reaches the limit on their number or on their total size. */
async function loadPictures(evidence: Evidence, wanted: Picture[], limit: number): Promise<Map<Picture, Uint8Array>> {
  const loaded = new Map<Picture, Uint8Array>();
  let bytes = 0;
  for (const picture of [...wanted].sort((a, b) => a.priority - b.priority).slice(0, limit)) {
    const data = await readFile(join(evidence.folder, picture.tile.path));
    bytes += data.length;
    if (bytes > MAX_PICTURE_BYTES) break;
    loaded.set(picture, data);
  }
  return loaded;
}

/**
 * Builds the evidence blocks for some routes. Every persona gets the same blocks, so the model's cache bills them once.
 */
export async function briefing(
  evidence: Evidence,
  routes: readonly string[],
  context: PromptContext,
  maxPictures: number,
): Promise<{ blocks: Block[]; notes: string[] }> {
  const pages = evidence.pages.filter((page) => routes.includes(page.route));
  const wanted = pages.flatMap((page) => picturesOf(page, page.route === routes[0]));
  const loaded = await loadPictures(evidence, wanted, maxPictures);
  const notes = loaded.size < wanted.length ? [`The personas saw ${loaded.size} of ${wanted.length} screenshots.`] : [];

  const blocks = overview(evidence, context);
  const trees = new Set<string>();
  for (const page of pages) {
    blocks.push(dataBlock(context, "page", pageText(page, TEXT_BUDGET.elements / pages.length)));
    if (page.treePath && !trees.has(page.treePath)) {
      trees.add(page.treePath);
      const lines = (await readFile(join(evidence.folder, page.treePath), "utf8")).split("\n");
      const tree = firstLines(lines, TEXT_BUDGET.trees / routes.length);
      blocks.push(dataBlock(context, "accessibility tree", `file: ${page.treePath}\n${tree}`));
    }
    for (const picture of wanted.filter((picture) => picture.page === page)) {
      const data = loaded.get(picture);
      if (!data) continue;
      const caption = `file: ${picture.tile.path}\n${page.route} at ${page.viewport}: ${picture.caption}`;
      blocks.push(dataBlock(context, "next screenshot", caption), { type: "image", mediaType: "image/jpeg", data });
    }
  }
  const styles = firstLines(JSON.stringify(evidence.computed, null, 1).split("\n"), 12_000);
  blocks.push(dataBlock(context, "styles", `file: computed.json\n${styles}`));
  const measured = firstLines(evidence.findings.map(findingLine), 16_000);
  blocks.push(dataBlock(context, "already measured", measured || "Nothing."));
  return { blocks: [...blocks, ...notes.map((text): Block => ({ type: "text", text }))], notes };
}
