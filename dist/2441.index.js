export const id = 2441;
export const ids = [2441];
export const modules = {

/***/ 44299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ changedSubjects)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _meaning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69389);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29369);
// Works out which of a layout's subjects a change touches, and what each was before. The CLI and a pull request share this.




const SUBJECTS_AT_ONCE = 4;
/**
 * Lists the subjects of the configured layouts that hold one of the changed files, removed ones included. A subject
 * that is gone as a whole is left out. `isAboutContent` tells a file that cannot be reviewed from an outage.
 */
async function changedSubjects(config, changes, { head, base }, isAboutContent = (error) => error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm) {
    const placeOf = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .configuredPlaceOf */ .Dl)(config);
    const moves = changes.map(({ path, previousPath = path }) => ({ to: placeOf(path), from: placeOf(previousPath) }));
    const places = moves.flatMap(({ to, from }) => [to ?? [], from ?? []].flat());
    const touched = [...new Map(places.map((placed) => [placed.path, placed])).values()];
    const meaningIn = async (side, { path }) => {
        try {
            const text = side && (await (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(side, path));
            return text === undefined ? undefined : (0,_meaning_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr)({ path, text });
        }
        catch (error) {
            if (error instanceof Error && isAboutContent(error))
                return error;
            throw error;
        }
    };
    const read = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(SUBJECTS_AT_ONCE).map(touched, async (placed) => {
        const [now, before] = await Promise.all([meaningIn(head, placed), meaningIn(base, placed)]);
        return { ...placed, now, before };
    });
    // Only a subject that is gone can be the origin of another, and of one only. A copy is a new design.
    const gone = new Set(read.filter(({ now, before }) => now === undefined && before !== undefined));
    return read.flatMap(({ now, before, ...placed }) => {
        if (now === undefined)
            return [];
        const isOrigin = (old) => old.before === now ||
            old.path === placed.layout.unarchived?.(placed.path) ||
            moves.some(({ to, from }) => to?.path === placed.path && from?.path === old.path);
        const origin = before === undefined ? [...gone].find(isOrigin) : undefined;
        if (origin)
            gone.delete(origin);
        const meaning = typeof now === "string" ? now : undefined;
        const basePath = before === undefined ? origin?.path : placed.path;
        return [{ ...placed, basePath, meaning }];
    });
}


/***/ }),

/***/ 42565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ checkHousekeeping),
  P: () => (/* binding */ recheck)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/memoize.js
var memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/design/checks/run.js + 17 modules
var run = __webpack_require__(54796);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var feature_files = __webpack_require__(70996);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./lib/design/meaning/lines.js
// Follows the lines of a text through housekeeping. The words stay the same, so they show where each line went.

/** Chinese and Japanese may be wrapped between any two characters, so each of those counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;
const LIST_NUMBER = /^[\s>]*\d+[.)] /;
const BOUNDS = { maxEditLength: 2000, timeout: 3000 };
function wordsOf(text) {
    return text
        .split("\n")
        .flatMap((line, at) => (line.replace(LIST_NUMBER, "").match(WORD) ?? []).map((word) => ({ word, line: at + 1 })));
}
/** Makes a function that says which lines of `after` hold the words of some lines of `before`. */
function lineFollower(before, after) {
    const [old, present] = [wordsOf(before), wordsOf(after)];
    // If the diff gives up, the words are paired in their order, which is nearly right.
    const changes = (0,array/* diffArrays */.E)(old, present, { ...BOUNDS, comparator: (a, b) => a.word === b.word }) ?? [
        { count: old.length, added: false, removed: false },
    ];
    const newLines = [];
    let next = 0;
    for (const { count, added, removed } of changes) {
        for (let step = 0; step < count; step++) {
            if (!added)
                newLines.push((present[next] ?? present.at(-1))?.line ?? 1);
            if (!removed)
                next++;
        }
    }
    return ({ line, endLine }) => {
        const first = newLines.at(old.findIndex((word) => word.line >= line)) ?? 1;
        const last = newLines[old.findLastIndex((word) => word.line <= endLine)] ?? 1;
        return { line: first, endLine: Math.max(first, last) };
    };
}

// EXTERNAL MODULE: ./lib/design/quote.js
var quote = __webpack_require__(77678);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
;// CONCATENATED MODULE: ./lib/design/recheck.js








function check({ path, text, repository }, config, baseText) {
    return (0,run/* runChecks */.JT)({ path, text }, { head: repository, baseText, layout: (0,subjects/* layoutOf */.aH)(config, path, text) });
}
/**
 * The ways to tell that two measured findings are one fault, the surest first. An id depends on the path, and a title
 * may depend on the wrapping. Only a rule that reports each fault apart and never blocks needs one of those to match.
 */
