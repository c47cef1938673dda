export const id = 7932;
export const ids = [7932];
export const modules = {

/***/ 10272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ readWitnesses),
/* harmony export */   F0: () => (/* binding */ WITNESS_PREFIX),
/* harmony export */   gE: () => (/* binding */ witnessLine)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);


// A witness is a short note about a pull request, kept as JSON in the hidden first line of the summary comment and of
// the check's text. It counts the records, so that a deleted record is noticed. It also keeps what only an earlier run
// can know, such as when the head first appeared.
const givenPreview = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5().optional() });
/** What was true of an approval on GitHub when the gate first saw it. */
const firstSight = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** True if that commit was certainly the head when the person approved. */
    sawHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
/** A hash of the blockers that the summary shows as silenced, and the id of the newest review when it first did. */
const silence = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ blockers: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), afterReview: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const witnessSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .xj),
    /** How many records had been written. */
    records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The id of the newest comment when the gate first saw this head. `seenAt` is that time, in milliseconds. */
    seenAfterComment: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    seenAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** True when the gate saw no earlier head, so whatever a preview host has posted must be about this one. */
    isFirstHead: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /**
     * Set when a workflow supplied this head's preview. A folder, or a URL with a secret in it, is stored with no `url`.
     */
    givenPreview: givenPreview.optional(),
    /** The same for the supplied previews that have a name. */
    namedPreviews: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), givenPreview).optional(),
    /** While this head has no preview of its own, this lists the earlier heads, newest first, back to one that had. */
    earlierHeads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The designs that the code is held to where that can block, so that an edit before the first check removes none. */
    implemented: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The approvals that stood on GitHub, by the id of the review. It is absent while `native-approvals` is off. */
    approvals: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), firstSight).optional(),
    silence: silence.optional(),
    /** The gate answers the replies in threads that have a greater id. A release that ignored replies stored none. */
    repliesAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** When a release that had no `/remember` last looked at the pull request. */
    rememberAfter: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The work that runs have claimed: which run, when, and how many records there were. */
    claims: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ work: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lane: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), records: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() }))
        .optional(),
});
const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";
function witnessLine(witnesses) {
    return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}
/** Reads the witnesses from a summary or from a check's text. Text that is damaged, or is neither, holds none. */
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

/***/ 20327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ MAX_BUTTON_LABEL),
/* harmony export */   HP: () => (/* binding */ MAX_STATUS_DESCRIPTION),
/* harmony export */   KM: () => (/* binding */ fitBody),
/* harmony export */   Og: () => (/* binding */ MAX_TITLE),
/* harmony export */   ZN: () => (/* binding */ fitBytes),
/* harmony export */   gW: () => (/* binding */ TRACED_POSTS),
/* harmony export */   jg: () => (/* binding */ ANNOTATIONS_PER_REQUEST),
/* harmony export */   nS: () => (/* binding */ MAX_COMPARED_FILES),
/* harmony export */   r4: () => (/* binding */ MAX_BUTTONS),
/* harmony export */   xZ: () => (/* binding */ MAX_BUTTON_DESCRIPTION)
/* harmony export */ });
/* unused harmony export MAX_BODY_BYTES */
/**
 * The limit for the body of a comment, review or issue, and for a check's summary and text. GitHub documents it in
 * characters but counts bytes.
 */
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
/** Cuts text to at most `max` bytes of UTF-8, and ends it with a note if anything was cut. */
function fitBytes(text, max = MAX_BODY_BYTES) {
    if (Buffer.byteLength(text) <= max)
        return text;
    const room = new Uint8Array(Math.max(0, max - Buffer.byteLength(CUT_NOTE)));
    return text.slice(0, new TextEncoder().encodeInto(text, room).read) + CUT_NOTE;
}
/** Cuts the visible text of a body that is too long, and keeps its hidden markers and records whole. */
function fitBody(body) {
    if (Buffer.byteLength(body) <= MAX_BODY_BYTES)
        return body;
    const hidden = (body.match(HIDDEN) ?? []).map((comment) => `${comment}\n`).join("");
    return hidden + fitBytes(body.replace(HIDDEN, ""), MAX_BODY_BYTES - Buffer.byteLength(hidden));
}
/** How many of the newest comments, and of the newest reviews, the overview of a pull request has. */
const TRACED_POSTS = 50;


