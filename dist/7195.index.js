export const id = 7195;
export const ids = [7195,370];
export const modules = {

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

/***/ 8977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ loadProbot),
  d: () => (/* binding */ startProbot)
});

// EXTERNAL MODULE: ./lib/github/client.js
var client = __webpack_require__(70636);
// EXTERNAL MODULE: ./lib/github/connect.js + 16 modules
var connect = __webpack_require__(32366);
// EXTERNAL MODULE: ./lib/github/share-request.js
var share_request = __webpack_require__(56148);
;// CONCATENATED MODULE: ./lib/github/app.js



/** An installation token lasts an hour, so it is renewed ten minutes early. */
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
            // The token is fetched in the middle of another request, and that request has its own retries.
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
        connect: async ({ installation, owner, repo }, opened) => (0,connect.connectGitHub)({ ...optionsFor(installation), owner, repo, self: await self(), isApp: true, opened }),
    };
}

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/hosts/app/settings.js + 2 modules
var app_settings = __webpack_require__(36339);
;// CONCATENATED MODULE: ./lib/hosts/app/probot.js



/** Probot is left out of the bundle, because only `serve` needs it. */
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
    // Probot is asked only for the JWT, which takes no request. When it is asked directly for an installation's token, it
    // ignores `baseUrl`.
    const jwt = async () => (await octokit.auth({ type: "app" })).token;
    return {
        // This is the parent of `probot.log`, which itself writes the key "name" twice in each line. Strict parsers refuse
        // that.
        log: Object.getPrototypeOf(probot.log),
        app: connectApp({ apiUrl, graphqlUrl: settings.GITHUB_GRAPHQL_URL, jwt }),
        async verify({ body, ...signed }) {
            // Probot returns the error for a wrong signature instead of throwing it.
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
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32366);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77748);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81227);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10202);
/* harmony import */ var _probot_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8977);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36339);
// Creates a new GitHub App from app.yml through GitHub's manifest flow, for `design-gate serve --register`.











/** The variables that are saved. Probot also offers the OAuth client's secret, which the App never uses. */
const CREDENTIALS = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];
function refuse(cause, fix) {
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb({ problem: "No App can be registered.", cause, fix });
}
function save(folder, credentials) {
    const lines = CREDENTIALS.map((name) => `${name}=${credentials[name]?.replaceAll("\n", "\\n")}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .envFileIn */ .hG)(folder), `\n${lines.join("")}`, { mode: 0o600 });
    // The `mode` above applies only to a file that did not exist yet.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .envFileIn */ .hG)(folder), 0o600);
}
/**
 * Writes the two files that Probot's flow reads into a temporary folder. A public address with a path, such as a
 * smee.io channel, is taken as the webhook's whole address.
 */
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
    const settings = (0,_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .readAddressSettings */ .kW)(variables);
    await (0,_proxy_js__WEBPACK_IMPORTED_MODULE_7__/* .obeyProxyVariables */ .x)(variables);
    const apiUrl = (0,_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .apiUrlOf */ .po)(settings);
    const { host, protocol } = new URL((0,_github_connect_js__WEBPACK_IMPORTED_MODULE_5__/* .serverUrlOf */ .G)(apiUrl));
    const { run } = await (0,_probot_js__WEBPACK_IMPORTED_MODULE_9__/* .loadProbot */ .r)();
    // Probot's flow takes no options for what follows. It reads the process's variables, and app.yml in the working
    // folder.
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
    say(`The App's credentials are in ${(0,_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .envFileIn */ .hG)(folder)}. Install it on GitHub, then run \`design-gate serve\`.`);
    // Probot must still redirect the browser to GitHub, and then leaves the connection open, so the process is ended
    // after a wait.
    setTimeout(() => process.exit(), 1000);
}


/***/ }),

/***/ 36339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  po: () => (/* binding */ apiUrlOf),
  kW: () => (/* binding */ readAddressSettings),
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/hosts/app/preview-headers.js


/**
 * Parses lines that start with `OWNER/REPO HOST`. Where a variable cannot hold line breaks, the two characters `\n` may
 * stand for them.
 */
