export const id = 4086;
export const ids = [4086];
export const modules = {

/***/ 12533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Ls: () => (/* binding */ MAX_VALUE),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   Mo: () => (/* binding */ TokenFault),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   bb: () => (/* binding */ hexColor),
/* harmony export */   uO: () => (/* binding */ MAX_ALIAS_DEPTH),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/** Something wrong inside a token file. The reader of the file adds its name. */
class TokenFault extends Error {
}
/** A longer chain of aliases is a circle. */
const MAX_ALIAS_DEPTH = 20;
const MAX_NESTING = 30;
const MAX_VALUE = 2000;
/** Each becomes a line that every reviewer reads. */
const MAX_TOKENS = 2000;
function checkCount(count) {
    if (count > MAX_TOKENS)
        throw new TokenFault(`It has more than ${MAX_TOKENS} tokens, which is the limit.`);
}
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Channels from 0 to 1. */
function hexColor(channels, alpha = 1) {
    const bytes = [...channels, ...(alpha < 1 ? [alpha] : [])].map((channel) => Math.round(Math.min(Math.max(channel, 0), 1) * 255));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
const COLOR_VALUE = /^(#[\da-f]{3,8}$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\()/i;
/** In this order: `text-color` is a colour, and `letter-spacing` is type. */
const CATEGORIES = [
    ["Color", /colou?r|palette|gradient/],
    ["Shadow", /shadow|elevation/],
    ["Motion", /duration|easing|\bease|bezier|transition|motion|animat/],
    ["Typography", /font|typograph|\btype\b|\btext\b|line.?height|letter|leading|tracking/],
    ["Radius", /radius|radii|rounded|corner/],
    ["Border", /border|stroke/],
    ["Spacing", /spac|gap|padding|margin|gutter|inset/],
    ["Layout", /width|height|size|breakpoint|container|z.?index/],
];
function categoryOf({ name, value, type = "" }) {
    if (COLOR_VALUE.test(value))
        return "Color";
    const matching = (words) => CATEGORIES.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
    return matching(type) ?? matching(name) ?? "Token";
}


/***/ }),

/***/ 23563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ interviewQuestionSchema),
/* harmony export */   R: () => (/* binding */ openQuestion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87623);





/** One question of the interview, with all that it takes to turn an answer into a decision. Records store it. */
const interviewQuestionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The same whenever this is asked, in whatever words. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Put before the answer, so that the decision reads on its own and later runs can tell that it was answered. */
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    example: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** What "yes" records. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The tentative decisions that "yes" locks. */
    confirms: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    /** The generic answer that this pushes back on. */
    sharpens: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const MAX_LABEL = 300;
/** The question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
function openQuestion(item, id) {
    const label = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(item)
        .replace(/^\[ \] /, "")
        .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""), MAX_LABEL);
    const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
    return { id: id ?? `open/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(label)).slice(0, 8)}`, category: "Resolved", label, text };
}


/***/ }),

