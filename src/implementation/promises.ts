// Lists what a design promises. The list is made from the design alone, before any code is seen, so that what was built
// cannot shape what counts as promised. Code keeps only the promises whose quote it finds.
import { z } from "zod";
import { blockOf, data, records } from "../design/material.js";
import { bareText, quoteFinder } from "../design/quote.js";
import { CAPS, capped } from "../design/round/reply.js";
import { numbered, visibleText } from "../design/visible.js";
import { type DesignPromise, PROMISE_KINDS } from "../findings/implementation-review.js";
import { FENCE_RULE } from "../model/fence.js";
import type { Block } from "../model/model.js";
import { counted } from "../text/counted.js";
import { hashOf } from "../text/hash.js";
import type { ImplementationRequest } from "./request.js";

const MAX_PROMISES = 60;

const listSchema = z.object({
  promises: z.array(
    z.object({
      quote: z
        .string()
        .describe("The shortest continuous passage that makes the promise, copied exactly, without line numbers."),
      line: z.number().describe("The line on which the quote starts."),
      text: z.string().describe("What must be true of the code, in one sentence that has its names and values."),
      kind: z.enum(PROMISE_KINDS),
      onScreen: z.boolean().describe("Whether a person could see on a web page that it is kept."),
    }),
  ),
});

const INSTRUCTIONS = `You list what a design document promises, so that the code which implements it can be checked against the list.

${FENCE_RULE}

A promise is something that must be true of the repository once the design is built: a behaviour, an interface, a piece of data, a security measure, a test, or something that the design rules out (an exclusion). Go through the whole design: its prose, tables, code samples, lists of files to change, error handling and test plan. Gaps hide in the small commitments, such as a secondary command, a limit, a default, a warning, a clean-up or one case of several.
- Make each promise one thing that can be missing by itself, with the condition, scope and values that the design gives it: "always", "only when", "for each", "before".
- List a thing once, however often the design repeats it. The fields of one type, or the cases of one test file, are one promise.
- Leave out background, what the system does already, reasons, rejected alternatives, open questions, optional ideas, future work, business results, and whatever only running or measuring could show, such as speed, size or that the tests pass. An exclusion is what the change must not do, not what it merely leaves for later.
- Keep the promises of every phase, and name the phase in the text.
Give at most ${MAX_PROMISES}. If there are more, join the closely related ones, and drop none that concerns security or data. Where you are shown the promises of an earlier version, repeat word for word each one that the design still makes. Write in the language of the design.`;

export function designMaterial(design: ImplementationRequest["design"]): Block[] {
  return blockOf(...design.map(({ path, text }) => data(`document: ${path}`, numbered(visibleText(text)))));
}

export async function listPromises({
  design,
  model,
  earlier,
}: ImplementationRequest): Promise<{ promises: DesignPromise[]; notes: string[] }> {
  const before = (earlier?.promises ?? []).map(({ quote, text, kind }) => ({ quote, text, kind }));
  const reply = await model.ask({
    role: "promises",
    system: INSTRUCTIONS,
    shared: [],
    own: [...designMaterial(design), ...blockOf(records("promises of an earlier version", before))],
    schema: listSchema,
  });
  const finders = design.map(({ path, text }) => ({ path, find: quoteFinder(visibleText(text)) }));
  const ids = new Set<string>();
  const verified = reply.promises.flatMap(({ quote, line, text, kind, onScreen }): DesignPromise[] => {
    const places = finders.flatMap(({ path, find }) => {
      const range = find(quote, line);
      return range ? [{ path, line: range.line }] : [];
    });
    const [place] = places.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    if (!place) return [];
    // One passage can make several promises, and each needs an id of its own.
    let id = "";
    for (let repeat = 0; !id || ids.has(id); repeat++)
      id = `promise-${hashOf(design[0]?.path, bareText(quote), repeat).slice(0, 5)}`;
    ids.add(id);
    return [
      {
        id,
        kind,
        text: capped(text, CAPS.item),
        quote: capped(quote, CAPS.quote),
        ...place,
        onScreen: onScreen || undefined,
      },
    ];
  });
  const promises = verified.slice(0, MAX_PROMISES);
  const leftOut = reply.promises.length - promises.length;
  const note = `Not checked, because the quote is not in the design or the list is over ${MAX_PROMISES}: ${counted(leftOut, "promise")}.`;
  return { promises, notes: leftOut > 0 ? [note] : [] };
}
