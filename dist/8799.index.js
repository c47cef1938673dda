export const id = 8799;
export const ids = [8799];
export const modules = {

/***/ 68799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ review_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var design_reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var documents_verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
;// CONCATENATED MODULE: ./lib/report/terminal-document.js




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
    return `${(0,counted/* counted */.h)(blockers, "blocker")}, ${(0,counted/* counted */.h)(findings.length - blockers, "suggestion")}`;
}
function reviewerRows(review, { colors }) {
    const width = Math.max(0, ...review.reviewers.map(({ id }) => id.length));
    return review.reviewers.map(({ id, failure }) => {
        const verdict = (0,documents_verdict/* reviewerVerdict */.VF)(review, id);
        const paint = verdict === "APPROVED" ? colors.green : colors.red;
        const counts = tally(review.findings.filter((finding) => (0,findings_finding/* raisedBy */.wb)(finding).includes(id)));
        return `  ${id.padEnd(width)}  ${failure ? paint(verdict) : `${paint(verdict.padEnd(14))}  ${counts}`}`;
    });
}
/** Lists each distinct failure once, since a bad key fails all five reviewers in the same words. */
function failures(review, terminal) {
    const problems = review.reviewers.flatMap(({ failure }) => failure ?? []);
    const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
    return [...distinct.values()].map((problem) => (0,report_terminal/* problemLines */.pb)(problem, terminal));
}
function findingBlocks(review, terminal) {
    const blockers = review.findings.filter((finding) => finding.blocking);
    const suggestions = review.findings.filter((finding) => !finding.blocking);
    const group = (title, findings, first) => findings.map((finding, index) => [
        ...(index === 0 ? [`  ${terminal.colors.bold(title)}`] : []),
        ...(0,report_terminal/* findingLines */.hq)(finding, first + index, terminal),
    ]);
    return [...group("Blockers", blockers, 1), ...group("Suggestions", suggestions, blockers.length + 1)];
}
function backgroundBlocks(review, terminal) {
    const { overruled = [], questions, threatModel, useCases, scope, coverage, notes } = review;
    const list = (title, items) => items.length === 0
        ? []
        : [`  ${terminal.colors.bold(title)}`, ...items.map((item) => (0,report_terminal/* hanging */.rM)("    - ", (0,report_terminal/* inline */.mG)(item), terminal))];
    const labelled = (label, items = []) => items.map((item) => `${label}: ${item}`);
    const absent = coverage.filter(({ line }) => line === undefined).map(({ topic }) => topic);
    return [
        list("Set aside by the chair", overruled.map(({ finding, outcome, reason, proof }) => `${finding.title} (${outcome}). ${reason} See ${(0,report_terminal/* citationText */.f2)(proof, terminal)}`)),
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
        list("For information", [...(absent.length > 0 ? [`Topics not found: ${absent.join(", ")}.`] : []), ...notes]),
    ];
}
function documentReport(document, terminal) {
    const { name, state, review, problem, waits } = document;
    const title = terminal.colors.bold((0,report_terminal/* inline */.mG)(terminal.pathOf?.(name) ?? name));
    const heading = [
        `${title}: ${(0,report_terminal/* stateLabel */.UH)(state, terminal)}${review ? ` (${tally(review.findings)})` : ""}`,
        ...(waits.length > 0
            ? [(0,report_terminal/* hanging */.rM)("  ", `Nothing blocks, but ${waits.map((wait) => WAITS[wait]).join("; ")}.`, terminal)]
            : []),
        ...(problem ? (0,report_terminal/* problemLines */.pb)(problem, terminal) : []),
    ];
    const blocks = review
        ? [
            reviewerRows(review, terminal),
            ...failures(review, terminal),
            ...findingBlocks(review, terminal),
            ...backgroundBlocks(review, terminal),
        ]
        : [];
    return [heading, ...blocks].flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}

// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/usage.js
var lib_usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/hosts/cli/review/document-files.js
var document_files = __webpack_require__(9020);
// EXTERNAL MODULE: ./lib/hosts/cli/review/outcome.js + 1 modules
var outcome = __webpack_require__(54828);
// EXTERNAL MODULE: ./lib/hosts/cli/review/review-file.js + 1 modules
var review_file = __webpack_require__(92279);
// EXTERNAL MODULE: ./lib/hosts/cli/source.js
var source = __webpack_require__(82017);
// EXTERNAL MODULE: ./lib/hosts/cli/standards-folder.js
var standards_folder = __webpack_require__(51789);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/review.js
// `design-gate review` reviews design documents on the disk or, with `--pr`, those of a pull request.

















