export const id = 9283;
export const ids = [9283];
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
/** Each of these options takes words or a file, and may be repeated. */
const PACKET_PARTS = ["reference", "current", "constraints", "stack", "unknowns"];
/** These options are accepted with a warning, and have no effect. */
const IGNORED_OPTIONS = ["variants", "preamble", "judge"];
const SINGLE_OPTIONS = ["passes", "timeout", "mode"];
/** These options work on the command line only, and are refused in a comment. */
const HOST_OPTIONS = ["models", "out"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem: "The brainstorm was not started.", cause, fix });
}
/** Checks the typed options and fills in the defaults. A bad value throws a `UsageError`. */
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
/**
 * Parses a brainstorm's prompt and options from a comment. A value needs no quotes, because it runs up to the next
 * option. A `--word` that is not an option, or that stands in a code span, is ordinary text.
 */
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87623);





/**
 * One question of the interview, with all that is needed to turn an answer into a decision. Records store it, so its
 * fields must stay readable across versions.
 */
const interviewQuestionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The id stays the same whenever the question is asked, however it is worded. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /**
     * The label is put before the answer, so that the decision reads on its own and later sessions can tell that the
     * question was answered.
     */
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    example: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The text that is recorded if the person answers yes. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The tentative decisions that "yes" locks. */
    confirms: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    /** The generic answer for which this question asks for specifics. */
    sharpens: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const MAX_LABEL = 300;
/** Makes the question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
function openQuestion(item, id) {
    const label = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(item)
        .replace(/^\[ \] /, "")
        .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""), MAX_LABEL);
    const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
    return { id: id ?? `open/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(label)).slice(0, 8)}`, category: "Resolved", label, text };
}


/***/ }),

/***/ 87623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ contentWordsOf),
/* harmony export */   Oj: () => (/* binding */ assentOf),
/* harmony export */   WS: () => (/* binding */ isOnlyGeneric),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   dE: () => (/* binding */ hedgeIn),
/* harmony export */   gz: () => (/* binding */ specificValuesIn),
/* harmony export */   yL: () => (/* binding */ isSkip),
/* harmony export */   zp: () => (/* binding */ genericWordIn)
/* harmony export */ });
// Reads what an answer means from its words alone, so that the interview works without a model. The word lists are
// English, with the commonest words of some other languages.
/** These scripts put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
function wordsOf(text) {
    // Text is split at spaces first, since the segmenter slows down on long strings and counts "mobile-first" as two
    // words.
    return (text.match(/\S{1,500}/gu) ?? []).flatMap((chunk) => {
        if (!UNSPACED.test(chunk))
            return /[\p{L}\p{N}]/u.test(chunk) ? [chunk] : [];
        return [...segmenter.segment(chunk)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    });
}
/** Reduces text to lower case, with single spaces and no punctuation, so that two wordings can be compared. */
function comparable(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/['’]/g, "")
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
const SKIP = /^(|skip( it| this( one| question)?)?|skipped|n ?a|not applicable|(i |ill )?pass|(it |that |this )?(really )?(doesnt|does not) (really )?matter( to me)?|(i )?(dont|do not) care|egal|peu importe|da igual|スキップ|どうでもいい|跳过|无所谓)$/;
function isSkip(answer) {
    return SKIP.test(comparable(answer));
}
const HEDGE = /\b(maybe|perhaps|probably|possibly|might|i (think|guess|suppose|believe)|not (really |quite )?(sure|certain)|unsure|(?<!\b(this|that|what|which|any|the|a|one|some|every) )(kind|sort) of|kinda|somewhat|something like|or something|more or less|it depends|(dont|do not) know|tbd|vielleicht|wahrscheinlich|peut être|tal vez|talvez)\b|quizá|たぶん|多分|かもしれ|と思う|と思います|おそらく|也许|大概|或许|可能(?![なにで性])|不确定/;
/** Returns the first words of doubt in an answer, such as "maybe" or "I think". */
function hedgeIn(answer) {
    return HEDGE.exec(comparable(answer))?.[0];
}
const VALUE = /#[\da-f]{3,8}\b|https?:\/\/\S{1,100}|\p{Nd}[\p{Nd}.,:]{0,20}[a-z%]{0,4}|`[^`]{1,100}`|["“「][^"”」]{1,100}["”」]/giu;
const NOT_A_NAME = /^(I|I['’]\w+|OK|TBD|UI|UX)$/;
/** Finds names by a capital letter in the middle of a sentence or of a word, as in Inter, iOS and WCAG. */
function namesIn(answer) {
    // In an answer that is written all in capitals, a capital says nothing.
    if (answer.length > 8 && answer === answer.toUpperCase())
        return [];
    return answer
        .split(/[.!?:]\s+/)
        .flatMap((sentence) => (sentence.match(/[\p{L}'’]+/gu) ?? []).filter((word, index) => (index === 0 ? /.\p{Lu}/u : /\p{Lu}/u).test(word) && !NOT_A_NAME.test(word) && !GENERIC.has(comparable(word))));
}
/** Finds the numbers, colours, addresses, quoted words and names in an answer. */
function specificValuesIn(answer) {
    return [...(answer.match(VALUE) ?? []), ...namesIn(answer.replace(VALUE, "x"))];
}
const GENERIC = new Set(`modern clean simple minimal minimalist minimalistic sleek nice good great better beautiful pretty elegant professional
  intuitive friendly easy fresh cool premium polished slick seamless fast standard normal usual everyone everybody anyone
  everything moderne moderno moderna limpio sauber schlicht épuré モダン シンプル おしゃれ 现代 简洁 简约`.split(/\s+/));
const FILLER = new Set(`a an the and or but it its is be should must to of for very really just quite more make keep i we want something look
  looks looking feel feeling design style ui ux user users use please overall also`.split(/\s+/));
function contentWordsOf(text) {
    return wordsOf(comparable(text)).filter((word) => !FILLER.has(word));
}
/** Returns the word, such as "modern", that makes an answer fit any product, provided that little else is said. */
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
/** Classifies an answer to "is this right?". `instead` means that the answer says what should hold in its place. */
function assentOf(answer) {
    const words = comparable(answer);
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
/**
 * A person must fix the findings of these rules. A model sees neither hidden text nor a secret, which also has to be
 * revoked, and an empty file needs a draft and not a fix.
 */
const FOR_A_PERSON = ["secret", "hidden-instruction", "empty-document"];
function isFixable({ rule }) {
    return rule === undefined || !FOR_A_PERSON.includes(rule);
}
/**
 * Picks the findings that a fix takes on when nobody names ids. It leaves out findings on text that the change left
 * alone, and unverified ones, which a model may have imagined. A person's guidance needs no verifying.
 */
function fixedByDefault(findings) {
    return findings.filter((finding) => isFixable(finding) && !finding.existing && (!finding.unverified || finding.source.startsWith("@")));
}


/***/ }),

/***/ 47615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ denial),
/* harmony export */   U_: () => (/* binding */ mayOverride),
/* harmony export */   Ui: () => (/* binding */ isWriter),
/* harmony export */   ad: () => (/* binding */ isAuthor)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66875);
// Decides who may give a command, and who may set blockers aside. Anyone can comment on a public pull request, so a
// command needs write permission unless it says otherwise, and the config's `approvers` can narrow that further.

function isAuthor({ actor, facts }) {
    return actor.login.toLowerCase() === facts.author.toLowerCase();
}
function isWriter({ actor }) {
    return actor.permission === "admin" || actor.permission === "write";
}
/** Returns why this person may not use this command, or undefined if they may. */
function denial(command, situation) {
    const { actor, facts, text } = situation;
    if (command.alsoFor === "anyone" || (command.alsoFor === "author" && isAuthor(situation)))
        return undefined;
    if (!isWriter(situation))
        return { kind: "needs-write-permission" };
    // An admin can always approve with a reason, so that no config, broken or not, can leave a pull request stuck.
    if (actor.permission === "admin" && command.name === "approve" && (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(text) !== "none")
        return undefined;
    if (facts.configBroken)
        return { kind: "config-broken" };
    return actor.isApprover ? undefined : { kind: "not-an-approver" };
}
/** An author may sign off their own passing review, but needs to be an admin, or the config's leave, to override. */
function mayOverride(situation) {
    return (!isAuthor(situation) || situation.actor.permission === "admin" || situation.facts.config.commands.authorCanOverride);
}


/***/ }),

/***/ 37792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ discussOptions),
/* harmony export */   r: () => (/* binding */ discuss)
/* harmony export */ });
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
// `/discuss` only checks its options and records the request. The interview itself runs as a later step.

const CYCLE = /(?:^|\s)--cycle[=\s]\s*(?:"([^"]*)"|(\S+))/i;
const ALL = /(?:^|\s)--all(?=\s|$)/i;
/** `unknown` is the first option that cannot be used. It is `--cycle` itself if the cycle's name is not valid. */
function discussOptions(text) {
    const [, quoted, word] = CYCLE.exec(text) ?? [];
    const cycle = quoted ?? word;
    const unknown = /(?:^|\s)(--\S+)/.exec(text.replace(CYCLE, "").replace(ALL, ""))?.[1];
    return { all: ALL.test(text), cycle, unknown: cycle === undefined || (0,_decisions_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .isCycleName */ .aT)(cycle) ? unknown : "--cycle" };
}
const discuss = {
    name: "discuss",
    usage: "[--all] [--cycle NAME]",
    meaning: "Start the design interview: one question at a time, each answer a recorded decision.",
    rule({ text }) {
        const { unknown } = discussOptions(text);
        if (unknown)
            return { reply: { kind: "discuss.unknown-option", option: unknown } };
        return { reply: { kind: "discuss.started" }, effect: { type: "request", command: "discuss" } };
    },
};


/***/ }),

/***/ 8906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ dismiss)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47615);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51114);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66875);
// `/dismiss` closes one finding, and needs a reason. The record holds the whole finding, so that a later round can
// recognise it. Dismissing a blocker is an override, and is open to the same people.




/** No other bot takes a finding's id, so a label such as "false-positive" is a reason here. */
function isReason(text) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr)(text.replace(/(?<=\p{L})[-_/](?=\p{L})/gu, " ")) === "reason";
}
const dismiss = {
    name: "dismiss",
    usage: "ID reason",
    meaning: "Close one finding, for later rounds too. In the finding's own thread, leave the id out.",
    rule(situation) {
        const { gate, text, finding: ofThread } = situation;
        const [word, rest] = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .idAndRest */ .Xi)(text);
        const [id, reason] = ofThread && !(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdShaped */ .f_)(word) ? [ofThread, text] : [word, rest];
        if (reason === "")
            return { reply: { kind: "dismiss.needs-reason" } };
        for (const subject of gate.subjects) {
            const finding = subject.findings.find((open) => open.id.toLowerCase() === id.toLowerCase());
            if (!finding)
                continue;
            const isBlocker = finding.blocking || (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnverifiedBlocker */ .wn)(finding);
            if (isBlocker && !(0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverride */ .U_)(situation))
                return { reply: { kind: "own-blockers" } };
            if (!isReason(reason))
                return { reply: { kind: "dismiss.needs-reason" } };
            return {
                reply: { kind: "dismiss.done", id: finding.id, title: finding.title },
                effect: { type: "dismiss", subject: subject.id, finding },
                text: id === word ? text : `${id} ${reason}`,
            };
        }
        return { reply: { kind: "dismiss.unknown-finding", id } };
    },
};


/***/ }),

/***/ 95312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ review),
/* harmony export */   R: () => (/* binding */ reviewable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6011);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93364);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20647);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47615);
// `/review` asks for a round that the gate would not run by itself. It decides which subjects the person means, and
// refuses if this run can review none of them. If the budget is spent, asking also grants another.





/** Returns why this run cannot review the subject, or undefined if it can. */
function obstacleTo(subject, facts) {
    switch (subject.kind) {
        case "design": {
            const problem = facts.documents.find(({ id }) => id === subject.id)?.problem;
            if (problem)
                return { kind: "problem", problem };
            // A round of measured checks alone must not replace one that a model took part in.
            return !facts.run.hasModel && subject.round?.withModel ? { kind: "review.no-model" } : undefined;
        }
        case "preview": {
            const isLive = facts.previews.some(({ name, status }) => name === subject.id && status === "ready");
            return isLive ? undefined : { kind: "review.no-live-preview" };
        }
        case "implementation": {
            const problem = facts.implementations?.find(({ id }) => id === subject.id)?.problem;
            if (problem)
                return { kind: "problem", problem };
            // A whole check that still stands would only be repeated word for word.
            if (subject.round && !subject.round.review.failure)
                return { kind: "review.code-checked" };
            return facts.run.hasModel ? undefined : { kind: "verify.no-model" };
        }
    }
}
function reviewable(subjects, facts) {
    return subjects.filter((subject) => !obstacleTo(subject, facts));
}
/** The target is whatever is left once the options are taken out, without any quotes or angle brackets around it. */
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
/** A URL stands for the preview that already has it, or else for the only preview, or else for an unnamed one. */
function selectPreview(url, situation) {
    const { gate, facts } = situation;
    if (url.username || url.password)
        return { refusal: { kind: "review.url-has-password" } };
    if (!facts.config.preview.enabled)
        return { refusal: { kind: "review.previews-disabled" } };
    const previews = gate.subjects.filter((subject) => subject.kind === "preview");
    const same = previews.find((preview) => preview.url === url.href) ?? (previews.length === 1 ? previews[0] : undefined);
    // Reviewing another address could clear the blockers of a commit that has not changed, so it counts as an override.
    const isBlocked = same?.seen?.version === facts.head && (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_1__/* .blockersOf */ .be)(same.findings).length > 0;
    if (isBlocked && same.url !== url.href && !(0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverride */ .U_)(situation))
        return { refusal: { kind: "own-blockers" } };
    return { subjects: [same?.id ?? _gate_js__WEBPACK_IMPORTED_MODULE_4__/* .UNNAMED_PREVIEW */ .SO], url: url.href };
}
function selectSubjects(target, situation) {
    const { gate, facts, hasFile } = situation;
    if (/^https?:\/\//i.test(target) && URL.canParse(target))
        return selectPreview(new URL(target), situation);
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(target.replace(/^\/|\/$/g, ""));
    const named = gate.subjects
        // An implementation has the name of its design, and the path of a design asks for the document.
        .filter(({ kind }) => kind !== "implementation")
        // A file of a feature stands for the feature.
        .filter(({ name }) => name === target || `${path}/`.normalize().startsWith(`${name}/`.normalize()));
    const isPath = named.length === 0 && /\/|\.\w+$/.test(target);
    if (isPath && !path.startsWith("..") && hasFile(path))
        return { subjects: [path], path };
    if (isPath)
        return { refusal: { kind: "review.no-such-file", target } };
    // Words that name nothing, such as "please", are ignored, and the command then covers every subject.
    const wanted = named.length > 0 ? named : gate.subjects;
    const subjects = reviewable(wanted, facts).map(({ id }) => id);
    // After a loss of records the gate waits for this very command, so it is accepted even with nothing to review.
    if (subjects.length > 0 || gate.problems.includes(_history_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDS_LOST */ .Gw))
        return { subjects };
    // Only one reason is given. A problem comes first, because it says how to fix it.
    const obstacles = wanted.length > 0
        ? wanted.flatMap((subject) => obstacleTo(subject, facts) ?? [])
        : gate.problems.map((problem) => ({ kind: "problem", problem }));
    const obstacle = obstacles.find(({ kind }) => kind === "problem") ?? obstacles[0];
    return { refusal: obstacle ?? { kind: "review.nothing-to-review" } };
}
const review = {
    name: "review",
    aliases: ["review-design", "design-panel"],
    usage: "[path or URL] [--personas LIST] [--deep]",
    meaning: "Review now: a retry, a fork, a draft, or a file outside the configured paths.",
    rule(situation) {
        const { facts, gate, text } = situation;
        const { target, personas, deep, unknown } = parseArguments(text);
        if (unknown)
            return { reply: { kind: "review.unknown-option", option: unknown } };
        const selection = selectSubjects(target, situation);
        if ("refusal" in selection)
            return { reply: selection.refusal };
        const renewsBudget = facts.run.hasModel && gate.budgetLeft <= 0;
        return {
            reply: { kind: "review.started", target: selection.path ?? selection.url, renewsBudget },
            effect: { type: "review", ...selection, personas, deep, renewsBudget },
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
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);
/* harmony import */ var _fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7322);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90058);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48141);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47615);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66875);
// Carries out the commands of one comment, in order. Each leaves exactly one record, even when it is refused, so that
// no later run answers it a second time.






const MAX_CALLS = 10;
const MAX_TEXT = 8000;
/** Someone without write permission gets only this many replies, so that they cannot make the gate flood a thread. */
const MAX_DENIALS = 3;
/** GitHub's servers stamp reviews and comments by different clocks, so a later comment can look this much earlier. */
const MAX_SKEW_MS = 3000;
function ruleOnCall({ command, text }, situation) {
    const denied = (0,_authority_js__WEBPACK_IMPORTED_MODULE_4__/* .denial */ .Kp)(command, situation);
    if (denied)
        return { reply: denied };
    if (text.length > MAX_TEXT)
        return { reply: { kind: "text-too-long", limit: MAX_TEXT } };
    if (!command.takesAnyText && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isRetraction */ .SQ)(text))
        return { reply: { kind: "retracted", command } };
    return command.rule(situation);
}
/** Whether these commands get no reply at all. An author is always heard when they use a command that is open to them. */
function isIgnored(facts, actor, calls) {
    if ((0,_authority_js__WEBPACK_IMPORTED_MODULE_4__/* .isWriter */ .Ui)({ actor }))
        return false;
    if ((0,_authority_js__WEBPACK_IMPORTED_MODULE_4__/* .isAuthor */ .ad)({ actor, facts }) && calls.some(({ command }) => command.alsoFor === "author"))
        return false;
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(facts.ledger.records, "reply").filter(({ by }) => by === actor.login).length >= MAX_DENIALS;
}
/** Returns the records to post and the reply that announces them. Each command sees the effects of the earlier ones. */
function ruleOn(invocation, actor, before, hasFile) {
    const { comment, place, finding, at, sawHead } = invocation;
    const saw = (record) => {
        const lateByMs = Date.parse(before.ledger.postedAt.get(record.key) ?? at) - Date.parse(at);
        // Comment ids put a comment in order with a record. Everything else has only the clock.
        if (comment !== undefined)
            return comment > record.afterComment && lateByMs <= MAX_SKEW_MS;
        // A button or a label belongs to one commit, so it must have seen the head.
        return sawHead ? lateByMs <= 0 : place !== undefined && lateByMs < 0;
    };
    const records = [];
    const replies = invocation.calls.slice(0, MAX_CALLS).map((call, index) => {
        const facts = { ...before, ledger: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .withRecords */ .lm)(before.ledger, (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .stamp */ .iE)(before.ledger, records, 0)) };
        const text = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(call.text);
        const { reply, effect, text: kept = text, } = ruleOnCall(call, {
            facts,
            gate: (0,_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)(facts),
            actor,
            text,
            typedAs: call.typedAs,
            finding,
            sawHead,
            saw,
            hasFile,
        });
        const ruling = { key: `${invocation.key}:${index}`, head: facts.head, by: actor.login, comment };
        records.push(effect ? { ...ruling, text: kept, ...effect } : { ...ruling, text: "", type: "reply" });
        return { command: call.command, reply };
    });
    return { records, reply: { login: actor.login, replies, isTruncated: invocation.calls.length > MAX_CALLS } };
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ source)
/* harmony export */ });
// `/source` records which request the pull request's designs answer. A rule cannot read an issue or a file, so
// `withSourcesChecked` in `pull-request/documents/source.ts` looks the source up first and refuses an unusable one.
const source = {
    name: "source",
    usage: "ISSUE, FILE, URL, TEXT or none",
    meaning: "Name the request that the design answers to. Words after an issue, a file or a URL are added to its text.",
    multiline: true,
    rule({ text }) {
        if (text === "")
            return { reply: { kind: "source.not-named" } };
        return { reply: { kind: "source.recorded", text }, effect: { type: "source" } };
    },
};


/***/ }),

/***/ 51114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ PREFIX),
/* harmony export */   Xi: () => (/* binding */ idAndRest),
/* harmony export */   f_: () => (/* binding */ isIdShaped)
/* harmony export */ });
const PREFIX = "design-gate";
/** Splits a leading id from the words after it. The id may be in backticks, and a colon or comma may follow it. */
function idAndRest(text) {
    const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
    return [id, rest];
}
/** Whether a word is shaped like a finding's id, such as `architect-c77e` or `guidance-4`, even a mistyped one. */
function isIdShaped(word) {
    return /^[a-z][a-z0-9/-]*-(?:[0-9a-f]{4}|\w*\d\w*)$/i.test(word);
}


/***/ }),

/***/ 68113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93364);
/* harmony import */ var _implementations_fold_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19832);
// `/verify` asks for the pull request's code to be checked against a design, every promise anew. A design that it names
// stays a subject. It is recorded as a request for a review, and also renews the checks' allowance.


function started(designs, verify) {
    return {
        reply: { kind: "verify.started", paths: designs.map(({ name }) => name) },
        effect: { type: "review", subjects: designs.map(({ id }) => id), verify, renewsBudget: false },
    };
}
/** `withDesignsResolved` has already turned what was typed, which may be a link or a file of a feature, into a path. */
function verifyNamed(path, { gate, hasFile }) {
    const known = (0,_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .implementationsOf */ .bb)(gate).find(({ name }) => name === path);
    if (!hasFile(path) && !known?.last)
        return { reply: { kind: "verify.no-such-design", path } };
    const document = gate.subjects.find(({ kind, name }) => kind === "design" && name === path);
    return started([known ?? { id: (0,_implementations_fold_js__WEBPACK_IMPORTED_MODULE_0__/* .implementationId */ ._3)(document?.id ?? path), name: path }], [path]);
}
const verify = {
    name: "verify",
    usage: "[path]",
    meaning: "Check whether this pull request's code builds what a design promises.",
    rule(situation) {
        const { facts, gate, text } = situation;
        if (facts.config.implementation.mode === "off")
            return { reply: { kind: "verify.off" } };
        if (!facts.changesCode)
            return { reply: { kind: "verify.no-code" } };
        if (!facts.run.hasModel)
            return { reply: { kind: "verify.no-model" } };
        if (text !== "")
            return verifyNamed(text, situation);
        const known = (0,_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .implementationsOf */ .bb)(gate);
        const held = facts.documents.map(({ id, path }) => ({ id: (0,_implementations_fold_js__WEBPACK_IMPORTED_MODULE_0__/* .implementationId */ ._3)(id), name: path }));
        const problem = facts.implementations?.find((each) => each.problem)?.problem;
        const designs = (known.length > 0 ? known : held).filter(({ id }) => !facts.implementations?.some((each) => each.id === id && each.problem));
        if (designs.length === 0)
            return { reply: problem ? { kind: "problem", problem } : { kind: "verify.name-a-design" } };
        return started(designs, known.length > 0 ? [] : designs.map(({ name }) => name));
    },
};


/***/ }),

/***/ 66875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jo: () => (/* binding */ mayNameJobs),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   SQ: () => (/* binding */ isRetraction)
/* harmony export */ });
// Reads the free words after a command that can let something pass. Other bots share these commands' names, and people
// write "/approve cancel" to take an approval back, so words count as a reason only when they can mean nothing else.
const PLACEHOLDER = /^(?:id )?(?:your |the |a )?reason(?: here)?$/;
const CANCEL = /^(?:no-issue )?(?:cancel|cancell?ed)(?: |$)/;
/** These words are doubtful alone. At the start of a sentence, as in "not a real risk", they are ordinary. */
const LONE_DOUBT = /^(?:no|not|nope|nah|never|false|off|none|remove|clear|reset|delete|stop|wait|hold|later|help)$/;
const OPENING_DOUBT = /^(?:undo|revert|revoked?|retract(?:ed)?|rescind(?:ed)?|withdrawn?|unapproved?|reject(?:ed)?|deny|denied|declined?|abort|never ?mind|not (?:yet|now|approved|ready)|no way|hold (?:on|off)|wait (?:for|until)|(?:do not|don't) (?:merge|approve)|(?:only )?(?:if|once|when)|unless|until|pending)(?: |$)/;
const THUMB_DOWN = /[👎❌🚫⛔🛑]|:(?:-1|thumbsdown|x):|^-1$/u;
// A dash is an option too, because phones turn two hyphens into one.
const OPTION = /^(?:--?|[–—])[a-z]/i;
/** A link or an issue's number says where the reason is. */
const REFERENCE = /^(?:https?:\/\/\S+|(?:[\w.-]+\/[\w.-]+)?#\d+|[A-Z]{2,}-\d+)$/;
/** A word of a sentence, in any script. The inside of a job's name holds a slash, a hyphen or a digit. */
const WORD = /^[\p{L}\p{M}']+$|[^\p{ASCII}]/u;
/** Splits text at spaces, and takes emoji and the punctuation around each part away. */
function partsOf(text) {
    const plain = text.replace(/:[a-z_]+:|:\+1:|^\+1\b/g, " ").replaceAll("’", "'");
    return plain.split(/\s+/).flatMap((part) => /[\p{L}\p{N}#@](?:.*[\p{L}\p{M}\p{N}])?/u.exec(part)?.[0] ?? []);
}
function meaningOf(text) {
    const parts = partsOf(text);
    const said = parts.join(" ").toLowerCase();
    if (CANCEL.test(said))
        return "cancel";
    if (OPTION.test(text))
        return "arguments";
    if (THUMB_DOWN.test(text) || LONE_DOUBT.test(said) || OPENING_DOUBT.test(said) || /[?？]$/.test(text))
        return "doubt";
    if (said === "" || PLACEHOLDER.test(said))
        return "none";
    return parts.some((part) => WORD.test(part) || REFERENCE.test(part)) ? "reason" : "arguments";
}
/** Prow's `/override` takes the names of jobs, which may be one plain word, such as `lint`, or words in quotes. */
function mayNameJobs(text) {
    const unquoted = partsOf(text.replace(/"[^"]*"|\([^)]*\)/g, " "));
    const isSentence = unquoted.filter((part) => WORD.test(part)).length > 1 && !text.includes(" / ");
    return !isSentence && !unquoted.some((part) => REFERENCE.test(part) || /[^\p{ASCII}]/u.test(part));
}
/** Whether the whole text takes its command back or asks about it. No command may then be carried out. */
function isRetraction(text) {
    return /^\W*(?:cancel|undo|stop|abort|help)\W*$|^-h$/i.test(text);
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
/* harmony import */ var _findings_fixable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82585);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93364);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51114);
// `/fix` and `/draft` ask a model to write. Each records a request that a later step carries out, and is refused at
// once if there is no model, no budget or nothing to do.



/** Returns why a model cannot write anything in this run, or undefined if it can. */
function writingRefusal({ facts, gate }) {
    if (!facts.run.hasModel)
        return { kind: "writing.no-model" };
    return gate.budgetLeft > 0 ? undefined : { kind: "writing.budget-spent" };
}
/** Returns the words that are shaped like a finding's id, which always has a hyphen. Words like "please" are ignored. */
function idsIn(text) {
    return text.toLowerCase().match(/[a-z][a-z0-9]*(?:-[a-z0-9]+)+/g) ?? [];
}
function fixRefusal({ gate, text }) {
    const documents = (0,_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .documentsOf */ .uo)(gate);
    if (documents.length === 0)
        return { kind: "fix.no-document" };
    const open = documents.flatMap(({ findings }) => findings);
    const ids = idsIn(text);
    for (const id of ids) {
        const finding = open.find((each) => each.id === id);
        if (!finding)
            return { kind: "fix.unknown-finding", id };
        if (!(0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixable */ .G)(finding))
            return { kind: "fix.needs-person", id };
    }
    // A round that is due runs before the fix, and may find something for it to do.
    const hasWork = ids.length > 0 || (0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedByDefault */ .x)(open).length > 0 || documents.some(({ due }) => due);
    return hasWork ? undefined : { kind: "fix.nothing-to-fix" };
}
const fix = {
    name: "fix",
    usage: "[ids]",
    meaning: "Revise the document for these findings, or for all that are open, commit that, and review it. In a finding's thread, it is for that finding.",
    rule(situation) {
        const { finding } = situation;
        const text = finding ? idsIn(situation.text).filter(_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdShaped */ .f_).join(" ") || finding : situation.text;
        const refusal = writingRefusal(situation) ?? fixRefusal({ ...situation, text });
        if (refusal)
            return { reply: refusal };
        return { reply: { kind: "fix.started" }, effect: { type: "request", command: "fix" }, text };
    },
};
const draft = {
    name: "draft",
    meaning: "Write a design from the primary source, the recorded decisions and the standards.",
    rule(situation) {
        const refusal = writingRefusal(situation);
        if (refusal)
            return { reply: refusal };
        return { reply: { kind: "draft.started" }, effect: { type: "request", command: "draft" } };
    },
};


/***/ }),

/***/ 20183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ foldDocument),
/* harmony export */   w: () => (/* binding */ hasSameBase)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20647);
/* harmony import */ var _interview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69672);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48141);
/* harmony import */ var _guidance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77810);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93147);







/**
 * Counts the rounds that have failed since one last passed (`failed`), and how many may fail before the document
 * escalates (`limit`). `number` is the position of the latest round in that count.
 */
function countRounds(id, history, maxRounds, openBlockers) {
    let count = { failed: 0, limit: maxRounds, number: 1 };
    for (const record of history.all) {
        if (record.type === "iterate" && record.renewed.includes(id))
            count.limit = count.failed + maxRounds;
        if (record.type !== "design-round" || record.subject !== id)
            continue;
        count.number = count.failed + 1;
        // An unfinished round does not count against the author, and nor do the measured checks of a draft pull request.
        if ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .hasFailedReviewer */ .NA)(record.review) || (record.draft && !record.withModel))
            continue;
        const blockers = openBlockers(record);
        // A round with no model only carries the reviewers' blockers along: nobody has judged the new text.
        if (!record.withModel && blockers.length > 0 && blockers.every(({ basis }) => basis === "judged"))
            continue;
        count = blockers.length > 0 ? { ...count, failed: count.failed + 1 } : { ...count, failed: 0, limit: maxRounds };
    }
    return count;
}
/**
 * Finds the sign-off that covers this round. A routine sign-off, which only the mode asks for, holds for any round of
 * its version, provided that the reviewers had read that version. If the round left a doubt for a person to settle, the
 * sign-off must have come after the round.
 */
function signOffOf(history, round, isRoutine) {
    const firstRead = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "design-round").find(({ subject, version, withModel }) => subject === round.subject && version === round.version && withModel);
    // A round with no `base` is from a release in which any sign-off counted, and it keeps that sign-off.
    const since = isRoutine ? (firstRead?.base === undefined ? 0 : firstRead.seq) : round.seq;
    return history.approvals.findLast(({ signedOff, overridden, seq }) => ((0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .binds */ .fO)(signedOff, round.subject, round.version) && seq > since) ||
        ((0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .binds */ .fO)(overridden, round.subject, round.version) && (isRoutine || seq > since)));
}
/**
 * Whether a round reviewed the document as a change from the text that it is a change from now. A round that does not
 * name its base is taken to have, unless the pull request has been given another base branch since.
 */
function hasSameBase(round, { base = "" }, facts) {
    if (round.base !== undefined)
        return round.base === base;
    return base === "" || (facts.retargetedAt ?? "") <= (facts.ledger.postedAt.get(round.key) ?? "");
}
/** Leaves out the approvals that were given while the document was a change from another text. */
function onSameBase(history, { id, base = "" }) {
    return { ...history, approvals: history.approvals.filter(({ bases }) => (bases?.[id] ?? base) === base) };
}
/**
 * Whether to repeat the current round without being asked. That happens when it ran with no model and this run has one,
 * or when a reviewer failed and this push or re-run has not tried yet.
 */
