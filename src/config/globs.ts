import picomatch from "picomatch";

export function isExclusion(glob: string): boolean {
  return glob.startsWith("!");
}

/**
 * Makes a test for paths that one of the globs covers and no exclusion does. As in `.gitignore`, a glob that matches a
 * folder covers all that is in it. Letter case does not count, and globs and paths are both normalised first, because
 * macOS can store a letter and its accent as two characters. `inFolder` narrows what a named folder covers.
 */
export function matcherOf(globs: readonly string[], inFolder = "**"): (path: string) => boolean {
  const composed = globs.map((glob) => glob.normalize());
  const widened = (glob: string, inside: string): string[] =>
    // A glob such as `docs/*` asks for one level, so it is left as it is.
    glob.endsWith("*") ? [glob] : [glob, `${glob.replace(/\/$/, "")}/${inside}`];
  const included = composed.filter((glob) => !isExclusion(glob)).flatMap((glob) => widened(glob, inFolder));
  const ignore = composed.filter(isExclusion).flatMap((glob) => widened(glob.slice(1), "**"));
  const matches = picomatch(included, { dot: true, nocase: true, ignore });
  return (path) => matches(path.normalize());
}

function canMatch(glob: string): boolean {
  const isOutside = /^(?:[a-z]:[\\/]|~\/|https?:)|(?:^|\/)\.{1,2}(?:\/|$)|\/\//i.test(glob);
  // A backslash escapes the next character, and a Windows path or a regular expression is the usual reason for one.
  const isOtherSyntax = /\\[\w*.]|^\^|\$$/.test(glob);
  const count = (sign: string): number => glob.split(sign).length;
  return !isOutside && !isOtherSyntax && count("{") === count("}");
}

/** A list that no path can match would let every pull request pass. Only an empty list does that on purpose. */
export function canMatchAnything(globs: readonly string[]): boolean {
  const isKept = matcherOf(["**", ...globs.filter(isExclusion)]);
  // A glob stands for the paths that it covers, at one depth and at several.
  const samplesOf = (glob: string): string[] => ["x", "x/y/z"].map((part) => glob.replace(/\*\*|(?<=\/)$/g, part));
  return (
    globs.length === 0 || globs.some((glob) => !isExclusion(glob) && canMatch(glob) && samplesOf(glob).some(isKept))
  );
}
