export const id = 2154;
export const ids = [2154];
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

/***/ 13303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ patchOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85725);

/** Makes a unified diff that `git apply` accepts. If there is no `before`, the diff creates the file. */
function patchOf(path, before, after) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .structuredPatch */ .YB)("", "", before ?? "", after, undefined, undefined, { context: 3 });
    const hunks = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .formatPatch */ .Gu)(patch).replace(/^[\s\S]*?^(?=@@ )/m, "");
    return `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n${hunks}`;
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

/***/ 8580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ waitForNewHead),
/* harmony export */   PD: () => (/* binding */ BRANCH_MOVED),
/* harmony export */   Xt: () => (/* binding */ reviewOfCommit),
/* harmony export */   cK: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13303);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41688);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65526);
/* harmony import */ var _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2527);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18944);








// This file decides how text that the gate wrote reaches a pull request. It commits to the pull request's branch where
// it may, and otherwise offers a patch. It never overwrites a push and never commits to the default branch.
const HEAD_POLLS = 20;
const HEAD_POLL_MS = 500;
const BRANCH_MOVED = {
    problem: "Nothing was committed.",
    cause: "Someone pushed to the branch in the meantime, and their commit stands.",
    fix: "Ask again if it is still wanted.",
};
/**
 * Waits until the pull request shows the new commit. GitHub moves the head a moment after the branch, and a workflow's
 * own commit starts no new run, so this run has to see the commit in order to review it.
 */
async function waitForNewHead({ host }, pull, head) {
    for (let poll = 0; poll < HEAD_POLLS; poll++) {
        const now = await host.github.getPull(pull.number).catch(() => pull);
        if (now.head.sha !== head && now !== pull)
            return;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(HEAD_POLL_MS);
    }
}
/** Commits changes on top of `head`, or offers them as a patch. It throws `BRANCH_MOVED` if someone pushed first. */
async function deliver(context, pull, head, message, changes) {
    const { github } = context.host;
    const offer = (why) => ({
        reply: (0,_report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .patchOffer */ .lW)(why, changes.map(({ path, before, after, patch }) => patch ?? (0,_authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .patchOf */ .g)(path, before, after)).join("")),
    });
    const files = changes.map(({ path, content }) => ({ path, content }));
    if (pull.fromFork)
        return offer("The branch is in a fork");
    if (pull.head.ref === pull.defaultBranch)
        return offer("The gate never commits to the default branch");
    let commit;
    try {
        commit = await github.commit({ branch: pull.head.ref, expectedHead: head, message, files });
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_) || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error))
            throw error;
        return offer("GitHub refused the commit, which needs `contents: write` and a branch that allows it");
    }
    if (commit === undefined)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm(BRANCH_MOVED);
    await waitForNewHead(context, pull, head);
    const paths = `${changes.map(({ path }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)).join(", ")} ${changes.length > 1 ? "are" : "is"}`;
    const shown = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(commit.slice(0, 7)), `${github.repository.url}/commit/${commit}`);
    const note = (await github.self()) === _github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_LOGIN */ .i$ && _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOW_COMMIT_NOTE */ .VU;
    return {
        commit,
        reply: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`${paths} ${changes[0]?.before === undefined ? "added" : "revised"} in ${shown}.`, note),
    };
}
/**
 * Asks for a round of a new commit in the name of whoever asked for that commit. A requested round runs even on a draft
 * pull request or after an escalation.
 */
function reviewOfCommit(facts, request, subjects, path) {
    const ruling = { key: `review:${request.key}`, head: facts.head, by: request.by, text: "" };
    return { ...ruling, type: "review", subjects, path, renewsBudget: false };
}


/***/ }),

/***/ 92154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   draftOnRequest: () => (/* binding */ draftOnRequest),
/* harmony export */   redesignOnRequest: () => (/* binding */ redesignOnRequest)
/* harmony export */ });
/* harmony import */ var _authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58463);
/* harmony import */ var _authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45518);
/* harmony import */ var _design_feature_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70996);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71145);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29369);
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6011);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(93364);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48141);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77748);
/* harmony import */ var _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2527);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(83497);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35685);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21699);
/* harmony import */ var _documents_source_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70461);
/* harmony import */ var _intent_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(12925);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8580);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(35668);


















