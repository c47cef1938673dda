export const id = 9194;
export const ids = [9194];
export const modules = {

/***/ 80357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ke: () => (/* binding */ matcherOf),
/* harmony export */   VB: () => (/* binding */ isExclusion),
/* harmony export */   k7: () => (/* binding */ canMatchAnything)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

function isExclusion(glob) {
    return glob.startsWith("!");
}
/**
 * Makes a test for paths that one of the globs covers and no exclusion does. As in `.gitignore`, a glob that matches a
 * folder covers all that is in it. Letter case does not count, and globs and paths are both normalised first, because
 * macOS can store a letter and its accent as two characters. `inFolder` narrows what a named folder covers.
 */
function matcherOf(globs, inFolder = "**") {
    const composed = globs.map((glob) => glob.normalize());
    const widened = (glob, inside) => 
    // A glob such as `docs/*` asks for one level, so it is left as it is.
    glob.endsWith("*") ? [glob] : [glob, `${glob.replace(/\/$/, "")}/${inside}`];
    const included = composed.filter((glob) => !isExclusion(glob)).flatMap((glob) => widened(glob, inFolder));
    const ignore = composed.filter(isExclusion).flatMap((glob) => widened(glob.slice(1), "**"));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(included, { dot: true, nocase: true, ignore });
    return (path) => matches(path.normalize());
}
function canMatch(glob) {
    const isOutside = /^(?:[a-z]:[\\/]|~\/|https?:)|(?:^|\/)\.{1,2}(?:\/|$)|\/\//i.test(glob);
    // A backslash escapes the next character, and a Windows path or a regular expression is the usual reason for one.
    const isOtherSyntax = /\\[\w*.]|^\^|\$$/.test(glob);
    const count = (sign) => glob.split(sign).length;
    return !isOutside && !isOtherSyntax && count("{") === count("}");
}
/** A list that no path can match would let every pull request pass. Only an empty list does that on purpose. */
function canMatchAnything(globs) {
    const isKept = matcherOf(["**", ...globs.filter(isExclusion)]);
    // A glob stands for the paths that it covers, at one depth and at several.
    const samplesOf = (glob) => ["x", "x/y/z"].map((part) => glob.replace(/\*\*|(?<=\/)$/g, part));
    return (globs.length === 0 || globs.some((glob) => !isExclusion(glob) && canMatch(glob) && samplesOf(glob).some(isKept)));
}


/***/ }),

/***/ 76264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ loadConfig),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS)
/* harmony export */ });
/* unused harmony export parseConfig */
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83568);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61091);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57812);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98099);




/** The first of these files that exists is the config. */
const CONFIG_PATHS = [".github/design-gate.yml", ".github/design-gate.yaml"];
/** Parses a config file. Every mistake in it throws a `UsageError`. */
function parseConfig(bytes, path) {
    return (0,_normalise_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .s)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .h)((0,_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettingsFile */ .Q)(bytes, path), path), _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn);
}
async function loadConfig(repository) {
    for (const path of CONFIG_PATHS) {
        const bytes = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettingsFile */ .u)(repository, path);
        if (bytes)
            return parseConfig(bytes, path);
    }
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV;
}


/***/ }),

/***/ 83568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* unused harmony export kebabCase */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4581);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61091);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98099);






