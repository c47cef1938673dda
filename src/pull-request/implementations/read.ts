// Decides which designs a pull request's code is held to, and reads them. With no `implementation.mode`, only a person's
// words start a check, so that a repository which has not asked for one pays for none.

import type { Config } from "../../config/schema.js";
import { featureLayoutOf, filesOf, withoutTicks } from "../../design/feature/files.js";
import { featureAround, isArchived } from "../../design/layouts/layouts.js";
import { meaningOf, showsProgress } from "../../design/meaning.js";
import { designOf, MAX_DOCUMENTS, readDocument } from "../../design/subjects.js";
import type { ImplementationFact } from "../../gate/gate.js";
import { implementationId } from "../../gate/implementations/fold.js";
import { ofType } from "../../gate/records.js";
import { isAboutContent } from "../../github/errors.js";
import type { ChangedFile, Pull } from "../../github/github.js";
import type { ImplementationRequest } from "../../implementation/request.js";
import { type Problem, problemOf } from "../../problem.js";
import { isCode } from "../../repository/code-files.js";
import { hashOf } from "../../text/hash.js";
import { mergeBaseOf, type PullContext } from "../context.js";
import type { Conversation } from "../conversation.js";
import type { PullDocument } from "../documents/read.js";
import { type ClosedPart, closedParts, implementsLines } from "./named.js";

const MAX_CHECKED = 5;

export interface PullImplementation extends ImplementationFact {
  files: ImplementationRequest["design"];
  /** The words in which the pull request may say that it builds only one phase. */
  claims: string;
}

interface Sources {
  pull: Pull;
  files: readonly ChangedFile[];
  config: Config;
  conversation: Conversation;
  documents: readonly PullDocument[];
  housekept?: readonly PullDocument[];
}

/** A feature's contracts look like code, but they belong to its design. */
export function changedCodeOf(files: readonly ChangedFile[]): ChangedFile[] {
  return files.filter(({ path, previousPath = path }) =>
    [path, previousPath].some((each) => isCode(each) && !featureAround(each)),
  );
}

/** Ticking tasks, setting a status and archiving say that a design is being built. Other housekeeping says nothing. */
function isOnlyTidied({ path, text, basePath = path, baseText = text }: PullDocument): boolean {
  const isNewlyArchived = isArchived(path) && !isArchived(basePath);
  return !isNewlyArchived && !showsProgress({ path: basePath, text: baseText }, { path, text });
}

/** The designs that the pull request changes, including those whose progress it reports although they get no review. */
function heldDesigns({ files, config, documents, housekept = [] }: Sources): string[] {
  const design = designOf(config);
  const reviewed = documents.filter(({ file }) => file);
  const others = files
    .filter(({ status }) => status !== "removed")
    .flatMap(({ path, previousPath = path }) => design(path) ?? design(previousPath) ?? [])
    .filter((path) => !reviewed.some(({ basePath }) => basePath === path));
  const tidied = housekept.filter(isOnlyTidied).map(({ path }) => path);
  return [...reviewed.map(({ path }) => path), ...others].filter((path) => !tidied.includes(path));
}

/** Where a check can block, a design stays a subject once it has been one, so that an edit cannot switch it off. */
function rememberedDesigns({ config, conversation: { ledger, witnesses } }: Sources): string[] {
  const asked = ofType(ledger.records, "review").flatMap(({ verify = [] }) => verify);
  if (config.implementation.mode !== "block") return asked;
  const checked = ofType(ledger.records, "implementation-round").map(({ path }) => path);
  return [...asked, ...checked, ...witnesses.flatMap(({ implemented = [] }) => implemented)];
}

/** A pull request may delete or archive the design that it builds, so the base is asked too. */
async function readDesign(context: PullContext, pull: Pull, path: string): Promise<string | undefined> {
  if (path.startsWith("..")) return undefined;
  const text = await readDocument(context.files(pull.head.sha), path);
  return text ?? readDocument(context.files(await mergeBaseOf(context, pull)), path);
}

function unusable(path: string, cause: string, fix: string): Problem {
  return { problem: `The code cannot be checked against ${path}.`, cause, fix };
}

export async function readImplementations(context: PullContext, sources: Sources): Promise<PullImplementation[]> {
  const { pull, files, config, documents, housekept = [] } = sources;
  const { mode } = config.implementation;
  const code = changedCodeOf(files);
  if (mode === "off" || code.length === 0) return [];
  const parts: ClosedPart[] = await (mode ? closedParts(context, pull.body) : Promise.resolve([])).catch((error) => {
    // Advice must not fail the run. Where the check can block, an outage must, so that the run is tried again.
    if (mode === "block") throw error;
    return [];
  });
  const named = [...implementsLines(pull.body, context.host.github.repository.url), ...parts.map(({ path }) => path)];
  const present = new Set([...named, ...(mode ? heldDesigns(sources) : [])]);
  const paths = [...new Set([...present, ...rememberedDesigns(sources)])].slice(0, MAX_DOCUMENTS);
  const blobs = Object.fromEntries(files.map(({ path, status, blob }) => [path, status === "removed" ? "gone" : blob]));
  for (const { previousPath } of files) if (previousPath) blobs[previousPath] ??= "gone";
  const codeVersion = hashOf(pull.base.ref, code.map(({ path }) => `${path} ${blobs[path]}`).sort());

  async function read(path: string, at: number): Promise<PullImplementation[]> {
    const phases = parts.filter((part) => part.path === path).flatMap(({ phase }) => phase ?? []);
    const closes = phases.map((phase) => `This change builds only a part of the design, which is: ${phase}`);
    const claims = [pull.title, pull.body, ...closes].join("\n\n");
    // A design that was only moved keeps the check that it had at its old path.
    const isHere = (document: PullDocument): boolean => document.path === path;
    const id = implementationId(housekept.find(isHere)?.basePath ?? documents.find(isHere)?.id ?? path);
    const fact = { id, path, version: codeVersion, design: "", description: hashOf(claims), blobs, files: [], claims };
    const failed = (cause: string, fix: string): PullImplementation[] => [
      { ...fact, problem: unusable(path, cause, fix) },
    ];
    try {
      const text = await readDesign(context, pull, path);
      if (text === undefined && !present.has(path)) return [];
      if (text === undefined)
        return failed(
          "Neither this pull request nor its base has such a file or feature's folder.",
          "Correct the `Implements:` line, with the path from the repository's root, or add the design.",
        );
      if (!text.trim()) return failed("It is empty.", "Write the design, or name another.");
      if (at >= MAX_CHECKED)
        return failed(`One pull request is checked against at most ${MAX_CHECKED} designs.`, "Split it.");
      const design = hashOf(pull.base.ref, meaningOf({ path, text }));
      const shown = filesOf(path, featureLayoutOf(text) ? withoutTicks(text) : text);
      return [{ ...fact, version: hashOf(design, codeVersion), design, files: shown }];
    } catch (error) {
      if (mode === "block" && !isAboutContent(error)) throw error;
      return [{ ...fact, problem: problemOf(error, `The code cannot be checked against ${path}.`) }];
    }
  }
  const all = (await Promise.all(paths.map(read))).flat();
  // A design that was renamed is remembered by both of its paths.
  return all.filter((each) => each === all.find(({ id }) => id === each.id));
}
