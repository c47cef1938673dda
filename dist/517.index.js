export const id = 517;
export const ids = [517];
export const modules = {

/***/ 98415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ intersection),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   Wf: () => (/* binding */ rounded)
/* harmony export */ });
/** Returns the area that two boxes share, or undefined if they do not overlap. */
function intersection(a, b) {
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    const width = Math.min(a.x + a.width, b.x + b.width) - x;
    const height = Math.min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
/** Returns the smallest box that contains both boxes. */
function union(a, b) {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
}
function rounded({ x, y, width, height }) {
    return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}


/***/ }),

/***/ 54964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ sentenceOf),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   a9: () => (/* binding */ withSecrets),
/* harmony export */   m0: () => (/* binding */ brokenJourney),
/* harmony export */   rl: () => (/* binding */ TIMEOUT_MS)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);
// A journey is a list of steps that a person wrote or recorded. Both file forms are read into the types here.


const TIMEOUT_MS = { usual: 5000, longest: 30_000 };
const MOST_STEPS = 200;
/** People who know workflows write `${{ secrets.NAME }}`, so that is taken for `${NAME}`. */
const PLACEHOLDER = /\$\{\{? *(?:secrets\.)?([a-z_]\w*) *\}\}?/gi;
function brokenJourney(file, step, cause, fix) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({ problem: `${file} has a mistake${step ? ` in step ${step}` : ""}.`, cause, fix });
}
/** Lists the names of the secrets that a step types or puts in an address. */
function secretsOf(step) {
    const text = step.does === "fill" ? step.value : step.does === "open" ? step.address : "";
    return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}
function withSecrets(text, secretFor) {
    return text.replace(PLACEHOLDER, (_, name) => secretFor(name));
}
function isAddress(text) {
    return URL.canParse(text, "http://site") && /^https?:$/.test(new URL(text, "http://site").protocol);
}
/** Checks what must hold for a journey of either form. One with no title is called by its file. */
function checked(journey) {
    const { file, steps } = journey;
    if (steps[0]?.does !== "open") {
        const cause = steps[0] ? "A journey must open a page before it does anything else." : "It has no steps.";
        throw brokenJourney(file, steps[0]?.number, cause, "Start with `open: /`, or in a recording with a navigate step.");
    }
    if (steps.length > MOST_STEPS)
        throw brokenJourney(file, undefined, `It has ${steps.length} steps, and the limit is ${MOST_STEPS}.`, "Split it.");
    for (const step of steps) {
        if (step.does !== "open" || isAddress(step.address))
            continue;
        const cause = `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(step.address, 80)} is not a path or an http address.`;
        throw brokenJourney(file, step.number, cause, "Give a path, such as /sign-in.");
    }
    return { ...journey, title: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(journey.title.replace(/[\s\p{Cc}]+/gu, " ").trim(), 80) || file };
}
function nameOf({ selectors }) {
    const last = selectors.map((chain) => chain.at(-1) ?? "");
    const [words] = last.flatMap((each) => /^(?:words|aria|text)\/([^[].*?)(?:\[role=.*)?$/s.exec(each)?.[1] ?? []);
    return words ? `"${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(words, 60)}"` : (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(last.find((each) => !each.startsWith("aria/")) ?? "the element", 80);
}
/** Words a step as an instruction. A typed value is left out, since a recording holds its password in plain text. */
function sentenceOf(step) {
    switch (step.does) {
        case "open":
            return `Open ${step.address.replace(/^https?:\/\/[^/?#]*\/?/i, "/").replace(/\?[^#]*/, "")}.`;
        case "click":
            return `${step.count === 2 ? "Double-click" : "Click"} ${nameOf(step.target)}.`;
        case "hover":
            return `Point at ${nameOf(step.target)}.`;
        case "fill":
            return `Fill in ${nameOf(step.target)}.`;
        case "press":
            return `Press ${step.key}.`;
        case "scroll":
            return `Scroll ${step.target ? nameOf(step.target) : "the page"}.`;
        case "see":
            return `Wait for ${nameOf(step.target)}${step.negated || step.count === 0 ? " to go" : ""}.`;
        case "until":
            return `Wait until ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(step.expression, 80)}.`;
    }
}


/***/ }),

/***/ 24600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IN: () => (/* binding */ isJourneyPath),
  kB: () => (/* binding */ loadJourneys),
  VF: () => (/* binding */ readJourney),
  es: () => (/* binding */ readJourneys)
});

// UNUSED EXPORTS: JOURNEYS_FOLDER

// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
// EXTERNAL MODULE: ./lib/preview/journeys/journey.js
var journey = __webpack_require__(54964);
;// CONCATENATED MODULE: ./lib/preview/journeys/recording.js
// Reads the JSON that Chrome DevTools' Recorder exports, whose schema belongs to @puppeteer/replay.




const timeout = schemas/* number */.aig().min(1).max(journey/* TIMEOUT_MS */.rl.longest).optional();
const recording_frame = schemas/* array */.YOg(schemas/* int */.Whr().min(0)).optional();
const selector = schemas/* string */.YjP().min(1);
const selectors = schemas/* array */.YOg(schemas/* union */.KCZ([selector.transform((one) => [one]), schemas/* array */.YOg(selector).min(1)])).min(1);
const common = schemas/* object */.Ikc({
    timeout,
    target: schemas/* string */.YjP().default("main"),
    assertedEvents: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP() })).default([]),
});
const onElement = common.extend({ selectors, frame: recording_frame });
const stepSchema = schemas/* discriminatedUnion */.gMt("type", [
    common.extend({ type: schemas/* literal */.euz("navigate"), url: schemas/* string */.YjP().min(1) }),
    common.extend({ type: schemas/* literal */.euz("setViewport"), width: schemas/* number */.aig() }),
    onElement.extend({
        type: schemas/* literal */.euz(["click", "doubleClick"]),
        button: schemas/* enum */.k5n(["primary", "auxiliary", "secondary"]).default("primary"),
    }),
    onElement.extend({ type: schemas/* literal */.euz("hover") }),
    onElement.extend({ type: schemas/* literal */.euz("change"), value: schemas/* string */.YjP() }),
    common.extend({ type: schemas/* literal */.euz(["keyDown", "keyUp"]), key: schemas/* string */.YjP().min(1) }),
    common.extend({
        type: schemas/* literal */.euz("scroll"),
        selectors: selectors.optional(),
        frame: recording_frame,
        x: schemas/* number */.aig().default(0),
        y: schemas/* number */.aig().default(0),
    }),
    onElement.extend({
        type: schemas/* literal */.euz("waitForElement"),
        count: schemas/* int */.Whr().min(0).default(1),
        operator: schemas/* enum */.k5n([">=", "==", "<="]).default(">="),
        visible: schemas/* boolean */.zMY().default(true),
        attributes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
        properties: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
    }),
    common.extend({ type: schemas/* literal */.euz("waitForExpression"), expression: schemas/* string */.YjP().min(1), frame: recording_frame }),
    common.extend({ type: schemas/* literal */.euz(["close", "emulateNetworkConditions"]) }),
]);
const recordingSchema = schemas/* object */.Ikc({ title: schemas/* string */.YjP().optional(), timeout, steps: schemas/* array */.YOg(schemas/* unknown */.L5J()) });
const BUTTONS = { primary: "left", auxiliary: "middle", secondary: "right" };
const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const EXPORT_AGAIN = "Correct it, or export the recording again as JSON.";
function viewportOf(width) {
    // A recording is made beside the DevTools panel, so a desktop's window is often narrow.
    return width < 600 ? "mobile" : width <= 820 ? "tablet" : "desktop";
}
/** `held` is the modifier keys that are down, which this function keeps up to date. */
function actionOf(step, held) {
    switch (step.type) {
        case "navigate":
            // A recording that began on a new tab starts with the browser's own page.
            return /^(chrome|edge|about):/.test(step.url) ? undefined : { does: "open", address: step.url };
        case "click":
        case "doubleClick":
            return { does: "click", target: step, count: step.type === "click" ? 1 : 2, button: BUTTONS[step.button] };
        case "hover":
            return { does: "hover", target: step };
        case "change":
            return { does: "fill", target: step, value: step.value };
        case "keyDown":
            if (!MODIFIER.test(step.key))
                return { does: "press", key: [...held, step.key].join("+") };
            return void held.add(step.key);
        case "keyUp":
            return void held.delete(step.key);
        case "scroll":
            return { does: "scroll", target: step.selectors && { ...step, selectors: step.selectors }, x: step.x, y: step.y };
        case "waitForElement": {
            const { count, operator, visible, attributes, properties } = step;
            const expected = { count, operator, attributes, properties, onlyVisible: false, negated: !visible };
            return { does: "see", target: step, ...expected };
        }
        case "waitForExpression":
            return { does: "until", expression: step.expression, frame: step.frame };
        default:
            return undefined;
    }
}
function causeOf({ issues: [issue] }) {
    return `${issue?.path.length ? `Its ${issue.path.join(".")}` : "It"} is not valid (${issue?.message}).`;
}
function readStep(given, file, number) {
    const { data, error } = stepSchema.safeParse(given);
    if (error?.issues[0]?.path[0] === "type") {
        const type = (0,clip/* clip */.$)(String(Reflect.get(Object(given), "type")), 40);
        throw (0,journey/* brokenJourney */.m0)(file, number, `A step of the type ${type} cannot be played.`, "Remove it, or correct its type.");
    }
    if (error)
        throw (0,journey/* brokenJourney */.m0)(file, number, causeOf(error), EXPORT_AGAIN);
    if (data.target !== "main" && data.type !== "close")
        throw (0,journey/* brokenJourney */.m0)(file, number, "It takes place in another window.", "Record the journey in one tab.");
    return data;
}
function parseJson(text, file) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The parser's own message quotes the file, which may hold a password.
        const position = /position (\d+)/.exec(String(error))?.[1];
        const where = position ? ` on line ${(0,lines/* lineCounter */.LX)(text)(Number(position))}` : "";
        throw (0,journey/* brokenJourney */.m0)(file, undefined, `It is not valid JSON${where}.`, EXPORT_AGAIN);
    }
}
function readRecording(text, file) {
    const { data, error } = recordingSchema.safeParse(parseJson(text, file));
    if (error)
        throw (0,journey/* brokenJourney */.m0)(file, undefined, causeOf(error), EXPORT_AGAIN);
    const recorded = data.steps.map((step, i) => readStep(step, file, i + 1));
    const held = new Set();
    const steps = recorded.flatMap((step, i) => {
        const action = actionOf(step, held);
        const timeoutMs = step.timeout ?? data.timeout ?? journey/* TIMEOUT_MS */.rl.usual;
        const navigates = step.assertedEvents.some(({ type }) => type === "navigation");
        return action ? [{ ...action, number: i + 1, timeoutMs, navigates }] : [];
    });
    const width = recorded.find((step) => step.type === "setViewport")?.width;
    return (0,journey/* checked */.KD)({ file, title: data.title ?? "", viewport: width ? viewportOf(width) : "desktop", steps });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./lib/config/yaml.js
var config_yaml = __webpack_require__(98099);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/preview/journeys/short-form.js
// Reads a journey that a person wrote in YAML.





const IS_SELECTOR = /^((css|aria|text|xpath|pierce)\/|[#.[][a-z_-])/i;
/** Each verb takes its own value, and the step's `with`. */
const VERBS = {
    open: (address) => ({ does: "open", address }),
    click: (value) => ({ does: "click", ...targetOf(value), count: 1, button: "left" }),
    "double-click": (value) => ({ does: "click", ...targetOf(value), count: 2, button: "left" }),
    hover: (value) => ({ does: "hover", ...targetOf(value) }),
    fill: (value, typed) => ({ does: "fill", ...targetOf(value), value: typed }),
    press: (key) => ({ does: "press", key }),
    scroll: (y) => ({ does: "scroll", x: 0, y: Number(y) }),
    see: (value) => ({ does: "see", ...targetOf(value), count: 1, operator: ">=", onlyVisible: true }),
    gone: (value) => ({ does: "see", ...targetOf(value), count: 0, operator: "==", onlyVisible: true }),
    until: (expression) => ({ does: "until", expression }),
};
function targetOf(value) {
    return { target: { selectors: [[IS_SELECTOR.test(value) ? value : `words/${value}`]] } };
}
/** Returns a mapping's values by key, in whichever case the keys were written. */
function entriesOf(yaml, node, fault, example) {
    const map = yaml.resolve(node);
    if (!(0,dist/* isMap */.jh)(map))
        throw fault("It is not made of keys and values.", `Write it like \`${example}\`.`);
    const entries = new Map();
    for (const { key, value } of map.items) {
        const name = String(key).trim().toLowerCase();
        if (entries.has(name))
            throw fault(`It has ${(0,clip/* clip */.$)(name, 40)} twice.`, "Start each step with a dash of its own.");
        entries.set(name, yaml.resolve(value));
    }
    return entries;
}
function textOf(entries, key, fault) {
    const node = entries.get(key);
    if (node === undefined)
        return undefined;
    if (node === null || (0,dist/* isScalar */.jn)(node))
        return String(node?.value ?? "");
    throw fault(`The value of ${key} is not one piece of text.`, "Put quotes around it.");
}
function timeoutOf(entries, usual, fault) {
    const ms = Number(textOf(entries, "timeout", fault) ?? usual);
    if (ms >= 1 && ms <= journey/* TIMEOUT_MS */.rl.longest)
        return ms;
    throw fault("Its timeout is not valid.", `Give a number of milliseconds, up to ${journey/* TIMEOUT_MS */.rl.longest}.`);
}
function short_form_readStep(entries, usualMs, fault) {
    const [verb = "", second] = [...entries.keys()].filter((key) => key !== "with" && key !== "timeout");
    const action = Object.hasOwn(VERBS, verb) ? VERBS[verb] : undefined;
    const verbs = `Use one of ${Object.keys(VERBS).join(", ")}.`;
    if (!action)
        throw fault(verb ? `There is no step called ${(0,clip/* clip */.$)(verb, 40)}.` : "It does nothing.", verbs);
    if (second)
        throw fault(`It has both ${verb} and ${(0,clip/* clip */.$)(second, 40)}.`, "Start each step with a dash of its own.");
    const [value, typed] = [textOf(entries, verb, fault)?.trim(), textOf(entries, "with", fault)];
    if (!value)
        throw fault(`Nothing follows ${verb}.`, "Give its value, in quotes if it starts with #.");
    if ((verb === "fill") !== (typed !== undefined))
        throw fault("A fill step needs `with`, and no other step takes it.", "Write `fill: Email`, and below it `with: TEXT`.");
    if (verb === "scroll" && !/^\d+$/.test(value))
        throw fault("It is not a number of pixels.", "Write `scroll: 800`.");
    return { ...action(value, typed ?? ""), timeoutMs: timeoutOf(entries, usualMs, fault) };
}
function readShortForm(text, file) {
    const yaml = (0,config_yaml/* parseYaml */.h)(text, file);
    const faultIn = (step) => (cause, fix) => (0,journey/* brokenJourney */.m0)(file, step, cause, fix);
    const fault = faultIn();
    const top = (0,dist/* isSeq */.oP)(yaml.root)
        ? new Map([["steps", yaml.root]])
        : entriesOf(yaml, yaml.root, fault, "steps: [open: /]");
    const unknown = [...top.keys()].find((key) => !["title", "viewport", "timeout", "steps"].includes(key));
    if (unknown)
        throw fault(`There is no key called ${(0,clip/* clip */.$)(unknown, 40)}.`, "Use title, viewport, timeout and steps.");
    const viewport = finding/* viewportSchema */.YN.safeParse(textOf(top, "viewport", fault)?.toLowerCase() ?? "desktop").data;
    if (!viewport)
        throw fault("Its viewport is not known.", `Use one of ${finding/* viewportSchema */.YN.options.join(", ")}.`);
    const list = top.get("steps");
    if (!(0,dist/* isSeq */.oP)(list))
        throw fault("It has no list of steps.", "Under `steps:`, start each step with a dash.");
    const usualMs = timeoutOf(top, journey/* TIMEOUT_MS */.rl.usual, fault);
    const steps = list.items.map((node, i) => {
        const entries = entriesOf(yaml, node, faultIn(i + 1), "click: Sign in");
        return { ...short_form_readStep(entries, usualMs, faultIn(i + 1)), number: i + 1 };
    });
    return (0,journey/* checked */.KD)({ file, title: textOf(top, "title", fault) ?? "", viewport, steps });
}

;// CONCATENATED MODULE: ./lib/preview/journeys/read.js
// Finds and reads journeys. A file that cannot be read becomes a problem to report, and never stops the review.





const JOURNEYS_FOLDER = ".github/design-gate/journeys";
const MOST_JOURNEYS = 20;
const MOST_BYTES = 512 * 1024;
function isJourneyPath(path) {
    return path.startsWith(`${JOURNEYS_FOLDER}/`) && /\.(json|ya?ml)$/i.test(path);
}
/** `read` gives undefined for a file that is not there. An outage while reading is thrown, as it is no fault of the file. */
async function readJourney(file, read) {
    try {
        const bytes = await read();
        if (!bytes) {
            const cause = "There is no such file, or it cannot be read.";
            return { file, problem: { problem: `${file} cannot be played.`, cause, fix: "Check its path." } };
        }
        if (bytes.length > MOST_BYTES)
            throw (0,too_large/* tooLarge */.g)(file, bytes.length, MOST_BYTES);
        const text = (0,decode/* decodeText */.g7)(bytes, file);
        const isRecording = /\.json$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*\{/.test(text));
        return { file, journey: (isRecording ? readRecording : readShortForm)(text, file) };
    }
    catch (error) {
        if (!(0,errors/* isAboutContent */.BR)(error))
            throw error;
        return { file, problem: error.details };
    }
}
function readJourneys(repository, paths) {
    const cause = `The limit is ${MOST_JOURNEYS} journeys.`;
    return Promise.all(paths.map((file, i) => i < MOST_JOURNEYS
        ? readJourney(file, () => repository.read(file, MOST_BYTES))
        : { file, problem: { problem: `${file} was not played.`, cause, fix: "Join or remove some of them." } }));
}
async function loadJourneys(repository) {
    const { files } = await repository.list();
    const paths = files.map(({ path }) => path).filter(isJourneyPath);
    return readJourneys(repository, paths.sort());
}


/***/ }),

/***/ 19267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ estimateCostUsd),
/* harmony export */   e: () => (/* binding */ EXPECTED_PANEL_SECONDS)
/* harmony export */ });
/* harmony import */ var _model_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28931);

