export const id = 6581;
export const ids = [6581];
export const modules = {

/***/ 55128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dc: () => (/* binding */ EXIT),
  u0: () => (/* binding */ colorsFor),
  T5: () => (/* binding */ createCli)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./lib/model/budget.js
var budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 11 modules
var log_update = __webpack_require__(54833);
;// CONCATENATED MODULE: ./lib/hosts/cli/progress.js
// Shows the progress of tasks on stderr: as spinners in a terminal, and as one line for each change in a pipe.


const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
function seconds(task) {
    return `${(((task.endedAt ?? Date.now()) - task.startedAt) / 1000).toFixed(1)}s`;
}
function progress_frame(tasks, colors) {
    const spinner = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
    const signs = { running: colors.cyan(spinner), done: colors.green("✓"), failed: colors.red("✗") };
    return [...tasks].map(([label, task]) => `${signs[task.status]} ${label} ${colors.dim(seconds(task))}`).join("\n");
}
function createProgress(stream, style, colors) {
    const tasks = new Map();
    const display = (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true });
    const draw = () => display(progress_frame(tasks, colors));
    let timer;
    return {
        update(written, status) {
            const label = (0,text_escape/* plain */.pj)(written);
            const known = tasks.get(label);
            if (style === "silent" || known?.status === status)
                return;
            const now = Date.now();
            const task = status === "running" ? { status, startedAt: now } : { startedAt: now, ...known, status, endedAt: now };
            tasks.set(label, task);
            if (style === "lines") {
                stream.write(`${label}: ${status === "running" ? "started" : `${status} in ${seconds(task)}`}\n`);
                return;
            }
            timer ??= setInterval(draw, FRAME_MS).unref();
            draw();
        },
        aside(write) {
            if (timer)
                display.clear();
            write();
        },
        finish() {
            if (timer) {
                clearInterval(timer);
                draw();
                display.done();
            }
            timer = undefined;
            tasks.clear();
        },
    };
}

;// CONCATENATED MODULE: ./lib/hosts/cli/cli.js




/** Scripts depend on these exit codes, which docs/cli.md explains. */
const EXIT = { ok: 0, blocked: 1, failed: 2, usage: 3 };
function colorsFor(stream, env) {
    const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stream.isTTY === true && env.TERM !== "dumb";
    return picocolors.createColors(wanted && !env.NO_COLOR);
}
function createCli(flags) {
    const { env, stdin, stdout, stderr } = process;
    // A terminal that a script or a container made may have no size, and text would wrap after every letter.
    for (const stream of [stdout, stderr]) {
        if (stream.isTTY && !stream.columns)
            Object.assign(stream, { columns: 80, rows: 24 });
    }
    const isTerminal = stderr.isTTY === true && env.TERM !== "dumb";
    const progress = createProgress(stderr, flags.quiet ? "silent" : isTerminal ? "live" : "lines", colorsFor(stderr, env));
    const warn = (text) => progress.aside(() => stderr.write(`${(0,text_escape/* plain */.pj)(text)}\n`));
    const print = (text) => progress.aside(() => stdout.write(`${text}\n`));
    return {
        cwd: process.cwd(),
        env,
        flags,
        isInteractive: stdin.isTTY === true && stderr.isTTY === true,
        colors: colorsFor(stdout, env),
        columns: stdout.isTTY ? Math.min(Math.max(stdout.columns, 40), 110) : Number.POSITIVE_INFINITY,
        print,
        printJson: (value) => print(jsonText(value)),
        note: (text) => (flags.quiet ? undefined : warn(text)),
        warn,
        progress,
        async openModel(config, signal) {
            if (!flags.model)
                return undefined;
            const { modelsFromEnvironment } = await Promise.all(/* import() */[__webpack_require__.e(9052), __webpack_require__.e(3972), __webpack_require__.e(8265)]).then(__webpack_require__.bind(__webpack_require__, 93972));
            return modelsFromEnvironment(env)?.open({ settings: config.model, budget: (0,budget/* createBudget */.y)(config.budget), signal });
        },
    };
}
/**
 * `JSON.stringify` leaves some characters that a terminal or the Actions runner obeys. They are written as escapes
 * here, which parse to the same text.
 */
function jsonText(value) {
    return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}


/***/ }),