// Reads YAML as people write it: keys in any case, numbers and booleans as text, and one value for a list. A zod schema
// says what each value should be, so a new setting needs no code here.
function kebabCase(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
/** Reduces a word to a form in which `max-rounds`, `max_rounds` and `MaxRounds` are equal. */
function normalisedName(word) {
    return word
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[\s_-]/g, "");
}
function unwrapped(schema) {
    const wraps = schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodOptional */ .IiU || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodPrefault */ .xgV;
    return wraps ? unwrapped(schema.unwrap()) : schema;
}
function nameOf(path) {
    return path.flatMap((key) => (typeof key === "string" ? [(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(kebabCase(key), 80)] : [])).join(".") || "The file";
}
function textOf(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? String(node.value ?? "").trim() : undefined;
}
function everyKey(schema, path = []) {
    const section = unwrapped(schema);
    if (!(section instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH))
        return [];
    return Object.entries(section.shape).flatMap(([key, inner]) => [[...path, key], ...everyKey(inner, [...path, key])]);
}
/** Words the fix for an unknown key: the section where that key belongs, or else the nearest key of this section. */
function unknownKeyFix(written, section, root) {
    const homes = everyKey(root).filter((path) => [nameOf(path), String(path.at(-1))].some((name) => normalisedName(name) === normalisedName(written)));
    const places = homes.map((path) => (path.length > 1 ? `under "${nameOf(path.slice(0, -1))}:"` : "at the top level"));
    if (homes[0])
        return `Put "${nameOf(homes[0].slice(-1))}" ${places.join(" or ")}.`;
    const keys = Object.keys(section.shape).map(kebabCase);
    return `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(written, keys)}"? The keys here are ${keys.join(", ")}.`;
}
function readSection(context, map, schema, path) {
    const { file, root } = context;
    const section = new Map();
    for (const pair of map.items) {
        const written = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(textOf(file.resolve(pair.key)) ?? "", 80);
        if (written === "$schema")
            continue;
        let key = written.toLowerCase().replace(/[\s_]/g, "-");
        if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH) {
            const known = Object.keys(schema.shape).find((name) => normalisedName(name) === normalisedName(written));
            const where = path.length > 0 ? ` of ${nameOf(path)}` : "";
            if (!known)
                throw file.fault(pair.key, `"${written}" is not a key${where}.`, unknownKeyFix(written, schema, root));
            key = known;
        }
        const inner = [...path, key];
        if (section.has(key))
            throw file.fault(pair.key, `${nameOf(inner)} is set twice.`, "Keep one of the two.");
        const valueSchema = schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH ? schema.shape[key] : schema.valueType;
        section.set(key, readValue(context, pair.value, valueSchema, inner));
    }
    return Object.fromEntries([...section].filter(([, value]) => value !== undefined));
}
/** Splits text at commas and line breaks. A comma inside brackets is kept, since it belongs to a glob or a selector. */
function splitList(text) {
    const items = [""];
    let depth = 0;
    for (const sign of text) {
        depth += Number("{[(".includes(sign)) - Number("}])".includes(sign));
        if (sign === "\n" || (sign === "," && depth <= 0))
            items.push("");
        else
            items[items.length - 1] += sign;
    }
    return items.map((item) => item.trim()).filter(Boolean);
}
/** Converts text to the type that the schema expects. Text that does not fit is left for the schema to refuse. */
function readScalar(text, schema) {
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodArray */ .naA)
        return splitList(text).map((item) => readScalar(item, unwrapped(schema.element)));
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodEnum */ .Vb4)
        return schema.options.find((name) => normalisedName(`${name}`) === normalisedName(text)) ?? text;
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodNumber */ .rSt)
        return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodBoolean */ .WFD) {
        if (/^(true|yes|y|on|1)$/i.test(text))
            return true;
        return /^(false|no|n|off|0)$/i.test(text) ? false : text;
    }
    const key = _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .shorthands */ .Pt.get(schema)?.key;
    return key ? { [key]: text } : text;
}
function readValue(context, written, wrapped, path) {
    const node = context.file.resolve(written);
    const schema = unwrapped(wrapped);
    context.nodes.set(path.join("."), written);
    if ((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z)(node))
        return undefined;
    const text = textOf(node);
    if (text !== undefined)
        return readScalar(text, schema);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodArray */ .naA) {
        const items = ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items : [node]).filter((item) => !(0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z)(item));
        return items.map((item, index) => readValue(context, item, schema.element, [...path, index]));
    }
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodRecord */ .b8S)) {
        return readSection(context, node, schema, path);
    }
    // The node is the wrong kind of collection. An empty one of its kind lets the schema word the error.
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? [] : {};
}
const KINDS = {
    boolean: "true or false",
    number: "a plain number, such as 5 or 2.5",
    int: "a whole number",
    string: "a single piece of text",
    object: "a section of indented `key: value` lines",
    record: "a section of indented `key: value` lines",
};
function expectation(issue) {
    if (issue.code === "invalid_type")
        return KINDS[issue.expected] ?? issue.expected;
    if (issue.code === "invalid_value")
        return `one of ${issue.values.join(", ")}`;
    const unit = "origin" in issue && issue.origin === "array" ? " entries" : "";
    if (issue.code === "too_big")
        return `at most ${issue.maximum}${unit}`;
    if (issue.code === "too_small")
        return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${unit}`;
    return issue.message;
}
function described(value) {
    if (value === undefined)
        return "missing";
    if (Array.isArray(value))
        return "a list";
    return typeof value === "object" ? "a section" : `"${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(String(value), 80)}"`;
}
/**
 * Reads a file's settings by a schema, or throws a `UsageError` that names the line of the first mistake. A custom
 * message in the schema must complete the sentence "Make it …".
 */
function readSettings(file, schema) {
    const context = { file, root: schema, nodes: new Map() };
    const result = schema.safeParse(readValue(context, file.root, schema, []) ?? {}, { reportInput: true });
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    if (!issue)
        throw result.error;
    // A missing value has no node, so the error points at the nearest section around it.
    const enclosing = issue.path.map((_, index) => issue.path.slice(0, index + 1).join("."));
    const node = enclosing.map((path) => context.nodes.get(path)).findLast(Boolean) ?? file.root;
    throw file.fault(node, `${nameOf(issue.path)} is ${described(issue.input)}.`, `Make it ${expectation(issue)}.`);
}


/***/ }),

/***/ 61091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ MAX_ROUTES),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Pt: () => (/* binding */ shorthands),
/* harmony export */   Qn: () => (/* binding */ configSchema)
/* harmony export */ });
/* unused harmony export LAYOUT_IDS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29396);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80357);



// Keys are kebab-case in the file and camelCase here; the loader converts them.
/** This limit holds both in the config and on the command line. */
const MAX_ROUTES = 50;
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1));
const personaId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .overwrite((id) => id.toLowerCase().replace(/(?<=\w)[_ ]/g, "-"))
    .regex(/^[+-]?[a-z][a-z0-9-]*$/, "an id such as architect, +architect or -architect");
const glob = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .min(1)
    .overwrite((written) => written.replace(/^(!?)\.?\/?$/, "$1**").replace(/^(!?)\.?\//, "$1"));
/**
 * Makes the schema of a list of globs. A list that holds only exclusions is subtracted from `whole`, because by itself
 * it would match nothing and so let every pull request pass.
 */
function globsWithin(whole) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(glob)
        .overwrite((all) => (all.length > 0 && all.every(_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isExclusion */ .VB) ? [...whole, ...all] : all))
        .refine(_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .canMatchAnything */ .k7, "globs that can match a path from the repository's root, with forward slashes, and whose exclusions leave something, such as rfcs/**/*.md");
}
const DESIGN_PATHS = ["docs/plans/**/*-design.md", "docs/superpowers/specs/**/*-design.md"];
const TOKEN_PATHS = [
    "DESIGN.md",
    "**/*.tokens",
    "**/{*.,*-,}tokens.{json,css}",
    "**/{design-,}tokens/**/*.{json,css}",
    "**/{theme,variables}.css",
];
const LAYOUT_IDS = ["spec-kit", "openspec", "kiro", "adr"];
/** Records which key of a section a lone value stands for. For example, `model: NAME` sets `model.default`. */
const shorthands = zod__WEBPACK_IMPORTED_MODULE_3__/* .registry */ .u5();
const design = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    paths: globsWithin(DESIGN_PATHS)
        .default(DESIGN_PATHS)
        .describe("Globs or folders of the design documents. A leading ! excludes; exclusions alone narrow the default."),
    layouts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(LAYOUT_IDS))
        .default([])
        .describe("The spec tools whose files are reviewed. A feature's folder is one subject, with one review."),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(personaId)
        .default([])
        .describe("Plain ids replace the five built-in reviewers; +id adds one and -id drops one."),
    strictness: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["proportionate", "strict"])
        .default("proportionate")
        .describe("strict applies each reviewer's full checklist, whatever the size of the change."),
    investigate: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe("Let models search and read the repository. false shows them only the files that a document cites."),
    standards: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(glob)
        .default([])
        .describe("Globs of the files that state the repository's rules, besides the usual ones."),
    maxRounds: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(20).default(3).describe("Failed rounds before the gate escalates to a person."),
    epic: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Create an epic with sub-issues when an approved design merges."),
    readyLabel: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A label that treats a design as ready without review."),
});
const implementation = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["advise", "block", "off"])
        .optional()
        .describe("Whether code is checked against its design, and can block. Unset: advice, and only when asked for."),
    budget: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).default(3).describe("USD that these checks may spend on one pull request, besides budget."),
});
shorthands.add(implementation, { key: "mode" });
const ignored = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A rule, such as axe/color-contrast."),
    route: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A route, such as /pricing."),
    selector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A selector, such as .chat-widget."),
})
    .refine((entry) => Object.keys(entry).length > 0, "an entry with a rule, a route or a selector")
    .register(shorthands, { key: "rule" });
const preview = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe("false leaves previews alone, and reviews documents only."),
    required: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Keep the gate pending until the preview is reviewed."),
    paths: globsWithin(["**"])
        .default([])
        .describe("Require a preview only when a changed file matches one of these globs."),
    names: names.default([]).describe("Review only the previews with these names. Empty means all."),
    deadlineMinutes: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().default(30).describe("How long a required preview may take to appear."),
    personas: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(personaId).default([]).describe("Plain ids replace the default panel; +id adds and -id drops."),
    personasOn: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["every-preview", "first-preview"])
        .default("every-preview")
        .describe("first-preview runs the personas once, and after that only on /review."),
    deep: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Run every persona, and add the tablet viewport."),
    routes: names.max(MAX_ROUTES).default([]).describe("Routes to review besides the entry page."),
    baselineUrl: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/, error: "an address that starts with http:// or https://" })
        .optional()
        .describe("The site as it is without the pull request."),
    baselineWrites: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Let journeys write to a baseline that is a URL."),
    failOn: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([..._findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severitySchema */ .X5.options, "never"])
        .optional()
        .describe("The lowest severity that blocks. Unset: critical with a baseline, otherwise never."),
    judgedBlock: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Let the personas' findings block too, from fail-on upward."),
    ignore: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ignored).default([]).describe("Silence findings that match every field of an entry."),
    tokens: globsWithin(TOKEN_PATHS)
        .default(TOKEN_PATHS)
        .describe("Globs of the files that hold design tokens. An empty list turns their check off."),
    readySelector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("Wait for this element before capturing a page."),
    hide: names.default([]).describe("Selectors of elements to hide, such as a chat widget."),
    click: names.default([]).describe("Selectors to click once a page has loaded, such as a consent button."),
    cookies: names.default([]).describe("Cookies to set on the preview, each as name=value."),
    timeCapSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().optional().describe("The panel's time cap. Unset: 300, or 600 when deep."),
});
const commands = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    prefixOnly: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Accept commands only behind /design-gate."),
    authorCanOverride: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Let authors override and dismiss their own blockers."),
});
const model = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    default: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).default("claude-sonnet-5-5").describe("The model of every role not listed in roles."),
    roles: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1)).default({}).describe("A model for each persona id or step."),
    fallback: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A lesser model to use when the chosen one is unavailable."),
    onRefusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A model to ask when the chosen one declines a request."),
    brainstorm: names.max(3).default([]).describe("Up to three models that brainstorm. Empty means the default."),
});
shorthands.add(model, { key: "default" });
const configSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["interactive", "unanimous", "mostly_autonomous", "autonomous"])
        .default("interactive")
        .describe("When a document passes, and who fixes it."),
    enforce: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe("false posts the verdict and always passes the check."),
    design: design.prefault({}),
    implementation: implementation.prefault({}),
    preview: preview.prefault({}),
    approvers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .min(1)
        .overwrite((name) => name.replace(/^@/, "")))
        .default([])
        .describe("Users and org/team names who may rule. Empty means every writer."),
    commands: commands.prefault({}),
    model: model.prefault({}),
    budget: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).default(5).describe("USD that one pull request may spend on models."),
    inlineComments: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(50).default(10).describe("How many new findings a review posts inline."),
});
const DEFAULT_CONFIG = configSchema.parse({});


/***/ }),

/***/ 57812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ decodeSettingsFile),
/* harmony export */   u: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_too_large_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58804);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35685);



// Reads the config and persona files. A fault in such a file is a `UsageError`, but an outage while reading it is not.
const MAX_SETTINGS_BYTES = 64 * 1024;
function oversized(path, size) {
    const fix = "Shorten it, or check that the right file was saved under this name.";
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ ...(0,_repository_too_large_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g)(path, size, MAX_SETTINGS_BYTES).details, fix });
}
async function readSettingsFile(repository, path) {
    try {
        return await repository.read(path, MAX_SETTINGS_BYTES);
    }
    catch (error) {
        // A read fails both in an outage and for an oversized file. The file's listed size tells the two apart.
        const listing = await repository.list().catch(() => undefined);
        const size = listing?.files.find((file) => file.path === path)?.size ?? 0;
        throw size > MAX_SETTINGS_BYTES ? oversized(path, size) : error;
    }
}
function decodeSettingsFile(bytes, path) {
    if (bytes.length > MAX_SETTINGS_BYTES)
        throw oversized(path, bytes.length);
    try {
        return (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, path);
    }
    catch (error) {
        throw error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm ? new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(error.details) : error;
    }
}


/***/ }),

/***/ 98099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   z: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);



const MAX_ALIASES = 100;
const QUOTE_IT = "Put quotes around a value that starts with *, !, @ or #, or that holds a colon and a space.";
function isBlank(node) {
    return node == null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && /^(|~|null)$/i.test(String(node.value ?? "").trim()));
}
/** Refuses unquoted globs and selectors, which are valid YAML with another meaning: an alias, a tag or a comment. */
function refuseMisreadings(document, fault) {
    let aliases = 0;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) && ++aliases > MAX_ALIASES) {
                throw fault(node, `It uses more than ${MAX_ALIASES} aliases.`, "Write the values out.");
            }
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) && !node.resolve(document)) {
                throw fault(node, `YAML reads *${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(node.source, 80)} as an alias.`, QUOTE_IT);
            }
            if (node.tag?.startsWith("!"))
                throw fault(node, `YAML reads ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(node.tag, 80)} as a tag.`, QUOTE_IT);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !node.source && /^[a-z_][\w.>-]*$/i.test(node.comment ?? "")) {
                throw fault(node, `YAML reads #${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(node.comment ?? "", 80)} as a comment.`, QUOTE_IT);
            }
        },
    });
}
function parseYaml(text, path) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const faultAt = (offset, cause, fix) => new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb({ problem: `${path} has a mistake on line ${lineCounter.linePos(offset).line}.`, cause, fix });
    const fault = (node, cause, fix) => faultAt(((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range?.[0]) || 0, cause, fix);
    // Editors and pasted text bring in tabs and no-break spaces, and YAML accepts neither as indentation.
    const spaced = text.replaceAll("\u00a0", " ").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
    // The library's search for repeated keys takes quadratic time, so `readSettings` looks for them instead.
    const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter };
    const documents = [...(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(spaced, options)];
    const [error] = documents.flatMap((document) => document.errors);
    if (error) {
        const cause = `It is not valid YAML: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(error.message, 200)}.`;
        throw faultAt(error.pos[0], cause, `Check the indentation and brackets. ${QUOTE_IT}`);
    }
    const [document, second] = documents.filter(({ contents }) => !isBlank(contents));
    if (second)
        throw fault(second.contents, "A second YAML document starts here.", "Remove the --- line above it.");
    if (document)
        refuseMisreadings(document, fault);
    return {
        root: document?.contents,
        resolve: (node) => (document && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? node.resolve(document) : node),
        fault,
    };
}