// These are rough sizes for a full panel on five routes. They serve only to tell a person what to expect.
const TOKENS = { evidence: 130_000, brief: 1000, findings: 3000, ballotPaper: 12_000, ballot: 3000 };
const EXPECTED_PANEL_SECONDS = 75;
/**
 * Estimates a panel's cost. The first persona on each model writes the evidence to the cache, and the others read it.
 */
function estimateCostUsd(personas, models) {
    const shared = TOKENS.evidence + TOKENS.ballotPaper;
    const names = personas.map((id) => models.roles[id] ?? models.default);
    return names.reduce((sum, name, index) => {
        const [cacheWrite, cacheRead] = names.indexOf(name) === index ? [shared, 0] : [0, shared];
        return (sum + (0,_model_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costUsd */ .O4)(name, { input: 2 * TOKENS.brief, cacheWrite, cacheRead, output: TOKENS.findings + TOKENS.ballot }));
    }, 0);
}


/***/ }),

/***/ 82501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ choosePanel)
/* harmony export */ });
/* harmony import */ var _personas_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50841);

const DEFAULT_PANELS = {
    LANDING: ["brand", "conversion", "trust", "mobile"],
    APP_UI: ["ia", "a11y", "power", "mobile"],
    DOCS: ["reader", "ia", "a11y", "mobile"],
    HYBRID: ["brand", "conversion", "a11y", "ia"],
};
/**
 * Chooses the personas. It starts from the default panel for the type of site, applies the config's choice, and then
 * applies this run's. A deep review starts from every persona, and takes only removals from the config.
 */
function choosePanel(available, type, config, selection) {
    const ids = (personas) => personas.map((persona) => persona.id);
    const configured = config.deep
        ? (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, ids(available), config.personas.filter((id) => id.startsWith("-")))
        : (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, DEFAULT_PANELS[type], config.personas);
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, ids(configured), selection);
}


/***/ }),

/***/ 15892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ reviewPreview)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/gate/previews/verdict.js
var verdict = __webpack_require__(82076);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/rulings/silence.js
var silence = __webpack_require__(4981);
// EXTERNAL MODULE: ./lib/preview/panel/estimate.js
var estimate = __webpack_require__(19267);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/similarity.js
var similarity = __webpack_require__(67927);
;// CONCATENATED MODULE: ./lib/findings/preview-identity.js
// Decides whether findings from two reviews of a preview are the same fault. A fault must keep its id from round to
// round, so that it is not reported as both fixed and new, and so that a dismissal keeps covering it.


/** Two findings on the same element are one fault if the `similarity` of their titles reaches this value. */
const RELATED_TITLES = 0.3;
/** With only the page in common, the titles must be all but the same. */
const SAME_TITLES = 0.9;
/** An element is known by its selector and by its name across builds, and a match of either is enough. */
function keysOf({ route, selector, element }) {
    return [selector, ...(element ? [element] : [])].map((name) => `${route} ${name}`);
}
function sharesPlace(a, b) {
    const places = new Set((0,findings_finding/* pageLocations */.gm)(a).flatMap(keysOf));
    return (0,findings_finding/* pageLocations */.gm)(b)
        .flatMap(keysOf)
        .some((key) => places.has(key));
}
/**
 * Tells whether findings of two runs are one fault. Measured findings must share a rule and an element. Judged findings
 * must come from the same persona, who may have reworded the title, or else an edit may have renamed the element.
 */
function isSameFault(a, b) {
    if (a.basis !== b.basis)
        return false;
    if (a.basis === "measured")
        return a.rule === b.rule && sharesPlace(a, b);
    if (a.source !== b.source)
        return false;
    const titleSimilarity = (0,similarity/* similarity */.k)(a.title, b.title);
    if (sharesPlace(a, b))
        return titleSimilarity >= RELATED_TITLES;
    return (0,findings_finding/* pageLocations */.gm)(a)[0]?.route === (0,findings_finding/* pageLocations */.gm)(b)[0]?.route && titleSimilarity >= SAME_TITLES;
}
/** Gives one persona's findings their earlier ids or the next free ones, and leaves out what a person dismissed. */
function identify(persona, raised, earlier) {
    const own = (finding) => finding.source === persona && finding.basis === "judged";
    const dismissed = earlier.dismissed.filter(own);
    const unclaimed = earlier.open.filter(own);
    const numbers = [...dismissed, ...unclaimed].map(({ id }) => Number(/\d+$/.exec(id)?.[0] ?? 0));
    let lastNumber = Math.max(earlier.lastNumber, ...numbers);
    const claim = (matches) => {
        const index = unclaimed.findIndex(matches);
        return index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.id;
    };
    // Each earlier id is given out once, to the surest match: first to a finding that names it, then to one with the same
    // title, and last to one that only reads alike.
    const findings = raised
        .map(({ finding, sameAs }) => ({ finding, sameAs, id: claim((open) => open.id === sameAs) }))
        .map((one) => ({
        ...one,
        id: one.id ?? claim((open) => open.title === one.finding.title && isSameFault(open, one.finding)),
    }))
        .filter(({ finding, sameAs, id }) => id || !dismissed.some((old) => old.id === sameAs || isSameFault(old, finding)))
        .map(({ finding, id }) => ({
        ...finding,
        id: id ?? claim((open) => isSameFault(open, finding)) ?? `${persona}-${String(++lastNumber).padStart(3, "0")}`,
    }));
    return { findings, lastNumber };
}

// EXTERNAL MODULE: ./lib/findings/preview-review.js
var preview_review = __webpack_require__(67063);
// EXTERNAL MODULE: ./lib/findings/box.js
var findings_box = __webpack_require__(98415);
;// CONCATENATED MODULE: ./lib/report/panel/crop.js
// Chooses the parts of screenshots that show a finding or a change. The HTML report and the picture files use the same.


const MARGIN = 48;
const SMALLEST = { finding: { width: 480, height: 200 }, change: { width: 640, height: 280 } };
const CLOSE_UP = { width: 640, height: 400 };
/** A change that runs down a long page is shown in up to this many parts. */
const MAX_PARTS = 4;
/** No crop is taller than about one screen, so that it can be taken in at a glance. */
const MAX_HEIGHT = 900;
function isOnScreen(place, screen) {
    return place.route === screen.route && place.viewport === screen.viewport && place.state === screen.state?.name;
}
function shownBy(tiles, boxes) {
    return boxes.filter((box) => tiles.some((tile) => (0,findings_box/* intersection */.E$)(box, tile.box)));
}
/** The boxes of a finding's elements that a screen's pictures show. */
function boxesOn(screen, finding) {
    const boxes = (0,findings_finding/* pageLocations */.gm)(finding).flatMap((place) => (place.box && isOnScreen(place, screen) ? [place.box] : []));
    return shownBy(screen.tiles, boxes);
}
/** Moves a box, and shrinks it if it must, so that it lies on the tiles that it touches, or else on the nearest. */
function cropAt(wanted, tiles, regions) {
    const distance = ({ box }) => Math.max(0, box.y - wanted.y - wanted.height, wanted.y - box.y - box.height);
    const least = Math.min(...tiles.map(distance));
    const near = tiles.filter((tile) => distance(tile) === least);
    if (near.length === 0)
        return undefined;
    const room = near.map(({ box }) => box).reduce(findings_box/* union */.KC);
    const [width, height] = [Math.min(wanted.width, room.width), Math.min(wanted.height, room.height)];
    const x = Math.max(room.x, Math.min(wanted.x, room.x + room.width - width));
    const y = Math.max(room.y, Math.min(wanted.y, room.y + room.height - height));
    const box = { x, y, width, height };
    return {
        box,
        tiles: near.filter((tile) => (0,findings_box/* intersection */.E$)(tile.box, box)),
        regions: regions.filter((region) => (0,findings_box/* intersection */.E$)(region, box)),
    };
}
/** Adds a margin to a box, up to at least `smallest`. A box that is too tall keeps its top. */
function padded(box, smallest) {
    const width = Math.max(smallest.width, box.width + 2 * MARGIN);
    const height = Math.max(smallest.height, box.height + 2 * MARGIN);
    const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
    return { x: Math.round(x), y: Math.round(y), width, height: Math.min(height, MAX_HEIGHT) };
}
/** Grows a box to take in those of the other boxes that lie near enough for one close-up. */
function withNeighbours(box, others) {
    return others.reduce((all, other) => {
        const joined = (0,findings_box/* union */.KC)(all, other);
        return joined.width <= CLOSE_UP.width && joined.height <= CLOSE_UP.height ? joined : all;
    }, box);
}
/** Crops around the first of `places` that a screen shows, and outlines all of the finding's elements in the crop. */
function findingCrop(screens, finding, places = (0,findings_finding/* pageLocations */.gm)(finding)) {
    for (const place of places) {
        const screen = screens.find((each) => isOnScreen(place, each));
        const [box] = screen && place.box ? shownBy(screen.tiles, [place.box]) : [];
        if (!screen || !box)
            continue;
        const boxes = boxesOn(screen, finding);
        const crop = cropAt(padded(withNeighbours(box, boxes), SMALLEST.finding), screen.tiles, boxes);
        if (crop)
            return { screen, crop };
    }
    return undefined;
}
/** Joins regions, from the top down, for as long as one crop can hold them. */
function bandsOf(regions) {
    const bands = [];
    for (const region of regions.toSorted((a, b) => a.y - b.y)) {
        const last = bands.at(-1);
        const joined = last && (0,findings_box/* union */.KC)(last, region);
        if (joined && joined.height + 2 * MARGIN <= MAX_HEIGHT)
            bands[bands.length - 1] = joined;
        else
            bands.push(region);
    }
    return bands;
}
/**
 * Crops a change on both builds, in one or more parts. Each side is cropped at its own regions, since content
 * above may have moved them. A change with no region in its pictures is shown by its first screen.
 */
function changeCrops(change) {
    const { before, after, regions } = change;
    const [old, now] = [bandsOf(shownBy(before, regions.before)), bandsOf(shownBy(after, regions.after))];
    const pairAt = (there, here) => ({
        before: cropAt(there, before, regions.before),
        after: cropAt(here, after, regions.after),
    });
    const leading = now.length > 0 ? now : old;
    if (leading.length === 0) {
        const first = (after[0] ?? before[0])?.box;
        const top = first && { ...first, height: Math.min(first.height, MAX_HEIGHT) };
        return top ? [pairAt(top, top)] : [];
    }
    return leading.slice(0, MAX_PARTS).map((band, index) => {
        // Where the builds have different numbers of bands, only one that lies beside this band is surely its partner.
        const isBeside = ({ y, height }) => y < band.y + band.height + MARGIN && band.y < y + height + MARGIN;
        const partner = (old.length === leading.length ? old[index] : old.find(isBeside)) ?? band;
        const shift = isBeside(partner) ? 0 : partner.y - band.y;
        const here = padded((0,findings_box/* union */.KC)(band, { ...partner, y: partner.y - shift }), SMALLEST.change);
        return pairAt({ ...here, y: here.y + shift }, here);
    });
}

// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
;// CONCATENATED MODULE: ./lib/preview/panel/conclude.js






// Decides which earlier findings count as fixed. A finding that is absent is fixed only if its page was really checked
// again, so that a partial capture cannot clear a blocker.
const SIGNED_IN_NOTE = "The browser was signed in, so the screenshots are kept out of the repository.";
/** Whether this capture ran to its end and included at least one of the finding's routes. */
function wasRechecked(evidence, finding) {
    const isCaptured = (route) => evidence.routes.some((captured) => captured.route === route);
    return !evidence.partial && !evidence.aborted && (0,findings_finding/* pageLocations */.gm)(finding).some(({ route }) => isCaptured(route));
}
/** Removes dismissed findings from the evidence, and adds each earlier blocker whose page was not measured again. */
function withStandingFindings(evidence, earlier, dismissed) {
    const has = (findings, { id }) => findings.some((other) => other.id === id);
    const carried = earlier.filter((finding) => finding.basis === "measured" &&
        finding.blocking &&
        !has([...evidence.findings, ...dismissed], finding) &&
        !wasRechecked(evidence, finding));
    const note = `Kept ${(0,counted/* counted */.h)(carried.length, "earlier blocker")} on pages that were not measured again.`;
    return {
        ...evidence,
        findings: [...evidence.findings.filter((finding) => !has(dismissed, finding)), ...carried],
        notes: [...evidence.notes, ...(carried.length > 0 ? [note] : [])],
    };
}
/** Maps each new finding's id to the text of its first element, by which a reader can recognise the element. */
function elementTexts(evidence, findings) {
    const entries = findings.flatMap((finding) => {
        const [place] = finding.existing ? [] : (0,findings_finding/* pageLocations */.gm)(finding);
        const page = place && evidence.pages.find((each) => isOnScreen(place, each));
        const text = page?.elements.find(({ selector }) => selector === place?.selector)?.text;
        return text ? [[finding.id, (0,clip/* clip */.$)(text, 48)]] : [];
    });
    return Object.fromEntries(entries);
}
/** Combines the capture and the panel's outcome into a review, and works out which findings are fixed. */
function concludeReview(evidence, outcome, round) {
    const { baseline } = evidence;
    const accounted = new Set([...outcome.findings, ...round.dismissed, ...(baseline?.fixed ?? [])].map(({ id }) => id));
    // The finding of a persona that has left the panel is dropped, but is not credited as fixed.
    const hadReviewer = (finding) => finding.basis === "measured" ||
        outcome.personas.length === 0 ||
        outcome.personas.some(({ id }) => id === finding.source);
    const closed = round.earlier
        .filter((finding) => !accounted.has(finding.id) && !finding.existing)
        .filter((finding) => wasRechecked(evidence, finding) && hadReviewer(finding))
        // A fault that the baseline turns out to have too is still there, under another id.
        .filter((finding) => !outcome.findings.some((now) => now.existing && isSameFault(now, finding)))
        .map(({ id, title }) => ({ id, title }));
    const tags = [
        ...outcome.tags,
        ...(evidence.partial || evidence.aborted ? [preview_review/* TAGS */.gp.partialCapture] : []),
        ...(round.capped ? [preview_review/* TAGS */.gp.abortedAtCap] : []),
    ];
    return {
        ...outcome,
        url: evidence.url,
        appType: evidence.classification.type,
        routes: evidence.routes.map(({ route }) => route),
        baseline: baseline?.name,
        changes: baseline?.changes.map(({ before: _before, after: _after, regions: _regions, ...change }) => change),
        coverage: baseline?.coverage,
        journeys: evidence.journeys,
        comparison: baseline && { ...baseline.counts, fixedIds: baseline.fixed.map(({ id }) => id) },
        fixed: [...(baseline?.fixed ?? []), ...closed],
        elementTexts: elementTexts(evidence, outcome.findings),
        tags: [...new Set(tags)],
        notes: [...evidence.gaps, ...outcome.notes, ...evidence.notes, ...(evidence.signedIn ? [SIGNED_IN_NOTE] : [])],
    };
}

// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var text_secrets = __webpack_require__(36702);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/preview/panel/mask.js


// Keeps secrets that a page displays out of prompts, reports and records.
/** Shorter values, such as `true`, are settings, and masking them would garble the page. */
const MIN_SECRET_LENGTH = 8;
/**
 * Builds a mask for the site's own credentials and for known kinds of secret. A page can echo the credentials that it
 * was sent, and they need not look like any known kind.
 */
function masker({ target, baseline }) {
    const secrets = [target, baseline]
        .flatMap((site) => (site ? [...Object.values(site.headers ?? {}), ...(0,credentials/* secretsIn */.VY)(site.location)] : []))
        .map((value) => value.replace(/^(Bearer|Basic) +/i, ""))
        .filter((value) => value.length >= MIN_SECRET_LENGTH);
    return (text) => (0,text_secrets/* maskSecrets */.QU)(secrets.reduce((masked, secret) => masked.replaceAll(secret, credentials/* MASK */.v5), text));
}
function maskFinding(finding, mask) {
    const locations = finding.locations.map((place) => "route" in place
        ? { ...place, detail: place.detail && mask(place.detail), state: place.state && mask(place.state) }
        : place);
    const evidence = finding.evidence && mask(finding.evidence);
    return { ...finding, locations, evidence, title: mask(finding.title), steps: finding.steps?.map(mask) };
}
/** Masks the secrets in the page text that goes on into reports and records. */
function maskEvidence(evidence, mask) {
    const { baseline } = evidence;
    const maskState = (state) => state && { name: mask(state.name), steps: state.steps.map(mask) };
    return {
        ...evidence,
        pages: evidence.pages.map((page) => ({
            ...page,
            title: mask(page.title),
            state: maskState(page.state),
            elements: page.elements.map((element) => ({ ...element, text: mask(element.text) })),
        })),
        baseline: baseline && {
            ...baseline,
            changes: baseline.changes.map((change) => ({
                ...change,
                description: mask(change.description),
                state: maskState(change.state),
            })),
            coverage: { ...baseline.coverage, leftOut: baseline.coverage.leftOut.map(mask) },
        },
        findings: evidence.findings.map((finding) => maskFinding(finding, mask)),
        journeys: evidence.journeys?.map(({ problem, ...result }) => ({
            ...result,
            problem: problem && { ...problem, cause: mask(problem.cause) },
        })),
        gaps: evidence.gaps.map(mask),
        notes: evidence.notes.map(mask),
    };
}

