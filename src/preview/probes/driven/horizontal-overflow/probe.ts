// Reports content that makes the page scroll sideways, at a phone's width and at the narrowest width that WCAG names.

import { VIEWPORTS } from "../../../evidence.js";
import type { DrivenProbe } from "../../probe.js";

/** WCAG 1.4.10 asks that content fit this width, which is a 1280 px window at 400% zoom. */
const REFLOW_WIDTH = 320;

export const horizontalOverflow: DrivenProbe<"sideways"> = {
  rule: "horizontal-overflow",
  owner: "mobile",
  viewports: ["mobile"],
  faults: {
    sideways: {
      severity: "high",
      title: "The page scrolls sideways on a phone",
      why: "People on a small screen, or zoomed in on a large one, must pan left and right to read each line.",
      fix: "Let the element shrink or wrap (max-width: 100%, flex-wrap, overflow-wrap), or scroll it in a box of its own.",
      wcag: "1.4.10",
    },
  },
  async run({ page, call, settle }) {
    const { width, height } = VIEWPORTS.mobile;
    const wide = await call("findOverflow");
    await page.setViewportSize({ width: REFLOW_WIDTH, height });
    // Charts are slow to redraw, so the page's scripts are waited for only if it does not fit without their help.
    let narrow = await call("findOverflow");
    if (narrow.length > 0) narrow = await settle().then(() => call("findOverflow"));
    await page.setViewportSize({ width, height });
    await settle();
    const onlyNarrow = narrow.filter((hit) => !wide.some(({ at }) => at.element === hit.at.element));
    return { hits: [...wide, ...onlyNarrow], changed: false };
  },
};
