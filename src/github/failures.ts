import type { ProblemError } from "../problem.js";
import { clip } from "../text/clip.js";
import { GitHubError, LOCKED, LockedError, RateLimitError, ReadOnlyError } from "./errors.js";

export interface Failure {
  /** Names the request, as in `POST /repos/acme/shop/check-runs`. */
  request: string;
  isWrite: boolean;
  status: number;
  message: string;
  /** The response's headers. They are missing when GitHub could not be reached. */
  headers?: Record<string, string | number | undefined>;
}

const PERMISSION_BY_PATH: [RegExp, string][] = [
  [/\/(contents|git|compare)\b/, "contents"],
  [/\/check-runs/, "checks"],
  [/\/deployments/, "deployments"],
  [/\/statuses/, "statuses"],
  [/\/pulls|\/comments/, "pull-requests"],
  [/\/issues/, "issues"],
];

function permissionFix({ request, isWrite }: Failure): string {
  const name = PERMISSION_BY_PATH.find(([path]) => path.test(request))?.[1];
  const permission = name ? `\`${name}: ${isWrite ? "write" : "read"}\`` : "the permission that this needs";
  return `Grant ${permission} in the workflow's \`permissions\`, or to the App or token.`;
}

/** Says when a rate limit ends, or returns undefined if the failure was not a rate limit. */
function retryTime({ message, status, headers = {} }: Failure): Date | undefined {
  const spent = String(headers["x-ratelimit-remaining"]) === "0";
  if (status !== 429 && !(status === 403 && spent) && !/\brate limit\b/i.test(message)) return undefined;
  if (spent && !headers["retry-after"]) return new Date(Number(headers["x-ratelimit-reset"] ?? 0) * 1000);
  return new Date(Date.now() + (Number(headers["retry-after"]) || 60) * 1000);
}

function fixFor(failure: Failure): string {
  if (!failure.headers) return "Check the network and GITHUB_API_URL, then try again.";
  if (failure.status >= 500) return "Try again later; https://www.githubstatus.com shows outages.";
  if (failure.status === 401) return "Use a token that is valid and has not expired.";
  if (failure.status === 403) return permissionFix(failure);
  if (failure.status === 404) return "Check the name and number, and that the token can see the repository.";
  if (failure.status === 410) return "Turn the feature on in the repository's settings.";
  return "Correct what GitHub names and try again; if it names nothing of yours, report it as a bug in Design Gate.";
}

/** Turns a failed request into an error that gives the problem, its cause and a fix. */
export function explain(failure: Failure): ProblemError {
  const { request, status, headers } = failure;
  // An outage answers with a whole HTML page, and Octokit appends a link to every other message.
  const words = /^\s*</.test(failure.message) ? "an error page" : failure.message.replace(/ - https:\S+$/, "");
  const answer = clip(words.replace(/\s+/g, " ").replace(/\.$/, ""), 400);
  const retryAt = retryTime(failure);
  if (retryAt) {
    const problem = `GitHub's rate limit stopped ${request}.`;
    const fix = `Try again after ${retryAt.toISOString()}.`;
    return new RateLimitError({ problem, cause: `It answered: ${answer}.`, fix }, retryAt);
  }
  const isRefusedPost = failure.isWrite && (status === 403 || status === 422) && /\/(comments|reviews)/.test(request);
  if (isRefusedPost && /\block(ed)?\b/i.test(answer)) return new LockedError(LOCKED, status, answer);
  const details = {
    problem: `GitHub ${status >= 500 ? "failed on" : "refused"} ${request}.`,
    cause: headers ? `It answered ${status}: ${answer}.` : `It could not be reached: ${answer}.`,
    fix: fixFor(failure),
  };
  return new (status === 403 && failure.isWrite ? ReadOnlyError : GitHubError)(details, status, answer);
}
