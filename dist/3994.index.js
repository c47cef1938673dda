export const id = 3994;
export const ids = [3994];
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
/* harmony export */   V: () => (/* binding */ isReason),
/* harmony export */   X: () => (/* binding */ dismiss)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47615);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15528);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51114);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66875);
// `/dismiss` closes one finding, and needs a reason. The record holds the whole finding, so that a later round can
// recognise it. Dismissing a blocker is an override, and is open to the same people. With `--always`, it also asks for
// a rule against the finding.





/** No other bot takes a finding's id, so a label such as "false-positive" is a reason here. */
function isReason(text) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(text.replace(/(?<=\p{L})[-_/](?=\p{L})/gu, " ")) === "reason";
}
const dismiss = {
    name: "dismiss",
    usage: "ID reason",
    meaning: "Close one finding, for later rounds too. In the finding's own thread, leave the id out. With `--always`, also commit a rule against it to the rulings file.",
    rule(situation) {
        const { gate, finding: ofThread } = situation;
        const { text, always } = (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAlways */ .A6)(situation.text);
        const [word, rest] = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .idAndRest */ .Xi)(text);
        const [id, reason] = ofThread && !(0,_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .isIdShaped */ .f_)(word) ? [ofThread, text] : [word, rest];
        const needsReason = { reply: { kind: "dismiss.needs-reason", isInThread: id === ofThread } };
        if (reason === "")
            return needsReason;
        for (const subject of gate.subjects) {
            // A finding that was dismissed before can still be made into a rule.
            const named = [...subject.findings, ...(always ? subject.dismissed : [])];
            const finding = named.find((each) => each.id.toLowerCase() === id.toLowerCase());
            if (!finding)
                continue;
            const isBlocker = finding.blocking || (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnverifiedBlocker */ .wn)(finding);
            if (isBlocker && !(0,_authority_js__WEBPACK_IMPORTED_MODULE_4__/* .mayOverride */ .U_)(situation))
                return { reply: { kind: "own-blockers" } };
            if (!isReason(reason))
                return needsReason;
            const tooLong = always && (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthRefusal */ .pn)(reason);
            if (tooLong)
                return { reply: tooLong };
            const made = always ? (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleFor */ .sG)(subject, finding, reason) : undefined;
            const [teamRule, noRule] = typeof made === "string" ? [undefined, made] : [made, undefined];
            return {
                reply: { kind: "dismiss.done", id: finding.id, title: finding.title, noRule },
                effect: subject.findings.includes(finding) ? { type: "dismiss", subject: subject.id, finding } : undefined,
                text: id === word ? text : `${id} ${reason}`,
                teamRule,
            };
        }
        return { reply: { kind: id === ofThread ? "dismiss.closed" : "dismiss.unknown-finding", id } };
    },
};


/***/ }),

/***/ 15528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ withoutAlways),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   pn: () => (/* binding */ lengthRefusal),
/* harmony export */   sG: () => (/* binding */ ruleFor)
/* harmony export */ });
/* harmony import */ var _rulings_compose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6374);
/* harmony import */ var _rulings_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35222);
// `/remember` and `/dismiss --always` ask for a rule in the rulings file. The rule goes onto the pull request's branch,
// and counts only once it is merged, so neither command lets anything pass that `/dismiss` alone would not.


/** Phones turn the two hyphens into a dash. The flag stands apart, so "fine—always was" does not hold it. */
const ALWAYS = /(?<=^|\s)[-‐–—−]{1,2}always[.,:;!]?(?:\s+|$)/giu;
/** Takes the `--always` flag out of a command's text, wherever it stands. */
function withoutAlways(typed) {
    const text = typed.replace(ALWAYS, "");
    return { text: text.trim(), always: text !== typed };
}
function lengthRefusal({ length }) {
    return length > _rulings_compose_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_RULE_TEXT */ .eB ? { kind: "remember.too-long", length } : undefined;
}
/** Makes the rule for a dismissed finding, or says why there can be none. */
function ruleFor(subject, finding, reason) {
    if (subject.kind === "implementation")
        return "promise";
    if (finding.source.startsWith("@"))
        return "guidance";
    return (0,_rulings_compose_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleFromFinding */ .a6)(finding, reason) ?? "too-many-places";
}
/** One word is no rule, except in a script that puts no spaces between its words. */
function isSentence(text) {
    return text.split(" ").filter(_rulings_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9).length > 1 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{3}/u.test(text);
}
const remember = {
    name: "remember",
    usage: "TEXT",
    meaning: "Commit a rule to the rulings file. Reviewers follow it on every pull request once this one is merged.",
    multiline: true,
    rule({ text }) {
        const rule = (0,_rulings_compose_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleFromText */ .E3)(withoutAlways(text).text);
        if (!isSentence(rule.text))
            return { reply: { kind: "remember.needs-text" } };
        const refusal = lengthRefusal(rule.text);
        return refusal ? { reply: refusal } : { reply: { kind: "remember.accepted" }, teamRule: rule };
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
    const isBlocked = same !== undefined && same.seen?.version === same.version && (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_1__/* .blockersOf */ .be)(same.findings).length > 0;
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
    const teamRules = [];
    const replies = invocation.calls.slice(0, MAX_CALLS).map((call, index) => {
        const facts = { ...before, ledger: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .withRecords */ .lm)(before.ledger, (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .stamp */ .iE)(before.ledger, records, 0)) };
        const text = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(call.text);
        const { reply, effect, teamRule, text: kept = text, } = ruleOnCall(call, {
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
        if (teamRule)
            teamRules.push(teamRule);
        return { command: call.command, reply };
    });
    return {
        records,
        teamRules,
        reply: { login: actor.login, replies, isTruncated: invocation.calls.length > MAX_CALLS },
    };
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

/***/ 94898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ MAX_ANSWERS_PER_PULL),
/* harmony export */   JN: () => (/* binding */ MAX_ANSWERS_PER_FINDING),
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   ly: () => (/* binding */ disputesOf)
/* harmony export */ });
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48141);
// Decides which of people's remarks on findings get an answer, and whether a model gives it. All the open remarks on one
// finding share one answer. A model's answers are bounded by count and by the budget, and where it cannot answer, the
// gate says why once and is then quiet.

const MAX_ANSWERS_PER_FINDING = 3;
const MAX_ANSWERS_PER_PULL = 20;
/** A text that has had no round shows no findings, but those of the last round are neither fixed nor dismissed. */
function standingFindings(subject) {
    if (subject.kind !== "design" || subject.review)
        return subject.findings;
    const last = subject.rounds.at(-1)?.review.findings ?? [];
    return last.filter(({ id }) => !subject.dismissed.some((closed) => closed.id === id));
}
function findOpen({ subjects }, id) {
    return subjects
        .flatMap((subject) => standingFindings(subject).map((finding) => ({ subject, finding })))
        .find(({ finding }) => finding.id === id);
}
/** Every answer for which a model was called counts, so that a model that keeps failing is not called for ever. */
function isAtLimit(responses, id) {
    const asked = responses.filter(({ withModel }) => withModel);
    const onFinding = asked.filter(({ finding }) => finding === id);
    return asked.length >= MAX_ANSWERS_PER_PULL || onFinding.length >= MAX_ANSWERS_PER_FINDING;
}
function obstacleTo(open, facts, gate) {
    if (!open)
        return "closed";
    if (gate.shelved)
        return "shelved";
    if (!facts.run.hasModel)
        return "no-model";
    if (isAtLimit((0,_records_js__WEBPACK_IMPORTED_MODULE_0__/* .ofType */ .gp)(facts.ledger.records, "response"), open.finding.id))
        return "limit";
    if (gate.budgetLeft <= 0)
        return "budget";
    return open.subject.findings.includes(open.finding) ? undefined : "unreviewed";
}
/** A reply on a closed finding is people's own business, and nobody needs to hear of the same obstacle twice running. */
function isWorthAnswering({ remarks, obstacle, earlier }) {
    if (!obstacle || remarks.some(({ isCommand }) => isCommand))
        return true;
    return obstacle !== "closed" && earlier.at(-1)?.outcome !== obstacle;
}
function isAnswered({ ledger }, { key, finding }) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_0__/* .ofType */ .gp)(ledger.records, "response").some((response) => response.finding === finding && response.to.some((remark) => remark.key === key));
}
/** Lists the answers that are due. */
function disputesOf(facts, gate) {
    const { records } = facts.ledger;
    const commands = (0,_records_js__WEBPACK_IMPORTED_MODULE_0__/* .ofType */ .gp)(records, "dispute").flatMap(({ key, by, text, findings }) => findings.map((finding) => ({ key, finding, by, text, isCommand: true })));
    const unanswered = [...commands, ...(facts.remarks ?? [])].filter((remark) => !isAnswered(facts, remark));
    return [...new Set(unanswered.map(({ finding }) => finding))]
        .map((id) => {
        const remarks = unanswered.filter(({ finding }) => finding === id);
        const open = findOpen(gate, id);
        return {
            // A reply that arrives while another run answers must not start a second answer, so only the first names it.
            key: `response:${id}:${remarks[0]?.key}`,
            id,
            open,
            remarks,
            earlier: (0,_records_js__WEBPACK_IMPORTED_MODULE_0__/* .ofType */ .gp)(records, "response").filter(({ finding }) => finding === id),
            obstacle: obstacleTo(open, facts, gate),
        };
    })
        .filter(isWorthAnswering);
}


/***/ }),

/***/ 47873:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ foldDocument),
  w: () => (/* binding */ hasSameBase)
});

// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/gate/commands/authority.js
var authority = __webpack_require__(47615);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/interview.js
var interview = __webpack_require__(69672);
// EXTERNAL MODULE: ./lib/gate/records.js
var records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/gate/withdrawals.js
var withdrawals = __webpack_require__(2571);
// EXTERNAL MODULE: ./lib/gate/documents/guidance.js
var documents_guidance = __webpack_require__(77810);
;// CONCATENATED MODULE: ./lib/gate/documents/housekeeping.js
// Housekeeping is a change that leaves a document's meaning as it was. It is no round: it uses none up, and the verdict
// and the approval stay. It leaves a record only to announce what a measured check has newly found, and that record
// decides nothing, since the facts always hold the present result of the checks.


function withoutAnnouncements(history) {
    const counts = (record) => !(record.type === "design-round" && record.housekeeping);
    return { ...history, all: history.all.filter(counts), trusted: history.trusted.filter(counts) };
}
/** Returns a round as it stands after any housekeeping: its findings are at the path and the lines of the head. */
function afterHousekeeping(round, { path, housekeeping }, head) {
    if (!round || !housekeeping || (housekeeping.round !== round.key && !round.housekeeping))
        return round;
    return { ...round, head, path, review: housekeeping.review };
}
function isAnnouncementOf(version) {
    return (round) => round.housekeeping === true && round.version === version;
}
/** Lists the findings that the measured checks have found since `round`, or since the base if there is no round. */
function foundSince(round, { housekeeping }) {
    if (!housekeeping || housekeeping.round !== round?.key)
        return [];
    return housekeeping.review.findings.filter(({ id }) => !round?.review.findings.some((known) => known.id === id));
}
/** An override covers a blocker that a check found after the round only if the person accepted that blocker too. */
function covers({ overridden }, subject, found) {
    const accepted = overridden.flatMap((each) => (each.subject === subject ? each.accepted : []));
    return (0,blockers/* blockersOf */.be)(found).every(({ id }) => accepted.some((blocker) => blocker.id === id));
}
/** Makes a post due if some of the findings have had none, unless a real round is due anyway. */
function announcing(subject, found) {
    const { id, version, rounds, due } = subject;
    const posted = rounds.filter(isAnnouncementOf(version));
    const isPosted = (finding) => posted.some(({ review }) => review.findings.some((each) => each.id === finding.id));
    const isOpen = (finding) => subject.findings.some((open) => open.id === finding.id);
    const fresh = found.filter((finding) => isOpen(finding) && !isPosted(finding)).map((finding) => finding.id);
    if (due || subject.state === "reviewing" || fresh.length === 0)
        return subject;
    return { ...subject, due: { key: `round:${(0,hash/* hashOf */.q)(id, version, fresh)}`, withModel: false, isHousekeeping: true } };
}

// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
;// CONCATENATED MODULE: ./lib/gate/documents/round-count.js

/** Counts a document's rounds. The count never starts again, so that a round's number names one review. */
function countRounds(id, history, maxRounds, openBlockers) {
    const count = { done: 0, limit: maxRounds, latest: { number: 1, limit: maxRounds } };
    for (const record of history.all) {
        if (record.type === "iterate" && record.renewed.includes(id))
            count.limit = count.done + maxRounds;
        if (record.type !== "design-round" || record.subject !== id)
            continue;
        count.latest = { number: count.done + 1, limit: Math.max(count.limit, count.done + 1) };
        // An unfinished round does not count against the author, and nor do the measured checks of a draft pull request.
        if ((0,verdict/* hasFailedReviewer */.NA)(record.review) || (record.draft && !record.withModel))
            continue;
        const blockers = openBlockers(record);
        // A round with no model only carries the reviewers' blockers along: nobody has judged the new text.
        if (!record.withModel && blockers.length > 0 && blockers.every(({ basis }) => basis === "judged"))
            continue;
        count.done++;
        if (blockers.length === 0)
            count.limit = count.done + maxRounds;
    }
    return count;
}

;// CONCATENATED MODULE: ./lib/gate/documents/sign-off.js

/**
 * Finds the sign-off that covers this round. A routine sign-off, which only the mode asks for, holds for any round of
 * its version, provided that the reviewers had read that version. If the round left a doubt for a person to settle, the
 * sign-off must have come after the round.
 */
function signOffOf(history, round, isRoutine) {
    const firstRead = (0,records/* ofType */.gp)(history.all, "design-round").find(({ subject, version, withModel }) => subject === round.subject && version === round.version && withModel);
    // A round with no `base` is from a release in which any sign-off counted, and it keeps that sign-off.
    const since = isRoutine ? (firstRead?.base === undefined ? 0 : firstRead.seq) : round.seq;
    return history.approvals.findLast(({ signedOff, overridden, seq }) => ((0,records/* binds */.fO)(signedOff, round.subject, round.version) && seq > since) ||
        ((0,records/* binds */.fO)(overridden, round.subject, round.version) && (isRoutine || seq > since)));
}
/** Leaves out the approvals that were given while the document was a change from another text. */
function onSameBase(history, { id, base = "" }) {
    return { ...history, approvals: history.approvals.filter(({ bases }) => (bases?.[id] ?? base) === base) };
}

;// CONCATENATED MODULE: ./lib/gate/documents/fold.js













/**
 * Whether a round reviewed the document as a change from the text that it is a change from now. A round that does not
 * name its base is taken to have, unless the pull request has been given another base branch since.
 */
function hasSameBase(round, { base = "" }, facts) {
    if (round.base !== undefined)
        return round.base === base;
    return base === "" || (facts.retargetedAt ?? "") <= (facts.ledger.postedAt.get(round.key) ?? "");
}
/**
 * Whether to repeat the current round without being asked. That happens when it ran with no model and this run has one,
 * or when a reviewer failed and this push or re-run has not tried yet.
 */
function isWorthRepeating(round, rounds, facts, history) {
    if (!(0,gate_history/* mayUseModelUnasked */.px)(facts) || history.budgetLeft <= 0)
        return false;
    if (!round.withModel)
        return true;
    const isTried = rounds.some(({ version, attempt }) => version === round.version && attempt === facts.run.attempt);
    return (0,verdict/* hasFailedReviewer */.NA)(round.review) && !isTried;
}
/** Lists the questions that fixes have asked about findings that are still open. */
function fixQuestions(history, subject, open) {
    const asked = (0,records/* ofType */.gp)(history.all, "fix").flatMap((fix) => (fix.subject === subject ? fix.questions : []));
    return [...new Map(asked.map((question) => [question.id, question])).values()]
        .filter(({ finding }) => open.some(({ id }) => id === finding))
        .map(({ id, text }) => ({ id, source: "fix", text, required: false }));
}
function foldDocument(document, facts, whole) {
    const history = withoutAnnouncements(onSameBase(whole, document));
    const { id, version, setup } = document;
    const stored = (0,records/* ofType */.gp)(history.trusted, "design-round").findLast((each) => each.subject === id && each.version === version && each.setup === setup && hasSameBase(each, document, facts));
    const posted = (0,records/* ofType */.gp)(whole.all, "design-round").filter(({ subject }) => subject === id);
    const subject = foldRounds(document, facts, history, { stored, posted });
    return (0,gate_history/* holdOf */.nv)(facts, history, id, version) ? subject : announcing(subject, foundSince(stored, document));
}
/** `stored` is the round of the present version, as it was recorded. `posted` also has the announcements of housekeeping. */
function foldRounds(document, facts, history, { stored, posted }) {
    const { id, version, setup, housekeeping } = document;
    const rounds = posted.filter((each) => !each.housekeeping);
    const isMerged = housekeeping !== undefined && housekeeping.round === undefined && !stored;
    const round = afterHousekeeping(isMerged ? posted.findLast(isAnnouncementOf(version)) : stored, document, facts.head);
    const dismissed = (0,gate_history/* dismissedIn */.ZM)(history, id);
    const isOpen = (finding) => !dismissed.some((closed) => closed.id === finding.id);
    const guidance = (0,documents_guidance/* openGuidance */.hR)(document, history.all, facts.documents).filter(isOpen);
    const afterRulings = (each) => {
        const review = (0,silence/* withRules */.O2)(each.review, facts.teamRules, dismissed);
        return {
            ...review,
            findings: [...guidance, ...review.findings],
            questions: [...review.questions, ...fixQuestions(history, id, review.findings)].filter((question) => !(0,interview/* answerTo */.oy)(history.trusted, question)),
        };
    };
    // Rounds count as they ended, whatever the team's rules are now. Merging a rule must not lift an escalation and so
    // start a round.
    const count = countRounds(id, history, facts.config.design.maxRounds, ({ review }) => (0,blockers/* blockersOf */.be)(review.findings).filter(isOpen));
    const isEscalated = count.done >= count.limit;
    const lastOverride = (0,gate_history/* overrideOf */.Oe)(history, id, version);
    const found = (0,silence/* withRules */.O2)({ findings: foundSince(stored, document) }, facts.teamRules, dismissed).findings;
    const open = round ? afterRulings(round).findings : [];
    const isCovered = lastOverride && covers(lastOverride, id, found) && !(0,gate_history/* hasReopened */.lr)(lastOverride, id, open);
    const override = isCovered ? lastOverride : undefined;
    // An escalated or overridden version gets no round of its own, so the last round's findings stay on show.
    const shown = isMerged ? housekeeping : (round ?? (isEscalated || override ? rounds.at(-1) : undefined));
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
        housekeeping: isMerged || round !== stored ? { reviewed: stored?.head } : undefined,
        rounds: posted,
        roundNumber: count.latest.number,
        roundLimit: count.latest.limit,
        waits: [],
        guidance,
        guidedHere: (0,documents_guidance/* guidanceGivenOn */.nz)(document, history.all),
        dismissed,
        withdrawn: (0,withdrawals/* withdrawalsOf */.E)(history, id),
    };
    const reviewing = (withModel, request) => ({
        ...subject,
        state: "reviewing",
        roundNumber: count.done + 1,
        roundLimit: Math.max(count.limit, count.done + 1),
        // A run with no model leaves a model's round alone.
        due: round?.withModel && !withModel
            ? undefined
            : {
                key: `round:${(0,hash/* hashOf */.q)(id, version, setup, document.base, withModel, request?.key, rounds.length)}`,
                withModel,
                request,
            },
    });
    const overridden = override && { ...subject, state: "overridden", approval: override };
    // The first rule that applies decides the state. A person's request comes first, because it lifts every hold.
    if (document.problem)
        return overridden ?? { ...subject, problem: document.problem };
    const request = (0,gate_history/* openRequest */.Gh)(history, id, rounds);
    if (request)
        return reviewing(facts.run.hasModel, request);
    const hold = (0,gate_history/* holdOf */.nv)(facts, history, id, version);
    // Housekeeping on a merged document needs no reviewer and no sign-off. Only a measured blocker can hold it.
    if (isMerged && !hold)
        return (0,blockers/* blockersOf */.be)(subject.findings).length > 0
            ? (overridden ?? { ...subject, state: "needs_revision" })
            : { ...subject, state: "approved" };
    if (!round || !review || isMerged) {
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
    if (subject.withdrawn.some(({ isPending }) => isPending))
        return { ...subject, state: "awaiting_approval", waits: [...new Set(["overruled", ...waits])] };
    const approval = signOffOf(history, round, waits.every((wait) => wait === "sign-off"));
    // An author who needs a second person can pass their own text only as an admin, and that must show as an override.
    const isOwn = approval && (0,authority/* needsSecondPerson */.lr)({ actor: { login: approval.by }, facts });
    if (approval)
        return { ...subject, state: isOwn ? "overridden" : "approved", approval };
    // An answer to a required question does not pass the document. Either the reviewers read it in a new round, which
    // only an answer from someone with write access may start, or a person signs off.
    const answers = waits.includes("question") ? [] : (0,interview/* requiredAnswers */.VZ)(history.trusted, round);
    if (answers.length > 0) {
        const mayReviewAgain = !hold && facts.run.hasModel && history.budgetLeft > 0;
        if (mayReviewAgain && answers.every(({ byWriter, seq }) => byWriter && seq > round.seq))
            return reviewing(true);
        return { ...subject, state: "awaiting_approval", waits: [...new Set([...waits, "sign-off"])] };
    }
    // A round with blockers skips the scope check. If the last of them has been dismissed, that check is due. It is a
    // single model call, so the state stays as it is and a person may sign off without waiting.
    // Nobody on this pull request asked for a rule to be merged, so a blocker that was silenced starts no such call.
    const cleared = round.review.findings.filter(blockers/* holdsApproval */.Ui);
    const needsScopeCheck = waits.includes("scope") && !review.scope && cleared.length > 0 && !cleared.some(isOpen);
    const mayAsk = (0,gate_history/* mayUseModelUnasked */.px)(facts) && !hold && history.budgetLeft > 0;
    return { ...subject, state, waits, due: needsScopeCheck && mayAsk ? reviewing(true).due : undefined };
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
/** A change of the rules on the default branch reaches every open pull request, and must spend money on none. */
function haveRulesChanged({ round, review, findings }) {
    const overlap = (some = [], others = []) => some.some(({ id }) => others.some((other) => other.id === id));
    return overlap(round?.review.silenced, findings) || overlap(round?.review.findings, review?.silenced);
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
        ["rules", haveRulesChanged(subject)],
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

// EXTERNAL MODULE: ./lib/gate/documents/fold.js + 3 modules
var fold = __webpack_require__(47873);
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
    const screens = screensOf(previews, (0,gate/* previewVersion */.zR)(facts));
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
    const heads = [facts.head, ...(facts.sameHeads ?? [])];
    // A lost record may have been the only trace of a subject, so the loss itself must hold the gate.
    const gap = (0,gate_records/* ofType */.gp)(history.all, "gap").at(-1);
    // A later round, a request for one, or an override repairs the loss. An override of this head's problems does not:
    // the loss stays listed, so that the gate says `overridden` instead of hiding that anything happened.
    const isLossRepaired = (0,gate_records/* roundsIn */.Rh)(history.trusted).length > 0 ||
        (0,gate_records/* ofType */.gp)(history.trusted, "review", "iterate").length > 0 ||
        history.approvals.some((ruling) => ruling.overridden.length > 0 || (ruling.overridesProblems && !heads.includes(ruling.head)));
    const isLossOpen = facts.ledger.damage || (gap !== undefined && !isLossRepaired);
    const problems = isLossOpen && subjects.every(gate/* isAdvice */.nb) ? [...facts.problems, gate_history/* RECORDS_LOST */.Gw] : facts.problems;
    const problemsOverride = history.approvals.findLast((ruling) => ruling.overridesProblems && heads.includes(ruling.head));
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
/* harmony export */   uo: () => (/* binding */ documentsOf),
/* harmony export */   zR: () => (/* binding */ previewVersion)
/* harmony export */ });
/** The name of a preview that no host named. */
const UNNAMED_PREVIEW = "preview";
/** The version of the pull request's previews: its head, or the commit that later changes of the rulings file stand on. */
function previewVersion({ head, sameHeads }) {
    return sameHeads?.[0] ?? head;
}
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
/* harmony import */ var _disputes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94898);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93364);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);




