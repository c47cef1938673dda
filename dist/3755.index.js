export const id = 3755;
export const ids = [3755];
export const modules = {

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   RH: () => (/* binding */ connectOrigin),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

/** Reads a remote, whose address may be a URL or have the form `git@host:owner/repo`. */
async function originOf({ git }, name = "origin") {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", name))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/** The token goes only to GitHub's API or the one that the environment names, never to a host that a remote names. */
function apiUrlOf(env, origin) {
    return env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
}
function tokenOf(env) {
    return env.GITHUB_TOKEN || env.GH_TOKEN;
}
/** The origin on GitHub, or a sentence on why it cannot be reached. */
async function connectOrigin(env, origin) {
    const [apiUrl, token] = [apiUrlOf(env, origin), tokenOf(env)];
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(2366), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 32366));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}


/***/ }),

/***/ 16167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ loadProject)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98904);
/* harmony import */ var _config_source_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35397);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12574);
// Reads a project's settings for the CLI: its own from the working folder, and any shared ones from GitHub.





const UNREAD = "The shared settings that the config extends cannot be read.";
const NO_TOKEN = "Neither GITHUB_TOKEN nor GH_TOKEN is set. ";
const SET_TOKEN = "Set GITHUB_TOKEN or GH_TOKEN to a token that can read both repositories, such as the output of `gh auth token`.";
/** In a clone of a fork, `origin` has another owner, and `upstream` is the repository that the config was written for. */
async function connect(env, repository, owner) {
    const remotes = [await (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(repository), await (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(repository, "upstream")];
    const remote = remotes.find((each) => each && (0,_config_source_name_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameName */ .yS)(each.owner, owner)) ?? remotes[0];
    const apiUrl = (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .apiUrlOf */ .po)(env, remote);
    if (!remote || !apiUrl) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({
            problem: UNREAD,
            cause: `${repository.root} has no \`origin\` remote on GitHub, which says who owns the repository.`,
            fix: "Add it with `git remote add origin URL`. For Enterprise Server or an SSH alias, set GITHUB_API_URL too.",
        });
    }
    const token = (0,_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenOf */ .B9)(env) ?? "";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(2366), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 32366));
    // Someone who is offline would wait for all the usual retries, on every command and every commit.
    const { neighbours } = connectGitHub({ token, apiUrl, owner: remote.owner, repo: remote.repo, retries: 1 });
    // A public repository can be read with no token, but not for long, and not on every Enterprise Server.
    const explain = (error) => {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm))
            throw error;
        const { problem, cause, fix } = error.details;
        const details = { problem: UNREAD, cause: `${token ? "" : NO_TOKEN}${problem} ${cause}`, fix };
        throw token || (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransient */ .dg)(error) ? new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ProblemError */ .Mm(details) : new _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb({ ...details, fix: SET_TOKEN });
    };
    return { ...neighbours, accessFix: SET_TOKEN, open: (name) => neighbours.open(name).catch(explain) };
}
const loaded = new WeakMap();
/** Reads a repository's settings, once. Only a config with `extends` causes a request. */
function loadProject(env, repository) {
    const settings = loaded.get(repository) ??
        (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .loadSettings */ .M)(repository, { connect: (owner) => connect(env, repository, owner) }).then((read) => ({
            ...read,
            project: read.shared.length > 0 ? { ...repository, shared: read.shared } : repository,
        }));
    loaded.set(repository, settings);
    return settings;
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   f2: () => (/* binding */ citationText),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   i4: () => (/* binding */ listLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83497);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18944);




