// A journey is a list of steps that a person wrote or recorded. Both file forms are read into the types here.

import type { Viewport } from "../../findings/finding.js";
import { type Problem, ProblemError } from "../../problem.js";
import { clip } from "../../text/clip.js";

/** An element, named in any of several ways. Each way is a chain of selectors that descends to it. */
export interface Target {
  selectors: string[][];
  /** The indexes that lead from the page down to the element's frame. */
  frame?: number[];
}

export interface Expectation {
  count: number;
  operator: ">=" | "==" | "<=";
  /** Only the elements that a person can see are counted. */
  onlyVisible: boolean;
  /** The step waits until the rest does not hold. */
  negated?: boolean;
  attributes?: Record<string, string>;
  properties?: Record<string, unknown>;
}

export type Action =
  | { does: "open"; address: string }
  | { does: "click"; target: Target; count: 1 | 2; button: "left" | "middle" | "right" }
  | { does: "hover"; target: Target }
  | { does: "fill"; target: Target; value: string }
  | { does: "press"; key: string }
  | { does: "scroll"; target?: Target; x: number; y: number }
  | ({ does: "see"; target: Target } & Expectation)
  | { does: "until"; expression: string; frame?: number[] };

export type JourneyStep = Action & {
  /** The step's place in its file, from 1. */
  number: number;
  timeoutMs: number;
  /** The step fails unless it leads to another page. */
  navigates?: boolean;
};

export interface Journey {
  file: string;
  title: string;
  viewport: Viewport;
  steps: JourneyStep[];
}

/** A file of journeys' folder, which holds a journey or has a problem. */
export type JourneyFile = { file: string } & ({ journey: Journey } | { problem: Problem });

export const TIMEOUT_MS = { usual: 5000, longest: 30_000 };
const MOST_STEPS = 200;
/** People who know workflows write `${{ secrets.NAME }}`, so that is taken for `${NAME}`. */
const PLACEHOLDER = /\$\{\{? *(?:secrets\.)?([a-z_]\w*) *\}\}?/gi;

export function brokenJourney(file: string, step: number | undefined, cause: string, fix: string): ProblemError {
  return new ProblemError({ problem: `${file} has a mistake${step ? ` in step ${step}` : ""}.`, cause, fix });
}

/** Lists the names of the secrets that a step types or puts in an address. */
export function secretsOf(step: Action): string[] {
  const text = step.does === "fill" ? step.value : step.does === "open" ? step.address : "";
  return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

export function withSecrets(text: string, secretFor: (name: string) => string): string {
  return text.replace(PLACEHOLDER, (_, name: string) => secretFor(name));
}

function isAddress(text: string): boolean {
  return URL.canParse(text, "http://site") && /^https?:$/.test(new URL(text, "http://site").protocol);
}

/** Checks what must hold for a journey of either form. One with no title is called by its file. */
export function checked(journey: Journey): Journey {
  const { file, steps } = journey;
  if (steps[0]?.does !== "open") {
    const cause = steps[0] ? "A journey must open a page before it does anything else." : "It has no steps.";
    throw brokenJourney(file, steps[0]?.number, cause, "Start with `open: /`, or in a recording with a navigate step.");
  }
  if (steps.length > MOST_STEPS)
    throw brokenJourney(file, undefined, `It has ${steps.length} steps, and the limit is ${MOST_STEPS}.`, "Split it.");
  for (const step of steps) {
    if (step.does !== "open" || isAddress(step.address)) continue;
    const cause = `${clip(step.address, 80)} is not a path or an http address.`;
    throw brokenJourney(file, step.number, cause, "Give a path, such as /sign-in.");
  }
  return { ...journey, title: clip(journey.title.replace(/[\s\p{Cc}]+/gu, " ").trim(), 80) || file };
}

function nameOf({ selectors }: Target): string {
  const last = selectors.map((chain) => chain.at(-1) ?? "");
  const [words] = last.flatMap((each) => /^(?:words|aria|text)\/([^[].*?)(?:\[role=.*)?$/s.exec(each)?.[1] ?? []);
  return words ? `"${clip(words, 60)}"` : clip(last.find((each) => !each.startsWith("aria/")) ?? "the element", 80);
}

/** Words a step as an instruction. A typed value is left out, since a recording holds its password in plain text. */
export function sentenceOf(step: Action): string {
  switch (step.does) {
    case "open":
      return `Open ${step.address.replace(/^https?:\/\/[^/?#]*\/?/i, "/").replace(/\?[^#]*/, "")}.`;
    case "click":
      return `${step.count === 2 ? "Double-click" : "Click"} ${nameOf(step.target)}.`;
    case "hover":
      return `Point at ${nameOf(step.target)}.`;
    case "fill":
      return `Fill in ${nameOf(step.target)}.`;
    case "press":
      return `Press ${step.key}.`;
    case "scroll":
      return `Scroll ${step.target ? nameOf(step.target) : "the page"}.`;
    case "see":
      return `Wait for ${nameOf(step.target)}${step.negated || step.count === 0 ? " to go" : ""}.`;
    case "until":
      return `Wait until ${clip(step.expression, 80)}.`;
  }
}
