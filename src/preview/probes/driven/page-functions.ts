// The in-page halves of the driven probes, which reach them with `session.call(name, ...args)`.

export { planTrials } from "./clicks/trial-plan.page.js";
export { runTrials } from "./clicks/trials.page.js";
export { findContextChanges } from "./context-change/probe.page.js";
export { changedPixels, findUnseenFocus, pose } from "./focus-not-visible/probe.page.js";
export { findDisorder } from "./focus-order/probe.page.js";
export { findOverflow } from "./horizontal-overflow/probe.page.js";
export { aimAt, findHoverSuspects, isRevealed } from "./hover-only-content/probe.page.js";
export { enterLoop, findLoops, isInLoop, pressExit } from "./keyboard-trap/probe.page.js";
export { findMovement, scriptsMindMotion } from "./motion/probe.page.js";
export { findZoomFaults } from "./text-clipped-on-zoom/probe.page.js";