/**
 * Whether a subject's due round may start. After `/defer` or `/cancel`, only a round that was asked for later may.
 * After an escalation, only a round that was asked for or that needs no model may.
 */
function mayRun({ due }, gate) {
    if (!due)
        return false;
    if (gate.shelved)
        return (due.request?.seq ?? 0) > gate.shelved.seq;
    return !(0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isPaused */ .lP)(gate) || !due.withModel || due.request !== undefined;
}
/** Whether a subject needs a round or a fix that will not start until a person resumes the pull request. */
function isOnHold(subject, gate) {
    return subject.state === "reviewing" && (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isPaused */ .lP)(gate) && !mayRun(subject, gate);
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
    const subject = request || (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isPaused */ .lP)(gate) ? undefined : (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .documentsOf */ .uo)(gate).find(({ fixDue }) => fixDue);
    if (subject)
        return unlessTaken({ name: "fix", subject });
    const checks = runnable.filter(isFree);
    if (checks.length > 0)
        return { name: "review", subjects: checks };
    // The run that has claimed a subject's round goes on to answer for that subject.
    return (0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .disputesOf */ .ly)(facts, gate)
        .filter(({ open }) => !open || !runnable.includes(open.subject))
        .map((dispute) => unlessTaken({ name: "respond", dispute }))
        .find((step) => step !== undefined);
}
/** Whether a step only gives advice or an answer, so that the gate must not fail with it. */
function isAdviceStep(step) {
    return step?.name === "respond" || (step?.name === "review" && step.subjects.every(_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isAdvice */ .nb));
}
function roundWork(subject, version, withModel, request) {
    return `review:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(subject, version, withModel, request)}`;
}
/** Names the work that a record completes, as `workKeysOf` does. */
function workDoneBy(record) {
    const [round] = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .roundsIn */ .Rh)([record]);
    return round ? roundWork(round.subject, round.version, round.withModel, round.request) : record.key;
}
/**
 * Names the paid work of a step, in the same way in every run, so that runs can claim it. A round's name leaves out the
 * rounds before it, because another run may post one of those while this one is under way.
 */
function workKeysOf(step) {
    if (step.name === "review")
        return step.subjects.flatMap(({ id, version, due }) => due ? roundWork(id, version, due.withModel, due.request?.key) : []);
    if (step.name === "respond")
        return [step.dispute.key];
    if (step.name === "request")
        return [`result:${step.request.key}`];
    return step.name === "fix" ? [`fix of ${step.subject.round?.key}`] : [];
}
/** Whether a step may wait on a model or a browser. */
function isLong(step) {
    return step.name === "review" || step.name === "request" || step.name === "fix" || step.name === "respond";
}


/***/ }),

/***/ 46038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ previewAttempt),
/* harmony export */   x: () => (/* binding */ foldPreviews)
/* harmony export */ });
/* harmony import */ var _rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4981);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93364);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20647);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48141);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82076);
// Decides the state of each preview from the pull request's records, and whether a round of it is due. verdict.ts says
// what one round means. This file adds what only a pull request has: earlier commits, people's rulings, and previews
// that are not live yet. A blocker stays until a newer preview or a person clears it, so that a push cannot hide it.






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
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(facts.run.attempt, preview.url, preview.inputs);
}
/** The round that should run now, if any. Only a run that can reach the preview is given one. */
function dueOf(id, preview, rounds, facts, history) {
    if (preview?.status !== "ready")
        return undefined;
    const head = (0,_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .previewVersion */ .zR)(facts);
    const request = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .openRequest */ .Gh)(history, id, rounds);
    const withModel = request ? facts.run.hasModel : (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mayUseModelUnasked */ .px)(facts) && history.budgetLeft > 0;
    const due = {
        key: `round:${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)("preview", id, head, withModel, request?.key, rounds.length)}`,
        withModel,
        request,
    };
    if (request)
        return due;
    if (preview.onRequest || (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .overrideOf */ .Oe)(history, id, head) || (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .holdOf */ .nv)(facts, history, id, head))
        return undefined;
    const onHead = rounds.filter(({ version }) => version === head);
    const current = onHead.at(-1);
    if (!current)
        return due;
    // A commit that has had only the measured checks is reviewed again once a model may run.
    if (current.review && withModel && !onHead.some((round) => round.withModel))
        return due;
    const isTried = onHead.some(({ attempt }) => attempt === previewAttempt(facts, preview));
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .previewVerdict */ .UR)(current, facts.config.preview).problem && !isTried ? due : undefined;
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
    const head = (0,_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .previewVersion */ .zR)(facts);
    const preview = facts.previews.find(({ name }) => name === id);
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(history.all, "preview-round").filter(({ subject }) => subject === id);
    // Until this commit's preview is reviewed, the latest round stands in for it, so an empty commit clears nothing.
    const onHead = rounds.filter(({ version }) => version === head);
    const round = onHead.at(-1) ?? rounds.at(-1);
    // A round that failed has no findings, so they come from the latest round that reached the site.
    const seen = onHead.findLast(({ review }) => review) ?? rounds.findLast(({ review }) => review);
    const dismissed = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissedIn */ .ZM)(history, id);
    const review = seen?.review && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .applyBlocking */ .yM)((0,_rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__/* .withRules */ .O2)(seen.review, facts.teamRules, dismissed), facts.config.preview);
    const subject = {
        kind: "preview",
        id,
        name: id,
        version: head,
        state: "approved",
        findings: review?.findings ?? [],
        round,
        seen,
        review,
        dismissed,
        withdrawn: [],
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
    const hold = isCurrent || preview?.status !== "ready" ? undefined : (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .holdOf */ .nv)(facts, history, id, head);
    const verdict = round && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .previewVerdict */ .UR)(round, facts.config.preview, subject.findings);
    const problem = isLost ? _history_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDS_LOST */ .Gw : (hold ?? verdict?.problem);
    if (round && !isLost && !hold && !isAwaited && isUnaskedWall(round, rounds, facts))
        return { ...subject, state: "not_applicable", problem };
    const hasBlockers = verdict?.state === "needs_revision";
    const approvals = history.approvals.filter((approval) => !(0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasReopened */ .lr)(approval, id, subject.findings));
    const override = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .overrideOf */ .Oe)({ ...history, approvals }, id, head);
    // An override of this commit shows as one only if the preview would not have passed without it.
    if (override)
        return hasBlockers || problem || !isCurrent ? { ...subject, state: "overridden", approval: override } : subject;
    // An override from an earlier commit still covers the round that it was given on.
    const accepted = round && approvals.findLast(({ overridden }) => overridden.some((bound) => bound.round === round.key));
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
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(history.all, "preview-round");
    const ids = new Set([...facts.previews.map(({ name }) => name), ...rounds.map(({ subject }) => subject)]);
    for (const name of facts.previewsLeftOut ?? [])
        ids.delete(name);
    if (ids.size === 0 && facts.previewRequired)
        ids.add(_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .UNNAMED_PREVIEW */ .SO);
    const subjects = [...ids].flatMap((id) => foldPreview(id, facts, history) ?? []);
    // A preview that a person once gave by its URL is the same site as the one that a host names later.
    const isReplaced = (subject) => subject.id === _gate_js__WEBPACK_IMPORTED_MODULE_5__/* .UNNAMED_PREVIEW */ .SO &&
        !facts.previews.some(({ name }) => name === _gate_js__WEBPACK_IMPORTED_MODULE_5__/* .UNNAMED_PREVIEW */ .SO) &&
        // If several previews have names, nothing says which of them it was, so its blockers stay for a person to clear.
        (subjects.length === 2 || subject.state !== "needs_revision") &&
        rounds.some(({ subject: other, review, seq }) => other !== _gate_js__WEBPACK_IMPORTED_MODULE_5__/* .UNNAMED_PREVIEW */ .SO && review && seq > (subject.round?.seq ?? 0));
    return subjects.filter((subject) => !isReplaced(subject));
}


/***/ }),

/***/ 93360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ silenceOf),
/* harmony export */   G: () => (/* binding */ wasSilenceShown)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77591);
// Decides whether a person who approved could have known that a blocker was silenced. A rule is merged outside the pull
// request and leaves no record there, so an approval that was given over a blocker would otherwise start to count. The
// witness therefore notes which blockers the summary shows as silenced, and since when.


function silencedIn(subject) {
    return subject.kind === "design" ? (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(subject.review?.silenced ?? []).map(({ id }) => id) : [];
}
/** Returns what the next witness must note. `newestReview` is the id of the newest approval or request for changes. */
function silenceOf(facts, { subjects }, newestReview) {
    const ids = subjects.flatMap(silencedIn);
    if (ids.length === 0)
        return undefined;
    const blockers = (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(ids.sort());
    return facts.silenceShown?.blockers === blockers ? facts.silenceShown : { blockers, afterReview: newestReview };
}
/** Whether the summary has shown the subject's silenced blockers as such. With a `review`, it must have done so before it. */
function wasSilenceShown(subject, facts, gate, review = Infinity) {
    return silencedIn(subject).length === 0 || review > (silenceOf(facts, gate, Infinity)?.afterReview ?? 0);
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
/** What was true of an approval on GitHub when the gate first saw it. */
const firstSight = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** True if that commit was certainly the head when the person approved. */
    sawHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
/** A hash of the blockers that the summary shows as silenced, and the id of the newest review when it first did. */
const silence = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ blockers: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), afterReview: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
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
    /** The approvals that stood on GitHub, by the id of the review. It is absent while `native-approvals` is off. */
    approvals: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), firstSight).optional(),
    silence: silence.optional(),
    /** The gate answers the replies in threads that have a greater id. A release that ignored replies stored none. */
    repliesAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** When a release that had no `/remember` last looked at the pull request. */
    rememberAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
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

/***/ 34685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readActor)
/* harmony export */ });
/** An entry of `approvers` is a login or `org/team`. An empty list restricts nobody. */
async function isApprover(github, approvers, login) {
    for (const entry of approvers) {
        const [name = "", team] = entry.replace(/^@/, "").split("/");
        if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase())
            return true;
    }
    return approvers.length === 0;
}
/** Finds out what a person may do, once for each run. */
function readActor(context, { config }, login) {
    const { github } = context.host;
    return context.once(`actor ${login}`, async () => ({
        login,
        permission: await github.permission(login),
        isApprover: await isApprover(github, config.approvers, login),
    }));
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

const POST_LISTS = ["comments", "reviews", "threadComments"];
function openContext(host, number, options = {}) {
    const known = new Map();
    const unlisted = { comments: [], reviews: [], threadComments: [] };
    let read;
    const withUnlisted = (snapshot) => ({
        ...snapshot,
        comments: [...snapshot.comments, ...unlisted.comments],
        reviews: [...snapshot.reviews, ...unlisted.reviews],
        threadComments: [...snapshot.threadComments, ...unlisted.threadComments],
    });
    const context = {
        host,
        number,
        options,
        looks: 0,
        async look(head) {
            const snapshot = await host.github.readPull(number, head, _publish_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_NAME */ .$c);
            for (const list of POST_LISTS)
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
/* harmony import */ var _report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16082);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12119);




function sealingOf(context, pull) {
    return { repositoryId: pull.repositoryId, pull: pull.number, secret: context.host.secret };
}
function hasGateMarker(post) {
    return post.body.startsWith("<!-- design-gate:");
}
/** Selects the posts that may hold records. An edit to a review is left to its seal. */
function ownPosts({ comments, reviews, threadComments }, isOwn) {
    return [
        ...comments.filter(isOwn).map((post) => ({ ...post, name: `comment:${post.id}` })),
        ...reviews.filter(isOwn).map((post) => ({ ...post, name: `review:${post.id}`, edited: false })),
        ...threadComments.filter(isOwn).map((post) => ({ ...post, name: `thread:${post.id}` })),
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
    const marked = [...snapshot.comments, ...snapshot.reviews, ...snapshot.threadComments].filter((post) => hasGateMarker(post) && post.author.login !== self && (!ownSince || post.createdAt <= ownSince));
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
            thread: opener?.id ?? post.id,
            finding: opener?.author.login === self ? (0,_report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOfThread */ .hn)(opener.body) : undefined,
        })),
    ].filter((post) => !post.author.isBot && !hasGateMarker(post));
}
function threadsOf({ threadComments }, self) {
    const openers = threadComments.filter(({ author, opener }) => author.login === self && !opener);
    return new Map(openers.flatMap((post) => {
        const finding = (0,_report_pull_request_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOfThread */ .hn)(post.body);
        return finding === undefined ? [] : [[finding, post]];
    }));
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
        threads: threadsOf(snapshot, self),
        summaries,
        announcements: [...snapshot.reviews, ...comments, ...snapshot.threadComments].filter((post) => isOwn(post) && !summaries.includes(post)),
        witnesses,
        ledger: predecessor ? (0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withPredecessor */ .gK)(ledger, predecessor, newestComment) : ledger,
        newestComment,
    };
}


/***/ }),

/***/ 82608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ isTextOf),
/* harmony export */   c: () => (/* binding */ readEarlierText)
/* harmony export */ });
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29369);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);



/** Reads a design at an earlier commit. Returns undefined if it was unreadable there, or GitHub has lost the commit. */
function readEarlierText(context, commit, path) {
    return (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(context.files(commit), path).catch((error) => {
        if ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isAboutContent */ .BR)(error) || (error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ && error.status === 404))
            return undefined;
        throw error;
    });
}
/** Tells whether a text is the one that a round read, to the letter. */
function isTextOf({ written, version }, text) {
    return (written ?? version) === (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(text);
}


/***/ }),

/***/ 95235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _8: () => (/* binding */ withRecheck),
/* harmony export */   ip: () => (/* binding */ withMergedHousekeeping),
/* harmony export */   vg: () => (/* binding */ roundsOfVersion)
/* harmony export */ });
/* harmony import */ var _design_meaning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69389);
/* harmony import */ var _design_recheck_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42565);
/* harmony import */ var _gate_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90058);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48141);
/* harmony import */ var _earlier_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82608);





/** Lists the rounds that reviewed the document's present version, oldest first. */
function roundsOfVersion({ id, version, base }, { records }) {
    return (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)((0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceGap */ .dd)(records), "design-round").filter((round) => round.subject === id && round.version === version && (round.base ?? base) === base && !round.housekeeping);
}
/** Tells whether a person has asked for a round of the document, and none has answered yet. */
function isAskedFor({ id }, { records }) {
    const request = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)((0,_gate_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceGap */ .dd)(records), "review", "iterate").findLast(({ subjects }) => subjects.includes(id));
    const isAnswer = (round) => round.subject === id && round.request === request?.key;
    return request !== undefined && !(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(records, "design-round").some(isAnswer);
}
/**
 * Marks a document that says what it says on the base, and gives it the result of the measured checks. It stays an
 * ordinary subject if it has left the design paths, or if a review of it was asked for or has been made.
 */
async function withMergedHousekeeping(document, sides, { config, ledger, isDesign }) {
    const { path, text, basePath, baseText } = document;
    if (basePath === undefined || baseText === undefined || !isDesign(path))
        return document;
    const before = { path: basePath, text: baseText };
    const isUnderReview = isAskedFor(document, ledger) || roundsOfVersion(document, ledger).length > 0;
    if (isUnderReview || !(0,_design_meaning_js__WEBPACK_IMPORTED_MODULE_0__/* .isHousekeeping */ .WR)(before, document))
        return document;
    const now = { path, text, repository: sides.head };
    const review = await (0,_design_recheck_js__WEBPACK_IMPORTED_MODULE_1__/* .checkHousekeeping */ .g)({ ...before, repository: await sides.base() }, now, config);
    return { ...document, housekeeping: { review } };
}
/** If a document was moved or reformatted since its round, this adds that round's review as it now stands. */
async function withRecheck(context, document, head, { config, ledger }) {
    const { id, path, text, setup, baseText } = document;
    const round = roundsOfVersion(document, ledger).findLast((each) => each.setup === setup);
    if (!round || document.problem || (round.path === path && (0,_earlier_text_js__WEBPACK_IMPORTED_MODULE_4__/* .isTextOf */ .Z)(round, text)))
        return document;
    const reviewed = {
        path: round.path,
        text: await (0,_earlier_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readEarlierText */ .c)(context, round.head, round.path),
        repository: context.files(round.head),
        review: round.review,
    };
    const dismissed = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(ledger.records, "dismiss").flatMap(({ subject, finding }) => subject === id ? finding : []);
    const review = await (0,_design_recheck_js__WEBPACK_IMPORTED_MODULE_1__/* .recheck */ .P)(reviewed, { path, text, repository: head }, { config, baseText, dismissed });
    return { ...document, housekeeping: { review, round: round.key } };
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
/* harmony import */ var _design_meaning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69389);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71145);
/* harmony import */ var _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65030);
/* harmony import */ var _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48141);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9452);
/* harmony import */ var _earlier_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82608);
/* harmony import */ var _housekeeping_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95235);
// Finds the primary source of a pull request's design, which is the request that the design answers.









const SOURCE_COMMAND = "`/source`";
async function resolve(context, { pull, config }, named, path) {
    const { github } = context.host;
    try {
        const source = await (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSource */ .ev)(named, {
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
        if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .isAboutContent */ .BR)(error))
            throw error;
        return { named, problem: error.details };
    }
}
/**
 * Looks up the source that the latest `/source` names. Without that command, a `Primary source:` line in the document
 * counts, or else one in the pull request's description.
 */
