export const id = 8799;
export const ids = [8799];
export const modules = {

/***/ 62250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ selectReviewers)
/* harmony export */ });
/* unused harmony export DEFAULT_REVIEWERS */
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56624);
/* harmony import */ var _personas_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50841);


const DEFAULT_REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];
/** The five reviewers, as the repository overrides, drops and adds them. */
async function selectReviewers(config, trusted) {
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectPersonas */ .k)(await (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}


/***/ }),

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
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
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
    return `${(0,clip/* counted */.hS)(blockers, "blocker")}, ${(0,clip/* counted */.hS)(findings.length - blockers, "suggestion")}`;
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
        const { subjects, exitCode } = await (await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(9052), __webpack_require__.e(4531), __webpack_require__.e(6410), __webpack_require__.e(9577), __webpack_require__.e(7326), __webpack_require__.e(3884)]).then(__webpack_require__.bind(__webpack_require__, 3884))).rehearsePull(cli, options.pr);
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


/***/ }),

/***/ 93407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ reviewTarget)
});

// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
// EXTERNAL MODULE: ./lib/design/review.js + 12 modules
var review = __webpack_require__(60769);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/base-text.js


/** Git's own threshold for a rename, applied to lines. */
function isMostlyTheSame(before, after) {
    const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
    const known = new Set(old);
    return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}
/** The document as it was before the branch. Undefined makes all of it new. */
async function baseTextOf({ path, head, config, branch }, text) {
    if (!branch?.base || !head.git)
        return undefined;
    const base = (0,local/* repositoryAt */.uw)(head.git, branch.base.commit);
    const read = (at) => (0,subjects/* readDocument */.u0)(base, at).catch(() => undefined);
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const change = branch.changed.find((file) => file.path === path);
    if (!change || change.previousPath === path)
        return read(path);
    // A file that moves in from outside the globs was never reviewed.
    if (change.previousPath)
        return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
    // Git sees no rename until the new name is added.
    for (const deleted of branch.deleted.filter(isDesign)) {
        const before = await read(deleted);
        if (before !== undefined && isMostlyTheSame(before, text))
            return before;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/hosts/cli/review/review-target.js






function underName(review, { path, name }) {
    const findings = review.findings.map((finding) => ({
        ...finding,
        locations: finding.locations.map((place) => "path" in place && place.path === path ? { ...place, path: name } : place),
    }));
    return { ...review, findings };
}
async function review_target_review(target, setup) {
    const { path, head, project, config, branch } = target;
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
        baseText: await baseTextOf(target, text),
        description: branch?.description ?? "",
        config,
        head,
        trusted: project,
        source: setup.model && (await setup.findSource(target, text, branch?.description ?? "")),
        decisions: setup.model && (await (0,read/* readDecisions */.uY)(project)),
    });
}
/** A document that cannot be reviewed is `incomplete`, and does not stop the others. */
async function reviewTarget(target, setup) {
    const subject = { kind: "design", name: target.name };
    try {
        const outcome = underName(await review_target_review(target, setup), target);
        const tags = outcome.reviewers.length === 0 ? ["checks-only"] : [];
        return { ...subject, ...(0,verdict/* documentVerdict */.lU)(outcome, target.config.mode), tags, review: outcome };
    }
    catch (error) {
        if (error instanceof lib_problem/* UsageError */.eb)
            throw error;
        const problem = (0,lib_problem/* problemOf */.Zw)(error, `${target.name} could not be reviewed.`);
        return { ...subject, state: "incomplete", waits: [], tags: [], problem };
    }
}


/***/ }),

/***/ 89189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ namedTargets),
  b: () => (/* binding */ unnamedTargets)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/repository/git.js
var repository_git = __webpack_require__(41372);
;// CONCATENATED MODULE: ./lib/repository/branch.js