// EXTERNAL MODULE: ./lib/findings/votes.js
var votes = __webpack_require__(46011);
;// CONCATENATED MODULE: ./lib/preview/panel/ask-persona.js

/** Makes one call to the model. A failure is returned and not thrown, so that the rest of the wave goes on. */
async function askPersona({ model, signal, onPersona }, wave, prompt) {
    const id = prompt.role;
    onPersona?.({ wave, persona: id, status: "running" });
    try {
        signal.throwIfAborted();
        const reply = await model.ask({ ...prompt, signal });
        onPersona?.({ wave, persona: id, status: "done" });
        return { id, reply };
    }
    catch (error) {
        onPersona?.({ wave, persona: id, status: "failed" });
        return { id, failure: (0,problem/* problemOf */.Zw)(signal.aborted ? signal.reason : error, `The ${id} persona gave no ${wave}.`) };
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/model/fence.js
var fence = __webpack_require__(55020);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/preview/panel/pictures/bitmap.js
// Cuts, outlines and joins screenshots without a browser.




const WHITE = Buffer.from([255, 255, 255, 255]);
const GREY = Buffer.from([228, 228, 228, 255]);
const MAGENTA = Buffer.from([224, 0, 112, 255]);
const STROKE = 3;
/** Decoding is the slow part, and most pictures are cut from the same few tiles. A decoded tile takes up to 16 MB. */
const KEPT_TILES = 6;
function blank(width, height, colour) {
    return { width, height, data: Buffer.alloc(width * height * 4, colour) };
}
/** Copies `source` onto `target` with its corner at `x` and `y`. What falls outside the target is left out. */
function paste(target, source, x, y) {
    const part = (0,findings_box/* intersection */.E$)({ ...source, x, y }, { ...target, x: 0, y: 0 });
    for (let row = 0; part && row < part.height; row++) {
        const from = ((part.y - y + row) * source.width + part.x - x) * 4;
        source.data.copy(target.data, ((part.y + row) * target.width + part.x) * 4, from, from + part.width * 4);
    }
}
/** Draws a frame a little outside the box, or along the picture's edge where the box reaches it. */
function outline(target, { x, y, width, height }) {
    const gap = 2 * STROKE;
    const around = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
    const frame = (0,findings_box/* intersection */.E$)(around, { ...target, x: 0, y: 0 });
    if (!frame)
        return;
    const [across, down] = [blank(frame.width, STROKE, MAGENTA), blank(STROKE, frame.height, MAGENTA)];
    for (const top of [frame.y, frame.y + frame.height - STROKE])
        paste(target, across, frame.x, top);
    for (const left of [frame.x, frame.x + frame.width - STROKE])
        paste(target, down, left, frame.y);
}
/** Makes a painter for the tiles of one evidence folder. */
function painterIn(folder) {
    const decoded = new Map();
    async function read({ path }) {
        const { default: jpeg } = await __webpack_require__.e(/* import() */ 3598).then(__webpack_require__.t.bind(__webpack_require__, 83598, 19));
        const bytes = await (0,promises_.readFile)((0,external_node_path_.join)(folder, path));
        // Tiles are known by their content, since the two builds and the states of a page have many in common.
        const key = (0,external_node_crypto_.createHash)("sha256").update(bytes).digest("hex");
        const image = decoded.get(key) ?? jpeg.decode(bytes);
        if (!decoded.has(key) && decoded.size === KEPT_TILES)
            decoded.clear();
        decoded.set(key, image);
        return image;
    }
    return async ({ box, tiles, regions }) => {
        const { x, y, width, height } = (0,findings_box/* rounded */.Wf)(box);
        const picture = blank(width, height, GREY);
        for (const tile of tiles.filter((each) => (0,findings_box/* intersection */.E$)(each.box, box))) {
            paste(picture, await read(tile), Math.round(tile.box.x) - x, Math.round(tile.box.y) - y);
        }
        for (const region of regions)
            outline(picture, (0,findings_box/* rounded */.Wf)({ ...region, x: region.x - x, y: region.y - y }));
        return picture;
    };
}
/** Pictures for a model stay JPEGs, since a PNG of a page with photographs can exceed the limit for one image. */
async function encodeJpeg(picture) {
    const { default: jpeg } = await __webpack_require__.e(/* import() */ 3598).then(__webpack_require__.t.bind(__webpack_require__, 83598, 19));
    return jpeg.encode(picture, 80).data;
}

;// CONCATENATED MODULE: ./lib/preview/panel/pictures/for-personas.js
// Chooses the screens and the screenshots that the personas see. With a baseline, these are only the ones that changed.

function changeOn({ route, viewport, state }, changes) {
    return changes.find((each) => each.route === route && each.viewport === viewport && each.state?.name === state?.name);
}
/** Returns the screens of these routes, without those that look as they do on the baseline. */
function screensToShow({ pages, baseline }, routes) {
    const differs = (page) => page.before?.changed.length !== 0 || changeOn(page, baseline?.changes ?? []) !== undefined;
    return pages.filter((page) => routes.includes(page.route) && differs(page));
}
function span({ box }) {
    return `from y=${Math.round(box.y)} to y=${Math.round(box.y + box.height)}`;
}
function within(tile, regions) {
    return regions.filter((region) => (0,findings_box/* intersection */.E$)(region, tile.box));
}
/** Lists one build's tiles that hold some of `near`, or its first if none does. Only `regions` are outlined. */
function changedTiles(side, tiles, regions, near = regions) {
    const touched = tiles.filter((tile) => within(tile, near).length > 0);
    return (touched.length > 0 ? touched : tiles.slice(0, 1)).map((tile, index) => ({
        tile,
        caption: `${side} the change, ${span(tile)}`,
        regions: within(tile, regions),
        priority: index,
    }));
}
/** Lists the baseline's picture of a screen that the change removed. */
function picturesOfRemoved({ before }) {
    return changedTiles("BEFORE", before, []);
}
/**
 * Lists the pictures of one screen, in the order in which a persona should see them. A changed screen is shown where it
 * differs, before and after. Any other is shown whole: first screens have the highest priority, and then the entry page.
 */
function picturesOf(page, changes, isEntry) {
    const acted = page.interactions.map((tile) => ({
        tile,
        caption: tile.description,
        regions: [],
        priority: isEntry ? 2 : 4.5,
    }));
    const change = changeOn(page, changes);
    const before = change?.before ?? page.before?.tiles ?? [];
    if (before.length === 0) {
        const whole = page.tiles.map((tile, index) => ({
            tile,
            caption: span(tile),
            regions: [],
            priority: index === 0 ? 0 : (isEntry ? 1 : 3) + index,
        }));
        return [...whole, ...acted];
    }
    const regions = change?.regions ?? { before: [], after: page.before?.changed ?? [] };
    const either = (own, other) => (own.length > 0 ? own : other);
    return [
        ...changedTiles("BEFORE", before, regions.before, either(regions.before, regions.after)),
        ...changedTiles("AFTER", page.tiles, regions.after, either(regions.after, regions.before)),
        ...acted,
    ];
}

;// CONCATENATED MODULE: ./lib/preview/panel/briefing.js







// Turns the evidence into the blocks of a prompt, within limits on text and pictures. Text from the page or the pull
// request is untrusted, so it goes through `dataBlock`.
const MAX_PICTURES = { usual: 40, deep: 72 };
/** Base64 adds a third, and a request may hold 32 MB. */
const MAX_PICTURE_BYTES = 18_000_000;
/** These budgets are in characters, and are shared out among the pages. */
const TEXT_BUDGET = { elements: 90_000, trees: 40_000, documents: 24_000 };
const MAX_DESCRIPTION = 6000;
/** The personas give an opinion of this many changes, which are the largest. */
const MAX_CHANGES = 10;
/** The list of changed files has room for about this many paths. */
const MAX_PATHS = 100;
/** Masks the secrets in untrusted text, and fences it so that the model reads it as data. */
function dataBlock(context, label, text) {
    return { type: "text", text: (0,fence/* fenced */.O)(label, context.mask(text)) };
}
/** Joins as many lines as fit a budget of characters, and says how many were left out. */
function firstLines(lines, budget) {
    let used = 0;
    const kept = lines.filter((line) => {
        used += line.length + 1;
        return used <= budget;
    });
    return [...kept, ...(kept.length < lines.length ? [`(${lines.length - kept.length} more not shown)`] : [])].join("\n");
}
function boxText({ x, y, width, height }) {
    return `${Math.round(x)},${Math.round(y)} ${Math.round(width)}x${Math.round(height)}`;
}
function section(heading, lines, budget = 2000) {
    return lines.length === 0 ? [] : [`${heading}:\n${firstLines(lines, budget)}`];
}
function pageText(page, budget) {
    const elements = page.elements.map((e) => `${e.selector} | ${e.role} | ${JSON.stringify(e.text)} | ${boxText(e.box)}`);
    return [
        `route: ${page.route}\nviewport: ${page.viewport}\ntitle: ${page.title}\nsize: ${page.size.width}x${page.size.height}`,
        ...section(`state: ${page.state?.name}\nSteps`, page.state?.steps ?? []),
        ...section("Regions that differ from before the change (x,y size)", page.before?.changed.map(boxText) ?? []),
        ...section("Elements (selector | role | text | x,y size)", elements, budget),
        ...section("Console errors", page.consoleErrors),
        ...section("Failed requests", page.failedRequests),
    ].join("\n\n");
}
function findingLine(finding) {
    const places = (0,findings_finding/* pageLocations */.gm)(finding).slice(0, 3);
    const where = places.map((place) => `${place.route} ${place.viewport} ${place.selector}`).join("; ");
    return `${finding.id} [${finding.severity}] ${finding.title} (${where})`;
}
/** Describes the site and the change. Both the review wave and the vote wave are given this. */
function overview(evidence, context) {
    const { change, decisions = [] } = context;
    const site = [
        `Kind of site: ${evidence.classification.type}`,
        `Title: ${evidence.pages[0]?.title ?? ""}`,
        ...section(evidence.baseline ? "Routes that differ from before the change" : "Routes", evidence.routes
            .filter(({ change }) => change !== "unchanged")
            .map(({ route, change }) => (change ? `${route} (${change})` : route)), 6000),
        ...section("Not captured, so conclude nothing from its absence", evidence.gaps, 4000),
    ];
    const blocks = [dataBlock(context, "site", site.join("\n"))];
    if (change) {
        const paths = section("Changed files", change.paths, MAX_PATHS * 60);
        const title = `Title: ${(0,clip/* clip */.$)(context.mask(change.title), 300)}`;
        const description = change.description
            ? [`Description:\n${(0,clip/* clip */.$)(context.mask(change.description), MAX_DESCRIPTION)}`]
            : [];
        blocks.push(dataBlock(context, "pull request", [title, ...description, ...paths].join("\n")));
    }
    if (decisions.length > 0)
        blocks.push(dataBlock(context, "recorded decisions", firstLines(decisions, 8000)));
    return blocks;
}
function documentBlocks(context) {
    const documents = context.change?.documents ?? [];
    return documents.map(({ path, text }) => {
        const start = (0,clip/* clip */.$)(context.mask(text), TEXT_BUDGET.documents / documents.length);
        return dataBlock(context, "design document", `path: ${path}\n\n${start}`);
    });
}
function changeLine({ id, kind, route, viewport, state, description, alsoOn }) {
    return JSON.stringify({ id, kind, route, viewport, state: state?.name, description, otherRoutes: alsoOn.length });
}
/** Reads the most important pictures, until it reaches the limit on their number or on their total size. */
async function loadPictures({ folder }, wanted, limit) {
    const paint = painterIn(folder);
    const loaded = new Map();
    let bytes = 0;
    for (const picture of [...wanted].sort((a, b) => a.priority - b.priority).slice(0, limit)) {
        const { tile, regions } = picture;
        const isMarked = regions.length > 0;
        const data = isMarked
            ? await encodeJpeg(await paint({ box: tile.box, tiles: [tile], regions }))
            : await (0,promises_.readFile)((0,external_node_path_.join)(folder, tile.path));
        bytes += data.length;
        if (bytes > MAX_PICTURE_BYTES)
            break;
        loaded.set(picture, { type: "image", mediaType: "image/jpeg", data });
    }
    return loaded;
}
/**
 * Builds the evidence blocks for some routes. Every persona gets the same blocks, so the model's cache bills them once.
 */
async function briefing(evidence, routes, context, maxPictures) {
    const changes = (evidence.baseline?.changes ?? []).filter(({ route }) => routes.includes(route));
    const pages = screensToShow(evidence, routes);
    const screens = [
        ...pages.map((page) => ({ at: page, page, pictures: picturesOf(page, changes, page.route === routes[0]) })),
        ...changes
            .filter(({ kind }) => kind === "removed")
            .map((change) => ({ at: change, page: undefined, pictures: picturesOfRemoved(change) })),
    ];
    const wanted = screens.flatMap(({ pictures }) => pictures);
    const loaded = await loadPictures(evidence, wanted, maxPictures);
    const notes = [
        ...(loaded.size < wanted.length ? [`The personas saw ${loaded.size} of ${wanted.length} screenshots.`] : []),
        ...(changes.length > MAX_CHANGES
            ? [`The personas gave opinions on ${MAX_CHANGES} of ${changes.length} changes.`]
            : []),
    ];
    const blocks = [...overview(evidence, context), ...documentBlocks(context)];
    if (changes.length > 0)
        blocks.push(dataBlock(context, "changes", changes.slice(0, MAX_CHANGES).map(changeLine).join("\n")));
    const treePaths = new Set(pages.flatMap(({ treePath }) => treePath ?? []));
    const treeBudget = TEXT_BUDGET.trees / treePaths.size;
    for (const { at, page, pictures } of screens) {
        if (page)
            blocks.push(dataBlock(context, "page", pageText(page, TEXT_BUDGET.elements / pages.length)));
        if (page?.treePath && treePaths.delete(page.treePath)) {
            const lines = (await (0,promises_.readFile)((0,external_node_path_.join)(evidence.folder, page.treePath), "utf8")).split("\n");
            blocks.push(dataBlock(context, "accessibility tree", `file: ${page.treePath}\n${firstLines(lines, treeBudget)}`));
        }
        for (const picture of pictures) {
            const image = loaded.get(picture);
            const screen = `${at.route} at ${at.viewport}${at.state ? `, ${at.state.name}` : ""}`;
            const caption = `file: ${picture.tile.path}\n${screen}: ${picture.caption}`;
            if (image)
                blocks.push(dataBlock(context, "next screenshot", caption), image);
        }
    }
    // A component library defines hundreds of variables that the page never uses, so only the values in use are sent.
    const { customProperties: _, ...used } = evidence.computed;
    blocks.push(dataBlock(context, "styles in use", `file: computed.json\n${JSON.stringify(used, null, 1)}`));
    const measured = firstLines(evidence.findings.map(findingLine), 16_000);
    blocks.push(dataBlock(context, "already measured", measured || "Nothing."));
    return { blocks: [...blocks, ...notes.map((text) => ({ type: "text", text }))], notes };
}

;// CONCATENATED MODULE: ./lib/preview/panel/opinions.js

/**
 * Returns each persona's opinion of each present change: the one that it has just given, or else its earlier one. An
 * opinion of a change that does not exist is dropped.
 */
function currentOpinions({ baseline }, earlier, answers = []) {
    const given = answers.flatMap(({ id: persona, reply }) => (reply?.changes ?? []).map(({ id, what_changed, as_meant, quality, reason }) => ({
        change: id.trim(),
        persona,
        summary: (0,clip/* clip */.$)(what_changed.trim(), 140),
        meant: as_meant,
        quality,
        reason: (0,clip/* clip */.$)(reason.trim(), 160),
    })));
    const latest = new Map([...(earlier?.opinions ?? []), ...given].map((one) => [`${one.change} ${one.persona}`, one]));
    const opinions = [...latest.values()].filter(({ change }) => baseline?.changes.some(({ id }) => id === change));
    return opinions.length > 0 ? opinions : undefined;
}

// EXTERNAL MODULE: ./lib/rulings/rule.js
var rule = __webpack_require__(35222);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/preview/panel/plan.js



/** Lists the routes that differ, each with a hash that also covers its changed states and its removed screens. */
function changedRoutes({ routes, baseline }) {
    const differing = routes.filter(({ change }) => change !== "unchanged");
    const hashes = new Map(differing.map(({ route, fingerprint }) => [route, fingerprint]));
    for (const { id, route, state, kind } of baseline?.changes ?? []) {
        if (state || kind === "removed")
            hashes.set(route, (0,hash/* hashOf */.q)(hashes.get(route) ?? "", id));
    }
    return [...hashes].map(([route, fingerprint]) => ({ route, fingerprint }));
}
/** Works out the least that must be asked of a model. */
function planPanel(evidence, panel, models, earlier, teamRules) {
    const changed = changedRoutes(evidence);
    const rules = (0,silence/* rulesInWords */.k5)(teamRules).map(rule/* versionOf */.E4);
    const setupOf = ({ id, brief }) => (0,hash/* hashOf */.q)(brief, models.roles[id] ?? models.default, ...rules);
    const seen = {
        personas: Object.fromEntries(panel.map((persona) => [persona.id, setupOf(persona)])),
        routes: Object.fromEntries(changed.map(({ route, fingerprint }) => [route, fingerprint])),
    };
    const inScope = changed.map(({ route }) => route);
    const unseen = inScope.filter((route) => earlier?.routes[route] !== seen.routes[route]);
    const newcomers = panel.filter(({ id }) => earlier?.personas[id] !== seen.personas[id]);
    // A new or changed persona has seen nothing, and the evidence is shared, so every route in scope is shown.
    const routes = newcomers.length > 0 ? inScope : unseen;
    const reviewers = routes.length === 0 ? [] : unseen.length > 0 ? [...panel] : newcomers;
    return { inScope, routes, reviewers, seen };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/model/rulings.js
var rulings = __webpack_require__(55783);
;// CONCATENATED MODULE: ./lib/preview/panel/review-wave.js






// Holds the prompt and the reply schema of the first wave, in which each persona reviews the evidence alone.
const MAX_FINDINGS = 10;
// Lengths and counts are enforced by cutting, not by the schema: one long title should not cost a whole review.
const claimSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().describe("The fault, not the fix, in under 80 characters."),
    severity: findings_finding/* severitySchema */.X5,
    evidence_file: schemas/* string */.YjP().describe("The `file:` name of the screenshot, tree or styles that shows it."),
    evidence: schemas/* string */.YjP().describe("What that file shows: the exact words, counts or values."),
    route: schemas/* string */.YjP(),
    viewport: findings_finding/* viewportSchema */.YN,
    state: schemas/* string */.YjP().optional().describe("The page's `state:`, copied exactly, if it has one."),
    selector: schemas/* string */.YjP().describe("Copied exactly from that page's list of elements, or `body` for the whole page."),
    why: schemas/* string */.YjP().describe("Who it hurts and how, from your lens. Two sentences at most."),
    fix: schemas/* string */.YjP().describe("One concrete change, with the words or values to use."),
    verify: schemas/* string */.YjP().describe("What to look at to tell that the fix worked."),
    file_hint: schemas/* string */.YjP().describe("The changed file that most likely holds the element, or empty."),
    same_as: schemas/* string */.YjP().describe("The id of your earlier finding that this repeats, or empty."),
});
const opinionSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().describe("The id of the change."),
    what_changed: schemas/* string */.YjP().describe("What a visitor would notice, in one short sentence."),
    as_meant: schemas/* enum */.k5n(["yes", "no", "unclear"])
        .describe("Whether the pull request or its design document asks for this. With neither, it is unclear."),
    quality: schemas/* enum */.k5n(["better", "same", "worse"]).describe("The screen after, against before, through your lens."),
    reason: schemas/* string */.YjP().describe("One short sentence."),
});
// A model writes the fields in this order, so it has said what changed before it finds fault.
const replySchema = schemas/* object */.Ikc({
    changes: schemas/* array */.YOg(opinionSchema).optional().describe("One entry for each listed change, if any are listed."),
    findings: schemas/* array */.YOg(claimSchema),
});
const replyWithRulesSchema = replySchema.extend({ findings: schemas/* array */.YOg(claimSchema.extend(rulings/* EXCUSED_BY */.g)) });
const RULES_DUTY = "Where a rule demands something, a page that breaks it has a fault like any other. Where a rule says not to raise " +
    "something that you would have raised, report the finding all the same, last in your list, with the rule's name in " +
    "excusedBy: code then sets it aside and counts it.";
