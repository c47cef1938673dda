export const id = 1503;
export const ids = [1503];
export const modules = {

/***/ 54828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ exitCodeOf),
  w: () => (/* binding */ openSarif)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/subject.js
var report_subject = __webpack_require__(72542);
;// CONCATENATED MODULE: ./lib/report/sarif.js
// Writes findings as SARIF, the format that GitHub's code scanning and editors read.





function ruleIdOf(finding) {
    return finding.rule ?? `reviewer/${finding.source}`;
}
function ruleOf(finding) {
    const text = finding.rule ? `The measured check ${finding.rule}` : `Judged by the ${finding.source} reviewer`;
    return { id: ruleIdOf(finding), shortDescription: { text }, properties: { tags: ["design", finding.basis] } };
}
/** Square brackets are escaped, because in a SARIF message they make a link. */
function messageOf(...sentences) {
    return { text: (0,text_escape/* plain */.pj)(sentences.filter(Boolean).join("\n")).replace(/[\\[\]]/g, "\\$&") };
}
function artifactOf(path) {
    return { uri: (0,external_node_path_.isAbsolute)(path) ? (0,external_node_url_.pathToFileURL)(path).href : path.split("/").map(encodeURIComponent).join("/") };
}
function resultOf(finding, subject) {
    const places = (0,findings_finding/* lineLocations */.lq)(finding);
    const { basis, severity, blocking, impact } = finding;
    return {
        ruleId: ruleIdOf(finding),
        level: blocking ? "error" : severity === "medium" ? "note" : "warning",
        message: messageOf(finding.title, finding.why, `Fix: ${finding.fix}`),
        // Code scanning drops a result that has no location, so such a finding is put on the subject's first line.
        locations: (places.length > 0 ? places : [{ path: subject.name, line: 1 }]).map(({ path, line, endLine }) => ({
            physicalLocation: { artifactLocation: artifactOf(path), region: { startLine: Math.max(line, 1), endLine } },
        })),
        relatedLocations: finding.citations?.map(({ path, line, endLine, quote }, id) => ({
            id,
            message: messageOf(quote),
            physicalLocation: { artifactLocation: artifactOf(path), region: { startLine: line, endLine } },
        })),
        partialFingerprints: { "designGateFinding/v1": finding.id },
        properties: { basis, severity, blocking, impact, raisedBy: (0,findings_finding/* raisedBy */.wb)(finding) },
    };
}
function problemsOf(subject) {
    return [subject.problem, ...(0,report_subject/* reviewersOf */.G)(subject).map(({ failure }) => failure)].flatMap((problem) => problem ?? []);
}
/** A SARIF 2.1.0 log. A review that did not finish is a failed invocation, so it cannot pass for a clean one. */
function sarifLog(subjects, version) {
    const findings = subjects.flatMap((subject) => subject.review?.findings ?? []);
    const rules = [...new Map(findings.map((finding) => [ruleIdOf(finding), ruleOf(finding)])).values()];
    const notifications = subjects.flatMap((subject) => problemsOf(subject).map(({ problem, cause, fix }) => ({
        level: "error",
        message: messageOf(problem, cause, fix),
        locations: [{ physicalLocation: { artifactLocation: artifactOf(subject.name) } }],
    })));
    const run = {
        tool: { driver: { name: "Design Gate", version, rules } },
        invocations: [{ executionSuccessful: notifications.length === 0, toolExecutionNotifications: notifications }],
        results: subjects.flatMap((subject) => subject.review?.findings.map((finding) => resultOf(finding, subject)) ?? []),
    };
    return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli = __webpack_require__(55128);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/outcome.js
// What `review` leaves for a script to read: its exit code and its SARIF log.









/** Whether the subject got at least a part of its review. */
function wasReviewed(subject) {
    return subject.state !== "incomplete" || (0,report_subject/* reviewersOf */.G)(subject).some(({ failure }) => !failure);
}
/**
 * A blocker or a partial review gives 1, and a run in which nothing could be reviewed gives 2. A subject that only
 * awaits a person's approval gives 0, because nobody can approve on the command line.
 */
function exitCodeOf(subjects) {
    const open = subjects.filter(({ state }) => !(0,gate_state/* passes */.WE)(state));
    if (open.some(({ review }) => review?.findings.some((finding) => finding.blocking)))
        return cli/* EXIT */.dc.blocked;
    if (open.every(({ state }) => state === "awaiting_approval"))
        return cli/* EXIT */.dc.ok;
    return subjects.some(wasReviewed) ? cli/* EXIT */.dc.blocked : cli/* EXIT */.dc.failed;
}
/** Checks the log's destination before any money is spent, and returns the function that writes the log. */
async function openSarif(cli, typed) {
    if (typed === undefined)
        return async () => { };
    const file = (0,external_node_path_.resolve)(cli.cwd, typed);
    const refusal = (cause) => new problem/* UsageError */.eb({
        problem: `The SARIF log cannot be written to ${typed}.`,
        cause,
        fix: "Name a file, as in --sarif review.sarif.",
    });
    const existing = await (0,promises_.stat)(file).catch(() => undefined);
    if (existing?.isDirectory())
        throw refusal("It is a folder.");
    // In `review --sarif plan.md` the document is taken for the log's name, and would be overwritten.
    if (/\.(md|mdx|markdown)$/i.test(typed))
        throw refusal("That is the name of a Markdown document.");
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,promises_.access)(existing ? file : (0,external_node_path_.dirname)(file), external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw refusal((0,problem/* messageOf */.bD)(error));
    }
    return (subjects) => (0,promises_.writeFile)(file, `${JSON.stringify(sarifLog(subjects, (0,assets/* productVersion */.U)()), null, 2)}\n`);
}


