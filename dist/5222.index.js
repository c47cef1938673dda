export const id = 5222;
export const ids = [5222];
export const modules = {

/***/ 98904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ layerName),
  M: () => (/* binding */ loadSettings)
});

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/globs.js
var globs = __webpack_require__(80357);
;// CONCATENATED MODULE: ./lib/config/merge.js
// Lays one config file over another. Sections merge key by key, and any other value, a list too, replaces the shared one.

function isSection(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isOnlyExclusions(value) {
    return (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string" && (0,globs/* isExclusion */.VB)(item)));
}
/** Takes the settings as they were written, without defaults, so that a key which `own` leaves out keeps its shared value. */
function mergeSettings(shared, own) {
    // Exclusions alone narrow what would apply without them. As a replacement they would silently drop the shared paths.
    if (isOnlyExclusions(own) && Array.isArray(shared))
        return shared.length > 0 ? [...shared, ...own] : shared;
    if (!isSection(shared) || !isSection(own))
        return own;
    const merged = new Map(Object.entries(shared));
    for (const [key, value] of Object.entries(own))
        merged.set(key, mergeSettings(merged.get(key), value));
    return Object.fromEntries(merged);
}

// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/config/shared.js
var shared = __webpack_require__(19365);
// EXTERNAL MODULE: ./lib/config/source-name.js
var source_name = __webpack_require__(35397);
;// CONCATENATED MODULE: ./lib/config/settings.js





/** Each link of a chain costs requests to GitHub in every run. */
const MAX_LINKS = 3;
const fullName = ({ owner, name }) => `${owner}/${name}`;
function layerName({ holder, path }) {
    return holder ? `${fullName(holder)}:${path}` : path;
}
async function readLayer(holder, paths) {
    const source = { name: fullName(holder), isPublic: holder.isPublic };
    const file = await (0,shared/* readingFrom */.L)(source, () => (0,load/* readConfigFile */.RG)(holder.files, paths));
    return file && { ...file, holder };
}
async function namedLayer(own, neighbours, named) {
    const paths = named.path ? [named.path] : load/* CONFIG_PATHS */.iE;
    const isOwn = (0,source_name/* isSameName */.yS)(`${named.owner}/${named.repo}`, `${neighbours.owner}/${neighbours.name}`);
    // The repository's own files are no secret to its readers.
    const layer = isOwn
        ? await (0,shared/* readingFrom */.L)({ name: "this repository", isPublic: true }, () => (0,load/* readConfigFile */.RG)(own, paths))
        : await readLayer(await (0,shared/* openNamed */.S3)(neighbours, named), paths);
    if (layer)
        return layer;
    throw (0,shared/* refusal */.x5)(named, `Its default branch has no ${paths[0]}, or the token may not read its contents.`, `Add that file, which may be empty, or name another as in \`extends: ${named.owner}/${named.repo}:PATH\`. If it is there, grant the token \`contents: read\` on that repository.`);
}
/** Nobody named the organisation's config, so one that is missing or may not be used is no error. */
async function organisationLayer(reach) {
    if ("connect" in reach || !reach.fallsBack || (0,source_name/* isSameName */.yS)(reach.name, shared/* ORGANISATION_REPOSITORY */.sR))
        return undefined;
    const holder = await (0,shared/* openPermitted */.hd)(reach, shared/* ORGANISATION_REPOSITORY */.sR);
    return holder && readLayer(holder, load/* CONFIG_PATHS */.iE);
}
/** Follows `extends` from the first file, and returns every file of the chain, that one first. */
async function chainFrom(first, own, reach) {
    const chain = [first];
    let neighbours;
    for (;;) {
        const named = (0,source_name/* parseSourceName */.mN)(chain.at(-1)?.config.extends ?? "");
        if (!named)
            return chain;
        neighbours ??= "connect" in reach ? await reach.connect(named.owner) : reach;
        const next = await namedLayer(own, neighbours, named);
        const isCycle = chain.some((layer) => layerName(layer) === layerName(next));
        const route = [...chain, next].map(layerName).join(" → ");
        if (isCycle)
            throw (0,shared/* refusal */.x5)(named, `The configs extend each other in a cycle: ${route}.`, "Remove one `extends` of the cycle.");
        if (chain.length > MAX_LINKS)
            throw (0,shared/* refusal */.x5)(named, `A chain of \`extends\` may have ${MAX_LINKS} links: ${route}.`, "Join two of those files.");
        chain.push(next);
    }
}
/** Gives the config that the first file of a chain stands for. */
function configOf(chain) {
    const merged = schema/* configSchema */.Qn.safeParse(chain.map(({ written }) => written).reduceRight(mergeSettings));
    if (merged.success)
        return merged.data;
    const [issue] = merged.error.issues;
    throw new shared/* SharedSettingsError */.z9({
        problem: "The config does not fit the one that it extends.",
        cause: `${chain.map(layerName).join(" and ")} together leave ${issue?.path.join(".")} with no valid value.`,
        fix: `Make it ${issue?.message}.`,
    });
}
/** A repository that holds several files of the chain is one source, and its nearest file speaks for it. */
function sourcesOf(chain) {
    return chain
        .flatMap(({ holder }, at) => holder ? [{ ...holder, name: fullName(holder), design: configOf(chain.slice(at)).design }] : [])
        .filter((source, at, all) => all.findIndex(({ name }) => name === source.name) === at);
}
/** Reads the settings of the repository whose files are `own`. A mistake throws a `UsageError`, and an outage does not. */
async function loadSettings(own, reach) {
    const file = await (0,load/* readConfigFile */.RG)(own);
    const first = file ?? (await organisationLayer(reach));
    if (!first)
        return { config: schema/* DEFAULT_CONFIG */.PV, shared: [], extended: [] };
    const chain = await chainFrom(first, own, reach);
    return { config: configOf(chain), shared: sourcesOf(chain), extended: chain.filter((layer) => layer !== file) };
}


/***/ }),

