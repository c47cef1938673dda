export const id = 7326;
export const ids = [7326];
export const modules = {

/***/ 66054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ commentOptions),
/* harmony export */   Kw: () => (/* binding */ PACKET_PARTS),
/* harmony export */   sT: () => (/* binding */ IGNORED_OPTIONS),
/* harmony export */   w8: () => (/* binding */ brainstormOptions),
/* harmony export */   xJ: () => (/* binding */ MAX_PASSES),
/* harmony export */   yZ: () => (/* binding */ DEFAULT_PASSES)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

const DEFAULT_PASSES = 2;
const MAX_PASSES = 5;
const MAX_TIMEOUT_SECONDS = 3600;
const MAX_PROMPT_LENGTH = 10_000;
const EFFORTS = new Map([
    ["fast", "low"],
    ["balanced", "medium"],
    ["deep", "high"],
]);
/** Each takes words or a file, and may be repeated. */
const PACKET_PARTS = ["reference", "current", "constraints", "stack", "unknowns"];
const IGNORED_OPTIONS = ["variants", "preamble", "judge"];
const SINGLE_OPTIONS = ["passes", "timeout", "mode"];
const HOST_OPTIONS = ["models", "out"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem: "The brainstorm was not started.", cause, fix });
}
function brainstormOptions(prompt, typed) {
    if (!prompt.trim())
        refuse("It has no prompt.", 'Say what to design, such as "a better first run for our CLI".');
    if (prompt.length > MAX_PROMPT_LENGTH) {
        refuse(`The prompt is over ${MAX_PROMPT_LENGTH} characters long.`, "Move the background to a file, for --current.");
    }
    const passes = Number(typed.passes ?? DEFAULT_PASSES);
    if (!Number.isInteger(passes) || passes < 1 || passes > MAX_PASSES) {
        refuse(`--passes is "${typed.passes}".`, `Give a whole number from 1 to ${MAX_PASSES}.`);
    }
    const timeoutSeconds = typed.timeout === undefined ? undefined : Number(typed.timeout.replace(/s$/i, ""));
    if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
        refuse(`--timeout is "${typed.timeout}".`, `Give a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
    }
    const effort = EFFORTS.get(typed.mode?.toLowerCase() ?? "balanced") ??
        refuse(`--mode is "${typed.mode}".`, "Give fast, balanced or deep.");
    const ignored = IGNORED_OPTIONS.filter((name) => typed[name] !== undefined).map((name) => `--${name}`);
    const warnings = ignored.length > 0 ? [`Ignoring ${ignored.join(", ")}: the three lenses and the peer judging are fixed.`] : [];
    const parts = Object.fromEntries(PACKET_PARTS.map((part) => [part, typed[part] ?? []]));
    return { prompt: prompt.trim(), parts, passes, effort, timeoutSeconds, warnings };
}
/** A comment needs no quoting: a value runs up to the next option. Any other `--word`, or one in a code span, is text. */
function commentOptions(text) {
    const names = [...PACKET_PARTS, ...SINGLE_OPTIONS, ...IGNORED_OPTIONS, ...HOST_OPTIONS].join("|");
    const matches = text.matchAll(new RegExp(`\`[^\`\\n]*\`|(?<=^|\\s)--(${names})(?:=|(?=\\s|$))`, "gi"));
    const marks = [...matches].filter((match) => match[1]);
    const unquoted = (value) => value.trim().replace(/^["'`“]([^"'`“”]*)["'`”]$/, "$1");
    const valuesOf = (name) => marks.flatMap((mark, index) => mark[1]?.toLowerCase() === name
        ? [unquoted(text.slice(mark.index + mark[0].length, marks[index + 1]?.index))]
        : []);
    const [misplaced] = HOST_OPTIONS.filter((name) => valuesOf(name).length > 0);
    if (misplaced)
        refuse(`--${misplaced} works only on the command line.`, "Leave it out; model.brainstorm in the config names the models.");
    return brainstormOptions(unquoted(text.slice(0, marks[0]?.index)), {
        ...Object.fromEntries(PACKET_PARTS.map((name) => [name, valuesOf(name)])),
        ...Object.fromEntries([...SINGLE_OPTIONS, ...IGNORED_OPTIONS].map((name) => [name, valuesOf(name).at(-1)])),
    });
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

/***/ 82585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isFixable),
/* harmony export */   x: () => (/* binding */ fixedByDefault)
/* harmony export */ });
/** A model sees neither a secret, which a person must also revoke, nor hidden text; and an empty file wants a draft. */
const FOR_A_PERSON = ["secret", "hidden-instruction", "empty-document"];
function isFixable({ rule }) {
    return rule === undefined || !FOR_A_PERSON.includes(rule);
}
/** What a fix takes on when nobody names ids: not what may be imagined, nor text that the change left alone. */
function fixedByDefault(findings) {
    return findings.filter((finding) => isFixable(finding) && !finding.existing && (!finding.unverified || finding.source.startsWith("@")));
}


/***/ }),

/***/ 86967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ approve),
/* harmony export */   X: () => (/* binding */ debtText)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72527);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83497);
/* harmony import */ var _next_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15793);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71138);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47615);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51114);







const NOT_SEEN = "This version may have arrived after your comment. Look at it, then comment again.";
/** Why an override is refused, if it is. */
function overrideRefusal(situation, wasSeen) {
    if (situation.text === "")
        return `An override needs a reason: ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(situation.facts.config, "approve REASON")}.`;
    if (!(0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverride */ .U_)(situation))
        return _authority_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_BLOCKERS */ .tn;
    return wasSeen ? undefined : NOT_SEEN;
}
/** A paragraph to append, or nothing where no blocker was accepted. */
function debtText(login, accepted) {
    const items = accepted.map(({ id, title }) => `\n- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(title)} (${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(id)})`).join("");
    return items && `\n\nAccepted as technical debt by ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(login)}:${items}`;
}
function ruleOn(subject, situation) {
    const { actor, text, saw, sawHead } = situation;
    const name = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(subject.name);
    const current = { subject: subject.id, version: subject.version };
    const round = subject.round?.version === subject.version ? subject.round : undefined;
    const sawRound = round !== undefined && saw(round);
    const refuse = (why) => {
        // The version that the person did see keeps their sign-off, should it come back.
        const seen = subject.kind === "design" && !sawRound && !sawHead ? subject.rounds.findLast(saw) : undefined;
        const signedOff = seen && seen.version !== subject.version ? { subject: subject.id, version: seen.version } : undefined;
        const kept = signedOff ? " Your sign-off stays with the earlier text." : "";
        return { line: `${name} is not approved. ${why}${kept}`, refused: true, signedOff };
    };
    if ((0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .passes */ .WE)(subject.state))
        return { line: `${name} has already passed.`, signedOff: sawRound ? current : undefined };
    if (subject.state === "awaiting_approval") {
        if (sawRound)
            return { line: `${name} is signed off.`, signedOff: current };
        if (actor.permission === "admin" && text !== "" && sawHead)
            return { line: `${name} is signed off.`, signedOff: current };
        return refuse("Its review came after your comment. Read it, then comment again.");
    }
    if ((0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnderWay */ .gn)(subject.state) && (actor.permission !== "admin" || text === "")) {
        if ((0,_next_step_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnHold */ .$l)(subject, situation.gate))
            return refuse(`This version has not been reviewed: ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(situation.facts.config, "iterate")} starts that.`);
        return refuse("Its review has not finished; comment again when it has. Only an admin can skip it, with a reason.");
    }
    const blockers = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .blockersOf */ .be)(subject.findings);
    const refusal = overrideRefusal(situation, sawRound || (sawHead && (!round || actor.permission === "admin")));
    if (refusal)
        return refuse(`${blockers.length > 0 ? `It has ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .h)(blockers.length, "open blocker")}.` : "Its review is incomplete."} ${refusal}`);
    const accepted = blockers.map(({ id, title }) => ({ id, title }));
    return {
        line: `${name} is overridden. Reason: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(text)}${debtText(actor.login, accepted)}`,
        overridden: { ...current, accepted, round: subject.round?.key },
    };
}
function ruleOnProblems(situation) {
    const refusal = overrideRefusal(situation, situation.sawHead);
    if (refusal)
        return { line: `This commit could not be reviewed. ${refusal}`, refused: true };
    return { line: `This commit is overridden without a full review. Reason: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(situation.text)}` };
}
const approve = {
    name: "approve",
    aliases: ["override"],
    usage: "[reason]",
    meaning: "Sign off what was reviewed. Over blockers or an incomplete review it needs a reason, and is an override.",
    rule(situation) {
        const { gate } = situation;
        const onProblems = gate.problems.length > 0 ? ruleOnProblems(situation) : undefined;
        const outcomes = [
            ...gate.subjects.map((subject) => ruleOn(subject, situation)),
            ...(onProblems ? [onProblems] : []),
        ];
        if (outcomes.length === 0 && !gate.shelved)
            return { reply: "There is no design document or preview to approve." };
        const reply = outcomes.map(({ line }) => line).join("\n\n") || "This pull request is taken up again.";
        const signedOff = outcomes.flatMap((outcome) => outcome.signedOff ?? []);
        const isRefused = outcomes.length > 0 && outcomes.every(({ refused }) => refused);
        if (isRefused && gate.shelved)
            return { reply: `${reply}\n\nThe pull request stays ${gate.shelved.state}.` };
        if (isRefused && signedOff.length === 0)
            return { reply };
        const overridden = outcomes.flatMap((outcome) => outcome.overridden ?? []);
        return {
            reply,
            effect: { type: "approve", signedOff, overridden, overridesProblems: !!onProblems && !onProblems.refused },
        };
    },
};


/***/ }),

/***/ 47615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ denial),
/* harmony export */   U_: () => (/* binding */ mayOverride),
/* harmony export */   Ui: () => (/* binding */ isWriter),
/* harmony export */   ad: () => (/* binding */ isAuthor),
/* harmony export */   tn: () => (/* binding */ OWN_BLOCKERS)
/* harmony export */ });
function isAuthor({ actor, facts }) {
    return actor.login.toLowerCase() === facts.author.toLowerCase();
}
function isWriter({ actor }) {
    return actor.permission === "admin" || actor.permission === "write";
}
/** Why this person may not use this command, as Markdown; undefined if they may. */
function denial(command, situation) {
    const { actor, facts, text } = situation;
    if (command.alsoFor === "anyone" || (command.alsoFor === "author" && isAuthor(situation)))
        return undefined;
    if (!isWriter(situation))
        return "That needs write permission on this repository. Ask a maintainer.";
    // The way out that no setting can close.
    if (actor.permission === "admin" && command.name === "approve" && text !== "")
        return undefined;
    if (facts.configBroken) {
        return "The config is broken, so nobody knows who may rule. Fix it, or ask an admin to override with a reason.";
    }
    return actor.isApprover ? undefined : "That is kept for the people and teams under `approvers` in the config.";
}
/** Authors may sign off their own passing review, but not wave their own blockers through. */
function mayOverride(situation) {
    return (!isAuthor(situation) || situation.actor.permission === "admin" || situation.facts.config.commands.authorCanOverride);
}
const OWN_BLOCKERS = "An author cannot set aside their own blockers. Ask another maintainer or an admin, or turn on `commands.author-can-override`.";


/***/ }),

/***/ 37792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ discussOptions),
/* harmony export */   r: () => (/* binding */ discuss)
/* harmony export */ });
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51114);



const USAGE = "[--all] [--cycle NAME]";
const CYCLE = /(?:^|\s)--cycle[=\s]\s*(?:"([^"]*)"|(\S+))/i;
const ALL = /(?:^|\s)--all(?=\s|$)/i;
function discussOptions(text) {
    const [, quoted, word] = CYCLE.exec(text) ?? [];
    const cycle = quoted ?? word;
    const unknown = /(?:^|\s)(--\S+)/.exec(text.replace(CYCLE, "").replace(ALL, ""))?.[1];
    return { all: ALL.test(text), cycle, unknown: cycle === undefined || (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isCycleName */ .aT)(cycle) ? unknown : "--cycle" };
}
const discuss = {
    name: "discuss",
    usage: USAGE,
    meaning: "Start the design interview: one question at a time, each answer a recorded decision.",
    rule({ facts, text }) {
        const { unknown } = discussOptions(text);
        if (!unknown)
            return { reply: "Starting the interview.", effect: { type: "request", command: "discuss" } };
        const usage = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .typed */ .nE)(facts.config, `discuss ${USAGE}`);
        return {
            reply: `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(unknown)} is not an option here, or lacks its value. Use ${usage}; ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)("design-gate discuss")} in a terminal has more.`,
        };
    },
};


/***/ }),

/***/ 95312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ review),
/* harmony export */   RK: () => (/* binding */ reviewable),
/* harmony export */   SO: () => (/* binding */ UNNAMED_PREVIEW)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72527);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61531);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20647);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71138);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47615);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51114);







const USAGE = "[path or URL] [--personas LIST] [--deep]";
/** The name of a preview that no host named. */
const UNNAMED_PREVIEW = "preview";
function obstacleOf({ id }, facts) {
    return facts.documents.find((document) => document.id === id)?.problem;
}
/** Those that this run could review without replacing a model's round by a lesser one. */
function reviewable(subjects, facts) {
    return subjects.filter((subject) => subject.kind === "design"
        ? !obstacleOf(subject, facts) && (facts.run.hasModel || !subject.round?.withModel)
        : facts.previews.some(({ name, status }) => name === subject.id && status === "ready"));
}
function parseArguments(text) {
    const list = /(?:^|\s)--personas[=\s]\s*([+-]?\w[\w-]*(?:\s*,\s*[+-]?\w[\w-]*)*)/i;
    const deep = /(?:^|\s)--deep(?=\s|$)/i;
    const rest = text.replace(list, "").replace(deep, "").trim();
    return {
        target: rest.replace(/^[`"'<](.*)[`"'>]$/, "$1"),
        personas: list
            .exec(text)?.[1]
            ?.toLowerCase()
            .split(/\s*,\s*/),
        deep: deep.test(text) || undefined,
        unknown: /(?:^|\s)(--\S+)/.exec(rest)?.[1],
    };
}
function choose(target, situation) {
    const { gate, facts, hasFile } = situation;
    if (/^https?:\/\//i.test(target) && URL.canParse(target)) {
        const url = new URL(target);
        if (url.username || url.password)
            return { refusal: "That URL holds a password. Change it, and pass it through `preview-headers`." };
        if (!facts.config.preview.enabled)
            return { refusal: "`preview.enabled` is off, so no preview is reviewed." };
        const previews = gate.subjects.filter((subject) => subject.kind === "preview");
        const same = previews.find((preview) => preview.url === url.href) ?? (previews.length === 1 ? previews[0] : undefined);
        // Another address for a commit that is already blocked would clear its blockers with no change to it.
        const isBlocked = same?.seen?.version === facts.head && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .blockersOf */ .be)(same.findings).length > 0;
        if (isBlocked && same.url !== url.href && !(0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverride */ .U_)(situation))
            return { refusal: _authority_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_BLOCKERS */ .tn };
        return { subjects: [same?.id ?? UNNAMED_PREVIEW], url: url.href };
    }
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(target.replace(/^\//, ""));
    const named = gate.subjects.filter(({ name }) => name === target || name.normalize() === path.normalize());
    const isPath = named.length === 0 && /\/|\.\w+$/.test(target);
    if (isPath && !path.startsWith("..") && hasFile(path))
        return { subjects: [path], path };
    if (isPath)
        return { refusal: `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(target)} is neither a file of this commit nor an HTTP URL.` };
    // Any other words, such as "please", are only words.
    const wanted = named.length > 0 ? named : gate.subjects;
    const subjects = reviewable(wanted, facts).map(({ id }) => id);
    if (subjects.length > 0 || gate.problems.includes(_history_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORDS_LOST */ .Gw))
        return { subjects };
    const [obstacle] = wanted.length > 0 ? wanted.flatMap((subject) => obstacleOf(subject, facts) ?? []) : gate.problems;
    if (obstacle)
        return { refusal: (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemText */ .f)(obstacle, facts.config) };
    if (wanted.length === 0)
        return {
            refusal: `There is nothing to review. Name a file or a preview: ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .nE)(facts.config, `review ${USAGE}`)}.`,
        };
    if (wanted.some(({ kind }) => kind === "design"))
        return { refusal: "This run has no model key, so the last round stands." };
    return {
        refusal: `This run has no live preview of this commit. Give its address, ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .nE)(facts.config, "review URL")}, or re-run the workflow that builds it.`,
    };
}
const review = {
    name: "review",
    aliases: ["review-design", "design-panel"],
    usage: USAGE,
    meaning: "Review now: a retry, a fork, a draft, or a file outside the configured paths.",
    rule(situation) {
        const { facts, gate, text } = situation;
        const { target, personas, deep, unknown } = parseArguments(text);
        if (unknown)
            return {
                reply: `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(unknown)} is not an option, or lacks its value. Use ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .nE)(facts.config, `review ${USAGE}`)}.`,
            };
        const choice = choose(target, situation);
        if ("refusal" in choice)
            return { reply: choice.refusal };
        const renewsBudget = facts.run.hasModel && gate.budgetLeft <= 0;
        const what = choice.path ?? choice.url;
        return {
            reply: `Reviewing${what ? ` ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(what)}` : ""} now.${renewsBudget ? ` Another ${facts.config.budget} USD is granted.` : ""}`,
            effect: { type: "review", ...choice, personas, deep, renewsBudget },
        };
    },
};


/***/ }),

/***/ 65030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YC: () => (/* binding */ ruleOn),
/* harmony export */   ZF: () => (/* binding */ MAX_CALLS),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72527);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66246);
/* harmony import */ var _fold_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75596);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90058);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47615);






const MAX_CALLS = 10;
const MAX_TEXT = 8000;
/** Past this, someone without permission gets no more replies, so that they cannot make the gate flood a thread. */
const MAX_DENIALS = 3;
function ruleOnCall({ command, text }, situation) {
    const denied = (0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .denial */ .Kp)(command, situation);
    if (denied)
        return { reply: denied };
    if (text.length > MAX_TEXT) {
        return { reply: `That text is over ${MAX_TEXT} characters, so nothing was done. Shorten it, or put it in a file.` };
    }
    return command.rule(situation);
}
function isIgnored(facts, actor, calls) {
    if ((0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .isWriter */ .Ui)({ actor }))
        return false;
    if ((0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .isAuthor */ .ad)({ actor, facts }) && calls.some(({ command }) => command.alsoFor === "author"))
        return false;
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(facts.ledger.records, "reply").filter(({ by }) => by === actor.login).length >= MAX_DENIALS;
}
/** The records and the one reply for a comment's commands. Each command sees what those before it did. */
function ruleOn(invocation, actor, before, hasFile) {
    const { comment, at, sawHead } = invocation;
    const saw = (record) => (comment === undefined ? sawHead : comment > record.afterComment) &&
        Date.parse(before.ledger.postedAt.get(record.key) ?? at) <= Date.parse(at);
    const drafts = [];
    const replies = invocation.calls.slice(0, MAX_CALLS).map((call, index) => {
        const facts = { ...before, ledger: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withRecords */ .lm)(before.ledger, (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .stamp */ .iE)(before.ledger, drafts, 0)) };
        const text = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .Q)(call.text);
        const { reply, effect, text: kept = text, } = ruleOnCall(call, { facts, gate: (0,_fold_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .A)(facts), actor, text, sawHead, saw, hasFile });
        const ruling = { key: `${invocation.key}:${index}`, head: facts.head, by: actor.login, comment };
        drafts.push(effect ? { ...ruling, text: kept, ...effect } : { ...ruling, text: "", type: "reply" });
        return `**${call.command.title ?? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(`/${call.command.name}`)} from ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(actor.login)}**\n\n${reply}`;
    });
    if (invocation.calls.length > MAX_CALLS)
        replies.push(`Only the first ${MAX_CALLS} commands of a comment are carried out.`);
    return { drafts, reply: replies.join("\n\n") };
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ source)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72527);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51114);



const USAGE = "ISSUE, FILE, URL, TEXT or none";
const source = {
    name: "source",
    usage: USAGE,
    meaning: "Name the request that the design answers to. Words after an issue, a file or a URL are added to its text.",
    multiline: true,
    rule({ facts, text }) {
        if (text === "")
            return { reply: `Name it: ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .typed */ .nE)(facts.config, `source ${USAGE}`)}.` };
        return { reply: `The primary source is now: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(text, 300))}`, effect: { type: "source" } };
    },
};


/***/ }),

/***/ 51114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ PREFIX),
/* harmony export */   Xi: () => (/* binding */ idAndRest),
/* harmony export */   nE: () => (/* binding */ typed)
/* harmony export */ });
const PREFIX = "design-gate";
/** A command as this repository must type it, as a Markdown code span. */
function typed(config, command) {
    return config.commands.prefixOnly ? `\`/${PREFIX} ${command}\`` : `\`/${command}\``;
}
/** Splits `ID words`, where the id may be in backticks or end in a colon or comma. */
function idAndRest(text) {
    const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
    return [id, rest];
}


/***/ }),

/***/ 8402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   Pt: () => (/* binding */ writingRefusal),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   Up: () => (/* binding */ fix)
/* harmony export */ });
/* harmony import */ var _findings_fixable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82585);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93364);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51114);





/** Why a command that needs a model cannot run, if it cannot. */
function writingRefusal({ facts, gate }) {
    if (!facts.run.hasModel)
        return "That needs a model, and this run has no key for one. Nothing was changed.";
    if (gate.budgetLeft > 0)
        return undefined;
    return `The budget is spent, so nothing was changed. ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .typed */ .nE)(facts.config, "review")} grants another.`;
}
/** The ids among a command's words. Any other word, such as "please", is only a word. */
function idsIn(text) {
    return text.toLowerCase().match(/[a-z][a-z0-9]*(?:-[a-z0-9]+)+/g) ?? [];
}
function fixRefusal({ facts, gate, text }) {
    const documents = (0,_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .u)(gate);
    if (documents.length === 0)
        return `There is no design document to fix. ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .typed */ .nE)(facts.config, "draft")} writes one.`;
    const open = documents.flatMap(({ findings }) => findings);
    const ids = idsIn(text);
    for (const id of ids) {
        const finding = open.find((each) => each.id === id);
        if (!finding)
            return `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(id, 80))} is not an open finding of a document. The summary shows each one's id.`;
        if (!(0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_4__/* .isFixable */ .G)(finding))
            return `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)} is one that only a person can fix.`;
    }
    const hasWork = ids.length > 0 || (0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_4__/* .fixedByDefault */ .x)(open).length > 0 || documents.some(({ due }) => due);
    return hasWork ? undefined : "There is no open finding that a model can fix.";
}
const fix = {
    name: "fix",
    usage: "[ids]",
    meaning: "Revise the document for these findings, or for all that are open, commit that, and review it.",
    rule(situation) {
        const refusal = writingRefusal(situation) ?? fixRefusal(situation);
        return refusal ? { reply: refusal } : { reply: "Working on a fix.", effect: { type: "request", command: "fix" } };
    },
};
const draft = {
    name: "draft",
    meaning: "Write a design from the primary source, the recorded decisions and the standards.",
    rule(situation) {
        const refusal = writingRefusal(situation);
        return refusal ? { reply: refusal } : { reply: "Drafting now.", effect: { type: "request", command: "draft" } };
    },
};


