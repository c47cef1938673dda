import { ProblemError } from "../../problem.js";
import type { Repository } from "../../repository/repository.js";

const FOLDER = "docs/plans";

/** Makes text safe for a file name. A final "design" is dropped, because `freePath` adds that word. */
export function slugOf(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const slug = words?.join("-").replace(/(?:^|-)design(?:-md)?$/, "") ?? "";
  return slug.slice(0, 60).replace(/-$/, "") || "draft";
}

/** Returns `docs/plans/<date>-<slug>-design.md`, with a number added if any of the repositories has that file. */
export async function freePath(repositories: readonly Repository[], date: Date, slug: string): Promise<string> {
  // A file that is too large or cannot be read is there all the same.
  const has = (repository: Repository, path: string): Promise<boolean> =>
    repository.read(path, 1).then(
      (bytes) => bytes !== undefined,
      () => true,
    );
  const named = (suffix: string): string => `${FOLDER}/${date.toISOString().slice(0, 10)}-${slug}${suffix}-design.md`;
  for (let number = 1; number < 100; number++) {
    const path = named(number === 1 ? "" : `-${number}`);
    if (!(await Promise.all(repositories.map((repository) => has(repository, path)))).includes(true)) return path;
  }
  throw new ProblemError({
    problem: "The draft was not saved.",
    cause: `${named("")} and its numbered forms all exist, or ${FOLDER} cannot be read.`,
    fix: "Remove the drafts that are not needed, and try again.",
  });
}
