// The "The vote" section of the HTML report: a heat map of the scores, and the voters' reasons.
import { type Finding, raisedBy } from "../../../findings/finding.js";
import type { PreviewReview } from "../../../findings/preview-review.js";
import { seatedPersonas, viewsOf } from "../../../findings/votes.js";
import { extremes, VIEW_TEXT } from "../wording.js";
import { type Markup, markup } from "./markup.js";
import { findingLink } from "./pieces.js";

/** A score from 0 to 10 in one of five shades. A persona does not score its own finding. */
function scoreCell(finding: Finding, voter: string): Markup {
  const vote = finding.votes?.find((vote) => vote.voter === voter);
  if (!vote) return markup`<td class="soft">${raisedBy(finding).includes(voter) ? "own" : "none"}</td>`;
  return markup`<td class="heat-${Math.min(4, Math.floor(Math.max(0, vote.score - 1) / 2))}" title="${vote.reason}">${vote.score}</td>`;
}

export function voteSection(review: PreviewReview): Markup | undefined {
  const { vote, dissent, personaOnly } = viewsOf(review);
  if (vote === "none") return undefined;
  const voters = seatedPersonas(review);
  const voted = review.findings.filter((finding) => finding.votes?.length);
  const rankOf = (finding: Finding): number => review.findings.indexOf(finding) + 1;
  const quotes = (finding: Finding, votes: Finding["votes"] = []): Markup =>
    markup`<li data-rank="${rankOf(finding)}">${findingLink(finding, rankOf(finding))}
      ${votes.map(({ voter, score, reason }) => markup`<p><b>${voter} ${score}</b> ${reason}</p>`)}</li>`;
  const view = (heading: string, findings: Finding[], some: string, none: string): Markup =>
    markup`<div class="view" ${findings.length > 0 && "data-group"}><h3>${heading}</h3><p class="lede">${findings.length > 0 ? some : none}</p>
      ${findings.length > 0 && markup`<ul class="quotes">${findings.map((finding) => quotes(finding, extremes(finding)))}</ul>`}</div>`;
  const rows = voted.map(
    (finding) => markup`<tr data-rank="${rankOf(finding)}"><th scope="row">${findingLink(finding, rankOf(finding))}</th>
      ${voters.map((voter) => scoreCell(finding, voter))}<td>${finding.impact.toFixed(1)}</td></tr>`,
  );
  return markup`<section id="vote" data-group aria-labelledby="vote-title"><h2 id="vote-title">The vote</h2>
    <p class="lede">Each persona scored the findings of the others from 0 to 10. ${vote === "directional" && VIEW_TEXT.directional}</p>
    <div class="heat" tabindex="0" role="group" aria-label="Scores by finding and persona"><table>
      <thead><tr><th scope="col">Finding</th>${voters.map((voter) => markup`<th scope="col">${voter}</th>`)}<th scope="col">Impact</th></tr></thead>
      <tbody>${rows}</tbody></table></div>
    <details class="places"><summary>The reasons for every score</summary>
      <ul class="quotes">${voted.map((finding) => quotes(finding, finding.votes))}</ul></details>
    <div class="views">${vote === "full" && view("Dissent watch", dissent, VIEW_TEXT.dissent, VIEW_TEXT.noDissent)}
      ${view("Persona-only signal", personaOnly, VIEW_TEXT.personaOnly, VIEW_TEXT.noPersonaOnly)}</div></section>`;
}
