export const id = 6444;
export const ids = [6444];
export const modules = {

/***/ 36337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ mayFollowUp),
/* harmony export */   Oy: () => (/* binding */ agendaOf),
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   dZ: () => (/* binding */ undecidedOf),
/* harmony export */   w5: () => (/* binding */ nextOpeningQuestion)
/* harmony export */ });
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _bank_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16647);
/* harmony import */ var _confirm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47721);




/** These limits make an interview end by itself, whatever the person answers and whatever the model proposes. */
const MAX_FOLLOW_UPS = 3;
const MAX_UNDECIDED = 5;
const LABELS = [..._bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANTS */ .uC, ..._bank_js__WEBPACK_IMPORTED_MODULE_2__/* .TOPICS */ .pO, ..._bank_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLLOW_UPS */ .pg, ..._bank_js__WEBPACK_IMPORTED_MODULE_2__/* .GAPS */ .GI].map(({ label }) => label);
/**
 * Tells whether a decision was recorded under a question's label. "In scope: search" answers the label "In scope", and
 * "In scope for now" does not. A long label, or one that ends in punctuation, needs no separator after it.
 */
function answersTo(label, { text }) {
    const start = (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(text.slice(0, label.length));
    return (start === (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(label) &&
        (label.length > 24 || /[?？:]$/.test(label) || /^[:?]/.test(text.slice(label.length))));
}
/** Tells whether a decision is free-form, which means that it does not answer a built-in question or a probe. */
function isFreeForm(decision) {
    return !LABELS.some((label) => answersTo(label, decision)) && !/^On D-\d+/.test(decision.text);
}
function isAnswered({ label }, decisions) {
    return decisions.some((decision) => decision.status !== "rejected" && answersTo(label, decision));
}
/**
 * A topic is covered by an answer, a free-form decision in its category, or a section of the brief. In a named cycle, a
 * topic that each cycle must answer is covered only by that cycle's decisions.
 */
function isCovered(topic, { decisions, brief, cycle }) {
    const isOwnCycle = topic.perCycle && cycle !== undefined;
    const relevant = decisions.filter((decision) => !isOwnCycle || (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(decision.cycle, cycle));
    const isByHand = (decision) => decision.status !== "rejected" && topic.coveredBy.test((0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(decision.category ?? "")) && isFreeForm(decision);
    const isInBrief = !isOwnCycle && brief.covered.some((heading) => topic.coveredBy.test(heading));
    return isAnswered(topic, relevant) || relevant.some(isByHand) || isInBrief;
}
function askedIn({ exchanges }) {
    return new Set(exchanges.map(({ question }) => question.id));
}
/**
 * Returns the next opening question: the three invariants, and then the one on interface elements. Each is asked once
 * in a project's life, even if it was skipped.
 */
function nextOpeningQuestion(interview) {
    const { decisions, everAsked, reach } = interview;
    const asked = askedIn(interview);
    const invariants = decisions.filter(({ category }) => (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(category, _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANT */ .hH));
    if (reach === "handoff" || invariants.some(isFreeForm))
        return undefined;
    const questions = invariants.length > 0 ? [..._bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANTS */ .uC, _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .ELEMENTS */ .gv] : _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANTS */ .uC;
    // The log of asked questions may be missing, but an answer to a later question shows that the earlier ones were
    // asked.
    const last = questions.findLastIndex((question) => isAnswered(question, decisions));
    return questions.slice(last + 1).find(({ id }) => !everAsked.has(id) && !asked.has(id));
}
/** A follow-up needs an answer to follow from, and a session has only a few. A handoff has none. */
function mayFollowUp(interview) {
    // The pattern leaves out ids that end in "/specifics", which belong to a follow-up that is counted already.
    const count = [...askedIn(interview)].filter((id) => /^follow-up\/[^/]+$/.test(id)).length;
    return (interview.reach !== "handoff" && count < MAX_FOLLOW_UPS && interview.exchanges.some(({ answer }) => !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkip */ .yL)(answer)));
}
/** Lists the tentative decisions and the brief's open items that this session has not asked about. */
function undecidedOf(interview) {
    const { brief, decisions, exchanges } = interview;
    const asked = askedIn(interview);
    const skipped = new Set(exchanges.filter(({ answer }) => (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkip */ .yL)(answer)).map(({ question }) => question.id));
    const open = brief.undecided.filter((question) => !isAnswered(question, decisions));
    return [...(0,_confirm_js__WEBPACK_IMPORTED_MODULE_3__/* .confirmations */ .F)(decisions, skipped, asked), ...open].filter(({ id }) => !asked.has(id));
}
/** Lists what is left to ask after the opening questions, in the order that is used when there is no model. */
function agendaOf(interview) {
    const { brief, decisions, exchanges, covered, reach } = interview;
    const asked = askedIn(interview);
    const isNew = ({ id }) => !asked.has(id) && !covered.has(id);
    const undecided = undecidedOf(interview);
    if (reach === "handoff") {
        const gaps = _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .GAPS */ .GI.filter((gap) => !decisions.some(({ category, status }) => status !== "rejected" && (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(category, gap.category)));
        return [...undecided.filter(({ confirms }) => confirms), ...gaps.filter(isNew)];
    }
    const followUps = (mayFollowUp(interview) ? _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLLOW_UPS */ .pg : []).filter((followUp) => !isAnswered(followUp, decisions) &&
        exchanges.some(({ question, answer }) => !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkip */ .yL)(answer) && followUp.after(question.id, answer)));
    const topics = _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .TOPICS */ .pO.filter((topic) => !isCovered(topic, interview));
    if (reach === "all")
        return [...undecided, ...[...followUps, ...topics].filter(isNew)];
    const taken = exchanges.filter(({ question }) => question.confirms || brief.undecided.some(({ id }) => id === question.id));
    return [
        ...followUps,
        ...topics,
        ...undecided.filter(isNew).slice(0, Math.max(0, MAX_UNDECIDED - taken.length)),
    ].filter(isNew);
}


/***/ }),

/***/ 28763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YF: () => (/* binding */ applyChanges),
  Q1: () => (/* binding */ changesFromAnswer),
  Uu: () => (/* binding */ requestForSpecifics)
});

