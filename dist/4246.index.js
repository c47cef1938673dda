export const id = 4246;
export const ids = [4246];
export const modules = {

/***/ 29369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Og: () => (/* binding */ MAX_DOCUMENTS),
/* harmony export */   Yv: () => (/* binding */ tooManyDocuments),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   ms: () => (/* binding */ isDesignPath),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80357);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);




const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** Twice what a megabyte of real text has. Reading costs time and memory by the line, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
function isDesignPath(config) {
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .K)(config.design.paths);
}
/** The decoded text. A binary or oversized file throws a `ProblemError`. */
async function readDocument(repository, path) {
    const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(repository, path, MAX_DOCUMENT_BYTES);
    const lines = text?.replace(/\n$/, "").split("\n").length ?? 0;
    if (lines <= MAX_DOCUMENT_LINES)
        return text;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too long to review.`,
        cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
        fix: "Split it, or move listings and data to files of their own.",
    });
}
/** Decoding has already dropped the BOM and evened out line ends, so neither changes the version. */
function versionOf(text) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(text);
}
function tooManyDocuments(count) {
    return {
        problem: `${count} design documents are too many for one review.`,
        cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
        fix: "Split the change, or narrow `design.paths` in the config.",
    };
}


/***/ }),

/***/ 10272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ readWitnesses),
/* harmony export */   F0: () => (/* binding */ WITNESS_PREFIX),
/* harmony export */   gE: () => (/* binding */ witnessLine)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);


/** What the summary and the check remember about a pull request, so that lost records and lost events show. */
const witnessSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The newest comment that looks like a command and was left unanswered on purpose. */
    passedOver: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** The newest comment, and the time, when the gate first saw this head. */
    seenAfterComment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    seenAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The gate saw no other head before it, so whatever a host has said is about this one. */
    isFirstHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** A workflow handed over this head's preview: a URL, or a folder or secret URL that only its run holds. */
    givenPreview: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5().optional() }).optional(),
    /** While this head has no preview of its own: the heads before it, newest first, back to one that had. */
    earlierHeads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** A preview of this head may still appear. Its event can be lost, and its deadline has none. */
    awaitsPreview: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** A hash of what can change without a push or a comment, such as the base branch. */
    shape: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** A long step was still to run. */
    working: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The work that runs have in hand, and since when. */
    claims: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ work: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lane: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).optional(),
    /** The run broke off, so the sweep should try again. */
    retry: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";
function witnessLine(witnesses) {
    return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}
function readWitnesses(text) {
    if (!text.startsWith(WITNESS_PREFIX))
        return {};
    try {
        const json = JSON.parse(text.slice(WITNESS_PREFIX.length, text.indexOf(" -->")));
        return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/), witnessSchema).parse(json);
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 9452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ isAboutContent),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   OE: () => (/* binding */ RateLimitError),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   n8: () => (/* binding */ ReadOnlyError),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** GitHub refused a request or failed. A failure of the network counts as status 500. */
class GitHubError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    status;
    answer;
    constructor(details, status, 
    /** GitHub's own words. */
    answer) {
        super(details);
        this.status = status;
        this.answer = answer;
    }
}
/** The token may not make this write: a fork's or Dependabot's run, or a missing permission. */
class ReadOnlyError extends GitHubError {
}
/** A rate limit that lasted longer than is worth waiting for. */
class RateLimitError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    retryAt;
    constructor(details, retryAt) {
        super(details);
        this.retryAt = retryAt;
    }
}
/** A problem with what was read, as against a failure to read it. */
function isAboutContent(error) {
    return error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm && !(error instanceof GitHubError || error instanceof RateLimitError);
}
function isTransient(error) {
    return error instanceof GitHubError && error.status >= 500;
}
/** The result, or undefined when GitHub answers with one of these statuses. */
async function unless(statuses, work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof GitHubError && statuses.includes(error.status))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 20327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ MAX_BUTTON_LABEL),
/* harmony export */   HP: () => (/* binding */ MAX_STATUS_DESCRIPTION),
/* harmony export */   KM: () => (/* binding */ fitBody),
/* harmony export */   Og: () => (/* binding */ MAX_TITLE),
/* harmony export */   ZN: () => (/* binding */ fitBytes),
/* harmony export */   jg: () => (/* binding */ ANNOTATIONS_PER_REQUEST),
/* harmony export */   nS: () => (/* binding */ MAX_COMPARED_FILES),
/* harmony export */   r4: () => (/* binding */ MAX_BUTTONS),
/* harmony export */   xZ: () => (/* binding */ MAX_BUTTON_DESCRIPTION)
/* harmony export */ });
/* unused harmony export MAX_BODY_BYTES */
/** Bodies of comments, reviews and issues, and a check's summary and text. GitHub says characters but counts bytes. */
const MAX_BODY_BYTES = 65_535;
const MAX_TITLE = 255;
const MAX_STATUS_DESCRIPTION = 140;
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_BUTTONS = 3;
const MAX_BUTTON_LABEL = 20;
const MAX_BUTTON_DESCRIPTION = 40;
/** A comparison lists no more files than this, on any page. */
const MAX_COMPARED_FILES = 300;
const CUT_NOTE = "\n\n… (cut here: GitHub accepts no more)";
const HIDDEN = /<!--.*?-->/gs;
/** At most `max` bytes of UTF-8, saying so where something was cut. */
function fitBytes(text, max = MAX_BODY_BYTES) {
    if (Buffer.byteLength(text) <= max)
        return text;
    const room = new Uint8Array(Math.max(0, max - Buffer.byteLength(CUT_NOTE)));
    return text.slice(0, new TextEncoder().encodeInto(text, room).read) + CUT_NOTE;
}
/** The last resort for a body that is too long: its visible text is cut, and its markers and records stay whole. */
function fitBody(body) {
    if (Buffer.byteLength(body) <= MAX_BODY_BYTES)
        return body;
    const hidden = (body.match(HIDDEN) ?? []).map((comment) => `${comment}\n`).join("");
    return hidden + fitBytes(body.replace(HIDDEN, ""), MAX_BODY_BYTES - Buffer.byteLength(hidden));
}


/***/ }),

/***/ 54246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ init_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/check.js
var check = __webpack_require__(98291);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
;// CONCATENATED MODULE: ./lib/hosts/cli/init/detect.js



const CLOUDFLARE = "github.event.check_run.app.slug == 'cloudflare-workers-and-pages'";
/** Each by the file that it is configured with. */
const HOSTS = [
    { name: "Vercel", file: /^vercel\.(json|ts)$/, trigger: "deployment_status" },
    { name: "Netlify", file: /^netlify\.toml$/, trigger: "status", only: "startsWith(github.event.context, 'netlify/')" },
    { name: "Cloudflare", file: /^wrangler\.(toml|jsonc?)$/, trigger: "check_run", only: CLOUDFLARE },
    { name: "Render", file: /^render\.ya?ml$/, trigger: "deployment_status" },
    {
        name: "AWS Amplify",
        file: /^amplify\.ya?ml$/,
        trigger: "check_run",
        only: "startsWith(github.event.check_run.app.slug, 'aws-amplify')",
    },
    {
        name: "Read the Docs",
        file: /^\.?readthedocs\.ya?ml$/,
        trigger: "status",
        only: "startsWith(github.event.context, 'docs/readthedocs')",
    },
    { name: "Azure Static Web Apps", file: /^(staticwebapp\.config\.json|azure-static-web-apps.*\.ya?ml)$/ },
];
const NOT_THE_PROJECT = /(^|\/)(node_modules|vendor|examples?|templates?|fixtures|tests?|prompts|skills|agents|commands)\//;
const DESIGN_FOLDER = /^(.*\/)?(rfcs?|adrs?|proposals|design-docs|designs|decisions)$/i;
const ownFiles = (paths) => paths.filter((path) => !NOT_THE_PROJECT.test(path));
/** The host whose file lies nearest the root. */
function detectHost(paths) {
    for (const path of ownFiles(paths).sort((a, b) => a.split("/").length - b.split("/").length)) {
        const host = HOSTS.find(({ file }) => file.test(external_node_path_.posix.basename(path)));
        if (host)
            return { name: host.name, trigger: host.trigger, only: host.only, foundIn: path };
    }
    return undefined;
}
/** Globs for the design documents that the default paths would miss. */
function detectDesignGlobs(paths) {
    const isCovered = (0,subjects/* isDesignPath */.ms)(schema/* DEFAULT_CONFIG */.PV);
    const globs = ownFiles(paths).flatMap((path) => {
        const folder = external_node_path_.posix.dirname(path);
        if (!path.endsWith(".md") || isCovered(path) || folder === "." || folder.startsWith("."))
            return [];
        const literal = folder.replace(/[()[\]{}*?!]/g, "\\$&");
        if (DESIGN_FOLDER.test(folder))
            return `${literal}/*.md`;
        return path.endsWith("-design.md") ? `${literal}/*-design.md` : [];
    });
    return [...new Set(globs)].sort();
}

// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
;// CONCATENATED MODULE: ./lib/hosts/cli/init/files.js



const ACTION_PLACEHOLDER = "OWNER/design-gate@main";
/** One of the example workflows, fitted to the host. */
function workflowFor(host, action) {
    const example = (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`workflows/${host ? "hosted-preview" : "documents"}.yml`), "utf8").replace(ACTION_PLACEHOLDER, action);
    if (!host?.only)
        return example;
    const trigger = host.trigger === "check_run" ? "check_run:\n    types: [completed]" : `${host.trigger}:`;
    return example
        .replace("deployment_status:", trigger)
        .replace(/^( +if:) (github\.event_name.*)$/m, `$1 ($2) && (github.event_name != '${host.trigger}' || ${host.only})`);
}
function configFor(host, globs) {
    const paths = [...schema/* DEFAULT_CONFIG */.PV.design.paths, ...globs].map((glob) => `    - ${JSON.stringify(glob)}`);
    const preview = host
        ? [
            "",
            "preview:",
            `  # Hold the merge until ${host.name}'s preview has been reviewed.`,
            "  required: true",
            '  # paths: ["app/**"] # require one only when these change',
            "  # baseline-url: https://example.com # with a baseline, new critical faults block",
        ]
        : [];
    return [
        "# Design Gate reads this file from the default branch. Every key is optional.",
        "",
        "# interactive: the reviewers approve, then a person comments /approve. unanimous: the reviewers are enough.",
        "mode: interactive",
        "# enforce: false # for a trial: post the verdict, but always pass",
        `budget: ${schema/* DEFAULT_CONFIG */.PV.budget} # USD for each pull request`,
        "",
        "design:",
        "  paths:",
        ...paths,
        ...preview,
        "",
    ].join("\n");
}

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/init.js












