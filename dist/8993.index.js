export const id = 8993;
export const ids = [8993];
export const modules = {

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
const adr = {
    id: "adr",
    subject: RECORD,
    files: [],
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
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80357);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_embedded_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27981);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70996);
/* harmony import */ var _feature_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34579);
/* harmony import */ var _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83620);
// Decides which files are design documents, and how large and how many they may be.







/** Word processors export a document with its images inside it, so a file may be far larger than its text. */
const MAX_DOCUMENT_BYTES = 10 * 1024 * 1024;
const MAX_TEXT_BYTES = 1024 * 1024;
/** This is twice as many lines as a megabyte of real text has. Each line costs time and memory, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
const LFS_POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v\d+\n(?:ext-.*\n)*oid \w+:\w+\nsize \d+\s*$/;
function isTooLarge(text) {
    return Buffer.byteLength((0,_text_embedded_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutEmbeddedData */ .r)(text)) > MAX_TEXT_BYTES;
}
/** Finds the subject of a configured layout that a path belongs to. The exclusions of `design.paths` apply here too. */
function configuredPlaceOf({ design }) {
    const isKept = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matcherOf */ .Ke)(["**", ...design.paths.filter(_config_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .isExclusion */ .VB)]);
    const layouts = _layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .LAYOUTS */ .my.filter(({ id }) => design.layouts.includes(id));
    return (path) => {
        const placed = (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(path, layouts);
        return placed && isKept(placed.path) ? placed : undefined;
    };
}
/** Finds the design that a file belongs to: its feature's folder, or the file itself. */
function designOf(config) {
    const place = configuredPlaceOf(config);
    // A folder of designs also holds their images and data, which are no documents.
    const isDocument = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matcherOf */ .Ke)(config.design.paths, "**/*.{md,markdown,mdx,rst,adoc}");
    return (path) => place(path)?.path ?? (isDocument(path) ? path : undefined);
}
function isDesignPath(config) {
    const design = designOf(config);
    return (path) => design(path) !== undefined;
}
/** Lists the layouts that these files belong to and that the config leaves out, so that their files go unreviewed. */
function unsetLayouts(config, paths) {
    const isKept = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matcherOf */ .Ke)(["**", ...config.design.paths.filter(_config_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .isExclusion */ .VB)]);
    const isDocument = isDesignPath(config);
    // A decision record that `design.paths` covers is reviewed well enough, but a feature's file is then reviewed alone.
    const lacking = paths.filter((path) => isKept(path) && ((0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .featureAround */ .AJ)(path) || !isDocument(path)));
    return (0,_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .layoutsIn */ .lz)(lacking).filter((id) => !config.design.layouts.includes(id));
}
/** A feature's text names its layout. A single file has one only if the config asks for it. */
function layoutOf(config, path, text) {
    const placed = configuredPlaceOf(config)(path);
    return (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .featureLayoutOf */ .y5)(text) ?? (placed?.path === path ? placed.layout : undefined);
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
    if (text !== undefined || (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)({ name: path || "." }))
        return text;
    const joined = await (0,_feature_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readFeature */ .f)(repository, path, (file) => readFile(repository, file));
    return joined && withinLimits(path, joined);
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


/***/ })

};
