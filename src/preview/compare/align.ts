// Decides which element of one reading is which element of another. An element stays itself when it moves, when its
// text is edited and when its classes change, so that neither its old faults nor its old behaviour look new.

import { similarity } from "../../findings/similarity.js";
import { groupBy } from "../grouped.js";
import type { Place } from "../page/dom.js";
import type { Part, Reading } from "../page/screen/reading.js";

/** A text that moved and was edited is recognised if it keeps this share of its words. */
const SIMILAR = 0.5;
const MOST_COMPARED_BY_WORDS = 150;

export interface Alignment {
  before: Reading;
  after: Reading;
  oldOf: Map<Part, Part>;
  newOf: Map<Part, Part>;
}

/** Returns the part of an element's identity that does not depend on its surroundings. */
export function ownName({ element }: Pick<Place, "element">): string {
  return element.split(".")[0] ?? "";
}

/** Whether an element is drawn but wholly hidden, as a closed drawer is. One that a dialog covers still counts as there. */
export function isOutOfSight({ offPage, obstruction }: Part): boolean {
  return offPage === true || (obstruction?.kind === "cut" && obstruction.lost === 1);
}

/** Returns the parts of a reading that an earlier reading of the same page did not show. */
export function appearedIn(reading: Reading, prior: Reading): Set<Part> {
  const keyOf = (part: Part): string => `${ownName(part.at)} ${part.text} ${isOutOfSight(part)}`;
  const shown = groupBy(prior.parts, keyOf);
  const exact = new Set(prior.parts.map((part) => part.at.element + keyOf(part)));
  const others = reading.parts.filter(
    (part) => !(exact.has(part.at.element + keyOf(part)) && shown.get(keyOf(part))?.pop()),
  );
  return new Set(others.filter((part) => !shown.get(keyOf(part))?.pop()));
}

export function align(before: Reading, after: Reading): Alignment {
  const [oldOf, newOf] = [new Map<Part, Part>(), new Map<Part, Part>()];
  const pair = (old: Part, now: Part): void => {
    oldOf.set(now, old);
    newOf.set(old, now);
  };
  const unpaired = (): [Part[], Part[]] => [
    before.parts.filter((part) => !newOf.has(part)),
    after.parts.filter((part) => !oldOf.has(part)),
  ];
  const pairBy = (keyOf: (part: Part) => string | false | undefined): void => {
    const [olds, news] = unpaired();
    const candidates = groupBy(olds, keyOf);
    for (const [key, group] of groupBy(news, keyOf)) {
      for (const [i, now] of key ? group.entries() : []) {
        const old = candidates.get(key)?.[i];
        if (old) pair(old, now);
      }
    }
  };
  const positions = new Map(before.parts.map((part, i) => [part, i]));
  /** Pairs the elements that stand next to the same known element, looking backwards or forwards. */
  const pairByNeighbour = (backwards: boolean): void => {
    const neighbours = new Map<Part, number | undefined>();
    for (const { parts } of [before, after]) {
      let known: number | undefined;
      for (const part of backwards ? parts : parts.toReversed()) {
        neighbours.set(part, known);
        const old = newOf.has(part) ? part : oldOf.get(part);
        if (old && part.text) known = positions.get(old);
      }
    }
    pairBy((part) => `${part.tag} ${part.kind} ${neighbours.get(part)}`);
  };

  // The surest signs go first, so that a loose match cannot take the partner of an element that did not change.
  pairBy((part) => `${part.at.element} ${part.content}`);
  pairBy((part) => `${ownName(part.at)} ${part.content} ${part.template}`);
  pairBy((part) => `${ownName(part.at)} ${part.content}`);
  pairBy((part) => part.text && `${part.tag} ${part.text}`);
  pairBy((part) => part.anchor.length > 1 && `${part.tag} ${part.anchor}`);
  const [olds, news] = unpaired().map((parts) => parts.filter(({ text }) => text).slice(0, MOST_COMPARED_BY_WORDS));
  const alike = (news ?? []).flatMap((now) =>
    (olds ?? []).map((old) => ({
      old,
      now,
      score: old.tag === now.tag || old.text === now.text ? similarity(old.text, now.text) : 0,
    })),
  );
  for (const { old, now } of alike.filter(({ score }) => score >= SIMILAR).sort((a, b) => b.score - a.score))
    if (!newOf.has(old) && !oldOf.has(now)) pair(old, now);
  pairByNeighbour(true);
  pairByNeighbour(false);
  pairBy((part) => !part.text && `${ownName(part.at)} ${part.template}`);
  pairBy((part) => !part.text && ownName(part.at));
  return { before, after, oldOf, newOf };
}