function isWorthRepeating(round, rounds, facts, history) {
    if (!(0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mayUseModelUnasked */ .px)(facts) || history.budgetLeft <= 0)
        return false;
    if (!round.withModel)
        return true;
    const isTried = rounds.some(({ version, attempt }) => version === round.version && attempt === facts.run.attempt);
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .hasFailedReviewer */ .NA)(round.review) && !isTried;
}
/** Lists the questions that fixes have asked about findings that are still open. */
function fixQuestions(history, subject, open) {
    const asked = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "fix").flatMap((fix) => (fix.subject === subject ? fix.questions : []));
    return [...new Map(asked.map((question) => [question.id, question])).values()]
        .filter(({ finding }) => open.some(({ id }) => id === finding))
        .map(({ id, text }) => ({ id, source: "fix", text, required: false }));
}
function foldDocument(document, facts, whole) {
    const history = onSameBase(whole, document);
    const { id, version, setup } = document;
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "design-round").filter(({ subject }) => subject === id);
    const round = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.trusted, "design-round").findLast((each) => each.subject === id && each.version === version && each.setup === setup && hasSameBase(each, document, facts));
    const dismissed = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissedIn */ .ZM)(history, id);
    const isOpen = (finding) => !dismissed.some((closed) => closed.id === finding.id);
    const guidance = (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .openGuidance */ .hR)(document, history.all, facts.documents).filter(isOpen);
    const afterRulings = ({ review }) => ({
        ...review,
        findings: [...guidance, ...review.findings.filter(isOpen)],
        questions: [...review.questions, ...fixQuestions(history, id, review.findings.filter(isOpen))].filter((question) => !(0,_interview_js__WEBPACK_IMPORTED_MODULE_3__/* .answerTo */ .oy)(history.trusted, question)),
    });
    const count = countRounds(id, history, facts.config.design.maxRounds, ({ review }) => (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(review.findings).filter(isOpen));
    const isEscalated = count.failed >= count.limit;
    const override = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .overrideOf */ .Oe)(history, id, version);
    // An escalated or overridden version gets no round of its own, so the last round's findings stay on show.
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
        guidedHere: (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .guidanceGivenOn */ .nz)(document, history.all),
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
            : {
                key: `round:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(id, version, setup, document.base, withModel, request?.key, rounds.length)}`,
                withModel,
                request,
            },
    });
    const overridden = override && { ...subject, state: "overridden", approval: override };
    // The first rule that applies decides the state. A person's request comes first, because it lifts every hold.
    if (document.problem)
        return overridden ?? { ...subject, problem: document.problem };
    const request = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .openRequest */ .Gh)(history, id, rounds);
    if (request)
        return reviewing(facts.run.hasModel, request);
    const hold = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .holdOf */ .nv)(facts, history, id, version);
    if (!round || !review) {
        if (overridden)
            return overridden;
        if (hold)
            return { ...subject, problem: hold };
        if (isEscalated)
            return { ...subject, state: "escalated" };
        const withModel = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mayUseModelUnasked */ .px)(facts);
        if (withModel && history.budgetLeft <= 0)
            return { ...subject, problem: (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .budgetSpent */ .m2)(facts.config.budget) };
        return reviewing(withModel);
    }
    if (!override && !hold && !isEscalated && isWorthRepeating(round, rounds, facts, history))
        return reviewing(true);
    const { state, waits } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .documentVerdict */ .lU)(review, facts.config.mode);
    if (state === "incomplete")
        return overridden ?? { ...subject, problem: review.reviewers.find(({ failure }) => failure)?.failure };
    if (state === "needs_revision")
        return overridden ?? { ...subject, state: isEscalated ? "escalated" : state };
    const approval = signOffOf(history, round, waits.every((wait) => wait === "sign-off"));
    if (approval)
        return { ...subject, state: "approved", approval };
    // An answer to a required question does not pass the document. Either the reviewers read it in a new round, which
    // only an answer from someone with write access may start, or a person signs off.
    const answers = waits.includes("question") ? [] : (0,_interview_js__WEBPACK_IMPORTED_MODULE_3__/* .requiredAnswers */ .VZ)(history.trusted, round);
    if (answers.length > 0) {
        const mayReviewAgain = !hold && facts.run.hasModel && history.budgetLeft > 0;
        if (mayReviewAgain && answers.every(({ byWriter, seq }) => byWriter && seq > round.seq))
            return reviewing(true);
        return { ...subject, state: "awaiting_approval", waits: [...new Set([...waits, "sign-off"])] };
    }
    // A round with blockers skips the scope check. If the last of them has been dismissed, that check is due. It is a
    // single model call, so the state stays as it is and a person may sign off without waiting.
    const needsScopeCheck = waits.includes("scope") && !review.scope && round.review.findings.some(_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsApproval */ .Ui);
    const mayAsk = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mayUseModelUnasked */ .px)(facts) && !hold && history.budgetLeft > 0;
    return { ...subject, state, waits, due: needsScopeCheck && mayAsk ? reviewing(true).due : undefined };
}


/***/ }),

/***/ 77810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ guidanceId),
/* harmony export */   hR: () => (/* binding */ openGuidance),
/* harmony export */   nz: () => (/* binding */ guidanceGivenOn)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);



// Guidance is the text of an `/iterate` command. This file turns it into a blocker and decides when that is closed: a
// round must find the guidance met, and the text must differ from the version that the guidance was given on.
/** An inherited ruling has a negative number, and gets a leading zero in place of the sign. */
function guidanceId({ seq }) {
    return `guidance-${seq < 0 ? `0${-seq}` : seq}`;
}
/** Lists the ids of the guidance that was given on the document's current version. */
function guidanceGivenOn({ id, version }, records) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "iterate")
        .filter(({ guided }) => (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .binds */ .fO)(guided, id, version))
        .map(guidanceId);
}
/** Lists the guidance that a document has yet to meet, as findings in the name of the person who gave it. */
function openGuidance(document, records, documents) {
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round");
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "iterate").flatMap((ruling) => {
        if (!ruling.guided.some(({ subject }) => subject === document.id))
            return [];
        const id = guidanceId(ruling);
        const changed = documents.filter((other) => !(0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .binds */ .fO)(ruling.guided, other.id, other.version));
        // Guidance on several documents is closed as soon as one of them meets it. Reverting that document reopens it.
        const isMet = rounds.some((round) => round.review.guidanceMet.includes(id) && changed.some((other) => other.id === round.subject));
        if (isMet)
            return [];
        // If no model judged the changed text, the guidance stops blocking and waits for a person's sign-off instead.
        const onThisVersion = rounds.filter((round) => round.subject === document.id && round.version === document.version);
        const isUnjudged = changed.includes(document) && onThisVersion.at(-1)?.withModel === false;
        return {
            id,
            source: `@${ruling.by}`,
            basis: "judged",
            severity: "high",
            blocking: !isUnjudged,
            unverified: isUnjudged || undefined,
            impact: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITY_WEIGHT */ .hR.high,
            title: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(ruling.text.replace(/\s+/g, " "), 120),
            why: ruling.text,
            fix: "Change the document so that it meets this guidance.",
            locations: [{ path: document.path, line: 1 }],
        };
    });
}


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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);




// This file stores records inside a comment or a review, and decides whether stored records are genuine. They are
// compressed into the post's first line: <!-- design-gate:record v1 PART/PARTS SEAL BASE64 -->. Only the first line
// counts, so text that a post quotes further down can never pass for a record.
const FORMAT = "v1";
const PREFIX = "<!-- design-gate:record ";
/** The most data in one post. It leaves more than half of GitHub's 65,536 bytes for the text that people read. */
const PART_LENGTH = 28_000;
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
function isSigned(seal) {
    return seal.startsWith("hmac:");
}
function sealOf(data, { repositoryId, pull, secret }) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)("sha256", secret ?? "").update(`${FORMAT} ${repositoryId} ${pull} ${data}`);
    return `${secret ? "hmac" : "sum"}:${digest.digest("hex")}`;
}
/**
 * Packs records into one hidden line for each post that they need. The last line goes in the post that announces the
 * records. That post is written last, so a run that stops halfway leaves nothing that counts.
 */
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
/**
 * Joins the parts and reads their records. It returns undefined if a part is missing, the seal is wrong, or the content
 * is not a list of records.
 */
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

/***/ 7322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ fold_fold)
});

// EXTERNAL MODULE: ./lib/findings/blockers.js
var findings_blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/findings/fixable.js
var findings_fixable = __webpack_require__(82585);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
;// CONCATENATED MODULE: ./lib/gate/documents/auto-fix.js




/** Lists the gate's own fixes that led to this version, latest first. A version that a person pushed has none. */
function fixesLeadingTo(version, fixes) {
    const at = fixes.findLastIndex(({ to }) => to === version);
    const fix = fixes[at];
    return fix ? [fix, ...fixesLeadingTo(fix.version, fixes.slice(0, at))] : [];
}
/**
 * Whether fixing has stopped making progress: this version was already given a fix, or the fix that produced it closed
 * no finding. A later `/iterate` or `/source` allows another try.
 */
function hasStalled({ version, findings }, fixes, history) {
    const lastInterventionAt = (0,gate_records/* ofType */.gp)(history.all, "iterate", "source").at(-1)?.seq ?? 0;
    const stillOpen = (id) => findings.some((finding) => finding.id === id);
    return fixes.some((fix) => fix.seq > lastInterventionAt &&
        (fix.version === version || (fix.to === version && fix.findings.every(stillOpen))));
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
    const blockers = (0,findings_blockers/* blockersOf */.be)(fixable);
    const stops = [
        ["critical", mode !== "autonomous" && (0,findings_blockers/* blockersOf */.be)(subject.findings).some(({ severity }) => severity === "critical")],
        ["source", !document.hasSource],
        ["budget", history.budgetLeft <= 0],
        ["stalled", hasStalled(subject, fixes, history)],
    ];
    const stop = stops.find(([, applies]) => applies)?.[0];
    if (subject.state === "needs_revision") {
        const fixStop = stop ?? (blockers.length === 0 ? "unfixable" : undefined);
        return fixStop ? { ...subject, fixStop } : { ...subject, fixDue: [...blockers, ...suggestions] };
    }
    // An approved document gets one pass over its suggestions. Each new round could raise more, so there is no second.
    const isPolished = fixesLeadingTo(subject.version, fixes).some(({ polish }) => polish);
    if (stop || isPolished || suggestions.length === 0)
        return subject;
    // The check stays pending, so that nothing merges just before its text changes.
    return { ...subject, state: "reviewing", fixDue: suggestions };
}

// EXTERNAL MODULE: ./lib/gate/documents/fold.js
var fold = __webpack_require__(20183);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/implementations/fold.js
var implementations_fold = __webpack_require__(19832);
;// CONCATENATED MODULE: ./lib/gate/implementations/screens.js
/**
 * Lists what the panel saw of this commit: each changed screen or, where there was no baseline, the places that it
 * pictured. A preview of an earlier commit is no evidence for this one.
 */
function screensOf(previews, head) {
    return previews.flatMap(({ seen }) => {
        if (seen?.version !== head || !seen.review)
            return [];
        const { changes, findings } = seen.review;
        const pictured = findings.filter(({ id }) => seen.images[id]);
        return changes
            ? changes.map(({ id, route, viewport, state, description }) => ({
                name: [route, viewport, state?.name, id].filter(Boolean).join(", "),
                description,
                url: seen.images[id],
            }))
            : pictured.map(({ id, title }) => ({ name: id, description: title, url: seen.images[id] }));
    });
}

// EXTERNAL MODULE: ./lib/gate/previews/fold.js
var previews_fold = __webpack_require__(46038);
// EXTERNAL MODULE: ./lib/gate/state.js
var state = __webpack_require__(28910);
;// CONCATENATED MODULE: ./lib/gate/fold.js









// The fold works out the state of a pull request. Each subject gets its own state, and the gate takes the worst of
// them, of the pull request's own problems, and of any `/defer` or `/cancel`. The fold reads and writes nothing, so
// every run that has the same facts reaches the same state.
/** Lists the commands that need a step of their own. An answer and an `/iterate --redesign` count as requests too. */
function requestsIn(records) {
    // One step handles every answer so far, so only the last answer becomes a request.
    const lastAnswer = (0,gate_records/* ofType */.gp)(records, "answer").at(-1);
    return (0,gate_records/* ofType */.gp)(records, "request", "iterate", "answer").flatMap((record) => {
        if (record.type === "request")
            return record;
        if (record.type === "answer")
            return record === lastAnswer ? { ...record, type: "request", command: "answer" } : [];
        return record.redesign ? { ...record, type: "request", command: "redesign" } : [];
    });
}
function foldSubjects(facts, history) {
    const documents = facts.documents.map((document) => withAutoFix((0,fold/* foldDocument */.J)(document, facts, history), document, facts, history));
    // Once a document has escalated, a push must cost nothing, so previews get no budget. They are still measured,
    // because this run may be the only one that holds the built folder.
    const isEscalated = documents.some(({ state }) => state === "escalated");
    const previews = (0,previews_fold/* foldPreviews */.x)(facts, isEscalated ? { ...history, budgetLeft: 0 } : history);
    const screens = screensOf(previews, facts.head);
    const byKind = {
        design: documents,
        preview: previews,
        implementation: (facts.implementations ?? []).map((each) => (0,implementations_fold/* foldImplementation */.Ks)(each, screens, facts, history)),
    };
    return Object.values(byKind).flat();
}
function fold_fold(facts) {
    const history = (0,gate_history/* readHistory */.Lu)(facts);
    const subjects = foldSubjects(facts, history);
    // A lost record may have been the only trace of a subject, so the loss itself must hold the gate.
    const gap = (0,gate_records/* ofType */.gp)(history.all, "gap").at(-1);
    // A later round, a request for one, or an override repairs the loss. An override of this head's problems does not:
    // the loss stays listed, so that the gate says `overridden` instead of hiding that anything happened.
    const isLossRepaired = (0,gate_records/* roundsIn */.Rh)(history.trusted).length > 0 ||
        (0,gate_records/* ofType */.gp)(history.trusted, "review", "iterate").length > 0 ||
        history.approvals.some((ruling) => ruling.overridden.length > 0 || (ruling.overridesProblems && ruling.head !== facts.head));
    const isLossOpen = facts.ledger.damage || (gap !== undefined && !isLossRepaired);
    const problems = isLossOpen && subjects.every(gate/* isAdvice */.nb) ? [...facts.problems, gate_history/* RECORDS_LOST */.Gw] : facts.problems;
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
        seconds: (0,gate_records/* roundsIn */.Rh)(history.all).reduce((sum, round) => sum + round.seconds, 0),
        budgetLeft: history.budgetLeft,
    };
}


/***/ }),

/***/ 93364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SO: () => (/* binding */ UNNAMED_PREVIEW),
/* harmony export */   bb: () => (/* binding */ implementationsOf),
/* harmony export */   lP: () => (/* binding */ isPaused),
/* harmony export */   nb: () => (/* binding */ isAdvice),
/* harmony export */   uo: () => (/* binding */ documentsOf)
/* harmony export */ });
/** The name of a preview that no host named. */
const UNNAMED_PREVIEW = "preview";
/** A deferred, cancelled or escalated pull request spends nothing until a person asks for more work. */
function isPaused({ shelved, state }) {
    return shelved !== undefined || state === "escalated";
}
/** Selects the design documents, for what applies to them alone, such as fixes, questions and epics. */
function documentsOf({ subjects }) {
    return subjects.filter((subject) => subject.kind === "design");
}
function implementationsOf({ subjects }) {
    return subjects.filter((subject) => subject.kind === "implementation");
}
function isAdvice(subject) {
    return subject.kind === "implementation" && subject.isAdvice;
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
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27068);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90058);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);



function readHistory({ ledger, config }) {
    const all = [...(ledger.inherited ?? []), ...ledger.records];
    const trusted = ledger.damage ? [] : (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceGap */ .dd)(ledger.records);
    const lastWithdrawal = trusted.findLastIndex(({ type }) => type === "iterate" || type === "withdraw");
    // An `/iterate` or an `/approve` ends an earlier `/defer` or `/cancel`.
    const lastPauseOrResume = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "shelve", "iterate", "approve").at(-1);
    // The budget counts only what was spent since a `/review` last renewed it.
    const renewedAt = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "review").findLast((record) => record.renewsBudget)?.seq ?? 0;
    const paid = [...all, ...ledger.repeats];
    const usageOf = (records) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .totalUsage */ .GG)(records.flatMap(({ usage }) => usage ?? []));
    // The checks of an implementation have an allowance of their own, so that they cannot starve a document's round.
    const budgeted = paid.filter(({ seq, type }) => seq > renewedAt && type !== "implementation-round");
    return {
        all,
        trusted,
        approvals: (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(trusted.slice(lastWithdrawal + 1), "approve"),
        shelved: lastPauseOrResume?.type === "shelve" ? lastPauseOrResume : undefined,
        usage: usageOf(paid),
        budgetLeft: config.budget - usageOf(budgeted).costUsd,
    };
}
/**
 * Finds the latest command that asked for a round of this subject, unless a round has answered it or a person has
 * overridden the subject since.
 */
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
/** A draft, or a pull request from a fork or Dependabot, gets a model only when a person asks for one. */
function mayUseModelUnasked(facts) {
    return facts.run.hasModel && !facts.draft && !facts.outsider;
}
const RECORDS_LOST = {
    problem: "The gate's records on this pull request cannot be trusted.",
    cause: "One of its comments or reviews was deleted or edited, or the state secret changed.",
    fix: "Comment `/review` for a fresh review, or `/approve REASON` to override.",
};
/**
 * Whether the last loss of records still holds a subject back. A push does not end that: only a person does, by asking
 * for a round or by overriding. A subject that came after the loss is released by such a ruling on any subject.
 */
function isHeldByLoss({ all, trusted }, subject, version) {
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "gap").at(-1);
    if (!gap)
        return false;
    const isAsked = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(trusted, "review", "iterate").some(({ subjects }) => subjects.includes(subject));
    // An override can be withdrawn, and the version whose records were lost is then held again.
    if ((0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .binds */ .fO)(gap.subjects, subject, version))
        return !isAsked;
    const isNew = !gap.subjects.some((bound) => bound.subject === subject);
    const released = [
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(trusted, "review", "iterate").map(({ subjects }) => subjects),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .roundsIn */ .Rh)(trusted).map((round) => [round.subject]),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(trusted, "approve")
            .filter(({ overridden, overridesProblems }) => overridden.length > 0 || overridesProblems)
            .map(({ overridden }) => overridden.map((bound) => bound.subject)),
    ];
    return !released.some((subjects) => isNew || subjects.includes(subject));
}
/**
 * Says why this version may not get a round unless a person asks, or returns undefined if it may. After a loss of
 * records, an automatic round could pass a document whose blockers or guidance were simply deleted.
 */
function holdOf(facts, history, subject, version) {
    if (facts.ledger.damage || isHeldByLoss(history, subject, version))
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

/***/ 19832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ foldImplementation),
/* harmony export */   O5: () => (/* binding */ screensVersion),
/* harmony export */   _3: () => (/* binding */ implementationId),
/* harmony export */   k5: () => (/* binding */ allowanceLeft)
/* harmony export */ });
/* unused harmony export allowanceOf */
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27068);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20647);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48141);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67790);






const ID_PREFIX = "implementation:";
function implementationId(design) {
    return ID_PREFIX + design;
}
/** The stored pictures of a preview get a new address in each round, so only the words count. */
function screensVersion(screens) {
    return screens.length > 0 ? (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(screens.map(({ name, description }) => [name, description])) : undefined;
}
function allowanceOf({ implementation, budget }) {
    return Math.min(implementation.budget, budget);
}
/** Checks draw on an allowance of their own, which starts afresh whenever a person asks for one. */
function allowanceLeft({ config, ledger }, history) {
    const isCheck = (id) => id.startsWith(ID_PREFIX);
    const askedAt = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "review").findLast(({ subjects }) => subjects.some(isCheck))?.seq ?? 0;
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)([...history.all, ...ledger.repeats], "implementation-round");
    return allowanceOf(config) - (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .totalUsage */ .GG)(rounds.flatMap(({ seq, usage }) => (seq > askedAt && usage) || [])).costUsd;
}
function allowanceSpent(config) {
    return {
        problem: "This version of the code was not checked.",
        cause: `The checks of this pull request have spent their allowance of ${allowanceOf(config)} USD.`,
        fix: "Comment `/verify` to grant another.",
    };
}
/** Whether a round still speaks for the code, because no push or edit since has touched what it rests on. */
function stands(round, fact, dismissed) {
    if (round.design !== fact.design)
        return false;
    const isOpen = round.review.promises.some(({ id, status }) => status !== "met" && !dismissed.includes(id));
    if (isOpen && round.description !== fact.description)
        return false;
    if (round.version === fact.version)
        return true;
    const isUntouched = Object.entries(round.cited).every(([path, blob]) => (fact.blobs[path] ?? "") === blob);
    return isUntouched && !isOpen && !round.review.failure;
}
function foldAsIfBlocking(fact, screens, facts, history) {
    const { id } = fact;
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(history.all, "implementation-round").filter(({ subject }) => subject === id);
    const last = rounds.at(-1);
    const dismissed = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .dismissedIn */ .ZM)(history, id);
    const closed = dismissed.map((finding) => finding.id);
    const round = last && history.trusted.includes(last) && stands(last, fact, closed) ? last : undefined;
    // A ruling is bound to the version that was checked, so it lasts as long as the check stands.
    const version = round?.version ?? fact.version;
    const findings = last?.review.findings.filter((finding) => !closed.includes(finding.id)) ?? [];
    const subject = {
        kind: "implementation",
        id,
        name: fact.path,
        version,
        state: "incomplete",
        findings,
        dismissed,
        round,
        last,
        review: last && { ...last.review, findings },
        screens,
        waits: [],
        isAdvice: false,
    };
    const checking = (request) => ({
        ...subject,
        version: fact.version,
        state: "reviewing",
        due: { key: `round:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(id, fact.version, request?.key, rounds.length)}`, withModel: true, request },
    });
    const override = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .overrideOf */ .Oe)(history, id, version);
    const overridden = override && {
        ...subject,
        state: "overridden",
        approval: override,
    };
    // A sign-off must come after the check whose doubts it settles.
    const signOff = history.approvals.findLast(({ signedOff, seq }) => (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .binds */ .fO)(signedOff, id, version) && seq > (last?.seq ?? 0));
    const waiting = (waits) => signOff
        ? { ...subject, state: "approved", approval: signOff }
        : (overridden ?? { ...subject, state: "awaiting_approval", waits });
    // The first rule that applies decides the state. A person's request comes first, because it lifts every hold.
    if (fact.problem)
        return overridden ?? { ...subject, problem: fact.problem };
    const request = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .openRequest */ .Gh)(history, id, rounds);
    // A run with no model must leave the request to the run that has one.
    if (request)
        return facts.run.hasModel ? checking(request) : { ...checking(request), due: undefined };
    const hold = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .holdOf */ .nv)(facts, history, id, version);
    const hasAllowance = allowanceLeft(facts, history) > 0;
    const mayCheck = !hold && !override && (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mayUseModelUnasked */ .px)(facts) && hasAllowance;
    if (!round) {
        if (mayCheck)
            return checking();
        if (overridden)
            return overridden;
        if (hold)
            return { ...subject, problem: hold };
        const problem = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mayUseModelUnasked */ .px)(facts) ? allowanceSpent(facts.config) : undefined;
        // A gap stays until a check or a person closes it, so that a push which nobody checks cannot hide it.
        if (findings.length > 0)
            return { ...subject, state: "needs_revision", problem };
        return problem ? { ...subject, problem } : waiting(["unchecked"]);
    }
    const isUntried = round.review.failure && round.attempt !== facts.run.attempt;
    const hasNewScreens = ![undefined, round.screens].includes(screensVersion(screens)) &&
        round.review.promises.some((promise) => promise.onScreen && !((0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isGap */ .NH)(promise) && closed.includes(promise.id)));
    if (mayCheck && !signOff && (isUntried || hasNewScreens))
        return checking();
    const { state, waits } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .implementationVerdict */ .S)({ ...round.review, findings });
    if (state === "approved")
        return { ...subject, state };
    if (state === "awaiting_approval")
        return waiting(waits);
    return overridden ?? { ...subject, state, problem: round.review.failure };
}
function foldImplementation(fact, screens, facts, history) {
    const subject = foldAsIfBlocking(fact, screens, facts, history);
    if (facts.config.implementation.mode === "block")
        return subject;
    const findings = subject.findings.map((finding) => ({ ...finding, blocking: false }));
    const review = subject.review && { ...subject.review, findings };
    return { ...subject, state: "not_applicable", approval: undefined, findings, review, isAdvice: true };
}


/***/ }),

/***/ 67790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ implementationVerdict)
/* harmony export */ });
/** The caller first takes the dismissed gaps out of `findings`. */
function implementationVerdict({ findings, promises, failure }) {
    if (failure)
        return { state: "incomplete", waits: [] };
    if (findings.length > 0)
        return { state: "needs_revision", waits: [] };
    const open = ["unclear", "later"].filter((wait) => promises.some(({ status }) => status === wait));
    const waits = promises.length === 0 ? ["no-promises"] : open;
    return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}


/***/ }),

/***/ 69672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ openTurn),
/* harmony export */   VZ: () => (/* binding */ requiredAnswers),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87623);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);


// These functions decide from the records which questions are answered and which are still waiting.
/** Finds the turn of the interview whose question is waiting for an answer. */
function openTurn(records) {
    const turn = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "interview").at(-1);
    const isAnswered = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "answer").some(({ seq, question }) => seq > (turn?.seq ?? 0) && question.id === turn?.question?.id);
    return turn?.question && !isAnswered ? turn : undefined;
}
/** Finds the latest answer to a question. Skipping a question is not an answer, so a skipped question stays open. */
function answerTo(records, { id }) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "answer").findLast(({ question, text }) => question.id === id && !(0,_decisions_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isSkip */ .yL)(text));
}
/**
 * Finds the answers to a round's required questions. Its reviewers said that they could not judge the design without
 * these answers, so the round cannot pass the document by itself.
 */
function requiredAnswers(records, round) {
    return round.review.questions.flatMap((question) => (question.required && answerTo(records, question)) || []);
}


/***/ }),

/***/ 90058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SC: () => (/* binding */ readLedger),
/* harmony export */   dd: () => (/* binding */ sinceGap),
/* harmony export */   gK: () => (/* binding */ withPredecessor),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   lm: () => (/* binding */ withRecords)
/* harmony export */ });
/* harmony import */ var _documents_guidance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77810);
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10787);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);



function openPosts(posts, sealing) {
    const holders = posts.filter((post) => (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsRecord */ .KQ)(post.body)).map((post) => ({ post, part: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .readPart */ .on)(post.body) }));
    const parts = holders.flatMap(({ part }) => part ?? []);
    const entries = [];
    const unreadable = [];
    for (const { post, part } of holders) {
        // The earlier parts of a large entry are read together with its last part.
        if (part && part.index < part.count)
            continue;
        // The gate never edits these posts, so without a signature to check, an edit is tampering.
        const records = part && (sealing.secret || !post.edited) ? (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l1)(part, parts, sealing) : undefined;
        if (!part || !records)
            unreadable.push(post.name);
        else
            entries.push(...records.map((record) => ({
                record,
                post: post.name,
                postedAt: post.createdAt,
                signed: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .isSigned */ .JI)(part.seal),
            })));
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
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "gap").at(-1);
    // A gap accounts for every number up to its own, so only the records after it have to be present.
    const present = (gap?.seq ?? 0) + sinceGap(records).length;
    const count = Math.max(present, records.at(-1)?.seq ?? 0, ...witnesses.map((witness) => witness.records));
    const damaged = count > present || unreadable.some((name) => !gap?.unreadable.includes(name));
    const needed = entries.filter(({ record }) => record.usage || !repeats.includes(record)).map(({ post }) => post);
    return {
        records,
        repeats,
        redundant: entries.map(({ post }) => post).filter((post) => !needed.includes(post)),
        postedAt,
        count,
        lastCommand: Math.max(gap?.lastCommand ?? 0, ...witnesses.map((witness) => witness.lastCommand), ...records.map((record) => ("by" in record ? (record.comment ?? 0) : 0))),
        damage: damaged ? { missing: count - present, unreadable } : undefined,
        signed: entries.at(-1)?.signed ?? false,
    };
}
/** Selects the records that were written after the last loss. Only these may make the gate pass. */
function sinceGap(records) {
    const gapSeq = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "gap").at(-1)?.seq ?? 0;
    return records.filter((record) => record.seq > gapSeq);
}
/** Numbers new records so that they follow the ledger's, and notes the newest comment at the time. */
function stamp(ledger, records, afterComment) {
    return records.map((entry, index) => ({ ...entry, seq: ledger.count + index + 1, afterComment }));
}
/** Returns the ledger as it will be once these records are posted. */
function withRecords(ledger, records) {
    return { ...ledger, records: [...ledger.records, ...records], count: ledger.count + records.length };
}
/** Selects the rulings that still hold a pull request back: a `/defer` or `/cancel`, and guidance that is unmet. */
function standingHolds(records) {
    const closed = [
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "design-round").flatMap(({ review }) => review.guidanceMet),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "dismiss").map(({ finding }) => finding.id),
    ];
    const lastOverride = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "approve").findLast(({ overridden }) => overridden.length > 0)?.seq ?? 0;
    const guidance = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "iterate")
        .filter((ruling) => ruling.guided.length > 0 && ruling.seq > lastOverride && !closed.includes((0,_documents_guidance_js__WEBPACK_IMPORTED_MODULE_0__/* .guidanceId */ .Kx)(ruling)))
        .map((ruling) => ({ ...ruling, renewed: [] }));
    const last = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "shelve", "iterate", "approve").at(-1);
    return last?.type === "shelve" ? [...guidance, last] : guidance;
}
/**
 * Takes over from the ledger that the gate kept under another login, as after a move from the Action to the App. Its
 * commands stay answered and its holds stay in force. Nothing in it can make the gate pass, since it cannot be verified.
 */
function withPredecessor(ledger, earlier, newestComment) {
    const answered = earlier.records.filter((record) => "by" in record);
    return {
        ...ledger,
        postedAt: new Map([
            ...answered.map(({ key }) => [key, earlier.postedAt.get(key) ?? ""]),
            ...ledger.postedAt,
        ]),
        lastCommand: Math.max(ledger.lastCommand, Math.min(earlier.lastCommand, newestComment)),
        // Negative numbers put them before the ledger's own records.
        inherited: standingHolds(earlier.records).map((record) => ({ ...record, seq: -record.seq, usage: undefined })),
    };
}


/***/ }),

/***/ 15793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ isOnHold),
/* harmony export */   VC: () => (/* binding */ workDoneBy),
/* harmony export */   ZL: () => (/* binding */ isAdviceStep),
/* harmony export */   bT: () => (/* binding */ workKeysOf),
/* harmony export */   sk: () => (/* binding */ nextStep),
/* harmony export */   x7: () => (/* binding */ isLong)
/* harmony export */ });
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93364);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);



/**
 * Whether a subject's due round may start. After `/defer` or `/cancel`, only a round that was asked for later may.
 * After an escalation, only a round that was asked for or that needs no model may.
 */
function mayRun({ due }, gate) {
    if (!due)
        return false;
    if (gate.shelved)
        return (due.request?.seq ?? 0) > gate.shelved.seq;
    return !(0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .isPaused */ .lP)(gate) || !due.withModel || due.request !== undefined;
}
/** Whether a subject needs a round or a fix that will not start until a person resumes the pull request. */
function isOnHold(subject, gate) {
    return subject.state === "reviewing" && (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .isPaused */ .lP)(gate) && !mayRun(subject, gate);
}
/**
 * Picks the one step to take now, or none. People's commands go before reviews, so that `/cancel` or an override saves
 * the cost. `taken` lists the work that other runs have claimed.
 */
function nextStep(facts, gate, invocations, taken = []) {
    if (facts.ledger.damage)
        return { name: "note-gap" };
    const [invocation] = invocations;
    if (invocation)
        return { name: "command", invocation };
    if (facts.configBroken)
        return undefined;
    const unlessTaken = (step) => workKeysOf(step).some((work) => taken.includes(work)) ? undefined : step;
    const [request] = gate.requests;
    const isFree = (subject) => unlessTaken({ name: "review", subjects: [subject] });
    const runnable = gate.subjects.filter((subject) => mayRun(subject, gate));
    const due = runnable.filter(({ kind }) => kind !== "implementation");
    // A fix works from the findings of the present text, so it waits for a round that is due.
    const asked = request && !(request.command === "fix" && due.length > 0) && unlessTaken({ name: "request", request });
    if (asked)
        return asked;
    const subjects = due.filter(isFree);
    if (subjects.length > 0)
        return { name: "review", subjects };
    const subject = request || (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .isPaused */ .lP)(gate) ? undefined : (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .uo)(gate).find(({ fixDue }) => fixDue);
    if (subject)
        return unlessTaken({ name: "fix", subject });
    const checks = runnable.filter(isFree);
    return checks.length > 0 ? { name: "review", subjects: checks } : undefined;
}
/** Whether a step only gives advice, so that the gate must not fail with it. */
function isAdviceStep(step) {
    return step?.name === "review" && step.subjects.every(_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .isAdvice */ .nb);
}
function roundWork(subject, version, withModel, request) {
    return `review:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(subject, version, withModel, request)}`;
}
/** Names the work that a record completes, as `workKeysOf` does. */
function workDoneBy(record) {
    const [round] = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .roundsIn */ .Rh)([record]);
    return round ? roundWork(round.subject, round.version, round.withModel, round.request) : record.key;
}
/**
 * Names the paid work of a step, in the same way in every run, so that runs can claim it. A round's name leaves out the
 * rounds before it, because another run may post one of those while this one is under way.
 */
function workKeysOf(step) {
    if (step.name === "review")
        return step.subjects.flatMap(({ id, version, due }) => due ? roundWork(id, version, due.withModel, due.request?.key) : []);
    if (step.name === "request")
        return [`result:${step.request.key}`];
    return step.name === "fix" ? [`fix of ${step.subject.round?.key}`] : [];
}
/** Whether a step may wait on a model or a browser. */
function isLong(step) {
    return step.name === "review" || step.name === "request" || step.name === "fix";
}


/***/ }),

/***/ 46038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ previewAttempt),
/* harmony export */   x: () => (/* binding */ foldPreviews)
/* harmony export */ });
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93364);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20647);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82076);





const BUILD_FAILED = {
    problem: "There is no preview to review.",
    cause: "Its build failed or was cancelled.",
    fix: "Mend the build and push again, or deploy this commit again.",
};
function overdue(minutes) {
    return {
        problem: "There is no preview to review.",
        cause: `None was reviewed within ${minutes} minutes of this commit.`,
        fix: "Deploy this commit, or comment `/review URL` with its address.",
    };
}
/**
 * Identifies one attempt at a round. An unfinished round is tried again only when this changes: on another push or
 * re-run, at another address, or with an input that the round lacked.
 */
function previewAttempt(facts, preview) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(facts.run.attempt, preview.url, preview.inputs);
}
/** The round that should run now, if any. Only a run that can reach the preview is given one. */
function dueOf(id, preview, rounds, facts, history) {
    if (preview?.status !== "ready")
        return undefined;
    const request = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .openRequest */ .Gh)(history, id, rounds);
    const withModel = request ? facts.run.hasModel : (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mayUseModelUnasked */ .px)(facts) && history.budgetLeft > 0;
    const due = {
        key: `round:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)("preview", id, facts.head, withModel, request?.key, rounds.length)}`,
        withModel,
        request,
    };
    if (request)
        return due;
    if (preview.onRequest || (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .overrideOf */ .Oe)(history, id, facts.head) || (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .holdOf */ .nv)(facts, history, id, facts.head))
        return undefined;
    const onHead = rounds.filter(({ version }) => version === facts.head);
    const current = onHead.at(-1);
    if (!current)
        return due;
    // A commit that has had only the measured checks is reviewed again once a model may run.
    if (current.review && withModel && !onHead.some((round) => round.withModel))
        return due;
    const isTried = onHead.some(({ attempt }) => attempt === previewAttempt(facts, preview));
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .previewVerdict */ .UR)(current, facts.config.preview).problem && !isTried ? due : undefined;
}
const LOGIN_WALL = /^It (is behind|redirects to|shows) a login wall/;
/**
 * Whether all that is known of a preview is a login wall, and nothing in the set-up asks for it to be reviewed. Some
 * hosts put up such a wall by default, and that alone must not turn a new installation's check red.
 */
