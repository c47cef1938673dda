import { z } from "zod";
import { severitySchema } from "../../findings/finding.js";
import { FENCE_RULE } from "../../model/fence.js";
import { PRECEDENCE } from "../writing.js";

export const MAX_OBJECTIONS = 5;

export const objectionsSchema = z.object({
  objections: z.array(z.string().describe("The objection and its consequence, in one or two sentences.")),
  files: z.array(z.string()).describe("Up to ten paths from the file tree that the writer must read first."),
});

export const ADVOCATE = `A design is about to be written for the request that you are shown. You are the devil's advocate.

${FENCE_RULE}

Work out the obvious way to build it in this repository, then give the strongest objections to that: the assumption most likely to be false, the simpler thing that would do, the case that breaks it, the people it would hurt, what already exists. Give at most ${MAX_OBJECTIONS}, each specific to this request, and fewer for a small one. Do not reopen recorded decisions, and do not ask for more features. Write in the language of the request.`;

export const draftSchema = z.object({
  slug: z.string().describe("Two to five lower-case ASCII words joined by hyphens, for the file's name."),
  markdown: z.string().describe("The whole document, starting with its title as a level-one heading."),
  answers: z
    .array(z.object({ objection: z.number(), quote: z.string() }))
    .describe("For each objection's number, a short passage of the document that answers it, copied exactly."),
});
export type DraftReply = z.infer<typeof draftSchema>;

export const WRITER = `You write a design document that an engineer can build from without reaching its author. Nobody can answer questions now.

${FENCE_RULE}

${PRECEDENCE} A person's guidance on an earlier design binds you too: design afresh to meet it, and keep from the earlier design only what still serves.

- Design what was asked for and nothing more, as the smallest thing that delivers it. Say what is out of scope.
- Open with the problem and who has it. Then cover what this change needs of: behaviour, structure, data, interfaces, failures and edge cases, security, tests, migration. Leave out what does not apply. A small change gets a short document.
- Decide. Give one design with its reasons, and each serious alternative in a sentence. Where parts interact, add a small Mermaid diagram.
- If the work takes more than one pull request, end with headings of the form "Phase 1: name", each with what shows that it is done.
- Invent no facts: no measurements, requirements, people or dates. Say what code exists or does only if you have seen it, and mark new files as new. Before you change something, find everything that uses it. State an assumption as one. List what only a person can decide under "Open questions", and use no placeholders.
- Answer every objection in the document itself, by changing the design or by saying why it stands.
- Write plain Markdown in the language of the request, with no HTML and no "Primary source:" line: code adds that.`;

const score = z.number().describe("From 1 to 5.");

export const assessmentSchema = z.object({
  findings: z.array(z.object({ text: z.string().describe("The fault and its fix."), severity: severitySchema })),
  completeness: score,
  clarity: score,
  accuracy: score,
});

export const ASSESSOR = `You assess a draft design before it is handed to its reviewers.

${FENCE_RULE}

${PRECEDENCE}

List its faults, at most eight. Critical or high is only what would make the implementation wrong, unsafe or guesswork: a requirement dropped, a feature that nobody asked for, an invented fact, a contradiction, a broken decision or MUST rule, an objection dodged. Judge against the size of the change.
Then score it, where 1 is unusable, 3 is fit for review and 5 leaves nothing to improve:
- completeness: it delivers all of the request, and settles what the implementer needs;
- clarity: it can be read in only one way;
- accuracy: all that it says of the request and the repository is borne out by the material.`;
