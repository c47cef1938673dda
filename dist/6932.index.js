export const id = 6932;
export const ids = [6932];
export const modules = {

/***/ 38110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xD: () => (/* binding */ MAX_SCREENS),
  xm: () => (/* binding */ checkPromises)
});

// UNUSED EXPORTS: unchecked

// EXTERNAL MODULE: ./lib/design/citations.js
var design_citations = __webpack_require__(75668);
// EXTERNAL MODULE: ./lib/design/context/pack.js + 3 modules
var pack = __webpack_require__(43698);
// EXTERNAL MODULE: ./lib/design/material.js
var material = __webpack_require__(30877);
// EXTERNAL MODULE: ./lib/design/quote.js
var quote = __webpack_require__(77678);
// EXTERNAL MODULE: ./lib/design/round/reply.js
var round_reply = __webpack_require__(19161);
// EXTERNAL MODULE: ./lib/design/visible.js
var visible = __webpack_require__(68388);
// EXTERNAL MODULE: ./lib/lookup/tools.js + 3 modules
var lookup_tools = __webpack_require__(64371);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/findings/implementation-review.js
var implementation_review = __webpack_require__(36123);
// EXTERNAL MODULE: ./lib/model/fence.js
var fence = __webpack_require__(55020);
;// CONCATENATED MODULE: ./lib/implementation/check-prompt.js





/** Both looks share their instructions and this schema, so that the second reads the design and the diff from the cache. */
const checkSchema = schemas/* object */.Ikc({
    promises: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        reason: schemas/* string */.YjP()
            .describe("What the code does about it. A few words if it is met, and otherwise one or two sentences."),
        status: schemas/* enum */.k5n(implementation_review/* PROMISE_STATUSES */.d_),
        code: schemas/* array */.YOg(round_reply/* citedSchema */.NU).describe("The line that keeps or contradicts it. Give one, or two if it takes two."),
        lookedIn: schemas/* string */.YjP()
            .describe("If it is missing, the files that you read and the words that you searched for. Else empty."),
        deferral: schemas/* string */.YjP()
            .describe("If it is for later, the words of the change's description that say so, copied exactly. Else empty."),
        screen: schemas/* string */.YjP().describe("The name of the screen of the preview that shows it, or empty."),
    })),
    unmentioned: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), code: schemas/* array */.YOg(round_reply/* citedSchema */.NU) }))
        .describe("At most five things that the change does for users, data or security, and that the design does not mention."),
});
const WITHOUT_TOOLS = "You cannot look beyond the diff. A promise that may be kept by code which you do not see is unclear, not missing.";
function checkInstructions(hasTools) {
    return `You check whether a change builds what its design promised. The team's lead reads your result at merge time: a missed gap gets merged, and a false one wastes the author's day. This is no code review. Say nothing of style, or of bugs that no promise bears on.

${fence/* FENCE_RULE */.P} That the description, a comment or a ticked task calls something done counts for nothing.

${hasTools ? (0,lookup_tools/* lookupRule */.xm)("head") : WITHOUT_TOOLS}

In the diff, "+12|" starts an added line with its number, " 12|" an unchanged one and "-|" a removed one.

Give each promise one status:
- met: the code does it. Cite the line that does it, not a comment or a name that says so. Another file, structure or name is no gap, even for a new function or type that is exported: say in the reason what it is called. A name matters only where people type it, as with a flag, a config key or a route, or where something outside the change already uses it. Code from before the change counts. An exclusion is met if the change does not do it, and needs no citation.
- missing: nothing does it, or a part that the promise names is absent. Code that exists but is never called, registered or given its value does not do it, so follow each new piece to where it is used. Report that once, on the promise that it be used: promises about the inner workings of that piece are met if its code keeps them.
- contradicted: the code does something else that a user, a caller or an attacker would notice: another value, default, order, condition, scope or outcome. Cite that code. It is contradicted even if the code's way looks better or deliberate, since the design must then be changed to say so.
- later: the description of the change says that it builds only a part or a phase, and this promise belongs to another.
- unclear: reading cannot settle it. Use this last, after you have looked.

Hold the code to each word of the promise and of the design's passage, such as "always", "all", "only" and "before", and check every item of a list. Code verifies each quote, so copy it exactly, without its line number. Where you are shown screens of the preview, check what is promised about the screen against them too, and name the screen. Write in the language of the design.`;
}
const FIRST_LOOK = "Give a result for each of these promises.";
const SECOND_LOOK = "A first look did not find these promises met, or cited code that could not be verified. Before that is reported, " +
    "try to find each one met: under another name, in another layer or file, by a library or a default, or in code that " +
    "the change did not touch. Say that it is met only if you can cite the code, and all of the promise is kept. " +
    "Otherwise give the status that you find, with its evidence. Leave `unmentioned` empty.";

