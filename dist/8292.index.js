export const id = 8292;
export const ids = [8292,7122];
export const modules = {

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

/***/ 98162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ BaselineError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** The baseline, and not the target, could not be opened. A caller that found it by itself may try another. */
class BaselineError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
}


/***/ }),

/***/ 28292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  capture: () => (/* binding */ capture)
});

// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/findings/box.js
var findings_box = __webpack_require__(98415);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/preview/grouped.js
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The same without the keys. */
function grouped(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}

;// CONCATENATED MODULE: ./lib/preview/compare.js



const MOST_REGIONS = 12;
const NEAR = 24;
/** The first `parts` of an element's name: see page/identity.ts. */
function nameOf({ at }, parts) {
    return at.element.split(".").slice(0, parts).join(".");
}
/**
 * Pairs each place with at most one of the baseline's, so one more of 400 look-alikes is still new. A fault that got
 * worse is new too. `added` is the routes that the baseline lacks.
 */
function compare(now, before, added) {
    const existing = new Set();
    const unpaired = new Set(before);
    const covers = (old, current) => (0,findings_finding/* isAtLeast */.du)(old.fault.severity, current.fault.severity);
    for (const parts of [3, 2, 1]) {
        const keyOf = (measurement) => `${measurement.rule} ${measurement.route} ${nameOf(measurement, parts)}`;
        const candidates = groupBy(unpaired, keyOf);
        for (const current of now.filter((measurement) => !existing.has(measurement))) {
            const twins = candidates.get(keyOf(current)) ?? [];
            const [old] = twins.splice(Math.max(0, twins.findIndex((twin) => covers(twin, current))), 1);
            if (old)
                unpaired.delete(old);
            if (old && covers(old, current))
                existing.add(current);
        }
    }
    // A new page inherits the faults of the site's layout.
    const anywhere = (measurement) => `${measurement.rule} ${nameOf(measurement, 1)}`;
    const isLayout = ({ at }) => at.chrome || /^(html|body|meta)\b[^ ]*$/.test(at.selector);
    const inherited = groupBy(before.filter(isLayout), anywhere);
    const inheriting = now.filter((current) => !existing.has(current) && isLayout(current) && added.has(current.route));
    for (const twins of groupBy(inheriting, (current) => `${current.route} ${anywhere(current)}`).values()) {
        const olds = twins[0] ? (inherited.get(anywhere(twins[0])) ?? []) : [];
        const onOneRoute = [...groupBy(olds, ({ route }) => route).values()][0] ?? [];
        for (const [i, current] of twins.entries()) {
            const old = onOneRoute[i];
            if (!old || !covers(old, current))
                continue;
            existing.add(current);
            unpaired.delete(old);
        }
    }
    // Shared chrome is probed on the first route that has it, which need not be the same one on both sides.
    const strays = groupBy([...unpaired].filter(({ at }) => at.chrome), anywhere);
    for (const current of now.filter((each) => each.at.chrome && !existing.has(each))) {
        const old = strays.get(anywhere(current))?.find((twin) => unpaired.has(twin) && covers(twin, current));
        if (old && unpaired.delete(old))
            existing.add(current);
    }
    return { existing, fixed: [...unpaired] };
}
function merged(boxes, near) {
    const regions = [];
    for (const box of boxes) {
        const touches = (region) => {
            const both = (0,findings_box/* union */.KC)(region, box);
            return both.width <= region.width + box.width + near && both.height <= region.height + box.height + near;
        };
        const index = regions.findLastIndex(touches);
        const region = regions[index];
        if (region)
            regions[index] = (0,findings_box/* union */.KC)(region, box);
        else
            regions.push(box);
    }
    return regions.length > MOST_REGIONS ? merged(regions, near * 2) : regions;
}
/** Where a page reads or looks different. Unlike a difference of pixels, it leaves out what was only pushed down. */
function changedRegions(now, before) {
    const lacking = (looks, others) => {
        const twins = groupBy(others, ({ key }) => key);
        return looks.filter(({ key }) => !twins.get(key)?.pop());
    };
    const appeared = lacking(now, before);
    const differing = appeared.length > 0 ? appeared : lacking(before, now);
    const moved = now.filter(({ key, box }, i) => key !== before[i]?.key || box.y !== before[i]?.box.y);
    const boxes = (differing.length > 0 ? differing : moved).map(({ box }) => box);
    return merged(boxes, NEAR);
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/preview/acting-url.js
var acting_url = __webpack_require__(29438);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var preview_credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/preview/routes.js




const MORE_ROUTES = 4;
const MOST_CANDIDATES = 24;
const FILE = /\.(?!html?$|php$|aspx?$)[a-z][a-z\d]{1,4}$/i;
const LEAVING = /^(log|sign) ?(out|off)/i;
/** The base path that a preview is served under, such as `/repo/pr-7/`, as the entry page's own addresses show it. */
function rootOf(entry, page) {
    const root = entry.pathname.replace(/\/index\.html?$/, "").replace(/\/?$/, "/");
    const inside = (urls) => {
        const own = urls
            .filter((url) => url.startsWith(`${new URL(page.url).origin}/`))
            .map((url) => `${new URL(url).pathname}/`);
        return own.length > 0 ? own.filter((path) => path.startsWith(root)).length / own.length : undefined;
    };
    const elsewhere = page.links.map(({ url }) => url).filter((url) => url.split("#")[0] !== page.url.split("#")[0]);
    const isFolder = new URL(page.url).pathname.startsWith(root);
    const share = isFolder
        ? Math.max(inside(elsewhere) ?? inside(page.assets) ?? 1, inside(page.assets) ?? 0)
        : inside(page.assets);
    return (share ?? 0) >= 0.5 ? root : "/";
}
function routeOf(url, base) {
    const { pathname, search, hash } = new URL((0,preview_credentials/* withoutSecrets */.cT)(url));
    const path = pathname.startsWith(base.pathname) ? pathname.slice(base.pathname.length - 1) : "/";
    return path + search + (/^#!?\/./.test(hash) ? hash : "");
}
function urlOf(route, base) {
    return base.origin + base.pathname + route.slice(1);
}
/** Equal for the spellings of one page: `/a`, `/a/`, `/a.html` and `/a/index.html`. */
function pageKey(route) {
    return route.replace(/(\/index\.html?|\.html?|\/)(?=$|[?#])/g, "");
}
/** Routes as a person wrote them, with or without the base path, as routes. */
function namedRoutes(written, base) {
    const refuse = (cause, fix) => new lib_problem/* UsageError */.eb({ problem: "The routes cannot be used.", cause, fix });
    if (written.length > schema/* MAX_ROUTES */.Ar)
        throw refuse(`There are ${written.length}.`, `Name at most ${schema/* MAX_ROUTES */.Ar}.`);
    const routes = written.map((text) => {
        const url = URL.canParse(text.trim(), base.origin) ? new URL(text.trim(), base.origin) : undefined;
        if (url?.origin !== base.origin)
            throw refuse(`${text} is not on the site under review.`, "Give paths, such as /pricing.");
        return routeOf(url, url.pathname.startsWith(base.pathname) ? base : new URL(base.origin));
    });
    return [...new Set(routes)];
}
function sitemapEntries(xml) {
    const locations = [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)/g)].map(([, text = ""]) => text.replaceAll("&amp;", "&"));
    return locations.filter((text) => URL.canParse(text, "http://site")).map((text) => new URL(text, "http://site"));
}
/** A sitemap names production's host, and perhaps its base path. Shallow pages come first. */
async function fromSitemap(base, lookup) {
    const read = async (path) => {
        const answer = await lookup.get(urlOf(path, base));
        return answer?.status === 200 ? answer.text : "";
    };
    let xml = await read("/sitemap.xml");
    const part = xml.includes("<sitemapindex") && sitemapEntries(xml)[0];
    if (part)
        xml = (await read(part.pathname)) || (await read(part.pathname.replace(/.*\//, "/")));
    const depth = (url) => url.pathname.split("/").filter(Boolean).length;
    const entries = sitemapEntries(xml).sort((a, b) => depth(a) - depth(b));
    const top = entries[0]?.pathname.replace(/\/?$/, "/") ?? "/";
    const underTop = entries.length > 1 && entries.every((url) => `${url.pathname}/`.startsWith(top));
    const roots = [base.pathname, "/", ...(underTop ? [top] : [])];
    const spellings = (url) => roots.filter((root) => url.pathname.startsWith(root)).map((root) => routeOf(url, new URL(root, base)));
    return entries.slice(0, MOST_CANDIDATES).flatMap(spellings);
}
function linkedRoutes(page, base) {
    const usable = page.links.filter(({ url, text, download }) => url.startsWith(base.href) && !download && !LEAVING.test(text));
    const navigation = usable.filter((link) => link.inNavigation);
    return [...navigation, ...usable].map(({ url }) => routeOf(new URL(url), base));
}
/** The routes to capture after the entry page: the configured ones, those of changed files, then the site's own. */
async function moreRoutes({ base, entry, page, configured, changed, }, lookup) {
    const seen = new Set([entry, routeOf(new URL(page.url), base)].map(pageKey));
    const isNew = (route) => !seen.has(pageKey(route)) && Boolean(seen.add(pageKey(route)));
    const chosen = configured.filter(isNew);
    async function take(candidates) {
        const isPage = (url) => !FILE.test(url.pathname) && !(0,acting_url/* mayAct */.q)(url);
        const queue = candidates
            .filter((route) => isPage(new URL(urlOf(route, base))) && isNew(route))
            .slice(0, MOST_CANDIDATES);
        while (chosen.length < MORE_ROUTES && queue.length > 0) {
            const batch = queue.splice(0, MORE_ROUTES - chosen.length);
            const answers = await Promise.all(batch.map((route) => lookup.check(urlOf(route, base))));
            const shows = (answer) => !!answer && answer.status < 400 && /html/.test(answer.contentType);
            chosen.push(...batch.filter((_, i) => shows(answers[i])));
            for (const route of batch)
                if (!chosen.includes(route))
                    seen.delete(pageKey(route));
        }
    }
    await take(changed);
    if (configured.length > 0)
        return chosen;
    const before = chosen.length;
    if (before < MORE_ROUTES)
        await take(await fromSitemap(base, lookup));
    if (chosen.length === before)
        await take(linkedRoutes(page, base));
    return chosen;
}

;// CONCATENATED MODULE: ./lib/preview/ignore.js



function matches({ rule, route, selector }, measurement) {
    const names = [measurement.rule, measurement.rule.replace(/^axe\//, "")];
    if (rule && !names.some((name) => picomatch.isMatch(name, rule)))
        return false;
    if (route && pageKey(route) !== pageKey(measurement.route) && !picomatch.isMatch(measurement.route, route))
        return false;
    return selector ? measurement.at.within.includes(selector) : Boolean(rule ?? route);
}
/** What `preview.ignore` leaves, and a sentence on what each of its entries silenced. */
function silence(measurements, entries) {
    const silencers = measurements.map((measurement) => entries.find((entry) => matches(entry, measurement)));
    const notes = entries.flatMap((entry) => {
        const count = silencers.filter((silencer) => silencer === entry).length;
        const fields = Object.entries(entry).map((field) => field.join(" "));
        return count > 0 ? `preview.ignore silenced ${(0,counted/* counted */.h)(count, "place")} (${fields.join(", ")}).` : [];
    });
    return { kept: measurements.filter((_, i) => !silencers[i]), notes };
}

// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/preview/measured-findings.js





const MOST_KINDS = 3;
function tileOf({ route, viewport, at }, pages) {
    const page = pages.find((page) => page.route === route && page.viewport === viewport);
    return page?.tiles.find(({ box }) => at.box.y + at.box.height > box.y && at.box.y < box.y + box.height)?.path;
}
function findingOf(id, places, pages) {
    const rank = (place) => findings_finding/* SEVERITIES */.oC.indexOf(place.fault.severity) * 2 + (tileOf(place, pages) ? 0 : 1);
    const sorted = places.toSorted((a, b) => rank(a) - rank(b));
    const [first] = sorted;
    if (!first)
        return [];
    const faults = [...groupBy(sorted, ({ fault }) => fault.title).values()].flatMap(([place]) => place?.fault ?? []);
    const told = (part) => [...new Set(faults.slice(0, MOST_KINDS).map((fault) => fault[part]))].join(" ");
    const routes = new Set(places.map(({ route }) => route)).size;
    const { severity, title, wcag } = first.fault;
    return [
        {
            id,
            source: first.owner,
            basis: "measured",
            rule: first.rule,
            severity,
            blocking: false,
            impact: findings_finding/* SEVERITY_WEIGHT */.hR[severity],
            title,
            why: told("why"),
            fix: told("fix"),
            wcag,
            evidence: `${(0,counted/* counted */.h)(places.length, "place")} on ${(0,counted/* counted */.h)(routes, "route")}. ${(0,clip/* clip */.$)(first.detail, 300)}`,
            evidencePath: tileOf(first, pages),
            verify: `Review ${first.route} again: ${first.rule} should no longer name ${(0,clip/* clip */.$)(first.at.selector, 120)}.`,
            locations: sorted.map(({ route, viewport, at: { selector, element, box }, detail }) => ({
                route,
                viewport,
                selector,
                element,
                box,
                detail: (0,clip/* clip */.$)(detail, 400),
            })),
        },
    ];
}
/** Made of the elements, so that a dismissal by id cannot come to cover others. */
function idOf(rule, kind, places) {
    const elements = [...new Set(places.map(({ at }) => at.element.split(".")[0]))].sort();
    return `${rule.replace(/^axe\//, "")}-${(0,hash/* hashOf */.q)(rule, kind, elements, places.length).slice(0, 4)}`;
}
/** Takes out of `places` those that a finding had, look-alikes by their number. */
function takeCovered(places, finding) {
    const had = new Set((0,findings_finding/* pageLocations */.gm)(finding));
    const taken = [];
    for (const parts of [3, 1]) {
        const keyOf = (route, element = "") => `${route} ${element.split(".").slice(0, parts)}`;
        const twins = groupBy(had, ({ route, element }) => keyOf(route, element));
        for (const place of places) {
            const twin = twins.get(keyOf(place.route, place.at.element))?.pop();
            if (twin && had.delete(twin) && places.delete(place))
                taken.push(place);
        }
    }
    return taken;
}
/** One finding for each rule's new places, and one for those that the baseline has too. Worst first. */
function measuredFindings(measurements, existing, pages, { open, dismissed } = { open: [], dismissed: [] }) {
    const findings = [...groupBy(measurements, ({ rule }) => rule)].flatMap(([rule, places]) => {
        const fresh = new Set(places.filter((place) => !existing.has(place)));
        const closed = dismissed.filter((finding) => finding.rule === rule);
        const kept = closed
            .filter((finding) => !finding.existing)
            .flatMap((finding) => findingOf(finding.id, takeCovered(fresh, finding), pages));
        const isClosed = (id) => closed.some((finding) => finding.id === id);
        let id = open.find((finding) => finding.rule === rule && !finding.existing && !isClosed(finding.id))?.id ??
            idOf(rule, "new", [...fresh]);
        while (isClosed(id))
            id = idOf(rule, id, [...fresh]);
        const old = findingOf(idOf(rule, "existing", []), places.filter((place) => existing.has(place)), pages);
        return [...findingOf(id, [...fresh], pages), ...kept, ...old.map((finding) => ({ ...finding, existing: true }))];
    });
    const rank = (finding) => (finding.existing ? findings_finding/* SEVERITIES */.oC.length : 0) + findings_finding/* SEVERITIES */.oC.indexOf(finding.severity);
    return findings.sort((a, b) => rank(a) - rank(b) || b.locations.length - a.locations.length || (a.id < b.id ? -1 : 1));
}
function fixedFindings(fixed) {
    return [...groupBy(fixed, ({ rule }) => rule)].map(([rule, places]) => ({
        id: idOf(rule, "fixed", []),
        title: `${places[0]?.fault.title} (${(0,counted/* counted */.h)(places.length, "place")})`,
    }));
}

;// CONCATENATED MODULE: ./lib/preview/axe-advice.js
/** Why it matters and what to do, for the rules of axe that sites break most. axe itself only names the check. */
const AXE_ADVICE = {
    "aria-allowed-attr": [
        "Screen readers ignore or misread a state that the role does not have.",
        "Remove the attribute, or give the element a role that supports it.",
    ],
    "aria-hidden-focus": [
        "Keyboard focus lands on something that a screen reader says nothing about.",
        "Remove aria-hidden, or make the hidden part inert.",
    ],
    "aria-progressbar-name": [
        "A screen reader gives a percentage without saying of what.",
        "Add aria-label, or point aria-labelledby at the visible caption.",
    ],
    "aria-required-attr": [
        "A screen reader cannot tell the control's state.",
        "Add the attribute that the role needs, or use the native element.",
    ],
    "aria-required-children": [
        "A screen reader announces a widget whose items it cannot find.",
        "Give the children the role that the parent expects, or remove the parent's role.",
    ],
    "aria-required-parent": [
        "A screen reader cannot tell which widget the item belongs to.",
        "Wrap the item in the role that it needs, or remove its own role.",
    ],
    "aria-valid-attr-value": [
        "Assistive technology drops a value it does not know, or an id that is not there.",
        "Use an allowed value, and point id references at elements that exist.",
    ],
    "button-name": [
        'A screen reader says only "button", and voice control has nothing to call it by.',
        "Put text in the button, or give an icon button an aria-label that names its action.",
    ],
    "color-contrast": [
        "Faint text is hard to read with low vision, on a poor screen or in sunlight.",
        "Darken the text or lighten its background to 4.5:1, or 3:1 for large text.",
    ],
    "document-title": [
        "Tabs, history and screen readers have no name for the page.",
        "Add a <title> that names the page, then the site.",
    ],
    "empty-heading": [
        "People who move by headings land on one that says nothing.",
        "Give the heading text, or use an element that is not a heading.",
    ],
    "empty-table-header": [
        "A screen reader cannot say what the column or row holds.",
        "Give the header text, hidden from sight if need be, or make it a <td>.",
    ],
    "frame-title": [
        "A screen reader cannot say what the frame holds.",
        "Add a title attribute that describes its content.",
    ],
    "heading-order": [
        "A skipped level makes the outline look as if a section were missing.",
        "Go down one level at a time, and set the size in CSS.",
    ],
    "html-has-lang": [
        "A screen reader may read the page with the wrong pronunciation.",
        'Add lang to <html>, such as lang="en".',
    ],
    "image-alt": [
        "A screen reader skips the image or reads out its file name.",
        'Add alt text that says what it shows, or alt="" if it is decoration.',
    ],
    label: [
        "A screen reader cannot say what the field is for.",
        "Add a visible <label> whose for attribute is the field's id.",
    ],
    "label-content-name-mismatch": [
        "Voice control does not respond to the words that are on the control.",
        "Begin the aria-label with the visible text, or remove it.",
    ],
    "landmark-one-main": [
        "Screen reader users cannot jump to the page's content.",
        "Wrap the page's own content in one <main>.",
    ],
    "landmark-unique": ["Two landmarks sound the same in a screen reader's list.", "Give each an aria-label of its own."],
    "link-name": [
        "A screen reader cannot say where the link leads.",
        "Put text in the link, or give an icon link an aria-label that names its destination.",
    ],
    list: [
        "A screen reader miscounts a list that holds other things than items.",
        "Move the other children into an <li>, or out of the list.",
    ],
    listitem: [
        "An item outside a list is not announced as one.",
        "Put the <li> in a <ul> or an <ol> that keeps its role.",
    ],
    "meta-viewport": [
        "People with low vision cannot zoom on a phone.",
        "Remove user-scalable=no and maximum-scale from the viewport tag.",
    ],
    "nested-interactive": [
        "A screen reader does not announce a control inside another.",
        "Put the two controls side by side.",
    ],
    "page-has-heading-one": [
        "Screen reader users have no heading that marks where the content starts.",
        "Make the page's main heading an <h1>.",
    ],
    region: [
        "People who move by landmarks miss what lies outside them.",
        "Put the content in <main>, <header>, <nav>, <aside> or <footer>.",
    ],
    "scrollable-region-focusable": [
        "In some browsers the box cannot be scrolled by keyboard.",
        'Give it tabindex="0" and a name.',
    ],
    "select-name": [
        "A screen reader cannot say what is being chosen.",
        "Add a visible <label> whose for attribute is the select's id.",
    ],
    tabindex: [
        "A positive tabindex pulls the element ahead of everything else.",
        'Use tabindex="0", and order the markup as it should be read.',
    ],
};

;// CONCATENATED MODULE: ./lib/preview/measurement.js


const AXE_SEVERITY = { critical: "critical", serious: "high" };
function worse(a, b) {
    return findings_finding/* SEVERITIES */.oC.indexOf(a) <= findings_finding/* SEVERITIES */.oC.indexOf(b) ? a : b;
}
function fromHit(probe, { route, viewport }, { fault, at, detail }) {
    const known = probe.faults[fault];
    if (!known)
        throw new Error(`${probe.rule} has no fault named ${fault}.`);
    return { rule: probe.rule, owner: probe.owner, fault: known, route, viewport, at, detail };
}
function fromViolation(violation, { route, viewport }) {
    const criterion = violation.tags.map((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)).find(Boolean);
    const [why, fix] = AXE_ADVICE[violation.id] ?? [
        `The page fails this check: ${violation.description.replace(/^E/, "e").replace(/\.$/, "")}.`,
        `Correct what is noted at each place, as ${violation.helpUrl.replace(/\?.*/, "")} shows.`,
    ];
    return violation.places.map(({ at, impact, messages }) => ({
        rule: `axe/${violation.id}`,
        owner: "a11y",
        fault: {
            severity: AXE_SEVERITY[impact] ?? "medium",
            title: violation.help,
            why,
            fix,
            wcag: criterion?.slice(1).join("."),
        },
        route,
        viewport,
        at,
        detail: messages
            .slice(0, 3)
            .map((message) => message.replace(/\.$/, ""))
            .join("; "),
    }));
}
/** Reports no fault twice: not at a second viewport, and not by both a probe and axe. */
function distinct(measurements) {
    const keyOf = (rule, { route, at }) => JSON.stringify([rule, route, at.element]);
    const kept = new Map();
    for (const measurement of measurements) {
        const key = keyOf(measurement.rule, measurement);
        const first = kept.get(key);
        if (!first || worse(first.fault.severity, measurement.fault.severity) !== first.fault.severity)
            kept.set(key, measurement);
        else if (first.fault !== measurement.fault &&
            first.viewport === measurement.viewport &&
            !first.detail.includes(measurement.detail)) {
            kept.set(key, { ...first, detail: `${first.detail} ${measurement.detail}` });
        }
    }
    for (const measurement of measurements) {
        for (const id of measurement.fault.sameAsAxe ?? []) {
            const [ownKey, twinKey] = [keyOf(measurement.rule, measurement), keyOf(`axe/${id}`, measurement)];
            const [own, twin] = [kept.get(ownKey), kept.get(twinKey)];
            if (!own || !twin)
                continue;
            kept.delete(twinKey);
            kept.set(ownKey, { ...own, fault: { ...own.fault, severity: worse(own.fault.severity, twin.fault.severity) } });
        }
    }
    return [...kept.values()];
}

;// CONCATENATED MODULE: ./lib/preview/assemble.js






/** A sentence for each thing said, with the pages that it was said of. */
function sentences(visits, said, prefix = "") {
    const all = visits.flatMap((visit) => [...new Set(said(visit))].map((text) => ({ text, visit })));
    return [...groupBy(all, ({ text }) => text)].map(([text, group]) => {
        const places = [...groupBy(group, ({ visit }) => visit.route)].map(([route, here]) => {
            const everywhere = here.length === visits.filter((visit) => visit.route === route).length;
            return everywhere ? route : `${route} (${here.map(({ visit }) => visit.viewport).join(", ")})`;
        });
        return `${prefix}${places.join(", ")}: ${text.replace(/\.$/, "")}.`;
    });
}
function failuresOf(visit) {
    if (visit.obstacle)
        return [`not captured. ${visit.obstacle.cause}`];
    return visit.complete || visit.failed ? [] : ["not finished in time"];
}
function fingerprintOf(visits) {
    return (0,hash/* hashOf */.q)(visits.map(({ viewport, page, survey }) => [
        viewport,
        page?.title,
        survey?.looks.map(({ key, box }) => [key, box.y]),
    ]));
}
/** Everything of the evidence that follows from the visits. */
function assemble({ visits, baseline, named }, { settings, earlier }) {
    const bases = baseline?.visits ?? [];
    const twinOf = (visit, among) => among.find(({ route, viewport }) => route === visit.route && viewport === visit.viewport);
    const pages = visits.flatMap((visit) => {
        if (!visit.page)
            return [];
        const base = twinOf(visit, bases);
        const treePath = visits.find(({ route, page }) => route === visit.route && page?.treePath)?.page?.treePath;
        const before = base?.page && {
            tiles: base.page.tiles,
            changed: changedRegions(visit.survey?.looks ?? [], base.survey?.looks ?? []),
        };
        return [{ ...visit.page, treePath, before }];
    });
    const routes = [...new Set(pages.map(({ route }) => route))].map((route) => {
        const [own = [], old = []] = [visits, bases].map((all) => all.filter((visit) => visit.route === route));
        const fingerprint = fingerprintOf(own);
        if (!baseline)
            return { route, fingerprint };
        if (old.length > 0 && old.every(({ obstacle }) => obstacle))
            return { route, fingerprint, change: "added" };
        return { route, fingerprint, change: fingerprint === fingerprintOf(old) ? "unchanged" : "changed" };
    });
    const measured = distinct(visits.flatMap(({ measurements }) => measurements));
    const { kept, notes } = silence(measured, settings.ignore);
    const before = silence(distinct(bases.flatMap(({ measurements }) => measurements)), settings.ignore).kept;
    const added = new Set(routes.filter(({ change }) => change === "added").map(({ route }) => route));
    const { existing, fixed: gone } = compare(kept, before, added);
    // What was not measured here is not known to be fixed.
    const unfinished = new Set(visits.filter(({ complete }) => !complete).map(({ route }) => route));
    const fixed = gone.filter(({ route }) => !unfinished.has(route));
    const excused = ({ route, obstacle }) => !!obstacle && /missing|wall/.test(obstacle.kind) && !named.includes(route);
    // A single-page app draws nothing at a route that it does not have, so on the baseline empty is missing.
    const isAbsent = ({ obstacle }) => obstacle?.kind === "missing" || obstacle?.kind === "empty";
    const lacking = bases.filter((base) => !base.complete && !isAbsent(base) && twinOf(base, visits)?.page);
    return {
        routes,
        pages,
        findings: measuredFindings(kept, existing, pages, earlier),
        baseline: baseline && {
            name: baseline.name,
            counts: { new: kept.length - existing.size, existing: existing.size, fixed: fixed.length },
            fixed: fixedFindings(fixed),
        },
        gaps: [
            ...sentences(visits, (visit) => [...failuresOf(visit), ...visit.gaps]),
            ...sentences(bases, (base) => (lacking.includes(base) ? ["not measured to the end, so old faults may show as new"] : []), "Baseline "),
            ...sentences(bases, (base) => (base.obstacle?.kind === "broken" ? failuresOf(base) : []), "Baseline "),
        ],
        notes: [...sentences(visits, (visit) => visit.notes), ...notes],
        ignored: measured.length - kept.length,
        partial: lacking.length > 0 || visits.some((visit) => !visit.complete && !excused(visit)),
    };
}

// EXTERNAL MODULE: ./lib/preview/browser/launch.js + 3 modules
var launch = __webpack_require__(84781);
;// CONCATENATED MODULE: ./lib/preview/evidence.js
// Every `path` here names a file inside the evidence folder, with forward slashes. Every picture is a JPEG with one
// pixel per CSS pixel and no side over 2000. All text that came from the page is untrusted.
const VIEWPORTS = {
    desktop: { width: 1440, height: 900, touch: false },
    mobile: { width: 390, height: 844, touch: true },
    tablet: { width: 768, height: 1024, touch: true },
};

;// CONCATENATED MODULE: ./lib/preview/browser/deadline.js
class TimeUp extends Error {
}
/** Settles as `work` does, or fails with `TimeUp`. A page in an endless loop answers nothing, so no call goes without. */
function within(ms, work) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new TimeUp(`the page did not answer within ${ms / 1000} s`)), ms);
        work.then(resolve, reject).finally(() => clearTimeout(timer));
        timer.unref();
    });
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./lib/preview/browser/traffic.js

/** A request that takes longer is a long poll or a stream, and is not waited for again. */
const PATIENCE_MS = 3000;
const NEVER_ENDING = ["eventsource", "websocket", "media", "ping", "other"];
const MOST_ENTRIES = 50;
const emptyLog = () => ({ uncaught: [], failed: [], console: [], refused: [] });
function watchTraffic(page) {
    const pending = new Map();
    const endless = new Set();
    const events = new external_node_events_.EventEmitter();
    const pathOf = (request) => request.url().replace(/\?.*/, "");
    const add = (list, entry) => {
        if (list.length < MOST_ENTRIES)
            list.push(entry);
    };
    const fail = (request, reason) => {
        const url = request.url();
        if (request.isNavigationRequest() && request.resourceType() === "document" && url === traffic.log.document?.url())
            return;
        if (url.endsWith("/favicon.ico") || traffic.log.failed.some((failure) => failure.url === url))
            return;
        const sameOrigin = new URL(url).origin === new URL(traffic.log.document?.url() ?? page.url()).origin;
        add(traffic.log.failed, { url, type: request.resourceType(), reason, sameOrigin });
    };
    const end = (request) => {
        pending.delete(request);
        events.emit("end");
    };
    page.on("request", (request) => {
        if (!NEVER_ENDING.includes(request.resourceType()) && !endless.has(pathOf(request)))
            pending.set(request, Date.now());
    });
    page.on("response", (response) => {
        const request = response.request();
        if (request.isNavigationRequest() && request.frame() === page.mainFrame())
            traffic.log.document = response;
        else if (response.status() >= 400)
            fail(request, `HTTP ${response.status()}`);
    });
    page.on("requestfinished", end);
    page.on("requestfailed", (request) => {
        const reason = request.failure()?.errorText ?? "failed";
        if (reason.includes("BLOCKED_BY_CLIENT"))
            add(traffic.log.refused, new URL(request.url()).hostname);
        else if (!reason.includes("ERR_ABORTED"))
            fail(request, reason);
        end(request);
    });
    page.on("pageerror", (error) => add(traffic.log.uncaught, `${error.name || "Error"}: ${error.message}`.slice(0, 300)));
    page.on("console", (message) => {
        if (message.type() !== "error" || message.text().startsWith("Failed to load resource"))
            return;
        add(traffic.log.console, message.text().slice(0, 300));
    });
    const traffic = {
        log: emptyLog(),
        reset() {
            traffic.log = emptyLog();
            pending.clear();
        },
        isIdle() {
            for (const [request, began] of pending) {
                if (Date.now() - began < PATIENCE_MS)
                    return false;
                if (/^(xhr|fetch)$/.test(request.resourceType()))
                    endless.add(pathOf(request));
                pending.delete(request);
            }
            return true;
        },
        async idle(limitMs) {
            const deadline = Date.now() + limitMs;
            while (!traffic.isIdle() && Date.now() < deadline) {
                await (0,external_node_events_.once)(events, "end", { signal: AbortSignal.timeout(250) }).catch(() => { });
            }
        },
    };
    return traffic;
}

;// CONCATENATED MODULE: ./lib/preview/browser/tab.js



/** How long one step, such as a load, may take before its page counts as hung. */
const STEP_MS = 30_000;
function userAgent(version, viewport) {
    // The stock one says "HeadlessChrome", which some sites answer with a different page.
    const platform = viewport === "desktop" ? "X11; Linux x86_64" : "Linux; Android 10; K";
    const form = viewport === "mobile" ? "Mobile " : "";
    return `Mozilla/5.0 (${platform}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} ${form}Safari/537.36 DesignGate`;
}
async function openTab(chromium, viewport, access, stepMs = STEP_MS) {
    const { width, height, touch } = VIEWPORTS[viewport];
    const context = await chromium.browser.newContext({
        viewport: { width, height },
        hasTouch: touch,
        isMobile: touch,
        userAgent: userAgent(chromium.browser.version(), viewport),
        locale: "en-US",
        timezoneId: "UTC",
        serviceWorkers: "block",
        acceptDownloads: false,
        storageState: access.state,
        proxy: chromium.proxy && { server: chromium.proxy.server, bypass: "<-loopback>" },
    });
    context.setDefaultTimeout(stepMs);
    await context.addInitScript({ content: chromium.scripts.page });
    const page = await context.newPage();
    page.on("popup", (popup) => popup.close().catch(() => { }));
    page.on("filechooser", () => { });
    page.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => { }));
    const crashed = new Promise((_, reject) => page.on("crash", () => reject(new Error("the page crashed"))));
    crashed.catch(() => { });
    const cdp = await context.newCDPSession(page);
    const [{ frameTree }] = await Promise.all([cdp.send("Page.getFrameTree"), cdp.send("Page.enable")]);
    const { credentials } = access;
    const mayVisit = (url) => access.mayVisit(url);
    const guard = { mainFrame: frameTree.frame.id, phase: "loading", credentials, mayVisit };
    chromium.tabs.set(guard.mainFrame, guard);
    cdp.on("Page.frameAttached", ({ frameId }) => chromium.tabs.set(frameId, guard));
    async function evaluate(expression, limitMs = stepMs) {
        const asked = cdp.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
        const { result, exceptionDetails } = await within(limitMs, Promise.race([asked, crashed]));
        if (exceptionDetails)
            throw new Error(exceptionDetails.exception?.description?.split("\n")[0] ?? exceptionDetails.text);
        return result.value;
    }
    const notes = [];
    const caller = (group) => async (name, ...args) => {
        // On a page of tens of thousands of elements, axe is slow without having hung.
        const limitMs = name === "runAxe" ? 4 * stepMs : stepMs;
        const answer = JSON.parse(await evaluate(`designGate(...${JSON.stringify([group, name, args])})`, limitMs));
        notes.push(...answer.notes);
        return answer.value;
    };
    // The parameters hide a page's module loader, which would otherwise take axe for itself.
    const axe = `(function (define, module, own) {${chromium.scripts.axe}\nwindow.designGateAxe = window.axe; window.axe = own;})(undefined, undefined, window.axe)`;
    return {
        page,
        cdp,
        viewport,
        access,
        guard,
        traffic: watchTraffic(page),
        stepMs,
        notes,
        step: caller("step"),
        call: caller("capture"),
        callProbe: caller("probe"),
        loadAxe: async () => void (await evaluate(axe)),
        close: () => context.close().catch(() => { }),
    };
}

// EXTERNAL MODULE: ./lib/preview/capture-request.js
var capture_request = __webpack_require__(98162);
;// CONCATENATED MODULE: ./lib/preview/browser/requests.js

const TIMEOUT_MS = 5000;
const MOST_REDIRECTS = 5;
/** Asks the site for one URL outside any page, with the tab's cookies and credentials. It never leaves `origin`. */
async function ask(tab, origin, address, method) {
    const { credentials } = tab.access;
    let url = URL.canParse(address) ? new URL(address) : undefined;
    for (let hop = 0; hop <= MOST_REDIRECTS && url?.origin === origin && !(0,acting_url/* mayAct */.q)(url); hop++) {
        const headers = { accept: "text/html,*/*", ...(credentials.origin === origin ? credentials.headers : {}) };
        let response;
        try {
            response = await tab.page.request.fetch(url.href, { method, headers, maxRedirects: 0, timeout: TIMEOUT_MS });
            const { location, "content-type": contentType = "" } = response.headers();
            const status = response.status();
            if (location && status >= 300 && status < 400)
                url = new URL(location, url);
            else
                return { status, contentType, text: method === "GET" ? await response.text() : "" };
        }
        catch {
            return undefined;
        }
        finally {
            await response?.dispose().catch(() => { });
        }
    }
    return undefined;
}
/** HEAD first, to spare the download. Many servers get HEAD wrong, so a failure is confirmed by GET. */
async function check(tab, origin, address) {
    const answer = await ask(tab, origin, address, "HEAD");
    return answer && answer.status >= 400 ? ask(tab, origin, address, "GET") : answer;
}

;// CONCATENATED MODULE: ./lib/preview/changed-routes.js
/** Where file-based routers keep a page. The first group is its path. */
const ROUTERS = [
    /(?:^|\/)app\/(?:(.*)\/)?(?:page|layout)\.(?:[jt]sx?|mdx?)$/,
    /(?:^|\/)routes\/(?:(.*)\/)?\+(?:page|layout)[\w.@]*$/,
    /(?:^|\/)pages\/(?!api\/|_)(.*)\.(?:[jt]sx?|vue|astro|mdx?)$/,
    /(?:^|\/)content\/(?:docs\/)?(.*)\.mdx?$/,
];
/** Remix, React Router and TanStack write a path's slashes as dots. */
const FLAT_ROUTER = /(?:^|\/)routes\/(.*?)(?:\/route)?\.[jt]sx$/;
const PARAMETER = /[[$]/;
/** Route groups, parallel routes, pathless layouts and index pages add nothing to the address. */
const UNSEEN = /^(\(.*\)|@.*|_.*|index|)$/;
function routerRoute(path) {
    const match = ROUTERS.map((router) => router.exec(path)).find(Boolean);
    const parts = match ? (match[1] ?? "").split("/") : FLAT_ROUTER.exec(path)?.[1]?.split(/[./]/);
    if (!parts || /\.(test|spec|stories)\./.test(path))
        return undefined;
    return `/${parts
        .filter((part) => !UNSEEN.test(part))
        .map((part) => part.replace(/_$/, ""))
        .join("/")}`;
}
/** Nothing says which of its folders a static page is served from, so each is a candidate, the longest first. */
function staticRoutes(path) {
    const parts = path.replace(/(^|\/)index\.html?$/, "$1").split("/");
    return /\.html?$/.test(path) ? parts.map((_, i) => `/${parts.slice(i).join("/")}`) : [];
}
/** Routes that changed files may stand for. One with a parameter is filled in from `linked`, the site's own routes. */
function routesOfFiles(paths, linked) {
    return paths.flatMap((path) => {
        const route = routerRoute(path);
        if (route === undefined)
            return staticRoutes(path).map(encodeURI);
        if (!PARAMETER.test(route))
            return encodeURI(route);
        const parts = route.split("/");
        const fits = (link) => {
            const given = link.replace(/\/$/, "").split("/");
            const rest = route.includes("[...") && given.length >= parts.length;
            return ((rest || given.length === parts.length) && parts.every((part, i) => PARAMETER.test(part) || part === given[i]));
        };
        return linked.find(fits) ?? [];
    });
}

;// CONCATENATED MODULE: ./lib/preview/classify.js
const APP_ROUTE = /\/(app|dashboard|admin|settings|account|console|workspace|inbox)\b/i;
/** The least that one side must score to count as present. */
const PRESENT = 0.35;
const round = (value) => Math.round(value * 100) / 100;
/** `linked` is the routes that the entry page leads to. */
function classify(signals, entry, linked) {
    const weigh = (clues) => {
        const found = clues.filter(([holds]) => holds);
        return {
            score: Math.min(1, found.reduce((sum, [, weight]) => sum + weight, 0)),
            names: found.map(([, , name]) => name),
        };
    };
    const marketing = weigh([
        [signals.hero, 0.3, "a hero heading"],
        [signals.mainAction, 0.3, "a main action in the first screen"],
        [signals.marketingSections > 0, Math.min(0.4, 0.2 * signals.marketingSections), "marketing sections"],
    ]);
    const app = weigh([
        [signals.sidebar, 0.4, "a sidebar"],
        [signals.signedIn, 0.4, "a way to sign out"],
        [signals.passwordField, 0.5, "a sign-in form"],
        [APP_ROUTE.test(entry), 0.4, "an app's address"],
        [signals.workSurfaces > 0, Math.min(0.3, 0.15 * signals.workSurfaces), "tables, charts or toolbars"],
    ]);
    const door = weigh([
        [signals.signInLink || signals.passwordField, 0.8, "a way to sign in"],
        [linked.some((route) => APP_ROUTE.test(route)), 0.6, "links into an app"],
    ]);
    const scores = {
        LANDING: round(marketing.score * (1 - Math.max(door.score, app.score))),
        APP_UI: round(Math.min(1, app.score + (app.score > 0 ? door.score / 4 : 0)) * (1 - marketing.score * 0.7)),
        HYBRID: round(marketing.score * Math.max(door.score, app.score)),
    };
    const ranked = ["HYBRID", "LANDING", "APP_UI"].toSorted((a, b) => scores[b] - scores[a]);
    const [best = "HYBRID", second = "HYBRID"] = ranked;
    const inconclusive = scores[best] < PRESENT || scores[best] - scores[second] < 0.1;
    const type = inconclusive ? "HYBRID" : best;
    // The constant stands for what the signals cannot see, so that one weak clue is never certainty.
    const share = scores[type] / (scores.LANDING + scores.APP_UI + scores.HYBRID + 0.1);
    const confidence = round(inconclusive ? 1 / ranked.length : share);
    return { type, confidence, inconclusive, scores, signals: [...marketing.names, ...app.names, ...door.names] };
}

// EXTERNAL MODULE: ./lib/preview/browser/address-rule.js
var address_rule = __webpack_require__(63382);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/preview/reviewable.js

const SIGN_IN_ADDRESS = /log-?[io]n|sign[-_]?(in|up)|register|password|\b(sso|o?auth\w*|saml|sessions?)\b|cloudflareaccess/i;
const SIGN_IN_WORDS = /\b(log|sign) ?(in|on)\b/i;
const WALL_WORDS = /authentication required|password[- ]protected|protected (site|page|deployment)|(log|sign) ?in to (continue|view|access|vercel)|cloudflare access|^just a moment|attention required|security checkpoint/i;
const HOST_ERRORS = /DEPLOYMENT_(NOT_FOUND|DISABLED|PAUSED)|deployment (has failed|is building|not found)|site not found|isn't a GitHub Pages site|nothing is here yet|application error|^index of \/|^directory listing for|welcome to nginx|congratulations on your new site|bad gateway|service (unavailable|suspended|waking up)|internal server error/i;
const NOT_FOUND = /^(error )?404\b|^(page )?not found\b/i;
/** A wall or an error page says little. A longer page with the same words is about them. */
const SHORT_TEXT = 700;
const WALL_FIX = "Pass the host's bypass or Authorization header (preview-headers in the Action), or a signed-in storage state in the CLI. To review a sign-in page itself, name it as a route.";
const DEPLOY_FIX = "Open the URL in a browser, check that the deployment succeeded, and review it again.";
function looksEmpty({ text, hasObjects }) {
    return (text === "" && !hasObjects) || /^(loading|please wait)[\s.…]*$/i.test(text);
}
/** Without the query, which may hold a token. */
function shown(address) {
    const url = new URL(address);
    return url.origin + url.pathname + (/^#!?\//.test(url.hash) ? url.hash : "");
}
function whereIn(address) {
    const url = new URL(address);
    return url.pathname + url.hash;
}
function statusObstacle(status) {
    if ([401, 403, 407].includes(status))
        return { kind: "wall", cause: `It is behind a login wall (HTTP ${status}).`, fix: WALL_FIX };
    if (status < 400)
        return undefined;
    const kind = status === 404 || status === 410 ? "missing" : "broken";
    return { kind, cause: `It answered with an error page (HTTP ${status}).`, fix: DEPLOY_FIX };
}
function redirectObstacle(to) {
    if (SIGN_IN_ADDRESS.test(shown(to)))
        return { kind: "wall", cause: `It redirects to a login wall at ${shown(to)}.`, fix: WALL_FIX };
    return {
        kind: "missing",
        cause: `It redirects to another site, ${shown(to)}.`,
        fix: "Give that address if it is the one to review.",
    };
}
/** `named` is a route that a person asked for, which may well be a sign-in or an error page. */
function obstacleOn(asked, status, page, named) {
    const refused = statusObstacle(status);
    if (refused)
        return refused;
    const says = (words) => page.text.length < SHORT_TEXT && [page.title, page.heading].some((text) => words.test(text));
    const wantsSignIn = SIGN_IN_ADDRESS.test(whereIn(asked));
    const moved = shown(asked).replace(/\/$/, "") !== shown(page.url).replace(/\/$/, "");
    if (!wantsSignIn &&
        moved &&
        (SIGN_IN_ADDRESS.test(whereIn(page.url)) || (page.hasPassword && page.text.length < SHORT_TEXT))) {
        return { kind: "wall", cause: `It redirects to a login wall at ${shown(page.url)}.`, fix: WALL_FIX };
    }
    const onlySignIn = page.hasPassword && says(SIGN_IN_WORDS) && !page.links.some((link) => link.inNavigation);
    if (!wantsSignIn && (says(WALL_WORDS) || (onlySignIn && !named))) {
        return { kind: "wall", cause: `It shows a login wall ("${page.heading || page.title}").`, fix: WALL_FIX };
    }
    const wantsError = /error|not-?found|[45]\d\d/i.test(whereIn(asked));
    if (page.hasErrorOverlay ||
        (!wantsError &&
            (says(HOST_ERRORS) ||
                says(NOT_FOUND) ||
                (page.links.length < 3 && page.text.length < SHORT_TEXT && HOST_ERRORS.test(page.text.slice(0, 80)))))) {
        const words = page.hasErrorOverlay ? "a build error" : `"${page.heading || page.title || page.text.slice(0, 80)}"`;
        return {
            kind: says(NOT_FOUND) ? "missing" : "broken",
            cause: `It shows an error page (${words}).`,
            fix: DEPLOY_FIX,
        };
    }
    if (!looksEmpty(page))
        return undefined;
    return {
        kind: "empty",
        cause: "The page is empty.",
        fix: "Check that its scripts load from this base path. If it is only slow to draw, set preview.ready-selector.",
    };
}
const NETWORK_ERRORS = [
    [/TOO_MANY_REDIRECTS/, "It redirects in a loop.", "Fix the redirect, or pass the cookie or header that ends it."],
    [/CONNECTION_REFUSED|SOCKS/, "The connection was refused.", "Start the server, or check the host and the port."],
    [/NAME_NOT_RESOLVED/, "Its host name does not resolve.", "Check the spelling, and that the deployment still exists."],
    [/UNSAFE_PORT/, "Chromium refuses to connect to that port.", "Serve the site on another port, such as 3000 or 8080."],
    [
        /CERT|SSL/,
        "Its TLS certificate or handshake is not valid.",
        "Fix the certificate, or use http:// for a local server.",
    ],
    [/INVALID_AUTH/, "It is behind a login wall (HTTP 401).", WALL_FIX],
    [
        /Timeout|did not answer/,
        "It hung, or did not answer in time.",
        "Check that the server is up and that no script loops forever.",
    ],
    [/crash/i, "The page crashed the browser's tab.", "Look for a script that uses memory without end."],
];
/** Why a load failed. `answer` is the main frame's, if one came. */
function obstacleOf(error, answer) {
    const message = (0,lib_problem/* messageOf */.bD)(error);
    const refused = answer && statusObstacle(answer.status);
    if (refused)
        return refused;
    if (/not HTML|Download is starting|ERR_ABORTED/.test(message)) {
        const cause = `It answered with ${answer?.contentType?.split(";")[0] ?? "a download or no content"}, not an HTML page.`;
        return { kind: "missing", cause, fix: "Give the address of a page of the site." };
    }
    const [, cause, fix] = NETWORK_ERRORS.find(([pattern]) => pattern.test(message)) ?? [];
    const raw = /net::\w+/.exec(message)?.[0] ?? message.split("\n")[0];
    return { kind: "unreachable", cause: cause ?? `The browser could not load it (${raw}).`, fix: fix ?? DEPLOY_FIX };
}

;// CONCATENATED MODULE: ./lib/preview/browser/load.js



const ANSWER_MS = 20_000;
const LOAD_EVENT_MS = 8000;
const SETTLE_MS = 4000;
const RESTLESS_MS = 1200;
/** How long a page with nothing on it yet, or without its ready selector, is given. */
const CONTENT_MS = 4000;
const READY_MS = 15_000;
const SCROLL_DEPTH = 8000;
/** A page may redirect itself while it is being asked something. The question then goes to its successor. */
async function acrossRedirects(tab, work) {
    for (let redirects = 0;; redirects++) {
        try {
            return await work();
        }
        catch (error) {
            if (!/context|navigated|designGate is not/i.test((0,lib_problem/* messageOf */.bD)(error)) || tab.page.isClosed())
                throw error;
            if (redirects === 5)
                throw new Error("net::ERR_TOO_MANY_REDIRECTS");
            await tab.page.waitForLoadState("domcontentloaded");
        }
    }
}
async function settle(tab) {
    const deadline = Date.now() + SETTLE_MS;
    let quiet;
    do {
        await tab.traffic.idle(deadline - Date.now());
        quiet = await acrossRedirects(tab, () => tab.step("becomeQuiet", RESTLESS_MS));
    } while (quiet && !tab.traffic.isIdle() && Date.now() < deadline);
}
async function eventually(tab, limitMs, holds) {
    const deadline = Date.now() + Math.min(limitMs, tab.stepMs);
    for (let waited = false;; waited = true) {
        if (await acrossRedirects(tab, holds)) {
            if (waited)
                await settle(tab);
            return true;
        }
        if (Date.now() > deadline)
            return false;
        await (0,promises_.setTimeout)(100);
    }
}
async function forgetLastVisit({ page, step, access }) {
    if (!page.url().startsWith("http"))
        return;
    const seed = access.state.origins.find(({ origin }) => origin === new URL(page.url()).origin);
    await step("forget", seed?.localStorage ?? []).catch(() => { });
    const cookies = await page.context().cookies();
    // What the server set stays: it may have replaced the session that was given.
    const own = cookies.filter((cookie) => cookie.httpOnly);
    if (own.length === cookies.length && access.state.cookies.length === 0)
        return;
    await page.context().clearCookies();
    await page.context().addCookies([...access.state.cookies, ...own]);
}
async function load_navigate(tab, url) {
    const { page, guard, traffic } = tab;
    traffic.reset();
    await forgetLastVisit(tab);
    const options = { waitUntil: "commit", timeout: Math.min(ANSWER_MS, tab.stepMs) };
    const onlyHashDiffers = url.includes("#") && url.split("#")[0] === page.url().split("#")[0];
    if (onlyHashDiffers)
        await page.goto("about:blank", options);
    Object.assign(guard, { phase: "loading", turnedFrom: undefined });
    traffic.reset();
    try {
        await page.goto(url, options).catch((error) => {
            // The last page's script may have set off a redirect that arrives in the middle of this load.
            if (!(0,lib_problem/* messageOf */.bD)(error).includes("interrupted by another navigation"))
                throw error;
            return page.goto(url, options);
        });
    }
    catch (error) {
        // Chromium's error page follows the failure, and would cut the tab's next load short.
        const showsError = /net::(?!ERR_ABORTED)/.test((0,lib_problem/* messageOf */.bD)(error));
        if (showsError)
            await page.waitForURL(/^chrome-error:/, { timeout: 2000 }).catch(() => { });
        throw error;
    }
}
async function checkSelectors(tab, settings) {
    const ignored = settings.ignore.map(({ selector }) => selector);
    const given = [settings.readySelector, ...settings.hide, ...settings.click, ...ignored].filter((each) => each !== undefined);
    const [invalid] = given.length > 0 ? await acrossRedirects(tab, () => tab.step("invalidSelectors", given)) : [];
    if (invalid === undefined)
        return;
    throw new lib_problem/* UsageError */.eb({
        problem: "The preview settings cannot be used.",
        cause: `${invalid} is not a CSS selector.`,
        fix: "Correct it under preview.ready-selector, preview.hide, preview.click or preview.ignore.",
    });
}
/** Loads a URL, waits until it has drawn itself, clears away what is in front of it, and seals it. */
async function load(tab, url, settings) {
    const { page, guard, traffic, step } = tab;
    const [gaps, notes] = [[], []];
    const answer = () => ({
        status: traffic.log.document?.status() ?? 200,
        contentType: traffic.log.document?.headers()["content-type"] ?? "text/html",
    });
    await load_navigate(tab, url);
    if (!/html/i.test(answer().contentType))
        throw new Error("not HTML");
    await page.waitForLoadState("domcontentloaded");
    await page.waitForLoadState("load", { timeout: Math.min(LOAD_EVENT_MS, tab.stepMs) }).catch(() => {
        gaps.push("some of its files were still loading when it was captured");
    });
    await settle(tab);
    await checkSelectors(tab, settings);
    let outline = await acrossRedirects(tab, () => step("outline"));
    const { readySelector } = settings;
    if (answer().status < 400 && !guard.turnedFrom) {
        if (readySelector && !(await eventually(tab, READY_MS, () => step("isShown", readySelector)))) {
            gaps.push(`${readySelector} (preview.ready-selector) never appeared`);
        }
        const waits = looksEmpty(outline);
        if (waits)
            await eventually(tab, CONTENT_MS, async () => !looksEmpty(await step("outline")));
        if (waits || readySelector)
            outline = await step("outline");
    }
    const sentAway = guard.turnedFrom !== undefined;
    await step("recordShifts");
    guard.phase = "preparing";
    await step("seal", { writes: true });
    for (const selector of settings.click) {
        if (await acrossRedirects(tab, () => step("click", selector)))
            await settle(tab);
    }
    await step("seal", { writes: true, navigation: true });
    const banners = await step("hide", settings.hide);
    if (banners.length > 0)
        notes.push(`a consent vendor's banner was hidden (${banners.join(", ")})`);
    if (await step("revealLazy", SCROLL_DEPTH))
        await settle(tab);
    guard.phase = "sealed";
    const { uncaught, failed, console, refused } = traffic.log;
    return { ...answer(), outline, sentAway, log: structuredClone({ uncaught, failed, console, refused }), gaps, notes };
}

;// CONCATENATED MODULE: ./lib/preview/arrive.js




function refusal({ proxy, offline }, url) {
    const reason = proxy?.refused(url);
    if (reason) {
        const fix = "Use a public preview, or ask whoever runs this service to allow the host.";
        return { kind: "unreachable", cause: `The browser may not go there: ${reason}.`, fix };
    }
    if (!offline || (0,address_rule/* isLoopback */.U9)(url.hostname))
        return undefined;
    const fix = "Unset DESIGN_GATE_OFFLINE, or review a folder or a local server.";
    return { kind: "unreachable", cause: "Design Gate is offline, and reaches only loopback.", fix };
}
/** Loads a page, and says so if what came is not the site. `named` is for a route that a person asked for. */
async function arrive(chromium, tab, url, settings, named) {
    const refused = refusal(chromium, new URL(url));
    if (refused)
        return { obstacle: refused };
    const turned = () => {
        const to = tab.guard.turnedFrom;
        return to ? (refusal(chromium, new URL(to)) ?? redirectObstacle(to)) : undefined;
    };
    try {
        const loaded = await load(tab, url, settings);
        const obstacle = (loaded.sentAway ? turned() : undefined) ?? obstacleOn(url, loaded.status, loaded.outline, named);
        return obstacle ? { obstacle } : loaded;
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            throw error;
        const response = tab.traffic.log.document;
        const answer = response && { status: response.status(), contentType: response.headers()["content-type"] };
        const last = new URL(response?.headers().location ?? "", response?.url() ?? url);
        return { obstacle: turned() ?? refusal(chromium, last) ?? obstacleOf(error, answer) };
    }
}

;// CONCATENATED MODULE: ./lib/preview/page/watch.js
// Hooks that are set before the page's own scripts run, to learn what the DOM cannot tell afterwards.
const listeners = new WeakMap();
const watched = {
    /** The page's pending timeouts and running intervals, by id. */
    timers: new Map(),
    /** When each fetch or XMLHttpRequest still under way began. */
    requests: new Map(),
    observesIntersections: false,
    /** A script has asked whether the person prefers reduced motion. */
    asksAboutMotion: false,
    /** The layout shifts up to the moment that the page had settled, before anything was clicked, hidden or scrolled. */
    shifts: [],
};
/** The browser's own timers, which `watched.timers` does not count. */
const unwatched = {
    setTimeout: globalThis.setTimeout.bind(globalThis),
};
/** Whether a script listens for the event on this very target: by listener, `on...` property or React prop. */
function listensTo(target, type) {
    if (listeners.get(target)?.has(type))
        return true;
    const reactKey = Object.keys(target).find((key) => key.startsWith("__reactProps$"));
    if (!reactKey)
        return typeof Reflect.get(target, `on${type}`) === "function";
    const props = Reflect.get(target, reactKey) ?? {};
    return Object.keys(props).some((name) => name.toLowerCase() === `on${type}` && typeof props[name] === "function");
}
/** Replaces a method with one that is handed the original call. */
function wrap(owner, name, around) {
    const apply = (original, self, args) => around((given = args) => Reflect.apply(original, self, given), args, self ?? owner);
    Reflect.set(owner, name, new Proxy(owner[name], { apply }));
}
function watchTimers() {
    let depth = 0;
    for (const name of ["setTimeout", "setInterval"]) {
        wrap(window, name, (proceed, [handler, wait, ...rest]) => {
            if (typeof handler !== "function")
                return proceed();
            const [delay, repeats, own] = [Number(wait) || 0, name === "setInterval", depth];
            const run = () => {
                if (!repeats)
                    clearTimeout(id);
                depth = own + 1;
                try {
                    handler.apply(window, rest);
                }
                finally {
                    depth = 0;
                }
            };
            const id = Number(proceed([run, delay]));
            watched.timers.set(id, { run, delay, due: performance.now() + delay, repeats, depth: own });
            return id;
        });
    }
    for (const name of ["clearTimeout", "clearInterval"]) {
        wrap(window, name, (proceed, [id]) => {
            watched.timers.delete(Number(id));
            return proceed();
        });
    }
}
function watchRequests() {
    wrap(window, "fetch", (proceed) => {
        const key = {};
        watched.requests.set(key, performance.now());
        return proceed().finally(() => watched.requests.delete(key));
    });
    wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
        watched.requests.set(request, performance.now());
        request.addEventListener("loadend", () => watched.requests.delete(request));
        return proceed();
    });
}
/** When the whole document had been drawn once. Whether a part was drawn before that is a matter of luck. */
let drawnAt = 0;
function startWatching() {
    const noteDrawn = () => {
        drawnAt = performance.now();
    };
    addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => requestAnimationFrame(noteDrawn)));
    wrap(EventTarget.prototype, "addEventListener", (proceed, [type], self) => {
        const target = self === EventTarget.prototype ? window : self;
        listeners.set(target, (listeners.get(target) ?? new Set()).add(String(type)));
        return proceed();
    });
    wrap(IntersectionObserver.prototype, "observe", (proceed) => {
        watched.observesIntersections = true;
        return proceed();
    });
    wrap(window, "matchMedia", (proceed, [query]) => {
        watched.asksAboutMotion ||= String(query).includes("reduced-motion");
        return proceed();
    });
    watchTimers();
    watchRequests();
}
function recordShifts() {
    const observer = new PerformanceObserver(() => { });
    observer.observe({ type: "layout-shift", buffered: true });
    watched.shifts = observer.takeRecords().filter((shift) => shift.startTime >= drawnAt);
    observer.disconnect();
}

