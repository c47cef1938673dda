export const id = 5672;
export const ids = [5672];
export const modules = {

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

/***/ 67063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gp: () => (/* binding */ TAGS),
/* harmony export */   mE: () => (/* binding */ previewReviewSchema)
/* harmony export */ });
/* unused harmony export appTypeSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);



const appTypeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["LANDING", "APP_UI", "HYBRID"]);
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
/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
const previewReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    appType: appTypeSchema,
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Empty when the measured checks ran alone. One with a `failure` gave no review. */
    personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** The base that the findings were compared with, if there was one. */
    baseline: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** In rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    tags: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** What could not be captured, was sampled, silenced or dropped. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The lowest severity that blocks, as `applyBlocking` last found it. */
    failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([..._finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severitySchema */ .X5.options, "never"]).optional(),
    /** Against the baseline, counted element by element. `fixedIds` are the entries of `fixed` that the baseline has. */
    comparison: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ new: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), existing: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), fixedIds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** A hash of each persona that reviewed, and of each route's evidence as they saw it. */
    seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
    /** By finding id: how the text of its first element begins, for finding that element in the source. */
    elementTexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The highest number given to each persona's findings, so that a closed finding's id is never used again. */
    lastNumbers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()).optional(),
});


/***/ }),

/***/ 93407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ reviewTarget)
});

// EXTERNAL MODULE: ./lib/decisions/read.js
var read = __webpack_require__(71163);
// EXTERNAL MODULE: ./lib/design/review.js + 12 modules
var review = __webpack_require__(60769);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/subject.js
var report_subject = __webpack_require__(72542);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/base-text.js


/** Git's own threshold for a rename, applied to lines. */
function isMostlyTheSame(before, after) {
    const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
    const known = new Set(old);
    return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}
