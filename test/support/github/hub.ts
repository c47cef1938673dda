// What GitHub holds beyond its repositories: the App, its installations and the tokens.
import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import type { WebhookEvent } from "./events.js";
import { type Identity, refuse } from "./http.js";
import { nextId, type Store } from "./store.js";

export const ALL_SCOPES = {
  contents: "write",
  pull_requests: "write",
  issues: "write",
  checks: "write",
  statuses: "write",
  deployments: "read",
};

let privateKey: string | undefined;

export class Hub {
  url = "";
  stores: Store[] = [];
  tokens = new Map<string, Identity>();
  /** Account to installation id. */
  installations = new Map<string, number>();
  installedAt = new Date().toISOString().replace(/\.\d+Z/, "Z");
  listeners = new Set<(event: WebhookEvent) => void>();
  /** Faults of the stand-in itself, and requests that it cannot serve. */
  errors: string[] = [];
  app = {
    id: 4242,
    slug: "design-gate",
    webhookSecret: randomBytes(16).toString("hex"),
    permissions: { ...ALL_SCOPES, statuses: "read", members: "read" } as Record<string, string>,
    get privateKey() {
      privateKey ??= generateKeyPairSync("rsa", { modulusLength: 2048 })
        .privateKey.export({ type: "pkcs1", format: "pem" })
        .toString();
      return privateKey;
    },
  };

  installationOf(account: string) {
    if (!this.installations.has(account)) this.installations.set(account, nextId());
    return this.installations.get(account);
  }

  find(fullName: string, who: Identity) {
    const store = this.stores.find((it) => it.fullName.toLowerCase() === fullName.toLowerCase());
    return who.account && who.account !== store?.owner ? undefined : store;
  }

  issue(identity: Identity) {
    const token = `${identity.app ? "ghs" : "ghp"}_${randomBytes(18).toString("hex")}`;
    this.tokens.set(token, { ...identity, permissions: { metadata: "read", ...identity.permissions } });
    return token;
  }

  identify(token: string | undefined): Identity {
    const who = this.tokens.get(token);
    return who && !who.expired ? who : refuse(401, "Bad credentials");
  }

  checkJwt(jwt = "") {
    const [header, claims, signature = ""] = jwt.split(".");
    if (
      !verify("sha256", Buffer.from(`${header}.${claims}`), this.app.privateKey, Buffer.from(signature, "base64url"))
    ) {
      refuse(401, "A JSON web token could not be decoded");
    }
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
    const now = Date.now() / 1000;
    if (Number(iss) !== this.app.id) refuse(404, "Integration not found");
    if (iat > now || exp < now || exp > now + 600) refuse(401, "'Expiration time' claim ('exp') is not valid");
  }
}
