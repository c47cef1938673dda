export const id = 5683;
export const ids = [5683,370];
export const modules = {

/***/ 23563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ interviewQuestionSchema),
/* harmony export */   R: () => (/* binding */ openQuestion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87623);





/**
 * One question of the interview, with all that is needed to turn an answer into a decision. Records store it, so its
 * fields must stay readable across versions.
 */
const interviewQuestionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The id stays the same whenever the question is asked, however it is worded. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /**
     * The label is put before the answer, so that the decision reads on its own and later sessions can tell that the
     * question was answered.
     */
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    example: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The text that is recorded if the person answers yes. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The tentative decisions that "yes" locks. */
    confirms: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    /** The generic answer for which this question asks for specifics. */
    sharpens: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const MAX_LABEL = 300;
/** Makes the question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
function openQuestion(item, id) {
    const label = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(item)
        .replace(/^\[ \] /, "")
        .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""), MAX_LABEL);
    const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
    return { id: id ?? `open/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(label)).slice(0, 8)}`, category: "Resolved", label, text };
}


/***/ }),

/***/ 87623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ contentWordsOf),
/* harmony export */   Oj: () => (/* binding */ assentOf),
/* harmony export */   WS: () => (/* binding */ isOnlyGeneric),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   dE: () => (/* binding */ hedgeIn),
/* harmony export */   gz: () => (/* binding */ specificValuesIn),
/* harmony export */   yL: () => (/* binding */ isSkip),
/* harmony export */   zp: () => (/* binding */ genericWordIn)
/* harmony export */ });
// Reads what an answer means from its words alone, so that the interview works without a model. The word lists are
// English, with the commonest words of some other languages.
/** These scripts put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
function wordsOf(text) {
    // Text is split at spaces first, since the segmenter slows down on long strings and counts "mobile-first" as two
    // words.
    return (text.match(/\S{1,500}/gu) ?? []).flatMap((chunk) => {
        if (!UNSPACED.test(chunk))
            return /[\p{L}\p{N}]/u.test(chunk) ? [chunk] : [];
        return [...segmenter.segment(chunk)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    });
}
/** Reduces text to lower case, with single spaces and no punctuation, so that two wordings can be compared. */
function comparable(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/['’]/g, "")
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
const SKIP = /^(|skip( it| this( one| question)?)?|skipped|n ?a|not applicable|(i |ill )?pass|(it |that |this )?(really )?(doesnt|does not) (really )?matter( to me)?|(i )?(dont|do not) care|egal|peu importe|da igual|スキップ|どうでもいい|跳过|无所谓)$/;
function isSkip(answer) {
    return SKIP.test(comparable(answer));
}
const HEDGE = /\b(maybe|perhaps|probably|possibly|might|i (think|guess|suppose|believe)|not (really |quite )?(sure|certain)|unsure|(?<!\b(this|that|what|which|any|the|a|one|some|every) )(kind|sort) of|kinda|somewhat|something like|or something|more or less|it depends|(dont|do not) know|tbd|vielleicht|wahrscheinlich|peut être|tal vez|talvez)\b|quizá|たぶん|多分|かもしれ|と思う|と思います|おそらく|也许|大概|或许|可能(?![なにで性])|不确定/;
/** Returns the first words of doubt in an answer, such as "maybe" or "I think". */
function hedgeIn(answer) {
    return HEDGE.exec(comparable(answer))?.[0];
}
const VALUE = /#[\da-f]{3,8}\b|https?:\/\/\S{1,100}|\p{Nd}[\p{Nd}.,:]{0,20}[a-z%]{0,4}|`[^`]{1,100}`|["“「][^"”」]{1,100}["”」]/giu;
const NOT_A_NAME = /^(I|I['’]\w+|OK|TBD|UI|UX)$/;
/** Finds names by a capital letter in the middle of a sentence or of a word, as in Inter, iOS and WCAG. */
function namesIn(answer) {
    // In an answer that is written all in capitals, a capital says nothing.
    if (answer.length > 8 && answer === answer.toUpperCase())
        return [];
    return answer
        .split(/[.!?:]\s+/)
        .flatMap((sentence) => (sentence.match(/[\p{L}'’]+/gu) ?? []).filter((word, index) => (index === 0 ? /.\p{Lu}/u : /\p{Lu}/u).test(word) && !NOT_A_NAME.test(word) && !GENERIC.has(comparable(word))));
}
/** Finds the numbers, colours, addresses, quoted words and names in an answer. */
function specificValuesIn(answer) {
    return [...(answer.match(VALUE) ?? []), ...namesIn(answer.replace(VALUE, "x"))];
}
const GENERIC = new Set(`modern clean simple minimal minimalist minimalistic sleek nice good great better beautiful pretty elegant professional
  intuitive friendly easy fresh cool premium polished slick seamless fast standard normal usual everyone everybody anyone
  everything moderne moderno moderna limpio sauber schlicht épuré モダン シンプル おしゃれ 现代 简洁 简约`.split(/\s+/));
const FILLER = new Set(`a an the and or but it its is be should must to of for very really just quite more make keep i we want something look
  looks looking feel feeling design style ui ux user users use please overall also`.split(/\s+/));
function contentWordsOf(text) {
    return wordsOf(comparable(text)).filter((word) => !FILLER.has(word));
}
/** Returns the word, such as "modern", that makes an answer fit any product, provided that little else is said. */
function genericWordIn(answer) {
    const words = contentWordsOf(answer);
    const said = words.filter((word) => !GENERIC.has(word));
    return said.length > 2 || specificValuesIn(answer).length > 0 ? undefined : words.find((word) => GENERIC.has(word));
}
function isOnlyGeneric(answer) {
    return contentWordsOf(answer).every((word) => GENERIC.has(word));
}
const YES = /^(y|yes|yeah|yep|yup|ok|okay|sure|right|correct|confirm|confirmed|keep|lock|approved?|agreed?|lgtm|(looks|sounds|all) (good|right)|thats (right|correct|fine)|fine|good|ja|oui|sí|si|sim|はい|是|对)( (yes|please|thanks|it|that|this|them|all|in|as|is|keep|lock|confirm|confirmed|correct|right|good|fine|looks|thats|exactly))*$/;
const NO = /^(n|no|nope|reject|rejected|wrong|drop|remove|nein|non|não|いいえ|不)( (no|thanks|it|that|this|them|all|drop|remove|reject))*$/;
/** Classifies an answer to "is this right?". `instead` means that the answer says what should hold in its place. */
function assentOf(answer) {
    const words = comparable(answer);
    if (YES.test(words))
        return "yes";
    if (NO.test(words))
        return "no";
    if (isSkip(answer) || (hedgeIn(answer) && specificValuesIn(answer).length === 0))
        return "unsure";
    const agreesAndExplains = /^(yes|confirm|confirmed)\b/.test(words) && !/\b(but|except|instead|only|though|however|change)\b/.test(words);
    return agreesAndExplains ? "yes" : "instead";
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

/***/ 51114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ PREFIX),
/* harmony export */   Xi: () => (/* binding */ idAndRest),
/* harmony export */   f_: () => (/* binding */ isIdShaped)
/* harmony export */ });
const PREFIX = "design-gate";
/** Splits a leading id from the words after it. The id may be in backticks, and a colon or comma may follow it. */
function idAndRest(text) {
    const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
    return [id, rest];
}
/** Whether a word is shaped like a finding's id, such as `architect-c77e` or `guidance-4`, even a mistyped one. */
function isIdShaped(word) {
    return /^[a-z][a-z0-9/-]*-(?:[0-9a-f]{4}|\w*\d\w*)$/i.test(word);
}


/***/ }),

/***/ 10272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ readWitnesses),
/* harmony export */   F0: () => (/* binding */ WITNESS_PREFIX),
/* harmony export */   gE: () => (/* binding */ witnessLine)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);


// A witness is a short note about a pull request, kept as JSON in the hidden first line of the summary comment and of
// the check's text. It counts the records, so that a deleted record is noticed. It also keeps what only an earlier run
// can know, such as when the head first appeared.
const givenPreview = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5().optional() });
/** What was true of an approval on GitHub when the gate first saw it. */
const firstSight = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** True if that commit was certainly the head when the person approved. */
    sawHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
/** A hash of the blockers that the summary shows as silenced, and the id of the newest review when it first did. */
const silence = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ blockers: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), afterReview: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const witnessSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    /** How many records had been written. */
    records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The id of the newest comment when the gate first saw this head. `seenAt` is that time, in milliseconds. */
    seenAfterComment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    seenAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** True when the gate saw no earlier head, so whatever a preview host has posted must be about this one. */
    isFirstHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /**
     * Set when a workflow supplied this head's preview. A folder, or a URL with a secret in it, is stored with no `url`.
     */
    givenPreview: givenPreview.optional(),
    /** The same for the supplied previews that have a name. */
    namedPreviews: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), givenPreview).optional(),
    /** While this head has no preview of its own, this lists the earlier heads, newest first, back to one that had. */
    earlierHeads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The designs that the code is held to where that can block, so that an edit before the first check removes none. */
    implemented: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The approvals that stood on GitHub, by the id of the review. It is absent while `native-approvals` is off. */
    approvals: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), firstSight).optional(),
    silence: silence.optional(),
    /** The gate answers the replies in threads that have a greater id. A release that ignored replies stored none. */
    repliesAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** When a release that had no `/remember` last looked at the pull request. */
    rememberAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The work that runs have claimed: which run, when, and how many records there were. */
    claims: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ work: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lane: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }))
        .optional(),
});
const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";
function witnessLine(witnesses) {
    return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}