// These steps have a model write a whole design. They refuse while the primary source is missing or a required question
// is open, because the model would have to make up what people want.
function checkQuestions({ gate }) {
    const open = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_15__/* .documentsOf */ .uo)(gate).flatMap(({ review }) => review?.questions.filter(({ required }) => required) ?? []);
    if (open.length === 0)
        return;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .ProblemError */ .Mm({
        problem: `Nothing was drafted: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_16__/* .counted */ .h)(open.length, "required question is", "required questions are")} open.`,
        cause: open.map(({ id, text }) => `${id}: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_17__/* .clip */ .$)(text, 200)}`).join(" "),
        fix: "Comment `/answer ID text` for each, then ask again.",
    });
}
async function writeDraft(task, document, earlier) {
    const { context, facts, request } = task;
    const model = (0,_request_js__WEBPACK_IMPORTED_MODULE_14__.modelOf)(task);
    if (request.head !== facts.head)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .ProblemError */ .Mm(_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .BRANCH_MOVED */ .PD);
    const { named, source, problem } = await (0,_documents_source_js__WEBPACK_IMPORTED_MODULE_11__/* .readSource */ .o$)(context, facts, document);
    const missing = problem ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceProblem */ .Nj)(source, _documents_source_js__WEBPACK_IMPORTED_MODULE_11__/* .SOURCE_COMMAND */ .gG);
    if (missing || !source || named === undefined)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .ProblemError */ .Mm(missing ?? _deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .BRANCH_MOVED */ .PD);
    checkQuestions(task);
    return (0,_authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_0__/* .draftDesign */ .A)({
        ...(await (0,_intent_js__WEBPACK_IMPORTED_MODULE_12__/* .readIntent */ .N)(context, facts, source)),
        source,
        named,
        earlier,
        config: facts.config,
        codebase: await (0,_codebase_js__WEBPACK_IMPORTED_MODULE_10__/* .codebaseOf */ .a)(context, facts),
        trusted: facts.trusted,
        model,
        onProgress: (step, status) => context.host.log(`${step} ${status}`),
    });
}
/** Runs `/draft`, which adds a new file at a path that neither the branch nor its base has. */
const draftOnRequest = async (task) => {
    const { context, facts, request } = task;
    const drafted = await writeDraft(task);
    const path = await (0,_authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_1__/* .freePath */ .k)([context.files(facts.head), context.files(facts.pull.base.ref)], new Date(), drafted.slug);
    const content = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeText */ .wx)(drafted.text, _text_decode_js__WEBPACK_IMPORTED_MODULE_9__/* .PLAIN_FORM */ .mf);
    const change = { path, after: drafted.text, content };
    const { commit, reply } = await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .deliver */ .cK)(context, facts.pull, facts.head, `Draft the ${drafted.slug} design`, [
        change,
    ]);
    const outsideGlobs = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .isDesignPath */ .ms)(facts.config)(path) ? undefined : path;
    return {
        reply: (0,_report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_8__/* .draftReply */ .sj)(reply, drafted),
        records: commit ? [(0,_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .reviewOfCommit */ .Xt)(facts, request, [path], outsideGlobs)] : [],
        standards: drafted.standards,
    };
};
/** Runs `/iterate --redesign`, which writes the same file again from its blockers and people's guidance. */
const redesignOnRequest = async (task) => {
    const { context, facts, gate, request } = task;
    const [guided] = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_6__/* .ofType */ .gp)(facts.ledger.records, "iterate").find(({ key }) => key === request.key)?.guided ?? [];
    const document = facts.documents.find(({ id }) => id === guided?.subject);
    if (document && (0,_design_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .featureLayoutOf */ .y5)(document.text)) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .ProblemError */ .Mm({
            problem: `${document.path} was not drafted anew.`,
            cause: "It is a feature's folder, and a draft is one document.",
            fix: "Comment `/fix` to have its files revised, or write them again with your spec tool.",
        });
    }
    const saved = document && (await context.files(facts.head).read(document.path, _design_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_DOCUMENT_BYTES */ .bi));
    if (!document || !saved)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .ProblemError */ .Mm(_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .BRANCH_MOVED */ .PD);
    const { id, path, text } = document;
    const open = (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_5__/* .blockersOf */ .be)((0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_15__/* .documentsOf */ .uo)(gate).find((subject) => subject.id === id)?.findings ?? []);
    // A blocker whose source is an @login is a person's guidance. The others came from the review.
    const findings = open.filter(({ source }) => !source.startsWith("@")).map(({ title, why }) => `${title}: ${why}`);
    const guidance = open.filter(({ source }) => source.startsWith("@")).map(({ why }) => why);
    const drafted = await writeDraft(task, document, { path, text, findings, guidance: guidance.join("\n\n") });
    const content = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeText */ .wx)(drafted.text, (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_9__/* .textFormOf */ .vX)(saved, path));
    const change = { path, before: text, after: drafted.text, content };
    const { commit, reply } = await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .deliver */ .cK)(context, facts.pull, facts.head, "Draft the design anew", [change]);
    return {
        reply: (0,_report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_8__/* .draftReply */ .sj)(reply, drafted),
        records: commit ? [(0,_deliver_js__WEBPACK_IMPORTED_MODULE_13__/* .reviewOfCommit */ .Xt)(facts, request, [id])] : [],
        standards: drafted.standards,
    };
};


