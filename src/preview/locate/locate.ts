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
const SKIPPED = /\b(cancell?ed|skipped|ignored)\b/i;
const PREVIEW_ENVIRONMENT = /preview|review|\bpr\b|\bpr-?\d/i;
/** A job with an `environment` makes a deployment too, whose only link is its log. */
const JOB_LOG = /\/actions\/runs\/|\/commit\/\w+\/checks/;

export function isProduction({ production, environment }: Deployment): boolean {
  return production || /^prod(uction)?\b/i.test(environment);
}

/** Normalises a URL that could be a site. Returns undefined for anything but HTTP, and for a link to a job's log. */
export function siteUrl(url: string | undefined): string | undefined {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) && !JOB_LOG.test(url) ? new URL(url).href : undefined;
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

function fromStatus(host: PreviewHost, { context, state, description, targetUrl }: CommitStatus): Announced[] {
  const identity = named(host, host.status?.name, context);
  if (!identity) return [];
  if (state === "failure" || state === "error") return [{ ...identity, status: "failed" }];
  if (state === "success" && SKIPPED.test(description)) return [{ ...identity, status: "skipped" }];
  return [{ ...identity, ...built(state === "success" && host.status?.linksToSite ? targetUrl : undefined) }];
}

function fromCheck(host: PreviewHost, { name, app, conclusion, summary, detailsUrl }: CheckRun): Announced[] {
  const identity = host.bot?.test(`${app}[bot]`) ? named(host, host.check?.name, name) : undefined;
  if (!identity) return [];
  if (conclusion === "skipped" || conclusion === "neutral") return [{ ...identity, status: "skipped" }];
  if (conclusion && conclusion !== "success") return [{ ...identity, status: "failed" }];
  const pattern = host.check?.url;
  return [{ ...identity, ...built(conclusion && (pattern ? urlsIn(summary, pattern)[0] : detailsUrl)) }];
}

function fromComments(host: PreviewHost, { comments, sha, isRecent }: CommitSignals): Announced[] {
  const { comment: form, bot } = host;
  if (!form) return [];
  const isAboutHead = (comment: Post): boolean =>
    form.namesCommit ? comment.body.includes(sha.slice(0, 7)) : isRecent(comment);
  const urls = comments
    .filter((comment) => bot?.test(comment.author.login) && isAboutHead(comment))
    .flatMap(({ body }) => urlsIn(body, form.url));
  return [...new Set(urls)].map((url, index) => ({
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
    ...HOSTS.flatMap((host) => signals.statuses.flatMap((status) => fromStatus(host, status))),
    ...HOSTS.flatMap((host) => signals.checks.flatMap((check) => fromCheck(host, check))),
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
