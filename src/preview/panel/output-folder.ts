import { existsSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Finding } from "../../findings/finding.js";
import { isSameFault } from "../../findings/preview-identity.js";
import { previewReviewSchema } from "../../findings/preview-review.js";
import { messageOf, ProblemError } from "../../problem.js";
import type { PanelRun } from "../../report/panel/run.js";

/** Each evidence folder holds this file, so that a later run can tell which findings an earlier report had. */
export const REVIEW_FILE = "review.json";
const REMEMBERED_RUNS = 30;

function filesOf(stamp: string): PanelRun["files"] {
  return {
    report: `report-${stamp}.md`,
    fixPlan: `fix-plan-${stamp}.md`,
    html: `report-${stamp}.html`,
    evidence: `evidence-${stamp}`,
  };
}

export function cannotWrite(out: string, error: unknown): ProblemError {
  const fix = "Choose a folder that can be written to and has room, with --out.";
  return new ProblemError({ problem: `The reports cannot be written to ${out}.`, cause: `${messageOf(error)}.`, fix });
}

/**
 * Reserves file names that no other run has, by creating the evidence folder. If two runs try at once, only one creates
 * it, and the other takes the next second's timestamp. `release` removes the folders that this call created.
 */
export async function reserveFiles(
  out: string,
  time: Date,
): Promise<{ files: PanelRun["files"]; release(): Promise<void> }> {
  try {
    const firstMade = await mkdir(out, { recursive: true });
    for (let at = time.getTime(); ; at += 1000) {
      const files = filesOf(new Date(at).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", ""));
      if (Object.values(files).some((name) => existsSync(join(out, name)))) continue;
      if ((await mkdir(join(out, files.evidence), { recursive: true })) === undefined) continue;
      const release = async (): Promise<void> => {
        await rm(join(out, files.evidence), { recursive: true, force: true });
        for (let folder = out; firstMade && folder.length >= firstMade.length; folder = dirname(folder)) {
          await rmdir(folder).catch(() => undefined);
        }
      };
      return { files, release };
    }
  } catch (error) {
    throw cannotWrite(out, error);
  }
}

/** The output folder is usually in a checkout, so this has git ignore the files of one run that hold screenshots. */
export function keepOutOfGit(out: string, { evidence, html }: PanelRun["files"]): Promise<void> {
  return appendFile(join(out, ".gitignore"), `\n/${evidence}/\n/${html}\n`);
}

async function findingsOf(out: string, stamp: string): Promise<Finding[]> {
  try {
    const text = await readFile(join(out, filesOf(stamp).evidence, REVIEW_FILE), "utf8");
    return previewReviewSchema.parse(JSON.parse(text.trimStart())).findings;
  } catch {
    // People delete old evidence and keep the reports. The only loss is the note that a finding was seen before.
    return [];
  }
}

/** Maps each finding's id to the latest earlier report that had the same fault. */
export async function seenInEarlierReports(out: string, findings: readonly Finding[]): Promise<Record<string, string>> {
  const stamps = (await readdir(out)).flatMap((name) => /^report-(.+)\.md$/.exec(name)?.[1] ?? []).sort();
  const seenIn: Record<string, string> = {};
  for (const stamp of stamps.slice(-REMEMBERED_RUNS).reverse()) {
    const unseen = findings.filter(({ id }) => !seenIn[id]);
    const earlier = unseen.length === 0 ? [] : await findingsOf(out, stamp);
    for (const finding of unseen) {
      if (earlier.some((old) => isSameFault(old, finding))) seenIn[finding.id] = filesOf(stamp).report;
    }
  }
  return seenIn;
}
