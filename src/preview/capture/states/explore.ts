// Opens the states of each page, the same way on both builds, and compares them.

import { appearedIn, isOutOfSight } from "../../compare/align.js";
import type { Outcome } from "../../compare/screen.js";
import type { View } from "../../compare/view.js";
import { isSamePage } from "../../page/interaction/effects.js";
import type { Reading } from "../../page/screen/reading.js";
import { type ComparedScreen, examine, type Lane } from "./lane.js";
import type { Planner } from "./plan.js";
import { type ControlStep, DARK_MODE, type Step } from "./steps.js";

export const MOST_STATES = { page: 40, viewport: 300 };
/** Filling in a form and going on does not count as going deeper, up to the longest path. */
const DEEPEST = 3;
const LONGEST_PATH = 7;
const MOST_INNER_STEPS = 8;
const FEWEST_NUMBERS = 4;
/** Dark mode is looked for on this many pages before the site is taken to have none. */
const DARK_TRIES = 4;

export interface Page {
  route: string;
  /** The first steps that the planner chose. */
  steps: ControlStep[];
  /** The looks of the page at rest on both builds, by which a dark mode shows itself. */
  looks: string;
}

export interface Exploration {
  lane: Lane;
  plan: Planner;
  /** The first lane explores each page before the others do, and it alone looks at dark mode. */
  isFirst: boolean;
  /** Whether each state that the first lane opened is worth opening at other viewports. All lanes share it. */
  reveals: Map<string, boolean>;
  /** Returns what the examples of one parameterised route share. */
  patternFor(route: string): string;
  isOutOfTime(): boolean;
  /** Is told of each address that a state shows or links to. */
  onView(view: View): void;
  isBroken(url: string): boolean;
}

export interface Explorer {
  explore(page: Page): Promise<void>;
  /** The states that showed something, or that differ. */
  screens: ComparedScreen[];
  /** The routes on which a cap left a state unopened. */
  capped: Set<string>;
}

export function looksOf(...views: (View | undefined)[]): string {
  return views.map((view) => view?.reading.looks.join()).join();
}

/** The faults of a page that a link leads to belong to that page, and only colours can be wrong in another scheme. */
function narrowed({ differences, regressions }: Outcome, only: "link" | "colours"): Outcome {
  const kept = regressions.filter(({ rule }) => rule === "crash" || rule === (only === "link" ? "dead" : "faint"));
  const matters = ({ kind, key }: Outcome["differences"][number]): boolean =>
    kind === "restyled" ? only === "colours" : kept.some((regression) => regression.key === key);
  return { regressions: kept, differences: differences.filter(matters) };
}

function hasLeftPage({ reading, last }: View): boolean {
  return last !== undefined && !isSamePage(reading.url, last.prior.url);
}

/** A number that counts up is no new content, but a table of other numbers is. */
function revealsContent({ reading, last }: View): boolean {
  const texts = last ? [...appearedIn(reading, last.prior)].filter(({ text }) => text) : [];
  return texts.length >= FEWEST_NUMBERS || texts.some(({ text }) => /\p{L}/u.test(text));
}

/** This is equal for two screens that offer the same, whatever their fields hold and their counters say. */
function outlineOf(...readings: (Reading | undefined)[]): string {
  const lines = readings.flatMap((reading) => reading?.parts ?? []).filter((part) => part.text || part.offer);
  return lines.map((part) => [part.text.replace(/\d+/g, ""), part.markup, isOutOfSight(part)]).join("\n");
}