/** The document as it was before the branch. Undefined makes all of it new. */
async function baseTextOf({ path, head, config, branch }, text) {
    if (!branch?.base || !head.git)
        return undefined;
    const base = (0,local/* repositoryAt */.uw)(head.git, branch.base.commit);
    const read = (at) => (0,subjects/* readDocument */.u0)(base, at).catch(() => undefined);
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const change = branch.changed.find((file) => file.path === path);
    if (!change || change.previousPath === path)
        return read(path);
    // A file that moves in from outside the globs was never reviewed.
    if (change.previousPath)
        return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
    // Git sees no rename until the new name is added.
    for (const deleted of branch.deleted.filter(isDesign)) {
        const before = await read(deleted);
        if (before !== undefined && isMostlyTheSame(before, text))
            return before;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/hosts/cli/review/review-target.js







function underName(review, { path, name }) {
    const findings = review.findings.map((finding) => ({
        ...finding,
        locations: finding.locations.map((place) => "path" in place && place.path === path ? { ...place, path: name } : place),
    }));
    return { ...review, findings };
}
async function review_target_review(target, setup) {
    const { path, head, project, config, branch } = target;
    const text = await (0,subjects/* readDocument */.u0)(head, path);
    if (text === undefined) {
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${path} could not be read.`,
            cause: "It is gone, or it is a link that leads out of the project.",
            fix: "Put the document itself at that path.",
        });
    }
    return (0,review/* reviewDocument */.a)({
        ...setup,
        path,
        text,
        baseText: await baseTextOf(target, text),
        description: branch?.description ?? "",
        config,
        head,
        trusted: project,
        source: setup.model && (await setup.findSource(target, text, branch?.description ?? "")),
        decisions: setup.model && (await (0,read/* readDecisions */.uY)(project)),
    });
}
/** A document that cannot be reviewed is `incomplete`, and does not stop the others. */
async function reviewTarget(target, setup) {
    const subject = { kind: "design", name: target.name };
    try {
        const outcome = underName(await review_target_review(target, setup), target);
        const tags = (0,report_subject/* documentTags */.x)(outcome);
        return { ...subject, ...(0,verdict/* documentVerdict */.lU)(outcome, target.config.mode), tags, review: outcome };
    }
    catch (error) {
        if (error instanceof lib_problem/* UsageError */.eb)
            throw error;
        const problem = (0,lib_problem/* problemOf */.Zw)(error, `${target.name} could not be reviewed.`);
        return { ...subject, state: "incomplete", waits: [], tags: [], problem };
    }
}


/***/ }),

/***/ 89189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ namedTargets),
  b: () => (/* binding */ unnamedTargets)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/remembered.js
var remembered = __webpack_require__(96449);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/repository/git.js
var repository_git = __webpack_require__(41372);
;// CONCATENATED MODULE: ./lib/repository/branch.js



const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop"];
const MAX_DESCRIPTION = 8000;
async function defaultBase(git) {
    for (const ref of USUAL_BASES)
        if (await (0,repository_git/* commitOf */.D3)(git, ref))
            return ref;
    throw new lib_problem/* UsageError */.eb({
        problem: "There is no branch to compare with.",
        cause: `None of ${USUAL_BASES.join(", ")} exists.`,
        fix: "Name one with --base REF, or name the files to review.",
    });
}
async function mergeBase(git, ref) {
    const problem = `The branch cannot be compared with "${ref}".`;
    const tip = await (0,repository_git/* commitOf */.D3)(git, ref);
    if (!tip) {
        const fix = "Check the spelling, or get it with `git fetch`.";
        throw new lib_problem/* UsageError */.eb({ problem, cause: "This repository has no such branch, tag or commit.", fix });
    }
    const commit = await (0,repository_git/* ask */.kA)(git, "merge-base", tip, "HEAD");
    if (commit)
        return commit;
    const fix = "In a shallow clone run `git fetch --unshallow`; otherwise name another --base.";
    throw new lib_problem/* UsageError */.eb({ problem, cause: "They have no commit in common.", fix });
}
async function readBranch(git, baseRef) {
    const untracked = (0,repository_git/* fieldsOf */.Pf)(await git("ls-files", "-z", "--others", "--exclude-standard"));
    if (baseRef === undefined && !(await (0,repository_git/* commitOf */.D3)(git, "HEAD"))) {
        const paths = [...(0,repository_git/* fieldsOf */.Pf)(await git("ls-files", "-z")), ...untracked];
        return { changed: paths.map((path) => ({ path })), deleted: [], description: "" };
    }
    const ref = baseRef ?? (await defaultBase(git));
    const commit = await mergeBase(git, ref);
    const messages = (await git("log", "--reverse", "--no-merges", "--format=%B", `${commit}..HEAD`, "--")).toString();
    const branch = {
        base: { ref, commit },
        changed: untracked.map((path) => ({ path })),
        deleted: [],
        description: (0,clip/* clip */.$)(messages.trim(), MAX_DESCRIPTION),
    };
    const fields = (0,repository_git/* fieldsOf */.Pf)(await git("diff", "-z", "--name-status", "--find-renames", commit, "--")).values();
    for (const status of fields) {
        const first = fields.next().value ?? "";
        if (status === "D")
            branch.deleted.push(first);
        else if (status.startsWith("R"))
            branch.changed.push({ path: fields.next().value ?? "", previousPath: first });
        else
            branch.changed.push({ path: first, previousPath: status === "A" ? undefined : first });
    }
    return branch;
}

// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/targets.js








function branchOf(repository, base) {
    if (repository.git)
        return readBranch(repository.git, base);
    throw new lib_problem/* UsageError */.eb({
        problem: "--base needs a git repository.",
        cause: `${repository.root} is not in one.`,
        fix: "Leave out --base to review whole documents.",
    });
}
async function documentsUnder(repository, folder, config) {
    const { files, complete } = await repository.list();
    const isDesign = (0,subjects/* isDesignPath */.ms)(config);
    const paths = files
        .map(({ path }) => path)
        .filter((path) => (!folder || path.startsWith(`${folder}/`)) && isDesign(path));
    if (complete && paths.length > 0)
        return paths;
    throw new lib_problem/* UsageError */.eb({
        problem: `No design documents were found in ${(0,external_node_path_.resolve)(repository.root, folder)}.`,
        cause: complete ? `Nothing there matches ${config.design.paths.join(" or ")}.` : "It has too many files to search.",
        fix: "Name the files to review, as in `design-gate review plan.md`.",
    });
}
async function locate(cli, typed) {
    const file = await (0,promises_.realpath)((0,external_node_path_.resolve)(cli.cwd, typed)).catch(() => undefined);
    const stats = file === undefined ? undefined : await (0,promises_.stat)(file);
    if (file && (stats?.isFile() || stats?.isDirectory()))
        return { file, isFolder: stats.isDirectory() };
    throw new lib_problem/* UsageError */.eb({
        problem: `${typed} cannot be reviewed.`,
        cause: file
            ? "It is not a regular file."
            : `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`,
        fix: "Give the path of a Markdown file, in quotes if it has spaces.",
    });
}
async function namedTargets(cli, home, names, base) {
    // Twenty files of one project cost one look at it.
    const open = (0,remembered/* remembered */.H)((folder) => (0,local/* openLocalRepository */.gp)(folder, cli.env));
    const configOf = (0,remembered/* remembered */.H)(load/* loadConfig */.Z9);
    const branchIn = (0,remembered/* remembered */.H)((repository) => branchOf(repository, base));
    const targets = new Map();
    for (const typed of names) {
        const { file, isFolder } = await locate(cli, typed);
        const own = await open(isFolder ? file : (0,external_node_path_.dirname)(file));
        const isHome = own.git ? own.root === home.root : (0,local/* pathWithin */.RY)(home.root, file) !== undefined;
        const head = isHome ? home : own;
        const project = head.git ? head : home;
        const config = await configOf(project);
        const branch = base === undefined ? undefined : await branchIn(head);
        const inside = (0,local/* pathWithin */.RY)(head.root, file) ?? "";
        for (const path of isFolder ? await documentsUnder(head, inside, config) : [inside]) {
            const name = isHome ? path : (0,external_node_path_.resolve)(head.root, path);
            targets.set(name, { name, path, head, project, config, branch });
        }
    }
    return [...targets.values()];
}
/** The documents that the branch changes or, outside git, all that the folder has. */
async function unnamedTargets(cli, home, config, base) {
    const branch = home.git || base !== undefined ? await branchOf(home, base) : undefined;
    if (branch?.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    const paths = branch?.changed.map(({ path }) => path).filter((0,subjects/* isDesignPath */.ms)(config)) ?? (await documentsUnder(home, "", config));
    return [...new Set(paths)].sort().map((path) => ({ name: path, path, head: home, project: home, config, branch }));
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

/***/ 96449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Works out each key's value once. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}


/***/ }),

/***/ 72542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ documentTags)
/* harmony export */ });
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67063);

function documentTags(review) {
    return review?.reviewers.length === 0 ? [_findings_preview_review_js__WEBPACK_IMPORTED_MODULE_0__/* .TAGS */ .gp.checksOnly] : [];
}


/***/ })

};
