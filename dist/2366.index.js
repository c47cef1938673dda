export const id = 2366;
export const ids = [2366];
export const modules = {

/***/ 70636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ PAGE),
/* harmony export */   PE: () => (/* binding */ NO_RETRY),
/* harmony export */   UU: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62264);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10232);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60014);









const NO_RETRY = { retries: 0 };
const PAGE = { per_page: 100 };
const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;
/** GraphQL reports errors with status 200. Giving them REST's statuses lets callers handle both alike. */
const STATUS_BY_GRAPHQL_TYPE = { FORBIDDEN: 403, NOT_FOUND: 404, STALE_DATA: 409 };
const PluggedOctokit = _octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__/* .throttling */ .A, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__/* .retry */ .L);
const silent = () => { };
// The throttling plugin would space writes 1 to 3 s apart. A run makes only a handful, far below GitHub's limit of 80 a
// minute, so this limiter never waits.
const unspaced = { key: () => ({ schedule: silent }) };
// This keeps the plugin's limit of ten requests at a time, without the timers that its limiter adds to each request.
const limits = new Map();
const tenAtOnce = {
    key(account) {
        const limit = limits.get(account) ?? (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(10);
        limits.set(account, limit);
        return { schedule: (_job, send, options) => limit(send, options) };
    },
};
function worthWaiting(seconds, _request, _octokit, retries) {
    return retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
}
/** Each `account` has its own limit of ten requests at a time, so that one installation never holds up another. */
function createOctokit({ token, apiUrl, backOffMs = 1000, retries = RETRIES, onAllowance }, account) {
    const octokit = new PluggedOctokit({
        baseUrl: apiUrl,
        userAgent: "design-gate",
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: { fetch: (0,_transport_js__WEBPACK_IMPORTED_MODULE_4__/* .transport */ .e)(token), log: { warn: silent } },
        retry: {
            retries,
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
    // REST and GraphQL each have their own limit.
    const shares = new Map();
    function noteAllowance(headers = {}) {
        const share = Number(headers["x-ratelimit-remaining"]) / Number(headers["x-ratelimit-limit"]);
        if (share >= 0)
            shares.set(headers["x-ratelimit-resource"], share);
        onAllowance?.(Math.min(1, ...shares.values()));
    }
    octokit.hook.after("request", ({ headers }) => noteAllowance(headers));
    octokit.hook.error("request", (error, options) => {
        if (error.cause instanceof _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm)
            throw error.cause;
        const { method, url } = octokit.request.endpoint(options);
        const { status = 500, response } = error;
        noteAllowance(response?.headers);
        const request = `${method} ${url.replace(apiUrl, "").replace(/\?.*/, "")}`;
        const isWrite = method !== "GET" && !/^\s*query\b/.test(String(options.query));
        throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .W)({ request, isWrite, status, message: error.message, headers: response?.headers });
    });
    return octokit;
}
function createClient(options, account) {
    const apiUrl = options.apiUrl.replace(/\/+$/, "");
    const graphqlUrl = options.graphqlUrl || `${apiUrl.replace(/\/v3$/, "")}/graphql`;
    const octokit = createOctokit({ ...options, apiUrl }, account);
    async function send(query, variables, request, optional) {
        const { data, headers } = await octokit.request(`POST ${graphqlUrl}`, { query, variables, request });
        const reply = data;
        const error = reply.errors?.find(({ type, path }) => !(type === "FORBIDDEN"
            ? optional.some((field) => path?.includes(field))
            : type === "NOT_FOUND" && optional.includes(`${path}`)));
        if (reply.data && !error)
            return reply.data;
        const { type = "", message = "no data" } = error ?? {};
        const status = STATUS_BY_GRAPHQL_TYPE[type] ?? 422;
        const operation = /^\s*(query|mutation) \w+/.exec(query);
        const isWrite = operation?.[1] === "mutation";
        throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .W)({ request: `the ${operation?.[0].trim()}`, isWrite, status, message, headers });
    }
    return {
        octokit,
        token: options.token,
        graphql: (query, variables = {}, request) => send(query, variables, request ?? {}, []),
        query: (query, variables, optional) => send(query, variables, {}, optional),
        async writeOnce(write, find) {
            for (let attempt = 1;; attempt++) {
                try {
                    return await write();
                }
                catch (error) {
                    if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isTransient */ .dg)(error))
                        throw error;
                    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(attempt, RETRIES) ** 2 * (options.backOffMs ?? 1000));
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

/***/ 32366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectGitHub: () => (/* binding */ connectGitHub),
  G: () => (/* binding */ serverUrlOf)
});

// EXTERNAL MODULE: ./lib/memoize.js
var memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/github/client.js
var github_client = __webpack_require__(70636);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/github/limits.js
var limits = __webpack_require__(20327);
;// CONCATENATED MODULE: ./lib/github/checks.js




const SHOWN = ["conclusion", "title", "summary"];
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
/** Builds a check's output with the batch of annotations that starts at `from`. GitHub takes one batch a request. */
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
    const { title, summary, text = "", annotations = [] } = outputOf(report, from);
    return (run.conclusion === (report.conclusion ?? null) &&
        run.output.title === title &&
        run.output.summary?.trim() === summary.trim() &&
        (run.output.text ?? "").trim() === text.trim() &&
        run.output.annotations_count >= from + annotations.length);
}
function checks({ octokit, at, writeOnce }) {
    const { rest, paginate } = octokit;
    /**
     * Lists the latest run of each App and name. GitHub's `latest` filter is not enough: it applies within a check suite,
     * and Actions makes a suite for each workflow run.
     */
    async function latestRuns(sha) {
        const runs = await paginate(rest.checks.listForRef, { ...at, ...github_client/* PAGE */.KL, ref: sha, filter: "latest" });
        runs.sort((a, b) => Number(a.id) - Number(b.id));
        return [...new Map(runs.map((run) => [`${run.app?.slug} ${run.name}`, run])).values()];
    }
    function create(sha, report, current) {
        const run = { ...at, name: report.name, head_sha: sha, status: "in_progress", ...fieldsOf(report) };
        const isOurs = (other) => other.name === report.name && other.external_id === report.externalId && Number(other.id) !== current?.id;
        return writeOnce(async () => (await rest.checks.create({ ...run, request: github_client/* NO_RETRY */.PE })).data, async () => (await latestRuns(sha)).find((other) => isOurs(other) && shows(other, report, 0)));
    }
    /** GitHub appends annotations, so an update is retried only after reading the run shows that it did not arrive. */
    function update(id, report, from) {
        const run = { ...at, check_run_id: id };
        const fields = { ...fieldsOf(report), output: outputOf(report, from) };
        return writeOnce(async () => (await rest.checks.update({ ...run, ...fields, request: github_client/* NO_RETRY */.PE })).data, async () => [(await rest.checks.get(run)).data].find((found) => shows(found, report, from)));
    }
    return {
        listChecks: async (sha) => ((await (0,errors/* ignoreStatus */.NK)([403], latestRuns(sha))) ?? []).map(toCheckRun),
        async writeCheck(sha, given, current) {
            // Annotations cannot be taken back, so they wait for the conclusion.
            const report = given.conclusion ? given : { ...given, annotations: [] };
            if (current?.conclusion && SHOWN.every((field) => current[field] === report[field])) {
                // The run already has its annotations, and a second run would only repeat it.
                const amended = await (0,errors/* ignoreStatus */.NK)([403, 404], update(current.id, { ...report, annotations: [] }, 0));
                if (amended)
                    return toCheckRun(amended);
            }
            const isOpen = current !== undefined && current.status !== "completed";
            // GitHub also answers 403 when the run has our name but belongs to another App.
            let run = isOpen ? await (0,errors/* ignoreStatus */.NK)([403, 404], update(current.id, report, 0)) : undefined;
            // GitHub goes on showing the old state of a completed run that is set back to in progress, so we make a new one.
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
/** Downloads a file in its raw form, because the JSON form has no content for a file over 1 MB. */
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
        // GitHub also answers 404 when the commit is gone, and that must not be mistaken for a missing file.
        if (error.status === 404 && !/No commit found/i.test(error.answer))
            return undefined;
        throw /too.large/i.test(error.answer) ? (0,too_large/* tooLarge */.g)(path, undefined, maxBytes) : error;
    }
}
/** Gives the repository's files at one ref. Each file, and the list of files, is fetched at most once. */
function repositoryAt(connection, ref, listAt) {
    const lists = new Map();
    const contents = new Map();
    return {
        list: () => (0,share_request/* shareRequest */.Z)(lists, ref, () => listAt(ref)),
        async read(given, maxBytes) {
            const path = external_node_path_.posix.normalize(given);
            // A path that leaves the repository would turn into a request to some other API route.
            if (/^(\/|\.\.?(\/|$))|\/$/.test(path) || path.includes("\0"))
                return undefined;
            const bytes = await (0,share_request/* shareRequest */.Z)(contents, path, () => download(connection, ref, path, maxBytes));
            if (bytes && bytes.length > maxBytes)
                throw (0,too_large/* tooLarge */.g)(path, undefined, maxBytes);
            return bytes;
        },
        async *readMany(files) {
            yield* (await Promise.all(/* import() */[__webpack_require__.e(6118), __webpack_require__.e(4849)]).then(__webpack_require__.bind(__webpack_require__, 54849))).readArchive(connection, ref, files);
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/commits.js



// Commits go through GraphQL, which refuses unless the branch is exactly at the expected head. REST refuses only what
// is not a fast-forward, and so would not notice a branch that was rewound.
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
    const { at, url, graphql, writeOnce } = connection;
    const { git } = connection.octokit.rest;
    async function tipOf(ref) {
        const sha = (await (0,errors/* ignoreStatus */.NK)([404], git.getRef({ ...at, ref })))?.data.object.sha;
        return sha ? (await git.getCommit({ ...at, commit_sha: sha })).data : undefined;
    }
    /**
     * Adds a commit to a ref, and tries again if another run moved the ref first. Each commit has the previous one as its
     * parent, so the files that older comments link to stay reachable.
     */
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
            if (await (0,errors/* ignoreStatus */.NK)(attempt < STORE_ATTEMPTS ? [409, 422] : [], move))
                return sha;
        }
    }
    return {
        listCommits: (base, head) => (0,errors/* ignoreStatus */.NK)([404, 422], commitsBetween(connection, base, head)),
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
                return await writeOnce(write, find);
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
            // Files are uploaded one at a time, because GitHub counts overlapping writes against its secondary rate limit.
            for (const { path, content } of files) {
                const { data } = await git.createBlob({ ...at, content: base64(content), encoding: "base64" });
                tree.push({ path, mode: "100644", type: "blob", sha: data.sha });
            }
            const sha = await append(ref.replace(/^refs\//, ""), (await git.createTree({ ...at, tree })).data.sha);
            return new Map(files.map(({ path }) => [path, `${url}/blob/${sha}/${encodePath(path)}?raw=true`]));
        },
    };
}

// EXTERNAL MODULE: ./lib/github/people.js
var people = __webpack_require__(41688);
;// CONCATENATED MODULE: ./lib/github/issues.js





/** How far back to look for an issue that was created a moment ago. Our clock may differ from GitHub's. */
const CLOCK_SLACK_MS = 3_600_000;
function toIssue(issue) {
    return {
        id: Number(issue.id),
        number: issue.number,
        url: issue.html_url,
        title: issue.title,
        body: issue.body ?? "",
        author: (0,people/* toUser */.Vj)(issue.user),
        isPull: Boolean(issue.pull_request),
    };
}
function issues({ octokit: { rest, paginate }, at, writeOnce, self }) {
    async function listOwnIssues(since) {
        const filter = { creator: await self(), since, state: "all", sort: "created", direction: "asc" };
        const found = await paginate(rest.issues.listForRepo, { ...at, ...github_client/* PAGE */.KL, ...filter });
        return found.map(toIssue).filter((issue) => !issue.isPull && issue.author.login === filter.creator);
    }
    return {
        listOwnIssues,
        async getIssue(number) {
            const found = await (0,errors/* ignoreStatus */.NK)([404, 410], rest.issues.get({ ...at, issue_number: number }));
            return found && toIssue(found.data);
        },
        createIssue({ title, body, labels }, marker) {
            const since = new Date(Date.now() - CLOCK_SLACK_MS).toISOString();
            const issue = { ...at, title: (0,clip/* clip */.$)(title, limits/* MAX_TITLE */.Og), body: (0,limits/* fitBody */.KM)(body), labels, request: github_client/* NO_RETRY */.PE };
            return writeOnce(async () => toIssue((await rest.issues.create(issue)).data), async () => (await listOwnIssues(since)).find((own) => own.body.includes(marker)));
        },
        async addSubIssue(parent, child) {
            try {
                await rest.issues.addSubIssue({ ...at, issue_number: parent, sub_issue_id: child.id });
            }
            catch (error) {
                // GitHub answers 422 for a link that exists, but also for other faults, so the list of sub-issues decides.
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
            // The comparison starts from the base branch, because the group's `baseSha` is only the head of the entry ahead.
            const held = others.length > 0 ? await commitsBetween(connection, base, headSha) : [];
            const refs = [...others.filter((entry) => held.includes(entry.object.sha)).map((entry) => entry.ref), headRef];
            return [...new Set(refs.flatMap((ref) => QUEUE_BRANCH.exec(ref)?.[1] ?? []).map(Number))];
        },
    };
}

// EXTERNAL MODULE: ./lib/repository/repository.js
var repository = __webpack_require__(60370);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/github/failures.js
var failures = __webpack_require__(10232);
;// CONCATENATED MODULE: ./lib/github/tree.js
// Lists the files of a commit. GitHub sends up to 100,000 entries in one answer, and a review lists three commits that are
// nearly the same. So the answer is parsed entry by entry as it arrives, and the lists share their entries.




const LINK_MODE = "120000";
const TIMEOUT_SECONDS = 60;
const LIST_START = /"tree"\s*:\s*\[/;
/** Matches the next entry of the list, which is an object with none inside it. */
const ENTRY = /[\s,]*(\{[^"}]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"}]*)*\})/gy;
/** Passes on each entry, and returns the rest of the answer. It throws if the answer is not whole. */
async function parseTree(body, onEntry) {
    const decoder = new TextDecoder();
    let [opening, rest] = ["", ""];
    for await (const chunk of body) {
        rest += decoder.decode(chunk, { stream: true });
        const start = opening === "" ? LIST_START.exec(rest) : undefined;
        if (start === null)
            continue;
        if (start)
            [opening, rest] = [rest.slice(0, start.index + start[0].length), rest.slice(start.index + start[0].length)];
        let parsed = 0;
        for (const [whole, entry = ""] of rest.matchAll(ENTRY)) {
            onEntry(JSON.parse(entry));
            parsed += whole.length;
        }
        rest = rest.slice(parsed);
    }
    return JSON.parse(opening + rest);
}
/** Makes the function that lists the files at a ref. */
function treeLister({ octokit, at, token, writeOnce, }) {
    const known = new Map();
    function shared({ path, size = 0, sha, mode }) {
        const isLink = mode === LINK_MODE || undefined;
        const old = known.get(path);
        if (old?.blob === sha && old.isLink === isLink)
            return old;
        const entry = { path, size, blob: sha, isLink };
        known.set(path, entry);
        return entry;
    }
    async function list(ref) {
        const request = { fetch: (0,transport/* streamingTransport */.A)(token, TIMEOUT_SECONDS), parseSuccessResponseBody: false };
        const { data } = await octokit.rest.git.getTree({
            ...at,
            tree_sha: ref,
            recursive: "1",
            request: { ...request, ...github_client/* NO_RETRY */.PE },
        });
        const files = [];
        try {
            const keep = (entry) => entry.type === "blob" && files.push(shared(entry));
            return { files, complete: !(await parseTree(data, keep)).truncated };
        }
        catch (error) {
            throw (0,failures/* explain */.W)({ request: `the list of files at ${ref}`, isWrite: false, status: 500, message: (0,problem/* messageOf */.bD)(error) });
        }
    }
    // Octokit cannot retry an answer that breaks off while it is streamed. A read has no effect to look for.
    return (ref) => writeOnce(() => list(ref), async () => undefined);
}

;// CONCATENATED MODULE: ./lib/github/neighbours.js





/** GitHub answers so for a repository that is missing, hidden from the token, or blocked. */
const UNSEEN = [403, 404, 451];
/** GitHub answers so for the branch of a repository that has no commit. */
const EMPTY = 409;
const APP_ACCESS = "If that repository is private, add it to the App's installation.";
const TOKEN_ACCESS = "If that repository is private, use a token that can read both. A workflow's own token cannot, so give `github-token` an App's token.";
/** The branch is looked up when a file is first wanted, so that a repository which is refused is never read. */
function filesOf(connection, branch) {
    const opened = new Map();
    const open = () => (0,share_request/* shareRequest */.Z)(opened, branch, async () => {
        const route = `GET /repos/{owner}/{repo}/git/ref/heads/${encodePath(branch)}`;
        const head = await (0,errors/* ignoreStatus */.NK)([...UNSEEN, EMPTY], connection.octokit.request(route, connection.at));
        return head ? repositoryAt(connection, head.data.object.sha, treeLister(connection)) : repository/* NO_FILES */.E;
    });
    return {
        list: async () => (await open()).list(),
        read: async (path, maxBytes) => (await open()).read(path, maxBytes),
    };
}
async function describe(connection, repo) {
    const found = await (0,errors/* ignoreStatus */.NK)(UNSEEN, connection.octokit.rest.repos.get({ owner: connection.at.owner, repo }));
    if (!found)
        return undefined;
    const { owner, name, default_branch: branch, visibility = "public" } = found.data;
    const files = filesOf({ ...connection, at: { owner: owner.login, repo: name } }, branch);
    return { owner: owner.login, name, isPublic: !found.data.private && visibility === "public", files };
}
function neighbours(connection, opened = new Map()) {
    return {
        owner: connection.at.owner,
        name: connection.at.repo,
        fallsBack: connection.isApp,
        open: (name) => (0,share_request/* shareRequest */.Z)(opened, name.toLowerCase(), () => describe(connection, name)),
        accessFix: connection.isApp ? APP_ACCESS : TOKEN_ACCESS,
    };
}

;// CONCATENATED MODULE: ./lib/github/posts.js




/** REST cannot say whether a post was edited: `updated_at` can differ from the start, and hiding a post moves it. */
function toPost(post) {
    return {
        id: Number(post.id),
        url: post.html_url,
        author: (0,people/* toUser */.Vj)(post.user),
        body: post.body ?? "",
        createdAt: post.created_at ?? post.submitted_at ?? "",
        updatedAt: post.created_at ?? post.submitted_at ?? "",
        edited: false,
    };
}
/** GitHub refuses a range that starts on its last line, so a comment on a single line is sent with no range. */
function toAnchored({ path, line, startLine = line, body }) {
    const range = startLine < line ? { start_line: startLine, start_side: "RIGHT" } : {};
    return { path, body: (0,limits/* fitBody */.KM)(body), line, side: "RIGHT", ...range };
}
function posts({ octokit: { rest, paginate }, at, writeOnce, self }) {
    const listComments = (number) => paginate(rest.issues.listComments, { ...at, ...github_client/* PAGE */.KL, issue_number: number }, (page) => page.data.map(toPost));
    const listReviews = (number) => paginate(rest.pulls.listReviews, { ...at, ...github_client/* PAGE */.KL, pull_number: number }, (page) => page.data.filter((review) => review.state !== "PENDING").map(toPost));
    const listThreadComments = (number) => paginate(rest.pulls.listReviewComments, { ...at, ...github_client/* PAGE */.KL, pull_number: number }, (page) => page.data.map(toPost));
    /** Finds our own post with this marker. Anyone can paste a marker, so the author is checked too. */
    async function findOwn(list, marker) {
        const login = await self();
        return list.findLast((post) => post.author.login === login && post.body.includes(marker));
    }
    return {
        listComments,
        postComment(number, body, marker) {
            const comment = { ...at, issue_number: number, body: (0,limits/* fitBody */.KM)(body) };
            return writeOnce(async () => toPost((await rest.issues.createComment({ ...comment, request: github_client/* NO_RETRY */.PE })).data), async () => findOwn(await listComments(number), marker));
        },
        async editComment(id, body) {
            await rest.issues.updateComment({ ...at, comment_id: id, body: (0,limits/* fitBody */.KM)(body) });
        },
        async deleteComment(id) {
            await (0,errors/* ignoreStatus */.NK)([404], rest.issues.deleteComment({ ...at, comment_id: id }));
        },
        postReply(number, thread, body, marker) {
            const reply = { ...at, pull_number: number, comment_id: thread, body: (0,limits/* fitBody */.KM)(body) };
            return writeOnce(async () => toPost((await rest.pulls.createReplyForReviewComment({ ...reply, request: github_client/* NO_RETRY */.PE })).data), async () => findOwn(await listThreadComments(number), marker));
        },
        async editThreadComment(id, body) {
            await rest.pulls.updateReviewComment({ ...at, comment_id: id, body: (0,limits/* fitBody */.KM)(body) });
        },
        async deleteThreadComment(id) {
            await (0,errors/* ignoreStatus */.NK)([404], rest.pulls.deleteReviewComment({ ...at, comment_id: id }));
        },
        async postReview(number, { commit, body, comments, bodyAlone }, marker) {
            const post = (text, inline) => {
                const content = { commit_id: commit, body: (0,limits/* fitBody */.KM)(text), comments: inline.map(toAnchored) };
                const review = { ...at, ...content, pull_number: number, event: "COMMENT" };
                return writeOnce(async () => toPost((await rest.pulls.createReview({ ...review, request: github_client/* NO_RETRY */.PE })).data), async () => findOwn(await listReviews(number), marker));
            };
            if (comments.length === 0)
                return post(body, []);
            // One bad anchor rejects the whole review, and GitHub does not say which.
            const anchored = await (0,errors/* ignoreStatus */.NK)([422], post(body, comments));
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
        author: (0,people/* toUser */.Vj)(pull.user),
        state: pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed",
        draft: pull.draft ?? false,
        fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
        head: { sha: pull.head.sha, ref: pull.head.ref },
        base: { sha: pull.base.sha, ref: pull.base.ref },
        defaultBranch: pull.base.repo.default_branch,
        labels: pull.labels.map((label) => label.name),
        locked: pull.locked,
        updatedAt: pull.updated_at,
        changedFiles: "changed_files" in pull ? pull.changed_files : undefined,
        commits: "commits" in pull ? pull.commits : undefined,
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
            // The pages are ordered by creation time, which is stable. If they were ordered by update time, a pull request
            // that changed during the listing could slip between two pages.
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
            return ((await (0,errors/* ignoreStatus */.NK)([404, 422], list)) ?? []).map(toPull);
        },
        listFiles: (number) => paginate(rest.pulls.listFiles, { ...at, ...github_client/* PAGE */.KL, pull_number: number }, (page) => page.data.map(toChangedFile)),
        async compare(base, head) {
            // GitHub pages the commits of a comparison, not its files, so a first page of one commit has all the files.
            const request = rest.repos.compareCommitsWithBasehead({ ...at, basehead: `${base}...${head}`, per_page: 1 });
            const data = (await (0,errors/* ignoreStatus */.NK)([404, 422], request))?.data;
            if (!data)
                return undefined;
            const files = (data.files ?? []).map(toChangedFile);
            return { mergeBase: data.merge_base_commit.sha, files, complete: files.length < limits/* MAX_COMPARED_FILES */.nS };
        },
        async labelledBy(number, label) {
            const events = await paginate(rest.issues.listEvents, { ...at, ...github_client/* PAGE */.KL, issue_number: number });
            const last = events.findLast((event) => event.event === "labeled" && "label" in event && event.label.name.toLowerCase() === label.toLowerCase());
            return last && { eventId: Number(last.id), actor: (0,people/* toUser */.Vj)(last.actor), at: last.created_at };
        },
    };
}

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
;// CONCATENATED MODULE: ./lib/github/statuses.js




const STATES = ["error", "failure", "pending", "success"];
const MAX_DEPLOYMENTS = 20;
function toStatusState(given) {
    return STATES.find((state) => state === given.toLowerCase()) ?? "error";
}
function statuses({ octokit: { rest, paginate }, at }) {
    return {
        async listStatuses(sha) {
            const newestFirst = await (0,errors/* ignoreStatus */.NK)([403], paginate(rest.repos.listCommitStatusesForRef, { ...at, ...github_client/* PAGE */.KL, ref: sha }));
            const latest = new Map();
            for (const status of (newestFirst ?? []).reverse()) {
                latest.set(status.context.toLowerCase(), {
                    context: status.context,
                    state: toStatusState(status.state),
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
            const found = await (0,errors/* ignoreStatus */.NK)([403], rest.repos.listDeployments({ ...at, ...filter, per_page: MAX_DEPLOYMENTS }));
            return Promise.all((found?.data ?? []).map(async (deployment) => {
                const id = Number(deployment.id);
                const newest = rest.repos.listDeploymentStatuses({ ...at, deployment_id: id, per_page: 1 });
                const status = (await (0,errors/* ignoreStatus */.NK)([404], newest))?.data[0];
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

;// CONCATENATED MODULE: ./lib/github/snapshot/convert.js
// Turns GraphQL's answers into the product's types, spelt as REST spells them.



function nodesOf(list) {
    return (list?.nodes ?? []).filter((node) => node !== null);
}
/** GraphQL names a bot without the suffix that REST gives it. */
function toActor(actor) {
    const lacksSuffix = actor?.__typename === "Bot" && !actor.login.endsWith("[bot]");
    return (0,people/* toUser */.Vj)(lacksSuffix ? { login: `${actor.login}[bot]` } : actor);
}
function toTrace({ fullDatabaseId, author, editor, createdAt, lastEditedAt }) {
    return {
        id: Number(fullDatabaseId),
        author: toActor(author),
        updatedAt: lastEditedAt ?? createdAt,
        editor: lastEditedAt ? toActor(editor).login : undefined,
    };
}
function convert_toPost(post) {
    const { url, body, createdAt, lastEditedAt } = post;
    return { ...toTrace(post), url, body, createdAt, edited: lastEditedAt !== null };
}
function convert_toPull(repository, pull) {
    // `baseRefOid` stays where the base was at the last push. An open pull request would merge into the base as it is.
    const base = (pull.state === "OPEN" && pull.baseRef?.target.oid) || pull.baseRefOid;
    return {
        number: pull.number,
        repositoryId: repository.databaseId,
        url: pull.url,
        title: pull.title,
        body: pull.body,
        author: toActor(pull.author),
        state: { OPEN: "open", CLOSED: "closed", MERGED: "merged" }[pull.state],
        draft: pull.isDraft,
        fromFork: pull.isCrossRepository,
        head: { sha: pull.headRefOid, ref: pull.headRefName },
        base: { sha: base, ref: pull.baseRefName },
        defaultBranch: repository.defaultBranchRef.name,
        labels: nodesOf(pull.labels).map(({ name }) => name),
        locked: pull.locked,
        updatedAt: pull.updatedAt,
        changedFiles: pull.changedFiles,
        commits: pull.commits.totalCount,
    };
}
function toChecks({ checkSuites }) {
    if (!checkSuites)
        return undefined;
    const runs = nodesOf(checkSuites).flatMap(({ app, checkRuns }) => nodesOf(checkRuns).map((run) => ({
        id: run.databaseId,
        name: run.name,
        app: app?.slug ?? "",
        status: run.status.toLowerCase(),
        conclusion: run.conclusion?.toLowerCase(),
        title: run.title ?? "",
        summary: run.summary ?? "",
        text: run.text ?? "",
        startedAt: run.startedAt ?? "",
    })));
    return runs.sort((a, b) => a.id - b.id);
}
function toIds({ settings, gateFolder }) {
    return Object.fromEntries([
        ...(settings?.entries ?? []).map(({ name, oid }) => [`.github/${name}`, oid]),
        ...(gateFolder?.entries ?? []).map(({ name, oid }) => [`.github/design-gate/${name}`, oid]),
    ]);
}
/** GitHub counts an internal repository as private here. */
function hasOrganisationConfig({ organisation, own }) {
    if (!organisation || (organisation.isPrivate && !own?.isPrivate))
        return false;
    return load/* CONFIG_PATHS */.iE.some((path) => path in toIds(organisation));
}
/** Converts what a snapshot and an overview have in common. */
function toOutline(repository, pull, head) {
    return {
        pull: convert_toPull(repository, pull),
        settings: {
            commit: repository.defaultBranchRef.target.oid,
            ids: toIds(repository),
            hasOrganisationConfig: repository.hasOrganisationConfig,
        },
        checks: head ? toChecks(head) : [],
        statuses: (head?.status?.contexts ?? []).map((status) => ({
            context: status.context,
            state: toStatusState(status.state),
            description: status.description ?? "",
            targetUrl: status.targetUrl ?? undefined,
            creator: toActor(status.creator).login,
            createdAt: status.createdAt,
        })),
    };
}

;// CONCATENATED MODULE: ./lib/github/snapshot/pages.js
/** Reads the rest of a long conversation. Each request turns the page of both its comments and its reviews. */
async function withLaterPages(first, read) {
    const pages = [first];
    const cursors = {};
    for (let last = first;; pages.push(last)) {
        const { comments, reviews } = last.pullRequest;
        if (!comments.pageInfo.hasNextPage && !reviews.pageInfo.hasNextPage)
            return pages;
        // A page after the end of a list is empty and has no cursor.
        cursors.comments = comments.pageInfo.endCursor ?? cursors.comments;
        cursors.reviews = reviews.pageInfo.endCursor ?? cursors.reviews;
        last = await read(cursors);
    }
}

// EXTERNAL MODULE: ./lib/config/shared.js
var shared = __webpack_require__(19365);
;// CONCATENATED MODULE: ./lib/github/snapshot/queries.js
// The GraphQL queries that read a pull request at one moment, and the shapes of their answers. Over REST, the same facts
// take seven requests for each pull request, and still would not say whether a post was edited.


/** A workflow may leave out the permissions that these fields need. */
const OPTIONAL_FIELDS = ["checkSuites", "statusCheckRollup", "status", "deployments"];
const ACTOR = "{ __typename login }";
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const TRACE = `fullDatabaseId author ${ACTOR} editor ${ACTOR} createdAt lastEditedAt`;
const POST = `${TRACE} url body`;
const SUBMITTED = "states: [COMMENTED, APPROVED, CHANGES_REQUESTED, DISMISSED]";
const SETTINGS = `settings: object(expression: "HEAD:.github") { ... on Tree { entries { name oid } } }`;
const REPOSITORY = `databaseId defaultBranchRef { name target { oid } } ${SETTINGS}
  gateFolder: object(expression: "HEAD:.github/design-gate") { ... on Tree { entries { name oid } } }`;
/** Adds a look at the organisation's `.github` repository to a query, so that the look costs no request of its own. */
function withOrganisation(query) {
    return `${query.slice(0, query.lastIndexOf("}"))}
  organisation: repository(owner: $owner, name: "${shared/* ORGANISATION_REPOSITORY */.sR}") { isPrivate ${SETTINGS} }
  own: repository(owner: $owner, name: $repo) { isPrivate }
}`;
}
const PULL = `number url title body author ${ACTOR} state isDraft isCrossRepository locked updatedAt
  headRefOid headRefName baseRefOid baseRefName baseRef { target { oid } } labels(first: 100) { nodes { name } }`;
/** The check is looked for in every suite, because GitHub's rollup drops the runs of a workflow's older suites. */
const signals = (suites, more = "") => `oid
  checkSuites(last: ${suites}, filterBy: { checkName: $check }) {
    nodes {
      app { slug }
      checkRuns(first: 5, filterBy: { checkName: $check, checkType: LATEST }) {
        nodes { databaseId name status conclusion title text startedAt ${more} }
      }
    }
  }
  status { contexts { context state description targetUrl createdAt creator ${ACTOR} } }`;
const SNAPSHOT = `query Pull(
  $owner: String!, $repo: String!, $number: Int!, $head: GitObjectID!, $check: String!, $comments: String, $reviews: String
) {
  repository(owner: $owner, name: $repo) {
    ${REPOSITORY}
    pullRequest(number: $number) {
      ${PULL} changedFiles commits { totalCount }
      timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
      comments(first: 100, after: $comments) { ${PAGE_INFO} nodes { ${POST} } }
      reviews(first: 100, after: $reviews, ${SUBMITTED}) {
        ${PAGE_INFO}
        nodes { ${POST} submittedAt state commit { oid } comments(first: 100) { nodes { ${POST} replyTo { fullDatabaseId body author ${ACTOR} } } } }
      }
    }
    head: object(oid: $head) {
      ... on Commit {
        ${signals(50, "summary")}
        statusCheckRollup { contexts(first: 100) { ${PAGE_INFO} nodes { ... on CheckRun { name } } } }
        deployments { totalCount }
        associatedPullRequests(first: 100) { nodes { number state headRefOid repository { databaseId } } }
      }
    }
  }
}`;
/** The order is by creation, so that a pull request which changes during the survey cannot slip between two pages. */
const SURVEY = `query OpenPulls($owner: String!, $repo: String!, $check: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    ${REPOSITORY}
    pullRequests(first: 25, after: $after, states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }) {
      ${PAGE_INFO}
      nodes {
        ${PULL}
        comments(last: ${limits/* TRACED_POSTS */.gW}) { totalCount nodes { ${TRACE} } }
        reviews(last: ${limits/* TRACED_POSTS */.gW}, ${SUBMITTED}) { totalCount nodes { ${TRACE} } }
        dismissed: reviews(first: 1, states: [DISMISSED]) { totalCount }
        commits(last: 1) { totalCount nodes { commit { ${signals(10)} } } }
      }
    }
  }
}`;
const conversation = (afterComment = "", afterReview = "") => `
  comments(first: 100 ${afterComment}) { ${PAGE_INFO} nodes { ${POST} } }
  reviews(first: 100 ${afterReview} ${SUBMITTED}) {
    ${PAGE_INFO}
    nodes { ${POST} comments(first: 1) { nodes { ${POST} } } }
  }`;
/** A page of 20 pull requests asks for at most 6,440 nodes, of the 500,000 that GitHub allows in one query. */
const PAST_PULLS = `query PastPulls($owner: String!, $repo: String!, $check: String!, $size: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    databaseId
    defaultBranchRef { name }
    pullRequests(
      first: $size, after: $after, states: [OPEN, CLOSED, MERGED], orderBy: { field: CREATED_AT, direction: DESC }
    ) {
      ${PAGE_INFO}
      nodes {
        number url state createdAt ${conversation()}
        commits(last: 1) {
          nodes {
            commit {
              checkSuites(last: 10, filterBy: { checkName: $check }) {
                nodes { app { slug } checkRuns(first: 1, filterBy: { checkName: $check }) { nodes { name } } }
              }
            }
          }
        }
      }
    }
  }
}`;
const MORE_POSTS = `query MorePosts($owner: String!, $repo: String!, $number: Int!, $comments: String, $reviews: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { ${conversation("after: $comments", "after: $reviews")} }
  }
}`;

;// CONCATENATED MODULE: ./lib/github/snapshot/past-pulls.js




const PAGE_SIZE = 20;
/** GitHub gives up on a query after ten seconds, which a page of very long conversations can take. */
const SMALL_PAGE_SIZE = 4;
const OPTIONAL = [...OPTIONAL_FIELDS, "defaultBranchRef"];
function pastPulls({ query, at }) {
    async function readPage(variables, size = PAGE_SIZE) {
        try {
            return (await query(PAST_PULLS, { ...at, ...variables, size }, OPTIONAL)).repository;
        }
        catch (error) {
            if (size === SMALL_PAGE_SIZE || !(0,errors/* isTransient */.dg)(error))
                throw error;
            return readPage(variables, SMALL_PAGE_SIZE);
        }
    }
    async function allPosts(number, first) {
        const read = async (cursors) => (await query(MORE_POSTS, { ...at, number, ...cursors }, [])).repository;
        const pages = await withLaterPages({ pullRequest: first }, read);
        return {
            comments: pages.flatMap(({ pullRequest }) => nodesOf(pullRequest.comments)).map(convert_toPost),
            // GitHub files a reply in a thread under a review with no body, so the reply stands in for that review.
            reviews: pages
                .flatMap(({ pullRequest }) => nodesOf(pullRequest.reviews))
                .map((review) => convert_toPost((review.body === "" && nodesOf(review.comments)[0]) || review)),
        };
    }
    return {
        async *pastPulls(check, since) {
            const isInTime = ({ createdAt }) => since === undefined || Date.parse(createdAt) >= Date.parse(since);
            let after = null;
            do {
                const { databaseId, defaultBranchRef, pullRequests } = await readPage({ check, after });
                const pulls = nodesOf(pullRequests);
                for (const pull of pulls.filter(isInTime)) {
                    const { number, url, createdAt } = pull;
                    const checkApps = nodesOf(pull.commits)
                        .flatMap(({ commit }) => nodesOf(commit.checkSuites))
                        .flatMap(({ app, checkRuns }) => (app && nodesOf(checkRuns).length > 0 ? app.slug : []));
                    const posts = await allPosts(number, pull);
                    yield {
                        number,
                        url,
                        createdAt,
                        isMerged: pull.state === "MERGED",
                        repositoryId: databaseId,
                        defaultBranch: defaultBranchRef?.name,
                        checkApps,
                        ...posts,
                    };
                }
                const { hasNextPage, endCursor } = pullRequests.pageInfo;
                after = hasNextPage && pulls.slice(-1).every(isInTime) ? endCursor : null;
            } while (after);
        },
    };
}

;// CONCATENATED MODULE: ./lib/github/snapshot/snapshots.js



const MAX_HEAD_MOVES = 5;
function toDecision({ state, commit, submittedAt, ...review }) {
    const { id, author } = toTrace(review);
    const createdAt = submittedAt ?? review.createdAt;
    return state === "COMMENTED" ? [] : { id, author, createdAt, state, commit: commit?.oid };
}
function toSnapshot(repository, pages) {
    const { pullRequest: pull, head } = repository;
    const reviews = pages.flatMap((page) => nodesOf(page.pullRequest.reviews));
    const rollup = head?.statusCheckRollup?.contexts;
    return {
        ...toOutline(repository, pull, head),
        comments: pages.flatMap((page) => nodesOf(page.pullRequest.comments)).map(convert_toPost),
        reviews: reviews.map((review) => ({ ...convert_toPost(review), createdAt: review.submittedAt ?? review.createdAt })),
        decisions: reviews.flatMap(toDecision).sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
        threadComments: reviews.flatMap(({ comments }) => nodesOf(comments).map(({ replyTo, ...comment }) => ({
            ...convert_toPost(comment),
            opener: replyTo
                ? { id: Number(replyTo.fullDatabaseId), body: replyTo.body, author: toActor(replyTo.author) }
                : undefined,
        }))),
        checkNames: rollup?.pageInfo.hasNextPage ? undefined : nodesOf(rollup).flatMap(({ name }) => name ?? []),
        hasDeployments: (head?.deployments?.totalCount ?? 0) > 0,
        siblings: nodesOf(head?.associatedPullRequests)
            .filter((other) => other.state === "OPEN" && other.repository.databaseId === repository.databaseId)
            .filter((other) => other.headRefOid === pull.headRefOid && other.number !== pull.number)
            .map(({ number }) => number),
        retargetedAt: nodesOf(pull.timelineItems)[0]?.createdAt,
    };
}
function toTraces(list) {
    return { newest: nodesOf(list).map(toTrace), count: list.totalCount };
}
function snapshots({ query, at, isApp }) {
    async function read(text, variables) {
        const reply = await query(isApp ? withOrganisation(text) : text, { ...at, ...variables }, [...OPTIONAL_FIELDS, "organisation"]);
        return isApp ? { ...reply.repository, hasOrganisationConfig: hasOrganisationConfig(reply) } : reply.repository;
    }
    const readPage = (variables) => read(SNAPSHOT, variables);
    return {
        async readPull(number, expectedHead, check) {
            let head = expectedHead;
            let first = await readPage({ number, head, check });
            for (let moves = 0; first.pullRequest.headRefOid !== head; moves++) {
                if (moves === MAX_HEAD_MOVES)
                    throw new Error("Its head keeps moving.");
                head = first.pullRequest.headRefOid;
                first = await readPage({ number, head, check });
            }
            return toSnapshot(first, await withLaterPages(first, (cursors) => readPage({ number, head, check, ...cursors })));
        },
        async *surveyOpenPulls(check) {
            let after = null;
            do {
                const repository = await read(SURVEY, { check, after });
                for (const pull of nodesOf(repository.pullRequests)) {
                    // The last commit is not the head if there is none, or if GitHub has cut a long list short.
                    const head = nodesOf(pull.commits).find(({ commit }) => commit.oid === pull.headRefOid)?.commit ??
                        (await readPage({ number: pull.number, head: pull.headRefOid, check })).head;
                    yield {
                        ...toOutline(repository, pull, head),
                        comments: toTraces(pull.comments),
                        reviews: { ...toTraces(pull.reviews), dismissed: pull.dismissed.totalCount },
                    };
                }
                const { pageInfo } = repository.pullRequests;
                after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
            } while (after);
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
const REOPEN = `mutation ReopenThread($id: ID!) {
  unresolveReviewThread(input: { threadId: $id }) { thread { id } }
}`;
function threads({ graphql, at }) {
    async function resolve(number, isClosed) {
        let after = null;
        do {
            const reply = await graphql(THREADS, { ...at, number, after });
            const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
            for (const { id, isResolved, comments } of nodes) {
                const [first] = comments.nodes;
                if (first?.viewerDidAuthor && isClosed(first.body) === !isResolved)
                    await (0,errors/* ignoreStatus */.NK)([404], graphql(isResolved ? REOPEN : RESOLVE, { id }));
            }
            after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
        } while (after);
    }
    // Resolving a thread needs write access to contents. Many tokens rightly lack that, so a refusal is ignored.
    return { resolveThreads: (number, isClosed) => (0,errors/* ignoreStatus */.NK)([403, 404, 422], resolve(number, isClosed)) };
}

;// CONCATENATED MODULE: ./lib/github/connect.js

















/**
 * Derives the website's address from the API's. For `api.github.com` and `api.NAME.ghe.com` that means dropping the
 * prefix, and for Enterprise Server dropping `/api/v3`.
 */
function serverUrlOf(apiUrl) {
    const { origin, pathname } = new URL(apiUrl);
    return pathname === "/" ? origin.replace("://api.", "://") : origin;
}
/**
 * Builds a client without making a request. The client caches the files that it reads, even those of a branch that may
 * move, so each run needs a client of its own.
 */
function connectGitHub(options) {
    const { owner, repo } = options;
    const client = (0,github_client/* createClient */.UU)(options, owner);
    const url = `${(options.serverUrl || serverUrlOf(options.apiUrl)).replace(/\/+$/, "")}/${owner}/${repo}`;
    const logins = new Map();
    const self = async () => options.self ?? (0,share_request/* shareRequest */.Z)(logins, "self", () => (0,people/* findSelf */.ct)(client));
    const connection = { ...client, at: { owner, repo }, url, self, isApp: options.isApp ?? false };
    const listAt = treeLister(connection);
    return {
        repository: { owner, name: repo, url },
        neighbours: neighbours(connection, options.opened),
        self,
        files: (0,memoize/* memoize */.B)((ref) => repositoryAt(connection, ref, listAt)),
        ...(0,people/* people */.c0)(connection),
        ...pulls(connection),
        ...snapshots(connection),
        ...pastPulls(connection),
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

/***/ 10232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);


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
/** Says when a rate limit ends, or returns undefined if the failure was not a rate limit. */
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
/** Turns a failed request into an error that gives the problem, its cause and a fix. */
function explain(failure) {
    const { request, status, headers } = failure;
    // An outage answers with a whole HTML page, and Octokit appends a link to every other message.
    const words = /^\s*</.test(failure.message) ? "an error page" : failure.message.replace(/ - https:\S+$/, "");
    const answer = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(words.replace(/\s+/g, " ").replace(/\.$/, ""), 400);
    const retryAt = retryTime(failure);
    if (retryAt) {
        const problem = `GitHub's rate limit stopped ${request}.`;
        const fix = `Try again after ${retryAt.toISOString()}.`;
        return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RateLimitError */ .OE({ problem, cause: `It answered: ${answer}.`, fix }, retryAt);
    }
    const isRefusedPost = failure.isWrite && (status === 403 || status === 422) && /\/(comments|reviews)/.test(request);
    if (isRefusedPost && /\block(ed)?\b/i.test(answer))
        return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LockedError */ .by(_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LOCKED */ .$2, status, answer);
    const details = {
        problem: `GitHub ${status >= 500 ? "failed on" : "refused"} ${request}.`,
        cause: headers ? `It answered ${status}: ${answer}.` : `It could not be reached: ${answer}.`,
        fix: fixFor(failure),
    };
    return new (status === 403 && failure.isWrite ? _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReadOnlyError */ .n8 : _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_)(details, status, answer);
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

/***/ 41688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ toUser),
/* harmony export */   c0: () => (/* binding */ people),
/* harmony export */   ct: () => (/* binding */ findSelf),
/* harmony export */   i$: () => (/* binding */ ACTIONS_LOGIN)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);

const ACTIONS_LOGIN = "github-actions[bot]";
/** A deleted account comes as null, and GitHub shows it as `ghost`. */
function toUser(user) {
    const login = user?.login ?? "ghost";
    return { login, isBot: user?.type === "Bot" || login.endsWith("[bot]") };
}
/** Finds the token's login. REST's `/user` refuses installation tokens, but GraphQL's `viewer` takes every kind. */
async function findSelf({ graphql, token }) {
    const query = graphql("query Self { viewer { login } }");
    const login = (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreStatus */ .NK)([400, 403, 404, 422], query))?.viewer?.login ?? ACTIONS_LOGIN;
    // GraphQL can name a bot without the suffix that REST gives it.
    const isInstallation = typeof token === "string" && token.startsWith("ghs_");
    return isInstallation && !login.endsWith("[bot]") ? `${login}[bot]` : login;
}
function people({ octokit, at }) {
    return {
        async permission(username) {
            const found = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreStatus */ .NK)([404], octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }));
            return ["admin", "write", "read"].find((level) => level === found?.data.permission) ?? "none";
        },
        async inTeam(org, team, username) {
            const membership = octokit.rest.teams.getMembershipForUserInOrg({ org, team_slug: team, username });
            return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreStatus */ .NK)([403, 404], membership))?.data.state === "active";
        },
    };
}


/***/ }),

/***/ 56148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ shareRequest)
/* harmony export */ });
/** Shares one request among all callers that ask for a key. A failed request is forgotten, so it can be tried again. */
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
/* harmony export */   A: () => (/* binding */ streamingTransport),
/* harmony export */   e: () => (/* binding */ transport)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70370);


const TIMEOUT_SECONDS = 60;
/** Reads a response's body, and stops as soon as it has more than `maxBytes`. */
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
// Only one response is handed on in each turn of the event loop. Otherwise many jobs would all do their work in one
// turn. Node's server accepts only one new connection a turn, so the App's webhook deliveries would wait for seconds.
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
/** Adds the token to each request, and renews an expired token once. */
function withToken(token, send) {
    return async (url, init) => {
        const attempt = async (refresh) => {
            const secret = typeof token === "string" ? token : await token(refresh);
            const headers = new Headers(init?.headers);
            if (secret)
                headers.set("authorization", `Bearer ${secret}`);
            return send(url, { ...init, headers });
        };
        const response = await attempt(false);
        return response.status === 401 && typeof token !== "string" ? attempt(true) : response;
    };
}
/**
 * Builds the `fetch` that Octokit uses. It reads each body itself, because Octokit treats a body that broke off as
 * empty, and a cut list of files would then look like a pull request that changes nothing.
 */
function transport(token, maxBytes = Number.POSITIVE_INFINITY) {
    return withToken(token, (url, init) => exchange(url, init, maxBytes));
}
/** Builds a `fetch` for a body that is too large to hold. The caller reads the stream, within the time given. */
function streamingTransport(token, seconds) {
    return withToken(token, (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(seconds * 1000) }));
}


/***/ })

};
