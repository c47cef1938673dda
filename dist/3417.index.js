export const id = 3417;
export const ids = [3417];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 21819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ designReviewSchema),
/* harmony export */   q: () => (/* binding */ standardsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a document. Records on open pull requests store it, so every earlier form must still parse.



const questionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A hash of what the question was last found open on. A round with the same hash cannot close it. */
    judgedOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The binding rules of one version of the repository's standards. */
const standardsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The number of the model's rules that were dropped, because they were not in the files or were over the limit. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** The rule, word for word as its file has it. */
        rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
/** What the investigation found out about one claim of the design, or about one thing that it would change. */
const observationSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    found: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["problem", "holds", "unchecked"]),
    /** The id of the reviewer who is to weigh a problem. */
    owner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ),
});
/** A would-be blocker that the chair dropped, or lowered to a suggestion, on the strength of the base's own code. */
const overruledSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["dropped", "lowered"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    proof: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ,
});
const outlineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The paragraph in which the document says what it is for. It stands in where no reviewer gave a `proposal`. */
    opening: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The source of the document's first Mermaid diagram. */
    diagram: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A phase has a `path` if it stands in a file of a feature, or in the design's plan. */
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
});
/** The outcome of one round on one document. Records store it, so its text is short and capped. */
const designReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The list is empty when the measured checks ran alone. A reviewer with a `failure` gave no verdict. */
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** All the findings that are open after this round, including those from earlier rounds, in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The findings that a team's rule silences. One opens again if its rule is deleted. */
    silenced: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).optional(),
    /** The findings that this round closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** The ids of people's guidance that the changed text meets. */
    guidanceMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    questions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(questionSchema),
    /** What the design proposes, in up to three sentences by a reviewer. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    useCases: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), needingWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Where each usual topic is treated. A topic with no `line` was not found. Only a feature's has a `path`. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
    /**
     * The scope check's answer, which is present once the reviewers approve. `unrequested` lists what nobody asked for.
     */
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        answer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unsure"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unrequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** Whether the call failed, in which case a retry asks again. */
        failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    standards: standardsSchema.optional(),
    outline: outlineSchema.optional(),
    /** The files that an investigation found to bind this design. Later rounds keep them as standards. */
    foundStandards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The investigation's results. They are kept only while a reviewer has failed, so that a retry does not pay again. */
    observations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(observationSchema).optional(),
    /** While this holds anything, the design waits for a person in every mode. */
    overruled: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(overruledSchema).optional(),
    /** What a reader should know about the review itself: context that was cut, standards that were not found. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});


/***/ }),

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

/***/ 75737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A folder in the user's cache, or undefined if the environment names neither a cache nor a home. */
function cacheFolder(env, name) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".cache"));
    return cache ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cache, "design-gate", name) : undefined;
}


/***/ }),

/***/ 63417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _gate_commands_dismiss_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8906);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91488);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79507);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26961);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36702);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55128);
/* harmony import */ var _rounds_entries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15722);
/* harmony import */ var _rounds_named_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39067);
/* harmony import */ var _rounds_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67131);











