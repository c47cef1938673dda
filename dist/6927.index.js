export const id = 6927;
export const ids = [6927];
export const modules = {

/***/ 8977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ loadProbot),
  d: () => (/* binding */ startProbot)
});

// EXTERNAL MODULE: ./lib/github/client.js + 1 modules
var client = __webpack_require__(85233);
// EXTERNAL MODULE: ./lib/github/connect.js + 10 modules
var connect = __webpack_require__(29138);
// EXTERNAL MODULE: ./lib/github/share-request.js
var share_request = __webpack_require__(56148);
;// CONCATENATED MODULE: ./lib/github/app.js



/** A token lasts an hour. */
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
            // It is asked for inside another request, which has its own retries.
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
        connect: async ({ installation, owner, repo }) => (0,connect.connectGitHub)({ ...optionsFor(installation), owner, repo, self: await self() }),
    };
}

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/probot.js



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
    // Only the JWT, which takes no request: asked directly for an installation's token, Probot ignores `baseUrl`.
    const jwt = async () => (await octokit.auth({ type: "app" })).token;
    return {
        // Its parent, because `probot.log` writes the key "name" twice in each line, which strict parsers refuse.
        log: Object.getPrototypeOf(probot.log),
        app: connectApp({ apiUrl, graphqlUrl: settings.GITHUB_GRAPHQL_URL, jwt }),
        async verify({ body, ...signed }) {
            // A wrong signature comes back as an error, and is not thrown.
            const event = await probot.webhooks.verifyAndParse({ ...signed, payload: body });
            if (event instanceof Error)
                throw event;
            return event.payload;
        },
    };
}


/***/ }),

/***/ 66927:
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
var providers = __webpack_require__(46410);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/secrets.js
var secrets = __webpack_require__(66246);
;// CONCATENATED MODULE: ./lib/service/log.js



