export const id = 3972;
export const ids = [3972];
export const modules = {

/***/ 27263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   ZF: () => (/* binding */ withMissingFeature),
/* harmony export */   m4: () => (/* binding */ rootMessage)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38675);
// Sorts the errors of every vendor's API into the few kinds that decide whether to retry, fall back or give up.


// Spent credit comes as 400, 402 or 429, depending on the vendor and the kind of account.
const CREDIT = /billing_error|spend_limit|insufficient_quota|credit balance|spend(ing)? (limit|cap)|usage limits?\b/i;
const TOO_LONG = /request_too_large|context_length|too long|context (window|size|length)/i;
const NO_TOOLS = /\btool|function.?call/i;
const NO_IMAGES = /image|\bvision|multi-?modal/i;
/**
 * No API has a code for a model that lacks a feature, and llama.cpp even answers 500. So a failure that names tools or
 * images is put down to them, if the request had any. A model that has already taken a turn lacks neither.
 */
function withMissingFeature(failure, call) {
    if (call.turns.length > 0 || !["rejected", "overloaded", "retired"].includes(failure.kind))
        return failure;
    const hasImages = [...call.shared, ...call.own].some(({ type }) => type === "image");
    if (hasImages && NO_IMAGES.test(failure.message))
        return new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .CallFailure */ .Rk("no-images", failure.message);
    return call.tools.length > 0 && NO_TOOLS.test(failure.message)
        ? new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .CallFailure */ .Rk("no-tools", failure.message)
        : failure;
}
function kindOf({ status, codes, message }) {
    const said = `${codes.join(" ")} ${message}`;
    // Spent credit is tested first, because it can look like a rate limit and no retry would help.
    if (status === 402 || CREDIT.test(said))
        return "credit";
    if (/workspace[-_ ]id/i.test(said))
        return "workspace";
    if (status === 429 || /rate_limit|throttling/.test(said))
        return "rate-limit";
    if (status === 408 || status === 409 || (status ?? 0) >= 500)
        return "overloaded";
    if (status === 401 ||
        status === 403 ||
        /authentication_error|permission_error|valid api key|api key not valid/i.test(said)) {
        return "bad-key";
    }
    if (status === 404 || status === 410 || /not_found|model identifier is invalid/i.test(said))
        return "retired";
    if (status === 413 || TOO_LONG.test(said))
        return "too-long";
    // An unknown error in the middle of a stream is taken for an outage, since the request itself was accepted.
    return status === undefined && !/invalid_request/.test(said) ? "overloaded" : "rejected";
}
/** The `Retry-After` header holds either a number of seconds or a date. */
function retryAfterMs(headers) {
    const value = headers?.get("retry-after");
    if (!value)
        return undefined;
    const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
    return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
function classify(failure) {
    const detail = failure.status === undefined ? failure.message : `HTTP ${failure.status}: ${failure.message}`;
    return new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .CallFailure */ .Rk(kindOf(failure), detail, retryAfterMs(failure.headers), failure.status);
}
/** The SDKs say only "Connection error"; the reason is at the end of the chain of causes. */
function rootMessage(error) {
    return (error instanceof Error && error.cause !== undefined && rootMessage(error.cause)) || (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 28231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ providersOf),
/* harmony export */   p: () => (/* binding */ providerName)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38675);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6992);


