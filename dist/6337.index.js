export const id = 6337;
export const ids = [6337];
export const modules = {

/***/ 36337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ mayFollowUp),
/* harmony export */   Oy: () => (/* binding */ agendaOf),
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   dZ: () => (/* binding */ undecidedOf),
/* harmony export */   f: () => (/* binding */ screensOf),
/* harmony export */   w5: () => (/* binding */ nextOpeningQuestion)
/* harmony export */ });
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _bank_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16647);
/* harmony import */ var _confirm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47721);
/* harmony import */ var _screens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48368);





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
 * A topic is covered by an answer, a free-form decision in its category, or a section of the brief or the design. In a
 * named cycle, a topic that each cycle must answer is covered only by the design and by that cycle's decisions.
 */
function isCovered(topic, { decisions, brief, cycle }) {
    const isOwnCycle = topic.perCycle && cycle !== undefined;
    const relevant = decisions.filter((decision) => !isOwnCycle || (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(decision.cycle, cycle));
    const isByHand = (decision) => decision.status !== "rejected" && topic.coveredBy.test((0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(decision.category ?? "")) && isFreeForm(decision);
    const headings = [...brief.coveredByDesign, ...(isOwnCycle ? [] : brief.covered)];
    const isWritten = headings.some((heading) => topic.coveredBy.test(heading));
    return isAnswered(topic, relevant) || relevant.some(isByHand) || isWritten;
}
/**
 * Says whether the design has screens. What the person answers outweighs what was written, and a model's opinion counts
 * only where neither tells.
 */
function screensOf({ brief, decisions, exchanges, covered }) {
    const scope = exchanges.findLast(({ question }) => question.id === "scope/in")?.answer ?? "";
    if ((0,_screens_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionsScreens */ .$W)(scope))
        return "some";
    // An invariant speaks for the whole project, and a design that is named may still be its first screen.
    const invariants = [
        ...exchanges.filter(({ question }) => question.category === _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANT */ .hH).map(({ answer }) => answer),
        ...decisions.filter(({ category }) => !brief.design && (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(category, _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANT */ .hH)).map(({ text }) => text),
    ];
    if ([scope, ...invariants].some(_screens_js__WEBPACK_IMPORTED_MODULE_4__/* .deniesScreens */ .mg))
        return "none";
    if (brief.screens !== "unknown")
        return brief.screens;
    return covered.has(_screens_js__WEBPACK_IMPORTED_MODULE_4__/* .JUDGED */ .kz.some) ? "some" : covered.has(_screens_js__WEBPACK_IMPORTED_MODULE_4__/* .JUDGED */ .kz.none) ? "none" : "unknown";
}
/** Keeps the questions that suit the design. Until it is known to have screens, it is asked as one that has none. */
function suited(questions, interview) {
    if (screensOf(interview) === "some")
        return questions.filter(({ only }) => only !== "without screens");
    return questions
        .filter(({ only }) => only !== "with screens")
        .map((question) => ({ ...question, example: question.exampleWithoutScreens ?? question.example }));
}
function askedIn({ exchanges }) {
    return new Set(exchanges.map(({ question }) => question.id));
}
/**
 * Returns the next opening question: the three invariants, and then the one on interface elements. Each is asked once
 * in a project's life, even if it was skipped, and only about a design that has screens.
 */
function nextOpeningQuestion(interview) {
    const { decisions, everAsked, reach } = interview;
    const asked = askedIn(interview);
    const invariants = decisions.filter(({ category }) => (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameName */ .yS)(category, _bank_js__WEBPACK_IMPORTED_MODULE_2__/* .INVARIANT */ .hH));
    if (reach === "handoff" || screensOf(interview) !== "some" || invariants.some(isFreeForm))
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
    const followUps = (mayFollowUp(interview) ? suited(_bank_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLLOW_UPS */ .pg, interview) : []).filter((followUp) => !isAnswered(followUp, decisions) &&
        exchanges.some(({ question, answer }) => !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isSkip */ .yL)(answer) && followUp.after(question.id, answer)));
    const topics = suited(_bank_js__WEBPACK_IMPORTED_MODULE_2__/* .TOPICS */ .pO, interview).filter((topic) => !isCovered(topic, interview));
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
        exampleWithoutScreens: "the nightly export, its retries and an alert when it fails",
        coveredBy: /^(in )?scope$/,
        perCycle: true,
    },
    {
        id: "scope/out",
        category: "Scope",
        label: OUT_OF_SCOPE,
        text: "What might someone expect here that you are leaving out on purpose?",
        example: "accounts, refunds and the admin pages",
        exampleWithoutScreens: "old data, other regions and a public API",
        coveredBy: /^(out of scope|non ?goals?|not in scope)$/,
        perCycle: true,
    },
    {
        id: "audience",
        category: "Audience",
        label: "For",
        text: "Who is it for, and what are they in the middle of when they reach it?",
        example: "parents booking a first lesson, between two errands",
        exampleWithoutScreens: "the billing service, while it closes the month",
        coveredBy: /^(target |primary )?(audience|users?|personas?)$/,
    },
    {
        id: "success",
        category: "Success",
        label: "Success means",
        text: "A month after it ships, what would tell you that it worked?",
        example: "70% of started bookings are finished",
        exampleWithoutScreens: "99% of exports end within ten minutes",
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
        only: "with screens",
    },
    {
        id: "voice",
        category: "Voice",
        label: "Should sound",
        text: "How should it sound? Give a sentence that it might say when something goes wrong.",
        example: '"That slot has just gone. The next is at 4:30."',
        coveredBy: /^(voice|tone|tone of voice|voice and tone)$/,
        only: "with screens",
    },
    {
        id: "failure",
        category: "Failure",
        label: "When it fails",
        text: "When it fails halfway, what must still be true, and who finds out?",
        example: "no invoice is sent twice, and the engineer on call is alerted",
        coveredBy: /^(failures?( modes?| handling)?|errors?( handling)?|reliability)$/,
        perCycle: true,
        only: "without screens",
    },
    {
        id: "rollout",
        category: "Rollout",
        label: "Rolled out",
        text: "How does it reach those who depend on today's behaviour, and how would you take it back?",
        example: "behind a flag, one region first; the old table stays for a month",
        coveredBy: /^((rollout|rollback|migration|upgrade)( plan| strategy| path)?|(backwards? )?compatibility)$/,
        perCycle: true,
        only: "without screens",
    },
    {
        id: "limits",
        category: "Limits",
        label: "Must respect",
        text: "Which limits are fixed: a date, a stack, devices, a law, something that must not change?",
        example: "WCAG 2.2 AA, no new dependencies, live by 1 March",
        exampleWithoutScreens: "no downtime, no new dependencies, live by 1 March",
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
        only: "with screens",
    },
    {
        id: "follow-up/payment",
        category: "Flow",
        label: "When a payment fails",
        text: "Money is involved. When a payment fails, what do people see, and what is kept for them?",
        after: mentions("pay|paying|payments?|checkout|billing|purchases?"),
        only: "with screens",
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
        only: "with screens",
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

/***/ 48368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ mentionsScreens),
/* harmony export */   $f: () => (/* binding */ screensInAny),
/* harmony export */   kz: () => (/* binding */ JUDGED),
/* harmony export */   mg: () => (/* binding */ deniesScreens),
/* harmony export */   vP: () => (/* binding */ screensIn)
/* harmony export */ });
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87623);
/* harmony import */ var _design_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41349);
// Decides from its words whether a design has screens. The interview asks how a design looks, sounds and is held in the
// hand only if it has, because the author of a queue or a file format has no answer to those questions.


