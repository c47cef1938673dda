import { ProblemError, problemOf } from "../../problem.js";
import type { CaptureRequest } from "../capture-request.js";
import { maskedThroughout, secretPattern, tokensIn } from "../credentials.js";
import type { Evidence } from "../evidence.js";
import { assemble } from "./assemble.js";
import { type Chromium, launch } from "./browser/launch.js";
import { evidenceFolder } from "./evidence-folder.js";
import { visitWithJourneys } from "./journeys/with-journeys.js";
import { type OpenTarget, openTarget } from "./target/open-target.js";
import type { Targets } from "./visit-site.js";

// This is the entry point of the capture. It opens the preview and any baseline, has them compared and measured, and
// writes the evidence folder.

/** Lists what no page may be seen to show: the journeys' secrets, and the sessions of the storage states. */
function secretsOf(request: CaptureRequest, targets: OpenTarget[]): string[] {
  const states = (request.target.storageState ?? request.baseline?.storageState) ? targets : [];
  const stored = states.flatMap(({ access: { state } }) => [
    ...state.cookies,
    ...state.origins.flatMap(({ localStorage }) => localStorage),
  ]);
  const given = request.journeys?.secrets ?? [];
  return [...given.map(({ value }) => value), ...stored.flatMap(({ value }) => tokensIn(value))];
}

async function gatherEvidence(chromium: Chromium, request: CaptureRequest, targets: Targets): Promise<Evidence> {
  const { secrets } = targets.preview.access;
  const folder = evidenceFolder(request.folder, secrets);
  const { captured, classification, computed, journeys, signedIn, isShutOut } = await visitWithJourneys(
    { chromium, request, folder, startedAt: Date.now() },
    targets,
  );
  await folder.write("computed.json", JSON.stringify(maskedThroughout(computed, secrets), null, 2));
  const assembled = assemble(captured, request);
  const manifest = {
    ...maskedThroughout({ url: targets.preview.name, ...assembled, computed, journeys }, secrets),
    classification,
    files: [...folder.files(), "manifest.json"],
    partial: assembled.partial || isShutOut === true,
    signedIn: signedIn || Boolean(request.target.storageState ?? request.baseline?.storageState),
    aborted: request.signal?.aborted ?? false,
  };
  await folder.write("manifest.json", JSON.stringify(manifest, null, 1));
  return { folder: folder.path, ...manifest };
}

/** Gathers the evidence on a preview. Throws a `ProblemError` when it, or its baseline, cannot be reviewed. */
export async function capture(given: CaptureRequest): Promise<Evidence> {
  const request = { ...given, routes: given.routes?.length ? given.routes : undefined };
  const { signal, settings } = request;
  // The list runs from newest to oldest, so the browser is told to close before the servers that it reads from.
  const opened: { close(): unknown }[] = [];
  const open = async <Resource extends (typeof opened)[number]>(opening: Promise<Resource>): Promise<Resource> => {
    opened.unshift(await opening);
    signal?.throwIfAborted();
    return opening;
  };
  // Closing the browser fails whatever is under way, so the capture ends with the pages that it already has.
  const closeAll = (): Promise<unknown> => Promise.allSettled(opened.map((resource) => resource.close()));
  signal?.addEventListener("abort", closeAll);
  let secrets: RegExp | undefined;
  try {
    const target = await open(openTarget(request.target, settings.cookies, !request.confinement));
    const baseline =
      request.baseline && (await open(openTarget(request.baseline, settings.cookies, !request.confinement)));
    const targets = baseline ? [target, baseline] : [target];
    secrets = secretPattern(secretsOf(request, targets));
    for (const { access } of targets) access.secrets = secrets;
    return await gatherEvidence(await open(launch(request)), request, { preview: target, baseline });
  } catch (error) {
    const problem = "The preview could not be reviewed.";
    if (!signal?.aborted) {
      const known =
        error instanceof ProblemError ? error : new ProblemError(problemOf(error, problem), { cause: error });
      throw Object.assign(known, maskedThroughout({ details: known.details, message: known.message }, secrets));
    }
    throw new ProblemError({
      problem,
      cause: "Time ran out, or the run was stopped, before any page was captured.",
      fix: "Raise preview.time-cap-seconds, or run it again.",
    });
  } finally {
    signal?.removeEventListener("abort", closeAll);
    await closeAll();
  }
}
