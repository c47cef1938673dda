export const id = 2065;
export const ids = [2065];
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
/** Returns the default reviewers, after the repository's config and personas have replaced, dropped or added any. */
async function selectReviewers(config, trusted) {
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectPersonas */ .k)(await (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}


/***/ }),

/***/ 65039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var design_reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/model/budget.js
var budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/model/endpoints.js
var endpoints = __webpack_require__(28231);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(93972);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var personas_load = __webpack_require__(56624);
// EXTERNAL MODULE: ./lib/personas/select.js
var personas_select = __webpack_require__(50841);
// EXTERNAL MODULE: ./lib/preview/capture/browser/launch.js + 7 modules
var launch = __webpack_require__(23655);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/hosts/cli/origin.js
var origin = __webpack_require__(12574);
// EXTERNAL MODULE: ./lib/hosts/cli/init/detect.js
var detect = __webpack_require__(5706);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./lib/repository/read-text.js
var read_text = __webpack_require__(65656);
;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/workflow-files.js
// Finds the jobs that run Design Gate in a project's workflows.




const MAX_WORKFLOW_BYTES = 1024 * 1024;
const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).nullish();
const list = schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP().transform((one) => [one])]);
const trigger = schemas/* looseObject */._H3({ types: list.optional() });
const step = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(""), with: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() });
const workflowSchema = schemas/* object */.Ikc({
    on: schemas/* union */.KCZ([
        list.transform((names) => Object.fromEntries(names.map((name) => [name, {}]))),
        // A schedule is a list, and an event with no filter has no value.
        schemas/* record */.g1P(schemas/* string */.YjP(), trigger.catch({})),
    ]),
    permissions,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ permissions, steps: schemas/* array */.YOg(step).default([]) })),
});
function jobsIn(path, text) {
    try {
        const workflow = workflowSchema.parse((0,dist/* parse */.qg)(text, { logLevel: "error" }));
        return Object.values(workflow.jobs).flatMap((job) => job.steps
            .filter(({ uses }) => /design-gate(\/[^@]*)?(@|$)/i.test(uses) || (uses === "./" && path.includes("design-gate")))
            .map(({ uses, with: inputs }) => ({
            path,
            uses,
            inputs: inputs ?? {},
            on: workflow.on,
            permissions: job.permissions ?? workflow.permissions,
        })));
    }
    catch (error) {
        const [issue] = error instanceof errors/* ZodError */.G ? error.issues : [];
        throw new lib_problem/* UsageError */.eb({
            problem: `${path} is not a valid workflow.`,
            cause: issue ? `Its "${issue.path.join(".")}" is missing or malformed.` : ((0,lib_problem/* messageOf */.bD)(error).split("\n")[0] ?? ""),
            fix: "Compare it with the file that `design-gate init` writes.",
        });
    }
}
async function gateJobs(project, paths) {
    const jobs = [];
    for (const path of paths.filter((each) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(each))) {
        const text = (await (0,read_text/* readText */.y)(project, path, MAX_WORKFLOW_BYTES)) ?? "";
        if (/design-gate/i.test(`${path} ${text}`))
            jobs.push(...jobsIn(path, text));
    }
    return jobs;
}

;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/workflow.js



