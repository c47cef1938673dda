export const id = 7324;
export const ids = [7324,370];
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
/** Each takes words or a file, and may be repeated. */
const PACKET_PARTS = ["reference", "current", "constraints", "stack", "unknowns"];
const IGNORED_OPTIONS = ["variants", "preamble", "judge"];
const SINGLE_OPTIONS = ["passes", "timeout", "mode"];
const HOST_OPTIONS = ["models", "out"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb({ problem: "The brainstorm was not started.", cause, fix });
}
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
/** A comment needs no quoting: a value runs up to the next option. Any other `--word`, or one in a code span, is text. */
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

/***/ 91833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ holdsCredentials),
/* harmony export */   r: () => (/* binding */ citedFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const CREDENTIALS = /(?:^|\/)(?:\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?|\.(?:npmrc|netrc|pypirc|pgpass)|id_(?:rsa|ed25519|ecdsa)|(?:credentials|secrets?)\.(?:json|ya?ml|toml))$|\.(?:pem|key|p12|pfx|jks|tfstate|tfvars)$/i;
const NOT_FOR_READING = /(?:\.(?:png|jpe?g|gif|webp|svg|ico|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|lock|sum|map|min\.js)|-lock\.(?:json|yaml))$/i;
/** Files that are there to hold credentials never go to a model, whatever masking would catch. */
function holdsCredentials(path) {
    return CREDENTIALS.test(path);
}
function namesIn(text) {
    const words = text.match(/[\p{L}\p{M}\p{N}_@$+./-]+/gu) ?? [];
    // Paths with spaces or brackets stand in code spans and link targets.
    const enclosed = [...text.matchAll(/`([^`\n]{3,200})`|\]\(<?([^)>#\n]{3,200})/g)].map((match) => match[1] ?? match[2] ?? "");
    const ascii = text.match(/[\w@$+./-]+/g) ?? [];
    return [...enclosed, ...words, ...ascii]
        .filter((name) => name.length <= 300 && /[./]/.test(name))
        .map((name) => name.replaceAll("%20", " ").replace(/:\d+(?:-\d+)?$|\.+$/, ""));
}
/** The tracked files that a text names by their path, a path from its own folder, or an ending that only one has. */
function citedFiles(path, text, files) {
    const byName = new Map();
    for (const file of files) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.path);
        const namesakes = byName.get(name);
        if (namesakes)
            namesakes.push(file);
        else
            byName.set(name, [file]);
    }
    const cited = [...new Set(namesIn(text))].flatMap((name) => {
        const namesakes = byName.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)) ?? [];
        const paths = [name.replace(/^\.?\//, ""), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), name)];
        const exact = namesakes.find((file) => paths.includes(file.path));
        const endings = exact ? [exact] : namesakes.filter((file) => file.path.endsWith(`/${name}`));
        return endings.length === 1 ? endings : [];
    });
    return [...new Set(cited)].filter((file) => file.path !== path && !NOT_FOR_READING.test(file.path));
}


/***/ }),

/***/ 29369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Og: () => (/* binding */ MAX_DOCUMENTS),
/* harmony export */   Yv: () => (/* binding */ tooManyDocuments),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   ms: () => (/* binding */ isDesignPath),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);




const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** Twice what a megabyte of real text has. Reading costs time and memory by the line, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
function isDesignPath(config) {
    const globs = config.design.paths.map((glob) => glob.normalize().replace(/^(!?)\.?\//, "$1"));
    const included = globs.filter((glob) => !glob.startsWith("!"));
    const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_3__(included, { dot: true, ignore });
    return (path) => matches(path.normalize());
}
/** The decoded text. A binary or oversized file throws a `ProblemError`. */
async function readDocument(repository, path) {
    const text = await (0,_repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(repository, path, MAX_DOCUMENT_BYTES);
    const lines = text?.replace(/\n$/, "").split("\n").length ?? 0;
    if (lines <= MAX_DOCUMENT_LINES)
        return text;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too long to review.`,
        cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
        fix: "Split it, or move listings and data to files of their own.",
    });
}
/** Decoding has already dropped the BOM and evened out line ends, so neither changes the version. */
function versionOf(text) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(text);
}
function tooManyDocuments(count) {
    return {
        problem: `${count} design documents are too many for one review.`,
        cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
        fix: "Split the change, or narrow `design.paths` in the config.",
    };
}


