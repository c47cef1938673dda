export const id = 3655;
export const ids = [3655];
export const modules = {

/***/ 29438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ mayChangeData),
/* harmony export */   q: () => (/* binding */ mayAct)
/* harmony export */ });
// Decides which requests could change data on the site under review. A review must leave the site as it found it.
const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const ACTS = /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;
/**
 * Whether the URL looks like an action, such as signing out or deleting. Some sites change data on a plain GET, and the
 * URL is the only sign of it.
 */
function mayAct(url) {
    return ACTS.test(url.pathname + url.search + url.hash);
}
function mayChangeData(method, url) {
    return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
}


/***/ }),

/***/ 81025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   Jr: () => (/* binding */ isAllowed),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   n0: () => (/* binding */ bareHost)
/* harmony export */ });
/* unused harmony export isPublic */
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

// Decides which addresses a confined browser may reach. A shared server opens URLs that other people supply, so
// private, loopback and link-local addresses are refused unless the operator allows the host.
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
/** Lowers a host name's case, and removes an IPv6 address's brackets or a name's trailing dot. */
function bareHost(hostname) {
    return hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}
function portOf(url) {
    return url.port || (url.protocol === "https:" ? "443" : "80");
}
function isLoopback(hostname) {
    return /(^|\.)localhost$/.test(bareHost(hostname)) || listed(LOOPBACK, bareHost(hostname));
}
/** Whether an IP address is on the public internet. An IPv6 address must be in the global unicast range. */
function isPublic(address) {
    return !listed(RESERVED, address) && ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 4 || listed(GLOBAL_IPV6, address));
}
/** A pattern is a host name or address, with `*` for any run of characters, and with a port or for every port. */
function matches(pattern, url) {
    const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`, "i");
    return [bareHost(url.hostname), url.hostname, `${url.hostname}:${portOf(url)}`].some((name) => expression.test(name));
}
function isAllowed(url, allowedHosts) {
    return allowedHosts.some((pattern) => matches(pattern, url));
}
/** Says why a confined browser may not reach a URL whose host resolves to `addresses`. Returns undefined if it may. */
function refusalOf(url, addresses, allowedHosts) {
    if (!/^https?:$/.test(url.protocol))
        return `${url.protocol} is not HTTP`;
    if (isAllowed(url, allowedHosts))
        return undefined;
    if (addresses.length > 0 && addresses.every(isPublic))
        return undefined;
    return `${url.hostname} is a private, loopback or link-local address`;
}


/***/ }),

/***/ 23655:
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
// EXTERNAL MODULE: ./lib/proxy-variables.js
var proxy_variables = __webpack_require__(4191);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/certificates.js






/** Encodes one DER value of up to 65,535 bytes. */
function der(tag, ...parts) {
    const body = Buffer.concat(parts);
    const size = body.length;
    const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
    return Buffer.concat([Buffer.from([tag, ...length]), body]);
}
/** Makes the smallest self-signed certificate (RFC 5280) that Chromium parses. Node has no call that makes one. */
function ownCertificate() {
    const { publicKey, privateKey } = (0,external_node_crypto_.generateKeyPairSync)("ec", { namedCurve: "P-256" });
    const sequence = (...parts) => der(0x30, ...parts);
    const objectId = (hex) => der(0x06, Buffer.from(hex, "hex"));
    const ecdsaWithSha256 = sequence(objectId("2a8648ce3d040302"));
    const commonName = sequence(der(0x31, sequence(objectId("550403"), der(0x0c, Buffer.from("Design Gate")))));
    const validity = sequence(...["200101000000Z", "491231000000Z"].map((time) => der(0x17, Buffer.from(time))));
    const [version3, serial] = [der(0xa0, der(0x02, Buffer.of(2))), der(0x02, Buffer.of(1))];
    const spki = publicKey.export({ type: "spki", format: "der" });
    const signed = sequence(version3, serial, ecdsaWithSha256, commonName, validity, commonName, spki);
    const signature = der(0x03, Buffer.of(0), (0,external_node_crypto_.sign)("sha256", signed, privateKey));
    return {
        key: privateKey.export({ type: "pkcs8", format: "pem" }),
        cert: new external_node_crypto_.X509Certificate(sequence(signed, ecdsaWithSha256, signature)).toString(),
        publicKeyHash: (0,external_node_crypto_.createHash)("sha256").update(spki).digest("base64"),
    };
}
/** Returns undefined if no certificate is named. Node itself warns at its start of a file that it cannot read. */
async function extraTrust({ NODE_EXTRA_CA_CERTS: path }) {
    const text = path ? await (0,promises_.readFile)(path, "utf8").catch(() => "") : "";
    const certificates = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
    if (!certificates)
        return undefined;
    const { publicKeyHash, ...identity } = ownCertificate();
    const [trusting, own] = [(0,external_node_tls_.createSecureContext)({ ca: certificates }), (0,external_node_tls_.createSecureContext)(identity)];
    return {
        certificates,
        flag: `--ignore-certificate-errors-spki-list=${publicKeyHash}`,
        async verify(socket, host) {
            const servername = (0,external_node_net_.isIP)(host) ? undefined : host;
            const secured = (0,external_node_tls_.connect)({ socket, host, servername, secureContext: trusting, rejectUnauthorized: true });
            await (0,external_node_events_.once)(secured, "secureConnect");
            return secured;
        },
        // Given the socket itself, TLS would read from its handle and could miss the bytes that were already peeked at.
        answer: (client) => new external_node_tls_.TLSSocket(external_node_stream_.Duplex.from({ readable: client, writable: client }), { isServer: true, secureContext: own }),
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/find-browser.js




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
/** Lists a folder's matching entries, highest version first. A folder that cannot be read has none. */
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
/** Finds Chromium by a setting, on PATH, in the usual places or in Playwright's cache. Throws if there is none. */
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
// EXTERNAL MODULE: ./lib/memoize.js
var memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/preview/capture/browser/address-rule.js
var address_rule = __webpack_require__(81025);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/socks.js


// Both ends of the SOCKS5 handshake (RFC 1928), without authentication.
const [VERSION, CONNECT, IPV4, NAME] = [5, 1, 1, 3];
const reply = (code) => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);
const [GRANTED, REFUSED] = [reply(0), reply(2)];
/** Waits for exactly `length` bytes from the socket. */
async function take(socket, length) {
    for (;;) {
        const bytes = socket.read(length);
        if (bytes)
            return bytes;
        if (socket.readableEnded || socket.destroyed)
            throw new Error("the connection was closed");
        const waiting = new AbortController();
        await Promise.race(["readable", "close"].map((event) => (0,external_node_events_.once)(socket, event, waiting))).finally(() => waiting.abort());
    }
}
/** Reads a request or a reply, which have the same shape. `code` is the command of one and the outcome of the other. */
async function message(socket) {
    const [, code, , kind] = await take(socket, 4);
    const bytes = await take(socket, kind === NAME ? (await take(socket, 1)).readUInt8() : kind === IPV4 ? 4 : 16);
    const address = kind === IPV4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
    const port = (await take(socket, 2)).readUInt16BE();
    return { code, host: kind === NAME ? (0,address_rule/* bareHost */.n0)(bytes.toString()) : address, port };
}
/** Answers a client's greeting, and reads the host and port that it asks for. */
async function acceptSocks(client) {
    await take(client, (await take(client, 2)).readUInt8(1));
    client.write(Buffer.from([VERSION, 0]));
    const { code, host, port } = await message(client);
    if (code !== CONNECT)
        throw new Error("Only CONNECT is served.");
    return { host, port };
}
async function requestSocks(proxy, { host, port }) {
    proxy.write(Buffer.from([VERSION, 1, 0]));
    if ((await take(proxy, 2))[1] !== 0)
        throw new Error("it asks for a password");
    proxy.write(Buffer.from([VERSION, CONNECT, 0, NAME, host.length, ...Buffer.from(host), port >> 8, port & 255]));
    if ((await message(proxy)).code !== 0)
        throw new Error("it refused the connection");
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/upstream-proxy.js







function authorityOf({ host, port }) {
    return `${(0,external_node_net_.isIPv6)(host) ? `[${host}]` : host}:${port}`;
}
function dial({ url, certificates }) {
    const host = (0,address_rule/* bareHost */.n0)(url.hostname);
    const port = Number(url.protocol.startsWith("socks") ? url.port || 1080 : (0,address_rule/* portOf */.HM)(url));
    if (url.protocol !== "https:")
        return (0,external_node_net_.connect)({ host, port });
    const ca = [...external_node_tls_.rootCertificates, ...certificates];
    return (0,external_node_tls_.connect)({ host, port, servername: (0,external_node_net_.isIP)(host) ? undefined : host, ca });
}
function loginHeader({ url: { username, password } }) {
    const login = Buffer.from(`${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}`).toString("base64");
    return username ? { "proxy-authorization": `Basic ${login}` } : {};
}
/** Opens a connection to the destination through the proxy. `track` is given the socket as soon as it exists. */
async function tunnel(proxy, to, track) {
    const socket = track(dial(proxy));
    if (proxy.url.protocol.startsWith("socks"))
        return requestSocks(socket, to).then(() => socket);
    const path = authorityOf(to);
    const headers = { host: path, ...loginHeader(proxy) };
    const asked = (0,external_node_http_.request)({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
    const { statusCode } = (await (0,external_node_events_.once)(asked, "connect"))[0];
    if (statusCode !== 200)
        throw new Error(`it answered HTTP ${statusCode}`);
    return socket;
}
/**
 * Passes on a client's plain HTTP requests one by one, since most proxies tunnel to port 443 only. `onFailure` is told
 * why the proxy could not be used.
 */
function forward(client, proxy, to, onFailure) {
    const server = (0,external_node_http_.createServer)((incoming, response) => {
        const path = `http://${authorityOf(to).replace(/:80$/, "")}${incoming.url}`;
        const headers = { ...incoming.headers, ...loginHeader(proxy) };
        const outgoing = (0,external_node_http_.request)({ method: incoming.method, path, headers, createConnection: () => dial(proxy) });
        outgoing.on("error", (error) => response.destroyed || onFailure(error));
        outgoing.on("response", (answer) => {
            if (answer.statusCode === 407)
                return onFailure(new Error("it answered HTTP 407"));
            answer.on("error", () => client.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
        });
        response.on("close", () => outgoing.destroy());
        incoming.pipe(outgoing);
    });
    // A WebSocket needs a tunnel, down which its opening request is sent again.
    server.on("upgrade", ({ method, url, rawHeaders }) => {
        const head = rawHeaders.map((part, i) => part + (i % 2 === 0 ? ": " : "\r\n")).join("");
        const tie = (socket) => {
            client.on("close", () => socket.destroy());
            return socket.on("error", () => client.destroy());
        };
        tunnel(proxy, to, tie).then((socket) => {
            socket.write(`${method} ${url} HTTP/1.1\r\n${head}\r\n`);
            client.pipe(socket).pipe(client);
        }, () => client.destroy());
    });
    server.emit("connection", client);
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/gateway.js