;// CONCATENATED MODULE: ./lib/preview/page/roles.js
const BY_TAG = {
    article: "article",
    aside: "complementary",
    button: "button",
    dialog: "dialog",
    form: "form",
    img: "img",
    li: "listitem",
    main: "main",
    nav: "navigation",
    ol: "list",
    select: "combobox",
    summary: "button",
    table: "table",
    textarea: "textbox",
    ul: "list",
};
const BY_INPUT_TYPE = {
    button: "button",
    checkbox: "checkbox",
    file: "button",
    hidden: "",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button",
};
const CONTROL = /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|combobox|textbox|searchbox|slider|spinbutton)$/;
/** The explicit role, else the implicit one for the tags that matter here, else "". */
function roleOf(element, tag) {
    const explicit = element.getAttribute("role")?.trim().split(/\s+/)[0];
    if (explicit)
        return explicit;
    if (element instanceof HTMLInputElement)
        return BY_INPUT_TYPE[element.type] ?? "textbox";
    if (tag === "a")
        return element.hasAttribute("href") ? "link" : "";
    if (/^h[1-6]$/.test(tag))
        return "heading";
    if (tag !== "header" && tag !== "footer")
        return BY_TAG[tag] ?? "";
    if (element.closest("article,aside,main,nav,section"))
        return "";
    return tag === "header" ? "banner" : "contentinfo";
}
function roles_isControl(node) {
    return CONTROL.test(node.role);
}
/** The node or its nearest ancestor that passes the test, across shadow roots. */
function closest(node, test) {
    let current = node;
    while (current && !test(current))
        current = current.parent;
    return current;
}
/** Close to the accessible name, at a small part of its cost. */
function roles_nameOf(node) {
    const { element } = node;
    const root = element.getRootNode();
    const labelledBy = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    const labels = Reflect.get(element, "labels") ?? [];
    const candidates = [
        () => labelledBy.map((id) => root.getElementById(id)?.textContent ?? "").join(" "),
        () => element.getAttribute("aria-label"),
        () => [...labels].map((label) => label.textContent).join(" "),
        () => element.getAttribute("alt"),
        () => (element instanceof HTMLInputElement && node.role === "button" ? element.value : node.text),
        () => element.querySelector("img[alt]")?.getAttribute("alt"),
        () => element.getAttribute("title") ?? element.getAttribute("placeholder"),
    ];
    for (const candidate of candidates) {
        const name = candidate()?.replace(/\s+/g, " ").trim();
        if (name)
            return name;
    }
    return "";
}