/***/ }),

/***/ 10787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: () => (/* binding */ isSigned),
/* harmony export */   KQ: () => (/* binding */ holdsRecord),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   on: () => (/* binding */ readPart),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* unused harmony export PART_LENGTH */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);




// How records hide in a post: <!-- design-gate:record v1 PART/PARTS SEAL BASE64 --> as its first line.
// Only the first line counts, so text that a post quotes further down can never pass for a record.
const FORMAT = "v1";
const PREFIX = "<!-- design-gate:record ";
/** Leaves more than half of GitHub's 65,536 bytes for the text that people read. */
const PART_LENGTH = 28_000;
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
function isSigned(seal) {
    return seal.startsWith("hmac:");
}
function sealOf(data, { repositoryId, pull, secret }) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)("sha256", secret ?? "").update(`${FORMAT} ${repositoryId} ${pull} ${data}`);
    return `${secret ? "hmac" : "sum"}:${digest.digest("hex")}`;
}
/** A line for each post. The last goes in the post that announces the records, which is therefore written last. */
function pack(records, sealing) {
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(JSON.stringify(records)).toString("base64");
    const count = Math.ceil(data.length / PART_LENGTH);
    const seal = sealOf(data, sealing);
    return Array.from({ length: count }, (_, index) => {
        const marker = `${PREFIX}${FORMAT} ${index + 1}/${count} ${seal}`;
        return { marker, line: `${marker} ${data.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)} -->` };
    });
}
function holdsRecord(body) {
    return body.startsWith(PREFIX);
}
function readPart(body) {
    const match = /^(\S+) (\d{1,3})\/(\d{1,3}) (\S+) (\S+) -->/.exec(body.slice(PREFIX.length));
    if (!match || match[1] !== FORMAT)
        return undefined;
    const [, , index, count, seal = "", data = ""] = match;
    return { index: Number(index), count: Number(count), seal, data };
}
function isAuthentic(data, seal, sealing) {
    // A run that lacks the secret cannot check a signature, and goes by the author alone.
    if (!sealing.secret && isSigned(seal))
        return true;
    const [given, expected] = [Buffer.from(seal), Buffer.from(sealOf(data, sealing))];
    return given.length === expected.length && (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.timingSafeEqual)(given, expected);
}
/** Undefined when a part is missing, the seal is wrong, or the content is not records. */
function unpack(last, parts, sealing) {
    const earlier = Array.from({ length: Math.max(last.count - 1, 0) }, (_, index) => parts.find((part) => part.seal === last.seal && part.index === index + 1)?.data);
    const data = [...earlier, last.data].join("");
    if (!isAuthentic(data, last.seal, sealing))
        return undefined;
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(Buffer.from(data, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
        return zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_records_js__WEBPACK_IMPORTED_MODULE_2__/* .recordSchema */ .fi).parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 85533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ previewAttempt),
/* harmony export */   x: () => (/* binding */ foldPreviews)
/* harmony export */ });
/* harmony import */ var _findings_preview_blocking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38216);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
/* harmony import */ var _commands_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95312);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20647);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48141);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71138);






const BUILD_FAILED = {
    problem: "There is no preview to review.",
    cause: "Its build failed or was cancelled.",
    fix: "Mend the build and push again, or deploy this commit again.",
};
const NO_PERSONAS = {
    problem: "The personas have not reviewed this preview.",
    cause: "`preview.judged-block` is on, and no model ran: there was no key or budget, or it is a draft or a fork.",
    fix: "Comment `/review`.",
};
function overdue(minutes) {
    return {
        problem: "There is no preview to review.",
        cause: `None was reviewed within ${minutes} minutes of this commit.`,
        fix: "Deploy this commit, or comment `/review URL` with its address.",
    };
}
/** What an unfinished round is tried again for: another push or re-run, another address, or an input that it lacked. */
function previewAttempt(facts, preview) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(facts.run.attempt, preview.url, preview.inputs);
}
function problemOfRound(round, { config }) {
    if (!round.review)
        return round.failure;
    const mustJudge = config.preview.judgedBlock && (0,_findings_preview_blocking_js__WEBPACK_IMPORTED_MODULE_0__/* .applyBlocking */ .yM)(round.review, config.preview).failOn !== "never";
    return (0,_findings_preview_blocking_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteBecause */ .tD)(round.review, config.preview) ?? (mustJudge && !round.withModel ? NO_PERSONAS : undefined);
}
/** The round that should run now, if this run has the preview. */
function dueOf(id, preview, rounds, facts, history) {
    if (preview?.status !== "ready")
        return undefined;
    const request = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .openRequest */ .Gh)(history, id, rounds);
    const withModel = request ? facts.run.hasModel : (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mayUseModelUnasked */ .px)(facts) && history.budgetLeft > 0;
    const due = {
        key: `round:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)("preview", id, facts.head, withModel, request?.key, rounds.length)}`,
        withModel,
        request,
    };
    if (request)
        return due;
    if (preview.onRequest || (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .overrideOf */ .Oe)(history, id, facts.head) || (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .holdOf */ .nv)(facts, history, id, facts.head))
        return undefined;
    const onHead = rounds.filter(({ version }) => version === facts.head);
    const current = onHead.at(-1);
    if (!current)
        return due;
    if (current.review && withModel && !onHead.some((round) => round.withModel))
        return due;
    const isTried = onHead.some(({ attempt }) => attempt === previewAttempt(facts, preview));
    return problemOfRound(current, facts) && !isTried ? due : undefined;
}
function foldPreview(id, facts, history) {
    const preview = facts.previews.find(({ name }) => name === id);
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "preview-round").filter(({ subject }) => subject === id);
    // Until this commit's preview is reviewed, the last one speaks for it: an empty commit clears nothing.
    const onHead = rounds.filter(({ version }) => version === facts.head);
    const round = onHead.at(-1) ?? rounds.at(-1);
    const seen = onHead.findLast(({ review }) => review) ?? rounds.findLast(({ review }) => review);
    const dismissed = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .dismissedIn */ .ZM)(history, id);
    const open = seen?.review?.findings.filter((finding) => !dismissed.some((closed) => closed.id === finding.id));
    const review = seen?.review && open && (0,_findings_preview_blocking_js__WEBPACK_IMPORTED_MODULE_0__/* .applyBlocking */ .yM)({ ...seen.review, findings: open }, facts.config.preview);
    const subject = {
        kind: "preview",
        id,
        name: id,
        version: facts.head,
        state: "approved",
        findings: review?.findings ?? [],
        round,
        seen,
        review,
        dismissed,
        url: preview?.url ?? round?.url,
    };
    const due = dueOf(id, preview, rounds, facts, history);
    if (due)
        return { ...subject, state: "reviewing", due };
    const isCurrent = onHead.length > 0;
    const isAwaited = !isCurrent && preview?.status !== "skipped" && (facts.previewRequired || preview?.isPromised === true);
    if (!round && !isAwaited && preview?.status !== "ready")
        return undefined;
    const isLost = round !== undefined && !history.trusted.includes(round);
    const hold = isCurrent || preview?.status !== "ready" ? undefined : (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .holdOf */ .nv)(facts, history, id, facts.head);
    const problem = isLost ? _history_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORDS_LOST */ .Gw : (hold ?? (round && problemOfRound(round, facts)));
    const hasBlockers = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .blockersOf */ .be)(subject.findings).length > 0;
    const override = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .overrideOf */ .Oe)(history, id, facts.head);
    if (override)
        return hasBlockers || problem || !isCurrent ? { ...subject, state: "overridden", approval: override } : subject;
    const accepted = round && history.approvals.findLast(({ overridden }) => overridden.some((bound) => bound.round === round.key));
    if (hasBlockers && !accepted)
        return { ...subject, state: "needs_revision", problem };
    if (isAwaited && !hold) {
        const { deadlineMinutes } = facts.config.preview;
        if (preview?.status === "failed")
            return { ...subject, state: "incomplete", problem: BUILD_FAILED };
        if (facts.minutesSinceHead >= deadlineMinutes)
            return { ...subject, state: "incomplete", problem: overdue(deadlineMinutes) };
        return { ...subject, state: "waiting_for_preview" };
    }
    if (accepted && !hold && (hasBlockers || problem))
        return { ...subject, state: "overridden", approval: accepted };
    if (problem)
        return { ...subject, state: "incomplete", problem };
    return round && subject;
}
/** Every preview that this commit has, that an earlier commit had, or that the config expects. */
function foldPreviews(facts, history) {
    if (!facts.config.preview.enabled || facts.configBroken)
        return [];
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "preview-round");
    const ids = new Set([...facts.previews.map(({ name }) => name), ...rounds.map(({ subject }) => subject)]);
    for (const name of facts.previewsLeftOut ?? [])
        ids.delete(name);
    if (ids.size === 0 && facts.previewRequired)
        ids.add(_commands_review_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNAMED_PREVIEW */ .SO);
    const subjects = [...ids].flatMap((id) => foldPreview(id, facts, history) ?? []);
    // A preview that a person once gave by its URL is the same site as the one that a host names later.
    const isReplaced = (subject) => subject.id === _commands_review_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNAMED_PREVIEW */ .SO &&
        !facts.previews.some(({ name }) => name === _commands_review_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNAMED_PREVIEW */ .SO) &&
        // Among several, nothing says which one it was, so its blockers stay for a person to clear.
        (subjects.length === 2 || subject.state !== "needs_revision") &&
        rounds.some(({ subject: other, review, seq }) => other !== _commands_review_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNAMED_PREVIEW */ .SO && review && seq > (subject.round?.seq ?? 0));
    return subjects.filter((subject) => !isReplaced(subject));
}


/***/ }),

/***/ 75596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ fold)
});

// EXTERNAL MODULE: ./lib/findings/fixable.js
var findings_fixable = __webpack_require__(82585);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
;// CONCATENATED MODULE: ./lib/gate/auto-fix.js




/** The gate's own fixes that led to this version, the latest first. Empty for a text that a person pushed. */
function chainTo(version, fixes) {
    const at = fixes.findLastIndex(({ to }) => to === version);
    const fix = fixes[at];
    return fix ? [fix, ...chainTo(fix.version, fixes.slice(0, at))] : [];
}
/** A fix of this very text was tried, or the one that made it closed nothing, and no person has stepped in since. */
function hasStalled({ version, findings }, fixes, history) {
    const steppedInAt = (0,gate_records/* ofType */.gp)(history.all, "iterate", "source").at(-1)?.seq ?? 0;
    const stillOpen = (id) => findings.some((finding) => finding.id === id);
    return fixes.some((fix) => fix.seq > steppedInAt && (fix.version === version || (fix.to === version && fix.findings.every(stillOpen))));
}
/** Adds the fix that an autonomous mode now owes a document, or the reason why it has stopped. */
function withAutoFix(subject, document, facts, history) {
    const { mode } = facts.config;
    const isAutonomous = mode === "autonomous" || mode === "mostly_autonomous";
    if (!isAutonomous || !(0,gate_history/* mayUseModelUnasked */.px)(facts) || history.shelved || subject.approval)
        return subject;
    if (!subject.round?.withModel || (subject.state !== "needs_revision" && subject.state !== "approved"))
        return subject;
    const fixes = (0,gate_records/* ofType */.gp)(history.all, "fix").filter((fix) => fix.subject === subject.id);
    const fixable = (0,findings_fixable/* fixedByDefault */.x)(subject.findings);
    const isUntried = ({ id, blocking }) => !blocking && !fixes.some((fix) => fix.findings.includes(id));
    const suggestions = mode === "autonomous" ? fixable.filter(isUntried) : [];
    const blockers = (0,verdict/* blockersOf */.be)(fixable);
    const stops = [
        ["critical", mode !== "autonomous" && (0,verdict/* blockersOf */.be)(subject.findings).some(({ severity }) => severity === "critical")],
        ["source", !document.hasSource],
        ["budget", history.budgetLeft <= 0],
        ["stalled", hasStalled(subject, fixes, history)],
    ];
    const stop = stops.find(([, applies]) => applies)?.[0];
    if (subject.state === "needs_revision") {
        const fixStop = stop ?? (blockers.length === 0 ? "unfixable" : undefined);
        return fixStop ? { ...subject, fixStop } : { ...subject, fixDue: [...blockers, ...suggestions] };
    }
    const isPolished = chainTo(subject.version, fixes).some(({ polish }) => polish);
    if (stop || isPolished || suggestions.length === 0)
        return subject;
    // The check stays pending, so that nothing merges just before its text changes.
    return { ...subject, state: "reviewing", fixDue: suggestions };
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/gate/guidance.js



function guidanceId(ruling) {
    return `guidance-${ruling.seq}`;
}
function guidanceGivenOn({ id, version }, records) {
    return (0,gate_records/* ofType */.gp)(records, "iterate")
        .filter(({ guided }) => (0,gate_records/* binds */.fO)(guided, id, version))
        .map(guidanceId);
}
/** The guidance from `/iterate` that a document has yet to meet, as blockers in the name of whoever gave it. */
function openGuidance(document, records, documents) {
    const rounds = (0,gate_records/* ofType */.gp)(records, "design-round");
    return (0,gate_records/* ofType */.gp)(records, "iterate").flatMap((ruling) => {
        if (!ruling.guided.some(({ subject }) => subject === document.id))
            return [];
        const id = guidanceId(ruling);
        const changed = documents.filter((other) => !(0,gate_records/* binds */.fO)(ruling.guided, other.id, other.version));
        // Guidance given on several documents is met by whichever it was about. A revert of that one opens it again.
        const isMet = rounds.some((round) => round.review.guidanceMet.includes(id) && changed.some((other) => other.id === round.subject));
        if (isMet)
            return [];
        // With no model to judge the changed text, a person does.
        const onThisVersion = rounds.filter((round) => round.subject === document.id && round.version === document.version);
        const isUnjudged = changed.includes(document) && onThisVersion.at(-1)?.withModel === false;
        return {
            id,
            source: `@${ruling.by}`,
            basis: "judged",
            severity: "high",
            blocking: !isUnjudged,
            unverified: isUnjudged || undefined,
            impact: finding/* SEVERITY_WEIGHT */.hR.high,
            title: (0,clip/* clip */.$)(ruling.text.replace(/\s+/g, " "), 120),
            why: ruling.text,
            fix: "Change the document so that it meets this guidance.",
            locations: [{ path: document.path, line: 1 }],
        };
    });
}

// EXTERNAL MODULE: ./lib/gate/interview.js
var interview = __webpack_require__(69672);
;// CONCATENATED MODULE: ./lib/gate/fold-document.js






/** How many rounds have failed since one last passed, and how many may. */
function countRounds(id, history, maxRounds, openBlockers) {
    let count = { failed: 0, limit: maxRounds, number: 1 };
    for (const record of history.all) {
        if (record.type === "iterate" && record.renewed.includes(id))
            count.limit = count.failed + maxRounds;
        if (record.type !== "design-round" || record.subject !== id)
            continue;
        count.number = count.failed + 1;
        if ((0,verdict/* hasFailedReviewer */.NA)(record.review) || (record.draft && !record.withModel))
            continue;
        const blockers = openBlockers(record);
        // A round with no model only carries the reviewers' blockers along: nobody has judged the new text.
        if (!record.withModel && blockers.length > 0 && blockers.every(({ basis }) => basis === "judged"))
            continue;
        count = blockers.length > 0 ? { ...count, failed: count.failed + 1 } : { ...count, failed: 0, limit: maxRounds };
    }
    return count;
}
/** The sign-off that covers this round. Anything beyond routine must have been in view when it was given. */
function signOffOf(history, round, isRoutine) {
    return history.approvals.findLast(({ signedOff, overridden, seq }) => (0,gate_records/* binds */.fO)([...signedOff, ...overridden], round.subject, round.version) && (isRoutine || seq > round.seq));
}
/** Whether the round that stands should give way to a fuller one, with nobody asking. */
function isWorthRepeating(round, rounds, facts, history) {
    if (!(0,gate_history/* mayUseModelUnasked */.px)(facts) || history.budgetLeft <= 0)
        return false;
    if (!round.withModel)
        return true;
    const isTried = rounds.some(({ version, attempt }) => version === round.version && attempt === facts.run.attempt);
    return (0,verdict/* hasFailedReviewer */.NA)(round.review) && !isTried;
}
/** What fixes have asked about findings that are still open. */
function fixQuestions(history, subject, open) {
    const asked = (0,gate_records/* ofType */.gp)(history.all, "fix").flatMap((fix) => (fix.subject === subject ? fix.questions : []));
    return [...new Map(asked.map((question) => [question.id, question])).values()]
        .filter(({ finding }) => open.some(({ id }) => id === finding))
        .map(({ id, text }) => ({ id, source: "fix", text, required: false }));
}
function foldDocument(document, facts, history) {
    const { id, version, setup } = document;
    const rounds = (0,gate_records/* ofType */.gp)(history.all, "design-round").filter(({ subject }) => subject === id);
    const round = (0,gate_records/* ofType */.gp)(history.trusted, "design-round").findLast((candidate) => candidate.subject === id && candidate.version === version && candidate.setup === setup);
    const dismissed = (0,gate_history/* dismissedIn */.ZM)(history, id);
    const isOpen = (finding) => !dismissed.some((closed) => closed.id === finding.id);
    const guidance = openGuidance(document, history.all, facts.documents).filter(isOpen);
    const afterRulings = ({ review }) => ({
        ...review,
        findings: [...guidance, ...review.findings.filter(isOpen)],
        questions: [...review.questions, ...fixQuestions(history, id, review.findings.filter(isOpen))].filter((question) => !(0,interview/* answerTo */.oy)(history.trusted, question)),
    });
    const count = countRounds(id, history, facts.config.design.maxRounds, ({ review }) => (0,verdict/* blockersOf */.be)(review.findings).filter(isOpen));
    const isEscalated = count.failed >= count.limit;
    const override = (0,gate_history/* overrideOf */.Oe)(history, id, version);
    const shown = round ?? (isEscalated || override ? rounds.at(-1) : undefined);
    const review = shown && afterRulings(shown);
    const subject = {
        kind: "design",
        id,
        name: document.path,
        version,
        state: "incomplete",
        findings: review?.findings ?? guidance,
        round,
        review,
        rounds,
        roundNumber: count.number,
        roundLimit: Math.max(count.limit, count.number),
        waits: [],
        guidance,
        guidedHere: guidanceGivenOn(document, history.all),
        dismissed,
    };
    const reviewing = (withModel, request) => ({
        ...subject,
        state: "reviewing",
        roundNumber: count.failed + 1,
        roundLimit: Math.max(count.limit, count.failed + 1),
        // A run with no model leaves a model's round alone.
        due: round?.withModel && !withModel
            ? undefined
            : { key: `round:${(0,hash/* hashOf */.q)(id, version, setup, withModel, request?.key, rounds.length)}`, withModel, request },
    });
    const overridden = override && { ...subject, state: "overridden", approval: override };
    if (document.problem)
        return overridden ?? { ...subject, problem: document.problem };
    const request = (0,gate_history/* openRequest */.Gh)(history, id, rounds);
    if (request)
        return reviewing(facts.run.hasModel, request);
    const hold = (0,gate_history/* holdOf */.nv)(facts, history, id, version);
    if (!round || !review) {
        if (overridden)
            return overridden;
        if (hold)
            return { ...subject, problem: hold };
        if (isEscalated)
            return { ...subject, state: "escalated" };
        const withModel = (0,gate_history/* mayUseModelUnasked */.px)(facts);
        if (withModel && history.budgetLeft <= 0)
            return { ...subject, problem: (0,gate_history/* budgetSpent */.m2)(facts.config.budget) };
        return reviewing(withModel);
    }
    if (!override && !hold && !isEscalated && isWorthRepeating(round, rounds, facts, history))
        return reviewing(true);
    const { state, waits } = (0,verdict/* documentVerdict */.lU)(review, facts.config.mode);
    if (state === "incomplete")
        return overridden ?? { ...subject, problem: review.reviewers.find(({ failure }) => failure)?.failure };
    if (state === "needs_revision")
        return overridden ?? { ...subject, state: isEscalated ? "escalated" : state };
    const approval = signOffOf(history, round, waits.every((wait) => wait === "sign-off"));
    if (approval)
        return { ...subject, state: "approved", approval };
    // An answer alone passes nothing: the reviewers hear it, or else a person signs off.
    const unheard = waits.includes("question") ? [] : (0,interview/* unheardAnswers */.Xd)(history.trusted, round);
    if (unheard.length > 0) {
        const mayHear = !hold && facts.run.hasModel && history.budgetLeft > 0;
        if (mayHear && unheard.every(({ byWriter, seq }) => byWriter && seq > round.seq))
            return reviewing(true);
        return { ...subject, state: "awaiting_approval", waits: [...new Set([...waits, "sign-off"])] };
    }
    // Its last blocker was dismissed, so its round had no scope check. A person need not wait for that one call.
    const owesScope = waits.includes("scope") && !review.scope && round.review.findings.some(verdict/* holdsApproval */.Ui);
    const mayAsk = (0,gate_history/* mayUseModelUnasked */.px)(facts) && !hold && history.budgetLeft > 0;
    return { ...subject, state, waits, due: owesScope && mayAsk ? reviewing(true).due : undefined };
}

// EXTERNAL MODULE: ./lib/gate/fold-preview.js
var fold_preview = __webpack_require__(85533);
// EXTERNAL MODULE: ./lib/gate/state.js
var state = __webpack_require__(28910);
;// CONCATENATED MODULE: ./lib/gate/fold.js






function requestsIn(records) {
    // One step takes up all the answers before it.
    const lastAnswer = (0,gate_records/* ofType */.gp)(records, "answer").at(-1);
    return (0,gate_records/* ofType */.gp)(records, "request", "iterate", "answer").flatMap((record) => {
        if (record.type === "request")
            return record;
        if (record.type === "answer")
            return record === lastAnswer ? { ...record, type: "request", command: "answer" } : [];
        return record.redesign ? { ...record, type: "request", command: "redesign" } : [];
    });
}
/** The state of a pull request, from its records and the facts of the moment alone. */
function fold(facts) {
    const history = (0,gate_history/* readHistory */.Lu)(facts);
    const documents = facts.documents.map((document) => withAutoFix(foldDocument(document, facts, history), document, facts, history));
    // After escalation a push costs nothing. Its preview is still measured, since only this run may hold the folder.
    const isEscalated = documents.some(({ state }) => state === "escalated");
    const previews = (0,fold_preview/* foldPreviews */.x)(facts, isEscalated ? { ...history, budgetLeft: 0 } : history);
    const subjects = [...documents, ...previews];
    // A lost record may have been the only trace of a subject, so the loss itself must hold the gate.
    const gap = (0,gate_records/* ofType */.gp)(history.all, "gap").at(-1);
    // An override of this head must still show as one.
    const isMadeGood = (0,gate_records/* ofType */.gp)(history.trusted, "review", "iterate", "design-round", "preview-round").length > 0 ||
        history.approvals.some((ruling) => ruling.overridden.length > 0 || (ruling.overridesProblems && ruling.head !== facts.head));
    const isLossOpen = facts.ledger.damage || (gap !== undefined && !isMadeGood);
    const problems = isLossOpen && subjects.length === 0 ? [...facts.problems, gate_history/* RECORDS_LOST */.Gw] : facts.problems;
    const problemsOverride = history.approvals.findLast((ruling) => ruling.overridesProblems && ruling.head === facts.head);
    const states = subjects.map(({ state }) => state);
    if (problems.length > 0)
        states.push(problemsOverride ? "overridden" : "incomplete");
    if (history.shelved)
        states.push(history.shelved.state);
    const answered = new Set((0,gate_records/* ofType */.gp)(history.all, "result").map(({ request }) => request));
    return {
        state: (0,state/* worst */.QZ)(states),
        subjects,
        problems,
        problemsOverride,
        shelved: history.shelved,
        requests: requestsIn(history.trusted).filter(({ key }) => !answered.has(key)),
        usage: history.usage,
        seconds: (0,gate_records/* ofType */.gp)(history.all, "design-round", "preview-round").reduce((sum, round) => sum + round.seconds, 0),
        budgetLeft: history.budgetLeft,
    };
}


/***/ }),