/***/ }),

/***/ 91058:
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
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/design/layouts/layouts.js + 3 modules
var layouts_layouts = __webpack_require__(83620);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var check = __webpack_require__(12119);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/hosts/cli/init/detect.js
var detect = __webpack_require__(5706);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
;// CONCATENATED MODULE: ./lib/hosts/cli/init/files.js
// Builds the text of the files that `init` writes.



const ACTION_PLACEHOLDER = "OWNER/design-gate@main";
function example(name, action) {
    return (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`workflows/${name}.yml`), "utf8").replace(ACTION_PLACEHOLDER, action);
}
/** Takes one of the example workflows. The one for previews is written for Vercel, and is fitted to the host. */
function workflowFor(host, action) {
    if (!host)
        return example("documents", action);
    const events = host.triggers.map(({ event }) => `  ${event}:\n${event === "check_run" ? "    types: [completed]\n" : ""}`);
    const conditions = host.triggers.map(({ event, only }) => only ? ` &&\n      (github.event_name != '${event}' || ${only})` : "");
    return example("hosted-preview", action)
        .replace("  deployment_status:\n  status:\n", events.join(""))
        .replace(/ &&\n.*'Vercel'.*/, conditions.join(""));
}
function sweepFor(action) {
    return example("sweep", action);
}
function configFor(host, globs, layouts) {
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
        "native-approvals: true # GitHub's Approve button signs off, as /approve does",
        "# enforce: false # for a trial: post the verdict, but always pass",
        `budget: ${schema/* DEFAULT_CONFIG */.PV.budget} # USD for each pull request`,
        "",
        "design:",
        "  paths:",
        ...paths,
        ...(layouts.length > 0 ? [`  layouts: [${layouts.join(", ")}]`] : []),
        "",
        "implementation:",
        "  # advise: check code against its design, and never hold the merge. block: a gap holds it. off: no check.",
        "  mode: advise",
        ...preview,
        "",
    ].join("\n");
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/hosts/cli/init/skill.js
// Installs the skill that teaches a coding agent to use the CLI. A copy that someone has edited is never overwritten.







const SKILL = "skills/design-gate/SKILL.md";
/**
 * The folders in which agents look for `skills`. The first two serve Codex, Claude Code and Copilot, and are always used.
 * Each of the others is used if the repository has one of its signs.
 */
const HOMES = [
    { folder: ".agents" },
    { folder: ".claude" },
    { folder: ".cursor", signs: [".cursor", ".cursorrules"] },
    { folder: ".github", signs: [".github/skills"] },
    { folder: ".codex", signs: [".codex/skills"] },
];
/** The last line holds a hash of the rest, by which a later release knows a copy that nobody has edited. */
function sealed(text) {
    return `${text}\n<!-- Written by design-gate init --agent, which updates this file until you edit it. ${(0,hash/* hashOf */.q)(text)} -->\n`;
}
async function leadsOutside(root, path) {
    const real = await (0,promises_.realpath)((0,external_node_path_.join)(root, path)).catch(() => undefined);
    return real === undefined ? leadsOutside(root, (0,external_node_path_.dirname)(path)) : (0,local/* pathWithin */.R)(root, real) === undefined;
}
async function whatIsAt(root, path, skill) {
    if (await leadsOutside(root, path))
        return "outside";
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)))
        return "nothing";
    // Git on Windows checks the file out with other line ends.
    const text = (await (0,promises_.readFile)((0,external_node_path_.join)(root, path), "utf8")).replaceAll("\r\n", "\n");
    if (text === skill)
        return "current";
    return text === sealed(text.replace(/\n<!--.*\n$/, "")) ? "older" : "edited";
}
async function install(root, path, skill) {
    try {
        const found = await whatIsAt(root, path, skill);
        if (found !== "nothing" && found !== "older")
            return { path, written: false, found };
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(root, path), skill, { flag: found === "older" ? "w" : "wx" });
        return { path, written: true, found };
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({
            problem: `${path} could not be written.`,
            cause: (0,problem/* messageOf */.bD)(error),
            fix: `Check that ${(0,external_node_path_.dirname)(path)} is, or can become, a folder that you may write to.`,
        });
    }
}
async function installSkill(root) {
    const skill = sealed((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(SKILL), "utf8"));
    const files = [];
    // One at a time, because one of these folders is often a link to another.
    for (const { folder, signs } of HOMES) {
        if (signs?.some((sign) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, sign))) ?? true)
            files.push(await install(root, `${folder}/${SKILL}`, skill));
    }
    return files;
}
function skillLine({ path, found }) {
    return {
        nothing: `Wrote ${path}`,
        older: `Updated ${path}`,
        current: `${path} is up to date`,
        edited: `Left ${path} as it is, since it was edited. To replace it, delete it and run this again.`,
        outside: `Left ${path} alone, since a link leads from there out of the repository.`,
    }[found];
}

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/init.js
// `design-gate init` writes the workflows and a config that fit the project, and with `--agent` a skill for coding agents.
// It never overwrites what someone else wrote.















