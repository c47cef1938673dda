export const id = 6488;
export const ids = [6488];
export const modules = {

/***/ 91833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ holdsCredentials),
/* harmony export */   r: () => (/* binding */ citedFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const CREDENTIALS = /(?:^|\/)(?:\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?|\.(?:npmrc|netrc|pypirc|pgpass)|id_(?:rsa|ed25519|ecdsa)|(?:credentials|secrets?)\.(?:json|ya?ml|toml))$|\.(?:pem|key|p12|pfx|jks|tfstate|tfvars)$/i;
const NOT_FOR_READING = /(?:\.(?:png|jpe?g|gif|webp|svg|ico|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|lock|sum|map|min\.js)|-lock\.(?:json|yaml))$/i;
/** Files that are there to hold credentials never go to a model, whatever masking would catch. */
function holdsCredentials(path) {
    return CREDENTIALS.test(path);
}
function namesIn(text) {
    const words = text.match(/[\p{L}\p{M}\p{N}_@$+./-]+/gu) ?? [];
    // Paths with spaces or brackets stand in code spans and link targets.
    const enclosed = [...text.matchAll(/`([^`\n]{3,200})`|\]\(<?([^)>#\n]{3,200})/g)].map((match) => match[1] ?? match[2] ?? "");
    const ascii = text.match(/[\w@$+./-]+/g) ?? [];
    return [...enclosed, ...words, ...ascii]
        .filter((name) => name.length <= 300 && /[./]/.test(name))
        .map((name) => name.replaceAll("%20", " ").replace(/:\d+(?:-\d+)?$|\.+$/, ""));
}
/** The tracked files that a text names by their path, a path from its own folder, or an ending that only one has. */
function citedFiles(path, text, files) {
    const byName = new Map();
    for (const file of files) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.path);
        const namesakes = byName.get(name);
        if (namesakes)
            namesakes.push(file);
        else
            byName.set(name, [file]);
    }
    const cited = [...new Set(namesIn(text))].flatMap((name) => {
        const namesakes = byName.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)) ?? [];
        const paths = [name.replace(/^\.?\//, ""), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), name)];
        const exact = namesakes.find((file) => paths.includes(file.path));
        const endings = exact ? [exact] : namesakes.filter((file) => file.path.endsWith(`/${name}`));
        return endings.length === 1 ? endings : [];
    });
    return [...new Set(cited)].filter((file) => file.path !== path && !NOT_FOR_READING.test(file.path));
}


/***/ }),

/***/ 77678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ bareText),
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
function linesIn(ranges) {
    return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}
/** A shorter quote is evidence only if it occurs once, or on the very line that was named. */
const TELLING_LENGTH = 8;
/** How much text an ellipsis inside a quote may stand for. */
const MAX_ELISION = 1500;
/** A passage that occurs more often than this is found among its first occurrences. */
const MAX_OCCURRENCES = 2000;
/** Without what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
function bareText(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/^[ \t>]+/gm, "")
        .replace(/[\s*_`~\\\p{Cf}]+/gu, "")
        .replace(/[‘’“”«»„"]/g, "'")
        .replace(/[‐-―−]/g, "-");
}
function occurrences(text, part) {
    const starts = [];
    for (let at = text.indexOf(part); at >= 0 && starts.length < MAX_OCCURRENCES; at = text.indexOf(part, at + part.length))
        starts.push(at);
    return starts;
}
/** Where the parts follow each other closely, as pairs of start and end. */
function spansOf(text, [first, ...rest]) {
    if (!first)
        return [];
    return occurrences(text, first).flatMap((start) => {
        let end = start + first.length;
        for (const part of rest) {
            const gap = text.slice(end, end + MAX_ELISION + part.length).indexOf(part);
            if (gap < 0)
                return [];
            end += gap + part.length;
        }
        return [[start, end]];
    });
}
function quoteFinder(text) {
    const lines = text.split("\n").map(bareText);
    const bare = lines.join("");
    const lineAt = new Uint32Array(bare.length);
    let offset = 0;
    for (const [index, line] of lines.entries()) {
        lineAt.fill(index + 1, offset, offset + line.length);
        offset += line.length;
    }
    return (quote, near = 0) => {
        const whole = bareText(quote);
        const unnumbered = bareText(quote.replace(/^ *\d+\|/gm, ""));
        const parts = unnumbered.split("...").filter(Boolean);
        const readings = [[whole], [unnumbered], parts.every((part) => part.length >= TELLING_LENGTH) ? parts : []];
        const spans = readings.map((reading) => spansOf(bare, reading)).find((found) => found.length > 0) ?? [];
        const distance = ({ line, endLine }) => Math.max(line - near, near - endLine, 0);
        const [nearest] = spans
            .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
            .sort((a, b) => distance(a) - distance(b));
        if (!nearest)
            return undefined;
        return unnumbered.length >= TELLING_LENGTH || spans.length === 1 || distance(nearest) === 0 ? nearest : undefined;
    };
}


/***/ }),