const MAX_REASON = 1000;
function define(command) {
    command
        .argument("<id>", "the finding's id, as review or verify printed it")
        .argument("[reason...]", "why the finding is wrong or does not matter")
        .option("--undo", "open a dismissed finding again");
}
function dismissedIn(store) {
    return (0,_rounds_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .latestRounds */ .bw)(store.entries()).flatMap((round) => (0,_rounds_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .dismissalsOf */ .YY)(store.entries(), round.subject).map((dismissal) => ({
        path: round.path,
        finding: dismissal.finding,
        round,
        dismissal,
    })));
}
/** Dismissing a finding again only replaces the reason. */
async function dismiss(store, id, reason) {
    if (!(0,_gate_commands_dismiss_js__WEBPACK_IMPORTED_MODULE_0__/* .isReason */ .V)(reason)) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({
            problem: "The finding was not dismissed.",
            cause: reason ? `"${reason}" does not read as a reason.` : "No reason was given.",
            fix: `Say why, as in \`design-gate dismiss ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$)(id, 100)} "the gateway already checks this"\`.`,
        });
    }
    const again = (0,_rounds_named_js__WEBPACK_IMPORTED_MODULE_8__/* .withId */ .oP)(dismissedIn(store), id);
    const open = (0,_rounds_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .latestRounds */ .bw)(store.entries()).flatMap((round) => round.review.findings
        .filter((finding) => !(0,_rounds_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .dismissalsOf */ .YY)(store.entries(), round.subject).some((each) => each.finding.id === finding.id))
        .map((finding) => ({ path: round.path, finding, round })));
    const { path, finding, round } = (0,_rounds_named_js__WEBPACK_IMPORTED_MODULE_8__/* .findingNamed */ .JH)([...open, ...again], id, `open finding of ${store.scope}`);
    await store.add({ type: "dismissal", subject: round.subject, finding, reason });
    await store.remove(again.map(({ dismissal }) => dismissal));
    return { path, finding };
}
async function undo(store, id) {
    const { path, finding, round, dismissal } = (0,_rounds_named_js__WEBPACK_IMPORTED_MODULE_8__/* .findingNamed */ .JH)(dismissedIn(store), id, `dismissed finding of ${store.scope}`);
    // The rounds since the dismissal have left the finding out, and the next one goes on from the latest.
    if (round.type === "design-round" && !round.review.findings.some((each) => each.id === finding.id)) {
        await store.add({ ...round, review: { ...round.review, findings: [...round.review.findings, finding] } });
        await store.remove([round]);
    }
    if (await store.remove([dismissal]))
        return { path, finding };
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${finding.id} is still dismissed.`,
        cause: "The folder that holds the dismissal cannot be written to.",
        fix: "Run the command where git's folder is writable.",
    });
}
async function run(cli, [id = "", ...words], options) {
    const store = await (0,_rounds_store_js__WEBPACK_IMPORTED_MODULE_9__/* .openStore */ .C)(cli, await (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_4__/* .openLocalRepository */ .g)(cli.cwd, cli.env));
    const reason = options.undo ? undefined : (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .maskSecrets */ .QU)(words.join(" ")).trim(), MAX_REASON);
    const { path, finding } = await (reason === undefined ? undo(store, id) : dismiss(store, id, reason));
    if (cli.flags.json) {
        const result = { id: finding.id, title: finding.title, name: path, dismissed: !options.undo, reason };
        cli.printJson({ schema_version: _report_json_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$, ...result });
        return _cli_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.ok;
    }
    cli.print(`${cli.colors.bold((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(finding.id))} is ${options.undo ? "open again" : "dismissed"}: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(finding.title)}`);
    if (reason !== undefined) {
        const reach = `That holds for later local reviews of ${store.scope}. It does not carry to the pull request. If the finding comes up there, comment \`/dismiss ID reason\` with the id that it has there.`;
        cli.print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .hanging */ .rM)("", (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(reach), cli));
    }
    return _cli_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.ok;
}


/***/ }),

/***/ 15722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   YY: () => (/* binding */ dismissalsOf),
/* harmony export */   bw: () => (/* binding */ latestRounds),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36123);
// What the CLI keeps between runs: the rounds of each subject, and the findings that a person dismissed.
//
// Entries outlive releases. Optional fields may be added freely. Any other change, a new type included, needs a new
// `FORMAT`, so that an older release leaves those entries alone and does not take them for damaged.




const FORMAT = 1;
const round = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Names the subject, and stays the same when its file is renamed. */
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The design's path from the project's root, or its absolute path if it lies outside the project. */
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("design-round"),
    /** The text that was reviewed, with its secrets masked. It may never have been committed, so git cannot supply it. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A hash of the reviewers, the strictness and the primary source. */
    setup: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__/* .designReviewSchema */ .A,
});
const implementationRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("implementation-round"),
    review: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .implementationReviewSchema */ .Yn,
});
const dismissal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("dismissal"),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("type", [designRound, implementationRound, dismissal]);
function dismissalsOf(entries, subject) {
    return entries.filter((entry) => entry.type === "dismissal").filter((entry) => entry.subject === subject);
}
/** The latest round of each subject. */
function latestRounds(entries) {
    const rounds = entries.filter((entry) => entry.type !== "dismissal");
    return [...new Map(rounds.map((entry) => [entry.subject, entry])).values()];
}
function historyOf(round, reused, dismissals) {
    return { round, reused, dismissed: dismissals.map(({ finding: { id, title }, reason }) => ({ id, title, reason })) };
}


/***/ }),

/***/ 39067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ findingNamed),
/* harmony export */   j$: () => (/* binding */ looksLikeId),
/* harmony export */   oP: () => (/* binding */ withId)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4581);
// Finds the finding that a person names by its id. Only a whole id counts, because a command that guessed could close
// or rewrite the wrong thing.




