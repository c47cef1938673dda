import picomatch from "picomatch";

export function isExclusion(glob: string): boolean {
  return glob.startsWith("!");
}

/** Matches what one of the globs covers and no exclusion does. Accents are compared composed, as macOS stores them apart. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const composed = globs.map((glob) => glob.normalize());
  const included = composed.filter((glob) => !isExclusion(glob));
  const ignore = composed.filter(isExclusion).map((glob) => glob.slice(1));
  const matches = picomatch(included, { dot: true, ignore });
  return (path) => matches(path.normalize());
}
