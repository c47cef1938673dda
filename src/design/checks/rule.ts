import type { Severity } from "../../findings/finding.js";
import type { Document } from "../document.js";
import type { Layout } from "../layouts/layout.js";
import type { Files } from "./files.js";

/** A hit is one place where a rule fires. */
export interface Hit {
  line: number;
  endLine?: number;
  /**
   * Says what was found and not where, so that it stays the same when lines move. The finding's id is made from it,
   * unless `id` is given.
   */
  key: string;
  /** Takes the place of `key` in the finding's id when the key must stay private. */
  id?: string;
  /** Takes the place of `key` when the text is compared with itself at another path, if the key depends on the path. */
  written?: string;
  /** Names what was found in a few words, for the title of the finding. */
  name: string;
  /** The text to show as evidence. The line itself is shown by default. */
  evidence?: string;
  /** A fix for this hit, which replaces the rule's general fix. */
  fix?: string;
}

/** Says where a file stands in a layout. */
export interface Place {
  layout?: Layout;
  /** The file's path inside its feature. It is empty for a document that stands alone. */
  name: string;
  /** All the Markdown files of the feature, by name. */
  siblings: ReadonlyMap<string, Document>;
}

/** A rule is a check that code runs on a document, with no model. `RULES` in run.ts lists them all. */
export interface Rule {
  id: string;
  /** The findings of a critical or high rule block the merge. */
  severity: Severity;
  /** If this is set, all the rule's hits make one finding. Otherwise the hits that share a key make one. */
  grouped?: boolean;
  /** If this is set, a key means something only within its own document, as a requirement's number does. */
  hasLocalKeys?: boolean;
  /** If this is set, the rule reads the text with its secrets still in it. Other rules get the masked text. */
  seesSecrets?: boolean;
  /**
   * Says which files of a feature the rule reads, if not each Markdown file. A rule that faults a document for what it
   * lacks reads `none`, since the next file may hold it. With `all`, a rule also reads contracts in YAML or code.
   */
  inFeature?: "all" | "none";
  /** Words the title of a finding. `names` lists the names of its hits, and `count` is how many of them differ. */
  title(names: string, count: number): string;
  why: string;
  fix: string;
  find(document: Document, files: Files, place: Place): Hit[] | Promise<Hit[]>;
}
