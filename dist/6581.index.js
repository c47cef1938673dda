export const id = 6581;
export const ids = [6581];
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

/***/ 93147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ hasFailedReviewer),
/* harmony export */   VF: () => (/* binding */ reviewerVerdict),
/* harmony export */   lU: () => (/* binding */ documentVerdict)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);


function hasFailedReviewer(review) {
    return review.reviewers.some((reviewer) => reviewer.failure);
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

/***/ 55128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dc: () => (/* binding */ EXIT),
  u0: () => (/* binding */ colorsFor),
  T5: () => (/* binding */ createCli)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./lib/model/budget.js
var budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 11 modules
var log_update = __webpack_require__(54833);
;// CONCATENATED MODULE: ./lib/hosts/cli/progress.js
// Shows the progress of tasks on stderr: as spinners in a terminal, and as one line for each change in a pipe.


const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
function seconds(task) {
    return `${(((task.endedAt ?? Date.now()) - task.startedAt) / 1000).toFixed(1)}s`;
}
function progress_frame(tasks, colors) {
    const spinner = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
    const signs = { running: colors.cyan(spinner), done: colors.green("✓"), failed: colors.red("✗") };
    return [...tasks].map(([label, task]) => `${signs[task.status]} ${label} ${colors.dim(seconds(task))}`).join("\n");
}
function createProgress(stream, style, colors) {
    const tasks = new Map();
    const display = (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true });
    const draw = () => display(progress_frame(tasks, colors));
    let timer;
    return {
        update(written, status) {
            const label = (0,text_escape/* plain */.pj)(written);
            const known = tasks.get(label);
            if (style === "silent" || known?.status === status)
                return;
            const now = Date.now();
            const task = status === "running" ? { status, startedAt: now } : { startedAt: now, ...known, status, endedAt: now };
            tasks.set(label, task);
            if (style === "lines") {
                stream.write(`${label}: ${status === "running" ? "started" : `${status} in ${seconds(task)}`}\n`);
                return;
            }
            timer ??= setInterval(draw, FRAME_MS).unref();
            draw();
        },
        aside(write) {
            if (timer)
                display.clear();
            write();
        },
        finish() {
            if (timer) {
                clearInterval(timer);
                draw();
                display.done();
            }
            timer = undefined;
            tasks.clear();
        },
    };
}

;// CONCATENATED MODULE: ./lib/hosts/cli/cli.js




/** Scripts depend on these exit codes, which docs/cli.md explains. */
const EXIT = { ok: 0, blocked: 1, failed: 2, usage: 3 };
function colorsFor(stream, env) {
    const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stream.isTTY === true && env.TERM !== "dumb";
    return picocolors.createColors(wanted && !env.NO_COLOR);
}
function createCli(flags) {
    const { env, stdin, stdout, stderr } = process;
    // A terminal that a script or a container made may have no size, and text would wrap after every letter.
    for (const stream of [stdout, stderr]) {
        if (stream.isTTY && !stream.columns)
            Object.assign(stream, { columns: 80, rows: 24 });
    }
    const isTerminal = stderr.isTTY === true && env.TERM !== "dumb";
    const progress = createProgress(stderr, flags.quiet ? "silent" : isTerminal ? "live" : "lines", colorsFor(stderr, env));
    const warn = (text) => progress.aside(() => stderr.write(`${(0,text_escape/* plain */.pj)(text)}\n`));
    const print = (text) => progress.aside(() => stdout.write(`${text}\n`));
    return {
        cwd: process.cwd(),
        env,
        flags,
        isInteractive: stdin.isTTY === true && stderr.isTTY === true,
        colors: colorsFor(stdout, env),
        columns: stdout.isTTY ? Math.min(Math.max(stdout.columns, 40), 110) : Number.POSITIVE_INFINITY,
        print,
        printJson: (value) => print(jsonText(value)),
        note: (text) => (flags.quiet ? undefined : warn(text)),
        warn,
        progress,
        async openModel(config, signal) {
            if (!flags.model)
                return undefined;
            const { modelsFromEnvironment } = await Promise.all(/* import() */[__webpack_require__.e(9052), __webpack_require__.e(3972), __webpack_require__.e(8675)]).then(__webpack_require__.bind(__webpack_require__, 93972));
            return modelsFromEnvironment(env)?.open({ settings: config.model, budget: (0,budget/* createBudget */.y)(config.budget), signal });
        },
    };
}
/**
 * `JSON.stringify` leaves some characters that a terminal or the Actions runner obeys. They are written as escapes
 * here, which parse to the same text.
 */
function jsonText(value) {
    return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}


/***/ }),

