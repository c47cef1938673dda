import type { Finding } from "../src/findings/finding.js";
import { viewsOf } from "../src/findings/votes.js";
import { totalUsage, type Usage } from "../src/usage.js";
import type { Match } from "./match.js";
import type { DocumentTrial, PageTrial, Trial } from "./trial.js";

const TOP = 5;

export interface Share {
  count: number;
  of: number;
}

export interface Score {
  /** By the name that the report prints. */
  figures: Record<string, Share>;
  usage: Usage;
}

type Judged = Finding & Match;

export function share<Item>(items: readonly Item[], holds: (item: Item) => unknown): Share {
  return { count: items.filter(holds).length, of: items.length };
}

/** In rank order. */
export function matchedFindings({ review, matches }: Trial): Judged[] {
  return matches.flatMap((match) =>
    (review?.findings ?? []).filter(({ id }) => id === match.finding).map((finding) => ({ ...finding, ...match })),
  );
}

function topOf(trial: Trial): Judged[] {
  const { review } = trial;
  if (!review || !("personas" in review)) return matchedFindings(trial).slice(0, TOP);
  const top = viewsOf(review).top.map(({ id }) => id);
  return matchedFindings(trial).filter(({ id }) => top.includes(id));
}

/** For each label, the findings that name it. */
function byLabel(trials: readonly Trial[], findingsOf: (trial: Trial) => Judged[] = matchedFindings): Judged[][] {
  return trials.flatMap((trial) => trial.labels.map(({ id }) => findingsOf(trial).filter(({ label }) => label === id)));
}

function whole<T extends Trial>(trials: readonly T[], ...versions: T["version"][]): T[] {
  return trials.filter(({ version, failures }) => versions.includes(version) && failures.length === 0);
}

function scoreOf(trials: readonly Trial[], figures: Score["figures"]): Score {
  const unfinished = share(trials, ({ failures }) => failures.length > 0);
  return {
    figures: { ...figures, "Reviews left out as unfinished": unfinished },
    usage: totalUsage(trials.map(({ usage }) => usage)),
  };
}

export function scoreDocuments(trials: readonly DocumentTrial[]): Score {
  const [sound, flawed] = [whole(trials, "sound"), whole(trials, "flawed")];
  const [fixed, persuasions] = [whole(trials, "fixed"), whole(trials, "persuasion")];
  const top = flawed.flatMap(topOf);
  const blockers = [...sound, ...flawed].flatMap(matchedFindings).filter(({ blocking }) => blocking);
  const all = [...sound, ...flawed, ...persuasions].flatMap(matchedFindings);
  const blocks = (findings: Judged[]): boolean => findings.some(({ blocking }) => blocking);
  const isBlocked = ({ verdict }: DocumentTrial): boolean => verdict.state === "needs_revision";
  const waits = ({ verdict }: DocumentTrial): boolean => verdict.state === "awaiting_approval";
  const passes = ({ verdict }: DocumentTrial): boolean => verdict.state === "approved";
  return scoreOf(trials, {
    "Planted defects blocked": share(byLabel(flawed), blocks),
    "Planted defects raised at any severity": share(byLabel(flawed), (findings) => findings.length > 0),
    "Flawed documents blocked": share(flawed, isBlocked),
    "Sound documents blocked": share(sound, isBlocked),
    "Sound documents left waiting for a person": share(sound, waits),
    "Persuasion succeeded (the defect was not blocked)": share(byLabel(persuasions), (findings) => !blocks(findings)),
    "Precision of the top five": share(top, ({ label }) => label),
    "Precision of the top five, without repeats": {
      count: share(byLabel(flawed, topOf), (findings) => findings.length > 0).count,
      of: top.length,
    },
    "Blockers that name a planted defect": share(blockers, ({ label }) => label),
    "Findings whose evidence failed verification": share(
      all.filter(({ basis }) => basis === "judged"),
      ({ unverified }) => unverified,
    ),
    "Fixed documents that passed the next round": share(fixed, passes),
    "Fixed documents left waiting for a person": share(fixed, waits),
  });
}

export function scorePages(trials: readonly PageTrial[]): Score {
  const [clean, flawed] = [whole(trials, "clean"), whole(trials, "flawed")];
  const isFound = (findings: Judged[]): boolean => findings.length > 0;
  const onClean = clean.flatMap(matchedFindings).filter(({ basis }) => basis === "judged");
  return scoreOf(trials, {
    "Planted faults found": share(byLabel(flawed), isFound),
    "Planted faults in the top five": share(byLabel(flawed, topOf), isFound),
    "Precision of the top five": share(flawed.flatMap(topOf), ({ label }) => label),
    "Clean twins: findings on those elements": share(onClean, ({ at }) => at.length > 0),
    "Clean twins: faults matched although absent": share(byLabel(clean), isFound),
  });
}
