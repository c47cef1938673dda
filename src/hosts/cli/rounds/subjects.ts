// Finds what is kept about one document. It follows the document through a rename, so that moving a file neither costs
// a round nor sheds its blockers.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isHousekeeping } from "../../../design/meaning.js";
import type { LocalRepository } from "../../../repository/local.js";
import { isMostlyTheSame } from "../../../text/lines.js";
import type { Cli } from "../cli.js";
import { type DesignRound, type Dismissal, dismissalsOf, latestRounds } from "./entries.js";
import { openStore, type Store } from "./store.js";

export interface KeptDocument {
  store: Store;
  subject: string;
  path: string;
  /** The document's rounds, oldest first. */
  rounds: DesignRound[];
  dismissals: Dismissal[];
  /** The ids that the branch's other documents use. `dismiss` names a finding by its id alone. */
  takenIds: Set<string>;
}

/** A document's rounds are kept with its project. If it lies outside that, it is known by its absolute path. */
export type KeptFinder = (
  file: { project: LocalRepository; head: LocalRepository; path: string },
  text: string,
) => Promise<KeptDocument>;

/** Opens each project's store once for all the documents of a run. */
export function keptFinder(cli: Cli): KeptFinder {
  const stores = new Map<string, Promise<Store>>();
  // A document that was split in two goes on in one of its halves only.
  const followed = new Map<DesignRound, string>();
  return async ({ project, head, path: inHead }, text) => {
    const path = head.root === project.root ? inHead : resolve(head.root, inHead);
    const opened = stores.get(project.root) ?? openStore(cli, project);
    stores.set(project.root, opened);
    const store = await opened;
    const entries = store.entries();
    const latest = latestRounds(entries).filter((round) => round.type === "design-round");
    const isOrigin = (round: DesignRound): boolean =>
      (followed.get(round) ?? path) === path &&
      !existsSync(resolve(project.root, round.path)) &&
      (isMostlyTheSame(round.text, text) || isHousekeeping(round, { path, text }));
    const last = latest.findLast((round) => round.path === path) ?? latest.findLast(isOrigin);
    if (last) followed.set(last, path);
    // A new file at the first path of a renamed document must not take over that document's rounds.
    const subject =
      last?.subject ?? (latest.some((round) => round.subject === path) ? `${path}#${latest.length}` : path);
    const others = latest.filter((round) => round !== last);
    return {
      store,
      subject,
      path,
      rounds: entries.filter((entry) => entry.type === "design-round").filter((round) => round.subject === subject),
      dismissals: dismissalsOf(entries, subject),
      takenIds: new Set(others.flatMap(({ review }) => [...review.findings, ...review.questions].map(({ id }) => id))),
    };
  };
}
