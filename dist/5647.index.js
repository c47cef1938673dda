export const id = 5647;
export const ids = [5647];
export const modules = {

/***/ 90122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath),
/* harmony export */   U: () => (/* binding */ productVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);




/**
 * Returns the path of something that `npm run bundle` puts in dist/, such as `personas/design`. It works whether this
 * code runs from dist/ or from src/.
 */
function assetPath(name, from = import.meta.url) {
    // `from` is a parameter so that ncc cannot work out the folder and copy all of it into the bundle.
    const here = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(from));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(here) === "src" ? "../dist" : ".", name);
}
function productVersion() {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(assetPath("package.json"), "utf8"))).version;
}


/***/ }),

/***/ 6011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ui: () => (/* binding */ holdsApproval),
/* harmony export */   be: () => (/* binding */ blockersOf),
/* harmony export */   wn: () => (/* binding */ isUnverifiedBlocker)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
// Decides which findings hold a merge. The gate, the reviewers' round and the reports all ask here, so they agree.

function blockersOf(findings) {
    return findings.filter((finding) => finding.blocking);
}
/** Whether the finding would block if code had been able to find its evidence. Such a finding waits for a person. */
function isUnverifiedBlocker(finding) {
    return finding.unverified === true && !finding.existing && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "high");
}
/** Whether the reviewers cannot be said to approve while this finding is open. */
function holdsApproval(finding) {
    return finding.blocking || isUnverifiedBlocker(finding);
}


/***/ }),

/***/ 86939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   Lx: () => (/* binding */ fixedFindingSchema),
/* harmony export */   X5: () => (/* binding */ severitySchema),
/* harmony export */   XQ: () => (/* binding */ citationSchema),
/* harmony export */   YN: () => (/* binding */ viewportSchema),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   gm: () => (/* binding */ pageLocations),
/* harmony export */   hR: () => (/* binding */ SEVERITY_WEIGHT),
/* harmony export */   lq: () => (/* binding */ lineLocations),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   p7: () => (/* binding */ DISAPPEARED),
/* harmony export */   ui: () => (/* binding */ CHECKS),
/* harmony export */   wb: () => (/* binding */ raisedBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
// Defines the finding, the one form in which every check, probe, reviewer and person reports a fault. Records on open
// pull requests store findings, so every earlier form must still parse.

/** The severities are ordered from the worst to the mildest, and comparisons rely on that order. */
const SEVERITIES = ["critical", "high", "medium"];
const severitySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES);
/** A finding's impact, by which it is ranked, is a multiple of the weight of its severity. */
const SEVERITY_WEIGHT = { critical: 1.5, high: 1, medium: 0.6 };
function isAtLeast(severity, floor) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}
/** The `source` of findings that code measured and no persona owns. */
const CHECKS = "checks";
/** The rule for something that only the baseline has. Its removal may be meant, so its findings never block. */
const DISAPPEARED = "disappeared";
const viewportSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["desktop", "mobile", "tablet"]);
const lineLocationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), endLine: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional() });
const pageLocationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    route: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    viewport: viewportSchema,
    /** The name of the state in which the page shows the fault, such as `Pressed "Edit"`. A page at rest has none. */
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    selector: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Names the element across builds, whatever happens to hashed classes, generated ids and siblings. */
    element: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The element's rectangle, in CSS pixels from the page's top left corner. */
    box: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ x: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), y: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), width: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), height: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    /** What was measured at this place, with its numbers. */
    detail: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** A passage of the repository that code has found where a model said it was. */
const citationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Whether the passage is in the repository without the change, or in the change's own version. */
    side: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["base", "head"]),
    /** The commit that the line numbers belong to. A review of files on disk has none. */
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The id is short enough to type after `/dismiss`, and stays the same in every round. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Who raised the finding: a persona's id, `checks`, or `@login` for a person's guidance. */
    source: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The other reviewers who raised the same thing. */
    alsoRaisedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** Says whether code measured the fault or a model or a person judged it. */
    basis: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["measured", "judged"]),
    /** The id of the rule that made a measured finding. */
    rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Names each fault that a check found in a document, in the form in which a team's rule can match it. */
    marks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** The team's rule that silences the finding, with a hash of the words that the rule had. */
    silencedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
    severity: severitySchema,
    blocking: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    impact: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    why: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    locations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([lineLocationSchema, pageLocationSchema])),
    /** The quote, the omission and its section, or the measurement. */
    evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /**
     * Whether code failed to find the evidence. Such a finding never blocks, but if it is critical or high, it waits for
     * a person.
     */
    unverified: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Whether the finding is about text or elements that this change left alone, in which case it does not block. */
    existing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The text that replaces the whole lines of the first location. Only a fix that is this exact has one. */
    replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The rule in the repository's standards on which the finding rests. */
    standard: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
    /** What a later round needs to recognise a reviewer's finding. */
    trace: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** The kind of fault, from a fixed list. */
        concern: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** For an omission, this is the heading that it belongs under. Without it, `evidence` is a quote. */
        section: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        /**
         * A hash of the text, source and answers on which the finding was last found open. A round with the same hash
         * cannot close it.
         */
        judgedOn: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    })
        .optional(),
    /** The code that shows the fault. */
    citations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(citationSchema).optional(),
    /** The titles of the findings that were merged into this one. A later round closes it only when they are all fixed. */
    mergedTitles: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** What a person does to reach the first location, one sentence for each step. A page at rest needs none. */
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** The ids of the findings that the voters traced to the same cause. It is absent if no model compared this one. */
    sameFault: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    wcag: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** How to tell that the fix worked. */
    verify: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The source file in which the fault probably lies. */
    fileHint: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The path of a file that shows the fault, from the root of the evidence folder. */
    evidencePath: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The number of further places that were left out of `locations` to keep a stored review small. */
    morePlaces: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    votes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ voter: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional(),
});
function raisedBy(finding) {
    return [finding.source, ...(finding.alsoRaisedBy ?? [])];
}
function lineLocations(finding) {
    return finding.locations.filter((location) => "path" in location);
}
function pageLocations(finding) {
    return finding.locations.filter((location) => "route" in location);
}
/** Only the id and the title of a fixed finding are kept. */
const fixedFindingSchema = findingSchema.pick({ id: true, title: true });


/***/ }),

/***/ 36123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ PROMISE_KINDS),
/* harmony export */   NH: () => (/* binding */ isGap),
/* harmony export */   Sg: () => (/* binding */ promiseTally),
/* harmony export */   Yn: () => (/* binding */ implementationReviewSchema),
/* harmony export */   d_: () => (/* binding */ PROMISE_STATUSES),
/* harmony export */   iT: () => (/* binding */ gapOf),
/* harmony export */   lV: () => (/* binding */ IMPLEMENTATION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);



const PROMISE_KINDS = ["behaviour", "interface", "data", "security", "test", "exclusion"];
const PROMISE_STATUSES = ["met", "missing", "contradicted", "later", "unclear"];
/** The `source` of the findings that report a gap between a design and its code. */
const IMPLEMENTATION = "implementation";
/** One thing that a design commits to. Code has found `quote` at `path` and `line`. */
const designPromiseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** It is made from the quote, so it outlasts edits elsewhere in the design. A gap has the id of its promise. */
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(PROMISE_KINDS),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Whether a person could see on a screen that it is kept. */
    onScreen: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const checkedPromiseSchema = designPromiseSchema.extend({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(PROMISE_STATUSES),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ),
    /** For a missing promise, the places and the words that were searched. */
    lookedIn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The screen of the preview that shows it, and the address of its picture if one is stored. */
    screen: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).optional(),
    /** The check did not get to this promise, so the next one does. */
    unchecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
/** The outcome of holding the code of one change to one design. */
const implementationReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The version of the design from which the promises were listed. It is unset if they could not be. */
    listedFrom: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    promises: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkedPromiseSchema),
    /** The gaps: one finding for each promise that is missing or contradicted. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The gaps of the last check that this one closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** Notable behaviour of the change that the design does not mention. */
    unmentioned: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ) })),
    /** What the check rested on, as hashes, so that the next one can tell what a push touched. */
    seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        code: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        screens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    }),
    /** Why the check is not whole. */
    failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
