export const id = 1890;
export const ids = [1890];
export const modules = {

/***/ 69889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ STATE_PATH),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   WS: () => (/* binding */ formatDecision),
/* harmony export */   aT: () => (/* binding */ isCycleName),
/* harmony export */   hN: () => (/* binding */ storable),
/* harmony export */   yS: () => (/* binding */ isSameName)
/* harmony export */ });
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);

const STATE_PATH = ".design/STATE.md";
const STATUS_MARKS = {
    tentative: "(tentative — confirm with user)",
    locked: "(locked — confirmed)",
    rejected: "(rejected — overridden by user)",
};
function idOf(number) {
    return `D-${String(number).padStart(2, "0")}`;
}
/**
 * Makes text safe for one line of STATE.md. Secrets are masked, because the file gets committed, and nothing is left
 * that could close the block or hide text.
 */
function storable(text) {
    return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(text)
        .replace(/(?!\s)\p{Cc}|\p{Cs}|[\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
        .replace(/\s+/g, " ")
        .replace(/<(?=\/? ?decisions|!--)/gi, "&lt;")
        .trim();
}
/** Words the status and confidence marks that follow a decision's text on its line. */
function marksOf({ status, confidence }) {
    return `${status ? ` ${STATUS_MARKS[status]}` : ""}${confidence ? ` — confidence: ${confidence}/5` : ""}`;
}
function formatDecision(decision) {
    const { number, category, text } = decision;
    const id = number === undefined ? "" : `${idOf(number)}: `;
    return `${id}${category ? `[${category}] ` : ""}${text}${marksOf(decision)}`;
}
function isSameName(a = "", b = "") {
    return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
/** Tells whether a name can be written in a cycle's heading and read back unchanged. */
function isCycleName(name) {
    return name === storable(name) && /^[\p{L}\p{N}][^*]{0,79}$/u.test(name);
}


/***/ }),

/***/ 77678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ bareText),
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
// Finds a model's quote in a document, which is how code verifies the evidence of a finding. The words must be the
// same, but spacing, letter case and markup may differ.
function linesIn(ranges) {
    return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}
/** A quote shorter than this is evidence only if it occurs once, or on the very line that the model named. */
const MIN_DISTINCTIVE_LENGTH = 8;
/** An ellipsis inside a quote may stand for at most this many characters. */
const MAX_ELISION = 1500;
/** Only this many occurrences of a passage are considered, counted from the top of the text. */
const MAX_OCCURRENCES = 2000;
/** Removes what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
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
/** Returns the start and end of each place where the parts follow one another within `MAX_ELISION` characters. */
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
        // The quote is tried as it was given, then without the prompt's line numbers, then as parts around an ellipsis.
        const variants = [[whole], [unnumbered], parts.every((part) => part.length >= MIN_DISTINCTIVE_LENGTH) ? parts : []];
        const spans = variants.map((variant) => spansOf(bare, variant)).find((found) => found.length > 0) ?? [];
        const distance = ({ line, endLine }) => Math.max(line - near, near - endLine, 0);
        const [nearest] = spans
            .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
            .sort((a, b) => distance(a) - distance(b));
        if (!nearest)
            return undefined;
        return unnumbered.length >= MIN_DISTINCTIVE_LENGTH || spans.length === 1 || distance(nearest) === 0
            ? nearest
            : undefined;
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



// The line may be plain text, a list item, a quote, a table row or a front matter key, with or without emphasis.
const SOURCE_LINE = /^[ \t>|]{0,8}(?:[-*+] {1,4})?[*_]{0,2}primary[ _-]source[*_]{0,2} ?[:：|][*_]{0,2}(.*)$/i;
/** Matches a line that cannot continue a wrapped sentence: a blank line, a new Markdown block or another label. */
const STARTS_NEW_BLOCK = /^\s*(?:$|[-*+#>|`<]|\d+[.)] |[\p{L} _-]{1,30}[:：](?:\s|$))/u;
/** Returns what a `Primary source:` line names, and where it is. A line in a code block or a comment is ignored. */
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
        const end = rest.findIndex((line) => STARTS_NEW_BLOCK.test(line));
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
/* harmony import */ var _repository_credentials_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77926);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65656);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36702);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70996);
/* harmony import */ var _source_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78848);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29369);
// Reads a design's primary source, which is the request that the design answers. A person must name it, and it is never
// guessed. Only issues and files of the same repository are read; any other address is only recorded.









