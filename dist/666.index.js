export const id = 666;
export const ids = [666,6961];
export const modules = {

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
    return path.flatMap((key) => (typeof key === "string" ? [(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(kebabCase(key), 80)] : [])).join(".") || "The file";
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
        const written = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(textOf(file.resolve(pair.key)) ?? "", 80);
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
    return typeof value === "object" ? "a section" : `"${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(String(value), 80)}"`;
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
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Pt: () => (/* binding */ shorthands),
/* harmony export */   Qn: () => (/* binding */ configSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29396);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);


// Keys are kebab-case in the file and camelCase here; the loader converts them.
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1));
const personaId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .overwrite((id) => id.toLowerCase().replace(/(?<=\w)[_ ]/g, "-"))
    .regex(/^[+-]?[a-z][a-z0-9-]*$/, "an id such as architect, +architect or -architect");
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .min(1)
    .overwrite((glob) => glob.replace(/^(!?)\.?\//, "$1")));
/** The key of a section that a lone value stands for, as `model: NAME` does for `model.default`. */
const shorthands = zod__WEBPACK_IMPORTED_MODULE_2__/* .registry */ .u5();
const design = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    paths: globs
        .default(["docs/plans/**/*-design.md", "docs/superpowers/specs/**/*-design.md"])
        .describe("Globs of the design documents. A leading ! excludes."),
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
    paths: globs.default([]).describe("Require a preview only when a changed file matches one of these globs."),
    names: names.default([]).describe("Review only the previews with these names. Empty means all."),
    deadlineMinutes: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().default(30).describe("How long a required preview may take to appear."),
    personas: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(personaId).default([]).describe("Plain ids replace the default panel; +id adds and -id drops."),
    personasOn: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["every-preview", "first-preview"])
        .default("every-preview")
        .describe("first-preview runs the personas once, and after that only on /review."),
    deep: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe("Run every persona, and add the tablet viewport."),
    routes: names.max(50).default([]).describe("Routes to review besides the entry page."),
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
                throw fault(node, `YAML reads *${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(node.source, 80)} as an alias.`, QUOTE_IT);
            }
            if (node.tag?.startsWith("!"))
                throw fault(node, `YAML reads ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(node.tag, 80)} as a tag.`, QUOTE_IT);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !node.source && /^[a-z_][\w.>-]*$/i.test(node.comment ?? "")) {
                throw fault(node, `YAML reads #${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(node.comment ?? "", 80)} as a comment.`, QUOTE_IT);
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
        const cause = `It is not valid YAML: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(error.message, 200)}.`;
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

/***/ 62250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ selectReviewers)
/* harmony export */ });
/* unused harmony export DEFAULT_REVIEWERS */
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56624);
/* harmony import */ var _personas_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50841);


const DEFAULT_REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];
/** The five reviewers, as the repository overrides, drops and adds them. */
async function selectReviewers(config, trusted) {
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectPersonas */ .k)(await (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}


/***/ }),

/***/ 666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var design_reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/model/budget.js
var budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/model/endpoints.js
var endpoints = __webpack_require__(28231);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(46410);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var personas_load = __webpack_require__(56624);
// EXTERNAL MODULE: ./lib/personas/select.js
var personas_select = __webpack_require__(50841);
// EXTERNAL MODULE: ./lib/preview/browser/launch.js + 3 modules
var launch = __webpack_require__(84781);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/hosts/cli/origin.js
var origin = __webpack_require__(12574);
;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/examinations.js












