export const id = 4283;
export const ids = [4283];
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

/***/ 19935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/github/connect.js + 16 modules
var connect = __webpack_require__(32366);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(93972);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/events.js
var events = __webpack_require__(12294);
// EXTERNAL MODULE: ./lib/report/pull-request/headline.js
var headline = __webpack_require__(84282);
// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/action/browsing.js
// Turns the Action's preview inputs into settings for the browser. It also decides which addresses may receive the
// secrets: only the origin that the workflow itself named, and the hosts in `preview-hosts`.







/**
 * Parses one header from each line. A header whose secret this run was not given has an empty value, and is left out
 * without a warning.
 */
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
/** Parses one secret from each line. As with a header, one that this run was not given is left out without a warning. */
function secretsOf(text = "") {
    return text.split(/\r?\n/).flatMap((line, index) => {
        const secret = (0,credentials/* parseSecret */.o7)(line);
        if (secret)
            (0,core/* setSecret */.Pq)(secret.value);
        else if (!/^\s*(\w+\s*=\s*|#.*)?$/.test(line))
            (0,core/* warning */.$e)(`Line ${index + 1} of journey-secrets is not used. It is not a name, an equals sign and a value. Write it as "NAME=value".`);
        return secret ?? [];
    });
}
/** The input is a file's path, or the JSON itself, which is how a repository's secret holds it. */
function storageStatePath(input, workspace, temp) {
    if (!input || !/^[{[]/.test(input))
        return input && (0,external_node_path_.resolve)(workspace, input);
    // The file lies outside the reports' folder, which workflows upload.
    const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, "storage-state-")), "preview-storage-state.json");
    (0,external_node_fs_.writeFileSync)(path, input, { mode: 0o600 });
    return path;
}
/** The URL or absolute folder that the inputs `NAME-url` and `NAME-dir` give. At most one of the two may be set. */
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
function browsingOf(inputs, run, scope, env) {
    const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
    const preview = locationOf("preview", inputs.previewUrl, inputs.previewDir, workspace);
    const baseline = locationOf("baseline", inputs.baselineUrl, inputs.baselineDir, workspace);
    // A preview that the inputs give counts only for the commit of the event, since the head may have moved on.
    const commit = scope.kind === "commit" ? scope.sha : pullHead.safeParse(run.payload).data?.pull_request.head.sha;
    // A sweep covers many pull requests, so one preview cannot stand for them. A run for a comment has usually built
    // nothing, so its folder counts only if it exists.
    const hasPreview = preview !== undefined &&
        scope.kind !== "sweep" &&
        (commit !== undefined || !inputs.previewDir || (0,external_node_fs_.existsSync)(preview));
    const folder = inputs.previewDir && external_node_path_.posix.normalize(inputs.previewDir).replace(/(?<=.)\/$/, "");
    const headers = headersOf("preview-headers", inputs.previewHeaders);
    const hosts = inputs.previewHosts?.split(/[\s,]+/).filter(Boolean) ?? [];
    const only = (headers, own) => (url) => {
        const isOwn = own !== undefined && /^https?:/.test(own) && URL.canParse(url) && new URL(own).origin === new URL(url).origin;
        return isOwn || (0,credentials/* mayReceiveSecrets */.mM)(hosts, url) ? headers : undefined;
    };
    const mayGoTo = (location) => [preview, baseline].some((own) => own && (0,credentials/* isSameOrigin */.J6)(own, location)) || (0,credentials/* mayReceiveSecrets */.mM)(hosts, location);
    const storageState = storageStatePath(inputs.previewStorageState, workspace, env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)());
    const journeySecrets = secretsOf(inputs.journeySecrets).map((secret) => ({ ...secret, mayGoTo }));
    return {
        env,
        journeySecrets,
        previewHosts: hosts,
        storageStateFor: (location) => (mayGoTo(location) ? storageState : undefined),
        out: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "design-gate"),
        reportUrl: env.GITHUB_RUN_ID &&
            `${run.serverUrl ?? "https://github.com"}/${run.owner}/${run.repo}/actions/runs/${env.GITHUB_RUN_ID}`,
        given: hasPreview ? { location: preview, commit, name: inputs.previewName, folder } : undefined,
        hasCredentials: headers || storageState || journeySecrets.length > 0 ? true : undefined,
        baseline,
        headersFor: only(headers, preview),
        baselineHeadersFor: only(headersOf("baseline-headers", inputs.baselineHeaders), baseline),
    };
}

