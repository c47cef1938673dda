export const id = 3739;
export const ids = [3739];
export const modules = {

/***/ 7833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ parseState)
});

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/decisions/decision.js
var decision = __webpack_require__(69889);
;// CONCATENATED MODULE: ./lib/decisions/line.js
// People edit STATE.md by hand, so a line may be a list item, bold, a table row or a heading, with any kind of dash.
const BULLET = /^(?:(?:[-*+•>|]|\d{1,6}[.)]|#{1,6})\s+){0,3}(?:\[[ x]\]\s+)?/i;
const ID = /^[*_`[]{0,3}D[\s_–—‑-]?(\d{1,9})(?![\p{L}\d])[*_`\]]{0,3}\s*(?:[:：.)|–—]|--?(?=\s))?[*_`]{0,3}(?:\s+|(?=\[)|(?<=[:：])|$)/iu;
const CATEGORY = /^[*_`]{0,3}\[([^[\]]{1,60})\](?!\()[*_`]{0,3}(?:\s*[:|])?\s*/;
const STATUS = /[*_]{0,2}\((tentative|locked|rejected)(?:\s?[:,–—-][^()]{0,60})?\)[*_]{0,2}$/i;
const CONFIDENCE = /(?:[–—,(]|--?)?\s?confidence\s?[:=]?\s?([1-5])\s?\/\s?5\)?$/i;
/** Marks are looked for only this far from the end, so that a long line is parsed in linear time. */
const TAIL = 120;
function isListItem(line) {
    return /^(?:[-*+•]|\d{1,6}[.)])\s/.test(line.trimStart());
}
function withoutMarks(written) {
    let text = written;
    const take = (pattern) => {
        const match = pattern.exec(text.slice(-TAIL));
        if (match)
            text = text.slice(0, -match[0].length).trimEnd();
        return match?.[1];
    };
    // The confidence may stand before or after the status.
    const trailing = take(CONFIDENCE);
    const status = take(STATUS)?.toLowerCase();
    const confidence = trailing ?? take(CONFIDENCE);
    return { text, status, confidence: confidence === undefined ? undefined : Number(confidence) };
}
function parseLine(line) {
    let rest = line.trim();
    if (rest.startsWith("|") && rest.endsWith("|"))
        rest = rest.slice(0, -1).trimEnd();
    const to = line.length - line.trimStart().length + rest.length;
    const take = (pattern) => {
        const match = pattern.exec(rest);
        rest = rest.slice(match?.[0].length ?? 0);
        return match?.[1];
    };
    take(BULLET);
    const number = take(ID);
    const category = take(CATEGORY)?.trim();
    return {
        number: number === undefined ? undefined : Number(number),
        category,
        ...withoutMarks(rest),
        from: to - rest.length,
        to,
    };
}

;// CONCATENATED MODULE: ./lib/decisions/parse.js



function damaged(cause, fix) {
    return new problem/* ProblemError */.Mm({ problem: `${decision/* STATE_PATH */.K} is damaged, so it was left as it is.`, cause, fix });
}
/**
 * Splits the file into lines, and blanks examples in fenced code and text that was commented out. `unclosed` is the
 * line that opens a code block or comment that never ends.
 */
function visibleLines(file) {
    const lines = [];
    let hidden;
    for (const match of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
        const raw = match[1] ?? "";
        const line = { text: "", raw, start: match.index, number: lines.length + 1 };
        lines.push(line);
        const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(raw)?.[1];
        if (hidden && hidden.until !== "-->")
            hidden = fence?.startsWith(hidden.until) ? undefined : hidden;
        else if (fence && !hidden)
            hidden = { until: fence, line };
        else {
            const opens = !hidden && raw.trimStart().startsWith("<!--") && !raw.includes("-->");
            const shown = opens || (hidden && !raw.includes("-->")) ? "" : raw;
            const comments = hidden ? /^.*?-->/g : /<!--(?:(?!<!--).)*?-->/g;
            line.text = shown.replace(comments, (comment) => " ".repeat(comment.length));
            hidden = opens ? { until: "-->", line } : shown === "" ? hidden : undefined;
        }
    }
    return { lines, unclosed: hidden?.line };
}
function onlyOne(lines, tag, name) {
    const [first, second] = lines.filter((line) => tag.test(line.text));
    if (!second)
        return first;
    throw damaged(`Lines ${first?.number} and ${second.number} both hold ${name}.`, "Join the two blocks into one.");
}
const OPEN = /^\s*<decisions(?:\s[^<>]*)?>/i;
const CLOSE = /<\/decisions\s?>(?!`)/i;
/** Returns the lines between the tags, and cuts off a tag that shares a line with them. A damaged block throws. */
function blockLines(lines, unclosed) {
    const conflict = lines.find(({ text }) => /^(<{7}|>{7})( |$)/.test(text));
    if (conflict)
        throw damaged(`Line ${conflict.number} is a merge conflict marker.`, "Resolve the conflict.");
    const open = onlyOne(lines, OPEN, "<decisions>");
    const close = onlyOne(lines, CLOSE, "</decisions>");
    if (unclosed && !close)
        throw damaged(`The code block or comment on line ${unclosed.number} never ends.`, "Close it.");
    if (!open && !close)
        return [];
    if (!open || (close && close.number < open.number)) {
        throw damaged(`Line ${close?.number} closes a block that was never opened.`, "Add <decisions> above the decisions.");
    }
    if (!close)
        throw damaged(`<decisions> on line ${open.number} is never closed.`, "Add </decisions> below the decisions.");
    return lines.slice(open.number - 1, close.number).map((line) => {
        const from = line === open ? (OPEN.exec(line.text)?.[0].length ?? 0) : 0;
        const to = line === close ? line.text.search(CLOSE) : undefined;
        return { ...line, text: line.text.slice(from, to), raw: line.raw.slice(from, to), start: line.start + from };
    });
}
function readBlock(lines) {
    const decisions = [];
    let end = lines[0]?.start ?? 0;
    let section = { end };
    const sections = lines.length > 0 ? [section] : [];
    let cycleLevel = 0;
    let previous;
    for (const { text, raw, start } of lines) {
        if (raw === "") {
            previous = undefined;
            continue;
        }
        const [, hashes = "", title = ""] = /^\s*(#{1,6})(.*)/.exec(text) ?? [];
        const cycle = /^[\s*_]*cycle[*_]*[:：\s–—-]+(?:[*_]+\s)?(\S.*)/i.exec(title)?.[1]?.trim().replace(/\*\*$/, "");
        const parts = parseLine(text);
        const isNumbered = parts.number !== undefined;
        // A cycle's heading starts a section, and another heading of the same or a higher level ends that cycle.
        if (cycle || (hashes && !isNumbered && hashes.length <= cycleLevel)) {
            section = { cycle, end };
            sections.push(section);
            cycleLevel = cycle ? hashes.length : 0;
        }
        // An indented line continues the decision above it. A decision starts with an id, a bullet or a category.
        if (!isNumbered && previous && /^(\t| {2})/.test(text) && !isListItem(text) && text.trim()) {
            previous.continued += ` ${text.trim()}`;
            previous.text += ` ${text.trim()}`;
        }
        else if (isNumbered || (!hashes && parts.text && (isListItem(text) || parts.category))) {
            previous = { ...parts, cycle: section.cycle, from: start + parts.from, to: start + parts.to, continued: "" };
            decisions.push(previous);
        }
        else
            previous = undefined;
        if (raw.trim())
            section.end = end = start + raw.length;
    }
    return { decisions, sections, end };
}
/** Reads STATE.md, whatever its line ends. It throws a `ProblemError` if the block cannot be located for sure. */
function parseState(file) {
    const { lines, unclosed } = visibleLines(file);
    const block = blockLines(lines, unclosed);
    const highest = lines
        .filter(({ raw }) => /\d/.test(raw))
        .reduce((most, { raw }) => Math.max(most, parseLine(raw.trimStart().replace(/^<!--/, "")).number ?? 0), 0);
    const read = readBlock(block);
    return { ...read, nextNumber: read.decisions.reduce((most, { number = 0 }) => Math.max(most, number), highest) + 1 };
}


/***/ }),

