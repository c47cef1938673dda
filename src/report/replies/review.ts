import { type ReviewReply, review } from "../../gate/commands/review.js";
import { code } from "../../text/escape.js";
import { typed } from "../typed.js";
import { usageOf, type Wording } from "./wording.js";

export const reviewWording: Wording<ReviewReply> = {
  "review.unknown-option": ({ option }, { config }) =>
    `${code(option)} is not an option, or lacks its value. Use ${usageOf(config, review)}.`,
  "review.url-has-password": () => "That URL holds a password. Change it, and pass it through `preview-headers`.",
  "review.previews-disabled": () => "`preview.enabled` is off, so no preview is reviewed.",
  "review.no-such-file": ({ target }) => `${code(target)} is neither a file of this commit nor an HTTP URL.`,
  "review.nothing-to-review": (_, { config }) =>
    `There is nothing to review. Name a file or a preview: ${usageOf(config, review)}.`,
  "review.no-model": () => "This run has no model key, so the last round stands.",
  "review.code-checked": (_, { config }) =>
    `The check of the code still stands. To have every promise looked at again, comment ${typed(config, "verify")}.`,
  "review.no-live-preview": (_, { config }) =>
    `This run has no live preview of this commit. Give its address, ${typed(config, "review URL")}, or re-run the workflow that builds it.`,
  "review.started": ({ target, renewsBudget }, { config }) =>
    `Reviewing${target ? ` ${code(target)}` : ""} now.${renewsBudget ? ` Another ${config.budget} USD is granted.` : ""}`,
};
