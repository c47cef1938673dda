export const id = 9981;
export const ids = [9981];
export const modules = {

/***/ 28763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YF: () => (/* binding */ applyChanges),
  Q1: () => (/* binding */ changesFromAnswer),
  Uu: () => (/* binding */ requestForSpecifics)
});

// UNUSED EXPORTS: decisionText

// EXTERNAL MODULE: ./lib/decisions/decision.js
var decision = __webpack_require__(69889);
// EXTERNAL MODULE: ./lib/decisions/parse.js + 1 modules
var parse = __webpack_require__(7833);
;// CONCATENATED MODULE: ./lib/decisions/edit.js


function insertLines(file, at, lines, lineEnd) {
    const sharesLine = /[^\r\n]/.test(file.charAt(at));
    return `${file.slice(0, at)}${lineEnd}${lines.join(lineEnd)}${sharesLine ? lineEnd : ""}${file.slice(at)}`;
}
function withBlock(file, lineEnd) {
    const before = file === "" ? `# Design state${lineEnd}` : /[\r\n]$/.test(file) ? file : file + lineEnd;
    return `${before}${lineEnd}<decisions>${lineEnd}</decisions>${lineEnd}`;
}
/**
 * Numbers new decisions and adds them under their cycle's heading, or above all cycles if no cycle is named. A missing
 * block or heading is created.
 */
function addDecisions(file, additions, options) {
    if (additions.length === 0)
        return { file, added: [] };
    const { sections, end, nextNumber } = (0,parse/* parseState */.B)(file);
    if (sections.length === 0)
        return addDecisions(withBlock(file, options.lineEnd), additions, options);
    const cycle = options.cycle && (0,decision/* storable */.hN)(options.cycle);
    const added = additions.map(({ category, text, status }, index) => ({
        number: nextNumber + index,
        category: (0,decision/* storable */.hN)(category.replace(/[[\]]/g, " ")).slice(0, 60).trim() || "General",
        text: (0,decision/* storable */.hN)(text),
        status,
        cycle,
    }));
    const lines = added.map(decision/* formatDecision */.WS);
    const section = cycle ? sections.findLast((candidate) => (0,decision/* isSameName */.yS)(candidate.cycle, cycle)) : sections[0];
    const inserted = section ? lines : ["", `### cycle: ${cycle}`, ...lines];
    return { file: insertLines(file, section?.end ?? end, inserted, options.lineEnd), added };
}
function keyOf({ number, text }) {
    return `${number} ${text}`;
}
/** Changes decisions in place. `missed` lists those that the file does not hold as they were read. */
function amendDecisions(file, amendments) {
    const pending = new Map(amendments.map((amendment) => [keyOf(amendment.decision), amendment]));
    const firstLine = ({ text, continued }) => text.slice(0, text.length - continued.length);
    let amended = "";
    let copied = 0;
    for (const stored of (0,parse/* parseState */.B)(file).decisions) {
        const change = pending.get(keyOf(stored))?.change;
        if (!change)
            continue;
        pending.delete(keyOf(stored));
        const kept = file.slice(stored.from, stored.from + firstLine(stored).length);
        amended += `${file.slice(copied, stored.from)}${change.text === undefined ? kept : (0,decision/* storable */.hN)(change.text)}`;
        amended += (0,decision/* marksOf */.Ok)({ ...stored, ...change });
        copied = stored.to;
    }
    return { file: amended + file.slice(copied), missed: [...pending.values()].map(({ decision }) => decision) };
}

// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
;// CONCATENATED MODULE: ./lib/authoring/interview/apply-answer.js




const NO_CHANGES = { additions: [], amendments: [] };
function decisionText({ label }, answer) {
    return (0,decision/* storable */.hN)(`${label}${/[?？:]$/.test(label) ? "" : ":"} ${answer}`);
}
function recordAnswer(question, answer, status) {
    return { additions: [{ category: question.category, text: decisionText(question, answer), status }], amendments: [] };
}
/**
 * Reads an answer to "is this right?". Yes locks the decisions. For a single decision, no rejects it, and a replacement
 * rejects it and is locked in its place.
 */
function changesFromConfirmation({ question, answer }, decisions) {
    const setStatus = (status) => ({
        additions: [],
        amendments: decisions.map((decision) => ({ decision, change: { status } })),
    });
    const [only] = decisions.length === 1 ? decisions : [];
    // A token's decision reads "name is value", so an answer that repeats the value means yes.
    const [, name, value] = /^(.{1,120}?) is (.+)$/.exec(only?.text ?? "") ?? [];
    const assent = value !== undefined && answer.toLowerCase() === value.toLowerCase() ? "yes" : (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return setStatus("locked");
    if (assent === "unsure")
        return NO_CHANGES;
    if (assent === "no")
        return only ? setStatus("rejected") : NO_CHANGES;
    if (!only)
        return recordAnswer(question, answer);
    const instead = answer
        .replace(/^(?:no|nope|n)\s*[,.:;–—-]+\s*(?=\S)/i, "")
        .replace(/^(?:no )?(?:use|make it|change it to) (?=\S)/i, "");
    const text = name ? `${name} is ${instead.replace(/ instead\.?$/i, "")}` : decisionText(question, instead);
    return { ...setStatus("rejected"), additions: [{ category: question.category, text, status: "locked" }] };
}
/** Reads an answer to a model's proposal. An unsure answer records the proposal as tentative. */
function changesFromProposal({ question, answer }, proposal) {
    const assent = (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return recordAnswer(question, proposal);
    if (assent === "unsure")
        return recordAnswer(question, proposal, "tentative");
    return assent === "no" ? NO_CHANGES : recordAnswer(question, `${proposal} Corrected: ${answer}`);
}
/** Works out what an answer adds to the decisions or changes in them. It writes nothing. */
function changesFromAnswer(exchange, decisions) {
    const { question, answer } = exchange;
    if (question.confirms)
        return changesFromConfirmation(exchange, question.confirms);
    if (question.proposal)
        return changesFromProposal(exchange, question.proposal);
    if ((0,wording/* isSkip */.yL)(answer))
        return NO_CHANGES;
    if (question.sharpens === undefined)
        return recordAnswer(question, answer);
    // The generic answer was saved at once, in case no better one came, so its decision is amended here.
    const first = question.sharpens;
    const decision = decisions.findLast(({ text }) => text === decisionText(question, first));
    const better = (0,wording/* isOnlyGeneric */.WS)(first) || (0,wording/* comparable */.Zm)(answer).includes((0,wording/* comparable */.Zm)(first)) ? answer : `${first}; ${answer}`;
    if (!decision)
        return recordAnswer(question, better);
    return { additions: [], amendments: [{ decision, change: { text: decisionText(question, better) } }] };
}
/**
 * Returns a request for specifics if the answer was generic. The answer to such a request is never challenged again.
 */
function requestForSpecifics({ question, answer }) {
    const { id, category, label, example, sharpens, confirms, proposal } = question;
    const word = sharpens === undefined && !confirms && !proposal && (0,wording/* genericWordIn */.zp)(answer);
    if (!word)
        return undefined;
    const text = `"${word}" could describe almost any product. Can you be more specific? Give an example, a number, or something that it rules out.`;
    return { id: `${id}/specifics`, category, label, example, text, sharpens: answer };
}
/** Returns the text of STATE.md with the changes made, and says which decisions they touched. */
function applyChanges(file, { additions, amendments }, options) {
    const amended = amendDecisions(file, amendments);
    const { file: result, added } = addDecisions(amended.file, additions, options);
    const numbers = new Set(amendments.filter(({ decision }) => !amended.missed.includes(decision)).map(({ decision }) => decision.number));
    const changed = numbers.size > 0 ? (0,parse/* parseState */.B)(result).decisions.filter(({ number }) => numbers.has(number)) : [];
    return { file: result, saved: [...changed, ...added], missed: amended.missed };
}


/***/ }),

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