/***/ 36581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/usage.js
var usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands.js
/** The commands, in the order in which `--help` lists them. Only the module of the command that was typed is loaded. */
const COMMANDS = [
    { name: "review", summary: "Review design documents", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(6514), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(6795), __webpack_require__.e(8388), __webpack_require__.e(5783), __webpack_require__.e(1890), __webpack_require__.e(9480), __webpack_require__.e(1661), __webpack_require__.e(3235), __webpack_require__.e(8799)]).then(__webpack_require__.bind(__webpack_require__, 68799)) },
    {
        name: "verify",
        summary: "Check that the branch builds what a design promises",
        load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(6514), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(6795), __webpack_require__.e(8388), __webpack_require__.e(6932), __webpack_require__.e(2440)]).then(__webpack_require__.bind(__webpack_require__, 94277)),
    },
    { name: "panel", summary: "Review a site with the persona panel", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(6514), __webpack_require__.e(9194), __webpack_require__.e(8388), __webpack_require__.e(6562), __webpack_require__.e(517), __webpack_require__.e(7793)]).then(__webpack_require__.bind(__webpack_require__, 77557)) },
    { name: "discuss", summary: "Settle a design in an interview", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(4322), __webpack_require__.e(6514), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(8388), __webpack_require__.e(6444), __webpack_require__.e(8355)]).then(__webpack_require__.bind(__webpack_require__, 5233)) },
    { name: "draft", summary: "Write a design from a request", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(4322), __webpack_require__.e(6514), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(8388), __webpack_require__.e(5783), __webpack_require__.e(1890), __webpack_require__.e(3235), __webpack_require__.e(5930)]).then(__webpack_require__.bind(__webpack_require__, 75930)) },
    { name: "fix", summary: "Review a document and revise it for the findings", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(6514), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(6795), __webpack_require__.e(8388), __webpack_require__.e(5783), __webpack_require__.e(1890), __webpack_require__.e(9480), __webpack_require__.e(1661), __webpack_require__.e(3235), __webpack_require__.e(7237)]).then(__webpack_require__.bind(__webpack_require__, 7237)) },
    {
        name: "brainstorm",
        summary: "Explore a design through three lenses",
        load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(5407), __webpack_require__.e(9194), __webpack_require__.e(3410), __webpack_require__.e(2499)]).then(__webpack_require__.bind(__webpack_require__, 52507)),
    },
    { name: "init", summary: "Write the workflow and a config", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(9194), __webpack_require__.e(4484)]).then(__webpack_require__.bind(__webpack_require__, 91498)) },
    { name: "doctor", summary: "Check the set-up", load: () => Promise.all(/* import() */[__webpack_require__.e(6747), __webpack_require__.e(4006), __webpack_require__.e(9052), __webpack_require__.e(9194), __webpack_require__.e(3972), __webpack_require__.e(3655), __webpack_require__.e(2065)]).then(__webpack_require__.bind(__webpack_require__, 65039)) },
    { name: "serve", summary: "Run the GitHub App", load: () => __webpack_require__.e(/* import() */ 3110).then(__webpack_require__.bind(__webpack_require__, 93110)) },
];

;// CONCATENATED MODULE: ./lib/hosts/cli/run.js
// Parses the command line, runs the chosen command, and turns whatever it throws into a message and an exit code.








const EXIT_CODES = `
Exit codes:
  0  nothing blocks
  1  blocking findings, or a partial review
  2  could not review
  3  wrong usage or config`;
