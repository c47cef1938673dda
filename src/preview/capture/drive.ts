import { VIEWPORTS } from "../evidence.js";
import type { Setting } from "../page/dom.js";
import type { DrivenProbe, Hit, Session } from "../probes/probe.js";
import { withTimeout } from "./browser/deadline.js";
import { mirrorEmulation, photograph } from "./browser/pictures.js";
import type { Tab } from "./browser/tab.js";

export interface Driver {
  /** Throws what the probe throws, and `TimeUp` if the page hangs. */
  run(probe: DrivenProbe): Promise<Hit[]>;
  /** Puts the page back as it was after loading. It reloads only if the page has changed or moved to another URL. */
  restore(): Promise<void>;
  /** Makes the next `restore` reload the page. */
  markChanged(): void;
}

/**
 * Runs driven probes, one after another, on a page that has been loaded and read. `reload` must leave the page loaded
 * and read again.
 */
export function driverOf(tab: Tab, setting: Setting, reload: () => Promise<void>): Driver {
  const { page, cdp, step } = tab;
  const results = new Map<unknown, Promise<unknown>>();
  let dirty = false;
  let url = page.url();

  const session: Session = {
    page,
    cdp,
    route: setting.route,
    viewport: setting.viewport,
    appType: setting.appType,
    call: tab.callProbe,
    attempts: () => step("takeAttempts"),
    settle: () => step("react"),
    picture: (box) => photograph(tab, box, "png"),
    async reload() {
      await reload();
      url = page.url();
    },
    once<Result>(work: (session: Session) => Promise<Result>) {
      if (!results.has(work)) results.set(work, work(session));
      return results.get(work) as Promise<Result>;
    },
    note: (text) => void tab.notes.push(text),
  };

  async function restore(startsAnywhere = false): Promise<void> {
    const { width, height } = VIEWPORTS[tab.viewport];
    if (page.viewportSize()?.width !== width) await page.setViewportSize({ width, height });
    await withTimeout(tab.stepMs, mirrorEmulation(tab));
    if (dirty || page.url() !== url) await session.reload();
    else if (startsAnywhere) return;
    if ((await step("rest")).hovered) await page.mouse.move(-1, -1);
    await Promise.all([step("react"), step("takeAttempts")]);
    dirty = false;
  }

  return {
    restore,
    markChanged() {
      dirty = true;
    },
    async run(probe) {
      // A probe that only reads shared work, when that work is already done, does not need the page restored.
      if (probe.reads && results.has(probe.reads)) return (await probe.run(session)).hits;
      await restore(probe.startsAnywhere);
      const noted = tab.notes.length;
      // If the probe throws, the page's state is unknown, so it counts as changed until the probe says otherwise.
      dirty = true;
      try {
        const { hits, changed } = await withTimeout(2 * tab.stepMs, probe.run(session));
        dirty = changed;
        return hits;
      } finally {
        tab.notes.push(...tab.notes.splice(noted).map((note) => `${probe.rule}: ${note}`));
      }
    },
  };
}