const PULL_EVENTS = ["pull_request", "pull_request_target"];
const DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
const PREVIEW_EVENTS = ["deployment_status", "status", "check_run", "repository_dispatch"];
const givesPreview = ({ inputs }) => "preview-url" in inputs || "preview-dir" in inputs;
function grants({ permissions }, scope, level) {
    const held = typeof permissions === "string" ? permissions.replace("-all", "") : permissions?.[scope];
    return held === "write" || held === level;
}
function permissionFaults(job, config, readsDeployments) {
    // The permissions of a token that the workflow supplies are set elsewhere.
    const isOwnToken = /^$|github\.token|secrets\.GITHUB_TOKEN/.test(String(job.inputs["github-token"] ?? ""));
    const isKeyless = "anthropic-federation-rule-id" in job.inputs;
    if (!job.permissions && !isKeyless && isOwnToken) {
        const cause = `${job.path} sets no permissions, and a repository's default is usually read-only.`;
        return [{ cause, fix: "Copy the `permissions` block from the README." }];
    }
    const needs = [
        [isOwnToken, "contents", "read", "reading documents"],
        [isOwnToken, "pull-requests", "write", "posting reviews"],
        [isOwnToken, "statuses", "write", "the required status"],
        [isOwnToken, "checks", "write", "the check"],
        [isOwnToken && config.mode.endsWith("autonomous"), "contents", "write", `\`mode: ${config.mode}\``],
        [isOwnToken && config.design.epic, "issues", "write", "`design.epic`"],
        [isOwnToken && readsDeployments, "deployments", "read", "finding previews"],
        [isKeyless, "id-token", "write", "keyless sign-in"],
    ];
    return needs
        .filter(([isNeeded, scope, level]) => isNeeded && !grants(job, scope, level))
        .map(([, scope, level, purpose]) => ({
        cause: `${job.path} lacks a permission for ${purpose}.`,
        fix: `Add \`${scope}: ${level}\` to its permissions.`,
    }));
}
function pullTriggerFaults(jobs, config) {
    const triggers = jobs.flatMap(({ on }) => PULL_EVENTS.map((event) => on[event])).filter((trigger) => !!trigger);
    if (triggers.length === 0)
        return [{ cause: "No workflow runs on `pull_request`.", fix: "Add that trigger." }];
    const unfiltered = triggers.filter((trigger) => !trigger.paths && !trigger["paths-ignore"]);
    if (unfiltered.length === 0)
        return [
            {
                cause: "`pull_request` has a path filter, so other pull requests never get the status.",
                fix: "Remove the filter.",
            },
        ];
    const needs = [
        [true, "opened", "new pull requests"],
        [true, "synchronize", "pushes"],
        [true, "ready_for_review", "drafts"],
        [true, "edited", "a change of base branch"],
        [config.design.readyLabel !== undefined, "labeled", "`design.ready-label`"],
        [config.design.epic, "closed", "`design.epic`"],
    ];
    return needs
        .filter(([isNeeded, type]) => isNeeded && !unfiltered.some(({ types = DEFAULT_TYPES }) => types.includes(type)))
        .map(([, type, purpose]) => ({
        cause: `No workflow runs for ${purpose}.`,
        fix: `Add \`${type}\` to the types of \`pull_request\`.`,
    }));
}
function otherTriggerFaults(jobs, config, host) {
    const has = (event) => jobs.some(({ on }) => event in on);
    const faults = [];
    const need = (event, purpose, minor) => {
        if (!has(event))
            faults.push({ cause: `No workflow runs for ${purpose}.`, fix: `Add the trigger \`${event}\`.`, minor });
    };
    need("issue_comment", "commands", false);
    need("schedule", "forks and lost events", true);
    if (config.preview.enabled && !jobs.some(givesPreview)) {
        const { required } = config.preview;
        for (const [at, { event }] of host?.triggers.entries() ?? [])
            need(event, `${host?.name}'s previews`, !required || at > 0);
        if (!host && required && !PREVIEW_EVENTS.some(has))
            need("deployment_status", "the required preview", false);
    }
    const shared = jobs.find(({ on }) => "schedule" in on && PULL_EVENTS.some((event) => event in on));
    if (shared) {
        const cause = `${shared.path} has a schedule, so in a public repository GitHub turns it off after 60 idle days.`;
        faults.push({ cause, fix: "Move the schedule to a workflow of its own.", minor: true });
    }
    return faults;
}
async function checkWorkflows(project, config) {
    const paths = (await project.list()).files.map(({ path }) => path);
    const jobs = await gateJobs(project, paths);
    if (jobs.length === 0)
        return {
            detail: "No workflow uses Design Gate.",
            fix: "Run `design-gate init`, unless you use the App or only the CLI.",
        };
    const host = (0,detect/* detectHost */.k)(paths);
    const isHosted = config.preview.enabled && !jobs.some(givesPreview);
    const readsDeployments = isHosted &&
        (jobs.some(({ on }) => "deployment_status" in on) ||
            (config.preview.required && host?.triggers[0]?.event === "deployment_status"));
    const faults = [
        ...jobs
            .filter(({ uses }) => uses.startsWith("OWNER/"))
            .map(({ path }) => ({
            cause: `${path} still has the placeholder OWNER.`,
            fix: "Replace OWNER with the account that holds Design Gate.",
        })),
        ...jobs.flatMap((job) => permissionFaults(job, config, readsDeployments)),
        ...pullTriggerFaults(jobs, config),
        ...otherTriggerFaults(jobs, config, host),
    ];
    const all = (field) => [...new Set(faults.map((fault) => fault[field]))].join(" ");
    if (faults.some(({ minor }) => !minor))
        throw new lib_problem/* UsageError */.eb({ problem: "The workflows do not fit the config.", cause: all("cause"), fix: all("fix") });
    if (faults.length > 0)
        return { detail: all("cause"), fix: all("fix") };
    return { detail: `${[...new Set(jobs.map(({ path }) => path))].join(", ")}: all that the config needs is there.` };
}

