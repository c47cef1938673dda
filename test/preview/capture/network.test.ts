import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startGateway } from "../../../src/preview/capture/browser/gateway.js";
import { launch } from "../../../src/preview/capture/browser/launch.js";
import { fetchFromSite } from "../../../src/preview/capture/browser/requests.js";
import { requestSocks } from "../../../src/preview/capture/browser/socks.js";
import { openTab } from "../../../src/preview/capture/browser/tab.js";
import { loadPage } from "../../../src/preview/capture/load-page.js";
import { openTarget } from "../../../src/preview/capture/target/open-target.js";
import { proxyChoice } from "../../../src/proxy-variables.js";
import { siteFor } from "../../support/capture.js";
import { htmlPage } from "../../support/site.js";

const folder = mkdtempSync(join(tmpdir(), "certificates-"));
afterAll(() => rmSync(folder, { recursive: true }));

function certificate(name, names, issuer?) {
  const [key, cert] = ["key", "pem"].map((ending) => join(folder, `${name}.${ending}`));
  const signing = issuer ? ["-CA", join(folder, `${issuer}.pem`), "-CAkey", join(folder, `${issuer}.key`)] : [];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}`.split(" ");
  const files = ["-addext", `subjectAltName=${names}`, "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request, ...files, ...signing], { stdio: "ignore" });
  return { key: readFileSync(key), cert: readFileSync(cert), path: cert };
}

const authority = certificate("authority", "DNS:authority.test");

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

const ferries = (_, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end(htmlPage("<h1>Ferries</h1>"));

/** A proxy that answers plain requests itself, and ends every tunnel at `tunnelPort` on loopback. */
async function startProxy(tunnelPort?) {
  const seen = [];
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("sam:p@ss")}`;
  };
  const server = createServer((request, response) =>
    admits(request) ? ferries(request, response) : response.writeHead(407).end(),
  );
  server.on("connect", (request, socket) => {
    socket.on("error", () => {});
    if (!admits(request) || !tunnelPort) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(tunnelPort, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const host = `127.0.0.1:${await listen(server)}`;
  return { host, url: `http://sam:p%40ss@${host}`, seen };
}

/** Returns a function that says what the browser, and then a site fetch, get from an address. */
async function browserWith(env, options = {}) {
  const { PATH, HOME, CHROME_BIN } = process.env;
  const chromium = await launch({ env: { PATH, HOME, CHROME_BIN, ...env }, ...options });
  onTestFinished(chromium.close);
  return async (location) => {
    const tab = await openTab(chromium, "desktop", (await openTarget({ location }, [])).access);
    const page = await loadPage(chromium, tab, location, { hide: [], click: [], ignore: [] }, true);
    const fetched = await fetchFromSite(tab, new URL(location).origin, `${location}sitemap.xml`, "GET");
    await tab.close();
    return ["obstacle" in page ? `${page.obstacle.cause} ${page.obstacle.fix}` : page.outline.heading, fetched?.status];
  };
}

test("sends the browser and the site fetches through the proxy of each scheme, and loopback through none", async () => {
  const secure = await listen(createTlsServer(certificate("shop", "DNS:shop.test", "authority"), ferries));
  const [plain, tls, local] = await Promise.all([startProxy(), startProxy(secure), siteFor({ "/": "<h1>Local</h1>" })]);
  const visit = await browserWith({ HTTP_PROXY: plain.url, https_proxy: tls.url, NODE_EXTRA_CA_CERTS: authority.path });
  expect(await visit("http://shop.test/")).toEqual(["Ferries", 200]);
  expect(await visit("https://shop.test/")).toEqual(["Ferries", 200]);
  expect(await visit(`${local.url}/`)).toEqual(["Local", 404]);
  expect(plain.seen).toEqual(expect.arrayContaining(["GET http://shop.test/", "GET http://shop.test/sitemap.xml"]));
  expect(tls.seen).toContain("CONNECT shop.test:443");
  expect([...plain.seen, ...tls.seen].join()).not.toContain("127.0.0.1");
});

test("names a proxy that turns the login down, without the password", async () => {
  const proxy = await startProxy();
  const visit = await browserWith({ ALL_PROXY: `http://sam:wrong@${proxy.host}` });
  const [[plain], [secure]] = [await visit("http://shop.test/"), await visit("https://shop.test/")];
  expect(plain).toContain(`The proxy at ${proxy.host} did not connect to it (it answered HTTP 407).`);
  expect(secure).toContain("HTTP 403");
  expect(plain + secure).not.toContain("wrong");
});

test("trusts what NODE_EXTRA_CA_CERTS vouches for, and nothing else", async () => {
  const visit = await browserWith({ NODE_EXTRA_CA_CERTS: authority.path }, { offline: true });
  const served = async (identity) => visit(`https://127.0.0.1:${await listen(createTlsServer(identity, ferries))}/`);
  const refused = [expect.stringMatching(/certificate.*NODE_EXTRA_CA_CERTS/), undefined];
  expect(await served(certificate("issued", "IP:127.0.0.1", "authority"))).toEqual(["Ferries", 200]);
  expect(await served(certificate("misnamed", "DNS:other.test", "authority"))).toEqual(refused);
  const stranger = certificate("stranger", "IP:127.0.0.1");
  expect(await served({ ...stranger, cert: `${stranger.cert}${authority.cert}` })).toEqual(refused);
});

test("behind a proxy, a confined connection is checked first, and a SOCKS proxy works too", async () => {
  const site = await siteFor({ "/": "Reached" });
  const proxy = await startProxy(Number(new URL(site.url).port));
  const started = async (rules) => {
    const gateway = await startGateway({ offline: false, ...rules });
    onTestFinished(gateway.close);
    return new URL(gateway.server);
  };
  const get = async (gateway, host, port) => {
    const socket = connect(Number(gateway.port), "127.0.0.1");
    onTestFinished(() => void socket.destroy());
    await requestSocks(socket, { host, port });
    socket.write("GET / HTTP/1.1\r\nHost: site\r\nConnection: close\r\n\r\n");
    return (await socket.toArray()).join("");
  };
  const confined = await started({ allowedHosts: ["shop.test"], proxyFor: () => new URL(proxy.url) });
  await expect(get(confined, "localhost", Number(new URL(site.url).port))).rejects.toThrow("refused");
  expect([proxy.seen, site.requests]).toEqual([[], []]);
  expect(await get(await started({ proxyFor: () => confined }), "shop.test", 80)).toContain("Ferries");
});

test.each([
  ["shop.test", "shop.test", false],
  ["other.test, .shop.test", "pr-1.shop.test", false],
  ["*.shop.test", "pr-1.shop.test", false],
  ["shop.test", "workshop.test", true],
  ["SHOP.test:80", "shop.test", false],
  ["shop.test:8080", "shop.test", true],
  ["192.0.2.0/24", "192.0.2.7", false],
  ["192.0.2.0/24 192.0.2.0/99", "198.51.100.7", true],
  ["2001:db8::1", "2001:db8::1", false],
  ["*", "shop.test", false],
])("with NO_PROXY=%s, %s is proxied: %s", (NO_PROXY, host, proxied) => {
  const proxy = proxyChoice({ HTTP_PROXY: "proxy.test:3128", NO_PROXY })({ host, port: 80 }, false);
  expect(proxy?.href).toBe(proxied ? "http://proxy.test:3128/" : undefined);
});

test("names a proxy variable that is not a proxy's address", () => {
  expect(() => proxyChoice({ https_proxy: "ftp://sam:secret@proxy.test" })).toThrow("https_proxy is not an http");
});
