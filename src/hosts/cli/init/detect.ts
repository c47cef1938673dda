// Guesses a project's preview host and the folders of its design documents from the names of its files.
import { posix } from "node:path";
import { DEFAULT_CONFIG, type LayoutId } from "../../../config/schema.js";
import { placeOf } from "../../../design/layouts/layouts.js";
import { isDesignPath } from "../../../design/subjects.js";

export interface Trigger {
  event: "deployment_status" | "status" | "check_run";
  /** A workflow expression that keeps out other senders of that event. */
  only?: string;
}

export interface DetectedHost {
  name: string;
  /** The events that announce the host's previews, the main one first. A host that starts no workflow has none. */
  triggers: Trigger[];
}

const DEPLOYMENT: Trigger = { event: "deployment_status" };
const status = (prefix: string): Trigger => ({
  event: "status",
  only: `startsWith(github.event.context, '${prefix}')`,
});
const check = (app: string): Trigger => ({
  event: "check_run",
  only: `startsWith(github.event.check_run.app.slug, '${app}')`,
});

/** Each host is recognised by the name of its configuration file. */
const HOSTS: (DetectedHost & { file: RegExp })[] = [
  // A build that Vercel skips has only a status, and so has every build where deployments are turned off.
  { name: "Vercel", file: /^vercel\.(json|ts)$/, triggers: [DEPLOYMENT, status("Vercel")] },
  { name: "Netlify", file: /^netlify\.toml$/, triggers: [status("netlify/")] },
  { name: "Cloudflare", file: /^wrangler\.(toml|jsonc?)$/, triggers: [check("cloudflare-workers-and-pages")] },
  { name: "Render", file: /^render\.ya?ml$/, triggers: [DEPLOYMENT] },
  { name: "AWS Amplify", file: /^amplify\.ya?ml$/, triggers: [check("aws-amplify")] },
  { name: "Read the Docs", file: /^\.?readthedocs\.ya?ml$/, triggers: [status("docs/readthedocs")] },
  {
    name: "Azure Static Web Apps",
    file: /^(staticwebapp\.config\.json|azure-static-web-apps.*\.ya?ml)$/,
    triggers: [],
  },
];

/** Files in these folders say nothing about how the project itself is deployed or designed. */
const NOT_THE_PROJECT =
  /(^|\/)(node_modules|vendor|examples?|templates?|fixtures|tests?|prompts|skills|agents|commands)\//;
const DESIGN_FOLDER = /^(.*\/)?(rfcs?|adrs?|proposals|design-docs|designs|docs?\/design|decisions)$/i;

const ownFiles = (paths: readonly string[]): string[] => paths.filter((path) => !NOT_THE_PROJECT.test(path));

/** Where the project has files of several hosts, the file nearest the root decides. */
export function detectHost(paths: readonly string[]): (DetectedHost & { foundIn: string }) | undefined {
  for (const path of ownFiles(paths).sort((a, b) => a.split("/").length - b.split("/").length)) {
    const host = HOSTS.find(({ file }) => file.test(posix.basename(path)));
    if (host) return { name: host.name, triggers: host.triggers, foundIn: path };
  }
  return undefined;
}

/** Globs for the design documents that the default paths and the layouts would miss. */
export function detectDesignGlobs(paths: readonly string[], layouts: LayoutId[]): string[] {
  const isCovered = isDesignPath({ ...DEFAULT_CONFIG, design: { ...DEFAULT_CONFIG.design, layouts } });
  // A glob for a folder of decision records would only add its index and its template.
  const ofLayouts = new Set(paths.filter((path) => placeOf(path)).map((path) => posix.dirname(path)));
  const globs = ownFiles(paths).flatMap((path) => {
    const folder = posix.dirname(path);
    if (!path.endsWith(".md") || isCovered(path) || folder === "." || folder.startsWith(".")) return [];
    const literal = folder.replace(/[()[\]{}*?!]/g, "\\$&");
    if (DESIGN_FOLDER.test(folder) && !ofLayouts.has(folder)) return `${literal}/*.md`;
    return path.endsWith("-design.md") ? `${literal}/*-design.md` : [];
  });
  return [...new Set(globs)].sort();
}