/***/ }),

/***/ 70996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Zf: () => (/* binding */ withoutTicks),
/* harmony export */   _8: () => (/* binding */ joinFiles),
/* harmony export */   xm: () => (/* binding */ isPartOf),
/* harmony export */   y5: () => (/* binding */ featureLayoutOf),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83620);

const SEPARATOR = /^\0([a-z-]+) ([^\n]+)\n/gm;
const TICK = /^([ \t>]*(?:[-*+]|\d+[.)]|#{1,6}) +)\[[xX~-]\](?=[\s*]|$)/gm;
/** Every file ends in a line break afterwards, so a missing last one makes no new version. */
function joinFiles(layout, files) {
    return files.map(({ name, text }) => `\0${layout.id} ${name}\n${text.replace(/\n?$/, "\n")}`).join("");
}
/** Returns the layout of a feature's text. A document's text has none. */
function featureLayoutOf(text) {
    return _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__/* .LAYOUTS */ .my.find(({ id }) => text.startsWith(`\0${id} `));
}
/** Splits the text of the design at `path` into its files, the main one first. A document is its own only file. */
function filesOf(path, text) {
    const parts = featureLayoutOf(text) ? text.split(SEPARATOR) : [];
    const files = [];
    // The pattern has two groups, so each file gives a layout, a name and a text in turn.
    for (let [at, offset] = [2, 1]; at < parts.length; at += 3) {
        const [name = "", body = ""] = parts.slice(at, at + 2);
        files.push({ path: path ? `${path}/${name}` : name, name, text: body, offset });
        offset += body.split("\n").length;
    }
    const [main = { path, name: "", text, offset: 0 }, ...others] = files;
    return [main, ...others];
}
/** A feature's contracts may be YAML, JSON or code, in which Markdown's rules mean nothing. */
function isProse({ name }) {
    return name === "" || /\.(?:md|markdown|mdx)$/i.test(name);
}
function withoutTicks(text) {
    return text.replace(TICK, "$1[ ]");
}
/** Tells whether a file is the design at `subject`, or one of its files. */
function isPartOf(subject, path) {
    return path === subject || path.startsWith(`${subject}/`);
}


/***/ }),

