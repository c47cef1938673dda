import { type Finding, type PageLocation, pageLocations, SEVERITY_WEIGHT } from "../../findings/finding.js";
import type { Raised } from "../../findings/preview-identity.js";
import { isOnScreen } from "../../report/panel/crop.js";
import type { TeamRule } from "../../rulings/rule.js";
import { excused } from "../../rulings/silence.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import type { Evidence, PageEvidence } from "../evidence.js";
import { type Claim, MAX_FINDINGS } from "./review-wave.js";

// Checks what the personas claim against the evidence. A model can invent a screenshot or an element, so a claim
// becomes a finding only if the file and the element that it cites exist.

/** The reason that a claim, or only its file hint, was dropped. */
export type Dropped = "file" | "element" | "hint" | "excess";

export interface ClaimFacts {
  evidence: Evidence;
  /** The routes that the personas were shown. */
  routes: readonly string[];
  /** The repository's files. */
  files: ReadonlySet<string>;
  teamRules?: readonly TeamRule[];
}

/** Finds a selector among the page's listed elements, the places of measured findings and the interactions. */
function elementOn(page: PageEvidence, selector: string, measured: readonly Finding[]): PageLocation | undefined {
  const screen = { route: page.route, viewport: page.viewport, ...(page.state && { state: page.state.name }) };
  if (selector === "body" || selector === "html") return { ...screen, selector: "body" };
  const flagged = measured.flatMap(pageLocations).filter((place) => isOnScreen(place, page));
  const known: Pick<PageLocation, "selector" | "element" | "box">[] = [
    ...page.elements,
    ...flagged,
    ...page.interactions,
  ];
  const found =
    known.find((element) => element.selector === selector) ??
    // Models shorten a long selector to its last steps.
    known.find((element) => element.selector.endsWith(` ${selector}`));
  return found && { ...screen, selector: found.selector, element: found.element, box: found.box };
}

/** Finds a claim's element on its route. The claimed state and viewport are tried first, and then the others. */
function locate(claim: Claim, { evidence, routes }: ClaimFacts): PageLocation | undefined {
  const fit = ({ state, viewport }: PageEvidence): number =>
    2 * Number((state?.name ?? "") === (claim.state ?? "").trim()) + Number(viewport === claim.viewport);
  return evidence.pages
    .filter((page) => page.route === claim.route.trim() && routes.includes(page.route))
    .sort((a, b) => fit(b) - fit(a))
    .map((page) => elementOn(page, claim.selector.trim(), evidence.findings))
    .find((place) => place !== undefined);
}

function pathOf(text: string): string {
  return text.trim().replace(/^\.\//, "");
}

/** Keeps the claims whose evidence exists, with every field capped. A wrong file hint costs only the hint. */
export function verify(
  persona: string,
  claims: readonly Claim[],
  facts: ClaimFacts,
): { raised: Raised[]; dropped: Dropped[] } {
  const raised: Raised[] = [];
  const dropped: Dropped[] = [];
  for (const claim of claims) {
    const evidencePath = pathOf(claim.evidence_file);
    const place = locate(claim, facts);
    if (!facts.evidence.files.includes(evidencePath)) dropped.push("file");
    else if (!place) dropped.push("element");
    else if (raised.length === MAX_FINDINGS) dropped.push("excess");
    else {
      const hint = pathOf(claim.file_hint).replace(/:\d+$/, "");
      if (hint && !facts.files.has(hint)) dropped.push("hint");
      const steps = facts.evidence.pages.find((page) => isOnScreen(place, page))?.state?.steps;
      const finding: Finding = {
        id: "",
        source: persona,
        basis: "judged",
        severity: claim.severity,
        blocking: false,
        impact: SEVERITY_WEIGHT[claim.severity],
        title: clip(claim.title.trim(), 79),
        why: clip(claim.why, 400),
        fix: clip(claim.fix, 400),
        verify: clip(claim.verify, 240),
        evidence: clip(claim.evidence, 300),
        evidencePath,
        locations: [place],
        ...(steps && { steps }),
        ...(facts.files.has(hint) && { fileHint: hint }),
      };
      raised.push({ finding: excused(finding, facts.teamRules, claim.excusedBy), sameAs: claim.same_as.trim() });
    }
  }
  return { raised, dropped };
}

export function droppedNotes(dropped: readonly Dropped[]): string[] {
  const reasons: [Dropped, string, string][] = [
    ["file", "finding", "citing an evidence file that does not exist"],
    ["element", "finding", "naming an element that is not on the page"],
    ["excess", "finding", `over a persona's limit of ${MAX_FINDINGS}`],
    ["hint", "file hint", "naming a file that is not in the repository"],
  ];
  return reasons.flatMap(([kind, noun, reason]) => {
    const count = dropped.filter((one) => one === kind).length;
    return count === 0 ? [] : [`Dropped ${counted(count, noun)} ${reason}.`];
  });
}