/***/ 78848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ sourceLineOf),
/* harmony export */   i: () => (/* binding */ withoutSourceLine)
/* harmony export */ });
/* harmony import */ var _document_hidden_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66072);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41349);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77678);



// As a plain line, a list item, a quote, a table row or a front matter key, with or without emphasis.
const SOURCE_LINE = /^[ \t>|]{0,8}(?:[-*+] {1,4})?[*_]{0,2}primary[ _-]source[*_]{0,2} ?[:：|][*_]{0,2}(.*)$/i;
const STARTS_ANOTHER = /^\s*(?:$|[-*+#>|`<]|\d+[.)] |[\p{L} _-]{1,30}[:：](?:\s|$))/u;
/** What a `Primary source:` line names, with its lines. One in a code block or a comment names nothing. */
function sourceLineOf(text) {
    if (!/primary[ _-]source/i.test(text))
        return undefined;
    const { lines, codeBlocks, hidden } = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .T)("", text);
    const skipped = (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .linesIn */ .hl)([...codeBlocks, ...hidden.map(({ line, endLine }) => ({ line: line + 1, endLine }))]);
    for (const [at, written] of lines.entries()) {
        if (skipped.has(at + 1) || !SOURCE_LINE.test(written))
            continue;
        const first = SOURCE_LINE.exec((0,_document_hidden_js__WEBPACK_IMPORTED_MODULE_2__/* .splitHtml */ .q)(written, 1).shown)?.[1]?.trimEnd().replace(/\|$/, "");
        if (!first?.trim())
            continue;
        // A sentence may be wrapped over several lines; a reference is not.
        const isSentence = first.trim().split(/\s+/).length > 3;
        const rest = isSentence ? lines.slice(at + 1) : [];
        const end = rest.findIndex((line) => STARTS_ANOTHER.test(line));
        const more = end === -1 ? rest : rest.slice(0, end);
        return { value: [first, ...more].join("\n").trim(), line: at + 1, endLine: at + 1 + more.length };
    }
    return undefined;
}
function withoutSourceLine(text) {
    const found = sourceLineOf(text);
    if (!found)
        return text;
    return text
        .split(/\r\n?|\n/)
        .toSpliced(found.line - 1, found.endLine - found.line + 1)
        .join("\n");
}


/***/ }),

/***/ 71145:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ namedSource),
/* harmony export */   Nj: () => (/* binding */ sourceProblem),
/* harmony export */   ev: () => (/* binding */ resolveSource),
/* harmony export */   s5: () => (/* binding */ SOURCE_NOT_NAMED)
/* harmony export */ });
/* unused harmony export isUndecided */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65656);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66246);
/* harmony import */ var _context_cited_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91833);
/* harmony import */ var _source_line_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78848);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29369);