function isGap({ status }) {
    return status === "missing" || status === "contradicted";
}
/** Words a gap as a finding. It is marked as blocking, and the gate takes that back where the check only advises. */
function gapOf({ id, status, text, quote, path, line, reason, lookedIn, citations }) {
    return {
        id,
        source: IMPLEMENTATION,
        basis: "judged",
        severity: "high",
        blocking: true,
        impact: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITY_WEIGHT */ .hR.high,
        title: `${status === "missing" ? "Missing" : "Contradicted"}: ${text}`,
        why: lookedIn ? `${reason} Looked in: ${lookedIn}` : reason,
        fix: `${status === "missing" ? "Build it" : "Change the code"}, or change the design to say what was built.`,
        locations: [{ path, line }],
        evidence: quote,
        citations: citations.length > 0 ? citations : undefined,
    };
}
/** Counts the promises in one line, such as "14 of 16 promises met, 1 missing, 1 contradicted". */
function promiseTally(promises) {
    if (promises.length === 0)
        return "No promises were found in the design";
    const count = (status) => promises.filter((promise) => promise.status === status).length;
    const others = PROMISE_STATUSES.filter((status) => status !== "met" && count(status) > 0);
    const met = `${count("met")} of ${promises.length} ${promises.length === 1 ? "promise" : "promises"} met`;
    return [met, ...others.map((status) => `${count(status)} ${status === "later" ? "for later" : status}`)].join(", ");
}


/***/ }),

/***/ 41590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ byRank),
/* harmony export */   u: () => (/* binding */ impactOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
// Decides the order of the findings on a document. The findings on a preview are ranked in votes.ts.

/** A finding's impact is the weight of its severity, times the number of reviewers who raised it. */
function impactOf(finding) {
    return Math.round(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITY_WEIGHT */ .hR[finding.severity] * (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).length * 100) / 100;
}
function firstLine(finding) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding)[0]?.line ?? Number.MAX_SAFE_INTEGER;
}
/** Sorts the greatest impact first. Ties are broken so that the order never depends on who answered first. */
function byRank(a, b) {
    return (b.impact - a.impact ||
        Number(b.blocking) - Number(a.blocking) ||
        _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity) ||
        firstLine(a) - firstLine(b) ||
        a.id.localeCompare(b.id, "en"));
}


/***/ }),

/***/ 93147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ hasFailedReviewer),
/* harmony export */   VF: () => (/* binding */ reviewerVerdict),
/* harmony export */   lU: () => (/* binding */ documentVerdict),
/* harmony export */   ui: () => (/* binding */ isUnfinished)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);


function hasFailedReviewer(review) {
    return review.reviewers.some((reviewer) => reviewer.failure);
}
/** Whether a round left work undone: a reviewer failed, or the scope check that it `waits` for failed or never ran. */
function isUnfinished(review, waits) {
    return hasFailedReviewer(review) || (review.scope?.failed ?? (waits.includes("scope") && !review.scope));
}
/** Derives one reviewer's verdict from the blockers that it raised. The model is never asked for a verdict. */
function reviewerVerdict(review, id) {
    if (review.reviewers.some((reviewer) => reviewer.id === id && reviewer.failure))
        return "FAILED";
    return (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(review.findings).some((finding) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedBy */ .wb)(finding).includes(id)) ? "NEEDS_REVISION" : "APPROVED";
}
/** Gives the verdict of a review, before any sign-off or override. */
function documentVerdict(review, mode) {
    if (hasFailedReviewer(review))
        return { state: "incomplete", waits: [] };
    if ((0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(review.findings).length > 0)
        return { state: "needs_revision", waits: [] };
    const waits = [];
    if (review.reviewers.length === 0)
        waits.push("no-model");
    if (review.findings.some(_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnverifiedBlocker */ .wn))
        waits.push("unverified");
    if (review.overruled?.length)
        waits.push("overruled");
    if (review.questions.some((question) => question.required))
        waits.push("question");
    if (review.reviewers.length > 0 && review.scope?.answer !== "yes" && !waits.includes("unverified"))
        waits.push("scope");
    if (mode === "interactive")
        waits.push("sign-off");
    return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}


/***/ }),

