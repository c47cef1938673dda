export const id = 260;
export const ids = [260];
export const modules = {

/***/ 11278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withoutAmbientHeaders),
/* harmony export */   T: () => (/* binding */ CLIENT_OPTIONS)
/* harmony export */ });
/** Retries are ours, an SDK's log could hold prompts, and a redirect would take a prompt to another origin. */
const CLIENT_OPTIONS = { maxRetries: 0, logLevel: "off", fetchOptions: { redirect: "error" } };
/** The SDKs add headers from the process's `*_CUSTOM_HEADERS` variable, and have no option against it. */
function withoutAmbientHeaders(client) {
    Reflect.deleteProperty(Reflect.get(client, "_options"), "defaultHeaders");
    return client;
}


/***/ }),

/***/ 40260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectOpenAi: () => (/* binding */ connectOpenAi)
});

// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./lib/model/classify.js
var classify = __webpack_require__(27263);
// EXTERNAL MODULE: ./lib/model/client.js
var model_client = __webpack_require__(11278);
// EXTERNAL MODULE: ./lib/model/failure.js
var failure = __webpack_require__(38675);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./lib/model/strict-schema.js

/** Some endpoints reject these, and local ones build a huge grammar from them. `parseReply` enforces them instead. */
const TOLD_IN_WORDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "pattern"];
function strict(given) {
    const shape = typeof given === "boolean" ? {} : given;
    const limits = TOLD_IN_WORDS.filter((name) => shape[name] !== undefined && Math.abs(Number(shape[name])) !== Number.MAX_SAFE_INTEGER).map((name) => `${name}: ${shape[name]}`);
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
/** The schema as OpenAI's strict mode takes it. The SDK's own helper throws on an optional field. */
function strictSchema(schema) {
    return strict(json_schema_processors/* toJSONSchema */.bl(schema, { io: "input", cycles: "throw" }));
}

;// CONCATENATED MODULE: ./lib/model/openai.js





function partOf(block) {
    if (block.type === "text")
        return block;
    const url = `data:${block.mediaType};base64,${Buffer.from(block.data).toString("base64")}`;
    return { type: "image_url", image_url: { url } };
}
function requestOf(call) {
    const schema = strictSchema(call.schema);
    const blocks = [...call.shared, ...call.own];
    const texts = blocks.flatMap((block) => (block.type === "text" ? [block.text] : []));
    return {
        model: call.model,
        messages: [
            // Ollama and llama.cpp hold the model to the schema but never show it, so it would miss the descriptions.
            {
                role: "system",
                content: `${call.system}\n\nAnswer with JSON that fits this schema:\n${JSON.stringify(schema)}`,
            },
            // Endpoints for text-only models may not take a list of parts.
            { role: "user", content: texts.length === blocks.length ? texts.join("\n\n") : blocks.map(partOf) },
        ],
        response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
        reasoning_effort: call.effort,
        max_completion_tokens: call.maxTokens,
        stream: true,
        stream_options: { include_usage: true },
    };
}
function count(usage, progress) {
    const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
    // Gemini counts thinking only in the total.
    const output = Math.max(usage.completion_tokens || 0, usage.total_tokens - usage.prompt_tokens || 0);
    progress.counted({ input: usage.prompt_tokens - cacheRead, cacheRead, output });
}
async function read(chunks, progress) {
    let text = "";
    let stop;
    for await (const { choices, usage } of chunks) {
        if (typeof usage?.prompt_tokens === "number")
            count(usage, progress);
        const choice = choices?.[0];
        text += choice?.delta?.content ?? "";
        progress.wrote(choice?.delta?.content ?? "");
        stop = choice?.delta?.refusal ? "content_filter" : (stop ?? (choice?.finish_reason || undefined));
    }
    if (stop === undefined || stop === "error")
        throw new failure/* CallFailure */.Rk("cut");
    if (stop === "length")
        throw new failure/* CallFailure */.Rk("truncated");
    if (stop.startsWith("content_filter"))
        throw new failure/* CallFailure */.Rk("refusal");
    return text;
}
function failureOf(error, isStreaming) {
    if (error instanceof failure/* CallFailure */.Rk)
        return error;
    if (error instanceof openai/* APIConnectionError */.xX)
        return new failure/* CallFailure */.Rk("unreachable", (0,classify/* rootMessage */.m)(error));
    if (!(error instanceof openai/* APIError */.LG))
        return new failure/* CallFailure */.Rk(isStreaming ? "cut" : "rejected", (0,classify/* rootMessage */.m)(error));
    const { status, headers } = error;
    return (0,classify/* classify */.L)({ status, headers, codes: [error.type, error.code], message: error.message.replace(/^\d+ /, "") });
}
/** Gemini wraps an error in a list, where the SDK does not look and reports "no body". */
async function fetchUnwrapped(...request) {
    const response = await fetch(...request);
    if (response.ok)
        return response;
    const text = (await response.text()).trim();
    return new Response(/^\[\s*\{/.test(text) ? text.slice(1, -1) : text || null, response);
}
function connectOpenAi(key, baseURL) {
    const ambient = { adminAPIKey: null, organization: null, project: null, webhookSecret: null };
    // The SDK insists on a key, and local servers ignore it.
    const options = { ...model_client/* CLIENT_OPTIONS */.T, ...ambient, apiKey: key ?? "none", baseURL, fetch: fetchUnwrapped };
    const client = (0,model_client/* withoutAmbientHeaders */.J)(new openai/* default */.Ay(options));
    async function start(call, signal) {
        try {
            return await client.chat.completions.create(requestOf(call), { signal });
        }
        catch (error) {
            const failure = failureOf(error, false);
            // Nothing says beforehand whether a model takes an effort, and the rejected request is free.
            const refusesEffort = failure.kind === "rejected" && /reasoning|think/i.test(failure.message);
            if (call.effort && refusesEffort)
                return start({ ...call, effort: undefined }, signal);
            throw failure;
        }
    }
    return async (call, progress, signal) => read(await start(call, signal), progress).catch((error) => {
        throw failureOf(error, true);
    });
}


/***/ })

};
