export const id = 7644;
export const ids = [7644,6961];
export const modules = {

/***/ 80357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ matcherOf),
/* harmony export */   V: () => (/* binding */ isExclusion)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

function isExclusion(glob) {
    return glob.startsWith("!");
}
/** Matches what one of the globs covers and no exclusion does. Accents are compared composed, as macOS stores them apart. */
function matcherOf(globs) {
    const composed = globs.map((glob) => glob.normalize());
    const included = composed.filter((glob) => !isExclusion(glob));
    const ignore = composed.filter(isExclusion).map((glob) => glob.slice(1));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(included, { dot: true, ignore });
    return (path) => matches(path.normalize());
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




/** The first that exists is the config. */
const CONFIG_PATHS = [".github/design-gate.yml", ".github/design-gate.yaml"];
/** Every mistake is a `UsageError`. */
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26961);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4581);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61091);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98099);






// Reads YAML as people write it, led by a zod schema, so that a new setting needs no code here.
function kebabCase(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
/** The same for `max-rounds`, `max_rounds` and `MaxRounds`. */
function spelling(word) {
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
function unknownKeyFix(written, section, root) {
    const homes = everyKey(root).filter((path) => [nameOf(path), String(path.at(-1))].some((name) => spelling(name) === spelling(written)));
    const places = homes.map((path) => (path.length > 1 ? `under "${nameOf(path.slice(0, -1))}:"` : "at the top level"));
    if (homes[0])
        return `Put "${nameOf(homes[0].slice(-1))}" ${places.join(" or ")}.`;
    const keys = Object.keys(section.shape).map(kebabCase);
    return `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(written, keys)}"? The keys here are ${keys.join(", ")}.`;
}
function readSection(reading, map, schema, path) {
    const { file, root } = reading;
    const section = new Map();
    for (const pair of map.items) {
        const written = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(textOf(file.resolve(pair.key)) ?? "", 80);
        if (written === "$schema")
            continue;
        let key = written.toLowerCase().replace(/[\s_]/g, "-");
        if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH) {
            const known = Object.keys(schema.shape).find((name) => spelling(name) === spelling(written));
            const where = path.length > 0 ? ` of ${nameOf(path)}` : "";
            if (!known)
                throw file.fault(pair.key, `"${written}" is not a key${where}.`, unknownKeyFix(written, schema, root));
            key = known;
        }
        const inner = [...path, key];
        if (section.has(key))
            throw file.fault(pair.key, `${nameOf(inner)} is set twice.`, "Keep one of the two.");
        const valueSchema = schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH ? schema.shape[key] : schema.valueType;
        section.set(key, readValue(reading, pair.value, valueSchema, inner));
    }
    return Object.fromEntries([...section].filter(([, value]) => value !== undefined));
}
/** Commas inside brackets belong to a glob or a selector. */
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
/** Text that does not fit is left as it is, for the schema to refuse. */
function readScalar(text, schema) {
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodArray */ .naA)
        return splitList(text).map((item) => readScalar(item, unwrapped(schema.element)));
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodEnum */ .Vb4)
        return schema.options.find((name) => spelling(`${name}`) === spelling(text)) ?? text;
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
function readValue(reading, written, wrapped, path) {
    const node = reading.file.resolve(written);
    const schema = unwrapped(wrapped);
    reading.nodes.set(path.join("."), written);
    if ((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z)(node))
        return undefined;
    const text = textOf(node);
    if (text !== undefined)
        return readScalar(text, schema);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodArray */ .naA) {
        const items = ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items : [node]).filter((item) => !(0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z)(item));
        return items.map((item, index) => readValue(reading, item, schema.element, [...path, index]));
    }
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodRecord */ .b8S)) {
        return readSection(reading, node, schema, path);
    }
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
/** Throws a `UsageError` that names the line of the first mistake. A schema's own messages say what it expects. */
function readSettings(file, schema) {
    const reading = { file, root: schema, nodes: new Map() };
    const result = schema.safeParse(readValue(reading, file.root, schema, []) ?? {}, { reportInput: true });
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    if (!issue)
        throw result.error;
    const enclosing = issue.path.map((_, index) => issue.path.slice(0, index + 1).join("."));
    const node = enclosing.map((path) => reading.nodes.get(path)).findLast(Boolean) ?? file.root;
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29396);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80357);



