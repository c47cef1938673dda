export const id = 3884;
export const ids = [3884];
export const modules = {

/***/ 21927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ connectRepository)
/* harmony export */ });
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32366);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12574);



/** Connects to a repository that was named on the command line. `problem` says what cannot be done without a token. */
function connectRepository(env, owner, repo, problem) {
    const token = (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenOf */ .B9)(env);
    if (!token) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({
            problem,
            cause: "Neither GITHUB_TOKEN nor GH_TOKEN is set.",
            fix: "Set one to a token that can read the repository, such as the output of `gh auth token`.",
        });
    }
    const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
    return (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_0__.connectGitHub)({
        token,
        owner,
        repo,
        apiUrl,
        graphqlUrl: env.GITHUB_GRAPHQL_URL,
        serverUrl: env.GITHUB_SERVER_URL,
    });
}


/***/ }),

/***/ 3884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dryRunPull: () => (/* binding */ dryRunPull)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(26256);
/* harmony import */ var _model_providers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93972);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _pull_request_publish_dry_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86384);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97406);
/* harmony import */ var _report_subject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72542);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91488);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18944);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27068);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55128);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21927);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54828);













const PULL = /^(?:https:\/\/github\.com\/)?(\w[\w-]*)\/(\.?[\w-][\w.-]*)(?:#|\/pull\/)([1-9]\d{0,8})(?:\/\w*)?$/;
function connect({ env }, typed) {
    const [, owner, repo, number] = PULL.exec(typed.trim()) ?? [];
    if (!owner || !repo) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({
            problem: `"${typed}" names no pull request.`,
            cause: "--pr takes OWNER/REPO#NUMBER, or an address on github.com.",
            fix: "Write it as --pr octo-org/shop#12.",
        });
    }
    return { github: (0,_github_js__WEBPACK_IMPORTED_MODULE_10__/* .connectRepository */ .J)(env, owner, repo, "The pull request cannot be read."), number: Number(number) };
}
function reported(subject) {
    const { name, state, problem } = subject;
    switch (subject.kind) {
        case "design":
            return { kind: "design", name, state, problem, tags: (0,_report_subject_js__WEBPACK_IMPORTED_MODULE_5__/* .documentTags */ .x)(subject.review), review: subject.review };
        case "preview":
            return { kind: "preview", name, state, problem, tags: subject.review?.tags ?? [], review: subject.review };
        case "implementation":
            return { kind: "implementation", name, state, problem, tags: [], review: subject.review };
    }
}
function printPosts(cli, { comments, reviews, check }, summary) {
    const post = (title, body) => cli.print(`${cli.colors.bold(`── ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(title)}`)}\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(body).trim()}\n`);
    for (const review of reviews) {
        post("Review", review.body);
        for (const { path, line, body } of review.comments)
            post(`Inline comment on ${path}:${line}`, body);
    }
    for (const comment of comments)
        post("Comment", comment);
    if (comments.length === 0)
        post("No new comment. The summary stands as", summary);
    if (check)
        cli.print(`Check "${check.name}": ${check.conclusion ?? "in progress"}, ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(check.title)}`);
}
/** Does what the bot would do now, and prints its posts instead of making them. */
async function dryRunPull(cli, typed) {
    const startedAt = performance.now();
    const { github, number } = connect(cli, typed);
    const opened = [];
    const models = cli.flags.model ? (0,_model_providers_js__WEBPACK_IMPORTED_MODULE_1__.modelsFromEnvironment)(cli.env) : undefined;
    const host = {
        github,
        models: models && (0,_model_model_js__WEBPACK_IMPORTED_MODULE_12__/* .watched */ .V)(models, opened),
        secret: cli.env.DESIGN_GATE_STATE_SECRET,
        log: cli.note,
    };
    const { state, gate, summary, failure, wouldPost } = await (0,_pull_request_publish_dry_run_js__WEBPACK_IMPORTED_MODULE_3__/* .dryRun */ .P)(host, number);
    if (failure)
        throw failure;
    if (!state || !gate)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({
            problem: `${typed} was not reviewed.`,
            cause: "It is closed.",
            fix: "Name an open pull request.",
        });
    const subjects = gate.subjects.map(reported);
    const usage = (0,_usage_js__WEBPACK_IMPORTED_MODULE_8__/* .totalUsage */ .GG)(opened.map((model) => model.usage()));
    if (cli.flags.json) {
        const { comments, reviews } = wouldPost;
        cli.printJson({
            ...(0,_report_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonReport */ .L7)(subjects, usage, state),
            error: gate.problems[0],
            would_post: { summary, comments, reviews },
        });
    }
    else {
        printPosts(cli, wouldPost, summary);
        cli.print(`${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(typed)}: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .stateLabel */ .UH)(state, cli)}. This was a dry run: nothing was posted.`);
        cli.print(cli.colors.dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .usageLine */ .U0)(usage, (performance.now() - startedAt) / 1000)));
    }
    if ((0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .passes */ .WE)(state) || state === "awaiting_approval")
        return { subjects, exitCode: _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.ok };
    // The pull request can be held while every subject passes, as it is by a broken config or by `/defer`.
    return { subjects, exitCode: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .exitCodeOf */ .F)(subjects) || (state === "incomplete" ? _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.failed : _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.blocked) };
}


/***/ }),

/***/ 26256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ watched)
/* harmony export */ });
/** Adds each model that is opened to `opened`, so that a host can tell what one run was billed. */
function watched(models, opened) {
    return {
        ...models,
        open(options) {
            const model = models.open(options);
            opened.push(model);
            return model;
        },
    };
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


/***/ })

};