/***/ 28910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QZ: () => (/* binding */ worst),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   gn: () => (/* binding */ isUnderWay),
/* harmony export */   xj: () => (/* binding */ STATES)
/* harmony export */ });
// This file lists the states of a subject and of the gate, and decides which of them let a pull request merge.
/** The states, from worst to best. The gate takes the worst state among its subjects. */
const STATES = [
    "cancelled",
    "deferred",
    "escalated",
    "needs_revision",
    "incomplete",
    "reviewing",
    "waiting_for_preview",
    "awaiting_approval",
    "overridden",
    "approved",
    "not_applicable",
];
function worst(states) {
    return STATES.find((state) => states.includes(state)) ?? "not_applicable";
}
function passes(state) {
    return SIGNALS[state].status === "success";
}
function isUnderWay(state) {
    return SIGNALS[state].conclusion === undefined;
}
/** How each state shows as a check run and as a commit status. */
const SIGNALS = {
    not_applicable: { conclusion: "success", status: "success" },
    approved: { conclusion: "success", status: "success" },
    overridden: { conclusion: "success", status: "success" },
    reviewing: { status: "pending" },
    waiting_for_preview: { status: "pending" },
    awaiting_approval: { conclusion: "action_required", status: "pending" },
    needs_revision: { conclusion: "failure", status: "failure" },
    escalated: { conclusion: "action_required", status: "failure" },
    incomplete: { conclusion: "action_required", status: "error" },
    deferred: { conclusion: "action_required", status: "failure" },
    cancelled: { conclusion: "cancelled", status: "failure" },
};


/***/ }),

/***/ 35222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   NC: () => (/* binding */ RULINGS_PATH),
/* harmony export */   Ov: () => (/* binding */ nameFrom),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   bJ: () => (/* binding */ joinRulings)
/* harmony export */ });
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
// A team's rule is one entry of the rulings file: something that the team has settled, which should hold on every later
// pull request. A rule in words is for the models. A rule that names a check is applied by code, with no model.

const RULINGS_PATH = ".github/design-gate/rulings.md";
const MAX_NAME_WORDS = 6;
const MAX_NAME_LENGTH = 60;
/** Reduces text to its words in lower case, so that case, spacing and punctuation make no difference. */
function wordsOf(text) {
    return (text
        .normalize("NFKC")
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}
/** Makes a name such as `no-rollback-plan` from the first words of a text, up to the end of its first clause. */
function nameFrom(text) {
    const clause = /^(?:\S+ ){2,}?\S*?(?=[,.;:] )/.exec(text)?.[0] ?? text;
    const words = wordsOf(clause.replace(/['’]/g, "")).split(" ").slice(0, MAX_NAME_WORDS);
    return [...words.join("-")].slice(0, MAX_NAME_LENGTH).join("").replace(/-$/, "") || "rule";
}
/** Numbers a name if one of the rules has it already. */
function freeName(name, rules) {
    const taken = new Set(rules.map((rule) => wordsOf(rule.name)));
    let free = name;
    for (let number = 2; taken.has(wordsOf(free)); number++)
        free = `${name}-${number}`;
    return free;
}
/** Changes when a rule's words do. Renaming, wrapping or moving the rule within its section leaves it the same. */
function versionOf({ text, context = "" }) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(wordsOf(context), wordsOf(text)).slice(0, 12);
}
/** Joins lists of rules. Where two rules have one name, the earlier keeps it and the later is numbered. */
function joinRulings(...lists) {
    const joined = [];
    for (const rule of lists.flat())
        joined.push({ ...rule, name: freeName(rule.name, joined) });
    return joined;
}


/***/ }),

/***/ 4981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ silencedByRule),
/* harmony export */   O2: () => (/* binding */ withRules),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   QZ: () => (/* binding */ ruleNamed),
/* harmony export */   TH: () => (/* binding */ withSilencedAmongOpen),
/* harmony export */   _K: () => (/* binding */ excused),
/* harmony export */   jl: () => (/* binding */ findingIn),
/* harmony export */   k5: () => (/* binding */ rulesInWords),
/* harmony export */   oY: () => (/* binding */ ruleAgainst),
/* harmony export */   uv: () => (/* binding */ isMatch),
/* harmony export */   wF: () => (/* binding */ isAgainst)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _findings_rank_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41590);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35222);
// Decides which findings the team's rules silence. A silenced finding is kept in the review, apart from the open ones, so
// that it is counted under its rule and opens again if that rule is deleted. Code matches a measured finding afresh each
// time. A judged finding is matched in its round, and stays silenced for as long as the rule has the same words.