const WORKFLOW_PATHS = [".github/workflows/design-gate.yml", ".github/workflows/design-gate.yaml"];
function init_define(command) {
    command.option("--action <owner/repo@ref>", "where the workflow gets Design Gate from", ACTION_PLACEHOLDER);
}
/** Writes the first of the paths, unless one of them exists. */
async function create(root, paths, text) {
    const [path = ""] = paths;
    const existing = paths.find((each) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, each)));
    if (existing)
        return { path: existing, written: false };
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(root, path), text, { flag: "wx" });
        return { path, written: true };
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({
            problem: `${path} could not be written.`,
            cause: (0,problem/* messageOf */.bD)(error),
            fix: "Check that .github is a folder that you may write to.",
        });
    }
}
async function run(cli, _, { action = ACTION_PLACEHOLDER }) {
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
        throw new problem/* UsageError */.eb({
            problem: "--action was not understood.",
            cause: "It is not OWNER/REPO@REF.",
            fix: "Write it as --action acme/design-gate@main.",
        });
    }
    const project = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    const paths = (await project.list()).files.map(({ path }) => path);
    const host = detectHost(paths);
    const globs = detectDesignGlobs(paths);
    const workflow = await create(project.root, WORKFLOW_PATHS, workflowFor(host, action));
    const files = [workflow, await create(project.root, load/* CONFIG_PATHS */.iE, configFor(host, globs))];
    if (cli.flags.json) {
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            preview_host: host?.name ?? null,
            design_globs: globs,
            files,
            required_check: check/* STATUS_CONTEXT */.j,
        });
        return cli_cli/* EXIT */.dc.ok;
    }
    const steps = [
        workflow.written &&
            action === ACTION_PLACEHOLDER &&
            "In the workflow, replace OWNER with the account that holds Design Gate.",
        host &&
            !host.trigger &&
            `${host.name} starts no workflow when a preview is live, so the half-hourly sweep finds it. To be quicker, run the gate after the deploy step, with preview-url.`,
        "Add the repository secret ANTHROPIC_API_KEY. Without it, only the measured checks run.",
        "Merge these files into the default branch.",
        `In the branch's protection rule or ruleset, require the status check ${cli.colors.bold(check/* STATUS_CONTEXT */.j)}.`,
    ].filter((step) => typeof step === "string");
    cli.print((0,report_escape/* plain */.pj)(`Preview host: ${host ? `${host.name} (${host.foundIn})` : "none found, so the workflow reviews documents only"}`));
    cli.print((0,report_escape/* plain */.pj)(`Design documents: ${["the default paths", ...globs].join(", ")}\n`));
    for (const { path, written } of files)
        cli.print(written ? `Wrote ${path}` : `Left ${path} as it is`);
    cli.print(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
    return cli_cli/* EXIT */.dc.ok;
}