function isUnaskedWall(round, rounds, facts) {
    const { failOn = "never", baselineUrl, cookies } = facts.config.preview;
    const isAsked = facts.previewRequired || failOn !== "never" || baselineUrl !== undefined || cookies.length > 0;
    const wasOpenedOrSetUp = rounds.some((each) => each.review || each.inputs.length > 0 || each.hadCredentials);
    return LOGIN_WALL.test(round.failure?.cause ?? "") && !isAsked && !wasOpenedOrSetUp;
}
function foldPreview(id, facts, history) {
    const preview = facts.previews.find(({ name }) => name === id);
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(history.all, "preview-round").filter(({ subject }) => subject === id);
    // Until this commit's preview is reviewed, the latest round stands in for it, so an empty commit clears nothing.
    const onHead = rounds.filter(({ version }) => version === facts.head);
    const round = onHead.at(-1) ?? rounds.at(-1);
    // A round that failed has no findings, so they come from the latest round that reached the site.
    const seen = onHead.findLast(({ review }) => review) ?? rounds.findLast(({ review }) => review);
    const dismissed = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .dismissedIn */ .ZM)(history, id);
    const open = seen?.review?.findings.filter((finding) => !dismissed.some((closed) => closed.id === finding.id));
    const review = seen?.review && open && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .applyBlocking */ .yM)({ ...seen.review, findings: open }, facts.config.preview);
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
    // The gate waits for this commit's preview if the config requires it or a workflow has promised it.
    const isAwaited = !isCurrent && preview?.status !== "skipped" && (facts.previewRequired || preview?.isPromised === true);
    if (!round && !isAwaited && preview?.status !== "ready")
        return undefined;
    const isLost = round !== undefined && !history.trusted.includes(round);
    const hold = isCurrent || preview?.status !== "ready" ? undefined : (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .holdOf */ .nv)(facts, history, id, facts.head);
    const verdict = round && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .previewVerdict */ .UR)(round, facts.config.preview, subject.findings);
    const problem = isLost ? _history_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORDS_LOST */ .Gw : (hold ?? verdict?.problem);
    if (round && !isLost && !hold && !isAwaited && isUnaskedWall(round, rounds, facts))
        return { ...subject, state: "not_applicable", problem };
    const hasBlockers = verdict?.state === "needs_revision";
    const override = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .overrideOf */ .Oe)(history, id, facts.head);
    // An override of this commit shows as one only if the preview would not have passed without it.
    if (override)
        return hasBlockers || problem || !isCurrent ? { ...subject, state: "overridden", approval: override } : subject;
    // An override from an earlier commit still covers the round that it was given on.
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
/** Folds every preview that this commit has, that an earlier commit had, or that the config expects. */
function foldPreviews(facts, history) {
    if (!facts.config.preview.enabled || facts.configBroken)
        return [];
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(history.all, "preview-round");
    const ids = new Set([...facts.previews.map(({ name }) => name), ...rounds.map(({ subject }) => subject)]);
    for (const name of facts.previewsLeftOut ?? [])
        ids.delete(name);
    if (ids.size === 0 && facts.previewRequired)
        ids.add(_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .UNNAMED_PREVIEW */ .SO);
    const subjects = [...ids].flatMap((id) => foldPreview(id, facts, history) ?? []);
    // A preview that a person once gave by its URL is the same site as the one that a host names later.
    const isReplaced = (subject) => subject.id === _gate_js__WEBPACK_IMPORTED_MODULE_4__/* .UNNAMED_PREVIEW */ .SO &&
        !facts.previews.some(({ name }) => name === _gate_js__WEBPACK_IMPORTED_MODULE_4__/* .UNNAMED_PREVIEW */ .SO) &&
        // If several previews have names, nothing says which of them it was, so its blockers stay for a person to clear.
        (subjects.length === 2 || subject.state !== "needs_revision") &&
        rounds.some(({ subject: other, review, seq }) => other !== _gate_js__WEBPACK_IMPORTED_MODULE_4__/* .UNNAMED_PREVIEW */ .SO && review && seq > (subject.round?.seq ?? 0));
    return subjects.filter((subject) => !isReplaced(subject));
}


/***/ }),

/***/ 48141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rh: () => (/* binding */ roundsIn),
/* harmony export */   fO: () => (/* binding */ binds),
/* harmony export */   fi: () => (/* binding */ recordSchema),
/* harmony export */   gp: () => (/* binding */ ofType)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23563);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86939);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36123);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67063);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27068);








// Records are all that the gate stores. Each one is a round, a ruling (a person's command), or the result of some other
// step, and none is ever changed once it is posted.
//
// Records outlive releases. Add optional fields and new types, and change nothing that was stored.
/** These fields are filled in when a record is posted. */
const stamp = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** One more than the number of records that the writing run saw. It orders records and reveals missing ones. */
    seq: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The id of the newest comment at that time. A comment with a greater id was written after this record. */
    afterComment: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
});
const base = stamp.extend({
    /** The same work gets the same key, whichever run did it. Only the first record with a key counts. */
    key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_6__/* .usageSchema */ .ht.optional(),
});
const round = base.extend({
    subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The key of the command that asked for the round. */
    request: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Identifies the push or re-run that the round belongs to. An unfinished round is tried once for each attempt. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("design-round"),
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Git's id for the file's content. It finds the document again after a rename. */
    blob: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** A hash of everything that the verdict depends on, apart from the document's text. */
    setup: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
    base: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** True when the pull request was a draft at the time. */
    draft: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .designReviewSchema */ .A,
});
const previewRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("preview-round"),
    /** The preview's address. A preview that was served from a folder has none. */
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** The inputs that the round's run had and another run may lack: `credentials`, `baseline`, or both. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** True when the run had credentials for previews, even if not for this one's address. */
    hadCredentials: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    /** The folder that was served, as the workflow named it. */
    folder: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    review: _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_4__/* .previewReviewSchema */ .mE.optional(),
    failure: _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemSchema */ .zs.optional(),
    /** The URLs of the stored screenshots, by finding id. */
    images: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    reportUrl: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
const implementationRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("implementation-round"),
    /** The design's path. */
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Hashes of the design, of the pull request's description and of the preview's screens, as the check saw them. */
    design: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    screens: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Git's id for each file that a result cites, or "" for one that the pull request did not change. */
    cited: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    review: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__/* .implementationReviewSchema */ .Yn,
});
const ruling = base.extend({
    by: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The id of the comment that held the command. A press of a button on the check has none, and nor has a label. */
    comment: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
});
/** Ties a ruling to one version of one subject, so that the ruling does not cover whatever is pushed later. */
const binding = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() });
const approve = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("approve"),
    signedOff: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
    /** The versions that pass in spite of their review, each with the blockers that were accepted as technical debt. */
    overridden: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding.extend({ accepted: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f.pick({ id: true, title: true })), round: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional() })),
    /** True when the ruling also overrides the pull request's own problems. That lasts only while `head` is the head. */
    overridesProblems: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** What each document was a change from, by subject. The ruling does not cover the same text on another base. */
    bases: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
});
/** Records an `/approve cancel`, which ends every earlier sign-off and override. */
const withdraw = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("withdraw") });
const iterate = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("iterate"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The versions that `text` is guidance on. */
    guided: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
    /** The escalated subjects, which get a fresh allowance of rounds. */
    renewed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** True when the ruling also asks for the document to be drafted again. That is open until a `result` names it. */
    redesign: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
});
const review = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("review"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The path of a document outside the configured globs. It stays a subject from this ruling on. */
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** A `/verify` is recorded with this list of the designs that it names. They stay subjects from this ruling on. */
    verify: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    personas: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    deep: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    renewsBudget: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
});
const dismiss = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("dismiss"), subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f });
/** Records a `/defer` or a `/cancel`. */
const shelve = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("shelve"), state: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["deferred", "cancelled"]) });
/** Records a command that changed nothing, such as `/help` or a refused command, so that it is answered only once. */
const reply = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("reply") });
/** Records a command whose work is a step of its own. The request is open until a `result` names it. */
const request = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("request"), command: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() });
const result = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("result"),
    request: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The rules that the step extracted from the repository's standards. Later rounds reuse them. */
    standards: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .standardsSchema */ .q.optional(),
});
/** Records a `/source`. Its `text` names the primary source of the pull request's designs. */
const source = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("source") });
/** Records one attempt to revise a version of a document, whether or not it succeeded. */
const fix = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("fix"),
    ...binding.shape,
    /** The version that the fix committed, if it committed one. */
    to: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** What a person must decide before a finding can be fixed. */
    questions: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), finding: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })),
    /** True for the single pass over suggestions that follows an approval. */
    polish: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
});
/** Records the epic of a merged design. If it has no `issue`, GitHub refused to create the epic or one of its parts. */
const epic = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("epic"), subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), issue: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional() });
/** Records an answer, in `text`, to a question from the interview or from a reviewer. */
const answer = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("answer"), question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H, byWriter: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() });
/** Records one turn of the interview. If it has no `question`, no interview is under way. */
const interview = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("interview"),
    question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H.optional(),
    /** The questions that turned out to be answered in passing. */
    covered: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The keys of the answers that this turn put into STATE.md. */
    committed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
});
/** Records money that was spent on work that left no other record. */
const spend = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("spend") });
/** Marks the point at which records were found to be lost or altered. No earlier record can make the gate pass. */
const gap = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("gap"),
    /** The names of the damaged posts. Listing them here keeps them from counting as a new loss. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The versions that were current at the loss. They get no round until a person asks. */
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt("type", [
    designRound,
    previewRound,
    implementationRound,
    approve,
    withdraw,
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
/** The type of record that stores a round, for each kind of subject. */
const ROUND_TYPES = {
    design: "design-round",
    preview: "preview-round",
    implementation: "implementation-round",
};
function ofType(records, ...types) {
    return records.filter((record) => types.some((type) => type === record.type));
}
/** Selects the rounds of every kind of subject. */
function roundsIn(records) {
    return ofType(records, ...Object.values(ROUND_TYPES));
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);


// A witness is a short note about a pull request, kept as JSON in the hidden first line of the summary comment and of
// the check's text. It counts the records, so that a deleted record is noticed. It also keeps what only an earlier run
// can know, such as when the head first appeared.
const givenPreview = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5().optional() });
const witnessSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    /** How many records had been written. */
    records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The id of the newest comment when the gate first saw this head. `seenAt` is that time, in milliseconds. */
    seenAfterComment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    seenAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** True when the gate saw no earlier head, so whatever a preview host has posted must be about this one. */
    isFirstHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /**
     * Set when a workflow supplied this head's preview. A folder, or a URL with a secret in it, is stored with no `url`.
     */
    givenPreview: givenPreview.optional(),
    /** The same for the supplied previews that have a name. */
    namedPreviews: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), givenPreview).optional(),
    /** While this head has no preview of its own, this lists the earlier heads, newest first, back to one that had. */
    earlierHeads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The designs that the code is held to where that can block, so that an edit before the first check removes none. */
    implemented: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The work that runs have claimed: which run, when, and how many records there were. */
    claims: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ work: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lane: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }))
        .optional(),
});
const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";
function witnessLine(witnesses) {
    return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}
/** Reads the witnesses from a summary or from a check's text. Text that is damaged, or is neither, holds none. */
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
// Lists the preview hosts that are recognised without any config. Supporting another host takes one more entry in
// `HOSTS`. A host with two forms of comment has two entries with the same id.
const URL_PATTERN = "(?<url>https?://[^\\s'\"<>()[\\]|`*]*[^\\s'\"<>()[\\]|`*.,])";
/** Builds a pattern for the first URL that follows the given words. */
const after = (words) => new RegExp(`${words}[\\s\\S]{0,120}?${URL_PATTERN}`, "g");
// This takes the address of the commit's own build. The branch's alias may serve another commit.
const CLOUDFLARE_URL = after("(?<!Branch )Preview URL:");
const HOSTS = [
    {
        id: "vercel",
        bot: /^vercel\[bot\]$/,
        deployment: { name: /^Preview(?: [–-] (?<project>.+))?$/i },
        status: { name: /^Vercel(?: [–-] (?<project>.+))?$/, linksToSite: false },
        comment: { url: /\[(?:Visit )?Preview\]\((?<url>https?:[^\s)]+)\)/g, linksBuild: true },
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
        id: "railway",
        bot: /^railway-app\[bot\]$/,
        status: {
            name: /^.+? - (?<project>.+)$/,
            link: /^https:\/\/railway\.(?:com|app)\//,
            linksToSite: false,
            site: /^Success - ([\w-]+(?:\.[\w-]+)+)$/,
        },
        // The link is there during a build too, when it still serves the last commit.
        comment: { url: /Success[^\n]{0,400}?\[Web\]\((?<url>https?:[^\s)]+)\)/g },
        hasHiddenServices: true,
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
const SKIPPED = /\b(cancell?ed|skipped|ignored|no deployment needed)\b/i;
const PREVIEW_ENVIRONMENT = /preview|review|\bpr\b|\bpr-?\d/i;
/** A job with an `environment` makes a deployment too, whose only link is its log. */
const JOB_LOG = /\/actions\/runs\/|\/commit\/\w+\/checks/;
/** Some hosts give the address of their own dashboard as a deployment's. */
const DASHBOARD = /^https?:\/\/(?:(?:railway\.(?:com|app)|vercel\.com|app\.netlify\.com|dash\.cloudflare\.com|dashboard\.(?:render|heroku)\.com|(?:[\w-]+\.)?console\.aws\.amazon\.com|portal\.azure\.com|console\.(?:firebase|cloud)\.google\.com)(?:[/?#]|$)|fly\.io\/apps\/)/i;
/** Railway flags no environment as production, and calls it `PROJECT / production`. */
function isProduction({ production, environment }) {
    return production || /^prod(uction)?\b| \/ prod(uction)?$/i.test(environment);
}
/** Normalises a URL that could be a site. Returns undefined for anything but HTTP, a job's log and a dashboard. */
function siteUrl(url) {
    return url && /^https?:\/\//i.test(url) && URL.canParse(url) && !JOB_LOG.test(url) && !DASHBOARD.test(url)
        ? new URL(url).href
        : undefined;
}
function named(host, pattern, name) {
    const match = pattern?.exec(name);
    return match ? { name: match.groups?.project ?? host.id, aliases: [host.id, name] } : undefined;
}
/** A build counts as ready only once it has a usable URL. */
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
    // A pending or failed deployment of an unknown host counts only if its environment sounds like a preview.
    if (!known && !PREVIEW_ENVIRONMENT.test(environment))
        return [];
    return [{ ...identity, status: state === "failure" || state === "error" ? "failed" : "building" }];
}
/** Lists the URLs in the host's comments about the head commit, or about the build that has this link. */
function commented(host, { comments, sha, isRecent }, link) {
    const { comment: form, bot } = host;
    if (!form)
        return [];
    const isAboutHead = (comment, row) => {
        if (form.linksBuild && link)
            return row.includes(`(${link})`);
        if (!form.namesCommit)
            return isRecent(comment);
        // In a table of several projects, each row names the commit that it was built from.
        return (/\|\s*`?[0-9a-f]{7,40}`?\s*\|/.test(row) ? row : comment.body).includes(sha.slice(0, 7));
    };
    return comments
        .filter(({ author }) => bot?.test(author.login))
        .flatMap((comment) => [...comment.body.matchAll(form.url)].flatMap(({ 0: whole, index, groups }) => {
        const start = comment.body.lastIndexOf("\n", index + whole.length - 1) + 1;
        const [row = ""] = comment.body.slice(start).split("\n", 1);
        const url = siteUrl(groups?.url);
        return url && isAboutHead(comment, row) ? { url, row } : [];
    }));
}
/** Finds the site of a build that passed without giving its address. `name` is its project's, or the host's id. */
function siteInComments(host, name, signals, link) {
    const found = _hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.filter(({ id }) => id === host.id).flatMap((form) => commented(form, signals, link));
    if (name === host.id || (link && host.comment?.linksBuild))
        return found[0]?.url;
    // Cloudflare's addresses are `BUILD.PROJECT.…` or `BUILD-PROJECT.…`.
    const isOfProject = ({ url, row }) => row.split("|").some((cell) => cell.trim() === name) ||
        new URL(url).hostname.replace(/^\w+[.-]/, "").startsWith(`${name.toLowerCase()}.`);
    return found.find(isOfProject)?.url;
}
function fromStatus(host, status, signals) {
    const { context, state, description, targetUrl } = status;
    const identity = named(host, host.status?.name, context);
    if (!identity || host.status?.link?.test(targetUrl ?? "") === false)
        return [];
    if (state === "failure" || state === "error")
        return [{ ...identity, status: "failed" }];
    if (state !== "success")
        return [{ ...identity, status: "building" }];
    const stated = host.status?.site?.exec(description)?.[1];
    if (!stated && SKIPPED.test(description))
        return [{ ...identity, status: "skipped" }];
    const given = host.status?.linksToSite ? targetUrl : stated && `https://${stated}`;
    const url = siteUrl(given) ?? siteInComments(host, identity.name, signals, targetUrl);
    return url || !host.hasHiddenServices ? [{ ...identity, ...built(url) }] : [];
}
function fromCheck(host, check, signals) {
    const { name, app, conclusion, summary, detailsUrl } = check;
    const identity = host.bot?.test(`${app}[bot]`) ? named(host, host.check?.name, name) : undefined;
    if (!identity)
        return [];
    if (!conclusion)
        return [{ ...identity, status: "building" }];
    if (conclusion === "skipped" || conclusion === "neutral")
        return [{ ...identity, status: "skipped" }];
    if (conclusion !== "success")
        return [{ ...identity, status: "failed" }];
    const pattern = host.check?.url;
    const given = pattern ? urlsIn(summary, pattern)[0] : siteUrl(detailsUrl);
    return [{ ...identity, ...built(given ?? siteInComments(host, identity.name, signals)) }];
}
function fromComments(host, signals) {
    return [...new Set(commented(host, signals).map(({ url }) => url))].map((url, index) => ({
        name: index === 0 ? host.id : `${host.id}-${index + 1}`,
        aliases: [host.id],
        status: "ready",
        url,
    }));
}
/** Lists the previews of one commit, each once. */
function locatePreviews(signals) {
    const onCommit = [
        ...signals.deployments.flatMap(fromDeployment),
        ..._hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.flatMap((host) => signals.statuses.flatMap((status) => fromStatus(host, status, signals))),
        ..._hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.flatMap((host) => signals.checks.flatMap((check) => fromCheck(host, check, signals))),
    ];
    const silent = _hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .k.filter(({ id }) => !onCommit.some(({ aliases }) => aliases.includes(id)));
    const found = [];
    for (const each of [...onCommit, ...silent.flatMap((host) => fromComments(host, signals))]) {
        // The first announcement of a preview wins, unless it is still building and another says that it failed or was
        // skipped.
        const same = found.findIndex(({ name, url }) => name === each.name || (url !== undefined && url === each.url));
        if (same < 0)
            found.push(each);
        else if (found[same]?.status === "building" && (each.status === "skipped" || each.status === "failed"))
            found[same] = each;
    }
    return found;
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
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);


/** No review takes this long, so a claim or an unfinished check of this age belongs to a run that died. */
const STUCK_AFTER_MS = 20 * 60_000;
/** Lists the work that other runs have claimed and not finished. A re-run that a person asked for waits for none. */
function othersClaims({ conversation, pull, ledger }, { lane, rerun }) {
    const [summary] = conversation.summaries;
    if (lane === undefined || rerun !== undefined || !summary)
        return [];
    // The other run's clock may be wrong, so GitHub's time of the last edit sets a limit too.
    const isFresh = (at) => Date.now() - Math.min(at, Date.parse(summary.updatedAt)) < STUCK_AFTER_MS;
    const isDone = ({ work, records = 0 }) => ledger.records.some((record) => record.seq > records && (0,_gate_next_step_js__WEBPACK_IMPORTED_MODULE_0__/* .workDoneBy */ .VC)(record) === work);
    const claims = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(summary.body)[pull.number]?.claims ?? [];
    return claims.filter((claim) => claim.lane !== lane && isFresh(claim.at) && !isDone(claim));
}
function claimsFor(step, { ledger }, options) {
    const { lane, postponeLongSteps } = options;
    if (!step || lane === undefined || postponeLongSteps)
        return [];
    return (0,_gate_next_step_js__WEBPACK_IMPORTED_MODULE_0__/* .workKeysOf */ .bT)(step).map((work) => ({ work, lane, at: Date.now(), records: ledger.count }));
}


/***/ }),

/***/ 72724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eA: () => (/* binding */ openContext),
/* harmony export */   kC: () => (/* binding */ compareCommits),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf)
/* harmony export */ });
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12119);

function openContext(host, number, options = {}) {
    const known = new Map();
    const unlisted = { comments: [], reviews: [] };
    let read;
    const withUnlisted = (snapshot) => ({
        ...snapshot,
        comments: [...snapshot.comments, ...unlisted.comments],
        reviews: [...snapshot.reviews, ...unlisted.reviews],
    });
    const context = {
        host,
        number,
        options,
        looks: 0,
        async look(head) {
            const snapshot = await host.github.readPull(number, head, _publish_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_NAME */ .$c);
            for (const list of ["comments", "reviews"])
                unlisted[list] = unlisted[list].filter(({ id }) => !snapshot[list].some((post) => post.id === id));
            read = snapshot;
            context.looks++;
            return withUnlisted(snapshot);
        },
        latest: () => read && withUnlisted(read),
        remember: (list, post) => void unlisted[list].push(post),
        files: (ref) => host.github.files(ref === read?.pull.defaultBranch ? read.settings.commit : ref),
        forget: (key) => void known.delete(key),
        once(key, load) {
            if (!known.has(key))
                known.set(key, load());
            return known.get(key);
        },
    };
    return context;
}
/** Compares two commits, once for each run. Returns undefined when GitHub has lost one of them. */
function compareCommits(context, base, head) {
    return context.once(`compare ${base} ${head}`, () => context.host.github.compare(base, head));
}
/** Finds the commit at which the pull request branched from its base. */
async function mergeBaseOf(context, { base, head }) {
    return (await compareCommits(context, base.sha, head.sha))?.mergeBase ?? base.sha;
}


/***/ }),

/***/ 88400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ readConversation),
/* harmony export */   Uk: () => (/* binding */ hasGateMarker),
/* harmony export */   jJ: () => (/* binding */ sealingOf)
/* harmony export */ });
/* harmony import */ var _gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90058);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13662);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12119);




function sealingOf(context, pull) {
    return { repositoryId: pull.repositoryId, pull: pull.number, secret: context.host.secret };
}
function hasGateMarker(post) {
    return post.body.startsWith("<!-- design-gate:");
}
/** Selects the posts that may hold records. An edit to a review is left to its seal. */
function ownPosts({ comments, reviews }, isOwn) {
    return [
        ...comments.filter(isOwn).map((post) => ({ ...post, name: `comment:${post.id}` })),
        ...reviews.filter(isOwn).map((post) => ({ ...post, name: `review:${post.id}`, edited: false })),
    ];
}
function witnessesIn(posts, number) {
    return posts.flatMap(({ body }) => (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(body)[number] ?? []);
}
/**
 * Reads the witness from the check of the last commit that has a record. A check cannot be deleted, so it still has the
 * count of records when the summary is gone.
 */
async function earlierWitnesses(context, ledger, head) {
    const { github } = context.host;
    const lastHead = ledger.records.at(-1)?.head;
    if (!lastHead || lastHead === head)
        return [];
    const check = await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_3__/* .ownCheck */ .jF)(github, await github.listChecks(lastHead));
    const witness = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .readWitnesses */ .Cc)(check?.text ?? "")[context.number];
    return witness ? [witness] : [];
}
/**
 * Reads the ledger that the gate kept under other logins, which are those of bots and of writers. Only posts from before
 * the gate's own count, so that neither a writer nor a second installation can have a later command passed over.
 */
async function readPredecessor(context, snapshot, self, own) {
    const { github } = context.host;
    const [ownSince] = own.map(({ createdAt }) => createdAt).sort();
    const marked = [...snapshot.comments, ...snapshot.reviews].filter((post) => hasGateMarker(post) && post.author.login !== self && (!ownSince || post.createdAt <= ownSince));
    const accepted = new Set();
    for (const post of marked) {
        const { login, isBot } = post.author;
        const permission = isBot ? "write" : await context.once(`permission ${login}`, () => github.permission(login));
        if (permission === "write" || permission === "admin")
            accepted.add(post);
    }
    if (accepted.size === 0)
        return undefined;
    const posts = ownPosts(snapshot, (post) => accepted.has(post));
    // An old summary may have been edited since, so its witness counts only until the gate has one of its own.
    return (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, ownSince ? [] : witnessesIn(posts, context.number), {
        ...sealingOf(context, snapshot.pull),
        secret: undefined,
    });
}
function asidesOf({ reviews, threadComments }, self) {
    return [
        ...reviews.map((post) => ({ ...post, place: "review" })),
        ...threadComments.map(({ opener, ...post }) => ({
            ...post,
            place: "thread",
            finding: opener?.author.login === self ? (0,_report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOfThread */ .hn)(opener.body) : undefined,
        })),
    ].filter((post) => !post.author.isBot && !hasGateMarker(post));
}
/** Sorts a snapshot's posts, and opens the records in them. */
async function readConversation(context, snapshot) {
    const { github } = context.host;
    const { pull, comments } = snapshot;
    const self = await github.self();
    const isOwn = (post) => post.author.login === self && hasGateMarker(post);
    const summaries = comments.filter((post) => isOwn(post) && post.body.startsWith(_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .WITNESS_PREFIX */ .F0));
    const posts = ownPosts(snapshot, isOwn);
    const check = await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_3__/* .ownCheck */ .jF)(github, snapshot.checks ?? []);
    const witnesses = witnessesIn([{ body: check?.text ?? "" }, ...summaries], pull.number);
    const sealing = sealingOf(context, pull);
    if (witnesses.length === 0)
        witnesses.push(...(await earlierWitnesses(context, (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, [], sealing), pull.head.sha)));
    const ledger = (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readLedger */ .SC)(posts, witnesses, sealing);
    const predecessor = await readPredecessor(context, snapshot, self, posts);
    const newestComment = comments.reduce((newest, { id }) => Math.max(newest, id), 0);
    return {
        comments: comments.filter((post) => !isOwn(post)),
        asides: asidesOf(snapshot, self),
        summaries,
        witnesses,
        ledger: predecessor ? (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withPredecessor */ .gK)(ledger, predecessor, newestComment) : ledger,
        newestComment,
    };
}


/***/ }),

/***/ 70461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YO: () => (/* binding */ withSourcesChecked),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   gG: () => (/* binding */ SOURCE_COMMAND),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _design_feature_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70996);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71145);
/* harmony import */ var _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65030);
/* harmony import */ var _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48141);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9452);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77591);
// Finds the primary source of a pull request's design, which is the request that the design answers.







const SOURCE_COMMAND = "`/source`";
async function resolve(context, { pull, config }, named, path) {
    const { github } = context.host;
    try {
        const source = await (0,_design_source_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveSource */ .ev)(named, {
            repository: context.files(pull.head.sha),
            config,
            path,
            url: github.repository.url,
            readIssue: (number) => context.once(`issue ${number}`, () => github.getIssue(number)),
        });
        return { named, source };
    }
    catch (error) {
        // A fault in what was named is for a person to correct. Any other failure, such as an outage, ends the step.
        if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .isAboutContent */ .BR)(error))
            throw error;
        return { named, problem: error.details };
    }
}
/**
 * Looks up the source that the latest `/source` names. Without that command, a `Primary source:` line in the document
 * counts, or else one in the pull request's description.
 */
async function readSource(context, facts, document) {
    const named = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_4__/* .ofType */ .gp)(facts.ledger.records, "source").at(-1)?.text ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_1__/* .namedSource */ .LA)(document?.text ?? "", facts.pull.body);
    return named === undefined
        ? {}
        : resolve(context, facts, named, document && (0,_design_feature_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(document.path, document.text)[0].path);
}
/** Adds its source to a document. The source's text goes into `setup`, so that a change to it calls for a new round. */
async function withSource(context, facts, document) {
    if (document.problem)
        return document;
    const { source, problem } = await readSource(context, facts, document);
    if (problem)
        return { ...document, problem };
    if (!source)
        return document;
    const setup = source.text === undefined ? document.setup : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)(document.setup, source.text);
    return { ...document, source, setup, hasSource: !(0,_design_source_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND), sourceName: source.name };
}
/**
 * Looks up what each `/source` names, which its rule cannot do, and replaces the rule if something is wrong.
 * An unusable source is refused. An outside URL without its text is recorded, and the reply asks for the text.
 */
async function withSourcesChecked(context, facts, invocation) {
    const check = async (call) => {
        if (call.command !== _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_3__/* .source */ .s || call.text === "")
            return call;
        const { source, problem } = await resolve(context, facts, call.text);
        const remark = problem ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND);
        if (!remark)
            return call;
        const ruling = { reply: { kind: "problem", problem: remark }, effect: source && { type: "source" } };
        return { ...call, command: { ...call.command, rule: () => ruling } };
    };
    const calls = [];
    for (const call of invocation.calls)
        calls.push(calls.length < _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CALLS */ .ZF ? await check(call) : call);
    return { ...invocation, calls };
}


/***/ }),

/***/ 67103:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ isOutsider),
  M: () => (/* binding */ readFacts)
});

// EXTERNAL MODULE: ./lib/design/subjects.js
var design_subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/witness.js
var witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var pull_request_conversation = __webpack_require__(88400);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/pull-request/settings.js
var pull_request_settings = __webpack_require__(19962);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/design/feature/changed.js
var changed = __webpack_require__(44299);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var feature_files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/layouts/layouts.js + 3 modules
var layouts = __webpack_require__(83620);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
;// CONCATENATED MODULE: ./lib/pull-request/documents/features.js
// A feature's folder is one subject, so here its changed files become one entry in the list of a pull request's files.
// Renames, ids and base texts then work for it as they do for a document.








/**
 * Lists the folders outside the layouts that have gained a feature's main file. They are no designs, but a reviewed
 * feature may have moved to one, and it must not shed its blockers by that.
 */
function possibleHomes(files) {
    return files
        .filter(({ status }) => status === "added" || status === "renamed")
        .filter(({ path }) => path.includes("/") && layouts/* LAYOUTS */.my.some((layout) => layout.files[0] === external_node_path_.posix.basename(path)))
        .map(({ path, blob }) => ({ path: external_node_path_.posix.dirname(path), status: "added", blob }));
}
/** Leaves out the subjects whose change is only housekeeping, so that it starts no round. */
async function withFeatures(context, pull, files, config) {
    const [place, design] = [(0,design_subjects/* configuredPlaceOf */.Dl)(config), (0,design_subjects/* designOf */.et)(config)];
    const isDocument = (path) => design(path) === path;
    if (config.design.layouts.length === 0)
        return { files, isDesign: isDocument };
    const others = files.filter(({ path }) => !place(path));
    const sides = files.some(({ path, previousPath = path }) => place(path) ?? place(previousPath)) && {
        head: context.files(pull.head.sha),
        base: context.files(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull)),
    };
    const subjects = sides ? await (0,changed/* changedSubjects */.w)(config, files, sides, errors/* isAboutContent */.BR) : [];
    const entries = subjects
        .filter(({ isHousekeeping }) => !isHousekeeping)
        .map(({ path, basePath, version }) => {
        // An override of a subject that cannot be read is bound to this, so it must change whenever the files do.
        const blob = version ?? (0,hash/* hashOf */.q)(files.filter((file) => (0,feature_files/* isPartOf */.xm)(path, file.path)).map((file) => [file.path, file.blob]));
        if (basePath === undefined)
            return { path, status: "added", blob };
        return basePath === path
            ? { path, status: "modified", blob }
            : { path, status: "renamed", previousPath: basePath, blob };
    });
    const known = new Set(subjects.flatMap(({ path, basePath = path }) => [path, basePath]));
    return {
        files: [...entries, ...others, ...possibleHomes(others)],
        isDesign: (path) => known.has(path) || isDocument(path),
    };
}

;// CONCATENATED MODULE: ./lib/pull-request/documents/find.js





/** A document that has guidance and no round yet is still at the path that is its id. */
function lastSightings(records) {
    const guided = (0,gate_records/* ofType */.gp)(records, "iterate").flatMap(({ head, guided }) => guided.map(({ subject }) => ({ subject, head, path: subject })));
    return new Map([...guided, ...(0,gate_records/* ofType */.gp)(records, "design-round")].map((each) => [each.subject, each]));
}
const PROSE = /\.(md|mdx|markdown|txt|rst|adoc)$/i;
/** Git takes a file to be renamed from this likeness upwards. */
const LEAST_LIKENESS = 0.5;
/** The share of the longer text that lies in lines which both texts have. */
function likenessOf(before, after) {
    const linesOf = (text) => text.split("\n").map((line) => line.trim());
    const old = new Set(linesOf(before));
    const shared = [...new Set(linesOf(after))].filter((line) => old.has(line));
    return shared.join("").length / Math.max([...old].join("").length, [...new Set(linesOf(after))].join("").length, 1);
}
/**
 * Finds the new path of a reviewed document among the `unclaimed` files. GitHub shows renames only against the merge
 * base, which loses those of a file that the pull request added, so this compares the texts themselves.
 */