// UNUSED EXPORTS: decisionText

// EXTERNAL MODULE: ./lib/decisions/decision.js
var decision = __webpack_require__(69889);
// EXTERNAL MODULE: ./lib/decisions/parse.js + 1 modules
var parse = __webpack_require__(7833);
;// CONCATENATED MODULE: ./lib/decisions/edit.js


function insertLines(file, at, lines, lineEnd) {
    const sharesLine = /[^\r\n]/.test(file.charAt(at));
    return `${file.slice(0, at)}${lineEnd}${lines.join(lineEnd)}${sharesLine ? lineEnd : ""}${file.slice(at)}`;
}
function withBlock(file, lineEnd) {
    const before = file === "" ? `# Design state${lineEnd}` : /[\r\n]$/.test(file) ? file : file + lineEnd;
    return `${before}${lineEnd}<decisions>${lineEnd}</decisions>${lineEnd}`;
}
/**
 * Numbers new decisions and adds them under their cycle's heading, or above all cycles if no cycle is named. A missing
 * block or heading is created.
 */
function addDecisions(file, additions, options) {
    if (additions.length === 0)
        return { file, added: [] };
    const { sections, end, nextNumber } = (0,parse/* parseState */.B)(file);
    if (sections.length === 0)
        return addDecisions(withBlock(file, options.lineEnd), additions, options);
    const cycle = options.cycle && (0,decision/* storable */.hN)(options.cycle);
    const added = additions.map(({ category, text, status }, index) => ({
        number: nextNumber + index,
        category: (0,decision/* storable */.hN)(category.replace(/[[\]]/g, " ")).slice(0, 60).trim() || "General",
        text: (0,decision/* storable */.hN)(text),
        status,
        cycle,
    }));
    const lines = added.map(decision/* formatDecision */.WS);
    const section = cycle ? sections.findLast((candidate) => (0,decision/* isSameName */.yS)(candidate.cycle, cycle)) : sections[0];
    const inserted = section ? lines : ["", `### cycle: ${cycle}`, ...lines];
    return { file: insertLines(file, section?.end ?? end, inserted, options.lineEnd), added };
}
function keyOf({ number, text }) {
    return `${number} ${text}`;
}
/** Changes decisions in place. `missed` lists those that the file does not hold as they were read. */
function amendDecisions(file, amendments) {
    const pending = new Map(amendments.map((amendment) => [keyOf(amendment.decision), amendment]));
    const firstLine = ({ text, continued }) => text.slice(0, text.length - continued.length);
    let amended = "";
    let copied = 0;
    for (const stored of (0,parse/* parseState */.B)(file).decisions) {
        const change = pending.get(keyOf(stored))?.change;
        if (!change)
            continue;
        pending.delete(keyOf(stored));
        const kept = file.slice(stored.from, stored.from + firstLine(stored).length);
        amended += `${file.slice(copied, stored.from)}${change.text === undefined ? kept : (0,decision/* storable */.hN)(change.text)}`;
        amended += (0,decision/* marksOf */.Ok)({ ...stored, ...change });
        copied = stored.to;
    }
    return { file: amended + file.slice(copied), missed: [...pending.values()].map(({ decision }) => decision) };
}

// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
;// CONCATENATED MODULE: ./lib/authoring/interview/apply-answer.js




const NO_CHANGES = { additions: [], amendments: [] };
function decisionText({ label }, answer) {
    return (0,decision/* storable */.hN)(`${label}${/[?？:]$/.test(label) ? "" : ":"} ${answer}`);
}
function recordAnswer(question, answer, status) {
    return { additions: [{ category: question.category, text: decisionText(question, answer), status }], amendments: [] };
}
/**
 * Reads an answer to "is this right?". Yes locks the decisions. For a single decision, no rejects it, and a replacement
 * rejects it and is locked in its place.
 */
function changesFromConfirmation({ question, answer }, decisions) {
    const setStatus = (status) => ({
        additions: [],
        amendments: decisions.map((decision) => ({ decision, change: { status } })),
    });
    const [only] = decisions.length === 1 ? decisions : [];
    // A token's decision reads "name is value", so an answer that repeats the value means yes.
    const [, name, value] = /^(.{1,120}?) is (.+)$/.exec(only?.text ?? "") ?? [];
    const assent = value !== undefined && answer.toLowerCase() === value.toLowerCase() ? "yes" : (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return setStatus("locked");
    if (assent === "unsure")
        return NO_CHANGES;
    if (assent === "no")
        return only ? setStatus("rejected") : NO_CHANGES;
    if (!only)
        return recordAnswer(question, answer);
    const instead = answer
        .replace(/^(?:no|nope|n)\s*[,.:;–—-]+\s*(?=\S)/i, "")
        .replace(/^(?:no )?(?:use|make it|change it to) (?=\S)/i, "");
    const text = name ? `${name} is ${instead.replace(/ instead\.?$/i, "")}` : decisionText(question, instead);
    return { ...setStatus("rejected"), additions: [{ category: question.category, text, status: "locked" }] };
}
/** Reads an answer to a model's proposal. An unsure answer records the proposal as tentative. */
function changesFromProposal({ question, answer }, proposal) {
    const assent = (0,wording/* assentOf */.Oj)(answer);
    if (assent === "yes")
        return recordAnswer(question, proposal);
    if (assent === "unsure")
        return recordAnswer(question, proposal, "tentative");
    return assent === "no" ? NO_CHANGES : recordAnswer(question, `${proposal} Corrected: ${answer}`);
}
/** Works out what an answer adds to the decisions or changes in them. It writes nothing. */
function changesFromAnswer(exchange, decisions) {
    const { question, answer } = exchange;
    if (question.confirms)
        return changesFromConfirmation(exchange, question.confirms);
    if (question.proposal)
        return changesFromProposal(exchange, question.proposal);
    if ((0,wording/* isSkip */.yL)(answer))
        return NO_CHANGES;
    if (question.sharpens === undefined)
        return recordAnswer(question, answer);
    // The generic answer was saved at once, in case no better one came, so its decision is amended here.
    const first = question.sharpens;
    const decision = decisions.findLast(({ text }) => text === decisionText(question, first));
    const better = (0,wording/* isOnlyGeneric */.WS)(first) || (0,wording/* comparable */.Zm)(answer).includes((0,wording/* comparable */.Zm)(first)) ? answer : `${first}; ${answer}`;
    if (!decision)
        return recordAnswer(question, better);
    return { additions: [], amendments: [{ decision, change: { text: decisionText(question, better) } }] };
}
/**
 * Returns a request for specifics if the answer was generic. The answer to such a request is never challenged again.
 */
function requestForSpecifics({ question, answer }) {
    const { id, category, label, example, sharpens, confirms, proposal } = question;
    const word = sharpens === undefined && !confirms && !proposal && (0,wording/* genericWordIn */.zp)(answer);
    if (!word)
        return undefined;
    const text = `"${word}" could describe almost any product. Can you be more specific? Give an example, a number, or something that it rules out.`;
    return { id: `${id}/specifics`, category, label, example, text, sharpens: answer };
}
/** Returns the text of STATE.md with the changes made, and says which decisions they touched. */
function applyChanges(file, { additions, amendments }, options) {
    const amended = amendDecisions(file, amendments);
    const { file: result, added } = addDecisions(amended.file, additions, options);
    const numbers = new Set(amendments.filter(({ decision }) => !amended.missed.includes(decision)).map(({ decision }) => decision.number));
    const changed = numbers.size > 0 ? (0,parse/* parseState */.B)(result).decisions.filter(({ number }) => numbers.has(number)) : [];
    return { file: result, saved: [...changed, ...added], missed: amended.missed };
}


/***/ }),