const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop"];
const MAX_DESCRIPTION = 8000;
async function defaultBase(git) {
    for (const ref of USUAL_BASES)
        if (await (0,repository_git/* commitOf */.D3)(git, ref))
            return ref;
    throw new lib_problem/* UsageError */.eb({
        problem: "There is no branch to compare with.",
        cause: `None of ${USUAL_BASES.join(", ")} exists.`,
        fix: "Name one with --base REF, or name the files to review.",
    });
}
async function mergeBase(git, ref) {
    const problem = `The branch cannot be compared with "${ref}".`;
    const tip = await (0,repository_git/* commitOf */.D3)(git, ref);
    if (!tip) {
        const fix = "Check the spelling, or get it with `git fetch`.";
        throw new lib_problem/* UsageError */.eb({ problem, cause: "This repository has no such branch, tag or commit.", fix });
    }
    const commit = await (0,repository_git/* ask */.kA)(git, "merge-base", tip, "HEAD");
    if (commit)
        return commit;
    const fix = "In a shallow clone run `git fetch --unshallow`; otherwise name another --base.";
    throw new lib_problem/* UsageError */.eb({ problem, cause: "They have no commit in common.", fix });
}
async function readBranch(git, baseRef) {
    const untracked = (0,repository_git/* fieldsOf */.Pf)(await git("ls-files", "-z", "--others", "--exclude-standard"));
    if (baseRef === undefined && !(await (0,repository_git/* commitOf */.D3)(git, "HEAD"))) {
        const paths = [...(0,repository_git/* fieldsOf */.Pf)(await git("ls-files", "-z")), ...untracked];
        return { changed: paths.map((path) => ({ path })), deleted: [], description: "" };
    }
    const ref = baseRef ?? (await defaultBase(git));
    const commit = await mergeBase(git, ref);
    const messages = (await git("log", "--reverse", "--no-merges", "--format=%B", `${commit}..HEAD`, "--")).toString();
    const branch = {
        base: { ref, commit },
        changed: untracked.map((path) => ({ path })),
        deleted: [],
        description: (0,clip/* clip */.$Q)(messages.trim(), MAX_DESCRIPTION),
    };
    const fields = (0,repository_git/* fieldsOf */.Pf)(await git("diff", "-z", "--name-status", "--find-renames", commit, "--")).values();
    for (const status of fields) {
        const first = fields.next().value ?? "";
        if (status === "D")
            branch.deleted.push(first);
        else if (status.startsWith("R"))
            branch.changed.push({ path: fields.next().value ?? "", previousPath: first });
        else
            branch.changed.push({ path: first, previousPath: status === "A" ? undefined : first });
    }
    return branch;
}

// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/targets.js







function branchOf(repository, base) {
    if (repository.git)
        return readBranch(repository.git, base);
    throw new lib_problem/* UsageError */.eb({
        problem: "--base needs a git repository.",
        cause: `${repository.root} is not in one.`,
        fix: "Leave out --base to review whole documents.",
    });
}
async function documentsUnder(repository, folder, config) {
    const { files, complete } = await repository.list();
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const paths = files
        .map(({ path }) => path)
        .filter((path) => (!folder || path.startsWith(`${folder}/`)) && isDesign(path));
    if (complete && paths.length > 0)
        return paths;
    throw new lib_problem/* UsageError */.eb({
        problem: `No design documents were found in ${(0,external_node_path_.resolve)(repository.root, folder)}.`,
        cause: complete ? `Nothing there matches ${config.design.paths.join(" or ")}.` : "It has too many files to search.",
        fix: "Name the files to review, as in `design-gate review plan.md`.",
    });
}
async function locate(cli, typed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cli.cwd, typed)).catch(() => undefined);
    const stats = file === undefined ? undefined : await (0,promises_.stat)(file);
    if (file && (stats?.isFile() || stats?.isDirectory()))
        return { file, isFolder: stats.isDirectory() };
    throw new lib_problem/* UsageError */.eb({
        problem: `${typed} cannot be reviewed.`,
        cause: file
            ? "It is not a regular file."
            : `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`,
        fix: "Give the path of a Markdown file, in quotes if it has spaces.",
    });
}
/** Remembers the work done for a key, so that twenty files of one project cost one look at it. */
function once(make) {
    const made = new Map();
    return (key) => {
        const value = made.get(key) ?? make(key);
        made.set(key, value);
        return value;
    };
}
async function namedTargets(cli, home, names, base) {
    const open = once((folder) => (0,local/* openLocalRepository */.gp)(folder, cli.env));
    const configOf = once(load/* loadConfig */.Z9);
    const branchIn = once((repository) => branchOf(repository, base));
    const targets = new Map();
    for (const typed of names) {
        const { file, isFolder } = await locate(cli, typed);
        const own = await open(isFolder ? file : (0,external_node_path_.dirname)(file));
        const isHome = own.git ? own.root === home.root : (0,local/* pathWithin */.RY)(home.root, file) !== undefined;
        const head = isHome ? home : own;
        const project = head.git ? head : home;
        const config = await configOf(project);
        const branch = base === undefined ? undefined : await branchIn(head);
        const inside = (0,local/* pathWithin */.RY)(head.root, file) ?? "";
        for (const path of isFolder ? await documentsUnder(head, inside, config) : [inside]) {
            const name = isHome ? path : (0,external_node_path_.resolve)(head.root, path);
            targets.set(name, { name, path, head, project, config, branch });
        }
    }
    return [...targets.values()];
}
/** The documents that the branch changes or, outside git, all that the folder has. */
async function unnamedTargets(cli, home, config, base) {
    const branch = home.git || base !== undefined ? await branchOf(home, base) : undefined;
    if (branch?.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    const paths = branch?.changed.map(({ path }) => path).filter((0,subjects/* isDesignPath */.ms)(config)) ?? (await documentsUnder(home, "", config));
    return [...new Set(paths)].sort().map((path) => ({ name: path, path, head: home, project: home, config, branch }));
}


/***/ }),