/***/ 61044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ discuss_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decisions_decision = __webpack_require__(69889);
// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/authoring/interview/agenda.js
var agenda = __webpack_require__(36337);
// EXTERNAL MODULE: ./lib/authoring/interview/brief.js
var interview_brief = __webpack_require__(89785);
// EXTERNAL MODULE: ./lib/authoring/interview/choose.js
var choose = __webpack_require__(78084);
// EXTERNAL MODULE: ./lib/authoring/interview/confirm.js
var interview_confirm = __webpack_require__(47721);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
;// CONCATENATED MODULE: ./lib/authoring/interview/design-folder.js






/** An update takes milliseconds, so an older lock was left by a crash. */
const STALE_LOCK_MS = 3000;
/**
 * Throws if any part of the path is a symbolic link or the wrong kind of entry. A cloned repository can hold a link
 * that would lead a write anywhere.
 */
async function refuseLinks(root, path) {
    for (let part = path; part !== "."; part = (0,external_node_path_.dirname)(part)) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, part)).catch(() => undefined);
        if (!stats || (part === path ? stats.isFile() : stats.isDirectory()))
            continue;
        const kind = part === path ? "file" : "folder";
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${path} cannot be used.`,
            cause: stats.isSymbolicLink()
                ? `${part} is a symbolic link, and the interview writes only inside .design/.`
                : `${part} is not a ${kind}.`,
            fix: `Replace it with a real ${kind}.`,
        });
    }
}
/** Reads a file under .design/. A file that does not exist yet reads as empty text. */
async function readDesignFile(root, { path, maxBytes }) {
    await refuseLinks(root, path);
    const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, path)).catch(() => undefined);
    if (stats && stats.size > maxBytes)
        throw (0,too_large/* tooLarge */.g)(path, stats.size, maxBytes);
    return (0,decode/* decodeExactly */.lc)(stats ? await (0,promises_.readFile)((0,external_node_path_.join)(root, path)) : new Uint8Array(), path);
}
/** Keeps two interviews from updating a file at once. The lock is a folder, because making a folder is atomic. */
async function withLock(file, work) {
    const lock = `${file}.lock`;
    for (;;) {
        const error = await (0,promises_.mkdir)(lock).catch((caught) => caught);
        if (!error)
            return work().finally(() => (0,promises_.rmdir)(lock).catch(() => { }));
        if (error.code !== "EEXIST")
            throw error;
        const heldSince = (await (0,promises_.lstat)(lock).catch(() => undefined))?.mtimeMs ?? Date.now();
        await (Math.abs(Date.now() - heldSince) > STALE_LOCK_MS ? (0,promises_.rm)(lock, { recursive: true, force: true }) : (0,external_node_timers_promises_.setTimeout)(20));
    }
}
/** Replaces a file so that, after a crash or a power cut, it is either all old or all new. */
async function replaceAtomically(file, bytes) {
    const temporary = `${file}.tmp`;
    const mode = (await (0,promises_.lstat)(file).catch(() => undefined))?.mode;
    await (0,promises_.rm)(temporary, { force: true });
    const handle = await (0,promises_.open)(temporary, "wx");
    try {
        if (mode !== undefined)
            await handle.chmod(mode);
        await handle.writeFile(bytes);
        await handle.sync();
        await handle.close();
        await (0,promises_.rename)(temporary, file);
    }
    finally {
        await handle.close();
        await (0,promises_.rm)(temporary, { force: true });
    }
}
/** Edits the file as it is now, so that what an editor or another interview saved meanwhile is kept. */
async function updateDesignFile(root, file, edit) {
    const target = (0,external_node_path_.join)(root, file.path);
    await refuseLinks(root, file.path);
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        await withLock(target, async () => {
            const { text, form } = await readDesignFile(root, file);
            const edited = edit(text, form.lineEnd);
            const bytes = (0,decode/* encodeExactly */.rL)(edited, form);
            if (bytes.length > file.maxBytes)
                throw (0,too_large/* tooLarge */.g)(file.path, bytes.length, file.maxBytes);
            if (edited !== text)
                await replaceAtomically(target, bytes);
        });
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            throw error;
        const fix = "Check the folder's permissions and the free disk space.";
        throw new lib_problem/* ProblemError */.Mm({ problem: `${file.path} could not be written.`, cause: (0,lib_problem/* messageOf */.bD)(error), fix });
    }
}

// EXTERNAL MODULE: ./lib/tokens/token.js
var tokens_token = __webpack_require__(92163);
;// CONCATENATED MODULE: ./lib/authoring/interview/handoff.js


/**
 * Turns a handoff's new tokens into tentative decisions, and updates those that are still tentative. What a person has
 * decided is left alone and any difference is reported as a conflict, so the same handoff can be sent again.
 */
function importTokens(tokens, decisions) {
    const known = new Map();
    for (const decision of decisions) {
        const [name = ""] = decision.text.split(" is ", 1);
        known.set(name, [...(known.get(name) ?? []), decision]);
    }
    const changes = { additions: [], amendments: [] };
    const conflicts = [];
    for (const token of tokens) {
        const text = (0,decisions_decision/* storable */.hN)(`${token.name} is ${token.value}`);
        const earlier = known.get(text.split(" is ", 1)[0] ?? "") ?? [];
        if (earlier.some((decision) => decision.text.toLowerCase() === text.toLowerCase()))
            continue;
        const standing = earlier.findLast(({ status }) => status !== "rejected");
        if (!standing)
            changes.additions.push({ category: (0,tokens_token/* categoryOf */.Qd)(token), text, status: "tentative" });
        else if (standing.status === "tentative")
            changes.amendments.push({ decision: standing, change: { text } });
        else
            conflicts.push(`The handoff says that ${text}, but this stands: ${(0,decisions_decision/* formatDecision */.WS)(standing)}`);
    }
    return { changes, conflicts };
}

// EXTERNAL MODULE: ./lib/authoring/interview/apply-answer.js + 1 modules
var apply_answer = __webpack_require__(28763);
// EXTERNAL MODULE: ./lib/authoring/interview/bank.js
var bank = __webpack_require__(16647);
;// CONCATENATED MODULE: ./lib/authoring/interview/contradiction.js


// Finds the contradictions between decisions that show in their words alone: a decision that replaces another by its
// id, refuses what the other wants, or gives the same thing another value. A model, if there is one, reports the
// subtler ones.
const REPLACES = /\b(?:instead of|replac\w+|overrid\w+|supersed\w+|revers\w+|contradict\w+|forget|drop|not)\s+D-?(\d+)/gi;
const NEGATION = /\b(?:no|not|never|without|drop|remove|dont)\b(.*)/;
const SETTING = /^(.*?)(?: is | are | should be | must be | will be | ?= ?)(#[\da-f]{3,8}\b|\d[\d.]*[a-z%]*)/i;
function claimsOf({ text }) {
    const claims = { wanted: new Set(), refused: new Set(), values: new Map() };
    // A decision on what is out of scope names things without wanting them.
    if (text.startsWith(bank/* OUT_OF_SCOPE */.oc))
        return claims;
    for (const clause of text.split(/(?<=[,;.:?]) | but | and /).filter((part) => !part.endsWith("?"))) {
        const negated = NEGATION.exec((0,wording/* comparable */.Zm)(clause))?.[1];
        const words = (0,wording/* contentWordsOf */.MO)(negated ?? clause);
        const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
        if (negated === undefined)
            for (const pair of pairs)
                claims.wanted.add(pair);
        else if (pairs[0])
            claims.refused.add(pairs[0]);
        const [, subject = "", value] = SETTING.exec(clause.slice(0, 300)) ?? [];
        const name = (0,wording/* contentWordsOf */.MO)(subject).join(" ");
        if (name && value)
            claims.values.set(name, value.toLowerCase().replace(/\.$/, ""));
    }
    return claims;
}
function clash(a, b) {
    return ([...a.refused].some((pair) => b.wanted.has(pair)) ||
        [...b.refused].some((pair) => a.wanted.has(pair)) ||
        [...a.values].some(([name, value]) => (b.values.get(name) ?? value) !== value));
}
function contradictedBy(later, earlier) {
    const named = [...later.text.matchAll(REPLACES)].map((match) => Number(match[1]));
    const claims = claimsOf(later);
    return earlier.filter((decision) => decision.number !== undefined &&
        decision.number !== later.number &&
        decision.status !== "rejected" &&
        (named.includes(decision.number) || clash(claims, claimsOf(decision))));
}

// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./lib/authoring/interview/quality.js




// Rates answers by their wording, with no model, so that a project can see which questions draw poor answers. A
// question is flagged once it has been asked `MIN_ASKS` times and over `POOR_PERCENT` of its answers were low or
// skipped.
const qualitySchema = schemas/* enum */.k5n(["high", "medium", "low", "skipped"]);
const FULL_ANSWER_WORDS = 10;
const MIN_ASKS = 3;
const POOR_PERCENT = 60;
/**
 * A short answer is `low` unless it holds a specific value, and a full answer is `medium` if it hedges. Any other
 * answer that is not a skip is `high`.
 */
function rate(answer) {
    if ((0,wording/* isSkip */.yL)(answer))
        return { quality: "skipped", evidence: answer.trim() ? "declined to answer" : "empty answer" };
    const count = (0,wording/* wordsOf */.Z9)(answer).length;
    const words = (0,counted/* counted */.h)(count, "word");
    const [value] = (0,wording/* specificValuesIn */.gz)(answer);
    const hedge = (0,wording/* hedgeIn */.dE)(answer);
    if (count < FULL_ANSWER_WORDS && !value)
        return { quality: "low", evidence: `${words}, no specific value` };
    if (count >= FULL_ANSWER_WORDS && hedge)
        return { quality: "medium", evidence: `${words}, hedged with "${hedge}"` };
    return {
        quality: "high",
        evidence: value ? `${words}, specific value "${(0,clip/* clip */.$)(value, 40)}"` : `${words}, no hedging`,
    };
}
/** These are the fields that are read from a line of question-quality.jsonl. A line may hold others. */
const ratedExchangeSchema = schemas/* looseObject */._H3({
    question_id: schemas/* string */.YjP(),
    question_text: schemas/* string */.YjP().default(""),
    quality: qualitySchema,
    evidence: schemas/* string */.YjP().default(""),
});
/** Counts the ratings of each question. Flagged questions come first, and then the most asked. */
function statsOf(exchanges) {
    const stats = new Map();
    for (const { question_id: id, question_text: text, quality } of exchanges) {
        const known = stats.get(id) ?? { id, text, asks: 0, high: 0, medium: 0, low: 0, skipped: 0, flagged: false };
        const next = { ...known, text, asks: known.asks + 1, [quality]: known[quality] + 1 };
        stats.set(id, {
            ...next,
            flagged: next.asks >= MIN_ASKS && (next.low + next.skipped) * 100 > next.asks * POOR_PERCENT,
        });
    }
    return [...stats.values()].sort((a, b) => Number(b.flagged) - Number(a.flagged) || b.asks - a.asks);
}

;// CONCATENATED MODULE: ./lib/authoring/interview/logs.js




// The interview keeps two logs of JSON lines under .design/. The quality log has a line for each question asked, and
// the insights log has a line for each session.
const MAX_LOG_BYTES = 20 * 1024 * 1024;
const QUALITY_LOG = { path: ".design/learnings/question-quality.jsonl", maxBytes: MAX_LOG_BYTES };
const INSIGHTS_LOG = { path: ".design/intel/insights.jsonl", maxBytes: MAX_LOG_BYTES };
function append(root, file, fields) {
    const line = JSON.stringify({ ts: new Date().toISOString(), ...fields });
    return updateDesignFile(root, file, (text, lineEnd) => `${text}${/[^\r\n]/.test(text.slice(-1)) ? lineEnd : ""}${line}${lineEnd}`);
}
function parseEntry(line) {
    try {
        return ratedExchangeSchema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
/** Reads the quality log. A line that cannot be parsed is skipped, and counted in `unreadable`. */
async function readExchanges(root) {
    const lines = (await readDesignFile(root, QUALITY_LOG)).text.split(/[\r\n]/).filter((line) => line.trim());
    const exchanges = lines.flatMap((line) => parseEntry(line) ?? []);
    return { exchanges, unreadable: lines.length - exchanges.length };
}
/** This suffix ends a log entry's evidence, and lets `logContradiction` find the entry behind a decision. */
function savedAs(number) {
    return `; saved as ${(0,decisions_decision/* idOf */.TH)(number)}`;
}
function logExchange(root, { question, answer }, decision, cycle) {
    const { quality, evidence } = rate(answer);
    return append(root, QUALITY_LOG, {
        question_id: question.id,
        question_text: question.text,
        answer_summary: (0,clip/* clip */.$)((0,decisions_decision/* storable */.hN)(answer), 200),
        quality,
        evidence: evidence + (decision?.number === undefined ? "" : savedAs(decision.number)),
        cycle: cycle ?? null,
    });
}
/** Lowers the rating of the answer behind a decision to `low`. It edits in place, so each exchange stays one line. */
function logContradiction(root, number, reason) {
    const lower = (line) => {
        const entry = line.includes(savedAs(number)) ? parseEntry(line) : undefined;
        if (!entry?.evidence.endsWith(savedAs(number)))
            return line;
        return JSON.stringify({ ...JSON.parse(line), quality: "low", evidence: `${(0,decisions_decision/* idOf */.TH)(number)} was ${reason}` });
    };
    return updateDesignFile(root, QUALITY_LOG, (text) => text.replace(/[^\r\n]+/g, lower));
}
function logInsight(root, insight) {
    return append(root, INSIGHTS_LOG, {
        agent: "design-gate discuss",
        cycle: insight.cycle ?? null,
        stage: insight.stage,
        one_line_insight: insight.text,
        artifacts_written: insight.written,
    });
}

// EXTERNAL MODULE: ./lib/decisions/parse.js + 1 modules
var parse = __webpack_require__(7833);
// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
;// CONCATENATED MODULE: ./lib/authoring/interview/state-file.js





const STATE_FILE = { path: decisions_decision/* STATE_PATH */.K, maxBytes: read/* MAX_STATE_BYTES */.fM };
async function readState(root) {
    return (0,parse/* parseState */.B)((await readDesignFile(root, STATE_FILE)).text).decisions;
}
/** Applies changes to STATE.md as it is on disk at this moment. If there are no changes, the file is not touched. */
async function saveChanges(root, changes, cycle) {
    let applied = { file: "", saved: [], missed: [] };
    if (changes.additions.length + changes.amendments.length === 0)
        return applied;
    await updateDesignFile(root, STATE_FILE, (file, lineEnd) => {
        applied = (0,apply_answer/* applyChanges */.YF)(file, changes, { cycle, lineEnd });
        return applied.file;
    });
    return applied;
}

;// CONCATENATED MODULE: ./lib/authoring/interview/local-interview.js







const MAX_SHOWN = 3;
/** Writes changes to STATE.md and tells the person. It then reads the file again, to take in any edit made by hand. */
async function save(session, changes) {
    const { root, cycle, respondent } = session;
    const { saved, missed } = await saveChanges(root, changes, cycle);
    for (const decision of saved)
        session.saved.set(decision.number, decision);
    session.decisions = await readState(root);
    const lines = saved.length > MAX_SHOWN ? [(0,counted/* counted */.h)(saved.length, "decision")] : saved.map(decisions_decision/* formatDecision */.WS);
    for (const line of lines)
        respondent.tell(`Saved ${line}`);
    for (const decision of missed)
        respondent.warn(`This was edited meanwhile, so it is left alone: ${(0,decisions_decision/* formatDecision */.WS)(decision)}`);
    return saved;
}
/**
 * Warns that `later` contradicts each of the `earlier` decisions, and lowers the rating of the answers behind those.
 */
async function reportContradictions(session, earlier, later) {
    if (later?.number === undefined)
        return;
    for (const { number, text } of earlier) {
        if (number === undefined || number === later.number)
            continue;
        await logContradiction(session.root, number, `contradicted by ${(0,decisions_decision/* idOf */.TH)(later.number)}`);
        session.respondent.warn(`${(0,decisions_decision/* idOf */.TH)(later.number)} seems to contradict ${(0,decisions_decision/* idOf */.TH)(number)} (${text}). Edit or remove the one that no longer holds.`);
    }
}
/** Asks a question, and has the answer on disk before it returns. Returns false if the person has left. */
async function askAndSave(session, question) {
    const typed = session.signal.aborted ? undefined : await session.respondent.ask(question);
    if (typed === undefined)
        return false;
    const exchange = { question, answer: (0,decisions_decision/* storable */.hN)(typed) };
    const saved = await save(session, (0,apply_answer/* changesFromAnswer */.Q1)(exchange, session.decisions)).catch((error) => {
        const details = (0,lib_problem/* problemOf */.Zw)(error, "The answer could not be saved.");
        throw new lib_problem/* ProblemError */.Mm({ ...details, fix: `${details.fix} Your last answer was not saved: ${exchange.answer}` });
    });
    session.exchanges.push(exchange);
    const latest = saved.at(-1);
    await logExchange(session.root, exchange, latest, session.cycle);
    if (latest && !question.confirms)
        await reportContradictions(session, contradictedBy(latest, session.decisions), latest);
    return true;
}
/**
 * Runs `work` with the model, and again without it if that fails. A model's failure thus never ends the interview: the
 * built-in questions take over.
 */
async function withModelIfAny(session, work) {
    if (!session.model)
        return work();
    try {
        return await session.respondent.wait(work(session.model));
    }
    catch (error) {
        const reason = (0,lib_problem/* sentencesOf */.cj)((0,lib_problem/* problemOf */.Zw)(error, "The model call failed."));
        if (!session.signal.aborted)
            session.respondent.warn(`${reason} Going on with the built-in questions.`);
        session.model = undefined;
        return work();
    }
}

// EXTERNAL MODULE: ./lib/design/material.js
var material = __webpack_require__(30877);
;// CONCATENATED MODULE: ./lib/authoring/interview/probes.js







// Decides which decisions `discuss --spec` probes with further questions, and how much confidence their answers earn.
const DECISIONS_PROBED = 3;
const PROBES = [
    { aspect: "exactly", text: "What exactly does that mean? Give a value, a name or an example." },
    { aspect: "exceptions", text: "Where does it not hold, and what happens there instead?" },
    { aspect: "check", text: "How would a reviewer tell that it was broken?" },
];
/**
 * Scores how specific a decision is. Length and concrete values raise the score, and hedges and generic words lower it.
 */
function specificity({ text }) {
    const answer = text.replace(/^[^:?]{1,300}[:?] /, "");
    const doubts = [(0,wording/* hedgeIn */.dE)(answer), (0,wording/* genericWordIn */.zp)(answer)].filter(Boolean).length;
    return Math.min((0,wording/* wordsOf */.Z9)(answer).length, 20) + 10 * Math.min((0,wording/* specificValuesIn */.gz)(answer).length, 3) - 10 * doubts;
}
/**
 * Picks the vaguest of the decisions that are in force and have no confidence yet. Tentative decisions and the answers
 * to earlier probes are never probed.
 */
function leastSpecified(decisions, cycle) {
    return decisions
        .filter((decision) => decision.number !== undefined && decision.confidence === undefined)
        .filter(({ status, text }) => status !== "rejected" && status !== "tentative" && !/^On D-\d+/.test(text))
        .filter((decision) => cycle === undefined || decision.cycle === undefined || (0,decisions_decision/* isSameName */.yS)(decision.cycle, cycle))
        .map((decision) => ({ decision, score: specificity(decision) }))
        .sort((a, b) => a.score - b.score)
        .slice(0, DECISIONS_PROBED)
        .map(({ decision }) => decision);
}
const probesSchema = schemas/* object */.Ikc({ exactly: schemas/* string */.YjP(), exceptions: schemas/* string */.YjP(), check: schemas/* string */.YjP() });
/**
 * Returns three probing questions, in a model's words if there is one. The third is for when two answers leave doubt.
 */
async function probesOf(decision, interview, model) {
    const task = `This decision is too loose to build from. Write three short probing questions about it. exactly: for the value or example that pins it down. exceptions: for the likeliest case where it does not hold. check: for how a reviewer would see that it was broken.`;
    const worded = model
        ? await (0,choose/* askAbout */.D2)(model, interview, probesSchema, (0,material/* data */.p)("decision to probe", (0,decisions_decision/* formatDecision */.WS)(decision)), task)
        : {};
    return PROBES.map(({ aspect, text }) => {
        const own = (0,decisions_decision/* storable */.hN)(worded[aspect] ?? "");
        return {
            id: `probe/${aspect}`,
            category: decision.category ?? "General",
            label: `On ${(0,decisions_decision/* idOf */.TH)(decision.number)}, ${aspect}`,
            text: `${(0,decisions_decision/* idOf */.TH)(decision.number)} says "${(0,clip/* clip */.$)(decision.text, 200)}". ${own && own.length <= choose/* MAX_QUESTION */.gC ? own : text}`,
        };
    });
}
const WORTH = { high: 1, medium: 0.5, low: 0.25, skipped: 0 };
/** Gives a confidence from 1, if every probe was skipped, to 5, if every answer was specific or else full and firm. */
function confidenceOf(answers) {
    const worth = answers.reduce((sum, answer) => sum + WORTH[rate(answer).quality], 0);
    return 1 + Math.round((4 * worth) / Math.max(answers.length, 1));
}

;// CONCATENATED MODULE: ./lib/authoring/interview/interview.js













/** If the first two probes of a decision give this confidence, out of 5, the third is not asked. */
const ENOUGH_CONFIDENCE = 4;
/** Asks questions until none is left. Returns false if the person left first. */
async function askAgenda(session) {
    for (;;) {
        const choice = await withModelIfAny(session, (model) => (0,choose/* nextQuestion */.Yx)(session, model));
        for (const id of choice.covered)
            session.covered.add(id);
        await reportContradictions(session, choice.contradicted, [...session.saved.values()].at(-1));
        if (!choice.question)
            return true;
        if (!(await askAndSave(session, choice.question)))
            return false;
    }
}
/** Probes the least specified decisions, and records a confidence for each. Returns false if the person left first. */
async function probeDecisions(session) {
    for (const decision of leastSpecified(session.decisions, session.cycle)) {
        const answers = [];
        for (const question of await withModelIfAny(session, (model) => probesOf(decision, session, model))) {
            if (answers.length === 2 && confidenceOf(answers) >= ENOUGH_CONFIDENCE)
                break;
            // A probe that an earlier session recorded is not asked again, and its answer still counts.
            const earlier = session.decisions.find(({ text }) => text.startsWith(`${question.label}: `));
            if (!earlier && !(await askAndSave(session, question)))
                return false;
            answers.push(earlier?.text.slice(question.label.length + 2) ?? session.exchanges.at(-1)?.answer ?? "");
        }
        await save(session, { additions: [], amendments: [{ decision, change: { confidence: confidenceOf(answers) } }] });
    }
    return true;
}
async function importHandoff(session, tokens) {
    const { changes, conflicts } = importTokens(tokens, session.decisions);
    for (const conflict of conflicts)
        session.respondent.warn(conflict);
    await save(session, changes);
}
function summaryOf({ exchanges, saved }, finished) {
    if (finished && exchanges.length + saved.size === 0)
        return "Nothing was left to ask.";
    const skipped = exchanges.filter(({ answer }) => (0,wording/* isSkip */.yL)(answer)).length;
    const categories = [...new Set([...saved.values()].flatMap(({ category }) => category ?? []))];
    const asked = `${(0,counted/* counted */.h)(exchanges.length, "question")}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
    const recorded = `${(0,counted/* counted */.h)(saved.size, "decision")}${categories.length > 0 ? ` (${categories.join(", ")})` : ""}`;
    return `${finished ? "Finished" : "Stopped"} after ${asked}: saved ${recorded}.`;
}
/** Reads everything before it writes anything, so that a damaged file changes nothing. */
async function startSession(request) {
    const { project, respondent, model, lookups, signal, cycle } = request;
    const decisions = await readState(project.root);
    const brief = await (0,interview_brief/* readBrief */.T)(project, { designs: request.designs });
    const { exchanges } = await readExchanges(project.root);
    await readDesignFile(project.root, INSIGHTS_LOG);
    return {
        root: project.root,
        respondent,
        model,
        lookups,
        signal,
        cycle,
        reach: request.tokens ? "handoff" : request.all ? "all" : "usual",
        brief: { ...brief, undecided: [...request.reviewerQuestions, ...brief.undecided] },
        decisions,
        everAsked: new Set(exchanges.map((exchange) => exchange.question_id)),
        exchanges: [],
        covered: new Set(),
        saved: new Map(),
    };
}
/** Runs one session of the interview in a local project. Each answer is saved as soon as it is given. */
async function runInterview(request) {
    const session = await startSession(request);
    if (request.tokens)
        await importHandoff(session, request.tokens);
    if (request.confirmAll) {
        const amendments = (0,interview_confirm/* tentativeOf */.u)(session.decisions).map((decision) => ({
            decision,
            change: { status: "locked" },
        }));
        await save(session, { additions: [], amendments });
    }
    const finished = (await askAgenda(session)) && (!request.spec || (await probeDecisions(session)));
    const { root, cycle, exchanges, saved } = session;
    const summary = summaryOf(session, finished);
    const written = [...(saved.size > 0 ? [decisions_decision/* STATE_PATH */.K] : []), ...(exchanges.length > 0 ? [QUALITY_LOG.path] : [])];
    await logInsight(root, { text: summary, stage: "discuss", written, cycle });
    return { finished, exchanges, saved: [...saved.values()], undecided: (0,agenda/* undecidedOf */.dZ)(session).length, summary };
}

