export const id = 8861;
export const ids = [8861];
export const modules = {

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

/***/ 18861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   define: () => (/* binding */ define),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48179);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29369);
/* harmony import */ var _findings_blockers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6011);
/* harmony import */ var _findings_fixable_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(82585);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91488);
/* harmony import */ var _report_terminal_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94356);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79507);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27068);
/* harmony import */ var _follow_up_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3611);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16167);
/* harmony import */ var _review_document_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9020);
/* harmony import */ var _review_outcome_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(54828);
/* harmony import */ var _review_review_files_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(37508);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(82017);
// `design-gate review` reviews design documents on the disk or, with `--pr`, those of a pull request.

















const FILES_WITH_PULL = {
    problem: "--pr takes no files.",
    cause: "It reviews the documents that the pull request changes.",
    fix: "Leave out the files, or leave out --pr.",
};
function define(command) {
    command
        .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
        .option("--base <ref>", "review what changed since this branch, tag or commit")
        .option("--fresh", "start again from round 1, as a new pull request would; dismissals still hold")
        .addOption(new commander__WEBPACK_IMPORTED_MODULE_1__/* .Option */ .c$("--pr <owner/repo#n>", "print what the gate would post on a pull request").conflicts([
        "base",
        "fresh",
        "source",
    ]))
        .option(_source_js__WEBPACK_IMPORTED_MODULE_15__/* .SOURCE_FLAG */ .$i, _source_js__WEBPACK_IMPORTED_MODULE_15__/* .SOURCE_HELP */ .OX)
        .option("--sarif <file>", "also write the findings as SARIF 2.1.0");
}
function checksOnlyNotice(cli) {
    const reason = cli.flags.model
        ? "no model key is set. Set ANTHROPIC_API_KEY to add the reviewers."
        : "--no-model was given.";
    return cli.colors.yellow(`Only the measured checks ran: ${reason}`);
}
function nextSteps(fixCommand) {
    const revise = fixCommand ? `edit the document or run \`${fixCommand}\`` : "edit the document";
    return `Next: ${revise}, then review again. \`design-gate dismiss ID REASON\` closes a finding that is wrong.`;
}
async function run(cli, names, options) {
    const startedAt = performance.now();
    const writeSarif = await (0,_review_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .openSarif */ .w)(cli, options.sarif);
    if (options.pr !== undefined) {
        if (names.length > 0)
            throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(FILES_WITH_PULL);
        const { subjects, exitCode } = await (await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(9052), __webpack_require__.e(2366), __webpack_require__.e(3972), __webpack_require__.e(7677), __webpack_require__.e(6562), __webpack_require__.e(9832), __webpack_require__.e(3994), __webpack_require__.e(3884)]).then(__webpack_require__.bind(__webpack_require__, 3884))).dryRunPull(cli, options.pr);
        return writeSarif(subjects).then(() => exitCode);
    }
    const home = await (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_8__/* .openLocalRepository */ .g)(cli.cwd, cli.env);
    const { config: homeConfig } = await (0,_project_js__WEBPACK_IMPORTED_MODULE_11__/* .loadProject */ .g)(cli.env, home);
    const files = names.length > 0
        ? await (0,_review_document_files_js__WEBPACK_IMPORTED_MODULE_12__/* .namedDocuments */ .qS)(cli, home, names, options.base)
        : await (0,_review_document_files_js__WEBPACK_IMPORTED_MODULE_12__/* .defaultDocuments */ ._c)(cli, home, homeConfig, options.base);
    const model = files[0] && (await cli.openModel(files[0].config));
    // The measured checks on named files cost nothing, so they have no limit. It applies where a model runs, and to a
    // branch, which stands for a pull request.
    if (files.length > _design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DOCUMENTS */ .Og && (model || names.length === 0))
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .ProblemError */ .Mm((0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .tooManyDocuments */ .Yv)(files.length));
    const setup = { ...(0,_review_review_files_js__WEBPACK_IMPORTED_MODULE_14__/* .reviewSetup */ .G)(cli, home, options.source), model };
    const documents = await (0,_review_review_files_js__WEBPACK_IMPORTED_MODULE_14__/* .reviewFiles */ .K)(cli, files, { ...setup, mode: options.fresh ? "fresh" : undefined });
    const usage = model?.usage() ?? _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_USAGE */ .yJ;
    if (cli.flags.json)
        cli.printJson((0,_report_json_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonReport */ .L7)(documents, usage));
    else if (documents.length === 0) {
        cli.print(`Nothing to review: no changed file matches ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)((0,_review_document_files_js__WEBPACK_IMPORTED_MODULE_12__/* .coveredBy */ .UJ)(homeConfig))}.`);
        cli.print("To review any other document, name it: design-gate review FILE");
    }
    else {
        const pathOf = (path) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(home.root, path)));
        for (const document of documents)
            cli.print(`${(0,_report_terminal_document_js__WEBPACK_IMPORTED_MODULE_7__/* .documentReport */ .g)(document, { ...cli, pathOf })}\n`);
        if (!model && documents.some(({ review }) => review?.reviewers.length === 0))
            cli.print(checksOnlyNotice(cli));
        const blockers = (0,_findings_blockers_js__WEBPACK_IMPORTED_MODULE_3__/* .blockersOf */ .be)(documents.flatMap(({ review }) => review?.findings ?? []));
        const fixCommand = model && (0,_findings_fixable_js__WEBPACK_IMPORTED_MODULE_16__/* .fixedByDefault */ .x)(blockers).length > 0 ? (0,_follow_up_js__WEBPACK_IMPORTED_MODULE_10__/* .followUp */ .n)("fix", names, options) : undefined;
        if (blockers.length > 0)
            cli.print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .hanging */ .rM)("", nextSteps(fixCommand), cli));
        cli.print(cli.colors.dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .usageLine */ .U0)(usage, (performance.now() - startedAt) / 1000)));
    }
    await writeSarif(documents);
    return (0,_review_outcome_js__WEBPACK_IMPORTED_MODULE_13__/* .exitCodeOf */ .F)(documents);
}


/***/ }),

/***/ 3611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ followUp)
/* harmony export */ });
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);
// Words the command that a run suggests next. A kept round stands only for the same files, base and source, so a
// suggestion that left those out would review something else, or pay for a new round.

const MAX_SHOWN_SOURCE = 80;
function forShell(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function followUp(command, names, { base, source } = {}) {
    const words = [
        ...names,
        ...(base === undefined ? [] : ["--base", base]),
        ...(source === undefined ? [] : ["--source", source.length > MAX_SHOWN_SOURCE ? "SOURCE" : source]),
    ];
    return (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(["design-gate", command, ...words.map(forShell)].join(" "));
}


/***/ })

};
