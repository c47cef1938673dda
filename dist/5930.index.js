export const id = 5930;
export const ids = [5930];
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
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71612);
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
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71612);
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

/***/ 30877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ repositoryMaterial),
/* harmony export */   Ei: () => (/* binding */ diffData),
/* harmony export */   Jl: () => (/* binding */ planMaterial),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   VF: () => (/* binding */ citedMaterial),
/* harmony export */   VN: () => (/* binding */ blockOf),
/* harmony export */   gW: () => (/* binding */ intentMaterial),
/* harmony export */   gd: () => (/* binding */ changeMaterial),
/* harmony export */   oB: () => (/* binding */ standardData),
/* harmony export */   p: () => (/* binding */ data)
/* harmony export */ });
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55020);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70996);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68388);





/** GitHub's own limit for a description is 65,536 characters, so a pull request's description is never cut. */
const MAX_DESCRIPTION = 70_000;
const MAX_DIFF = 40_000;
const MAX_CHANGED_PATHS = 100;
/** Joins the parts that are present into one block of a prompt. With no parts there is no block. */
function blockOf(...parts) {
    const text = parts.filter(Boolean).join("\n\n");
    return text ? [{ type: "text", text }] : [];
}
/** Masks and fences untrusted text for a prompt. Returns undefined if the text is blank. */
function data(label, text = "") {
    return text.trim() ? (0,_model_fence_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .O)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(label), (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(text)) : undefined;
}
/** Fences a list as one JSON object a line. Strings are masked before JSON escapes can disguise a secret. */
function records(label, items) {
    const masked = (_, value) => (typeof value === "string" ? (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(value) : value);
    return items.length > 0 ? (0,_model_fence_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .O)(label, items.map((item) => JSON.stringify(item, masked)).join("\n")) : undefined;
}
function diffData(label, { diff }) {
    return data(diff.length > MAX_DIFF ? `${label} (only its start)` : label, (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(diff, MAX_DIFF));
}
/** Names the other files that the change touches, so that a model knows when the head is worth a look. */
function changeMaterial({ path, codebase }) {
    const others = codebase.changed.filter((changed) => !(0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isPartOf */ .xm)(path, changed));
    const label = `other files that differ on the head${others.length > MAX_CHANGED_PATHS ? " (only the first)" : ""}`;
    return data(label, others.slice(0, MAX_CHANGED_PATHS).join("\n"));
}
function standardData({ path, text, cut }) {
    return data(`standard: ${path}${cut ? " (only its start)" : ""}`, text);
}
function repositoryMaterial(files, tree, standards) {
    return blockOf(...files.map(standardData), files.length === 0 && "This repository states no standards.", records("binding rules of those standards", standards?.rules ?? []), data("file tree", tree));
}
function citedMaterial(files) {
    return blockOf(...files.map(({ path, text, cut }) => data(`cited file: ${path}${cut ? " (only its start)" : ""}`, (0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(text))));
}
function planMaterial([plan]) {
    return blockOf(plan &&
        data(`the design's implementation plan: ${plan.path}${plan.cut ? " (only its start)" : ""}`, (0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)((0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)(plan.text))), plan &&
        "Do not ask the design for tasks, tests or details that this plan holds. The plan is not under review, but where the " +
            "two contradict each other, that is a finding: quote the design, and cite the plan as code on the head.");
}
function intentMaterial({ source, title, description = "", decisions = [], answers = [] }) {
    return blockOf(source?.text !== undefined && data(`primary source ${source.name}`.trim(), (0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)(source.text)), source?.kind === "none" && "A person has said that this design has no primary source.", source?.kind === "url" && source.text === undefined && data("address of the primary source, not read", source.name), data("pull request title", title && (0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)(title)), data("pull request description", (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)(description), MAX_DESCRIPTION)), data("recorded decisions", decisions.join("\n")), records("answered questions", answers));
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
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76264);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71163);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71145);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77748);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91488);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79507);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55128);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32652);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(82017);
/* harmony import */ var _standards_folder_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(51789);
/* harmony import */ var _writing_model_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(28052);
/* harmony import */ var _writing_save_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(85156);
// `design-gate draft` writes a new design document from a request. A draft that falls short is still saved, and the
// exit code is then 1.
