/** The first byte that a TLS client sends. */
const TLS_HANDSHAKE = 0x16;
const HANDSHAKE_MS = 10_000;
async function startGateway({ allowedHosts, offline, proxyFor, trust }) {
    const [refusals, failures] = [new Map(), new Map()];
    const sockets = new Set();
    const track = (socket) => {
        sockets.add(socket);
        return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    };
    const certificates = trust?.certificates ?? [];
    // Loopback is never proxied, so neither is a folder that is being served.
    const proxyOf = (to, secure) => ((0,address_rule/* isLoopback */.U9)(to.host) ? undefined : proxyFor?.(to, secure));
    function proxyFailed(to, proxy, error) {
        failures.set(authorityOf(to), {
            kind: "unreachable",
            cause: `The proxy at ${proxy.host} did not connect to it (${(0,problem/* messageOf */.bD)(error)}).`,
            fix: "Check the address and the login in HTTP_PROXY and HTTPS_PROXY, or add the site's host to NO_PROXY.",
        });
    }
    function resolve(to) {
        return (0,external_node_dns_promises_.lookup)(to.host, { all: true }).catch((error) => {
            const fix = "Check the spelling, and that the deployment still exists.";
            failures.set(authorityOf(to), { kind: "unreachable", cause: "Its host name does not resolve.", fix });
            throw error;
        });
    }
    /** Throws if the destination is forbidden. Returns the addresses to keep to, or undefined if any will do. */
    async function admit(to) {
        if (offline && !(0,address_rule/* isLoopback */.U9)(to.host))
            throw new Error("Offline.");
        const url = new URL(`http://${authorityOf(to)}`);
        if (!allowedHosts || (0,address_rule/* isAllowed */.Jr)(url, allowedHosts))
            return undefined;
        const found = await resolve(to);
        const addresses = found.map(({ address }) => address);
        const reason = (0,address_rule/* refusalOf */.Of)(url, addresses, allowedHosts);
        if (!reason)
            return found;
        const fix = "Use a public preview, or ask whoever runs this service to allow the host.";
        refusals.set(authorityOf(to), { kind: "unreachable", cause: `The browser may not go there: ${reason}.`, fix });
        throw new Error(reason);
    }
    async function open(to, checked, url) {
        if (url) {
            // The proxy is given the address that was checked, because it might resolve the name to another.
            const host = (checked?.find(({ family }) => family === 4) ?? checked?.[0])?.address ?? to.host;
            return tunnel({ url, certificates }, { ...to, host }, track).catch((error) => {
                proxyFailed(to, url, error);
                throw error;
            });
        }
        // Browsers resolve every name under localhost themselves, and not every system does.
        const found = checked ?? (await resolve(to.host.endsWith(".localhost") ? { ...to, host: "localhost" } : to));
        const socket = track((0,external_node_net_.connect)({ ...to, autoSelectFamily: true, lookup: (_, __, done) => done(null, found) }));
        await (0,external_node_events_.once)(socket, "connect");
        return socket;
    }
    const destinationOf = (url) => ({ host: (0,address_rule/* bareHost */.n0)(url.hostname), port: Number((0,address_rule/* portOf */.HM)(url)) });
    /** One handshake decides for the whole run. Any other site's TLS passes through untouched, for the client to judge. */
    const isVerified = (0,memoize/* memoize */.B)(async (authority) => {
        if (!trust)
            return false;
        const to = destinationOf(new URL(`http://${authority}`));
        try {
            const socket = await open(to, await admit(to), proxyOf(to, true));
            socket.setTimeout(HANDSHAKE_MS, () => socket.destroy(new Error("No handshake.")));
            track(await trust.verify(socket, to.host)).destroy();
            return true;
        }
        catch {
            return false;
        }
    });
    function join(client, site) {
        client.on("close", () => site.destroy());
        site.on("error", () => client.destroy());
        client.pipe(site).pipe(client);
    }
    async function relay(client, to, checked, direct) {
        // SOCKS does not name the scheme, so the client's first byte tells which proxy applies.
        const first = await take(client, 1);
        client.unshift(first);
        const secure = first[0] === TLS_HANDSHAKE;
        const url = proxyOf(to, secure);
        if (url?.protocol.startsWith("http") && !secure && !checked) {
            return forward(client, { url, certificates }, to, (error) => {
                proxyFailed(to, url, error);
                client.destroy();
            });
        }
        // This comes before the connection is made, which would otherwise sit idle in the meantime.
        const verified = secure && (await isVerified(authorityOf(to)));
        const site = direct ?? (await open(to, checked, url));
        if (trust && verified) {
            const secured = track(await trust.verify(site, to.host));
            join(track(trust.answer(client)), secured);
        }
        else
            join(client, site);
    }
    async function serve(client) {
        const to = await acceptSocks(client);
        failures.delete(authorityOf(to));
        const checked = await admit(to);
        // Where no proxy can apply, connecting first lets the client see a refused connection as one.
        const mayBeProxied = proxyOf(to, true) ?? proxyOf(to, false);
        const direct = mayBeProxied ? undefined : await open(to, checked, undefined);
        client.on("close", () => direct?.destroy());
        client.write(GRANTED);
        await relay(client, to, checked, direct).catch(() => client.destroy());
    }
    const server = (0,external_node_net_.createServer)((client) => serve(track(client)).catch(() => client.end(REFUSED)));
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        server: `socks5://127.0.0.1:${server.address().port}`,
        refusal: (url) => refusals.get(authorityOf(destinationOf(url))),
        failure: (url) => failures.get(authorityOf(destinationOf(url))),
        verifies: async (url) => url.protocol === "https:" && isVerified(authorityOf(destinationOf(url))),
        close() {
            server.close();
            for (const socket of sockets)
                socket.destroy();
        },
    };
}

