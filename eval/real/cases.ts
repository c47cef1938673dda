// Opens the real cases. The labels point into public repositories, whose files are read from local clones and never run.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readDocument } from "../../src/design/subjects.js";
import type { Environment } from "../../src/environment.js";
import { type Codebase, openCodebase } from "../../src/lookup/codebase.js";
import { openSnapshot } from "../../src/lookup/snapshot.js";
import { UsageError } from "../../src/problem.js";
import { repositoryAt } from "../../src/repository/commit.js";
import { commitOf, fieldsOf, gitIn } from "../../src/repository/git.js";

/** The prompts were changed after reading reviews of these repositories. Their counts are reported apart. */
export const TUNED_ON = ["roborev-dev/roborev", "JunsikChoi/korea-cli"];

const pointerSchema = z.object({ id: z.string(), repo: z.string(), path: z.string(), base: z.string() });
const labelSchema = z.object({ id: z.string(), what: z.string() });

const designSchema = pointerSchema.extend({ commit: z.string(), defects: z.array(labelSchema) });
export type RealCase = z.infer<typeof designSchema>;

const implementationSchema = pointerSchema.extend({
  /** The commit that has the design as it stood when it was built. */
  design: z.string(),
  head: z.string(),
  promises: z.array(labelSchema.extend({ state: z.string() })),
});
export type ImplementationCase = z.infer<typeof implementationSchema>;

/** All that a review is given. It holds no label. */
export interface RealSubmission {
  path: string;
  text: string;
  description: string;
  codebase: Codebase;
}

export function casesIn(labels: unknown): (RealCase | ImplementationCase)[] {
  return z.object({ cases: z.array(z.union([designSchema, implementationSchema])) }).parse(labels).cases;
}

export async function openSubmission(
  folder: string,
  real: RealCase | ImplementationCase,
  env: Environment,
): Promise<RealSubmission> {
  const { repo, path, base } = real;
  const [commit, head] = "defects" in real ? [real.commit, real.commit] : [real.design, real.head];
  const names = [repo, repo.replace("/", "--"), repo.replace("/", "+"), repo.slice(repo.indexOf("/") + 1)];
  const clone = names.map((name) => join(folder, name)).find((each) => existsSync(each));
  const git = clone === undefined ? undefined : gitIn(clone, { PATH: env.PATH });
  const text = git && (await commitOf(git, commit)) && (await readDocument(repositoryAt(git, commit), path));
  if (!git || !text) {
    throw new UsageError({
      problem: `The case ${real.id} cannot be run.`,
      cause: clone ? `${clone} does not have ${path} at ${commit}.` : `${folder} holds no clone of ${repo}.`,
      fix: `Run \`git clone https://github.com/${repo} ${join(folder, repo)}\`, or choose other cases with --only.`,
    });
  }
  const changed = fieldsOf(await git("diff", "-z", "--name-only", "--no-renames", base, head));
  return {
    path,
    text,
    // The body of a squashed commit may list the very corrections that the labels came from, so only its subject goes in.
    description: (await git("log", "-1", "--format=%s", head)).toString().trim(),
    codebase: openCodebase(openSnapshot(repositoryAt(git, base)), repositoryAt(git, head), changed),
  };
}