/***/ 71163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wp: () => (/* binding */ decisionLines),
/* harmony export */   fM: () => (/* binding */ MAX_STATE_BYTES),
/* harmony export */   uY: () => (/* binding */ readDecisions)
/* harmony export */ });
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65656);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69889);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7833);




const MAX_STATE_BYTES = 1024 * 1024;
/**
 * Words the decisions in force for a prompt, one to a line. Tentative ones come last, and rejected ones are left out.
 */
function decisionLines(decisions) {
    const settled = decisions.filter(({ status }) => status === undefined || status === "locked");
    return [...settled, ...decisions.filter(({ status }) => status === "tentative")].map((decision) => (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(`${(0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDecision */ .WS)(decision)}${decision.cycle ? ` (cycle: ${decision.cycle})` : ""}`));
}
/** Reads a repository's decisions as lines for a prompt. A missing STATE.md gives none, and a damaged one throws. */
async function readDecisions(repository) {
    return decisionLines((0,_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseState */ .B)((await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .y)(repository, _decision_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_PATH */ .K, MAX_STATE_BYTES)) ?? "").decisions);
}


/***/ }),

/***/ 75737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A folder in the user's cache, or undefined if the environment names neither a cache nor a home. */
function cacheFolder(env, name) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".cache"));
    return cache ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cache, "design-gate", name) : undefined;
}


