export const id = 5668;
export const ids = [5668];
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

/***/ 35668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   modelOf: () => (/* binding */ modelOf),
/* harmony export */   runRequest: () => (/* binding */ runRequest),
/* harmony export */   withModelNotes: () => (/* binding */ withModelNotes)
/* harmony export */ });
/* harmony import */ var _model_budget_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12908);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65526);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61531);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20210);






/** Returns the task's model, or throws. The run that does the work may lack the key that the accepting run had. */
function modelOf({ model }) {
    if (model)
        return model;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: "Nothing was changed.",
        cause: "That needs a model, and this run has no key for one.",
        fix: "Give the gate a model key, and ask again.",
    });
}
/** Appends the model's notes to a reply, so that people learn of a fallback model or of output that was cut short. */
function withModelNotes(reply, model) {
    const notes = model
        ?.notes()
        .map(_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)
        .filter((note) => !reply.includes(note)) ?? [];
    return (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(reply, notes.length > 0 && `<sub>${notes.join(" ")}</sub>`);
}
/** The step for each `command` of a `request` record. Each is imported only when it is needed. */
const REQUEST_STEPS = {
    brainstorm: async () => (await Promise.all(/* import() */[__webpack_require__.e(1709), __webpack_require__.e(3410), __webpack_require__.e(96)]).then(__webpack_require__.bind(__webpack_require__, 20096))).runBrainstorm,
    discuss: async () => (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(58), __webpack_require__.e(6337), __webpack_require__.e(6444), __webpack_require__.e(5104)]).then(__webpack_require__.bind(__webpack_require__, 65104))).runInterviewTurn,
    answer: async () => (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(58), __webpack_require__.e(6337), __webpack_require__.e(6444), __webpack_require__.e(5104)]).then(__webpack_require__.bind(__webpack_require__, 65104))).runInterviewTurn,
    fix: async () => (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(58), __webpack_require__.e(166)]).then(__webpack_require__.bind(__webpack_require__, 10166))).fixOnRequest,
    draft: async () => (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(58), __webpack_require__.e(2154)]).then(__webpack_require__.bind(__webpack_require__, 92154))).draftOnRequest,
    redesign: async () => (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(58), __webpack_require__.e(2154)]).then(__webpack_require__.bind(__webpack_require__, 92154))).redesignOnRequest,
};
/**
 * Runs a request and posts one reply, which records the cost even if the work failed. Only a stopped request stays
 * open, to be run again.
 */
async function runRequest(context, facts, gate, request) {
    const { models, signal } = context.host;
    const model = models?.open({ settings: facts.config.model, budget: (0,_model_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .createBudget */ .y)(gate.budgetLeft), signal });
    let done;
    try {
        const step = await REQUEST_STEPS[request.command]?.();
        if (!step)
            throw new Error("This release of Design Gate does not know that command.");
        done = await step({ context, facts, gate, request, model });
    }
    catch (error) {
        if (signal?.aborted) {
            if (model)
                await (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordSpend */ .Cy)(context, facts, model.usage(), `\`/${request.command}\` was stopped, and will run again.`);
            throw error;
        }
        done = { reply: (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemText */ .f)((0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemOf */ .Zw)(error, `\`/${request.command}\` did not finish.`), facts.config) };
    }
    const result = {
        type: "result",
        key: `result:${request.key}`,
        head: facts.head,
        request: request.key,
        usage: model?.usage(),
        standards: done.standards,
    };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1)(context, facts, [result, ...(done.records ?? [])], { body: withModelNotes(done.reply, model) });
}


/***/ })

};