/** Rejects a malformed key or address with a message that names the variable and does not quote its value. */
function validateEndpoint({ secrets, url, keyVariable, urlVariable }) {
    if (/[^ -~]/.test(secrets.join("")))
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${keyVariable} holds a character that no key has`);
    if (!/^https?:\/\/[^@/]+(\/|$)/i.test(url) || !URL.canParse(url)) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${urlVariable} must be an http or https address with no user name in it`);
    }
}
/** The endpoint is checked and its SDK loaded only on a call, so a wrong setting fails only the calls that use it. */
function providerAt(endpoint, load) {
    const { name, keyVariable, urlVariable } = endpoint;
    let send;
    return {
        name,
        keyVariable,
        urlVariable,
        secrets: endpoint.secrets.filter((secret) => secret !== undefined),
        connect: async () => {
            validateEndpoint(endpoint);
            send ??= load();
            return send;
        },
    };
}
/** A key comes first, then a bearer token, then keyless sign-in. */
function anthropic(env) {
    const ways = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_FEDERATION_RULE_ID"];
    const keyVariable = ways.find((name) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, name));
    if (!keyVariable)
        return undefined;
    const [apiKey, authToken] = ways.map((name) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, name));
    const urlVariable = "ANTHROPIC_BASE_URL";
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? "https://api.anthropic.com";
    const provider = providerAt({ name: "anthropic", keyVariable, urlVariable, secrets: [apiKey ?? authToken], url }, async () => {
        const { connectAnthropic } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(2129), __webpack_require__.e(4696)]).then(__webpack_require__.bind(__webpack_require__, 64696));
        if (apiKey || authToken)
            return connectAnthropic(apiKey ? { apiKey } : { authToken }, url, (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "ANTHROPIC_WORKSPACE_ID"));
        // A federated token is bound to its workspace at the swap, and takes no header for one.
        const { federated } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(2757)]).then(__webpack_require__.bind(__webpack_require__, 42757));
        return connectAnthropic({ credentials: federated(env, url, (token) => provider.secrets.push(token)) }, url);
    });
    return provider;
}
/** Only Design Gate's own variable turns Bedrock on, since a host may hold AWS credentials for other purposes. */
function bedrock(env) {
    const region = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "DESIGN_GATE_BEDROCK_REGION");
    if (!region)
        return undefined;
    const keyVariable = "AWS_BEARER_TOKEN_BEDROCK (or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY)";
    const urlVariable = "ANTHROPIC_BEDROCK_BASE_URL";
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? `https://bedrock-runtime.${region}.amazonaws.com`;
    const names = ["AWS_BEARER_TOKEN_BEDROCK", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
    const secrets = names.map((name) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, name));
    const [apiKey, awsAccessKey, awsSecretKey, awsSessionToken] = secrets;
    const keyPair = awsAccessKey && awsSecretKey && { apiKey: null, awsAccessKey, awsSecretKey, awsSessionToken };
    const credentials = apiKey ? { apiKey } : keyPair;
    return providerAt({ name: "bedrock", keyVariable, urlVariable, secrets, url }, async () => {
        if (!credentials)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${keyVariable} is not set`);
        return (await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(2129), __webpack_require__.e(5958), __webpack_require__.e(5696)]).then(__webpack_require__.bind(__webpack_require__, 35696))).connectBedrock(region, url, credentials);
    });
}
function vertexUrl(region) {
    if (region === "global")
        return "https://aiplatform.googleapis.com/v1";
    if (region === "us" || region === "eu")
        return `https://aiplatform.${region}.rep.googleapis.com/v1`;
    return `https://${region}-aiplatform.googleapis.com/v1`;
}
function vertex(env) {
    const projectId = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "DESIGN_GATE_VERTEX_PROJECT");
    if (!projectId)
        return undefined;
    const keyVariable = "GOOGLE_APPLICATION_CREDENTIALS (or GOOGLE_OAUTH_ACCESS_TOKEN)";
    const urlVariable = "ANTHROPIC_VERTEX_BASE_URL";
    const region = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "DESIGN_GATE_VERTEX_REGION") ?? "global";
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? vertexUrl(region);
    const token = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "GOOGLE_OAUTH_ACCESS_TOKEN");
    const file = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, "GOOGLE_APPLICATION_CREDENTIALS");
    const credentials = token ? { token } : file && { file };
    return providerAt({ name: "vertex", keyVariable, urlVariable, secrets: [token], url }, async () => {
        if (!credentials)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${keyVariable} is not set`);
        return (await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(2129), __webpack_require__.e(2033), __webpack_require__.e(7086)]).then(__webpack_require__.bind(__webpack_require__, 17086))).connectVertex({ projectId, region, baseURL: url }, credentials);
    });
}
/** An address is enough to set up such a provider, because local servers need no key. */
function openAiCompatible(env, name, keyVariable, urlVariable) {
    const key = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, keyVariable);
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? (key && name === "openai" ? "https://api.openai.com/v1" : undefined);
    if (!url)
        return undefined;
    return providerAt({ name, keyVariable, urlVariable, secrets: [key], url }, async () => (await Promise.all(/* import() */[__webpack_require__.e(3674), __webpack_require__.e(6812)]).then(__webpack_require__.bind(__webpack_require__, 56812))).connectOpenAi(key, url));
}
/** DESIGN_GATE_ENDPOINT_GEMINI_URL and its optional _KEY serve the models named `gemini/…`. */
function namedEndpoint(env, urlVariable) {
    const name = /^DESIGN_GATE_ENDPOINT_(\w+)_URL$/.exec(urlVariable)?.[1];
    return name ? openAiCompatible(env, providerName(name), urlVariable.replace(/URL$/, "KEY"), urlVariable) : undefined;
}
/** Normalises a provider's name, so that `MY_HOST` in a variable matches `my-host/` in the name of a model. */
function providerName(written) {
    return written.toLowerCase().replaceAll("_", "-");
}
/** Lists the providers that the host has set up, in order of preference for a model whose name has no prefix. */
function providersOf(env) {
    return [
        anthropic(env),
        bedrock(env),
        vertex(env),
        openAiCompatible(env, "openai", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
        ...Object.keys(env).map((name) => namedEndpoint(env, name)),
    ].filter((provider) => provider !== undefined);
}


/***/ }),

/***/ 28931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O4: () => (/* binding */ costUsd),
/* harmony export */   bC: () => (/* binding */ estimateInputTokens),
/* harmony export */   "if": () => (/* binding */ estimateTextTokens),
/* harmony export */   rT: () => (/* binding */ listedPrice)
/* harmony export */ });
const PRICES = new Map([
    ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
    ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
    ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
    ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
    ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
    ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
    ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1 }],
]);
/** Writing a token to the prompt cache costs this many times the price of plain input. */
const CACHE_WRITE_FACTOR = 1.25;
const highestPrice = (part) => Math.max(...[...PRICES.values()].map((price) => price[part]));
const UNKNOWN_PRICE = {
    input: highestPrice("input"),
    output: highestPrice("output"),
    cacheRead: highestPrice("cacheRead"),
};
/**
 * Looks up a model's price. Clouds and gateways wrap the name, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`, so
 * the wrapping is removed first.
 */
function listedPrice(model) {
    return PRICES.get(model.replace(/^.*[./](?=claude-)/, "").replace(/([-@]\d{8})?(-v\d+(:\d+)?)?$/, ""));
}
function costUsd(model, tokens, price = listedPrice(model) ?? UNKNOWN_PRICE) {
    const prompt = tokens.input + tokens.cacheWrite + tokens.cacheRead;
    const times = price.longPrompt && prompt > price.longPrompt.over ? price.longPrompt.times : 1;
    const input = (tokens.input + tokens.cacheWrite * CACHE_WRITE_FACTOR) * price.input;
    return ((input + tokens.cacheRead * price.cacheRead + tokens.output * price.output) * times) / 1e6;
}
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1600;
function estimateTextTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** Estimates the size of a prompt, for use before it is sent or when the provider gave no count. */
function estimateInputTokens(call) {
    const results = (call.turns ?? []).flatMap((turn) => turn.results.map(({ text }) => text));
    return [...call.shared, ...call.own].reduce((sum, block) => sum + (block.type === "text" ? estimateTextTokens(block.text) : TOKENS_PER_IMAGE), estimateTextTokens(call.system + results.join("")));
}


/***/ }),

