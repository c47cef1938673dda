// What the capture asks of a page that needs no pass over the DOM.

export { outline } from "./outline.js";
export { click, forget, hide, invalidSelectors, isShown, rest, revealLazy } from "./prepare.js";
export { becomeQuiet, nextFrame, react } from "./quiet.js";
export { seal, takeAttempts } from "./seal.js";
export { recordShifts } from "./watch.js";
