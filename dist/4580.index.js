export const id = 4580;
export const ids = [4580,6961,7122];
export const modules = {

/***/ 8977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ loadProbot),
  d: () => (/* binding */ startProbot)
});

// EXTERNAL MODULE: ./lib/github/client.js + 1 modules
var client = __webpack_require__(85233);
// EXTERNAL MODULE: ./lib/github/connect.js + 10 modules
var connect = __webpack_require__(29138);
// EXTERNAL MODULE: ./lib/github/share-request.js
var share_request = __webpack_require__(56148);
;// CONCATENATED MODULE: ./lib/github/app.js



/** A token lasts an hour. */
const TOKEN_KEPT_MS = 50 * 60_000;
function connectApp({ jwt, ...urls }) {
    const { octokit } = (0,client/* createClient */.UU)({ ...urls, token: jwt }, "/app");
    const allowances = new Map();
    const tokens = new Map();
    const renewals = new Map();
    let login;
    function installationToken(id, refresh) {
        const key = String(id);
        if (refresh || (renewals.get(id) ?? 0) < Date.now())
            tokens.delete(key);
        return (0,share_request/* shareRequest */.Z)(tokens, key, async () => {
            renewals.set(id, Date.now() + TOKEN_KEPT_MS);
            // It is asked for inside another request, which has its own retries.
            const { data } = await octokit.rest.apps.createInstallationAccessToken({
                installation_id: id,
                request: client/* NO_RETRY */.PE,
            });
            return data.token;
        });
    }
    const optionsFor = (installation) => ({
        ...urls,
        token: (refresh) => installationToken(installation, refresh),
        onAllowance: (share) => allowances.set(installation, share),
    });
    async function self() {
        login ??= `${(await octokit.rest.apps.getAuthenticated()).data?.slug}[bot]`;
        return login;
    }
    return {
        self,
        allowance: (installation) => allowances.get(installation) ?? 1,
        async listInstallations() {
            const all = await octokit.paginate(octokit.rest.apps.listInstallations, client/* PAGE */.KL);
            // An installation on an enterprise has no login, and no repositories.
            return all.flatMap(({ id, account, created_at, suspended_at }) => account?.login && !suspended_at ? [{ id: Number(id), account: account.login, createdAt: created_at }] : []);
        },
        listRepositories({ id, account }) {
            const { rest, paginate } = (0,client/* createClient */.UU)(optionsFor(id), account).octokit;
            return paginate(rest.apps.listReposAccessibleToInstallation, client/* PAGE */.KL, ({ data }) => data.filter(({ archived, disabled }) => !archived && !disabled).map(({ name }) => name));
        },
        connect: async ({ installation, owner, repo }) => (0,connect.connectGitHub)({ ...optionsFor(installation), owner, repo, self: await self() }),
    };
}

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/probot.js



async function loadProbot() {
    try {
        return await import(/* webpackIgnore: true */ "probot");
    }
    catch (error) {
        throw new problem/* ProblemError */.Mm({
            problem: "`serve` needs Probot, which could not be loaded.",
            cause: `${(0,problem/* messageOf */.bD)(error)}.`,
            fix: "Run `npm ci` in Design Gate's folder, or install it as a package: dist/ alone does not hold Probot.",
        });
    }
}
/** Probot checks signatures, signs in as the App and writes the log. */
async function startProbot(settings) {
    const { Probot } = await loadProbot();
    const apiUrl = (0,app_settings/* apiUrlOf */.po)(settings);
    const probot = new Probot({
        appId: settings.APP_ID,
        privateKey: settings.PRIVATE_KEY,
        secret: settings.WEBHOOK_SECRET,
        baseUrl: apiUrl,
        logLevel: settings.LOG_LEVEL,
        logFormat: settings.LOG_FORMAT,
    });
    const octokit = await probot.auth();
    // Only the JWT, which takes no request: asked directly for an installation's token, Probot ignores `baseUrl`.
    const jwt = async () => (await octokit.auth({ type: "app" })).token;
    return {
        // Its parent, because `probot.log` writes the key "name" twice in each line, which strict parsers refuse.
        log: Object.getPrototypeOf(probot.log),
        app: connectApp({ apiUrl, graphqlUrl: settings.GITHUB_GRAPHQL_URL, jwt }),
        async verify({ body, ...signed }) {
            // A wrong signature comes back as an error, and is not thrown.
            const event = await probot.webhooks.verifyAndParse({ ...signed, payload: body });
            if (event instanceof Error)
                throw event;
            return event.payload;
        },
    };
}


