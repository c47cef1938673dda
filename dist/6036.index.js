export const id = 6036;
export const ids = [6036];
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

/***/ 666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  define: () => (/* binding */ doctor_define),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./lib/config/load.js
var load = __webpack_require__(76264);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/repository/local.js
var local = __webpack_require__(79507);
// EXTERNAL MODULE: ./lib/hosts/cli/cli.js + 1 modules
var cli = __webpack_require__(55128);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/design/reviewers.js
var design_reviewers = __webpack_require__(62250);
// EXTERNAL MODULE: ./lib/model/budget.js
var budget = __webpack_require__(12908);
// EXTERNAL MODULE: ./lib/model/endpoints.js
var endpoints = __webpack_require__(28231);
// EXTERNAL MODULE: ./lib/model/providers.js + 5 modules
var providers = __webpack_require__(46410);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var personas_load = __webpack_require__(56624);
// EXTERNAL MODULE: ./lib/personas/select.js
var personas_select = __webpack_require__(50841);
// EXTERNAL MODULE: ./lib/preview/browser/launch.js + 3 modules
var launch = __webpack_require__(84781);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/hosts/cli/origin.js
var origin = __webpack_require__(12574);
;// CONCATENATED MODULE: ./lib/hosts/cli/doctor/examinations.js












const config = async ({ project }) => {
    const { mode } = await (0,load/* loadConfig */.Z9)(project);
    const path = (await project.list()).files.find((file) => load/* CONFIG_PATHS */.iE.includes(file.path))?.path;
    return { detail: path ? `${path} is valid, in mode ${mode}.` : "There is no config file, so the defaults apply." };
};
const personas = async ({ project, config }) => {
    const reviewers = await (0,design_reviewers/* selectReviewers */.b)(config, project);
    const available = await (0,personas_load/* loadPersonas */.u)("preview", project);
    (0,personas_select/* selectPersonas */.k)(available, available.map(({ id }) => id), config.preview.personas);
    await (0,personas_load/* loadPersonas */.u)("lenses", project);
    return {
        detail: `Reviewers: ${reviewers.map(({ id }) => id).join(", ")}. ${(0,counted/* counted */.h)(available.length, "preview persona")}.`,
    };
};
const browser = async ({ cli, config }) => {
    if (!config.preview.enabled)
        return { detail: "Not needed: previews are turned off." };
    const chromium = await (0,launch/* launch */.q)({ env: cli.env, offline: true });
    const version = chromium.browser.version();
    await chromium.close();
    return { detail: `Chromium ${version} starts.` };
};
const key = async ({ cli }) => {
    const names = (0,endpoints/* providersOf */.O)(cli.env).map(({ name }) => name);
    if (names.length > 0)
        return { detail: `Set for ${names.join(", ")}.` };
    return { detail: "No model key is set, so only the measured checks run.", fix: "Set ANTHROPIC_API_KEY." };
};
/** One tiny call to each, since only that shows a retired model, a bad key or spent credit. */
const model = async ({ cli, config }) => {
    const models = (0,providers.modelsFromEnvironment)(cli.env);
    if (!models)
        return { detail: "Not tried, since there is no key.", fix: "Set a key, and run this again." };
    if (!cli.flags.model)
        return { detail: "Not tried.", fix: "Run this again without --no-model." };
    const { default: usual, roles, fallback, brainstorm } = config.model;
    const names = [...new Set([usual, ...Object.values(roles), ...brainstorm, ...(fallback ? [fallback] : [])])];
    const caller = models.open({ settings: { ...config.model, fallback: undefined }, budget: (0,budget/* createBudget */.y)(1) });
    const prompt = {
        role: "doctor",
        system: "This is a connection test.",
        shared: [],
        schema: schemas/* object */.Ikc({ ok: schemas/* boolean */.zMY() }),
        timeoutSeconds: 60,
    };
    await Promise.all(names.map((name) => caller.ask({ ...prompt, model: name, own: [{ type: "text", text: "Set ok to true." }] })));
    return { detail: `${names.join(", ")} answered.` };
};
const token = async ({ cli, project }) => {
    const github = await (0,origin/* connectOrigin */.R)(cli.env, await (0,origin/* originOf */.y)(project));
    if (typeof github === "string") {
        return {
            detail: `Not tried. ${github}`,
            fix: "Only `review --pr` and issues as sources need one. For those, set GITHUB_TOKEN in a clone of the repository.",
        };
    }
    const [login, { owner, name }] = [await github.self(), github.repository];
    await github.listOpenPulls().catch((error) => {
        const cause = error instanceof lib_problem/* ProblemError */.Mm ? error.details.cause : String(error);
        throw new lib_problem/* ProblemError */.Mm({
            problem: `${login} cannot read ${owner}/${name}.`,
            cause,
            fix: "Give the token read access to that repository's contents and pull requests.",
        });
    });
    return { detail: `${login} can read the pull requests of ${owner}/${name}.` };
};
const EXAMINATIONS = { config, personas, browser, key, model, token };