async function readSource(context, facts, document) {
    const named = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_5__/* .ofType */ .gp)(facts.ledger.records, "source").at(-1)?.text ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .namedSource */ .LA)(document?.text ?? "", facts.pull.body);
    return named === undefined
        ? {}
        : resolve(context, facts, named, document && (0,_design_feature_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(document.path, document.text)[0].path);
}
function sourced(document, { source, problem }) {
    if (problem)
        return { ...document, problem };
    if (!source)
        return document;
    const hasSource = !(0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND);
    return { ...document, source, setup: (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .withSourceText */ .fM)(document.setup, source), hasSource, sourceName: source.name };
}
/**
 * Returns the document with the source that a round had, if no more than housekeeping has happened to that source. A
 * formatter may have wrapped the `Primary source:` line, joined it to another line, or formatted the file that it names.
 */
async function withSourceOf(context, facts, document, round) {
    const text = await (0,_earlier_text_js__WEBPACK_IMPORTED_MODULE_7__/* .readEarlierText */ .c)(context, round.head, round.path);
    if (text === undefined)
        return undefined;
    const pull = { ...facts.pull, head: { ...facts.pull.head, sha: round.head } };
    const { source: then } = await readSource(context, { ...facts, pull }, { path: round.path, text });
    if (then?.text === undefined || (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .withSourceText */ .fM)(document.setup, then) !== round.setup)
        return undefined;
    const { source } = await readSource(context, facts, { path: document.path, text });
    if (source?.text === undefined)
        return undefined;
    const isSame = (0,_design_meaning_js__WEBPACK_IMPORTED_MODULE_1__/* .isHousekeeping */ .WR)({ path: then.name, text: then.text }, { path: source.name, text: source.text });
    return isSame ? { ...sourced(document, { source }), setup: round.setup } : undefined;
}
/** Adds its source to a document. The source's text goes into `setup`, so that a change to it calls for a new round. */
async function withSource(context, facts, document) {
    if (document.problem)
        return document;
    const present = sourced(document, await readSource(context, facts, document));
    const rounds = (0,_housekeeping_js__WEBPACK_IMPORTED_MODULE_8__/* .roundsOfVersion */ .vg)(document, facts.ledger);
    const last = rounds.at(-1);
    const isReviewed = !present.problem && rounds.some(({ setup }) => setup === present.setup);
    if (!last || isReviewed || last.head === facts.pull.head.sha)
        return present;
    return (await withSourceOf(context, facts, document, last)) ?? present;
}
/**
 * Looks up what each `/source` names, which its rule cannot do, and replaces the rule if something is wrong.
 * An unusable source is refused. An outside URL without its text is recorded, and the reply asks for the text.
 */
async function withSourcesChecked(context, facts, invocation) {
    const check = async (call) => {
        if (call.command !== _gate_commands_source_js__WEBPACK_IMPORTED_MODULE_4__/* .source */ .s || call.text === "")
            return call;
        const { source, problem } = await resolve(context, facts, call.text);
        const remark = problem ?? (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceProblem */ .Nj)(source, SOURCE_COMMAND);
        if (!remark)
            return call;
        const ruling = { reply: { kind: "problem", problem: remark }, effect: source && { type: "source" } };
        return { ...call, command: { ...call.command, rule: () => ruling } };
    };
    const calls = [];
    for (const call of invocation.calls)
        calls.push(calls.length < _gate_commands_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CALLS */ .ZF ? await check(call) : call);
    return { ...invocation, calls };
}


/***/ }),

/***/ 92180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ isOutsider),
  M: () => (/* binding */ readFacts)
});

