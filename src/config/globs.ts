import picomatch from "picomatch";

export function isExclusion(glob: string): boolean {
  return glob.startsWith("!");
}

/**
 * Makes a test for paths that one of the globs covers and no exclusion does. Globs and paths are both normalised first,
 * because macOS can store a letter and its accent as two characters.
 */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const composed = globs.map((glob) => glob.normalize());
  const included = composed.filter((glob) => !isExclusion(glob));
  const ignore = composed.filter(isExclusion).map((glob) => glob.slice(1));
  const matches = picomatch(included, { dot: true, ignore });
  return (path) => matches(path.normalize());
}