/** The opening of a rule that was made from a finding. The title cannot close the quotation marks around it. */
function ruleAgainst({ title, basis, severity }) {
    return `Do not raise "${title.replace(/["“”]/g, "'")}"${basis === "judged" ? ` (${severity})` : ""}:`;
}
/** Reads that opening. One that gives no severity is about a finding of any. */
function findingIn({ text }) {
    const [, title, given] = /^Do not raise "([^"]+)"(?: \((\w+)\))?/i.exec(text) ?? [];
    return title ? { title, severity: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severitySchema */ .X5.catch("critical").parse(given?.toLowerCase()) } : undefined;
}
/**
 * Whether a rule was made from a finding with this title, and no milder: remembering a small point must not silence a
 * grave one. Only a model can tell whether a heading limits a rule, so a rule that stands under one never matches.
 */
function isAgainst(rule, { title, severity }) {
    const quoted = rule.context ? undefined : findingIn(rule);
    return quoted !== undefined && (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(quoted.title) === (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(title) && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(quoted.severity, severity);
}
/** Selects the rules that are for the models. A model can never silence a finding with a rule about a check. */
function rulesInWords(rules = []) {
    return rules.filter(({ check }) => !check);
}
/** Finds the rule that a model named. A name that no rule in words has counts for nothing. */
function ruleNamed(rules, named = "") {
    return named === "" ? undefined : rulesInWords(rules).find(({ name }) => (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(name) === (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(named));
}
function ruleOnTitle(finding, rules) {
    return rulesInWords(rules).find((rule) => isAgainst(rule, finding));
}
function silencedBy(rule, finding) {
    return { ...finding, silencedBy: { name: rule.name, version: (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .versionOf */ .E4)(rule) } };
}
/**
 * Notes on a judged finding the rule that excuses it: the one that a model `named`, if there is such a rule, or else one
 * that was made from a finding with the same title.
 */
function excused(finding, rules, named = "") {
    const rule = ruleNamed(rules, named) ?? ruleOnTitle(finding, rules);
    return rule ? silencedBy(rule, finding) : finding;
}
/**
 * Names each fault of a measured finding as a rule's `Match` does. On a page that is the route and the element. It
 * returns undefined if not all of them are known.
 */
function marksOf(finding) {
    const places = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .pageLocations */ .gm)(finding);
    if (places.length === 0)
        return finding.marks;
    const marks = places.map(({ route, element, selector }) => `${route} ${element?.split(".")[0] ?? selector}`);
    // A page must not be able to put a wildcard into a rule, or break out of a code span.
    const safe = marks.map((mark) => mark.replace(/[*`]/g, "_").replace(/\s+/g, " "));
    return finding.morePlaces ? undefined : [...new Set(safe)];
}
/** A `*` at the end of a match stands for any ending. */
function isMatch(match, mark) {
    return match.endsWith("*") ? mark.startsWith(match.replace(/\*+$/, "")) : match === mark;
}
/** A measured finding is silenced only if every one of its faults is matched, so a new fault always shows. */
function ruleOnMeasured(finding, rules) {
    const ruleFor = (mark) => rules.find(({ check }) => check && check.id === finding.rule && check.matches.some((each) => isMatch(each, mark)));
    const found = marksOf(finding)?.map(ruleFor) ?? [];
    if (found.length > 0 && found.every(Boolean))
        return found[0];
    // A document's finding may also be matched by its id. A page's keeps its id when it gains an element, so it may not.
    const isByName = ({ check }) => check?.id === finding.rule &&
        !!check?.matches.some((each) => each === "*" || (each === finding.id && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .pageLocations */ .gm)(finding).length === 0));
    return rules.find(isByName);
}
function ruleOn(finding, rules) {
    if (finding.basis === "measured")
        return ruleOnMeasured(finding, rules);
    const version = finding.silencedBy?.version;
    const named = version ? rulesInWords(rules).find((rule) => (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .versionOf */ .E4)(rule) === version) : undefined;
    return named ?? ruleOnTitle(finding, rules);
}
/** Sorts a review's findings into open and silenced ones by the rules as they are now, and drops the dismissed ones. */
function withRules(review, rules = [], dismissed = []) {
    const all = [...review.findings, ...(review.silenced ?? [])].filter(({ id }) => !dismissed.some((closed) => closed.id === id));
    const [findings, silenced] = [[], []];
    for (const finding of all) {
        const rule = ruleOn(finding, rules);
        if (rule)
            silenced.push(silencedBy(rule, finding));
        else
            findings.push(finding.silencedBy ? { ...finding, silencedBy: undefined } : finding);
    }
    const isReopened = review.silenced?.some(({ id }) => findings.some((open) => open.id === id));
    return {
        ...review,
        findings: isReopened ? findings.sort(_findings_rank_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O) : findings,
        silenced: silenced.length > 0 ? silenced : undefined,
    };
}
/**
 * Prepares the earlier review for a new round, which follows the silenced findings like any others, so that they keep
 * their ids and close when they are fixed. Those whose rule is gone no longer name it.
 */
function withSilencedAmongOpen(review, rules) {
    const { findings, silenced = [] } = withRules(review, rules);
    return { ...review, findings: [...findings, ...silenced], silenced: undefined };
}
/** Groups a review's silenced findings under the names of their rules. */
function silencedByRule({ silenced = [] }) {
    const names = new Set(silenced.flatMap(({ silencedBy }) => silencedBy?.name ?? []));
    return [...names].map((rule) => ({ rule, findings: silenced.filter(({ silencedBy }) => silencedBy?.name === rule) }));
}


/***/ }),

/***/ 18944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   dh: () => (/* binding */ isCarriedExactly),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26362);
// Documents, pages, comments and model replies are untrusted. All of their text leaves the product through this file.

const ZERO_WIDTH_SPACE = "\u200b";
/** Drops terminal escapes and other control characters, direction overrides and invisible tag characters. */
function printable(text) {
    return text
        .replace(/\r\n?|[\u2028\u2029]/g, "\n")
        .replace(/(?![\n\t])\p{Cc}|\p{Cs}|[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "");
}
/**
 * Alters text so that none of it can be read as one of the gate's hidden markers, or as an Actions workflow command.
 */
function inert(text) {
    return printable(text)
        .replace(/<!--(?=\s*design-gate)/gi, `<!${ZERO_WIDTH_SPACE}--`)
        .replace(/##\[/g, `##${ZERO_WIDTH_SPACE}[`)
        .replace(/^([^\S\n]*):(?=:)/gm, `$1\\:`);
}
function oneLine(text) {
    return inert(printable(text).replace(/\s+/g, " ").trim());
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** Wraps text in a Markdown code span that the text cannot close. */
function code(text) {
    const content = oneLine(text) || " ";
    const ticks = "`".repeat(longestBacktickRun(content) + 1);
    const pad = ticks.length > 1 ? " " : "";
    return `${ticks}${pad}${content}${pad}${ticks}`;
}
/** Escapes Markdown and HTML. A zero-width space keeps GitHub from linking mentions, issue references and addresses. */
function words(text) {
    return text
        .replace(/[\\`*_[\]~$]/g, "\\$&")
        .replace(/&(?=#?\w+;)/g, "&amp;")
        .replace(/</g, "&lt;")
        .replace(/@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/**
 * Makes one line of Markdown that keeps simple code spans and is otherwise only text: no link, image, HTML or mention.
 */
function prose(text) {
    return (oneLine(text)
        .split(/((?<!`)`[^`]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : words(part)))
        .join("")
        // The start of the line must not open a heading, a quote, a list, a table or a slash command.
        .replace(/^[#>+=|/-]/, "\\$&")
        .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2"));
}
/**
 * Makes one line for a Markdown file in a repository, where a mention or an address does nothing. Text that reads as it
 * was typed is left alone, so that the file stays easy to edit.
 */
function literal(text) {
    const line = oneLine(text);
    const tokens = _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdown */ .w.parseInline(line, {})[0]?.children ?? [];
    const read = tokens.map(({ type, content }) => type === "code_inline" ? `\`${content}\`` : type === "text" && content);
    return read.join("") === line ? line : words(line).replace(/(?<=[@:-]|www|[^#]#)\u200b/gi, "");
}
/** Makes Markdown from the functions above safe inside a table cell. */
function cell(markdown) {
    return markdown.replace(/(\\*)\|/g, (_, slashes) => (slashes ? `${slashes}${ZERO_WIDTH_SPACE}\\|` : "\\|"));
}
/** Wraps text in a fenced code block that the text cannot close. */
function codeBlock(text, language = "") {
    const content = inert(text);
    const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
    return `${fence}${language}\n${content}${content === "" ? "" : "\n"}${fence}`;
}
/** Tells whether `codeBlock` leaves this text unchanged, which a suggestion or a patch depends on. */
function isCarriedExactly(text) {
    return inert(text) === text;
}
/** Makes a link, or returns only the label if the address is not HTTP. `label` must be escaped Markdown already. */
function link(label, url) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
        return label;
    const address = new URL(url).href.replace(/[()|\\`[\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    return `[${label}](${address})`;
}
/** Escapes text for an HTML element or a quoted attribute. */
function html(text) {
    return printable(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
/** Makes text safe for a terminal or a CI log. Line breaks are kept. */
function plain(text) {
    return inert(text);
}


/***/ }),

/***/ 77591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Hashes values to a stable id of 96 bits, written in hex. */
function hashOf(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}


/***/ }),

/***/ 26362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ offsetOf),
/* harmony export */   w: () => (/* binding */ markdown)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);

/** The project's one Markdown parser: CommonMark with tables and HTML, as GitHub reads it. */
const markdown = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true, linkify: false, maxNesting: 40 });
/** This limit is several times the number of tokens in a megabyte of real text. */
const MAX_BLOCK_TOKENS = 300_000;
const [table] = markdown.block.ruler.getRules("");
// Short rows are padded, so each 1.5 KB of table can make 65,000 cells. Past the limit, tables are read as paragraphs.
markdown.block.ruler.at("table", (state, ...lines) => state.tokens.length < MAX_BLOCK_TOKENS && table?.(state, ...lines) === true, { alt: ["paragraph", "reference"] });
// markdown-it places blocks but not what is inside them, and drops the line breaks in code spans and link titles.
const offsets = new WeakMap();
markdown.inline.State = class extends markdown.inline.State {
    push(type, tag, nesting) {
        const token = super.push(type, tag, nesting);
        if (type !== "text")
            offsets.set(token, this.pos);
        return token;
    }
};
/** Returns the offset of a link, image, code span, tag or line break in the `content` of its inline token. */
function offsetOf(token) {
    return offsets.get(token);
}


/***/ }),

/***/ 27068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   ht: () => (/* binding */ usageSchema),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

/** `inputTokens` counts all input; `cachedTokens` is the part of it that was read from the cache. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const NO_USAGE = { calls: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
function totalUsage(usages) {
    return usages.reduce((sum, usage) => ({
        calls: sum.calls + usage.calls,
        inputTokens: sum.inputTokens + usage.inputTokens,
        cachedTokens: sum.cachedTokens + usage.cachedTokens,
        outputTokens: sum.outputTokens + usage.outputTokens,
        costUsd: sum.costUsd + usage.costUsd,
    }), NO_USAGE);
}


/***/ })

};
