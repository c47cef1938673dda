export const id = 8039;
export const ids = [8039];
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
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS)
/* harmony export */ });
/* unused harmony exports parseConfigFile, parseConfig */
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83568);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61091);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57812);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98099);




/** The first of these files that exists is the config. */
const CONFIG_PATHS = [".github/design-gate.yml", ".github/design-gate.yaml"];
/** Parses a config file. Every mistake in it throws a `UsageError`. */
function parseConfigFile(bytes, path) {
    const written = (0,_normalise_js__WEBPACK_IMPORTED_MODULE_0__/* .writtenSettings */ .FC)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .h)((0,_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettingsFile */ .Ql)(bytes, path), path), _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn);
    return { path, written, config: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn.parse(written) };
}
function parseConfig(bytes, path) {
    return parseConfigFile(bytes, path).config;
}
/** Reads the first of the paths that exists. */
async function readConfigFile(repository, paths = CONFIG_PATHS) {
    for (const path of paths) {
        const bytes = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettingsFile */ .ur)(repository, path);
        if (bytes)
            return parseConfigFile(bytes, path);
    }
    return undefined;
}


/***/ }),

/***/ 83568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ writtenSettings),
/* harmony export */   sb: () => (/* binding */ readSettings)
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
    return schema.parse(writtenSettings(file, schema));
}
/** Checks a file as `readSettings` does, and returns only what the file says, with no default filled in. */
function writtenSettings(file, schema) {
    const context = { file, root: schema, nodes: new Map() };
    const written = readValue(context, file.root, schema, []) ?? {};
    const result = schema.safeParse(written, { reportInput: true });
    if (result.success)
        return written;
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
/* harmony import */ var _source_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35397);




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
    authorCanApprove: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe("false demands an approval by someone other than the author."),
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
    extends: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine(_source_name_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSourceName */ .mN, _source_name_js__WEBPACK_IMPORTED_MODULE_4__/* .SOURCE_NAME_FORM */ .BW)
        .optional()
        .describe("OWNER/REPO[:PATH] of the same owner, whose config, personas, rulings and standards apply here too."),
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
    nativeApprovals: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Count an approver's approval on GitHub as a sign-off."),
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
/* harmony export */   Ql: () => (/* binding */ decodeSettingsFile),
/* harmony export */   XK: () => (/* binding */ MAX_SETTINGS_BYTES),
/* harmony export */   ur: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_too_large_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58804);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35685);



// Reads the config, persona and rulings files. A fault in such a file is a `UsageError`, but an outage while reading it is not.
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

/***/ 35397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ SOURCE_NAME_FORM),
/* harmony export */   mN: () => (/* binding */ parseSourceName),
/* harmony export */   yS: () => (/* binding */ isSameName)
/* harmony export */ });
// Reads the value of `extends`, which names a config file in a repository.
/** This completes the sentence "Make it …". */
const SOURCE_NAME_FORM = "OWNER/REPO, or OWNER/REPO:PATH for a .yml file of that repository. It takes no @ref, since the default branch is always read";
const SOURCE_NAME = /^(\w[\w-]*)\/(?!\.\.?(?:$|\s*:))([\w.-]+?)(?:\.git)?(?:\s*:\s*(?:\.?\/)?([^:\\\p{C}]+\.ya?ml))?$/iu;
/** Returns undefined if the text has another form, or if its path could lead out of the repository. */
function parseSourceName(text) {
    const [, owner, repo, path] = SOURCE_NAME.exec(text) ?? [];
    const isStraight = !path?.split("/").some((part) => ["", ".", ".."].includes(part));
    return owner && repo && isStraight ? { owner, repo, path } : undefined;
}
/** GitHub ignores letter case in the names of accounts and repositories. */
function isSameName(a, b) {
    return a.toLowerCase() === b.toLowerCase();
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

/***/ 9452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ LOCKED),
/* harmony export */   BR: () => (/* binding */ isAboutContent),
/* harmony export */   NK: () => (/* binding */ ignoreStatus),
/* harmony export */   OE: () => (/* binding */ RateLimitError),
/* harmony export */   by: () => (/* binding */ LockedError),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   n8: () => (/* binding */ ReadOnlyError),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** GitHub refused a request or failed. A failure of the network counts as status 500. */
class GitHubError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    status;
    answer;
    constructor(details, status, 
    /** The message that GitHub sent. */
    answer) {
        super(details);
        this.status = status;
        this.answer = answer;
    }
}
/** The token may not make this write, because the run is for a fork or Dependabot, or because it lacks a permission. */
class ReadOnlyError extends GitHubError {
}
/** The pull request's conversation is locked, so GitHub takes no comment or review from this token. */
class LockedError extends GitHubError {
}
const LOCKED = {
    problem: "The gate cannot post on this pull request, so it reviews nothing and carries out no command.",
    cause: "The conversation is locked.",
    fix: "Unlock the conversation. The gate then goes on by itself, at the latest with the next sweep.",
};
/** A rate limit stopped the request and lasts too long to wait for. */
class RateLimitError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    retryAt;
    constructor(details, retryAt) {
        super(details);
        this.retryAt = retryAt;
    }
}
/** Whether an error is about the content that was read, such as an oversized file, and not a failure to reach it. */
function isAboutContent(error) {
    return error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm && !(error instanceof GitHubError || error instanceof RateLimitError);
}
function isTransient(error) {
    return error instanceof GitHubError && error.status >= 500;
}
/** Returns the result of `work`, or undefined when GitHub answers with one of these statuses. */
async function ignoreStatus(statuses, work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof GitHubError && statuses.includes(error.status))
            return undefined;
        throw error;
    }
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
