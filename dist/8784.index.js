export const id = 8784;
export const ids = [8784];
export const modules = {

/***/ 13303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ patchOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85725);

/** Makes a unified diff that `git apply` accepts. If there is no `before`, the diff creates the file. */
function patchOf(path, before, after) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .structuredPatch */ .YB)("", "", before ?? "", after, undefined, undefined, { context: 3 });
    const hunks = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .formatPatch */ .Gu)(patch).replace(/^[\s\S]*?^(?=@@ )/m, "");
    return `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n${hunks}`;
}


/***/ }),

/***/ 8580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ waitForNewHead),
/* harmony export */   PD: () => (/* binding */ BRANCH_MOVED),
/* harmony export */   Xt: () => (/* binding */ reviewOfCommit),
/* harmony export */   cK: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13303);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41688);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65526);
/* harmony import */ var _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2527);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18944);








// This file decides how text that the gate wrote reaches a pull request. It commits to the pull request's branch where
// it may, and otherwise offers a patch. It never overwrites a push and never commits to the default branch.
const HEAD_POLLS = 20;
const HEAD_POLL_MS = 500;
const BRANCH_MOVED = {
    problem: "Nothing was committed.",
    cause: "Someone pushed to the branch in the meantime, and their commit stands.",
    fix: "Ask again if it is still wanted.",
};
/**
 * Waits until the pull request shows the new commit. GitHub moves the head a moment after the branch, and a workflow's
 * own commit starts no new run, so this run has to see the commit in order to review it.
 */
async function waitForNewHead({ host }, pull, head) {
    for (let poll = 0; poll < HEAD_POLLS; poll++) {
        const now = await host.github.getPull(pull.number).catch(() => pull);
        if (now.head.sha !== head && now !== pull)
            return;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(HEAD_POLL_MS);
    }
}
/** Commits changes on top of `head`, or offers them as a patch. It throws `BRANCH_MOVED` if someone pushed first. */
async function deliver(context, pull, head, message, changes) {
    const { github } = context.host;
    const offer = (why) => ({
        reply: (0,_report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .patchOffer */ .lW)(why, changes.map(({ path, before, after, patch }) => patch ?? (0,_authoring_fix_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .patchOf */ .g)(path, before, after)).join("")),
    });
    const files = changes.map(({ path, content }) => ({ path, content }));
    if (pull.fromFork)
        return offer("The branch is in a fork");
    if (pull.head.ref === pull.defaultBranch)
        return offer("The gate never commits to the default branch");
    let commit;
    try {
        commit = await github.commit({ branch: pull.head.ref, expectedHead: head, message, files });
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_) || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error))
            throw error;
        return offer("GitHub refused the commit, which needs `contents: write` and a branch that allows it");
    }
    if (commit === undefined)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm(BRANCH_MOVED);
    await waitForNewHead(context, pull, head);
    const paths = `${changes.map(({ path }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)).join(", ")} ${changes.length > 1 ? "are" : "is"}`;
    const shown = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(commit.slice(0, 7)), `${github.repository.url}/commit/${commit}`);
    const note = (await github.self()) === _github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_LOGIN */ .i$ && _report_pull_request_written_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOW_COMMIT_NOTE */ .VU;
    return {
        commit,
        reply: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`${paths} ${changes[0]?.before === undefined ? "added" : "revised"} in ${shown}.`, note),
    };
}
/**
 * Asks for a round of a new commit in the name of whoever asked for that commit. A requested round runs even on a draft
 * pull request or after an escalation.
 */
function reviewOfCommit(facts, request, subjects, path) {
    const ruling = { key: `review:${request.key}`, head: facts.head, by: request.by, text: "" };
    return { ...ruling, type: "review", subjects, path, renewsBudget: false };
}


/***/ }),

/***/ 68784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rememberRules: () => (/* binding */ rememberRules)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./lib/authoring/fix/binary-patch.js
// A comment cannot carry a carriage return, a byte order mark or UTF-16, so a text patch would not fit a file that has
// them. Git's binary form of a patch is plain ASCII, and gives exactly the intended bytes.


