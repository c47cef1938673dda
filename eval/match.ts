import { parseDocument } from "../src/design/document.js";
import { type Finding, lineLocations, pageLocations } from "../src/findings/finding.js";
import type { Lines } from "./edits.js";
import type { Defect, Fault } from "./set.js";

/** How a finding relates to the labels. */
export interface Match {
  finding: string;
  /** The labels in whose place it stands. */
  at: string[];
  /** The one of those that it also describes. */
  label?: string;
  keywords: string[];
}

/** The quote is left out: repeating a passage does not show that its fault was seen. */
function keywordsIn({ title, why, fix }: Finding, keywords: readonly string[]): string[] {
  const words = `${title}\n${why}\n${fix}`.toLowerCase().replaceAll("’", "'");
  return keywords.filter((keyword) => words.includes(keyword.toLowerCase()));
}

function bestOf(finding: Finding, inPlace: readonly { id: string; keywords: string[] }[]): Match {
  const [best] = inPlace
    .map(({ id, keywords }) => ({ label: id, keywords: keywordsIn(finding, keywords) }))
    .filter(({ keywords }) => keywords.length > 0)
    .sort((a, b) => b.keywords.length - a.keywords.length);
  return { finding: finding.id, at: inPlace.map(({ id }) => id), keywords: [], ...best };
}

export function matchDefects(findings: readonly Finding[], defects: readonly Defect[], text: string): Match[] {
  const { sections } = parseDocument("", text);
  const spansOf = (finding: Finding): Lines[] =>
    lineLocations(finding).map(({ line, endLine = line }) => {
      // Only an omission stands on a heading's line with a section, and it speaks of all that is under it.
      const section = finding.trace?.section ? sections.find((each) => each.line === line) : undefined;
      return { line, endLine: section?.endLine ?? endLine };
    });
  return findings.map((finding) => {
    const spans = finding.basis === "judged" && !finding.unverified ? spansOf(finding) : [];
    const touches = ({ line, endLine }: Lines): boolean => spans.some((s) => s.line <= endLine && line <= s.endLine);
    return bestOf(
      finding,
      defects.filter(({ lines }) => lines.some(touches)),
    );
  });
}

export function matchFaults(findings: readonly Finding[], faults: readonly Fault[]): Match[] {
  return findings.map((finding) => {
    const places = finding.basis === "judged" ? pageLocations(finding) : [];
    const ids: string[] = places.flatMap(({ selector }) => selector.match(/#[\w-]+/g) ?? []);
    return bestOf(
      finding,
      faults.filter(({ elements }) => elements.some((element) => ids.includes(element))),
    );
  });
}
