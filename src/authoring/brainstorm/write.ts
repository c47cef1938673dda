import { z } from "zod";
import type { Pass, Proposal } from "../../findings/brainstorm.js";
import { fenced } from "../../model/fence.js";
import type { Persona } from "../../personas/persona.js";
import { REVISE, WRITE } from "./prompts.js";
import type { Session } from "./session.js";

export const proposalText = z.string().min(1).max(10_000).describe("The whole proposal, in Markdown.");

const originalSchema = z.object({
  text: proposalText,
  title: z.string().min(1).max(80).describe("A few words that name the idea."),
  summary: z.string().max(300).describe("One sentence on what sets it apart."),
});

const versionSchema = z.object({ critique: z.string().max(800), ...originalSchema.shape });

function saveProposal(session: Session, proposal: Proposal): Proposal {
  session.keep(`${proposal.id}.md`, `${proposal.text}\n`);
  return proposal;
}

/** Makes one independent call for each model and lens. `writers` lists the models that wrote at least one proposal. */
export async function writeOriginals(
  session: Session,
  lenses: readonly Persona[],
): Promise<{ originals: Proposal[]; writers: string[] }> {
  async function write(member: string, memberIndex: number, lens: Persona): Promise<Proposal[]> {
    const text = `Your lens is ${lens.name}. ${lens.focus}\n\n${lens.brief}`;
    const answer = await session.ask(member, { step: lens.name, system: WRITE, schema: originalSchema, text });
    return answer
      ? [
          saveProposal(session, {
            id: `${lens.id}-${memberIndex + 1}`,
            author: answer.by,
            lens: lens.name,
            ...answer.reply,
          }),
        ]
      : [];
  }
  const byMember = await Promise.all(
    session.members.map(async (member, memberIndex) =>
      (await Promise.all(lenses.map((lens) => write(member, memberIndex, lens)))).flat(),
    ),
  );
  return {
    originals: byMember.flat(),
    writers: session.members.filter((_, memberIndex) => byMember[memberIndex]?.length),
  };
}

/** Asks each writer to criticise the last pass's text and to write a new version of it. */
export async function writeVersions(session: Session, writers: readonly string[], last: Pass): Promise<Proposal[]> {
  const number = last.number + 1;
  const remarks = last.winner.marks.map((mark) => `- ${mark.reason}`).join("\n");
  const text = [fenced("the best design so far", last.text), fenced("the judges' remarks", remarks)].join("\n\n");
  const versions = writers.map(async (writer, memberIndex) => {
    const answer = await session.ask(writer, {
      step: `Pass ${number} rewrite`,
      system: REVISE,
      schema: versionSchema,
      text,
    });
    return answer
      ? [saveProposal(session, { id: `pass${number}-${memberIndex + 1}`, author: answer.by, ...answer.reply })]
      : [];
  });
  return (await Promise.all(versions)).flat();
}
