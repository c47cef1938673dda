import { type Brainstorm, MAX_SCORE, type Pass, type Proposal, totalOf } from "../../findings/brainstorm.js";
import { counted } from "../../text/counted.js";

// This is the plain text that every format of a brainstorm shares. Each format escapes it in its own way.

const ENDINGS: Record<Brainstorm["ending"], string | undefined> = {
  "all-passes": undefined,
  converged: "Stopped early: the top score did not rise and the runners-up added nothing.",
  "nothing-picked": "No original was picked, so none was judged or refined.",
  interrupted: "Stopped before the last pass was done, because the calls that it needed failed.",
};

const figure = (score: number): string => String(Math.round(score * 10) / 10);

export function nameOf({ id, author }: Proposal): string {
  return `${id} by ${author}`;
}

function passSummary({ number, winner, runnersUp, tieBreak, strengths }: Pass): string {
  const field = number === 1 ? counted(runnersUp.length + 1, "original") : counted(runnersUp.length + 1, "new version");
  const woven = strengths.filter((strength) => strength.woven).length;
  return [
    `Pass ${number}, ${field}: "${winner.proposal.title}" (${nameOf(winner.proposal)}) won with ${figure(winner.score)}/${MAX_SCORE}.`,
    tieBreak && `It was a tie, put to the host: ${tieBreak}`,
    winner.proposal.critique && `Its critique of the text before: ${winner.proposal.critique}`,
    woven > 0 && `${counted(woven, "idea")} from the runners-up went in.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One line for each pass, followed by why the brainstorm stopped early or kept an earlier pass, if it did. */
export function evolution({ passes, best, ending }: Brainstorm): string[] {
  const kept =
    best && best !== passes.at(-1) && `No later pass scored as high, so the result is that of pass ${best.number}.`;
  return [...passes.map(passSummary), ENDINGS[ending], kept].filter((line) => typeof line === "string");
}

/** Each judge's reason for its mark on the winner. */
export function reasons({ best }: Brainstorm): string[] {
  return (best?.winner.marks ?? []).map(({ judge, reason }) => `${judge}: ${reason}`);
}

/**
 * Says whose ideas are in the result. Passes after the best one are left out, since the result has nothing from them.
 */
export function contributions({ passes, best }: Brainstorm): string[] {
  return passes.slice(0, best?.number).flatMap(({ number, winner, runnersUp, strengths }) => {
    const proposals = runnersUp.map(({ proposal }) => proposal);
    const sources = (ids: string[]): string =>
      proposals
        .filter(({ id }) => ids.includes(id))
        .map(nameOf)
        .join(", ");
    return [
      `${nameOf(winner.proposal)}: ${number === 1 ? "the base" : "the rewrite"}. ${winner.proposal.summary}`,
      ...strengths
        .filter(({ woven }) => woven)
        .map(({ idea, from, seenBy }) => `${sources(from)}: ${idea} (seen by ${counted(seenBy.length, "judge")})`),
    ];
  });
}

/**
 * The rows of a pass's scores: the header, the winner and then the rest. A judge's mark on its own proposal is shown as
 * a dash.
 */
export function scoreTable({ judges, byHost, winner, runnersUp }: Pass): string[][] {
  const rows = [winner, ...runnersUp].map(({ proposal, marks, score }) => {
    const totals = judges
      .map((judge) => marks.find((mark) => mark.judge === judge))
      .map((mark) => (mark ? figure(totalOf(mark)) : "—"));
    return [proposal.id, proposal.author, ...totals, score === undefined ? "none" : figure(score)];
  });
  return [["Proposal", "Author", ...judges.map((judge) => (byHost ? `${judge} (host)` : judge)), "Score"], ...rows];
}

export function scoreCaption({ number, byHost }: Pass): string {
  return `Pass ${number} scores, out of ${MAX_SCORE}${byHost ? "" : " (— is a judge's own work, which does not count)"}`;
}