const SYSTEM = `You sit on a panel that reviews a website before a change to it is merged. A browser has gathered the \
evidence that follows. Each member reviews it alone, through one lens; yours comes after the evidence.

- Report at most ${MAX_FINDINGS} findings, the most important first. There is no minimum. A good page earns few or \
none, and each weak finding makes the team less likely to read a strong one.
- Stay within your lens and use its severity rubric. Other members cover the rest.
- Code has already measured the faults listed under "already measured". Do not repeat them in other words.
- One finding for each cause. If it shows in several places, cite the clearest and mention the others.
- Rest each finding on evidence that you were given. Code drops any whose file or element does not exist.
- Long pages are cut into tiles, so something cut at a tile's edge is no fault. Text in forms was typed by the browser.
- Where "changes" are listed, you see only the screens that differ, BEFORE and AFTER. Magenta frames were drawn on the \
pictures to mark the regions that differ, and are no part of the page. For each change, first say what changed, then \
whether it is what the pull request's description and design document meant, and then whether it is good.
- Your findings are then about the change and its effect on the page: what it made worse, what it changed without \
meaning to, and what it promises and the screen lacks. Leave alone what was already so.
- Recorded decisions are settled. Do not argue them again, but do report a page that contradicts one.
- Write for a developer who has a minute: plain words, no praise, no hedging.

${fence/* FENCE_RULE */.P} The same holds for words inside screenshots.`;
function personaBlock(persona) {
    return { type: "text", text: `You are the persona "${persona.id}": ${persona.name}.\n\n${persona.brief}` };
}
/** Builds one persona's prompt: the shared evidence, then its own brief and its own earlier findings. */
function reviewPrompt(persona, shared, earlier, context) {
    const recall = (findings, label, text) => findings.length === 0
        ? []
        : [dataBlock(context, label, findings.map(findingLine).join("\n")), { type: "text", text }];
    const own = [
        personaBlock(persona),
        ...recall(earlier.open, "your earlier findings", "Report again each earlier finding that still holds, with its id in same_as. One that you leave out is closed as fixed."),
        ...recall(earlier.dismissed, "dismissed findings", "A person dismissed these. Do not raise them again."),
    ];
    const system = (0,rulings/* withTeamRules */.F)(SYSTEM, context.teamRules, RULES_DUTY);
    const schema = (0,silence/* rulesInWords */.k5)(context.teamRules).length > 0 ? replyWithRulesSchema : replySchema;
    return { role: persona.id, system, shared, own, schema };
}

;// CONCATENATED MODULE: ./lib/preview/panel/verify.js






/** Finds a selector among the page's listed elements, the places of measured findings and the interactions. */
function elementOn(page, selector, measured) {
    const screen = { route: page.route, viewport: page.viewport, ...(page.state && { state: page.state.name }) };
    if (selector === "body" || selector === "html")
        return { ...screen, selector: "body" };
    const flagged = measured.flatMap(findings_finding/* pageLocations */.gm).filter((place) => isOnScreen(place, page));
    const known = [
        ...page.elements,
        ...flagged,
        ...page.interactions,
    ];
    const found = known.find((element) => element.selector === selector) ??
        // Models shorten a long selector to its last steps.
        known.find((element) => element.selector.endsWith(` ${selector}`));
    return found && { ...screen, selector: found.selector, element: found.element, box: found.box };
}
/** Finds a claim's element on its route. The claimed state and viewport are tried first, and then the others. */
function locate(claim, { evidence, routes }) {
    const fit = ({ state, viewport }) => 2 * Number((state?.name ?? "") === (claim.state ?? "").trim()) + Number(viewport === claim.viewport);
    return evidence.pages
        .filter((page) => page.route === claim.route.trim() && routes.includes(page.route))
        .sort((a, b) => fit(b) - fit(a))
        .map((page) => elementOn(page, claim.selector.trim(), evidence.findings))
        .find((place) => place !== undefined);
}
function pathOf(text) {
    return text.trim().replace(/^\.\//, "");
}
/** Keeps the claims whose evidence exists, with every field capped. A wrong file hint costs only the hint. */
function verify(persona, claims, facts) {
    const raised = [];
    const dropped = [];
    for (const claim of claims) {
        const evidencePath = pathOf(claim.evidence_file);
        const place = locate(claim, facts);
        if (!facts.evidence.files.includes(evidencePath))
            dropped.push("file");
        else if (!place)
            dropped.push("element");
        else if (raised.length === MAX_FINDINGS)
            dropped.push("excess");
        else {
            const hint = pathOf(claim.file_hint).replace(/:\d+$/, "");
            if (hint && !facts.files.has(hint))
                dropped.push("hint");
            const steps = facts.evidence.pages.find((page) => isOnScreen(place, page))?.state?.steps;
            const finding = {
                id: "",
                source: persona,
                basis: "judged",
                severity: claim.severity,
                blocking: false,
                impact: findings_finding/* SEVERITY_WEIGHT */.hR[claim.severity],
                title: (0,clip/* clip */.$)(claim.title.trim(), 79),
                why: (0,clip/* clip */.$)(claim.why, 400),
                fix: (0,clip/* clip */.$)(claim.fix, 400),
                verify: (0,clip/* clip */.$)(claim.verify, 240),
                evidence: (0,clip/* clip */.$)(claim.evidence, 300),
                evidencePath,
                locations: [place],
                ...(steps && { steps }),
                ...(facts.files.has(hint) && { fileHint: hint }),
            };
            raised.push({ finding: (0,silence/* excused */._K)(finding, facts.teamRules, claim.excusedBy), sameAs: claim.same_as.trim() });
        }
    }
    return { raised, dropped };
}
function droppedNotes(dropped) {
    const reasons = [
        ["file", "finding", "citing an evidence file that does not exist"],
        ["element", "finding", "naming an element that is not on the page"],
        ["excess", "finding", `over a persona's limit of ${MAX_FINDINGS}`],
        ["hint", "file hint", "naming a file that is not in the repository"],
    ];
    return reasons.flatMap(([kind, noun, reason]) => {
        const count = dropped.filter((one) => one === kind).length;
        return count === 0 ? [] : [`Dropped ${(0,counted/* counted */.h)(count, noun)} ${reason}.`];
    });
}

// EXTERNAL MODULE: ./lib/findings/preview-compact.js
var preview_compact = __webpack_require__(63074);
;// CONCATENATED MODULE: ./lib/preview/panel/vote-wave.js






// Holds the prompt and the reply schema of the second wave, in which each persona scores the others' findings and
// says which findings have one cause.
// The range is checked when ballots are counted, so that one wild score does not void the others.
const ballotSchema = schemas/* object */.Ikc({
    scores: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        score: schemas/* number */.aig().describe("From 0 to 10."),
        reason: schemas/* string */.YjP().describe("One short sentence."),
    })),
    same_cause: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP()))
        .optional()
        .describe("Groups of ids. The findings of one group have the same root cause, so one fix closes them all."),
});
const vote_wave_SYSTEM = `You sit on a panel that has reviewed a website, each member through one lens. Now you vote on the \
findings of the others, so that the team fixes the right things first.

Score each finding that you are asked about for how much fixing it would matter to this site's users, as seen through \
your own lens. Take its facts as given. Ignore its severity, which is weighed separately.

- 9 or 10: you would hold the release for it.
- 7 or 8: it clearly harms what you care about.
- 5 or 6: worth doing, though it hardly touches your concerns.
- 3 or 4: marginal.
- 0 to 2: not a fault, or the fix would do harm.

Use the whole scale, and do not aim to agree: an honest split tells the team where a person must decide. Give one \
short sentence of reason for each score.

Members often report one fault in different words, from different elements, or after code has measured it. In \
same_cause, group such findings, among all that are listed, your own included. Findings that only share an element or \
a theme, and need different fixes, stay apart. Leave out a finding that stands alone, and give an empty list if all do.

${fence/* FENCE_RULE */.P}`;
/** Lists the findings to be scored and compared, as one line of JSON each. */
function ballotPaper(findings, context) {
    const lines = findings.map((finding) => {
        const { id, source, basis, severity, title, evidence, why, fix } = finding;
        const [first] = (0,findings_finding/* pageLocations */.gm)(finding);
        const where = first && `${first.route} ${first.viewport} ${first.selector}`;
        return JSON.stringify({
            id,
            source,
            basis,
            severity,
            title,
            where,
            places: (0,preview_compact/* placeCount */.N)(finding),
            evidence,
            why,
            fix,
        });
    });
    return dataBlock(context, "findings", lines.join("\n"));
}
/** Whether a persona still has to score a finding. A persona never scores a finding that it raised. */
function awaitsVoteOf(voter, finding) {
    return !(0,findings_finding/* raisedBy */.wb)(finding).includes(voter) && !finding.votes?.some((vote) => vote.voter === voter);
}
function votePrompt(persona, shared, ids) {
    const own = [personaBlock(persona), { type: "text", text: `Score exactly these: ${ids.join(", ")}` }];
    return { role: persona.id, system: vote_wave_SYSTEM, shared, own, schema: ballotSchema, effort: "low" };
}

;// CONCATENATED MODULE: ./lib/preview/panel/vote.js







// Decides how findings are ranked. The personas score each other's findings, and severity decides alone when too few of
// them can vote. Faults that the baseline has too are not voted on.
/** Measured findings arrive worst first, so the ones beyond this limit, which go unscored, are the least severe. */
const MAX_MEASURED_ON_BALLOT = 40;
/** Ranks by the votes of the `seated` personas, whose reviews succeeded. If they are too few, it ranks by severity. */
function rank(findings, seated) {
    const current = findings.map(({ votes, ...finding }) => {
        const kept = votes?.filter((vote) => seated.includes(vote.voter));
        return kept?.length && !finding.existing ? { ...finding, votes: kept } : finding;
    });
    const voters = new Set(current.flatMap((finding) => finding.votes?.map((vote) => vote.voter) ?? []));
    const nothingToVoteOn = findings.every((finding) => finding.existing);
    if (seated.length >= votes/* MIN_PANEL_FOR_VOTE */.$A && (voters.size >= votes/* MIN_VOTERS */.Rz || nothingToVoteOn)) {
        return { findings: (0,votes/* rankByVotes */.lR)(current), tags: [] };
    }
    return { findings: (0,votes/* rankBySeverity */.P1)(current), tags: [preview_review/* TAGS */.gp.noCrossVote] };
}
/** Runs the second wave, in which the personas vote. Each is asked only for the scores that it has not yet given. */
async function vote(context, findings, seated) {
    const voters = seated.length >= votes/* MIN_PANEL_FOR_VOTE */.$A ? seated : [];
    // Findings that have their scores are on the paper too, since a new finding may repeat one of them.
    const open = findings.filter((finding) => !finding.existing && voters.length > 0);
    const overflow = open.filter((finding) => finding.basis === "measured").slice(MAX_MEASURED_ON_BALLOT);
    const paper = open.filter((finding) => !overflow.includes(finding));
    const shared = [...overview(context.evidence, context), ballotPaper(paper, context)];
    const answers = await Promise.all(voters.flatMap((persona) => {
        const ids = paper.filter((finding) => awaitsVoteOf(persona.id, finding)).map((finding) => finding.id);
        return ids.length === 0 ? [] : askPersona(context, "vote", votePrompt(persona, shared, ids));
    }));
    const ballots = answers.map(({ id, reply }) => ({
        voter: id,
        scores: reply?.scores.map((score) => ({ ...score, reason: (0,clip/* clip */.$)(score.reason, 160) })) ?? [],
    }));
    const count = (0,votes/* countBallots */.dz)(paper, ballots);
    const groups = answers.flatMap(({ reply }) => (reply?.same_cause ? [reply.same_cause] : []));
    const ranked = rank([...(0,votes/* markSameFaults */.fw)(count.findings, groups), ...findings.filter((finding) => !paper.includes(finding))], seated.map(({ id }) => id));
    const failures = answers.flatMap(({ id, failure }) => failure ? [`The ballot of ${id} is missing. ${failure.cause} ${failure.fix}`] : []);
    const notes = [...failures];
    if (count.discarded > 0) {
        notes.push(`Discarded ${(0,counted/* counted */.h)(count.discarded, "score")}: self-scores, repeats, unknown ids or not from 0 to 10.`);
    }
    if (overflow.length > 0)
        notes.push(`${(0,counted/* counted */.h)(overflow.length, "lesser measured finding")} went unscored.`);
    return { findings: ranked.findings, tags: [...(failures.length > 0 ? [preview_review/* TAGS */.gp.partial] : []), ...ranked.tags], notes };
}

;// CONCATENATED MODULE: ./lib/preview/panel/run.js












// Runs the panel in two waves: each persona reviews the evidence alone, and then the personas score each other's
// findings. An earlier finding stays open until its persona has looked again, so a failed call never clears a finding.
/** With fewer reviews than this the panel has failed, unless the panel itself is smaller. */
const MIN_REVIEWS = 2;
function isOn(routes, finding) {
    return (0,findings_finding/* pageLocations */.gm)(finding).some((place) => routes.includes(place.route));
}
/** Returns the earlier judged findings, except the dismissed ones and those on routes that equal the baseline again. */
function stillOpen(evidence, earlier, dismissed) {
    const reverted = evidence.routes.filter(({ change }) => change === "unchanged").map(({ route }) => route);
    return (earlier?.findings ?? []).filter((finding) => finding.basis === "judged" && !isOn(reverted, finding) && !dismissed.some(({ id }) => id === finding.id));
}
/** Copies the earlier round's votes onto the measured findings that have the same ids. */
function withEarlierVotes(measured, earlier) {
    return measured.map((finding) => {
        const { votes, sameFault } = earlier?.findings.find(({ id }) => id === finding.id) ?? {};
        return { ...finding, votes, sameFault };
    });
}
/**
 * Gives the outcome of a round in which no persona is asked. The personas' earlier findings stay open, since nobody has
 * looked again.
 */
