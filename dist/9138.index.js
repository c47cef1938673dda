export const id = 9138;
export const ids = [9138];
export const modules = {

/***/ 85233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PE: () => (/* binding */ NO_RETRY),
  KL: () => (/* binding */ PAGE),
  UU: () => (/* binding */ createClient)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 20 modules
var dist_src = __webpack_require__(62264);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/github/failures.js


const PERMISSION_BY_PATH = [
    [/\/(contents|git|compare)\b/, "contents"],
    [/\/check-runs/, "checks"],
    [/\/deployments/, "deployments"],
    [/\/statuses/, "statuses"],
    [/\/pulls|\/comments/, "pull-requests"],
    [/\/issues/, "issues"],
];
function permissionFix({ request, isWrite }) {
    const name = PERMISSION_BY_PATH.find(([path]) => path.test(request))?.[1];
    const permission = name ? `\`${name}: ${isWrite ? "write" : "read"}\`` : "the permission that this needs";
    return `Grant ${permission} in the workflow's \`permissions\`, or to the App or token.`;
}
function retryTime({ message, status, headers = {} }) {
    const spent = String(headers["x-ratelimit-remaining"]) === "0";
    if (status !== 429 && !(status === 403 && spent) && !/\brate limit\b/i.test(message))
        return undefined;
    if (spent && !headers["retry-after"])
        return new Date(Number(headers["x-ratelimit-reset"] ?? 0) * 1000);
    return new Date(Date.now() + (Number(headers["retry-after"]) || 60) * 1000);
}
function fixFor(failure) {
    if (!failure.headers)
        return "Check the network and GITHUB_API_URL, then try again.";
    if (failure.status >= 500)
        return "Try again later; https://www.githubstatus.com shows outages.";
    if (failure.status === 401)
        return "Use a token that is valid and has not expired.";
    if (failure.status === 403)
        return permissionFix(failure);
    if (failure.status === 404)
        return "Check the name and number, and that the token can see the repository.";
    if (failure.status === 410)
        return "Turn the feature on in the repository's settings.";
    return "Correct what GitHub names and try again; if it names nothing of yours, report it as a bug in Design Gate.";
}
/** A failed request, told with its cause and fix. */
function explain(failure) {
    const { request, status, headers } = failure;
    // An outage answers with a whole HTML page, and Octokit appends a link to every other message.
    const words = /^\s*</.test(failure.message) ? "an error page" : failure.message.replace(/ - https:\S+$/, "");
    const answer = (0,clip/* clip */.$)(words.replace(/\s+/g, " ").replace(/\.$/, ""), 400);
    const retryAt = retryTime(failure);
    if (retryAt) {
        const problem = `GitHub's rate limit stopped ${request}.`;
        const fix = `Try again after ${retryAt.toISOString()}.`;
        return new errors/* RateLimitError */.OE({ problem, cause: `It answered: ${answer}.`, fix }, retryAt);
    }
    const details = {
        problem: `GitHub ${status >= 500 ? "failed on" : "refused"} ${request}.`,
        cause: headers ? `It answered ${status}: ${answer}.` : `It could not be reached: ${answer}.`,
        fix: fixFor(failure),
    };
    return new (status === 403 && failure.isWrite ? errors/* ReadOnlyError */.n8 : errors/* GitHubError */.y_)(details, status, answer);
}

// EXTERNAL MODULE: ./lib/github/transport.js
var transport = __webpack_require__(60014);
;// CONCATENATED MODULE: ./lib/github/client.js









const NO_RETRY = { retries: 0 };
const PAGE = { per_page: 100 };
const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;
const STATUS_BY_GRAPHQL_TYPE = { FORBIDDEN: 403, NOT_FOUND: 404, STALE_DATA: 409 };
const PluggedOctokit = dist_src/* Octokit */.E.plugin(plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L);
const silent = () => { };
// The plugin would space writes 1 to 3 s apart. A run makes a handful, far below GitHub's 80 a minute.
const unspaced = { key: () => ({ schedule: silent }) };
// The plugin's limit of ten requests at a time, without the timers that its own limiter adds to each request.
const limits = new Map();
const tenAtOnce = {
    key(account) {
        const limit = limits.get(account) ?? (0,p_limit/* default */.A)(10);
        limits.set(account, limit);
        return { schedule: (_job, send, options) => limit(send, options) };
    },
};
function worthWaiting(seconds, _request, _octokit, retries) {
    return retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
}
/** `account` keys the limit of ten requests at a time, so that one installation never holds up another. */
function createOctokit({ token, apiUrl, backOffMs = 1000, onAllowance }, account) {
    const octokit = new PluggedOctokit({
        baseUrl: apiUrl,
        userAgent: "design-gate",
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: { fetch: (0,transport/* transport */.e)(token), log: { warn: silent } },
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backOffMs,
            doNotRetry: Array.from({ length: 100 }, (_, index) => 400 + index),
        },
        throttle: {
            id: account,
            // The plugin reads this option, and its types leave it out.
            ...{ global: tenAtOnce },
            write: unspaced,
            notifications: unspaced,
            retryAfterBaseValue: backOffMs,
            onRateLimit: worthWaiting,
            onSecondaryRateLimit: worthWaiting,
        },
    });
    octokit.hook.after("request", ({ headers }) => {
        const share = Number(headers["x-ratelimit-remaining"]) / Number(headers["x-ratelimit-limit"]);
        if (headers["x-ratelimit-resource"] !== "graphql" && share >= 0)
            onAllowance?.(share);
    });
    octokit.hook.error("request", (error, options) => {
        if (error.cause instanceof problem/* ProblemError */.Mm)
            throw error.cause;
        const { method, url } = octokit.request.endpoint(options);
        const { status = 500, response } = error;
        const request = `${method} ${url.replace(apiUrl, "").replace(/\?.*/, "")}`;
        throw explain({ request, isWrite: method !== "GET", status, message: error.message, headers: response?.headers });
    });
    return octokit;
}
function createClient(options, account) {
    const apiUrl = options.apiUrl.replace(/\/+$/, "");
    const graphqlUrl = options.graphqlUrl || `${apiUrl.replace(/\/v3$/, "")}/graphql`;
    const octokit = createOctokit({ ...options, apiUrl }, account);
    return {
        octokit,
        token: options.token,
        async graphql(query, variables = {}, request = {}) {
            const { data, headers } = await octokit.request(`POST ${graphqlUrl}`, { query, variables, request });
            const reply = data;
            if (reply.data && !reply.errors?.length)
                return reply.data;
            const { type = "", message = "no data" } = reply.errors?.[0] ?? {};
            const status = STATUS_BY_GRAPHQL_TYPE[type] ?? 422;
            const operation = /^\s*(query|mutation) \w+/.exec(query);
            const isWrite = operation?.[1] === "mutation";
            throw explain({ request: `the ${operation?.[0].trim()}`, isWrite, status, message, headers });
        },
        async once(write, find) {
            for (let attempt = 1;; attempt++) {
                try {
                    return await write();
                }
                catch (error) {
                    if (!(0,errors/* isTransient */.dg)(error))
                        throw error;
                    await (0,promises_.setTimeout)(Math.min(attempt, RETRIES) ** 2 * (options.backOffMs ?? 1000));
                    const found = await find();
                    if (found !== undefined)
                        return found;
                    if (attempt > RETRIES)
                        throw error;
                }
            }
        },
    };
}