/** The source is limited in size because it goes into every prompt whole. */
const MAX_SOURCE_BYTES = 200_000;
/** Matches an empty value or a placeholder, such as "TBD" or "<link>". */
const UNDECIDED = /^(?:tbd|tbc|todo|unknown|pending|\?+|-+|\.{3}|…|<[^>]*>|\[[^\]]*\]|\{[^}]*\})?$/i;
/** Splits a value into its first reference (an issue, a link, a quoted name or a word) and the text after it. */
const REFERENCE = /^(?:see +)?(?:(?:github +)?issue +#?(?<issue>\d+)|\[[^\]]*\]\(<?(?<link>[^)>]+)>?\)|[`<"](?<quoted>[^`>"]+)[`>"]|(?<word>\S+?))(?:[.,;:]?(?:\s+|$))(?<rest>[\s\S]*)$/i;
/**
 * Returns the source that the first of these texts names in a `Primary source:` line. Placeholders are skipped. Of a
 * feature only the main file counts, since its research may use the same words for something else.
 */
function namedSource(...texts) {
    return texts
        .map((text) => (0,_source_line_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceLineOf */ .V)((0,_feature_files_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)("", text)[0].text)?.value)
        .find((value) => value !== undefined && !isUndecided(value));
}
function isUndecided(named) {
    return UNDECIDED.test(named.trim().replace(/^[*_`]+|[*_`]+$|(?<!\.)\.$/g, ""));
}
function unusable(name, cause, fix) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({ problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .maskSecrets */ .QU)(name), 200)} cannot be the primary source.`, cause, fix });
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
        if (path === reader.path || (0,_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .isDesignPath */ .ms)(reader.config)(path)) {
            throw unusable(path, "It is a design document: an answer to a request, not the request.", instead);
        }
        if ((0,_repository_credentials_js__WEBPACK_IMPORTED_MODULE_8__/* .holdsCredentials */ .H)(path))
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
/** Reads the issue or file that a reference leads to, or records it as a URL. Any other word gives undefined. */
async function resolveReference(reference, reader) {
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
    return (file && (await fileSource(`/${decoded(file)}`, reader))) || { kind: "url", name: (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .maskSecrets */ .QU)(reference) };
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
    // A path with spaces looks like a reference followed by words, so the whole value is tried as a path first.
    const hasSpaces = rest !== "" && /^[^\n]{1,300}\.\w{1,8}$/.test(written);
    const whole = hasSpaces ? await fileSource(written, reader) : undefined;
    if (whole)
        return whole;
    const source = await resolveReference(reference, reader);
    if (source)
        return rest ? { ...source, text: [source.text, rest].filter(Boolean).join("\n\n") } : source;
    // A mistyped path must be an error, and must not be taken for the text of the request.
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
/**
 * Says why drafting and automatic fixing must wait for a source, or returns undefined if they can go ahead. `how` is
 * the command or option that names a source.
 */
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
        cause: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$)(source.name, 200)} is outside this repository, so it is recorded and not fetched.`,
        fix: `Use ${how} with that address, followed by its text.`,
    };
}


/***/ }),

