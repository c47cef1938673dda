// Captures a site that has journeys: first as a stranger finds it, then along each journey, and then behind each sign-in.

import type { JourneyResult } from "../../../findings/preview-review.js";
import { ProblemError, sentencesOf } from "../../../problem.js";
import { BaselineError } from "../../capture-request.js";
import { masked } from "../../credentials.js";
import type { Journey } from "../../journeys/journey.js";
import type { StorageState } from "../browser/tab.js";
import type { Build } from "../build.js";
import type { Covered } from "../discovery/crawl.js";
import type { EvidenceFolder } from "../evidence-folder.js";
import { urlOf } from "../routes.js";
import type { Role } from "../states/steps.js";
import type { OpenTarget } from "../target/open-target.js";
import { type Targets, type Visit, type Visited, visitSite } from "../visit-site.js";
import { judgeJourney, whyProposedFails } from "./judge.js";
import { addPlayed, addSignedIn, nothingCaptured } from "./merge.js";
import type { Played, Theatre } from "./play.js";
import { journeySite } from "./site.js";

/** Discovery stops when these shares of the time cap have passed, so that some time is left behind a sign-in. */
const SHARES = { stranger: 0.4, signedIn: 0.7 };
const MOST_SIGN_INS = 3;

/** What a site is taken for if no page of it could be opened. */
const UNDETECTED: Pick<Visited, "classification" | "computed"> = {
  classification: {
    type: "HYBRID",
    confidence: 0,
    inconclusive: true,
    scores: { LANDING: 0, APP_UI: 0, HYBRID: 0, DOCS: 0 },
    signals: [],
  },
  computed: { customProperties: {}, fonts: [], fontSizes: [], palette: [], breakpoints: [], motionDurations: [] },
};

export interface Travelled extends Omit<Visited, "builds"> {
  journeys?: JourneyResult[];
  signedIn?: boolean;
  /** The site is behind its sign-in, and no journey got past it. */
  isShutOut?: boolean;
}

const isWall = (error: unknown): error is ProblemError =>
  error instanceof ProblemError && /login wall/.test(error.details.cause);

/** Describes a build whose entry page is behind the sign-in, and so has not shown its base path. */
function unopenedBuild(role: Role, target: OpenTarget): Build {
  const { entry, root } = target;
  const base = new URL(root ?? (entry.pathname.endsWith("/") ? entry.pathname : "/"), entry);
  return { role, target, base, route: "/", url: entry.href };
}

/** Journeys that type the same things up to their password sign in as the same person. */
function accountOf({ steps }: Journey): string {
  const typed = steps.flatMap((step) => (step.does === "fill" ? step.value : []));
  return typed.slice(0, 2).join("\n");
}

/** Runs discovery with a journey's sessions, from the page that it signed in to. */
async function visitSignedIn(
  job: Visit,
  builds: Visited["builds"],
  { sessions, landing }: Played,
  covered: Covered,
  name: string,
): Promise<Visited> {
  const request = { ...job.request, onDetected: undefined, onProgress: undefined };
  if (!sessions.baseline) request.baseline = undefined;
  const folder: EvidenceFolder = {
    ...job.folder,
    save: (role, route, file, data) => job.folder.save(role, route, `${name}-${file}`, data),
  };
  const visitFrom = (route: string | undefined): Promise<Visited> => {
    const signedIn = ({ target, base }: Build, state: StorageState = target.access.state): OpenTarget => ({
      ...target,
      ...(route && { entry: new URL(urlOf(route, base)), root: base.pathname, namesPage: false }),
      access: { ...target.access, state },
    });
    const baseline = builds.baseline && sessions.baseline && signedIn(builds.baseline, sessions.baseline);
    const pass = {
      ...job,
      request,
      folder,
      share: SHARES.signedIn,
      covered: { ...covered, routes: new Set([...covered.routes].filter((each) => each !== route)) },
    };
    return visitSite(pass, { preview: signedIn(builds.preview, sessions.preview), baseline });
  };
  // An address that holds a secret is not opened again, and a page that a form led to may not open by its address.
  if (!landing || masked(landing, builds.preview.target.access.secrets) !== landing) return visitFrom(undefined);
  return visitFrom(landing).catch((error: unknown) => (isWall(error) ? Promise.reject(error) : visitFrom(undefined)));
}