/***/ 87623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   MO: () => (/* binding */ contentWordsOf),
/* harmony export */   Oj: () => (/* binding */ assentOf),
/* harmony export */   WS: () => (/* binding */ isOnlyGeneric),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   dE: () => (/* binding */ hedgeIn),
/* harmony export */   gz: () => (/* binding */ specificValuesIn),
/* harmony export */   yL: () => (/* binding */ isSkip),
/* harmony export */   zp: () => (/* binding */ genericWordIn)
/* harmony export */ });
// What code can tell from the words of an answer. The word lists are English with the commonest words of some others.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
function wordsOf(text) {
    // The segmenter slows down on long strings, and would count "mobile-first" as two.
    return (text.match(/\S{1,500}/gu) ?? []).flatMap((chunk) => {
        if (!UNSPACED.test(chunk))
            return /[\p{L}\p{N}]/u.test(chunk) ? [chunk] : [];
        return [...segmenter.segment(chunk)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    });
}
/** Lower case with single spaces and no punctuation, for comparing. */
function bare(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/['’]/g, "")
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
const SKIP = /^(|skip( it| this( one| question)?)?|skipped|n ?a|not applicable|(i |ill )?pass|(it |that |this )?(really )?(doesnt|does not) (really )?matter( to me)?|(i )?(dont|do not) care|egal|peu importe|da igual|スキップ|どうでもいい|跳过|无所谓)$/;
function isSkip(answer) {
    return SKIP.test(bare(answer));
}
const HEDGE = /\b(maybe|perhaps|probably|possibly|might|i (think|guess|suppose|believe)|not (really |quite )?(sure|certain)|unsure|(?<!\b(this|that|what|which|any|the|a|one|some|every) )(kind|sort) of|kinda|somewhat|something like|or something|more or less|it depends|(dont|do not) know|tbd|vielleicht|wahrscheinlich|peut être|tal vez|talvez)\b|quizá|たぶん|多分|かもしれ|と思う|と思います|おそらく|也许|大概|或许|可能(?![なにで性])|不确定/;
function hedgeIn(answer) {
    return HEDGE.exec(bare(answer))?.[0];
}
const VALUE = /#[\da-f]{3,8}\b|https?:\/\/\S{1,100}|\p{Nd}[\p{Nd}.,:]{0,20}[a-z%]{0,4}|`[^`]{1,100}`|["“「][^"”」]{1,100}["”」]/giu;
const NOT_A_NAME = /^(I|I['’]\w+|OK|TBD|UI|UX)$/;
/** Capitalised in the middle of a sentence, or in the middle of the word: Inter, iOS, WCAG. */
function namesIn(answer) {
    if (answer.length > 8 && answer === answer.toUpperCase())
        return [];
    return answer
        .split(/[.!?:]\s+/)
        .flatMap((sentence) => (sentence.match(/[\p{L}'’]+/gu) ?? []).filter((word, index) => (index === 0 ? /.\p{Lu}/u : /\p{Lu}/u).test(word) && !NOT_A_NAME.test(word) && !GENERIC.has(bare(word))));
}
/** Numbers, colours, addresses, quoted words and names. */
function specificValuesIn(answer) {
    return [...(answer.match(VALUE) ?? []), ...namesIn(answer.replace(VALUE, "x"))];
}
const GENERIC = new Set(`modern clean simple minimal minimalist minimalistic sleek nice good great better beautiful pretty elegant professional
  intuitive friendly easy fresh cool premium polished slick seamless fast standard normal usual everyone everybody anyone
  everything moderne moderno moderna limpio sauber schlicht épuré モダン シンプル おしゃれ 现代 简洁 简约`.split(/\s+/));
const FILLER = new Set(`a an the and or but it its is be should must to of for very really just quite more make keep i we want something look
  looks looking feel feeling design style ui ux user users use please overall also`.split(/\s+/));
function contentWordsOf(text) {
    return wordsOf(bare(text)).filter((word) => !FILLER.has(word));
}
/** The word that makes an answer fit any product, if little else is said. */
function genericWordIn(answer) {
    const words = contentWordsOf(answer);
    const said = words.filter((word) => !GENERIC.has(word));
    return said.length > 2 || specificValuesIn(answer).length > 0 ? undefined : words.find((word) => GENERIC.has(word));
}
function isOnlyGeneric(answer) {
    return contentWordsOf(answer).every((word) => GENERIC.has(word));
}
const YES = /^(y|yes|yeah|yep|yup|ok|okay|sure|right|correct|confirm|confirmed|keep|lock|approved?|agreed?|lgtm|(looks|sounds|all) (good|right)|thats (right|correct|fine)|fine|good|ja|oui|sí|si|sim|はい|是|对)( (yes|please|thanks|it|that|this|them|all|in|as|is|keep|lock|confirm|confirmed|correct|right|good|fine|looks|thats|exactly))*$/;
const NO = /^(n|no|nope|reject|rejected|wrong|drop|remove|nein|non|não|いいえ|不)( (no|thanks|it|that|this|them|all|drop|remove|reject))*$/;
/** How an answer to "is this right?" reads. `instead` is any other text: what should hold in its place. */
function assentOf(answer) {
    const words = bare(answer);
    if (YES.test(words))
        return "yes";
    if (NO.test(words))
        return "no";
    if (isSkip(answer) || (hedgeIn(answer) && specificValuesIn(answer).length === 0))
        return "unsure";
    const agreesAndExplains = /^(yes|confirm|confirmed)\b/.test(words) && !/\b(but|except|instead|only|though|however|change)\b/.test(words);
    return agreesAndExplains ? "yes" : "instead";
}


/***/ }),

/***/ 44086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ discuss_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decisions_decision = __webpack_require__(69889);
// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/authoring/interview/agenda.js
var agenda = __webpack_require__(36337);
// EXTERNAL MODULE: ./lib/authoring/interview/brief.js
var interview_brief = __webpack_require__(89785);
// EXTERNAL MODULE: ./lib/authoring/interview/choose.js
var choose = __webpack_require__(78084);
// EXTERNAL MODULE: ./lib/authoring/interview/confirm.js
var interview_confirm = __webpack_require__(47721);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
;// CONCATENATED MODULE: ./lib/authoring/interview/design-folder.js






/** An update takes milliseconds, so an older lock was left by a crash. */
const STALE_LOCK_MS = 3000;
/** A cloned repository can hold a link that would lead a write anywhere. */
async function refuseLinks(root, path) {
    for (let part = path; part !== "."; part = (0,external_node_path_.dirname)(part)) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, part)).catch(() => undefined);
        if (!stats || (part === path ? stats.isFile() : stats.isDirectory()))
            continue;
        const kind = part === path ? "file" : "folder";
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${path} cannot be used.`,
            cause: stats.isSymbolicLink()
                ? `${part} is a symbolic link, and the interview writes only inside .design/.`
                : `${part} is not a ${kind}.`,
            fix: `Replace it with a real ${kind}.`,
        });
    }
}
/** Empty where the file does not exist yet. */
async function readDesignFile(root, { path, maxBytes }) {
    await refuseLinks(root, path);
    const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, path)).catch(() => undefined);
    if (stats && stats.size > maxBytes)
        throw (0,too_large/* tooLarge */.g)(path, stats.size, maxBytes);
    return (0,decode/* decodeExactly */.lc)(stats ? await (0,promises_.readFile)((0,external_node_path_.join)(root, path)) : new Uint8Array(), path);
}
async function withLock(file, work) {
    const lock = `${file}.lock`;
    for (;;) {
        const error = await (0,promises_.mkdir)(lock).catch((caught) => caught);
        if (!error)
            return work().finally(() => (0,promises_.rmdir)(lock).catch(() => { }));
        if (error.code !== "EEXIST")
            throw error;
        const heldSince = (await (0,promises_.lstat)(lock).catch(() => undefined))?.mtimeMs ?? Date.now();
        await (Math.abs(Date.now() - heldSince) > STALE_LOCK_MS ? (0,promises_.rm)(lock, { recursive: true, force: true }) : (0,external_node_timers_promises_.setTimeout)(20));
    }
}
/** After a crash or a power cut, the file is either all old or all new. */
async function replaceAtomically(file, bytes) {
    const temporary = `${file}.tmp`;
    const mode = (await (0,promises_.lstat)(file).catch(() => undefined))?.mode;
    await (0,promises_.rm)(temporary, { force: true });
    const handle = await (0,promises_.open)(temporary, "wx");
    try {
        if (mode !== undefined)
            await handle.chmod(mode);
        await handle.writeFile(bytes);
        await handle.sync();
        await handle.close();
        await (0,promises_.rename)(temporary, file);
    }
    finally {
        await handle.close();
        await (0,promises_.rm)(temporary, { force: true });
    }
}
/** Edits the file as it is now, so that what an editor or another interview saved meanwhile is kept. */
async function updateDesignFile(root, file, edit) {
    const target = (0,external_node_path_.join)(root, file.path);
    await refuseLinks(root, file.path);
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        await withLock(target, async () => {
            const { text, form } = await readDesignFile(root, file);
            const edited = edit(text, form.lineEnd);
            const bytes = (0,decode/* encodeExactly */.rL)(edited, form);
            if (bytes.length > file.maxBytes)
                throw (0,too_large/* tooLarge */.g)(file.path, bytes.length, file.maxBytes);
            if (edited !== text)
                await replaceAtomically(target, bytes);
        });
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            throw error;
        const fix = "Check the folder's permissions and the free disk space.";
        throw new lib_problem/* ProblemError */.Mm({ problem: `${file.path} could not be written.`, cause: (0,lib_problem/* messageOf */.bD)(error), fix });
    }
}

// EXTERNAL MODULE: ./lib/authoring/interview/tokens/token.js
var tokens_token = __webpack_require__(12533);
;// CONCATENATED MODULE: ./lib/authoring/interview/handoff.js


/** New tokens become tentative decisions. What a person already ruled on is left alone, so a handoff can be sent again. */
function importTokens(tokens, decisions) {
    const known = new Map();
    for (const decision of decisions) {
        const [name = ""] = decision.text.split(" is ", 1);
        known.set(name, [...(known.get(name) ?? []), decision]);
    }
    const settlement = { additions: [], amendments: [] };
    const conflicts = [];
    for (const token of tokens) {
        const text = (0,decisions_decision/* storable */.hN)(`${token.name} is ${token.value}`);
        const earlier = known.get(text.split(" is ", 1)[0] ?? "") ?? [];
        if (earlier.some((decision) => decision.text.toLowerCase() === text.toLowerCase()))
            continue;
        const standing = earlier.findLast(({ status }) => status !== "rejected");
        if (!standing)
            settlement.additions.push({ category: (0,tokens_token/* categoryOf */.Qd)(token), text, status: "tentative" });
        else if (standing.status === "tentative")
            settlement.amendments.push({ decision: standing, change: { text } });
        else
            conflicts.push(`The handoff says that ${text}, but this stands: ${(0,decisions_decision/* formatDecision */.WS)(standing)}`);
    }
    return { settlement, conflicts };
}

// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./lib/authoring/interview/quality.js




const qualitySchema = schemas/* enum */.k5n(["high", "medium", "low", "skipped"]);
const FULL_ANSWER_WORDS = 10;
const MIN_ASKS = 3;
const POOR_PERCENT = 60;
function rate(answer) {
    if ((0,wording/* isSkip */.yL)(answer))
        return { quality: "skipped", evidence: answer.trim() ? "declined to answer" : "empty answer" };
    const count = (0,wording/* wordsOf */.Z9)(answer).length;
    const words = (0,counted/* counted */.h)(count, "word");
    const [value] = (0,wording/* specificValuesIn */.gz)(answer);
    const hedge = (0,wording/* hedgeIn */.dE)(answer);
    if (count < FULL_ANSWER_WORDS && !value)
        return { quality: "low", evidence: `${words}, no specific value` };
    if (count >= FULL_ANSWER_WORDS && hedge)
        return { quality: "medium", evidence: `${words}, hedged with "${hedge}"` };
    return {
        quality: "high",
        evidence: value ? `${words}, specific value "${(0,clip/* clip */.$)(value, 40)}"` : `${words}, no hedging`,
    };
}
/** What is needed of a line of question-quality.jsonl. */
const ratedExchangeSchema = schemas/* looseObject */._H3({
    question_id: schemas/* string */.YjP(),
    question_text: schemas/* string */.YjP().default(""),
    quality: qualitySchema,
    evidence: schemas/* string */.YjP().default(""),
});
/** The flagged questions first, then the most asked. */
function statsOf(exchanges) {
    const stats = new Map();
    for (const { question_id: id, question_text: text, quality } of exchanges) {
        const known = stats.get(id) ?? { id, text, asks: 0, high: 0, medium: 0, low: 0, skipped: 0, flagged: false };
        const next = { ...known, text, asks: known.asks + 1, [quality]: known[quality] + 1 };
        stats.set(id, {
            ...next,
            flagged: next.asks >= MIN_ASKS && (next.low + next.skipped) * 100 > next.asks * POOR_PERCENT,
        });
    }
    return [...stats.values()].sort((a, b) => Number(b.flagged) - Number(a.flagged) || b.asks - a.asks);
}

;// CONCATENATED MODULE: ./lib/authoring/interview/logs.js




const MAX_LOG_BYTES = 20 * 1024 * 1024;
const QUALITY_LOG = { path: ".design/learnings/question-quality.jsonl", maxBytes: MAX_LOG_BYTES };
const INSIGHTS_LOG = { path: ".design/intel/insights.jsonl", maxBytes: MAX_LOG_BYTES };
function append(root, file, fields) {
    const line = JSON.stringify({ ts: new Date().toISOString(), ...fields });
    return updateDesignFile(root, file, (text, lineEnd) => `${text}${/[^\r\n]/.test(text.slice(-1)) ? lineEnd : ""}${line}${lineEnd}`);
}
function parseEntry(line) {
    try {
        return ratedExchangeSchema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
async function readExchanges(root) {
    const lines = (await readDesignFile(root, QUALITY_LOG)).text.split(/[\r\n]/).filter((line) => line.trim());
    const exchanges = lines.flatMap((line) => parseEntry(line) ?? []);
    return { exchanges, unreadable: lines.length - exchanges.length };
}
/** Ends an entry's evidence, and is how a later contradiction finds the entry. */
function savedAs(number) {
    return `; saved as ${(0,decisions_decision/* idOf */.TH)(number)}`;
}
function logExchange(root, { question, answer }, decision, cycle) {
    const { quality, evidence } = rate(answer);
    return append(root, QUALITY_LOG, {
        question_id: question.id,
        question_text: question.text,
        answer_summary: (0,clip/* clip */.$)((0,decisions_decision/* storable */.hN)(answer), 200),
        quality,
        evidence: evidence + (decision?.number === undefined ? "" : savedAs(decision.number)),
        cycle: cycle ?? null,
    });
}
/** Rates the answer behind a decision `low`, in place, so that each exchange stays one line. */
function logContradiction(root, number, reason) {
    const lower = (line) => {
        const entry = line.includes(savedAs(number)) ? parseEntry(line) : undefined;
        if (!entry?.evidence.endsWith(savedAs(number)))
            return line;
        return JSON.stringify({ ...JSON.parse(line), quality: "low", evidence: `${(0,decisions_decision/* idOf */.TH)(number)} was ${reason}` });
    };
    return updateDesignFile(root, QUALITY_LOG, (text) => text.replace(/[^\r\n]+/g, lower));
}
function logInsight(root, insight) {
    return append(root, INSIGHTS_LOG, {
        agent: "design-gate discuss",
        cycle: insight.cycle ?? null,
        stage: insight.stage,
        one_line_insight: insight.text,
        artifacts_written: insight.written,
    });
}

// EXTERNAL MODULE: ./lib/decisions/parse.js + 1 modules
var parse = __webpack_require__(7833);
// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
// EXTERNAL MODULE: ./lib/authoring/interview/settle.js + 1 modules
var settle = __webpack_require__(40096);
;// CONCATENATED MODULE: ./lib/authoring/interview/notebook.js





const STATE_FILE = { path: decisions_decision/* STATE_PATH */.K, maxBytes: read/* MAX_STATE_BYTES */.fM };
async function readState(root) {
    return (0,parse/* parseState */.B)((await readDesignFile(root, STATE_FILE)).text).decisions;
}
async function saveSettlement(root, settlement, cycle) {
    let applied = { file: "", saved: [], missed: [] };
    if (settlement.additions.length + settlement.amendments.length === 0)
        return applied;
    await updateDesignFile(root, STATE_FILE, (file, lineEnd) => {
        applied = (0,settle/* applySettlement */.Om)(file, settlement, { cycle, lineEnd });
        return applied.file;
    });
    return applied;
}

// EXTERNAL MODULE: ./lib/design/material.js
var material = __webpack_require__(30877);
;// CONCATENATED MODULE: ./lib/authoring/interview/probes.js







const DECISIONS_PROBED = 3;
const PROBES = [
    { aspect: "exactly", text: "What exactly does that mean? Give a value, a name or an example." },
    { aspect: "exceptions", text: "Where does it not hold, and what happens there instead?" },
    { aspect: "check", text: "How would a reviewer tell that it was broken?" },
];
function specificity({ text }) {
    const answer = text.replace(/^[^:?]{1,300}[:?] /, "");
    const doubts = [(0,wording/* hedgeIn */.dE)(answer), (0,wording/* genericWordIn */.zp)(answer)].filter(Boolean).length;
    return Math.min((0,wording/* wordsOf */.Z9)(answer).length, 20) + 10 * Math.min((0,wording/* specificValuesIn */.gz)(answer).length, 3) - 10 * doubts;
}
/** Of the settled decisions that have no confidence yet. The answers to probes are not probed in turn. */
function leastSpecified(decisions, cycle) {
    return decisions
        .filter((decision) => decision.number !== undefined && decision.confidence === undefined)
        .filter(({ status, text }) => status !== "rejected" && status !== "tentative" && !/^On D-\d+/.test(text))
        .filter((decision) => cycle === undefined || decision.cycle === undefined || (0,decisions_decision/* isSameName */.yS)(decision.cycle, cycle))
        .map((decision) => ({ decision, score: specificity(decision) }))
        .sort((a, b) => a.score - b.score)
        .slice(0, DECISIONS_PROBED)
        .map(({ decision }) => decision);
}
const probesSchema = schemas/* object */.Ikc({ exactly: schemas/* string */.YjP(), exceptions: schemas/* string */.YjP(), check: schemas/* string */.YjP() });
/** Three questions. The third is for when two answers leave doubt. */
async function probesOf(decision, interview, model) {
    const task = `This decision is too loose to build from. Write three short probing questions about it. exactly: for the value or example that pins it down. exceptions: for the likeliest case where it does not hold. check: for how a reviewer would see that it was broken.`;
    const worded = model
        ? await (0,choose/* askAbout */.D2)(model, interview, probesSchema, (0,material/* data */.p)("decision to probe", (0,decisions_decision/* formatDecision */.WS)(decision)), task)
        : {};
    return PROBES.map(({ aspect, text }) => {
        const own = (0,decisions_decision/* storable */.hN)(worded[aspect] ?? "");
        return {
            id: `probe/${aspect}`,
            category: decision.category ?? "General",
            label: `On ${(0,decisions_decision/* idOf */.TH)(decision.number)}, ${aspect}`,
            text: `${(0,decisions_decision/* idOf */.TH)(decision.number)} says "${(0,clip/* clip */.$)(decision.text, 200)}". ${own && own.length <= choose/* MAX_QUESTION */.gC ? own : text}`,
        };
    });
}
const WORTH = { high: 1, medium: 0.5, low: 0.25, skipped: 0 };
/** 1 when every probe was skipped, and 5 when every answer was specific or full and firm. */
function confidenceOf(answers) {
    const worth = answers.reduce((sum, answer) => sum + WORTH[rate(answer).quality], 0);
    return 1 + Math.round((4 * worth) / Math.max(answers.length, 1));
}

// EXTERNAL MODULE: ./lib/authoring/interview/bank.js
var bank = __webpack_require__(16647);
;// CONCATENATED MODULE: ./lib/authoring/interview/contradiction.js


// The contradictions that show in the words alone. With a model, it reports the subtler ones.
const REPLACES = /\b(?:instead of|replac\w+|overrid\w+|supersed\w+|revers\w+|contradict\w+|forget|drop|not)\s+D-?(\d+)/gi;
const NEGATION = /\b(?:no|not|never|without|drop|remove|dont)\b(.*)/;
const SETTING = /^(.*?)(?: is | are | should be | must be | will be | ?= ?)(#[\da-f]{3,8}\b|\d[\d.]*[a-z%]*)/i;
function claimsOf({ text }) {
    const claims = { wanted: new Set(), refused: new Set(), values: new Map() };
    if (text.startsWith(bank/* OUT_OF_SCOPE */.oc))
        return claims;
    for (const clause of text.split(/(?<=[,;.:?]) | but | and /).filter((part) => !part.endsWith("?"))) {
        const negated = NEGATION.exec((0,wording/* bare */.$B)(clause))?.[1];
        const words = (0,wording/* contentWordsOf */.MO)(negated ?? clause);
        const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
        if (negated === undefined)
            for (const pair of pairs)
                claims.wanted.add(pair);
        else if (pairs[0])
            claims.refused.add(pairs[0]);
        const [, subject = "", value] = SETTING.exec(clause.slice(0, 300)) ?? [];
        const name = (0,wording/* contentWordsOf */.MO)(subject).join(" ");
        if (name && value)
            claims.values.set(name, value.toLowerCase().replace(/\.$/, ""));
    }
    return claims;
}
function clash(a, b) {
    return ([...a.refused].some((pair) => b.wanted.has(pair)) ||
        [...b.refused].some((pair) => a.wanted.has(pair)) ||
        [...a.values].some(([name, value]) => (b.values.get(name) ?? value) !== value));
}
function contradictedBy(later, earlier) {
    const named = [...later.text.matchAll(REPLACES)].map((match) => Number(match[1]));
    const claims = claimsOf(later);
    return earlier.filter((decision) => decision.number !== undefined &&
        decision.number !== later.number &&
        decision.status !== "rejected" &&
        (named.includes(decision.number) || clash(claims, claimsOf(decision))));
}

;// CONCATENATED MODULE: ./lib/authoring/interview/sitting.js







const MAX_SHOWN = 3;
async function save(sitting, settlement) {
    const { root, cycle, respondent } = sitting;
    const { saved, missed } = await saveSettlement(root, settlement, cycle);
    for (const decision of saved)
        sitting.saved.set(decision.number, decision);
    sitting.decisions = await readState(root);
    const lines = saved.length > MAX_SHOWN ? [(0,counted/* counted */.h)(saved.length, "decision")] : saved.map(decisions_decision/* formatDecision */.WS);
    for (const line of lines)
        respondent.tell(`Saved ${line}`);
    for (const decision of missed)
        respondent.warn(`This was edited meanwhile, so it is left alone: ${(0,decisions_decision/* formatDecision */.WS)(decision)}`);
    return saved;
}
async function noteContradictions(sitting, earlier, later) {
    if (later?.number === undefined)
        return;
    for (const { number, text } of earlier) {
        if (number === undefined || number === later.number)
            continue;
        await logContradiction(sitting.root, number, `contradicted by ${(0,decisions_decision/* idOf */.TH)(later.number)}`);
        sitting.respondent.warn(`${(0,decisions_decision/* idOf */.TH)(later.number)} seems to contradict ${(0,decisions_decision/* idOf */.TH)(number)} (${text}). Edit or remove the one that no longer holds.`);
    }
}
/** Asks, and has the answer on disk before it returns. False once the person has left. */
async function put(sitting, question) {
    const typed = sitting.signal.aborted ? undefined : await sitting.respondent.ask(question);
    if (typed === undefined)
        return false;
    const exchange = { question, answer: (0,decisions_decision/* storable */.hN)(typed) };
    const saved = await save(sitting, (0,settle/* settle */.G9)(exchange, sitting.decisions)).catch((error) => {
        const details = (0,lib_problem/* problemOf */.Zw)(error, "The answer could not be saved.");
        throw new lib_problem/* ProblemError */.Mm({ ...details, fix: `${details.fix} Your last answer was not saved: ${exchange.answer}` });
    });
    sitting.exchanges.push(exchange);
    const latest = saved.at(-1);
    await logExchange(sitting.root, exchange, latest, sitting.cycle);
    if (latest && !question.confirms)
        await noteContradictions(sitting, contradictedBy(latest, sitting.decisions), latest);
    return true;
}
/** A model's failure never ends the interview: the built-in questions take over. */
async function withModelIfAny(sitting, work) {
    if (!sitting.model)
        return work();
    try {
        return await sitting.respondent.wait(work(sitting.model));
    }
    catch (error) {
        const reason = (0,lib_problem/* sentencesOf */.cj)((0,lib_problem/* problemOf */.Zw)(error, "The model call failed."));
        if (!sitting.signal.aborted)
            sitting.respondent.warn(`${reason} Going on with the built-in questions.`);
        sitting.model = undefined;
        return work();
    }
}

;// CONCATENATED MODULE: ./lib/authoring/interview/interview.js













const SURE_ENOUGH = 4;
async function converse(sitting) {
    for (;;) {
        const choice = await withModelIfAny(sitting, (model) => (0,choose/* nextQuestion */.Yx)(sitting, model));
        for (const id of choice.covered)
            sitting.covered.add(id);
        await noteContradictions(sitting, choice.contradicted, [...sitting.saved.values()].at(-1));
        if (!choice.question)
            return true;
        if (!(await put(sitting, choice.question)))
            return false;
    }
}
async function probe(sitting) {
    for (const decision of leastSpecified(sitting.decisions, sitting.cycle)) {
        const answers = [];
        for (const question of await withModelIfAny(sitting, (model) => probesOf(decision, sitting, model))) {
            if (answers.length === 2 && confidenceOf(answers) >= SURE_ENOUGH)
                break;
            const earlier = sitting.decisions.find(({ text }) => text.startsWith(`${question.label}: `));
            if (!earlier && !(await put(sitting, question)))
                return false;
            answers.push(earlier?.text.slice(question.label.length + 2) ?? sitting.exchanges.at(-1)?.answer ?? "");
        }
        await save(sitting, { additions: [], amendments: [{ decision, change: { confidence: confidenceOf(answers) } }] });
    }
    return true;
}
async function takeHandoff(sitting, tokens) {
    const { settlement, conflicts } = importTokens(tokens, sitting.decisions);
    for (const conflict of conflicts)
        sitting.respondent.warn(conflict);
    await save(sitting, settlement);
}
function summaryOf({ exchanges, saved }, finished) {
    if (finished && exchanges.length + saved.size === 0)
        return "Nothing was left to ask.";
    const skipped = exchanges.filter(({ answer }) => (0,wording/* isSkip */.yL)(answer)).length;
    const categories = [...new Set([...saved.values()].flatMap(({ category }) => category ?? []))];
    const asked = `${(0,counted/* counted */.h)(exchanges.length, "question")}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
    const recorded = `${(0,counted/* counted */.h)(saved.size, "decision")}${categories.length > 0 ? ` (${categories.join(", ")})` : ""}`;
    return `${finished ? "Finished" : "Stopped"} after ${asked}: saved ${recorded}.`;
}
/** Reads everything before it writes anything, so that a damaged file changes nothing. */
async function beginSitting(request) {
    const { project, respondent, model, signal, cycle } = request;
    const decisions = await readState(project.root);
    const brief = await (0,interview_brief/* readBrief */.T)(project);
    const { exchanges } = await readExchanges(project.root);
    await readDesignFile(project.root, INSIGHTS_LOG);
    return {
        root: project.root,
        respondent,
        model,
        signal,
        cycle,
        reach: request.tokens ? "handoff" : request.all ? "all" : "usual",
        brief: { ...brief, undecided: [...request.reviewerQuestions, ...brief.undecided] },
        decisions,
        everAsked: new Set(exchanges.map((exchange) => exchange.question_id)),
        exchanges: [],
        covered: new Set(),
        saved: new Map(),
    };
}
async function runInterview(request) {
    const sitting = await beginSitting(request);
    if (request.tokens)
        await takeHandoff(sitting, request.tokens);
    if (request.confirmAll) {
        const amendments = (0,interview_confirm/* tentativeOf */.u)(sitting.decisions).map((decision) => ({
            decision,
            change: { status: "locked" },
        }));
        await save(sitting, { additions: [], amendments });
    }
    const finished = (await converse(sitting)) && (!request.spec || (await probe(sitting)));
    const { root, cycle, exchanges, saved } = sitting;
    const summary = summaryOf(sitting, finished);
    const written = [...(saved.size > 0 ? [decisions_decision/* STATE_PATH */.K] : []), ...(exchanges.length > 0 ? [QUALITY_LOG.path] : [])];
    await logInsight(root, { text: summary, stage: "discuss", written, cycle });
    return { finished, exchanges, saved: [...saved.values()], undecided: (0,agenda/* undecidedOf */.dZ)(sitting).length, summary };
}

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/decisions/question.js
var question = __webpack_require__(23563);
;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/inputs.js







const MAX_FILE_BYTES = 5 * 1024 * 1024;
async function readNamedFile(cli, typed) {
    const file = (0,external_node_path_.resolve)(cli.cwd, typed);
    const problem = `${typed} could not be read.`;
    const stats = await (0,promises_.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new lib_problem/* UsageError */.eb({
            problem,
            cause: stats ? "It is not a file." : "There is no such file.",
            fix: "Check the path.",
        });
    if (stats.size > MAX_FILE_BYTES)
        throw (0,too_large/* tooLarge */.g)(typed, stats.size, MAX_FILE_BYTES);
    return (0,promises_.readFile)(file).catch((error) => {
        throw new lib_problem/* ProblemError */.Mm({ problem, cause: (0,lib_problem/* messageOf */.bD)(error), fix: "Check the file's permissions." });
    });
}
async function readHandoff(cli, typed) {
    const { readTokens } = await Promise.all(/* import() */[__webpack_require__.e(2132), __webpack_require__.e(212)]).then(__webpack_require__.bind(__webpack_require__, 30212));
    return readTokens(await readNamedFile(cli, typed), typed);
}
const questionsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), text: schemas/* string */.YjP() })).default([]);
const reportSchema = schemas/* object */.Ikc({ subjects: schemas/* array */.YOg(schemas/* object */.Ikc({ questions: questionsSchema })) });
async function readReviewerQuestions(cli, typed) {
    const text = (0,decode/* decodeText */.g7)(await readNamedFile(cli, typed), typed);
    try {
        const { subjects } = reportSchema.parse(JSON.parse(text));
        return subjects.flatMap(({ questions }) => questions.map(({ id, text }) => (0,question/* openQuestion */.R)(text, id)));
    }
    catch {
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${typed} holds no reviewers' questions.`,
            cause: "It is not the JSON report of a review.",
            fix: "Make one with `design-gate review --json > review.json`.",
        });
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js + 2 modules
var wrap_ansi = __webpack_require__(73658);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/respondent.js




const LEAVING = /^\/?(quit|exit)$/i;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const SHOW_WAIT_AFTER_MS = 150;
/** The prompt library drops what was typed before a line feed, and all but the first line of a paste, and hangs on Ctrl-D. */
function keyboard() {
    const { stdin } = process;
    const keys = new external_node_stream_.Transform({
        transform(chunk, _, done) {
            const typed = chunk.toString("latin1").replace(/\r?\n/g, "\r").replaceAll(CTRL_D, CTRL_C);
            done(null, Buffer.from(typed.replace(/\r(?!$)/g, " "), "latin1"));
        },
    });
    return stdin.pipe(Object.assign(keys, { isTTY: true, setRawMode: (isRaw) => stdin.setRawMode(isRaw) }));
}
/** Prompts go to stderr, which leaves stdout to the result. Ctrl-C at a prompt is a key, so it is passed on to `stop`. */
async function atTerminal(cli, stop) {
    const { isCancel, log, text } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    const output = process.stderr;
    const input = keyboard();
    const wrapped = (message) => (0,wrap_ansi/* default */.A)((0,report_escape/* plain */.pj)(message), Math.max(output.columns - 4, 20));
    return {
        async ask({ text: question, example }) {
            const placeholder = example ? `e.g. ${example}` : "Enter skips, Ctrl-C stops";
            const answer = await text({
                message: wrapped(question).replaceAll("\n", "\n│  "),
                input,
                placeholder,
                defaultValue: "",
                output,
                signal: stop.signal,
            });
            if (!isCancel(answer))
                return LEAVING.test(answer.trim()) ? undefined : answer;
            stop.abort();
            return undefined;
        },
        tell: (message) => (cli.flags.quiet ? undefined : log.success(wrapped(message), { output })),
        warn: (message) => log.warn(wrapped(message), { output }),
        async wait(work) {
            const timer = setTimeout(() => output.write("│  Thinking…"), SHOW_WAIT_AFTER_MS);
            return work.finally(() => {
                clearTimeout(timer);
                output.write("\r\x1b[2K");
            });
        },
    };
}
/** An answer is a line. The end of the input ends the interview. */
function throughPipe(cli, stop) {
    const lines = (0,external_node_readline_.createInterface)({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: stop.signal })[Symbol.asyncIterator]();
    return {
        async ask({ text }) {
            cli.warn(`? ${text}`);
            const { value, done } = await lines.next();
            return done || LEAVING.test(value.trim()) ? undefined : value;
        },
        tell: (message) => cli.note(`  ${message}`),
        warn: (message) => cli.warn(`  ${message}`),
        wait: (work) => work,
    };
}
async function openRespondent(cli, stop) {
    return cli.isInteractive ? atTerminal(cli, stop) : throughPipe(cli, stop);
}

;// CONCATENATED MODULE: ./lib/hosts/cli/discuss/stats.js





function flaggedLines({ id, text, asks, low, skipped }) {
    const percent = Math.round((100 * (low + skipped)) / asks);
    return `  ${(0,terminal/* inline */.mG)(id)}: ${percent}% of ${asks} asks (${skipped} skipped, ${low} low)\n    ${(0,terminal/* inline */.mG)(text)}`;
}
async function printStats(cli, root, cycle) {
    const log = await readExchanges(root);
    if (log.unreadable > 0)
        cli.warn(`${(0,counted/* counted */.h)(log.unreadable, "line")} of ${QUALITY_LOG.path} could not be read and did not count.`);
    const exchanges = log.exchanges.filter((exchange) => cycle === undefined || exchange.cycle === cycle);
    const questions = statsOf(exchanges);
    const flagged = questions.filter((question) => question.flagged);
    if (cli.flags.json) {
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            exchanges: exchanges.length,
            flagged: flagged.map(({ id }) => id),
            questions,
        });
        return;
    }
    const rule = "skipped or rated low more than 60% of the time in three or more asks";
    cli.print(`${(0,counted/* counted */.h)(exchanges.length, "exchange")} on ${(0,counted/* counted */.h)(questions.length, "question")}.`);
    cli.print(flagged.length === 0
        ? `No question was ${rule}.`
        : [`Flagged, as ${rule}:`, ...flagged.map(flaggedLines)].join("\n"));
}

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/discuss.js













