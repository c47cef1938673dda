import { type Citation, type Finding, type LineLocation, lineLocations, raisedBy } from "../../findings/finding.js";
import { ofType } from "../../gate/records.js";
import { clip } from "../../text/clip.js";
import { code, link, prose } from "../../text/escape.js";
import { asRead } from "../../text/quote.js";
import { fileUrl, type PullView, type RepositoryView } from "./view.js";

const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;
const MAX_QUOTE = 240;
const MAX_CODE_QUOTE = 120;

/**
 * The small print of a finding: its severity, who raised it, how far it can be trusted, and the id to type in a
 * command.
 */
export function findingLabels(finding: Finding): string[] {
  const who = raisedBy(finding).map((source) => prose(source.replace(/^@/, "")));
  return [
    finding.severity,
    finding.basis === "measured"
      ? `measured by ${code(finding.rule ?? finding.source)}`
      : `judged by ${who.join(", ")}`,
    finding.unverified ? "**unverified**, so a person decides" : "",
    finding.existing ? "on unchanged text, so it does not block" : "",
    code(finding.id),
  ].filter(Boolean);
}

/** Shows a piece of a Markdown file in quotation marks, as the words that its reader sees. */
export function quoted(source: string): string {
  return `“${prose(clip(asRead(source), MAX_QUOTE))}”`;
}

/** A link to cited code, at the commit in which the quote was found, and the quote. */
export function citationLink(view: RepositoryView, { path, line, quote, side, commit }: Citation): string {
  const place = code(`${path}:${line}`);
  const linked = commit ? link(place, fileUrl(view, commit, path, line)) : place;
  return `${linked}${side === "head" ? " (in this pull request)" : ""} ${code(clip(quote, MAX_CODE_QUOTE))}`;
}

function whyText({ why }: Finding): string {
  return prose(clip(why, MAX_WHY));
}

/** One paragraph of Markdown each for why the finding matters, the code and the standard that it rests on, and its fix. */
export function findingReasons(view: RepositoryView, finding: Finding): string[] {
  const { why, title, standard, fix } = finding;
  const cited = (finding.citations ?? []).map((citation) => citationLink(view, citation));
  return [
    why === title ? "" : whyText(finding),
    cited.length > 0 ? `**Code:** ${cited.join("  \n")}` : "",
    standard ? `**Standard** (${code(standard.path)}): ${quoted(standard.quote)}` : "",
    `**Fix:** ${prose(fix)}`,
  ].filter(Boolean);
}

/** Links to a line of a design. A feature has several files, so there the link names the file too. */
export function lineLink(view: PullView, commit: string, { path, line }: LineLocation): string {
  const folders = ofType(view.facts.ledger.records, "design-round").map((round) => `${round.path}/`);
  const folder = folders.find((each) => path.startsWith(each));
  return link(
    folder ? code(`${path.slice(folder.length)}:${line}`) : `line ${line}`,
    fileUrl(view, commit, path, line),
  );
}

/** A source that starts with "@" is a person, whose guidance is about the whole document and links to no line. */
function lineLinks(view: PullView, commit: string, finding: Finding, max: number): string[] {
  const places = finding.source.startsWith("@") ? [] : lineLocations(finding);
  return places.slice(0, max).map((place) => lineLink(view, commit, place));
}

/** A reviewer's evidence is a quote, unless it names the section that lacks something. A check may describe its own. */
function evidenceText({ evidence = "", trace }: Finding): string {
  return trace && trace.section === undefined ? quoted(evidence) : prose(clip(asRead(evidence), MAX_QUOTE));
}

/** A finding in full, as one item of a list. `commit` is the commit that its line numbers refer to. */
export function findingItem(view: PullView, commit: string, finding: Finding): string {
  const labels = [...lineLinks(view, commit, finding, MAX_LINES_LINKED), ...findingLabels(finding)];
  return [
    `**${prose(finding.title)}**`,
    `<sub>${labels.join(" · ")}</sub>`,
    ...(finding.evidence ? [`**Evidence:** ${evidenceText(finding)}`] : []),
    ...findingReasons(view, finding),
  ].join("  \n");
}

/** Finds the address of the thread, or failing that of the review, in which a finding stands in full as it is now. */
export function fullTextUrl({ posts = [] }: PullView, finding: Finding): string | undefined {
  const parts = [code(finding.id), prose(finding.title), whyText(finding), prose(finding.fix)];
  return posts.findLast(({ body }) => parts.every((part) => body.includes(part)))?.url;
}

/** A finding as one line that links to its full text. If no post holds that text, it is given here instead. */
export function findingLine(view: PullView, commit: string, finding: Finding): string {
  const url = fullTextUrl(view, finding);
  if (!url) return findingItem(view, commit, finding);
  const labels = [
    ...lineLinks(view, commit, finding, 1),
    finding.severity === "critical" && "**critical**",
    finding.unverified && "**unverified**",
    finding.existing && "on unchanged text",
    code(finding.id),
  ];
  return `${link(prose(finding.title), url)} <sub>${labels.filter(Boolean).join(" · ")}</sub>`;
}