/***/ 56624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ PERSONAS_FOLDER),
  u: () => (/* binding */ loadPersonas)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/config/settings-file.js
var settings_file = __webpack_require__(57812);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/config/normalise.js
var normalise = __webpack_require__(83568);
// EXTERNAL MODULE: ./lib/config/yaml.js
var yaml = __webpack_require__(98099);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/personas/parse.js







const frontMatterSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().max(60),
    focus: schemas/* string */.YjP().max(400),
    kind: schemas/* enum */.k5n(["design", "preview", "lenses"]).optional(),
});
function personaIdOf(path) {
    return external_node_path_.posix.basename(path).replace(/\.md$/i, "").toLowerCase().replace(/[_ ]/g, "-");
}
function parsePersona(bytes, path) {
    const invalid = (cause, fix) => new problem/* UsageError */.eb({ problem: `${path} is not a valid persona.`, cause, fix });
    const id = personaIdOf(path);
    if (id === finding/* CHECKS */.ui)
        throw invalid(`The id "${finding/* CHECKS */.ui}" is reserved for the measured checks.`, "Rename the file.");
    if (!/^[a-z][a-z0-9-]{0,39}$/.test(id)) {
        throw invalid("The file's name is its id.", "Name it with up to 40 letters, digits and hyphens, a letter first.");
    }
    const lines = (0,settings_file/* decodeSettingsFile */.Q)(bytes, path).split("\n");
    const start = lines.findIndex((line) => line.trim() !== "");
    const end = lines.findIndex((line, index) => index > start && line.trim() === "---");
    if (lines[start]?.trim() !== "---" || end < 0) {
        throw invalid("It has no front matter.", "Start it with id, name and focus between two --- lines.");
    }
    const front = (0,normalise/* readSettings */.s)((0,yaml/* parseYaml */.h)(lines.slice(0, end).join("\n"), path), frontMatterSchema);
    if (front.id !== undefined && personaIdOf(front.id) !== id) {
        throw invalid(`Its id is "${front.id}", but its name says "${id}".`, "Make the two the same.");
    }
    const brief = lines
        .slice(end + 1)
        .join("\n")
        .trim();
    if (!brief)
        throw invalid("It has no text after the front matter.", "Say what this persona should look for.");
    return { persona: { id, name: front.name, focus: front.focus, brief }, kind: front.kind };
}

;// CONCATENATED MODULE: ./lib/personas/load.js