;// CONCATENATED MODULE: ./lib/hosts/cli/commands/doctor.js








function doctor_define() { }
async function examine(name, examination, patient) {
    try {
        const { detail, fix } = await examination(patient);
        return { name, status: fix ? "warning" : "ok", detail, fix, exitCode: cli/* EXIT */.dc.ok };
    }
    catch (error) {
        const { problem, cause, fix } = (0,lib_problem/* problemOf */.Zw)(error, `The ${name} could not be checked.`);
        return {
            name,
            status: "failed",
            detail: `${problem} ${cause}`,
            fix,
            exitCode: error instanceof lib_problem/* UsageError */.eb ? cli/* EXIT */.dc.usage : cli/* EXIT */.dc.failed,
        };
    }
}
async function run(cli) {
    const project = await (0,local/* openLocalRepository */.gp)(cli.cwd, cli.env);
    const patient = { cli, project, config: await (0,load/* loadConfig */.Z9)(project).catch(() => schema/* DEFAULT_CONFIG */.PV) };
    const results = await Promise.all(Object.entries(EXAMINATIONS).map(([name, examination]) => examine(name, examination, patient)));
    if (cli.flags.json)
        cli.printJson({ schema_version: json/* SCHEMA_VERSION */.f$, checks: results.map(({ exitCode: _, ...result }) => result) });
    else {
        const marks = { ok: cli.colors.green("✓"), warning: cli.colors.yellow("!"), failed: cli.colors.red("✗") };
        for (const { name, status, detail, fix } of results) {
            cli.print(`${marks[status]} ${name.padEnd(9)} ${(0,report_escape/* plain */.pj)(detail)}`);
            if (fix)
                cli.print(`${" ".repeat(12)}Fix: ${(0,report_escape/* plain */.pj)(fix)}`);
        }
    }
    return Math.max(...results.map(({ exitCode }) => exitCode));
}


/***/ }),

/***/ 12574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ connectOrigin),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _repository_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41372);

async function originOf({ git }) {
    const remote = (git && (await (0,_repository_git_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(git, "remote", "get-url", "origin"))) ?? "";
    const [, host, owner, repo] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return host && owner && repo ? { host, owner, repo } : undefined;
}
/**
 * The origin on GitHub, or a sentence on why it cannot be reached. The token goes only to GitHub's API or the one that
 * the environment names, never to a host that a remote names.
 */
async function connectOrigin(env, origin) {
    const apiUrl = env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    if (!origin || !apiUrl)
        return "This folder has no `origin` remote on GitHub.";
    if (!token)
        return "GITHUB_TOKEN is not set.";
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(6999), __webpack_require__.e(9138), __webpack_require__.e(7122)]).then(__webpack_require__.bind(__webpack_require__, 29138));
    return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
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

/***/ 29438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ mayChangeData),
/* harmony export */   q: () => (/* binding */ mayAct)
/* harmony export */ });
const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const ACTS = /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;
/** Some sites change data on a plain GET. Only its address gives such a link away. */
function mayAct(url) {
    return ACTS.test(url.pathname + url.search + url.hash);
}
function mayChangeData(method, url) {
    return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
}


/***/ }),

/***/ 63382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   U9: () => (/* binding */ isLoopback)
/* harmony export */ });
/* unused harmony export isPublic */
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

function blockList(ranges) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const range of ranges) {
        const [address = "", bits] = range.split("/");
        list.addSubnet(address, Number(bits), (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 ? "ipv4" : "ipv6");
    }
    return list;
}
// Node matches an IPv4-mapped IPv6 address against the IPv4 ranges by itself.
const LOOPBACK = blockList(["127.0.0.0/8", "::1/128"]);
const RESERVED = blockList([
    ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12"],
    ...["192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"],
    // Azure's host agent has a public-looking address.
    "168.63.129.16/32",
    // Teredo and 6to4 wrap an IPv4 address that may be private.
    ...["2001::/32", "2002::/16"],
]);
const GLOBAL_IPV6 = blockList(["2000::/3"]);
function listed(list, address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) !== 0 && list.check(address, (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 ? "ipv4" : "ipv6");
}
function bare(hostname) {
    return hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}
