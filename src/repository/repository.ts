export interface FileEntry {
  /** The path from the repository's root, with forward slashes. */
  path: string;
  size: number;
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
}
