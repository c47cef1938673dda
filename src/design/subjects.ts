// Decides which files are design documents, and how large and how many they may be.
import { isExclusion, matcherOf } from "../config/globs.js";
import type { Config, LayoutId } from "../config/schema.js";
import { type Problem, ProblemError } from "../problem.js";
import { readText } from "../repository/read-text.js";
import type { Repository } from "../repository/repository.js";
import { withoutEmbeddedData } from "../text/embedded.js";
import { featureLayoutOf, isProse } from "./feature/files.js";
import { readFeature } from "./feature/read.js";
import type { Layout } from "./layouts/layout.js";
import { featureAround, LAYOUTS, layoutsIn, type Placed, placeOf } from "./layouts/layouts.js";

/** Word processors export a document with its images inside it, so a file may be far larger than its text. */
export const MAX_DOCUMENT_BYTES = 10 * 1024 * 1024;
const MAX_TEXT_BYTES = 1024 * 1024;
/** This is twice as many lines as a megabyte of real text has. Each line costs time and memory, however short. */
const MAX_DOCUMENT_LINES = 50_000;
export const MAX_DOCUMENTS = 20;

const LFS_POINTER =
  /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v\d+\n(?:ext-.*\n)*oid \w+:\w+\nsize \d+\s*$/;

export function isTooLarge(text: string): boolean {
  return Buffer.byteLength(withoutEmbeddedData(text)) > MAX_TEXT_BYTES;
}

/** Finds the subject of a configured layout that a path belongs to. The exclusions of `design.paths` apply here too. */
export function configuredPlaceOf({ design }: Config): (path: string) => Placed | undefined {
  const isKept = matcherOf(["**", ...design.paths.filter(isExclusion)]);
  const layouts = LAYOUTS.filter(({ id }) => design.layouts.includes(id));
  return (path) => {
    const placed = placeOf(path, layouts);
    return placed && isKept(placed.path) ? placed : undefined;
  };
}

/** Finds the design that a file belongs to: its feature's folder, or the file itself. */
export function designOf(config: Config): (path: string) => string | undefined {
  const place = configuredPlaceOf(config);
  // A folder of designs also holds their images and data, which are no documents.
  const isDocument = matcherOf(config.design.paths, "**/*.{md,markdown,mdx,rst,adoc}");
  return (path) => place(path)?.path ?? (isDocument(path) ? path : undefined);
}

export function isDesignPath(config: Config): (path: string) => boolean {
  const design = designOf(config);
  return (path) => design(path) !== undefined;
}

/** Lists the layouts that these files belong to and that the config leaves out, so that their files go unreviewed. */
export function unsetLayouts(config: Config, paths: readonly string[]): LayoutId[] {
  const isKept = matcherOf(["**", ...config.design.paths.filter(isExclusion)]);
  const isDocument = isDesignPath(config);
  // A decision record that `design.paths` covers is reviewed well enough, but a feature's file is then reviewed alone.
  const lacking = paths.filter((path) => isKept(path) && (featureAround(path) || !isDocument(path)));
  return layoutsIn(lacking).filter((id) => !config.design.layouts.includes(id));
}

/** A feature's text names its layout. A single file has one only if the config asks for it. */
export function layoutOf(config: Config, path: string, text: string): Layout | undefined {
  const placed = configuredPlaceOf(config)(path);
  return featureLayoutOf(text) ?? (placed?.path === path ? placed.layout : undefined);
}

async function readFile(repository: Repository, path: string): Promise<string | undefined> {
  const text = await readText(repository, path, MAX_DOCUMENT_BYTES);
  if (text === undefined) return undefined;
  if (LFS_POINTER.test(text)) {
    throw new ProblemError({
      problem: `${path} cannot be reviewed.`,
      cause: "It is stored in Git LFS, so the repository holds only a pointer to its text.",
      fix: "Take it out of LFS in .gitattributes, run `git add --renormalize` on it, and commit that.",
    });
  }
  return withinLimits(path, text);
}

function withinLimits(path: string, text: string): string {
  if (isTooLarge(text)) {
    throw new ProblemError({
      problem: `${path} is too large to review.`,
      cause: "Apart from any embedded images, it has more than 1 MB of text.",
      fix: "Split it, or move listings and data to files of their own.",
    });
  }
  const lines = text.replace(/\n$/, "").split("\n").length;
  if (lines <= MAX_DOCUMENT_LINES) return text;
  throw new ProblemError({
    problem: `${path} is too long to review.`,
    cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
    fix: "Split it, or move listings and data to files of their own.",
  });
}

/**
 * Returns the text of a document or of a feature's folder, or undefined if there is neither. One that cannot be reviewed
 * throws a `ProblemError`.
 */
export async function readDocument(repository: Repository, path: string): Promise<string | undefined> {
  const text = await readFile(repository, path);
  if (text !== undefined || isProse({ name: path || "." })) return text;
  const joined = await readFeature(repository, path, (file) => readFile(repository, file));
  return joined && withinLimits(path, joined);
}

export function tooManyDocuments(count: number): Problem {
  return {
    problem: `${count} design documents are too many for one review.`,
    cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
    fix: "Split the change, or narrow `design.paths` in the config.",
  };
}