/***/ }),

/***/ 37508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ reviewFiles),
  G: () => (/* binding */ reviewSetup)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var design_reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/subjects.js
var subjects = __webpack_require__(26577);
// EXTERNAL MODULE: ./lib/hosts/cli/source.js
var cli_source = __webpack_require__(82017);
// EXTERNAL MODULE: ./lib/hosts/cli/standards-folder.js
var standards_folder = __webpack_require__(51789);
// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/meaning.js + 5 modules
var design_meaning = __webpack_require__(69389);
// EXTERNAL MODULE: ./lib/design/source.js
var design_source = __webpack_require__(71145);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/subject.js
var report_subject = __webpack_require__(72542);
// EXTERNAL MODULE: ./lib/hosts/cli/codebase.js
var codebase = __webpack_require__(32652);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/answers.js
var answers = __webpack_require__(16077);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/design/review.js + 16 modules
var design_review = __webpack_require__(95129);
// EXTERNAL MODULE: ./lib/design/round/earlier.js
var earlier = __webpack_require__(6197);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/entries.js
var entries = __webpack_require__(15722);
// EXTERNAL MODULE: ./lib/hosts/cli/rounds/store.js
var rounds_store = __webpack_require__(67131);
;// CONCATENATED MODULE: ./lib/hosts/cli/rounds/document.js
// Decides whether a document needs a new round on the command line, and keeps the result. The rules are those of a
// pull request. A round stands while the text means the same and the reviewers, the strictness, the source and the base
// are the same. The measured checks run every time. A round with no model never stands in for one with a model, and an
// unfinished round runs again only what is missing.