const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE85 = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;
function blobId(bytes) {
    return (0,external_node_crypto_.createHash)("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
/** A line opens with a letter that gives its number of bytes. Each four bytes then make five digits. */
function lineOf(bytes) {
    const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
    let line = LETTERS.charAt(bytes.length - 1);
    for (let at = 0; at < padded.length; at += 4) {
        for (const power of [4, 3, 2, 1, 0])
            line += BASE85.charAt(Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85);
    }
    return `${line}\n`;
}
/** Makes a patch with which `git apply` replaces a file, provided that the file still has the bytes `before`. */
function binaryPatchOf(path, before, after) {
    const packed = (0,external_node_zlib_.deflateSync)(after, { level: 9 });
    let lines = "";
    for (let at = 0; at < packed.length; at += LETTERS.length)
        lines += lineOf(packed.subarray(at, at + LETTERS.length));
    const header = `diff --git a/${path} b/${path}\nindex ${blobId(before)}..${blobId(after)}\nGIT binary patch\n`;
    // The data ends at a blank line. A line of text after it keeps that line from being trimmed when it is copied.
    return `${header}literal ${after.length}\n${lines}\n-- \n`;
}

// EXTERNAL MODULE: ./lib/authoring/fix/patch.js
var fix_patch = __webpack_require__(13303);
// EXTERNAL MODULE: ./lib/config/settings-file.js
var settings_file = __webpack_require__(57812);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/rulings.js
var rulings = __webpack_require__(83438);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/rulings/blocks.js
var rulings_blocks = __webpack_require__(38446);
// EXTERNAL MODULE: ./lib/rulings/parse.js
var parse = __webpack_require__(49281);
// EXTERNAL MODULE: ./lib/rulings/rule.js
var rulings_rule = __webpack_require__(35222);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
;// CONCATENATED MODULE: ./lib/rulings/append.js
// Adds a rule to the end of the rulings file. Every byte that people wrote stays as it is, and the result is read back,
// so that a rule is never reported as written unless it will count, and counts as it was meant.








const OPENING = `# Rulings

<!-- Design Gate follows each rule below once it is on the default branch. Edit or delete any of them. -->

`;
/** Finds a rule that already says what a new one would. */
function duplicateOf(rule, rules) {
    const { check } = rule;
    const finding = (0,silence/* findingIn */.jl)(rule);
    return rules.find((other) => {
        if (check || other.check) {
            const matches = other.check?.id === check?.id ? other.check?.matches : undefined;
            return check?.matches.every((mark) => matches?.some((match) => (0,silence/* isMatch */.uv)(match, mark)));
        }
        return finding ? (0,silence/* isAgainst */.wF)(other, finding) : !other.context && (0,rulings_rule/* wordsOf */.Z9)(other.text) === (0,rulings_rule/* wordsOf */.Z9)(rule.text);
    });
}
/** Writes a rule as a list item. `from` says who asked for it, and where. */
function entryText({ name, text, check }, from) {
    const fields = [
        ...(check ? [`Check: \`${check.id}\``, ...check.matches.map((match) => `Match: \`${match}\``)] : []),
        `From: ${from}`,
    ];
    return `- **${name}**: ${(0,text_escape/* literal */.eu)(text)}\n${fields.map((field) => `  - ${field}\n`).join("")}`;
}
/** Lists what could go before a new item, the least first. A heading takes the item out of the last section. */
function separatorsFor(text) {
    const blocks = (0,rulings_blocks/* blocksOf */.S)(text);
    const sections = blocks.filter((block) => block.kind === "heading" && !(0,parse/* isPlainHeading */.F)(block));
    const heading = `${"#".repeat(Math.min(2, ...sections.map(({ depth }) => depth)))} Other rulings\n\n`;
    const lineEnd = text.endsWith("\n") ? "" : "\n";
    const blank = text.endsWith("\n\n") ? "" : `${lineEnd}\n`;
    const endsInList = /^(?:- |\s+- ).*\n?$(?![\s\S])/m.test(text);
    return [endsInList ? lineEnd : blank, `${blank}${heading}`];
}
function notWritten(cause, fix) {
    return new problem/* ProblemError */.Mm({ problem: `No rule was added to ${rulings_rule/* RULINGS_PATH */.NC}.`, cause, fix });
}
/** Returns the file's bytes with the rule at their end, in the file's own encoding and line ends. */
function withRuleAdded(saved, rule, from) {
    const text = saved ? (0,settings_file/* decodeSettingsFile */.Ql)(saved, rulings_rule/* RULINGS_PATH */.NC) : "";
    const { text: exact, form } = saved ? (0,decode/* decodeExactly */.lc)(saved, rulings_rule/* RULINGS_PATH */.NC) : { text: "", form: decode/* PLAIN_FORM */.mf };
    const meaning = (rules) => JSON.stringify(rules.map((each) => [each.name, (0,rulings_rule/* versionOf */.E4)(each), each.check]));
    const wanted = meaning([...(0,parse/* parseRulings */.O)(text), rule]);
    const added = (text.trim() === "" ? [OPENING] : separatorsFor(text))
        .map((separator) => separator + entryText(rule, from))
        .find((each) => meaning((0,parse/* parseRulings */.O)(text + each)) === wanted);
    if (added === undefined) {
        throw notWritten("A rule at its end would not be read as one, as happens after a code block or a comment that is not closed.", "Close that block or comment, and give the command again.");
    }
    const bytes = (0,decode/* encodeExactly */.rL)(exact + added.replaceAll("\n", form.lineEnd), form);
    if (bytes.length <= settings_file/* MAX_SETTINGS_BYTES */.XK)
        return bytes;
    throw notWritten(`The file is full: it may hold ${settings_file/* MAX_SETTINGS_BYTES */.XK / 1024} KB, since every reviewer reads it.`, "Delete or merge some rules, and give the command again.");
}

// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
// EXTERNAL MODULE: ./lib/pull-request/rulings.js + 1 modules
var pull_request_rulings = __webpack_require__(75637);
// EXTERNAL MODULE: ./lib/pull-request/authoring/deliver.js
var deliver = __webpack_require__(8580);
;// CONCATENATED MODULE: ./lib/pull-request/authoring/remember.js
// Writes the rules that one comment asked for to the pull request's branch, in one commit or one patch. This happens
// before the reply is posted. A run that stops in between is repeated, finds the rules in the file, and commits nothing.


















/** A rule does not depend on the rest of the branch, so it is written again on top of a push that crossed with it. */
const MAX_ATTEMPTS = 3;
function changeOf(saved, content) {
    const [before, after] = [saved && (0,decode/* decodeText */.g7)(saved, rulings_rule/* RULINGS_PATH */.NC), (0,decode/* decodeText */.g7)(content, rulings_rule/* RULINGS_PATH */.NC)];
    const text = (0,fix_patch/* patchOf */.g)(rulings_rule/* RULINGS_PATH */.NC, before, after);
    const isExact = Buffer.from(after).equals(content) && (0,text_escape/* isCarriedExactly */.dh)(text) && (0,secrets/* maskSecrets */.QU)(text) === text;
    const patch = saved && !isExact ? binaryPatchOf(rulings_rule/* RULINGS_PATH */.NC, saved, content) : text;
    return { path: rulings_rule/* RULINGS_PATH */.NC, before, after, content, patch, isBinary: patch !== text };
}
/** Whether the default branch's file is another than the one that the pull request started from. */
async function isChangedOnBase(context, pull) {
    const refs = [pull.defaultBranch, await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull)];
    const [now, then] = await Promise.all(refs.map((ref) => (0,settings_file/* readSettingsFile */.ur)(context.files(ref), rulings_rule/* RULINGS_PATH */.NC)));
    return now !== undefined && !Buffer.from(now).equals(then ?? new Uint8Array());
}
async function write(context, pull, { rules, by, merged }) {
    const saved = await (0,settings_file/* readSettingsFile */.ur)(context.files(pull.head.sha), rulings_rule/* RULINGS_PATH */.NC);
    const onBranch = saved ? (0,parse/* parseRulings */.O)((0,settings_file/* decodeSettingsFile */.Ql)(saved, rulings_rule/* RULINGS_PATH */.NC)) : [];
    const added = [];
    const known = [];
    let content = saved;
    for (const rule of rules) {
        const same = duplicateOf(rule, [...merged, ...onBranch]);
        if (same)
            known.push((0,rulings/* knownRuleReply */.MU)(same, merged.includes(same)));
        if (same || duplicateOf(rule, added))
            continue;
        const named = { ...rule, name: (0,rulings_rule/* freeName */.IL)(rule.name, [...merged, ...onBranch, ...added]) };
        content = withRuleAdded(content, named, `${by}, in #${pull.number}`);
        added.push(named);
    }
    if (!content || added.length === 0)
        return (0,layout/* paragraphs */.qN)(...known);
    // The message holds nobody's own words, since GitHub acts on mentions and closing keywords in it.
    const message = `Remember ${(0,counted/* counted */.h)(added.length, "ruling")}\n\nAsked for by ${by}.`;
    const isBehind = merged.length > 0 && (await isChangedOnBase(context, pull));
    const { isBinary, ...change } = changeOf(saved, content);
    const { commit, reply } = await (0,deliver/* deliver */.cK)(context, pull, pull.head.sha, message, [change]);
    return (0,layout/* paragraphs */.qN)(...known, (0,rulings/* addedRulesReply */.ET)({ rules: added, delivery: reply, isCommitted: !!commit, isBinary, isBehind }));
}
/** Returns the Markdown that says what became of the rules. An outage throws, so that the command is tried again. */
async function rememberRules(context, facts, rules, by) {
    const { teamRules: merged } = await (0,pull_request_rulings/* readTrustedRules */.z)(context, facts.snapshot.settings);
    let { pull } = facts;
    for (let attempt = 1;; attempt++) {
        try {
            return await write(context, pull, { rules, by, merged });
        }
        catch (error) {
            if (!(error instanceof problem/* ProblemError */.Mm) || error instanceof errors/* GitHubError */.y_)
                throw error;
            if (error.details !== deliver/* BRANCH_MOVED */.PD || attempt === MAX_ATTEMPTS)
                return (0,pull_request_problem/* problemText */.f)(error.details, facts.config);
            await (0,deliver/* waitForNewHead */.FW)(context, pull, pull.head.sha);
            pull = await context.host.github.getPull(pull.number);
        }
    }
}


/***/ }),