/***/ 93364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ isPaused),
/* harmony export */   u: () => (/* binding */ documentsOf)
/* harmony export */ });
/** Nothing is spent unasked until a person takes the pull request up again. */
function isPaused({ shelved, state }) {
    return shelved !== undefined || state === "escalated";
}
function documentsOf({ subjects }) {
    return subjects.filter((subject) => subject.kind === "design");
}


/***/ }),

/***/ 20647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ openRequest),
/* harmony export */   Gw: () => (/* binding */ RECORDS_LOST),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Oe: () => (/* binding */ overrideOf),
/* harmony export */   ZM: () => (/* binding */ dismissedIn),
/* harmony export */   m2: () => (/* binding */ budgetSpent),
/* harmony export */   nv: () => (/* binding */ holdOf),
/* harmony export */   px: () => (/* binding */ mayUseModelUnasked)
/* harmony export */ });
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90058);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);



function readHistory({ ledger, config }) {
    const all = ledger.records;
    const trusted = ledger.damage ? [] : (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceGap */ .dd)(all);
    const lastIterate = trusted.findLastIndex((record) => record.type === "iterate");
    const lastWord = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "shelve", "iterate", "approve").at(-1);
    const renewedAt = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "review").findLast((record) => record.renewsBudget)?.seq ?? 0;
    const usageAfter = (seq) => (0,_model_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .totalUsage */ .GG)([...all, ...ledger.repeats].flatMap((record) => (record.seq > seq && record.usage) || []));
    return {
        all,
        trusted,
        approvals: (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(trusted.slice(lastIterate + 1), "approve"),
        shelved: lastWord?.type === "shelve" ? lastWord : undefined,
        usage: usageAfter(0),
        budgetLeft: config.budget - usageAfter(renewedAt).costUsd,
    };
}
/** The latest command that asked for a round of this subject, until a round answers it. */
function openRequest(history, subject, rounds) {
    const request = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(history.trusted, "review", "iterate").findLast(({ subjects }) => subjects.includes(subject));
    if (!request || rounds.some((round) => round.request === request.key))
        return undefined;
    const overriddenSince = history.approvals.some(({ seq, overridden }) => seq > request.seq && overridden.some((bound) => bound.subject === subject));
    return overriddenSince ? undefined : request;
}
function overrideOf(history, subject, version) {
    return history.approvals.findLast(({ overridden }) => (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .binds */ .fO)(overridden, subject, version));
}
function dismissedIn(history, subject) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(history.trusted, "dismiss").flatMap((ruling) => (ruling.subject === subject ? ruling.finding : []));
}
function mayUseModelUnasked(facts) {
    return facts.run.hasModel && !facts.draft && !facts.outsider;
}
const RECORDS_LOST = {
    problem: "The gate's records on this pull request cannot be trusted.",
    cause: "One of its comments or reviews was deleted or edited, or the state secret changed.",
    fix: "Comment `/review` for a fresh review, or `/approve REASON` to override.",
};
/** Why a version with no round may not get one unasked, if it may not. */
function holdOf(facts, history, subject, version) {
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(history.all, "gap").at(-1);
    if (facts.ledger.damage || (gap && (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .binds */ .fO)(gap.subjects, subject, version)))
        return RECORDS_LOST;
    if (!facts.ledger.signed || facts.run.hasSecret)
        return undefined;
    return {
        problem: "This run cannot add to the gate's signed records.",
        cause: "It was not given the state secret.",
        fix: "Comment `/review`, and check that the workflow passes `state-secret`.",
    };
}
function budgetSpent(budget) {
    return {
        problem: "This version was not reviewed.",
        cause: `The pull request has spent its budget of ${budget} USD.`,
        fix: "Comment `/review` to grant another budget, or `/approve REASON` to override.",
    };
}


/***/ }),

/***/ 69672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ openTurn),
/* harmony export */   Xd: () => (/* binding */ unheardAnswers),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87623);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);


/** The turn whose question is waiting for an answer. */
function openTurn(records) {
    const turn = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "interview").at(-1);
    const isAnswered = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "answer").some(({ seq, question }) => seq > (turn?.seq ?? 0) && question.id === turn?.question?.id);
    return turn?.question && !isAnswered ? turn : undefined;
}
/** A skipped question stays open. */
function answerTo(records, { id }) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "answer").findLast(({ question, text }) => question.id === id && !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isSkip */ .yL)(text));
}
/** Answers to a round's required questions. Its reviewers said that they could not judge the design without them. */
function unheardAnswers(records, round) {
    return round.review.questions.flatMap((question) => (question.required && answerTo(records, question)) || []);
}


/***/ }),

/***/ 90058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SC: () => (/* binding */ readLedger),
/* harmony export */   dd: () => (/* binding */ sinceGap),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   lm: () => (/* binding */ withRecords)
/* harmony export */ });
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10787);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);


function openPosts(posts, sealing) {
    const holders = posts.filter((post) => (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsRecord */ .KQ)(post.body)).map((post) => ({ post, part: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .readPart */ .on)(post.body) }));
    const parts = holders.flatMap(({ part }) => part ?? []);
    const entries = [];
    const unreadable = [];
    for (const { post, part } of holders) {
        if (part && part.index < part.count)
            continue;
        // The gate never edits these posts, so without a signature to check, an edit is tampering.
        const records = part && (sealing.secret || !post.edited) ? (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .unpack */ .l1)(part, parts, sealing) : undefined;
        if (!part || !records)
            unreadable.push(post.name);
        else
            entries.push(...records.map((record) => ({ record, postedAt: post.createdAt, signed: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .isSigned */ .JI)(part.seal) })));
    }
    entries.sort((a, b) => a.record.seq - b.record.seq || a.postedAt.localeCompare(b.postedAt));
    return { entries, unreadable };
}
function readLedger(posts, witnesses, sealing) {
    const { entries, unreadable } = openPosts(posts, sealing);
    const postedAt = new Map();
    const records = [];
    const repeats = [];
    for (const entry of entries) {
        const isRepeat = postedAt.has(entry.record.key);
        (isRepeat ? repeats : records).push(entry.record);
        if (!isRepeat)
            postedAt.set(entry.record.key, entry.postedAt);
    }
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "gap").at(-1);
    const present = (gap?.seq ?? 0) + sinceGap(records).length;
    const count = Math.max(present, records.at(-1)?.seq ?? 0, ...witnesses.map((witness) => witness.records));
    const damaged = count > present || unreadable.some((name) => !gap?.unreadable.includes(name));
    return {
        records,
        repeats,
        postedAt,
        count,
        lastCommand: Math.max(gap?.lastCommand ?? 0, ...witnesses.map((witness) => witness.lastCommand), ...records.map((record) => ("by" in record ? (record.comment ?? 0) : 0))),
        damage: damaged ? { missing: count - present, unreadable } : undefined,
        signed: entries.at(-1)?.signed ?? false,
    };
}
/** The records that may make the gate pass. */
function sinceGap(records) {
    const gapSeq = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "gap").at(-1)?.seq ?? 0;
    return records.filter((record) => record.seq > gapSeq);
}
function stamp(ledger, drafts, afterComment) {
    return drafts.map((draft, index) => ({ ...draft, seq: ledger.count + index + 1, afterComment }));
}
/** The ledger as it will be once these are posted. */
function withRecords(ledger, records) {
    return { ...ledger, records: [...ledger.records, ...records], count: ledger.count + records.length };
}


/***/ }),

/***/ 15793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ isOnHold),
/* harmony export */   LT: () => (/* binding */ workOf),
/* harmony export */   sk: () => (/* binding */ nextStep),
/* harmony export */   x7: () => (/* binding */ isLong)
/* harmony export */ });
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93364);

function mayRun({ due }, gate) {
    if (!due)
        return false;
    if (gate.shelved)
        return (due.request?.seq ?? 0) > gate.shelved.seq;
    return !(0,_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isPaused */ .l)(gate) || !due.withModel || due.request !== undefined;
}
/** Its round or fix is owed, but will not start until a person takes the pull request up again. */
function isOnHold(subject, gate) {
    return subject.state === "reviewing" && (0,_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isPaused */ .l)(gate) && !mayRun(subject, gate);
}
/** The one thing to do now. People's commands go before reviews, so that `/cancel` or an override saves the cost. */
function nextStep(facts, gate, invocations, taken = []) {
    if (facts.ledger.damage)
        return { name: "note-gap" };
    const [invocation] = invocations;
    if (invocation)
        return { name: "command", invocation };
    if (facts.configBroken)
        return undefined;
    const unlessTaken = (step) => workOf(step).some((work) => taken.includes(work)) ? undefined : step;
    const [request] = gate.requests;
    const due = gate.subjects.filter((subject) => mayRun(subject, gate));
    // A fix works from the findings of the present text, so it waits for a round that is due.
    const asked = request && !(request.command === "fix" && due.length > 0) && unlessTaken({ name: "request", request });
    if (asked)
        return asked;
    const subjects = due.filter((subject) => unlessTaken({ name: "review", subjects: [subject] }));
    if (subjects.length > 0)
        return { name: "review", subjects };
    const subject = request || (0,_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isPaused */ .l)(gate) ? undefined : (0,_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .documentsOf */ .u)(gate).find(({ fixDue }) => fixDue);
    return subject && unlessTaken({ name: "fix", subject });
}
/** Names for the paid work of a step, the same in every run. Each but a fix's is the key of the record that ends it. */
function workOf(step) {
    if (step.name === "review")
        return step.subjects.flatMap(({ due }) => due?.key ?? []);
    if (step.name === "request")
        return [`result:${step.request.key}`];
    return step.name === "fix" ? [`fix of ${step.subject.round?.key}`] : [];
}
/** Whether a step may wait on a model or a browser. */
function isLong(step) {
    return step.name === "review" || step.name === "request" || step.name === "fix";
}


/***/ }),

/***/ 48141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fO: () => (/* binding */ binds),
/* harmony export */   fi: () => (/* binding */ recordSchema),
/* harmony export */   gp: () => (/* binding */ ofType)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23563);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86939);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67063);
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);







// Records outlive releases: add optional fields and new types, and change nothing that was stored.
/** Filled in when a record is posted. */
const stamp = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** One more than the number of records that its writer saw. It orders records and reveals missing ones. */
    seq: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    /** The newest comment at that time: a comment with a greater id was written with this record in view. */
    afterComment: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
});
const base = stamp.extend({
    /** The same for the same work, whichever run did it. The fold keeps the first. */
    key: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    usage: _model_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .usageSchema */ .ht.optional(),
});
const round = base.extend({
    subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The key of the command that asked for it. */
    request: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    /** The push or re-run that it belongs to. An unfinished round is tried again once for each. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("design-round"),
    path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    blob: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    /** A hash of all but the text that the verdict rests on. */
    setup: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    draft: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .designReviewSchema */ .A,
});
const previewRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("preview-round"),
    /** Missing for a folder. */
    url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    /** What its run had that another run may lack: `credentials`, `baseline`. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    review: _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_3__/* .previewReviewSchema */ .mE.optional(),
    failure: _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemSchema */ .zs.optional(),
    /** Stored screenshots, by finding id. */
    images: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    reportUrl: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
});
const ruling = base.extend({
    by: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Missing for a button. */
    comment: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
});
const binding = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() });
const approve = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("approve"),
    signedOff: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(binding),
    overridden: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(binding.extend({ accepted: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f.pick({ id: true, title: true })), round: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional() })),
    /** It also overrides the problems of the whole pull request, for as long as `head` is its head. */
    overridesProblems: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
});
const iterate = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("iterate"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** The versions that `text` is guidance on. */
    guided: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(binding),
    /** The escalated subjects, which get a fresh allowance of rounds. */
    renewed: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** It also asks for the guided document to be drafted anew, and is open until a `result` names it. */
    redesign: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
});
const review = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("review"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** A document outside the globs, which is a subject from now on. */
    path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    personas: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).optional(),
    deep: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    renewsBudget: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
});
const dismiss = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("dismiss"), subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f });
const shelve = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("shelve"), state: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["deferred", "cancelled"]) });
/** A command that changed nothing: help, or a refusal. */
const reply = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("reply") });
/** A command whose work is a step of its own. It is open until a `result` names it. */
const request = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("request"), command: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() });
const result = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("result"),
    request: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Rules that the step extracted, which later rounds reuse. */
    standards: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .standardsSchema */ .q.optional(),
});
/** Its `text` names the primary source of the pull request's designs. */
const source = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("source") });
/** One attempt to revise a version of a document. */
const fix = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("fix"),
    ...binding.shape,
    /** The version that was committed, if one was. */
    to: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** What a person must decide before a finding can be fixed. */
    questions: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), finding: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    /** The one pass for suggestions that follows an approval. */
    polish: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
});
/** One with no `issue` says that GitHub refused. */
const epic = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("epic"), subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), issue: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional() });
/** Its `text` answers a question of the interview, or a reviewer's. */
const answer = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("answer"), question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H, byWriter: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() });
/** One turn of the interview. With no `question`, none is under way. */
const interview = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("interview"),
    question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H.optional(),
    /** The questions that turned out to be answered in passing. */
    covered: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** The keys of the answers that this turn put into STATE.md. */
    committed: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
/** Money spent on work that left no other record. */
const spend = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("spend") });
/** Records were lost or altered. Nothing before this one can make the gate pass. */
const gap = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("gap"),
    unreadable: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    subjects: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(binding),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .discriminatedUnion */ .gMt("type", [
    designRound,
    previewRound,
    approve,
    iterate,
    review,
    dismiss,
    shelve,
    reply,
    request,
    result,
    source,
    fix,
    epic,
    answer,
    interview,
    spend,
    gap,
]);
function ofType(records, ...types) {
    return records.filter((record) => types.some((type) => type === record.type));
}
function binds(bindings, subject, version) {
    return bindings.some((bound) => bound.subject === subject && bound.version === version);
}


/***/ }),

/***/ 10272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ readWitnesses),
/* harmony export */   F0: () => (/* binding */ WITNESS_PREFIX),
/* harmony export */   gE: () => (/* binding */ witnessLine)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);


/** What the summary and the check remember about a pull request, so that lost records and lost events show. */
const witnessSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The newest comment that looks like a command and was left unanswered on purpose. */
    passedOver: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** The newest comment, and the time, when the gate first saw this head. */
    seenAfterComment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    seenAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The gate saw no other head before it, so whatever a host has said is about this one. */
    isFirstHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** A workflow handed over this head's preview: a URL, or a folder or secret URL that only its run holds. */
    givenPreview: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5().optional() }).optional(),
    /** While this head has no preview of its own: the heads before it, newest first, back to one that had. */
    earlierHeads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** A preview of this head may still appear. Its event can be lost, and its deadline has none. */
    awaitsPreview: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** A hash of what can change without a push or a comment, such as the base branch. */
    shape: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** A long step was still to run. */
    working: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The work that runs have in hand, and since when. */
    claims: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ work: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lane: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).optional(),
    /** The run broke off, so the sweep should try again. */
    retry: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";
function witnessLine(witnesses) {
    return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}
function readWitnesses(text) {
    if (!text.startsWith(WITNESS_PREFIX))
        return {};
    try {
        const json = JSON.parse(text.slice(WITNESS_PREFIX.length, text.indexOf(" -->")));
        return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/), witnessSchema).parse(json);
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 58588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ HOSTS)
/* harmony export */ });
const URL_PATTERN = "(?<url>https?://[^\\s'\"<>()|]*[^\\s'\"<>()|.,])";
/** The first URL after some words. */
const after = (words) => new RegExp(`${words}[\\s\\S]{0,120}?${URL_PATTERN}`, "g");
// The address of the commit's own build, not the branch's alias, which may serve another commit.
const CLOUDFLARE_URL = after("(?<!Branch )Preview URL:");
const HOSTS = [
    {
        id: "vercel",
        bot: /^vercel\[bot\]$/,
        deployment: { name: /^Preview(?: [–-] (?<project>.+))?$/i },
        status: { name: /^Vercel(?: [–-] (?<project>.+))?$/, linksToSite: false },
        comment: { url: /\[(?:Visit )?Preview\]\((?<url>https?:[^\s)]+)\)/g },
    },
    {
        id: "netlify",
        bot: /^netlify\[bot\]$/,
        status: { name: /^netlify\/(?<project>.+)\/deploy-preview$/, linksToSite: true },
        comment: { url: after("Deploy Preview *\\|"), namesCommit: true },
    },
    {
        id: "cloudflare",
        bot: /^cloudflare-workers-and-pages\[bot\]$/,
        check: { name: /^(?:Cloudflare Pages|Workers Builds)(?:: (?<project>.+))?$/, url: CLOUDFLARE_URL },
        comment: { url: CLOUDFLARE_URL, namesCommit: true },
    },
    {
        id: "cloudflare",
        bot: /^cloudflare-workers-and-pages\[bot\]$/,
        comment: { url: new RegExp(`${URL_PATTERN}['"]>Commit Preview URL`, "g"), namesCommit: true },
    },
    {
        id: "render",
        bot: /^render\[bot\]$/,
        deployment: { name: /^(?:.+ - )?(?<project>.+?)(?: PR #\d+)?$/ },
        comment: { url: after("Your Render PR Server URL is") },
    },
    {
        id: "amplify",
        bot: /^aws-amplify-[\w-]+\[bot\]$/,
        check: { name: /^AWS Amplify Console Web Preview$/ },
        comment: { url: after("Access this pull request here:") },
    },
    {
        id: "azure",
        bot: /^github-actions\[bot\]$/,
        comment: { url: after("^Azure Static Web Apps: Your stage site is ready!") },
    },
    {
        id: "github-pages",
        bot: /^github-actions\[bot\]$/,
        comment: { url: after("PR Preview Action[\\s\\S]{0,300}?(?:View preview at|Deployed preview to)") },
    },
    { id: "readthedocs", status: { name: /^docs\/readthedocs[\w.]*:(?<project>.+)$/, linksToSite: true } },
];


/***/ }),

/***/ 2825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ isProduction),
/* harmony export */   ah: () => (/* binding */ locatePreviews),
/* harmony export */   hX: () => (/* binding */ siteUrl)
/* harmony export */ });
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58588);

/** Hosts report a skipped build as a success. */
const SKIPPED = /\b(cancell?ed|skipped|ignored)\b/i;
const PREVIEW_ENVIRONMENT = /preview|review|\bpr\b|\bpr-?\d/i;
/** A job with an `environment` makes a deployment too, whose only link is its log. */
const JOB_LOG = /\/actions\/runs\/|\/commit\/\w+\/checks/;
function isProduction({ production, environment }) {
    return production || /^prod(uction)?\b/i.test(environment);
}
function siteUrl(url) {
    return url && /^https?:\/\//i.test(url) && URL.canParse(url) && !JOB_LOG.test(url) ? new URL(url).href : undefined;
}
function named(host, pattern, name) {
    const match = pattern?.exec(name);
    return match ? { name: match.groups?.project ?? host.id, aliases: [host.id, name] } : undefined;
}
function built(url) {
    const site = siteUrl(url);
    return site ? { status: "ready", url: site } : { status: "building" };
}
function urlsIn(text, pattern) {
    return [...text.matchAll(pattern)].flatMap((match) => siteUrl(match.groups?.url) ?? []);
}
function fromDeployment(deployment) {
    const { environment, creator, state, url } = deployment;
    // Inactive means that a newer deployment has taken its address.
    if (isProduction(deployment) || state === "inactive")
        return [];
    const host = _hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.find(({ bot }) => bot?.test(creator));
    const known = host && named(host, host.deployment?.name, environment);
    const identity = known ?? { name: environment.toLowerCase(), aliases: [] };
    if (state === "success")
        return siteUrl(url) ? [{ ...identity, ...built(url) }] : [];
    if (!known && !PREVIEW_ENVIRONMENT.test(environment))
        return [];
    return [{ ...identity, status: state === "failure" || state === "error" ? "failed" : "building" }];
}
function fromStatus(host, { context, state, description, targetUrl }) {
    const identity = named(host, host.status?.name, context);
    if (!identity)
        return [];
    if (state === "failure" || state === "error")
        return [{ ...identity, status: "failed" }];
    if (state === "success" && SKIPPED.test(description))
        return [{ ...identity, status: "skipped" }];
    return [{ ...identity, ...built(state === "success" && host.status?.linksToSite ? targetUrl : undefined) }];
}
function fromCheck(host, { name, app, conclusion, summary, detailsUrl }) {
    const identity = host.bot?.test(`${app}[bot]`) ? named(host, host.check?.name, name) : undefined;
    if (!identity)
        return [];
    if (conclusion === "skipped" || conclusion === "neutral")
        return [{ ...identity, status: "skipped" }];
    if (conclusion && conclusion !== "success")
        return [{ ...identity, status: "failed" }];
    const pattern = host.check?.url;
    return [{ ...identity, ...built(conclusion && (pattern ? urlsIn(summary, pattern)[0] : detailsUrl)) }];
}
function fromComments(host, { comments, sha, isRecent }) {
    const { comment: form, bot } = host;
    if (!form)
        return [];
    const isAboutHead = (comment) => form.namesCommit ? comment.body.includes(sha.slice(0, 7)) : isRecent(comment);
    const urls = comments
        .filter((comment) => bot?.test(comment.author.login) && isAboutHead(comment))
        .flatMap(({ body }) => urlsIn(body, form.url));
    return [...new Set(urls)].map((url, index) => ({
        name: index === 0 ? host.id : `${host.id}-${index + 1}`,
        aliases: [host.id],
        status: "ready",
        url,
    }));
}
/** The previews of one commit, each once. */
function locatePreviews(signals) {
    const onCommit = [
        ...signals.deployments.flatMap(fromDeployment),
        ..._hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.flatMap((host) => signals.statuses.flatMap((status) => fromStatus(host, status))),
        ..._hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.flatMap((host) => signals.checks.flatMap((check) => fromCheck(host, check))),
    ];
    const silent = _hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.filter(({ id }) => !onCommit.some(({ aliases }) => aliases.includes(id)));
    const found = [];
    for (const each of [...onCommit, ...silent.flatMap((host) => fromComments(host, signals))]) {
        const same = found.findIndex(({ name, url }) => name === each.name || (url !== undefined && url === each.url));
        if (same < 0)
            found.push(each);
        else if (found[same]?.status === "building" && (each.status === "skipped" || each.status === "failed"))
            found[same] = each;
    }
    return found;
}


