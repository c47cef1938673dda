import type { IterateReply } from "../../gate/commands/iterate.js";
import { counted } from "../../text/counted.js";
import { code } from "../../text/escape.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

const REDESIGN_USAGE = "iterate --redesign GUIDANCE";

export const iterateWording: Wording<IterateReply> = {
  "iterate.about-a-finding": ({ id = "ID" }, { config }) =>
    [
      "Nothing was done, because guidance about a finding would be one more blocker.",
      !id.startsWith("guidance-") && `To dispute it, comment ${typed(config, `iterate ${id} is wrong because …`)}.`,
      `To close it, comment ${typed(config, `dismiss ${id} REASON`)}. To have it fixed, comment ${typed(config, `fix ${id}`)}.`,
      "For new guidance, say in the conversation what the design must do, with no id.",
    ]
      .filter(Boolean)
      .join(" "),
  "iterate.disputed": ({ ids }) =>
    `This disputes ${ids.map(code).join(", ")}, so it is no guidance and starts no round. The answer comes in the finding's thread, or here if it has none.`,
  "iterate.redesign-needs-guidance": (_, { config }) =>
    `A redesign needs a design document and guidance: ${typed(config, REDESIGN_USAGE)}.`,
  "iterate.redesign-needs-one-document": (_, { config }) =>
    `A redesign is of one document. Put its file name in the guidance: ${typed(config, REDESIGN_USAGE)}.`,
  "iterate.done": ({ redesigns, startsRound, isBudgetSpent, guidance, renewsRounds }, { config }) =>
    [
      "Any approval is withdrawn.",
      redesigns && "The design is being drafted anew.",
      startsRound && "Another round is starting.",
      isBudgetSpent && `The budget is spent: ${typed(config, "review")} grants another.`,
      guidance === "blocks" && "Your guidance blocks until changed text meets it.",
      guidance === "no-document" && "Guidance applies to design documents, and there is none here.",
      renewsRounds && `The gate escalates again after ${counted(config.design.maxRounds, "more failed round")}.`,
    ]
      .filter(Boolean)
      .join(" "),
};