// EXTERNAL MODULE: ./lib/preview/acting-url.js
var acting_url = __webpack_require__(29438);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/request-guard.js



/** Preview hosts inject their toolbars from these addresses. A toolbar is no part of the site under review. */
const TOOLBAR_HOSTS = ["vercel.live", "netlify-cdp-loader.netlify.app"];
/**
 * Whether a request may be sent. A request has no tab when it comes from a pop-up, a shared worker or deep inside
 * another site's frame.
 */
function permits(request, tab, offline) {
    const { url, method, type, frame } = request;
    if (!/^https?:$/.test(url.protocol) || TOOLBAR_HOSTS.includes(url.hostname))
        return false;
    if (offline && !(0,address_rule/* isLoopback */.U9)(url.hostname))
        return false;
    // An asset such as /icons/delete.svg only looks like an action.
    const writes = (0,acting_url/* mayChangeData */.e)(method, url) && !/^(Image|Script|Stylesheet|Font|Media)$/.test(type);
    if (writes && tab?.mayWrite)
        return tab.mayWrite(request);
    if (type === "Document") {
        if (!tab || tab.phase === "sealed" || method !== "GET")
            return false;
        if (frame === tab.mainFrame)
            return tab.mayVisit(url);
    }
    if (!writes)
        return true;
    // An app that reads by POST, as GraphQL clients do, could not draw itself otherwise.
    return tab?.phase === "loading" && method === "POST" && /^(XHR|Fetch)$/.test(type);
}
/**
 * Passes every request of the whole browser through `permits`. Returns a map from frame id to tab, in which each new
 * tab must register itself. Playwright's own routing will not do, because it carries added headers along redirects to
 * other origins.
 */
