export const id = 4615;
export const ids = [4615,370];
export const modules = {

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ connectOrigin),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

async function originOf({ git }) {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", "origin"))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/**
 * The origin on GitHub, or a sentence on why it cannot be reached. The token goes only to GitHub's API or the one that
 * the environment names, never to a host that a remote names.
 */
async function connectOrigin(env, origin) {
    const apiUrl = env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(4531), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 64531));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 82017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ SOURCE_FLAG),
/* harmony export */   OX: () => (/* binding */ SOURCE_HELP),
/* harmony export */   cK: () => (/* binding */ typedSource),
/* harmony export */   gN: () => (/* binding */ sourceFinder),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71145);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79507);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12574);






const SOURCE_FLAG = "--source <source>";
const SOURCE_HELP = 'the request that the design answers to: an issue (#12), a file, a URL, a paragraph or "none"';
function issueReader({ env }, origin) {
    return async (number) => {
        const github = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .connectOrigin */ .R)(env, origin);
        if (typeof github !== "string")
            return github.getIssue(number);
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({
            problem: `Issue #${number}, the primary source, cannot be read.`,
            cause: github,
            fix: "Set GITHUB_TOKEN (and GITHUB_API_URL for Enterprise Server), or give its text with --source.",
        });
    };
}
/** A path is typed from the working folder, and named from the repository's root. */
function typedSource(cli, repository, typed) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed);
    return (typed.trim() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_4__/* .pathWithin */ .RY)(repository.root, file)) || typed;
}
async function readSource(cli, named, { head, config, path }) {
    const origin = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .y)(head);
    const url = origin && `https://${origin.host}/${origin.owner}/${origin.repo}`;
    return (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSource */ .ev)(named, { repository: head, config, path, url, readIssue: issueReader(cli, origin) });
}
function sourceFinder(cli, home, typed) {
    return async (place, ...texts) => {
        if (typed !== undefined)
            return readSource(cli, typedSource(cli, home, typed), { ...place, head: home });
        const named = (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .namedSource */ .LA)(...texts);
        if (named === undefined)
            return undefined;
        return readSource(cli, named, place).catch((error) => {
            throw error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm ? new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm(error.details) : error;
        });
    };
}


/***/ }),

/***/ 51789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ standardsFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10608);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21819);




/** Keeps each version's rules in the user's cache folder. One that cannot be read or written only costs a call. */
function standardsFolder(env) {
    const inMemory = (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_2__/* .standardsCache */ .Tz)();
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME, ".cache"));
    if (!cache)
        return inMemory;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cache, "design-gate", "standards");
    const fileOf = (version) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${version}.json`);
    const known = (version) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(fileOf(version), "utf8")
        .then((text) => _findings_design_review_js__WEBPACK_IMPORTED_MODULE_3__/* .standardsSchema */ .q.parse(JSON.parse(text)))
        .catch(() => undefined);
    const keep = async (standards) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true, mode: 0o700 })
            .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(fileOf(standards.version), JSON.stringify(standards)))
            .catch(() => undefined);
        return standards;
    };
    return {
        known,
        get: (version, extract) => inMemory.get(version, async () => (await known(version)) ?? keep(await extract())),
    };
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);




/** Untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** `text` behind `lead`, wrapped under its own first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
function stateLabel(state, { colors }) {
    const isGood = ["approved", "overridden", "not_applicable"].includes(state);
    const isWaiting = ["awaiting_approval", "reviewing", "waiting_for_preview"].includes(state);
    const paint = isGood ? colors.green : isWaiting ? colors.yellow : colors.red;
    return colors.bold(paint(state.replaceAll("_", " ")));
}
function placeOf(location, terminal) {
    if ("path" in location)
        return `${terminal.pathOf?.(location.path) ?? location.path}:${location.line}`;
    return `${location.route} (${location.viewport}) ${location.selector}`;
}
function findingLines(finding, rank, terminal) {
    const { bold, dim, red, yellow, cyan } = terminal.colors;
    const indent = "      ";
    const detail = (label, text) => text ? [hanging(`${indent}${label}: `, inline(text), terminal)] : [];
    const origin = [
        finding.rule ? `${finding.basis}: ${finding.rule}` : `${finding.basis} by ${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedBy */ .wb)(finding).join(", ")}`,
        ...(finding.unverified ? ["evidence not verified"] : []),
        ...(finding.existing ? ["not new in this change"] : []),
        finding.id,
    ];
    const severity = (finding.severity === "medium" ? yellow : red)(finding.severity);
    return [
        hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
        ...finding.locations.map((location) => indent + cyan(inline(placeOf(location, terminal)))),
        ...detail("Evidence", finding.evidence),
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
}
function problemLines({ problem, cause, fix }, terminal) {
    return [
        hanging("  ", terminal.colors.red(inline(problem)), terminal),
        hanging("  Cause: ", inline(cause), terminal),
        hanging("  Fix:   ", inline(fix), terminal),
    ];
}
function usageLine(usage, seconds) {
    const time = `${seconds.toFixed(1)}s`;
    if (usage.calls === 0)
        return `No model calls · ${time}`;
    const [input, cached, output] = [usage.inputTokens, usage.cachedTokens, usage.outputTokens].map((tokens) => tokens.toLocaleString("en"));
    const tokens = `${input} tokens in (${cached} cached), ${output} out`;
    return `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
}


/***/ }),