/***/ 34579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ layoutOfFolder),
/* harmony export */   f: () => (/* binding */ readFeature)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_credentials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77926);
/* harmony import */ var _layouts_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24730);
/* harmony import */ var _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83620);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70996);
// Reads the files of a feature's folder, and joins them into one text.






const MAX_FILES = 100;
const READS_AT_ONCE = 10;
const CONTRACT = /^contracts\/.*\.(?:ya?ml|json|proto|graphql|gql|sql|ts|py|go|rs|txt)$/i;
/** Lists the files of a folder that are part of a design. A tool's own state, such as `spec.json`, is not. */
function membersOf(files, folder) {
    const prefix = folder && `${folder}/`;
    return files
        .filter(({ path }) => path.startsWith(prefix) && !(0,_repository_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsCredentials */ .H)(path))
        .map((file) => ({ ...file, name: file.path.slice(prefix.length) }))
        .filter((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(file) || CONTRACT.test(file.name));
}
/** A folder is a feature by where it is, or else by the names of its files. */
function layoutOfFolder(files, folder) {
    const names = new Set(membersOf(files, folder).map(({ name }) => name));
    const placed = (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_1__/* .featureAround */ .AJ)(folder);
    if (placed?.path === folder)
        return names.size > 0 ? placed.layout : undefined;
    return _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_1__/* .LAYOUTS */ .my.find((layout) => layout.recognises?.(names));
}
/** The usual files come first, and the tasks last, since they refer to all the rest. */
function inReadingOrder({ files }, members) {
    const rank = ({ name }) => name === _layouts_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS */ .n3 ? files.length + 1 : files.includes(name) ? files.indexOf(name) : files.length;
    return members.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}
/** Returns undefined if the folder is no feature. If any of its files cannot be read, none of it is reviewed. */
async function readFeature(repository, folder, readFile) {
    const refusal = (cause, fix) => new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({ problem: `${folder || "The folder"} cannot be reviewed as a feature.`, cause, fix });
    const { files, complete } = await repository.list();
    if (!complete && (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_1__/* .featureAround */ .AJ)(folder)?.path === folder) {
        const fix = "Take its layout out of `design.layouts`, and name its files in `design.paths`.";
        throw refusal("The repository is too large to list whole, so some of its files could be missed.", fix);
    }
    const layout = layoutOfFolder(files, folder);
    if (!layout)
        return undefined;
    const members = inReadingOrder(layout, membersOf(files, folder));
    if (members.length > MAX_FILES)
        throw refusal(`It has ${members.length} files, and the limit is ${MAX_FILES}.`, "Split the feature.");
    const read = await (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(READS_AT_ONCE).map(members, async ({ path, name, isLink }) => {
        if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name))
            throw refusal(`The name ${JSON.stringify(name)} holds a control character.`, "Rename that file.");
        const text = isLink ? undefined : await readFile(path);
        if (text === undefined)
            throw refusal(`${path} is a link, or is gone.`, "Put the file itself at that path.");
        return { name, text };
    });
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .joinFiles */ ._8)(layout, read);
}


