// A receipt says what a published verdict was made from, and whether its run left anything undone. The check has it in
// its text and the status in its link, since a token may be able to write only one of the two. A commit has one check
// and one status, so they hold a receipt for each pull request with that head.

/**
 * What the sweep still has to do: nothing, take over if the run at work dies, look again because a preview may appear or
 * the run failed, or look again and first find out whether posting works.
 */
const FOLLOW_UPS = ["done", "working", "again", "unposted"] as const;

export interface Receipt {
  fingerprint: string;
  followUp: (typeof FOLLOW_UPS)[number];
}

/** The receipts by pull request number. */
export type Receipts = Record<string, Receipt>;

const KEY = "design-gate-inputs";

export function receiptText(receipts: Receipts): string {
  const entries = Object.entries(receipts).map(([number, each]) => `${number}.${each.fingerprint}.${each.followUp}`);
  return entries.length > 0 ? `${KEY}=${entries.join("_")}` : "";
}

export function withReceipts(url: string, receipts: Receipts): string {
  return Object.assign(new URL(url), { search: receiptText(receipts) }).href;
}

/** Reads the receipts from a check's text or a status's link. */
export function readReceipts(text = ""): Receipts {
  // The last match counts, because a witness comes first and may hold any address.
  const entries = [...text.matchAll(new RegExp(`${KEY}=([\\w.]+)`, "g"))].at(-1)?.[1]?.split("_") ?? [];
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const [number = "", fingerprint = "", written] = entry.split(".");
      const followUp = FOLLOW_UPS.find((each) => each === written);
      return followUp && /^\d+$/.test(number) ? [[number, { fingerprint, followUp }]] : [];
    }),
  );
}