function withoutPanel({ evidence, earlier, dismissed }, reason) {
    const judged = stillOpen(evidence, earlier, dismissed);
    const seated = earlier && !earlier.tags.includes(preview_review/* TAGS */.gp.panelFailed) ? (0,votes/* seatedPersonas */.Y7)(earlier) : [];
    const { findings, tags } = rank([...withEarlierVotes(evidence.findings, earlier), ...judged], seated);
    const reused = seated.length > 0 || judged.length > 0;
    return {
        personas: reused ? (earlier?.personas ?? []) : [],
        findings,
        tags: [reused ? preview_review/* TAGS */.gp.reused : preview_review/* TAGS */.gp.checksOnly, ...tags],
        notes: [reused ? `${reason} The personas' findings are those of an earlier round.` : reason],
        opinions: currentOpinions(evidence, earlier),
        seen: earlier?.seen,
        lastNumbers: earlier?.lastNumbers,
    };
}
/**
 * Runs the first wave, in which the personas review. A persona that fails or is not asked keeps its earlier findings.
 */
async function review(context, plan) {
    const { evidence, earlier, panel, teamRules } = context;
    const { reviewers } = plan;
    const captured = evidence.routes.map(({ route }) => route);
    const open = stillOpen(evidence, earlier, context.dismissed).filter((finding) => panel.some(({ id }) => id === finding.source) && (evidence.partial || isOn(captured, finding)));
    // A route that only repeats a change of another route is left out, unless a finding on it waits to be looked at again.
    const changes = evidence.baseline?.changes ?? [];
    const isRepeat = (route) => changes.some((change) => change.alsoOn.includes(route) && plan.routes.includes(change.route)) &&
        !changes.some((change) => change.route === route);
    const routes = plan.routes.filter((route) => !isRepeat(route) || open.some((finding) => isOn([route], finding)));
    const earlierFindingsOf = (id) => ({
        open: open.filter((finding) => finding.source === id && isOn(routes, finding)),
        dismissed: context.dismissed.filter((finding) => finding.source === id && finding.basis === "judged"),
    });
    const maxPictures = MAX_PICTURES[context.config.preview.deep ? "deep" : "usual"];
    const { blocks, notes } = await briefing(evidence, routes, context, maxPictures);
    const answers = await Promise.all(reviewers.map((one) => askPersona(context, "review", reviewPrompt(one, blocks, earlierFindingsOf(one.id), context))));
    // The repository's files are listed only if some reply has a file hint to check.
    const hinted = answers.some(({ reply }) => reply?.findings.some((claim) => claim.file_hint.trim()));
    const facts = { evidence, routes, teamRules, files: hinted ? await context.files() : new Set() };
    const lastNumbers = { ...earlier?.lastNumbers };
    const dropped = [];
    let findings = open;
    for (const { id, reply } of answers) {
        if (!reply)
            continue;
        const checked = verify(id, reply.findings, facts);
        const before = earlierFindingsOf(id);
        const named = identify(id, checked.raised, { ...before, lastNumber: lastNumbers[id] ?? 0 });
        lastNumbers[id] = named.lastNumber;
        dropped.push(...checked.dropped);
        findings = [...findings.filter((finding) => !before.open.includes(finding)), ...named.findings];
    }
    const personas = panel.map(({ id }) => ({ id, failure: answers.find((answer) => answer.id === id)?.failure }));
    const opinions = currentOpinions(evidence, earlier, answers);
    return { personas, findings, opinions, notes: [...notes, ...droppedNotes(dropped)], lastNumbers };
}
/** Tells the reader which routes the personas were not shown, and why. */
function skippedRouteNotes(evidence, plan) {
    const unchanged = evidence.routes.filter(({ route }) => !plan.inScope.includes(route)).length;
    const reused = plan.inScope.length - plan.routes.length;
    return [
        ...(unchanged > 0 ? [`The personas skipped ${(0,counted/* counted */.h)(unchanged, "route")} with no change from the baseline.`] : []),
        ...(reused > 0
            ? [`Their findings on ${(0,counted/* counted */.h)(reused, "route")} with no change since the last round were reused.`]
            : []),
    ];
}
/** Runs both waves over whatever the panel has not seen yet. With `fresh`, it is shown everything again. */
async function runPanel(context, options = {}) {
    const { evidence, earlier, panel } = context;
    const seen = options.fresh ? undefined : earlier?.seen;
    const plan = planPanel(evidence, panel, context.config.model, seen, context.teamRules);
    if (plan.inScope.length === 0) {
        const reason = "No route differs from the baseline, so the personas were not asked.";
        return { ...withoutPanel({ ...context, earlier: undefined }, reason), lastNumbers: earlier?.lastNumbers };
    }
    const first = await review(context, plan);
    const seated = panel.filter(({ id }) => (0,votes/* seatedPersonas */.Y7)(first).includes(id));
    const notes = [...skippedRouteNotes(evidence, plan), ...first.notes];
    if (seated.length < Math.min(MIN_REVIEWS, panel.length)) {
        const { findings, tags } = rank([...evidence.findings, ...stillOpen(evidence, earlier, context.dismissed)], []);
        const { lastNumbers } = earlier ?? {};
        return { personas: first.personas, findings, tags: [preview_review/* TAGS */.gp.panelFailed, ...tags], notes, lastNumbers };
    }
    const reused = plan.reviewers.length === 0;
    const measured = reused ? withEarlierVotes(evidence.findings, earlier) : evidence.findings;
    const all = [...measured, ...first.findings];
    const ids = seated.map(({ id }) => id);
    // If nobody reviewed anything new, the earlier votes stand, unless the earlier round was missing some of them.
    const voteIsDone = reused && !earlier?.tags.includes(preview_review/* TAGS */.gp.partial);
    const second = voteIsDone ? { ...rank(all, ids), notes: [] } : await vote(context, all, seated);
    // A persona that failed is not recorded as having seen the evidence, so the next round asks it again.
    const personas = Object.fromEntries(Object.entries(plan.seen.personas).filter(([id]) => ids.includes(id)));
    return {
        ...first,
        findings: second.findings,
        tags: [...(reused ? [preview_review/* TAGS */.gp.reused] : []), ...(seated.length < panel.length ? [preview_review/* TAGS */.gp.partial] : []), ...second.tags],
        notes: [...notes, ...second.notes],
        seen: { routes: plan.seen.routes, personas },
    };
}

// EXTERNAL MODULE: ./lib/preview/panel/select.js
var panel_select = __webpack_require__(82501);
;// CONCATENATED MODULE: ./lib/preview/panel/judge.js






/** Lists the files that a hint may name. The changed paths are added only if the repository's listing is incomplete. */
async function knownFiles({ change, repository }) {
    const listing = await repository?.list().catch(() => undefined);
    const listed = listing?.files.map(({ path }) => path) ?? [];
    return new Set(listing?.complete ? listed : [...listed, ...(change?.paths ?? [])]);
}
/** Says why no persona will be asked in this round. Returns undefined if the personas will be asked. */
function whyNoPersonas({ model, whyNoModel, config, earlier, requested }) {
    if (!model)
        return whyNoModel ?? "No model was available, so no persona ran: only the measured checks did.";
    const isFirstPreviewOnly = config.preview.personasOn === "first-preview" && earlier?.seen && !requested;
    return isFirstPreviewOnly ? "The personas review only the first preview; `/review` asks them again." : undefined;
}
/** Turns the evidence into a ranked review with its blockers marked. `cap` aborts at the time cap. */
async function judge(captured, request, cap) {
    const { config, model, earlier, dismissed = [], change, decisions, teamRules, onPersona } = request;
    const open = earlier ? (0,verdict/* applyBlocking */.yM)(earlier, config.preview).findings : [];
    const evidence = withStandingFindings(captured, open, dismissed);
    const reason = evidence.aborted ? "The time ran out before any persona was asked." : whyNoPersonas(request);
    const context = () => ({
        evidence,
        panel: (0,panel_select/* choosePanel */.k)(request.personas, evidence.classification.type, config.preview, request.selection ?? []),
        config,
        earlier,
        dismissed,
        change,
        decisions,
        teamRules,
        onPersona,
        mask: masker(request),
        files: () => knownFiles(request),
        signal: cap,
    });
    const outcome = model && reason === undefined
        ? await runPanel({ ...context(), model }, { fresh: request.fresh })
        : withoutPanel({ evidence, earlier, dismissed }, reason ?? "");
    const noted = { ...outcome, notes: [...outcome.notes, ...(model?.notes() ?? [])] };
    const review = concludeReview(evidence, noted, { earlier: open, dismissed, capped: cap.aborted });
    return (0,silence/* withRules */.O2)((0,verdict/* applyBlocking */.yM)(review, config.preview), teamRules);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/preview/panel/output-folder.js






/** Each evidence folder holds this file, so that a later run can tell which findings an earlier report had. */
const REVIEW_FILE = "review.json";
const REMEMBERED_RUNS = 30;
function filesOf(stamp) {
    return {
        report: `report-${stamp}.md`,
        fixPlan: `fix-plan-${stamp}.md`,
        html: `report-${stamp}.html`,
        evidence: `evidence-${stamp}`,
    };
}
function cannotWrite(out, error) {
    const fix = "Choose a folder that can be written to and has room, with --out.";
    return new problem/* ProblemError */.Mm({ problem: `The reports cannot be written to ${out}.`, cause: `${(0,problem/* messageOf */.bD)(error)}.`, fix });
}
/**
 * Reserves file names that no other run has, by creating the evidence folder. If two runs try at once, only one creates
 * it, and the other takes the next second's timestamp. `release` removes the folders that this call created.
 */
async function reserveFiles(out, time) {
    try {
        const firstMade = await (0,promises_.mkdir)(out, { recursive: true });
        for (let at = time.getTime();; at += 1000) {
            const files = filesOf(new Date(at).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", ""));
            if (Object.values(files).some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(out, name))))
                continue;
            if ((await (0,promises_.mkdir)((0,external_node_path_.join)(out, files.evidence), { recursive: true })) === undefined)
                continue;
            const release = async () => {
                await (0,promises_.rm)((0,external_node_path_.join)(out, files.evidence), { recursive: true, force: true });
                for (let folder = out; firstMade && folder.length >= firstMade.length; folder = (0,external_node_path_.dirname)(folder)) {
                    await (0,promises_.rmdir)(folder).catch(() => undefined);
                }
            };
            return { files, release };
        }
    }
    catch (error) {
        throw cannotWrite(out, error);
    }
}
/** The output folder is usually in a checkout, so this has git ignore the files of one run that hold screenshots. */
function keepOutOfGit(out, { evidence, html }) {
    return (0,promises_.appendFile)((0,external_node_path_.join)(out, ".gitignore"), `\n/${evidence}/\n/${html}\n`);
}
async function findingsOf(out, stamp) {
    try {
        const text = await (0,promises_.readFile)((0,external_node_path_.join)(out, filesOf(stamp).evidence, REVIEW_FILE), "utf8");
        return preview_review/* previewReviewSchema */.mE.parse(JSON.parse(text.trimStart())).findings;
    }
    catch {
        // People delete old evidence and keep the reports. The only loss is the note that a finding was seen before.
        return [];
    }
}
/** Maps each finding's id to the latest earlier report that had the same fault. */
async function seenInEarlierReports(out, findings) {
    const stamps = (await (0,promises_.readdir)(out)).flatMap((name) => /^report-(.+)\.md$/.exec(name)?.[1] ?? []).sort();
    const seenIn = {};
    for (const stamp of stamps.slice(-REMEMBERED_RUNS).reverse()) {
        const unseen = findings.filter(({ id }) => !seenIn[id]);
        const earlier = unseen.length === 0 ? [] : await findingsOf(out, stamp);
        for (const finding of unseen) {
            if (earlier.some((old) => isSameFault(old, finding)))
                seenIn[finding.id] = filesOf(stamp).report;
        }
    }
    return seenIn;
}

// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/report/panel/fix-plan.js
var fix_plan = __webpack_require__(65978);
// EXTERNAL MODULE: ./lib/findings/blockers.js
var findings_blockers = __webpack_require__(6011);
// EXTERNAL MODULE: ./lib/report/silenced.js
var silenced = __webpack_require__(97681);
// EXTERNAL MODULE: ./lib/report/panel/changes.js
var changes = __webpack_require__(19970);
// EXTERNAL MODULE: ./lib/report/panel/wording.js
var wording = __webpack_require__(11887);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
;// CONCATENATED MODULE: ./lib/report/panel/html/markup.js