const PERSONAS_FOLDER = ".github/design-gate/personas";
const KINDS = ["design", "preview", "lenses"];
/** Each is a request to GitHub, and each reviewer a model call in every round. */
const MAX_FILES = 40;
function isPersonaFile(path) {
    return /\.md$/i.test(path) && personaIdOf(path) !== "readme";
}
function builtInPaths(kind) {
    const folder = (0,assets/* assetPath */.Q)(`personas/${kind}`);
    const names = (0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder).filter(isPersonaFile).sort() : [];
    return names.map((name) => (0,external_node_path_.join)(folder, name).replaceAll("\\", "/"));
}
function kindOfBuiltIn(id) {
    return KINDS.find((kind) => builtInPaths(kind).some((path) => personaIdOf(path) === id));
}
/** Those in the kind's own folder come last, and so win. */
async function repositoryPaths(kind, trusted) {
    const folders = [PERSONAS_FOLDER, `${PERSONAS_FOLDER}/${kind}`];
    const { files, complete } = await trusted.list();
    const inFolder = (folder) => files.map(({ path }) => path).filter((path) => external_node_path_.posix.dirname(path) === folder && isPersonaFile(path));
    const count = folders.flatMap(inFolder).length;
    if (count > MAX_FILES) {
        throw new problem/* UsageError */.eb({
            problem: `${PERSONAS_FOLDER} holds too many personas.`,
            cause: `It has ${count}, and the limit is ${MAX_FILES}.`,
            fix: "Remove the ones that are not in use.",
        });
    }
    // A list that was cut may hide an override, so those are asked for by name.
    const unlisted = complete ? [] : builtInPaths(kind).map((path) => external_node_path_.posix.basename(path));
    return [
        ...new Set(folders.flatMap((folder) => [...inFolder(folder), ...unlisted.map((name) => `${folder}/${name}`)])),
    ];
}
async function repositoryPersonas(kind, trusted) {
    const read = async (path) => {
        const bytes = await (0,settings_file/* readSettingsFile */.u)(trusted, path);
        if (!bytes)
            return [];
        const { persona, kind: declared } = parsePersona(bytes, path);
        const isLoose = external_node_path_.posix.dirname(path) === PERSONAS_FOLDER;
        return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
    };
    return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}
/** The built-in personas of a kind, each replaced by the repository's own of that id, then those that it adds. */
async function loadPersonas(kind, trusted) {
    const builtIn = builtInPaths(kind).map((path) => parsePersona((0,external_node_fs_.readFileSync)(path), path).persona);
    const own = trusted ? await repositoryPersonas(kind, trusted) : [];
    const personas = [...new Map([...builtIn, ...own].map((persona) => [persona.id, persona])).values()];
    return personas.map((persona, index) => kind === "design" && index >= builtIn.length ? { ...persona, joinsDefaults: true } : persona);
}


/***/ }),

/***/ 50841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ selectPersonas)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4581);



/** Plain ids replace the defaults, `+id` adds one and `-id` drops one. */
function selectPersonas(available, defaultIds, selection) {
    const validIds = available.map(({ id }) => id);
    const valid = `The valid ids are ${validIds.join(", ")}.`;
    const entries = selection.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
    const withSign = (sign) => entries.filter((entry) => /^[+-]?/.exec(entry)?.[0] === sign).map((entry) => entry.slice(sign.length).trim());
    const [replacing, added, dropped] = [withSign(""), withSign("+"), withSign("-")];
    const unknown = [...replacing, ...added, ...dropped].find((id) => !validIds.includes(id));
    if (unknown !== undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: `There is no reviewer or persona called "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(unknown, 80)}".`,
            cause: "It is neither built in nor a file under .github/design-gate/personas/.",
            fix: `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(unknown, validIds)}"? ${valid}`,
        });
    }
    const defaults = [...defaultIds, ...available.filter((persona) => persona.joinsDefaults).map(({ id }) => id)];
    const ids = new Set([...(replacing.length > 0 ? replacing : defaults), ...added]);
    const chosen = [...ids].flatMap((id) => available.filter((persona) => persona.id === id && !dropped.includes(id)));
    if (chosen.length === 0) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: "Nobody is left to review.",
            cause: `The selection "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(entries.join(", "), 200)}" drops everyone.`,
            fix: `Keep at least one. ${valid}`,
        });
    }
    return chosen;
}


/***/ })

};
