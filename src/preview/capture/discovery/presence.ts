// Decides whether a build has a route. A single-page app answers every address, so its status proves nothing.

import type { View } from "../../compare/view.js";
import { pageKey } from "../../page-key.js";
import type { Build } from "../build.js";
import { MADE_UP_ROUTE, routeOf } from "../routes.js";
import type { Visit, Visitor } from "../states/visitor.js";

export type Lacks = (route: string, visit: Visit) => boolean;

/** Returns the route that a visit ended on, which differs from the one asked for after a redirect. */
export function landedOn({ reading }: View, { base }: Build): string {
  return routeOf(new URL(reading.url), base);
}

function hasErrors({ uncaught, logged }: View, usual: View | undefined): boolean {
  return uncaught.length + logged.length > (usual ? usual.uncaught.length + usual.logged.length : 0);
}

/** A "not found" page may quote the address that was asked for, and any page may show a clock. */
function wordsOf({ reading }: View, route: string): string {
  const name = route.replace(/^\/(#\/)?/, "");
  return reading.parts.map(({ text }) => text.replaceAll(name, "").replace(/\d+/g, "")).join();
}

/** Learns what the build shows for an address that it does not have, if its server answers every address. */
export async function presenceIn(visitor: Visitor, answersAll: boolean, isHashRouted: boolean): Promise<Lacks> {
  const { build } = visitor;
  const madeUp = isHashRouted ? `/#${MADE_UP_ROUTE}` : MADE_UP_ROUTE;
  const unknown = answersAll || isHashRouted ? (await visitor.go(madeUp, [])).view : undefined;
  return (route, { view, obstacle }) => {
    if (obstacle?.kind === "missing") return true;
    if (!view || !unknown || pageKey(route) === pageKey(build.route) || hasErrors(view, unknown)) return false;
    // An app may send every unknown address to one of its real pages.
    if (pageKey(route) === pageKey(landedOn(unknown, build))) return false;
    return wordsOf(view, route) === wordsOf(unknown, madeUp);
  };
}
