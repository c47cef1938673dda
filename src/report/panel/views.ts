import { type Finding, type PageLocation, pageLocations } from "../../findings/finding.js";
import type { Change, PreviewReview } from "../../findings/preview-review.js";
import { viewsOf } from "../../findings/votes.js";
import { clip } from "../../text/clip.js";
import { code, prose } from "../../text/escape.js";
import { bullets, paragraphs } from "../layout.js";
import { changePlace, panelOpinion } from "./changes.js";
import { extremes, morePlacesText, originText, scoresText, screenText, stepsText, VIEW_TEXT } from "./wording.js";

// This is the Markdown that the report file and the pull request share.

export function placeMarkdown(place: PageLocation, viewports?: string): string {
  return `${code(clip(place.route, 120))} (${prose(screenText(place, viewports))}) ${code(clip(place.selector, 200))}`;
}

/** Names each place. An element that is at fault in several viewports is named once, with its first place's detail. */
export function elementsMarkdown(places: readonly PageLocation[]): { name: string; detail?: string }[] {
  const elements = new Map<string, PageLocation[]>();
  for (const place of places) {
    const key = JSON.stringify([place.route, place.state, place.selector]);
    elements.set(key, [...(elements.get(key) ?? []), place]);
  }
  return [...elements.values()].flatMap((same) => {
    const viewports = [...new Set(same.map(({ viewport }) => viewport))].join(", ");
    return same.slice(0, 1).map((place) => ({ name: placeMarkdown(place, viewports), detail: place.detail }));
  });
}

/** Lists a finding's first `shown` places and counts the rest. */
export function whereMarkdown(finding: Finding, shown: number): string {
  const places = pageLocations(finding).slice(0, shown);
  const listed = elementsMarkdown(places).map(({ name }) => name);
  return listed.length === 0 ? "the whole site" : `${listed.join(", ")}${morePlacesText(finding, places.length)}`;
}

/** One item of the list of changes. `picture` is Markdown, and may be empty. */
export function changeItem(review: PreviewReview, change: Change, picture: string): string {
  const opinion = panelOpinion(review, change);
  const steps = stepsText(change.state?.steps);
  const item = paragraphs(
    `${code(clip(change.route, 120))} ${prose(changePlace(change))}: ${prose(change.description)}`,
    steps && `**Steps:** ${prose(steps)}`,
    opinion && `**Judged:** ${prose(opinion)}`,
    picture,
  );
  return `- ${item.replace(/\n(?=.)/g, "\n  ")}`;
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
export function detailLines(finding: Finding, places: number, repeats: readonly Finding[] = []): string[] {
  const evidence = finding.evidence ?? pageLocations(finding)[0]?.detail;
  const rows = {
    Where: whereMarkdown(finding, places),
    Steps: prose(stepsText(finding.steps)),
    Evidence: evidence && prose(evidence),
    Why: prose(finding.why),
    Fix: prose(finding.fix),
    File: finding.fileHint && code(finding.fileHint),
    "Same cause": repeats.map(({ id }) => code(id)).join(", "),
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