export async function visitWithJourneys(job: Visit, targets: Targets): Promise<Travelled> {
  const { chromium, request, folder } = job;
  const { files = [], proposed = [] } = request.journeys ?? {};
  if (files.length + proposed.length === 0) return visitSite(job, targets);
  // A site that is all behind its sign-in can still be reviewed, if a journey gets in.
  const first = await visitSite({ ...job, share: SHARES.stranger }, targets).catch((error: unknown) =>
    isWall(error) ? error : Promise.reject(error),
  );
  const wall = first instanceof ProblemError ? first : undefined;
  let visited = first instanceof ProblemError ? undefined : first;
  const all = visited?.captured ?? nothingCaptured(targets.baseline?.name);
  const builds = visited?.builds ?? {
    preview: unopenedBuild("preview", targets.preview),
    baseline: targets.baseline && unopenedBuild("baseline", targets.baseline),
  };
  const shown = [...all.captures.filter(({ page }) => page), ...(all.baseline?.screens ?? [])];
  const told = all.baseline?.screens.flatMap(({ differences, regressions }) => [...differences, ...regressions]);
  const covered = { routes: new Set(shown.map(({ route }) => route)), keys: new Set(told?.map(({ key }) => key)) };
  const theatre: Theatre = {
    ...{ chromium, request, folder },
    sites: {
      preview: journeySite("preview", builds, request),
      baseline: builds.baseline && journeySite("baseline", builds, request),
    },
    known: covered.keys,
  };

  const results: JourneyResult[] = [];
  const plays: { journey: Journey; played: Played }[] = [];
  try {
    for (const given of files) {
      const { result, played, notes } = await judgeJourney(
        theatre,
        given,
        proposed.find(({ replaces }) => replaces === given.file),
      );
      results.push(result);
      all.notes.push(...notes);
      if (played && "journey" in given) plays.push({ journey: given.journey, played });
    }
    for (const added of proposed.filter(
      ({ replaces }) => !files.some((each) => each.file === replaces && "journey" in each),
    )) {
      const failure = await whyProposedFails(theatre, added);
      all.notes.push(
        `${added.file} counts once it is on the default branch. ${failure ? `It does not pass here. ${failure}` : "It passes here."}`,
      );
    }
    const signIns = [
      ...new Map(
        plays.filter(({ played }) => played.sessions.preview).map((each) => [accountOf(each.journey), each]),
      ).values(),
    ];
    if (signIns.length > MOST_SIGN_INS)
      all.notes.push(`Discovery looks behind ${MOST_SIGN_INS} sign-ins, of the journeys' ${signIns.length}.`);
    for (const [i, { journey, played }] of signIns.slice(0, MOST_SIGN_INS).entries()) {
      try {
        const behind = await visitSignedIn(job, builds, played, covered, `signed-in-${i + 1}`);
        addSignedIn(all, behind.captured, journey.title);
        if (behind.captured.baseline || !targets.baseline) visited ??= behind;
      } catch (error) {
        if (!(error instanceof ProblemError) || request.signal?.aborted) throw error;
        all.notes.push(`Discovery could not use the session of ${journey.file}. ${error.details.cause}`);
      }
    }
  } catch (error) {
    // The browser is closed to stop the capture, which keeps what is done.
    if (!request.signal?.aborted || !visited) throw error;
  }
  for (const { played } of plays) addPlayed(all, played);

  const hasVerdict = results.some(({ outcome }) => outcome === "failed" || outcome === "edited");
  if (wall && !visited && !hasVerdict) {
    const reasons = [...results.flatMap(({ problem }) => (problem ? sentencesOf(problem) : [])), ...all.notes];
    const isBaselines =
      wall instanceof BaselineError || plays.some(({ played }) => played.sessions.preview && targets.baseline);
    throw new (isBaselines ? BaselineError : ProblemError)({
      ...wall.details,
      cause: [wall.details.cause, ...reasons].join(" "),
    });
  }
  if (wall)
    all.notes.unshift(`Only what the journeys reach was reviewed. ${wall.details.problem} ${wall.details.cause}`);
  const signedIn = plays.some(({ played }) => played.hasCredential);
  return { ...(visited ?? UNDETECTED), captured: all, journeys: results, signedIn, isShutOut: !visited };
}