/***/ }),

/***/ 66610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38815);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90122);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29138);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77748);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10202);
/* harmony import */ var _probot_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8977);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36339);










/** Probot keeps the OAuth client's secret too, which the App never uses. */
const CREDENTIALS = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({ problem: "No App can be registered.", cause, fix });
}
function save(folder, credentials) {
    const lines = CREDENTIALS.map((name) => `${name}=${credentials[name]?.replaceAll("\n", "\\n")}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .envFileIn */ .hG)(folder), `\n${lines.join("")}`, { mode: 0o600 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .envFileIn */ .hG)(folder), 0o600);
}
/** An address with a path, such as a smee.io channel, is taken as the webhook's own. */
function manifestFolder(publicUrl, webhookPath) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "design-gate-"));
    process.once("exit", () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true }));
    const hook = new URL(publicUrl).pathname === "/" ? new URL(webhookPath, publicUrl).href : publicUrl;
    const manifest = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q)("../app.yml"), "utf8"));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "app.yml"), JSON.stringify({ url: publicUrl, hook_attributes: { url: hook }, ...manifest }));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "package.json"), JSON.stringify({ name: "Design Gate", version: (0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .productVersion */ .U)() }));
    return folder;
}
/** Serves Probot's manifest flow until GitHub has made the App, and adds its credentials to `.env` in `folder`. */
async function register(variables, folder, { publicUrl, organisation }, say) {
    if (!/^https?:\/\//.test(publicUrl) || !URL.canParse(publicUrl)) {
        refuse(`${publicUrl} is no http or https address.`, "Give the address at which GitHub will reach this server.");
    }
    if (variables.APP_ID)
        refuse("APP_ID is set already.", "Run `design-gate serve`, or unset it to make another App.");
    const settings = (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .readPlaceSettings */ .X7)(variables);
    const apiUrl = (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .apiUrlOf */ .po)(settings);
    const { host, protocol } = new URL((0,_github_connect_js__WEBPACK_IMPORTED_MODULE_5__/* .serverUrlOf */ .G)(apiUrl));
    const { run } = await (0,_probot_js__WEBPACK_IMPORTED_MODULE_8__/* .loadProbot */ .r)();
    // The flow has no options for these: it reads the process's variables, and app.yml in the working folder.
    process.chdir(manifestFolder(publicUrl, settings.WEBHOOK_PATH));
    delete process.env.NODE_ENV;
    Object.assign(process.env, { NO_SMEE_SETUP: "true" }, host !== "github.com" && { GHE_HOST: host, GHE_PROTOCOL: protocol.slice(0, -1) }, organisation && { GH_ORG: organisation });
    let saved = () => { };
    const done = new Promise((resolve) => {
        saved = resolve;
    });
    const server = await run(() => { }, {
        env: { HOST: settings.HOST, PORT: String(settings.PORT), LOG_LEVEL: "error" },
        updateEnv(credentials) {
            save(folder, credentials);
            saved();
            return credentials;
        },
    });
    say(`Open http://localhost:${server.port}/probot and press "Register GitHub App".`);
    await done;
    say(`The App's credentials are in ${(0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .envFileIn */ .hG)(folder)}. Install it on GitHub, then run \`design-gate serve\`.`);
    // Probot has still to send the browser on to GitHub, and then leaves its connection open.
    setTimeout(() => process.exit(), 1000);
}


/***/ }),