const config = async ({ project }) => {
    const { mode } = await (0,load/* loadConfig */.Z9)(project);
    const path = (await project.list()).files.find((file) => load/* CONFIG_PATHS */.iE.includes(file.path))?.path;
    return { detail: path ? `${path} is valid, in mode ${mode}.` : "There is no config file, so the defaults apply." };
};
const personas = async ({ project, config }) => {
    const reviewers = await (0,design_reviewers/* selectReviewers */.b)(config, project);
    const available = await (0,personas_load/* loadPersonas */.u)("preview", project);
    (0,personas_select/* selectPersonas */.k)(available, available.map(({ id }) => id), config.preview.personas);
    await (0,personas_load/* loadPersonas */.u)("lenses", project);
    return {
        detail: `Reviewers: ${reviewers.map(({ id }) => id).join(", ")}. ${(0,clip/* counted */.hS)(available.length, "preview persona")}.`,
    };
};
const browser = async ({ cli, config }) => {
    if (!config.preview.enabled)
        return { detail: "Not needed: previews are turned off." };
    const chromium = await (0,launch/* launch */.q)({ env: cli.env, offline: true });
    const version = chromium.browser.version();
    await chromium.close();
    return { detail: `Chromium ${version} starts.` };
};
const key = async ({ cli }) => {
    const names = (0,endpoints/* providersOf */.O)(cli.env).map(({ name }) => name);
    if (names.length > 0)
        return { detail: `Set for ${names.join(", ")}.` };
    return { detail: "No model key is set, so only the measured checks run.", fix: "Set ANTHROPIC_API_KEY." };
};
/** One tiny call to each, since only that shows a retired model, a bad key or spent credit. */
const model = async ({ cli, config }) => {
    const models = (0,providers.modelsFromEnvironment)(cli.env);
    if (!models)
        return { detail: "Not tried, since there is no key.", fix: "Set a key, and run this again." };
    if (!cli.flags.model)
        return { detail: "Not tried.", fix: "Run this again without --no-model." };
    const { default: usual, roles, fallback, brainstorm } = config.model;
    const names = [...new Set([usual, ...Object.values(roles), ...brainstorm, ...(fallback ? [fallback] : [])])];
    const caller = models.open({ settings: { ...config.model, fallback: undefined }, budget: (0,budget/* createBudget */.y)(1) });
    const prompt = {
        role: "doctor",
        system: "This is a connection test.",
        shared: [],
        schema: schemas/* object */.Ikc({ ok: schemas/* boolean */.zMY() }),
        timeoutSeconds: 60,
    };
    await Promise.all(names.map((name) => caller.ask({ ...prompt, model: name, own: [{ type: "text", text: "Set ok to true." }] })));
    return { detail: `${names.join(", ")} answered.` };
};
const token = async ({ cli, project }) => {
    const github = await (0,origin/* connectOrigin */.R)(cli.env, await (0,origin/* originOf */.y)(project));
    if (typeof github === "string") {
        return {
            detail: `Not tried. ${github}`,
            fix: "Only `review --pr` and issues as sources need one. For those, set GITHUB_TOKEN in a clone of the repository.",
        };
    }
    const [login, { owner, name }] = [await github.self(), github.repository];
    await github.listOpenPulls().catch((error) => {
        const cause = error instanceof lib_problem/* ProblemError */.Mm ? error.details.cause : String(error);
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${login} cannot read ${owner}/${name}.`,
            cause,
            fix: "Give the token read access to that repository's contents and pull requests.",
        });
    });
    return { detail: `${login} can read the pull requests of ${owner}/${name}.` };
};
const EXAMINATIONS = { config, personas, browser, key, model, token };

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/doctor.js







function doctor_define() { }
async function examine(name, examination, patient) {
    try {
        const { detail, fix } = await examination(patient);
        return { name, status: fix ? "warning" : "ok", detail, fix, exitCode: cli/* EXIT */.dc.ok };
    }
    catch (error) {
        const { problem, cause, fix } = (0,lib_problem/* problemOf */.Zw)(error, `The ${name} could not be checked.`);
        return {
            name,
            status: "failed",
            detail: `${problem} ${cause}`,
            fix,
            exitCode: error instanceof lib_problem/* UsageError */.eb ? cli/* EXIT */.dc.usage : cli/* EXIT */.dc.failed,
        };
    }
}
async function run(cli) {
    const project = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    const patient = { cli, project, config: await (0,load/* loadConfig */.Z9)(project).catch(() => schema/* DEFAULT_CONFIG */.PV) };
    const results = await Promise.all(Object.entries(EXAMINATIONS).map(([name, examination]) => examine(name, examination, patient)));
    if (cli.flags.json)
        cli.printJson({ schema_version: 1, checks: results.map(({ exitCode: _, ...result }) => result) });
    else {
        const marks = { ok: cli.colors.green("✓"), warning: cli.colors.yellow("!"), failed: cli.colors.red("✗") };
        for (const { name, status, detail, fix } of results) {
            cli.print(`${marks[status]} ${name.padEnd(9)} ${(0,report_escape/* plain */.pj)(detail)}`);
            if (fix)
                cli.print(`${" ".repeat(12)}Fix: ${(0,report_escape/* plain */.pj)(fix)}`);
        }
    }
    return Math.max(...results.map(({ exitCode }) => exitCode));
}


/***/ }),

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ connectOrigin),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

async function originOf({ git }) {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", "origin"))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/**
 * The origin on GitHub, or a sentence on why it cannot be reached. The token goes only to GitHub's API or the one that
 * the environment names, never to a host that a remote names.
 */
async function connectOrigin(env, origin) {
    const apiUrl = env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(4531), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 64531));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 56624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ PERSONAS_FOLDER),
  u: () => (/* binding */ loadPersonas)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/config/settings-file.js
var settings_file = __webpack_require__(57812);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/config/normalise.js
var normalise = __webpack_require__(83568);
// EXTERNAL MODULE: ./lib/config/yaml.js
var yaml = __webpack_require__(98099);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/personas/parse.js







const frontMatterSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().max(60),
    focus: schemas/* string */.YjP().max(400),
    kind: schemas/* enum */.k5n(["design", "preview", "lenses"]).optional(),
});
function personaIdOf(path) {
    return external_node_path_.posix.basename(path).replace(/\.md$/i, "").toLowerCase().replace(/[_ ]/g, "-");
}
function parsePersona(bytes, path) {
    const invalid = (cause, fix) => new problem/* UsageError */.eb({ problem: `${path} is not a valid persona.`, cause, fix });
    const id = personaIdOf(path);
    if (id === finding/* CHECKS */.ui)
        throw invalid(`The id "${finding/* CHECKS */.ui}" is reserved for the measured checks.`, "Rename the file.");
    if (!/^[a-z][a-z0-9-]{0,39}$/.test(id)) {
        throw invalid("The file's name is its id.", "Name it with up to 40 letters, digits and hyphens, a letter first.");
    }
    const lines = (0,settings_file/* decodeSettingsFile */.Q)(bytes, path).split("\n");
    const start = lines.findIndex((line) => line.trim() !== "");
    const end = lines.findIndex((line, index) => index > start && line.trim() === "---");
    if (lines[start]?.trim() !== "---" || end < 0) {
        throw invalid("It has no front matter.", "Start it with id, name and focus between two --- lines.");
    }
    const front = (0,normalise/* readSettings */.s)((0,yaml/* parseYaml */.h)(lines.slice(0, end).join("\n"), path), frontMatterSchema);
    if (front.id !== undefined && personaIdOf(front.id) !== id) {
        throw invalid(`Its id is "${front.id}", but its name says "${id}".`, "Make the two the same.");
    }
    const brief = lines
        .slice(end + 1)
        .join("\n")
        .trim();
    if (!brief)
        throw invalid("It has no text after the front matter.", "Say what this persona should look for.");
    return { persona: { id, name: front.name, focus: front.focus, brief }, kind: front.kind };
}

;// CONCATENATED MODULE: ./lib/personas/load.js






const PERSONAS_FOLDER = ".github/design-gate/personas";
const KINDS = ["design", "preview", "lenses"];
/** Each is a request to GitHub, and each reviewer a model call in every round. */
const MAX_FILES = 40;
function isPersonaFile(path) {
    return /\.md$/i.test(path) && personaIdOf(path) !== "readme";
}
function builtInPaths(kind) {
    const folder = (0,assets/* assetPath */.Q)(`personas/${kind}`);
    const names = (0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder).filter(isPersonaFile).sort() : [];
    return names.map((name) => (0,external_node_path_.join)(folder, name).replaceAll("\\", "/"));
}
function kindOfBuiltIn(id) {
    return KINDS.find((kind) => builtInPaths(kind).some((path) => personaIdOf(path) === id));
}
/** Those in the kind's own folder come last, and so win. */
async function repositoryPaths(kind, trusted) {
    const folders = [PERSONAS_FOLDER, `${PERSONAS_FOLDER}/${kind}`];
    const { files, complete } = await trusted.list();
    const inFolder = (folder) => files.map(({ path }) => path).filter((path) => external_node_path_.posix.dirname(path) === folder && isPersonaFile(path));
    const count = folders.flatMap(inFolder).length;
    if (count > MAX_FILES) {
        throw new problem/* UsageError */.eb({
            problem: `${PERSONAS_FOLDER} holds too many personas.`,
            cause: `It has ${count}, and the limit is ${MAX_FILES}.`,
            fix: "Remove the ones that are not in use.",
        });
    }
    // A list that was cut may hide an override, so those are asked for by name.
    const unlisted = complete ? [] : builtInPaths(kind).map((path) => external_node_path_.posix.basename(path));
    return [
        ...new Set(folders.flatMap((folder) => [...inFolder(folder), ...unlisted.map((name) => `${folder}/${name}`)])),
    ];
}
async function repositoryPersonas(kind, trusted) {
    const read = async (path) => {
        const bytes = await (0,settings_file/* readSettingsFile */.u)(trusted, path);
        if (!bytes)
            return [];
        const { persona, kind: declared } = parsePersona(bytes, path);
        const isLoose = external_node_path_.posix.dirname(path) === PERSONAS_FOLDER;
        return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
    };
    return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}
/** The built-in personas of a kind, each replaced by the repository's own of that id, then those that it adds. */
async function loadPersonas(kind, trusted) {
    const builtIn = builtInPaths(kind).map((path) => parsePersona((0,external_node_fs_.readFileSync)(path), path).persona);
    const own = trusted ? await repositoryPersonas(kind, trusted) : [];
    const personas = [...new Map([...builtIn, ...own].map((persona) => [persona.id, persona])).values()];
    return personas.map((persona, index) => kind === "design" && index >= builtIn.length ? { ...persona, joinsDefaults: true } : persona);
}


/***/ }),

/***/ 50841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ selectPersonas)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4581);



/** Plain ids replace the defaults, `+id` adds one and `-id` drops one. */
function selectPersonas(available, defaultIds, selection) {
    const validIds = available.map(({ id }) => id);
    const valid = `The valid ids are ${validIds.join(", ")}.`;
    const entries = selection.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
    const withSign = (sign) => entries.filter((entry) => /^[+-]?/.exec(entry)?.[0] === sign).map((entry) => entry.slice(sign.length).trim());
    const [replacing, added, dropped] = [withSign(""), withSign("+"), withSign("-")];
    const unknown = [...replacing, ...added, ...dropped].find((id) => !validIds.includes(id));
    if (unknown !== undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: `There is no reviewer or persona called "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(unknown, 80)}".`,
            cause: "It is neither built in nor a file under .github/design-gate/personas/.",
            fix: `Did you mean "${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(unknown, validIds)}"? ${valid}`,
        });
    }
    const defaults = [...defaultIds, ...available.filter((persona) => persona.joinsDefaults).map(({ id }) => id)];
    const ids = new Set([...(replacing.length > 0 ? replacing : defaults), ...added]);
    const chosen = [...ids].flatMap((id) => available.filter((persona) => persona.id === id && !dropped.includes(id)));
    if (chosen.length === 0) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: "Nobody is left to review.",
            cause: `The selection "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(entries.join(", "), 200)}" drops everyone.`,
            fix: `Keep at least one. ${valid}`,
        });
    }
    return chosen;
}


/***/ }),

/***/ 29438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ mayChangeData),
/* harmony export */   q: () => (/* binding */ mayAct)
/* harmony export */ });
const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const ACTS = /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;
/** Some sites change data on a plain GET. Only its address gives such a link away. */
function mayAct(url) {
    return ACTS.test(url.pathname + url.search + url.hash);
}
function mayChangeData(method, url) {
    return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
}


/***/ }),

/***/ 63382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   U9: () => (/* binding */ isLoopback)
/* harmony export */ });
/* unused harmony export isPublic */
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

function blockList(ranges) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const range of ranges) {
        const [address = "", bits] = range.split("/");
        list.addSubnet(address, Number(bits), (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 ? "ipv4" : "ipv6");
    }
    return list;
}
// Node matches an IPv4-mapped IPv6 address against the IPv4 ranges by itself.
const LOOPBACK = blockList(["127.0.0.0/8", "::1/128"]);
const RESERVED = blockList([
    ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12"],
    ...["192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"],
    // Azure's host agent has a public-looking address.
    "168.63.129.16/32",
    // Teredo and 6to4 wrap an IPv4 address that may be private.
    ...["2001::/32", "2002::/16"],
]);
const GLOBAL_IPV6 = blockList(["2000::/3"]);
function listed(list, address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) !== 0 && list.check(address, (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 ? "ipv4" : "ipv6");
}
function bare(hostname) {
    return hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}
function portOf(url) {
    return url.port || (url.protocol === "https:" ? "443" : "80");
}
function isLoopback(hostname) {
    return /(^|\.)localhost$/.test(bare(hostname)) || listed(LOOPBACK, bare(hostname));
}
function isPublic(address) {
    return !listed(RESERVED, address) && ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 || listed(GLOBAL_IPV6, address));
}
/** A pattern is a host name or address, with `*` for any run of characters, and with a port or for every port. */
function matches(pattern, url) {
    const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`, "i");
    return [bare(url.hostname), url.hostname, `${url.hostname}:${portOf(url)}`].some((name) => expression.test(name));
}
/** Why a confined browser may not reach a URL whose host resolves to `addresses`. Undefined if it may. */
function refusalOf(url, addresses, allowedHosts) {
    if (!/^https?:$/.test(url.protocol))
        return `${url.protocol} is not HTTP`;
    if (allowedHosts.some((pattern) => matches(pattern, url)))
        return undefined;
    if (addresses.length > 0 && addresses.every(isPublic))
        return undefined;
    return `${url.hostname} is a private, loopback or link-local address`;
}


/***/ }),

