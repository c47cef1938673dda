import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Box } from "../../findings/box.js";
import { type Finding, pageLocations } from "../../findings/finding.js";
import { fenced } from "../../model/fence.js";
import type { Block } from "../../model/model.js";
import type { TeamRule } from "../../rulings/rule.js";
import { clip } from "../../text/clip.js";
import type { ChangedScreen, Evidence, PageEvidence } from "../evidence.js";
import type { Mask } from "./mask.js";
import { encodeJpeg, painterIn } from "./pictures/bitmap.js";
import { type Picture, picturesOf, picturesOfRemoved, screensToShow } from "./pictures/for-personas.js";

// Turns the evidence into the blocks of a prompt, within limits on text and pictures. Text from the page or the pull
// request is untrusted, so it goes through `dataBlock`.

export const MAX_PICTURES = { usual: 40, deep: 72 };
/** Base64 adds a third, and a request may hold 32 MB. */
const MAX_PICTURE_BYTES = 18_000_000;
/** These budgets are in characters, and are shared out among the pages. */
const TEXT_BUDGET = { elements: 90_000, trees: 40_000, documents: 24_000 };
const MAX_DESCRIPTION = 6000;
/** The personas give an opinion of this many changes, which are the largest. */
const MAX_CHANGES = 10;
/** The list of changed files has room for about this many paths. */
const MAX_PATHS = 100;

export interface PromptContext {
  change?: { title: string; paths: string[]; description?: string; documents?: { path: string; text: string }[] };
  /** The decisions that the team has recorded, one line for each. */
  decisions?: string[];
  teamRules?: readonly TeamRule[];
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
    ...section(`state: ${page.state?.name}\nSteps`, page.state?.steps ?? []),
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
      evidence.baseline ? "Routes that differ from before the change" : "Routes",
      evidence.routes
        .filter(({ change }) => change !== "unchanged")
        .map(({ route, change }) => (change ? `${route} (${change})` : route)),
      6000,
    ),
    ...section("Not captured, so conclude nothing from its absence", evidence.gaps, 4000),
  ];
  const blocks = [dataBlock(context, "site", site.join("\n"))];
  if (change) {
    const paths = section("Changed files", change.paths, MAX_PATHS * 60);
    const title = `Title: ${clip(context.mask(change.title), 300)}`;
    const description = change.description
      ? [`Description:\n${clip(context.mask(change.description), MAX_DESCRIPTION)}`]
      : [];
    blocks.push(dataBlock(context, "pull request", [title, ...description, ...paths].join("\n")));
  }
  if (decisions.length > 0) blocks.push(dataBlock(context, "recorded decisions", firstLines(decisions, 8000)));
  return blocks;
}

function documentBlocks(context: PromptContext): Block[] {
  const documents = context.change?.documents ?? [];
  return documents.map(({ path, text }) => {
    const start = clip(context.mask(text), TEXT_BUDGET.documents / documents.length);
    return dataBlock(context, "design document", `path: ${path}\n\n${start}`);
  });
}

function changeLine({ id, kind, route, viewport, state, description, alsoOn }: ChangedScreen): string {
  return JSON.stringify({ id, kind, route, viewport, state: state?.name, description, otherRoutes: alsoOn.length });
}

/** Reads the most important pictures, until it reaches the limit on their number or on their total size. */
async function loadPictures({ folder }: Evidence, wanted: Picture[], limit: number): Promise<Map<Picture, Block>> {
  const paint = painterIn(folder);
  const loaded = new Map<Picture, Block>();
  let bytes = 0;
  for (const picture of [...wanted].sort((a, b) => a.priority - b.priority).slice(0, limit)) {
    const { tile, regions } = picture;
    const isMarked = regions.length > 0;
    const data = isMarked
      ? await encodeJpeg(await paint({ box: tile.box, tiles: [tile], regions }))
      : await readFile(join(folder, tile.path));
    bytes += data.length;
    if (bytes > MAX_PICTURE_BYTES) break;
    loaded.set(picture, { type: "image", mediaType: "image/jpeg", data });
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
  const changes = (evidence.baseline?.changes ?? []).filter(({ route }) => routes.includes(route));
  const pages = screensToShow(evidence, routes);
  const screens = [
    ...pages.map((page) => ({ at: page, page, pictures: picturesOf(page, changes, page.route === routes[0]) })),
    ...changes
      .filter(({ kind }) => kind === "removed")
      .map((change) => ({ at: change, page: undefined, pictures: picturesOfRemoved(change) })),
  ];
  const wanted = screens.flatMap(({ pictures }) => pictures);
  const loaded = await loadPictures(evidence, wanted, maxPictures);
  const notes = [
    ...(loaded.size < wanted.length ? [`The personas saw ${loaded.size} of ${wanted.length} screenshots.`] : []),
    ...(changes.length > MAX_CHANGES
      ? [`The personas gave opinions on ${MAX_CHANGES} of ${changes.length} changes.`]
      : []),
  ];

  const blocks = [...overview(evidence, context), ...documentBlocks(context)];
  if (changes.length > 0)
    blocks.push(dataBlock(context, "changes", changes.slice(0, MAX_CHANGES).map(changeLine).join("\n")));
  const treePaths = new Set(pages.flatMap(({ treePath }) => treePath ?? []));
  const treeBudget = TEXT_BUDGET.trees / treePaths.size;
  for (const { at, page, pictures } of screens) {
    if (page) blocks.push(dataBlock(context, "page", pageText(page, TEXT_BUDGET.elements / pages.length)));
    if (page?.treePath && treePaths.delete(page.treePath)) {
      const lines = (await readFile(join(evidence.folder, page.treePath), "utf8")).split("\n");
      blocks.push(dataBlock(context, "accessibility tree", `file: ${page.treePath}\n${firstLines(lines, treeBudget)}`));
    }
    for (const picture of pictures) {
      const image = loaded.get(picture);
      const screen = `${at.route} at ${at.viewport}${at.state ? `, ${at.state.name}` : ""}`;
      const caption = `file: ${picture.tile.path}\n${screen}: ${picture.caption}`;
      if (image) blocks.push(dataBlock(context, "next screenshot", caption), image);
    }
  }
  // A component library defines hundreds of variables that the page never uses, so only the values in use are sent.
  const { customProperties: _, ...used } = evidence.computed;
  blocks.push(dataBlock(context, "styles in use", `file: computed.json\n${JSON.stringify(used, null, 1)}`));
  const measured = firstLines(evidence.findings.map(findingLine), 16_000);
  blocks.push(dataBlock(context, "already measured", measured || "Nothing."));
  return { blocks: [...blocks, ...notes.map((text): Block => ({ type: "text", text }))], notes };
}
