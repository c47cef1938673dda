// The choices that the summary offers when a person must decide on a design, each with its consequence.
import type { Wait } from "../../gate/documents/verdict.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { counted } from "../../text/counted.js";
import type { PullView } from "./view.js";

export interface Option {
  name: string;
  consequence: string;
  /** The command to comment, without its slash. */
  command: string;
}

const CANCEL: Option = {
  name: "Cancel",
  consequence: "The design is abandoned, and the check fails until someone takes it up again.",
  command: "cancel",
};

function afterEscalation({ facts: { config } }: PullView): Option[] {
  return [
    {
      name: "Revise",
      consequence: `The gate grants ${counted(config.design.maxRounds, "more round")}. Any guidance blocks until changed text meets it.`,
      command: "iterate [guidance]",
    },
    {
      name: "Override",
      consequence: "The check passes. The blockers are recorded as technical debt, with your name and your reason.",
      command: "approve REASON",
    },
    {
      name: "Defer",
      consequence: "The design is shelved: the check fails, and pushes cost nothing.",
      command: "defer",
    },
    CANCEL,
  ];
}

/**
 * The options while the scope is not confirmed. Trimming comes first if the check named things that nobody asked for.
 */
function forScope(documents: readonly DocumentSubject[]): Option[] {
  const trim = {
    name: "Trim it",
    consequence: "What nobody asked for blocks until it is gone from the text. Pushing a trimmed text works too.",
    command: "iterate WHAT TO REMOVE",
  };
  const hasExtras = documents.some(({ review }) => review?.scope?.unrequested.length);
  const source = {
    name: hasExtras ? "Widen the request" : "Name the request",
    consequence: "The design is reviewed again, against the issue, file or words that you give.",
    command: "source SOURCE",
  };
  if (documents.some(({ review }) => !review?.scope || review.scope.failed))
    return [
      {
        name: "Check the scope",
        consequence: "It has not been checked yet, and takes one small call.",
        command: "review",
      },
    ];
  return hasExtras ? [trim, source] : [source, trim];
}

/** Lists what a person can do, with the recommended option first. */
export function optionsFor(view: PullView, documents: readonly DocumentSubject[]): Option[] {
  if (view.gate.state === "escalated") return afterEscalation(view);
  const { facts } = view;
  const waitsFor = (wait: Wait): boolean => documents.some(({ waits }) => waits.includes(wait));
  // An approval is routine when the sign-off is all that the documents wait for.
  const isRoutine = documents.every(({ waits }) => waits.every((wait) => wait === "sign-off"));
  const epic = facts.config.design.epic ? " Merging creates the epic." : "";
  const options: (Option | false)[] = [
    waitsFor("no-model") &&
      (facts.draft || facts.outsider) && {
        name: "Run the reviewers",
        consequence: "They read it now, at the cost of this pull request's budget.",
        command: "review",
      },
    waitsFor("question") && {
      name: "Answer",
      consequence: "Your answer closes the question, and reviewers see it from then on.",
      command: "answer ID TEXT",
    },
    ...(waitsFor("scope") ? forScope(documents) : []),
    waitsFor("unverified") && {
      name: "Dismiss the unverified finding",
      consequence: "It stays closed. Read it first: code could not find its evidence, which does not prove it wrong.",
      command: "dismiss ID reason",
    },
    {
      name: isRoutine ? "Approve" : "Accept it as it is",
      consequence: `The check passes for this text. A change to its meaning withdraws the approval.${epic}`,
      command: "approve",
    },
    !waitsFor("scope") && {
      name: "Ask for changes",
      consequence: "Your guidance blocks until changed text meets it.",
      command: "iterate GUIDANCE",
    },
    CANCEL,
  ];
  return options.filter((option) => option !== false);
}