/***/ 84781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ launch)
});

// UNUSED EXPORTS: LOOPBACK_ONLY

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/preview/find-browser.js




const SETTINGS = ["DESIGN_GATE_BROWSER", "CHROME_BIN"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
const USUAL_PLACES = [
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const IN_A_DOWNLOAD = [
    "chrome",
    "chrome.exe",
    "chrome-headless-shell",
    "chrome-headless-shell.exe",
    "headless_shell",
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
];
function isProgram(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function children(folder, named = /./) {
    try {
        const names = (0,external_node_fs_.readdirSync)(folder).filter((name) => named.test(name));
        return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => (0,external_node_path_.join)(folder, name));
    }
    catch {
        return [];
    }
}
function playwrightDownloads(env) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    const caches = [env.XDG_CACHE_HOME ?? (0,external_node_path_.join)(home, ".cache"), (0,external_node_path_.join)(home, "Library/Caches"), env.LOCALAPPDATA];
    return [env.PLAYWRIGHT_BROWSERS_PATH, ...caches.map((cache) => cache && (0,external_node_path_.join)(cache, "ms-playwright"))]
        .flatMap((cache) => (cache ? children(cache, /^chromium/) : []))
        .flatMap((download) => children(download, /^chrome/))
        .flatMap((folder) => IN_A_DOWNLOAD.map((name) => (0,external_node_path_.join)(folder, name)));
}
/** The path of a Chromium: from a setting, PATH, the usual places or Playwright's cache. Throws where there is none. */
function findBrowser(env, usualPlaces = USUAL_PLACES) {
    const folders = (env.PATH ?? "").split(external_node_path_.delimiter).filter(Boolean);
    const onPath = (command) => folders.map((folder) => (0,external_node_path_.join)(folder, command));
    const setting = SETTINGS.find((name) => env[name]);
    const chosen = setting && env[setting];
    if (chosen) {
        const path = [chosen, ...onPath(chosen)].find(isProgram);
        if (path)
            return path;
        throw new problem/* ProblemError */.Mm({
            problem: "The browser could not be started.",
            cause: `${setting} is ${chosen}, which is not a program.`,
            fix: `Set ${setting} to the path of Chromium or Chrome, or unset it.`,
        });
    }
    const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    const path = [
        ...COMMANDS.flatMap(onPath),
        ...usualPlaces,
        ...programFolders.flatMap((folder) => (folder ? ON_WINDOWS.map((name) => (0,external_node_path_.join)(folder, name)) : [])),
        ...playwrightDownloads(env),
    ].find(isProgram);
    if (path)
        return path;
    throw new problem/* ProblemError */.Mm({
        problem: "No browser was found.",
        cause: "Reviewing a preview needs Chromium or Chrome, and neither is on PATH or in the usual places.",
        fix: "Run `npx playwright install chromium` or `sudo apt-get install -y chromium`, or set CHROME_BIN to one you have.",
    });
}

// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./lib/preview/browser/address-rule.js
var address_rule = __webpack_require__(63382);
;// CONCATENATED MODULE: ./lib/preview/browser/proxy.js




const [VERSION, CONNECT, IPV4, NAME] = [5, 1, 1, 3];
const reply = (code) => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);
const [GRANTED, REFUSED] = [reply(0), reply(2)];
async function take(socket, length) {
    for (;;) {
        const bytes = socket.read(length);
        if (bytes)
            return bytes;
        await (0,external_node_events_.once)(socket, "readable");
    }
}
async function destination(client) {
    await take(client, (await take(client, 2)).readUInt8(1));
    client.write(Buffer.from([VERSION, 0]));
    const [, command, , kind] = await take(client, 4);
    if (command !== CONNECT)
        throw new Error("Only CONNECT is served.");
    const bytes = await take(client, kind === NAME ? (await take(client, 1)).readUInt8() : kind === IPV4 ? 4 : 16);
    const address = kind === IPV4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
    return { host: kind === NAME ? (0,address_rule/* bare */.$B)(bytes.toString()) : address, port: (await take(client, 2)).readUInt16BE() };
}
async function startProxy(allowedHosts, offline) {
    const refusals = new Map();
    const sockets = new Set();
    const track = (socket) => {
        sockets.add(socket);
        return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    };
    async function serve(client) {
        const { host, port } = await destination(client);
        if (offline && !(0,address_rule/* isLoopback */.U9)(host))
            throw new Error("Offline.");
        const found = await (0,external_node_dns_promises_.lookup)(host, { all: true });
        const url = new URL(`http://${(0,external_node_net_.isIPv6)(host) ? `[${host}]` : host}:${port}`);
        const refusal = (0,address_rule/* refusalOf */.Of)(url, found.map(({ address }) => address), allowedHosts);
        if (refusal) {
            refusals.set(`${host} ${port}`, refusal);
            throw new Error(refusal);
        }
        const upstream = track((0,external_node_net_.connect)({ host, port, autoSelectFamily: true, lookup: (_, __, done) => done(null, found) }));
        client.on("close", () => upstream.destroy());
        await (0,external_node_events_.once)(upstream, "connect");
        upstream.on("error", () => client.destroy());
        client.write(GRANTED);
        client.pipe(upstream).pipe(client);
    }
    const server = (0,external_node_net_.createServer)((client) => serve(track(client)).catch(() => client.end(REFUSED)));
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        server: `socks5://127.0.0.1:${server.address().port}`,
        refused: (url) => refusals.get(`${(0,address_rule/* bare */.$B)(url.hostname)} ${(0,address_rule/* portOf */.HM)(url)}`),
        close() {
            server.close();
            for (const socket of sockets)
                socket.destroy();
        },
    };
}

