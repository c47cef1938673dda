// Two blind calls judge the findings on one design. Both arms' findings are pooled and shuffled, and neither call is told
// who raised a finding. The call that matches findings to defects does not see severities. The call that decides which
// blockers must be fixed does not see the labels, and checks each against the code.
import { z } from "zod";
import { blockOf, data, records } from "../../src/design/material.js";
import { numbered } from "../../src/design/visible.js";
import type { Finding } from "../../src/findings/finding.js";
import { LOOKUP_RULE, openLookups } from "../../src/lookup/tools.js";
import { FENCE_RULE } from "../../src/model/fence.js";
import type { Model } from "../../src/model/model.js";
import { hashOf } from "../../src/text/hash.js";
import type { RealCase, RealSubmission } from "./cases.js";

const MATCH = `You match the findings of design reviews to the defects that the design is known to have had.

${FENCE_RULE}

A finding matches a defect if it names the same cause, so that an author who acted on the finding would remove the defect or its main part. Being about the same passage or topic is not enough, and neither is a general warning. Most findings match none.
Also say which findings report the same fault as each other: the same cause, which one correction removes. Findings that need different corrections are different faults.`;

const matchSchema = z.object({
  defects: z.array(z.object({ id: z.string(), reason: z.string(), findings: z.array(z.number()) })),
  sameFault: z.array(z.array(z.number())).describe("Each group of two or more findings that report one fault."),
});

const MUST_FIX = `You are the maintainer of a repository, and decide which of the blockers raised on a design deserve to hold it up. You dislike a needless block as much as a missed fault.

${FENCE_RULE}

${LOOKUP_RULE}

A blocker is must-fix if it is true, and if the design, built as written, would fail to build, break or wrongly change behaviour, lose data, open a hole, miss its goal or break a mandatory rule of the repository. It is not if it is false, if the design already covers it, if it is a matter of taste or too unlikely to matter, or if any competent implementer would get it right unasked. Check the code wherever you are in doubt. Judge each one, even where two say the same.`;

const mustFixSchema = z.object({
  blockers: z.array(z.object({ finding: z.number(), reason: z.string(), mustFix: z.boolean() })),
});

export interface Judgement {
  /** The ids of the known defects that the finding matches. */
  defects: string[];
  /** Findings with the same number report the same fault. */
  fault: number;
  /** Only a blocker has this. One that the judge passed over is not must-fix. */
  mustFix?: { holds: boolean; reason: string };
}

export async function judge(
  model: Model,
  { defects }: RealCase,
  { path, text, codebase }: RealSubmission,
  findings: readonly Finding[],
): Promise<Map<Finding, Judgement>> {
  const pool = findings.toSorted((a, b) => hashOf(a.title, a.why).localeCompare(hashOf(b.title, b.why)));
  const shown = (which: readonly Finding[]): string | undefined =>
    records(
      "findings",
      which.map((finding) => {
        const { title, evidence, why, fix, citations = [] } = finding;
        const code = citations.map((cited) => `${cited.path}:${cited.line} (${cited.side}) ${cited.quote}`);
        return { finding: pool.indexOf(finding) + 1, title, quote: evidence, why, code, fix };
      }),
    );
  const design = data(`document: ${path}`, numbered(text));
  const blockers = pool.filter(({ blocking }) => blocking);
  const allowance = { turns: 6, calls: 40, bytes: 150_000, timeShare: 1, budgetShare: 0.5 };
  const [matched, weighed] = await Promise.all([
    pool.length > 0
      ? model.ask({
          role: "judge",
          system: MATCH,
          shared: [],
          own: blockOf(design, records("known defects", defects), shown(pool)),
          schema: matchSchema,
        })
      : undefined,
    blockers.length > 0
      ? model.ask({
          role: "judge",
          system: MUST_FIX,
          shared: blockOf(design, shown(blockers)),
          own: [],
          schema: mustFixSchema,
          toolbox: { tools: openLookups(codebase).tools, allowance },
        })
      : undefined,
  ]);
  return new Map(
    pool.map((finding, at) => {
      const number = at + 1;
      const verdict = weighed?.blockers.find((each) => each.finding === number);
      const judgement: Judgement = {
        defects: matched?.defects.filter((defect) => defect.findings.includes(number)).map(({ id }) => id) ?? [],
        fault: matched?.sameFault.find((group) => group.includes(number))?.[0] ?? number,
        mustFix: finding.blocking ? { holds: verdict?.mustFix ?? false, reason: verdict?.reason ?? "" } : undefined,
      };
      return [finding, judgement];
    }),
  );
}
