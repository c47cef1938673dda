export const id = 4437;
export const ids = [4437];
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

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ mergedWithoutEpic),
/* harmony export */   z: () => (/* binding */ EPIC_CREATED)
/* harmony export */ });
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29369);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88400);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19962);



/** How the comment that announces an epic starts. */
const EPIC_CREATED = "**Epic created** for";
const LOOK_BACK_MS = 24 * 3_600_000;
/** The pull requests of the last day that merged a reviewed design and have no epic: their event was lost, or read-only. */
async function* mergedWithoutEpic(github) {
    const merged = await github.listPullsMergedSince(new Date(Date.now() - LOOK_BACK_MS).toISOString());
    if (!merged[0])
        return;
    const { config } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .Xg)(github.files(merged[0].defaultBranch));
    if (!config.design.epic)
        return;
    const isDesign = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_0__/* .isDesignPath */ .ms)(config);
    for (const { number } of merged) {
        const own = (await github.listComments(number)).filter((comment) => comment.author.isBot && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(comment));
        if (own.length === 0)
            continue;
        const designs = (await github.listFiles(number)).filter(({ path, status }) => status === "added" && isDesign(path));
        if (own.filter(({ body }) => body.includes(EPIC_CREATED)).length < designs.length)
            yield number;
    }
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

/***/ 94437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createEpics: () => (/* binding */ createEpics)
});

// EXTERNAL MODULE: ./lib/design/document.js + 3 modules
var design_document = __webpack_require__(41349);
// EXTERNAL MODULE: ./lib/design/outline.js
var outline = __webpack_require__(460);
// EXTERNAL MODULE: ./lib/design/visible.js
var visible = __webpack_require__(68388);
// EXTERNAL MODULE: ./lib/gate/fold.js + 3 modules
var fold = __webpack_require__(75596);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
;// CONCATENATED MODULE: ./lib/report/pull-request/epic.js