/***/ }),

/***/ 40753:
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
// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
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
/** A brainstorm has no subjects and no bearing on the gate. */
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

// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/terminal.js
var report_terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/report/brainstorm/wording.js
var wording = __webpack_require__(60458);
;// CONCATENATED MODULE: ./lib/report/brainstorm/terminal.js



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
    const titled = (title, text) => `${bold(cyan((0,report_terminal/* inline */.mG)(title)))}\n\n${(0,report_escape/* plain */.pj)(text).trim()}`;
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
;// CONCATENATED MODULE: ./lib/hosts/cli/brainstorm/places.js







/** A person at a terminal may name any file of their own, inside the repository or not. */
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
/** The folder that each run's own folder goes into. */
function transcriptsFolder({ cwd, env }, repository, out) {
    const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || (env.HOME && (0,external_node_path_.join)(env.HOME, ".local", "state"));
    const wanted = out === undefined ? [state && (0,external_node_path_.join)(state, "design-gate"), (0,external_node_os_.tmpdir)()] : [out];
    const outside = wanted
        .flatMap((folder) => (folder ? [(0,external_node_path_.resolve)(cwd, folder)] : []))
        .find((folder) => !repository.git || (0,local/* pathWithin */.RY)(repository.root, realPath(folder)) === undefined);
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
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/brainstorm.js














function brainstorm_define(command) {
    const repeated = (value, earlier = []) => [...earlier, value];
    command
        .argument("<prompt...>", "what to design")
        .option("--reference <text|file>", "something known to be good", repeated)
        .option("--current <text|file|folder>", "the current state: a file, or a preview's evidence folder", repeated)
        .option("--constraints <text|file>", "what must not change", repeated)
        .option("--stack <text|file>", "what it is built with (default: the project's manifest)", repeated)
        .option("--unknowns <text|file>", "what is still open", repeated)
        .option("--models <list>", "up to three models, in place of model.brainstorm")
        .option("--passes <number>", `rounds of judging, at most ${brainstorm_options/* MAX_PASSES */.xJ} (default: ${brainstorm_options/* DEFAULT_PASSES */.yZ})`)
        .option("--mode <mode>", "the models' effort: fast, balanced or deep (default: balanced)")
        .option("--timeout <seconds>", "the cap on each call")
        .option("--out <folder>", "where to keep the prompts and replies, outside the repository");
    for (const name of brainstorm_options/* IGNORED_OPTIONS */.sT)
        command.addOption(new esm/* Option */.c$(`--${name} <value>`).hideHelp());
}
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
    const repository = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    const config = await (0,load/* loadConfig */.Z9)(repository);
    const settings = settingsOf(config, typed.models);
    const parent = transcriptsFolder(cli, repository, typed.out);
    const model = (await cli.openModel(config)) ?? noModel(cli);
    const packet = await (0,brainstorm_packet/* contextPacket */.W)({
        options,
        files: filesFrom(cli.cwd),
        head: repository,
        trusted: repository,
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

/***/ 38675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rk: () => (/* binding */ CallFailure),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   me: () => (/* binding */ ModelError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26961);


/** What `Model.ask` throws. It has no `cause` error, because an SDK's error may hold the key. */
class ModelError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
    kind;
    constructor(kind, details) {
        super(details);
        this.kind = kind;
    }
}
/** Why one attempt failed. The message is the provider's own, and may hold secrets. */
class CallFailure extends Error {
    kind;
    retryAfterMs;
    constructor(kind, detail = "", retryAfterMs) {
        super(detail);
        this.kind = kind;
        this.retryAfterMs = retryAfterMs;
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
        overloaded: ["The provider is overloaded or failing", OUTAGE],
        "rate-limit": ["The provider's rate limit was reached", OUTAGE],
        refusal: ["The model declined the request", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        rejected: ["The provider rejected the request", `Check ${urlVariable}, or ${OTHER_MODEL}.`],
        retired: ["The model is retired or unknown", `Check its name and ${urlVariable}, or ${OTHER_MODEL}.`],
        setup: ["The provider is not set up", "Correct the variable where Design Gate runs."],
        timeout: ["The time cap was reached", `Either ${AGAIN}, or raise DESIGN_GATE_MODEL_TIMEOUT (seconds).`],
        "too-long": ["The input is longer than the model can read", `Split the input, or ${OTHER_MODEL}.`],
        truncated: ["Its reply was truncated at the output limit, twice", `Either ${AGAIN}, or ${OTHER_MODEL}.`],
        unreachable: ["The provider could not be reached", `Check the network and ${urlVariable}, then ${AGAIN}.`],
    };
}
function explain(failure, model, provider) {
    const [cause, fix] = explanations(provider)[failure.kind];
    // Local servers are given placeholders such as "x", which would be masked in every word.
    const masked = provider.secrets
        .filter((secret) => secret.length > 4)
        .reduce((text, secret) => text.replaceAll(secret, "***"), failure.message);
    const detail = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(masked.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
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

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   UH: () => (/* binding */ stateLabel),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pb: () => (/* binding */ problemLines),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73658);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26961);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72527);




/** Untrusted text on one line, so that it cannot pose as a line of the report. */
function inline(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text.replace(/\s+/g, " ").trim());
}
/** `text` behind `lead`, wrapped under its own first word. */
function hanging(lead, text, { columns }) {
    if (!Number.isFinite(columns))
        return `${lead}${text}`;
    return lead + (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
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
        ...detail("Why", finding.why),
        ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
        ...detail("Fix", finding.fix),
        indent + dim(inline(origin.join(" · "))),
    ];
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
    return `${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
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

/***/ 57032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ lineCounter)
/* harmony export */ });
/** Turns offsets into line numbers, counted from `first`. Ask in rising order: the text is then read only once. */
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


/***/ }),

/***/ 66246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ maskSecrets),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57032);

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
/** Publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and counting in pairs. */
const PUBLIC_VALUE = /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;
/** Says "example", or is mostly runs such as "aaaa", "1234" and "abcd". */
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
            const isName = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
            if (!isName && !isExample(value))
                yield { kind, start: index, end: index + whole.length };
        }
    }
}
function* assignedValues(text) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
        const end = index + whole.length;
        const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
        if (isCutOrPublic || isExample(value) || !looksRandom(value))
            continue;
        yield { kind: "credential", start: end - value.length, end };
    }
}
function* urlPasswords(text) {
    for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
        if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password))
            continue;
        const isStrong = password.length >= 12 && looksRandom(password);
        if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host)))
            continue;
        const start = index + "://".length + user.length + 1;
        yield { kind: "password in a URL", start, end: start + password.length };
    }
}
/** How much of the text after a BEGIN line is key: it may be quoted, indented, escaped or cut before its END line. */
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
/** The credentials in a text, in order and without overlap. Obvious examples are left out. */
function findSecrets(text) {
    const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
    const spans = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
        const last = spans.at(-1);
        if (last && span.start < last.end)
            last.end = Math.max(last.end, span.end);
        else
            spans.push(span);
    }
    const lineAt = (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .L)(text);
    return spans.map((span) => ({ ...span, line: lineAt(span.start), endLine: lineAt(span.end - 1) }));
}
/** The text with a label in place of each credential. Every line keeps its number. */
function maskSecrets(text) {
    let masked = "";
    let from = 0;
    for (const { kind, start, end, line, endLine } of findSecrets(text)) {
        masked += `${text.slice(from, start)}[masked ${kind}]${"\n".repeat(endLine - line)}`;
        from = end;
    }
    return masked + text.slice(from);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
