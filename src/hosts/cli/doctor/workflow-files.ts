// Finds the jobs that run Design Gate in a project's workflows.
import { parse } from "yaml";
import { z } from "zod";
import { messageOf, UsageError } from "../../../problem.js";
import { readText } from "../../../repository/read-text.js";
import type { Repository } from "../../../repository/repository.js";

const MAX_WORKFLOW_BYTES = 1024 * 1024;

const permissions = z.union([z.string(), z.record(z.string(), z.string())]).nullish();
const list = z.union([z.array(z.string()), z.string().transform((one) => [one])]);
const trigger = z.looseObject({ types: list.optional() });
const step = z.object({ uses: z.string().default(""), with: z.record(z.string(), z.unknown()).nullish() });
const workflowSchema = z.object({
  on: z.union([
    list.transform((names) => Object.fromEntries(names.map((name) => [name, {}]))),
    // A schedule is a list, and an event with no filter has no value.
    z.record(z.string(), trigger.catch({})),
  ]),
  permissions,
  jobs: z.record(
    z.string(),
    z.object({ if: z.coerce.string().default(""), permissions, steps: z.array(step).default([]) }),
  ),
});

export interface GateJob {
  path: string;
  uses: string;
  inputs: Record<string, unknown>;
  on: Record<string, z.infer<typeof trigger>>;
  /** The job's `if`, or nothing. */
  condition: string;
  /** A job's own permissions replace its workflow's. With neither, the repository's default applies. */
  permissions: z.infer<typeof permissions>;
}

function jobsIn(path: string, text: string): GateJob[] {
  try {
    const workflow = workflowSchema.parse(parse(text, { logLevel: "error" }));
    return Object.values(workflow.jobs).flatMap((job) =>
      job.steps
        .filter(
          ({ uses }) => /design-gate(\/[^@]*)?(@|$)/i.test(uses) || (uses === "./" && path.includes("design-gate")),
        )
        .map(({ uses, with: inputs }) => ({
          path,
          uses,
          inputs: inputs ?? {},
          on: workflow.on,
          condition: job.if,
          permissions: job.permissions ?? workflow.permissions,
        })),
    );
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw new UsageError({
      problem: `${path} is not a valid workflow.`,
      cause: issue ? `Its "${issue.path.join(".")}" is missing or malformed.` : (messageOf(error).split("\n")[0] ?? ""),
      fix: "Compare it with the file that `design-gate init` writes.",
    });
  }
}

export async function gateJobs(project: Repository, paths: readonly string[]): Promise<GateJob[]> {
  const jobs: GateJob[] = [];
  for (const path of paths.filter((each) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(each))) {
    const text = (await readText(project, path, MAX_WORKFLOW_BYTES)) ?? "";
    if (/design-gate/i.test(`${path} ${text}`)) jobs.push(...jobsIn(path, text));
  }
  return jobs;
}
