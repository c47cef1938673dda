// Decides which fields of a document's metadata are only bookkeeping: the date of the document itself, and a status that
// is one known word. The lists are closed on purpose. "Due date" may be a deadline, and "Approved if legal agrees" is a
// condition, so whatever is not listed here counts as part of the design.

const ACCEPTED = [
  "accepted|approved|adopted|agreed|decided|active|final|implementable|implemented|done|completed?|shipped|released",
  "aprobado|aceptado|aprovado|approuvé|accepté|genehmigt|angenommen|已批准|承認済み|승인",
].join("|");
const NOT_ACCEPTED = [
  "draft|wip|proposed|provisional|pending|planned|ready|(?:in |under |ready for |pending )?review|reviewed|in progress",
  "on hold|deferred|postponed|rejected|declined|withdrawn|abandoned|cancell?ed|deprecated|super[sc]eded|obsolete|archived",
  "borrador|propuesto|rascunho|brouillon|entwurf|草稿|草案|下書き|초안",
].join("|");

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = `(?:${[
  "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)? ?(?:Z|UTC|[+-]\\d\\d:?\\d\\d)?)?",
  "\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}",
  `(?:${DAY} ${MONTH}|${MONTH}(?: ${DAY})?),? \\d{4}`,
  "\\d{4} ?[年년] ?\\d\\d? ?[月월] ?\\d\\d? ?[日일]",
].join("|")})`;

const STATUS_LABEL = "(?:status|state|estado|statut|状态|状態|ステータス|상태)";
const DATE_LABEL = `(?:${[
  "(?:date )?(?:last )?(?:created|updated|modified|edited|revised|reviewed)(?: on| at| date)?",
  "(?:creation |revision )?date|last update|lastmod",
  "fecha|datum|日期|更新日期|日付|作成日?|更新日|最終更新日?|날짜|작성일",
].join("|")})`.replaceAll(" ", "[ _-]?");

/** A decision record names the record that replaces it, with a link or a number. */
const SUCCESSOR = 'super[sc]eded by (?:\\0L[^\\0]*\\0"\\0:[^\\0]{1,100}\\0l|(?:adr[- ]?)?\\d[\\w.-]*)';

function statusPattern(isRecord: boolean): string {
  const word = `(?:${isRecord ? `${SUCCESSOR}|` : ""}${ACCEPTED}|${NOT_ACCEPTED})`;
  return `(?:\\p{Extended_Pictographic}\\ufe0f? ?)?${word}(?:,? (?:on )?${DATE}| \\(${DATE}\\))?`;
}

function fieldsPattern(isRecord: boolean): RegExp {
  const field = `(?:${STATUS_LABEL} ?[:：] ?${statusPattern(isRecord)}|${DATE_LABEL} ?[:：] ?${DATE})\\.?`;
  // A formatter joins the lines of a paragraph, so several fields may follow one another.
  return new RegExp(`^${field}(?: ${field}){0,5}$`, "iu");
}

const FIELDS = { record: fieldsPattern(true), other: fieldsPattern(false) };
const STATUS_WORD = new RegExp(`${STATUS_LABEL} ?[:：]\\P{L}*(\\p{L}+)`, "iu");
const SAYS_ACCEPTED = new RegExp(`${STATUS_LABEL} ?[:：]\\P{L}*(?:${ACCEPTED})`, "iu");
const METADATA_LABEL = new RegExp(
  `^(?:${STATUS_LABEL}|${DATE_LABEL}|(?:author|owner|reviewer|approver|decider)s?|version)$`,
  "iu",
);

/** Tells whether a text such as `Status: Draft` is only bookkeeping. `isRecord` is true in a decision record. */
export function isBookkeeping(field: string, isRecord: boolean): boolean {
  return FIELDS[isRecord ? "record" : "other"].test(field);
}

/** Returns the first word of the status that a field gives, in lower case. */
export function statusIn(field: string): string | undefined {
  return STATUS_WORD.exec(field)?.[1]?.toLowerCase();
}

export function saysAccepted(field: string): boolean {
  return SAYS_ACCEPTED.test(field);
}

export function isMetadataLabel(label: string): boolean {
  return METADATA_LABEL.test(label);
}