const MAX_LISTED = 40;
const MAX_PHASE_TEXT = 6000;
/** A title is not Markdown, so only a mention needs defusing. */
function issueTitle(text) {
    return text
        .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
        .replace(/@(?=\S)/g, "@\u200b")
        .trim();
}
function section(title, items) {
    return items.length > 0 && (0,layout/* paragraphs */.qN)(`## ${title}`, (0,layout/* listed */.KE)(items, MAX_LISTED));
}
function epicBody({ path, document, pull }, subject, phases) {
    const { approval, findings, state } = subject;
    const mitigations = subject.review?.threatModel?.mitigations ?? [];
    const suggestions = findings.filter(({ blocking, existing }) => !blocking && !existing);
    const accepted = approval?.overridden.find((bound) => bound.subject === subject.id)?.accepted ?? [];
    const debt = accepted.map(({ id, title }) => {
        const fix = findings.find((finding) => finding.id === id)?.fix;
        return `[ ] **${(0,report_escape/* prose */.CS)(title)}** (${(0,report_escape/* code */.aY)(id)})${fix ? ` ${(0,report_escape/* prose */.CS)(fix)}` : ""}`;
    });
    return (0,layout/* paragraphs */.qN)(`Build the design in ${(0,report_escape/* link */.nf)((0,report_escape/* code */.aY)(path), document)}, merged in ${(0,report_escape/* link */.nf)("its pull request", pull)}.`, section("Phases", phases.map(report_escape/* prose */.CS)), section("Required mitigations", mitigations.map((text) => `[ ] ${(0,report_escape/* prose */.CS)(text)}`)), section("Open suggestions", suggestions.map(({ title, fix }) => `[ ] **${(0,report_escape/* prose */.CS)(title)}** ${(0,report_escape/* prose */.CS)(fix)}`)), state === "overridden" &&
        approval &&
        (0,layout/* paragraphs */.qN)("## Technical debt", `Accepted by ${(0,report_escape/* code */.aY)(approval.by)}. Reason: ${(0,report_escape/* prose */.CS)((0,clip/* clip */.$)(approval.text, 1000))}`, (0,layout/* listed */.KE)(debt, MAX_LISTED) || "No blocker was open, but the design had not passed a full review."));
}
function inertLine(written) {
    const [, marker = "", rest = ""] = /^(\s*(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?(.*)$/s.exec(written) ?? [];
    const words = (0,report_escape/* prose */.CS)(rest.replace(/^#+ /, "").replace(/\*\*(?=\S)([^*`]+)\*\*/g, "$1"));
    return words && `${marker}${words}  `;
}
/** The phase's own words. Lists stay lists, code and tables become code, and nothing else of its Markdown is live. */
function phaseBody({ path, document }, line, text) {
    const parts = (0,clip/* clip */.$)(text, MAX_PHASE_TEXT).split(/^ *```.*\n([\s\S]*?)\n *```+ *$|^(\|.*(?:\n\|.*)+)/m);
    const blocks = parts.map((part = "", at) => at % 3 === 0 ? part.split("\n").map(inertLine).join("\n").trim() : part && (0,report_escape/* codeBlock */.DV)(part));
    const source = (0,report_escape/* link */.nf)(`${(0,report_escape/* code */.aY)(path)}, line ${line}`, `${document}?plain=1#L${line}`);
    return (0,layout/* paragraphs */.qN)(`One phase of the design, from ${source}.`, ...blocks);
}

// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/view.js
var view = __webpack_require__(15535);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 6 modules
var pull_request_facts = __webpack_require__(44629);
// EXTERNAL MODULE: ./lib/pull-request/merged.js
var merged = __webpack_require__(63299);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var pull_request_view = __webpack_require__(85302);
// EXTERNAL MODULE: ./lib/pull-request/steps/document-round.js
var document_round = __webpack_require__(66811);
;// CONCATENATED MODULE: ./lib/pull-request/steps/epic.js


















/** An edit to an accepted design is new work only for the phases that it adds. Undefined where it is none. */
async function newPhases(visit, facts, document) {
    const read = (text) => (0,outline/* phasesOf */.I$)((0,design_document/* parseDocument */.T)(document.path, (0,visible/* visibleText */.Q)(text)));
    if (document.file && document.basePath === undefined)
        return read(document.text);
    const before = document.basePath && (await (0,document_round/* readBaseText */.H)(visit, facts, document.basePath));
    const known = read(before || document.text);
    const added = read(document.text).filter(({ title }) => !known.some((phase) => phase.title === title));
    return added.length > 0 ? added : undefined;
}
/** Each issue carries a marker, so a run that follows a broken one makes only what is missing. */
async function createIssues(visit, facts, subject, document, phases) {
    const { github } = visit.host;
    const { pull, ledger } = facts;
    const [since = pull.updatedAt] = [...ledger.postedAt.values()].sort();
    const made = await github.listOwnIssues(since);
    const ensure = async (part, title, body) => {
        const marker = `<!-- design-gate:epic ${(0,hash/* hashOf */.q)(pull.number, subject.id)} ${part} -->`;
        const issue = { title: issueTitle(title), body: `${marker}\n\n${body}`, labels: [] };
        return made.find((each) => each.body.includes(marker)) ?? github.createIssue(issue, marker);
    };
    const { title, lines } = (0,design_document/* parseDocument */.T)(document.path, (0,visible/* visibleText */.Q)(document.text));
    const address = (0,view/* fileUrl */.i)((0,pull_request_view/* viewOf */.d)(visit, facts, (0,fold/* fold */.A)(facts)), facts.head, document.path);
    const origin = { path: document.path, document: address, pull: pull.url };
    const titles = phases.map((phase) => phase.title);
    const epic = await ensure(0, `Epic: ${title}`, epicBody(origin, subject, titles));
    for (const [at, { line, endLine, title: name }] of phases.slice(0, outline/* MAX_PHASES */.m9).entries()) {
        const isHeading = /^ {0,3}#/.test(lines[line - 1] ?? "");
        const text = lines.slice(isHeading ? line : line - 1, endLine).join("\n");
        await github.addSubIssue(epic.number, await ensure(at + 1, name, phaseBody(origin, line, text)));
    }
    return epic;
}
/** The facts as they stood at the merge: a source or a reviewer that has changed since voids nothing now. */
function atMerge(facts) {
    const rounds = facts.ledger.records.filter((each) => each.type === "design-round");
    const documents = facts.documents.map((document) => {
        const round = rounds.findLast(({ subject, version }) => subject === document.id && version === document.version);
        return round ? { ...document, setup: round.setup, problem: undefined } : document;
    });
    return { ...facts, documents, run: { ...facts.run, hasModel: false } };
}
/** Turns each design that passed the gate of a merged pull request into an epic, once. */
async function createEpics(visit, pull) {
    const facts = atMerge(await (0,pull_request_facts/* readFacts */.M)(visit, pull));
    if (facts.ledger.damage)
        return;
    for (const subject of (0,gate/* documentsOf */.u)((0,fold/* fold */.A)(facts)).filter(({ state }) => (0,gate_state/* passes */.WE)(state))) {
        const draft = { type: "epic", key: `epic:${(0,hash/* hashOf */.q)(subject.id)}`, head: facts.head, subject: subject.id };
        const document = facts.documents.find(({ id }) => id === subject.id);
        const phases = document && !facts.ledger.postedAt.has(draft.key) && (await newPhases(visit, facts, document));
        if (!document || !phases)
            continue;
        try {
            const epic = await createIssues(visit, facts, subject, document, phases);
            const cut = phases.length > outline/* MAX_PHASES */.m9 ? ` Only the first ${outline/* MAX_PHASES */.m9} of ${phases.length} phases have one.` : "";
            const parts = (0,counted/* counted */.h)(Math.min(phases.length, outline/* MAX_PHASES */.m9), "sub-issue");
            const body = `${merged/* EPIC_CREATED */.z} ${(0,report_escape/* code */.aY)(subject.name)}: ${(0,report_escape/* link */.nf)(`issue ${epic.number}`, epic.url)}, with ${parts}.${cut}`;
            await (0,record/* record */.g1)(visit, facts, [{ ...draft, issue: epic.number }], { body });
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_) || (0,errors/* isTransient */.dg)(error))
                throw error;
            const problem = {
                problem: `The epic for ${subject.name} is not complete.`,
                cause: `${error.details.problem} ${error.details.cause}`,
                fix: "Turn on issues and grant `issues: write`. Any comment here then tries again.",
            };
            await (0,record/* record */.g1)(visit, facts, [{ ...draft, key: `${draft.key}:refused` }], { body: (0,pull_request_problem/* problemText */.f)(problem) });
        }
    }
}


/***/ })

};
