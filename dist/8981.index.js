export const id = 8981;
export const ids = [8981];
export const modules = {

/***/ 90122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath),
/* harmony export */   U: () => (/* binding */ productVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);




/** A file that `npm run bundle` puts in dist/, such as `personas/design`, whether this runs from there or from src/. */
function assetPath(name, from = import.meta.url) {
    // `from` is a parameter so that ncc cannot work out the folder and copy all of it into the bundle.
    const here = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(from));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(here) === "src" ? "../dist" : ".", name);
}
function productVersion() {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(assetPath("package.json"), "utf8"))).version;
}


/***/ }),

/***/ 86939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   Lx: () => (/* binding */ fixedFindingSchema),
/* harmony export */   X5: () => (/* binding */ severitySchema),
/* harmony export */   YN: () => (/* binding */ viewportSchema),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   gm: () => (/* binding */ pageLocations),
/* harmony export */   hR: () => (/* binding */ SEVERITY_WEIGHT),
/* harmony export */   lq: () => (/* binding */ lineLocations),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   ui: () => (/* binding */ CHECKS),
/* harmony export */   wb: () => (/* binding */ raisedBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);

/** Worst first. */
const SEVERITIES = ["critical", "high", "medium"];
const severitySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES);
const SEVERITY_WEIGHT = { critical: 1.5, high: 1, medium: 0.6 };
function isAtLeast(severity, floor) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}
/** The `source` of findings that code measured and no persona owns. */
const CHECKS = "checks";
const viewportSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["desktop", "mobile", "tablet"]);
const lineLocationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), endLine: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional() });
const pageLocationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    route: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    viewport: viewportSchema,
    selector: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Names the element across builds, whatever happens to hashed classes, generated ids and siblings. */
    element: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** In CSS pixels from the top left of the page. */
    box: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ x: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), y: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), width: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), height: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    /** What was measured here, with its numbers. */
    detail: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Short enough to type after `/dismiss`, and the same in every round. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** A persona's id, `checks`, or `@login` for a person's guidance. */
    source: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The other reviewers who raised the same thing. */
    alsoRaisedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    basis: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["measured", "judged"]),
    rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    severity: severitySchema,
    blocking: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    impact: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    why: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    locations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([lineLocationSchema, pageLocationSchema])),
    /** The quote, the omission and its section, or the measurement. */
    evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Code could not find the evidence. Such a finding never blocks; a critical or high one waits for a person. */
    unverified: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** It is about text or elements that this change left alone, so it does not block. */
    existing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** New text for the whole lines of the first location, where the fix is that exact. */
    replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The repository standard that it rests on. */
    standard: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
    /** What a later round needs to recognise a reviewer's finding. */
    trace: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** The kind of fault, from a fixed list. */
        concern: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** For an omission, the heading that it belongs under. Otherwise `evidence` is a quote. */
        section: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        /** A hash of the text, source and answers on which it was last found open. The same ones cannot close it. */
        judgedOn: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    })
        .optional(),
    wcag: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** How to tell that the fix worked. */
    verify: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    fileHint: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** A file of the evidence folder, by its path inside it. */
    evidencePath: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** How many more places it has than a stored review keeps in `locations`. */
    morePlaces: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    votes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ voter: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional(),
});
function raisedBy(finding) {
    return [finding.source, ...(finding.alsoRaisedBy ?? [])];
}
function lineLocations(finding) {
    return finding.locations.filter((location) => "path" in location);
}
function pageLocations(finding) {
    return finding.locations.filter((location) => "route" in location);
}
/** What is left of a finding once it is fixed. */
const fixedFindingSchema = findingSchema.pick({ id: true, title: true });


/***/ }),

