// Guesses which added line of a pull request draws the element that a finding is about, so that the finding can be an
// inline comment. Each line is scored by the element's tag, id, class and text. A wrong line misleads, so a weak or
// tied best score gives no line at all.
import { type Finding, type LineLocation, pageLocations } from "../../findings/finding.js";
import type { PreviewReview } from "../../findings/preview-review.js";

const UI_FILE =
  /\.(html?|[jt]sx?|vue|svelte|astro|mdx?|erb|h?eex|haml|slim|pug|php|twig|njk|liquid|hbs|ejs|jinja2?|tmpl|gohtml|templ|cshtml|razor|s?css|sass|less)$/i;
const STYLE_FILE = /\.(s?css|sass|less)$/i;
const NOT_SOURCE = /(^|\/)(__tests__|tests?|e2e|node_modules)\/|\.(test|spec|stories|min)\./i;
/** Longer lines are minified or generated. */
const MAX_LINE = 2000;
/** An id or a long text reaches this score alone. A class or a short text needs one more clue, such as the tag. */
const MIN_SCORE = 3;

interface AddedLine extends LineLocation {
  text: string;
}

/** The lines that a unified diff adds, with their numbers in the new file. */
function addedLines(path: string, patch: string): AddedLine[] {
  let line = 0;
  return patch.split("\n").flatMap((text) => {
    const start = /^@@ -\S+ \+(\d+)/.exec(text)?.[1];
    if (start) line = Number(start) - 1;
    else if (!/^[-\\]/.test(text)) line++;
    return text.startsWith("+") && text.length <= MAX_LINE ? [{ path, line, text: text.slice(1) }] : [];
  });
}

function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** The patterns that the element's line of source would match, each with what it adds to the line's score. */
function patternsOf(selector: string, text: string, path: string): [RegExp, number][] {
  const step = selector.split(/ >+ /).at(-1) ?? "";
  const [, tag, prefix, name] = /^([a-z][\w-]*)?(?:([#.])([\w-]+))?/i.exec(step) ?? [];
  if (STYLE_FILE.test(path)) return name ? [[new RegExp(`[${prefix}]${name}(?![\\w-])[^;]*[{,]`), MIN_SCORE]] : [];

  const patterns: [RegExp, number][] = [];
  if (tag) patterns.push([new RegExp(`<${tag}(?![\\w-])`, "i"), 1]);
  if (prefix === "#") patterns.push([new RegExp(`\\bid=\\{?["'\`]?${name}(?![\\w-])`), 5]);
  if (prefix === ".") patterns.push([new RegExp(`class\\w*=.*(?<![\\w-])${name}(?![\\w-])`, "i"), 2.5]);
  const words = escapeRegExp(text.replace(/…$/, "").trim()).replace(/\s+/g, "\\s+");
  // A word or two could be anything in code, so a short text counts only as the whole of a text node or a string.
  if (text.length >= 16) patterns.push([new RegExp(words, "i"), 4]);
  else if (text.length >= 2) patterns.push([new RegExp(`(^|[>"'\`])\\s*${words}\\s*($|[<"'\`])`), 2.5]);
  return patterns;
}

/** The added line that most likely draws a finding's element, or undefined when none stands out. */
export function traceToLine(
  finding: Finding,
  review: Pick<PreviewReview, "elementTexts">,
  files: readonly { path: string; patch?: string }[],
): LineLocation | undefined {
  const [place] = pageLocations(finding);
  if (!place || finding.existing) return undefined;
  const [best, next] = files
    .filter(({ path }) => UI_FILE.test(path) && !NOT_SOURCE.test(path))
    .flatMap(({ path, patch = "" }) => {
      const patterns = patternsOf(place.selector, review.elementTexts?.[finding.id] ?? "", path);
      const bonus = path === finding.fileHint ? 1 : 0;
      return addedLines(path, patch).map(({ line, text }) => {
        const score = patterns.reduce((sum, [pattern, weight]) => sum + (pattern.test(text) ? weight : 0), bonus);
        return { path, line, score };
      });
    })
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score);
  return best && best.score !== next?.score ? { path: best.path, line: best.line } : undefined;
}