/** All that is logged of an error. The object itself may hold a request with its token, or a payload with its text. */
function reasonOf(error) {
    return (0,clip/* clip */.$)((0,secrets/* maskSecrets */.Q)((0,problem/* messageOf */.bD)(error)), 1000);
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


function browsingFor(settings) {
    const { env, confinement, credentials } = settings;
    const inTurn = (0,p_limit/* default */.A)(settings.atOnce);
    return ({ owner, repo }) => {
        const own = credentials.filter(({ repository }) => repository === `${owner}/${repo}`.toLowerCase());
        function headersFor(url) {
            const headers = own.filter(({ host }) => (0,preview_credentials/* mayReceiveSecrets */.mM)([host], url)).map(({ header }) => header);
            return headers.length > 0 ? Object.fromEntries(headers) : undefined;
        }
        return { env, confinement, inTurn, headersFor, baselineHeadersFor: headersFor };
    };
}

;// CONCATENATED MODULE: ./lib/service/database.js

/** Holds pg-boss's tables and ours. */
const SCHEMA = "design_gate";
/** Makes the tables that are missing. */
async function openDatabase(url, onError) {
    const { PgBoss } = await import(/* webpackIgnore: true */ "pg-boss");
    // By default a dead worker's job would be noticed up to two minutes later.
    const watchful = { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2, maintenanceIntervalSeconds: 600 };
    const boss = new PgBoss({
        connectionString: url,
        schema: SCHEMA,
        schedule: false,
        connectionTimeoutMillis: 5000,
        ...watchful,
    });
    boss.on("error", onError);
    try {
        await boss.start();
        // IF NOT EXISTS alone fails when two servers start together.
        await boss.getDb().executeSql(`
      SELECT pg_advisory_xact_lock(hashtext('${SCHEMA}.spend'));
      CREATE TABLE IF NOT EXISTS ${SCHEMA}.spend (
        installation bigint, day date, usd double precision NOT NULL, PRIMARY KEY (installation, day)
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/preview/locate/hosts.js
var hosts = __webpack_require__(58588);
// EXTERNAL MODULE: ./lib/pull-request/check.js
var check = __webpack_require__(98291);
// EXTERNAL MODULE: ./lib/pull-request/events.js
var events = __webpack_require__(12294);
;// CONCATENATED MODULE: ./lib/service/deliveries.js




/** A workflow chooses its triggers, but an App hears every action of an event. */
const IDLE_ACTION = /^((un)?assigned|review_request.*|(de)?milestoned|(un)?locked|auto_merge_.*|(en|de)queued)$/;
const envelope = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().default(""),
    installation: schemas/* object */.Ikc({ id: schemas/* number */.aig() }),
    repository: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) }),
});
const ownRun = schemas/* object */.Ikc({
    check_run: schemas/* object */.Ikc({
        name: schemas/* literal */.euz(check/* CHECK_NAME */.$c),
        head_sha: schemas/* string */.YjP(),
        /** The numbers of its pull requests. The payload's own list of them is empty for forks. */
        external_id: schemas/* string */.YjP().regex(/^\d+(,\d+)*$/),
        completed_at: schemas/* string */.YjP().nullable(),
    }),
    requested_action: schemas/* object */.Ikc({ identifier: schemas/* string */.YjP() }).optional(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }),
});
const suite = schemas/* object */.Ikc({ check_suite: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP() }) });
const build = schemas/* object */.Ikc({ context: schemas/* string */.YjP().optional(), check_run: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional() });
/** Every CI job of every repository sends these, and a look for each would use up the rate limit. */
function isOtherBuild(payload) {
    const { context, check_run: run } = build.safeParse(payload).data ?? {};
    if (context !== undefined)
        return !hosts/* HOSTS */.k.some(({ status }) => status?.name.test(context));
    return run !== undefined && !hosts/* HOSTS */.k.some(({ check }) => check?.name.test(run.name));
}
/** GitHub sends a press or a re-run only to the App that made the check. */
function requestedTasks({ id, payload }, place) {
    const sha = suite.safeParse(payload).data?.check_suite.head_sha;
    if (sha)
        return [{ kind: "commit", ...place, sha, rerun: id }];
    const event = ownRun.safeParse(payload).data;
    if (!event)
        return [];
    const { check_run: run, requested_action: button, sender } = event;
    if (button && sender.type === "Bot")
        return [];
    // A press has no time of its own, and may arrive late. What its maker saw is the check as it was completed.
    const at = run.completed_at ?? new Date().toISOString();
    const asked = button
        ? { press: { id, command: button.identifier, by: sender.login, at, head: run.head_sha } }
        : { rerun: id };
    return run.external_id.split(",").map((number) => ({ kind: "pull", ...place, number: Number(number), ...asked }));
}
/** Where a delivery says to look, from its payload alone. */
function tasksOf(delivery) {
    const event = envelope.safeParse(delivery.payload).data;
    if (!event || IDLE_ACTION.test(event.action))
        return [];
    const { action, installation, repository } = event;
    const place = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
    if (action === "requested_action" || action === "rerequested")
        return requestedTasks(delivery, place);
    const target = isOtherBuild(delivery.payload) ? undefined : (0,events/* targetOf */.$)(delivery.name, delivery.payload);
    return target && target.kind !== "sweep" ? [{ ...target, ...place }] : [];
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./lib/service/http.js



/** GitHub sends up to 25 MB, but only for pushes. No event that the App hears comes near this. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
/** Undefined for a body over the limit. The rest of it is read and dropped, so that its sender can hear the answer. */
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
// Probot's own middleware reads a body of any size, answers 202 at 9 s whether or not the job is safe, and logs the
// payload of a delivery that it refuses.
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
    // Longer than the 60 s of common load balancers, which would otherwise send on a connection that is closing.
    const timeouts = { keepAliveTimeout: 65_000, requestTimeout: 30_000, headersTimeout: 30_000 };
    return (0,external_node_http_.createServer)(timeouts, (request, response) => {
        answer(request, endpoints).then(([status, text, type = "text/plain"]) => response.writeHead(status, { "content-type": type }).end(`${text}\n`), () => response.destroy());
    });
}

// EXTERNAL MODULE: ./node_modules/prom-client/index.js
var prom_client = __webpack_require__(95222);
// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/service/job.js

/** Each lane has its own workers, so that no quick job waits for a review or a sweep to end. */
const LANES = ["quick", "review", "sweep"];
function laneOf({ kind }) {
    return kind === "review" ? "review" : kind.startsWith("sweep") ? "sweep" : "quick";
}
function installationOf(task) {
    return "installation" in task ? task.installation : "of" in task ? task.of.id : 0;
}
/** Jobs with one key never run at the same time. */
function keyOf(task) {
    if (!("repo" in task))
        return `sweep ${installationOf(task)}`;
    const what = "number" in task ? `#${task.number}` : `@${"sha" in task ? task.sha : task.group.headSha}`;
    return `${task.owner}/${task.repo}${what}`;
}
/** Waiting jobs with one identity are one job. A press or a re-run is known only to its own, and so is never merged. */
function identityOf(task) {
    return (0,hash/* hashOf */.q)(task.kind, keyOf(task), ("press" in task && task.press?.id) || "", ("rerun" in task && task.rerun) || "");
}

;// CONCATENATED MODULE: ./lib/service/metrics.js



const JOB_SECONDS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600];
/** No label names an account or a repository: there is no bound on those, and the page may be public. */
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
                const usage = (0,model_usage/* totalUsage */.GG)(models.map((model) => model.usage()));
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


/** Lets installations take turns: each job is numbered one after its installation's last, or after the one in hand. */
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
                return run(line);
            };
            const line = () => void queue.add(start, { priority: -turn });
            line();
        },
    };
}
/** For one machine. What it holds dies with the process, and the next start's sweep finds it again. */
function memoryQueue() {
    const lanes = { quick: fairLane(), review: fairLane(), sweep: fairLane() };
    const waiting = new Map();
    /** By key, with the jobs whose turn came while it was taken. */
    const running = new Map();
    const later = new Set();
    let perform;
    let deadline;
    async function start(job, again) {
        const key = keyOf(job.task);
        const busy = running.get(key);
        if (busy)
            return void busy.parked.push(again);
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
            for (const line of taken.parked)
                line();
        }
    }
    function admit(job) {
        running.get(keyOf(job.task))?.run.onNews?.();
        if (waiting.has(identityOf(job.task)))
            return;
        waiting.set(identityOf(job.task), job);
        lanes[laneOf(job.task)].add(installationOf(job.task), (again) => start(job, again));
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
/** All lanes share one pg-boss queue, since that is what a key is exclusive in. A lane is a priority. */
const PRIORITY = { quick: 2, review: 1, sweep: 0 };
const POLL_MS = 500;
const HEARTBEAT_MS = 1500;
/**
 * pg-boss's own `work` can only cap an installation, which leaves workers idle when it is the only one with jobs.
 * These loops give every installation that has a job one turn in each round.
 */
function startPostgresWorkers(boss, perform, limits, onError) {
    const held = new Set();
    const naps = new Map();
    let stopping = false;
    const wake = (lane) => naps.get(lane)?.abort();
    async function hold(stored) {
        const stop = new AbortController();
        const job = { stored, stop, run: { signal: stop.signal }, behind: "" };
        held.add(job);
        try {
            await perform(stored.data, job.run);
            await boss.complete(JOBS, stored);
        }
        catch (error) {
            // Its heartbeat stops, and so it runs again.
            onError(error);
        }
        finally {
            held.delete(job);
            for (const lane of LANES)
                wake(lane);
        }
    }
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
            const nap = new AbortController();
            naps.set(lane, nap);
            const stored = pool.pending < limits[lane] ? await next(lane, served).catch(onError) : undefined;
            if (stored)
                void pool.add(() => hold(stored));
            else
                await (0,promises_.setTimeout)(POLL_MS, undefined, { signal: nap.signal }).catch(() => { });
        }
        await pool.onIdle();
    }
    async function beat(job) {
        if ((await boss.touch(JOBS, job.stored)).affected === 0)
            return job.stop.abort();
        if (!job.run.onNews)
            return;
        const waiting = await boss.findJobs(JOBS, { key: keyOf(job.stored.data.task), queued: true });
        const behind = waiting.map(({ data }) => data.delivery).join();
        if (behind !== job.behind)
            job.run.onNews();
        job.behind = behind;
    }
    const loops = Promise.all(LANES.map(serve));
    const heart = setInterval(() => {
        for (const job of held)
            beat(job).catch(onError);
    }, HEARTBEAT_MS);
    return {
        wake,
        async stop(deadline) {
            stopping = true;
            for (const lane of LANES)
                wake(lane);
            deadline.addEventListener("abort", () => {
                for (const { stop } of held)
                    stop.abort();
            });
            await loops;
            clearInterval(heart);
        },
    };
}