const WORKFLOW_PATHS = [".github/workflows/design-gate.yml", ".github/workflows/design-gate.yaml"];
const SWEEP_PATHS = WORKFLOW_PATHS.map((path) => path.replace("design-gate", "design-gate-sweep"));
const AGENTS_NEED = "Where coding agents run, install the design-gate command and set a model key.";
function init_define(command) {
    command
        .option("--action <owner/repo@ref>", "where the workflow gets Design Gate from", ACTION_PLACEHOLDER)
        .option("--agent", "install a skill that has coding agents review and fix a design before its pull request");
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
/** A second `init --action` changes no workflow, so it must say what is still to be done in them. */
async function actionStep(root, action) {
    const paths = [...WORKFLOW_PATHS, ...SWEEP_PATHS];
    const texts = await Promise.all(paths.map((path) => (0,promises_.readFile)((0,external_node_path_.join)(root, path), "utf8").catch(() => undefined)));
    const isNamed = !action.startsWith("OWNER/");
    const unfit = paths.filter((_, at) => isNamed ? texts[at]?.includes(action) === false : texts[at]?.includes(" OWNER/"));
    if (unfit.length === 0)
        return undefined;
    const edit = isNamed
        ? `write \`uses: ${action}\` yourself, since init changes no file that exists`
        : "replace OWNER with the account that holds Design Gate";
    return `In ${unfit.join(" and ")}, ${edit}.`;
}
function reportSkill(cli, skill) {
    if (cli.flags.json)
        cli.printJson({ schema_version: json/* SCHEMA_VERSION */.f$, files: skill });
    else {
        for (const file of skill)
            cli.print(skillLine(file));
        if (skill.some(({ written }) => written))
            cli.print(`\nNext: commit these files. ${AGENTS_NEED}`);
    }
    return cli_cli/* EXIT */.dc.ok;
}
async function run(cli, _, { action = ACTION_PLACEHOLDER, agent }) {
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
        throw new problem/* UsageError */.eb({
            problem: "--action was not understood.",
            cause: "It is not OWNER/REPO@REF.",
            fix: "Write it as --action acme/design-gate@main.",
        });
    }
    const project = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const paths = (await project.list()).files.map(({ path }) => path);
    const skill = agent ? await installSkill(project.root) : [];
    // A project that is set up may lack a workflow or a config on purpose, as it does with the App.
    const isSetUp = [...load/* CONFIG_PATHS */.iE, ...WORKFLOW_PATHS].some((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(project.root, path)));
    if (agent && isSetUp)
        return reportSkill(cli, skill);
    const host = (0,detect/* detectHost */.k)(paths);
    const layouts = (0,layouts_layouts/* layoutsIn */.lz)(paths);
    const globs = (0,detect/* detectDesignGlobs */.X)(paths, layouts);
    const workflow = await create(project.root, WORKFLOW_PATHS, workflowFor(host, action));
    const config = await create(project.root, load/* CONFIG_PATHS */.iE, configFor(host, globs, layouts));
    const files = [workflow, config];
    // A workflow that was there already may have its own schedule, and its own inputs that a sweep would need.
    if (workflow.written)
        files.push(await create(project.root, SWEEP_PATHS, sweepFor(action)));
    if (cli.flags.json) {
        cli.printJson({
            schema_version: json/* SCHEMA_VERSION */.f$,
            preview_host: host?.name ?? null,
            design_globs: globs,
            design_layouts: layouts,
            files: [...files, ...skill],
            required_check: check/* STATUS_CONTEXT */.j,
        });
        return cli_cli/* EXIT */.dc.ok;
    }
    // A config that is faulty, or that extends another, does not tell by itself which layouts are reviewed.
    const own = (await (0,load/* readConfigFile */.RG)(project).catch(() => undefined))?.config;
    const unset = own && !own.extends ? layouts.filter((id) => !own.design.layouts.includes(id)) : [];
    const steps = [
        await actionStep(project.root, action),
        workflow.written &&
            "If that copy of Design Gate is private, share it under its Settings > Actions > General > Access. It then serves only its owner's private repositories.",
        host?.triggers.length === 0 &&
            `${host.name} starts no workflow when a preview is live, so the sweep finds it, within two hours. To be quicker, run the gate after the deploy step, with preview-url.`,
        unset.length > 0 &&
            `To have the layouts that were found reviewed, ${config.path} needs \`layouts: [${layouts.join(", ")}]\` under \`design:\`.`,
        "Add the repository secret ANTHROPIC_API_KEY. Without it, only the measured checks run.",
        agent && AGENTS_NEED,
        "Merge these files into the default branch.",
        `In the branch's protection rule or ruleset, require the status check ${cli.colors.bold(check/* STATUS_CONTEXT */.j)}.`,
    ].filter((step) => typeof step === "string");
    cli.print((0,text_escape/* plain */.pj)(`Preview host: ${host ? `${host.name} (${host.foundIn})` : "none found, so the workflow reviews documents only"}`));
    const designs = [...schema/* DEFAULT_CONFIG */.PV.design.paths, ...globs, ...layouts.map((id) => `the ${id} layout`)];
    cli.print((0,text_escape/* plain */.pj)(`Design documents: ${config.written ? designs.join(", ") : `those that ${config.path} names`}\n`));
    for (const { path, written } of files)
        cli.print(written ? `Wrote ${path}` : `Left ${path} as it is`);
    for (const file of skill)
        cli.print(skillLine(file));
    cli.print(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
    return cli_cli/* EXIT */.dc.ok;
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

/***/ 12119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ CHECK_NAME),
/* harmony export */   Nr: () => (/* binding */ writeCheckAndStatus),
/* harmony export */   cb: () => (/* binding */ verdictStatus),
/* harmony export */   hg: () => (/* binding */ receiptsOn),
/* harmony export */   j: () => (/* binding */ STATUS_CONTEXT),
/* harmony export */   jF: () => (/* binding */ ownCheck)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10272);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20327);
/* harmony import */ var _report_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65526);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83497);
/* harmony import */ var _receipts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38878);