/***/ }),

/***/ 32652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ usualBranch),
/* harmony export */   _: () => (/* binding */ localCodebase)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36959);
// Gives the CLI the two sides that a pull request would have: the commit at which the branch left its base, and the
// files on disk, committed or not.





const opened = new WeakMap();
/** A named document is reviewed even where no base branch can be found. The last commit is then the base. */
function usualBranch(git) {
    return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git).catch((error) => {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .p)(git, "HEAD");
        throw error;
    });
}
async function open(head, given) {
    // Without git, nothing says which files are ignored, and the folder may be someone's whole home.
    if (!head.git)
        return { ...(0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head), closedBecause: "the document is not in a git repository" };
    const { base, changed, deleted } = given ?? (await usualBranch(head.git));
    if (!base)
        return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .unchangedCodebase */ .ce)(head);
    const paths = new Set([...changed.flatMap(({ path, previousPath }) => [path, previousPath ?? path]), ...deleted]);
    return (0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .openCodebase */ .Pz)((0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .openSnapshot */ .r)((0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryAt */ .u)(head.git, base.commit)), head, [...paths]);
}
/** The documents of one project share its codebase, so that its files are read once. */
function localCodebase(head, branch) {
    const codebase = opened.get(head) ?? open(head, branch);
    opened.set(head, codebase);
    return codebase;
}


/***/ }),

/***/ 29957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ missingFile),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   ib: () => (/* binding */ DOCUMENT_ENDING)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4581);
// Explains a path on the command line that leads to no file, and guesses which file was meant.





const DOCUMENT_ENDING = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const MAX_TYPOS = 4;
/** In a subfolder, people and agents often give a path from the repository's root, as the JSON output does. */
function fromAbove(folder, typed) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    if (parent === folder || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, typed) : fromAbove(parent, typed);
}
function withLikeName(cli, typed) {
    try {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed))).filter((name) => DOCUMENT_ENDING.test(name));
        const name = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .p)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed), names);
        return name && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(typed)) <= MAX_TYPOS ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(typed), name) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Asks whether another file was meant, if there is a likely one. */