// EXTERNAL MODULE: ./lib/design/subjects.js
var design_subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/records.js
var gate_records = __webpack_require__(48141);
// EXTERNAL MODULE: ./lib/gate/witness.js
var witness = __webpack_require__(10272);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/design/meaning.js + 5 modules
var meaning = __webpack_require__(69389);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate_gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/next-step.js
var next_step = __webpack_require__(15793);
// EXTERNAL MODULE: ./lib/gate/silence.js
var silence = __webpack_require__(93360);
// EXTERNAL MODULE: ./lib/gate/state.js
var state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/gate/commands/authority.js
var authority = __webpack_require__(47615);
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
function overrideFor(subject) {
    const { id, version, findings, round } = subject;
    const silenced = subject.kind === "implementation" ? undefined : subject.review?.silenced?.map((each) => each.id);
    const accepted = (0,blockers/* blockersOf */.be)(findings).map((finding) => ({ id: finding.id, title: finding.title }));
    return { subject: id, version, accepted, round: round?.key, silenced };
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
    // A withdrawn blocker changes what the review says, so an approval that crossed with it has not seen the review.
    const sawWithdrawals = subject.withdrawn.every(({ record, isPending }) => !isPending || saw(record));
    const sawRound = round !== undefined && saw(round) && sawWithdrawals;
    const isAdmin = actor.permission === "admin";
    const isAdminWithReason = isAdmin && text !== "";
    const refuse = (refusal) => {
        // If a push crossed with the comment, the sign-off goes to the version that the person did see, in case it returns.
        const seen = sawRound || sawHead || !sawWithdrawals ? undefined : lastVersionSeen(subject, situation);
        const signedOff = seen !== undefined && seen !== subject.version ? { ...current, version: seen } : undefined;
        return { outcome: { kind: "refused", name, refusal, signsOffEarlierVersion: signedOff !== undefined }, signedOff };
    };
    if ((0,state/* passes */.WE)(subject.state))
        return { outcome: { kind: "already-passed", name }, signedOff: sawRound ? current : undefined };
    // There is no review of such a draft to sign off, so only an override can pass it.
    const isUnread = subject.state === "awaiting_approval" && isUnreadDraft(subject, situation);
    if (isUnread && overrideRefusal(situation, true))
        return refuse({ kind: "draft-not-read" });
    if (subject.state === "awaiting_approval" && !isUnread && !(0,authority/* needsSecondPerson */.lr)(situation)) {
        const maySignOff = sawRound || ((isAdminWithReason || !round) && sawHead);
        if (!maySignOff)
            return refuse({ kind: "review-not-seen" });
        // Someone who could have overridden a newly silenced blocker, and gave a reason, has accepted it either way.
        if (!(0,silence/* wasSilenceShown */.G)(subject, situation.facts, situation.gate) && overrideRefusal(situation, true))
            return refuse({ kind: "silence-not-seen" });
        return { outcome: { kind: "signed-off", name }, signedOff: current };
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
    const { gate, actor, text } = situation;
    // An admin with a reason is the one way out for an author who needs a second person, and it is always an override.
    const isBarred = (0,authority/* needsSecondPerson */.lr)(situation) && !(actor.permission === "admin" && text !== "");
    if (isBarred && gate.state !== "not_applicable")
        return { reply: (0,authority/* secondPersonReply */.ic)(situation) };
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
/** An approval of an earlier text is withdrawn too, since a revert would bring it back. So is one with no record yet. */
function withdraw({ facts }) {
    const isApproved = (0,gate_history/* readHistory */.Lu)(facts).approvals.length > 0 || Boolean(facts.standingApprovals?.length);
    if (!isApproved)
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

// EXTERNAL MODULE: ./lib/gate/fold.js + 2 modules
var fold = __webpack_require__(7322);
;// CONCATENATED MODULE: ./lib/gate/approve-button.js
// This file decides what an approval by GitHub's Approve button signs off. People press that button about the whole
// pull request and at any time, so it does less than `/approve`. It covers only a subject that had passed its review
// when the button was pressed, and that still rests on that review. It never overrides, and never resumes a design.





/** Whether a ruling or a loss of records has since ended every approval, recorded or not. */
function isOvertaken(approval, { ledger }) {
    return (0,gate_records/* ofType */.gp)(ledger.records, "withdraw", "iterate", "shelve", "gap").some((record) => !approval.cameAfter(record));
}
/** Folds the records that were there when a person approved. */
function gateBefore({ cameAfter }, facts) {
    return (0,fold/* fold */.A)({ ...facts, ledger: { ...facts.ledger, records: facts.ledger.records.filter(cameAfter) } });
}
const isPassing = ({ state }) => state === "awaiting_approval" || state === "approved";
/** Whether a document's round was its newest. An older round counts only after a revert. */
function isNewestRound(subject) {
    if (subject.kind !== "design")
        return subject.round !== undefined;
    return subject.round?.key === subject.rounds.findLast(({ housekeeping }) => !housekeeping)?.key;
}
/**
 * Lists the subjects that had passed their review when a person approved, and that still rest on that review. The
 * caller must also make sure that the approved commit held the subject's present version.
 */
function passedBefore(approval, facts, gate) {
    const then = gateBefore(approval, facts);
    if (then.shelved || gate.shelved)
        return [];
    // Without the round as proof, only a commit that cannot have moved shows which version the person saw.
    const isCommitSure = approval.sawHead && approval.at > (facts.retargetedAt ?? "");
    return gate.subjects.filter((subject) => {
        const seen = then.subjects.find(({ id }) => id === subject.id);
        if (!seen || subject.kind === "preview" || (0,gate_gate/* isAdvice */.nb)(subject) || isUnreadDraft(subject, { facts }))
            return false;
        if (!(0,silence/* wasSilenceShown */.G)(subject, facts, gate, approval.id))
            return false;
        const isSameReview = seen.round?.key === subject.round?.key && (isCommitSure || isNewestRound(seen));
        const sawWithdrawals = subject.withdrawn.every(({ record, isPending }) => !isPending || approval.cameAfter(record));
        return isSameReview && sawWithdrawals && isPassing(seen) && isPassing(subject);
    });
}
/** The command that records an approval. Nobody types it, so it is not in `COMMANDS`. */
function approveButton(review, subjects) {
    return {
        name: "approve",
        title: "An approval on GitHub",
        meaning: "Sign off what had passed its review.",
        rule: () => ({
            reply: { kind: "approve.outcomes", outcomes: subjects.map(({ name }) => ({ kind: "signed-off", name })) },
            effect: {
                type: "approve",
                review,
                signedOff: subjects.map(({ id, version }) => ({ subject: id, version })),
                overridden: [],
                overridesProblems: false,
            },
        }),
    };
}

// EXTERNAL MODULE: ./lib/pull-request/actors.js
var pull_request_actors = __webpack_require__(34685);
// EXTERNAL MODULE: ./lib/pull-request/documents/earlier-text.js
var earlier_text = __webpack_require__(82608);
;// CONCATENATED MODULE: ./lib/pull-request/approvals.js
// This file reads the approvals that people give with GitHub's Approve button. They are read from the reviews and not
// from events, so one whose event was lost still counts, and still ends. An approval gets a record, and so a comment,
// only when a subject waits for it. Every other approval leaves the conversation as it is.







/** Anyone can approve a public pull request. This bounds the requests for permissions, and the size of the witness. */
const MAX_APPROVALS = 20;
/**
 * Selects the approvals that nobody has dismissed, and that their author has not replaced with a request for changes.
 * As on GitHub, the dismissal of a person's later review does not bring their earlier approval back.
 */
function standingIn(decisions) {
    return decisions.filter(({ author }, index) => !author.isBot &&
        decisions.slice(index).every((later) => later.author.login !== author.login || later.state === "APPROVED"));
}
/** Puts an approval in order with the records. A person's command counts from when it was typed, not when it was answered. */
function orderOf({ id, createdAt: at }, { snapshot, ledger, conversation }) {
    const posts = { comment: snapshot.comments, review: snapshot.reviews, thread: snapshot.threadComments };
    const typedAt = new Map(Object.entries(posts).flatMap(([place, list]) => list.map((post) => [`${place}:${post.id}`, post.createdAt])));
    // GitHub's times are whole seconds. Within one second, only the ids of two reviews show which came first.
    const tied = snapshot.reviews.filter((post) => post.createdAt === at && conversation.announcements.includes(post));
    const winsTie = tied.length > 0 && tied.every((post) => post.id < id);
    return (record) => {
        const isCommand = (0,gate_records/* ofType */.gp)([record], "dismiss", "withdraw", "iterate", "review", "shelve").length > 0;
        const typed = isCommand ? typedAt.get(record.key.replace(/:\d+$/, "")) : undefined;
        // A dismissal in the approval's own review comes before the approval. Any other command there comes after it.
        if (typed)
            return typed < at || (typed === at && record.type === "dismiss");
        const posted = ledger.postedAt.get(record.key) ?? "";
        return posted < at || (posted === at && winsTie);
    };
}
/**
 * Returns an approval, and what the next witness must note of it. GitHub can move an approval to a later commit, so what
 * was noted when the gate first saw it always wins.
 */
function sightOf(review, facts) {
    const { id, author, createdAt: at, commit } = review;
    const { witnesses } = facts.conversation;
    const [noted] = witnesses.flatMap(({ approvals }) => approvals?.[id] ?? []);
    // These witnesses would list the approval if it were older than they are, so it came while their commit was the head.
    const sawHead = witnesses.length > 0 && witnesses.every(({ head, approvals }) => head === commit && approvals);
    const note = noted ?? { commit, sawHead };
    return { approval: { ...note, id, by: author.login, at, cameAfter: orderOf(review, facts) }, note };
}
/** Whether a commit held the version of a subject that the head holds. */
async function wasAt(context, facts, subject, commit) {
    if (commit === undefined)
        return false;
    if (commit === facts.head || commit === subject.round?.head)
        return true;
    const document = facts.documents.find(({ id }) => id === subject.id);
    if (!document)
        return false;
    // The document may have been moved since, so its earlier paths are tried too.
    const paths = subject.kind === "design" ? subject.rounds.map(({ path }) => path) : [];
    for (const path of new Set([document.path, ...paths])) {
        const text = await (0,earlier_text/* readEarlierText */.c)(context, commit, path);
        if (text !== undefined)
            return (0,meaning/* isHousekeeping */.WR)({ path, text }, document);
    }
    return false;
}
/** Returns the command that records an approval, or says why the approval signs off nothing that waits. */
async function judge(context, facts, gate, approval) {
    const { id, by, at } = approval;
    const actor = await (0,pull_request_actors/* readActor */.a)(context, facts, by);
    if (!(0,authority/* isWriter */.Ui)({ actor }) || !actor.isApprover || (0,authority/* needsSecondPerson */.lr)({ actor, facts }))
        return { by, why: "not-allowed" };
    if (isOvertaken(approval, facts))
        return { by, why: "withdrawn" };
    const key = `approval:${id}`;
    const seen = [];
    for (const subject of facts.ledger.postedAt.has(`${key}:0`) ? [] : passedBefore(approval, facts, gate))
        if (await wasAt(context, facts, subject, approval.commit))
            seen.push(subject);
    if (!seen.some(({ state }) => state === "awaiting_approval"))
        return { by, why: "too-early" };
    return { key, by, at, sawHead: approval.sawHead, calls: [{ command: approveButton(id, seen), text: "" }] };
}
/** Adds to the facts which approvals stand, and a command for each one that signs off a subject that waits. */
async function withApprovals(context, known) {
    if (!known.config.nativeApprovals)
        return known;
    const standing = standingIn(known.snapshot.decisions);
    const latest = standing
        .filter((review) => review === standing.findLast(({ author }) => author.login === review.author.login))
        .slice(-MAX_APPROVALS)
        .map((review) => sightOf(review, known));
    const facts = {
        ...known,
        standingApprovals: standing.map(({ id }) => id),
        approvalsSeen: Object.fromEntries(latest.map(({ approval, note }) => [approval.id, note])),
    };
    const gate = latest.length > 0 ? (0,fold/* fold */.A)(facts) : undefined;
    if (!gate?.subjects.some(({ state }) => state === "awaiting_approval"))
        return facts;
    const judged = await Promise.all(latest.map(({ approval }) => judge(context, facts, gate, approval)));
    const invocations = [...facts.invocations, ...judged.filter((each) => "key" in each)];
    return {
        ...facts,
        uncountedApprovals: judged.filter((each) => "why" in each),
        invocations: invocations.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    };
}

// EXTERNAL MODULE: ./lib/pull-request/conversation.js
var pull_request_conversation = __webpack_require__(88400);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./lib/repository/preloaded.js
/** A larger file is left to be read by itself, which bounds the memory that many files take. */
const MAX_PRELOADED_BYTES = 300_000;
/** Fetches these files in one go, and returns the repository with them at hand. */
async function preloaded(repository, paths) {
    if (!repository.readMany)
        return repository;
    const wanted = new Set(paths);
    const { files } = await repository.list();
    const entries = files.filter(({ path, size, isLink }) => wanted.has(path) && !isLink && size <= MAX_PRELOADED_BYTES);
    const contents = new Map();
    for await (const { path, bytes } of repository.readMany(entries))
        contents.set(path, bytes);
    return {
        ...repository,
        async read(path, maxBytes) {
            const bytes = contents.get(path);
            return bytes && bytes.length <= maxBytes ? bytes : repository.read(path, maxBytes);
        },
    };
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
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
    const entries = subjects.map(({ path, basePath, meaning }) => {
        // An override of a subject that cannot be read is bound to this, so it must change whenever the files do.
        const blob = meaning ?? (0,hash/* hashOf */.q)(files.filter((file) => (0,feature_files/* isPartOf */.xm)(path, file.path)).map((file) => [file.path, file.blob]));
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
    const rank = (path) => Number(isDesign(path)) + 2 * Number(external_node_path_.posix.basename(path) === external_node_path_.posix.basename(round.path));
    const paths = unclaimed
        .map(({ path }) => path)
        .filter((path) => isDesign(path) || PROSE.test(path) || external_node_path_.posix.extname(path) === external_node_path_.posix.extname(round.path))
        .sort((a, b) => rank(b) - rank(a))
        .slice(0, design_subjects/* MAX_DOCUMENTS */.Og);
    const before = paths.length > 0 ? await (0,earlier_text/* readEarlierText */.c)(context, round.head, round.path) : undefined;
    if (before === undefined)
        return undefined;
    const scored = await Promise.all(paths.map(async (path) => {
        const text = (await (0,earlier_text/* readEarlierText */.c)(context, head, path)) ?? "";
        // A formatter may have changed every line.
        const isSame = (0,meaning/* isHousekeeping */.WR)({ path: round.path, text: before }, { path, text });
        return { path, likeness: isSame ? 1 : likenessOf(before, text) };
    }));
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

// EXTERNAL MODULE: ./lib/pull-request/documents/housekeeping.js
var housekeeping = __webpack_require__(95235);
;// CONCATENATED MODULE: ./lib/pull-request/documents/moves.js
// Git sees a rename only while half of a file's lines stay the same, so it shows a document that was moved and wrapped
// anew as one removed file and one added file. This file pairs the two up again.





/** Whether `now` says what `old` said, or what a round has reviewed as an edit of `old`. */
function isMoveOf(old, now, records) {
    const [base, version] = [(0,meaning/* versionOf */.E4)(old), (0,meaning/* versionOf */.E4)(now)];
    const isReviewedEdit = (0,gate_records/* ofType */.gp)(records, "design-round").some((round) => round.base === base && round.version === version);
    return isReviewedEdit || (0,meaning/* isHousekeeping */.WR)(old, now);
}
async function withMoves(context, pull, changed, records) {
    const designs = (wanted) => changed.files.filter(({ path, status }) => status === wanted && changed.isDesign(path)).slice(0, design_subjects/* MAX_DOCUMENTS */.Og);
    const [added, removed] = [designs("added"), designs("removed")];
    if (added.length === 0 || removed.length === 0)
        return changed;
    const textsAt = async (commit, files) => {
        const texts = await Promise.all(files.map(({ path }) => (0,earlier_text/* readEarlierText */.c)(context, commit, path)));
        return files.flatMap(({ path }, at) => (texts[at] ? [{ path, text: texts[at] }] : []));
    };
    const gone = new Set(await textsAt(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull), removed));
    const origins = new Map();
    for (const now of await textsAt(pull.head.sha, added)) {
        // A removed document is the origin of one other only. A copy is a new design.
        const origin = [...gone].find((old) => isMoveOf(old, now, records));
        if (origin && gone.delete(origin))
            origins.set(now.path, origin.path);
    }
    const files = changed.files.map((file) => {
        const previousPath = origins.get(file.path);
        return previousPath ? { ...file, status: "renamed", previousPath } : file;
    });
    return { ...changed, files };
}

;// CONCATENATED MODULE: ./lib/pull-request/documents/read.js




/**
 * Reads a document at the head commit. It returns undefined for a file that a person named and that is gone. Any other
 * file that cannot be read as a document is returned with its problem, so that it holds the gate.
 */
async function readCandidate(candidate, head) {
    const unread = { ...candidate, setup: "", version: candidate.file?.blob ?? "unreadable", text: "" };
    try {
        const text = await (0,design_subjects/* readDocument */.u0)(head, candidate.path);
        if (text !== undefined)
            return { ...unread, version: (0,meaning/* versionOf */.E4)({ path: candidate.path, text }), text };
        const problem = {
            problem: `${candidate.path} cannot be read.`,
            cause: "The pull request changes it, but GitHub serves no file there: it may be a submodule or a link.",
            fix: "Commit the document as a plain file.",
        };
        return candidate.file && { ...unread, problem };
    }
    catch (error) {
        if (!(0,errors/* isAboutContent */.BR)(error))
            throw error;
        return { ...unread, problem: error.details };
    }
}
/** Adds the text that a document is a change from. A verdict and an approval hold only while that stays the same. */
async function withBase(document, base) {
    const { basePath: path } = document;
    if (path === undefined || document.problem)
        return { ...document, base: "" };
    const text = await (0,design_subjects/* readDocument */.u0)(await base(), path).catch((error) => {
        // Without the old text the whole document is reviewed, which errs on the strict side.
        if (!(0,errors/* isAboutContent */.BR)(error))
            throw error;
        return undefined;
    });
    return { ...document, baseText: text, base: text === undefined ? "" : (0,meaning/* versionOf */.E4)({ path, text }) };
}
function withSetup(document, reviewerSetup) {
    // A review of an edit covers only the changed text. If another base makes the file a new one, it needs a new round.
    return { ...document, setup: (0,hash/* hashOf */.q)(reviewerSetup, document.basePath !== undefined) };
}

// EXTERNAL MODULE: ./lib/pull-request/documents/source.js
var source = __webpack_require__(70461);
;// CONCATENATED MODULE: ./lib/pull-request/documents/versions.js
// Gives a document the version that the records know it by. A version is a hash of what the text means, so nearly all
// housekeeping keeps it without any help. The rest is found here, by comparing the text with those that the records are
// about: a version that an earlier release named by a hash of the exact text, or a decision record that is no longer in force.



/** Reading an earlier text costs a request, so only the latest versions are compared. */
const MAX_VERSIONS_READ = 3;
/** Lists what a record is bound to that may have had no round. */
function bindingsOf(record) {
    if (record.type === "approve")
        return record.overridden;
    if (record.type === "iterate")
        return record.guided;
    return record.type === "gap" ? record.subjects : [];
}
/** Lists the versions of a document that the records name, the latest first. */
function mentionsOf({ id }, { inherited = [], records }) {
    const mentions = new Map();
    const add = (mention) => {
        mentions.delete(mention.version);
        mentions.set(mention.version, mention);
    };
    let path = id;
    for (const record of [...inherited, ...records]) {
        if (record.type === "design-round" && record.subject === id) {
            path = record.path;
            add(record);
        }
        for (const { version } of bindingsOf(record).filter(({ subject }) => subject === id))
            add(mentions.get(version) ?? { version, head: record.head, path });
    }
    return [...mentions.values()].reverse();
}
async function withKnownVersion(context, document, ledger) {
    const mentions = document.problem ? [] : mentionsOf(document, ledger);
    const named = [document.version, (0,hash/* hashOf */.q)(document.text)].find((own) => mentions.some(({ version }) => version === own));
    if (named)
        return { ...document, version: named };
    for (const mention of mentions.slice(0, MAX_VERSIONS_READ)) {
        const text = await (0,earlier_text/* readEarlierText */.c)(context, mention.head, mention.path);
        if (text === undefined)
            continue;
        const before = { path: mention.path, text };
        // An override of a document that could not be read names no text, and must not come to cover one.
        const isNamed = (0,earlier_text/* isTextOf */.Z)(mention, text) || (0,meaning/* versionOf */.E4)(before) === mention.version;
        if (isNamed && (0,meaning/* isHousekeeping */.WR)(before, document))
            return { ...document, version: mention.version };
    }
    return document;
}

;// CONCATENATED MODULE: ./lib/pull-request/documents/facts.js
// Reads a pull request's design documents and their reviewers, or says what stands in the way.















/** A formatter's pass may touch every merged document, and only reading them shows that none needs a review. */
const MAX_MERGED_DOCUMENTS = 1000;
const READS_AT_ONCE = 10;
/** Opens both sides of the pull request. Many documents are fetched in one request, so that they cost no more than a few. */
async function sidesOf(context, pull, candidates) {
    const open = async (commit, paths) => candidates.length > design_subjects/* MAX_DOCUMENTS */.Og
        ? context.once(`documents ${commit} ${(0,hash/* hashOf */.q)(paths)}`, () => preloaded(context.files(commit), paths))
        : context.files(commit);
    const [paths, basePaths] = [candidates.map(({ path }) => path), candidates.flatMap(({ basePath }) => basePath ?? [])];
    return {
        head: await open(pull.head.sha, paths),
        base: async () => open(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull), basePaths),
    };
}
/** Picks the merged documents whose housekeeping the checks have something to say about, those with blockers first. */
function withFindings(housekept) {
    const findingsOf = ({ housekeeping }) => housekeeping?.review.findings ?? [];
    return housekept
        .filter((document) => findingsOf(document).length > 0)
        .sort((a, b) => (0,blockers/* blockersOf */.be)(findingsOf(b)).length - (0,blockers/* blockersOf */.be)(findingsOf(a)).length)
        .slice(0, design_subjects/* MAX_DOCUMENTS */.Og);
}
async function readDocuments(context, snapshot, { files, config, ledger }) {
    const { pull } = snapshot;
    const changed = await withMoves(context, pull, await withFeatures(context, pull, files, config), ledger.records);
    const candidates = await findDocuments(context, { head: pull.head.sha, ...changed }, ledger.records);
    if (candidates.length === 0)
        return { documents: [], reviewers: [] };
    const added = candidates.filter(({ basePath }) => basePath === undefined);
    const isTooMany = added.length > design_subjects/* MAX_DOCUMENTS */.Og || candidates.length > MAX_MERGED_DOCUMENTS;
    const toRead = isTooMany ? [] : candidates;
    const sides = await sidesOf(context, pull, toRead);
    const read = await (0,p_limit/* default */.A)(READS_AT_ONCE).map(toRead, async (candidate) => {
        const document = await readCandidate(candidate, sides.head);
        if (!document)
            return [];
        const known = await withKnownVersion(context, await withBase(document, sides.base), ledger);
        return (0,housekeeping/* withMergedHousekeeping */.ip)(known, sides, { config, ledger, isDesign: changed.isDesign });
    });
    const housekept = read.flat().filter(({ housekeeping }) => housekeeping);
    const others = read.flat().filter(({ housekeeping }) => !housekeeping);
    const count = isTooMany ? candidates.length : others.length;
    const reported = withFindings(housekept);
    if (count + reported.length === 0)
        return { documents: [], reviewers: [], housekept };
    const { reviewers, setup, broken } = await (0,pull_request_settings/* readTrustedReviewers */.G_)(context, snapshot.settings, config);
    const problem = count > design_subjects/* MAX_DOCUMENTS */.Og ? (0,design_subjects/* tooManyDocuments */.Yv)(count) : undefined;
    if (broken || problem)
        return { documents: [], reviewers, broken, problem };
    const documents = await Promise.all(others.map(async (document) => {
        const sourced = await (0,source/* withSource */.g5)(context, { pull, config, ledger }, withSetup(document, setup));
        return (0,housekeeping/* withRecheck */._8)(context, sourced, sides.head, { config, ledger });
    }));
    return { documents: [...documents, ...reported.map((each) => withSetup(each, setup))], reviewers, housekept };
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
var implementations_fold = __webpack_require__(19832);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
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
/** Ticking tasks, setting a status and archiving say that a design is being built. Other housekeeping says nothing. */
function isOnlyTidied({ path, text, basePath = path, baseText = text }) {
    const isNewlyArchived = (0,layouts/* isArchived */.F$)(path) && !(0,layouts/* isArchived */.F$)(basePath);
    return !isNewlyArchived && !(0,meaning/* showsProgress */.Mo)({ path: basePath, text: baseText }, { path, text });
}
/** The designs that the pull request changes, including those whose progress it reports although they get no review. */
function heldDesigns({ files, config, documents, housekept = [] }) {
    const design = (0,design_subjects/* designOf */.et)(config);
    const reviewed = documents.filter(({ file }) => file);
    const others = files
        .filter(({ status }) => status !== "removed")
        .flatMap(({ path, previousPath = path }) => design(path) ?? design(previousPath) ?? [])
        .filter((path) => !reviewed.some(({ basePath }) => basePath === path));
    const tidied = housekept.filter(isOnlyTidied).map(({ path }) => path);
    return [...reviewed.map(({ path }) => path), ...others].filter((path) => !tidied.includes(path));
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
    const { pull, files, config, documents, housekept = [] } = sources;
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
        // A design that was only moved keeps the check that it had at its old path.
        const isHere = (document) => document.path === path;
        const id = (0,implementations_fold/* implementationId */._3)(housekept.find(isHere)?.basePath ?? documents.find(isHere)?.id ?? path);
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
            const design = (0,hash/* hashOf */.q)(pull.base.ref, (0,meaning/* meaningOf */.Pr)({ path, text }));
            const shown = (0,feature_files/* filesOf */.R8)(path, (0,feature_files/* featureLayoutOf */.y5)(text) ? (0,feature_files/* withoutTicks */.Zf)(text) : text);
            return [{ ...fact, version: (0,hash/* hashOf */.q)(design, codeVersion), design, files: shown }];
        }
        catch (error) {
            if (mode === "block" && !(0,errors/* isAboutContent */.BR)(error))
                throw error;
            return [{ ...fact, problem: (0,lib_problem/* problemOf */.Zw)(error, `The code cannot be checked against ${path}.`) }];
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
// EXTERNAL MODULE: ./lib/gate/interview.js
var interview = __webpack_require__(69672);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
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
            if (error instanceof lib_problem/* UsageError */.eb)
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
// Words about a finding are no guidance, which would add a second blocker to the one that they dispute. They go to the
// reviewer instead, and withdraw nothing.





// A dash is accepted too, because phones turn two hyphens into one.
const REDESIGN = /(?:^|\s)(?:--|[–—])redesign(?=\s|$)/i;
const DISPUTE = /\b(?:finding|blocker|this|that|it|these|those)s?(?: is| are|['’]s) (?:(?:an? )?false[ -](?:alarm|positive)s?|not an? (?:real )?(?:problem|issue|blocker))\b|^false[ -](?:alarm|positive)\W*$|\b(?:finding|blocker|reviewer)s? (?:is|are) (?:wrong|mistaken|incorrect)\b/i;
const wordsOf = (text) => text
    .toLowerCase()
    .split(/[^\w/-]+/)
    .filter(Boolean);
function saysMoreThan(ids, text) {
    return /\p{L}/u.test(ids.reduce((left, id) => left.replaceAll(id.toLowerCase(), ""), text.toLowerCase()));
}
/** Whether a reply in a finding's thread is an `/iterate` about that finding alone, and so is a reply like any other. */
function isDisputeInThread(calls, finding) {
    const [call] = calls;
    if (calls.length !== 1 || call?.command !== iterate || REDESIGN.test(call.text))
        return false;
    const namesAnother = wordsOf(call.text).some((word) => (0,spelling/* isIdShaped */.f_)(word) && word !== finding.toLowerCase());
    return !namesAnother && saysMoreThan([finding], call.text);
}
/** Rules on words about a finding. Returns undefined if the text is guidance. */
function ruleOnDispute({ facts, gate, finding: ofThread }, text) {
    if (text === "")
        return undefined;
    const open = gate.subjects.flatMap(({ findings }) => findings);
    // While a round is due, the findings are not on show, so the ids come from the records.
    const raised = (0,gate_records/* roundsIn */.Rh)(facts.ledger.records).flatMap(({ review }) => review?.findings.map(({ id }) => id) ?? []);
    const isNamed = (id) => wordsOf(text).includes(id.toLowerCase());
    const named = [...new Set(raised.filter(isNamed))];
    const [first, rest] = (0,spelling/* idAndRest */.Xi)(text);
    const isMistyped = named.length === 0 && (0,spelling/* isIdShaped */.f_)(first) && DISPUTE.test(`finding ${rest}`);
    const ids = named.length > 0 || isMistyped || ofThread === undefined ? named : [ofThread];
    if (ids.length > 0 && saysMoreThan(ids, text))
        return { reply: { kind: "iterate.disputed", ids }, effect: { type: "dispute", findings: ids } };
    // Guidance is a person's own word, which no reviewer can take back.
    const id = ids[0] ?? open.find((finding) => isNamed(finding.id))?.id;
    if (id === undefined && isMistyped)
        return { reply: { kind: "dismiss.unknown-finding", id: first } };
    const isAboutOne = id !== undefined || (open.length > 0 && DISPUTE.test(text));
    return isAboutOne ? { reply: { kind: "iterate.about-a-finding", id } } : undefined;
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
    meaning: "Withdraw any approval and run another round. Guidance blocks until changed text meets it. With --redesign, the design is drafted anew to meet it. `ID is wrong because…` only has the reviewer answer about that finding.",
    multiline: true,
    rule(situation) {
        const { facts, gate } = situation;
        const text = situation.text.replace(REDESIGN, "").trim();
        const redesign = REDESIGN.test(situation.text) || undefined;
        const disputed = redesign ? undefined : ruleOnDispute(situation, text);
        if (disputed)
            return disputed;
        if (gate.state === "not_applicable")
            return { reply: { kind: "nothing-to-rule-on", command: "iterate" } };
        // Guidance applies to the documents whose file names it mentions, or to all of them if it mentions none.
        const documents = (0,gate_gate/* documentsOf */.uo)(gate);
        const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
        const guided = text === "" ? [] : named.length > 0 ? named : documents;
        const refusal = redesign && redesignRefusal(situation, guided.length);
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

// EXTERNAL MODULE: ./lib/gate/commands/remember.js
var remember = __webpack_require__(15528);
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
    remember/* remember */.kY,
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

// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var publish_check = __webpack_require__(12119);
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
    const invocations = unread.map(({ place, id, author, createdAt, body, thread, finding }) => ({
        key: `${place}:${id}`,
        by: author.login,
        at: createdAt,
        calls: parse_parseCommands(body, prefixOnly),
        thread,
        finding,
        place,
        sawHead: headAt(createdAt) === pull.head.sha,
    }));
    return invocations.filter(({ calls, finding }) => finding === undefined || !isDisputeInThread(calls, finding));
}
/**
 * Finds when a release that had no `/remember` last looked at the pull request, if one did. It passed over any such
 * comment until then, and an upgrade must not turn those into commits. Its witnesses have no `repliesAfter`.
 */
function rememberAfterOf({ statuses }, { witnesses, summaries }) {
    if (witnesses.length === 0 || witnesses.some(({ repliesAfter }) => repliesAfter !== undefined))
        return witnesses.find(({ rememberAfter }) => rememberAfter)?.rememberAfter;
    const reported = statuses.filter(({ context }) => context === publish_check/* STATUS_CONTEXT */.j).map(({ createdAt }) => createdAt);
    return [...reported, ...summaries.map(({ updatedAt }) => updatedAt)].sort().at(-1);
}
/** Lists the commands that are still to be carried out, oldest first. */
function openInvocations(pull, conversation, prefixOnly, { presses = [], rememberAfter = "" }) {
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
        .map((each) => ({
        ...each,
        calls: each.calls.filter(({ command }) => command !== remember/* remember */.kY || each.at > rememberAfter),
    }))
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
        if ((0,authority/* needsSecondPerson */.lr)(situation))
            return { reply: (0,authority/* secondPersonReply */.ic)(situation) };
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

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/settings.js + 1 modules
var settings = __webpack_require__(98904);
// EXTERNAL MODULE: ./lib/config/shared.js
var shared = __webpack_require__(19365);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var personas_load = __webpack_require__(56624);
;// CONCATENATED MODULE: ./lib/pull-request/proposed-settings.js
// Says what would break if a pull request's changes to the settings were merged. They are checked, and never used.






/** Anyone who can open a pull request can name a file in `extends`, so its words are not shown until that is merged. */
const WITHHELD = {
    cause: "That repository is private, so the mistake is not quoted here.",
    fix: "Run `design-gate doctor` on this branch, with a token that can read it.",
};
/** `current` is what judges the pull request. Its chain may hold further config files of this repository. */
async function proposalFault(files, head, neighbours, current) {
    const configs = [...load/* CONFIG_PATHS */.iE, ...current.extended.flatMap(({ holder, path }) => (holder ? [] : path))];
    const paths = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    if (!paths.some((path) => configs.includes(path) || path.startsWith(`${personas_load/* PERSONAS_FOLDER */.d}/`)))
        return undefined;
    try {
        const { config, shared } = await (0,settings/* loadSettings */.M)(head, neighbours);
        await (0,reviewers/* selectReviewers */.bK)(config, { ...head, shared });
        return undefined;
    }
    catch (error) {
        if (!(error instanceof lib_problem/* UsageError */.eb))
            throw error;
        const isElsewhere = error instanceof shared/* SharedSettingsError */.z9;
        const problem = `This pull request would break the gate's settings. ${error.details.problem}`;
        return { problem: { ...error.details, problem, ...(isElsewhere && error.quotesPrivate && WITHHELD) }, isElsewhere };
    }
}

;// CONCATENATED MODULE: ./lib/gate/commands/remark.js
// Decides whether a reply in a finding's thread is something for the reviewer to answer. Most replies are. Those that
// only acknowledge the finding, or that speak to another person or to another bot, are not. In doubt, a reply is answered.


/** A reply says nothing to answer if it is made of these phrases alone. */
const COURTESY = new RegExp(`^(?:(?:${[
    "(?:many )?thanks(?: a lot)?|thank you|thx|ty|cheers|merci|danke|gracias",
    "ok|okay|ack|noted|sure|yes|yep|yeah|right|true|agreed?|i agree|lgtm|sgtm|oops|got it|understood|makes sense",
    "(?:good|nice|great|fair) (?:catch|point|call|find|spot|enough)|sounds good|you(?:'re| are) right|my bad",
    "(?:should be |all )?(?:done|fixed|addressed|updated|resolved|applied|changed|added|removed|pushed)(?: (?:it|this|that))?",
    "(?:i'll|i will|will) (?:do|fix|change|update)(?: (?:it|this|that))?|on it|working on it",
    "in (?:commit )?[0-9a-f]{7,40}|in the (?:latest|last|next) (?:commit|push)|now|and",
].join("|")})(?: |$))*$`);
/** Longer replies are not held to that pattern, which keeps the test quick. */
const MAX_COURTESY = 120;
/** A short line such as `/lgtm` or `/assign @ada` is a command of another bot. */
const OTHER_COMMAND = /^\/[\w-]+(?: \S+)?$/;
const ADDRESSEE = /^(?:(?:hi|hey|cc|ping|fyi|thanks)\b[\s,:]*)?@([\w-]+)(?![\w/.-]*\()/i;
function isCourtesy(text) {
    const words = text
        .toLowerCase()
        .replace(/:[\w+-]+:|^\+1\b/g, " ")
        .replace(/https?:\/\/\S+\/commits?\/([0-9a-f]{7,40})\S*/g, "$1")
        .replaceAll("’", "'")
        .match(/[\p{L}\p{M}\p{N}']+/gu);
    const said = (words ?? []).join(" ");
    return !/[?？👎]|:-1:/u.test(text) && said.length <= MAX_COURTESY && COURTESY.test(said);
}
/** Returns the reply without a signature or a mail that it quotes. `self` is the gate's login. */
function remarkIn(body, self) {
    const lines = body.split(/\r\n?|\n/);
    const written = lines.slice(0, ownLineCount(lines));
    const own = written
        .filter((line) => !/^\s*>/.test(line))
        .join("\n")
        .trim();
    const addressee = ADDRESSEE.exec(own)?.[1]?.toLowerCase();
    const isForGate = [undefined, spelling/* PREFIX */.H3, self.toLowerCase().replace("[bot]", "")].includes(addressee);
    const isIdle = !isForGate || OTHER_COMMAND.test(own) || isCourtesy(own.replace(/@[\w-]+(?:\[bot\])?/g, " "));
    return isIdle ? undefined : written.join("\n").trim();
}

// EXTERNAL MODULE: ./lib/gate/disputes.js
var disputes = __webpack_require__(94898);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
;// CONCATENATED MODULE: ./lib/pull-request/remarks.js
// Reads what people have replied in the threads of the gate's findings. Replies are read from the threads and not from
// events, so one whose event was lost is still answered, and once. Only a reply by someone with write permission counts,
// so that nobody else can cause a model call or put words into a prompt.








/**
 * Finds the id after which replies are answered. An earlier release ignored replies, and answering them all on the day of
 * an upgrade would be a surprise and a bill. So the first run that listens starts from the reply that caused it, if one
 * did, and otherwise from now.
 */
function listeningSince({ options }, snapshot, { witnesses }) {
    const [known] = witnesses.flatMap(({ repliesAfter }) => repliesAfter ?? []);
    const newest = snapshot.threadComments.reduce((most, { id }) => Math.max(most, id), 0);
    return known ?? (options.reply === undefined ? newest : Math.min(newest, options.reply - 1));
}
function remarkOf(aside, { config }, self) {
    const { id, author, body, finding, thread, edited, editor = author.login } = aside;
    // An author may mend a typing mistake before the gate has looked. Words that someone else edited are nobody's.
    if (finding === undefined || editor !== author.login)
        return [];
    const calls = parse_parseCommands(body, config.commands.prefixOnly);
    const isCommand = calls.length > 0;
    // Under `prefix-only`, a command with no prefix is meant for another bot.
    if (!isCommand && parse_parseCommands(body, false).length > 0)
        return [];
    if (isCommand && (edited || !isDisputeInThread(calls, finding)))
        return [];
    const text = isCommand ? calls[0]?.text : remarkIn(body, self);
    return text ? { key: `thread:${id}`, finding, by: author.login, text: (0,secrets/* maskSecrets */.QU)(text), thread, isCommand } : [];
}
/** Adds to the facts the remarks that have had no answer. */
async function withRemarks(context, facts) {
    const { snapshot, conversation, ledger } = facts;
    const self = await context.host.github.self();
    const repliesAfter = listeningSince(context, snapshot, conversation);
    // The answer to a reply from before a loss of records may be what was lost.
    const lostAt = ledger.postedAt.get((0,gate_records/* ofType */.gp)(ledger.records, "gap").at(-1)?.key ?? "") ?? "";
    // A finding that came back has a new thread. What was said in the old one before that is about a closed finding.
    const raisedAt = (finding = "") => conversation.threads.get(finding)?.id ?? 0;
    const unanswered = conversation.asides
        .filter(({ id, createdAt, finding }) => id > Math.max(repliesAfter, raisedAt(finding)) && createdAt >= lostAt)
        .flatMap((aside) => remarkOf(aside, facts, self))
        .filter((remark) => !(0,disputes/* isAnswered */.Qy)(facts, remark));
    const actors = await Promise.all(unanswered.map(({ by }) => (0,pull_request_actors/* readActor */.a)(context, facts, by)));
    const writers = actors.filter((actor) => (0,authority/* isWriter */.Ui)({ actor })).map(({ login }) => login);
    return { ...facts, repliesAfter, remarks: unanswered.filter(({ by }) => writers.includes(by)) };
}

// EXTERNAL MODULE: ./lib/pull-request/rulings.js + 1 modules
var rulings = __webpack_require__(75637);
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
    const rememberAfter = rememberAfterOf(snapshot, conversation);
    const required = isPreviewRequired(config.preview, files);
    const sources = { snapshot, pull, config: config.preview, required, conversation, firstSeen };
    const { previews, leftOut, memory } = await readPreviews(context, sources);
    let read = Array.isArray(listed) ? { documents: [], reviewers: [] } : listed;
    if (Array.isArray(listed) && !settings.broken)
        read = await readDocuments(context, snapshot, { files, config, ledger }).catch(asOutage);
    const outage = read instanceof errors/* GitHubError */.y_ ? read : undefined;
    const { documents: found, housekept, reviewers, ...faults } = read instanceof errors/* GitHubError */.y_ ? unreadableDocuments(head, ledger, outageProblem(read)) : read;
    const hasReviews = found.length > 0 || previews.length > 0 || (0,gate_records/* ofType */.gp)(ledger.records, "preview-round").length > 0;
    const rules = hasReviews ? await (0,rulings/* readTrustedRules */.z)(context, snapshot.settings) : undefined;
    const documents = rules?.broken ? [] : found;
    const broken = settings.broken ?? faults.broken ?? rules?.broken;
    const { rulingsEdit, sameHeads, problem: rulingsProblem } = await (0,rulings/* readRulingsEdit */.b)(context, pull, files, ledger);
    const proposed = await context.once(`proposed ${diffKey(pull)}`, () => proposalFault(files, context.files(head), (0,pull_request_settings/* neighboursAt */.M9)(github, snapshot.settings), settings));
    const implementations = broken
        ? []
        : await readImplementations(context, { pull, files, config, conversation, documents, housekept });
    const byKind = {
        design: { documents, housekept, reviewers },
        preview: { previews, previewsLeftOut: leftOut, previewRequired: required, previewMemory: memory },
        implementation: { implementations, changesCode: changedCodeOf(files).length > 0 },
    };
    const facts = await withApprovals(context, {
        snapshot,
        pull,
        files,
        outage,
        trusted: { ...context.files(snapshot.settings.commit), shared: settings.shared },
        sharedVersion: settings.sharedVersion,
        awaitsSharedFix: proposed?.isElsewhere ?? false,
        retargetedAt: snapshot.retargetedAt,
        head,
        sameHeads,
        teamRules: rules?.teamRules,
        silenceShown: conversation.witnesses.at(-1)?.silence,
        rulingsEdit,
        author: pull.author.login,
        draft: pull.draft,
        outsider: isOutsider(pull),
        config,
        unsetLayouts: (0,design_subjects/* unsetLayouts */.l_)(config, files.filter(({ status }) => status !== "removed").map(({ path }) => path)),
        configBroken: broken !== undefined,
        problems: [
            broken,
            proposed?.problem,
            rulingsProblem,
            faults.problem,
            outage ? undefined : filesProblem(pull, files),
        ].filter((problem) => !!problem),
        ...byKind.design,
        ...byKind.preview,
        ...byKind.implementation,
        minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
        ledger,
        run: {
            attempt: context.options.rerun ?? sameHeads?.[0] ?? head,
            hasModel: models !== undefined,
            hasSecret: !!secret,
        },
        conversation,
        invocations: [
            ...openInvocations(pull, conversation, config.commands.prefixOnly, {
                presses: context.options.presses,
                rememberAfter,
            }),
            ...(documents.length > 0 ? await labelInvocations(context, pull, config, conversation) : []),
        ]
            // With another base, the same head is another change.
            .map((each) => (each.at < (snapshot.retargetedAt ?? "") ? { ...each, sawHead: false } : each))
            .sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
        check,
        witnesses: (0,witness/* readWitnesses */.Cc)(check?.text ?? ""),
        firstSeen,
        rememberAfter,
    });
    return withRemarks(context, facts);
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
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   qs: () => (/* binding */ restsOnShared)
/* harmony export */ });
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20327);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _settings_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49023);



// A verdict is a function of the pull request and the settings, so the check and the status each carry a fingerprint of
// those. The sweep works the fingerprint out again from an overview, and repairs whatever carries another one.
const OWN_LENGTH = 16;
const SHARED_LENGTH = 8;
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
function fingerprintOf({ pull, settings, comments, reviews }, self, sharedVersion) {
    const own = (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([pull.head.sha, pull.base.ref, pull.commits, pull.draft, pull.locked, pull.body, pull.labels.toSorted()], (0,_settings_version_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsVersion */ .Yh)(settings), digestOf(comments, self), digestOf(reviews, self), 
    // Leaving out a count of none keeps the fingerprints that are already published.
    ...(reviews.dismissed > 0 ? [reviews.dismissed] : []));
    return own.slice(0, OWN_LENGTH) + sharedVersion.slice(0, SHARED_LENGTH);
}
/** Shared settings lengthen a fingerprint, which tells the sweep that it must look at them without reading any config. */
function restsOnShared(fingerprint) {
    return fingerprint.length > OWN_LENGTH;
}
function overviewOf(snapshot) {
    const traces = (posts) => ({ newest: posts.slice(-_github_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .TRACED_POSTS */ .gW), count: posts.length });
    const dismissed = snapshot.decisions.filter(({ state }) => state === "DISMISSED").length;
    return { ...snapshot, comments: traces(snapshot.comments), reviews: { ...traces(snapshot.reviews), dismissed } };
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

/***/ 33994:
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
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 27 modules
var pull_request_facts = __webpack_require__(92180);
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
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/silence.js
var silence = __webpack_require__(93360);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/rank.js
var rank = __webpack_require__(41590);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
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
/** GitHub shows an annotation right beside the finding's thread, so it does not repeat what is posted. */
function messageOf(view, finding) {
    const url = (0,pull_request_finding/* fullTextUrl */.e4)(view, finding);
    return url ? `The reason and the fix: ${url}` : `${finding.why}\n\nFix: ${finding.fix}`;
}
/** The check's annotations, with blockers first. A blocker that a person has overridden is not marked as a failure. */
function annotationsOf(view) {
    return view.gate.subjects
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
        message: (0,text_escape/* plain */.pj)(messageOf(view, finding)),
    })))
        .slice(0, MAX_ANNOTATIONS);
}

// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 3 modules
var pull_request_summary = __webpack_require__(26465);
// EXTERNAL MODULE: ./lib/design/feature/read.js
var read = __webpack_require__(34579);
// EXTERNAL MODULE: ./lib/gate/commands/rule.js
var rule = __webpack_require__(65030);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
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
// EXTERNAL MODULE: ./lib/report/deciders.js
var deciders = __webpack_require__(38059);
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
    "needs-second-person": ({ who, isAdmin }, { config }) => `Nothing was approved: \`commands.author-can-approve\` is off, so this needs a second person. Ask ${(0,deciders/* decidersText */.rH)(who)} to ${(0,deciders/* signOffText */.sk)(config)}.${isAdmin ? ` If nobody can, an admin may override with ${(0,typed/* typed */.n)(config, "approve REASON")}.` : ""}`,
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
        case "silence-not-seen":
            return "The summary showed a blocker when you wrote, which a new rule of the team silences. If you agree, comment again.";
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
// EXTERNAL MODULE: ./lib/gate/commands/remember.js
var remember = __webpack_require__(15528);
// EXTERNAL MODULE: ./lib/rulings/compose.js
var compose = __webpack_require__(6374);
// EXTERNAL MODULE: ./lib/rulings/rule.js
var rulings_rule = __webpack_require__(35222);
;// CONCATENATED MODULE: ./lib/report/replies/remember.js





const NO_RULE = {
    guidance: "No rule was written, because this is a person's guidance, which never outlives its pull request.",
    promise: "No rule was written, because this is a promise of one design. To drop it for good, change that design.",
    "too-many-places": `No rule was written, because a rule can name only ${compose/* MAX_MATCHES */.Bv} places. Use \`preview.ignore\` in the config.`,
};
const rememberWording = {
    "remember.needs-text": (_, { config }) => `Say the rule in a sentence: ${usageOf(config, remember/* remember */.kY)}.`,
    "remember.too-long": ({ length }) => `Nothing was done, because that text has ${length} characters and a rule may have ${compose/* MAX_RULE_TEXT */.eB}. Shorten it, or edit ${(0,text_escape/* code */.aY)(rulings_rule/* RULINGS_PATH */.NC)} yourself.`,
    // What became of the rule is known only once it is written, and ends the comment.
    "remember.accepted": () => "",
};

;// CONCATENATED MODULE: ./lib/report/replies/dismiss.js






const dismissWording = {
    "dismiss.needs-reason": ({ isInThread }, { config }) => isInThread
        ? `To dismiss this finding, give a reason: ${(0,typed/* typed */.n)(config, "dismiss REASON")}.`
        : `Name the finding and give a reason: ${usageOf(config, dismiss/* dismiss */.X)}.`,
    "dismiss.closed": ({ id }) => `${(0,text_escape/* code */.aY)(id)} is not open now, so there is nothing to dismiss.`,
    "dismiss.unknown-finding": ({ id }) => `No open finding has the id ${(0,text_escape/* code */.aY)(id)}. The summary shows each finding's id.`,
    "dismiss.done": ({ id, title, noRule }) => (0,layout/* paragraphs */.qN)(`${(0,text_escape/* code */.aY)(id)} is dismissed: ${(0,text_escape/* prose */.CS)(title)}`, noRule && NO_RULE[noRule]),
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
        const button = config.nativeApprovals
            ? "\n\nGitHub's **Approve** button also signs off a design that has passed its review. It never overrides."
            : "";
        return `${opening}| Command | Meaning |\n|---|---|\n${rows.join("\n")}${button}`;
    },
};

;// CONCATENATED MODULE: ./lib/report/replies/iterate.js



const REDESIGN_USAGE = "iterate --redesign GUIDANCE";
const iterateWording = {
    "iterate.about-a-finding": ({ id = "ID" }, { config }) => [
        "Nothing was done, because guidance about a finding would be one more blocker.",
        !id.startsWith("guidance-") && `To dispute it, comment ${(0,typed/* typed */.n)(config, `iterate ${id} is wrong because …`)}.`,
        `To close it, comment ${(0,typed/* typed */.n)(config, `dismiss ${id} REASON`)}. To have it fixed, comment ${(0,typed/* typed */.n)(config, `fix ${id}`)}.`,
        "For new guidance, say in the conversation what the design must do, with no id.",
    ]
        .filter(Boolean)
        .join(" "),
    "iterate.disputed": ({ ids }) => `This disputes ${ids.map(text_escape/* code */.aY).join(", ")}, so it is no guidance and starts no round. The answer comes in the finding's thread, or here if it has none.`,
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
    ...rememberWording,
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
    return (0,layout/* paragraphs */.qN)(...parts);
}

// EXTERNAL MODULE: ./lib/pull-request/actors.js
var actors = __webpack_require__(34685);
// EXTERNAL MODULE: ./lib/pull-request/documents/source.js
var documents_source = __webpack_require__(70461);
// EXTERNAL MODULE: ./lib/pull-request/implementations/named.js
var named = __webpack_require__(30486);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
;// CONCATENATED MODULE: ./lib/pull-request/steps/command.js








/** Returns the open invocations from the first one that gets a reply. People who were refused too often get none. */
async function answerable(context, facts) {
    for (const [index, invocation] of facts.invocations.entries()) {
        const actor = await (0,actors/* readActor */.a)(context, facts, invocation.by);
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
    const actor = await (0,actors/* readActor */.a)(context, facts, invocation.by);
    // Only a command with a path needs the list of files, so the first ruling assumes that every file exists. If it
    // accepts a path, it is made again with the real list. A path that is missing from an incomplete list is still accepted.
    let ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, () => true);
    if (ruling.records.some((entry) => entry.type === "review" && (entry.path || entry.verify?.length))) {
        const { files, complete } = await context.files(facts.head).list();
        const exists = (path) => files.some((file) => file.path === path) || !!(0,read/* layoutOfFolder */.I)(files, path);
        ruling = (0,rule/* ruleOn */.YC)(invocation, actor, facts, (path) => !complete || exists(path));
    }
    const remembered = ruling.teamRules.length > 0 &&
        (await (await __webpack_require__.e(/* import() */ 8784).then(__webpack_require__.bind(__webpack_require__, 68784))).rememberRules(context, facts, ruling.teamRules, actor.login));
    const body = (0,layout/* paragraphs */.qN)(replyComment(ruling.reply, facts.config), remembered);
    const { thread } = invocation;
    await (0,record/* record */.g1)(context, facts, ruling.records, { body, reply: thread === undefined ? undefined : { thread } });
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
// EXTERNAL MODULE: ./lib/gate/records.js
var records = __webpack_require__(48141);
;// CONCATENATED MODULE: ./lib/gate/closure.js
// Decides what a finding's thread should show: that the finding is open, or how it was closed. It goes by the records
// and the present state, so a thread is put right by whichever run comes next, and opens again after a revert.

/** Returns undefined where that is not known, such as while a round is due. The thread then stays as it is. */
function closureOf(facts, gate, id) {
    const has = (findings = []) => findings.some((finding) => finding.id === id);
    const rounds = (0,records/* roundsIn */.Rh)(facts.ledger.records);
    const raised = rounds.findLast(({ review }) => has(review?.findings));
    const subject = gate.subjects.find((each) => each.id === raised?.subject);
    if (!raised)
        return undefined;
    // A document that has left the pull request takes its findings along. A problem may only be hiding the document.
    if (!subject)
        return raised.type === "design-round" && gate.problems.length === 0
            ? { kind: "fixed", commit: facts.head }
            : undefined;
    if (has(subject.findings))
        return { kind: "open" };
    if (subject.kind !== "implementation" && has(subject.review?.silenced))
        return { kind: "silenced" };
    if (has(subject.dismissed)) {
        const withdrawal = subject.withdrawn.find(({ finding }) => finding.id === id);
        if (!withdrawal)
            return { kind: "dismissed" };
        // The person who must confirm a withdrawal needs to see its thread.
        return { kind: withdrawal.isPending ? "open" : "withdrawn" };
    }
    if (!subject.round)
        return undefined;
    const fixing = rounds.find((round) => round.subject === subject.id && round.seq > raised.seq && has(round.review?.fixed));
    if (fixing)
        return { kind: "fixed", commit: fixing.head };
    // No round closes a finding that a revert takes away, or a measured one that housekeeping mends.
    const isMeasured = has(raised.review?.findings.filter(({ basis }) => basis === "measured"));
    const isGone = subject.kind === "design" && (isMeasured || subject.round.seq < raised.seq);
    return isGone ? { kind: "fixed", commit: facts.head } : undefined;
}

// EXTERNAL MODULE: ./lib/report/pull-request/thread.js
var thread = __webpack_require__(16082);
;// CONCATENATED MODULE: ./lib/pull-request/publish/threads.js
// Makes each finding's thread show whether the finding is open. A closed finding's thread is resolved where the token
// may, and its first comment says how it was closed, which any token can write and which notifies nobody. That note also
// shows that the work is done, so a thread that a person resolves or reopens afterwards is left as they wish.



/** The gate's state does not depend on this, so a failure is only logged, and the next run tries again. */
async function updateThreads({ host, number }, facts, gate) {
    const changes = [...facts.conversation.threads].flatMap(([id, opener]) => {
        const closure = closureOf(facts, gate, id);
        return closure && closure.kind !== (0,thread/* shownClosure */.LS)(opener.body) ? { opener, closure } : [];
    });
    try {
        for (const { id } of facts.snapshot.threadComments)
            if (facts.ledger.redundant?.includes(`thread:${id}`))
                await host.github.deleteThreadComment(id);
        if (changes.length === 0)
            return;
        const isClosed = new Map(changes.map(({ opener, closure }) => [opener.body, closure.kind !== "open"]));
        await host.github.resolveThreads(number, (firstComment) => isClosed.get(firstComment));
        for (const { opener, closure } of changes)
            await host.github.editThreadComment(opener.id, (0,thread/* withClosure */.os)(opener.body, closure));
    }
    catch (error) {
        host.log(`The threads of findings were not brought up to date. ${(0,lib_problem/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./lib/pull-request/publish/publish.js
















// Publishing makes the summary comment, the check and the status match the gate. There is one summary, edited in place,
// and a pull request with nothing to review gets none.
/** GitHub's limit for a comment and for a check's summary is 65,535 bytes. The rest is room for the witness. */
const MAX_SUMMARY_BYTES = 60_000;
/** Whether a host may still deploy something for this subject, in which case the sweep must keep looking. */
function awaitsPreview(subject, facts) {
    switch (subject.kind) {
        case "design":
        case "implementation":
            return false;
        case "preview": {
            const isInTime = facts.minutesSinceHead < facts.config.preview.deadlineMinutes;
            return subject.round?.version !== (0,gate/* previewVersion */.zR)(facts) && (isInTime || subject.state === "waiting_for_preview");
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
    const isUnread = (facts.outage !== undefined || facts.awaitsSharedFix) && !gate.problemsOverride;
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
        approvals: facts.approvalsSeen,
        silence: (0,silence/* silenceOf */.D)(facts, gate, Math.max(0, ...snapshot.decisions.map(({ id }) => id))),
        repliesAfter: facts.repliesAfter,
        rememberAfter: facts.rememberAfter,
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
    const fingerprint = (0,publish_fingerprint/* fingerprintOf */.ax)((0,publish_fingerprint/* overviewOf */.bq)({ ...snapshot, comments }), await host.github.self(), facts.sharedVersion);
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
        annotations: annotationsOf(view),
    };
    await (0,publish_check/* writeCheckAndStatus */.Nr)(host, head, content, published);
    await updateThreads(context, facts, gate);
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
    if (now.pull.state !== "open" ||
        (0,publish_fingerprint/* fingerprintOf */.ax)((0,publish_fingerprint/* overviewOf */.bq)(now), await host.github.self(), facts.sharedVersion) !== fingerprint)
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
            context.host.log(`${step.name === "respond" ? "An answer in a thread" : "The check of the code"} did not finish. ${(0,lib_problem/* messageOf */.bD)(error)}`);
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
            return (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(58), __webpack_require__.e(7707)]).then(__webpack_require__.bind(__webpack_require__, 10166))).runAutoFix(context, facts, gate, step.subject);
        case "respond":
            return (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(649)]).then(__webpack_require__.bind(__webpack_require__, 50649))).respond(context, facts, gate, step.dispute);
        case "review":
            return (await Promise.all(/* import() */[__webpack_require__.e(4322), __webpack_require__.e(1709), __webpack_require__.e(4167), __webpack_require__.e(58), __webpack_require__.e(4733), __webpack_require__.e(6223)]).then(__webpack_require__.bind(__webpack_require__, 56223))).runReview(context, facts, gate, step.subjects);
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
    const summary = await endFailedCheck(context, pull, problem, await (0,pull_request_settings/* isEnforced */.x5)(context, pull));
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
/** Posts one part. What GitHub will not take as a review or a reply goes in a comment, so that paid work is not lost. */
async function post(context, { head }, { line, marker }, { body, review, reply }) {
    const { host, number } = context;
    const withLine = (text) => `${line}\n\n${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipBytes */ .W)(text, MAX_ANNOUNCEMENT_BYTES)}`;
    try {
        if (reply) {
            const posted = await host.github.postReply(number, reply.thread, withLine(reply.body ?? body), marker);
            return context.remember("threadComments", posted);
        }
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
        host.log(`The ${reply ? "reply" : "review"} goes in a comment instead. ${error.details.problem} ${error.details.cause}`);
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
    // GitHub's answer gives neither the addresses of a review's threads, which the summary links to, nor the review under
    // which it files a reply, which the fingerprint counts.
    if (announcement.review?.comments.length || announcement.reply)
        await context.look(facts.head).catch(() => undefined);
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

/***/ 75637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ readRulingsEdit),
  z: () => (/* binding */ readTrustedRules)
});

// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/repository.js
var repository = __webpack_require__(60370);
// EXTERNAL MODULE: ./lib/rulings/rule.js
var rulings_rule = __webpack_require__(35222);
;// CONCATENATED MODULE: ./lib/rulings/edit.js

function editBetween(before, after) {
    const meanings = (rules) => new Map(rules.map((rule) => [rule.name, JSON.stringify([(0,rulings_rule/* versionOf */.E4)(rule), rule.check])]));
    const [was, is] = [meanings(before), meanings(after)];
    return {
        added: [...is.keys()].filter((name) => !was.has(name)),
        changed: [...is.keys()].filter((name) => was.has(name) && was.get(name) !== is.get(name)),
        deleted: [...was.keys()].filter((name) => !is.has(name)),
    };
}

// EXTERNAL MODULE: ./lib/rulings/load.js
var load = __webpack_require__(97808);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
// EXTERNAL MODULE: ./lib/pull-request/settings.js
var pull_request_settings = __webpack_require__(19962);
;// CONCATENATED MODULE: ./lib/pull-request/rulings.js
// Reads what the team's rules mean for one pull request. The rules come from the default branch, so that a pull request
// cannot silence its own findings. Its own edit of them is only checked, and shown to whoever approves it.







/** Each earlier head costs one request. */
const MAX_SAME_HEADS = 20;
/** Makes no request where there is no rulings file. A file that cannot be read is returned as `broken`. */
async function readTrustedRules(context, settings) {
    const { shared, sharedVersion } = await (0,pull_request_settings/* readTrustedConfig */.CB)(context, settings);
    const id = settings.ids[rulings_rule/* RULINGS_PATH */.NC];
    const own = id ? context.files(settings.commit) : repository/* NO_FILES */.E;
    return context.once(`rules ${id} ${sharedVersion}`, async () => {
        try {
            return { teamRules: await (0,load/* loadRulings */.r)({ ...own, shared }) };
        }
        catch (error) {
            if (error instanceof lib_problem/* UsageError */.eb)
                return { teamRules: [], broken: error.details };
            throw error;
        }
    });
}
const isRulings = ({ path, previousPath }) => [path, previousPath].includes(rulings_rule/* RULINGS_PATH */.NC);
/** Goes back through the heads that the records name, for as long as each step changed the rulings file and no other. */
async function sameHeadsOf(context, head, { records }) {
    const earlier = [...new Set(records.map((record) => record.head))].filter((each) => each !== head);
    const same = [];
    for (const before of earlier.slice(-MAX_SAME_HEADS).toReversed()) {
        const step = await (0,pull_request_context/* compareCommits */.kC)(context, before, same[0] ?? head);
        const [only, ...others] = step?.mergeBase === before ? step.files : [];
        if (only?.path !== rulings_rule/* RULINGS_PATH */.NC || (only.previousPath ?? only.path) !== only.path || others.length > 0)
            break;
        same.unshift(before);
    }
    return same;
}
/** Makes no request unless the pull request changes the rulings file. */
async function readRulingsEdit(context, pull, files, ledger) {
    if (!files.some(isRulings))
        return {};
    const head = pull.head.sha;
    try {
        const after = await (0,load/* loadRulings */.r)(context.files(head));
        // The pull request may be mending a file that cannot be read.
        const before = await (0,load/* loadRulings */.r)(context.files(await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull))).catch((error) => error instanceof lib_problem/* UsageError */.eb ? [] : Promise.reject(error));
        return { rulingsEdit: editBetween(before, after), sameHeads: await sameHeadsOf(context, head, ledger) };
    }
    catch (error) {
        if (!(error instanceof lib_problem/* UsageError */.eb))
            throw error;
        const problem = `This pull request would break the gate's settings. ${error.details.problem}`;
        return { problem: { ...error.details, problem } };
    }
}


/***/ }),

/***/ 49023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ settingsVersion),
/* harmony export */   Zp: () => (/* binding */ takesOrganisationConfig),
/* harmony export */   bj: () => (/* binding */ SETTINGS_FOLDER),
/* harmony export */   w7: () => (/* binding */ sharedVersion)
/* harmony export */ });
/* unused harmony export hasConfig */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76264);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98904);
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56624);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77591);
// Hashes the settings for the fingerprint. A repository's own are known from Git's ids, which come with every look at a
// pull request. Shared ones cost requests, so they are hashed apart, and only where they are in use.