/** Reads the witnesses from a summary or from a check's text. Text that is damaged, or is neither, holds none. */
function readWitnesses(text) {
    if (!text.startsWith(WITNESS_PREFIX))
        return {};
    try {
        const json = JSON.parse(text.slice(WITNESS_PREFIX.length, text.indexOf(" -->")));
        return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/), witnessSchema).parse(json);
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 76036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ stats_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/usage.js
var usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
;// CONCATENATED MODULE: ./lib/gate/stats/pull.js
// Works out what happened on one pull request from its records: what became of each blocker, how long its designs took
// to pass, and what it cost. A blocker counts once, however many rounds carried it, and has the outcome that it has now.




const OUTCOMES = ["fixed", "dismissed", "overridden", "withdrawn", "open"];
const HOUR_MS = 3_600_000;
/** In these states no blocker is open, even if the last round had one. */
const CLEAR_STATES = ["approved", "awaiting_approval", "overridden", "not_applicable"];
/** Selects the approvals that no later `/iterate` or `/approve cancel` has withdrawn. */
function approvalsIn(records) {
    const lastWithdrawal = records.findLastIndex(({ type }) => type === "iterate" || type === "withdraw");
    return (0,gate_records/* ofType */.gp)(records.slice(lastWithdrawal + 1), "approve");
}
function outcomeOf({ id }, last, { records, witness }) {
    const { subject, version, review } = last;
    const isIn = (findings = []) => findings.some((finding) => finding.id === id);
    if ((0,gate_records/* ofType */.gp)(records, "dismiss").some((ruling) => ruling.subject === subject && ruling.finding.id === id))
        return "dismissed";
    if ((0,gate_records/* ofType */.gp)(records, "response").some(({ withdrawn }) => withdrawn?.subject === subject && withdrawn.finding.id === id))
        return "withdrawn";
    if (review && "silenced" in review && isIn(review.silenced))
        return "dismissed";
    if (!isIn((0,blockers/* blockersOf */.be)(review?.findings ?? [])))
        return "fixed";
    const isOverridden = approvalsIn(records).some((ruling) => ruling.overridden.some((bound) => bound.subject === subject && (bound.version === version || records.indexOf(ruling) > records.indexOf(last))));
    if (isOverridden)
        return "overridden";
    if (!witness || !CLEAR_STATES.includes(witness.state))
        return "open";
    // It was closed with no round: by a push that reverted or removed its text, or else by a new rule or setting.
    return witness.head === last.head ? "dismissed" : "fixed";
}
function blockersIn(pull) {
    // A gap between code and design is stored as a blocker even where it is only advice, and the witness tells which it is.
    const rounds = (0,gate_records/* roundsIn */.Rh)(pull.records).filter(({ type, review }) => review && (type !== "implementation-round" || pull.witness?.implemented));
    const lastRounds = new Map(rounds.map((round) => [round.subject, round]));
    return [...lastRounds.values()].flatMap((last) => {
        const raised = rounds.flatMap(({ subject, review }) => (subject === last.subject && review?.findings) || []);
        const byId = new Map((0,blockers/* blockersOf */.be)(raised).map((finding) => [finding.id, finding]));
        return [...byId.values()].map((finding) => ({ finding, outcome: outcomeOf(finding, last, pull) }));
    });
}
/** A round gave a verdict unless a reviewer failed, or it was only the measured checks of a draft. */
function gaveVerdict({ review, draft, withModel }) {
    return !(0,verdict/* hasFailedReviewer */.NA)(review) && (withModel || !draft);
}
function approvalOf(pull, blockers) {
    const { records, witness } = pull;
    const rounds = (0,gate_records/* ofType */.gp)(records, "design-round").filter(({ housekeeping }) => !housekeeping);
    const last = rounds.at(-1);
    if (!last)
        return undefined;
    const later = records.slice(records.indexOf(last) + 1);
    const [ruling] = approvalsIn(later);
    const hasPassed = witness
        ? witness.state === "approved" || witness.state === "overridden"
        : (ruling !== undefined || pull.isMerged) && blockers.every(({ outcome }) => outcome !== "open");
    // Where the mode asks for no sign-off, the design passed with its last round or its last dismissal.
    const passedAt = pull.postedAt.get((ruling ?? (0,gate_records/* ofType */.gp)(later, "dismiss").at(-1) ?? last).key);
    if (!hasPassed || !passedAt)
        return undefined;
    const counted = rounds.filter(gaveVerdict).map(({ subject }) => subject);
    return {
        rounds: Math.max(1, ...counted.map((id) => counted.filter((other) => other === id).length)),
        hours: Math.max(0, Date.parse(passedAt) - Date.parse(pull.openedAt)) / HOUR_MS,
    };
}
function figuresOf(pull) {
    const { number, url, openedAt, isMerged, records, repeats } = pull;
    const blockers = blockersIn(pull);
    return {
        number,
        url,
        openedAt,
        isMerged,
        state: pull.witness?.state,
        blockers,
        dismissals: (0,gate_records/* ofType */.gp)(records, "dismiss"),
        approval: approvalOf(pull, blockers),
        usage: (0,usage/* totalUsage */.GG)([...records, ...repeats].flatMap(({ usage }) => usage ?? [])),
    };
}

// EXTERNAL MODULE: ./lib/findings/implementation-review.js
var implementation_review = __webpack_require__(36123);
// EXTERNAL MODULE: ./lib/findings/similarity.js
var similarity = __webpack_require__(67927);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
;// CONCATENATED MODULE: ./lib/gate/stats/recurring.js




/** Two reviewers' findings are the same if the `similarity` of their titles reaches this value. */
const SAME_TITLES = 0.6;
/** Less is enough for two findings of one reviewer that people dismissed in much the same words. */
const RELATED_TITLES = 0.3;
const SAME_REASONS = 0.6;
function isSame(a, b) {
    if (a.finding.basis === "measured" || b.finding.basis === "measured")
        return a.finding.rule === b.finding.rule;
    const titles = (0,similarity/* similarity */.k)(a.finding.title, b.finding.title);
    const isRelated = a.finding.source === b.finding.source && titles >= RELATED_TITLES;
    return titles >= SAME_TITLES || (isRelated && (0,similarity/* similarity */.k)(a.reason, b.reason) >= SAME_REASONS);
}
/** A person's guidance, and a gap between some code and its design, belong to one pull request. */
function isGeneral({ source }) {
    return !source.startsWith("@") && source !== implementation_review/* IMPLEMENTATION */.lV;
}
/**
 * Takes the pull requests newest first, and returns what was dismissed on two or more of them, most often first. What
 * one of the team's `rules` would now silence is left out.
 */
function recurringIn(pulls, rules) {
    const groups = [];
    for (const { number, url, dismissals } of pulls) {
        const pull = { number, url };
        for (const { finding, text } of dismissals.filter((each) => isGeneral(each.finding))) {
            const dismissal = { finding, reason: (0,spelling/* idAndRest */.Xi)(text)[1], pull };
            const group = groups.find(([newest]) => isSame(newest, dismissal));
            if (group)
                group.push(dismissal);
            else
                groups.push([dismissal]);
        }
    }
    return groups
        .map((group) => ({
        finding: group[0].finding,
        reason: group[0].reason,
        pulls: [...new Set(group.map(({ pull }) => pull))],
    }))
        .filter((each) => each.pulls.length > 1 && !(0,silence/* withRules */.O2)({ findings: [each.finding], silenced: [] }, rules).silenced)
        .sort((a, b) => b.pulls.length - a.pulls.length);
}

;// CONCATENATED MODULE: ./lib/gate/stats/stats.js
// Adds up the figures of many pull requests. They show a team whether the gate's blockers are worth being held by.





const DAY_MS = 86_400_000;
function tallyOf(blockers) {
    const counts = OUTCOMES.map((name) => [name, blockers.filter(({ outcome }) => outcome === name).length]);
    return { blockers: blockers.length, ...Object.fromEntries(counts) };
}
function talliesBy(blockers, namesOf) {
    return [...new Set(blockers.flatMap(namesOf))]
        .map((name) => ({ name, ...tallyOf(blockers.filter((blocker) => namesOf(blocker).includes(name))) }))
        .sort((a, b) => b.blockers - a.blockers || a.name.localeCompare(b.name));
}
function spreadOf(values) {
    const sorted = [...values].sort((a, b) => a - b);
    const at = (index) => sorted[index] ?? 0;
    const middle = (sorted.length - 1) / 2;
    return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, p90: at(Math.ceil(0.9 * sorted.length) - 1) };
}
function mondayOf({ openedAt }) {
    const day = new Date(openedAt);
    return day.setUTCHours(0, 0, 0, 0) - ((day.getUTCDay() + 6) % 7) * DAY_MS;
}
function weeksOf(pulls) {
    const mondays = pulls.map(mondayOf);
    const weeks = [];
    for (let monday = Math.min(...mondays); monday <= Math.max(...mondays); monday += 7 * DAY_MS) {
        const opened = pulls.filter((_, index) => mondays[index] === monday);
        weeks.push({
            start: new Date(monday).toISOString().slice(0, 10),
            pulls: opened.length,
            ...tallyOf(opened.flatMap(({ blockers }) => blockers)),
            costUsd: (0,usage/* totalUsage */.GG)(opened.map(({ usage }) => usage)).costUsd,
        });
    }
    return weeks;
}
function statsOf(recorded, rules) {
    const pulls = recorded.map(figuresOf).sort((a, b) => b.number - a.number);
    const blockers = pulls.flatMap((pull) => pull.blockers);
    const approvals = pulls.flatMap(({ approval }) => approval ?? []);
    const approval = {
        pulls: approvals.length,
        rounds: spreadOf(approvals.map(({ rounds }) => rounds)),
        hours: spreadOf(approvals.map(({ hours }) => hours)),
    };
    return {
        pulls,
        mergedUnpassed: pulls.filter(({ isMerged, state }) => isMerged && state && !(0,gate_state/* passes */.WE)(state)),
        total: tallyOf(blockers),
        reviewers: talliesBy(blockers, ({ finding }) => (finding.basis === "judged" ? (0,findings_finding/* raisedBy */.wb)(finding) : [])),
        rules: talliesBy(blockers, ({ finding }) => (finding.basis === "measured" ? [finding.rule ?? finding.source] : [])),
        approval: approvals.length > 0 ? approval : undefined,
        usage: (0,usage/* totalUsage */.GG)(pulls.map(({ usage }) => usage)),
        cost: pulls.length > 0 ? spreadOf(pulls.map(({ usage }) => usage.costUsd)) : undefined,
        weeks: weeksOf(pulls),
        recurring: recurringIn(pulls, rules),
    };
}

// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/report/pull-request/spend.js
var spend = __webpack_require__(71272);
;// CONCATENATED MODULE: ./lib/report/stats/wording.js
// The sentences and table rows that the terminal, the Markdown page and the JSON of `design-gate stats` share. They are
// plain text with code spans, and each of those formats escapes them.






const MAX_LISTED = 8;
/** With a finding's title, this fits in the text that `/remember` takes. */
const MAX_REASON = 250;
/** The terminal and the page show this many recurring dismissals. The JSON has them all. */
const MAX_RECURRING = 10;
const TALLY_HEADINGS = ["Blockers", "Fixed", "Dismissed", "Overridden", "Withdrawn", "Open"];
function percent(part, whole) {
    return `${Math.round((100 * part) / whole)}%`;
}
function tallyCells(tally) {
    const shares = OUTCOMES.map((name) => tally[name] === 0 ? "-" : `${percent(tally[name], tally.blockers)} (${tally[name]})`);
    return [String(tally.blockers), ...shares];
}
/** Lists the first few of some names, each once, and counts the rest. */
function some(names) {
    const all = [...new Set(names)];
    const rest = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : "";
    return all.slice(0, MAX_LISTED).join(", ") + rest;
}
function pullNumbers(numbers) {
    return `${new Set(numbers).size === 1 ? "pull request" : "pull requests"} ${some([...numbers].sort((a, b) => a - b))}`;
}
function period({ since }) {
    return since ? ` opened since ${since.replace("T00:00:00.000Z", "").replace(".000Z", "Z")}` : "";
}
function scopeText(view) {
    const { stats, reading } = view;
    return `The gate reviewed ${stats.pulls.length} of ${(0,counted/* counted */.h)(reading.pulls, "pull request")}${period(view)}.`;
}
function spreadText({ median, p90 }, format) {
    return `median ${format(median)}, 90th percentile ${format(p90)}`;
}
/** The figures of the whole period, each with its label. */
function headlines({ stats }) {
    const { total, approval, usage, cost, mergedUnpassed } = stats;
    const decimal = (value) => value > 0 && value < 0.05 ? "under 0.1" : String(Number(value.toFixed(1)));
    const shares = OUTCOMES.filter((name) => total[name] > 0).map((name) => `${percent(total[name], total.blockers)} ${name}`);
    const merged = stats.pulls.filter(({ isMerged }) => isMerged).length;
    const unpassed = mergedUnpassed.length > 0 ? ` (${pullNumbers(mergedUnpassed.map(({ number }) => number))})` : "";
    const lines = [
        ["Blockers", total.blockers === 0 ? "none" : `${total.blockers}, of which ${shares.join(", ")}`],
        ["Designs approved", approval ? `on ${(0,counted/* counted */.h)(approval.pulls, "pull request")}` : "none yet"],
        approval && ["Rounds to approval", spreadText(approval.rounds, decimal)],
        approval && ["Hours to approval", spreadText(approval.hours, decimal)],
        ["Merged without passing", `${mergedUnpassed.length} of ${merged} merged${unpassed}`],
        ["Cost", `${(0,spend/* dollars */.E)(usage.costUsd)}, in ${(0,counted/* counted */.h)(usage.calls, "model call")}`],
        cost && ["Cost of a pull request", spreadText(cost, spend/* dollars */.E)],
    ];
    return lines.filter((line) => line !== undefined);
}
/** A check may word its title anew each time, so a measured finding goes by its rule. */
function recurringTitle({ finding }) {
    return finding.rule ? `The check \`${finding.rule}\`` : `"${finding.title}" (${finding.source})`;
}
/** Says how to stop a dismissal from recurring. Only a reviewer follows a rule in words, so a check needs another way. */
function remedyOf({ finding, reason }) {
    const why = (0,clip/* clip */.$)(reason.replace(/\s+/g, " "), MAX_REASON);
    if (finding.basis === "judged")
        return {
            how: "To adopt it, comment on any open pull request:",
            command: `/remember ${(0,silence/* ruleAgainst */.oY)(finding)} ${why}`,
        };
    const orIgnore = (0,findings_finding/* pageLocations */.gm)(finding).length > 0 ? "List it under `preview.ignore`, or the" : "The";
    return { how: `${orIgnore} next time that it is raised, comment:`, command: `/dismiss ID ${why} --always` };
}
/** Says what was left out of the figures, and what could not be checked. */
function notesOf({ reading }) {
    const { foreign, damaged, incomplete, logins } = reading;
    const where = (posts) => pullNumbers(posts.map(({ pull }) => pull));
    const named = (names) => some(names.map((name) => `\`${name}\``));
    const fault = reading.hasSecret ? "damaged, or not signed with this state secret" : "damaged or edited";
    return [
        foreign.length > 0 &&
            `Not counted: ${(0,counted/* counted */.h)(foreign.length, "record")} by ${named(foreign.map(({ login }) => login))}, on ${where(foreign)}. Records count only from ${named(logins)}. If the gate posts under another login, name it with \`--login\`.`,
        damaged.length > 0 &&
            `Not counted: ${(0,counted/* counted */.h)(damaged.length, "record that is", "records that are")} ${fault}, on ${where(damaged)}.`,
        incomplete.length > 0 && `Records were deleted from ${pullNumbers(incomplete)}. Those that are left are counted.`,
        reading.hasUncheckedSignatures &&
            "Signed records were trusted for their author alone. Set `DESIGN_GATE_STATE_SECRET` to check their signatures too.",
        reading.isCut && `Only the newest ${reading.pulls} pull requests were read. Give \`--since\` to choose the period.`,
    ].filter((note) => note !== false);
}
/** Explains why there are no figures, or returns undefined if there are some. */
function emptinessOf(view) {
    const { repository, stats, reading, since } = view;
    if (stats.pulls.length > 0)
        return undefined;
    const problem = `There are no records of the gate to count in ${repository}.`;
    const earlier = since ? "Give an earlier `--since`, or run" : "Run";
    const fix = `${earlier} \`design-gate doctor\` there to check the set-up. Only a pull request with something to review gets records.`;
    if (reading.pulls === 0)
        return { problem, cause: `It has no pull request${period(view)}.`, fix };
    if (reading.damaged.length > 0 && reading.hasSecret)
        return {
            problem,
            cause: "None of its records is signed with the secret in `DESIGN_GATE_STATE_SECRET`.",
            fix: "Set that variable to the gate's state secret, or unset it.",
        };
    const cause = `No genuine record is on its ${(0,counted/* counted */.h)(reading.pulls, "pull request")}${period(view)}.`;
    return {
        problem,
        cause,
        fix: reading.foreign.length > 0 ? "If the gate posts under another login, name it with `--login`." : fix,
    };
}

;// CONCATENATED MODULE: ./lib/report/stats/json.js
// The JSON of `design-gate stats`. Scripts depend on it, so fields may be added but not renamed or removed.



const rounded = (value) => Number(value.toFixed(6));
/** A share of no blockers is null. */
function withShares(tally) {
    const shares = OUTCOMES.map((name) => [name, tally.blockers > 0 ? rounded(tally[name] / tally.blockers) : null]);
    return { ...tally, shares: Object.fromEntries(shares) };
}
function spreadJson(spread) {
    return spread ? { median: rounded(spread.median), p90: rounded(spread.p90) } : null;
}
function pullJson({ number, url, openedAt, isMerged, state, blockers, approval, usage }) {
    return {
        number,
        url,
        opened_at: openedAt,
        merged: isMerged,
        state: state ?? null,
        blockers: blockers.map(({ finding: { id, source, rule, title }, outcome }) => ({
            id,
            source,
            rule,
            title,
            outcome,
        })),
        rounds_to_approval: approval?.rounds ?? null,
        hours_to_approval: approval ? rounded(approval.hours) : null,
        cost_usd: rounded(usage.costUsd),
    };
}
function recurringJson(each) {
    const { source, rule, title } = each.finding;
    const pulls = each.pulls.map(({ number }) => number);
    return { source, rule, title, reason: each.reason, count: pulls.length, pulls, command: remedyOf(each).command };
}
function statsJson(view) {
    const { stats, reading } = view;
    return {
        schema_version: json/* SCHEMA_VERSION */.f$,
        repository: view.repository,
        since: view.since ?? null,
        pull_requests: {
            read: reading.pulls,
            reviewed: stats.pulls.length,
            approved: stats.approval?.pulls ?? 0,
            merged: stats.pulls.filter(({ isMerged }) => isMerged).length,
            merged_without_passing: stats.mergedUnpassed.length,
        },
        total: withShares(stats.total),
        reviewers: stats.reviewers.map(withShares),
        rules: stats.rules.map(withShares),
        rounds_to_approval: spreadJson(stats.approval?.rounds),
        hours_to_approval: spreadJson(stats.approval?.hours),
        usage: (0,json/* usageJson */.AE)(stats.usage),
        cost_usd_per_pull_request: spreadJson(stats.cost),
        recurring_dismissals: stats.recurring.map(recurringJson),
        weeks: stats.weeks.map(({ costUsd, ...week }) => ({ ...week, cost_usd: rounded(costUsd) })),
        pulls: stats.pulls.map(pullJson),
        logins: reading.logins,
        not_counted: { foreign_records: reading.foreign.length, damaged_records: reading.damaged.length },
        notes: notesOf(view),
        empty: emptinessOf(view),
    };
}

// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
;// CONCATENATED MODULE: ./lib/report/stats/markdown.js





/** With more weeks than this, the labels of the chart run into each other. */
const MAX_CHART_WEEKS = 16;
/** The first column holds names, and the others numbers. */
function table(headings, rows) {
    const rule = headings.map((_, column) => (column === 0 ? "---" : "--:"));
    return [headings, rule, ...rows].map((row) => `| ${row.map(text_escape/* cell */.Hn).join(" | ")} |`).join("\n");
}
function tallySection(title, tallies) {
    const rows = tallies.map((tally) => [(0,text_escape/* code */.aY)(tally.name), ...tallyCells(tally)]);
    return (rows.length > 0 && (0,layout/* paragraphs */.qN)(`### Blockers by ${title.toLowerCase()}`, table([title, ...TALLY_HEADINGS], rows)));
}
/** The chart holds only dates and numbers, so no untrusted text reaches Mermaid. */
function chart(weeks) {
    const series = (value) => `[${weeks.map(value).join(", ")}]`;
    const lines = [
        'title "Blockers raised, and those fixed"',
        `x-axis "Week of" ${series(({ start }) => `"${start.slice(5)}"`)}`,
        `y-axis "Blockers" 0 --> ${Math.max(1, ...weeks.map(({ blockers }) => blockers))}`,
        `bar ${series(({ blockers }) => blockers)}`,
        `line ${series(({ fixed }) => fixed)}`,
    ];
    return (0,text_escape/* codeBlock */.DV)(["xychart-beta", ...lines].join("\n  "), "mermaid");
}
function weeksSection(weeks) {
    const rows = weeks.map((week) => [week.start, String(week.pulls), ...tallyCells(week), (0,spend/* dollars */.E)(week.costUsd)]);
    const which = weeks.length > MAX_CHART_WEEKS ? `each of the last ${MAX_CHART_WEEKS} weeks` : "each week";
    return (0,layout/* paragraphs */.qN)("### Weeks", `The bars are the blockers on the pull requests that were opened in ${which}. The line is how many of them were fixed.`, chart(weeks.slice(-MAX_CHART_WEEKS)), (0,layout/* folded */.TM)("The figures of each week", table(["Week of", "Pull requests", ...TALLY_HEADINGS, "Cost"], rows)));
}
function recurringText(each) {
    const { how, command } = remedyOf(each);
    const where = pullNumbers(each.pulls.map(({ number }) => number));
    return (0,layout/* paragraphs */.qN)(`${(0,text_escape/* prose */.CS)(recurringTitle(each))} was dismissed ${each.pulls.length} times, on ${where}. ${how}`, (0,text_escape/* codeBlock */.DV)(command, "text"));
}
function statsPage(view) {
    const { reviewers, rules, weeks, recurring } = view.stats;
    const heading = `## Design Gate in ${(0,text_escape/* code */.aY)(view.repository)}`;
    const notes = (0,layout/* bullets */.e5)(notesOf(view).map(text_escape/* prose */.CS));
    const emptiness = emptinessOf(view);
    if (emptiness)
        return (0,layout/* paragraphs */.qN)(heading, (0,pull_request_problem/* problemText */.f)(emptiness), notes);
    return (0,layout/* paragraphs */.qN)(heading, scopeText(view), (0,layout/* bullets */.e5)(headlines(view).map(([label, text]) => `**${label}:** ${text}`)), tallySection("Reviewer", reviewers), tallySection("Rule", rules), weeksSection(weeks), "### Rulings to adopt", ...recurring.slice(0, MAX_RECURRING).map(recurringText), recurring.length === 0 && "No dismissal recurs.", recurring.length > MAX_RECURRING && `\`--json\` lists ${recurring.length - MAX_RECURRING} more.`, notes && (0,layout/* paragraphs */.qN)("### Notes", notes));
}

// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
;// CONCATENATED MODULE: ./lib/report/stats/terminal.js




const MAX_NAME = 32;
function terminal_table(title, tallies, { colors }) {
    const rows = [
        [title, ...TALLY_HEADINGS],
        ...tallies.map((tally) => [(0,clip/* clip */.$)((0,report_terminal/* inline */.mG)(tally.name), MAX_NAME), ...tallyCells(tally)]),
    ];
    const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const [heading = "", ...lines] = rows.map((row) => row.map((text, column) => (column === 0 ? text.padEnd(width(column)) : text.padStart(width(column)))).join("  "));
    return tallies.length > 0 && [colors.bold(heading), ...lines].join("\n");
}
function recurringLines(each, terminal) {
    const { how, command } = remedyOf(each);
    const where = pullNumbers(each.pulls.map(({ number }) => number));
    const text = `${recurringTitle(each)} was dismissed ${each.pulls.length} times, on ${where}. ${how}`;
    // The command stays on one line, so that it can be copied.
    return `${(0,report_terminal/* hanging */.rM)("- ", (0,report_terminal/* inline */.mG)(text), terminal)}\n    ${terminal.colors.cyan((0,report_terminal/* inline */.mG)(command))}`;
}
function statsReport(view, terminal) {
    const { bold, yellow } = terminal.colors;
    const { reviewers, rules, recurring } = view.stats;
    const notes = notesOf(view).map((note) => yellow((0,report_terminal/* hanging */.rM)("! ", (0,report_terminal/* inline */.mG)(note), terminal)));
    const emptiness = emptinessOf(view);
    if (emptiness)
        return (0,layout/* paragraphs */.qN)((0,report_terminal/* problemLines */.pb)(emptiness, terminal).join("\n"), notes.join("\n"));
    const figures = headlines(view);
    const labelWidth = Math.max(...figures.map(([label]) => label.length)) + 2;
    const shown = recurring.slice(0, MAX_RECURRING).map((each) => recurringLines(each, terminal));
    return (0,layout/* paragraphs */.qN)(`${bold((0,report_terminal/* inline */.mG)(view.repository))}\n${scopeText(view)}`, figures.map(([label, text]) => (0,report_terminal/* hanging */.rM)(label.padEnd(labelWidth), text, terminal)).join("\n"), terminal_table("Reviewer", reviewers, terminal), terminal_table("Rule", rules, terminal), shown.length > 0 ? [bold("Rulings to adopt"), ...shown].join("\n") : "No dismissal recurs.", recurring.length > shown.length && `\`--json\` lists ${recurring.length - shown.length} more.`, notes.join("\n"));
}

// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/hosts/cli/github.js
var cli_github = __webpack_require__(21927);
// EXTERNAL MODULE: ./lib/hosts/cli/repeated.js
var repeated = __webpack_require__(53158);
// EXTERNAL MODULE: ./lib/config/settings.js + 1 modules
var settings = __webpack_require__(98904);
// EXTERNAL MODULE: ./lib/gate/envelope.js
var envelope = __webpack_require__(10787);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
// EXTERNAL MODULE: ./lib/gate/witness.js
var witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/github/people.js
var people = __webpack_require__(41688);
// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var conversation = __webpack_require__(88400);
// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var check = __webpack_require__(12119);
// EXTERNAL MODULE: ./lib/rulings/load.js
var load = __webpack_require__(97808);
;// CONCATENATED MODULE: ./lib/hosts/cli/stats/read.js
// Reads the records of past pull requests, and decides which are genuine. The token is a person's, so it does not tell
// which login the gate posts as. That is learnt from the checks, which only an App or a workflow can write.










