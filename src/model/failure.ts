import { type Problem, ProblemError } from "../problem.js";
import { clip } from "../text/clip.js";
import type { Provider } from "./provider.js";

export type FailureKind =
  | "aborted"
  | "bad-key"
  | "budget"
  | "credit"
  | "cut"
  | "invalid"
  | "no-images"
  | "no-tools"
  | "overloaded"
  | "prompt-cut"
  | "rate-limit"
  | "refusal"
  | "rejected"
  | "retired"
  | "setup"
  | "timeout"
  | "too-long"
  | "truncated"
  | "unreachable"
  | "workspace";

/** `Model.ask` throws this error. It never wraps the SDK's own error, because that error may hold the key. */
export class ModelError extends ProblemError {
  constructor(
    readonly kind: FailureKind,
    details: Problem,
  ) {
    super(details);
  }
}

/** Says why one attempt failed. The message can be the provider's own and hold secrets, so `explain` masks it. */
export class CallFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    detail = "",
    readonly retryAfterMs?: number,
    /** The HTTP status, if the provider refused the request. */
    readonly status?: number,
  ) {
    super(detail);
  }
}

const AGAIN = "try again (for a review on a pull request, comment `/review`)";
const OUTAGE = `This is an outage, not a verdict: wait a little and ${AGAIN}.`;
const OTHER_MODEL = "choose another model under `model` in .github/design-gate.yml";

function explanations({ keyVariable, urlVariable }: Provider): Record<FailureKind, [cause: string, fix: string]> {
  return {
    aborted: ["The call was stopped before it finished", `If that was not meant, ${AGAIN}.`],
    "bad-key": ["The provider did not accept the key", `Set ${keyVariable} to a valid key that may use this model.`],
    budget: [
      "The model budget is spent",
      "Raise `budget` in .github/design-gate.yml. On a pull request, a writer's `/review` grants another budget.",
    ],
    credit: ["The account's credit or spend limit is used up", `Add credit or raise the limit, then ${AGAIN}.`],
    cut: ["The reply broke off on every attempt", OUTAGE],
    invalid: ["Its reply did not fit the required form, even after a repair", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
    "no-images": ["The model did not accept the images", `Check them, or ${OTHER_MODEL}.`],
    "no-tools": ["The model cannot use tools", `Set \`design.investigate: false\`, or ${OTHER_MODEL}.`],
    overloaded: ["The provider is overloaded or failing", OUTAGE],
    "prompt-cut": [
      "The endpoint dropped part of the prompt, so its answer does not count",
      `Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or ${OTHER_MODEL}.`,
    ],
    "rate-limit": ["The provider's rate limit was reached", OUTAGE],
    refusal: [
      "The model declined the request",
      `Either ${AGAIN}, or name a model for such cases as \`model.on-refusal\` in .github/design-gate.yml.`,
    ],
    rejected: ["The provider rejected the request", `Check ${urlVariable}, or ${OTHER_MODEL}.`],
    retired: ["The model is retired or unknown", `Check its name and ${urlVariable}, or ${OTHER_MODEL}.`],
    setup: ["The provider is not set up", "Correct the variable where Design Gate runs."],
    timeout: ["The time cap was reached", `Either ${AGAIN}, or raise DESIGN_GATE_MODEL_TIMEOUT (seconds).`],
    "too-long": ["The input is longer than the model can read", `Split the input, or ${OTHER_MODEL}.`],
    truncated: ["Its reply was truncated at the output limit, twice", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
    unreachable: [
      "The provider could not be reached",
      `Check the network, any proxy and ${urlVariable}, then ${AGAIN}.`,
    ],
    workspace: ["The key needs a workspace that it may use", "Set ANTHROPIC_WORKSPACE_ID to that workspace's id."],
  };
}

/** Turns a failed attempt into an error for people, with a problem, a cause and a fix, and with the keys masked. */
export function explain(failure: CallFailure, model: string, provider: Provider): ModelError {
  const [cause, fix] = explanations(provider)[failure.kind];
  // Very short keys are not masked: local servers are given placeholders such as "x", which occur in ordinary words.
  const masked = provider.secrets
    .filter((secret) => secret.length > 4)
    .reduce((text, secret) => text.replaceAll(secret, "***"), failure.message);
  const detail = clip(masked.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
  return new ModelError(failure.kind, {
    problem: `The model ${model} gave no usable answer.`,
    cause: detail ? `${cause} (${detail}).` : `${cause}.`,
    fix,
  });
}
