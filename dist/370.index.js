export const id = 370;
export const ids = [370];
export const modules = {

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


/***/ })

};