;// CONCATENATED MODULE: ./lib/hosts/action/inputs.js
// Reads the Action's inputs and the runner's variables once, into typed values.



/** The runner gives an empty string for an input that is unset, and for a secret that this run was not given. */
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
function modelVariables() {
    const given = {
        ANTHROPIC_API_KEY: optional("anthropic-api-key"),
        ANTHROPIC_AUTH_TOKEN: optional("anthropic-auth-token"),
        ANTHROPIC_WORKSPACE_ID: optional("anthropic-workspace-id"),
        ANTHROPIC_FEDERATION_RULE_ID: optional("anthropic-federation-rule-id"),
        ANTHROPIC_ORGANIZATION_ID: optional("anthropic-organization-id"),
        ANTHROPIC_SERVICE_ACCOUNT_ID: optional("anthropic-service-account-id"),
    };
    return Object.fromEntries(Object.entries(given).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}
/** The name is typed in commands and stored in hidden comments, so it is kept plain. */
function previewName() {
    const name = optional("preview-name");
    if (name === undefined || /^[\p{L}\p{N}@_][\p{L}\p{N}@_ ./-]{0,79}$/u.test(name))
        return name;
    throw new lib_problem/* UsageError */.eb({
        problem: "The input preview-name is not valid.",
        cause: "It is over 80 characters long, or has one that is not a letter, a digit, a space or one of @ _ . / -.",
        fix: "Give a short name, such as shop or apps/admin.",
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
        modelVariables: modelVariables(),
        stateSecret: optional("state-secret"),
        dryRun: flag("dry-run"),
        previewName: previewName(),
        previewUrl: optional("preview-url"),
        previewDir: optional("preview-dir"),
        baselineUrl: optional("baseline-url"),
        baselineDir: optional("baseline-dir"),
        previewHeaders: optional("preview-headers"),
        baselineHeaders: optional("baseline-headers"),
        previewHosts: optional("preview-hosts"),
        journeySecrets: optional("journey-secrets"),
        previewStorageState: optional("preview-storage-state"),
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

// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/pull-request/claims.js
var claims = __webpack_require__(7498);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 27 modules
var facts = __webpack_require__(92180);
// EXTERNAL MODULE: ./lib/pull-request/merge-group.js
var merge_group = __webpack_require__(16489);
// EXTERNAL MODULE: ./lib/pull-request/publish/dry-run.js + 1 modules
var dry_run = __webpack_require__(86384);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 28 modules
var reconcile = __webpack_require__(33994);
// EXTERNAL MODULE: ./lib/pull-request/sweep.js
var sweep = __webpack_require__(39859);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
;// CONCATENATED MODULE: ./lib/hosts/action/work.js









/**
 * A workflow's token has 1,000 requests an hour for the whole repository. A sweep takes up no further pull request after
 * this many, which keeps it to about 300, or once no more than the reserve is left for other runs.
 */
const SWEEP_REQUESTS = 270;
const RESERVE = 0.3;
/** A pull request that the gate never saw and that has been idle for this long is left until someone touches it. */
const BACKLOG_AFTER_MS = 30 * 86_400_000;
const READ_ONLY_NOTE = "**This run could not report.** A pull request from a fork or Dependabot gets a read-only token and no secrets. " +
    "The next scheduled run posts the measured checks, and a maintainer's `/review` comment runs the reviewers, " +
    "reading the pull request as data. Until then the required check stays pending. What follows was not posted.";
/** Reconciles one pull request. A fork's or Dependabot's run cannot write, so it falls back to a dry run. */
async function reconcilePull(host, number, options, isDry) {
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
        // On any other pull request, a token that cannot write means a mistake in the workflow's permissions.
        if (!(0,facts/* isOutsider */.w)(pull))
            throw error;
        const outcome = await (0,dry_run/* dryRun */.P)({ ...host, models: undefined }, number, options);
        return { ...outcome, summary: (0,layout/* paragraphs */.qN)(READ_ONLY_NOTE, outcome.summary) };
    }
}
/** Yields each piece of work that an event calls for. The caller runs them one after another. */
async function* workFor(scope, host, options, isDry, allowance) {
    const pull = (number) => () => reconcilePull(host, number, options, isDry);
    switch (scope.kind) {
        case "pull":
            yield pull(scope.number);
            return;
        case "commit":
            yield* (await (0,events/* pullsOfHead */.k)(host.github, scope.sha)).map(pull);
            return;
        case "merge-group": {
            const github = isDry ? (0,dry_run/* dryRunClient */.m)(host.github, await host.github.self()).github : host.github;
            yield () => (0,merge_group/* reconcileMergeGroup */.u)({ ...host, github }, scope.group, options);
            return;
        }
        case "sweep": {
            const mustStop = () => allowance.used >= SWEEP_REQUESTS || allowance.shareLeft <= RESERVE;
            const backlogBefore = new Date(Date.now() - BACKLOG_AFTER_MS).toISOString();
            for await (const number of (0,sweep/* pullsToSweep */.Q)(host, { stuckAfterMs: claims/* STUCK_AFTER_MS */.v2, backlogBefore, mustStop }))
                yield pull(number);
            if (mustStop())
                host.log("This sweep has used its share of the rate limit. The next one goes on from here.");
        }
    }
}

;// CONCATENATED MODULE: ./lib/hosts/action/run.js
// Runs the gate as a GitHub Action: it reads the inputs and the event, reconciles the pull requests that the event
// concerns, and sets the step's outputs.
















/** The runner drops a step summary of more than 1 MiB. */
const MAX_JOB_SUMMARY_BYTES = 1_000_000;
function hostOf(inputs, run, allowance) {
    // The runner sends these signals when a job is cancelled or times out, and leaves a few seconds to report.
    const stopped = new AbortController();
    for (const name of ["SIGINT", "SIGTERM"])
        process.on(name, () => stopped.abort());
    const { owner, repo, apiUrl, graphqlUrl, serverUrl } = run;
    const onAllowance = (shareLeft) => void Object.assign(allowance, { shareLeft, used: allowance.used + 1 });
    return {
        github: (0,connect.connectGitHub)({ token: inputs.token, owner, repo, apiUrl, graphqlUrl, serverUrl, onAllowance }),
        models: (0,providers.modelsFromEnvironment)({ ...process.env, ...inputs.modelVariables }),
        secret: inputs.stateSecret,
        writesStatus: true,
        signal: stopped.signal,
        log: (message) => (0,core/* info */.pq)((0,text_escape/* plain */.pj)((0,secrets/* maskSecrets */.QU)(message))),
    };
}
/**
 * Fails the job, which happens only when the gate could not report at all. A review that blocks fails the check and
 * leaves the job green.
 */
function fail(error) {
    const problem = (0,lib_problem/* problemOf */.Zw)(error, "Design Gate could not report.");
    (0,core/* setFailed */.C1)((0,text_escape/* plain */.pj)((0,secrets/* maskSecrets */.QU)((0,lib_problem/* sentencesOf */.cj)(problem))));
    return { state: "incomplete", summary: (0,pull_request_problem/* problemText */.f)(problem) };
}
/** Adds to `outcomes` as it goes, so that the work already done is still reported if a later step throws. */
async function handleEvent(outcomes) {
    const inputs = readInputs();
    const run = readRun(process.env);
    if (inputs.modelVariables.ANTHROPIC_AUTH_TOKEN)
        (0,core/* setSecret */.Pq)(inputs.modelVariables.ANTHROPIC_AUTH_TOKEN);
    const allowance = { used: 0, shareLeft: 1 };
    const host = hostOf(inputs, run, allowance);
    const scope = (0,events/* scopeOf */.O)(run.event, run.payload);
    if (!scope)
        return host.log(`This ${run.event} event concerns no pull request.`);
    const previews = browsingOf(inputs, run, scope, process.env);
    const reply = scope.kind === "pull" ? scope.reply : undefined;
    const options = { rerun: run.rerun, reply, lane: (0,external_node_crypto_.randomUUID)().slice(0, 8) };
    for await (const work of workFor(scope, { ...host, previews }, options, inputs.dryRun, allowance)) {
        // One pull request's failure does not keep a sweep from the others.
        outcomes.push(await work().catch(fail));
        if (host.signal?.aborted)
            break;
    }
    (0,core/* setOutput */.uH)("report-dir", (0,external_node_fs_.existsSync)(previews.out) ? previews.out : "");
}
async function runAction() {
    const outcomes = [];
    await handleEvent(outcomes).catch((error) => outcomes.push(fail(error)));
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

/***/ 36117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ mergedWithoutEpic),
/* harmony export */   z: () => (/* binding */ EPIC_CREATED)
/* harmony export */ });
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83620);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29369);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88400);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19962);