/***/ }),

/***/ 29138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectGitHub: () => (/* binding */ connectGitHub),
  G: () => (/* binding */ serverUrlOf)
});

// EXTERNAL MODULE: ./lib/remembered.js
var remembered = __webpack_require__(96449);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/github/client.js + 1 modules
var github_client = __webpack_require__(85233);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/github/limits.js
var limits = __webpack_require__(20327);
;// CONCATENATED MODULE: ./lib/github/checks.js




function toCheckRun(run) {
    return {
        id: Number(run.id),
        name: run.name,
        app: run.app?.slug ?? "",
        status: run.status,
        conclusion: run.conclusion ?? undefined,
        title: run.output.title ?? "",
        summary: run.output.summary ?? "",
        text: run.output.text ?? "",
        detailsUrl: run.details_url ?? undefined,
        externalId: run.external_id ?? undefined,
        startedAt: run.started_at ?? "",
    };
}
function toApiAnnotation({ path, line, endLine, level, title, message }) {
    return {
        path,
        start_line: Math.max(1, line),
        end_line: Math.max(1, line, endLine),
        annotation_level: level,
        title: (0,clip/* clip */.$)(title, limits/* MAX_TITLE */.Og),
        message: limits/* fitBytes */.ZN(message || title, 64_000),
    };
}
/** The output, with the batch of annotations that starts at `from`. */
function outputOf(report, from) {
    const batch = report.annotations.slice(from, from + limits/* ANNOTATIONS_PER_REQUEST */.jg);
    return {
        title: (0,clip/* clip */.$)(report.title, limits/* MAX_TITLE */.Og),
        summary: limits/* fitBody */.KM(report.summary),
        text: limits/* fitBody */.KM(report.text),
        ...(batch.length > 0 && { annotations: batch.map(toApiAnnotation) }),
    };
}
function fieldsOf(report) {
    const actions = report.buttons.slice(0, limits/* MAX_BUTTONS */.r4).map(({ label, description, identifier }) => ({
        label: (0,clip/* clip */.$)(label, limits/* MAX_BUTTON_LABEL */.BN),
        description: (0,clip/* clip */.$)(description, limits/* MAX_BUTTON_DESCRIPTION */.xZ),
        identifier,
    }));
    return {
        ...(report.conclusion && { status: "completed", conclusion: report.conclusion }),
        ...(actions.length > 0 && { actions }),
        details_url: report.detailsUrl,
        external_id: report.externalId,
        output: outputOf(report, 0),
    };
}
/** Whether a run shows this report, up to the batch of annotations that starts at `from`. */
function shows(run, report, from) {
    const { title, summary, annotations = [] } = outputOf(report, from);
    return (run.conclusion === (report.conclusion ?? null) &&
        run.output.title === title &&
        run.output.summary?.trim() === summary.trim() &&
        run.output.annotations_count >= from + annotations.length);
}
function checks({ octokit, at, once }) {
    const { rest, paginate } = octokit;
    /** GitHub's `latest` is per suite, and Actions makes a suite for each workflow run. */
    async function latestRuns(sha) {
        const runs = await paginate(rest.checks.listForRef, { ...at, ...github_client/* PAGE */.KL, ref: sha, filter: "latest" });
        runs.sort((a, b) => Number(a.id) - Number(b.id));
        return [...new Map(runs.map((run) => [`${run.app?.slug} ${run.name}`, run])).values()];
    }
    function create(sha, report, current) {
        const run = { ...at, name: report.name, head_sha: sha, status: "in_progress", ...fieldsOf(report) };
        const isOurs = (other) => other.name === report.name && other.external_id === report.externalId && Number(other.id) !== current?.id;
        return once(async () => (await rest.checks.create({ ...run, request: github_client/* NO_RETRY */.PE })).data, async () => (await latestRuns(sha)).find((other) => isOurs(other) && shows(other, report, 0)));
    }
    /** Annotations are appended, so a blind retry would double them. */
    function update(id, report, from) {
        const run = { ...at, check_run_id: id };
        const fields = { ...fieldsOf(report), output: outputOf(report, from) };
        return once(async () => (await rest.checks.update({ ...run, ...fields, request: github_client/* NO_RETRY */.PE })).data, async () => [(await rest.checks.get(run)).data].find((found) => shows(found, report, from)));
    }
    return {
        listChecks: async (sha) => ((await (0,errors/* unless */.NJ)([403], latestRuns(sha))) ?? []).map(toCheckRun),
        async writeCheck(sha, given, current) {
            // Annotations cannot be taken back, so they wait for the conclusion.
            const report = given.conclusion ? given : { ...given, annotations: [] };
            const isOpen = current !== undefined && current.status !== "completed";
            // 403 is also the answer for another App's run of the same name.
            let run = isOpen ? await (0,errors/* unless */.NJ)([403, 404], update(current.id, report, 0)) : undefined;
            // A completed run that is moved back to in progress goes on showing its old state.
            if (!run || (!report.conclusion && run.status === "completed"))
                run = await create(sha, report, current);
            const step = limits/* ANNOTATIONS_PER_REQUEST */.jg;
            for (let from = step; from < report.annotations.length; from += step) {
                run = await update(Number(run.id), report, from);
            }
            return toCheckRun(run);
        },
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
// EXTERNAL MODULE: ./lib/github/share-request.js
var share_request = __webpack_require__(56148);
// EXTERNAL MODULE: ./lib/github/transport.js
var transport = __webpack_require__(60014);
;// CONCATENATED MODULE: ./lib/github/files.js





function encodePath(path) {
    return path.split("/").map(encodeURIComponent).join("/");
}
/** Raw, because the JSON form has no content for a file over 1 MB. */
async function download({ octokit, at, token }, ref, path, maxBytes) {
    try {
        const { data, headers } = await octokit.request(`GET /repos/{owner}/{repo}/contents/${encodePath(path)}`, {
            ...at,
            ref,
            headers: { accept: "application/vnd.github.raw+json" },
            request: { fetch: (0,transport/* transport */.e)(token, maxBytes), parseSuccessResponseBody: false },
        });
        // A folder, a submodule or a link that leads nowhere is described in JSON, whatever was asked for.
        if (headers["content-type"]?.startsWith("application/json"))
            return undefined;
        const bytes = new Uint8Array(await new Response(data).arrayBuffer());
        if (bytes.length > maxBytes)
            throw (0,too_large/* tooLarge */.g)(path, undefined, maxBytes);
        return bytes;
    }
    catch (error) {
        if (!(error instanceof errors/* GitHubError */.y_))
            throw error;
        // A commit that is gone is a 404 too, and must not pass for a file that is absent.
        if (error.status === 404 && !/No commit found/i.test(error.answer))
            return undefined;
        throw /too.large/i.test(error.answer) ? (0,too_large/* tooLarge */.g)(path, undefined, maxBytes) : error;
    }
}
function repositoryAt(connection, ref) {
    const lists = new Map();
    const contents = new Map();
    return {
        list: () => (0,share_request/* shareRequest */.Z)(lists, ref, async () => {
            const { data } = await connection.octokit.rest.git.getTree({ ...connection.at, tree_sha: ref, recursive: "1" });
            const files = data.tree.flatMap(({ type, path, size = 0 }) => type === "blob" && path ? [{ path, size }] : []);
            return { files, complete: !data.truncated };
        }),
        async read(given, maxBytes) {
            const path = external_node_path_.posix.normalize(given);
            if (/^(\/|\.\.?(\/|$))|\/$/.test(path) || path.includes("\0"))
                return undefined;
            const bytes = await (0,share_request/* shareRequest */.Z)(contents, path, () => download(connection, ref, path, maxBytes));
            if (bytes && bytes.length > maxBytes)
                throw (0,too_large/* tooLarge */.g)(path, undefined, maxBytes);
            return bytes;
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/commits.js



// REST's guard only refuses what is no fast-forward, and so misses a branch that was rewound. This one is exact.
const COMMIT = `mutation Commit($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;
const STORE_ATTEMPTS = 3;
const base64 = (content) => Buffer.from(content).toString("base64");
async function commitsBetween({ octokit, at }, base, head) {
    const shas = [];
    for (let page = 1;; page++) {
        const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
            ...at,
            ...github_client/* PAGE */.KL,
            page,
            basehead: `${base}...${head}`,
        });
        shas.push(...data.commits.map(({ sha }) => sha));
        if (data.commits.length === 0 || shas.length >= data.total_commits)
            return shas;
    }
}
function commits(connection) {
    const { at, url, graphql, once } = connection;
    const { git } = connection.octokit.rest;
    async function tipOf(ref) {
        const sha = (await (0,errors/* unless */.NJ)([404], git.getRef({ ...at, ref })))?.data.object.sha;
        return sha ? (await git.getCommit({ ...at, commit_sha: sha })).data : undefined;
    }
    /** Each commit has the last as its parent, which keeps the files that older comments link to alive. */
    async function append(ref, tree) {
        for (let attempt = 1;; attempt++) {
            const tip = await tipOf(ref);
            if (tip?.tree.sha === tree)
                return tip.sha;
            const parents = tip ? [tip.sha] : [];
            const { sha } = (await git.createCommit({ ...at, tree, parents, message: "Store review evidence" })).data;
            const move = tip
                ? git.updateRef({ ...at, ref, sha, force: false })
                : git.createRef({ ...at, ref: `refs/${ref}`, sha });
            if (await (0,errors/* unless */.NJ)(attempt < STORE_ATTEMPTS ? [409, 422] : [], move))
                return sha;
        }
    }
    return {
        listCommits: (base, head) => (0,errors/* unless */.NJ)([404, 422], commitsBetween(connection, base, head)),
        async commit({ branch, expectedHead, message, files }) {
            const [headline = "", ...body] = message.trim().split("\n");
            const input = {
                branch: { repositoryNameWithOwner: `${at.owner}/${at.repo}`, branchName: branch },
                expectedHeadOid: expectedHead,
                message: { headline, body: body.join("\n").trim() },
                fileChanges: { additions: files.map(({ path, content }) => ({ path, contents: base64(content) })) },
            };
            const write = async () => {
                const reply = await graphql(COMMIT, { input }, github_client/* NO_RETRY */.PE);
                return reply.createCommitOnBranch.commit.oid;
            };
            const find = async () => {
                const tip = await tipOf(`heads/${branch}`);
                return tip?.parents[0]?.sha === expectedHead && tip.message.startsWith(headline) ? tip.sha : undefined;
            };
            try {
                return await once(write, find);
            }
            catch (error) {
                const moved = error instanceof errors/* GitHubError */.y_ && (error.status === 409 || /Expected branch to/.test(error.answer));
                if (moved)
                    return undefined;
                throw error;
            }
        },
        async storeFiles(ref, files) {
            if (files.length === 0)
                return new Map();
            const tree = [];
            // One at a time: GitHub counts writes that overlap against its secondary rate limit.
            for (const { path, content } of files) {
                const { data } = await git.createBlob({ ...at, content: base64(content), encoding: "base64" });
                tree.push({ path, mode: "100644", type: "blob", sha: data.sha });
            }
            const sha = await append(ref.replace(/^refs\//, ""), (await git.createTree({ ...at, tree })).data.sha);
            return new Map(files.map(({ path }) => [path, `${url}/blob/${sha}/${encodePath(path)}?raw=true`]));
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/people.js

const ACTIONS_LOGIN = "github-actions[bot]";
/** A deleted account comes as null, and GitHub shows it as `ghost`. */
function toUser(user) {
    const login = user?.login ?? "ghost";
    return { login, isBot: user?.type === "Bot" || login.endsWith("[bot]") };
}
/** REST's `/user` refuses installation tokens; GraphQL's `viewer` answers for every kind. */
async function findSelf({ graphql, token }) {
    const query = graphql("query Self { viewer { login } }");
    const login = (await (0,errors/* unless */.NJ)([400, 403, 404, 422], query))?.viewer?.login ?? ACTIONS_LOGIN;
    // GraphQL can name a bot without the suffix that REST gives it.
    const isInstallation = typeof token === "string" && token.startsWith("ghs_");
    return isInstallation && !login.endsWith("[bot]") ? `${login}[bot]` : login;
}
function people({ octokit, at }) {
    return {
        async permission(username) {
            const found = await (0,errors/* unless */.NJ)([404], octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }));
            return ["admin", "write", "read"].find((level) => level === found?.data.permission) ?? "none";
        },
        async inTeam(org, team, username) {
            const membership = octokit.rest.teams.getMembershipForUserInOrg({ org, team_slug: team, username });
            return (await (0,errors/* unless */.NJ)([403, 404], membership))?.data.state === "active";
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/issues.js





/** How far back to look for an issue made a moment ago: our clock is not GitHub's. */
const CLOCK_SLACK_MS = 3_600_000;
function toIssue(issue) {
    return {
        id: Number(issue.id),
        number: issue.number,
        url: issue.html_url,
        title: issue.title,
        body: issue.body ?? "",
        author: toUser(issue.user),
        isPull: Boolean(issue.pull_request),
    };
}
function issues({ octokit: { rest, paginate }, at, once, self }) {
    async function listOwnIssues(since) {
        const filter = { creator: await self(), since, state: "all", sort: "created", direction: "asc" };
        const found = await paginate(rest.issues.listForRepo, { ...at, ...github_client/* PAGE */.KL, ...filter });
        return found.map(toIssue).filter((issue) => !issue.isPull && issue.author.login === filter.creator);
    }
    return {
        listOwnIssues,
        async getIssue(number) {
            const found = await (0,errors/* unless */.NJ)([404, 410], rest.issues.get({ ...at, issue_number: number }));
            return found && toIssue(found.data);
        },
        createIssue({ title, body, labels }, marker) {
            const since = new Date(Date.now() - CLOCK_SLACK_MS).toISOString();
            const issue = { ...at, title: (0,clip/* clip */.$)(title, limits/* MAX_TITLE */.Og), body: (0,limits/* fitBody */.KM)(body), labels, request: github_client/* NO_RETRY */.PE };
            return once(async () => toIssue((await rest.issues.create(issue)).data), async () => (await listOwnIssues(since)).find((own) => own.body.includes(marker)));
        },
        async addSubIssue(parent, child) {
            try {
                await rest.issues.addSubIssue({ ...at, issue_number: parent, sub_issue_id: child.id });
            }
            catch (error) {
                if (!(error instanceof errors/* GitHubError */.y_) || error.status !== 422)
                    throw error;
                const children = await paginate(rest.issues.listSubIssues, { ...at, ...github_client/* PAGE */.KL, issue_number: parent });
                if (!children.some((other) => Number(other.id) === child.id))
                    throw error;
            }
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/merge-queue.js

/** Each entry of a merge queue has a branch `gh-readonly-queue/BASE/pr-NUMBER-SHA`, built on the entry ahead of it. */
const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
function mergeQueue(connection) {
    const { octokit: { rest }, at, } = connection;
    return {
        async listPullsOfMergeGroup({ headSha, headRef, baseRef }) {
            const base = baseRef.replace(/^refs\/heads\//, "");
            const { data } = await rest.git.listMatchingRefs({ ...at, ref: `heads/gh-readonly-queue/${base}/` });
            const others = data.filter((entry) => entry.object.sha !== headSha);
            // Against the branch, because the group's `baseSha` is only the head of the entry ahead.
            const held = others.length > 0 ? await commitsBetween(connection, base, headSha) : [];
            const refs = [...others.filter((entry) => held.includes(entry.object.sha)).map((entry) => entry.ref), headRef];
            return [...new Set(refs.flatMap((ref) => QUEUE_BRANCH.exec(ref)?.[1] ?? []).map(Number))];
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/posts.js




/** REST does not tell whether a review was edited. */
function toPost(post) {
    return {
        id: Number(post.id),
        url: post.html_url,
        author: toUser(post.user),
        body: post.body ?? "",
        createdAt: post.created_at ?? post.submitted_at ?? "",
        updatedAt: post.updated_at ?? post.submitted_at ?? "",
        edited: post.created_at !== post.updated_at,
    };
}
/** GitHub refuses a range that starts on its last line. */
function toAnchored({ path, line, startLine = line, body }) {
    const range = startLine < line ? { start_line: startLine, start_side: "RIGHT" } : {};
    return { path, body: (0,limits/* fitBody */.KM)(body), line, side: "RIGHT", ...range };
}
function posts({ octokit: { rest, paginate }, at, once, self }) {
    const listComments = (number) => paginate(rest.issues.listComments, { ...at, ...github_client/* PAGE */.KL, issue_number: number }, (page) => page.data.map(toPost));
    const listReviews = (number) => paginate(rest.pulls.listReviews, { ...at, ...github_client/* PAGE */.KL, pull_number: number }, (page) => page.data.filter((review) => review.state !== "PENDING").map(toPost));
    /** Anyone can paste a marker, so the author counts too. */
    async function findOwn(list, marker) {
        const login = await self();
        return list.findLast((post) => post.author.login === login && post.body.includes(marker));
    }
    return {
        listComments,
        listReviews,
        postComment(number, body, marker) {
            const comment = { ...at, issue_number: number, body: (0,limits/* fitBody */.KM)(body) };
            return once(async () => toPost((await rest.issues.createComment({ ...comment, request: github_client/* NO_RETRY */.PE })).data), async () => findOwn(await listComments(number), marker));
        },
        async editComment(id, body) {
            await rest.issues.updateComment({ ...at, comment_id: id, body: (0,limits/* fitBody */.KM)(body) });
        },
        async deleteComment(id) {
            await (0,errors/* unless */.NJ)([404], rest.issues.deleteComment({ ...at, comment_id: id }));
        },
        async postReview(number, { commit, body, comments, bodyAlone }, marker) {
            const post = (text, inline) => {
                const content = { commit_id: commit, body: (0,limits/* fitBody */.KM)(text), comments: inline.map(toAnchored) };
                const review = { ...at, ...content, pull_number: number, event: "COMMENT" };
                return once(async () => toPost((await rest.pulls.createReview({ ...review, request: github_client/* NO_RETRY */.PE })).data), async () => findOwn(await listReviews(number), marker));
            };
            if (comments.length === 0)
                return post(body, []);
            // One bad anchor rejects the whole review, and GitHub does not say which.
            const anchored = await (0,errors/* unless */.NJ)([422], post(body, comments));
            return anchored ?? (await findOwn(await listReviews(number), marker)) ?? post(bodyAlone, []);
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/pulls.js




function toPull(pull) {
    return {
        number: pull.number,
        url: pull.html_url,
        repositoryId: pull.base.repo.id,
        title: pull.title,
        body: pull.body ?? "",
        author: toUser(pull.user),
        state: pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed",
        draft: pull.draft ?? false,
        fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
        head: { sha: pull.head.sha, ref: pull.head.ref },
        base: { sha: pull.base.sha, ref: pull.base.ref },
        defaultBranch: pull.base.repo.default_branch,
        labels: pull.labels.map((label) => label.name),
        updatedAt: pull.updated_at,
        changedFiles: "changed_files" in pull ? pull.changed_files : undefined,
    };
}
function toChangedFile({ filename, previous_filename, status, sha, patch }) {
    return {
        path: filename,
        previousPath: status === "renamed" ? previous_filename : undefined,
        status: status === "copied" ? "added" : status === "changed" || status === "unchanged" ? "modified" : status,
        blob: sha ?? "",
        patch,
    };
}
function pulls({ octokit, at }) {
    const { rest, paginate } = octokit;
    return {
        getPull: async (number) => toPull((await rest.pulls.get({ ...at, pull_number: number })).data),
        async listOpenPulls() {
            // Paged by age, which is stable: by update, a pull request touched meanwhile would slip between two pages.
            const order = { sort: "created", direction: "asc" };
            const open = await paginate(rest.pulls.list, { ...at, ...github_client/* PAGE */.KL, ...order, state: "open" }, (page) => page.data.map(toPull));
            return open.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt) || b.number - a.number);
        },
        listPullsMergedSince(time) {
            const isRecent = (at) => at !== null && Date.parse(at) >= Date.parse(time);
            const order = { sort: "updated", direction: "desc" };
            return paginate(rest.pulls.list, { ...at, ...github_client/* PAGE */.KL, ...order, state: "closed" }, ({ data }, done) => {
                if (!data.every((pull) => isRecent(pull.updated_at)))
                    done();
                return data.filter((pull) => isRecent(pull.merged_at)).map(toPull);
            });
        },
        async listPullsOfCommit(sha) {
            const list = paginate(rest.repos.listPullRequestsAssociatedWithCommit, { ...at, ...github_client/* PAGE */.KL, commit_sha: sha });
            return ((await (0,errors/* unless */.NJ)([404, 422], list)) ?? []).map(toPull);
        },
        listFiles: (number) => paginate(rest.pulls.listFiles, { ...at, ...github_client/* PAGE */.KL, pull_number: number }, (page) => page.data.map(toChangedFile)),
        async compare(base, head) {
            // Paging is over commits: the first page has all the files however short it is.
            const request = rest.repos.compareCommitsWithBasehead({ ...at, basehead: `${base}...${head}`, per_page: 1 });
            const data = (await (0,errors/* unless */.NJ)([404, 422], request))?.data;
            if (!data)
                return undefined;
            const files = (data.files ?? []).map(toChangedFile);
            return { mergeBase: data.merge_base_commit.sha, files, complete: files.length < limits/* MAX_COMPARED_FILES */.nS };
        },
        async labelledBy(number, label) {
            const events = await paginate(rest.issues.listEvents, { ...at, ...github_client/* PAGE */.KL, issue_number: number });
            const last = events.findLast((event) => event.event === "labeled" && "label" in event && event.label.name.toLowerCase() === label.toLowerCase());
            return last && { eventId: Number(last.id), actor: toUser(last.actor), at: last.created_at };
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/statuses.js




const STATES = ["error", "failure", "pending", "success"];
const MAX_DEPLOYMENTS = 20;
function statuses({ octokit: { rest, paginate }, at }) {
    return {
        async listStatuses(sha) {
            const newestFirst = await (0,errors/* unless */.NJ)([403], paginate(rest.repos.listCommitStatusesForRef, { ...at, ...github_client/* PAGE */.KL, ref: sha }));
            const latest = new Map();
            for (const status of (newestFirst ?? []).reverse()) {
                latest.set(status.context.toLowerCase(), {
                    context: status.context,
                    state: STATES.find((state) => state === status.state) ?? "error",
                    description: status.description ?? "",
                    targetUrl: status.target_url ?? undefined,
                    creator: status.creator?.login,
                });
            }
            return [...latest.values()];
        },
        async writeStatus(sha, { context, state, description, targetUrl }) {
            // GitHub refuses a description with characters of four bytes, such as emoji.
            const plain = (0,clip/* clip */.$)(description.replace(/[\u{10000}-\u{10FFFF}]/gu, "\uFFFD"), limits/* MAX_STATUS_DESCRIPTION */.HP);
            await rest.repos.createCommitStatus({ ...at, sha, context, state, description: plain, target_url: targetUrl });
        },
        async listDeployments(filter) {
            const found = await (0,errors/* unless */.NJ)([403], rest.repos.listDeployments({ ...at, ...filter, per_page: MAX_DEPLOYMENTS }));
            return Promise.all((found?.data ?? []).map(async (deployment) => {
                const id = Number(deployment.id);
                const newest = rest.repos.listDeploymentStatuses({ ...at, deployment_id: id, per_page: 1 });
                const status = (await (0,errors/* unless */.NJ)([404], newest))?.data[0];
                return {
                    id,
                    sha: deployment.sha,
                    environment: deployment.environment,
                    production: deployment.production_environment ?? false,
                    creator: deployment.creator?.login ?? "",
                    state: status?.state ?? "pending",
                    description: status?.description ?? "",
                    url: status?.environment_url || status?.target_url || undefined,
                };
            }));
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/threads.js

const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id isResolved comments(first: 1) { nodes { body viewerDidAuthor } } }
      }
    }
  }
}`;
const RESOLVE = `mutation ResolveThread($id: ID!) {
  resolveReviewThread(input: { threadId: $id }) { thread { id } }
}`;
function threads({ graphql, at }) {
    async function resolve(number, isFixed) {
        let after = null;
        do {
            const reply = await graphql(THREADS, { ...at, number, after });
            const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
            for (const { id, isResolved, comments } of nodes) {
                const [first] = comments.nodes;
                if (!isResolved && first?.viewerDidAuthor && isFixed(first.body))
                    await (0,errors/* unless */.NJ)([404], graphql(RESOLVE, { id }));
            }
            after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
        } while (after);
    }
    // Resolving takes write access to contents, which many tokens rightly lack.
    return { resolveThreads: (number, isFixed) => (0,errors/* unless */.NJ)([403, 404, 422], resolve(number, isFixed)) };
}

;// CONCATENATED MODULE: ./lib/github/connect.js













/** `api.github.com` and `api.NAME.ghe.com` drop the prefix, and Enterprise Server drops `/api/v3`. */
function serverUrlOf(apiUrl) {
    const { origin, pathname } = new URL(apiUrl);
    return pathname === "/" ? origin.replace("://api.", "://") : origin;
}
/** Makes no request. What it reads of a branch's files it keeps, so connect once for each run. */
function connectGitHub(options) {
    const { owner, repo } = options;
    const client = (0,github_client/* createClient */.UU)(options, owner);
    const url = `${(options.serverUrl || serverUrlOf(options.apiUrl)).replace(/\/+$/, "")}/${owner}/${repo}`;
    const logins = new Map();
    const self = async () => options.self ?? (0,share_request/* shareRequest */.Z)(logins, "self", () => findSelf(client));
    const connection = { ...client, at: { owner, repo }, url, self };
    return {
        repository: { owner, name: repo, url },
        self,
        files: (0,remembered/* remembered */.H)((ref) => repositoryAt(connection, ref)),
        ...people(connection),
        ...pulls(connection),
        ...mergeQueue(connection),
        ...posts(connection),
        ...threads(connection),
        ...checks(connection),
        ...statuses(connection),
        ...commits(connection),
        ...issues(connection),
    };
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

/***/ 56148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ shareRequest)
/* harmony export */ });
/** Shares one request between all who ask for a key. A failure is forgotten. */
function shareRequest(known, key, load) {
    const result = known.get(key) ?? load();
    known.set(key, result);
    result.catch(() => known.delete(key));
    return result;
}


/***/ }),

/***/ 60014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ transport)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70370);