// EXTERNAL MODULE: ./lib/authoring/lookups.js
var authoring_lookups = __webpack_require__(25106);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/usage.js
var usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/hosts/cli/codebase.js
var codebase = __webpack_require__(32652);
// EXTERNAL MODULE: ./lib/decisions/question.js
var question = __webpack_require__(23563);
;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/inputs.js







const MAX_FILE_BYTES = 5 * 1024 * 1024;
async function readNamedFile(cli, typed) {
    const file = (0,external_node_path_.resolve)(cli.cwd, typed);
    const problem = `${typed} could not be read.`;
    const stats = await (0,promises_.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new lib_problem/* UsageError */.eb({
            problem,
            cause: stats ? "It is not a file." : "There is no such file.",
            fix: "Check the path.",
        });
    if (stats.size > MAX_FILE_BYTES)
        throw (0,too_large/* tooLarge */.g)(typed, stats.size, MAX_FILE_BYTES);
    return (0,promises_.readFile)(file).catch((error) => {
        throw new lib_problem/* ProblemError */.Mm({ problem, cause: (0,lib_problem/* messageOf */.bD)(error), fix: "Check the file's permissions." });
    });
}
/** Reads the design tokens in the file of `--from-handoff`. */
async function readHandoff(cli, typed) {
    const { readTokens } = await Promise.all(/* import() */[__webpack_require__.e(2132), __webpack_require__.e(231)]).then(__webpack_require__.bind(__webpack_require__, 30231));
    return readTokens(await readNamedFile(cli, typed), typed);
}
const questionsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), text: schemas/* string */.YjP() })).default([]);
const reportSchema = schemas/* object */.Ikc({ subjects: schemas/* array */.YOg(schemas/* object */.Ikc({ questions: questionsSchema })) });
/** Reads the reviewers' questions from the file of `--from-review`, which holds the output of `review --json`. */
async function readReviewerQuestions(cli, typed) {
    const text = (0,decode/* decodeText */.g7)(await readNamedFile(cli, typed), typed);
    try {
        const { subjects } = reportSchema.parse(JSON.parse(text));
        return subjects.flatMap(({ questions }) => questions.map(({ id, text }) => (0,question/* openQuestion */.R)(text, id)));
    }
    catch {
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${typed} holds no reviewers' questions.`,
            cause: "It is not the JSON report of a review.",
            fix: "Make one with `design-gate review --json > review.json`.",
        });
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js + 2 modules
var wrap_ansi = __webpack_require__(73658);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/respondent.js
// Puts the interview's questions to a person at a terminal, or reads the answers from a pipe.




