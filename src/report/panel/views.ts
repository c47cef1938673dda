import { type Finding, type PageLocation, pageLocations } from "../../findings/finding.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import { viewsOf } from "../../findings/votes.js";
import { clip } from "../../text/clip.js";
import { code, prose } from "../../text/escape.js";
import { bullets, paragraphs } from "../layout.js";
import { extremes, morePlacesText, originText, scoresText, VIEW_TEXT } from "./wording.js";

// This is the Markdown that the report file and the pull request share.

export function placeMarkdown({ route, viewport, selector }: PageLocation, viewports: string = viewport): string {
  return `${code(clip(route, 120))} (${viewports}) ${code(clip(selector, 200))}`;
}

/**
 * Lists a finding's first `shown` places and counts the rest. An element that is at fault in several viewports is named
 * once.
 */
export function whereMarkdown(finding: Finding, shown: number): string {
  const places = pageLocations(finding).slice(0, shown);
  const listed = places.flatMap((place) => {
    const same = places.filter(({ route, selector }) => route === place.route && selector === place.selector);
    return same[0] === place ? placeMarkdown(place, [...new Set(same.map(({ viewport }) => viewport))].join(", ")) : [];
  });
  return listed.length === 0 ? "the whole site" : `${listed.join(", ")}${morePlacesText(finding, places.length)}`;
}

export function factsMarkdown(finding: Finding): string {
  return [
    code(finding.id),
    finding.blocking ? `**${finding.severity}, blocks**` : finding.severity,
    prose(originText(finding)),
    finding.wcag && prose(`WCAG ${finding.wcag}`),
    finding.votes?.length && `impact ${finding.impact.toFixed(1)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function findingLine(finding: Finding): string {
  return `**${prose(finding.title)}** · ${factsMarkdown(finding)}`;
}

/** What a reader needs to act on a finding without its picture. */
export function detailLines(finding: Finding, places: number): string[] {
  const evidence = finding.evidence ?? pageLocations(finding)[0]?.detail;
  const rows = {
    Where: whereMarkdown(finding, places),
    Evidence: evidence && prose(evidence),
    Why: prose(finding.why),
    Fix: prose(finding.fix),
    File: finding.fileHint && code(finding.fileHint),
    Scores: finding.votes?.length && prose(scoresText(finding)),
  };
  return Object.entries(rows).flatMap(([label, text]) => (text ? [`**${label}:** ${text}`] : []));
}

function dissentLine(finding: Finding): string {
  const reasons = extremes(finding).map(({ voter, score, reason }) => `\n  - ${prose(`${voter} ${score}: ${reason}`)}`);
  return `${findingLine(finding)}${reasons.join("")}`;
}

function personaOnlyLine(finding: Finding): string {
  return `${findingLine(finding)}\n  - ${prose(finding.why)}\n  - ${prose(`Scores: ${scoresText(finding)}`)}`;
}

/** The "Dissent watch" and "Persona-only signal" sections. `hashes` sets the level of their headings. */
export function voteViews(review: PreviewReview, hashes: string): string {
  const { vote, dissent, personaOnly } = viewsOf(review);
  if (vote === "none") return "";
  return paragraphs(
    vote === "directional"
      ? VIEW_TEXT.directional
      : paragraphs(
          `${hashes} Dissent watch`,
          dissent.length > 0 ? VIEW_TEXT.dissent : VIEW_TEXT.noDissent,
          bullets(dissent.map(dissentLine)),
        ),
    `${hashes} Persona-only signal`,
    personaOnly.length > 0 ? VIEW_TEXT.personaOnly : VIEW_TEXT.noPersonaOnly,
    bullets(personaOnly.map(personaOnlyLine)),
  );
}
