import { ProblemError } from "../../problem.js";
import { readText } from "../../repository/read-text.js";
import type { Repository } from "../../repository/repository.js";
import { maskSecrets } from "../../text/secrets.js";
import { parseDocument } from "../document.js";

/** Answers the checks' questions about the files around a document. An undefined answer means "cannot be known". */
export interface Files {
  /** Tells whether a file or folder has this path from the repository's root. */
  has(path: string): Promise<boolean | undefined>;
  /** Lists the paths that end in this file name, in any letter case. */
  named(name: string): Promise<string[]>;
  /** Tells whether the repository had a file whose path ends like this before the change. */
  existedBefore(ending: string): Promise<boolean>;
  anchorsOf(path: string): Promise<ReadonlySet<string> | undefined>;
}

/** Reading a linked document costs a request to GitHub, so only this many are read. */
const MAX_LINKED_DOCUMENTS = 20;
const MAX_LINKED_BYTES = 300_000;
const MAX_PATH_LENGTH = 1000;

interface Index {
  /** Maps the composed Unicode form of each path to its real spelling, since macOS stores accents decomposed. */
  paths: Map<string, string>;
  /** The paths whose contents the listing cannot show: submodules, and files, which may be links to folders. */
  opaque: Set<string>;
  names: Map<string, string[]>;
  /** Whether a path that is not in the listing is sure to be missing. */
  conclusive: boolean;
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

async function indexOf(repository: Repository, documentPath: string): Promise<Index> {
  const { files, complete } = await repository.list();
  const paths = new Map([["", ""]]);
  const names = new Map<string, string[]>();
  for (const file of files) {
    for (let path = file.path; !paths.has(path.normalize()); path = parentOf(path)) {
      paths.set(path.normalize(), path);
      const name = path
        .slice(path.lastIndexOf("/") + 1)
        .normalize()
        .toLowerCase();
      names.set(name, names.get(name) ?? []);
      names.get(name)?.push(path);
    }
  }
  const declared = paths.has(".gitmodules") ? await readText(repository, ".gitmodules", MAX_LINKED_BYTES) : "";
  const submodules = [...(declared ?? "").matchAll(/^[ \t]*path ?= ?(.+)$/gm)].map(([, path = ""]) => path.trim());
  // If the document lies outside the repository, the listing says nothing about the files that it links to.
  const isInside = !/^(?:\.\.\/|\/|[a-z]:)/i.test(documentPath);
  const opaque = new Set([...files.map((file) => file.path), ...submodules]);
  return { paths, names, opaque, conclusive: complete && isInside };
}

/** The repository is listed only when a check first asks about a file, and only once. */
export function filesAround(documentPath: string, repository: Repository, base?: Repository): Files {
  let listing: Promise<Index> | undefined;
  const index = (): Promise<Index> => {
    listing ??= indexOf(repository, documentPath);
    return listing;
  };
  const anchors = new Map<string, ReadonlySet<string> | undefined>();

  async function readAnchors(path: string): Promise<ReadonlySet<string> | undefined> {
    try {
      const text = await readText(repository, (await index()).paths.get(path.normalize()) ?? path, MAX_LINKED_BYTES);
      return text === undefined ? undefined : parseDocument(path, maskSecrets(text)).anchors;
    } catch (error) {
      // A linked file that is too large or is not text is no fault of the document that links to it.
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }

  return {
    async has(path) {
      const { paths, opaque, conclusive } = await index();
      if (paths.has(path.normalize())) return true;
      if (!conclusive || path.length > MAX_PATH_LENGTH) return undefined;
      for (let above = path; above; above = parentOf(above)) if (opaque.has(above)) return undefined;
      return false;
    },
    async existedBefore(ending) {
      const before = (await base?.list())?.files ?? [];
      return before.some(({ path }) => `/${path.normalize()}`.endsWith(`/${ending}`));
    },
    named: async (name) => (await index()).names.get(name.normalize().toLowerCase()) ?? [],
    async anchorsOf(path) {
      if (!anchors.has(path) && anchors.size < MAX_LINKED_DOCUMENTS) anchors.set(path, await readAnchors(path));
      return anchors.get(path);
    },
  };
}