/** How the comment that announces an epic starts. */
const EPIC_CREATED = "**Epic created** for";
const LOOK_BACK_MS = 24 * 3_600_000;
/**
 * Yields the pull requests that merged a reviewed design in the last day and have no epic. That happens when the event
 * for the merge was lost, or its run had a read-only token.
 */
async function* mergedWithoutEpic(github, mustStop) {
    const merged = await github.listPullsMergedSince(new Date(Date.now() - LOOK_BACK_MS).toISOString());
    if (!merged[0])
        return;
    const { config } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfig */ .Xg)(github.files(merged[0].defaultBranch), github.neighbours);
    if (!config.design.epic)
        return;
    const design = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .designOf */ .et)(config);
    // A feature counts once, when its main file is added.
    const isDesign = (path) => path === design(path) || path === `${design(path)}/${(0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__/* .featureAround */ .AJ)(path)?.layout.files[0]}`;
    for (const { number } of merged) {
        if (mustStop?.())
            return;
        const own = (await github.listComments(number)).filter((comment) => comment.author.isBot && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGateMarker */ .Uk)(comment));
        if (own.length === 0)
            continue;
        const designs = (await github.listFiles(number)).filter(({ path, status }) => status === "added" && isDesign(path));
        if (own.filter(({ body }) => body.includes(EPIC_CREATED)).length < designs.length)
            yield number;
    }
}


