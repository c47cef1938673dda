// Guesses a project's preview host and the folders of its design documents from the names of its files.
import { posix } from "node:path";
import { DEFAULT_CONFIG } from "../../../config/schema.js";
import { isDesignPath } from "../../../design/subjects.js";

export interface DetectedHost {
  name: string;
  /** The event that announces the host's previews. A host that starts no workflow has none. */
  trigger?: "deployment_status" | "status" | "check_run";
  /** A workflow expression that keeps out other senders of that event. */
  only?: string;
}

const CLOUDFLARE = "github.event.check_run.app.slug == 'cloudflare-workers-and-pages'";

/** Each host is recognised by the name of its configuration file. */
const HOSTS: (DetectedHost & { file: RegExp })[] = [
  { name: "Vercel", file: /^vercel\.(json|ts)$/, trigger: "deployment_status" },
  { name: "Netlify", file: /^netlify\.toml$/, trigger: "status", only: "startsWith(github.event.context, 'netlify/')" },
  { name: "Cloudflare", file: /^wrangler\.(toml|jsonc?)$/, trigger: "check_run", only: CLOUDFLARE },
  { name: "Render", file: /^render\.ya?ml$/, trigger: "deployment_status" },
  {
    name: "AWS Amplify",
    file: /^amplify\.ya?ml$/,
    trigger: "check_run",
    only: "startsWith(github.event.check_run.app.slug, 'aws-amplify')",
  },
  {
    name: "Read the Docs",
    file: /^\.?readthedocs\.ya?ml$/,
    trigger: "status",
    only: "startsWith(github.event.context, 'docs/readthedocs')",
  },
  { name: "Azure Static Web Apps", file: /^(staticwebapp\.config\.json|azure-static-web-apps.*\.ya?ml)$/ },
];

/** Files in these folders say nothing about how the project itself is deployed or designed. */
const NOT_THE_PROJECT =
  /(^|\/)(node_modules|vendor|examples?|templates?|fixtures|tests?|prompts|skills|agents|commands)\//;
const DESIGN_FOLDER = /^(.*\/)?(rfcs?|adrs?|proposals|design-docs|designs|decisions)$/i;

const ownFiles = (paths: readonly string[]): string[] => paths.filter((path) => !NOT_THE_PROJECT.test(path));

/** Where the project has files of several hosts, the file nearest the root decides. */
export function detectHost(paths: readonly string[]): (DetectedHost & { foundIn: string }) | undefined {
  for (const path of ownFiles(paths).sort((a, b) => a.split("/").length - b.split("/").length)) {
    const host = HOSTS.find(({ file }) => file.test(posix.basename(path)));
    if (host) return { name: host.name, trigger: host.trigger, only: host.only, foundIn: path };
  }
  return undefined;
}

/** Globs for the design documents that the default paths would miss. */
export function detectDesignGlobs(paths: readonly string[]): string[] {
  const isCovered = isDesignPath(DEFAULT_CONFIG);
  const globs = ownFiles(paths).flatMap((path) => {
    const folder = posix.dirname(path);
    if (!path.endsWith(".md") || isCovered(path) || folder === "." || folder.startsWith(".")) return [];
    const literal = folder.replace(/[()[\]{}*?!]/g, "\\$&");
    if (DESIGN_FOLDER.test(folder)) return `${literal}/*.md`;
    return path.endsWith("-design.md") ? `${literal}/*-design.md` : [];
  });
  return [...new Set(globs)].sort();
}