const LEAVING = /^\/?(quit|exit)$/i;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const SHOW_WAIT_AFTER_MS = 150;
/**
 * Rewrites the keys on stdin to work around the prompt library. It drops what was typed before a line feed, keeps only
 * the first line of a paste, and hangs on Ctrl-D.
 */
function keyboard() {
    const { stdin } = process;
    const keys = new external_node_stream_.Transform({
        transform(chunk, _, done) {
            const typed = chunk.toString("latin1").replace(/\r?\n/g, "\r").replaceAll(CTRL_D, CTRL_C);
            done(null, Buffer.from(typed.replace(/\r(?!$)/g, " "), "latin1"));
        },
    });
    return stdin.pipe(Object.assign(keys, { isTTY: true, setRawMode: (isRaw) => stdin.setRawMode(isRaw) }));
}
/**
 * Prompts go to stderr, which leaves stdout to the result. At a prompt, Ctrl-C arrives as a key instead of a signal, so
 * it is passed on to `stop`.
 */
async function atTerminal(cli, stop) {
    const { isCancel, log, text } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    const output = process.stderr;
    const input = keyboard();
    const wrapped = (message) => (0,wrap_ansi/* default */.A)((0,text_escape/* plain */.pj)(message), Math.max(output.columns - 4, 20));
    return {
        async ask({ text: question, example }) {
            const placeholder = example ? `e.g. ${example}` : "Enter skips, Ctrl-C stops";
            const answer = await text({
                message: wrapped(question).replaceAll("\n", "\n│  "),
                input,
                placeholder,
                defaultValue: "",
                output,
                signal: stop.signal,
            });
            if (!isCancel(answer))
                return LEAVING.test(answer.trim()) ? undefined : answer;
            stop.abort();
            return undefined;
        },
        tell: (message) => (cli.flags.quiet ? undefined : log.success(wrapped(message), { output })),
        warn: (message) => log.warn(wrapped(message), { output }),
        async wait(work) {
            const timer = setTimeout(() => output.write("│  Thinking…"), SHOW_WAIT_AFTER_MS);
            return work.finally(() => {
                clearTimeout(timer);
                output.write("\r\x1b[2K");
            });
        },
    };
}
/** Reads each answer as one line of stdin. The end of the input ends the interview. */
function throughPipe(cli, stop) {
    const lines = (0,external_node_readline_.createInterface)({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: stop.signal })[Symbol.asyncIterator]();
    return {
        async ask({ text }) {
            cli.warn(`? ${text}`);
            const { value, done } = await lines.next();
            return done || LEAVING.test(value.trim()) ? undefined : value;
        },
        tell: (message) => cli.note(`  ${message}`),
        warn: (message) => cli.warn(`  ${message}`),
        wait: (work) => work,
    };
}
async function openRespondent(cli, stop) {
    return cli.isInteractive ? atTerminal(cli, stop) : throughPipe(cli, stop);
}

