export const id = 7166;
export const ids = [7166,370];
export const modules = {

/***/ 66054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ commentOptions),
/* harmony export */   Kw: () => (/* binding */ PACKET_PARTS),
/* harmony export */   sT: () => (/* binding */ IGNORED_OPTIONS),
/* harmony export */   w8: () => (/* binding */ brainstormOptions),
/* harmony export */   xJ: () => (/* binding */ MAX_PASSES),
/* harmony export */   yZ: () => (/* binding */ DEFAULT_PASSES)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

const DEFAULT_PASSES = 2;
const MAX_PASSES = 5;
const MAX_TIMEOUT_SECONDS = 3600;
const MAX_PROMPT_LENGTH = 10_000;
const EFFORTS = new Map([
    ["fast", "low"],
    ["balanced", "medium"],
    ["deep", "high"],
]);
/** Each of these options takes words or a file, and may be repeated. */
const PACKET_PARTS = ["reference", "current", "constraints", "stack", "unknowns"];
/** These options are accepted with a warning, and have no effect. */
const IGNORED_OPTIONS = ["variants", "preamble", "judge"];
const SINGLE_OPTIONS = ["passes", "timeout", "mode"];
/** These options work on the command line only, and are refused in a comment. */
const HOST_OPTIONS = ["models", "out"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem: "The brainstorm was not started.", cause, fix });
}
/** Checks the typed options and fills in the defaults. A bad value throws a `UsageError`. */
function brainstormOptions(prompt, typed) {
    if (!prompt.trim())
        refuse("It has no prompt.", 'Say what to design, such as "a better first run for our CLI".');
    if (prompt.length > MAX_PROMPT_LENGTH) {
        refuse(`The prompt is over ${MAX_PROMPT_LENGTH} characters long.`, "Move the background to a file, for --current.");
    }
    const passes = Number(typed.passes ?? DEFAULT_PASSES);
    if (!Number.isInteger(passes) || passes < 1 || passes > MAX_PASSES) {
        refuse(`--passes is "${typed.passes}".`, `Give a whole number from 1 to ${MAX_PASSES}.`);
    }
    const timeoutSeconds = typed.timeout === undefined ? undefined : Number(typed.timeout.replace(/s$/i, ""));
    if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
        refuse(`--timeout is "${typed.timeout}".`, `Give a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
    }
    const effort = EFFORTS.get(typed.mode?.toLowerCase() ?? "balanced") ??
        refuse(`--mode is "${typed.mode}".`, "Give fast, balanced or deep.");
    const ignored = IGNORED_OPTIONS.filter((name) => typed[name] !== undefined).map((name) => `--${name}`);
    const warnings = ignored.length > 0 ? [`Ignoring ${ignored.join(", ")}: the three lenses and the peer judging are fixed.`] : [];
    const parts = Object.fromEntries(PACKET_PARTS.map((part) => [part, typed[part] ?? []]));
    return { prompt: prompt.trim(), parts, passes, effort, timeoutSeconds, warnings };
}
/**
 * Parses a brainstorm's prompt and options from a comment. A value needs no quotes, because it runs up to the next
 * option. A `--word` that is not an option, or that stands in a code span, is ordinary text.
 */
function commentOptions(text) {
    const names = [...PACKET_PARTS, ...SINGLE_OPTIONS, ...IGNORED_OPTIONS, ...HOST_OPTIONS].join("|");
    const matches = text.matchAll(new RegExp(`\`[^\`\\n]*\`|(?<=^|\\s)--(${names})(?:=|(?=\\s|$))`, "gi"));
    const marks = [...matches].filter((match) => match[1]);
    const unquoted = (value) => value.trim().replace(/^["'`“]([^"'`“”]*)["'`”]$/, "$1");
    const valuesOf = (name) => marks.flatMap((mark, index) => mark[1]?.toLowerCase() === name
        ? [unquoted(text.slice(mark.index + mark[0].length, marks[index + 1]?.index))]
        : []);
    const [misplaced] = HOST_OPTIONS.filter((name) => valuesOf(name).length > 0);
    if (misplaced)
        refuse(`--${misplaced} works only on the command line.`, "Leave it out; model.brainstorm in the config names the models.");
    return brainstormOptions(unquoted(text.slice(0, marks[0]?.index)), {
        ...Object.fromEntries(PACKET_PARTS.map((name) => [name, valuesOf(name)])),
        ...Object.fromEntries([...SINGLE_OPTIONS, ...IGNORED_OPTIONS].map((name) => [name, valuesOf(name).at(-1)])),
    });
}


/***/ }),

/***/ 98904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ layerName),
  M: () => (/* binding */ loadSettings)
});

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/globs.js
var globs = __webpack_require__(80357);
;// CONCATENATED MODULE: ./lib/config/merge.js
// Lays one config file over another. Sections merge key by key, and any other value, a list too, replaces the shared one.

function isSection(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isOnlyExclusions(value) {
    return (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string" && (0,globs/* isExclusion */.VB)(item)));
}
/** Takes the settings as they were written, without defaults, so that a key which `own` leaves out keeps its shared value. */
function mergeSettings(shared, own) {
    // Exclusions alone narrow what would apply without them. As a replacement they would silently drop the shared paths.
    if (isOnlyExclusions(own) && Array.isArray(shared))
        return shared.length > 0 ? [...shared, ...own] : shared;
    if (!isSection(shared) || !isSection(own))
        return own;
    const merged = new Map(Object.entries(shared));
    for (const [key, value] of Object.entries(own))
        merged.set(key, mergeSettings(merged.get(key), value));
    return Object.fromEntries(merged);
}

// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/config/shared.js
var shared = __webpack_require__(19365);
// EXTERNAL MODULE: ./lib/config/source-name.js
var source_name = __webpack_require__(35397);
;// CONCATENATED MODULE: ./lib/config/settings.js





/** Each link of a chain costs requests to GitHub in every run. */
const MAX_LINKS = 3;
const fullName = ({ owner, name }) => `${owner}/${name}`;
function layerName({ holder, path }) {
    return holder ? `${fullName(holder)}:${path}` : path;
}
async function readLayer(holder, paths) {
    const source = { name: fullName(holder), isPublic: holder.isPublic };
    const file = await (0,shared/* readingFrom */.L)(source, () => (0,load/* readConfigFile */.RG)(holder.files, paths));
    return file && { ...file, holder };
}
async function namedLayer(own, neighbours, named) {
    const paths = named.path ? [named.path] : load/* CONFIG_PATHS */.iE;
    const isOwn = (0,source_name/* isSameName */.yS)(`${named.owner}/${named.repo}`, `${neighbours.owner}/${neighbours.name}`);
    // The repository's own files are no secret to its readers.
    const layer = isOwn
        ? await (0,shared/* readingFrom */.L)({ name: "this repository", isPublic: true }, () => (0,load/* readConfigFile */.RG)(own, paths))
        : await readLayer(await (0,shared/* openNamed */.S3)(neighbours, named), paths);
    if (layer)
        return layer;
    throw (0,shared/* refusal */.x5)(named, `Its default branch has no ${paths[0]}, or the token may not read its contents.`, `Add that file, which may be empty, or name another as in \`extends: ${named.owner}/${named.repo}:PATH\`. If it is there, grant the token \`contents: read\` on that repository.`);
}
/** Nobody named the organisation's config, so one that is missing or may not be used is no error. */
async function organisationLayer(reach) {
    if ("connect" in reach || !reach.fallsBack || (0,source_name/* isSameName */.yS)(reach.name, shared/* ORGANISATION_REPOSITORY */.sR))
        return undefined;
    const holder = await (0,shared/* openPermitted */.hd)(reach, shared/* ORGANISATION_REPOSITORY */.sR);
    return holder && readLayer(holder, load/* CONFIG_PATHS */.iE);
}
/** Follows `extends` from the first file, and returns every file of the chain, that one first. */
async function chainFrom(first, own, reach) {
    const chain = [first];
    let neighbours;
    for (;;) {
        const named = (0,source_name/* parseSourceName */.mN)(chain.at(-1)?.config.extends ?? "");
        if (!named)
            return chain;
        neighbours ??= "connect" in reach ? await reach.connect(named.owner) : reach;
        const next = await namedLayer(own, neighbours, named);
        const isCycle = chain.some((layer) => layerName(layer) === layerName(next));
        const route = [...chain, next].map(layerName).join(" → ");
        if (isCycle)
            throw (0,shared/* refusal */.x5)(named, `The configs extend each other in a cycle: ${route}.`, "Remove one `extends` of the cycle.");
        if (chain.length > MAX_LINKS)
            throw (0,shared/* refusal */.x5)(named, `A chain of \`extends\` may have ${MAX_LINKS} links: ${route}.`, "Join two of those files.");
        chain.push(next);
    }
}
/** Gives the config that the first file of a chain stands for. */
function configOf(chain) {
    const merged = schema/* configSchema */.Qn.safeParse(chain.map(({ written }) => written).reduceRight(mergeSettings));
    if (merged.success)
        return merged.data;
    const [issue] = merged.error.issues;
    throw new shared/* SharedSettingsError */.z9({
        problem: "The config does not fit the one that it extends.",
        cause: `${chain.map(layerName).join(" and ")} together leave ${issue?.path.join(".")} with no valid value.`,
        fix: `Make it ${issue?.message}.`,
    });
}
/** A repository that holds several files of the chain is one source, and its nearest file speaks for it. */
function sourcesOf(chain) {
    return chain
        .flatMap(({ holder }, at) => holder ? [{ ...holder, name: fullName(holder), design: configOf(chain.slice(at)).design }] : [])
        .filter((source, at, all) => all.findIndex(({ name }) => name === source.name) === at);
}
/** Reads the settings of the repository whose files are `own`. A mistake throws a `UsageError`, and an outage does not. */
async function loadSettings(own, reach) {
    const file = await (0,load/* readConfigFile */.RG)(own);
    const first = file ?? (await organisationLayer(reach));
    if (!first)
        return { config: schema/* DEFAULT_CONFIG */.PV, shared: [], extended: [] };
    const chain = await chainFrom(first, own, reach);
    return { config: configOf(chain), shared: sourcesOf(chain), extended: chain.filter((layer) => layer !== file) };
}


