export const id = 7815;
export const ids = [7815];
export const modules = {

/***/ 17815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runImplementationRound: () => (/* binding */ runImplementationRound)
/* harmony export */ });
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29369);
/* harmony import */ var _gate_implementations_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19832);
/* harmony import */ var _implementation_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38110);
/* harmony import */ var _implementation_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26932);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21699);





/** Fetches a screen's stored picture. If that fails, the model still has the screen's description. */
async function withPicture(context, screen) {
    const [, commit, path] = /\/blob\/([\da-f]{40,})\/([^?]+\.png)\?raw=true$/.exec(screen.url ?? "") ?? [];
    if (!commit || !path)
        return screen;
    const picture = context.files(commit).read(decodeURIComponent(path), _design_subjects_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DOCUMENT_BYTES */ .bi);
    return { ...screen, png: await picture.catch(() => undefined) };
}
async function runImplementationRound(context, facts, subject, { path, design, description, blobs, files, claims }, { request }, model) {
    const review = await (0,_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewImplementation */ .d)({
        design: files,
        description: claims,
        config: facts.config,
        codebase: await (0,_codebase_js__WEBPACK_IMPORTED_MODULE_4__/* .codebaseOf */ .a)(context, facts),
        model,
        earlier: subject.last?.review,
        dismissed: subject.dismissed.map(({ id }) => id),
        afresh: request?.type === "review" && request.verify !== undefined,
        screens: await Promise.all(subject.screens.slice(0, _implementation_check_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SCREENS */ .xD).map((screen) => withPicture(context, screen))),
        onProgress: (step, status) => context.host.log(`${path}: ${step} ${status}`),
    });
    const cited = review.promises.flatMap(({ citations }) => citations.map((each) => [each.path, blobs[each.path] ?? ""]));
    return {
        path,
        design,
        description,
        screens: (0,_gate_implementations_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .screensVersion */ .O5)(subject.screens),
        cited: Object.fromEntries(cited),
        review,
    };
}


/***/ })

};
