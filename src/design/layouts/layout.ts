import type { LayoutId } from "../../config/schema.js";
import type { Document } from "../document.js";

/** A requirement's id, at the line that defines it or cites it. */
export interface Mention {
  id: string;
  line: number;
}

/** Says how a layout's tasks cite its requirements. The tasks are always in `TASKS`. */
export interface Links {
  /** What the layout calls a requirement, such as "User Story". */
  noun: string;
  /** The file that defines the requirements. */
  file: string;
  /** An id with a dot, such as `2.1`, is a part of the requirement before the dot. */
  defined(document: Document): Mention[];
  cited(tasks: Document): Mention[];
}

/** A layout is the way in which one spec tool arranges its files. `LAYOUTS` in layouts.ts lists them all. */
export interface Layout {
  id: LayoutId;
  /** Matches the start of a path, as far as the subject that it belongs to: a feature's folder, or a single file. */
  subject: RegExp;
  /** A feature's usual files in reading order, the main one first. A layout of single files has none. */
  files: readonly string[];
  /** Tells from the names of a folder's files whether it is a feature, wherever the folder is. */
  recognises?(names: ReadonlySet<string>): boolean;
  /** Returns the folder that a feature had before the tool archived it. Any other folder is returned as it is. */
  unarchived?(folder: string): string;
  /** Tells reviewers what the files are for. */
  brief: string;
  /** Matches the paths of the files that may hold standing rules. */
  standards: RegExp;
  /** Tells whether such a file is in force. A template that nobody filled in is not. */
  binds(path: string, text: string): boolean;
  /** Matches the tool's own mark for an open question. */
  openMarker?: RegExp;
  /** Matches the words that the tool's templates leave for the author to replace. */
  templateText: RegExp;
  links?: Links;
  /** Lists the places where a file breaks the tool's own format. `name` is its path inside the feature. */
  formatFaults?(document: Document, name: string): { line: number; fault: string }[];
}

export const TASKS = "tasks.md";

/** The names that teams give to a folder of finished features. */
export const ARCHIVE = "_?(?:archived?|completed|done)/";
/** Matches that folder if it is there, so that it is never taken for a feature itself. */
export const MAYBE_ARCHIVED = `(?:${ARCHIVE}|(?!${ARCHIVE}))`;
