// Reports places that the keyboard can enter and cannot leave. The fault is critical, so a loop is reported only after
// every usual way out has failed, along with any key that the page's text mentions.

import type { DrivenProbe, Hit, Session } from "../../probe.js";
import type { Loop } from "./probe.page.js";

const MOST_EXITS = 5;

/** The Tab walk uses simulated keys, so its loops are only suspects. This tries to leave one with real keys. */
async function canLeave({ page, call, attempts }: Session, loop: Loop): Promise<boolean> {
  const leavesWith = async (...keys: string[]): Promise<boolean> => {
    for (const key of keys) {
      await page.keyboard.press(key);
      if (!(await call("isInLoop", loop))) return true;
    }
    return false;
  };
  // This is enough presses to pass every stop of the loop once.
  const round = (key: string): string[] => Array(loop.stops.length + 1).fill(key);
  await call("enterLoop", loop);
  for (const way of [round("Shift+Tab"), round("Tab"), ["Escape", ...round("Tab")], ["ArrowDown", "ArrowRight"]]) {
    if (await leavesWith(...way)) return true;
  }
  for (const key of loop.mentionedKeys) if (await leavesWith(key, ...round("Tab"))) return true;
  if (await call("leavesInTheEnd", loop)) return true;
  await attempts();
  for (let exit = 0; exit < MOST_EXITS && (await call("pressExit", loop, exit)); exit++) {
    // A button that needs the server, or another page, is stopped here but would work for a person.
    if ((await attempts()).length > 0 || (await leavesWith(...round("Tab")))) return true;
  }
  return false;
}

export const keyboardTrap: DrivenProbe<"trapped"> = {
  rule: "keyboard-trap",
  owner: "a11y",
  viewports: "once",
  startsAnywhere: true,
  faults: {
    trapped: {
      severity: "critical",
      title: "The keyboard gets in and cannot get out",
      why: "Someone without a mouse is stuck here, and cannot use the rest of the page.",
      fix: "Let Tab and Shift+Tab move on. If the widget needs Tab, release it on Escape and say so beside it.",
      wcag: "2.1.2",
    },
  },
  async run(session) {
    const loops = await session.call("findLoops");
    const hits: Hit<"trapped">[] = [];
    for (const [index, loop] of loops.entries()) {
      // The walk disabled the blur handlers of each loop that it passed, and trying a loop changes the page.
      if (index > 0 || !loop.overlaid) await session.reload();
      if (await canLeave(session, loop)) continue;
      const where = loop.stops.length > 1 ? `among ${loop.stops.length} controls` : "on this control";
      const tried = ["Tab", "Shift+Tab", "Escape", "the arrows", ...loop.mentionedKeys].join(", ");
      hits.push({ fault: "trapped", at: loop.at, detail: `Focus stays ${where} after each of: ${tried}.` });
    }
    return { hits, changed: loops.length > 0 };
  },
};
