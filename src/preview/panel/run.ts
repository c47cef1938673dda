import { type Finding, pageLocations } from "../../findings/finding.js";
import { identify } from "../../findings/preview-identity.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import { seatedPersonas } from "../../findings/votes.js";
import { counted } from "../../text/counted.js";
import type { Evidence } from "../evidence.js";
import { askPersona, type PanelContext } from "./ask-persona.js";
import { briefing, MAX_PICTURES } from "./briefing.js";
import { currentOpinions } from "./opinions.js";
import { type Plan, planPanel } from "./plan.js";
import { reviewPrompt } from "./review-wave.js";
import { type Dropped, droppedNotes, verify } from "./verify.js";
import { rank, vote } from "./vote.js";

// Runs the panel in two waves: each persona reviews the evidence alone, and then the personas score each other's
// findings. An earlier finding stays open until its persona has looked again, so a failed call never clears a finding.

/** With fewer reviews than this the panel has failed, unless the panel itself is smaller. */
const MIN_REVIEWS = 2;

export type PanelOutcome = Pick<
  PreviewReview,
  "personas" | "findings" | "tags" | "notes" | "seen" | "lastNumbers" | "opinions"
>;

function isOn(routes: readonly string[], finding: Finding): boolean {
  return pageLocations(finding).some((place) => routes.includes(place.route));
}

/** Returns the earlier judged findings, except the dismissed ones and those on routes that equal the baseline again. */
function stillOpen(evidence: Evidence, earlier: PreviewReview | undefined, dismissed: readonly Finding[]): Finding[] {
  const reverted = evidence.routes.filter(({ change }) => change === "unchanged").map(({ route }) => route);
  return (earlier?.findings ?? []).filter(
    (finding) =>
      finding.basis === "judged" && !isOn(reverted, finding) && !dismissed.some(({ id }) => id === finding.id),
  );
}

/** Copies the earlier round's votes onto the measured findings that have the same ids. */
function withEarlierVotes(measured: readonly Finding[], earlier: PreviewReview | undefined): Finding[] {
  return measured.map((finding) => {
    const { votes, sameFault } = earlier?.findings.find(({ id }) => id === finding.id) ?? {};
    return { ...finding, votes, sameFault };
  });
}

/**
 * Gives the outcome of a round in which no persona is asked. The personas' earlier findings stay open, since nobody has
 * looked again.
 */
export function withoutPanel(
  { evidence, earlier, dismissed }: Pick<PanelContext, "evidence" | "earlier" | "dismissed">,
  reason: string,
): PanelOutcome {
  const judged = stillOpen(evidence, earlier, dismissed);
  const seated = earlier && !earlier.tags.includes(TAGS.panelFailed) ? seatedPersonas(earlier) : [];
  const { findings, tags } = rank([...withEarlierVotes(evidence.findings, earlier), ...judged], seated);
  const reused = seated.length > 0 || judged.length > 0;
  return {
    personas: reused ? (earlier?.personas ?? []) : [],
    findings,
    tags: [reused ? TAGS.reused : TAGS.checksOnly, ...tags],
    notes: [reused ? `${reason} The personas' findings are those of an earlier round.` : reason],
    opinions: currentOpinions(evidence, earlier),
    seen: earlier?.seen,
    lastNumbers: earlier?.lastNumbers,
  };
}

/**
 * Runs the first wave, in which the personas review. A persona that fails or is not asked keeps its earlier findings.
 */
