export const id = 6812;
export const ids = [6812];
export const modules = {

/***/ 11278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withoutAmbientHeaders),
/* harmony export */   T: () => (/* binding */ CLIENT_OPTIONS)
/* harmony export */ });
/**
 * Every SDK client gets these options. Retries are off because `withRetries` makes them, logging is off because a log
 * could hold prompts, and redirects are refused because they could take a prompt to another origin.
 */
const CLIENT_OPTIONS = { maxRetries: 0, logLevel: "off", fetchOptions: { redirect: "error" } };
/**
 * The SDKs add headers from the process's `*_CUSTOM_HEADERS` variable and have no option to prevent that, so this
 * removes the headers from the client's private options.
 */
function withoutAmbientHeaders(client) {
    Reflect.deleteProperty(Reflect.get(client, "_options"), "defaultHeaders");
    return client;
}


/***/ }),

/***/ 49549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ negotiating)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38675);
// Nothing says beforehand which optional parts of a request a server takes, and a refused request is free. So a request
// is sent in full, and again without what the server's error names. What a model refused is remembered.

/** Google answers 403 where an organisation's policy forbids a feature. */
const REFUSALS = [400, 403, 422];
/** With less room than this, no review fits in a reply. */
const MIN_OUTPUT_TOKENS = 1000;
const ABOUT_OUTPUT = /max_?(?:completion_|new_|output_?)?tokens|(?:output|completion) tokens|in the completion/i;
const OVER_LIMIT = /too (?:large|big|high|many)|at most|exceed|maximum|less than|greater than|between|range|limit|up to|allows|[<>≤]/i;
const ABOUT_FIELDS = /param|field|argument|propert|extra input/i;
/** Reads how long a reply may be from an error that refuses `asked` tokens. `isFixed` if that holds for any prompt. */
function outputLimitIn(message, asked) {
    if (!ABOUT_OUTPUT.test(message) || !OVER_LIMIT.test(message))
        return undefined;
    const text = message.replace(/(?<=\d),(?=\d{3}\b)/g, "");
    const context = /context (?:length|window|size) (?:is |of )?(?:only )?(\d+)/i.exec(text)?.[1];
    const input = /(\d+) (?:in the messages|input tokens|of text input)/i.exec(text)?.[1];
    if (context && input)
        return { limit: Number(context) - Number(input), isFixed: false };
    const stated = (text.match(/\b\d+\b/g) ?? []).map(Number).filter((each) => each >= MIN_OUTPUT_TOKENS && each < asked);
    return {
        limit: stated.length > 0 ? Math.max(...stated) : Math.floor(asked / 2),
        isFixed: stated.length > 0 && !context,
    };
}
/** `features` are in the order in which they are given up. Each attempt asks for less than the last, so this ends. */
function negotiating(features, send) {
    const learned = new Map();
    function refusedBy({ message, status }, refused) {
        const sent = features.filter(({ name, replaces }) => !refused.has(name) && (!replaces || refused.has(replaces)));
        const named = sent.find((feature) => feature.named.test(message));
        if (named)
            return [named.name];
        // A server that does not say which field it refuses gets the plainest request.
        return status === 422 || (status === 400 && ABOUT_FIELDS.test(message)) ? sent.map(({ name }) => name) : [];
    }
    return async (call, progress, signal) => {
        const known = { refused: [], maxTokens: Number.POSITIVE_INFINITY, ...learned.get(call.model) };
        const refused = new Set(known.refused);
        let maxTokens = Math.min(call.maxTokens, known.maxTokens);
        for (;;) {
            try {
                const answer = await send(refused, { ...call, maxTokens }, progress, signal);
                // Only an answer shows that the right part was given up.
                learned.set(call.model, { refused: [...refused], maxTokens: known.maxTokens });
                return answer;
            }
            catch (failure) {
                if (!(failure instanceof _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .CallFailure */ .Rk) || !REFUSALS.includes(failure.status ?? 0))
                    throw failure;
                const room = outputLimitIn(failure.message, maxTokens);
                if (room && room.limit >= MIN_OUTPUT_TOKENS && room.limit < maxTokens) {
                    maxTokens = room.limit;
                    if (room.isFixed)
                        known.maxTokens = room.limit;
                    continue;
                }
                const names = room || failure.kind === "credit" ? [] : refusedBy(failure, refused);
                if (names.length === 0)
                    throw failure;
                for (const name of names)
                    refused.add(name);
            }
        }
    };
}


/***/ }),

/***/ 56812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectOpenAi: () => (/* binding */ connectOpenAi)
});

// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./lib/model/classify.js
var classify = __webpack_require__(27263);
// EXTERNAL MODULE: ./lib/model/client.js
var model_client = __webpack_require__(11278);
// EXTERNAL MODULE: ./lib/model/failure.js
var failure = __webpack_require__(38675);
// EXTERNAL MODULE: ./lib/model/negotiate.js
var negotiate = __webpack_require__(49549);
// EXTERNAL MODULE: ./lib/model/reply.js + 1 modules
var reply = __webpack_require__(26439);
// EXTERNAL MODULE: ./lib/model/tools.js
var tools = __webpack_require__(50786);
;// CONCATENATED MODULE: ./lib/model/openai/stream.js



/** Reports the tokens to bill, and returns the size of the prompt. */
function count(usage, progress) {
    const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
    // Gemini counts thinking only in the total.
    const output = Math.max(usage.completion_tokens || 0, usage.total_tokens - usage.prompt_tokens || 0);
    // Some gateways leave the cached tokens out of the prompt's count.
    const input = usage.prompt_tokens < cacheRead ? usage.prompt_tokens : usage.prompt_tokens - cacheRead;
    progress.counted({ input, cacheRead, output });
    return input + cacheRead;
}
/**
 * Adds a piece of a tool call. Servers tell calls apart by `index`, by a new `id`, or by neither, and then only a name
 * that follows complete arguments shows that another call has begun.
 */
function extend(calls, { index, id, type: _, function: part, ...extra }) {
    const open = calls.findLast((call) => call.index === index && (!id || call.id === id));
    if (!open || (part?.name && part.arguments && (0,tools/* argumentsOf */.a)(open.json))) {
        calls.push({ index, id, name: part?.name ?? "", json: part?.arguments ?? "", extra });
        return;
    }
    open.name ||= part?.name ?? "";
    open.json += part?.arguments ?? "";
    open.extra = { ...open.extra, ...extra };
}
async function* linesOf({ body }) {
    let rest = "";
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const lines = (rest + text).split(/\r|\n/);
        rest = lines.pop() ?? "";
        yield* lines;
    }
    yield rest;
}
/**
 * Yields the chunks of a reply, and then "done" if the server marked its end. The SDK's own reader hides that mark,
 * which is all that some servers send. Others ignore `stream`, and answer with one piece of JSON.
 */
async function* chunksOf(response) {
    const other = [];
    for await (const line of linesOf(response)) {
        const data = line.startsWith("data:") ? line.slice("data:".length).trim() : undefined;
        if (data === "[DONE]")
            return yield "done";
        if (data)
            yield JSON.parse(data);
        else
            other.push(line);
    }
    const whole = other.join("").trim();
    if (whole.startsWith("{"))
        yield* [JSON.parse(whole), "done"];
}
function textOf(content) {
    return Array.isArray(content)
        ? content.map(({ type, text }) => (type === "text" && text) || "").join("")
        : (content ?? "");
}
async function readReply(response, progress) {
    const streamed = [];
    let text = "";
    let thinking = "";
    let stop;
    let promptTokens;
    for await (const chunk of chunksOf(response)) {
        if (chunk === "done") {
            stop ??= "stop";
            continue;
        }
        const { choices, usage, error } = chunk;
        if (error)
            throw new openai/* APIError */.LG(undefined, error, undefined, response.headers);
        if (typeof usage?.prompt_tokens === "number")
            promptTokens = count(usage, progress);
        const [choice] = choices ?? [];
        const delta = choice?.delta ?? choice?.message ?? {};
        const [written, thought] = [textOf(delta.content), delta.reasoning_content ?? ""];
        thinking += thought;
        text += written;
        progress.wrote(thought + written);
        for (const piece of delta.tool_calls ?? [])
            extend(streamed, piece);
        stop = delta.refusal ? "content_filter" : (stop ?? (choice?.finish_reason?.toLowerCase() || undefined));
    }
    if (stop === undefined || stop === "error")
        throw new failure/* CallFailure */.Rk("cut");
    if (stop === "length" || stop === "max_tokens")
        throw new failure/* CallFailure */.Rk("truncated");
    if (stop.startsWith("content_filter"))
        throw new failure/* CallFailure */.Rk("refusal");
    const calls = streamed.map(({ id, ...call }, at) => ({ ...call, id: id || `call_${at}` }));
    return {
        text,
        promptTokens,
        calls: calls.map(({ id, name, json }) => ({ id, name, json })),
        message: {
            role: "assistant",
            content: text || null,
            // DeepSeek and Kimi refuse a history of tool calls that lacks their thinking.
            reasoning_content: thinking || undefined,
            // Servers parse the arguments to fill in their chat template, and refuse a history with broken ones.
            tool_calls: calls.map(({ id, name, json, extra }) => ({
                ...extra,
                id,
                type: "function",
                function: { name, arguments: (0,tools/* argumentsOf */.a)(json) ? json : "{}" },
            })),
        },
    };
}