/***/ }),

/***/ 98291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   au: () => (/* binding */ writeNotice),
/* harmony export */   j: () => (/* binding */ STATUS_CONTEXT),
/* harmony export */   jF: () => (/* binding */ ownCheck)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20327);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);






const CHECK_NAME = "Design Gate";
const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS = [
    { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
    { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
    { label: "Review again", description: "Review now", identifier: "review" },
];
/** Anyone with an App can make a run of the same name, so only our own is believed. */
async function ownCheck(github, checks) {
    const named = checks.filter(({ name }) => name === CHECK_NAME);
    if (named.length === 0)
        return undefined;
    const self = await github.self();
    return named.findLast(({ app }) => `${app}[bot]` === self);
}
function checkReport(host, notice) {
    const pulls = Object.entries(notice.witnesses);
    const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(records, "record")}.`);
    return {
        name: CHECK_NAME,
        conclusion: notice.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[notice.state].conclusion : "success",
        title: notice.enforce ? notice.title : `Not enforced. ${notice.title}`,
        summary: notice.summary,
        text: `${(0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(notice.witnesses)}\n\n${counts.join(" ")}`.trim(),
        detailsUrl: notice.url,
        externalId: pulls.map(([number]) => number).join(","),
        annotations: notice.annotations,
        buttons: host.hasButtons && pulls.length > 0 && notice.state !== "not_applicable" ? BUTTONS : [],
    };
}
/** Writes what differs from `current`. One of the two is enough to have reported; with neither, it throws. */
async function writeNotice(host, sha, notice, current) {
    const report = checkReport(host, notice);
    const status = {
        context: STATUS_CONTEXT,
        state: notice.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[notice.state].status : "success",
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(report.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_STATUS_DESCRIPTION */ .HP),
        targetUrl: notice.url,
    };
    const hasCheck = ["conclusion", "title", "summary", "text"].every((key) => current.check?.[key] === report[key]);
    const hasStatus = current.statuses?.some(({ context, state, description }) => context === status.context && state === status.state && description === status.description);
    const writes = [hasCheck || host.github.writeCheck(sha, report, current.check)];
    if (host.writesStatus)
        writes.push(hasStatus || host.github.writeStatus(sha, status));
    const results = await Promise.allSettled(writes);
    const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    const unforeseen = failures.find((failure) => !(failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8));
    if (unforeseen || failures.length === writes.length)
        throw unforeseen ?? failures[0];
    for (const failure of failures)
        if (failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadOnlyError */ .n8)
            host.log(failure.message);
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
/** The fields of output asked for with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** The one line that a query prints, or undefined where git has no answer. */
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
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   gp: () => (/* binding */ openLocalRepository),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);





/** A plain folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
const PROJECT_FOLDERS = [".github", ".design"];
/** The repository path of a file, or undefined where it lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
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
        return found ? [{ path, size: found.size }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** The git checkout that `folder` is in, or else the folder itself. */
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
/** Regular files only: a symbolic link's blob is just the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** The files of one commit, which `commitOf` finds for a ref. */
function repositoryAt(git, commit) {
    return {
        list: async () => ({
            files: (await treeOf(git, commit)).map(({ path, size }) => ({ path, size })),
            complete: true,
        }),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
    };
}


/***/ }),

/***/ 65656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35685);

/** Undefined where there is no such file. One that is binary or over `maxBytes` throws a `ProblemError`. */
async function readText(repository, path, maxBytes) {
    const bytes = await repository.read(path, maxBytes);
    return bytes && (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes, path);
}


/***/ }),

/***/ 35685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lc: () => (/* binding */ decodeExactly),
/* harmony export */   mf: () => (/* binding */ PLAIN_FORM),
/* harmony export */   rL: () => (/* binding */ encodeExactly),
/* harmony export */   vX: () => (/* binding */ textFormOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const PLAIN_FORM = { encoding: "utf-8", bom: false, lineEnd: "\n" };
const BOM = "\ufeff";
const LF = 0x0a;
const SPACE = 0x20;
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function binary(name) {
    return notText(name, "It holds binary data, as an image, a PDF or a word processor's file does.");
}
/** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. Blanks count most: 一 has a zero half too. */
function unmarkedUtf16(bytes) {
    if (bytes.length % 2 === 1)
        return undefined;
    const blankBytes = bytes.reduce((sum, byte) => sum + Number(byte === LF || byte === SPACE), 0);
    const [little = 0, big = 0] = [0, 1].map((low) => {
        let score = 0;
        for (let at = 0; at < bytes.length; at += 2) {
            const byte = bytes[at + low];
            if (bytes[at + 1 - low] === 0)
                score += byte === LF || byte === SPACE ? 4 : 1;
        }
        return score;
    });
    // A stray zero in UTF-8 prose leaves nearly all of its blanks without a zero half.
    if (Math.max(little, big) < blankBytes)
        return undefined;
    return little >= big ? "utf-16le" : "utf-16be";
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return "utf-16be";
    return bytes.includes(0) ? unmarkedUtf16(bytes) : "utf-8";
}
function decodeUtf8(bytes, name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString("utf8");
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    throw notText(name, `Line ${line} is not UTF-8 or UTF-16: the file is binary, or in an encoding like Windows-1252.`);
}
function decodeUtf16(bytes, encoding, name) {
    if (bytes.length % 2 === 1)
        throw notText(name, "It starts as UTF-16 but ends in the middle of a character.");
    const text = (encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (text.includes("\0") || /\p{Cs}/u.test(text))
        throw binary(name);
    return text;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** The text with its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (["fffe0000", "0000feff"].includes(buffer.toString("hex", 0, 4)))
        throw notText(name, "It is saved as UTF-32.");
    const encoding = encodingOf(buffer);
    if (!encoding)
        throw binary(name);
    const text = encoding === "utf-8" ? decodeUtf8(buffer, name) : decodeUtf16(buffer, encoding, name);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** The text with LF line ends and no BOM. `name` is for the error that binary or undecodable bytes get. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** The inverse of `decodeText`, for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ }),

/***/ 77591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** A stable name for some values: 96 bits, in hex. */
function hashOf(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}


/***/ })

};
