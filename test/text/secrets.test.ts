import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, maskSecrets } from "../../src/text/secrets.js";
import { githubToken, privateKey, randomText } from "../support/secrets.js";

describe("secrets", () => {
  it.each([
    ["GitHub token", githubToken()],
    ["GitHub token", `ghs_${randomText(300)}`],
    ["GitHub token", `ghs_12345_eyJ${randomText(20)}.eyJ${randomText(90, "b")}.${randomText(60, "c")}`],
    ["GitHub token", `github_pat_${randomText(22)}_${randomText(59, "b")}`],
    ["GitLab token", `glpat-${randomText(20)}`],
    ["Anthropic API key", `sk-ant-api03-${randomText(40)}-${randomText(54, "b")}`],
    ["OpenAI API key", `sk-proj-${randomText(80)}`],
    ["API key", `sk-${randomText(48)}`],
    ["AWS access key", `AKIA${randomText(16).toUpperCase()}`],
    ["Google API key", `AIza${randomText(35)}`],
    ["Slack token", `xoxb-2947103857-9182047563-${randomText(24)}`],
    ["Stripe key", `sk_live_${randomText(24)}`],
    ["npm token", `npm_${randomText(36)}`],
    ["signed token", `eyJ${randomText(20)}.eyJ${randomText(30, "b")}.${randomText(43, "c")}`],
  ])("masks the whole of a %s", (kind, value) => {
    expect(maskSecrets(`Use "${value}". Then go.`)).toBe(`Use "[masked ${kind}]". Then go.`);
  });

  it.each([
    [`aws_secret_access_key = ${randomText(40)}`, "aws_secret_access_key = [masked credential]"],
    [`"apiKey": "${randomText(32)}"`, '"apiKey": "[masked credential]"'],
    [`Authorization: Bearer ${randomText(32)}`, "Authorization: Bearer [masked credential]"],
    [`api_key=${githubToken()}`, "api_key=[masked GitHub token]"],
    ["postgres://app:Tr0ub4dor@db.acme.io/x", "postgres://app:[masked password in a URL]@db.acme.io/x"],
    [`redis://:${randomText(20)}@cache:6379`, "redis://:[masked password in a URL]@cache:6379"],
  ])("masks only the value in a setting (%#)", (text, masked) => {
    expect(maskSecrets(text)).toBe(masked);
  });

  it.each([
    `ghp_${"x".repeat(36)}`,
    `ghp_${"1234567890abcdefghijklmnopqrstuvwxyz"}`,
    `AKIA${"IOSFODNN7EXAMPLE"}`,
    "sk-ant-api03-your-key-goes-here-and-is-long",
    "sk-ant-api03-...",
    "the task-management-and-scheduling-service-for-all-teams",
    "npm_config_registry_for_the_private_packages_scope",
    "postgres://user:password@db.acme.io/app",
    "postgres://postgres:postgres@localhost/app",
    "postgres://app:$DB_PASSWORD@db.acme.io/app",
    "https://bot:<token>@github.com/a/b",
    "https://acme.io:8080/users/@kim",
    "api_key = process.env.ANTHROPIC_API_KEY",
    "secret: projects/acme/secrets/database-password",
    "const accessToken = getInstallationAccessTokenV2(id)",
    "api_key: 550e8400-e29b-41d4-a716-446655440000",
    "Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9",
    `ghp_${"TokenOfTheBuildRobot".padEnd(36, "0")}`,
    `${privateKey().split("\n")[0]}\n...\ncommit: ${randomText(40)}\nparent: ${randomText(40, "b")}`,
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
    privateKey().replace(/\n.*\n/s, "\nMIIEvQIBADANBgkq...\n"),
  ])("leaves an example or a name alone: %s", (text) => {
    expect(findSecrets(text)).toEqual([]);
  });

  it("masks a private key over all its lines and keeps the line numbers", () => {
    const text = `before\n${privateKey()}\nafter`;
    expect(findSecrets(text)).toMatchObject([{ kind: "private key", line: 2, endLine: 7 }]);
    expect(maskSecrets(text)).toBe("before\n[masked private key]\n\n\n\n\n\nafter");
  });

  it.each([
    ["escaped in JSON", privateKey("").replaceAll("\n", "\\n")],
    ["quoted", privateKey("OPENSSH ").replace(/^/gm, "> ")],
    ["with CRLF", privateKey().replaceAll("\n", "\r\n")],
    ["cut before its end", privateKey().replace(/\n-----END.*/, "")],
  ])("masks a private key that is %s, and not the text after it", (_, key) => {
    expect(maskSecrets(`${key}\n\nNext we deploy.`).replace(/^> /, "")).toMatch(
      /^\[masked private key\]\n+Next we deploy\.$/,
    );
  });

  it("removes a token wherever it stands, keeps the count of lines, and changes nothing the second time", () => {
    const around = fc.string({ unit: fc.constantFrom(..."ab_-.=: \n`'\"/@é") });
    fc.assert(
      fc.property(around, around, fc.string(), (before, after, seed) => {
        const text = before + githubToken(seed) + after;
        const masked = maskSecrets(text);
        expect(masked).not.toContain(githubToken(seed).slice(4, 20));
        expect(masked.split("\n")).toHaveLength(text.split("\n").length);
        expect(maskSecrets(masked)).toBe(masked);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