/***/ 41372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
function gitIn(folder, env) {
    const options = {
        cwd: folder,
        env: { ...env, LC_ALL: "C", GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" },
        encoding: "buffer",
        maxBuffer: MAX_OUTPUT_BYTES,
    };
    return (...args) => new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            const cause = stderr.toString().trim() || error.message;
            const fix = "Check that `git status` works in this folder.";
            reject(new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({ problem: `git ${args[0]} failed.`, cause, fix }));
        });
    });
}
/** The fields of output asked for with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** The one line that a query prints, or undefined where git has no answer. */
function ask(git, ...args) {
    return git(...args).then((output) => output.toString().replace(/\r?\n$/, "") || undefined, () => undefined);
}
function commitOf(git, ref) {
    return ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}


/***/ }),

/***/ 79507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   gp: () => (/* binding */ openLocalRepository),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);





/** A plain folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
const PROJECT_FOLDERS = [".github", ".design"];
/** The repository path of a file, or undefined where it lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
async function locate(root, path) {
    if (pathWithin(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) === undefined)
        return undefined;
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)).catch(() => undefined);
    const inside = file && pathWithin(root, file);
    if (!file || !inside || inside.toLowerCase().split("/").includes(".git"))
        return undefined;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    return stats.isFile() ? { file, size: stats.size } : undefined;
}
async function readFromDisk(root, path, maxBytes) {
    const found = await locate(root, path);
    if (!found)
        return undefined;
    if (found.size > maxBytes)
        throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, found.size, maxBytes);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(found.file).catch((error) => {
        const fix = "Check the file's permissions.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({ problem: `${path} could not be read.`, cause: (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error), fix });
    });
}
async function walk(root) {
    const paths = [];
    const folders = [""];
    let walked = 0;
    while (folders.length > 0 && walked < MAX_WALKED_ENTRIES) {
        const folder = folders.shift() ?? "";
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }).catch(() => [])) {
            if (++walked > MAX_WALKED_ENTRIES)
                break;
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            if (PROJECT_FOLDERS.some((name) => `${path}/`.startsWith(`${name}/`)) && entry.isDirectory())
                folders.unshift(path);
            else if (/^(\.git|\.env(\..*)?|node_modules)$/.test(entry.name))
                continue;
            else if (!entry.isDirectory())
                paths.push(path);
            else if (!entry.name.startsWith("."))
                folders.push(path);
        }
    }
    return { paths, complete: walked <= MAX_WALKED_ENTRIES && folders.length === 0 };
}
async function listOnDisk(root, git) {
    const { paths, complete } = git
        ? { paths: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--cached", "--others", "--exclude-standard")), complete: true }
        : await walk(root);
    const entries = [...new Set(paths)].sort().map(async (path) => {
        const found = await locate(root, path);
        return found ? [{ path, size: found.size }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** The git checkout that `folder` is in, or else the folder itself. */
async function openLocalRepository(folder, env) {
    const top = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(folder, env), "rev-parse", "--show-toplevel");
    const root = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(top ?? folder);
    const git = top === undefined ? undefined : (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(root, env);
    let listing;
    return {
        root,
        git,
        list: () => (listing ??= listOnDisk(root, git)),
        read: (path, maxBytes) => readFromDisk(root, path, maxBytes),
    };
}
/** Regular files only: a symbolic link's blob is just the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** The files of one commit, which `commitOf` finds for a ref. */
function repositoryAt(git, commit) {
    return {
        list: async () => ({
            files: (await treeOf(git, commit)).map(({ path, size }) => ({ path, size })),
            complete: true,
        }),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
    };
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
const LF = 0x0a;
const SPACE = 0x20;
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function binary(name) {
    return notText(name, "It holds binary data, as an image, a PDF or a word processor's file does.");
}
/** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. Blanks count most: 一 has a zero half too. */
function unmarkedUtf16(bytes) {
    if (bytes.length % 2 === 1)
        return undefined;
    const blankBytes = bytes.reduce((sum, byte) => sum + Number(byte === LF || byte === SPACE), 0);
    const [little = 0, big = 0] = [0, 1].map((low) => {
        let score = 0;
        for (let at = 0; at < bytes.length; at += 2) {
            const byte = bytes[at + low];
            if (bytes[at + 1 - low] === 0)
                score += byte === LF || byte === SPACE ? 4 : 1;
        }
        return score;
    });
    // A stray zero in UTF-8 prose leaves nearly all of its blanks without a zero half.
    if (Math.max(little, big) < blankBytes)
        return undefined;
    return little >= big ? "utf-16le" : "utf-16be";
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return "utf-16be";
    return bytes.includes(0) ? unmarkedUtf16(bytes) : "utf-8";
}
function decodeUtf8(bytes, name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString("utf8");
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    throw notText(name, `Line ${line} is not UTF-8 or UTF-16: the file is binary, or in an encoding like Windows-1252.`);
}
function decodeUtf16(bytes, encoding, name) {
    if (bytes.length % 2 === 1)
        throw notText(name, "It starts as UTF-16 but ends in the middle of a character.");
    const text = (encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (text.includes("\0") || /\p{Cs}/u.test(text))
        throw binary(name);
    return text;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** The text with its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (["fffe0000", "0000feff"].includes(buffer.toString("hex", 0, 4)))
        throw notText(name, "It is saved as UTF-32.");
    const encoding = encodingOf(buffer);
    if (!encoding)
        throw binary(name);
    const text = encoding === "utf-8" ? decodeUtf8(buffer, name) : decodeUtf16(buffer, encoding, name);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** The text with LF line ends and no BOM. `name` is for the error that binary or undecodable bytes get. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** The inverse of `decodeText`, for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