;// CONCATENATED MODULE: ./lib/preview/probes/words.js

const QUOTE_LENGTH = 60;
/** Tests that rest on words know English only. A page that names no language is tried: its words decide. */
function mayBeEnglish(node) {
    const language = closest(node, (up) => up.element.hasAttribute("lang"))?.element.getAttribute("lang");
    return !language || /^en\b/i.test(language);
}
function quoted(text) {
    return `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;
}
function letterCount(text) {
    return text.replace(/\P{L}+/gu, "").length;
}
/** In lower case, with one space for each run of punctuation. */
function bareWords(text) {
    return text
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
function referencedText({ element }, attribute) {
    const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
    const root = element.getRootNode();
    return ids
        .map((id) => root.getElementById(id)?.textContent ?? "")
        .join(" ")
        .trim();
}
function ariaName(node) {
    return referencedText(node, "aria-labelledby") || (node.element.getAttribute("aria-label")?.trim() ?? "");
}
function isHiddenFromReaders(node) {
    return closest(node, (up) => up.element.getAttribute("aria-hidden") === "true") !== undefined;
}

;// CONCATENATED MODULE: ./lib/preview/probes/dead-link.js


const MOST_LINKS_ON_A_PAGE = 1000;
const MOST_ADDRESSES = 300;
/** A refusal (401, 403, 429) or a busy gateway (502 to 504) says nothing about the link. */
const FAILING = [404, 410, 500];
/** Fragments that the browser knows, or that hold a route or parameters. */
const NAMES_NO_ELEMENT = /^(top|0|_)?$|^[/!]|[=/]|:~:/i;
const SCRIPTED = /^(data-.*(toggle|target|dismiss|slide|modal)|aria-(controls|expanded|haspopup)$|role$)/;
function isScripted({ element }) {
    return listensTo(element, "click") || element.getAttributeNames().some((name) => SCRIPTED.test(name));
}
function collect(dom) {
    const own = dom.withTag("a", "area").flatMap((node) => {
        const { element } = node;
        if (!(element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement))
            return [];
        if (element.origin !== location.origin ||
            !element.protocol.startsWith("http") ||
            element.getAttribute("href") === "#")
            return [];
        // Rails and htmx send such links by another method, and Cloudflare answers its own path only at its edge.
        const special = element.matches("[data-method],[data-turbo-method],[hx-post],[hx-delete]") ||
            element.pathname.startsWith("/cdn-cgi/");
        return special ? [] : { node, url: element.href };
    });
    const anchors = [
        ...document.querySelectorAll("[id],a[name]"),
        ...dom.nodes.map((node) => node.element).filter((element) => element.id),
    ];
    const names = new Set(anchors.flatMap((element) => [element.getAttribute("id") ?? "", element.getAttribute("name") ?? ""]));
    return {
        links: dom
            .sample(own, MOST_LINKS_ON_A_PAGE, "links")
            .map(({ node, url }) => ({ url, at: dom.place(node), scripted: url.includes("#") && isScripted(node) })),
        anchors: listensTo(window, "hashchange") ? null : [...names],
    };
}
function pageOf(url) {
    return url.replace(/#.*/, "");
}
function spellings(fragment) {
    try {
        // GitHub's Markdown renderer prefixes ids, and a script makes up for it.
        return [fragment, decodeURIComponent(fragment), `user-content-${fragment}`];
    }
    catch {
        return [fragment];
    }
}
const deadLink = {
    rule: "dead-link",
    owner: "ia",
    viewports: "once",
    faults: {
        fails: {
            severity: "high",
            title: "Links lead to an error page",
            why: "People who follow them reach a dead end.",
            fix: "Correct the address, restore the page, or redirect it.",
        },
        noFragment: {
            severity: "medium",
            title: "Links point to a part of a page that does not exist",
            why: "The page does not move to what the link promised.",
            fix: "Give the target that id, or correct the link.",
            sameAsAxe: ["skip-link"],
        },
    },
    collect,
    async conclude(pages, site) {
        const anchors = new Map(pages.map(({ url, data }) => [pageOf(url), data.anchors && new Set(data.anchors)]));
        const addresses = [...new Set(pages.flatMap(({ data }) => data.links.map(({ url }) => pageOf(url))))].filter((url) => !anchors.has(url));
        if (addresses.length > MOST_ADDRESSES)
            site.note(`dead-link: checked the first ${MOST_ADDRESSES} of ${addresses.length} addresses`);
        const statuses = new Map(await Promise.all(addresses.slice(0, MOST_ADDRESSES).map(async (url) => [url, await site.status(url)])));
        return pages.flatMap(({ route, viewport, data }) => data.links.flatMap(({ url, at, scripted }) => {
            const { pathname, hash } = new URL(url);
            const status = statuses.get(pageOf(url)) ?? 0;
            if (FAILING.includes(status))
                return { fault: "fails", route, viewport, at, detail: `${pathname} answers ${status}.` };
            const [known, fragment] = [anchors.get(pageOf(url)), hash.slice(1)];
            if (!known || scripted || NAMES_NO_ELEMENT.test(fragment) || spellings(fragment).some((id) => known.has(id)))
                return [];
            return {
                fault: "noFragment",
                route,
                viewport,
                at,
                detail: `Nothing on ${pathname} has the id ${quoted(fragment)}.`,
            };
        }));
    },
};

// EXTERNAL MODULE: ./lib/remembered.js
var lib_remembered = __webpack_require__(96449);
;// CONCATENATED MODULE: ./lib/preview/probes/fields.js


/** `element.labels` walks the whole document for each field, so the labels are gathered once from their side. */
const labelsByControl = (0,lib_remembered/* remembered */.H)((dom) => {
    const found = new Map();
    for (const label of dom.withTag("label")) {
        const control = label.element instanceof HTMLLabelElement && label.element.control;
        if (control)
            found.set(control, [...(found.get(control) ?? []), label]);
    }
    return found;
});
function labelText(label) {
    const wrapsOptions = label.children.some((child) => child.tag === "select" || child.tag === "textarea");
    return (wrapsOptions && label.ownText) || label.content || (label.element.querySelector("img")?.alt ?? "");
}
/** The fields that a person can see. A restyled checkbox is itself hidden, and is seen through its label. */
const fieldsOf = (0,lib_remembered/* remembered */.H)((dom) => dom.withTag("input", "select", "textarea").flatMap((node) => {
    const control = node.element;
    if (!(control instanceof HTMLElement) || /^(hidden|submit|reset|button|image)$/.test(control.type))
        return [];
    const labels = labelsByControl(dom).get(control) ?? [];
    const seen = node.visible || (/^(checkbox|radio)$/.test(control.type) && labels.some((label) => label.visible));
    const name = ariaName(node) || labels.map(labelText).join(" ").trim() || control.title;
    return seen ? { node, control, labels, name } : [];
}));

;// CONCATENATED MODULE: ./lib/preview/probes/text-layout.js

function fontSize(node) {
    return Number.parseFloat(node.style.fontSize);
}
function isBold(node) {
    return Number(node.style.fontWeight) >= 600;
}
function isInline(node) {
    return /^(inline|contents)/.test(node.style.display);
}
function blockOf(node) {
    return closest(node, (up) => !isInline(up)) ?? node;
}
/** A slot has no box, yet the text that it is given is drawn. */
function showsOwnText(node) {
    return node.ownText !== "" && node.text !== "" && (node.visible || node.style.display === "contents");
}
/** The element whose style the first visible text in or under this one has. */
function textHolder(node) {
    const inner = node.ownText ? undefined : node.children.find((child) => child.text);
    return inner ? textHolder(inner) : node;
}
function descendants(node) {
    return node.children.flatMap((child) => [child, ...descendants(child)]);
}
/** The element whose own words run on either side of this inline one. */
function sentenceAround(node) {
    const { parent } = node;
    if (!parent || !isInline(node))
        return undefined;
    return /[\p{L}\p{N}]/u.test(parent.ownText) ? parent : sentenceAround(parent);
}
let range;
/** A rectangle for each line of each of the element's own text nodes, from the corner of the screen. */
function lineRects({ element }) {
    // Every live range slows each later change to the DOM, so one is reused.
    range ??= document.createRange();
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    const rects = [];
    for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
        if (!(child instanceof Text) || child.data.trim() === "")
            continue;
        range.selectNodeContents(child);
        for (const rect of range.getClientRects())
            if (rect.width > 0)
                rects.push(rect);
    }
    return rects;
}
/** The styles of those of `::before` and `::after` that exist. Slow: ask only about a suspect. */
function generatedStyles({ element }) {
    return ["::before", "::after"]
        .map((pseudo) => getComputedStyle(element, pseudo))
        .filter(({ content, display }) => !/^(none|normal)$/.test(content) && display !== "none");
}

;// CONCATENATED MODULE: ./lib/preview/probes/form-groups.js




function isChoice({ control }) {
    return control.type === "radio" || control.type === "checkbox";
}
function isGroup(node) {
    return node.tag === "fieldset" || /^(radio)?group$/.test(node.role);
}
function groupName(group) {
    const legend = group.children.find((child) => child.tag === "legend");
    return (ariaName(group) ||
        legend?.content ||
        legend?.element.querySelector("img")?.alt ||
        (group.element.getAttribute("title") ?? ""));
}
/** Checkboxes with names of their own belong together if they follow one question with no other field between. */
function answersToQuestions(dom, boxes) {
    if (boxes.length < 3)
        return [];
    const byNode = new Map(boxes.map((box) => [box.node, box]));
    const runs = [];
    let run;
    for (const node of dom.nodes) {
        const box = byNode.get(node);
        if (box)
            run?.push(box);
        else if (node.visible && /[?:]$/.test(node.ownText) && !closest(node, (up) => up.tag === "label")) {
            run = [];
            runs.push(run);
        }
        else if (node.role === "heading" || (roles_isControl(node) && node.role !== "link"))
            run = undefined;
    }
    return runs.filter((answers) => answers.length >= 3);
}
function ungrouped(dom, fields) {
    // In a table, the headers say what each choice is about.
    const loose = fields.filter((field) => isChoice(field) && !closest(field.node, (up) => isGroup(up) || /^(tr|menu)$/.test(up.role || up.tag)));
    const byName = grouped(loose, ({ control }) => control.form ?? control.getRootNode()).flatMap((inForm) => grouped(inForm, ({ control }) => control.name || control));
    const lone = byName.filter((choices) => choices.length === 1 && choices[0].node.role === "checkbox").flat();
    return [...byName.filter((choices) => choices.length > 1), ...answersToQuestions(dom, lone)].flatMap(([first, ...rest]) => {
        if (!first)
            return [];
        const what = first.control.type === "radio" ? "radio buttons" : "checkboxes";
        return {
            fault: "ungrouped",
            at: first.node,
            detail: `${rest.length + 1} ${what}, starting here, are in no group.`,
        };
    });
}
function namelessGroups(dom) {
    return dom.visible
        .filter((node) => node.role === "radiogroup" || (node.tag === "fieldset" && !/^(none|presentation)$/.test(node.role)))
        .filter((group) => !groupName(group))
        .flatMap((group) => {
        const own = descendants(group).filter((node) => roles_isControl(node) && !/^(button|link|option)$/.test(node.role) && closest(node, isGroup) === group);
        const hasLegend = group.children.some((child) => child.tag === "legend");
        // A fieldset around one field, or around other fieldsets, is there for its border or to disable them.
        if (own.length < (hasLegend ? 1 : 2) &&
            !(group.text && !group.element.querySelector("input,select,textarea,button,slot")))
            return [];
        const detail = hasLegend ? "Its legend is empty." : "It has no legend or other name.";
        return { fault: "noLegend", at: group, detail };
    });
}
function ambiguous(dom, fields) {
    const headings = new Map();
    let heading;
    for (const node of dom.visible) {
        if (node.role === "heading")
            heading = node;
        else if (roles_isControl(node))
            headings.set(node, heading);
    }
    const setting = ({ node }) => closest(node, (up) => isGroup(up) || /^(form|tr|row|listitem|dialog|region|search)$/.test(up.role || up.tag)) ??
        headings.get(node);
    const named = fields.filter((field) => field.name && !isChoice(field) && !field.control.hasAttribute("aria-describedby"));
    return grouped(named, (field) => field.name.toLowerCase())
        .filter((namesakes) => namesakes.length > 1)
        .flatMap((namesakes) => grouped(namesakes, setting))
        .flatMap(([, ...repeats]) => repeats.map(({ node, name }) => {
        return {
            fault: "ambiguous",
            at: node,
            detail: `${repeats.length + 1} fields in one group are labelled ${quoted(name)}.`,
        };
    }));
}
function groupFaults(dom, fields) {
    return [...ungrouped(dom, fields), ...namelessGroups(dom), ...ambiguous(dom, fields)];
}

;// CONCATENATED MODULE: ./lib/preview/probes/form-structure.faults.js
const FORM_FAULTS = {
    placeholderOnly: {
        severity: "high",
        title: "A placeholder is a field's only label",
        why: "It vanishes at the first keystroke, so people cannot check what they were asked for.",
        fix: "Add a <label> that stays in view.",
        wcag: "3.3.2",
        sameAsAxe: ["label", "label-title-only"],
    },
    looseLabel: {
        severity: "high",
        title: "A label is not tied to its field",
        why: "A screen reader does not say the label, and a click on it does nothing.",
        fix: "Make the label's for attribute match the field's id, or put the field inside the label.",
        wcag: "1.3.1",
        sameAsAxe: ["label", "select-name"],
    },
    orphanLabel: {
        severity: "medium",
        title: "A label points to a field that does not exist",
        why: "Its words reach no field, and a click on it does nothing.",
        fix: "Make its for attribute match a field's id, or use another element for the text.",
        wcag: "1.3.1",
    },
    ungrouped: {
        severity: "medium",
        title: "Related choices are not grouped",
        why: "A screen reader says each answer, and never the question.",
        fix: "Put the choices in a <fieldset>, with the question as its <legend>.",
        wcag: "1.3.1",
    },
    noLegend: {
        severity: "medium",
        title: "A group of fields has no legend",
        why: "A screen reader announces a group, and cannot say what it is about.",
        fix: "Start the fieldset with a <legend>, or name the group with aria-labelledby.",
        wcag: "1.3.1",
    },
    ambiguous: {
        severity: "medium",
        title: "Several fields have the same label",
        why: "People who hear the form, or fill it in by voice, cannot tell which is which.",
        fix: "Reword the labels, or put each set of fields in a <fieldset> with its own <legend>.",
        wcag: "2.4.6",
    },
    wrongType: {
        severity: "medium",
        title: "A field has the wrong input type",
        why: "The type decides which keyboard a phone shows, what is masked, and which characters are kept.",
        fix: 'Use type="email", "tel" or "password" for those, and inputmode="numeric" for codes made of digits.',
    },
    tooShort: {
        severity: "medium",
        title: "A field is too short for what it asks",
        why: "Valid answers are cut off without a word.",
        fix: "Raise maxlength, or remove it.",
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/form-structure.js




/** What a field is for, by its autocomplete token or its whole label. `length` is what real values can need. */
const PURPOSES = [
    {
        what: "an email address",
        type: "email",
        length: 40,
        token: /\bemail$/,
        label: /^(work |business )?e ?mail( address)?$/,
    },
    {
        what: "a phone number",
        type: "tel",
        length: 8,
        token: /\btel$/,
        label: /^((mobile|cell) )?((tele)?phone|mobile)( number| no)?$/,
    },
    {
        what: "a password",
        type: "password",
        length: 12,
        token: /-password$/,
        label: /^((new|current|repeat) )?password$/,
    },
    { what: "a card number", type: "text", length: 16, token: /\bcc-number$/, label: /^((credit|debit) )?card number$/ },
    { what: "a postal code", type: "text", length: 4, token: /\bpostal-code$/, label: /^(zip|post(al)?) ?code$/ },
];
/** A label that names no field, and stands next to this one. */
function looseLabel({ node }) {
    const isLoose = (near) => !!near?.text && near.element instanceof HTMLLabelElement && !near.element.control;
    const { parent } = node;
    const wrapper = parent?.children[0] === node && !parent.children.some((child) => child.tag === "label") ? parent : node;
    const siblings = wrapper.parent?.children ?? [];
    const index = siblings.length > 200 ? Number.NaN : siblings.indexOf(wrapper);
    const before = siblings[index - 1]?.tag === "br" ? siblings[index - 2] : siblings[index - 1];
    return [before, siblings.length === 2 ? siblings[index + 1] : undefined].find(isLoose);
}
function labelFaults(dom, fields) {
    const explained = new Set();
    const ofFields = fields.flatMap((field) => {
        const { node, control, name } = field;
        if (name)
            return [];
        const label = looseLabel(field);
        if (label) {
            explained.add(label);
            return { fault: "looseLabel", at: node, detail: `The label ${quoted(label.text)} beside it is not tied to it.` };
        }
        const placeholder = control.getAttribute("placeholder")?.trim();
        return placeholder
            ? { fault: "placeholderOnly", at: node, detail: `Only the placeholder ${quoted(placeholder)} names it.` }
            : [];
    });
    const orphans = dom.withTag("label").flatMap((label) => {
        const { element } = label;
        const id = element.getAttribute("for");
        // A label with an id may be in use through aria-labelledby.
        if (!id || !label.text || element.id || explained.has(label))
            return [];
        if (element.getRootNode().getElementById(id))
            return [];
        return {
            fault: "orphanLabel",
            at: label,
            detail: `${quoted(label.text)} is for ${quoted(id)}, and no element has that id.`,
        };
    });
    return [...ofFields, ...orphans];
}
function typeFaults({ node, control, name }) {
    if (!(control instanceof HTMLInputElement) || control.readOnly || control.disabled)
        return [];
    const label = bareWords((name || control.placeholder).replace(/\(.*\)/, "")).replace(/^((enter|confirm) )?(your )?| (required|optional)$/g, "");
    const purpose = PURPOSES.find((each) => each.token.test(control.autocomplete) || (each.label.test(label) && mayBeEnglish(node)));
    if (!purpose)
        return [];
    const { what, type, length } = purpose;
    const wrong = control.type === "number" ||
        (control.type === "text" && type !== "text" && (type === "password" || !control.inputMode));
    if (wrong)
        return [
            { fault: "wrongType", at: node, detail: `It asks for ${what} with type="${control.type}", not "${type}".` },
        ];
    // Four characters or fewer is one box of several, or a PIN.
    const cut = control.maxLength > 4 && control.maxLength < length;
    return cut
        ? [{ fault: "tooShort", at: node, detail: `It takes only ${control.maxLength} characters of ${what}.` }]
        : [];
}
const formStructure = {
    rule: "form-structure",
    owner: "a11y",
    viewports: "once",
    faults: FORM_FAULTS,
    find(dom) {
        const fields = fieldsOf(dom);
        return [
            ...labelFaults(dom, fields),
            ...groupFaults(dom, fields),
            ...fields.flatMap(typeFaults),
        ];
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/image-text.js

const FILE_NAME = /^(\S+ ){0,4}\S+\.(png|jpe?g|gif|svg|webp|avif|bmp|tiff?|ico|heic)(\?\S*)?$/i;
const CAMERA_NAME = /^(img|dsc[nf]?|pxl|dcim|screen ?shot)[-_ ]?\d{3}[\d_ .:at-]*$/i;
/** What a template or a script leaves behind, in any language. */
const LEFTOVER = /^(undefined|null|\[object Object\]|\{\{.*\}\}|\$\{.*\}|[.…_*-]+)$/;
const PLACEHOLDER = /^((an?|the|my) )?(image|img|picture|pic|photo(graph)?|graphic|icon|logo|banner|thumbnail|spacer|blank|untitled|placeholder( image)?|alt( text)?|(image )?description|image (alt|here)|(insert |add )?alt text (goes )?here|todo|tbd|lorem ipsum.*)( ?\d+)?$/;
function altOf(node) {
    const isPicture = node.role === "img" || node.element.matches("input[type=image]");
    return isPicture ? ariaName(node) || (node.element.getAttribute("alt")?.trim() ?? "") : "";
}
function isFileName(alt, { element }) {
    const stem = /([^/]+)\.\w+(\?.*)?$/.exec(element.getAttribute("src")?.slice(-200) ?? "")?.[1];
    // A plain word may well be both: "Acme" for acme.svg.
    return FILE_NAME.test(alt) || CAMERA_NAME.test(alt) || (alt === stem && /_|-.*-|^[a-z]+-[a-z]+-?\d+$/.test(alt));
}
const imageText = {
    rule: "image-text",
    owner: "a11y",
    viewports: "once",
    faults: {
        fileName: {
            severity: "high",
            title: "Alt text is a file name",
            why: "A screen reader spells out the name, and the listener learns nothing of the picture.",
            fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
            wcag: "1.1.1",
        },
        placeholder: {
            severity: "medium",
            title: "Alt text is a placeholder",
            why: "It tells a listener that there is a picture, and not what is in it.",
            fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
            wcag: "1.1.1",
        },
    },
    find(dom) {
        // Not only the visible: a picture that failed to load, or a spacer, has no size and is read out all the same.
        const pictures = dom.nodes.filter((node) => node.role === "img" || node.tag === "input");
        return pictures.flatMap((node) => {
            const alt = altOf(node).slice(0, 300);
            if (!alt)
                return [];
            const isPlaceholder = LEFTOVER.test(alt) || (PLACEHOLDER.test(bareWords(alt)) && mayBeEnglish(node));
            const fault = isFileName(alt, node) ? "fileName" : isPlaceholder ? "placeholder" : undefined;
            if (!fault || isHiddenFromReaders(node) || !node.element.checkVisibility({ visibilityProperty: true }))
                return [];
            return { fault, at: node, detail: `Its alt text is ${quoted(alt)}.` };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/layout-shift.js

/** The bound of a good Cumulative Layout Shift in Core Web Vitals. */
const MOST_SHIFT = 0.1;
/** A web font that swaps in nudges text by less than this, and only in the runs where it loses a race with the first paint. */
const SHORTEST_JUMP = 48;
function distance({ previousRect, currentRect }) {
    return Math.max(Math.abs(currentRect.x - previousRect.x), Math.abs(currentRect.y - previousRect.y));
}
function layout_shift_area({ previousRect, currentRect }) {
    return Math.max(previousRect.width * previousRect.height, currentRect.width * currentRect.height);
}
const layoutShift = {
    rule: "layout-shift",
    owner: "motion",
    viewports: ["desktop", "mobile"],
    faults: {
        jumps: {
            severity: "medium",
            title: "Content jumps while the page loads",
            why: "People lose their place, or press what has just moved under their finger.",
            fix: "Reserve room for what arrives late: width and height on images, min-height on banners and embeds.",
        },
    },
    find(dom) {
        const [navigation] = performance.getEntriesByType("navigation");
        // Whether a half-parsed page gets painted depends on how busy the machine is, so those shifts differ between runs.
        const shifts = watched.shifts
            .filter((shift) => shift.startTime >= (navigation?.domContentLoadedEventEnd ?? 0))
            .filter((shift) => shift.sources.some((source) => distance(source) >= SHORTEST_JUMP));
        const score = shifts.reduce((sum, shift) => sum + shift.value, 0);
        if (score <= MOST_SHIFT)
            return [];
        const nodeOf = ({ node }) => {
            const element = node instanceof Element ? node : node?.parentElement;
            return element ? dom.nodeOf(element) : undefined;
        };
        const [largest] = shifts.toSorted((a, b) => b.value - a.value);
        const moved = largest?.sources.toSorted((a, b) => layout_shift_area(b) - layout_shift_area(a)).find(nodeOf);
        const at = (moved && nodeOf(moved)) ?? dom.withTag("body")[0];
        const movement = moved && moved.currentRect.height > 0 ? `Moved ${Math.round(distance(moved))} px. ` : "";
        return at
            ? [
                {
                    fault: "jumps",
                    at,
                    detail: `${movement}The page's layout shift is ${score.toFixed(2)}; good is ${MOST_SHIFT} or less.`,
                },
            ]
            : [];
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/paint.js


