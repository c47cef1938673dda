import type { BrainstormOptions } from "../../config/brainstorm-options.js";
import type { Config } from "../../config/schema.js";
import { ModelError } from "../../model/failure.js";
import type { Block, Model, Prompt } from "../../model/model.js";
import { type Problem, ProblemError } from "../../problem.js";

/** This key of `model.roles` names the host model, which weaves the proposals together and breaks ties. */
const ROLE = "brainstorm";

export interface SessionRequest {
  model: Model;
  settings: Config["model"];
  options: Pick<BrainstormOptions, "prompt" | "passes" | "effort" | "timeoutSeconds">;
  packet: Block[];
  /** Saves a file of the transcript. */
  keep?(name: string, content: string): void;
  onProgress?(label: string, status: "running" | "done" | "failed"): void;
}

type Question<Reply> = Pick<Prompt<Reply>, "system" | "schema"> & { step: string; text: string };
/** `by` names the model that really answered, which may be the fallback of the model that was asked. */
type Answer<Reply> = { reply: Reply; by: string };

/** Makes the model calls of one brainstorm. A failed call returns undefined, and is listed in `failures`. */
export interface Session {
  ask<Reply>(model: string, question: Question<Reply>): Promise<Answer<Reply> | undefined>;
  askHost<Reply>(question: Question<Reply>): Promise<Answer<Reply> | undefined>;
  /** These models write the proposals and judge each other's. */
  members: string[];
  host(): string;
  keep(name: string, content: string): void;
  failures: { step: string; problem: Problem }[];
}

function transcriptOf(system: string, blocks: Block[]): string {
  const shown = blocks.map((block) => (block.type === "text" ? block.text : `[${block.mediaType}]`));
  return `${[system, "---", ...shown].join("\n\n")}\n`;
}

export function createSession(request: SessionRequest): Session {
  const { model, settings, options, packet, keep = () => undefined, onProgress } = request;
  let host = settings.roles[ROLE] ?? settings.default;
  const members = settings.brainstorm.length > 0 ? [...new Set(settings.brainstorm)] : [host];
  const failures: Session["failures"] = [];
  let calls = 0;

  async function call<Reply>(name: string, { step, system, schema, text }: Question<Reply>): Promise<Answer<Reply>> {
    calls += 1;
    const file = `${String(calls).padStart(2, "0")} ${step} ${name}`;
    // The packet is not `shared`: a call that waited for the cache would not run alongside the others.
    const own: Block[] = [...packet, { type: "text", text }];
    let by = name;
    let replies = 0;
    keep(`${file}.prompt.md`, transcriptOf(system, own));
    const reply = await model
      .ask({
        role: ROLE,
        model: name,
        system,
        shared: [],
        own,
        schema,
        effort: options.effort,
        timeoutSeconds: options.timeoutSeconds,
        onText: (raw) => keep(`${file}.reply-${++replies}.json`, raw),
        onFallback: (fallback) => {
          by = fallback;
        },
      })
      .catch((error: unknown) => {
        if (error instanceof ProblemError) keep(`${file}.error.txt`, error.message);
        throw error;
      });
    return { reply, by };
  }

  async function tracked<Result>(step: string, name: string, work: () => Promise<Result>): Promise<Result | undefined> {
    const label = `${step} (${name})`;
    onProgress?.(label, "running");
    try {
      const result = await work();
      onProgress?.(label, "done");
      return result;
    } catch (error) {
      onProgress?.(label, "failed");
      if (!(error instanceof ProblemError)) throw error;
      failures.push({ step, problem: error.details });
      return undefined;
    }
  }

  /**
   * Asks the host model, and makes the first member the host if that model is not set up. Someone who lists other
   * models and has no Anthropic key never meant the default model to be the host.
   */
  async function callHost<Reply>(question: Question<Reply>): Promise<Answer<Reply>> {
    try {
      return await call(host, question);
    } catch (error) {
      const [first = host] = members;
      if (!(error instanceof ModelError) || error.kind !== "setup" || first === host) throw error;
      host = first;
      return call(host, question);
    }
  }

  return {
    ask: (name, question) => tracked(question.step, name, () => call(name, question)),
    askHost: (question) => tracked(question.step, "host", () => callHost(question)),
    members,
    host: () => host,
    keep,
    failures,
  };
}