/** With no period given, this many of the newest pull requests are read, which takes 50 requests. */
const MAX_PULLS = 1000;
/** Where the token may not read checks, the gate is taken to be the Action, or the App under its usual name. */
const USUAL_LOGINS = [people/* ACTIONS_LOGIN */.i$, "design-gate[bot]"];
function marked({ comments, reviews, ...pull }) {
    const posts = Object.entries({ comment: comments, review: reviews }).flatMap(([kind, list]) => list.filter(conversation/* hasGateMarker */.Uk).map(({ id, author: { login }, editor = login, body, createdAt }) => {
        return { name: `${kind}:${id}`, login, body, createdAt, edited: editor !== login };
    }));
    return { ...pull, posts: posts.sort((a, b) => a.createdAt.localeCompare(b.createdAt)) };
}
/** A gate that moved from the Action to the App has a ledger under each login. They are returned oldest first. */
function ledgersOf(pull, own, secret) {
    const sealing = { repositoryId: pull.repositoryId, pull: pull.number, secret };
    return [...new Set(own.map(({ login }) => login))].map((author) => {
        const posts = own.filter(({ login }) => login === author);
        const witnesses = posts.flatMap(({ body }) => (0,witness/* readWitnesses */.Cc)(body)[pull.number] ?? []);
        return { ledger: (0,ledger/* readLedger */.SC)(posts, witnesses, sealing), witness: witnesses[0] };
    });
}
/** Opens one pull request's records, and notes in `reading` what could not be counted. */
function read_open(pull, reading, secret) {
    const { number, url, createdAt, isMerged, posts } = pull;
    const own = posts.filter(({ login }) => reading.logins.includes(login.toLowerCase()));
    const opened = ledgersOf(pull, own, secret);
    const ledgers = opened.map(({ ledger }) => ledger);
    const records = ledgers.flatMap((ledger) => ledger.records);
    // A loss that the gate has noted is no longer in `damage`, but in a `gap` record.
    const losses = [...ledgers.flatMap(({ damage }) => damage ?? []), ...(0,gate_records/* ofType */.gp)(records, "gap")];
    const unreadable = new Set(losses.flatMap((loss) => loss.unreadable));
    const foreign = posts.filter((post) => !own.includes(post) && (0,envelope/* holdsRecord */.KQ)(post.body));
    reading.foreign.push(...foreign.map(({ login }) => ({ pull: number, login })));
    reading.damaged.push(...[...unreadable].map(() => ({ pull: number })));
    if (losses.length > 0 && unreadable.size === 0)
        reading.incomplete.push(number);
    reading.hasUncheckedSignatures ||= !secret && own.some(({ body }) => (0,envelope/* isSigned */.JI)((0,envelope/* readPart */.on)(body)?.seal ?? ""));
    return {
        number,
        url,
        openedAt: createdAt,
        isMerged,
        records,
        repeats: ledgers.flatMap(({ repeats }) => repeats),
        postedAt: new Map(ledgers.flatMap(({ postedAt }) => [...postedAt])),
        witness: opened.at(-1)?.witness,
    };
}
/** The rules only keep the list of rulings to adopt from repeating them, so the figures do not fail without them. */
async function readRules(github, defaultBranch, isApp) {
    const none = (error) => {
        if (!(error instanceof problem/* ProblemError */.Mm))
            throw error;
        return [];
    };
    const own = github.files(defaultBranch);
    const shared = await (0,settings/* loadSettings */.M)(own, { ...github.neighbours, fallsBack: isApp }).then((read) => read.shared, none);
    return (0,load/* loadRulings */.r)({ ...own, shared }).catch(none);
}
async function readRecords(github, { since, logins, secret, onProgress }) {
    const pulls = [];
    let isCut = false;
    for await (const pull of github.pastPulls(check/* CHECK_NAME */.$c, since)) {
        isCut = !since && pulls.length === MAX_PULLS;
        if (isCut)
            break;
        pulls.push(marked(pull));
        onProgress?.(pulls.length);
    }
    const checkers = pulls.flatMap(({ checkApps }) => checkApps.map((slug) => `${slug}[bot]`));
    const trusted = logins ?? (checkers.length > 0 ? checkers : USUAL_LOGINS);
    const reading = {
        pulls: pulls.length,
        isCut,
        logins: [...new Set(trusted.map((login) => login.toLowerCase()))],
        hasSecret: !!secret,
        hasUncheckedSignatures: false,
        foreign: [],
        damaged: [],
        incomplete: [],
    };
    const recorded = pulls
        .map((pull) => read_open(pull, reading, secret))
        .filter(({ records }) => (0,gate_records/* roundsIn */.Rh)(records).length > 0 || records.some(({ usage }) => usage));
    const defaultBranch = pulls[0]?.defaultBranch;
    const hasDismissals = recorded.some(({ records }) => (0,gate_records/* ofType */.gp)(records, "dismiss").length > 0);
    const isApp = checkers.some((login) => login !== people/* ACTIONS_LOGIN */.i$);
    const rules = defaultBranch && hasDismissals ? await readRules(github, defaultBranch, isApp) : [];
    return { recorded, reading, rules };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return api/* _isoDate */.db(schemas/* ZodISODate */.Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

;// CONCATENATED MODULE: ./lib/hosts/cli/stats/since.js


const since_DAY_MS = 86_400_000;
const AGO = /^([1-9]\d{0,3}) ?(d|days?|w|weeks?)$/i;
/** `Date.parse` alone would take 30 February for a day in March, and a time with no zone for a local one. */
function timeOf(text, now) {
    const [, count, unit = ""] = AGO.exec(text) ?? [];
    if (count)
        return now - (now % since_DAY_MS) - Number(count) * (/^w/i.test(unit) ? 7 : 1) * since_DAY_MS;
    if (date().safeParse(text).success)
        return Date.parse(text);
    if (!datetime({ offset: true, local: true }).safeParse(text).success)
        return undefined;
    return Date.parse(/(?:Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`);
}
/** Turns the value of `--since` into an ISO time. A date means the start of that day in UTC. */
function parseSince(typed, now = Date.now()) {
    const time = timeOf(typed.trim(), now);
    // Somewhere it is already tomorrow, so today's date may be up to a day ahead.
    if (time !== undefined && time <= now + since_DAY_MS)
        return new Date(time).toISOString();
    throw new problem/* UsageError */.eb({
        problem: `"${typed}" cannot be the start of the period.`,
        cause: time === undefined ? "It is not a date of the form YYYY-MM-DD that is in the calendar." : "It is in the future.",
        fix: `Write a past date, as in --since ${new Date(now - 30 * since_DAY_MS).toISOString().slice(0, 10)}, or a number of days or weeks, as in --since 30d.`,
    });
}

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/stats.js











const REPOSITORY = /^(?:(?:https:\/\/)?github\.com\/)?(\w[\w-]*)\/(\.?[\w-][\w.-]*?)(?:\.git)?\/?$/i;
const PULLS_PER_NOTE = 200;
function stats_define(command) {
    command
        .argument("<repository>", "OWNER/REPO, or its address on github.com")
        .option("--since <date>", "count the pull requests opened since a date (2026-01-31) or a while ago (30d, 12w)")
        .option("--markdown", "print a page with a chart of the weeks, for a job summary")
        .option("--login <login>", "the login that the gate posts as, if its checks do not show that; may be repeated", repeated/* repeated */.Z);
}
/** GitHub answers alike for a repository that does not exist and for one that the token may not see. */
function explained(error, repository) {
    if (!(error instanceof errors/* GitHubError */.y_) || ![403, 404].includes(error.status))
        return error;
    return new problem/* ProblemError */.Mm({
        problem: `The pull requests of ${repository} cannot be read.`,
        cause: error.status === 404 ? "There is no such repository, or the token cannot see it." : error.details.cause,
        fix: "Check the name, and give the token read access to the repository's contents and pull requests.",
    });
}
async function run(cli, [typed = ""], options) {
    const [, owner, repo] = REPOSITORY.exec(typed.trim()) ?? [];
    if (!owner || !repo) {
        throw new problem/* UsageError */.eb({
            problem: `"${typed}" names no repository.`,
            cause: "A repository is named as OWNER/REPO, or by its address on github.com.",
            fix: "Write it as `design-gate stats octo-org/shop`.",
        });
    }
    if (options.markdown && cli.flags.json) {
        throw new problem/* UsageError */.eb({
            problem: "The figures cannot be printed in two formats at once.",
            cause: "Both --json and --markdown were given.",
            fix: "Leave one of them out.",
        });
    }
    const repository = `${owner}/${repo}`;
    const since = options.since === undefined ? undefined : parseSince(options.since);
    const github = (0,cli_github/* connectRepository */.J)(cli.env, owner, repo, `The pull requests of ${repository} cannot be read.`);
    const { recorded, rules, reading } = await readRecords(github, {
        since,
        logins: options.login?.map((login) => login.replace(/^@/, "")),
        secret: cli.env.DESIGN_GATE_STATE_SECRET || undefined,
        onProgress: (count) => count % PULLS_PER_NOTE === 0 && cli.note(`Read ${count} pull requests.`),
    }).catch((error) => Promise.reject(explained(error, repository)));
    const view = { repository, since, stats: statsOf(recorded, rules), reading };
    if (cli.flags.json)
        cli.printJson(statsJson(view));
    else
        cli.print(options.markdown ? statsPage(view) : statsReport(view, cli));
    return cli_cli/* EXIT */.dc.ok;
}


/***/ }),

/***/ 21927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ connectRepository)
/* harmony export */ });
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32366);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12574);



/** Connects to a repository that was named on the command line. `problem` says what cannot be done without a token. */
function connectRepository(env, owner, repo, problem) {
    const token = (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenOf */ .B9)(env);
    if (!token) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({
            problem,
            cause: "Neither GITHUB_TOKEN nor GH_TOKEN is set.",
            fix: "Set one to a token that can read the repository, such as the output of `gh auth token`.",
        });
    }
    const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
    return (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_0__.connectGitHub)({
        token,
        owner,
        repo,
        apiUrl,
        graphqlUrl: env.GITHUB_GRAPHQL_URL,
        serverUrl: env.GITHUB_SERVER_URL,
    });
}


/***/ }),

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   RH: () => (/* binding */ connectOrigin),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

/** Reads a remote, whose address may be a URL or have the form `git@host:owner/repo`. */
async function originOf({ git }, name = "origin") {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", name))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/** The token goes only to GitHub's API or the one that the environment names, never to a host that a remote names. */
function apiUrlOf(env, origin) {
    return env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
}
function tokenOf(env) {
    return env.GITHUB_TOKEN || env.GH_TOKEN;
}
/** The origin on GitHub, or a sentence on why it cannot be reached. */
async function connectOrigin(env, origin) {
    const [apiUrl, token] = [apiUrlOf(env, origin), tokenOf(env)];
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(2366), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 32366));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 53158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ repeated)
/* harmony export */ });
/** Commander's parser for an option that may be given several times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 88400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ readConversation),
/* harmony export */   Uk: () => (/* binding */ hasGateMarker),
/* harmony export */   jJ: () => (/* binding */ sealingOf)
/* harmony export */ });
/* harmony import */ var _gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90058);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16082);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12119);




function sealingOf(context, pull) {
    return { repositoryId: pull.repositoryId, pull: pull.number, secret: context.host.secret };
}
function hasGateMarker(post) {
    return post.body.startsWith("<!-- design-gate:");
}
/** Selects the posts that may hold records. An edit to a review is left to its seal. */
function ownPosts({ comments, reviews, threadComments }, isOwn) {
    return [
        ...comments.filter(isOwn).map((post) => ({ ...post, name: `comment:${post.id}` })),
        ...reviews.filter(isOwn).map((post) => ({ ...post, name: `review:${post.id}`, edited: false })),
        ...threadComments.filter(isOwn).map((post) => ({ ...post, name: `thread:${post.id}` })),
    ];
}
function witnessesIn(posts, number) {
    return posts.flatMap(({ body }) => (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(body)[number] ?? []);
}
/**
 * Reads the witness from the check of the last commit that has a record. A check cannot be deleted, so it still has the
 * count of records when the summary is gone.
 */
async function earlierWitnesses(context, ledger, head) {
    const { github } = context.host;
    const lastHead = ledger.records.at(-1)?.head;
    if (!lastHead || lastHead === head)
        return [];
    const check = await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_3__/* .ownCheck */ .jF)(github, await github.listChecks(lastHead));
    const witness = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(check?.text ?? "")[context.number];
    return witness ? [witness] : [];
}
/**
 * Reads the ledger that the gate kept under other logins, which are those of bots and of writers. Only posts from before
 * the gate's own count, so that neither a writer nor a second installation can have a later command passed over.
 */
async function readPredecessor(context, snapshot, self, own) {
    const { github } = context.host;
    const [ownSince] = own.map(({ createdAt }) => createdAt).sort();
    const marked = [...snapshot.comments, ...snapshot.reviews, ...snapshot.threadComments].filter((post) => hasGateMarker(post) && post.author.login !== self && (!ownSince || post.createdAt <= ownSince));
    const accepted = new Set();
    for (const post of marked) {
        const { login, isBot } = post.author;
        const permission = isBot ? "write" : await context.once(`permission ${login}`, () => github.permission(login));
        if (permission === "write" || permission === "admin")
            accepted.add(post);
    }
    if (accepted.size === 0)
        return undefined;
    const posts = ownPosts(snapshot, (post) => accepted.has(post));
    // An old summary may have been edited since, so its witness counts only until the gate has one of its own.
    return (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, ownSince ? [] : witnessesIn(posts, context.number), {
        ...sealingOf(context, snapshot.pull),
        secret: undefined,
    });
}
function asidesOf({ reviews, threadComments }, self) {
    return [
        ...reviews.map((post) => ({ ...post, place: "review" })),
        ...threadComments.map(({ opener, ...post }) => ({
            ...post,
            place: "thread",
            thread: opener?.id ?? post.id,
            finding: opener?.author.login === self ? (0,_report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOfThread */ .hn)(opener.body) : undefined,
        })),
    ].filter((post) => !post.author.isBot && !hasGateMarker(post));
}
function threadsOf({ threadComments }, self) {
    const openers = threadComments.filter(({ author, opener }) => author.login === self && !opener);
    return new Map(openers.flatMap((post) => {
        const finding = (0,_report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOfThread */ .hn)(post.body);
        return finding === undefined ? [] : [[finding, post]];
    }));
}
/** Sorts a snapshot's posts, and opens the records in them. */
async function readConversation(context, snapshot) {
    const { github } = context.host;
    const { pull, comments } = snapshot;
    const self = await github.self();
    const isOwn = (post) => post.author.login === self && hasGateMarker(post);
    const summaries = comments.filter((post) => isOwn(post) && post.body.startsWith(_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .WITNESS_PREFIX */ .F0));
    const posts = ownPosts(snapshot, isOwn);
    const check = await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_3__/* .ownCheck */ .jF)(github, snapshot.checks ?? []);
    const witnesses = witnessesIn([{ body: check?.text ?? "" }, ...summaries], pull.number);
    const sealing = sealingOf(context, pull);
    if (witnesses.length === 0)
        witnesses.push(...(await earlierWitnesses(context, (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, [], sealing), pull.head.sha)));
    const ledger = (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, witnesses, sealing);
    const predecessor = await readPredecessor(context, snapshot, self, posts);
    const newestComment = comments.reduce((newest, { id }) => Math.max(newest, id), 0);
    return {
        comments: comments.filter((post) => !isOwn(post)),
        asides: asidesOf(snapshot, self),
        threads: threadsOf(snapshot, self),
        summaries,
        announcements: [...snapshot.reviews, ...comments, ...snapshot.threadComments].filter((post) => isOwn(post) && !summaries.includes(post)),
        witnesses,
        ledger: predecessor ? (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withPredecessor */ .gK)(ledger, predecessor, newestComment) : ledger,
        newestComment,
    };
}


/***/ }),

/***/ 12119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   Nr: () => (/* binding */ writeCheckAndStatus),
/* harmony export */   cb: () => (/* binding */ verdictStatus),
/* harmony export */   hg: () => (/* binding */ receiptsOn),
/* harmony export */   j: () => (/* binding */ STATUS_CONTEXT),
/* harmony export */   jF: () => (/* binding */ ownCheck)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20327);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65526);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83497);
/* harmony import */ var _receipts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38878);








// This file writes the check run and the commit status, which are what hold or release a merge. With `enforce` off,
// both pass whatever the state is, and the title says so.
const CHECK_NAME = "Design Gate";
const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS = [
    { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
    { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
    { label: "Review again", description: "Review now", identifier: "review" },
];
/** Finds the gate's own check. Any App can create a run with the same name, so the run's App is checked too. */
async function ownCheck(github, checks) {
    const named = checks.filter(({ name }) => name === CHECK_NAME);
    if (named.length === 0)
        return undefined;
    const self = await github.self();
    return named.findLast(({ app }) => `${app}[bot]` === self);
}
function verdictStatus(statuses = []) {
    return statuses.find(({ context }) => context === STATUS_CONTEXT);
}
function receiptsOn({ check, statuses }) {
    return (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .readReceipts */ .gh)(check ? check.text : verdictStatus(statuses)?.targetUrl);
}
function checkReport(host, content) {
    const pulls = Object.entries(content.witnesses);
    const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(records, "record")}.`);
    const receipts = (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .receiptText */ .ee)(content.receipts);
    return {
        name: CHECK_NAME,
        conclusion: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].conclusion : "success",
        title: content.enforce ? content.title : `Not enforced. ${content.title}`,
        summary: content.summary,
        text: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(content.witnesses), counts.join(" "), receipts && `<!-- ${receipts} -->`),
        detailsUrl: content.url,
        externalId: pulls.map(([number]) => number).join(","),
        annotations: content.annotations,
        buttons: host.hasButtons && pulls.length > 0 && content.state !== "not_applicable" ? BUTTONS : [],
    };
}
/**
 * Writes the check and the status, skipping whichever `current` shows to be right already. If the token may write only
 * one of them, that is enough. If it may write neither, this throws.
 */
async function writeCheckAndStatus(host, sha, content, current) {
    const report = checkReport(host, content);
    const status = {
        context: STATUS_CONTEXT,
        state: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].status : "success",
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$)(report.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_STATUS_DESCRIPTION */ .HP),
        targetUrl: (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .withReceipts */ .ic)(content.url, content.receipts),
    };
    const hasCheck = ["conclusion", "title", "summary", "text"].every((key) => current.check?.[key] === report[key]);
    const shown = verdictStatus(current.statuses);
    const hasStatus = ["state", "description", "targetUrl"].every((key) => shown?.[key] === status[key]);
    const writes = [hasCheck || host.github.writeCheck(sha, report, current.check)];
    if (host.writesStatus)
        writes.push(hasStatus || host.github.writeStatus(sha, status));
    const results = await Promise.allSettled(writes);
    const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    const unforeseen = failures.find((failure) => !(failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8));
    if (unforeseen || failures.length === writes.length)
        throw unforeseen ?? failures[0];
    for (const failure of failures)
        if (failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8)
            host.log(failure.message);
}


