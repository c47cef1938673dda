import { fault, type MessagesRequest } from "./messages/server.js";

export interface ScriptedFinding {
  /** Raised while this is in the document, and judged fixed once it is gone. */
  quote?: string;
  /** An omission under this heading, in place of a quote. It lasts until the document holds `until`. */
  section?: string;
  until?: string;
  /** Raised although the quote is not in the document. A repair returns `repair`'s fields over it, if there are any. */
  invented?: boolean;
  repair?: Partial<ScriptedFinding>;
  /** Never judged fixed. */
  stubborn?: boolean;
  /** "high" unless given. */
  severity?: "critical" | "high" | "medium";
  title?: string;
  why?: string;
  fix?: string;
  concern?: string;
  /** New text for the quote. */
  replacement?: string;
  standardPath?: string;
  standardQuote?: string;
  repeats?: string;
  code?: { path: string; line: number; quote: string; side: string }[];
}

export interface ScriptOptions {
  /** Reviewers whose calls get `fault("refusal")`, which is not retried; or a fault for each id. */
  fail?: string[] | Record<string, unknown>;
  /** Asked until the document holds `until`. */
  questions?: Record<string, { text: string; required?: boolean; until?: string }[]>;
  /** By default, guidance is never met. */
  guidanceMet?(guidance: string, document: string): boolean;
  proposal?: string[];
  useCases?: { total: number; clear: number; missing: string[] };
  threatModel?: { high: string[]; medium: string[]; mitigations: string[] };
  /** What nobody asked for. By default nothing, which is a Yes. */
  unrequested?(outline: string, request: string): string[];
  /** The rules that the standards call returns. By default none. */
  rules?: { rule: string; path: string; level?: string }[];
  /** Plays the investigation. By default it looks nothing up, so the reviewers get the cited files. */
  investigation?(request: MessagesRequest): unknown;
  /** Plays the chair, given the new findings. By default it rules on none, so they stand as raised. */
  chair?(findings: any[], request: MessagesRequest): unknown;
  /** Answers every other kind of call. */
  otherwise?(request: MessagesRequest): unknown;
}

/** The fenced data whose label starts so. */
export function dataIn(request: MessagesRequest, label: string): string | undefined {
  const blocks = [...request.text.matchAll(/<(data-\w+) label="([^"]*)">\n([\s\S]*?)\n<\/\1>/g)];
  return blocks.find((block) => block[2]?.startsWith(label))?.[3];
}

export function recordsIn(request: MessagesRequest, label: string): any[] {
  return (dataIn(request, label)?.split("\n") ?? []).map((line) => JSON.parse(line));
}

export function documentIn(request: MessagesRequest): string {
  return (dataIn(request, "document") ?? "").replace(/^\d+\| /gm, "");
}

/** The id of the design reviewer whom a call is for. Undefined for any other call. */
export function reviewerOf(request: MessagesRequest): string | undefined {
  return request.fields.includes("judgements") ? /^# Your brief: .* \((\S+)\)$/m.exec(request.own)?.[1] : undefined;
}

const titleOf = (finding: ScriptedFinding) => finding.title ?? `Unsound: ${finding.quote ?? finding.section}`;

/** A scripted finding in the shape of a reviewer's reply. */
export function raised(finding: ScriptedFinding) {
  const { until, invented, repair, stubborn, ...fields } = finding;
  return {
    quote: "",
    line: 0,
    section: "",
    code: [],
    why: "Built as written, this gives a wrong result.",
    fix: "Say what happens in that case.",
    severity: "high",
    concern: "other",
    replacement: "",
    standardPath: "",
    standardQuote: "",
    repeats: "",
    ...fields,
    title: titleOf(finding),
  };
}

/** A reviewer's whole reply: an approval, with these fields over it. */
export function reviewerReply(fields = {}) {
  const empty = { judgements: [], findings: [], questions: [], useCases: null, threatModel: null };
  return { ...empty, verdict: "APPROVED", ...fields };
}

function review(request: MessagesRequest, id: string, script: ScriptedFinding[], options: ScriptOptions) {
  const document = documentIn(request);
  const lasts = ({ until }: { until?: string }) => until === undefined || !document.includes(until);
  const present = script.filter((each) => lasts(each) && (each.invented || document.includes(each.quote ?? "")));
  if (dataIn(request, "findings to repair")) {
    const repairs = present.filter(({ repair }) => repair);
    return reviewerReply({
      findings: repairs.map((each) => raised({ ...each, title: titleOf(each), ...each.repair })),
    });
  }
  const open = recordsIn(request, "findings to judge");
  const asked = recordsIn(request, "questions to judge");
  const questions = (options.questions?.[id] ?? []).filter(lasts);
  const judge = (item, isOpen) => ({
    id: item.id,
    reason: "As scripted.",
    status: isOpen ? "open" : "fixed",
    quote: "",
  });
  const isSame = (each, item) => titleOf(each) === item.title || each.quote === item.evidence;
  const standing = [...present, ...script.filter(({ stubborn }) => stubborn)];
  const findings = present.filter((each) => !open.some((item) => titleOf(each) === item.title)).map(raised);
  return reviewerReply({
    judgements: [
      ...open.map((item) =>
        judge(
          item,
          standing.some((each) => isSame(each, item)),
        ),
      ),
      ...asked.map((item) =>
        judge(
          item,
          questions.some(({ text }) => text === item.text),
        ),
      ),
      ...recordsIn(request, "guidance to judge").map((item) =>
        judge(item, !options.guidanceMet?.(`${item.title}\n${item.why}\n${item.fix}`, document)),
      ),
    ],
    findings,
    questions: questions
      .filter(({ text }) => !asked.some((item) => item.text === text))
      .map(({ text, required = false }) => ({ text, required })),
    proposal: (id === "product-manager" && options.proposal) || [],
    useCases: (id === "product-manager" && options.useCases) || null,
    threatModel: (id === "security-design" && options.threatModel) || null,
    verdict: present.some(({ severity }) => severity !== "medium") ? "NEEDS_REVISION" : "APPROVED",
  });
}

/** A `reply` for `startMessages` that plays the design reviewers, the investigation, the chair, the scope check and the standards call. */
export function scriptedReviewers(script: Record<string, ScriptedFinding[]> = {}, options: ScriptOptions = {}) {
  return (request: MessagesRequest): unknown => {
    const id = reviewerOf(request);
    if (id !== undefined) {
      const { fail = [] } = options;
      const failure = Array.isArray(fail) ? fail.includes(id) && fault("refusal") : fail[id];
      return failure || review(request, id, script[id] ?? [], options);
    }
    if (request.fields.includes("observations"))
      return options.investigation?.(request) ?? { observations: [], standards: [] };
    if (request.fields.join() === "faults")
      return options.chair?.(recordsIn(request, "new findings"), request) ?? { faults: [] };
    if (request.fields.includes("unrequested")) {
      const unrequested =
        options.unrequested?.(dataIn(request, "outline") ?? "", dataIn(request, "request") ?? "") ?? [];
      const [answer, reason] = unrequested.length > 0 ? ["no", "It adds to the request."] : ["yes", "It is as asked."];
      return { summary: [], unrequested, reason, answer };
    }
    if (request.fields.join() === "rules") {
      const usual = { context: "Always", kind: "architecture", level: "MUST", appliesTo: "code" };
      return { rules: (options.rules ?? []).map((rule) => ({ ...usual, ...rule })) };
    }
    return options.otherwise ? options.otherwise(request) : fault("refusal");
  };
}