function portOf(url) {
    return url.port || (url.protocol === "https:" ? "443" : "80");
}
function isLoopback(hostname) {
    return /(^|\.)localhost$/.test(bare(hostname)) || listed(LOOPBACK, bare(hostname));
}
function isPublic(address) {
    return !listed(RESERVED, address) && ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 || listed(GLOBAL_IPV6, address));
}
/** A pattern is a host name or address, with `*` for any run of characters, and with a port or for every port. */
function matches(pattern, url) {
    const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`, "i");
    return [bare(url.hostname), url.hostname, `${url.hostname}:${portOf(url)}`].some((name) => expression.test(name));
}
/** Why a confined browser may not reach a URL whose host resolves to `addresses`. Undefined if it may. */
function refusalOf(url, addresses, allowedHosts) {
    if (!/^https?:$/.test(url.protocol))
        return `${url.protocol} is not HTTP`;
    if (allowedHosts.some((pattern) => matches(pattern, url)))
        return undefined;
    if (addresses.length > 0 && addresses.every(isPublic))
        return undefined;
    return `${url.hostname} is a private, loopback or link-local address`;
}


/***/ }),

/***/ 84781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ launch)
});

// UNUSED EXPORTS: LOOPBACK_ONLY

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/preview/find-browser.js




const SETTINGS = ["DESIGN_GATE_BROWSER", "CHROME_BIN"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
const USUAL_PLACES = [
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const IN_A_DOWNLOAD = [
    "chrome",
    "chrome.exe",
    "chrome-headless-shell",
    "chrome-headless-shell.exe",
    "headless_shell",
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
];
function isProgram(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function children(folder, named = /./) {
    try {
        const names = (0,external_node_fs_.readdirSync)(folder).filter((name) => named.test(name));
        return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => (0,external_node_path_.join)(folder, name));
    }
    catch {
        return [];
    }
}
function playwrightDownloads(env) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    const caches = [env.XDG_CACHE_HOME ?? (0,external_node_path_.join)(home, ".cache"), (0,external_node_path_.join)(home, "Library/Caches"), env.LOCALAPPDATA];
    return [env.PLAYWRIGHT_BROWSERS_PATH, ...caches.map((cache) => cache && (0,external_node_path_.join)(cache, "ms-playwright"))]
        .flatMap((cache) => (cache ? children(cache, /^chromium/) : []))
        .flatMap((download) => children(download, /^chrome/))
        .flatMap((folder) => IN_A_DOWNLOAD.map((name) => (0,external_node_path_.join)(folder, name)));
}
/** The path of a Chromium: from a setting, PATH, the usual places or Playwright's cache. Throws where there is none. */
function findBrowser(env, usualPlaces = USUAL_PLACES) {
    const folders = (env.PATH ?? "").split(external_node_path_.delimiter).filter(Boolean);
    const onPath = (command) => folders.map((folder) => (0,external_node_path_.join)(folder, command));
    const setting = SETTINGS.find((name) => env[name]);
    const chosen = setting && env[setting];
    if (chosen) {
        const path = [chosen, ...onPath(chosen)].find(isProgram);
        if (path)
            return path;
        throw new problem/* ProblemError */.Mm({
            problem: "The browser could not be started.",
            cause: `${setting} is ${chosen}, which is not a program.`,
            fix: `Set ${setting} to the path of Chromium or Chrome, or unset it.`,
        });
    }
    const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    const path = [
        ...COMMANDS.flatMap(onPath),
        ...usualPlaces,
        ...programFolders.flatMap((folder) => (folder ? ON_WINDOWS.map((name) => (0,external_node_path_.join)(folder, name)) : [])),
        ...playwrightDownloads(env),
    ].find(isProgram);
    if (path)
        return path;
    throw new problem/* ProblemError */.Mm({
        problem: "No browser was found.",
        cause: "Reviewing a preview needs Chromium or Chrome, and neither is on PATH or in the usual places.",
        fix: "Run `npx playwright install chromium` or `sudo apt-get install -y chromium`, or set CHROME_BIN to one you have.",
    });
}

// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./lib/preview/browser/address-rule.js
var address_rule = __webpack_require__(63382);
;// CONCATENATED MODULE: ./lib/preview/browser/proxy.js




const [VERSION, CONNECT, IPV4, NAME] = [5, 1, 1, 3];
const reply = (code) => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);
const [GRANTED, REFUSED] = [reply(0), reply(2)];
async function take(socket, length) {
    for (;;) {
        const bytes = socket.read(length);
        if (bytes)
            return bytes;
        await (0,external_node_events_.once)(socket, "readable");
    }
}
async function destination(client) {
    await take(client, (await take(client, 2)).readUInt8(1));
    client.write(Buffer.from([VERSION, 0]));
    const [, command, , kind] = await take(client, 4);
    if (command !== CONNECT)
        throw new Error("Only CONNECT is served.");
    const bytes = await take(client, kind === NAME ? (await take(client, 1)).readUInt8() : kind === IPV4 ? 4 : 16);
    const address = kind === IPV4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
    return { host: kind === NAME ? (0,address_rule/* bare */.$B)(bytes.toString()) : address, port: (await take(client, 2)).readUInt16BE() };
}
async function startProxy(allowedHosts, offline) {
    const refusals = new Map();
    const sockets = new Set();
    const track = (socket) => {
        sockets.add(socket);
        return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    };
    async function serve(client) {
        const { host, port } = await destination(client);
        if (offline && !(0,address_rule/* isLoopback */.U9)(host))
            throw new Error("Offline.");
        const found = await (0,external_node_dns_promises_.lookup)(host, { all: true });
        const url = new URL(`http://${(0,external_node_net_.isIPv6)(host) ? `[${host}]` : host}:${port}`);
        const refusal = (0,address_rule/* refusalOf */.Of)(url, found.map(({ address }) => address), allowedHosts);
        if (refusal) {
            refusals.set(`${host} ${port}`, refusal);
            throw new Error(refusal);
        }
        const upstream = track((0,external_node_net_.connect)({ host, port, autoSelectFamily: true, lookup: (_, __, done) => done(null, found) }));
        client.on("close", () => upstream.destroy());
        await (0,external_node_events_.once)(upstream, "connect");
        upstream.on("error", () => client.destroy());
        client.write(GRANTED);
        client.pipe(upstream).pipe(client);
    }
    const server = (0,external_node_net_.createServer)((client) => serve(track(client)).catch(() => client.end(REFUSED)));
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        server: `socks5://127.0.0.1:${server.address().port}`,
        refused: (url) => refusals.get(`${(0,address_rule/* bare */.$B)(url.hostname)} ${(0,address_rule/* portOf */.HM)(url)}`),
        close() {
            server.close();
            for (const socket of sockets)
                socket.destroy();
        },
    };
}

