import { expect, it } from "vitest";
import { runChecks } from "../../src/design/checks/run.js";
import { parseDocument } from "../../src/design/document.js";
import { findSecrets, maskSecrets } from "../../src/text/secrets.js";
import { memoryRepository } from "../support/repository.js";
import { githubToken, randomText } from "../support/secrets.js";

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const jwt = (claims) => `${encoded({ alg: "HS256" })}.${encoded({ iss: "a-service", ...claims })}.${randomText(43)}`;
const AZURITE = ["Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6", "IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw=="].join(
  "",
);
const GOOGLE = `AIza${randomText(35)}`;
const [PAST, FUTURE] = [1_600_000_000, 9_000_000_000];
const picture = (exp) => `![Mock-up](https://private-user-images.githubusercontent.com/1/2.png?jwt=${jwt({ exp })})`;
const presigned = (date) =>
  `https://b.s3.amazonaws.com/a.png?X-Amz-Credential=AKIA${randomText(16).toUpperCase()}%2Fs3&X-Amz-Date=${date}T100000Z&X-Amz-Expires=300`;

it.each([
  ["an emulator's key", `AccountKey=${AZURITE};`, `AccountName=devstoreaccount1;AccountKey=${randomText(86)}==`],
  ["a publishable key", `API_KEY=sb_publishable_${randomText(31)}`, `API_KEY=sb_secret_${randomText(31)}`],
  ["an anonymous token", `API_KEY=${jwt({ role: "anon" })}`, jwt({ role: "service_role" })],
  [
    "a Firebase web config",
    `{\n  apiKey: "${GOOGLE}",\n  authDomain: "shop.firebaseapp.com"\n}`,
    `{ authDomain: "shop.firebaseapp.com" }\nnew Gemini({ apiKey: "${GOOGLE}" })`,
  ],
  ["a Firebase variable", `VITE_FIREBASE_API_KEY=${GOOGLE}`, `We use Firebase.\nGEMINI_API_KEY=${GOOGLE}`],
  ["a sealed secret", `encryptedData:\n  password: AgB${randomText(700)}==`, `password: AgB${randomText(40)}`],
  ["a secret's name", "existingSecret: pg-ha-db-v2-eu-1-creds", "secret: 3f2a9c1d-0e8b-4a6f-9e4d-3c2b1a0f9e8d"],
  ["a name with one word", "secret: ec2-s3-v2-k8s-eu1-db2-creds", `secret: ec2-s3-creds-${randomText(20)}`],
  ["a key's alias", "encryption_key: alias/s3-eu-west-1-v2-k8s", `encryption_key: prod-eu-${randomText(24)}`],
  ["a variable's name", "secret: PG_HA_DB_V2_EU_1_CREDS", "password: wq7k-zmtr-x4vp-hjgn-k9sd"],
  ["an expired link", picture(PAST), picture(FUTURE)],
  ["an expired link to S3", presigned("20200101"), presigned("20990101")],
])("lets %s pass, and still finds its secret sibling", (_, harmless, secret) => {
  expect(findSecrets(harmless)).toEqual([]);
  expect(findSecrets(secret)).toHaveLength(1);
});

it("finds a lasting token in a link that has expired", () => {
  expect(findSecrets(`${presigned("20200101")}&token=${githubToken()}`)).toMatchObject([{ kind: "GitHub token" }]);
});

it("keeps even a public key out of prompts, under a label that says so", () => {
  expect(maskSecrets(`FIREBASE_API_KEY=${GOOGLE}`)).toBe("FIREBASE_API_KEY=[masked public key]");
});

it("says that an expired link is dead, without blocking or showing its token", async () => {
  const text = `# Export\n\n## Problem\n\nPeople cannot take their data out.\n\n${picture(PAST)}\n`;
  const findings = await runChecks(parseDocument("a.md", text), { head: memoryRepository() });
  expect(findings).toMatchObject([{ rule: "expired-link", blocking: false, why: expect.stringContaining("dead") }]);
  expect(findings[0].evidence).not.toContain("eyJ");
});
