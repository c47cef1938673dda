// Reports menus and tooltips that appear under the mouse and that no key brings out, so that a keyboard user never sees
// them.

import type { DrivenProbe, Hit, Session } from "../../probe.js";
import type { HoverFault, Suspect } from "./probe.page.js";

/**
 * Confirms a suspect with the real mouse, since simulated events do not trigger `:hover`. Content that a script shows
 * was seen already.
 */
async function hoverShows({ call, page }: Session, { triggers: [first], styled }: Suspect): Promise<boolean> {
  if (!styled) return true;

  const point = first && (await call("scrollToCentre", first));
  if (!point) return false;
  await page.mouse.move(point.x, point.y);
  const revealed = await call("isRevealed", styled);
  await page.mouse.move(-1, -1);
  return revealed;
}

export const hoverOnlyContent: DrivenProbe<HoverFault> = {
  rule: "hover-only-content",
  owner: "a11y",
  viewports: ["desktop"],
  startsAnywhere: true,
  faults: {
    menu: {
      severity: "high",
      title: "A menu opens only under the mouse",
      why: "People who use a keyboard cannot see or reach what is in it.",
      fix: "Open it from a button with aria-expanded, or add :focus-within wherever :hover shows it.",
      wcag: "2.1.1",
    },
    tooltip: {
      severity: "medium",
      title: "Text appears only under the mouse",
      why: "People who use a keyboard never see it.",
      fix: "Make the trigger focusable and show the text on focus too, or keep the text on the page.",
      wcag: "2.1.1",
    },
  },
  async run(session) {
    const { suspects, changed } = await session.call("findHoverSuspects");
    const hits = new Map<string, Hit<HoverFault>>();
    for (const suspect of suspects) {
      if (!(await hoverShows(session, suspect))) continue;
      const { fault, triggers, text } = suspect;
      for (const [i, at] of triggers.entries()) {
        const what = text && i === 0 ? `"${text}"` : `its ${fault}`;
        const detail = `Hover shows ${what}. Focus, Enter, Space and the down arrow do not.`;
        if (hits.get(at.selector)?.fault !== "menu") hits.set(at.selector, { fault, at, detail });
      }
    }
    return { hits: [...hits.values()], changed };
  },
};
