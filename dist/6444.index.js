export const id = 6444;
export const ids = [6444];
export const modules = {

/***/ 89785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readBrief)
/* harmony export */ });
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23563);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _design_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68388);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65656);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26362);
/* harmony import */ var _screens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48368);







const BRIEF_PATH = ".design/BRIEF.md";
const CONTEXT_PATH = ".design/DESIGN-CONTEXT.md";
const MAX_BYTES = 200 * 1024;
const OPEN_HEADING = /^((open|unresolved) (questions?|issues?|points?|decisions?)|questions?|undecided|unknowns?|tbd|to (be )?decided?|gr[ae]y areas?)$/;
const OPEN_IN_BRIEF = /\b(TBD|TBC|TODO)\b|\?\?|\b([Uu]ndecided|[Tt]o be decided)\b|[?？]$/;
/** A design often asks a question in order to answer it, or talks about placeholders, so its marks are stricter. */
const OPEN_IN_DESIGN = /^(TBD|TBC|TODO)\b|\b(TBD|TBC|TODO|[Tt]o be decided)[.)]*$/;
const NOTHING = /^(|none( yet)?|n a|nothing)$/;
/** Splits Markdown into passages, each with the heading above it. Table headers and empty passages are left out. */
function passagesOf(text) {
    const passages = [];
    const tokens = _text_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .w.parse(text, {});
    let heading = "";
    let inHead = false;
    tokens.forEach(({ type, content, level }, index) => {
        const parent = tokens[index - 1]?.type;
        const last = passages.at(-1);
        inHead = type === "thead_open" || (inHead && type !== "thead_close");
        if (type !== "inline" || inHead)
            return;
        const written = content.replace(/<!--.*?-->|\*\*/gs, "").trim();
        // A later cell joins its row's passage, and the text of a nested list joins the item above it.
        const continues = parent === "td_open" ? tokens[index - 2]?.type !== "tr_open" : level > 3 && last?.isItem;
        if (parent === "heading_open")
            heading = written;
        else if (continues && last)
            last.text += `${parent === "td_open" ? ":" : ""} ${written}`;
        else if (level > 1)
            passages.push({ heading, text: written, isItem: true });
        // A line break ends a passage only where the line before it is complete or the next has a name of its own.
        else
            passages.push(...written.split(/(?<=[?？]|TBD)\n|\n(?=[\w -]{1,30}: )/).map((text) => ({ heading, text, isItem: false })));
    });
    return passages.filter(({ text }) => !/^(\[x\]|~~)/i.test(text) && !NOTHING.test((0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(text)));
}
/** Lists the items of the `<gray_areas>` block, in which DESIGN-CONTEXT.md names what is still undecided. */
function grayAreasOf(context) {
    const open = /^[ \t]*<gr[ae]y[_ -]?areas>/im.exec(context);
    if (!open)
        return [];
    const rest = context.slice(open.index + open[0].length);
    const end = rest.search(/<\/gr[ae]y[_ -]?areas>/i);
    if (end < 0) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({
            problem: `${CONTEXT_PATH} is damaged.`,
            cause: "Its <gray_areas> block is never closed.",
            fix: "Add </gray_areas> after the last item.",
        });
    }
    const lines = rest
        .slice(0, end)
        .split("\n")
        .filter((line) => line.trim());
    const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
    // Each line that is not indented is an item, with or without a bullet.
    const listed = lines.map((line) => line.slice(indent).replace(/^(?![\s#|<]|[-*+] |\d+[.)] |-->)/, "- "));
    return passagesOf(listed.join("\n"))
        .map(({ text }) => text)
        .filter((text) => !text.endsWith(":"));
}
function titleOf({ heading }) {
    return (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(heading).replace(/^[\d ]+/, "");
}
/** Whether a passage stands under a heading such as "Open questions", or holds the mark. */
function isOpen(passage, mark) {
    return (OPEN_HEADING.test(titleOf(passage)) && !passage.text.endsWith(":")) || mark.test(passage.text);
}
/** Splits a text into its undecided items and the headings that have decided text under them. */
function sorted(text, mark) {
    const passages = passagesOf(text);
    return {
        // A passage that says only "TBD" is asked about by its heading.
        open: passages
            .filter((passage) => isOpen(passage, mark))
            .map(({ heading, text }) => (/^\W*(TBD|TBC|TODO)?\W*$/.test(text) ? heading : text)),
        covered: [...new Set(passages.filter((passage) => !isOpen(passage, mark)).map(titleOf))],
    };
}
/** An interview about no design in particular is taken to be about a product with screens, unless it is told otherwise. */
function screensOf(brief, { designs = [], remarks = "" }) {
    if (designs.length > 0)
        return (0,_screens_js__WEBPACK_IMPORTED_MODULE_6__/* .screensInAny */ .$f)(designs);
    return [(0,_screens_js__WEBPACK_IMPORTED_MODULE_6__/* .screensIn */ .vP)(remarks), (0,_screens_js__WEBPACK_IMPORTED_MODULE_6__/* .screensIn */ .vP)(brief)].find((screens) => screens !== "unknown") ?? "some";
}
/** Reads the brief, the gray areas and the designs. */
async function readBrief(repository, about = {}) {
    const [text = "", context = ""] = await Promise.all([BRIEF_PATH, CONTEXT_PATH].map((path) => (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .y)(repository, path, MAX_BYTES)));
    const design = (about.designs ?? []).map(_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleText */ .Q6).join("\n\n");
    const inBrief = sorted(text, OPEN_IN_BRIEF);
    const inDesign = sorted(design, OPEN_IN_DESIGN);
    const questions = [...inDesign.open, ...inBrief.open, ...grayAreasOf(context)]
        .map((item) => (0,_decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .openQuestion */ .R)(item))
        .filter(({ label }) => (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(label));
    return {
        text,
        covered: inBrief.covered,
        design,
        coveredByDesign: inDesign.covered,
        screens: screensOf(text, about),
        undecided: [...new Map(questions.map((question) => [question.id, question])).values()],
    };
}


/***/ }),

/***/ 78084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ askAbout),
/* harmony export */   Yx: () => (/* binding */ nextQuestion),
/* harmony export */   gC: () => (/* binding */ MAX_QUESTION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2503);
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71163);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87623);
/* harmony import */ var _design_material_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30877);
/* harmony import */ var _design_visible_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68388);
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55020);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77591);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25106);
/* harmony import */ var _agenda_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36337);
/* harmony import */ var _apply_answer_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28763);
/* harmony import */ var _bank_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16647);
/* harmony import */ var _screens_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(48368);