/** A document takes five model calls at once, and more documents than this would hit a new account's rate limit. */
const DOCUMENTS_AT_ONCE = 4;
const FILES_WITH_PULL = {
    problem: "--pr takes no files.",
    cause: "It reviews the documents that the pull request changes.",
    fix: "Leave out the files, or leave out --pr.",
};
function review_define(command) {
    command
        .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
        .option("--base <ref>", "review what changed since this branch, tag or commit")
        .addOption(new esm/* Option */.c$("--pr <owner/repo#n>", "print what the gate would post on a pull request").conflicts([
        "base",
        "source",
    ]))
        .option(source/* SOURCE_FLAG */.$i, source/* SOURCE_HELP */.OX)
        .option("--sarif <file>", "also write the findings as SARIF 2.1.0");
}
async function reviewAll(cli, files, shared) {
    const jobs = [];
    for (const file of files) {
        // The documents of one project share its reviewers, which are loaded once.
        const known = jobs.find(([{ project }]) => project === file.project)?.[1];
        const reviewers = known?.reviewers ?? (await (0,design_reviewers/* selectReviewers */.b)(file.config, file.project));
        const base = external_node_path_.posix.basename(file.path);
        const isUnique = files.filter(({ path }) => external_node_path_.posix.basename(path) === base).length === 1;
        const prefix = files.length === 1 ? "" : `${(0,report_terminal/* inline */.mG)(isUnique ? base : file.name)}, `;
        jobs.push([file, { ...shared, reviewers, onProgress: (id, status) => cli.progress.update(prefix + id, status) }]);
    }
    return (0,p_limit/* default */.A)(DOCUMENTS_AT_ONCE)
        .map(jobs, ([file, setup]) => (0,review_file/* reviewFile */.x)(file, setup))
        .finally(cli.progress.finish);
}
function checksOnlyNotice(cli) {
    const reason = cli.flags.model
        ? "no model key is set. Set ANTHROPIC_API_KEY to add the reviewers."
        : "--no-model was given.";
    return cli.colors.yellow(`Only the measured checks ran: ${reason}`);
}
async function run(cli, names, options) {
    const startedAt = performance.now();
    const writeSarif = await (0,outcome/* openSarif */.w)(cli, options.sarif);
    if (options.pr !== undefined) {
        if (names.length > 0)
            throw new problem/* UsageError */.eb(FILES_WITH_PULL);
        const { subjects, exitCode } = await (await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(9052), __webpack_require__.e(5441), __webpack_require__.e(3972), __webpack_require__.e(6562), __webpack_require__.e(9283), __webpack_require__.e(3884)]).then(__webpack_require__.bind(__webpack_require__, 3884))).dryRunPull(cli, options.pr);
        return writeSarif(subjects).then(() => exitCode);
    }
    const home = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const homeConfig = await (0,load/* loadConfig */.Z9)(home);
    const files = names.length > 0
        ? await (0,document_files/* namedDocuments */.qS)(cli, home, names, options.base)
        : await (0,document_files/* defaultDocuments */._c)(cli, home, homeConfig, options.base);
    const model = files[0] && (await cli.openModel(files[0].config));
    // The measured checks on named files cost nothing, so they have no limit. It applies where a model runs, and to a
    // branch, which stands for a pull request.
    if (files.length > subjects/* MAX_DOCUMENTS */.Og && (model || names.length === 0))
        throw new problem/* ProblemError */.Mm((0,subjects/* tooManyDocuments */.Yv)(files.length));
    const findSource = (0,source/* sourceFinder */.gN)(cli, home, options.source);
    const documents = await reviewAll(cli, files, { model, findSource, standardsCache: (0,standards_folder/* standardsFolder */.F)(cli.env) });
    const usage = model?.usage() ?? lib_usage/* NO_USAGE */.yJ;
    if (cli.flags.json)
        cli.printJson((0,json/* jsonReport */.L7)(documents, usage));
    else if (documents.length === 0) {
        cli.print(`Nothing to review: no changed file matches ${(0,report_terminal/* inline */.mG)((0,document_files/* coveredBy */.UJ)(homeConfig))}.`);
        cli.print("To review any other document, name it: design-gate review FILE");
    }
    else {
        const pathOf = (path) => ((0,external_node_path_.isAbsolute)(path) ? path : (0,external_node_path_.relative)(cli.cwd, (0,external_node_path_.resolve)(home.root, path)));
        for (const document of documents)
            cli.print(`${documentReport(document, { ...cli, pathOf })}\n`);
        if (!model && documents.some(({ review }) => review))
            cli.print(checksOnlyNotice(cli));
        cli.print(cli.colors.dim((0,report_terminal/* usageLine */.U0)(usage, (performance.now() - startedAt) / 1000)));
    }
    await writeSarif(documents);
    return (0,outcome/* exitCodeOf */.F)(documents);
}


/***/ }),

