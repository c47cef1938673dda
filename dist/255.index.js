export const id = 255;
export const ids = [255,370];
export const modules = {

/***/ 75668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J_: () => (/* binding */ verifyCitation),
/* harmony export */   yb: () => (/* binding */ verifyCitations),
/* harmony export */   zU: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57032);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77678);
/* harmony import */ var _round_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19161);





/** The lines before and after a quote that an excerpt shows. What a line does mostly depends on what follows it. */
const CONTEXT = { before: 2, after: 6 };
const MAX_EXCERPT_LINE = 200;
function linesAround(text, line, endLine) {
    const from = Math.max(1, Math.round(line) - CONTEXT.before);
    const lines = text.split("\n").slice(from - 1, endLine + CONTEXT.after);
    return (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedLines */ .UF)(lines, from)
        .map((each) => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(each, MAX_EXCERPT_LINE))
        .join("\n");
}
/**
 * Finds a quote on the side that the model named, or else on the other, and says which it was. A `fault` tells the
 * model what the file really has there, so that it can repair the quote.
 */
async function verifyCitation(codebase, cited) {
    const path = cited.path.trim().replace(/^\.?\/|:\d+(?:-\d+)?$/g, "");
    let fault;
    for (const side of new Set([cited.side, ..._lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV])) {
        const text = await codebase[side].textIfReadable(path);
        if (text === undefined)
            continue;
        const range = (0,_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteFinder */ .dn)(text)(cited.quote, cited.line);
        const quote = (0,_round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(cited.quote.replace(/^ *\d+\| ?/gm, ""), _round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .CAPS */ .qC.quote);
        if (range)
            return { path, ...range, quote, side, commit: codebase.commits?.[side] };
        fault ??= `The quote is not in ${path}, which reads:\n${linesAround(text, cited.line, cited.line)}`;
    }
    return { fault: fault ?? `There is no readable file ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(path, 200)}.` };
}
/** Verifies the first few citations of a list, and returns those that hold and the faults of the others. */
async function verifyCitations(codebase, cited, limit = _round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .CAPS */ .qC.citations) {
    const results = await Promise.all(cited.slice(0, limit).map((each) => verifyCitation(codebase, each)));
    return {
        citations: results.filter((result) => "path" in result),
        faults: results.flatMap((result) => ("fault" in result ? result.fault : [])),
    };
}
/** Returns a citation's lines as the file has them, with a few lines around them. */
async function excerptOf(codebase, { path, line, endLine, side }) {
    const text = (await codebase[side].textIfReadable(path)) ?? "";
    return `${path}, on the ${side}:\n${linesAround(text, line, Math.min(endLine, line + CONTEXT.after))}`;
}


/***/ }),

/***/ 77678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ bareText),
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
// Finds a model's quote in a document, which is how code verifies the evidence of a finding. The words must be the
// same, but spacing, letter case and markup may differ.
function linesIn(ranges) {
    return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}
