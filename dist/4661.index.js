export const id = 4661;
export const ids = [4661];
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
var connect = __webpack_require__(64531);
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
// EXTERNAL MODULE: ./lib/pull-request/merge-group.js
var merge_group = __webpack_require__(16489);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 2 modules
var reconcile = __webpack_require__(37326);
// EXTERNAL MODULE: ./lib/pull-request/sweep.js
var sweep = __webpack_require__(39859);
// EXTERNAL MODULE: ./lib/report/pull-request/layout.js
var layout = __webpack_require__(77788);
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
        if (!pull.fromFork && pull.author.login !== "dependabot[bot]")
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
        const header = (0,credentials/* parseHeader */.R)(line);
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
        return isOwn || (0,credentials/* mayReceiveSecrets */.m)(hosts, url) ? headers : undefined;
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
    (0,core/* setFailed */.C1)((0,report_escape/* plain */.pj)((0,secrets/* maskSecrets */.Q)(`${problem.problem} ${problem.cause} ${problem.fix}`)));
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
        (0,external_node_fs_.appendFileSync)(file, `${(0,clip/* clipBytes */.Wp)(summary, MAX_JOB_SUMMARY_BYTES)}\n`);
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


/***/ }),

/***/ 15678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseHeader),
/* harmony export */   m: () => (/* binding */ mayReceiveSecrets)
/* harmony export */ });
/** A `Name: value` line as a header. Undefined for anything else, an empty value included. */
function parseHeader(line) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([\x21-\xff][\x20-\xff]*?)\s*$/.exec(line) ?? [];
    return name && value ? [name, value] : undefined;
}
/**
 * Whether a secret may go to this address. In a pattern, `*` stands for part of one label of the host's name, and a
 * port must match if it is given. Beyond this machine, a secret travels only over HTTPS unless the pattern says `http://`.
 */
function mayReceiveSecrets(patterns, address) {
    if (!URL.canParse(address))
        return false;
    const { protocol, hostname, host } = new URL(address);
    return patterns.some((pattern) => {
        const name = pattern.replace(/^https?:\/\/|\/.*$/gi, "");
        const expression = new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replaceAll("*", "[^.]*")}$`, "i");
        const isSafe = protocol === "https:" || /^http:/i.test(pattern) || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
        return isSafe && (expression.test(hostname) || expression.test(host));
    });
}


/***/ }),

/***/ 77748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ ProblemError),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   zs: () => (/* binding */ problemSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);

/** What every error shown to a person carries: a plain-text sentence each. */
const problemSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ problem: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** Something could not be done, for a reason that a person can act on. */
class ProblemError extends Error {
    details;
    constructor(details, options) {
        super(`${details.problem} ${details.cause} ${details.fix}`, options);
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

/***/ 12294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ targetOf),
/* harmony export */   k: () => (/* binding */ pullsOfHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98291);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88400);



const numbered = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
const pullEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pull_request: numbered })
    .transform(({ pull_request }) => ({ kind: "pull", number: pull_request.number }));
const sweepEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().transform(() => ({ kind: "sweep" }));
const commit = (sha) => ({ kind: "commit", sha });
/** An event that does not fit its schema is none of the gate's business. */
const EVENTS = {
    pull_request: pullEvent,
    pull_request_target: pullEvent,
    issue_comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        issue: numbered.extend({ pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
        comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }),
        sender: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    })
        // The gate's own writes are no news. A person's edit or deletion of one is.
        .refine(({ comment, sender }) => sender?.type !== "Bot" || !(0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)({ body: comment.body ?? "" }))
        .transform(({ issue }) => ({ kind: "pull", number: issue.number })),
    deployment_status: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ deployment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) })
        .transform(({ deployment }) => commit(deployment.sha)),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((context) => context !== _check_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS_CONTEXT */ .j) })
        .transform(({ sha }) => commit(sha)),
    check_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ check_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((name) => name !== _check_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_NAME */ .$c) }) })
        .transform(({ check_run }) => commit(check_run.head_sha)),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        action: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("checks_requested"),
        merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head_ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    })
        .transform(({ merge_group: group }) => ({
        kind: "merge-group",
        group: { headSha: group.head_sha, headRef: group.head_ref, baseSha: group.base_sha, baseRef: group.base_ref },
    })),
    // Vercel's own form of a deployment event.
    repository_dispatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ client_payload: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ git: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }) })
        .transform(({ client_payload }) => commit(client_payload.git.sha)),
    schedule: sweepEvent,
    workflow_dispatch: sweepEvent,
};
function targetOf(event, payload) {
    return EVENTS[event]?.safeParse(payload).data;
}
/** The open pull requests whose head this is. There may be none, or several. */
async function pullsOfHead(github, sha) {
    // GitHub's short cut from a commit to its pull requests does not see forks.
    const known = await github.listPullsOfCommit(sha);
    const pulls = known.length > 0 ? known : await github.listOpenPulls();
    return pulls.filter(({ state, head }) => state === "open" && head.sha === sha).map(({ number }) => number);
}


/***/ }),

/***/ 16489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ reconcileMergeGroup)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84282);
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61531);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98291);
/* harmony import */ var _siblings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40308);






async function judge(host, group) {
    const numbers = await host.github.listPullsOfMergeGroup(group);
    if (numbers.length === 0)
        throw new Error("No pull request could be found in it.");
    const pulls = await Promise.all(numbers.map(async (number) => ({ number, ...(await (0,_siblings_js__WEBPACK_IMPORTED_MODULE_4__/* .currentState */ .J)(host, await host.github.getPull(number))) })));
    // Nothing comes back to a merge group later, so work that is still under way cannot be waited for.
    const state = (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .worst */ .QZ)(pulls.map((pull) => ((0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnderWay */ .gn)(pull.state) ? "incomplete" : pull.state)));
    const rows = pulls.map((pull) => `| #${pull.number} | ${_report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_NAMES */ .pk[pull.state]} |`);
    return {
        state,
        enforce: pulls.some((pull) => pull.enforce),
        summary: `| Pull request | State |\n|---|---|\n${rows.join("\n")}`,
    };
}
/** Reports the worst current state of a merge group's pull requests. It never reviews. */
async function reconcileMergeGroup(host, group) {
    const { github } = host;
    const verdict = await judge(host, group).catch((failure) => ({
        state: "incomplete",
        enforce: true,
        summary: (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemText */ .f)((0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemOf */ .Zw)(failure, "The merge group could not be judged.")),
        failure,
    }));
    const notice = {
        ...verdict,
        title: _report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_NAMES */ .pk[verdict.state],
        url: github.repository.url,
        witnesses: {},
        annotations: [],
    };
    await (0,_check_js__WEBPACK_IMPORTED_MODULE_3__/* .writeNotice */ .au)(host, group.headSha, notice, {
        check: await (0,_check_js__WEBPACK_IMPORTED_MODULE_3__/* .ownCheck */ .jF)(github, await github.listChecks(group.headSha)),
    });
    return verdict;
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ mergedWithoutEpic),
/* harmony export */   z: () => (/* binding */ EPIC_CREATED)
/* harmony export */ });
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29369);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88400);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19962);