// EXTERNAL MODULE: ./lib/preview/acting-url.js
var acting_url = __webpack_require__(29438);
;// CONCATENATED MODULE: ./lib/preview/browser/request-guard.js


const TOOLBAR_HOSTS = ["vercel.live", "netlify-cdp-loader.netlify.app"];
/** A request with no tab comes from a pop-up, a shared worker or deep inside another site's frame. */
function permits({ url, method, type, frame }, tab, offline) {
    if (!/^https?:$/.test(url.protocol) || TOOLBAR_HOSTS.includes(url.hostname))
        return false;
    if (offline && !(0,address_rule/* isLoopback */.U9)(url.hostname))
        return false;
    if (type === "Document") {
        if (!tab || tab.phase === "sealed" || method !== "GET")
            return false;
        if (frame === tab.mainFrame)
            return tab.mayVisit(url);
    }
    if (!(0,acting_url/* mayChangeData */.e)(method, url))
        return true;
    if (/^(Image|Script|Stylesheet|Font|Media)$/.test(type))
        return true;
    // An app that reads by POST, as GraphQL clients do, could not draw itself otherwise.
    return tab?.phase === "loading" && method === "POST" && /^(XHR|Fetch)$/.test(type);
}
/**
 * Passes every request of the whole browser through `permits`. Returns the tabs by frame id, for tabs to enter
 * themselves in. Playwright's own routing will not do: it carries added headers along redirects to other origins.
 */