const CLEAR = "rgba(0, 0, 0, 0)";
const LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722];
/** Computed colours keep their own space, such as oklch. Painting one is the only way to have it converted. */
function painted(colour) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context)
        return [0, 0, 0, 0];
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
}
const channels = (0,lib_remembered/* remembered */.H)((colour) => colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : painted(colour));
function luminance(colour, backdrop) {
    const [front, back] = [channels(colour), channels(backdrop)];
    const alpha = front[3] ?? 1;
    return LUMINANCE_WEIGHTS.reduce((sum, weight, i) => {
        const value = ((front[i] ?? 0) * alpha + (back[i] ?? 0) * (1 - alpha)) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
}
/** WCAG's ratio between two colours, each as it shows on the backdrop. */
function contrast(one, other, backdrop) {
    const [a, b] = [luminance(one, backdrop), luminance(other, backdrop)];
    return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}
function isSameColour(one, other) {
    const [a, b] = [channels(one), channels(other)];
    return [0, 1, 2].every((i) => Math.abs((a[i] ?? 0) - (b[i] ?? 0)) <= 2) && (a[3] ?? 1) === (b[3] ?? 1);
}
function backdropOf(node) {
    return (closest(node.parent, (up) => up.style.backgroundColor !== CLEAR)?.style.backgroundColor ?? "rgb(255, 255, 255)");
}
/** How far the element's fill stands out from what is behind it, as a contrast ratio. 1 is not at all. */
function fillStrength(node) {
    const { backgroundColor, backgroundImage } = node.style;
    if (backgroundImage.includes("gradient"))
        return Number.POSITIVE_INFINITY;
    if (backgroundColor === CLEAR)
        return 1;
    const backdrop = backdropOf(node);
    return contrast(backgroundColor, backdrop, backdrop);
}
function hasBottomBorder({ style }) {
    return Number.parseFloat(style.borderBottomWidth) > 0 && (channels(style.borderBottomColor)[3] ?? 1) > 0;
}

;// CONCATENATED MODULE: ./lib/preview/probes/link-affordance.js




const ENOUGH_CONTRAST = 3;
const FEWEST_LETTERS_AROUND = 6;
const MOST_LINKS = 1000;
const TYPE = ["fontFamily", "fontStyle", "textTransform"];
function isMarked(node) {
    const { style } = node;
    return (style.textDecorationLine !== "none" ||
        hasBottomBorder(node) ||
        style.backgroundImage !== "none" ||
        style.boxShadow !== "none" ||
        style.outlineStyle !== "none" ||
        fillStrength(node) > 1.05 ||
        /^(img|svg|i)$/.test(node.tag));
}
function hasCue(link, sentence) {
    if (isMarked(link) || descendants(link).some(isMarked))
        return true;
    if (closest(link.parent, (up) => up === sentence || isMarked(up)) !== sentence)
        return true;
    const own = textHolder(link);
    return (Math.abs(Number(own.style.fontWeight) - Number(sentence.style.fontWeight)) >= 100 ||
        Math.abs(fontSize(own) - fontSize(sentence)) >= 2 ||
        TYPE.some((name) => own.style[name] !== sentence.style[name]) ||
        generatedStyles(link).length > 0);
}
/** A link on a line of its own is set apart by its position. */
function sharesLine(link, around) {
    const middles = lineRects(textHolder(link)).map((rect) => rect.top + rect.height / 2);
    return around.some(({ top, bottom }) => middles.some((middle) => middle > top && middle < bottom));
}
const linkAffordance = {
    rule: "link-affordance",
    owner: "a11y",
    viewports: "once",
    faults: {
        unmarked: {
            severity: "high",
            title: "Links look just like the text around them",
            why: "Nobody can tell that these words lead anywhere without pointing at each one.",
            fix: "Underline links in running text.",
            wcag: "1.4.1",
            sameAsAxe: ["link-in-text-block"],
        },
        colourAlone: {
            severity: "high",
            title: "Links in text are told apart by colour alone",
            why: "People who see colour poorly cannot find a link that is about as light as the words beside it.",
            fix: "Underline links in running text, or give them 3:1 contrast with that text.",
            wcag: "1.4.1",
            sameAsAxe: ["link-in-text-block"],
        },
    },
    find(dom) {
        const linesAround = new Map();
        const links = dom.visible.filter((node) => node.role === "link" && node.text && sentenceAround(node));
        return dom.sample(links, MOST_LINKS, "links in text").flatMap((link) => {
            const sentence = sentenceAround(link);
            if (!sentence || letterCount(sentence.ownText.slice(0, 200)) < FEWEST_LETTERS_AROUND)
                return [];
            // A heading's permalink, or a footnote's mark.
            if (!/[\p{L}\p{N}]/u.test(link.text) || hasCue(link, sentence))
                return [];
            const [colour, plain] = [textHolder(link).style.color, sentence.style.color];
            const ratio = contrast(colour, plain, backdropOf(link));
            if (ratio >= ENOUGH_CONTRAST)
                return [];
            if (!linesAround.has(sentence))
                linesAround.set(sentence, lineRects(sentence));
            if (!sharesLine(link, linesAround.get(sentence) ?? []))
                return [];
            const same = isSameColour(colour, plain);
            const difference = same ? "the colour of" : `${Math.floor(ratio * 100) / 100}:1 contrast with`;
            const detail = `${quoted(link.text)} has no underline, and ${difference} the text around it.`;
            return { fault: same ? "unmarked" : "colourAlone", at: link, detail };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/link-text.js




const link_text_MOST_LINKS = 2000;
const MEANINGLESS = /^((please )?(click|tap|press|go|see) (here|this( link)?)( (for|to) (more( info(rmation)?| details)?|details|(learn|read|find out) more))?|here|click|click me|link|this( link| page)?)$/;
const NEEDS_CONTEXT = /^((read|see) more|more( info(rmation)?| details)?|details|read on|continue reading)$/;
const GENERIC = /^(learn|find out|view) more$/;
const link_text_FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|zip|gz|dmg|exe|msi|mp[34]|wav|ogg|mov|avi|wmv)$/i;
const SAYS_FILE = /download|\b(file|word|excel|powerpoint|spreadsheet|audio|video|listen|watch)\b|\d ?[kmg]i?b\b/i;
const SAYS_WINDOW = /\b(new|another|separate) (browser )?(tab|window)|external|opens in|[↗⧉]/i;
function linksOf(dom) {
    const links = [];
    let heading;
    for (const node of dom.visible) {
        const anchor = node.element;
        if (node.role === "heading")
            heading = node;
        if (node.role !== "link" || !(anchor instanceof HTMLAnchorElement) || isHiddenFromReaders(node))
            continue;
        const pictured = descendants(node).map(({ element }) => element.getAttribute("alt") ?? element.getAttribute("aria-label"));
        const name = ariaName(node) || [node.content, ...pictured].filter(Boolean).join(" ");
        const scripted = /^(#!?$|$|javascript:)/i.test(anchor.getAttribute("href")?.trim() ?? "");
        const page = anchor.host + anchor.pathname.replace(/(\/index)?\.html?$|\/$/, "");
        const query = anchor.search.replace(/[?&](utm_\w+|ref|source|from)=[^&]*/g, "");
        links.push({
            node,
            anchor,
            name,
            words: bareWords(name),
            destination: scripted ? undefined : page + query + anchor.hash,
            heading,
        });
    }
    return dom.sample(links, link_text_MOST_LINKS, "links");
}
function description({ node, anchor }) {
    const title = anchor.title === node.content ? "" : anchor.title;
    return `${title} ${referencedText(node, "aria-describedby")}`.trim();
}
/** The paragraph, list item or row that a screen reader can read out with the link, if it says more than the link. */
function contextOf({ node }) {
    const holds = (up) => /^(p|li|tr|dd)$/.test(up.tag) || /^(listitem|row)$/.test(up.role);
    return closest(node.parent, (up) => holds(up) && up.content !== node.content) ?? sentenceAround(node);
}
function wordingFault(link) {
    const { node, anchor, name, words } = link;
    if (!name || description(link))
        return undefined;
    if (!words) {
        const isPermalink = /^[#¶§↩]/.test(name) && anchor.hash !== "";
        const isPicture = /\p{Extended_Pictographic}|\p{Co}/u.test(name);
        const isCode = node.style.fontFamily.includes("monospace");
        return isPermalink || isPicture || isCode ? undefined : ["punctuation", `Its whole text is ${quoted(name)}.`];
    }
    const opensMenu = anchor.matches("[aria-haspopup],[aria-expanded]") || !link.destination;
    // A lone "Learn more" button takes its sense from the headline above it.
    const needsContext = NEEDS_CONTEXT.test(words) || (GENERIC.test(words) && node.style.paddingLeft === "0px");
    const vague = MEANINGLESS.test(words) || (needsContext && !opensMenu && !node.chrome && !contextOf(link));
    return vague && mayBeEnglish(node) ? ["vague", `Its whole text is ${quoted(name)}.`] : undefined;
}
function surprise(link) {
    const { node, anchor, name } = link;
    if (!link.destination || !node.text || !anchor.protocol.startsWith("http"))
        return undefined;
    const type = link_text_FILE.exec(anchor.pathname)?.[1]?.toLowerCase();
    if ((!type && anchor.target !== "_blank") || !mayBeEnglish(node))
        return undefined;
    const said = `${name} ${node.content} ${description(link)} ${(sentenceAround(node) ?? contextOf(link))?.content ?? ""}`;
    if (type ? said.toLowerCase().includes(type) || SAYS_FILE.test(said) : SAYS_WINDOW.test(said))
        return undefined;
    const hasIcon = descendants(node).some((inner) => inner.visible && !inner.text) || node.style.backgroundImage.includes("url(");
    if (hasIcon || generatedStyles(node).length > 0)
        return undefined;
    return type
        ? ["file", `${quoted(name)} leads to a .${type} file.`]
        : ["newWindow", `${quoted(name)} opens a new window.`];
}
function link_text_ambiguous(links) {
    const setting = (link) => {
        const { node, words, heading } = link;
        if (node.chrome)
            return closest(node, (up) => up.role === "list") ?? node.parent;
        const context = contextOf(link) ?? closest(node, (up) => /^(article|group|region|tabpanel)$/.test(up.role));
        return context ?? (GENERIC.test(words) ? undefined : heading);
    };
    const named = links.filter((link) => link.destination && /\p{L}/u.test(link.words) && !description(link));
    return grouped(named, (link) => link.words)
        .filter((namesakes) => namesakes.length > 1)
        .flatMap((namesakes) => grouped(namesakes, setting))
        .flatMap((group) => {
        const places = new Set(group.map((link) => link.destination)).size;
        const isContents = group.every(({ node, anchor }) => node.chrome && anchor.hash);
        if (places < 2 || isContents)
            return [];
        return group.map(({ node, name }) => ({
            fault: "ambiguous",
            at: node,
            detail: `${quoted(name)} leads to ${places} different places.`,
        }));
    });
}
function repeated(links) {
    return links.flatMap((link, i) => {
        const before = links[i - 1];
        if (!before || !link.destination || before.destination !== link.destination)
            return [];
        const adjacent = before.anchor.nextElementSibling === link.anchor && !link.node.parent?.ownText;
        const sameThing = !before.node.text || !link.node.text || before.words === link.words;
        if (!adjacent ||
            !sameThing ||
            !before.name ||
            !link.name ||
            Math.min(before.anchor.tabIndex, link.anchor.tabIndex) < 0)
            return [];
        return {
            fault: "repeated",
            at: link.node,
            detail: `${quoted(link.name)} leads where the link just before it does.`,
        };
    });
}
const linkText = {
    rule: "link-text",
    owner: "ia",
    viewports: "once",
    faults: {
        vague: {
            severity: "medium",
            title: "Link text does not say where the link goes",
            why: "People scan links, and screen readers list them, without the words around them.",
            fix: "Name the destination in the link's own text.",
            wcag: "2.4.4",
        },
        punctuation: {
            severity: "medium",
            title: "A link has only punctuation for text",
            why: "A screen reader says the symbol's name or nothing, and it cannot be chosen by voice.",
            fix: "Give the link words, in its text or in aria-label.",
            wcag: "2.4.4",
        },
        ambiguous: {
            severity: "medium",
            title: "Links with the same text go to different places",
            why: "In a list of the page's links, nothing tells them apart.",
            fix: "Add what differs to each link's text, hidden visually if need be.",
            wcag: "2.4.4",
            sameAsAxe: ["identical-links-same-purpose"],
        },
        newWindow: {
            severity: "medium",
            title: "A link opens a new window with no warning",
            why: "Back stops working, and people who cannot see the new tab do not know why.",
            fix: 'Remove target="_blank", or add "(opens in a new tab)" to the link.',
            wcag: "3.2.5",
        },
        file: {
            severity: "medium",
            title: "A link leads to a file with no warning",
            why: "People expect a page, and get a download or another program.",
            fix: 'Put the type and size in the link, such as "(PDF, 2 MB)".',
            wcag: "2.4.4",
        },
        repeated: {
            severity: "medium",
            title: "Two links in a row go to the same place",
            why: "Keyboard and screen reader users stop twice for one destination.",
            fix: "Put the picture and the text in one link.",
            wcag: "2.4.4",
        },
    },
    find(dom) {
        const links = linksOf(dom);
        const single = links.flatMap((link) => [wordingFault(link), surprise(link)].flatMap((found) => found ? { fault: found[0], at: link.node, detail: found[1] } : []));
        const vague = new Set(single.filter((hit) => hit.fault === "vague").map((hit) => hit.at));
        return [...single, ...link_text_ambiguous(links.filter((link) => !vague.has(link.node))), ...repeated(links)];
    },
};

;// CONCATENATED MODULE: ./lib/preview/page/identity.js


const PHRASE = /^(h[1-6]|p|label|legend|caption|th|td|dt|dd|span|a|em|strong|b|i|small)$/;
const ICON_CLASS = /^(fa|bi|ti|mdi|icon|lucide)-[a-z-]+$/;
const VOLATILE = /\d{4}-\d\d-\d\d\S*|\d{1,2}:\d\d(:\d\d)?|\d+\/\d+\/\d+|\d+ \w+ ago|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(19|20)\d\d\b/g;
/** 53 bits in base 36. The page's own `crypto.subtle` is asynchronous, and absent on plain http. */
function digest(text) {
    let [a, b] = [0x811c9dc5, 0x9e3779b9];
    for (let i = 0; i < text.length; i++) {
        a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
        b = Math.imul(b ^ text.charCodeAt(i), 0x85ebca6b) ^ (b >>> 13);
    }
    return ((a >>> 0) * 0x200000 + (b >>> 11)).toString(36);
}
/** Text without the times, dates and commit hashes that differ between two builds of the same source. */
function steady(text) {
    return text.replace(VOLATILE, "#");
}
/** An address without its host, base path, query or build hash. */
function steadyAddress(address, root) {
    if (!address)
        return "";
    if (address.startsWith("data:"))
        return address.slice(0, 200);
    const path = address.replace(location.origin, "").replace(/\?.*/, "");
    return (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\//, ""))
        .replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(\.\w+)$/, "$1")
        .replace(/#.*[\d:].*|^blob:.*/, "#");
}
function picture(node, root, depth = 0) {
    const { element } = node;
    const own = steadyAddress(element.getAttribute("src"), root) ||
        element.getAttribute("d")?.slice(0, 40) ||
        (node.tag === "use" && element.getAttribute("href")) ||
        [...element.classList].filter((name) => ICON_CLASS.test(name)).join();
    const first = node.children[0];
    return own || (first && depth < 3 ? picture(first, root, depth + 1) : "");
}
/** What an element is, from what a person would know it by. Classes, ids and position play no part. */
function essence(node, root) {
    const { element } = node;
    const isLeaf = isControl(node) || PHRASE.test(node.tag) || node.children.length === 0;
    const text = isLeaf ? node.content : node.ownText;
    const attributes = ["type", "name", "placeholder", "alt", "aria-label"].map((name) => element.getAttribute(name));
    const look = (isLeaf || node.tag === "svg") && !text ? picture(node, root) : "";
    return steady([node.tag, text, look, steadyAddress(element.getAttribute("href"), root), ...attributes].join("|"));
}
/**
 * Names each node `essence.surroundings.n`. Two builds are matched on the whole name first, then on the essence alone,
 * so the later parts only tell look-alikes apart.
 */
function identities(nodes, root) {
    const surroundings = remembered((node) => {
        const { parent } = node;
        if (!parent)
            return "";
        return parent.content === node.content ? surroundings(parent) : steady(parent.content).slice(0, 40);
    });
    const seen = new Map();
    return new Map(nodes.map((node) => {
        const name = `${digest(essence(node, root))}.${digest(node.content.slice(0, 20).replace(/\d/g, "") + surroundings(node)).slice(-4)}`;
        seen.set(name, (seen.get(name) ?? 0) + 1);
        return [node, `${name}.${seen.get(name)}`];
    }));
}

;// CONCATENATED MODULE: ./lib/preview/probes/page-error.js

/** Browsers raise the first for a frame that they skipped, and the second for a request that the page gave up. */
const HARMLESS = /ResizeObserver loop|^AbortError/;
const MISSING_SCRIPT_SYMPTOM = /is not defined|is not a (function|constructor)|of undefined/;
const REFUSED_REQUEST_SYMPTOM = /Failed to fetch|Network ?Error/i;
/** Paths that only a host's own edge answers. */
const HOST_PATH = /^\/(_vercel|cdn-cgi|\.netlify)\//;
const BUILD_HASH = /[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(?=\.\w+$)/;
const KIND_BY_TYPE = { script: "code", stylesheet: "code", image: "asset", font: "asset" };
function page_error_collect(dom) {
    return {
        page: { ...dom.place(document.body ?? document.documentElement), box: { x: 0, y: 0, width: 0, height: 0 } },
        brokenImages: dom.withTag("img").flatMap((node) => {
            const { element } = node;
            const broken = element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
            return broken && element.currentSrc ? { url: element.currentSrc, at: dom.place(node) } : [];
        }),
        scriptHosts: [...document.scripts].flatMap(({ src }) => (URL.canParse(src) ? new URL(src).hostname : [])),
    };
}
/** What belongs to no element is known by its own words, so that a second error on a page is a new one. */
function placeFor({ page }, words) {
    return { ...page, element: digest(words) };
}
function failures({ failed, data }) {
    return failed
        .toSorted((a, b) => a.url.localeCompare(b.url))
        .flatMap(({ url, type, reason, sameOrigin }) => {
        const [fault, { pathname }] = [KIND_BY_TYPE[type], new URL(url)];
        if (!fault || !sameOrigin || HOST_PATH.test(pathname))
            return [];
        const detail = `The ${type} ${pathname} failed: ${reason}.`;
        const images = data.brokenImages.filter((image) => image.url === url).map((image) => image.at);
        const file = pathname.slice(pathname.lastIndexOf("/")).replace(BUILD_HASH, "");
        return (images.length > 0 ? images : [placeFor(data, file)]).map((at) => ({ fault, at, detail }));
    });
}
/** An error that follows from another origin being out of reach tells of this run, not of the page. */
function isOwnFault(message, { failed, refused, data }) {
    const foreign = failed.filter((failure) => !failure.sameOrigin);
    const lacksScript = foreign.some(({ type }) => type === "script") || data.scriptHosts.some((host) => refused.includes(host));
    if (lacksScript && MISSING_SCRIPT_SYMPTOM.test(message))
        return false;
    return !(foreign.length + refused.length > 0 && REFUSED_REQUEST_SYMPTOM.test(message));
}
const pageError = {
    rule: "page-error",
    owner: "trust",
    viewports: ["desktop", "mobile"],
    faults: {
        uncaught: {
            severity: "high",
            title: "A script throws an error as the page loads",
            why: "Whatever that script had left to set up does not work.",
            fix: "Open the page with the browser's console showing, and fix the error at its source.",
        },
        code: {
            severity: "high",
            title: "A script or style sheet fails to load",
            why: "The page lacks behaviour or styling that it was built to have.",
            fix: "Correct the path, or add the file to the build.",
        },
        asset: {
            severity: "medium",
            title: "An image or font fails to load",
            why: "People see a gap or a stand-in, and the site looks broken.",
            fix: "Correct the path, or add the file to the build.",
        },
    },
    collect: page_error_collect,
    async conclude(pages, site) {
        return pages.flatMap((page) => {
            const { route, viewport, url, data } = page;
            const messages = [...new Set(page.uncaught)].filter((message) => !HARMLESS.test(message)).sort();
            const own = messages.filter((message) => isOwnFault(message, page));
            if (own.length < messages.length)
                site.note(`page-error: left out errors on ${route} that follow from another origin being out of reach`);
            const errors = own.map((message) => {
                const detail = message.replaceAll(new URL(url).origin, "");
                return { fault: "uncaught", at: placeFor(data, detail.replace(/\d+/g, "")), detail };
            });
            return [...errors, ...failures(page)].map((hit) => ({ ...hit, route, viewport }));
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/page-title.js



/** What editors and project templates put there. */
const page_title_PLACEHOLDER = /^(untitled( document| page)?( ?\d+)?|document|(page |no |insert )?title( here)?|new (page|document)( \d+)?|undefined|null|react app|vite app|vite \+ \w+( \+ ts)?|create next app|[\w-]+\.(html?|php|aspx?))$/i;
const pageTitle = {
    rule: "page-title",
    owner: "ia",
    viewports: "once",
    faults: {
        shared: {
            severity: "medium",
            title: "Different pages have the same title",
            why: "Tabs, history and search results look alike, and a screen reader announces no change of page.",
            fix: "Start each page's <title> with what that page is.",
            wcag: "2.4.2",
        },
        placeholder: {
            severity: "medium",
            title: "The page's title is a placeholder",
            why: "The title is what a tab, a bookmark and a screen reader say first.",
            fix: "Put the page's subject and the site's name in <title>.",
            wcag: "2.4.2",
        },
    },
    collect: (dom) => ({
        title: document.title,
        content: digest(dom.visible.map((node) => (node.chrome ? "" : node.ownText)).join("")),
        at: { ...dom.place(document.documentElement), selector: "title", box: { x: 0, y: 0, width: 0, height: 0 } },
    }),
    async conclude(pages) {
        // A missing title is axe's to report.
        const titled = pages.filter(({ data }) => data.title);
        return grouped(titled, ({ data }) => data.title).flatMap((namesakes) => {
            const { title } = namesakes[0].data;
            const paths = namesakes.map(({ url }) => url.replace(/\?[^#]*/, "").replace(/\/(index\.html?)?$/, ""));
            const count = Math.min(new Set(paths).size, new Set(namesakes.map(({ data }) => data.content)).size);
            const fault = page_title_PLACEHOLDER.test(title) ? "placeholder" : count > 1 ? "shared" : undefined;
            const detail = fault === "shared" ? `${count} pages are titled ${quoted(title)}.` : `It is ${quoted(title)}.`;
            return fault
                ? namesakes.map(({ route, viewport, data }) => ({ fault, route, viewport, at: data.at, detail }))
                : [];
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/preselected-consent.js



const OPT_IN = [
    /\bi (have read|agree|accept|consent)\b|\b(agree( to)?|accept) (the |our )?(terms|privacy)/i,
    /\bsubscribe\b|newsletter|mailing list|\bsign me up\b|\bopt[- ]in\b|\bkeep me (posted|updated|informed|up to date)/i,
    /\b(send|e-?mail|text|contact|receive|get|hear)\b.*\b(offers|promotion\w*|marketing|news|deals|tips|product updates)\b/i,
    /\b(marketing|promotional) (e-?mails?|messages|communications?)|special offers/i,
    /\bshar(e|ing)\b.*\b(partners|third[- ]part\w+|advertisers)/i,
    /\b(marketing|advertising|analytics|tracking|targeting) cookies|personali[sz]ed (ads|advertising)/i,
];
const COOKIE_PURPOSE = /^(marketing|advertising|analytics|statistics|tracking|targeting)\b/i;
const DECLINES = /^no\b|\b(do not|don['’]t|unsubscribe|opt[- ]out)\b|\b(necessary|essential)\b/i;
const SAVED_SETTINGS = /\b(settings|preferences|notifications)\b|\b(save|update)\b/i;
function isAboutCookies(node) {
    const isSmall = (up) => !/^(main|body|html)$/.test(up.tag);
    return !!closest(node, (up) => isSmall(up) && /cookie/i.test(up.text));
}
/** A settings page shows what the person chose earlier, which is no default. */
function showsSavedChoice(node) {
    const scope = closest(node, (up) => /^(form|main|body)$/.test(up.tag));
    const signs = scope?.element.querySelectorAll("button,h1,h2,input[type=submit]") ?? [];
    const words = [...signs].map((sign) => sign.getAttribute("value") ?? sign.textContent ?? "");
    return words.some((text) => SAVED_SETTINGS.test(text)) || /settings|preferences|profile/.test(location.pathname);
}
const preselectedConsent = {
    rule: "preselected-consent",
    owner: "trust",
    viewports: "once",
    faults: {
        preTicked: {
            severity: "high",
            title: "An opt-in is ticked in advance",
            why: "People agree without meaning to, and under the GDPR a pre-ticked box is not consent.",
            fix: "Leave it unticked, so that agreeing takes an act.",
        },
    },
    find(dom) {
        const native = fieldsOf(dom)
            .filter(({ control }) => control.matches("input:checked:enabled"))
            .map(({ node, name }) => ({ node, name: name || (node.parent?.text ?? "") }));
        const custom = dom.visible
            .filter(({ role, tag }) => tag !== "input" && /^(checkbox|switch)$/.test(role))
            .filter(({ element }) => element.matches("[aria-checked=true]:not(:disabled,[aria-disabled=true])"))
            .map((node) => ({ node, name: roles_nameOf(node) }));
        return [...native, ...custom].flatMap(({ node, name }) => {
            if (DECLINES.test(name) || !mayBeEnglish(node))
                return [];
            // Among radio buttons "Newsletter" is one topic of several. Only a yes is consent.
            if (node.role === "radio" && !/^(yes|i)\b/i.test(name))
                return [];
            const optsIn = OPT_IN.some((words) => words.test(name));
            if (!optsIn && !COOKIE_PURPOSE.test(name))
                return [];
            if (!isAboutCookies(node) && (!optsIn || showsSavedChoice(node)))
                return [];
            return { fault: "preTicked", at: node, detail: `${quoted(name)} is on when the page loads.` };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/primary-action.js





const FEWEST_RIVALS = 3;
/** The contrast of a fill with what is behind it, from which a button reads as a primary one. */
const STRONG_FILL = 2;
const INVITES = /\b(get started|start|try|sign up|buy|book|demo|download|install|join|subscribe|order|shop)\b/i;
const PITCH = /pricing|plans|features|benefits|testimonial|trusted by|customers|faq|how it works/i;
/** Any front page with a big headline may have rival buttons. Only one that sells something must have a button. */
function landingSigns(dom) {
    const isHome = /^\/?(index\.html?)?$/.test(dom.route);
    if (dom.appType === "APP_UI" || !(isHome || /landing/.test(dom.route)))
        return { hero: false, sells: false };
    if (dom.appType === "LANDING")
        return { hero: true, sells: true };
    const headings = dom.visible.filter((node) => node.role === "heading" && !node.chrome);
    const hero = headings.some((node) => node.box.y < innerHeight && fontSize(node) >= 32);
    return { hero, sells: hero && headings.some((node) => PITCH.test(node.text)) };
}
/** The link itself, or the one element in it that is drawn as a button. */
function faceOf(node) {
    const [only, ...others] = node.children;
    return only && others.length === 0 && !node.ownText && fillStrength(only) > fillStrength(node) ? only : node;
}
function callsToAct(node) {
    const face = faceOf(node);
    const isButton = fillStrength(face) > 1.1 || (hasBottomBorder(face) && face.style.borderTopWidth !== "0px");
    const name = node.tag === "input" ? roles_nameOf(node) : node.text;
    if (node.chrome)
        return (isButton || INVITES.test(name)) && /\p{L}/u.test(name) && !/^((sign|log) ?in|menu|search)/i.test(name);
    // A store's badge is a picture in a link, and a button over a photograph may have no colour to compare.
    const isBadge = !name && node.box.width >= 100;
    return (isButton ||
        isBadge ||
        INVITES.test(name) ||
        node.role === "button" ||
        Number.parseFloat(node.style.paddingLeft) >= 12);
}
function rivalsAmong(actions) {
    const loud = actions.filter((node) => {
        const { box } = faceOf(node);
        const isChoice = node.element.matches("[aria-pressed],[aria-expanded]");
        return (!node.chrome &&
            !isChoice &&
            node.text &&
            box.height >= 28 &&
            box.height < 100 &&
            fillStrength(faceOf(node)) >= STRONG_FILL);
    });
    // Buttons under different headings, as on pricing cards, each lead their own section. A floating banner is apart too.
    const sectionOf = (node) => closest(node, (up) => up.style.position === "fixed" || up.element.querySelector("h1,h2,h3,h4") !== null);
    const sections = grouped(loud, sectionOf).map((group) => grouped(group, (node) => node.text).map(([first]) => first));
    return (sections.find((group) => group.length >= FEWEST_RIVALS && group[0] && sectionOf(group[0])?.style.position !== "fixed") ?? []);
}
const primaryAction = {
    rule: "primary-action",
    owner: "conversion",
    viewports: ["desktop", "mobile"],
    faults: {
        missing: {
            severity: "medium",
            title: "The first screen offers no main action",
            why: "Visitors who are ready to act must hunt for the way, and many never scroll.",
            fix: "Put one clear button near the headline.",
        },
        competing: {
            severity: "medium",
            title: "Several main actions compete on the first screen",
            why: "When every button is as loud as the next, visitors cannot tell which is meant for them.",
            fix: "Keep one filled button, and make the others outlines or links.",
        },
    },
    find(dom) {
        const { hero, sells } = landingSigns(dom);
        if (!hero)
            return [];
        const onScreen = dom.visible.filter(({ box }) => box.y + Math.min(box.height, 40) / 2 < innerHeight && box.x < innerWidth);
        const actions = onScreen.filter((node) => /^(button|link)$/.test(node.role) && callsToAct(node));
        // A form that starts on the first screen is the action, wherever its button is.
        const hasForm = onScreen.some((node) => !node.chrome && /^(textbox|combobox|searchbox)$/.test(node.role));
        if (actions.length === 0 && !hasForm && sells) {
            const at = onScreen.find((node) => node.role === "heading" && !node.chrome) ?? dom.withTag("body")[0];
            return at
                ? [{ fault: "missing", at, detail: `No button or call to action in the first ${innerHeight} px.` }]
                : [];
        }
        const rivals = rivalsAmong(actions);
        return rivals.map((at) => ({
            fault: "competing",
            at,
            detail: `${quoted(at.text)} is one of ${rivals.length} filled buttons.`,
        }));
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/readability.js




const MOST_PASSAGES = 1000;
/** Lengths in characters. Shorter text is a label or a caption, which is glanced at and not read. */
const readability_PHRASE = 25;
const SENTENCE = 80;
const PARAGRAPH = 250;
const LONGEST_LINE = 130;
const NOT_PROSE = /^(pre|code|kbd|samp|svg|math|textarea|select|sub|sup)$/;
function linesOf({ parts }) {
    const lines = [];
    for (const rect of parts.flatMap(lineRects).sort((a, b) => a.bottom - b.bottom)) {
        const last = lines.at(-1);
        if (last && rect.bottom - last.bottom < rect.height / 3)
            last.width += rect.width;
        else
            lines.push({ bottom: rect.bottom, width: rect.width });
    }
    const [total, widest] = lines.reduce(([sum, most], { width }) => [sum + width, Math.max(most, width)], [0, 0]);
    const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
    return { count: lines.length, characters: total > 0 ? Math.round((length * widest) / total) : 0 };
}
function isInCapitals({ ownText, style }) {
    if (ownText.length < 60)
        return false;
    const shown = style.textTransform === "uppercase" ? ownText.toUpperCase() : ownText;
    const capitals = shown.replace(/\P{Lu}+/gu, "").length;
    return capitals >= 50 && capitals > 0.95 * letterCount(shown) && shown.split(" ").length >= 10;
}
function faultsOf(passage) {
    const { block, parts, length } = passage;
    const [main] = parts;
    const size = fontSize(main);
    const found = [];
    if (size < (length >= SENTENCE ? 11.5 : length >= SENTENCE / 2 ? 10.5 : 10))
        found.push(["tiny", `${length} characters at ${+size.toFixed(1)} px.`]);
    if (size >= 24)
        return found;
    if (isInCapitals(main))
        found.push(["capitals", `${main.ownText.length} characters in capitals.`]);
    if (length < SENTENCE)
        return found;
    const isQuotation = closest(main, (up) => /^(blockquote|q|figure)$/.test(up.tag));
    if (main.ownText.length >= (isQuotation ? 400 : 140) && main.style.fontStyle !== "normal")
        found.push(["italics", `${main.ownText.length} characters in italics.`]);
    const leading = Math.max(...[main, block].map((node) => Number.parseFloat(node.style.lineHeight))) / size;
    // Chinese and Japanese are justified by custom, and their even characters open no gaps.
    const justified = block.style.textAlign === "justify" && main.ownText.split(" ").length >= 10;
    const mayBeLong = length >= PARAGRAPH && block.box.width > (size * LONGEST_LINE) / 3;
    if (!(leading < 1.15) && !justified && !mayBeLong)
        return found;
    const { count, characters } = linesOf(passage);
    if (count > 1 && leading < 1.15)
        found.push(["cramped", `${count} lines at a line height of ${leading.toFixed(2)}.`]);
    if (count > 1 && justified)
        found.push(["justified", `${count} justified lines.`]);
    if (mayBeLong && characters > LONGEST_LINE)
        found.push(["longLines", `About ${characters} characters to a line.`]);
    return found;
}
const readability = {
    rule: "readability",
    owner: "brand",
    viewports: ["desktop", "mobile"],
    faults: {
        tiny: {
            severity: "medium",
            title: "Body text is tiny",
            why: "Many people cannot read sentences at this size without zooming.",
            fix: "Set running text at 16 px or so, and small print at no less than 12 px.",
        },
        cramped: {
            severity: "medium",
            title: "Lines of text are cramped",
            why: "When lines nearly touch, readers lose their place, most of all those with dyslexia or low vision.",
            fix: "Set line-height to about 1.5.",
            wcag: "1.4.8",
        },
        longLines: {
            severity: "medium",
            title: "Lines of text are too long",
            why: "After a very long line the eye has trouble finding the start of the next.",
            fix: "Limit the column, for instance with max-width: 70ch.",
            wcag: "1.4.8",
        },
        justified: {
            severity: "medium",
            title: "Body text is justified",
            why: "Uneven gaps between words make text harder to follow for people with dyslexia.",
            fix: "Use text-align: start.",
            wcag: "1.4.8",
        },
        capitals: {
            severity: "medium",
            title: "A long passage is in capitals",
            why: "Capitals give every word the same outline, which slows reading.",
            fix: "Use sentence case, and keep capitals for short labels.",
        },
        italics: {
            severity: "medium",
            title: "A long passage is in italics",
            why: "Slanted letters are harder to tell apart at length.",
            fix: "Set the passage upright, and keep italics for a few words.",
        },
    },
    find(dom) {
        const passages = grouped(dom.nodes.filter(showsOwnText), blockOf).flatMap((parts) => {
            const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
            if (length < readability_PHRASE)
                return [];
            const [main] = parts.sort((a, b) => b.ownText.length - a.ownText.length);
            const isOther = (up) => NOT_PROSE.test(up.tag) ||
                /^(heading|img)$/.test(up.role) ||
                (roles_isControl(up) && up.role !== "link") ||
                up.element.getAttribute("aria-hidden") === "true";
            return closest(main, isOther) ? [] : [{ block: blockOf(main), parts, length }];
        });
        return dom
            .sample(passages, MOST_PASSAGES, "passages")
            .flatMap((passage) => faultsOf(passage).map(([fault, detail]) => ({ fault, at: passage.block, detail })));
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/css-content.js



const ICON_FONT = /icon|symbol|awesome|glyph/i;
const css_content_MOST_KINDS = 400;
/** Content with a counter or with alt text of its own is not one plain string, and does not count. */
function generatedWords(node) {
    for (const style of generatedStyles(node)) {
        const text = /^"([^"]*)"$/
            .exec(style.content)?.[1]
            ?.replace(/\\[\da-f]{1,6} ?/gi, " ")
            .trim();
        if (!text || !/\p{L}{3}|\p{Sc}\d/u.test(text))
            continue;
        const isClipped = style.overflow !== "visible" && [style.width, style.height].some((side) => Number.parseFloat(side) <= 1);
        const isShown = style.opacity !== "0" && style.visibility === "visible" && !isClipped;
        if (isShown && !ICON_FONT.test(style.fontFamily))
            return text;
    }
    return undefined;
}
/** `attr()` restates the markup, as a responsive table does with its column names. */
function isInMarkup({ element, content }, text) {
    const words = bareWords(text);
    const data = [...element.attributes].filter(({ name }) => /^(data-|title$|placeholder$)/.test(name));
    return bareWords(content).includes(words) || data.some(({ value }) => bareWords(value) === words);
}
function kindOf({ element, tag, parent }) {
    return `${tag} ${element.id} ${element.className} ${element.attributes.length} ${parent?.tag} ${parent?.element.className}`;
}
/** Elements that show words which only a style sheet holds. Asking is slow, so two of each kind answer for the rest. */
function cssOnlyText(dom) {
    const holders = dom.visible.filter((node) => node.element instanceof HTMLElement &&
        !/^(img|input|select|textarea)$/.test(node.tag) &&
        (node.ownText || node.children.length <= 1));
    return dom
        .sample(grouped(holders, kindOf), css_content_MOST_KINDS, "kinds of element for CSS content")
        .filter((kind) => kind.some((node, i) => (i === 0 || i === kind.length - 1) && generatedWords(node)))
        .flat()
        .flatMap((node) => {
        const text = generatedWords(node);
        return text && !isInMarkup(node, text) && !ariaName(node) && !isHiddenFromReaders(node) ? { node, text } : [];
    });
}

;// CONCATENATED MODULE: ./lib/preview/probes/posing-text.js



// Plain text that is only made to look like a heading or a list.
const LONGEST_HEADING = 70;
const HAS_OWN_MEANING = /^(label|legend|caption|figure|blockquote|table|dl|li|pre|address|svg|dialog)$/;
const BULLET = /^(?:[•·▪◦‣●]|[*–-](?=\s))\s*\S/;
const FEWEST_ITEMS = 3;
function looksLikeHeading(node, next) {
    const { text } = node;
    if (text.length > LONGEST_HEADING ||
        /[.,:;!。]$|\p{Sc}|^\d+\S*$/u.test(text) ||
        letterCount(text) < 0.6 * text.length ||
        text.length < 3)
        return false;
    const [title, body] = [textHolder(node), textHolder(next)];
    if (title.ownText !== text || closest(title, (up) => up === node || roles_isControl(up) || up.role === "heading") !== node)
        return false;
    if (isBold(body) || next.box.y < node.box.y + node.box.height - 2)
        return false;
    const scale = fontSize(title) / fontSize(body);
    if (/^(list|table|form)$/.test(next.role))
        return isBold(title) && fontSize(title) >= 18 && scale >= 1.25;
    const isProse = body.ownText.length >= (/[.!?。]$/.test(body.ownText) ? 15 : 30) &&
        !closest(body, (up) => up.role === "heading" || roles_isControl(up));
    if (!isProse)
        return false;
    if (fontSize(title) >= 18 && scale >= (isBold(title) ? 1.15 : 1.4))
        return true;
    // Bold alone also marks a name above a message, so it takes a paragraph of its own above a full one.
    return isBold(title) && scale >= 1 && node.tag === "p" && next.tag === "p" && body.ownText.length >= 80;
}
function posingHeadings(dom) {
    return dom.nodes.flatMap((parent) => {
        if (parent.chrome || parent.children.length < 2 || parent.ownText)
            return [];
        const siblings = parent.children.filter((child) => child.text);
        return siblings.flatMap((node, i) => {
            const next = siblings[i + 1];
            if (!next || node.role || !/^(p|div|span|b|strong|font|big)$/.test(node.tag))
                return [];
            const isSubtitle = siblings[i - 1]?.role === "heading" && !isBold(textHolder(node));
            if (isSubtitle || !looksLikeHeading(node, next))
                return [];
            const excused = (up) => HAS_OWN_MEANING.test(up.tag) || roles_isControl(up) || /^(heading|alert|status)$/.test(up.role);
            return closest(parent, excused) ? [] : { node, next };
        });
    });
}
function longestRun(lines) {
    let [bullets, numbers, longest] = [0, 0, 0];
    for (const line of lines) {
        bullets = BULLET.test(line) ? bullets + 1 : 0;
        const number = Number(/^(\d+)[.)]\s+\S/.exec(line)?.[1]);
        numbers = number === numbers + 1 ? number : Number(number === 1);
        longest = Math.max(longest, bullets, numbers);
    }
    return longest;
}
function posing_text_linesOf(node) {
    if (!node.children.some((child) => child.tag === "br")) {
        const isLine = (child) => /^(p|div)$/.test(child.tag) && !child.role && child.text.length < 150 && child.ownText !== "" && !isInline(child);
        return node.children.map((child) => (/^[^\p{L}]/u.test(child.text) && isLine(child) ? child.text : ""));
    }
    return [...node.element.childNodes]
        .map((child) => child.nodeName === "BR" ? "\n" : child instanceof Comment ? "" : child.textContent?.replace(/\s+/g, " "))
        .join("")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
}
function posingLists(dom) {
    return dom.visible.flatMap((node) => {
        const items = node.text && node.children.length >= FEWEST_ITEMS - 1 ? longestRun(posing_text_linesOf(node)) : 0;
        return items < FEWEST_ITEMS || closest(node, (up) => /^(pre|code|samp)$/.test(up.tag)) ? [] : { node, items };
    });
}

;// CONCATENATED MODULE: ./lib/preview/probes/semantics.js





const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/gu;
const ROWS_READ = 20;
function tableFaults(node) {
    const table = node.element;
    if (!node.visible || node.role !== "table" || !(table instanceof HTMLTableElement))
        return [];
    const cell = closest(node.parent, (up) => up.tag === "th" || up.tag === "td");
    if (cell?.tag === "th")
        return [{ fault: "nestedTable", at: node, detail: "It is inside a header cell of another table." }];
    if (table.querySelector("th,[role=columnheader],[role=rowheader],[scope],[headers]"))
        return [];
    // These give away a table that is there for layout, or for a code listing's line numbers.
    if (table.querySelector("table,h1,h2,h3,h4,nav,form,pre,ul,label"))
        return [];
    const rows = [...table.rows]
        .slice(0, ROWS_READ)
        .map((row) => [...row.cells].map((each) => each.textContent?.trim() ?? ""));
    const columns = Math.max(0, ...rows.map((cells) => cells.length));
    const regular = rows.filter((cells) => cells.length === columns && cells.filter(Boolean).length >= 2);
    const topRow = [...(table.rows[0]?.cells ?? [])];
    const looksHeaded = topRow.every((top) => Number(getComputedStyle(top.firstElementChild ?? top).fontWeight) >= 600);
    const isData = regular.length >= (columns > 2 || looksHeaded ? 2 : 3) && regular.flat().every((text) => text.length <= 200);
    if (!isData || regular.length < rows.length / 2)
        return [];
    return [
        { fault: "noHeaders", at: node, detail: `${table.rows.length} rows of ${columns} columns, and no header cell.` },
    ];
}
function directionFaults(dom) {
    return dom.nodes.flatMap((node) => {
        if (node.ownText.length < 12 || !showsOwnText(node))
            return [];
        const text = node.ownText.slice(0, 200);
        const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
        const { direction } = node.style;
        if (rightToLeft === 0 && direction === "ltr")
            return [];
        const [share, words] = [rightToLeft / letterCount(text), text.split(" ").length];
        const { unicodeBidi } = node.style;
        const isForced = unicodeBidi.includes("override");
        const wrong = direction === "ltr"
            ? share > 0.7 && words >= 3
            : share === 0 && (isForced || (words >= 4 && /[.!?]$/.test(text)));
        // The browser orders a phrase inside a sentence by itself.
        const standsAlone = isForced || blockOf(node).text === node.text;
        if (!wrong || !standsAlone || [node, blockOf(node)].some((each) => each.style.unicodeBidi === "plaintext"))
            return [];
        const [written, laidOut] = direction === "ltr" ? ["right to left", "left to right"] : ["left to right", "right to left"];
        return { fault: "direction", at: node, detail: `${quoted(text)} is written ${written}, and laid out ${laidOut}.` };
    });
}
const semantics = {
    rule: "semantics",
    owner: "a11y",
    viewports: "once",
    faults: {
        posingHeading: {
            severity: "medium",
            title: "Styled text poses as a heading",
            why: "Screen reader users move through a page by its headings, and never land on this one.",
            fix: "Use a heading element of the right level, and keep the style.",
            wcag: "1.3.1",
            sameAsAxe: ["p-as-heading"],
        },
        posingList: {
            severity: "medium",
            title: "Typed bullets or numbers pose as a list",
            why: "A screen reader cannot say how many items there are, or move between them.",
            fix: "Use <ul> or <ol>, with an <li> for each item.",
            wcag: "1.3.1",
        },
        noHeaders: {
            severity: "high",
            title: "A data table has no headers",
            why: "A screen reader reads each value without saying which row or column it belongs to.",
            fix: 'Mark the header cells with <th>, or give a table that is only layout role="presentation".',
            wcag: "1.3.1",
            sameAsAxe: ["td-has-header"],
        },
        nestedTable: {
            severity: "medium",
            title: "A table is nested in a header cell",
            why: "A screen reader says the whole inner table as the header of every cell under it.",
            fix: "Split it into two tables, or use a second row of headers.",
            wcag: "1.3.1",
        },
        direction: {
            severity: "medium",
            title: "Text runs in the wrong direction",
            why: "Punctuation and numbers land at the wrong end, and lines start on the wrong side.",
            fix: 'Set dir to match the language, or dir="auto" for text that people type.',
            wcag: "1.3.2",
        },
        cssContent: {
            severity: "medium",
            title: "Words exist only in a style sheet",
            why: "They cannot be found, copied or translated, and are lost in reader mode and with a person's own styles.",
            fix: "Put the words in the HTML, and keep CSS content for decoration.",
            wcag: "1.3.1",
        },
    },
    find: (dom) => [
        ...posingHeadings(dom).map(({ node, next }) => {
            const [own, body] = [node, next].map((each) => Math.round(fontSize(textHolder(each))));
            const look = `${own} px, weight ${textHolder(node).style.fontWeight}`;
            return {
                fault: "posingHeading",
                at: node,
                detail: `${quoted(node.text)} is a <${node.tag}> at ${look}, above ${body} px text.`,
            };
        }),
        ...posingLists(dom).map(({ node, items }) => ({
            fault: "posingList",
            at: node,
            detail: `${items} lines start with a typed marker.`,
        })),
        ...dom.withTag("table").flatMap(tableFaults),
        ...directionFaults(dom),
        ...cssOnlyText(dom).map(({ node, text }) => ({ fault: "cssContent", at: node, detail: `${quoted(text)} comes from CSS content.` })),
    ],
};

;// CONCATENATED MODULE: ./lib/preview/page/features.js

const SIGN_IN = /^(sign|log) ?(in|on)\b/i;
const SIGN_OUT = /^(sign|log) ?(out|off)\b/i;
const SELLING = /get started|start|try|sign up|buy|book|demo|download|join|subscribe|order|shop|contact|request/i;
const MARKETING = (/* unused pure expression or super */ null && ([
    /pricing|plans/i,
    /features|benefits/i,
    /testimonial|trusted by|customers say|loved by/i,
    /faq|frequently/i,
    /how it works|why /i,
]));
function isFilled(node) {
    const fill = (up) => up.style.backgroundColor !== "rgba(0, 0, 0, 0)";
    const behind = closest(node.parent, fill)?.style.backgroundColor ?? "rgb(255, 255, 255)";
    return node.style.backgroundImage !== "none" || (fill(node) && node.style.backgroundColor !== behind);
}
/** The button or link that stands out most, the first screen before the rest. */
function mainAction(dom) {
    const weight = (node) => Math.min(node.box.width, 240) *
        Math.min(node.box.height, 64) *
        (isFilled(node) ? 4 : 1) *
        (node.box.y < innerHeight ? 8 : 1) *
        (node.chrome ? 0.5 : 1) *
        (SELLING.test(node.text) ? 2 : 1);
    return dom.visible
        .filter((node) => /^(button|link)$/.test(node.role) && node.box.height < 120 && node.box.x < innerWidth && roles_nameOf(node))
        .slice(0, 200)
        .map((node) => ({ node, weight: weight(node) }))
        .sort((a, b) => b.weight - a.weight)[0]?.node;
}
function menuButton(dom) {
    const described = ({ element }) => ["aria-label", "aria-controls", "class", "id"].map((name) => element.getAttribute(name)).join(" ");
    const buttons = dom.visible.filter((node) => node.box.y < 200 && (/^(button|label|summary)$/.test(node.tag) || node.role === "button"));
    return (buttons.find((node) => /burger|toggler|(nav|menu|sidebar)\w*[-_ ]?(toggle|button|btn)/i.test(described(node))) ??
        buttons.find((node) => /menu|navigation|☰/i.test(`${described(node)} ${node.text}`)) ??
        buttons.find((node) => node.chrome && node.element.getAttribute("aria-expanded") === "false"));
}
function textFields(form) {
    return [...form.element.querySelectorAll("input,textarea")].filter((field) => /^(text|textarea|email|password|tel|url|number|search|date)$/.test(field.type) &&
        field.matches(":read-write") &&
        field.checkVisibility());
}
/** The first form of the page's own content, which a search box in the header is not. */
function firstForm(dom) {
    return dom.withTag("form").find((form) => form.visible && textFields(form).length > (form.chrome ? 1 : 0));
}
function signalsOf(dom) {
    const controls = dom.nodes.filter(isControl);
    const headings = dom.visible.filter((node) => node.role === "heading");
    const topics = [...headings, ...controls.filter((node) => node.chrome)].map((node) => node.content);
    const sectionNames = dom.withTag("section").map(({ element }) => `${element.id} ${element.className}`);
    const action = mainAction(dom);
    const isSidebar = ({ box, chrome }) => chrome && box.x < 20 && box.y < 200 && box.width > 40 && box.width < 400 && box.height > innerHeight * 0.6;
    return {
        hero: headings.some((node) => node.box.y < innerHeight * 0.7 && Number.parseFloat(node.style.fontSize) >= 32),
        mainAction: !!action && action.box.y < innerHeight && SELLING.test(action.text),
        marketingSections: MARKETING.filter((words) => [...topics, ...sectionNames].some((text) => words.test(text)))
            .length,
        signInLink: controls.some((node) => node.role === "link" && SIGN_IN.test(node.content)) ||
            controls.some((node) => node.chrome && SIGN_IN.test(node.content)),
        signedIn: controls.some((node) => SIGN_OUT.test(node.content)),
        passwordField: dom.withTag("input").some((node) => node.visible && node.element.matches('[type="password"]')),
        sidebar: dom.visible.some((node) => isSidebar(node) || (node.tag === "aside" && node.box.x < 20 && node.box.width < 400)),
        workSurfaces: dom.visible.filter((node) => /^(table|grid|tablist|toolbar|tree)$/.test(node.role) || node.tag === "canvas").length,
    };
}

;// CONCATENATED MODULE: ./lib/preview/probes/grid.js
const CELL = 96;
/** Bounds the work for a giant box, and for a pile of boxes on one spot. */
const MOST_CELLS_ACROSS = 40;
const MOST_IN_A_CELL = 64;
function cellsOf({ x, y, width, height }, margin) {
    const span = (start, length) => {
        const first = Math.floor((start - margin) / CELL);
        const count = Math.floor((start + length + margin) / CELL) - first + 1;
        return Array.from({ length: Math.min(count, MOST_CELLS_ACROSS) }, (_, i) => first + i);
    };
    const rows = span(y, height);
    return span(x, width).flatMap((column) => rows.map((row) => `${column} ${row}`));
}
/** Finds the items that may lie within `margin` of a box, without comparing every pair. */
function gridOf(items) {
    const cells = new Map();
    for (const item of items) {
        for (const key of cellsOf(item.box, 0)) {
            const cell = cells.get(key) ?? [];
            if (cell.length < MOST_IN_A_CELL)
                cell.push(item);
            cells.set(key, cell);
        }
    }
    return (box, margin) => cellsOf(box, margin).flatMap((key) => cells.get(key) ?? []);
}
/** Negative where the boxes are apart. */
function overlapOf(a, b) {
    return {
        width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
        height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
    };
}

;// CONCATENATED MODULE: ./lib/preview/probes/target-size.js








const SMALLEST = 24;
const COMFORTABLE = 44;
/** Layout works in fractions of a pixel. */
const SLACK = 0.5;
const MOST_TARGETS = 3000;
const BROWSER_FONT_SIZE = "13.3333px";
function isUnder({ width, height }, size) {
    return Math.min(width, height) < size - SLACK;
}
function sizeOf({ width, height }) {
    return `${Math.round(width)} x ${Math.round(height)} px`;
}
/** A click on a picture that overflows its link, or on the label beside a field, counts too. */
function areaOf(dom, node) {
    if (!isUnder(node.box, SMALLEST))
        return node.box;
    const labels = labelsByControl(dom).get(node.element) ?? [];
    const beside = labels.filter((label) => overlapOf(label.box, node.box).height > 0);
    const inside = node.style.overflow === "visible" ? node.children : [];
    return [...inside, ...beside].filter((part) => part.visible).reduce((box, part) => (0,findings_box/* union */.KC)(box, part.box), node.box);
}
function isTarget(node) {
    return roles_isControl(node) && node.tag !== "option" && !node.element.matches(":disabled,[aria-disabled=true]");
}
function isBrowserSized({ tag, role, style, box }) {
    if (!/^(input|select|button)$/.test(tag) || style.appearance === "none")
        return false;
    if (role === "checkbox" || role === "radio")
        return Math.round(box.width) === 13;
    return style.fontSize === BROWSER_FONT_SIZE && box.height >= 19 && box.width >= SMALLEST;
}
/** The gap from the target's centre to a neighbour that cuts into the 24 px circle around it. */
function intrusion(box, other) {
    const shared = overlapOf(box, other);
    // Boxes that overlap are nested or on different layers, and which one takes the click is not known here.
    if (shared.width > 2 && shared.height > 4)
        return undefined;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const toEdge = Math.hypot(Math.max(other.x - x, x - other.x - other.width, 0), Math.max(other.y - y, y - other.y - other.height, 0));
    const toCentre = Math.hypot(other.x + other.width / 2 - x, other.y + other.height / 2 - y);
    const cuts = toEdge < SMALLEST / 2 - SLACK || (isUnder(other, SMALLEST) && toCentre < SMALLEST - SLACK);
    return cuts ? Math.max(0, -shared.width, -shared.height) : undefined;
}
function destination({ element }) {
    const isRealLink = element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
    return isRealLink ? element.href : undefined;
}
function layerOf(node) {
    return closest(node, (up) => /fixed|sticky/.test(up.style.position));
}
function holdsPlainText(node) {
    return (/[\p{L}\p{N}]/u.test(node.ownText) ||
        node.children.some((child) => child.text && isInline(child) && !roles_isControl(child) && holdsPlainText(child)));
}
function crowded(dom, targets) {
    const small = targets.filter(({ box }) => isUnder(box, SMALLEST));
    if (small.length === 0)
        return [];
    const near = gridOf(targets);
    const isProse = (0,lib_remembered/* remembered */.H)(holdsPlainText);
    const isInText = (node) => isInline(node) && (node.parent?.tag === "sup" || isProse(blockOf(node)));
    const roomy = new Set(targets.filter(({ box }) => !isUnder(box, SMALLEST)).map(({ node }) => destination(node)));
    return dom.sample(small, MOST_TARGETS, "small targets").flatMap(({ node, box }) => {
        const leadsTo = destination(node);
        if ((leadsTo && roomy.has(leadsTo)) || isInText(node))
            return [];
        const gaps = near(box, SMALLEST).flatMap((other) => {
            const gap = other.node === node ? undefined : intrusion(box, other.box);
            if (gap === undefined || (leadsTo && leadsTo === destination(other.node)))
                return [];
            return layerOf(node) === layerOf(other.node) ? gap : [];
        });
        if (gaps.length === 0 || isBrowserSized(node) || node.style.pointerEvents === "none")
            return [];
        if (generatedStyles(node).some((style) => style.position === "absolute" && Number.parseFloat(style.height) >= SMALLEST))
            return [];
        const detail = `${sizeOf(box)}, and ${Math.round(Math.min(...gaps))} px from the next target.`;
        return { fault: box.width >= SMALLEST && box.height >= 14 ? "tightRows" : "crowded", at: node, detail };
    });
}
function smallActions(dom, targets) {
    const main = dom.appType === "APP_UI" ? undefined : mainAction(dom);
    const submits = ({ element }) => element.matches("form [type=submit], form button:not([type])");
    return targets
        .filter(({ node, box }) => !node.chrome && isUnder(box, COMFORTABLE) && ((node === main && box.y < innerHeight) || submits(node)))
        .filter(({ node }) => fillStrength(node) >= 1.5)
        .map(({ node, box }) => ({ fault: "smallAction", at: node, detail: `${sizeOf(box)} on a phone.` }));
}
const targetSize = {
    rule: "target-size",
    owner: "a11y",
    viewports: ["desktop", "mobile"],
    faults: {
        crowded: {
            severity: "high",
            title: "Targets are too small and too close together",
            why: "People with a tremor, or using a thumb, hit the neighbour of what they aimed at.",
            fix: "Make each target at least 24 x 24 px, with padding if need be, or keep their centres 24 px apart.",
            wcag: "2.5.8",
            sameAsAxe: ["target-size"],
        },
        tightRows: {
            severity: "medium",
            title: "Targets are stacked less than 24 px apart",
            why: "A finger covers two rows at once, so a tap may open the wrong one.",
            fix: "Raise the line height or the padding until each row is 24 px high.",
            wcag: "2.5.8",
            sameAsAxe: ["target-size"],
        },
        smallAction: {
            severity: "medium",
            title: "A main action is small for a thumb",
            why: "Under 44 px, taps start to miss, and this is the control that matters most.",
            fix: "Give it a min-height and min-width of 44 px on touch screens.",
            wcag: "2.5.5",
        },
    },
    find(dom) {
        const targets = dom.visible.filter(isTarget).map((node) => ({ node, box: areaOf(dom, node) }));
        return [...crowded(dom, targets), ...(dom.viewport === "mobile" ? smallActions(dom, targets) : [])];
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/page-probes.js













// These are bundled into the page as well as read in Node, so they import nothing of Node's and touch the DOM only
// inside their functions.
const PAGE_PROBES = [
    formStructure,
    imageText,
    layoutShift,
    linkAffordance,
    linkText,
    preselectedConsent,
    primaryAction,
    readability,
    semantics,
    targetSize,
];
const SITE_PROBES = [deadLink, pageError, pageTitle];

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./lib/preview/site-probes.js



const REQUESTS_AT_ONCE = 8;
function siteOf(tab, origin, appType, note) {
    const limit = (0,p_limit/* default */.A)(REQUESTS_AT_ONCE);
    const status = (0,lib_remembered/* remembered */.H)((url) => limit(async () => (await check(tab, origin, url))?.status));
    return { appType, note, status: (url) => status(url.replace(/#.*/, "")) };
}

;// CONCATENATED MODULE: ./lib/preview/browser/accessibility-tree.js

const UNSPOKEN = /^(generic|none|InlineTextBox|LineBreak|ListMarker|LabelText|LayoutTable\w*|strong|emphasis)$/;
const STATES = /^(level|checked|pressed|expanded|selected|disabled|required|invalid|modal)$/;
/** The tree that Chromium gives to screen readers, as an indented list. */
async function accessibilityTree(tab) {
    const { nodes } = await within(tab.stepMs, tab.cdp.send("Accessibility.getFullAXTree"));
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const lines = [];
    const write = (node, indent, parentName) => {
        if (!node)
            return;
        const [role, name] = [String(node.role?.value ?? "none"), String(node.name?.value ?? "").trim()];
        const repeats = role === "StaticText" && parentName.includes(name);
        const spoken = !node.ignored && !UNSPOKEN.test(role) && !repeats;
        if (spoken) {
            const states = (node.properties ?? [])
                .filter(({ name, value }) => STATES.test(name) && (name === "expanded" || String(value.value) !== "false"))
                .map(({ name, value }) => ` [${name}=${value.value}]`);
            lines.push(`${indent}- ${role === "StaticText" ? "text" : role}${name && ` ${JSON.stringify(name)}`}${states.join("")}`);
        }
        for (const id of node.childIds ?? [])
            write(byId.get(id), spoken ? `${indent}  ` : indent, spoken ? name : parentName);
    };
    write(nodes[0], "", "");
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./lib/preview/browser/pictures.js


const JPEG_QUALITY = 70;
const mirrored = new WeakMap();
/**
 * After a screenshot Chromium restores the emulation of the session that took it. Ours must therefore say what
 * Playwright's says, or a phone would turn into a narrow desktop.
 */
async function mirrorEmulation(tab) {
    const { width, height } = tab.page.viewportSize() ?? VIEWPORTS[tab.viewport];
    if (mirrored.get(tab) === `${width}x${height}`)
        return;
    mirrored.set(tab, `${width}x${height}`);
    const mobile = VIEWPORTS[tab.viewport].touch;
    await tab.cdp.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        screenWidth: width,
        screenHeight: height,
        deviceScaleFactor: 1,
        mobile,
        screenOrientation: { angle: 0, type: mobile ? "portraitPrimary" : "landscapePrimary" },
    });
}
async function take(tab, box, format, offScreen) {
    await mirrorEmulation(tab);
    const { data } = await tab.cdp.send("Page.captureScreenshot", {
        format,
        quality: format === "jpeg" ? JPEG_QUALITY : undefined,
        clip: { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height), scale: 1 },
        captureBeyondViewport: offScreen,
        optimizeForSpeed: true,
    });
    return Buffer.from(data, "base64");
}
/** A picture of a part of the page that is on the screen. */
function photograph(tab, box, format) {
    return within(tab.stepMs, take(tab, box, format, false));
}
/** JPEGs of any parts of a page that is scrolled to its top. */
async function* photographPage(tab, boxes) {
    const { height, touch } = VIEWPORTS[tab.viewport];
    const isOffScreen = (box) => box.y + box.height > height;
    // Painting beyond the screen fires `resize`, on which some pages rearrange themselves.
    await tab.step("seal", { resizes: true });
    for (const box of boxes)
        yield [box, await within(tab.stepMs, take(tab, box, "jpeg", isOffScreen(box)))];
    if (boxes.some(isOffScreen)) {
        // It also makes `(hover: none)` false, until touch is switched on anew.
        for (const enabled of touch ? [false, true] : []) {
            await within(tab.stepMs, tab.cdp.send("Emulation.setTouchEmulationEnabled", { enabled }));
        }
        await tab.step("nextFrame");
    }
    await tab.step("seal", { resizes: false });
}

;// CONCATENATED MODULE: ./lib/preview/drive.js



/** Runs driven probes, one after another, on a page that is loaded and read. `reload` must leave it so again. */
function driverOf(tab, setting, reload) {
    const { page, cdp, step } = tab;
    const results = new Map();
    let dirty = false;
    let url = page.url();
    const session = {
        page,
        cdp,
        route: setting.route,
        viewport: setting.viewport,
        appType: setting.appType,
        call: tab.callProbe,
        attempts: () => step("takeAttempts"),
        settle: () => step("react"),
        picture: (box) => photograph(tab, box, "png"),
        async reload() {
            await reload();
            url = page.url();
        },
        once(work) {
            if (!results.has(work))
                results.set(work, work(session));
            return results.get(work);
        },
        note: (text) => void tab.notes.push(text),
    };
    async function restore(startsAnywhere = false) {
        const { width, height } = VIEWPORTS[tab.viewport];
        if (page.viewportSize()?.width !== width)
            await page.setViewportSize({ width, height });
        await within(tab.stepMs, mirrorEmulation(tab));
        if (dirty || page.url() !== url)
            await session.reload();
        else if (startsAnywhere)
            return;
        if ((await step("rest")).hovered)
            await page.mouse.move(-1, -1);
        await Promise.all([step("react"), step("takeAttempts")]);
        dirty = false;
    }
    return {
        restore,
        markChanged() {
            dirty = true;
        },
        async run(probe) {
            if (probe.reads && results.has(probe.reads))
                return (await probe.run(session)).hits;
            await restore(probe.startsAnywhere);
            const noted = tab.notes.length;
            dirty = true;
            try {
                const { hits, changed } = await within(2 * tab.stepMs, probe.run(session));
                dirty = changed;
                return hits;
            }
            finally {
                tab.notes.push(...tab.notes.splice(noted).map((note) => `${probe.rule}: ${note}`));
            }
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/probe.js
function runsAt(probe, viewport, isFirstViewport) {
    return probe.viewports === "once" ? isFirstViewport : probe.viewports.includes(viewport);
}

;// CONCATENATED MODULE: ./lib/preview/probes/context-change.js
const contextChange = {
    rule: "context-change",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        "on-focus": {
            severity: "high",
            title: "Moving the focus to a control leaves the page",
            why: "Someone who tabs through the page is carried off before they have chosen anything.",
            fix: "Navigate on click or Enter, never on focus or blur.",
            wcag: "3.2.1",
        },
        "on-input": {
            severity: "high",
            title: "Changing a field leaves the page without warning",
            why: "An arrow key changes the value, so a keyboard user is carried off while still looking through the choices.",
            fix: "Add a button that applies the choice, or say before the field what changing it will do.",
            wcag: "3.2.2",
        },
    },
    run: ({ call }) => call("findContextChanges"),
};

;// CONCATENATED MODULE: ./lib/preview/probes/keyboard/trials.js
const MOST_RELOADS = 6;
/** A tab serves one site, route after route. Only what passed is kept, so the order of routes changes no finding. */
const soundOpeners = new WeakMap();
/** Works each doubtful control once, with keys and with a click, for all the probes that need to know what it does. */
async function workControls({ call, reload, note, page, }) {
    const known = soundOpeners.get(page) ?? new Set();
    soundOpeners.set(page, known);
    let waiting = (await call("planTrials")).filter(({ markup }) => !markup || !known.has(markup));
    let sound = [];
    const hits = [];
    let [changed, reloads, missed] = [false, 0, 0];
    while (waiting.length > 0) {
        const progress = await call("runTrials", waiting, sound);
        sound = progress.sound;
        hits.push(...progress.hits);
        waiting = waiting.slice(progress.done);
        missed += progress.missed;
        changed ||= progress.changed || progress.spoiled;
        if (!progress.spoiled || waiting.length === 0)
            continue;
        if (reloads++ === MOST_RELOADS)
            break;
        await reload();
        changed = false;
    }
    for (const { markup } of sound)
        if (markup)
            known.add(markup);
    if (missed + waiting.length > 0)
        note(`did not try ${missed + waiting.length} of the controls, because earlier clicks had changed the page`);
    return { hits, changed };
}
/** A probe whose hits are its own faults among those of the shared trials. */
function fromTrials(probe) {
    return {
        ...probe,
        startsAnywhere: true,
        reads: workControls,
        async run(session) {
            const { hits, changed } = await session.once(workControls);
            return { hits: hits.filter((hit) => hit.fault in probe.faults), changed };
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/probes/dead-link-click.js

const deadLinkClick = fromTrials({
    rule: "dead-link",
    owner: "ia",
    viewports: ["desktop"],
    faults: {
        inert: {
            severity: "medium",
            title: "A link does nothing",
            why: "People click, see no result, and take the site for broken.",
            fix: "Give the link a real address, or remove it until there is one. For an action, use a button.",
            sameAsAxe: ["skip-link"],
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/dialog-focus.js

const why = "Someone who uses a keyboard or a screen reader ends up working the page behind the dialog, unseen.";
const fix = "Use a dialog element opened with showModal(), which takes, holds and returns the focus.";
const unclosable = {
    why: "It stays in the way until someone uses a mouse.",
    fix: "Close it on Escape, and give it a close button that is a real button.",
    wcag: "2.1.1",
};
const dialogFocus = fromTrials({
    rule: "dialog-focus",
    owner: "a11y",
    viewports: ["desktop"],
    faults: {
        "shut-in": {
            ...unclosable,
            severity: "critical",
            title: "A dialog blocks the page and cannot be closed by keyboard",
        },
        "no-close": { ...unclosable, severity: "high", title: "A dialog cannot be closed by keyboard" },
        "not-taken": { severity: "high", title: "A dialog opens without taking the focus", why, fix, wcag: "2.4.3" },
        "not-held": { severity: "high", title: "Tab moves behind an open dialog", why, fix, wcag: "2.4.3" },
        "not-returned": {
            severity: "medium",
            title: "The focus is lost when a dialog closes",
            why: "A keyboard user has to find their place on the page again.",
            fix: "On closing, focus the control that opened it.",
            wcag: "2.4.3",
        },
        "no-escape": {
            severity: "medium",
            title: "Escape does not close a dialog",
            why: "People expect it to, and have to hunt for another way out.",
            fix: "Close the dialog on Escape.",
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/focus-not-visible.js
const MOST_PICTURED = 4;
const FEWEST_PIXELS = 8;
const focus_not_visible_why = "Someone who uses a keyboard cannot tell where they are, or what Enter will do.";
async function pixelsChangedByFocus({ call, picture }, place) {
    const box = await call("pose", place, false);
    if (!box)
        return undefined;
    const before = await picture(box);
    await call("pose", place, true);
    return call("changedPixels", [before, await picture(box)].map((png) => png.toString("base64")));
}
const focusNotVisible = {
    rule: "focus-not-visible",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        unmarked: {
            severity: "high",
            title: "Nothing shows which control has the focus",
            why: focus_not_visible_why,
            fix: "Keep the browser's outline, or draw your own on :focus-visible, such as outline: 2px solid with an offset.",
            wcag: "2.4.7",
        },
        hidden: {
            severity: "high",
            title: "Tab stops on controls that cannot be seen",
            why: focus_not_visible_why,
            fix: "Show the control when it has the focus, or take it out of the order with inert, hidden or visibility: hidden.",
            wcag: "2.4.7",
            sameAsAxe: ["aria-hidden-focus"],
        },
        dropped: {
            severity: "high",
            title: "A script takes the focus away from a control",
            why: "The control never keeps the focus, so it cannot be used with a keyboard.",
            fix: "Remove the call to blur(). To hide the ring from mouse users, style :focus-visible instead.",
            wcag: "2.4.7",
        },
        covered: {
            severity: "medium",
            title: "A sticky layer hides the control that has the focus",
            why: focus_not_visible_why,
            fix: "Set scroll-padding-top or scroll-padding-bottom on html to the bar's height, and leave room for it in the page.",
            wcag: "2.4.11",
        },
    },
    async run(session) {
        const { hits, unsure } = await session.call("findUnseenFocus");
        if (unsure.length > MOST_PICTURED) {
            session.note(`compared pictures for ${MOST_PICTURED} of ${unsure.length} kinds of control that styles left in doubt`);
        }
        for (const group of unsure.slice(0, MOST_PICTURED)) {
            const pixels = group[0] && (await pixelsChangedByFocus(session, group[0]));
            if (pixels === undefined || pixels >= FEWEST_PIXELS)
                continue;
            const detail = `${pixels} pixels change perceptibly when it gets the focus.`;
            hits.push(...group.map((at) => ({ fault: "unmarked", at, detail })));
        }
        return { hits, changed: false };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/focus-order.js
const focus_order_why = "People who use a keyboard or a magnifier lose their place, and meet steps in the wrong order.";
const focusOrder = {
    rule: "focus-order",
    owner: "a11y",
    viewports: "once",
    faults: {
        tabindex: {
            severity: "high",
            title: "A positive tabindex makes Tab jump around the page",
            why: focus_order_why,
            fix: 'Remove the tabindex, or make it "0", and put the elements in reading order in the markup.',
            wcag: "2.4.3",
            sameAsAxe: ["tabindex"],
        },
        rearranged: {
            severity: "medium",
            title: "Tab runs against the order on the screen",
            why: focus_order_why,
            fix: "Put the elements in the markup in the order in which they are shown, instead of rearranging them with CSS.",
            wcag: "2.4.3",
        },
    },
    run: async ({ call }) => ({ hits: await call("findDisorder"), changed: false }),
};

;// CONCATENATED MODULE: ./lib/preview/probes/horizontal-overflow.js

const REFLOW_WIDTH = 320;
const horizontalOverflow = {
    rule: "horizontal-overflow",
    owner: "mobile",
    viewports: ["mobile"],
    faults: {
        sideways: {
            severity: "high",
            title: "The page scrolls sideways on a phone",
            why: "People on a small screen, or zoomed in on a large one, must pan left and right to read each line.",
            fix: "Let the element shrink or wrap (max-width: 100%, flex-wrap, overflow-wrap), or scroll it in a box of its own.",
            wcag: "1.4.10",
        },
    },
    async run({ page, call, settle }) {
        const { width, height } = VIEWPORTS.mobile;
        const wide = await call("findOverflow");
        await page.setViewportSize({ width: REFLOW_WIDTH, height });
        await settle();
        const narrow = await call("findOverflow");
        await page.setViewportSize({ width, height });
        await settle();
        const onlyNarrow = narrow.filter((hit) => !wide.some(({ at }) => at.element === hit.at.element));
        return { hits: [...wide, ...onlyNarrow], changed: false };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/hover-only-content.js
async function hoverShows({ call, page }, { triggers: [first], styled }) {
    if (!styled)
        return true;
    const point = first && (await call("aimAt", first));
    if (!point)
        return false;
    await page.mouse.move(point.x, point.y);
    const revealed = await call("isRevealed", styled);
    await page.mouse.move(-1, -1);
    return revealed;
}
const hoverOnlyContent = {
    rule: "hover-only-content",
    owner: "a11y",
    viewports: ["desktop"],
    startsAnywhere: true,
    faults: {
        menu: {
            severity: "high",
            title: "A menu opens only under the mouse",
            why: "People who use a keyboard cannot see or reach what is in it.",
            fix: "Open it from a button with aria-expanded, or add :focus-within wherever :hover shows it.",
            wcag: "2.1.1",
        },
        tooltip: {
            severity: "medium",
            title: "Text appears only under the mouse",
            why: "People who use a keyboard never see it.",
            fix: "Make the trigger focusable and show the text on focus too, or keep the text on the page.",
            wcag: "2.1.1",
        },
    },
    async run(session) {
        const { suspects, changed } = await session.call("findHoverSuspects");
        const hits = new Map();
        for (const suspect of suspects) {
            if (!(await hoverShows(session, suspect)))
                continue;
            const { fault, triggers, text } = suspect;
            for (const [i, at] of triggers.entries()) {
                const what = text && i === 0 ? `"${text}"` : `its ${fault}`;
                const detail = `Hover shows ${what}. Focus, Enter, Space and the down arrow do not.`;
                if (hits.get(at.selector)?.fault !== "menu")
                    hits.set(at.selector, { fault, at, detail });
            }
        }
        return { hits: [...hits.values()], changed };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/keyboard-trap.js
const MOST_EXITS = 5;
/** The walk only suspects. Real keys decide. */
async function canLeave({ page, call, attempts }, loop) {
    const leavesWith = async (...keys) => {
        for (const key of keys) {
            await page.keyboard.press(key);
            if (!(await call("isInLoop", loop)))
                return true;
        }
        return false;
    };
    const round = (key) => Array(loop.stops.length + 1).fill(key);
    await call("enterLoop", loop);
    for (const way of [round("Shift+Tab"), round("Tab"), ["Escape", ...round("Tab")], ["ArrowDown", "ArrowRight"]]) {
        if (await leavesWith(...way))
            return true;
    }
    for (const key of loop.explained)
        if (await leavesWith(key, ...round("Tab")))
            return true;
    await attempts();
    for (let exit = 0; exit < MOST_EXITS && (await call("pressExit", loop, exit)); exit++) {
        // A button that needs the server, or another page, is stopped here but would work for a person.
        if ((await attempts()).length > 0 || (await leavesWith(...round("Tab"))))
            return true;
    }
    return false;
}
const keyboardTrap = {
    rule: "keyboard-trap",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        trapped: {
            severity: "critical",
            title: "The keyboard gets in and cannot get out",
            why: "Someone without a mouse is stuck here, and cannot use the rest of the page.",
            fix: "Let Tab and Shift+Tab move on. If the widget needs Tab, release it on Escape and say so beside it.",
            wcag: "2.1.2",
        },
    },
    async run(session) {
        const loops = await session.call("findLoops");
        const hits = [];
        for (const [index, loop] of loops.entries()) {
            if (index > 0 || !loop.overlaid)
                await session.reload();
            if (await canLeave(session, loop))
                continue;
            const where = loop.stops.length > 1 ? `among ${loop.stops.length} controls` : "on this control";
            const tried = ["Tab", "Shift+Tab", "Escape", "the arrows", ...loop.explained].join(", ");
            hits.push({ fault: "trapped", at: loop.at, detail: `Focus stays ${where} after each of: ${tried}.` });
        }
        return { hits, changed: loops.length > 0 };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/motion.js
const motion = {
    rule: "motion",
    owner: "motion",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        noPause: {
            severity: "high",
            title: "Content moves by itself and cannot be paused",
            why: "Movement draws the eye from everything else, and takes text away before slow readers finish it.",
            fix: "Add a pause button, or stop within five seconds. Keep still under prefers-reduced-motion: reduce.",
            wcag: "2.2.2",
            sameAsAxe: ["marquee", "blink"],
        },
        ignoresPreference: {
            severity: "medium",
            title: "Animation ignores the reduced-motion setting",
            why: "People turn that setting on because movement makes them dizzy or sick.",
            fix: "Turn the animation off inside @media (prefers-reduced-motion: reduce).",
            wcag: "2.3.3",
        },
    },
    async run({ page, call, reload }) {
        const usual = await call("findMovement", true);
        if (usual.movements.length === 0)
            return { hits: [], changed: usual.changed };
        // What stands still for people who ask for less motion has a way to be stopped, and passes.
        await page.emulateMedia({ reducedMotion: "reduce" });
        try {
            // A script reads the setting once, as the page loads. One that never asks will do the same again.
            const reloads = await call("scriptsMindMotion");
            if (reloads)
                await reload();
            const reduced = await call("findMovement", reloads);
            const timed = reloads ? [] : usual.movements.filter((movement) => movement.driver === "timer");
            const hits = [...reduced.movements, ...timed].map(({ at, detail, needsPause }) => {
                return {
                    fault: needsPause ? "noPause" : "ignoresPreference",
                    at,
                    detail: `${detail}, also under reduced motion.`,
                };
            });
            return { hits, changed: reloads || usual.changed };
        }
        finally {
            await page.emulateMedia({ reducedMotion: "no-preference" });
        }
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/mouse-only-control.js

const mouse_only_control_why = "People who use a keyboard, a switch or a screen reader cannot work it.";
const mouseOnlyControl = fromTrials({
    rule: "mouse-only-control",
    owner: "a11y",
    viewports: ["desktop", "mobile"],
    faults: {
        unreachable: {
            severity: "high",
            title: "A control acts on click but cannot be reached by keyboard",
            why: mouse_only_control_why,
            fix: "Use a button, or a link with an href. Hide a styled input by clipping it, never with display: none.",
            wcag: "2.1.1",
        },
        "no-keys": {
            severity: "high",
            title: "A control takes the focus but ignores Enter and Space",
            why: mouse_only_control_why,
            fix: "Use a button, which answers both keys, or handle them on keydown.",
            wcag: "2.1.1",
        },
        "no-space": {
            severity: "medium",
            title: "A control that is announced as a button ignores Space",
            why: "A screen reader tells people to press Space, which then scrolls the page.",
            fix: "Use a button element, or handle Space on keydown. If it leads to a page, remove the role.",
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/text-clipped-on-zoom.js
const textClippedOnZoom = {
    rule: "text-clipped-on-zoom",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        cutOff: {
            severity: "high",
            title: "Text is cut off at 200% text size",
            why: "People who enlarge text lose words that everyone else can read.",
            fix: "Let the box grow: use min-height for height, size it in em, and allow the text to wrap.",
            wcag: "1.4.4",
        },
        overlaps: {
            severity: "medium",
            title: "Text runs over other text at 200% text size",
            why: "People who enlarge text can read neither of the two.",
            fix: "Let the box grow: use min-height for height, and keep text in the normal flow.",
            wcag: "1.4.4",
        },
    },
    run: async ({ call }) => ({ hits: await call("findZoomFaults"), changed: false }),
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven-probes.js











/** In running order. Those that tend to change the page come last, since each change costs the next one a reload. */
const DRIVEN_PROBES = [
    horizontalOverflow,
    textClippedOnZoom,
    motion,
    focusOrder,
    focusNotVisible,
    contextChange,
    keyboardTrap,
    hoverOnlyContent,
    mouseOnlyControl,
    dialogFocus,
    deadLinkClick,
];

;// CONCATENATED MODULE: ./lib/preview/shots.js

/** Models refuse or shrink a picture with a longer side. */
const LONGEST_SIDE = 2000;
const TILE_HEIGHT = 1800;
const MOST_TILES = 4;
const MOST_EXTRA_TILES = 3;
const MARGIN = 80;
/** The first screen, then taller tiles down to the end of the page or the limit. */
function tileBoxes({ size, screen }) {
    const width = Math.min(screen.width, LONGEST_SIDE);
    const boxes = [{ x: 0, y: 0, width, height: Math.min(screen.height, LONGEST_SIDE) }];
    for (let y = boxes[0]?.height ?? 0; y < size.height - 8 && boxes.length < MOST_TILES; y += TILE_HEIGHT) {
        boxes.push({ x: 0, y, width, height: Math.min(TILE_HEIGHT, size.height - y) });
    }
    return boxes;
}
/** Strips further down, so that a finding below the last tile has a picture too. */
function extraBoxes(tiles, wanted, pageHeight) {
    const boxes = [...tiles];
    for (const { y } of wanted.toSorted((a, b) => a.y - b.y)) {
        const last = boxes.at(-1);
        if (!last || y < last.y + last.height || y >= pageHeight || boxes.length >= tiles.length + MOST_EXTRA_TILES)
            continue;
        const top = Math.max(last.y + last.height, y - 2 * MARGIN);
        boxes.push({ ...last, y: top, height: Math.min(600, pageHeight - top) });
    }
    return boxes.slice(tiles.length);
}
function around(box, screen) {
    const [x, y] = [Math.max(screen.x, box.x - 2 * MARGIN), Math.max(screen.y, box.y - MARGIN)];
    const right = Math.min(screen.x + screen.width, box.x + box.width + 2 * MARGIN, x + LONGEST_SIDE);
    const bottom = Math.min(screen.y + screen.height, box.y + box.height + MARGIN, y + LONGEST_SIDE);
    return { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
}
const DESCRIPTIONS = {
    hover: "The main action, hovered",
    focus: "The main action, focused",
    menu: "The menu, after its button was pressed",
    form: "The first form, filled with sample values and not submitted",
};
async function interact(tab, driver, kind, at, save) {
    await driver.restore();
    const view = await tab.call("bringIntoView", at);
    if (!view)
        return [];
    const { box, screen } = view;
    if (kind === "hover")
        await tab.page.mouse.move(box.x - screen.x + box.width / 2, box.y - screen.y + box.height / 2);
    else if (kind === "form")
        await tab.call("fill", at);
    else
        await tab.call("use", at, kind === "menu" ? "click" : "focus");
    if (kind === "menu" || kind === "form")
        driver.markChanged();
    await tab.step("react");
    const clip = around(kind === "menu" ? screen : box, screen);
    if (clip.width < 1 || clip.height < 1)
        return [];
    const path = await save(`${kind}.jpg`, await photograph(tab, clip, "jpeg"));
    return [{ kind, path, box: clip, selector: at.selector, description: DESCRIPTIONS[kind] }];
}

;// CONCATENATED MODULE: ./lib/preview/visit.js













const LONGEST_TREE = 40_000;
/** Each is shown once, on the first route that has it. */
function interactionsOf({ survey, earlier, first, setting, }) {
    const wanted = first
        ? []
        : [
            ["hover", "action"],
            ["focus", "action"],
            ["form", "form"],
        ];
    if (setting.viewport === "mobile")
        wanted.push(["menu", "menu"]);
    return wanted.filter(([, feature]) => survey.features[feature] && !earlier.some(({ features }) => features[feature]));
}
function coverageGaps({ survey, loaded, first }) {
    const last = tileBoxes(survey).at(-1);
    const shown = last ? last.y + last.height : 0;
    const refused = [...new Set(loaded.log.refused)]
        .filter((host) => host !== new URL(loaded.outline.url).hostname)
        .sort();
    return [
        ...loaded.gaps,
        survey.size.height > shown + 8 && `the pictures show the first ${shown} of ${survey.size.height} px`,
        survey.scrollsInside && "the content scrolls in a box of its own, so the pictures show its first screen only",
        !first && survey.frames > 0 && `the content of ${(0,counted/* counted */.h)(survey.frames, "frame")} was not measured`,
        !first && refused.length > 0 && `requests to ${refused.slice(0, 5).join(", ")} were not sent`,
    ].filter((gap) => typeof gap === "string");
}
/** Measures and photographs a page that is loaded and surveyed. Throws if the page hangs, crashes or is closed. */
async function measure(visit, errand) {
    const { tab, loaded, setting, survey, first, save } = errand;
    const { route, viewport } = visit;
    const fail = (what, reason) => {
        visit.failed = true;
        visit.gaps.push(`${what} did not run (${(0,clip/* clip */.$)(reason.split("\n")[0] ?? "", 160)})`);
    };
    const attempt = async (what, isCheck, work) => {
        try {
            await work();
        }
        catch (error) {
            if (error instanceof TimeUp || tab.page.isClosed() || /crash|closed/.test((0,lib_problem/* messageOf */.bD)(error)))
                throw error;
            if (isCheck)
                fail(what, (0,lib_problem/* messageOf */.bD)(error));
            else
                visit.gaps.push(`${what} could not be captured`);
        }
        visit.notes.push(...tab.notes.splice(0));
    };
    visit.gaps.push(...coverageGaps(errand));
    visit.notes.push(...loaded.notes);
    const url = (0,preview_credentials/* withoutSecrets */.cT)(loaded.outline.url);
    const { uncaught, failed: requests, console: logged } = loaded.log;
    await tab.call("markShared", [...new Set(errand.earlier.flatMap((earlier) => earlier.chromeKeys))]);
    const outcomes = await tab.call("runProbes", !first);
    for (const [i, probe] of PAGE_PROBES.entries()) {
        const outcome = outcomes.page[i];
        if (outcome && "error" in outcome)
            fail(probe.rule, outcome.error);
        else
            for (const hit of outcome?.value ?? [])
                visit.measurements.push(fromHit(probe, visit, hit));
    }
    for (const [i, probe] of SITE_PROBES.entries()) {
        const outcome = outcomes.site[i];
        if (outcome && "error" in outcome)
            fail(probe.rule, outcome.error);
        else if (outcome)
            visit.facts.set(probe, {
                route,
                viewport,
                url,
                data: outcome.value,
                uncaught,
                failed: requests,
                refused: loaded.log.refused,
            });
    }
    await attempt("axe", true, async () => {
        if (first && !(await tab.call("narrowAudit", first.auditKeys)))
            return;
        await tab.loadAxe();
        for (const violation of await tab.call("runAxe"))
            visit.measurements.push(...fromViolation(violation, visit));
    });
    const page = {
        route,
        viewport,
        url,
        title: loaded.outline.title,
        size: survey.size,
        tiles: [],
        interactions: [],
        elements: survey.elements,
        consoleErrors: [...uncaught, ...logged],
        failedRequests: requests.map((request) => `${(0,clip/* clip */.$)(request.url.replace(/\?.*/, ""), 200)} (${request.reason})`),
    };
    const firstOfEachRule = new Map(visit.measurements.toReversed().map(({ rule, at }) => [rule, at.box]));
    const boxes = tileBoxes(survey);
    if (errand.forPersonas)
        boxes.push(...extraBoxes(boxes, [...firstOfEachRule.values()], survey.size.height));
    for await (const [box, data] of photographPage(tab, boxes)) {
        page.tiles.push({ box, path: await save(`${page.tiles.length + 1}.jpg`, data) });
        visit.page = page;
    }
    if (errand.forPersonas && !first) {
        await attempt("the accessibility tree", false, async () => {
            const tree = await accessibilityTree(tab);
            if (tree.length > LONGEST_TREE)
                visit.gaps.push(`the accessibility tree was cut at ${LONGEST_TREE} characters`);
            page.treePath = await save("tree.txt", (0,clip/* clip */.$)(tree, LONGEST_TREE));
        });
    }
    const driver = driverOf(tab, setting, errand.reload);
    for (const probe of DRIVEN_PROBES.filter((probe) => runsAt(probe, viewport, !first))) {
        await attempt(probe.rule, true, async () => {
            for (const hit of await driver.run(probe))
                visit.measurements.push(fromHit(probe, visit, hit));
        });
    }
    visit.complete = !visit.failed;
    // Last, so that the probes meet the same page here as on the baseline.
    for (const [kind, feature] of errand.forPersonas ? interactionsOf(errand) : []) {
        await attempt(`the ${kind} state`, false, async () => {
            const at = survey.features[feature];
            if (at)
                page.interactions.push(...(await interact(tab, driver, kind, at, save)));
        });
    }
}

;// CONCATENATED MODULE: ./lib/preview/tour.js









/** Each costs about 150 MB. One that is left over goes to the first viewport, which has most of the work. */
const MOST_TABS = 3;
function visitsOf(routes, viewports) {
    return routes.flatMap((route) => viewports.map((viewport) => ({
        route,
        viewport,
        measurements: [],
        facts: new Map(),
        gaps: [],
        notes: [],
        complete: false,
    })));
}
function settingOf(request, { base }, at) {
    return {
        ...at,
        root: base.pathname,
        ignoredSelectors: request.settings.ignore.flatMap(({ selector }) => selector ?? []),
    };
}
async function concludeSiteProbes({ visits, site, appType }, tab) {
    const [first] = visits;
    if (!first)
        return;
    const asker = siteOf(tab, site.base.origin, appType, (note) => first.notes.push(note));
    for (const probe of SITE_PROBES) {
        try {
            for (const hit of await probe.conclude(visits.flatMap(({ facts }) => facts.get(probe) ?? []), asker)) {
                const visit = visits.find(({ route, viewport }) => route === hit.route && viewport === hit.viewport);
                visit?.measurements.push(fromHit(probe, hit, hit));
            }
        }
        catch (error) {
            first.gaps.push(`${probe.rule} did not run (${(0,lib_problem/* messageOf */.bD)(error)})`);
            first.complete = false;
            first.failed = true;
        }
    }
}
/**
 * Makes every visit, several at a time. What a page may skip depends only on the pages before it in the list, whose
 * surveys it waits for, so the findings do not depend on which tab is faster.
 */
async function makeTour(tour) {
    const { chromium, request, site, visits, role } = tour;
    const { settings, signal } = request;
    const announce = new Map();
    const surveyed = new Map(visits.map((visit) => [visit, new Promise((resolve) => announce.set(visit, resolve))]));
    const newTab = (viewport) => {
        const spare = tour.spares.get(viewport);
        tour.spares.delete(viewport);
        return spare ?? openTab(chromium, viewport, site.target.access);
    };
    async function visitIn(tab, visit, already) {
        const { route, viewport } = visit;
        const url = route === site.route ? site.url : urlOf(route, site.base);
        const loaded = already ?? (await arrive(chromium, tab, url, settings, true));
        if ("obstacle" in loaded) {
            if (!signal?.aborted)
                visit.obstacle = loaded.obstacle;
            return;
        }
        const setting = settingOf(request, site, { route, viewport, appType: tour.appType });
        await tab.step("readPage", setting);
        const survey = await tab.call("survey");
        visit.survey = survey;
        announce.get(visit)?.();
        const before = visits.slice(0, visits.indexOf(visit));
        const earlier = before.filter((other) => other.viewport === viewport);
        const first = before.find((other) => other.route === route);
        await Promise.all([...earlier, first].map((other) => other && surveyed.get(other)));
        const surveys = earlier.flatMap((other) => other.survey ?? []);
        await measure(visit, {
            tab,
            loaded,
            setting,
            survey,
            earlier: surveys,
            first: first?.survey,
            forPersonas: role === "preview",
            save: (name, data) => tour.folder.save(role, route, `${viewport}-${name}`, data),
            async reload() {
                await load(tab, url, settings);
                await tab.step("readPage", setting);
                await tab.call("markShared", [...new Set(surveys.flatMap(({ chromeKeys }) => chromeKeys))]);
            },
        });
    }
    async function work(queue, given) {
        let tab = given;
        let already = given && queue[0]?.route === site.route ? site.loaded : undefined;
        for (let visit = queue.shift(); visit; visit = queue.shift()) {
            try {
                signal?.throwIfAborted();
                tab ??= await newTab(visit.viewport);
                await visitIn(tab, visit, already);
            }
            catch (error) {
                if (error instanceof lib_problem/* ProblemError */.Mm)
                    throw error;
                if (!signal?.aborted) {
                    visit.gaps.push(`it was not measured to the end (${(0,lib_problem/* messageOf */.bD)(error).split("\n")[0]})`);
                    visit.failed = true;
                }
            }
            finally {
                announce.get(visit)?.();
            }
            already = undefined;
            tour.onVisited();
            if (visit.complete || visit.obstacle?.kind === "missing")
                continue;
            // Its page may have hung or crashed.
            await tab?.close();
            tab = undefined;
        }
        return tab;
    }
    const viewports = [...new Set(visits.map(({ viewport }) => viewport))];
    const workers = viewports.flatMap((viewport, i) => {
        const queue = visits.filter((visit) => visit.viewport === viewport);
        const first = work(queue, i === 0 && !site.tab.page.isClosed() ? site.tab : undefined);
        return i === 0 && viewports.length < MOST_TABS ? [first, work(queue, undefined)] : [first];
    });
    const tabs = (await Promise.all(workers)).filter((tab) => tab !== undefined);
    if (signal?.aborted)
        return;
    const asking = tabs[0] ?? (await newTab("desktop"));
    await concludeSiteProbes(tour, asking);
    // The baseline's tabs need the memory. After the last tour the whole browser goes.
    if (role === "preview" && request.baseline)
        await Promise.all([asking, ...tabs].map((tab) => tab.close()));
}

;// CONCATENATED MODULE: ./lib/preview/detect.js





async function chooseRoutes(site, request) {
    const { base, route: entry, tab, loaded } = site;
    const named = namedRoutes(request.routes ?? request.settings.routes, base);
    if (request.routes)
        return { routes: named, named };
    const changed = routesOfFiles(request.changedPaths ?? [], linkedRoutes(loaded.outline, base));
    const more = await moreRoutes({ base, entry, page: loaded.outline, configured: named, changed }, { get: (url) => ask(tab, base.origin, url, "GET"), check: (url) => check(tab, base.origin, url) });
    return { routes: [entry, ...more], named: [entry, ...named] };
}
/** What the first page tells of the whole site. */
async function detect(site, request) {
    const { tab, route, base, loaded } = site;
    await tab.step("readPage", settingOf(request, site, { route, viewport: tab.viewport, appType: "HYBRID" }));
    const [{ signals, computed }, routes] = await Promise.all([tab.call("describe"), chooseRoutes(site, request)]);
    const { pathname, hash } = new URL(loaded.outline.url);
    return {
        ...routes,
        computed,
        classification: classify(signals, pathname + hash, linkedRoutes(loaded.outline, base)),
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./node_modules/mrmime/index.mjs
const mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};

function lookup(extn) {
	let tmp = ('' + extn).trim().toLowerCase();
	let idx = tmp.lastIndexOf('.');
	return mimes[!~idx ? tmp : tmp.substring(++idx)];
}



;// CONCATENATED MODULE: ./lib/preview/serve-folder.js






/** The real path of a file in the folder. Hidden files and links that lead out of the folder are not served. */
function fileIn(folder, path) {
    try {
        const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(folder, path));
        const hidden = (0,external_node_path_.relative)(folder, real)
            .split(external_node_path_.sep)
            .some((part) => part.startsWith(".") && part !== ".well-known");
        return real.startsWith((0,external_node_path_.join)(folder, external_node_path_.sep)) && !hidden && (0,external_node_fs_.statSync)(real).isFile() ? real : undefined;
    }
    catch {
        return undefined;
    }
}
/** A site built for `/docs/` asks for `/docs/app.js`, while the folder holds `app.js`. */
function basePathOf(folder, html) {
    const assets = [...html.matchAll(/(?:src|href)=["']?(\/[^/"'\s>][^"'\s>?#]*\.(?:js|css))\b/g)].map(([, path = ""]) => path);
    if (assets.some((path) => fileIn(folder, path)))
        return "/";
    for (const parts of assets.map((path) => path.split("/"))) {
        const depth = parts.findIndex((_, i) => i > 1 && fileIn(folder, parts.slice(i).join("/")));
        if (depth > 0)
            return `${parts.slice(0, depth).join("/")}/`;
    }
    return "/";
}
/** A page with nothing to read and a script to draw it: a single-page app, which answers for every route. */
function isShell(html) {
    const text = html.replace(/<(script|style|noscript|title)\b.*?<\/\1>|<[^<>]*>/gis, "").trim();
    return /<script/i.test(html) && text.length < 20;
}
/** Serves a built site on loopback as static hosts do: index pages, addresses without `.html`, and a 404 page. */
async function serveFolder(given) {
    const folder = (0,external_node_fs_.realpathSync)(given);
    const index = fileIn(folder, "index.html");
    const html = index ? (0,external_node_fs_.readFileSync)(index, "utf8") : "";
    const base = basePathOf(folder, html);
    const fallback = fileIn(folder, "200.html") ?? (isShell(html) ? index : undefined);
    function answer(request, response) {
        const send = (status, file) => {
            const type = (file && lookup(file)) ?? (file ? "application/octet-stream" : "text/plain");
            // A page that declares its own encoding keeps it; hosts send UTF-8 for the rest.
            const declares = file && type === "text/html" && /charset|^\uFFFD/i.test((0,external_node_fs_.readFileSync)(file, "utf8").slice(0, 1024));
            const charset = type.startsWith("text/") && !declares ? "; charset=utf-8" : "";
            response.writeHead(status, { "content-type": type + charset, "cache-control": "max-age=600" });
            if (file && request.method === "GET")
                (0,external_node_stream_.pipeline)((0,external_node_fs_.createReadStream)(file), response, () => { });
            else
                response.end();
        };
        const { pathname, search } = new URL(`http://folder${request.url}`);
        if (request.method !== "GET" && request.method !== "HEAD")
            return void send(405, undefined);
        if (!`${pathname}/`.startsWith(base))
            return void send(404, undefined);
        const path = decodeURIComponent(pathname.slice(base.length - 1));
        const names = path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
        const file = names.map((name) => fileIn(folder, name)).find(Boolean);
        if (file)
            send(200, file);
        else if (fileIn(folder, `${path}/index.html`))
            response.writeHead(301, { location: `${pathname}/${search}` }).end();
        else if (fallback && !(0,external_node_path_.extname)(path))
            send(200, fallback);
        else
            send(404, fileIn(folder, "404.html"));
    }
    const server = (0,external_node_http_.createServer)((request, response) => {
        try {
            answer(request, response);
        }
        catch {
            response.writeHead(400).end();
        }
    });
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        url: `http://127.0.0.1:${server.address().port}${base}`,
        entry: index
            ? ""
            : (0,external_node_fs_.readdirSync)(folder)
                .filter((name) => /\.html?$/.test(name))
                .sort()
                .map(encodeURIComponent)[0],
        close() {
            server.closeAllConnections();
            server.close();
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/open-target.js








const storageStateSchema = schemas/* object */.Ikc({
    cookies: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        value: schemas/* string */.YjP(),
        domain: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().default("/"),
        expires: schemas/* number */.aig().default(-1),
        httpOnly: schemas/* boolean */.zMY().default(false),
        secure: schemas/* boolean */.zMY().default(false),
        sameSite: schemas/* enum */.k5n(["Strict", "Lax", "None"]).default("Lax"),
    })),
    origins: schemas/* array */.YOg(schemas/* object */.Ikc({ origin: schemas/* string */.YjP(), localStorage: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })) }))
        .default([]),
});
async function readStorageState(path, url) {
    const unusable = (cause) => new lib_problem/* UsageError */.eb({
        problem: `The storage state ${path} cannot be used.`,
        cause,
        fix: `Sign in once with \`npx playwright open --save-storage=${path} ${url.origin}\`.`,
    });
    const bytes = await (0,external_node_fs_promises_.readFile)(path).catch(() => {
        throw unusable("There is no such file, or it cannot be read.");
    });
    let state;
    try {
        state = storageStateSchema.parse(JSON.parse((0,decode/* decodeText */.g7)(bytes, path)));
    }
    catch {
        // The parser's own message would quote the file, which holds secrets.
        throw unusable("It is not JSON with a list of cookies, as Playwright saves it.");
    }
    const cookies = state.cookies
        .filter(({ domain }) => domain === url.hostname || (domain.startsWith(".") && `.${url.hostname}`.endsWith(domain)))
        .map((cookie) => ({ ...cookie, domain: url.hostname }));
    return { cookies, origins: state.origins.filter(({ origin }) => origin === url.origin) };
}
function configuredCookie(text, { hostname }) {
    const [, name, value] = /^\s*([^=\s;]+)\s*=\s*([^;\r\n]*?)\s*$/.exec(text) ?? [];
    if (name === undefined || value === undefined) {
        throw new lib_problem/* UsageError */.eb({
            problem: "The preview settings cannot be used.",
            cause: "An entry of preview.cookies is not of the form name=value.",
            fix: "Write each cookie as name=value, with no attributes.",
        });
    }
    return { name, value, domain: hostname, path: "/", expires: -1, httpOnly: false, secure: false, sameSite: "Lax" };
}
function headersFor(target, url) {
    const login = (0,preview_credentials/* loginOf */.DQ)(url);
    const headers = {
        ...(url.hostname.endsWith(".vercel.app") ? { "x-vercel-skip-toolbar": "1" } : {}),
        ...(login ? { authorization: `Basic ${Buffer.from(login).toString("base64")}` } : {}),
        ...target.headers,
    };
    try {
        for (const [name, value] of Object.entries(headers)) {
            (0,external_node_http_.validateHeaderName)(name);
            (0,external_node_http_.validateHeaderValue)(name, value);
        }
    }
    catch {
        throw new lib_problem/* UsageError */.eb({
            problem: "The preview's headers cannot be sent.",
            cause: "One of them has a character that HTTP does not allow.",
            fix: "Give one `Name: value` per line, with no space in the name.",
        });
    }
    return headers;
}
async function locate(location, mayServe) {
    const unusable = (cause, fix) => new lib_problem/* ProblemError */.Mm({ problem: `${location.replace(/\/\/[^/]*@/, "//")} could not be reviewed.`, cause, fix });
    if (!mayServe || /^[a-z][a-z\d+.-]+:\/\//i.test(location)) {
        if (/^https?:/i.test(location) && URL.canParse(location))
            return { entry: new URL(location), root: undefined, namesPage: true, close() { } };
        throw unusable("It is not a valid http or https URL.", "Give a URL such as http://localhost:3000, or a built folder.");
    }
    const found = await (0,external_node_fs_promises_.stat)(location).catch(() => undefined);
    if (!found)
        throw unusable("There is no such folder.", "Build the site first, or give a URL that starts with http.");
    const { url, entry, close } = await serveFolder(found.isDirectory() ? location : (0,external_node_path_.dirname)(location));
    const page = found.isDirectory() ? entry : encodeURIComponent((0,external_node_path_.basename)(location));
    return { entry: new URL(page ?? "", url), root: new URL(url).pathname, namesPage: !found.isDirectory(), close };
}
/** One site, whether or not its name has `www.`, and over either scheme. */
function sameSite(a, b) {
    return a.host.replace(/^www\./, "") === b.host.replace(/^www\./, "");
}
/** A shared server passes `mayServe` false: its own files are nobody's preview. */
async function openTarget(target, cookies, mayServe = true) {
    const { entry, root, namesPage, close } = await locate(target.location, mayServe);
    try {
        const credentials = { origin: entry.origin, headers: headersFor(target, entry) };
        Object.assign(entry, { username: "", password: "" });
        const state = target.storageState
            ? await readStorageState(target.storageState, entry)
            : { cookies: [], origins: [] };
        state.cookies.push(...cookies.map((cookie) => configuredCookie(cookie, entry)));
        const access = { credentials, state, mayVisit: (url) => sameSite(url, entry) };
        return { name: root ? target.location : (0,preview_credentials/* withoutSecrets */.cT)(entry), entry, root, namesPage, access, close };
    }
    catch (error) {
        close();
        throw error;
    }
}

;// CONCATENATED MODULE: ./lib/preview/enter.js





/**
 * Throws a `ProblemError` unless the site shows itself. `routes` are tried in turn in place of the entry page, which
 * then only tells the base path.
 */
async function enter(chromium, tab, target, { settings, routes, role }) {
    const { entry } = target;
    const knownRoot = target.root ?? (entry.pathname === "/" ? "/" : undefined);
    const base = new URL(knownRoot ?? "/", entry);
    const tries = routes && knownRoot && !entry.search ? namedRoutes(routes, base).map((route) => urlOf(route, base)) : [entry.href];
    // Every named route may be new, and the baseline sound all the same.
    if (role === "baseline" && !tries.includes(entry.href))
        tries.push(entry.href);
    // Production often answers under another name than its deployment has. A preview that did so would not be the preview.
    if (role === "baseline")
        tab.guard.mayVisit = () => true;
    let problem;
    for (const url of tries) {
        const arrival = await arrive(chromium, tab, url, settings, routes !== undefined);
        if ("obstacle" in arrival) {
            const { kind, cause, fix } = arrival.obstacle;
            const name = url === entry.href ? target.name : `${routeOf(new URL(url), base)} of ${target.name}`;
            const noPage = target.root && kind === "missing" && url === entry.href;
            problem ??= new (role === "baseline" ? capture_request/* BaselineError */.s : lib_problem/* ProblemError */.Mm)({
                problem: role === "baseline" ? `The baseline ${name} could not be measured.` : `${name} could not be reviewed.`,
                ...(noPage
                    ? { cause: "No HTML page is there.", fix: "Give the folder that the build writes, such as dist." }
                    : { cause, fix }),
            });
            if (kind === "unreachable")
                break;
            continue;
        }
        base.pathname = knownRoot ?? rootOf(entry, arrival.outline);
        const route = routeOf(new URL(url), base);
        const landed = new URL(base.pathname, arrival.outline.url);
        tab.guard.mayVisit = target.access.mayVisit = (to) => sameSite(to, landed) || sameSite(to, entry);
        return { target, base: landed, route, url, tab, loaded: arrival };
    }
    throw problem;
}

;// CONCATENATED MODULE: ./lib/preview/evidence-folder.js




/** Readable, and different for different routes even where a file system ignores case. */
function folderOf(route) {
    if (route === "/")
        return "home";
    const slug = route
        .toLowerCase()
        .replace(/[^a-z\d]+/g, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 40);
    return route === `/${slug}` && slug !== "home" ? slug : `${slug}-${(0,hash/* hashOf */.q)(route).slice(0, 4)}`;
}
function evidenceFolder(given) {
    const root = (0,external_node_path_.resolve)(given);
    const files = new Set();
    async function write(path, data) {
        try {
            await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
            await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(root, path), data);
        }
        catch (error) {
            throw new lib_problem/* ProblemError */.Mm({
                problem: `The evidence could not be written to ${given}.`,
                cause: (0,lib_problem/* messageOf */.bD)(error),
                fix: "Choose a folder that can be written to, on a disk with room.",
            });
        }
        files.add(path);
        return path;
    }
    return {
        path: root,
        files: () => [...files].sort(),
        write,
        save: (role, route, name, data) => write(`${role === "baseline" ? "baseline" : "pages"}/${folderOf(route)}/${name}`, data),
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture.js










const SECONDS_PER_PAGE = 1.5;
/** A route that the baseline lacks is new. One that it will not show says nothing of what is old, so that is an error. */
function checkReached(name, visits) {
    for (const { route, obstacle } of visits) {
        if (obstacle?.kind !== "unreachable" && obstacle?.kind !== "wall")
            continue;
        throw new capture_request/* BaselineError */.s({
            problem: `The baseline ${name} could not be measured at ${route}.`,
            cause: obstacle.cause,
            fix: obstacle.fix,
        });
    }
}
function nothingCaptured(name, [first]) {
    const { cause, fix } = first?.obstacle ?? {
        cause: `At ${first?.route}, ${first?.gaps.at(-1)}.`,
        fix: "Check that no script on the page loops forever.",
    };
    return new lib_problem/* ProblemError */.Mm({ problem: `${name} could not be reviewed.`, cause, fix });
}
async function gather(chromium, request, target, other) {
    const { settings, signal } = request;
    const viewports = request.viewports ?? (settings.deep ? ["desktop", "mobile", "tablet"] : ["desktop", "mobile"]);
    const open = (where, viewport = viewports[0] ?? "desktop") => openTab(chromium, viewport, where.access);
    const [tab, otherTab] = await Promise.all([open(target), other && open(other)]);
    const spares = new Map(viewports.slice(1).map((viewport) => [viewport, open(target, viewport)]));
    for (const spare of spares.values())
        spare.catch(() => { });
    const [site, base] = await Promise.all([
        enter(chromium, tab, target, { settings, routes: request.routes, role: "preview" }),
        otherTab && other && enter(chromium, otherTab, other, { settings, routes: request.routes, role: "baseline" }),
    ]);
    // It has shown that the baseline answers, and would hold its memory all through the preview's tour.
    await base?.tab.close();
    const { classification, computed, routes, named } = await detect(site, request);
    const total = routes.length * viewports.length * (base ? 2 : 1);
    request.onDetected?.({
        url: target.name,
        classification,
        routes,
        expectedSeconds: Math.ceil(total * SECONDS_PER_PAGE),
    });
    const folder = evidenceFolder(request.folder);
    let done = 0;
    const tour = {
        chromium,
        request,
        folder,
        appType: classification.type,
        onVisited: () => request.onProgress?.(++done, total),
    };
    const visited = { visits: visitsOf(routes, viewports), baseline: undefined, named };
    await makeTour({ ...tour, spares, site, role: "preview", visits: visited.visits });
    const captured = routes.filter((route) => visited.visits.some((visit) => visit.route === route && visit.page));
    if (captured.length === 0)
        throw nothingCaptured(target.name, visited.visits);
    if (base) {
        // Two URLs that each name a page are compared with each other, whatever the pages are called.
        const paired = base.target.namesPage && base.route !== "/" && !request.routes ? { ...base, route: site.route } : base;
        visited.baseline = { name: base.target.name, visits: visitsOf(captured, viewports) };
        await makeTour({ ...tour, spares: new Map(), site: paired, role: "baseline", visits: visited.baseline.visits });
        checkReached(base.target.name, visited.baseline.visits);
    }
    await folder.write("computed.json", JSON.stringify(computed, null, 2));
    const files = [...folder.files(), "manifest.json"];
    const manifest = {
        url: target.name,
        classification,
        ...assemble(visited, request),
        computed,
        files,
        aborted: signal?.aborted ?? false,
    };
    await folder.write("manifest.json", JSON.stringify(manifest, null, 1));
    return { folder: folder.path, ...manifest };
}
/** Gathers the evidence on a preview. Throws a `ProblemError` when it, or its baseline, cannot be reviewed. */
async function capture(given) {
    const request = { ...given, routes: given.routes?.length ? given.routes : undefined };
    const { signal, settings } = request;
    const opened = [];
    const open = async (opening) => {
        opened.unshift(await opening);
        signal?.throwIfAborted();
        return opening;
    };
    // Closing the browser fails whatever is under way, and so ends the tour with what it has.
    const closeAll = () => Promise.allSettled(opened.map((resource) => resource.close()));
    signal?.addEventListener("abort", closeAll);
    try {
        const target = await open(openTarget(request.target, settings.cookies, !request.confinement));
        const baseline = request.baseline && (await open(openTarget(request.baseline, settings.cookies, !request.confinement)));
        return await gather(await open((0,launch/* launch */.q)(request)), request, target, baseline);
    }
    catch (error) {
        const problem = "The preview could not be reviewed.";
        if (!signal?.aborted)
            throw error instanceof lib_problem/* ProblemError */.Mm ? error : new lib_problem/* ProblemError */.Mm((0,lib_problem/* problemOf */.Zw)(error, problem), { cause: error });
        throw new lib_problem/* ProblemError */.Mm({
            problem,
            cause: "Time ran out, or the run was stopped, before any page was captured.",
            fix: "Raise preview.time-cap-seconds, or run it again.",
        });
    }
    finally {
        signal?.removeEventListener("abort", closeAll);
        await closeAll();
    }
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