/** Older rounds are kept so that a reverted text gets its verdict back. Rounds with no model are free to repeat. */
const MOST_KEPT = { withModel: 10, withoutModel: 1 };
/** A round with no model carries the findings of the round before it, so it stands only while it is the latest. */
function standingRound(rounds, now, hasModel) {
    const fits = (round) => round.setup === now.setup && round.base === now.base && (0,design_meaning/* isHousekeeping */.WR)(round, now);
    return (rounds.findLast((round) => round.withModel && fits(round)) ?? (hasModel ? undefined : rounds.slice(-1).find(fits)));
}
/** An unfinished round takes up no number, and nor do the measured checks alone where reviewers take part. */
function nextNumber(rounds, hasModel) {
    const hasReviewers = hasModel || rounds.some(({ withModel }) => withModel);
    const isCounted = ({ review, withModel }) => !(0,verdict/* hasFailedReviewer */.NA)(review) && (withModel || !hasReviewers);
    return Math.max(1, ...rounds.map((round) => round.number + Number(isCounted(round))));
}
/** The reviewers could not judge without these answers, so they read the text again once they have them all. */
function hasAllAnswers({ questions }, { answers = [] }) {
    const required = questions.filter((question) => question.required);
    return required.length > 0 && required.every(({ id }) => answers.some((answer) => answer.id === id));
}
async function runRound(request, rounds, now) {
    const standing = standingRound(rounds, now, request.model !== undefined);
    // A reverted text goes on from its own round.
    const past = (standing ? rounds.slice(0, rounds.indexOf(standing) + 1) : rounds).map((round) => ({
        review: round.review,
        isSameSetup: round.setup === now.setup,
        isSameBase: round.base === now.base,
        readText: async () => (round.text === now.text ? request.text : round.text),
    }));
    const run = async (model, retry) => (0,design_review/* reviewDocument */.a)({ ...request, model, earlier: await (0,earlier/* earlierRound */.$)(past, request.dismissed ?? [], retry) });
    if (!standing || (request.model && hasAllAnswers(standing.review, request))) {
        const number = nextNumber(rounds, request.model !== undefined);
        return { review: await run(request.model, false), number, reused: false };
    }
    // With no model, a round runs the measured checks and moves the reviewers' findings to their present lines.
    const { findings, silenced, fixed, questions, coverage } = await run(undefined, true);
    const review = { ...standing.review, findings, silenced, fixed, questions, coverage };
    const isDue = request.model && (0,verdict/* isUnfinished */.ui)(review, (0,verdict/* documentVerdict */.lU)(review, request.config.mode).waits);
    return {
        review: isDue ? await run(request.model, true) : review,
        number: standing.number,
        standing,
        reused: standing.withModel && !isDue,
    };
}
/** The rounds that are not needed once `next` is kept. */
function needless(rounds, next) {
    const all = [...rounds, next];
    return [
        ...all.filter(({ withModel }) => withModel).slice(0, -MOST_KEPT.withModel),
        ...all.filter(({ withModel }) => !withModel).slice(0, -MOST_KEPT.withoutModel),
    ];
}
/** Compares rounds as they are stored, which leaves out the fields that are undefined. */
function isSameRound(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)(JSON.parse(JSON.stringify(a)), b);
}
/** `--no-model` reports on the measured checks alone, since a commit hook cannot get a reviewer's finding closed. */
function measuredOnly({ findings, silenced, fixed, coverage, reviewers, notes }) {
    const measured = findings.filter(({ basis }) => basis === "measured");
    const others = findings.length - measured.length;
    const reminder = `The reviewers left ${(0,counted/* counted */.h)(others, "finding")} open. Run review without --no-model for those.`;
    return {
        reviewers: [],
        findings: measured,
        silenced: silenced?.filter(({ basis }) => basis === "measured"),
        fixed: reviewers.length > 0 ? [] : fixed,
        guidanceMet: [],
        questions: [],
        coverage,
        notes: [...(reviewers.length > 0 ? [] : notes), ...(others > 0 ? [reminder] : [])],
    };
}
function withUnjudgedNote(review) {
    const isCarried = review.reviewers.length === 0 && review.findings.some(({ basis }) => basis === "judged");
    const note = "The judged findings come from an earlier round. Only a review with a model can find them fixed.";
    return isCarried ? { ...review, notes: [...review.notes, note] } : review;
}
/** Reviews a document as the next of its kept rounds. */
async function reviewInRounds(cli, request, { kept, setup, mode }) {
    const { path, text, baseText, basePath = path, model } = request;
    const base = baseText === undefined ? "" : (0,design_meaning/* versionOf */.E4)({ path: basePath, text: baseText });
    const now = { path: kept.path, text: (0,secrets/* maskSecrets */.QU)(text), setup, base };
    const dismissed = kept.dismissals.map(({ finding }) => finding);
    const { review, number, standing, reused } = await runRound({
        ...request,
        dismissed,
        earlierPaths: [kept.subject, ...kept.rounds.map((round) => round.path)],
        takenIds: kept.takenIds,
    }, mode === "fresh" ? [] : kept.rounds, now);
    const withModel = standing?.withModel ?? model !== undefined;
    const round = { type: "design-round", subject: kept.subject, ...now, number, withModel, review };
    // A fresh start that no reviewer finished must not cost the rounds before it.
    const isFailedStart = mode === "fresh" && kept.rounds.some((each) => each.withModel) && review.reviewers.every(({ failure }) => failure);
    if (mode !== "peek" && !isFailedStart && !isSameRound(round, kept.rounds.at(-1))) {
        const others = kept.rounds.filter((each) => each !== standing);
        const replaces = mode === "fresh" ? kept.rounds : [...(standing ? [standing] : []), ...needless(others, round)];
        await (0,rounds_store/* keepRound */.q)(cli, kept.store, round, { replaces, wasPaidFor: model !== undefined && !reused });
    }
    if (cli.flags.model)
        return { review: withUnjudgedNote(review), history: (0,entries/* historyOf */.om)(number, reused, kept.dismissals) };
    return { review: measuredOnly(review), history: (0,entries/* historyOf */.om)(number, false, kept.dismissals) };
}
/**
 * Keeps what the measured checks found in housekeeping on a merged design, so that it can be dismissed. Any findings of
 * the reviewers stay in the kept round, where the round of a later edit will look for them.
 */
