// Reports markers such as "TBD" and "TODO:" that stand where the author has yet to write something.
import type { Prose } from "../document.js";
import { ownWords } from "./phrases.js";
import type { Hit, Rule } from "./rule.js";

const MARKERS = [
  /(?<![\w/.-])(TBD|FIXME)(?![\w/-]| (?:sections?|items?|markers?|comments?|entries|values?|state|status)\b)/,
  // Alone, "TODO" can be a kind of list, a task's status or Spanish for "all", so these two patterns also need the
  // punctuation of a marker.
  /(?<![\w/.-])(TODO|TBC)(?: ?[:：]|\(| [-–—] )/,
  /(?:^|[:：=[(] ?|\b(?:is|are|still) )(TODO|TBC|\?\?\?)(?=[\])]|\.?\s*$)/,
  /^(?:[^:]{0,40}: )?(tbd|todo(?=:)|lorem ipsum)\b/i,
  /\b(to be (?:determined|decided|defined|written))(?=[.)\]]|\s*$| later)/i,
  /([[<](?:insert|describe|fill in) [^\]>]{1,60}[\]>])/i,
  /(?:^|[:：(（] ?)(待定|待补充|未定|미정|por definir|a definir|à définir)[)）。.]?\s*$/i,
];
/** Matches a sentence that talks about markers, such as "remove the TODO", and so is not a marker itself. */
const ABOUT_MARKERS =
  /\bplaceholders?\b|\b(?:[Nn]o|[Aa]ny|for|without|contains?|says?|shows?|as|like|word|[Rr]emove[sd]?|[Ff]lags?|[Aa]ll|[Ee]ach|[Ee]very|[Tt]he) (?:TODO|TBD|FIXME)\b(?!:)|(?:TODO|TBD|FIXME)s?(?:,| or| and) (?:TODO|TBD|FIXME)/;

function markerIn(prose: Prose): string | undefined {
  // Block quotes are searched too, because authors often put notes to themselves in them.
  const words = ownWords({ ...prose, quoted: false }).trim();
  if (ABOUT_MARKERS.test(words) && !/^(?:TODO|TBD|FIXME):/.test(words)) return undefined;
  return MARKERS.map((marker) => marker.exec(words)?.[1]).find(Boolean);
}

export const placeholder: Rule = {
  id: "placeholder",
  severity: "medium",
  grouped: true,
  title: (names) => `Parts are left to fill in: ${names}`,
  why: "Whoever builds this will have to guess at what is missing.",
  fix: "Fill it in, or turn it into an open question that says who decides and by when.",
  find: ({ prose }) =>
    prose.flatMap((each): Hit[] => {
      const marker = markerIn(each);
      return marker ? [{ line: each.line, key: marker, name: `"${marker}"` }] : [];
    }),
};
