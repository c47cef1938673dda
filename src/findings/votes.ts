// Ranks the findings on a preview by the personas' votes. Each persona scores the findings of the others from 0 to 10,
// and a finding's impact is its mean score times the weight of its severity.
import { type Finding, isAtLeast, pageLocations, raisedBy, SEVERITIES, SEVERITY_WEIGHT } from "./finding.js";
import type { PreviewReview } from "./preview-review.js";
import { similarity } from "./similarity.js";

export const MIN_PANEL_FOR_VOTE = 3;
export const MIN_VOTERS = 2;
const TOP_COUNT = 5;
const DISSENT_COUNT = 3;
/** A score of this or less means that the voter does not share the concern. */
const LOW_SCORE = 4;
/** A mean score of this or more means that the voters see clear harm. */
const HIGH_SCORE = 7;
/** The rule for a main action, form or landmark that is gone. It never blocks, so it must not go unread. */
const DISAPPEARED = "disappeared";
/** Two personas' findings on one element are the same fault if the `similarity` of their words reaches this value. */
const ALIKE_WORDING = 0.35;

export interface Ballot {
  voter: string;
  scores: { id: string; score: number; reason: string }[];
}

/** Adds the ballots' valid scores. A self-score, an unknown id, a repeat or a score outside 0 to 10 is discarded. */
export function countBallots(
  findings: readonly Finding[],
  ballots: readonly Ballot[],
): { findings: Finding[]; voters: string[]; discarded: number } {
  const counted = new Map(findings.map((finding) => [finding.id, { ...finding, votes: [...(finding.votes ?? [])] }]));
  const voters = new Set<string>();
  let discarded = 0;
  for (const { voter, scores } of ballots) {
    for (const { id, score, reason } of scores) {
      const finding = counted.get(id);
      const mayVote = finding && !raisedBy(finding).includes(voter) && !finding.votes.some((v) => v.voter === voter);
      if (mayVote && score >= 0 && score <= 10) {
        finding.votes.push({ voter, score, reason });
        voters.add(voter);
      } else discarded++;
    }
  }
  return { findings: [...counted.values()], voters: [...voters], discarded };
}

function scoresOf(finding: Finding): number[] {
  return (finding.votes ?? []).map((vote) => vote.score);
}

/** Returns the highest score less the lowest, which shows how far the voters disagree. */
export function spreadOf(finding: Finding): number {
  const scores = scoresOf(finding);
  return scores.length === 0 ? 0 : Math.max(...scores) - Math.min(...scores);
}

/** A finding that has no votes counts as 1, so that its impact is the weight of its severity alone. */
function meanScore(finding: Finding): number {
  const scores = scoresOf(finding);
  return scores.length === 0 ? 1 : scores.reduce((sum, score) => sum + score) / scores.length;
}

function votedImpact(finding: Finding, decimals: number): number {
  return Math.round(meanScore(finding) * SEVERITY_WEIGHT[finding.severity] * 10 ** decimals) / 10 ** decimals;
}

/**
 * Sets each finding's impact and sorts by it. What disappeared comes right after the leading critical findings, and
 * findings that the baseline has too come after all the new ones.
 */
export function rankByVotes(findings: readonly Finding[]): Finding[] {
  const ranked = findings
    .map((finding) => ({ ...finding, impact: votedImpact(finding, 1) }))
    .sort(
      (a, b) =>
        Number(a.existing ?? false) - Number(b.existing ?? false) ||
        // Six decimals, so that 7.5 x 0.6 ties with 4.5 x 1 despite floating point.
        votedImpact(b, 6) - votedImpact(a, 6) ||
        spreadOf(a) - spreadOf(b) ||
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        Number(b.basis === "measured") - Number(a.basis === "measured") ||
        b.locations.length - a.locations.length ||
        a.id.localeCompare(b.id, "en"),
    );
  const others = ranked.filter(({ rule, existing }) => rule !== DISAPPEARED || existing);
  const at = others.findIndex(({ severity, existing }) => severity !== "critical" || existing);
  return others.toSpliced(at < 0 ? others.length : at, 0, ...ranked.filter((finding) => !others.includes(finding)));
}

/** Ranks findings as if nobody had voted, and removes any votes that they carry. */
export function rankBySeverity(findings: readonly Finding[]): Finding[] {
  return rankByVotes(findings.map(({ votes: _, ...finding }) => finding));
}

/** Returns the ids of the personas that gave a review. */
export function seatedPersonas(review: Pick<PreviewReview, "personas">): string[] {
  return review.personas.filter((persona) => !persona.failure).map((persona) => persona.id);
}

/**
 * Records which findings have one cause. Each voter gives groups of ids, and two findings are joined if at least half
 * of the voters, and no fewer than two, put them in one group. No finding is removed or changed in any other way.
 */
