export const id = 6319;
export const ids = [6319];
export const modules = {

/***/ 58463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ draftDesign)
});

// UNUSED EXPORTS: PASSING_SCORE

// EXTERNAL MODULE: ./lib/design/checks/run.js + 17 modules
var run = __webpack_require__(54796);
// EXTERNAL MODULE: ./lib/design/document.js + 3 modules
var design_document = __webpack_require__(41349);
// EXTERNAL MODULE: ./lib/design/material.js
var material = __webpack_require__(30877);
// EXTERNAL MODULE: ./lib/design/quote.js
var quote = __webpack_require__(77678);
// EXTERNAL MODULE: ./lib/design/round/reply.js
var reply = __webpack_require__(19161);
// EXTERNAL MODULE: ./lib/design/source-line.js
var source_line = __webpack_require__(78848);
// EXTERNAL MODULE: ./lib/design/standards.js
var design_standards = __webpack_require__(10608);
// EXTERNAL MODULE: ./lib/design/visible.js
var visible = __webpack_require__(68388);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/authoring/writing.js
var writing = __webpack_require__(10157);
// EXTERNAL MODULE: ./lib/authoring/draft/path.js
var draft_path = __webpack_require__(45518);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/model/fence.js
var fence = __webpack_require__(55020);
;// CONCATENATED MODULE: ./lib/authoring/draft/prompts.js




const MAX_OBJECTIONS = 5;
const objectionsSchema = schemas/* object */.Ikc({
    objections: schemas/* array */.YOg(schemas/* string */.YjP().describe("The objection and its consequence, in one or two sentences.")),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Up to ten paths from the file tree that the writer must read first."),
});
const ADVOCATE = `A design is about to be written for the request that you are shown. You are the devil's advocate.

${fence/* FENCE_RULE */.P}

Work out the obvious way to build it in this repository, then give the strongest objections to that: the assumption most likely to be false, the simpler thing that would do, the case that breaks it, the people it would hurt, what already exists. Give at most ${MAX_OBJECTIONS}, each specific to this request, and fewer for a small one. Do not reopen recorded decisions, and do not ask for more features. Write in the language of the request.`;
const draftSchema = schemas/* object */.Ikc({
    slug: schemas/* string */.YjP().describe("Two to five lower-case ASCII words joined by hyphens, for the file's name."),
    markdown: schemas/* string */.YjP().describe("The whole document, starting with its title as a level-one heading."),
    answers: schemas/* array */.YOg(schemas/* object */.Ikc({ objection: schemas/* number */.aig(), quote: schemas/* string */.YjP() }))
        .describe("For each objection's number, a short passage of the document that answers it, copied exactly."),
});
const WRITER = `You write a design document that an engineer can build from without reaching its author. Nobody can answer questions now.

${fence/* FENCE_RULE */.P}

${writing/* PRECEDENCE */.L} A person's guidance on an earlier design binds you too: design afresh to meet it, and keep from the earlier design only what still serves.

- Design what was asked for and nothing more, as the smallest thing that delivers it. Say what is out of scope.
- Open with the problem and who has it. Then cover what this change needs of: behaviour, structure, data, interfaces, failures and edge cases, security, tests, migration. Leave out what does not apply. A small change gets a short document.
- Decide. Give one design with its reasons, and each serious alternative in a sentence. Where parts interact, add a small Mermaid diagram.
- If the work takes more than one pull request, end with headings of the form "Phase 1: name", each with what shows that it is done.
- Invent no facts: no measurements, requirements, people or dates. Say what code exists or does only if you have seen it, and mark new files as new. Before you change something, find everything that uses it. State an assumption as one. List what only a person can decide under "Open questions", and use no placeholders.
- Answer every objection in the document itself, by changing the design or by saying why it stands.
- Write plain Markdown in the language of the request, with no HTML and no "Primary source:" line: code adds that.`;
const score = schemas/* number */.aig().describe("From 1 to 5.");
const assessmentSchema = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().describe("The fault and its fix."), severity: finding/* severitySchema */.X5 })),
    completeness: score,
    clarity: score,
    accuracy: score,
});
const ASSESSOR = `You assess a draft design before it is handed to its reviewers.

${fence/* FENCE_RULE */.P}

${writing/* PRECEDENCE */.L}

List its faults, at most eight. Critical or high is only what would make the implementation wrong, unsafe or guesswork: a requirement dropped, a feature that nobody asked for, an invented fact, a contradiction, a broken decision or MUST rule, an objection dodged. Judge against the size of the change.
Then score it, where 1 is unusable, 3 is fit for review and 5 leaves nothing to improve:
- completeness: it delivers all of the request, and settles what the implementer needs;
- clarity: it can be read in only one way;
- accuracy: all that it says of the request and the repository is borne out by the material.`;

;// CONCATENATED MODULE: ./lib/authoring/draft/draft.js












const PASSING_SCORE = 3;
const MAX_FAULTS = 12;
const MAX_DRAFT_TOKENS = 32_000;
/** Runs one step, reports its progress, and names the step in any problem that it throws. */
async function step(request, name, work) {
    request.onProgress?.(name, "running");
    try {
        const result = await work();
        request.onProgress?.(name, "done");
        return result;
    }
    catch (error) {
        request.onProgress?.(name, "failed");
        if (!(error instanceof lib_problem/* ProblemError */.Mm))
            throw error;
        const { problem, cause, fix } = error.details;
        throw new lib_problem/* ProblemError */.Mm({
            problem: `Nothing was written: the ${name} step failed.`,
            cause: `${problem} ${cause}`,
            fix,
        });
    }
}
/**
 * Strips hidden text and any wrapping code fence from the model's draft, and puts the `Primary source:` line under its
 * title. Code writes that line, so that the model cannot change the source.
 */
