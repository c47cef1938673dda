// Describes the loops that the shared Tab walk met, and helps Node to try each of them with real keys.

import type { Dom, Place } from "../../../page/dom.js";
import { controlWords, textOf } from "../../../page/element-text.js";
import { act, waitFully } from "../../../page/interaction/effects.js";
import { activate, focus, pressTab, TEXT_FIELD, tabSequence } from "../../../page/interaction/input.js";
import { isOverlaid, walkOf } from "../../../page/interaction/tab-walk.js";
import { focused } from "../../../page/tree.js";

/** Matches key combinations in text, such as "Ctrl+M" or "F6". */
const CHORD =
  /\b(?:(?:ctrl|control|alt|option|shift|cmd|command|meta)\s*[+-]\s*)+(?:f\d\d?|[a-z]+|[\d.[\]])|\bF\d\d?\b/gi;
/** Matches a modifier and the words that join it to the next key, as in "hold Control and press M". */
const CHORD_IN_WORDS =
  /\b(ctrl|control|alt|option|shift|cmd|command|meta)(?:[ ,]+(?:keys?|down|and|plus|with|while|then|you|press(?:ing)?|hit|tap|type|the)\b)*[ ,]+(?=(?:[a-z\d]|f\d\d?|ctrl|control|alt|shift|enter|space|tab|esc|escape|home|end)\b)/gi;
const SINGLE_KEY = /\bpress (?:the )?["'“]?([a-z]|enter|space)\b/gi;
const KEY_NAMES: Record<string, string> = {
  ctrl: "Control",
  cmd: "Meta",
  command: "Meta",
  option: "Alt",
  esc: "Escape",
};
const KNOWN_KEY = /^((Control|Alt|Shift|Meta)\+)*(.|F[1-9]|F1[0-2]|Enter|Space|Escape|Tab|Home|End)$/;
const MOST_PRESSES = 100;
const LONGEST_TABBING_MS = 5000;
const ANSWERS = /\b(accept|agree|allow|reject|decline|got it)\b/i;
const LEAVES = /close|exit|leave|done|cancel|skip|dismiss|×/i;

export interface Loop {
  at: Place;
  stops: Place[];
  /** True if the loop is in a dialog or a fixed layer. The walk stopped there and left the loop as it was. */
  overlaid: boolean;
  /** The keys that the page's text mentions, as Playwright names them. One of them may be the way out. */
  mentionedKeys: string[];
}

function keysNamedIn(words: string): string[] {
  const text = words.replace(CHORD_IN_WORDS, "$1+");
  const named = [...(text.match(CHORD) ?? []), ...[...text.matchAll(SINGLE_KEY)].map((match) => match[1] ?? "")];
  const spelled = (key: string): string =>
    KEY_NAMES[key] ?? (key.length > 1 ? key.replace(/./, (first) => first.toUpperCase()) : key);
  const keys = named.map((chord) =>
    chord
      .toLowerCase()
      .split(/\s*[+-]\s*/)
      .map(spelled)
      .join("+"),
  );
  return [...new Set(keys)].filter((key) => KNOWN_KEY.test(key)).slice(0, 6);
}

export async function findLoops(dom: Dom): Promise<Loop[]> {
  const { loops } = await walkOf(dom);
  // A dialog is meant to hold the focus. Proving that its Accept button works would cost a reload on every route.
  const isAnswerable = (stop: Element): boolean =>
    stop.matches("button") && ANSWERS.test(controlWords(stop)) && isOverlaid(stop);
  return loops
    .filter((loop) => !loop.some(isAnswerable))
    .map((loop) => {
      const first = loop[0] as Element;
      const root = first.getRootNode();
      const own = ["aria-label", "aria-description", "placeholder", "title"].map((name) => first.getAttribute(name));
      const near = [first.parentElement, root instanceof ShadowRoot && root.host].map((up) => (up ? textOf(up) : ""));
      return {
        at: dom.place(first),
        overlaid: isOverlaid(first),
        stops: loop.map((element) => dom.place(element)),
        mentionedKeys: keysNamedIn(
          [...own, near[0]?.slice(0, 400), near[1], ...dom.visible.map((node) => node.ownText)].join(" "),
        ),
      };
    });
}

export async function enterLoop(dom: Dom, { at }: Loop): Promise<void> {
  const element = dom.locate(at);
  if (element) await act(() => focus(element));
}

export async function isInLoop(dom: Dom, { stops }: Loop): Promise<boolean> {
  await waitFully();
  return stops.some((stop) => dom.locate(stop) === (focused() ?? null));
}

/**
 * Whether Tab or Shift+Tab leaves in the end. A field may use many presses to step through its own parts, so these are
 * simulated, which is fast.
 */
export async function leavesInTheEnd(dom: Dom, loop: Loop): Promise<boolean> {
  const stops = loop.stops.map((stop) => dom.locate(stop));
  const sequence = tabSequence();
  for (const step of [1, -1] as const) {
    const deadline = performance.now() + LONGEST_TABBING_MS;
    for (let presses = 0; presses < MOST_PRESSES && performance.now() < deadline; presses++) {
      const moved = await act(() => pressTab(sequence, focused(), step));
      if (!stops.includes(focused()) && !(await isInLoop(dom, loop))) return true;
      // The browser moved the focus and a script took it back, which more presses will not change.
      if (moved && stops.length === 1) break;
    }
  }
  return false;
}

/**
 * Presses the control at `index` among those that may leave the loop: any in a dialog, or one whose words say so.
 * Returns false if there is no such control.
 */
export async function pressExit(dom: Dom, { stops }: Loop, index: number): Promise<boolean> {
  const exit = stops
    .flatMap((stop) => dom.locate(stop) ?? [])
    .filter((element) => !element.matches(TEXT_FIELD) && (isOverlaid(element) || LEAVES.test(controlWords(element))))
    .sort((a, b) => Number(b.matches("button")) - Number(a.matches("button")))[index];
  if (exit) await act(() => activate(exit));
  return exit !== undefined;
}
