import type { CheckRun, CommitStatus, Deployment, Post } from "../../github/github.js";
import { HOSTS, type PreviewHost } from "./hosts.js";

/** What a host has said about one build of a commit. */
export interface Announced {
  /** The project, or the host where it names none. */
  name: string;
  /** What else `preview.names` may call it: the host, and GitHub's name for the environment. */
  aliases: string[];
  status: "ready" | "building" | "failed" | "skipped";
  url?: string;
}

export interface CommitSignals {
  sha: string;
  /** Newest first. */
  deployments: readonly Deployment[];
  statuses: readonly CommitStatus[];
  checks: readonly CheckRun[];
  comments: readonly Post[];
  /** Whether a comment that names no commit was written or edited since this one became the head. */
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

/** The previews of one commit, each once. */
export function locatePreviews(signals: CommitSignals): Announced[] {
  const onCommit = [
    ...signals.deployments.flatMap(fromDeployment),
    ...HOSTS.flatMap((host) => signals.statuses.flatMap((status) => fromStatus(host, status))),
    ...HOSTS.flatMap((host) => signals.checks.flatMap((check) => fromCheck(host, check))),
  ];
  const silent = HOSTS.filter(({ id }) => !onCommit.some(({ aliases }) => aliases.includes(id)));
  const found: Announced[] = [];
  for (const each of [...onCommit, ...silent.flatMap((host) => fromComments(host, signals))]) {
    const same = found.findIndex(({ name, url }) => name === each.name || (url !== undefined && url === each.url));
    if (same < 0) found.push(each);
    else if (found[same]?.status === "building" && (each.status === "skipped" || each.status === "failed"))
      found[same] = each;
  }
  return found;
}