// This file writes the check run and the commit status, which are what hold or release a merge. With `enforce` off,
// both pass whatever the state is, and the title says so.
const CHECK_NAME = "Design Gate";
const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS = [
    { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
    { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
    { label: "Review again", description: "Review now", identifier: "review" },
];
/** Finds the gate's own check. Any App can create a run with the same name, so the run's App is checked too. */
async function ownCheck(github, checks) {
    const named = checks.filter(({ name }) => name === CHECK_NAME);
    if (named.length === 0)
        return undefined;
    const self = await github.self();
    return named.findLast(({ app }) => `${app}[bot]` === self);
}
function verdictStatus(statuses = []) {
    return statuses.find(({ context }) => context === STATUS_CONTEXT);
}
function receiptsOn({ check, statuses }) {
    return (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .readReceipts */ .gh)(check ? check.text : verdictStatus(statuses)?.targetUrl);
}
function checkReport(host, content) {
    const pulls = Object.entries(content.witnesses);
    const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(records, "record")}.`);
    const receipts = (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .receiptText */ .ee)(content.receipts);
    return {
        name: CHECK_NAME,
        conclusion: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].conclusion : "success",
        title: content.enforce ? content.title : `Not enforced. ${content.title}`,
        summary: content.summary,
        text: (0,_report_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(content.witnesses), counts.join(" "), receipts && `<!-- ${receipts} -->`),
        detailsUrl: content.url,
        externalId: pulls.map(([number]) => number).join(","),
        annotations: content.annotations,
        buttons: host.hasButtons && pulls.length > 0 && content.state !== "not_applicable" ? BUTTONS : [],
    };
}
/**
 * Writes the check and the status, skipping whichever `current` shows to be right already. If the token may write only
 * one of them, that is enough. If it may write neither, this throws.
 */
async function writeCheckAndStatus(host, sha, content, current) {
    const report = checkReport(host, content);
    const status = {
        context: STATUS_CONTEXT,
        state: content.enforce ? _gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z[content.state].status : "success",
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$)(report.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_STATUS_DESCRIPTION */ .HP),
        targetUrl: (0,_receipts_js__WEBPACK_IMPORTED_MODULE_3__/* .withReceipts */ .ic)(content.url, content.receipts),
    };
    const hasCheck = ["conclusion", "title", "summary", "text"].every((key) => current.check?.[key] === report[key]);
    const shown = verdictStatus(current.statuses);
    const hasStatus = ["state", "description", "targetUrl"].every((key) => shown?.[key] === status[key]);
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

/***/ 38878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ receiptText),
/* harmony export */   gh: () => (/* binding */ readReceipts),
/* harmony export */   ic: () => (/* binding */ withReceipts)
/* harmony export */ });
// A receipt says what a published verdict was made from, and whether its run left anything undone. The check has it in
// its text and the status in its link, since a token may be able to write only one of the two. A commit has one check
// and one status, so they hold a receipt for each pull request with that head.
/**
 * What the sweep still has to do: nothing, take over if the run at work dies, look again because a preview may appear or
 * the run failed, or look again and first find out whether posting works.
 */
const FOLLOW_UPS = ["done", "working", "again", "unposted"];
const KEY = "design-gate-inputs";
function receiptText(receipts) {
    const entries = Object.entries(receipts).map(([number, each]) => `${number}.${each.fingerprint}.${each.followUp}`);
    return entries.length > 0 ? `${KEY}=${entries.join("_")}` : "";
}
function withReceipts(url, receipts) {
    return Object.assign(new URL(url), { search: receiptText(receipts) }).href;
}
/** Reads the receipts from a check's text or a status's link. */
function readReceipts(text = "") {
    // The last match counts, because a witness comes first and may hold any address.
    const entries = [...text.matchAll(new RegExp(`${KEY}=([\\w.]+)`, "g"))].at(-1)?.[1]?.split("_") ?? [];
    return Object.fromEntries(entries.flatMap((entry) => {
        const [number = "", fingerprint = "", written] = entry.split(".");
        const followUp = FOLLOW_UPS.find((each) => each === written);
        return followUp && /^\d+$/.test(number) ? [[number, { fingerprint, followUp }]] : [];
    }));
}


/***/ }),

/***/ 65526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83497);
// The pieces of Markdown layout that the reports share. They escape nothing, so their callers must.


/** Joins blocks of Markdown, leaving out the empty ones. */
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}
function bullets(lines) {
    return lines.map((line) => `- ${line}`).join("\n");
}
/** A collapsible section, or an empty string if there is no content. `title` is HTML. */
function folded(title, content, open = false) {
    return content && `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}
/** The first `limit` items of a ranked list, and a count of the rest. */
function listed(items, limit, marker = "-") {
    const lines = items.slice(0, limit).map((item, index) => {
        const lead = marker === "-" ? "- " : `${index + 1}. `;
        return lead + item.replaceAll("\n", `\n${" ".repeat(lead.length)}`);
    });
    const left = items.length - lines.length;
    return paragraphs(lines.join("\n"), left > 0 && `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(left, "more is", "more are")} left out for space; \`design-gate review --pr\` prints all.`);
}
/**
 * Renders with a lower and lower limit on the length of lists until the text fits. The text is cut only if it is still
 * too long with no list items at all.
 */
function fitted(maxBytes, render) {
    for (const limit of [100, 50, 30, 20, 10, 5, 3, 1]) {
        const text = render(limit);
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipBytes */ .W)(render(0), maxBytes);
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