/***/ }),

/***/ 38878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ receiptText),
/* harmony export */   gh: () => (/* binding */ readReceipts),
/* harmony export */   ic: () => (/* binding */ withReceipts)
/* harmony export */ });
// A receipt says what a published verdict was made from, and whether its run left anything undone. The check has it in
// its text and the status in its link, since a token may be able to write only one of the two. A commit has one check
// and one status, so they hold a receipt for each pull request with that head.
/**
 * What the sweep still has to do: nothing, take over if the run at work dies, look again because a preview may appear or
 * the run failed, or look again and first find out whether posting works.
 */
const FOLLOW_UPS = ["done", "working", "again", "unposted"];
const KEY = "design-gate-inputs";
function receiptText(receipts) {
    const entries = Object.entries(receipts).map(([number, each]) => `${number}.${each.fingerprint}.${each.followUp}`);
    return entries.length > 0 ? `${KEY}=${entries.join("_")}` : "";
}
function withReceipts(url, receipts) {
    return Object.assign(new URL(url), { search: receiptText(receipts) }).href;
}
/** Reads the receipts from a check's text or a status's link. */
function readReceipts(text = "") {
    // The last match counts, because a witness comes first and may hold any address.
    const entries = [...text.matchAll(new RegExp(`${KEY}=([\\w.]+)`, "g"))].at(-1)?.[1]?.split("_") ?? [];
    return Object.fromEntries(entries.flatMap((entry) => {
        const [number = "", fingerprint = "", written] = entry.split(".");
        const followUp = FOLLOW_UPS.find((each) => each === written);
        return followUp && /^\d+$/.test(number) ? [[number, { fingerprint, followUp }]] : [];
    }));
}


/***/ }),

/***/ 65526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83497);
// The pieces of Markdown layout that the reports share. They escape nothing, so their callers must.


