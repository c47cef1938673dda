// Waits for a page to finish what it is doing. Short timers are run early and short animations are ended, so that a
// capture is both fast and repeatable.

import { unwatched, watched } from "./watch.js";

/** A timeout up to this long means that the page is still at work. It is run early instead of waited for. */
export const SHORT_TIMER_MS = 1500;
/** A longer chain of timers, each set by the last, is taken for a loop and is not run early. */
const LONGEST_TIMER_CHAIN = 3;
/** Longer animations are left running, because they are content and the motion probe looks for them. */
const SHORT_ANIMATION_MS = 5000;
/** A request older than this is taken for a long poll or a stream, which never ends. */
const LONGEST_REQUEST_MS = 3000;

/** Resolves just after the browser has drawn its next frame. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => unwatched.setTimeout(resolve, 0));
    // A page that is not being drawn gets no frames.
    unwatched.setTimeout(resolve, 250);
  });
}

/**
 * Resolves in a new task. A message is used because frameworks schedule their drawing that way, so theirs runs first.
 */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/** Jumps short animations and transitions to their end. Returns true if there were any. */
export function finishAnimations(root: Document | ShadowRoot = document): boolean {
  const short = (root.getAnimations?.() ?? []).filter((animation) => {
    const end = animation.effect?.getComputedTiming().endTime;
    const running = animation.playState === "running" && animation.playbackRate !== 0;
    return running && typeof end === "number" && end <= SHORT_ANIMATION_MS;
  });
  for (const animation of short) animation.finish();
  return short.length > 0;
}

/**
 * Runs the short timeouts that were set at or after `since`, in the order that they are due. Returns true if there were
 * any.
 */
function runShortTimers(since: number): boolean {
  const short = [...watched.timers]
    .filter(([, timer]) => !timer.repeats && timer.delay <= SHORT_TIMER_MS && timer.depth < LONGEST_TIMER_CHAIN)
    .filter(([, timer]) => timer.due - timer.delay >= since)
    .sort(([, a], [, b]) => a.due - b.due);
  for (const [id, timer] of short) {
    // A timer may start a request and, with it, that request's timeout, which must not fire early.
    if (isFetching()) break;
    try {
      if (watched.timers.has(id)) timer.run();
    } catch (error) {
      reportError(error);
    }
  }
  return short.length > 0;
}

function isFetching(): boolean {
  return [...watched.requests.values()].some((began) => performance.now() - began < LONGEST_REQUEST_MS);
}

let settledAt = 0;

/**
 * Lets the page finish reacting to a key, a click or a resize: runs the short timeouts that it has set since it last
 * settled, and ends its transitions. It takes no frame when there are none, so it is cheap enough to call often.
 */
export async function react(): Promise<void> {
  const deadline = performance.now() + 1000;
  for (let round = 0; performance.now() < deadline; round++) {
    const hadWork = round < 4 && [runShortTimers(settledAt), finishAnimations()].includes(true);
    if (!hadWork && !isFetching()) break;
    await nextFrame();
  }
  settledAt = performance.now();
}

/**
 * Waits until a frame passes in which the page did nothing. Returns false if the page was still busy after `limitMs`.
 */
export async function becomeQuiet(limitMs: number): Promise<boolean> {
  // The caller has waited for the network already, so what is still under way will never end.
  watched.requests.clear();
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  const deadline = performance.now() + limitMs;
  let busy: boolean;
  do {
    changed = false;
    await nextFrame();
    const hadWork = [runShortTimers(0), finishAnimations()].includes(true);
    busy = hadWork || changed || document.fonts.status === "loading";
  } while (busy && performance.now() < deadline);
  observer.disconnect();
  settledAt = performance.now();
  return !busy;
}

/** Waits for the service worker that the page registered. Returns false at once if it registered none. */
export async function workerStarted(limitMs: number): Promise<boolean> {
  if (!watched.worker) return false;
  await Promise.race([watched.worker, new Promise<void>((resolve) => unwatched.setTimeout(resolve, limitMs))]);
  return true;
}
