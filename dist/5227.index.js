export const id = 5227;
export const ids = [5227];
export const modules = {

/***/ 62250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V9: () => (/* binding */ loadReviewers),
/* harmony export */   bK: () => (/* binding */ selectReviewers)
/* harmony export */ });
/* unused harmony export DEFAULT_REVIEWERS */
/* harmony import */ var _personas_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56624);
/* harmony import */ var _personas_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50841);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);



const DEFAULT_REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];
/**
 * The hashes of the built-in briefs of earlier releases. A repository's unchanged copy of one counted as built in, and
 * must go on doing so, or an upgrade would void the verdicts of its open pull requests.
 */
const RELEASED_BRIEFS = [
    "f155bee3ea4ecd4b33b65990",
    "58e8f3a9f3a2810be5adef3e",
    "1b47d1b93cc81c651e8c62ef",
    "d0916afb8c83942917b400fc",
    "48106b00105078e06c2f7f74",
];
/** Returns the default reviewers, after the repository's config and personas have replaced, dropped or added any. */
async function selectReviewers(config, trusted) {
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectPersonas */ .k)(await (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}
/**
 * Reads the design reviewers, and hashes them with the strictness into `setup`. The hash leaves out the text of
 * built-in personas, so that upgrading Design Gate voids no verdict.
 */
async function loadReviewers(config, trusted) {
    const [reviewers, builtIn] = await Promise.all([selectReviewers(config, trusted), (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design")]);
    const names = reviewers.map(({ id, brief }) => builtIn.some((own) => own.brief === brief) || RELEASED_BRIEFS.includes((0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(brief))
        ? id
        : `${id} ${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(brief)}`);
    return { reviewers, setup: (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(names.sort(), config.design.strictness) };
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
// EXTERNAL MODULE: ./lib/config/shared.js
var config_shared = __webpack_require__(19365);
// EXTERNAL MODULE: ./lib/memoize.js
var memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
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
/** Parses a persona's Markdown file, whose name gives the id. Every mistake in it throws a `UsageError`. */
function parsePersona(bytes, path) {
    const invalid = (cause, fix) => new problem/* UsageError */.eb({ problem: `${path} is not a valid persona.`, cause, fix });
    const id = personaIdOf(path);
    if (id === finding/* CHECKS */.ui)
        throw invalid(`The id "${finding/* CHECKS */.ui}" is reserved for the measured checks.`, "Rename the file.");
    if (!/^[a-z][a-z0-9-]{0,39}$/.test(id)) {
        throw invalid("The file's name is its id.", "Name it with up to 40 letters, digits and hyphens, a letter first.");
    }
    const lines = (0,settings_file/* decodeSettingsFile */.Ql)(bytes, path).split("\n");
    const start = lines.findIndex((line) => line.trim() !== "");
    const end = lines.findIndex((line, index) => index > start && line.trim() === "---");
    if (lines[start]?.trim() !== "---" || end < 0) {
        throw invalid("It has no front matter.", "Start it with id, name and focus between two --- lines.");
    }
    const front = (0,normalise/* readSettings */.sb)((0,yaml/* parseYaml */.h)(lines.slice(0, end).join("\n"), path), frontMatterSchema);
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








// Decides which personas exist: the built-in ones, and those that a repository adds or overrides. They are read from
// the trusted repository, so that a pull request cannot rewrite its own reviewers.
const PERSONAS_FOLDER = ".github/design-gate/personas";
const KINDS = ["design", "preview", "lenses"];
/** Persona files are limited, because each costs a request to GitHub and each reviewer a model call in every round. */
const MAX_FILES = 40;
function isPersonaFile(path) {
    return /\.md$/i.test(path) && personaIdOf(path) !== "readme";
}
function builtInPaths(kind) {
    const folder = (0,assets/* assetPath */.Q)(`personas/${kind}`);
    const names = (0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder).filter(isPersonaFile).sort() : [];
    return names.map((name) => (0,external_node_path_.join)(folder, name).replaceAll("\\", "/"));
}
const builtInPersonas = (0,memoize/* memoize */.B)((kind) => builtInPaths(kind).map((path) => parsePersona((0,external_node_fs_.readFileSync)(path), path).persona));
function kindOfBuiltIn(id) {
    return KINDS.find((kind) => builtInPaths(kind).some((path) => personaIdOf(path) === id));
}
/** Lists the repository's persona files. Those in the kind's own folder come last, so that they override the others. */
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
    // An incomplete file listing may hide an override, so each built-in persona's file is then asked for by name.
    const unlisted = complete ? [] : builtInPaths(kind).map((path) => external_node_path_.posix.basename(path));
    return [
        ...new Set(folders.flatMap((folder) => [...inFolder(folder), ...unlisted.map((name) => `${folder}/${name}`)])),
    ];
}
async function repositoryPersonas(kind, trusted) {
    const read = async (path) => {
        const bytes = await (0,settings_file/* readSettingsFile */.ur)(trusted, path);
        if (!bytes)
            return [];
        const { persona, kind: declared } = parsePersona(bytes, path);
        // A file outside the kinds' folders has the kind that it declares, or that of the built-in persona with its id.
        // Failing both, it is a design reviewer.
        const isLoose = external_node_path_.posix.dirname(path) === PERSONAS_FOLDER;
        return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
    };
    return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}
/**
 * Loads the built-in personas of a kind, then those of the repositories that this one extends, and last its own. A later
 * persona replaces an earlier one with the same id.
 */
async function loadPersonas(kind, trusted) {
    const builtIn = builtInPersonas(kind);
    const shared = await Promise.all((trusted?.shared ?? [])
        .toReversed()
        .map((source) => (0,config_shared/* readingFrom */.L)(source, () => repositoryPersonas(kind, source.files))));
    const own = trusted ? await repositoryPersonas(kind, trusted) : [];
    const personas = [
        ...new Map([...builtIn, ...shared.flat(), ...own].map((persona) => [persona.id, persona])).values(),
    ];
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



/**
 * Decides who reviews. In `selection`, plain ids replace the defaults, `+id` adds a persona and `-id` drops one. An
 * unknown id or an empty result throws, so that a typing mistake cannot skip a review.
 */
function selectPersonas(available, defaultIds, selection) {
    const validIds = available.map(({ id }) => id);
    const valid = `The valid ids are ${validIds.join(", ")}.`;
    const entries = selection.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
    const withSign = (sign) => entries.filter((entry) => /^[+-]?/.exec(entry)?.[0] === sign).map((entry) => entry.slice(sign.length).trim());
    const [replacing, added, dropped] = [withSign(""), withSign("+"), withSign("-")];
    const unknown = [...replacing, ...added, ...dropped].find((id) => !validIds.includes(id));
    if (unknown !== undefined) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
            problem: `There is no reviewer or persona called "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(unknown, 80)}".`,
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
            cause: `The selection "${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(entries.join(", "), 200)}" drops everyone.`,
            fix: `Keep at least one. ${valid}`,
        });
    }
    return chosen;
}


/***/ }),

/***/ 38446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ blocksOf)
/* harmony export */ });
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26362);
// Splits the rulings file into the blocks that a reader sees. Comments and struck-out text are left out, so that nothing
// counts as a rule unless it shows as one.