/** A quote shorter than this is evidence only if it occurs once, or on the very line that the model named. */
const MIN_DISTINCTIVE_LENGTH = 8;
/** An ellipsis inside a quote may stand for at most this many characters. */
const MAX_ELISION = 1500;
/** Only this many occurrences of a passage are considered, counted from the top of the text. */
const MAX_OCCURRENCES = 2000;
/** Removes what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
function bareText(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/^[ \t>]+/gm, "")
        .replace(/[\s*_`~\\\p{Cf}]+/gu, "")
        .replace(/[‘’“”«»„"]/g, "'")
        .replace(/[‐-―−]/g, "-");
}
function occurrences(text, part) {
    const starts = [];
    for (let at = text.indexOf(part); at >= 0 && starts.length < MAX_OCCURRENCES; at = text.indexOf(part, at + part.length))
        starts.push(at);
    return starts;
}
/** Returns the start and end of each place where the parts follow one another within `MAX_ELISION` characters. */
function spansOf(text, [first, ...rest]) {
    if (!first)
        return [];
    return occurrences(text, first).flatMap((start) => {
        let end = start + first.length;
        for (const part of rest) {
            const gap = text.slice(end, end + MAX_ELISION + part.length).indexOf(part);
            if (gap < 0)
                return [];
            end += gap + part.length;
        }
        return [[start, end]];
    });
}
function quoteFinder(text) {
    const lines = text.split("\n").map(bareText);
    const bare = lines.join("");
    const lineAt = new Uint32Array(bare.length);
    let offset = 0;
    for (const [index, line] of lines.entries()) {
        lineAt.fill(index + 1, offset, offset + line.length);
        offset += line.length;
    }
    return (quote, near = 0) => {
        const whole = bareText(quote);
        const unnumbered = bareText(quote.replace(/^ *\d+\|/gm, ""));
        const parts = unnumbered.split("...").filter(Boolean);
        // The quote is tried as it was given, then without the prompt's line numbers, then as parts around an ellipsis.
        const variants = [[whole], [unnumbered], parts.every((part) => part.length >= MIN_DISTINCTIVE_LENGTH) ? parts : []];
        const spans = variants.map((variant) => spansOf(bare, variant)).find((found) => found.length > 0) ?? [];
        const distance = ({ line, endLine }) => Math.max(line - near, near - endLine, 0);
        const [nearest] = spans
            .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
            .sort((a, b) => distance(a) - distance(b));
        if (!nearest)
            return undefined;
        return unnumbered.length >= MIN_DISTINCTIVE_LENGTH || spans.length === 1 || distance(nearest) === 0
            ? nearest
            : undefined;
    };
}


/***/ }),

/***/ 21819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ designReviewSchema),
/* harmony export */   q: () => (/* binding */ standardsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a document. Records on open pull requests store it, so every earlier form must still parse.



const questionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A hash of what the question was last found open on. A round with the same hash cannot close it. */
    judgedOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The binding rules of one version of the repository's standards. */
const standardsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The number of the model's rules that were dropped, because they were not in the files or were over the limit. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** The rule, word for word as its file has it. */
        rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
/** What the investigation found out about one claim of the design, or about one thing that it would change. */
const observationSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    found: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["problem", "holds", "unchecked"]),
    /** The id of the reviewer who is to weigh a problem. */
    owner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ),
});
/** A would-be blocker that the chair dropped, or lowered to a suggestion, on the strength of the base's own code. */
const overruledSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["dropped", "lowered"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    proof: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ,
});
const outlineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The paragraph in which the document says what it is for. It stands in where no reviewer gave a `proposal`. */
    opening: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The source of the document's first Mermaid diagram. */
    diagram: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A phase has a `path` if it stands in a file of a feature, or in the design's plan. */
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
});
/** The outcome of one round on one document. Records store it, so its text is short and capped. */
const designReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The list is empty when the measured checks ran alone. A reviewer with a `failure` gave no verdict. */
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** All the findings that are open after this round, including those from earlier rounds, in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The findings that a team's rule silences. One opens again if its rule is deleted. */
    silenced: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).optional(),
    /** The findings that this round closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** The ids of people's guidance that the changed text meets. */
    guidanceMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    questions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(questionSchema),
    /** What the design proposes, in up to three sentences by a reviewer. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    useCases: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), needingWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Where each usual topic is treated. A topic with no `line` was not found. Only a feature's has a `path`. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
    /**
     * The scope check's answer, which is present once the reviewers approve. `unrequested` lists what nobody asked for.
     */
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        answer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unsure"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unrequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** Whether the call failed, in which case a retry asks again. */
        failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    standards: standardsSchema.optional(),
    outline: outlineSchema.optional(),
    /** The files that an investigation found to bind this design. Later rounds keep them as standards. */
    foundStandards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The investigation's results. They are kept only while a reviewer has failed, so that a retry does not pay again. */
    observations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(observationSchema).optional(),
    /** While this holds anything, the design waits for a person in every mode. */
    overruled: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(overruledSchema).optional(),
    /** What a reader should know about the review itself: context that was cut, standards that were not found. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});


/***/ }),