/***/ 28910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QZ: () => (/* binding */ worst),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   gn: () => (/* binding */ isUnderWay),
/* harmony export */   xj: () => (/* binding */ STATES)
/* harmony export */ });
/** Worst first. */
const STATES = [
    "cancelled",
    "deferred",
    "escalated",
    "needs_revision",
    "incomplete",
    "reviewing",
    "waiting_for_preview",
    "awaiting_approval",
    "overridden",
    "approved",
    "not_applicable",
];
function worst(states) {
    return STATES.find((state) => states.includes(state)) ?? "not_applicable";
}
function passes(state) {
    return SIGNALS[state].status === "success";
}
function isUnderWay(state) {
    return SIGNALS[state].conclusion === undefined;
}
/** How each state shows as a check run and as a commit status. */
const SIGNALS = {
    not_applicable: { conclusion: "success", status: "success" },
    approved: { conclusion: "success", status: "success" },
    overridden: { conclusion: "success", status: "success" },
    reviewing: { status: "pending" },
    waiting_for_preview: { status: "pending" },
    awaiting_approval: { conclusion: "action_required", status: "pending" },
    needs_revision: { conclusion: "failure", status: "failure" },
    escalated: { conclusion: "action_required", status: "failure" },
    incomplete: { conclusion: "action_required", status: "error" },
    deferred: { conclusion: "action_required", status: "failure" },
    cancelled: { conclusion: "cancelled", status: "failure" },
};


/***/ }),

/***/ 71138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ hasFailedReviewer),
/* harmony export */   Ui: () => (/* binding */ holdsApproval),
/* harmony export */   VF: () => (/* binding */ reviewerVerdict),
/* harmony export */   be: () => (/* binding */ blockersOf),
/* harmony export */   lU: () => (/* binding */ documentVerdict),
/* harmony export */   wn: () => (/* binding */ isUnverifiedBlocker)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

function blockersOf(findings) {
    return findings.filter((finding) => finding.blocking);
}
/** It would block, had code found its evidence. */
function isUnverifiedBlocker(finding) {
    return finding.unverified === true && !finding.existing && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "high");
}
/** Whether the reviewers cannot be said to approve while this is open. */
function holdsApproval(finding) {
    return finding.blocking || isUnverifiedBlocker(finding);
}
function hasFailedReviewer(review) {
    return review.reviewers.some((reviewer) => reviewer.failure);
}
/** A model's own opinion of the outcome is never asked for: its blockers decide. */
function reviewerVerdict(review, id) {
    if (review.reviewers.some((reviewer) => reviewer.id === id && reviewer.failure))
        return "FAILED";
    return blockersOf(review.findings).some((finding) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .raisedBy */ .wb)(finding).includes(id)) ? "NEEDS_REVISION" : "APPROVED";
}
/** What a review amounts to before any person has ruled on it. */
function documentVerdict(review, mode) {
    if (hasFailedReviewer(review))
        return { state: "incomplete", waits: [] };
    if (blockersOf(review.findings).length > 0)
        return { state: "needs_revision", waits: [] };
    const waits = [];
    if (review.reviewers.length === 0)
        waits.push("no-model");
    if (review.findings.some(isUnverifiedBlocker))
        waits.push("unverified");
    if (review.questions.some((question) => question.required))
        waits.push("question");
    if (review.reviewers.length > 0 && review.scope?.answer !== "yes" && !waits.includes("unverified"))
        waits.push("scope");
    if (mode === "interactive")
        waits.push("sign-off");
    return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}


/***/ }),

/***/ 25772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/github/connect.js + 10 modules
var connect = __webpack_require__(29138);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(46410);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/events.js
var events = __webpack_require__(12294);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/secrets.js
var secrets = __webpack_require__(66246);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/pull-request/claims.js
var claims = __webpack_require__(7498);
// EXTERNAL MODULE: ./lib/pull-request/dry-run.js
var dry_run = __webpack_require__(94718);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 6 modules
var facts = __webpack_require__(44629);
// EXTERNAL MODULE: ./lib/pull-request/merge-group.js
var merge_group = __webpack_require__(16489);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 2 modules
var reconcile = __webpack_require__(37326);
// EXTERNAL MODULE: ./lib/pull-request/sweep.js
var sweep = __webpack_require__(39859);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
;// CONCATENATED MODULE: ./lib/hosts/action/attend.js









