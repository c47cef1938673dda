import { type Document, isAlias, isNode, isScalar, LineCounter, parseAllDocuments, visit } from "yaml";
import { UsageError } from "../problem.js";
import { clip } from "../text/clip.js";

const MAX_ALIASES = 100;
const QUOTE_IT = "Put quotes around a value that starts with *, !, @ or #, or that holds a colon and a space.";

/** Parsed YAML whose scalars are all text: only a schema knows whether `no` or `1.10` is meant as anything else. */
export interface YamlFile {
  root: unknown;
  /**
   * Returns the node that an alias points to, or any other node as it is. Aliases are never expanded, so a small file
   * cannot grow into a huge value.
   */
  resolve(node: unknown): unknown;
  /** Makes an error that names the node's line. */
  fault(node: unknown, cause: string, fix: string): UsageError;
}

export function isBlank(node: unknown): boolean {
  return node == null || (isScalar(node) && /^(|~|null)$/i.test(String(node.value ?? "").trim()));
}

/** Refuses unquoted globs and selectors, which are valid YAML with another meaning: an alias, a tag or a comment. */
function refuseMisreadings(document: Document, fault: YamlFile["fault"]): void {
  let aliases = 0;
  visit(document, {
    Node(_, node) {
      if (isAlias(node) && ++aliases > MAX_ALIASES) {
        throw fault(node, `It uses more than ${MAX_ALIASES} aliases.`, "Write the values out.");
      }
      if (isAlias(node) && !node.resolve(document)) {
        throw fault(node, `YAML reads *${clip(node.source, 80)} as an alias.`, QUOTE_IT);
      }
      if (node.tag?.startsWith("!")) throw fault(node, `YAML reads ${clip(node.tag, 80)} as a tag.`, QUOTE_IT);
      if (isScalar(node) && !node.source && /^[a-z_][\w.>-]*$/i.test(node.comment ?? "")) {
        throw fault(node, `YAML reads #${clip(node.comment ?? "", 80)} as a comment.`, QUOTE_IT);
      }
    },
  });
}

export function parseYaml(text: string, path: string): YamlFile {
  const lineCounter = new LineCounter();
  const faultAt = (offset: number, cause: string, fix: string): UsageError =>
    new UsageError({ problem: `${path} has a mistake on line ${lineCounter.linePos(offset).line}.`, cause, fix });
  const fault: YamlFile["fault"] = (node, cause, fix) => faultAt((isNode(node) && node.range?.[0]) || 0, cause, fix);

  // Editors and pasted text bring in tabs and no-break spaces, and YAML accepts neither as indentation.
  const spaced = text.replaceAll("\u00a0", " ").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
  // The library's search for repeated keys takes quadratic time, so `readSettings` looks for them instead.
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter };
  const documents = [...parseAllDocuments(spaced, options)];
  const [error] = documents.flatMap((document) => document.errors);
  if (error) {
    const cause = `It is not valid YAML: ${clip(error.message, 200)}.`;
    throw faultAt(error.pos[0], cause, `Check the indentation and brackets. ${QUOTE_IT}`);
  }
  const [document, second] = documents.filter(({ contents }) => !isBlank(contents));
  if (second) throw fault(second.contents, "A second YAML document starts here.", "Remove the --- line above it.");
  if (document) refuseMisreadings(document, fault);
  return {
    root: document?.contents,
    resolve: (node) => (document && isAlias(node) ? node.resolve(document) : node),
    fault,
  };
}