;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/stats.js





function flaggedLines({ id, text, asks, low, skipped }) {
    const percent = Math.round((100 * (low + skipped)) / asks);
    return `  ${(0,terminal/* inline */.mG)(id)}: ${percent}% of ${asks} asks (${skipped} skipped, ${low} low)\n    ${(0,terminal/* inline */.mG)(text)}`;
}
/** Prints the report of `discuss --stats`, which lists the questions that people often skip or answer poorly. */
async function printStats(cli, root, cycle) {
    const log = await readExchanges(root);
    if (log.unreadable > 0)
        cli.warn(`${(0,counted/* counted */.h)(log.unreadable, "line")} of ${QUALITY_LOG.path} could not be read and did not count.`);
    const exchanges = log.exchanges.filter((exchange) => cycle === undefined || exchange.cycle === cycle);
    const questions = statsOf(exchanges);
    const flagged = questions.filter((question) => question.flagged);
    if (cli.flags.json) {
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            exchanges: exchanges.length,
            flagged: flagged.map(({ id }) => id),
            questions,
        });
        return;
    }
    const rule = "skipped or rated low more than 60% of the time in three or more asks";
    cli.print(`${(0,counted/* counted */.h)(exchanges.length, "exchange")} on ${(0,counted/* counted */.h)(questions.length, "question")}.`);
    cli.print(flagged.length === 0
        ? `No question was ${rule}.`
        : [`Flagged, as ${rule}:`, ...flagged.map(flaggedLines)].join("\n"));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var feature_files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/hosts/cli/file-or-words.js
