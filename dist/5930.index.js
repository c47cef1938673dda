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

// EXTERNAL MODULE: ./lib/design/checks/run.js + 15 modules
var run = __webpack_require__(7847);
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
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
- Invent no facts: no measurements, requirements, people or dates. Say that code exists only if you were shown it, and mark new files as new. State an assumption as one. List what only a person can decide under "Open questions", and use no placeholders.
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
/** The model's text with nothing hidden in it, under the source that the person named. */
function finished({ markdown }, named) {
    const body = (0,source_line/* withoutSourceLine */.i)((0,visible/* visibleText */.Q)(markdown.replace(/^```(?:markdown|md)\n([\s\S]*)\n```\s*$/, "$1"))).trim();
    const [, title, rest] = /^(# .+)\n+([\s\S]+)$/.exec(body) ?? [];
    if (!title || !rest) {
        const cause = "It lacks a title, or has nothing under it.";
        throw new lib_problem/* ProblemError */.Mm({ problem: "The model's draft is not a document.", cause, fix: "Try again." });
    }
    return `${title}\n\nPrimary source: ${(0,visible/* visibleText */.Q)(named).replace(/\s+/g, " ").trim()}\n\n${rest}\n`;
}
async function assess(request, shared, objections, { text, answers }) {
    const { findings, ...given } = await request.model.ask({
        role: "draft-score",
        system: ASSESSOR,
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
    const measured = await (0,run/* runChecks */.JT)((0,design_document/* parseDocument */.T)("docs/plans/draft-design.md", text), request);
    const faults = [
        ...measured.filter(({ blocking }) => blocking).map(({ title }) => title),
        ...objections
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
    return (0,material/* blockOf */.VN)((0,material/* data */.p)("earlier design", (0,visible/* visibleText */.Q)(earlier.text)), (0,material/* data */.p)("open findings on the earlier design", earlier.findings.join("\n")), (0,material/* data */.p)("a person's guidance", earlier.guidance));
}
/** Objections, a draft, its scores, and one revision if it falls short. It writes nothing, and a failed step throws. */
async function draftDesign(given) {
    const request = { ...given, standardsCache: given.standardsCache ?? (0,design_standards/* standardsCache */.Tz)() };
    const { model, source, description = "", decisions = [], earlier } = request;
    const asked = (0,visible/* visibleText */.Q)([source.text, description, ...decisions, earlier?.text].join("\n\n"));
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
    const { blocks, pack, standards } = await (0,writing/* writingMaterial */.S)(request, path, [asked, ...cited].join("\n"));
    const numberedObjections = objections.map((text, at) => ({ objection: at + 1, text }));
    const shared = [...blocks, ...earlierMaterial(request), ...(0,material/* blockOf */.VN)((0,material/* records */.V0)("objections", numberedObjections))];
    const attempt = async (name, own) => {
        const written = await step(request, name, async () => {
            const prompt = { role: "draft", system: WRITER, shared, own, maxTokens: MAX_DRAFT_TOKENS };
            const reply = await model.ask({ ...prompt, schema: draftSchema });
            return { ...reply, text: finished(reply, request.named) };
        });
        const assessment = await step(request, `${name} scoring`, () => assess(request, shared, objections, written));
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
        notes: [...pack.notes, ...(0,design_standards/* standardsNotes */.Kz)(standards)],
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
function slugOf(text) {
    const words = text
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g);
    const slug = words?.join("-").replace(/(?:^|-)design(?:-md)?$/, "") ?? "";
    return slug.slice(0, 60).replace(/-$/, "") || "draft";
}
/** `docs/plans/<date>-<slug>-design.md`, with a number added where one of the repositories has that file. */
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

/***/ 10157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ PRECEDENCE),
/* harmony export */   S: () => (/* binding */ writingMaterial)
/* harmony export */ });
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71612);
/* harmony import */ var _design_material_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30877);
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10608);



const PRECEDENCE = "The primary source says what was asked for, and outranks everything else. Next come recorded decisions and " +
    "answered questions (but not a decision marked rejected), then the repository's standards, whose MUST rules bind you.";
/** What a writer is shown, with the files that `text` cites. */
async function writingMaterial(request, path, text) {
    const pack = await (0,_design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__/* .contextPack */ .t)({ ...request, path, text });
    const standards = await (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_2__/* .standardsOf */ .sp)(pack, request.model, request.standardsCache);
    return { blocks: [...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryMaterial */ .Cg)(pack, standards), ...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_1__/* .intentMaterial */ .gW)(request)], pack, standards };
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
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82017);
/* harmony import */ var _standards_folder_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51789);
/* harmony import */ var _writing_model_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28052);
/* harmony import */ var _writing_save_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(85156);















function define(command) {
    command.option(_source_js__WEBPACK_IMPORTED_MODULE_11__/* .SOURCE_FLAG */ .$i, _source_js__WEBPACK_IMPORTED_MODULE_11__/* .SOURCE_HELP */ .OX);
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
    const head = await (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_9__/* .openLocalRepository */ .gp)(cli.cwd, cli.env);
    const config = await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(head);
    const model = await (0,_writing_model_js__WEBPACK_IMPORTED_MODULE_13__/* .neededModel */ .L)(cli, config, "draft");
    if (options.source === undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({ ..._design_source_js__WEBPACK_IMPORTED_MODULE_5__/* .SOURCE_NOT_NAMED */ .s5, fix: `Give --source, with ${_source_js__WEBPACK_IMPORTED_MODULE_11__/* .SOURCE_HELP */ .OX}.` });
    }
    const named = (0,_source_js__WEBPACK_IMPORTED_MODULE_11__/* .typedSource */ .cK)(cli, head, options.source);
    const source = await (0,_source_js__WEBPACK_IMPORTED_MODULE_11__/* .readSource */ .o$)(cli, named, { head, config });
    const missing = (0,_design_source_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceProblem */ .Nj)(source, "--source");
    if (missing)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(missing);
    const drafted = await (0,_authoring_draft_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftDesign */ .A)({
        source,
        named,
        decisions: await (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readDecisions */ .uY)(head),
        config,
        head,
        trusted: head,
        model,
        standardsCache: (0,_standards_folder_js__WEBPACK_IMPORTED_MODULE_12__/* .standardsFolder */ .F)(cli.env),
        onProgress: cli.progress.update,
    }).finally(cli.progress.finish);
    const path = await (0,_authoring_draft_path_js__WEBPACK_IMPORTED_MODULE_2__/* .freePath */ .k)([head], new Date(), drafted.slug);
    await (0,_writing_save_js__WEBPACK_IMPORTED_MODULE_14__/* .createFile */ .x)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(head.root, path), Buffer.from(drafted.text));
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
/* harmony export */   L: () => (/* binding */ neededModel)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

async function neededModel(cli, config, command) {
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
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   x: () => (/* binding */ createFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);





/** The text is written beside its place and then put there, so that no failure leaves half a file. */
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
/** Fails where the file exists. */
function createFile(file, content) {
    // Some file systems have no hard links.
    return staged(file, content, (temporary) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.link)(temporary, file).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(temporary, file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.COPYFILE_EXCL)));
}
/** Fails where the file is no longer `expected`. */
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


/***/ })

};
