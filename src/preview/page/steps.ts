// These are the functions that the capture can call in a page before any snapshot of the DOM has been taken.

export { startAxe } from "./axe.js";
export { outline } from "./outline.js";
export { click, forget, hide, invalidSelectors, isShown, rest, revealLazy } from "./prepare.js";
export { becomeQuiet, nextFrame, react, workerStarted } from "./quiet.js";
export { seal, takeAttempts } from "./seal.js";
export { recordShifts } from "./watch.js";
