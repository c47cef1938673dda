import { type Harmless, harmlessness, isName } from "./harmless.js";
import { lineCounter } from "./lines.js";

// Finds credentials in text, so that they can be reported and kept out of prompts, logs and files. Design documents are
// full of sample keys, so a match that looks like an example is left alone.

export interface Secret {
  /** Names the kind of credential for a reader, such as "GitHub token". */
  kind: string;
  /** Set where the value opens nothing: it is meant to be published, or it signed a link that has expired. */
  harmless?: Harmless;
  start: number;
  end: number;
  line: number;
  endLine: number;
}

type Span = Pick<Secret, "kind" | "start" | "end">;

// Each pattern either bounds its repeats or cannot fail after a long one, so a scan takes linear time.
// The first group is the part that is random in a real credential.
const TOKENS: [kind: string, pattern: RegExp][] = [
  // Installation tokens have no fixed length, and the long ones hold dots, dashes and underscores.
  ["GitHub token", /(?:gh[pousr]_|github_pat_)(\w{30,}(?:[.-][\w-]{10,}){0,4}|\d{1,12}_eyJ[\w.-]{30,})/g],
  ["GitLab token", /gl(?:pat|dt|rt|ptt)-([\w-]{20,})/g],
  ["Anthropic API key", /sk-ant-(?:[a-z]{2,8}\d\d-)?([\w-]{24,})/g],
  ["OpenAI API key", /(?<![A-Za-z0-9])sk-(?:proj|svcacct|admin)-([\w-]{32,})/g],
  ["API key", /(?<![A-Za-z0-9])sk-(?:or-v1-)?([A-Za-z0-9]{32,})/g],
  ["AWS access key", /(?<![A-Z0-9])A[KS]IA([A-Z0-9]{16})(?![A-Za-z0-9])/g],
  ["Google API key", /AIza([\w-]{35})(?![\w-])/g],
  ["Google client secret", /GOCSPX-([\w-]{28,})/g],
  ["Slack token", /(?:xox[abeprs]|xapp)-(\d[A-Za-z0-9-]{20,})/g],
  ["Slack webhook", /(?<=hooks\.slack\.com\/services\/)T[A-Z0-9]{6,14}\/B[A-Z0-9]{6,14}\/([A-Za-z0-9]{20,})/g],
  ["Stripe key", /(?:[sr]k_live|whsec)_([A-Za-z0-9]{20,})/g],
  ["npm token", /npm_([A-Za-z0-9]{36,})/g],
  ["PyPI token", /pypi-AgE([\w-]{50,})/g],
  ["Hugging Face token", /(?<![A-Za-z0-9])hf_([A-Za-z0-9]{34,})/g],
  ["SendGrid key", /SG\.([\w-]{22}\.[\w-]{43})/g],
  // The signature left out is that of the sample on jwt.io, which many documents quote.
  ["signed token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.(?!SflKxwRJSMeKKF2QT4|KMUFsIDTnFmyG3nMiG)([\w-]{40,})/g],
];

const ASSIGNED =
  /(?:(?:secret|password|passwd|(?:api|access|auth|bot|refresh)[_ -]?token|(?:api|access|secret|private|account|signing|encryption)[_ -]?key)["'`*]{0,3} {0,8}(?:[:=]|:=|=>)\*{0,2} {0,8}["'`]?|\bBearer )([\w+/-]{20,}={0,2})/gi;
const URL_PASSWORD = /:\/\/([^\s:/@]{0,100}):([^\s/@"'`]{3,200})@([\w.-]{1,253})/g;
const ARMOUR = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_LAYOUT = /\\[rn]|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*/g;
/** An 8192-bit RSA key takes about 6,400 characters, and a PGP key with subkeys twice that. */
const MAX_KEY_LENGTH = 20_000;

const EXAMPLE_WORD =
  /[Ee]xample|EXAMPLE|[Pp]laceholder|PLACEHOLDER|[Ss]ample|SAMPLE|[Dd]ummy|DUMMY|fake|FAKE|your|YOUR|redacted|REDACTED|change_?me|CHANGE_?ME|x{5}|X{5}|0{8}/;
const EXAMPLE_PASSWORD =
  /^[$%]\D|[<>{}[\]…]|\*\*|\.\.\.|^[A-Z_]+$|^[a-z_-]+$|^(?:my|the|db|super|top)?[_-]?(?:p(?:a|4|%40)ss(?:w[o0]r?d)?|pwd|secret|s3cr[3e]t|token|test|admin|hunter)[\d!]{0,4}$/;
/**
 * These values are not secret: publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and
 * fillers such as "a1b2c3".
 */
const PUBLIC_VALUE =
  /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;

/**
 * A value is an example if it holds a word such as "example", has few distinct characters, or is mostly runs such as
 * "aaaa", "1234" and "abcd".
 */
function isExample(value: string): boolean {
  if (EXAMPLE_WORD.test(value) || new Set(value).size < Math.min(8, value.length / 2)) return true;
  const lower = value.toLowerCase();
  let steps = 0;
  for (let at = 1; at < lower.length; at += 1) {
    const step = lower.charCodeAt(at) - lower.charCodeAt(at - 1);
    if (step === 0 || step === 1) steps += 1;
  }
  return steps > lower.length / 2;
}

/** Names and paths keep to one kind of character for a word at a time; random text keeps switching. */
function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return runs.length >= value.length * 0.3 && (/\d/.test(value) || runs.length >= value.length * 0.4);
}

function* tokens(text: string): Generator<Span> {
  for (const [kind, pattern] of TOKENS) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(pattern)) {
      const isWords = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
      if (!isWords && !isExample(value)) yield { kind, start: index, end: index + whole.length };
    }
  }
}

/** Finds random-looking values that follow a name such as `password` or `api_key`, or the word "Bearer". */
function* assignedValues(text: string): Generator<Span> {
  for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
    const end = index + whole.length;
    // A value that goes on with an ellipsis, a call or a property is a shortened sample or a piece of code.
    const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
    if (isCutOrPublic || isExample(value) || !looksRandom(value) || isName(value)) continue;
    yield { kind: "credential", start: end - value.length, end };
  }
}

function* urlPasswords(text: string): Generator<Span> {
  for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
    if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password)) continue;
    const isStrong = password.length >= 12 && looksRandom(password);
    // A weak password counts only if it has six or more characters and its host is neither an example nor local.
    if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host))) continue;
    const start = index + "://".length + user.length + 1;
    yield { kind: "password in a URL", start, end: start + password.length };
  }
}