/***/ }),

/***/ 98291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   au: () => (/* binding */ writeNotice),
/* harmony export */   j: () => (/* binding */ STATUS_CONTEXT),
/* harmony export */   jF: () => (/* binding */ ownCheck)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20327);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);






const CHECK_NAME = "Design Gate";
const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS = [
    { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
    { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
    { label: "Review again", description: "Review now", identifier: "review" },
];
/** Anyone with an App can make a run of the same name, so only our own is believed. */
async function ownCheck(github, checks) {
    const named = checks.filter(({ name }) => name === CHECK_NAME);
    if (named.length === 0)
        return undefined;
    const self = await github.self();
    return named.findLast(({ app }) => `${app}[bot]` === self);
}
function checkReport(host, notice) {
    const pulls = Object.entries(notice.witnesses);
    const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(records, "record")}.`);
    return {
        name: CHECK_NAME,
        conclusion: notice.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[notice.state].conclusion : "success",
        title: notice.enforce ? notice.title : `Not enforced. ${notice.title}`,
        summary: notice.summary,
        text: `${(0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(notice.witnesses)}\n\n${counts.join(" ")}`.trim(),
        detailsUrl: notice.url,
        externalId: pulls.map(([number]) => number).join(","),
        annotations: notice.annotations,
        buttons: host.hasButtons && pulls.length > 0 && notice.state !== "not_applicable" ? BUTTONS : [],
    };
}
/** Writes what differs from `current`. One of the two is enough to have reported; with neither, it throws. */
async function writeNotice(host, sha, notice, current) {
    const report = checkReport(host, notice);
    const status = {
        context: STATUS_CONTEXT,
        state: notice.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[notice.state].status : "success",
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(report.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_STATUS_DESCRIPTION */ .HP),
        targetUrl: notice.url,
    };
    const hasCheck = ["conclusion", "title", "summary", "text"].every((key) => current.check?.[key] === report[key]);
    const hasStatus = current.statuses?.some(({ context, state, description }) => context === status.context && state === status.state && description === status.description);
    const writes = [hasCheck || host.github.writeCheck(sha, report, current.check)];
    if (host.writesStatus)
        writes.push(hasStatus || host.github.writeStatus(sha, status));
    const results = await Promise.allSettled(writes);
    const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    const unforeseen = failures.find((failure) => !(failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8));
    if (unforeseen || failures.length === writes.length)
        throw unforeseen ?? failures[0];
    for (const failure of failures)
        if (failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8)
            host.log(failure.message);
}


/***/ }),

/***/ 7498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ othersClaims),
/* harmony export */   LQ: () => (/* binding */ claimsFor),
/* harmony export */   v2: () => (/* binding */ STUCK_AFTER_MS)
/* harmony export */ });
/* harmony import */ var _gate_next_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15793);

/** Longer than any review takes. */
const STUCK_AFTER_MS = 20 * 60_000;
/** The work that a run in another lane has in hand. An earlier run of our own lane has ended, or we would be waiting. */
function othersClaims({ witnesses, pull, ledger }, lane) {
    const witness = witnesses[pull.number];
    if (lane === undefined || !witness?.claims || witness.retry)
        return [];
    return witness.claims.filter((claim) => claim.lane !== lane && Date.now() - claim.at < STUCK_AFTER_MS && !ledger.postedAt.has(claim.work));
}
function claimsFor(step, lane) {
    return step && lane !== undefined ? (0,_gate_next_step_js__WEBPACK_IMPORTED_MODULE_0__/* .workOf */ .LT)(step).map((work) => ({ work, lane, at: Date.now() })) : [];
}


/***/ }),

/***/ 88400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ readConversation),
/* harmony export */   T5: () => (/* binding */ ownPost),
/* harmony export */   jJ: () => (/* binding */ sealingOf),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var _gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90058);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98291);



function sealingOf(visit, pull) {
    return { repositoryId: pull.repositoryId, pull: pull.number, secret: visit.host.secret };
}
function isMarked(post) {
    return post.body.startsWith("<!-- design-gate:");
}
function ownPost(kind, { id, body, createdAt, edited }) {
    return { name: `${kind}:${id}`, body, createdAt, edited };
}
/** A check cannot be deleted, so the last one written still knows the count when the summary is gone. */
async function earlierWitnesses(visit, ledger, head) {
    const { github } = visit.host;
    const lastHead = ledger.records.at(-1)?.head;
    if (!lastHead || lastHead === head)
        return [];
    const check = await (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .ownCheck */ .jF)(github, await github.listChecks(lastHead));
    const witness = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(check?.text ?? "")[visit.number];
    return witness ? [witness] : [];
}
/** Witnesses are read before the records that they count, so that another run's new record never looks like a lost one. */
async function readConversation(visit, pull, onCheck) {
    const { github } = visit.host;
    const comments = await github.listComments(pull.number);
    const reviews = await github.listReviews(pull.number);
    const self = [...comments, ...reviews].some(isMarked) ? await github.self() : undefined;
    const isOwn = (post) => post.author.login === self && isMarked(post);
    const summaries = comments.filter((post) => isOwn(post) && post.body.startsWith(_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .WITNESS_PREFIX */ .F0));
    const listed = [
        ...comments.filter(isOwn).map((post) => ownPost("comment", post)),
        ...reviews.filter(isOwn).map((post) => ownPost("review", post)),
    ];
    const posts = [...listed, ...visit.written.filter(({ name }) => !listed.some((post) => post.name === name))];
    const witnesses = [onCheck, ...summaries.map(({ body }) => (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(body)[pull.number])].filter((witness) => !!witness);
    const sealing = sealingOf(visit, pull);
    if (witnesses.length === 0)
        witnesses.push(...(await earlierWitnesses(visit, (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, [], sealing), pull.head.sha)));
    return {
        comments: comments.filter((post) => !isOwn(post)),
        summaries,
        witnesses,
        ledger: (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, witnesses, sealing),
        newestComment: comments.reduce((newest, { id }) => Math.max(newest, id), 0),
    };
}


/***/ }),

/***/ 44629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ isOutsider),
  M: () => (/* binding */ readFacts)
});

// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/witness.js
var witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/pull-request/check.js
var pull_request_check = __webpack_require__(98291);
// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var pull_request_conversation = __webpack_require__(88400);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/pull-request/documents.js



/** Undefined for a named file that is gone. A file that cannot be a document is kept, with its problem. */
async function readCandidate(candidate, head, reviewerSetup) {
    // A review of some changes does not stand for the whole text, should a new base make the file a new one.
    const setup = (0,hash/* hashOf */.q)(reviewerSetup, candidate.basePath !== undefined);
    const unreadable = { ...candidate, setup, version: candidate.file?.blob ?? "unreadable", text: "" };
    try {
        const text = await (0,subjects/* readDocument */.u0)(head, candidate.path);
        if (text !== undefined)
            return { ...candidate, setup, version: (0,subjects/* versionOf */.E4)(text), text };
        const problem = {
            problem: `${candidate.path} cannot be read.`,
            cause: "The pull request changes it, but GitHub serves no file there: it may be a submodule or a link.",
            fix: "Commit the document as a plain file.",
        };
        return candidate.file && { ...unreadable, problem };
    }
    catch (error) {
        if (!(0,errors/* isAboutContent */.BR)(error))
            throw error;
        return { ...unreadable, problem: error.details };
    }
}

// EXTERNAL MODULE: ./lib/pull-request/invocations.js + 8 modules
var invocations = __webpack_require__(47063);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate_gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/gate/commands/approve.js
var approve = __webpack_require__(86967);
// EXTERNAL MODULE: ./lib/gate/commands/authority.js
var authority = __webpack_require__(47615);
// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
;// CONCATENATED MODULE: ./lib/gate/commands/ready.js






/** What applying `design.ready-label` means. Nobody types it, so it is not among the commands. */
const ready = {
    name: "ready",
    title: "The ready label",
    meaning: "Treat the design as ready without review.",
    rule(situation) {
        const { facts, gate, actor, sawHead } = situation;
        if (!(0,authority/* mayOverride */.U_)(situation))
            return { reply: `It was not accepted. ${authority/* OWN_BLOCKERS */.tn}` };
        if (!sawHead)
            return { reply: "This commit may have arrived after the label. Look at it, then apply it again." };
        const documents = (0,gate_gate/* documentsOf */.u)(gate);
        const overridden = documents.map(({ id, version, findings, round }) => ({
            subject: id,
            version,
            accepted: (0,verdict/* blockersOf */.be)(findings).map((finding) => ({ id: finding.id, title: finding.title })),
            round: round?.key,
        }));
        const lines = documents.map(({ name }, at) => `${(0,report_escape/* code */.aY)(name)} is overridden: it counts as ready without review.${(0,approve/* debtText */.X)(actor.login, overridden[at]?.accepted ?? [])}`);
        const limits = `This covers the present text only, and ${(0,spelling/* typed */.nE)(facts.config, "iterate")} withdraws it.`;
        return {
            reply: [...lines, limits].join("\n\n"),
            effect: { type: "approve", signedOff: [], overridden, overridesProblems: false },
        };
    },
};

// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
;// CONCATENATED MODULE: ./lib/pull-request/label.js


/** A label updates its pull request, and the two times can fall in different seconds. */
const OWN_UPDATE_MS = 1000;
/** The latest application of the ready label, as a command, until it has been answered. */
async function labelInvocations({ host }, pull, config, { ledger, witnesses }) {
    const label = pull.labels.find((name) => name.toLowerCase() === config.design.readyLabel?.toLowerCase());
    const applied = label === undefined ? undefined : await host.github.labelledBy(pull.number, label);
    if (!applied || applied.actor.isBot)
        return [];
    const key = `label:${applied.eventId}`;
    // The loss of the answer must not let an old label cover a new text.
    const lostAt = (0,gate_records/* ofType */.gp)(ledger.records, "gap").at(-1)?.key;
    const isStale = lostAt !== undefined && Date.parse(applied.at) <= Date.parse(ledger.postedAt.get(lostAt) ?? "");
    if (isStale || ledger.postedAt.has(`${key}:0`))
        return [];
    // Labels are answered before a head is reported on, so an unanswered one came after any head that was.
    const sawHead = witnesses.some(({ head }) => head === pull.head.sha) ||
        Date.parse(pull.updatedAt) <= Date.parse(applied.at) + OWN_UPDATE_MS;
    const calls = [{ command: ready, text: `Labelled "${label}".` }];
    return [{ key, by: applied.actor.login, at: applied.at, calls, sawHead }];
}

// EXTERNAL MODULE: ./lib/config/globs.js
var globs = __webpack_require__(80357);
// EXTERNAL MODULE: ./lib/gate/commands/review.js
var review = __webpack_require__(95312);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
// EXTERNAL MODULE: ./lib/preview/locate/locate.js
var locate = __webpack_require__(2825);
;// CONCATENATED MODULE: ./lib/pull-request/skipped-build.js


// Looking at a commit costs three requests.
const MAX_EARLIER_HEADS = 10;
const MAX_UNSEEN_COMMITS = 10;
/** The newest few, and the oldest, which is the last that had a build of its own. */
function earlierHeadsOf([witness], head) {
    if (!witness)
        return [];
    const heads = [...(witness.head === head ? [] : [witness.head]), ...(witness.earlierHeads ?? [])];
    return heads.length > MAX_EARLIER_HEADS ? heads.toSpliced(-2, 1) : heads;
}
async function announcedOn({ host: { github } }, sha) {
    const [deployments, statuses, checks] = await Promise.all([
        github.listDeployments({ sha }),
        github.listStatuses(sha),
        github.listChecks(sha),
    ]);
    return (0,locate/* locatePreviews */.ah)({ sha, deployments, statuses, checks, comments: [], isRecent: () => false });
}
/** Newest first. Two quick pushes can build a commit that the gate never saw as the head. */
async function* commitsBefore(visit, { pull, required }, seen) {
    const head = pull.head.sha;
    const since = (sha) => visit.once(`commits ${sha} ${head}`, async () => (await visit.host.github.listCommits(sha, head)) ?? []);
    const own = required ? await since(pull.base.sha) : [];
    let unseen = own.filter((sha) => sha !== head && !seen.includes(sha)).slice(-MAX_UNSEEN_COMMITS);
    for (const sha of seen) {
        const newer = unseen.length > 0 ? await since(sha) : [];
        yield* unseen.filter((each) => newer.includes(each)).reverse();
        unseen = unseen.filter((each) => !newer.includes(each));
        yield sha;
    }
    yield* unseen.reverse();
}
/** A skipped build leaves the site as the last built commit made it, so that commit's review is still owed. */
async function standingIn(visit, skipped, past) {
    const { ledger, witnesses } = past.conversation;
    const rounds = (0,gate_records/* ofType */.gp)(ledger.records, "preview-round").filter(({ subject }) => subject === skipped.name);
    const seen = earlierHeadsOf(witnesses, past.pull.head.sha);
    for await (const sha of commitsBefore(visit, past, seen)) {
        if (rounds.some(({ version }) => version === sha))
            return skipped;
        const announced = await visit.once(`announced ${sha}`, () => announcedOn(visit, sha));
        const earlier = announced.find(({ name }) => name === skipped.name);
        // A host builds only the last commit of a push, so its silence about any other means nothing.
        if (!earlier && seen.includes(sha))
            return { ...skipped, status: "building" };
        if (earlier && earlier.status !== "skipped")
            return earlier;
    }
    return skipped;
}

;// CONCATENATED MODULE: ./lib/pull-request/previews.js






function isPreviewRequired({ required, paths }, files) {
    if (!required || paths.length === 0)
        return required;
    const matches = (0,globs/* matcherOf */.K)(paths);
    return files.some(({ path, previousPath }) => matches(path) || matches(previousPath ?? path));
}
const isUrl = (location) => /^https?:\/\//i.test(location);
/** Anyone can read the witness, so a URL that holds a secret stays with its run, as a folder does. */
const isPublishable = (location) => isUrl(location) && (0,credentials/* secretsIn */.VY)(location).length === 0;
async function fromHosts(visit, around) {
    const { checks, statuses, conversation, firstSeen, config } = around;
    const head = around.pull.head.sha;
    const isRecent = (comment) => firstSeen.isFirstHead === true ||
        comment.id > firstSeen.seenAfterComment ||
        (comment.edited && Date.parse(comment.updatedAt) > firstSeen.seenAt);
    const deployments = await visit.host.github.listDeployments({ sha: head });
    const all = (0,locate/* locatePreviews */.ah)({ sha: head, deployments, statuses, checks, comments: conversation.comments, isRecent });
    const isCalled = (wanted, { name, aliases }) => [name, ...aliases].some((each) => each.toLowerCase() === wanted.toLowerCase());
    const chosen = config.names.flatMap((wanted) => {
        const matches = all.filter((each) => isCalled(wanted, each));
        return matches.length > 0 || !around.required ? matches : [{ name: wanted, aliases: [], status: "building" }];
    });
    const found = config.names.length > 0 ? [...new Set(chosen)] : all;
    const earlierHeads = earlierHeadsOf(conversation.witnesses, head);
    const isBuilt = found.length > 0 && found.every(({ status }) => status === "ready" || status === "failed");
    return {
        found: await Promise.all(found.map((each) => (each.status === "skipped" ? standingIn(visit, each, around) : each))),
        leftOut: all.map(({ name }) => name).filter((name) => !found.some((each) => each.name === name)),
        earlierHeads: isBuilt || earlierHeads.length === 0 ? undefined : earlierHeads,
    };
}
/** The head's previews: what a workflow gave, or else what the hosts announced, and over both what a person named. */
async function readPreviews(visit, around) {
    const { conversation, config } = around;
    const head = around.pull.head.sha;
    const browsing = visit.host.previews;
    if (!config.enabled)
        return { previews: [], memory: {} };
    const { records } = conversation.ledger;
    const complete = (preview) => {
        const headers = preview.url === undefined ? undefined : browsing?.headersFor(preview.url);
        const inputs = [...(headers ? ["credentials"] : []), ...(browsing?.baseline ? ["baseline"] : [])];
        const last = (0,gate_records/* ofType */.gp)(records, "preview-round").findLast(({ subject, review }) => subject === preview.name && review);
        // A run that lacks what the last round had would see less, and so clear blockers that still stand.
        const isLacking = !browsing || (browsing.given?.commit !== head && last?.inputs.some((input) => !inputs.includes(input)));
        return { ...preview, inputs, status: preview.status === "ready" && isLacking ? "elsewhere" : preview.status };
    };
    const given = browsing?.given;
    const isOurs = given?.commit === head;
    const remembered = conversation.witnesses.find((witness) => witness.head === head && witness.givenPreview)?.givenPreview;
    const givenPreview = isOurs ? { url: isPublishable(given.location) ? given.location : undefined } : remembered;
    // An event that names no commit cannot say which one its input shows, so that waits for a person's word.
    const location = given && (isOurs || given.commit === undefined) ? given.location : givenPreview?.url;
    const hosts = givenPreview || given ? undefined : await fromHosts(visit, around);
    const previews = new Map(hosts?.found.map(({ name, status, url }) => [name, { name, status, url, location: url }]));
    if (!hosts) {
        const url = location !== undefined && isUrl(location) ? (0,credentials/* withoutSecrets */.cT)(location) : undefined;
        const status = location === undefined ? "elsewhere" : "ready";
        previews.set(review/* UNNAMED_PREVIEW */.SO, {
            name: review/* UNNAMED_PREVIEW */.SO,
            status,
            url,
            location,
            onRequest: !isOurs,
            isPromised: !!givenPreview,
        });
    }
    for (const { url, subjects, head: namedOn } of (0,gate_records/* ofType */.gp)(records, "review")) {
        const [name] = subjects;
        if (url && name && namedOn === head)
            previews.set(name, { name, status: "ready", url, location: url });
    }
    return {
        previews: [...previews.values()].map(complete),
        leftOut: hosts?.leftOut.filter((name) => !previews.has(name)),
        memory: { givenPreview, earlierHeads: hosts?.earlierHeads },
    };
}

// EXTERNAL MODULE: ./lib/pull-request/settings.js
var pull_request_settings = __webpack_require__(19962);
// EXTERNAL MODULE: ./lib/pull-request/source.js
var source = __webpack_require__(20978);
// EXTERNAL MODULE: ./lib/pull-request/visit.js
var pull_request_visit = __webpack_require__(52044);
;// CONCATENATED MODULE: ./lib/pull-request/subjects.js



/** Where a reviewed document went. GitHub shows a rename only against the base, where a new file never existed. */
async function successorOf(visit, round, free, head) {
    const evident = free.find(({ previousPath, blob }) => previousPath === round.path || blob === round.blob);
    if (evident || free.length === 0)
        return evident?.path;
    const since = await (0,pull_request_visit/* compared */.mU)(visit, round.head, head);
    const moved = since?.files.find(({ previousPath }) => previousPath === round.path);
    return free.find(({ path }) => path === moved?.path)?.path;
}
/** The documents under the globs, those that people named, and those that began as one of these and were renamed. */
async function findDocuments(visit, pull, config, records) {
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const present = new Map(pull.files.filter(({ status }) => status !== "removed").map((file) => [file.path, file]));
    const named = (0,gate_records/* ofType */.gp)(records, "review").flatMap(({ path }) => path ?? []);
    const lastRounds = new Map((0,gate_records/* ofType */.gp)(records, "design-round").map((round) => [round.subject, round]));
    const ids = new Map([...lastRounds.values()].map((round) => [round.path, round.subject]));
    const renamed = [];
    for (const round of lastRounds.values()) {
        if (present.has(round.path))
            continue;
        const free = [...present.values()].filter(({ path, status }) => status !== "modified" && !ids.has(path));
        const path = await successorOf(visit, round, free, pull.head);
        if (path === undefined)
            continue;
        ids.set(path, round.subject);
        renamed.push(path);
    }
    // A document that was renamed out of the globs stays covered after its next round, too.
    const hasMoved = (path) => renamed.includes(path) || (ids.has(path) && ids.get(path) !== path);
    const changed = [...present.values()].filter(({ path, previousPath }) => isDesign(path) || (previousPath !== undefined && isDesign(previousPath)) || hasMoved(path));
    return [...new Set([...changed.map(({ path }) => path), ...named])].map((path) => {
        const file = present.get(path);
        const before = file && file.status !== "added" ? (file.previousPath ?? path) : undefined;
        return {
            id: ids.get(path) ?? (lastRounds.has(path) ? `${path}#${lastRounds.size}` : path),
            path,
            file,
            basePath: before !== undefined && (isDesign(before) || before === path) ? before : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./lib/pull-request/facts.js











const MAX_REREADS = 5;
/** GitHub lists a pull request's files for whatever its head is at that moment, so the head is read again after. */
async function readPullAndFiles(visit, first) {
    const { github } = visit.host;
    let pull = first;
    for (let reads = 0; reads < MAX_REREADS; reads++) {
        const { head, base } = pull;
        const files = await visit.once(`files ${base.ref} ${base.sha} ${head.sha} ${reads}`, async () => {
            const listed = await github.listFiles(pull.number);
            pull = await github.getPull(pull.number);
            return pull.head.sha === head.sha && pull.base.ref === base.ref ? listed : undefined;
        });
        if (files)
            return { pull, files };
    }
    throw new Error("Its head keeps moving.");
}
/** Its workflow runs get a read-only token and no secrets. */
function isOutsider({ fromFork, author }) {
    return fromFork || author.login === "dependabot[bot]";
}
function filesProblem(pull, files) {
    if (files.length >= (pull.changedFiles ?? 0))
        return undefined;
    return {
        problem: "The gate cannot tell which design documents this pull request changes.",
        cause: `It changes ${pull.changedFiles} files, and GitHub lists only ${files.length}.`,
        fix: "Split it, or comment `/approve REASON` to override.",
    };
}
async function readFirstSeen(visit, head, { witnesses, newestComment }) {
    const known = witnesses.find((witness) => witness.head === head);
    if (known)
        return { seenAt: known.seenAt, seenAfterComment: known.seenAfterComment, isFirstHead: known.isFirstHead };
    const isFirstHead = witnesses.length === 0 || undefined;
    return visit.once(`seen ${head}`, async () => ({ seenAt: Date.now(), seenAfterComment: newestComment, isFirstHead }));
}
async function readFacts(visit, first) {
    const { github, models, secret } = visit.host;
    const trusted = visit.files(first.defaultBranch);
    const [{ pull, files }, settings] = await Promise.all([
        readPullAndFiles(visit, first),
        visit.once("config", () => (0,pull_request_settings/* readConfig */.Xg)(trusted)),
    ]);
    const { config } = settings;
    const head = pull.head.sha;
    const [checks, statuses] = await Promise.all([github.listChecks(head), github.listStatuses(head)]);
    const check = await (0,pull_request_check/* ownCheck */.jF)(github, checks);
    const witnesses = (0,witness/* readWitnesses */.Cc)(check?.text ?? "");
    const conversation = await (0,pull_request_conversation/* readConversation */.Gt)(visit, pull, witnesses[pull.number]);
    const { ledger } = conversation;
    const firstSeen = await readFirstSeen(visit, head, conversation);
    const required = isPreviewRequired(config.preview, files);
    const { previews, leftOut, memory } = await readPreviews(visit, {
        pull,
        config: config.preview,
        required,
        checks,
        statuses,
        conversation,
        firstSeen,
    });
    const candidates = settings.broken ? [] : await findDocuments(visit, { head, files }, config, ledger.records);
    const panel = candidates.length > 0 ? await visit.once("reviewers", () => (0,pull_request_settings/* readReviewers */.JD)(config, trusted)) : undefined;
    const broken = settings.broken ?? panel?.broken;
    const tooMany = candidates.length > subjects/* MAX_DOCUMENTS */.Og ? (0,subjects/* tooManyDocuments */.Yv)(candidates.length) : undefined;
    const documents = panel && !broken && !tooMany
        ? await Promise.all(candidates.map((candidate) => readCandidate(candidate, visit.files(head), panel.setup)))
        : [];
    const proposed = await visit.once(`proposed ${head}`, () => (0,pull_request_settings/* proposedSettingsProblem */.Ne)(files, visit.files(head)));
    return {
        pull,
        files,
        head,
        author: pull.author.login,
        draft: pull.draft,
        outsider: isOutsider(pull),
        config,
        configBroken: broken !== undefined,
        problems: [broken, proposed, tooMany, filesProblem(pull, files)].filter((problem) => !!problem),
        documents: await Promise.all(documents
            .filter((document) => !!document)
            .map((document) => (0,source/* withSource */.g5)(visit, { pull, config, ledger }, document))),
        reviewers: panel?.reviewers ?? [],
        previews,
        previewsLeftOut: leftOut,
        previewRequired: required,
        previewMemory: memory,
        minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
        ledger,
        run: { attempt: visit.options.rerun ?? head, hasModel: models !== undefined, hasSecret: !!secret },
        conversation,
        invocations: [
            ...(0,invocations/* openInvocations */.S)(pull, conversation, config.commands.prefixOnly, visit.options.presses),
            ...(documents.length > 0 ? await labelInvocations(visit, pull, config, conversation) : []),
        ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
        check,
        statuses,
        witnesses,
        firstSeen,
    };
}


/***/ }),

/***/ 47063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ newestCommand),
  S: () => (/* binding */ openInvocations)
});