var file_or_words = __webpack_require__(38234);
// EXTERNAL MODULE: ./lib/hosts/cli/review/document-files.js
var document_files = __webpack_require__(9020);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/answers.js
var answers = __webpack_require__(16077);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/subjects.js
var rounds_subjects = __webpack_require__(26577);
;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/subject.js
// Works out what `discuss` is about: a topic, the documents that were named, or those that the branch changes.











const MAX_CYCLE_NAME = 80;
function cycleOf(name) {
    const cycle = (0,clip/* clip */.$)((0,decisions_decision/* storable */.hN)(name.replaceAll("*", "")).replace(/^[^\p{L}\p{N}]+/u, ""), MAX_CYCLE_NAME);
    return (0,decisions_decision/* isCycleName */.aT)(cycle) ? cycle : undefined;
}
async function subjectOf(cli, files) {
    if (files.length > subjects/* MAX_DOCUMENTS */.Og)
        throw new lib_problem/* ProblemError */.Mm((0,subjects/* tooManyDocuments */.Yv)(files.length));
    const subject = { name: files.map(({ name }) => name).join(", "), questions: [], designs: [] };
    const findKept = (0,rounds_subjects/* keptFinder */.h)(cli);
    for (const file of files) {
        const text = await (0,document_files/* textOf */.b6)(file);
        const parts = (0,feature_files/* filesOf */.R8)(file.path, text).filter((part) => !part.name || (0,feature_files/* isProse */.y6)(part));
        subject.designs.push(parts.map((part) => part.text).join("\n"));
        subject.questions.push(...(0,answers/* openQuestionsOf */.P)(await findKept(file, text)));
    }
    return subject;
}
function topicOf(cli, words) {
    const topic = words.join(" ").trim();
    // The shell has split these words, so one that has a folder or a document's ending was meant as a file.
    const paths = words.length > 1 ? words.filter((word) => /\.(md|mdx|markdown)$/i.test(word)) : [];
    for (const typed of [topic, ...paths])
        (0,file_or_words/* refuseMistypedFile */.u)(cli, typed, "topic");
    if (topic)
        return { name: `the topic "${(0,clip/* clip */.$)(topic, 200)}"`, questions: [], designs: [topic], cycle: cycleOf(topic) };
    throw new lib_problem/* UsageError */.eb({
        problem: "There is nothing to discuss.",
        cause: "The topic is empty.",
        fix: 'Name a topic or a document, as in `design-gate discuss "a waiting list"`.',
    });
}
/** The interview needs no document, so a branch that cannot be compared or read leaves it without a subject. */
async function branchSubject(cli, home, config) {
    try {
        const files = home.git ? await (0,document_files/* defaultDocuments */._c)({ ...cli, note: () => { } }, home, config) : [];
        return files.length > 0 ? await subjectOf(cli, files) : undefined;
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            return undefined;
        throw error;
    }
}
async function readSubject(cli, home, config, words) {
    if (words.length === 0)
        return branchSubject(cli, home, config);
    const names = (0,file_or_words/* isOnDisk */.L)(cli, words.join(" ")) ? [words.join(" ")] : words;
    if (!names.every((name) => (0,file_or_words/* isOnDisk */.L)(cli, name)))
        return topicOf(cli, words);
    // A plain word such as "billing" is a topic, even where a folder of code has that name.
    const mayBeTopic = names.every((name) => /^[^./\\]+$/.test(name) && (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(cli.cwd, name)).isDirectory());
    const files = await (0,document_files/* namedDocuments */.qS)(cli, home, names).catch((error) => {
        if (mayBeTopic && error instanceof lib_problem/* UsageError */.eb)
            return undefined;
        throw error;
    });
    if (!files)
        return topicOf(cli, words);
    const cycle = cycleOf(files.map(({ path }) => external_node_path_.posix.basename(path).replace(/\.\w+$/, "")).join(", "));
    return { ...(await subjectOf(cli, files)), cycle };
}