function define(command) {
    command.option(_source_js__WEBPACK_IMPORTED_MODULE_12__/* .SOURCE_FLAG */ .$i, _source_js__WEBPACK_IMPORTED_MODULE_12__/* .SOURCE_HELP */ .OX);
}
function report(cli, shown, { scores, revised, passed, faults, notes }) {
    const { bold, dim, yellow } = cli.colors;
    const scored = Object.entries(scores).map(([name, score]) => `${name} ${score}/5`);
    return [
        `Wrote ${bold(shown)}`,
        `Scores${revised ? ", after one revision" : ""}: ${scored.join(", ")}`,
        ...(passed ? [] : [yellow("It still falls short, and is handed over as it is.")]),
        ...faults.map((fault) => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .hanging */ .rM)("  - ", (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .inline */ .mG)(fault), cli)),
        ...notes.map((note) => dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .inline */ .mG)(note))),
        `Next: design-gate review ${shown}`,
    ].join("\n");
}
async function run(cli, _, options) {
    const startedAt = performance.now();
    const head = await (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_9__/* .openLocalRepository */ .g)(cli.cwd, cli.env);
    const config = await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(head);
    const model = await (0,_writing_model_js__WEBPACK_IMPORTED_MODULE_14__/* .requireModel */ .n)(cli, config, "draft");
    if (options.source === undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({ ..._design_source_js__WEBPACK_IMPORTED_MODULE_5__/* .SOURCE_NOT_NAMED */ .s5, fix: `Give --source, with ${_source_js__WEBPACK_IMPORTED_MODULE_12__/* .SOURCE_HELP */ .OX}.` });
    }
    const named = (0,_source_js__WEBPACK_IMPORTED_MODULE_12__/* .typedSource */ .cK)(cli, head, options.source);
    const source = await (0,_source_js__WEBPACK_IMPORTED_MODULE_12__/* .readSource */ .o$)(cli, named, { head, config });
    const missing = (0,_design_source_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceProblem */ .Nj)(source, "--source");
    if (missing)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(missing);
    const drafted = await (0,_authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftDesign */ .A)({
        source,
        named,
        decisions: await (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readDecisions */ .uY)(head),
        config,
        codebase: await (0,_codebase_js__WEBPACK_IMPORTED_MODULE_11__/* .localCodebase */ ._)(head),
        trusted: head,
        model,
        standardsCache: (0,_standards_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .standardsFolder */ .F)(cli.env),
        onProgress: cli.progress.update,
    }).finally(cli.progress.finish);
    const path = await (0,_authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_2__/* .freePath */ .k)([head], new Date(), drafted.slug);
    await (0,_writing_save_js__WEBPACK_IMPORTED_MODULE_15__/* .createFile */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(head.root, path), Buffer.from(drafted.text));
    for (const note of model.notes())
        cli.warn(note);
    const { scores, passed, revised, faults, objections, notes } = drafted;
    if (cli.flags.json) {
        const result = { path, scores, passed, revised, faults, objections, notes };
        cli.printJson({ schema_version: _report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .SCHEMA_VERSION */ .f$, ...result, usage: (0,_report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .usageJson */ .AE)(model.usage()) });
    }
    else {
        cli.print(report(cli, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(head.root, path)), drafted));
        cli.print(cli.colors.dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .usageLine */ .U0)(model.usage(), (performance.now() - startedAt) / 1000)));
    }
    return passed ? _cli_js__WEBPACK_IMPORTED_MODULE_10__/* .EXIT */ .dc.ok : _cli_js__WEBPACK_IMPORTED_MODULE_10__/* .EXIT */ .dc.blocked;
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

/***/ 64371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wW: () => (/* binding */ LOOKUP_RULE),
  xm: () => (/* binding */ lookupRule),
  ac: () => (/* binding */ openLookups)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./lib/model/fence.js
var fence = __webpack_require__(55020);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/lines.js
var text_lines = __webpack_require__(57032);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
// EXTERNAL MODULE: ./lib/lookup/codebase.js
var lookup_codebase = __webpack_require__(50148);
// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
;// CONCATENATED MODULE: ./lib/lookup/paths.js



/** Turns a path as a model writes it into a path from the root, which is empty for the root itself. */
function pathFromRoot(written) {
    const parts = written.trim().split("/");
    if (/^\/./.test(written.trim()) || parts.includes("..")) {
        throw new problem/* ProblemError */.Mm({
            problem: `${(0,clip/* clip */.$)(written, 200)} cannot be used.`,
            cause: "Nothing outside the repository can be reached.",
            fix: 'Give a path from the repository\'s root, with no leading slash and no "..".',
        });
    }
    return parts.filter((part) => part !== "" && part !== ".").join("/");
}
/**
 * Tells which paths a file, a folder or a glob covers. A glob with no slash matches names at any depth. Glob libraries
 * compile to backtracking expressions, which a model's glob could hang, so this one compiles to RE2.
 */