/***/ 16647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ GAPS),
/* harmony export */   gv: () => (/* binding */ ELEMENTS),
/* harmony export */   hH: () => (/* binding */ INVARIANT),
/* harmony export */   oc: () => (/* binding */ OUT_OF_SCOPE),
/* harmony export */   pO: () => (/* binding */ TOPICS),
/* harmony export */   pg: () => (/* binding */ FOLLOW_UPS),
/* harmony export */   uC: () => (/* binding */ INVARIANTS)
/* harmony export */ });
// The interview's built-in questions. Ids are stored in the quality log and labels in STATE.md, and later sessions
// match on both, so changing either one makes a question count as new.
const INVARIANT = "Invariant";
const OUT_OF_SCOPE = "Out of scope";
/** These open the interview. They ask about the human limits that hold whatever the design looks like. */
const INVARIANTS = [
    {
        id: "invariant/body",
        category: INVARIANT,
        label: "Body",
        text: "The body: how will people physically use this? Think of motor access and of use on a phone.",
        example: "one thumb on a moving bus; keyboard only at the front desk",
    },
    {
        id: "invariant/attention",
        category: INVARIANT,
        label: "Attention",
        text: "Attention: what is the one main action that people come here to take?",
        example: "book the next free slot",
    },
    {
        id: "invariant/memory",
        category: INVARIANT,
        label: "Memory",
        text: "Memory: what must people carry in their heads from one step to the next?",
        example: "the date that they picked, until they have paid",
    },
];
const ELEMENTS = {
    id: "elements",
    category: "Interface",
    label: "Elements",
    text: "Which elements does an invariant justify (body, attention or memory), and which are only decoration?",
    example: "the Book button: attention; the summary bar: memory; the hero photo: decoration",
};
const TOPICS = [
    {
        id: "scope/in",
        category: "Scope",
        label: "In scope",
        text: "What must this design include to be worth shipping?",
        example: "search, the results list and the booking form",
        coveredBy: /^(in )?scope$/,
        perCycle: true,
    },
    {
        id: "scope/out",
        category: "Scope",
        label: OUT_OF_SCOPE,
        text: "What might someone expect here that you are leaving out on purpose?",
        example: "accounts, refunds and the admin pages",
        coveredBy: /^(out of scope|non ?goals?|not in scope)$/,
        perCycle: true,
    },
    {
        id: "audience",
        category: "Audience",
        label: "For",
        text: "Who is it for, and what are they in the middle of when they reach it?",
        example: "parents booking a first lesson, between two errands",
        coveredBy: /^(target |primary )?(audience|users?|personas?)$/,
    },
    {
        id: "success",
        category: "Success",
        label: "Success means",
        text: "A month after it ships, what would tell you that it worked?",
        example: "70% of started bookings are finished",
        coveredBy: /^(success( criteria| metrics?)?|metrics?)$/,
        perCycle: true,
    },
    {
        id: "look",
        category: "Look",
        label: "Should look",
        text: "How should it look? Name a product or an object that it should resemble, and one that it should not.",
        example: "like a railway timetable, not like a games shop",
        coveredBy: /^(look( and feel)?|visuals?( direction| style)?|style|aesthetics?|brand)$/,
    },
    {
        id: "voice",
        category: "Voice",
        label: "Should sound",
        text: "How should it sound? Give a sentence that it might say when something goes wrong.",
        example: '"That slot has just gone. The next is at 4:30."',
        coveredBy: /^(voice|tone|tone of voice|voice and tone)$/,
    },
    {
        id: "limits",
        category: "Limits",
        label: "Must respect",
        text: "Which limits are fixed: a date, a stack, devices, a law, something that must not change?",
        example: "WCAG 2.2 AA, no new dependencies, live by 1 March",
        coveredBy: /^(limits?|limitations?|(technical )?constraints?)$/,
    },
];
/** Matches an answer that mentions one of the words, unless it names the word only to rule it out. */
function mentions(words) {
    const pattern = new RegExp(`(?<!\\b(?:no|not|never|without)\\b[^,;.]{0,30})\\b(?:${words})\\b`, "i");
    return (questionId, answer) => !questionId.startsWith("scope/out") && pattern.test(answer);
}
const FOLLOW_UPS = [
    {
        id: "follow-up/target",
        category: "Success",
        label: "Target",
        text: "Which number would show that success, and where does it stand today?",
        after: (questionId, answer) => questionId === "success" && !/\p{Nd}/u.test(answer),
    },
    {
        id: "follow-up/priority",
        category: "Audience",
        label: "Comes first",
        text: "You named more than one group. When their needs conflict, whose wins?",
        after: (questionId, answer) => questionId === "audience" && /^(\S+ ){0,2}\w+s,? (and|or) (\S+ )?\w+s\b/i.test(answer),
    },
    {
        id: "follow-up/small-screen",
        category: "Layout",
        label: "On a small screen",
        text: "You mentioned phones. What must stay in view on the smallest screen, and what may go?",
        after: mentions("mobile|(smart)?phones?|thumbs?|iphone|android"),
    },
    {
        id: "follow-up/payment",
        category: "Flow",
        label: "When a payment fails",
        text: "Money is involved. When a payment fails, what do people see, and what is kept for them?",
        after: mentions("pay|paying|payments?|checkout|billing|purchases?"),
    },
    {
        id: "follow-up/undo",
        category: "Flow",
        label: "Undoing",
        text: "Something can be deleted or cancelled. Can that be undone, and for how long?",
        after: mentions("delete|deleting|deletion|cancel|cancell?ing|cancellations?"),
    },
    {
        id: "follow-up/empty",
        category: "States",
        label: "With no data",
        text: "What do people see when there is nothing to show yet, or nothing is found?",
        after: mentions("dashboards?|lists?|tables?|search|feeds?|inbox"),
    },
    {
        id: "follow-up/offline",
        category: "States",
        label: "With no connection",
        text: "What must still work when the connection drops?",
        after: mentions("offline|3g|(slow|poor|bad|patchy) (network|connection|signal|wi-?fi)s?"),
    },
];
/** Each of these is asked after a handoff if no token or other decision covers its category. */
const GAPS = [
    { id: "gap/color", category: "Color", label: "Colours", text: "The handoff has no colours. Which should be used?" },
    {
        id: "gap/typography",
        category: "Typography",
        label: "Type",
        text: "The handoff has no type. Which typefaces and sizes should be used?",
    },
    {
        id: "gap/spacing",
        category: "Spacing",
        label: "Spacing scale",
        text: "The handoff has no spacing. Which scale should be used?",
    },
];