/***/ }),

/***/ 12294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf),
/* harmony export */   k: () => (/* binding */ pullsOfHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88400);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12119);



const numbered = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
const pullEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pull_request: numbered })
    .transform(({ pull_request }) => ({ kind: "pull", number: pull_request.number }));
const sweepEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().transform(() => ({ kind: "sweep" }));
const commit = (sha) => ({ kind: "commit", sha });
const sender = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional();
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .nullish()
    .transform((body) => body ?? "");
const mayHoldCommand = (body) => body.includes("/") && !(0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGateMarker */ .Uk)({ body });
/** A review matters if it could hold a command, or if it gives, replaces or ends an approval. */
const reviewEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pull_request: numbered, review: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: text, state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("commented") }) })
    .refine(({ review }) => review.state.toLowerCase() !== "commented" || mayHoldCommand(review.body))
    .transform(({ pull_request }) => ({ kind: "pull", number: pull_request.number }));
/** A comment on the diff matters if it could hold a command, or is a reply, since the thread may be a finding's. */
const threadEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("created"),
    pull_request: numbered,
    comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), body: text, in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish() }),
    sender,
})
    .refine(({ comment }) => comment.in_reply_to_id || mayHoldCommand(comment.body))
    // The gate's own replies are ignored, even under a person's token. A person's edit or deletion of one must be looked at.
    .refine(({ action, comment, sender }) => sender?.type !== "Bot" && !(action === "created" && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGateMarker */ .Uk)(comment)))
    .transform(({ action, pull_request, comment }) => ({
    kind: "pull",
    number: pull_request.number,
    reply: action === "created" ? comment.id : undefined,
}));
/** The events that the gate handles, by name. A payload that does not fit its schema is ignored. */
const EVENTS = {
    pull_request: pullEvent,
    pull_request_target: pullEvent,
    pull_request_review: reviewEvent,
    pull_request_review_comment: threadEvent,
    // The settings are on the default branch, so a push there can change every verdict.
    push: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) })
        .refine(({ ref, repository }) => ref === `refs/heads/${repository.default_branch}`)
        .transform(() => ({ kind: "sweep" })),
    issue_comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        issue: numbered.extend({ pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
        comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: text }),
        sender,
    })
        // The gate's own posts are ignored. A person's edit or deletion of one must be looked at.
        .refine(({ comment, sender }) => sender?.type !== "Bot" || !(0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGateMarker */ .Uk)(comment))
        .transform(({ issue }) => ({ kind: "pull", number: issue.number })),
    deployment_status: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ deployment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) })
        .transform(({ deployment }) => commit(deployment.sha)),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((context) => context !== _publish_check_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_CONTEXT */ .j) })
        .transform(({ sha }) => commit(sha)),
    check_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ check_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((name) => name !== _publish_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_NAME */ .$c) }) })
        .transform(({ check_run }) => commit(check_run.head_sha)),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        action: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("checks_requested"),
        merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head_ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    })
        .transform(({ merge_group: group }) => ({
        kind: "merge-group",
        group: { headSha: group.head_sha, headRef: group.head_ref, baseSha: group.base_sha, baseRef: group.base_ref },
    })),
    // Vercel announces deployments with this event.
    repository_dispatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ client_payload: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ git: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }) })
        .transform(({ client_payload }) => commit(client_payload.git.sha)),
    schedule: sweepEvent,
    workflow_dispatch: sweepEvent,
};
function scopeOf(event, payload) {
    return EVENTS[event]?.safeParse(payload).data;
}
/** Lists the open pull requests that have this commit as their head. There may be none, or several. */
async function pullsOfHead(github, sha) {
    // GitHub's list of a commit's pull requests leaves out forks, so an empty list calls for a full search.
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
/* harmony import */ var _report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61531);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12119);
/* harmony import */ var _reconcile_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33994);