const FRONT_MATTER = /^---[ \t]*\n[\w-]+:[\s\S]*?\n---[ \t]*$/m;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
function inlineText({ children }) {
    let isStruck = false;
    const parts = (children ?? []).map(({ type, content }) => {
        if (type === "s_open" || type === "s_close")
            isStruck = type === "s_open";
        if (isStruck)
            return "";
        if (type === "code_inline")
            return `\`${content}\``;
        if (type.startsWith("strong_"))
            return "**";
        if (type.endsWith("break"))
            return "\n";
        return type === "html_inline" ? content.replace(COMMENT, "") : type === "text" ? content : "";
    });
    return parts.join("");
}
function linesOf(token) {
    const isHtml = token.type === "html_block";
    const written = isHtml ? token.content.replace(COMMENT, "").replace(/<[^<>]*>/g, " ") : token.content;
    const text = token.type === "inline" ? inlineText(token) : written;
    return text.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
}
const OPENS = {
    heading_open: "heading",
    paragraph_open: "paragraph",
    html_block: "paragraph",
    list_item_open: "item",
    tr_open: "item",
    fence: "code",
    code_block: "code",
};
function blocksOf(text) {
    // Pasted text often has no-break spaces, and one after a bullet would join its rule to the rule above.
    const body = text.replace(/\p{Zs}/gu, " ").replace(FRONT_MATTER, (found, at) => (at === 0 ? "" : found));
    const blocks = [];
    let open;
    for (const token of _text_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .markdown */ .w.parse(body, {})) {
        const kind = OPENS[token.type];
        if (!open && kind) {
            open = { block: { kind, depth: kind === "heading" ? Number(token.tag[1]) : 0, lines: [] }, level: token.level };
            blocks.push(open.block);
        }
        open?.block.lines.push(...linesOf(token));
        // A table's first row only labels its columns. In the other rows, the first cell names the rule.
        if (token.type === "thead_close")
            blocks.pop();
        if (token.type === "tr_close" && open?.level === token.level && open.block.lines.length > 1)
            open.block.lines[0] = `**${open.block.lines[0]?.replace(/[*`]/g, "")}**:`;
        if (token.level === open?.level && token.nesting < 1)
            open = undefined;
    }
    return blocks.filter(({ lines }) => lines.length > 0);
}


/***/ }),

/***/ 97808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ loadRulings)
/* harmony export */ });
/* harmony import */ var _config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57812);
/* harmony import */ var _config_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19365);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49281);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35222);




async function rulesIn(repository) {
    const bytes = await (0,_config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettingsFile */ .ur)(repository, _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC);
    return bytes ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRulings */ .O)((0,_config_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeSettingsFile */ .Ql)(bytes, _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC)) : [];
}
/** A shared repository's files have been listed already, so one with no rulings file is not asked for it. */
async function sharedRulesIn(files) {
    const listing = await files.list();
    return listing.complete && !listing.files.some(({ path }) => path === _rule_js__WEBPACK_IMPORTED_MODULE_3__/* .RULINGS_PATH */ .NC) ? [] : rulesIn(files);
}
/**
 * Returns a repository's own rules, and then those of the repositories that it extends. A file that is too large, or is
 * not text, throws a `UsageError`.
 */
async function loadRulings(trusted) {
    const shared = (trusted.shared ?? []).map((source) => (0,_config_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .readingFrom */ .L)(source, () => sharedRulesIn(source.files)));
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .joinRulings */ .bJ)(...(await Promise.all([rulesIn(trusted), ...shared])));
}


/***/ }),

/***/ 49281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isPlainHeading),
/* harmony export */   O: () => (/* binding */ parseRulings)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38446);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35222);
// Reads rules from the rulings file, in whatever style people wrote it. Each list item, table row and paragraph is a
// rule, and so is a heading with the paragraphs under it. Any Markdown is valid, so a slip of style loses no rule.



/** A heading such as "Rulings" or "Other rulings" neither names nor limits the rules under it. */
const PLAIN_HEADING = /^(?:(?:design gate|design|our|team|other|the|review) )*(?:rul(?:e|ing)s|design gate)$/;
/** A rule may open with its name: in bold, as code or as hyphenated words, and then a colon or a dash. */
const LABEL = /^(?:\*\*([^*]+?)[:.]\*\*|(?:\*\*([^*]+)\*\*|`([^`]+)`)(?: ?:| [–—-](?= )|$)|([\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+):) ?/u;
const FIELD = /^(?:\*\*)?(check|match|from)(?:\*\*)?:(?:\*\*)? ?(.*)$/i;
/** A heading with nothing under it is a rule if it has this many words, and otherwise an empty section. */
const MIN_HEADING_WORDS = 3;
const titleOf = ({ lines }) => lines.join(" ").replace(/\*\*|`/g, "");
function isPlainHeading(heading) {
    return PLAIN_HEADING.test((0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(titleOf(heading)));
}
function sectionsOf(blocks) {
    const sections = [{ headings: [], isNamed: false, hasSubsections: false, blocks: [] }];
    let path = [];
    for (const block of blocks) {
        const current = sections.at(-1);
        if (block.kind !== "heading")
            current?.blocks.push(block);
        else {
            if (current)
                current.hasSubsections = block.depth > (path.at(-1)?.depth ?? 0);
            path = [...path.filter(({ depth }) => depth < block.depth), block];
            const headings = path.filter((each) => !isPlainHeading(each)).map(titleOf);
            sections.push({ headings, isNamed: !isPlainHeading(block), hasSubsections: false, blocks: [] });
        }
    }
    return sections;
}
function entryOf({ kind, lines: [opening = "", ...rest] }) {
    const first = opening.replace(/^\[[ x]\] /i, "");
    const [found, ...labels] = FIELD.test(first) ? [] : (LABEL.exec(first) ?? []);
    const label = labels.find(Boolean)?.replaceAll("`", "");
    return { kind, label, lines: [first.slice(found?.length ?? 0), ...rest].filter(Boolean) };
}
function entriesOf({ blocks, isNamed }) {
    const entries = [];
    let leadIn;
    for (const [at, block] of blocks.entries()) {
        const [entry, last] = [entryOf(block), entries.at(-1)];
        const text = block.lines.join(" ");
        const isProse = block.kind === "paragraph";
        const continues = block.kind === "code" ||
            block.lines.every((line) => FIELD.test(line)) ||
            (isProse && !entry.label && last?.kind === "paragraph" && (isNamed || last.lines.length === 0));
        if (isProse && /:(?:\*\*)?$/.test(text) && blocks[at + 1]?.kind === "item")
            leadIn = text;
        else if (last && continues)
            last.lines.push(...block.lines);
        else
            entries.push({ ...entry, leadIn: isProse ? undefined : leadIn });
        if (isProse && leadIn !== text)
            leadIn = undefined;
    }
    return entries;
}
/** A field's values are its code spans, or else what stands between its commas. */
function valuesOf(lines, field) {
    return lines.flatMap((line) => {
        const [, name = "", value = ""] = FIELD.exec(line) ?? [];
        if (name.toLowerCase() !== field)
            return [];
        const spans = [...value.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
        return (spans.length > 0 ? spans : value.split(",")).flatMap((each) => each.trim() || []);
    });
}
function ruleOf({ label, lines, leadIn }, headings) {
    const [[id], matches] = [valuesOf(lines, "check"), valuesOf(lines, "match")];
    // A check alone is not enough, so that a mistyped "Match" cannot switch the check off everywhere.
    const check = id && matches.length > 0 ? { id: id.toLowerCase(), matches } : undefined;
    const isField = (line, at) => (check ? FIELD.test(line) : at > 0 && /^from:/i.test(line));
    const words = lines.filter((line, at) => !isField(line, at)).join(" ");
    // A label in ordinary words may be part of the meaning, as in "**Never:** ask for a rollback plan".
    const isOnlyName = label === undefined || (words !== "" && /^[^\s\p{Lu}]+$/u.test(label));
    const text = isOnlyName ? words : [label, words].filter(Boolean).join(": ");
    if (!(0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(text) && !check)
        return [];
    const name = label && (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(label) ? (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(label, _rule_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NAME_LENGTH */ .EM) : (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFrom */ .Ov)(text || (id ?? ""));
    const context = [...headings, ...(leadIn ? [leadIn] : [])].join(" / ");
    return [{ name, text, ...(context && { context }), ...(check && { check }) }];
}
function rulesOf(section) {
    const { headings, isNamed, hasSubsections } = section;
    const entries = entriesOf(section);
    const [heading = "", above] = [headings.at(-1), headings.slice(0, -1)];
    if (isNamed && entries.length === 0 && !hasSubsections && (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(heading).split(" ").length >= MIN_HEADING_WORDS)
        return ruleOf({ kind: "heading", label: heading, lines: [] }, above);
    return entries.flatMap((entry, at) => {
        const takesHeading = isNamed && at === 0 && !entry.label && (entry.kind === "paragraph" || entries.length === 1);
        return takesHeading ? ruleOf({ ...entry, label: heading }, above) : ruleOf(entry, headings);
    });
}
/** Returns the rules of a rulings file, in order. `text` has LF line ends and no BOM, as `decodeText` gives it. */
function parseRulings(text) {
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .joinRulings */ .bJ)(sectionsOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .S)(text)).flatMap(rulesOf));
}


/***/ })

};