/** A workflow's token may make 1,000 requests an hour. The next sweep takes the rest. */
const MAX_SWEPT = 20;
const READ_ONLY_NOTE = "**This run could not report.** A pull request from a fork or Dependabot gets a read-only token and no secrets. " +
    "The next scheduled run posts the measured checks, and a maintainer's `/review` comment runs the reviewers, " +
    "reading the pull request as data. Until then the required check stays pending. What follows was not posted.";
async function attendPull(host, number, options, isDry) {
    if (isDry) {
        const outcome = await (0,dry_run/* dryRun */.P)(host, number, options);
        return { ...outcome, summary: (0,layout/* paragraphs */.qN)("**Dry run: nothing was posted.**", outcome.summary) };
    }
    try {
        return await (0,reconcile/* reconcile */.L)(host, number, options);
    }
    catch (error) {
        if (!(error instanceof errors/* ReadOnlyError */.n8))
            throw error;
        const pull = await host.github.getPull(number);
        // Anywhere else, a token that cannot write is a mistake in the workflow's permissions.
        if (!(0,facts/* isOutsider */.w)(pull))
            throw error;
        const outcome = await (0,dry_run/* dryRun */.P)({ ...host, models: undefined }, number, options);
        return { ...outcome, summary: (0,layout/* paragraphs */.qN)(READ_ONLY_NOTE, outcome.summary) };
    }
}
/** Each piece of work that an event calls for, to be run in turn. */
async function* workFor(target, host, options, isDry) {
    const pull = (number) => () => attendPull(host, number, options, isDry);
    switch (target.kind) {
        case "pull":
            yield pull(target.number);
            return;
        case "commit":
            yield* (await (0,events/* pullsOfHead */.k)(host.github, target.sha)).map(pull);
            return;
        case "merge-group": {
            const github = isDry ? (0,dry_run/* rehearse */.K)(host.github, await host.github.self()).github : host.github;
            yield () => (0,merge_group/* reconcileMergeGroup */.u)({ ...host, github }, target.group);
            return;
        }
        case "sweep": {
            let swept = 0;
            for await (const number of (0,sweep/* pullsToSweep */.Q)(host.github, { stuckAfterMs: claims/* STUCK_AFTER_MS */.v2 })) {
                if (swept++ === MAX_SWEPT)
                    return host.log(`More than ${MAX_SWEPT} pull requests are behind; the next sweep goes on.`);
                yield pull(number);
            }
        }
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/action/browsing.js







/** A header whose secret this run was not given has an empty value, and is simply absent. */
function headersOf(input, text = "") {
    const headers = text.split(/\r?\n/).flatMap((line, index) => {
        const header = (0,credentials/* parseHeader */.RW)(line);
        if (!header && !/^\s*([\w-]+:\s*)?$/.test(line)) {
            (0,core/* warning */.$e)(`Line ${index + 1} of ${input} is not sent. It is not a name, a colon and a value. Write it as "Name: value".`);
        }
        return header ? [header] : [];
    });
    return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}
function locationOf(name, url, folder, workspace) {
    if (url && folder) {
        throw new lib_problem/* UsageError */.eb({
            problem: `The ${name} is given twice.`,
            cause: `Both ${name}-url and ${name}-dir are set.`,
            fix: "Keep one of them.",
        });
    }
    if (!url)
        return folder && (0,external_node_path_.resolve)(workspace, folder);
    // Deploy actions often print a bare host name.
    const address = /^\w+:\/\//.test(url) ? url : `https://${url}`;
    const parsed = URL.canParse(address) ? new URL(address) : undefined;
    if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password)
        return parsed.href;
    throw new lib_problem/* UsageError */.eb({
        problem: `The input ${name}-url cannot be used.`,
        cause: "It is not an HTTP address, or it holds a password.",
        fix: `Give an address such as https://preview.example.com/, and any credentials in ${name}-headers.`,
    });
}
const pullHead = schemas/* object */.Ikc({ pull_request: schemas/* object */.Ikc({ head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) }) });
function browsingOf(inputs, run, target, env) {
    const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
    const preview = locationOf("preview", inputs.previewUrl, inputs.previewDir, workspace);
    const baseline = locationOf("baseline", inputs.baselineUrl, inputs.baselineDir, workspace);
    const commit = target.kind === "commit" ? target.sha : pullHead.safeParse(run.payload).data?.pull_request.head.sha;
    // A sweep covers many pull requests, and a comment's run has usually built nothing.
    const isHeld = preview !== undefined &&
        target.kind !== "sweep" &&
        (commit !== undefined || !inputs.previewDir || (0,external_node_fs_.existsSync)(preview));
    const hosts = inputs.previewHosts?.split(/[\s,]+/).filter(Boolean) ?? [];
    const only = (headers, own) => (url) => {
        const isOwn = own !== undefined && /^https?:/.test(own) && URL.canParse(url) && new URL(own).origin === new URL(url).origin;
        return isOwn || (0,credentials/* mayReceiveSecrets */.mM)(hosts, url) ? headers : undefined;
    };
    return {
        env,
        out: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "design-gate"),
        reportUrl: env.GITHUB_RUN_ID &&
            `${run.serverUrl ?? "https://github.com"}/${run.owner}/${run.repo}/actions/runs/${env.GITHUB_RUN_ID}`,
        given: isHeld ? { location: preview, commit } : undefined,
        baseline,
        headersFor: only(headersOf("preview-headers", inputs.previewHeaders), preview),
        baselineHeadersFor: only(headersOf("baseline-headers", inputs.baselineHeaders), baseline),
    };
}

