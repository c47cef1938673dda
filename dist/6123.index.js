export const id = 6123;
export const ids = [6123,6561];
export const modules = {

/***/ 26561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectAnthropic: () => (/* binding */ connectAnthropic),
/* harmony export */   sendThrough: () => (/* binding */ sendThrough)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25064);
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4603);
/* harmony import */ var _anthropic_ai_sdk_helpers_zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99700);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27263);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11278);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38675);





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
function requestOf(call) {
    const shared = contentOf(call.shared);
    const last = shared.at(-1);
    if (last)
        last.cache_control = { type: "ephemeral" };
    // The helper's own parser throws before the stop reason and the usage can be read, so it is left behind.
    const { type, schema } = (0,_anthropic_ai_sdk_helpers_zod__WEBPACK_IMPORTED_MODULE_3__/* .zodOutputFormat */ .w)(call.schema);
    const effort = WITHOUT_EFFORT.test(call.model) ? undefined : call.effort;
    return {
        model: call.model,
        max_tokens: call.maxTokens,
        stream: true,
        system: wellFormed(call.system),
        messages: [{ role: "user", content: [...shared, ...contentOf(call.own)] }],
        output_config: { format: { type, schema }, effort },
    };
}
function stopFailure({ stop_reason, stop_details }) {
    if (stop_reason === "end_turn" || stop_reason === "stop_sequence")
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
async function read(events, progress) {
    let text = "";
    let stop;
    for await (const event of events) {
        if (event.type === "message_start")
            countInput(event.message.usage, progress);
        // Thinking may be hidden, and then the start of its block is the only sign of the first token.
        if (event.type === "content_block_start" && event.content_block.type !== "text")
            progress.wrote("");
        if (event.type === "content_block_delta") {
            if (event.delta.type === "thinking_delta")
                progress.wrote(event.delta.thinking);
            if (event.delta.type !== "text_delta")
                continue;
            text += event.delta.text;
            progress.wrote(event.delta.text);
        }
        if (event.type === "message_delta") {
            stop = event.delta;
            countInput(event.usage, progress);
            progress.counted({ output: event.usage.output_tokens });
        }
    }
    const failure = stop ? stopFailure(stop) : new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("cut");
    if (failure)
        throw failure;
    return text;
}
function failureOf(error, isStreaming) {
    if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk)
        return error;
    if (error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_4__/* .APIConnectionError */ .xX)
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk(isStreaming ? "cut" : "unreachable", (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .rootMessage */ .m)(error));
    if (!(error instanceof _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_4__/* .APIError */ .LG))
        return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk(isStreaming ? "cut" : "rejected", (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .rootMessage */ .m)(error));
    const { status, headers } = error;
    return (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)({
        status,
        headers,
        codes: [error.type, error.errorCode],
        message: error.apiMessage ?? error.message,
    });
}
function sendThrough(client) {
    return async (call, progress, signal) => {
        const events = await client.messages.create(requestOf(call), { signal }).catch((error) => {
            throw failureOf(error, false);
        });
        return read(events, progress).catch((error) => {
            throw failureOf(error, true);
        });
    };
}
function connectAnthropic(apiKey, baseURL) {
    return sendThrough((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAmbientHeaders */ .J)(new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__/* .Anthropic */ .N({ ..._client_js__WEBPACK_IMPORTED_MODULE_1__/* .CLIENT_OPTIONS */ .T, apiKey, baseURL, webhookKey: null })));
}


/***/ }),

/***/ 6123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectBedrock: () => (/* binding */ connectBedrock)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45958);
/* harmony import */ var _anthropic_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26561);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11278);



function connectBedrock(awsRegion, baseURL, credentials) {
    const options = { ..._client_js__WEBPACK_IMPORTED_MODULE_2__/* .CLIENT_OPTIONS */ .T, awsRegion, baseURL };
    const client = credentials.apiKey === null
        ? new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, ...credentials })
        : new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, apiKey: credentials.apiKey });
    const send = (0,_anthropic_js__WEBPACK_IMPORTED_MODULE_1__.sendThrough)((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutAmbientHeaders */ .J)(client));
    // Bedrock serves current models only through an inference profile.
    const idOf = (model) => (model.startsWith("claude-") ? `global.anthropic.${model}` : model);
    return (call, progress, signal) => send({ ...call, model: idOf(call.model) }, progress, signal);
}


/***/ }),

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


/***/ })

};