/***/ 9020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   _c: () => (/* binding */ defaultDocuments),
/* harmony export */   qS: () => (/* binding */ namedDocuments)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76264);
/* harmony import */ var _design_feature_changed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44299);
/* harmony import */ var _design_feature_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34579);
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83620);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29369);
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22419);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77748);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36959);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79507);
// Works out which documents `review` and `fix` act on, and which project's config applies to each.












function branchOf(repository, base) {
    if (repository.git)
        return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_8__/* .readBranch */ .p)(repository.git, base);
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb({
        problem: "--base needs a git repository.",
        cause: `${repository.root} is not in one.`,
        fix: "Leave out --base to review whole documents.",
    });
}
function withLayouts(config, more) {
    return { ...config, design: { ...config.design, layouts: [...new Set([...config.design.layouts, ...more])] } };
}
/** Says which files count as designs, as words that can follow "matches". */
function coveredBy({ design: { paths, layouts } }) {
    return [...paths, ...layouts.map((id) => `the ${id} layout`)].join(" or ");
}
/**
 * Finds the designs in a folder, and the config to review them by. A layout needs no setting if the folder is one of its
 * features, or holds nothing that the config covers.
 */
async function designsUnder(repository, folder, config) {
    const { files, complete } = await repository.list();
    const inside = files.map(({ path }) => path).filter((path) => !folder || path.startsWith(`${folder}/`));
    const own = (0,_design_feature_read_js__WEBPACK_IMPORTED_MODULE_4__/* .layoutOfFolder */ .I)(files, folder);
    const asFeature = own && { paths: [folder], config: withLayouts(config, [own.id]) };
    if (asFeature && (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .featureAround */ .AJ)(folder)?.path === folder)
        return asFeature;
    for (const each of complete ? [config, withLayouts(config, (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .layoutsIn */ .lz)(inside))] : []) {
        const design = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .designOf */ .et)(each);
        const paths = [...new Set(inside.flatMap((path) => design(path) ?? []))];
        const open = paths.filter((path) => !(0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .isArchived */ .F$)(path));
        if (paths.length > 0)
            return { paths: open.length > 0 ? open : paths, config: each };
    }
    if (asFeature)
        return asFeature;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb({
        problem: `No design documents were found in ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.root, folder)}.`,
        cause: complete ? `Nothing there matches ${coveredBy(config)}.` : "It has too many files to search.",
        fix: "Name the files to review, as in `design-gate review plan.md`.",
    });
}
/** Lists the subjects of layouts that a branch changes, by their paths. */
async function changedOn(head, config, branch) {
    const base = head.git && branch?.base && (0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryAt */ .u)(head.git, branch.base.commit);
    const changes = [...(branch?.changed ?? []), ...(branch?.deleted ?? []).map((path) => ({ path }))];
    return new Map((await (0,_design_feature_changed_js__WEBPACK_IMPORTED_MODULE_3__/* .changedSubjects */ .w)(config, changes, { head, base })).map((subject) => [subject.path, subject]));
}
async function locate(cli, typed) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed)).catch(() => undefined);
    const stats = file === undefined ? undefined : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    if (file && (stats?.isFile() || stats?.isDirectory()))
        return { file, isFolder: stats.isDirectory() };
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb({
        problem: `${typed} cannot be reviewed.`,
        cause: file
            ? "It is not a regular file."
            : `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`,
        fix: "Give the path of a Markdown file, in quotes if it has spaces.",
    });
}
/**
 * The files that were named, and the design documents in the folders that were named. `home` is the working folder's
 * project.
 */
async function namedDocuments(cli, home, names, base) {
    // These are cached, so that the files of one project share its config and its branch.
    const open = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .B)((folder) => (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .openLocalRepository */ .g)(folder, cli.env));
    const configOf = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .B)(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z9);
    const branchIn = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .B)((repository) => branchOf(repository, base));
    const documents = new Map();
    for (const typed of names) {
        const { file, isFolder } = await locate(cli, typed);
        const own = await open(isFolder ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
        const isHome = own.git ? own.root === home.root : (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .pathWithin */ .R)(home.root, file) !== undefined;
        const head = isHome ? home : own;
        const project = head.git ? head : home;
        const written = await configOf(project);
        const branch = base === undefined ? undefined : await branchIn(head);
        const inside = (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .pathWithin */ .R)(head.root, file) ?? "";
        const { paths, config } = isFolder
            ? await designsUnder(head, inside, written)
            : { paths: [(0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .designOf */ .et)(written)(inside) ?? inside], config: written };
        const changed = await changedOn(head, config, branch);
        for (const path of paths) {
            const name = isHome ? path || "." : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(head.root, path);
            documents.set(name, { name, path, head, project, config, branch, change: changed.get(path) });
        }
    }
    return [...documents.values()];
}
/** The documents to use when none is named: those that the branch changes or, outside git, all that the folder has. */
async function defaultDocuments(cli, home, config, base) {
    const branch = home.git || base !== undefined ? await branchOf(home, base) : undefined;
    if (branch?.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    const fileAt = (path) => ({
        name: path || ".",
        path,
        head: home,
        project: home,
        config,
        branch,
    });
    if (!branch) {
        const found = await designsUnder(home, "", config);
        return found.paths.sort().map((path) => ({ ...fileAt(path), config: found.config }));
    }
    const [design, place] = [(0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .designOf */ .et)(config), (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .configuredPlaceOf */ .Dl)(config)];
    const touched = branch.changed.map(({ path }) => path);
    const changed = await changedOn(home, config, branch);
    const paths = [
        ...touched.filter((path) => design(path) && !place(path)),
        ...[...changed.values()].filter(({ isHousekeeping }) => !isHousekeeping).map(({ path }) => path),
    ];
    for (const id of (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .unsetLayouts */ .l_)(config, touched))
        cli.note(`The branch changes files of ${id}. Name their folder, or add ${id} to design.layouts, to review them.`);
    return [...new Set(paths)].sort().map((path) => ({ ...fileAt(path), change: changed.get(path) }));
}


/***/ }),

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