;// CONCATENATED MODULE: ./lib/hosts/action/inputs.js



const optional = (name) => (0,core/* getInput */.V4)(name) || undefined;
function flag(name) {
    const value = (0,core/* getInput */.V4)(name).toLowerCase();
    if (value === "" || value === "true" || value === "false")
        return value === "true";
    throw new lib_problem/* UsageError */.eb({
        problem: `The input ${name} is not valid.`,
        cause: `It is "${value}".`,
        fix: "Set it to true or false.",
    });
}
function readInputs() {
    const token = optional("github-token");
    if (!token) {
        throw new lib_problem/* UsageError */.eb({
            problem: "Design Gate cannot reach GitHub.",
            cause: "The input github-token is empty.",
            fix: "Leave it out to use the workflow's own token, or check the name of the secret.",
        });
    }
    return {
        token,
        anthropicKey: optional("anthropic-api-key"),
        stateSecret: optional("state-secret"),
        dryRun: flag("dry-run"),
        previewUrl: optional("preview-url"),
        previewDir: optional("preview-dir"),
        baselineUrl: optional("baseline-url"),
        baselineDir: optional("baseline-dir"),
        previewHeaders: optional("preview-headers"),
        baselineHeaders: optional("baseline-headers"),
        previewHosts: optional("preview-hosts"),
    };
}
function readRun(env) {
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    if (!owner || !repo || !env.GITHUB_EVENT_NAME || !env.GITHUB_EVENT_PATH) {
        throw new lib_problem/* UsageError */.eb({
            problem: "This is not a GitHub Actions run.",
            cause: "GITHUB_REPOSITORY, GITHUB_EVENT_NAME or GITHUB_EVENT_PATH is not set.",
            fix: "Use this file from a workflow; from a terminal, use `design-gate review`.",
        });
    }
    return {
        event: env.GITHUB_EVENT_NAME,
        payload: JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH, "utf8")),
        owner,
        repo,
        apiUrl: env.GITHUB_API_URL || "https://api.github.com",
        graphqlUrl: env.GITHUB_GRAPHQL_URL || undefined,
        serverUrl: env.GITHUB_SERVER_URL || undefined,
        rerun: Number(env.GITHUB_RUN_ATTEMPT) > 1 ? `run ${env.GITHUB_RUN_ID} attempt ${env.GITHUB_RUN_ATTEMPT}` : undefined,
    };
}