/***/ 67063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ appTypeSchema),
/* harmony export */   gp: () => (/* binding */ TAGS),
/* harmony export */   mE: () => (/* binding */ previewReviewSchema)
/* harmony export */ });
/* unused harmony exports screenStateSchema, changeSchema, coverageSchema, journeyResultSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a preview. Records on open pull requests store it, so every earlier form must still parse.



const appTypeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["LANDING", "APP_UI", "HYBRID", "DOCS"]);
/** A tag marks a way in which a review fell short of a full, fresh review by the panel. */
const TAGS = {
    checksOnly: "checks-only",
    noCrossVote: "no cross-vote",
    /** A persona failed, and the rest went on. */
    partial: "partial",
    /** Too few personas gave a review, so the measured findings stand alone. */
    panelFailed: "panel-failed",
    /** A page or a check was not measured, so finding nothing proves nothing. */
    partialCapture: "partial-capture",
    abortedAtCap: "aborted-at-cap",
    /** The personas' findings are those of an earlier round. */
    reused: "reused",
};
/** A state is what a page shows after a person has done something, such as opening a dialog or choosing dark mode. */
const screenStateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The name is unique within a route and a viewport, and a location's `state` refers to it. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** What a person does to get there, one sentence for each step. The first step opens the route. */
    steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
/** One way in which the preview differs from its baseline, named by the screen that shows it best. */
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The id stays the same in every round in which the same screen shows the same difference. */
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A screen that only the preview has is `added`, and one that only the baseline has is `removed`. */
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["changed", "added", "removed"]),
    route: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewport: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .viewportSchema */ .YN,
    state: screenStateSchema.optional(),
    /** One line that says what code measured to be different. It quotes the page, so it is untrusted. */
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The other routes that have the same change. */
    alsoOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The number of further routes that were left out of `alsoOn` to keep a stored review small. */
    moreRoutes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The path of a picture of before and after, from the root of the evidence folder. */
    picture: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** How much of the two builds was compared. */
const coverageSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The routes that were compared, including those that only one build has. */
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of them differ, at rest or in a state. */
    differing: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of them needed no browser, since both builds have the same files for them. */
    sameFiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The states that were opened on both builds. */
    states: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Each sentence says what a cap left out. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
/**
 * What became of one journey. A `failed` one has a finding. One that is `broken` cannot be read or fails on the baseline
 * too, one that is `skipped` lacks a secret, and one that is `edited` passes only as the pull request has changed it.
 */
const journeyResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["passed", "failed", "broken", "skipped", "edited"]),
    problem: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional(),
});
/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
const previewReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    appType: appTypeSchema,
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The list is empty when the measured checks ran alone. A persona with a `failure` gave no review. */
    personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** The baseline that the findings were compared with, if there was one. */
    baseline: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What differs from the baseline, the largest change first. An empty list means that the builds look the same. */
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(changeSchema).optional(),
    coverage: coverageSchema.optional(),
    journeys: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(journeyResultSchema).optional(),
    /** What each persona made of each change, which `change` names by its id. */
    opinions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        persona: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        meant: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unclear"]),
        quality: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["better", "same", "worse"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    }))
        .optional(),
    /** The findings are in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The findings that a team's rule silences. One opens again if its rule is deleted. */
    silenced: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).optional(),
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    tags: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Sentences that say what could not be captured, and what was sampled, silenced or dropped. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The lowest severity that blocks, as `applyBlocking` last worked it out. */
    failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([..._finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severitySchema */ .X5.options, "never"]).optional(),
    /**
     * Counts the faults against the baseline, element by element. `fixedIds` lists the entries of `fixed` that the
     * baseline has.
     */
    comparison: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ new: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), existing: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixedIds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Hashes of each persona that reviewed and of each route's evidence, by which a later round knows what changed. */
    seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
    /** Maps a finding's id to the start of its first element's text, which helps to find the element in the source. */
    elementTexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The highest number given to each persona's findings, so that a closed finding's id is never used again. */
    lastNumbers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()).optional(),
});


/***/ }),

/***/ 67927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
// The one measure of how alike two texts are. Code uses it to recognise a finding or a question in other words, and
// each caller names its own thresholds.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const STEM_LENGTH = 6;
/** These words are so common in findings that sharing them says nothing. */
const FILLER = new Set(("the and for not are but has its can any all was who how that this with from what when which will would should " +
    "does have into than then they their there been each only also design document missing").split(" "));
