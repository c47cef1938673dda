// Checks whether a change builds what a design promised. The promises are listed once for each version of the design.
// After that, a push is paid for only where it can matter: for the promises that are still open, and for those whose
// cited code it changed.
import { whyNoLookups } from "../design/context/pack.js";
import { meaningOf } from "../design/meaning.js";
import { quoteFinder } from "../design/quote.js";
import {
  type CheckedPromise,
  type DesignPromise,
  gapOf,
  type ImplementationReview,
  isGap,
} from "../findings/implementation-review.js";
import type { Codebase } from "../lookup/codebase.js";
import { problemOf } from "../problem.js";
import { counted } from "../text/counted.js";
import { hashOf } from "../text/hash.js";
import { type Checked, checkPromises } from "./check.js";
import { changedCode, diffOf } from "./diff.js";
import { listPromises } from "./promises.js";
import type { ImplementationRequest } from "./request.js";

type Seen = ImplementationReview["seen"];

const HASH_LENGTH = 10;

async function hashesOf({ head }: Codebase, paths: readonly string[]): Promise<Seen["files"]> {
  const files = await head.files();
  const entries = [...new Set(paths)].map(async (path) => {
    const hash = files.get(path)?.blob ?? hashOf(await head.textIfReadable(path));
    return [path, hash.slice(0, HASH_LENGTH)] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

async function seenOf(
  { codebase, description, screens = [] }: ImplementationRequest,
  cited: Pick<CheckedPromise, "citations">[],
): Promise<Seen> {
  return {
    code: hashOf(await hashesOf(codebase, changedCode(codebase))),
    description: hashOf(description),
    screens: hashOf(screens.map(({ name, description: shown }) => [name, shown])),
    files: await hashesOf(
      codebase,
      cited.flatMap(({ citations }) => citations.map(({ path }) => path)),
    ),
  };
}

/** Tells whether anything that an earlier result rested on has changed. */
function isStale(promise: CheckedPromise, before: Seen, now: Seen, hasScreens: boolean): boolean {
  if (promise.unchecked || promise.citations.some(({ path }) => before.files[path] !== now.files[path])) return true;
  if (promise.onScreen && hasScreens && before.screens !== now.screens) return true;
  // Any new code may close an open promise, and a new description may defer it or take that back.
  return promise.status !== "met" && (before.code !== now.code || before.description !== now.description);
}

/** Splits the promises into those whose earlier result stands and those to look at. */
async function plan(
  request: ImplementationRequest,
  promises: readonly DesignPromise[],
): Promise<{ kept: CheckedPromise[]; due: DesignPromise[] }> {
  const { earlier, afresh, dismissed = [], screens = [] } = request;
  if (!earlier) return { kept: [], due: [...promises] };
  const now = await seenOf(request, earlier.promises);
  const standing = promises.flatMap((promise) => {
    const known = earlier.promises.find(({ id, text }) => id === promise.id && text === promise.text);
    const stands =
      known && (dismissed.includes(known.id) || !(afresh || isStale(known, earlier.seen, now, screens.length > 0)));
    return stands ? [{ ...known, ...promise }] : [];
  });
  // An exclusion has no code of its own to watch, so it is looked at again whenever anything else is.
  const isLooking = standing.length < promises.length;
  const kept = standing.filter(({ id, kind }) => !isLooking || kind !== "exclusion" || dismissed.includes(id));
  return { kept, due: promises.filter(({ id }) => !kept.some((promise) => promise.id === id)) };
}

/** Takes over the promises of the last check. The design may have been moved or wrapped anew since they were listed. */
function promisesOf({ promises }: ImplementationReview, design: ImplementationRequest["design"]): DesignPromise[] {
  const files = design.map(({ path, text }) => ({ path, find: quoteFinder(text) }));
  return promises.map(({ id, kind, text, quote, path, line, onScreen }) => {
    const own = files.filter((file) => file.path === path);
    const file = (own.length > 0 ? own : files).find(({ find }) => find(quote, line));
    return { id, kind, text, quote, path: file?.path ?? path, line: file?.find(quote, line)?.line ?? line, onScreen };
  });
}

async function check(request: ImplementationRequest, version: string): Promise<Checked> {
  const { design, earlier, codebase, onProgress } = request;
  const readDiff = async (): ReturnType<typeof diffOf> => diffOf(codebase, !(await whyNoLookups(request)));
  const isListed = earlier?.listedFrom === version;
  // A change that is too large is refused before anything is paid for.
  const early = isListed ? undefined : await readDiff();
  if (!isListed) onProgress?.("promises", "running");
  const listed = isListed ? { promises: promisesOf(earlier, design), notes: [] } : await listPromises(request);
  if (!isListed) onProgress?.("promises", "done");

  const { kept, due } = await plan(request, listed.promises);
  const fresh = due.length > 0 ? await checkPromises(request, due, early ?? (await readDiff())) : undefined;
  const results = [...kept, ...(fresh?.promises ?? [])];
  return {
    promises: listed.promises.flatMap(({ id }) => results.find((result) => result.id === id) ?? []),
    unmentioned: fresh?.unmentioned ?? earlier?.unmentioned ?? [],
    failure: fresh?.failure,
    notes: [
      ...listed.notes,
      ...(fresh?.notes ?? []),
      ...(kept.length > 0
        ? [`Kept from the last check, since nothing that they rest on changed: ${counted(kept.length, "result")}.`]
        : []),
    ],
  };
}

/** Runs one check. A failed call, or a change over the limits, is returned as the review's `failure`. */
export async function reviewImplementation(request: ImplementationRequest): Promise<ImplementationReview> {
  const { design, earlier, model } = request;
  const version = hashOf(design.map(meaningOf));
  try {
    const { promises, unmentioned, failure, notes } = await check(request, version);
    // A gap that a failed check did not reach is still open.
    const wasGap = (id: string): CheckedPromise | undefined =>
      earlier?.promises.find((old) => old.id === id && isGap(old));
    const results = promises.map((promise) =>
      promise.unchecked ? { ...(wasGap(promise.id) ?? promise), unchecked: true } : promise,
    );
    const findings = results.filter(isGap).map(gapOf);
    return {
      listedFrom: version,
      promises: results,
      findings,
      fixed: (earlier?.findings ?? [])
        .filter(({ id }) => !findings.some((gap) => gap.id === id))
        .map(({ id, title }) => ({ id, title })),
      unmentioned,
      seen: await seenOf(request, [...results, ...unmentioned]),
      failure,
      notes: [...notes, ...model.notes()],
    };
  } catch (error) {
    const nothing = {
      promises: [],
      findings: [],
      unmentioned: [],
      seen: { code: "", description: "", screens: "", files: {} },
    };
    return {
      ...(earlier ?? nothing),
      fixed: [],
      notes: model.notes(),
      failure: problemOf(error, "The check did not finish."),
    };
  }
}
