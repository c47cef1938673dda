// Asks a model whether the code keeps some promises, and holds each answer to its evidence. "Met" and "contradicted" need
// a verified quote of the code, and "later" a verified quote of the change's description. A gap is reported only after a
// second look has failed to find the promise met.
import { verifyCitations } from "../design/citations.js";
import { whyNoLookups } from "../design/context/pack.js";
import { blockOf, data, records } from "../design/material.js";
import { quoteFinder } from "../design/quote.js";
import { CAPS, capped } from "../design/round/reply.js";
import { visibleText } from "../design/visible.js";
import type { CheckedPromise, DesignPromise, ImplementationReview } from "../findings/implementation-review.js";
import { openLookups } from "../lookup/tools.js";
import type { Block } from "../model/model.js";
import type { Allowance } from "../model/tools.js";
import { type Problem, problemOf } from "../problem.js";
import { clip } from "../text/clip.js";
import {
  type CheckReply,
  checkInstructions,
  checkSchema,
  FIRST_LOOK,
  SECOND_LOOK,
  WITHOUT_TOOLS,
} from "./check-prompt.js";
import type { Diff } from "./diff.js";
import { designMaterial } from "./promises.js";
import type { ImplementationRequest, Screen } from "./request.js";

const FIRST: Allowance = { turns: 8, calls: 40, bytes: 140_000, timeShare: 0.8, budgetShare: 0.3 };
const SECOND: Allowance = { turns: 4, calls: 20, bytes: 60_000, timeShare: 0.4, budgetShare: 0.3 };
export const MAX_SCREENS = 8;
const MAX_DESCRIPTION = 20_000;
const MAX_UNMENTIONED = 5;
/** A result for each of 60 promises, with the thinking behind it, can be more than the usual limit. */
const MAX_TOKENS = 32_000;

type Result = CheckReply["promises"][number];

export interface Checked extends Pick<ImplementationReview, "promises" | "unmentioned" | "notes"> {
  failure?: Problem;
}

export function unchecked(promise: DesignPromise, reason: string): CheckedPromise {
  return { ...promise, status: "unclear", reason, citations: [], unchecked: true };
}

function screenMaterial(screens: readonly Screen[]): Block[] {
  return screens
    .slice(0, MAX_SCREENS)
    .flatMap(({ name, description, png }): Block[] => [
      ...blockOf(data(`screen of the preview: ${name}`, description || "See its picture.")),
      ...(png ? [{ type: "image" as const, mediaType: "image/png" as const, data: png, optional: true }] : []),
    ]);
}

async function verified(
  request: ImplementationRequest,
  promise: DesignPromise,
  result?: Result,
): Promise<CheckedPromise> {
  if (!result) return unchecked(promise, "The model gave no result for it.");
  const { citations: all } = await verifyCitations(request.codebase, result.code, 2);
  // What the change removed keeps no promise, and the design cannot vouch for itself.
  const citations = all.filter(
    ({ side, path }) => side === "head" && !request.design.some((file) => file.path === path),
  );
  const screen = request.screens?.find(({ name }) => name === result.screen.trim());
  const isDeferred = quoteFinder(visibleText(request.description))(result.deferral) !== undefined;
  const status = result.status === "later" && !isDeferred ? "missing" : result.status;
  const needsCode = status === "contradicted" || (status === "met" && promise.kind !== "exclusion");
  const reason = capped(result.reason, CAPS.question);
  if (needsCode && citations.length === 0)
    return { ...promise, status: "unclear", reason: `The cited code could not be verified. ${reason}`, citations };
  return {
    ...promise,
    status,
    reason: status === "later" ? `The change says: “${capped(result.deferral, CAPS.item)}”` : reason,
    citations,
    lookedIn: status === "missing" ? capped(result.lookedIn, CAPS.item) || "the diff" : undefined,
    screen: screen && { name: screen.name, url: screen.url },
  };
}

/** This never throws for a failed call: the promises that it left open are `unchecked`, and `failure` says why. */
export async function checkPromises(
  request: ImplementationRequest,
  due: readonly DesignPromise[],
  { diff, files }: Diff,
): Promise<Checked> {
  const { model, codebase, onProgress, screens = [] } = request;
  const noLookups = await whyNoLookups(request);
  const { tools } = openLookups(codebase, "head");
  const notes = noLookups ? [`Only the diff was read, because ${noLookups}.`] : [];
  const shared = [
    ...designMaterial(request.design),
    ...screenMaterial(due.some(({ onScreen }) => onScreen) ? screens : []),
    ...blockOf(
      data("description of the change", clip(visibleText(request.description), MAX_DESCRIPTION)),
      data("changed files", files),
      data("diff", diff),
    ),
  ];

  async function look(
    role: string,
    task: string,
    items: readonly (DesignPromise | CheckedPromise)[],
    allowance: Allowance,
  ): Promise<CheckReply> {
    const listed = items.map(({ id, kind, text, path, line, ...rest }) => ({
      id,
      kind,
      text,
      at: `${path}:${line}`,
      firstLook: "status" in rest ? `${rest.status}: ${rest.reason}` : undefined,
    }));
    onProgress?.(role, "running");
    const reply = await model
      .ask({
        role,
        system: checkInstructions(!noLookups),
        shared,
        own: blockOf(records("promises", listed), task),
        schema: checkSchema,
        maxTokens: MAX_TOKENS,
        effort: "medium",
        toolbox: noLookups ? undefined : { tools, allowance, instead: async () => blockOf(WITHOUT_TOOLS) },
      })
      .catch((error: unknown) => {
        onProgress?.(role, "failed");
        throw error;
      });
    onProgress?.(role, "done");
    return reply;
  }
  const resultsOf = (reply: CheckReply, promises: readonly DesignPromise[]): Promise<CheckedPromise[]> =>
    Promise.all(
      promises.map((promise) =>
        verified(
          request,
          promise,
          reply.promises.find(({ id }) => id.trim() === promise.id),
        ),
      ),
    );

  let settled: CheckedPromise[] = [];
  let unmentioned: Checked["unmentioned"] = [];
  const open = (): DesignPromise[] => due.filter(({ id }) => !settled.some((promise) => promise.id === id));
  try {
    const reply = await look("verify", FIRST_LOOK, due, FIRST);
    const first = await resultsOf(reply, due);
    const extras = reply.unmentioned.slice(0, MAX_UNMENTIONED).map(async ({ text, code }) => ({
      text: capped(text, CAPS.question),
      citations: (await verifyCitations(codebase, code, 1)).citations,
    }));
    unmentioned = (await Promise.all(extras)).filter(({ citations }) => citations.length > 0);
    settled = first.filter(({ status }) => status === "met" || status === "later");
    const doubted = first.filter((promise) => !settled.includes(promise));
    const second =
      doubted.length > 0 ? await resultsOf(await look("second-look", SECOND_LOOK, doubted, SECOND), open()) : [];
    return { promises: [...settled, ...second], unmentioned, notes };
  } catch (error) {
    const left = open().map((promise) => unchecked(promise, "The check did not finish."));
    return {
      promises: [...settled, ...left],
      unmentioned,
      notes,
      failure: problemOf(error, "The check did not finish."),
    };
  }
}