/** It goes into every prompt whole. */
const MAX_SOURCE_BYTES = 200_000;
const UNDECIDED = /^(?:tbd|tbc|todo|unknown|pending|\?+|-+|\.{3}|…|<[^>]*>|\[[^\]]*\]|\{[^}]*\})?$/i;
const REFERENCE = /^(?:see +)?(?:(?:github +)?issue +#?(?<issue>\d+)|\[[^\]]*\]\(<?(?<link>[^)>]+)>?\)|[`<"](?<quoted>[^`>"]+)[`>"]|(?<word>\S+?))(?:[.,;:]?(?:\s+|$))(?<rest>[\s\S]*)$/i;
/** What the first of these texts with a `Primary source:` line names. A placeholder names nothing. */
function namedSource(...texts) {
    return texts.map((text) => (0,_source_line_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceLineOf */ .V)(text)?.value).find((value) => value !== undefined && !isUndecided(value));
}
function isUndecided(named) {
    return UNDECIDED.test(named.trim().replace(/^[*_`]+|[*_`]+$|(?<!\.)\.$/g, ""));
}
function unusable(name, cause, fix) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({ problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .maskSecrets */ .Q)(name), 200)} cannot be the primary source.`, cause, fix });
}
async function issueSource(number, reader) {
    const issue = await reader.readIssue(number);
    if (!issue)
        throw unusable(`#${number}`, "This repository has no such issue.", "Check the number.");
    return { kind: "issue", name: `#${number}`, text: `${issue.title}\n\n${issue.body}`.trim() };
}
async function fileSource(written, reader) {
    const name = written.replace(/#.*$/, "");
    const fromRoot = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name).replace(/^\//, "");
    const fromDocument = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(reader.path ?? ""), name);
    for (const path of new Set(name.startsWith(".") ? [fromDocument, fromRoot] : [fromRoot, fromDocument])) {
        if (path.startsWith("../"))
            continue;
        const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(reader.repository, path, MAX_SOURCE_BYTES);
        if (text === undefined)
            continue;
        const instead = "Name the issue, file or words in which the work was asked for.";
        if (path === reader.path || (0,_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .isDesignPath */ .ms)(reader.config)(path)) {
            throw unusable(path, "It is a design document: an answer to a request, not the request.", instead);
        }
        if ((0,_context_cited_files_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsCredentials */ .H)(path))
            throw unusable(path, "Files that hold credentials are never sent to a model.", instead);
        if (!text.trim())
            throw unusable(path, "It is empty.", instead);
        return { kind: "file", name: path, text };
    }
    return undefined;
}
function decoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
/** The issue or file that a reference leads to, a URL, or undefined for a word that is none of these. */
async function follow(reference, reader) {
    const [, repository, number] = /^(?:([\w.-]+\/[\w.-]+)?#|GH-)(\d{1,9})$/i.exec(reference) ?? [];
    const own = reader.url?.toLowerCase();
    if (number) {
        const isOwn = !repository || own?.endsWith(`/${repository.toLowerCase()}`);
        return isOwn ? issueSource(Number(number), reader) : { kind: "url", name: reference };
    }
    if (!/^https?:\/\//i.test(reference)) {
        return /[./]/.test(reference) && reference.length <= 300 ? fileSource(decoded(reference), reader) : undefined;
    }
    const inside = own && reference.toLowerCase().startsWith(`${own}/`) ? reference.slice(own.length + 1) : "";
    const issue = /^issues\/(\d{1,9})\/?(?:[?#]|$)/.exec(inside)?.[1];
    if (issue)
        return issueSource(Number(issue), reader);
    const file = /^blob\/[^/]+\/([^?#]+)/.exec(inside)?.[1];
    return (file && (await fileSource(`/${decoded(file)}`, reader))) || { kind: "url", name: (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .maskSecrets */ .Q)(reference) };
}
/**
 * Reads what a person named: "none", an issue, a file, a URL or a paragraph. Words after a reference are added to its
 * text, which is how a request is widened and how a URL gets its text. What cannot be a source throws a `UsageError`.
 */
async function resolveSource(named, reader) {
    const written = named.trim();
    if (isUndecided(written)) {
        throw unusable(`"${written}"`, "It names nothing.", 'Name an issue, a file, a URL or a paragraph, or say "none".');
    }
    if (/^[*_`"]*none[*_`"]*(?:\.?$| +[-–—(])/i.test(written))
        return { kind: "none", name: "" };
    const { issue, link, quoted, word, rest = "" } = REFERENCE.exec(written)?.groups ?? {};
    const reference = issue ? `#${issue}` : (link ?? quoted ?? word ?? "");
    const hasSpaces = rest !== "" && /^[^\n]{1,300}\.\w{1,8}$/.test(written);
    const whole = hasSpaces ? await fileSource(written, reader) : undefined;
    if (whole)
        return whole;
    const source = await follow(reference, reader);
    if (source)
        return rest ? { ...source, text: [source.text, rest].filter(Boolean).join("\n\n") } : source;
    const isPath = link !== undefined || (rest === "" && /^[^\s。]*(?:\/[^\s。]*|\.[a-z]{1,8})$/i.test(reference));
    if (isPath)
        throw unusable(reference, "This repository has no such file.", "Check the path, from the repository's root.");
    if (Buffer.byteLength(written) > MAX_SOURCE_BYTES)
        throw unusable("That text", "It is over 200 KB.", "Shorten it.");
    return { kind: "text", name: "", text: written };
}
const SOURCE_NOT_NAMED = {
    problem: "The primary source is not named.",
    cause: "A design answers to one request, and that is never guessed.",
};
/** Why drafting and unasked fixing must wait, if they must. `how` is the command or option that names a source. */
function sourceProblem(source, how) {
    if (!source) {
        return {
            ...SOURCE_NOT_NAMED,
            fix: `Use ${how} with an issue, a file, a URL, a paragraph or "none", or write a \`Primary source:\` line.`,
        };
    }
    if (source.kind !== "url" || source.text !== undefined)
        return undefined;
    return {
        problem: "The text of the primary source is missing.",
        cause: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(source.name, 200)} is outside this repository, so it is recorded and not fetched.`,
        fix: `Use ${how} with that address, followed by its text.`,
    };
}


/***/ }),

/***/ 29369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Og: () => (/* binding */ MAX_DOCUMENTS),
/* harmony export */   Yv: () => (/* binding */ tooManyDocuments),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   ms: () => (/* binding */ isDesignPath),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);




const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** Twice what a megabyte of real text has. Reading costs time and memory by the line, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
function isDesignPath(config) {
    const globs = config.design.paths.map((glob) => glob.normalize().replace(/^(!?)\.?\//, "$1"));
    const included = globs.filter((glob) => !glob.startsWith("!"));
    const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_3__(included, { dot: true, ignore });
    return (path) => matches(path.normalize());
}
/** The decoded text. A binary or oversized file throws a `ProblemError`. */
async function readDocument(repository, path) {
    const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(repository, path, MAX_DOCUMENT_BYTES);
    const lines = text?.replace(/\n$/, "").split("\n").length ?? 0;
    if (lines <= MAX_DOCUMENT_LINES)
        return text;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too long to review.`,
        cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
        fix: "Split it, or move listings and data to files of their own.",
    });
}
/** Decoding has already dropped the BOM and evened out line ends, so neither changes the version. */
function versionOf(text) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(text);
}
function tooManyDocuments(count) {
    return {
        problem: `${count} design documents are too many for one review.`,
        cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
        fix: "Split the change, or narrow `design.paths` in the config.",
    };
}


/***/ }),

/***/ 21819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ designReviewSchema),
/* harmony export */   q: () => (/* binding */ standardsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);



const questionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** As in a finding's `trace`. */
    judgedOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The binding rules of one version of the repository's standards. */
const standardsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** How many that the model gave were not in the files, or were over the limit. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Word for word. */
        rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
const outlineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The source of the document's first Mermaid diagram. */
    diagram: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
});
/** The outcome of one round on one document. Records store it, so its text is short and capped. */
const designReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Empty when the measured checks ran alone. One with a `failure` gave no verdict. */
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** All that are open after this round, those carried from earlier rounds included, in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** Those that this round closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** The ids of people's guidance that the changed text meets. */
    guidanceMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    questions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(questionSchema),
    useCases: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), needingWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Where each usual topic is treated. A topic with no `line` was not found. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() })),
    /** Present once the reviewers approve. `unrequested` lists what nobody asked for. */
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        answer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unsure"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unrequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** The call failed, so a retry asks again. */
        failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    standards: standardsSchema.optional(),
    outline: outlineSchema.optional(),
    /** What a reader should know about the review itself: context that was cut, standards that were not found. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});


/***/ }),