async function keepHousekeeping(cli, kept, text, found, teamRules) {
    const { subject, path, rounds, dismissals, store } = kept;
    const last = rounds.at(-1)?.review;
    const findings = found.findings.filter(({ id }) => !dismissals.some(({ finding }) => finding.id === id));
    const judged = last?.findings.filter(({ basis }) => basis === "judged") ?? [];
    const review = { ...last, ...found, questions: last?.questions ?? [], findings: [...findings, ...judged] };
    const number = rounds.at(-1)?.number ?? 1;
    const version = { path, text: (0,secrets/* maskSecrets */.QU)(text), setup: "", base: "" };
    const round = { type: "design-round", subject, ...version, number, withModel: false, review };
    await (0,rounds_store/* keepRound */.q)(cli, store, round, { replaces: needless(rounds, round), wasPaidFor: false });
    return { review: (0,silence/* withRules */.O2)({ ...found, findings }, teamRules), history: (0,entries/* historyOf */.om)(number, false, dismissals) };
}

// EXTERNAL MODULE: ./lib/hosts/cli/team-rules.js
var team_rules = __webpack_require__(74495);
// EXTERNAL MODULE: ./lib/hosts/cli/review/base-text.js
var base_text = __webpack_require__(49560);
// EXTERNAL MODULE: ./lib/hosts/cli/review/document-files.js
var document_files = __webpack_require__(9020);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/review-file.js















/**
 * Points the findings at the name under which the file is reported. That differs from its path for a file of another
 * project.
 */
function withDisplayName(review, { path, name }) {
    const findings = review.findings.map((finding) => ({
        ...finding,
        locations: finding.locations.map((place) => "path" in place ? { ...place, path: external_node_path_.posix.join(name, external_node_path_.posix.relative(path, place.path)) } : place),
    }));
    return { ...review, findings };
}
/**
 * A kept round stands only for its own source. A run with no key therefore reads the source too, if reviewers have seen
 * the document before. It needs the source for nothing else, so it goes on if that fails.
 */
