export const id = 6761;
export const ids = [6761];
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

/***/ 8977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ loadProbot),
  d: () => (/* binding */ startProbot)
});

// EXTERNAL MODULE: ./lib/github/client.js
var client = __webpack_require__(70636);
// EXTERNAL MODULE: ./lib/github/connect.js + 16 modules
var connect = __webpack_require__(32366);
// EXTERNAL MODULE: ./lib/github/share-request.js
var share_request = __webpack_require__(56148);
;// CONCATENATED MODULE: ./lib/github/app.js



/** An installation token lasts an hour, so it is renewed ten minutes early. */
const TOKEN_KEPT_MS = 50 * 60_000;
function connectApp({ jwt, ...urls }) {
    const { octokit } = (0,client/* createClient */.UU)({ ...urls, token: jwt }, "/app");
    const allowances = new Map();
    const tokens = new Map();
    const renewals = new Map();
    let login;
    function installationToken(id, refresh) {
        const key = String(id);
        if (refresh || (renewals.get(id) ?? 0) < Date.now())
            tokens.delete(key);
        return (0,share_request/* shareRequest */.Z)(tokens, key, async () => {
            renewals.set(id, Date.now() + TOKEN_KEPT_MS);
            // The token is fetched in the middle of another request, and that request has its own retries.
            const { data } = await octokit.rest.apps.createInstallationAccessToken({
                installation_id: id,
                request: client/* NO_RETRY */.PE,
            });
            return data.token;
        });
    }
    const optionsFor = (installation) => ({
        ...urls,
        token: (refresh) => installationToken(installation, refresh),
        onAllowance: (share) => allowances.set(installation, share),
    });
    async function self() {
        login ??= `${(await octokit.rest.apps.getAuthenticated()).data?.slug}[bot]`;
        return login;
    }
    return {
        self,
        allowance: (installation) => allowances.get(installation) ?? 1,
        async listInstallations() {
            const all = await octokit.paginate(octokit.rest.apps.listInstallations, client/* PAGE */.KL);
            // An installation on an enterprise has no login, and no repositories.
            return all.flatMap(({ id, account, created_at, suspended_at }) => account?.login && !suspended_at ? [{ id: Number(id), account: account.login, createdAt: created_at }] : []);
        },
        listRepositories({ id, account }) {
            const { rest, paginate } = (0,client/* createClient */.UU)(optionsFor(id), account).octokit;
            return paginate(rest.apps.listReposAccessibleToInstallation, client/* PAGE */.KL, ({ data }) => data.filter(({ archived, disabled }) => !archived && !disabled).map(({ name }) => name));
        },
        connect: async ({ installation, owner, repo }, opened) => (0,connect.connectGitHub)({ ...optionsFor(installation), owner, repo, self: await self(), isApp: true, opened }),
    };
}

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/probot.js



/** Probot is left out of the bundle, because only `serve` needs it. */
async function loadProbot() {
    try {
        return await import(/* webpackIgnore: true */ "probot");
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({
            problem: "`serve` needs Probot, which could not be loaded.",
            cause: `${(0,problem/* messageOf */.bD)(error)}.`,
            fix: "Run `npm ci` in Design Gate's folder, or install it as a package: dist/ alone does not hold Probot.",
        });
    }
}
/** Probot checks signatures, signs in as the App and writes the log. */
async function startProbot(settings) {
    const { Probot } = await loadProbot();
    const apiUrl = (0,app_settings/* apiUrlOf */.po)(settings);
    const probot = new Probot({
        appId: settings.APP_ID,
        privateKey: settings.PRIVATE_KEY,
        secret: settings.WEBHOOK_SECRET,
        baseUrl: apiUrl,
        logLevel: settings.LOG_LEVEL,
        logFormat: settings.LOG_FORMAT,
    });
    const octokit = await probot.auth();
    // Probot is asked only for the JWT, which takes no request. When it is asked directly for an installation's token, it
    // ignores `baseUrl`.
    const jwt = async () => (await octokit.auth({ type: "app" })).token;
    return {
        // This is the parent of `probot.log`, which itself writes the key "name" twice in each line. Strict parsers refuse
        // that.
        log: Object.getPrototypeOf(probot.log),
        app: connectApp({ apiUrl, graphqlUrl: settings.GITHUB_GRAPHQL_URL, jwt }),
        async verify({ body, ...signed }) {
            // Probot returns the error for a wrong signature instead of throwing it.
            const event = await probot.webhooks.verifyAndParse({ ...signed, payload: body });
            if (event instanceof Error)
                throw event;
            return event.payload;
        },
    };
}


/***/ }),

/***/ 73041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(93972);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
;// CONCATENATED MODULE: ./lib/service/log.js



/**
 * Returns all that may be logged of an error. The error object itself may hold a request with its token, or a payload
 * with its text.
 */
function reasonOf(error) {
    return (0,clip/* clip */.$)((0,secrets/* maskSecrets */.QU)((0,problem/* messageOf */.bD)(error)), 1000);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var preview_credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/service/browsing.js


/**
 * Gives each repository its browser settings, with its own headers and secrets alone. All repositories share one limit on how many
 * browsers run at once.
 */
function browsingFor(settings) {
    const { env, confinement, credentials, journeySecrets: allSecrets = [] } = settings;
    const inTurn = (0,p_limit/* default */.A)(settings.atOnce);
    return ({ owner, repo }) => {
        const isOwn = ({ repository }) => repository === `${owner}/${repo}`.toLowerCase();
        const [own, secrets] = [credentials.filter(isOwn), allSecrets.filter(isOwn)];
        const journeySecrets = secrets.map(({ name, value }) => {
            const hosts = secrets.filter((each) => each.name === name && each.value === value).map(({ host }) => host);
            return { name, value, mayGoTo: (url) => (0,preview_credentials/* mayReceiveSecrets */.mM)(hosts, url) };
        });
        const previewHosts = [...new Set([...own, ...secrets].map(({ host }) => host))];
        function headersFor(url) {
            const headers = own.filter(({ host }) => (0,preview_credentials/* mayReceiveSecrets */.mM)([host], url)).map(({ header }) => header);
            return headers.length > 0 ? Object.fromEntries(headers) : undefined;
        }
        return { env, confinement, inTurn, headersFor, baselineHeadersFor: headersFor, journeySecrets, previewHosts };
    };
}

;// CONCATENATED MODULE: ./lib/service/database.js

/** This schema holds pg-boss's tables and those of spending and of dependants. */
const SCHEMA = "design_gate";
/** Connects to PostgreSQL, and creates any tables that are missing. */
async function openDatabase(url, onError) {
    const { PgBoss } = await import(/* webpackIgnore: true */ "pg-boss");
    // By default a dead worker's job would be noticed up to two minutes later.
    const intervals = { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2, maintenanceIntervalSeconds: 600 };
    const boss = new PgBoss({
        connectionString: url,
        schema: SCHEMA,
        schedule: false,
        connectionTimeoutMillis: 5000,
        ...intervals,
    });
    boss.on("error", onError);
    try {
        await boss.start();
        // IF NOT EXISTS alone fails when two servers start together.
        await boss.getDb().executeSql(`
      SELECT pg_advisory_xact_lock(hashtext('${SCHEMA}.spend'));
      CREATE TABLE IF NOT EXISTS ${SCHEMA}.spend (
        installation bigint, day date, usd double precision NOT NULL, PRIMARY KEY (installation, day)
      );
      CREATE TABLE IF NOT EXISTS ${SCHEMA}.dependants (
        installation bigint, source text, repo text, PRIMARY KEY (installation, source, repo)
      )`);
        return boss;
    }
    catch (error) {
        await boss.stop({ graceful: false }).catch(() => { });
        throw new problem/* ProblemError */.Mm({
            problem: "The database could not be opened.",
            cause: `PostgreSQL's client said: ${(0,problem/* messageOf */.bD)(error instanceof AggregateError ? error.errors[0] : error)}.`,
            fix: `Check DATABASE_URL, and that its user may create the schema ${SCHEMA}. Or unset it to run on one machine.`,
        });
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/preview/locate/hosts.js
var hosts = __webpack_require__(58588);
// EXTERNAL MODULE: ./lib/pull-request/events.js
var events = __webpack_require__(12294);
// EXTERNAL MODULE: ./lib/pull-request/publish/check.js
var check = __webpack_require__(12119);
;// CONCATENATED MODULE: ./lib/service/deliveries.js




/**
 * These actions cannot affect the gate. A workflow chooses its triggers, but an App receives every action of an event.
 */
const IDLE_ACTION = /^((un)?assigned|review_request.*|(de)?milestoned|auto_merge_.*|(en|de)queued)$/;
/** A push to a default branch can change that repository's settings, and those of any that extend it. */
const PUSH_SWEEPS = ["sweep-repository", "sweep-dependants"];
const envelope = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().default(""),
    installation: schemas/* object */.Ikc({ id: schemas/* number */.aig() }),
    repository: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) }),
});
const ownRun = schemas/* object */.Ikc({
    check_run: schemas/* object */.Ikc({
        name: schemas/* literal */.euz(check/* CHECK_NAME */.$c),
        head_sha: schemas/* string */.YjP(),
        /** The gate stores its pull requests' numbers here, because the payload's own list of them is empty for forks. */
        external_id: schemas/* string */.YjP().regex(/^\d+(,\d+)*$/),
        completed_at: schemas/* string */.YjP().nullable(),
    }),
    requested_action: schemas/* object */.Ikc({ identifier: schemas/* string */.YjP() }).optional(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
});
const suite = schemas/* object */.Ikc({ check_suite: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP() }) });
const build = schemas/* object */.Ikc({
    context: schemas/* string */.YjP().optional(),
    target_url: schemas/* string */.YjP().nullish(),
    check_run: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
});
/**
 * Tells whether a status or check run is not a preview host's. Every CI job of every repository sends such events, and
 * reconciling for each would use up the rate limit.
 */
