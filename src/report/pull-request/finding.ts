import { type Finding, lineLocations, raisedBy } from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import { code, link, prose } from "../../text/escape.js";
import { fileUrl, type PullView } from "./view.js";

const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;

/** Severity, who raised it, how far it can be trusted, and the id to type. */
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

/** Why it matters, the standard that it rests on, and the fix: a line of Markdown each. */
export function findingReasons(finding: Finding): string[] {
  const { why, title, standard, fix } = finding;
  return [
    why === title ? "" : prose(clip(why, MAX_WHY)),
    standard ? `**Standard** (${code(standard.path)}): “${prose(standard.quote)}”` : "",
    `**Fix:** ${prose(fix)}`,
  ].filter(Boolean);
}

/** One item of a list. `commit` is the one whose line numbers the finding has. */
export function findingItem(view: PullView, commit: string, finding: Finding): string {
  const lines = lineLocations(finding)
    .slice(0, MAX_LINES_LINKED)
    .map(({ path, line }) => link(`line ${line}`, fileUrl(view, commit, path, line)));
  const labels = [...(finding.source.startsWith("@") ? [] : lines), ...findingLabels(finding)];
  const evidence = finding.evidence ? [`**Evidence:** ${prose(clip(finding.evidence, 240))}`] : [];
  return [
    `**${prose(finding.title)}**`,
    `<sub>${labels.join(" · ")}</sub>`,
    ...evidence,
    ...findingReasons(finding),
  ].join("  \n");
}