// EXTERNAL MODULE: ./lib/preview/acting-url.js
var acting_url = __webpack_require__(29438);
;// CONCATENATED MODULE: ./lib/preview/browser/request-guard.js


const TOOLBAR_HOSTS = ["vercel.live", "netlify-cdp-loader.netlify.app"];
/** A request with no tab comes from a pop-up, a shared worker or deep inside another site's frame. */
function permits({ url, method, type, frame }, tab, offline) {
    if (!/^https?:$/.test(url.protocol) || TOOLBAR_HOSTS.includes(url.hostname))
        return false;
    if (offline && !(0,address_rule/* isLoopback */.U9)(url.hostname))
        return false;
    if (type === "Document") {
        if (!tab || tab.phase === "sealed" || method !== "GET")
            return false;
        if (frame === tab.mainFrame)
            return tab.mayVisit(url);
    }
    if (!(0,acting_url/* mayChangeData */.e)(method, url))
        return true;
    if (/^(Image|Script|Stylesheet|Font|Media)$/.test(type))
        return true;
    // An app that reads by POST, as GraphQL clients do, could not draw itself otherwise.
    return tab?.phase === "loading" && method === "POST" && /^(XHR|Fetch)$/.test(type);
}
/**
 * Passes every request of the whole browser through `permits`. Returns the tabs by frame id, for tabs to enter
 * themselves in. Playwright's own routing will not do: it carries added headers along redirects to other origins.
 */
