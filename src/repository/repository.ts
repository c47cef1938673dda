export interface FileEntry {
  /** From the repository's root, with forward slashes. */
  path: string;
  size: number;
}

/** The files of a repository at one commit, or in a working folder. */
export interface Repository {
  /** Every tracked file. `complete` is false when the source cut the list. */
  list(): Promise<{ files: FileEntry[]; complete: boolean }>;
  /**
   * Undefined where there is no such file, or the path leads out of the repository.
   * A file over `maxBytes` is not loaded: it throws a `ProblemError`.
   */
  read(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
}
