export const id = 8265;
export const ids = [8265];
export const modules = {

/***/ 22419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   q: () => (/* binding */ memoizeWeakly)
/* harmony export */ });
/** Memoises a function of one argument, so that each key's value is computed once. */
function memoize(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
/** Like `memoize`, but a value goes when its key does, so a server that meets ever new keys does not grow. */
function memoizeWeakly(compute) {
    const known = new WeakMap();
    return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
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


/** `Model.ask` throws this error. It never wraps the SDK's own error, because that error may hold the key. */
class ModelError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    kind;
    constructor(kind, details) {
        super(details);
        this.kind = kind;
    }
}
/** Says why one attempt failed. The message can be the provider's own and hold secrets, so `explain` masks it. */
class CallFailure extends Error {
    kind;
    retryAfterMs;
    status;
    constructor(kind, detail = "", retryAfterMs, 
    /** The HTTP status, if the provider refused the request. */
    status) {
        super(detail);
        this.kind = kind;
        this.retryAfterMs = retryAfterMs;
        this.status = status;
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
        "no-images": ["The model did not accept the images", `Check them, or ${OTHER_MODEL}.`],
        "no-tools": ["The model cannot use tools", `Set \`design.investigate: false\`, or ${OTHER_MODEL}.`],
        overloaded: ["The provider is overloaded or failing", OUTAGE],
        "prompt-cut": [
            "The endpoint dropped part of the prompt, so its answer does not count",
            `Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or ${OTHER_MODEL}.`,
        ],
        "rate-limit": ["The provider's rate limit was reached", OUTAGE],
        refusal: [
            "The model declined the request",
            `Either ${AGAIN}, or name a model for such cases as \`model.on-refusal\` in .github/design-gate.yml.`,
        ],
        rejected: ["The provider rejected the request", `Check ${urlVariable}, or ${OTHER_MODEL}.`],
        retired: ["The model is retired or unknown", `Check its name and ${urlVariable}, or ${OTHER_MODEL}.`],
        setup: ["The provider is not set up", "Correct the variable where Design Gate runs."],
        timeout: ["The time cap was reached", `Either ${AGAIN}, or raise DESIGN_GATE_MODEL_TIMEOUT (seconds).`],
        "too-long": ["The input is longer than the model can read", `Split the input, or ${OTHER_MODEL}.`],
        truncated: ["Its reply was truncated at the output limit, twice", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        unreachable: [
            "The provider could not be reached",
            `Check the network, any proxy and ${urlVariable}, then ${AGAIN}.`,
        ],
        workspace: ["The key needs a workspace that it may use", "Set ANTHROPIC_WORKSPACE_ID to that workspace's id."],
    };
}
/** Turns a failed attempt into an error for people, with a problem, a cause and a fix, and with the keys masked. */
function explain(failure, model, provider) {
    const [cause, fix] = explanations(provider)[failure.kind];
    // Very short keys are not masked: local servers are given placeholders such as "x", which occur in ordinary words.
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

/***/ 26961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   W: () => (/* binding */ clipBytes)
/* harmony export */ });
/** Cuts text to at most `max` UTF-16 units, and ends it with an ellipsis if it was cut. No surrogate pair is split. */
function clip(text, max) {
    if (text.length <= max)
        return text;
    return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** Cuts Markdown to at most `max` UTF-8 bytes, and ends it with a notice if it was cut. */
function clipBytes(markdown, max) {
    if (Buffer.byteLength(markdown) <= max)
        return markdown;
    const notice = "\n\n(The rest is over GitHub's size limit.)";
    const kept = Buffer.from(markdown).toString("utf8", 0, max - notice.length - 4);
    // The cut is made at a line break, because half of a code span would turn its content back into Markdown.
    return `${kept.slice(0, Math.max(kept.lastIndexOf("\n"), 0))}${notice}`;
}


/***/ })

};
