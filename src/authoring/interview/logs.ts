import { type Decision, idOf, storable } from "../../decisions/decision.js";
import { clip } from "../../text/clip.js";
import type { Exchange } from "./agenda.js";
import { type DesignFile, readDesignFile, updateDesignFile } from "./design-folder.js";
import { type RatedExchange, rate, ratedExchangeSchema } from "./quality.js";

// The interview keeps two logs of JSON lines under .design/. The quality log has a line for each question asked, and
// the insights log has a line for each session.

const MAX_LOG_BYTES = 20 * 1024 * 1024;
export const QUALITY_LOG: DesignFile = { path: ".design/learnings/question-quality.jsonl", maxBytes: MAX_LOG_BYTES };
export const INSIGHTS_LOG: DesignFile = { path: ".design/intel/insights.jsonl", maxBytes: MAX_LOG_BYTES };

function append(root: string, file: DesignFile, fields: object): Promise<void> {
  const line = JSON.stringify({ ts: new Date().toISOString(), ...fields });
  return updateDesignFile(
    root,
    file,
    (text, lineEnd) => `${text}${/[^\r\n]/.test(text.slice(-1)) ? lineEnd : ""}${line}${lineEnd}`,
  );
}

function parseEntry(line: string): RatedExchange | undefined {
  try {
    return ratedExchangeSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Reads the quality log. A line that cannot be parsed is skipped, and counted in `unreadable`. */
export async function readExchanges(root: string): Promise<{ exchanges: RatedExchange[]; unreadable: number }> {
  const lines = (await readDesignFile(root, QUALITY_LOG)).text.split(/[\r\n]/).filter((line) => line.trim());
  const exchanges = lines.flatMap((line) => parseEntry(line) ?? []);
  return { exchanges, unreadable: lines.length - exchanges.length };
}

/** This suffix ends a log entry's evidence, and lets `logContradiction` find the entry behind a decision. */
function savedAs(number: number): string {
  return `; saved as ${idOf(number)}`;
}

export function logExchange(
  root: string,
  { question, answer }: Exchange,
  decision?: Decision,
  cycle?: string,
): Promise<void> {
  const { quality, evidence } = rate(answer);
  return append(root, QUALITY_LOG, {
    question_id: question.id,
    question_text: question.text,
    answer_summary: clip(storable(answer), 200),
    quality,
    evidence: evidence + (decision?.number === undefined ? "" : savedAs(decision.number)),
    cycle: cycle ?? null,
  });
}

/** Lowers the rating of the answer behind a decision to `low`. It edits in place, so each exchange stays one line. */
export function logContradiction(root: string, number: number, reason: string): Promise<void> {
  const lower = (line: string): string => {
    const entry = line.includes(savedAs(number)) ? parseEntry(line) : undefined;
    if (!entry?.evidence.endsWith(savedAs(number))) return line;
    return JSON.stringify({ ...JSON.parse(line), quality: "low", evidence: `${idOf(number)} was ${reason}` });
  };
  return updateDesignFile(root, QUALITY_LOG, (text) => text.replace(/[^\r\n]+/g, lower));
}

export function logInsight(
  root: string,
  insight: { text: string; stage: string; written: string[]; cycle?: string },
): Promise<void> {
  return append(root, INSIGHTS_LOG, {
    agent: "design-gate discuss",
    cycle: insight.cycle ?? null,
    stage: insight.stage,
    one_line_insight: insight.text,
    artifacts_written: insight.written,
  });
}
