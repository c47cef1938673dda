export const id = 2440;
export const ids = [2440];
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
    return (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedLines */ .U)(lines, from)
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

/***/ 19161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ replySchema),
/* harmony export */   Mn: () => (/* binding */ cappedReply),
/* harmony export */   NU: () => (/* binding */ citedSchema),
/* harmony export */   oR: () => (/* binding */ cappedList),
/* harmony export */   qC: () => (/* binding */ CAPS),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _findings_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83198);
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50148);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36702);
// Defines a reviewer's reply and the limits on its size, which keep a review small enough to store in a record.






/**
 * `findings`, `questions`, `items` and `citations` are counts, and the other limits are in characters. The API cannot enforce them,
 * so code does.
 */
const CAPS = {
    title: 140,
    why: 700,
    fix: 600,
    quote: 300,
    replacement: 2000,
    question: 400,
    item: 240,
    findings: 10,
    questions: 4,
    items: 8,
    citations: 3,
};
/** A reviewer files each finding under one of these kinds of fault, which helps to recognise duplicates. */
const CONCERNS = [
    "use-case",
    "scope",
    "success-criteria",
    "contradiction",
    "existing-code",
    "contract",
    "data-integrity",
    "failure-handling",
    "performance",
    "usability",
    "access-control",
    "untrusted-input",
    "sensitive-data",
    "abuse",
    "testing",
    "compatibility",
    "planning",
    _findings_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .OTHER_CONCERN */ .gK,
];
const citedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("From the repository's root."),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().describe("The line on which the quote starts."),
    quote: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The one or two lines that show it, copied exactly, without line numbers."),
    side: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV),
});
const raisedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    quote: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The shortest passage that shows the fault, copied exactly. Empty for an omission."),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().describe("The line on which the quote or the section starts."),
    section: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("For an omission, the existing heading that it belongs under. Otherwise empty."),
    code: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(citedSchema)
        .default([])
        .describe(`Up to ${CAPS.citations} places in the repository that show the fault, or none.`),
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The fault in one line, at most 100 characters."),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("What goes wrong when it is built as written, for whom and when. At most three sentences."),
    fix: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The smallest change to the design that removes it. At most three sentences."),
    severity: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severitySchema */ .X5,
    concern: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(CONCERNS),
    replacement: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("Text to put in place of the quote, if that alone is the whole fix. Else empty."),
    standardPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The standards file that the finding rests on, or empty."),
    standardQuote: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The rule in that file, copied exactly, or empty."),
    repeats: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("The id of an open or dismissed finding that this says again, or empty."),
});
/** Every reviewer and every repair uses this schema, since a different one would miss the prompt cache. */
const replySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    judgements: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("One sentence."),
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["fixed", "open"]),
        quote: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("If it is open and its passage was reworded, the passage as it now reads."),
    }))
        .describe("One for each item that you were asked to judge."),
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(raisedSchema).describe("New findings, worst first."),
    questions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), required: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
    useCases: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .nullable()
        .describe("Null unless your brief asks for it."),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .nullable()
        .describe("Null unless your brief asks for it."),
    verdict: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["APPROVED", "NEEDS_REVISION"]),
});
/** Makes a model's words fit to be stored and shown, by masking secrets and cutting them to `max` characters. */
function capped(text, max) {
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .maskSecrets */ .QU)(text.trim()), max);
}
function cappedList(items) {
    const distinct = [...new Set(items.map((item) => capped(item, CAPS.item)).filter(Boolean))];
    const rest = distinct.length - CAPS.items;
    return rest > 0 ? [...distinct.slice(0, CAPS.items), `… and ${rest} more`] : distinct;
}
/** Cuts a reply to the limits, keeping the worst findings and the required questions. `dropped` counts the rest. */
function cappedReply(reply) {
    const findings = [...new Map(reply.findings.map((raised) => [JSON.stringify(raised), raised])).values()].sort((a, b) => _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity));
    const questions = reply.questions
        .filter(({ text }) => text.trim())
        .sort((a, b) => Number(b.required) - Number(a.required));
    return {
        reply: { ...reply, findings: findings.slice(0, CAPS.findings), questions: questions.slice(0, CAPS.questions) },
        dropped: Math.max(0, findings.length - CAPS.findings) + Math.max(0, questions.length - CAPS.questions),
    };
}