// EXTERNAL MODULE: ./lib/decisions/question.js
var question = __webpack_require__(23563);
// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate_gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/interview.js
var interview = __webpack_require__(69672);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
// EXTERNAL MODULE: ./lib/gate/commands/authority.js
var authority = __webpack_require__(47615);
// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
;// CONCATENATED MODULE: ./lib/gate/commands/answer.js









/** A stale or mistyped id must not be taken for the first word of an answer to the interview. */
function isMeantAsId(word, { gate }) {
    const isFinding = gate.subjects.some(({ findings }) => findings.some(({ id }) => id === word.toLowerCase()));
    return isFinding || /^question-\w+$/i.test(word);
}
function answerInterview(situation, openIds) {
    const { facts, text, saw } = situation;
    const turn = (0,interview/* openTurn */.KT)((0,ledger/* sinceGap */.dd)(facts.ledger.records));
    if (!turn?.question || !saw(turn)) {
        const way = openIds.length > 0
            ? `For a reviewer's question, give its id: ${(0,spelling/* typed */.nE)(facts.config, "answer ID text")}. Open now: ${openIds.map(report_escape/* code */.aY).join(", ")}.`
            : `${(0,spelling/* typed */.nE)(facts.config, "discuss")} starts an interview.`;
        return {
            reply: `No interview question was waiting when this was written, so nothing was recorded. ${turn ? "Answer the latest one." : way}`,
        };
    }
    return {
        reply: (0,wording/* isSkip */.yL)(text) ? "Skipped." : "Recorded.",
        effect: { type: "answer", question: turn.question, byWriter: (0,authority/* isWriter */.Ui)(situation) },
    };
}
const answer = {
    name: "answer",
    usage: "[ID] text",
    meaning: "Answer the interview's question or, with its id, a reviewer's. The author needs no write permission.",
    multiline: true,
    alsoFor: "author",
    rule(situation) {
        const { facts, gate, text } = situation;
        const open = (0,gate_gate/* documentsOf */.u)(gate).flatMap(({ review }) => review?.questions ?? []);
        const [id, rest] = (0,spelling/* idAndRest */.Xi)(text);
        const named = open.find((question) => question.id.toLowerCase() === id.toLowerCase());
        if (!named && isMeantAsId(id, situation))
            return { reply: `No open question has the id ${(0,report_escape/* code */.aY)(id)}. The summary shows each question's id.` };
        if (!named)
            return answerInterview(situation, open.map((question) => question.id));
        if ((0,wording/* isSkip */.yL)(rest))
            return {
                reply: `${(0,report_escape/* code */.aY)(named.id)} stays open until it has an answer: ${(0,spelling/* typed */.nE)(facts.config, "answer ID text")}.`,
            };
        return {
            reply: `${(0,report_escape/* code */.aY)(named.id)} is answered: ${(0,report_escape/* prose */.CS)((0,clip/* clip */.$)(named.text, 300))}`,
            effect: { type: "answer", question: (0,question/* openQuestion */.R)(named.text, named.id), byWriter: (0,authority/* isWriter */.Ui)(situation) },
            text: rest,
        };
    },
};

// EXTERNAL MODULE: ./lib/gate/commands/approve.js
var approve = __webpack_require__(86967);
// EXTERNAL MODULE: ./lib/config/brainstorm-options.js
var brainstorm_options = __webpack_require__(66054);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
;// CONCATENATED MODULE: ./lib/gate/commands/brainstorm.js




const brainstorm = {
    name: "brainstorm",
    usage: "PROMPT [--reference …] [--constraints …]",
    meaning: "Explore a design through three lenses, judged by peers. It has no bearing on the gate.",
    multiline: true,
    rule({ facts, gate, text }) {
        try {
            (0,brainstorm_options/* commentOptions */.Aj)(text);
        }
        catch (error) {
            if (error instanceof problem/* UsageError */.eb)
                return { reply: (0,report_escape/* prose */.CS)(error.message) };
            throw error;
        }
        if (!facts.run.hasModel)
            return { reply: "The brainstorm needs a model, and this run has no model key." };
        if (gate.budgetLeft <= 0)
            return { reply: `The budget is spent: ${(0,spelling/* typed */.nE)(facts.config, "review")} grants another.` };
        return { reply: "Brainstorming now.", effect: { type: "request", command: "brainstorm" } };
    },
};

// EXTERNAL MODULE: ./lib/gate/commands/discuss.js
var discuss = __webpack_require__(37792);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
;// CONCATENATED MODULE: ./lib/gate/commands/dismiss.js




const dismiss = {
    name: "dismiss",
    usage: "ID reason",
    meaning: "Close one finding, for later rounds too.",
    rule(situation) {
        const { facts, gate, text } = situation;
        const [id, reason] = (0,spelling/* idAndRest */.Xi)(text);
        if (reason === "")
            return { reply: `Name the finding and give a reason: ${(0,spelling/* typed */.nE)(facts.config, "dismiss ID reason")}.` };
        for (const subject of gate.subjects) {
            const finding = subject.findings.find((open) => open.id.toLowerCase() === id.toLowerCase());
            if (!finding)
                continue;
            if ((finding.blocking || (0,verdict/* isUnverifiedBlocker */.wn)(finding)) && !(0,authority/* mayOverride */.U_)(situation))
                return { reply: authority/* OWN_BLOCKERS */.tn };
            return {
                reply: `${(0,report_escape/* code */.aY)(finding.id)} is dismissed: ${(0,report_escape/* prose */.CS)(finding.title)}`,
                effect: { type: "dismiss", subject: subject.id, finding },
            };
        }
        return { reply: `No open finding has the id ${(0,report_escape/* code */.aY)(id)}. The summary shows each finding's id.` };
    },
};

;// CONCATENATED MODULE: ./lib/gate/commands/help.js



function help(commands) {
    return {
        name: "help",
        meaning: "List the commands.",
        prefixOnly: true,
        alsoFor: "anyone",
        rule({ facts, text }) {
            const rows = commands().map(({ name, usage, meaning, prefixOnly }) => {
                const form = prefixOnly ? `\`/${spelling/* PREFIX */.H3} ${name}\`` : (0,spelling/* typed */.nE)(facts.config, usage ? `${name} ${usage}` : name);
                return `| ${(0,report_escape/* cell */.Hn)(form)} | ${meaning} |`;
            });
            const unknown = text === "" ? "" : `${(0,report_escape/* code */.aY)((0,clip/* clip */.$)(text, 60))} is not a command.\n\n`;
            return { reply: `${unknown}| Command | Meaning |\n|---|---|\n${rows.join("\n")}` };
        },
    };
}

// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/gate/commands/review.js
var review = __webpack_require__(95312);
// EXTERNAL MODULE: ./lib/gate/commands/writing.js
var writing = __webpack_require__(8402);
;// CONCATENATED MODULE: ./lib/gate/commands/iterate.js




// Phones turn two hyphens into a dash.
const REDESIGN = /(?:^|\s)(?:--|[–—])redesign(?=\s|$)/i;
function redesignRefusal(situation, guided) {
    const usage = (0,spelling/* typed */.nE)(situation.facts.config, "iterate --redesign GUIDANCE");
    if (guided === 0)
        return `A redesign needs a design document and guidance: ${usage}.`;
    if (guided > 1)
        return `A redesign is of one document. Put its file name in the guidance: ${usage}.`;
    return (0,writing/* writingRefusal */.Pt)(situation);
}
const iterate = {
    name: "iterate",
    usage: "[--redesign] [guidance]",
    meaning: "Withdraw any approval and run another round. Guidance blocks until changed text meets it. With --redesign, the design is drafted anew to meet it.",
    multiline: true,
    rule(situation) {
        const { facts, gate } = situation;
        const text = situation.text.replace(REDESIGN, "").trim();
        const redesign = REDESIGN.test(situation.text) || undefined;
        if (gate.state === "not_applicable")
            return { reply: "There is no design document or preview to iterate on." };
        const documents = gate.subjects.filter(({ kind }) => kind === "design");
        const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
        const guided = text === "" ? [] : named.length > 0 ? named : documents;
        const refusal = redesign && redesignRefusal(situation, guided.length);
        if (refusal)
            return { reply: refusal };
        const renewed = documents.filter(({ state }) => state === "escalated").map(({ id }) => id);
        const isBroke = facts.run.hasModel && gate.budgetLeft <= 0;
        const subjects = isBroke || redesign ? [] : (0,review/* reviewable */.RK)(documents.length > 0 ? documents : gate.subjects, facts);
        const sentences = [
            "Any approval is withdrawn.",
            redesign && "The design is being drafted anew.",
            subjects.length > 0 && "Another round is starting.",
            isBroke && `The budget is spent: ${(0,spelling/* typed */.nE)(facts.config, "review")} grants another.`,
            guided.length > 0 && "Your guidance blocks until changed text meets it.",
            text !== "" && guided.length === 0 && "Guidance applies to design documents, and there is none here.",
            renewed.length > 0 &&
                `The gate escalates again after ${(0,counted/* counted */.h)(facts.config.design.maxRounds, "more failed round")}.`,
        ];
        return {
            reply: sentences.filter(Boolean).join(" "),
            text,
            effect: {
                type: "iterate",
                subjects: subjects.map(({ id }) => id),
                guided: guided.map(({ id, version }) => ({ subject: id, version })),
                renewed,
                redesign,
            },
        };
    },
};

;// CONCATENATED MODULE: ./lib/gate/commands/shelve.js

function shelve(name, state, meaning) {
    return {
        name,
        usage: "[reason]",
        meaning,
        rule({ facts: { config }, gate }) {
            if (gate.state === "not_applicable")
                return { reply: `There is no design document or preview to ${name}.` };
            return {
                reply: `This design is ${state}, and pushes cost nothing, until ${(0,spelling/* typed */.nE)(config, "iterate")} or ${(0,spelling/* typed */.nE)(config, "approve")}.`,
                effect: { type: "shelve", state },
            };
        },
    };
}
const defer = shelve("defer", "deferred", "Shelve the design. The check keeps blocking.");
const cancel = shelve("cancel", "cancelled", "Abandon the design. The check keeps blocking.");

// EXTERNAL MODULE: ./lib/gate/commands/source.js
var source = __webpack_require__(8713);
;// CONCATENATED MODULE: ./lib/gate/commands/commands.js











/** In the order of the help. */
const COMMANDS = [
    approve/* approve */.S,
    iterate,
    review/* review */.NQ,
    dismiss,
    defer,
    cancel,
    source/* source */.s,
    writing/* fix */.Up,
    writing/* draft */.K4,
    discuss/* discuss */.r,
    answer,
    brainstorm,
    help(() => COMMANDS),
];
function commandNamed(name) {
    const wanted = name.toLowerCase();
    return COMMANDS.find((command) => command.name === wanted || command.aliases?.includes(wanted));
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
;// CONCATENATED MODULE: ./lib/gate/commands/parse.js




/** Elements that hold text. GitHub drops a tag that it does not know, such as the one in `Promise<void>`. */
const CONTAINERS = /^(a|b|blockquote|code|del|details|div|dl|em|h[1-6]|i|ins|kbd|ol|p|pre|q|s|samp|script|span|strike|strong|style|su[bp]|table|textarea|tt|ul|var)$/i;
function depthAfter(html, depth) {
    let open = depth;
    for (const [, closing, name = ""] of html.matchAll(/<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z0-9]*)/gi)) {
        if (CONTAINERS.test(name))
            open = Math.max(0, open + (closing ? -1 : 1));
    }
    return open;
}
/** The lines that start with a slash in plain top-level text: not in a quote, a list, code or HTML. */
function topLevelSlashLines(lines) {
    // The parser gives no positions inside a paragraph, so each candidate carries its line number through it.
    const tag = (0,hash/* hashOf */.q)(lines);
    const tagged = lines.map((line, index) => line.replace(/^\s*(?=\/[a-z])/i, `$&${tag}x${index}x`));
    const found = [];
    let htmlDepth = 0;
    const blocks = markdown/* markdown */.w.parse(tagged.join("\n"), {});
    blocks.forEach((block, position) => {
        if (block.type === "html_block")
            htmlDepth = depthAfter(block.content, htmlDepth);
        const isTopLevel = block.level === 1 && blocks[position - 1]?.type === "paragraph_open";
        for (const token of block.children ?? []) {
            if (token.type === "html_inline")
                htmlDepth = depthAfter(token.content, htmlDepth);
            if (!isTopLevel || htmlDepth > 0 || token.type !== "text" || token.level > 0)
                continue;
            const line = new RegExp(`${tag}x(\\d+)x`).exec(token.content)?.[1];
            if (line)
                found.push(Number(line));
        }
    });
    return found;
}
function parseLine(line, prefixOnly) {
    const [, first = "", rest = ""] = /^\/([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(line.trim()) ?? [];
    if (first.toLowerCase() !== spelling/* PREFIX */.H3) {
        const command = prefixOnly ? undefined : commandNamed(first);
        return command && !command.prefixOnly ? { command, text: rest } : undefined;
    }
    const [, name = "", text = ""] = /^\/?([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(rest) ?? [];
    const command = commandNamed(name);
    if (command)
        return { command, text };
    const help = commandNamed("help");
    return help && { command: help, text: rest };
}
/** Where a reply by email stops being its author's words. */
const QUOTED_MAIL = /^(\s*>|-- ?$|On .+ wrote:$)/;
function parseCommands(body, prefixOnly) {
    const lines = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
    const starts = topLevelSlashLines(lines).flatMap((index) => {
        const call = parseLine(lines[index] ?? "", prefixOnly);
        return call ? { index, call } : [];
    });
    return starts.map(({ index, call }, position) => {
        if (!call.command.multiline)
            return call;
        const following = lines.slice(index + 1, starts[position + 1]?.index);
        const end = following.findIndex((line) => QUOTED_MAIL.test(line));
        return { ...call, text: [call.text, ...following.slice(0, end < 0 ? undefined : end)].join("\n").trim() };
    });
}

;// CONCATENATED MODULE: ./lib/pull-request/invocations.js


/** People's comments that are newer than the last one dealt with. An edited comment is nobody's word any more. */
function unreadComments(comments, lastCommand) {
    return comments.filter(({ id, author, edited, body }) => id > lastCommand && !author.isBot && !edited && body.includes("/"));
}
/** The newest of them that holds a command in either form. */
function newestCommand(comments, lastCommand) {
    return unreadComments(comments, lastCommand).findLast(({ body }) => parseCommands(body, false).length > 0)?.id;
}
/** A push can land between a comment and our reading of it, and GitHub gives no push times to tell by. */
function sawHead(comment, pull, { witnesses }) {
    if (witnesses.length === 0)
        return pull.updatedAt <= comment.createdAt;
    return witnesses.some(({ head, seenAfterComment }) => head === pull.head.sha && comment.id > seenAfterComment);
}
/** The commands that are still to be carried out, oldest first, whether or not their own event arrived. */
function openInvocations(pull, conversation, prefixOnly, presses = []) {
    const { ledger } = conversation;
    const typed = unreadComments(conversation.comments, ledger.lastCommand).map((comment) => ({
        key: `comment:${comment.id}`,
        by: comment.author.login,
        at: comment.createdAt,
        calls: parseCommands(comment.body, prefixOnly),
        comment: comment.id,
        sawHead: sawHead(comment, pull, conversation),
    }));
    const pressed = presses.map(({ id, command, by, at, head }) => ({
        key: `press:${id}`,
        by,
        at,
        calls: [commandNamed(command)].flatMap((named) => (named ? { command: named, text: "" } : [])),
        sawHead: head === pull.head.sha,
    }));
    return [...typed, ...pressed]
        .filter(({ key, calls }) => calls.length > 0 && !ledger.postedAt.has(`${key}:0`))
        .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}


/***/ }),

/***/ 28562:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish),
  F: () => (/* binding */ shapeOf)
});

// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/gate/witness.js
var gate_witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
;// CONCATENATED MODULE: ./lib/report/pull-request/annotations.js




/** As many as one request carries. The summary has the rest. */
const MAX_ANNOTATIONS = 50;
function annotationsOf(gate) {
    return gate.subjects
        .filter((subject) => subject.kind === "design" && subject.round)
        .flatMap(({ findings, name, state }) => findings.map((finding) => ({ finding, name, blocks: finding.blocking && !(0,gate_state/* passes */.WE)(state) })))
        .sort((a, b) => Number(b.blocks) - Number(a.blocks) || (0,rank/* byRank */.O)(a.finding, b.finding))
        .flatMap(({ finding, name, blocks }) => (0,findings_finding/* lineLocations */.lq)(finding)
        .slice(0, 1)
        .map(({ line, endLine = line }) => ({
        path: name,
        line,
        endLine,
        level: blocks ? "failure" : finding.severity === "medium" ? "notice" : "warning",
        title: (0,report_escape/* plain */.pj)(`${finding.title} (${finding.id})`),
        message: (0,report_escape/* plain */.pj)(`${finding.why}\n\nFix: ${finding.fix}`),
    })))
        .slice(0, MAX_ANNOTATIONS);
}

// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 2 modules
var pull_request_summary = __webpack_require__(73878);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/pull-request/check.js
var check = __webpack_require__(98291);
// EXTERNAL MODULE: ./lib/pull-request/invocations.js + 8 modules
var invocations = __webpack_require__(47063);
// EXTERNAL MODULE: ./lib/pull-request/settle.js
var settle = __webpack_require__(33672);
// EXTERNAL MODULE: ./lib/pull-request/siblings.js
var pull_request_siblings = __webpack_require__(40308);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var pull_request_view = __webpack_require__(85302);
;// CONCATENATED MODULE: ./lib/pull-request/publish.js