const TIMEOUT_SECONDS = 60;
/** Stops as soon as it holds more than `maxBytes`. */
async function readBody(response, maxBytes) {
    const chunks = [];
    let size = 0;
    const reader = response.body?.getReader();
    while (reader && size <= maxBytes) {
        const { done, value } = await reader.read();
        if (done)
            break;
        chunks.push(value);
        size += value.length;
    }
    await reader?.cancel();
    return Buffer.concat(chunks);
}
// One answer for each turn of the event loop. Many jobs would otherwise all work in one turn, and a server takes
// only one new connection in each: its deliveries would wait for seconds.
const oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(1);
async function exchange(url, init, maxBytes) {
    // `AbortSignal.timeout` would keep each finished request in memory for the rest of its minute.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error(`no answer in ${TIMEOUT_SECONDS} s`)), TIMEOUT_SECONDS * 1000);
    try {
        const response = await fetch(url, { ...init, signal: timeout.signal });
        const body = await readBody(response, response.ok ? maxBytes : Number.POSITIVE_INFINITY);
        // Octokit's paging reads `url`, which the constructor cannot set.
        return Object.defineProperty(new Response(response.body ? body : null, response), "url", { value: response.url });
    }
    finally {
        clearTimeout(timer);
        await oneAtATime(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate);
    }
}
/**
 * The `fetch` under Octokit. It renews an expired token once. It also reads each body itself, because Octokit takes
 * a body that broke off for an empty one, and so a cut list of files for a pull request that changes none.
 */
function transport(token, maxBytes = Number.POSITIVE_INFINITY) {
    return async (url, init) => {
        const send = async (refresh) => {
            const secret = typeof token === "string" ? token : await token(refresh);
            const headers = new Headers(init?.headers);
            if (secret)
                headers.set("authorization", `Bearer ${secret}`);
            return exchange(url, { ...init, headers }, maxBytes);
        };
        const response = await send(false);
        return response.status === 401 && typeof token !== "string" ? send(true) : response;
    };
}


/***/ })

};