/** Puts untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** Writes `text` after `lead` with a hanging indent, so that wrapped lines start under the text's first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
/** Writes a titled list, or nothing if it has no items. */
function listLines(title, items, terminal) {
    if (items.length === 0)
        return [];
    return [`  ${terminal.colors.bold(title)}`, ...items.map((item) => hanging("    - ", inline(item), terminal))];
}
function stateLabel(state, { colors }) {
    const isGood = ["approved", "overridden", "not_applicable"].includes(state);
    const isWaiting = ["awaiting_approval", "reviewing", "waiting_for_preview"].includes(state);
    const paint = isGood ? colors.green : isWaiting ? colors.yellow : colors.red;
    return colors.bold(paint(state.replaceAll("_", " ")));
}
function placeOf(location, terminal) {
    if ("path" in location)
        return `${terminal.pathOf?.(location.path) ?? location.path}:${location.line}`;
    return `${location.route} (${location.viewport}) ${location.selector}`;
}
function findingLines(finding, rank, terminal) {
    const { bold, dim, red, yellow, cyan } = terminal.colors;
    const indent = "      ";
    const detail = (label, text) => text ? [hanging(`${indent}${label}: `, inline(text), terminal)] : [];
    const origin = [
        finding.rule ? `${finding.basis}: ${finding.rule}` : `${finding.basis} by ${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedBy */ .wb)(finding).join(", ")}`,
        ...(finding.unverified ? ["evidence not verified"] : []),
        ...(finding.existing ? ["not new in this change"] : []),
        finding.id,
    ];
    const severity = (finding.severity === "medium" ? yellow : red)(finding.severity);
    return [
        hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
        ...finding.locations.map((location) => indent + cyan(inline(placeOf(location, terminal)))),
        ...detail("Evidence", finding.evidence),
        ...(finding.citations ?? []).flatMap((citation) => detail("Code", citationText(citation, terminal))),
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
}
function citationText({ path, line, side, quote }, terminal) {
    return `${placeOf({ path, line }, terminal)}${side === "head" ? " (as changed)" : ""}: ${quote}`;
}
function problemLines({ problem, cause, fix }, terminal) {
    return [
        hanging("  ", terminal.colors.red(inline(problem)), terminal),
        hanging("  Cause: ", inline(cause), terminal),
        hanging("  Fix:   ", inline(fix), terminal),
    ];
}
function usageLine(usage, seconds) {
    const time = `${seconds.toFixed(1)}s`;
    if (usage.calls === 0)
        return `No model calls · ${time}`;
    const [input, cached, output] = [usage.inputTokens, usage.cachedTokens, usage.outputTokens].map((tokens) => tokens.toLocaleString("en"));
    const tokens = `${input} tokens in (${cached} cached), ${output} out`;
    return `${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
}


/***/ }),

/***/ 48834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ defaultBranchElsewhere),
/* harmony export */   p: () => (/* binding */ readBranch)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22419);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41372);
// Works out what the current branch changes, so that the CLI reviews the same files as a pull request would.




const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop"];
const MAX_DESCRIPTION = 8000;
const usualBase = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)(async (git) => {
    for (const ref of USUAL_BASES)
        if (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, ref))
            return ref;
    return undefined;
});
/** Finds the newest commit of the default branch. Returns undefined if there is none, or if that branch is checked out. */
async function defaultBranchElsewhere(git) {
    const ref = await usualBase(git);
    if (!ref)
        return undefined;
    const [base, current] = await Promise.all([ref, "HEAD"].map((each) => (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(git, "rev-parse", "--abbrev-ref", each)));
    return base?.replace(/^origin\//, "") === current ? undefined : (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, ref);
}
async function defaultBase(git) {
    const ref = await usualBase(git);
    if (ref)
        return ref;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({
        problem: "There is no branch to compare with.",
        cause: `None of ${USUAL_BASES.join(", ")} exists.`,
        fix: "Name one with --base REF, or name the files to review.",
    });
}
async function mergeBase(git, ref) {
    const problem = `The branch cannot be compared with "${ref}".`;
    const tip = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, ref);
    if (!tip) {
        const fix = "Check the spelling, or get it with `git fetch`.";
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem, cause: "This repository has no such branch, tag or commit.", fix });
    }
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(git, "merge-base", tip, "HEAD");
    if (commit)
        return commit;
    const fix = "In a shallow clone run `git fetch --unshallow`; otherwise name another --base.";
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem, cause: "They have no commit in common.", fix });
}
/** Compares the working folder with `baseRef`, or with the first of the usual bases that exists. */
async function readBranch(git, baseRef) {
    const untracked = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-files", "-z", "--others", "--exclude-standard"));
    // Before the first commit there is nothing to compare with, so every file is new.
    if (baseRef === undefined && !(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(git, "HEAD"))) {
        const paths = [...(0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-files", "-z")), ...untracked];
        return { changed: paths.map((path) => ({ path })), deleted: [], description: "" };
    }
    const ref = baseRef ?? (await defaultBase(git));
    const commit = await mergeBase(git, ref);
    const messages = (await git("log", "--reverse", "--no-merges", "--format=%B", `${commit}..HEAD`, "--")).toString();
    const branch = {
        base: { ref, commit },
        changed: untracked.map((path) => ({ path })),
        deleted: [],
        description: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(messages.trim(), MAX_DESCRIPTION),
    };
    // Git prints a status and then a path for each file, or two paths for a rename.
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("diff", "-z", "--name-status", "--find-renames", commit, "--")).values();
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


/***/ }),

/***/ 36959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58804);
// Reads a repository as it was at one commit, from git's objects. No filter or other program of the repository runs.



/** One run of git prints this many files or bytes at most, which keeps its command line and its output small. */
const BATCH = { files: 500, bytes: 4_000_000 };
/** Lists a commit's regular files. Symbolic links are left out, since a link's blob is only the name of its target. */
async function treeOf(git, commit, ...selection) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
        return blob && path ? [{ path, size: Number(size), blob }] : [];
    });
}
/** `git show` prints blobs one after another with nothing between them, so their listed sizes tell them apart. */
async function* readBlobs(git, files) {
    for (let start = 0; start < files.length;) {
        const batch = [];
        let size = 0;
        for (const file of files.slice(start, start + BATCH.files)) {
            if (size >= BATCH.bytes)
                break;
            batch.push(file);
            size += file.size;
        }
        start += batch.length;
        const output = await git("show", "--no-textconv", ...batch.flatMap(({ blob }) => blob ?? []));
        if (output.length !== size)
            continue;
        let offset = 0;
        for (const file of batch) {
            yield { path: file.path, bytes: output.subarray(offset, offset + file.size) };
            offset += file.size;
        }
    }
}
/** Opens the files of one commit. Use `commitOf` to find the commit for a ref. */
function repositoryAt(git, commit) {
    let listing;
    return {
        list: () => (listing ??= treeOf(git, commit).then((files) => ({ files, complete: true }))),
        async read(written, maxBytes) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written);
            if (/^(\/|\.\.?(\/|$))|\0/.test(path))
                return undefined;
            const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
            if (entry && entry.size > maxBytes)
                throw (0,_too_large_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g)(path, entry.size, maxBytes);
            return entry && git("cat-file", "blob", entry.blob);
        },
        readMany: (files) => readBlobs(git, files),
    };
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
        // These make git write in English, take paths as they are and not as globs, and leave the index unlocked.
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
/** Splits the output of a command that was run with `-z`, which leaves spaces and accents in paths unquoted. */
function fieldsOf(output) {
    return output.toString().split("\0").filter(Boolean);
}
/** Runs a query that prints one line. Returns undefined if git fails or prints nothing. */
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
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   g: () => (/* binding */ openLocalRepository)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77748);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41372);
/* harmony import */ var _too_large_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58804);
// Reads a repository from the disk, either as it is in the working folder or as it was at a commit. Paths come from
// documents, so no read may leave the root or enter `.git`, not even through a symbolic link.





/** The walk of a plain folder is bounded, because the folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
/** These are the only hidden folders that the walk enters. It enters them first, so the bound does not cut them. */
const PROJECT_FOLDERS = [".github", ".design", ".kiro", ".specify"];
/** Returns the repository path of a file, or undefined if the file lies outside `root`. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
/** Finds the regular file at a path, after following links. Returns undefined if it is missing or may not be read. */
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
        return found ? [{ path, size: found.size, isLink: found.file !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) || undefined }] : [];
    });
    return { files: (await Promise.all(entries)).flat(), complete };
}
/** Opens the git checkout that `folder` is in, or else the folder itself. */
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
function notText(name, cause) {
    return new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .ProblemError */ .Mm({
        problem: `${name} cannot be read as text.`,
        cause,
        fix: "Save it as plain text in UTF-8.",
    });
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return "utf-16le";
    return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}
/** Words the cause of a failed decoding. `TextDecoder` does not say where it failed, so the line is found here. */
function whyUndecodable(bytes, encoding) {
    if (encoding !== "utf-8")
        return "It starts as UTF-16 but breaks off in the middle of a character.";
    const lines = Buffer.from(bytes)
        .toString("latin1")
        .split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, "latin1"))) + 1;
    return `Line ${line} is not UTF-8: the file is binary, or in an encoding like Windows-1252 or UTF-16 without a BOM.`;
}
function commonLineEnd(text) {
    const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
    if (lf >= crlf && lf >= cr)
        return "\n";
    return crlf >= cr ? "\r\n" : "\r";
}
/** Decodes a file and leaves its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
function decodeExactly(bytes, name) {
    const encoding = encodingOf(bytes);
    let text;
    try {
        // `ignoreBOM` leaves the BOM in the text, so that the form can record it.
        text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    }
    catch {
        throw notText(name, whyUndecodable(bytes, encoding));
    }
    if (text.includes("\0")) {
        throw notText(name, "It holds binary data, as an image or a PDF does, or is UTF-32 or UTF-16 without a BOM.");
    }
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}
/** Encodes text with the form's encoding and BOM, and leaves its line ends as they are. */
function encodeExactly(text, form) {
    const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
    return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** Decodes a file to text with LF line ends and no BOM. If the bytes are not text, the error calls the file `name`. */
function decodeText(bytes, name) {
    return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}
function textFormOf(bytes, name) {
    return decodeExactly(bytes, name).form;
}
/** Encodes text in the given form. This undoes `decodeText` for a file whose line ends are all of one kind. */
function encodeText(text, form) {
    return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}


/***/ })

};
