import { hashOf } from "../../text/hash.js";
import type { DocumentRequest } from "../request.js";

/** Makes an id such as `architect-3f2a`, which nothing else in the pull request has. */
export type NewId = (prefix: string, about: string) => string;

/** An id is a short hash of the document's path and what the item is about. A taken id is hashed again. */
export function idMaker({ path, earlier, dismissed = [], answers = [], takenIds = new Set() }: DocumentRequest): NewId {
  const { findings = [], questions = [], fixed = [] } = earlier?.review ?? {};
  const taken = new Set([
    ...takenIds,
    ...[...findings, ...questions, ...fixed, ...dismissed, ...answers].map(({ id }) => id),
  ]);
  return (prefix, about) => {
    for (let attempt = 0; ; attempt++) {
      const id = `${prefix}-${hashOf(path, about, attempt).slice(0, 4)}`;
      if (taken.has(id)) continue;
      taken.add(id);
      return id;
    }
  };
}