/***/ }),

/***/ 11611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ adr)
/* harmony export */ });
const RECORD = /^(?:.*\/)?(?:adrs?|decisions|decision-records)\/(?:adr[-_]?)?\d{3,}[-_](?!template\.md)[^/]*\.md$/i;
/** Captures the first word of the status, from front matter, a labelled line or a section. */
const STATUS = /^(?:#+ +status\W*\n|\W{0,6}status[*_]*:)[^\p{L}]*(\p{L}+)/imu;
const NOT_IN_FORCE = /^(?:proposed|draft|pending|rejected|deprecated|super[sc]eded|withdrawn|obsolete)$/i;
/** Matches a line that gives a status, and no other words than the record that follows this one. */
const STATUS_LINE = /^(?:[-* ]*status[*]*:[* ]*)?["']?(?:proposed|accepted|deprecated|super[sc]eded(?: by (?:\[[^\]\n]{1,100}\]\([\w./-]+\)|[\w-]+))?)["'.]? *(?:\n+|$)/gim;
const adr = {
    id: "adr",
    subject: RECORD,
    files: [],
    withoutHousekeeping: (text) => text.replace(STATUS_LINE, ""),
    brief: "This is an architecture decision record. Judge the decision, its reasons and its consequences, and do not ask it " +
        "for the details of a design. It may contradict an earlier record that it says it supersedes.",
    standards: RECORD,
    // MADR makes the status optional, and a record that was merged without one stands.
    binds: (_, text) => !NOT_IN_FORCE.test(STATUS.exec(text)?.[1] ?? ""),
    templateText: /\{(?:short title|title of (?:other )?option|Describe (?:the context|how)|decision driver|justification|(?:positive|negative) consequence|argument [a-d]|You might want)[^}]*\}|^NUMBER\. TITLE$|^The issue motivating this decision, and any context|^The change that we're proposing or have agreed|^What becomes easier or more difficult to do and any risks/,
};


/***/ }),

/***/ 24730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ ARCHIVE),
/* harmony export */   U0: () => (/* binding */ MAYBE_ARCHIVED),
/* harmony export */   n3: () => (/* binding */ TASKS)
/* harmony export */ });
const TASKS = "tasks.md";
/** The names that teams give to a folder of finished features. */
const ARCHIVE = "_?(?:archived?|completed|done)/";
/** Matches that folder if it is there, so that it is never taken for a feature itself. */
const MAYBE_ARCHIVED = `(?:${ARCHIVE}|(?!${ARCHIVE}))`;


/***/ }),

/***/ 83620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  my: () => (/* binding */ LAYOUTS),
  AJ: () => (/* binding */ featureAround),
  F$: () => (/* binding */ isArchived),
  lz: () => (/* binding */ layoutsIn),
  $t: () => (/* binding */ placeOf)
});

// EXTERNAL MODULE: ./lib/design/layouts/adr.js
var adr = __webpack_require__(11611);
// EXTERNAL MODULE: ./lib/design/layouts/layout.js
var layout = __webpack_require__(24730);
;// CONCATENATED MODULE: ./lib/design/layouts/kiro.js