/** GitHub's limit for a comment and for a check's summary is 65,535 bytes. The rest is room for the witness. */
const MAX_SUMMARY_BYTES = 60_000;
function shapeOf(pull) {
    return (0,hash/* hashOf */.q)(pull.base.ref, pull.draft, pull.body, pull.labels.toSorted());
}
function awaitsPreview({ head, minutesSinceHead, config }, { subjects }) {
    const isInTime = minutesSinceHead < config.preview.deadlineMinutes;
    return subjects.some(({ kind, state, round }) => kind === "preview" && round?.version !== head && (isInTime || state === "waiting_for_preview"));
}
async function writeSummary({ host: { github }, number }, facts, body, isWanted) {
    const [summary, ...extra] = facts.conversation.summaries;
    if (!summary)
        return isWanted ? (await github.postComment(number, body, gate_witness/* WITNESS_PREFIX */.F0)).url : undefined;
    if (summary.body !== body)
        await github.editComment(summary.id, body);
    for (const { id } of extra)
        await github.deleteComment(id);
    return summary.url;
}
/** Makes the summary, the check and the status say what the gate says. Returns the summary. */
async function publish(visit, facts, gate, claims = []) {
    const { host } = visit;
    const { pull, ledger, head } = facts;
    const view = (0,pull_request_view/* viewOf */.d)(visit, facts, gate);
    const summary = (0,pull_request_summary/* summaryOf */.Y)(view, MAX_SUMMARY_BYTES);
    const witness = {
        head,
        state: gate.state,
        records: ledger.count,
        lastCommand: ledger.lastCommand,
        // Commands go before all else, so any that is left now is another bot's, or from someone who is ignored.
        passedOver: (0,invocations/* newestCommand */.o)(facts.conversation.comments, ledger.lastCommand),
        ...facts.firstSeen,
        ...facts.previewMemory,
        awaitsPreview: awaitsPreview(facts, gate) || undefined,
        shape: shapeOf(pull),
        working: (0,next_step/* nextStep */.sk)(facts, gate, []) ? true : undefined,
        claims: claims.length > 0 ? claims : undefined,
    };
    const left = facts.conversation.witnesses.find((earlier) => earlier.head !== head && (0,gate_state/* isUnderWay */.gn)(earlier.state));
    if (left)
        await (0,settle/* settleAbandoned */.M)(host, pull, left.head);
    const body = `${(0,gate_witness/* witnessLine */.gE)({ [pull.number]: witness })}\n\n${summary}`;
    const url = await writeSummary(visit, facts, body, gate.state !== "not_applicable");
    const siblings = await (0,pull_request_siblings/* siblingsOf */.D)(host, pull, Object.keys(facts.witnesses));
    const others = await Promise.all(siblings.map(async (other) => ({ number: other.number, ...(await (0,pull_request_siblings/* currentState */.J)(host, other)) })));
    const state = (0,gate_state/* worst */.QZ)([gate.state, ...others.map((other) => other.state)]);
    const cause = state === gate.state ? undefined : others.find((other) => other.state === state);
    const note = cause && (0,headline/* sharedCommitNote */.VQ)(cause.number, state);
    const notice = {
        state,
        enforce: facts.config.enforce,
        title: note ?? (0,headline/* checkTitle */.Tq)(view),
        summary: note ? `**${note}.**\n\n${summary}` : summary,
        url: url ?? pull.url,
        witnesses: { ...facts.witnesses, [pull.number]: witness },
        annotations: annotationsOf(gate),
    };
    await (0,check/* writeNotice */.au)(host, head, notice, facts);
    return summary;
}


/***/ }),

/***/ 37326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ reconcile)
});

// EXTERNAL MODULE: ./lib/gate/envelope.js
var envelope = __webpack_require__(10787);
// EXTERNAL MODULE: ./lib/gate/fold.js + 3 modules
var fold = __webpack_require__(75596);
// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/gate/witness.js
var witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/check.js
var pull_request_check = __webpack_require__(98291);
// EXTERNAL MODULE: ./lib/pull-request/claims.js
var pull_request_claims = __webpack_require__(7498);
// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var conversation = __webpack_require__(88400);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 6 modules
var pull_request_facts = __webpack_require__(44629);
// EXTERNAL MODULE: ./lib/pull-request/publish.js + 1 modules
var publish = __webpack_require__(28562);
// EXTERNAL MODULE: ./lib/pull-request/settings.js
var pull_request_settings = __webpack_require__(19962);
// EXTERNAL MODULE: ./lib/pull-request/settle.js
var settle = __webpack_require__(33672);
// EXTERNAL MODULE: ./lib/pull-request/siblings.js
var siblings = __webpack_require__(40308);
// EXTERNAL MODULE: ./lib/gate/commands/rule.js
var rule = __webpack_require__(65030);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/source.js
var source = __webpack_require__(20978);
// EXTERNAL MODULE: ./lib/pull-request/threads.js
var threads = __webpack_require__(3582);
;// CONCATENATED MODULE: ./lib/pull-request/steps/command.js




async function isApprover(github, approvers, login) {
    for (const entry of approvers) {
        const [name = "", team] = entry.replace(/^@/, "").split("/");
        if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase())
            return true;
    }
    return approvers.length === 0;
}
function readActor(visit, facts, login) {
    const { github } = visit.host;
    return visit.once(`actor ${login}`, async () => ({
        login,
        permission: await github.permission(login),
        isApprover: await isApprover(github, facts.config.approvers, login),
    }));
}
/** The commands that will get an answer. Those of someone who was refused too often are passed over. */
async function answerable(visit, facts) {
    for (const [index, invocation] of facts.invocations.entries()) {
        const actor = await readActor(visit, facts, invocation.by);
        if (!(0,rule/* isIgnored */.pi)(facts, actor, invocation.calls))
            return facts.invocations.slice(index);
    }
    return [];
}
/** The reply holds the ruling, so a command is either answered and carried out, or neither. */
async function runCommand(visit, facts, typed) {
    const invocation = await (0,source/* withSourcesRead */.X9)(visit, facts, typed);
    const actor = await readActor(visit, facts, invocation.by);
    let ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, () => true);
    if (ruling.drafts.some((draft) => draft.type === "review" && draft.path)) {
        const { files, complete } = await visit.files(facts.head).list();
        ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, (path) => !complete || files.some((file) => file.path === path));
    }
    await (0,record/* record */.g1)(visit, facts, ruling.drafts, { body: ruling.reply });
    const dismissed = ruling.drafts.flatMap((draft) => (draft.type === "dismiss" ? draft.finding.id : []));
    await (0,threads/* resolveThreads */._)(visit, dismissed);
}

// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var problem = __webpack_require__(61531);
;// CONCATENATED MODULE: ./lib/pull-request/steps/note-gap.js




/** Draws a line under lost or altered records, so that a fresh review or an override can count again. */
async function noteGap(visit, facts, gate) {
    // GitHub's lists can lag behind another run's write, so the loss is confirmed first.
    const { ledger } = await (0,conversation/* readConversation */.Gt)(visit, facts.pull, facts.witnesses[visit.number]);
    if (!ledger.damage)
        return;
    const gap = {
        type: "gap",
        key: `gap:${ledger.count}`,
        head: facts.head,
        unreadable: ledger.damage.unreadable,
        lastCommand: ledger.lastCommand,
        subjects: gate.subjects.map(({ id, version }) => ({ subject: id, version })),
    };
    await (0,record/* record */.g1)(visit, facts, [gap], { body: (0,problem/* problemText */.f)(gate_history/* RECORDS_LOST */.Gw, facts.config) });
}

// EXTERNAL MODULE: ./lib/pull-request/visit.js
var pull_request_visit = __webpack_require__(52044);
;// CONCATENATED MODULE: ./lib/pull-request/reconcile.js

















/** Far more than a backlog of commands needs. It only keeps a fault from looping. */
const MAX_PASSES = 100;
/**
 * Reads the facts, does the work that is missing, and makes GitHub match. It is safe to call at any time, any number
 * of times, from several runs at once. It throws only when it could not even report a failure.
 */
async function reconcile(host, number, options = {}) {
    const visit = (0,pull_request_visit/* startVisit */.wO)(host, number, options);
    let pull = await host.github.getPull(number);
    try {
        for (let pass = 0; pass < MAX_PASSES; pass++) {
            if (pull.state !== "open")
                return await leave(visit, pull);
            const facts = await (0,pull_request_facts/* readFacts */.M)(visit, pull);
            pull = facts.pull;
            const gate = (0,fold/* fold */.A)(facts);
            const claims = (0,pull_request_claims/* othersClaims */.FP)(facts, options.lane);
            const step = (0,next_step/* nextStep */.sk)(facts, gate, await answerable(visit, facts), claims.map(({ work }) => work));
            const summary = !step || (0,next_step/* isLong */.x7)(step) ? await (0,publish/* publish */.m)(visit, facts, gate, [...claims, ...(0,pull_request_claims/* claimsFor */.LQ)(step, options.lane)]) : "";
            if (step && !((0,next_step/* isLong */.x7)(step) && options.postponeLongSteps))
                await run(step, visit, facts, gate);
            else if (await stillHolds(visit, facts, gate))
                return { state: gate.state, gate, summary, postponed: !!step };
            pull = await host.github.getPull(number);
        }
        throw new Error(`It did not settle in ${MAX_PASSES} steps.`);
    }
    catch (failure) {
        if (failure instanceof errors/* ReadOnlyError */.n8)
            throw failure;
        return breakOff(visit, pull, failure);
    }
}
async function run(step, visit, facts, gate) {
    if ((0,next_step/* isLong */.x7)(step))
        visit.host.signal?.throwIfAborted();
    switch (step.name) {
        case "note-gap":
            return noteGap(visit, facts, gate);
        case "command":
            return runCommand(visit, facts, step.invocation);
        case "request":
            return (await __webpack_require__.e(/* import() */ 4842).then(__webpack_require__.bind(__webpack_require__, 84842))).runRequest(visit, facts, gate, step.request);
        case "fix":
            return (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(6559)]).then(__webpack_require__.bind(__webpack_require__, 69128))).runAutoFix(visit, facts, gate, step.subject);
        case "review":
            return (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(769), __webpack_require__.e(4914)]).then(__webpack_require__.bind(__webpack_require__, 84914))).runReview(visit, facts, gate, step.subjects);
    }
}
/** Whether what was just published is still true. If another run wrote in between, ours may have overwritten newer news. */
async function stillHolds(visit, facts, gate) {
    const { github } = visit.host;
    const pull = await github.getPull(visit.number);
    if (pull.state !== "open" || pull.head.sha !== facts.head || (0,publish/* shapeOf */.F)(pull) !== (0,publish/* shapeOf */.F)(facts.pull))
        return false;
    // Most pull requests have no subject, and only a round could change that.
    if (gate.state === "not_applicable" && facts.ledger.count === 0) {
        const marked = (await github.listReviews(visit.number)).filter(({ body }) => (0,envelope/* holdsRecord */.KQ)(body));
        if (marked.length === 0)
            return true;
    }
    const { ledger, comments, summaries } = await (0,conversation/* readConversation */.Gt)(visit, pull, facts.witnesses[visit.number]);
    return (ledger.count === facts.ledger.count &&
        comments.at(-1)?.id === facts.conversation.comments.at(-1)?.id &&
        summaries.length <= 1);
}
/** A closed pull request gives its commit's check back to any other that shares it. A merged one gets its epic. */
async function leave(visit, pull) {
    const { host } = visit;
    const check = await (0,pull_request_check/* ownCheck */.jF)(host.github, await host.github.listChecks(pull.head.sha));
    const [sibling] = await (0,siblings/* siblingsOf */.D)(host, pull, Object.keys((0,witness/* readWitnesses */.Cc)(check?.text ?? "")));
    if (sibling)
        await reconcile(host, sibling.number, { postponeLongSteps: true });
    else if (check && !check.conclusion)
        await (0,settle/* settleAbandoned */.M)(host, pull, pull.head.sha);
    const settings = pull.state === "merged" ? await (0,pull_request_settings/* readConfig */.Xg)(visit.files(pull.defaultBranch)) : undefined;
    if (settings?.config.design.epic)
        await (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(7501), __webpack_require__.e(769), __webpack_require__.e(4437)]).then(__webpack_require__.bind(__webpack_require__, 94437))).createEpics(visit, pull);
    return { summary: "This pull request is closed, so there is nothing to review." };
}
async function breakOff(visit, pull, failure) {
    const { host } = visit;
    const problem = host.signal?.aborted
        ? {
            problem: "The review did not finish.",
            cause: "Its run was stopped.",
            fix: "Comment `/review` to try again now.",
        }
        : (0,lib_problem/* problemOf */.Zw)(failure, "The gate could not finish its work on this pull request.");
    host.log(`${problem.problem} ${problem.cause}`);
    if (pull.state !== "open")
        return { summary: problem.problem, failure };
    const now = host.signal?.aborted ? await host.github.getPull(pull.number).catch(() => pull) : pull;
    if (now.head.sha !== pull.head.sha) {
        await (0,settle/* settleAbandoned */.M)(host, now, pull.head.sha);
        return { state: "incomplete", summary: problem.problem, failure };
    }
    const settings = await visit.once("config", () => (0,pull_request_settings/* readConfig */.Xg)(visit.files(pull.defaultBranch))).catch(() => undefined);
    return {
        state: "incomplete",
        summary: await (0,settle/* settleFailed */.n)(host, pull, problem, settings?.config.enforce ?? true),
        failure,
    };
}


/***/ }),

/***/ 20210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ recordSpend),
/* harmony export */   Tb: () => (/* binding */ MAX_ANNOUNCEMENT_BYTES),
/* harmony export */   g1: () => (/* binding */ record)
/* harmony export */ });
/* harmony import */ var _gate_envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10787);
/* harmony import */ var _gate_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90058);
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _report_pull_request_spend_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71272);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77591);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88400);







/** GitHub refuses a body over 65,536 bytes, and a record's line takes up to 28,200 of them. */
const MAX_ANNOUNCEMENT_BYTES = 36_000;
/** Posts records inside their announcement. Nothing is announced twice: a record that another run has posted is dropped. */
async function record(visit, facts, drafts, announcement) {
    const { github } = visit.host;
    const { pull } = facts;
    const { ledger, newestComment } = await (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .readConversation */ .Gt)(visit, pull, facts.witnesses[pull.number]);
    const fresh = drafts.filter(({ key }) => !ledger.postedAt.has(key));
    if (fresh.length === 0)
        return recordSpend(visit, facts, (0,_model_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .totalUsage */ .GG)(drafts.flatMap(({ usage }) => usage ?? [])), "Another run did the same work first.");
    // Repeats go last: they are kept for their spend, and take no number that a missing record could be blamed for.
    const ordered = [...fresh, ...drafts.filter((draft) => !fresh.includes(draft))];
    const parts = (0,_gate_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .pack */ .qq)((0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .stamp */ .iE)(ledger, ordered, newestComment), (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .sealingOf */ .jJ)(visit, pull));
    for (const [index, { line, marker }] of parts.entries()) {
        const withLine = (text) => `${line}\n\n${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipBytes */ .W)(text, MAX_ANNOUNCEMENT_BYTES)}`;
        const isLast = index === parts.length - 1;
        const body = withLine(isLast ? announcement.body : "<sub>Design Gate keeps part of a large review here.</sub>");
        if (isLast && announcement.review) {
            const { comments, bodyAlone } = announcement.review;
            const review = { commit: facts.head, body, comments, bodyAlone: withLine(bodyAlone) };
            visit.written.push((0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .ownPost */ .T5)("review", await github.postReview(pull.number, review, marker)));
        }
        else {
            visit.written.push((0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .ownPost */ .T5)("comment", await github.postComment(pull.number, body, marker)));
        }
    }
}
/** Keeps the budget true when work was paid for and has nothing else to show. */
async function recordSpend(visit, facts, usage, why) {
    if (usage.costUsd === 0)
        return;
    const draft = {
        type: "spend",
        key: `spend:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)(facts.head, usage, Date.now())}`,
        head: facts.head,
        usage,
    };
    await record(visit, facts, [draft], {
        body: `<sub>${why} The ${(0,_report_pull_request_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E)(usage.costUsd)} that was spent counts against the budget.</sub>`,
    });
}


/***/ }),

/***/ 19962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ readReviewers),
/* harmony export */   Ne: () => (/* binding */ proposedSettingsProblem),
/* harmony export */   Xg: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76264);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61091);
/* harmony import */ var _design_reviewers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62250);
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56624);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);






/** A mistake in the repository's settings is a state of the gate. An outage is not, and is thrown on. */
async function orBroken(read, fallback) {
    try {
        return { ...(await read()), broken: undefined };
    }
    catch (error) {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb)
            return { ...fallback, broken: error.details };
        throw error;
    }
}
function readConfig(trusted) {
    return orBroken(async () => ({ config: await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfig */ .Z9)(trusted) }), { config: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV });
}
/** `setup` leaves out the text of built-in personas, so that upgrading Design Gate voids no verdict. */
function readReviewers(config, trusted) {
    return orBroken(async () => {
        const [reviewers, builtIn] = await Promise.all([(0,_design_reviewers_js__WEBPACK_IMPORTED_MODULE_2__/* .selectReviewers */ .b)(config, trusted), (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadPersonas */ .u)("design")]);
        const names = reviewers.map(({ id, brief }) => builtIn.some((own) => own.brief === brief) ? id : `${id} ${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(brief)}`);
        return { reviewers, setup: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(names.sort(), config.design.strictness) };
    }, { reviewers: [], setup: "" });
}
/** What would be broken once this pull request's settings were merged. They are checked, never used. */
async function proposedSettingsProblem(files, head) {
    const paths = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    if (!paths.some((path) => _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATHS */ .iE.includes(path) || path.startsWith(`${_personas_load_js__WEBPACK_IMPORTED_MODULE_3__/* .PERSONAS_FOLDER */ .d}/`)))
        return undefined;
    const proposed = await readConfig(head);
    const broken = proposed.broken ?? (await readReviewers(proposed.config, head)).broken;
    return broken && { ...broken, problem: `This pull request would break the gate's settings. ${broken.problem}` };
}


/***/ }),

/***/ 33672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ settleAbandoned),
/* harmony export */   n: () => (/* binding */ settleFailed)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84282);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61531);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98291);






// No check is left in progress, whichever way its run ends.
/** Ends the check of a commit that this pull request no longer waits on. */
async function settleAbandoned(host, pull, sha) {
    const { github } = host;
    const check = await (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .ownCheck */ .jF)(github, await github.listChecks(sha));
    if (!check || check.conclusion)
        return;
    const witnesses = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(check.text);
    for (const number of Object.keys(witnesses).map(Number)) {
        const other = number === pull.number ? undefined : await github.getPull(number);
        if (other?.state === "open" && other.head.sha === sha)
            return;
    }
    const title = sha === pull.head.sha ? "The pull request was closed" : "Superseded by a newer commit";
    const notice = { title, summary: `${title} before this review finished.`, url: pull.url, witnesses, annotations: [] };
    await (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .writeNotice */ .au)(host, sha, { ...notice, state: "cancelled", enforce: true }, { check });
}
/** A summary that promises a result must not outlive the run that was to bring it. */
async function withdrawPromise({ github }, pull, text) {
    const self = await github.self();
    for (const { id, author, body } of await github.listComments(pull.number)) {
        const witnesses = author.login === self ? (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(body) : {};
        const witness = witnesses[pull.number];
        if (witness && (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnderWay */ .gn)(witness.state))
            await github.editComment(id, `${(0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(witnesses)}\n\n${(0,_report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .heading */ .R_)("incomplete")}\n\n${text}`);
    }
}
/** Reports a run that broke off, and marks it for the sweep to try again. Returns what it reported. */
async function settleFailed(host, pull, problem, enforce) {
    const check = await (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .ownCheck */ .jF)(host.github, await host.github.listChecks(pull.head.sha));
    const witnesses = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(check?.text ?? "");
    const earlier = witnesses[pull.number];
    const failed = earlier
        ? { [pull.number]: { ...earlier, state: "incomplete", retry: true } }
        : {};
    const summary = `${(0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemText */ .f)(problem)}\n\nThe sweep tries again, and so does any push or comment.`;
    const notice = { title: "Incomplete: the run broke off", summary, url: pull.url, annotations: [] };
    await (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .writeNotice */ .au)(host, pull.head.sha, { ...notice, state: "incomplete", enforce, witnesses: { ...witnesses, ...failed } }, { check });
    await withdrawPromise(host, pull, summary).catch((error) => host.log((0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)));
    return summary;
}


/***/ }),

/***/ 40308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ siblingsOf),
/* harmony export */   J: () => (/* binding */ currentState)
/* harmony export */ });
/* harmony import */ var _gate_fold_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75596);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44629);
/* harmony import */ var _visit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52044);



/** The other open pull requests with the same head. They share its one check. */
async function siblingsOf({ github }, pull, witnessed) {
    // GitHub's short cut from a commit to its pull requests does not see forks.
    const listed = await (pull.fromFork ? github.listOpenPulls() : github.listPullsOfCommit(pull.head.sha));
    const numbers = new Set([
        ...listed.filter(({ head }) => head.sha === pull.head.sha).map(({ number }) => number),
        ...witnessed.map(Number),
    ]);
    numbers.delete(pull.number);
    const pulls = await Promise.all([...numbers].map((number) => github.getPull(number)));
    return pulls.filter(({ state, head }) => state === "open" && head.sha === pull.head.sha);
}
/** A pull request's state as it stands, with nothing run and nothing written. */
async function currentState(host, pull) {
    const facts = await (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .readFacts */ .M)((0,_visit_js__WEBPACK_IMPORTED_MODULE_2__/* .startVisit */ .wO)(host, pull.number), pull);
    return { state: (0,_gate_fold_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .A)(facts).state, enforce: facts.config.enforce };
}


/***/ }),

/***/ 20978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X9: () => (/* binding */ withSourcesRead),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   gG: () => (/* binding */ SOURCE_COMMAND),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71145);
/* harmony import */ var _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65030);
/* harmony import */ var _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48141);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9452);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61531);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);