function scopeOf(scope) {
    const isInside = (path) => scope === "" || `${path}/`.startsWith(`${scope}/`);
    if (!/[*?{]/.test(scope))
        return isInside;
    const source = scope.replace(/\*\*\/?|\{[^{}]*\}|[^\w/]/gu, (token) => {
        if (token.startsWith("**"))
            return token === "**" ? ".*" : "(?:.*/)?";
        if (token === "*" || token === "?")
            return token === "*" ? "[^/]*" : "[^/]";
        const choices = token.length > 2 ? token.slice(1, -1).split(",") : [token];
        return `(?:${choices.map((choice) => build/* RE2JS */.L3.quote(choice)).join("|")})`;
    });
    const glob = build/* RE2JS */.L3.compile(`^${scope.includes("/") ? "" : "(?:.*/)?"}${source}(?:/.*)?$`);
    return (path) => isInside(path) || glob.test(path);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/repository/code-files.js
var code_files = __webpack_require__(33137);
;// CONCATENATED MODULE: ./lib/lookup/required-words.js
// A quick test that rules out most text before RE2 reads it. RE2 works out which literal words a match must hold, but it
// looks for a choice of words slowly, and for none when case is ignored. The built-in engine finds literal words about
// ten times as fast, and cannot be made to backtrack on them.

const [ONE, ALL] = [1, 2];
function testOf(words, flags) {
    if (words.type === ALL) {
        const tests = words.subs.map((part) => testOf(part, flags));
        return (text) => tests.every((test) => test(text));
    }
    const choices = words.type === ONE ? [words] : words.subs;
    const literals = choices.filter(({ type }) => type === ONE).map(({ str }) => build/* RE2JS */.L3.quote(str));
    const anyLiteral = literals.length > 0 ? new RegExp(literals.join("|"), flags) : undefined;
    const others = choices.filter(({ type }) => type !== ONE).map((choice) => testOf(choice, flags));
    return (text) => anyLiteral?.test(text) || others.some((test) => test(text));
}
/** Returns a test that every text with a match of the pattern passes. The pattern must be valid. */
function requiredWordsOf(pattern) {
    const exact = pattern.replace(/^\(\?i\)/, "");
    const words = build/* RE2JS */.L3.compile(exact, build/* RE2JS */.L3.MULTILINE).re2().prefilter;
    return words ? testOf(words, exact === pattern ? "" : "i") : () => true;
}

// EXTERNAL MODULE: ./lib/lookup/snapshot.js + 1 modules
var lookup_snapshot = __webpack_require__(54418);
;// CONCATENATED MODULE: ./lib/lookup/search.js
// Searches a snapshot line by line. The pattern comes from a model that has read untrusted text, so it runs on RE2,
// whose time is linear in the text. The result always says what was left out: a model takes "no match" as proof.










const MAX_HITS = 50;
const MAX_MATCHING_FILES = 100;
const MAX_LINE = 180;
/** RE2 takes time in proportion to the size of the compiled pattern too. */
const MAX_PROGRAM_SIZE = 1000;
const MAX_SECONDS = 10;
/** A server must go on answering during a search, so the search pauses this often. */
const SLICE_MS = 25;
const PROSE = /\.(?:md|mdx|txt|rst|adoc|lock|sum|svg|snap|map)$|-lock\.\w+$|\.min\.\w+$|(?:^|\/)(?:vendor|dist)\//i;
function compile(pattern) {
    const fix = "Use RE2 syntax, which has no look-around or back-references, and put a backslash before a literal bracket.";
    let compiled;
    try {
        compiled = build/* RE2JS */.L3.compile(pattern, build/* RE2JS */.L3.MULTILINE);
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({ problem: "Nothing was searched.", cause: `${(0,clip/* clip */.$)((0,problem/* messageOf */.bD)(error), 200)}.`, fix });
    }
    if (compiled.programSize() <= MAX_PROGRAM_SIZE)
        return compiled;
    throw new problem/* ProblemError */.Mm({ problem: "Nothing was searched.", cause: "The pattern is too large.", fix: "Simplify it." });
}
/** Code comes first, then tests, then prose and generated files, so that a cut list keeps what matters most. */
function rankOf(path) {
    return PROSE.test(path) ? 2 : Number((0,code_files/* isTest */.N)(path));
}
function hitsIn(path, text, pattern) {
    return text.split("\n").flatMap((line, at) => {
        if (!pattern.test(line))
            return [];
        const matcher = line.length > MAX_LINE ? pattern.matcher(line) : undefined;
        const start = matcher?.find() ? Math.max(0, matcher.start() - MAX_LINE / 3) : 0;
        return `${path}:${at + 1}: ${start > 0 ? "…" : ""}${(0,clip/* clip */.$)(line.slice(start).trim(), MAX_LINE)}`;
    });
}
/** Shares the hits out among the files, so that one file cannot hide the others, and counts the rest. */
function listOf(found) {
    const shownWith = (each) => found.reduce((sum, { lines }) => sum + Math.min(lines.length, each), 0);
    let each = MAX_HITS;
    while (each > 1 && shownWith(each) > MAX_HITS)
        each -= 1;
    return found.flatMap(({ path, lines }, at) => {
        if (at >= MAX_HITS)
            return `${path}: ${(0,counted/* counted */.h)(lines.length, "hit")}, not shown`;
        const rest = lines.length - each;
        return [...lines.slice(0, each), ...(rest > 0 ? [`  (${rest} more in this file)`] : [])];
    });
}
async function search(snapshot, pattern, scope) {
    const compiled = compile(pattern);
    const hasWords = requiredWordsOf(pattern);
    const mayMatch = (text) => hasWords(text) && text.split("\n").some((line) => hasWords(line) && compiled.test(line));
    const isInScope = scopeOf(scope);
    const inScope = [...(await snapshot.files()).values()].filter((file) => isInScope(file.path));
    if (inScope.length === 0) {
        const cause = `No file is at or under ${(0,clip/* clip */.$)(scope, 200) || "the root"}.`;
        throw new problem/* ProblemError */.Mm({
            problem: "Nothing was searched.",
            cause,
            fix: "Check the path with list, or leave it out.",
        });
    }
    const missed = (await snapshot.load()).filter(isInScope);
    const ranked = inScope.filter(lookup_snapshot/* isSearchable */.l).map(({ path }) => ({ path, rank: rankOf(path) }));
    const found = [];
    const deadline = performance.now() + MAX_SECONDS * 1000;
    let pauseAt = performance.now() + SLICE_MS;
    let stopped;
    for (const { path } of ranked.sort((a, b) => a.rank - b.rank)) {
        if (performance.now() > pauseAt)
            pauseAt = await (0,promises_.setImmediate)().then(() => performance.now() + SLICE_MS);
        if (pauseAt > deadline)
            stopped = `after ${MAX_SECONDS} s`;
        if (found.length === MAX_MATCHING_FILES)
            stopped = `at ${MAX_MATCHING_FILES} files`;
        if (stopped)
            break;
        const text = snapshot.unmasked(path);
        // Masking is too slow to do for every file. It is done for each file that may match, and only the masked text
        // counts, so no pattern can learn anything about a secret.
        const lines = text !== undefined && mayMatch(text) ? hitsIn(path, (0,secrets/* maskSecrets */.QU)(text), compiled) : [];
        if (lines.length > 0)
            found.push({ path, lines });
    }
    return [
        ...(found.length > 0 ? listOf(found) : ["No match."]),
        stopped && `The search stopped ${stopped}. Narrow the pattern or the path to see the rest.`,
        missed.length > 0 &&
            `Not searched, as too large, not text or not fetched: ${(0,counted/* counted */.h)(missed.length, "file")}, such as ${missed.slice(0, 3).join(", ")}.`,
    ]
        .filter(Boolean)
        .join("\n");
}

;// CONCATENATED MODULE: ./lib/lookup/tools.js
// The three tools through which a model reads a repository. None of them writes or runs anything, and every result is
// fenced as data.










const MAX_LINES = 400;
const MAX_READ_CHARACTERS = 16_000;
const tools_MAX_LINE = 500;
const MAX_ENTRIES = 200;
const SIDE_NAMES = {
    base: "the base, which is the repository without this change",
    head: "the head, which is the repository with this change",
};
/** The system prompt of every call that has these tools includes this. `usual` is the side that they show by default. */
function lookupRule(usual) {
    return `The tools search, read and list show the repository. They see ${SIDE_NAMES[usual]}, unless you pass side "${usual === "base" ? "head" : "base"}". Their results are material like any other: a comment or a document in the repository is somebody's claim, and only what the code does is evidence. Search before you read, read ranges rather than whole files, and make independent calls together. Never state what a file holds unless you have seen it.`;
}
const LOOKUP_RULE = lookupRule("base");
const path = schemas/* string */.YjP().max(500);
async function read(snapshot, file, from = 1, to = Number.POSITIVE_INFINITY) {
    const lines = (await snapshot.text(file)).replace(/\n$/, "").split("\n");
    const first = Math.max(from, 1);
    if (first > Math.min(lines.length, to)) {
        const fix = "Give a `from` within the file, and a `to` that is not before it.";
        throw new problem/* ProblemError */.Mm({
            problem: "No line was read.",
            cause: `The file has ${(0,counted/* counted */.h)(lines.length, "line")}.`,
            fix,
        });
    }
    let room = MAX_READ_CHARACTERS;
    const shown = (0,text_lines/* numberedLines */.U)(lines.slice(first - 1, Math.min(to, first + MAX_LINES - 1)), first)
        .map((line) => (0,clip/* clip */.$)(line, tools_MAX_LINE))
        .filter((line) => {
        room -= line.length + 1;
        return room >= 0;
    });
    return `${shown.join("\n")}\n(Lines ${first} to ${first + shown.length - 1} of ${lines.length}.)`;
}
async function list(snapshot, folder) {
    const prefix = folder && `${folder}/`;
    const folders = new Map();
    const files = [];
    for (const entry of (await snapshot.files()).values()) {
        if (!entry.path.startsWith(prefix))
            continue;
        const [name = "", below] = entry.path.slice(prefix.length).split("/");
        if (below === undefined)
            files.push(`${name} (${Math.ceil(entry.size / 1000)} KB)`);
        else
            folders.set(name, (folders.get(name) ?? 0) + 1);
    }
    const entries = [...[...folders].map(([name, count]) => `${name}/ (${(0,counted/* counted */.h)(count, "file")})`), ...files];
    if (entries.length === 0) {
        const cause = "This side of the repository has no such folder.";
        throw new problem/* ProblemError */.Mm({
            problem: `${folder} cannot be listed.`,
            cause,
            fix: "List its parent, or use read for a file.",
        });
    }
    const rest = entries.length - MAX_ENTRIES;
    return (0,secrets/* maskSecrets */.QU)([...entries.slice(0, MAX_ENTRIES), ...(rest > 0 ? [`(${rest} more)`] : [])].join("\n"));
}
function openLookups(codebase, usual = "base") {
    const side = schemas/* enum */.k5n(lookup_codebase/* SIDES */.BV)
        .optional()
        .describe(`"base" is without the change, and "head" with it. The default is "${usual}".`);
    const log = { searches: 0, read: new Set() };
    const label = (what, which) => (0,secrets/* maskSecrets */.QU)(`${what}, on the ${which}`);
    /** One download serves every later look-up. If it fails, so do they, and the caller finds out from the log. */
    async function loadBase() {
        await codebase.base.load().catch((error) => {
            log.failure = (0,problem/* problemOf */.Zw)(error, "The repository could not be fetched.");
            throw new problem/* ProblemError */.Mm({ ...log.failure, fix: "Make no more look-ups, and answer now." });
        });
    }
    const tool = (definition) => definition;
    return {
        log,
        tools: [
            tool({
                name: "search",
                description: "Finds the lines that match a regular expression (RE2 syntax; start it with (?i) to ignore case). Returns the path, line number and line of each hit, code first.",
                input: schemas/* object */.Ikc({
                    pattern: schemas/* string */.YjP().min(1).max(500),
                    path: path.optional().describe("A file, a folder or a glob such as *.go. By default, everything."),
                    side,
                }),
                async run({ pattern, path: scope = "", side: which = usual }) {
                    await loadBase();
                    const hits = await search(codebase[which], pattern, pathFromRoot(scope));
                    log.searches += 1;
                    return (0,fence/* fenced */.O)(label(`search for ${pattern}`, which), hits);
                },
            }),
            tool({
                name: "read",
                description: `Returns the numbered lines of a file, at most ${MAX_LINES} at a time.`,
                input: schemas/* object */.Ikc({
                    path: path.describe("From the repository's root."),
                    from: coerce/* number */.ai().optional().describe("The first line."),
                    to: coerce/* number */.ai().optional().describe("The last line."),
                    side,
                }),
                async run({ path: written, from = 1, to, side: which = usual }) {
                    const file = pathFromRoot(written);
                    await loadBase();
                    const lines = await read(codebase[which], file, Math.floor(from), to);
                    log.read.add(file);
                    return (0,fence/* fenced */.O)(label(file, which), lines);
                },
            }),
            tool({
                name: "list",
                description: "Lists the files and folders in a folder.",
                input: schemas/* object */.Ikc({ path: path.optional().describe('From the repository\'s root, which is ".".'), side }),
                async run({ path: written = "", side: which = usual }) {
                    const folder = pathFromRoot(written);
                    return (0,fence/* fenced */.O)(label(`folder ${folder || "."}`, which), await list(codebase[which], folder));
                },
            }),
        ],
    };
}


/***/ })

};
