export const id = 7316;
export const ids = [7316];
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
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80357);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _repository_read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65656);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77591);




const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** Twice what a megabyte of real text has. Reading costs time and memory by the line, however short. */
const MAX_DOCUMENT_LINES = 50_000;
const MAX_DOCUMENTS = 20;
function isDesignPath(config) {
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .K)(config.design.paths);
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
// EXTERNAL MODULE: ./lib/hosts/cli/repeated.js
var repeated = __webpack_require__(53158);
;// CONCATENATED MODULE: ./lib/hosts/cli/commands/brainstorm.js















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
    const detail = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(masked.replace(/\s+/g, " ").trim().replace(/\.$/, ""), 300);
    return new ModelError(failure.kind, {
        problem: `The model ${model} gave no usable answer.`,
        cause: detail ? `${cause} (${detail}).` : `${cause}.`,
        fix,
    });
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