/***/ 2527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ fixReply),
/* harmony export */   VU: () => (/* binding */ WORKFLOW_COMMIT_NOTE),
/* harmony export */   lW: () => (/* binding */ patchOffer),
/* harmony export */   sj: () => (/* binding */ draftReply)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18944);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65526);



// These are the replies to `/fix` and `/draft`.
/** The room that a comment has left for a patch once the record and the rest of the reply are in it. */
const MAX_PATCH_BYTES = 28_000;
const MAX_LISTED = 20;
const WORKFLOW_COMMIT_NOTE = "<sub>This commit was made with the workflow's own token, so it starts no `push` workflow, and its `pull_request` " +
    "workflows wait for a writer's approval. To have them start, pass a GitHub App's token as `github-token`.</sub>";
/** Offers a change as a patch when it could not be committed. `why` gives the reason, in Markdown. */
function patchOffer(why, patch) {
    const lead = `${why}, so nothing was committed.`;
    if (Buffer.byteLength(patch) > MAX_PATCH_BYTES) {
        return `${lead} The patch is too large for a comment: run \`design-gate fix\` or \`design-gate draft\` on a checkout.`;
    }
    const shown = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(patch).replace(/\n$/, "");
    const isExact = `${shown}\n` === patch && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .isCarriedExactly */ .dh)(shown);
    const how = isExact
        ? "Save this patch and run `git apply --ignore-whitespace` on it:"
        : "Some of this patch had to be masked, so apply it by hand:";
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`${lead} ${how}`, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(shown, "diff"));
}
function fixReply(fix) {
    const { path, findings, addressed, questions, delivery } = fix;
    const untouched = findings.filter(({ id }) => !addressed.some((each) => each.id === id) && !questions.some(({ finding }) => finding === id));
    const changes = addressed.map(({ id, how }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(how)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)})`);
    const asked = questions.map(({ id, finding, text }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(text)} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)}, for ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding)})`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery ?? `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not changed.`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(changes, MAX_LISTED), asked.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)("**Only a person can decide:**", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(asked, MAX_LISTED)), untouched.length > 0 && `Not addressed: ${untouched.map(({ id }) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)).join(", ")}.`);
}
function draftReply(delivery, draft) {
    const scores = Object.entries(draft.scores).map(([name, score]) => `${name} ${score}/5`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(delivery, `**Scores${draft.revised ? ", after one revision" : ""}:** ${scores.join(", ")}.`, !draft.passed && "**It still falls short,** and is handed over as it is.", (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.faults.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED), (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Objections put to it (${draft.objections.length})`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(draft.objections.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), MAX_LISTED)), ...draft.notes.map((note) => `<sub>${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(note)}</sub>`));
}


/***/ }),

/***/ 85725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gu: () => (/* binding */ formatPatch),
  YB: () => (/* binding */ structuredPatch)
});

// UNUSED EXPORTS: FILE_HEADERS_ONLY, INCLUDE_HEADERS, OMIT_HEADERS, createPatch, createTwoFilesPatch

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