/***/ }),

/***/ 19365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readingFrom),
/* harmony export */   S3: () => (/* binding */ openNamed),
/* harmony export */   hd: () => (/* binding */ openPermitted),
/* harmony export */   sR: () => (/* binding */ ORGANISATION_REPOSITORY),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   z9: () => (/* binding */ SharedSettingsError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _source_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35397);
// Decides which other repositories may give settings to this one. A source must have the same owner, because it sets the
// rules of the merge. A private one never serves a public repository, where reviews would quote it for all to read.


/** The repository whose config the App gives to those of the same owner that have none. */
const ORGANISATION_REPOSITORY = ".github";
/** The fault lies in a shared source or in the way to it, so it can end with no change to this repository. */
class SharedSettingsError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    quotesPrivate;
    constructor(details, 
    /** Whether the details may quote a file of a private repository. */
    quotesPrivate = false) {
        super(details);
        this.quotesPrivate = quotesPrivate;
    }
}
/** Reads something from a shared source, and names that source in any mistake, whose problem starts with a path. */
async function readingFrom(source, read) {
    try {
        return await read();
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb))
            throw error;
        const problem = `In ${source.name}, ${error.details.problem}`;
        throw new SharedSettingsError({ ...error.details, problem }, !source.isPublic);
    }
}
function refusal({ owner, repo }, cause, fix) {
    return new SharedSettingsError({ problem: `The shared settings of ${owner}/${repo} cannot be used.`, cause, fix });
}
/** Opens a repository of the same owner, unless it cannot be seen or may not serve this one. */
async function openPermitted(neighbours, repo) {
    const found = await neighbours.open(repo);
    if (!found || !(0,_source_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameName */ .yS)(found.owner, neighbours.owner))
        return undefined;
    // If the token cannot see this repository itself, that counts as public, which is the safe side.
    return found.isPublic || (await neighbours.open(neighbours.name))?.isPublic === false ? found : undefined;
}
/**
 * Opens a repository that a config names, or says why it cannot be used. A public repository gets the same words for a
 * private source as for a missing one, so that a stranger's pull request cannot learn which private repositories exist.
 */