/***/ 21819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ designReviewSchema),
/* harmony export */   q: () => (/* binding */ standardsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a document. Records on open pull requests store it, so every earlier form must still parse.



const questionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A hash of what the question was last found open on. A round with the same hash cannot close it. */
    judgedOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The binding rules of one version of the repository's standards. */
const standardsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The number of the model's rules that were dropped, because they were not in the files or were over the limit. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** The rule, word for word as its file has it. */
        rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
/** What the investigation found out about one claim of the design, or about one thing that it would change. */
const observationSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    found: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["problem", "holds", "unchecked"]),
    /** The id of the reviewer who is to weigh a problem. */
    owner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ),
});
/** A would-be blocker that the chair dropped, or lowered to a suggestion, on the strength of the base's own code. */
const overruledSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["dropped", "lowered"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    proof: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ,
});
const outlineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The source of the document's first Mermaid diagram. */
    diagram: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A phase has a `path` if it stands in a file of a feature, or in the design's plan. */
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
});
/** The outcome of one round on one document. Records store it, so its text is short and capped. */
const designReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The list is empty when the measured checks ran alone. A reviewer with a `failure` gave no verdict. */
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** All the findings that are open after this round, including those from earlier rounds, in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The findings that this round closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** The ids of people's guidance that the changed text meets. */
    guidanceMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    questions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(questionSchema),
    useCases: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), needingWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Where each usual topic is treated. A topic with no `line` was not found. Only a feature's has a `path`. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
    /**
     * The scope check's answer, which is present once the reviewers approve. `unrequested` lists what nobody asked for.
     */
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        answer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unsure"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unrequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** Whether the call failed, in which case a retry asks again. */
        failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    standards: standardsSchema.optional(),
    outline: outlineSchema.optional(),
    /** The files that an investigation found to bind this design. Later rounds keep them as standards. */
    foundStandards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The investigation's results. They are kept only while a reviewer has failed, so that a retry does not pay again. */
    observations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(observationSchema).optional(),
    /** While this holds anything, the design waits for a person in every mode. */
    overruled: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(overruledSchema).optional(),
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
// Decides the order of the findings on a document. The findings on a preview are ranked in votes.ts.

/** A finding's impact is the weight of its severity, times the number of reviewers who raised it. */
function impactOf(finding) {
    return Math.round(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITY_WEIGHT */ .hR[finding.severity] * (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).length * 100) / 100;
}
function firstLine(finding) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding)[0]?.line ?? Number.MAX_SAFE_INTEGER;
}
/** Sorts the greatest impact first. Ties are broken so that the order never depends on who answered first. */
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
// The one measure of how alike two texts are. Code uses it to recognise a finding or a question in other words, and
// each caller names its own thresholds.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const STEM_LENGTH = 6;
/** These words are so common in findings that sharing them says nothing. */
const FILLER = new Set(("the and for not are but has its can any all was who how that this with from what when which will would should " +
    "does have into than then they their there been each only also design document missing").split(" "));
/** Returns the stems of a text's words. Scripts that do not divide words by spaces give pairs of characters. */
function termsOf(text) {
    const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return new Set(words.flatMap((word) => {
        if (UNSPACED.test(word))
            return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
        const isFiller = (word.length < 3 && !/\d/.test(word)) || FILLER.has(word);
        return isFiller ? [] : [word.replace(/(?<=.{3})(?:ing|i?ed|i?es|e|s|y)$/, "").slice(0, STEM_LENGTH)];
    }));
}
/** Returns how much wording two texts share, from 0 to 1. This is the Dice coefficient of their terms. */
function similarity(a, b) {
    if (a === b)
        return 1;
    const [first, second] = [termsOf(a), termsOf(b)];
    const shared = [...first].filter((term) => second.has(term)).length;
    return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}


/***/ }),

/***/ 33137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isTest),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
const NOT_CODE = /\.(?:md|mdx|markdown|txt|rst|adoc|png|jpe?g|gif|webp|svg|pdf|drawio|excalidraw)$|(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README)$|^\.design\//i;
/** These end like prose, but programs read them. */
const CODE_IN_TXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints|robots)\.txt$/i;
/** Tells whether a change to this file can be part of building a design. Prose and its pictures cannot. */
function isCode(path) {
    return !NOT_CODE.test(path) || CODE_IN_TXT.test(path);
}
function isTest(path) {
    return /(?:^|[/_.-])(?:tests?|specs?|testdata|fixtures?|__tests__)[/_.-]/i.test(path);
}


/***/ })

};