/** Returns the stems of a text's words. Scripts that do not divide words by spaces give pairs of characters. */
function termsOf(text) {
    const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return new Set(words.flatMap((word) => {
        if (UNSPACED.test(word))
            return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
        const isFiller = (word.length < 3 && !/\d/.test(word)) || FILLER.has(word);
        return isFiller ? [] : [word.replace(/(?<=.{3})(?:ing|i?ed|i?es|e|s|y)$/, "").slice(0, STEM_LENGTH)];
    }));
}
/** Returns how much wording two texts share, from 0 to 1. This is the Dice coefficient of their terms. */
function similarity(a, b) {
    if (a === b)
        return 1;
    const [first, second] = [termsOf(a), termsOf(b)];
    const shared = [...first].filter((term) => second.has(term)).length;
    return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}


/***/ }),

/***/ 75737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A folder in the user's cache, or undefined if the environment names neither a cache nor a home. */
function cacheFolder(env, name) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".cache"));
    return cache ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cache, "design-gate", name) : undefined;
}


/***/ }),

/***/ 32652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ usualBranch),
/* harmony export */   _: () => (/* binding */ localCodebase)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36959);
// Gives the CLI the two sides that a pull request would have: the commit at which the branch left its base, and the
// files on disk, committed or not.





const opened = new WeakMap();
/** A named document is reviewed even where no base branch can be found. The last commit is then the base. */
function usualBranch(git) {
    return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git).catch((error) => {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git, "HEAD");
        throw error;
    });
}
async function open(head, given) {
    // Without git, nothing says which files are ignored, and the folder may be someone's whole home.
    if (!head.git)
        return { ...(0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head), closedBecause: "the document is not in a git repository" };
    const { base, changed, deleted } = given ?? (await usualBranch(head.git));
    if (!base)
        return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head);
    const paths = new Set([...changed.flatMap(({ path, previousPath }) => [path, previousPath ?? path]), ...deleted]);
    return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .openCodebase */ .Pz)((0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .openSnapshot */ .r)((0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryAt */ .u)(head.git, base.commit)), head, [...paths]);
}
/** The documents of one project share its codebase, so that its files are read once. */
function localCodebase(head, branch) {
    const codebase = opened.get(head) ?? open(head, branch);
    opened.set(head, codebase);
    return codebase;
}


/***/ }),

/***/ 65921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ verify_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/layouts/layouts.js + 3 modules
var layouts = __webpack_require__(83620);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/implementations/verdict.js
var verdict = __webpack_require__(67790);
// EXTERNAL MODULE: ./lib/implementation/diff.js
var diff = __webpack_require__(91699);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/findings/implementation-review.js
var implementation_review = __webpack_require__(36123);
// EXTERNAL MODULE: ./lib/report/terminal-history.js
var terminal_history = __webpack_require__(17757);
;// CONCATENATED MODULE: ./lib/report/terminal-implementation.js



function promiseLine({ text, status, reason, citations: [first] }, terminal) {
    const place = first ? ` (${terminal.pathOf?.(first.path) ?? first.path}:${first.line})` : "";
    return status === "met" ? `${text}${place}` : `${text} ${reason}`;
}
/** The count comes first, then the gaps, and the promises that are met come last. */
function implementationReport(name, review, terminal, history) {
    const { promises, findings, unmentioned, failure, notes } = review;
    const { bold } = terminal.colors;
    const list = (title, items) => (0,report_terminal/* listLines */.i4)(title, items, terminal);
    const withStatus = (status) => promises.filter((promise) => promise.status === status).map((promise) => promiseLine(promise, terminal));
    const tally = failure && promises.length === 0 ? "not checked" : (0,implementation_review/* promiseTally */.Sg)(promises);
    const blocks = [
        [
            `${bold((0,report_terminal/* inline */.mG)(terminal.pathOf?.(name) ?? name))}: ${tally}`,
            ...(0,terminal_history/* roundLines */.M)(history, terminal),
            ...(failure ? (0,report_terminal/* problemLines */.pb)(failure, terminal) : []),
        ],
        ...findings.map((finding, at) => [
            ...(at === 0 ? [`  ${bold("Gaps")}`] : []),
            ...(0,report_terminal/* findingLines */.hq)(finding, at + 1, terminal),
        ]),
        ...(0,terminal_history/* closedBlocks */.T)(review.fixed, history, terminal),
        list("Unclear", withStatus("unclear")),
        list("For later", withStatus("later")),
        list("Not in the design", unmentioned.map(({ text, citations: [first] }) => first ? `${text} See ${(0,report_terminal/* citationText */.f2)(first, terminal)}` : text)),
        list("Met", withStatus("met")),
        list("For information", notes),
    ];
    return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}