const SAME_FAULT = [
    (one, other) => one.id === other.id,
    (one, other) => one.title === other.title,
    ({ rule, severity }) => (0,findings_finding/* isAtLeast */.du)(severity, "high") || run/* RULES */.y0.some(({ id, grouped }) => id === rule && grouped),
];
/** Returns the findings that have no counterpart among the others. Each of those stands for one finding only. */
function unmatched(findings, others) {
    const left = new Set(others);
    return SAME_FAULT.reduce((rest, isSame) => rest.filter((finding) => {
        const twin = [...left].find((other) => other.rule === finding.rule && isSame(finding, other));
        return !(twin && left.delete(twin));
    }), [...findings]);
}
/** Reviews housekeeping on a design that is merged already. Only the faults that the change brings are reported. */
async function checkHousekeeping(before, now, config) {
    const found = before.path === now.path && before.text === now.text ? [] : await check(now, config);
    const findings = found.length > 0 ? unmatched(found, await check(before, config)) : [];
    return { reviewers: [], findings, fixed: [], guidanceMet: [], questions: [], coverage: [], notes: [] };
}
function linesAt(text, { line, endLine = line }) {
    return text
        ?.split("\n")
        .slice(line - 1, endLine)
        .join("\n");
}
/** Moves everything in a review that points into the design to its place in the present text. */
function moved({ review, ...was }, now) {
    const [files, oldFiles] = [(0,feature_files/* filesOf */.R8)(now.path, now.text), was.text === undefined ? [] : (0,feature_files/* filesOf */.R8)(was.path, was.text)];
    const fileNow = (path) => (0,feature_files/* isPartOf */.xm)(was.path, path) ? files.find(({ name }) => name === path.slice(was.path.length + 1)) : undefined;
    const oldText = (path) => oldFiles.find((file) => file.path === path)?.text;
    const followerOf = (0,memoize/* memoize */.B)((path) => {
        const [before, text] = [oldText(path), fileNow(path)?.text ?? ""];
        if (before === text)
            return (range) => range;
        if (before !== undefined)
            return lineFollower(before, text);
        const [find, last] = [(0,quote/* quoteFinder */.dn)(text), text.trimEnd().split("\n").length];
        return ({ line }, quote = "") => find(quote, line) ?? { line: Math.min(line, last), endLine: Math.min(line, last) };
    });
    const place = (from, quote) => {
        const path = fileNow(from.path)?.path;
        if (path === undefined)
            return from;
        const { line, endLine } = followerOf(from.path)({ line: from.line, endLine: from.endLine ?? from.line }, quote);
        return { path, line, ...(endLine > line && { endLine }) };
    };
    const finding = (old) => {
        const locations = (0,findings_finding/* lineLocations */.lq)(old).map((each) => place(each, old.evidence));
        const [[from], [to]] = [(0,findings_finding/* lineLocations */.lq)(old), locations];
        // A replacement is for whole lines, so it fits only while those are the same.
        const fits = from && to && linesAt(oldText(from.path), from) === linesAt(fileNow(from.path)?.text, to);
        return { ...old, locations, replacement: fits ? old.replacement : undefined };
    };
    const entry = (old) => {
        if (old.line === undefined)
            return old;
        const { path, line } = place({ path: old.path ?? was.path, line: old.line });
        return { ...old, line, path: old.path && path };
    };
    return {
        ...review,
        findings: review.findings.map(finding),
        silenced: review.silenced?.map(finding),
        overruled: review.overruled?.map((each) => ({ ...each, finding: finding(each.finding) })),
        coverage: review.coverage.map(entry),
        outline: review.outline && { ...review.outline, phases: review.outline.phases.map(entry) },
    };
}
/**
 * Returns a review as it stands for the present text. A measured suggestion goes once its fault does. A blocker always
 * stays, because formatting can hide a fault from a check, as when it turns conflict markers into a quote.
 */
async function recheck(reviewed, now, { config, baseText, dismissed }) {
    const { text } = reviewed;
    const review = moved(reviewed, now);
    // With both texts at hand, all their faults are compared. Otherwise the review says which ones were known.
    const found = await check(now, config, text === undefined ? baseText : undefined);
    const known = text === undefined
        ? [...review.findings, ...(review.silenced ?? []), ...dismissed]
        : await check({ ...reviewed, text }, config);
    const suggestions = review.findings.filter(({ basis, severity }) => basis === "measured" && !(0,findings_finding/* isAtLeast */.du)(severity, "high"));
    const gone = unmatched(suggestions, found);
    const kept = review.findings.filter((finding) => !gone.includes(finding));
    const fresh = unmatched(found, known).filter(({ id }) => !kept.some((finding) => finding.id === id));
    return { ...review, findings: [...kept, ...fresh].sort(rank/* byRank */.O), fixed: [] };
}