async function successorOf(context, round, unclaimed, head, isDesign) {
    const obvious = unclaimed.find(({ previousPath, blob }) => previousPath === round.path || blob === round.blob);
    if (obvious || unclaimed.length === 0)
        return obvious?.path;
    const since = await (0,pull_request_context/* compareCommits */.kC)(context, round.head, head);
    const moved = since?.files.find(({ previousPath }) => previousPath === round.path);
    if (unclaimed.some(({ path }) => path === moved?.path))
        return moved?.path;
    const read = (commit, path) => (0,design_subjects/* readDocument */.u0)(context.files(commit), path).catch((error) => {
        if ((0,errors/* isAboutContent */.BR)(error) || (error instanceof errors/* GitHubError */.y_ && error.status === 404))
            return undefined;
        throw error;
    });
    const rank = (path) => Number(isDesign(path)) + 2 * Number(external_node_path_.posix.basename(path) === external_node_path_.posix.basename(round.path));
    const paths = unclaimed
        .map(({ path }) => path)
        .filter((path) => isDesign(path) || PROSE.test(path) || external_node_path_.posix.extname(path) === external_node_path_.posix.extname(round.path))
        .sort((a, b) => rank(b) - rank(a))
        .slice(0, design_subjects/* MAX_DOCUMENTS */.Og);
    const before = paths.length > 0 ? await read(round.head, round.path) : undefined;
    if (before === undefined)
        return undefined;
    const scored = await Promise.all(paths.map(async (path) => ({ path, likeness: likenessOf(before, (await read(head, path)) ?? "") })));
    return scored.sort((a, b) => b.likeness - a.likeness).find(({ likeness }) => likeness >= LEAST_LIKENESS)?.path;
}
/**
 * Finds the changed documents that match the globs, those that people named, and those that were renamed from either.
 */