function documentFrom({ markdown }, named) {
    const body = (0,source_line/* withoutSourceLine */.i)((0,visible/* visibleText */.Q6)(markdown.replace(/^```(?:markdown|md)\n([\s\S]*)\n```\s*$/, "$1"))).trim();
    const [, title, rest] = /^(# .+)\n+([\s\S]+)$/.exec(body) ?? [];
    if (!title || !rest) {
        const cause = "It lacks a title, or has nothing under it.";
        throw new lib_problem/* ProblemError */.Mm({ problem: "The model's draft is not a document.", cause, fix: "Try again." });
    }
    return `${title}\n\nPrimary source: ${(0,visible/* visibleText */.Q6)(named).replace(/\s+/g, " ").trim()}\n\n${rest}\n`;
}
async function assess(request, { shared, lookups }, objections, { text, answers }) {
    const { findings, ...given } = await request.model.ask({
        role: "draft-score",
        ...lookups(ASSESSOR),
        shared,
        own: (0,material/* blockOf */.VN)((0,material/* data */.p)("draft", text)),
        schema: assessmentSchema,
    });
    const score = (value) => Math.min(5, Math.max(1, Math.floor(value)));
    const scores = {
        completeness: score(given.completeness),
        clarity: score(given.clarity),
        accuracy: score(given.accuracy),
    };
    const find = (0,quote/* quoteFinder */.dn)(text);
    const measured = await (0,run/* runChecks */.JT)((0,design_document/* parseDocument */.T)("docs/plans/draft-design.md", text), {
        head: request.codebase.head.repository,
    });
    const faults = [
        ...measured.filter(({ blocking }) => blocking).map(({ title }) => title),
        ...objections
            // An objection counts as answered only if the passage that the writer quotes is really in the draft.
            .filter((_, at) => !answers.some(({ objection, quote }) => objection === at + 1 && find(quote)))
            .map((objection) => `This objection is not answered: ${objection}`),
        ...findings.filter(({ severity }) => severity !== "medium").map((finding) => finding.text),
    ];
    return {
        scores,
        faults: faults.slice(0, MAX_FAULTS).map((fault) => (0,reply/* capped */.uo)(fault, reply/* CAPS */.qC.why)),
        passed: faults.length === 0 && Object.values(scores).every((value) => value >= PASSING_SCORE),
    };
}
function earlierMaterial({ earlier }) {
    if (!earlier)
        return [];
    return (0,material/* blockOf */.VN)((0,material/* data */.p)("earlier design", (0,visible/* visibleText */.Q6)(earlier.text)), (0,material/* data */.p)("open findings on the earlier design", earlier.findings.join("\n")), (0,material/* data */.p)("a person's guidance", earlier.guidance));
}
/**
 * Collects objections, writes a draft, scores it, and revises it once if it falls short. It saves no file, and throws
 * if a step fails.
 */
async function draftDesign(given) {
    const request = { ...given, standardsCache: given.standardsCache ?? (0,design_standards/* standardsCache */.Tz)() };
    const { model, source, description = "", decisions = [], earlier } = request;
    const asked = (0,visible/* visibleText */.Q6)([source.text, description, ...decisions, earlier?.text].join("\n\n"));
    if (!(0,source_line/* withoutSourceLine */.i)(asked).trim()) {
        throw new lib_problem/* ProblemError */.Mm({
            problem: "There is nothing to draft from.",
            cause: "The primary source is none, and there is no description and no recorded decision.",
            fix: "Name a source that says what is wanted: a paragraph is enough.",
        });
    }
    const path = earlier?.path ?? "";
    const first = await step(request, "standards", () => (0,writing/* writingMaterial */.S)(request, path, asked));
    const doubts = await step(request, "objections", () => model.ask({
        role: "advocate",
        system: ADVOCATE,
        shared: [],
        own: [...first.blocks, ...earlierMaterial(request)],
        schema: objectionsSchema,
    }));
    const objections = doubts.objections.slice(0, MAX_OBJECTIONS).map((text) => (0,reply/* capped */.uo)(text, reply/* CAPS */.qC.question));
    // A request seldom cites code, so the advocate, who has seen the tree, names what the writer should read.
    const cited = doubts.files.slice(0, 10).map((file) => `\`${file}\``);
    const { blocks, lookups, notes, standards } = await (0,writing/* writingMaterial */.S)(request, path, [asked, ...cited].join("\n"));
    const numberedObjections = objections.map((text, at) => ({ objection: at + 1, text }));
    const shared = [...blocks, ...earlierMaterial(request), ...(0,material/* blockOf */.VN)((0,material/* records */.V0)("objections", numberedObjections))];
    const attempt = async (name, own) => {
        const written = await step(request, name, async () => {
            const prompt = { role: "draft", ...lookups(WRITER), shared, own, maxTokens: MAX_DRAFT_TOKENS };
            const reply = await model.ask({ ...prompt, schema: draftSchema });
            return { ...reply, text: documentFrom(reply, request.named) };
        });
        const assessment = await step(request, `${name} scoring`, () => assess(request, { shared, lookups }, objections, written));
        return { ...assessment, text: written.text, slug: (0,draft_path/* slugOf */.t)(written.slug) };
    };
    const draft = await attempt("draft", (0,material/* blockOf */.VN)("Write the design."));
    const final = draft.passed
        ? draft
        : await attempt("revision", (0,material/* blockOf */.VN)((0,material/* data */.p)("your draft", draft.text), (0,material/* records */.V0)("its assessment", [{ ...draft.scores, faults: draft.faults }]), "Your draft fell short. Return all of it again, revised."));
    return {
        ...final,
        objections,
        revised: !draft.passed,
        standards,
        notes: [...notes, ...(0,design_standards/* standardsNotes */.Kz)(standards)],
    };
}


/***/ }),

