import { z } from "zod";
import { citedSchema } from "../design/round/reply.js";
import { PROMISE_STATUSES } from "../findings/implementation-review.js";
import { lookupRule } from "../lookup/tools.js";
import { FENCE_RULE } from "../model/fence.js";

/** Both looks share their instructions and this schema, so that the second reads the design and the diff from the cache. */
export const checkSchema = z.object({
  promises: z.array(
    z.object({
      id: z.string(),
      reason: z
        .string()
        .describe("What the code does about it. A few words if it is met, and otherwise one or two sentences."),
      status: z.enum(PROMISE_STATUSES),
      code: z.array(citedSchema).describe("The line that keeps or contradicts it. Give one, or two if it takes two."),
      lookedIn: z
        .string()
        .describe("If it is missing, the files that you read and the words that you searched for. Else empty."),
      deferral: z
        .string()
        .describe("If it is for later, the words of the change's description that say so, copied exactly. Else empty."),
      screen: z.string().describe("The name of the screen of the preview that shows it, or empty."),
    }),
  ),
  unmentioned: z
    .array(z.object({ text: z.string(), code: z.array(citedSchema) }))
    .describe(
      "At most five things that the change does for users, data or security, and that the design does not mention.",
    ),
});
export type CheckReply = z.infer<typeof checkSchema>;

export const WITHOUT_TOOLS =
  "You cannot look beyond the diff. A promise that may be kept by code which you do not see is unclear, not missing.";

export function checkInstructions(hasTools: boolean): string {
  return `You check whether a change builds what its design promised. The team's lead reads your result at merge time: a missed gap gets merged, and a false one wastes the author's day. This is no code review. Say nothing of style, or of bugs that no promise bears on.

${FENCE_RULE} That the description, a comment or a ticked task calls something done counts for nothing.

${hasTools ? lookupRule("head") : WITHOUT_TOOLS}

In the diff, "+12|" starts an added line with its number, " 12|" an unchanged one and "-|" a removed one.

Give each promise one status:
- met: the code does it. Cite the line that does it, not a comment or a name that says so. Another file, structure or name is no gap, even for a new function or type that is exported: say in the reason what it is called. A name matters only where people type it, as with a flag, a config key or a route, or where something outside the change already uses it. Code from before the change counts. An exclusion is met if the change does not do it, and needs no citation.
- missing: nothing does it, or a part that the promise names is absent. Code that exists but is never called, registered or given its value does not do it, so follow each new piece to where it is used. Report that once, on the promise that it be used: promises about the inner workings of that piece are met if its code keeps them.
- contradicted: the code does something else that a user, a caller or an attacker would notice: another value, default, order, condition, scope or outcome. Cite that code. It is contradicted even if the code's way looks better or deliberate, since the design must then be changed to say so.
- later: the description of the change says that it builds only a part or a phase, and this promise belongs to another.
- unclear: reading cannot settle it. Use this last, after you have looked.

Hold the code to each word of the promise and of the design's passage, such as "always", "all", "only" and "before", and check every item of a list. Code verifies each quote, so copy it exactly, without its line number. Where you are shown screens of the preview, check what is promised about the screen against them too, and name the screen. Write in the language of the design.`;
}

export const FIRST_LOOK = "Give a result for each of these promises.";

export const SECOND_LOOK =
  "A first look did not find these promises met, or cited code that could not be verified. Before that is reported, " +
  "try to find each one met: under another name, in another layer or file, by a library or a default, or in code that " +
  "the change did not touch. Say that it is met only if you can cite the code, and all of the promise is kept. " +
  "Otherwise give the status that you find, with its evidence. Leave `unmentioned` empty.";
