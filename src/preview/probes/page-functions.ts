// The in-page halves of the driven probes, which reach them with `session.call(name, ...args)`.

export { findContextChanges } from "./context-change.page.js";
export { changedPixels, findUnseenFocus, pose } from "./focus-not-visible.page.js";
export { findDisorder } from "./focus-order.page.js";
export { findOverflow } from "./horizontal-overflow.page.js";
export { aimAt, findHoverSuspects, isRevealed } from "./hover-only-content.page.js";
export { planTrials } from "./keyboard/trial-plan.page.js";
export { runTrials } from "./keyboard/trials.page.js";
export { enterLoop, findLoops, isInLoop, pressExit } from "./keyboard-trap.page.js";
export { findMovement, scriptsMindMotion } from "./motion.page.js";
export { findZoomFaults } from "./text-clipped-on-zoom.page.js";
