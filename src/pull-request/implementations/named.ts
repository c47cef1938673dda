// Reads which designs a pull request's description says that it builds: by an `Implements:` line, or by closing an
// issue of a design's epic.

import { posix } from "node:path";
import { parseDocument } from "../../design/document.js";
import { featureAround } from "../../design/layouts/layouts.js";
import { linesIn } from "../../design/quote.js";
import { visibleText } from "../../design/visible.js";
import type { Call, Invocation } from "../../gate/commands/command.js";
import { verify } from "../../gate/commands/verify.js";
import type { PullContext } from "../context.js";

const IMPLEMENTS = /^\s{0,8}(?:[-*+] {1,4})?[*_]{0,2}implements[*_]{0,2} ?[:：][*_]{0,2}(.*)$/i;
/** A word names a design if it ends like a document, or is clearly a folder. "#12", "N/A" and "CI/CD" name none. */
const DOCUMENT = /^[^#:]+\.(?:md|markdown|mdx|rst|adoc|txt)$/i;
const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(\S*?)(?:#|\/issues\/)(\d+)\b/gi;
const MAX_ISSUES = 10;
const EPIC_MARKER = "<!-- design-gate:epic ";

/** A template's comments and a description's code blocks say nothing about this pull request. */
function statedLines(description: string): string[] {
  const { lines, codeBlocks } = parseDocument("", visibleText(description.replace(/\r\n?/g, "\n")));
  const skipped = linesIn(codeBlocks);
  return lines.filter((_, at) => !skipped.has(at + 1));
}

/** Takes the path out of a link to a file of this repository. The branch's name must have no slash. */
function pathOfLink(target: string, repositoryUrl: string): string | undefined {
  if (!URL.canParse(target) || !target.toLowerCase().startsWith(`${repositoryUrl.toLowerCase()}/`)) return undefined;
  const path = /^\/(?:blob|tree)\/[^/]+\/([^?#]+)/.exec(target.slice(repositoryUrl.length))?.[1];
  // A query string's parser decodes escapes without failing on a stray percent sign.
  return path && (new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? path);
}

/** A file of a feature stands for the feature. */
function wholeDesignOf(path: string): string {
  return featureAround(path)?.path ?? path;
}

/** Lists the paths on the `Implements:` lines. A path may be bare, in quotes or backticks, or a link. */
export function implementsLines(description: string, repositoryUrl: string): string[] {
  if (!/implements/i.test(description)) return [];
  return statedLines(description).flatMap((line) => {
    const value = IMPLEMENTS.exec(line)?.[1]?.replace(/\[[^\]]*\]\(([^)\s]+)\)/g, " $1 ") ?? "";
    const words = [...value.matchAll(/[`"“]([^`"”]+)[`"”]|([^\s,;]+)/g)];
    return words.flatMap(([, quoted, bare = ""]) => {
      const word = (quoted ?? bare.replace(/^[(<'*]+|[)>'*.:]+$/g, "")).replaceAll("\\", "/");
      const path = pathOfLink(word, repositoryUrl) ?? word.replace(/(?<=\.\w+)#.*/, "");
      const normal = posix.normalize(path).replace(/^\/|\/$/g, "");
      const isFolder = /^[^#:]+\/[^#:]+\/[^#:]*$/.test(path) || featureAround(normal) !== undefined;
      return DOCUMENT.test(path) || isFolder ? wholeDesignOf(normal) : [];
    });
  });
}

/** Lets `/verify` name a design in every way that an `Implements:` line can. */
export function withDesignsResolved(invocation: Invocation, repositoryUrl: string): Invocation {
  const resolved = (call: Call): Call => ({
    ...call,
    text: implementsLines(`Implements: ${call.text}`, repositoryUrl)[0] ?? call.text,
  });
  return { ...invocation, calls: invocation.calls.map((call) => (call.command === verify ? resolved(call) : call)) };
}

export interface ClosedPart {
  /** The design's path. */
  path: string;
  /** The title of the issue, unless it is the whole epic. */
  phase?: string;
}

/** Lists the issues of epics that the description closes. Each of them has a link to its design before any other. */
export async function closedParts(context: PullContext, description: string): Promise<ClosedPart[]> {
  const { github } = context.host;
  const { url } = github.repository;
  const isOwn = (repository: string): boolean =>
    repository === "" || `/${url}`.toLowerCase().endsWith(`/${repository.toLowerCase()}`);
  const stated = description.search(CLOSES) < 0 ? [] : [...statedLines(description).join("\n").matchAll(CLOSES)];
  const numbers = new Set(stated.flatMap(([, repository = "", number]) => (isOwn(repository) ? Number(number) : [])));
  const issues = await Promise.all(
    [...numbers].slice(0, MAX_ISSUES).map((number) => context.once(`issue ${number}`, () => github.getIssue(number))),
  );
  return issues.flatMap((issue): ClosedPart[] => {
    if (!issue?.body.startsWith(EPIC_MARKER)) return [];
    const path = pathOfLink(/\]\(<?([^)>\s]+)/.exec(issue.body)?.[1] ?? "", url);
    const isWholeEpic = /^<!-- \S+ \S+ 0 -->/.test(issue.body);
    return path ? [{ path: wholeDesignOf(path), phase: isWholeEpic ? undefined : issue.title }] : [];
  });
}
