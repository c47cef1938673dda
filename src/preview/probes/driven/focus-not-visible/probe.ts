// Reports Tab stops at which a person cannot see where the focus is. Computed styles decide most cases. Where they
// leave doubt, pictures with and without the focus are compared.

import type { Place } from "../../../page/dom.js";
import type { DrivenProbe, Session } from "../../probe.js";
import type { FocusFault } from "./probe.page.js";

const MOST_PICTURED = 4;
/** The focus counts as visible if it changes at least this many pixels. */
const FEWEST_PIXELS = 8;
const why = "Someone who uses a keyboard cannot tell where they are, or what Enter will do.";

async function pixelsChangedByFocus({ call, picture }: Session, place: Place): Promise<number | undefined> {
  const box = await call("prepareForPicture", place, false);
  if (!box) return undefined;
  const before = await picture(box);
  await call("prepareForPicture", place, true);
  return call(
    "changedPixels",
    [before, await picture(box)].map((png) => png.toString("base64")),
  );
}

export const focusNotVisible: DrivenProbe<FocusFault> = {
  rule: "focus-not-visible",
  owner: "a11y",
  viewports: "once",
  startsAnywhere: true,
  faults: {
    unmarked: {
      severity: "high",
      title: "Nothing shows which control has the focus",
      why,
      fix: "Keep the browser's outline, or draw your own on :focus-visible, such as outline: 2px solid with an offset.",
      wcag: "2.4.7",
    },
    hidden: {
      severity: "high",
      title: "Tab stops on controls that cannot be seen",
      why,
      fix: "Show the control when it has the focus, or take it out of the order with inert, hidden or visibility: hidden.",
      wcag: "2.4.7",
      sameAsAxe: ["aria-hidden-focus"],
    },
    dropped: {
      severity: "high",
      title: "A script takes the focus away from a control",
      why: "The control never keeps the focus, so it cannot be used with a keyboard.",
      fix: "Remove the call to blur(). To hide the ring from mouse users, style :focus-visible instead.",
      wcag: "2.4.7",
    },
    covered: {
      severity: "medium",
      title: "A sticky layer hides the control that has the focus",
      why,
      fix: "Set scroll-padding-top or scroll-padding-bottom on html to the bar's height, and leave room for it in the page.",
      wcag: "2.4.11",
    },
  },
  async run(session) {
    const { hits, unsure } = await session.call("findUnseenFocus");
    if (unsure.length > MOST_PICTURED) {
      session.note(
        `compared pictures for ${MOST_PICTURED} of ${unsure.length} kinds of control that styles left in doubt`,
      );
    }
    for (const group of unsure.slice(0, MOST_PICTURED)) {
      const pixels = group[0] && (await pixelsChangedByFocus(session, group[0]));
      if (pixels === undefined || pixels >= FEWEST_PIXELS) continue;
      const detail = `${pixels} pixels change perceptibly when it gets the focus.`;
      hits.push(...group.map((at) => ({ fault: "unmarked" as const, at, detail })));
    }
    return { hits, changed: false };
  },
};
