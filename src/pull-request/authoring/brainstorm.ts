import { contextPacket } from "../../authoring/brainstorm/packet.js";
import { brainstorm } from "../../authoring/brainstorm/run.js";
import { openTranscript } from "../../authoring/brainstorm/transcript.js";
import { commentOptions } from "../../config/brainstorm-options.js";
import { filesOf } from "../../design/feature/files.js";
import { ProblemError } from "../../problem.js";
import { brainstormComment } from "../../report/brainstorm/comment.js";
import { MAX_ANNOUNCEMENT_BYTES } from "../record.js";
import type { RequestStep } from "./request.js";

/** Runs `/brainstorm`. Its result is a comment, which has no effect on the gate's state. */
export const runBrainstorm: RequestStep = async ({ context, facts, request, model }) => {
  if (!model) {
    throw new ProblemError({
      problem: "The brainstorm needs a model.",
      cause: "This run has no model key.",
      fix: "Comment `/brainstorm` again.",
    });
  }
  const { config } = facts;
  const options = commentOptions(request.text);
  const head = context.files(facts.head);
  const { trusted } = facts;
  const implied = facts.documents.flatMap(({ path, text }) => filesOf(path, text).map((file) => file.path));
  const packet = await contextPacket({ options, files: head, head, trusted, config, implied });
  const reports = context.host.previews?.out;
  const transcript = reports === undefined ? undefined : openTranscript(reports);
  const result = await brainstorm({
    model,
    settings: config.model,
    options,
    packet: packet.blocks,
    keep: transcript?.keep,
  });
  // A stopped run must not post a result, so that the request stays open and runs again.
  context.host.signal?.throwIfAborted();
  if (result.best) transcript?.keep("result.md", `${result.best.text}\n`);
  const warnings = [...result.warnings, ...packet.notes, ...(transcript?.warnings() ?? [])];
  return { reply: brainstormComment({ ...result, warnings }, model.usage(), MAX_ANNOUNCEMENT_BYTES) };
};