async function sourceOf(cli, file, text, kept, { model, mode, findSource }) {
    const find = () => findSource({ ...file, path: (0,files/* filesOf */.R8)(file.path, text)[0].path }, text, file.branch?.description ?? "");
    if (model)
        return find();
    const isNeeded = cli.flags.model && mode !== "peek" && kept.rounds.some(({ withModel }) => withModel);
    return isNeeded ? find().catch(() => undefined) : undefined;
}
async function review(cli, file, text, kept, setup) {
    const { path, head, project, config, branch } = file;
    const source = await sourceOf(cli, file, text, kept, setup);
    const base = await (0,base_text/* baseOf */.b)(file, text);
    const request = {
        ...setup,
        path,
        text,
        baseText: base?.text,
        basePath: base?.path,
        description: branch?.description ?? "",
        config,
        codebase: await (0,codebase/* localCodebase */._)(head, branch),
        trusted: project,
        teamRules: await (0,team_rules/* teamRulesOf */.Q)(project),
        source,
        decisions: setup.model && (await (0,read/* readDecisions */.uY)(project)),
        answers: setup.model && (await (0,answers/* readAnswers */.M)(kept, project)),
    };
    // Only the source's meaning counts, so that a formatter's pass over the source is free too.
    const meaning = source?.text && { ...source, text: (0,design_meaning/* meaningOf */.Pr)({ path: "source.md", text: source.text }) };
    return reviewInRounds(cli, request, {
        kept,
        setup: (0,design_source/* withSourceText */.fM)(setup.setup, meaning || source),
        mode: setup.mode,
    });
}
/**
 * Reviews one document. If it cannot be reviewed it is reported as `incomplete`, so that the others go on. Only a
 * `UsageError` ends the run.
 */
async function reviewFile(cli, file, setup) {
    const subject = { kind: "design", name: file.name };
    try {
        const text = await (0,document_files/* textOf */.b6)(file);
        const kept = await setup.findKept(file, text);
        const housekeeping = await (0,base_text/* housekeepingOf */.j)(file);
        const { review: found, history } = housekeeping
            ? await keepHousekeeping(cli, kept, text, housekeeping, await (0,team_rules/* teamRulesOf */.Q)(file.project))
            : await review(cli, file, text, kept, setup);
        const outcome = withDisplayName(found, file);
        const reported = { ...subject, tags: (0,report_subject/* documentTags */.x)(outcome), review: outcome, history };
        if (!housekeeping)
            return { ...reported, ...(0,verdict/* documentVerdict */.lU)(outcome, file.config.mode) };
        return { ...reported, state: (0,blockers/* blockersOf */.be)(outcome.findings).length > 0 ? "needs_revision" : "approved", waits: [] };
    }
    catch (error) {
        if (error instanceof lib_problem/* UsageError */.eb)
            throw error;
        const problem = (0,lib_problem/* problemOf */.Zw)(error, `${file.name} could not be reviewed.`);
        return { ...subject, state: "incomplete", waits: [], tags: [], problem };
    }
}

;// CONCATENATED MODULE: ./lib/hosts/cli/review/review-files.js
// Reviews the documents of one run, a few at once.








/** A document takes five model calls at once, and more documents than this would hit a new account's rate limit. */
const DOCUMENTS_AT_ONCE = 4;
/** `source` is the value of `--source`. */
function reviewSetup(cli, home, source) {
    return {
        findSource: (0,cli_source/* sourceFinder */.gN)(cli, home, source),
        findKept: (0,subjects/* keptFinder */.h)(cli),
        standardsCache: (0,standards_folder/* standardsFolder */.F)(cli.env),
    };
}
async function reviewFiles(cli, files, shared) {
    const jobs = [];
    for (const file of files) {
        // The documents of one project share its reviewers, which are loaded once.
        const known = jobs.find(([{ project }]) => project === file.project)?.[1];
        const { reviewers, setup } = known ?? (await (0,design_reviewers/* loadReviewers */.V9)(file.config, file.project));
        const base = external_node_path_.posix.basename(file.path);
        const isUnique = files.filter(({ path }) => external_node_path_.posix.basename(path) === base).length === 1;
        const prefix = files.length === 1 ? "" : `${(0,terminal/* inline */.mG)(isUnique ? base : file.name)}, `;
        const onProgress = (id, status) => cli.progress.update(prefix + id, status);
        jobs.push([file, { ...shared, reviewers, setup, onProgress }]);
    }
    return (0,p_limit/* default */.A)(DOCUMENTS_AT_ONCE)
        .map(jobs, ([file, setup]) => reviewFile(cli, file, setup))
        .finally(cli.progress.finish);
}