const MAX_LISTED = 8;
const MAX_TYPOS = 2;
/** An id may come in backticks, in another case, or with the punctuation that followed it. */
function bare(typed) {
    return typed.replace(/^[\s`]+|[\s`:,.]+$/g, "").toLowerCase();
}
function looksLikeId(typed) {
    return /^[\w-]+-[\da-f]{4,}$/.test(bare(typed));
}
/** An id that is merely the least unlike is not offered, because whoever took the offer would close another finding. */
function hint(id, ids, partOf) {
    const like = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(id, ids);
    const meant = partOf ?? (like && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(id, like) <= MAX_TYPOS ? like : undefined);
    if (meant)
        return `The nearest is ${meant}. `;
    return ids.length > 0 && ids.length <= MAX_LISTED ? `The ids here are ${ids.join(", ")}. ` : "";
}
/** Lists the findings that have this id. `PATH:ID` tells apart two documents that share one. */
function withId(items, typed) {
    return items.filter(({ path, finding }) => [finding.id, `${path}:${finding.id}`].map(bare).includes(bare(typed)));
}
/** Returns the one finding with this id, or throws. `kind` says what the items are, such as "open finding". */
function findingNamed(items, typed, kind) {
    const [first, ...others] = withId(items, typed);
    if (first && others.length === 0)
        return first;
    const id = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(bare(typed), 100);
    const ids = items.map(({ finding }) => finding.id);
    const candidates = first
        ? [first, ...others].map(({ path, finding }) => `${path}:${finding.id}`)
        : ids.filter((each) => id !== "" && each.includes(id));
    if (candidates.length > 1) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({
            problem: `"${id}" is ambiguous.`,
            cause: `It could be ${candidates.slice(0, MAX_LISTED).join(" or ")}.`,
            fix: "Give one of these in full.",
        });
    }
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({
        problem: `No ${kind} has the id "${id}".`,
        cause: ids.length > 0 ? "It may be mistyped, closed already, or from another branch." : "There are none here.",
        fix: `${hint(id, ids, candidates[0])}\`design-gate review\` shows each finding's id.`,
    });
}


/***/ }),

/***/ 67131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ openStore),
/* harmony export */   q: () => (/* binding */ keepRound)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41372);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);
/* harmony import */ var _cache_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75737);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15722);
// Keeps a branch's entries on disk, outside the working tree. Each entry is a file of its own that is never changed,
// so runs at once need no lock, and a damaged file loses one entry. Losing an entry is safe: a lost round is reviewed
// again, and a lost dismissal blocks again.








const ENTRY_FILE = /^(\d+)-[\da-f-]+\.json$/;
/** Nothing says when a branch is done with, so its folder goes once it has not been written to for this long. */
const IDLE_MS = 90 * 24 * 60 * 60 * 1000;
/**
 * Entries go into git's own folder, which the worktrees of a repository share. The user's cache serves outside git, and
 * where git's folder is read-only, as in the sandbox of a coding agent.
 */
