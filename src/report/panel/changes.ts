// Words what a pull request changed on screen, for every format of the report. The sentences are not escaped.
import type { Change, PreviewReview } from "../../findings/preview-review.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";

type Opinion = NonNullable<PreviewReview["opinions"]>[number];

export const CHANGES_HEADING = "What changed";

const MEANT: Record<Opinion["meant"], string> = { no: "not meant", unclear: "not mentioned", yes: "as meant" };
const QUALITY: Record<Opinion["quality"], string> = { worse: "worse", same: "no better or worse", better: "better" };

/** Says what was compared and how much of it differs. It is empty where there was no comparison. */
export function coverageText({ coverage, changes = [] }: PreviewReview): string {
  if (!coverage) return "";
  const { routes, differing, sameFiles, states } = coverage;
  const compared = `Compared ${counted(routes, "route")}${states > 0 ? ` and ${counted(states, "state")}` : ""} with the baseline`;
  const result =
    differing === 0 && changes.length === 0 ? "none differs" : counted(differing, "route differs", "routes differ");
  const unopened =
    sameFiles > 0 ? [`${counted(sameFiles, "route has", "routes have")} the same files in both builds.`] : [];
  return [`${compared}: ${result}.`, ...unopened].join(" ");
}

/** Says what the caps left out of the comparison. It follows the changes, which matter more. */
export function leftOutText({ coverage }: PreviewReview): string {
  return coverage?.leftOut.join(" ") ?? "";
}

/** The review's notes, without those that `leftOutText` says. */
export function otherNotes({ notes, coverage }: PreviewReview): string[] {
  return notes.filter((note) => !coverage?.leftOut.includes(note));
}

/** The part of a change's place that follows its route: the viewport, the state and the routes that share it. */
export function changePlace({ viewport, state, alsoOn, moreRoutes = 0 }: Change): string {
  const others = alsoOn.length + moreRoutes;
  const screen = `(${viewport}${state ? `, ${clip(state.name, 120)}` : ""})`;
  return others > 0 ? `${screen} and ${counted(others, "more route")}` : screen;
}

/** Returns the personas' opinions of a change, the most doubtful first. */
export function opinionsOf({ opinions = [] }: PreviewReview, { id }: Change): Opinion[] {
  const doubt = ({ meant, quality }: Opinion): number => 2 * Number(quality === "worse") + Number(meant === "no");
  return opinions.filter(({ change }) => change === id).sort((a, b) => doubt(b) - doubt(a));
}

export function opinionText({ meant, quality, reason }: Opinion): string {
  return `${MEANT[meant]}, ${QUALITY[quality]}. ${reason}`;
}

/** Sums up the opinions of a change in one line, with the reason of the most doubtful persona. */
export function panelOpinion(review: PreviewReview, change: Change): string {
  const opinions = opinionsOf(review, change);
  const [first] = opinions;
  if (!first) return "";
  const tally = (field: "meant" | "quality", words: Record<string, string>): string =>
    Object.entries(words)
      .map(([value, word]) => ({ word, count: opinions.filter((opinion) => opinion[field] === value).length }))
      .flatMap(({ word, count }) => (count > 0 ? `${word} (${count})` : []))
      .join(", ");
  return `${first.summary} The personas find it ${tally("meant", MEANT)}; ${tally("quality", QUALITY)}. ${first.persona}: ${first.reason}`;
}

/** The fields of the command's JSON that say what changed. `locate` turns a picture's path into one that opens. */
export function changesJson(review: PreviewReview, locate: (picture: string) => string): object {
  const { changes, coverage } = review;
  return {
    changes: changes?.map((change) => {
      const { id, kind, route, viewport, state, description, alsoOn, picture } = change;
      const opinions = opinionsOf(review, change).map(({ change: _, ...opinion }) => opinion);
      return {
        id,
        kind,
        route,
        viewport,
        state,
        description,
        also_on: alsoOn,
        picture: picture && locate(picture),
        opinions,
      };
    }),
    coverage: coverage && {
      routes: coverage.routes,
      differing: coverage.differing,
      same_files: coverage.sameFiles,
      states: coverage.states,
      left_out: coverage.leftOut,
    },
  };
}