function didYouMean(cli, typed) {
    const above = fromAbove(cli.cwd, typed);
    const meant = above ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cli.cwd, above) || "." : withLikeName(cli, typed);
    return meant && `Did you mean ${meant}?`;
}
/** `fix` is the advice to give when no other file is likely. */
function missingFile(cli, typed, problem, fix) {
    const cause = `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb({ problem, cause, fix: didYouMean(cli, typed) ?? fix });
}


/***/ }),

/***/ 49560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ baseOf),
/* harmony export */   j: () => (/* binding */ housekeepingOf)
/* harmony export */ });
/* harmony import */ var _design_meaning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69389);
/* harmony import */ var _design_recheck_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42565);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29369);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36959);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57032);
// Finds a document's text before the branch. Findings on text that was there already do not block, so a renamed
// document must be traced to its old name.





/** Returns the document as it was before the branch, or undefined if all of it counts as new. */
async function baseOf({ path, head, config, branch, change: inLayout }, text) {
    if (!branch?.base || !head.git)
        return undefined;
    const repository = (0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryAt */ .u)(head.git, branch.base.commit);
    const read = async (at) => {
        const before = await (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(repository, at).catch(() => undefined);
        return before === undefined ? undefined : { path: at, text: before, repository };
    };
    if (inLayout)
        return inLayout.basePath === undefined ? undefined : read(inLayout.basePath);
    const isDesign = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .isDesignPath */ .ms)(config);
    const change = branch.changed.find((file) => file.path === path);
    if (!change || change.previousPath === path)
        return read(path);
    // A file that moves in from outside `design.paths` was never reviewed, so all of it is new.
    if (change.previousPath)
        return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
    // Git sees no rename until the new name is staged, or if most lines changed, so the deleted documents are compared here.
    for (const deleted of branch.deleted.filter(isDesign)) {
        const before = await read(deleted);
        if (before && ((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .isMostlyTheSame */ .I4)(before.text, text) || (0,_design_meaning_js__WEBPACK_IMPORTED_MODULE_0__/* .isHousekeeping */ .WR)(before, { path, text })))
            return before;
    }
    return undefined;
}
/**
 * If a branch's change to a merged document is only housekeeping, this returns what the measured checks newly find. That
 * is the whole review, as it is on a pull request.
 */
async function housekeepingOf(file) {
    const { path, head, config, branch, change } = file;
    const isChanged = change !== undefined || branch?.changed.some((each) => each.path === path);
    if (!isChanged || !(change || (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .isDesignPath */ .ms)(config)(path)))
        return undefined;
    // A document that cannot be read is reported by its review.
    const text = await (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(head, path).catch(() => undefined);
    const before = text === undefined ? undefined : await baseOf(file, text);
    if (text === undefined || !before || !(0,_design_meaning_js__WEBPACK_IMPORTED_MODULE_0__/* .isHousekeeping */ .WR)(before, { path, text }))
        return undefined;
    const review = await (0,_design_recheck_js__WEBPACK_IMPORTED_MODULE_1__/* .checkHousekeeping */ .g)(before, { path, text, repository: head }, config);
    return { ...review, notes: ["The change is only housekeeping, so it needs no reviewers and no sign-off."] };
}


/***/ }),

/***/ 9020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ changedOn),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   _c: () => (/* binding */ defaultDocuments),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   qS: () => (/* binding */ namedDocuments)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_feature_changed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44299);
/* harmony import */ var _design_feature_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34579);
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83620);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29369);
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(22419);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77748);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91488);
/* harmony import */ var _repository_branch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48834);
/* harmony import */ var _repository_commit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36959);
/* harmony import */ var _repository_local_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79507);
/* harmony import */ var _missing_file_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29957);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(16167);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(49560);
// Works out which documents `review` and `fix` act on, and which project's config applies to each.















async function textOf({ head, path }) {
    const text = await (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .readDocument */ .u0)(head, path);
    if (text !== undefined)
        return text;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .ProblemError */ .Mm({
        problem: `${path} could not be read.`,
        cause: "It is gone, or it is a link that leads out of the project.",
        fix: "Put the document itself at that path.",
    });
}
function branchOf(repository, base) {
    if (repository.git)
        return (0,_repository_branch_js__WEBPACK_IMPORTED_MODULE_8__/* .readBranch */ .p)(repository.git, base);
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({
        problem: "--base needs a git repository.",
        cause: `${repository.root} is not in one.`,
        fix: "Leave out --base to review whole documents.",
    });
}
function withLayouts(config, more) {
    return { ...config, design: { ...config.design, layouts: [...new Set([...config.design.layouts, ...more])] } };
}
/** Says which files count as designs, as words that can follow "matches". */
function coveredBy({ design: { paths, layouts } }) {
    return [...paths, ...layouts.map((id) => `the ${id} layout`)].join(" or ");
}
/**
 * Finds the designs in a folder, and the config to review them by. A layout needs no setting if the folder is one of its
 * features, or holds nothing that the config covers.
 */
async function designsUnder(repository, folder, config) {
    const { files, complete } = await repository.list();
    const inside = files.map(({ path }) => path).filter((path) => !folder || path.startsWith(`${folder}/`));
    const own = (0,_design_feature_read_js__WEBPACK_IMPORTED_MODULE_3__/* .layoutOfFolder */ .I)(files, folder);
    const asFeature = own && { paths: [folder], config: withLayouts(config, [own.id]) };
    if (asFeature && (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .featureAround */ .AJ)(folder)?.path === folder)
        return asFeature;
    for (const each of complete ? [config, withLayouts(config, (0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .layoutsIn */ .lz)(inside))] : []) {
        const design = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .designOf */ .et)(each);
        const paths = [...new Set(inside.flatMap((path) => design(path) ?? []))];
        const open = paths.filter((path) => !(0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_4__/* .isArchived */ .F$)(path));
        if (paths.length > 0)
            return { paths: open.length > 0 ? open : paths, config: each };
    }
    if (asFeature)
        return asFeature;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({
        problem: `No design documents were found in ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.root, folder)}.`,
        cause: complete ? `Nothing there matches ${coveredBy(config)}.` : "It has too many files to search.",
        fix: "Name the files to review, as in `design-gate review plan.md`.",
    });
}
/** Lists the subjects of layouts that a branch changes, by their paths. */
async function changedOn(head, config, branch) {
    const base = head.git && branch?.base && (0,_repository_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryAt */ .u)(head.git, branch.base.commit);
    const changes = [...(branch?.changed ?? []), ...(branch?.deleted ?? []).map((path) => ({ path }))];
    return new Map((await (0,_design_feature_changed_js__WEBPACK_IMPORTED_MODULE_2__/* .changedSubjects */ .w)(config, changes, { head, base })).map((subject) => [subject.path, subject]));
}
async function locate(cli, typed) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cli.cwd, typed)).catch(() => undefined);
    const stats = file === undefined ? undefined : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    if (file && (stats?.isFile() || stats?.isDirectory()))
        return { file, isFolder: stats.isDirectory() };
    const problem = `${typed} cannot be reviewed.`;
    const fix = "Give the path of a Markdown file, in quotes if it has spaces.";
    throw file
        ? new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({ problem, cause: "It is not a regular file.", fix })
        : (0,_missing_file_js__WEBPACK_IMPORTED_MODULE_11__/* .missingFile */ .Bi)(cli, typed, problem, fix);
}
/**
 * The files that were named, and the design documents in the folders that were named. `home` is the working folder's
 * project.
 */
async function namedDocuments(cli, home, names, base) {
    // These are cached, so that the files of one project share its config and its branch.
    const open = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_14__/* .memoize */ .B)((folder) => (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .openLocalRepository */ .g)(folder, cli.env));
    const branchIn = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_14__/* .memoize */ .B)((repository) => branchOf(repository, base));
    const documents = new Map();
    for (const typed of names) {
        const { file, isFolder } = await locate(cli, typed);
        const own = await open(isFolder ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
        const isHome = own.git ? own.root === home.root : (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .pathWithin */ .R)(home.root, file) !== undefined;
        const head = isHome ? home : own;
        const { project, config: written } = await (0,_project_js__WEBPACK_IMPORTED_MODULE_12__/* .loadProject */ .g)(cli.env, head.git ? head : home);
        const branch = base === undefined ? undefined : await branchIn(head);
        const inside = (0,_repository_local_js__WEBPACK_IMPORTED_MODULE_10__/* .pathWithin */ .R)(head.root, file) ?? "";
        const { paths, config } = isFolder
            ? await designsUnder(head, inside, written)
            : { paths: [(0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .designOf */ .et)(written)(inside) ?? inside], config: written };
        const changed = await changedOn(head, config, branch);
        for (const path of paths) {
            const name = isHome ? path || "." : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(head.root, path);
            documents.set(name, { name, path, head, project, config, branch, change: changed.get(path) });
        }
    }
    return [...documents.values()];
}
/** The documents to use when none is named: those that the branch changes or, outside git, all that the folder has. */
async function defaultDocuments(cli, home, config, base) {
    const branch = home.git || base !== undefined ? await branchOf(home, base) : undefined;
    if (branch?.base)
        cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
    const { project } = await (0,_project_js__WEBPACK_IMPORTED_MODULE_12__/* .loadProject */ .g)(cli.env, home);
    const fileAt = (path) => ({
        name: path || ".",
        path,
        head: home,
        project,
        config,
        branch,
    });
    if (!branch) {
        const found = await designsUnder(home, "", config);
        return found.paths.sort().map((path) => ({ ...fileAt(path), config: found.config }));
    }
    const [design, place] = [(0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .designOf */ .et)(config), (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .configuredPlaceOf */ .Dl)(config)];
    const touched = branch.changed.map(({ path }) => path);
    const changed = await changedOn(home, config, branch);
    const paths = [...touched.filter((path) => design(path) && !place(path)), ...changed.keys()];
    for (const id of (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .unsetLayouts */ .l_)(config, touched))
        cli.note(`The branch changes files of ${id}. Name their folder, or add ${id} to design.layouts, to review them.`);
    const files = [];
    for (const path of [...new Set(paths)].sort()) {
        const file = { ...fileAt(path), change: changed.get(path) };
        if ((await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_13__/* .housekeepingOf */ .j)(file))?.findings.length === 0)
            cli.note(`The change to ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(path)} is only housekeeping.`);
        else
            files.push(file);
    }
    return files;
}


/***/ }),

/***/ 16077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readAnswers),
/* harmony export */   P: () => (/* binding */ openQuestionsOf)
/* harmony export */ });
/* harmony import */ var _authoring_interview_agenda_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36337);
/* harmony import */ var _decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7833);
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23563);
/* harmony import */ var _decisions_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71163);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65656);
// On the command line a person answers a reviewer's question in the interview, which records the answer as a decision.
// This file connects the two.






/** The questions that the document's latest round left open, as the interview asks them. */
function openQuestionsOf({ rounds }) {
    return (rounds.at(-1)?.review.questions ?? []).map(({ id, text }) => (0,_decisions_question_js__WEBPACK_IMPORTED_MODULE_3__/* .openQuestion */ .R)(text, id));
}
/** Finds the decisions that answer a question from any of the document's rounds. A tentative one answers nothing. */
async function readAnswers({ rounds }, project) {
    const { decisions } = (0,_decisions_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseState */ .B)((await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(project, _decisions_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_PATH */ .K, _decisions_read_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_STATE_BYTES */ .fM)) ?? "");
    const asked = new Map(rounds.flatMap(({ review }) => review.questions).map(({ id, text }) => [id, text]));
    return [...asked].flatMap(([id, text]) => {
        const question = (0,_decisions_question_js__WEBPACK_IMPORTED_MODULE_3__/* .openQuestion */ .R)(text, id);
        const answer = decisions.findLast((each) => each.status !== "tentative" && (0,_authoring_interview_agenda_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnswered */ .Qy)(question, [each]));
        return answer ? { id, question: text, text: answer.text.slice(question.label.length).replace(/^:? */, "") } : [];
    });
}


/***/ }),

/***/ 15722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   YY: () => (/* binding */ dismissalsOf),
/* harmony export */   bw: () => (/* binding */ latestRounds),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36123);
// What the CLI keeps between runs: the rounds of each subject, and the findings that a person dismissed.
//
// Entries outlive releases. Optional fields may be added freely. Any other change, a new type included, needs a new
// `FORMAT`, so that an older release leaves those entries alone and does not take them for damaged.




const FORMAT = 1;
const round = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Names the subject, and stays the same when its file is renamed. */
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The design's path from the project's root, or its absolute path if it lies outside the project. */
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("design-round"),
    /** The text that was reviewed, with its secrets masked. It may never have been committed, so git cannot supply it. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A hash of the reviewers, the strictness and the primary source. */
    setup: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_0__/* .designReviewSchema */ .A,
});
const implementationRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("implementation-round"),
    review: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_2__/* .implementationReviewSchema */ .Yn,
});
const dismissal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("dismissal"),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("type", [designRound, implementationRound, dismissal]);
function dismissalsOf(entries, subject) {
    return entries.filter((entry) => entry.type === "dismissal").filter((entry) => entry.subject === subject);
}
/** The latest round of each subject. */
function latestRounds(entries) {
    const rounds = entries.filter((entry) => entry.type !== "dismissal");
    return [...new Map(rounds.map((entry) => [entry.subject, entry])).values()];
}
function historyOf(round, reused, dismissals) {
    return { round, reused, dismissed: dismissals.map(({ finding: { id, title }, reason }) => ({ id, title, reason })) };
}


/***/ }),

/***/ 67131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ openStore),
/* harmony export */   q: () => (/* binding */ keepRound)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77748);
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41372);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77591);
/* harmony import */ var _cache_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75737);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15722);
// Keeps a branch's entries on disk, outside the working tree. Each entry is a file of its own that is never changed,
// so runs at once need no lock, and a damaged file loses one entry. Losing an entry is safe: a lost round is reviewed
// again, and a lost dismissal blocks again.








const ENTRY_FILE = /^(\d+)-[\da-f-]+\.json$/;
/** Nothing says when a branch is done with, so its folder goes once it has not been written to for this long. */
const IDLE_MS = 90 * 24 * 60 * 60 * 1000;
/**
 * Entries go into git's own folder, which the worktrees of a repository share. The user's cache serves outside git, and
 * where git's folder is read-only, as in the sandbox of a coding agent.
 */
async function placeOf(cli, { root, git }) {
    const [shared, ref] = git
        ? await Promise.all([(0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "rev-parse", "--git-common-dir"), (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(git, "symbolic-ref", "--quiet", "HEAD")])
        : [];
    const gitFolder = shared && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, shared);
    // A branch's name may hold slashes, or differ from another only in case, so folders are named by a hash.
    const name = ref ? (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("branch", ref) : (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)("folder", root);
    const cache = (0,_cache_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheFolder */ .n)(cli.env, "rounds");
    return {
        scope: ref ? `the branch ${ref.replace(/^refs\/heads\//, "")}` : git ? "this detached HEAD" : "this folder",
        folders: [
            gitFolder && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolder, "design-gate", "rounds", name),
            cache && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)(gitFolder ?? root, name)),
        ].filter((folder) => !!folder),
    };
}
function parsed(text) {
    try {
        const { format, entry } = JSON.parse(text);
        return format > _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB ? "newer" : _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .entrySchema */ .Oo.parse(format === _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB && entry);
    }
    catch {
        return "damaged";
    }
}
async function readFolder(cli, folder, mayRetry = true) {
    const stored = [];
    const faults = new Set();
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])) {
        const [file, order] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), ENTRY_FILE.exec(name)?.[1]];
        if (order === undefined)
            continue;
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, "utf8").catch(() => undefined);
        // Another run has replaced this entry since the folder was listed, so the listing lacks the new one.
        if (text === undefined && mayRetry)
            return readFolder(cli, folder, false);
        if (text === undefined)
            continue;
        const entry = parsed(text);
        if (typeof entry !== "string")
            stored.push({ file, order: Number(order), entry });
        else
            faults.add(entry);
        if (entry === "damaged")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(file, `${file}.damaged`).catch(() => undefined);
    }
    if (faults.has("newer"))
        cli.warn(`A newer Design Gate kept rounds in ${folder}. They are left alone and not used; upgrade to use them.`);
    if (faults.has("damaged"))
        cli.warn(`A damaged file in ${folder} was set aside. A round may run again, or a dismissed finding come back.`);
    return stored;
}
/** Writes under another name first, so that no run ever reads half a file. */
async function write(file, entry) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true, mode: 0o700 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(`${file}.tmp`, JSON.stringify({ format: _entries_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB, entry }), { mode: 0o600 });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(`${file}.tmp`, file);
}
async function removeIdleBranches(parent) {
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(parent)) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(folder)).mtimeMs > IDLE_MS)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
async function openStore(cli, project) {
    const { scope, folders } = await placeOf(cli, project);
    const found = await Promise.all(folders.map((folder) => readFolder(cli, folder)));
    let stored = found.flat().sort((a, b) => a.order - b.order || a.file.localeCompare(b.file));
    let lastOrder = stored.at(-1)?.order ?? 0;
    let tidying;
    return {
        scope,
        entries: () => stored.map(({ entry }) => entry),
        async add(entry) {
            // A clock that was set back must not put a new entry before the old ones.
            lastOrder = Math.max(Date.now(), lastOrder + 1);
            const order = lastOrder;
            let cause = "This is not a git repository, and there is no cache folder.";
            for (const folder of folders) {
                const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${order}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
                const failure = await write(file, entry).catch(_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD);
                if (failure === undefined) {
                    stored.push({ file, order, entry });
                    tidying ??= removeIdleBranches((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)).catch(() => undefined);
                    return tidying;
                }
                cause = failure;
            }
            const fix = "Set XDG_CACHE_HOME to a folder that you can write to.";
            throw new _problem_js__WEBPACK_IMPORTED_MODULE_3__/* .ProblemError */ .Mm({ problem: "Nothing could be kept for later runs.", cause, fix });
        },
        async remove(entries) {
            const files = stored.filter(({ entry }) => entries.includes(entry)).map(({ file }) => file);
            stored = stored.filter(({ entry }) => !entries.includes(entry));
            const results = await Promise.allSettled(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true })));
            return results.every(({ status }) => status === "fulfilled");
        },
    };
}
/**
 * Keeps a round in place of those that it makes needless. A review is worth showing even if it cannot be kept, so that
 * only gives a note, and none if the round cost nothing.
 */
