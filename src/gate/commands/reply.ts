import type { Problem } from "../../problem.js";
import type { AnswerReply } from "./answer.js";
import type { ApproveReply } from "./approve.js";
import type { Deciders } from "./authority.js";
import type { BrainstormReply } from "./brainstorm.js";
import type { Command } from "./command.js";
import type { DiscussReply } from "./discuss.js";
import type { DismissReply } from "./dismiss.js";
import type { HelpReply } from "./help.js";
import type { IterateReply } from "./iterate.js";
import type { MailReply } from "./mail.js";
import type { ReadyReply } from "./ready.js";
import type { RememberReply } from "./remember.js";
import type { ReviewReply } from "./review.js";
import type { ShelveReply } from "./shelve.js";
import type { SourceReply } from "./source.js";
import type { VerifyReply } from "./verify.js";
import type { WritingReply } from "./writing.js";

/** The replies that more than one command can give. */
export type SharedReply =
  | { kind: "needs-write-permission" }
  | { kind: "config-broken" }
  | { kind: "not-an-approver" }
  | { kind: "own-blockers" }
  | { kind: "needs-second-person"; who: Deciders; isAdmin: boolean }
  | { kind: "retracted"; command: Command }
  | { kind: "text-too-long"; limit: number }
  | { kind: "nothing-to-rule-on"; command: "iterate" | "defer" | "cancel" }
  | { kind: "problem"; problem: Problem };

/**
 * What a command tells the person who gave it. A reply is data and is never stored, and its text is not escaped.
 * Each command declares its replies beside its rule, and the file of the same name in `report/replies/` words them.
 */
export type Reply =
  | SharedReply
  | AnswerReply
  | ApproveReply
  | BrainstormReply
  | DiscussReply
  | DismissReply
  | HelpReply
  | IterateReply
  | MailReply
  | ReadyReply
  | RememberReply
  | ReviewReply
  | ShelveReply
  | SourceReply
  | VerifyReply
  | WritingReply;