/**
 * Measures how much of the text after a BEGIN line is key material, and returns 0 if it is too little to be a key. The
 * key may be quoted, indented, escaped, or cut off before its END line.
 */
function keyLength(body: string, hasEnd: boolean): number {
  let end = 0;
  let material = 0;
  for (const { 0: run, index } of body.matchAll(/[A-Za-z0-9+/]{40,}={0,2}/g)) {
    const gap = body.slice(end, index);
    // With no END line to bound it, the key stops where words begin.
    if (gap.length > 200 || (!hasEnd && /[a-z]{2}/i.test(gap.replace(KEY_LAYOUT, " ")))) break;
    if (/example|placeholder/i.test(run) || new Set(run).size < 8) break;
    end = index + run.length;
    material += run.length;
  }
  if (material < 64 || (material < 128 && /^\s{0,20}(?:\.\.\.|…)/.test(body.slice(end)))) return 0;
  // The key's last line may be shorter than the runs above, so it is matched separately.
  return (
    end + (/^(?:\\[rn]|[\s>+]){1,40}[A-Za-z0-9+/]{1,39}={0,2}(?=[\r\n\\]|$)/.exec(body.slice(end))?.[0].length ?? 0)
  );
}

function* privateKeys(text: string): Generator<Span> {
  const markers = [...text.matchAll(ARMOUR)];
  for (const [at, marker] of markers.entries()) {
    if (marker[1] !== "BEGIN") continue;
    const next = markers[at + 1];
    const from = marker.index + marker[0].length;
    const length = keyLength(
      text.slice(from, Math.min(next?.index ?? text.length, from + MAX_KEY_LENGTH)),
      next?.[1] === "END",
    );
    if (length === 0) continue;
    const isClosed = next?.[1] === "END" && next.index - (from + length) < 120;
    yield { kind: "private key", start: marker.index, end: isClosed ? next.index + next[0].length : from + length };
  }
}

/** Finds the credentials in a text, in order and without overlap. Obvious examples are left out. */
function findCredentials(text: string): Secret[] {
  const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans.push(span);
  }
  const lineAt = lineCounter(text);
  return spans.map((span) => ({
    ...span,
    harmless: harmlessness(text, span.start, span.end),
    line: lineAt(span.start),
    endLine: lineAt(span.end - 1),
  }));
}

/** Finds the credentials that would let a reader in. */
export function findSecrets(text: string): Secret[] {
  return findCredentials(text).filter(({ harmless }) => !harmless);
}

/** Finds the signatures of links that have expired. */
export function findExpiredLinks(text: string): Secret[] {
  return findCredentials(text).filter(({ harmless }) => harmless === "expired");
}

/** Replaces each credential with a label. Every line keeps its number. */
export function maskSecrets(text: string): string {
  let masked = "";
  let from = 0;
  for (const { kind, harmless, start, end, line, endLine } of findCredentials(text)) {
    // A harmless value is masked too, in case that judgement is wrong. Its label keeps a reviewer from calling it a leak.
    masked += `${text.slice(from, start)}[masked ${harmless ? `${harmless} key` : kind}]${"\n".repeat(endLine - line)}`;
    from = end;
  }
  return masked + text.slice(from);
}