/***/ 93972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  modelsFromEnvironment: () => (/* binding */ modelsFromEnvironment)
});

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./lib/model/endpoints.js
var endpoints = __webpack_require__(28231);
// EXTERNAL MODULE: ./lib/model/failure.js
var model_failure = __webpack_require__(38675);
// EXTERNAL MODULE: ./lib/usage.js
var lib_usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/model/classify.js
var classify = __webpack_require__(27263);
// EXTERNAL MODULE: ./lib/model/prices.js
var prices = __webpack_require__(28931);
;// CONCATENATED MODULE: ./lib/model/attempt.js



/** Waits for a free slot in the queue, and resolves with the function that frees the slot again. */
function takeSlot(queue, signal) {
    return new Promise((resolve, reject) => {
        queue.add(() => new Promise((free) => resolve(free)), { signal }).catch(reject);
    });
}
async function sendAndBill(call, context, reportWarm) {
    const send = await context.provider.connect();
    context.signal.throwIfAborted();
    const cap = new AbortController();
    const timer = setTimeout(() => cap.abort(), context.timeoutSeconds * 1000);
    const signal = AbortSignal.any([context.signal, cap.signal]);
    let counted;
    let written;
    const progress = {
        wrote: (text) => {
            written = (written ?? "") + text;
            reportWarm(true);
        },
        counted: (tokens) => {
            counted = { ...counted, ...tokens };
        },
    };
    try {
        return await send(call, progress, signal);
    }
    catch (error) {
        throw cap.signal.aborted ? new model_failure/* CallFailure */.Rk("timeout", `${context.timeoutSeconds} s`) : error;
    }
    finally {
        clearTimeout(timer);
        // A request that the provider refused is free. A request that broke off or that we stopped is billed, often without
        // a token count, so an estimate stands in for each count that is missing.
        if (counted || written !== undefined || signal.aborted) {
            const output = (0,prices/* estimateTextTokens */["if"])(written ?? "");
            context.bill({ input: (0,prices/* estimateInputTokens */.bC)(call), cacheWrite: 0, cacheRead: 0, output, ...counted });
        }
    }
}
/**
 * Makes one request. It waits for the prompt cache and for a free slot, keeps to the time limit, and bills the tokens
 * whether or not the request succeeds.
 */
async function attempt(call, context) {
    const { provider, signal, timeoutSeconds } = context;
    const reportWarm = await context.warmUp(provider.name, call, signal, timeoutSeconds * 1000);
    let freeSlot;
    try {
        freeSlot = await takeSlot(context.queue, signal);
        return await sendAndBill(call, context, reportWarm);
    }
    catch (error) {
        if (signal.aborted)
            throw new model_failure/* CallFailure */.Rk("aborted");
        throw error instanceof model_failure/* CallFailure */.Rk
            ? (0,classify/* withMissingFeature */.ZF)(error, call)
            : new model_failure/* CallFailure */.Rk("rejected", (0,classify/* rootMessage */.m4)(error));
    }
    finally {
        // If this call was to fill the cache and never reached its first token, a waiting call takes over.
        reportWarm(false);
        freeSlot?.();
    }
}

// EXTERNAL MODULE: ./lib/model/tools.js
var model_tools = __webpack_require__(50786);
;// CONCATENATED MODULE: ./lib/model/conversation.js

