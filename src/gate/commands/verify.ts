// `/verify` asks for the pull request's code to be checked against a design, every promise anew. A design that it names
// stays a subject. It is recorded as a request for a review, and also renews the checks' allowance.

import { implementationsOf } from "../gate.js";
import { implementationId } from "../implementations/fold.js";
import type { Command, Ruling, Situation } from "./command.js";

export type VerifyReply =
  | { kind: "verify.off" }
  | { kind: "verify.no-code" }
  | { kind: "verify.no-model" }
  | { kind: "verify.name-a-design" }
  | { kind: "verify.no-such-design"; path: string }
  | { kind: "verify.started"; paths: string[] };

function started(designs: readonly { id: string; name: string }[], verify: string[]): Ruling {
  return {
    reply: { kind: "verify.started", paths: designs.map(({ name }) => name) },
    effect: { type: "review", subjects: designs.map(({ id }) => id), verify, renewsBudget: false },
  };
}

/** `withDesignsResolved` has already turned what was typed, which may be a link or a file of a feature, into a path. */
function verifyNamed(path: string, { gate, hasFile }: Situation): Ruling {
  const known = implementationsOf(gate).find(({ name }) => name === path);
  if (!hasFile(path) && !known?.last) return { reply: { kind: "verify.no-such-design", path } };
  const document = gate.subjects.find(({ kind, name }) => kind === "design" && name === path);
  return started([known ?? { id: implementationId(document?.id ?? path), name: path }], [path]);
}

export const verify: Command = {
  name: "verify",
  usage: "[path]",
  meaning: "Check whether this pull request's code builds what a design promises.",
  rule(situation) {
    const { facts, gate, text } = situation;
    if (facts.config.implementation.mode === "off") return { reply: { kind: "verify.off" } };
    if (!facts.changesCode) return { reply: { kind: "verify.no-code" } };
    if (!facts.run.hasModel) return { reply: { kind: "verify.no-model" } };
    if (text !== "") return verifyNamed(text, situation);

    const known = implementationsOf(gate);
    const held = facts.documents.map(({ id, path }) => ({ id: implementationId(id), name: path }));
    const problem = facts.implementations?.find((each) => each.problem)?.problem;
    const designs = (known.length > 0 ? known : held).filter(
      ({ id }) => !facts.implementations?.some((each) => each.id === id && each.problem),
    );
    if (designs.length === 0)
      return { reply: problem ? { kind: "problem", problem } : { kind: "verify.name-a-design" } };
    return started(designs, known.length > 0 ? [] : designs.map(({ name }) => name));
  },
};
