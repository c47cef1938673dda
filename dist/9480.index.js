export const id = 9480;
export const ids = [9480,2419];
export const modules = {

/***/ 44299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ changedSubjects)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29369);
// Works out which of a layout's subjects a change touches, and what each was before. The CLI and a pull request share this.



const SUBJECTS_AT_ONCE = 4;
/**
 * Lists the subjects of the configured layouts that hold one of the changed files, removed ones included. A subject
 * that is gone as a whole is left out. `isAboutContent` tells a file that cannot be reviewed from an outage.
 */
async function changedSubjects(config, changes, { head, base }, isAboutContent = (error) => error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm) {
    const placeOf = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .configuredPlaceOf */ .Dl)(config);
    const moves = changes.map(({ path, previousPath = path }) => ({ to: placeOf(path), from: placeOf(previousPath) }));
    const places = moves.flatMap(({ to, from }) => [to ?? [], from ?? []].flat());
    const touched = [...new Map(places.map((placed) => [placed.path, placed])).values()];
    const versionIn = async (side, { path, layout }) => {
        try {
            const text = side && (await (0,_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(side, path));
            return text === undefined ? undefined : (0,_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .versionOf */ .E4)(text, layout);
        }
        catch (error) {
            if (error instanceof Error && isAboutContent(error))
                return error;
            throw error;
        }
    };
    const read = await (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(SUBJECTS_AT_ONCE).map(touched, async (placed) => {
        const [now, before] = await Promise.all([versionIn(head, placed), versionIn(base, placed)]);
        return { ...placed, now, before };
    });
    // Only a subject that is gone can be the origin of another, and of one only. A copy is a new design.
    const gone = new Set(read.filter(({ now, before }) => now === undefined && before !== undefined));
    return read.flatMap(({ now, before, ...placed }) => {
        if (now === undefined)
            return [];
        const isOrigin = (old) => old.before === now ||
            old.path === placed.layout.unarchived?.(placed.path) ||
            moves.some(({ to, from }) => to?.path === placed.path && from?.path === old.path);
        const origin = before === undefined ? [...gone].find(isOrigin) : undefined;
        if (origin)
            gone.delete(origin);
        const version = typeof now === "string" ? now : undefined;
        const basePath = before === undefined ? origin?.path : placed.path;
        return [{ ...placed, basePath, version, isHousekeeping: now === (before ?? origin?.before) }];
    });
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
/** Returns the default reviewers, after the repository's config and personas have replaced, dropped or added any. */
async function selectReviewers(config, trusted) {
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectPersonas */ .k)(await (0,_personas_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPersonas */ .u)("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}


/***/ }),

/***/ 67063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ appTypeSchema),
/* harmony export */   gp: () => (/* binding */ TAGS),
/* harmony export */   mE: () => (/* binding */ previewReviewSchema)
/* harmony export */ });
/* unused harmony exports screenStateSchema, changeSchema, coverageSchema, journeyResultSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a preview. Records on open pull requests store it, so every earlier form must still parse.



const appTypeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["LANDING", "APP_UI", "HYBRID", "DOCS"]);
/** A tag marks a way in which a review fell short of a full, fresh review by the panel. */
const TAGS = {
    checksOnly: "checks-only",
    noCrossVote: "no cross-vote",
    /** A persona failed, and the rest went on. */
    partial: "partial",
    /** Too few personas gave a review, so the measured findings stand alone. */
    panelFailed: "panel-failed",
    /** A page or a check was not measured, so finding nothing proves nothing. */
    partialCapture: "partial-capture",
    abortedAtCap: "aborted-at-cap",
    /** The personas' findings are those of an earlier round. */
    reused: "reused",
};
/** A state is what a page shows after a person has done something, such as opening a dialog or choosing dark mode. */
const screenStateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The name is unique within a route and a viewport, and a location's `state` refers to it. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** What a person does to get there, one sentence for each step. The first step opens the route. */
    steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
/** One way in which the preview differs from its baseline, named by the screen that shows it best. */
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The id stays the same in every round in which the same screen shows the same difference. */
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A screen that only the preview has is `added`, and one that only the baseline has is `removed`. */
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["changed", "added", "removed"]),
    route: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewport: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .viewportSchema */ .YN,
    state: screenStateSchema.optional(),
    /** One line that says what code measured to be different. It quotes the page, so it is untrusted. */
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The other routes that have the same change. */
    alsoOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The number of further routes that were left out of `alsoOn` to keep a stored review small. */
    moreRoutes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The path of a picture of before and after, from the root of the evidence folder. */
    picture: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** How much of the two builds was compared. */
const coverageSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The routes that were compared, including those that only one build has. */
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of them differ, at rest or in a state. */
    differing: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** How many of them needed no browser, since both builds have the same files for them. */
    sameFiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The states that were opened on both builds. */
    states: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Each sentence says what a cap left out. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
/**
 * What became of one journey. A `failed` one has a finding. One that is `broken` cannot be read or fails on the baseline
 * too, one that is `skipped` lacks a secret, and one that is `edited` passes only as the pull request has changed it.
 */
const journeyResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["passed", "failed", "broken", "skipped", "edited"]),
    problem: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional(),
});
/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
const previewReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    appType: appTypeSchema,
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The list is empty when the measured checks ran alone. A persona with a `failure` gave no review. */
    personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** The baseline that the findings were compared with, if there was one. */
    baseline: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What differs from the baseline, the largest change first. An empty list means that the builds look the same. */
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(changeSchema).optional(),
    coverage: coverageSchema.optional(),
    journeys: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(journeyResultSchema).optional(),
    /** What each persona made of each change, which `change` names by its id. */
    opinions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        persona: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        meant: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unclear"]),
        quality: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["better", "same", "worse"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    }))
        .optional(),
    /** The findings are in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    tags: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Sentences that say what could not be captured, and what was sampled, silenced or dropped. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The lowest severity that blocks, as `applyBlocking` last worked it out. */
    failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([..._finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severitySchema */ .X5.options, "never"]).optional(),
    /**
     * Counts the faults against the baseline, element by element. `fixedIds` lists the entries of `fixed` that the
     * baseline has.
     */
    comparison: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ new: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), existing: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixedIds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Hashes of each persona that reviewed and of each route's evidence, by which a later round knows what changed. */
    seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
    /** Maps a finding's id to the start of its first element's text, which helps to find the element in the source. */
    elementTexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The highest number given to each persona's findings, so that a closed finding's id is never used again. */
    lastNumbers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()).optional(),
});


/***/ }),

/***/ 22419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize)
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
        const bytes = await (0,settings_file/* readSettingsFile */.u)(trusted, path);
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
 * Loads the built-in personas of a kind, and then those that the repository adds. A repository's persona replaces the
 * built-in one with the same id.
 */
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


/***/ })

};
