export const id = 5450;
export const ids = [5450];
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

/***/ 12925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readIntent)
/* harmony export */ });
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10608);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36456);



/** Gathers what the models that review and write a design are told about what people asked for and decided. */
async function readIntent(context, facts, source) {
    const { records } = facts.ledger;
    const known = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round").map(({ review }) => review.standards),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "result").map(({ standards }) => standards),
    ];
    return {
        source,
        title: facts.pull.title,
        description: facts.pull.body,
        ...(await (0,_decisions_js__WEBPACK_IMPORTED_MODULE_2__/* .readDecided */ .zM)(context, facts)),
        standardsCache: await context.once(`standards ${facts.ledger.count}`, async () => (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_0__/* .standardsCache */ .Tz)(known)),
    };
}


/***/ }),

/***/ 75450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/gate/fold.js + 2 modules
var fold = __webpack_require__(7322);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/implementations/fold.js
var implementations_fold = __webpack_require__(19832);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
// EXTERNAL MODULE: ./lib/gate/previews/fold.js
var previews_fold = __webpack_require__(46038);
// EXTERNAL MODULE: ./lib/model/budget.js
var model_budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/pull-request/review.js + 1 modules
var pull_request_review = __webpack_require__(13662);
// EXTERNAL MODULE: ./lib/usage.js
var lib_usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/design/review.js + 20 modules
var review = __webpack_require__(31661);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/documents/fold.js
var documents_fold = __webpack_require__(20183);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/gate/records.js
var records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/pull-request/codebase.js
var codebase = __webpack_require__(21699);
// EXTERNAL MODULE: ./lib/pull-request/intent.js
var intent = __webpack_require__(12925);
;// CONCATENATED MODULE: ./lib/pull-request/documents/round.js







async function readEarlier(context, facts, subject, document) {
    const last = subject.round ?? subject.rounds.at(-1);
    if (!last)
        return undefined;
    const textOf = async (round) => round.version === document.version ? document.text : (0,subjects/* readDocument */.u0)(context.files(round.head), round.path);
    // Only the rounds up to `last` count, so that a reverted version continues from its own round.
    const comparable = subject.rounds.filter((round) => round.seq <= last.seq && round.setup === document.setup && (0,documents_fold/* hasSameBase */.w)(round, document, facts));
    // This maps each reviewer to the text that it last reviewed to the end.
    const finished = new Map();
    for (const id of new Set(comparable.flatMap(({ review }) => review.reviewers.map((reviewer) => reviewer.id)))) {
        const round = comparable.findLast(({ review }) => review.reviewers.some((reviewer) => reviewer.id === id && !reviewer.failure));
        const text = round && (await textOf(round));
        if (text !== undefined)
            finished.set(id, text);
    }
    const lacksScope = last.review.scope?.failed ?? (subject.waits.includes("scope") && !last.review.scope);
    const isOpen = (id) => !subject.dismissed.some((finding) => finding.id === id);
    // What was old text against another base may be part of the change now, so the reviewers must be free to raise it.
    const isSameBase = (0,documents_fold/* hasSameBase */.w)(last, document, facts);
    const findings = last.review.findings.filter(({ id, existing }) => isOpen(id) && (isSameBase || !existing));
    return {
        review: { ...last.review, findings },
        text: isSameBase ? await textOf(last) : undefined,
        finished,
        retry: last === subject.round && ((0,verdict/* hasFailedReviewer */.NA)(last.review) || lacksScope),
    };
}
/** The ids in a round that a document's new findings and questions must not reuse. */
function reservedIds(round) {
    switch (round.type) {
        case "design-round":
            return [...round.review.findings, ...round.review.questions].map(({ id }) => id);
        case "preview-round":
            // These ids start with the names of probes and preview personas, which review no document.
            return [];
        case "implementation-round":
            // These ids start with "promise".
            return [];
    }
}
/** Commands name a finding or a question by its id alone, so ids must differ across the subjects of a pull request. */
function idsOfOthers({ ledger }, { id }) {
    const others = (0,records/* roundsIn */.Rh)(ledger.records).filter(({ subject }) => subject !== id);
    return new Set(others.flatMap(reservedIds));
}
async function runDocumentRound(context, facts, subject, document, model) {
    const earlier = await readEarlier(context, facts, subject, document);
    return (0,review/* reviewDocument */.a)({
        path: document.path,
        text: document.text,
        baseText: document.baseText,
        ...(model ? await (0,intent/* readIntent */.N)(context, facts, document.source) : { description: "" }),
        takenIds: idsOfOthers(facts, subject),
        config: facts.config,
        reviewers: facts.reviewers,
        codebase: await (0,codebase/* codebaseOf */.a)(context, facts),
        trusted: context.files(facts.pull.defaultBranch),
        model,
        earlier,
        dismissed: subject.dismissed,
        guidance: subject.guidance.filter(({ id }) => !subject.guidedHere.includes(id)),
        onProgress: (reviewer, status) => context.host.log(`${document.path}: ${reviewer} ${status}`),
    });
}

;// CONCATENATED MODULE: ./lib/pull-request/publish/anchors.js
/**
 * Returns a test of whether GitHub would accept an inline comment at a location. A single line outside the diff's
 * hunks, or a range that spans two hunks, makes it reject the whole review.
 */