// Keys are kebab-case in the file and camelCase here; the loader converts them.
/** In the config, and on the command line. */
const MAX_ROUTES = 50;
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1));
const personaId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .overwrite((id) => id.toLowerCase().replace(/(?<=\w)[_ ]/g, "-"))
    .regex(/^[+-]?[a-z][a-z0-9-]*$/, "an id such as architect, +architect or -architect");
const glob = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .min(1)
    .overwrite((written) => written.replace(/^(!?)\.?\//, "$1"));
/** Exclusions alone are taken from `whole`. Read as they stand they would match nothing, and so pass everything. */
function globsWithin(whole) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(glob).overwrite((all) => (all.length > 0 && all.every(_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isExclusion */ .V) ? [...whole, ...all] : all));
}
const DESIGN_PATHS = ["docs/plans/**/*-design.md", "docs/superpowers/specs/**/*-design.md"];
/** The key of a section that a lone value stands for, as `model: NAME` does for `model.default`. */
const shorthands = zod__WEBPACK_IMPORTED_MODULE_3__/* .registry */ .u5();
const design = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    paths: globsWithin(DESIGN_PATHS)
        .default(DESIGN_PATHS)
        .describe("Globs of the design documents. A leading ! excludes; exclusions alone narrow the default."),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(personaId)
        .default([])
        .describe("Plain ids replace the five built-in reviewers; +id adds one and -id drops one."),
    strictness: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["proportionate", "strict"])
        .default("proportionate")
        .describe("strict applies each reviewer's full checklist, whatever the size of the change."),
    maxRounds: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(20).default(3).describe("Failed rounds before the gate escalates to a person."),
    epic: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Create an epic with sub-issues when an approved design merges."),
    readyLabel: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("A label that treats a design as ready without review."),
});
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
    failOn: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([..._findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severitySchema */ .X5.options, "never"])
        .optional()
        .describe("The lowest severity that blocks. Unset: critical with a baseline, otherwise never."),
    judgedBlock: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Let the personas' findings block too, from fail-on upward."),
    ignore: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ignored).default([]).describe("Silence findings that match every field of an entry."),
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
    brainstorm: names.max(3).default([]).describe("Up to three models that brainstorm. Empty means the default."),
});
shorthands.add(model, { key: "default" });
const configSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["interactive", "unanimous", "mostly_autonomous", "autonomous"])
        .default("interactive")
        .describe("When a document passes, and who fixes it."),
    enforce: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe("false posts the verdict and always passes the check."),
    design: design.prefault({}),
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



// The config and persona files. What is wrong with such a file is a `UsageError`; an outage while reading it is not.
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
/** Unquoted globs and selectors are valid YAML that means something else: an alias, a tag or a comment. */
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
    const spaced = text.replaceAll("\u00a0", " ").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
    // The library's own search for repeated keys is quadratic.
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

/***/ 58804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

function inUnits(bytes) {
    const base = bytes % 1000 === 0 ? 1000 : 1024;
    if (bytes < base)
        return `${bytes} bytes`;
    const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
    return `${Math.ceil(size * 10) / 10} ${unit}`;
}
/** `size` is unknown where the download was stopped at the limit. */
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
/** At most `max` UTF-16 units, ending in an ellipsis where something was cut. */
function clip(text, max) {
    if (text.length <= max)
        return text;
    return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** Markdown of at most `max` UTF-8 bytes, which says so where something was cut. */
function clipBytes(markdown, max) {
    if (Buffer.byteLength(markdown) <= max)
        return markdown;
    const notice = "\n\n(The rest is over GitHub's size limit.)";
    const kept = Buffer.from(markdown).toString("utf8", 0, max - notice.length - 4);
    // A whole line at a time: half of a code span would turn its content back into Markdown.
    return `${kept.slice(0, Math.max(kept.lastIndexOf("\n"), 0))}${notice}`;
}


/***/ }),

/***/ 83497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
/** "1 blocker", "2 blockers". */
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
}


/***/ }),

/***/ 4581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that a mistyped or shortened word most likely meant. */
function nearest(word, candidates) {
    const typed = word.slice(0, 100).toLowerCase();
    const cost = (candidate) => {
        const [shorter, longer] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
        const overlaps = shorter.length > 2 && longer.includes(shorter);
        const isShuffled = [...typed].sort().join() === [...candidate].sort().join();
        return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate) / (overlaps || isShuffled ? 4 : 1);
    };
    return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}


/***/ })

};