/** What a shell reports for Ctrl-C. */
const INTERRUPTED = 130;
function cycleName(typed) {
    const name = (0,decisions_decision/* storable */.hN)(typed);
    if ((0,decisions_decision/* isCycleName */.aT)(name))
        return name;
    throw new esm/* InvalidArgumentError */.Di("Use up to 80 characters, starting with a letter or a digit.");
}
function discuss_define(command) {
    command
        .option("--all", "go through everything undecided in one pass")
        .option("--spec", "then probe the three least specified decisions, and rate each from 1 to 5")
        .option("--cycle <name>", "record decisions under this cycle's heading", cycleName)
        .addOption(new esm/* Option */.c$("--from-handoff <file>", "confirm design tokens (W3C, Figma variables or CSS)").conflicts([
        "all",
        "fromReview",
    ]))
        .option("--from-review <file>", "also ask the reviewers' questions in the output of review --json")
        .addOption(new esm/* Option */.c$("--stats", "list the questions that get poor answers, and ask nothing").conflicts([
        "all",
        "spec",
        "fromHandoff",
        "fromReview",
    ]));
}
function report(cli, result, usage, seconds) {
    const { finished, exchanges, saved, undecided, summary } = result;
    if (cli.flags.json) {
        const decisions = saved.map(({ number = 0, category, text, status, confidence, cycle }) => ({
            id: (0,decisions_decision/* idOf */.TH)(number),
            category,
            text,
            status,
            confidence,
            cycle,
        }));
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            finished,
            asked: exchanges.length,
            undecided,
            decisions,
            usage: (0,json/* usageJson */.AE)(usage),
        });
        return;
    }
    cli.print(`${cli.isInteractive ? "\n" : ""}${(0,terminal/* inline */.mG)(summary)}${saved.length > 0 ? ` See ${decisions_decision/* STATE_PATH */.K}.` : ""}`);
    if (!finished)
        cli.print("Run the same command again to go on from here.");
    else if (undecided > 0)
        cli.print(`${(0,counted/* counted */.h)(undecided, "item is", "items are")} still undecided: \`design-gate discuss --all\` goes through them.`);
    if (usage.calls > 0)
        cli.print(cli.colors.dim((0,terminal/* usageLine */.U0)(usage, seconds)));
}
async function run(cli, _, options) {
    const startedAt = performance.now();
    const { all, spec, cycle, fromHandoff, fromReview } = options;
    const project = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    if (options.stats)
        return printStats(cli, project.root, cycle).then(() => cli_cli/* EXIT */.dc.ok);
    const tokens = fromHandoff === undefined ? undefined : await readHandoff(cli, fromHandoff);
    const reviewerQuestions = fromReview === undefined ? [] : await readReviewerQuestions(cli, fromReview);
    const stop = new AbortController();
    const interrupt = () => stop.abort();
    const model = await cli.openModel(await (0,load/* loadConfig */.Z9)(project), stop.signal);
    if (!model && !tokens)
        cli.note("No model is in use, so the questions come from the built-in bank.");
    process.once("SIGINT", interrupt);
    try {
        const respondent = await openRespondent(cli, stop);
        const confirmAll = cli.flags.yes && tokens !== undefined;
        const result = await runInterview({
            project,
            respondent,
            model,
            signal: stop.signal,
            all,
            spec,
            cycle,
            tokens,
            confirmAll,
            reviewerQuestions,
        });
        for (const note of model?.notes() ?? [])
            cli.warn(note);
        report(cli, result, model?.usage() ?? usage/* NO_USAGE */.yJ, (performance.now() - startedAt) / 1000);
        return stop.signal.aborted ? INTERRUPTED : cli_cli/* EXIT */.dc.ok;
    }
    finally {
        process.off("SIGINT", interrupt);
        // An open pipe would keep the process waiting for answers that it no longer wants.
        process.stdin.destroy();
    }
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);




/** Untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** `text` behind `lead`, wrapped under its own first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
function stateLabel(state, { colors }) {
    const isGood = ["approved", "overridden", "not_applicable"].includes(state);
    const isWaiting = ["awaiting_approval", "reviewing", "waiting_for_preview"].includes(state);
    const paint = isGood ? colors.green : isWaiting ? colors.yellow : colors.red;
    return colors.bold(paint(state.replaceAll("_", " ")));
}
function placeOf(location, terminal) {
    if ("path" in location)
        return `${terminal.pathOf?.(location.path) ?? location.path}:${location.line}`;
    return `${location.route} (${location.viewport}) ${location.selector}`;
}
function findingLines(finding, rank, terminal) {
    const { bold, dim, red, yellow, cyan } = terminal.colors;
    const indent = "      ";
    const detail = (label, text) => text ? [hanging(`${indent}${label}: `, inline(text), terminal)] : [];
    const origin = [
        finding.rule ? `${finding.basis}: ${finding.rule}` : `${finding.basis} by ${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedBy */ .wb)(finding).join(", ")}`,
        ...(finding.unverified ? ["evidence not verified"] : []),
        ...(finding.existing ? ["not new in this change"] : []),
        finding.id,
    ];
    const severity = (finding.severity === "medium" ? yellow : red)(finding.severity);
    return [
        hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
        ...finding.locations.map((location) => indent + cyan(inline(placeOf(location, terminal)))),
        ...detail("Evidence", finding.evidence),
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
}
function problemLines({ problem, cause, fix }, terminal) {
    return [
        hanging("  ", terminal.colors.red(inline(problem)), terminal),
        hanging("  Cause: ", inline(cause), terminal),
        hanging("  Fix:   ", inline(fix), terminal),
    ];
}
function usageLine(usage, seconds) {
    const time = `${seconds.toFixed(1)}s`;
    if (usage.calls === 0)
        return `No model calls · ${time}`;
    const [input, cached, output] = [usage.inputTokens, usage.cachedTokens, usage.outputTokens].map((tokens) => tokens.toLocaleString("en"));
    const tokens = `${input} tokens in (${cached} cached), ${output} out`;
    return `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
}


