// Decides what became of one journey: whether it passed, and whose fault it is if it did not.

import type { JourneyResult } from "../../../findings/preview-review.js";
import type { Problem } from "../../../problem.js";
import { counted } from "../../../text/counted.js";
import { hashOf } from "../../../text/hash.js";
import { wholePage } from "../../compare/regressions.js";
import { agreed, isInDoubt } from "../../compare/screen.js";
import { type Journey, type JourneyFile, secretsOf, sentenceOf } from "../../journeys/journey.js";
import { addRegression } from "../states/lane.js";
import { MOST_MEASURED, type Played, play, type Theatre } from "./play.js";
import type { Stop } from "./player.js";
import type { JourneySite } from "./site.js";

export interface Judged {
  result: JourneyResult;
  played?: Played;
  notes: string[];
}

const stepText = ({ step, cause }: Stop): string => `Step ${step.number} (${sentenceOf(step).slice(0, -1)}): ${cause}`;
const reach = ({ stops }: Played): number => stops.preview?.step.number ?? Number.POSITIVE_INFINITY;

/** Plays a journey, and plays it again if it fails or finds something new. Only what both plays find is believed. */
async function playUntilSure(theatre: Theatre, journey: Journey): Promise<Played> {
  const first = await play(theatre, journey, 1);
  const hasFailed = first.stops.preview !== undefined;
  if (!hasFailed && !first.screens.some(({ screen, old }) => old && isInDoubt(screen, theatre.known))) return first;
  const second = await play({ ...theatre, folder: hasFailed ? theatre.folder : undefined }, journey, 2);
  const [kept, other] = reach(second) > reach(first) ? [second, first] : [first, second];
  for (const { step, screen, old } of kept.screens) {
    const again = other.screens.find((each) => each.step === step);
    // A journey that works only once, such as one that signs up, cannot bear out its later screens.
    if (!again || step.number >= reach(other)) {
      if (step.number < reach(kept)) screen.regressions = screen.regressions.map(belowCritical);
    } else if (old && again.old) Object.assign(screen, agreed(screen, again.screen, [old, again.old]));
  }
  // A second sign-in may have ended the first one's session.
  return { ...kept, sessions: second.sessions.preview ? second.sessions : kept.sessions };
}

export function belowCritical<Fault extends { severity: string }>(fault: Fault): Fault {
  return fault.severity === "critical" ? { ...fault, severity: "high" } : fault;
}

/**
 * Tries a journey as the pull request has it, and says why it does not pass. The pull request wrote it, so it gets no
 * secret and no stored session, and never touches the baseline.
 */
export async function whyProposedFails(theatre: Theatre, proposed: JourneyFile): Promise<string | undefined> {
  if ("problem" in proposed) return Object.values(proposed.problem).join(" ");
  const [secret] = proposed.journey.steps.flatMap(secretsOf);
  if (secret) return `It needs the secret ${secret}, which a journey gets only from the default branch.`;
  const { build, ...site } = theatre.sites.preview;
  const { access } = build.target;
  const state = theatre.request.target.storageState ? { cookies: [], origins: [] } : access.state;
  const preview: JourneySite = {
    ...site,
    build: { ...build, target: { ...build.target, access: { ...access, state } } },
  };
  const { stops } = await play({ ...theatre, sites: { preview }, folder: undefined }, proposed.journey, 1);
  return stops.preview && stepText(stops.preview);
}

function notesOn(
  { file }: Journey,
  { stops: { preview, baseline }, unmeasured, hasCredential, sessions }: Played,
): string[] {
  return [
    baseline &&
      (baseline.isHeld || !preview) &&
      `${file} stopped on the baseline, so what follows was reviewed on the preview alone and is at most high. ${stepText(baseline)}`,
    hasCredential &&
      !preview &&
      !sessions.preview &&
      `${file} ends on a page that asks for a password, so it signed nobody in.`,
    unmeasured > 0 &&
      `The probes stop at ${MOST_MEASURED} screens of a journey, which left out ${counted(unmeasured, "screen")} of ${file}.`,
  ].filter((note) => typeof note === "string");
}

function withoutSecret({ file, steps }: Journey, { secretAt, build }: JourneySite): Problem | undefined {
  const lacking = steps.flatMap(secretsOf).find((name) => secretAt(name, build.target.entry.href) === undefined);
  if (lacking === undefined) return undefined;
  return {
    problem: `${file} was not played.`,
    cause: `It needs the secret ${lacking}, which this run does not have for this preview. A fork's preview gets none.`,
    fix: "Give it in journey-secrets (--journey-secret in the CLI), and name the preview's host in preview-hosts.",
  };
}

/** `edited` is the pull request's own form of the file, if it has one. */
export async function judgeJourney(theatre: Theatre, given: JourneyFile, edited?: JourneyFile): Promise<Judged> {
  const { file } = given;
  if ("problem" in given) return { result: { file, outcome: "broken", problem: given.problem }, notes: [] };
  const { journey } = given;
  const skipped = withoutSecret(journey, theatre.sites.preview);
  if (skipped) return { result: { file, outcome: "skipped", problem: skipped }, notes: [] };

  const played = await playUntilSure(theatre, journey);
  const notes = notesOn(journey, played);
  const { preview: stop, baseline: oldStop } = played.stops;
  const whyEditFails = edited && (await whyProposedFails(theatre, edited));
  if (whyEditFails) notes.push(`${file} does not pass as this pull request has it. ${whyEditFails}`);
  if (!stop) return { result: { file, outcome: "passed" }, played, notes };

  if (edited && !whyEditFails) {
    const problem = {
      problem: `${file} passes only as this pull request has edited it.`,
      cause: `The default branch's form fails on the preview. ${stepText(stop)}`,
      fix: "If the change is meant, comment `/approve REASON`.",
    };
    return { result: { file, outcome: "edited", problem }, played, notes };
  }
  if (oldStop && !oldStop.isHeld) {
    const problem = {
      problem: `${file} fails on the baseline too, so the journey is at fault.`,
      cause: stepText(oldStop.step === stop.step ? stop : oldStop),
      fix: "Correct the step, or record the journey again.",
    };
    return {
      result: { file, outcome: "broken", problem },
      played: { ...played, screens: played.screens.slice(0, -1) },
      notes,
    };
  }
  const works = theatre.sites.baseline && !oldStop ? " On the baseline it works." : "";
  const name = `journey-${hashOf(file).slice(0, 8)}`;
  const detail = `${file} fails. ${stepText(stop)}${works}`;
  const last = played.screens.at(-1);
  if (last)
    addRegression(last.screen, { rule: "journey", severity: "critical", at: wholePage(name), detail, key: name });
  return { result: { file, outcome: "failed" }, played, notes };
}
