import { runChecks } from "../../design/checks/run.js";
import { parseDocument } from "../../design/document.js";
import { blockOf, data, records } from "../../design/material.js";
import { quoteFinder } from "../../design/quote.js";
import type { PrimarySource } from "../../design/request.js";
import { CAPS, capped } from "../../design/round/reply.js";
import { withoutSourceLine } from "../../design/source-line.js";
import { standardsCache, standardsNotes } from "../../design/standards.js";
import { visibleText } from "../../design/visible.js";
import type { Standards } from "../../findings/design-review.js";
import type { Block } from "../../model/model.js";
import { ProblemError } from "../../problem.js";
import type { WithLookups } from "../lookups.js";
import { type WritingRequest, writingMaterial } from "../writing.js";
import { slugOf } from "./path.js";
import * as prompts from "./prompts.js";

// Drafts a design document from a request, and decides whether the draft is fit for review. It is fit if every score
// reaches `PASSING_SCORE` and it has no blocking check, serious finding or unanswered objection.

export interface DraftRequest extends WritingRequest {
  source: PrimarySource;
  /** The primary source as the person named it. The draft's `Primary source:` line repeats these words. */
  named: string;
  /** The design that is being replaced, with the guidance and open findings on it. Only a redesign has one. */
  earlier?: { path: string; text: string; guidance: string; findings: string[] };
  onProgress?: (step: string, status: "running" | "done" | "failed") => void;
}

export interface Assessment {
  scores: { completeness: number; clarity: number; accuracy: number };
  /** The faults are blocking checks, critical and high findings, and objections that the text does not answer. */
  faults: string[];
  passed: boolean;
}

export interface DraftedDesign extends Assessment {
  text: string;
  slug: string;
  objections: string[];
  revised: boolean;
  standards?: Standards;
  notes: string[];
}

export const PASSING_SCORE = 3;
const MAX_FAULTS = 12;
const MAX_DRAFT_TOKENS = 32_000;

/** Runs one step, reports its progress, and names the step in any problem that it throws. */
async function step<Result>(request: DraftRequest, name: string, work: () => Promise<Result>): Promise<Result> {
  request.onProgress?.(name, "running");
  try {
    const result = await work();
    request.onProgress?.(name, "done");
    return result;
  } catch (error) {
    request.onProgress?.(name, "failed");
    if (!(error instanceof ProblemError)) throw error;
    const { problem, cause, fix } = error.details;
    throw new ProblemError({
      problem: `Nothing was written: the ${name} step failed.`,
      cause: `${problem} ${cause}`,
      fix,
    });
  }
}

/**
 * Strips hidden text and any wrapping code fence from the model's draft, and puts the `Primary source:` line under its
 * title. Code writes that line, so that the model cannot change the source.
 */
