import { type Citation, type Finding, type LineLocation, lineLocations, raisedBy } from "../../findings/finding.js";
import { ofType } from "../../gate/records.js";
import { clip } from "../../text/clip.js";
import { code, link, prose } from "../../text/escape.js";
import { fileUrl, type PullView, type RepositoryView } from "./view.js";

const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;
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

/** A link to cited code, at the commit in which the quote was found, and the quote. */
export function citationLink(view: RepositoryView, { path, line, quote, side, commit }: Citation): string {
  const place = code(`${path}:${line}`);
  const linked = commit ? link(place, fileUrl(view, commit, path, line)) : place;
  return `${linked}${side === "head" ? " (in this pull request)" : ""} ${code(clip(quote, MAX_CODE_QUOTE))}`;
}

/** One line of Markdown each for why the finding matters, the code and the standard that it rests on, and its fix. */
export function findingReasons(view: RepositoryView, finding: Finding): string[] {
  const { why, title, standard, fix } = finding;
  return [
    why === title ? "" : prose(clip(why, MAX_WHY)),
    ...(finding.citations ?? []).map((citation) => `**Code:** ${citationLink(view, citation)}`),
    standard ? `**Standard** (${code(standard.path)}): “${prose(standard.quote)}”` : "",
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

/** A finding as one item of a list. `commit` is the commit that its line numbers refer to. */
export function findingItem(view: PullView, commit: string, finding: Finding): string {
  const lines = lineLocations(finding)
    .slice(0, MAX_LINES_LINKED)
    .map((place) => lineLink(view, commit, place));
  // A source that starts with "@" is a person, whose guidance is about the whole document and links to no line.
  const labels = [...(finding.source.startsWith("@") ? [] : lines), ...findingLabels(finding)];
  const evidence = finding.evidence ? [`**Evidence:** ${prose(clip(finding.evidence, 240))}`] : [];
  return [
    `**${prose(finding.title)}**`,
    `<sub>${labels.join(" · ")}</sub>`,
    ...evidence,
    ...findingReasons(view, finding),
  ].join("  \n");
}