/** This folder holds the personas and the rulings. */
const SETTINGS_FOLDER = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(_personas_load_js__WEBPACK_IMPORTED_MODULE_3__/* .PERSONAS_FOLDER */ .d);
/** Changes exactly when the default branch's config, personas or rulings do. */
function settingsVersion({ ids }) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)([..._config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE, SETTINGS_FOLDER].map((path) => ids[path]));
}
function hasConfig({ ids }) {
    return _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.some((path) => ids[path]);
}
/** Whether the App has an organisation's config to give, and the repository has none of its own. */
function takesOrganisationConfig(settings) {
    return settings.hasOrganisationConfig === true && !hasConfig(settings);
}
/** Changes when a shared config, persona or ruling does, and with no other commit. It is empty where nothing is shared. */
async function sharedVersion({ extended, shared }) {
    if (extended.length === 0)
        return "";
    const listings = await Promise.all(shared.map(({ files }) => files.list()));
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .q)(extended.map((layer) => [(0,_config_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .layerName */ .H)(layer), layer.written]), listings.map(({ files }) => files.filter(({ path }) => path.startsWith(`${SETTINGS_FOLDER}/`))));
}


/***/ }),

/***/ 19962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ readTrustedConfig),
/* harmony export */   G_: () => (/* binding */ readTrustedReviewers),
/* harmony export */   M9: () => (/* binding */ neighboursAt),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   "in": () => (/* binding */ readConfigAt),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
/* unused harmony export readReviewers */
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76264);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61091);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98904);
/* harmony import */ var _config_shared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19365);
/* harmony import */ var _design_reviewers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62250);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);
/* harmony import */ var _repository_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60370);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77591);
/* harmony import */ var _settings_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49023);
// Reads the settings that judge a pull request: those of the default branch, over any that they extend. A mistake in them
// is returned for the gate to show, and an outage is thrown.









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
const NO_SETTINGS = { config: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV, shared: [], extended: [], sharedVersion: "" };
/**
 * Stands in for a config whose shared part cannot be read. What the repository itself says about enforcement and commands
 * would win over any shared value, so that much is known.
 */