// EXTERNAL MODULE: ./lib/repository/branch.js
var repository_branch = __webpack_require__(48834);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/hosts/cli/codebase.js
var cli_codebase = __webpack_require__(32652);
// EXTERNAL MODULE: ./lib/hosts/cli/missing-file.js
var missing_file = __webpack_require__(29957);
// EXTERNAL MODULE: ./lib/hosts/cli/project.js
var cli_project = __webpack_require__(16167);
// EXTERNAL MODULE: ./lib/gate/implementations/fold.js
var fold = __webpack_require__(19832);
// EXTERNAL MODULE: ./lib/implementation/review.js
var lib_implementation_review = __webpack_require__(26932);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/entries.js
var rounds_entries = __webpack_require__(15722);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/store.js
var rounds_store = __webpack_require__(67131);
;// CONCATENATED MODULE: ./lib/hosts/cli/rounds/implementation.js




async function verifyInRounds(cli, request, { store, path, fresh }) {
    const subject = (0,fold/* implementationId */._3)(path);
    const entries = store.entries();
    const rounds = entries.filter((entry) => entry.type === "implementation-round").filter((each) => each.path === path);
    const last = fresh ? undefined : rounds.at(-1);
    const dismissals = (0,rounds_entries/* dismissalsOf */.YY)(entries, subject);
    const dismissed = dismissals.map(({ finding }) => finding.id);
    const review = await (0,lib_implementation_review/* reviewImplementation */.d)({ ...request, earlier: last?.review, dismissed });
    const reused = last !== undefined && !review.failure && request.model.usage().calls === 0;
    const number = (last?.number ?? 0) + (reused || last?.review.failure ? 0 : 1);
    if (review.listedFrom !== undefined) {
        const round = { type: "implementation-round", subject, path, number, review };
        await (0,rounds_store/* keepRound */.q)(cli, store, round, { replaces: rounds, wasPaidFor: !reused });
    }
    const findings = review.findings.filter(({ id }) => !dismissed.includes(id));
    return { review: { ...review, findings }, history: (0,rounds_entries/* historyOf */.om)(number, reused, dismissals) };
}

// EXTERNAL MODULE: ./lib/hosts/cli/writing/model.js
var writing_model = __webpack_require__(28052);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/verify.js




















