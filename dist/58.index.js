export const id = 58;
export const ids = [58];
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

/***/ 7833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ parseState)
});

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decision = __webpack_require__(69889);
;// CONCATENATED MODULE: ./lib/decisions/line.js
// People edit STATE.md by hand, so a line may be a list item, bold, a table row or a heading, with any kind of dash.
const BULLET = /^(?:(?:[-*+•>|]|\d{1,6}[.)]|#{1,6})\s+){0,3}(?:\[[ x]\]\s+)?/i;
const ID = /^[*_`[]{0,3}D[\s_–—‑-]?(\d{1,9})(?![\p{L}\d])[*_`\]]{0,3}\s*(?:[:：.)|–—]|--?(?=\s))?[*_`]{0,3}(?:\s+|(?=\[)|(?<=[:：])|$)/iu;
const CATEGORY = /^[*_`]{0,3}\[([^[\]]{1,60})\](?!\()[*_`]{0,3}(?:\s*[:|])?\s*/;
const STATUS = /[*_]{0,2}\((tentative|locked|rejected)(?:\s?[:,–—-][^()]{0,60})?\)[*_]{0,2}$/i;
const CONFIDENCE = /(?:[–—,(]|--?)?\s?confidence\s?[:=]?\s?([1-5])\s?\/\s?5\)?$/i;
/** Marks are looked for only this far from the end, so that a long line is parsed in linear time. */
const TAIL = 120;
function isListItem(line) {
    return /^(?:[-*+•]|\d{1,6}[.)])\s/.test(line.trimStart());
}
function withoutMarks(written) {
    let text = written;
    const take = (pattern) => {
        const match = pattern.exec(text.slice(-TAIL));
        if (match)
            text = text.slice(0, -match[0].length).trimEnd();
        return match?.[1];
    };
    // The confidence may stand before or after the status.
    const trailing = take(CONFIDENCE);
    const status = take(STATUS)?.toLowerCase();
    const confidence = trailing ?? take(CONFIDENCE);
    return { text, status, confidence: confidence === undefined ? undefined : Number(confidence) };
}
function parseLine(line) {
    let rest = line.trim();
    if (rest.startsWith("|") && rest.endsWith("|"))
        rest = rest.slice(0, -1).trimEnd();
    const to = line.length - line.trimStart().length + rest.length;
    const take = (pattern) => {
        const match = pattern.exec(rest);
        rest = rest.slice(match?.[0].length ?? 0);
        return match?.[1];
    };
    take(BULLET);
    const number = take(ID);
    const category = take(CATEGORY)?.trim();
    return {
        number: number === undefined ? undefined : Number(number),
        category,
        ...withoutMarks(rest),
        from: to - rest.length,
        to,
    };
}

;// CONCATENATED MODULE: ./lib/decisions/parse.js



function damaged(cause, fix) {
    return new problem/* ProblemError */.Mm({ problem: `${decision/* STATE_PATH */.K} is damaged, so it was left as it is.`, cause, fix });
}
/**
 * Splits the file into lines, and blanks examples in fenced code and text that was commented out. `unclosed` is the
 * line that opens a code block or comment that never ends.
 */
function visibleLines(file) {
    const lines = [];
    let hidden;
    for (const match of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
        const raw = match[1] ?? "";
        const line = { text: "", raw, start: match.index, number: lines.length + 1 };
        lines.push(line);
        const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(raw)?.[1];
        if (hidden && hidden.until !== "-->")
            hidden = fence?.startsWith(hidden.until) ? undefined : hidden;
        else if (fence && !hidden)
            hidden = { until: fence, line };
        else {
            const opens = !hidden && raw.trimStart().startsWith("<!--") && !raw.includes("-->");
            const shown = opens || (hidden && !raw.includes("-->")) ? "" : raw;
            const comments = hidden ? /^.*?-->/g : /<!--(?:(?!<!--).)*?-->/g;
            line.text = shown.replace(comments, (comment) => " ".repeat(comment.length));
            hidden = opens ? { until: "-->", line } : shown === "" ? hidden : undefined;
        }
    }
    return { lines, unclosed: hidden?.line };
}
function onlyOne(lines, tag, name) {
    const [first, second] = lines.filter((line) => tag.test(line.text));
    if (!second)
        return first;
    throw damaged(`Lines ${first?.number} and ${second.number} both hold ${name}.`, "Join the two blocks into one.");
}
const OPEN = /^\s*<decisions(?:\s[^<>]*)?>/i;
const CLOSE = /<\/decisions\s?>(?!`)/i;
/** Returns the lines between the tags, and cuts off a tag that shares a line with them. A damaged block throws. */
function blockLines(lines, unclosed) {
    const conflict = lines.find(({ text }) => /^(<{7}|>{7})( |$)/.test(text));
    if (conflict)
        throw damaged(`Line ${conflict.number} is a merge conflict marker.`, "Resolve the conflict.");
    const open = onlyOne(lines, OPEN, "<decisions>");
    const close = onlyOne(lines, CLOSE, "</decisions>");
    if (unclosed && !close)
        throw damaged(`The code block or comment on line ${unclosed.number} never ends.`, "Close it.");
    if (!open && !close)
        return [];
    if (!open || (close && close.number < open.number)) {
        throw damaged(`Line ${close?.number} closes a block that was never opened.`, "Add <decisions> above the decisions.");
    }
    if (!close)
        throw damaged(`<decisions> on line ${open.number} is never closed.`, "Add </decisions> below the decisions.");
    return lines.slice(open.number - 1, close.number).map((line) => {
        const from = line === open ? (OPEN.exec(line.text)?.[0].length ?? 0) : 0;
        const to = line === close ? line.text.search(CLOSE) : undefined;
        return { ...line, text: line.text.slice(from, to), raw: line.raw.slice(from, to), start: line.start + from };
    });
}
function readBlock(lines) {
    const decisions = [];
    let end = lines[0]?.start ?? 0;
    let section = { end };
    const sections = lines.length > 0 ? [section] : [];
    let cycleLevel = 0;
    let previous;
    for (const { text, raw, start } of lines) {
        if (raw === "") {
            previous = undefined;
            continue;
        }
        const [, hashes = "", title = ""] = /^\s*(#{1,6})(.*)/.exec(text) ?? [];
        const cycle = /^[\s*_]*cycle[*_]*[:：\s–—-]+(?:[*_]+\s)?(\S.*)/i.exec(title)?.[1]?.trim().replace(/\*\*$/, "");
        const parts = parseLine(text);
        const isNumbered = parts.number !== undefined;
        // A cycle's heading starts a section, and another heading of the same or a higher level ends that cycle.
        if (cycle || (hashes && !isNumbered && hashes.length <= cycleLevel)) {
            section = { cycle, end };
            sections.push(section);
            cycleLevel = cycle ? hashes.length : 0;
        }
        // An indented line continues the decision above it. A decision starts with an id, a bullet or a category.
        if (!isNumbered && previous && /^(\t| {2})/.test(text) && !isListItem(text) && text.trim()) {
            previous.continued += ` ${text.trim()}`;
            previous.text += ` ${text.trim()}`;
        }
        else if (isNumbered || (!hashes && parts.text && (isListItem(text) || parts.category))) {
            previous = { ...parts, cycle: section.cycle, from: start + parts.from, to: start + parts.to, continued: "" };
            decisions.push(previous);
        }
        else
            previous = undefined;
        if (raw.trim())
            section.end = end = start + raw.length;
    }
    return { decisions, sections, end };
}
/** Reads STATE.md, whatever its line ends. It throws a `ProblemError` if the block cannot be located for sure. */
function parseState(file) {
    const { lines, unclosed } = visibleLines(file);
    const block = blockLines(lines, unclosed);
    const highest = lines
        .filter(({ raw }) => /\d/.test(raw))
        .reduce((most, { raw }) => Math.max(most, parseLine(raw.trimStart().replace(/^<!--/, "")).number ?? 0), 0);
    const read = readBlock(block);
    return { ...read, nextNumber: read.decisions.reduce((most, { number = 0 }) => Math.max(most, number), highest) + 1 };
}


/***/ }),