/** Joins blocks of Markdown, leaving out the empty ones. */
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}
function bullets(lines) {
    return lines.map((line) => `- ${line}`).join("\n");
}
/** A collapsible section, or an empty string if there is no content. `title` is HTML. */
function folded(title, content, open = false) {
    return content && `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}
/** The first `limit` items of a ranked list, and a count of the rest. */
function listed(items, limit, marker = "-") {
    const lines = items.slice(0, limit).map((item, index) => {
        const lead = marker === "-" ? "- " : `${index + 1}. `;
        return lead + item.replaceAll("\n", `\n${" ".repeat(lead.length)}`);
    });
    const left = items.length - lines.length;
    return paragraphs(lines.join("\n"), left > 0 && `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(left, "more is", "more are")} left out for space; \`design-gate review --pr\` prints all.`);
}
/**
 * Renders with a lower and lower limit on the length of lists until the text fits. The text is cut only if it is still
 * too long with no list items at all.
 */
function fitted(maxBytes, render) {
    for (const limit of [100, 50, 30, 20, 10, 5, 3, 1]) {
        const text = render(limit);
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipBytes */ .W)(render(0), maxBytes);
}


/***/ }),

/***/ 61531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ problemText)
/* harmony export */ });
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51114);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);




const MAX_SENTENCE = 1500;
/**
 * Writes the problem, cause and fix as one paragraph, with secrets masked. Given a config, it spells the commands in
 * the fix as that repository must type them.
 */
function problemText({ problem, cause, fix }, config) {
    const safe = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(text), MAX_SENTENCE));
    const spelt = config?.commands.prefixOnly ? fix.replace(/`\/(?!design-gate)(?=[a-z]+[ `])/g, `\`/${_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .PREFIX */ .H3} `) : fix;
    return `**${safe(problem)}** ${safe(cause)} ${safe(spelt)}`;
}


/***/ }),

/***/ 71272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dollars),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
/** Formats a cost so that a small one never reads as 0.00. */
function dollars(usd) {
    return usd > 0 && usd < 0.005 ? "under 0.01 USD" : `${usd.toFixed(2)} USD`;
}
/** The tokens, money and time that the pull request has used so far, for the summary's footer. */
function spendLine({ gate, facts }) {
    const { calls, inputTokens, cachedTokens, outputTokens, costUsd } = gate.usage;
    const time = `${Math.round(gate.seconds)} s`;
    if (calls === 0)
        return `No model calls · ${time}`;
    const number = (count) => count.toLocaleString("en-US");
    const tokens = `${number(inputTokens)} tokens in (${number(cachedTokens)} cached), ${number(outputTokens)} out`;
    const left = `${dollars(Math.max(gate.budgetLeft, 0))} of the ${facts.config.budget} USD budget left`;
    return `${tokens} · ${dollars(costUsd)} spent, ${left} · ${time}`;
}


/***/ }),

/***/ 16082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ threadMarker),
/* harmony export */   LS: () => (/* binding */ shownClosure),
/* harmony export */   hn: () => (/* binding */ findingOfThread),
/* harmony export */   os: () => (/* binding */ withClosure)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);

const FINDING_MARKER = /^<!-- design-gate:finding ([\w.%-]+) -->/;
/** Untrusted text cannot hold a marker, so this finds only a note that the gate wrote. */
const NOTE = /^(?<marker>.*\s+)[^\n]* <!-- design-gate:closed (?<kind>\w+) -->\s+/;
/** Opens the first comment of a finding's thread. */
function threadMarker(findingId) {
    return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}
