import { type DiscussReply, discuss } from "../../gate/commands/discuss.js";
import { code } from "../../text/escape.js";
import { usageOf, type Wording } from "./wording.js";

export const discussWording: Wording<DiscussReply> = {
  "discuss.unknown-option": ({ option }, { config }) =>
    `${code(option)} is not an option here, or lacks its value. Use ${usageOf(config, discuss)}; ${code("design-gate discuss")} in a terminal has more.`,
  "discuss.started": () => "Starting the interview.",
};