/***/ }),

/***/ 83198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ mergeFindings),
/* harmony export */   KD: () => (/* binding */ isDuplicate),
/* harmony export */   VJ: () => (/* binding */ inSamePlace),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   gK: () => (/* binding */ OTHER_CONCERN)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _rank_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41590);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67927);
// Decides when two judged findings on a document are the same fault, and merges them so that the fault stands once.



/** The concern of a finding that fits no other kind. Two findings that both have it do not share a concern. */
const OTHER_CONCERN = "other";
// These are thresholds of `similarity`. A wrong merge hides a finding, while a missed one only repeats it, so they lean
// towards keeping both. In models' replies, two reviewers' accounts of one fault share about half of their terms or
// more, and two faults of one document share up to 0.4. Reviewers often name different concerns for the same fault, and
// give similar titles to two faults of one passage.
const ALIKE_TITLES = 0.6;
const SAME_TITLES = 0.9;
const ALIKE_WORDING = 0.45;
const RELATED_WORDING = 0.3;
const MAX_MERGED_ITEMS = 4;
/** Tells whether any lines of the two findings overlap. */
function inSamePlace(a, b) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(a).some((one) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(b).some((other) => one.line <= (other.endLine ?? other.line) && other.line <= (one.endLine ?? one.line)));
}
function isQuoted(finding) {
    return finding.trace?.section === undefined && !finding.unverified;
}
function wording({ title, why, fix }) {
    return `${title} ${why} ${fix}`;
}
/**
 * Tells whether two judged findings on one document say the same thing. The more they share of place, concern and
 * reviewer, the less alike their words need to be.
 */
function isDuplicate(a, b) {
    const samePlace = inSamePlace(a, b);
    const bothQuoted = isQuoted(a) && isQuoted(b);
    // One reviewer who says the same of two passages has found two faults.
    if (bothQuoted && !samePlace && a.source === b.source)
        return false;
    const sameConcern = a.trace?.concern === b.trace?.concern && a.trace?.concern !== OTHER_CONCERN;
    const titleThreshold = sameConcern || a.source === b.source ? ALIKE_TITLES : SAME_TITLES;
    if ((samePlace || !bothQuoted) && (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .similarity */ .k)(a.title, b.title) >= titleThreshold)
        return true;
    if (a.source === b.source || !(samePlace || sameConcern))
        return false;
    return (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .similarity */ .k)(wording(a), wording(b)) >= (samePlace && sameConcern ? RELATED_WORDING : ALIKE_WORDING);
}
/** Sorts first the finding that holds the merge hardest: a blocker, then an unverified one that waits for a person. */
function byWeight(a, b) {
    const waits = (finding) => Number(finding.unverified === true && finding.severity !== "medium");
    return (Number(b.blocking) - Number(a.blocking) ||
        waits(b) - waits(a) ||
        Number(a.unverified ?? false) - Number(b.unverified ?? false) ||
        _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity));
}
/** Joins lists, without repeats and up to the number that a record has room for. */
function someOf(lists, keyOf) {
    const all = lists.flatMap((list) => list ?? []);
    const distinct = all.filter((item, at) => all.findIndex((other) => keyOf(other) === keyOf(item)) === at);
    return distinct.length > 0 ? distinct.slice(0, MAX_MERGED_ITEMS) : undefined;
}
/**
 * Merges two findings. The result has the id of the first, the words of the one that holds the merge harder, and the
 * names of all who raised either.
 */