function isOtherBuild(payload) {
    const { context, target_url: link, check_run: run } = build.safeParse(payload).data ?? {};
    if (context !== undefined)
        return !hosts/* HOSTS */.k.some(({ status }) => status?.name.test(context) && (status.link?.test(link ?? "") ?? true));
    return run !== undefined && !hosts/* HOSTS */.k.some(({ check }) => check?.name.test(run.name));
}
/** Makes the tasks for a button press or a re-run, which GitHub sends only to the App that made the check. */
function requestedTasks({ id, payload }, repositoryRef) {
    const sha = suite.safeParse(payload).data?.check_suite.head_sha;
    if (sha)
        return [{ kind: "commit", ...repositoryRef, sha, rerun: id }];
    const event = ownRun.safeParse(payload).data;
    if (!event)
        return [];
    const { check_run: run, requested_action: button, sender } = event;
    if (button && sender.type === "Bot")
        return [];
    // A press carries no time, and may arrive late. It is dated to the check's completion, which is the state that the
    // person saw.
    const at = run.completed_at ?? new Date().toISOString();
    const asked = button
        ? { press: { id, command: button.identifier, by: sender.login, at, head: run.head_sha } }
        : { rerun: id };
    return run.external_id
        .split(",")
        .map((number) => ({ kind: "pull", ...repositoryRef, number: Number(number), ...asked }));
}
/** Works out a delivery's tasks from its payload alone, with no request to GitHub. */
function tasksOf(delivery) {
    const event = envelope.safeParse(delivery.payload).data;
    if (!event || IDLE_ACTION.test(event.action))
        return [];
    const { action, installation, repository } = event;
    const repositoryRef = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
    if (action === "requested_action" || action === "rerequested")
        return requestedTasks(delivery, repositoryRef);
    const target = isOtherBuild(delivery.payload) ? undefined : (0,events/* scopeOf */.O)(delivery.name, delivery.payload);
    if (target?.kind === "sweep")
        return delivery.name === "push" ? PUSH_SWEEPS.map((kind) => ({ kind, ...repositoryRef })) : [];
    return target ? [{ ...target, ...repositoryRef }] : [];
}

;// CONCATENATED MODULE: ./lib/service/dependants.js

function memoryDependants() {
    const known = new Map();
    return {
        async add({ installation, repo }, source) {
            const key = `${installation} ${source}`;
            known.set(key, (known.get(key) ?? new Set()).add(repo));
        },
        of: async (installation, source) => [...(known.get(`${installation} ${source}`) ?? [])],
    };
}
function postgresDependants(database) {
    const table = `${SCHEMA}.dependants`;
    return {
        async add({ installation, repo }, source) {
            const sql = `INSERT INTO ${table} VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`;
            await database.executeSql(sql, [installation, source, repo]);
        },
        async of(installation, source) {
            const sql = `SELECT repo FROM ${table} WHERE installation = $1 AND source = $2`;
            return (await database.executeSql(sql, [installation, source])).rows.map(({ repo }) => repo);
        },
    };
}
/** Wraps the App, so that every repository which opens another for its settings is noted as a dependant of that one. */
function notingDependants(app, dependants, onError) {
    return {
        ...app,
        async connect(at, opened) {
            const github = await app.connect(at, opened);
            const { neighbours } = github;
            const open = async (name) => {
                if (name !== at.repo)
                    await dependants.add(at, name.toLowerCase()).catch(onError);
                return neighbours.open(name);
            };
            return { ...github, neighbours: { ...neighbours, open } };
        },
    };
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./lib/service/http.js



/** GitHub sends up to 25 MB, but only for pushes. No event that the App subscribes to comes near this limit. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
/**
 * Reads a request's body, or returns undefined if it is over the limit. The rest of such a body is read and dropped, so
 * that its sender can receive the response.
 */
async function readBody(request) {
    const chunks = [];
    let size = 0;
    for await (const chunk of request) {
        size += chunk.length;
        if (size <= MAX_BODY_BYTES)
            chunks.push(chunk);
    }
    return size > MAX_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}
// This takes the place of Probot's own middleware, which reads a body of any size, answers 202 at 9 s whether or not
// the job is queued, and logs the payload of a delivery that it refuses.
async function answerDelivery(request, { webhook, metrics, log }) {
    const header = (name) => String(request.headers[name] ?? "").slice(0, 100);
    const [id, name, signature] = [header("x-github-delivery"), header("x-github-event"), header("x-hub-signature-256")];
    const refuse = (status, reason) => {
        metrics.delivery("refused");
        log.warn({ delivery: id, event: name, reason }, "Refused a delivery");
        return [status, reason];
    };
    const body = await readBody(request);
    if (body === undefined)
        return refuse(413, `The body is over ${MAX_BODY_BYTES} bytes.`);
    if (!id || !name)
        return refuse(400, "X-GitHub-Delivery or X-GitHub-Event is missing.");
    const payload = await webhook.verify({ id, name, body, signature }).catch(() => undefined);
    if (payload === undefined)
        return refuse(400, "The body is not JSON signed with this server's WEBHOOK_SECRET.");
    try {
        const result = (await webhook.receive({ id, name, payload })) ? "queued" : "ignored";
        metrics.delivery(result);
        log.debug({ delivery: id, event: name, result }, "Received a delivery");
        return [200, result];
    }
    catch (error) {
        metrics.delivery("failed");
        log.error({ delivery: id, event: name, reason: reasonOf(error) }, "Could not queue a delivery");
        return [503, "The queue is down. The next sweep catches up."];
    }
}
function holdsToken(request, token) {
    // `timingSafeEqual` needs inputs of equal length, so both sides are hashed first.
    const digest = (text = "") => (0,external_node_crypto_.createHash)("sha256").update(text).digest();
    return (0,external_node_crypto_.timingSafeEqual)(digest(request.headers.authorization), digest(`Bearer ${token}`));
}
async function answer(request, endpoints) {
    const { webhook, metrics, metricsToken, log } = endpoints;
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/(.)\/$/, "$1");
    if (request.method === "POST" && path === webhook?.path)
        return answerDelivery(request, { webhook, metrics, log });
    if (path === "/healthz" || path === "/ping")
        return (await endpoints.isReady()) ? [200, "ok"] : [503, "not ready"];
    if (path !== "/metrics")
        return [404, "Not found."];
    if (metricsToken && !holdsToken(request, metricsToken))
        return [401, "Send DESIGN_GATE_METRICS_TOKEN as a bearer token."];
    return [200, (await metrics.text()).trimEnd(), metrics.contentType];
}
function createHttpServer(endpoints) {
    // The keep-alive time is longer than the 60 s of common load balancers, which would otherwise send on a connection
    // that is closing.
    const timeouts = { keepAliveTimeout: 65_000, requestTimeout: 30_000, headersTimeout: 30_000 };
    return (0,external_node_http_.createServer)(timeouts, (request, response) => {
        answer(request, endpoints).then(([status, text, type = "text/plain"]) => response.writeHead(status, { "content-type": type }).end(`${text}\n`), () => response.destroy());
    });
}

