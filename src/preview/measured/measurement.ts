import { SEVERITIES, type Severity, type Viewport } from "../../findings/finding.js";
import type { Violation } from "../page/axe.js";
import type { Place } from "../page/dom.js";
import type { Fault, Hit, Probe } from "../probes/probe.js";
import { AXE_ADVICE } from "./axe-advice.js";

/** One rule broken by one element on one page. */
export interface Measurement {
  rule: string;
  /** The id of the persona that the finding is credited to. */
  owner: string;
  fault: Fault;
  route: string;
  viewport: Viewport;
  at: Place;
  detail: string;
}

type Where = Pick<Measurement, "route" | "viewport">;

const AXE_SEVERITY: Record<string, Severity> = { critical: "critical", serious: "high" };

export function worse(a: Severity, b: Severity): Severity {
  return SEVERITIES.indexOf(a) <= SEVERITIES.indexOf(b) ? a : b;
}

function outranks(a: Fault, b: Fault): boolean {
  return a.severity === b.severity ? Boolean(b.minor && !a.minor) : worse(a.severity, b.severity) === a.severity;
}

export function fromHit(probe: Probe, { route, viewport }: Where, { fault, at, detail }: Hit): Measurement {
  const known = probe.faults[fault];
  if (!known) throw new Error(`${probe.rule} has no fault named ${fault}.`);
  return { rule: probe.rule, owner: probe.owner, fault: known, route, viewport, at, detail };
}

/** Turns an axe violation into one measurement for each element. A tag such as `wcag143` gives the criterion 1.4.3. */
export function fromViolation(violation: Violation, { route, viewport }: Where): Measurement[] {
  const criterion = violation.tags.map((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)).find(Boolean);
  const [why, fix] = AXE_ADVICE[violation.id] ?? [
    `The page fails this check: ${violation.description.replace(/^E/, "e").replace(/\.$/, "")}.`,
    `Correct what is noted at each place, as ${violation.helpUrl.replace(/\?.*/, "")} shows.`,
  ];
  return violation.places.map(({ at, impact, messages }) => ({
    rule: `axe/${violation.id}`,
    owner: "a11y",
    fault: {
      severity: AXE_SEVERITY[impact] ?? "medium",
      title: violation.help,
      why,
      fix,
      wcag: criterion?.slice(1).join("."),
    },
    route,
    viewport,
    at,
    detail: messages
      .slice(0, 3)
      .map((message) => message.replace(/\.$/, ""))
      .join("; "),
  }));
}

/**
 * Removes repeats, so that no fault is reported at two viewports, or by both a probe and axe. The measurement that
 * stays has the worse severity.
 */
export function distinct(measurements: Measurement[]): Measurement[] {
  const keyOf = (rule: string, { route, at }: Measurement): string => JSON.stringify([rule, route, at.element]);
  const kept = new Map<string, Measurement>();
  for (const measurement of measurements) {
    const key = keyOf(measurement.rule, measurement);
    const first = kept.get(key);
    if (!first || outranks(measurement.fault, first.fault)) kept.set(key, measurement);
    else if (
      first.fault !== measurement.fault &&
      first.viewport === measurement.viewport &&
      !first.detail.includes(measurement.detail)
    ) {
      // The element breaks one rule in two ways, so both details are kept.
      kept.set(key, { ...first, detail: `${first.detail} ${measurement.detail}` });
    }
  }
  // Where a probe and axe found the same fault, the probe's measurement stays.
  for (const measurement of measurements) {
    for (const id of measurement.fault.sameAsAxe ?? []) {
      const [ownKey, axeKey] = [keyOf(measurement.rule, measurement), keyOf(`axe/${id}`, measurement)];
      const [own, axe] = [kept.get(ownKey), kept.get(axeKey)];
      if (!own || !axe) continue;
      kept.delete(axeKey);
      kept.set(ownKey, { ...own, fault: { ...own.fault, severity: worse(own.fault.severity, axe.fault.severity) } });
    }
  }
  return [...kept.values()];
}