function merged(first, second) {
    const [lead, other] = byWeight(first, second) <= 0 ? [first, second] : [second, first];
    const alsoRaisedBy = [...new Set([...(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(lead), ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(other)])].slice(1);
    const finding = {
        ...lead,
        id: first.id,
        alsoRaisedBy: alsoRaisedBy.length > 0 ? alsoRaisedBy : undefined,
        locations: inSamePlace(lead, other) ? lead.locations : [...lead.locations, ...other.locations.slice(0, 1)],
        standard: lead.standard ?? other.standard,
        citations: someOf([lead.citations, other.citations], ({ path, line }) => `${path}:${line}`),
        mergedTitles: someOf([lead.mergedTitles, other.title === lead.title ? [] : [other.title], other.mergedTitles], String),
    };
    return { ...finding, impact: (0,_rank_js__WEBPACK_IMPORTED_MODULE_1__/* .impactOf */ .u)(finding) };
}
/**
 * Adds new findings to the known ones. Known findings keep their ids and are never merged with each other. Neither are
 * the `distinct` ones, which the chair has already told apart.
 */
function mergeFindings(known, raised, distinct = []) {
    const findings = [...known];
    for (const finding of [...distinct, ...raised]) {
        const others = distinct.includes(finding) ? findings.slice(0, known.length) : findings;
        const duplicate = findings.find(({ id }) => id !== "" && id === finding.id) ?? others.find((other) => isDuplicate(other, finding));
        if (duplicate)
            findings[findings.indexOf(duplicate)] = merged(duplicate, finding);
        else
            findings.push(finding);
    }
    return findings;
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

/***/ 67790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ implementationVerdict)
/* harmony export */ });
/** The caller first takes the dismissed gaps out of `findings`. */
function implementationVerdict({ findings, promises, failure }) {
    if (failure)
        return { state: "incomplete", waits: [] };
    if (findings.length > 0)
        return { state: "needs_revision", waits: [] };
    const open = ["unclear", "later"].filter((wait) => promises.some(({ status }) => status === wait));
    const waits = promises.length === 0 ? ["no-promises"] : open;
    return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}


/***/ }),

/***/ 32652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 94277:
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
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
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
// EXTERNAL MODULE: ./lib/implementation/review.js
var implementation_review = __webpack_require__(26932);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/findings/implementation-review.js
var findings_implementation_review = __webpack_require__(36123);
;// CONCATENATED MODULE: ./lib/report/terminal-implementation.js


function promiseLine({ text, status, reason, citations: [first] }, terminal) {
    const place = first ? ` (${terminal.pathOf?.(first.path) ?? first.path}:${first.line})` : "";
    return status === "met" ? `${text}${place}` : `${text} ${reason}`;
}
/** The count comes first, then the gaps, and the promises that are met come last. */
function implementationReport(name, review, terminal) {
    const { promises, findings, unmentioned, failure, notes } = review;
    const { bold } = terminal.colors;
    const list = (title, items) => items.length > 0 ? [`  ${bold(title)}`, ...items.map((item) => (0,report_terminal/* hanging */.rM)("    - ", (0,report_terminal/* inline */.mG)(item), terminal))] : [];
    const withStatus = (status) => promises.filter((promise) => promise.status === status).map((promise) => promiseLine(promise, terminal));
    const tally = failure && promises.length === 0 ? "not checked" : (0,findings_implementation_review/* promiseTally */.Sg)(promises);
    const blocks = [
        [`${bold((0,report_terminal/* inline */.mG)(terminal.pathOf?.(name) ?? name))}: ${tally}`, ...(failure ? (0,report_terminal/* problemLines */.pb)(failure, terminal) : [])],
        ...findings.map((finding, at) => [
            ...(at === 0 ? [`  ${bold("Gaps")}`] : []),
            ...(0,report_terminal/* findingLines */.hq)(finding, at + 1, terminal),
        ]),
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
// EXTERNAL MODULE: ./lib/hosts/cli/writing/model.js
var writing_model = __webpack_require__(28052);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/verify.js


















const EXIT_BY_STATE = {
    approved: cli/* EXIT */.dc.ok,
    awaiting_approval: cli/* EXIT */.dc.ok,
    needs_revision: cli/* EXIT */.dc.blocked,
    incomplete: cli/* EXIT */.dc.failed,
};
function verify_define(command) {
    command
        .argument("<design>", "the design document, or a feature's folder")
        .option("--base <ref>", "check what changed since this branch, tag or commit");
}
async function readDesign(cli, project, typed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cli.cwd, typed)).catch(() => undefined);
    const inside = file && (0,local/* pathWithin */.R)(project.root, file);
    const path = inside && ((0,layouts/* featureAround */.AJ)(inside)?.path ?? inside);
    const text = path && (await (0,subjects/* readDocument */.u0)(project, path));
    if (path && text?.trim())
        return { name: path, design: (0,files/* filesOf */.R8)(path, text) };
    throw new problem/* UsageError */.eb({
        problem: `${typed} cannot be the design.`,
        cause: file
            ? "It is empty, or it is neither a document nor a feature's folder of this repository."
            : "There is no such file.",
        fix: "Give the path of the design, as in `design-gate verify docs/plans/export-design.md`.",
    });
}
async function run(cli, [typed = ""], options) {
    const startedAt = performance.now();
    const project = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    if (!project.git) {
        throw new problem/* UsageError */.eb({
            problem: "There is no change to check.",
            cause: `${project.root} is not in a git repository.`,
            fix: "Run the command in a checkout of the project.",
        });
    }
    const config = await (0,load/* loadConfig */.Z9)(project);
    const { name, design } = await readDesign(cli, project, typed);
    const branch = await (0,repository_branch/* readBranch */.p)(project.git, options.base);
    const codebase = await (0,cli_codebase/* localCodebase */._)(project, branch);
    const model = await (0,writing_model/* requireModel */.n)(cli, config, "verify");
    if (branch.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    if ((0,diff/* changedCode */.w)(codebase).length === 0)
        cli.note("No code has changed, so the design is held to the repository as it is.");
    const request = { design, description: branch.description, config, codebase, model, onProgress: cli.progress.update };
    const review = await (0,implementation_review/* reviewImplementation */.d)(request).finally(cli.progress.finish);
    const { state } = (0,verdict/* implementationVerdict */.S)(review);
    if (cli.flags.json) {
        cli.printJson((0,json/* jsonReport */.L7)([{ kind: "implementation", name, state, tags: [], problem: review.failure, review }], model.usage()));
    }
    else {
        const pathOf = (path) => (0,external_node_path_.relative)(cli.cwd, (0,external_node_path_.resolve)(project.root, path));
        cli.print(`${implementationReport(name, review, { ...cli, pathOf })}\n`);
        cli.print(cli.colors.dim((0,report_terminal/* usageLine */.U0)(model.usage(), (performance.now() - startedAt) / 1000)));
    }
    return EXIT_BY_STATE[state];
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

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   f2: () => (/* binding */ citationText),
/* harmony export */   hq: () => (/* binding */ findingLines),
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

/***/ 48834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ readBranch)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41372);
// Works out what the current branch changes, so that the CLI reviews the same files as a pull request would.



