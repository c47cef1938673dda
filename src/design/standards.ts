// Has a model list the binding rules of the repository's standards. A rule is kept only if code finds its words in a
// standards file, so an invented rule never reaches a reviewer.
import { z } from "zod";
import type { Standards } from "../findings/design-review.js";
import { FENCE_RULE } from "../model/fence.js";
import type { Model } from "../model/model.js";
import { counted } from "../text/counted.js";
import { hashOf } from "../text/hash.js";
import type { ContextPack } from "./context/pack.js";
import { blockOf, standardData } from "./material.js";
import { bareText } from "./quote.js";
import type { StandardsCache } from "./request.js";
import { CAPS, capped } from "./round/reply.js";

const MAX_RULES = 30;

const rulesSchema = z.object({
  rules: z.array(
    z.object({
      rule: z.string().describe(`One continuous passage, copied exactly, under ${CAPS.quote} characters.`),
      context: z.string().describe("When it applies, in a few words."),
      path: z.string(),
      kind: z.enum(["architecture", "api", "data", "security", "testing", "style", "dependencies", "process"]),
      level: z.enum(["MUST", "SHOULD"]),
      appliesTo: z.enum(["code", "tests", "both"]),
    }),
  ),
});

const INSTRUCTIONS = `You extract the binding rules from a repository's standards, for those who write and review its design documents.

${FENCE_RULE}

A rule tells contributors what they must, must not or should do. Descriptions, set-up steps, etiquette and what a formatter enforces are not rules. MUST is for "must", "never", "always" and plain commands; SHOULD is for preferences.
Copy each rule word for word: code discards any that it cannot find in its file. Give at most ${MAX_RULES}, first those that a design could break. If there are none, return none.`;

export function standardsVersion({ standards }: ContextPack): string {
  return hashOf(standards);
}

async function extract(pack: ContextPack, model: Model): Promise<Standards> {
  const reply = await model.ask({
    role: "standards",
    system: INSTRUCTIONS,
    shared: [],
    own: blockOf(...pack.standards.map(standardData)),
    schema: rulesSchema,
    effort: "low",
  });
  const files = pack.standards.map(({ path, text }) => ({ path, bare: bareText(text) }));
  const verified = reply.rules.flatMap((rule) => {
    const words = bareText(rule.rule);
    const holders = words ? files.filter(({ bare }) => bare.includes(words)) : [];
    const path = (holders.find((file) => file.path === rule.path) ?? holders[0])?.path;
    if (path === undefined) return [];
    return [{ ...rule, path, rule: capped(rule.rule, CAPS.quote), context: capped(rule.context, CAPS.title) }];
  });
  const rules = [...new Map(verified.map((rule) => [rule.rule, rule])).values()].slice(0, MAX_RULES);
  return { version: standardsVersion(pack), rules, leftOut: reply.rules.length - rules.length };
}

/**
 * Returns the verified rules of the pack's standards. With no standards files it returns undefined and makes no call.
 */
export async function standardsOf(
  pack: ContextPack,
  model: Model,
  cache: StandardsCache = standardsCache(),
): Promise<Standards | undefined> {
  return pack.standards.length > 0 ? cache.get(standardsVersion(pack), () => extract(pack, model)) : undefined;
}

/** Holds the rules of earlier reviews, and lets documents that are reviewed together share one extraction. */
export function standardsCache(known: readonly (Standards | undefined)[] = []): StandardsCache {
  const extracting = new Map<string, Promise<Standards>>();
  const find = (version: string): Standards | undefined => known.find((each) => each?.version === version);
  return {
    known: async (version) => find(version),
    get(version, extractRules) {
      const standards = extracting.get(version) ?? Promise.resolve(find(version) ?? extractRules());
      extracting.set(version, standards);
      return standards;
    },
  };
}

export function standardsNotes(standards: Standards | undefined): string[] {
  if (standards?.rules.length === 0) return ["No binding rules were found in the repository's standards."];
  if (!standards?.leftOut) return [];
  return [`Left out of the standards, as not word for word or over the limit: ${counted(standards.leftOut, "rule")}.`];
}
