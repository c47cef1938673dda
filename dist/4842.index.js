export const id = 4842;
export const ids = [4842];
export const modules = {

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

/***/ 84842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   modelOf: () => (/* binding */ modelOf),
/* harmony export */   runRequest: () => (/* binding */ runRequest),
/* harmony export */   withModelNotes: () => (/* binding */ withModelNotes)
/* harmony export */ });
/* harmony import */ var _model_budget_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12908);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65526);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61531);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20210);






/** The run that takes up a request may not be the one that accepted it. */
function modelOf({ model }) {
    if (model)
        return model;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: "Nothing was changed.",
        cause: "That needs a model, and this run has no key for one.",
        fix: "Give the gate a model key, and ask again.",
    });
}
/** A fallback model or a cut reply is never silent. */
function withModelNotes(reply, model) {
    const notes = model
        ?.notes()
        .map(_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)
        .filter((note) => !reply.includes(note)) ?? [];
    return (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(reply, notes.length > 0 && `<sub>${notes.join(" ")}</sub>`);
}
/** By the `command` of a `request` record. Each loads only when it is asked for. */
const REQUEST_STEPS = {
    brainstorm: async () => (await Promise.all(/* import() */[__webpack_require__.e(3410), __webpack_require__.e(1954)]).then(__webpack_require__.bind(__webpack_require__, 11954))).runBrainstorm,
    discuss: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(6444), __webpack_require__.e(6046)]).then(__webpack_require__.bind(__webpack_require__, 36046))).runInterviewTurn,
    answer: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(6444), __webpack_require__.e(6046)]).then(__webpack_require__.bind(__webpack_require__, 36046))).runInterviewTurn,
    fix: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(9128)]).then(__webpack_require__.bind(__webpack_require__, 69128))).fixOnRequest,
    draft: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(8208)]).then(__webpack_require__.bind(__webpack_require__, 8208))).draftOnRequest,
    redesign: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(8208)]).then(__webpack_require__.bind(__webpack_require__, 8208))).redesignOnRequest,
};
/** Every request ends in one reply, which records what it spent. Only an aborted one stays open, to be run again. */
async function runRequest(visit, facts, gate, request) {
    const { models, signal } = visit.host;
    const model = models?.open({ settings: facts.config.model, budget: (0,_model_budget_js__WEBPACK_IMPORTED_MODULE_4__/* .createBudget */ .y)(gate.budgetLeft), signal });
    let done;
    try {
        const step = await REQUEST_STEPS[request.command]?.();
        if (!step)
            throw new Error("This release of Design Gate does not know that command.");
        done = await step({ visit, facts, gate, request, model });
    }
    catch (error) {
        if (signal?.aborted) {
            if (model)
                await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordSpend */ .Cy)(visit, facts, model.usage(), `\`/${request.command}\` was stopped, and will run again.`);
            throw error;
        }
        done = { reply: (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemText */ .f)((0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemOf */ .Zw)(error, `\`/${request.command}\` did not finish.`), facts.config) };
    }
    const result = {
        type: "result",
        key: `result:${request.key}`,
        head: facts.head,
        request: request.key,
        usage: model?.usage(),
        standards: done.standards,
    };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(visit, facts, [result, ...(done.drafts ?? [])], { body: withModelNotes(done.reply, model) });
}


/***/ })

};