const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop"];
const MAX_DESCRIPTION = 8000;
async function defaultBase(git) {
    for (const ref of USUAL_BASES)
        if (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, ref))
            return ref;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
        problem: "There is no branch to compare with.",
        cause: `None of ${USUAL_BASES.join(", ")} exists.`,
        fix: "Name one with --base REF, or name the files to review.",
    });
}
async function mergeBase(git, ref) {
    const problem = `The branch cannot be compared with "${ref}".`;
    const tip = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, ref);
    if (!tip) {
        const fix = "Check the spelling, or get it with `git fetch`.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem, cause: "This repository has no such branch, tag or commit.", fix });
    }
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(git, "merge-base", tip, "HEAD");
    if (commit)
        return commit;
    const fix = "In a shallow clone run `git fetch --unshallow`; otherwise name another --base.";
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem, cause: "They have no commit in common.", fix });
}
/** Compares the working folder with `baseRef`, or with the first of the usual bases that exists. */
async function readBranch(git, baseRef) {
    const untracked = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--others", "--exclude-standard"));
    // Before the first commit there is nothing to compare with, so every file is new.
    if (baseRef === undefined && !(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, "HEAD"))) {
        const paths = [...(0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-files", "-z")), ...untracked];
        return { changed: paths.map((path) => ({ path })), deleted: [], description: "" };
    }
    const ref = baseRef ?? (await defaultBase(git));
    const commit = await mergeBase(git, ref);
    const messages = (await git("log", "--reverse", "--no-merges", "--format=%B", `${commit}..HEAD`, "--")).toString();
    const branch = {
        base: { ref, commit },
        changed: untracked.map((path) => ({ path })),
        deleted: [],
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(messages.trim(), MAX_DESCRIPTION),
    };
    // Git prints a status and then a path for each file, or two paths for a rename.
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("diff", "-z", "--name-status", "--find-renames", commit, "--")).values();
    for (const status of fields) {
        const first = fields.next().value ?? "";
        if (status === "D")
            branch.deleted.push(first);
        else if (status.startsWith("R"))
            branch.changed.push({ path: fields.next().value ?? "", previousPath: first });
        else
            branch.changed.push({ path: first, previousPath: status === "A" ? undefined : first });
    }
    return branch;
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

/***/ 36959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58804);
// Reads a repository as it was at one commit, from git's objects. No filter or other program of the repository runs.



