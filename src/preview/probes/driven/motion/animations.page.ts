// Finds the CSS and Web Animations that move or blink, from their timing and keyframes, without waiting for them to
// play.

import type { Dom, PageNode } from "../../../page/dom.js";
import { rulesOf, sheetsOf } from "../../../page/style-sheets.js";
import { rootOf } from "../../../page/tree.js";
import { isPainted } from "../../../page/visibility.js";

/** WCAG 2.2.2 asks for a way to pause movement that goes on for longer than this. */
export const LONGEST_UNPAUSED_MS = 5000;
/** Briefer movement is a transition, and troubles few people. */
const SHORTEST_SWEEP_MS = 1000;
const MOVES =
  /^(transform|translate|rotate|scale|left|right|top|bottom|inset|margin|offset-?distance|background-?position|text-?indent)/i;
const FADES = /^(opacity|visibility|color|background-?color)$/i;
/** A fade that repeats this fast counts as blinking. One that goes out of sight counts at half the speed. */
const FASTEST_CALM_FADE_MS = 1500;

/** An element that moves by itself. */
export interface Mover {
  node: PageNode;
  detail: string;
  driver: "style" | "script" | "timer";
  /** True if the movement goes on for more than five seconds. */
  lasts: boolean;
  /**
   * True for an animation of position or size, which reduced motion should stop even if it is brief or can be paused.
   */
  sweeps: boolean;
}

function lengthOf(ms: number): string {
  return Number.isFinite(ms) ? `for ${+(ms / 1000).toFixed(1)} s` : "without end";
}

/** Returns a mover if the animation is long and moves or blinks, or else an empty list for `flatMap` to drop. */
function fromAnimation(dom: Dom, animation: Animation): Mover | [] {
  const { effect } = animation;
  if (!(effect instanceof KeyframeEffect) || !effect.target) return [];
  const node = dom.nodeOf(effect.target);
  const { activeDuration, duration } = effect.getComputedTiming();
  const total = Number(activeDuration);
  // An animation that scrolling drives has no length in time, and stops when the person does.
  if (!node || animation.playState !== "running" || !(animation.timeline instanceof DocumentTimeline)) return [];
  // `node.visible` is not used here, because what blinks or slides is out of sight for part of each cycle.
  if (total <= LONGEST_UNPAUSED_MS || Number(duration) < 20 || !node.element.checkVisibility()) return [];
  if (!(node.parent && isPainted(node.parent.element)) && node.parent?.style.display !== "contents") return [];
  const keyframes = effect.getKeyframes();
  const properties = keyframes.flatMap(Object.keys);
  const vanishes = keyframes.some(({ opacity, visibility }) => Number(opacity) <= 0.1 || visibility === "hidden");
  const sweeps = properties.some((name) => MOVES.test(name));
  const blinks =
    properties.some((name) => FADES.test(name)) && Number(duration) <= FASTEST_CALM_FADE_MS * (vanishes ? 2 : 1);
  // A pseudo-element the size of an icon is a spinner or a caret.
  if (effect.pseudoElement) {
    const { width, height } = getComputedStyle(node.element, effect.pseudoElement);
    if (!(Math.min(Number.parseFloat(width), Number.parseFloat(height)) > 48)) return [];
  }
  if (!sweeps && !blinks) return [];
  const driver = animation instanceof CSSAnimation ? "style" : "script";
  const whole = node.element instanceof SVGElement && node.element.ownerSVGElement;
  return {
    node: (whole && dom.nodeOf(whole)) || node,
    detail: `${sweeps ? "Moves" : "Blinks"} ${lengthOf(total)}`,
    driver,
    lasts: true,
    sweeps,
  };
}

/** Whether the named keyframes carry an element a long way, or turn or scale it. A fade with a nudge does neither. */
function isSweeping(name: string, root: Document | ShadowRoot): boolean {
  const rules = sheetsOf(root)
    .flatMap(rulesOf)
    .filter((rule) => rule instanceof CSSKeyframesRule && rule.name === name);
  const far =
    /(translate|left|right|top)[^;]*?[ (]-?(\d{3,}(px|%|vw|vh)|[5-9]\d(%|vw|vh))|rotate[^;]*?(\d{3}deg|[1-9]turn)|scale[(:] ?(0(\.[0-4]\d*)?|[2-9])[),;]/;
  return rules.some((rule) => far.test(rule.cssText));
}

/**
 * Finds short, large animations from the styles that name them, since they are over by the time that a page has
 * settled.
 */
function entrances(dom: Dom): Mover[] {
  const known = new Map<string, boolean>();
  return dom.visible.flatMap((node) => {
    const { style, element } = node;
    const name = style.animationName;
    if (name === "none" || style.animationPlayState === "paused") return [];
    const total = 1000 * Number.parseFloat(style.animationDuration) * Number(style.animationIterationCount);
    if (!(total >= SHORTEST_SWEEP_MS && total <= LONGEST_UNPAUSED_MS)) return [];
    if (!known.has(name)) known.set(name, isSweeping(name, rootOf(element)));
    return known.get(name)
      ? { node, detail: `Moves ${lengthOf(total)}`, driver: "style", lasts: false, sweeps: true }
      : [];
  });
}

export function animated(dom: Dom): Mover[] {
  const obsolete = dom
    .withTag("marquee", "blink")
    .filter((node) => node.visible && node.element.getAttribute("scrollamount") !== "0")
    .map(
      (node): Mover => ({ node, detail: `Is a <${node.tag}> element`, driver: "style", lasts: true, sweeps: false }),
    );
  const running = dom.roots
    .flatMap((root) => root.getAnimations())
    .flatMap((animation) => fromAnimation(dom, animation));
  return [...entrances(dom), ...running, ...obsolete];
}
