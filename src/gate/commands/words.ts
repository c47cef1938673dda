// Reads the free words after a command that can let something pass. Other bots share these commands' names, and people
// write "/approve cancel" to take an approval back, so words count as a reason only when they can mean nothing else.

/**
 * `none` is no text, a lone emoji or the help's own placeholder. `cancel` takes the command back. `doubt` may mean the
 * opposite, or a condition. `arguments` are options or job names, as another bot takes them.
 */
export type Meaning = "none" | "reason" | "cancel" | "doubt" | "arguments";

const PLACEHOLDER = /^(?:id )?(?:your |the |a )?reason(?: here)?$/;
const CANCEL = /^(?:no-issue )?(?:cancel|cancell?ed)(?: |$)/;
/** These words are doubtful alone. At the start of a sentence, as in "not a real risk", they are ordinary. */
const LONE_DOUBT = /^(?:no|not|nope|nah|never|false|off|none|remove|clear|reset|delete|stop|wait|hold|later|help)$/;
const OPENING_DOUBT =
  /^(?:undo|revert|revoked?|retract(?:ed)?|rescind(?:ed)?|withdrawn?|unapproved?|reject(?:ed)?|deny|denied|declined?|abort|never ?mind|not (?:yet|now|approved|ready)|no way|hold (?:on|off)|wait (?:for|until)|(?:do not|don't) (?:merge|approve)|(?:only )?(?:if|once|when)|unless|until|pending)(?: |$)/;
const THUMB_DOWN = /[👎❌🚫⛔🛑]|:(?:-1|thumbsdown|x):|^-1$/u;
// A dash is an option too, because phones turn two hyphens into one.
const OPTION = /^(?:--?|[–—])[a-z]/i;
/** A link or an issue's number says where the reason is. */
const REFERENCE = /^(?:https?:\/\/\S+|(?:[\w.-]+\/[\w.-]+)?#\d+|[A-Z]{2,}-\d+)$/;
/** A word of a sentence, in any script. The inside of a job's name holds a slash, a hyphen or a digit. */
const WORD = /^[\p{L}\p{M}']+$|[^\p{ASCII}]/u;

/** Splits text at spaces, and takes emoji and the punctuation around each part away. */
function partsOf(text: string): string[] {
  const plain = text.replace(/:[a-z_]+:|:\+1:|^\+1\b/g, " ").replaceAll("’", "'");
  return plain.split(/\s+/).flatMap((part) => /[\p{L}\p{N}#@](?:.*[\p{L}\p{M}\p{N}])?/u.exec(part)?.[0] ?? []);
}

export function meaningOf(text: string): Meaning {
  const parts = partsOf(text);
  const said = parts.join(" ").toLowerCase();
  if (CANCEL.test(said)) return "cancel";
  if (OPTION.test(text)) return "arguments";
  if (THUMB_DOWN.test(text) || LONE_DOUBT.test(said) || OPENING_DOUBT.test(said) || /[?？]$/.test(text)) return "doubt";
  if (said === "" || PLACEHOLDER.test(said)) return "none";
  return parts.some((part) => WORD.test(part) || REFERENCE.test(part)) ? "reason" : "arguments";
}

/** Prow's `/override` takes the names of jobs, which may be one plain word, such as `lint`, or words in quotes. */
export function mayNameJobs(text: string): boolean {
  const unquoted = partsOf(text.replace(/"[^"]*"|\([^)]*\)/g, " "));
  const isSentence = unquoted.filter((part) => WORD.test(part)).length > 1 && !text.includes(" / ");
  return !isSentence && !unquoted.some((part) => REFERENCE.test(part) || /[^\p{ASCII}]/u.test(part));
}

/** Whether the whole text takes its command back or asks about it. No command may then be carried out. */
export function isRetraction(text: string): boolean {
  return /^\W*(?:cancel|undo|stop|abort|help)\W*$|^-h$/i.test(text);
}