const EXIT_BY_STATE = {
    approved: cli/* EXIT */.dc.ok,
    awaiting_approval: cli/* EXIT */.dc.ok,
    needs_revision: cli/* EXIT */.dc.blocked,
    incomplete: cli/* EXIT */.dc.failed,
};
const NEXT = "Next: change the code or the design, then verify again. `design-gate dismiss ID REASON` closes a gap that is wrong.";
function verify_define(command) {
    command
        .argument("<design>", "the design document, or a feature's folder")
        .option("--base <ref>", "check what changed since this branch, tag or commit")
        .option("--fresh", "check every promise again, whatever earlier runs found");
}
async function readDesign(cli, project, typed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cli.cwd, typed)).catch(() => undefined);
    const inside = file && (0,local/* pathWithin */.R)(project.root, file);
    const path = inside && ((0,layouts/* featureAround */.AJ)(inside)?.path ?? inside);
    const text = path && (await (0,subjects/* readDocument */.u0)(project, path));
    if (path && text?.trim())
        return { name: path, design: (0,files/* filesOf */.R8)(path, text) };
    const problem = `${typed} cannot be the design.`;
    const fix = "Give the path of the design, as in `design-gate verify docs/plans/export-design.md`.";
    if (!file)
        throw (0,missing_file/* missingFile */.Bi)(cli, typed, problem, fix);
    const cause = "It is empty, or it is neither a document nor a feature's folder of this repository.";
    throw new lib_problem/* UsageError */.eb({ problem, cause, fix });
}
async function run(cli, [typed = ""], options) {
    const startedAt = performance.now();
    const project = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    if (!project.git) {
        throw new lib_problem/* UsageError */.eb({
            problem: "There is no change to check.",
            cause: `${project.root} is not in a git repository.`,
            fix: "Run the command in a checkout of the project.",
        });
    }
    const { config } = await (0,cli_project/* loadProject */.g)(cli.env, project);
    const { name, design } = await readDesign(cli, project, typed);
    const branch = await (0,repository_branch/* readBranch */.p)(project.git, options.base);
    const codebase = await (0,cli_codebase/* localCodebase */._)(project, branch);
    const model = await (0,writing_model/* requireModel */.n)(cli, config, "verify");
    if (branch.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    if ((0,diff/* changedCode */.w)(codebase).length === 0)
        cli.note("No code has changed, so the design is held to the repository as it is.");
    const request = { design, description: branch.description, config, codebase, model, onProgress: cli.progress.update };
    const kept = { store: await (0,rounds_store/* openStore */.C)(cli, project), path: name, fresh: options.fresh };
    const { review, history } = await verifyInRounds(cli, request, kept).finally(cli.progress.finish);
    const { state } = (0,verdict/* implementationVerdict */.S)(review);
    if (cli.flags.json) {
        cli.printJson((0,json/* jsonReport */.L7)([{ kind: "implementation", name, state, tags: [], problem: review.failure, review, history }], model.usage()));
    }
    else {
        const pathOf = (path) => (0,external_node_path_.relative)(cli.cwd, (0,external_node_path_.resolve)(project.root, path));
        cli.print(`${implementationReport(name, review, { ...cli, pathOf }, history)}\n`);
        if (state === "needs_revision")
            cli.print((0,report_terminal/* hanging */.rM)("", NEXT, cli));
        cli.print(cli.colors.dim((0,report_terminal/* usageLine */.U0)(model.usage(), (performance.now() - startedAt) / 1000)));
    }
    return EXIT_BY_STATE[state];
}


/***/ }),

/***/ 29957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ missingFile),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   ib: () => (/* binding */ DOCUMENT_ENDING)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4581);
// Explains a path on the command line that leads to no file, and guesses which file was meant.





const DOCUMENT_ENDING = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const MAX_TYPOS = 4;
/** In a subfolder, people and agents often give a path from the repository's root, as the JSON output does. */
function fromAbove(folder, typed) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    if (parent === folder || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed) : fromAbove(parent, typed);
}
function withLikeName(cli, typed) {
    try {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed))).filter((name) => DOCUMENT_ENDING.test(name));
        const name = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .p)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed), names);
        return name && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed)) <= MAX_TYPOS ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed), name) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Asks whether another file was meant, if there is a likely one. */
