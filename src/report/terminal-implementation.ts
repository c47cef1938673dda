import { type CheckedPromise, type ImplementationReview, promiseTally } from "../findings/implementation-review.js";
import type { History } from "./subject.js";
import { citationText, findingLines, inline, listLines, problemLines, type Terminal } from "./terminal.js";
import { closedBlocks, roundLines } from "./terminal-history.js";

function promiseLine({ text, status, reason, citations: [first] }: CheckedPromise, terminal: Terminal): string {
  const place = first ? ` (${terminal.pathOf?.(first.path) ?? first.path}:${first.line})` : "";
  return status === "met" ? `${text}${place}` : `${text} ${reason}`;
}

/** The count comes first, then the gaps, and the promises that are met come last. */
export function implementationReport(
  name: string,
  review: ImplementationReview,
  terminal: Terminal,
  history?: History,
): string {
  const { promises, findings, unmentioned, failure, notes } = review;
  const { bold } = terminal.colors;
  const list = (title: string, items: readonly string[]): string[] => listLines(title, items, terminal);
  const withStatus = (status: CheckedPromise["status"]): string[] =>
    promises.filter((promise) => promise.status === status).map((promise) => promiseLine(promise, terminal));
  const tally = failure && promises.length === 0 ? "not checked" : promiseTally(promises);
  const blocks = [
    [
      `${bold(inline(terminal.pathOf?.(name) ?? name))}: ${tally}`,
      ...roundLines(history, terminal),
      ...(failure ? problemLines(failure, terminal) : []),
    ],
    ...findings.map((finding, at) => [
      ...(at === 0 ? [`  ${bold("Gaps")}`] : []),
      ...findingLines(finding, at + 1, terminal),
    ]),
    ...closedBlocks(review.fixed, history, terminal),
    list("Unclear", withStatus("unclear")),
    list("For later", withStatus("later")),
    list(
      "Not in the design",
      unmentioned.map(({ text, citations: [first] }) =>
        first ? `${text} See ${citationText(first, terminal)}` : text,
      ),
    ),
    list("Met", withStatus("met")),
    list("For information", notes),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
