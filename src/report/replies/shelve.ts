import type { ShelveReply } from "../../gate/commands/shelve.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

export const shelveWording: Wording<ShelveReply> = {
  "shelve.done": ({ state }, { config }) =>
    `This design is ${state}, and pushes cost nothing, until ${typed(config, "iterate")} or ${typed(config, "approve")}.`,
};