async function guardRequests(browser, offline) {
    const tabs = new Map();
    const cdp = await browser.newBrowserCDPSession();
    // A service worker's requests carry its own id in place of a frame's. They count as those of its context's tab.
    const tabOfWorker = (0,memoize/* memoize */.B)(async (targetId) => {
        const worker = (await cdp.send("Target.getTargetInfo", { targetId }).catch(() => undefined))?.targetInfo;
        return worker?.type === "service_worker" ? tabs.get(worker.browserContextId ?? "") : undefined;
    });
    cdp.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
        const url = new URL(URL.canParse(request.url) ? request.url : "about:invalid");
        const answer = async () => {
            const tab = tabs.get(frameId) ?? (await tabOfWorker(frameId));
            if (permits({ url, method: request.method, type: resourceType, frame: frameId }, tab, offline)) {
                const added = tab?.credentials.origin === url.origin ? Object.entries(tab.credentials.headers) : [];
                const all = [...Object.entries(request.headers), ...added].map(([name, value]) => [name.toLowerCase(), value]);
                const headers = [...new Map(all)].map(([name, value]) => ({ name, value }));
                return cdp.send("Fetch.continueRequest", { requestId, headers: added.length > 0 ? headers : undefined });
            }
            if (resourceType !== "Document")
                return cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
            if (tab?.mainFrame === frameId)
                tab.blockedNavigation = url.href;
            // A failed navigation would replace the page with an error page; an aborted one leaves it be.
            return cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
        };
        // The request's page may be gone by now.
        answer().catch(() => { });
    });
    await cdp.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
    return tabs;
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/scripts.js
// Wraps the scripts that run in a page, so that they keep the browser's own globals when the page declares a `Map`, a
// `Node`, a `scrollTo` or a `scrollY` of its own. page/browser/built-ins.ts does the same for methods and prototypes.
/** Timers and `fetch` are not listed, because the page script hooks them and must call its own hooks. */
const FIXED = [
    ...["addEventListener", "removeEventListener", "getComputedStyle", "matchMedia", "requestAnimationFrame"],
    ...["scrollTo", "performance", "navigator", "visualViewport", "reportError", "createImageBitmap", "atob"],
    ...["parseInt", "parseFloat", "isNaN", "document", "window"],
];
const CHANGING = ["innerWidth", "innerHeight", "scrollX", "scrollY"];
/** Any capitalised word that is not a property may be a built-in. One that is not stays undefined, as it would be. */
function globalsIn(script) {
    return [...new Set([...(script.match(/(?<![\w$.])[A-Z]\w{2,}/g) ?? []), ...FIXED])];
}
/** The page script must run before the page's own scripts, and axe at any time after it. */
function shielded({ page, axe }) {
    const [ofPage, ofAxe] = [globalsIn(page), globalsIn(axe)];
    const viaWindow = axe.match(/(?<=\bwindow\.)[A-Z]\w+/g) ?? [];
    const names = JSON.stringify([...new Set([...ofPage, ...ofAxe, ...viaWindow])]);
    const getters = `${JSON.stringify(CHANGING)}.map((name) => [name, { get: window.__lookupGetter__(name).bind(window) }])`;
    return {
        page: `if (window === top) {
      const present = ${names}.filter((name) => name in window);
      Object.defineProperty(window, "designGateGlobals", { value: Object.fromEntries(present.map((name) => [name, window[name]])) });
      with (Object.create(null, Object.fromEntries(${getters}))) (({ ${ofPage} }) => (() => {\n${page}\n})())(designGateGlobals);
    }`,
        // `define` and `module` hide the page's module loader, with which axe would otherwise register itself.
        axe: `(function ({ ${ofAxe} }, own, define, module) {\n${axe}\nwindow.designGateAxe = window.axe; window.axe = own;})`,
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/launch.js









/**
 * Chromium heeds only the last `--disable-features` flag, so this list repeats the entries of Playwright's that matter.
 */
const UNWANTED_FEATURES = [
    ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
    ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
    // These features contact Google's servers or other devices.
    ...["AimEnabled", "AutofillServerCommunication", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
    ...["OptimizationHints", "PreconnectToSearch", "Translate"],
    // Even headless, each window would start a renderer for its address bar, at a second of CPU.
    ...["PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
    // A tab stays on one site, so it needs no spare renderer and no new compositor for each page.
    ...["RenderDocument", "SpareRendererForSitePerProcess"],
];
/** Here too only the last flag counts, and Playwright's gives a headless browser a mouse. */
const BLINK_SETTINGS = [
    ...["primaryHoverType=2", "availableHoverTypes=2", "primaryPointerType=4", "availablePointerTypes=4"],
    // This lets a screenshot show what is off the screen. The protocol's `captureBeyondViewport` does so by resizing the
    // window for each picture, on which the page is laid out again and every chart redraws.
    "mainFrameClipsContent=false",
];
const QUIET = [
    `--blink-settings=${BLINK_SETTINGS.join()}`,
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
/**
 * Loads Playwright with `require`, because `import()` would first scan megabytes of CommonJS for its exports. The
 * bundler, ncc, also leaves this form of call alone.
 */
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
/** Starts Chromium with the request guard on, and with the gateway if its connections need one. */
async function launch({ env, confinement, offline: asked }, scripts) {
    const executablePath = findBrowser(env);
    const offline = asked === true || /^(1|true)$/i.test(env.DESIGN_GATE_OFFLINE ?? "");
    const sandbox = confinement?.sandbox ?? false;
    const passedOn = Object.entries(env).filter(([name]) => PASSED_ON.test(name));
    const [proxyFor, trust] = [offline ? undefined : (0,proxy_variables/* proxyChoice */.Q)(env), await extraTrust(env)];
    const loaded = shielded(scripts ?? (await shippedScripts()));
    const { chromium } = loadPlaywright();
    const browser = await chromium
        .launch({
        executablePath,
        chromiumSandbox: sandbox,
        args: [...QUIET, ...(offline ? [LOOPBACK_ONLY] : []), ...(trust ? [trust.flag] : [])],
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
        const rules = { allowedHosts: confinement?.allowedHosts, offline, proxyFor, trust };
        const gateway = (confinement ?? proxyFor ?? trust) && (await startGateway(rules));
        const close = () => browser.close().finally(() => gateway?.close());
        return { browser, tabs, gateway, offline, scripts: loaded, close };
    }
    catch (error) {
        await browser.close();
        throw error;
    }
}


/***/ })

};