async function readGroupVerdict(host, group, options) {
    const numbers = await host.github.listPullsOfMergeGroup(group);
    if (numbers.length === 0)
        throw new Error("No pull request could be found in it.");
    const pulls = await Promise.all(numbers.map(async (number) => {
        const outcome = await (0,_reconcile_js__WEBPACK_IMPORTED_MODULE_5__/* .reconcile */ .L)(host, number, { ...options, postponeLongSteps: true });
        if (outcome.failure)
            throw outcome.failure;
        // A pull request ahead in the queue may have merged or closed by now, which leaves it with no state.
        const { state = outcome.isMerged ? "approved" : "incomplete", enforce = !outcome.isMerged } = outcome;
        return { number, state, enforce };
    }));
    // No later event returns to a merge group, so a review that is still under way counts as incomplete.
    const state = (0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .worst */ .QZ)(pulls.map((pull) => ((0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnderWay */ .gn)(pull.state) ? "incomplete" : pull.state)));
    const rows = pulls.map((pull) => `| #${pull.number} | ${_report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_NAMES */ .pk[pull.state]} |`);
    return {
        state,
        enforce: pulls.some((pull) => pull.enforce),
        summary: `| Pull request | State |\n|---|---|\n${rows.join("\n")}`,
    };
}
/** Writes the check of a merge group. It never starts a review. */
async function reconcileMergeGroup(host, group, options = {}) {
    const { github } = host;
    const verdict = await readGroupVerdict(host, group, options).catch((failure) => ({
        state: "incomplete",
        enforce: true,
        summary: (0,_report_pull_request_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .problemText */ .f)((0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemOf */ .Zw)(failure, "The merge group could not be judged.")),
        failure,
    }));
    const content = {
        ...verdict,
        title: _report_pull_request_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_NAMES */ .pk[verdict.state],
        url: github.repository.url,
        witnesses: {},
        receipts: {},
        annotations: [],
    };
    await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_4__/* .writeCheckAndStatus */ .Nr)(host, group.headSha, content, {
        check: await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_4__/* .ownCheck */ .jF)(github, await github.listChecks(group.headSha)),
    });
    return verdict;
}


