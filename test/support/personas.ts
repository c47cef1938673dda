import type { MessagesRequest } from "./messages/server.js";

/** The persona that a call of the preview panel is for. Undefined for any other call. */
export function personaOf(request: MessagesRequest) {
  return /You are the persona "([\w-]+)"/.exec(request.own)?.[1];
}

export function waveOf(request: MessagesRequest) {
  if (!personaOf(request)) return undefined;
  return request.fields.includes("scores") ? "vote" : "review";
}

/** A finding that passes the evidence checks: about the first page shown, and its heading where it has one. */
export function claimOn(request: MessagesRequest, fields: Record<string, string> = {}) {
  const pages = [...request.shared.matchAll(/^route: (.*)\nviewport: (\w+)\n[\s\S]*?<\/data-/gm)];
  const [page = "", route, viewport = "desktop"] =
    pages.find(([, route]) => !fields.route || route === fields.route) ?? [];
  return {
    title: `The heading falls short for ${personaOf(request)}`,
    severity: "high",
    evidence_file: /^file: (.*\.jpg)$/m.exec(request.shared)?.[1],
    evidence: "The first screen shows it.",
    route,
    viewport,
    selector: /^(.+?) \| (heading|h1) \|/m.exec(page)?.[1] ?? "body",
    why: "Visitors cannot tell what the page is for.",
    fix: "Say what the product does.",
    verify: "The heading names the product's job.",
    file_hint: "",
    same_as: "",
    ...fields,
  };
}

export interface PanelScript {
  /** By persona: the fields in which each finding differs from `claimOn`'s. Others give one default finding. */
  findings?: Record<string, Record<string, string>[]>;
  /** The fields in which a persona's opinion of a change differs from approval. */
  opinion?: (persona: string) => Record<string, string>;
  /** Unset: 7. */
  score?: (voter: string, findingId: string) => number;
  /** The groups of ids that a voter traces to one cause. Unset: none. */
  sameCause?: (voter: string) => string[][];
  /** Answers in the script's place, such as with a `fault(…)`, wherever it returns something. */
  instead?: (persona: string, wave: "review" | "vote", request: MessagesRequest) => unknown;
}

/** A `reply` for `startMessages` that plays the preview panel. Use `waveOf` to combine it with other scripts. */
export function scriptedPanel({
  findings = {},
  opinion,
  score = () => 7,
  sameCause = () => [],
  instead,
}: PanelScript = {}) {
  return (request: MessagesRequest) => {
    const [persona, wave] = [personaOf(request), waveOf(request)];
    if (!persona || !wave) throw new Error("This call is not one of the preview panel's.");
    const answer = instead?.(persona, wave, request);
    if (answer !== undefined) return answer;
    const changes = [...request.shared.matchAll(/^\{"id":"([^"]+)","kind"/gm)].map(([, id]) => ({
      ...{
        id,
        what_changed: "The page reads differently.",
        as_meant: "yes",
        quality: "better",
        reason: "It is clearer.",
      },
      ...opinion?.(persona),
    }));
    if (wave === "review")
      return { changes, findings: (findings[persona] ?? [{}]).map((fields) => claimOn(request, fields)) };
    const ids = /Score exactly these: (.*)/.exec(request.own)?.[1]?.split(", ") ?? [];
    return {
      scores: ids.map((id) => ({ id, score: score(persona, id), reason: `As ${persona} sees it.` })),
      same_cause: sameCause(persona),
    };
  };
}