// EXTERNAL MODULE: ./node_modules/prom-client/index.js
var prom_client = __webpack_require__(95222);
// EXTERNAL MODULE: ./lib/usage.js
var lib_usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/service/job.js

/** Each lane has its own workers, so that no quick job waits for a review or a sweep to end. */
const LANES = ["quick", "review", "sweep"];
function laneOf({ kind }) {
    return kind === "review" ? "review" : kind.startsWith("sweep") ? "sweep" : "quick";
}
/** Returns the installation whose turn a task uses. The sweep over all installations belongs to none, and gets 0. */
function installationOf(task) {
    return "installation" in task ? task.installation : "of" in task ? task.of.id : 0;
}
/** Names what a task works on. Jobs with the same key never run at the same time. */
function keyOf(task) {
    if (!("repo" in task))
        return `sweep ${installationOf(task)}`;
    if (task.kind === "sweep-repository" || task.kind === "sweep-dependants")
        return `sweep ${task.owner}/${task.repo}`;
    const what = "number" in task ? `#${task.number}` : `@${"sha" in task ? task.sha : task.group.headSha}`;
    return `${task.owner}/${task.repo}${what}`;
}
/**
 * Waiting jobs with the same identity are merged into one. A button press or a re-run is carried only by its own job,
 * so its id is part of the identity and it is never merged into another.
 */
function identityOf(task) {
    return (0,hash/* hashOf */.q)(task.kind, keyOf(task), ("press" in task && task.press?.id) || "", ("rerun" in task && task.rerun) || "");
}

;// CONCATENATED MODULE: ./lib/service/metrics.js



const JOB_SECONDS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600];
/**
 * Creates the Prometheus metrics. No label names an account or a repository, because their number has no bound and the
 * page may be public.
 */
function createMetrics(queue) {
    const register = new prom_client.Registry();
    (0,prom_client.collectDefaultMetrics)({ register });
    const metric = (name, help, ...labelNames) => ({
        name: `design_gate_${name}`,
        help,
        labelNames,
        registers: [register],
    });
    const depth = new prom_client.Gauge(metric("queue_depth", "Jobs that wait, on all servers.", "lane"));
    const running = new prom_client.Gauge(metric("jobs_running", "Jobs that run on this server."));
    const seconds = new prom_client.Histogram({ ...metric("job_seconds", "How long jobs ran.", "kind"), buckets: JOB_SECONDS });
    const jobs = new prom_client.Counter(metric("jobs_total", "Jobs, by how they ended.", "kind", "outcome"));
    const deliveries = new prom_client.Counter(metric("deliveries_total", "Webhook deliveries.", "result"));
    const tokens = new prom_client.Counter(metric("model_tokens_total", "Tokens billed. Input includes cached.", "kind"));
    const cost = new prom_client.Counter(metric("model_cost_usd_total", "What model calls cost."));
    return {
        contentType: register.contentType,
        async text() {
            const waiting = await queue.depth().catch(() => undefined);
            for (const lane of LANES)
                depth.set({ lane }, waiting?.[lane] ?? Number.NaN);
            return register.metrics();
        },
        delivery: (result) => deliveries.inc({ result }),
        job(kind) {
            const stop = seconds.startTimer({ kind });
            running.inc();
            return (outcome, models) => {
                const usage = (0,lib_usage/* totalUsage */.GG)(models.map((model) => model.usage()));
                tokens.inc({ kind: "input" }, usage.inputTokens);
                tokens.inc({ kind: "cached" }, usage.cachedTokens);
                tokens.inc({ kind: "output" }, usage.outputTokens);
                cost.inc(usage.costUsd);
                jobs.inc({ kind, outcome });
                running.dec();
                stop();
            };
        },
    };
}

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
;// CONCATENATED MODULE: ./lib/service/queue/memory.js


/**
 * Makes a lane in which installations take turns. A job's turn comes one after its installation's last job or one after
 * the current turn, whichever is later.
 */
function fairLane() {
    const queue = new dist/* default */.Ay({ autoStart: false });
    const lastTurns = new Map();
    let current = 0;
    return {
        queue,
        add(installation, run) {
            const turn = Math.max(current, lastTurns.get(installation) ?? 0) + 1;
            lastTurns.set(installation, turn);
            const start = () => {
                current = Math.max(current, turn);
                return run(enqueue);
            };
            const enqueue = () => void queue.add(start, { priority: -turn });
            enqueue();
        },
    };
}
/**
 * Makes the queue for a single machine. Its jobs die with the process, and the sweep at the next start finds the work
 * again.
 */