// EXTERNAL MODULE: ./lib/hosts/cli/project.js
var cli_project = __webpack_require__(16167);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/discuss.js
// `design-gate discuss` interviews a person about a design and records the decisions.

















/** The exit code that a shell reports for Ctrl-C. */
const INTERRUPTED = 130;
function cycleName(typed) {
    const name = (0,decisions_decision/* storable */.hN)(typed);
    if ((0,decisions_decision/* isCycleName */.aT)(name))
        return name;
    throw new esm/* InvalidArgumentError */.Di("Use up to 80 characters, starting with a letter or a digit.");
}
function discuss_define(command) {
    command
        .argument("[topic or file...]", "what to discuss (default: the design documents that this branch changes)")
        .option("--all", "go through everything undecided in one pass")
        .option("--spec", "then probe the three least specified decisions, and rate each from 1 to 5")
        .option("--cycle <name>", "record decisions under this cycle's heading", cycleName)
        .addOption(new esm/* Option */.c$("--from-handoff <file>", "confirm design tokens (W3C, Figma variables or CSS)").conflicts([
        "all",
        "fromReview",
    ]))
        .option("--from-review <file>", "also ask the reviewers' questions in the output of review --json")
        .addOption(new esm/* Option */.c$("--stats", "list the questions that get poor answers, and ask nothing").conflicts([
        "all",
        "spec",
        "fromHandoff",
        "fromReview",
    ]));
}
function report(cli, result, usage, seconds) {
    const { finished, exchanges, saved, undecided, summary } = result;
    if (cli.flags.json) {
        const decisions = saved.map(({ number = 0, category, text, status, confidence, cycle }) => ({
            id: (0,decisions_decision/* idOf */.TH)(number),
            category,
            text,
            status,
            confidence,
            cycle,
        }));
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            finished,
            asked: exchanges.length,
            undecided,
            decisions,
            usage: (0,json/* usageJson */.AE)(usage),
        });
        return;
    }
    cli.print(`${cli.isInteractive ? "\n" : ""}${(0,terminal/* inline */.mG)(summary)}${saved.length > 0 ? ` See ${decisions_decision/* STATE_PATH */.K}.` : ""}`);
    if (!finished)
        cli.print("Run the same command again to go on from here.");
    else if (undecided > 0)
        cli.print(`${(0,counted/* counted */.h)(undecided, "item is", "items are")} still undecided: \`design-gate discuss --all\` goes through them.`);
    if (usage.calls > 0)
        cli.print(cli.colors.dim((0,terminal/* usageLine */.U0)(usage, seconds)));
}
async function run(cli, words, options) {
    const startedAt = performance.now();
    const { all, spec, fromHandoff, fromReview } = options;
    const project = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    if (words.length > 0 && (options.stats || fromHandoff !== undefined)) {
        throw new lib_problem/* UsageError */.eb({
            problem: `${options.stats ? "--stats" : "--from-handoff"} takes no topic or document.`,
            cause: "It is about the whole project.",
            fix: "Leave out one or the other.",
        });
    }
    if (options.stats)
        return printStats(cli, project.root, options.cycle).then(() => cli_cli/* EXIT */.dc.ok);
    const tokens = fromHandoff === undefined ? undefined : await readHandoff(cli, fromHandoff);
    const reviewerQuestions = fromReview === undefined ? [] : await readReviewerQuestions(cli, fromReview);
    const stop = new AbortController();
    const interrupt = () => stop.abort();
    const { config } = await (0,cli_project/* loadProject */.g)(cli.env, project);
    const subject = tokens ? undefined : await readSubject(cli, project, config, words);
    const cycle = options.cycle ?? subject?.cycle;
    if (subject)
        cli.note(`Discussing ${(0,terminal/* inline */.mG)(subject.name)}.`);
    const model = await cli.openModel(config, stop.signal);
    const lookups = model && (await (0,authoring_lookups/* lookupsFor */.P)({ config, codebase: await (0,codebase/* localCodebase */._)(project) }, "question"));
    if (!model && !tokens)
        cli.note("No model is in use, so the questions come from the built-in bank.");
    process.once("SIGINT", interrupt);
    try {
        const respondent = await openRespondent(cli, stop);
        const confirmAll = cli.flags.yes && tokens !== undefined;
        const result = await runInterview({
            project,
            respondent,
            model,
            lookups,
            signal: stop.signal,
            all,
            spec,
            cycle,
            designs: subject?.designs,
            tokens,
            confirmAll,
            reviewerQuestions: fromReview === undefined ? (subject?.questions ?? []) : reviewerQuestions,
        });
        for (const note of model?.notes() ?? [])
            cli.warn(note);
        report(cli, result, model?.usage() ?? usage/* NO_USAGE */.yJ, (performance.now() - startedAt) / 1000);
        return stop.signal.aborted ? INTERRUPTED : cli_cli/* EXIT */.dc.ok;
    }
    finally {
        process.off("SIGINT", interrupt);
        // An open pipe would keep the process waiting for answers that it no longer wants.
        process.stdin.destroy();
    }
}