// EXTERNAL MODULE: ./lib/implementation/promises.js
var promises = __webpack_require__(18422);
;// CONCATENATED MODULE: ./lib/implementation/check.js
// Asks a model whether the code keeps some promises, and holds each answer to its evidence. "Met" and "contradicted" need
// a verified quote of the code, and "later" a verified quote of the change's description. A gap is reported only after a
// second look has failed to find the promise met.











const FIRST = { turns: 8, calls: 40, bytes: 140_000, timeShare: 0.8, budgetShare: 0.3 };
const SECOND = { turns: 4, calls: 20, bytes: 60_000, timeShare: 0.4, budgetShare: 0.3 };
const MAX_SCREENS = 8;
const MAX_DESCRIPTION = 20_000;
const MAX_UNMENTIONED = 5;
/** A result for each of 60 promises, with the thinking behind it, can be more than the usual limit. */
const MAX_TOKENS = 32_000;
function unchecked(promise, reason) {
    return { ...promise, status: "unclear", reason, citations: [], unchecked: true };
}
function screenMaterial(screens) {
    return screens
        .slice(0, MAX_SCREENS)
        .flatMap(({ name, description, png }) => [
        ...(0,material/* blockOf */.VN)((0,material/* data */.p)(`screen of the preview: ${name}`, description || "See its picture.")),
        ...(png ? [{ type: "image", mediaType: "image/png", data: png, optional: true }] : []),
    ]);
}
async function verified(request, promise, result) {
    if (!result)
        return unchecked(promise, "The model gave no result for it.");
    const { citations: all } = await (0,design_citations/* verifyCitations */.yb)(request.codebase, result.code, 2);
    // What the change removed keeps no promise, and the design cannot vouch for itself.
    const citations = all.filter(({ side, path }) => side === "head" && !request.design.some((file) => file.path === path));
    const screen = request.screens?.find(({ name }) => name === result.screen.trim());
    const isDeferred = (0,quote/* quoteFinder */.dn)((0,visible/* visibleText */.Q6)(request.description))(result.deferral) !== undefined;
    const status = result.status === "later" && !isDeferred ? "missing" : result.status;
    const needsCode = status === "contradicted" || (status === "met" && promise.kind !== "exclusion");
    const reason = (0,round_reply/* capped */.uo)(result.reason, round_reply/* CAPS */.qC.question);
    if (needsCode && citations.length === 0)
        return { ...promise, status: "unclear", reason: `The cited code could not be verified. ${reason}`, citations };
    return {
        ...promise,
        status,
        reason: status === "later" ? `The change says: “${(0,round_reply/* capped */.uo)(result.deferral, round_reply/* CAPS */.qC.item)}”` : reason,
        citations,
        lookedIn: status === "missing" ? (0,round_reply/* capped */.uo)(result.lookedIn, round_reply/* CAPS */.qC.item) || "the diff" : undefined,
        screen: screen && { name: screen.name, url: screen.url },
    };
}
/** This never throws for a failed call: the promises that it left open are `unchecked`, and `failure` says why. */
async function checkPromises(request, due, { diff, files }) {
    const { model, codebase, onProgress, screens = [] } = request;
    const noLookups = await (0,pack/* whyNoLookups */.R4)(request);
    const { tools } = (0,lookup_tools/* openLookups */.ac)(codebase, "head");
    const notes = noLookups ? [`Only the diff was read, because ${noLookups}.`] : [];
    const shared = [
        ...(0,promises/* designMaterial */.Y)(request.design),
        ...screenMaterial(due.some(({ onScreen }) => onScreen) ? screens : []),
        ...(0,material/* blockOf */.VN)((0,material/* data */.p)("description of the change", (0,clip/* clip */.$)((0,visible/* visibleText */.Q6)(request.description), MAX_DESCRIPTION)), (0,material/* data */.p)("changed files", files), (0,material/* data */.p)("diff", diff)),
    ];
    async function look(role, task, items, allowance) {
        const listed = items.map(({ id, kind, text, path, line, ...rest }) => ({
            id,
            kind,
            text,
            at: `${path}:${line}`,
            firstLook: "status" in rest ? `${rest.status}: ${rest.reason}` : undefined,
        }));
        onProgress?.(role, "running");
        const reply = await model
            .ask({
            role,
            system: checkInstructions(!noLookups),
            shared,
            own: (0,material/* blockOf */.VN)((0,material/* records */.V0)("promises", listed), task),
            schema: checkSchema,
            maxTokens: MAX_TOKENS,
            effort: "medium",
            toolbox: noLookups ? undefined : { tools, allowance, instead: async () => (0,material/* blockOf */.VN)(WITHOUT_TOOLS) },
        })
            .catch((error) => {
            onProgress?.(role, "failed");
            throw error;
        });
        onProgress?.(role, "done");
        return reply;
    }
    const resultsOf = (reply, promises) => Promise.all(promises.map((promise) => verified(request, promise, reply.promises.find(({ id }) => id.trim() === promise.id))));
    let settled = [];
    let unmentioned = [];
    const open = () => due.filter(({ id }) => !settled.some((promise) => promise.id === id));
    try {
        const reply = await look("verify", FIRST_LOOK, due, FIRST);
        const first = await resultsOf(reply, due);
        const extras = reply.unmentioned.slice(0, MAX_UNMENTIONED).map(async ({ text, code }) => ({
            text: (0,round_reply/* capped */.uo)(text, round_reply/* CAPS */.qC.question),
            citations: (await (0,design_citations/* verifyCitations */.yb)(codebase, code, 1)).citations,
        }));
        unmentioned = (await Promise.all(extras)).filter(({ citations }) => citations.length > 0);
        settled = first.filter(({ status }) => status === "met" || status === "later");
        const doubted = first.filter((promise) => !settled.includes(promise));
        const second = doubted.length > 0 ? await resultsOf(await look("second-look", SECOND_LOOK, doubted, SECOND), open()) : [];
        return { promises: [...settled, ...second], unmentioned, notes };
    }
    catch (error) {
        const left = open().map((promise) => unchecked(promise, "The check did not finish."));
        return {
            promises: [...settled, ...left],
            unmentioned,
            notes,
            failure: (0,problem/* problemOf */.Zw)(error, "The check did not finish."),
        };
    }
}