/***/ 19365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readingFrom),
/* harmony export */   S3: () => (/* binding */ openNamed),
/* harmony export */   hd: () => (/* binding */ openPermitted),
/* harmony export */   sR: () => (/* binding */ ORGANISATION_REPOSITORY),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   z9: () => (/* binding */ SharedSettingsError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _source_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35397);
// Decides which other repositories may give settings to this one. A source must have the same owner, because it sets the
// rules of the merge. A private one never serves a public repository, where reviews would quote it for all to read.


/** The repository whose config the App gives to those of the same owner that have none. */
const ORGANISATION_REPOSITORY = ".github";
/** The fault lies in a shared source or in the way to it, so it can end with no change to this repository. */
class SharedSettingsError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    quotesPrivate;
    constructor(details, 
    /** Whether the details may quote a file of a private repository. */
    quotesPrivate = false) {
        super(details);
        this.quotesPrivate = quotesPrivate;
    }
}
/** Reads something from a shared source, and names that source in any mistake, whose problem starts with a path. */
async function readingFrom(source, read) {
    try {
        return await read();
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb))
            throw error;
        const problem = `In ${source.name}, ${error.details.problem}`;
        throw new SharedSettingsError({ ...error.details, problem }, !source.isPublic);
    }
}
function refusal({ owner, repo }, cause, fix) {
    return new SharedSettingsError({ problem: `The shared settings of ${owner}/${repo} cannot be used.`, cause, fix });
}
/** Opens a repository of the same owner, unless it cannot be seen or may not serve this one. */
async function openPermitted(neighbours, repo) {
    const found = await neighbours.open(repo);
    if (!found || !(0,_source_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameName */ .yS)(found.owner, neighbours.owner))
        return undefined;
    // If the token cannot see this repository itself, that counts as public, which is the safe side.
    return found.isPublic || (await neighbours.open(neighbours.name))?.isPublic === false ? found : undefined;
}
/**
 * Opens a repository that a config names, or says why it cannot be used. A public repository gets the same words for a
 * private source as for a missing one, so that a stranger's pull request cannot learn which private repositories exist.
 */
async function openNamed(neighbours, named) {
    const { owner, name, accessFix } = neighbours;
    if (!(0,_source_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameName */ .yS)(named.owner, owner)) {
        throw refusal(named, `\`extends\` takes only repositories of the same owner, and ${owner}/${name} belongs to ${owner}.`, `Copy the settings to a repository of ${owner}, and name that one.`);
    }
    const found = await openPermitted(neighbours, named.repo);
    if (found)
        return found;
    const unseen = `${owner} has no such repository, or the token has no access to it`;
    if ((await neighbours.open(name))?.isPublic !== true)
        throw refusal(named, `${unseen}.`, `Check the name in \`extends\`. ${accessFix}`);
    throw refusal(named, `${unseen}, or it is private or internal. A public repository takes settings only from a public one.`, "Check the name in `extends`, and keep the settings for public repositories in a public one.");
}


/***/ }),