function documentFrom({ markdown }: prompts.DraftReply, named: string): string {
  const body = withoutSourceLine(visibleText(markdown.replace(/^```(?:markdown|md)\n([\s\S]*)\n```\s*$/, "$1"))).trim();
  const [, title, rest] = /^(# .+)\n+([\s\S]+)$/.exec(body) ?? [];
  if (!title || !rest) {
    const cause = "It lacks a title, or has nothing under it.";
    throw new ProblemError({ problem: "The model's draft is not a document.", cause, fix: "Try again." });
  }
  return `${title}\n\nPrimary source: ${visibleText(named).replace(/\s+/g, " ").trim()}\n\n${rest}\n`;
}

async function assess(
  request: DraftRequest,
  { shared, lookups }: { shared: Block[]; lookups: WithLookups },
  objections: readonly string[],
  { text, answers }: prompts.DraftReply & { text: string },
): Promise<Assessment> {
  const { findings, ...given } = await request.model.ask({
    role: "draft-score",
    ...lookups(prompts.ASSESSOR),
    shared,
    own: blockOf(data("draft", text)),
    schema: prompts.assessmentSchema,
  });
  const score = (value: number): number => Math.min(5, Math.max(1, Math.floor(value)));
  const scores = {
    completeness: score(given.completeness),
    clarity: score(given.clarity),
    accuracy: score(given.accuracy),
  };
  const find = quoteFinder(text);
  const measured = await runChecks(parseDocument("docs/plans/draft-design.md", text), {
    head: request.codebase.head.repository,
  });
  const faults = [
    ...measured.filter(({ blocking }) => blocking).map(({ title }) => title),
    ...objections
      // An objection counts as answered only if the passage that the writer quotes is really in the draft.
      .filter((_, at) => !answers.some(({ objection, quote }) => objection === at + 1 && find(quote)))
      .map((objection) => `This objection is not answered: ${objection}`),
    ...findings.filter(({ severity }) => severity !== "medium").map((finding) => finding.text),
  ];
  return {
    scores,
    faults: faults.slice(0, MAX_FAULTS).map((fault) => capped(fault, CAPS.why)),
    passed: faults.length === 0 && Object.values(scores).every((value) => value >= PASSING_SCORE),
  };
}

function earlierMaterial({ earlier }: DraftRequest): Block[] {
  if (!earlier) return [];
  return blockOf(
    data("earlier design", visibleText(earlier.text)),
    data("open findings on the earlier design", earlier.findings.join("\n")),
    data("a person's guidance", earlier.guidance),
  );
}

/**
 * Collects objections, writes a draft, scores it, and revises it once if it falls short. It saves no file, and throws
 * if a step fails.
 */
export async function draftDesign(given: DraftRequest): Promise<DraftedDesign> {
  const request = { ...given, standardsCache: given.standardsCache ?? standardsCache() };
  const { model, source, description = "", decisions = [], earlier } = request;
  const asked = visibleText([source.text, description, ...decisions, earlier?.text].join("\n\n"));
  if (!withoutSourceLine(asked).trim()) {
    throw new ProblemError({
      problem: "There is nothing to draft from.",
      cause: "The primary source is none, and there is no description and no recorded decision.",
      fix: "Name a source that says what is wanted: a paragraph is enough.",
    });
  }
  const path = earlier?.path ?? "";
  const first = await step(request, "standards", () => writingMaterial(request, path, asked));
  const doubts = await step(request, "objections", () =>
    model.ask({
      role: "advocate",
      system: prompts.ADVOCATE,
      shared: [],
      own: [...first.blocks, ...earlierMaterial(request)],
      schema: prompts.objectionsSchema,
    }),
  );
  const objections = doubts.objections.slice(0, prompts.MAX_OBJECTIONS).map((text) => capped(text, CAPS.question));
  // A request seldom cites code, so the advocate, who has seen the tree, names what the writer should read.
  const cited = doubts.files.slice(0, 10).map((file) => `\`${file}\``);
  const { blocks, lookups, notes, standards } = await writingMaterial(request, path, [asked, ...cited].join("\n"));
  const numberedObjections = objections.map((text, at) => ({ objection: at + 1, text }));
  const shared = [...blocks, ...earlierMaterial(request), ...blockOf(records("objections", numberedObjections))];

  const attempt = async (name: string, own: Block[]): Promise<Assessment & { text: string; slug: string }> => {
    const written = await step(request, name, async () => {
      const prompt = { role: "draft", ...lookups(prompts.WRITER), shared, own, maxTokens: MAX_DRAFT_TOKENS };
      const reply = await model.ask({ ...prompt, schema: prompts.draftSchema });
      return { ...reply, text: documentFrom(reply, request.named) };
    });
    const assessment = await step(request, `${name} scoring`, () =>
      assess(request, { shared, lookups }, objections, written),
    );
    return { ...assessment, text: written.text, slug: slugOf(written.slug) };
  };
  const draft = await attempt("draft", blockOf("Write the design."));
  const final = draft.passed
    ? draft
    : await attempt(
        "revision",
        blockOf(
          data("your draft", draft.text),
          records("its assessment", [{ ...draft.scores, faults: draft.faults }]),
          "Your draft fell short. Return all of it again, revised.",
        ),
      );
  return {
    ...final,
    objections,
    revised: !draft.passed,
    standards,
    notes: [...notes, ...standardsNotes(standards)],
  };
}
