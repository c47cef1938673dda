export const id = 6223;
export const ids = [6223];
export const modules = {

/***/ 12908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ createBudget)
/* harmony export */ });
function createBudget(limitUsd) {
    let remaining = limitUsd;
    return {
        remainingUsd: () => remaining,
        spend: (usd) => {
            remaining -= usd;
        },
    };
}


/***/ }),

/***/ 12925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readIntent)
/* harmony export */ });
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10608);
/* harmony import */ var _gate_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36456);



/** Gathers what the models that review and write a design are told about what people asked for and decided. */
async function readIntent(context, facts, source) {
    const { records } = facts.ledger;
    const known = [
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round").map(({ review }) => review.standards),
        ...(0,_gate_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "result").map(({ standards }) => standards),
    ];
    return {
        source,
        title: facts.pull.title,
        description: facts.pull.body,
        ...(await (0,_decisions_js__WEBPACK_IMPORTED_MODULE_2__/* .readDecided */ .zM)(context, facts)),
        standardsCache: await context.once(`standards ${facts.ledger.count}`, async () => (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_0__/* .standardsCache */ .Tz)(known)),
    };
}


/***/ }),

/***/ 56223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/gate/fold.js + 2 modules
var fold = __webpack_require__(7322);
// EXTERNAL MODULE: ./lib/gate/history.js
var gate_history = __webpack_require__(20647);
// EXTERNAL MODULE: ./lib/gate/implementations/fold.js
var implementations_fold = __webpack_require__(19832);
// EXTERNAL MODULE: ./lib/gate/ledger.js
var ledger = __webpack_require__(90058);
// EXTERNAL MODULE: ./lib/gate/previews/fold.js
var previews_fold = __webpack_require__(46038);
// EXTERNAL MODULE: ./lib/model/budget.js
var model_budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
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