/***/ }),

/***/ 82017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ SOURCE_FLAG),
/* harmony export */   OX: () => (/* binding */ SOURCE_HELP),
/* harmony export */   cK: () => (/* binding */ typedSource),
/* harmony export */   gN: () => (/* binding */ sourceFinder),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71145);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79507);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12574);
// Finds and reads a design's primary source, which is the request that the design answers to.






const SOURCE_FLAG = "--source <source>";
const SOURCE_HELP = 'the request that the design answers to: an issue (#12), a file, a URL, a paragraph or "none"';
function issueReader({ env }, origin) {
    return async (number) => {
        const github = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .connectOrigin */ .RH)(env, origin);
        if (typeof github !== "string")
            return github.getIssue(number);
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({
            problem: `Issue #${number}, the primary source, cannot be read.`,
            cause: github,
            fix: "Set GITHUB_TOKEN (and GITHUB_API_URL for Enterprise Server), or give its text with --source.",
        });
    };
}
/**
 * Turns a path that was typed from the working folder into one from the repository's root. Any other source is returned
 * as it was typed.
 */
function typedSource(cli, repository, typed) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed);
    return (typed.trim() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_4__/* .pathWithin */ .R)(repository.root, file)) || typed;
}
async function readSource(cli, named, { head, config, path }) {
    const origin = await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(head);
    const url = origin && `https://${origin.host}/${origin.owner}/${origin.repo}`;
    return (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSource */ .ev)(named, { repository: head, config, path, url, readIssue: issueReader(cli, origin) });
}
function sourceFinder(cli, home, typed) {
    return async (place, ...texts) => {
        if (typed !== undefined)
            return readSource(cli, typedSource(cli, home, typed), { ...place, head: home });
        const named = (0,_design_source_js__WEBPACK_IMPORTED_MODULE_2__/* .namedSource */ .LA)(...texts);
        if (named === undefined)
            return undefined;
        return readSource(cli, named, place).catch((error) => {
            // A `UsageError` would end the run. As a plain `ProblemError`, a bad line fails only its own document.
            throw error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm ? new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm(error.details) : error;
        });
    };
}


/***/ }),

/***/ 51789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ standardsFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_standards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10608);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21819);
/* harmony import */ var _cache_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75737);





/**
 * Keeps the rules extracted from each version of the standards in the user's cache folder. Errors are ignored, because
 * a cache file that cannot be read or written costs only one more model call.
 */
