export const id = 4849;
export const ids = [4849];
export const modules = {

/***/ 54849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readArchive: () => (/* binding */ readArchive)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56118);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60014);
// Reads a commit's files from one streamed archive, so that searching a repository costs a single request. An archive
// is not the tree: attributes can leave files out or rewrite them, and LFS can replace them. So a file is passed on only
// if its hash is the one in the tree, and the caller fetches the others one by one.






const MAX_UNPACKED_MEGABYTES = 1000;
const TIMEOUT_SECONDS = 180;
const SHA1_LENGTH = 40;
function hasHash(bytes, blob = "") {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(blob.length === SHA1_LENGTH ? "sha1" : "sha256");
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === blob;
}
/** The `eol` attribute gives a whole repository CRLF line ends in its archive. Undoing that saves a request a file. */
function asCommitted(bytes, { blob }) {
    if (hasHash(bytes, blob))
        return bytes;
    const withLf = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    return hasHash(withLf, blob) ? withLf : undefined;
}
async function* unpack(body, wanted) {
    const entries = (0,tar_stream__WEBPACK_IMPORTED_MODULE_3__.extract)();
    // An error in any stage destroys `entries`, whose loop then throws it.
    (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)(node_stream__WEBPACK_IMPORTED_MODULE_1__.Readable.fromWeb(body), (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createGunzip)({ chunkSize: 256 * 1024 }), entries, () => undefined);
    let unpacked = 0;
    for await (const entry of entries) {
        const { name, type, size = 0 } = entry.header;
        unpacked += size;
        if (unpacked > MAX_UNPACKED_MEGABYTES * 1e6)
            throw new Error(`It unpacks to over ${MAX_UNPACKED_MEGABYTES} MB`);
        // Everything lies under one folder, which is named for the repository and the commit.
        const file = wanted.get(name.slice(name.indexOf("/") + 1));
        if (!file || type !== "file" || size > 2 * file.size) {
            entry.resume();
            continue;
        }
        const chunks = [];
        for await (const chunk of entry)
            chunks.push(chunk);
        const bytes = asCommitted(Buffer.concat(chunks), file);
        if (bytes)
            yield { path: file.path, bytes };
    }
}
/** GitHub redirects to an address that holds a token, so no error here may quote an address. */
async function* readArchive({ octokit, at, token }, ref, files) {
    const { data } = await octokit.rest.repos.downloadTarballArchive({
        ...at,
        ref,
        request: { fetch: (0,_transport_js__WEBPACK_IMPORTED_MODULE_5__/* .streamingTransport */ .A)(token, TIMEOUT_SECONDS), parseSuccessResponseBody: false },
    });
    try {
        yield* unpack(data, new Map(files.map((file) => [file.path, file])));
    }
    catch (error) {
        const cause = `Its archive could not be read to the end: ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`;
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .ProblemError */ .Mm({ problem: "The repository could not be fetched.", cause, fix: "Try again." });
    }
}


/***/ })

};
