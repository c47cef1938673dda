import type { Severity } from "../../findings/finding.js";
import type { Document } from "../document.js";
import type { Files } from "./files.js";

/** One place where a rule fires. */
export interface Hit {
  line: number;
  endLine?: number;
  /** Says what was found, not where, so that it survives moved lines. Ids come from it, unless `id` is given. */
  key: string;
  /** For a key that must stay private. */
  id?: string;
  /** What was found, in a few words, for the title. */
  name: string;
  /** By default, the line itself. */
  evidence?: string;
  /** In place of the rule's own. */
  fix?: string;
}

export interface Rule {
  id: string;
  /** Critical and high ones block. */
  severity: Severity;
  /** All its hits make one finding. Otherwise those with the same key do. */
  grouped?: boolean;
  /** It reads the text with secrets still in it. Every other rule is shown the masked text. */
  seesSecrets?: boolean;
  /** `names` lists the names of a finding's hits. */
  title(names: string, count: number): string;
  why: string;
  fix: string;
  find(document: Document, files: Files): Hit[] | Promise<Hit[]>;
}
