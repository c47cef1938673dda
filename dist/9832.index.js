export const id = 9832;
export const ids = [9832];
export const modules = {

/***/ 47615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ denial),
/* harmony export */   U_: () => (/* binding */ mayOverride),
/* harmony export */   Ui: () => (/* binding */ isWriter),
/* harmony export */   ad: () => (/* binding */ isAuthor),
/* harmony export */   as: () => (/* binding */ whoMay),
/* harmony export */   ic: () => (/* binding */ secondPersonReply),
/* harmony export */   lr: () => (/* binding */ needsSecondPerson)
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
/** Whether the config demands that someone other than this person approves, because they are the author. */
function needsSecondPerson(person) {
    return !person.facts.config.commands.authorCanApprove && isAuthor(person);
}
/**
 * Says who may sign off a passing review, who may override, and who may dismiss a blocker. It goes by the config alone,
 * and so leaves out that an admin can always override with a reason.
 */
function whoMay({ config, author, }) {
    const { authorCanApprove, authorCanOverride } = config.commands;
    const { approvers } = config;
    const mayBeAuthor = (name) => name.includes("/") || name.toLowerCase() === author.toLowerCase();
    const except = approvers.length === 0 || approvers.some(mayBeAuthor) ? author : undefined;
    const deciders = (isOpenToAuthor) => (isOpenToAuthor ? { approvers } : { approvers, except });
    return {
        signOff: deciders(authorCanApprove),
        override: deciders(authorCanApprove && authorCanOverride),
        dismiss: deciders(authorCanOverride),
    };
}
function secondPersonReply({ actor, facts }) {
    return { kind: "needs-second-person", who: whoMay(facts).signOff, isAdmin: actor.permission === "admin" };
}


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

/***/ 20647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ openRequest),
/* harmony export */   Gw: () => (/* binding */ RECORDS_LOST),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Oe: () => (/* binding */ overrideOf),
/* harmony export */   ZM: () => (/* binding */ dismissedIn),
/* harmony export */   lr: () => (/* binding */ hasReopened),
/* harmony export */   m2: () => (/* binding */ budgetSpent),
/* harmony export */   nv: () => (/* binding */ holdOf),
/* harmony export */   px: () => (/* binding */ mayUseModelUnasked)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27068);
/* harmony import */ var _commands_authority_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47615);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90058);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48141);





/** An approval on GitHub counts only while it stands there, and an author's sign-off only while the config allows it. */
function inForce(approvals, facts) {
    return approvals
        .filter(({ review }) => review === undefined || facts.standingApprovals?.includes(review))
        .map((ruling) => (0,_commands_authority_js__WEBPACK_IMPORTED_MODULE_4__/* .needsSecondPerson */ .lr)({ actor: { login: ruling.by }, facts }) ? { ...ruling, signedOff: [] } : ruling);
}
function readHistory(facts) {
    const { ledger, config } = facts;
    const all = [...(ledger.inherited ?? []), ...ledger.records];
    const trusted = ledger.damage ? [] : (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceGap */ .dd)(ledger.records);
    const lastWithdrawal = trusted.findLastIndex(({ type }) => type === "iterate" || type === "withdraw");
    // The budget counts only what was spent since a `/review` last renewed it.
    const renewedAt = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(all, "review").findLast((record) => record.renewsBudget)?.seq ?? 0;
    const paid = [...all, ...ledger.repeats];
    const usageOf = (records) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .totalUsage */ .GG)(records.flatMap(({ usage }) => usage ?? []));
    // The checks of an implementation have an allowance of their own, so that they cannot starve a document's round.
    const budgeted = paid.filter(({ seq, type }) => seq > renewedAt && type !== "implementation-round");
    return {
        all,
        trusted,
        approvals: inForce((0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(trusted.slice(lastWithdrawal + 1), "approve"), facts),
        shelved: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .shelvedIn */ .HX)(all),
        usage: usageOf(paid),
        budgetLeft: config.budget - usageOf(budgeted).costUsd,
    };
}
/**
 * Finds the latest command that asked for a round of this subject, unless a round has answered it or a person has
 * overridden the subject since.
 */