async function openNamed(neighbours, named) {
    const { owner, name, accessFix } = neighbours;
    if (!(0,_source_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameName */ .yS)(named.owner, owner)) {
        throw refusal(named, `\`extends\` takes only repositories of the same owner, and ${owner}/${name} belongs to ${owner}.`, `Copy the settings to a repository of ${owner}, and name that one.`);
    }
    const found = await openPermitted(neighbours, named.repo);
    if (found)
        return found;
    const unseen = `${owner} has no such repository, or the token has no access to it`;
    if ((await neighbours.open(name))?.isPublic !== true)
        throw refusal(named, `${unseen}.`, `Check the name in \`extends\`. ${accessFix}`);
    throw refusal(named, `${unseen}, or it is private or internal. A public repository takes settings only from a public one.`, "Check the name in `extends`, and keep the settings for public repositories in a public one.");
}


/***/ }),

/***/ 52507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ brainstorm_define),
  run: () => (/* binding */ brainstorm_run)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/authoring/brainstorm/packet.js + 1 modules
var brainstorm_packet = __webpack_require__(78063);
// EXTERNAL MODULE: ./lib/authoring/brainstorm/run.js + 6 modules
var run = __webpack_require__(37031);
// EXTERNAL MODULE: ./lib/authoring/brainstorm/transcript.js
var transcript = __webpack_require__(32393);
// EXTERNAL MODULE: ./lib/config/brainstorm-options.js
var brainstorm_options = __webpack_require__(66054);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
;// CONCATENATED MODULE: ./lib/report/brainstorm/json.js

function passJson({ number, judges, byHost, winner, runnersUp, tieBreak, strengths, text }) {
    return {
        number,
        judges,
        judged_by_host: byHost,
        winner: winner.proposal.id,
        tie_break: tieBreak,
        standings: [winner, ...runnersUp].map(({ proposal, score, marks }) => ({
            ...proposal,
            score: score ?? null,
            marks,
        })),
        strengths: strengths.map(({ seenBy, ...strength }) => ({ ...strength, seen_by: seenBy })),
        text,
    };
}
/**
 * The usual JSON report with a `brainstorm` field. It has no subjects, because a brainstorm has no bearing on the gate.
 */