function anchorsOf(files) {
    return ({ path, line, endLine = line }) => {
        const patch = files.find((file) => file.path === path)?.patch ?? "";
        return [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(([, start, length = "1"]) => line >= Number(start) && endLine < Number(start) + Number(length));
    };
}

// EXTERNAL MODULE: ./lib/pull-request/publish/threads.js
var threads = __webpack_require__(31410);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var view = __webpack_require__(85302);
;// CONCATENATED MODULE: ./lib/pull-request/steps/review.js















/** Calls under way can overdraw the budget, so only a few subjects are reviewed at once. */
const SUBJECTS_AT_ONCE = 3;
function notInThisRun({ name }) {
    return new Error(`${name} is due, but this run does not have it.`);
}
async function reviewSubject(context, facts, subject, due, model) {
    switch (subject.kind) {
        case "design": {
            const document = facts.documents.find(({ id }) => id === subject.id);
            if (!document)
                throw notInThisRun(subject);
            return {
                type: "design-round",
                attempt: facts.run.attempt,
                path: document.path,
                blob: document.file?.blob,
                setup: document.setup,
                base: document.base,
                draft: facts.draft,
                review: await runDocumentRound(context, facts, subject, document, model),
            };
        }
        case "preview": {
            const preview = facts.previews.find(({ name }) => name === subject.id);
            const browsing = context.host.previews;
            if (!preview?.location || !browsing)
                throw notInThisRun(subject);
            const { runPreviewRound } = await Promise.all(/* import() */[__webpack_require__.e(517), __webpack_require__.e(7369)]).then(__webpack_require__.bind(__webpack_require__, 77369));
            return {
                type: "preview-round",
                attempt: (0,previews_fold/* previewAttempt */.e)(facts, preview),
                url: preview.url,
                inputs: preview.inputs,
                hadCredentials: browsing.hasCredentials,
                folder: preview.folder,
                ...(await runPreviewRound(context, facts, browsing, subject, due, preview.location, model)),
            };
        }
        case "implementation": {
            const implementation = facts.implementations.find(({ id }) => id === subject.id);
            if (!implementation || !model)
                throw notInThisRun(subject);
            const { runImplementationRound } = await Promise.all(/* import() */[__webpack_require__.e(6932), __webpack_require__.e(7815)]).then(__webpack_require__.bind(__webpack_require__, 17815));
            return {
                type: "implementation-round",
                attempt: facts.run.attempt,
                ...(await runImplementationRound(context, facts, subject, implementation, due, model)),
            };
        }
    }
}
async function runRound(context, facts, subject, due, model) {
    const started = Date.now();
    const result = await reviewSubject(context, facts, subject, due, model);
    return {
        key: due.key,
        head: facts.head,
        subject: subject.id,
        version: subject.version,
        request: due.request?.key,
        withModel: model !== undefined,
        usage: model?.usage(),
        seconds: Math.round((Date.now() - started) / 100) / 10,
        ...result,
    };
}
/** Posts a round as a review of the commit that it saw, and returns the facts with that round among them. */
async function postRound(context, facts, round, maxInline) {
    // The review describes the state after the round, so the round is folded in before it is posted.
    const rounds = (0,ledger/* stamp */.iE)(facts.ledger, [round], 0);
    const after = { ...facts, ledger: (0,ledger/* withRecords */.lm)(facts.ledger, rounds) };
    const { closed, ...review } = (0,pull_request_review/* roundReview */.Vh)((0,view/* viewOf */.d)(context, after, (0,fold/* fold */.A)(after)), rounds, { canAnchor: anchorsOf(facts.files), files: facts.files }, record/* MAX_ANNOUNCEMENT_BYTES */.Tb, maxInline);
    await (0,record/* record */.g1)(context, facts, [round], { body: review.body, review });
    return { after, closed, inline: review.comments.length };
}
/** Runs every round that is due. Each is posted as soon as it ends, so that nothing that happens later can waste it. */
async function runReview(context, facts, gate, subjects) {
    const { models, signal, log } = context.host;
    // Checks of an implementation are a step of their own.
    const isCheck = subjects.some(({ kind }) => kind === "implementation");
    const budget = (0,model_budget/* createBudget */.y)(isCheck ? (0,implementations_fold/* allowanceLeft */.k5)(facts, (0,gate_history/* readHistory */.Lu)(facts)) : gate.budgetLeft);
    // A model stays in this set until its round is posted, so that its cost is recorded even if the round fails.
    const unposted = new Set();
    const [reviewing, posting] = [(0,p_limit/* default */.A)(SUBJECTS_AT_ONCE), (0,p_limit/* default */.A)(1)];
    let current = facts;
    // The rounds share the limit on inline comments, and what one leaves unused goes to the later ones.
    let [inlineLeft, roundsLeft] = [facts.config.inlineComments, subjects.length];
    async function reviewAndPost(subject, due) {
        const model = due.withModel ? models?.open({ settings: facts.config.model, budget, signal }) : undefined;
        if (model)
            unposted.add(model);
        const round = await reviewing(() => {
            signal?.throwIfAborted();
            if (context.hasUnposted)
                throw new Error("An earlier round could not be posted.");
            return runRound(context, facts, subject, due, model);
        });
        // A round that ends after a stop has only failed reviewers to show.
        signal?.throwIfAborted();
        await posting(async () => {
            const { after, closed, inline } = await postRound(context, current, round, Math.ceil(inlineLeft / roundsLeft--));
            inlineLeft -= inline;
            current = after;
            if (model)
                unposted.delete(model);
            await (0,threads/* resolveThreads */._)(context, closed);
        });
    }
    const failures = [];
    await Promise.all(subjects.map((subject) => subject.due && reviewAndPost(subject, subject.due).catch((error) => failures.push(error))));
    if (failures.length === 0)
        return;
    const usage = (0,lib_usage/* totalUsage */.GG)([...unposted].map((model) => model.usage()));
    await (0,record/* recordSpend */.Cy)(context, facts, usage, "A review was stopped before it could be posted.").catch((error) => log(`The cost of the stopped review is not recorded. ${(0,problem/* messageOf */.bD)(error)}`));
    throw failures[0];
}


/***/ })

};