async function keepRound(cli, store, round, { replaces, wasPaidFor }) {
    try {
        await store.add(round);
        await store.remove(replaces);
    }
    catch (error) {
        if (wasPaidFor)
            cli.note((0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}


/***/ }),

/***/ 26577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ keptFinder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _design_meaning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69389);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57032);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15722);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67131);
// Finds what is kept about one document. It follows the document through a rename, so that moving a file neither costs
// a round nor sheds its blockers.






/** Opens each project's store once for all the documents of a run. */
function keptFinder(cli) {
    const stores = new Map();
    // A document that was split in two goes on in one of its halves only.
    const followed = new Map();
    return async ({ project, head, path: inHead }, text) => {
        const path = head.root === project.root ? inHead : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(head.root, inHead);
        const opened = stores.get(project.root) ?? (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .openStore */ .C)(cli, project);
        stores.set(project.root, opened);
        const store = await opened;
        const entries = store.entries();
        const latest = (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .latestRounds */ .bw)(entries).filter((round) => round.type === "design-round");
        const isOrigin = (round) => (followed.get(round) ?? path) === path &&
            !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(project.root, round.path)) &&
            ((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .isMostlyTheSame */ .I4)(round.text, text) || (0,_design_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .isHousekeeping */ .WR)(round, { path, text }));
        const last = latest.findLast((round) => round.path === path) ?? latest.findLast(isOrigin);
        if (last)
            followed.set(last, path);
        // A new file at the first path of a renamed document must not take over that document's rounds.
        const subject = last?.subject ?? (latest.some((round) => round.subject === path) ? `${path}#${latest.length}` : path);
        const others = latest.filter((round) => round !== last);
        return {
            store,
            subject,
            path,
            rounds: entries.filter((entry) => entry.type === "design-round").filter((round) => round.subject === subject),
            dismissals: (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .dismissalsOf */ .YY)(entries, subject),
            takenIds: new Set(others.flatMap(({ review }) => [...review.findings, ...review.questions].map(({ id }) => id))),
        };
    };
}


/***/ })

};
