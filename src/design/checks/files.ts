import { ProblemError } from "../../problem.js";
import { readText } from "../../repository/read-text.js";
import type { Repository } from "../../repository/repository.js";
import { maskSecrets } from "../../text/secrets.js";
import { parseDocument } from "../document.js";

/** What the checks may ask about the files around a document. Undefined means that it cannot be known. */
export interface Files {
  /** Whether a file or folder has this path from the root. */
  has(path: string): Promise<boolean | undefined>;
  /** The paths that end in this file name, in any letter case. */
  named(name: string): Promise<string[]>;
  anchorsOf(path: string): Promise<ReadonlySet<string> | undefined>;
}

/** Each costs a request to GitHub. */
const MAX_LINKED_DOCUMENTS = 20;
const MAX_LINKED_BYTES = 300_000;
const MAX_PATH_LENGTH = 1000;

interface Index {
  /** Files and folders by their composed form, since macOS stores accents decomposed. */
  paths: Map<string, string>;
  /** What lies below these is not listed: submodules, and files, which may be links to folders. */
  opaque: Set<string>;
  names: Map<string, string[]>;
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
  // A document from outside these files links to others.
  const isInside = !/^(?:\.\.\/|\/|[a-z]:)/i.test(documentPath);
  const opaque = new Set([...files.map((file) => file.path), ...submodules]);
  return { paths, names, opaque, conclusive: complete && isInside };
}

/** Lists the repository only when asked, and only once. */
export function filesAround(documentPath: string, repository: Repository): Files {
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
      // Too large, or not text: no fault of the document that links to it.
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
    named: async (name) => (await index()).names.get(name.normalize().toLowerCase()) ?? [],
    async anchorsOf(path) {
      if (!anchors.has(path) && anchors.size < MAX_LINKED_DOCUMENTS) anchors.set(path, await readAnchors(path));
      return anchors.get(path);
    },
  };
}