async function guardRequests(browser, offline) {
    const tabs = new Map();
    const cdp = await browser.newBrowserCDPSession();
    cdp.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
        const tab = tabs.get(frameId);
        const url = new URL(URL.canParse(request.url) ? request.url : "about:invalid");
        const answer = () => {
            if (permits({ url, method: request.method, type: resourceType, frame: frameId }, tab, offline)) {
                const added = tab?.credentials.origin === url.origin ? Object.entries(tab.credentials.headers) : [];
                const all = [...Object.entries(request.headers), ...added].map(([name, value]) => [name.toLowerCase(), value]);
                const headers = [...new Map(all)].map(([name, value]) => ({ name, value }));
                return cdp.send("Fetch.continueRequest", { requestId, headers: added.length > 0 ? headers : undefined });
            }
            if (resourceType !== "Document")
                return cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
            if (tab?.mainFrame === frameId)
                tab.turnedFrom = url.href;
            // A failed navigation would replace the page with an error page; an aborted one leaves it be.
            return cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
        };
        // The request's page may be gone by now.
        answer().catch(() => { });
    });
    await cdp.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
    return tabs;
}

;// CONCATENATED MODULE: ./lib/preview/browser/launch.js






/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's. */
const UNWANTED_FEATURES = [
    ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
    ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
    // These call home.
    ...["AimEnabled", "AutofillServerCommunication", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
    ...["OptimizationHints", "PreconnectToSearch", "Translate"],
    // Even headless, each window would start a renderer for its address bar, at a second of CPU.
    ...["PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
    // A tab stays on one site, so it needs no spare renderer and no new compositor for each page.
    ...["RenderDocument", "SpareRendererForSitePerProcess"],
];
const QUIET = [
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.*, EXCLUDE ::1";
/** The browser runs other people's code, so it is given none of the host's keys and tokens. */
const PASSED_ON = /^(PATH|HOME|USER|TE?MP(DIR)?|LANG|LC_\w+|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|CHROME_DEVEL_SANDBOX|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM\S+)$/i;
const PROXY_VARIABLE = /^(https?|all|no)_proxy$/i;
/** `import()` would first scan megabytes of CommonJS for its exports. This form is also one that ncc leaves alone. */
function loadPlaywright() {
    return process.getBuiltinModule("node:module").createRequire((0,assets/* assetPath */.Q)("index.js"))("playwright-core");
}
async function shippedScripts() {
    const read = (name) => (0,promises_.readFile)((0,assets/* assetPath */.Q)(name), "utf8");
    return { page: await read("browser/page.js"), axe: await read("node_modules/axe-core/axe.min.js") };
}
function launchProblem(path, error, sandbox) {
    const message = (0,problem/* messageOf */.bD)(error);
    const noSandbox = sandbox && /sandbox/i.test(message);
    return new problem/* ProblemError */.Mm({
        problem: "The browser could not be started.",
        cause: noSandbox
            ? "Chromium has no sandbox here: it runs as root, or user namespaces are switched off."
            : `${path}: ${/error while loading.*/.exec(message)?.[0] ?? message.split("\n")[0]}`,
        fix: noSandbox
            ? "Run the service as an ordinary user, on a machine that allows user namespaces."
            : "Run `npx playwright install --with-deps chromium`, or set CHROME_BIN to a Chromium that works.",
    });
}
async function launch({ env, confinement, offline: asked }, scripts) {
    const executablePath = findBrowser(env);
    const offline = asked === true || /^(1|true)$/i.test(env.DESIGN_GATE_OFFLINE ?? "");
    const sandbox = confinement?.sandbox ?? false;
    const passedOn = Object.entries(env).filter(([name]) => PASSED_ON.test(name) || (!offline && PROXY_VARIABLE.test(name)));
    const loaded = scripts ?? (await shippedScripts());
    const { chromium } = loadPlaywright();
    const browser = await chromium
        .launch({
        executablePath,
        chromiumSandbox: sandbox,
        args: offline ? [...QUIET, LOOPBACK_ONLY] : QUIET,
        env: Object.fromEntries(passedOn),
        // Playwright's handlers would cut short a host that has its own. Chromium ends with this process in any case.
        handleSIGINT: process.listenerCount("SIGINT") === 0,
        handleSIGTERM: false,
        handleSIGHUP: false,
    })
        .catch((error) => {
        throw launchProblem(executablePath, error, sandbox);
    });
    try {
        const tabs = await guardRequests(browser, offline);
        const proxy = confinement && (await startProxy(confinement.allowedHosts, offline));
        const close = () => browser.close().finally(() => proxy?.close());
        return { browser, tabs, proxy, offline, scripts: loaded, close };
    }
    catch (error) {
        await browser.close();
        throw error;
    }
}


/***/ }),

/***/ 41372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
function gitIn(folder, env) {
    const options = {
        cwd: folder,
        env: { ...env, LC_ALL: "C", GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" },
        encoding: "buffer",
        maxBuffer: MAX_OUTPUT_BYTES,
    };
    return (...args) => new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            const cause = stderr.toString().trim() || error.message;
            const fix = "Check that `git status` works in this folder.";
            reject(new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({ problem: `git ${args[0]} failed.`, cause, fix }));
        });
    });
}
/** The fields of output asked for with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** The one line that a query prints, or undefined where git has no answer. */
function ask(git, ...args) {
    return git(...args).then((output) => output.toString().replace(/\r?\n$/, "") || undefined, () => undefined);
}
function commitOf(git, ref) {
    return ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}