async function placeOf(cli, { root, git }) {
    const [shared, ref] = git
        ? await Promise.all([(0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "rev-parse", "--git-common-dir"), (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "symbolic-ref", "--quiet", "HEAD")])
        : [];
    const gitFolder = shared && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, shared);
    // A branch's name may hold slashes, or differ from another only in case, so folders are named by a hash.
    const name = ref ? (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("branch", ref) : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("folder", root);
    const cache = (0,_cache_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheFolder */ .n)(cli.env, "rounds");
    return {
        scope: ref ? `the branch ${ref.replace(/^refs\/heads\//, "")}` : git ? "this detached HEAD" : "this folder",
        folders: [
            gitFolder && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolder, "design-gate", "rounds", name),
            cache && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(gitFolder ?? root, name)),
        ].filter((folder) => !!folder),
    };
}
function parsed(text) {
    try {
        const { format, entry } = JSON.parse(text);
        return format > _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB ? "newer" : _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .entrySchema */ .Oo.parse(format === _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB && entry);
    }
    catch {
        return "damaged";
    }
}
async function readFolder(cli, folder, mayRetry = true) {
    const stored = [];
    const faults = new Set();
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])) {
        const [file, order] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), ENTRY_FILE.exec(name)?.[1]];
        if (order === undefined)
            continue;
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, "utf8").catch(() => undefined);
        // Another run has replaced this entry since the folder was listed, so the listing lacks the new one.
        if (text === undefined && mayRetry)
            return readFolder(cli, folder, false);
        if (text === undefined)
            continue;
        const entry = parsed(text);
        if (typeof entry !== "string")
            stored.push({ file, order: Number(order), entry });
        else
            faults.add(entry);
        if (entry === "damaged")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(file, `${file}.damaged`).catch(() => undefined);
    }
    if (faults.has("newer"))
        cli.warn(`A newer Design Gate kept rounds in ${folder}. They are left alone and not used; upgrade to use them.`);
    if (faults.has("damaged"))
        cli.warn(`A damaged file in ${folder} was set aside. A round may run again, or a dismissed finding come back.`);
    return stored;
}
/** Writes under another name first, so that no run ever reads half a file. */
async function write(file, entry) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true, mode: 0o700 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(`${file}.tmp`, JSON.stringify({ format: _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB, entry }), { mode: 0o600 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(`${file}.tmp`, file);
}
async function removeIdleBranches(parent) {
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(parent)) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(folder)).mtimeMs > IDLE_MS)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
async function openStore(cli, project) {
    const { scope, folders } = await placeOf(cli, project);
    const found = await Promise.all(folders.map((folder) => readFolder(cli, folder)));
    let stored = found.flat().sort((a, b) => a.order - b.order || a.file.localeCompare(b.file));
    let lastOrder = stored.at(-1)?.order ?? 0;
    let tidying;
    return {
        scope,
        entries: () => stored.map(({ entry }) => entry),
        async add(entry) {
            // A clock that was set back must not put a new entry before the old ones.
            lastOrder = Math.max(Date.now(), lastOrder + 1);
            const order = lastOrder;
            let cause = "This is not a git repository, and there is no cache folder.";
            for (const folder of folders) {
                const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${order}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
                const failure = await write(file, entry).catch(_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD);
                if (failure === undefined) {
                    stored.push({ file, order, entry });
                    tidying ??= removeIdleBranches((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)).catch(() => undefined);
                    return tidying;
                }
                cause = failure;
            }
            const fix = "Set XDG_CACHE_HOME to a folder that you can write to.";
            throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({ problem: "Nothing could be kept for later runs.", cause, fix });
        },
        async remove(entries) {
            const files = stored.filter(({ entry }) => entries.includes(entry)).map(({ file }) => file);
            stored = stored.filter(({ entry }) => !entries.includes(entry));
            const results = await Promise.allSettled(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true })));
            return results.every(({ status }) => status === "fulfilled");
        },
    };
}
/**
 * Keeps a round in place of those that it makes needless. A review is worth showing even if it cannot be kept, so that
 * only gives a note, and none if the round cost nothing.
 */