/** One run of git prints this many files or bytes at most, which keeps its command line and its output small. */
const BATCH = { files: 500, bytes: 4_000_000 };
/** Lists a commit's regular files. Symbolic links are left out, since a link's blob is only the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** `git show` prints blobs one after another with nothing between them, so their listed sizes tell them apart. */
async function* readBlobs(git, files) {
    for (let start = 0; start < files.length;) {
        const batch = [];
        let size = 0;
        for (const file of files.slice(start, start + BATCH.files)) {
            if (size >= BATCH.bytes)
                break;
            batch.push(file);
            size += file.size;
        }
        start += batch.length;
        const output = await git("show", "--no-textconv", ...batch.flatMap(({ blob }) => blob ?? []));
        if (output.length !== size)
            continue;
        let offset = 0;
        for (const file of batch) {
            yield { path: file.path, bytes: output.subarray(offset, offset + file.size) };
            offset += file.size;
        }
    }
}
/** Opens the files of one commit. Use `commitOf` to find the commit for a ref. */
function repositoryAt(git, commit) {
    let listing;
    return {
        list: () => (listing ??= treeOf(git, commit).then((files) => ({ files, complete: true }))),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
        readMany: (files) => readBlobs(git, files),
    };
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

/***/ 79507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   g: () => (/* binding */ openLocalRepository)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);
// Reads a repository from the disk, either as it is in the working folder or as it was at a commit. Paths come from
// documents, so no read may leave the root or enter `.git`, not even through a symbolic link.





/** The walk of a plain folder is bounded, because the folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
/** These are the only hidden folders that the walk enters. It enters them first, so the bound does not cut them. */
const PROJECT_FOLDERS = [".github", ".design", ".kiro", ".specify"];
/** Returns the repository path of a file, or undefined if the file lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
/** Finds the regular file at a path, after following links. Returns undefined if it is missing or may not be read. */
async function locate(root, path) {
    if (pathWithin(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) === undefined)
        return undefined;
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)).catch(() => undefined);
    const inside = file && pathWithin(root, file);
    if (!file || !inside || inside.toLowerCase().split("/").includes(".git"))
        return undefined;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    return stats.isFile() ? { file, size: stats.size } : undefined;
}
async function readFromDisk(root, path, maxBytes) {
    const found = await locate(root, path);
    if (!found)
        return undefined;
    if (found.size > maxBytes)
        throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, found.size, maxBytes);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(found.file).catch((error) => {
        const fix = "Check the file's permissions.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({ problem: `${path} could not be read.`, cause: (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error), fix });
    });
}
async function walk(root) {
    const paths = [];
    const folders = [""];
    let walked = 0;
    while (folders.length > 0 && walked < MAX_WALKED_ENTRIES) {
        const folder = folders.shift() ?? "";
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }).catch(() => [])) {
            if (++walked > MAX_WALKED_ENTRIES)
                break;
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            if (PROJECT_FOLDERS.some((name) => `${path}/`.startsWith(`${name}/`)) && entry.isDirectory())
                folders.unshift(path);
            else if (/^(\.git|\.env(\..*)?|node_modules)$/.test(entry.name))
                continue;
            else if (!entry.isDirectory())
                paths.push(path);
            else if (!entry.name.startsWith("."))
                folders.push(path);
        }
    }
    return { paths, complete: walked <= MAX_WALKED_ENTRIES && folders.length === 0 };
}
async function listOnDisk(root, git) {
    const { paths, complete } = git
        ? { paths: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--cached", "--others", "--exclude-standard")), complete: true }
        : await walk(root);
    const entries = [...new Set(paths)].sort().map(async (path) => {
        const found = await locate(root, path);
        return found ? [{ path, size: found.size, isLink: found.file !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) || undefined }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** Opens the git checkout that `folder` is in, or else the folder itself. */
async function openLocalRepository(folder, env) {
    const top = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(folder, env), "rev-parse", "--show-toplevel");
    const root = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(top ?? folder);
    const git = top === undefined ? undefined : (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(root, env);
    let listing;
    return {
        root,
        git,
        list: () => (listing ??= listOnDisk(root, git)),
        read: (path, maxBytes) => readFromDisk(root, path, maxBytes),
    };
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