const REQUIREMENT = /^(?:Requirement|需求|要件|Requisito)\s?(\d+)(?![.\d]*\d)/i;
const CITATION = /^[\W_]*(?:Validates: Requirements? |(?:Requirements?|需求|要件|Requisitos?) ?[:：])(.*)/i;
/** Matches an id or a range of ids that stands alone in a list, so that "NFR-2" and "within 2 seconds" do not count. */
const LISTED = /^(?:Requirement |Req )?(\d{1,3}(?:\.\d{1,3})?)(?: ?[-–~] ?(\d{1,3}(?:\.\d{1,3})?))?(?: ?[(（].*)?$/i;
function defined({ sections, lines }) {
    return sections.flatMap(({ heading, line, endLine }) => {
        const id = REQUIREMENT.exec(heading)?.[1];
        if (!id)
            return [];
        const criteria = lines.slice(line, endLine).filter((text) => /^\d+\.\s/.test(text));
        // Markdown numbers a list by itself, so a criterion goes both by its place and by the number that it was given.
        const numbers = criteria.flatMap((text, at) => [at + 1, Number.parseInt(text, 10)]);
        return [id, ...numbers.map((number) => `${id}.${number}`)].map((each) => ({ id: each, line }));
    });
}
function idsIn(item) {
    const [, from, to] = LISTED.exec(item.trim()) ?? [];
    if (!from || !to)
        return from ? [from] : [];
    // In "1.1-4" the end is a criterion of the same requirement.
    if (from.includes(".") && !to.includes("."))
        return [from];
    const [first, last] = [Number.parseInt(from, 10), Number.parseInt(to, 10)];
    return [from, to, ...Array.from({ length: Math.max(0, last - first - 1) }, (_, at) => `${first + at + 1}`)];
}
const kiro = {
    id: "kiro",
    subject: new RegExp(`^(?:.*/)?\\.kiro/specs/${layout/* MAYBE_ARCHIVED */.U0}[^/]+(?=/)`),
    files: ["design.md", "requirements.md", "bugfix.md", layout/* TASKS */.n3],
    recognises: (names) => (names.has("requirements.md") || names.has("bugfix.md")) && (names.has("design.md") || names.has(layout/* TASKS */.n3)),
    brief: "It follows Kiro: requirements.md (or bugfix.md) says what is wanted, design.md says how, and tasks.md divides the " +
        "work. They are written in that order.",
    standards: /(?:^|\/)\.kiro\/steering\/.+\.md$/,
    binds: (_, text) => !/^---\n(?:.*\n){0,5}?inclusion: *["']?manual/.test(text),
    templateText: /\{\{[A-Z][A-Z\d_]{3,}\}\}/,
    links: {
        noun: "Requirement",
        file: "requirements.md",
        defined,
        cited: ({ prose }) => prose.flatMap(({ text, line }) => (CITATION.exec(text)?.[1]?.replace(/[_*.]+$/, "") ?? "")
            .split(/[,，、;]| and /)
            .flatMap(idsIn)
            .map((id) => ({ id, line }))),
    },
};

;// CONCATENATED MODULE: ./lib/design/layouts/openspec.js

const DELTA = /^(ADDED|MODIFIED|REMOVED|RENAMED)\sRequirements$/i;
/** Applies the rules of `openspec validate` that need no other file. A delta that breaks them cannot be archived. */
function deltaFaults({ sections }) {
    const inside = (outer) => sections.filter(({ line, label }) => !label && line > outer.line && line <= outer.endLine);
    const deltas = sections.filter(({ depth, heading }) => depth === 2 && DELTA.test(heading));
    if (deltas.length === 0)
        return [{ line: 1, fault: "No ADDED, MODIFIED, REMOVED or RENAMED Requirements heading" }];
    return deltas
        .filter(({ heading }) => /^(?:ADDED|MODIFIED)/i.test(heading))
        .flatMap(inside)
        .filter(({ depth, heading }) => depth === 3 && /^Requirement:/i.test(heading))
        .filter((requirement) => !inside(requirement).some(({ depth }) => depth === 4))
        .map(({ line, heading }) => ({ line, fault: `No "#### Scenario:" under "${heading}"` }));
}
const openspec = {
    id: "openspec",
    subject: /^(?:.*\/)?openspec\/changes\/(?:archive\/|(?!archive\/))[^/]+(?=\/)/,
    files: ["proposal.md", "design.md", layout/* TASKS */.n3],
    recognises: (names) => names.has("proposal.md") && [...names].some((name) => name === layout/* TASKS */.n3 || name.startsWith("specs/")),
    unarchived: (folder) => folder.replace(/\/archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+$)/, "/"),
    brief: "It is an OpenSpec change: proposal.md says why and what, the optional design.md says how, and tasks.md divides the " +
        "work. Each file under specs/ lists only the requirements that the change adds, modifies or removes; the present " +
        "ones are in the repository's openspec/specs/.",
    standards: /(?:^|\/)openspec\/(?:project\.md|config\.ya?ml)$/,
    binds: (path, text) => path.endsWith(".md") ? !text.includes("[Describe your project's purpose") : /^(?:context|rules):/m.test(text),
    templateText: /<(?:existing-)?(?:capability-path|name)>`?: <(?:brief description|what requirement)[^>]*>/,
    formatFaults: (document, name) => (/^specs\/.+\/spec\.md$/.test(name) ? deltaFaults(document) : []),
};

;// CONCATENATED MODULE: ./lib/design/layouts/spec-kit.js
// GitHub's spec-kit keeps a feature in `specs/NNN-name/`. Its tasks cite user stories, and not single requirements.

const STORY = /^\W*User\sStory\s(\d+)\b(?![.\d])/i;
const CITED_STORIES = /\b(?:US|User Stor(?:y|ies) )(\d+(?:(?: ?[-–&+/,] ?| and )(?:US)?\d+\b)*)/g;
const specKit = {
    id: "spec-kit",
    subject: new RegExp(`^(?:(?:.*/)?(?<!openspec/)specs/${layout/* MAYBE_ARCHIVED */.U0}\\d{3,}[-_][^/]*|specs/${layout/* MAYBE_ARCHIVED */.U0}[^/]+)(?=/)`),
    files: ["spec.md", "plan.md", "research.md", "data-model.md", "quickstart.md", layout/* TASKS */.n3],
    recognises: (names) => names.has("spec.md") && (names.has("plan.md") || names.has(layout/* TASKS */.n3)),
    brief: "It follows spec-kit: spec.md says what is wanted and leaves technology out on purpose, plan.md and its companions " +
        "say how, and tasks.md divides the work. They are written in that order.",
    standards: /(?:^|\/)(?:\.specify\/)?memory\/constitution\.md$/,
    binds: (_, text) => !/^#.*\[PROJECT_NAME\]/m.test(text),
    // Older templates explain the marker with the words "specific question", and stay in the finished spec.
    openMarker: /\[NEEDS CLARIFICATION[:：](?! ?(?:specific question|\.\.\.|…)\])[^\]]*\]?/,
    templateText: /\[(?:FEATURE(?: NAME)?|DATE|###-feature(?:-name)?|Brief Title|initial state|expected outcome|boundary condition|error scenario|Entity ?\d|(?:Describe|Explain) (?:this|the|how) [^\]]+|Extract from feature spec[^\]]*|[^[\]]{0,40}e\.g\., [^\]]*(?:"|NEEDS CLARIFICATION|N\/A))\]|"\$ARGUMENTS"/,
    links: {
        noun: "User Story",
        file: "spec.md",
        defined: ({ sections }) => sections.flatMap(({ heading, line }) => {
            const id = STORY.exec(heading)?.[1];
            return id ? [{ id, line }] : [];
        }),
        cited: ({ prose }) => prose
            // The template explains its labels with "e.g., US1, US2, US3", however many stories there are.
            .filter(({ text }) => !/e\.g\.|\[Story\]/.test(text))
            .flatMap(({ text, line }) => [...text.matchAll(CITED_STORIES)].flatMap(([, ids = ""]) => (ids.match(/\d+/g) ?? []).map((id) => ({ id, line })))),
    },
};

;// CONCATENATED MODULE: ./lib/design/layouts/layouts.js





/** spec-kit comes after the two whose folders may also hold one named `specs`. */
const LAYOUTS = [openspec, kiro, specKit, adr/* adr */.k];
/** A spec below one of these folders is a sample or someone else's. */
const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|(?:__)?fixtures(?:__)?|testdata|examples?|templates?)\/.*\//;
/** Finds the subject that a file belongs to. A folder's path must end in a slash. */
function placeOf(path, layouts = LAYOUTS) {
    for (const layout of layouts) {
        const subject = layout.subject.exec(path)?.[0];
        if (subject)
            return NOT_THE_PROJECT.test(subject) ? undefined : { layout, path: subject };
    }
    return undefined;
}
/** Returns the feature's folder that a file is in, or that a folder is, whatever the config says. */
function featureAround(path) {
    const placed = placeOf(/\.md$/i.test(path) ? path : `${path}/`);
    return placed?.layout.files.length ? placed : undefined;
}
function isArchived(folder) {
    return featureAround(folder) !== undefined && new RegExp(`/${layout/* ARCHIVE */.$3}[^/]+$`).test(folder);
}
/** Lists the layouts that these files show to be in use. Only a tool's own names for files count as a sign. */
function layoutsIn(paths) {
    const used = paths.map((path) => {
        const placed = placeOf(path);
        const isUsual = placed?.path === path || placed?.layout.files.includes(path.slice(placed.path.length + 1));
        return isUsual ? placed?.layout : undefined;
    });
    return LAYOUTS.filter((layout) => used.includes(layout)).map(({ id }) => id);
}


/***/ }),

/***/ 29369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ configuredPlaceOf),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   I9: () => (/* binding */ isTooLarge),
/* harmony export */   Og: () => (/* binding */ MAX_DOCUMENTS),
/* harmony export */   Yv: () => (/* binding */ tooManyDocuments),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   et: () => (/* binding */ designOf),
/* harmony export */   l_: () => (/* binding */ unsetLayouts),
/* harmony export */   ms: () => (/* binding */ isDesignPath),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80357);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_embedded_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27981);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70996);
/* harmony import */ var _feature_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34579);
/* harmony import */ var _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83620);
// Decides which files are design documents, how large and how many they may be, and what counts as a new version.








/** Word processors export a document with its images inside it, so a file may be far larger than its text. */
const MAX_DOCUMENT_BYTES = 10 * 1024 * 1024;
const MAX_TEXT_BYTES = 1024 * 1024;
/** This is twice as many lines as a megabyte of real text has. Each line costs time and memory, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
const LFS_POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v\d+\n(?:ext-.*\n)*oid \w+:\w+\nsize \d+\s*$/;
function isTooLarge(text) {
    return Buffer.byteLength((0,_text_embedded_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutEmbeddedData */ .r)(text)) > MAX_TEXT_BYTES;
}
/** Finds the subject of a configured layout that a path belongs to. The exclusions of `design.paths` apply here too. */
function configuredPlaceOf({ design }) {
    const isKept = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .matcherOf */ .Ke)(["**", ...design.paths.filter(_config_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .isExclusion */ .VB)]);
    const layouts = _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .LAYOUTS */ .my.filter(({ id }) => design.layouts.includes(id));
    return (path) => {
        const placed = (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(path, layouts);
        return placed && isKept(placed.path) ? placed : undefined;
    };
}
/** Finds the design that a file belongs to: its feature's folder, or the file itself. */
function designOf(config) {
    const place = configuredPlaceOf(config);
    // A folder of designs also holds their images and data, which are no documents.
    const isDocument = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .matcherOf */ .Ke)(config.design.paths, "**/*.{md,markdown,mdx,rst,adoc}");
    return (path) => place(path)?.path ?? (isDocument(path) ? path : undefined);
}
function isDesignPath(config) {
    const design = designOf(config);
    return (path) => design(path) !== undefined;
}
/** Lists the layouts that these files belong to and that the config leaves out, so that their files go unreviewed. */
function unsetLayouts(config, paths) {
    const isKept = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .matcherOf */ .Ke)(["**", ...config.design.paths.filter(_config_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .isExclusion */ .VB)]);
    const isDocument = isDesignPath(config);
    // A decision record that `design.paths` covers is reviewed well enough, but a feature's file is then reviewed alone.
    const lacking = paths.filter((path) => isKept(path) && ((0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .featureAround */ .AJ)(path) || !isDocument(path)));
    return (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_5__/* .layoutsIn */ .lz)(lacking).filter((id) => !config.design.layouts.includes(id));
}
/** A feature's text names its layout. A single file has one only if the config asks for it. */
function layoutOf(config, path, text) {
    const placed = configuredPlaceOf(config)(path);
    return (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_3__/* .featureLayoutOf */ .y5)(text) ?? (placed?.path === path ? placed.layout : undefined);
}
async function readFile(repository, path) {
    const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(repository, path, MAX_DOCUMENT_BYTES);
    if (text === undefined)
        return undefined;
    if (LFS_POINTER.test(text)) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
            problem: `${path} cannot be reviewed.`,
            cause: "It is stored in Git LFS, so the repository holds only a pointer to its text.",
            fix: "Take it out of LFS in .gitattributes, run `git add --renormalize` on it, and commit that.",
        });
    }
    return withinLimits(path, text);
}
function withinLimits(path, text) {
    if (isTooLarge(text)) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
            problem: `${path} is too large to review.`,
            cause: "Apart from any embedded images, it has more than 1 MB of text.",
            fix: "Split it, or move listings and data to files of their own.",
        });
    }
    const lines = text.replace(/\n$/, "").split("\n").length;
    if (lines <= MAX_DOCUMENT_LINES)
        return text;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too long to review.`,
        cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
        fix: "Split it, or move listings and data to files of their own.",
    });
}
/**
 * Returns the text of a document or of a feature's folder, or undefined if there is neither. One that cannot be reviewed
 * throws a `ProblemError`.
 */
