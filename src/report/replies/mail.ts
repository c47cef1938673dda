import type { MailReply } from "../../gate/commands/mail.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

export const mailWording: Wording<MailReply> = {
  "mail.not-carried-out": ({ name }, { config }) =>
    `Nothing was done, because the command stands below a signature or in a quoted message. If you meant it, put ${typed(config, name)} on the first line of a new comment.`,
};