async function keepRound(cli, store, round, { replaces, wasPaidFor }) {
    try {
        await store.add(round);
        await store.remove(replaces);
    }
    catch (error) {
        if (wasPaidFor)
            cli.note((0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   f2: () => (/* binding */ citationText),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   i4: () => (/* binding */ listLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);




/** Puts untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** Writes `text` after `lead` with a hanging indent, so that wrapped lines start under the text's first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
/** Writes a titled list, or nothing if it has no items. */
function listLines(title, items, terminal) {
    if (items.length === 0)
        return [];
    return [`  ${terminal.colors.bold(title)}`, ...items.map((item) => hanging("    - ", inline(item), terminal))];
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
        ...(finding.citations ?? []).flatMap((citation) => detail("Code", citationText(citation, terminal))),
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
}
function citationText({ path, line, side, quote }, terminal) {
    return `${placeOf({ path, line }, terminal)}${side === "head" ? " (as changed)" : ""}: ${quote}`;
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
        // These make git write in English, take paths as they are and not as globs, and leave the index unlocked.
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
/** Splits the output of a command that was run with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** Runs a query that prints one line. Returns undefined if git fails or prints nothing. */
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
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   g: () => (/* binding */ openLocalRepository)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);
// Reads a repository from the disk, either as it is in the working folder or as it was at a commit. Paths come from
// documents, so no read may leave the root or enter `.git`, not even through a symbolic link.





/** The walk of a plain folder is bounded, because the folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
/** These are the only hidden folders that the walk enters. It enters them first, so the bound does not cut them. */
const PROJECT_FOLDERS = [".github", ".design", ".kiro", ".specify"];
/** Returns the repository path of a file, or undefined if the file lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
/** Finds the regular file at a path, after following links. Returns undefined if it is missing or may not be read. */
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
        return found ? [{ path, size: found.size, isLink: found.file !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) || undefined }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** Opens the git checkout that `folder` is in, or else the folder itself. */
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


/***/ }),

/***/ 58804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** Limits are round numbers in either decimal or binary units, so this uses the units in which the limit is round. */
function inUnits(bytes) {
    const base = bytes % 1000 === 0 ? 1000 : 1024;
    if (bytes < base)
        return `${bytes} bytes`;
    const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
    return `${Math.ceil(size * 10) / 10} ${unit}`;
}
/** The caller passes no `size` if the download was stopped at the limit, since the full size is then unknown. */
function tooLarge(path, size, maxBytes) {
    const has = size === undefined ? "It is over the limit of" : `It has ${size.toLocaleString("en")} bytes, and the limit is`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too large to read.`,
        cause: `${has} ${inUnits(maxBytes)}.`,
        fix: "Split it, or move embedded images and data to files of their own.",
    });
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


/***/ }),

/***/ 26961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   W: () => (/* binding */ clipBytes)
/* harmony export */ });
/** Cuts text to at most `max` UTF-16 units, and ends it with an ellipsis if it was cut. No surrogate pair is split. */
function clip(text, max) {
    if (text.length <= max)
        return text;
    return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** Cuts Markdown to at most `max` UTF-8 bytes, and ends it with a notice if it was cut. */
function clipBytes(markdown, max) {
    if (Buffer.byteLength(markdown) <= max)
        return markdown;
    const notice = "\n\n(The rest is over GitHub's size limit.)";
    const kept = Buffer.from(markdown).toString("utf8", 0, max - notice.length - 4);
    // The cut is made at a line break, because half of a code span would turn its content back into Markdown.
    return `${kept.slice(0, Math.max(kept.lastIndexOf("\n"), 0))}${notice}`;
}


/***/ }),

/***/ 83497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
/** Words a count with its noun, as in "1 blocker" and "2 blockers". */
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
}


/***/ }),

/***/ 57032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ isMostlyTheSame),
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   UF: () => (/* binding */ numberedLines)
/* harmony export */ });
/**
 * Makes a function that turns offsets into line numbers, counted from `first`. Offsets must be asked for in rising
 * order, because the text is read only once.
 */
function lineCounter(text, first = 1) {
    let line = first;
    let nextBreak = text.indexOf("\n");
    return (offset) => {
        while (nextBreak !== -1 && nextBreak < offset) {
            line += 1;
            nextBreak = text.indexOf("\n", nextBreak + 1);
        }
        return line;
    };
}
/** Numbers lines in the form that every prompt uses. `from` is the number of the first. */
function numberedLines(lines, from = 1) {
    return lines.map((line, at) => `${from + at}| ${line}`);
}
/** Whether more than half of the lines are shared, which mirrors git's own threshold for a rename. */
function isMostlyTheSame(before, after) {
    const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
    const known = new Set(old);
    return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}


/***/ }),

/***/ 4581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Returns the candidate that a mistyped or shortened word most likely meant. */
function nearest(word, candidates) {
    const typed = word.slice(0, 100).toLowerCase();
    const cost = (candidate) => {
        const [shorter, longer] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
        const overlaps = shorter.length > 2 && longer.includes(shorter);
        const isShuffled = [...typed].sort().join() === [...candidate].sort().join();
        // Edit distance overrates a shortened word and swapped letters, so both get a discount.
        return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate) / (overlaps || isShuffled ? 4 : 1);
    };
    return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}


/***/ }),

/***/ 36702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qQ: () => (/* binding */ findExpiredLinks),
  dL: () => (/* binding */ findSecrets),
  QU: () => (/* binding */ maskSecrets)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/text/harmless.js
// Tells values that only look like credentials from real ones. Each test needs a sign in the value itself or right beside
// it, so that a key's secret sibling, which has the same shape, is still found.


const CONTEXT_LENGTH = 600;
/** These are the hashes of the fixed keys that Microsoft documents for its emulators: Azurite's and Cosmos DB's. */
const EMULATOR_KEYS = ["8e260b5b670eaff3c03bfb71", "46618fd7bf454929420518e3"];
/** Vendors give these prefixes to keys that are shipped to browsers. */
const PUBLISHABLE = /^(?:sb_publishable_|phc_|public-(?:token|live|test)-|pub[0-9a-f]{32}$)/;
/** A Google key is public in a Firebase web config, and secret for Gemini or a server. */
const FIREBASE_NAME = /firebase\w*["']?\s*[:=]\s*["'`]?$/i;
const FIREBASE_CONFIG = /authDomain|messagingSenderId|\.firebaseapp\.com|firebaseConfig|initializeApp\(/;
/** A sealed secret starts with the length of its RSA block, which is "Ag" in base64, and is longer than any token. */
const SEALED = /^Ag[A-D][A-Za-z0-9+/]{300,}={0,2}$/;
const claims = schemas/* object */.Ikc({ role: schemas/* unknown */.L5J().optional(), exp: schemas/* number */.aig().optional() });
function claimsOf(token) {
    try {
        return claims.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()));
    }
    catch {
        return {};
    }
}
/** Returns when a signed link ends, in milliseconds, by its token or by the parameters that S3 and its kin use. */
function expiryOf(link, value) {
    const [, date = ""] = /[?&;]X-(?:Amz|Goog)-Date=(\d{8}T\d{6}Z)/i.exec(link) ?? [];
    const [, lifetime] = /[?&;]X-(?:Amz|Goog)-Expires=(\d+)/i.exec(link) ?? [];
    // Such a link shows the id of the key that signed it, and never that key's secret half.
    if (/^A[KS]IA/.test(value))
        return lifetime
            ? Date.parse(date.replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) + Number(lifetime) * 1000
            : Number(/[?&;]Expires=(\d{10})\b/.exec(link)?.[1]) * 1000;
    return Number(claimsOf(value).exp) * 1000;
}
/** Says why the credential between `start` and `end` opens nothing, or returns undefined if it may. */
function harmlessness(text, start, end) {
    const value = text.slice(start, end);
    const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
    const after = text.slice(end, end + CONTEXT_LENGTH);
    if (PUBLISHABLE.test(value) || EMULATOR_KEYS.includes((0,hash/* hashOf */.q)(value.replace(/=+$/, ""))))
        return "public";
    if (value.startsWith("eyJ") && claimsOf(value).role === "anon")
        return "public";
    if (value.startsWith("AIza")) {
        const isInConfig = /\bapiKey["']?\s*:\s*["'`]?$/.test(before);
        const config = `${before.split(/\}|\n\n/).at(-1)} ${after.split(/\}|\n\n/)[0]}`;
        return FIREBASE_NAME.test(before) || (isInConfig && FIREBASE_CONFIG.test(config)) ? "public" : undefined;
    }
    if (SEALED.test(value))
        return "encrypted";
    const opening = before.split(/[\s"'<>()]/).at(-1) ?? "";
    const isInLink = /https?:\/\/.*[?&;][\w-]+=$/.test(opening);
    return isInLink && expiryOf(opening + value + after.split(/[\s"'<>()]/)[0], value) < Date.now()
        ? "expired"
        : undefined;
}
/** A part of a name is a word, a number, or a short mix of them, such as "v2", "k8s" or "oauth2". */
const NAME_PART = /^(?:[a-z]+|[A-Z]+|[A-Z][a-z]+|\d{1,12}|[a-z]{1,12}\d{1,4}[a-z]{0,4}|[A-Z]{1,12}\d{1,4}[A-Z]{0,4}|\d{1,3}[a-z]{1,3})$/;
/** Whether a value is the name or the path of a secret, such as `pg-ha-db-v2-eu-1-creds`, and not the secret itself. */
function isName(value) {
    const parts = value.split(/[-_/]/).filter(Boolean);
    // A licence key or a generated password also comes in groups, but they are all of one length.
    const isGrouped = new Set(parts.map(({ length }) => length)).size === 1 && /\d/.test(value);
    const words = parts.filter((part) => /^[a-z]{2,}$/i.test(part) && /[g-z]/i.test(part));
    return parts.length > 2 && words.join("").length > 3 && !isGrouped && parts.every((part) => NAME_PART.test(part));
}

// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
;// CONCATENATED MODULE: ./lib/text/secrets.js


// Each pattern either bounds its repeats or cannot fail after a long one, so a scan takes linear time.
// The first group is the part that is random in a real credential.
const TOKENS = [
    // Installation tokens have no fixed length, and the long ones hold dots, dashes and underscores.
    ["GitHub token", /(?:gh[pousr]_|github_pat_)(\w{30,}(?:[.-][\w-]{10,}){0,4}|\d{1,12}_eyJ[\w.-]{30,})/g],
    ["GitLab token", /gl(?:pat|dt|rt|ptt)-([\w-]{20,})/g],
    ["Anthropic API key", /sk-ant-(?:[a-z]{2,8}\d\d-)?([\w-]{24,})/g],
    ["OpenAI API key", /(?<![A-Za-z0-9])sk-(?:proj|svcacct|admin)-([\w-]{32,})/g],
    ["API key", /(?<![A-Za-z0-9])sk-(?:or-v1-)?([A-Za-z0-9]{32,})/g],
    ["AWS access key", /(?<![A-Z0-9])A[KS]IA([A-Z0-9]{16})(?![A-Za-z0-9])/g],
    ["Google API key", /AIza([\w-]{35})(?![\w-])/g],
    ["Google client secret", /GOCSPX-([\w-]{28,})/g],
    ["Slack token", /(?:xox[abeprs]|xapp)-(\d[A-Za-z0-9-]{20,})/g],
    ["Slack webhook", /(?<=hooks\.slack\.com\/services\/)T[A-Z0-9]{6,14}\/B[A-Z0-9]{6,14}\/([A-Za-z0-9]{20,})/g],
    ["Stripe key", /(?:[sr]k_live|whsec)_([A-Za-z0-9]{20,})/g],
    ["npm token", /npm_([A-Za-z0-9]{36,})/g],
    ["PyPI token", /pypi-AgE([\w-]{50,})/g],
    ["Hugging Face token", /(?<![A-Za-z0-9])hf_([A-Za-z0-9]{34,})/g],
    ["SendGrid key", /SG\.([\w-]{22}\.[\w-]{43})/g],
    // The signature left out is that of the sample on jwt.io, which many documents quote.
    ["signed token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.(?!SflKxwRJSMeKKF2QT4|KMUFsIDTnFmyG3nMiG)([\w-]{40,})/g],
];
const ASSIGNED = /(?:(?:secret|password|passwd|(?:api|access|auth|bot|refresh)[_ -]?token|(?:api|access|secret|private|account|signing|encryption)[_ -]?key)["'`*]{0,3} {0,8}(?:[:=]|:=|=>)\*{0,2} {0,8}["'`]?|\bBearer )([\w+/-]{20,}={0,2})/gi;
const URL_PASSWORD = /:\/\/([^\s:/@]{0,100}):([^\s/@"'`]{3,200})@([\w.-]{1,253})/g;
const ARMOUR = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_LAYOUT = /\\[rn]|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*/g;
/** An 8192-bit RSA key takes about 6,400 characters, and a PGP key with subkeys twice that. */
const MAX_KEY_LENGTH = 20_000;
const EXAMPLE_WORD = /[Ee]xample|EXAMPLE|[Pp]laceholder|PLACEHOLDER|[Ss]ample|SAMPLE|[Dd]ummy|DUMMY|fake|FAKE|your|YOUR|redacted|REDACTED|change_?me|CHANGE_?ME|x{5}|X{5}|0{8}/;
const EXAMPLE_PASSWORD = /^[$%]\D|[<>{}[\]…]|\*\*|\.\.\.|^[A-Z_]+$|^[a-z_-]+$|^(?:my|the|db|super|top)?[_-]?(?:p(?:a|4|%40)ss(?:w[o0]r?d)?|pwd|secret|s3cr[3e]t|token|test|admin|hunter)[\d!]{0,4}$/;
/**
 * These values are not secret: publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and
 * fillers such as "a1b2c3".
 */
const PUBLIC_VALUE = /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;
/**
 * A value is an example if it holds a word such as "example", has few distinct characters, or is mostly runs such as
 * "aaaa", "1234" and "abcd".
 */
function isExample(value) {
    if (EXAMPLE_WORD.test(value) || new Set(value).size < Math.min(8, value.length / 2))
        return true;
    const lower = value.toLowerCase();
    let steps = 0;
    for (let at = 1; at < lower.length; at += 1) {
        const step = lower.charCodeAt(at) - lower.charCodeAt(at - 1);
        if (step === 0 || step === 1)
            steps += 1;
    }
    return steps > lower.length / 2;
}
/** Names and paths keep to one kind of character for a word at a time; random text keeps switching. */
function looksRandom(value) {
    const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    return runs.length >= value.length * 0.3 && (/\d/.test(value) || runs.length >= value.length * 0.4);
}
function* tokens(text) {
    for (const [kind, pattern] of TOKENS) {
        for (const { 0: whole, 1: value = "", index } of text.matchAll(pattern)) {
            const isWords = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
            if (!isWords && !isExample(value))
                yield { kind, start: index, end: index + whole.length };
        }
    }
}
/** Finds random-looking values that follow a name such as `password` or `api_key`, or the word "Bearer". */
function* assignedValues(text) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
        const end = index + whole.length;
        // A value that goes on with an ellipsis, a call or a property is a shortened sample or a piece of code.
        const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
        if (isCutOrPublic || isExample(value) || !looksRandom(value) || isName(value))
            continue;
        yield { kind: "credential", start: end - value.length, end };
    }
}
function* urlPasswords(text) {
    for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
        if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password))
            continue;
        const isStrong = password.length >= 12 && looksRandom(password);
        // A weak password counts only if it has six or more characters and its host is neither an example nor local.
        if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host)))
            continue;
        const start = index + "://".length + user.length + 1;
        yield { kind: "password in a URL", start, end: start + password.length };
    }
}
/**
 * Measures how much of the text after a BEGIN line is key material, and returns 0 if it is too little to be a key. The
 * key may be quoted, indented, escaped, or cut off before its END line.
 */
function keyLength(body, hasEnd) {
    let end = 0;
    let material = 0;
    for (const { 0: run, index } of body.matchAll(/[A-Za-z0-9+/]{40,}={0,2}/g)) {
        const gap = body.slice(end, index);
        // With no END line to bound it, the key stops where words begin.
        if (gap.length > 200 || (!hasEnd && /[a-z]{2}/i.test(gap.replace(KEY_LAYOUT, " "))))
            break;
        if (/example|placeholder/i.test(run) || new Set(run).size < 8)
            break;
        end = index + run.length;
        material += run.length;
    }
    if (material < 64 || (material < 128 && /^\s{0,20}(?:\.\.\.|…)/.test(body.slice(end))))
        return 0;
    // The key's last line may be shorter than the runs above, so it is matched separately.
    return (end + (/^(?:\\[rn]|[\s>+]){1,40}[A-Za-z0-9+/]{1,39}={0,2}(?=[\r\n\\]|$)/.exec(body.slice(end))?.[0].length ?? 0));
}
function* privateKeys(text) {
    const markers = [...text.matchAll(ARMOUR)];
    for (const [at, marker] of markers.entries()) {
        if (marker[1] !== "BEGIN")
            continue;
        const next = markers[at + 1];
        const from = marker.index + marker[0].length;
        const length = keyLength(text.slice(from, Math.min(next?.index ?? text.length, from + MAX_KEY_LENGTH)), next?.[1] === "END");
        if (length === 0)
            continue;
        const isClosed = next?.[1] === "END" && next.index - (from + length) < 120;
        yield { kind: "private key", start: marker.index, end: isClosed ? next.index + next[0].length : from + length };
    }
}
/** Finds the credentials in a text, in order and without overlap. Obvious examples are left out. */
function findCredentials(text) {
    const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
    const spans = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
        const last = spans.at(-1);
        if (last && span.start < last.end)
            last.end = Math.max(last.end, span.end);
        else
            spans.push(span);
    }
    const lineAt = (0,lines/* lineCounter */.LX)(text);
    return spans.map((span) => ({
        ...span,
        harmless: harmlessness(text, span.start, span.end),
        line: lineAt(span.start),
        endLine: lineAt(span.end - 1),
    }));
}
/** Finds the credentials that would let a reader in. */
function findSecrets(text) {
    return findCredentials(text).filter(({ harmless }) => !harmless);
}
/** Finds the signatures of links that have expired. */
function findExpiredLinks(text) {
    return findCredentials(text).filter(({ harmless }) => harmless === "expired");
}
/** Replaces each credential with a label. Every line keeps its number. */
function maskSecrets(text) {
    let masked = "";
    let from = 0;
    for (const { kind, harmless, start, end, line, endLine } of findCredentials(text)) {
        // A harmless value is masked too, in case that judgement is wrong. Its label keeps a reviewer from calling it a leak.
        masked += `${text.slice(from, start)}[masked ${harmless ? `${harmless} key` : kind}]${"\n".repeat(endLine - line)}`;
        from = end;
    }
    return masked + text.slice(from);
}


/***/ })

};