;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/checks.js
// The checks of `design-gate doctor`. Each one tries a part of the set-up for real, as a review would use it.













const config = async ({ project }) => {
    const { mode } = await (0,load/* loadConfig */.Z9)(project);
    const path = (await project.list()).files.find((file) => load/* CONFIG_PATHS */.iE.includes(file.path))?.path;
    return { detail: path ? `${path} is valid, in mode ${mode}.` : "There is no config file, so the defaults apply." };
};
const personas = async ({ project, config }) => {
    const reviewers = await (0,design_reviewers/* selectReviewers */.b)(config, project);
    const available = await (0,personas_load/* loadPersonas */.u)("preview", project);
    (0,personas_select/* selectPersonas */.k)(available, available.map(({ id }) => id), config.preview.personas);
    await (0,personas_load/* loadPersonas */.u)("lenses", project);
    return {
        detail: `Reviewers: ${reviewers.map(({ id }) => id).join(", ")}. ${(0,counted/* counted */.h)(available.length, "preview persona")}.`,
    };
};
const browser = async ({ cli, config }) => {
    if (!config.preview.enabled)
        return { detail: "Not needed: previews are turned off." };
    const chromium = await (0,launch/* launch */.q)({ env: cli.env, offline: true });
    const version = chromium.browser.version();
    await chromium.close();
    return { detail: `Chromium ${version} starts.` };
};
const key = async ({ cli }) => {
    const names = (0,endpoints/* providersOf */.O)(cli.env).map(({ name }) => name);
    if (names.length > 0)
        return { detail: `Set for ${names.join(", ")}.` };
    return { detail: "No model key is set, so only the measured checks run.", fix: "Set ANTHROPIC_API_KEY." };
};
/**
 * Makes one tiny call to each configured model, since only a call reveals a retired model, a bad key or spent credit.
 */
