export const id = 4914;
export const ids = [4914];
export const modules = {

/***/ 40096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Om: () => (/* binding */ applySettlement),
  kg: () => (/* binding */ pushBack),
  G9: () => (/* binding */ settle)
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
/** `missed` holds the decisions that are no longer in the file. */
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
;// CONCATENATED MODULE: ./lib/authoring/interview/settle.js




const NOTHING = { additions: [], amendments: [] };
function decisionText({ label }, answer) {
    return (0,decision/* storable */.hN)(`${label}${/[?？:]$/.test(label) ? "" : ":"} ${answer}`);
}
function recording(question, answer, status) {
    return { additions: [{ category: question.category, text: decisionText(question, answer), status }], amendments: [] };
}
function settleConfirmation({ question, answer }, decisions) {
    const marking = (status) => ({
        additions: [],
        amendments: decisions.map((decision) => ({ decision, change: { status } })),
    });
    const [only] = decisions.length === 1 ? decisions : [];
    const [, name, value] = /^(.{1,120}?) is (.+)$/.exec(only?.text ?? "") ?? [];
    const assent = value !== undefined && answer.toLowerCase() === value.toLowerCase() ? "yes" : (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return marking("locked");
    if (assent === "unsure")
        return NOTHING;
    if (assent === "no")
        return only ? marking("rejected") : NOTHING;
    if (!only)
        return recording(question, answer);
    const instead = answer
        .replace(/^(?:no|nope|n)\s*[,.:;–—-]+\s*(?=\S)/i, "")
        .replace(/^(?:no )?(?:use|make it|change it to) (?=\S)/i, "");
    const text = name ? `${name} is ${instead.replace(/ instead\.?$/i, "")}` : decisionText(question, instead);
    return { ...marking("rejected"), additions: [{ category: question.category, text, status: "locked" }] };
}
function settleProposal({ question, answer }, proposal) {
    const assent = (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return recording(question, proposal);
    if (assent === "unsure")
        return recording(question, proposal, "tentative");
    return assent === "no" ? NOTHING : recording(question, `${proposal} Corrected: ${answer}`);
}
function settle(exchange, decisions) {
    const { question, answer } = exchange;
    if (question.confirms)
        return settleConfirmation(exchange, question.confirms);
    if (question.proposal)
        return settleProposal(exchange, question.proposal);
    if ((0,wording/* isSkip */.yL)(answer))
        return NOTHING;
    if (question.sharpens === undefined)
        return recording(question, answer);
    // The generic answer was saved at once, in case there was no second one.
    const first = question.sharpens;
    const decision = decisions.findLast(({ text }) => text === decisionText(question, first));
    const better = (0,wording/* isOnlyGeneric */.WS)(first) || (0,wording/* bare */.$B)(answer).includes((0,wording/* bare */.$B)(first)) ? answer : `${first}; ${answer}`;
    if (!decision)
        return recording(question, better);
    return { additions: [], amendments: [{ decision, change: { text: decisionText(question, better) } }] };
}
/** The one question that a generic answer earns. */
function pushBack({ question, answer }) {
    const { id, category, label, example, sharpens, confirms, proposal } = question;
    const word = sharpens === undefined && !confirms && !proposal && (0,wording/* genericWordIn */.zp)(answer);
    if (!word)
        return undefined;
    const text = `"${word}" could describe almost any product. Can you be more specific? Give an example, a number, or something that it rules out.`;
    return { id: `${id}/specifics`, category, label, example, text, sharpens: answer };
}
function applySettlement(file, { additions, amendments }, options) {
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

/***/ 36456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gn: () => (/* binding */ readSettled),
/* harmony export */   iD: () => (/* binding */ sittingOf),
/* harmony export */   tH: () => (/* binding */ readPullState)
/* harmony export */ });
/* harmony import */ var _authoring_interview_settle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40096);
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7833);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71163);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87623);
/* harmony import */ var _gate_commands_discuss_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37792);
/* harmony import */ var _gate_interview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69672);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48141);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35685);









