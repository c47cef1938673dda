// The small pieces of markup that several sections of the HTML report show.
import type { Finding } from "../../../findings/finding.js";
import { type Markup, markup } from "./markup.js";

export function findingLink(finding: Finding, rank: number): Markup {
  return markup`<a href="#finding-${rank}"><b class="pin ${finding.severity}">${rank}</b> <span>${finding.title}</span></a>`;
}

export function stepList(steps: readonly string[] = []): Markup | false {
  return steps.length > 0 && markup`<ol class="steps">${steps.map((step) => markup`<li>${step}</li>`)}</ol>`;
}