async function review(
  context: PanelContext,
  plan: Plan,
): Promise<Pick<PanelOutcome, "personas" | "findings" | "notes" | "lastNumbers" | "opinions">> {
  const { evidence, earlier, panel, teamRules } = context;
  const { reviewers } = plan;
  const captured = evidence.routes.map(({ route }) => route);
  const open = stillOpen(evidence, earlier, context.dismissed).filter(
    (finding) => panel.some(({ id }) => id === finding.source) && (evidence.partial || isOn(captured, finding)),
  );
  // A route that only repeats a change of another route is left out, unless a finding on it waits to be looked at again.
  const changes = evidence.baseline?.changes ?? [];
  const isRepeat = (route: string): boolean =>
    changes.some((change) => change.alsoOn.includes(route) && plan.routes.includes(change.route)) &&
    !changes.some((change) => change.route === route);
  const routes = plan.routes.filter((route) => !isRepeat(route) || open.some((finding) => isOn([route], finding)));
  const earlierFindingsOf = (id: string): { open: Finding[]; dismissed: Finding[] } => ({
    open: open.filter((finding) => finding.source === id && isOn(routes, finding)),
    dismissed: context.dismissed.filter((finding) => finding.source === id && finding.basis === "judged"),
  });
  const maxPictures = MAX_PICTURES[context.config.preview.deep ? "deep" : "usual"];
  const { blocks, notes } = await briefing(evidence, routes, context, maxPictures);
  const answers = await Promise.all(
    reviewers.map((one) =>
      askPersona(context, "review", reviewPrompt(one, blocks, earlierFindingsOf(one.id), context)),
    ),
  );

  // The repository's files are listed only if some reply has a file hint to check.
  const hinted = answers.some(({ reply }) => reply?.findings.some((claim) => claim.file_hint.trim()));
  const facts = { evidence, routes, teamRules, files: hinted ? await context.files() : new Set<string>() };
  const lastNumbers = { ...earlier?.lastNumbers };
  const dropped: Dropped[] = [];
  let findings = open;
  for (const { id, reply } of answers) {
    if (!reply) continue;
    const checked = verify(id, reply.findings, facts);
    const before = earlierFindingsOf(id);
    const named = identify(id, checked.raised, { ...before, lastNumber: lastNumbers[id] ?? 0 });
    lastNumbers[id] = named.lastNumber;
    dropped.push(...checked.dropped);
    findings = [...findings.filter((finding) => !before.open.includes(finding)), ...named.findings];
  }
  const personas = panel.map(({ id }) => ({ id, failure: answers.find((answer) => answer.id === id)?.failure }));
  const opinions = currentOpinions(evidence, earlier, answers);
  return { personas, findings, opinions, notes: [...notes, ...droppedNotes(dropped)], lastNumbers };
}

/** Tells the reader which routes the personas were not shown, and why. */
function skippedRouteNotes(evidence: Evidence, plan: Plan): string[] {
  const unchanged = evidence.routes.filter(({ route }) => !plan.inScope.includes(route)).length;
  const reused = plan.inScope.length - plan.routes.length;
  return [
    ...(unchanged > 0 ? [`The personas skipped ${counted(unchanged, "route")} with no change from the baseline.`] : []),
    ...(reused > 0
      ? [`Their findings on ${counted(reused, "route")} with no change since the last round were reused.`]
      : []),
  ];
}

/** Runs both waves over whatever the panel has not seen yet. With `fresh`, it is shown everything again. */
export async function runPanel(context: PanelContext, options: { fresh?: boolean } = {}): Promise<PanelOutcome> {
  const { evidence, earlier, panel } = context;
  const seen = options.fresh ? undefined : earlier?.seen;
  const plan = planPanel(evidence, panel, context.config.model, seen, context.teamRules);
  if (plan.inScope.length === 0) {
    const reason = "No route differs from the baseline, so the personas were not asked.";
    return { ...withoutPanel({ ...context, earlier: undefined }, reason), lastNumbers: earlier?.lastNumbers };
  }

  const first = await review(context, plan);
  const seated = panel.filter(({ id }) => seatedPersonas(first).includes(id));
  const notes = [...skippedRouteNotes(evidence, plan), ...first.notes];
  if (seated.length < Math.min(MIN_REVIEWS, panel.length)) {
    const { findings, tags } = rank([...evidence.findings, ...stillOpen(evidence, earlier, context.dismissed)], []);
    const { lastNumbers } = earlier ?? {};
    return { personas: first.personas, findings, tags: [TAGS.panelFailed, ...tags], notes, lastNumbers };
  }

  const reused = plan.reviewers.length === 0;
  const measured = reused ? withEarlierVotes(evidence.findings, earlier) : evidence.findings;
  const all = [...measured, ...first.findings];
  const ids = seated.map(({ id }) => id);
  // If nobody reviewed anything new, the earlier votes stand, unless the earlier round was missing some of them.
  const voteIsDone = reused && !earlier?.tags.includes(TAGS.partial);
  const second = voteIsDone ? { ...rank(all, ids), notes: [] } : await vote(context, all, seated);
  // A persona that failed is not recorded as having seen the evidence, so the next round asks it again.
  const personas = Object.fromEntries(Object.entries(plan.seen.personas).filter(([id]) => ids.includes(id)));
  return {
    ...first,
    findings: second.findings,
    tags: [...(reused ? [TAGS.reused] : []), ...(seated.length < panel.length ? [TAGS.partial] : []), ...second.tags],
    notes: [...notes, ...second.notes],
    seen: { routes: plan.seen.routes, personas },
  };
}
