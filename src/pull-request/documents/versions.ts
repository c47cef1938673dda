// Gives a document the version that the records know it by. A version is a hash of what the text means, so nearly all
// housekeeping keeps it without any help. The rest is found here, by comparing the text with those that the records are
// about: a version that an earlier release named by a hash of the exact text, or a decision record that is no longer in force.
import { type DesignText, isHousekeeping, versionOf } from "../../design/meaning.js";
import type { Ledger } from "../../gate/ledger.js";
import type { Binding, GateRecord, RecordOf } from "../../gate/records.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";
import { isTextOf, readEarlierText } from "./earlier-text.js";
import type { PullDocument } from "./read.js";

/** Reading an earlier text costs a request, so only the latest versions are compared. */
const MAX_VERSIONS_READ = 3;

/** A version that a record names, and where its text should be. */
type Mention = Pick<RecordOf<"design-round">, "version" | "written" | "head" | "path">;

/** Lists what a record is bound to that may have had no round. */
function bindingsOf(record: GateRecord): readonly Binding[] {
  if (record.type === "approve") return record.overridden;
  if (record.type === "iterate") return record.guided;
  return record.type === "gap" ? record.subjects : [];
}

/** Lists the versions of a document that the records name, the latest first. */
function mentionsOf({ id }: PullDocument, { inherited = [], records }: Ledger): Mention[] {
  const mentions = new Map<string, Mention>();
  const add = (mention: Mention): void => {
    mentions.delete(mention.version);
    mentions.set(mention.version, mention);
  };
  let path = id;
  for (const record of [...inherited, ...records]) {
    if (record.type === "design-round" && record.subject === id) {
      path = record.path;
      add(record);
    }
    for (const { version } of bindingsOf(record).filter(({ subject }) => subject === id))
      add(mentions.get(version) ?? { version, head: record.head, path });
  }
  return [...mentions.values()].reverse();
}

export async function withKnownVersion(
  context: PullContext,
  document: PullDocument,
  ledger: Ledger,
): Promise<PullDocument> {
  const mentions = document.problem ? [] : mentionsOf(document, ledger);
  const named = [document.version, hashOf(document.text)].find((own) =>
    mentions.some(({ version }) => version === own),
  );
  if (named) return { ...document, version: named };
  for (const mention of mentions.slice(0, MAX_VERSIONS_READ)) {
    const text = await readEarlierText(context, mention.head, mention.path);
    if (text === undefined) continue;
    const before: DesignText = { path: mention.path, text };
    // An override of a document that could not be read names no text, and must not come to cover one.
    const isNamed = isTextOf(mention, text) || versionOf(before) === mention.version;
    if (isNamed && isHousekeeping(before, document)) return { ...document, version: mention.version };
  }
  return document;
}