/***/ 45518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ freePath),
/* harmony export */   t: () => (/* binding */ slugOf)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

const FOLDER = "docs/plans";
/** Makes text safe for a file name. A final "design" is dropped, because `freePath` adds that word. */
function slugOf(text) {
    const words = text
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g);
    const slug = words?.join("-").replace(/(?:^|-)design(?:-md)?$/, "") ?? "";
    return slug.slice(0, 60).replace(/-$/, "") || "draft";
}
/** Returns `docs/plans/<date>-<slug>-design.md`, with a number added if any of the repositories has that file. */
async function freePath(repositories, date, slug) {
    // A file that is too large or cannot be read is there all the same.
    const has = (repository, path) => repository.read(path, 1).then((bytes) => bytes !== undefined, () => true);
    const named = (suffix) => `${FOLDER}/${date.toISOString().slice(0, 10)}-${slug}${suffix}-design.md`;
    for (let number = 1; number < 100; number++) {
        const path = named(number === 1 ? "" : `-${number}`);
        if (!(await Promise.all(repositories.map((repository) => has(repository, path)))).includes(true))
            return path;
    }
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: "The draft was not saved.",
        cause: `${named("")} and its numbered forms all exist, or ${FOLDER} cannot be read.`,
        fix: "Remove the drafts that are not needed, and try again.",
    });
}


/***/ }),

/***/ 25106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ lookupsFor),
/* harmony export */   t: () => (/* binding */ WITHOUT_LOOKUPS)
/* harmony export */ });
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43698);
/* harmony import */ var _lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64371);
// Gives the models that write a design the same tools as those that review it, so that they check what they say about
// the code.


const ALLOWANCES = {
    document: { turns: 6, calls: 24, bytes: 100_000, timeShare: 0.6, budgetShare: 0.15 },
    // A person is waiting for the next question.
    question: { turns: 2, calls: 5, bytes: 20_000, timeShare: 0.1, budgetShare: 0.02 },
};
const WITHOUT_LOOKUPS = (system) => ({
    system: `${system}\n\nYou cannot look into the repository, so say nothing of code that you were not shown.`,
});
async function lookupsFor(request, work) {
    if (await (0,_design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__/* .whyNoLookups */ .R4)(request))
        return WITHOUT_LOOKUPS;
    const { tools } = (0,_lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .openLookups */ .ac)(request.codebase);
    // A model without tools needs nothing in their place, since a writer always has the files that its text cites.
    const toolbox = { tools, allowance: ALLOWANCES[work], instead: async () => [] };
    return (system) => ({ system: `${system}\n\n${_lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOKUP_RULE */ .wW}`, toolbox });
}


/***/ }),

/***/ 10157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ PRECEDENCE),
/* harmony export */   S: () => (/* binding */ writingMaterial)
/* harmony export */ });
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43698);
/* harmony import */ var _design_material_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30877);
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10608);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25106);




const PRECEDENCE = "The primary source says what was asked for, and outranks everything else. Next come recorded decisions and " +
    "answered questions (but not a decision marked rejected), then the repository's standards, whose MUST rules bind you.";
/**
 * Gathers what the writing model is shown: the repository's context and standards, the files that `text` cites, and
 * what was asked for.
 */
async function writingMaterial(request, path, text) {
    const pack = await (0,_design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__/* .contextPack */ .t_)({ ...request, path, text });
    const standards = await (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_2__/* .standardsOf */ .sp)(pack, request.model, request.standardsCache);
    const cited = await pack.readCited();
    return {
        blocks: [
            ...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryMaterial */ .Cg)(pack.standards, pack.tree, standards),
            ...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_1__/* .citedMaterial */ .VF)(cited.files),
            ...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_1__/* .intentMaterial */ .gW)(request),
        ],
        lookups: await (0,_lookups_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupsFor */ .P)(request, "document"),
        notes: [
            ...(pack.noLookups ? [`Nothing was looked up in the repository, because ${pack.noLookups}.`] : []),
            ...(pack.standards.length === 0 ? [_design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STANDARDS */ .l$] : []),
            ...pack.notes,
            ...cited.notes,
        ],
        standards,
    };
}


/***/ }),

