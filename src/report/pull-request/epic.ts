// The text of the issues that are created when a design merges: one epic, and one issue for each phase.
import type { DocumentSubject } from "../../gate/gate.js";
import { clip } from "../../text/clip.js";
import { code, codeBlock, link, prose } from "../../text/escape.js";
import { listed, paragraphs } from "../layout.js";

const MAX_LISTED = 40;
const MAX_PHASE_TEXT = 6000;

/** Where the design came from. `document` and `pull` are the URLs of its file and its pull request. */
export interface Origin {
  path: string;
  document: string;
  pull: string;
}

/** An issue's title is not Markdown, so it only needs to be one line with no active mention. */
export function issueTitle(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replace(/@(?=\S)/g, "@\u200b")
    .trim();
}

function section(title: string, items: readonly string[]): string | false {
  return items.length > 0 && paragraphs(`## ${title}`, listed(items, MAX_LISTED));
}

export function epicBody(
  { path, document, pull }: Origin,
  subject: DocumentSubject,
  phases: readonly string[],
): string {
  const { approval, findings, state } = subject;
  const mitigations = subject.review?.threatModel?.mitigations ?? [];
  const suggestions = findings.filter(({ blocking, existing }) => !blocking && !existing);
  const accepted = approval?.overridden.find((bound) => bound.subject === subject.id)?.accepted ?? [];
  const debt = accepted.map(({ id, title }) => {
    const fix = findings.find((finding) => finding.id === id)?.fix;
    return `[ ] **${prose(title)}** (${code(id)})${fix ? ` ${prose(fix)}` : ""}`;
  });
  return paragraphs(
    `Build the design in ${link(code(path), document)}, merged in ${link("its pull request", pull)}.`,
    section("Phases", phases.map(prose)),
    section(
      "Required mitigations",
      mitigations.map((text) => `[ ] ${prose(text)}`),
    ),
    section(
      "Open suggestions",
      suggestions.map(({ title, fix }) => `[ ] **${prose(title)}** ${prose(fix)}`),
    ),
    state === "overridden" &&
      approval &&
      paragraphs(
        "## Technical debt",
        `Accepted by ${code(approval.by)}. Reason: ${prose(clip(approval.text, 1000))}`,
        listed(debt, MAX_LISTED) || "No blocker was open, but the design had not passed a full review.",
      ),
  );
}

/** Escapes one line, but keeps its list marker and check box. The marks of headings and bold text are dropped. */
function inertLine(written: string): string {
  const [, marker = "", rest = ""] = /^(\s*(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?(.*)$/s.exec(written) ?? [];
  const words = prose(rest.replace(/^#+ /, "").replace(/\*\*(?=\S)([^*`]+)\*\*/g, "$1"));
  return words && `${marker}${words}  `;
}

/**
 * Quotes the phase from the design. Lists stay lists, code and tables become code blocks, and all other Markdown is
 * escaped.
 */
export function phaseBody(design: Origin, { path, document }: Origin, line: number, text: string): string {
  const parts = clip(text, MAX_PHASE_TEXT).split(/^ *```.*\n([\s\S]*?)\n *```+ *$|^(\|.*(?:\n\|.*)+)/m);
  // The pattern has two groups, so `split` gives prose, a code block's text and a table in turn.
  const blocks = parts.map((part = "", at) =>
    at % 3 === 0 ? part.split("\n").map(inertLine).join("\n").trim() : part && codeBlock(part),
  );
  const source = link(`${code(path)}, line ${line}`, `${document}?plain=1#L${line}`);
  // A pull request that closes this issue is checked against whatever the first link names.
  const whole = path === design.path ? "the design" : link("the design", design.document);
  return paragraphs(`One phase of ${whole}, from ${source}.`, ...blocks);
}
