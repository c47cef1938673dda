import { writeFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { writeEvidence } from "./evidence.js";

/** The baseline's screenshots are blue, so that a test can tell them from the preview's grey ones. */
const BLUE = jpeg.encode({
  data: Buffer.alloc(1440 * 900 * 4, Buffer.from([0, 0, 255, 255])),
  width: 1440,
  height: 900,
});

export const EDIT_DIALOG = { name: 'Pressed "Edit"', steps: ["Open /pricing.", 'Press "Edit".'] };

/**
 * Evidence against a baseline, on pages of three screens. The home page changed near its end, where the baseline's page
 * is a screen shorter, and /faq has the same change. /pricing changed only in a dialog, /about did not, and /old is gone.
 */
export function writeChangedEvidence(folder: string, fields = {}) {
  const routes = ["/", "/pricing", "/faq", "/about"].map((route) => ({
    route,
    fingerprint: route,
    change: route === "/about" ? ("unchanged" as const) : ("changed" as const),
  }));
  const evidence = writeEvidence(folder, { routes, ...fields }, 3);
  const [home, , pricing, , faq] = evidence.pages;
  const before = home.before.tiles.slice(0, 2);
  for (const { path } of before) writeFileSync(join(folder, path), BLUE.data);
  const region = { x: 100, y: 2200, width: 300, height: 50 };
  const dialog = { ...pricing, state: EDIT_DIALOG, tiles: pricing.tiles.slice(1, 2) };
  const inDialog = [{ ...region, y: 1000 }];
  const change = (id, fields) => ({ id, kind: "changed", viewport: "desktop", alsoOn: [], ...fields });
  const changes = [
    change("change-a", {
      ...{ route: "/", alsoOn: ["/faq"], description: "The footer's text changed.", before, after: home.tiles },
      regions: { before: [{ ...region, y: 1300 }], after: [region] },
    }),
    change("change-b", {
      ...{ route: "/pricing", state: EDIT_DIALOG, description: "A button is gone.", before, after: dialog.tiles },
      regions: { before: inDialog, after: [] },
    }),
    change("change-c", {
      ...{ route: "/old", kind: "removed", description: "The page is gone.", before, after: [] },
      regions: { before: [], after: [] },
    }),
  ];
  const coverage = { routes: 5, differing: 4, sameFiles: 1, states: 7, leftOut: ["The cap left out 3 states."] };
  return {
    ...evidence,
    pages: [home, { ...pricing, before: { tiles: before, changed: [] } }, dialog, faq],
    baseline: {
      name: "https://live.example/",
      counts: { new: 8, existing: 1, fixed: 0 },
      fixed: [],
      changes,
      coverage,
    },
    notes: coverage.leftOut,
  };
}