const SOURCE_COMMAND = "`/source`";
async function resolve(visit, { pull, config }, named, path) {
    const { github } = visit.host;
    try {
        const source = await (0,_design_source_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveSource */ .ev)(named, {
            repository: visit.files(pull.head.sha),
            config,
            path,
            url: github.repository.url,
            readIssue: (number) => visit.once(`issue ${number}`, () => github.getIssue(number)),
        });
        return { named, source };
    }
    catch (error) {
        if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isAboutContent */ .BR)(error))
            throw error;
        return { named, problem: error.details };
    }
}
/** What the latest `/source` names, or else the document's own line, or else the description's. */
async function readSource(visit, place, document) {
    const named = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(place.ledger.records, "source").at(-1)?.text ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_0__/* .namedSource */ .LA)(document?.text ?? "", place.pull.body);
    return named === undefined ? {} : resolve(visit, place, named, document?.path);
}
/** A verdict rests on the source's text too, so a source that changes calls for a new round. */
async function withSource(visit, place, document) {
    if (document.problem)
        return document;
    const { source, problem } = await readSource(visit, place, document);
    if (problem)
        return { ...document, problem };
    if (!source)
        return document;
    const setup = source.text === undefined ? document.setup : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(document.setup, source.text);
    return { ...document, source, setup, hasSource: !(0,_design_source_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND), sourceName: source.name };
}
/** Rulings are pure, so what each `/source` names is looked up first: one that is unusable is refused. */
async function withSourcesRead(visit, place, invocation) {
    const read = async (call) => {
        if (call.command !== _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_2__/* .source */ .s || call.text === "")
            return call;
        const { source, problem } = await resolve(visit, place, call.text);
        const remark = problem ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND);
        if (!remark)
            return call;
        const reply = (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .problemText */ .f)(remark, place.config);
        return { ...call, command: { ...call.command, rule: () => ({ reply, effect: source && { type: "source" } }) } };
    };
    const calls = [];
    for (const call of invocation.calls)
        calls.push(calls.length < _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CALLS */ .ZF ? await read(call) : call);
    return { ...invocation, calls };
}


/***/ }),

/***/ 3582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ resolveThreads)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13662);


/** Tidiness only: the gate's state does not depend on it, so a failure is logged and no more. */
async function resolveThreads({ host, number }, findingIds) {
    if (findingIds.length === 0)
        return;
    await host.github
        .resolveThreads(number, (comment) => findingIds.some((id) => comment.startsWith((0,_report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_1__/* .threadMarker */ .D)(id))))
        .catch((error) => host.log(`The threads of closed findings stay open. ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`));
}


/***/ }),

/***/ 85302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ viewOf)
/* harmony export */ });
function viewOf(visit, facts, gate) {
    return { facts, gate, repositoryUrl: visit.host.github.repository.url };
}


/***/ }),

/***/ 52044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mU: () => (/* binding */ compared),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   wO: () => (/* binding */ startVisit)
/* harmony export */ });
function startVisit(host, number, options = {}) {
    const known = new Map();
    return {
        host,
        number,
        options,
        written: [],
        files: host.github.files,
        once(key, read) {
            if (!known.has(key))
                known.set(key, read());
            return known.get(key);
        },
    };
}
/** Undefined when GitHub no longer has one of the commits. */
function compared(visit, base, head) {
    return visit.once(`compare ${base} ${head}`, () => visit.host.github.compare(base, head));
}
/** Where the pull request left its base. */
async function mergeBaseOf(visit, { base, head }) {
    return (await compared(visit, base.sha, head.sha))?.mergeBase ?? base.sha;
}


/***/ }),

/***/ 40244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ previewSection),
/* harmony export */   c: () => (/* binding */ previewFinding)
/* harmony export */ });
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67063);
/* harmony import */ var _findings_votes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46011);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71138);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83497);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72527);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65526);
/* harmony import */ var _fix_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65978);
/* harmony import */ var _views_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55657);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11887);









const MAX_LISTED = 15;
function capped(lines) {
    const more = lines.length - MAX_LISTED;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)([...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more, in the full report`] : [])]);
}
function brief(finding) {
    return `${(0,_views_js__WEBPACK_IMPORTED_MODULE_4__/* .findingLine */ .mC)(finding)} · ${(0,_views_js__WEBPACK_IMPORTED_MODULE_4__/* .whereMarkdown */ .TL)(finding, 1)}`;
}
/** The picture is also a link, because GitHub may fail to show it inline in a private repository. */
function picture(url) {
    const image = url ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .link */ .nf)("The element, outlined", url) : "";
    return url && image.startsWith("[") ? `!${image}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .link */ .nf)("Open the screenshot", url)}` : "";
}
/** One finding in full, as an inline comment shows it. */
function previewFinding(finding, imageUrl) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)((0,_views_js__WEBPACK_IMPORTED_MODULE_4__/* .findingLine */ .mC)(finding), (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)((0,_views_js__WEBPACK_IMPORTED_MODULE_4__/* .detailLines */ .ZN)(finding, 3)), picture(imageUrl));
}
function topList(top, { imageUrls, compact }) {
    const items = top.map((finding, index) => {
        const text = compact ? brief(finding) : previewFinding(finding, imageUrls[finding.id]);
        return `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`;
    });
    return items.join(compact ? "\n" : "\n\n");
}
function foldedPlan(review) {
    const items = (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedFindings */ .$0)(review).map((finding) => (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .planItem */ .$P)(finding));
    if (items.length === 0)
        return "";
    const more = items.length > MAX_LISTED && `The full report's plan has ${items.length - MAX_LISTED} more.`;
    const plan = (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(_fix_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAN_INSTRUCTIONS */ .Gj, ...items.slice(0, MAX_LISTED), more);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)("Fix plan, ready for a coding agent", (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .codeBlock */ .DV)(plan, "markdown"));
}
/** A preview's part of a review or summary. It has no heading of its own, and its headings are of the fourth level. */
function previewSection(review, options) {
    const { top } = (0,_findings_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .viewsOf */ .W6)(review);
    const lowerBlockers = (0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .blockersOf */ .be)(review.findings).filter((finding) => !top.includes(finding));
    const rest = review.findings.filter((finding) => !finding.existing && !finding.blocking && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const about = [
        review.appType,
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .panelLine */ .pz)(review)),
        ...review.tags.map(_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY),
        ...(options.reportUrl ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .link */ .nf)("Full report", options.reportUrl)] : []),
    ];
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(review)} **${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .verdict */ .WJ)(review)}**`, about.join(" · "), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .warnings */ .AR)(review).map((warning) => `> ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(warning)}`), top.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)("#### Top 5", (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .rankingBasis */ .fn)(review), topList(top, options)), lowerBlockers.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)("#### Also blocking", capped(lowerBlockers.map(brief))), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedGroups */ .$X)(review).map(({ heading, findings }) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(`#### ${heading}`, capped(findings.map(({ id, title }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(title)} · ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(id)}`)))), (0,_views_js__WEBPACK_IMPORTED_MODULE_4__/* .voteViews */ .z$)(review, "####"), (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .h)(rest.length, "more finding"), capped(rest.map(brief))), (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .h)(existing.length, "existing finding")}, also on the baseline`, capped(existing.map(brief))), !options.compact && foldedPlan(review), review.tags.includes(_findings_preview_review_js__WEBPACK_IMPORTED_MODULE_0__/* .TAGS */ .gp.checksOnly)
        ? capped(review.notes.map(_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS))
        : (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .h)(review.notes.length, "note"), capped(review.notes.map(_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS))), (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .setupHints */ .Qb)(review, "pull-request").map(_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS).join(" "));
}


/***/ }),

/***/ 38896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q6: () => (/* binding */ checksOnlyNote),
  rC: () => (/* binding */ documentSection),
  e9: () => (/* binding */ failures)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var gate_verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/report/pull-request/view.js
var pull_request_view = __webpack_require__(15535);
;// CONCATENATED MODULE: ./lib/report/pull-request/authoring.js





// The lines of a document's section that concern its source, its fixes and its phases.
function sourceNote({ facts }, { id }) {
    const document = facts.documents.find((each) => each.id === id);
    if (!document?.sourceName || document.hasSource)
        return undefined;
    const ask = (0,spelling/* typed */.nE)(facts.config, "source ADDRESS TEXT");
    return `The primary source, ${(0,report_escape/* code */.aY)(document.sourceName)}, is outside this repository and is not fetched. Give its text with ${ask}.`;
}
function fixNote({ facts: { config } }, { fixDue, fixStop }) {
    if (fixDue)
        return "A fix is being written, and will be committed and reviewed.";
    const fix = (0,spelling/* typed */.nE)(config, "fix");
    const stops = {
        source: `waits until the primary source is named: comment ${(0,spelling/* typed */.nE)(config, "source")} with an issue, a file, a paragraph or "none".`,
        critical: `waits for a person, because a finding is critical. ${fix} goes ahead.`,
        budget: `has stopped, because the budget is spent. ${(0,spelling/* typed */.nE)(config, "review")} grants another.`,
        stalled: `has stopped, because the last attempt closed nothing. ${fix} tries once more.`,
        unfixable: "cannot help: these blockers need a person.",
    };
    return fixStop && `**Automatic fixing** ${stops[fixStop]}`;
}
function phaseList(view, { state, round, name }, limit) {
    const phases = round?.review.outline?.phases ?? [];
    if (!(0,gate_state/* passes */.WE)(state) || phases.length === 0)
        return undefined;
    const items = phases.map(({ title, line }) => (0,report_escape/* link */.nf)((0,report_escape/* prose */.CS)(title), (0,pull_request_view/* fileUrl */.i)(view, view.facts.head, name, line)));
    const { epic } = view.facts.config.design;
    const title = `Implementation phases (${phases.length})${epic ? ", which become issues on merge" : ""}`;
    return (0,layout/* folded */.TM)(title, (0,layout/* listed */.KE)(items, limit, "1."), !epic);
}

// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
;// CONCATENATED MODULE: ./lib/report/pull-request/document.js










const VERDICTS = { APPROVED: "✅ APPROVED", NEEDS_REVISION: "❌ NEEDS_REVISION", FAILED: "⚠️ did not finish" };
function verdictTable(review) {
    const row = (name, id, verdict) => {
        const own = review.findings.filter((finding) => (0,findings_finding/* raisedBy */.wb)(finding).includes(id));
        const blockers = (0,gate_verdict/* blockersOf */.be)(own).length;
        return `| ${(0,report_escape/* cell */.Hn)((0,report_escape/* prose */.CS)(name))} | ${verdict} | ${blockers} | ${own.length - blockers} |`;
    };
    const people = new Set(review.findings.map(({ source }) => source).filter((source) => source.startsWith("@")));
    return [
        "| Reviewer | Verdict | Blockers | Suggestions |",
        "|---|---|--:|--:|",
        ...review.reviewers.map(({ id }) => row(id, id, VERDICTS[(0,gate_verdict/* reviewerVerdict */.VF)(review, id)])),
        ...[...people].map((source) => row(source.slice(1), source, "💬 gave guidance")),
        row("measured checks", findings_finding/* CHECKS */.ui, (0,gate_verdict/* reviewerVerdict */.VF)(review, findings_finding/* CHECKS */.ui) === "APPROVED" ? "✅ passed" : "❌ failed"),
    ].join("\n");
}
/** Why no reviewer ran, where none did. */
function checksOnlyNote({ facts, gate }, subject) {
    if (subject.round?.withModel !== false)
        return undefined;
    const review = (0,spelling/* typed */.nE)(facts.config, "review");
    const lead = "**Only the measured checks ran.**";
    if (facts.draft)
        return `${lead} The reviewers start when the draft is marked ready, or on ${review}.`;
    if (facts.outsider)
        return `${lead} On a pull request from a fork or Dependabot, the reviewers run when a maintainer comments ${review}.`;
    if (gate.budgetLeft <= 0)
        return `${lead} The budget is spent: ${review} grants another.`;
    return `${lead} The reviewers need a model, and that run had no key for one.`;
}
function provenance({ facts }, { round, review, approval, state }) {
    if (review && !round)
        return state === "escalated"
            ? "The text has changed since the last round, shown here. The new text is not reviewed."
            : undefined;
    if (!round || round.head === facts.head || state === "reviewing")
        return undefined;
    return `The text is unchanged since ${(0,report_escape/* code */.aY)(round.head.slice(0, 7))}, so its verdict${approval ? " and approval are" : " is"} reused.`;
}
function failures(view, review) {
    const failed = new Map();
    for (const { id, failure } of review.reviewers) {
        const text = failure && (0,pull_request_problem/* problemText */.f)(failure, view.facts.config);
        if (text)
            failed.set(text, [...(failed.get(text) ?? []), (0,report_escape/* prose */.CS)(id)]);
    }
    return (0,layout/* paragraphs */.qN)(...[...failed].map(([text, ids]) => `⚠️ ${ids.join(", ")}: ${text}`));
}
function blockerList(subject, item, limit) {
    const blockers = (0,gate_verdict/* blockersOf */.be)(subject.findings);
    if (blockers.length === 0)
        return "";
    if (subject.state === "overridden")
        return (0,layout/* folded */.TM)(`Accepted as technical debt (${blockers.length})`, (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    if (subject.state !== "escalated")
        return (0,layout/* paragraphs */.qN)("#### Blockers", (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    const sources = [...new Set(blockers.map(({ source }) => source))];
    return (0,layout/* paragraphs */.qN)(...sources.flatMap((source) => [
        `#### Remaining from ${(0,report_escape/* prose */.CS)(source.replace(/^@/, ""))}`,
        (0,layout/* listed */.KE)(blockers.filter((finding) => finding.source === source).map(item), limit, "1."),
    ]));
}
function background(view, subject, review, limit) {
    const { threatModel: threats, useCases: cases } = review;
    const group = (title, items) => items.length > 0 && (0,layout/* paragraphs */.qN)(`**${title}**`, (0,layout/* listed */.KE)(items.map(report_escape/* prose */.CS), limit));
    const commit = subject.round?.head ?? view.facts.head;
    const coverage = review.coverage.map(({ topic, line }) => `| ${topic} | ${line === undefined ? "not found" : (0,report_escape/* link */.nf)(`line ${line}`, (0,pull_request_view/* fileUrl */.i)(view, commit, subject.round?.path ?? subject.name, line))} |`);
    return [
        threats &&
            (0,layout/* folded */.TM)(`Threat model (${threats.high.length} high, ${threats.medium.length} medium)`, (0,layout/* paragraphs */.qN)(group("High risks", threats.high), group("Medium risks", threats.medium), group("Required mitigations", threats.mitigations))),
        cases &&
            (0,layout/* folded */.TM)(`Use cases (${cases.clear} of ${cases.total} clear)`, (0,layout/* paragraphs */.qN)(`${cases.total} in all: ${cases.clear} clear, ${cases.needingWork} needing work.`, group("Missing scenarios", cases.missing))),
        (0,layout/* folded */.TM)("Coverage, for information", coverage.length > 0 ? `| Topic | Where |\n|---|---|\n${coverage.join("\n")}` : ""),
        (0,layout/* folded */.TM)("About this review", (0,layout/* listed */.KE)(review.notes.map(report_escape/* prose */.CS), limit)),
    ].map((part) => part ?? "");
}
function documentSection(view, subject, limit) {
    const { review } = subject;
    const { config } = view.facts;
    const commit = (subject.round ?? subject.rounds.at(-1))?.head ?? view.facts.head;
    const item = (finding) => (0,pull_request_finding/* findingItem */.dY)(view, commit, finding);
    const isReviewersOwn = review?.reviewers.some(({ failure }) => failure === subject.problem);
    const problem = subject.problem && !isReviewersOwn && (0,pull_request_problem/* problemText */.f)(subject.problem, config);
    if (!review)
        return (0,layout/* paragraphs */.qN)(problem, blockerList(subject, item, limit));
    const unverified = review.findings.filter((finding) => !finding.blocking && (0,gate_verdict/* isUnverifiedBlocker */.wn)(finding));
    const suggestions = review.findings.filter((finding) => !finding.blocking && !unverified.includes(finding));
    const asked = (required) => review.questions
        .filter((question) => question.required === required)
        .map(({ id, source, text }) => `${(0,report_escape/* prose */.CS)(text)} <sub>${(0,report_escape/* prose */.CS)(source)} · ${(0,report_escape/* code */.aY)(id)}</sub>`);
    const isOpen = (id) => review.findings.some((finding) => finding.id === id);
    const closed = new Map(subject.rounds.flatMap((round) => round.review.fixed).map(({ id, title }) => [id, title]));
    const fixed = [...closed].filter(([id]) => !isOpen(id)).map(([id, title]) => `${(0,report_escape/* prose */.CS)(title)} (${(0,report_escape/* code */.aY)(id)})`);
    const dismissed = subject.dismissed.map(({ id, title }) => `${(0,report_escape/* prose */.CS)(title)} (${(0,report_escape/* code */.aY)(id)})`);
    const [threats, cases, ...rest] = limit > 0 ? background(view, subject, review, limit) : [];
    const fold = (title, items) => limit > 0 ? (0,layout/* folded */.TM)(`${title} (${items.length})`, (0,layout/* listed */.KE)(items, limit)) : "";
    return (0,layout/* paragraphs */.qN)(problem, checksOnlyNote(view, subject), provenance(view, subject), sourceNote(view, subject), fixNote(view, subject), failures(view, review), verdictTable(review), blockerList(subject, item, limit), unverified.length > 0 && (0,layout/* paragraphs */.qN)("#### For a person to judge", (0,layout/* listed */.KE)(unverified.map(item), limit)), asked(true).length > 0 &&
        (0,layout/* paragraphs */.qN)(`#### ${(0,counted/* counted */.h)(asked(true).length, "question")} to answer`, (0,layout/* listed */.KE)(asked(true), limit)), phaseList(view, subject, limit), threats, cases, fold("Questions", asked(false)), fold("Suggestions", suggestions.map(item)), fold("Fixed", fixed), fold("Dismissed", dismissed), ...rest);
}


/***/ }),

/***/ 82929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ findingReasons),
/* harmony export */   Vu: () => (/* binding */ findingLabels),
/* harmony export */   dY: () => (/* binding */ findingItem)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72527);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15535);




const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;
/** Severity, who raised it, how far it can be trusted, and the id to type. */
function findingLabels(finding) {
    const who = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).map((source) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(source.replace(/^@/, "")));
    return [
        finding.severity,
        finding.basis === "measured"
            ? `measured by ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(finding.rule ?? finding.source)}`
            : `judged by ${who.join(", ")}`,
        finding.unverified ? "**unverified**, so a person decides" : "",
        finding.existing ? "on unchanged text, so it does not block" : "",
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(finding.id),
    ].filter(Boolean);
}
/** Why it matters, the standard that it rests on, and the fix: a line of Markdown each. */
function findingReasons(finding) {
    const { why, title, standard, fix } = finding;
    return [
        why === title ? "" : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(why, MAX_WHY)),
        standard ? `**Standard** (${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(standard.path)}): “${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(standard.quote)}”` : "",
        `**Fix:** ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(fix)}`,
    ].filter(Boolean);
}
/** One item of a list. `commit` is the one whose line numbers the finding has. */
function findingItem(view, commit, finding) {
    const lines = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding)
        .slice(0, MAX_LINES_LINKED)
        .map(({ path, line }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(`line ${line}`, (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .fileUrl */ .i)(view, commit, path, line)));
    const labels = [...(finding.source.startsWith("@") ? [] : lines), ...findingLabels(finding)];
    const evidence = finding.evidence ? [`**Evidence:** ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(finding.evidence, 240))}`] : [];
    return [
        `**${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(finding.title)}**`,
        `<sub>${labels.join(" · ")}</sub>`,
        ...evidence,
        ...findingReasons(finding),
    ].join("  \n");
}


/***/ }),

/***/ 84282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ nextAction),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   VQ: () => (/* binding */ sharedCommitNote),
/* harmony export */   iE: () => (/* binding */ blockerCount),
/* harmony export */   pk: () => (/* binding */ STATE_NAMES)
/* harmony export */ });
/* harmony import */ var _findings_fixable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82585);
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51114);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93364);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71138);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83497);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72527);






const STATE_NAMES = {
    not_applicable: "Nothing to review",
    approved: "Approved",
    overridden: "Overridden",
    reviewing: "Reviewing",
    waiting_for_preview: "Waiting for the preview",
    awaiting_approval: "Awaiting approval",
    needs_revision: "Needs revision",
    escalated: "Escalated",
    incomplete: "Incomplete",
    deferred: "Deferred",
    cancelled: "Cancelled",
};
const STATE_ICONS = {
    not_applicable: "✅",
    approved: "✅",
    overridden: "☑️",
    reviewing: "⏳",
    waiting_for_preview: "⏳",
    awaiting_approval: "✋",
    needs_revision: "❌",
    escalated: "🚩",
    incomplete: "⚠️",
    deferred: "⏸️",
    cancelled: "🚫",
};
function heading(state) {
    return `## ${STATE_ICONS[state]} Design Gate: ${STATE_NAMES[state].toLowerCase()}`;
}
function blockerCount(gate) {
    return gate.subjects.reduce((sum, { findings, state }) => sum + (state === "overridden" ? 0 : (0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings).length), 0);
}
/** Plain text, for the check and the status. */
function checkTitle({ gate }) {
    const blockers = blockerCount(gate);
    const hasBlockers = gate.state === "needs_revision" || gate.state === "escalated";
    return `${STATE_NAMES[gate.state]}${hasBlockers && blockers > 0 ? `: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .h)(blockers, "blocker")}` : ""}`;
}
function sharedCommitNote(pull, state) {
    return `${STATE_NAMES[state]} on pull request ${pull}, which has the same commit`;
}
/** What the state means, and what to do next. */
function nextAction(view) {
    const { gate } = view;
    const { config } = view.facts;
    const approve = (0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "approve REASON");
    const canFix = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .documentsOf */ .u)(gate).some(({ round, findings }) => round?.withModel && (0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_4__/* .fixedByDefault */ .x)((0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings)).length > 0);
    const offerFix = canFix ? `, or have one written with ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "fix")}` : "";
    switch (gate.state) {
        case "not_applicable":
            return "This pull request changes no design document and has no preview.";
        case "approved":
            return "Nothing blocks, and there is nothing to do.";
        case "overridden":
            return `A person accepted this as it stands. ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "iterate")} withdraws that.`;
        case "reviewing":
            return "The review is under way. This comment will show the result.";
        case "waiting_for_preview":
            return `The preview is reviewed once it is live. If it already is, comment ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "review URL")}.`;
        case "awaiting_approval":
        case "escalated":
            return `A person must decide: comment ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "approve")} or ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "iterate")}.`;
        case "needs_revision":
            return `Push a fix for **${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .h)(blockerCount(gate), "blocker")}**${offerFix}. If one is wrong, comment ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "dismiss ID reason")}; to merge anyway, ${approve}.`;
        case "incomplete": {
            const canRetry = gate.subjects.some(({ problem, round, version }) => problem && round?.version === version);
            const way = canRetry ? `Mend the cause below and comment ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "review")}` : "Mend the cause below";
            const who = view.facts.configBroken ? "have an admin override" : "override";
            return `The review could not finish, which says nothing about the design. ${way}, or ${who} with ${approve}.`;
        }
        case "deferred":
        case "cancelled": {
            const reason = gate.shelved?.text ? ` Reason: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(gate.shelved.text)}` : "";
            return `${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "iterate")} or ${(0,_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .typed */ .nE)(config, "approve")} takes it up again. ${STATE_NAMES[gate.state]} by ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(gate.shelved?.by ?? "")}.${reason}`;
        }
    }
}


