import type { Finding } from "../../findings/finding.js";
import type { ScreenState } from "../../findings/preview-review.js";
import { maskSecrets } from "../../text/secrets.js";
import type { CaptureRequest } from "../capture-request.js";
import { MASK, secretsIn } from "../credentials.js";
import type { Evidence } from "../evidence.js";

// Keeps secrets that a page displays out of prompts, reports and records.

/** Shorter values, such as `true`, are settings, and masking them would garble the page. */
const MIN_SECRET_LENGTH = 8;

export type Mask = (text: string) => string;

/**
 * Builds a mask for the site's own credentials and for known kinds of secret. A page can echo the credentials that it
 * was sent, and they need not look like any known kind.
 */
export function masker({ target, baseline }: Pick<CaptureRequest, "target" | "baseline">): Mask {
  const secrets = [target, baseline]
    .flatMap((site) => (site ? [...Object.values(site.headers ?? {}), ...secretsIn(site.location)] : []))
    .map((value) => value.replace(/^(Bearer|Basic) +/i, ""))
    .filter((value) => value.length >= MIN_SECRET_LENGTH);
  return (text) => maskSecrets(secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text));
}

function maskFinding(finding: Finding, mask: Mask): Finding {
  const locations = finding.locations.map((place) =>
    "route" in place
      ? { ...place, detail: place.detail && mask(place.detail), state: place.state && mask(place.state) }
      : place,
  );
  const evidence = finding.evidence && mask(finding.evidence);
  return { ...finding, locations, evidence, title: mask(finding.title), steps: finding.steps?.map(mask) };
}

/** Masks the secrets in the page text that goes on into reports and records. */
export function maskEvidence(evidence: Evidence, mask: Mask): Evidence {
  const { baseline } = evidence;
  const maskState = (state?: ScreenState): ScreenState | undefined =>
    state && { name: mask(state.name), steps: state.steps.map(mask) };
  return {
    ...evidence,
    pages: evidence.pages.map((page) => ({
      ...page,
      title: mask(page.title),
      state: maskState(page.state),
      elements: page.elements.map((element) => ({ ...element, text: mask(element.text) })),
    })),
    baseline: baseline && {
      ...baseline,
      changes: baseline.changes.map((change) => ({
        ...change,
        description: mask(change.description),
        state: maskState(change.state),
      })),
      coverage: { ...baseline.coverage, leftOut: baseline.coverage.leftOut.map(mask) },
    },
    findings: evidence.findings.map((finding) => maskFinding(finding, mask)),
    journeys: evidence.journeys?.map(({ problem, ...result }) => ({
      ...result,
      problem: problem && { ...problem, cause: mask(problem.cause) },
    })),
    gaps: evidence.gaps.map(mask),
    notes: evidence.notes.map(mask),
  };
}