/***/ 36581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/usage.js
var usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands.js
const DONE_OR_FAILED = { 0: "done", 2: "failed" };
/** The commands, in the order in which `--help` lists them. Only the module of the command that was typed is loaded. */
const COMMANDS = [
    { name: "review", summary: "Review design documents", load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(9917), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(4167), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(4903), __webpack_require__.e(3755), __webpack_require__.e(5227), __webpack_require__.e(2441), __webpack_require__.e(6337), __webpack_require__.e(4733), __webpack_require__.e(3739), __webpack_require__.e(1503), __webpack_require__.e(8861)]).then(__webpack_require__.bind(__webpack_require__, 18861)) },
    {
        name: "fix",
        summary: "Revise a document for its review's findings",
        exits: { 0: "no blocker is left unaddressed", 1: "a blocker is left unaddressed", 2: "could not fix" },
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(9917), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(4167), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(4903), __webpack_require__.e(3755), __webpack_require__.e(5227), __webpack_require__.e(2441), __webpack_require__.e(6337), __webpack_require__.e(4733), __webpack_require__.e(3739), __webpack_require__.e(1814)]).then(__webpack_require__.bind(__webpack_require__, 71814)),
    },
    {
        name: "dismiss",
        summary: "Close a finding for later local reviews",
        exits: DONE_OR_FAILED,
        load: () => __webpack_require__.e(/* import() */ 3417).then(__webpack_require__.bind(__webpack_require__, 63417)),
    },
    {
        name: "verify",
        summary: "Check that the branch builds what a design promises",
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(5674), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(4167), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4903), __webpack_require__.e(3755), __webpack_require__.e(7677), __webpack_require__.e(9832), __webpack_require__.e(6932), __webpack_require__.e(255)]).then(__webpack_require__.bind(__webpack_require__, 65921)),
    },
    { name: "panel", summary: "Review a site with the persona panel", load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(8039), __webpack_require__.e(8993), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(3755), __webpack_require__.e(6562), __webpack_require__.e(517), __webpack_require__.e(4904)]).then(__webpack_require__.bind(__webpack_require__, 77557)) },
    {
        name: "discuss",
        summary: "Settle a design in an interview",
        exits: DONE_OR_FAILED,
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(4903), __webpack_require__.e(3755), __webpack_require__.e(6337), __webpack_require__.e(3739), __webpack_require__.e(6444), __webpack_require__.e(9981)]).then(__webpack_require__.bind(__webpack_require__, 61044)),
    },
    {
        name: "draft",
        summary: "Write a design from a request",
        exits: { 0: "the draft is written", 1: "it is written, but falls short", 2: "could not draft" },
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(4167), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(3755), __webpack_require__.e(6319)]).then(__webpack_require__.bind(__webpack_require__, 75930)),
    },
    {
        name: "brainstorm",
        summary: "Explore a design through three lenses",
        exits: { ...DONE_OR_FAILED, 1: "interrupted" },
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(3410), __webpack_require__.e(7166)]).then(__webpack_require__.bind(__webpack_require__, 52507)),
    },
    { name: "check", summary: "Run the measured checks, as a commit hook", load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(4322), __webpack_require__.e(6311), __webpack_require__.e(9917), __webpack_require__.e(8039), __webpack_require__.e(1709), __webpack_require__.e(8993), __webpack_require__.e(4167), __webpack_require__.e(6872), __webpack_require__.e(8388), __webpack_require__.e(4934), __webpack_require__.e(4903), __webpack_require__.e(3755), __webpack_require__.e(5227), __webpack_require__.e(2441), __webpack_require__.e(6337), __webpack_require__.e(4733), __webpack_require__.e(3739), __webpack_require__.e(1503), __webpack_require__.e(2910)]).then(__webpack_require__.bind(__webpack_require__, 42910)) },
    {
        name: "stats",
        summary: "Show what became of a repository's blockers",
        exits: DONE_OR_FAILED,
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(6999), __webpack_require__.e(8039), __webpack_require__.e(6872), __webpack_require__.e(2366), __webpack_require__.e(7677), __webpack_require__.e(5683)]).then(__webpack_require__.bind(__webpack_require__, 76036)),
    },
    {
        name: "init",
        summary: "Write the workflows and a config",
        exits: DONE_OR_FAILED,
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(8039), __webpack_require__.e(8993), __webpack_require__.e(7932)]).then(__webpack_require__.bind(__webpack_require__, 91058)),
    },
    {
        name: "doctor",
        summary: "Check the set-up",
        exits: { 0: "no check failed, though some may warn", 2: "a check failed" },
        load: () => Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(9052), __webpack_require__.e(8039), __webpack_require__.e(8993), __webpack_require__.e(5227), __webpack_require__.e(3972), __webpack_require__.e(3655), __webpack_require__.e(5222)]).then(__webpack_require__.bind(__webpack_require__, 95536)),
    },
    { name: "serve", summary: "Run the GitHub App", exits: DONE_OR_FAILED, load: () => __webpack_require__.e(/* import() */ 3110).then(__webpack_require__.bind(__webpack_require__, 93110)) },
];