/***/ }),

/***/ 89785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readBrief)
/* harmony export */ });
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23563);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65656);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26362);





const BRIEF_PATH = ".design/BRIEF.md";
const CONTEXT_PATH = ".design/DESIGN-CONTEXT.md";
const MAX_BYTES = 200 * 1024;
const OPEN_HEADING = /^(open (questions?|issues?|points?|decisions?)|questions?|undecided|unknowns?|tbd|to (be )?decided?|gr[ae]y areas?)$/;
const OPEN_MARK = /\b(TBD|TBC|TODO)\b|\?\?|\b([Uu]ndecided|[Tt]o be decided)\b/;
const NOTHING = /^(|none( yet)?|n a|nothing)$/;
/** Splits Markdown into passages, each with the heading above it. Table headers and empty passages are left out. */
function passagesOf(text) {
    const passages = [];
    const tokens = _text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .markdown */ .w.parse(text, {});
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
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({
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
/**
 * Reads the brief and the gray areas. A passage is undecided if it stands under a heading such as "Open questions",
 * holds a mark such as TBD, or ends in a question mark.
 */
async function readBrief(repository) {
    const [text = "", context = ""] = await Promise.all([BRIEF_PATH, CONTEXT_PATH].map((path) => (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .y)(repository, path, MAX_BYTES)));
    const passages = passagesOf(text);
    const titleOf = ({ heading }) => (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(heading).replace(/^[\d ]+/, "");
    const isOpen = (passage) => (OPEN_HEADING.test(titleOf(passage)) && !passage.text.endsWith(":")) ||
        OPEN_MARK.test(passage.text) ||
        /[?？]$/.test(passage.text);
    const open = passages
        .filter(isOpen)
        // A passage that says only "TBD" is asked about by its heading.
        .map(({ heading, text }) => (/^\W*(TBD|TBC|TODO)?\W*$/.test(text) ? heading : text));
    const questions = [...open, ...grayAreasOf(context)]
        .map((item) => (0,_decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .openQuestion */ .R)(item))
        .filter(({ label }) => (0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(label));
    return {
        text,
        covered: [...new Set(passages.filter((passage) => !isOpen(passage)).map(titleOf))],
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2503);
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













// Chooses the interview's next question. A model, if there is one, picks from the agenda and words the question for the
// project. Code checks its choice, and otherwise takes the first item of the agenda.
const MAX_QUESTION = 400;
const FOLLOW_UP = "follow-up";
/** Under `--all` the agenda can be long, and the model needs to see only enough to choose from. */
const AGENDA_SHOWN = 30;
const SYSTEM = `You interview the owner of a design, to turn what is in their head into decisions that someone else could build from. You have their brief, the decisions so far and this session's exchanges.

${_model_fence_js__WEBPACK_IMPORTED_MODULE_5__/* .FENCE_RULE */ .P}

A good question asks one thing, can be answered in a sentence or two, uses the person's own words for their product, and has an answer that would change what gets built. Never ask what the material or the code already says, and check what a question assumes about the code. Write in the language that the person answers in, with no praise or preamble.`;
/** Asks the model to do a task, and shows it the brief, the decisions and this session's exchanges. */
function askAbout(model, interview, schema, ...task) {
    const exchanges = interview.exchanges.map(({ question, answer }) => ({ question: question.text, answer }));
    return model.ask({
        role: "interview",
        ...(interview.lookups ?? _lookups_js__WEBPACK_IMPORTED_MODULE_7__/* .WITHOUT_LOOKUPS */ .t)(SYSTEM),
        shared: (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .blockOf */ .VN)((0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)("brief", (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visibleText */ .Q6)(interview.brief.text))),
        own: (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .blockOf */ .VN)((0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)("decisions", (0,_decisions_read_js__WEBPACK_IMPORTED_MODULE_1__/* .decisionLines */ .Wp)(interview.decisions).join("\n")), (0,_design_material_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)("exchanges", exchanges), ...task),
        schema,
        effort: "low",
    });
}
const elementsSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    justified: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ element: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), invariant: zod__WEBPACK_IMPORTED_MODULE_11__/* ["enum"] */ .k5n(["body", "attention", "memory"]) })),
    decoration: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()),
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
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    contradicted: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP())
        .describe("Ids, such as D-02, of earlier decisions that the last answer contradicts."),
    alreadyAnswered: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()).describe("Ids of agenda items that the material already answers in full."),
    next: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().describe(`The id of an agenda item, "${FOLLOW_UP}", or "done" once the agenda is empty.`),
    category: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().describe("For a follow-up, its topic in one English word."),
    question: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().describe(`The question as you would put it, in under ${MAX_QUESTION} characters.`),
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
/** Chooses the next question, which is a built-in one if there is no model. If the model fails, this throws. */
async function nextQuestion(interview, model) {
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


/***/ }),