async function findDocuments(context, pull, records) {
    const { isDesign } = pull;
    const present = new Map(pull.files.filter(({ status }) => status !== "removed").map((file) => [file.path, file]));
    const named = (0,gate_records/* ofType */.gp)(records, "review").flatMap(({ path }) => path ?? []);
    const lastRounds = lastSightings(records);
    const ids = new Map([...lastRounds.values()].map((round) => [round.path, round.subject]));
    const renamed = [];
    for (const round of lastRounds.values()) {
        if (present.has(round.path))
            continue;
        const unclaimed = [...present.values()].filter(({ path, status }) => status !== "modified" && !ids.has(path));
        const path = await successorOf(context, round, unclaimed, pull.head, isDesign);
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
            // A new file at the first path of a renamed document must not take over that document's id and rounds.
            id: ids.get(path) ?? (lastRounds.has(path) ? `${path}#${lastRounds.size}` : path),
            path,
            file,
            basePath: before !== undefined && (isDesign(before) || before === path) ? before : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./lib/pull-request/documents/read.js




/**
 * Reads a document at the head commit. It returns undefined for a file that a person named and that is gone. Any other
 * file that cannot be read as a document is returned with its problem, so that it holds the gate.
 */
async function readCandidate(candidate, head, reviewerSetup, config) {
    // A review of an edit covers only the changed text. If another base makes the file a new one, it needs a new round.
    const setup = (0,hash/* hashOf */.q)(reviewerSetup, candidate.basePath !== undefined);
    const unreadable = { ...candidate, setup, version: candidate.file?.blob ?? "unreadable", text: "" };
    try {
        const text = await (0,design_subjects/* readDocument */.u0)(head, candidate.path);
        if (text !== undefined)
            return { ...candidate, setup, version: (0,design_subjects/* versionOf */.E4)(text, (0,design_subjects/* layoutOf */.aH)(config, candidate.path, text)), text };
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
/** Adds the text that a document is a change from. A verdict and an approval hold only while that stays the same. */
async function withBase(context, pull, document, config) {
    if (document.basePath === undefined || document.problem)
        return { ...document, base: "" };
    const base = context.files(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull));
    const baseText = await (0,design_subjects/* readDocument */.u0)(base, document.basePath).catch((error) => {
        // Without the old text the whole document is reviewed, which errs on the strict side.
        if (!(0,errors/* isAboutContent */.BR)(error))
            throw error;
        return undefined;
    });
    return {
        ...document,
        baseText,
        base: baseText === undefined ? "" : (0,design_subjects/* versionOf */.E4)(baseText, (0,design_subjects/* layoutOf */.aH)(config, document.path, baseText)),
    };
}

// EXTERNAL MODULE: ./lib/pull-request/documents/source.js
var source = __webpack_require__(70461);
;// CONCATENATED MODULE: ./lib/pull-request/documents/facts.js







async function readDocuments(context, snapshot, { files, config, ledger }) {
    const { pull } = snapshot;
    const head = pull.head.sha;
    const candidates = await findDocuments(context, { head, ...(await withFeatures(context, pull, files, config)) }, ledger.records);
    if (candidates.length === 0)
        return { documents: [], reviewers: [] };
    const { reviewers, setup, broken } = await (0,pull_request_settings/* readTrustedReviewers */.G_)(context, snapshot.settings, config);
    const problem = candidates.length > design_subjects/* MAX_DOCUMENTS */.Og ? (0,design_subjects/* tooManyDocuments */.Yv)(candidates.length) : undefined;
    if (broken || problem)
        return { documents: [], reviewers, broken, problem };
    const documents = await Promise.all(candidates.map(async (candidate) => {
        const document = await readCandidate(candidate, context.files(head), setup, config);
        return document && (0,source/* withSource */.g5)(context, { pull, config, ledger }, await withBase(context, pull, document, config));
    }));
    return { documents: documents.filter((document) => !!document), reviewers };
}
/**
 * Stands in for the documents while GitHub will not serve the change. Those that were reviewed before stay subjects, so
 * that commands about them still land. Their version is the commit, so an override covers nothing else.
 */
function unreadableDocuments(head, { records }, problem) {
    const paths = new Map((0,gate_records/* ofType */.gp)(records, "design-round").map(({ subject, path }) => [subject, path]));
    const documents = [...paths].map(([id, path]) => ({ id, path, version: head, setup: "", text: "", problem }));
    return { documents, reviewers: [], problem };
}

// EXTERNAL MODULE: ./lib/gate/implementations/fold.js
var fold = __webpack_require__(19832);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/code-files.js
var code_files = __webpack_require__(33137);
// EXTERNAL MODULE: ./lib/pull-request/implementations/named.js
var implementations_named = __webpack_require__(30486);
;// CONCATENATED MODULE: ./lib/pull-request/implementations/read.js
// Decides which designs a pull request's code is held to, and reads them. With no `implementation.mode`, only a person's
// words start a check, so that a repository which has not asked for one pays for none.











const MAX_CHECKED = 5;
/** A feature's contracts look like code, but they belong to its design. */
function changedCodeOf(files) {
    return files.filter(({ path, previousPath = path }) => [path, previousPath].some((each) => (0,code_files/* isCode */._)(each) && !(0,layouts/* featureAround */.AJ)(each)));
}
/** The designs that the pull request changes. Ticking a feature's tasks or archiving it counts, although it gets no review. */
function heldDesigns({ files, config, documents }) {
    const design = (0,design_subjects/* designOf */.et)(config);
    const reviewed = documents.filter(({ file }) => file);
    const others = files
        .filter(({ status }) => status !== "removed")
        .flatMap(({ path, previousPath = path }) => design(path) ?? design(previousPath) ?? [])
        .filter((path) => !reviewed.some(({ basePath }) => basePath === path));
    return [...reviewed.map(({ path }) => path), ...others];
}
/** Where a check can block, a design stays a subject once it has been one, so that an edit cannot switch it off. */
function rememberedDesigns({ config, conversation: { ledger, witnesses } }) {
    const asked = (0,gate_records/* ofType */.gp)(ledger.records, "review").flatMap(({ verify = [] }) => verify);
    if (config.implementation.mode !== "block")
        return asked;
    const checked = (0,gate_records/* ofType */.gp)(ledger.records, "implementation-round").map(({ path }) => path);
    return [...asked, ...checked, ...witnesses.flatMap(({ implemented = [] }) => implemented)];
}
/** A pull request may delete or archive the design that it builds, so the base is asked too. */
async function readDesign(context, pull, path) {
    if (path.startsWith(".."))
        return undefined;
    const text = await (0,design_subjects/* readDocument */.u0)(context.files(pull.head.sha), path);
    return text ?? (0,design_subjects/* readDocument */.u0)(context.files(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull)), path);
}
function unusable(path, cause, fix) {
    return { problem: `The code cannot be checked against ${path}.`, cause, fix };
}
async function readImplementations(context, sources) {
    const { pull, files, config, documents } = sources;
    const { mode } = config.implementation;
    const code = changedCodeOf(files);
    if (mode === "off" || code.length === 0)
        return [];
    const parts = await (mode ? (0,implementations_named/* closedParts */.pW)(context, pull.body) : Promise.resolve([])).catch((error) => {
        // Advice must not fail the run. Where the check can block, an outage must, so that the run is tried again.
        if (mode === "block")
            throw error;
        return [];
    });
    const named = [...(0,implementations_named/* implementsLines */.MS)(pull.body, context.host.github.repository.url), ...parts.map(({ path }) => path)];
    const present = new Set([...named, ...(mode ? heldDesigns(sources) : [])]);
    const paths = [...new Set([...present, ...rememberedDesigns(sources)])].slice(0, design_subjects/* MAX_DOCUMENTS */.Og);
    const blobs = Object.fromEntries(files.map(({ path, status, blob }) => [path, status === "removed" ? "gone" : blob]));
    for (const { previousPath } of files)
        if (previousPath)
            blobs[previousPath] ??= "gone";
    const codeVersion = (0,hash/* hashOf */.q)(pull.base.ref, code.map(({ path }) => `${path} ${blobs[path]}`).sort());
    async function read(path, at) {
        const phases = parts.filter((part) => part.path === path).flatMap(({ phase }) => phase ?? []);
        const closes = phases.map((phase) => `This change builds only a part of the design, which is: ${phase}`);
        const claims = [pull.title, pull.body, ...closes].join("\n\n");
        const id = (0,fold/* implementationId */._3)(documents.find((document) => document.path === path)?.id ?? path);
        const fact = { id, path, version: codeVersion, design: "", description: (0,hash/* hashOf */.q)(claims), blobs, files: [], claims };
        const failed = (cause, fix) => [
            { ...fact, problem: unusable(path, cause, fix) },
        ];
        try {
            const text = await readDesign(context, pull, path);
            if (text === undefined && !present.has(path))
                return [];
            if (text === undefined)
                return failed("Neither this pull request nor its base has such a file or feature's folder.", "Correct the `Implements:` line, with the path from the repository's root, or add the design.");
            if (!text.trim())
                return failed("It is empty.", "Write the design, or name another.");
            if (at >= MAX_CHECKED)
                return failed(`One pull request is checked against at most ${MAX_CHECKED} designs.`, "Split it.");
            const design = (0,hash/* hashOf */.q)(pull.base.ref, (0,design_subjects/* versionOf */.E4)(text));
            const shown = (0,feature_files/* filesOf */.R8)(path, (0,feature_files/* featureLayoutOf */.y5)(text) ? (0,feature_files/* withoutTicks */.Zf)(text) : text);
            return [{ ...fact, version: (0,hash/* hashOf */.q)(design, codeVersion), design, files: shown }];
        }
        catch (error) {
            if (mode === "block" && !(0,errors/* isAboutContent */.BR)(error))
                throw error;
            return [{ ...fact, problem: (0,problem/* problemOf */.Zw)(error, `The code cannot be checked against ${path}.`) }];
        }
    }
    const all = (await Promise.all(paths.map(read))).flat();
    // A design that was renamed is remembered by both of its paths.
    return all.filter((each) => each === all.find(({ id }) => id === each.id));
}

// EXTERNAL MODULE: ./lib/decisions/question.js
var question = __webpack_require__(23563);
// EXTERNAL MODULE: ./lib/decisions/wording.js
var wording = __webpack_require__(87623);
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
// `/answer` decides which question a text answers: a reviewer's, if it starts with that question's id, and otherwise
// the interview's. Answers become recorded decisions, so in any doubt about the question nothing is recorded.







/** A stale or mistyped id must not be taken for the first word of an answer to the interview. */
function isMeantAsId(word, { gate }) {
    const isFinding = gate.subjects.some(({ findings }) => findings.some(({ id }) => id === word.toLowerCase()));
    return isFinding || /^question-\w+$/i.test(word);
}
/** `openIds` are the ids of the reviewers' open questions, which the person may have meant if no interview is waiting. */
function answerInterview(situation, openIds) {
    const { facts, text, saw } = situation;
    const turn = (0,interview/* openTurn */.KT)((0,ledger/* sinceGap */.dd)(facts.ledger.records));
    if (!turn?.question)
        return { reply: { kind: "answer.no-interview", openIds } };
    // A comment that was written before the question was asked cannot be its answer.
    if (!saw(turn))
        return { reply: { kind: "answer.question-not-seen" } };
    return {
        reply: { kind: "answer.to-interview", skipped: (0,wording/* isSkip */.yL)(text) },
        effect: { type: "answer", question: turn.question, byWriter: (0,authority/* isWriter */.Ui)(situation) },
    };
}
const answer = {
    name: "answer",
    usage: "[ID] text",
    meaning: "Answer the interview's question or, with its id, a reviewer's. The author needs no write permission.",
    multiline: true,
    takesAnyText: true,
    alsoFor: "author",
    rule(situation) {
        const { gate, text } = situation;
        const open = (0,gate_gate/* documentsOf */.uo)(gate).flatMap(({ review }) => review?.questions ?? []);
        const [id, rest] = (0,spelling/* idAndRest */.Xi)(text);
        const named = open.find((question) => question.id.toLowerCase() === id.toLowerCase());
        if (!named && isMeantAsId(id, situation))
            return { reply: { kind: "answer.unknown-question", id } };
        if (!named)
            return answerInterview(situation, open.map((question) => question.id));
        if ((0,wording/* isSkip */.yL)(rest))
            return { reply: { kind: "answer.stays-open", id: named.id } };
        return {
            reply: { kind: "answer.to-reviewer", id: named.id, question: named.text },
            effect: { type: "answer", question: (0,question/* openQuestion */.R)(named.text, named.id), byWriter: (0,authority/* isWriter */.Ui)(situation) },
            text: rest,
        };
    },
};

// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/gate/state.js
var state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/gate/commands/words.js
var words = __webpack_require__(66875);
;// CONCATENATED MODULE: ./lib/gate/commands/approve.js
// `/approve` rules on each subject separately. It signs off a subject whose review passed, and overrides one that has
// blockers or no complete review, which takes a reason. Either is bound to a version that the person could have seen,
// so that a push or a review which crosses with the comment is never approved by accident.
// `/approve cancel` takes every sign-off and override back.







function overrideRefusal(situation, wasSeen) {
    if (situation.text === "")
        return "needs-reason";
    if (!(0,authority/* mayOverride */.U_)(situation))
        return "own-blockers";
    return wasSeen ? undefined : "version-not-seen";
}
/** Builds the override of a subject's present version, which accepts all of its open blockers as technical debt. */
function overrideFor({ id, version, findings, round }) {
    const accepted = (0,blockers/* blockersOf */.be)(findings).map((finding) => ({ id: finding.id, title: finding.title }));
    return { subject: id, version, accepted, round: round?.key };
}
/** Returns the last reviewed version that the person saw, for a kind of subject whose old versions can come back. */
function lastVersionSeen(subject, { saw }) {
    switch (subject.kind) {
        case "design":
            // A document's version depends on its text, so a revert brings it back.
            return subject.rounds.findLast(saw)?.version;
        case "preview":
            // A preview's version is a commit, and a revert is a new commit.
            return undefined;
        case "implementation":
            // Only the latest check counts, so a version that comes back is checked again.
            return undefined;
    }
}
/** A draft gets only the measured checks until it is ready. Where there is no model, no reviewer will ever read it. */
function isUnreadDraft({ kind, round }, { facts }) {
    const isUnread = kind === "design" ? round?.withModel === false : kind === "implementation" && !round;
    return isUnread && facts.draft && facts.run.hasModel;
}
function ruleOnSubject(subject, situation) {
    const { actor, text, saw, sawHead } = situation;
    const { name } = subject;
    const current = { subject: subject.id, version: subject.version };
    const round = subject.round?.version === subject.version ? subject.round : undefined;
    const sawRound = round !== undefined && saw(round);
    const isAdmin = actor.permission === "admin";
    const isAdminWithReason = isAdmin && text !== "";
    const refuse = (refusal) => {
        // If a push crossed with the comment, the sign-off goes to the version that the person did see, in case it returns.
        const seen = sawRound || sawHead ? undefined : lastVersionSeen(subject, situation);
        const signedOff = seen !== undefined && seen !== subject.version ? { ...current, version: seen } : undefined;
        return { outcome: { kind: "refused", name, refusal, signsOffEarlierVersion: signedOff !== undefined }, signedOff };
    };
    if ((0,state/* passes */.WE)(subject.state))
        return { outcome: { kind: "already-passed", name }, signedOff: sawRound ? current : undefined };
    // There is no review of such a draft to sign off, so only an override can pass it.
    const isUnread = subject.state === "awaiting_approval" && isUnreadDraft(subject, situation);
    if (isUnread && overrideRefusal(situation, true))
        return refuse({ kind: "draft-not-read" });
    if (subject.state === "awaiting_approval" && !isUnread) {
        const maySignOff = sawRound || ((isAdminWithReason || !round) && sawHead);
        return maySignOff
            ? { outcome: { kind: "signed-off", name }, signedOff: current }
            : refuse({ kind: "review-not-seen" });
    }
    if ((0,state/* isUnderWay */.gn)(subject.state) && !isAdminWithReason)
        return refuse({ kind: (0,next_step/* isOnHold */.$l)(subject, situation.gate) ? "review-on-hold" : "review-under-way" });
    // The person must have seen the review that they override. Seeing the commit is enough if it has no review, or for
    // an admin.
    const why = overrideRefusal(situation, sawRound || (sawHead && (!round || isAdmin)));
    const overridden = overrideFor(subject);
    const { accepted } = overridden;
    if (why)
        return refuse({ kind: "override-refused", blockers: accepted.length, why });
    return { outcome: { kind: "overridden", name, reason: text, accepted }, overridden };
}
/** A problem of the whole pull request, such as a broken config, belongs to no subject and is overridden by itself. */
function ruleOnProblems(situation) {
    const why = overrideRefusal(situation, situation.sawHead);
    return { outcome: why ? { kind: "problems-refused", why } : { kind: "problems-overridden", reason: situation.text } };
}
function ruleOnAll(situation) {
    const { gate } = situation;
    const decisions = gate.subjects
        .filter((subject) => !(0,gate_gate/* isAdvice */.nb)(subject))
        .map((subject) => ruleOnSubject(subject, situation));
    if (gate.problems.length > 0)
        decisions.push(ruleOnProblems(situation));
    const outcomes = decisions.map(({ outcome }) => outcome);
    const effect = {
        type: "approve",
        signedOff: decisions.flatMap(({ signedOff }) => signedOff ?? []),
        overridden: decisions.flatMap(({ overridden }) => overridden ?? []),
        overridesProblems: outcomes.some(({ kind }) => kind === "problems-overridden"),
    };
    // Any recorded approval resumes a deferred or cancelled pull request. So one is recorded even if no subject is
    // left, and none is recorded there if everything was refused.
    if (outcomes.length === 0)
        return gate.shelved
            ? { reply: { kind: "approve.resumed" }, effect }
            : { reply: { kind: "approve.nothing-to-approve" } };
    const reply = { kind: "approve.outcomes", outcomes };
    const isAllRefused = outcomes.every(({ kind }) => kind === "refused" || kind === "problems-refused");
    if (isAllRefused && gate.shelved)
        return { reply: { ...reply, staysShelved: gate.shelved.state } };
    return isAllRefused && effect.signedOff.length === 0 ? { reply } : { reply, effect };
}
/** An approval of an earlier text is withdrawn too, since a revert would bring it back. */
function withdraw({ facts }) {
    if ((0,gate_history/* readHistory */.Lu)(facts).approvals.length === 0)
        return { reply: { kind: "approve.nothing-to-withdraw" } };
    return { reply: { kind: "approve.withdrawn" }, effect: { type: "withdraw" } };
}
const approve = {
    name: "approve",
    aliases: ["override"],
    usage: "[reason or cancel]",
    meaning: "Sign off what was reviewed. Over blockers or an incomplete review it needs a reason, and is an override. With `cancel`, withdraw every approval.",
    takesAnyText: true,
    rule(situation) {
        const { text, typedAs } = situation;
        const meaning = (0,words/* meaningOf */.Pr)(text);
        if (meaning === "cancel")
            return withdraw(situation);
        if (meaning === "none")
            return ruleOnAll({ ...situation, text: "" });
        if (meaning !== "reason")
            return { reply: { kind: "approve.unclear", why: meaning } };
        if (typedAs === "override" && (0,words/* mayNameJobs */.Jo)(text))
            return { reply: { kind: "approve.unclear", why: "arguments" } };
        return ruleOnAll(situation);
    },
};

// EXTERNAL MODULE: ./lib/config/brainstorm-options.js
var brainstorm_options = __webpack_require__(66054);
;// CONCATENATED MODULE: ./lib/gate/commands/brainstorm.js
// `/brainstorm` records a request that a later step carries out. It changes no verdict, but it is paid for from the
// pull request's budget.


const brainstorm = {
    name: "brainstorm",
    usage: "PROMPT [--reference …] [--constraints …]",
    meaning: "Explore a design through three lenses, judged by peers. It has no bearing on the gate.",
    multiline: true,
    rule({ facts, gate, text }) {
        try {
            // The options are parsed here only to refuse bad ones. The step parses them again from the recorded text.
            (0,brainstorm_options/* commentOptions */.Aj)(text);
        }
        catch (error) {
            if (error instanceof problem/* UsageError */.eb)
                return { reply: { kind: "brainstorm.bad-options", problem: error.details } };
            throw error;
        }
        if (!facts.run.hasModel)
            return { reply: { kind: "brainstorm.no-model" } };
        if (gate.budgetLeft <= 0)
            return { reply: { kind: "brainstorm.budget-spent" } };
        return { reply: { kind: "brainstorm.started" }, effect: { type: "request", command: "brainstorm" } };
    },
};

// EXTERNAL MODULE: ./lib/gate/commands/discuss.js
var discuss = __webpack_require__(37792);
// EXTERNAL MODULE: ./lib/gate/commands/dismiss.js
var dismiss = __webpack_require__(8906);
;// CONCATENATED MODULE: ./lib/gate/commands/help.js
/** The list of commands includes the help itself, so it is passed as a function and read only when it is needed. */
function help(commands) {
    return {
        name: "help",
        meaning: "List the commands.",
        prefixOnly: true,
        takesAnyText: true,
        alsoFor: "anyone",
        rule: ({ text }) => ({ reply: { kind: "help", commands: commands(), unknown: text } }),
    };
}

// EXTERNAL MODULE: ./lib/gate/commands/review.js
var review = __webpack_require__(95312);
// EXTERNAL MODULE: ./lib/gate/commands/writing.js
var writing = __webpack_require__(8402);
;// CONCATENATED MODULE: ./lib/gate/commands/iterate.js
// `/iterate` withdraws every approval and asks for another round. Its text becomes guidance, which blocks a design
// document until a changed text meets it. An escalated document also gets a fresh allowance of rounds.



// A dash is accepted too, because phones turn two hyphens into one.
const REDESIGN = /(?:^|\s)(?:--|[–—])redesign(?=\s|$)/i;
const DISPUTE = /\b(?:finding|blocker|this|that|it|these|those)s?(?: is| are|['’]s) (?:(?:an? )?false[ -](?:alarm|positive)s?|not an? (?:real )?(?:problem|issue|blocker))\b|^false[ -](?:alarm|positive)\W*$|\b(?:finding|blocker|reviewer)s? (?:is|are) (?:wrong|mistaken|incorrect)\b/i;
/** Words about a finding usually dispute it. As guidance they would add a second blocker to the one they dispute. */
function disputeRefusal({ gate, finding }, text) {
    const open = gate.subjects.flatMap(({ findings }) => findings.map(({ id }) => id));
    const words = text.toLowerCase().split(/[^\w-]+/);
    const id = open.find((each) => words.includes(each.toLowerCase())) ?? finding;
    const isDispute = text !== "" && (id !== undefined || (open.length > 0 && DISPUTE.test(text)));
    return isDispute ? { kind: "iterate.about-a-finding", id } : undefined;
}
function redesignRefusal(situation, guidedCount) {
    if (guidedCount === 0)
        return { kind: "iterate.redesign-needs-guidance" };
    if (guidedCount > 1)
        return { kind: "iterate.redesign-needs-one-document" };
    return (0,writing/* writingRefusal */.Pt)(situation);
}
/** The command is about the design, so a preview gets another round only in a pull request that has no document. */
function getsAnotherRound({ kind }, gate) {
    switch (kind) {
        case "design":
            return true;
        case "preview":
            return (0,gate_gate/* documentsOf */.uo)(gate).length === 0;
        case "implementation":
            return false;
    }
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
            return { reply: { kind: "nothing-to-rule-on", command: "iterate" } };
        // Guidance applies to the documents whose file names it mentions, or to all of them if it mentions none.
        const documents = (0,gate_gate/* documentsOf */.uo)(gate);
        const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
        const guided = text === "" ? [] : named.length > 0 ? named : documents;
        const refusal = redesign ? redesignRefusal(situation, guided.length) : disputeRefusal(situation, text);
        if (refusal)
            return { reply: refusal };
        const renewed = documents.filter(({ state }) => state === "escalated").map(({ id }) => id);
        const isBudgetSpent = facts.run.hasModel && gate.budgetLeft <= 0;
        // A redesign replaces the text, so a round on the present text would be wasted.
        const wanted = isBudgetSpent || redesign ? [] : gate.subjects.filter((subject) => getsAnotherRound(subject, gate));
        const subjects = (0,review/* reviewable */.R)(wanted, facts);
        return {
            reply: {
                kind: "iterate.done",
                redesigns: redesign === true,
                startsRound: subjects.length > 0,
                isBudgetSpent,
                guidance: text === "" ? "none" : guided.length > 0 ? "blocks" : "no-document",
                renewsRounds: renewed.length > 0,
            },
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
// `/defer` and `/cancel` stop the gate from reviewing pushes until someone gives `/iterate` or `/approve`. The check
// keeps blocking, so that setting a design aside is never a way to merge it.
function shelve(name, state, meaning) {
    return {
        name,
        usage: "[reason]",
        meaning,
        rule({ gate }) {
            if (gate.state === "not_applicable")
                return { reply: { kind: "nothing-to-rule-on", command: name } };
            return { reply: { kind: "shelve.done", state }, effect: { type: "shelve", state } };
        },
    };
}
const defer = shelve("defer", "deferred", "Shelve the design. The check keeps blocking.");
const cancel = shelve("cancel", "cancelled", "Abandon the design. The check keeps blocking.");

// EXTERNAL MODULE: ./lib/gate/commands/source.js
var commands_source = __webpack_require__(8713);
// EXTERNAL MODULE: ./lib/gate/commands/verify.js
var verify = __webpack_require__(68113);
;// CONCATENATED MODULE: ./lib/gate/commands/commands.js












/** Every command that a person can type, in the order in which the help lists them. */
const COMMANDS = [
    approve,
    iterate,
    review/* review */.N,
    verify/* verify */.M,
    dismiss/* dismiss */.X,
    defer,
    cancel,
    commands_source/* source */.s,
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

// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
;// CONCATENATED MODULE: ./lib/gate/commands/mail.js
// A reply by email can hold the whole message that it answers, and not every mail client marks that with ">". This file
// finds where the author's own words end. It goes by layout, since each client words the boundary in its own language.

const SIGNATURE = /^-- ?$/;
/** A title between dashes, such as "-----Original Message-----". With few dashes it may be the author's heading. */
const BANNER = /^\s*[-_=]{3,} ?[^-_=|:\s][^|]{0,60}?[-_=]{3,}\s*$/;
const HEADER = /^\s*\**\p{L}[\p{L}\p{M} -]{0,24}\**[:：](?!\/\/)\**\s*\S/u;
const FROM = /^\s*\**(?:from|von|de|da|van|från|fra|od|от|kimden|lähettäjä|发件人|寄件者|差出人|보낸 사람)\s?\**[:：]/iu;
/** GitHub masks the addresses in a mail as `***@***.***`. */
const ADDRESS = /[\w*]@[\w*-]+\.[\w*]/;
const TIME = /\b\d{1,2}[:.h]\d\d\b/;
const YEAR = /\b20\d\d\b|\d[/.]\d\d?[/.]\d\d\b/;
const WROTE = /wrote|schrieb|écrit|escribió|scritto|escreveu|schreef|skrev|napisał|написал|写道|寫道/i;
const isDated = (text) => TIME.test(text) && YEAR.test(text);
/** Whether these lines open with a block of mail headers, such as "From: …" and "Sent: …". */
function opensWithHeaders(lines) {
    const end = lines.findIndex((line) => !HEADER.test(line));
    const headers = end < 0 ? lines : lines.slice(0, end);
    const [first = ""] = headers;
    if (FROM.test(first) && ADDRESS.test(first))
        return true;
    if (FROM.test(first) && headers.length > 1)
        return headers.some((line) => !/^\W*to\b/i.test(line) && line !== first);
    return headers.length > 2 && (ADDRESS.test(first) || headers.some(isDated));
}
/** Whether a line introduces a message, as "On Monday at 10:00, Ada wrote:" does. */
function isAttribution(line) {
    const isIntroduction = /\D[:：]\s*$/.test(line) && (ADDRESS.test(line) || isDated(line) || (YEAR.test(line) && WROTE.test(line)));
    return isIntroduction || /^(?:On .+ )?wrote:\s*$|^On .+ wrote:|^Begin forwarded message:/.test(line);
}
/** Returns the number of lines that the author wrote above a signature or an unmarked original. */
function ownLineCount(lines) {
    const code = markdown/* markdown */.w.parse(lines.join("\n"), {}).flatMap(({ type, map }) => (type === "fence" && map ? [map] : []));
    const end = lines.findIndex((line, at) => {
        const isBoundary = SIGNATURE.test(line) ||
            (BANNER.test(line) && (/-{5}/.test(line) || HEADER.test(lines[at + 1] ?? ""))) ||
            opensWithHeaders(lines.slice(at, at + 5)) ||
            // An original that is marked with ">" ends by itself, and the author may go on below it.
            (isAttribution(line) && !lines.slice(at + 1, at + 4).some((next) => next.startsWith(">")));
        return isBoundary && !code.some(([from, to]) => at >= from && at < to);
    });
    return end < 0 ? lines.length : end;
}
/** Stands in for a command that was found only below the author's own words. Its text is that command's name. */
const quotedCommand = {
    name: "quoted",
    title: "A command in quoted mail",
    meaning: "Say that a quoted command was not carried out.",
    alsoFor: "anyone",
    takesAnyText: true,
    rule: ({ text }) => ({ reply: { kind: "mail.not-carried-out", name: text } }),
};

;// CONCATENATED MODULE: ./lib/gate/commands/parse.js
// Decides which lines of a comment are commands. A line counts only in a plain top-level paragraph, so that quoting a
// command, or showing one as an example, never carries it out.





/**
 * The HTML elements that can enclose text in a comment. Other tags are ignored, because GitHub drops a tag that it
 * does not know, such as the one in `Promise<void>`.
 */
const CONTAINERS = /^(a|b|blockquote|code|del|details|div|dl|em|h[1-6]|i|ins|kbd|ol|p|pre|q|s|samp|script|span|strike|strong|style|su[bp]|table|textarea|tt|ul|var)$/i;
/** Returns how many of those elements are open after this HTML, given that `depth` were open before it. */
function depthAfter(html, depth) {
    let open = depth;
    for (const [, closing, name = ""] of html.matchAll(/<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z0-9]*)/gi)) {
        if (CONTAINERS.test(name))
            open = Math.max(0, open + (closing ? -1 : 1));
    }
    return open;
}
/** Returns the indexes of the lines that start with a slash and are not inside a quote, a list, code or HTML. */
function topLevelSlashLines(lines) {
    // The parser gives no positions inside a paragraph, so each candidate line is tagged with its index first.
    // The tag is a hash of the whole comment, which the comment therefore cannot contain.
    const tag = (0,hash/* hashOf */.q)(lines);
    const tagged = lines.map((line, index) => line.replace(/^\s*(?=\/[a-z])/i, `$&${tag}x${index}x`));
    const found = [];
    let htmlDepth = 0;
    const blocks = markdown/* markdown */.w.parse(tagged.join("\n"), {});
    blocks.forEach((block, position) => {
        if (block.type === "html_block")
            htmlDepth = depthAfter(block.content, htmlDepth);
        // A rule of dashes straight under a paragraph makes it a heading, which nobody who types a command means.
        const opening = blocks[position - 1];
        const isTopLevel = block.level === 1 && (opening?.type === "paragraph_open" || opening?.markup === "-");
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
/** An unknown name may be meant for another bot, so it is ignored. After `/design-gate`, it gets the help. */
function parseLine(line, prefixOnly) {
    const [, first = "", rest = ""] = /^\/([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(line.trim()) ?? [];
    if (first.toLowerCase() !== spelling/* PREFIX */.H3) {
        const command = prefixOnly ? undefined : commandNamed(first);
        return command && !command.prefixOnly ? { command, text: rest, typedAs: first.toLowerCase() } : undefined;
    }
    const [, name = "", text = ""] = /^\/?([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(rest) ?? [];
    const command = commandNamed(name);
    if (command)
        return { command, text, typedAs: name.toLowerCase() };
    const help = commandNamed("help");
    return help && { command: help, text: rest };
}
function callsIn(lines, prefixOnly) {
    const starts = topLevelSlashLines(lines).flatMap((index) => {
        const call = parseLine(lines[index] ?? "", prefixOnly);
        return call ? { index, call } : [];
    });
    return starts.map(({ index, call }, position) => {
        if (!call.command.multiline)
            return call;
        const following = lines.slice(index + 1, starts[position + 1]?.index);
        const end = following.findIndex((line) => /^\s*>/.test(line) || isAttribution(line));
        return { ...call, text: [call.text, ...following.slice(0, end < 0 ? undefined : end)].join("\n").trim() };
    });
}
function parse_parseCommands(body, prefixOnly) {
    const lines = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
    const own = lines.slice(0, ownLineCount(lines));
    const calls = callsIn(own, prefixOnly);
    if (calls.length > 0 || own.length === lines.length)
        return calls;
    const [quoted] = callsIn(lines, prefixOnly);
    return quoted ? [{ command: quotedCommand, text: quoted.command.name }] : [];
}

;// CONCATENATED MODULE: ./lib/pull-request/invocations.js



// This file decides which commands are still to be carried out. They are read from the comments and not from events, so
// a command whose event was lost still runs, and runs once.
/**
 * Selects people's comments that are newer than the last one handled. An edited comment is left out, because someone
 * other than its author may have changed it.
 */
function unreadComments(comments, lastCommand) {
    return comments.filter(({ id, author, edited, body }) => id > lastCommand && !author.isBot && !edited && body.includes("/"));
}
/** Finds the id of the newest unhandled comment that holds a command, with or without the gate's prefix. */
function newestCommand(comments, lastCommand) {
    return unreadComments(comments, lastCommand).findLast(({ body }) => parseCommands(body, false).length > 0)?.id;
}
/**
 * Whether a comment was certainly written after the head commit arrived. A push can land between a comment and our
 * reading of it, and GitHub gives no push times, so this goes by when the gate first saw the head.
 */
function sawHead(comment, pull, { witnesses }) {
    if (witnesses.length === 0)
        return pull.updatedAt <= comment.createdAt;
    return witnesses.some(({ head, seenAfterComment }) => head === pull.head.sha && comment.id > seenAfterComment);
}
/**
 * Reads the commands in people's reviews and in threads. Their ids are in no order with the comments', so they go by
 * the clock. One that is older than the last handled comment or than a loss of records has been overtaken.
 */
function asideInvocations(pull, conversation, prefixOnly) {
    const { asides, comments, ledger } = conversation;
    const postedAt = ({ key }) => ledger.postedAt.get(key) ?? "";
    const overtakenAt = [
        ...comments.filter(({ id }) => id <= ledger.lastCommand).map(({ createdAt }) => createdAt),
        ...(0,gate_records/* ofType */.gp)(ledger.records, "gap").map(postedAt),
    ];
    const unread = asides.filter(({ author, edited, createdAt }) => !author.isBot && !edited && overtakenAt.every((at) => at <= createdAt));
    // A review names a commit, but GitHub moves that after a rebase. What the gate had posted by then is certain.
    const headAt = (at) => ledger.records.findLast((record) => postedAt(record) <= at)?.head;
    return unread.map(({ place, id, author, createdAt, body, finding }) => ({
        key: `${place}:${id}`,
        by: author.login,
        at: createdAt,
        calls: parse_parseCommands(body, prefixOnly),
        finding,
        place,
        sawHead: headAt(createdAt) === pull.head.sha,
    }));
}
/** Lists the commands that are still to be carried out, oldest first. */
function openInvocations(pull, conversation, prefixOnly, presses = []) {
    const { ledger } = conversation;
    const typed = unreadComments(conversation.comments, ledger.lastCommand).map((comment) => ({
        key: `comment:${comment.id}`,
        by: comment.author.login,
        at: comment.createdAt,
        calls: parse_parseCommands(comment.body, prefixOnly),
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
    return [...typed, ...asideInvocations(pull, conversation, prefixOnly), ...pressed]
        .filter(({ key, calls }) => calls.length > 0 && !ledger.postedAt.has(`${key}:0`))
        .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

;// CONCATENATED MODULE: ./lib/gate/commands/ready.js
// The ready label overrides the present text of every design document, reviewed or not. It is recorded as an approval,
// so it ends as one does: when the text changes, or at `/iterate`. It says nothing about any other kind of subject.



/** Applying `design.ready-label` runs this command. Nobody types it, so it is not in `COMMANDS`. */
const ready = {
    name: "ready",
    title: "The ready label",
    meaning: "Treat the design as ready without review.",
    rule(situation) {
        if (!(0,authority/* mayOverride */.U_)(situation))
            return { reply: { kind: "ready.own-blockers" } };
        if (!situation.sawHead)
            return { reply: { kind: "ready.head-not-seen" } };
        const documents = (0,gate_gate/* documentsOf */.uo)(situation.gate).map((document) => ({
            name: document.name,
            override: overrideFor(document),
        }));
        return {
            reply: {
                kind: "ready.done",
                documents: documents.map(({ name, override }) => ({ name, accepted: override.accepted })),
            },
            effect: {
                type: "approve",
                signedOff: [],
                overridden: documents.map(({ override }) => override),
                overridesProblems: false,
            },
        };
    },
};

;// CONCATENATED MODULE: ./lib/pull-request/label.js


/** Applying a label also updates the pull request, and GitHub's two timestamps can fall in different seconds. */
const OWN_UPDATE_MS = 1000;
/** Turns the latest application of the ready label into a command, until the gate has answered it. */
async function labelInvocations({ host }, pull, config, { ledger, witnesses }) {
    const label = pull.labels.find((name) => name.toLowerCase() === config.design.readyLabel?.toLowerCase());
    const applied = label === undefined ? undefined : await host.github.labelledBy(pull.number, label);
    if (!applied || applied.actor.isBot)
        return [];
    const key = `label:${applied.eventId}`;
    // If the gate's answer was among lost records, the old label must not run again and cover a newer text.
    const lostAt = (0,gate_records/* ofType */.gp)(ledger.records, "gap").at(-1)?.key;
    const isStale = lostAt !== undefined && Date.parse(applied.at) <= Date.parse(ledger.postedAt.get(lostAt) ?? "");
    if (isStale || ledger.postedAt.has(`${key}:0`))
        return [];
    // A run answers labels before it writes a witness. So if a witness knows this head, the label came after the head.
    const sawHead = witnesses.some(({ head }) => head === pull.head.sha) ||
        Date.parse(pull.updatedAt) <= Date.parse(applied.at) + OWN_UPDATE_MS;
    const calls = [{ command: ready, text: `Labelled "${label}".` }];
    return [{ key, by: applied.actor.login, at: applied.at, calls, sawHead }];
}

// EXTERNAL MODULE: ./lib/config/globs.js
var globs = __webpack_require__(80357);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
// EXTERNAL MODULE: ./lib/preview/locate/hosts.js
var hosts = __webpack_require__(58588);
// EXTERNAL MODULE: ./lib/preview/locate/locate.js
var locate = __webpack_require__(2825);
;// CONCATENATED MODULE: ./lib/pull-request/previews/skipped-build.js


// A hosting provider may skip the build of a commit that does not affect the site. This file finds the last commit that
// was built, so that pushing such a commit cannot get an unreviewed preview past the gate.
// Looking at a commit costs three requests, so the search is limited.
const MAX_EARLIER_HEADS = 10;
const MAX_UNSEEN_COMMITS = 10;
/**
 * Lists the earlier heads to remember, newest first. A long list keeps the newest few and the oldest, because the
 * oldest is the last head that had a build of its own.
 */
function earlierHeadsOf([witness], head) {
    if (!witness)
        return [];
    const heads = [...(witness.head === head ? [] : [witness.head]), ...(witness.earlierHeads ?? [])];
    return heads.length > MAX_EARLIER_HEADS ? heads.toSpliced(-2, 1) : heads;
}
async function announcedOn({ host: { github } }, sha, { comments }) {
    const [deployments, statuses, checks] = await Promise.all([
        github.listDeployments({ sha }),
        github.listStatuses(sha),
        github.listChecks(sha),
    ]);
    return (0,locate/* locatePreviews */.ah)({ sha, deployments, statuses, checks, comments, isRecent: () => false });
}
/**
 * Yields the commits before the head, newest first. They include commits that the gate never saw as the head, because
 * the first of two quick pushes can still be built.
 */
async function* commitsBefore(context, { pull, required }, seen) {
    const head = pull.head.sha;
    const since = (sha) => context.once(`commits ${sha} ${head}`, async () => (await context.host.github.listCommits(sha, head)) ?? []);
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
/**
 * Finds the build that stands in for a skipped one. The site is as the last built commit left it, so that commit's
 * preview needs a review. If it has had one, or nothing was ever built, this returns `skipped`.
 */
async function lastBuildBefore(context, skipped, history) {
    const { ledger, witnesses } = history.conversation;
    const rounds = (0,gate_records/* ofType */.gp)(ledger.records, "preview-round").filter(({ subject }) => subject === skipped.name);
    const seen = earlierHeadsOf(witnesses, history.pull.head.sha);
    for await (const sha of commitsBefore(context, history, seen)) {
        if (rounds.some(({ version }) => version === sha))
            return skipped;
        const announced = await context.once(`announced ${sha}`, () => announcedOn(context, sha, history.conversation));
        const earlier = announced.find(({ name }) => name === skipped.name);
        // A provider builds only the last commit of a push. So a former head with no build is still waiting for one, while
        // any other commit was never going to have one.
        if (!earlier && seen.includes(sha))
            return { ...skipped, status: "building" };
        if (earlier && earlier.status !== "skipped")
            return earlier;
    }
    return skipped;
}

;// CONCATENATED MODULE: ./lib/pull-request/previews/read.js







function isPreviewRequired({ required, paths }, files) {
    if (!required || paths.length === 0)
        return required;
    const matches = (0,globs/* matcherOf */.Ke)(paths);
    return files.some(({ path, previousPath }) => matches(path) || matches(previousPath ?? path));
}
const isUrl = (location) => /^https?:\/\//i.test(location);
/** Anyone can read the witness, so a URL that holds a secret stays with its run, as a folder does. */
const isPublishable = (location) => isUrl(location) && (0,credentials/* secretsIn */.VY)(location).length === 0;
/** Finds the previews that hosting providers announced for the head, narrowed to those in `preview.names`. */
async function fromHosts(context, sources) {
    const { snapshot, conversation, firstSeen, config } = sources;
    const { github } = context.host;
    const head = sources.pull.head.sha;
    // A provider's comment may not name a commit, so it counts if it was posted or edited since the head appeared.
    const isRecent = (comment) => firstSeen.isFirstHead === true ||
        comment.id > firstSeen.seenAfterComment ||
        (comment.edited && Date.parse(comment.updatedAt) > firstSeen.seenAt);
    const { statuses, hasDeployments, checkNames } = snapshot;
    const hasHostCheck = checkNames?.some((name) => hosts/* HOSTS */.k.some(({ check }) => check?.name.test(name))) ?? true;
    const [deployments, checks] = await Promise.all([
        hasDeployments ? github.listDeployments({ sha: head }) : [],
        hasHostCheck ? github.listChecks(head) : [],
    ]);
    const all = (0,locate/* locatePreviews */.ah)({ sha: head, deployments, statuses, checks, comments: conversation.comments, isRecent });
    const isCalled = (wanted, { name, aliases }) => [name, ...aliases].some((each) => each.toLowerCase() === wanted.toLowerCase());
    // A required preview that the config names and no provider has announced yet is treated as still building.
    const chosen = config.names.flatMap((wanted) => {
        const matches = all.filter((each) => isCalled(wanted, each));
        return matches.length > 0 || !sources.required ? matches : [{ name: wanted, aliases: [], status: "building" }];
    });
    const found = config.names.length > 0 ? [...new Set(chosen)] : all;
    const earlierHeads = earlierHeadsOf(conversation.witnesses, head);
    const isBuilt = found.length > 0 && found.every(({ status }) => status === "ready" || status === "failed");
    return {
        found: await Promise.all(found.map((each) => (each.status === "skipped" ? lastBuildBefore(context, each, sources) : each))),
        leftOut: all.map(({ name }) => name).filter((name) => !found.some((each) => each.name === name)),
        earlierHeads: isBuilt || earlierHeads.length === 0 ? undefined : earlierHeads,
    };
}
/**
 * Names the preview that this run was given. The jobs of a matrix may each give a folder and no name. The first to be
 * reviewed is then the unnamed preview and each other one is named for its folder, so that none passes unseen.
 */
function nameOfGiven({ name, folder }, head, records) {
    if (name !== undefined || folder === undefined)
        return name ?? gate_gate/* UNNAMED_PREVIEW */.SO;
    const rounds = (0,gate_records/* ofType */.gp)(records, "preview-round");
    const unnamed = rounds.find(({ subject, version }) => subject === gate_gate/* UNNAMED_PREVIEW */.SO && version === head);
    const isTaken = (unnamed?.folder ?? folder) !== folder;
    return isTaken || rounds.some(({ subject }) => subject === folder) ? folder : gate_gate/* UNNAMED_PREVIEW */.SO;
}
/** Lists the previews that workflows have supplied for the head, in this run or in others. */
function fromWorkflows(given, { pull, conversation }) {
    const head = pull.head.sha;
    const promised = new Map();
    for (const witness of conversation.witnesses.filter((each) => each.head === head).reverse()) {
        if (witness.givenPreview)
            promised.set(gate_gate/* UNNAMED_PREVIEW */.SO, witness.givenPreview);
        for (const [name, preview] of Object.entries(witness.namedPreviews ?? {}))
            promised.set(name, preview);
    }
    const ownName = given && nameOfGiven(given, head, conversation.ledger.records);
    const isOurs = given?.commit === head;
    if (ownName && isOurs)
        promised.set(ownName, { url: isPublishable(given.location) ? given.location : undefined });
    const found = [...new Set([...promised.keys(), ownName ?? []].flat())].map((name) => {
        // If the event names no commit, the supplied preview might show any commit, so it is reviewed only on request.
        const own = name === ownName && (isOurs || given?.commit === undefined) ? given : undefined;
        const location = own?.location ?? promised.get(name)?.url;
        return {
            name,
            status: location === undefined ? "elsewhere" : "ready",
            url: location !== undefined && isUrl(location) ? (0,credentials/* withoutSecrets */.cT)(location) : undefined,
            location,
            folder: own?.folder,
            onRequest: !(own && isOurs),
            isPromised: promised.has(name),
        };
    });
    const named = [...promised].filter(([name]) => name !== gate_gate/* UNNAMED_PREVIEW */.SO);
    const namedPreviews = named.length > 0 ? Object.fromEntries(named) : undefined;
    return { found, memory: { givenPreview: promised.get(gate_gate/* UNNAMED_PREVIEW */.SO), namedPreviews } };
}
async function readPreviews(context, sources) {
    const { conversation, config } = sources;
    const head = sources.pull.head.sha;
    const browsing = context.host.previews;
    if (!config.enabled)
        return { previews: [], memory: {} };
    const { records } = conversation.ledger;
    const complete = (preview) => {
        const headers = preview.url === undefined ? undefined : browsing?.headersFor(preview.url);
        const { location = "" } = preview;
        const given = {
            credentials: headers,
            baseline: browsing?.baseline,
            "journey-secrets": browsing?.journeySecrets?.some(({ mayGoTo }) => mayGoTo(location)),
            "storage-state": browsing?.storageStateFor?.(location),
        };
        const inputs = Object.entries(given).flatMap(([name, value]) => (value ? name : []));
        const last = (0,gate_records/* ofType */.gp)(records, "preview-round").findLast(({ subject, review }) => subject === preview.name && review);
        // A run that lacks what the last round had would see less, and so clear blockers that still stand.
        const isLacking = !browsing || (browsing.given?.commit !== head && last?.inputs.some((input) => !inputs.includes(input)));
        return { ...preview, inputs, status: preview.status === "ready" && isLacking ? "elsewhere" : preview.status };
    };
    const supplied = fromWorkflows(browsing?.given, sources);
    const hosts = supplied.found.length > 0 ? undefined : await fromHosts(context, sources);
    const previews = new Map([
        ...supplied.found.map((preview) => [preview.name, preview]),
        ...(hosts?.found ?? []).map(({ name, status, url }) => [name, { name, status, url, location: url }]),
    ]);
    // The first job of a matrix to finish must not pass the gate while a required preview is still to come.
    if (supplied.memory.namedPreviews && sources.required) {
        const isSupplied = (wanted) => supplied.found.some(({ name }) => name.toLowerCase() === wanted.toLowerCase());
        for (const name of config.names)
            if (!isSupplied(name))
                previews.set(name, { name, status: "building" });
    }
    for (const { url, subjects, head: namedOn } of (0,gate_records/* ofType */.gp)(records, "review")) {
        const [name] = subjects;
        if (url && name && namedOn === head)
            previews.set(name, { name, status: "ready", url, location: url });
    }
    return {
        previews: [...previews.values()].map(complete),
        leftOut: hosts?.leftOut.filter((name) => !previews.has(name)),
        memory: { ...supplied.memory, earlierHeads: hosts?.earlierHeads },
    };
}

// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var publish_check = __webpack_require__(12119);
;// CONCATENATED MODULE: ./lib/pull-request/facts.js











const MAX_REREADS = 5;
/**
 * Returns an error with which GitHub failed to serve a change, as it does for a diff that is too slow to work out. That
 * may never pass, so it must be a state that a person can override. Any other error is thrown again.
 */
function asOutage(error) {
    if (error instanceof errors/* GitHubError */.y_ && (error.status >= 500 || [406, 422].includes(error.status)))
        return error;
    throw error;
}
const diffKey = ({ head, base, commits }) => `files ${head.sha} ${base.ref} ${commits}`;
/**
 * GitHub lists a pull request's files for whatever its head is at that moment, so a new list counts only if the pull
 * request is the same before and after it. A `known` snapshot saves reading it again when the list is not new.
 */
async function readPullAndFiles(context, first, known) {
    let [pull, snapshot] = [first, known];
    for (let reads = 0; reads < MAX_REREADS; reads++) {
        const key = diffKey(pull);
        const listed = await context.once(key, async () => {
            snapshot = undefined;
            return context.host.github.listFiles(pull.number).catch(asOutage);
        });
        snapshot ??= await context.look(pull.head.sha);
        pull = snapshot.pull;
        if (diffKey(pull) === key)
            return { snapshot, listed };
        context.forget(key);
    }
    throw new Error("Its head keeps moving.");
}
/** Whether a pull request is from a fork or Dependabot, whose workflow runs get a read-only token and no secrets. */
function isOutsider({ fromFork, author }) {
    return fromFork || author.login === "dependabot[bot]";
}
/** GitHub lists only so many files. A design document could be among the rest, so a cut list holds the gate. */
function filesProblem(pull, files) {
    if (files.length >= (pull.changedFiles ?? 0))
        return undefined;
    return {
        problem: "The gate cannot tell which design documents this pull request changes.",
        cause: `It changes ${pull.changedFiles} files, and GitHub lists only ${files.length}.`,
        fix: "Split it, or comment `/approve REASON` to override.",
    };
}
function outageProblem({ details }) {
    return {
        problem: "The gate cannot read what this pull request changes.",
        cause: `${details.problem} ${details.cause}`,
        fix: "The sweep tries again, and so does any push or comment. Or comment `/approve REASON` to override.",
    };
}
/** Takes from a witness when the gate first saw this head. If no witness knows the head, that moment is now. */
async function readFirstSeen(context, head, { witnesses, newestComment }) {
    const known = witnesses.find((witness) => witness.head === head);
    if (known)
        return { seenAt: known.seenAt, seenAfterComment: known.seenAfterComment, isFirstHead: known.isFirstHead };
    const isFirstHead = witnesses.length === 0 || undefined;
    return context.once(`seen ${head}`, async () => ({
        seenAt: Date.now(),
        seenAfterComment: newestComment,
        isFirstHead,
    }));
}
/** Reads the facts. `first` is the pull request as it was last seen, and `known` a snapshot that is recent enough. */
async function readFacts(context, first, known) {
    const { github, models, secret } = context.host;
    const { snapshot, listed } = await readPullAndFiles(context, first, known);
    const { pull } = snapshot;
    const head = pull.head.sha;
    const files = Array.isArray(listed) ? listed : [];
    const [settings, conversation] = await Promise.all([
        (0,pull_request_settings/* readTrustedConfig */.CB)(context, snapshot.settings),
        (0,pull_request_conversation/* readConversation */.Gt)(context, snapshot),
    ]);
    const { config } = settings;
    const { ledger } = conversation;
    const check = await (0,publish_check/* ownCheck */.jF)(github, snapshot.checks ?? []);
    const firstSeen = await readFirstSeen(context, head, conversation);
    const required = isPreviewRequired(config.preview, files);
    const sources = { snapshot, pull, config: config.preview, required, conversation, firstSeen };
    const { previews, leftOut, memory } = await readPreviews(context, sources);
    let read = Array.isArray(listed) ? { documents: [], reviewers: [] } : listed;
    if (Array.isArray(listed) && !settings.broken)
        read = await readDocuments(context, snapshot, { files, config, ledger }).catch(asOutage);
    const outage = read instanceof errors/* GitHubError */.y_ ? read : undefined;
    const { documents, reviewers, ...faults } = read instanceof errors/* GitHubError */.y_ ? unreadableDocuments(head, ledger, outageProblem(read)) : read;
    const broken = settings.broken ?? faults.broken;
    const proposed = await context.once(`proposed ${diffKey(pull)}`, () => (0,pull_request_settings/* proposedSettingsProblem */.Ne)(files, context.files(head)));
    const implementations = broken
        ? []
        : await readImplementations(context, { pull, files, config, conversation, documents });
    const byKind = {
        design: { documents, reviewers },
        preview: { previews, previewsLeftOut: leftOut, previewRequired: required, previewMemory: memory },
        implementation: { implementations, changesCode: changedCodeOf(files).length > 0 },
    };
    return {
        snapshot,
        pull,
        files,
        outage,
        retargetedAt: snapshot.retargetedAt,
        head,
        author: pull.author.login,
        draft: pull.draft,
        outsider: isOutsider(pull),
        config,
        unsetLayouts: (0,design_subjects/* unsetLayouts */.l_)(config, files.filter(({ status }) => status !== "removed").map(({ path }) => path)),
        configBroken: broken !== undefined,
        problems: [broken, proposed, faults.problem, outage ? undefined : filesProblem(pull, files)].filter((problem) => !!problem),
        ...byKind.design,
        ...byKind.preview,
        ...byKind.implementation,
        minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
        ledger,
        run: { attempt: context.options.rerun ?? head, hasModel: models !== undefined, hasSecret: !!secret },
        conversation,
        invocations: [
            ...openInvocations(pull, conversation, config.commands.prefixOnly, context.options.presses),
            ...(documents.length > 0 ? await labelInvocations(context, pull, config, conversation) : []),
        ]
            // With another base, the same head is another change.
            .map((each) => (each.at < (snapshot.retargetedAt ?? "") ? { ...each, sawHead: false } : each))
            .sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
        check,
        witnesses: (0,witness/* readWitnesses */.Cc)(check?.text ?? ""),
        firstSeen,
    };
}


/***/ }),

/***/ 30486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MS: () => (/* binding */ implementsLines),
/* harmony export */   kT: () => (/* binding */ withDesignsResolved),
/* harmony export */   pW: () => (/* binding */ closedParts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _design_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41349);
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83620);
/* harmony import */ var _design_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77678);
/* harmony import */ var _design_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68388);
/* harmony import */ var _gate_commands_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68113);
// Reads which designs a pull request's description says that it builds: by an `Implements:` line, or by closing an
// issue of a design's epic.






const IMPLEMENTS = /^\s{0,8}(?:[-*+] {1,4})?[*_]{0,2}implements[*_]{0,2} ?[:：][*_]{0,2}(.*)$/i;
/** A word names a design if it ends like a document, or is clearly a folder. "#12", "N/A" and "CI/CD" name none. */
const DOCUMENT = /^[^#:]+\.(?:md|markdown|mdx|rst|adoc|txt)$/i;
const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(\S*?)(?:#|\/issues\/)(\d+)\b/gi;
const MAX_ISSUES = 10;
const EPIC_MARKER = "<!-- design-gate:epic ";
/** A template's comments and a description's code blocks say nothing about this pull request. */
function statedLines(description) {
    const { lines, codeBlocks } = (0,_design_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)("", (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)(description.replace(/\r\n?/g, "\n")));
    const skipped = (0,_design_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .linesIn */ .hl)(codeBlocks);
    return lines.filter((_, at) => !skipped.has(at + 1));
}
/** Takes the path out of a link to a file of this repository. The branch's name must have no slash. */
function pathOfLink(target, repositoryUrl) {
    if (!URL.canParse(target) || !target.toLowerCase().startsWith(`${repositoryUrl.toLowerCase()}/`))
        return undefined;
    const path = /^\/(?:blob|tree)\/[^/]+\/([^?#]+)/.exec(target.slice(repositoryUrl.length))?.[1];
    // A query string's parser decodes escapes without failing on a stray percent sign.
    return path && (new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? path);
}
/** A file of a feature stands for the feature. */
function wholeDesignOf(path) {
    return (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .featureAround */ .AJ)(path)?.path ?? path;
}
/** Lists the paths on the `Implements:` lines. A path may be bare, in quotes or backticks, or a link. */
function implementsLines(description, repositoryUrl) {
    if (!/implements/i.test(description))
        return [];
    return statedLines(description).flatMap((line) => {
        const value = IMPLEMENTS.exec(line)?.[1]?.replace(/\[[^\]]*\]\(([^)\s]+)\)/g, " $1 ") ?? "";
        const words = [...value.matchAll(/[`"“]([^`"”]+)[`"”]|([^\s,;]+)/g)];
        return words.flatMap(([, quoted, bare = ""]) => {
            const word = (quoted ?? bare.replace(/^[(<'*]+|[)>'*.:]+$/g, "")).replaceAll("\\", "/");
            const path = pathOfLink(word, repositoryUrl) ?? word.replace(/(?<=\.\w+)#.*/, "");
            const normal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/^\/|\/$/g, "");
            const isFolder = /^[^#:]+\/[^#:]+\/[^#:]*$/.test(path) || (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .featureAround */ .AJ)(normal) !== undefined;
            return DOCUMENT.test(path) || isFolder ? wholeDesignOf(normal) : [];
        });
    });
}
/** Lets `/verify` name a design in every way that an `Implements:` line can. */
function withDesignsResolved(invocation, repositoryUrl) {
    const resolved = (call) => ({
        ...call,
        text: implementsLines(`Implements: ${call.text}`, repositoryUrl)[0] ?? call.text,
    });
    return { ...invocation, calls: invocation.calls.map((call) => (call.command === _gate_commands_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .verify */ .M ? resolved(call) : call)) };
}
/** Lists the issues of epics that the description closes. Each of them has a link to its design before any other. */
async function closedParts(context, description) {
    const { github } = context.host;
    const { url } = github.repository;
    const isOwn = (repository) => repository === "" || `/${url}`.toLowerCase().endsWith(`/${repository.toLowerCase()}`);
    const stated = description.search(CLOSES) < 0 ? [] : [...statedLines(description).join("\n").matchAll(CLOSES)];
    const numbers = new Set(stated.flatMap(([, repository = "", number]) => (isOwn(repository) ? Number(number) : [])));
    const issues = await Promise.all([...numbers].slice(0, MAX_ISSUES).map((number) => context.once(`issue ${number}`, () => github.getIssue(number))));
    return issues.flatMap((issue) => {
        if (!issue?.body.startsWith(EPIC_MARKER))
            return [];
        const path = pathOfLink(/\]\(<?([^)>\s]+)/.exec(issue.body)?.[1] ?? "", url);
        const isWholeEpic = /^<!-- \S+ \S+ 0 -->/.test(issue.body);
        return path ? [{ path: wholeDesignOf(path), phase: isWholeEpic ? undefined : issue.title }] : [];
    });
}


/***/ }),

/***/ 12119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   Nr: () => (/* binding */ writeCheckAndStatus),
/* harmony export */   cb: () => (/* binding */ verdictStatus),
/* harmony export */   hg: () => (/* binding */ receiptsOn),
/* harmony export */   j: () => (/* binding */ STATUS_CONTEXT),
/* harmony export */   jF: () => (/* binding */ ownCheck)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20327);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65526);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83497);
/* harmony import */ var _receipts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38878);








// This file writes the check run and the commit status, which are what hold or release a merge. With `enforce` off,
// both pass whatever the state is, and the title says so.
const CHECK_NAME = "Design Gate";
const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS = [
    { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
    { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
    { label: "Review again", description: "Review now", identifier: "review" },
];
/** Finds the gate's own check. Any App can create a run with the same name, so the run's App is checked too. */
async function ownCheck(github, checks) {
    const named = checks.filter(({ name }) => name === CHECK_NAME);
    if (named.length === 0)
        return undefined;
    const self = await github.self();
    return named.findLast(({ app }) => `${app}[bot]` === self);
}
function verdictStatus(statuses = []) {
    return statuses.find(({ context }) => context === STATUS_CONTEXT);
}
function receiptsOn({ check, statuses }) {
    return (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .readReceipts */ .gh)(check ? check.text : verdictStatus(statuses)?.targetUrl);
}
function checkReport(host, content) {
    const pulls = Object.entries(content.witnesses);
    const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(records, "record")}.`);
    const receipts = (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .receiptText */ .ee)(content.receipts);
    return {
        name: CHECK_NAME,
        conclusion: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].conclusion : "success",
        title: content.enforce ? content.title : `Not enforced. ${content.title}`,
        summary: content.summary,
        text: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(content.witnesses), counts.join(" "), receipts && `<!-- ${receipts} -->`),
        detailsUrl: content.url,
        externalId: pulls.map(([number]) => number).join(","),
        annotations: content.annotations,
        buttons: host.hasButtons && pulls.length > 0 && content.state !== "not_applicable" ? BUTTONS : [],
    };
}
/**
 * Writes the check and the status, skipping whichever `current` shows to be right already. If the token may write only
 * one of them, that is enough. If it may write neither, this throws.
 */
async function writeCheckAndStatus(host, sha, content, current) {
    const report = checkReport(host, content);
    const status = {
        context: STATUS_CONTEXT,
        state: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].status : "success",
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$)(report.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_STATUS_DESCRIPTION */ .HP),
        targetUrl: (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .withReceipts */ .ic)(content.url, content.receipts),
    };
    const hasCheck = ["conclusion", "title", "summary", "text"].every((key) => current.check?.[key] === report[key]);
    const shown = verdictStatus(current.statuses);
    const hasStatus = ["state", "description", "targetUrl"].every((key) => shown?.[key] === status[key]);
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

/***/ 76483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fingerprintOf),
/* harmony export */   b: () => (/* binding */ overviewOf)
/* harmony export */ });
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20327);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19962);



// A verdict is a function of the pull request and the settings, so the check and the status each carry a fingerprint of
// those. The sweep works the fingerprint out again from an overview, and repairs whatever carries another one.
/**
 * Other bots' posts are left out, since they command nothing and change often. So are the gate's edits of its summary.
 * An older post shows only in the count.
 */
function digestOf({ newest, count }, self) {
    const posts = newest.filter(({ author }) => !author.isBot || author.login === self);
    const isAltered = ({ author, editor }) => author.login === self && (editor ?? self) !== self;
    return [count - newest.length, posts.map((post) => (isAltered(post) ? [post.id, post.updatedAt] : post.id))];
}
/**
 * Hashes all that a verdict rests on. The base texts of the subjects are those at the merge base, which under one head
 * moves only together with the count of commits. An unrelated merge changes nothing here.
 */
function fingerprintOf({ pull, settings, comments, reviews }, self) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([pull.head.sha, pull.base.ref, pull.commits, pull.draft, pull.locked, pull.body, pull.labels.toSorted()], (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsVersion */ .Yh)(settings), digestOf(comments, self), digestOf(reviews, self)).slice(0, 16);
}
function overviewOf(snapshot) {
    const traces = (posts) => ({ newest: posts.slice(-_github_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .TRACED_POSTS */ .gW), count: posts.length });
    return { ...snapshot, comments: traces(snapshot.comments), reviews: traces(snapshot.reviews) };
}


/***/ }),

/***/ 38878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ receiptText),
/* harmony export */   gh: () => (/* binding */ readReceipts),
/* harmony export */   ic: () => (/* binding */ withReceipts)
/* harmony export */ });
// A receipt says what a published verdict was made from, and whether its run left anything undone. The check has it in
// its text and the status in its link, since a token may be able to write only one of the two. A commit has one check
// and one status, so they hold a receipt for each pull request with that head.
/**
 * What the sweep still has to do: nothing, take over if the run at work dies, look again because a preview may appear or
 * the run failed, or look again and first find out whether posting works.
 */
const FOLLOW_UPS = ["done", "working", "again", "unposted"];
const KEY = "design-gate-inputs";
function receiptText(receipts) {
    const entries = Object.entries(receipts).map(([number, each]) => `${number}.${each.fingerprint}.${each.followUp}`);
    return entries.length > 0 ? `${KEY}=${entries.join("_")}` : "";
}
function withReceipts(url, receipts) {
    return Object.assign(new URL(url), { search: receiptText(receipts) }).href;
}
/** Reads the receipts from a check's text or a status's link. */
function readReceipts(text = "") {
    // The last match counts, because a witness comes first and may hold any address.
    const entries = [...text.matchAll(new RegExp(`${KEY}=([\\w.]+)`, "g"))].at(-1)?.[1]?.split("_") ?? [];
    return Object.fromEntries(entries.flatMap((entry) => {
        const [number = "", fingerprint = "", written] = entry.split(".");
        const followUp = FOLLOW_UPS.find((each) => each === written);
        return followUp && /^\d+$/.test(number) ? [[number, { fingerprint, followUp }]] : [];
    }));
}


/***/ }),

/***/ 31410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ resolveThreads)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13662);


/** Resolves the threads of closed findings. The gate's state does not depend on this, so a failure is only logged. */
async function resolveThreads({ host, number }, findingIds) {
    if (findingIds.length === 0)
        return;
    await host.github
        .resolveThreads(number, (comment) => findingIds.some((id) => comment.startsWith((0,_report_pull_request_review_js__WEBPACK_IMPORTED_MODULE_1__/* .threadMarker */ .DA)(id))))
        .catch((error) => host.log(`The threads of closed findings stay open. ${(0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`));
}


/***/ }),

/***/ 39283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ reconcile)
});

// EXTERNAL MODULE: ./lib/gate/fold.js + 2 modules
var fold = __webpack_require__(7322);
// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/gate/witness.js
var gate_witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/pull-request/claims.js
var pull_request_claims = __webpack_require__(7498);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 19 modules
var pull_request_facts = __webpack_require__(67103);
// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var publish_check = __webpack_require__(12119);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
;// CONCATENATED MODULE: ./lib/pull-request/publish/end-check.js






// A check that stays in progress blocks a merge and explains nothing. This file ends the check when its run fails, when
// a newer commit replaces its commit, and when its pull request closes.
/** Cancels the unfinished check of a commit that this pull request has left, unless another one still needs it. */
async function endAbandonedCheck(host, pull, sha) {
    const { github } = host;
    const check = await (0,publish_check/* ownCheck */.jF)(github, await github.listChecks(sha));
    if (!check || check.conclusion)
        return;
    const witnesses = (0,gate_witness/* readWitnesses */.Cc)(check.text);
    for (const number of Object.keys(witnesses).map(Number)) {
        const other = number === pull.number ? undefined : await github.getPull(number);
        if (other?.state === "open" && other.head.sha === sha)
            return;
    }
    const title = sha === pull.head.sha ? "The pull request was closed" : "Superseded by a newer commit";
    const content = {
        title,
        summary: `${title} before this review finished.`,
        url: pull.url,
        witnesses,
        receipts: {},
        annotations: [],
    };
    await (0,publish_check/* writeCheckAndStatus */.Nr)(host, sha, { ...content, state: "cancelled", enforce: true }, { check });
}
/** Gives up a failed run's claims, and rewrites a summary that says that its review is under way. */
async function markSummaryIncomplete({ host: { github }, number, options }, text) {
    const self = await github.self();
    for (const { id, author, body } of await github.listComments(number)) {
        const witness = author.login === self ? (0,gate_witness/* readWitnesses */.Cc)(body)[number] : undefined;
        const claims = witness?.claims?.filter(({ lane }) => lane !== options.lane);
        if (!witness || (!(0,gate_state/* isUnderWay */.gn)(witness.state) && claims?.length === witness.claims?.length))
            continue;
        await github.editComment(id, `${(0,gate_witness/* witnessLine */.gE)({ [number]: { ...witness, claims } })}\n\n${(0,headline/* heading */.R_)("incomplete")}\n\n${text}`);
    }
}
/** Reports a failed run and marks it for the sweep to try again. Returns the text that it reported. */
async function endFailedCheck(context, pull, problem, enforce) {
    const { host } = context;
    const summary = `${(0,pull_request_problem/* problemText */.f)(problem)}\n\nThe sweep tries again, and so does any push or comment.`;
    await markSummaryIncomplete(context, summary).catch((error) => host.log((0,lib_problem/* messageOf */.bD)(error)));
    const check = await (0,publish_check/* ownCheck */.jF)(host.github, await host.github.listChecks(pull.head.sha));
    const witnesses = (0,gate_witness/* readWitnesses */.Cc)(check?.text ?? "");
    const earlier = witnesses[pull.number];
    if (earlier)
        witnesses[pull.number] = { ...earlier, state: "incomplete" };
    const receipts = (0,publish_check/* receiptsOn */.hg)({ check, statuses: context.latest()?.statuses });
    receipts[pull.number] = { fingerprint: "", followUp: context.hasUnposted ? "unposted" : "again" };
    const content = { title: "Incomplete: the run broke off", summary, url: pull.url, annotations: [] };
    await (0,publish_check/* writeCheckAndStatus */.Nr)(host, pull.head.sha, { ...content, state: "incomplete", enforce, witnesses, receipts }, { check });
    return summary;
}

// EXTERNAL MODULE: ./lib/pull-request/publish/fingerprint.js
var publish_fingerprint = __webpack_require__(76483);
;// CONCATENATED MODULE: ./lib/pull-request/publish/lock.js



// A step whose record cannot be posted is lost, and would be paid for again by every later run. So where posting is in
// doubt, the gate tries it before it takes a step.
const PROBE = "<!-- design-gate:probe -->";
/**
 * Finds out whether a lock keeps the gate from posting. Some tokens may post on a locked conversation and GitHub does
 * not say which, so this posts a comment and deletes it. It throws if posting fails for any other reason.
 */
async function isLockedOut(context, { pull, check, snapshot }) {
    const { github } = context.host;
    const hasFailed = (0,publish_check/* receiptsOn */.hg)({ check, statuses: snapshot.statuses })[pull.number]?.followUp === "unposted";
    if (!pull.locked && !hasFailed && !context.hasUnposted)
        return false;
    // A refusal since the last try outdates its result.
    if (context.hasUnposted)
        context.forget(`probe ${pull.locked}`);
    return context.once(`probe ${pull.locked}`, async () => {
        try {
            const { id } = await github.postComment(pull.number, `${PROBE}\nDesign Gate is checking that it can post.`, PROBE);
            await github.deleteComment(id);
            context.hasUnposted = false;
            return false;
        }
        catch (error) {
            if (error instanceof errors/* LockedError */.by || (pull.locked && error instanceof errors/* ReadOnlyError */.n8))
                return true;
            context.hasUnposted = true;
            throw error;
        }
    });
}
/** The gate's state while a lock holds back a step. It cannot pass, since that step might be a `/cancel`. */
function lockedOut(gate) {
    const problems = [errors/* LOCKED */.$2, ...gate.problems];
    return { ...gate, state: (0,gate_state/* worst */.QZ)([gate.state, "incomplete"]), problems, problemsOverride: undefined, isLocked: true };
}

// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
;// CONCATENATED MODULE: ./lib/report/pull-request/annotations.js




/** GitHub takes at most this many annotations in one request. The summary has the remaining findings. */
const MAX_ANNOTATIONS = 50;
/** An annotation needs a line of a file, and the findings of a preview point at elements of a page. A gap is about code, and has a line only in the design. */
const IS_ANNOTATED = { design: true, preview: false, implementation: false };
/** A design may have been renamed since its round, and a feature's findings stand on the files inside it. */
function pathNow({ name, round }, path) {
    return round?.type === "design-round" && path.startsWith(`${round.path}/`)
        ? name + path.slice(round.path.length)
        : name;
}
/** The check's annotations, with blockers first. A blocker that a person has overridden is not marked as a failure. */
function annotationsOf(gate) {
    return gate.subjects
        .filter((subject) => IS_ANNOTATED[subject.kind] && subject.round)
        .flatMap((subject) => subject.findings.map((finding) => ({ finding, subject, blocks: finding.blocking && !(0,gate_state/* passes */.WE)(subject.state) })))
        .sort((a, b) => Number(b.blocks) - Number(a.blocks) || (0,rank/* byRank */.O)(a.finding, b.finding))
        .flatMap(({ finding, subject, blocks }) => (0,findings_finding/* lineLocations */.lq)(finding)
        .slice(0, 1)
        .map(({ path, line, endLine = line }) => ({
        path: pathNow(subject, path),
        line,
        endLine,
        level: blocks ? "failure" : finding.severity === "medium" ? "notice" : "warning",
        title: (0,text_escape/* plain */.pj)(`${finding.title} (${finding.id})`),
        message: (0,text_escape/* plain */.pj)(`${finding.why}\n\nFix: ${finding.fix}`),
    })))
        .slice(0, MAX_ANNOTATIONS);
}

// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 2 modules
var pull_request_summary = __webpack_require__(73878);
// EXTERNAL MODULE: ./lib/design/feature/read.js
var read = __webpack_require__(34579);
// EXTERNAL MODULE: ./lib/gate/commands/rule.js
var rule = __webpack_require__(65030);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/report/typed.js
var typed = __webpack_require__(94770);
;// CONCATENATED MODULE: ./lib/report/replies/answer.js



const NOT_RECORDED = "No interview question was waiting when this was written, so nothing was recorded.";
const answerWording = {
    "answer.no-interview": ({ openIds }, { config }) => openIds.length > 0
        ? `${NOT_RECORDED} For a reviewer's question, give its id: ${(0,typed/* typed */.n)(config, "answer ID text")}. Open now: ${openIds.map(text_escape/* code */.aY).join(", ")}.`
        : `${NOT_RECORDED} ${(0,typed/* typed */.n)(config, "discuss")} starts an interview.`,
    "answer.question-not-seen": () => `${NOT_RECORDED} Answer the latest one.`,
    "answer.to-interview": ({ skipped }) => (skipped ? "Skipped." : "Recorded."),
    "answer.unknown-question": ({ id }) => `No open question has the id ${(0,text_escape/* code */.aY)(id)}. The summary shows each question's id.`,
    "answer.stays-open": ({ id }, { config }) => `${(0,text_escape/* code */.aY)(id)} stays open until it has an answer: ${(0,typed/* typed */.n)(config, "answer ID text")}.`,
    "answer.to-reviewer": ({ id, question }) => `${(0,text_escape/* code */.aY)(id)} is answered: ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)(question, 300))}`,
};

// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/report/pull-request/debt.js
var debt = __webpack_require__(5259);
;// CONCATENATED MODULE: ./lib/report/replies/wording.js

/** Returns a code span that shows the command with its arguments. */
function usageOf(config, { name, usage }) {
    return (0,typed/* typed */.n)(config, usage ? `${name} ${usage}` : name);
}

;// CONCATENATED MODULE: ./lib/report/replies/shared.js


const OWN_BLOCKERS = "An author cannot set aside their own blockers. Ask another maintainer or an admin, or turn on `commands.author-can-override`.";
const sharedWording = {
    "needs-write-permission": () => "That needs write permission on this repository. Ask a maintainer.",
    "config-broken": () => "The config is broken, so nobody knows who may rule. Fix it, or ask an admin to override with a reason.",
    "not-an-approver": () => "That is kept for the people and teams under `approvers` in the config.",
    "own-blockers": () => OWN_BLOCKERS,
    retracted: ({ command }, { config }) => `Nothing was done, because that word may mean the opposite. The command is ${usageOf(config, command)}. ${command.meaning}`,
    "text-too-long": ({ limit }) => `That text is over ${limit} characters, so nothing was done. Shorten it, or put it in a file.`,
    "nothing-to-rule-on": ({ command }) => `There is no design document or preview to ${command === "iterate" ? "iterate on" : command}.`,
    problem: ({ problem }, { config }) => (0,pull_request_problem/* problemText */.f)(problem, config),
};

;// CONCATENATED MODULE: ./lib/report/replies/approve.js





function overrideRefusalText(why, config) {
    switch (why) {
        case "needs-reason":
            return `An override needs a reason: ${(0,typed/* typed */.n)(config, "approve REASON")}.`;
        case "own-blockers":
            return OWN_BLOCKERS;
        case "version-not-seen":
            return "This version may have arrived after your comment. Look at it, then comment again.";
    }
}
function refusalText(refusal, config) {
    switch (refusal.kind) {
        case "review-not-seen":
            return "Its review came after your comment. Read it, then comment again.";
        case "draft-not-read":
            return `No reviewer has read it, because the pull request is a draft. Mark it ready, or comment ${(0,typed/* typed */.n)(config, "review")}.`;
        case "review-on-hold":
            return `This version has not been reviewed: ${(0,typed/* typed */.n)(config, "iterate")} starts that.`;
        case "review-under-way":
            return "Its review has not finished; comment again when it has. Only an admin can skip it, with a reason.";
        case "override-refused": {
            const { blockers, why } = refusal;
            const state = blockers > 0 ? `It has ${(0,counted/* counted */.h)(blockers, "open blocker")}.` : "Its review is incomplete.";
            return `${state} ${overrideRefusalText(why, config)}`;
        }
    }
}
function outcomeText(outcome, { config, login }) {
    switch (outcome.kind) {
        case "already-passed":
            return `${(0,text_escape/* code */.aY)(outcome.name)} has already passed.`;
        case "signed-off":
            return `${(0,text_escape/* code */.aY)(outcome.name)} is signed off.`;
        case "overridden":
            return `${(0,text_escape/* code */.aY)(outcome.name)} is overridden. Reason: ${(0,text_escape/* prose */.CS)(outcome.reason)}${(0,debt/* debtText */.X)(login, outcome.accepted)}`;
        case "refused": {
            const kept = outcome.signsOffEarlierVersion ? " Your sign-off stays with the earlier text." : "";
            return `${(0,text_escape/* code */.aY)(outcome.name)} is not approved. ${refusalText(outcome.refusal, config)}${kept}`;
        }
        case "problems-overridden":
            return `This commit is overridden without a full review. Reason: ${(0,text_escape/* prose */.CS)(outcome.reason)}`;
        case "problems-refused":
            return `This commit could not be reviewed. ${overrideRefusalText(outcome.why, config)}`;
    }
}
const approveWording = {
    "approve.nothing-to-approve": () => "There is no design document or preview to approve.",
    "approve.unclear": ({ why }, { config }) => `Nothing was done, because those words ${why === "doubt" ? "may not mean yes" : "look like another bot's arguments"}. To sign off, comment ${(0,typed/* typed */.n)(config, "approve")} alone. To override, give the reason in a sentence: ${(0,typed/* typed */.n)(config, "approve REASON")}. To withdraw an approval, comment ${(0,typed/* typed */.n)(config, "approve cancel")}.`,
    "approve.withdrawn": () => "Every sign-off and override is withdrawn. The review and any dismissals stand.",
    "approve.nothing-to-withdraw": (_, { config }) => `Nobody has approved this, so there is nothing to withdraw. To keep it from merging, comment ${(0,typed/* typed */.n)(config, "defer")}.`,
    "approve.resumed": () => "This pull request is taken up again.",
    "approve.outcomes": ({ outcomes, staysShelved }, context) => {
        const parts = outcomes.map((outcome) => outcomeText(outcome, context));
        if (staysShelved)
            parts.push(`The pull request stays ${staysShelved}.`);
        return parts.join("\n\n");
    },
};

;// CONCATENATED MODULE: ./lib/report/replies/brainstorm.js



const brainstormWording = {
    "brainstorm.bad-options": ({ problem }) => (0,text_escape/* prose */.CS)((0,lib_problem/* sentencesOf */.cj)(problem)),
    "brainstorm.no-model": () => "The brainstorm needs a model, and this run has no model key.",
    "brainstorm.budget-spent": (_, { config }) => `The budget is spent: ${(0,typed/* typed */.n)(config, "review")} grants another.`,
    "brainstorm.started": () => "Brainstorming now.",
};

// EXTERNAL MODULE: ./lib/gate/commands/discuss.js
var discuss = __webpack_require__(37792);
;// CONCATENATED MODULE: ./lib/report/replies/discuss.js



const discussWording = {
    "discuss.unknown-option": ({ option }, { config }) => `${(0,text_escape/* code */.aY)(option)} is not an option here, or lacks its value. Use ${usageOf(config, discuss/* discuss */.r)}; ${(0,text_escape/* code */.aY)("design-gate discuss")} in a terminal has more.`,
    "discuss.started": () => "Starting the interview.",
};

// EXTERNAL MODULE: ./lib/gate/commands/dismiss.js
var dismiss = __webpack_require__(8906);
;// CONCATENATED MODULE: ./lib/report/replies/dismiss.js



const dismissWording = {
    "dismiss.needs-reason": (_, { config }) => `Name the finding and give a reason: ${usageOf(config, dismiss/* dismiss */.X)}.`,
    "dismiss.unknown-finding": ({ id }) => `No open finding has the id ${(0,text_escape/* code */.aY)(id)}. The summary shows each finding's id.`,
    "dismiss.done": ({ id, title }) => `${(0,text_escape/* code */.aY)(id)} is dismissed: ${(0,text_escape/* prose */.CS)(title)}`,
};

// EXTERNAL MODULE: ./lib/gate/commands/spelling.js
var spelling = __webpack_require__(51114);
;// CONCATENATED MODULE: ./lib/report/replies/help.js




const helpWording = {
    help: ({ commands, unknown }, { config }) => {
        const rows = commands.map((command) => {
            const form = command.prefixOnly ? `\`/${spelling/* PREFIX */.H3} ${command.name}\`` : usageOf(config, command);
            return `| ${(0,text_escape/* cell */.Hn)(form)} | ${command.meaning} |`;
        });
        const opening = unknown === "" ? "" : `${(0,text_escape/* code */.aY)((0,clip/* clip */.$)(unknown, 60))} is not a command.\n\n`;
        return `${opening}| Command | Meaning |\n|---|---|\n${rows.join("\n")}`;
    },
};

;// CONCATENATED MODULE: ./lib/report/replies/iterate.js


const REDESIGN_USAGE = "iterate --redesign GUIDANCE";
const iterateWording = {
    "iterate.about-a-finding": ({ id = "ID" }, { config }) => `Nothing was done, because guidance about a finding would be one more blocker. If the finding is wrong, comment ${(0,typed/* typed */.n)(config, `dismiss ${id} REASON`)}. To have it fixed, comment ${(0,typed/* typed */.n)(config, `fix ${id}`)}. For new guidance, say in the conversation what the design must do, with no id.`,
    "iterate.redesign-needs-guidance": (_, { config }) => `A redesign needs a design document and guidance: ${(0,typed/* typed */.n)(config, REDESIGN_USAGE)}.`,
    "iterate.redesign-needs-one-document": (_, { config }) => `A redesign is of one document. Put its file name in the guidance: ${(0,typed/* typed */.n)(config, REDESIGN_USAGE)}.`,
    "iterate.done": ({ redesigns, startsRound, isBudgetSpent, guidance, renewsRounds }, { config }) => [
        "Any approval is withdrawn.",
        redesigns && "The design is being drafted anew.",
        startsRound && "Another round is starting.",
        isBudgetSpent && `The budget is spent: ${(0,typed/* typed */.n)(config, "review")} grants another.`,
        guidance === "blocks" && "Your guidance blocks until changed text meets it.",
        guidance === "no-document" && "Guidance applies to design documents, and there is none here.",
        renewsRounds && `The gate escalates again after ${(0,counted/* counted */.h)(config.design.maxRounds, "more failed round")}.`,
    ]
        .filter(Boolean)
        .join(" "),
};

;// CONCATENATED MODULE: ./lib/report/replies/mail.js

const mailWording = {
    "mail.not-carried-out": ({ name }, { config }) => `Nothing was done, because the command stands below a signature or in a quoted message. If you meant it, put ${(0,typed/* typed */.n)(config, name)} on the first line of a new comment.`,
};

;// CONCATENATED MODULE: ./lib/report/replies/ready.js




const readyWording = {
    "ready.own-blockers": () => `It was not accepted. ${OWN_BLOCKERS}`,
    "ready.head-not-seen": () => "This commit may have arrived after the label. Look at it, then apply it again.",
    "ready.done": ({ documents }, { config, login }) => [
        ...documents.map(({ name, accepted }) => `${(0,text_escape/* code */.aY)(name)} is overridden: it counts as ready without review.${(0,debt/* debtText */.X)(login, accepted)}`),
        `This covers the present text only, and ${(0,typed/* typed */.n)(config, "iterate")} withdraws it.`,
    ].join("\n\n"),
};

// EXTERNAL MODULE: ./lib/gate/commands/review.js
var review = __webpack_require__(95312);
;// CONCATENATED MODULE: ./lib/report/replies/review.js




const reviewWording = {
    "review.unknown-option": ({ option }, { config }) => `${(0,text_escape/* code */.aY)(option)} is not an option, or lacks its value. Use ${usageOf(config, review/* review */.N)}.`,
    "review.url-has-password": () => "That URL holds a password. Change it, and pass it through `preview-headers`.",
    "review.previews-disabled": () => "`preview.enabled` is off, so no preview is reviewed.",
    "review.no-such-file": ({ target }) => `${(0,text_escape/* code */.aY)(target)} is neither a file of this commit nor an HTTP URL.`,
    "review.nothing-to-review": (_, { config }) => `There is nothing to review. Name a file or a preview: ${usageOf(config, review/* review */.N)}.`,
    "review.no-model": () => "This run has no model key, so the last round stands.",
    "review.code-checked": (_, { config }) => `The check of the code still stands. To have every promise looked at again, comment ${(0,typed/* typed */.n)(config, "verify")}.`,
    "review.no-live-preview": (_, { config }) => `This run has no live preview of this commit. Give its address, ${(0,typed/* typed */.n)(config, "review URL")}, or re-run the workflow that builds it.`,
    "review.started": ({ target, renewsBudget }, { config }) => `Reviewing${target ? ` ${(0,text_escape/* code */.aY)(target)}` : ""} now.${renewsBudget ? ` Another ${config.budget} USD is granted.` : ""}`,
};

;// CONCATENATED MODULE: ./lib/report/replies/shelve.js

const shelveWording = {
    "shelve.done": ({ state }, { config }) => `This design is ${state}, and pushes cost nothing, until ${(0,typed/* typed */.n)(config, "iterate")} or ${(0,typed/* typed */.n)(config, "approve")}.`,
};

// EXTERNAL MODULE: ./lib/gate/commands/source.js
var source = __webpack_require__(8713);
;// CONCATENATED MODULE: ./lib/report/replies/source.js




const sourceWording = {
    "source.not-named": (_, { config }) => `Name it: ${usageOf(config, source/* source */.s)}.`,
    "source.recorded": ({ text }) => `The primary source is now: ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)(text, 300))}`,
};

;// CONCATENATED MODULE: ./lib/report/replies/verify.js


const verifyWording = {
    "verify.off": () => "`implementation.mode` is `off`, so no code is checked against a design.",
    "verify.no-code": () => "This pull request changes no code, so there is nothing to check against a design.",
    "verify.no-model": () => "This run has no model key, and the check needs one.",
    "verify.name-a-design": (_, { config }) => `This pull request names no design. Give its path: ${(0,typed/* typed */.n)(config, "verify PATH")}.`,
    "verify.no-such-design": ({ path }) => `${(0,text_escape/* code */.aY)(path)} is neither a file nor a feature's folder of this commit. Give the design's path from the repository's root.`,
    "verify.started": ({ paths }) => `Checking the code against ${paths.map(text_escape/* code */.aY).join(", ")} now.`,
};

;// CONCATENATED MODULE: ./lib/report/replies/writing.js



const writingWording = {
    "writing.no-model": () => "That needs a model, and this run has no key for one. Nothing was changed.",
    "writing.budget-spent": (_, { config }) => `The budget is spent, so nothing was changed. ${(0,typed/* typed */.n)(config, "review")} grants another.`,
    "fix.no-document": (_, { config }) => `There is no design document to fix. ${(0,typed/* typed */.n)(config, "draft")} writes one.`,
    "fix.unknown-finding": ({ id }) => `${(0,text_escape/* code */.aY)((0,clip/* clip */.$)(id, 80))} is not an open finding of a document. The summary shows each one's id.`,
    "fix.needs-person": ({ id }) => `${(0,text_escape/* code */.aY)(id)} is one that only a person can fix.`,
    "fix.nothing-to-fix": () => "There is no open finding that a model can fix.",
    "fix.started": () => "Working on a fix.",
    "draft.started": () => "Drafting now.",
};

;// CONCATENATED MODULE: ./lib/report/replies/comment.js

















const WORDING = {
    ...answerWording,
    ...approveWording,
    ...brainstormWording,
    ...discussWording,
    ...dismissWording,
    ...helpWording,
    ...iterateWording,
    ...mailWording,
    ...readyWording,
    ...reviewWording,
    ...sharedWording,
    ...shelveWording,
    ...sourceWording,
    ...verifyWording,
    ...writingWording,
};
/** The kind is a parameter of its own so that the compiler can match the reply to its entry in the table. */
function replyText(kind, reply, context) {
    return WORDING[kind](reply, context);
}
/** Returns the Markdown of the comment that answers a person's commands, with a heading for each command. */
function replyComment({ login, replies, isTruncated }, config) {
    const parts = replies.flatMap(({ command, reply }) => [
        `**${command.title ?? (0,text_escape/* code */.aY)(`/${command.name}`)} from ${(0,text_escape/* code */.aY)(login)}**`,
        replyText(reply.kind, reply, { config, login }),
    ]);
    if (isTruncated)
        parts.push(`Only the first ${rule/* MAX_CALLS */.ZF} commands of a comment are carried out.`);
    return parts.join("\n\n");
}

// EXTERNAL MODULE: ./lib/pull-request/documents/source.js
var documents_source = __webpack_require__(70461);
// EXTERNAL MODULE: ./lib/pull-request/implementations/named.js
var named = __webpack_require__(30486);
// EXTERNAL MODULE: ./lib/pull-request/publish/threads.js
var threads = __webpack_require__(31410);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
;// CONCATENATED MODULE: ./lib/pull-request/steps/command.js







/** An entry of `approvers` is a login or `org/team`. An empty list restricts nobody. */
async function isApprover(github, approvers, login) {
    for (const entry of approvers) {
        const [name = "", team] = entry.replace(/^@/, "").split("/");
        if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase())
            return true;
    }
    return approvers.length === 0;
}
function readActor(context, facts, login) {
    const { github } = context.host;
    return context.once(`actor ${login}`, async () => ({
        login,
        permission: await github.permission(login),
        isApprover: await isApprover(github, facts.config.approvers, login),
    }));
}
/** Returns the open invocations from the first one that gets a reply. People who were refused too often get none. */
async function answerable(context, facts) {
    for (const [index, invocation] of facts.invocations.entries()) {
        const actor = await readActor(context, facts, invocation.by);
        if (!(0,rule/* isIgnored */.pi)(facts, actor, invocation.calls))
            return facts.invocations.slice(index);
    }
    return [];
}
/**
 * Rules on one invocation and posts the reply. The records are hidden in that same comment, so a command is either
 * both answered and carried out, or neither.
 */
async function runCommand(context, facts, unchecked) {
    const invocation = await (0,documents_source/* withSourcesChecked */.YO)(context, facts, (0,named/* withDesignsResolved */.kT)(unchecked, context.host.github.repository.url));
    const actor = await readActor(context, facts, invocation.by);
    // Only a command with a path needs the list of files, so the first ruling assumes that every file exists. If it
    // accepts a path, it is made again with the real list. A path that is missing from an incomplete list is still accepted.
    let ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, () => true);
    if (ruling.records.some((entry) => entry.type === "review" && (entry.path || entry.verify?.length))) {
        const { files, complete } = await context.files(facts.head).list();
        const exists = (path) => files.some((file) => file.path === path) || !!(0,read/* layoutOfFolder */.I)(files, path);
        ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, (path) => !complete || exists(path));
    }
    await (0,record/* record */.g1)(context, facts, ruling.records, { body: replyComment(ruling.reply, facts.config) });
    const dismissed = ruling.records.flatMap((entry) => (entry.type === "dismiss" ? entry.finding.id : []));
    await (0,threads/* resolveThreads */._)(context, dismissed);
}

;// CONCATENATED MODULE: ./lib/pull-request/siblings.js





/** Lists the other open pull requests with the same head. A check belongs to a commit, so they all share one. */
async function siblingsOf({ github }, { pull, siblings }, witnessed) {
    // GitHub's list of a commit's pull requests leaves out forks.
    const listed = pull.fromFork ? await github.listOpenPulls() : [];
    const numbers = new Set([
        ...listed.filter(({ head }) => head.sha === pull.head.sha).map(({ number }) => number),
        ...siblings,
        ...witnessed.map(Number),
    ]);
    numbers.delete(pull.number);
    const pulls = await Promise.all([...numbers].map((number) => github.getPull(number)));
    return pulls.filter(({ state, head }) => state === "open" && head.sha === pull.head.sha);
}
/**
 * Works out a pull request's current state without running a step or writing anything. It does not pass while a command
 * waits for its answer.
 */
async function currentState(host, pull) {
    const context = (0,pull_request_context/* openContext */.eA)(host, pull.number);
    const facts = await (0,pull_request_facts/* readFacts */.M)(context, pull);
    const { state } = (0,fold/* fold */.A)(facts);
    return { state: (await answerable(context, facts)).length > 0 ? (0,gate_state/* worst */.QZ)([state, "reviewing"]) : state };
}

// EXTERNAL MODULE: ./lib/pull-request/view.js
var pull_request_view = __webpack_require__(85302);
;// CONCATENATED MODULE: ./lib/pull-request/publish/publish.js













// Publishing makes the summary comment, the check and the status match the gate. There is one summary, edited in place,
// and a pull request with nothing to review gets none.
/** GitHub's limit for a comment and for a check's summary is 65,535 bytes. The rest is room for the witness. */
const MAX_SUMMARY_BYTES = 60_000;
/** Whether a host may still deploy something for this subject, in which case the sweep must keep looking. */
function awaitsPreview(subject, { head, minutesSinceHead, config }) {
    switch (subject.kind) {
        case "design":
        case "implementation":
            return false;
        case "preview": {
            const isInTime = minutesSinceHead < config.preview.deadlineMinutes;
            return subject.round?.version !== head && (isInTime || subject.state === "waiting_for_preview");
        }
    }
}
/** A design that could not be read is not remembered, so that a mistyped path can be corrected. */
function implementedOf({ config, implementations, conversation }) {
    const read = implementations.filter(({ files }) => files.length > 0).map(({ path }) => path);
    const known = conversation.witnesses.flatMap(({ implemented = [] }) => implemented);
    const paths = [...new Set([...read, ...known])].sort().slice(0, subjects/* MAX_DOCUMENTS */.Og);
    return config.implementation.mode === "block" && paths.length > 0 ? paths : undefined;
}
function followUpOf({ hasUnposted }, facts, gate) {
    // A lock that GitHub shows is in the fingerprint, so its end is noticed anyway.
    if (gate.isLocked)
        return facts.pull.locked ? "done" : "unposted";
    const step = (0,next_step/* nextStep */.sk)(facts, gate, []);
    // Advice that could not be posted leaves the check as it was, so only the receipt can warn the next run.
    if (step)
        return hasUnposted && (0,next_step/* isAdviceStep */.ZL)(step) ? "unposted" : "working";
    const isUnread = facts.outage !== undefined && !gate.problemsOverride;
    return isUnread || gate.subjects.some((subject) => awaitsPreview(subject, facts)) ? "again" : "done";
}
/**
 * Makes the one summary say `body`, and deletes what two runs at once have posted twice. Returns the summary's address,
 * and the pull request's comments as this leaves them.
 */
async function writeSummary({ host: { github }, number }, { conversation, snapshot: { comments } }, body, isWanted) {
    const [summary, ...extra] = conversation.summaries;
    extra.push(...comments.filter(({ id }) => conversation.ledger.redundant?.includes(`comment:${id}`)));
    for (const { id } of extra)
        await github.deleteComment(id);
    const kept = comments.filter((post) => !extra.includes(post));
    if (!summary) {
        const posted = isWanted ? await github.postComment(number, body, gate_witness/* WITNESS_PREFIX */.F0) : undefined;
        return { url: posted?.url, comments: posted ? [...kept, posted] : kept };
    }
    const isChanged = summary.body !== body;
    if (isChanged)
        await github.editComment(summary.id, body);
    const edited = { ...summary, editor: summary.author.login };
    return { url: summary.url, comments: kept.map((post) => (post === summary && isChanged ? edited : post)) };
}
/** Publishes the gate's state. Returns the summary's Markdown, and the fingerprint that the check now carries. */
async function publish(context, facts, gate, claims) {
    const { host } = context;
    const { pull, ledger, head, snapshot } = facts;
    const view = (0,pull_request_view/* viewOf */.d)(context, facts, gate);
    const summary = (0,pull_request_summary/* summaryOf */.Y)(view, MAX_SUMMARY_BYTES);
    const witness = {
        head,
        state: gate.state,
        records: ledger.count,
        lastCommand: ledger.lastCommand,
        ...facts.firstSeen,
        ...facts.previewMemory,
        implemented: implementedOf(facts),
        claims: claims.length > 0 ? claims : undefined,
    };
    const left = facts.conversation.witnesses.find((earlier) => earlier.head !== head && (0,gate_state/* isUnderWay */.gn)(earlier.state));
    if (left)
        await endAbandonedCheck(host, pull, left.head);
    const body = `${(0,gate_witness/* witnessLine */.gE)({ [pull.number]: witness })}\n\n${summary}`;
    const { url, comments } = await writeSummary(context, facts, body, gate.state !== "not_applicable" || gate.subjects.length > 0).catch((error) => {
        // The check and the status need no conversation.
        if (!(error instanceof errors/* LockedError */.by || (pull.locked && error instanceof errors/* ReadOnlyError */.n8)))
            throw error;
        context.hasUnposted = true;
        return { url: undefined, comments: snapshot.comments };
    });
    const fingerprint = (0,publish_fingerprint/* fingerprintOf */.a)((0,publish_fingerprint/* overviewOf */.b)({ ...snapshot, comments }), await host.github.self());
    // Pull requests with the same head share one check, so it shows the worst of their states.
    const published = { check: facts.check, statuses: snapshot.statuses };
    const earlier = (0,publish_check/* receiptsOn */.hg)(published);
    const siblings = await siblingsOf(host, snapshot, Object.keys({ ...facts.witnesses, ...earlier }));
    const others = await Promise.all(siblings.map(async (other) => ({ number: other.number, ...(await currentState(host, other)) })));
    const state = (0,gate_state/* worst */.QZ)([gate.state, ...others.map((other) => other.state)]);
    const cause = state === gate.state ? undefined : others.find((other) => other.state === state);
    const note = cause && (0,headline/* sharedCommitNote */.VQ)(cause.number, state);
    const content = {
        state,
        enforce: facts.config.enforce,
        title: note ?? (0,headline/* checkTitle */.Tq)(view),
        summary: note ? `**${note}.**\n\n${summary}` : summary,
        url: url ?? pull.url,
        witnesses: { ...facts.witnesses, [pull.number]: witness },
        receipts: {
            ...Object.fromEntries(Object.entries(earlier).filter(([key]) => siblings.some(({ number }) => `${number}` === key))),
            [pull.number]: { fingerprint, followUp: followUpOf(context, facts, gate) },
        },
        annotations: annotationsOf(gate),
    };
    await (0,publish_check/* writeCheckAndStatus */.Nr)(host, head, content, published);
    return { summary, fingerprint };
}

// EXTERNAL MODULE: ./lib/pull-request/settings.js
var pull_request_settings = __webpack_require__(19962);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var conversation = __webpack_require__(88400);
;// CONCATENATED MODULE: ./lib/pull-request/steps/note-gap.js




/** Posts a `gap` record for lost or altered records. After it, a fresh review or an override can count again. */
async function noteGap(context, facts, gate) {
    // GitHub's lists can lag behind another run's write, so the loss is confirmed first.
    const { ledger } = await (0,conversation/* readConversation */.Gt)(context, await context.look(facts.head));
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
    await (0,record/* record */.g1)(context, facts, [gap], { body: (0,pull_request_problem/* problemText */.f)(gate_history/* RECORDS_LOST */.Gw, facts.config) });
}

;// CONCATENATED MODULE: ./lib/pull-request/steps/still-wanted.js


/**
 * Whether a long step that started from these facts would still count. A round of a document, or a check of the code, outlives
 * a push that leaves its subject as it was. All other work is for one commit.
 */
async function isStillWanted(host, before, step) {
    const pull = await host.github.getPull(before.pull.number);
    if (pull.state !== "open")
        return false;
    if (pull.head.sha === before.head)
        return true;
    const versionsIn = ({ documents, implementations }) => [...documents, ...implementations.map(({ id, version }) => ({ id, version, setup: "", base: "" }))]
        .filter(({ id }) => step.name === "review" && step.subjects.some((each) => each.id === id))
        .map(({ id, version, setup, base }) => JSON.stringify([id, version, setup, base]));
    const reviewed = versionsIn(before);
    if (reviewed.length === 0)
        return false;
    const now = versionsIn(await (0,pull_request_facts/* readFacts */.M)((0,pull_request_context/* openContext */.eA)(host, pull.number), pull));
    return reviewed.some((version) => now.includes(version));
}

;// CONCATENATED MODULE: ./lib/pull-request/reconcile.js



















/** This limit is far above what a backlog of commands needs. It only keeps a bug from looping for ever. */
const MAX_PASSES = 100;
/**
 * Reads the facts, does the work that is missing, and makes GitHub match. It is safe to call at any time, any number
 * of times, from several runs at once. It throws only when it could not even report a failure.
 */
async function reconcile(host, number, options = {}) {
    const context = (0,pull_request_context/* openContext */.eA)(host, number, options);
    let pull = await host.github.getPull(number);
    let known;
    try {
        for (let pass = 0; pass < MAX_PASSES; pass++) {
            if (pull.state !== "open")
                return await handleClosed(context, pull);
            const facts = await (0,pull_request_facts/* readFacts */.M)(context, pull, known);
            const { looks } = context;
            pull = facts.pull;
            const outcome = facts.pull.state === "open" ? await advance(context, facts) : undefined;
            if (outcome)
                return outcome;
            // Posting a record and checking what was published each end with a fresh look, which the next pass can use.
            known = context.looks > looks ? context.latest() : undefined;
            pull = known?.pull ?? pull;
        }
        throw new Error(`It did not settle in ${MAX_PASSES} steps.`);
    }
    catch (failure) {
        const outcome = await reportFailure(context, pull, failure);
        // A token that may not write is a fault of the set-up, unless it is a fork's. The host knows which.
        if (failure instanceof errors/* ReadOnlyError */.n8)
            throw failure;
        return outcome;
    }
}
/** Advice must never hold the merge, so it is skipped once it has failed, or if it could not be posted. */
async function mustSkipAdvice(context, facts) {
    return context.hasFailedAdvice ?? isLockedOut(context, facts).catch(() => true);
}
/** Takes the next step. With none left, it publishes the state and returns it, unless anything has moved meanwhile. */
async function advance(context, facts) {
    const { host, options } = context;
    const folded = (0,fold/* fold */.A)(facts);
    const claims = (0,pull_request_claims/* othersClaims */.FP)(facts, options);
    const taken = claims.map(({ work }) => work);
    const due = (0,next_step/* nextStep */.sk)(facts, folded, await answerable(context, facts), taken);
    const isAdvice = (0,next_step/* isAdviceStep */.ZL)(due);
    const isBarred = due && (await (isAdvice ? mustSkipAdvice : isLockedOut)(context, facts));
    const gate = isBarred && !isAdvice ? lockedOut(folded) : folded;
    const step = isBarred ? undefined : due;
    if (step && !(0,next_step/* isLong */.x7)(step))
        return run(step, context, facts, gate);
    const { summary, fingerprint } = await publish(context, facts, gate, [...claims, ...(0,pull_request_claims/* claimsFor */.LQ)(step, facts, options)]);
    // If the summary was refused, the step's record would be too.
    if (step && context.hasUnposted && (await isLockedOut(context, facts)))
        return undefined;
    if (step && !options.postponeLongSteps)
        return run(step, context, facts, gate);
    // If another run wrote in the meantime, this one may have overwritten a newer state.
    const now = await context.look(facts.head);
    if (now.pull.state !== "open" || (0,publish_fingerprint/* fingerprintOf */.a)((0,publish_fingerprint/* overviewOf */.b)(now), await host.github.self()) !== fingerprint)
        return undefined;
    const failure = (0,errors/* isTransient */.dg)(facts.outage) && !gate.problemsOverride ? facts.outage : undefined;
    return { state: gate.state, gate, enforce: facts.config.enforce, summary, postponed: !!step, failure };
}
/** Runs a step. A lock that came in the middle of it is left for the next pass to report. */
async function run(step, context, facts, gate) {
    if ((0,next_step/* isLong */.x7)(step)) {
        context.host.signal?.throwIfAborted();
        context.options.onLongStep?.(() => isStillWanted(context.host, facts, step));
    }
    await perform(step, context, facts, gate).catch((error) => {
        if ((0,next_step/* isAdviceStep */.ZL)(step)) {
            context.host.log(`The check of the code did not finish. ${(0,lib_problem/* messageOf */.bD)(error)}`);
            context.hasFailedAdvice = true;
            return;
        }
        const isLock = error instanceof errors/* LockedError */.by || (error instanceof errors/* ReadOnlyError */.n8 && context.latest()?.pull.locked);
        if (!isLock)
            throw error;
        context.hasUnposted = true;
    });
    return undefined;
}
/** The long steps are imported on demand, so that a run that only reports starts quickly. */
async function perform(step, context, facts, gate) {
    switch (step.name) {
        case "note-gap":
            return noteGap(context, facts, gate);
        case "command":
            return runCommand(context, facts, step.invocation);
        case "request":
            return (await __webpack_require__.e(/* import() */ 5668).then(__webpack_require__.bind(__webpack_require__, 35668))).runRequest(context, facts, gate, step.request);
        case "fix":
            return (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(5407), __webpack_require__.e(6795), __webpack_require__.e(5783), __webpack_require__.e(7707)]).then(__webpack_require__.bind(__webpack_require__, 10166))).runAutoFix(context, facts, gate, step.subject);
        case "review":
            return (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(5407), __webpack_require__.e(6795), __webpack_require__.e(5783), __webpack_require__.e(1661), __webpack_require__.e(5450)]).then(__webpack_require__.bind(__webpack_require__, 75450))).runReview(context, facts, gate, step.subjects);
    }
}
/**
 * Tidies up after a closed pull request. Another open one with the same head takes over the commit's check, and
 * otherwise an unfinished check is ended. A merged pull request gets its epics.
 */
async function handleClosed(context, pull) {
    const { host } = context;
    const snapshot = await context.look(pull.head.sha);
    const check = await (0,publish_check/* ownCheck */.jF)(host.github, snapshot.checks ?? []);
    const [sibling] = await siblingsOf(host, snapshot, Object.keys((0,gate_witness/* readWitnesses */.Cc)(check?.text ?? "")));
    if (sibling)
        await reconcile(host, sibling.number, { lane: context.options.lane, postponeLongSteps: true });
    else if (check && !check.conclusion)
        await endAbandonedCheck(host, pull, pull.head.sha);
    const settings = pull.state === "merged" ? await (0,pull_request_settings/* readTrustedConfig */.CB)(context, snapshot.settings) : undefined;
    if (settings?.config.design.epic)
        await (await __webpack_require__.e(/* import() */ 3343).then(__webpack_require__.bind(__webpack_require__, 13343))).createEpics(context, pull);
    return { isMerged: pull.state === "merged", summary: "This pull request is closed, so there is nothing to review." };
}
/** Reports a failed or stopped run as `incomplete`, so that its check neither passes nor stays in progress. */
async function reportFailure(context, pull, failure) {
    const { host } = context;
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
        await markSummaryIncomplete(context, (0,pull_request_problem/* problemText */.f)(problem)).catch((error) => host.log((0,lib_problem/* messageOf */.bD)(error)));
        await endAbandonedCheck(host, now, pull.head.sha);
        return { state: "incomplete", summary: problem.problem, failure };
    }
    const settings = await (0,pull_request_settings/* readConfig */.Xg)(context.files(pull.defaultBranch)).catch(() => undefined);
    const summary = await endFailedCheck(context, pull, problem, settings?.config.enforce ?? true);
    return { state: "incomplete", summary, failure };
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
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _report_pull_request_spend_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71272);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77591);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27068);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88400);








