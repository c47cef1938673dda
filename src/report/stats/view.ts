import type { Stats } from "../../gate/stats/stats.js";

/** What was read for the figures, and what was left out of them. */
export interface Reading {
  /** How many pull requests were read, with or without records. */
  pulls: number;
  /** True if there are older pull requests, which were not read. */
  isCut: boolean;
  /** The logins that were taken to be the gate's. */
  logins: string[];
  hasSecret: boolean;
  /** True if some records are signed, and there was no secret to check them with. */
  hasUncheckedSignatures: boolean;
  /** The posts that look like records and are by anyone else. */
  foreign: { pull: number; login: string }[];
  /** The gate's own posts whose records could not be opened, or did not match their seal. */
  damaged: { pull: number }[];
  /** The pull requests from which records were deleted. */
  incomplete: number[];
}

/** Everything that the text of `design-gate stats` is made from. */
export interface StatsView {
  repository: string;
  /** The start of the period, as an ISO time. */
  since?: string;
  stats: Stats;
  reading: Reading;
}