/***/ }),

/***/ 17468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ previewPart)
/* harmony export */ });
/* harmony import */ var _gate_commands_approve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86967);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71138);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72527);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65526);
/* harmony import */ var _panel_section_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40244);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61531);






/** Below this limit on lists, space is too short for pictures and the fix plan. */
const ROOM_FOR_DETAIL = 10;
function previewPart({ facts }, { problem, review, seen, state, approval, findings }, limit) {
    const isOlder = seen !== undefined && seen.version !== facts.head;
    const stays = state === "needs_revision" ? " Its blockers stay until a newer preview, or a person, clears them." : "";
    const shown = review && approval ? { ...review, findings: findings.map((each) => ({ ...each, blocking: false })) } : review;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(approval && (0,_gate_commands_approve_js__WEBPACK_IMPORTED_MODULE_0__/* .debtText */ .X)(approval.by, (0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .blockersOf */ .be)(findings).slice(0, limit)).trim(), problem && (0,_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .problemText */ .f)(problem, facts.config), isOlder &&
        `This is the review of ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(seen.version.slice(0, 7))}, the last commit whose preview was reviewed.${stays}`, limit > 0 &&
        shown &&
        seen &&
        (0,_panel_section_js__WEBPACK_IMPORTED_MODULE_2__/* .previewSection */ ._)(shown, { imageUrls: seen.images, reportUrl: seen.reportUrl, compact: limit < ROOM_FOR_DETAIL }));
}


/***/ }),

/***/ 61531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ problemText)
/* harmony export */ });
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51114);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66246);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72527);




const MAX_SENTENCE = 1500;
/** Problem, cause and fix as one paragraph. With a config, commands are spelt as that repository must type them. */
function problemText({ problem, cause, fix }, config) {
    const safe = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .Q)(text), MAX_SENTENCE));
    const spelt = config?.commands.prefixOnly ? fix.replace(/`\/(?!design-gate)(?=[a-z]+[ `])/g, `\`/${_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .PREFIX */ .H3} `) : fix;
    return `**${safe(problem)}** ${safe(cause)} ${safe(spelt)}`;
}


/***/ }),

/***/ 13662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ roundReview),
  D: () => (/* binding */ threadMarker)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/gate/records.js
var records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/panel/section.js
var section = __webpack_require__(40244);
;// CONCATENATED MODULE: ./lib/report/panel/trace.js

const UI_FILE = /\.(html?|[jt]sx?|vue|svelte|astro|mdx?|erb|h?eex|haml|slim|pug|php|twig|njk|liquid|hbs|ejs|jinja2?|tmpl|gohtml|templ|cshtml|razor|s?css|sass|less)$/i;
const STYLE_FILE = /\.(s?css|sass|less)$/i;
const NOT_SOURCE = /(^|\/)(__tests__|tests?|e2e|node_modules)\/|\.(test|spec|stories|min)\./i;
/** Longer lines are minified or generated. */
const MAX_LINE = 2000;
const SURE_ENOUGH = 3;
function addedLines(path, patch) {
    let line = 0;
    return patch.split("\n").flatMap((text) => {
        const start = /^@@ -\S+ \+(\d+)/.exec(text)?.[1];
        if (start)
            line = Number(start) - 1;
        else if (!/^[-\\]/.test(text))
            line++;
        return text.startsWith("+") && text.length <= MAX_LINE ? [{ path, line, text: text.slice(1) }] : [];
    });
}
function literal(text) {
    return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
/** What the element's own line would hold, and how much each sign counts. */
function signsOf(selector, text, path) {
    const step = selector.split(/ >+ /).at(-1) ?? "";
    const [, tag, sign, name] = /^([a-z][\w-]*)?(?:([#.])([\w-]+))?/i.exec(step) ?? [];
    if (STYLE_FILE.test(path))
        return name ? [[new RegExp(`[${sign}]${name}(?![\\w-])[^;]*[{,]`), SURE_ENOUGH]] : [];
    const signs = [];
    if (tag)
        signs.push([new RegExp(`<${tag}(?![\\w-])`, "i"), 1]);
    if (sign === "#")
        signs.push([new RegExp(`\\bid=\\{?["'\`]?${name}(?![\\w-])`), 5]);
    if (sign === ".")
        signs.push([new RegExp(`class\\w*=.*(?<![\\w-])${name}(?![\\w-])`, "i"), 2.5]);
    const words = literal(text.replace(/…$/, "").trim()).replace(/\s+/g, "\\s+");
    // A word or two could be anything in code, so they count only as the whole of a text or a string.
    if (text.length >= 16)
        signs.push([new RegExp(words, "i"), 4]);
    else if (text.length >= 2)
        signs.push([new RegExp(`(^|[>"'\`])\\s*${words}\\s*($|[<"'\`])`), 2.5]);
    return signs;
}
/** The added line that most likely draws a finding's element. Undefined when none stands out: a wrong line misleads. */
function traceToLine(finding, review, files) {
    const [place] = (0,findings_finding/* pageLocations */.gm)(finding);
    if (!place || finding.existing)
        return undefined;
    const [best, next] = files
        .filter(({ path }) => UI_FILE.test(path) && !NOT_SOURCE.test(path))
        .flatMap(({ path, patch = "" }) => {
        const signs = signsOf(place.selector, review.elementTexts?.[finding.id] ?? "", path);
        const bonus = path === finding.fileHint ? 1 : 0;
        return addedLines(path, patch).map(({ line, text }) => {
            const score = signs.reduce((sum, [pattern, weight]) => sum + (pattern.test(text) ? weight : 0), bonus);
            return { path, line, score };
        });
    })
        .filter(({ score }) => score >= SURE_ENOUGH)
        .sort((a, b) => b.score - a.score);
    return best && best.score !== next?.score ? { path: best.path, line: best.line } : undefined;
}

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 1 modules
var pull_request_document = __webpack_require__(38896);
// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/preview.js
var preview = __webpack_require__(17468);
// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 2 modules
var summary = __webpack_require__(73878);
;// CONCATENATED MODULE: ./lib/report/pull-request/review.js













function threadMarker(findingId) {
    return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}
function inlineComment(finding, canAnchor) {
    const [place] = (0,findings_finding/* lineLocations */.lq)(finding);
    if (!place)
        return undefined;
    const { path, line, endLine = line } = place;
    const isWhole = canAnchor(place);
    if (!isWhole && !canAnchor({ path, line }))
        return undefined;
    const { replacement } = finding;
    const body = (0,layout/* paragraphs */.qN)(threadMarker(finding.id), `**${finding.blocking ? "Blocker" : "Suggestion"}: ${(0,report_escape/* prose */.CS)(finding.title)}**`, ...(0,pull_request_finding/* findingReasons */.Nt)(finding), isWhole && replacement !== undefined && (0,report_escape/* isCarriedExactly */.dh)(replacement) && (0,report_escape/* codeBlock */.DV)(replacement, "suggestion"), `<sub>${(0,pull_request_finding/* findingLabels */.Vu)(finding).join(" · ")}</sub>`);
    return isWhole && endLine > line ? { path, startLine: line, line: endLine, body } : { path, line, body };
}
function previewComment(finding, subject, files) {
    const place = subject.review && traceToLine(finding, subject.review, files);
    const body = (0,layout/* paragraphs */.qN)(threadMarker(finding.id), (0,section/* previewFinding */.c)(finding, subject.seen?.images[finding.id]));
    return place && { path: place.path, line: place.line, body };
}
function review_section(view, { subject, round, fresh, isFirst }, inline, limit) {
    const heading = `**Design Gate** · ${(0,summary/* subjectLine */.n)(view, subject)}`;
    // Every push brings a new preview. With no news, the summary's copy of the report is enough.
    if (subject.kind === "preview" && (isFirst || fresh.length > 0 || subject.problem))
        return (0,layout/* paragraphs */.qN)(heading, (0,preview/* previewPart */.E)(view, subject, limit));
    const blockers = (0,verdict/* blockersOf */.be)(subject.findings).length;
    const fixed = round.review?.fixed.length ?? 0;
    const counts = [(0,counted/* counted */.h)(blockers, "blocker"), (0,counted/* counted */.h)(subject.findings.length - blockers, "suggestion")].join(" and ");
    const changes = [
        fresh.length < subject.findings.length && `${fresh.length} new`,
        fixed > 0 && `${fixed} fixed`,
    ].filter(Boolean);
    const items = (blocking) => fresh
        .filter((finding) => finding.blocking === blocking && !inline.has(finding))
        .map((finding) => (0,pull_request_finding/* findingItem */.dY)(view, round.head, finding));
    return (0,layout/* paragraphs */.qN)(heading, `${counts} open${changes.length > 0 ? ` (${changes.join(", ")})` : ""}. The summary comment says what to do next.`, subject.kind === "design" && (0,pull_request_document/* checksOnlyNote */.Q6)(view, subject), round.type === "design-round" && (0,pull_request_document/* failures */.e9)(view, round.review), (0,layout/* listed */.KE)(items(true), limit, "1."), (0,layout/* folded */.TM)(`More suggestions (${items(false).length})`, (0,layout/* listed */.KE)(items(false), limit)));
}
/** The review that announces some rounds. `view` is the pull request with those rounds already counted. */
function roundReview(view, posted, { canAnchor, files }, maxBytes) {
    const rounds = (0,records/* ofType */.gp)(posted, "design-round", "preview-round");
    const earlier = (0,records/* ofType */.gp)(view.facts.ledger.records, "design-round", "preview-round").filter((round) => !rounds.includes(round));
    const reviewed = rounds.flatMap((round) => {
        const subject = view.gate.subjects.find(({ id }) => id === round.subject);
        // New since the round before: a finding that was fixed and has come back needs a new thread.
        const known = earlier.findLast((other) => other.subject === round.subject && other.review)?.review?.findings;
        const isFresh = ({ id, source }) => !source.startsWith("@") && !known?.some((finding) => finding.id === id);
        return subject ? [{ subject, round, fresh: subject.findings.filter(isFresh), isFirst: !known }] : [];
    });
    const inline = reviewed
        .flatMap(({ subject, fresh }) => fresh.map((finding) => ({ subject, finding })))
        .sort((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking) || (0,rank/* byRank */.O)(a.finding, b.finding))
        .flatMap(({ subject, finding }) => {
        const comment = subject.kind === "design" ? inlineComment(finding, canAnchor) : previewComment(finding, subject, files);
        return comment ? { finding, comment } : [];
    })
        .slice(0, view.facts.config.inlineComments);
    const bodyWithout = (shown) => (0,layout/* fitted */.$5)(maxBytes, (limit) => reviewed.map((each) => review_section(view, each, shown, limit)).join("\n\n---\n\n"));
    return {
        body: bodyWithout(new Set(inline.map(({ finding }) => finding))),
        comments: inline.map(({ comment }) => comment),
        bodyAlone: bodyWithout(new Set()),
        closed: rounds.flatMap((round) => round.review?.fixed.map(({ id }) => id) ?? []),
    };
}


/***/ }),

/***/ 71272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dollars),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
function dollars(usd) {
    return usd > 0 && usd < 0.005 ? "under 0.01 USD" : `${usd.toFixed(2)} USD`;
}
function spendLine({ gate, facts }) {
    const { calls, inputTokens, cachedTokens, outputTokens, costUsd } = gate.usage;
    const time = `${Math.round(gate.seconds)} s`;
    if (calls === 0)
        return `No model calls · ${time}`;
    const number = (count) => count.toLocaleString("en-US");
    const tokens = `${number(inputTokens)} tokens in (${number(cachedTokens)} cached), ${number(outputTokens)} out`;
    const left = `${dollars(Math.max(gate.budgetLeft, 0))} of the ${facts.config.budget} USD budget left`;
    return `${tokens} · ${dollars(costUsd)} spent, ${left} · ${time}`;
}


/***/ }),

/***/ 73878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ subjectLine),
  Y: () => (/* binding */ summaryOf)
});

// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
;// CONCATENATED MODULE: ./lib/report/pull-request/options.js

const CANCEL = {
    name: "Cancel",
    consequence: "The design is abandoned, and the check fails until someone takes it up again.",
    command: "cancel",
};
function afterEscalation({ facts: { config } }) {
    return [
        {
            name: "Revise",
            consequence: `The gate grants ${(0,counted/* counted */.h)(config.design.maxRounds, "more round")}. Any guidance blocks until changed text meets it.`,
            command: "iterate [guidance]",
        },
        {
            name: "Override",
            consequence: "The check passes. The blockers are recorded as technical debt, with your name and your reason.",
            command: "approve REASON",
        },
        {
            name: "Defer",
            consequence: "The design is shelved: the check fails, and pushes cost nothing.",
            command: "defer",
        },
        CANCEL,
    ];
}
function forScope(documents) {
    const trim = {
        name: "Trim it",
        consequence: "What nobody asked for blocks until it is gone from the text. Pushing a trimmed text works too.",
        command: "iterate WHAT TO REMOVE",
    };
    const hasExtras = documents.some(({ review }) => review?.scope?.unrequested.length);
    const source = {
        name: hasExtras ? "Widen the request" : "Name the request",
        consequence: "The design is reviewed again, against the issue, file or words that you give.",
        command: "source SOURCE",
    };
    if (documents.some(({ review }) => !review?.scope || review.scope.failed))
        return [
            {
                name: "Check the scope",
                consequence: "It has not been checked yet, and takes one small call.",
                command: "review",
            },
        ];
    return hasExtras ? [trim, source] : [source, trim];
}
/** What a person can do, the recommended option first. */
function optionsFor(view, documents) {
    if (view.gate.state === "escalated")
        return afterEscalation(view);
    const { facts } = view;
    const waitsFor = (wait) => documents.some(({ waits }) => waits.includes(wait));
    const isRoutine = documents.every(({ waits }) => waits.every((wait) => wait === "sign-off"));
    const epic = facts.config.design.epic ? " Merging creates the epic." : "";
    const options = [
        waitsFor("no-model") &&
            (facts.draft || facts.outsider) && {
            name: "Run the reviewers",
            consequence: "They read it now, at the cost of this pull request's budget.",
            command: "review",
        },
        waitsFor("question") && {
            name: "Answer",
            consequence: "Your answer closes the question, and reviewers see it from then on.",
            command: "answer ID TEXT",
        },
        ...(waitsFor("scope") ? forScope(documents) : []),
        waitsFor("unverified") && {
            name: "Dismiss the unverified finding",
            consequence: "It stays closed. Read it first: code could not find its evidence, which does not prove it wrong.",
            command: "dismiss ID reason",
        },
        {
            name: isRoutine ? "Approve" : "Accept it as it is",
            consequence: `The check passes for this text. Any change to it withdraws the approval.${epic}`,
            command: "approve",
        },
        !waitsFor("scope") && {
            name: "Ask for changes",
            consequence: "Your guidance blocks until changed text meets it.",
            command: "iterate GUIDANCE",
        },
        CANCEL,
    ];
    return options.filter((option) => option !== false);
}

;// CONCATENATED MODULE: ./lib/report/pull-request/decision.js







const WAITS = {
    "no-model": "no reviewer has read it",
    unverified: "a serious finding could not be verified",
    question: "a required question is open",
    scope: "its scope is not confirmed",
};
/** Mermaid can load pictures and carry links, which untrusted text may not do here. */
const REACHES_OUT = /<(?:img|a)\b|\bimg\s*:|url\s*\(|^\s*(?:click|links?)\s|%%\s*\{/im;
function question({ gate }, documents) {
    if (gate.state === "escalated") {
        const rounds = Math.max(...documents.map(({ roundLimit }) => roundLimit));
        return `**What becomes of this design?** Blockers remain after ${(0,counted/* counted */.h)(rounds, "round")}. Pushes are not reviewed until a person decides.`;
    }
    const reasons = [...new Set(documents.flatMap(({ waits }) => waits))].flatMap((wait) => wait === "sign-off" ? [] : WAITS[wait]);
    const standing = reasons.length > 0 ? `Nothing blocks, but ${reasons.join(", and ")}.` : "The reviewers approve.";
    return `**May this design be built?** ${standing}`;
}
function scopeDoubt({ review, waits }, limit) {
    if (!review?.scope || !waits.includes("scope"))
        return undefined;
    const { answer, reason, unrequested } = review.scope;
    return (0,layout/* paragraphs */.qN)(`Does it hold only what was requested? **${answer === "no" ? "No" : "Unsure"}.** ${(0,report_escape/* prose */.CS)(reason)}`, unrequested.length > 0 && (0,layout/* paragraphs */.qN)("Nobody asked for:", (0,layout/* listed */.KE)(unrequested.map(report_escape/* prose */.CS), limit)));
}
function diagram({ review }) {
    const text = review?.outline?.diagram;
    return text && !REACHES_OUT.test(text) ? (0,report_escape/* codeBlock */.DV)(text, "mermaid") : undefined;
}
/** Signs, not check boxes: anyone with write permission could tick those. */
function readiness({ facts }, documents) {
    const sources = facts.documents.filter(({ id }) => documents.some((subject) => subject.id === id));
    const all = (test) => documents.every(test);
    const names = [...new Set(sources.flatMap(({ sourceName }) => sourceName || []))].map(report_escape/* code */.aY).join(", ");
    const items = [
        [`source named${names && ` (${names})`}`, sources.every(({ hasSource }) => hasSource)],
        ["document saved", sources.every(({ problem }) => !problem)],
        ["reviewed", all(({ round }) => round && round.review.reviewers.length > 0 && !(0,verdict/* hasFailedReviewer */.NA)(round.review))],
        [
            "blockers closed",
            all(({ findings }) => (0,verdict/* blockersOf */.be)(findings).length === 0 && !findings.some(verdict/* isUnverifiedBlocker */.wn)),
        ],
        ["questions answered", all(({ review }) => !review?.questions.some(({ required }) => required))],
        ["scope confirmed", all(({ review }) => review?.scope?.answer === "yes")],
        ["signed off", all(({ approval }) => approval !== undefined)],
    ];
    return `**Readiness:** ${items.map(([name, isDone]) => `${isDone ? "✅" : "⬜"} ${name}`).join(" · ")}`;
}
/** The top and the end of a summary on which a person must decide. Undefined when nobody must. */
function decisionOf(view, limit) {
    const { state } = view.gate;
    const documents = (0,gate/* documentsOf */.u)(view.gate).filter((subject) => subject.state === state);
    if ((state !== "awaiting_approval" && state !== "escalated") || documents.length === 0)
        return undefined;
    const options = optionsFor(view, documents);
    const commands = options.map(({ name, command }) => `- **${name}**: ${(0,spelling/* typed */.nE)(view.facts.config, command)}`);
    return {
        top: (0,layout/* paragraphs */.qN)(question(view, documents), ...documents.map((subject) => scopeDoubt(subject, limit)), ...documents.slice(0, Math.min(limit, 3)).map(diagram), ...options.map(({ name, consequence }, at) => (0,layout/* folded */.TM)(at === 0 ? `${name} (recommended)` : name, consequence, at === 0)), readiness(view, documents)),
        commands: (0,layout/* paragraphs */.qN)("#### To decide, comment", commands.join("\n")),
    };
}

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 1 modules
var pull_request_document = __webpack_require__(38896);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
// EXTERNAL MODULE: ./lib/report/pull-request/preview.js
var preview = __webpack_require__(17468);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/spend.js
var spend = __webpack_require__(71272);
// EXTERNAL MODULE: ./lib/report/pull-request/view.js
var pull_request_view = __webpack_require__(15535);
;// CONCATENATED MODULE: ./lib/report/pull-request/summary.js













function rulingLine(verb, { by, text }) {
    return `${verb} by ${(0,report_escape/* code */.aY)(by)}${text === "" ? "." : `: ${(0,report_escape/* prose */.CS)((0,clip/* clip */.$)(text, 500))}`}`;
}
/** A subject's name, state and round, as one line of Markdown. */
function subjectLine(view, subject) {
    const name = subject.kind === "design"
        ? (0,report_escape/* link */.nf)((0,report_escape/* code */.aY)(subject.name), (0,pull_request_view/* fileUrl */.i)(view, view.facts.head, subject.name))
        : (0,report_escape/* link */.nf)((0,report_escape/* code */.aY)(subject.name), subject.url ?? "");
    if ((0,next_step/* isOnHold */.$l)(subject, view.gate))
        return `${name} · on hold`;
    const round = subject.kind === "design" &&
        (subject.review || subject.due) &&
        `round ${subject.roundNumber} of ${subject.roundLimit}`;
    return [name, headline/* STATE_NAMES */.pk[subject.state].toLowerCase(), round].filter(Boolean).join(" · ");
}
function subjectSection(view, subject, limit) {
    return (0,layout/* paragraphs */.qN)(`### ${subjectLine(view, subject)}`, subject.approval && rulingLine(subject.state === "overridden" ? "Overridden" : "Signed off", subject.approval), subject.kind === "design" ? (0,pull_request_document/* documentSection */.rC)(view, subject, limit) : (0,preview/* previewPart */.E)(view, subject, limit));
}
/** The one summary: the comment, the check's text and the job summary. */
function summaryOf(view, maxBytes) {
    const { gate, facts } = view;
    const footer = [
        (0,spend/* spendLine */.x)(view),
        `commit ${facts.head.slice(0, 7)}`,
        (0,counted/* counted */.h)(facts.ledger.count, "record"),
        `\`/${spelling/* PREFIX */.H3} help\``,
    ];
    return (0,layout/* fitted */.$5)(maxBytes, (limit) => {
        const decision = decisionOf(view, limit);
        return (0,layout/* paragraphs */.qN)((0,headline/* heading */.R_)(gate.state), decision?.top ?? (0,headline/* nextAction */.Gj)(view), !facts.config.enforce && "`enforce` is off, so the check passes whatever the verdict.", ...gate.problems.map((problem) => (0,pull_request_problem/* problemText */.f)(problem, facts.config)), gate.problems.length > 0 && gate.problemsOverride && rulingLine("Overridden", gate.problemsOverride), ...gate.subjects.map((subject) => subjectSection(view, subject, limit)), decision?.commands, gate.state !== "not_applicable" && `<sub>${footer.join(" · ")}</sub>`);
    });
}


/***/ }),

/***/ 15535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ fileUrl)
/* harmony export */ });
function fileUrl({ repositoryUrl }, commit, path, line) {
    const address = `${repositoryUrl}/blob/${commit}/${path.split("/").map(encodeURIComponent).join("/")}`;
    // A rendered Markdown file has no line anchors.
    return line === undefined ? address : `${address}?plain=1#L${line}`;
}


/***/ })

};
