import type { MessagesRequest } from "./messages/server.js";
import { fault } from "./messages/server.js";
import { dataIn, recordsIn } from "./reviewers.js";

export interface ScriptedPromise {
  /** It is listed while the design holds this. */
  quote: string;
  kind?: string;
  onScreen?: boolean;
  /** It is met while the diff holds `metBy.quote`, and contradicted while the diff holds `brokenBy.quote`. Else it is missing. */
  metBy?: { path: string; quote: string };
  brokenBy?: { path: string; quote: string };
  /** Fields to put over the result of the first look, and of the second. */
  first?: object;
  second?: object;
}

/** Which step of an implementation's check a call is for, if any. */
export function verifierOf({ fields, text }: MessagesRequest) {
  if (fields.join() === "promises") return "list";
  if (!fields.includes("unmentioned")) return undefined;
  return text.includes("A first look did not find") ? "second" : "first";
}

/** Plays the check of an implementation. Pass it to `scriptedReviewers` as `otherwise`. */
export function scriptedVerifier(script: ScriptedPromise[], unmentioned: object[] = []) {
  return (request: MessagesRequest): unknown => {
    const step = verifierOf(request);
    if (!step) return fault("refusal");
    if (step === "list") {
      const design = request.text.split('label="promises of an earlier')[0];
      const listed = script.filter(({ quote }) => design.includes(quote));
      return {
        promises: listed.map(({ quote, kind = "behaviour", onScreen = false }) => ({
          quote,
          line: 1,
          text: quote,
          kind,
          onScreen,
        })),
      };
    }
    const diff = dataIn(request, "diff") ?? "";
    const promises = recordsIn(request, "promises").map(({ id, text }) => {
      const promise = script.find(({ quote }) => quote === text);
      const code = [promise.brokenBy, promise.metBy].find((each) => each && diff.includes(each.quote));
      const status = !code ? "missing" : code === promise.metBy ? "met" : "contradicted";
      const cited = code ? [{ ...code, line: 1, side: "head" }] : [];
      return {
        id,
        reason: "As scripted.",
        status,
        code: cited,
        lookedIn: "src",
        deferral: "",
        screen: "",
        ...promise[step],
      };
    });
    return { promises, unmentioned };
  };
}