function standardsFolder(env) {
    const inMemory = (0,_design_standards_js__WEBPACK_IMPORTED_MODULE_2__/* .standardsCache */ .Tz)();
    const folder = (0,_cache_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFolder */ .n)(env, "standards");
    if (!folder)
        return inMemory;
    const fileOf = (version) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${version}.json`);
    const known = (version) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(fileOf(version), "utf8")
        .then((text) => _findings_design_review_js__WEBPACK_IMPORTED_MODULE_3__/* .standardsSchema */ .q.parse(JSON.parse(text)))
        .catch(() => undefined);
    const keep = async (standards) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true, mode: 0o700 })
            .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(fileOf(standards.version), JSON.stringify(standards)))
            .catch(() => undefined);
        return standards;
    };
    return {
        known,
        get: (version, extract) => inMemory.get(version, async () => (await known(version)) ?? keep(await extract())),
    };
}


/***/ }),

/***/ 74495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ teamRulesOf)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22419);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36959);
/* harmony import */ var _rulings_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97808);
// Reads the team's rules for the CLI. As on a pull request they come from the default branch, so that neither a person
// nor a coding agent can pass a review by writing a rule. The working folder counts only on that branch, or outside git.




/** The documents of one project share its rules, which are read once. */
const teamRulesOf = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async (project) => {
    const { git, shared } = project;
    const commit = git && (await (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranchElsewhere */ .Y)(git));
    return (0,_rulings_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRulings */ .r)(git && commit ? { ...(0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryAt */ .u)(git, commit), shared } : project);
});


/***/ }),

/***/ 97681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ silencedTally),
/* harmony export */   r: () => (/* binding */ silencedNotes)
/* harmony export */ });
/* harmony import */ var _rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4981);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83497);


/** Counts a review's silenced findings by rule, in one sentence. `shown` escapes a rule's name for where it will stand. */
function silencedTally(review, shown) {
    const counts = (0,_rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__/* .silencedByRule */ .HC)(review).map(({ rule, findings }) => `${findings.length} by ${shown(rule)}`);
    const total = (0,_text_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .h)(review.silenced?.length ?? 0, "finding");
    return counts.length > 0 ? `The team's rules silenced ${total}: ${counts.join(", ")}.` : undefined;
}
/** Names each silenced finding and its rule, in plain text that the caller must escape. */
function silencedNotes({ silenced = [] }) {
    return silenced.map(({ id, title, silencedBy }) => `${title} (${id}) is silenced by the rule ${silencedBy?.name}.`);
}


/***/ }),

/***/ 72542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reviewersOf),
/* harmony export */   x: () => (/* binding */ documentTags)
/* harmony export */ });
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67063);


/** Whoever judged the subject, such as the reviewers of a document, each with its failure if it gave no review. */
function reviewersOf(subject) {
    switch (subject.kind) {
        case "design":
            return subject.review?.reviewers ?? [];
        case "preview":
            return subject.review?.personas ?? [];
        case "implementation":
            return subject.review ? [{ id: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .IMPLEMENTATION */ .lV, failure: subject.review.failure }] : [];
    }
}
/** A document's review stores no tags, so its one tag is derived from whether any reviewer ran. */
function documentTags(review) {
    return review?.reviewers.length === 0 ? [_findings_preview_review_js__WEBPACK_IMPORTED_MODULE_1__/* .TAGS */ .gp.checksOnly] : [];
}


/***/ }),

/***/ 94356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ documentReport)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93147);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83497);
/* harmony import */ var _silenced_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97681);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91488);
/* harmony import */ var _terminal_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17757);
// The terminal report on one design document.