/***/ }),

/***/ 38234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isOnDisk),
/* harmony export */   u: () => (/* binding */ refuseMistypedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _missing_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29957);
// `draft` and `discuss` take either a file or words. This file keeps a mistyped file name from being taken for words,
// which would spend money and a person's time on nonsense.





/** A file's name may hold spaces, but a longer text that ends in one is a sentence about that file. */
const MAX_WORDS_IN_A_NAME = 3;
function isOnDisk(cli, typed) {
    return typed.trim() !== "" && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed));
}
function looksLikeFile(cli, typed) {
    const words = typed.trim().split(/\s+/);
    const hasFolder = /[/\\]/.test(words[0] ?? "");
    if (words.length > 1)
        return _missing_file_js__WEBPACK_IMPORTED_MODULE_3__/* .DOCUMENT_ENDING */ .ib.test(typed) && (hasFolder || words.length <= MAX_WORDS_IN_A_NAME);
    return /^[^。]*(?:[/\\][^。]*|\.[a-z]{1,8})$/i.test(typed) || isOnDisk(cli, `${typed}.md`);
}
/** Throws if the text looks like the name of a file and there is none. `meant` is what words would have been. */
function refuseMistypedFile(cli, typed, meant) {
    if (isOnDisk(cli, typed) || !looksLikeFile(cli, typed))
        return;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({
        problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(typed, 200)} could not be read.`,
        cause: `It looks like the name of a file, and there is no such file in ${cli.cwd}.`,
        fix: `${(0,_missing_file_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(cli, typed) ?? "Check the path."} If it is the ${meant} itself, say it in a few more words.`,
    });
}


/***/ }),

/***/ 92163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Ls: () => (/* binding */ MAX_VALUE),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   bb: () => (/* binding */ hexColor),
/* harmony export */   gz: () => (/* binding */ TokenError),
/* harmony export */   uO: () => (/* binding */ MAX_ALIAS_DEPTH),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/** Says what is wrong inside a token file. `parseTokens` turns it into a problem that names the file. */
class TokenError extends Error {
}
/** A chain of aliases that is longer than this is taken to be a cycle. */
const MAX_ALIAS_DEPTH = 20;
const MAX_NESTING = 30;
const MAX_VALUE = 2000;
/** Tokens are limited in number, because each becomes a line that every reviewer reads. */
const MAX_TOKENS = 2000;
function checkCount(count) {
    if (count > MAX_TOKENS)
        throw new TokenError(`It has more than ${MAX_TOKENS} tokens, which is the limit.`);
}
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Writes a colour in hex. The channels and `alpha` run from 0 to 1. */
function hexColor(channels, alpha = 1) {
    const bytes = [...channels, ...(alpha < 1 ? [alpha] : [])].map((channel) => Math.round(Math.min(Math.max(channel, 0), 1) * 255));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
const COLOR_VALUE = /^(#[\da-f]{3,8}$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\()/i;
/** The first match wins, so that `text-color` is a colour and `letter-spacing` is typography. */
const CATEGORIES = [
    ["Color", /colou?r|palette|gradient/],
    ["Shadow", /shadow|elevation/],
    ["Motion", /duration|easing|\bease|bezier|transition|motion|animat/],
    ["Typography", /font|typograph|\btype\b|\btext\b|line.?height|letter|leading|tracking/],
    ["Radius", /radius|radii|rounded|corner/],
    ["Border", /border|stroke/],
    ["Spacing", /spac|gap|padding|margin|gutter|inset/],
    ["Layout", /width|height|size|breakpoint|container|z.?index/],
];
/** Chooses the category of a token's decision from its value, or else its type, or else its name. */
function categoryOf({ name, value, type = "" }) {
    if (COLOR_VALUE.test(value))
        return "Color";
    const matching = (words) => CATEGORIES.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
    return matching(type) ?? matching(name) ?? "Token";
}


/***/ }),

/***/ 61318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86311);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ }),

/***/ 42710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ BananaSlug)
});

// UNUSED EXPORTS: slug

;// CONCATENATED MODULE: ./node_modules/github-slugger/regex.js
// This module is generated by `script/`.
/* eslint-disable no-control-regex, no-misleading-character-class, no-useless-escape */
const regex = /[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g

;// CONCATENATED MODULE: ./node_modules/github-slugger/index.js


const own = Object.hasOwnProperty

/**
 * Slugger.
 */
class BananaSlug {
  /**
   * Create a new slug class.
   */
  constructor () {
    /** @type {Record<string, number>} */
    // eslint-disable-next-line no-unused-expressions
    this.occurrences

    this.reset()
  }

  /**
   * Generate a unique slug.
  *
  * Tracks previously generated slugs: repeated calls with the same value
  * will result in different slugs.
  * Use the `slug` function to get same slugs.
   *
   * @param  {string} value
   *   String of text to slugify
   * @param  {boolean} [maintainCase=false]
   *   Keep the current case, otherwise make all lowercase
   * @return {string}
   *   A unique slug string
   */
  slug (value, maintainCase) {
    const self = this
    let result = slug(value, maintainCase === true)
    const originalSlug = result

    while (own.call(self.occurrences, result)) {
      self.occurrences[originalSlug]++
      result = originalSlug + '-' + self.occurrences[originalSlug]
    }

    self.occurrences[result] = 0

    return result
  }

  /**
   * Reset - Forget all previous slugs
   *
   * @return void
   */
  reset () {
    this.occurrences = Object.create(null)
  }
}

/**
 * Generate a slug.
 *
 * Does not track previously generated slugs: repeated calls with the same value
 * will result in the exact same slug.
 * Use the `GithubSlugger` class to get unique slugs.
 *
 * @param  {string} value
 *   String of text to slugify
 * @param  {boolean} [maintainCase=false]
 *   Keep the current case, otherwise make all lowercase
 * @return {string}
 *   A unique slug string
 */
function slug (value, maintainCase) {
  if (typeof value !== 'string') return ''
  if (!maintainCase) value = value.toLowerCase()
  return value.replace(regex, '').replace(/ /g, '-')
}


/***/ })

};
