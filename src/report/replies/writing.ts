import type { WritingReply } from "../../gate/commands/writing.js";
import { clip } from "../../text/clip.js";
import { code } from "../../text/escape.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

export const writingWording: Wording<WritingReply> = {
  "writing.no-model": () => "That needs a model, and this run has no key for one. Nothing was changed.",
  "writing.budget-spent": (_, { config }) =>
    `The budget is spent, so nothing was changed. ${typed(config, "review")} grants another.`,
  "fix.no-document": (_, { config }) => `There is no design document to fix. ${typed(config, "draft")} writes one.`,
  "fix.unknown-finding": ({ id }) =>
    `${code(clip(id, 80))} is not an open finding of a document. The summary shows each one's id.`,
  "fix.needs-person": ({ id }) => `${code(id)} is one that only a person can fix.`,
  "fix.nothing-to-fix": () => "There is no open finding that a model can fix.",
  "fix.started": () => "Working on a fix.",
  "draft.started": () => "Drafting now.",
};
