import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { Annotation } from "../report/pull-request/line-notes.js";
import { clip } from "../text/clip.js";
import { type Connection, NO_RETRY, PAGE } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { CheckReport, CheckRun, GitHub } from "./github.js";
import * as limits from "./limits.js";

type ApiRun = RestEndpointMethodTypes["checks"]["get"]["response"]["data"];
type Update = RestEndpointMethodTypes["checks"]["update"]["parameters"];
type Output = NonNullable<Update["output"]> & { title: string };
type ApiAnnotation = NonNullable<Output["annotations"]>[number];

const SHOWN = ["conclusion", "title", "summary"] as const;

function toCheckRun(run: ApiRun): CheckRun {
  return {
    id: Number(run.id),
    name: run.name,
    app: run.app?.slug ?? "",
    status: run.status,
    conclusion: run.conclusion ?? undefined,
    title: run.output.title ?? "",
    summary: run.output.summary ?? "",
    text: run.output.text ?? "",
    detailsUrl: run.details_url ?? undefined,
    externalId: run.external_id ?? undefined,
    startedAt: run.started_at ?? "",
  };
}

function toApiAnnotation({ path, line, endLine, level, title, message }: Annotation): ApiAnnotation {
  return {
    path,
    start_line: Math.max(1, line),
    end_line: Math.max(1, line, endLine),
    annotation_level: level,
    title: clip(title, limits.MAX_TITLE),
    message: limits.fitBytes(message || title, 64_000),
  };
}

/** Builds a check's output with the batch of annotations that starts at `from`. GitHub takes one batch a request. */
function outputOf(report: CheckReport, from: number): Output {
  const batch = report.annotations.slice(from, from + limits.ANNOTATIONS_PER_REQUEST);
  return {
    title: clip(report.title, limits.MAX_TITLE),
    summary: limits.fitBody(report.summary),
    text: limits.fitBody(report.text),
    ...(batch.length > 0 && { annotations: batch.map(toApiAnnotation) }),
  };
}

function fieldsOf(report: CheckReport): Pick<Update, "details_url" | "external_id" | "actions"> & { output: Output } {
  const actions = report.buttons.slice(0, limits.MAX_BUTTONS).map(({ label, description, identifier }) => ({
    label: clip(label, limits.MAX_BUTTON_LABEL),
    description: clip(description, limits.MAX_BUTTON_DESCRIPTION),
    identifier,
  }));
  return {
    ...(report.conclusion && { status: "completed", conclusion: report.conclusion }),
    ...(actions.length > 0 && { actions }),
    details_url: report.detailsUrl,
    external_id: report.externalId,
    output: outputOf(report, 0),
  };
}

/** Whether a run shows this report, up to the batch of annotations that starts at `from`. */
function shows(run: ApiRun, report: CheckReport, from: number): boolean {
  const { title, summary, text = "", annotations = [] } = outputOf(report, from);
  return (
    run.conclusion === (report.conclusion ?? null) &&
    run.output.title === title &&
    run.output.summary?.trim() === summary.trim() &&
    (run.output.text ?? "").trim() === text.trim() &&
    run.output.annotations_count >= from + annotations.length
  );
}

export function checks({ octokit, at, writeOnce }: Connection): Pick<GitHub, "listChecks" | "writeCheck"> {
  const { rest, paginate } = octokit;

  /**
   * Lists the latest run of each App and name. GitHub's `latest` filter is not enough: it applies within a check suite,
   * and Actions makes a suite for each workflow run.
   */
  async function latestRuns(sha: string): Promise<ApiRun[]> {
    const runs = await paginate(rest.checks.listForRef, { ...at, ...PAGE, ref: sha, filter: "latest" });
    runs.sort((a, b) => Number(a.id) - Number(b.id));
    return [...new Map(runs.map((run) => [`${run.app?.slug} ${run.name}`, run])).values()];
  }

  function create(sha: string, report: CheckReport, current?: CheckRun): Promise<ApiRun> {
    const run = { ...at, name: report.name, head_sha: sha, status: "in_progress", ...fieldsOf(report) } as const;
    const isOurs = (other: ApiRun): boolean =>
      other.name === report.name && other.external_id === report.externalId && Number(other.id) !== current?.id;
    return writeOnce(
      async () => (await rest.checks.create({ ...run, request: NO_RETRY })).data,
      async () => (await latestRuns(sha)).find((other) => isOurs(other) && shows(other, report, 0)),
    );
  }

  /** GitHub appends annotations, so an update is retried only after reading the run shows that it did not arrive. */
  function update(id: number, report: CheckReport, from: number): Promise<ApiRun> {
    const run = { ...at, check_run_id: id };
    const fields = { ...fieldsOf(report), output: outputOf(report, from) };
    return writeOnce(
      async () => (await rest.checks.update({ ...run, ...fields, request: NO_RETRY })).data,
      async () => [(await rest.checks.get(run)).data].find((found) => shows(found, report, from)),
    );
  }

  return {
    listChecks: async (sha) => ((await ignoreStatus([403], latestRuns(sha))) ?? []).map(toCheckRun),

    async writeCheck(sha, given, current) {
      // Annotations cannot be taken back, so they wait for the conclusion.
      const report = given.conclusion ? given : { ...given, annotations: [] };
      if (current?.conclusion && SHOWN.every((field) => current[field] === report[field])) {
        // The run already has its annotations, and a second run would only repeat it.
        const amended = await ignoreStatus([403, 404], update(current.id, { ...report, annotations: [] }, 0));
        if (amended) return toCheckRun(amended);
      }
      const isOpen = current !== undefined && current.status !== "completed";
      // GitHub also answers 403 when the run has our name but belongs to another App.
      let run = isOpen ? await ignoreStatus([403, 404], update(current.id, report, 0)) : undefined;
      // GitHub goes on showing the old state of a completed run that is set back to in progress, so we make a new one.
      if (!run || (!report.conclusion && run.status === "completed")) run = await create(sha, report, current);
      const step = limits.ANNOTATIONS_PER_REQUEST;
      for (let from = step; from < report.annotations.length; from += step) {
        run = await update(Number(run.id), report, from);
      }
      return toCheckRun(run);
    },
  };
}