/***/ 71163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wp: () => (/* binding */ decisionLines),
/* harmony export */   fM: () => (/* binding */ MAX_STATE_BYTES),
/* harmony export */   uY: () => (/* binding */ readDecisions)
/* harmony export */ });
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65656);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69889);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7833);




const MAX_STATE_BYTES = 1024 * 1024;
/**
 * Words the decisions in force for a prompt, one to a line. Tentative ones come last, and rejected ones are left out.
 */
function decisionLines(decisions) {
    const settled = decisions.filter(({ status }) => status === undefined || status === "locked");
    return [...settled, ...decisions.filter(({ status }) => status === "tentative")].map((decision) => (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(`${(0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDecision */ .WS)(decision)}${decision.cycle ? ` (cycle: ${decision.cycle})` : ""}`));
}
/** Reads a repository's decisions as lines for a prompt. A missing STATE.md gives none, and a damaged one throws. */
async function readDecisions(repository) {
    return decisionLines((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseState */ .B)((await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .y)(repository, _decision_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_PATH */ .K, MAX_STATE_BYTES)) ?? "").decisions);
}


/***/ }),

/***/ 21699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ codebaseOf)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72724);



/** Opens both sides of the pull request. Every step of a run shares the base, so its archive is fetched at most once. */
function codebaseOf(context, { pull, head, files }) {
    return context.once(`codebase ${pull.base.sha} ${head}`, async () => {
        const base = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBaseOf */ .nM)(context, pull);
        const snapshot = await context.once(`snapshot ${base}`, async () => (0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .openSnapshot */ .r)(context.files(base)));
        const changed = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]));
        return { ...(0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .openCodebase */ .Pz)(snapshot, context.files(head), [...changed]), commits: { base, head } };
    });
}