const model = async ({ cli, config }) => {
    const models = (0,providers.modelsFromEnvironment)(cli.env);
    if (!models)
        return { detail: "Not tried, since there is no key.", fix: "Set a key, and run this again." };
    if (!cli.flags.model)
        return { detail: "Not tried.", fix: "Run this again without --no-model." };
    const { default: usual, roles, fallback, brainstorm } = config.model;
    const names = [...new Set([usual, ...Object.values(roles), ...brainstorm, ...(fallback ? [fallback] : [])])];
    // The fallback is turned off, because it would hide the failure of the model that is being tried.
    const caller = models.open({ settings: { ...config.model, fallback: undefined }, budget: (0,budget/* createBudget */.y)(1) });
    const prompt = {
        role: "doctor",
        system: "This is a connection test.",
        shared: [],
        schema: schemas/* object */.Ikc({ ok: schemas/* boolean */.zMY() }),
        timeoutSeconds: 60,
    };
    await Promise.all(names.map((name) => caller.ask({ ...prompt, model: name, own: [{ type: "text", text: "Set ok to true." }] })));
    return { detail: `${names.join(", ")} answered.` };
};
const token = async ({ cli, project }) => {
    const github = await (0,origin/* connectOrigin */.R)(cli.env, await (0,origin/* originOf */.y)(project));
    if (typeof github === "string") {
        return {
            detail: `Not tried. ${github}`,
            fix: "Only `review --pr` and issues as sources need one. For those, set GITHUB_TOKEN in a clone of the repository.",
        };
    }
    const [login, { owner, name }] = [await github.self(), github.repository];
    await github.listOpenPulls().catch((error) => {
        const cause = error instanceof lib_problem/* ProblemError */.Mm ? error.details.cause : String(error);
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${login} cannot read ${owner}/${name}.`,
            cause,
            fix: "Give the token read access to that repository's contents and pull requests.",
        });
    });
    return { detail: `${login} can read the pull requests of ${owner}/${name}.` };
};
const workflow = ({ project, config }) => checkWorkflows(project, config);
const DOCTOR_CHECKS = { config, personas, browser, key, model, token, workflow };

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/doctor.js
// `design-gate doctor` runs every check of the set-up, even after one fails, and exits with the worst of their codes.








function doctor_define() { }
async function runCheck(name, check, context) {
    try {
        const { detail, fix } = await check(context);
        return { name, status: fix ? "warning" : "ok", detail, fix, exitCode: cli/* EXIT */.dc.ok };
    }
    catch (error) {
        const { problem, cause, fix } = (0,lib_problem/* problemOf */.Zw)(error, `The ${name} could not be checked.`);
        return {
            name,
            status: "failed",
            detail: `${problem} ${cause}`,
            fix,
            exitCode: error instanceof lib_problem/* UsageError */.eb ? cli/* EXIT */.dc.usage : cli/* EXIT */.dc.failed,
        };
    }
}
async function run(cli) {
    const project = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const context = { cli, project, config: await (0,load/* loadConfig */.Z9)(project).catch(() => schema/* DEFAULT_CONFIG */.PV) };
    const results = await Promise.all(Object.entries(DOCTOR_CHECKS).map(([name, check]) => runCheck(name, check, context)));
    if (cli.flags.json)
        cli.printJson({ schema_version: json/* SCHEMA_VERSION */.f$, checks: results.map(({ exitCode: _, ...result }) => result) });
    else {
        const marks = { ok: cli.colors.green("✓"), warning: cli.colors.yellow("!"), failed: cli.colors.red("✗") };
        for (const { name, status, detail, fix } of results) {
            cli.print(`${marks[status]} ${name.padEnd(9)} ${(0,text_escape/* plain */.pj)(detail)}`);
            if (fix)
                cli.print(`${" ".repeat(12)}Fix: ${(0,text_escape/* plain */.pj)(fix)}`);
        }
    }
    return Math.max(...results.map(({ exitCode }) => exitCode));
}


/***/ }),

/***/ 5706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ detectDesignGlobs),
/* harmony export */   k: () => (/* binding */ detectHost)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61091);
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83620);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29369);
// Guesses a project's preview host and the folders of its design documents from the names of its files.




const DEPLOYMENT = { event: "deployment_status" };
const status = (prefix) => ({
    event: "status",
    only: `startsWith(github.event.context, '${prefix}')`,
});
const check = (app) => ({
    event: "check_run",
    only: `startsWith(github.event.check_run.app.slug, '${app}')`,
});
/** Each host is recognised by the name of its configuration file. */
const HOSTS = [
    // A build that Vercel skips has only a status, and so has every build where deployments are turned off.
    { name: "Vercel", file: /^vercel\.(json|ts)$/, triggers: [DEPLOYMENT, status("Vercel")] },
    { name: "Netlify", file: /^netlify\.toml$/, triggers: [status("netlify/")] },
    { name: "Cloudflare", file: /^wrangler\.(toml|jsonc?)$/, triggers: [check("cloudflare-workers-and-pages")] },
    { name: "Render", file: /^render\.ya?ml$/, triggers: [DEPLOYMENT] },
    { name: "AWS Amplify", file: /^amplify\.ya?ml$/, triggers: [check("aws-amplify")] },
    { name: "Read the Docs", file: /^\.?readthedocs\.ya?ml$/, triggers: [status("docs/readthedocs")] },
    {
        name: "Azure Static Web Apps",
        file: /^(staticwebapp\.config\.json|azure-static-web-apps.*\.ya?ml)$/,
        triggers: [],
    },
];
/** Files in these folders say nothing about how the project itself is deployed or designed. */
const NOT_THE_PROJECT = /(^|\/)(node_modules|vendor|examples?|templates?|fixtures|tests?|prompts|skills|agents|commands)\//;
const DESIGN_FOLDER = /^(.*\/)?(rfcs?|adrs?|proposals|design-docs|designs|decisions)$/i;
const ownFiles = (paths) => paths.filter((path) => !NOT_THE_PROJECT.test(path));
/** Where the project has files of several hosts, the file nearest the root decides. */
function detectHost(paths) {
    for (const path of ownFiles(paths).sort((a, b) => a.split("/").length - b.split("/").length)) {
        const host = HOSTS.find(({ file }) => file.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        if (host)
            return { name: host.name, triggers: host.triggers, foundIn: path };
    }
    return undefined;
}
/** Globs for the design documents that the default paths and the layouts would miss. */
function detectDesignGlobs(paths, layouts) {
    const isCovered = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .isDesignPath */ .ms)({ ..._config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV, design: { ..._config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV.design, layouts } });
    // A glob for a folder of decision records would only add its index and its template.
    const ofLayouts = new Set(paths.filter((path) => (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    const globs = ownFiles(paths).flatMap((path) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        if (!path.endsWith(".md") || isCovered(path) || folder === "." || folder.startsWith("."))
            return [];
        const literal = folder.replace(/[()[\]{}*?!]/g, "\\$&");
        if (DESIGN_FOLDER.test(folder) && !ofLayouts.has(folder))
            return `${literal}/*.md`;
        return path.endsWith("-design.md") ? `${literal}/*-design.md` : [];
    });
    return [...new Set(globs)].sort();
}


/***/ }),

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ connectOrigin),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

