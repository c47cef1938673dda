import type { Finding } from "../../findings/finding.js";
import { code, codeBlock, isCarriedExactly, prose } from "../../text/escape.js";
import { maskSecrets } from "../../text/secrets.js";
import { folded, listed, paragraphs } from "../layout.js";

// These are the replies to `/fix` and `/draft`.

/** The room that a comment has left for a patch once the record and the rest of the reply are in it. */
const MAX_PATCH_BYTES = 28_000;
const MAX_LISTED = 20;

export const WORKFLOW_COMMIT_NOTE =
  "<sub>This commit was made with the workflow's own token, so it starts no `push` workflow, and its `pull_request` " +
  "workflows wait for a writer's approval. To have them start, pass a GitHub App's token as `github-token`.</sub>";

/** Offers a change as a patch when it could not be committed. `why` gives the reason, in Markdown. */
export function patchOffer(why: string, patch: string): string {
  const lead = `${why}, so nothing was committed.`;
  if (Buffer.byteLength(patch) > MAX_PATCH_BYTES) {
    return `${lead} The patch is too large for a comment: run \`design-gate fix\` or \`design-gate draft\` on a checkout.`;
  }
  const shown = maskSecrets(patch).replace(/\n$/, "");
  const isExact = `${shown}\n` === patch && isCarriedExactly(shown);
  const how = isExact
    ? "Save this patch and run `git apply --ignore-whitespace` on it:"
    : "Some of this patch had to be masked, so apply it by hand:";
  return paragraphs(`${lead} ${how}`, codeBlock(shown, "diff"));
}

export function fixReply(fix: {
  path: string;
  findings: readonly Finding[];
  addressed: readonly { id: string; how: string }[];
  questions: readonly { id: string; finding: string; text: string }[];
  /** Markdown that says where the change went. It is absent if the document was not changed. */
  delivery?: string;
}): string {
  const { path, findings, addressed, questions, delivery } = fix;
  const untouched = findings.filter(
    ({ id }) => !addressed.some((each) => each.id === id) && !questions.some(({ finding }) => finding === id),
  );
  const changes = addressed.map(({ id, how }) => `${prose(how)} (${code(id)})`);
  const asked = questions.map(({ id, finding, text }) => `${prose(text)} (${code(id)}, for ${code(finding)})`);
  return paragraphs(
    delivery ?? `${code(path)} was not changed.`,
    listed(changes, MAX_LISTED),
    asked.length > 0 && paragraphs("**Only a person can decide:**", listed(asked, MAX_LISTED)),
    untouched.length > 0 && `Not addressed: ${untouched.map(({ id }) => code(id)).join(", ")}.`,
  );
}

export function draftReply(
  delivery: string,
  draft: {
    scores: Record<string, number>;
    passed: boolean;
    revised: boolean;
    faults: readonly string[];
    objections: readonly string[];
    notes: readonly string[];
  },
): string {
  const scores = Object.entries(draft.scores).map(([name, score]) => `${name} ${score}/5`);
  return paragraphs(
    delivery,
    `**Scores${draft.revised ? ", after one revision" : ""}:** ${scores.join(", ")}.`,
    !draft.passed && "**It still falls short,** and is handed over as it is.",
    listed(draft.faults.map(prose), MAX_LISTED),
    folded(`Objections put to it (${draft.objections.length})`, listed(draft.objections.map(prose), MAX_LISTED)),
    ...draft.notes.map((note) => `<sub>${prose(note)}</sub>`),
  );
}
