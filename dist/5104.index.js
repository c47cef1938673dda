export const id = 5104;
export const ids = [5104];
export const modules = {

/***/ 13303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ patchOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85725);

/** Makes a unified diff that `git apply` accepts. If there is no `before`, the diff creates the file. */
function patchOf(path, before, after) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .structuredPatch */ .YB)("", "", before ?? "", after, undefined, undefined, { context: 3 });
    const hunks = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .formatPatch */ .Gu)(patch).replace(/^[\s\S]*?^(?=@@ )/m, "");
    return `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n${hunks}`;
}


/***/ }),

/***/ 8580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ waitForNewHead),
/* harmony export */   PD: () => (/* binding */ BRANCH_MOVED),
/* harmony export */   Xt: () => (/* binding */ reviewOfCommit),
/* harmony export */   cK: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13303);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41688);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65526);
/* harmony import */ var _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2527);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18944);








// This file decides how text that the gate wrote reaches a pull request. It commits to the pull request's branch where
// it may, and otherwise offers a patch. It never overwrites a push and never commits to the default branch.
const HEAD_POLLS = 20;
const HEAD_POLL_MS = 500;
const BRANCH_MOVED = {
    problem: "Nothing was committed.",
    cause: "Someone pushed to the branch in the meantime, and their commit stands.",
    fix: "Ask again if it is still wanted.",
};
/**
 * Waits until the pull request shows the new commit. GitHub moves the head a moment after the branch, and a workflow's
 * own commit starts no new run, so this run has to see the commit in order to review it.
 */
async function waitForNewHead({ host }, pull, head) {
    for (let poll = 0; poll < HEAD_POLLS; poll++) {
        const now = await host.github.getPull(pull.number).catch(() => pull);
        if (now.head.sha !== head && now !== pull)
            return;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(HEAD_POLL_MS);
    }
}
/** Commits changes on top of `head`, or offers them as a patch. It throws `BRANCH_MOVED` if someone pushed first. */
async function deliver(context, pull, head, message, changes) {
    const { github } = context.host;
    const offer = (why) => ({
        reply: (0,_report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .patchOffer */ .lW)(why, changes.map(({ path, before, after, patch }) => patch ?? (0,_authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .patchOf */ .g)(path, before, after)).join("")),
    });
    const files = changes.map(({ path, content }) => ({ path, content }));
    if (pull.fromFork)
        return offer("The branch is in a fork");
    if (pull.head.ref === pull.defaultBranch)
        return offer("The gate never commits to the default branch");
    let commit;
    try {
        commit = await github.commit({ branch: pull.head.ref, expectedHead: head, message, files });
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_) || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error))
            throw error;
        return offer("GitHub refused the commit, which needs `contents: write` and a branch that allows it");
    }
    if (commit === undefined)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm(BRANCH_MOVED);
    await waitForNewHead(context, pull, head);
    const paths = `${changes.map(({ path }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)).join(", ")} ${changes.length > 1 ? "are" : "is"}`;
    const shown = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(commit.slice(0, 7)), `${github.repository.url}/commit/${commit}`);
    const note = (await github.self()) === _github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_LOGIN */ .i$ && _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOW_COMMIT_NOTE */ .VU;
    return {
        commit,
        reply: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`${paths} ${changes[0]?.before === undefined ? "added" : "revised"} in ${shown}.`, note),
    };
}
/**
 * Asks for a round of a new commit in the name of whoever asked for that commit. A requested round runs even on a draft
 * pull request or after an escalation.
 */
function reviewOfCommit(facts, request, subjects, path) {
    const ruling = { key: `review:${request.key}`, head: facts.head, by: request.by, text: "" };
    return { ...ruling, type: "review", subjects, path, renewsBudget: false };
}


/***/ }),

/***/ 65104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInterviewTurn: () => (/* binding */ runInterviewTurn)
});

// EXTERNAL MODULE: ./lib/authoring/interview/agenda.js
var agenda = __webpack_require__(36337);
// EXTERNAL MODULE: ./lib/authoring/interview/brief.js
var interview_brief = __webpack_require__(89785);
// EXTERNAL MODULE: ./lib/authoring/interview/choose.js
var choose = __webpack_require__(78084);
// EXTERNAL MODULE: ./lib/authoring/lookups.js
var authoring_lookups = __webpack_require__(25106);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decisions_decision = __webpack_require__(69889);
// EXTERNAL MODULE: ./lib/decisions/question.js
var question = __webpack_require__(23563);
// EXTERNAL MODULE: ./lib/gate/commands/discuss.js
var discuss = __webpack_require__(37792);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate_gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/interview.js
var gate_interview = __webpack_require__(69672);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/typed.js
var typed = __webpack_require__(94770);
;// CONCATENATED MODULE: ./lib/report/pull-request/interview.js