const NO_TOOLS = { tools: [], allowance: { turns: 0, calls: 0, bytes: 0, timeShare: 0, budgetShare: 0 } };
const USED_UP = "Your look-ups are used up. Call no more tools, and give your answer now, from what you have seen.";
async function converse(first, { tools, allowance } = NO_TOOLS, meter, request) {
    const deadline = Date.now() + allowance.timeShare * meter.requestSeconds * 1000;
    const allowedUsd = allowance.budgetShare * meter.budget.remainingUsd();
    const left = { turns: allowance.turns, calls: allowance.calls, bytes: allowance.bytes };
    const mayRun = () => left.turns > 0 && left.calls > 0 && left.bytes > 0 && Date.now() < deadline;
    const remaining = () => `Tool calls left: ${left.calls}, in at most ${left.turns} more replies, with ${Math.ceil(left.bytes / 1000)} KB of results. Make independent calls together in one reply.`;
    const opening = tools.length === 0 ? first : { ...first, tools, own: [...first.own, { type: "text", text: remaining() }] };
    const turns = [];
    let isClosing = false;
    let mustAnswer = false;
    for (;;) {
        const step = await request({ ...opening, turns: [...turns], mustAnswer });
        if ("reply" in step)
            return step.reply;
        mustAnswer = isClosing;
        const results = [];
        for (const call of step.calls) {
            const result = !isClosing && mayRun() ? await (0,model_tools/* runTool */.q)(tools, call) : { id: call.id, isError: true, text: USED_UP };
            left.calls -= 1;
            left.bytes -= Buffer.byteLength(result.text);
            results.push(result);
        }
        left.turns -= 1;
        isClosing ||= !mayRun() || meter.spentUsd() >= allowedUsd || meter.budget.remainingUsd() <= 0;
        turns.push({ message: step.message, results, note: isClosing ? USED_UP : remaining() });
    }
}

// EXTERNAL MODULE: ./lib/model/reply.js + 1 modules
var model_reply = __webpack_require__(26439);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/model/retry.js
// Decides which failed attempts are made again, and how long to wait before each.


