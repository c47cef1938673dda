// Decides what may refute a finding: a quote from the base, which the author of a change cannot write. Code finds the
// quote there, so neither a model nor the person who disputes a finding is taken at their word.
import type { Citation } from "../findings/finding.js";
import type { Codebase } from "../lookup/codebase.js";
import { isCode } from "../repository/code-files.js";
import { withoutComments } from "../text/comments.js";
import { verifyCitations } from "./citations.js";
import { isPartOf } from "./feature/files.js";
import { bareText, quoteFinder } from "./quote.js";
import type { Cited } from "./round/reply.js";

/** A shorter quote, such as a closing brace, can be found in any file and refutes nothing. */
const MIN_PROOF_LENGTH = 8;

/** Returns the quotes that are on the base, outside the design at `designPath`. */
export async function proofsOnBase(
  codebase: Codebase,
  designPath: string,
  proof: readonly Cited[],
): Promise<Citation[]> {
  const fromBase = proof.map((cited) => ({ ...cited, side: "base" as const }));
  const { citations } = await verifyCitations(codebase, fromBase);
  return citations.filter(
    ({ side, path, quote }) =>
      side === "base" && !isPartOf(designPath, path) && bareText(quote).length >= MIN_PROOF_LENGTH,
  );
}

/** Whether a quote from the base is code that will still be there after the change, and no comment or other prose. */
export async function isLiveCode({ base, head, changed }: Codebase, { path, quote }: Citation): Promise<boolean> {
  const code = withoutComments(quote);
  if (!isCode(path) || bareText(code).length < MIN_PROOF_LENGTH) return false;
  const sides = changed.includes(path) ? [base, head] : [base];
  const texts = await Promise.all(sides.map((side) => side.textIfReadable(path)));
  return texts.every((text = "") => quoteFinder(withoutComments(text))(code) !== undefined);
}
