import type { Brainstorm, Pass } from "../../findings/brainstorm.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { cell, prose } from "../../text/escape.js";
import type { Usage } from "../../usage.js";
import { bullets, folded } from "../layout.js";
import { passage } from "./passage.js";
import { contributions, evolution, nameOf, reasons, scoreCaption, scoreTable } from "./wording.js";

/** The room that is kept for the footer and for the blank lines between sections. */
const FOOTER_BYTES = 1000;

const list = (items: string[]): string => bullets(items.map(prose));

function table(pass: Pass): string {
  const [header = [], ...rows] = scoreTable(pass).map((row) => row.map((text) => cell(prose(text))));
  const rule = header.map((_, column) => (column < 2 ? "---" : "--:"));
  return `${scoreCaption(pass)}\n\n${[header, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`;
}

/**
 * The reply to `/brainstorm`. A section that does not fit is left out whole, so that no `<details>` or code block is
 * cut open.
 */
export function brainstormComment(result: Brainstorm, usage: Usage, maxBytes: number): string {
  const { best, originals, passes, warnings } = result;
  const title = best ? prose(best.winner.proposal.title) : "no winner";
  const sections = [
    `## Brainstorm: ${title}`,
    `> ${prose(clip(result.prompt, 500))}`,
    best ? passage(best.text) : list(evolution(result)),
    warnings.length > 0 ? `---\n\n**Warnings**\n\n${list(warnings)}` : "---",
    best ? folded("How it evolved", list(evolution(result))) : "",
    folded("Why it won", list(reasons(result))),
    folded("Who contributed what", list(contributions(result))),
    folded("Scores", passes.map(table).join("\n\n")),
    best ? folded("The originals", list(originals.map((one) => `${one.title} (${nameOf(one)}): ${one.summary}`))) : "",
    ...(best
      ? []
      : originals.map((one) =>
          folded(one.id, `**${prose(`${one.title}, by ${one.author}`)}**\n\n${passage(one.text)}`),
        )),
  ].filter(Boolean);
  let room = maxBytes - FOOTER_BYTES;
  const fitting = sections.filter((section) => {
    if (Buffer.byteLength(section) > room) return false;
    room -= Buffer.byteLength(section);
    return true;
  });
  const cut = fitting.length < sections.length ? ["Some parts did not fit into one comment."] : [];
  const footer = `<sub>${counted(usage.calls, "model call")}, ${usage.costUsd.toFixed(2)} USD from the budget. This has no bearing on the gate.</sub>`;
  return [...fitting, ...cut, footer].join("\n\n");
}
