export const id = 3884;
export const ids = [3884];
export const modules = {

/***/ 3884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rehearsePull: () => (/* binding */ rehearsePull)
/* harmony export */ });
/* harmony import */ var _gate_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28910);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29138);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(26256);
/* harmony import */ var _model_providers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46410);
/* harmony import */ var _model_usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77748);
/* harmony import */ var _pull_request_dry_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94718);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72527);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97406);
/* harmony import */ var _report_subject_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72542);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91488);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55128);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54828);













const PULL = /^(?:https:\/\/github\.com\/)?(\w[\w-]*)\/(\.?[\w-][\w.-]*)(?:#|\/pull\/)([1-9]\d{0,8})(?:\/\w*)?$/;
function connect({ env }, typed) {
    const [, owner, repo, number] = PULL.exec(typed.trim()) ?? [];
    if (!owner || !repo) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb({
            problem: `"${typed}" names no pull request.`,
            cause: "--pr takes OWNER/REPO#NUMBER, or an address on github.com.",
            fix: "Write it as --pr octo-org/shop#12.",
        });
    }
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    if (!token) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb({
            problem: "The pull request cannot be read.",
            cause: "Neither GITHUB_TOKEN nor GH_TOKEN is set.",
            fix: "Set one to a token that can read the repository, such as the output of `gh auth token`.",
        });
    }
    const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
    const urls = { apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL, serverUrl: env.GITHUB_SERVER_URL };
    return { github: (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_1__.connectGitHub)({ token, owner, repo, ...urls }), number: Number(number) };
}
function reported(subject) {
    const { name, state, problem } = subject;
    if (subject.kind === "preview") {
        return { kind: "preview", name, state, problem, tags: subject.review?.tags ?? [], review: subject.review };
    }
    const tags = (0,_report_subject_js__WEBPACK_IMPORTED_MODULE_7__/* .documentTags */ .x)(subject.review);
    return { kind: "design", name, state, problem, tags, review: subject.review };
}
function printRehearsal(cli, { comments, reviews, check }, summary) {
    const post = (title, body) => cli.print(`${cli.colors.bold(`── ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .inline */ .mG)(title)}`)}\n\n${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_11__/* .plain */ .pj)(body).trim()}\n`);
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
        cli.print(`Check "${check.name}": ${check.conclusion ?? "in progress"}, ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .inline */ .mG)(check.title)}`);
}
/** Does what the bot would do now, and prints its posts in place of making them. */
async function rehearsePull(cli, typed) {
    const startedAt = performance.now();
    const { github, number } = connect(cli, typed);
    const opened = [];
    const models = cli.flags.model ? (0,_model_providers_js__WEBPACK_IMPORTED_MODULE_2__.modelsFromEnvironment)(cli.env) : undefined;
    const host = {
        github,
        models: models && (0,_model_model_js__WEBPACK_IMPORTED_MODULE_12__/* .watched */ .V)(models, opened),
        secret: cli.env.DESIGN_GATE_STATE_SECRET,
        log: cli.note,
    };
    const { state, gate, summary, failure, rehearsal } = await (0,_pull_request_dry_run_js__WEBPACK_IMPORTED_MODULE_5__/* .dryRun */ .P)(host, number);
    if (failure)
        throw failure;
    if (!state || !gate)
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_4__/* .ProblemError */ .Mm({
            problem: `${typed} was not reviewed.`,
            cause: "It is closed.",
            fix: "Name an open pull request.",
        });
    const subjects = gate.subjects.map(reported);
    const usage = (0,_model_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .totalUsage */ .GG)(opened.map((model) => model.usage()));
    if (cli.flags.json) {
        const { comments, reviews } = rehearsal;
        cli.printJson({
            ...(0,_report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonReport */ .L7)(subjects, usage, state),
            error: gate.problems[0],
            would_post: { summary, comments, reviews },
        });
    }
    else {
        printRehearsal(cli, rehearsal, summary);
        cli.print(`${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .inline */ .mG)(typed)}: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .stateLabel */ .UH)(state, cli)}. This was a dry run: nothing was posted.`);
        cli.print(cli.colors.dim((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .usageLine */ .U0)(usage, (performance.now() - startedAt) / 1000)));
    }
    if ((0,_gate_state_js__WEBPACK_IMPORTED_MODULE_0__/* .passes */ .WE)(state) || state === "awaiting_approval")
        return { subjects, exitCode: _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.ok };
    return { subjects, exitCode: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .exitCodeOf */ .F)(subjects) || (state === "incomplete" ? _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.failed : _cli_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.blocked) };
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


/***/ })

};