export function explorerOf({
  lane,
  plan,
  isFirst,
  reveals,
  patternFor,
  isOutOfTime,
  onView,
  isBroken,
}: Exploration): Explorer {
  const screens: ComparedScreen[] = [];
  const capped = new Set<string>();
  const opened = new Set<string>();
  /** The least depth at which the page has shown each outline. */
  const depths = new Map<string, number>();
  const dark = { tries: 0, bySystem: false, bySwitch: undefined as Step[] | undefined };
  const left = { page: 0, viewport: MOST_STATES.viewport };
  const nameOf = (route: string, steps: Pick<Step, "name">[]): string =>
    [patternFor(route), ...steps.map(({ name }) => name)].join("\n");

  /** Opens one state and records it. Returns both builds' views, unless the state is skipped or broken. */
  async function open(
    route: string,
    steps: Step[],
    only?: "link" | "colours",
  ): Promise<[View, View | undefined] | undefined> {
    const name = nameOf(route, steps);
    // A control that revealed nothing at the first viewport has nothing to lay out differently at another.
    if (opened.has(name) || (!isFirst && reveals.get(name) === false)) return undefined;
    if (left.page === 0 || left.viewport === 0 || isOutOfTime()) return void capped.add(route);
    opened.add(name);
    left.page--;
    left.viewport--;
    const { preview, baseline, outcome } = await examine(lane, route, steps, {
      narrow(found, view) {
        if (hasLeftPage(view) && isBroken(view.reading.url)) return { differences: [], regressions: [] };
        return only ? narrowed(found, only) : found;
      },
    });
    const { view } = preview;
    if (!view || !outcome) return undefined;
    onView(view);
    const showed = only !== "link" && (view.last?.answer.showed ?? true);
    const isWrecked = outcome.regressions.some(({ total, rule }) => total || rule === "dead");
    if (isFirst) reveals.set(name, showed && !isWrecked && revealsContent(view));
    const kind = baseline.view || !showed ? "changed" : "added";
    if (showed || outcome.differences.length > 0)
      screens.push({ route, viewport: lane.viewport, steps, kind, onlyColours: only === "colours", ...outcome });
    return isWrecked ? undefined : [view, baseline.view];
  }

  async function follow(route: string, steps: ControlStep[], depth: number): Promise<void> {
    const { purpose, does, unless } = steps.at(-1) ?? {};
    if (does === "hover" && lane.viewport !== "desktop") return;
    if (unless && reveals.get(nameOf(route, [{ name: unless }]))) return;
    const [view, old] = (await open(route, steps, purpose === "link" ? "link" : undefined)) ?? [];
    if (!view?.last?.answer.showed || purpose === "link" || does === "hover") return;
    if ([view, old].some((each) => each?.last && each.reading.dark !== each.last.prior.dark)) {
      if (steps[0]?.control.preview.chrome) dark.bySwitch ??= steps;
      return;
    }
    // Another page is explored under its own route, unless a form led there.
    if (hasLeftPage(view) && purpose !== "filled") return;
    // "Back" and "Close" lead to a screen whose controls have had their turn.
    const deeper = purpose === "filled" ? depth : depth + 1;
    if (steps.length === 1) depths.set(outlineOf(view.last.prior, old?.last?.prior), 1);
    const outline = outlineOf(view.reading, old?.reading);
    if ((depths.get(outline) ?? Infinity) <= deeper) return;
    depths.set(outline, deeper);
    if (dark.bySystem && reveals.get(nameOf(route, steps))) await open(route, [...steps, DARK_MODE], "colours");
    const next = plan(nameOf(route, steps), view, old);
    const most = deeper > DEEPEST || steps.length === LONGEST_PATH ? 0 : MOST_INNER_STEPS;
    if (next.length > most) capped.add(route);
    for (const inner of next.slice(0, most)) await follow(route, [...steps, inner], deeper);
  }

  return {
    screens,
    capped,
    async explore({ route, steps, looks }) {
      left.page = MOST_STATES.page;
      depths.clear();
      if (isFirst && (dark.bySystem || dark.tries++ < DARK_TRIES)) {
        const count = screens.length;
        const views = await open(route, [DARK_MODE], "colours");
        if (views && looksOf(...views) === looks) screens.length = count;
        dark.bySystem ||= screens.length > count;
      }
      for (const step of steps) await follow(route, [step], 1);
      if (isFirst && dark.bySwitch) await open(route, dark.bySwitch, "colours");
    },
  };
}
