// Reads the JSON that Chrome DevTools' Recorder exports, whose schema belongs to @puppeteer/replay.

import { z } from "zod";
import type { Viewport } from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import { lineCounter } from "../../text/lines.js";
import { type Action, brokenJourney, checked, type Journey, type JourneyStep, TIMEOUT_MS } from "./journey.js";

const timeout = z.number().min(1).max(TIMEOUT_MS.longest).optional();
const frame = z.array(z.int().min(0)).optional();
const selector = z.string().min(1);
const selectors = z.array(z.union([selector.transform((one) => [one]), z.array(selector).min(1)])).min(1);
const common = z.object({
  timeout,
  target: z.string().default("main"),
  assertedEvents: z.array(z.object({ type: z.string() })).default([]),
});
const onElement = common.extend({ selectors, frame });

const stepSchema = z.discriminatedUnion("type", [
  common.extend({ type: z.literal("navigate"), url: z.string().min(1) }),
  common.extend({ type: z.literal("setViewport"), width: z.number() }),
  onElement.extend({
    type: z.literal(["click", "doubleClick"]),
    button: z.enum(["primary", "auxiliary", "secondary"]).default("primary"),
  }),
  onElement.extend({ type: z.literal("hover") }),
  onElement.extend({ type: z.literal("change"), value: z.string() }),
  common.extend({ type: z.literal(["keyDown", "keyUp"]), key: z.string().min(1) }),
  common.extend({
    type: z.literal("scroll"),
    selectors: selectors.optional(),
    frame,
    x: z.number().default(0),
    y: z.number().default(0),
  }),
  onElement.extend({
    type: z.literal("waitForElement"),
    count: z.int().min(0).default(1),
    operator: z.enum([">=", "==", "<="]).default(">="),
    visible: z.boolean().default(true),
    attributes: z.record(z.string(), z.string()).optional(),
    properties: z.record(z.string(), z.unknown()).optional(),
  }),
  common.extend({ type: z.literal("waitForExpression"), expression: z.string().min(1), frame }),
  common.extend({ type: z.literal(["close", "emulateNetworkConditions"]) }),
]);
type Recorded = z.infer<typeof stepSchema>;

const recordingSchema = z.object({ title: z.string().optional(), timeout, steps: z.array(z.unknown()) });

const BUTTONS = { primary: "left", auxiliary: "middle", secondary: "right" } as const;
const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const EXPORT_AGAIN = "Correct it, or export the recording again as JSON.";

function viewportOf(width: number): Viewport {
  // A recording is made beside the DevTools panel, so a desktop's window is often narrow.
  return width < 600 ? "mobile" : width <= 820 ? "tablet" : "desktop";
}

/** `held` is the modifier keys that are down, which this function keeps up to date. */
function actionOf(step: Recorded, held: Set<string>): Action | undefined {
  switch (step.type) {
    case "navigate":
      // A recording that began on a new tab starts with the browser's own page.
      return /^(chrome|edge|about):/.test(step.url) ? undefined : { does: "open", address: step.url };
    case "click":
    case "doubleClick":
      return { does: "click", target: step, count: step.type === "click" ? 1 : 2, button: BUTTONS[step.button] };
    case "hover":
      return { does: "hover", target: step };
    case "change":
      return { does: "fill", target: step, value: step.value };
    case "keyDown":
      if (!MODIFIER.test(step.key)) return { does: "press", key: [...held, step.key].join("+") };
      return void held.add(step.key);
    case "keyUp":
      return void held.delete(step.key);
    case "scroll":
      return { does: "scroll", target: step.selectors && { ...step, selectors: step.selectors }, x: step.x, y: step.y };
    case "waitForElement": {
      const { count, operator, visible, attributes, properties } = step;
      const expected = { count, operator, attributes, properties, onlyVisible: false, negated: !visible };
      return { does: "see", target: step, ...expected };
    }
    case "waitForExpression":
      return { does: "until", expression: step.expression, frame: step.frame };
    default:
      return undefined;
  }
}

function causeOf({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.length ? `Its ${issue.path.join(".")}` : "It"} is not valid (${issue?.message}).`;
}

function readStep(given: unknown, file: string, number: number): Recorded {
  const { data, error } = stepSchema.safeParse(given);
  if (error?.issues[0]?.path[0] === "type") {
    const type = clip(String(Reflect.get(Object(given), "type")), 40);
    throw brokenJourney(
      file,
      number,
      `A step of the type ${type} cannot be played.`,
      "Remove it, or correct its type.",
    );
  }
  if (error) throw brokenJourney(file, number, causeOf(error), EXPORT_AGAIN);
  if (data.target !== "main" && data.type !== "close")
    throw brokenJourney(file, number, "It takes place in another window.", "Record the journey in one tab.");
  return data;
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which may hold a password.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` on line ${lineCounter(text)(Number(position))}` : "";
    throw brokenJourney(file, undefined, `It is not valid JSON${where}.`, EXPORT_AGAIN);
  }
}

export function readRecording(text: string, file: string): Journey {
  const { data, error } = recordingSchema.safeParse(parseJson(text, file));
  if (error) throw brokenJourney(file, undefined, causeOf(error), EXPORT_AGAIN);
  const recorded = data.steps.map((step, i) => readStep(step, file, i + 1));
  const held = new Set<string>();
  const steps = recorded.flatMap((step, i): JourneyStep[] => {
    const action = actionOf(step, held);
    const timeoutMs = step.timeout ?? data.timeout ?? TIMEOUT_MS.usual;
    const navigates = step.assertedEvents.some(({ type }) => type === "navigation");
    return action ? [{ ...action, number: i + 1, timeoutMs, navigates }] : [];
  });
  const width = recorded.find((step) => step.type === "setViewport")?.width;
  return checked({ file, title: data.title ?? "", viewport: width ? viewportOf(width) : "desktop", steps });
}
