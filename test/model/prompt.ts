import { z } from "zod";

export const schema = z.object({
  verdict: z.enum(["APPROVED", "NEEDS_REVISION"]),
  findings: z.array(z.object({ title: z.string().max(40), line: z.int().min(1).optional() })).max(3),
});
export const GOOD = { verdict: "APPROVED", findings: [] };
export const text = (content: string) => [{ type: "text" as const, text: content }];
export const DOCUMENT = text("Sessions are kept in a table. ".repeat(700));

export function prompt(overrides = {}) {
  return {
    role: "architect",
    system: "Review it.",
    shared: [],
    own: text("You are the architect."),
    schema,
    ...overrides,
  };
}

export const failureOf = (asked: Promise<unknown>) =>
  asked.then(
    () => Promise.reject(new Error("It answered.")),
    (error) => error,
  );