// Records are posted inside the comment or review that announces them. One request writes both, so the gate never says
// that something happened without storing it, or the reverse.
/** GitHub refuses a body over 65,536 bytes, and a record's line takes up to 28,200 of them. */
const MAX_ANNOUNCEMENT_BYTES = 36_000;
/** Posts one part. What GitHub will not take as a review goes in a comment, so that a paid round is not lost. */
async function post(context, { head }, { line, marker }, { body, review }) {
    const { host, number } = context;
    const withLine = (text) => `${line}\n\n${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipBytes */ .W)(text, MAX_ANNOUNCEMENT_BYTES)}`;
    try {
        if (review) {
            const whole = {
                commit: head,
                body: withLine(body),
                comments: review.comments,
                bodyAlone: withLine(review.bodyAlone),
            };
            return context.remember("reviews", await host.github.postReview(number, whole, marker));
        }
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubError */ .y_))
            throw error;
        host.log(`The review goes in a comment instead. ${error.details.problem} ${error.details.cause}`);
    }
    context.remember("comments", await host.github.postComment(number, withLine(review?.bodyAlone ?? body), marker));
}
/** Ties an approval to what each document is a change from. */
function withBases(entry, { documents }) {
    const known = documents.flatMap(({ id, base }) => (base === undefined ? [] : [[id, base]]));
    return entry.type === "approve" ? { ...entry, bases: Object.fromEntries(known) } : entry;
}
/**
 * Posts records inside their announcement. If another run has already posted all of them, only their cost is recorded,
 * so that nothing is announced twice.
 */