const TRANSIENT = ["rate-limit", "overloaded", "cut", "unreachable"];
const MAX_RETRIES = 3;
/** If the provider asks for a longer wait, a visible failure serves people better than a check that hangs. */
const MAX_RETRY_AFTER_MS = 60_000;
/** This is the smallest output limit among current Claude models, so each of them accepts it. */
const MAX_OUTPUT_TOKENS = 64_000;
/** Adds a request to write the reply again. It goes at the very end, since nothing before it may change. */
function withRepairRequest(call, failure) {
    const isInvalid = failure.kind === "invalid";
    const text = isInvalid
        ? `Your last reply could not be used: ${failure.message}. Answer again, with only JSON that fits the schema.`
        : "Your last reply was cut off at the output limit. Answer again in full, with no repetition.";
    const maxTokens = Math.max(call.maxTokens, Math.min(call.maxTokens * (isInvalid ? 1 : 2), MAX_OUTPUT_TOKENS));
    const last = call.turns.at(-1);
    return {
        ...call,
        maxTokens,
        mustAnswer: true,
        own: last ? call.own : [...call.own, { type: "text", text }],
        turns: last ? call.turns.with(-1, { ...last, note: `${last.note}\n\n${text}` }) : [],
    };
}
/** Retries transient failures with back-off, and asks once for an invalid or truncated reply to be written again. */
async function withRetries(first, run, { signal, backoffMs }) {
    let call = first;
    let retries = 0;
    for (;;) {
        try {
            return await run(call);
        }
        catch (failure) {
            if (!(failure instanceof model_failure/* CallFailure */.Rk))
                throw failure;
            if (call === first && (failure.kind === "invalid" || failure.kind === "truncated")) {
                call = withRepairRequest(call, failure);
                continue;
            }
            // The random factor keeps parallel calls from all retrying at the same moment.
            const waitMs = failure.retryAfterMs ?? backoffMs * 2 ** retries * (0.75 + Math.random() / 2);
            if (!TRANSIENT.includes(failure.kind) || retries === MAX_RETRIES || waitMs > MAX_RETRY_AFTER_MS)
                throw failure;
            retries += 1;
            await (0,promises_.setTimeout)(waitMs, undefined, { signal }).catch(() => {
                throw new model_failure/* CallFailure */.Rk("aborted");
            });
        }
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/model/warm-up.js




/** No model caches fewer than 512 tokens, so waiting would gain nothing. The margin allows for the estimate. */
const MIN_PREFIX_TOKENS = 400;
/** The wait is bounded, so a first call that hangs costs the other calls their cache but not all of their time. */
const MAX_WAIT_MS = 20_000;
/** Hashes everything that two calls must have in common to share an entry in the prompt cache. */
function prefixKey(provider, call) {
    const head = [
        provider,
        call.model,
        call.effort,
        call.tools.map(({ name }) => name),
        call.system,
        (0,model_reply/* jsonSchemaOf */.Vq)(call.schema),
    ];
    const hash = (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(head));
    for (const block of call.shared)
        hash.update("\0").update(block.type === "text" ? block.text : block.data);
    return hash.digest("hex");
}
/**
 * A cached prefix can be read only once the call that writes it has its first token. So one call goes
 * ahead and those with the same prefix wait; if it fails first, the next one takes its place.
 */
function createWarmUp() {
    const leaders = new Map();
    function lead(key) {
        let resolveOutcome;
        const outcome = new Promise((resolve) => {
            resolveOutcome = resolve;
        });
        leaders.set(key, outcome);
        return (isWarm) => {
            if (resolveOutcome && !isWarm)
                leaders.delete(key);
            resolveOutcome?.(isWarm);
            resolveOutcome = undefined;
        };
    }
    return async (provider, call, signal, capMs) => {
        const follow = () => undefined;
        if (call.shared.length === 0 ||
            call.turns.length > 0 ||
            (0,prices/* estimateInputTokens */.bC)({ ...call, own: [] }) < MIN_PREFIX_TOKENS)
            return follow;
        const key = prefixKey(provider, call);
        const done = new AbortController();
        const waited = (0,promises_.setTimeout)(Math.min(MAX_WAIT_MS, capMs), true, { signal: AbortSignal.any([signal, done.signal]) });
        const gaveUp = waited.catch(() => true);
        try {
            // When a leader fails, the first waiting call to wake becomes the leader, and the others wait again.
            for (let leader = leaders.get(key); leader; leader = leaders.get(key)) {
                if (await Promise.race([leader, gaveUp]))
                    return follow;
            }
            return lead(key);
        }
        finally {
            done.abort();
        }
    };
}

;// CONCATENATED MODULE: ./lib/model/open.js








/** The model's thinking counts against this limit, as well as its reply. */
const DEFAULT_MAX_TOKENS = 16_000;
/** This is the time allowed for `DEFAULT_MAX_TOKENS`. A call that may write more gets more time in proportion. */
const DEFAULT_TIMEOUT_SECONDS = 300;
/**
 * After these failures the fallback model is asked. A refusal is not among them, because a document must not be able to
 * choose a weaker reviewer for itself. It goes only to a model that the config names for refusals.
 */
const UNAVAILABLE = ["retired", "credit", "rate-limit", "overloaded", "cut", "unreachable", "timeout"];
function openModel(host, { settings, budget, signal: stop }) {
    const warmUp = createWarmUp();
    const notes = new Set();
    const withoutTools = new Set();
    let usage = lib_usage/* NO_USAGE */.yJ;
    function bill(name, price, tokens) {
        const cost = (0,prices/* costUsd */.O4)(name, tokens, price);
        const inputTokens = tokens.input + tokens.cacheWrite + tokens.cacheRead;
        const billed = { calls: 1, inputTokens, cachedTokens: tokens.cacheRead, outputTokens: tokens.output };
        usage = (0,lib_usage/* totalUsage */.GG)([usage, { ...billed, costUsd: cost }]);
        budget.spend(cost);
        if (!price)
            notes.add(`The price of ${name} is unknown, so it is counted at the dearest known price.`);
        return cost;
    }
    async function askModel(name, prompt) {
        const { provider, model } = host.route(name);
        const { role, system, shared, own, schema, effort, maxTokens = DEFAULT_MAX_TOKENS } = prompt;
        const signal = AbortSignal.any([stop, prompt.signal].filter((given) => given !== undefined));
        const cap = prompt.timeoutSeconds ?? host.timeoutSeconds();
        const price = host.priceOf(name);
        let spentUsd = 0;
        const billCall = (tokens) => {
            spentUsd += bill(name, price, tokens);
        };
        const context = { provider, signal, warmUp, queue: host.queue, bill: billCall };
        async function run(call) {
            // A conversation that has begun may overdraw the budget, so that paid look-ups end in an answer.
            if (budget.remainingUsd() <= 0 && call.turns.length === 0 && !prompt.mayOverdraw)
                throw new model_failure/* CallFailure */.Rk("budget");
            const timeoutSeconds = cap ?? Math.round(DEFAULT_TIMEOUT_SECONDS * Math.max(1, call.maxTokens / DEFAULT_MAX_TOKENS));
            const { text, calls, message, note } = await attempt(call, { ...context, timeoutSeconds });
            if (note)
                notes.add(note);
            if (calls.length > 0) {
                if (call.tools.length > 0 && !call.mustAnswer)
                    return { calls, message };
                throw new model_failure/* CallFailure */.Rk("invalid", "it called a tool in place of answering");
            }
            prompt.onText?.(text);
            const { reply, cuts } = (0,model_reply/* parseReply */.UV)(text, schema);
            for (const { field, had, kept } of cuts) {
                notes.add(`The reply for ${role} listed ${had} ${field}; only the first ${kept} are kept.`);
            }
            return { reply };
        }
        const first = {
            model,
            system,
            shared,
            own,
            schema,
            effort,
            maxTokens,
            tools: [],
            turns: [],
            mustAnswer: false,
        };
        const meter = { requestSeconds: cap ?? DEFAULT_TIMEOUT_SECONDS, budget, spentUsd: () => spentUsd };
        return converse(first, prompt.toolbox, meter, (call) => withRetries(call, run, { signal, backoffMs: host.backoffMs })).catch((error) => {
            throw error instanceof model_failure/* CallFailure */.Rk ? (0,model_failure/* explain */.WE)(error, name, provider) : error;
        });
    }
    /** Asks a model again without what it refuses, where the prompt can do without, and notes that for the reader. */
    async function askWithinAbilities(name, prompt) {
        const instead = prompt.toolbox?.instead;
        if (instead && withoutTools.has(name)) {
            notes.add(`The model ${name} cannot use tools, so it could not look anything up in the repository.`);
            return askWithinAbilities(name, {
                ...prompt,
                toolbox: undefined,
                shared: [...(await instead()), ...prompt.shared],
            });
        }
        try {
            return await askModel(name, prompt);
        }
        catch (error) {
            const kind = error instanceof model_failure/* ModelError */.me && error.kind;
            if (kind === "no-tools")
                withoutTools.add(name);
            if (kind === "no-tools" && instead)
                return askWithinAbilities(name, prompt);
            const isNeeded = (block) => block.type === "text" || !block.optional;
            if (kind !== "no-images" || [...prompt.shared, ...prompt.own].every(isNeeded))
                throw error;
            notes.add(`The model ${name} refused the document's images, so it was asked again without them.`);
            return askWithinAbilities(name, {
                ...prompt,
                shared: prompt.shared.filter(isNeeded),
                own: prompt.own.filter(isNeeded),
            });
        }
    }
    async function fallBack(fallback, name, prompt, first) {
        try {
            const reply = await askWithinAbilities(fallback, prompt);
            notes.add(`The fallback model ${fallback} answered in place of ${name}. ${first.details.cause}`);
            prompt.onFallback?.(fallback);
            return reply;
        }
        catch (error) {
            if (!(error instanceof model_failure/* ModelError */.me) || error.kind === "aborted" || error.kind === "budget")
                throw error;
            const cause = `${first.details.cause} The fallback model ${fallback} failed too. ${error.details.cause}`;
            // The first failure stays the reported one, because the configured model is what a person has to fix.
            throw new model_failure/* ModelError */.me(first.kind, { ...first.details, cause });
        }
    }
    async function ask(prompt) {
        // The lookup goes through a Map so that a role such as "constructor" cannot match an inherited property.
        const name = prompt.model ?? new Map(Object.entries(settings.roles)).get(prompt.role) ?? settings.default;
        try {
            return await askWithinAbilities(name, prompt);
        }
        catch (error) {
            if (!(error instanceof model_failure/* ModelError */.me))
                throw error;
            const forUnavailable = UNAVAILABLE.includes(error.kind) ? settings.fallback : undefined;
            const fallback = error.kind === "refusal" ? settings.onRefusal : forUnavailable;
            if (fallback === undefined || fallback === name)
                throw error;
            return fallBack(fallback, name, prompt, error);
        }
    }
    return { ask, usage: () => usage, notes: () => [...notes] };
}

// EXTERNAL MODULE: ./lib/model/variables.js
var variables = __webpack_require__(6992);
;// CONCATENATED MODULE: ./lib/model/providers.js






const CLAUDE_PROVIDERS = ["anthropic", "bedrock", "vertex"];
/**
 * Finds the provider for a model's name. A name such as `ollama/qwen3` says which provider it wants. A name with no
 * prefix goes to the first provider that is set up, but a Claude model never goes to OpenAI's endpoint.
 */
function routeOf(providers, name) {
    const [, prefix, model = name] = /^([\w-]+)\/(.+)$/.exec(name) ?? [];
    const forPlainNames = name.includes("claude") ? CLAUDE_PROVIDERS : [...CLAUDE_PROVIDERS, "openai"];
    const wanted = prefix ? [(0,endpoints/* providerName */.p)(prefix)] : forPlainNames;
    const provider = providers.find((candidate) => wanted.includes(candidate.name));
    return provider && { provider, model };
}
function noProvider(providers, name) {
    const names = providers.map((provider) => provider.name);
    throw new model_failure/* ModelError */.me("setup", {
        problem: `The model ${name} cannot be used.`,
        cause: `No provider for it is set up where Design Gate runs, only: ${names.join(", ")}.`,
        fix: `Set its provider's key (ANTHROPIC_API_KEY for Claude), or name a model as ${names[0]}/NAME under \`model\` in .github/design-gate.yml.`,
    });
}
/**
 * Returns undefined if no provider is set up. It never throws: a wrong variable fails only the calls that need it, so
 * that `/approve` keeps working.
 */
function modelsFromEnvironment(env, options = {}) {
    const providers = (0,endpoints/* providersOf */.O)(env);
    if (providers.length === 0)
        return undefined;
    const host = {
        route: (name) => routeOf(providers, name) ?? noProvider(providers, name),
        timeoutSeconds: () => (0,variables/* timeoutOf */.Rq)(env),
        priceOf: (name) => (0,variables/* pricesOf */._5)(env).get(name) ?? (0,prices/* listedPrice */.rT)(name),
        backoffMs: options.backoffMs ?? 500,
        queue: new dist/* default */.Ay({ concurrency: options.maxConcurrentCalls ?? Number.POSITIVE_INFINITY }),
    };
    return { open: (request) => openModel(host, request) };
}


/***/ }),

