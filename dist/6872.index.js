export const id = 6872;
export const ids = [6872];
export const modules = {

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

/***/ 69889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ STATE_PATH),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   WS: () => (/* binding */ formatDecision),
/* harmony export */   aT: () => (/* binding */ isCycleName),
/* harmony export */   hN: () => (/* binding */ storable),
/* harmony export */   yS: () => (/* binding */ isSameName)
/* harmony export */ });
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);

const STATE_PATH = ".design/STATE.md";
const STATUS_MARKS = {
    tentative: "(tentative — confirm with user)",
    locked: "(locked — confirmed)",
    rejected: "(rejected — overridden by user)",
};
function idOf(number) {
    return `D-${String(number).padStart(2, "0")}`;
}
/**
 * Makes text safe for one line of STATE.md. Secrets are masked, because the file gets committed, and nothing is left
 * that could close the block or hide text.
 */
function storable(text) {
    return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(text)
        .replace(/(?!\s)\p{Cc}|\p{Cs}|[\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
        .replace(/\s+/g, " ")
        .replace(/<(?=\/? ?decisions|!--)/gi, "&lt;")
        .trim();
}
/** Words the status and confidence marks that follow a decision's text on its line. */
function marksOf({ status, confidence }) {
    return `${status ? ` ${STATUS_MARKS[status]}` : ""}${confidence ? ` — confidence: ${confidence}/5` : ""}`;
}
function formatDecision(decision) {
    const { number, category, text } = decision;
    const id = number === undefined ? "" : `${idOf(number)}: `;
    return `${id}${category ? `[${category}] ` : ""}${text}${marksOf(decision)}`;
}
function isSameName(a = "", b = "") {
    return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
/** Tells whether a name can be written in a cycle's heading and read back unchanged. */
function isCycleName(name) {
    return name === storable(name) && /^[\p{L}\p{N}][^*]{0,79}$/u.test(name);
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