async function record(context, facts, given, announcement) {
    const records = given.map((entry) => withBases(entry, facts));
    const snapshot = await context.look(facts.head).catch((error) => {
        // Paid work is worth the small risk of posting it twice.
        if (!records.some(({ usage }) => usage?.costUsd))
            throw error;
        return context.latest() ?? facts.snapshot;
    });
    const { ledger, newestComment } = await (0,_conversation_js__WEBPACK_IMPORTED_MODULE_5__/* .readConversation */ .Gt)(context, snapshot);
    const fresh = records.filter(({ key }) => !ledger.postedAt.has(key));
    if (fresh.length === 0)
        return recordSpend(context, facts, (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .totalUsage */ .GG)(records.flatMap(({ usage }) => usage ?? [])), "Another run did the same work first.");
    // Repeats are stored only for their cost, and the ledger does not count them. They go last, so that they leave no
    // hole in the numbering that would look like a lost record.
    const ordered = [...fresh, ...records.filter((entry) => !fresh.includes(entry))];
    const parts = (0,_gate_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .pack */ .qq)((0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .stamp */ .iE)(ledger, ordered, newestComment), (0,_conversation_js__WEBPACK_IMPORTED_MODULE_5__/* .sealingOf */ .jJ)(context, facts.pull));
    const filler = { body: "<sub>Design Gate keeps part of a large review here.</sub>" };
    try {
        for (const part of parts)
            await post(context, facts, part, part === parts.at(-1) ? announcement : filler);
    }
    catch (error) {
        context.hasUnposted = true;
        throw error;
    }
}
/** Records the cost of work that was paid for and left no other record, so that the budget stays right. */
async function recordSpend(context, facts, usage, why) {
    if (usage.costUsd === 0)
        return;
    const entry = {
        type: "spend",
        key: `spend:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)(facts.head, usage, Date.now())}`,
        head: facts.head,
        usage,
    };
    await record(context, facts, [entry], {
        body: `<sub>${why} The ${(0,_report_pull_request_spend_js__WEBPACK_IMPORTED_MODULE_7__/* .dollars */ .E)(usage.costUsd)} that was spent counts against the budget.</sub>`,
    });
}


/***/ }),

/***/ 19962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ readTrustedConfig),
/* harmony export */   G_: () => (/* binding */ readTrustedReviewers),
/* harmony export */   Ne: () => (/* binding */ proposedSettingsProblem),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   Yh: () => (/* binding */ settingsVersion)
/* harmony export */ });
/* unused harmony export readReviewers */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76264);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61091);
/* harmony import */ var _design_reviewers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62250);
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56624);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77591);







/**
 * The hashes of the built-in briefs of earlier releases. A repository's unchanged copy of one counted as built in, and
 * must go on doing so, or an upgrade would void the verdicts of its open pull requests.
 */
const RELEASED_BRIEFS = [
    "f155bee3ea4ecd4b33b65990",
    "58e8f3a9f3a2810be5adef3e",
    "1b47d1b93cc81c651e8c62ef",
    "d0916afb8c83942917b400fc",
    "48106b00105078e06c2f7f74",
];
/** Returns a mistake in the repository's settings as `broken`, for the gate to show. Any other error is rethrown. */
async function orBroken(read, fallback) {
    try {
        return { ...(await read()), broken: undefined };
    }
    catch (error) {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
            return { ...fallback, broken: error.details };
        throw error;
    }
}
function readConfig(trusted) {
    return orBroken(async () => ({ config: await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z9)(trusted) }), { config: _config_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV });
}
/**
 * Reads the design reviewers, and hashes them with the strictness into `setup`. The hash leaves out the text of
 * built-in personas, so that upgrading Design Gate voids no verdict.
 */
function readReviewers(config, trusted) {
    return orBroken(async () => {
        const [reviewers, builtIn] = await Promise.all([(0,_design_reviewers_js__WEBPACK_IMPORTED_MODULE_3__/* .selectReviewers */ .b)(config, trusted), (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadPersonas */ .u)("design")]);
        const names = reviewers.map(({ id, brief }) => builtIn.some((own) => own.brief === brief) || RELEASED_BRIEFS.includes((0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)(brief))
            ? id
            : `${id} ${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)(brief)}`);
        return { reviewers, setup: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)(names.sort(), config.design.strictness) };
    }, { reviewers: [], setup: "" });
}
const SETTINGS_FOLDER = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(_personas_load_js__WEBPACK_IMPORTED_MODULE_4__/* .PERSONAS_FOLDER */ .d);
const EMPTY = { list: async () => ({ files: [], complete: true }), read: async () => undefined };
/** Changes exactly when the default branch's config or personas do. */
function settingsVersion({ ids }) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)([..._config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE, SETTINGS_FOLDER].map((path) => ids[path]));
}
/** Reads the default branch's config, without asking GitHub for a file that is known not to exist. */
function readTrustedConfig(context, settings) {
    const trusted = context.files(settings.commit);
    const read = async (path, maxBytes) => _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.includes(path) && !settings.ids[path] ? undefined : trusted.read(path, maxBytes);
    return context.once(`config ${settingsVersion(settings)}`, () => readConfig({ ...trusted, read }));
}
/** Reads the default branch's reviewers. Finding personas takes a list of all files, which most repositories are spared. */
function readTrustedReviewers(context, settings, config) {
    const trusted = settings.ids[SETTINGS_FOLDER] ? context.files(settings.commit) : EMPTY;
    return context.once(`reviewers ${settingsVersion(settings)}`, () => readReviewers(config, trusted));
}
/** Says what would break if this pull request's changes to the settings were merged. They are checked, never used. */
async function proposedSettingsProblem(files, head) {
    const paths = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    if (!paths.some((path) => _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.includes(path) || path.startsWith(`${_personas_load_js__WEBPACK_IMPORTED_MODULE_4__/* .PERSONAS_FOLDER */ .d}/`)))
        return undefined;
    const proposed = await readConfig(head);
    const broken = proposed.broken ?? (await readReviewers(proposed.config, head)).broken;
    return broken && { ...broken, problem: `This pull request would break the gate's settings. ${broken.problem}` };
}


/***/ }),

/***/ 85302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ viewOf)
/* harmony export */ });
function viewOf(context, facts, gate) {
    return { facts, gate, repositoryUrl: context.host.github.repository.url };
}


/***/ }),

/***/ 40244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ previewSection),
/* harmony export */   c: () => (/* binding */ previewFinding)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67063);
/* harmony import */ var _findings_votes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46011);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65526);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19970);
/* harmony import */ var _fix_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65978);
/* harmony import */ var _views_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55657);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11887);
// A preview's review as Markdown for a pull request.










const MAX_LISTED = 15;
/** Further changes are folded, so that the findings stay near the top. */
const OPEN_CHANGES = 3;
/** A comment's size is limited, so its copy of the fix plan lists only this many places of a blocker. */
const MAX_PLANNED_PLACES = 30;
function capped(lines) {
    const more = lines.length - MAX_LISTED;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)([...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more, in the full report`] : [])]);
}
function brief(finding) {
    return `${(0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .findingLine */ .mC)(finding)} · ${(0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .whereMarkdown */ .TL)(finding, 1)}`;
}
/** Shows a screenshot and also links to it, because GitHub may fail to show it inline in a private repository. */
function picture(alt, url) {
    const image = url ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)(alt, url) : "";
    return url && image.startsWith("[") ? `!${image}\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)("Open the screenshot", url)}` : "";
}
/** One finding in full, as an inline comment shows it. */
function previewFinding(finding, imageUrl, repeats = []) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .findingLine */ .mC)(finding), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)((0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .detailLines */ .ZN)(finding, 3, repeats)), picture("The element, outlined", imageUrl));
}
function changesPart(review, { imageUrls, compact }) {
    if (!review.changes)
        return "";
    const items = review.changes.map((change) => compact
        ? (0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .changeItem */ .it)({ ...review, opinions: [] }, change, "")
        : (0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .changeItem */ .it)(review, change, picture("Before and after", imageUrls[change.id])));
    const rest = items.slice(OPEN_CHANGES);
    const shown = compact ? rest.slice(0, MAX_LISTED) : rest;
    const unshown = shown.length < rest.length && `The full report has ${rest.length - shown.length} more.`;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`#### ${_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .CHANGES_HEADING */ .Nh}`, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)((0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .coverageText */ ._)(review)), ...items.slice(0, OPEN_CHANGES), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(rest.length, "more change"), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(...shown, unshown)), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)((0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOutText */ .jG)(review)));
}
function topList(review, top, { imageUrls, compact }) {
    const items = top.map((finding, index) => {
        const text = compact ? brief(finding) : previewFinding(finding, imageUrls[finding.id], (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatsOf */ .UY)(review, finding));
        return `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`;
    });
    return items.join(compact ? "\n" : "\n\n");
}
function foldedPlan(review) {
    const items = (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedFindings */ .$0)(review).map((finding) => (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planItem */ .$P)(finding, { maxPlaces: MAX_PLANNED_PLACES }));
    if (items.length === 0)
        return "";
    const more = items.length > MAX_LISTED && `The full report's plan has ${items.length - MAX_LISTED} more.`;
    const plan = (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(_fix_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_INSTRUCTIONS */ .Gj, ...items.slice(0, MAX_LISTED), more);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)("Fix plan, ready for a coding agent", (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .codeBlock */ .DV)(plan, "markdown"));
}
/** A preview's part of a review or summary. It has no heading of its own, and its headings are of the fourth level. */
function previewSection(review, options) {
    const { top } = (0,_findings_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .viewsOf */ .W6)(review);
    const lowerBlockers = (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(review.findings).filter((finding) => !top.includes(finding));
    const rest = review.findings.filter((finding) => !finding.existing && !finding.blocking && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const notes = (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .otherNotes */ .WL)(review);
    const about = [
        review.appType,
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .panelLine */ .pz)(review)),
        ...review.tags.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY),
        ...(options.reportUrl ? [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)("Full report", options.reportUrl)] : []),
    ];
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .tally */ .N4)(review)} **${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .verdictSentence */ .BT)(review, options.state)}**`, about.join(" · "), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .warnings */ .AR)(review).map((warning) => `> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)(warning)}`), changesPart(review, options), top.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)("#### Top 5", (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .rankingBasis */ .fn)(review), topList(review, top, options)), lowerBlockers.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)("#### Also blocking", capped(lowerBlockers.map(brief))), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedGroups */ .$X)(review).map(({ heading, findings }) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`#### ${heading}`, capped(findings.map(({ id, title }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)(title)} · ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(id)}`)))), (0,_views_js__WEBPACK_IMPORTED_MODULE_5__/* .voteViews */ .z$)(review, "####"), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(rest.length, "more finding"), capped(rest.map(brief))), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)(`${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(existing.length, "existing finding")}, also on the baseline`, capped(existing.map(brief))), !options.compact && foldedPlan(review), review.tags.includes(_findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__/* .TAGS */ .gp.checksOnly)
        ? capped(notes.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS))
        : (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(notes.length, "note"), capped(notes.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS))), (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .setupHints */ .Qb)(review, "pull-request").map(_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS).join(" "));
}


/***/ }),

/***/ 5259:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ debtText)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);

/** Lists the blockers that an override accepted, as a paragraph to append. The result is empty if there are none. */
function debtText(login, accepted) {
    const items = accepted.map(({ id, title }) => `\n- ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)})`).join("");
    return items && `\n\nAccepted as technical debt by ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(login)}:${items}`;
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

// EXTERNAL MODULE: ./lib/findings/blockers.js
var findings_blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/typed.js
var typed = __webpack_require__(94770);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/report/pull-request/view.js
var pull_request_view = __webpack_require__(15535);
;// CONCATENATED MODULE: ./lib/report/pull-request/authoring.js





// These are the lines of a document's section that concern its source, its automatic fixes and its phases.
function sourceNote({ facts }, { id }) {
    const document = facts.documents.find((each) => each.id === id);
    if (!document?.sourceName || document.hasSource)
        return undefined;
    const ask = (0,typed/* typed */.n)(facts.config, "source ADDRESS TEXT");
    return `The primary source, ${(0,text_escape/* code */.aY)(document.sourceName)}, is outside this repository and is not fetched. Give its text with ${ask}.`;
}
function fixNote({ facts: { config } }, { fixDue, fixStop }) {
    if (fixDue)
        return "A fix is being written, and will be committed and reviewed.";
    const fix = (0,typed/* typed */.n)(config, "fix");
    const stops = {
        source: `waits until the primary source is named: comment ${(0,typed/* typed */.n)(config, "source")} with an issue, a file, a paragraph or "none".`,
        critical: `waits for a person, because a finding is critical. ${fix} goes ahead.`,
        budget: `has stopped, because the budget is spent. ${(0,typed/* typed */.n)(config, "review")} grants another.`,
        stalled: `has stopped, because the last attempt closed nothing. ${fix} tries once more.`,
        unfixable: "cannot help: these blockers need a person.",
    };
    return fixStop && `**Automatic fixing** ${stops[fixStop]}`;
}
/** Lists the phases of a design that has passed. The list starts open unless they will become issues anyway. */
function phaseList(view, { state, round, name }, limit) {
    const phases = round?.review.outline?.phases ?? [];
    if (!(0,gate_state/* passes */.WE)(state) || phases.length === 0)
        return undefined;
    const items = phases.map(({ title, line, path = name }) => (0,text_escape/* link */.nf)((0,text_escape/* prose */.CS)(title), (0,pull_request_view/* fileUrl */.i)(view, view.facts.head, path, line)));
    const { epic } = view.facts.config.design;
    const title = `Implementation phases (${phases.length})${epic ? ", which become issues on merge" : ""}`;
    return (0,layout/* folded */.TM)(title, (0,layout/* listed */.KE)(items, limit, "1."), !epic);
}

// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
;// CONCATENATED MODULE: ./lib/report/pull-request/document.js
// A design document's section of the summary comment.










const VERDICTS = { APPROVED: "✅ APPROVED", NEEDS_REVISION: "❌ NEEDS_REVISION", FAILED: "⚠️ did not finish" };
function verdictTable(review) {
    const row = (name, id, verdict) => {
        const own = review.findings.filter((finding) => (0,findings_finding/* raisedBy */.wb)(finding).includes(id));
        const blockers = (0,findings_blockers/* blockersOf */.be)(own).length;
        return `| ${(0,text_escape/* cell */.Hn)((0,text_escape/* prose */.CS)(name))} | ${verdict} | ${blockers} | ${own.length - blockers} |`;
    };
    const people = new Set(review.findings.map(({ source }) => source).filter((source) => source.startsWith("@")));
    return [
        "| Reviewer | Verdict | Blockers | Suggestions |",
        "|---|---|--:|--:|",
        ...review.reviewers.map(({ id }) => row(id, id, VERDICTS[(0,verdict/* reviewerVerdict */.VF)(review, id)])),
        ...[...people].map((source) => row(source.slice(1), source, "💬 gave guidance")),
        row("measured checks", findings_finding/* CHECKS */.ui, (0,verdict/* reviewerVerdict */.VF)(review, findings_finding/* CHECKS */.ui) === "APPROVED" ? "✅ passed" : "❌ failed"),
    ].join("\n");
}
/** Explains why only the measured checks ran. Returns undefined unless the document's round ran without a model. */
function checksOnlyNote({ facts, gate }, subject) {
    if (subject.round?.withModel !== false)
        return undefined;
    const review = (0,typed/* typed */.n)(facts.config, "review");
    const lead = "**Only the measured checks ran.**";
    if (facts.draft)
        return `${lead} The reviewers start when the draft is marked ready, or on ${review}.`;
    if (facts.outsider)
        return `${lead} On a pull request from a fork or Dependabot, the reviewers run when a maintainer comments ${review}.`;
    if (gate.budgetLeft <= 0)
        return `${lead} The budget is spent: ${review} grants another.`;
    return `${lead} The reviewers need a model, and that run had no key for one.`;
}
/** Tells the reader when the review that is shown was made on an earlier commit or an earlier text. */
function provenance({ facts }, { round, review, approval, state }) {
    if (review && !round)
        return state === "escalated"
            ? "The text has changed since the last round, shown here. The new text is not reviewed."
            : undefined;
    if (!round || round.head === facts.head || state === "reviewing")
        return undefined;
    return `The text is unchanged since ${(0,text_escape/* code */.aY)(round.head.slice(0, 7))}, so its verdict${approval ? " and approval are" : " is"} reused.`;
}
/** Lists the reviewers that failed. Those that failed in the same words share one paragraph. */
function failures(view, review) {
    const failed = new Map();
    for (const { id, failure } of review.reviewers) {
        const text = failure && (0,pull_request_problem/* problemText */.f)(failure, view.facts.config);
        if (text)
            failed.set(text, [...(failed.get(text) ?? []), (0,text_escape/* prose */.CS)(id)]);
    }
    return (0,layout/* paragraphs */.qN)(...[...failed].map(([text, ids]) => `⚠️ ${ids.join(", ")}: ${text}`));
}
function overruledItem(view, { finding, outcome, reason, proof }) {
    const what = outcome === "dropped" ? "dropped" : "lowered to a suggestion";
    return [
        `**${(0,text_escape/* prose */.CS)(finding.title)}**`,
        `<sub>raised as ${finding.severity} by ${(0,findings_finding/* raisedBy */.wb)(finding).map(text_escape/* prose */.CS).join(", ")} · ${what}</sub>`,
        (0,text_escape/* prose */.CS)(finding.why),
        ...(finding.mergedTitles ? [`**Also raised as:** ${finding.mergedTitles.map(text_escape/* prose */.CS).join("; ")}`] : []),
        `**The chair:** ${(0,text_escape/* prose */.CS)(reason)}`,
        `**Code:** ${(0,pull_request_finding/* citationLink */.a6)(view, proof)}`,
    ].join("  \n");
}
/** Lists the blockers: collapsed once they are overridden, and grouped by reviewer after an escalation. */
function blockerList(subject, item, limit) {
    const blockers = (0,findings_blockers/* blockersOf */.be)(subject.findings);
    if (blockers.length === 0)
        return "";
    if (subject.state === "overridden")
        return (0,layout/* folded */.TM)(`Accepted as technical debt (${blockers.length})`, (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    if (subject.state !== "escalated")
        return (0,layout/* paragraphs */.qN)("#### Blockers", (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    const sources = [...new Set(blockers.map(({ source }) => source))];
    return (0,layout/* paragraphs */.qN)(...sources.flatMap((source) => [
        `#### Remaining from ${(0,text_escape/* prose */.CS)(source.replace(/^@/, ""))}`,
        (0,layout/* listed */.KE)(blockers.filter((finding) => finding.source === source).map(item), limit, "1."),
    ]));
}
/** The collapsed sections for the threat model, the use cases, the coverage and the notes, in that order. */
function background(view, subject, review, limit) {
    const { threatModel: threats, useCases: cases } = review;
    const group = (title, items) => items.length > 0 && (0,layout/* paragraphs */.qN)(`**${title}**`, (0,layout/* listed */.KE)(items.map(text_escape/* prose */.CS), limit));
    const commit = subject.round?.head ?? view.facts.head;
    const coverage = review.coverage.map(({ topic, line, path = subject.round?.path ?? subject.name }) => `| ${topic} | ${line === undefined ? "not found" : (0,pull_request_finding/* lineLink */.lz)(view, commit, { path, line })} |`);
    return [
        threats &&
            (0,layout/* folded */.TM)(`Threat model (${threats.high.length} high, ${threats.medium.length} medium)`, (0,layout/* paragraphs */.qN)(group("High risks", threats.high), group("Medium risks", threats.medium), group("Required mitigations", threats.mitigations))),
        cases &&
            (0,layout/* folded */.TM)(`Use cases (${cases.clear} of ${cases.total} clear)`, (0,layout/* paragraphs */.qN)(`${cases.total} in all: ${cases.clear} clear, ${cases.needingWork} needing work.`, group("Missing scenarios", cases.missing))),
        (0,layout/* folded */.TM)("Coverage, for information", coverage.length > 0 ? `| Topic | Where |\n|---|---|\n${coverage.join("\n")}` : ""),
        (0,layout/* folded */.TM)("About this review", (0,layout/* listed */.KE)(review.notes.map(text_escape/* prose */.CS), limit)),
    ].map((part) => part ?? "");
}
/** `limit` is the most items that a list may show. At 0, the optional collapsed sections are left out as well. */
function documentSection(view, subject, limit) {
    const { review } = subject;
    const { config } = view.facts;
    const commit = (subject.round ?? subject.rounds.at(-1))?.head ?? view.facts.head;
    const item = (finding) => (0,pull_request_finding/* findingItem */.dY)(view, commit, finding);
    // `failures` shows a reviewer's failure below, so it is not repeated as the subject's problem.
    const isReviewersOwn = review?.reviewers.some(({ failure }) => failure === subject.problem);
    const problem = subject.problem && !isReviewersOwn && (0,pull_request_problem/* problemText */.f)(subject.problem, config);
    if (!review)
        return (0,layout/* paragraphs */.qN)(problem, blockerList(subject, item, limit));
    const unverified = review.findings.filter((finding) => !finding.blocking && (0,findings_blockers/* isUnverifiedBlocker */.wn)(finding));
    const suggestions = review.findings.filter((finding) => !finding.blocking && !unverified.includes(finding));
    const asked = (required) => review.questions
        .filter((question) => question.required === required)
        .map(({ id, source, text }) => `${(0,text_escape/* prose */.CS)(text)} <sub>${(0,text_escape/* prose */.CS)(source)} · ${(0,text_escape/* code */.aY)(id)}</sub>`);
    const isOpen = (id) => review.findings.some((finding) => finding.id === id);
    const closed = new Map(subject.rounds.flatMap((round) => round.review.fixed).map(({ id, title }) => [id, title]));
    const fixed = [...closed].filter(([id]) => !isOpen(id)).map(([id, title]) => `${(0,text_escape/* prose */.CS)(title)} (${(0,text_escape/* code */.aY)(id)})`);
    const dismissed = subject.dismissed.map(({ id, title }) => `${(0,text_escape/* prose */.CS)(title)} (${(0,text_escape/* code */.aY)(id)})`);
    const [threats, cases, ...rest] = limit > 0 ? background(view, subject, review, limit) : [];
    const fold = (title, items) => limit > 0 ? (0,layout/* folded */.TM)(`${title} (${items.length})`, (0,layout/* listed */.KE)(items, limit)) : "";
    return (0,layout/* paragraphs */.qN)(problem, checksOnlyNote(view, subject), provenance(view, subject), sourceNote(view, subject), fixNote(view, subject), failures(view, review), verdictTable(review), blockerList(subject, item, limit), unverified.length > 0 && (0,layout/* paragraphs */.qN)("#### For a person to judge", (0,layout/* listed */.KE)(unverified.map(item), limit)), asked(true).length > 0 &&
        (0,layout/* paragraphs */.qN)(`#### ${(0,counted/* counted */.h)(asked(true).length, "question")} to answer`, (0,layout/* listed */.KE)(asked(true), limit)), phaseList(view, subject, limit), threats, cases, fold("Set aside by the chair", (review.overruled ?? []).map((each) => overruledItem(view, each))), fold("Questions", asked(false)), fold("Suggestions", suggestions.map(item)), fold("Fixed", fixed), fold("Dismissed", dismissed), ...rest);
}


/***/ }),

/***/ 82929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ findingReasons),
/* harmony export */   Vu: () => (/* binding */ findingLabels),
/* harmony export */   a6: () => (/* binding */ citationLink),
/* harmony export */   dY: () => (/* binding */ findingItem),
/* harmony export */   lz: () => (/* binding */ lineLink)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15535);





const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;
const MAX_CODE_QUOTE = 120;
/**
 * The small print of a finding: its severity, who raised it, how far it can be trusted, and the id to type in a
 * command.
 */
function findingLabels(finding) {
    const who = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).map((source) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(source.replace(/^@/, "")));
    return [
        finding.severity,
        finding.basis === "measured"
            ? `measured by ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.rule ?? finding.source)}`
            : `judged by ${who.join(", ")}`,
        finding.unverified ? "**unverified**, so a person decides" : "",
        finding.existing ? "on unchanged text, so it does not block" : "",
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.id),
    ].filter(Boolean);
}
/** A link to cited code, at the commit in which the quote was found, and the quote. */
function citationLink(view, { path, line, quote, side, commit }) {
    const place = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path}:${line}`);
    const linked = commit ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(place, (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .fileUrl */ .i)(view, commit, path, line)) : place;
    return `${linked}${side === "head" ? " (in this pull request)" : ""} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(quote, MAX_CODE_QUOTE))}`;
}
/** One line of Markdown each for why the finding matters, the code and the standard that it rests on, and its fix. */
function findingReasons(view, finding) {
    const { why, title, standard, fix } = finding;
    return [
        why === title ? "" : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(why, MAX_WHY)),
        ...(finding.citations ?? []).map((citation) => `**Code:** ${citationLink(view, citation)}`),
        standard ? `**Standard** (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(standard.path)}): “${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(standard.quote)}”` : "",
        `**Fix:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(fix)}`,
    ].filter(Boolean);
}
/** Links to a line of a design. A feature has several files, so there the link names the file too. */
function lineLink(view, commit, { path, line }) {
    const folders = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(view.facts.ledger.records, "design-round").map((round) => `${round.path}/`);
    const folder = folders.find((each) => path.startsWith(each));
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(folder ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path.slice(folder.length)}:${line}`) : `line ${line}`, (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .fileUrl */ .i)(view, commit, path, line));
}
/** A finding as one item of a list. `commit` is the commit that its line numbers refer to. */
function findingItem(view, commit, finding) {
    const lines = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding)
        .slice(0, MAX_LINES_LINKED)
        .map((place) => lineLink(view, commit, place));
    // A source that starts with "@" is a person, whose guidance is about the whole document and links to no line.
    const labels = [...(finding.source.startsWith("@") ? [] : lines), ...findingLabels(finding)];
    const evidence = finding.evidence ? [`**Evidence:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(finding.evidence, 240))}`] : [];
    return [
        `**${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.title)}**`,
        `<sub>${labels.join(" · ")}</sub>`,
        ...evidence,
        ...findingReasons(view, finding),
    ].join("  \n");
}


