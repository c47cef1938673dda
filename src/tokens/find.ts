import { matcherOf } from "../config/globs.js";
import { ProblemError } from "../problem.js";
import { isTest } from "../repository/code-files.js";
import type { Repository } from "../repository/repository.js";
import { parseTokens } from "./read.js";
import type { Token } from "./token.js";

const MAX_FILES = 40;
const MAX_BYTES = 5 * 1024 * 1024;
const NOT_OWN = /(?:^|\/)(?:node_modules|vendor)\//;

export interface DesignTokens {
  tokens: Token[];
  /** Each says why a file's tokens are missing. */
  notes: string[];
}

/** Reads the design tokens in a repository's files. A file that cannot be read costs only its own tokens. */
export async function findTokens(repository: Repository, globs: readonly string[]): Promise<DesignTokens> {
  const isTokenFile = matcherOf(globs);
  const paths = (await repository.list()).files
    .filter(({ path, isLink }) => !isLink && isTokenFile(path) && !NOT_OWN.test(path) && !isTest(path))
    .map(({ path }) => path);
  const read = paths.slice(0, MAX_FILES).map(async (path): Promise<DesignTokens> => {
    try {
      const bytes = await repository.read(path, MAX_BYTES);
      return {
        tokens: bytes ? parseTokens(bytes, path, `The design tokens in ${path} were not read.`) : [],
        notes: [],
      };
    } catch (error) {
      if (error instanceof ProblemError) return { tokens: [], notes: [error.message] };
      throw error;
    }
  });
  const files = await Promise.all(read);
  const cut = `Only ${MAX_FILES} of ${paths.length} files of design tokens were read. Narrow preview.tokens.`;
  return {
    tokens: files.flatMap(({ tokens }) => tokens),
    notes: [...files.flatMap(({ notes }) => notes), ...(paths.length > MAX_FILES ? [cut] : [])],
  };
}