function brainstormJson(result, usage, folder) {
    const { best, passes, ...rest } = result;
    const outcome = {
        title: best?.winner.proposal.title ?? null,
        text: best?.text ?? null,
        from_pass: best?.number ?? null,
    };
    const state = result.ending === "interrupted" ? "incomplete" : "not_applicable";
    return { ...(0,json/* jsonReport */.L7)([], usage, state), brainstorm: { ...outcome, ...rest, passes: passes.map(passJson), folder } };
}

// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/report/brainstorm/wording.js
var wording = __webpack_require__(60458);
;// CONCATENATED MODULE: ./lib/report/brainstorm/terminal.js



/** Pads a table's cells into columns. The first two hold names and align left, and the scores align right. */
function aligned(table) {
    const rows = table.map((row) => row.map(report_terminal/* inline */.mG));
    const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const pad = (text, column) => column < 2 ? text.padEnd(widthOf(column)) : text.padStart(widthOf(column));
    return rows.map((row) => `  ${row.map(pad).join("  ")}`);
}
function brainstormTerminal(result, terminal) {
    const { bold, cyan, yellow } = terminal.colors;
    const { best, originals, passes, warnings } = result;
    const list = (heading, items) => items.length > 0 ? [[heading, ...items.map((item) => (0,report_terminal/* hanging */.rM)("  - ", (0,report_terminal/* inline */.mG)(item), terminal))].join("\n")] : [];
    const titled = (title, text) => `${bold(cyan((0,report_terminal/* inline */.mG)(title)))}\n\n${(0,text_escape/* plain */.pj)(text).trim()}`;
    const texts = best
        ? [titled(best.winner.proposal.title, best.text)]
        : originals.map((original) => titled(`${original.title} (${(0,wording/* nameOf */.Vb)(original)})`, original.text));
    return [
        ...texts,
        ...list(bold("How it evolved"), (0,wording/* evolution */.aV)(result)),
        ...list(bold("Why it won"), (0,wording/* reasons */.Ot)(result)),
        ...list(bold("Who contributed what"), (0,wording/* contributions */.Gs)(result)),
        ...passes.map((pass) => [bold((0,wording/* scoreCaption */.X1)(pass)), ...aligned((0,wording/* scoreTable */.Lm)(pass))].join("\n")),
        ...list(bold(yellow("Warnings")), warnings),
    ].join("\n\n");
}

// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
;// CONCATENATED MODULE: ./lib/hosts/cli/brainstorm/files.js







