import type { CheckRun, CommitStatus, Deployment, Post } from "../../github/github.js";
import { HOSTS, type PreviewHost } from "./hosts.js";

// Decides which deploy previews belong to a commit. Deployments, statuses and check runs are attached to the commit, so
// they are trusted first. A bot's comment may be about an older commit, so it is the last resort.

/** What a host has said about one build of a commit. */
export interface Announced {
  /** The project's name, or the host's id if the host names no project. */
  name: string;
  /** Other names by which `preview.names` may select it: the host's id, and its name on GitHub. */
  aliases: string[];
  status: "ready" | "building" | "failed" | "skipped";
  url?: string;
}

export interface CommitSignals {
  sha: string;
  /** The deployments must be ordered newest first. */
  deployments: readonly Deployment[];
  statuses: readonly CommitStatus[];
  checks: readonly CheckRun[];
  comments: readonly Post[];
  /** Whether a comment that names no commit was written or edited since `sha` became the head. */
  isRecent(comment: Post): boolean;
}

/** Hosts report a skipped build as a success. */
const SKIPPED = /\b(cancell?ed|skipped|ignored|no deployment needed)\b/i;
const PREVIEW_ENVIRONMENT = /preview|review|\bpr\b|\bpr-?\d/i;
/** A job with an `environment` makes a deployment too, whose only link is its log. */
const JOB_LOG = /\/actions\/runs\/|\/commit\/\w+\/checks/;
/** Some hosts give the address of their own dashboard as a deployment's. */
const DASHBOARD =
  /^https?:\/\/(?:(?:railway\.(?:com|app)|vercel\.com|app\.netlify\.com|dash\.cloudflare\.com|dashboard\.(?:render|heroku)\.com|(?:[\w-]+\.)?console\.aws\.amazon\.com|portal\.azure\.com|console\.(?:firebase|cloud)\.google\.com)(?:[/?#]|$)|fly\.io\/apps\/)/i;

/** Railway flags no environment as production, and calls it `PROJECT / production`. */
export function isProduction({ production, environment }: Deployment): boolean {
  return production || /^prod(uction)?\b| \/ prod(uction)?$/i.test(environment);
}

/** Normalises a URL that could be a site. Returns undefined for anything but HTTP, a job's log and a dashboard. */
export function siteUrl(url: string | undefined): string | undefined {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) && !JOB_LOG.test(url) && !DASHBOARD.test(url)
    ? new URL(url).href
    : undefined;
}

function named(
  host: PreviewHost,
  pattern: RegExp | undefined,
  name: string,
): Pick<Announced, "name" | "aliases"> | undefined {
  const match = pattern?.exec(name);
  return match ? { name: match.groups?.project ?? host.id, aliases: [host.id, name] } : undefined;
}

/** A build counts as ready only once it has a usable URL. */
function built(url: string | undefined): Pick<Announced, "status" | "url"> {
  const site = siteUrl(url);
  return site ? { status: "ready", url: site } : { status: "building" };
}

function urlsIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => siteUrl(match.groups?.url) ?? []);
}

function fromDeployment(deployment: Deployment): Announced[] {
  const { environment, creator, state, url } = deployment;
  // Inactive means that a newer deployment has taken its address.
  if (isProduction(deployment) || state === "inactive") return [];
  const host = HOSTS.find(({ bot }) => bot?.test(creator));
  const known = host && named(host, host.deployment?.name, environment);
  const identity = known ?? { name: environment.toLowerCase(), aliases: [] };
  if (state === "success") return siteUrl(url) ? [{ ...identity, ...built(url) }] : [];
  // A pending or failed deployment of an unknown host counts only if its environment sounds like a preview.
  if (!known && !PREVIEW_ENVIRONMENT.test(environment)) return [];
  return [{ ...identity, status: state === "failure" || state === "error" ? "failed" : "building" }];
}

interface Commented {
  url: string;
  /** The line of the comment that holds the URL, which in a table is one project's row. */
  row: string;
}

