import type { ReadyReply } from "../../gate/commands/ready.js";
import { code } from "../../text/escape.js";
import { debtText } from "../pull-request/debt.js";
import { typed } from "../typed.js";
import { OWN_BLOCKERS } from "./shared.js";
import type { Wording } from "./wording.js";

export const readyWording: Wording<ReadyReply> = {
  "ready.own-blockers": () => `It was not accepted. ${OWN_BLOCKERS}`,
  "ready.head-not-seen": () => "This commit may have arrived after the label. Look at it, then apply it again.",
  "ready.done": ({ documents }, { config, login }) =>
    [
      ...documents.map(
        ({ name, accepted }) =>
          `${code(name)} is overridden: it counts as ready without review.${debtText(login, accepted)}`,
      ),
      `This covers the present text only, and ${typed(config, "iterate")} withdraws it.`,
    ].join("\n\n"),
};