async function configWithoutShared(own) {
    const { enforce, commands } = (await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .readConfigFile */ .RG)(own))?.config ?? _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV;
    return { ..._config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV, enforce, commands };
}
async function readConfig(own, neighbours) {
    try {
        const settings = await (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M)(own, neighbours);
        return { ...settings, sharedVersion: await (0,_settings_version_js__WEBPACK_IMPORTED_MODULE_8__/* .sharedVersion */ .w7)(settings) };
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb))
            throw error;
        const broken = error.details;
        if (!(error instanceof _config_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .SharedSettingsError */ .z9))
            return { ...NO_SETTINGS, broken };
        // The fault stands in for the version, so that the sweep notices when it is mended.
        return { ...NO_SETTINGS, config: await configWithoutShared(own), sharedVersion: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_7__/* .hashOf */ .q)(broken), broken };
    }
}
function readReviewers(config, trusted) {
    return orBroken(() => (0,_design_reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .loadReviewers */ .V9)(config, trusted), { reviewers: [], setup: "" });
}
/** The snapshot has already shown whether the organisation has a config, so GitHub is not asked for one that it lacks. */
function neighboursAt({ neighbours }, settings) {
    return { ...neighbours, fallsBack: settings.hasOrganisationConfig === true };
}
/** Reads the default branch's config, without asking GitHub for a file that is known not to exist. */
function readConfigAt(github, settings) {
    const own = github.files(settings.commit);
    const read = async (path, maxBytes) => _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATHS */ .iE.includes(path) && !settings.ids[path] ? undefined : own.read(path, maxBytes);
    return readConfig({ ...own, read }, neighboursAt(github, settings));
}
/** Like `readConfigAt`, but once in a run for each version of the settings. */
function readTrustedConfig(context, settings) {
    const key = `config ${(0,_settings_version_js__WEBPACK_IMPORTED_MODULE_8__/* .settingsVersion */ .Yh)(settings)} ${settings.hasOrganisationConfig}`;
    return context.once(key, () => readConfigAt(context.host.github, settings));
}
/** Reads the default branch's reviewers. Finding personas takes a list of all files, which most repositories are spared. */
async function readTrustedReviewers(context, settings, config) {
    const { shared, sharedVersion } = await readTrustedConfig(context, settings);
    const own = settings.ids[_settings_version_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_FOLDER */ .bj] ? context.files(settings.commit) : _repository_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FILES */ .E;
    const key = `reviewers ${(0,_settings_version_js__WEBPACK_IMPORTED_MODULE_8__/* .settingsVersion */ .Yh)(settings)} ${sharedVersion}`;
    return context.once(key, () => readReviewers(config, { ...own, shared }));
}
/** Finds out, after a run has failed, whether that may block a merge. It may, unless a config that can be read says no. */
async function isEnforced(context, pull) {
    const own = context.files(pull.defaultBranch);
    const known = context.latest()?.settings;
    const settings = known ? readTrustedConfig(context, known) : readConfig(own, context.host.github.neighbours);
    const config = settings.then(({ config }) => config).catch(() => configWithoutShared(own));
    return config.then(({ enforce }) => enforce).catch(() => true);
}


/***/ }),

/***/ 85302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ viewOf)
/* harmony export */ });
function viewOf(context, facts, gate) {
    return { facts, gate, repositoryUrl: context.host.github.repository.url, posts: facts.conversation.announcements };
}


/***/ }),

/***/ 38059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ uncountedText),
/* harmony export */   rH: () => (/* binding */ decidersText),
/* harmony export */   sk: () => (/* binding */ signOffText)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94770);


const MAX_NAMES = 5;
/** Names the people, as in "`ada` or `wendy`". Names stand in code spans, so that nobody is notified. */
function decidersText({ approvers, except }) {
    const otherThanAuthor = except === undefined ? "" : ` other than ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(except)}`;
    if (approvers.length === 0)
        return `anyone with write permission${otherThanAuthor}`;
    const others = approvers.filter((name) => name.toLowerCase() !== except?.toLowerCase());
    if (others.length === 0)
        return "an admin (`approvers` names only the author)";
    if (others.length > MAX_NAMES)
        return `one of the config's \`approvers\`${otherThanAuthor}`;
    const names = others.map((name) => (name.includes("/") ? `a member of ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}${otherThanAuthor}` : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)));
    return new Intl.ListFormat("en", { type: "disjunction" }).format(names);
}
/** Says how to sign off. It completes a sentence such as "Ask Ada to …". */
function signOffText(config) {
    const comment = `comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_1__/* .typed */ .n)(config, "approve")}`;
    return config.nativeApprovals ? `approve the pull request with GitHub's **Approve** button, or ${comment}` : comment;
}
const UNCOUNTED = {
    "too-early": (names) => `The approval of ${names} was given before this version had passed its review, so it does not count.`,
    withdrawn: (names) => `The approval of ${names} was withdrawn by a later command, and counts only if it is given again.`,
    "not-allowed": (names) => `${names} may not sign off here, so their approval does not count.`,
};
/** Says why approvals that GitHub shows have not passed the gate. */
function uncountedText(approvals = []) {
    const list = new Intl.ListFormat("en");
    return Object.entries(UNCOUNTED)
        .flatMap(([reason, text]) => {
        const names = approvals.filter(({ why }) => why === reason).map(({ by }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(by));
        return names.length > 0 ? text(list.format(names)) : [];
    })
        .join(" ");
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
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65526);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19970);
/* harmony import */ var _fix_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65978);
/* harmony import */ var _views_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55657);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11887);
// A preview's review as Markdown for a pull request.










const MAX_LISTED = 15;
/** Further changes are folded, so that the findings stay near the top. */
const OPEN_CHANGES = 3;
/** A comment's size is limited, so its copy of the fix plan lists only this many places of a blocker. */
const MAX_PLANNED_PLACES = 30;
const OUTLINED = "The element, outlined";
function capped(lines) {
    const more = lines.length - MAX_LISTED;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .bullets */ .e5)([...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more, in the full report`] : [])]);
}
function brief(finding) {
    return `${(0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .findingLine */ .mC)(finding)} · ${(0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .whereMarkdown */ .TL)(finding, 1)}`;
}
/** Shows a screenshot and also links to it, because GitHub may fail to show it inline in a private repository. */
function picture(alt, url) {
    const image = url ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(alt, url) : "";
    return url && image.startsWith("[") ? `!${image}\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)("Open the screenshot", url)}` : "";
}
/** One finding in full, as an inline comment shows it. */
function previewFinding(finding, imageUrl, repeats = []) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)((0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .findingLine */ .mC)(finding), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .bullets */ .e5)((0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .detailLines */ .ZN)(finding, 3, repeats)), picture(OUTLINED, imageUrl));
}
function changesPart(review, { imageUrls, compact }) {
    if (!review.changes)
        return "";
    const items = review.changes.map((change) => compact
        ? (0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .changeItem */ .it)({ ...review, opinions: [] }, change, "")
        : (0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .changeItem */ .it)(review, change, picture("Before and after", imageUrls[change.id])));
    const rest = items.slice(OPEN_CHANGES);
    const shown = compact ? rest.slice(0, MAX_LISTED) : rest;
    const unshown = shown.length < rest.length && `The full report has ${rest.length - shown.length} more.`;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`#### ${_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .CHANGES_HEADING */ .Nh}`, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageText */ ._)(review)), ...items.slice(0, OPEN_CHANGES), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(rest.length, "more change"), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(...shown, unshown)), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .leftOutText */ .jG)(review)));
}
function topList(review, top, options) {
    const { imageUrls, elsewhere, compact } = options;
    const inFull = (finding) => {
        const [place, imageUrl] = [elsewhere?.[finding.id], imageUrls[finding.id]];
        return place
            ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`${brief(finding)} · ${place}`, picture(OUTLINED, imageUrl))
            : previewFinding(finding, imageUrl, (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .repeatsOf */ .UY)(review, finding));
    };
    const items = top.map((finding, index) => {
        const text = compact ? brief(finding) : inFull(finding);
        return `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`;
    });
    return items.join(compact ? "\n" : "\n\n");
}
function foldedPlan(review) {
    const items = (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedFindings */ .$0)(review).map((finding) => (0,_fix_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .planItem */ .$P)(finding, { maxPlaces: MAX_PLANNED_PLACES }));
    if (items.length === 0)
        return "";
    const more = items.length > MAX_LISTED && `The full report's plan has ${items.length - MAX_LISTED} more.`;
    const plan = (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(_fix_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAN_INSTRUCTIONS */ .Gj, ...items.slice(0, MAX_LISTED), more);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)("Fix plan, ready for a coding agent", (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(plan, "markdown"));
}
/** A preview's part of a review or summary. It has no heading of its own, and its headings are of the fourth level. */
function previewSection(review, options) {
    const { top } = (0,_findings_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .viewsOf */ .W6)(review);
    const lowerBlockers = (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(review.findings).filter((finding) => !top.includes(finding));
    const rest = review.findings.filter((finding) => !finding.existing && !finding.blocking && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const notes = (0,_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .otherNotes */ .WL)(review);
    const about = [
        review.appType,
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .panelLine */ .pz)(review)),
        ...review.tags.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY),
        ...(options.reportUrl ? [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)("Full report", options.reportUrl)] : []),
    ];
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(review)} **${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .verdictSentence */ .BT)(review, options.state)}**`, about.join(" · "), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .warnings */ .AR)(review).map((warning) => `> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(warning)}`), changesPart(review, options), top.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)("#### Top 5", (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .rankingBasis */ .fn)(review), topList(review, top, options)), lowerBlockers.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)("#### Also blocking", capped(lowerBlockers.map(brief))), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .fixedGroups */ .$X)(review).map(({ heading, findings }) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`#### ${heading}`, capped(findings.map(({ id, title }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(title)} · ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id)}`)))), (0,_views_js__WEBPACK_IMPORTED_MODULE_6__/* .voteViews */ .z$)(review, "####"), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(rest.length, "more finding"), capped(rest.map(brief))), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)(`${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(existing.length, "existing finding")}, also on the baseline`, capped(existing.map(brief))), !options.compact && foldedPlan(review), review.tags.includes(_findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__/* .TAGS */ .gp.checksOnly)
        ? capped(notes.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS))
        : (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)((0,_text_counted_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)(notes.length, "note"), capped(notes.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS))), (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .setupHints */ .Qb)(review, "pull-request").map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS).join(" "));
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

/***/ 62181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q6: () => (/* binding */ checksOnlyNote),
  rC: () => (/* binding */ documentSection),
  e9: () => (/* binding */ failures),
  yf: () => (/* binding */ housekeepingNote)
});

// EXTERNAL MODULE: ./lib/findings/blockers.js
var findings_blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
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
        rules: `waits for a person, because the team's rules have changed since this round. ${fix} goes ahead.`,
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

;// CONCATENATED MODULE: ./lib/report/pull-request/digest.js
// The part of a design's section that is read first: what it proposes, what a person must decide, and what blocks it.




