// Writes findings as SARIF, the format that GitHub's code scanning and editors read.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { type Finding, lineLocations, raisedBy } from "../findings/finding.js";
import type { Problem } from "../problem.js";
import { plain } from "../text/escape.js";
import { type ReportedSubject, reviewersOf } from "./subject.js";

function ruleIdOf(finding: Finding): string {
  return finding.rule ?? `reviewer/${finding.source}`;
}

function ruleOf(finding: Finding): object {
  const text = finding.rule ? `The measured check ${finding.rule}` : `Judged by the ${finding.source} reviewer`;
  return { id: ruleIdOf(finding), shortDescription: { text }, properties: { tags: ["design", finding.basis] } };
}

/** Square brackets are escaped, because in a SARIF message they make a link. */
function messageOf(...sentences: string[]): { text: string } {
  return { text: plain(sentences.filter(Boolean).join("\n")).replace(/[\\[\]]/g, "\\$&") };
}

function artifactOf(path: string): { uri: string } {
  return { uri: isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/") };
}

function resultOf(finding: Finding, subject: ReportedSubject): object {
  const places = lineLocations(finding);
  const { basis, severity, blocking, impact } = finding;
  return {
    ruleId: ruleIdOf(finding),
    level: blocking ? "error" : severity === "medium" ? "note" : "warning",
    message: messageOf(finding.title, finding.why, `Fix: ${finding.fix}`),
    // Code scanning drops a result that has no location, so such a finding is put on the subject's first line.
    locations: (places.length > 0 ? places : [{ path: subject.name, line: 1 }]).map(({ path, line, endLine }) => ({
      physicalLocation: { artifactLocation: artifactOf(path), region: { startLine: Math.max(line, 1), endLine } },
    })),
    relatedLocations: finding.citations?.map(({ path, line, endLine, quote }, id) => ({
      id,
      message: messageOf(quote),
      physicalLocation: { artifactLocation: artifactOf(path), region: { startLine: line, endLine } },
    })),
    partialFingerprints: { "designGateFinding/v1": finding.id },
    properties: { basis, severity, blocking, impact, raisedBy: raisedBy(finding) },
  };
}

function problemsOf(subject: ReportedSubject): Problem[] {
  return [subject.problem, ...reviewersOf(subject).map(({ failure }) => failure)].flatMap((problem) => problem ?? []);
}

/** A SARIF 2.1.0 log. A review that did not finish is a failed invocation, so it cannot pass for a clean one. */
export function sarifLog(subjects: readonly ReportedSubject[], version: string): object {
  const findings = subjects.flatMap((subject) => subject.review?.findings ?? []);
  const rules = [...new Map(findings.map((finding) => [ruleIdOf(finding), ruleOf(finding)])).values()];
  const notifications = subjects.flatMap((subject) =>
    problemsOf(subject).map(({ problem, cause, fix }) => ({
      level: "error",
      message: messageOf(problem, cause, fix),
      locations: [{ physicalLocation: { artifactLocation: artifactOf(subject.name) } }],
    })),
  );
  const run = {
    tool: { driver: { name: "Design Gate", version, rules } },
    invocations: [{ executionSuccessful: notifications.length === 0, toolExecutionNotifications: notifications }],
    results: subjects.flatMap((subject) => subject.review?.findings.map((finding) => resultOf(finding, subject)) ?? []),
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}