;// CONCATENATED MODULE: ./lib/hosts/action/run.js















/** The runner drops a step summary of more than 1 MiB. */
const MAX_JOB_SUMMARY_BYTES = 1_000_000;
function hostOf(inputs, run) {
    // The runner sends these when a job is cancelled or times out, and leaves a few seconds to report.
    const stopped = new AbortController();
    for (const name of ["SIGINT", "SIGTERM"])
        process.on(name, () => stopped.abort());
    const { owner, repo, apiUrl, graphqlUrl, serverUrl } = run;
    return {
        github: (0,connect.connectGitHub)({ token: inputs.token, owner, repo, apiUrl, graphqlUrl, serverUrl }),
        models: (0,providers.modelsFromEnvironment)({
            ...process.env,
            ANTHROPIC_API_KEY: inputs.anthropicKey ?? process.env.ANTHROPIC_API_KEY,
        }),
        secret: inputs.stateSecret,
        writesStatus: true,
        signal: stopped.signal,
        log: (message) => (0,core/* info */.pq)((0,report_escape/* plain */.pj)((0,secrets/* maskSecrets */.Q)(message))),
    };
}
/** The job fails only when the gate could not report at all. The verdict is the check's to give. */
function fail(error) {
    const problem = (0,lib_problem/* problemOf */.Zw)(error, "Design Gate could not report.");
    (0,core/* setFailed */.C1)((0,report_escape/* plain */.pj)((0,secrets/* maskSecrets */.Q)((0,lib_problem/* sentencesOf */.cj)(problem))));
    return { state: "incomplete", summary: (0,pull_request_problem/* problemText */.f)(problem) };
}
async function attend(outcomes) {
    const inputs = readInputs();
    const run = readRun(process.env);
    const host = hostOf(inputs, run);
    const target = (0,events/* targetOf */.$)(run.event, run.payload);
    if (!target)
        return host.log(`This ${run.event} event concerns no pull request.`);
    const previews = browsingOf(inputs, run, target, process.env);
    const options = { rerun: run.rerun, lane: target.kind === "sweep" ? undefined : target.kind };
    for await (const work of workFor(target, { ...host, previews }, options, inputs.dryRun)) {
        outcomes.push(await work().catch(fail));
        if (host.signal?.aborted)
            break;
    }
    (0,core/* setOutput */.uH)("report-dir", (0,external_node_fs_.existsSync)(previews.out) ? previews.out : "");
}
async function runAction() {
    const outcomes = [];
    await attend(outcomes).catch((error) => outcomes.push(fail(error)));
    const state = (0,gate_state/* worst */.QZ)(outcomes.flatMap((outcome) => outcome.state ?? []));
    (0,core/* info */.pq)(`Design Gate: ${state}`);
    (0,core/* setOutput */.uH)("state", state);
    (0,core/* setOutput */.uH)("blocking-count", outcomes.reduce((sum, { gate }) => sum + (gate ? (0,headline/* blockerCount */.iE)(gate) : 0), 0));
    const summary = outcomes.map((outcome) => outcome.summary).join("\n\n---\n\n");
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file && summary)
        (0,external_node_fs_.appendFileSync)(file, `${(0,clip/* clipBytes */.W)(summary, MAX_JOB_SUMMARY_BYTES)}\n`);
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   ht: () => (/* binding */ usageSchema),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);

