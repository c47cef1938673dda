// A scripted brainstorm for either loopback endpoint. Each text carries a tag, such as `[bliss/gpt-5]` or
// `[rewrite/gpt-5]`, by which a script knows it again behind its label.

export function stepOf({ fields }) {
  const steps = { critique: "rewrite", verdicts: "judge", winner: "tie", ideas: "weave", title: "original" };
  return Object.entries(steps).find(([field]) => fields.includes(field))?.[1];
}

/** The tags of the proposals that a judge is shown, by label. */
export function shownIn({ text }): Record<string, string> {
  return Object.fromEntries(
    [...text.matchAll(/label="proposal (\w)">\n\[(.+?)\]/g)].map(([, label, tag]) => [label, tag]),
  );
}

export interface BrainstormScript {
  /** The mark on each of the four criteria. By default Bliss wins, and rewrites do better still. */
  mark?(tag: string, judge: string): number;
  strengths?(tag: string, judge: string): string[];
  /** Returns something to answer in the script's place, or undefined. */
  instead?(step: string, request): unknown;
}

const usualMark = (tag: string) => ({ rewrite: 9, bliss: 8, serenity: 6, sublimity: 5 })[tag.split("/")[0]] ?? 0;

export function scriptedBrainstorm({ mark = usualMark, strengths = () => [], instead }: BrainstormScript = {}) {
  const proposal = (tag: string) => ({ text: `[${tag}] A design.`, title: `Idea ${tag}`, summary: "It is short." });
  const answers = {
    original: ({ text, model }) => proposal(`${/Your lens is (\w+)/.exec(text)?.[1].toLowerCase()}/${model}`),
    rewrite: ({ model }) => ({ critique: "It skips failure.", ...proposal(`rewrite/${model}`) }),
    judge: (request) => ({
      verdicts: Object.entries(shownIn(request)).map(([label, tag]) => {
        const given = mark(tag, request.model);
        const marks = { quality: given, originality: given, completeness: given, coherence: given };
        return { label, reason: "It is concrete.", strengths: strengths(tag, request.model), ...marks };
      }),
    }),
    tie: (request) => ({
      reason: "It needs fewer steps.",
      winner: Object.entries(shownIn(request))
        .sort((a, b) => a[1].localeCompare(b[1]))
        .at(-1)?.[0],
    }),
    weave: ({ text }) => ({
      ideas: [
        {
          idea: "An undo",
          woven: true,
          strengths: [...text.matchAll(/^(\d+)\. .*undo/gim)].map((line) => Number(line[1])),
        },
      ],
      text: `${/label="the winner">\n(.*)/.exec(text)?.[1]} With an undo.`,
    }),
  };
  return (request) => instead?.(stepOf(request), request) ?? answers[stepOf(request)](request);
}
