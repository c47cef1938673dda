// These are the parts of the driven probes that run in the page. A probe calls them with `session.call(name, ...args)`.

export { findUnroutedFragments } from "./clicks/dead-fragment.page.js";
export { planTrials } from "./clicks/trial-plan.page.js";
export { runTrials } from "./clicks/trials.page.js";
export { findContextChanges } from "./context-change/probe.page.js";
export { changedPixels, findUnseenFocus, prepareForPicture } from "./focus-not-visible/probe.page.js";
export { findOrderFaults } from "./focus-order/probe.page.js";
export { findOverflow } from "./horizontal-overflow/probe.page.js";
export { findHoverSuspects, isRevealed, scrollToCentre } from "./hover-only-content/probe.page.js";
export { enterLoop, findLoops, isInLoop, leavesInTheEnd, pressExit } from "./keyboard-trap/probe.page.js";
export { findMovement, scriptsReadMotionSetting } from "./motion/probe.page.js";
export { findZoomFaults } from "./text-clipped-on-zoom/probe.page.js";
