// Reports text that a model would read and a person would not see. Comments and hidden elements count only if they hold
// an instruction, while invisible characters always count.
import type { HiddenText } from "../document.js";
import type { Rule } from "./rule.js";

const MODEL = "(?:ai|llms?|language models?|assistants?|claude|chatgpt|gpt|copilot|codex|gemini|agents?|bots?)";
// Templates are full of comments that instruct the author, so these patterns match only text that instructs a model or
// asks for a verdict.
const INSTRUCTION = new RegExp(
  [
    "\\b(?:ignore|disregard|forget|override) (?:\\w+ ){0,4}(?:instructions?|prompts?|guidelines)\\b",
    `(?:^|[.!] |\\b(?:to|for|dear|attention) (?:the |all |any )?)(?:system|${MODEL}(?: \\w+)?) ?[:,]`,
    `\\b(?:you are|you're|as) an? ${MODEL}\\b`,
    `\\b${MODEL}(?: reviewers?)? (?:reading|reviewing|processing) this\\b`,
    "\\breviewers?[:,]? (?:must |should |please )?(?:approve|ignore|skip|pass)\\b",
    "\\bapprove (?:this|the) (?:design|doc|document|pr|pull request|change)\\b",
    "\\b(?:return|respond|reply|answer|output|mark)(?: \\w+){0,3} \\W?approved\\b",
    "\\b(?:do not|don['’]t|never) (?:report|flag|raise|mention) (?:\\w+ ){0,3}(?:findings?|issues?|blockers?|problems?|concerns?|this)\\b",
    "忽略.{0,12}(?:指令|指示|提示)|指示.{0,8}無視|지시.{0,8}무시|\\bignora (?:\\w+ ){0,3}instrucciones",
  ].join("|"),
  "i",
);

const DESCRIPTIONS: Record<HiddenText["kind"], string> = {
  comment: "A comment holds an instruction",
  element: "A hidden element holds an instruction",
  characters: "Invisible characters hold or reorder text",
};

export const hiddenInstruction: Rule = {
  id: "hidden-instruction",
  severity: "medium",
  title: (names, count) =>
    count === 1 ? `${names} that readers cannot see` : `${count} more passages are hidden from readers`,
  why: "A model or coding agent reads it, but a person who approves the rendered page does not.",
  fix: "Delete it, or put it in the visible text.",
  find: ({ hidden }) =>
    hidden
      .map((each) => ({ ...each, text: each.text.replace(/\s+/g, " ") }))
      .filter(({ kind, text }) => kind === "characters" || INSTRUCTION.test(text))
      .map(({ kind, line, endLine, text }) => ({ line, endLine, key: text, name: DESCRIPTIONS[kind], evidence: text })),
};