;// CONCATENATED MODULE: ./lib/hosts/cli/run.js
// Parses the command line, runs the chosen command, and turns whatever it throws into a message and an exit code.








const REVIEW_EXITS = { 0: "nothing blocks", 1: "blocking findings, or a partial review", 2: "could not review" };
function exitCodesHelp(command) {
    const exits = COMMANDS.find(({ name }) => name === command)?.exits ?? REVIEW_EXITS;
    const lines = Object.entries({ ...exits, 3: "wrong usage or config" }).map(([code, text]) => `  ${code}  ${text}`);
    return `\nExit codes:\n${lines.join("\n")}`;
}
/** Reads the common flags before commander parses anything, so that even a mistyped command answers in JSON. */
function commonFlags(argv) {
    const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
    const has = (...names) => names.some((name) => flags.includes(name));
    return { json: has("--json"), model: !has("--no-model"), yes: has("--yes", "-y"), quiet: has("--quiet", "-q") };
}
function createProgram() {
    return new esm/* Command */.uB("design-gate")
        .description("Reviews design documents and deploy previews.")
        .option("--json", "print one JSON object")
        .option("--no-model", "call no model, even if a key is set")
        .option("-y, --yes", "ask for no confirmation")
        .option("-q, --quiet", "show no progress")
        .version((0,assets/* productVersion */.U)(), "-v, --version", "print the version")
        .helpOption("-h, --help", "print help")
        .helpCommand("help [command]", "Print a command's help")
        .addHelpText("afterAll", ({ command }) => exitCodesHelp(command.name()))
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ outputError: () => { } })
        .exitOverride();
}
/** Rewords one of commander's errors as a problem, a cause and a fix. */
function usageError(error, command) {
    const text = error.code === "commander.help" ? "no command was given" : error.message.replace(/^error: /, "");
    const [mistake = "", suggestion] = text.split("\n");
    const help = `Run \`design-gate ${command ? `${command} ` : ""}--help\` for the usage.`;
    return new lib_problem/* UsageError */.eb({
        problem: "The command line was not understood.",
        cause: `${mistake.charAt(0).toUpperCase()}${mistake.slice(1).replace(/\.$/, "")}.`,
        fix: suggestion ? `${suggestion.replace(/^\(|\)$/g, "")} ${help}` : help,
    });
}
async function dispatch(cli, argv) {
    const program = createProgram();
    const typed = argv.find((word) => !word.startsWith("-") && word !== "help");
    const chosen = COMMANDS.find(({ name }) => name === typed);
    let exitCode = cli_cli/* EXIT */.dc.ok;
    for (const entry of COMMANDS) {
        const command = program.command(entry.name).description(entry.summary);
        if (entry !== chosen)
            continue;
        const { define, run } = await entry.load();
        define(command);
        command.action(async () => {
            // Commander's reading replaces the first guess, which cannot tell a flag from another option's value.
            const { json, model, yes, quiet } = program.opts();
            Object.assign(cli.flags, { json: json === true, model, yes: yes === true, quiet: quiet === true });
            exitCode = await run(cli, command.args, command.opts());
        });
    }
    try {
        await program.parseAsync(argv, { from: "user" });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        // Commander also throws after it has printed the help or the version, with the exit code 0.
        if (error.exitCode !== 0)
            throw usageError(error, chosen?.name);
    }
    return exitCode;
}
function reportFailure(cli, error) {
    const details = (0,lib_problem/* problemOf */.Zw)(error, "Design Gate stopped on an unexpected error.");
    const { bold, red, dim } = (0,cli_cli/* colorsFor */.u0)(process.stderr, cli.env);
    const [problem, cause, fix] = [details.problem, details.cause, details.fix].map(text_escape/* plain */.pj);
    process.stderr.write(`${bold(red("Error:"))} ${problem}\n${dim("Cause:")} ${cause}\n${dim("Fix:")}   ${fix}\n`);
    if (cli.env.DESIGN_GATE_DEBUG && error instanceof Error)
        cli.warn(error.stack ?? "");
    if (cli.flags.json) {
        cli.printJson({ ...(0,json/* jsonReport */.L7)([], usage/* NO_USAGE */.yJ, "incomplete"), error: details });
    }
    return error instanceof lib_problem/* UsageError */.eb ? cli_cli/* EXIT */.dc.usage : cli_cli/* EXIT */.dc.failed;
}
async function runCli(argv) {
    // A reader such as `head` may close the pipe early. The verdict's exit code still stands.
    for (const stream of [process.stdout, process.stderr]) {
        stream.on("error", (error) => {
            if (error.code !== "EPIPE")
                throw error;
        });
    }
    const cli = (0,cli_cli/* createCli */.T5)(commonFlags(argv));
    try {
        return await dispatch(cli, argv).finally(cli.progress.finish);
    }
    catch (error) {
        return reportFailure(cli, error);
    }
}