/***/ 92279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ reviewFile)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/review.js + 20 modules
var review = __webpack_require__(31661);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/documents/verdict.js
var verdict = __webpack_require__(93147);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/subject.js
var report_subject = __webpack_require__(72542);
// EXTERNAL MODULE: ./lib/hosts/cli/codebase.js
var codebase = __webpack_require__(32652);
// EXTERNAL MODULE: ./lib/repository/commit.js
var commit = __webpack_require__(36959);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/base-text.js
// Finds a document's text before the branch. Findings on text that was there already do not block, so a renamed
// document must be traced to its old name.


/** Whether more than half of the lines are shared, which mirrors git's own threshold for a rename. */
function isMostlyTheSame(before, after) {
    const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
    const known = new Set(old);
    return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}
/** Returns the document as it was before the branch, or undefined if all of it counts as new. */
async function baseTextOf({ path, head, config, branch, change: inLayout }, text) {
    if (!branch?.base || !head.git)
        return undefined;
    const base = (0,commit/* repositoryAt */.u)(head.git, branch.base.commit);
    const read = (at) => (0,subjects/* readDocument */.u0)(base, at).catch(() => undefined);
    if (inLayout)
        return inLayout.basePath === undefined ? undefined : read(inLayout.basePath);
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const change = branch.changed.find((file) => file.path === path);
    if (!change || change.previousPath === path)
        return read(path);
    // A file that moves in from outside `design.paths` was never reviewed, so all of it is new.
    if (change.previousPath)
        return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
    // Git sees no rename until the new name is staged, so the deleted documents are compared here.
    for (const deleted of branch.deleted.filter(isDesign)) {
        const before = await read(deleted);
        if (before !== undefined && isMostlyTheSame(before, text))
            return before;
    }
    return undefined;
}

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
async function review_file_review(file, setup) {
    const { path, head, project, config, branch } = file;
    const text = await (0,subjects/* readDocument */.u0)(head, path);
    if (text === undefined) {
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${path} could not be read.`,
            cause: "It is gone, or it is a link that leads out of the project.",
            fix: "Put the document itself at that path.",
        });
    }
    return (0,review/* reviewDocument */.a)({
        ...setup,
        path,
        text,
        baseText: await baseTextOf(file, text),
        description: branch?.description ?? "",
        config,
        codebase: await (0,codebase/* localCodebase */._)(head, branch),
        trusted: project,
        source: setup.model &&
            (await setup.findSource({ ...file, path: (0,files/* filesOf */.R8)(path, text)[0].path }, text, branch?.description ?? "")),
        decisions: setup.model && (await (0,read/* readDecisions */.uY)(project)),
    });
}
/**
 * Reviews one document. If it cannot be reviewed it is reported as `incomplete`, so that the others go on. Only a
 * `UsageError` ends the run.
 */
async function reviewFile(file, setup) {
    const subject = { kind: "design", name: file.name };
    try {
        const outcome = withDisplayName(await review_file_review(file, setup), file);
        const tags = (0,report_subject/* documentTags */.x)(outcome);
        return { ...subject, ...(0,verdict/* documentVerdict */.lU)(outcome, file.config.mode), tags, review: outcome };
    }
    catch (error) {
        if (error instanceof lib_problem/* UsageError */.eb)
            throw error;
        const problem = (0,lib_problem/* problemOf */.Zw)(error, `${file.name} could not be reviewed.`);
        return { ...subject, state: "incomplete", waits: [], tags: [], problem };
    }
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


/***/ })

};
