// Reports content that moves by itself for over five seconds with no way to pause it, and large animations that ignore
// the reduced-motion setting. Only what still moves under that setting is reported.

import type { DrivenProbe, Hit } from "../../probe.js";

export const motion: DrivenProbe<"noPause" | "ignoresPreference"> = {
  rule: "motion",
  owner: "motion",
  viewports: "once",
  startsAnywhere: true,
  faults: {
    noPause: {
      severity: "high",
      title: "Content moves by itself and cannot be paused",
      why: "Movement draws the eye from everything else, and takes text away before slow readers finish it.",
      fix: "Add a pause button, or stop within five seconds. Keep still under prefers-reduced-motion: reduce.",
      wcag: "2.2.2",
      sameAsAxe: ["marquee", "blink"],
    },
    ignoresPreference: {
      severity: "medium",
      title: "Animation ignores the reduced-motion setting",
      why: "People turn that setting on because movement makes them dizzy or sick.",
      fix: "Turn the animation off inside @media (prefers-reduced-motion: reduce).",
      wcag: "2.3.3",
    },
  },
  async run({ page, call, reload }) {
    const usual = await call("findMovement", true);
    if (usual.movements.length === 0) return { hits: [], changed: usual.changed };

    // What stands still for people who ask for less motion has a way to be stopped, and passes.
    await page.emulateMedia({ reducedMotion: "reduce" });
    try {
      // A script usually reads the setting once, as the page loads. If no script asked for it, a reload would change
      // nothing.
      const reloads = await call("scriptsReadMotionSetting");
      if (reloads) await reload();
      const reduced = await call("findMovement", reloads);
      const timed = reloads ? [] : usual.movements.filter((movement) => movement.driver === "timer");
      const hits = [...reduced.movements, ...timed].map(
        ({ at, detail, needsPause }): Hit<"noPause" | "ignoresPreference"> => {
          return {
            fault: needsPause ? "noPause" : "ignoresPreference",
            at,
            detail: `${detail}, also under reduced motion.`,
          };
        },
      );
      return { hits, changed: reloads || usual.changed };
    } finally {
      await page.emulateMedia({ reducedMotion: "no-preference" });
    }
  },
};