export function markSameFaults(findings: readonly Finding[], groupsByVoter: readonly string[][][]): Finding[] {
  if (groupsByVoter.length < MIN_VOTERS) return [...findings];
  const needed = Math.max(MIN_VOTERS, groupsByVoter.length / 2);
  const areJoined = (a: string, b: string): boolean =>
    groupsByVoter.filter((groups) => groups.some((ids) => ids.includes(a) && ids.includes(b))).length >= needed;
  return findings.map((finding) => ({
    ...finding,
    sameFault: findings.map(({ id }) => id).filter((id) => id !== finding.id && areJoined(finding.id, id)),
  }));
}

/** Tells whether two findings are one fault. The voters' word decides, and the wording where they compared none. */
function isRepeat(a: Finding, b: Finding): boolean {
  if (a.sameFault?.includes(b.id) || b.sameFault?.includes(a.id)) return true;
  if (a.sameFault && b.sameFault) return false;
  if (a.basis !== "judged" || b.basis !== "judged" || a.source === b.source) return false;
  const [here, there] = [pageLocations(a)[0], pageLocations(b)[0]];
  if (here?.route !== there?.route || here?.selector !== there?.selector) return false;
  const wording = ({ title, evidence = "", why, fix }: Finding): string => `${title} ${evidence} ${why} ${fix}`;
  return similarity(wording(a), wording(b)) >= ALIKE_WORDING;
}

/**
 * Groups ranked findings by fault, with the best-ranked fault first. The first finding of a group speaks for it. That
 * is a blocker if there is one, and then the gravest, so that merging never puts a serious fault under milder words.
 */
export function faultsOf(ranked: readonly Finding[]): Finding[][] {
  const left = new Set(ranked);
  const faults: Finding[][] = [];
  for (const first of left) {
    const fault = new Set([first]);
    for (const member of fault) {
      left.delete(member);
      for (const other of left) if (isRepeat(member, other)) fault.add(other);
    }
    faults.push(
      ranked
        .filter((finding) => fault.has(finding))
        .sort(
          (a, b) =>
            Number(b.blocking) - Number(a.blocking) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
        ),
    );
  }
  return faults;
}

/** Picks the five best-ranked faults, each once. A repeat keeps its rank, and is listed with the other findings. */
function topOf(ranked: readonly Finding[]): Finding[] {
  const speakers = faultsOf(ranked)
    .slice(0, TOP_COUNT)
    .map(([first]) => first);
  return ranked.filter((finding) => speakers.includes(finding));
}

/**
 * Returns the new critical faults on which the personas agree and that do not block: two personas raised the fault, or
 * the voters scored it high. A review that has one must not read as if there were nothing to do.
 */
export function agreedCritical(findings: readonly Finding[]): Finding[] {
  return faultsOf(findings.filter(({ existing }) => !existing)).flatMap((fault) => {
    const [first] = fault;
    const raisers = new Set(fault.filter(({ basis }) => basis === "judged").flatMap(raisedBy));
    const isAgreed = raisers.size >= MIN_VOTERS || fault.some((finding) => meanScore(finding) >= HIGH_SCORE);
    return first?.severity === "critical" && !first.blocking && isAgreed ? [first] : [];
  });
}

export interface Views {
  /** The vote is `directional` with three personas: each finding then has two scores, too few to speak of dissent. */
  vote: "none" | "directional" | "full";
  top: Finding[];
  /** The findings on which the voters disagree most. */
  dissent: Finding[];
  /** Each persona's best-ranked critical or high finding among those that every voter scored low. */
  personaOnly: Finding[];
}

/** Builds the three views of a ranked review. They leave out findings that the baseline has too. */
export function viewsOf(review: Pick<PreviewReview, "personas" | "findings">): Views {
  const panel = seatedPersonas(review);
  const findings = review.findings.filter((finding) => !finding.existing);
  const voted = findings.filter((finding) => finding.votes?.length);
  const vote = voted.length === 0 ? "none" : panel.length <= MIN_PANEL_FOR_VOTE ? "directional" : "full";
  const minSpread = panel.length >= 8 ? 4 : 5;
  const split = vote === "full" ? voted.filter((finding) => spreadOf(finding) >= minSpread) : [];
  const unshared = voted.filter(
    (finding) => isAtLeast(finding.severity, "high") && scoresOf(finding).every((score) => score <= LOW_SCORE),
  );
  return {
    vote,
    top: topOf(findings),
    dissent: split.sort((a, b) => spreadOf(b) - spreadOf(a)).slice(0, DISSENT_COUNT),
    personaOnly: panel.flatMap((id) => unshared.find((finding) => finding.source === id) ?? []),
  };
}
