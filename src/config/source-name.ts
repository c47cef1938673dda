// Reads the value of `extends`, which names a config file in a repository.

export interface SourceName {
  owner: string;
  repo: string;
  /** The file's path from the repository's root. Without one, the config is at its usual place. */
  path?: string;
}

/** This completes the sentence "Make it …". */
export const SOURCE_NAME_FORM =
  "OWNER/REPO, or OWNER/REPO:PATH for a .yml file of that repository. It takes no @ref, since the default branch is always read";

const SOURCE_NAME =
  /^(\w[\w-]*)\/(?!\.\.?(?:$|\s*:))([\w.-]+?)(?:\.git)?(?:\s*:\s*(?:\.?\/)?([^:\\\p{C}]+\.ya?ml))?$/iu;

/** Returns undefined if the text has another form, or if its path could lead out of the repository. */
export function parseSourceName(text: string): SourceName | undefined {
  const [, owner, repo, path] = SOURCE_NAME.exec(text) ?? [];
  const isStraight = !path?.split("/").some((part) => ["", ".", ".."].includes(part));
  return owner && repo && isStraight ? { owner, repo, path } : undefined;
}

/** GitHub ignores letter case in the names of accounts and repositories. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