;// CONCATENATED MODULE: ./lib/model/openai/strict-schema.js

/**
 * These keywords are moved into the description, because some endpoints reject them and local ones build a huge grammar
 * from them. `parseReply` enforces them instead.
 */
const LIMIT_KEYWORDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "pattern"];
function strict(given) {
    const shape = typeof given === "boolean" ? {} : given;
    // Zod gives every integer the bounds of a safe integer, which would tell the model nothing.
    const limits = LIMIT_KEYWORDS.filter((name) => shape[name] !== undefined && Math.abs(Number(shape[name])) !== Number.MAX_SAFE_INTEGER).map((name) => `${name}: ${shape[name]}`);
    // Strict mode requires every field, so an optional field becomes one that may be null.
    const fields = Object.entries(shape.properties ?? {}).map(([name, field]) => [
        name,
        shape.required?.includes(name) ? strict(field) : { anyOf: [strict(field), { type: "null" }] },
    ]);
    return {
        type: shape.type,
        description: [shape.description, limits.length > 0 && `(${limits.join(", ")})`].filter(Boolean).join(" ") || undefined,
        enum: shape.const === undefined ? shape.enum : [shape.const],
        anyOf: (shape.anyOf ?? shape.oneOf)?.map(strict),
        items: shape.items && !Array.isArray(shape.items) ? strict(shape.items) : undefined,
        ...(shape.type === "object" && {
            properties: Object.fromEntries(fields),
            required: fields.map(([name]) => name),
            additionalProperties: false,
        }),
    };
}
/** Converts a schema to the form that OpenAI's strict mode takes. The SDK's own helper throws on an optional field. */
function strictSchema(schema) {
    return strict(json_schema_processors/* toJSONSchema */.bl(schema, { io: "input", cycles: "throw" }));
}

// EXTERNAL MODULE: ./lib/model/prices.js
var prices = __webpack_require__(28931);
;// CONCATENATED MODULE: ./lib/model/openai/whole-prompt.js
// Ollama cuts a prompt that is longer than its context, answers as usual, and says so only in its log. A reviewer that has
// lost the document would approve it. The one sign is the server's own count of the tokens that it read.


/** Tokenizers first split text into pieces much like these, and each piece takes at least one token. */
const PIECE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,3}|[^\s\p{L}\p{N}]?[\p{L}\p{M}]{1,12}|\p{N}{1,3}|[^\s\p{L}\p{N}]{1,80}/gu;
/** This allows for a tokenizer that is more frugal than either estimate. */
const MARGIN = 0.75;
/** Throws if the endpoint read far fewer tokens than the call's text must have. Some servers give no count, or 0. */
function requireWholePrompt(call, promptTokens) {
    if (!promptTokens)
        return;
    const text = [
        call.system,
        ...[...call.shared, ...call.own].flatMap((block) => (block.type === "text" ? block.text : [])),
        ...call.turns.flatMap(({ results }) => results.map((result) => result.text)),
    ].join("\n");
    const estimate = (0,prices/* estimateTextTokens */["if"])(text);
    // No server has a context under 512 tokens, so a lower count is a placeholder.
    if (promptTokens < 500 || promptTokens >= MARGIN * Math.min(estimate, text.match(PIECE)?.length ?? 0))
        return;
    throw new failure/* CallFailure */.Rk("prompt-cut", `it read ${promptTokens} tokens of about ${estimate}`);
}

;// CONCATENATED MODULE: ./lib/model/openai/chat.js
// Sends a call to OpenAI's Chat Completions API, or to any endpoint that is compatible with it.