/***/ }),

/***/ 78848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ sourceLineOf),
/* harmony export */   i: () => (/* binding */ withoutSourceLine)
/* harmony export */ });
/* harmony import */ var _document_hidden_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66072);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41349);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77678);



// The line may be plain text, a list item, a quote, a table row or a front matter key, with or without emphasis.
const SOURCE_LINE = /^[ \t>|]{0,8}(?:[-*+] {1,4})?[*_]{0,2}primary[ _-]source[*_]{0,2} ?[:：|][*_]{0,2}(.*)$/i;
/** Matches a line that cannot continue a wrapped sentence: a blank line, a new Markdown block or another label. */
const STARTS_NEW_BLOCK = /^\s*(?:$|[-*+#>|`<]|\d+[.)] |[\p{L} _-]{1,30}[:：](?:\s|$))/u;
/** Returns what a `Primary source:` line names, and where it is. A line in a code block or a comment is ignored. */
function sourceLineOf(text) {
    if (!/primary[ _-]source/i.test(text))
        return undefined;
    const { lines, codeBlocks, hidden } = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .T)("", text);
    const skipped = (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)([...codeBlocks, ...hidden.map(({ line, endLine }) => ({ line: line + 1, endLine }))]);
    for (const [at, written] of lines.entries()) {
        if (skipped.has(at + 1) || !SOURCE_LINE.test(written))
            continue;
        const first = SOURCE_LINE.exec((0,_document_hidden_js__WEBPACK_IMPORTED_MODULE_2__/* .splitHtml */ .q)(written, 1).shown)?.[1]?.trimEnd().replace(/\|$/, "");
        if (!first?.trim())
            continue;
        // A sentence may be wrapped over several lines; a reference is not.
        const isSentence = first.trim().split(/\s+/).length > 3;
        const rest = isSentence ? lines.slice(at + 1) : [];
        const end = rest.findIndex((line) => STARTS_NEW_BLOCK.test(line));
        const more = end === -1 ? rest : rest.slice(0, end);
        return { value: [first, ...more].join("\n").trim(), line: at + 1, endLine: at + 1 + more.length };
    }
    return undefined;
}
function withoutSourceLine(text) {
    const found = sourceLineOf(text);
    if (!found)
        return text;
    return text
        .split(/\r\n?|\n/)
        .toSpliced(found.line - 1, found.endLine - found.line + 1)
        .join("\n");
}


/***/ }),

/***/ 71145:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ namedSource),
/* harmony export */   Nj: () => (/* binding */ sourceProblem),
/* harmony export */   ev: () => (/* binding */ resolveSource),
/* harmony export */   fM: () => (/* binding */ withSourceText),
/* harmony export */   s5: () => (/* binding */ SOURCE_NOT_NAMED)
/* harmony export */ });
/* unused harmony export isUndecided */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _repository_credentials_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77926);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65656);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77591);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36702);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70996);
/* harmony import */ var _source_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78848);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29369);
// Reads a design's primary source, which is the request that the design answers. A person must name it, and it is never
// guessed. Only issues and files of the same repository are read; any other address is only recorded.