/***/ }),

/***/ 86384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ dryRun),
  m: () => (/* binding */ dryRunClient)
});

;// CONCATENATED MODULE: ./lib/github/reads.js
/**
 * Copies the reads out of a client. A type only hides the writes, and spreading the object would bring them along, so
 * each read is named here and whatever is not named stays behind.
 */
function readsOf(github) {
    return {
        repository: github.repository,
        neighbours: github.neighbours,
        self: github.self,
        permission: github.permission,
        inTeam: github.inTeam,
        getPull: github.getPull,
        readPull: github.readPull,
        surveyOpenPulls: github.surveyOpenPulls,
        pastPulls: github.pastPulls,
        listOpenPulls: github.listOpenPulls,
        listPullsMergedSince: github.listPullsMergedSince,
        listPullsOfCommit: github.listPullsOfCommit,
        listPullsOfMergeGroup: github.listPullsOfMergeGroup,
        listFiles: github.listFiles,
        compare: github.compare,
        listCommits: github.listCommits,
        files: github.files,
        labelledBy: github.labelledBy,
        listComments: github.listComments,
        listChecks: github.listChecks,
        listStatuses: github.listStatuses,
        listDeployments: github.listDeployments,
        getIssue: github.getIssue,
        listOwnIssues: github.listOwnIssues,
    };
}

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 28 modules
var reconcile = __webpack_require__(33994);
// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var check = __webpack_require__(12119);
;// CONCATENATED MODULE: ./lib/pull-request/publish/dry-run.js