/** `inputTokens` counts all input; `cachedTokens` is the part of it that was read from the cache. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const NO_USAGE = { calls: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
function totalUsage(usages) {
    return usages.reduce((sum, usage) => ({
        calls: sum.calls + usage.calls,
        inputTokens: sum.inputTokens + usage.inputTokens,
        cachedTokens: sum.cachedTokens + usage.cachedTokens,
        outputTokens: sum.outputTokens + usage.outputTokens,
        costUsd: sum.costUsd + usage.costUsd,
    }), NO_USAGE);
}


/***/ }),

/***/ 77748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ ProblemError),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cj: () => (/* binding */ sentencesOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   zs: () => (/* binding */ problemSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);

/** What every error shown to a person carries: a plain-text sentence each. */
const problemSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ problem: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
function sentencesOf({ problem, cause, fix }) {
    return `${problem} ${cause} ${fix}`;
}
/** Something could not be done, for a reason that a person can act on. */
class ProblemError extends Error {
    details;
    constructor(details, options) {
        super(sentencesOf(details), options);
        this.details = details;
    }
}
/** Wrong usage or config: the CLI exits 3 for these, and 2 for other problems. */
class UsageError extends ProblemError {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The problem that an error carries, or an unforeseen error told in the same form. */
function problemOf(error, problem) {
    if (error instanceof ProblemError)
        return error.details;
    return {
        problem,
        cause: messageOf(error),
        fix: "Try again; if it happens again, report it as a bug in Design Gate.",
    };
}


/***/ }),

/***/ 94718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ rehearse),
/* harmony export */   P: () => (/* binding */ dryRun)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98291);
/* harmony import */ var _reconcile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37326);



const visible = (body) => body.replace(/^<!-- design-gate:.*\n*/, "");
function refuse() {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: "Nothing was committed or created.",
        cause: "This is a dry run.",
        fix: "Run it again without the dry run.",
    });
}
/** A GitHub that reads from the real one, and keeps its writes to itself. */
function rehearse(github, self) {
    const comments = [];
    const reviews = [];
    const edits = new Map();
    const checks = new Map();
    let lastCheck;
    // Below every real id, so that no real comment seems older than one of these.
    const post = (body) => ({
        id: -1 - comments.length - reviews.length,
        url: github.repository.url,
        author: { login: self, isBot: true },
        body,
        createdAt: new Date().toISOString(),
        updatedAt: new Date().toISOString(),
        edited: false,
    });
    const edited = (posts) => posts.flatMap((comment) => {
        const body = edits.has(comment.id) ? edits.get(comment.id) : comment.body;
        return body === undefined ? [] : { ...comment, body };
    });
    return {
        github: {
            ...github,
            self: async () => self,
            listComments: async (number) => edited([...(await github.listComments(number)), ...comments]),
            listReviews: async (number) => [...(await github.listReviews(number)), ...reviews],
            listChecks: async (sha) => [...(await github.listChecks(sha)), checks.get(sha) ?? []].flat(),
            async postComment(_, body) {
                const comment = post(body);
                comments.push(comment);
                return comment;
            },
            async postReview(_, { body, comments: inline }) {
                const review = { ...post(body), comments: inline };
                reviews.push(review);
                return review;
            },
            editComment: async (id, body) => void edits.set(id, body),
            deleteComment: async (id) => void edits.set(id, undefined),
            async writeCheck(sha, report) {
                const status = report.conclusion ? "completed" : "in_progress";
                const check = { ...report, id: 0, app: self.replace("[bot]", ""), status, startedAt: new Date().toISOString() };
                checks.set(sha, check);
                lastCheck = report;
                return check;
            },
            writeStatus: async () => { },
            resolveThreads: async () => { },
            storeFiles: async () => new Map(),
            commit: refuse,
            createIssue: refuse,
            addSubIssue: refuse,
        },
        rehearsal: () => ({
            comments: [
                ...[...edits].flatMap(([id, body]) => (id > 0 && body) || []),
                ...edited(comments).map(({ body }) => body),
            ].map(visible),
            reviews: reviews.map((review) => ({
                body: visible(review.body),
                comments: review.comments.map((comment) => ({ ...comment, body: visible(comment.body) })),
            })),
            check: lastCheck,
        }),
    };
}
/** Reconciles as the bot that already serves this pull request would, whoever's token this is, and writes nothing. */
async function dryRun(host, number, options) {
    const { head } = await host.github.getPull(number);
    const app = (await host.github.listChecks(head.sha)).find(({ name }) => name === _check_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_NAME */ .$c)?.app ?? "github-actions";
    const { github, rehearsal } = rehearse(host.github, `${app}[bot]`);
    return { ...(await (0,_reconcile_js__WEBPACK_IMPORTED_MODULE_2__/* .reconcile */ .L)({ ...host, github }, number, options)), rehearsal: rehearsal() };
}