/***/ 7833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ parseState)
});

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decision = __webpack_require__(69889);
;// CONCATENATED MODULE: ./lib/decisions/line.js
// People edit STATE.md by hand, so a line may be a list item, bold, a table row or a heading, with any kind of dash.
const BULLET = /^(?:(?:[-*+•>|]|\d{1,6}[.)]|#{1,6})\s+){0,3}(?:\[[ x]\]\s+)?/i;
const ID = /^[*_`[]{0,3}D[\s_–—‑-]?(\d{1,9})(?![\p{L}\d])[*_`\]]{0,3}\s*(?:[:：.)|–—]|--?(?=\s))?[*_`]{0,3}(?:\s+|(?=\[)|(?<=[:：])|$)/iu;
const CATEGORY = /^[*_`]{0,3}\[([^[\]]{1,60})\](?!\()[*_`]{0,3}(?:\s*[:|])?\s*/;
const STATUS = /[*_]{0,2}\((tentative|locked|rejected)(?:\s?[:,–—-][^()]{0,60})?\)[*_]{0,2}$/i;
const CONFIDENCE = /(?:[–—,(]|--?)?\s?confidence\s?[:=]?\s?([1-5])\s?\/\s?5\)?$/i;
/** Marks are looked for only this far from the end, so that a long line is parsed in linear time. */
const TAIL = 120;
function isListItem(line) {
    return /^(?:[-*+•]|\d{1,6}[.)])\s/.test(line.trimStart());
}
function withoutMarks(written) {
    let text = written;
    const take = (pattern) => {
        const match = pattern.exec(text.slice(-TAIL));
        if (match)
            text = text.slice(0, -match[0].length).trimEnd();
        return match?.[1];
    };
    // The confidence may stand before or after the status.
    const trailing = take(CONFIDENCE);
    const status = take(STATUS)?.toLowerCase();
    const confidence = trailing ?? take(CONFIDENCE);
    return { text, status, confidence: confidence === undefined ? undefined : Number(confidence) };
}
function parseLine(line) {
    let rest = line.trim();
    if (rest.startsWith("|") && rest.endsWith("|"))
        rest = rest.slice(0, -1).trimEnd();
    const to = line.length - line.trimStart().length + rest.length;
    const take = (pattern) => {
        const match = pattern.exec(rest);
        rest = rest.slice(match?.[0].length ?? 0);
        return match?.[1];
    };
    take(BULLET);
    const number = take(ID);
    const category = take(CATEGORY)?.trim();
    return {
        number: number === undefined ? undefined : Number(number),
        category,
        ...withoutMarks(rest),
        from: to - rest.length,
        to,
    };
}

;// CONCATENATED MODULE: ./lib/decisions/parse.js



function damaged(cause, fix) {
    return new problem/* ProblemError */.Mm({ problem: `${decision/* STATE_PATH */.K} is damaged, so it was left as it is.`, cause, fix });
}
/**
 * Splits the file into lines, and blanks examples in fenced code and text that was commented out. `unclosed` is the
 * line that opens a code block or comment that never ends.
 */
function visibleLines(file) {
    const lines = [];
    let hidden;
    for (const match of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
        const raw = match[1] ?? "";
        const line = { text: "", raw, start: match.index, number: lines.length + 1 };
        lines.push(line);
        const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(raw)?.[1];
        if (hidden && hidden.until !== "-->")
            hidden = fence?.startsWith(hidden.until) ? undefined : hidden;
        else if (fence && !hidden)
            hidden = { until: fence, line };
        else {
            const opens = !hidden && raw.trimStart().startsWith("<!--") && !raw.includes("-->");
            const shown = opens || (hidden && !raw.includes("-->")) ? "" : raw;
            const comments = hidden ? /^.*?-->/g : /<!--(?:(?!<!--).)*?-->/g;
            line.text = shown.replace(comments, (comment) => " ".repeat(comment.length));
            hidden = opens ? { until: "-->", line } : shown === "" ? hidden : undefined;
        }
    }
    return { lines, unclosed: hidden?.line };
}
function onlyOne(lines, tag, name) {
    const [first, second] = lines.filter((line) => tag.test(line.text));
    if (!second)
        return first;
    throw damaged(`Lines ${first?.number} and ${second.number} both hold ${name}.`, "Join the two blocks into one.");
}
const OPEN = /^\s*<decisions(?:\s[^<>]*)?>/i;
const CLOSE = /<\/decisions\s?>(?!`)/i;
/** Returns the lines between the tags, and cuts off a tag that shares a line with them. A damaged block throws. */
function blockLines(lines, unclosed) {
    const conflict = lines.find(({ text }) => /^(<{7}|>{7})( |$)/.test(text));
    if (conflict)
        throw damaged(`Line ${conflict.number} is a merge conflict marker.`, "Resolve the conflict.");
    const open = onlyOne(lines, OPEN, "<decisions>");
    const close = onlyOne(lines, CLOSE, "</decisions>");
    if (unclosed && !close)
        throw damaged(`The code block or comment on line ${unclosed.number} never ends.`, "Close it.");
    if (!open && !close)
        return [];
    if (!open || (close && close.number < open.number)) {
        throw damaged(`Line ${close?.number} closes a block that was never opened.`, "Add <decisions> above the decisions.");
    }
    if (!close)
        throw damaged(`<decisions> on line ${open.number} is never closed.`, "Add </decisions> below the decisions.");
    return lines.slice(open.number - 1, close.number).map((line) => {
        const from = line === open ? (OPEN.exec(line.text)?.[0].length ?? 0) : 0;
        const to = line === close ? line.text.search(CLOSE) : undefined;
        return { ...line, text: line.text.slice(from, to), raw: line.raw.slice(from, to), start: line.start + from };
    });
}
function readBlock(lines) {
    const decisions = [];
    let end = lines[0]?.start ?? 0;
    let section = { end };
    const sections = lines.length > 0 ? [section] : [];
    let cycleLevel = 0;
    let previous;
    for (const { text, raw, start } of lines) {
        if (raw === "") {
            previous = undefined;
            continue;
        }
        const [, hashes = "", title = ""] = /^\s*(#{1,6})(.*)/.exec(text) ?? [];
        const cycle = /^[\s*_]*cycle[*_]*[:：\s–—-]+(?:[*_]+\s)?(\S.*)/i.exec(title)?.[1]?.trim().replace(/\*\*$/, "");
        const parts = parseLine(text);
        const isNumbered = parts.number !== undefined;
        // A cycle's heading starts a section, and another heading of the same or a higher level ends that cycle.
        if (cycle || (hashes && !isNumbered && hashes.length <= cycleLevel)) {
            section = { cycle, end };
            sections.push(section);
            cycleLevel = cycle ? hashes.length : 0;
        }
        // An indented line continues the decision above it. A decision starts with an id, a bullet or a category.
        if (!isNumbered && previous && /^(\t| {2})/.test(text) && !isListItem(text) && text.trim()) {
            previous.continued += ` ${text.trim()}`;
            previous.text += ` ${text.trim()}`;
        }
        else if (isNumbered || (!hashes && parts.text && (isListItem(text) || parts.category))) {
            previous = { ...parts, cycle: section.cycle, from: start + parts.from, to: start + parts.to, continued: "" };
            decisions.push(previous);
        }
        else
            previous = undefined;
        if (raw.trim())
            section.end = end = start + raw.length;
    }
    return { decisions, sections, end };
}
/** Reads STATE.md, whatever its line ends. It throws a `ProblemError` if the block cannot be located for sure. */
function parseState(file) {
    const { lines, unclosed } = visibleLines(file);
    const block = blockLines(lines, unclosed);
    const highest = lines
        .filter(({ raw }) => /\d/.test(raw))
        .reduce((most, { raw }) => Math.max(most, parseLine(raw.trimStart().replace(/^<!--/, "")).number ?? 0), 0);
    const read = readBlock(block);
    return { ...read, nextNumber: read.decisions.reduce((most, { number = 0 }) => Math.max(most, number), highest) + 1 };
}


/***/ }),