function linesFor(form, parseRest) {
    return schemas/* string */.YjP()
        .default("")
        .transform((text, context) => text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
        const line = raw.trim();
        if (!line || line.startsWith("#"))
            return [];
        const [, repository, host, tail = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
        const rest = parseRest(tail);
        if (repository && host && rest)
            return [{ repository: repository.toLowerCase(), host, ...rest }];
        context.addIssue(`lines of \`OWNER/REPO HOST ${form}\`, which line ${index + 1} is not`);
        return [];
    }));
}
const previewHeaders = linesFor("Name: value", (text) => {
    const header = (0,credentials/* parseHeader */.RW)(text);
    return header && { header };
});
const journeySecrets = linesFor("NAME=value", credentials/* parseSecret */.o7);

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/hosts/app/private-key.js

/**
 * Reads an RSA key in any form that a secret store may leave it in: as it is, in base64, in quotes, or with its line
 * breaks mangled. Returns clean PEM, or undefined if the text is no such key.
 */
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
// Reads and checks the App's settings. Every wrong setting is reported at once, before the server starts.








// Each `error` below completes the sentence "NAME must be …". None repeats the value, which may be a secret.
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
/** The addresses of this server and of GitHub. `serve --register` needs only these, as it has no credentials yet. */
const addressSchema = schemas/* object */.Ikc({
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
const schema = addressSchema.extend({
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
    DESIGN_GATE_JOURNEY_SECRETS: journeySecrets,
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
/** `others` are faults that were found outside the schema. They are reported together with the schema's own. */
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
/**
 * Finds variables whose names are nearly those of settings. A misspelt allow-list or budget would otherwise leave the
 * App open without a word.
 */
function misspellings(variables) {
    const known = Object.keys(schema.shape).filter((name) => name.startsWith("DESIGN_GATE_"));
    return Object.keys(variables).flatMap((name) => {
        // Only near misses are refused, because the models, the browser and Kubernetes have variables with this prefix too.
        const meant = !known.includes(name) && known.find((other) => (0,mod/* distance */.Io)(name, other) <= 2);
        return meant ? [`${name} is no setting: did you mean ${meant}?`] : [];
    });
}
function readAddressSettings(variables) {
    return parse(addressSchema, variables);
}
function readSettings(variables, folder) {
    const { PRIVATE_KEY, PRIVATE_KEY_PATH: path, DESIGN_GATE_ROLE: role = "all", DATABASE_URL } = variables;
    const key = PRIVATE_KEY ?? (path && readSettingFile("PRIVATE_KEY_PATH", path, folder));
    const lacksDatabase = /^(receiver|worker)$/i.test(role) && !DATABASE_URL;
    const faults = lacksDatabase ? ["DESIGN_GATE_ROLE needs DATABASE_URL, through which receivers reach workers."] : [];
    return parse(schema, { ...variables, PRIVATE_KEY: key }, [...faults, ...misspellings(variables)]);
}
/** `GITHUB_API_URL` wins over `GHE_HOST`, which is Probot's way to name a GitHub Enterprise Server. */
function apiUrlOf({ GITHUB_API_URL, GHE_HOST, GHE_PROTOCOL }) {
    const url = GITHUB_API_URL ?? (GHE_HOST ? `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` : "https://api.github.com");
    return url.replace(/\/+$/, "");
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

/***/ 15678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   J6: () => (/* binding */ isSameOrigin),
/* harmony export */   RW: () => (/* binding */ parseHeader),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   mM: () => (/* binding */ mayReceiveSecrets),
/* harmony export */   n$: () => (/* binding */ secretPattern),
/* harmony export */   o7: () => (/* binding */ parseSecret),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   vo: () => (/* binding */ maskedThroughout)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

// Decides where a preview's secrets may be sent, and finds secrets in URLs and text so that reports can leave them out.
/** Parses a `Name: value` line. Returns undefined for anything else, including a header with an empty value. */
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
/** Whether two locations are one folder, or two URLs of one origin. */
function isSameOrigin(one, other) {
    const originOf = (location) => /^https?:/i.test(location) && URL.canParse(location) ? new URL(location).origin : location;
    return originOf(one) === originOf(other);
}
/** Preview hosts accept their bypass secrets in the query string as well as in a header. */
const SECRET_PARAMETER = /bypass|token|secret|key|share|password|signature/i;
/** Returns the decoded `user:password` of a URL. A per cent sign that starts no escape stays as it is. */
function loginOf({ username, password }) {
    return username ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${username}:${password}`) : undefined;
}
/**
 * Lists the password and the secret parameters of a URL, each in its encoded and its decoded form. A folder's path has
 * none.
 */
function secretsIn(location) {
    if (!URL.canParse(location))
        return [];
    const { password, search } = new URL(location);
    const values = [...search.matchAll(/[?&]([^&=]*)=([^&]*)/g)].flatMap(([, name = "", value = ""]) => SECRET_PARAMETER.test(name) ? value : []);
    return [password, ...values].filter(Boolean).flatMap((secret) => [secret, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(secret)]);
}
/** Removes the login and the secret parameters from a URL, so that it can be shown or stored. */
function withoutSecrets(address) {
    const url = Object.assign(new URL(address), { username: "", password: "" });
    for (const name of [...url.searchParams.keys()])
        if (SECRET_PARAMETER.test(name))
            url.searchParams.delete(name);
    return url.href;
}
/** Parses a `NAME=value` line. Returns undefined for anything else, including an empty value. */
function parseSecret(line) {
    const [, name, value] = /^\s*([a-z_]\w*)\s*=\s*(\S.*?)\s*$/is.exec(line) ?? [];
    return name && value ? { name, value } : undefined;
}
const MASK = "[masked credential]";
/** A secret that was cut short is still recognised by this many characters. */
const TELLING_LENGTH = 16;
/** A shorter secret, such as "admin", is masked only where it is a whole word. */
const SHORT_LENGTH = 8;
/** Picks out of a stored value the parts that look like a token. The rest, such as a theme's name, is no secret. */
function tokensIn(value) {
    return (value.match(/[\w.~+%-]{16,}/g) ?? []).filter((run) => /\d/.test(run) && /[a-z]/i.test(run));
}
/** Matches a character as it is, behind a backslash, and as a URL or a form encodes it, once or twice. */
function spellingsOf(character) {
    if (/[a-z\d]/i.test(character))
        return character;
    const literal = character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
    const encoded = Buffer.from(character).toString("hex").replace(/../g, "%(?:25)?$&");
    return `(?:${encoded}|\\\\?${literal}${character === " " ? "|\\+" : ""})`;
}
/** Builds an expression that finds the values in any letter case, in URLs, and in Base64. */
function secretPattern(values) {
    const forms = values.flatMap((value) => value.length < SHORT_LENGTH ? value : [value, Buffer.from(value).toString("base64").replace(/=+$/, "")]);
    const sources = [...new Set(forms)]
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const parts = [...form].map((character, i) => spellingsOf(character) + (i < TELLING_LENGTH ? "" : "?"));
        return form.length < SHORT_LENGTH ? `(?<![a-z\\d])${parts.join("")}(?![a-z\\d])` : parts.join("");
    });
    return sources.length > 0 ? new RegExp(sources.join("|"), "gi") : undefined;
}
function masked(text, secrets) {
    return secrets ? text.replace(secrets, MASK) : text;
}
/** The values of these keys are Design Gate's own words, which a secret such as "mobile" must not garble. */
const OWN_WORDS = /^(id|rule|source|basis|severity|viewport|kind|change|outcome|fingerprint|element|path|\w+Path)$/;
/** Masks every text in a value that is made of plain objects and lists. */
function maskedThroughout(value, secrets) {
    if (!secrets)
        return value;
    const mask = (key, each) => typeof each === "string" && !OWN_WORDS.test(key) ? masked(each, secrets) : each;
    return JSON.parse(JSON.stringify(value, mask));
}


/***/ }),

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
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