/** The `/discuss` that began the sitting to which a record belongs. */
function sittingOf(records, seq) {
    return (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "request").findLast((request) => request.command === "discuss" && request.seq <= seq);
}
async function readPullState(visit, facts) {
    const { records } = facts.ledger;
    const bytes = await visit.files(facts.head).read(_decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_PATH */ .K, _decisions_read_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STATE_BYTES */ .fM);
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
        if (next?.question.sharpens !== undefined && !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .isSkip */ .yL)(next.text))
            continue;
        const { cycle } = (0,_gate_commands_discuss_js__WEBPACK_IMPORTED_MODULE_5__/* .discussOptions */ .j)(sittingOf(records, seq)?.text ?? "");
        const { additions, amendments } = (0,_authoring_interview_settle_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)({ question, answer: (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(answer) }, state.decisions);
        const fresh = additions.filter((addition) => !state.decisions.some((known) => known.text === addition.text && known.cycle === cycle));
        const { file, saved } = (0,_authoring_interview_settle_js__WEBPACK_IMPORTED_MODULE_0__/* .applySettlement */ .Om)(state.after, { additions: fresh, amendments }, { cycle, lineEnd: form.lineEnd });
        state.saved.push(...saved);
        state.after = file;
        state.decisions = (0,_decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseState */ .B)(file).decisions;
    }
    return state;
}
/** What people have decided, in the file and in comments, and which reviewers' questions that closes. */
async function readSettled(visit, facts) {
    const { records } = facts.ledger;
    const asked = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "design-round").flatMap(({ review }) => review.questions),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_7__/* .ofType */ .gp)(records, "fix").flatMap(({ questions }) => questions),
    ];
    const answers = [...new Map(asked.map(({ id, text }) => [id, text]))].flatMap(([id, question]) => {
        const answer = (0,_gate_interview_js__WEBPACK_IMPORTED_MODULE_6__/* .answerTo */ .oy)(records, { id });
        return answer ? { id, question, text: answer.text } : [];
    });
    return { decisions: (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_3__/* .decisionLines */ .Wp)((await readPullState(visit, facts)).decisions), answers };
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



/** What reviewers and writers are told of what people asked for and decided. */
async function readIntent(visit, facts, source) {
    const { records } = facts.ledger;
    const known = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round").map(({ review }) => review.standards),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "result").map(({ standards }) => standards),
    ];
    return {
        source,
        title: facts.pull.title,
        description: facts.pull.body,
        ...(await (0,_decisions_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettled */ .Gn)(visit, facts)),
        standardsCache: await visit.once(`standards ${facts.ledger.count}`, async () => (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_0__/* .standardsCache */ .Tz)(known)),
    };
}


/***/ }),

/***/ 66811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ runDocumentRound),
/* harmony export */   H: () => (/* binding */ readBaseText)
/* harmony export */ });
/* harmony import */ var _design_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60769);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29369);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71138);
/* harmony import */ var _intent_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12925);
/* harmony import */ var _visit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52044);






async function readBaseText(visit, { pull }, path) {
    const base = visit.files(await (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeBaseOf */ .nM)(visit, pull));
    // Without the old text the whole document is reviewed, which errs on the strict side.
    return (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(base, path).catch(() => undefined);
}
async function readEarlier(visit, subject, document) {
    const last = subject.round ?? subject.rounds.at(-1);
    if (!last)
        return undefined;
    const textOf = async (round) => round.version === document.version ? document.text : (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(visit.files(round.head), round.path);
    // Only rounds that led up to this one count: a reverted version goes on from its own round.
    const comparable = subject.rounds.filter(({ seq, setup }) => seq <= last.seq && setup === document.setup);
    const finished = new Map();
    for (const id of new Set(comparable.flatMap(({ review }) => review.reviewers.map((reviewer) => reviewer.id)))) {
        const round = comparable.findLast(({ review }) => review.reviewers.some((reviewer) => reviewer.id === id && !reviewer.failure));
        const text = round && (await textOf(round));
        if (text !== undefined)
            finished.set(id, text);
    }
    const lacksScope = last.review.scope?.failed ?? (subject.waits.includes("scope") && !last.review.scope);
    const isOpen = (id) => !subject.dismissed.some((finding) => finding.id === id);
    return {
        review: { ...last.review, findings: last.review.findings.filter(({ id }) => isOpen(id)) },
        text: await textOf(last),
        finished,
        retry: last === subject.round && ((0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailedReviewer */ .NA)(last.review) || lacksScope),
    };
}
function idsOfOthers({ ledger }, { id }) {
    const others = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(ledger.records, "design-round").filter(({ subject }) => subject !== id);
    return new Set(others.flatMap(({ review }) => [...review.findings, ...review.questions].map((each) => each.id)));
}
async function runDocumentRound(visit, facts, subject, document, model) {
    const [baseText, earlier] = await Promise.all([
        document.basePath === undefined ? undefined : readBaseText(visit, facts, document.basePath),
        readEarlier(visit, subject, document),
    ]);
    return (0,_design_review_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewDocument */ .a)({
        path: document.path,
        text: document.text,
        baseText,
        ...(model ? await (0,_intent_js__WEBPACK_IMPORTED_MODULE_4__/* .readIntent */ .N)(visit, facts, document.source) : { description: "" }),
        takenIds: idsOfOthers(facts, subject),
        config: facts.config,
        reviewers: facts.reviewers,
        head: visit.files(facts.head),
        trusted: visit.files(facts.pull.defaultBranch),
        model,
        earlier,
        dismissed: subject.dismissed,
        guidance: subject.guidance.filter(({ id }) => !subject.guidedHere.includes(id)),
        onProgress: (reviewer, status) => visit.host.log(`${document.path}: ${reviewer} ${status}`),
    });
}


/***/ }),

