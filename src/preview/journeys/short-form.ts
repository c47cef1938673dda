// Reads a journey that a person wrote in YAML.

import { isMap, isScalar, isSeq } from "yaml";
import { parseYaml, type YamlFile } from "../../config/yaml.js";
import { viewportSchema } from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import { type Action, brokenJourney, checked, type Journey, type JourneyStep, TIMEOUT_MS } from "./journey.js";

const IS_SELECTOR = /^((css|aria|text|xpath|pierce)\/|[#.[][a-z_-])/i;

/** Each verb takes its own value, and the step's `with`. */
const VERBS: Record<string, (value: string, typed: string) => Action> = {
  open: (address) => ({ does: "open", address }),
  click: (value) => ({ does: "click", ...targetOf(value), count: 1, button: "left" }),
  "double-click": (value) => ({ does: "click", ...targetOf(value), count: 2, button: "left" }),
  hover: (value) => ({ does: "hover", ...targetOf(value) }),
  fill: (value, typed) => ({ does: "fill", ...targetOf(value), value: typed }),
  press: (key) => ({ does: "press", key }),
  scroll: (y) => ({ does: "scroll", x: 0, y: Number(y) }),
  see: (value) => ({ does: "see", ...targetOf(value), count: 1, operator: ">=", onlyVisible: true }),
  gone: (value) => ({ does: "see", ...targetOf(value), count: 0, operator: "==", onlyVisible: true }),
  until: (expression) => ({ does: "until", expression }),
};

function targetOf(value: string): { target: { selectors: string[][] } } {
  return { target: { selectors: [[IS_SELECTOR.test(value) ? value : `words/${value}`]] } };
}

type Fault = (cause: string, fix: string) => Error;

/** Returns a mapping's values by key, in whichever case the keys were written. */
function entriesOf(yaml: YamlFile, node: unknown, fault: Fault, example: string): Map<string, unknown> {
  const map = yaml.resolve(node);
  if (!isMap(map)) throw fault("It is not made of keys and values.", `Write it like \`${example}\`.`);
  const entries = new Map<string, unknown>();
  for (const { key, value } of map.items) {
    const name = String(key).trim().toLowerCase();
    if (entries.has(name)) throw fault(`It has ${clip(name, 40)} twice.`, "Start each step with a dash of its own.");
    entries.set(name, yaml.resolve(value));
  }
  return entries;
}

function textOf(entries: Map<string, unknown>, key: string, fault: Fault): string | undefined {
  const node = entries.get(key);
  if (node === undefined) return undefined;
  if (node === null || isScalar(node)) return String(node?.value ?? "");
  throw fault(`The value of ${key} is not one piece of text.`, "Put quotes around it.");
}

function timeoutOf(entries: Map<string, unknown>, usual: number, fault: Fault): number {
  const ms = Number(textOf(entries, "timeout", fault) ?? usual);
  if (ms >= 1 && ms <= TIMEOUT_MS.longest) return ms;
  throw fault("Its timeout is not valid.", `Give a number of milliseconds, up to ${TIMEOUT_MS.longest}.`);
}

function readStep(entries: Map<string, unknown>, usualMs: number, fault: Fault): Action & { timeoutMs: number } {
  const [verb = "", second] = [...entries.keys()].filter((key) => key !== "with" && key !== "timeout");
  const action = Object.hasOwn(VERBS, verb) ? VERBS[verb] : undefined;
  const verbs = `Use one of ${Object.keys(VERBS).join(", ")}.`;
  if (!action) throw fault(verb ? `There is no step called ${clip(verb, 40)}.` : "It does nothing.", verbs);
  if (second) throw fault(`It has both ${verb} and ${clip(second, 40)}.`, "Start each step with a dash of its own.");
  const [value, typed] = [textOf(entries, verb, fault)?.trim(), textOf(entries, "with", fault)];
  if (!value) throw fault(`Nothing follows ${verb}.`, "Give its value, in quotes if it starts with #.");
  if ((verb === "fill") !== (typed !== undefined))
    throw fault(
      "A fill step needs `with`, and no other step takes it.",
      "Write `fill: Email`, and below it `with: TEXT`.",
    );
  if (verb === "scroll" && !/^\d+$/.test(value)) throw fault("It is not a number of pixels.", "Write `scroll: 800`.");
  return { ...action(value, typed ?? ""), timeoutMs: timeoutOf(entries, usualMs, fault) };
}

export function readShortForm(text: string, file: string): Journey {
  const yaml = parseYaml(text, file);
  const faultIn =
    (step?: number): Fault =>
    (cause, fix) =>
      brokenJourney(file, step, cause, fix);
  const fault = faultIn();
  const top = isSeq(yaml.root)
    ? new Map([["steps", yaml.root]])
    : entriesOf(yaml, yaml.root, fault, "steps: [open: /]");
  const unknown = [...top.keys()].find((key) => !["title", "viewport", "timeout", "steps"].includes(key));
  if (unknown) throw fault(`There is no key called ${clip(unknown, 40)}.`, "Use title, viewport, timeout and steps.");
  const viewport = viewportSchema.safeParse(textOf(top, "viewport", fault)?.toLowerCase() ?? "desktop").data;
  if (!viewport) throw fault("Its viewport is not known.", `Use one of ${viewportSchema.options.join(", ")}.`);
  const list = top.get("steps");
  if (!isSeq(list)) throw fault("It has no list of steps.", "Under `steps:`, start each step with a dash.");
  const usualMs = timeoutOf(top, TIMEOUT_MS.usual, fault);
  const steps = list.items.map((node, i): JourneyStep => {
    const entries = entriesOf(yaml, node, faultIn(i + 1), "click: Sign in");
    return { ...readStep(entries, usualMs, faultIn(i + 1)), number: i + 1 };
  });
  return checked({ file, title: textOf(top, "title", fault) ?? "", viewport, steps });
}
