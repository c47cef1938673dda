import type { VerifyReply } from "../../gate/commands/verify.js";
import { code } from "../../text/escape.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

export const verifyWording: Wording<VerifyReply> = {
  "verify.off": () => "`implementation.mode` is `off`, so no code is checked against a design.",
  "verify.no-code": () => "This pull request changes no code, so there is nothing to check against a design.",
  "verify.no-model": () => "This run has no model key, and the check needs one.",
  "verify.name-a-design": (_, { config }) =>
    `This pull request names no design. Give its path: ${typed(config, "verify PATH")}.`,
  "verify.no-such-design": ({ path }) =>
    `${code(path)} is neither a file nor a feature's folder of this commit. Give the design's path from the repository's root.`,
  "verify.started": ({ paths }) => `Checking the code against ${paths.map(code).join(", ")} now.`,
};
