export const id = 2653;
export const ids = [2653];
export const modules = {

/***/ 42653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pickOriginals: () => (/* binding */ pickOriginals)
/* harmony export */ });
/* harmony import */ var _clack_prompts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26170);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);


/**
 * Asks which of the first proposals should be judged. Cancelling picks none instead of exiting, so that the proposals
 * that were paid for are still printed.
 */
async function pickOriginals(originals, folder) {
    const output = process.stderr;
    const summaries = originals.map(({ id, title, summary }) => `${id}  ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(title)}\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(summary)}`);
    (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)([...summaries, `Whole texts: ${folder}`].join("\n\n"), "The originals", { output });
    const picked = await (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .multiselect */ .k2)({
        message: "Which should be judged and refined? Pick none to stop here.",
        options: originals.map(({ id, title, author }) => ({
            value: id,
            label: `${id}  ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(title)}`,
            hint: (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(author),
        })),
        initialValues: originals.map(({ id }) => id),
        required: false,
        output,
    });
    return (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__.isCancel)(picked) ? [] : originals.filter(({ id }) => picked.includes(id));
}


/***/ })

};