;// CONCATENATED MODULE: ./lib/service/queue/postgres.js





const CLAIMS = "claims";
/** Rides out a restart of the database, within the 10 s that GitHub waits for an answer. */
const ADD_WAITS_MS = [250, 750, 1500, 3000];
const depthRows = schemas/* array */.YOg(schemas/* object */.Ikc({ priority: schemas/* number */.aig(), count: coerce/* number */.ai() }));
/** For several machines. A job outlives its worker, and runs again elsewhere when the heartbeat stops. */
async function postgresQueue(boss, onError) {
    const kept = { deleteAfterSeconds: 600 };
    // `singleton` is one active job for each key while the rest wait. pg-boss takes no heartbeat under 10 s.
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
        const [twin] = identity ? await boss.findJobs(JOBS, { key: singletonKey, data: { identity }, queued: true }) : [];
        // The twin takes the new delivery's id, which is how a job that runs elsewhere hears of it.
        if (twin && (await boss.update(JOBS, data, { id: twin.id })).updated > 0)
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
        // pg-boss's own counts are a minute old, and know nothing of lanes.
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
/** Gives an installation's models, which refuse to start a call once its day's budget is gone. */
function dailyBudget(store, limitUsd, onError) {
    /** What the store could not be told yet, and the total that it last gave. */
    const accounts = new Map();
    /** While the store is down it goes by what this server knows, so that an outage fails no review and loses no cost. */
    async function settle(installation, usd) {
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
    function bounded(model, installation) {
        let counted = 0;
        async function ask(prompt) {
            if ((await settle(installation, 0)) >= limitUsd) {
                throw new failure/* ModelError */.me("budget", {
                    problem: "No model was asked.",
                    cause: `This account has spent its daily budget of ${limitUsd} USD.`,
                    fix: "Comment `/review` after midnight UTC, or ask whoever runs the App to raise DESIGN_GATE_DAILY_BUDGET.",
                });
            }
            return model.ask(prompt).finally(() => {
                const fresh = model.usage().costUsd - counted;
                counted += fresh;
                return settle(installation, fresh);
            });
        }
        return { ...model, ask };
    }
    return (models, installation) => ({ ...models, open: (options) => bounded(models.open(options), installation) });
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/pull-request/merge-group.js
var merge_group = __webpack_require__(16489);
// EXTERNAL MODULE: ./lib/pull-request/reconcile.js + 2 modules
var reconcile = __webpack_require__(37326);
;// CONCATENATED MODULE: ./lib/service/pulls.js



function stateOf({ failure, state }) {
    if (failure)
        throw failure;
    return state ?? "closed";
}
/**
 * Stops the review when its commit is no longer the head. An event only prompts the question and GitHub answers it,
 * because a late or repeated event of an older push must not stop the review of the newest.
 */
async function review(host, task, run) {
    const superseded = new AbortController();
    let inHand;
    const github = {
        ...host.github,
        async getPull(number) {
            const pull = await host.github.getPull(number);
            if (number === task.number)
                inHand = pull;
            return pull;
        },
    };
    let asking = Promise.resolve();
    let isAskPending = false;
    async function ask() {
        isAskPending = false;
        const before = inHand;
        const now = await host.github.getPull(task.number).catch(() => undefined);
        if (!now || !before || before.head.sha !== inHand?.head.sha)
            return;
        if (now.state !== "open" || now.head.sha !== before.head.sha)
            superseded.abort();
    }
    run.onNews = () => {
        if (!isAskPending)
            asking = asking.then(ask);
        isAskPending = true;
    };
    const signal = AbortSignal.any([run.signal, superseded.signal]);
    const outcome = await (0,reconcile/* reconcile */.L)({ ...host, github, signal }, task.number, { rerun: task.rerun });
    return outcome.failure && superseded.signal.aborted ? "superseded" : stateOf(outcome);
}
/** Does a task about one repository, and says in a word how it ended. */
async function performOnRepository(host, task, run, add) {
    const place = { installation: task.installation, owner: task.owner, repo: task.repo };
    switch (task.kind) {
        case "pull": {
            const { number, press, rerun } = task;
            const outcome = await (0,reconcile/* reconcile */.L)(host, number, { presses: press && [press], rerun, postponeLongSteps: true });
            if (outcome.postponed)
                await add({ kind: "review", ...place, number, rerun });
            return outcome.postponed ? "postponed" : stateOf(outcome);
        }
        case "review":
            return review(host, task, run);
        case "merge-group":
            return stateOf(await (0,merge_group/* reconcileMergeGroup */.u)(host, task.group));
        case "commit":
            for (const number of await (0,events/* pullsOfHead */.k)(host.github, task.sha)) {
                await add({ kind: "pull", ...place, number, rerun: task.rerun });
            }
            return "done";
        default:
            throw new Error(`This version does not know the task ${task.kind}.`);
    }
}

// EXTERNAL MODULE: ./lib/pull-request/sweep.js
var sweep = __webpack_require__(39859);
;// CONCATENATED MODULE: ./lib/service/sweep.js



/** The share of an installation's rate limit that the sweep leaves for events. */
const RESERVE = 0.5;
/** A pull request that the gate never saw counts as a lost event for this long. After that it is backlog. */
const LOOK_BACK_MS = 3 * 86_400_000;
/** A sweep that the rate limit cuts short thus misses other repositories each time, with nothing to remember. */
function shuffled(names) {
    const ranked = names.map((name) => ({ name, rank: Math.random() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}
async function sweepInstallation(installation, sweeping) {
    const { app, log, add } = sweeping;
    const mustStop = () => sweeping.isStopping() || app.allowance(installation.id) < RESERVE;
    const since = Math.max(Date.parse(installation.createdAt), Date.now() - LOOK_BACK_MS);
    // Every review in progress counts as stuck, also one that by our clock starts in the future. If it is a live one,
    // its job holds the key, and the sweep's waits and finds nothing to do.
    const options = { stuckAfterMs: Number.NEGATIVE_INFINITY, backlogBefore: new Date(since).toISOString(), mustStop };
    for (const repo of shuffled(await app.listRepositories(installation))) {
        if (mustStop())
            break;
        const place = { installation: installation.id, owner: installation.account, repo };
        try {
            for await (const number of (0,sweep/* pullsToSweep */.Q)(await app.connect(place), options)) {
                await add({ kind: "pull", ...place, number });
            }
        }
        catch (error) {
            if (error instanceof errors/* RateLimitError */.OE)
                return "cut-short";
            log.warn({ repository: `${place.owner}/${repo}`, reason: reasonOf(error) }, "Could not sweep a repository");
        }
    }
    return mustStop() ? "cut-short" : "done";
}

;// CONCATENATED MODULE: ./lib/service/worker.js









/** After these the sweep takes over. */
const RETRY_SECONDS = [1, 10, 60, 300];
/** Undefined when trying again cannot help. */
function retryTime(error, { task, failures = 0 }) {
    const seconds = RETRY_SECONDS[failures];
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
function createWorker(workplace) {
    const { app, queue, metrics, provide, isAllowed, isStopping } = workplace;
    async function attempt({ task, delivery }, run, log, opened) {
        const add = (next) => queue.add({ task: next, delivery });
        if (task.kind === "sweep-installation")
            return sweepInstallation(task.of, { app, log, add, isStopping });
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
        const log = workplace.log.child(logFields(job));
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













/** These mostly wait on GitHub, so they need no setting. */
const WORKERS = { quick: 16, sweep: 2 };
async function openStores(url, onError) {
    if (!url)
        return [memoryQueue(), memorySpend()];
    const boss = await openDatabase(url, onError);
    return [await postgresQueue(boss, onError), postgresSpend(boss.getDb())];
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
/** GitHub never sends a delivery twice by itself, so what was missed is looked for: now, and then on a timer. */
function startSweeps(queue, seconds, onError) {
    const sweep = () => queue.add({ task: { kind: "sweep" }, delivery: `sweep-${(0,external_node_crypto_.randomUUID)()}` });
    sweep().catch(onError);
    const onTime = async () => ((await queue.claim("sweep", seconds)) ? sweep() : undefined);
    return setInterval(() => onTime().catch(onError), seconds * 1000);
}
async function startService(settings, { app, verify, models, log }) {
    const { role, accounts, secret, metricsToken } = settings;
    const onError = (error) => log.error({ reason: reasonOf(error) }, "The database failed");
    const [queue, spend] = await openStores(settings.databaseUrl, onError);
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
        const bounded = dailyBudget(spend, settings.dailyBudgetUsd, onError);
        const browsing = browsingFor(settings.browser);
        const perform = createWorker({
            app,
            queue,
            metrics,
            log,
            isAllowed,
            provide: (place) => ({
                secret,
                models: models && bounded(models, place.installation),
                previews: browsing(place),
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
            const impatient = setTimeout(() => server.closeAllConnections(), 1000);
            await (0,external_node_events_.once)(server.close(), "close");
            clearInterval(closing);
            clearTimeout(impatient);
            await queue.drain(deadline);
        },
    };
}

// EXTERNAL MODULE: ./lib/hosts/app/probot.js + 1 modules
var probot = __webpack_require__(8977);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/serve.js








/** After the drain: time for the jobs that were stopped to say so on their checks. */
const LAST_WORDS_MS = 8000;
/** Start-up waits no longer than this to hear whether the credentials are right. */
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
    keepHeapSmall();
    const parts = await (0,probot/* startProbot */.d)(settings);
    const { app, log } = parts;
    await checkCredentials(app);
    const models = withModel
        ? (0,providers.modelsFromEnvironment)(variables, { maxConcurrentCalls: settings.DESIGN_GATE_MODEL_CALLS })
        : undefined;
    const service = await startService(serviceSettings(settings, variables), { ...parts, models });
    const told = nextSignal();
    // Node would exit, and the sweep would bring the same pull request back to end every other tenant's jobs again.
    process.on("unhandledRejection", (error) => log.error({ reason: reasonOf(error) }, "A promise failed unheard"));
    const queue = settings.DATABASE_URL ? "postgres" : "memory";
    log.info({ host: settings.HOST, port: service.port, role: settings.DESIGN_GATE_ROLE, queue }, "Listening");
    if (!models)
        log.warn({}, "No model key is set, so only the measured checks run");
    if (variables.WEBHOOK_PROXY_URL)
        log.warn({}, "WEBHOOK_PROXY_URL is not followed: run smee-client beside the App");
    log.info({ signal: await told }, "Draining");
    const deadline = new AbortController();
    const over = Promise.race([
        (0,promises_.setTimeout)(settings.DESIGN_GATE_DRAIN_SECONDS * 1000, undefined, { ref: false }),
        nextSignal(),
    ]);
    const abandoned = over.then(() => {
        deadline.abort();
        return (0,promises_.setTimeout)(LAST_WORDS_MS, false, { ref: false });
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
  X7: () => (/* binding */ readPlaceSettings),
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/app/preview-headers.js


function parseLine(line) {
    const [, repository, host, rest = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
    const header = (0,credentials/* parseHeader */.RW)(rest);
    return repository && host && header ? { repository: repository.toLowerCase(), host, header } : undefined;
}
/** `OWNER/REPO HOST Name: value`, one a line. A variable that cannot hold line breaks may have `\n` for them. */
const previewHeaders = schemas/* string */.YjP()
    .default("")
    .transform((text, context) => text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
    const line = raw.trim();
    if (!line || line.startsWith("#"))
        return [];
    const credential = parseLine(line);
    if (!credential)
        context.addIssue(`lines of \`OWNER/REPO HOST Name: value\`, which line ${index + 1} is not`);
    return credential ?? [];
}));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/hosts/app/private-key.js

/** A key in any form that survives a secret store: as it is, in base64, in quotes, or with its line breaks mangled. */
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








// Each error ends the sentence "NAME must be …". None repeats the value, which may be a secret.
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
/** What registering needs too. */
const placeSchema = schemas/* object */.Ikc({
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
const schema = placeSchema.extend({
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
/** A misspelt allow-list or budget would otherwise leave the App open, and say nothing. */
function misspellings(variables) {
    const known = Object.keys(schema.shape).filter((name) => name.startsWith("DESIGN_GATE_"));
    return Object.keys(variables).flatMap((name) => {
        // Not every unknown name: the models, the browser and Kubernetes have variables with this prefix too.
        const meant = !known.includes(name) && known.find((other) => (0,mod/* distance */.Io)(name, other) <= 2);
        return meant ? [`${name} is no setting: did you mean ${meant}?`] : [];
    });
}
function readPlaceSettings(variables) {
    return parse(placeSchema, variables);
}
function readSettings(variables, folder) {
    const { PRIVATE_KEY, PRIVATE_KEY_PATH: path, DESIGN_GATE_ROLE: role = "all", DATABASE_URL } = variables;
    const key = PRIVATE_KEY ?? (path && readSettingFile("PRIVATE_KEY_PATH", path, folder));
    const isApart = /^(receiver|worker)$/i.test(role) && !DATABASE_URL;
    const faults = isApart ? ["DESIGN_GATE_ROLE needs DATABASE_URL, through which receivers reach workers."] : [];
    return parse(schema, { ...variables, PRIVATE_KEY: key }, [...faults, ...misspellings(variables)]);
}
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


/***/ })

};