const visible = (body) => body.replace(/^<!-- design-gate:.*\n*/, "");
/** The steps that commit or create an issue go on to use the result, so a dry run refuses these writes. */
function refuse() {
    throw new problem/* ProblemError */.Mm({
        problem: "Nothing was committed or created.",
        cause: "This is a dry run.",
        fix: "Run it again without the dry run.",
    });
}
/** Builds a client that reads from GitHub, posts as `self`, and keeps what it writes in memory. */
function dryRunClient(real, self) {
    return withWritesInMemory(readsOf(real), self);
}
function withWritesInMemory(reads, self) {
    const comments = [];
    const reviews = [];
    const replies = [];
    // A deleted comment is stored as an edit to undefined.
    const edits = new Map();
    const checks = new Map();
    let lastCheck;
    // The ids are negative, so that no real comment seems to have been written before one of these posts.
    const post = (body) => ({
        id: -1 - comments.length - reviews.length - replies.length,
        url: reads.repository.url,
        author: { login: self, isBot: true },
        body,
        createdAt: new Date().toISOString(),
        updatedAt: new Date().toISOString(),
        edited: false,
    });
    const edited = (posts) => posts.flatMap((comment) => {
        const body = edits.has(comment.id) ? edits.get(comment.id) : comment.body;
        return body === undefined ? [] : { ...comment, body, ...(edits.has(comment.id) && { editor: self }) };
    });
    // `reconcile` reads its own posts back and repeats any step whose record is missing, so the lists must show them.
    const readsWithOwnPosts = {
        ...reads,
        self: async () => self,
        listComments: async (number) => edited([...(await reads.listComments(number)), ...comments]),
        async readPull(number, head, checkName) {
            const real = await reads.readPull(number, head, checkName);
            return {
                ...real,
                comments: edited([...real.comments, ...comments]),
                reviews: [...real.reviews, ...reviews],
                threadComments: [...real.threadComments, ...replies],
                checks: [...(real.checks ?? []), checks.get(real.pull.head.sha) ?? []].flat(),
            };
        },
        listChecks: async (sha) => [...(await reads.listChecks(sha)), checks.get(sha) ?? []].flat(),
    };
    const writes = {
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
        async postReply(_, __, body) {
            const reply = post(body);
            replies.push(reply);
            return reply;
        },
        editThreadComment: async () => { },
        deleteThreadComment: async () => { },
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
    };
    return {
        github: { ...readsWithOwnPosts, ...writes },
        wouldPost: () => ({
            comments: [
                ...[...edits].flatMap(([id, body]) => (id > 0 && body) || []),
                ...[...edited(comments), ...replies].map(({ body }) => body),
            ].map(visible),
            reviews: reviews.map((review) => ({
                body: visible(review.body),
                comments: review.comments.map((comment) => ({ ...comment, body: visible(comment.body) })),
            })),
            check: lastCheck,
        }),
    };
}
/**
 * Reconciles a pull request and writes nothing. Whoever owns the token, it acts as the bot that wrote the pull
 * request's check, so that it trusts that bot's records.
 */
async function dryRun(host, number, options) {
    const { head } = await host.github.getPull(number);
    const app = (await host.github.listChecks(head.sha)).find(({ name }) => name === check/* CHECK_NAME */.$c)?.app ?? "github-actions";
    const { github, wouldPost } = dryRunClient(host.github, `${app}[bot]`);
    return { ...(await (0,reconcile/* reconcile */.L)({ ...host, github }, number, options)), wouldPost: wouldPost() };
}


/***/ }),

/***/ 39859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ pullsToSweep)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20327);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26961);
/* harmony import */ var _authoring_merged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36117);
/* harmony import */ var _publish_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12119);
/* harmony import */ var _publish_fingerprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76483);
/* harmony import */ var _publish_receipts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38878);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19962);
/* harmony import */ var _settings_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49023);