/** Gives a reviewer's account of the design or, where there is none, the document's own opening. */
function proposalOf({ round }) {
    const { proposal, outline } = round?.review ?? {};
    if (proposal)
        return (0,layout/* paragraphs */.qN)("**What it proposes**", (0,layout/* bullets */.e5)(proposal.map(text_escape/* prose */.CS)));
    return outline?.opening && (0,layout/* paragraphs */.qN)("**What it proposes**, in its own words", `> ${(0,text_escape/* prose */.CS)(outline.opening)}`);
}
function questionItem({ id, source, text }) {
    return `${(0,text_escape/* prose */.CS)(text)} <sub>${(0,text_escape/* prose */.CS)(source)} · ${(0,text_escape/* code */.aY)(id)}</sub>`;
}
/** Selects the serious findings that do not block only because code could not verify their evidence. */
function unverifiedIn({ findings }) {
    return findings.filter((finding) => !finding.blocking && (0,findings_blockers/* isUnverifiedBlocker */.wn)(finding));
}
function scopeItem({ review, waits }, limit) {
    if (!review?.scope || !waits.includes("scope"))
        return [];
    const { answer, reason, unrequested } = review.scope;
    const lead = `Does it hold only what was requested? **${answer === "no" ? "No" : "Unsure"}.** ${(0,text_escape/* prose */.CS)(reason)}`;
    return [unrequested.length > 0 ? `${lead} Nobody asked for:\n${(0,layout/* listed */.KE)(unrequested.map(text_escape/* prose */.CS), limit)}` : lead];
}
/** Lists what no reviewer can settle. Once a person has let the design pass, the list is collapsed. */
function decisionList(subject, item, limit) {
    const { review, state } = subject;
    if (!review)
        return "";
    const items = [
        ...review.questions.filter(({ required }) => required).map(questionItem),
        ...unverifiedIn(review).map(item),
        ...(review.overruled ?? []).map(({ finding }) => `Was this blocker rightly set aside? ${(0,text_escape/* prose */.CS)(finding.title)} <sub>The reason is below.</sub>`),
        ...subject.withdrawn
            .filter(({ isPending }) => isPending)
            .map(({ finding }) => `Was this blocker rightly withdrawn? ${(0,text_escape/* prose */.CS)(finding.title)} <sub>The reason is below.</sub>`),
        ...scopeItem(subject, limit),
    ];
    if (items.length === 0)
        return "";
    return (0,gate_state/* passes */.WE)(state)
        ? (0,layout/* folded */.TM)(`Left open when it was accepted (${items.length})`, (0,layout/* listed */.KE)(items, limit))
        : (0,layout/* paragraphs */.qN)("**To decide**", (0,layout/* listed */.KE)(items, limit));
}
/** Lists the blockers: collapsed once they are overridden, and grouped by reviewer after an escalation. */
function blockerList(subject, item, limit) {
    const blockers = (0,findings_blockers/* blockersOf */.be)(subject.findings);
    if (blockers.length === 0)
        return "";
    if (subject.state === "overridden")
        return (0,layout/* folded */.TM)(`Accepted as technical debt (${blockers.length})`, (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    if (subject.state !== "escalated")
        return (0,layout/* paragraphs */.qN)("**Blockers**", (0,layout/* listed */.KE)(blockers.map(item), limit, "1."));
    const sources = [...new Set(blockers.map(({ source }) => source))];
    return (0,layout/* paragraphs */.qN)(...sources.flatMap((source) => [
        `**Remaining from ${(0,text_escape/* prose */.CS)(source.replace(/^@/, ""))}**`,
        (0,layout/* listed */.KE)(blockers.filter((finding) => finding.source === source).map(item), limit, "1."),
    ]));
}

// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/response.js
var response = __webpack_require__(12217);
// EXTERNAL MODULE: ./lib/report/pull-request/rulings.js
var rulings = __webpack_require__(83438);
;// CONCATENATED MODULE: ./lib/report/pull-request/document.js
// A design document's section of the summary comment. Its digest comes first, and everything else is collapsed.












const VERDICTS = { APPROVED: "✅ APPROVED", NEEDS_REVISION: "❌ NEEDS_REVISION", FAILED: "⚠️ did not finish" };
function verdictTable(review) {
    const row = (name, id, verdict) => {
        const own = review.findings.filter((finding) => (0,findings_finding/* raisedBy */.wb)(finding).includes(id));
        const blockers = (0,findings_blockers/* blockersOf */.be)(own).length;
        return `| ${(0,text_escape/* cell */.Hn)((0,text_escape/* prose */.CS)(name))} | ${verdict} | ${blockers} | ${own.length - blockers} |`;
    };
    const people = new Set(review.findings.map(({ source }) => source).filter((source) => source.startsWith("@")));
    const approving = review.reviewers.filter(({ id }) => (0,verdict/* reviewerVerdict */.VF)(review, id) === "APPROVED").length;
    const title = review.reviewers.length > 0 ? `Reviewers (${approving} of ${review.reviewers.length} approve)` : "Checks";
    const table = [
        "| Reviewer | Verdict | Blockers | Suggestions |",
        "|---|---|--:|--:|",
        ...review.reviewers.map(({ id }) => row(id, id, VERDICTS[(0,verdict/* reviewerVerdict */.VF)(review, id)])),
        ...[...people].map((source) => row(source.slice(1), source, "💬 gave guidance")),
        row("measured checks", findings_finding/* CHECKS */.ui, (0,verdict/* reviewerVerdict */.VF)(review, findings_finding/* CHECKS */.ui) === "APPROVED" ? "✅ passed" : "❌ failed"),
    ];
    return (0,layout/* folded */.TM)(title, table.join("\n"));
}
/** Explains why only the measured checks ran. Returns undefined unless the document's round ran without a model. */
function checksOnlyNote({ facts, gate }, subject) {
    if (subject.round?.withModel !== false || subject.round.housekeeping)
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
/** Says that the last change was only housekeeping, and what follows from that. */
function housekeepingNote({ facts }, { housekeeping, approval, state }) {
    if (!housekeeping || state === "reviewing")
        return undefined;
    if (!housekeeping.reviewed)
        return "This change is only housekeeping, so it needs no reviewers and no sign-off. The measured checks ran.";
    const kept = `Only housekeeping has changed since ${(0,text_escape/* code */.aY)(housekeeping.reviewed.slice(0, 7))}, so the verdict${approval ? " and the approval are" : " is"} kept. The measured checks ran again.`;
    const again = `If that change fixed a blocker, comment ${(0,typed/* typed */.n)(facts.config, "review")}.`;
    return state === "needs_revision" ? `${kept} ${again}` : kept;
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
/** The collapsed sections for the threat model, the use cases and the notes. */
function background(review, limit) {
    const { threatModel: threats, useCases: cases } = review;
    const group = (title, items) => items.length > 0 && (0,layout/* paragraphs */.qN)(`**${title}**`, (0,layout/* listed */.KE)(items.map(text_escape/* prose */.CS), limit));
    return [
        threats &&
            (0,layout/* folded */.TM)(`Threat model (${threats.high.length} high, ${threats.medium.length} medium)`, (0,layout/* paragraphs */.qN)(group("High risks", threats.high), group("Medium risks", threats.medium), group("Required mitigations", threats.mitigations))),
        cases &&
            (0,layout/* folded */.TM)(`Use cases (${cases.clear} of ${cases.total} clear)`, (0,layout/* paragraphs */.qN)(`${cases.total} in all: ${cases.clear} clear, ${cases.needingWork} needing work.`, group("Missing scenarios", cases.missing))),
        (0,layout/* folded */.TM)("About this review", (0,layout/* listed */.KE)(review.notes.map(text_escape/* prose */.CS), limit)),
    ].map((part) => part ?? "");
}
/** `limit` is the most items that a list may show. At 0, the optional collapsed sections are left out as well. */
function documentSection(view, subject, limit) {
    const { review } = subject;
    const { config } = view.facts;
    const commit = (subject.round ?? subject.rounds.at(-1))?.head ?? view.facts.head;
    const item = (finding) => (0,pull_request_finding/* findingLine */.mC)(view, commit, finding);
    // `failures` shows a reviewer's failure below, so it is not repeated as the subject's problem.
    const isReviewersOwn = review?.reviewers.some(({ failure }) => failure === subject.problem);
    const problem = subject.problem && !isReviewersOwn && (0,pull_request_problem/* problemText */.f)(subject.problem, config);
    if (!review)
        return (0,layout/* paragraphs */.qN)(problem, blockerList(subject, item, limit));
    const unverified = unverifiedIn(review);
    const suggestions = review.findings.filter((finding) => !finding.blocking && !unverified.includes(finding));
    // A finding that has come back may have a new id.
    const isOpen = (id, title) => review.findings.some((finding) => finding.id === id || finding.title === title);
    const closed = new Map(subject.rounds.flatMap((round) => round.review.fixed).map(({ id, title }) => [id, title]));
    const fixed = [...closed]
        .filter(([id, title]) => !isOpen(id, title))
        .map(([id, title]) => `${(0,text_escape/* prose */.CS)(title)} (${(0,text_escape/* code */.aY)(id)})`);
    const dismissed = subject.dismissed
        .filter(({ id }) => !subject.withdrawn.some(({ finding }) => finding.id === id))
        .map(({ id, title }) => `${(0,text_escape/* prose */.CS)(title)} (${(0,text_escape/* code */.aY)(id)})`);
    const fold = (title, items) => limit > 0 ? (0,layout/* folded */.TM)(`${title} (${items.length})`, (0,layout/* listed */.KE)(items, limit)) : "";
    return (0,layout/* paragraphs */.qN)(problem, failures(view, review), proposalOf(subject), decisionList(subject, item, limit), blockerList(subject, item, limit), checksOnlyNote(view, subject), housekeepingNote(view, subject) ?? provenance(view, subject), sourceNote(view, subject), fixNote(view, subject), (0,rulings/* silencedPart */.N)(review, limit), phaseList(view, subject, limit), fold("Set aside by the chair", (review.overruled ?? []).map((each) => overruledItem(view, each))), fold("Withdrawn after a dispute", subject.withdrawn.map((each) => (0,response/* withdrawalItem */.x)(view, each))), fold("Suggestions", suggestions.map(item)), fold("Questions", review.questions.filter(({ required }) => !required).map(questionItem)), fold("Fixed", fixed), fold("Dismissed", dismissed), verdictTable(review), ...(limit > 0 ? background(review, limit) : []));
}


/***/ }),

/***/ 82929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ findingReasons),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   Vu: () => (/* binding */ findingLabels),
/* harmony export */   a6: () => (/* binding */ citationLink),
/* harmony export */   dY: () => (/* binding */ findingItem),
/* harmony export */   e4: () => (/* binding */ fullTextUrl),
/* harmony export */   mC: () => (/* binding */ findingLine)
/* harmony export */ });
/* unused harmony export lineLink */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57819);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15535);






const MAX_LINES_LINKED = 5;
const MAX_WHY = 2000;
const MAX_QUOTE = 240;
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
/** Shows a piece of a Markdown file in quotation marks, as the words that its reader sees. */
function quoted(source) {
    return `“${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .asRead */ .v)(source), MAX_QUOTE))}”`;
}
/** A link to cited code, at the commit in which the quote was found, and the quote. */
function citationLink(view, { path, line, quote, side, commit }) {
    const place = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path}:${line}`);
    const linked = commit ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(place, (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .fileUrl */ .i)(view, commit, path, line)) : place;
    return `${linked}${side === "head" ? " (in this pull request)" : ""} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(quote, MAX_CODE_QUOTE))}`;
}
function whyText({ why }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(why, MAX_WHY));
}
/** One paragraph of Markdown each for why the finding matters, the code and the standard that it rests on, and its fix. */
function findingReasons(view, finding) {
    const { why, title, standard, fix } = finding;
    const cited = (finding.citations ?? []).map((citation) => citationLink(view, citation));
    return [
        why === title ? "" : whyText(finding),
        cited.length > 0 ? `**Code:** ${cited.join("  \n")}` : "",
        standard ? `**Standard** (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(standard.path)}): ${quoted(standard.quote)}` : "",
        `**Fix:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(fix)}`,
    ].filter(Boolean);
}
/** Links to a line of a design. A feature has several files, so there the link names the file too. */
function lineLink(view, commit, { path, line }) {
    const folders = (0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(view.facts.ledger.records, "design-round").map((round) => `${round.path}/`);
    const folder = folders.find((each) => path.startsWith(each));
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(folder ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path.slice(folder.length)}:${line}`) : `line ${line}`, (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .fileUrl */ .i)(view, commit, path, line));
}
/** A source that starts with "@" is a person, whose guidance is about the whole document and links to no line. */
function lineLinks(view, commit, finding, max) {
    const places = finding.source.startsWith("@") ? [] : (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .lineLocations */ .lq)(finding);
    return places.slice(0, max).map((place) => lineLink(view, commit, place));
}
/** A reviewer's evidence is a quote, unless it names the section that lacks something. A check may describe its own. */
function evidenceText({ evidence = "", trace }) {
    return trace && trace.section === undefined ? quoted(evidence) : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .asRead */ .v)(evidence), MAX_QUOTE));
}
/** A finding in full, as one item of a list. `commit` is the commit that its line numbers refer to. */
function findingItem(view, commit, finding) {
    const labels = [...lineLinks(view, commit, finding, MAX_LINES_LINKED), ...findingLabels(finding)];
    return [
        `**${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.title)}**`,
        `<sub>${labels.join(" · ")}</sub>`,
        ...(finding.evidence ? [`**Evidence:** ${evidenceText(finding)}`] : []),
        ...findingReasons(view, finding),
    ].join("  \n");
}
/** Finds the address of the thread, or failing that of the review, in which a finding stands in full as it is now. */
function fullTextUrl({ posts = [] }, finding) {
    const parts = [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.id), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.title), whyText(finding), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.fix)];
    return posts.findLast(({ body }) => parts.every((part) => body.includes(part)))?.url;
}
/** A finding as one line that links to its full text. If no post holds that text, it is given here instead. */
function findingLine(view, commit, finding) {
    const url = fullTextUrl(view, finding);
    if (!url)
        return findingItem(view, commit, finding);
    const labels = [
        ...lineLinks(view, commit, finding, 1),
        finding.severity === "critical" && "**critical**",
        finding.unverified && "**unverified**",
        finding.existing && "on unchanged text",
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.id),
    ];
    return `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.title), url)} <sub>${labels.filter(Boolean).join(" · ")}</sub>`;
}


/***/ }),

/***/ 84282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ gapsAdvised),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   UT: () => (/* binding */ ADVICE_HEADING),
/* harmony export */   VQ: () => (/* binding */ sharedCommitNote),
/* harmony export */   iE: () => (/* binding */ blockerCount),
/* harmony export */   kv: () => (/* binding */ isAdviceAlone),
/* harmony export */   pk: () => (/* binding */ STATE_NAMES)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93364);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83497);
// How the state of the gate is worded in the summary's heading and on the check.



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
    return state === "not_applicable" && subjects.some(_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdvice */ .nb);
}
function gapsAdvised({ subjects }) {
    const gaps = subjects.filter(_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdvice */ .nb).flatMap(({ findings }) => findings).length;
    return gaps > 0 ? `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(gaps, "gap")} between the code and its design` : undefined;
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
    return `${STATE_NAMES[gate.state]}${hasBlockers && blockers > 0 ? `: ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(blockers, "blocker")}` : ""}`;
}
/** A check belongs to a commit, so it may show the state of another pull request that has the same head. */
function sharedCommitNote(pull, state) {
    return `${STATE_NAMES[state]} on pull request ${pull}, which has the same commit`;
}


/***/ }),

/***/ 57796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ implementationPart),
/* harmony export */   H: () => (/* binding */ implementationTally)
/* harmony export */ });
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65526);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94770);
/* harmony import */ var _debt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5259);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82929);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61531);
/* harmony import */ var _response_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12217);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15535);
// The part of a review or of the summary that says whether a design was built: the gaps, and then every promise in a
// folded table. The line above it, with the count of promises, is the subject's heading.









/** Each reason completes the sentence "A person must decide, because …". */
const WAITS = {
    "no-promises": "the design gave nothing to check",
    withdrawn: "a reviewer withdrew a gap",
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
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${path.slice(path.lastIndexOf("/") + 1)}:${line}`), (0,_view_js__WEBPACK_IMPORTED_MODULE_6__/* .fileUrl */ .i)(view, commit, path, line));
}
function picture({ screen }) {
    return screen?.url ? `!${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(screen.name), screen.url)}` : "";
}
/** A gap that blocks is given in full only once, so it gets one line if a post holds it already. */
function gapItem(view, commit, promise, isBlocker) {
    const { id, status, text, quote, reason, lookedIn, citations } = promise;
    const title = `**${status === "missing" ? "Missing" : "Contradicted"}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(text)}** <sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)}</sub>`;
    const post = isBlocker && view.posts?.findLast(({ body }) => body.includes(`${title}  \n`) && body.includes((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(reason)));
    if (post)
        return `${title} · ${placeLink(view, commit, promise)} · ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)("in full", post.url)}`;
    return [
        title,
        `**Design:** ${placeLink(view, commit, promise)} ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(quote)}`,
        ...citations.map((citation) => `**Code:** ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .citationLink */ .a6)(view, citation)}`),
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(reason),
        lookedIn && `**Looked in:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(lookedIn)}`,
        picture(promise),
    ]
        .filter(Boolean)
        .join("  \n");
}
function promiseTable(view, commit, subject) {
    const rows = (subject.review?.promises ?? []).map((promise) => {
        const isDismissed = (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isGap */ .NH)(promise) && subject.dismissed.some(({ id }) => id === promise.id);
        const isWithdrawn = subject.withdrawn.some(({ finding }) => finding.id === promise.id);
        const places = promise.citations.map((citation) => placeLink(view, citation.commit ?? commit, citation));
        const evidence = promise.status === "met" ? [...places, picture(promise)] : [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(promise.reason), ...places];
        const cells = [
            promise.status + (isDismissed ? `, ${isWithdrawn ? "withdrawn" : "dismissed"}` : ""),
            `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(promise.text)} ${placeLink(view, commit, promise)}`,
            evidence.join(" "),
        ];
        return `| ${cells.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .cell */ .Hn).join(" | ")} |`;
    });
    return rows.length > 0 ? ["| Status | Promise | Evidence |", "|---|---|---|", ...rows].join("\n") : "";
}
function whyUnchecked({ facts }) {
    const verify = (0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .typed */ .n)(facts.config, "verify");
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
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(problem && (0,_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .problemText */ .f)(problem, config), !round && !due && !problem && whyUnchecked(view), !round &&
        last &&
        `This is the check of ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(last.head.slice(0, 7))}, and the code or the design has changed since.`, !isAdvice &&
        reasons.length > 0 &&
        `A person must decide, because ${reasons.join(", and ")}. ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .typed */ .n)(config, "approve")} accepts it as it is.`, findings.length > 0 &&
        !approval &&
        `To close a gap, change the code or the design so that they agree, or comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .typed */ .n)(config, "dismiss ID reason")}.`);
}
/** `limit` falls as space gets short. The table goes first, since the gaps are what a person must read. */
function implementationPart(view, subject, limit) {
    const { review, last, approval, findings } = subject;
    if (!review || !last)
        return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(standing(view, subject));
    const { promises, unmentioned, notes } = review;
    const gaps = promises.filter((promise) => findings.some(({ id }) => id === promise.id));
    const withdrawn = subject.withdrawn.map((each) => (0,_response_js__WEBPACK_IMPORTED_MODULE_5__/* .withdrawalItem */ .x)(view, each));
    const extras = unmentioned.map(({ text, citations }) => [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(text), ...citations.map((citation) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .citationLink */ .a6)(view, citation))].join(" "));
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)((0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(gaps.map((gap) => gapItem(view, last.head, gap, !subject.isAdvice)), limit, "1."), approval && (0,_debt_js__WEBPACK_IMPORTED_MODULE_2__/* .debtText */ .X)(approval.by, findings.slice(0, limit)).trim(), standing(view, subject), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)(`Withdrawn (${withdrawn.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(withdrawn, limit), subject.waits.includes("withdrawn")), (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)(`Not in the design (${extras.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(extras, limit)), limit >= promises.length && (0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)(`All promises (${promises.length})`, promiseTable(view, last.head, subject)), notes.length > 0 && `<sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(notes.join(" "))}</sub>`);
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
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65526);
/* harmony import */ var _panel_section_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40244);
/* harmony import */ var _debt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5259);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82929);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61531);
/* harmony import */ var _rulings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83438);










/** When lists are limited to fewer items than this, space is too short for pictures and the fix plan. */
const ROOM_FOR_DETAIL = 10;
/**
 * A preview's section of the summary or of a review. `limit` falls as space gets short, and at 0 the report itself is
 * left out. `inline` holds the findings whose threads are posted together with this text.
 */
function previewPart(view, { problem, review, seen, state, approval, findings, version }, limit, inline) {
    const { facts } = view;
    const elsewhere = (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings).flatMap((finding) => {
        const url = (0,_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .fullTextUrl */ .e4)(view, finding);
        const place = inline?.has(finding) ? "in full in its thread" : url && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)("in full", url);
        return place ? [[finding.id, place]] : [];
    });
    const isOlder = seen !== undefined && seen.version !== version;
    const stays = state === "needs_revision" ? " Its blockers stay until a newer preview, or a person, clears them." : "";
    // Blockers that a person has accepted are listed as debt, so the report does not mark them as blocking.
    const shown = review && approval ? { ...review, findings: findings.map((each) => ({ ...each, blocking: false })) } : review;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(approval && (0,_debt_js__WEBPACK_IMPORTED_MODULE_5__/* .debtText */ .X)(approval.by, (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(findings).slice(0, limit)).trim(), problem && (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .problemText */ .f)(problem, facts.config), isOlder &&
        `This is the review of ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(seen.version.slice(0, 7))}, the last commit whose preview was reviewed.${stays}`, limit > 0 &&
        shown &&
        seen &&
        (0,_panel_section_js__WEBPACK_IMPORTED_MODULE_4__/* .previewSection */ ._)(shown, {
            // While a newer round is awaited, the report speaks only for the round that it shows.
            state: (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnderWay */ .gn)(state) ? (0,_gate_previews_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .previewVerdict */ .UR)(seen, facts.config.preview, findings).state : state,
            imageUrls: seen.images,
            reportUrl: seen.reportUrl,
            elsewhere: Object.fromEntries(elsewhere),
            compact: limit < ROOM_FOR_DETAIL,
        }), review && (0,_rulings_js__WEBPACK_IMPORTED_MODULE_8__/* .silencedPart */ .N)(review, limit));
}


/***/ }),

/***/ 61531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ problemText)
/* harmony export */ });
/* harmony import */ var _gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51114);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);




const MAX_SENTENCE = 1500;
/**
 * Writes the problem, cause and fix as one paragraph, with secrets masked. Given a config, it spells the commands in
 * the fix as that repository must type them.
 */
function problemText({ problem, cause, fix }, config) {
    const safe = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(text), MAX_SENTENCE));
    const spelt = config?.commands.prefixOnly ? fix.replace(/`\/(?!design-gate)(?=[a-z]+[ `])/g, `\`/${_gate_commands_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .PREFIX */ .H3} `) : fix;
    return `**${safe(problem)}** ${safe(cause)} ${safe(spelt)}`;
}


/***/ }),

/***/ 12217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ responseTexts),
/* harmony export */   x: () => (/* binding */ withdrawalItem)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _gate_commands_authority_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47615);
/* harmony import */ var _gate_disputes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94898);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93364);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);
/* harmony import */ var _deciders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38059);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65526);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94770);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82929);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61531);
// Words the gate's answer to what people have said about a finding, and the summary's account of a withdrawn one.