/** Matches whole words, or their plurals, and any of the phrases from scripts that put no spaces between words. */
function vocabulary(words, unspaced) {
    return new RegExp(`(?<![\\p{sc=Latin}\\d_/])(?:${words})(?:e?s)?(?![\\p{sc=Latin}\\d_])|${unspaced}`, "giu");
}
/** These words seldom mean anything but a part of a screen. */
const SCREEN_WORDS = vocabulary(`ui|gui|tui|user interface|screen|button|modal|dialog|dashboard|click|tap|swipe|mouse|thumb|sidebar|toolbar|navbar|menu|\
tooltip|drop-?down|checkbox|pop-?up|toast|banner|spinner|icon|wizard|wireframe|mock-?up|figma|front-?end|homepage|\
website|web app|mobile app|form field|dark mode|typography|onboarding|\
(?:web|landing|settings|status|checkout|login|sign-?up|profile|admin|details?|search|pricing) (?:page|form|panel)|\
pantalla|bot[oó]n|formulario|icono|tela|botão|formulário|écran|bouton|formulaire|bildschirm|schaltfläche|formular|oberfläche`, "界面|按钮|弹窗|对话框|前端|点击|详情页|首页|画面|ボタン|ダイアログ|メニュー|クリック|화면|버튼|클릭|экран|кнопк");
/** These words suggest a screen, but a PDF has pages too, and a database has views. */
const HINTS = vocabulary("page|form|view|panel|tab|layout|card|browser|display|scroll|scrolling|keyboard|keystroke|mobile|phone|ux|css|theme|página|seite", "页面|展示|表示|ページ|페이지|страниц");
/** These words belong to the parts of a system that nobody looks at. */
const MACHINERY = vocabulary(`api|cli|sdk|rpc|grpc|command line|back-?end|server|service|daemon|worker|job|cron|queue|kafka|webhook|endpoint|protocol|\
socket|database|postgres|postgresql|sql|redis|schema|migration|migrate|index|cache|caching|storage|backup|replication|\
sharding|retry|retries|rate.limit(?:ing|er)?|pipeline|ci|workflow|deployment|cluster|kubernetes|compiler|parser|library|\
script|config|json|yaml|encryption|logging|servidor|serveur|datenbank`, "接口|数据库|队列|后端|サーバ|データベース|서버|데이터베이스|сервер");
/** Matches "no UI" and its like, so that a design does not get screens by saying that it has none. */
const DENIAL = /\b(?:no|without|never|nor|not (?:have|need|add|change|touch))(?: (?:an?|any|new|the|web|admin|graphical|user-facing|changes? to))* (?:ui|gui|user interface|screen|front-?end|dashboard)s?\b(?![ -]reader)|\bheadless\b|\bback-?end[ -]only\b/gi;
const LEFT_OUT_HEADING = /non.?goals?|out of scope|not in scope|future work|alternatives/i;
/** A long design mentions a dashboard in passing, so it needs one screen word for each this many words. */
const WORDS_FOR_EACH_MENTION = 250;
const MOST_MENTIONS_NEEDED = 8;
const HINTS_FOR_A_MENTION = 2;
/** The prose of a text, without its code and the sections that say what is left out. */
function proseOf(text) {
    const { prose, sections } = (0,_design_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)("", text);
    const leftOut = sections.filter(({ heading, depth }) => depth > 1 && LEFT_OUT_HEADING.test(heading));
    return prose
        .filter(({ line }) => !leftOut.some((section) => section.line <= line && line <= section.endLine))
        .map(({ words }) => words)
        .join("\n");
}
/** The ids under which a model's answer to "does it have screens?" is kept among an interview's covered questions. */
const JUDGED = { some: "screens/some", none: "screens/none" };
function deniesScreens(text) {
    return text.search(DENIAL) >= 0;
}
function mentionsScreens(text) {
    return text.replace(DENIAL, "").search(SCREEN_WORDS) >= 0;
}
/** Reads one document, brief or topic. */
function screensIn(text) {
    const written = proseOf(text);
    const prose = written.replace(DENIAL, "");
    const mentions = prose.match(SCREEN_WORDS)?.length ?? 0;
    // A hint counts once however often it comes, so that a design for a PDF tool is not judged by its many pages.
    const hints = new Set(prose.match(HINTS)?.map((word) => word.toLowerCase().replace(/s$/, ""))).size;
    const needed = Math.min(Math.ceil((0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(prose).length / WORDS_FOR_EACH_MENTION), MOST_MENTIONS_NEEDED) || 1;
    if (mentions + (mentions > 0 ? hints / HINTS_FOR_A_MENTION : 0) >= needed)
        return "some";
    if (deniesScreens(written) || (prose.match(MACHINERY)?.length ?? 0) >= needed)
        return "none";
    return hints >= needed ? "some" : "unknown";
}
/** Several designs that are discussed together have screens if any of them has. */
function screensInAny(texts) {
    const found = texts.map(screensIn);
    return ["some", "unknown"].find((screens) => found.includes(screens)) ?? "none";
}


/***/ })

};