/***/ 71163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wp: () => (/* binding */ decisionLines),
/* harmony export */   fM: () => (/* binding */ MAX_STATE_BYTES),
/* harmony export */   uY: () => (/* binding */ readDecisions)
/* harmony export */ });
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65656);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69889);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7833);




const MAX_STATE_BYTES = 1024 * 1024;
/**
 * Words the decisions in force for a prompt, one to a line. Tentative ones come last, and rejected ones are left out.
 */
function decisionLines(decisions) {
    const settled = decisions.filter(({ status }) => status === undefined || status === "locked");
    return [...settled, ...decisions.filter(({ status }) => status === "tentative")].map((decision) => (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(`${(0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDecision */ .WS)(decision)}${decision.cycle ? ` (cycle: ${decision.cycle})` : ""}`));
}
/** Reads a repository's decisions as lines for a prompt. A missing STATE.md gives none, and a damaged one throws. */
async function readDecisions(repository) {
    return decisionLines((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseState */ .B)((await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .y)(repository, _decision_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_PATH */ .K, MAX_STATE_BYTES)) ?? "").decisions);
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
/* harmony export */   fM: () => (/* binding */ withSourceText),
/* harmony export */   s5: () => (/* binding */ SOURCE_NOT_NAMED)
/* harmony export */ });
/* unused harmony export isUndecided */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _repository_credentials_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77926);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65656);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77591);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36702);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70996);
/* harmony import */ var _source_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78848);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29369);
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
        .map((text) => (0,_source_line_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceLineOf */ .V)((0,_feature_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesOf */ .R8)("", text)[0].text)?.value)
        .find((value) => value !== undefined && !isUndecided(value));
}
function isUndecided(named) {
    return UNDECIDED.test(named.trim().replace(/^[*_`]+|[*_`]+$|(?<!\.)\.$/g, ""));
}
function unusable(name, cause, fix) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({ problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .QU)(name), 200)} cannot be the primary source.`, cause, fix });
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
        if (path === reader.path || (0,_subjects_js__WEBPACK_IMPORTED_MODULE_7__/* .isDesignPath */ .ms)(reader.config)(path)) {
            throw unusable(path, "It is a design document: an answer to a request, not the request.", instead);
        }
        if ((0,_repository_credentials_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsCredentials */ .H)(path))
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
    return (file && (await fileSource(`/${decoded(file)}`, reader))) || { kind: "url", name: (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .QU)(reference) };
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
/** Adds the source's text to the hash of what a verdict depends on, so that a change to it calls for a new round. */
function withSourceText(setup, source) {
    return source?.text === undefined ? setup : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)(setup, source.text);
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
        cause: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$)(source.name, 200)} is outside this repository, so it is recorded and not fetched.`,
        fix: `Use ${how} with that address, followed by its text.`,
    };
}


/***/ }),

/***/ 10608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ standardsNotes),
/* harmony export */   TE: () => (/* binding */ standardsVersion),
/* harmony export */   Tz: () => (/* binding */ standardsCache),
/* harmony export */   sp: () => (/* binding */ standardsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55020);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83497);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
/* harmony import */ var _material_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30877);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77678);
/* harmony import */ var _round_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19161);
// Has a model list the binding rules of the repository's standards. A rule is kept only if code finds its words in a
// standards file, so an invented rule never reaches a reviewer.







const MAX_RULES = 30;
const rulesSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        rule: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe(`One continuous passage, copied exactly, under ${_round_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPS */ .qC.quote} characters.`),
        context: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe("When it applies, in a few words."),
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["architecture", "api", "data", "security", "testing", "style", "dependencies", "process"]),
        level: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
const INSTRUCTIONS = `You extract the binding rules from a repository's standards, for those who write and review its design documents.

${_model_fence_js__WEBPACK_IMPORTED_MODULE_0__/* .FENCE_RULE */ .P}

A rule tells contributors what they must, must not or should do. Descriptions, set-up steps, etiquette and what a formatter enforces are not rules. MUST is for "must", "never", "always" and plain commands; SHOULD is for preferences.
Copy each rule word for word: code discards any that it cannot find in its file. Give at most ${MAX_RULES}, first those that a design could break. If there are none, return none.`;
function standardsVersion({ standards }) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(standards);
}
async function extract(pack, model) {
    const reply = await model.ask({
        role: "standards",
        system: INSTRUCTIONS,
        shared: [],
        own: (0,_material_js__WEBPACK_IMPORTED_MODULE_2__/* .blockOf */ .VN)(...pack.standards.map(_material_js__WEBPACK_IMPORTED_MODULE_2__/* .standardData */ .oB)),
        schema: rulesSchema,
        effort: "low",
    });
    const files = pack.standards.map(({ path, text }) => ({ path, bare: (0,_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .bareText */ .Op)(text) }));
    const verified = reply.rules.flatMap((rule) => {
        const words = (0,_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .bareText */ .Op)(rule.rule);
        const holders = words ? files.filter(({ bare }) => bare.includes(words)) : [];
        const path = (holders.find((file) => file.path === rule.path) ?? holders[0])?.path;
        if (path === undefined)
            return [];
        return [{ ...rule, path, rule: (0,_round_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .capped */ .uo)(rule.rule, _round_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPS */ .qC.quote), context: (0,_round_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .capped */ .uo)(rule.context, _round_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPS */ .qC.title) }];
    });
    const rules = [...new Map(verified.map((rule) => [rule.rule, rule])).values()].slice(0, MAX_RULES);
    return { version: standardsVersion(pack), rules, leftOut: reply.rules.length - rules.length };
}
/**
 * Returns the verified rules of the pack's standards. With no standards files it returns undefined and makes no call.
 */