/***/ }),

/***/ 72527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   dh: () => (/* binding */ isCarriedExactly),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
// Documents, pages, comments and model replies are untrusted. All of their text leaves the product through this file.
const ZERO_WIDTH_SPACE = "\u200b";
/** Drops terminal escapes and other control characters, direction overrides and invisible tag characters. */
function printable(text) {
    return text
        .replace(/\r\n?|[\u2028\u2029]/g, "\n")
        .replace(/(?![\n\t])\p{Cc}|\p{Cs}|[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "");
}
/** Nothing here can be read back as one of our hidden markers, or by the Actions runner as a workflow command. */
function inert(text) {
    return printable(text)
        .replace(/<!--(?=\s*design-gate)/gi, `<!${ZERO_WIDTH_SPACE}--`)
        .replace(/##\[/g, `##${ZERO_WIDTH_SPACE}[`)
        .replace(/^([^\S\n]*):(?=:)/gm, `$1\\:`);
}
function oneLine(text) {
    return inert(printable(text).replace(/\s+/g, " ").trim());
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** A Markdown code span. */
function code(text) {
    const content = oneLine(text) || " ";
    const ticks = "`".repeat(longestBacktickRun(content) + 1);
    const pad = ticks.length > 1 ? " " : "";
    return `${ticks}${pad}${content}${pad}${ticks}`;
}
function words(text) {
    return text
        .replace(/[\\`*_[\]~$]/g, "\\$&")
        .replace(/&(?=#?\w+;)/g, "&amp;")
        .replace(/</g, "&lt;")
        .replace(/@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/** One line of Markdown that keeps simple code spans and is otherwise only text: no link, image, HTML or mention. */
function prose(text) {
    return oneLine(text)
        .split(/((?<!`)`[^`]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : words(part)))
        .join("")
        .replace(/^[#>+=|/-]/, "\\$&")
        .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
/** Makes Markdown from the functions above safe inside a table cell. */
function cell(markdown) {
    return markdown.replace(/(\\*)\|/g, (_, slashes) => (slashes ? `${slashes}${ZERO_WIDTH_SPACE}\\|` : "\\|"));
}
/** A fenced code block that its content cannot close. */
function codeBlock(text, language = "") {
    const content = inert(text);
    const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
    return `${fence}${language}\n${content}${content === "" ? "" : "\n"}${fence}`;
}
/** Whether `codeBlock` carries this text unchanged, as a suggestion or a patch must be. */
function isCarriedExactly(text) {
    return inert(text) === text;
}
/** A link, or only its label where the address is not HTTP. `label` is Markdown already. */
function link(label, url) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
        return label;
    const address = new URL(url).href.replace(/[()|\\`[\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    return `[${label}](${address})`;
}
/** Text for an HTML element or a quoted attribute. */
function html(text) {
    return printable(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
/** Text for a terminal or a CI log. Line breaks are kept. */
function plain(text) {
    return inert(text);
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


/***/ })

};
