// Sorts the errors of every vendor's API into the few kinds that decide whether to retry, fall back or give up.
import { messageOf } from "../problem.js";
import { CallFailure, type FailureKind } from "./failure.js";
import type { Call } from "./provider.js";

/** An error that an API sent. It is either an HTTP response, or an event in a stream, which has no status. */
export interface ApiFailure {
  status: number | undefined;
  /** The error type and the error code that the body gives. */
  codes: (string | null | undefined)[];
  message: string;
  headers: Headers | undefined;
}

// Spent credit comes as 400, 402 or 429, depending on the vendor and the kind of account.
const CREDIT = /billing_error|spend_limit|insufficient_quota|credit balance|spend(ing)? (limit|cap)|usage limits?\b/i;
const TOO_LONG = /request_too_large|context_length|too long|context (window|size|length)/i;

const NO_TOOLS = /\btool|function.?call/i;
const NO_IMAGES = /image|\bvision|multi-?modal/i;

/**
 * No API has a code for a model that lacks a feature, and llama.cpp even answers 500. So a failure that names tools or
 * images is put down to them, if the request had any. A model that has already taken a turn lacks neither.
 */
export function withMissingFeature(failure: CallFailure, call: Call): CallFailure {
  if (call.turns.length > 0 || !["rejected", "overloaded", "retired"].includes(failure.kind)) return failure;
  const hasImages = [...call.shared, ...call.own].some(({ type }) => type === "image");
  if (hasImages && NO_IMAGES.test(failure.message)) return new CallFailure("no-images", failure.message);
  return call.tools.length > 0 && NO_TOOLS.test(failure.message)
    ? new CallFailure("no-tools", failure.message)
    : failure;
}

function kindOf({ status, codes, message }: ApiFailure): FailureKind {
  const said = `${codes.join(" ")} ${message}`;
  // Spent credit is tested first, because it can look like a rate limit and no retry would help.
  if (status === 402 || CREDIT.test(said)) return "credit";
  if (/workspace[-_ ]id/i.test(said)) return "workspace";
  if (status === 429 || /rate_limit|throttling/.test(said)) return "rate-limit";
  if (status === 408 || status === 409 || (status ?? 0) >= 500) return "overloaded";
  if (
    status === 401 ||
    status === 403 ||
    /authentication_error|permission_error|valid api key|api key not valid/i.test(said)
  ) {
    return "bad-key";
  }
  if (status === 404 || status === 410 || /not_found|model identifier is invalid/i.test(said)) return "retired";
  if (status === 413 || TOO_LONG.test(said)) return "too-long";
  // An unknown error in the middle of a stream is taken for an outage, since the request itself was accepted.
  return status === undefined && !/invalid_request/.test(said) ? "overloaded" : "rejected";
}

/** The `Retry-After` header holds either a number of seconds or a date. */
function retryAfterMs(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function classify(failure: ApiFailure): CallFailure {
  const detail = failure.status === undefined ? failure.message : `HTTP ${failure.status}: ${failure.message}`;
  return new CallFailure(kindOf(failure), detail, retryAfterMs(failure.headers), failure.status);
}

/** The SDKs say only "Connection error"; the reason is at the end of the chain of causes. */
export function rootMessage(error: unknown): string {
  return (error instanceof Error && error.cause !== undefined && rootMessage(error.cause)) || messageOf(error);
}