/***/ }),

/***/ 12925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readIntent)
/* harmony export */ });
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10608);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36456);



/** Gathers what the models that review and write a design are told about what people asked for and decided. */
async function readIntent(context, facts, source) {
    const { records } = facts.ledger;
    const known = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round").map(({ review }) => review.standards),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "result").map(({ standards }) => standards),
    ];
    return {
        source,
        title: facts.pull.title,
        description: facts.pull.body,
        ...(await (0,_decisions_js__WEBPACK_IMPORTED_MODULE_2__/* .readDecided */ .zM)(context, facts)),
        standardsCache: await context.once(`standards ${facts.ledger.count}`, async () => (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_0__/* .standardsCache */ .Tz)(known)),
    };
}


/***/ }),

/***/ 2527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ fixReply),
/* harmony export */   VU: () => (/* binding */ WORKFLOW_COMMIT_NOTE),
/* harmony export */   lW: () => (/* binding */ patchOffer),
/* harmony export */   sj: () => (/* binding */ draftReply)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65526);



// These are the replies to `/fix` and `/draft`.
/** The room that a comment has left for a patch once the record and the rest of the reply are in it. */
const MAX_PATCH_BYTES = 28_000;
const MAX_LISTED = 20;
const WORKFLOW_COMMIT_NOTE = "<sub>This commit was made with the workflow's own token, so it starts no `push` workflow, and its `pull_request` " +
    "workflows wait for a writer's approval. To have them start, pass a GitHub App's token as `github-token`.</sub>";
/** Offers a change as a patch when it could not be committed. `why` gives the reason, in Markdown. */
function patchOffer(why, patch) {
    const lead = `${why}, so nothing was committed.`;
    if (Buffer.byteLength(patch) > MAX_PATCH_BYTES) {
        return `${lead} The patch is too large for a comment: run \`design-gate fix\` or \`design-gate draft\` on a checkout.`;
    }
    const shown = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(patch).replace(/\n$/, "");
    const isExact = `${shown}\n` === patch && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .isCarriedExactly */ .dh)(shown);
    const how = isExact
        ? "Save this patch and run `git apply --ignore-whitespace` on it:"
        : "Some of this patch had to be masked, so apply it by hand:";
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`${lead} ${how}`, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(shown, "diff"));
}
function fixReply(fix) {
    const { path, findings, addressed, questions, delivery } = fix;
    const untouched = findings.filter(({ id }) => !addressed.some((each) => each.id === id) && !questions.some(({ finding }) => finding === id));
    const changes = addressed.map(({ id, how }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(how)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)})`);
    const asked = questions.map(({ id, finding, text }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(text)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)}, for ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding)})`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery ?? `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not changed.`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(changes, MAX_LISTED), asked.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)("**Only a person can decide:**", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(asked, MAX_LISTED)), untouched.length > 0 && `Not addressed: ${untouched.map(({ id }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)).join(", ")}.`);
}
function draftReply(delivery, draft) {
    const scores = Object.entries(draft.scores).map(([name, score]) => `${name} ${score}/5`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery, `**Scores${draft.revised ? ", after one revision" : ""}:** ${scores.join(", ")}.`, !draft.passed && "**It still falls short,** and is handed over as it is.", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.faults.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED), (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Objections put to it (${draft.objections.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.objections.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED)), ...draft.notes.map((note) => `<sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(note)}</sub>`));
}


/***/ })

};