async function standardsOf(pack, model, cache = standardsCache()) {
    return pack.standards.length > 0 ? cache.get(standardsVersion(pack), () => extract(pack, model)) : undefined;
}
/** Holds the rules of earlier reviews, and lets documents that are reviewed together share one extraction. */
function standardsCache(known = []) {
    const extracting = new Map();
    const find = (version) => known.find((each) => each?.version === version);
    return {
        known: async (version) => find(version),
        get(version, extractRules) {
            const standards = extracting.get(version) ?? Promise.resolve(find(version) ?? extractRules());
            extracting.set(version, standards);
            return standards;
        },
    };
}
function standardsNotes(standards) {
    if (standards?.rules.length === 0)
        return ["No binding rules were found in the repository's standards."];
    if (!standards?.leftOut)
        return [];
    return [`Left out of the standards, as not word for word or over the limit: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .h)(standards.leftOut, "rule")}.`];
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

/***/ 75737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A folder in the user's cache, or undefined if the environment names neither a cache nor a home. */
function cacheFolder(env, name) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".cache"));
    return cache ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cache, "design-gate", name) : undefined;
}


/***/ }),

/***/ 32652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ usualBranch),
/* harmony export */   _: () => (/* binding */ localCodebase)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36959);
// Gives the CLI the two sides that a pull request would have: the commit at which the branch left its base, and the
// files on disk, committed or not.





const opened = new WeakMap();
/** A named document is reviewed even where no base branch can be found. The last commit is then the base. */
function usualBranch(git) {
    return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git).catch((error) => {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git, "HEAD");
        throw error;
    });
}
async function open(head, given) {
    // Without git, nothing says which files are ignored, and the folder may be someone's whole home.
    if (!head.git)
        return { ...(0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head), closedBecause: "the document is not in a git repository" };
    const { base, changed, deleted } = given ?? (await usualBranch(head.git));
    if (!base)
        return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head);
    const paths = new Set([...changed.flatMap(({ path, previousPath }) => [path, previousPath ?? path]), ...deleted]);
    return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .openCodebase */ .Pz)((0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .openSnapshot */ .r)((0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryAt */ .u)(head.git, base.commit)), head, [...paths]);
}
/** The documents of one project share its codebase, so that its files are read once. */
function localCodebase(head, branch) {
    const codebase = opened.get(head) ?? open(head, branch);
    opened.set(head, codebase);
    return codebase;
}


/***/ }),

/***/ 75930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58463);
/* harmony import */ var _authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45518);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71163);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71145);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91488);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79507);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55128);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32652);
/* harmony import */ var _file_or_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38234);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(16167);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(82017);
/* harmony import */ var _standards_folder_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51789);
/* harmony import */ var _writing_model_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(28052);
/* harmony import */ var _writing_save_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(85156);
// `design-gate draft` writes a new design document from a request. A draft that falls short is still saved, and the
// exit code is then 1.

