function agree(check, status) {
    return (Object.values(_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNALS */ ._z).some((signal) => signal.conclusion === check.conclusion && signal.status === status.state) &&
        status.description === (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$)(check.title, _github_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_STATUS_DESCRIPTION */ .HP) &&
        (0,_publish_receipts_js__WEBPACK_IMPORTED_MODULE_8__/* .receiptText */ .ee)((0,_publish_receipts_js__WEBPACK_IMPORTED_MODULE_8__/* .readReceipts */ .gh)(check.text)) === (0,_publish_receipts_js__WEBPACK_IMPORTED_MODULE_8__/* .receiptText */ .ee)((0,_publish_receipts_js__WEBPACK_IMPORTED_MODULE_8__/* .readReceipts */ .gh)(status.targetUrl)));
}
async function needOf({ github, writesStatus }, overview, open, options) {
    const { pull } = overview;
    const self = await github.self();
    const check = await (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_2__/* .ownCheck */ .jF)(github, overview.checks ?? []);
    const status = writesStatus ? (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictStatus */ .cb)(overview.statuses) : undefined;
    if (!check && !status)
        return options.backlogBefore && Date.parse(pull.updatedAt) < Date.parse(options.backlogBefore)
            ? undefined
            : "stale";
    const receipts = (0,_publish_check_js__WEBPACK_IMPORTED_MODULE_2__/* .receiptsOn */ .hg)({ check, statuses: status && [status] });
    const receipt = receipts[pull.number];
    // A run that failed leaves no fingerprint.
    if (receipt?.fingerprint === "")
        return "unsettled";
    // A config that has gained an `extends` has a new id, so it shows without being read.
    const isShared = (0,_publish_fingerprint_js__WEBPACK_IMPORTED_MODULE_3__/* .restsOnShared */ .qs)(receipt?.fingerprint ?? "") || (0,_settings_version_js__WEBPACK_IMPORTED_MODULE_5__/* .takesOrganisationConfig */ .Zp)(overview.settings);
    const shared = isShared ? (await (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readConfigAt */ ["in"])(github, overview.settings)).sharedVersion : "";
    if (receipt?.fingerprint !== (0,_publish_fingerprint_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)(overview, self, shared))
        return "stale";
    // The check may show the state of another pull request, which has left this commit since.
    const isHere = (number) => open.some((other) => `${other.pull.number}` === number && other.pull.head.sha === pull.head.sha);
    if (!Object.keys(receipts).every(isHere))
        return "stale";
    // A person's token cannot write checks.
    const lacksCheck = !check && overview.checks !== undefined && self.endsWith("[bot]");
    if (lacksCheck || (writesStatus && !status) || (check && status && !agree(check, status)))
        return "unsettled";
    if (receipt.followUp !== "working")
        return receipt.followUp === "done" ? undefined : "unsettled";
    const since = Date.parse(status?.createdAt ?? check?.startedAt ?? "");
    return Date.now() - since < options.stuckAfterMs ? undefined : "unsettled";
}
/**
 * Yields the open pull requests that need a run, and then the merged ones that lack their epic. The stale ones come
 * first and drop out once they are repaired, so a sweep that is cut short is carried on by the next. The unsettled ones
 * come in random order, so that none of them keeps another waiting for ever.
 */
async function* pullsToSweep(host, options) {
    const open = [];
    for await (const overview of host.github.surveyOpenPulls(_publish_check_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_NAME */ .$c)) {
        if (options.mustStop?.())
            return;
        open.push(overview);
    }
    const behind = [];
    for (const overview of open) {
        const need = await needOf(host, overview, open, options);
        const { number, updatedAt } = overview.pull;
        if (need)
            behind.push({ number, rank: need === "stale" ? Date.parse(updatedAt) : Math.random() });
    }
    for (const { number } of behind.sort((a, b) => b.rank - a.rank)) {
        if (options.mustStop?.())
            return;
        yield number;
    }
    for await (const number of (0,_authoring_merged_js__WEBPACK_IMPORTED_MODULE_1__/* .mergedWithoutEpic */ .W)(host.github, options.mustStop))
        yield number;
}


/***/ }),

/***/ 97681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ silencedTally),
/* harmony export */   r: () => (/* binding */ silencedNotes)
/* harmony export */ });
/* harmony import */ var _rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4981);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83497);


/** Counts a review's silenced findings by rule, in one sentence. `shown` escapes a rule's name for where it will stand. */
function silencedTally(review, shown) {
    const counts = (0,_rulings_silence_js__WEBPACK_IMPORTED_MODULE_0__/* .silencedByRule */ .HC)(review).map(({ rule, findings }) => `${findings.length} by ${shown(rule)}`);
    const total = (0,_text_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .h)(review.silenced?.length ?? 0, "finding");
    return counts.length > 0 ? `The team's rules silenced ${total}: ${counts.join(", ")}.` : undefined;
}
/** Names each silenced finding and its rule, in plain text that the caller must escape. */
function silencedNotes({ silenced = [] }) {
    return silenced.map(({ id, title, silencedBy }) => `${title} (${id}) is silenced by the rule ${silencedBy?.name}.`);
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
