import type { Prose } from "../document.js";
import { ownWords } from "./phrases.js";
import type { Hit, Rule } from "./rule.js";

const MARKERS = [
  /(?<![\w/.-])(TBD|FIXME)(?![\w/-]| (?:sections?|items?|markers?|comments?|entries|values?|state|status)\b)/,
  // Alone these are also a kind of list, a task's status and Spanish for "all", so they need a marker's punctuation.
  /(?<![\w/.-])(TODO|TBC)(?: ?[:：]|\(| [-–—] )/,
  /(?:^|[:：=[(] ?|\b(?:is|are|still) )(TODO|TBC|\?\?\?)(?=[\])]|\.?\s*$)/,
  /^(?:[^:]{0,40}: )?(tbd|todo(?=:)|lorem ipsum)\b/i,
  /\b(to be (?:determined|decided|defined|written))(?=[.)\]]|\s*$| later)/i,
  /([[<](?:insert|describe|fill in) [^\]>]{1,60}[\]>])/i,
  /(?:^|[:：(（] ?)(待定|待补充|未定|미정|por definir|a definir|à définir)[)）。.]?\s*$/i,
];
const ABOUT_MARKERS =
  /\bplaceholders?\b|\b(?:[Nn]o|[Aa]ny|for|without|contains?|says?|shows?|as|like|word|[Rr]emove[sd]?|[Ff]lags?|[Aa]ll|[Ee]ach|[Ee]very|[Tt]he) (?:TODO|TBD|FIXME)\b(?!:)|(?:TODO|TBD|FIXME)s?(?:,| or| and) (?:TODO|TBD|FIXME)/;

function markerIn(prose: Prose): string | undefined {
  // Notes to self are often set in a block quote.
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
