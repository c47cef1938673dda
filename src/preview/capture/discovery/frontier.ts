// Keeps the routes that are still to be compared, within the caps, and remembers what the caps left out.

import { counted } from "../../../text/counted.js";
import { groupBy } from "../../grouped.js";
import { pageKey } from "../../page-key.js";

export const MOST_ROUTES = 200;
export const EXAMPLES = 3;
/** Beyond its examples, a parameterised route gets this many more whose documents differ between the builds. */
const MORE_EXAMPLES = 20;
const MOST_CHECKED = 300;
/** A longer path is taken for a link that leads ever deeper. */
const DEEPEST = 8;
const PARAMETER = /^(\d[\d-]*|[\da-f-]{16,})(\.html?)?$/i;

/** Replaces the numbers, ids and query values of a route, so that the pages of one parameterised route are alike. */
export function patternOf(route: string): string {
  return route
    .replace(/=[^&#]*/g, "=*")
    .replace(/(?<=\/)[^/?#]+/g, (segment) => (PARAMETER.test(segment) ? "*" : segment));
}

/**
 * Pairs each route with its pattern. Names such as /products/lamp look like any other page, so they count as
 * parameters only where a list has `fewest` of them under one path.
 */
export function withPatterns(routes: string[], fewest: number): [route: string, pattern: string][] {
  const parentOf = (route: string): string =>
    pageKey(route)
      .replace(/\?.*/, "")
      .replace(/[^/]*$/, "");
  const siblings = groupBy(new Set(routes), parentOf);
  return routes.map((route) => {
    const parent = parentOf(route);
    const isListed = /[^/#!]/.test(parent) && (siblings.get(parent)?.length ?? 0) >= fewest;
    return [route, isListed ? `${patternOf(parent)}*` : patternOf(route)];
  });
}

export interface Frontier {
  /** Adds a route unless it is known. A route with no pattern is no example of anything, and is never passed over. */
  offer(route: string, pattern?: string): void;
  /** Makes a route known without queueing it. */
  skip(route: string): void;
  /** Returns the routes to compare next. It is empty when there are no more. */
  take(): Promise<string[]>;
  patternFor(route: string): string;
  /** The routes that need no browser. */
  same: string[];
  leftOut(): string[];
}

export interface Shortcuts {
  hasSameFiles(route: string): boolean;
  documentsDiffer(route: string): Promise<boolean>;
}

export function frontierOf({ hasSameFiles, documentsDiffer }: Shortcuts): Frontier {
  const patterns = new Map<string, string>();
  const examples = new Map<string, number>();
  const ownPages = new Set<string>();
  const queue: string[] = [];
  const left = { sampled: [] as string[], beyond: [] as string[], deep: [] as string[] };
  const same: string[] = [];
  let [taken, checked] = [0, 0];
  const patternFor = (route: string): string => patterns.get(pageKey(route)) ?? patternOf(route);

  async function admits(route: string): Promise<boolean> {
    const count = examples.get(patternFor(route)) ?? 0;
    const mayDiffer = (): boolean => count < EXAMPLES + MORE_EXAMPLES && checked++ < MOST_CHECKED;
    if (hasSameFiles(route)) same.push(route);
    else if (taken === MOST_ROUTES) left.beyond.push(route);
    else if (count >= EXAMPLES && !(mayDiffer() && (await documentsDiffer(route)))) left.sampled.push(route);
    else {
      examples.set(patternFor(route), count + 1);
      taken++;
      return true;
    }
    return false;
  }

  return {
    same,
    patternFor,
    skip: (route) => void patterns.set(pageKey(route), patternFor(route)),
    offer(route, pattern) {
      const known = patterns.get(pageKey(route));
      // A route that was met on its own may turn out to be one of a list, and then counts as an example of it.
      if (known && pattern?.includes("*") && !known.includes("*") && !ownPages.has(pageKey(route))) {
        patterns.set(pageKey(route), pattern);
        if (examples.has(known)) examples.set(pattern, (examples.get(pattern) ?? 0) + 1);
      }
      if (known) return;
      if (!pattern) ownPages.add(pageKey(route));
      patterns.set(pageKey(route), pattern ?? route);
      (pattern && route.split("/").length > DEEPEST + 1 ? left.deep : queue).push(route);
    },
    async take() {
      const wave: string[] = [];
      for (const route of queue.splice(0)) if (await admits(route)) wave.push(route);
      return wave;
    },
    leftOut() {
      const sampled = [...groupBy(left.sampled, patternFor)].map(([pattern, { length }]) => `${length} of ${pattern}`);
      const more = (routes: string[]): string => `${counted(routes.length, "more route")}, such as ${routes[0]}`;
      return [
        left.beyond.length > 0 &&
          `Discovery stopped at its cap of ${MOST_ROUTES} routes, and left out at least ${more(left.beyond)}.`,
        left.deep.length > 0 &&
          `Links were followed to a cap of ${DEEPEST} path segments, which left out at least ${more(left.deep)}.`,
        sampled.length > 0 &&
          `A parameterised route is compared by ${EXAMPLES} examples, which left out at least ${sampled.slice(0, 5).join(", ")}.`,
      ].filter((sentence) => sentence !== false);
    },
  };
}