/** Reads the `origin` remote, whose address may be a URL or have the form `git@host:owner/repo`. */
async function originOf({ git }) {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", "origin"))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/**
 * The origin on GitHub, or a sentence on why it cannot be reached. The token goes only to GitHub's API or the one that
 * the environment names, never to a host that a remote names.
 */
async function connectOrigin(env, origin) {
    const apiUrl = env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(5441), __webpack_require__.e(2419)]).then(__webpack_require__.bind(__webpack_require__, 85441));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 38675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rk: () => (/* binding */ CallFailure),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   me: () => (/* binding */ ModelError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);


/** `Model.ask` throws this error. It never wraps the SDK's own error, because that error may hold the key. */
class ModelError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    kind;
    constructor(kind, details) {
        super(details);
        this.kind = kind;
    }
}
/** Says why one attempt failed. The message can be the provider's own and hold secrets, so `explain` masks it. */
class CallFailure extends Error {
    kind;
    retryAfterMs;
    status;
    constructor(kind, detail = "", retryAfterMs, 
    /** The HTTP status, if the provider refused the request. */
    status) {
        super(detail);
        this.kind = kind;
        this.retryAfterMs = retryAfterMs;
        this.status = status;
    }
}
const AGAIN = "try again (for a review on a pull request, comment `/review`)";
const OUTAGE = `This is an outage, not a verdict: wait a little and ${AGAIN}.`;
const OTHER_MODEL = "choose another model under `model` in .github/design-gate.yml";
function explanations({ keyVariable, urlVariable }) {
    return {
        aborted: ["The call was stopped before it finished", `If that was not meant, ${AGAIN}.`],
        "bad-key": ["The provider did not accept the key", `Set ${keyVariable} to a valid key that may use this model.`],
        budget: [
            "The model budget is spent",
            "Raise `budget` in .github/design-gate.yml. On a pull request, a writer's `/review` grants another budget.",
        ],
        credit: ["The account's credit or spend limit is used up", `Add credit or raise the limit, then ${AGAIN}.`],
        cut: ["The reply broke off on every attempt", OUTAGE],
        invalid: ["Its reply did not fit the required form, even after a repair", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        "no-images": ["The model did not accept the images", `Check them, or ${OTHER_MODEL}.`],
        "no-tools": ["The model cannot use tools", `Set \`design.investigate: false\`, or ${OTHER_MODEL}.`],
        overloaded: ["The provider is overloaded or failing", OUTAGE],
        "prompt-cut": [
            "The endpoint dropped part of the prompt, so its answer does not count",
            `Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or ${OTHER_MODEL}.`,
        ],
        "rate-limit": ["The provider's rate limit was reached", OUTAGE],
        refusal: [
            "The model declined the request",
            `Either ${AGAIN}, or name a model for such cases as \`model.on-refusal\` in .github/design-gate.yml.`,
        ],
        rejected: ["The provider rejected the request", `Check ${urlVariable}, or ${OTHER_MODEL}.`],
        retired: ["The model is retired or unknown", `Check its name and ${urlVariable}, or ${OTHER_MODEL}.`],
        setup: ["The provider is not set up", "Correct the variable where Design Gate runs."],
        timeout: ["The time cap was reached", `Either ${AGAIN}, or raise DESIGN_GATE_MODEL_TIMEOUT (seconds).`],
        "too-long": ["The input is longer than the model can read", `Split the input, or ${OTHER_MODEL}.`],
        truncated: ["Its reply was truncated at the output limit, twice", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        unreachable: [
            "The provider could not be reached",
            `Check the network, any proxy and ${urlVariable}, then ${AGAIN}.`,
        ],
        workspace: ["The key needs a workspace that it may use", "Set ANTHROPIC_WORKSPACE_ID to that workspace's id."],
    };
}
/** Turns a failed attempt into an error for people, with a problem, a cause and a fix, and with the keys masked. */
function explain(failure, model, provider) {
    const [cause, fix] = explanations(provider)[failure.kind];
    // Very short keys are not masked: local servers are given placeholders such as "x", which occur in ordinary words.
    const masked = provider.secrets
        .filter((secret) => secret.length > 4)
        .reduce((text, secret) => text.replaceAll(secret, "***"), failure.message);
    const detail = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(masked.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
    return new ModelError(failure.kind, {
        problem: `The model ${model} gave no usable answer.`,
        cause: detail ? `${cause} (${detail}).` : `${cause}.`,
        fix,
    });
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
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
/** Parses a persona's Markdown file, whose name gives the id. Every mistake in it throws a `UsageError`. */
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






// Decides which personas exist: the built-in ones, and those that a repository adds or overrides. They are read from
// the trusted repository, so that a pull request cannot rewrite its own reviewers.
const PERSONAS_FOLDER = ".github/design-gate/personas";
const KINDS = ["design", "preview", "lenses"];
/** Persona files are limited, because each costs a request to GitHub and each reviewer a model call in every round. */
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
/** Lists the repository's persona files. Those in the kind's own folder come last, so that they override the others. */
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
    // An incomplete file listing may hide an override, so each built-in persona's file is then asked for by name.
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
        // A file outside the kinds' folders has the kind that it declares, or that of the built-in persona with its id.
        // Failing both, it is a design reviewer.
        const isLoose = external_node_path_.posix.dirname(path) === PERSONAS_FOLDER;
        return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
    };
    return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}
/**
 * Loads the built-in personas of a kind, and then those that the repository adds. A repository's persona replaces the
 * built-in one with the same id.
 */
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



/**
 * Decides who reviews. In `selection`, plain ids replace the defaults, `+id` adds a persona and `-id` drops one. An
 * unknown id or an empty result throws, so that a typing mistake cannot skip a review.
 */
function selectPersonas(available, defaultIds, selection) {
    const validIds = available.map(({ id }) => id);
    const valid = `The valid ids are ${validIds.join(", ")}.`;
    const entries = selection.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
    const withSign = (sign) => entries.filter((entry) => /^[+-]?/.exec(entry)?.[0] === sign).map((entry) => entry.slice(sign.length).trim());
    const [replacing, added, dropped] = [withSign(""), withSign("+"), withSign("-")];
    const unknown = [...replacing, ...added, ...dropped].find((id) => !validIds.includes(id));
    if (unknown !== undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: `There is no reviewer or persona called "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(unknown, 80)}".`,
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
            cause: `The selection "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(entries.join(", "), 200)}" drops everyone.`,
            fix: `Keep at least one. ${valid}`,
        });
    }
    return chosen;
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
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}
/** Words the cause of a failed decoding. `TextDecoder` does not say where it failed, so the line is found here. */
function whyUndecodable(bytes, encoding) {
    if (encoding !== "utf-8")
        return "It starts as UTF-16 but breaks off in the middle of a character.";
    const lines = Buffer.from(bytes)
        .toString("latin1")
        .split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    return `Line ${line} is not UTF-8: the file is binary, or in an encoding like Windows-1252 or UTF-16 without a BOM.`;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** Decodes a file and leaves its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const encoding = encodingOf(bytes);
    let text;
    try {
        // `ignoreBOM` leaves the BOM in the text, so that the form can record it.
        text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        throw notText(name, whyUndecodable(bytes, encoding));
    }
    if (text.includes("\0")) {
        throw notText(name, "It holds binary data, as an image or a PDF does, or is UTF-32 or UTF-16 without a BOM.");
    }
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
/** Encodes text with the form's encoding and BOM, and leaves its line ends as they are. */
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** Decodes a file to text with LF line ends and no BOM. If the bytes are not text, the error calls the file `name`. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** Encodes text in the given form. This undoes `decodeText` for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ })

};