/** Reads files from anywhere on the disk, since a person at a terminal may name any file of their own. */
function filesFrom(cwd) {
    return {
        async read(path, maxBytes) {
            const file = (0,external_node_path_.resolve)(cwd, path);
            const stats = await (0,promises_.stat)(file).catch(() => undefined);
            if (!stats?.isFile())
                return undefined;
            if (stats.size > maxBytes)
                throw (0,too_large/* tooLarge */.g)(path, stats.size, maxBytes);
            return (0,promises_.readFile)(file).catch((error) => {
                const fix = "Check the file's permissions.";
                throw new problem/* UsageError */.eb({ problem: `${path} could not be read.`, cause: (0,problem/* messageOf */.bD)(error), fix });
            });
        },
    };
}
/** Follows symbolic links in the part of the path that exists. */
function realPath(path) {
    return (0,external_node_fs_.existsSync)(path) || (0,external_node_path_.dirname)(path) === path
        ? (0,external_node_fs_.realpathSync)(path)
        : (0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
/**
 * The parent of each run's transcript folder: `--out`, or else the user's state folder or the temporary one. It must
 * lie outside the repository, which a brainstorm never changes.
 */
function transcriptsFolder({ cwd, env }, repository, out) {
    const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || (env.HOME && (0,external_node_path_.join)(env.HOME, ".local", "state"));
    const wanted = out === undefined ? [state && (0,external_node_path_.join)(state, "design-gate"), (0,external_node_os_.tmpdir)()] : [out];
    const outside = wanted
        .flatMap((folder) => (folder ? [(0,external_node_path_.resolve)(cwd, folder)] : []))
        .find((folder) => !repository.git || (0,local/* pathWithin */.R)(repository.root, realPath(folder)) === undefined);
    if (outside)
        return outside;
    throw new problem/* UsageError */.eb({
        problem: `The brainstorm cannot keep its files in ${out ?? (0,external_node_os_.tmpdir)()}.`,
        cause: "That is inside the repository, which a brainstorm never changes.",
        fix: "Give --out a folder outside it.",
    });
}

// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli_cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./lib/hosts/cli/project.js
var cli_project = __webpack_require__(16167);
// EXTERNAL MODULE: ./lib/hosts/cli/repeated.js
var repeated = __webpack_require__(53158);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/brainstorm.js
// `design-gate brainstorm` has models propose, judge and refine designs for a prompt. It changes nothing in the
// repository.















function brainstorm_define(command) {
    command
        .argument("<prompt...>", "what to design")
        .option("--reference <text|file>", "something known to be good", repeated/* repeated */.Z)
        .option("--current <text|file|folder>", "the current state: a file, or a preview's evidence folder", repeated/* repeated */.Z)
        .option("--constraints <text|file>", "what must not change", repeated/* repeated */.Z)
        .option("--stack <text|file>", "what it is built with (default: the project's manifest)", repeated/* repeated */.Z)
        .option("--unknowns <text|file>", "what is still open", repeated/* repeated */.Z)
        .option("--models <list>", "up to three models, in place of model.brainstorm")
        .option("--passes <number>", `rounds of judging, at most ${brainstorm_options/* MAX_PASSES */.xJ} (default: ${brainstorm_options/* DEFAULT_PASSES */.yZ})`)
        .option("--mode <mode>", "the models' effort: fast, balanced or deep (default: balanced)")
        .option("--timeout <seconds>", "the cap on each call")
        .option("--out <folder>", "where to keep the prompts and replies, outside the repository");
    for (const name of brainstorm_options/* IGNORED_OPTIONS */.sT)
        command.addOption(new esm/* Option */.c$(`--${name} <value>`).hideHelp());
}
/** The config's model settings, with the list of `--models` in place of `model.brainstorm`. */
function settingsOf({ model }, list) {
    if (list === undefined)
        return model;
    const brainstorm = list.split(/[,\s]+/).filter(Boolean);
    if (brainstorm.length > 0 && schema/* configSchema */.Qn.shape.model.safeParse({ brainstorm }).success)
        return { ...model, brainstorm };
    throw new problem/* UsageError */.eb({
        problem: "The brainstorm was not started.",
        cause: `--models names ${brainstorm.length} models.`,
        fix: "Name one, two or three, with commas between them.",
    });
}
function noModel({ flags }) {
    throw new problem/* ProblemError */.Mm({
        problem: "The brainstorm needs a model.",
        cause: flags.model ? "No model key is set." : "--no-model was given.",
        fix: flags.model ? "Set ANTHROPIC_API_KEY, or OPENAI_API_KEY with --models openai/NAME." : "Leave out --no-model.",
    });
}
async function brainstorm_run(cli, args, typed) {
    const startedAt = performance.now();
    const options = (0,brainstorm_options/* brainstormOptions */.w8)(args.join(" "), typed);
    const repository = await (0,local/* openLocalRepository */.g)(cli.cwd, cli.env);
    const { config, project } = await (0,cli_project/* loadProject */.g)(cli.env, repository);
    const settings = settingsOf(config, typed.models);
    const parent = transcriptsFolder(cli, repository, typed.out);
    const model = (await cli.openModel(config)) ?? noModel(cli);
    const packet = await (0,brainstorm_packet/* contextPacket */.W)({
        options,
        files: filesFrom(cli.cwd),
        head: repository,
        trusted: project,
        config,
    });
    for (const note of packet.notes)
        cli.warn(`Warning: ${note}`);
    const { folder, keep, warnings } = (0,transcript/* openTranscript */.B)(parent);
    async function pick(originals) {
        cli.progress.finish();
        if (!cli.isInteractive || cli.flags.yes)
            return originals;
        return (await Promise.all(/* import() */[__webpack_require__.e(6170), __webpack_require__.e(2653)]).then(__webpack_require__.bind(__webpack_require__, 42653))).pickOriginals(originals, folder);
    }
    const onProgress = cli.progress.update;
    const result = await (0,run/* brainstorm */.G)({ model, settings, options, packet: packet.blocks, keep, pick, onProgress });
    cli.progress.finish();
    if (result.best)
        keep("result.md", `${result.best.text}\n`);
    result.warnings.push(...warnings());
    const json = brainstormJson({ ...result, warnings: [...packet.notes, ...result.warnings] }, model.usage(), folder);
    keep("result.json", JSON.stringify(json, null, 2));
    if (cli.flags.json)
        cli.printJson(json);
    else {
        const footer = `${(0,report_terminal/* usageLine */.U0)(model.usage(), (performance.now() - startedAt) / 1000)}\nKept in ${(0,report_terminal/* inline */.mG)(folder)}`;
        cli.print(`${brainstormTerminal(result, cli)}\n\n${cli.colors.dim(footer)}`);
    }
    return result.ending === "interrupted" ? cli_cli/* EXIT */.dc.blocked : cli_cli/* EXIT */.dc.ok;
}


/***/ }),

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

/***/ 53158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ repeated)
/* harmony export */ });
/** Commander's parser for an option that may be given several times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 22419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   q: () => (/* binding */ memoizeWeakly)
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
/** Like `memoize`, but a value goes when its key does, so a server that meets ever new keys does not grow. */
function memoizeWeakly(compute) {
    const known = new WeakMap();
    return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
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

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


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


/***/ }),

/***/ 57032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ isMostlyTheSame),
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   UF: () => (/* binding */ numberedLines)
/* harmony export */ });
/**
 * Makes a function that turns offsets into line numbers, counted from `first`. Offsets must be asked for in rising
 * order, because the text is read only once.
 */