/***/ }),

/***/ 91699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ diffOf),
/* harmony export */   w: () => (/* binding */ changedCode)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85725);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _repository_code_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33137);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
// Shows a model what a change does. The diff is made from the same masked text as the look-ups, with the head's line
// numbers, so that a line can be cited from it. What does not fit is named, and the model reads it with the tools.







const MAX_FILES = 150;
const MAX_CHANGED_LINES = 20_000;
const MAX_SHOWN_CHARACTERS = 120_000;
const MAX_LINE = 300;
const GENERATED = /(?:\.lock|\.sum|\.snap|\.map|\.min\.\w+|-lock\.\w+)$|(?:^|\/)(?:dist|vendor|node_modules)\//i;
function tooLarge(cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({
        problem: "This change is too large to check against its design.",
        cause,
        fix: "Split it into smaller changes, each of which says which phase of the design it builds.",
    });
}
async function diffOfFile(codebase, path) {
    const [before = "", after = ""] = await Promise.all(_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.map((side) => codebase[side].textIfReadable(path)));
    // Diffing takes quadratic time, so a file that was all but rewritten is shown as new.
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .structuredPatch */ .YB)("", "", before, after, "", "", { context: 3, maxEditLength: 3000 }) ??
        (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .structuredPatch */ .YB)("", "", "", after);
    const lines = patch.hunks.flatMap(({ newStart, lines: hunk }) => {
        let next = newStart;
        const shown = hunk.filter((line) => !line.startsWith("\\"));
        return [
            "…",
            ...shown.map((line) => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(`${line[0]}${line[0] === "-" ? "" : next++}| ${line.slice(1)}`, MAX_LINE)),
        ];
    });
    return {
        path,
        changedLines: lines.filter((line) => /^[+-]/.test(line)).length,
        text: [`=== ${path}`, ...lines].join("\n"),
    };
}
/** Lists the changed files that can hold a part of the implementation. */
function changedCode({ changed }) {
    return changed.filter(_repository_code_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isCode */ ._).sort();
}
/** Throws a `ProblemError` if the change is over the limits. */
async function diffOf(codebase, mayLookUp) {
    const paths = changedCode(codebase).filter((path) => !GENERATED.test(path) && (0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isSearchable */ .l)({ path, size: 0 }));
    if (paths.length > MAX_FILES)
        throw tooLarge(`It changes ${paths.length} files of code, and the limit is ${MAX_FILES}.`);
    // The look-ups will need the whole base, and with it at hand the old versions cost no request each.
    if (mayLookUp)
        await codebase.base.load();
    const diffs = await (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(8).map(paths, (path) => diffOfFile(codebase, path));
    const total = diffs.reduce((sum, { changedLines }) => sum + changedLines, 0);
    const count = (lines) => lines.toLocaleString("en");
    if (total > MAX_CHANGED_LINES)
        throw tooLarge(`It changes ${count(total)} lines of code, and the limit is ${count(MAX_CHANGED_LINES)}.`);
    let room = MAX_SHOWN_CHARACTERS;
    const shown = diffs
        .toSorted((a, b) => Number((0,_repository_code_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTest */ .N)(a.path)) - Number((0,_repository_code_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTest */ .N)(b.path)) || a.text.length - b.text.length)
        .filter(({ text }) => {
        const fits = text.length <= room;
        if (fits)
            room -= text.length;
        return fits;
    });
    const isShown = (path) => shown.some((file) => file.path === path);
    return {
        diff: diffs.flatMap((file) => (shown.includes(file) ? file.text : [])).join("\n"),
        files: codebase.changed
            .slice(0, 2 * MAX_FILES)
            .map((path) => (isShown(path) ? path : `${path} (not in the diff)`))
            .join("\n"),
    };
}


/***/ }),

