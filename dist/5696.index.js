export const id = 5696;
export const ids = [5696,4696];
export const modules = {

/***/ 35696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectBedrock: () => (/* binding */ connectBedrock)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45958);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11278);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64696);



/** Bedrock knows these older models only with a date and a version. */
const DATED_IDS = new Map([
    ["claude-haiku-4-5", "claude-haiku-4-5-20251001-v1:0"],
    ["claude-haiku-4-5-20251001", "claude-haiku-4-5-20251001-v1:0"],
]);
function connectBedrock(awsRegion, baseURL, credentials) {
    const options = { ..._client_js__WEBPACK_IMPORTED_MODULE_1__/* .CLIENT_OPTIONS */ .T, awsRegion, baseURL };
    const client = credentials.apiKey === null
        ? new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, ...credentials })
        : new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, apiKey: credentials.apiKey });
    const send = (0,_messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sendThrough */ .O)((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAmbientHeaders */ .J)(client));
    // Bedrock serves current models only through an inference profile.
    const idOf = (model) => model.startsWith("claude-") ? `global.anthropic.${DATED_IDS.get(model) ?? model}` : model;
    return (call, progress, signal) => send({ ...call, model: idOf(call.model) }, progress, signal);
}


/***/ }),

/***/ 64696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ sendThrough),
/* harmony export */   connectAnthropic: () => (/* binding */ connectAnthropic)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25064);
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7756);
/* harmony import */ var _anthropic_ai_sdk_helpers_zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99700);
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22419);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27263);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11278);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38675);
/* harmony import */ var _negotiate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49549);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26439);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50786);
// Sends a call to Anthropic's Messages API and reads the streamed reply. Bedrock and Vertex use the same code.









const POLICY = "constraints/vertexai.allowedPartnerModelFeatures";
/** Vertex forbids structured output until a policy allows it, and Bedrock lacks it for some models. */
const FEATURES = [
    { name: "effort", named: /effort/i },
    {
        name: "schema",
        named: /output_(?:config|format)(?!\.format\.schema)|structured.output|allowedPartnerModelFeatures/i,
    },
];
/** These models do not take the `effort` parameter. */
const WITHOUT_EFFORT = /(haiku|sonnet)-4-5/;
/** The API rejects blank text blocks, and lone surrogates anywhere. */
function contentOf(blocks) {
    return blocks.flatMap((block) => {
        if (block.type === "text")
            return block.text.trim() ? [{ type: "text", text: wellFormed(block.text) }] : [];
        const data = Buffer.from(block.data).toString("base64");
        return [{ type: "image", source: { type: "base64", media_type: block.mediaType, data } }];
    });
}
function wellFormed(text) {
    return text.replace(/\p{Cs}/gu, "\uFFFD");
}
/**
 * The results of each of the last two turns end in a cache breakpoint. The newest writes the cache. The one before it
 * finds what the last request wrote, which may lie further back than the 20 blocks that a breakpoint searches.
 */