/** Reads the common flags before commander parses anything, so that even a mistyped command answers in JSON. */
function commonFlags(argv) {
    const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
    const has = (...names) => names.some((name) => flags.includes(name));
    return { json: has("--json"), model: !has("--no-model"), yes: has("--yes", "-y"), quiet: has("--quiet", "-q") };
}
function createProgram() {
    return new esm/* Command */.uB("design-gate")
        .description("Reviews design documents and deploy previews.")
        .option("--json", "print one JSON object")
        .option("--no-model", "call no model, even if a key is set")
        .option("-y, --yes", "ask for no confirmation")
        .option("-q, --quiet", "show no progress")
        .version((0,assets/* productVersion */.U)(), "-v, --version", "print the version")
        .helpOption("-h, --help", "print help")
        .helpCommand("help [command]", "Print a command's help")
        .addHelpText("afterAll", EXIT_CODES)
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ outputError: () => { } })
        .exitOverride();
}
/** Rewords one of commander's errors as a problem, a cause and a fix. */
function usageError(error, command) {
    const text = error.code === "commander.help" ? "no command was given" : error.message.replace(/^error: /, "");
    const [mistake = "", suggestion] = text.split("\n");
    const help = `Run \`design-gate ${command ? `${command} ` : ""}--help\` for the usage.`;
    return new lib_problem/* UsageError */.eb({
        problem: "The command line was not understood.",
        cause: `${mistake.charAt(0).toUpperCase()}${mistake.slice(1).replace(/\.$/, "")}.`,
        fix: suggestion ? `${suggestion.replace(/^\(|\)$/g, "")} ${help}` : help,
    });
}
async function dispatch(cli, argv) {
    const program = createProgram();
    const typed = argv.find((word) => !word.startsWith("-") && word !== "help");
    const chosen = COMMANDS.find(({ name }) => name === typed);
    let exitCode = cli_cli/* EXIT */.dc.ok;
    for (const entry of COMMANDS) {
        const command = program.command(entry.name).description(entry.summary);
        if (entry !== chosen)
            continue;
        const { define, run } = await entry.load();
        define(command);
        command.action(async () => {
            // Commander's reading replaces the first guess, which cannot tell a flag from another option's value.
            const { json, model, yes, quiet } = program.opts();
            Object.assign(cli.flags, { json: json === true, model, yes: yes === true, quiet: quiet === true });
            exitCode = await run(cli, command.args, command.opts());
        });
    }
    try {
        await program.parseAsync(argv, { from: "user" });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        // Commander also throws after it has printed the help or the version, with the exit code 0.
        if (error.exitCode !== 0)
            throw usageError(error, chosen?.name);
    }
    return exitCode;
}
function reportFailure(cli, error) {
    const details = (0,lib_problem/* problemOf */.Zw)(error, "Design Gate stopped on an unexpected error.");
    const { bold, red, dim } = (0,cli_cli/* colorsFor */.u0)(process.stderr, cli.env);
    const [problem, cause, fix] = [details.problem, details.cause, details.fix].map(text_escape/* plain */.pj);
    process.stderr.write(`${bold(red("Error:"))} ${problem}\n${dim("Cause:")} ${cause}\n${dim("Fix:")}   ${fix}\n`);
    if (cli.env.DESIGN_GATE_DEBUG && error instanceof Error)
        cli.warn(error.stack ?? "");
    if (cli.flags.json) {
        cli.printJson({ ...(0,json/* jsonReport */.L7)([], usage/* NO_USAGE */.yJ, "incomplete"), error: details });
    }
    return error instanceof lib_problem/* UsageError */.eb ? cli_cli/* EXIT */.dc.usage : cli_cli/* EXIT */.dc.failed;
}
async function runCli(argv) {
    // A reader such as `head` may close the pipe early. The verdict's exit code still stands.
    for (const stream of [process.stdout, process.stderr]) {
        stream.on("error", (error) => {
            if (error.code !== "EPIPE")
                throw error;
        });
    }
    const cli = (0,cli_cli/* createCli */.T5)(commonFlags(argv));
    try {
        return await dispatch(cli, argv).finally(cli.progress.finish);
    }
    catch (error) {
        return reportFailure(cli, error);
    }
}


/***/ }),

/***/ 12908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ createBudget)
/* harmony export */ });
function createBudget(limitUsd) {
    let remaining = limitUsd;
    return {
        remainingUsd: () => remaining,
        spend: (usd) => {
            remaining -= usd;
        },
    };
}


/***/ }),

/***/ 97406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ usageJson),
/* harmony export */   L7: () => (/* binding */ jsonReport),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION)
/* harmony export */ });
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93147);
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28910);



const SCHEMA_VERSION = 1;
function withSnakeCaseKeys(value) {
    if (Array.isArray(value))
        return value.map(withSnakeCaseKeys);
    if (typeof value !== "object" || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [
        key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
        withSnakeCaseKeys(inner),
    ]));
}
function usageJson(usage) {
    return {
        model_calls: usage.calls,
        input_tokens: usage.inputTokens,
        cached_tokens: usage.cachedTokens,
        output_tokens: usage.outputTokens,
        cost_usd: Number(usage.costUsd.toFixed(6)),
    };
}
function designFields(review) {
    const { findings, overruled = [], questions, useCases, threatModel, coverage, scope, notes } = review;
    const reviewers = review.reviewers.map(({ id, failure }) => ({
        id,
        verdict: (0,_gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerVerdict */ .VF)(review, id),
        error: failure,
    }));
    return { reviewers, findings, overruled, questions, useCases, threatModel, coverage, scope, notes };
}
function previewFields(review) {
    const { url, appType, routes, baseline, findings, notes } = review;
    const personas = review.personas.map(({ id }) => id);
    const failedPersonas = review.personas.flatMap(({ id, failure }) => (failure ? [{ id, error: failure }] : []));
    return { url, appType, personas, failedPersonas, routes, baseline, findings, notes };
}
function implementationFields({ promises, findings, unmentioned, notes }) {
    return { summary: (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .promiseTally */ .Sg)(promises), findings, promises, unmentioned, notes };
}
function reviewFields(subject) {
    if (!subject.review)
        return { findings: [] };
    switch (subject.kind) {
        case "design":
            return designFields(subject.review);
        case "preview":
            return previewFields(subject.review);
        case "implementation":
            return implementationFields(subject.review);
    }
}
function subjectJson(subject) {
    const { kind, name, state, tags, problem } = subject;
    return withSnakeCaseKeys({ kind, name, state, tags, error: problem, ...reviewFields(subject) });
}
/** The object that `--json` prints. Its state is the worst of the subjects' unless one is given. */
function jsonReport(subjects, usage, state = (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_2__/* .worst */ .QZ)(subjects.map((subject) => subject.state))) {
    return { schema_version: SCHEMA_VERSION, state, subjects: subjects.map(subjectJson), usage: usageJson(usage) };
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
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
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