async function readDocument(repository, path) {
    const text = await readFile(repository, path);
    if (text !== undefined || (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isProse */ .y6)({ name: path || "." }))
        return text;
    const joined = await (0,_feature_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readFeature */ .f)(repository, path, (file) => readFile(repository, file));
    return joined && withinLimits(path, joined);
}
/**
 * Decoding has already dropped the BOM and evened out line ends, so neither changes the version. Nor does a layout's
 * housekeeping, such as a ticked task.
 */
function versionOf(text, layout) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)((0,_feature_files_js__WEBPACK_IMPORTED_MODULE_3__/* .featureLayoutOf */ .y5)(text) ? (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutTicks */ .Zf)(text) : (layout?.withoutHousekeeping?.(text) ?? text));
}
function tooManyDocuments(count) {
    return {
        problem: `${count} design documents are too many for one review.`,
        cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
        fix: "Split the change, or narrow `design.paths` in the config.",
    };
}


/***/ }),

/***/ 77926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ holdsCredentials)
/* harmony export */ });
const CREDENTIALS = [
    /(?:^|\/)\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?$/i,
    /(?:^|\/)\.(?:envrc|npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|aws\/credentials|kube\/config)$/i,
    /(?:^|\/)(?:id_(?:rsa|dsa|ed25519|ecdsa)|(?:credentials|secrets?)\.(?:json|ya?ml|toml))$/i,
    /[^/]\.(?:env|pem|key|p12|pfx|jks|tfstate|tfvars)$/i,
];
/** Tells whether a file exists to hold credentials. Such a file never goes to a model, since masking may miss some. */
function holdsCredentials(path) {
    return CREDENTIALS.some((name) => name.test(path));
}


