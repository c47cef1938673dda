export interface HttpError {
  status: number;
  type: string;
  message: string;
  code?: string;
}

export const HTTP_FAULTS = {
  "rate-limit": { status: 429, type: "rate_limit_error", message: "This request would exceed your rate limit." },
  overloaded: { status: 529, type: "overloaded_error", message: "Overloaded" },
  "server-error": { status: 500, type: "api_error", message: "Internal server error" },
  credit: { status: 400, type: "invalid_request_error", message: "Your credit balance is too low to access the API." },
  "spend-cap": {
    status: 429,
    type: "rate_limit_error",
    message: "Limit reached.",
    code: "enforced_spend_limit_reached",
  },
  retired: { status: 404, type: "not_found_error", message: "model: not found" },
  "bad-key": { status: 401, type: "authentication_error", message: "invalid API key" },
  "no-tools": { status: 400, type: "invalid_request_error", message: "This model does not support tools" },
  "no-images": { status: 400, type: "invalid_request_error", message: "This model does not support image input" },
  "too-long": { status: 400, type: "invalid_request_error", message: "prompt is too long" },
} satisfies Record<string, HttpError>;

/** `cut` drops the connection, `ended` closes the stream early, and `hang` stops after the first token. */
type StreamFault = "refusal" | "truncated" | "schema-failed" | "cut" | "ended" | "stream-error" | "hang" | "silence";
export type FaultKind = keyof typeof HTTP_FAULTS | StreamFault;

export class Fault {
  constructor(
    readonly kind: FaultKind,
    /** `retryAfter` is in seconds. It is 0 unless given, to keep tests quick; null leaves the header out. */
    readonly options: { retryAfter?: number | null; message?: string; text?: string },
  ) {}
}

/** Return one from `reply`, as in `fault("overloaded")`. */
export function fault(kind: FaultKind, options: Fault["options"] = {}): Fault {
  return new Fault(kind, options);
}

export function httpErrorOf(answer: unknown): HttpError | undefined {
  if (!(answer instanceof Fault) || !(answer.kind in HTTP_FAULTS)) return undefined;
  const error = HTTP_FAULTS[answer.kind];
  return { ...error, message: answer.options.message ?? error.message };
}

export function retryHeaders(answer: unknown): Record<string, string> {
  const passing = answer instanceof Fault && ["rate-limit", "overloaded", "server-error"].includes(answer.kind);
  if (!passing || answer.options.retryAfter === null) return {};
  return { "retry-after": String(answer.options.retryAfter ?? 0) };
}

/** The text that the model writes for an answer: an object goes as JSON, and a string as it is. */
export function textOf(answer: unknown): string {
  if (answer instanceof Fault) return answer.options.text ?? '{"summary": "The reply stops in the mid';
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

export class ToolCalls {
  /** An input that is a string is sent as it is, so that a test can send broken JSON. */
  constructor(readonly calls: [name: string, input: unknown][]) {}
}

/** Return one from `reply`, as in `toolCalls(["read", { path: "a.ts" }])`. */
export const toolCalls = (...calls: ToolCalls["calls"]) => new ToolCalls(calls);