function obstacleText({ facts: { config }, gate }, obstacle) {
    switch (obstacle) {
        case "shelved":
            return `This pull request is ${gate.shelved?.state}, so no reviewer answers until ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(config, "iterate")} takes it up again.`;
        case "no-model":
            return "No reviewer can answer, because the gate has no key for a model.";
        case "budget":
            return `No reviewer can answer, because this pull request has spent its budget of ${config.budget} USD. ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(config, "review")} grants another.`;
        case "limit":
            return `The reviewer has reached its limit of ${_gate_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ANSWERS_PER_FINDING */ .JN} answers on one finding or ${_gate_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ANSWERS_PER_PULL */ .$F} on one pull request, and answers no more here.`;
        case "unreviewed":
            return `The text has changed since this finding, and no reviewer has read it yet. ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(config, "review")} has it read.`;
    }
}
/** Says why words cannot close a finding, where no code could either. */
function whyItStays({ kind }, { basis, rule, source }) {
    if (basis === "measured")
        return `The rule ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule ?? source)} measured this, so no reply can withdraw it. It closes once a push removes the fault.`;
    return kind === "preview" ? "A finding on a preview is not withdrawn in a reply." : "";
}
function whoDecides({ facts }, finding, isInThread) {
    const { dismiss } = (0,_gate_commands_authority_js__WEBPACK_IMPORTED_MODULE_7__/* .whoMay */ .as)(facts);
    const who = (0,_deciders_js__WEBPACK_IMPORTED_MODULE_3__/* .decidersText */ .rH)((0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsApproval */ .Ui)(finding) ? dismiss : { approvers: dismiss.approvers });
    const how = isInThread
        ? `reply ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(facts.config, "dismiss REASON")} here`
        : `comment ${(0,_typed_js__WEBPACK_IMPORTED_MODULE_6__/* .typed */ .n)(facts.config, `dismiss ${finding.id} REASON`)}`;
    return `To close it as it is, ${who} can ${how}.`;
}
function afterWithdrawal({ facts }, subject, finding) {
    const who = (0,_deciders_js__WEBPACK_IMPORTED_MODULE_3__/* .decidersText */ .rH)((0,_gate_commands_authority_js__WEBPACK_IMPORTED_MODULE_7__/* .whoMay */ .as)(facts).signOff);
    const staysOverridden = subject.state === "overridden" && (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(subject.findings).some((other) => other !== finding);
    return ((0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsApproval */ .Ui)(finding) &&
        !(0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_8__/* .isAdvice */ .nb)(subject) &&
        !staysOverridden &&
        `A person must confirm this before the pull request can pass. Once nothing else blocks, ${who} can ${(0,_deciders_js__WEBPACK_IMPORTED_MODULE_3__/* .signOffText */ .sk)(facts.config)}.`);
}
function answerText(view, { id, open }, answer, isInThread) {
    if (!open || answer.outcome === "closed")
        return `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)} is no longer open, so there is nothing to dispute.`;
    const { subject, finding } = open;
    const cited = (citations) => citations.map((citation) => `**Code:** ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .citationLink */ .a6)(view, citation)}`).join("  \n");
    const stays = whyItStays(subject, finding);
    const next = [stays, whoDecides(view, finding, isInThread)].join(" ").trim();
    switch (answer.outcome) {
        case "withdrawn":
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`**Withdrawn.** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(answer.text)}`, cited([answer.proof]), afterWithdrawal(view, subject, finding));
        case "held":
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`**The finding stands.** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(answer.text)}`, cited(answer.citations), next);
        case "person":
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`**This is for a person to decide.** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(answer.text)}`, cited(answer.citations), next);
        case "unproved": {
            const why = "The reviewer leans your way, but quoted no code on the base that could be verified and that refutes it. If there is such code, name its file.";
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`**The finding stands.** ${stays ? "" : why}`.trim(), next);
        }
        case "failed":
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)("**The finding stands, because the reviewer could not answer.** Reply again to have it try again.", (0,_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemText */ .f)(answer.problem, view.facts.config), next);
        default:
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`**The finding stands.** ${obstacleText(view, answer.outcome)}`, next);
    }
}
/** Returns the answer for the finding's thread, and for the conversation, where it must say what it is about. */
function responseTexts(view, dispute, answer) {
    const { id, open } = dispute;
    const heading = open && `**About ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(open.finding.title)}**`;
    return {
        inThread: answerText(view, dispute, answer, true),
        alone: (0,_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(heading, answerText(view, dispute, answer, false)),
    };
}
/** A withdrawn finding as one item of a list in the summary. */
function withdrawalItem(view, { record, finding, proof }) {
    const disputers = [...new Set(record.to.map(({ by }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(by)))].join(", ");
    return [
        `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.title)} <sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.id)} · disputed by ${disputers}</sub>`,
        `**The reviewer:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(record.text)}`,
        `**Code:** ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .citationLink */ .a6)(view, proof)}`,
    ].join("  \n");
}


/***/ }),

/***/ 83438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ addedRulesReply),
/* harmony export */   MU: () => (/* binding */ knownRuleReply),
/* harmony export */   N: () => (/* binding */ silencedPart),
/* harmony export */   VY: () => (/* binding */ rulingsEditNote)
/* harmony export */ });
/* harmony import */ var _rulings_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35222);
/* harmony import */ var _rulings_silence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4981);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65526);
/* harmony import */ var _silenced_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97681);







const MAX_NAMES = 5;
const MAX_QUOTED = 700;
function names(rules) {
    const more = rules.length > MAX_NAMES ? ` and ${rules.length - MAX_NAMES} more` : "";
    return rules.slice(0, MAX_NAMES).map(_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY).join(", ") + more;
}
/** Tells an approver that merging changes what the gate will let pass. */
function rulingsEditNote(edit) {
    if (!edit)
        return undefined;
    const parts = Object.entries({ adds: edit.added, changes: edit.changed, deletes: edit.deleted }).flatMap(([verb, rules]) => (rules.length > 0 ? `${verb} ${names(rules)}` : []));
    const what = parts.length > 0 ? `: it ${parts.join("; it ")}` : "";
    return `**This pull request edits the team's rules** in ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(_rulings_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .RULINGS_PATH */ .NC)}${what}. That counts only once it is merged.`;
}
/** Counts the silenced findings under their rules' names, and lists them where there is room. */
function silencedPart(review, limit) {
    const tally = (0,_silenced_js__WEBPACK_IMPORTED_MODULE_3__/* .silencedTally */ .S)(review, _text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY);
    const items = (0,_rulings_silence_js__WEBPACK_IMPORTED_MODULE_1__/* .silencedByRule */ .HC)(review).flatMap(({ rule, findings }) => findings.map(({ id, title, severity }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title)} (${severity}, ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}), by ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule)}`));
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(tally, limit > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(`Silenced (${items.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(items, limit)));
}
function quoted({ name, text, check }) {
    return `> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(text, MAX_QUOTED))}${check ? ` (${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .h)(check.matches.length, "match", "matches")} for the ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(check.id)} check)` : ""}`;
}
function knownRuleReply(rule, isMerged) {
    const where = isMerged ? "The team has this rule already" : `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(_rulings_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .RULINGS_PATH */ .NC)} on this branch holds this rule`;
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`${where}:`, quoted(rule));
}
function addedRulesReply(added) {
    const { rules, delivery, isCommitted, isBinary, isBehind } = added;
    const [noun, verb] = rules.length === 1 ? ["This rule", "counts"] : ["These rules", "count"];
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`${noun} ${verb} on every pull request once ${isCommitted ? "this one is merged" : "the patch below is on the default branch"}:`, ...rules.map(quoted), delivery, !isCommitted &&
        isBinary &&
        "The patch is binary because a comment cannot carry the file's exact bytes, such as its line ends. It only appends what is quoted above.", isBehind && "The default branch has changed that file too. If the two conflict, keep both sides.");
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

/***/ 26465:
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
// EXTERNAL MODULE: ./lib/report/deciders.js
var deciders = __webpack_require__(38059);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate_gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/report/typed.js
var typed = __webpack_require__(94770);
// EXTERNAL MODULE: ./lib/findings/fixable.js
var fixable = __webpack_require__(82585);
// EXTERNAL MODULE: ./lib/findings/preview-review.js
var preview_review = __webpack_require__(67063);
// EXTERNAL MODULE: ./lib/findings/votes.js
var votes = __webpack_require__(46011);
// EXTERNAL MODULE: ./lib/gate/commands/authority.js
var authority = __webpack_require__(47615);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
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
            consequence: `The check passes for this text. A change to its meaning withdraws the approval.${epic}`,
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

;// CONCATENATED MODULE: ./lib/report/pull-request/next-action.js
// The first line of the summary, which says what the state means, what to do next, and who may do it.












/** The personas' findings and failures do not block by default, and must not hide behind a pass either. */
function approvedAction({ gate, facts }) {
    const previews = gate.subjects.filter((subject) => subject.kind === "preview");
    const critical = previews.flatMap(({ findings }) => (0,votes/* agreedCritical */.Gm)(findings)).length;
    if (critical > 0)
        return `Nothing blocks, but the personas agree on **${(0,counted/* counted */.h)(critical, "critical finding")}**. Read that before you merge.`;
    if (previews.some(({ review }) => review?.tags.some((tag) => tag === preview_review/* TAGS */.gp.partial || tag === preview_review/* TAGS */.gp.panelFailed)))
        return `Nothing blocks, but some personas gave no review. Comment ${(0,typed/* typed */.n)(facts.config, "review")} to ask them again.`;
    const gaps = (0,headline/* gapsAdvised */.Cm)(gate);
    return gaps ? `Nothing blocks, but see the **${gaps}** below.` : "Nothing blocks, and there is nothing to do.";
}
function revisionAction({ gate, facts }) {
    const { config } = facts;
    const { dismiss, override } = (0,authority/* whoMay */.as)(facts);
    const canFix = (0,gate_gate/* documentsOf */.uo)(gate).some(({ round, findings }) => round?.withModel && (0,fixable/* fixedByDefault */.x)((0,blockers/* blockersOf */.be)(findings)).length > 0);
    const offerFix = canFix ? `, or has one written with ${(0,typed/* typed */.n)(config, "fix")}` : "";
    const overriders = override.except === dismiss.except ? "They can also" : `Or ask ${(0,deciders/* decidersText */.rH)(override)} to`;
    const canDispute = config.inlineComments > 0 &&
        (0,gate_gate/* documentsOf */.uo)(gate).some(({ findings }) => (0,blockers/* blockersOf */.be)(findings).some(({ trace }) => trace));
    return [
        `**Next:** The author pushes a fix for **${(0,counted/* counted */.h)((0,headline/* blockerCount */.iE)(gate), "blocker")}**${offerFix}.`,
        canDispute ? "If one is wrong, reply in its thread, or ask" : "If one is wrong, ask",
        `${(0,deciders/* decidersText */.rH)(dismiss)} to ${(0,typed/* typed */.n)(config, "dismiss ID reason")}.`,
        `${overriders} let it merge anyway with ${(0,typed/* typed */.n)(config, "approve REASON")}.`,
    ].join(" ");
}
/** Where a design waits for more than a sign-off, the recommended way to end that wait comes first. */
function signOffAction(view) {
    const { config } = view.facts;
    const waiting = (0,gate_gate/* documentsOf */.uo)(view.gate).filter(({ state }) => state === "awaiting_approval");
    const [first] = optionsFor(view, waiting);
    const how = `${(0,deciders/* decidersText */.rH)((0,authority/* whoMay */.as)(view.facts).signOff)} can ${(0,deciders/* signOffText */.sk)(config)}`;
    if (!first || first.command === "approve")
        return `**Next:** To sign it off, ${how}.`;
    const recommended = `**Next:** ${first.name} with ${(0,typed/* typed */.n)(config, first.command)}.`;
    const isUnreadDraft = view.facts.draft && waiting.some(({ waits }) => waits.includes("no-model"));
    return isUnreadDraft ? recommended : `${recommended} To accept it as it is, ${how}.`;
}
function incompleteAction({ gate, facts }) {
    const canRetry = gate.subjects.some(({ problem, round, version }) => problem && round?.version === version);
    const retry = canRetry ? ` and comment ${(0,typed/* typed */.n)(facts.config, "review")}` : "";
    const who = facts.configBroken ? "an admin" : (0,deciders/* decidersText */.rH)((0,authority/* whoMay */.as)(facts).override);
    return `The review could not finish, which says nothing about the design. **Next:** Mend the cause below${retry}, or ask ${who} to override with ${(0,typed/* typed */.n)(facts.config, "approve REASON")}.`;
}
function nothingToReview({ facts: { housekept = [], config } }) {
    const [first] = housekept;
    if (!first)
        return "This pull request changes no design document and has no preview.";
    const designs = housekept.length === 1 ? (0,text_escape/* code */.aY)(first.path) : (0,counted/* counted */.h)(housekept.length, "design");
    return `The change to ${designs} is only housekeeping, and the measured checks found nothing new, so no sign-off is needed. For a review anyway, comment ${(0,typed/* typed */.n)(config, "review PATH")}.`;
}
function nextAction(view) {
    const { gate, facts } = view;
    const { config } = facts;
    const { override } = (0,authority/* whoMay */.as)(facts);
    if (gate.isLocked)
        return "Unlock the conversation, so that the gate can go on.";
    if ((0,headline/* isAdviceAlone */.kv)(gate))
        return "This check of the code against its design never holds the merge.";
    switch (gate.state) {
        case "not_applicable":
            return gate.subjects.length > 0
                ? "The preview is behind a login wall and was not reviewed. Nothing in the set-up asks for it, so it does not block."
                : nothingToReview(view);
        case "approved":
            return approvedAction(view);
        case "overridden":
            return `A person accepted this as it stands. ${(0,typed/* typed */.n)(config, "iterate")} withdraws that.`;
        case "reviewing":
            return "The review is under way. This comment will show the result.";
        case "waiting_for_preview":
            return `The preview is reviewed once it is live. If it already is, comment ${(0,typed/* typed */.n)(config, "review URL")}.`;
        case "awaiting_approval":
            return signOffAction(view);
        case "escalated":
            return `**Next:** Grant more rounds with ${(0,typed/* typed */.n)(config, "iterate")}, or ask ${(0,deciders/* decidersText */.rH)(override)} to override with ${(0,typed/* typed */.n)(config, "approve REASON")}.`;
        case "needs_revision":
            return revisionAction(view);
        case "incomplete":
            return incompleteAction(view);
        case "deferred":
        case "cancelled": {
            const reason = gate.shelved?.text ? ` Reason: ${(0,text_escape/* prose */.CS)(gate.shelved.text)}` : "";
            return `${(0,typed/* typed */.n)(config, "iterate")} or ${(0,typed/* typed */.n)(config, "approve")} takes it up again. ${headline/* STATE_NAMES */.pk[gate.state]} by ${(0,text_escape/* code */.aY)(gate.shelved?.by ?? "")}.${reason}`;
        }
    }
}

;// CONCATENATED MODULE: ./lib/report/pull-request/decision.js
// The parts of the summary that ask a person to decide, when a design awaits approval or has escalated.









/** Each reason completes the sentence "Nothing blocks, but …". */
const WAITS = {
    "no-model": "no reviewer has read it",
    unverified: "a serious finding could not be verified",
    overruled: "a blocker was set aside, which a person must confirm",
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
    const documents = (0,gate_gate/* documentsOf */.uo)(view.gate).filter((subject) => subject.state === state);
    if ((state !== "awaiting_approval" && state !== "escalated") || documents.length === 0)
        return undefined;
    const options = optionsFor(view, documents);
    const commands = options.map(({ name, command }) => `- **${name}**: ${(0,typed/* typed */.n)(view.facts.config, command)}`);
    return {
        top: (0,layout/* paragraphs */.qN)(question(view, documents), nextAction(view)),
        choices: (0,layout/* paragraphs */.qN)("#### Your choices", ...documents.slice(0, Math.min(limit, 3)).map(diagram), ...options.map(({ name, consequence }, at) => (0,layout/* folded */.TM)(at === 0 ? `${name} (recommended)` : name, consequence, at === 0)), readiness(view, documents), "To decide, comment:", commands.join("\n")),
    };
}

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 2 modules
var pull_request_document = __webpack_require__(62181);
// EXTERNAL MODULE: ./lib/report/pull-request/implementation.js
var implementation = __webpack_require__(57796);
// EXTERNAL MODULE: ./lib/report/pull-request/preview.js
var preview = __webpack_require__(17468);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/rulings.js
var rulings = __webpack_require__(83438);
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
                round: subject.housekeeping && !subject.housekeeping.reviewed
                    ? "housekeeping"
                    : (subject.review || subject.due) && `round ${subject.roundNumber} of ${subject.roundLimit}`,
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
        return (0,layout/* paragraphs */.qN)((0,headline/* isAdviceAlone */.kv)(gate) ? headline/* ADVICE_HEADING */.UT : (0,headline/* heading */.R_)(gate.state), decision?.top ?? nextAction(view), gate.state === "awaiting_approval" && (0,deciders/* uncountedText */.DO)(facts.uncountedApprovals), !facts.config.enforce && "`enforce` is off, so the check passes whatever the verdict.", (0,rulings/* rulingsEditNote */.VY)(facts.rulingsEdit), layoutsNote(facts.unsetLayouts), ...gate.problems.map((problem) => (0,pull_request_problem/* problemText */.f)(problem, facts.config)), gate.problems.length > 0 && gate.problemsOverride && rulingLine("Overridden", gate.problemsOverride), ...gate.subjects.map((subject) => subjectSection(view, subject, limit)), decision?.choices, (gate.state !== "not_applicable" || (0,headline/* isAdviceAlone */.kv)(gate)) && `<sub>${footer.join(" · ")}</sub>`);
    });
}


/***/ }),

/***/ 16082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ threadMarker),
/* harmony export */   LS: () => (/* binding */ shownClosure),
/* harmony export */   hn: () => (/* binding */ findingOfThread),
/* harmony export */   os: () => (/* binding */ withClosure)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);

const FINDING_MARKER = /^<!-- design-gate:finding ([\w.%-]+) -->/;
/** Untrusted text cannot hold a marker, so this finds only a note that the gate wrote. */
const NOTE = /^(?<marker>.*\s+)[^\n]* <!-- design-gate:closed (?<kind>\w+) -->\s+/;
/** Opens the first comment of a finding's thread. */
function threadMarker(findingId) {
    return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}
/** Reads the finding's id from the first comment of a thread that the gate opened. */
function findingOfThread(firstComment) {
    const id = FINDING_MARKER.exec(firstComment)?.[1];
    // Anyone with write permission can edit the comment, and a broken escape would make `decodeURIComponent` throw.
    return id && (new URLSearchParams(`id=${id}`).get("id") ?? undefined);
}
/** Says what the first comment of a thread shows of its finding. */
function shownClosure(firstComment) {
    return NOTE.exec(firstComment)?.groups?.kind ?? "open";
}
function noteOf(closure) {
    switch (closure.kind) {
        case "open":
            return undefined;
        case "fixed":
            return `✅ **Fixed** in ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(closure.commit.slice(0, 7))}.`;
        case "dismissed":
            return "☑️ **Dismissed.**";
        case "silenced":
            return "☑️ **Silenced** by a rule of the team, which the summary names.";
        case "withdrawn":
            return "☑️ **Withdrawn** by the reviewer.";
    }
}
/** Returns the first comment of a thread with a note that says how its finding was closed, or with none. */
function withClosure(firstComment, closure) {
    const bare = firstComment.replace(NOTE, "$<marker>");
    const note = noteOf(closure);
    return note ? bare.replace(FINDING_MARKER, `$&\n\n${note} <!-- design-gate:closed ${closure.kind} -->`) : bare;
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


/***/ }),

/***/ 6374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ MAX_MATCHES),
/* harmony export */   E3: () => (/* binding */ ruleFromText),
/* harmony export */   a6: () => (/* binding */ ruleFromFinding),
/* harmony export */   eB: () => (/* binding */ MAX_RULE_TEXT)
/* harmony export */ });
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35222);
/* harmony import */ var _silence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4981);



/** The most characters that a person may type for one rule. Every reviewer reads every rule in every round. */
const MAX_RULE_TEXT = 500;
const MAX_MATCHES = 20;
/** A rule is one line, and holds nothing that a reader of the file could not see. */
function visibleLine(text) {
    const line = text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}]|(?![\u200c\u200d])\p{Cf}/gu, "");
    return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(line.trim());
}
function ruleFromText(typed) {
    const text = visibleLine(typed);
    return { name: (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFrom */ .Ov)(text), text };
}
/** Returns undefined for a fault that was measured in more places than a rule can list. */
function ruleFromFinding(finding, reason) {
    const text = visibleLine(`${(0,_silence_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleAgainst */ .oY)(finding)} ${reason}`);
    if (finding.basis === "judged")
        return { name: (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFrom */ .Ov)(visibleLine(finding.title)), text };
    // A document's finding with no marks is named by its id, which stands for the same faults in the same document.
    const matches = (0,_silence_js__WEBPACK_IMPORTED_MODULE_2__/* .marksOf */ .Ok)(finding) ?? (finding.morePlaces ? [] : [finding.id]);
    if (!finding.rule || matches.length === 0 || matches.length > MAX_MATCHES)
        return undefined;
    return { name: (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFrom */ .Ov)(finding.id), text, check: { id: finding.rule, matches } };
}


/***/ })

};