/** How the comment that announces an epic starts. */
const EPIC_CREATED = "**Epic created** for";
const LOOK_BACK_MS = 24 * 3_600_000;
/** The pull requests of the last day that merged a reviewed design and have no epic: their event was lost, or read-only. */
async function* mergedWithoutEpic(github) {
    const merged = await github.listPullsMergedSince(new Date(Date.now() - LOOK_BACK_MS).toISOString());
    if (!merged[0])
        return;
    const { config } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .Xg)(github.files(merged[0].defaultBranch));
    if (!config.design.epic)
        return;
    const isDesign = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_0__/* .isDesignPath */ .ms)(config);
    for (const { number } of merged) {
        const own = (await github.listComments(number)).filter((comment) => comment.author.isBot && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(comment));
        if (own.length === 0)
            continue;
        const designs = (await github.listFiles(number)).filter(({ path, status }) => status === "added" && isDesign(path));
        if (own.filter(({ body }) => body.includes(EPIC_CREATED)).length < designs.length)
            yield number;
    }
}


/***/ }),

/***/ 39859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ pullsToSweep)
/* harmony export */ });
/* harmony import */ var _gate_witness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10272);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98291);
/* harmony import */ var _invocations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33508);
/* harmony import */ var _merged_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63299);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28562);





async function isBehind(github, pull, options) {
    const check = await (0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .ownCheck */ .jF)(github, await github.listChecks(pull.head.sha));
    if (!check)
        return !options.backlogBefore || Date.parse(pull.updatedAt) >= Date.parse(options.backlogBefore);
    const witness = (0,_gate_witness_js__WEBPACK_IMPORTED_MODULE_0__/* .readWitnesses */ .Cc)(check.text)[pull.number];
    if (!witness || witness.retry || witness.shape !== (0,_publish_js__WEBPACK_IMPORTED_MODULE_4__/* .shapeOf */ .F)(pull))
        return true;
    if (check.conclusion === "cancelled" && witness.state !== "cancelled")
        return true;
    if (witness.state === "reviewing" || witness.working)
        return Date.now() - Date.parse(check.startedAt) >= options.stuckAfterMs;
    if (witness.awaitsPreview)
        return true;
    if (Date.parse(pull.updatedAt) < witness.seenAt - CLOCK_SLACK_MS)
        return false;
    const dealtWith = Math.max(witness.lastCommand, witness.passedOver ?? 0);
    return (0,_invocations_js__WEBPACK_IMPORTED_MODULE_2__/* .newestCommand */ .o)(await github.listComments(pull.number), dealtWith) !== undefined;
}
/** Our clock and GitHub's may disagree by this much. */
const CLOCK_SLACK_MS = 5 * 60_000;
/** The open pull requests whose check is missing, stuck, overdue or behind their comments, most recently updated first; then merged ones that lack their epic. */
async function* pullsToSweep(github, options) {
    for (const pull of await github.listOpenPulls()) {
        if (options.mustStop?.())
            return;
        if (await isBehind(github, pull, options))
            yield pull.number;
    }
    yield* (0,_merged_js__WEBPACK_IMPORTED_MODULE_3__/* .mergedWithoutEpic */ .W)(github);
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