function historyOf(turns) {
    return turns.flatMap(({ message, results, note }, at) => [
        { role: "assistant", content: message },
        {
            role: "user",
            content: [
                ...results.map(({ id, text, isError }) => ({
                    type: "tool_result",
                    tool_use_id: id,
                    content: wellFormed(text),
                    is_error: isError || undefined,
                })),
                { type: "text", text: note, cache_control: at >= turns.length - 2 ? { type: "ephemeral" } : undefined },
            ],
        },
    ]);
}
function toolsOf({ tools, mustAnswer }) {
    if (tools.length === 0)
        return {};
    return {
        tools: tools.map(({ name, description, input }) => ({
            name,
            description,
            input_schema: (0,_reply_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonSchemaOf */ .Vq)(input),
        })),
        tool_choice: mustAnswer ? { type: "none" } : undefined,
    };
}
const outputFormatOf = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizeWeakly */ .q)((schema) => (0,_anthropic_ai_sdk_helpers_zod__WEBPACK_IMPORTED_MODULE_7__/* .zodOutputFormat */ .w)(schema));
function requestOf(call, refused) {
    const shared = contentOf(call.shared);
    // A cache breakpoint on the last shared block caches everything up to it, the tools and the system prompt included.
    const last = shared.at(-1);
    if (last)
        last.cache_control = { type: "ephemeral" };
    // The helper's own parser throws before the stop reason and the usage can be read, so it is left behind.
    const { type, schema } = outputFormatOf(call.schema);
    const effort = WITHOUT_EFFORT.test(call.model) || refused.has("effort") ? undefined : call.effort;
    const format = refused.has("schema") ? undefined : { type, schema };
    return {
        model: call.model,
        max_tokens: call.maxTokens,
        stream: true,
        system: wellFormed(format ? call.system : (0,_reply_js__WEBPACK_IMPORTED_MODULE_4__/* .withSchema */ .UW)(call.system, schema)),
        messages: [{ role: "user", content: [...shared, ...contentOf(call.own)] }, ...historyOf(call.turns)],
        ...toolsOf(call),
        output_config: format || effort ? { format, effort } : undefined,
    };
}
/** Returns the failure that a stop reason stands for, or undefined if the model finished its reply. */
function stopFailure({ stop_reason, stop_details }) {
    if (stop_reason === "end_turn" || stop_reason === "stop_sequence" || stop_reason === "tool_use")
        return undefined;
    if (stop_reason === "max_tokens")
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("truncated");
    if (stop_reason === "model_context_window_exceeded")
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("too-long");
    if (stop_reason === "refusal")
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("refusal", stop_details?.category ?? "");
    return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("invalid", `it stopped with ${stop_reason}`);
}
function countInput(usage, progress) {
    if (typeof usage.input_tokens === "number")
        progress.counted({ input: usage.input_tokens });
    if (usage.cache_creation_input_tokens)
        progress.counted({ cacheWrite: usage.cache_creation_input_tokens });
    if (usage.cache_read_input_tokens)
        progress.counted({ cacheRead: usage.cache_read_input_tokens });
}
/** Adds a piece to its block, and returns the text that the model wrote with it. */
function extend(streamed, delta) {
    const { block } = streamed;
    if (delta.type === "text_delta" && block.type === "text") {
        block.text += delta.text;
        return delta.text;
    }
    if (delta.type === "thinking_delta" && block.type === "thinking") {
        block.thinking += delta.thinking;
        return delta.thinking;
    }
    if (delta.type === "signature_delta" && block.type === "thinking")
        block.signature = delta.signature;
    if (delta.type !== "input_json_delta")
        return "";
    streamed.json += delta.partial_json;
    return delta.partial_json;
}
function answerOf(streamed) {
    return {
        text: streamed.map(({ block }) => (block.type === "text" ? block.text : "")).join(""),
        calls: streamed.flatMap(({ block, json }) => block.type === "tool_use" ? [{ id: block.id, name: block.name, json }] : []),
        // A model may write a blank text block before its calls, and the API refuses to take one back. It also wants
        // an object back where the model wrote broken arguments, which `runTool` reports to the model.
        message: streamed
            .filter(({ block }) => block.type !== "text" || block.text.trim())
            .map(({ block, json }) => (block.type === "tool_use" ? { ...block, input: (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentsOf */ .a)(json) ?? {} } : block)),
    };
}
async function read(events, progress) {
    const blocks = new Map();
    let stop;
    for await (const event of events) {
        if (event.type === "message_start")
            countInput(event.message.usage, progress);
        if (event.type === "content_block_start") {
            blocks.set(event.index, { block: event.content_block, json: "" });
            // Thinking may be hidden, and then the start of its block is the only sign of the first token.
            if (event.content_block.type !== "text")
                progress.wrote("");
        }
        if (event.type === "content_block_delta") {
            const streamed = blocks.get(event.index);
            if (streamed)
                progress.wrote(extend(streamed, event.delta));
        }
        if (event.type === "message_delta") {
            stop = event.delta;
            countInput(event.usage, progress);
            progress.counted({ output: event.usage.output_tokens });
        }
    }
    // A stream that ends without a stop reason was cut off, even if its text happens to be valid JSON.
    const failure = stop ? stopFailure(stop) : new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("cut");
    if (failure)
        throw failure;
    return answerOf([...blocks.values()]);
}
function failureOf(error, isStreaming) {
    if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk)
        return error;
    // The SDK wraps what goes wrong while it signs in.
    if (error instanceof Error && error.cause instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk)
        return error.cause;
    if (error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_8__/* .APIConnectionError */ .xX)
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk(isStreaming ? "cut" : "unreachable", (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .rootMessage */ .m4)(error));
    if (!(error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_8__/* .APIError */ .LG))
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk(isStreaming ? "cut" : "rejected", (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .rootMessage */ .m4)(error));
    const { status, headers } = error;
    return (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)({
        status,
        headers,
        codes: [error.type, error.errorCode],
        message: error.apiMessage ?? error.message,
    });
}
/** Adapts the client of the direct API, Bedrock or Vertex to the `Send` that every provider offers. */
function sendThrough(client, workspace) {
    return (0,_negotiate_js__WEBPACK_IMPORTED_MODULE_3__/* .negotiating */ .W)(FEATURES, async (refused, call, progress, signal) => {
        const request = { ...requestOf(call, refused), ...(workspace && { workspace_id: workspace }) };
        const events = await client.messages.create(request, { signal }).catch((error) => {
            throw failureOf(error, false);
        });
        const answer = await read(events, progress).catch((error) => {
            throw failureOf(error, true);
        });
        const note = `The provider refused structured output for ${call.model}, so the prompt stated the reply's form. On Vertex AI, the policy ${POLICY} must allow structured_outputs.`;
        return refused.has("schema") ? { ...answer, note } : answer;
    });
}
function connectAnthropic(signIn, baseURL, workspace) {
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_9__/* .Anthropic */ .N({ ..._client_js__WEBPACK_IMPORTED_MODULE_1__/* .CLIENT_OPTIONS */ .T, ...signIn, baseURL, webhookKey: null });
    return sendThrough((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAmbientHeaders */ .J)(client), workspace);
}


/***/ }),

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


/***/ })

};
