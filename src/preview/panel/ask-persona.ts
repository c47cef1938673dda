import type { Config } from "../../config/schema.js";
import type { Finding } from "../../findings/finding.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import type { Model, Prompt } from "../../model/model.js";
import type { Persona } from "../../personas/persona.js";
import { type Problem, problemOf } from "../../problem.js";
import type { Evidence } from "../evidence.js";
import type { PromptContext } from "./briefing.js";

export interface PersonaProgress {
  wave: "review" | "vote";
  persona: string;
  status: "running" | "done" | "failed";
}

/** Everything that the review wave and the vote wave need for one round. */
export interface PanelContext extends PromptContext {
  evidence: Evidence;
  panel: Persona[];
  model: Model;
  config: Config;
  earlier?: PreviewReview;
  dismissed: Finding[];
  /** Lists the repository's files, against which the personas' file hints are checked. */
  files: () => Promise<ReadonlySet<string>>;
  /** This signal aborts at the time cap. */
  signal: AbortSignal;
  onPersona?: (progress: PersonaProgress) => void;
}

export type Answer<Reply> =
  { id: string; reply: Reply; failure?: never } | { id: string; reply?: never; failure: Problem };

/** Makes one call to the model. A failure is returned and not thrown, so that the rest of the wave goes on. */
export async function askPersona<Reply>(
  { model, signal, onPersona }: PanelContext,
  wave: PersonaProgress["wave"],
  prompt: Prompt<Reply>,
): Promise<Answer<Reply>> {
  const id = prompt.role;
  onPersona?.({ wave, persona: id, status: "running" });
  try {
    signal.throwIfAborted();
    const reply = await model.ask({ ...prompt, signal });
    onPersona?.({ wave, persona: id, status: "done" });
    return { id, reply };
  } catch (error) {
    onPersona?.({ wave, persona: id, status: "failed" });
    return { id, failure: problemOf(signal.aborted ? signal.reason : error, `The ${id} persona gave no ${wave}.`) };
  }
}
