import { expect, test } from "vitest";
import { refusalOf } from "../../../src/preview/capture/browser/address-rule.js";
import { type GuardedTab, permits } from "../../../src/preview/capture/browser/request-guard.js";

const PREVIEW = new URL("https://preview.example");

test.each([
  ...["127.0.0.1", "127.9.9.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1", "169.254.1.1"],
  ...[
    "100.64.0.1",
    "224.0.0.1",
    "::1",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:10.0.0.1",
    "::ffff:7f00:1",
    "64:ff9b::a00:1",
  ],
  ...["2002:a00:1::", "not an address"],
])("refuses a host that resolves to %s, even beside a public address", (address) => {
  expect(refusalOf(PREVIEW, ["203.0.113.7", address], [])).toMatch(/private, loopback or link-local/);
});

test.each(["203.0.113.7", "172.32.0.1", "2001:db8::1"])("lets a host at %s through", (address) => {
  expect(refusalOf(PREVIEW, [address], [])).toBeUndefined();
});

test.each([
  ["*.corp.example", "https://pr-1.corp.example", true],
  ["*.corp.example", "https://corp.example.other.example", false],
  ["*.corp.example", "https://notcorp.example", false],
  ["10.0.0.5:8080", "http://10.0.0.5:8080", true],
  ["10.0.0.5:8080", "http://10.0.0.5:9090", false],
  ["*", "file:///page.html", false],
  ["*", "ftp://files.example", false],
])("with %s allowed, %s is reachable: %s", (pattern, url, reachable) => {
  expect(refusalOf(new URL(url), ["10.0.0.5"], [pattern]) === undefined).toBe(reachable);
});

test("offline, only loopback is permitted, and a host's toolbar never is", () => {
  const permitted = (url: string, offline: boolean) =>
    permits(
      { url: new URL(url), method: "GET", type: "Script", frame: "main" },
      { phase: "loading" } as GuardedTab,
      offline,
    );
  expect(["http://localhost:3000", "http://[::1]", "https://cdn.example"].map((url) => permitted(url, true))).toEqual([
    true,
    true,
    false,
  ]);
  expect(["https://cdn.example", "https://vercel.live/feedback.js"].map((url) => permitted(url, false))).toEqual([
    true,
    false,
  ]);
});