/***/ }),

/***/ 65656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35685);

/** Returns undefined if there is no such file. A file that is binary or over `maxBytes` throws a `ProblemError`. */
async function readText(repository, path, maxBytes) {
    const bytes = await repository.read(path, maxBytes);
    return bytes && (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes, path);
}


/***/ }),

/***/ 58804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** Limits are round numbers in either decimal or binary units, so this uses the units in which the limit is round. */
function inUnits(bytes) {
    const base = bytes % 1000 === 0 ? 1000 : 1024;
    if (bytes < base)
        return `${bytes} bytes`;
    const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
    return `${Math.ceil(size * 10) / 10} ${unit}`;
}
/** The caller passes no `size` if the download was stopped at the limit, since the full size is then unknown. */
function tooLarge(path, size, maxBytes) {
    const has = size === undefined ? "It is over the limit of" : `It has ${size.toLocaleString("en")} bytes, and the limit is`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too large to read.`,
        cause: `${has} ${inUnits(maxBytes)}.`,
        fix: "Split it, or move embedded images and data to files of their own.",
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


/***/ }),

/***/ 83497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
/** Words a count with its noun, as in "1 blocker" and "2 blockers". */
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
}


/***/ }),

/***/ 27981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutEmbeddedData)
/* harmony export */ });
/** The payload of a base64 `data:` address. Some exporters wrap it into lines. */
const PAYLOAD = /(\bdata:[\w.+/-]{0,100}(?:;[\w=.-]{1,60}){0,4};base64,)(?=[\w+/%=-]{60})[\w+/%=-]+/gi;
const WRAPPED_LINE = /\n[ \t]*(?:[A-Za-z0-9+/]{60,200}={0,2}|[A-Za-z0-9+/]{0,60}={0,2}(?=[)>"']))/y;
/** Cuts the bytes out of the files that a text embeds, such as the images of an exported document. Lines keep their numbers. */
function withoutEmbeddedData(text) {
    let kept = "";
    let from = 0;
    for (const { 0: whole, 1: opening = "", index } of text.matchAll(PAYLOAD)) {
        if (index < from)
            continue;
        kept += `${text.slice(from, index)}${opening}…`;
        from = index + whole.length;
        for (WRAPPED_LINE.lastIndex = from; WRAPPED_LINE.test(text); from = WRAPPED_LINE.lastIndex)
            kept += "\n";
    }
    return kept + text.slice(from);
}


/***/ }),

/***/ 77591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Hashes values to a stable id of 96 bits, written in hex. */
function hashOf(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}


/***/ }),

/***/ 4581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Returns the candidate that a mistyped or shortened word most likely meant. */
function nearest(word, candidates) {
    const typed = word.slice(0, 100).toLowerCase();
    const cost = (candidate) => {
        const [shorter, longer] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
        const overlaps = shorter.length > 2 && longer.includes(shorter);
        const isShuffled = [...typed].sort().join() === [...candidate].sort().join();
        // Edit distance overrates a shortened word and swapped letters, so both get a discount.
        return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate) / (overlaps || isShuffled ? 4 : 1);
    };
    return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}


/***/ })

};
