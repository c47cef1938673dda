import { checkEvent, statusEvent } from "../events.js";
import { type Call, found, page, type Routes, refuse } from "../http.js";
import * as view from "../views.js";

const commitOf = ({ store }: Call, name: string) =>
  store.git.resolve(name) ?? refuse(422, `No commit found for SHA: ${name}`);
const checkOf = ({ store, params }: Call) => found(store.checks.find((it) => it.id === Number(params.check_run_id)));
const invalid = (message: string) => refuse(422, "Validation Failed", { code: "custom", message });

function checkRequest({ who, body: { output, status, conclusion } }: Call) {
  if (!who.app) refuse(403, "You must authenticate via a GitHub App.");
  if (status === "completed" && !conclusion) invalid("conclusion is required when status is completed");
  if (conclusion === "stale") invalid("only GitHub can mark a check run as stale");
  if (output && !output.title) invalid("output needs a title");
  for (const field of ["summary", "text"]) {
    if (Buffer.byteLength(output?.[field] ?? "") > 65_535) invalid(`${field} exceeds a maximum bytesize of 65535`);
  }
  for (const { title = "", message, start_line, end_line } of output?.annotations ?? []) {
    if (title.length > 255 || !message || Buffer.byteLength(message) > 65_536) invalid("annotations is invalid");
    if (start_line < 1 || end_line < start_line) invalid("end_line must be greater than or equal to start_line");
  }
}

function apply({ store, who, body }: Call, check, isNew: boolean) {
  const { annotations = [], ...output } = body.output ?? {};
  const wasCompleted = check.status === "completed";
  Object.assign(check, output, body.actions && { buttons: body.actions });
  check.annotations.push(...annotations);
  check.externalId = body.external_id ?? check.externalId;
  if (who.app !== view.ACTIONS_APP) check.detailsUrl = body.details_url ?? check.detailsUrl;
  // A completed run keeps its conclusion when asked to go back to in progress.
  if (body.conclusion)
    Object.assign(check, { status: "completed", conclusion: body.conclusion, completedAt: store.now() });
  else if (!wasCompleted) check.status = body.status ?? check.status;
  if (isNew) checkEvent(store, check, "created");
  if (body.conclusion && !wasCompleted) checkEvent(store, check, "completed");
  return view.checkRun(store, check);
}

export const checkRoutes: Routes = {
  "POST /repos/{owner}/{repo}/check-runs": [
    "checks",
    (call) => {
      checkRequest(call);
      const { who, body } = call;
      const fields = {
        name: body.name,
        sha: commitOf(call, body.head_sha),
        app: who.app,
        suite: who.suite ?? who.app.id,
      };
      return apply(call, call.store.addCheck(fields), true);
    },
  ],
  "GET /repos/{owner}/{repo}/check-runs/{check_run_id}": ["checks", (call) => view.checkRun(call.store, checkOf(call))],
  "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}": [
    "checks",
    (call) => {
      checkRequest(call);
      if (checkOf(call).app.id !== call.who.app.id) {
        refuse(
          403,
          `Invalid app_id \`${call.who.app.id}\` - check run can only be modified by the GitHub App that created it.`,
        );
      }
      return apply(call, checkOf(call), false);
    },
  ],
  "GET /repos/{owner}/{repo}/commits/{ref}/check-runs": [
    "checks",
    (call) => {
      const sha = commitOf(call, call.params.ref);
      const { check_name: name, filter } = call.query;
      const all = call.store.checks.filter((it) => it.sha === sha && (!name || it.name === name));
      const isLatest = (it) => it === all.findLast((other) => other.suite === it.suite && other.name === it.name);
      const runs = all.filter((it) => filter === "all" || isLatest(it)).reverse();
      return { total_count: runs.length, check_runs: page(call, runs).map((it) => view.checkRun(call.store, it)) };
    },
  ],
  "POST /repos/{owner}/{repo}/statuses/{sha}": [
    "statuses",
    (call) => {
      const { state, context = "default", description, target_url: targetUrl } = call.body;
      const sha = commitOf(call, call.params.sha);
      if (description?.length > 140) invalid("description is too long (maximum is 140 characters)");
      if (/[\u{10000}-\u{10FFFF}]/u.test(description)) invalid("description doesn't accept 4-byte Unicode");
      if (targetUrl && !/^https?:\/\//.test(targetUrl)) invalid("target_url must use http(s) scheme");
      if (call.store.statuses.filter((it) => it.sha === sha && it.context === context).length >= 1000) {
        invalid("This SHA and context has reached the maximum number of statuses.");
      }
      const status = call.store.addStatus({ sha, state, context, description, targetUrl, creator: call.who.login });
      statusEvent(call.store, status);
      return view.status(call.store, status);
    },
  ],
  "GET /repos/{owner}/{repo}/commits/{ref}/statuses": [
    "statuses",
    (call) => {
      const sha = commitOf(call, call.params.ref);
      return page(call, call.store.statuses.filter((it) => it.sha === sha).reverse()).map((it) =>
        view.status(call.store, it),
      );
    },
  ],
  "GET /repos/{owner}/{repo}/deployments": [
    "deployments",
    (call) => {
      const wanted = (it) => ["sha", "environment"].every((key) => !call.query[key] || call.query[key] === it[key]);
      return page(call, call.store.deployments.filter(wanted).reverse()).map((it) => view.deployment(call.store, it));
    },
  ],
  "GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses": [
    "deployments",
    (call) => {
      const parent = found(call.store.deployments.find((it) => it.id === Number(call.params.deployment_id)));
      return page(call, parent.statuses.toReversed()).map((it) => view.deploymentStatus(call.store, parent, it));
    },
  ],
};