async function guardRequests(browser, offline) {
    const tabs = new Map();
    const cdp = await browser.newBrowserCDPSession();
    cdp.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
        const tab = tabs.get(frameId);
        const url = new URL(URL.canParse(request.url) ? request.url : "about:invalid");
        const answer = () => {
            if (permits({ url, method: request.method, type: resourceType, frame: frameId }, tab, offline)) {
                const added = tab?.credentials.origin === url.origin ? Object.entries(tab.credentials.headers) : [];
                const all = [...Object.entries(request.headers), ...added].map(([name, value]) => [name.toLowerCase(), value]);
                const headers = [...new Map(all)].map(([name, value]) => ({ name, value }));
                return cdp.send("Fetch.continueRequest", { requestId, headers: added.length > 0 ? headers : undefined });
            }
            if (resourceType !== "Document")
                return cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
            if (tab?.mainFrame === frameId)
                tab.turnedFrom = url.href;
            // A failed navigation would replace the page with an error page; an aborted one leaves it be.
            return cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
        };
        // The request's page may be gone by now.
        answer().catch(() => { });
    });
    await cdp.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
    return tabs;
}

;// CONCATENATED MODULE: ./lib/preview/browser/launch.js






/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's. */
const UNWANTED_FEATURES = [
    ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
    ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
    // These call home.
    ...["AimEnabled", "AutofillServerCommunication", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
    ...["OptimizationHints", "PreconnectToSearch", "Translate"],
    // Even headless, each window would start a renderer for its address bar, at a second of CPU.
    ...["PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
    // A tab stays on one site, so it needs no spare renderer and no new compositor for each page.
    ...["RenderDocument", "SpareRendererForSitePerProcess"],
];
const QUIET = [
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.*, EXCLUDE ::1";
/** The browser runs other people's code, so it is given none of the host's keys and tokens. */
const PASSED_ON = /^(PATH|HOME|USER|TE?MP(DIR)?|LANG|LC_\w+|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|CHROME_DEVEL_SANDBOX|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM\S+)$/i;
const PROXY_VARIABLE = /^(https?|all|no)_proxy$/i;
/** `import()` would first scan megabytes of CommonJS for its exports. This form is also one that ncc leaves alone. */
function loadPlaywright() {
    return process.getBuiltinModule("node:module").createRequire((0,assets/* assetPath */.Q)("index.js"))("playwright-core");
}
async function shippedScripts() {
    const read = (name) => (0,promises_.readFile)((0,assets/* assetPath */.Q)(name), "utf8");
    return { page: await read("browser/page.js"), axe: await read("node_modules/axe-core/axe.min.js") };
}
function launchProblem(path, error, sandbox) {
    const message = (0,problem/* messageOf */.bD)(error);
    const noSandbox = sandbox && /sandbox/i.test(message);
    return new problem/* ProblemError */.Mm({
        problem: "The browser could not be started.",
        cause: noSandbox
            ? "Chromium has no sandbox here: it runs as root, or user namespaces are switched off."
            : `${path}: ${/error while loading.*/.exec(message)?.[0] ?? message.split("\n")[0]}`,
        fix: noSandbox
            ? "Run the service as an ordinary user, on a machine that allows user namespaces."
            : "Run `npx playwright install --with-deps chromium`, or set CHROME_BIN to a Chromium that works.",
    });
}
async function launch({ env, confinement, offline: asked }, scripts) {
    const executablePath = findBrowser(env);
    const offline = asked === true || /^(1|true)$/i.test(env.DESIGN_GATE_OFFLINE ?? "");
    const sandbox = confinement?.sandbox ?? false;
    const passedOn = Object.entries(env).filter(([name]) => PASSED_ON.test(name) || (!offline && PROXY_VARIABLE.test(name)));
    const loaded = scripts ?? (await shippedScripts());
    const { chromium } = loadPlaywright();
    const browser = await chromium
        .launch({
        executablePath,
        chromiumSandbox: sandbox,
        args: offline ? [...QUIET, LOOPBACK_ONLY] : QUIET,
        env: Object.fromEntries(passedOn),
        // Playwright's handlers would cut short a host that has its own. Chromium ends with this process in any case.
        handleSIGINT: process.listenerCount("SIGINT") === 0,
        handleSIGTERM: false,
        handleSIGHUP: false,
    })
        .catch((error) => {
        throw launchProblem(executablePath, error, sandbox);
    });
    try {
        const tabs = await guardRequests(browser, offline);
        const proxy = confinement && (await startProxy(confinement.allowedHosts, offline));
        const close = () => browser.close().finally(() => proxy?.close());
        return { browser, tabs, proxy, offline, scripts: loaded, close };
    }
    catch (error) {
        await browser.close();
        throw error;
    }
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


/***/ })

};