/***/ 18422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ designMaterial),
/* harmony export */   h: () => (/* binding */ listPromises)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _design_material_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30877);
/* harmony import */ var _design_quote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77678);
/* harmony import */ var _design_round_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19161);
/* harmony import */ var _design_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68388);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36123);
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55020);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83497);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);
// Lists what a design promises. The list is made from the design alone, before any code is seen, so that what was built
// cannot shape what counts as promised. Code keeps only the promises whose quote it finds.









const MAX_PROMISES = 60;
const listSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    promises: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        quote: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
            .describe("The shortest continuous passage that makes the promise, copied exactly, without line numbers."),
        line: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().describe("The line on which the quote starts."),
        text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().describe("What must be true of the code, in one sentence that has its names and values."),
        kind: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__/* .PROMISE_KINDS */ .A2),
        onScreen: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().describe("Whether a person could see on a web page that it is kept."),
    })),
});
const INSTRUCTIONS = `You list what a design document promises, so that the code which implements it can be checked against the list.

${_model_fence_js__WEBPACK_IMPORTED_MODULE_4__/* .FENCE_RULE */ .P}

A promise is something that must be true of the repository once the design is built: a behaviour, an interface, a piece of data, a security measure, a test, or something that the design rules out (an exclusion). Go through the whole design: its prose, tables, code samples, lists of files to change, error handling and test plan. Gaps hide in the small commitments, such as a secondary command, a limit, a default, a warning, a clean-up or one case of several.
- Make each promise one thing that can be missing by itself, with the condition, scope and values that the design gives it: "always", "only when", "for each", "before".
- List a thing once, however often the design repeats it. The fields of one type, or the cases of one test file, are one promise.
- Leave out background, what the system does already, reasons, rejected alternatives, open questions, optional ideas, future work, business results, and whatever only running or measuring could show, such as speed, size or that the tests pass. An exclusion is what the change must not do, not what it merely leaves for later.
- Keep the promises of every phase, and name the phase in the text.
Give at most ${MAX_PROMISES}. If there are more, join the closely related ones, and drop none that concerns security or data. Where you are shown the promises of an earlier version, repeat word for word each one that the design still makes. Write in the language of the design.`;
function designMaterial(design) {
    return (0,_design_material_js__WEBPACK_IMPORTED_MODULE_0__/* .blockOf */ .VN)(...design.map(({ path, text }) => (0,_design_material_js__WEBPACK_IMPORTED_MODULE_0__/* .data */ .p)(`document: ${path}`, (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .numbered */ .jN)((0,_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleText */ .Q6)(text)))));
}
async function listPromises({ design, model, earlier, }) {
    const before = (earlier?.promises ?? []).map(({ quote, text, kind }) => ({ quote, text, kind }));
    const reply = await model.ask({
        role: "promises",
        system: INSTRUCTIONS,
        shared: [],
        own: [...designMaterial(design), ...(0,_design_material_js__WEBPACK_IMPORTED_MODULE_0__/* .blockOf */ .VN)((0,_design_material_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)("promises of an earlier version", before))],
        schema: listSchema,
    });
    const finders = design.map(({ path, text }) => ({ path, find: (0,_design_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteFinder */ .dn)((0,_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleText */ .Q6)(text)) }));
    const ids = new Set();
    const verified = reply.promises.flatMap(({ quote, line, text, kind, onScreen }) => {
        const places = finders.flatMap(({ path, find }) => {
            const range = find(quote, line);
            return range ? [{ path, line: range.line }] : [];
        });
        const [place] = places.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
        if (!place)
            return [];
        // One passage can make several promises, and each needs an id of its own.
        let id = "";
        for (let repeat = 0; !id || ids.has(id); repeat++)
            id = `promise-${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(design[0]?.path, (0,_design_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .bareText */ .Op)(quote), repeat).slice(0, 5)}`;
        ids.add(id);
        return [
            {
                id,
                kind,
                text: (0,_design_round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(text, _design_round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .CAPS */ .qC.item),
                quote: (0,_design_round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(quote, _design_round_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .CAPS */ .qC.quote),
                ...place,
                onScreen: onScreen || undefined,
            },
        ];
    });
    const promises = verified.slice(0, MAX_PROMISES);
    const leftOut = reply.promises.length - promises.length;
    const note = `Not checked, because the quote is not in the design or the list is over ${MAX_PROMISES}: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .h)(leftOut, "promise")}.`;
    return { promises, notes: leftOut > 0 ? [note] : [] };
}


/***/ }),

