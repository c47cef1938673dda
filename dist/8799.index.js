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
// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var gate_verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
;// CONCATENATED MODULE: ./lib/report/terminal-document.js




const WAITS = {
    "no-model": "no reviewer has read it",
    unverified: "a blocker's evidence could not be verified",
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
        const verdict = (0,gate_verdict/* reviewerVerdict */.VF)(review, id);
        const paint = verdict === "APPROVED" ? colors.green : colors.red;
        const counts = tally(review.findings.filter((finding) => (0,findings_finding/* raisedBy */.wb)(finding).includes(id)));
        return `  ${id.padEnd(width)}  ${failure ? paint(verdict) : `${paint(verdict.padEnd(14))}  ${counts}`}`;
    });
}
/** A bad key fails all five reviewers in the same words: those are said once. */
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
    const { questions, threatModel, useCases, scope, coverage, notes } = review;
    const list = (title, items) => items.length === 0
        ? []
        : [`  ${terminal.colors.bold(title)}`, ...items.map((item) => (0,report_terminal/* hanging */.rM)("    - ", (0,report_terminal/* inline */.mG)(item), terminal))];
    const labelled = (label, items = []) => items.map((item) => `${label}: ${item}`);
    const absent = coverage.filter(({ line }) => line === undefined).map(({ topic }) => topic);
    return [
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
// EXTERNAL MODULE: ./lib/hosts/cli/review/outcome.js + 1 modules
var outcome = __webpack_require__(54828);
// EXTERNAL MODULE: ./lib/hosts/cli/review/review-target.js + 1 modules
var review_target = __webpack_require__(93407);
// EXTERNAL MODULE: ./lib/hosts/cli/review/targets.js + 1 modules
var review_targets = __webpack_require__(89189);
// EXTERNAL MODULE: ./lib/hosts/cli/source.js
var source = __webpack_require__(82017);
// EXTERNAL MODULE: ./lib/hosts/cli/standards-folder.js
var standards_folder = __webpack_require__(51789);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/review.js

















/** Each is five calls at once, and more than this runs into a new account's rate limit. */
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
async function reviewAll(cli, targets, shared) {
    const jobs = [];
    for (const target of targets) {
        const known = jobs.find(([{ project }]) => project === target.project)?.[1];
        const reviewers = known?.reviewers ?? (await (0,design_reviewers/* selectReviewers */.b)(target.config, target.project));
        const base = external_node_path_.posix.basename(target.path);
        const isUnique = targets.filter(({ path }) => external_node_path_.posix.basename(path) === base).length === 1;
        const prefix = targets.length === 1 ? "" : `${(0,report_terminal/* inline */.mG)(isUnique ? base : target.name)}, `;
        jobs.push([target, { ...shared, reviewers, onProgress: (id, status) => cli.progress.update(prefix + id, status) }]);
    }
    return (0,p_limit/* default */.A)(DOCUMENTS_AT_ONCE)
        .map(jobs, ([target, setup]) => (0,review_target/* reviewTarget */.e)(target, setup))
        .finally(cli.progress.finish);
}
function checksOnlyNotice(cli) {
    const reason = cli.flags.model
        ? "no model key is set. Set ANTHROPIC_API_KEY to add the reviewers."
        : "--no-model was given.";
    return cli.colors.yellow(`Only the measured checks ran: ${reason}`);
}
async function run(cli, files, options) {
    const startedAt = performance.now();
    const writeSarif = await (0,outcome/* openSarif */.w)(cli, options.sarif);
    if (options.pr !== undefined) {
        if (files.length > 0)
            throw new problem/* UsageError */.eb(FILES_WITH_PULL);
        const { subjects, exitCode } = await (await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(9052), __webpack_require__.e(9138), __webpack_require__.e(6410), __webpack_require__.e(7910), __webpack_require__.e(7326), __webpack_require__.e(3884)]).then(__webpack_require__.bind(__webpack_require__, 3884))).rehearsePull(cli, options.pr);
        return writeSarif(subjects).then(() => exitCode);
    }
    const home = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    const homeConfig = await (0,load/* loadConfig */.Z9)(home);
    const targets = files.length > 0
        ? await (0,review_targets/* namedTargets */.A)(cli, home, files, options.base)
        : await (0,review_targets/* unnamedTargets */.b)(cli, home, homeConfig, options.base);
    const model = targets[0] && (await cli.openModel(targets[0].config));
    // Checking named files costs nothing, so only a model or a branch, which stands for a pull request, has a limit.
    if (targets.length > subjects/* MAX_DOCUMENTS */.Og && (model || files.length === 0))
        throw new problem/* ProblemError */.Mm((0,subjects/* tooManyDocuments */.Yv)(targets.length));
    const findSource = (0,source/* sourceFinder */.gN)(cli, home, options.source);
    const documents = await reviewAll(cli, targets, { model, findSource, standardsCache: (0,standards_folder/* standardsFolder */.F)(cli.env) });
    const usage = model?.usage() ?? model_usage/* NO_USAGE */.yJ;
    if (cli.flags.json)
        cli.printJson((0,json/* jsonReport */.L7)(documents, usage));
    else if (documents.length === 0) {
        cli.print(`Nothing to review: no changed file matches ${(0,report_terminal/* inline */.mG)(homeConfig.design.paths.join(" or "))}.`);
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
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
;// CONCATENATED MODULE: ./lib/report/sarif.js




function ruleIdOf(finding) {
    return finding.rule ?? `reviewer/${finding.source}`;
}
function ruleOf(finding) {
    const text = finding.rule ? `The measured check ${finding.rule}` : `Judged by the ${finding.source} reviewer`;
    return { id: ruleIdOf(finding), shortDescription: { text }, properties: { tags: ["design", finding.basis] } };
}
/** In a SARIF message, square brackets make a link. */
function messageOf(...sentences) {
    return { text: (0,report_escape/* plain */.pj)(sentences.filter(Boolean).join("\n")).replace(/[\\[\]]/g, "\\$&") };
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
        // Code scanning drops a result that has no place.
        locations: (places.length > 0 ? places : [{ path: subject.name, line: 1 }]).map(({ path, line, endLine }) => ({
            physicalLocation: { artifactLocation: artifactOf(path), region: { startLine: Math.max(line, 1), endLine } },
        })),
        partialFingerprints: { "designGateFinding/v1": finding.id },
        properties: { basis, severity, blocking, impact, raisedBy: (0,findings_finding/* raisedBy */.wb)(finding) },
    };
}
function problemsOf(subject) {
    const reviewers = subject.kind === "design" ? subject.review?.reviewers : subject.review?.personas;
    return [subject.problem, ...(reviewers ?? []).map(({ failure }) => failure)].flatMap((problem) => problem ?? []);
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








function hasOpinion(subject) {
    const reviewers = subject.kind === "design" ? subject.review?.reviewers : subject.review?.personas;
    return subject.state !== "incomplete" || (reviewers ?? []).some(({ failure }) => !failure);
}
function exitCodeOf(subjects) {
    const open = subjects.filter(({ state }) => !(0,gate_state/* passes */.WE)(state));
    if (open.some(({ review }) => review?.findings.some((finding) => finding.blocking)))
        return cli/* EXIT */.dc.blocked;
    if (open.every(({ state }) => state === "awaiting_approval"))
        return cli/* EXIT */.dc.ok;
    return subjects.some(hasOpinion) ? cli/* EXIT */.dc.blocked : cli/* EXIT */.dc.failed;
}
/** Checks the destination before any money is spent, and gives the function that writes to it. */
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
    // `review --sarif plan.md` takes the document for the log's name.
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


/***/ })

};
