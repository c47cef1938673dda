import { isCancel, multiselect, note } from "@clack/prompts";
import type { Proposal } from "../../../findings/brainstorm.js";
import { inline } from "../../../report/terminal.js";

/**
 * Asks which of the first proposals should be judged. Cancelling picks none instead of exiting, so that the proposals
 * that were paid for are still printed.
 */
export async function pickOriginals(originals: Proposal[], folder: string): Promise<Proposal[]> {
  const output = process.stderr;
  const summaries = originals.map(({ id, title, summary }) => `${id}  ${inline(title)}\n${inline(summary)}`);
  note([...summaries, `Whole texts: ${folder}`].join("\n\n"), "The originals", { output });
  const picked = await multiselect({
    message: "Which should be judged and refined? Pick none to stop here.",
    options: originals.map(({ id, title, author }) => ({
      value: id,
      label: `${id}  ${inline(title)}`,
      hint: inline(author),
    })),
    initialValues: originals.map(({ id }) => id),
    required: false,
    output,
  });
  return isCancel(picked) ? [] : originals.filter(({ id }) => picked.includes(id));
}