/** Lists the URLs in the host's comments about the head commit, or about the build that has this link. */
function commented(host: PreviewHost, { comments, sha, isRecent }: CommitSignals, link?: string): Commented[] {
  const { comment: form, bot } = host;
  if (!form) return [];
  const isAboutHead = (comment: Post, row: string): boolean => {
    if (form.linksBuild && link) return row.includes(`(${link})`);
    if (!form.namesCommit) return isRecent(comment);
    // In a table of several projects, each row names the commit that it was built from.
    return (/\|\s*`?[0-9a-f]{7,40}`?\s*\|/.test(row) ? row : comment.body).includes(sha.slice(0, 7));
  };
  return comments
    .filter(({ author }) => bot?.test(author.login))
    .flatMap((comment) =>
      [...comment.body.matchAll(form.url)].flatMap(({ 0: whole, index, groups }) => {
        const start = comment.body.lastIndexOf("\n", index + whole.length - 1) + 1;
        const [row = ""] = comment.body.slice(start).split("\n", 1);
        const url = siteUrl(groups?.url);
        return url && isAboutHead(comment, row) ? { url, row } : [];
      }),
    );
}

/** Finds the site of a build that passed without giving its address. `name` is its project's, or the host's id. */
function siteInComments(host: PreviewHost, name: string, signals: CommitSignals, link?: string): string | undefined {
  const found = HOSTS.filter(({ id }) => id === host.id).flatMap((form) => commented(form, signals, link));
  if (name === host.id || (link && host.comment?.linksBuild)) return found[0]?.url;
  // Cloudflare's addresses are `BUILD.PROJECT.…` or `BUILD-PROJECT.…`.
  const isOfProject = ({ url, row }: Commented): boolean =>
    row.split("|").some((cell) => cell.trim() === name) ||
    new URL(url).hostname.replace(/^\w+[.-]/, "").startsWith(`${name.toLowerCase()}.`);
  return found.find(isOfProject)?.url;
}

function fromStatus(host: PreviewHost, status: CommitStatus, signals: CommitSignals): Announced[] {
  const { context, state, description, targetUrl } = status;
  const identity = named(host, host.status?.name, context);
  if (!identity || host.status?.link?.test(targetUrl ?? "") === false) return [];
  if (state === "failure" || state === "error") return [{ ...identity, status: "failed" }];
  if (state !== "success") return [{ ...identity, status: "building" }];
  const stated = host.status?.site?.exec(description)?.[1];
  if (!stated && SKIPPED.test(description)) return [{ ...identity, status: "skipped" }];
  const given = host.status?.linksToSite ? targetUrl : stated && `https://${stated}`;
  const url = siteUrl(given) ?? siteInComments(host, identity.name, signals, targetUrl);
  return url || !host.hasHiddenServices ? [{ ...identity, ...built(url) }] : [];
}

function fromCheck(host: PreviewHost, check: CheckRun, signals: CommitSignals): Announced[] {
  const { name, app, conclusion, summary, detailsUrl } = check;
  const identity = host.bot?.test(`${app}[bot]`) ? named(host, host.check?.name, name) : undefined;
  if (!identity) return [];
  if (!conclusion) return [{ ...identity, status: "building" }];
  if (conclusion === "skipped" || conclusion === "neutral") return [{ ...identity, status: "skipped" }];
  if (conclusion !== "success") return [{ ...identity, status: "failed" }];
  const pattern = host.check?.url;
  const given = pattern ? urlsIn(summary, pattern)[0] : siteUrl(detailsUrl);
  return [{ ...identity, ...built(given ?? siteInComments(host, identity.name, signals)) }];
}

function fromComments(host: PreviewHost, signals: CommitSignals): Announced[] {
  return [...new Set(commented(host, signals).map(({ url }) => url))].map((url, index) => ({
    name: index === 0 ? host.id : `${host.id}-${index + 1}`,
    aliases: [host.id],
    status: "ready",
    url,
  }));
}

/** Lists the previews of one commit, each once. */
export function locatePreviews(signals: CommitSignals): Announced[] {
  const onCommit = [
    ...signals.deployments.flatMap(fromDeployment),
    ...HOSTS.flatMap((host) => signals.statuses.flatMap((status) => fromStatus(host, status, signals))),
    ...HOSTS.flatMap((host) => signals.checks.flatMap((check) => fromCheck(host, check, signals))),
  ];
  const silent = HOSTS.filter(({ id }) => !onCommit.some(({ aliases }) => aliases.includes(id)));
  const found: Announced[] = [];
  for (const each of [...onCommit, ...silent.flatMap((host) => fromComments(host, signals))]) {
    // The first announcement of a preview wins, unless it is still building and another says that it failed or was
    // skipped.
    const same = found.findIndex(({ name, url }) => name === each.name || (url !== undefined && url === each.url));
    if (same < 0) found.push(each);
    else if (found[same]?.status === "building" && (each.status === "skipped" || each.status === "failed"))
      found[same] = each;
  }
  return found;
}