/***/ }),

/***/ 41372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
function gitIn(folder, env) {
    const options = {
        cwd: folder,
        env: { ...env, LC_ALL: "C", GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" },
        encoding: "buffer",
        maxBuffer: MAX_OUTPUT_BYTES,
    };
    return (...args) => new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            const cause = stderr.toString().trim() || error.message;
            const fix = "Check that `git status` works in this folder.";
            reject(new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({ problem: `git ${args[0]} failed.`, cause, fix }));
        });
    });
}
/** The fields of output asked for with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** The one line that a query prints, or undefined where git has no answer. */
function ask(git, ...args) {
    return git(...args).then((output) => output.toString().replace(/\r?\n$/, "") || undefined, () => undefined);
}
function commitOf(git, ref) {
    return ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}


/***/ }),

/***/ 79507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   gp: () => (/* binding */ openLocalRepository),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);





/** A plain folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
const PROJECT_FOLDERS = [".github", ".design"];
/** The repository path of a file, or undefined where it lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
async function locate(root, path) {
    if (pathWithin(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) === undefined)
        return undefined;
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)).catch(() => undefined);
    const inside = file && pathWithin(root, file);
    if (!file || !inside || inside.toLowerCase().split("/").includes(".git"))
        return undefined;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    return stats.isFile() ? { file, size: stats.size } : undefined;
}
async function readFromDisk(root, path, maxBytes) {
    const found = await locate(root, path);
    if (!found)
        return undefined;
    if (found.size > maxBytes)
        throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, found.size, maxBytes);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(found.file).catch((error) => {
        const fix = "Check the file's permissions.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({ problem: `${path} could not be read.`, cause: (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error), fix });
    });
}
async function walk(root) {
    const paths = [];
    const folders = [""];
    let walked = 0;
    while (folders.length > 0 && walked < MAX_WALKED_ENTRIES) {
        const folder = folders.shift() ?? "";
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }).catch(() => [])) {
            if (++walked > MAX_WALKED_ENTRIES)
                break;
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            if (PROJECT_FOLDERS.some((name) => `${path}/`.startsWith(`${name}/`)) && entry.isDirectory())
                folders.unshift(path);
            else if (/^(\.git|\.env(\..*)?|node_modules)$/.test(entry.name))
                continue;
            else if (!entry.isDirectory())
                paths.push(path);
            else if (!entry.name.startsWith("."))
                folders.push(path);
        }
    }
    return { paths, complete: walked <= MAX_WALKED_ENTRIES && folders.length === 0 };
}
async function listOnDisk(root, git) {
    const { paths, complete } = git
        ? { paths: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--cached", "--others", "--exclude-standard")), complete: true }
        : await walk(root);
    const entries = [...new Set(paths)].sort().map(async (path) => {
        const found = await locate(root, path);
        return found ? [{ path, size: found.size }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** The git checkout that `folder` is in, or else the folder itself. */