/***/ }),

/***/ 84282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ nextAction),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   UT: () => (/* binding */ ADVICE_HEADING),
/* harmony export */   VQ: () => (/* binding */ sharedCommitNote),
/* harmony export */   iE: () => (/* binding */ blockerCount),
/* harmony export */   kv: () => (/* binding */ isAdviceAlone),
/* harmony export */   pk: () => (/* binding */ STATE_NAMES)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _findings_fixable_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82585);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67063);
/* harmony import */ var _findings_votes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46011);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93364);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18944);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94770);
// How the state of the gate is worded in the summary's heading, on the check and in the line on what to do next.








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
const ADVICE_HEADING = "## ✅ Design Gate: advice only";
/** Whether the gate has nothing to judge, and only advises on whether a design was built. */
function isAdviceAlone({ state, subjects }) {
    return state === "not_applicable" && subjects.some(_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isAdvice */ .nb);
}
function gapsAdvised({ subjects }) {
    const gaps = subjects.filter(_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isAdvice */ .nb).flatMap(({ findings }) => findings).length;
    return gaps > 0 ? `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(gaps, "gap")} between the code and its design` : undefined;
}
/** Counts the blockers that still hold the merge, which leaves out those of an overridden subject. */
function blockerCount(gate) {
    return gate.subjects.reduce((sum, { findings, state }) => sum + (state === "overridden" ? 0 : (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings).length), 0);
}
/** The title of the check and of the commit status, in plain text. */
function checkTitle({ gate }) {
    if (gate.isLocked)
        return `${STATE_NAMES[gate.state]}: the conversation is locked`;
    if (isAdviceAlone(gate))
        return `Advice only${gapsAdvised(gate) ? `: ${gapsAdvised(gate)}` : ""}`;
    const blockers = blockerCount(gate);
    const hasBlockers = gate.state === "needs_revision" || gate.state === "escalated";
    return `${STATE_NAMES[gate.state]}${hasBlockers && blockers > 0 ? `: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(blockers, "blocker")}` : ""}`;
}
/** A check belongs to a commit, so it may show the state of another pull request that has the same head. */
function sharedCommitNote(pull, state) {
    return `${STATE_NAMES[state]} on pull request ${pull}, which has the same commit`;
}
/** The personas' findings and failures do not block by default, and must not hide behind a pass either. */
function approvedAction({ gate, facts }) {
    const previews = gate.subjects.filter((subject) => subject.kind === "preview");
    const critical = previews.flatMap(({ findings }) => (0,_findings_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .agreedCritical */ .Gm)(findings)).length;
    if (critical > 0)
        return `Nothing blocks, but the personas agree on **${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(critical, "critical finding")}**. Read that before you merge.`;
    if (previews.some(({ review }) => review?.tags.some((tag) => tag === _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__/* .TAGS */ .gp.partial || tag === _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__/* .TAGS */ .gp.panelFailed)))
        return `Nothing blocks, but some personas gave no review. Comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(facts.config, "review")} to ask them again.`;
    const gaps = gapsAdvised(gate);
    return gaps ? `Nothing blocks, but see the **${gaps}** below.` : "Nothing blocks, and there is nothing to do.";
}
/** What the state means, and what to do next. */
function nextAction(view) {
    const { gate } = view;
    const { config } = view.facts;
    const approve = (0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "approve REASON");
    const canFix = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .documentsOf */ .uo)(gate).some(({ round, findings }) => round?.withModel && (0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedByDefault */ .x)((0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings)).length > 0);
    const offerFix = canFix ? `, or have one written with ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "fix")}` : "";
    if (gate.isLocked)
        return "Unlock the conversation, so that the gate can go on.";
    if (isAdviceAlone(gate))
        return "This check of the code against its design never holds the merge.";
    switch (gate.state) {
        case "not_applicable":
            return gate.subjects.length > 0
                ? "The preview is behind a login wall and was not reviewed. Nothing in the set-up asks for it, so it does not block."
                : "This pull request changes no design document and has no preview.";
        case "approved":
            return approvedAction(view);
        case "overridden":
            return `A person accepted this as it stands. ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "iterate")} withdraws that.`;
        case "reviewing":
            return "The review is under way. This comment will show the result.";
        case "waiting_for_preview":
            return `The preview is reviewed once it is live. If it already is, comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "review URL")}.`;
        case "awaiting_approval":
        case "escalated":
            return `A person must decide: comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "approve")} or ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "iterate")}.`;
        case "needs_revision":
            return `Push a fix for **${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(blockerCount(gate), "blocker")}**${offerFix}. If one is wrong, comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "dismiss ID reason")}; to merge anyway, ${approve}.`;
        case "incomplete": {
            const canRetry = gate.subjects.some(({ problem, round, version }) => problem && round?.version === version);
            const way = canRetry ? `Mend the cause below and comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "review")}` : "Mend the cause below";
            const who = view.facts.configBroken ? "have an admin override" : "override";
            return `The review could not finish, which says nothing about the design. ${way}, or ${who} with ${approve}.`;
        }
        case "deferred":
        case "cancelled": {
            const reason = gate.shelved?.text ? ` Reason: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .prose */ .CS)(gate.shelved.text)}` : "";
            return `${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "iterate")} or ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typed */ .n)(config, "approve")} takes it up again. ${STATE_NAMES[gate.state]} by ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(gate.shelved?.by ?? "")}.${reason}`;
        }
    }
}


/***/ }),

/***/ 57796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ implementationPart),
/* harmony export */   H: () => (/* binding */ implementationTally)
/* harmony export */ });
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65526);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94770);
/* harmony import */ var _debt_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5259);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82929);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61531);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15535);
// The part of a review or of the summary that says whether a design was built: the gaps, and then every promise in a
// folded table. The line above it, with the count of promises, is the subject's heading.









const MAX_QUOTE = 240;
/** Each reason completes the sentence "A person must decide, because …". */
const WAITS = {
    "no-promises": "the design gave nothing to check",
    unclear: "reading the code did not settle every promise",
    later: "some promises are left for later",
};
function implementationTally({ review, dismissed, due }) {
    if (!review?.listedFrom)
        return due ? "Checking the code" : "The code was not checked";
    const closed = review.promises.filter((promise) => (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isGap */ .NH)(promise) && dismissed.some(({ id }) => id === promise.id));
    return (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .promiseTally */ .Sg)(review.promises) + (closed.length > 0 ? ` (${closed.length} dismissed)` : "");
}
function placeLink(view, commit, { path, line }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`${path.slice(path.lastIndexOf("/") + 1)}:${line}`), (0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .fileUrl */ .i)(view, commit, path, line));
}
function picture({ screen }) {
    return screen?.url ? `!${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(screen.name), screen.url)}` : "";
}
function gapItem(view, commit, promise) {
    const { id, status, text, quote, reason, lookedIn, citations } = promise;
    return [
        `**${status === "missing" ? "Missing" : "Contradicted"}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(text)}** <sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id)}</sub>`,
        `**Design:** ${placeLink(view, commit, promise)} “${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(quote, MAX_QUOTE))}”`,
        ...citations.map((citation) => `**Code:** ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationLink */ .a6)(view, citation)}`),
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(reason),
        lookedIn && `**Looked in:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(lookedIn)}`,
        picture(promise),
    ]
        .filter(Boolean)
        .join("  \n");
}
function promiseTable(view, commit, subject) {
    const rows = (subject.review?.promises ?? []).map((promise) => {
        const isDismissed = (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isGap */ .NH)(promise) && subject.dismissed.some(({ id }) => id === promise.id);
        const places = promise.citations.map((citation) => placeLink(view, citation.commit ?? commit, citation));
        const evidence = promise.status === "met" ? [...places, picture(promise)] : [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(promise.reason), ...places];
        const cells = [
            promise.status + (isDismissed ? ", dismissed" : ""),
            `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(promise.text)} ${placeLink(view, commit, promise)}`,
            evidence.join(" "),
        ];
        return `| ${cells.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn).join(" | ")} |`;
    });
    return rows.length > 0 ? ["| Status | Promise | Evidence |", "|---|---|---|", ...rows].join("\n") : "";
}
function whyUnchecked({ facts }) {
    const verify = (0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(facts.config, "verify");
    if (facts.draft)
        return `The check starts when the draft is marked ready, or on ${verify}.`;
    if (facts.outsider)
        return `On a pull request from a fork or Dependabot, it starts when a maintainer comments ${verify}.`;
    return facts.run.hasModel
        ? `Comment ${verify} to start the check.`
        : "The check needs a model key, and this run had none.";
}
function standing(view, subject) {
    const { round, last, due, problem, waits, isAdvice, findings, approval } = subject;
    const { config } = view.facts;
    const reasons = waits.flatMap((wait) => (wait === "unchecked" ? [] : WAITS[wait]));
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(problem && (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemText */ .f)(problem, config), !round && !due && !problem && whyUnchecked(view), !round &&
        last &&
        `This is the check of ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(last.head.slice(0, 7))}, and the code or the design has changed since.`, !isAdvice &&
        reasons.length > 0 &&
        `A person must decide, because ${reasons.join(", and ")}. ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(config, "approve")} accepts it as it is.`, findings.length > 0 &&
        !approval &&
        `To close a gap, change the code or the design so that they agree, or comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(config, "dismiss ID reason")}.`);
}
/** `limit` falls as space gets short. The table goes first, since the gaps are what a person must read. */
function implementationPart(view, subject, limit) {
    const { review, last, approval, findings } = subject;
    if (!review || !last)
        return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(standing(view, subject));
    const { promises, unmentioned, notes } = review;
    const gaps = promises.filter((promise) => findings.some(({ id }) => id === promise.id));
    const extras = unmentioned.map(({ text, citations }) => [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(text), ...citations.map((citation) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationLink */ .a6)(view, citation))].join(" "));
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(gaps.map((gap) => gapItem(view, last.head, gap)), limit, "1."), approval && (0,_debt_js__WEBPACK_IMPORTED_MODULE_8__/* .debtText */ .X)(approval.by, findings.slice(0, limit)).trim(), standing(view, subject), (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)(`Not in the design (${extras.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(extras, limit)), limit >= promises.length && (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)(`All promises (${promises.length})`, promiseTable(view, last.head, subject)), notes.length > 0 && `<sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(notes.join(" "))}</sub>`);
}


/***/ }),

/***/ 17468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ previewPart)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _gate_previews_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82076);
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28910);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65526);
/* harmony import */ var _panel_section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40244);
/* harmony import */ var _debt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5259);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61531);








/** When lists are limited to fewer items than this, space is too short for pictures and the fix plan. */
const ROOM_FOR_DETAIL = 10;
/**
 * A preview's section of the summary or of a review. `limit` falls as space gets short, and at 0 the report itself is
 * left out.
 */
function previewPart({ facts }, { problem, review, seen, state, approval, findings }, limit) {
    const isOlder = seen !== undefined && seen.version !== facts.head;
    const stays = state === "needs_revision" ? " Its blockers stay until a newer preview, or a person, clears them." : "";
    // Blockers that a person has accepted are listed as debt, so the report does not mark them as blocking.
    const shown = review && approval ? { ...review, findings: findings.map((each) => ({ ...each, blocking: false })) } : review;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(approval && (0,_debt_js__WEBPACK_IMPORTED_MODULE_6__/* .debtText */ .X)(approval.by, (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings).slice(0, limit)).trim(), problem && (0,_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .problemText */ .f)(problem, facts.config), isOlder &&
        `This is the review of ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(seen.version.slice(0, 7))}, the last commit whose preview was reviewed.${stays}`, limit > 0 &&
        shown &&
        seen &&
        (0,_panel_section_js__WEBPACK_IMPORTED_MODULE_3__/* .previewSection */ ._)(shown, {
            // While a newer round is awaited, the report speaks only for the round that it shows.
            state: (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnderWay */ .gn)(state) ? (0,_gate_previews_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .previewVerdict */ .UR)(seen, facts.config.preview, findings).state : state,
            imageUrls: seen.images,
            reportUrl: seen.reportUrl,
            compact: limit < ROOM_FOR_DETAIL,
        }));
}


/***/ }),

/***/ 61531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ problemText)
/* harmony export */ });
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51114);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);




const MAX_SENTENCE = 1500;
/**
 * Writes the problem, cause and fix as one paragraph, with secrets masked. Given a config, it spells the commands in
 * the fix as that repository must type them.
 */
function problemText({ problem, cause, fix }, config) {
    const safe = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(text), MAX_SENTENCE));
    const spelt = config?.commands.prefixOnly ? fix.replace(/`\/(?!design-gate)(?=[a-z]+[ `])/g, `\`/${_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .PREFIX */ .H3} `) : fix;
    return `**${safe(problem)}** ${safe(cause)} ${safe(spelt)}`;
}


/***/ }),

/***/ 13662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hn: () => (/* binding */ findingOfThread),
  Vh: () => (/* binding */ roundReview),
  DA: () => (/* binding */ threadMarker)
});

// EXTERNAL MODULE: ./lib/findings/blockers.js
var findings_blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/gate/records.js
var records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/panel/section.js
var section = __webpack_require__(40244);
;// CONCATENATED MODULE: ./lib/report/panel/trace.js
// Guesses which added line of a pull request draws the element that a finding is about, so that the finding can be an
// inline comment. Each line is scored by the element's tag, id, class and text. A wrong line misleads, so a weak or
// tied best score gives no line at all.

const UI_FILE = /\.(html?|[jt]sx?|vue|svelte|astro|mdx?|erb|h?eex|haml|slim|pug|php|twig|njk|liquid|hbs|ejs|jinja2?|tmpl|gohtml|templ|cshtml|razor|s?css|sass|less)$/i;
const STYLE_FILE = /\.(s?css|sass|less)$/i;
const NOT_SOURCE = /(^|\/)(__tests__|tests?|e2e|node_modules)\/|\.(test|spec|stories|min)\./i;
/** Longer lines are minified or generated. */
const MAX_LINE = 2000;
/** An id or a long text reaches this score alone. A class or a short text needs one more clue, such as the tag. */
const MIN_SCORE = 3;
/** The lines that a unified diff adds, with their numbers in the new file. */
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
function escapeRegExp(text) {
    return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
/** The patterns that the element's line of source would match, each with what it adds to the line's score. */
function patternsOf(selector, text, path) {
    const step = selector.split(/ >+ /).at(-1) ?? "";
    const [, tag, prefix, name] = /^([a-z][\w-]*)?(?:([#.])([\w-]+))?/i.exec(step) ?? [];
    if (STYLE_FILE.test(path))
        return name ? [[new RegExp(`[${prefix}]${name}(?![\\w-])[^;]*[{,]`), MIN_SCORE]] : [];
    const patterns = [];
    if (tag)
        patterns.push([new RegExp(`<${tag}(?![\\w-])`, "i"), 1]);
    if (prefix === "#")
        patterns.push([new RegExp(`\\bid=\\{?["'\`]?${name}(?![\\w-])`), 5]);
    if (prefix === ".")
        patterns.push([new RegExp(`class\\w*=.*(?<![\\w-])${name}(?![\\w-])`, "i"), 2.5]);
    const words = escapeRegExp(text.replace(/…$/, "").trim()).replace(/\s+/g, "\\s+");
    // A word or two could be anything in code, so a short text counts only as the whole of a text node or a string.
    if (text.length >= 16)
        patterns.push([new RegExp(words, "i"), 4]);
    else if (text.length >= 2)
        patterns.push([new RegExp(`(^|[>"'\`])\\s*${words}\\s*($|[<"'\`])`), 2.5]);
    return patterns;
}
/** The added line that most likely draws a finding's element, or undefined when none stands out. */
function traceToLine(finding, review, files) {
    const [place] = (0,findings_finding/* pageLocations */.gm)(finding);
    if (!place || finding.existing)
        return undefined;
    const [best, next] = files
        .filter(({ path }) => UI_FILE.test(path) && !NOT_SOURCE.test(path))
        .flatMap(({ path, patch = "" }) => {
        const patterns = patternsOf(place.selector, review.elementTexts?.[finding.id] ?? "", path);
        const bonus = path === finding.fileHint ? 1 : 0;
        return addedLines(path, patch).map(({ line, text }) => {
            const score = patterns.reduce((sum, [pattern, weight]) => sum + (pattern.test(text) ? weight : 0), bonus);
            return { path, line, score };
        });
    })
        .filter(({ score }) => score >= MIN_SCORE)
        .sort((a, b) => b.score - a.score);
    return best && best.score !== next?.score ? { path: best.path, line: best.line } : undefined;
}

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 1 modules
var pull_request_document = __webpack_require__(38896);
// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/implementation.js
var implementation = __webpack_require__(57796);
// EXTERNAL MODULE: ./lib/report/pull-request/preview.js
var preview = __webpack_require__(17468);
// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 2 modules
var summary = __webpack_require__(73878);
;// CONCATENATED MODULE: ./lib/report/pull-request/review.js
// The review that the gate posts after a round. Only new findings are announced, as inline comments where the diff has
// a line for them. The summary comment has the full picture.














/** The hidden marker by which a finding's thread is found, so that it can be resolved once the finding is fixed. */
function threadMarker(findingId) {
    return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}
/** Reads the finding's id from the first comment of a thread that the gate opened. */
function findingOfThread(firstComment) {
    return /^<!-- design-gate:finding ([\w.-]+) -->/.exec(firstComment)?.[1];
}
function documentComments(view, finding, canAnchor) {
    const [place] = (0,findings_finding/* lineLocations */.lq)(finding);
    if (!place)
        return [];
    const { path, line, endLine = line } = place;
    // If the diff lacks a part of the range, the comment goes on its first line and suggests no replacement.
    const isWhole = canAnchor(place);
    if (!isWhole && !canAnchor({ path, line }))
        return [];
    const { replacement } = finding;
    const body = (0,layout/* paragraphs */.qN)(threadMarker(finding.id), `**${finding.blocking ? "Blocker" : "Suggestion"}: ${(0,text_escape/* prose */.CS)(finding.title)}**`, ...(0,pull_request_finding/* findingReasons */.Nt)(view, finding), isWhole && replacement !== undefined && (0,text_escape/* isCarriedExactly */.dh)(replacement) && (0,text_escape/* codeBlock */.DV)(replacement, "suggestion"), `<sub>${(0,pull_request_finding/* findingLabels */.Vu)(finding).join(" · ")}</sub>`);
    return [isWhole && endLine > line ? { path, startLine: line, line: endLine, body } : { path, line, body }];
}
function previewComments(finding, subject, files) {
    const place = subject.review && traceToLine(finding, subject.review, files);
    const body = (0,layout/* paragraphs */.qN)(threadMarker(finding.id), (0,section/* previewFinding */.c)(finding, subject.seen?.images[finding.id]));
    return place ? [{ path: place.path, line: place.line, body }] : [];
}
/** The inline comment for a finding, in a list that is empty where no line of the diff can carry it. */
function commentsFor(view, finding, subject, { canAnchor, files }) {
    switch (subject.kind) {
        case "design":
            return documentComments(view, finding, canAnchor);
        case "preview":
            return previewComments(finding, subject, files);
        case "implementation":
            // A gap is mostly about code that is not there, so the gaps stay together in the review's body.
            return [];
    }
}
/** Counts what is open and lists the new findings that have no inline comment. `notes` go between the two. */
function changesText(view, { subject, round, fresh }, inline, limit, notes = "") {
    const blockers = (0,findings_blockers/* blockersOf */.be)(subject.findings).length;
    const fixed = round.review?.fixed.length ?? 0;
    const counts = [(0,counted/* counted */.h)(blockers, "blocker"), (0,counted/* counted */.h)(subject.findings.length - blockers, "suggestion")].join(" and ");
    const changes = [
        fresh.length < subject.findings.length && `${fresh.length} new`,
        fixed > 0 && `${fixed} fixed`,
    ].filter(Boolean);
    const items = (blocking) => fresh
        .filter((finding) => finding.blocking === blocking && !inline.has(finding))
        .map((finding) => (0,pull_request_finding/* findingItem */.dY)(view, round.head, finding));
    return (0,layout/* paragraphs */.qN)(`${counts} open${changes.length > 0 ? ` (${changes.join(", ")})` : ""}. The summary comment says what to do next.`, notes, (0,layout/* listed */.KE)(items(true), limit, "1."), (0,layout/* folded */.TM)(`More suggestions (${items(false).length})`, (0,layout/* listed */.KE)(items(false), limit)));
}
/** Whether a round of a preview shows a change on the screen that the round before it did not. */
function hasNewChange({ facts }, { subject, seq }) {
    const [now, before] = (0,records/* ofType */.gp)(facts.ledger.records, "preview-round")
        .filter((round) => round.subject === subject && round.seq <= seq && round.review)
        .reverse();
    return (now?.review?.changes ?? []).some(({ id }) => !before?.review?.changes?.some((known) => known.id === id));
}
function sectionBody(view, reviewed, inline, limit) {
    const { subject, round, fresh, isFirst } = reviewed;
    switch (subject.kind) {
        case "design": {
            const failed = round.type === "design-round" && (0,pull_request_document/* failures */.e9)(view, round.review);
            return changesText(view, reviewed, inline, limit, (0,layout/* paragraphs */.qN)((0,pull_request_document/* checksOnlyNote */.Q6)(view, subject), failed));
        }
        case "preview": {
            // Every push brings a new preview. When nothing is new, the summary's copy of the full report is enough.
            const hasNews = isFirst || fresh.length > 0 || hasNewChange(view, round) || subject.problem !== undefined;
            return hasNews ? (0,preview/* previewPart */.E)(view, subject, limit) : changesText(view, reviewed, inline, limit);
        }
        case "implementation":
            return isFirst || fresh.length > 0 || subject.problem || round.request
                ? (0,implementation/* implementationPart */.C)(view, subject, limit)
                : "No gap is new. The summary comment has every promise.";
    }
}
function review_section(view, reviewed, inline, limit) {
    const heading = `**Design Gate** · ${(0,summary/* subjectLine */.n)(view, reviewed.subject)}`;
    return (0,layout/* paragraphs */.qN)(heading, sectionBody(view, reviewed, inline, limit));
}
/** The review that announces some rounds. `view` is the pull request with those rounds already counted. */
function roundReview(view, posted, diff, maxBytes, maxInline = view.facts.config.inlineComments) {
    const rounds = (0,records/* roundsIn */.Rh)(posted);
    const earlier = (0,records/* roundsIn */.Rh)(view.facts.ledger.records).filter((round) => !rounds.includes(round));
    const reviewed = rounds.flatMap((round) => {
        const subject = view.gate.subjects.find(({ id }) => id === round.subject);
        // Only the round before counts, because a finding that was fixed and has come back needs a new thread.
        const known = earlier.findLast((other) => other.subject === round.subject && other.review)?.review?.findings;
        const isFresh = ({ id, source }) => !source.startsWith("@") && !known?.some((finding) => finding.id === id);
        return subject ? [{ subject, round, fresh: subject.findings.filter(isFresh), isFirst: !known }] : [];
    });
    // The number of inline comments is limited, so blockers get them first.
    const inline = reviewed
        .flatMap(({ subject, fresh }) => fresh.map((finding) => ({ subject, finding })))
        .sort((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking) || (0,rank/* byRank */.O)(a.finding, b.finding))
        .flatMap(({ subject, finding }) => commentsFor(view, finding, subject, diff).map((comment) => ({ finding, comment })))
        .slice(0, maxInline);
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
/** Formats a cost so that a small one never reads as 0.00. */
function dollars(usd) {
    return usd > 0 && usd < 0.005 ? "under 0.01 USD" : `${usd.toFixed(2)} USD`;
}
/** The tokens, money and time that the pull request has used so far, for the summary's footer. */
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
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/report/typed.js
var typed = __webpack_require__(94770);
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
/**
 * The options while the scope is not confirmed. Trimming comes first if the check named things that nobody asked for.
 */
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
/** Lists what a person can do, with the recommended option first. */
function optionsFor(view, documents) {
    if (view.gate.state === "escalated")
        return afterEscalation(view);
    const { facts } = view;
    const waitsFor = (wait) => documents.some(({ waits }) => waits.includes(wait));
    // An approval is routine when the sign-off is all that the documents wait for.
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
// The parts of the summary that ask a person to decide, when a design awaits approval or has escalated.








/** Each reason completes the sentence "Nothing blocks, but …". */
const WAITS = {
    "no-model": "no reviewer has read it",
    unverified: "a serious finding could not be verified",
    overruled: "the chair set aside a blocker, which a person must confirm",
    question: "a required question is open",
    scope: "its scope is not confirmed",
};
/**
 * Mermaid can load pictures and carry links, which untrusted text may not do here. A diagram that matches is not shown.
 */
const EXTERNAL_CONTENT = /<(?:img|a)\b|\bimg\s*:|url\s*\(|^\s*(?:click|links?)\s|%%\s*\{/im;
function question({ gate }, documents) {
    if (gate.state === "escalated") {
        const rounds = Math.max(...documents.map(({ roundLimit }) => roundLimit));
        return `**What becomes of this design?** Blockers remain after ${(0,counted/* counted */.h)(rounds, "round")}. Pushes are not reviewed until a person decides.`;
    }
    const reasons = [...new Set(documents.flatMap(({ waits }) => waits))].flatMap((wait) => wait === "sign-off" ? [] : WAITS[wait]);
    const standing = reasons.length > 0 ? `Nothing blocks, but ${reasons.join(", and ")}.` : "The reviewers approve.";
    return `**May this design be built?** ${standing}`;
}
function scopeNote({ review, waits }, limit) {
    if (!review?.scope || !waits.includes("scope"))
        return undefined;
    const { answer, reason, unrequested } = review.scope;
    return (0,layout/* paragraphs */.qN)(`Does it hold only what was requested? **${answer === "no" ? "No" : "Unsure"}.** ${(0,text_escape/* prose */.CS)(reason)}`, unrequested.length > 0 && (0,layout/* paragraphs */.qN)("Nobody asked for:", (0,layout/* listed */.KE)(unrequested.map(text_escape/* prose */.CS), limit)));
}
function diagram({ review }) {
    const text = review?.outline?.diagram;
    return text && !EXTERNAL_CONTENT.test(text) ? (0,text_escape/* codeBlock */.DV)(text, "mermaid") : undefined;
}
/** The readiness list. It uses symbols instead of check boxes, which anyone with write permission could tick. */
function readiness({ facts }, documents) {
    const sources = facts.documents.filter(({ id }) => documents.some((subject) => subject.id === id));
    const all = (test) => documents.every(test);
    const names = [...new Set(sources.flatMap(({ sourceName }) => sourceName || []))].map(text_escape/* code */.aY).join(", ");
    const items = [
        [`source named${names && ` (${names})`}`, sources.every(({ hasSource }) => hasSource)],
        ["document saved", sources.every(({ problem }) => !problem)],
        ["reviewed", all(({ round }) => round && round.review.reviewers.length > 0 && !(0,verdict/* hasFailedReviewer */.NA)(round.review))],
        [
            "blockers closed",
            all(({ findings }) => (0,blockers/* blockersOf */.be)(findings).length === 0 && !findings.some(blockers/* isUnverifiedBlocker */.wn)),
        ],
        ["questions answered", all(({ review }) => !review?.questions.some(({ required }) => required))],
        ["scope confirmed", all(({ review }) => review?.scope?.answer === "yes")],
        ["signed off", all(({ approval }) => approval !== undefined)],
    ];
    return `**Readiness:** ${items.map(([name, isDone]) => `${isDone ? "✅" : "⬜"} ${name}`).join(" · ")}`;
}
/** The top and the end of a summary on which a person must decide, or undefined when there is nothing to decide. */
function decisionOf(view, limit) {
    const { state } = view.gate;
    const documents = (0,gate/* documentsOf */.uo)(view.gate).filter((subject) => subject.state === state);
    if ((state !== "awaiting_approval" && state !== "escalated") || documents.length === 0)
        return undefined;
    const options = optionsFor(view, documents);
    const commands = options.map(({ name, command }) => `- **${name}**: ${(0,typed/* typed */.n)(view.facts.config, command)}`);
    return {
        top: (0,layout/* paragraphs */.qN)(question(view, documents), ...documents.map((subject) => scopeNote(subject, limit)), ...documents.slice(0, Math.min(limit, 3)).map(diagram), ...options.map(({ name, consequence }, at) => (0,layout/* folded */.TM)(at === 0 ? `${name} (recommended)` : name, consequence, at === 0)), readiness(view, documents)),
        commands: (0,layout/* paragraphs */.qN)("#### To decide, comment", commands.join("\n")),
    };
}

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 1 modules
var pull_request_document = __webpack_require__(38896);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
// EXTERNAL MODULE: ./lib/report/pull-request/implementation.js
var implementation = __webpack_require__(57796);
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
    return `${verb} by ${(0,text_escape/* code */.aY)(by)}${text === "" ? "." : `: ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)(text, 500))}`}`;
}
/** Where a subject's name links to, and its round, for a kind that has a limit on rounds. */
function headingParts(view, subject) {
    switch (subject.kind) {
        case "design":
            return {
                url: (0,pull_request_view/* fileUrl */.i)(view, view.facts.head, subject.name),
                round: (subject.review || subject.due) && `round ${subject.roundNumber} of ${subject.roundLimit}`,
            };
        case "preview":
            return { url: subject.url ?? "" };
        case "implementation":
            return { url: (0,pull_request_view/* fileUrl */.i)(view, view.facts.head, subject.name) };
    }
}
/** A subject's name, state and round, as one line of Markdown. */
function subjectLine(view, subject) {
    const { url, round } = headingParts(view, subject);
    const name = (0,text_escape/* link */.nf)((0,text_escape/* code */.aY)(subject.name), url);
    if (subject.kind === "implementation") {
        const standing = subject.isAdvice ? "advice" : headline/* STATE_NAMES */.pk[subject.state].toLowerCase();
        return `${(0,implementation/* implementationTally */.H)(subject)} · ${name} · ${(0,next_step/* isOnHold */.$l)(subject, view.gate) ? "on hold" : standing}`;
    }
    if ((0,next_step/* isOnHold */.$l)(subject, view.gate))
        return `${name} · on hold`;
    if (subject.state === "not_applicable")
        return `${name} · not reviewed`;
    return [name, headline/* STATE_NAMES */.pk[subject.state].toLowerCase(), round].filter(Boolean).join(" · ");
}
function subjectBody(view, subject, limit) {
    switch (subject.kind) {
        case "design":
            return (0,pull_request_document/* documentSection */.rC)(view, subject, limit);
        case "preview":
            return (0,preview/* previewPart */.E)(view, subject, limit);
        case "implementation":
            return (0,implementation/* implementationPart */.C)(view, subject, limit);
    }
}
function subjectSection(view, subject, limit) {
    return (0,layout/* paragraphs */.qN)(`### ${subjectLine(view, subject)}`, subject.approval && rulingLine(subject.state === "overridden" ? "Overridden" : "Signed off", subject.approval), subjectBody(view, subject, limit));
}
function layoutsNote(ids = []) {
    const setting = (0,text_escape/* code */.aY)(`design.layouts: [${ids.join(", ")}]`);
    return (ids.length > 0 &&
        `This pull request holds files of a spec tool. To have each spec reviewed as one design, set ${setting} in the config on the default branch.`);
}
/** The summary of the whole pull request. It serves as the comment, the check's text and the job summary. */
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
        return (0,layout/* paragraphs */.qN)((0,headline/* isAdviceAlone */.kv)(gate) ? headline/* ADVICE_HEADING */.UT : (0,headline/* heading */.R_)(gate.state), decision?.top ?? (0,headline/* nextAction */.Gj)(view), !facts.config.enforce && "`enforce` is off, so the check passes whatever the verdict.", layoutsNote(facts.unsetLayouts), ...gate.problems.map((problem) => (0,pull_request_problem/* problemText */.f)(problem, facts.config)), gate.problems.length > 0 && gate.problemsOverride && rulingLine("Overridden", gate.problemsOverride), ...gate.subjects.map((subject) => subjectSection(view, subject, limit)), decision?.commands, (gate.state !== "not_applicable" || (0,headline/* isAdviceAlone */.kv)(gate)) && `<sub>${footer.join(" · ")}</sub>`);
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
    // A rendered Markdown file has no line anchors, so a link to a line asks for the plain view.
    return line === undefined ? address : `${address}?plain=1#L${line}`;
}


/***/ }),

/***/ 94770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ typed)
/* harmony export */ });
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51114);

/** Returns a Markdown code span that shows a command the way people must type it in this repository. */
function typed(config, command) {
    return config.commands.prefixOnly ? `\`/${_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .PREFIX */ .H3} ${command}\`` : `\`/${command}\``;
}


/***/ })

};