function memoryQueue() {
    const lanes = { quick: fairLane(), review: fairLane(), sweep: fairLane() };
    const waiting = new Map();
    /** Holds the running jobs by key. `parked` requeues the jobs whose turn came while their key was in use. */
    const running = new Map();
    const later = new Set();
    let perform;
    let deadline;
    async function start(job, requeue) {
        const key = keyOf(job.task);
        const busy = running.get(key);
        if (busy)
            return void busy.parked.push(requeue);
        const stop = new AbortController();
        const taken = { run: { signal: stop.signal }, stop, parked: [] };
        if (deadline?.aborted)
            stop.abort();
        running.set(key, taken);
        waiting.delete(identityOf(job.task));
        try {
            await perform?.(job, taken.run);
        }
        finally {
            running.delete(key);
            for (const enqueue of taken.parked)
                enqueue();
        }
    }
    function admit(job) {
        running.get(keyOf(job.task))?.run.onNewJob?.();
        if (waiting.has(identityOf(job.task)))
            return;
        waiting.set(identityOf(job.task), job);
        lanes[laneOf(job.task)].add(installationOf(job.task), (requeue) => start(job, requeue));
    }
    return {
        async add(job, notBefore) {
            if (!notBefore)
                return admit(job);
            if (deadline)
                return;
            const timer = setTimeout(() => {
                later.delete(timer);
                admit(job);
            }, notBefore.getTime() - Date.now());
            later.add(timer);
        },
        // A single machine has no other server to compete with.
        claim: async () => true,
        work(given, workers) {
            perform = given;
            for (const lane of LANES)
                Object.assign(lanes[lane].queue, { concurrency: workers[lane] }).start();
        },
        async depth() {
            const depth = { quick: 0, review: 0, sweep: 0 };
            for (const { task } of waiting.values())
                depth[laneOf(task)]++;
            return depth;
        },
        async drain(given) {
            deadline = given;
            for (const timer of later)
                clearTimeout(timer);
            given.addEventListener("abort", () => {
                for (const { stop } of running.values())
                    stop.abort();
            });
            while (waiting.size + running.size > 0)
                await Promise.all(LANES.map((lane) => lanes[lane].queue.onIdle()));
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./lib/service/queue/postgres-workers.js



const JOBS = "jobs";
/** All lanes share one pg-boss queue, because a key is exclusive only within a queue. Each lane is a priority in it. */
const PRIORITY = { quick: 2, review: 1, sweep: 0 };
const POLL_MS = 500;
const HEARTBEAT_MS = 1500;
/**
 * Starts one loop for each lane, which gives every installation with a waiting job a turn before any gets a second.
 * pg-boss's own `work` can only cap an installation, which leaves workers idle when it is the only one with jobs.
 */
function startPostgresWorkers(boss, perform, limits, onError) {
    const running = new Set();
    const idleWaits = new Map();
    let stopping = false;
    const wake = (lane) => idleWaits.get(lane)?.abort();
    async function runJob(stored) {
        const stop = new AbortController();
        const job = { stored, stop, run: { signal: stop.signal }, waitingDeliveries: "" };
        running.add(job);
        try {
            await perform(stored.data, job.run);
            await boss.complete(JOBS, stored);
        }
        catch (error) {
            // The job is left incomplete. Its heartbeat stops, and so pg-boss runs it again.
            onError(error);
        }
        finally {
            running.delete(job);
            for (const lane of LANES)
                wake(lane);
        }
    }
    /** Fetches a job of an installation that has not had its turn. If there is none, the turns start over. */
    async function next(lane, served) {
        const within = { minPriority: PRIORITY[lane], maxPriority: PRIORITY[lane], ignoreGroups: [...served] };
        const [stored] = await boss.fetch(JOBS, within);
        if (stored)
            served.add(String(installationOf(stored.data.task)));
        if (stored || served.size === 0)
            return stored;
        served.clear();
        return next(lane, served);
    }
    async function serve(lane) {
        const pool = new dist/* default */.Ay({ concurrency: limits[lane] });
        const served = new Set();
        while (!stopping) {
            const idleWait = new AbortController();
            idleWaits.set(lane, idleWait);
            const stored = pool.pending < limits[lane] ? await next(lane, served).catch(onError) : undefined;
            if (stored)
                void pool.add(() => runJob(stored));
            else
                await (0,promises_.setTimeout)(POLL_MS, undefined, { signal: idleWait.signal }).catch(() => { });
        }
        await pool.onIdle();
    }
    /**
     * Renews a job's heartbeat, and stops the job if pg-boss has taken it away. It also tells the job of new arrivals for
     * its key.
     */
    async function heartbeat(job) {
        if ((await boss.touch(JOBS, job.stored)).affected === 0)
            return job.stop.abort();
        if (!job.run.onNewJob)
            return;
        const waiting = await boss.findJobs(JOBS, { key: keyOf(job.stored.data.task), queued: true });
        const waitingDeliveries = waiting.map(({ data }) => data.delivery).join();
        if (waitingDeliveries !== job.waitingDeliveries)
            job.run.onNewJob();
        job.waitingDeliveries = waitingDeliveries;
    }
    const loops = Promise.all(LANES.map(serve));
    const heartbeats = setInterval(() => {
        for (const job of running)
            heartbeat(job).catch(onError);
    }, HEARTBEAT_MS);
    return {
        wake,
        async stop(deadline) {
            stopping = true;
            for (const lane of LANES)
                wake(lane);
            deadline.addEventListener("abort", () => {
                for (const { stop } of running)
                    stop.abort();
            });
            await loops;
            clearInterval(heartbeats);
        },
    };
}

;// CONCATENATED MODULE: ./lib/service/queue/postgres.js





const CLAIMS = "claims";
/** These waits between attempts ride out a restart of the database, within the 10 s that GitHub waits for an answer. */
const ADD_WAITS_MS = [250, 750, 1500, 3000];
const depthRows = schemas/* array */.YOg(schemas/* object */.Ikc({ priority: schemas/* number */.aig(), count: coerce/* number */.ai() }));
/** Makes the queue for several machines. A job outlives its worker, and runs again elsewhere if its heartbeat stops. */
async function postgresQueue(boss, onError) {
    const kept = { deleteAfterSeconds: 600 };
    // The `singleton` policy runs one job for each key while the rest wait. pg-boss accepts no heartbeat under 10 s.
    const recovery = { heartbeatSeconds: 10, retryLimit: 5, retryDelay: 0, expireInSeconds: 3 * 3600 };
    await boss.createQueue(JOBS, { policy: "singleton", ...recovery, ...kept });
    await boss.createQueue(CLAIMS, { retentionSeconds: 86_400, ...kept });
    let workers;
    async function send(job, notBefore) {
        const { task } = job;
        const singletonKey = keyOf(task);
        // A job that waits for its retry has no identity, so that it cannot hold back a fresh one.
        const identity = notBefore ? undefined : identityOf(task);
        const data = { ...job, identity };
        const [duplicate] = identity
            ? await boss.findJobs(JOBS, { key: singletonKey, data: { identity }, queued: true })
            : [];
        // A waiting duplicate takes the new delivery's id, which is how a job that runs elsewhere learns of the delivery.
        if (duplicate && (await boss.update(JOBS, data, { id: duplicate.id })).updated > 0)
            return;
        const group = { id: String(installationOf(task)) };
        await boss.send(JOBS, data, { singletonKey, group, priority: PRIORITY[laneOf(task)], startAfter: notBefore });
        workers?.wake(laneOf(task));
    }
    return {
        async add(job, notBefore) {
            for (const wait of ADD_WAITS_MS) {
                try {
                    return await send(job, notBefore);
                }
                catch {
                    await (0,promises_.setTimeout)(wait);
                }
            }
            return send(job, notBefore);
        },
        claim: async (name, periodSeconds) => (await boss.sendThrottled(CLAIMS, {}, null, periodSeconds, name)) !== null,
        work(perform, limits) {
            workers = startPostgresWorkers(boss, perform, limits, onError);
        },
        // The jobs are counted in SQL, because pg-boss's own counts are a minute old and know nothing of lanes.
        async depth() {
            const sql = `SELECT priority, count(*) FROM ${SCHEMA}.job WHERE name = $1 AND state < 'active' GROUP BY priority`;
            const rows = depthRows.parse((await boss.getDb().executeSql(sql, [JOBS])).rows);
            const of = (lane) => rows.find(({ priority }) => priority === PRIORITY[lane])?.count ?? 0;
            return { quick: of("quick"), review: of("review"), sweep: of("sweep") };
        },
        async drain(deadline) {
            await workers?.stop(deadline);
            await boss.stop({ graceful: false });
        },
    };
}

// EXTERNAL MODULE: ./lib/model/failure.js
var failure = __webpack_require__(38675);
;// CONCATENATED MODULE: ./lib/service/spend.js


function memorySpend() {
    const totals = new Map();
    return async (installation, day, usd) => {
        const known = totals.get(installation);
        const total = (known?.day === day ? known.usd : 0) + usd;
        totals.set(installation, { day, usd: total });
        return total;
    };
}
function postgresSpend(database) {
    const sql = `INSERT INTO ${SCHEMA}.spend VALUES ($1, $2, $3)
    ON CONFLICT (installation, day) DO UPDATE SET usd = spend.usd + excluded.usd RETURNING usd`;
    return async (...values) => Number((await database.executeSql(sql, values)).rows[0].usd);
}
/**
 * Returns a function that wraps an installation's models, so that they start no call once the day's budget is spent.
 */
function dailyBudget(store, limitUsd, onError) {
    /**
     * For each installation, `owed` is the cost that has not reached the store yet, and `total` is the store's last
     * answer.
     */
    const accounts = new Map();
    /**
     * Adds a cost and returns the day's total. While the store is down, the total is what this server knows, so that an
     * outage fails no review and loses no cost.
     */
    async function addCost(installation, usd) {
        const day = new Date().toISOString().slice(0, 10);
        const account = accounts.get(installation) ?? { owed: 0, day, total: 0 };
        accounts.set(installation, account);
        const due = account.owed + usd;
        Object.assign(account, { owed: 0, day, total: account.day === day ? account.total : 0 });
        try {
            account.total = await store(installation, day, due);
        }
        catch (error) {
            account.owed += due;
            onError(error);
        }
        return account.total + account.owed;
    }
    function withBudget(model, installation) {
        let counted = 0;
        async function ask(prompt) {
            if ((await addCost(installation, 0)) >= limitUsd) {
                throw new failure/* ModelError */.me("budget", {
                    problem: "No model was asked.",
                    cause: `This account has spent its daily budget of ${limitUsd} USD.`,
                    fix: "Comment `/review` after midnight UTC, or ask whoever runs the App to raise DESIGN_GATE_DAILY_BUDGET.",
                });
            }
            return model.ask(prompt).finally(() => {
                // A model's usage is cumulative, so only the part that has not been counted yet is added.
                const fresh = model.usage().costUsd - counted;
                counted += fresh;
                return addCost(installation, fresh);
            });
        }
        return { ...model, ask };
    }
    return (models, installation) => ({ ...models, open: (options) => withBudget(models.open(options), installation) });
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/pull-request/claims.js
var claims = __webpack_require__(7498);
// EXTERNAL MODULE: ./lib/pull-request/merge-group.js
var merge_group = __webpack_require__(16489);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 28 modules
var reconcile = __webpack_require__(33994);
// EXTERNAL MODULE: ./lib/pull-request/sweep.js
var sweep = __webpack_require__(39859);
;// CONCATENATED MODULE: ./lib/service/pulls.js





/** Names an outcome for the log and the metrics. A failure is thrown, so that the worker can retry the job. */
function stateOf({ failure, state }) {
    if (failure)
        throw failure;
    return state ?? "closed";
}
/**
 * Runs a review, and stops it once its result would no longer count. A new event only prompts a look at GitHub, because
 * a late or repeated event of an older push must not stop the review of the newest.
 */
async function review(host, task, run) {
    const superseded = new AbortController();
    let isStillWanted;
    let checks = Promise.resolve();
    let isCheckPending = false;
    async function check() {
        isCheckPending = false;
        const asked = isStillWanted;
        const isWanted = await asked?.().catch(() => true);
        // If the review went on to another step during the request, the answer is about work that has ended.
        if (isWanted === false && asked === isStillWanted)
            superseded.abort();
    }
    // The checks run one at a time, and a burst of events shares one.
    run.onNewJob = () => {
        if (!isCheckPending)
            checks = checks.then(check);
        isCheckPending = true;
    };
    const signal = AbortSignal.any([run.signal, superseded.signal]);
    const outcome = await (0,reconcile/* reconcile */.L)({ ...host, signal }, task.number, {
        rerun: task.rerun,
        onLongStep(ask) {
            isStillWanted = ask;
        },
    });
    return outcome.failure && superseded.signal.aborted ? "superseded" : stateOf(outcome);
}
/** Runs a task about one repository, and returns a word for how it ended. */
async function performOnRepository(host, task, run, add) {
    const repositoryRef = { installation: task.installation, owner: task.owner, repo: task.repo };
    switch (task.kind) {
        case "pull": {
            const { number, press, reply, rerun } = task;
            const outcome = await (0,reconcile/* reconcile */.L)(host, number, {
                presses: press && [press],
                reply,
                rerun,
                postponeLongSteps: true,
            });
            if (outcome.postponed)
                await add({ kind: "review", ...repositoryRef, number, rerun });
            return outcome.postponed ? "postponed" : stateOf(outcome);
        }
        case "review":
            return review(host, task, run);
        case "merge-group":
            return stateOf(await (0,merge_group/* reconcileMergeGroup */.u)(host, task.group));
        case "commit":
            for (const number of await (0,events/* pullsOfHead */.k)(host.github, task.sha)) {
                await add({ kind: "pull", ...repositoryRef, number, rerun: task.rerun });
            }
            return "done";
        case "sweep-repository":
            // Pull requests that the gate never saw are left to the installation's sweep, which knows how far back to go.
            for await (const number of (0,sweep/* pullsToSweep */.Q)(host, {
                stuckAfterMs: claims/* STUCK_AFTER_MS */.v2,
                backlogBefore: new Date().toISOString(),
            }))
                await add({ kind: "pull", ...repositoryRef, number });
            return "done";
        default:
            throw new Error(`This version does not know the task ${task.kind}.`);
    }
}

// EXTERNAL MODULE: ./lib/config/shared.js
var shared = __webpack_require__(19365);
;// CONCATENATED MODULE: ./lib/service/sweep.js




/** The share of an installation's rate limit that the sweep leaves for events. */
const RESERVE = 0.5;
/**
 * A pull request that the gate never saw counts as a lost event for this long. After that, it is left alone as backlog.
 */
const LOOK_BACK_MS = 3 * 86_400_000;
/**
 * Repositories are swept in random order. A sweep that the rate limit cuts short thus misses different ones each time,
 * and no position has to be stored.
 */
function shuffled(names) {
    const ranked = names.map((name) => ({ name, rank: Math.random() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}
/**
 * Queues a job for each of an installation's pull requests that may have missed an event. Returns a word for how it
 * ended.
 */
async function sweepInstallation(installation, parts) {
    const { app, log, add } = parts;
    const mustStop = () => parts.isStopping() || app.allowance(installation.id) < RESERVE;
    const since = Math.max(Date.parse(installation.createdAt), Date.now() - LOOK_BACK_MS);
    // Every review in progress counts as stuck, even one that by this server's clock starts in the future. If the review
    // is alive, its job holds the key, so the sweep's job waits for it and then finds nothing to do.
    const options = { stuckAfterMs: Number.NEGATIVE_INFINITY, backlogBefore: new Date(since).toISOString(), mustStop };
    const opened = new Map();
    for (const repo of shuffled(await app.listRepositories(installation))) {
        if (mustStop())
            break;
        const repositoryRef = { installation: installation.id, owner: installation.account, repo };
        try {
            for await (const number of (0,sweep/* pullsToSweep */.Q)({ github: await app.connect(repositoryRef, opened) }, options)) {
                await add({ kind: "pull", ...repositoryRef, number });
            }
        }
        catch (error) {
            if (error instanceof errors/* RateLimitError */.OE)
                return "cut-short";
            log.warn({ repository: `${repositoryRef.owner}/${repo}`, reason: reasonOf(error) }, "Could not sweep a repository");
        }
    }
    return mustStop() ? "cut-short" : "done";
}
/** Queues a sweep of the repositories that take their settings from one that was pushed to. */
async function sweepDependants({ installation, owner, repo }, dependants, add) {
    const source = repo.toLowerCase();
    if (source === shared/* ORGANISATION_REPOSITORY */.sR) {
        // Any repository may start to depend on this one. With the present time as its start, the sweep takes up no backlog.
        await add({
            kind: "sweep-installation",
            of: { id: installation, account: owner, createdAt: new Date().toISOString() },
        });
    }
    else {
        for (const name of await dependants.of(installation, source))
            await add({ kind: "sweep-repository", installation, owner, repo: name });
    }
    return "done";
}

;// CONCATENATED MODULE: ./lib/service/worker.js









/** A failed job is retried after each of these waits in turn. After the last one, it is left to the sweep. */
const RETRY_SECONDS = [1, 10, 60, 300];
/** Returns the time at which to retry a failed job, or undefined if it has no retries left or a retry cannot help. */
function retryTime(error, { task, failures = 0 }) {
    const seconds = RETRY_SECONDS[failures];
    // GitHub would refuse the same request again, except after a 401, which can mean that the token has expired.
    const isRefusal = error instanceof errors/* GitHubError */.y_ && error.status < 500 && error.status !== 401;
    if (seconds === undefined || isRefusal || (laneOf(task) === "sweep" && error instanceof errors/* RateLimitError */.OE))
        return undefined;
    return new Date(Math.max(Date.now() + seconds * 1000, error instanceof errors/* RateLimitError */.OE ? +error.retryAt : 0));
}
function logFields({ task, delivery }) {
    return {
        delivery,
        job: task.kind,
        installation: installationOf(task) || undefined,
        repository: "repo" in task ? `${task.owner}/${task.repo}` : undefined,
        pull: "number" in task ? task.number : undefined,
    };
}
/** Makes the function that runs each job, logs and measures it, and queues its retry if it fails. */
function createWorker(parts) {
    const { app, queue, metrics, provide, isAllowed, isStopping } = parts;
    async function attempt({ task, delivery }, run, log, opened) {
        const add = (next) => queue.add({ task: next, delivery });
        if (task.kind === "sweep-installation")
            return sweepInstallation(task.of, { app, log, add, isStopping });
        if (task.kind === "sweep-dependants")
            return sweepDependants(task, parts.dependants, add);
        if (task.kind === "sweep") {
            for (const of of await app.listInstallations())
                if (isAllowed(of.account))
                    await add({ kind: "sweep-installation", of });
            return "done";
        }
        const { models, secret, previews } = provide(task);
        const github = await app.connect(task);
        // Evidence and reports hold a tenant's pages, so they last no longer than the job.
        const out = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "design-gate-job-"));
        const host = {
            github,
            secret,
            models: models && (0,model/* watched */.V)(models, opened),
            previews: { ...previews, out },
            hasButtons: true,
            signal: run.signal,
            log: (message) => log.info({}, reasonOf(message)),
        };
        return performOnRepository(host, task, run, add).finally(() => (0,external_node_fs_promises_.rm)(out, { recursive: true, force: true }));
    }
    return async (job, run) => {
        const log = parts.log.child(logFields(job));
        const [started, end] = [Date.now(), metrics.job(job.task.kind)];
        const opened = [];
        let outcome = "failed";
        try {
            outcome = await attempt(job, run, log, opened);
            log.info({ outcome, ms: Date.now() - started }, "Finished a job");
        }
        catch (error) {
            const retryAt = retryTime(error, job);
            log[retryAt ? "warn" : "error"]({ reason: reasonOf(error), retryAt }, "A job failed");
            if (retryAt)
                await queue.add({ ...job, failures: (job.failures ?? 0) + 1 }, retryAt);
        }
        finally {
            end(outcome, opened);
        }
    };
}

;// CONCATENATED MODULE: ./lib/service/service.js














/** Quick jobs and sweeps mostly wait on GitHub, so their numbers of workers need no setting. */
const WORKERS = { quick: 16, sweep: 2 };
async function openStores(url, onError) {
    if (!url)
        return [memoryQueue(), memorySpend(), memoryDependants()];
    const boss = await openDatabase(url, onError);
    return [await postgresQueue(boss, onError), postgresSpend(boss.getDb()), postgresDependants(boss.getDb())];
}
async function listen(server, { host, port }) {
    try {
        await (0,external_node_events_.once)(server.listen(port, host), "listening");
        return server.address().port;
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({
            problem: `The App cannot listen on ${host}, port ${port}.`,
            cause: `${(0,problem/* messageOf */.bD)(error)}.`,
            fix: "Stop what uses that port, or set PORT and HOST.",
        });
    }
}
/**
 * Queues a sweep at once and then on a timer. GitHub never resends a delivery by itself, so only a sweep finds the work
 * that was missed.
 */
function startSweeps(queue, seconds, onError) {
    const sweep = () => queue.add({ task: { kind: "sweep" }, delivery: `sweep-${(0,external_node_crypto_.randomUUID)()}` });
    sweep().catch(onError);
    const onTime = async () => ((await queue.claim("sweep", seconds)) ? sweep() : undefined);
    return setInterval(() => onTime().catch(onError), seconds * 1000);
}
/** Starts the App's HTTP server and, unless its role is `receiver`, its workers and sweeps. */
async function startService(settings, { app, verify, models, log }) {
    const { role, accounts, secret, metricsToken } = settings;
    const onError = (error) => log.error({ reason: reasonOf(error) }, "The database failed");
    const [queue, spend, dependants] = await openStores(settings.databaseUrl, onError);
    const metrics = createMetrics(queue);
    const isAllowed = (account) => accounts.length === 0 || accounts.includes(account.toLowerCase());
    let stopping = false;
    async function receive(delivery) {
        const tasks = tasksOf(delivery).filter(({ owner }) => isAllowed(owner));
        for (const task of tasks)
            await queue.add({ task, delivery: delivery.id });
        return tasks.length > 0;
    }
    const isReady = async () => !stopping && (await queue.depth().catch(() => undefined)) !== undefined;
    const webhook = role === "worker" ? undefined : { path: settings.webhookPath, verify, receive };
    const server = createHttpServer({ webhook, isReady, metrics, metricsToken, log });
    const port = await listen(server, settings).catch(async (error) => {
        await queue.drain(AbortSignal.abort());
        throw error;
    });
    let sweeps;
    if (role !== "receiver") {
        const withBudget = dailyBudget(spend, settings.dailyBudgetUsd, onError);
        const browsing = browsingFor(settings.browser);
        const perform = createWorker({
            app: notingDependants(app, dependants, onError),
            queue,
            dependants,
            metrics,
            log,
            isAllowed,
            provide: (repositoryRef) => ({
                secret,
                models: models && withBudget(models, repositoryRef.installation),
                previews: browsing(repositoryRef),
            }),
            isStopping: () => stopping,
        });
        queue.work(perform, { ...WORKERS, review: settings.reviewsAtOnce });
        sweeps = startSweeps(queue, settings.sweepSeconds, onError);
    }
    return {
        port,
        async stop(deadline) {
            stopping = true;
            clearInterval(sweeps);
            // `close` ends only the connections that are idle at that moment.
            const closing = setInterval(() => server.closeIdleConnections(), 50);
            const forceClose = setTimeout(() => server.closeAllConnections(), 1000);
            await (0,external_node_events_.once)(server.close(), "close");
            clearInterval(closing);
            clearTimeout(forceClose);
            await queue.drain(deadline);
        },
    };
}

// EXTERNAL MODULE: ./lib/hosts/proxy.js
var proxy = __webpack_require__(81227);
// EXTERNAL MODULE: ./lib/hosts/app/probot.js + 1 modules
var probot = __webpack_require__(8977);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/serve.js
// Starts the GitHub App's service from its settings, and shuts it down in good order on a signal.









/** How long the jobs that are aborted at the end of the drain have to say so on their checks. */
const ABORT_GRACE_MS = 8000;
/** Start-up waits no longer than this for GitHub to confirm the credentials. */
const SIGN_IN_MS = 3000;
function serviceSettings(settings, env) {
    return {
        host: settings.HOST,
        port: settings.PORT,
        webhookPath: settings.WEBHOOK_PATH.replace(/(.)\/$/, "$1"),
        role: settings.DESIGN_GATE_ROLE,
        databaseUrl: settings.DATABASE_URL,
        secret: settings.DESIGN_GATE_STATE_SECRET ?? settings.WEBHOOK_SECRET,
        accounts: settings.DESIGN_GATE_ACCOUNTS,
        dailyBudgetUsd: settings.DESIGN_GATE_DAILY_BUDGET,
        reviewsAtOnce: settings.DESIGN_GATE_REVIEWS,
        sweepSeconds: settings.DESIGN_GATE_SWEEP_SECONDS,
        metricsToken: settings.DESIGN_GATE_METRICS_TOKEN,
        browser: {
            env,
            atOnce: settings.DESIGN_GATE_MAX_BROWSERS,
            confinement: { allowedHosts: settings.DESIGN_GATE_PRIVATE_HOSTS, sandbox: settings.DESIGN_GATE_SANDBOX === "on" },
            credentials: settings.DESIGN_GATE_PREVIEW_HEADERS,
            journeySecrets: settings.DESIGN_GATE_JOURNEY_SECRETS,
        },
    };
}
/** Wrong credentials stop the start. An outage of GitHub does not. */
async function checkCredentials(app) {
    await Promise.race([app.self(), (0,promises_.setTimeout)(SIGN_IN_MS, undefined, { ref: false })]).catch((error) => {
        if (!(error instanceof errors/* GitHubError */.y_) || ![401, 404].includes(error.status))
            return;
        const suspects = "APP_ID, PRIVATE_KEY, GITHUB_API_URL or this machine's clock";
        throw (0,app_settings/* wrongSettings */.FV)([`GitHub does not know the App (${error.answer}), so ${suspects} is wrong.`]);
    });
}
/** On a large machine V8 lets a burst grow the heap to several times what is live, and is slow to give that back. */
function keepHeapSmall() {
    (0,external_node_v8_.setFlagsFromString)("--heap-growing-percent=30");
    (0,external_node_v8_.setFlagsFromString)("--semi-space-growth-factor=1");
}
function nextSignal() {
    return new Promise((resolve) => {
        for (const signal of ["SIGTERM", "SIGINT"])
            process.once(signal, () => resolve(signal));
    });
}
/** Runs the App until it is told to stop. A second signal cuts the drain short. */
async function serve(variables, folder, withModel) {
    const settings = (0,app_settings/* readSettings */.sb)(variables, folder);
    await (0,proxy/* obeyProxyVariables */.x)(variables);
    keepHeapSmall();
    const parts = await (0,probot/* startProbot */.d)(settings);
    const { app, log } = parts;
    await checkCredentials(app);
    const models = withModel
        ? (0,providers.modelsFromEnvironment)(variables, { maxConcurrentCalls: settings.DESIGN_GATE_MODEL_CALLS })
        : undefined;
    const service = await startService(serviceSettings(settings, variables), { ...parts, models });
    const stopSignal = nextSignal();
    // By default Node would exit. After the restart, the sweep would take up the same pull request and end every other
    // tenant's jobs again.
    process.on("unhandledRejection", (error) => log.error({ reason: reasonOf(error) }, "A promise failed unheard"));
    const queue = settings.DATABASE_URL ? "postgres" : "memory";
    log.info({ host: settings.HOST, port: service.port, role: settings.DESIGN_GATE_ROLE, queue }, "Listening");
    if (!models)
        log.warn({}, "No model key is set, so only the measured checks run");
    if (variables.WEBHOOK_PROXY_URL)
        log.warn({}, "WEBHOOK_PROXY_URL is not followed: run smee-client beside the App");
    log.info({ signal: await stopSignal }, "Draining");
    // Running jobs may finish until the drain time is up or a second signal comes. They are then aborted.
    const deadline = new AbortController();
    const drainEnded = Promise.race([
        (0,promises_.setTimeout)(settings.DESIGN_GATE_DRAIN_SECONDS * 1000, undefined, { ref: false }),
        nextSignal(),
    ]);
    const abandoned = drainEnded.then(() => {
        deadline.abort();
        return (0,promises_.setTimeout)(ABORT_GRACE_MS, false, { ref: false });
    });
    const drained = await Promise.race([service.stop(deadline.signal).then(() => true), abandoned]);
    log.info({ drained }, "Stopped");
    // Retries and connections of abandoned work may still hold the process. The wait lets the log flush.
    setTimeout(() => process.exit(), 200).unref();
}


/***/ }),

/***/ 36339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  po: () => (/* binding */ apiUrlOf),
  kW: () => (/* binding */ readAddressSettings),
  sb: () => (/* binding */ readSettings),
  FV: () => (/* binding */ wrongSettings)
});

// UNUSED EXPORTS: readSettingFile

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/app/preview-headers.js


/**
 * Parses lines that start with `OWNER/REPO HOST`. Where a variable cannot hold line breaks, the two characters `\n` may
 * stand for them.
 */
function linesFor(form, parseRest) {
    return schemas/* string */.YjP()
        .default("")
        .transform((text, context) => text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
        const line = raw.trim();
        if (!line || line.startsWith("#"))
            return [];
        const [, repository, host, tail = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
        const rest = parseRest(tail);
        if (repository && host && rest)
            return [{ repository: repository.toLowerCase(), host, ...rest }];
        context.addIssue(`lines of \`OWNER/REPO HOST ${form}\`, which line ${index + 1} is not`);
        return [];
    }));
}
const previewHeaders = linesFor("Name: value", (text) => {
    const header = (0,credentials/* parseHeader */.RW)(text);
    return header && { header };
});
const journeySecrets = linesFor("NAME=value", credentials/* parseSecret */.o7);

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/hosts/app/private-key.js