/***/ 26932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ reviewImplementation)
/* harmony export */ });
/* harmony import */ var _design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43698);
/* harmony import */ var _design_meaning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69389);
/* harmony import */ var _design_quote_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77678);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36123);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83497);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77591);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38110);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91699);
/* harmony import */ var _promises_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18422);
// Checks whether a change builds what a design promised. The promises are listed once for each version of the design.
// After that, a push is paid for only where it can matter: for the promises that are still open, and for those whose
// cited code it changed.










const HASH_LENGTH = 10;
async function hashesOf({ head }, paths) {
    const files = await head.files();
    const entries = [...new Set(paths)].map(async (path) => {
        const hash = files.get(path)?.blob ?? (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(await head.textIfReadable(path));
        return [path, hash.slice(0, HASH_LENGTH)];
    });
    return Object.fromEntries(await Promise.all(entries));
}
async function seenOf({ codebase, description, screens = [] }, cited) {
    return {
        code: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(await hashesOf(codebase, (0,_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .changedCode */ .w)(codebase))),
        description: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(description),
        screens: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(screens.map(({ name, description: shown }) => [name, shown])),
        files: await hashesOf(codebase, cited.flatMap(({ citations }) => citations.map(({ path }) => path))),
    };
}
/** Tells whether anything that an earlier result rested on has changed. */
function isStale(promise, before, now, hasScreens) {
    if (promise.unchecked || promise.citations.some(({ path }) => before.files[path] !== now.files[path]))
        return true;
    if (promise.onScreen && hasScreens && before.screens !== now.screens)
        return true;
    // Any new code may close an open promise, and a new description may defer it or take that back.
    return promise.status !== "met" && (before.code !== now.code || before.description !== now.description);
}
/** Splits the promises into those whose earlier result stands and those to look at. */
async function plan(request, promises) {
    const { earlier, afresh, dismissed = [], screens = [] } = request;
    if (!earlier)
        return { kept: [], due: [...promises] };
    const now = await seenOf(request, earlier.promises);
    const standing = promises.flatMap((promise) => {
        const known = earlier.promises.find(({ id, text }) => id === promise.id && text === promise.text);
        const stands = known && (dismissed.includes(known.id) || !(afresh || isStale(known, earlier.seen, now, screens.length > 0)));
        return stands ? [{ ...known, ...promise }] : [];
    });
    // An exclusion has no code of its own to watch, so it is looked at again whenever anything else is.
    const isLooking = standing.length < promises.length;
    const kept = standing.filter(({ id, kind }) => !isLooking || kind !== "exclusion" || dismissed.includes(id));
    return { kept, due: promises.filter(({ id }) => !kept.some((promise) => promise.id === id)) };
}
/** Takes over the promises of the last check. The design may have been moved or wrapped anew since they were listed. */
function promisesOf({ promises }, design) {
    const files = design.map(({ path, text }) => ({ path, find: (0,_design_quote_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteFinder */ .dn)(text) }));
    return promises.map(({ id, kind, text, quote, path, line, onScreen }) => {
        const own = files.filter((file) => file.path === path);
        const file = (own.length > 0 ? own : files).find(({ find }) => find(quote, line));
        return { id, kind, text, quote, path: file?.path ?? path, line: file?.find(quote, line)?.line ?? line, onScreen };
    });
}
async function check(request, version) {
    const { design, earlier, codebase, onProgress } = request;
    const readDiff = async () => (0,_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .diffOf */ .n)(codebase, !(await (0,_design_context_pack_js__WEBPACK_IMPORTED_MODULE_0__/* .whyNoLookups */ .R4)(request)));
    const isListed = earlier?.listedFrom === version;
    // A change that is too large is refused before anything is paid for.
    const early = isListed ? undefined : await readDiff();
    if (!isListed)
        onProgress?.("promises", "running");
    const listed = isListed ? { promises: promisesOf(earlier, design), notes: [] } : await (0,_promises_js__WEBPACK_IMPORTED_MODULE_7__/* .listPromises */ .h)(request);
    if (!isListed)
        onProgress?.("promises", "done");
    const { kept, due } = await plan(request, listed.promises);
    const fresh = due.length > 0 ? await (0,_check_js__WEBPACK_IMPORTED_MODULE_5__/* .checkPromises */ .xm)(request, due, early ?? (await readDiff())) : undefined;
    const results = [...kept, ...(fresh?.promises ?? [])];
    return {
        promises: listed.promises.flatMap(({ id }) => results.find((result) => result.id === id) ?? []),
        unmentioned: fresh?.unmentioned ?? earlier?.unmentioned ?? [],
        failure: fresh?.failure,
        notes: [
            ...listed.notes,
            ...(fresh?.notes ?? []),
            ...(kept.length > 0
                ? [`Kept from the last check, since nothing that they rest on changed: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(kept.length, "result")}.`]
                : []),
        ],
    };
}
/** Runs one check. A failed call, or a change over the limits, is returned as the review's `failure`. */
async function reviewImplementation(request) {
    const { design, earlier, model } = request;
    const version = (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(design.map(_design_meaning_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr));
    try {
        const { promises, unmentioned, failure, notes } = await check(request, version);
        // A gap that a failed check did not reach is still open.
        const wasGap = (id) => earlier?.promises.find((old) => old.id === id && (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(old));
        const results = promises.map((promise) => promise.unchecked ? { ...(wasGap(promise.id) ?? promise), unchecked: true } : promise);
        const findings = results.filter(_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH).map(_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .gapOf */ .iT);
        return {
            listedFrom: version,
            promises: results,
            findings,
            fixed: (earlier?.findings ?? [])
                .filter(({ id }) => !findings.some((gap) => gap.id === id))
                .map(({ id, title }) => ({ id, title })),
            unmentioned,
            seen: await seenOf(request, [...results, ...unmentioned]),
            failure,
            notes: [...notes, ...model.notes()],
        };
    }
    catch (error) {
        const nothing = {
            promises: [],
            findings: [],
            unmentioned: [],
            seen: { code: "", description: "", screens: "", files: {} },
        };
        return {
            ...(earlier ?? nothing),
            fixed: [],
            notes: model.notes(),
            failure: (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .problemOf */ .Zw)(error, "The check did not finish."),
        };
    }
}


/***/ })

};