function didYouMean(cli, typed) {
    const above = fromAbove(cli.cwd, typed);
    const meant = above ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cli.cwd, above) || "." : withLikeName(cli, typed);
    return meant && `Did you mean ${meant}?`;
}
/** `fix` is the advice to give when no other file is likely. */
function missingFile(cli, typed, problem, fix) {
    const cause = `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb({ problem, cause, fix: didYouMean(cli, typed) ?? fix });
}


/***/ }),

/***/ 15722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   YY: () => (/* binding */ dismissalsOf),
/* harmony export */   bw: () => (/* binding */ latestRounds),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36123);
// What the CLI keeps between runs: the rounds of each subject, and the findings that a person dismissed.
//
// Entries outlive releases. Optional fields may be added freely. Any other change, a new type included, needs a new
// `FORMAT`, so that an older release leaves those entries alone and does not take them for damaged.




const FORMAT = 1;
const round = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Names the subject, and stays the same when its file is renamed. */
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The design's path from the project's root, or its absolute path if it lies outside the project. */
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("design-round"),
    /** The text that was reviewed, with its secrets masked. It may never have been committed, so git cannot supply it. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A hash of the reviewers, the strictness and the primary source. */
    setup: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__/* .designReviewSchema */ .A,
});
const implementationRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("implementation-round"),
    review: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .implementationReviewSchema */ .Yn,
});
const dismissal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("dismissal"),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("type", [designRound, implementationRound, dismissal]);
function dismissalsOf(entries, subject) {
    return entries.filter((entry) => entry.type === "dismissal").filter((entry) => entry.subject === subject);
}
/** The latest round of each subject. */
function latestRounds(entries) {
    const rounds = entries.filter((entry) => entry.type !== "dismissal");
    return [...new Map(rounds.map((entry) => [entry.subject, entry])).values()];
}
function historyOf(round, reused, dismissals) {
    return { round, reused, dismissed: dismissals.map(({ finding: { id, title }, reason }) => ({ id, title, reason })) };
}


/***/ }),

/***/ 67131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ openStore),
/* harmony export */   q: () => (/* binding */ keepRound)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41372);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);
/* harmony import */ var _cache_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75737);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15722);
// Keeps a branch's entries on disk, outside the working tree. Each entry is a file of its own that is never changed,
// so runs at once need no lock, and a damaged file loses one entry. Losing an entry is safe: a lost round is reviewed
// again, and a lost dismissal blocks again.








const ENTRY_FILE = /^(\d+)-[\da-f-]+\.json$/;
/** Nothing says when a branch is done with, so its folder goes once it has not been written to for this long. */
const IDLE_MS = 90 * 24 * 60 * 60 * 1000;
/**
 * Entries go into git's own folder, which the worktrees of a repository share. The user's cache serves outside git, and
 * where git's folder is read-only, as in the sandbox of a coding agent.
 */
async function placeOf(cli, { root, git }) {
    const [shared, ref] = git
        ? await Promise.all([(0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "rev-parse", "--git-common-dir"), (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "symbolic-ref", "--quiet", "HEAD")])
        : [];
    const gitFolder = shared && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, shared);
    // A branch's name may hold slashes, or differ from another only in case, so folders are named by a hash.
    const name = ref ? (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("branch", ref) : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("folder", root);
    const cache = (0,_cache_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheFolder */ .n)(cli.env, "rounds");
    return {
        scope: ref ? `the branch ${ref.replace(/^refs\/heads\//, "")}` : git ? "this detached HEAD" : "this folder",
        folders: [
            gitFolder && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolder, "design-gate", "rounds", name),
            cache && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(gitFolder ?? root, name)),
        ].filter((folder) => !!folder),
    };
}
function parsed(text) {
    try {
        const { format, entry } = JSON.parse(text);
        return format > _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB ? "newer" : _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .entrySchema */ .Oo.parse(format === _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB && entry);
    }
    catch {
        return "damaged";
    }
}
async function readFolder(cli, folder, mayRetry = true) {
    const stored = [];
    const faults = new Set();
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])) {
        const [file, order] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), ENTRY_FILE.exec(name)?.[1]];
        if (order === undefined)
            continue;
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, "utf8").catch(() => undefined);
        // Another run has replaced this entry since the folder was listed, so the listing lacks the new one.
        if (text === undefined && mayRetry)
            return readFolder(cli, folder, false);
        if (text === undefined)
            continue;
        const entry = parsed(text);
        if (typeof entry !== "string")
            stored.push({ file, order: Number(order), entry });
        else
            faults.add(entry);
        if (entry === "damaged")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(file, `${file}.damaged`).catch(() => undefined);
    }
    if (faults.has("newer"))
        cli.warn(`A newer Design Gate kept rounds in ${folder}. They are left alone and not used; upgrade to use them.`);
    if (faults.has("damaged"))
        cli.warn(`A damaged file in ${folder} was set aside. A round may run again, or a dismissed finding come back.`);
    return stored;
}
/** Writes under another name first, so that no run ever reads half a file. */
async function write(file, entry) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true, mode: 0o700 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(`${file}.tmp`, JSON.stringify({ format: _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB, entry }), { mode: 0o600 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(`${file}.tmp`, file);
}
async function removeIdleBranches(parent) {
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(parent)) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(folder)).mtimeMs > IDLE_MS)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
async function openStore(cli, project) {
    const { scope, folders } = await placeOf(cli, project);
    const found = await Promise.all(folders.map((folder) => readFolder(cli, folder)));
    let stored = found.flat().sort((a, b) => a.order - b.order || a.file.localeCompare(b.file));
    let lastOrder = stored.at(-1)?.order ?? 0;
    let tidying;
    return {
        scope,
        entries: () => stored.map(({ entry }) => entry),
        async add(entry) {
            // A clock that was set back must not put a new entry before the old ones.
            lastOrder = Math.max(Date.now(), lastOrder + 1);
            const order = lastOrder;
            let cause = "This is not a git repository, and there is no cache folder.";
            for (const folder of folders) {
                const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${order}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
                const failure = await write(file, entry).catch(_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD);
                if (failure === undefined) {
                    stored.push({ file, order, entry });
                    tidying ??= removeIdleBranches((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)).catch(() => undefined);
                    return tidying;
                }
                cause = failure;
            }
            const fix = "Set XDG_CACHE_HOME to a folder that you can write to.";
            throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({ problem: "Nothing could be kept for later runs.", cause, fix });
        },
        async remove(entries) {
            const files = stored.filter(({ entry }) => entries.includes(entry)).map(({ file }) => file);
            stored = stored.filter(({ entry }) => !entries.includes(entry));
            const results = await Promise.allSettled(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true })));
            return results.every(({ status }) => status === "fulfilled");
        },
    };
}
/**
 * Keeps a round in place of those that it makes needless. A review is worth showing even if it cannot be kept, so that
 * only gives a note, and none if the round cost nothing.
 */