/***/ 26439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vq: () => (/* binding */ jsonSchemaOf),
  UV: () => (/* binding */ parseReply),
  UW: () => (/* binding */ withSchema)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./lib/memoize.js
var memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/model/answer-text.js
// Finds the JSON in the text of a reply. A model that is not held to a schema may think aloud first, wrap its JSON in a
// code block, or put a sentence before or after it.
const THOUGHT = "think(?:ing)?|thoughts?|reason(?:ing)?|analysis|scratchpad";
/** Matches the start of an object, or a tag around thoughts. A chat template often swallows the opening tag. */
const LANDMARK = `\\{\\s*["}]|[<[◁](?<closing>/)?(?:\\w+:)?(?:${THOUGHT})[>\\]▷]|(?<final><\\|channel\\|>final)`;
/** Each false start is scanned to the end of the text, so their number is bounded. */
const MAX_FALSE_STARTS = 50;
/** Parses the object that starts here, and returns it with its end. */
function objectAt(text, start) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g)) {
        depth += Number(token === "{") - Number(token === "}");
        if (depth > 0)
            continue;
        const end = start + index + 1;
        try {
            return { value: JSON.parse(text.slice(start, end)), end };
        }
        catch {
            return undefined;
        }
    }
    return undefined;
}
/** Lists the JSON objects that follow the model's thoughts. A tag inside one of their strings is only text. */
function objectsIn(text) {
    const landmarks = new RegExp(LANDMARK, "gi");
    let found = [];
    let isThinking = false;
    let falseStarts = 0;
    for (let match = landmarks.exec(text); match; match = landmarks.exec(text)) {
        if (!match[0].startsWith("{")) {
            isThinking = !match.groups?.closing && !match.groups?.final;
            if (!isThinking)
                found = [];
            continue;
        }
        const object = objectAt(text, match.index);
        if (object)
            landmarks.lastIndex = object.end;
        else if (++falseStarts > MAX_FALSE_STARTS)
            return [];
        if (object && !isThinking)
            found.push(object.value);
    }
    return found;
}