/** Reads the finding's id from the first comment of a thread that the gate opened. */
function findingOfThread(firstComment) {
    const id = FINDING_MARKER.exec(firstComment)?.[1];
    // Anyone with write permission can edit the comment, and a broken escape would make `decodeURIComponent` throw.
    return id && (new URLSearchParams(`id=${id}`).get("id") ?? undefined);
}
/** Says what the first comment of a thread shows of its finding. */
function shownClosure(firstComment) {
    return NOTE.exec(firstComment)?.groups?.kind ?? "open";
}
function noteOf(closure) {
    switch (closure.kind) {
        case "open":
            return undefined;
        case "fixed":
            return `✅ **Fixed** in ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(closure.commit.slice(0, 7))}.`;
        case "dismissed":
            return "☑️ **Dismissed.**";
        case "silenced":
            return "☑️ **Silenced** by a rule of the team, which the summary names.";
        case "withdrawn":
            return "☑️ **Withdrawn** by the reviewer.";
    }
}
/** Returns the first comment of a thread with a note that says how its finding was closed, or with none. */
function withClosure(firstComment, closure) {
    const bare = firstComment.replace(NOTE, "$<marker>");
    const note = noteOf(closure);
    return note ? bare.replace(FINDING_MARKER, `$&\n\n${note} <!-- design-gate:closed ${closure.kind} -->`) : bare;
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   f2: () => (/* binding */ citationText),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   i4: () => (/* binding */ listLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);




/** Puts untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** Writes `text` after `lead` with a hanging indent, so that wrapped lines start under the text's first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
/** Writes a titled list, or nothing if it has no items. */
function listLines(title, items, terminal) {
    if (items.length === 0)
        return [];
    return [`  ${terminal.colors.bold(title)}`, ...items.map((item) => hanging("    - ", inline(item), terminal))];
}
function stateLabel(state, { colors }) {
    const isGood = ["approved", "overridden", "not_applicable"].includes(state);
    const isWaiting = ["awaiting_approval", "reviewing", "waiting_for_preview"].includes(state);
    const paint = isGood ? colors.green : isWaiting ? colors.yellow : colors.red;
    return colors.bold(paint(state.replaceAll("_", " ")));
}
function placeOf(location, terminal) {
    if ("path" in location)
        return `${terminal.pathOf?.(location.path) ?? location.path}:${location.line}`;
    return `${location.route} (${location.viewport}) ${location.selector}`;
}
function findingLines(finding, rank, terminal) {
    const { bold, dim, red, yellow, cyan } = terminal.colors;
    const indent = "      ";
    const detail = (label, text) => text ? [hanging(`${indent}${label}: `, inline(text), terminal)] : [];
    const origin = [
        finding.rule ? `${finding.basis}: ${finding.rule}` : `${finding.basis} by ${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedBy */ .wb)(finding).join(", ")}`,
        ...(finding.unverified ? ["evidence not verified"] : []),
        ...(finding.existing ? ["not new in this change"] : []),
        finding.id,
    ];
    const severity = (finding.severity === "medium" ? yellow : red)(finding.severity);
    return [
        hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
        ...finding.locations.map((location) => indent + cyan(inline(placeOf(location, terminal)))),
        ...detail("Evidence", finding.evidence),
        ...(finding.citations ?? []).flatMap((citation) => detail("Code", citationText(citation, terminal))),
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
}
function citationText({ path, line, side, quote }, terminal) {
    return `${placeOf({ path, line }, terminal)}${side === "head" ? " (as changed)" : ""}: ${quote}`;
}
function problemLines({ problem, cause, fix }, terminal) {
    return [
        hanging("  ", terminal.colors.red(inline(problem)), terminal),
        hanging("  Cause: ", inline(cause), terminal),
        hanging("  Fix:   ", inline(fix), terminal),
    ];
}
function usageLine(usage, seconds) {
    const time = `${seconds.toFixed(1)}s`;
    if (usage.calls === 0)
        return `No model calls · ${time}`;
    const [input, cached, output] = [usage.inputTokens, usage.cachedTokens, usage.outputTokens].map((tokens) => tokens.toLocaleString("en"));
    const tokens = `${input} tokens in (${cached} cached), ${output} out`;
    return `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
}


/***/ }),

/***/ 41372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
function gitIn(folder, env) {
    const options = {
        cwd: folder,
        // These make git write in English, take paths as they are and not as globs, and leave the index unlocked.
        env: { ...env, LC_ALL: "C", GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" },
        encoding: "buffer",
        maxBuffer: MAX_OUTPUT_BYTES,
    };
    return (...args) => new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            const cause = stderr.toString().trim() || error.message;
            const fix = "Check that `git status` works in this folder.";
            reject(new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({ problem: `git ${args[0]} failed.`, cause, fix }));
        });
    });
}
/** Splits the output of a command that was run with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** Runs a query that prints one line. Returns undefined if git fails or prints nothing. */
function ask(git, ...args) {
    return git(...args).then((output) => output.toString().replace(/\r?\n$/, "") || undefined, () => undefined);
}
function commitOf(git, ref) {
    return ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}


/***/ }),

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


/***/ }),

/***/ 38446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ blocksOf)
/* harmony export */ });
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26362);
// Splits the rulings file into the blocks that a reader sees. Comments and struck-out text are left out, so that nothing
// counts as a rule unless it shows as one.

const FRONT_MATTER = /^---[ \t]*\n[\w-]+:[\s\S]*?\n---[ \t]*$/m;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
function inlineText({ children }) {
    let isStruck = false;
    const parts = (children ?? []).map(({ type, content }) => {
        if (type === "s_open" || type === "s_close")
            isStruck = type === "s_open";
        if (isStruck)
            return "";
        if (type === "code_inline")
            return `\`${content}\``;
        if (type.startsWith("strong_"))
            return "**";
        if (type.endsWith("break"))
            return "\n";
        return type === "html_inline" ? content.replace(COMMENT, "") : type === "text" ? content : "";
    });
    return parts.join("");
}
function linesOf(token) {
    const isHtml = token.type === "html_block";
    const written = isHtml ? token.content.replace(COMMENT, "").replace(/<[^<>]*>/g, " ") : token.content;
    const text = token.type === "inline" ? inlineText(token) : written;
    return text.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
}
const OPENS = {
    heading_open: "heading",
    paragraph_open: "paragraph",
    html_block: "paragraph",
    list_item_open: "item",
    tr_open: "item",
    fence: "code",
    code_block: "code",
};
function blocksOf(text) {
    // Pasted text often has no-break spaces, and one after a bullet would join its rule to the rule above.
    const body = text.replace(/\p{Zs}/gu, " ").replace(FRONT_MATTER, (found, at) => (at === 0 ? "" : found));
    const blocks = [];
    let open;
    for (const token of _text_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdown */ .w.parse(body, {})) {
        const kind = OPENS[token.type];
        if (!open && kind) {
            open = { block: { kind, depth: kind === "heading" ? Number(token.tag[1]) : 0, lines: [] }, level: token.level };
            blocks.push(open.block);
        }
        open?.block.lines.push(...linesOf(token));
        // A table's first row only labels its columns. In the other rows, the first cell names the rule.
        if (token.type === "thead_close")
            blocks.pop();
        if (token.type === "tr_close" && open?.level === token.level && open.block.lines.length > 1)
            open.block.lines[0] = `**${open.block.lines[0]?.replace(/[*`]/g, "")}**:`;
        if (token.level === open?.level && token.nesting < 1)
            open = undefined;
    }
    return blocks.filter(({ lines }) => lines.length > 0);
}


/***/ }),

/***/ 97808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ loadRulings)
/* harmony export */ });
/* harmony import */ var _config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57812);
/* harmony import */ var _config_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19365);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49281);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35222);




async function rulesIn(repository) {
    const bytes = await (0,_config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettingsFile */ .ur)(repository, _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC);
    return bytes ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRulings */ .O)((0,_config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeSettingsFile */ .Ql)(bytes, _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC)) : [];
}
/** A shared repository's files have been listed already, so one with no rulings file is not asked for it. */
async function sharedRulesIn(files) {
    const listing = await files.list();
    return listing.complete && !listing.files.some(({ path }) => path === _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC) ? [] : rulesIn(files);
}
/**
 * Returns a repository's own rules, and then those of the repositories that it extends. A file that is too large, or is
 * not text, throws a `UsageError`.
 */
async function loadRulings(trusted) {
    const shared = (trusted.shared ?? []).map((source) => (0,_config_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .readingFrom */ .L)(source, () => sharedRulesIn(source.files)));
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .joinRulings */ .bJ)(...(await Promise.all([rulesIn(trusted), ...shared])));
}


/***/ }),

/***/ 49281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isPlainHeading),
/* harmony export */   O: () => (/* binding */ parseRulings)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38446);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35222);
// Reads rules from the rulings file, in whatever style people wrote it. Each list item, table row and paragraph is a
// rule, and so is a heading with the paragraphs under it. Any Markdown is valid, so a slip of style loses no rule.



/** A heading such as "Rulings" or "Other rulings" neither names nor limits the rules under it. */
const PLAIN_HEADING = /^(?:(?:design gate|design|our|team|other|the|review) )*(?:rul(?:e|ing)s|design gate)$/;
/** A rule may open with its name: in bold, as code or as hyphenated words, and then a colon or a dash. */
const LABEL = /^(?:\*\*([^*]+?)[:.]\*\*|(?:\*\*([^*]+)\*\*|`([^`]+)`)(?: ?:| [–—-](?= )|$)|([\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+):) ?/u;
const FIELD = /^(?:\*\*)?(check|match|from)(?:\*\*)?:(?:\*\*)? ?(.*)$/i;
/** A heading with nothing under it is a rule if it has this many words, and otherwise an empty section. */
const MIN_HEADING_WORDS = 3;
const titleOf = ({ lines }) => lines.join(" ").replace(/\*\*|`/g, "");
function isPlainHeading(heading) {
    return PLAIN_HEADING.test((0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(titleOf(heading)));
}
function sectionsOf(blocks) {
    const sections = [{ headings: [], isNamed: false, hasSubsections: false, blocks: [] }];
    let path = [];
    for (const block of blocks) {
        const current = sections.at(-1);
        if (block.kind !== "heading")
            current?.blocks.push(block);
        else {
            if (current)
                current.hasSubsections = block.depth > (path.at(-1)?.depth ?? 0);
            path = [...path.filter(({ depth }) => depth < block.depth), block];
            const headings = path.filter((each) => !isPlainHeading(each)).map(titleOf);
            sections.push({ headings, isNamed: !isPlainHeading(block), hasSubsections: false, blocks: [] });
        }
    }
    return sections;
}
function entryOf({ kind, lines: [opening = "", ...rest] }) {
    const first = opening.replace(/^\[[ x]\] /i, "");
    const [found, ...labels] = FIELD.test(first) ? [] : (LABEL.exec(first) ?? []);
    const label = labels.find(Boolean)?.replaceAll("`", "");
    return { kind, label, lines: [first.slice(found?.length ?? 0), ...rest].filter(Boolean) };
}
function entriesOf({ blocks, isNamed }) {
    const entries = [];
    let leadIn;
    for (const [at, block] of blocks.entries()) {
        const [entry, last] = [entryOf(block), entries.at(-1)];
        const text = block.lines.join(" ");
        const isProse = block.kind === "paragraph";
        const continues = block.kind === "code" ||
            block.lines.every((line) => FIELD.test(line)) ||
            (isProse && !entry.label && last?.kind === "paragraph" && (isNamed || last.lines.length === 0));
        if (isProse && /:(?:\*\*)?$/.test(text) && blocks[at + 1]?.kind === "item")
            leadIn = text;
        else if (last && continues)
            last.lines.push(...block.lines);
        else
            entries.push({ ...entry, leadIn: isProse ? undefined : leadIn });
        if (isProse && leadIn !== text)
            leadIn = undefined;
    }
    return entries;
}
/** A field's values are its code spans, or else what stands between its commas. */
function valuesOf(lines, field) {
    return lines.flatMap((line) => {
        const [, name = "", value = ""] = FIELD.exec(line) ?? [];
        if (name.toLowerCase() !== field)
            return [];
        const spans = [...value.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
        return (spans.length > 0 ? spans : value.split(",")).flatMap((each) => each.trim() || []);
    });
}
function ruleOf({ label, lines, leadIn }, headings) {
    const [[id], matches] = [valuesOf(lines, "check"), valuesOf(lines, "match")];
    // A check alone is not enough, so that a mistyped "Match" cannot switch the check off everywhere.
    const check = id && matches.length > 0 ? { id: id.toLowerCase(), matches } : undefined;
    const isField = (line, at) => (check ? FIELD.test(line) : at > 0 && /^from:/i.test(line));
    const words = lines.filter((line, at) => !isField(line, at)).join(" ");
    // A label in ordinary words may be part of the meaning, as in "**Never:** ask for a rollback plan".
    const isOnlyName = label === undefined || (words !== "" && /^[^\s\p{Lu}]+$/u.test(label));
    const text = isOnlyName ? words : [label, words].filter(Boolean).join(": ");
    if (!(0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(text) && !check)
        return [];
    const name = label && (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(label) ? (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(label, _rule_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NAME_LENGTH */ .EM) : (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFrom */ .Ov)(text || (id ?? ""));
    const context = [...headings, ...(leadIn ? [leadIn] : [])].join(" / ");
    return [{ name, text, ...(context && { context }), ...(check && { check }) }];
}
function rulesOf(section) {
    const { headings, isNamed, hasSubsections } = section;
    const entries = entriesOf(section);
    const [heading = "", above] = [headings.at(-1), headings.slice(0, -1)];
    if (isNamed && entries.length === 0 && !hasSubsections && (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(heading).split(" ").length >= MIN_HEADING_WORDS)
        return ruleOf({ kind: "heading", label: heading, lines: [] }, above);
    return entries.flatMap((entry, at) => {
        const takesHeading = isNamed && at === 0 && !entry.label && (entry.kind === "paragraph" || entries.length === 1);
        return takesHeading ? ruleOf({ ...entry, label: heading }, above) : ruleOf(entry, headings);
    });
}
/** Returns the rules of a rulings file, in order. `text` has LF line ends and no BOM, as `decodeText` gives it. */
function parseRulings(text) {
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .joinRulings */ .bJ)(sectionsOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .S)(text)).flatMap(rulesOf));
}


/***/ }),

/***/ 83497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
/** Words a count with its noun, as in "1 blocker" and "2 blockers". */
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
}


/***/ }),

/***/ 35685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lc: () => (/* binding */ decodeExactly),
/* harmony export */   mf: () => (/* binding */ PLAIN_FORM),
/* harmony export */   rL: () => (/* binding */ encodeExactly),
/* harmony export */   vX: () => (/* binding */ textFormOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const PLAIN_FORM = { encoding: "utf-8", bom: false, lineEnd: "\n" };
const BOM = "\ufeff";
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}
/** Words the cause of a failed decoding. `TextDecoder` does not say where it failed, so the line is found here. */
function whyUndecodable(bytes, encoding) {
    if (encoding !== "utf-8")
        return "It starts as UTF-16 but breaks off in the middle of a character.";
    const lines = Buffer.from(bytes)
        .toString("latin1")
        .split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    return `Line ${line} is not UTF-8: the file is binary, or in an encoding like Windows-1252 or UTF-16 without a BOM.`;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** Decodes a file and leaves its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const encoding = encodingOf(bytes);
    let text;
    try {
        // `ignoreBOM` leaves the BOM in the text, so that the form can record it.
        text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        throw notText(name, whyUndecodable(bytes, encoding));
    }
    if (text.includes("\0")) {
        throw notText(name, "It holds binary data, as an image or a PDF does, or is UTF-32 or UTF-16 without a BOM.");
    }
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
/** Encodes text with the form's encoding and BOM, and leaves its line ends as they are. */
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** Decodes a file to text with LF line ends and no BOM. If the bytes are not text, the error calls the file `name`. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** Encodes text in the given form. This undoes `decodeText` for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ })

};
