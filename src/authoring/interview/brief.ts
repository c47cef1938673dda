import { type InterviewQuestion, openQuestion } from "../../decisions/question.js";
import { comparable } from "../../decisions/wording.js";
import { visibleText } from "../../design/visible.js";
import { ProblemError } from "../../problem.js";
import { readText } from "../../repository/read-text.js";
import type { Repository } from "../../repository/repository.js";
import { markdown } from "../../text/markdown.js";
import { type Screens, screensIn, screensInAny } from "./screens.js";

const BRIEF_PATH = ".design/BRIEF.md";
const CONTEXT_PATH = ".design/DESIGN-CONTEXT.md";
const MAX_BYTES = 200 * 1024;

const OPEN_HEADING =
  /^((open|unresolved) (questions?|issues?|points?|decisions?)|questions?|undecided|unknowns?|tbd|to (be )?decided?|gr[ae]y areas?)$/;
const OPEN_IN_BRIEF = /\b(TBD|TBC|TODO)\b|\?\?|\b([Uu]ndecided|[Tt]o be decided)\b|[?？]$/;
/** A design often asks a question in order to answer it, or talks about placeholders, so its marks are stricter. */
const OPEN_IN_DESIGN = /^(TBD|TBC|TODO)\b|\b(TBD|TBC|TODO|[Tt]o be decided)[.)]*$/;
const NOTHING = /^(|none( yet)?|n a|nothing)$/;

/** What the interview knows of the project besides its decisions. The interview never looks at the code. */
export interface Brief {
  text: string;
  /** The headings that have decided text under them, as `comparable` spells them. */
  covered: string[];
  /** The text of the designs or the topic that the interview is about. It is empty if none was named. */
  design: string;
  coveredByDesign: string[];
  screens: Screens;
  undecided: InterviewQuestion[];
}

/** What one interview is about. */
export interface About {
  /** The text of each design document, or a topic in the person's own words. */
  designs?: readonly string[];
  /** Other words about the work, such as a pull request's description. They count only if there is no design. */
  remarks?: string;
}

/** A paragraph, list item or table row that is not ticked off or struck out. */
interface Passage {
  heading: string;
  text: string;
  isItem: boolean;
}

/** Splits Markdown into passages, each with the heading above it. Table headers and empty passages are left out. */
function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  const tokens = markdown.parse(text, {});
  let heading = "";
  let inHead = false;
  tokens.forEach(({ type, content, level }, index) => {
    const parent = tokens[index - 1]?.type;
    const last = passages.at(-1);
    inHead = type === "thead_open" || (inHead && type !== "thead_close");
    if (type !== "inline" || inHead) return;
    const written = content.replace(/<!--.*?-->|\*\*/gs, "").trim();
    // A later cell joins its row's passage, and the text of a nested list joins the item above it.
    const continues = parent === "td_open" ? tokens[index - 2]?.type !== "tr_open" : level > 3 && last?.isItem;
    if (parent === "heading_open") heading = written;
    else if (continues && last) last.text += `${parent === "td_open" ? ":" : ""} ${written}`;
    else if (level > 1) passages.push({ heading, text: written, isItem: true });
    // A line break ends a passage only where the line before it is complete or the next has a name of its own.
    else
      passages.push(
        ...written.split(/(?<=[?？]|TBD)\n|\n(?=[\w -]{1,30}: )/).map((text) => ({ heading, text, isItem: false })),
      );
  });
  return passages.filter(({ text }) => !/^(\[x\]|~~)/i.test(text) && !NOTHING.test(comparable(text)));
}

/** Lists the items of the `<gray_areas>` block, in which DESIGN-CONTEXT.md names what is still undecided. */
function grayAreasOf(context: string): string[] {
  const open = /^[ \t]*<gr[ae]y[_ -]?areas>/im.exec(context);
  if (!open) return [];
  const rest = context.slice(open.index + open[0].length);
  const end = rest.search(/<\/gr[ae]y[_ -]?areas>/i);
  if (end < 0) {
    throw new ProblemError({
      problem: `${CONTEXT_PATH} is damaged.`,
      cause: "Its <gray_areas> block is never closed.",
      fix: "Add </gray_areas> after the last item.",
    });
  }
  const lines = rest
    .slice(0, end)
    .split("\n")
    .filter((line) => line.trim());
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  // Each line that is not indented is an item, with or without a bullet.
  const listed = lines.map((line) => line.slice(indent).replace(/^(?![\s#|<]|[-*+] |\d+[.)] |-->)/, "- "));
  return passagesOf(listed.join("\n"))
    .map(({ text }) => text)
    .filter((text) => !text.endsWith(":"));
}

function titleOf({ heading }: Passage): string {
  return comparable(heading).replace(/^[\d ]+/, "");
}

/** Whether a passage stands under a heading such as "Open questions", or holds the mark. */
function isOpen(passage: Passage, mark: RegExp): boolean {
  return (OPEN_HEADING.test(titleOf(passage)) && !passage.text.endsWith(":")) || mark.test(passage.text);
}

/** Splits a text into its undecided items and the headings that have decided text under them. */
function sorted(text: string, mark: RegExp): { open: string[]; covered: string[] } {
  const passages = passagesOf(text);
  return {
    // A passage that says only "TBD" is asked about by its heading.
    open: passages
      .filter((passage) => isOpen(passage, mark))
      .map(({ heading, text }) => (/^\W*(TBD|TBC|TODO)?\W*$/.test(text) ? heading : text)),
    covered: [...new Set(passages.filter((passage) => !isOpen(passage, mark)).map(titleOf))],
  };
}

/** An interview about no design in particular is taken to be about a product with screens, unless it is told otherwise. */
function screensOf(brief: string, { designs = [], remarks = "" }: About): Screens {
  if (designs.length > 0) return screensInAny(designs);
  return [screensIn(remarks), screensIn(brief)].find((screens) => screens !== "unknown") ?? "some";
}

/** Reads the brief, the gray areas and the designs. */
export async function readBrief(repository: Repository, about: About = {}): Promise<Brief> {
  const [text = "", context = ""] = await Promise.all(
    [BRIEF_PATH, CONTEXT_PATH].map((path) => readText(repository, path, MAX_BYTES)),
  );
  const design = (about.designs ?? []).map(visibleText).join("\n\n");
  const inBrief = sorted(text, OPEN_IN_BRIEF);
  const inDesign = sorted(design, OPEN_IN_DESIGN);
  const questions = [...inDesign.open, ...inBrief.open, ...grayAreasOf(context)]
    .map((item) => openQuestion(item))
    .filter(({ label }) => comparable(label));
  return {
    text,
    covered: inBrief.covered,
    design,
    coveredByDesign: inDesign.covered,
    screens: screensOf(text, about),
    undecided: [...new Map(questions.map((question) => [question.id, question])).values()],
  };
}