// EXTERNAL MODULE: ./lib/model/failure.js
var failure = __webpack_require__(38675);
;// CONCATENATED MODULE: ./lib/model/reply.js
// Turns the text of a reply into a value that fits its schema. Faults that code can mend are mended here, because
// asking the model again costs another call.






/** The JSON Schema of what a zod schema accepts. Converting is slow, and the calls of a round share their schemas. */
const jsonSchemaOf = (0,memoize/* memoizeWeakly */.q)((schema) => json_schema_processors/* toJSONSchema */.bl(schema, { io: "input" }));
const isJsonSchema = (shape) => typeof shape === "object" && shape !== null;
const isRecord = (value) => isJsonSchema(value) && !Array.isArray(value);
function literalsOf(shape) {
    return shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
}
function literalFor(value, literals) {
    if (literals.includes(value))
        return value;
    const lower = (text) => (typeof text === "string" ? text.toLowerCase() : text);
    return literals.find((literal) => lower(literal) === lower(value));
}
/** Tells whether the model meant the value as this variant of a union, judging by its type and its tag fields. */
function matchesVariant(value, shape) {
    const literals = literalsOf(shape);
    if (literals)
        return literalFor(value, literals) !== undefined;
    if (Array.isArray(value))
        return shape.type === "array";
    if (!isRecord(value))
        return shape.type === typeof value;
    const tags = Object.entries(shape.properties ?? {}).filter(([, field]) => isJsonSchema(field) && "const" in field);
    return (shape.type === "object" && tags.every(([key, field]) => isJsonSchema(field) && matchesVariant(value[key], field)));
}
/** The APIs enforce neither length caps nor the letter case of enum values, so those are mended here. */
function conform(value, shape, field, cuts) {
    if (!isJsonSchema(shape))
        return value;
    const variant = (shape.anyOf ?? shape.oneOf)?.find((option) => matchesVariant(value, option));
    if (variant)
        return conform(value, variant, field, cuts);
    const literals = literalsOf(shape);
    if (literals)
        return literalFor(value, literals) ?? value;
    if (typeof value === "string")
        return (0,clip/* clip */.$)(value, shape.maxLength ?? value.length);
    if (Array.isArray(value)) {
        const kept = value.slice(0, shape.maxItems);
        if (kept.length < value.length)
            cuts.push({ field, had: value.length, kept: kept.length });
        return kept.map((item) => conform(item, shape.items, field, cuts));
    }
    if (!isRecord(value))
        return value;
    // OpenAI's strict mode has no optional fields, so there an absent one arrives as null.
    const given = Object.entries(value).filter(([key, item]) => item !== null || shape.required?.includes(key));
    return Object.fromEntries(given.map(([key, item]) => [key, conform(item, shape.properties?.[key], key, cuts)]));
}
/** Throws a `CallFailure` of the kind "invalid", whose message tells the model what to repair. */
function parseReply(text, schema) {
    const shape = jsonSchemaOf(schema);
    const readings = objectsIn(text).map((value) => {
        const cuts = [];
        return { cuts, parsed: schema.safeParse(conform(value, shape, "items", cuts)) };
    });
    const answers = readings.flatMap(({ cuts, parsed }) => (parsed.success ? { reply: parsed.data, cuts } : []));
    // Of two different answers, one is a draft or is quoted from the material, and nothing says which.
    if (answers.some(({ reply }) => !(0,external_node_util_.isDeepStrictEqual)(reply, answers[0]?.reply)))
        throw new failure/* CallFailure */.Rk("invalid", "it holds more than one answer");
    if (answers[0])
        return answers[0];
    const error = readings[0]?.parsed.error;
    if (!error)
        throw new failure/* CallFailure */.Rk("invalid", "it is not JSON");
    const issues = error.issues.slice(0, 5).map((issue) => `${issue.path.join(".") || "reply"}: ${issue.message}`);
    throw new failure/* CallFailure */.Rk("invalid", (0,clip/* clip */.$)(issues.join("; "), 1000));
}
/** Adds the schema to a system prompt, for a server that cannot be relied on to show it to the model. */
function withSchema(system, schema) {
    return `${system}\n\nAnswer with JSON that fits this schema:\n${JSON.stringify(schema)}`;
}