/***/ }),

/***/ 79507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   gp: () => (/* binding */ openLocalRepository),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);





/** A plain folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
const PROJECT_FOLDERS = [".github", ".design"];
/** The repository path of a file, or undefined where it lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
async function locate(root, path) {
    if (pathWithin(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) === undefined)
        return undefined;
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)).catch(() => undefined);
    const inside = file && pathWithin(root, file);
    if (!file || !inside || inside.toLowerCase().split("/").includes(".git"))
        return undefined;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    return stats.isFile() ? { file, size: stats.size } : undefined;
}
async function readFromDisk(root, path, maxBytes) {
    const found = await locate(root, path);
    if (!found)
        return undefined;
    if (found.size > maxBytes)
        throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, found.size, maxBytes);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(found.file).catch((error) => {
        const fix = "Check the file's permissions.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm({ problem: `${path} could not be read.`, cause: (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error), fix });
    });
}
async function walk(root) {
    const paths = [];
    const folders = [""];
    let walked = 0;
    while (folders.length > 0 && walked < MAX_WALKED_ENTRIES) {
        const folder = folders.shift() ?? "";
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }).catch(() => [])) {
            if (++walked > MAX_WALKED_ENTRIES)
                break;
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            if (PROJECT_FOLDERS.some((name) => `${path}/`.startsWith(`${name}/`)) && entry.isDirectory())
                folders.unshift(path);
            else if (/^(\.git|\.env(\..*)?|node_modules)$/.test(entry.name))
                continue;
            else if (!entry.isDirectory())
                paths.push(path);
            else if (!entry.name.startsWith("."))
                folders.push(path);
        }
    }
    return { paths, complete: walked <= MAX_WALKED_ENTRIES && folders.length === 0 };
}
async function listOnDisk(root, git) {
    const { paths, complete } = git
        ? { paths: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--cached", "--others", "--exclude-standard")), complete: true }
        : await walk(root);
    const entries = [...new Set(paths)].sort().map(async (path) => {
        const found = await locate(root, path);
        return found ? [{ path, size: found.size }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** The git checkout that `folder` is in, or else the folder itself. */
