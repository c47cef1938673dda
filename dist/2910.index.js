export const id = 2910;
export const ids = [2910];
export const modules = {

/***/ 42910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ check_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal-document.js
var terminal_document = __webpack_require__(94356);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/usage.js
var usage = __webpack_require__(27068);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/design/layouts/layouts.js + 3 modules
var layouts = __webpack_require__(83620);
// EXTERNAL MODULE: ./lib/design/subjects.js
var subjects = __webpack_require__(29369);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/commit.js
var commit = __webpack_require__(36959);
// EXTERNAL MODULE: ./lib/repository/git.js
var repository_git = __webpack_require__(41372);
// EXTERNAL MODULE: ./lib/hosts/cli/codebase.js
var codebase = __webpack_require__(32652);
// EXTERNAL MODULE: ./lib/hosts/cli/missing-file.js
var missing_file = __webpack_require__(29957);
// EXTERNAL MODULE: ./lib/hosts/cli/project.js
var cli_project = __webpack_require__(16167);
// EXTERNAL MODULE: ./lib/hosts/cli/review/document-files.js
var document_files = __webpack_require__(9020);
;// CONCATENATED MODULE: ./lib/hosts/cli/review/hook-files.js
// Works out which designs a commit hook checks. As on a pull request, only the text that the branch changes can block.













/** The staged files are read from git's index, because the working folder may hold edits that the commit leaves out. */
async function staged(home) {
    const { git } = home;
    if (!git) {
        throw new problem/* UsageError */.eb({
            problem: "There are no staged files to check.",
            cause: `${home.root} is not in a git repository.`,
            fix: "Name the files, as in `design-gate check plan.md`.",
        });
    }
    const paths = (0,repository_git/* fieldsOf */.Pf)(await git("diff", "--cached", "-z", "--name-only", "--no-renames", "--diff-filter=d"));
    const tree = (await git("write-tree")).toString().trim();
    return { head: { ...home, ...(0,commit/* repositoryAt */.u)(git, tree) }, paths };
}
/** A folder stands for its files. A path that leads nowhere is an error, since a silent pass would look like a check. */
async function pathsAt(cli, home, typed) {
    const file = (0,external_node_path_.resolve)(await (0,promises_.realpath)(cli.cwd), typed);
    const path = (0,local/* pathWithin */.R)(home.root, file);
    const stats = await (0,promises_.lstat)(file).catch(() => undefined);
    if (!stats) {
        // A hand-written hook may pass on the files that the commit deletes.
        if (path && home.git && (await (0,repository_git/* ask */.kA)(home.git, "ls-tree", "HEAD", "--", path)))
            return [];
        throw (0,missing_file/* missingFile */.Bi)(cli, typed, `${typed} cannot be checked.`, "Check the path, or leave it out to check the staged files.");
    }
    if (path === undefined)
        return [];
    if (!stats.isDirectory())
        return [path];
    return (await home.list()).files.map((each) => each.path).filter((each) => !path || each.startsWith(`${path}/`));
}
async function named(cli, home, names) {
    return { head: home, paths: (await Promise.all(names.map((name) => pathsAt(cli, home, name)))).flat() };
}
/** A commit of code alone must not wait for GitHub, or fail offline, to learn that a shared config covers none of it. */
async function isPlainlyCode({ head, paths }) {
    if (paths.some((path) => missing_file/* DOCUMENT_ENDING */.ib.test(path) || (0,layouts/* featureAround */.AJ)(path)))
        return false;
    const own = await (0,load/* readConfigFile */.RG)(head).catch(() => undefined);
    return !own || !paths.some((0,subjects/* isDesignPath */.ms)(own.config));
}
/** Settings that GitHub did not deliver stop the commit, and someone who is offline needs a way past that. */
function withWayPast(error) {
    if (!(error instanceof problem/* ProblemError */.Mm) || error instanceof problem/* UsageError */.eb)
        throw error;
    const fix = `${error.details.fix} To commit without this check, use \`git commit --no-verify\`. The pull request is still checked.`;
    throw new problem/* ProblemError */.Mm({ ...error.details, fix });
}
/** Finds the designs that the named files belong to or, with no names, the staged ones. Other files are passed over. */
async function hookDocuments(cli, home, names) {
    const selection = await (names.length > 0 ? named(cli, home, names) : staged(home));
    if (await isPlainlyCode(selection))
        return [];
    const { head, paths } = selection;
    const { config, project } = await (0,cli_project/* loadProject */.g)(cli.env, head).catch(withWayPast);
    const design = (0,subjects/* designOf */.et)(config);
    const designs = [...new Set(paths.flatMap((path) => design(path) ?? []))].sort();
    if (designs.length === 0)
        return [];
    const branch = head.git && (await (0,codebase/* usualBranch */.T)(head.git));
    const changed = await (0,document_files/* changedOn */.Cb)(head, config, branch);
    return designs.map((path) => {
        const change = changed.get(path);
        // A named design that the branch leaves alone is checked whole, as `pre-commit run --all-files` expects.
        const isChange = names.length === 0 || change || branch?.changed.some((file) => file.path === path);
        return { name: path, path, head, project, config, branch: isChange ? branch : undefined, change };
    });
}

// EXTERNAL MODULE: ./lib/hosts/cli/review/outcome.js + 1 modules
var outcome = __webpack_require__(54828);
// EXTERNAL MODULE: ./lib/hosts/cli/review/review-files.js + 2 modules
var review_files = __webpack_require__(37508);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/check.js
// `design-gate check` is for commit hooks. It runs the measured checks on the designs among some files, never calls a
// model, and prints nothing unless something stops the commit.









const NEXT = "Edit the document and stage it. `design-gate dismiss ID REASON` closes a finding that is wrong.";
function check_define(command) {
    command.argument("[file...]", "any files or folders, of which only designs are checked (default: the staged files)");
}
async function run(given, names) {
    const progress = { ...given.progress, update: () => { } };
    const cli = { ...given, flags: { ...given.flags, model: false }, progress };
    const home = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const documents = await (0,review_files/* reviewFiles */.K)(cli, await hookDocuments(cli, home, names), (0,review_files/* reviewSetup */.G)(cli, home));
    const stopped = documents.filter((document) => (0,outcome/* exitCodeOf */.F)([document]) !== cli_cli/* EXIT */.dc.ok);
    if (cli.flags.json)
        cli.printJson((0,json/* jsonReport */.L7)(documents, usage/* NO_USAGE */.yJ));
    else {
        const pathOf = (path) => (0,external_node_path_.relative)(cli.cwd, (0,external_node_path_.resolve)(home.root, path));
        for (const document of stopped)
            cli.print(`${(0,terminal_document/* documentReport */.g)(document, { ...cli, pathOf })}\n`);
        if (stopped.some(({ review }) => review))
            cli.print(NEXT);
    }
    return (0,outcome/* exitCodeOf */.F)(documents);
}


/***/ })

};
