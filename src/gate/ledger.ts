import { guidanceId } from "./documents/guidance.js";
import { holdsRecord, isSigned, readPart, type Sealing, unpack } from "./envelope.js";
import { type GateRecord, type NewRecord, ofType, type RecordOf } from "./records.js";
import type { Witness } from "./witness.js";

// The ledger is the ordered list of a pull request's records, read from the gate's own posts. Anyone with write access
// can delete or edit those posts, so this file also decides whether records were lost. It compares the records that are
// present with their sequence numbers, and with the count that each witness remembers.

/** A comment or review by the gate's own identity. */
export interface OwnPost {
  /** A name such as `comment:12`. It includes the kind of post, because comments and reviews are numbered apart. */
  name: string;
  body: string;
  createdAt: string;
  edited: boolean;
}

export interface Ledger {
  /** The records in order. Where several have the same key, only the first is here. */
  records: GateRecord[];
  /** The records whose key was already taken. They decide nothing, but their cost counts against the budget. */
  repeats: GateRecord[];
  /** The names of the posts that only repeat others and record no cost, such as a second answer to one command. */
  redundant?: string[];
  /** When each record was posted, by key. */
  postedAt: ReadonlyMap<string, string>;
  /** How many records were ever written. */
  count: number;
  /** The id of the newest comment whose commands were handled. Commands run in order, so all earlier ones were too. */
  lastCommand: number;
  /** Describes the lost or unreadable records that no `gap` record accounts for yet. */
  damage?: { missing: number; unreadable: string[] };
  /** True when the newest record is signed with the state secret. */
  signed: boolean;
  /** The rulings that hold the pull request back from the time when the gate ran under another login. */
  inherited?: GateRecord[];
}

interface Entry {
  record: GateRecord;
  post: string;
  postedAt: string;
  signed: boolean;
}

function openPosts(posts: readonly OwnPost[], sealing: Sealing): { entries: Entry[]; unreadable: string[] } {
  const holders = posts.filter((post) => holdsRecord(post.body)).map((post) => ({ post, part: readPart(post.body) }));
  const parts = holders.flatMap(({ part }) => part ?? []);
  const entries: Entry[] = [];
  const unreadable: string[] = [];
  for (const { post, part } of holders) {
    // The earlier parts of a large entry are read together with its last part.
    if (part && part.index < part.count) continue;
    // The gate never edits these posts, so without a signature to check, an edit is tampering.
    const records = part && (sealing.secret || !post.edited) ? unpack(part, parts, sealing) : undefined;
    if (!part || !records) unreadable.push(post.name);
    else
      entries.push(
        ...records.map((record) => ({
          record,
          post: post.name,
          postedAt: post.createdAt,
          signed: isSigned(part.seal),
        })),
      );
  }
  entries.sort((a, b) => a.record.seq - b.record.seq || a.postedAt.localeCompare(b.postedAt));
  return { entries, unreadable };
}

export function readLedger(posts: readonly OwnPost[], witnesses: readonly Witness[], sealing: Sealing): Ledger {
  const { entries, unreadable } = openPosts(posts, sealing);
  const postedAt = new Map<string, string>();
  const records: GateRecord[] = [];
  const repeats: GateRecord[] = [];
  for (const entry of entries) {
    const isRepeat = postedAt.has(entry.record.key);
    (isRepeat ? repeats : records).push(entry.record);
    if (!isRepeat) postedAt.set(entry.record.key, entry.postedAt);
  }

  const gap = ofType(records, "gap").at(-1);
  // A gap accounts for every number up to its own, so only the records after it have to be present.
  const present = (gap?.seq ?? 0) + sinceGap(records).length;
  const count = Math.max(present, records.at(-1)?.seq ?? 0, ...witnesses.map((witness) => witness.records));
  const damaged = count > present || unreadable.some((name) => !gap?.unreadable.includes(name));
  const needed = entries.filter(({ record }) => record.usage || !repeats.includes(record)).map(({ post }) => post);
  return {
    records,
    repeats,
    redundant: entries.map(({ post }) => post).filter((post) => !needed.includes(post)),
    postedAt,
    count,
    lastCommand: Math.max(
      gap?.lastCommand ?? 0,
      ...witnesses.map((witness) => witness.lastCommand),
      ...records.map((record) => ("by" in record ? (record.comment ?? 0) : 0)),
    ),
    damage: damaged ? { missing: count - present, unreadable } : undefined,
    signed: entries.at(-1)?.signed ?? false,
  };
}

/** Selects the records that were written after the last loss. Only these may make the gate pass. */
export function sinceGap(records: readonly GateRecord[]): GateRecord[] {
  const gapSeq = ofType(records, "gap").at(-1)?.seq ?? 0;
  return records.filter((record) => record.seq > gapSeq);
}

/** Numbers new records so that they follow the ledger's, and notes the newest comment at the time. */
export function stamp(ledger: Ledger, records: readonly NewRecord[], afterComment: number): GateRecord[] {
  return records.map((entry, index) => ({ ...entry, seq: ledger.count + index + 1, afterComment }));
}

/** Returns the ledger as it will be once these records are posted. */
export function withRecords(ledger: Ledger, records: readonly GateRecord[]): Ledger {
  return { ...ledger, records: [...ledger.records, ...records], count: ledger.count + records.length };
}

/** Finds the `/defer` or `/cancel` that is in force. `/iterate` and `/approve` end one, and GitHub's button does not. */
export function shelvedIn(records: readonly GateRecord[]): RecordOf<"shelve"> | undefined {
  const last = ofType(records, "shelve", "iterate", "approve").findLast((ruling) => !("review" in ruling));
  return last?.type === "shelve" ? last : undefined;
}

/** Selects the rulings that still hold a pull request back: a `/defer` or `/cancel`, and guidance that is unmet. */
function standingHolds(records: readonly GateRecord[]): GateRecord[] {
  const closed = [
    ...ofType(records, "design-round").flatMap(({ review }) => review.guidanceMet),
    ...ofType(records, "dismiss").map(({ finding }) => finding.id),
  ];
  const lastOverride = ofType(records, "approve").findLast(({ overridden }) => overridden.length > 0)?.seq ?? 0;
  const guidance = ofType(records, "iterate")
    .filter((ruling) => ruling.guided.length > 0 && ruling.seq > lastOverride && !closed.includes(guidanceId(ruling)))
    .map((ruling) => ({ ...ruling, renewed: [] }));
  const shelved = shelvedIn(records);
  return shelved ? [...guidance, shelved] : guidance;
}

/**
 * Takes over from the ledger that the gate kept under another login, as after a move from the Action to the App. Its
 * commands stay answered and its holds stay in force. Nothing in it can make the gate pass, since it cannot be verified.
 */
export function withPredecessor(ledger: Ledger, earlier: Ledger, newestComment: number): Ledger {
  const answered = earlier.records.filter((record) => "by" in record);
  return {
    ...ledger,
    postedAt: new Map([
      ...answered.map(({ key }) => [key, earlier.postedAt.get(key) ?? ""] as const),
      ...ledger.postedAt,
    ]),
    lastCommand: Math.max(ledger.lastCommand, Math.min(earlier.lastCommand, newestComment)),
    // Negative numbers put them before the ledger's own records.
    inherited: standingHolds(earlier.records).map((record) => ({ ...record, seq: -record.seq, usage: undefined })),
  };
}