function define(command) {
    command
        .argument("[request...]", "what to design: your own words, an issue (#12), a file or a URL")
        .option(_source_js__WEBPACK_IMPORTED_MODULE_13__/* .SOURCE_FLAG */ .$i, "the same as the argument");
}
/** Returns the request as it was typed, in the arguments or after `--source`. */
function requestIn(cli, words, source) {
    if (words.length === 0 && source !== undefined)
        return source;
    if (words.length === 0) {
        const fix = 'Say what to design, as in `design-gate draft "Export invoices as CSV"`. An issue, a file or a URL works too.';
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb({ ..._design_source_js__WEBPACK_IMPORTED_MODULE_4__/* .SOURCE_NOT_NAMED */ .s5, fix });
    }
    if (source !== undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb({
            problem: "The request was given twice.",
            cause: "There are words both after --source and outside it.",
            fix: 'Put it all in one pair of quotes, as in `design-gate draft "#12 and also as PDF"`.',
        });
    }
    const request = words.join(" ");
    if (!isIssueOrUrl(request))
        (0,_file_or_words_js__WEBPACK_IMPORTED_MODULE_11__/* .refuseMistypedFile */ .u)(cli, request, "request");
    return request;
}
function isIssueOrUrl(request) {
    return /^(?:https?:\/\/|[\w.-]+\/[\w.-]+#\d)/i.test(request);
}
function report(cli, shown, { scores, revised, passed, faults, notes }) {
    const { bold, dim, yellow } = cli.colors;
    const scored = Object.entries(scores).map(([name, score]) => `${name} ${score}/5`);
    return [
        `Wrote ${bold(shown)}`,
        `Scores${revised ? ", after one revision" : ""}: ${scored.join(", ")}`,
        ...(passed ? [] : [yellow("It still falls short, and is handed over as it is.")]),
        ...faults.map((fault) => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .hanging */ .rM)("  - ", (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(fault), cli)),
        ...notes.map((note) => dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(note))),
        `Next: design-gate review ${shown}`,
    ].join("\n");
}
async function run(cli, words, options) {
    const startedAt = performance.now();
    const head = await (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_8__/* .openLocalRepository */ .g)(cli.cwd, cli.env);
    const { config, project } = await (0,_project_js__WEBPACK_IMPORTED_MODULE_12__/* .loadProject */ .g)(cli.env, head);
    const model = await (0,_writing_model_js__WEBPACK_IMPORTED_MODULE_15__/* .requireModel */ .n)(cli, config, "draft");
    const named = (0,_source_js__WEBPACK_IMPORTED_MODULE_13__/* .typedSource */ .cK)(cli, head, requestIn(cli, words, options.source));
    const source = await (0,_source_js__WEBPACK_IMPORTED_MODULE_13__/* .readSource */ .o$)(cli, named, { head, config });
    const missing = (0,_design_source_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceProblem */ .Nj)(source, options.source === undefined ? "`design-gate draft`" : "--source");
    if (missing)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(missing);
    const drafted = await (0,_authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftDesign */ .A)({
        source,
        named,
        decisions: await (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readDecisions */ .uY)(head),
        config,
        codebase: await (0,_codebase_js__WEBPACK_IMPORTED_MODULE_10__/* .localCodebase */ ._)(head),
        trusted: project,
        model,
        standardsCache: (0,_standards_folder_js__WEBPACK_IMPORTED_MODULE_14__/* .standardsFolder */ .F)(cli.env),
        onProgress: cli.progress.update,
    }).finally(cli.progress.finish);
    const path = await (0,_authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_2__/* .freePath */ .k)([head], new Date(), drafted.slug);
    await (0,_writing_save_js__WEBPACK_IMPORTED_MODULE_16__/* .createFile */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(head.root, path), Buffer.from(drafted.text));
    for (const note of model.notes())
        cli.warn(note);
    const { scores, passed, revised, faults, objections, notes } = drafted;
    if (cli.flags.json) {
        const result = { path, scores, passed, revised, faults, objections, notes };
        cli.printJson({ schema_version: _report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .SCHEMA_VERSION */ .f$, ...result, usage: (0,_report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .usageJson */ .AE)(model.usage()) });
    }
    else {
        cli.print(report(cli, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(head.root, path)), drafted));
        cli.print(cli.colors.dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .usageLine */ .U0)(model.usage(), (performance.now() - startedAt) / 1000)));
    }
    return passed ? _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.ok : _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.blocked;
}


/***/ }),

/***/ 38234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isOnDisk),
/* harmony export */   u: () => (/* binding */ refuseMistypedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _missing_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29957);
// `draft` and `discuss` take either a file or words. This file keeps a mistyped file name from being taken for words,
// which would spend money and a person's time on nonsense.





/** A file's name may hold spaces, but a longer text that ends in one is a sentence about that file. */
const MAX_WORDS_IN_A_NAME = 3;
function isOnDisk(cli, typed) {
    return typed.trim() !== "" && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed));
}
function looksLikeFile(cli, typed) {
    const words = typed.trim().split(/\s+/);
    const hasFolder = /[/\\]/.test(words[0] ?? "");
    if (words.length > 1)
        return _missing_file_js__WEBPACK_IMPORTED_MODULE_3__/* .DOCUMENT_ENDING */ .ib.test(typed) && (hasFolder || words.length <= MAX_WORDS_IN_A_NAME);
    return /^[^。]*(?:[/\\][^。]*|\.[a-z]{1,8})$/i.test(typed) || isOnDisk(cli, `${typed}.md`);
}
/** Throws if the text looks like the name of a file and there is none. `meant` is what words would have been. */
function refuseMistypedFile(cli, typed, meant) {
    if (isOnDisk(cli, typed) || !looksLikeFile(cli, typed))
        return;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({
        problem: `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(typed, 200)} could not be read.`,
        cause: `It looks like the name of a file, and there is no such file in ${cli.cwd}.`,
        fix: `${(0,_missing_file_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(cli, typed) ?? "Check the path."} If it is the ${meant} itself, say it in a few more words.`,
    });
}


/***/ }),

/***/ 29957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ missingFile),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   ib: () => (/* binding */ DOCUMENT_ENDING)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4581);
// Explains a path on the command line that leads to no file, and guesses which file was meant.





const DOCUMENT_ENDING = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const MAX_TYPOS = 4;
/** In a subfolder, people and agents often give a path from the repository's root, as the JSON output does. */
function fromAbove(folder, typed) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    if (parent === folder || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed) : fromAbove(parent, typed);
}
function withLikeName(cli, typed) {
    try {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed))).filter((name) => DOCUMENT_ENDING.test(name));
        const name = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .p)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed), names);
        return name && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed)) <= MAX_TYPOS ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed), name) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Asks whether another file was meant, if there is a likely one. */
function didYouMean(cli, typed) {
    const above = fromAbove(cli.cwd, typed);
    const meant = above ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cli.cwd, above) || "." : withLikeName(cli, typed);
    return meant && `Did you mean ${meant}?`;
}
/** `fix` is the advice to give when no other file is likely. */
function missingFile(cli, typed, problem, fix) {
    const cause = `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb({ problem, cause, fix: didYouMean(cli, typed) ?? fix });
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
// Finds and reads a design's primary source, which is the request that the design answers to.






const SOURCE_FLAG = "--source <source>";
const SOURCE_HELP = 'the request that the design answers to: an issue (#12), a file, a URL, a paragraph or "none"';
function issueReader({ env }, origin) {
    return async (number) => {
        const github = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .connectOrigin */ .RH)(env, origin);
        if (typeof github !== "string")
            return github.getIssue(number);
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({
            problem: `Issue #${number}, the primary source, cannot be read.`,
            cause: github,
            fix: "Set GITHUB_TOKEN (and GITHUB_API_URL for Enterprise Server), or give its text with --source.",
        });
    };
}
/**
 * Turns a path that was typed from the working folder into one from the repository's root. Any other source is returned
 * as it was typed.
 */