/***/ 84914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/gate/fold.js + 3 modules
var fold = __webpack_require__(75596);
// EXTERNAL MODULE: ./lib/gate/fold-preview.js
var fold_preview = __webpack_require__(85533);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
// EXTERNAL MODULE: ./lib/model/budget.js
var model_budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/report/pull-request/review.js + 1 modules
var pull_request_review = __webpack_require__(13662);
;// CONCATENATED MODULE: ./lib/pull-request/anchors.js
/** Whether GitHub would take a comment there. One line outside a hunk, or a range across two, fails the whole review. */
function anchorsOf(files) {
    return ({ path, line, endLine = line }) => {
        const patch = files.find((file) => file.path === path)?.patch ?? "";
        return [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(([, start, length = "1"]) => line >= Number(start) && endLine < Number(start) + Number(length));
    };
}

// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/threads.js
var threads = __webpack_require__(3582);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var view = __webpack_require__(85302);
// EXTERNAL MODULE: ./lib/pull-request/steps/document-round.js
var document_round = __webpack_require__(66811);
;// CONCATENATED MODULE: ./lib/pull-request/steps/review.js












/** Calls under way can overdraw the budget, so only a few subjects are reviewed at once. */
const SUBJECTS_AT_ONCE = 3;
async function outcomeOf(visit, facts, subject, due, model) {
    const document = facts.documents.find(({ id }) => id === subject.id);
    if (subject.kind === "design" && document) {
        const { path, file, setup } = document;
        const review = await (0,document_round/* runDocumentRound */.$)(visit, facts, subject, document, model);
        return {
            type: "design-round",
            attempt: facts.run.attempt,
            path,
            blob: file?.blob,
            setup,
            draft: facts.draft,
            review,
        };
    }
    const preview = facts.previews.find(({ name }) => name === subject.id);
    const browsing = visit.host.previews;
    if (subject.kind === "preview" && preview?.location && browsing) {
        const { runPreviewRound } = await Promise.all(/* import() */[__webpack_require__.e(7916), __webpack_require__.e(5688)]).then(__webpack_require__.bind(__webpack_require__, 45688));
        const outcome = await runPreviewRound(visit, facts, browsing, subject, due, preview.location, model);
        return {
            type: "preview-round",
            attempt: (0,fold_preview/* previewAttempt */.e)(facts, preview),
            url: preview.url,
            inputs: preview.inputs,
            ...outcome,
        };
    }
    throw new Error(`${subject.name} is due, but this run does not have it.`);
}
async function runRound(visit, facts, subject, due, model) {
    const started = Date.now();
    const outcome = await outcomeOf(visit, facts, subject, due, model);
    return {
        key: due.key,
        head: facts.head,
        subject: subject.id,
        version: subject.version,
        request: due.request?.key,
        withModel: model !== undefined,
        usage: model?.usage(),
        seconds: Math.round((Date.now() - started) / 100) / 10,
        ...outcome,
    };
}
/** Runs every round that is due, and posts them as one review of the commit that they saw. */
async function runReview(visit, facts, gate, subjects) {
    const { models, signal } = visit.host;
    const budget = (0,model_budget/* createBudget */.y)(gate.budgetLeft);
    const unposted = new Map();
    const limit = (0,p_limit/* default */.A)(SUBJECTS_AT_ONCE);
    const results = await Promise.allSettled(subjects.flatMap((subject) => {
        const { due } = subject;
        if (!due)
            return [];
        const model = due.withModel ? models?.open({ settings: facts.config.model, budget, signal }) : undefined;
        if (model)
            unposted.set(due.key, model);
        return limit(() => runRound(visit, facts, subject, due, model));
    }));
    try {
        signal?.throwIfAborted();
        // One subject's failure does not waste the others' rounds.
        const drafts = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
        const failed = results.find((result) => result.status === "rejected");
        if (failed && drafts.length === 0)
            throw failed.reason;
        const rounds = (0,ledger/* stamp */.iE)(facts.ledger, drafts, 0);
        const after = { ...facts, ledger: (0,ledger/* withRecords */.lm)(facts.ledger, rounds) };
        const { closed, ...review } = (0,pull_request_review/* roundReview */.V)((0,view/* viewOf */.d)(visit, after, (0,fold/* fold */.A)(after)), rounds, { canAnchor: anchorsOf(facts.files), files: facts.files }, record/* MAX_ANNOUNCEMENT_BYTES */.Tb);
        await (0,record/* record */.g1)(visit, facts, drafts, { body: review.body, review });
        for (const { key } of drafts)
            unposted.delete(key);
        await (0,threads/* resolveThreads */._)(visit, closed);
        if (failed)
            throw failed.reason;
    }
    catch (error) {
        await (0,record/* recordSpend */.Cy)(visit, facts, (0,usage/* totalUsage */.GG)([...unposted.values()].map((model) => model.usage())), "A review was stopped before it could be posted.");
        throw error;
    }
}


/***/ })

};