const MAX_SHOWN = 5;
function decisionList(decisions) {
    const shown = decisions.slice(-MAX_SHOWN).map((decision) => `- ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)((0,decisions_decision/* formatDecision */.WS)(decision), 500))}`);
    return [...(decisions.length > MAX_SHOWN ? [`- ${decisions.length - MAX_SHOWN} more, and:`] : []), ...shown].join("\n");
}
function ending(undecided, config) {
    if (undecided === 0)
        return "**The interview is over:** nothing is left to ask.";
    return `**The interview is over.** ${(0,counted/* counted */.h)(undecided, "item is", "items are")} still undecided: ${(0,typed/* typed */.n)(config, "discuss --all")} goes through them.`;
}
function interviewReply(view, config) {
    const { saved, delivery, question, contradicted, failure, undecided } = view;
    const how = `Reply with ${(0,typed/* typed */.n)(config, "answer TEXT")}, or ${(0,typed/* typed */.n)(config, "answer skip")}.`;
    const body = (0,layout/* paragraphs */.qN)(saved.length > 0 && decisionList(saved), delivery, contradicted.length > 0 && `The last answer seems to contradict:\n\n${decisionList(contradicted)}`, failure && `${(0,text_escape/* prose */.CS)(`${failure.problem} ${failure.cause}`)} The built-in questions were used.`, question && `**Question**\n\n> ${(0,text_escape/* prose */.CS)(question.text)}`, question && `${question.example ? `For example: ${(0,text_escape/* prose */.CS)(question.example)}\n\n` : ""}${how}`, undecided !== undefined && ending(undecided, config));
    return body || "There was nothing new to commit.";
}

// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/pull-request/codebase.js
var codebase = __webpack_require__(21699);
// EXTERNAL MODULE: ./lib/pull-request/decisions.js
var pull_request_decisions = __webpack_require__(36456);
// EXTERNAL MODULE: ./lib/pull-request/authoring/deliver.js
var deliver = __webpack_require__(8580);
;// CONCATENATED MODULE: ./lib/pull-request/authoring/interview.js
















/**
 * Commits the pending answers to STATE.md. If someone pushed first, nothing is lost: the answers are records, and go in
 * with the next commit.
 */
async function commitState({ context, facts }, { before, after, form }) {
    if (after === (before ?? ""))
        return { commit: facts.head };
    const change = {
        path: decisions_decision/* STATE_PATH */.K,
        before,
        after,
        content: (0,decode/* encodeExactly */.rL)(after, form),
    };
    return (0,deliver/* deliver */.cK)(context, facts.pull, facts.head, "Record design decisions", [change]).catch((error) => {
        if (error instanceof problem/* ProblemError */.Mm && error.details === deliver/* BRANCH_MOVED */.PD)
            return {};
        throw error;
    });
}
async function readInterview({ context, facts, gate, request }, { decisions }) {
    const { records } = facts.ledger;
    const start = (0,pull_request_decisions/* interviewStartOf */.fr)(records, request.seq);
    const { all, cycle } = (0,discuss/* discussOptions */.j)(start?.text ?? "");
    const current = records.filter(({ seq }) => seq > (start?.seq ?? 0));
    const brief = await (0,interview_brief/* readBrief */.T)(context.files(facts.head), {
        designs: facts.documents.flatMap(({ text }) => text || []),
        remarks: [start?.text, facts.pull.title, facts.pull.body].join("\n\n"),
    });
    const reviewers = (0,gate_gate/* documentsOf */.uo)(gate)
        .flatMap(({ review }) => review?.questions ?? [])
        .sort((a, b) => Number(b.required) - Number(a.required));
    return {
        brief: { ...brief, undecided: [...reviewers.map(({ id, text }) => (0,question/* openQuestion */.R)(text, id)), ...brief.undecided] },
        decisions,
        exchanges: (0,gate_records/* ofType */.gp)(current, "answer").map(({ question, text }) => ({ question, answer: (0,decisions_decision/* storable */.hN)(text) })),
        everAsked: new Set((0,gate_records/* ofType */.gp)(records, "answer").map(({ question }) => question.id)),
        covered: new Set((0,gate_records/* ofType */.gp)(current, "interview").flatMap(({ covered }) => covered)),
        cycle,
        reach: all ? "all" : "usual",
    };
}
/**
 * Chooses the next question. Only a comment from someone with write access may spend the budget on a model. With no
 * model, or when it fails, the interview goes on with the built-in questions.
 */
