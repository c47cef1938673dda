// Carries out one step of a journey, with a real pointer and keyboard.

import { setTimeout as pause } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { messageOf } from "../../../problem.js";
import { type Journey, type JourneyStep, secretsOf, type Target, withSecrets } from "../../journeys/journey.js";
import { withTimeout } from "../browser/deadline.js";
import { frameOf, locate } from "./locate.js";
import type { JourneySite } from "./site.js";

const POLL_MS = 100;
const OPEN_MS = 20_000;

/** The message is a sentence for the report. Playwright's own messages will not do, as they quote what was typed. */
export class StepError extends Error {}

export interface Stage {
  page: Page;
  site: JourneySite;
  journey: Journey;
  /** Is told when a step types a password or uses a secret. */
  onCredential(): void;
}

async function eventually<Found>(
  limitMs: number,
  failure: string,
  look: () => Promise<Found>,
): Promise<NonNullable<Found>> {
  for (const deadline = Date.now() + limitMs; ; await pause(POLL_MS)) {
    const isLastLook = Date.now() > deadline;
    const found = await look();
    if (found) return found;
    if (isLastLook) throw new StepError(`${failure} within ${limitMs / 1000} s.`);
  }
}

async function find({ page }: Stage, target: Target, { does, timeoutMs }: JourneyStep): Promise<Locator> {
  const look = (): Promise<Locator | undefined> => locate(page, target, { isField: does === "fill" });
  return (await eventually(timeoutMs, "The element did not appear", look)).first();
}

function secretFor({ site, onCredential }: Stage, url: string): (name: string) => string {
  return (name) => {
    const value = site.secretAt(name, url);
    if (value === undefined) throw new StepError(`The secret ${name} may not go to ${new URL(url).host}.`);
    onCredential();
    return value;
  };
}

async function fill(stage: Stage, step: JourneyStep & { does: "fill" }): Promise<void> {
  const options = { timeout: step.timeoutMs };
  // A handle dies with its document, so a redirect cannot put another site's field in its place.
  const field = await (await find(stage, step.target, step)).elementHandle(options);
  const frame = await field?.ownerFrame();
  if (!field || !frame) throw new StepError("The field went away.");
  const value = withSecrets(step.value, secretFor(stage, frame.url()));
  const type = await field.evaluate((element) => String(Reflect.get(element, "type")));
  if (type === "password") stage.onCredential();
  if (type.startsWith("select")) await field.selectOption(value, options);
  // The Recorder notes a change after the click that ticked a box.
  else if (type !== "checkbox" && type !== "radio") await field.fill(value, options);
}

async function isSeen({ page }: Stage, step: JourneyStep & { does: "see" }): Promise<boolean> {
  const { target, onlyVisible, operator, attributes = {}, properties = {} } = step;
  const found = await locate(page, target, { onlyVisible });
  const fits = await found?.evaluateAll(
    (elements, wanted) =>
      elements.map((element) => {
        const pairs: [unknown, unknown][] = [[wanted.properties, element]];
        for (const [part, whole] of pairs) {
          if (typeof part !== "object" || !part) {
            if (part !== whole) return false;
          } else for (const [key, value] of Object.entries(part)) pairs.push([value, Reflect.get(Object(whole), key)]);
        }
        return Object.entries(wanted.attributes).every(([name, value]) => element.getAttribute(name) === value);
      }),
    { attributes, properties },
  );
  const count = fits?.length ?? 0;
  const isEnough = { ">=": count >= step.count, "==": count === step.count, "<=": count <= step.count }[operator];
  return (isEnough && !fits?.includes(false)) !== (step.negated ?? false);
}

async function act(stage: Stage, step: JourneyStep): Promise<unknown> {
  const { page, site, journey } = stage;
  const timeout = step.timeoutMs;
  switch (step.does) {
    case "open": {
      const bare = site.rebase(
        withSecrets(step.address, () => "x"),
        journey,
      );
      const filled = withSecrets(step.address, (name) => encodeURIComponent(secretFor(stage, bare)(name)));
      const url = secretsOf(step).length > 0 ? site.rebase(filled, journey) : bare;
      return page.goto(url, { waitUntil: "domcontentloaded", timeout: Math.max(timeout, OPEN_MS) });
    }
    case "click":
      return (await find(stage, step.target, step)).click({ timeout, clickCount: step.count, button: step.button });
    case "hover":
      return (await find(stage, step.target, step)).hover({ timeout });
    case "fill":
      return fill(stage, step);
    case "press":
      return page.keyboard.press(step.key);
    case "scroll": {
      const to = { left: step.x, top: step.y, behavior: "instant" } as const;
      if (!step.target) return page.evaluate((where) => window.scrollTo(where), to);
      return (await find(stage, step.target, step)).evaluate((element, where) => element.scrollTo(where), to);
    }
    case "see": {
      const failure = step.negated || step.count === 0 ? "It did not go" : "It did not appear";
      return eventually(timeout, failure, () => isSeen(stage, step).catch(() => false));
    }
    case "until": {
      const holds = async (): Promise<unknown> =>
        frameOf(page, step.frame)
          ?.evaluate(step.expression)
          .catch(() => false);
      return eventually(timeout, "It did not come true", holds);
    }
  }
}

const CAUSES: [RegExp, string][] = [
  [/intercepts pointer events/, "Another element covers it."],
  [/not enabled|not editable/, "It is disabled."],
  [/outside of the viewport/, "It is outside the screen."],
  [/Unknown key/, "There is no such key."],
  [/did not find some options/, "It has no such option."],
  [/not an <input>|cannot be filled|Cannot type|Malformed value/, "It does not take that value."],
];

/** Throws a `StepError` if the step fails. */
export async function perform(stage: Stage, step: JourneyStep): Promise<void> {
  const { page } = stage;
  let hasMoved = false;
  const onMove = (): void => {
    hasMoved = true;
  };
  page.on("framenavigated", onMove);
  try {
    await withTimeout(2 * step.timeoutMs + OPEN_MS, act(stage, step));
    if (step.navigates) await eventually(step.timeoutMs, "It led to no other page", async () => hasMoved);
  } catch (error) {
    if (error instanceof StepError) throw error;
    const message = messageOf(error);
    const network = /net::\w+/.exec(message)?.[0];
    const cause = CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? "The page did not answer in time.";
    throw new StepError(network ? `The page did not load (${network}).` : cause);
  } finally {
    page.off("framenavigated", onMove);
  }
}