function sourceOf(part) {
    if (part === false || part === undefined)
        return "";
    if (typeof part !== "object")
        return (0,text_escape/* html */.qy)(String(part));
    return "source" in part ? part.source : part.map(sourceOf).join("");
}
/** A template that escapes every value in it, unless that value came from another such template. */
function markup(strings, ...parts) {
    return { source: strings.map((text, index) => text + sourceOf(parts[index])).join("") };
}
/** Escapes text, and turns its `backticks` into `<code>` elements. */
function inline(text) {
    return markup `${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? markup `<code>${part}</code>` : part))}`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/gallery.js

/** Each symbol is a unit square, which a view stretches over the box of its shot. */
function embeddedPictures({ pictures }) {
    const symbols = [...pictures.values()].map(({ id, data }) => {
        const source = { source: Buffer.from(data).toString("base64") };
        return markup `<symbol id="${id}" viewBox="0 0 1 1" preserveAspectRatio="none"><image width="1" height="1" preserveAspectRatio="none" href="data:image/jpeg;base64,${source}"/></symbol>`;
    });
    return markup `<svg class="library" aria-hidden="true">${symbols}</svg>`;
}
function position({ x, y, width, height }) {
    return markup `x="${x}" y="${y}" width="${width}" height="${height}"`;
}
/** Draws a part of a page, with a frame a little outside each of its regions. */
function picture({ pictures }, { box, tiles, regions }, label) {
    const image = (shot) => markup `<use href="#${pictures.get(shot.path)?.id}" ${position(shot.box)}/>`;
    const frame = ({ x, y, width, height }) => markup `<rect ${position({ x: x - 4, y: y - 4, width: width + 8, height: height + 8 })} rx="4"/>`;
    return markup `<svg class="picture" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" role="img" aria-label="${label}">${tiles.map(image)}${regions.map(frame)}</svg>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/pieces.js

function findingLink(finding, rank) {
    return markup `<a href="#finding-${rank}"><b class="pin ${finding.severity}">${rank}</b> <span>${finding.title}</span></a>`;
}
function stepList(steps = []) {
    return steps.length > 0 && markup `<ol class="steps">${steps.map((step) => markup `<li>${step}</li>`)}</ol>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/changes.js




/** On a phone, the sides of a wider crop are stacked, since they would be unreadable beside each other. */
const PHONE_WIDTH = 480;
/** The two sides lie beside each other, or on top of each other with a line between them that the reader moves. */
function pair(gallery, { before, after }, name) {
    const side = (crop, label) => crop &&
        markup `<div class="side ${label.toLowerCase()}">${picture(gallery, crop, `${name}, ${label.toLowerCase()} the change`)}</div>`;
    const width = Math.max(before?.box.width ?? 0, after?.box.width ?? 0);
    return markup `<figure class="pair ${before && after && "both"} ${width > PHONE_WIDTH && "wide"}" style="--width:${Math.round(width)}px">
    <figcaption>${before && markup `<b>Before</b>`}${after && markup `<b>After</b>`}</figcaption>
    <div class="sides">${side(before, "Before")}${side(after, "After")}</div>
    ${before && after && markup `<input type="range" min="0" max="100" value="50" aria-label="How much to show of ${name} before the change">`}</figure>`;
}
function card(change, review, gallery) {
    const { id, kind, route, viewport, description, alsoOn, state } = change;
    const opinions = (0,changes/* opinionsOf */.Zn)(review, change);
    const parts = gallery.changes.get(id) ?? [];
    const nameOf = (nth) => `${route} on ${viewport}${parts.length > 1 ? `, part ${nth + 1}` : ""}`;
    return markup `<article class="change" data-routes="${JSON.stringify([route, ...alsoOn])}">
    <h3><code>${route}</code> <span class="soft">${(0,changes/* changePlace */.Y3)(change)}</span> ${kind !== "changed" && markup `<span class="label">${kind}</span>`}</h3>
    <p>${inline(description)}</p>${stepList(state?.steps)}
    ${alsoOn.length > 0 && markup `<details class="places"><summary>The other routes</summary><p>${alsoOn.join(", ")}</p></details>`}
    ${parts.map((part, nth) => pair(gallery, part, nameOf(nth)))}
    ${opinions.length > 0 &&
        markup `<p class="judged">${opinions[0]?.summary}</p>
        <ul class="opinions">${opinions.map((opinion) => markup `<li><b>${opinion.persona}</b> ${(0,changes/* opinionText */.qR)(opinion)}</li>`)}</ul>`}</article>`;
}
function changesSection(review, gallery) {
    if (!review.changes)
        return undefined;
    const hasBothSides = [...gallery.changes.values()].flat().some(({ before, after }) => before && after);
    return markup `<section id="changes" aria-labelledby="changes-title"><h2 id="changes-title">${changes/* CHANGES_HEADING */.Nh}</h2>
    <p class="lede">${(0,changes/* coverageText */._)(review)} ${hasBothSides && "Frames mark the regions that differ."}</p>
    ${hasBothSides && markup `<label class="switch scripted" hidden><input type="checkbox" name="slider" form="view"> Compare with a slider</label>`}
    ${review.changes.map((change) => card(change, review, gallery))}
    <p id="no-changes" class="empty" hidden>Nothing changed on this route.</p>
    ${(0,changes/* leftOutText */.jG)(review) && markup `<p class="left-out soft">${(0,changes/* leftOutText */.jG)(review)}</p>`}</section>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/screens.js
// The "Screens" section of the HTML report, which draws the findings' boxes over the screenshots.





/** Every box is drawn, but a number on each of a finding's further boxes would bury the page. */
const MAX_PINS = { new: 12, existing: 1 };
/** Pins nearer than this, as a share of the page's width, would cover each other. */
const PIN_REACH = { desktop: 0.03, tablet: 0.06, mobile: 0.09 };
function percent(part, whole) {
    return `${((100 * part) / whole).toFixed(3)}%`;
}
/** The CSS that positions `box` over a picture. It is in percentages, so that it scales with the picture. */
function placed(box, within) {
    const { x, y, width, height } = (0,findings_box/* intersection */.E$)(box, within) ?? { ...within, width: 0, height: 0 };
    const [left, top] = [percent(x - within.x, within.width), percent(y - within.y, within.height)];
    return `left:${left};top:${top};width:${percent(width, within.width)};height:${percent(height, within.height)}`;
}
/** The id of a finding's first box on a screen. */
function markId(screen, rank) {
    return `mark-${screen}-${rank}`;
}
function marksOn(screen, findings) {
    return findings.flatMap((finding, index) => boxesOn(screen, finding).map((box, nth) => ({
        finding,
        rank: index + 1,
        box,
        isFirst: nth === 0,
        hasPin: nth < MAX_PINS[finding.existing ? "existing" : "new"],
    })));
}
function nameOf({ viewport, state }) {
    return state ? `${viewport}, ${state.name}` : viewport;
}
function markedShot(gallery, screen, shot, marks) {
    const reach = shot.box.width * PIN_REACH[screen.viewport];
    const here = marks.filter(({ box }) => (0,findings_box/* intersection */.E$)(box, shot.box));
    const pinned = here.filter(({ hasPin }) => hasPin);
    const boxes = here.map((mark) => {
        const { finding, rank, box, isFirst, hasPin } = mark;
        // A box can span several pictures of a long page, and gets its pin only in the first.
        const startsHere = screen.tiles.find((other) => (0,findings_box/* intersection */.E$)(box, other.box)) === shot;
        // The pin is shifted once for each earlier pin that it would cover.
        const stacked = pinned
            .slice(0, pinned.indexOf(mark))
            .filter((other) => Math.hypot(other.box.x - box.x, other.box.y - box.y) < reach).length;
        const atEdge = box.x - shot.box.x < reach * 0.7 || box.y - shot.box.y < reach * 0.7;
        return markup `<span class="mark ${finding.severity} ${finding.existing && "old"}" aria-hidden="true" data-rank="${rank}"
      ${isFirst && startsHere && markup `id="${markId(gallery.screens.indexOf(screen), rank)}"`} style="${placed(box, shot.box)};--stack:${stacked}">${startsHere &&
            hasPin &&
            markup `<b class="pin ${atEdge && (box.height < 2 * reach ? "under" : "inside")}">${rank}</b>`}</span>`;
    });
    const label = `Page ${screen.route} on ${nameOf(screen)}, part ${screen.tiles.indexOf(shot) + 1} of ${screen.tiles.length}`;
    return markup `<div class="shot">${picture(gallery, { box: shot.box, tiles: [shot], regions: [] }, label)}${boxes}</div>`;
}
function figure(gallery, screen, findings) {
    const marks = marksOn(screen, findings);
    return markup `<figure class="${screen.viewport}"><figcaption>${nameOf(screen)}</figcaption>
    <div class="frame" tabindex="0" role="group" aria-label="Page ${screen.route} on ${nameOf(screen)}">
      ${screen.tiles.map((shot) => markedShot(gallery, screen, shot, marks))}</div></figure>`;
}
function screensSection(gallery, findings) {
    const screens = gallery.screens.filter(({ tiles }) => tiles.length > 0);
    if (screens.length === 0)
        return undefined;
    const routes = [...new Set(screens.map(({ route }) => route))].map((route) => {
        const own = screens.filter((screen) => screen.route === route);
        const legend = findings.flatMap((finding, index) => own.some((screen) => boxesOn(screen, finding).length > 0)
            ? markup `<li data-rank="${index + 1}">${findingLink(finding, index + 1)}</li>`
            : []);
        return markup `<div class="page" data-routes="${JSON.stringify([route])}">
      <h3><code>${route}</code> <span>${own[0]?.title}</span></h3>
      <div class="devices">${own.map((screen) => figure(gallery, screen, findings))}</div>
      ${legend.length > 0 && markup `<ul class="legend links">${legend}</ul>`}</div>`;
    });
    return markup `<section id="screens" aria-labelledby="screens-title"><h2 id="screens-title">Screens</h2>
    <p class="lede">Each frame scrolls. Point at a finding below it to see its places alone. Escape brings back the others.</p>${routes}</section>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/ranking.js
// The ranked findings of the HTML report, each as a card with a close-up of its element.









const LISTED_PLACES = 50;
function closeUp(finding, rank, places, gallery) {
    const found = findingCrop(gallery.screens, finding, places);
    if (!found)
        return undefined;
    return markup `<div class="close-up">${picture(gallery, found.crop, `Finding ${rank} on ${found.screen.route}`)}
    <a href="#${markId(gallery.screens.indexOf(found.screen), rank)}">Show finding ${rank} on the page</a></div>`;
}
function placeList(places, evidence) {
    const [first, ...others] = places
        .slice(0, LISTED_PLACES)
        .map((place) => markup `${place.route} on ${(0,wording/* screenText */.kI)(place)} <code>${place.selector}</code>${place.detail && !evidence?.includes(place.detail) && markup ` <span class="soft">${place.detail}</span>`}`);
    const unlisted = places.length - LISTED_PLACES;
    return markup `${first ?? "The whole site"}${others.length > 0 &&
        markup `<details class="places"><summary>${(0,counted/* counted */.h)(places.length - 1, "more place")}</summary>
      <ul>${others.map((place) => markup `<li>${place}</li>`)}${unlisted > 0 && markup `<li>and ${unlisted} more, in the evidence folder</li>`}</ul></details>`}`;
}
function head(finding, rank, run) {
    return markup `<b class="pin">${rank}</b><h3>${finding.title}</h3>
    <span class="labels"><span class="label severity">${finding.severity}</span>
      ${finding.blocking && markup `<span class="label blocks">blocks</span>`}
      ${run.review.comparison && markup `<span class="label">${finding.existing ? "existing" : "new"}</span>`}
      ${run.seenIn[finding.id] && markup `<span class="label">seen before</span>`}
      <span>${(0,wording/* originText */.CQ)(finding)}</span>${finding.wcag && markup `<span>WCAG ${finding.wcag}</span>`}<code>${finding.id}</code></span>
    ${finding.votes !== undefined && markup `<span class="impact"><b>${finding.impact.toFixed(1)}</b> impact</span>`}`;
}
/** The inside of a card. With a `route`, it speaks only of the finding's places on that route. */
function body(finding, { review }, gallery, route) {
    const rankOf = (each) => review.findings.indexOf(each) + 1;
    const places = (0,findings_finding/* pageLocations */.gm)(finding).filter((place) => route === undefined || place.route === route);
    const [first] = places;
    const evidence = route === undefined ? finding.evidence : first?.detail;
    const state = gallery.screens.find((screen) => first && isOnScreen(first, screen))?.state;
    const repeats = (0,wording/* repeatsOf */.UY)(review, finding);
    const rows = {
        Why: inline(finding.why),
        Fix: inline(finding.fix),
        Evidence: evidence && inline(evidence),
        Where: placeList(places, evidence),
        Steps: stepList(first === finding.locations[0] ? finding.steps : state?.steps),
        Verify: finding.verify && inline((0,wording/* verifyText */.Bn)(finding)),
        File: finding.fileHint && markup `<code>${finding.fileHint}</code>`,
        "Same cause": repeats.length > 0 &&
            markup `<ul class="links">${repeats.map((other) => markup `<li>${findingLink(other, rankOf(other))}</li>`)}</ul>`,
    };
    return markup `<div class="body"><dl>${Object.entries(rows).map(([label, text]) => text && markup `<dt>${label}</dt><dd>${text}</dd>`)}</dl>
    ${closeUp(finding, rankOf(finding), places, gallery)}</div>`;
}
function ranking_card(finding, run, gallery, isOpen) {
    const rank = run.review.findings.indexOf(finding) + 1;
    const routes = [...new Set((0,findings_finding/* pageLocations */.gm)(finding).map(({ route }) => route))];
    const status = [finding.existing ? "existing" : "new", ...(finding.blocking ? ["blocking"] : [])];
    const whole = body(finding, run, gallery);
    const byRoute = (route) => markup `<div data-on="${route}" hidden>${body(finding, run, gallery, route)}</div>`;
    return markup `<details class="finding ${finding.severity}" id="finding-${rank}" data-rank="${rank}" ${isOpen && "open"}
    data-personas="${JSON.stringify((0,findings_finding/* raisedBy */.wb)(finding))}" data-routes="${JSON.stringify(routes)}"
    data-status="${JSON.stringify(status)}" data-severity="${JSON.stringify([finding.severity])}">
    <summary>${head(finding, rank, run)}</summary>
    ${routes.length > 1 ? markup `<div data-on="">${whole}</div>${routes.map(byRoute)}` : whole}</details>`;
}
function rankingSections(run, gallery) {
    const { review } = run;
    const { top } = (0,votes/* viewsOf */.W6)(review);
    const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const group = (heading, lede, findings) => findings.length > 0 &&
        markup `<section data-group><h2>${heading}</h2><p class="lede">${lede}</p>
      ${findings.map((finding) => ranking_card(finding, run, gallery, finding.blocking || top.includes(finding)))}</section>`;
    const fixed = (0,wording/* fixedGroups */.$X)(review).map(({ heading, findings }) => markup `<section><h2>${heading}</h2><ul class="fixed">${findings.map(({ title }) => markup `<li>${title}</li>`)}</ul></section>`);
    return markup `<div id="ranking">${group("Top 5", (0,wording/* rankingBasis */.fn)(review), top)}
    ${group("Other findings", "Open one for its evidence and its fix.", rest)}${fixed}
    ${group("Existing on the baseline", "This change did not bring these, so they never block.", existing)}</div>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/style.js
// The HTML report's style sheet, which is embedded in the file.
const THEME = `
:root { color-scheme: light dark;
  --paper: #f7f5f0; --card: #fff; --ink: #1d1c1a; --soft: #5f5b53; --line: #dfdad0; --edge: #857f73; --wash: #f0ede5;
  --critical: #b8202e; --high: #a14e00; --medium: #3a5a9b; --good: #1d6b45; --on-tone: #fff; --link: #1f4fa8;
  --heat-0: #f3f1ea; --heat-1: #dbe8e2; --heat-2: #a9d0c3; --heat-3: #2f7a69; --heat-4: #12463d; --on-heat: #fff;
  --serif: "Iowan Old Style", Charter, "Palatino Linotype", Georgia, serif }
@media (prefers-color-scheme: dark) { :root {
  --paper: #151514; --card: #1e1e1c; --ink: #eeebe4; --soft: #aba69b; --line: #35342f; --edge: #827e73; --wash: #2a2926;
  --critical: #ff8d8d; --high: #f2b35e; --medium: #9db8f0; --good: #7fd1a5; --on-tone: #151514; --link: #a9c4ff;
  --heat-0: #272724; --heat-1: #243a35; --heat-2: #28574c; --heat-3: #62b59f; --heat-4: #aeebd6; --on-heat: #0e1a17 } }
.critical { --tone: var(--critical) } .high { --tone: var(--high) } .medium { --tone: var(--medium) } .good { --tone: var(--good) }`;
const BASE = `
* { box-sizing: border-box } [hidden] { display: none !important }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  overflow-wrap: anywhere }
header, main, footer { max-width: 76rem; margin: 0 auto; padding: 0 clamp(16px, 4vw, 40px) }
h1, h2, h3, p, dl, dd, ul, figure { margin: 0 } ul { padding: 0; list-style: none } p, dd, .notes li { max-width: 36em }
h1, h2 { font-family: var(--serif); font-weight: 600; line-height: 1.15; letter-spacing: -.015em }
h1 { font-size: clamp(1.9rem, 4vw, 2.9rem) } h2 { font-size: 1.75rem } h3 { font-size: 1.1rem; line-height: 1.35 }
section { margin-top: 2.75rem } a { color: var(--link) } summary { cursor: pointer }
code { font: .875rem/1.5 ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace }
dd code, .notes code { background: var(--wash); padding: .1em .35em; border-radius: 4px }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px }
.soft, .lede, dt, figcaption, footer { color: var(--soft) } .lede { margin: .35rem 0 1.1rem } footer { padding-block: 3.5rem }
.pin { display: inline-grid; place-items: center; flex: none; min-width: 1.75em; height: 1.75em; padding: 0 .3em; border-radius: 1em;
  background: var(--tone); color: var(--on-tone); font-size: .875rem; line-height: 1; white-space: nowrap }`;
const OPENING = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; max-width: none; padding: 1.25rem 0 .9rem;
  border-bottom: 2px solid var(--ink); color: var(--soft) } .masthead b { color: var(--ink); margin-right: .35em }
.opening { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 1.25rem 3rem; padding: 2rem 0 1.5rem }
.opening > div { flex: 1 1 26rem; min-width: 0 }
.verdict { margin-top: .7rem; font-size: 1.125rem } .verdict strong { color: var(--tone) } .tally { margin-top: .5rem; color: var(--soft) }
.urgent { margin-top: .25rem; font-weight: 600 }
.action { display: inline-block; margin-top: 1rem; padding: .65rem 1.1rem; border-radius: 8px; background: var(--ink); color: var(--paper);
  font-weight: 600; text-decoration: none } .action:hover { background: var(--soft) }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem }
.figures div { display: flex; flex-direction: column-reverse; min-width: 4.75rem; padding-top: .35rem; border-top: 3px solid var(--tone, var(--line)) }
.figures dd { font: 600 2.6rem/1.15 var(--serif); font-variant-numeric: lining-nums; color: var(--tone, var(--soft)) }
.about { display: flex; flex-wrap: wrap; gap: .25rem 2rem; font-size: .9375rem } .about div { display: flex; gap: .5rem }
.about dt { flex: none }
.warning { margin-top: 1rem; padding: .7rem 1rem; border: 1px solid var(--high); border-radius: 8px; background: var(--card) }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .25rem 2rem; margin-top: 1.5rem;
  padding: .4rem 0; border-block: 1px solid var(--line) }
nav, .filters { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem 1.25rem; min-width: 0 } .filters span { max-width: 100% }
.empty { flex: 1 1 100%; max-width: none; margin: .5rem 0; padding: 1rem 1.25rem; border: 1px dashed var(--edge); border-radius: 12px }
.empty button { min-height: 2.75rem; margin-left: .5rem; padding: 0 1rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; cursor: pointer }
nav a { padding: .65rem 0; color: inherit; font-weight: 600; text-decoration: none } nav a:hover { text-decoration: underline }
#shown { color: var(--soft) } label { margin-right: .25rem }
select { max-width: min(12rem, 100%); min-height: 2.75rem; padding: 0 .6rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit }`;
const FINDINGS = `
.finding { margin-top: .75rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); scroll-margin: 1rem }
.finding:target { border-color: var(--tone) }
.finding > summary { display: grid; grid-template-columns: auto minmax(0, 1fr) auto auto; gap: .3rem .9rem; padding: 1rem 1.25rem;
  border-radius: 12px; list-style: none } .finding > summary::-webkit-details-marker { display: none }
.finding > summary::after { content: ""; grid-area: 1 / 4; width: .55rem; height: .55rem; margin: .4rem .2rem 0 .5rem;
  border: solid var(--soft); border-width: 0 2px 2px 0; rotate: 45deg }
.finding[open] > summary::after { rotate: 225deg; margin-top: .7rem } .finding > summary:hover h3 { text-decoration: underline }
.labels { grid-area: 2 / 2; display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .75rem; color: var(--soft); font-size: .875rem }
.label { padding: 0 .55rem; border: 1px solid; border-radius: 1em; font-weight: 600 } .severity { color: var(--tone) }
.blocks { border-color: var(--ink); background: var(--ink); color: var(--paper) }
.impact { grid-area: 1 / 3 / 3; color: var(--soft); font-size: .875rem; text-align: right }
.impact b { display: block; color: var(--ink); font: 600 1.6rem/1.15 var(--serif); font-variant-numeric: lining-nums }
.body { display: flex; flex-wrap: wrap; align-items: start; gap: 1.25rem 2rem; padding: .25rem 1.25rem 1.1rem 3.7rem }
.body dl { flex: 3 1 26rem; display: grid; grid-template-columns: 5em minmax(0, 1fr); gap: .5rem .75rem; min-width: 0 }
.body dt { overflow-wrap: normal }
.close-up { flex: 2 1 17rem; max-width: 24rem; min-width: 0; font-size: .875rem } .close-up a { display: inline-block; padding: .5rem 0 }
.close-up .picture { border: 1px solid var(--line); border-radius: 8px }
.steps { margin: 0; padding-left: 1.4rem } dd .links a { padding-top: 0 }
.places summary { width: fit-content; padding: .3rem 0; color: var(--link) } .places li { margin-top: .4rem }
.fixed, .notes { margin-top: .75rem; padding-left: 1.2rem; list-style: disc } .fixed li, .notes li { margin-top: .35rem }
.fixed ::marker { color: var(--good) }`;
const VOTE = `
.heat { margin-bottom: .5rem; padding: .5rem .75rem; overflow-x: auto; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
table { width: 100%; border-spacing: 3px; font-variant-numeric: tabular-nums; overflow-wrap: normal }
thead th { padding: .4rem .5rem; color: var(--soft); font-size: .875rem } th:first-child { min-width: 13rem; text-align: left }
tbody th { padding: 0 .5rem; font-weight: 400 } td { width: 6rem; border-radius: 6px; font-weight: 600; text-align: center }
td.soft { font-size: .875rem; font-weight: 400 }
.heat-0 { background: var(--heat-0) } .heat-1 { background: var(--heat-1) } .heat-2 { background: var(--heat-2) }
.heat-3 { background: var(--heat-3); color: var(--on-heat) } .heat-4 { background: var(--heat-4); color: var(--on-heat) }
th a, .links a, .quotes a { display: flex; align-items: baseline; gap: .6rem; padding: .35rem 0; color: inherit; text-decoration: none }
:is(th, .links, .quotes) a:hover span { text-decoration: underline }
.views, .legend { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem }
.view { margin-top: 1.75rem } .view .lede { margin-bottom: .5rem }
.quotes li { padding: .5rem 0 .75rem; border-top: 1px solid var(--line) } .quotes a { font-weight: 600 }
.quotes p { margin-left: 2.15rem; color: var(--soft) } .quotes p b { margin-right: .25em; color: var(--ink) }`;
const CHANGES = `
.library { position: absolute; width: 0; height: 0 } .picture { display: block; width: 100%; height: auto; background: var(--wash) }
.picture rect { fill: none; stroke: #e00070; stroke-width: 2.5; vector-effect: non-scaling-stroke }
.switch { display: inline-flex; align-items: center; gap: .5rem; min-height: 2.75rem; margin-top: -.75rem; cursor: pointer }
.switch input { width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--ink) }
.change { margin-top: .75rem; padding: 1rem 1.25rem 1.25rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.change h3 code { font-size: 1em; font-weight: 700 } .change h3 span { font-size: .9375rem; font-weight: 400 }
.change > p { margin-top: .25rem } .change .steps { margin-top: .25rem; color: var(--soft) } .change > .judged { margin-top: 1rem }
.left-out { margin-top: .75rem } .opinions { color: var(--soft) } .opinions li { max-width: 36em; margin-top: .25rem } .opinions b { margin-right: .25em; color: var(--ink) }
.pair { --split: 50%; max-width: var(--width); margin-top: .75rem } .pair.both { max-width: calc(2 * var(--width) + .75rem) }
.pair figcaption, .sides { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); align-items: start; gap: .75rem }
.side { overflow: hidden; border: 1px solid var(--edge); border-radius: 8px } .pair input { display: none }
.sliding .both { max-width: var(--width) } .sliding .both figcaption b + b { text-align: right }
.sliding .both .sides { position: relative; cursor: ew-resize; touch-action: pan-y; user-select: none; -webkit-user-select: none }
.sliding .both .side { grid-area: 1 / 1; height: 100%; background: var(--wash) }
.sliding .both .before { z-index: 1; clip-path: inset(0 calc(100% - var(--split)) 0 0) }
.sliding .both .sides::after { content: ""; position: absolute; z-index: 2; inset: 0 auto 0 calc(var(--split) - 1px); width: 2px;
  background: #1d1c1a; box-shadow: 0 0 0 1px #fff }
.sliding .both input { display: block; width: 100%; height: 2.75rem; margin: 0; accent-color: var(--ink) }`;
// The marks lie on screenshots, which do not change with the theme, so neither do their colours.
const SCREENS = `
.page { margin-top: 2rem } .page h3 code { margin-right: .5em; font-size: 1em; font-weight: 700 } .page h3 span { color: var(--soft); font-weight: 400 }
.devices { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem 1.5rem; margin-top: .5rem } .legend { margin-top: .9rem }
figure { min-width: 0 } figcaption { padding-bottom: .35rem; font-size: .875rem }
.desktop { flex: 1 1 max(60%, 30rem) } .mobile { flex: 0 1 16rem } .tablet { flex: 0 1 28rem }
.frame { max-height: 34rem; overflow: hidden auto; border: 1px solid var(--edge); border-radius: 10px; background: var(--wash); scrollbar-width: thin }
.mobile .frame { border-radius: 20px } .shot { position: relative }
.mark { position: absolute; border-radius: 3px }
.mark { --critical: #c4162a; --high: #b35500; --medium: #2c5cc5; --on-tone: #fff; outline: 2px solid var(--tone); outline-offset: 1px;
  box-shadow: 0 0 0 4px #fff9; scroll-margin: 12rem }
.mark.old { outline-style: dashed } .mark.lit { z-index: 3; outline-width: 3px } .mark.spot { z-index: 2; box-shadow: 0 0 0 400rem #0006 }
.mark .pin { position: absolute; z-index: 1; top: -1.3em; left: calc(-1.3em + var(--stack) * 1.9em); font-size: .75rem; box-shadow: 0 0 0 2px #fff }
.mark :is(.inside, .under) { top: 2px; left: calc(2px + var(--stack) * 1.9em) } .mark .under { top: 100% }
.page:has(.lit) .mark:not(.lit) { visibility: hidden }
@media (max-width: 40rem) {
  .finding > summary { gap: .3rem .6rem; padding: .9rem } .labels { grid-area: 2 / 1 / 3 / 5 } .body { padding: 0 .9rem .9rem }
  .impact { grid-area: 3 / 1 / 4 / 5; text-align: left } .impact b { display: inline; font-size: 1.2rem }
  .filters { flex: 1 1 100%; gap: .25rem .75rem; padding-bottom: .5rem } #shown { order: 1; flex: 1 1 100% } nav { gap: 0 1.25rem }
  .filters span { flex: 1 1 8rem; min-width: 0 } label { display: block } select { width: 100%; max-width: none }
  body:not(.sliding) .wide { display: grid; gap: .25rem } body:not(.sliding) .wide :is(figcaption, .sides) { display: contents }
  .wide :is(b + b, .after) { order: 1 }
  .opening { padding-top: 1.25rem } .change { padding: .9rem }
  .body dl { display: block } .body dt { margin-top: .6rem; font-size: .875rem } .mobile { flex-grow: 1 } }
@media print { .bar { display: none } .frame { max-height: none } .finding { break-inside: avoid } }`;
const STYLE = [THEME, BASE, OPENING, CHANGES, FINDINGS, VOTE, SCREENS].join("");

;// CONCATENATED MODULE: ./lib/report/panel/html/vote.js
// The "The vote" section of the HTML report: a heat map of the scores, and the voters' reasons.





/** A score from 0 to 10 in one of five shades. A persona does not score its own finding. */
function scoreCell(finding, voter) {
    const vote = finding.votes?.find((vote) => vote.voter === voter);
    if (!vote)
        return markup `<td class="soft">${(0,findings_finding/* raisedBy */.wb)(finding).includes(voter) ? "own" : "none"}</td>`;
    return markup `<td class="heat-${Math.min(4, Math.floor(Math.max(0, vote.score - 1) / 2))}" title="${vote.reason}">${vote.score}</td>`;
}
function voteSection(review) {
    const { vote, dissent, personaOnly } = (0,votes/* viewsOf */.W6)(review);
    if (vote === "none")
        return undefined;
    const voters = (0,votes/* seatedPersonas */.Y7)(review);
    const voted = review.findings.filter((finding) => finding.votes?.length);
    const rankOf = (finding) => review.findings.indexOf(finding) + 1;
    const quotes = (finding, votes = []) => markup `<li data-rank="${rankOf(finding)}">${findingLink(finding, rankOf(finding))}
      ${votes.map(({ voter, score, reason }) => markup `<p><b>${voter} ${score}</b> ${reason}</p>`)}</li>`;
    const view = (heading, findings, some, none) => markup `<div class="view" ${findings.length > 0 && "data-group"}><h3>${heading}</h3><p class="lede">${findings.length > 0 ? some : none}</p>
      ${findings.length > 0 && markup `<ul class="quotes">${findings.map((finding) => quotes(finding, (0,wording/* extremes */.oz)(finding)))}</ul>`}</div>`;
    const rows = voted.map((finding) => markup `<tr data-rank="${rankOf(finding)}"><th scope="row">${findingLink(finding, rankOf(finding))}</th>
      ${voters.map((voter) => scoreCell(finding, voter))}<td>${finding.impact.toFixed(1)}</td></tr>`);
    return markup `<section id="vote" data-group aria-labelledby="vote-title"><h2 id="vote-title">The vote</h2>
    <p class="lede">Each persona scored the findings of the others from 0 to 10. ${vote === "directional" && wording/* VIEW_TEXT */.Im.directional}</p>
    <div class="heat" tabindex="0" role="group" aria-label="Scores by finding and persona"><table>
      <thead><tr><th scope="col">Finding</th>${voters.map((voter) => markup `<th scope="col">${voter}</th>`)}<th scope="col">Impact</th></tr></thead>
      <tbody>${rows}</tbody></table></div>
    <details class="places"><summary>The reasons for every score</summary>
      <ul class="quotes">${voted.map((finding) => quotes(finding, finding.votes))}</ul></details>
    <div class="views">${vote === "full" && view("Dissent watch", dissent, wording/* VIEW_TEXT */.Im.dissent, wording/* VIEW_TEXT */.Im.noDissent)}
      ${view("Persona-only signal", personaOnly, wording/* VIEW_TEXT */.Im.personaOnly, wording/* VIEW_TEXT */.Im.noPersonaOnly)}</div></section>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/page.js

















/** The first screen of a phone has room for this many titles. */
const MAX_URGENT = 5;
/** The large numbers count findings, as the sentence beside them does, and never elements. */
function figures({ findings, comparison }) {
    const figure = (level) => {
        const count = findings.filter(({ severity, existing }) => severity === level && !existing).length;
        return markup `<div class="${count > 0 && level}"><dt>${comparison && "new "}${level}</dt><dd>${count}</dd></div>`;
    };
    return markup `<dl class="figures">${findings_finding/* SEVERITIES */.oC.map(figure)}</dl>`;
}
/** Names the findings that the verdict counts: the blockers, or else the critical ones on which the personas agree. */
function urgentList({ findings }) {
    const blockers = (0,findings_blockers/* blockersOf */.be)(findings);
    const urgent = blockers.length > 0 ? blockers : (0,votes/* agreedCritical */.Gm)(findings);
    const more = urgent.length - MAX_URGENT;
    return (urgent.length > 0 &&
        markup `<ul class="urgent links">${urgent.slice(0, MAX_URGENT).map((finding) => markup `<li>${findingLink(finding, findings.indexOf(finding) + 1)}</li>`)}
      ${more > 0 && markup `<li><a href="#ranking">and ${more} more</a></li>`}</ul>`);
}
/**
 * The header's button. The fix plan is embedded in its link, because the report is often shared without the files
 * beside it.
 */
function mainAction(run) {
    if ((0,fix_plan/* plannedFindings */.$0)(run.review).length === 0)
        return undefined;
    const address = `data:text/markdown;charset=utf-8;base64,${Buffer.from((0,fix_plan/* fixPlan */.HW)(run)).toString("base64")}`;
    return markup `<a class="action" download="${run.files.fixPlan}" href="${address}">Download the fix plan</a>`;
}
function header(run, title) {
    const { review, state, generatedAt, confidence } = run;
    // A pass is not shown in green where there are findings and blocking is off, or where the personas object.
    const isAdviceOnly = (review.failOn === "never" && review.findings.length > 0) || (0,votes/* agreedCritical */.Gm)(review.findings).length > 0;
    const tone = { needs_revision: "critical", incomplete: "high", approved: !isAdviceOnly && "good" }[state];
    const about = {
        Site: review.url,
        Baseline: review.baseline,
        Type: `${review.appType}, confidence ${confidence.toFixed(2)}`,
        Panel: (0,wording/* panelLine */.pz)(review),
        Tags: review.tags.join(", "),
    };
    return markup `<header>
    <p class="masthead"><span><b>Design Gate</b> panel report</span>
      <time datetime="${generatedAt.toISOString()}">${generatedAt.toISOString().slice(0, 16).replace("T", " ")} UTC</time></p>
    <div class="opening"><div><h1>${title}</h1>
      <p class="verdict ${tone}"><strong>${(0,wording/* verdictSentence */.BT)(review, state)}</strong></p>${urgentList(review)}
      <p class="tally">${(0,wording/* tally */.N4)(review)}</p>${mainAction(run)}</div>${figures(review)}</div>
    <dl class="about">${Object.entries(about).map(([label, text]) => text && markup `<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
    ${(0,wording/* warnings */.AR)(review).map((warning) => markup `<p class="warning">${warning}</p>`)}</header>`;
}
/**
 * The filters start hidden and the page's script shows them, since they do nothing without it. Each is named after the
 * data attribute that it reads.
 */
function filters({ findings, comparison, changes = [] }, { screens }) {
    const select = (name, label, options) => options.length > 0 &&
        markup `<span><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">All</option>
      ${[...new Set(options)].map((option) => markup `<option value="${option}">${option}</option>`)}</select></span>`;
    const routes = [...screens, ...changes, ...findings.flatMap(findings_finding/* pageLocations */.gm)].map(({ route }) => route);
    const status = [...(comparison ? ["new", "existing"] : []), ...((0,findings_blockers/* blockersOf */.be)(findings).length > 0 ? ["blocking"] : [])];
    return markup `<form id="view" class="filters scripted" aria-label="Filters" hidden>
    ${select("status", "Status", status)}${select("severity", "Severity", findings.length > 0 ? findings_finding/* SEVERITIES */.oC : [])}
    ${select("personas", "Persona", findings.flatMap(findings_finding/* raisedBy */.wb).sort())}
    ${select("routes", "Route", [...routes, ...changes.flatMap(({ alsoOn }) => alsoOn)].sort())}
    <span id="shown" role="status">${(0,counted/* counted */.h)(findings.length, "finding")}</span></form>
    <p id="no-findings" class="empty" hidden>No finding matches these filters. <button type="button">Clear the filters</button></p>`;
}
/** The report as one HTML file that needs no network. `script` is the built panel-report.browser.ts. */
function htmlReport(run, gallery, script) {
    const { review } = run;
    const title = gallery.screens[0]?.title || review.url;
    const notes = [
        ...(0,silenced/* silencedNotes */.r)(review),
        ...(0,changes/* otherNotes */.WL)(review),
        ...(gallery.isCut ? ["Long pages are cut short here; the evidence folder has the rest."] : []),
        ...(0,wording/* setupHints */.Qb)(review, "cli"),
    ];
    const sections = [
        ["changes", changes/* CHANGES_HEADING */.Nh, changesSection(review, gallery)],
        ["ranking", "Findings", review.findings.length + review.fixed.length > 0 && rankingSections(run, gallery)],
        ["vote", "The vote", voteSection(review)],
        ["screens", "Screens", screensSection(gallery, review.findings)],
        [
            "notes",
            "Notes",
            notes.length > 0 &&
                markup `<section id="notes"><h2>Notes</h2><ul class="notes">${notes.map((note) => markup `<li>${inline(note)}</li>`)}</ul></section>`,
        ],
    ];
    // The content security policy lets only this script run, in case text from a page ever got past the escaping.
    const digest = (0,external_node_crypto_.createHash)("sha256").update(script).digest("base64");
    return markup `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>Panel report: ${title}</title><link rel="icon" href="data:,">
<style>${{ source: STYLE }}</style></head>
<body>${header(run, title)}
<main><div class="bar"><nav aria-label="Sections">${sections.map(([id, label, body]) => body && markup `<a href="#${id}">${label}</a>`)}</nav>${filters(review, gallery)}</div>
${sections.map(([, , body]) => body)}</main>
<footer><p>Measured findings come from code. Judged ones are a model's opinion of the same evidence.</p></footer>
${embeddedPictures(gallery)}
<script>${{ source: script }}</script></body></html>
`.source;
}

// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/panel/views.js
var views = __webpack_require__(55657);
;// CONCATENATED MODULE: ./lib/report/panel/markdown.js
// The Markdown report file of a run of the panel.









const markdown_LISTED_PLACES = 10;
const LISTED_ROUTES = 12;
/**
 * Links to a file beside the report. `encodeURI` leaves `(`, `)`, `#` and `?` alone, and they would end the link or its
 * path.
 */
function fileLink(label, path) {
    return `[${label}](${encodeURI(path).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;
}
function entry(finding, run) {
    const picture = run.marked[finding.id];
    const seenIn = run.seenIn[finding.id];
    const [, ...others] = (0,findings_finding/* pageLocations */.gm)(finding).slice(0, markdown_LISTED_PLACES);
    const places = others.map((place) => `\n  - ${(0,views/* placeMarkdown */.Bo)(place)}${place.detail ? `: ${(0,text_escape/* prose */.CS)(place.detail)}` : ""}`);
    const [where, ...details] = (0,views/* detailLines */.ZN)(finding, 1, (0,wording/* repeatsOf */.UY)(run.review, finding));
    const { evidencePath } = finding;
    return (0,layout/* paragraphs */.qN)(`### ${run.review.findings.indexOf(finding) + 1}. ${(0,text_escape/* prose */.CS)(finding.title)}`, `${(0,views/* factsMarkdown */.hG)(finding)}${seenIn ? ` · seen before, in ${fileLink("an earlier report", seenIn)}` : ""}`, (0,layout/* bullets */.e5)([
        `${where}${places.join("")}`,
        ...details,
        ...(finding.verify ? [`**Verify:** ${(0,text_escape/* prose */.CS)((0,wording/* verifyText */.Bn)(finding))}`] : []),
        ...(evidencePath ? [`**Source:** ${fileLink("evidence file", `${run.files.evidence}/${evidencePath}`)}`] : []),
    ]), picture && `!${fileLink("The element, outlined", `${run.files.evidence}/${picture}`)}`);
}
function existingTable(findings) {
    const row = (finding) => [
        (0,text_escape/* code */.aY)(finding.id),
        finding.severity,
        (0,text_escape/* prose */.CS)(finding.title),
        (0,views/* whereMarkdown */.TL)(finding, 1),
    ];
    const rows = [["Id", "Severity", "Finding", "Where"], ["---", "---", "---", "---"], ...findings.map(row)];
    return rows.map((cells) => `| ${cells.map(text_escape/* cell */.Hn).join(" | ")} |`).join("\n");
}
function changesList({ review, files }) {
    const items = (review.changes ?? []).map((change) => {
        const picture = change.picture ? `!${fileLink("Before and after", `${files.evidence}/${change.picture}`)}` : "";
        return (0,views/* changeItem */.it)(review, change, picture);
    });
    return (0,layout/* paragraphs */.qN)((0,text_escape/* prose */.CS)((0,changes/* coverageText */._)(review)), ...items, (0,text_escape/* prose */.CS)((0,changes/* leftOutText */.jG)(review)));
}
function markdown_section(heading, body) {
    return body && `## ${heading}\n\n${body}`;
}
function markdownReport(run) {
    const { review, files } = run;
    const { top } = (0,votes/* viewsOf */.W6)(review);
    const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const moreRoutes = review.routes.length - LISTED_ROUTES;
    const about = [
        `**Type:** ${review.appType}, confidence ${run.confidence.toFixed(2)}`,
        `**Routes:** ${review.routes.slice(0, LISTED_ROUTES).map(text_escape/* code */.aY).join(", ")}${moreRoutes > 0 ? ` and ${moreRoutes} more` : ""}`,
        `**Panel:** ${(0,text_escape/* prose */.CS)((0,wording/* panelLine */.pz)(review))}`,
        ...(review.baseline === undefined ? [] : [`**Baseline:** ${(0,text_escape/* code */.aY)(review.baseline)}`]),
        ...(review.tags.length > 0 ? [`**Tags:** ${review.tags.map(text_escape/* code */.aY).join(", ")}`] : []),
        `**Made:** ${run.generatedAt.toISOString()}, with a ${fileLink("fix plan", files.fixPlan)} and a ${fileLink("visual report", files.html)}`,
    ];
    const entries = (findings) => (0,layout/* paragraphs */.qN)(...findings.map((finding) => entry(finding, run)));
    const report = (0,layout/* paragraphs */.qN)(`# Design panel report on ${(0,text_escape/* code */.aY)(review.url)}`, `**${(0,wording/* verdictSentence */.BT)(review, run.state)}** ${(0,wording/* tally */.N4)(review)}`, ...(0,wording/* warnings */.AR)(review).map((warning) => `> ${(0,text_escape/* prose */.CS)(warning)}`), (0,layout/* bullets */.e5)(about), markdown_section(changes/* CHANGES_HEADING */.Nh, changesList(run)), markdown_section("Blocking", (0,layout/* bullets */.e5)((0,findings_blockers/* blockersOf */.be)(review.findings).map(views/* findingLine */.mC))), ...(0,wording/* fixedGroups */.$X)(review).map(({ heading, findings }) => markdown_section(heading, (0,layout/* bullets */.e5)(findings.map(({ title }) => (0,text_escape/* prose */.CS)(title))))), top.length > 0 && markdown_section("Top 5", (0,layout/* paragraphs */.qN)((0,wording/* rankingBasis */.fn)(review), entries(top))), (0,views/* voteViews */.z$)(review, "##"), markdown_section("Other findings", entries(rest)), existing.length > 0 && markdown_section("Existing on the baseline", existingTable(existing)), markdown_section("Notes", (0,layout/* bullets */.e5)([...(0,silenced/* silencedNotes */.r)(review), ...(0,changes/* otherNotes */.WL)(review), ...(0,wording/* setupHints */.Qb)(review, "cli")].map(text_escape/* prose */.CS))));
    return `${report}\n`;
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./lib/preview/panel/pictures/png.js

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const RGBA_8_BITS = Buffer.from([8, 6, 0, 0, 0]);
function uint32(value) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
}
function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([uint32(data.length), body, uint32((0,external_node_zlib_.crc32)(body))]);
}
/**
 * Encodes a picture. With zlib doing the work, this is many times faster than a JPEG encoder in JavaScript.
 */
function encodePng({ width, height, data }) {
    const rows = Array.from({ length: height }, (_, row) => data.subarray(row * width * 4, (row + 1) * width * 4));
    // Each row of a PNG starts with a byte that names its filter, and zero means none.
    const unfiltered = Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), row]));
    return Buffer.concat([
        SIGNATURE,
        chunk("IHDR", Buffer.concat([uint32(width), uint32(height), RGBA_8_BITS])),
        chunk("IDAT", (0,external_node_zlib_.deflateSync)(unfiltered, { level: 3 })),
        chunk("IEND", Buffer.alloc(0)),
    ]);
}