async function openLocalRepository(folder, env) {
    const top = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(folder, env), "rev-parse", "--show-toplevel");
    const root = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(top ?? folder);
    const git = top === undefined ? undefined : (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(root, env);
    let listing;
    return {
        root,
        git,
        list: () => (listing ??= listOnDisk(root, git)),
        read: (path, maxBytes) => readFromDisk(root, path, maxBytes),
    };
}
/** Regular files only: a symbolic link's blob is just the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** The files of one commit, which `commitOf` finds for a ref. */
function repositoryAt(git, commit) {
    return {
        list: async () => ({
            files: (await treeOf(git, commit)).map(({ path, size }) => ({ path, size })),
            complete: true,
        }),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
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
function tooLarge(path, size, maxBytes) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too large to read.`,
        cause: `It has ${size.toLocaleString("en")} bytes, and the limit is ${inUnits(maxBytes)}.`,
        fix: "Split it, or move embedded images and data to files of their own.",
    });
}


/***/ }),

/***/ 26961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Wp: () => (/* binding */ clipBytes),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/** At most `max` UTF-16 units, ending in an ellipsis where something was cut. */
function clip(text, max) {
    if (text.length <= max)
        return text;
    return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** "1 blocker", "2 blockers". */
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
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

/***/ 35685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lc: () => (/* binding */ decodeExactly),
/* harmony export */   mf: () => (/* binding */ PLAIN_FORM),
/* harmony export */   rL: () => (/* binding */ encodeExactly),
/* harmony export */   vX: () => (/* binding */ textFormOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77748);


const PLAIN_FORM = { encoding: "utf-8", bom: false, lineEnd: "\n" };
const BOM = "\ufeff";
const LF = 0x0a;
const SPACE = 0x20;
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function binary(name) {
    return notText(name, "It holds binary data, as an image, a PDF or a word processor's file does.");
}
/** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. Blanks count most: 一 has a zero half too. */
function unmarkedUtf16(bytes) {
    if (bytes.length % 2 === 1)
        return undefined;
    const blankBytes = bytes.reduce((sum, byte) => sum + Number(byte === LF || byte === SPACE), 0);
    const [little = 0, big = 0] = [0, 1].map((low) => {
        let score = 0;
        for (let at = 0; at < bytes.length; at += 2) {
            const byte = bytes[at + low];
            if (bytes[at + 1 - low] === 0)
                score += byte === LF || byte === SPACE ? 4 : 1;
        }
        return score;
    });
    // A stray zero in UTF-8 prose leaves nearly all of its blanks without a zero half.
    if (Math.max(little, big) < blankBytes)
        return undefined;
    return little >= big ? "utf-16le" : "utf-16be";
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return "utf-16be";
    return bytes.includes(0) ? unmarkedUtf16(bytes) : "utf-8";
}
function decodeUtf8(bytes, name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString("utf8");
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    throw notText(name, `Line ${line} is not UTF-8 or UTF-16: the file is binary, or in an encoding like Windows-1252.`);
}
function decodeUtf16(bytes, encoding, name) {
    if (bytes.length % 2 === 1)
        throw notText(name, "It starts as UTF-16 but ends in the middle of a character.");
    const text = (encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (text.includes("\0") || /\p{Cs}/u.test(text))
        throw binary(name);
    return text;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** The text with its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (["fffe0000", "0000feff"].includes(buffer.toString("hex", 0, 4)))
        throw notText(name, "It is saved as UTF-32.");
    const encoding = encodingOf(buffer);
    if (!encoding)
        throw binary(name);
    const text = encoding === "utf-8" ? decodeUtf8(buffer, name) : decodeUtf16(buffer, encoding, name);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** The text with LF line ends and no BOM. `name` is for the error that binary or undecodable bytes get. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** The inverse of `decodeText`, for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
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
