// Wraps the scripts that run in a page, so that they keep the browser's own globals when the page declares a `Map`, a
// `Node`, a `scrollTo` or a `scrollY` of its own. page/browser/built-ins.ts does the same for methods and prototypes.

export interface Scripts {
  page: string;
  axe: string;
}

/** Timers and `fetch` are not listed, because the page script hooks them and must call its own hooks. */
const FIXED = [
  ...["addEventListener", "removeEventListener", "getComputedStyle", "matchMedia", "requestAnimationFrame"],
  ...["scrollTo", "performance", "navigator", "visualViewport", "reportError", "createImageBitmap", "atob"],
  ...["parseInt", "parseFloat", "isNaN", "document", "window"],
];
const CHANGING = ["innerWidth", "innerHeight", "scrollX", "scrollY"];

/** Any capitalised word that is not a property may be a built-in. One that is not stays undefined, as it would be. */
function globalsIn(script: string): string[] {
  return [...new Set([...(script.match(/(?<![\w$.])[A-Z]\w{2,}/g) ?? []), ...FIXED])];
}

/** The page script must run before the page's own scripts, and axe at any time after it. */
export function shielded({ page, axe }: Scripts): Scripts {
  const [ofPage, ofAxe] = [globalsIn(page), globalsIn(axe)];
  const viaWindow = axe.match(/(?<=\bwindow\.)[A-Z]\w+/g) ?? [];
  const names = JSON.stringify([...new Set([...ofPage, ...ofAxe, ...viaWindow])]);
  const getters = `${JSON.stringify(CHANGING)}.map((name) => [name, { get: window.__lookupGetter__(name).bind(window) }])`;
  return {
    page: `if (window === top) {
      const present = ${names}.filter((name) => name in window);
      Object.defineProperty(window, "designGateGlobals", { value: Object.fromEntries(present.map((name) => [name, window[name]])) });
      with (Object.create(null, Object.fromEntries(${getters}))) (({ ${ofPage} }) => (() => {\n${page}\n})())(designGateGlobals);
    }`,
    // `define` and `module` hide the page's module loader, with which axe would otherwise register itself.
    axe: `(function ({ ${ofAxe} }, own, define, module) {\n${axe}\nwindow.designGateAxe = window.axe; window.axe = own;})`,
  };
}