;// CONCATENATED MODULE: ./lib/preview/panel/pictures/side-by-side.js

const GUTTER = 16;
const FULL_HEIGHT = 900;
const LABEL_HEIGHT = 37;
/** The side of one dot of a letter, in pixels. */
const DOT = 3;
/** Node cannot draw text, so these are the letters of the two labels: seven rows each, with a bit for each dot. */
const LETTERS = {
    A: [14, 17, 17, 31, 17, 17, 17],
    B: [30, 17, 17, 30, 17, 17, 30],
    E: [31, 16, 16, 30, 16, 16, 31],
    F: [31, 16, 16, 30, 16, 16, 16],
    O: [14, 17, 17, 17, 17, 17, 14],
    R: [30, 17, 17, 30, 20, 18, 17],
    T: [31, 4, 4, 4, 4, 4, 4],
};
const LETTER_WIDTH = 5;
const INK = Buffer.from([45, 45, 45, 255]);
function write(picture, word, left) {
    const dot = blank(DOT, DOT, WHITE);
    for (const [nth, letter] of [...word].entries()) {
        for (const [row, bits] of (LETTERS[letter] ?? []).entries()) {
            for (let column = 0; column < LETTER_WIDTH; column++) {
                const x = left + (nth * (LETTER_WIDTH + 1) + column) * DOT;
                if ((bits >> (LETTER_WIDTH - 1 - column)) & 1)
                    paste(picture, dot, x, GUTTER / 2 + row * DOT);
            }
        }
    }
}
/** Draws the parts of a change below each other, until the picture is tall enough to fill a screen. */
async function sideBySide(parts, paint) {
    const sides = ["before", "after"].filter((side) => parts.some((part) => part[side]));
    const rows = [];
    let bottom = LABEL_HEIGHT;
    for (const part of parts) {
        if (bottom > FULL_HEIGHT)
            break;
        const images = await Promise.all(sides.map((side) => part[side] && paint(part[side])));
        rows.push({ top: bottom, images });
        bottom += Math.max(...images.map((image) => image?.height ?? 0)) + GUTTER / 2;
    }
    const column = Math.max(...rows.flatMap(({ images }) => images.map((image) => image?.width ?? 0))) + GUTTER;
    const picture = blank(column * sides.length, bottom, INK);
    for (const [nth, side] of sides.entries()) {
        const left = nth * column + GUTTER / 2;
        write(picture, side.toUpperCase(), left);
        for (const { top, images } of rows)
            if (images[nth])
                paste(picture, images[nth], left, top);
    }
    return picture;
}