/***/ 47721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ confirmations),
/* harmony export */   u: () => (/* binding */ tentativeOf)
/* harmony export */ });
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);



/** If a category has more tentative decisions than this, the person is first offered to lock them all at once. */
const MAX_ONE_BY_ONE = 8;
const SAMPLES = 5;
function confirmOne({ number, text, category = "General" }) {
    return {
        id: `confirm/${(0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(number)}`,
        category,
        label: `Instead of ${(0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(number)}`,
        text: `${(0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(number)}: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(text, 300)}. Is that right? Answer yes, no, or what to use instead.`,
        confirms: [{ number, text }],
    };
}
function confirmCategory(category, decisions) {
    const samples = decisions.slice(0, SAMPLES).map(({ text }) => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(text, 60));
    return {
        id: `confirm/${(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(category).replaceAll(" ", "-")}`,
        category,
        label: category,
        text: `${decisions.length} [${category}] decisions are tentative: ${samples.join("; ")}; and ${decisions.length - SAMPLES} more. Lock them all? Answer yes, or no to go through them.`,
        confirms: decisions.map(({ number, text }) => ({ number, text })),
    };
}
function tentativeOf(decisions) {
    return decisions.filter((decision) => decision.status === "tentative" && decision.number !== undefined);
}
/**
 * Lists the questions that confirm the tentative decisions. If the offer to lock a whole category was skipped, the
 * category is left for another session. After any other answer, what is still tentative in it is asked one by one.
 */
function confirmations(decisions, skipped, asked) {
    const tentative = tentativeOf(decisions);
    const categories = new Set(tentative.map(({ category = "General" }) => category));
    const offers = new Map([...categories].flatMap((name) => {
        const group = tentative.filter(({ category = "General" }) => category === name);
        return group.length > MAX_ONE_BY_ONE ? [[name, confirmCategory(name, group)]] : [];
    }));
    const questions = tentative.flatMap((decision) => {
        const offer = offers.get(decision.category ?? "General");
        if (offer && skipped.has(offer.id))
            return [];
        return offer && !asked.has(offer.id) ? offer : confirmOne(decision);
    });
    return [...new Set(questions)];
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


/***/ })

};
