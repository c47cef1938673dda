export const id = 6410;
export const ids = [6410];
export const modules = {

/***/ 27263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify),
/* harmony export */   m: () => (/* binding */ rootMessage)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38675);


// Spent credit comes as 400, 402 or 429, depending on the vendor and the kind of account.
const CREDIT = /billing_error|spend_limit|insufficient_quota|credit balance|spend(ing)? (limit|cap)|usage limits?\b/i;
const TOO_LONG = /request_too_large|context_length|too long|context (window|size|length)/i;
function kindOf({ status, codes, message }) {
    const said = `${codes.join(" ")} ${message}`;
    if (status === 402 || CREDIT.test(said))
        return "credit";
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
    return status === undefined && !/invalid_request/.test(said) ? "overloaded" : "rejected";
}
function retryAfterMs(headers) {
    const value = headers?.get("retry-after");
    if (!value)
        return undefined;
    const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
    return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
function classify(failure) {
    const detail = failure.status === undefined ? failure.message : `HTTP ${failure.status}: ${failure.message}`;
    return new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .CallFailure */ .Rk(kindOf(failure), detail, retryAfterMs(failure.headers));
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


function check({ secrets, url, keyVariable, urlVariable }) {
    if (/[^ -~]/.test(secrets.join("")))
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${keyVariable} holds a character that no key has`);
    if (!/^https?:\/\/[^@/]+(\/|$)/i.test(url) || !URL.canParse(url)) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk("setup", `${urlVariable} must be an http or https address with no user name in it`);
    }
}
function providerAt(endpoint, load) {
    const { name, keyVariable, urlVariable } = endpoint;
    let send;
    return {
        name,
        keyVariable,
        urlVariable,
        secrets: endpoint.secrets.filter((secret) => secret !== undefined),
        connect: async () => {
            check(endpoint);
            send ??= load();
            return send;
        },
    };
}
function anthropic(env) {
    const [keyVariable, urlVariable] = ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"];
    const key = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, keyVariable);
    if (!key)
        return undefined;
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? "https://api.anthropic.com";
    return providerAt({ name: "anthropic", keyVariable, urlVariable, secrets: [key], url }, async () => (await Promise.all(/* import() */[__webpack_require__.e(5870), __webpack_require__.e(6561)]).then(__webpack_require__.bind(__webpack_require__, 26561))).connectAnthropic(key, url));
}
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
        return (await Promise.all(/* import() */[__webpack_require__.e(5870), __webpack_require__.e(5958), __webpack_require__.e(6123)]).then(__webpack_require__.bind(__webpack_require__, 6123))).connectBedrock(region, url, credentials);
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
        return (await Promise.all(/* import() */[__webpack_require__.e(5870), __webpack_require__.e(2033), __webpack_require__.e(1859)]).then(__webpack_require__.bind(__webpack_require__, 91859))).connectVertex({ projectId, region, baseURL: url }, credentials);
    });
}
function openAiCompatible(env, name, keyVariable, urlVariable) {
    const key = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, keyVariable);
    const url = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variable */ .bv)(env, urlVariable) ?? (key && name === "openai" ? "https://api.openai.com/v1" : undefined);
    if (!url)
        return undefined;
    return providerAt({ name, keyVariable, urlVariable, secrets: [key], url }, async () => (await Promise.all(/* import() */[__webpack_require__.e(3674), __webpack_require__.e(260)]).then(__webpack_require__.bind(__webpack_require__, 40260))).connectOpenAi(key, url));
}
/** DESIGN_GATE_ENDPOINT_GEMINI_URL and its optional _KEY serve the models named `gemini/…`. */
function named(env, urlVariable) {
    const name = /^DESIGN_GATE_ENDPOINT_(\w+)_URL$/.exec(urlVariable)?.[1];
    return name ? openAiCompatible(env, providerName(name), urlVariable.replace(/URL$/, "KEY"), urlVariable) : undefined;
}
function providerName(written) {
    return written.toLowerCase().replaceAll("_", "-");
}
/** The providers that the host has set up, in order of preference for a model's name with no prefix. */
function providersOf(env) {
    return [
        anthropic(env),
        bedrock(env),
        vertex(env),
        openAiCompatible(env, "openai", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
        ...Object.keys(env).map((name) => named(env, name)),
    ].filter((provider) => provider !== undefined);
}


/***/ }),

/***/ 38675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rk: () => (/* binding */ CallFailure),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   me: () => (/* binding */ ModelError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);


/** What `Model.ask` throws. It has no `cause` error, because an SDK's error may hold the key. */
class ModelError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    kind;
    constructor(kind, details) {
        super(details);
        this.kind = kind;
    }
}
/** Why one attempt failed. The message is the provider's own, and may hold secrets. */
class CallFailure extends Error {
    kind;
    retryAfterMs;
    constructor(kind, detail = "", retryAfterMs) {
        super(detail);
        this.kind = kind;
        this.retryAfterMs = retryAfterMs;
    }
}
const AGAIN = "try again (for a review on a pull request, comment `/review`)";
const OUTAGE = `This is an outage, not a verdict: wait a little and ${AGAIN}.`;
const OTHER_MODEL = "choose another model under `model` in .github/design-gate.yml";
function explanations({ keyVariable, urlVariable }) {
    return {
        aborted: ["The call was stopped before it finished", `If that was not meant, ${AGAIN}.`],
        "bad-key": ["The provider did not accept the key", `Set ${keyVariable} to a valid key that may use this model.`],
        budget: [
            "The model budget is spent",
            "Raise `budget` in .github/design-gate.yml. On a pull request, a writer's `/review` grants another budget.",
        ],
        credit: ["The account's credit or spend limit is used up", `Add credit or raise the limit, then ${AGAIN}.`],
        cut: ["The reply broke off on every attempt", OUTAGE],
        invalid: ["Its reply did not fit the required form, even after a repair", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        overloaded: ["The provider is overloaded or failing", OUTAGE],
        "rate-limit": ["The provider's rate limit was reached", OUTAGE],
        refusal: ["The model declined the request", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        rejected: ["The provider rejected the request", `Check ${urlVariable}, or ${OTHER_MODEL}.`],
        retired: ["The model is retired or unknown", `Check its name and ${urlVariable}, or ${OTHER_MODEL}.`],
        setup: ["The provider is not set up", "Correct the variable where Design Gate runs."],
        timeout: ["The time cap was reached", `Either ${AGAIN}, or raise DESIGN_GATE_MODEL_TIMEOUT (seconds).`],
        "too-long": ["The input is longer than the model can read", `Split the input, or ${OTHER_MODEL}.`],
        truncated: ["Its reply was truncated at the output limit, twice", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        unreachable: ["The provider could not be reached", `Check the network and ${urlVariable}, then ${AGAIN}.`],
    };
}
function explain(failure, model, provider) {
    const [cause, fix] = explanations(provider)[failure.kind];
    // Local servers are given placeholders such as "x", which would be masked in every word.
    const masked = provider.secrets
        .filter((secret) => secret.length > 4)
        .reduce((text, secret) => text.replaceAll(secret, "***"), failure.message);
    const detail = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(masked.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
    return new ModelError(failure.kind, {
        problem: `The model ${model} gave no usable answer.`,
        cause: detail ? `${cause} (${detail}).` : `${cause}.`,
        fix,
    });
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
    ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
    ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
    ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
    ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1 }],
]);
const CACHE_WRITE_FACTOR = 1.25;
const dearest = (part) => Math.max(...[...PRICES.values()].map((price) => price[part]));
const UNKNOWN = { input: dearest("input"), output: dearest("output"), cacheRead: dearest("cacheRead") };
/** Clouds and gateways wrap the name, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
function listedPrice(model) {
    return PRICES.get(model.replace(/^.*[./](?=claude-)/, "").replace(/([-@]\d{8})?(-v\d+(:\d+)?)?$/, ""));
}
function costUsd(model, tokens, price = listedPrice(model) ?? UNKNOWN) {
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
/** For when the provider gave no count. */
function estimateInputTokens({ system, shared, own }) {
    return [...shared, ...own].reduce((sum, block) => sum + (block.type === "text" ? estimateTextTokens(block.text) : TOKENS_PER_IMAGE), estimateTextTokens(system));
}


/***/ }),

/***/ 46410:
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
// EXTERNAL MODULE: ./lib/model/classify.js
var classify = __webpack_require__(27263);
// EXTERNAL MODULE: ./lib/model/prices.js
var prices = __webpack_require__(28931);
;// CONCATENATED MODULE: ./lib/model/attempt.js



/** Resolves with the function that frees the slot. */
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
        // A refused request is free. One that broke off or that we stopped is billed, often without a count.
        if (counted || written !== undefined || signal.aborted) {
            const output = (0,prices/* estimateTextTokens */["if"])(written ?? "");
            context.bill({ input: (0,prices/* estimateInputTokens */.bC)(call), cacheWrite: 0, cacheRead: 0, output, ...counted });
        }
    }
}
/** One request: waits for the cache and for a slot, keeps to the time cap, and bills whatever the outcome. */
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
        throw error instanceof model_failure/* CallFailure */.Rk ? error : new model_failure/* CallFailure */.Rk("rejected", (0,classify/* rootMessage */.m)(error));
    }
    finally {
        reportWarm(false);
        freeSlot?.();
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/model/reply.js



const isShape = (shape) => typeof shape === "object" && shape !== null;
const isRecord = (value) => isShape(value) && !Array.isArray(value);
function literalsOf(shape) {
    return shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
}
function literalFor(value, literals) {
    if (literals.includes(value))
        return value;
    const lower = (text) => (typeof text === "string" ? text.toLowerCase() : text);
    return literals.find((literal) => lower(literal) === lower(value));
}
/** Whether this variant of a union is the one that the value is meant as. */
function isMeantAs(value, shape) {
    const literals = literalsOf(shape);
    if (literals)
        return literalFor(value, literals) !== undefined;
    if (Array.isArray(value))
        return shape.type === "array";
    if (!isRecord(value))
        return shape.type === typeof value;
    const tags = Object.entries(shape.properties ?? {}).filter(([, field]) => isShape(field) && "const" in field);
    return shape.type === "object" && tags.every(([key, field]) => isShape(field) && isMeantAs(value[key], field));
}
/** The APIs enforce neither length caps nor the letter case of enum values, so those are mended here. */
function conform(value, shape, field, cuts) {
    if (!isShape(shape))
        return value;
    const variant = (shape.anyOf ?? shape.oneOf)?.find((option) => isMeantAs(value, option));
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
function parseJson(text) {
    // Local models that ignore the schema often think aloud first, or wrap their JSON in a code block.
    const answer = text.replace(/^\s*<think>[\s\S]*?<\/think>/, "").trim();
    try {
        return JSON.parse(answer.replace(/^```(json)?|```$/g, ""));
    }
    catch {
        throw new model_failure/* CallFailure */.Rk("invalid", "it is not JSON");
    }
}
function parseReply(text, schema) {
    const cuts = [];
    const parsed = schema.safeParse(conform(parseJson(text), json_schema_processors/* toJSONSchema */.bl(schema, { io: "input" }), "items", cuts));
    if (parsed.success)
        return { reply: parsed.data, cuts };
    const issues = parsed.error.issues.slice(0, 5).map((issue) => `${issue.path.join(".") || "reply"}: ${issue.message}`);
    throw new model_failure/* CallFailure */.Rk("invalid", (0,clip/* clip */.$)(issues.join("; "), 1000));
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/model/retry.js


const PASSING = ["rate-limit", "overloaded", "cut", "unreachable"];
const MAX_RETRIES = 3;
/** Beyond this, a visible failure serves people better than a check that hangs. */
const MAX_RETRY_AFTER_MS = 60_000;
/** The smallest output limit among current Claude models. */
const MAX_OUTPUT_TOKENS = 64_000;
/** The request goes after the shared blocks, so that the repair still reads the cache. */
function repaired(call, failure) {
    if (failure.kind === "invalid") {
        const text = `Your last reply could not be used: ${failure.message}. Answer again, with only JSON that fits the schema.`;
        return { ...call, own: [...call.own, { type: "text", text }] };
    }
    const text = "Your last reply was cut off at the output limit. Answer again in full, with no repetition.";
    const maxTokens = Math.max(call.maxTokens, Math.min(call.maxTokens * 2, MAX_OUTPUT_TOKENS));
    return { ...call, maxTokens, own: [...call.own, { type: "text", text }] };
}
/** Retries passing failures with back-off, and asks once for an invalid or truncated reply to be written again. */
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
                call = repaired(call, failure);
                continue;
            }
            const waitMs = failure.retryAfterMs ?? backoffMs * 2 ** retries * (0.75 + Math.random() / 2);
            if (!PASSING.includes(failure.kind) || retries === MAX_RETRIES || waitMs > MAX_RETRY_AFTER_MS)
                throw failure;
            retries += 1;
            await (0,promises_.setTimeout)(waitMs, undefined, { signal }).catch(() => {
                throw new model_failure/* CallFailure */.Rk("aborted");
            });
        }
    }
}

// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/model/warm-up.js




/** No model caches fewer than 512 tokens, so waiting would gain nothing. The margin allows for the estimate. */
const MIN_PREFIX_TOKENS = 400;
/** A first call that hangs may cost the others their cache, but not their whole time. */
const MAX_WAIT_MS = 20_000;
function prefixKey(provider, call) {
    const head = [provider, call.model, call.effort, call.system, json_schema_processors/* toJSONSchema */.bl(call.schema, { io: "input" })];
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
        let settle;
        const outcome = new Promise((resolve) => {
            settle = resolve;
        });
        leaders.set(key, outcome);
        return (isWarm) => {
            if (settle && !isWarm)
                leaders.delete(key);
            settle?.(isWarm);
            settle = undefined;
        };
    }
    return async (provider, call, signal, capMs) => {
        const follow = () => undefined;
        if (call.shared.length === 0 || (0,prices/* estimateInputTokens */.bC)({ ...call, own: [] }) < MIN_PREFIX_TOKENS)
            return follow;
        const key = prefixKey(provider, call);
        const done = new AbortController();
        const waited = (0,promises_.setTimeout)(Math.min(MAX_WAIT_MS, capMs), true, { signal: AbortSignal.any([signal, done.signal]) });
        const gaveUp = waited.catch(() => true);
        try {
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







/** Thinking counts against it too. */
const DEFAULT_MAX_TOKENS = 16_000;
/** For that many tokens. A call that may write more gets more time in proportion. */
const DEFAULT_TIMEOUT_SECONDS = 300;
/** A refusal is not among them: a document must not be able to choose a weaker reviewer for itself. */
const UNAVAILABLE = ["retired", "credit", "rate-limit", "overloaded", "cut", "unreachable", "timeout"];
function openModel(host, { settings, budget, signal: stop }) {
    const warmUp = createWarmUp();
    const notes = new Set();
    let usage = model_usage/* NO_USAGE */.yJ;
    function bill(name, price, tokens) {
        const cost = (0,prices/* costUsd */.O4)(name, tokens, price);
        const inputTokens = tokens.input + tokens.cacheWrite + tokens.cacheRead;
        const billed = { calls: 1, inputTokens, cachedTokens: tokens.cacheRead, outputTokens: tokens.output };
        usage = (0,model_usage/* totalUsage */.GG)([usage, { ...billed, costUsd: cost }]);
        budget.spend(cost);
        if (!price)
            notes.add(`The price of ${name} is unknown, so it is counted at the dearest known price.`);
    }
    async function askModel(name, prompt) {
        const { provider, model } = host.route(name);
        const { role, system, shared, own, schema, effort, maxTokens = DEFAULT_MAX_TOKENS } = prompt;
        const signal = AbortSignal.any([stop, prompt.signal].filter((given) => given !== undefined));
        const cap = prompt.timeoutSeconds ?? host.timeoutSeconds();
        const billCall = bill.bind(null, name, host.priceOf(name));
        const context = { provider, signal, warmUp, queue: host.queue, bill: billCall };
        async function run(call) {
            if (budget.remainingUsd() <= 0)
                throw new model_failure/* CallFailure */.Rk("budget");
            const timeoutSeconds = cap ?? Math.round(DEFAULT_TIMEOUT_SECONDS * Math.max(1, call.maxTokens / DEFAULT_MAX_TOKENS));
            const text = await attempt(call, { ...context, timeoutSeconds });
            prompt.onText?.(text);
            const { reply, cuts } = parseReply(text, schema);
            for (const { field, had, kept } of cuts) {
                notes.add(`The reply for ${role} listed ${had} ${field}; only the first ${kept} are kept.`);
            }
            return reply;
        }
        const call = { model, system, shared, own, schema, effort, maxTokens };
        return withRetries(call, run, { signal, backoffMs: host.backoffMs }).catch((error) => {
            throw error instanceof model_failure/* CallFailure */.Rk ? (0,model_failure/* explain */.WE)(error, name, provider) : error;
        });
    }
    async function fallBack(fallback, name, prompt, first) {
        try {
            const reply = await askModel(fallback, prompt);
            notes.add(`The fallback model ${fallback} answered in place of ${name}. ${first.details.cause}`);
            prompt.onFallback?.(fallback);
            return reply;
        }
        catch (error) {
            if (!(error instanceof model_failure/* ModelError */.me) || error.kind === "aborted" || error.kind === "budget")
                throw error;
            const cause = `${first.details.cause} The fallback model ${fallback} failed too. ${error.details.cause}`;
            throw new model_failure/* ModelError */.me(first.kind, { ...first.details, cause });
        }
    }
    async function ask(prompt) {
        const name = prompt.model ?? new Map(Object.entries(settings.roles)).get(prompt.role) ?? settings.default;
        try {
            return await askModel(name, prompt);
        }
        catch (error) {
            const { fallback = name } = settings;
            if (fallback === name || !(error instanceof model_failure/* ModelError */.me) || !UNAVAILABLE.includes(error.kind))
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
/** Never throws: a wrong variable fails the calls that need it, so that `/approve` keeps working. */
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

/***/ 6992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ timeoutOf),
/* harmony export */   _5: () => (/* binding */ pricesOf),
/* harmony export */   bv: () => (/* binding */ variable)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38675);

const MAX_TIMEOUT_SECONDS = 86_400;
/** An unset secret reaches a workflow as an empty string, and a pasted one often ends in a line break. */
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