;// CONCATENATED MODULE: ./lib/preview/panel/mark.js
// Draws the pictures of findings and of changes that the reports show, and saves them in the evidence folder.






/** Each picture costs a request to GitHub. The HTML report has pictures of the rest. */
const mark_MAX_PICTURES = { findings: 10, changes: 20 };
async function save(folder, subfolder, id, picture) {
    const [path, data] = [`${subfolder}/${id.replace(/[^\w-]/g, "_")}.png`, encodePng(picture)];
    await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, path), data);
    return { path, data };
}
/** Saves a picture of the finding's element, outlined. Returns undefined when no tile shows any of its places. */
async function markFinding({ folder, pages }, finding, paint = painterIn(folder)) {
    const found = findingCrop(pages, finding);
    return found && save(folder, "marked", finding.id, await paint(found.crop));
}
async function savePictures(evidence, findings) {
    const { folder, baseline } = evidence;
    const paint = painterIn(folder);
    const screenshots = [];
    for (const finding of findings.slice(0, mark_MAX_PICTURES.findings)) {
        const saved = await markFinding(evidence, finding, paint);
        if (saved)
            screenshots.push({ findingId: finding.id, ...saved });
    }
    const changePictures = [];
    for (const change of baseline?.changes.slice(0, mark_MAX_PICTURES.changes) ?? []) {
        const parts = changeCrops(change);
        if (parts.length === 0)
            continue;
        const saved = await save(folder, "changes", change.id, await sideBySide(parts, paint));
        changePictures.push({ changeId: change.id, ...saved });
    }
    return { screenshots, changePictures };
}

;// CONCATENATED MODULE: ./lib/preview/panel/pictures/gallery.js



/** This limit keeps the HTML file near 30 MB with fifty routes. */
const MAX_TILES = 240;
/**
 * Reads the screenshots for the HTML report. Those of the changes come first. If the rest are too many, every page
 * keeps only its top tiles.
 */
async function loadGallery({ pages, baseline, folder }) {
    const changes = new Map(baseline?.changes.map((change) => [change.id, changeCrops(change)]));
    const ofChanges = [...changes.values()]
        .flat()
        .flatMap(({ before, after }) => [...(before?.tiles ?? []), ...(after?.tiles ?? [])]);
    const kept = new Set(ofChanges.map(({ path }) => path));
    const isNew = ({ path }) => !kept.has(path);
    const room = MAX_TILES - kept.size;
    const isCut = pages.flatMap(({ tiles }) => tiles).filter(isNew).length > room;
    const perPage = isCut ? Math.max(1, Math.floor(room / pages.length)) : undefined;
    const screens = pages.map((page) => ({ ...page, tiles: page.tiles.slice(0, perPage) }));
    const pictures = new Map();
    for (const { path } of [...ofChanges, ...screens.flatMap(({ tiles }) => tiles)]) {
        if (!pictures.has(path))
            pictures.set(path, { id: `shot-${pictures.size}`, data: await (0,promises_.readFile)((0,external_node_path_.join)(folder, path)) });
    }
    return { screens, changes, pictures, isCut };
}

;// CONCATENATED MODULE: ./lib/preview/panel/write-reports.js










/** Writes the Markdown report, the fix plan, the HTML report and their pictures. It overwrites no report. */
async function writeReports(judged, evidence, out, { files, generatedAt, state }) {
    const { signedIn, classification } = evidence;
    const { screenshots, changePictures } = await savePictures(evidence, (0,fix_plan/* plannedFindings */.$0)(judged));
    const changes = judged.changes?.map((change) => ({
        ...change,
        picture: changePictures.find(({ changeId }) => changeId === change.id)?.path,
    }));
    const review = { ...judged, changes };
    const seenIn = await seenInEarlierReports(out, review.findings);
    const marked = Object.fromEntries(screenshots.map(({ findingId, path }) => [findingId, path]));
    const run = { review, state, files, generatedAt, confidence: classification.confidence, marked, seenIn };
    const script = await (0,promises_.readFile)((0,assets/* assetPath */.Q)("browser/panel-report.js"), "utf8");
    const compact = (0,preview_compact/* compactReview */.q)(review);
    const contents = {
        [files.report]: markdownReport(run),
        [files.fixPlan]: (0,fix_plan/* fixPlan */.HW)(run),
        [files.html]: htmlReport(run, await loadGallery(evidence), script),
        [(0,external_node_path_.join)(files.evidence, REVIEW_FILE)]: JSON.stringify(compact),
    };
    await Promise.all([
        ...Object.entries(contents).map(([name, text]) => (0,promises_.writeFile)((0,external_node_path_.join)(out, name), text, { flag: "wx" })),
        signedIn && keepOutOfGit(out, files),
    ]).catch((error) => Promise.reject(cannotWrite(out, error)));
    const paths = {
        report: (0,external_node_path_.join)(out, files.report),
        fixPlan: (0,external_node_path_.join)(out, files.fixPlan),
        html: (0,external_node_path_.join)(out, files.html),
        evidence: (0,external_node_path_.join)(out, files.evidence),
    };
    return { review: compact, full: review, paths, screenshots, changePictures, signedIn, seenIn };
}

;// CONCATENATED MODULE: ./lib/preview/review.js










const CAP_SECONDS = { usual: 300, deep: 600 };
/** Node fires a timer at once if its delay is longer than this. */
const MAX_TIMER_MS = 2 ** 31 - 1;
function capSecondsOf({ timeCapSeconds, deep }) {
    return timeCapSeconds ?? CAP_SECONDS[deep ? "deep" : "usual"];
}
/** Starts the review's time cap. The returned signal aborts at the cap, or as soon as `outer` aborts. */
function startCap(seconds, outer) {
    const controller = new AbortController();
    const reason = new problem/* ProblemError */.Mm({
        problem: "The review ran out of time.",
        cause: `Its cap is ${seconds} s.`,
        fix: "Raise preview.time-cap-seconds, or review fewer routes.",
    });
    const timer = setTimeout(() => controller.abort(reason), Math.min(seconds * 1000, MAX_TIMER_MS));
    return {
        signal: outer ? AbortSignal.any([controller.signal, outer]) : controller.signal,
        stop: () => clearTimeout(timer),
    };
}
function captureRequest(request, folder, signal) {
    const { config, dismissed = [] } = request;
    const open = request.earlier?.findings.filter(({ id }) => !dismissed.some((closed) => closed.id === id)) ?? [];
    const panelFor = (type) => whyNoPersonas(request)
        ? []
        : (0,panel_select/* choosePanel */.k)(request.personas, type, config.preview, request.selection ?? []).map(({ id }) => id);
    return {
        ...request,
        folder,
        signal,
        settings: config.preview,
        capSeconds: capSecondsOf(config.preview),
        changedPaths: request.change?.paths,
        earlier: { open, dismissed },
        onDetected(detected) {
            const personas = panelFor(detected.classification.type);
            const expectedSeconds = detected.expectedSeconds + (personas.length > 0 ? estimate/* EXPECTED_PANEL_SECONDS */.e : 0);
            request.onDetected?.({ ...detected, expectedSeconds, personas });
        },
    };
}
/**
 * Captures a site, has the panel review it, and writes the reports. It throws a `ProblemError`, and leaves nothing
 * behind, when the site cannot be reviewed at all. Lesser failures are in the review's tags.
 */
async function reviewPreview(given) {
    const request = { ...given, earlier: given.earlier && (0,silence/* withSilencedAmongOpen */.TH)(given.earlier, given.teamRules) };
    const { config, personas, selection = [], signal } = request;
    // A mistyped id should fail before the browser starts, whatever the site turns out to be.
    (0,panel_select/* choosePanel */.k)(personas, "HYBRID", { personas: [], deep: true }, config.preview.personas);
    (0,panel_select/* choosePanel */.k)(personas, "HYBRID", { personas: [], deep: true }, selection);
    const out = (0,external_node_path_.resolve)(request.out);
    const generatedAt = new Date();
    const { files, release } = await reserveFiles(out, generatedAt);
    const cap = startCap(capSecondsOf(config.preview), signal);
    try {
        // The capture is imported on demand, so that commands that open no browser do not pay for loading it.
        const { capture } = await Promise.all(/* import() */[__webpack_require__.e(6311), __webpack_require__.e(1048), __webpack_require__.e(3655), __webpack_require__.e(1696)]).then(__webpack_require__.bind(__webpack_require__, 91696));
        const { findTokens } = await Promise.all(/* import() */[__webpack_require__.e(2132), __webpack_require__.e(5496)]).then(__webpack_require__.bind(__webpack_require__, 64771));
        const { baseline, repository } = request;
        const tokens = baseline && repository && (await findTokens(repository, config.preview.tokens));
        const captured = await capture({ ...captureRequest(request, (0,external_node_path_.join)(out, files.evidence), cap.signal), tokens });
        signal?.throwIfAborted();
        request.onCaptured?.();
        const evidence = maskEvidence(captured, masker(request));
        const review = await judge(evidence, request, cap.signal);
        signal?.throwIfAborted();
        const { state } = (0,verdict/* previewVerdict */.UR)({ review, withModel: request.model !== undefined }, config.preview);
        return await writeReports(review, evidence, out, { files, generatedAt, state });
    }
    catch (error) {
        await release();
        throw signal?.aborted ? signal.reason : error;
    }
    finally {
        cap.stop();
    }
}


/***/ }),

/***/ 59071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var _design_feature_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70996);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29369);
/* harmony import */ var _design_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68388);
// Gathers what a change says about itself, so that the personas can tell whether the screens show what was meant.



const MAX_DOCUMENTS = 3;
/** Finds the paths of Markdown files in a text, also where one is the end of a link to GitHub. */
function pathsIn(text) {
    const words = text.split(/[\s()[\]<>`"'#]+/).map((word) => word.replace(/[.,;:]$/, ""));
    return words.filter((word) => /\.mdx?$/i.test(word)).map((word) => word.replace(/^(\.?\/|.*\/blob\/[^/]+\/)/, ""));
}
/**
 * Adds the change's design documents to it: those that its description names, and those that it edits. What a reader
 * cannot see, such as a comment, is left out of every text.
 */
async function describeChange(change, head, config) {
    const description = (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleText */ .Q6)(change.description);
    const design = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .designOf */ .et)(config);
    const paths = [...new Set([...pathsIn(description), ...change.paths].flatMap((path) => design(path) ?? []))];
    const documents = paths.slice(0, MAX_DOCUMENTS).map(async (path) => {
        // The review of the document itself reports one that cannot be read, and the preview can be judged without it.
        const text = await (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(head, path).catch(() => undefined);
        // Of a feature, only the main file says what people will see.
        return text === undefined ? [] : [{ path, text: (0,_design_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleText */ .Q6)((0,_design_feature_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(path, text)[0].text) }];
    });
    return { ...change, description, documents: (await Promise.all(documents)).flat() };
}


/***/ })

};
