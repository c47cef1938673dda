// Chooses what a model is shown of the repository before it looks anything up. Standards come from the default branch,
// so that a change cannot rewrite the rules that it is held to. The tree and the cited files come from the base.
import { matcherOf } from "../../config/globs.js";
import type { Config } from "../../config/schema.js";
import type { Trusted } from "../../config/shared.js";
import { type Codebase, obstacleTo } from "../../lookup/codebase.js";
import { holdsCredentials } from "../../repository/credentials.js";
import type { FileEntry, Repository } from "../../repository/repository.js";
import { maskSecrets } from "../../text/secrets.js";
import { isPartOf } from "../feature/files.js";
import { isDesignPath } from "../subjects.js";
import { citedFiles } from "./cited-files.js";
import { type ContextFile, type ContextFiles, type Limits, listed, readFiles } from "./read-files.js";
import { sharedStandards } from "./shared-standards.js";
import { layoutStandards, possibleStandards, standardFiles } from "./standard-files.js";
import { fileTree } from "./tree.js";

const STANDARDS: Limits = { files: 40, fileBytes: 50_000, tokens: 25_000 };
/** Shared standards have room of their own, so that a repository's files cannot crowd them out. */
const SHARED_STANDARDS: Limits = { files: 20, fileBytes: 50_000, tokens: 15_000 };
const FOUND_STANDARDS: Limits = { files: 6, fileBytes: 20_000, tokens: 10_000 };
const CITED: Limits = { files: 20, fileBytes: 24_000, tokens: 25_000 };

export const NO_STANDARDS = "No standards were found (AGENTS.md, CONTRIBUTING.md, a style guide or the like).";

export interface ContextPack {
  standards: ContextFile[];
  tree: string;
  /** The files of the base that the text names. */
  named: FileEntry[];
  /** The documents on the default branch that may be standards too. */
  otherDocuments: FileEntry[];
  /** Why models cannot look things up, as a clause that can follow "because". It is unset if they can. */
  noLookups?: string;
  /** Reads the named files, which stand in for look-ups. */
  readCited(): Promise<ContextFiles>;
  /** Reads some of `otherDocuments` as standards. Any other path is ignored. */
  readStandards(paths: readonly string[]): Promise<ContextFiles>;
  /** Sentences that tell the reader of a review what was cut or not found. */
  notes: string[];
}

export interface RepositoryRequest {
  config: Config;
  codebase: Codebase;
  trusted: Trusted;
}

/** Says why models cannot look things up, as a clause that can follow "because". Returns undefined if they can. */
export async function whyNoLookups({
  config,
  codebase,
}: Omit<RepositoryRequest, "trusted">): Promise<string | undefined> {
  return config.design.investigate ? obstacleTo(codebase) : "`design.investigate` is off";
}

async function readNamed(base: Repository, named: readonly FileEntry[]): Promise<ContextFiles> {
  const withheld = named.map((file) => file.path).filter(holdsCredentials);
  const shown = named.filter((file) => !holdsCredentials(file.path));
  const { files, notes } = await readFiles(base, shown, CITED, "cited file");
  if (withheld.length > 0) notes.push(`Files that hold credentials are never sent to a model: ${listed(withheld)}.`);
  return { files, notes };
}

/** `from` is the file from whose folder the text's relative paths start. It differs from `path` only for a feature. */
export async function contextPack(
  request: RepositoryRequest & { path: string; text: string; from?: string },
): Promise<ContextPack> {
  const { path, from = path, text, config, trusted } = request;
  const base = request.codebase.base.repository;
  const [baseList, trustedList] = await Promise.all([base.list(), trusted.list()]);
  const isDesign = isDesignPath(config);
  const others = trustedList.files.filter((file) => !isPartOf(path, file.path));
  const ruling = layoutStandards(others, config.design);
  const documents = others.filter((file) => !isDesign(file.path) && !ruling.has(file));
  const standardEntries = standardFiles(documents, config.design.standards, [...ruling.keys()]);
  const inForce = (entry: FileEntry, { text }: ContextFile): boolean => ruling.get(entry)?.(text) ?? true;
  const standards = await readFiles(trusted, standardEntries, STANDARDS, "standards file", inForce);
  const shared = await sharedStandards(trusted.shared ?? [], SHARED_STANDARDS);
  const isShown = (file: FileEntry): boolean => standards.files.some((standard) => standard.path === file.path);
  const mentioned = standards.files.flatMap((standard) => citedFiles(standard.path, standard.text, documents));
  const otherDocuments = possibleStandards(documents, new Set(mentioned.map((file) => file.path))).filter(
    (file) => !isShown(file),
  );
  const named = citedFiles(from, text, baseList.files).filter((file) => !isShown(file) && !isPartOf(path, file.path));
  const tree = fileTree(
    baseList.files.map((file) => file.path),
    named.map((file) => file.path),
  );
  let cited: Promise<ContextFiles> | undefined;
  return {
    standards: [
      ...standards.files,
      ...shared.files.filter(({ text }) => !standards.files.some((own) => own.text === text)),
    ],
    tree: maskSecrets(tree.text),
    named,
    otherDocuments,
    noLookups: await whyNoLookups(request),
    readCited: () => (cited ??= readNamed(base, named)),
    readStandards(paths) {
      const entries = [...new Set(paths)].flatMap(
        (wanted) => otherDocuments.find((file) => file.path === wanted) ?? [],
      );
      return readFiles(trusted, entries, FOUND_STANDARDS, "standards file");
    },
    notes: [
      ...standards.notes,
      ...shared.notes,
      config.design.standards.length > 0 &&
        ![...standardEntries.map((file) => file.path), ...shared.paths].some(matcherOf(config.design.standards)) &&
        "`design.standards` matches no file on the default branch.",
      !(baseList.complete && trustedList.complete) &&
        "The repository is too large to list whole, so standards and cited files may have been missed.",
    ].filter((note) => note !== false),
  };
}
