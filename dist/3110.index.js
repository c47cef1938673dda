export const id = 3110;
export const ids = [3110];
export const modules = {

/***/ 10202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hG: () => (/* binding */ envFileIn),
/* harmony export */   ht: () => (/* binding */ variablesOf)
/* harmony export */ });
/* unused harmony export readEnvFile */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35685);




function envFileIn(folder) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".env");
}
/** The variables of the folder's `.env` file, or none if there is no such file. */
function readEnvFile(folder) {
    try {
        // Lines are trimmed first, because Node 20's parser takes the spaces before a name for a part of that name.
        return { ...(0,node_util__WEBPACK_IMPORTED_MODULE_2__.parseEnv)((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(envFileIn(folder)), ".env").replace(/^[^\S\n]+|[^\S\n]+$/gm, "")) };
    }
    catch (error) {
        if (error.code === "ENOENT")
            return {};
        throw error;
    }
}
/**
 * Merges `.env` with the process's variables, which win. A blank variable counts as unset, because Compose files pass
 * unset variables as blank ones.
 */
function variablesOf(env, folder) {
    const entries = [readEnvFile(folder), env].flatMap((source) => Object.entries(source));
    return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}


/***/ }),

/***/ 93110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _app_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10202);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55128);


function define(command) {
    command
        .option("--register <url>", "make a new GitHub App whose webhooks go to this public address, and save its credentials in .env")
        .option("--org <name>", "with --register: the organisation that owns the App, in place of your own account")
        .addHelpText("after", "\nSettings come from the environment and .env: APP_ID, PRIVATE_KEY, WEBHOOK_SECRET and others.\nSee docs/app.md.");
}
async function run(cli, _args, options) {
    const variables = (0,_app_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesOf */ .ht)(cli.env, cli.cwd);
    if (options.register) {
        const { register } = await Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(6999), __webpack_require__.e(8039), __webpack_require__.e(2366), __webpack_require__.e(7195)]).then(__webpack_require__.bind(__webpack_require__, 66610));
        await register(variables, cli.cwd, { publicUrl: options.register, organisation: options.org }, cli.print);
    }
    else {
        const { serve } = await Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(6311), __webpack_require__.e(6999), __webpack_require__.e(9052), __webpack_require__.e(1734), __webpack_require__.e(8039), __webpack_require__.e(8993), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(4903), __webpack_require__.e(2366), __webpack_require__.e(5227), __webpack_require__.e(3972), __webpack_require__.e(2441), __webpack_require__.e(7677), __webpack_require__.e(6562), __webpack_require__.e(9832), __webpack_require__.e(3994), __webpack_require__.e(6761)]).then(__webpack_require__.bind(__webpack_require__, 73041));
        await serve(variables, cli.cwd, cli.flags.model);
    }
    return _cli_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.ok;
}


/***/ }),

/***/ 35685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lc: () => (/* binding */ decodeExactly),
/* harmony export */   mf: () => (/* binding */ PLAIN_FORM),
/* harmony export */   rL: () => (/* binding */ encodeExactly),
/* harmony export */   vX: () => (/* binding */ textFormOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const PLAIN_FORM = { encoding: "utf-8", bom: false, lineEnd: "\n" };
const BOM = "\ufeff";
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}
/** Words the cause of a failed decoding. `TextDecoder` does not say where it failed, so the line is found here. */
function whyUndecodable(bytes, encoding) {
    if (encoding !== "utf-8")
        return "It starts as UTF-16 but breaks off in the middle of a character.";
    const lines = Buffer.from(bytes)
        .toString("latin1")
        .split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    return `Line ${line} is not UTF-8: the file is binary, or in an encoding like Windows-1252 or UTF-16 without a BOM.`;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** Decodes a file and leaves its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const encoding = encodingOf(bytes);
    let text;
    try {
        // `ignoreBOM` leaves the BOM in the text, so that the form can record it.
        text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        throw notText(name, whyUndecodable(bytes, encoding));
    }
    if (text.includes("\0")) {
        throw notText(name, "It holds binary data, as an image or a PDF does, or is UTF-32 or UTF-16 without a BOM.");
    }
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
/** Encodes text with the form's encoding and BOM, and leaves its line ends as they are. */
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** Decodes a file to text with LF line ends and no BOM. If the bytes are not text, the error calls the file `name`. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** Encodes text in the given form. This undoes `decodeText` for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ })

};