/***/ }),

/***/ 36456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fr: () => (/* binding */ interviewStartOf),
/* harmony export */   qy: () => (/* binding */ readStateFile),
/* harmony export */   zM: () => (/* binding */ readDecided)
/* harmony export */ });
/* harmony import */ var _authoring_interview_apply_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28763);
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7833);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71163);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87623);
/* harmony import */ var _gate_commands_discuss_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37792);
/* harmony import */ var _gate_interview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69672);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48141);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35685);









/** Finds the `/discuss` that started the interview to which the record numbered `seq` belongs. */
function interviewStartOf(records, seq) {
    return (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "request").findLast((request) => request.command === "discuss" && request.seq <= seq);
}
async function readStateFile(context, facts) {
    const { records } = facts.ledger;
    const bytes = await context.files(facts.head).read(_decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_PATH */ .K, _decisions_read_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STATE_BYTES */ .fM);
    const { text, form } = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeExactly */ .lc)(bytes ?? new Uint8Array(), _decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_PATH */ .K);
    const committed = new Set((0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "interview").flatMap((turn) => turn.committed));
    const pending = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "answer").filter(({ key }) => !committed.has(key));
    const state = {
        before: bytes && text,
        after: text,
        form,
        decisions: (0,_decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseState */ .B)(text).decisions,
        pending,
        saved: [],
    };
    // Someone may have applied the offered patch, so an answer that the file already has adds nothing.
    for (const [index, { question, text: answer, seq }] of pending.entries()) {
        const next = pending[index + 1];
        // A vague answer is replaced by the answer to its follow-up question, unless that question was skipped.
        if (next?.question.sharpens !== undefined && !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .isSkip */ .yL)(next.text))
            continue;
        const { cycle } = (0,_gate_commands_discuss_js__WEBPACK_IMPORTED_MODULE_5__/* .discussOptions */ .j)(interviewStartOf(records, seq)?.text ?? "");
        const { additions, amendments } = (0,_authoring_interview_apply_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .changesFromAnswer */ .Q1)({ question, answer: (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(answer) }, state.decisions);
        const fresh = additions.filter((addition) => !state.decisions.some((known) => known.text === addition.text && known.cycle === cycle));
        const { file, saved } = (0,_authoring_interview_apply_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .applyChanges */ .YF)(state.after, { additions: fresh, amendments }, { cycle, lineEnd: form.lineEnd });
        state.saved.push(...saved);
        state.after = file;
        state.decisions = (0,_decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseState */ .B)(file).decisions;
    }
    return state;
}
/** Reads what people have decided, in the file and in comments, and their answers to reviewers' questions. */
async function readDecided(context, facts) {
    const { records } = facts.ledger;
    const asked = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "design-round").flatMap(({ review }) => review.questions),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "fix").flatMap(({ questions }) => questions),
    ];
    const answers = [...new Map(asked.map(({ id, text }) => [id, text]))].flatMap(([id, question]) => {
        const answer = (0,_gate_interview_js__WEBPACK_IMPORTED_MODULE_6__/* .answerTo */ .oy)(records, { id });
        return answer ? { id, question, text: answer.text } : [];
    });
    return { decisions: (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_3__/* .decisionLines */ .Wp)((await readStateFile(context, facts)).decisions), answers };
}


/***/ }),

/***/ 85725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gu: () => (/* binding */ formatPatch),
  YB: () => (/* binding */ structuredPatch)
});

// UNUSED EXPORTS: FILE_HEADERS_ONLY, INCLUDE_HEADERS, OMIT_HEADERS, createPatch, createTwoFilesPatch

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
