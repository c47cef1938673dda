import { answer } from "./answer.js";
import { approve } from "./approve.js";
import { brainstorm } from "./brainstorm.js";
import type { Command } from "./command.js";
import { discuss } from "./discuss.js";
import { dismiss } from "./dismiss.js";
import { help } from "./help.js";
import { iterate } from "./iterate.js";
import { remember } from "./remember.js";
import { review } from "./review.js";
import { cancel, defer } from "./shelve.js";
import { source } from "./source.js";
import { verify } from "./verify.js";
import { draft, fix } from "./writing.js";

/** Every command that a person can type, in the order in which the help lists them. */
export const COMMANDS: Command[] = [
  approve,
  iterate,
  review,
  verify,
  dismiss,
  remember,
  defer,
  cancel,
  source,
  fix,
  draft,
  discuss,
  answer,
  brainstorm,
  help(() => COMMANDS),
];

export function commandNamed(name: string): Command | undefined {
  const wanted = name.toLowerCase();
  return COMMANDS.find((command) => command.name === wanted || command.aliases?.includes(wanted));
}