/***/ 95536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define),
  run: () => (/* binding */ run)
});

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
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/settings.js + 1 modules
var config_settings = __webpack_require__(98904);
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
// EXTERNAL MODULE: ./lib/rulings/load.js
var rulings_load = __webpack_require__(97808);
// EXTERNAL MODULE: ./lib/rulings/rule.js
var rule = __webpack_require__(35222);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/rulings.js
// Shows how the rulings file in the working folder is read, so that a person can try an edit before it is merged.





const MAX_NAMES_LENGTH = 600;
async function checkRulings(project) {
    const rules = await (0,rulings_load/* loadRulings */.r)(project);
    if (rules.length === 0) {
        const { files } = await project.list();
        const stray = files.find(({ path }) => path !== rule/* RULINGS_PATH */.NC && /^\.github\/(?:design-gate\/)?rulings\.\w+$/i.test(path));
        if (!stray)
            return { detail: "The team has no rules yet." };
        return { detail: `${stray.path} is not read.`, fix: `Name it ${rule/* RULINGS_PATH */.NC}.` };
    }
    const names = rules.map(({ name, check }) => (check ? `${name} (${check.id} check)` : name)).join(", ");
    const detail = `${(0,counted/* counted */.h)(rules.length, "rule")}: ${(0,clip/* clip */.$)(names, MAX_NAMES_LENGTH)}.`;
    const halfWritten = (0,silence/* rulesInWords */.k5)(rules).find(({ text }) => /\b(?:check|match)\W{0,2}:\W{0,3} `/i.test(text));
    const fix = `If ${halfWritten?.name} is about a measured check, give it a "Check:" line and a "Match:" line.`;
    return halfWritten ? { detail, fix } : { detail };
}

// EXTERNAL MODULE: ./lib/hosts/cli/init/detect.js
var detect = __webpack_require__(5706);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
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
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ if: coerce/* string */.Yj().default(""), permissions, steps: schemas/* array */.YOg(step).default([]) })),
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
            condition: job.if,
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
    need("pull_request_review_comment", "replies in a finding's thread", true);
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
/** An `if` that looks for a slash in a comment, and makes no exception for replies, lets only commands through. */
function conditionFaults({ path, on, condition }) {
    const skipsReplies = /comment\.body/.test(condition) && !condition.includes("in_reply_to_id");
    if (!skipsReplies || !("pull_request_review_comment" in on))
        return [];
    const cause = `The \`if\` in ${path} skips replies in a finding's thread, which then wait for the sweep.`;
    return [{ cause, fix: "Copy the `if` from the workflow in the README.", minor: true }];
}
/** Without these events, an approval and its end wait for the sweep, and the check may stay green until then. */
function approvalFaults(jobs, config) {
    if (!config.nativeApprovals)
        return [];
    const listening = jobs.filter(({ on }) => "pull_request_review" in on);
    const hears = (type) => listening.some(({ on }) => on.pull_request_review?.types?.includes(type) ?? true);
    if (!hears("submitted") || !hears("dismissed")) {
        const cause = "No workflow runs for both an approval and its dismissal, which `native-approvals` needs.";
        return [{ cause, fix: "Add the trigger `pull_request_review`, with the types `submitted` and `dismissed`." }];
    }
    return listening
        .filter(({ condition }) => condition.includes("review.body") && !condition.includes("review.state"))
        .map(({ path }) => ({
        cause: `The \`if\` in ${path} skips an approval that holds no command, which \`native-approvals\` needs.`,
        fix: "Copy the `if` from the workflow in the README.",
    }));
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
        ...jobs.flatMap(conditionFaults),
        ...approvalFaults(jobs, config),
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















const config = async ({ project, settings }) => {
    const { config, extended } = await settings;
    const chain = extended.length > 0 ? ` It extends ${extended.map(config_settings/* layerName */.H).join(", which extends ")}.` : "";
    const path = (await project.list()).files.find((file) => load/* CONFIG_PATHS */.iE.includes(file.path))?.path;
    return {
        detail: path
            ? `${path} is valid, in mode ${config.mode}.${chain}`
            : "There is no config file, so the defaults apply.",
    };
};
const personas = async ({ project, config }) => {
    const reviewers = await (0,design_reviewers/* selectReviewers */.bK)(config, project);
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
    const github = await (0,origin/* connectOrigin */.RH)(cli.env, await (0,origin/* originOf */.yv)(project));
    if (typeof github === "string") {
        return {
            detail: `Not tried. ${github}`,
            fix: "Only `review --pr`, `stats`, issues as sources and private shared settings need one. For those, set GITHUB_TOKEN in a clone of the repository.",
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
const rulings = ({ project }) => checkRulings(project);
const DOCTOR_CHECKS = {
    config,
    personas,
    browser,
    key,
    model,
    token,
    workflow,
    rulings,
};

// EXTERNAL MODULE: ./lib/hosts/cli/project.js
var cli_project = __webpack_require__(16167);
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
    const home = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const settings = (0,cli_project/* loadProject */.g)(cli.env, home);
    const { project, config } = await settings.catch(() => ({ project: home, config: schema/* DEFAULT_CONFIG */.PV }));
    const context = { cli, project, config, settings };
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
const DESIGN_FOLDER = /^(.*\/)?(rfcs?|adrs?|proposals|design-docs|designs|docs?\/design|decisions)$/i;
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
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   RH: () => (/* binding */ connectOrigin),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

/** Reads a remote, whose address may be a URL or have the form `git@host:owner/repo`. */
async function originOf({ git }, name = "origin") {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", name))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/** The token goes only to GitHub's API or the one that the environment names, never to a host that a remote names. */
function apiUrlOf(env, origin) {
    return env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
}
function tokenOf(env) {
    return env.GITHUB_TOKEN || env.GH_TOKEN;
}
/** The origin on GitHub, or a sentence on why it cannot be reached. */
async function connectOrigin(env, origin) {
    const [apiUrl, token] = [apiUrlOf(env, origin), tokenOf(env)];
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(2366), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 32366));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 16167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ loadProject)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98904);
/* harmony import */ var _config_source_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35397);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12574);
// Reads a project's settings for the CLI: its own from the working folder, and any shared ones from GitHub.





const UNREAD = "The shared settings that the config extends cannot be read.";
const NO_TOKEN = "Neither GITHUB_TOKEN nor GH_TOKEN is set. ";
const SET_TOKEN = "Set GITHUB_TOKEN or GH_TOKEN to a token that can read both repositories, such as the output of `gh auth token`.";
/** In a clone of a fork, `origin` has another owner, and `upstream` is the repository that the config was written for. */
async function connect(env, repository, owner) {
    const remotes = [await (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(repository), await (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(repository, "upstream")];
    const remote = remotes.find((each) => each && (0,_config_source_name_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameName */ .yS)(each.owner, owner)) ?? remotes[0];
    const apiUrl = (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .apiUrlOf */ .po)(env, remote);
    if (!remote || !apiUrl) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({
            problem: UNREAD,
            cause: `${repository.root} has no \`origin\` remote on GitHub, which says who owns the repository.`,
            fix: "Add it with `git remote add origin URL`. For Enterprise Server or an SSH alias, set GITHUB_API_URL too.",
        });
    }
    const token = (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenOf */ .B9)(env) ?? "";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(2366), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 32366));
    // Someone who is offline would wait for all the usual retries, on every command and every commit.
    const { neighbours } = connectGitHub({ token, apiUrl, owner: remote.owner, repo: remote.repo, retries: 1 });
    // A public repository can be read with no token, but not for long, and not on every Enterprise Server.
    const explain = (error) => {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm))
            throw error;
        const { problem, cause, fix } = error.details;
        const details = { problem: UNREAD, cause: `${token ? "" : NO_TOKEN}${problem} ${cause}`, fix };
        throw token || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error) ? new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm(details) : new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({ ...details, fix: SET_TOKEN });
    };
    return { ...neighbours, accessFix: SET_TOKEN, open: (name) => neighbours.open(name).catch(explain) };
}
const loaded = new WeakMap();
/** Reads a repository's settings, once. Only a config with `extends` causes a request. */
function loadProject(env, repository) {
    const settings = loaded.get(repository) ??
        (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .loadSettings */ .M)(repository, { connect: (owner) => connect(env, repository, owner) }).then((read) => ({
            ...read,
            project: read.shared.length > 0 ? { ...repository, shared: read.shared } : repository,
        }));
    loaded.set(repository, settings);
    return settings;
}


/***/ }),

/***/ 22419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   q: () => (/* binding */ memoizeWeakly)
/* harmony export */ });
/** Memoises a function of one argument, so that each key's value is computed once. */
function memoize(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
/** Like `memoize`, but a value goes when its key does, so a server that meets ever new keys does not grow. */
function memoizeWeakly(compute) {
    const known = new WeakMap();
    return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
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


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