const FEATURES = [
    { name: "effort", named: /reasoning|think/i },
    { name: "max_completion_tokens", named: /max_completion_tokens/i },
    { name: "max_tokens", named: /max_tokens/i, replaces: "max_completion_tokens" },
    { name: "stream_options", named: /\bstream|include_usage/i },
    { name: "json_schema", named: /response.?format|json.?(?:schema|mode)|structured.output|\bstrict\b/i },
    { name: "json_object", named: /response.?format|json.?(?:object|mode)/i, replaces: "json_schema" },
    { name: "tool_choice", named: /tool_choice/i },
    { name: "stream", named: /\bstream(?:ing)?\b/i, replaces: "stream_options" },
];
function partOf(block) {
    if (block.type === "text")
        return block;
    const url = `data:${block.mediaType};base64,${Buffer.from(block.data).toString("base64")}`;
    return { type: "image_url", image_url: { url } };
}
function historyOf({ message, results, note }) {
    return [
        message,
        // The note rides on the last result, because some servers refuse a user's message straight after a tool's.
        ...results.map(({ id, text }, at) => ({
            role: "tool",
            tool_call_id: id,
            content: at === results.length - 1 ? `${text}\n\n${note}` : text,
        })),
    ];
}
function toolsOf({ tools, mustAnswer }, canChoose) {
    if (tools.length === 0)
        return {};
    return {
        tools: tools.map(({ name, description, input }) => {
            const { $schema: _, ...parameters } = json_schema_processors/* toJSONSchema */.bl(input, { io: "input" });
            return { type: "function", function: { name, description, parameters } };
        }),
        tool_choice: mustAnswer && canChoose ? "none" : undefined,
    };
}
function requestOf(call, refused) {
    const unless = (feature, value) => refused.has(feature) ? undefined : value;
    const schema = strictSchema(call.schema);
    const blocks = [...call.shared, ...call.own];
    const texts = blocks.flatMap((block) => (block.type === "text" ? [block.text] : []));
    return {
        model: call.model,
        messages: [
            // Ollama and llama.cpp hold the model to the schema but never show it, so it would miss the descriptions.
            { role: "system", content: (0,reply/* withSchema */.UW)(call.system, schema) },
            // Endpoints for text-only models may not take a list of parts.
            { role: "user", content: texts.length === blocks.length ? texts.join("\n\n") : blocks.map(partOf) },
            ...call.turns.flatMap(historyOf),
        ],
        ...toolsOf(call, !refused.has("tool_choice")),
        // A local server that is held to a schema can no longer call tools. While tools are open, the prompt alone asks
        // for the schema, and a reply that does not fit is asked for again with it.
        response_format: call.tools.length === 0 || call.mustAnswer
            ? (unless("json_schema", {
                type: "json_schema",
                json_schema: { name: "reply", strict: true, schema },
            }) ?? unless("json_object", { type: "json_object" }))
            : undefined,
        reasoning_effort: unless("effort", call.effort),
        max_completion_tokens: unless("max_completion_tokens", call.maxTokens),
        max_tokens: refused.has("max_completion_tokens") ? unless("max_tokens", call.maxTokens) : undefined,
        stream: unless("stream", true),
        stream_options: unless("stream_options", { include_usage: true }),
    };
}
function failureOf(error, isStreaming) {
    if (error instanceof failure/* CallFailure */.Rk)
        return error;
    if (error instanceof openai/* APIConnectionError */.xX)
        return new failure/* CallFailure */.Rk("unreachable", (0,classify/* rootMessage */.m4)(error));
    if (!(error instanceof openai/* APIError */.LG))
        return new failure/* CallFailure */.Rk(isStreaming ? "cut" : "rejected", (0,classify/* rootMessage */.m4)(error));
    const { status, headers } = error;
    const message = error.message.replace(/^\d+ /, "") + (error.param ? ` (${error.param})` : "");
    return (0,classify/* classify */.L8)({ status, headers, codes: [error.type, error.code], message });
}
/**
 * The SDK finds an error only under the key `error`, and otherwise reports "no body". Gemini wraps it in a list, and
 * other servers use `detail` or `message`. They may echo the prompt as `input`, where its words would be misread.
 */
function standardError(body) {
    try {
        const [parsed] = [JSON.parse(body, (key, value) => (key === "input" ? undefined : value))].flat();
        return JSON.stringify({ error: parsed.error ?? parsed });
    }
    catch {
        return body;
    }
}
async function fetchWithStandardErrors(...request) {
    const response = await fetch(...request);
    return response.ok ? response : new Response(standardError(await response.text()) || null, response);
}
function connectOpenAi(key, baseURL) {
    // Unless they are null, the SDK reads these options from the process's own variables.
    const ambient = { adminAPIKey: null, organization: null, project: null, webhookSecret: null };
    // The SDK insists on a key, and local servers ignore it.
    const options = { ...model_client/* CLIENT_OPTIONS */.T, ...ambient, apiKey: key ?? "none", baseURL, fetch: fetchWithStandardErrors };
    const client = (0,model_client/* withoutAmbientHeaders */.J)(new openai/* default */.Ay(options));
    return (0,negotiate/* negotiating */.W)(FEATURES, async (refused, call, progress, signal) => {
        const sent = client.chat.completions.create(requestOf(call, refused), { signal });
        const response = await sent.asResponse().catch((error) => {
            throw failureOf(error, false);
        });
        const { promptTokens, ...answer } = await readReply(response, progress).catch((error) => {
            throw failureOf(error, true);
        });
        requireWholePrompt(call, promptTokens);
        return answer;
    });
}


/***/ })

};