function typedSource(cli, repository, typed) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed);
    return (typed.trim() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_4__/* .pathWithin */ .R)(repository.root, file)) || typed;
}
async function readSource(cli, named, { head, config, path }) {
    const origin = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(head);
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
            // A `UsageError` would end the run. As a plain `ProblemError`, a bad line fails only its own document.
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
/* harmony import */ var _cache_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75737);





/**
 * Keeps the rules extracted from each version of the standards in the user's cache folder. Errors are ignored, because
 * a cache file that cannot be read or written costs only one more model call.
 */
function standardsFolder(env) {
    const inMemory = (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_2__/* .standardsCache */ .Tz)();
    const folder = (0,_cache_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFolder */ .n)(env, "standards");
    if (!folder)
        return inMemory;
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

/***/ 28052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ requireModel)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** Opens the model for a command that can do nothing without one. */
async function requireModel(cli, config, command) {
    const model = await cli.openModel(config);
    if (model)
        return model;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `\`design-gate ${command}\` needs a model, so nothing was changed.`,
        cause: cli.flags.model ? "No model key is set." : "--no-model was given.",
        fix: cli.flags.model ? "Set ANTHROPIC_API_KEY." : "Leave out --no-model.",
    });
}


/***/ }),

/***/ 85156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sk: () => (/* binding */ replaceFiles),
/* harmony export */   x3: () => (/* binding */ createFile)
/* harmony export */ });
/* unused harmony export replaceFile */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);





/**
 * Writes the content to a temporary file in the same folder and lets `place` move it, so that no failure leaves half a
 * file.
 */
async function staged(file, content, place) {
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(file), `.design-gate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(file), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(temporary, content, { flag: "wx" });
        await place(temporary);
    }
    catch (error) {
        const fix = "Nothing was changed. Put that right, and run the command again.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .ProblemError */ .Mm({ problem: `${file} was not saved.`, cause: (0,_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error), fix });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { force: true }).catch(() => undefined);
    }
}
/** Creates a file, and fails if one of that name exists. */
function createFile(file, content) {
    // A hard link appears whole and never overwrites. The copy is for file systems that have no hard links.
    return staged(file, content, (temporary) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.link)(temporary, file).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(temporary, file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.COPYFILE_EXCL)));
}
/**
 * Replaces a file and keeps its mode. It fails if the file's content differs from `expected`, so that a person's edit
 * is not lost.
 */
async function replaceFile(path, expected, content) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(path).catch(() => path);
    await staged(file, content, async (temporary) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.access)(file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.chmod)(temporary, (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(file)).mode);
        if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file)).equals(expected))
            throw new Error("It was edited while the fix was being made.");
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, file);
    });
}
/** Replaces all of the files or none: if one fails, those before it get their old content back. */
async function replaceFiles([first, ...rest]) {
    if (!first)
        return;
    await replaceFile(first.path, first.expected, first.content);
    await replaceFiles(rest).catch(async (error) => {
        await replaceFile(first.path, first.content, first.expected);
        throw error;
    });
}


/***/ }),

/***/ 42710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ BananaSlug)
});

// UNUSED EXPORTS: slug

;// CONCATENATED MODULE: ./node_modules/github-slugger/regex.js
// This module is generated by `script/`.
/* eslint-disable no-control-regex, no-misleading-character-class, no-useless-escape */
const regex = /[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g

;// CONCATENATED MODULE: ./node_modules/github-slugger/index.js


const own = Object.hasOwnProperty

/**
 * Slugger.
 */
class BananaSlug {
  /**
   * Create a new slug class.
   */
  constructor () {
    /** @type {Record<string, number>} */
    // eslint-disable-next-line no-unused-expressions
    this.occurrences

    this.reset()
  }

  /**
   * Generate a unique slug.
  *
  * Tracks previously generated slugs: repeated calls with the same value
  * will result in different slugs.
  * Use the `slug` function to get same slugs.
   *
   * @param  {string} value
   *   String of text to slugify
   * @param  {boolean} [maintainCase=false]
   *   Keep the current case, otherwise make all lowercase
   * @return {string}
   *   A unique slug string
   */
  slug (value, maintainCase) {
    const self = this
    let result = slug(value, maintainCase === true)
    const originalSlug = result

    while (own.call(self.occurrences, result)) {
      self.occurrences[originalSlug]++
      result = originalSlug + '-' + self.occurrences[originalSlug]
    }

    self.occurrences[result] = 0

    return result
  }

  /**
   * Reset - Forget all previous slugs
   *
   * @return void
   */
  reset () {
    this.occurrences = Object.create(null)
  }
}

/**
 * Generate a slug.
 *
 * Does not track previously generated slugs: repeated calls with the same value
 * will result in the exact same slug.
 * Use the `GithubSlugger` class to get unique slugs.
 *
 * @param  {string} value
 *   String of text to slugify
 * @param  {boolean} [maintainCase=false]
 *   Keep the current case, otherwise make all lowercase
 * @return {string}
 *   A unique slug string
 */
function slug (value, maintainCase) {
  if (typeof value !== 'string') return ''
  if (!maintainCase) value = value.toLowerCase()
  return value.replace(regex, '').replace(/ /g, '-')
}


/***/ })

};