function openRequest(history, subject, rounds) {
    const request = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(history.trusted, "review", "iterate").findLast(({ subjects }) => subjects.includes(subject));
    if (!request || rounds.some((round) => round.request === request.key))
        return undefined;
    const overriddenSince = history.approvals.some(({ seq, overridden }) => seq > request.seq && overridden.some((bound) => bound.subject === subject));
    return overriddenSince ? undefined : request;
}
function overrideOf(history, subject, version) {
    return history.approvals.findLast(({ overridden }) => (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .binds */ .fO)(overridden, subject, version));
}
/** Whether one of the open blockers was silenced when an override was given. Nobody accepted it, so the override fails. */
function hasReopened({ overridden }, subject, open) {
    const silenced = overridden.flatMap((each) => (each.subject === subject && each.silenced) || []);
    return (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .blockersOf */ .be)(open).some(({ id }) => silenced.includes(id));
}
/** Lists the findings that a person has dismissed or a reviewer has withdrawn. No later round raises them again. */
function dismissedIn(history, subject) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(history.trusted, "dismiss", "response")
        .map((record) => (record.type === "dismiss" ? record : record.withdrawn))
        .flatMap((closed) => (closed?.subject === subject ? closed.finding : []));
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
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(all, "gap").at(-1);
    if (!gap)
        return false;
    const isAsked = (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(trusted, "review", "iterate").some(({ subjects }) => subjects.includes(subject));
    // An override can be withdrawn, and the version whose records were lost is then held again.
    if ((0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .binds */ .fO)(gap.subjects, subject, version))
        return !isAsked;
    const isNew = !gap.subjects.some((bound) => bound.subject === subject);
    const released = [
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(trusted, "review", "iterate").map(({ subjects }) => subjects),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .roundsIn */ .Rh)(trusted).map((round) => [round.subject]),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .ofType */ .gp)(trusted, "approve")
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
/* harmony import */ var _withdrawals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2571);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67790);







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
        withdrawn: (0,_withdrawals_js__WEBPACK_IMPORTED_MODULE_5__/* .withdrawalsOf */ .E)(history, id),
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
    const isPending = subject.withdrawn.some((withdrawal) => withdrawal.isPending);
    const waiting = (waits) => {
        if (isPending)
            return { ...subject, state: "awaiting_approval", waits: ["withdrawn", ...waits] };
        if (signOff)
            return { ...subject, state: "approved", approval: signOff };
        return overridden ?? { ...subject, state: "awaiting_approval", waits };
    };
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
    const { state, waits } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .implementationVerdict */ .S)({ ...round.review, findings });
    if (state === "approved" && !isPending)
        return { ...subject, state };
    if (state === "approved" || state === "awaiting_approval")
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

/***/ 2571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withdrawalsOf)
/* harmony export */ });
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6011);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36123);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);
// A reviewer may withdraw a finding that a person disputes, if code on the base refutes it. The finding is then closed for
// good, as if it were dismissed. But no person has decided that, so a withdrawn blocker holds its subject until someone
// approves afterwards. Neither the mode, nor an earlier approval, nor a push ends that wait.



/** A gap counts even while the config takes it as advice, since the config may change before the merge. */
function needsConfirming(finding) {
    return (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsApproval */ .Ui)(finding) || finding.source === _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_1__/* .IMPLEMENTATION */ .lV;
}
/** Lists a subject's withdrawals. Those from before a loss of records count too, so that the loss ends no wait. */
function withdrawalsOf({ all, approvals }, subject) {
    const lastApproval = approvals.findLast(({ signedOff, overridden }) => [...signedOff, ...overridden].some((bound) => bound.subject === subject));
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(all, "response").flatMap((record) => {
        if (record.withdrawn?.subject !== subject)
            return [];
        const { finding, proof } = record.withdrawn;
        return { record, finding, proof, isPending: needsConfirming(finding) && record.seq > (lastApproval?.seq ?? 0) };
    });
}


/***/ })

};