/***/ 41590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ byRank),
/* harmony export */   u: () => (/* binding */ impactOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

/** The weight of its severity, times the reviewers who raised it. */
function impactOf(finding) {
    return Math.round(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITY_WEIGHT */ .hR[finding.severity] * (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).length * 100) / 100;
}
function firstLine(finding) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding)[0]?.line ?? Number.MAX_SAFE_INTEGER;
}
/** For `toSorted`: the greatest impact first. Ties are broken so that the order never depends on who answered first. */
function byRank(a, b) {
    return (b.impact - a.impact ||
        Number(b.blocking) - Number(a.blocking) ||
        _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity) ||
        firstLine(a) - firstLine(b) ||
        a.id.localeCompare(b.id, "en"));
}


/***/ }),

/***/ 67927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const STEM_LENGTH = 6;
const FILLER = new Set(("the and for not are but has its can any all was who how that this with from what when which will would should " +
    "does have into than then they their there been each only also design document missing").split(" "));
/** Word stems; for scripts that spaces do not divide into words, pairs of characters. */
function termsOf(text) {
    const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return new Set(words.flatMap((word) => {
        if (UNSPACED.test(word))
            return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
        const isFiller = (word.length < 3 && !/\d/.test(word)) || FILLER.has(word);
        return isFiller ? [] : [word.replace(/(?<=.{3})(?:ing|i?ed|i?es|e|s|y)$/, "").slice(0, STEM_LENGTH)];
    }));
}
/** How much of their wording two texts share, from 0 to 1 (the Dice coefficient of their terms). */
function similarity(a, b) {
    if (a === b)
        return 1;
    const [first, second] = [termsOf(a), termsOf(b)];
    const shared = [...first].filter((term) => second.has(term)).length;
    return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}


/***/ })

};
