// Nothing says beforehand which optional parts of a request a server takes, and a refused request is free. So a request
// is sent in full, and again without what the server's error names. What a model refused is remembered.
import { CallFailure } from "./failure.js";
import type { Answer, Call, Progress, Send } from "./provider.js";

/** An optional part of a request. `named` matches the errors that refuse it. */
export interface Feature<Name extends string> {
  name: Name;
  named: RegExp;
  /** This feature is sent only in place of that other one. */
  replaces?: Name;
}

export type SendWithout<Name extends string> = (
  refused: ReadonlySet<Name>,
  call: Call,
  progress: Progress,
  signal: AbortSignal,
) => Promise<Answer>;

/** Google answers 403 where an organisation's policy forbids a feature. */
const REFUSALS = [400, 403, 422];
/** With less room than this, no review fits in a reply. */
const MIN_OUTPUT_TOKENS = 1000;
const ABOUT_OUTPUT = /max_?(?:completion_|new_|output_?)?tokens|(?:output|completion) tokens|in the completion/i;
const OVER_LIMIT =
  /too (?:large|big|high|many)|at most|exceed|maximum|less than|greater than|between|range|limit|up to|allows|[<>≤]/i;
const ABOUT_FIELDS = /param|field|argument|propert|extra input/i;

/** Reads how long a reply may be from an error that refuses `asked` tokens. `isFixed` if that holds for any prompt. */
function outputLimitIn(message: string, asked: number): { limit: number; isFixed: boolean } | undefined {
  if (!ABOUT_OUTPUT.test(message) || !OVER_LIMIT.test(message)) return undefined;
  const text = message.replace(/(?<=\d),(?=\d{3}\b)/g, "");
  const context = /context (?:length|window|size) (?:is |of )?(?:only )?(\d+)/i.exec(text)?.[1];
  const input = /(\d+) (?:in the messages|input tokens|of text input)/i.exec(text)?.[1];
  if (context && input) return { limit: Number(context) - Number(input), isFixed: false };
  const stated = (text.match(/\b\d+\b/g) ?? []).map(Number).filter((each) => each >= MIN_OUTPUT_TOKENS && each < asked);
  return {
    limit: stated.length > 0 ? Math.max(...stated) : Math.floor(asked / 2),
    isFixed: stated.length > 0 && !context,
  };
}

/** `features` are in the order in which they are given up. Each attempt asks for less than the last, so this ends. */
export function negotiating<Name extends string>(features: readonly Feature<Name>[], send: SendWithout<Name>): Send {
  const learned = new Map<string, { refused: Name[]; maxTokens: number }>();

  function refusedBy({ message, status }: CallFailure, refused: ReadonlySet<Name>): Name[] {
    const sent = features.filter(({ name, replaces }) => !refused.has(name) && (!replaces || refused.has(replaces)));
    const named = sent.find((feature) => feature.named.test(message));
    if (named) return [named.name];
    // A server that does not say which field it refuses gets the plainest request.
    return status === 422 || (status === 400 && ABOUT_FIELDS.test(message)) ? sent.map(({ name }) => name) : [];
  }

  return async (call, progress, signal) => {
    const known = { refused: [], maxTokens: Number.POSITIVE_INFINITY, ...learned.get(call.model) };
    const refused = new Set(known.refused);
    let maxTokens = Math.min(call.maxTokens, known.maxTokens);
    for (;;) {
      try {
        const answer = await send(refused, { ...call, maxTokens }, progress, signal);
        // Only an answer shows that the right part was given up.
        learned.set(call.model, { refused: [...refused], maxTokens: known.maxTokens });
        return answer;
      } catch (failure) {
        if (!(failure instanceof CallFailure) || !REFUSALS.includes(failure.status ?? 0)) throw failure;
        const room = outputLimitIn(failure.message, maxTokens);
        if (room && room.limit >= MIN_OUTPUT_TOKENS && room.limit < maxTokens) {
          maxTokens = room.limit;
          if (room.isFixed) known.maxTokens = room.limit;
          continue;
        }
        const names = room || failure.kind === "credit" ? [] : refusedBy(failure, refused);
        if (names.length === 0) throw failure;
        for (const name of names) refused.add(name);
      }
    }
  };
}