// Chooses the interview's next question. A model, if there is one, picks from the agenda and words the question for the
// project. Code checks its choice, and otherwise takes the first item of the agenda.
const MAX_QUESTION = 400;
const FOLLOW_UP = "follow-up";
/** Under `--all` the agenda can be long, and the model needs to see only enough to choose from. */
const AGENDA_SHOWN = 30;
/** Every turn pays for the design's text, so the model sees only this many characters of it. */
const DESIGN_SHOWN = 40_000;
const NO_SCREENS = "This design has no screens. Ask nothing about how it looks or what people see and press.";
const SYSTEM = `You interview the owner of a design, to turn what is in their head into decisions that someone else could build from. You have their brief, the design or topic if they named one, the decisions so far and this session's exchanges.

${_model_fence_js__WEBPACK_IMPORTED_MODULE_5__/* .FENCE_RULE */ .P}

A good question asks one thing, can be answered in a sentence or two, uses the person's own words for their product, and has an answer that would change what gets built. Never ask what the material or the code already says, and check what a question assumes about the code. Write in the language that the person answers in, with no praise or preamble.`;
/** Asks the model to do a task, and shows it the brief, the design, the decisions and this session's exchanges. */
function askAbout(model, interview, schema, ...task) {
    const exchanges = interview.exchanges.map(({ question, answer }) => ({ question: question.text, answer }));
    return model.ask({
        role: "interview",
        ...(interview.lookups ?? _lookups_js__WEBPACK_IMPORTED_MODULE_7__/* .WITHOUT_LOOKUPS */ .t)(SYSTEM),
        shared: (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .blockOf */ .VN)((0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)("brief", (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visibleText */ .Q6)(interview.brief.text)), (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)("design or topic", (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_12__/* .clip */ .$)(interview.brief.design, DESIGN_SHOWN))),
        own: (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .blockOf */ .VN)((0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)("decisions", (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_1__/* .decisionLines */ .Wp)(interview.decisions).join("\n")), (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)("exchanges", exchanges), (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .screensOf */ .f)(interview) === "none" ? NO_SCREENS : undefined, ...task),
        schema,
        effort: "low",
    });
}
const elementsSchema = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({
    justified: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({ element: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP(), invariant: zod__WEBPACK_IMPORTED_MODULE_13__/* ["enum"] */ .k5n(["body", "attention", "memory"]) })),
    decoration: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP()),
});
/**
 * Has the model sort the interface elements, and returns its result as a proposal for the person to confirm. If the
 * material names no element, the person gets the built-in question.
 */