/***/ 36339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  po: () => (/* binding */ apiUrlOf),
  X7: () => (/* binding */ readPlaceSettings),
  sb: () => (/* binding */ readSettings),
  FV: () => (/* binding */ wrongSettings)
});

// UNUSED EXPORTS: readSettingFile

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/app/preview-headers.js


function parseLine(line) {
    const [, repository, host, rest = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
    const header = (0,credentials/* parseHeader */.RW)(rest);
    return repository && host && header ? { repository: repository.toLowerCase(), host, header } : undefined;
}
/** `OWNER/REPO HOST Name: value`, one a line. A variable that cannot hold line breaks may have `\n` for them. */
const previewHeaders = schemas/* string */.YjP()
    .default("")
    .transform((text, context) => text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
    const line = raw.trim();
    if (!line || line.startsWith("#"))
        return [];
    const credential = parseLine(line);
    if (!credential)
        context.addIssue(`lines of \`OWNER/REPO HOST Name: value\`, which line ${index + 1} is not`);
    return credential ?? [];
}));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/hosts/app/private-key.js

/** A key in any form that survives a secret store: as it is, in base64, in quotes, or with its line breaks mangled. */
function parsePrivateKey(given) {
    const text = (given.includes("-----") ? given : Buffer.from(given, "base64").toString()).replace(/\\[rn]/g, "\n");
    const [, label, body = ""] = /-----BEGIN ([A-Z ]+)-----([^-]+)-----END/.exec(text) ?? [];
    try {
        const key = (0,external_node_crypto_.createPrivateKey)(`-----BEGIN ${label}-----\n${body.trim().split(/\s+/).join("\n")}\n-----END ${label}-----\n`);
        return key.asymmetricKeyType === "rsa" ? key.export({ type: "pkcs8", format: "pem" }).toString() : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/hosts/app/settings.js








// Each error ends the sentence "NAME must be …". None repeats the value, which may be a secret.
const whole = (min, max) => {
    const error = `a whole number from ${min} to ${max}`;
    return coerce/* number */.ai({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const oneOf = (...words) => schemas/* string */.YjP()
    .toLowerCase()
    .pipe(schemas/* enum */.k5n(words, { error: `one of ${words.join(", ")}` }));
const list = (item, error) => schemas/* string */.YjP()
    .transform((text) => text.toLowerCase().match(/[^\s,;]+/g) ?? [""])
    .refine((items) => items.every((each) => item.test(each)), { error })
    .default([]);
const address = schemas/* url */.OZ5({ protocol: /^https?$/, error: "an http or https address" });
/** What registering needs too. */
const placeSchema = schemas/* object */.Ikc({
    HOST: schemas/* string */.YjP().default("127.0.0.1"),
    PORT: whole(0, 65_535).default(3000),
    WEBHOOK_PATH: schemas/* string */.YjP()
        .regex(/^\/[^\s?#]*$/, { error: "a path that starts with /" })
        .default("/api/github/webhooks"),
    GITHUB_API_URL: address.optional(),
    GITHUB_GRAPHQL_URL: address.optional(),
    GHE_HOST: schemas/* string */.YjP()
        .regex(/^[\w.-]+(:\d+)?$/, { error: "a host name, without https://" })
        .optional(),
    GHE_PROTOCOL: oneOf("https", "http").default("https"),
});
const schema = placeSchema.extend({
    APP_ID: schemas/* string */.YjP({ error: "set to the App's id" }).regex(/^[1-9]\d*$/, { error: "the App's id, which is a number" }),
    PRIVATE_KEY: schemas/* string */.YjP({ error: "set to the App's private key, or PRIVATE_KEY_PATH to its file" })
        .transform(parsePrivateKey)
        .pipe(schemas/* string */.YjP({ error: "the whole of the App's .pem file (if PRIVATE_KEY_PATH is set, that file)" })),
    WEBHOOK_SECRET: schemas/* string */.YjP({ error: "set to the App's webhook secret" }),
    LOG_LEVEL: oneOf("trace", "debug", "info", "warn", "error", "fatal").default("info"),
    LOG_FORMAT: oneOf("json", "pretty").default("json"),
    DATABASE_URL: schemas/* string */.YjP()
        .regex(/^postgres(ql)?:\/\//, { error: "a postgres:// address" })
        .optional(),
    DESIGN_GATE_ROLE: oneOf("all", "receiver", "worker").default("all"),
    DESIGN_GATE_STATE_SECRET: schemas/* string */.YjP().optional(),
    DESIGN_GATE_METRICS_TOKEN: schemas/* string */.YjP().optional(),
    DESIGN_GATE_ACCOUNTS: list(/^[\w-]+$/, "account names with commas between, such as acme,globex"),
    DESIGN_GATE_DAILY_BUDGET: coerce/* number */.ai({ error: "a number of US dollars, such as 50" })
        .min(0, { error: "0 or more" })
        .default(50),
    DESIGN_GATE_REVIEWS: whole(1, 1000).default(8),
    DESIGN_GATE_MODEL_CALLS: whole(1, 1000).default(20),
    DESIGN_GATE_MAX_BROWSERS: whole(1, 100).default(2),
    DESIGN_GATE_PRIVATE_HOSTS: list(/^[\w.*:[\]-]+$/, "host patterns with commas between, such as *.corp.example"),
    DESIGN_GATE_SANDBOX: oneOf("on", "off").default("on"),
    DESIGN_GATE_PREVIEW_HEADERS: previewHeaders,
    DESIGN_GATE_SWEEP_SECONDS: whole(1, 86_400).default(900),
    DESIGN_GATE_DRAIN_SECONDS: whole(0, 3600).default(20),
});
function wrongSettings(faults) {
    return new problem/* UsageError */.eb({
        problem: "The App cannot start with these settings.",
        cause: faults.join(" "),
        fix: "Set them in the environment or in .env (docs/app.md lists them). `design-gate serve --register URL` makes a new App and writes its credentials there.",
    });
}
function parse(shape, variables, others = []) {
    const { data, error } = shape.safeParse(variables);
    const faults = [
        ...new Set(error?.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`)),
        ...others,
    ];
    if (!data || faults.length > 0)
        throw wrongSettings(faults);
    return data;
}
function readSettingFile(name, path, folder) {
    try {
        return (0,decode/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder, path)), name);
    }
    catch (error) {
        const { code = "not text" } = error;
        throw wrongSettings([`${name} must be the path of a file that can be read (${code}).`]);
    }
}
/** A misspelt allow-list or budget would otherwise leave the App open, and say nothing. */
function misspellings(variables) {
    const known = Object.keys(schema.shape).filter((name) => name.startsWith("DESIGN_GATE_"));
    return Object.keys(variables).flatMap((name) => {
        // Not every unknown name: the models, the browser and Kubernetes have variables with this prefix too.
        const meant = !known.includes(name) && known.find((other) => (0,mod/* distance */.Io)(name, other) <= 2);
        return meant ? [`${name} is no setting: did you mean ${meant}?`] : [];
    });
}
function readPlaceSettings(variables) {
    return parse(placeSchema, variables);
}
function readSettings(variables, folder) {
    const { PRIVATE_KEY, PRIVATE_KEY_PATH: path, DESIGN_GATE_ROLE: role = "all", DATABASE_URL } = variables;
    const key = PRIVATE_KEY ?? (path && readSettingFile("PRIVATE_KEY_PATH", path, folder));
    const isApart = /^(receiver|worker)$/i.test(role) && !DATABASE_URL;
    const faults = isApart ? ["DESIGN_GATE_ROLE needs DATABASE_URL, through which receivers reach workers."] : [];
    return parse(schema, { ...variables, PRIVATE_KEY: key }, [...faults, ...misspellings(variables)]);
}
function apiUrlOf({ GITHUB_API_URL, GHE_HOST, GHE_PROTOCOL }) {
    const url = GITHUB_API_URL ?? (GHE_HOST ? `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` : "https://api.github.com");
    return url.replace(/\/+$/, "");
}


/***/ }),

/***/ 15678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   RW: () => (/* binding */ parseHeader),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   mM: () => (/* binding */ mayReceiveSecrets)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

/** A `Name: value` line as a header. Undefined for anything else, an empty value included. */
function parseHeader(line) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([\x21-\xff][\x20-\xff]*?)\s*$/.exec(line) ?? [];
    return name && value ? [name, value] : undefined;
}
/**
 * Whether a secret may go to this address. In a pattern, `*` stands for part of one label of the host's name, and a
 * port must match if it is given. Beyond this machine, a secret travels only over HTTPS unless the pattern says `http://`.
 */
function mayReceiveSecrets(patterns, address) {
    if (!URL.canParse(address))
        return false;
    const { protocol, hostname, host } = new URL(address);
    return patterns.some((pattern) => {
        const name = pattern.replace(/^https?:\/\/|\/.*$/gi, "");
        const expression = new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replaceAll("*", "[^.]*")}$`, "i");
        const isSafe = protocol === "https:" || /^http:/i.test(pattern) || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
        return isSafe && (expression.test(hostname) || expression.test(host));
    });
}
/** Hosts take their bypass secrets in the query as well as in a header. */
const SECRET_PARAMETER = /bypass|token|secret|key|share|password|signature/i;
/** The `user:password` of a URL. A per cent sign that starts no escape stays as it is. */
function loginOf({ username, password }) {
    return username ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${username}:${password}`) : undefined;
}
/** The password and the secret parameters of a URL, each as it is written there and as it reads. None for a folder. */
function secretsIn(location) {
    if (!URL.canParse(location))
        return [];
    const { password, search } = new URL(location);
    const values = [...search.matchAll(/[?&]([^&=]*)=([^&]*)/g)].flatMap(([, name = "", value = ""]) => SECRET_PARAMETER.test(name) ? value : []);
    return [password, ...values].filter(Boolean).flatMap((secret) => [secret, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(secret)]);
}
function withoutSecrets(address) {
    const url = Object.assign(new URL(address), { username: "", password: "" });
    for (const name of [...url.searchParams.keys()])
        if (SECRET_PARAMETER.test(name))
            url.searchParams.delete(name);
    return url.href;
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

/***/ 58804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

function inUnits(bytes) {
    const base = bytes % 1000 === 0 ? 1000 : 1024;
    if (bytes < base)
        return `${bytes} bytes`;
    const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
    return `${Math.ceil(size * 10) / 10} ${unit}`;
}
/** `size` is unknown where the download was stopped at the limit. */
function tooLarge(path, size, maxBytes) {
    const has = size === undefined ? "It is over the limit of" : `It has ${size.toLocaleString("en")} bytes, and the limit is`;
    return new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm({
        problem: `${path} is too large to read.`,
        cause: `${has} ${inUnits(maxBytes)}.`,
        fix: "Split it, or move embedded images and data to files of their own.",
    });
}


/***/ }),

/***/ 26961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   W: () => (/* binding */ clipBytes)
/* harmony export */ });
/** At most `max` UTF-16 units, ending in an ellipsis where something was cut. */
function clip(text, max) {
    if (text.length <= max)
        return text;
    return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** Markdown of at most `max` UTF-8 bytes, which says so where something was cut. */
function clipBytes(markdown, max) {
    if (Buffer.byteLength(markdown) <= max)
        return markdown;
    const notice = "\n\n(The rest is over GitHub's size limit.)";
    const kept = Buffer.from(markdown).toString("utf8", 0, max - notice.length - 4);
    // A whole line at a time: half of a code span would turn its content back into Markdown.
    return `${kept.slice(0, Math.max(kept.lastIndexOf("\n"), 0))}${notice}`;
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


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
