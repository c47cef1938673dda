import { expect, test } from "vitest";
import { pageLocations } from "../../../src/findings/finding.js";
import { compare } from "../../../src/preview/measured/compare.js";
import { measuredFindings } from "../../../src/preview/measured/findings.js";
import { applyIgnore } from "../../../src/preview/measured/ignore.js";
import { distinct, type Measurement } from "../../../src/preview/measured/measurement.js";

const FAULT = { severity: "high", title: "Title", why: "Why.", fix: "Fix." } as const;

function place(element: string, more: Partial<Measurement> = {}): Measurement {
  const at = { selector: element, element, box: { x: 0, y: 0, width: 9, height: 9 }, chrome: false, within: [] };
  return { rule: "axe/label", owner: "a11y", fault: FAULT, route: "/", viewport: "desktop", at, detail: "", ...more };
}

function fresh(now: Measurement[], before: Measurement[]) {
  const { existing } = compare(now, before, new Set());
  return now.filter((each) => !existing.has(each)).map(({ at }) => at.element);
}

test("one more fault among 400 identical elements is new", () => {
  const old = Array.from({ length: 400 }, (_, i) => place(`icon.row${i}.1`));
  expect(fresh([place("icon.added.1"), ...old.toReversed()], old)).toEqual(["icon.added.1"]);
});

test("a moved or edited element is old, but a copy on another route or a worse fault is new", () => {
  expect(fresh([place("a.here.1")], [place("a.there.1")])).toEqual([]);
  expect(fresh([{ ...place("edited.here.1"), was: "a.here.1" }], [place("a.here.1")])).toEqual([]);
  expect(fresh([place("a.here.1", { route: "/b" })], [place("a.here.1")])).toEqual([]);
  expect(fresh([place("a.here.1"), place("a.copy.1", { route: "/b" })], [place("a.here.1")])).toEqual(["a.copy.1"]);
  expect(fresh([place("a.here.1", { fault: { ...FAULT, severity: "critical" } })], [place("a.here.1")])).toEqual([
    "a.here.1",
  ]);
});

test("a fault in a shared header or footer stays old when another route is the first to have it", () => {
  const inChrome = (route: string) => place("a.x.1", { route, at: { ...place("a.x.1").at, chrome: true } });
  expect(fresh([inChrome("/b")], [inChrome("/")])).toEqual([]);
  expect(fresh([inChrome("/"), inChrome("/b")], [inChrome("/")])).toEqual(["a.x.1"]);
});

test("an open finding keeps its id as its places change, and a dismissed one covers no new element", () => {
  const [first] = measuredFindings([place("a.x.1"), place("b.x.1")], new Set(), []);
  const later = [place("b.y.1"), place("b.z.1"), place("c.x.1")];
  expect(measuredFindings(later, new Set(), [], { open: [first], dismissed: [] }).map(({ id }) => id)).toEqual([
    first.id,
  ]);

  const findings = measuredFindings(later, new Set(), [], { open: [], dismissed: [first] });
  expect(findings.map((finding) => [finding.id === first.id, pageLocations(finding).length])).toEqual([
    [false, 2],
    [true, 1],
  ]);
});

test("an old critical place does not make a rule's new medium one critical", () => {
  const [old, added] = (["critical", "medium"] as const).map((severity) =>
    place(severity, { fault: { ...FAULT, severity } }),
  );
  expect(
    measuredFindings([old, added], new Set([old]), []).map(({ severity, existing }) => [severity, existing]),
  ).toEqual([
    ["medium", undefined],
    ["critical", true],
  ]);
});

test("reports a fault once across viewports, and once between a probe and axe, at the worse severity", () => {
  const probed = place("a", { rule: "form-structure", fault: { ...FAULT, severity: "medium", sameAsAxe: ["label"] } });
  const kept = distinct([place("a"), place("b"), place("b", { viewport: "mobile" }), probed]);
  expect(kept.map(({ rule, at, fault }) => `${rule} ${at.element} ${fault.severity}`)).toEqual([
    "axe/label b high",
    "form-structure a high",
  ]);
});

test.each([
  [{ rule: "axe/label" }, 2],
  [{ rule: "label", route: "/blog/**" }, 1],
  [{ route: "/blog/post/" }, 1],
  [{ rule: "motion" }, 0],
  [{}, 0],
])("preview.ignore %o silences %i of two", (entry, count) => {
  expect(applyIgnore([place("a"), place("b", { route: "/blog/post" })], [entry]).kept).toHaveLength(2 - count);
});