/** Each reason completes the sentence "Nothing blocks, but …". */
const WAITS = {
    "no-model": "no reviewer has read it",
    unverified: "a blocker's evidence could not be verified",
    overruled: "the chair set aside a blocker, which a person must confirm",
    question: "a required question is open",
    scope: "the scope check did not say yes",
    "sign-off": "on a pull request, a person signs off with /approve",
};
function tally(findings) {
    const blockers = findings.filter((finding) => finding.blocking).length;
    return `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .h)(blockers, "blocker")}, ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .h)(findings.length - blockers, "suggestion")}`;
}
function reviewerRows(review, { colors }) {
    const width = Math.max(0, ...review.reviewers.map(({ id }) => id.length));
    return review.reviewers.map(({ id, failure }) => {
        const verdict = (0,_gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerVerdict */ .VF)(review, id);
        const paint = verdict === "APPROVED" ? colors.green : colors.red;
        const counts = tally(review.findings.filter((finding) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).includes(id)));
        return `  ${id.padEnd(width)}  ${failure ? paint(verdict) : `${paint(verdict.padEnd(14))}  ${counts}`}`;
    });
}
/** Lists each distinct failure once, since a bad key fails all five reviewers in the same words. */
function failures(review, terminal) {
    const problems = review.reviewers.flatMap(({ failure }) => failure ?? []);
    const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
    return [...distinct.values()].map((problem) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .problemLines */ .pb)(problem, terminal));
}
function findingBlocks(review, terminal) {
    const blockers = review.findings.filter((finding) => finding.blocking);
    const suggestions = review.findings.filter((finding) => !finding.blocking);
    const group = (title, findings, first) => findings.map((finding, index) => [
        ...(index === 0 ? [`  ${terminal.colors.bold(title)}`] : []),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .findingLines */ .hq)(finding, first + index, terminal),
    ]);
    return [...group("Blockers", blockers, 1), ...group("Suggestions", suggestions, blockers.length + 1)];
}
function backgroundBlocks(review, terminal) {
    const { overruled = [], questions, threatModel, useCases, scope, notes } = review;
    const list = (title, items) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .listLines */ .i4)(title, items, terminal);
    const labelled = (label, items = []) => items.map((item) => `${label}: ${item}`);
    return [
        list((0,_silenced_js__WEBPACK_IMPORTED_MODULE_2__/* .silencedTally */ .S)(review, _terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG) ?? "", (0,_silenced_js__WEBPACK_IMPORTED_MODULE_2__/* .silencedNotes */ .r)(review)),
        list("Set aside by the chair", overruled.map(({ finding, outcome, reason, proof }) => `${finding.title} (${outcome}). ${reason} See ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .citationText */ .f2)(proof, terminal)}`)),
        list("Questions", questions.map(({ id, source, text, required }) => `${required ? "Required: " : ""}${text} (${source} · ${id})`)),
        list("Threat model", [
            ...labelled("High risk", threatModel?.high),
            ...labelled("Medium risk", threatModel?.medium),
            ...labelled("Mitigation", threatModel?.mitigations),
        ]),
        list("Use cases", [
            ...(useCases ? [`${useCases.total} in all: ${useCases.clear} clear, ${useCases.needingWork} needing work`] : []),
            ...labelled("Missing", useCases?.missing),
        ]),
        list("Scope check", scope ? [`${scope.answer}: ${scope.reason}`, ...labelled("Not asked for", scope.unrequested)] : []),
        list("For information", notes),
    ];
}
function documentReport(document, terminal) {
    const { name, state, review, problem, waits, history } = document;
    const title = terminal.colors.bold((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(terminal.pathOf?.(name) ?? name));
    const heading = [
        `${title}: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .stateLabel */ .UH)(state, terminal)}${review ? ` (${tally(review.findings)})` : ""}`,
        ...(0,_terminal_history_js__WEBPACK_IMPORTED_MODULE_4__/* .roundLines */ .M)(history, terminal),
        ...(waits.length > 0
            ? [(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .hanging */ .rM)("  ", `Nothing blocks, but ${waits.map((wait) => WAITS[wait]).join("; ")}.`, terminal)]
            : []),
        ...(problem ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .problemLines */ .pb)(problem, terminal) : []),
    ];
    const blocks = review
        ? [
            reviewerRows(review, terminal),
            ...failures(review, terminal),
            ...findingBlocks(review, terminal),
            ...(0,_terminal_history_js__WEBPACK_IMPORTED_MODULE_4__/* .closedBlocks */ .T)(review.fixed, history, terminal),
            ...backgroundBlocks(review, terminal),
        ]
        : [];
    return [heading, ...blocks].flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}


/***/ }),

/***/ 17757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ roundLines),
/* harmony export */   T: () => (/* binding */ closedBlocks)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);

/** A first round that has just run needs no line. */
function roundLines(history, terminal) {
    if (!history || (history.round === 1 && !history.reused))
        return [];
    const reuse = `Unchanged since round ${history.round}, so no model was called. Add --fresh to start again.`;
    return [(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .hanging */ .rM)("  ", history.reused ? reuse : `This is round ${history.round}.`, terminal)];
}
function closedBlocks(fixed, history, terminal) {
    if (!history)
        return [];
    return [
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .listLines */ .i4)(`Fixed in round ${history.round}`, fixed.map(({ id, title }) => `${title} (${id})`), terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .listLines */ .i4)("Dismissed on this machine only", history.dismissed.map(({ id, title, reason }) => `${title} (${id}): ${reason}`), terminal),
    ];
}


/***/ })

};