function lineCounter(text, first = 1) {
    let line = first;
    let nextBreak = text.indexOf("\n");
    return (offset) => {
        while (nextBreak !== -1 && nextBreak < offset) {
            line += 1;
            nextBreak = text.indexOf("\n", nextBreak + 1);
        }
        return line;
    };
}
/** Numbers lines in the form that every prompt uses. `from` is the number of the first. */
function numberedLines(lines, from = 1) {
    return lines.map((line, at) => `${from + at}| ${line}`);
}
/** Whether more than half of the lines are shared, which mirrors git's own threshold for a rename. */
function isMostlyTheSame(before, after) {
    const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
    const known = new Set(old);
    return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}


/***/ }),

/***/ 36702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qQ: () => (/* binding */ findExpiredLinks),
  dL: () => (/* binding */ findSecrets),
  QU: () => (/* binding */ maskSecrets)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/text/harmless.js
// Tells values that only look like credentials from real ones. Each test needs a sign in the value itself or right beside
// it, so that a key's secret sibling, which has the same shape, is still found.


const CONTEXT_LENGTH = 600;
/** These are the hashes of the fixed keys that Microsoft documents for its emulators: Azurite's and Cosmos DB's. */
const EMULATOR_KEYS = ["8e260b5b670eaff3c03bfb71", "46618fd7bf454929420518e3"];
/** Vendors give these prefixes to keys that are shipped to browsers. */
const PUBLISHABLE = /^(?:sb_publishable_|phc_|public-(?:token|live|test)-|pub[0-9a-f]{32}$)/;
/** A Google key is public in a Firebase web config, and secret for Gemini or a server. */
const FIREBASE_NAME = /firebase\w*["']?\s*[:=]\s*["'`]?$/i;
const FIREBASE_CONFIG = /authDomain|messagingSenderId|\.firebaseapp\.com|firebaseConfig|initializeApp\(/;
/** A sealed secret starts with the length of its RSA block, which is "Ag" in base64, and is longer than any token. */
const SEALED = /^Ag[A-D][A-Za-z0-9+/]{300,}={0,2}$/;
const claims = schemas/* object */.Ikc({ role: schemas/* unknown */.L5J().optional(), exp: schemas/* number */.aig().optional() });
function claimsOf(token) {
    try {
        return claims.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()));
    }
    catch {
        return {};
    }
}
/** Returns when a signed link ends, in milliseconds, by its token or by the parameters that S3 and its kin use. */
function expiryOf(link, value) {
    const [, date = ""] = /[?&;]X-(?:Amz|Goog)-Date=(\d{8}T\d{6}Z)/i.exec(link) ?? [];
    const [, lifetime] = /[?&;]X-(?:Amz|Goog)-Expires=(\d+)/i.exec(link) ?? [];
    // Such a link shows the id of the key that signed it, and never that key's secret half.
    if (/^A[KS]IA/.test(value))
        return lifetime
            ? Date.parse(date.replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) + Number(lifetime) * 1000
            : Number(/[?&;]Expires=(\d{10})\b/.exec(link)?.[1]) * 1000;
    return Number(claimsOf(value).exp) * 1000;
}
/** Says why the credential between `start` and `end` opens nothing, or returns undefined if it may. */
function harmlessness(text, start, end) {
    const value = text.slice(start, end);
    const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
    const after = text.slice(end, end + CONTEXT_LENGTH);
    if (PUBLISHABLE.test(value) || EMULATOR_KEYS.includes((0,hash/* hashOf */.q)(value.replace(/=+$/, ""))))
        return "public";
    if (value.startsWith("eyJ") && claimsOf(value).role === "anon")
        return "public";
    if (value.startsWith("AIza")) {
        const isInConfig = /\bapiKey["']?\s*:\s*["'`]?$/.test(before);
        const config = `${before.split(/\}|\n\n/).at(-1)} ${after.split(/\}|\n\n/)[0]}`;
        return FIREBASE_NAME.test(before) || (isInConfig && FIREBASE_CONFIG.test(config)) ? "public" : undefined;
    }
    if (SEALED.test(value))
        return "encrypted";
    const opening = before.split(/[\s"'<>()]/).at(-1) ?? "";
    const isInLink = /https?:\/\/.*[?&;][\w-]+=$/.test(opening);
    return isInLink && expiryOf(opening + value + after.split(/[\s"'<>()]/)[0], value) < Date.now()
        ? "expired"
        : undefined;
}
/** A part of a name is a word, a number, or a short mix of them, such as "v2", "k8s" or "oauth2". */
const NAME_PART = /^(?:[a-z]+|[A-Z]+|[A-Z][a-z]+|\d{1,12}|[a-z]{1,12}\d{1,4}[a-z]{0,4}|[A-Z]{1,12}\d{1,4}[A-Z]{0,4}|\d{1,3}[a-z]{1,3})$/;
/** Whether a value is the name or the path of a secret, such as `pg-ha-db-v2-eu-1-creds`, and not the secret itself. */
function isName(value) {
    const parts = value.split(/[-_/]/).filter(Boolean);
    // A licence key or a generated password also comes in groups, but they are all of one length.
    const isGrouped = new Set(parts.map(({ length }) => length)).size === 1 && /\d/.test(value);
    const words = parts.filter((part) => /^[a-z]{2,}$/i.test(part) && /[g-z]/i.test(part));
    return parts.length > 2 && words.join("").length > 3 && !isGrouped && parts.every((part) => NAME_PART.test(part));
}

// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
;// CONCATENATED MODULE: ./lib/text/secrets.js


// Each pattern either bounds its repeats or cannot fail after a long one, so a scan takes linear time.
// The first group is the part that is random in a real credential.
const TOKENS = [
    // Installation tokens have no fixed length, and the long ones hold dots, dashes and underscores.
    ["GitHub token", /(?:gh[pousr]_|github_pat_)(\w{30,}(?:[.-][\w-]{10,}){0,4}|\d{1,12}_eyJ[\w.-]{30,})/g],
    ["GitLab token", /gl(?:pat|dt|rt|ptt)-([\w-]{20,})/g],
    ["Anthropic API key", /sk-ant-(?:[a-z]{2,8}\d\d-)?([\w-]{24,})/g],
    ["OpenAI API key", /(?<![A-Za-z0-9])sk-(?:proj|svcacct|admin)-([\w-]{32,})/g],
    ["API key", /(?<![A-Za-z0-9])sk-(?:or-v1-)?([A-Za-z0-9]{32,})/g],
    ["AWS access key", /(?<![A-Z0-9])A[KS]IA([A-Z0-9]{16})(?![A-Za-z0-9])/g],
    ["Google API key", /AIza([\w-]{35})(?![\w-])/g],
    ["Google client secret", /GOCSPX-([\w-]{28,})/g],
    ["Slack token", /(?:xox[abeprs]|xapp)-(\d[A-Za-z0-9-]{20,})/g],
    ["Slack webhook", /(?<=hooks\.slack\.com\/services\/)T[A-Z0-9]{6,14}\/B[A-Z0-9]{6,14}\/([A-Za-z0-9]{20,})/g],
    ["Stripe key", /(?:[sr]k_live|whsec)_([A-Za-z0-9]{20,})/g],
    ["npm token", /npm_([A-Za-z0-9]{36,})/g],
    ["PyPI token", /pypi-AgE([\w-]{50,})/g],
    ["Hugging Face token", /(?<![A-Za-z0-9])hf_([A-Za-z0-9]{34,})/g],
    ["SendGrid key", /SG\.([\w-]{22}\.[\w-]{43})/g],
    // The signature left out is that of the sample on jwt.io, which many documents quote.
    ["signed token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.(?!SflKxwRJSMeKKF2QT4|KMUFsIDTnFmyG3nMiG)([\w-]{40,})/g],
];
const ASSIGNED = /(?:(?:secret|password|passwd|(?:api|access|auth|bot|refresh)[_ -]?token|(?:api|access|secret|private|account|signing|encryption)[_ -]?key)["'`*]{0,3} {0,8}(?:[:=]|:=|=>)\*{0,2} {0,8}["'`]?|\bBearer )([\w+/-]{20,}={0,2})/gi;
const URL_PASSWORD = /:\/\/([^\s:/@]{0,100}):([^\s/@"'`]{3,200})@([\w.-]{1,253})/g;
const ARMOUR = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_LAYOUT = /\\[rn]|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*/g;
/** An 8192-bit RSA key takes about 6,400 characters, and a PGP key with subkeys twice that. */
const MAX_KEY_LENGTH = 20_000;
const EXAMPLE_WORD = /[Ee]xample|EXAMPLE|[Pp]laceholder|PLACEHOLDER|[Ss]ample|SAMPLE|[Dd]ummy|DUMMY|fake|FAKE|your|YOUR|redacted|REDACTED|change_?me|CHANGE_?ME|x{5}|X{5}|0{8}/;
const EXAMPLE_PASSWORD = /^[$%]\D|[<>{}[\]…]|\*\*|\.\.\.|^[A-Z_]+$|^[a-z_-]+$|^(?:my|the|db|super|top)?[_-]?(?:p(?:a|4|%40)ss(?:w[o0]r?d)?|pwd|secret|s3cr[3e]t|token|test|admin|hunter)[\d!]{0,4}$/;
/**
 * These values are not secret: publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and
 * fillers such as "a1b2c3".
 */
const PUBLIC_VALUE = /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;
/**
 * A value is an example if it holds a word such as "example", has few distinct characters, or is mostly runs such as
 * "aaaa", "1234" and "abcd".
 */
function isExample(value) {
    if (EXAMPLE_WORD.test(value) || new Set(value).size < Math.min(8, value.length / 2))
        return true;
    const lower = value.toLowerCase();
    let steps = 0;
    for (let at = 1; at < lower.length; at += 1) {
        const step = lower.charCodeAt(at) - lower.charCodeAt(at - 1);
        if (step === 0 || step === 1)
            steps += 1;
    }
    return steps > lower.length / 2;
}
/** Names and paths keep to one kind of character for a word at a time; random text keeps switching. */
function looksRandom(value) {
    const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    return runs.length >= value.length * 0.3 && (/\d/.test(value) || runs.length >= value.length * 0.4);
}
function* tokens(text) {
    for (const [kind, pattern] of TOKENS) {
        for (const { 0: whole, 1: value = "", index } of text.matchAll(pattern)) {
            const isWords = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
            if (!isWords && !isExample(value))
                yield { kind, start: index, end: index + whole.length };
        }
    }
}
/** Finds random-looking values that follow a name such as `password` or `api_key`, or the word "Bearer". */
function* assignedValues(text) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
        const end = index + whole.length;
        // A value that goes on with an ellipsis, a call or a property is a shortened sample or a piece of code.
        const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
        if (isCutOrPublic || isExample(value) || !looksRandom(value) || isName(value))
            continue;
        yield { kind: "credential", start: end - value.length, end };
    }
}
function* urlPasswords(text) {
    for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
        if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password))
            continue;
        const isStrong = password.length >= 12 && looksRandom(password);
        // A weak password counts only if it has six or more characters and its host is neither an example nor local.
        if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host)))
            continue;
        const start = index + "://".length + user.length + 1;
        yield { kind: "password in a URL", start, end: start + password.length };
    }
}
/**
 * Measures how much of the text after a BEGIN line is key material, and returns 0 if it is too little to be a key. The
 * key may be quoted, indented, escaped, or cut off before its END line.
 */
function keyLength(body, hasEnd) {
    let end = 0;
    let material = 0;
    for (const { 0: run, index } of body.matchAll(/[A-Za-z0-9+/]{40,}={0,2}/g)) {
        const gap = body.slice(end, index);
        // With no END line to bound it, the key stops where words begin.
        if (gap.length > 200 || (!hasEnd && /[a-z]{2}/i.test(gap.replace(KEY_LAYOUT, " "))))
            break;
        if (/example|placeholder/i.test(run) || new Set(run).size < 8)
            break;
        end = index + run.length;
        material += run.length;
    }
    if (material < 64 || (material < 128 && /^\s{0,20}(?:\.\.\.|…)/.test(body.slice(end))))
        return 0;
    // The key's last line may be shorter than the runs above, so it is matched separately.
    return (end + (/^(?:\\[rn]|[\s>+]){1,40}[A-Za-z0-9+/]{1,39}={0,2}(?=[\r\n\\]|$)/.exec(body.slice(end))?.[0].length ?? 0));
}
function* privateKeys(text) {
    const markers = [...text.matchAll(ARMOUR)];
    for (const [at, marker] of markers.entries()) {
        if (marker[1] !== "BEGIN")
            continue;
        const next = markers[at + 1];
        const from = marker.index + marker[0].length;
        const length = keyLength(text.slice(from, Math.min(next?.index ?? text.length, from + MAX_KEY_LENGTH)), next?.[1] === "END");
        if (length === 0)
            continue;
        const isClosed = next?.[1] === "END" && next.index - (from + length) < 120;
        yield { kind: "private key", start: marker.index, end: isClosed ? next.index + next[0].length : from + length };
    }
}
/** Finds the credentials in a text, in order and without overlap. Obvious examples are left out. */
function findCredentials(text) {
    const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
    const spans = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
        const last = spans.at(-1);
        if (last && span.start < last.end)
            last.end = Math.max(last.end, span.end);
        else
            spans.push(span);
    }
    const lineAt = (0,lines/* lineCounter */.LX)(text);
    return spans.map((span) => ({
        ...span,
        harmless: harmlessness(text, span.start, span.end),
        line: lineAt(span.start),
        endLine: lineAt(span.end - 1),
    }));
}
/** Finds the credentials that would let a reader in. */
function findSecrets(text) {
    return findCredentials(text).filter(({ harmless }) => !harmless);
}
/** Finds the signatures of links that have expired. */
function findExpiredLinks(text) {
    return findCredentials(text).filter(({ harmless }) => harmless === "expired");
}
/** Replaces each credential with a label. Every line keeps its number. */
function maskSecrets(text) {
    let masked = "";
    let from = 0;
    for (const { kind, harmless, start, end, line, endLine } of findCredentials(text)) {
        // A harmless value is masked too, in case that judgement is wrong. Its label keeps a reviewer from calling it a leak.
        masked += `${text.slice(from, start)}[masked ${harmless ? `${harmless} key` : kind}]${"\n".repeat(endLine - line)}`;
        from = end;
    }
    return masked + text.slice(from);
}


/***/ })

};