async function keepRound(cli, store, round, { replaces, wasPaidFor }) {
    try {
        await store.add(round);
        await store.remove(replaces);
    }
    catch (error) {
        if (wasPaidFor)
            cli.note((0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}


/***/ }),

/***/ 28052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ requireModel)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** Opens the model for a command that can do nothing without one. */
async function requireModel(cli, config, command) {
    const model = await cli.openModel(config);
    if (model)
        return model;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `\`design-gate ${command}\` needs a model, so nothing was changed.`,
        cause: cli.flags.model ? "No model key is set." : "--no-model was given.",
        fix: cli.flags.model ? "Set ANTHROPIC_API_KEY." : "Leave out --no-model.",
    });
}


/***/ }),

/***/ 17757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ roundLines),
/* harmony export */   T: () => (/* binding */ closedBlocks)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);

/** A first round that has just run needs no line. */
function roundLines(history, terminal) {
    if (!history || (history.round === 1 && !history.reused))
        return [];
    const reuse = `Unchanged since round ${history.round}, so no model was called. Add --fresh to start again.`;
    return [(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .hanging */ .rM)("  ", history.reused ? reuse : `This is round ${history.round}.`, terminal)];
}
function closedBlocks(fixed, history, terminal) {
    if (!history)
        return [];
    return [
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .listLines */ .i4)(`Fixed in round ${history.round}`, fixed.map(({ id, title }) => `${title} (${id})`), terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .listLines */ .i4)("Dismissed on this machine only", history.dismissed.map(({ id, title, reason }) => `${title} (${id}): ${reason}`), terminal),
    ];
}


/***/ }),

/***/ 33137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isTest),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
const NOT_CODE = /\.(?:md|mdx|markdown|txt|rst|adoc|png|jpe?g|gif|webp|svg|pdf|drawio|excalidraw)$|(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README)$|^\.design\//i;
/** These end like prose, but programs read them. */
const CODE_IN_TXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints|robots)\.txt$/i;
/** Tells whether a change to this file can be part of building a design. Prose and its pictures cannot. */
function isCode(path) {
    return !NOT_CODE.test(path) || CODE_IN_TXT.test(path);
}
function isTest(path) {
    return /(?:^|[/_.-])(?:tests?|specs?|testdata|fixtures?|__tests__)[/_.-]/i.test(path);
}


/***/ }),

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


/***/ })

};
