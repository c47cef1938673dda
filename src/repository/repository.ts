export interface FileEntry {
  /** The path from the repository's root, with forward slashes. */
  path: string;
  size: number;
  /** Git's hash of the content. A file in a working folder has none. */
  blob?: string;
  /** Reading a symbolic link gives another file's content, which may be one that no model should see. */
  isLink?: boolean;
}

export interface FileContent {
  path: string;
  bytes: Uint8Array;
}

/**
 * The files of a repository at one commit, or in a working folder. Reviews read files only through this interface, so
 * the same code serves GitHub and the local disk.
 */
export interface Repository {
  /** Lists every tracked file. `complete` is false if the list had to be cut short. */
  list(): Promise<{ files: FileEntry[]; complete: boolean }>;
  /**
   * Returns undefined if there is no such file, or the path leads out of the repository. A file over `maxBytes` is not
   * loaded: it throws a `ProblemError`.
   */
  read(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
  /**
   * Reads many of the listed files in one go, in any order. It may leave some out, and the caller then reads those one
   * by one. A repository for which single reads are cheap does not need it.
   */
  readMany?(files: readonly FileEntry[]): AsyncIterable<FileContent>;
}

export const NO_FILES: Repository = { list: async () => ({ files: [], complete: true }), read: async () => undefined };