/***/ }),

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

/***/ 97406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ usageJson),
/* harmony export */   L7: () => (/* binding */ jsonReport),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION)
/* harmony export */ });
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36123);
/* harmony import */ var _gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93147);
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28910);
/* harmony import */ var _rulings_silence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4981);
// The JSON that the CLI prints. Scripts depend on it, so fields may be added but not renamed or removed.




const SCHEMA_VERSION = 1;
function withSnakeCaseKeys(value) {
    if (Array.isArray(value))
        return value.map(withSnakeCaseKeys);
    if (typeof value !== "object" || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [
        key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
        withSnakeCaseKeys(inner),
    ]));
}
function usageJson(usage) {
    return {
        model_calls: usage.calls,
        input_tokens: usage.inputTokens,
        cached_tokens: usage.cachedTokens,
        output_tokens: usage.outputTokens,
        cost_usd: Number(usage.costUsd.toFixed(6)),
    };
}
/** A silenced finding blocks nothing, whatever it would do without its rule. */
function silencedJson(review) {
    return (0,_rulings_silence_js__WEBPACK_IMPORTED_MODULE_3__/* .silencedByRule */ .HC)(review).map(({ rule, findings }) => ({
        rule,
        count: findings.length,
        findings: findings.map((finding) => ({ ...finding, blocking: false, silencedBy: rule })),
    }));
}
function designFields(review) {
    const { proposal = [], findings, overruled = [], questions, useCases, threatModel, coverage, scope, notes } = review;
    const reviewers = review.reviewers.map(({ id, failure }) => ({
        id,
        verdict: (0,_gate_documents_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerVerdict */ .VF)(review, id),
        error: failure,
    }));
    const silenced = silencedJson(review);
    return {
        proposal,
        reviewers,
        findings,
        silenced,
        overruled,
        questions,
        useCases,
        threatModel,
        coverage,
        scope,
        notes,
    };
}
function previewFields(review) {
    const { url, appType, routes, baseline, findings, notes } = review;
    const personas = review.personas.map(({ id }) => id);
    const failedPersonas = review.personas.flatMap(({ id, failure }) => (failure ? [{ id, error: failure }] : []));
    return { url, appType, personas, failedPersonas, routes, baseline, findings, silenced: silencedJson(review), notes };
}
function implementationFields({ promises, findings, unmentioned, notes }) {
    return { summary: (0,_findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_0__/* .promiseTally */ .Sg)(promises), findings, promises, unmentioned, notes };
}
function reviewFields(subject) {
    if (!subject.review)
        return { findings: [] };
    switch (subject.kind) {
        case "design":
            return designFields(subject.review);
        case "preview":
            return previewFields(subject.review);
        case "implementation":
            return implementationFields(subject.review);
    }
}
function subjectJson(subject) {
    const { kind, name, state, tags, problem, history, review } = subject;
    const rounds = history && { ...history, fixed: review?.fixed };
    return withSnakeCaseKeys({ kind, name, state, tags, error: problem, ...rounds, ...reviewFields(subject) });
}
/** The object that `--json` prints. Its state is the worst of the subjects' unless one is given. */
function jsonReport(subjects, usage, state = (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_2__/* .worst */ .QZ)(subjects.map((subject) => subject.state))) {
    return { schema_version: SCHEMA_VERSION, state, subjects: subjects.map(subjectJson), usage: usageJson(usage) };
}


/***/ })

};