/** The source is limited in size because it goes into every prompt whole. */
const MAX_SOURCE_BYTES = 200_000;
/** Matches an empty value or a placeholder, such as "TBD" or "<link>". */
const UNDECIDED = /^(?:tbd|tbc|todo|unknown|pending|\?+|-+|\.{3}|…|<[^>]*>|\[[^\]]*\]|\{[^}]*\})?$/i;
/** Splits a value into its first reference (an issue, a link, a quoted name or a word) and the text after it. */
const REFERENCE = /^(?:see +)?(?:(?:github +)?issue +#?(?<issue>\d+)|\[[^\]]*\]\(<?(?<link>[^)>]+)>?\)|[`<"](?<quoted>[^`>"]+)[`>"]|(?<word>\S+?))(?:[.,;:]?(?:\s+|$))(?<rest>[\s\S]*)$/i;
/**
 * Returns the source that the first of these texts names in a `Primary source:` line. Placeholders are skipped. Of a
 * feature only the main file counts, since its research may use the same words for something else.
 */
function namedSource(...texts) {
    return texts
        .map((text) => (0,_source_line_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceLineOf */ .V)((0,_feature_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesOf */ .R8)("", text)[0].text)?.value)
        .find((value) => value !== undefined && !isUndecided(value));
}
function isUndecided(named) {
    return UNDECIDED.test(named.trim().replace(/^[*_`]+|[*_`]+$|(?<!\.)\.$/g, ""));
}
function unusable(name, cause, fix) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({ problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .QU)(name), 200)} cannot be the primary source.`, cause, fix });
}
async function issueSource(number, reader) {
    const issue = await reader.readIssue(number);
    if (!issue)
        throw unusable(`#${number}`, "This repository has no such issue.", "Check the number.");
    return { kind: "issue", name: `#${number}`, text: `${issue.title}\n\n${issue.body}`.trim() };
}
async function fileSource(written, reader) {
    const name = written.replace(/#.*$/, "");
    const fromRoot = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name).replace(/^\//, "");
    const fromDocument = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(reader.path ?? ""), name);
    for (const path of new Set(name.startsWith(".") ? [fromDocument, fromRoot] : [fromRoot, fromDocument])) {
        if (path.startsWith("../"))
            continue;
        const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(reader.repository, path, MAX_SOURCE_BYTES);
        if (text === undefined)
            continue;
        const instead = "Name the issue, file or words in which the work was asked for.";
        if (path === reader.path || (0,_subjects_js__WEBPACK_IMPORTED_MODULE_7__/* .isDesignPath */ .ms)(reader.config)(path)) {
            throw unusable(path, "It is a design document: an answer to a request, not the request.", instead);
        }
        if ((0,_repository_credentials_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsCredentials */ .H)(path))
            throw unusable(path, "Files that hold credentials are never sent to a model.", instead);
        if (!text.trim())
            throw unusable(path, "It is empty.", instead);
        return { kind: "file", name: path, text };
    }
    return undefined;
}
function decoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
/** Reads the issue or file that a reference leads to, or records it as a URL. Any other word gives undefined. */
async function resolveReference(reference, reader) {
    const [, repository, number] = /^(?:([\w.-]+\/[\w.-]+)?#|GH-)(\d{1,9})$/i.exec(reference) ?? [];
    const own = reader.url?.toLowerCase();
    if (number) {
        const isOwn = !repository || own?.endsWith(`/${repository.toLowerCase()}`);
        return isOwn ? issueSource(Number(number), reader) : { kind: "url", name: reference };
    }
    if (!/^https?:\/\//i.test(reference)) {
        return /[./]/.test(reference) && reference.length <= 300 ? fileSource(decoded(reference), reader) : undefined;
    }
    const inside = own && reference.toLowerCase().startsWith(`${own}/`) ? reference.slice(own.length + 1) : "";
    const issue = /^issues\/(\d{1,9})\/?(?:[?#]|$)/.exec(inside)?.[1];
    if (issue)
        return issueSource(Number(issue), reader);
    const file = /^blob\/[^/]+\/([^?#]+)/.exec(inside)?.[1];
    return (file && (await fileSource(`/${decoded(file)}`, reader))) || { kind: "url", name: (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .QU)(reference) };
}
/**
 * Reads what a person named: "none", an issue, a file, a URL or a paragraph. Words after a reference are added to its
 * text, which is how a request is widened and how a URL gets its text. What cannot be a source throws a `UsageError`.
 */
async function resolveSource(named, reader) {
    const written = named.trim();
    if (isUndecided(written)) {
        throw unusable(`"${written}"`, "It names nothing.", 'Name an issue, a file, a URL or a paragraph, or say "none".');
    }
    if (/^[*_`"]*none[*_`"]*(?:\.?$| +[-–—(])/i.test(written))
        return { kind: "none", name: "" };
    const { issue, link, quoted, word, rest = "" } = REFERENCE.exec(written)?.groups ?? {};
    const reference = issue ? `#${issue}` : (link ?? quoted ?? word ?? "");
    // A path with spaces looks like a reference followed by words, so the whole value is tried as a path first.
    const hasSpaces = rest !== "" && /^[^\n]{1,300}\.\w{1,8}$/.test(written);
    const whole = hasSpaces ? await fileSource(written, reader) : undefined;
    if (whole)
        return whole;
    const source = await resolveReference(reference, reader);
    if (source)
        return rest ? { ...source, text: [source.text, rest].filter(Boolean).join("\n\n") } : source;
    // A mistyped path must be an error, and must not be taken for the text of the request.
    const isPath = link !== undefined || (rest === "" && /^[^\s。]*(?:\/[^\s。]*|\.[a-z]{1,8})$/i.test(reference));
    if (isPath)
        throw unusable(reference, "This repository has no such file.", "Check the path, from the repository's root.");
    if (Buffer.byteLength(written) > MAX_SOURCE_BYTES)
        throw unusable("That text", "It is over 200 KB.", "Shorten it.");
    return { kind: "text", name: "", text: written };
}
/** Adds the source's text to the hash of what a verdict depends on, so that a change to it calls for a new round. */
function withSourceText(setup, source) {
    return source?.text === undefined ? setup : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)(setup, source.text);
}
const SOURCE_NOT_NAMED = {
    problem: "The primary source is not named.",
    cause: "A design answers to one request, and that is never guessed.",
};
/**
 * Says why drafting and automatic fixing must wait for a source, or returns undefined if they can go ahead. `how` is
 * the command or option that names a source.
 */
function sourceProblem(source, how) {
    if (!source) {
        return {
            ...SOURCE_NOT_NAMED,
            fix: `Use ${how} with an issue, a file, a URL, a paragraph or "none", or write a \`Primary source:\` line.`,
        };
    }
    if (source.kind !== "url" || source.text !== undefined)
        return undefined;
    return {
        problem: "The text of the primary source is missing.",
        cause: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$)(source.name, 200)} is outside this repository, so it is recorded and not fetched.`,
        fix: `Use ${how} with that address, followed by its text.`,
    };
}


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

/***/ 57819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ asRead)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26362);
// A finding quotes the source of a document, often from the middle of a list, a table or a bold phrase. This file turns
// such a piece into the words that a reader sees on the rendered page.

const TABLE_RULE = /^[\s|:-]+$/;
/** The HTML that only styles text. Any other tag stays, since it is more often a name, as in `List<T>`. */
const STYLE_TAG = /^<\/?(?:a|b|i|u|em|strong|code|kbd|mark|sub|sup|span)(?:\s[^>]*)?>$/;
/** What the parser leaves as text: a task's box, an alert's label, and references whose targets are not in the quote. */
const BRACKETS = /^\[(?:[ xX]|![A-Z]+)\](?: |$)|\[\^[\w-]{1,40}\]|(?<![\w\]])\[([^[\]]{2,200})\]\[[^[\]]{0,200}\]/g;
/** A name such as `__init__`, whose underscores the parser takes for bold. */
function isDunder(tokens, index) {
    const { type, markup } = tokens[index] ?? {};
    const [inner, other] = type === "strong_open" ? [index + 1, index + 2] : [index - 1, index - 2];
    return markup === "__" && tokens[other]?.markup === "__" && /^[a-z_]+$/.test(tokens[inner]?.content ?? "");
}
function inlineText({ type, content, markup, children }) {
    if (type === "inline" || type === "image")
        return (children ?? []).map((child, index, all) => (isDunder(all, index) ? "__" : inlineText(child))).join("");
    if (type === "code_inline")
        return `\`${content}\``;
    if (type === "softbreak" || type === "hardbreak" || /^<br\s*\/?>$/i.test(content))
        return " ";
    if (type === "html_inline" && STYLE_TAG.test(content))
        return "";
    // Struck-out text means the opposite, so the quote must say so.
    if (markup === "~~")
        return type === "s_open" ? "(struck out: " : ")";
    // A quote that starts or ends inside a bold phrase has only one of its two markers.
    return content
        .replace(BRACKETS, "$1")
        .replace(/^\*\*(?=\p{L})|(?<=\s)\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*(?=[\s.,:]|$)/gu, "");
}
/** The parser reads a row as a table only below a header, so the cells are made into items of a list. */
function rowAsList(line) {
    if (!line.trimStart().startsWith("|"))
        return line;
    const cells = TABLE_RULE.test(line) ? [] : line.split(/(?<!\\)\|/).filter((cell) => cell.trim());
    return cells.map((cell) => `- ${cell.trim().replaceAll("\\|", "|")}`).join("\n");
}
/** Returns a piece of Markdown as one line without its markup. Code keeps its backticks. The result is not escaped. */
function asRead(source) {
    const blocks = _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdown */ .w.parse(source.split("\n").map(rowAsList).join("\n"), {}).map((token) => {
        const isCode = token.type === "fence" || token.type === "code_block";
        const text = (isCode ? token.content : inlineText(token)).replace(/\s+/g, " ").trim();
        return isCode && text ? `\`${text}\`` : text;
    });
    const joined = blocks
        .filter(Boolean)
        .reduce((all, block) => (all === "" ? block : `${all}${/[.:!?。：]$/.test(all) ? " " : " · "}${block}`), "");
    return joined || source;
}


/***/ })

};