async function interview_choose(task, interview) {
    const { context, facts, gate, request, model } = task;
    const answer = (0,gate_records/* ofType */.gp)(facts.ledger.records, "answer").find(({ key }) => key === request.key);
    if (!model || gate.budgetLeft <= 0 || answer?.byWriter === false)
        return (0,choose/* nextQuestion */.Yx)(interview);
    try {
        const lookups = await (0,authoring_lookups/* lookupsFor */.P)({ config: facts.config, codebase: await (0,codebase/* codebaseOf */.a)(context, facts) }, "question");
        return await (0,choose/* nextQuestion */.Yx)({ ...interview, lookups }, model);
    }
    catch (error) {
        context.host.signal?.throwIfAborted();
        return { ...(await (0,choose/* nextQuestion */.Yx)(interview)), failure: (0,problem/* problemOf */.Zw)(error, "The model call failed.") };
    }
}
/** Runs `/discuss` and `/answer`. It commits what was answered and, during an interview, asks the next question. */
const runInterviewTurn = async (task) => {
    const { context, facts, request } = task;
    const { records } = facts.ledger;
    const state = await (0,pull_request_decisions/* readStateFile */.qy)(context, facts);
    const isOn = request.command === "discuss" || (0,gate_records/* ofType */.gp)(records, "interview").at(-1)?.question !== undefined;
    // An answer to a reviewer's question leaves the interview's own question waiting, so no new one is chosen.
    const waiting = request.command === "answer" ? (0,gate_interview/* openTurn */.KT)(records)?.question : undefined;
    const interview = isOn && !waiting ? await readInterview(task, state) : undefined;
    const choice = interview && (await interview_choose(task, interview));
    const { commit, reply } = await commitState(task, state);
    const question = waiting ?? choice?.question;
    const turn = {
        type: "interview",
        key: `interview:${request.key}`,
        head: facts.head,
        question,
        covered: choice?.covered ?? [],
        committed: commit ? state.pending.map(({ key }) => key) : [],
    };
    const view = {
        saved: state.saved,
        // A patch is offered only after the last question, because the next answer would put it out of date.
        delivery: commit || !question ? reply : undefined,
        question,
        contradicted: choice?.contradicted ?? [],
        failure: choice?.failure,
        undecided: interview && !question ? (0,agenda/* undecidedOf */.dZ)(interview).length : undefined,
    };
    return { reply: interviewReply(view, facts.config), records: [turn] };
};


/***/ }),

/***/ 2527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ fixReply),
/* harmony export */   VU: () => (/* binding */ WORKFLOW_COMMIT_NOTE),
/* harmony export */   lW: () => (/* binding */ patchOffer),
/* harmony export */   sj: () => (/* binding */ draftReply)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65526);



// These are the replies to `/fix` and `/draft`.
/** The room that a comment has left for a patch once the record and the rest of the reply are in it. */
const MAX_PATCH_BYTES = 28_000;
const MAX_LISTED = 20;
const WORKFLOW_COMMIT_NOTE = "<sub>This commit was made with the workflow's own token, so it starts no `push` workflow, and its `pull_request` " +
    "workflows wait for a writer's approval. To have them start, pass a GitHub App's token as `github-token`.</sub>";
/** Offers a change as a patch when it could not be committed. `why` gives the reason, in Markdown. */
function patchOffer(why, patch) {
    const lead = `${why}, so nothing was committed.`;
    if (Buffer.byteLength(patch) > MAX_PATCH_BYTES) {
        return `${lead} The patch is too large for a comment: run \`design-gate fix\` or \`design-gate draft\` on a checkout.`;
    }
    const shown = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(patch).replace(/\n$/, "");
    const isExact = `${shown}\n` === patch && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .isCarriedExactly */ .dh)(shown);
    const how = isExact
        ? "Save this patch and run `git apply --ignore-whitespace` on it:"
        : "Some of this patch had to be masked, so apply it by hand:";
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`${lead} ${how}`, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(shown, "diff"));
}
function fixReply(fix) {
    const { path, findings, addressed, questions, delivery } = fix;
    const untouched = findings.filter(({ id }) => !addressed.some((each) => each.id === id) && !questions.some(({ finding }) => finding === id));
    const changes = addressed.map(({ id, how }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(how)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)})`);
    const asked = questions.map(({ id, finding, text }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(text)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)}, for ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding)})`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery ?? `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not changed.`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(changes, MAX_LISTED), asked.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)("**Only a person can decide:**", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(asked, MAX_LISTED)), untouched.length > 0 && `Not addressed: ${untouched.map(({ id }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)).join(", ")}.`);
}
function draftReply(delivery, draft) {
    const scores = Object.entries(draft.scores).map(([name, score]) => `${name} ${score}/5`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery, `**Scores${draft.revised ? ", after one revision" : ""}:** ${scores.join(", ")}.`, !draft.passed && "**It still falls short,** and is handed over as it is.", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.faults.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED), (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Objections put to it (${draft.objections.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.objections.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED)), ...draft.notes.map((note) => `<sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(note)}</sub>`));
}


/***/ })

};