/**
 * Reads an RSA key in any form that a secret store may leave it in: as it is, in base64, in quotes, or with its line
 * breaks mangled. Returns clean PEM, or undefined if the text is no such key.
 */
function parsePrivateKey(given) {
    const text = (given.includes("-----") ? given : Buffer.from(given, "base64").toString()).replace(/\\[rn]/g, "\n");
    const [, label, body = ""] = /-----BEGIN ([A-Z ]+)-----([^-]+)-----END/.exec(text) ?? [];
    try {
        const key = (0,external_node_crypto_.createPrivateKey)(`-----BEGIN ${label}-----\n${body.trim().split(/\s+/).join("\n")}\n-----END ${label}-----\n`);
        return key.asymmetricKeyType === "rsa" ? key.export({ type: "pkcs8", format: "pem" }).toString() : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/hosts/app/settings.js
// Reads and checks the App's settings. Every wrong setting is reported at once, before the server starts.








// Each `error` below completes the sentence "NAME must be …". None repeats the value, which may be a secret.
const whole = (min, max) => {
    const error = `a whole number from ${min} to ${max}`;
    return coerce/* number */.ai({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const oneOf = (...words) => schemas/* string */.YjP()
    .toLowerCase()
    .pipe(schemas/* enum */.k5n(words, { error: `one of ${words.join(", ")}` }));
const list = (item, error) => schemas/* string */.YjP()
    .transform((text) => text.toLowerCase().match(/[^\s,;]+/g) ?? [""])
    .refine((items) => items.every((each) => item.test(each)), { error })
    .default([]);
const address = schemas/* url */.OZ5({ protocol: /^https?$/, error: "an http or https address" });
/** The addresses of this server and of GitHub. `serve --register` needs only these, as it has no credentials yet. */
const addressSchema = schemas/* object */.Ikc({
    HOST: schemas/* string */.YjP().default("127.0.0.1"),
    PORT: whole(0, 65_535).default(3000),
    WEBHOOK_PATH: schemas/* string */.YjP()
        .regex(/^\/[^\s?#]*$/, { error: "a path that starts with /" })
        .default("/api/github/webhooks"),
    GITHUB_API_URL: address.optional(),
    GITHUB_GRAPHQL_URL: address.optional(),
    GHE_HOST: schemas/* string */.YjP()
        .regex(/^[\w.-]+(:\d+)?$/, { error: "a host name, without https://" })
        .optional(),
    GHE_PROTOCOL: oneOf("https", "http").default("https"),
});
const schema = addressSchema.extend({
    APP_ID: schemas/* string */.YjP({ error: "set to the App's id" }).regex(/^[1-9]\d*$/, { error: "the App's id, which is a number" }),
    PRIVATE_KEY: schemas/* string */.YjP({ error: "set to the App's private key, or PRIVATE_KEY_PATH to its file" })
        .transform(parsePrivateKey)
        .pipe(schemas/* string */.YjP({ error: "the whole of the App's .pem file (if PRIVATE_KEY_PATH is set, that file)" })),
    WEBHOOK_SECRET: schemas/* string */.YjP({ error: "set to the App's webhook secret" }),
    LOG_LEVEL: oneOf("trace", "debug", "info", "warn", "error", "fatal").default("info"),
    LOG_FORMAT: oneOf("json", "pretty").default("json"),
    DATABASE_URL: schemas/* string */.YjP()
        .regex(/^postgres(ql)?:\/\//, { error: "a postgres:// address" })
        .optional(),
    DESIGN_GATE_ROLE: oneOf("all", "receiver", "worker").default("all"),
    DESIGN_GATE_STATE_SECRET: schemas/* string */.YjP().optional(),
    DESIGN_GATE_METRICS_TOKEN: schemas/* string */.YjP().optional(),
    DESIGN_GATE_ACCOUNTS: list(/^[\w-]+$/, "account names with commas between, such as acme,globex"),
    DESIGN_GATE_DAILY_BUDGET: coerce/* number */.ai({ error: "a number of US dollars, such as 50" })
        .min(0, { error: "0 or more" })
        .default(50),
    DESIGN_GATE_REVIEWS: whole(1, 1000).default(8),
    DESIGN_GATE_MODEL_CALLS: whole(1, 1000).default(20),
    DESIGN_GATE_MAX_BROWSERS: whole(1, 100).default(2),
    DESIGN_GATE_PRIVATE_HOSTS: list(/^[\w.*:[\]-]+$/, "host patterns with commas between, such as *.corp.example"),
    DESIGN_GATE_SANDBOX: oneOf("on", "off").default("on"),
    DESIGN_GATE_PREVIEW_HEADERS: previewHeaders,
    DESIGN_GATE_JOURNEY_SECRETS: journeySecrets,
    DESIGN_GATE_SWEEP_SECONDS: whole(1, 86_400).default(900),
    DESIGN_GATE_DRAIN_SECONDS: whole(0, 3600).default(20),
});
function wrongSettings(faults) {
    return new problem/* UsageError */.eb({
        problem: "The App cannot start with these settings.",
        cause: faults.join(" "),
        fix: "Set them in the environment or in .env (docs/app.md lists them). `design-gate serve --register URL` makes a new App and writes its credentials there.",
    });
}
/** `others` are faults that were found outside the schema. They are reported together with the schema's own. */
function parse(shape, variables, others = []) {
    const { data, error } = shape.safeParse(variables);
    const faults = [
        ...new Set(error?.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`)),
        ...others,
    ];
    if (!data || faults.length > 0)
        throw wrongSettings(faults);
    return data;
}
function readSettingFile(name, path, folder) {
    try {
        return (0,decode/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder, path)), name);
    }
    catch (error) {
        const { code = "not text" } = error;
        throw wrongSettings([`${name} must be the path of a file that can be read (${code}).`]);
    }
}
/**
 * Finds variables whose names are nearly those of settings. A misspelt allow-list or budget would otherwise leave the
 * App open without a word.
 */
function misspellings(variables) {
    const known = Object.keys(schema.shape).filter((name) => name.startsWith("DESIGN_GATE_"));
    return Object.keys(variables).flatMap((name) => {
        // Only near misses are refused, because the models, the browser and Kubernetes have variables with this prefix too.
        const meant = !known.includes(name) && known.find((other) => (0,mod/* distance */.Io)(name, other) <= 2);
        return meant ? [`${name} is no setting: did you mean ${meant}?`] : [];
    });
}
function readAddressSettings(variables) {
    return parse(addressSchema, variables);
}
function readSettings(variables, folder) {
    const { PRIVATE_KEY, PRIVATE_KEY_PATH: path, DESIGN_GATE_ROLE: role = "all", DATABASE_URL } = variables;
    const key = PRIVATE_KEY ?? (path && readSettingFile("PRIVATE_KEY_PATH", path, folder));
    const lacksDatabase = /^(receiver|worker)$/i.test(role) && !DATABASE_URL;
    const faults = lacksDatabase ? ["DESIGN_GATE_ROLE needs DATABASE_URL, through which receivers reach workers."] : [];
    return parse(schema, { ...variables, PRIVATE_KEY: key }, [...faults, ...misspellings(variables)]);
}
/** `GITHUB_API_URL` wins over `GHE_HOST`, which is Probot's way to name a GitHub Enterprise Server. */
function apiUrlOf({ GITHUB_API_URL, GHE_HOST, GHE_PROTOCOL }) {
    const url = GITHUB_API_URL ?? (GHE_HOST ? `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` : "https://api.github.com");
    return url.replace(/\/+$/, "");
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


/***/ })

};