/***/ }),

/***/ 50786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ argumentsOf),
/* harmony export */   q: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37428);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);



/** Parses a call's arguments. Returns undefined if they are anything but a whole JSON object. */
function argumentsOf(json) {
    try {
        return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}
function parsedInput(tool, json) {
    const given = argumentsOf(json || "{}");
    if (!given) {
        const cause = "The arguments are not a JSON object.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({ problem: "Nothing was run.", cause, fix: "Call it again." });
    }
    // Many models send null for an argument that they mean to leave out.
    const parsed = tool.input.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
    if (parsed.success)
        return parsed.data;
    const cause = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(zod__WEBPACK_IMPORTED_MODULE_3__/* .prettifyError */ .S1(parsed.error).replace(/\s+/g, " "), 400);
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({ problem: "The arguments do not fit.", cause, fix: "Correct them and call it again." });
}
/** Runs one call. A bad call is the model's to correct, so it becomes an error in the result and ends nothing. */
async function runTool(tools, { id, name, json }) {
    const tool = tools.find((each) => each.name === name);
    if (!tool)
        return { id, isError: true, text: `There is no such tool. Use ${tools.map((t) => t.name).join(", ")}.` };
    try {
        return { id, isError: false, text: await tool.run(parsedInput(tool, json)) };
    }
    catch (error) {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm)
            return { id, isError: true, text: (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .sentencesOf */ .cj)(error.details) };
        throw error;
    }
}


/***/ }),

/***/ 6992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ timeoutOf),
/* harmony export */   _5: () => (/* binding */ pricesOf),
/* harmony export */   bv: () => (/* binding */ variable)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38675);

const MAX_TIMEOUT_SECONDS = 86_400;
/**
 * Reads a variable, trimmed, and treats an empty one as unset. An unset secret reaches a workflow as an empty string,
 * and a pasted secret often ends in a line break.
 */
function variable(env, name) {
    return env[name]?.trim() || undefined;
}
function malformed(cause, example) {
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelError */ .me("setup", {
        problem: "No model can be called.",
        cause,
        fix: `Set it to a value such as ${example}, or unset it.`,
    });
}
function timeoutOf(env) {
    const written = variable(env, "DESIGN_GATE_MODEL_TIMEOUT");
    if (written === undefined)
        return undefined;
    const seconds = Number(written);
    if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)
        return seconds;
    const cause = `DESIGN_GATE_MODEL_TIMEOUT is not a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`;
    return malformed(cause, "300");
}
/** Prices belong to the host, because a repository that could set them could escape its budget. */
function pricesOf(env) {
    const entries = (variable(env, "DESIGN_GATE_MODEL_PRICES") ?? "").split(/[,\n]/).filter((entry) => entry.trim());
    return new Map(entries.map((entry, index) => {
        const [, name, numbers] = /^([^=]+)=((?:\d+(?:\.\d+)?(?:\/|$)){2,3})$/.exec(entry.replace(/\s/g, "")) ?? [];
        const [input = 0, output = 0, cacheRead = input] = numbers?.split("/").filter(Boolean).map(Number) ?? [];
        if (name)
            return [name, { input, output, cacheRead }];
        const cause = `Entry ${index + 1} of DESIGN_GATE_MODEL_PRICES is not MODEL=INPUT/OUTPUT or MODEL=INPUT/OUTPUT/CACHED.`;
        return malformed(cause, "ollama/qwen3=0/0");
    }));
}


/***/ })

};