// EXTERNAL MODULE: ./lib/report/pull-request/document.js + 2 modules
var pull_request_document = __webpack_require__(62181);
// EXTERNAL MODULE: ./lib/report/pull-request/finding.js
var pull_request_finding = __webpack_require__(82929);
// EXTERNAL MODULE: ./lib/report/pull-request/implementation.js
var implementation = __webpack_require__(57796);
// EXTERNAL MODULE: ./lib/report/pull-request/preview.js
var preview = __webpack_require__(17468);
// EXTERNAL MODULE: ./lib/report/pull-request/summary.js + 3 modules
var summary = __webpack_require__(26465);
// EXTERNAL MODULE: ./lib/report/pull-request/thread.js
var thread = __webpack_require__(16082);
;// CONCATENATED MODULE: ./lib/report/pull-request/review.js
// The review that the gate posts after a round. Only new findings are announced, as inline comments where the diff has
// a line for them. The summary comment has the full picture.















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
    const body = (0,layout/* paragraphs */.qN)((0,thread/* threadMarker */.DA)(finding.id), `**${finding.blocking ? "Blocker" : "Suggestion"}: ${(0,text_escape/* prose */.CS)(finding.title)}**`, ...(0,pull_request_finding/* findingReasons */.Nt)(view, finding), isWhole && replacement !== undefined && (0,text_escape/* isCarriedExactly */.dh)(replacement) && (0,text_escape/* codeBlock */.DV)(replacement, "suggestion"), `<sub>${(0,pull_request_finding/* findingLabels */.Vu)(finding).join(" · ")}</sub>`);
    return [isWhole && endLine > line ? { path, startLine: line, line: endLine, body } : { path, line, body }];
}
function previewComments(finding, subject, files) {
    const place = subject.review && traceToLine(finding, subject.review, files);
    const body = (0,layout/* paragraphs */.qN)((0,thread/* threadMarker */.DA)(finding.id), (0,section/* previewFinding */.c)(finding, subject.seen?.images[finding.id]));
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
/** Counts what is open, and lists what was fixed and the new findings that have no thread. `notes` follow the count. */
function changesText(view, { subject, round, fresh }, inline, limit, notes = "") {
    const blockers = (0,findings_blockers/* blockersOf */.be)(subject.findings).length;
    const fixed = round.review?.fixed ?? [];
    const suggestions = subject.findings.length - blockers;
    const counts = [blockers > 0 && (0,counted/* counted */.h)(blockers, "blocker"), suggestions > 0 && (0,counted/* counted */.h)(suggestions, "suggestion")];
    const open = `${counts.filter(Boolean).join(" and ") || "No finding"} ${subject.findings.length > 1 ? "are" : "is"} open`;
    const news = fresh.length < subject.findings.length ? ` (${fresh.length || "none"} new)` : "";
    const items = (blocking) => fresh
        .filter((finding) => finding.blocking === blocking && !inline.has(finding))
        .map((finding) => (0,pull_request_finding/* findingItem */.dY)(view, round.head, finding));
    return (0,layout/* paragraphs */.qN)(`${open}${news}. The summary comment says what to do next.`, notes, fixed.length > 0 &&
        (0,layout/* paragraphs */.qN)("**Fixed in this round**", (0,layout/* listed */.KE)(fixed.map(({ title }) => (0,text_escape/* prose */.CS)(title)), limit)), items(true).length > 0 && "**New blockers that have no thread**", (0,layout/* listed */.KE)(items(true), limit, "1."), (0,layout/* folded */.TM)(`More suggestions (${items(false).length})`, (0,layout/* listed */.KE)(items(false), limit)));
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
            return changesText(view, reviewed, inline, limit, (0,layout/* paragraphs */.qN)((0,pull_request_document/* checksOnlyNote */.Q6)(view, subject), (0,pull_request_document/* housekeepingNote */.yf)(view, subject), failed));
        }
        case "preview": {
            // Every push brings a new preview. When nothing is new, the summary's copy of the full report is enough.
            const hasNews = isFirst || fresh.length > 0 || hasNewChange(view, round) || subject.problem !== undefined;
            return hasNews ? (0,preview/* previewPart */.E)(view, subject, limit, inline) : changesText(view, reviewed, inline, limit);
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
    };
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/usage.js
var lib_usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/design/review.js + 16 modules
var review = __webpack_require__(95129);
// EXTERNAL MODULE: ./lib/design/round/earlier.js
var earlier = __webpack_require__(6197);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/documents/fold.js + 3 modules
var documents_fold = __webpack_require__(47873);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/pull-request/codebase.js
var codebase = __webpack_require__(21699);
// EXTERNAL MODULE: ./lib/pull-request/intent.js
var intent = __webpack_require__(12925);
;// CONCATENATED MODULE: ./lib/pull-request/documents/round.js









// This file gathers what a round of a document needs from the pull request: the text on the base branch, the earlier
// round, and people's rulings. With those, a later round judges what changed and keeps each finding's id.
async function readEarlier(context, facts, subject, document) {
    const last = subject.round ?? subject.rounds.at(-1);
    if (!last)
        return undefined;
    // A lost record may have closed a finding, so a round from before the loss holds no reviewer to what it passed.
    const trusted = (0,ledger/* sinceGap */.dd)(facts.ledger.records);
    // Only the rounds up to `last` count, so that a reverted version continues from its own round.
    const rounds = subject.rounds
        .filter(({ seq }) => seq < last.seq)
        .concat(last)
        .map((round) => ({
        review: round.review,
        isSameSetup: round.setup === document.setup && trusted.some(({ key }) => key === round.key),
        isSameBase: (0,documents_fold/* hasSameBase */.w)(round, document, facts),
        readText: async () => round.version === document.version ? document.text : (0,subjects/* readDocument */.u0)(context.files(round.head), round.path),
    }));
    return (0,earlier/* earlierRound */.$)(rounds, subject.dismissed, last === subject.round && (0,verdict/* isUnfinished */.ui)(last.review, subject.waits));
}
/** The ids in a round that a document's new findings and questions must not reuse. */
function reservedIds(round) {
    switch (round.type) {
        case "design-round":
            return [...round.review.findings, ...round.review.questions].map(({ id }) => id);
        case "preview-round":
            // These ids start with the names of probes and preview personas, which review no document.
            return [];
        case "implementation-round":
            // These ids start with "promise".
            return [];
    }
}
/** Commands name a finding or a question by its id alone, so ids must differ across the subjects of a pull request. */
function idsOfOthers({ ledger }, { id }) {
    const others = (0,records/* roundsIn */.Rh)(ledger.records).filter(({ subject }) => subject !== id);
    return new Set(others.flatMap(reservedIds));
}
async function runDocumentRound(context, facts, subject, document, model) {
    const earlier = await readEarlier(context, facts, subject, document);
    return (0,review/* reviewDocument */.a)({
        path: document.path,
        text: document.text,
        baseText: document.baseText,
        basePath: document.basePath,
        earlierPaths: subject.rounds.map(({ path }) => path),
        ...(model ? await (0,intent/* readIntent */.N)(context, facts, document.source) : { description: "" }),
        takenIds: idsOfOthers(facts, subject),
        config: facts.config,
        reviewers: facts.reviewers,
        codebase: await (0,codebase/* codebaseOf */.a)(context, facts),
        trusted: facts.trusted,
        teamRules: facts.teamRules,
        model,
        earlier,
        dismissed: subject.dismissed,
        guidance: subject.guidance.filter(({ id }) => !subject.guidedHere.includes(id)),
        onProgress: (reviewer, status) => context.host.log(`${document.path}: ${reviewer} ${status}`),
    });
}

;// CONCATENATED MODULE: ./lib/pull-request/publish/anchors.js
/**
 * Returns a test of whether GitHub would accept an inline comment at a location. A single line outside the diff's
 * hunks, or a range that spans two hunks, makes it reject the whole review.
 */
function anchorsOf(files) {
    return ({ path, line, endLine = line }) => {
        const patch = files.find((file) => file.path === path)?.patch ?? "";
        return [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(([, start, length = "1"]) => line >= Number(start) && endLine < Number(start) + Number(length));
    };
}

// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var view = __webpack_require__(85302);
;// CONCATENATED MODULE: ./lib/pull-request/steps/review.js















/** Calls under way can overdraw the budget, so only a few subjects are reviewed at once. */
const SUBJECTS_AT_ONCE = 3;
function notInThisRun({ name }) {
    return new Error(`${name} is due, but this run does not have it.`);
}
async function reviewSubject(context, facts, subject, due, model) {
    switch (subject.kind) {
        case "design": {
            const document = facts.documents.find(({ id }) => id === subject.id);
            if (!document)
                throw notInThisRun(subject);
            const rechecked = due.isHousekeeping ? document.housekeeping?.review : undefined;
            return {
                type: "design-round",
                attempt: facts.run.attempt,
                path: document.path,
                blob: document.file?.blob,
                written: (0,hash/* hashOf */.q)(document.text),
                housekeeping: due.isHousekeeping,
                setup: document.setup,
                base: document.base,
                draft: facts.draft,
                review: rechecked ?? (await runDocumentRound(context, facts, subject, document, model)),
            };
        }
        case "preview": {
            const preview = facts.previews.find(({ name }) => name === subject.id);
            const browsing = context.host.previews;
            if (!preview?.location || !browsing)
                throw notInThisRun(subject);
            const { runPreviewRound } = await Promise.all(/* import() */[__webpack_require__.e(517), __webpack_require__.e(7369)]).then(__webpack_require__.bind(__webpack_require__, 77369));
            return {
                type: "preview-round",
                attempt: (0,previews_fold/* previewAttempt */.e)(facts, preview),
                url: preview.url,
                inputs: preview.inputs,
                hadCredentials: browsing.hasCredentials,
                folder: preview.folder,
                ...(await runPreviewRound(context, facts, browsing, subject, due, preview.location, model)),
            };
        }
        case "implementation": {
            const implementation = facts.implementations.find(({ id }) => id === subject.id);
            if (!implementation || !model)
                throw notInThisRun(subject);
            const { runImplementationRound } = await Promise.all(/* import() */[__webpack_require__.e(6932), __webpack_require__.e(7815)]).then(__webpack_require__.bind(__webpack_require__, 17815));
            return {
                type: "implementation-round",
                attempt: facts.run.attempt,
                ...(await runImplementationRound(context, facts, subject, implementation, due, model)),
            };
        }
    }
}
async function runRound(context, facts, subject, due, model) {
    const started = Date.now();
    const result = await reviewSubject(context, facts, subject, due, model);
    return {
        key: due.key,
        head: facts.head,
        subject: subject.id,
        version: subject.version,
        request: due.request?.key,
        withModel: model !== undefined,
        usage: model?.usage(),
        seconds: Math.round((Date.now() - started) / 100) / 10,
        ...result,
    };
}
/** Posts a round as a review of the commit that it saw, and returns the facts with that round among them. */
async function postRound(context, facts, round, maxInline) {
    // The review describes the state after the round, so the round is folded in before it is posted.
    const rounds = (0,ledger/* stamp */.iE)(facts.ledger, [round], 0);
    const after = { ...facts, ledger: (0,ledger/* withRecords */.lm)(facts.ledger, rounds) };
    const review = roundReview((0,view/* viewOf */.d)(context, after, (0,fold/* fold */.A)(after)), rounds, { canAnchor: anchorsOf(facts.files), files: facts.files }, record/* MAX_ANNOUNCEMENT_BYTES */.Tb, maxInline);
    await (0,record/* record */.g1)(context, facts, [round], { body: review.body, review });
    return { after, inline: review.comments.length };
}
/** Runs every round that is due. Each is posted as soon as it ends, so that nothing that happens later can waste it. */
async function runReview(context, facts, gate, subjects) {
    const { models, signal, log } = context.host;
    // Checks of an implementation are a step of their own.
    const isCheck = subjects.some(({ kind }) => kind === "implementation");
    const budget = (0,model_budget/* createBudget */.y)(isCheck ? (0,implementations_fold/* allowanceLeft */.k5)(facts, (0,gate_history/* readHistory */.Lu)(facts)) : gate.budgetLeft);
    // A model stays in this set until its round is posted, so that its cost is recorded even if the round fails.
    const unposted = new Set();
    const [reviewing, posting] = [(0,p_limit/* default */.A)(SUBJECTS_AT_ONCE), (0,p_limit/* default */.A)(1)];
    let current = facts;
    // The rounds share the limit on inline comments, and what one leaves unused goes to the later ones.
    let [inlineLeft, roundsLeft] = [facts.config.inlineComments, subjects.length];
    async function reviewAndPost(subject, due) {
        const model = due.withModel ? models?.open({ settings: facts.config.model, budget, signal }) : undefined;
        if (model)
            unposted.add(model);
        const round = await reviewing(() => {
            signal?.throwIfAborted();
            if (context.hasUnposted)
                throw new Error("An earlier round could not be posted.");
            return runRound(context, facts, subject, due, model);
        });
        // A round that ends after a stop has only failed reviewers to show.
        signal?.throwIfAborted();
        await posting(async () => {
            const { after, inline } = await postRound(context, current, round, Math.ceil(inlineLeft / roundsLeft--));
            inlineLeft -= inline;
            current = after;
            if (model)
                unposted.delete(model);
        });
    }
    const failures = [];
    await Promise.all(subjects.map((subject) => subject.due && reviewAndPost(subject, subject.due).catch((error) => failures.push(error))));
    if (failures.length === 0)
        return;
    const usage = (0,lib_usage/* totalUsage */.GG)([...unposted].map((model) => model.usage()));
    await (0,record/* recordSpend */.Cy)(context, facts, usage, "A review was stopped before it could be posted.").catch((error) => log(`The cost of the stopped review is not recorded. ${(0,problem/* messageOf */.bD)(error)}`));
    throw failures[0];
}


/***/ })

};