async function elementsQuestion(interview, model) {
    const task = `Sort the interface elements that the material names, at most ten, in a few words each. An element is justified if one of the three invariants needs it, and decoration if none does. Invent none: both lists may be empty.`;
    const { justified, decoration } = await askAbout(model, interview, elementsSchema, task);
    if (justified.length + decoration.length === 0)
        return _bank_js__WEBPACK_IMPORTED_MODULE_10__/* .ELEMENTS */ .gv;
    const list = (items) => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_12__/* .clip */ .$)(items.join(", "), MAX_QUESTION) || "none";
    const needed = list(justified.map(({ element, invariant }) => `${element} (${invariant})`));
    const proposal = (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .storable */ .hN)(`Justified by an invariant: ${needed}. Decoration: ${list(decoration)}.`);
    return { ..._bank_js__WEBPACK_IMPORTED_MODULE_10__/* .ELEMENTS */ .gv, example: undefined, proposal, text: `${proposal} Is that right? Answer yes, or correct it.` };
}
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({
    contradicted: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP())
        .describe("Ids, such as D-02, of earlier decisions that the last answer contradicts."),
    alreadyAnswered: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP()).describe("Ids of agenda items that the material already answers in full."),
    next: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP().describe(`The id of an agenda item, "${FOLLOW_UP}", or "done" once the agenda is empty.`),
    category: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP().describe("For a follow-up, its topic in one English word."),
    question: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP().describe(`The question as you would put it, in under ${MAX_QUESTION} characters.`),
});
/** Lets the model propose the next question. Code keeps it from repeating itself, ending early or never ending. */
async function chooseWithModel(interview, agenda, model) {
    const reply = await askAbout(model, interview, choiceSchema, (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)("agenda", agenda.slice(0, AGENDA_SHOWN).map(({ id, text }) => ({ id, text }))), "Choose the agenda item that the answers so far make most pressing, and word it for this project.", (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .mayFollowUp */ .Cj)(interview)
        ? "Choose a follow-up instead only if an answer left something important open or in conflict."
        : "Ask no follow-up.");
    // The model may not drop a confirmation, nor an open item when the person asked to go through all of them.
    const mustBeAsked = ({ id, confirms }) => confirms !== undefined || (interview.reach === "all" && interview.brief.undecided.some((open) => open.id === id));
    const left = agenda.filter((item) => mustBeAsked(item) || !reply.alreadyAnswered.includes(item.id));
    const text = (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .storable */ .hN)(reply.question);
    const followUp = {
        id: `${FOLLOW_UP}/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)((0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(text)).slice(0, 8)}`,
        category: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_12__/* .clip */ .$)(reply.category, 24),
        label: text,
        text,
    };
    const isUsable = (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(text) !== "" &&
        text.length <= MAX_QUESTION &&
        ((0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .screensOf */ .f)(interview) === "some" || !(0,_screens_js__WEBPACK_IMPORTED_MODULE_11__/* .mentionsScreens */ .$W)(text)) &&
        !(0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .isAnswered */ .Qy)(followUp, interview.decisions) &&
        !interview.exchanges.some(({ question }) => (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(question.text) === (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(text));
    const chosen = left.find(({ id }) => id === reply.next);
    const reworded = chosen && isUsable && !chosen.confirms ? { ...chosen, text } : chosen;
    return {
        question: reply.next === FOLLOW_UP && isUsable && (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .mayFollowUp */ .Cj)(interview) ? followUp : (reworded ?? left[0]),
        covered: agenda.filter((item) => !left.includes(item)).map(({ id }) => id),
        contradicted: interview.decisions.filter(({ number }) => number !== undefined && reply.contradicted.includes((0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(number))),
    };
}
async function choose(interview, model) {
    const only = (question) => ({ question, covered: [], contradicted: [] });
    const last = interview.exchanges.at(-1);
    const first = (last && (0,_apply_answer_js__WEBPACK_IMPORTED_MODULE_9__/* .requestForSpecifics */ .Uu)(last)) ?? (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .nextOpeningQuestion */ .w5)(interview);
    if (first)
        return only(first === _bank_js__WEBPACK_IMPORTED_MODULE_10__/* .ELEMENTS */ .gv && model ? await elementsQuestion(interview, model) : first);
    const agenda = (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .agendaOf */ .Oy)(interview);
    // No model is called in a handoff, for a confirmation, or when nothing is left that it could choose.
    const isRoutine = interview.reach === "handoff" || agenda[0]?.confirms || (agenda.length === 0 && !(0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .mayFollowUp */ .Cj)(interview));
    return model && !isRoutine ? chooseWithModel(interview, agenda, model) : only(agenda[0]);
}
const screensSchema = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({ hasScreens: zod__WEBPACK_IMPORTED_MODULE_13__/* ["enum"] */ .k5n(["no", "unsure", "yes"]) });
/** Asks the model whether the design has screens. If it cannot tell, the interview goes on as for a design with none. */
async function judgeScreens(interview, model) {
    const task = "Does this design add or change anything that people see and operate on a screen?";
    const reply = await askAbout(model, interview, screensSchema, task).catch(() => undefined);
    return reply?.hasScreens === "yes" ? _screens_js__WEBPACK_IMPORTED_MODULE_11__/* .JUDGED */ .kz.some : _screens_js__WEBPACK_IMPORTED_MODULE_11__/* .JUDGED */ .kz.none;
}
/** Chooses the next question, which is a built-in one if there is no model. If the model fails, this throws. */
async function nextQuestion(interview, model) {
    if (!model || (0,_agenda_js__WEBPACK_IMPORTED_MODULE_8__/* .screensOf */ .f)(interview) !== "unknown")
        return choose(interview, model);
    const judged = await judgeScreens(interview, model);
    const choice = await choose({ ...interview, covered: new Set([...interview.covered, judged]) }, model);
    return { ...choice, covered: [judged, ...choice.covered] };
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
    const shown = (0,text_lines/* numberedLines */.UF)(lines.slice(first - 1, Math.min(to, first + MAX_LINES - 1)), first)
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