async function openLocalRepository(folder, env) {
    const top = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(folder, env), "rev-parse", "--show-toplevel");
    const root = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(top ?? folder);
    const git = top === undefined ? undefined : (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(root, env);
    let listing;
    return {
        root,
        git,
        list: () => (listing ??= listOnDisk(root, git)),
        read: (path, maxBytes) => readFromDisk(root, path, maxBytes),
    };
}
/** Regular files only: a symbolic link's blob is just the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** The files of one commit, which `commitOf` finds for a ref. */
function repositoryAt(git, commit) {
    return {
        list: async () => ({
            files: (await treeOf(git, commit)).map(({ path, size }) => ({ path, size })),
            complete: true,
        }),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
    };
}


/***/ }),

/***/ 35685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lc: () => (/* binding */ decodeExactly),
/* harmony export */   mf: () => (/* binding */ PLAIN_FORM),
/* harmony export */   rL: () => (/* binding */ encodeExactly),
/* harmony export */   vX: () => (/* binding */ textFormOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const PLAIN_FORM = { encoding: "utf-8", bom: false, lineEnd: "\n" };
const BOM = "\ufeff";
const LF = 0x0a;
const SPACE = 0x20;
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function binary(name) {
    return notText(name, "It holds binary data, as an image, a PDF or a word processor's file does.");
}
/** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. Blanks count most: 一 has a zero half too. */
function unmarkedUtf16(bytes) {
    if (bytes.length % 2 === 1)
        return undefined;
    const blankBytes = bytes.reduce((sum, byte) => sum + Number(byte === LF || byte === SPACE), 0);
    const [little = 0, big = 0] = [0, 1].map((low) => {
        let score = 0;
        for (let at = 0; at < bytes.length; at += 2) {
            const byte = bytes[at + low];
            if (bytes[at + 1 - low] === 0)
                score += byte === LF || byte === SPACE ? 4 : 1;
        }
        return score;
    });
    // A stray zero in UTF-8 prose leaves nearly all of its blanks without a zero half.
    if (Math.max(little, big) < blankBytes)
        return undefined;
    return little >= big ? "utf-16le" : "utf-16be";
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return "utf-16be";
    return bytes.includes(0) ? unmarkedUtf16(bytes) : "utf-8";
}
function decodeUtf8(bytes, name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString("utf8");
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    throw notText(name, `Line ${line} is not UTF-8 or UTF-16: the file is binary, or in an encoding like Windows-1252.`);
}
function decodeUtf16(bytes, encoding, name) {
    if (bytes.length % 2 === 1)
        throw notText(name, "It starts as UTF-16 but ends in the middle of a character.");
    const text = (encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (text.includes("\0") || /\p{Cs}/u.test(text))
        throw binary(name);
    return text;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** The text with its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (["fffe0000", "0000feff"].includes(buffer.toString("hex", 0, 4)))
        throw notText(name, "It is saved as UTF-32.");
    const encoding = encodingOf(buffer);
    if (!encoding)
        throw binary(name);
    const text = encoding === "utf-8" ? decodeUtf8(buffer, name) : decodeUtf16(buffer, encoding, name);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** The text with LF line ends and no BOM. `name` is for the error that binary or undecodable bytes get. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** The inverse of `decodeText`, for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ })

};
