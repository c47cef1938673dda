import { found, page, type Routes, refuse } from "../http.js";
import * as view from "../views.js";

const PERMISSION_BY_ROLE = { admin: "admin", maintain: "write", write: "write", triage: "read", read: "read" };

const installation = (hub, account) => ({
  id: hub.installationOf(account),
  app_id: hub.app.id,
  app_slug: hub.app.slug,
  account: view.user(account),
  permissions: hub.app.permissions,
  created_at: hub.installedAt,
});

/** The scope `jwt` takes the App's own JSON Web Token and no other. */
export const accountRoutes: Routes = {
  "GET /repos/{owner}/{repo}": [
    "metadata",
    ({ store }) => ({ ...view.repository(store), visibility: store.options.private ? "private" : "public" }),
  ],
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission": [
    "metadata",
    ({ store, params: { username } }) => {
      if (username === "ghost") refuse(404, "ghost is not a user");
      const role = store.collaborators[username] ?? (store.options.private ? "" : "read");
      return { permission: PERMISSION_BY_ROLE[role] ?? "none", role_name: role, user: view.user(username) };
    },
  ],
  "GET /orgs/{org}/teams/{team_slug}/memberships/{username}": [
    "members",
    ({ hub, params: { org, team_slug, username } }) => {
      found(hub.stores.find((it) => it.owner === org && it.options.teams?.[team_slug]?.includes(username)));
      return { role: "member", state: "active" };
    },
  ],
  "GET /app": [
    "jwt",
    ({ hub: { app } }) => ({ id: app.id, slug: app.slug, name: app.slug, permissions: app.permissions }),
  ],
  "GET /app/installations": [
    "jwt",
    (call) => page(call, [...call.hub.installations.keys()]).map((account) => installation(call.hub, account)),
  ],
  "POST /app/installations/{installation_id}/access_tokens": [
    "jwt",
    ({ hub, params }) => {
      const [account] = found([...hub.installations].find(([, id]) => id === Number(params.installation_id)));
      const { app } = hub;
      const token = hub.issue({ login: `${app.slug}[bot]`, app, account, permissions: app.permissions });
      return { token, expires_at: new Date(Date.now() + 3_600_000).toISOString(), permissions: app.permissions };
    },
  ],
  "GET /installation/repositories": [
    "metadata",
    (call) => {
      const stores = call.hub.stores.filter((it) => it.owner === call.who.account);
      return { total_count: stores.length, repositories: page(call, stores).map((it) => view.repository(it)) };
    },
  ],
  "POST /app-manifests/{code}/conversions": [
    "anyone",
    ({ hub: { app } }) => {
      const secrets = { pem: app.privateKey, webhook_secret: app.webhookSecret, client_id: "Iv1", client_secret: "s" };
      return { id: app.id, slug: app.slug, ...secrets };
    },
  ],
};
