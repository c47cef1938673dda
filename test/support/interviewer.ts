import { recordsIn } from "./reviewers.js";

/** A `reply` that plays the interviewer: it takes the last agenda item, unless `choose` says otherwise. */
export function interviewer(choose = (_request) => ({})) {
  return (request) => {
    if (request.fields.includes("justified")) {
      return { justified: [{ element: "Book button", invariant: "attention" }], decoration: ["hero photo"] };
    }
    if (request.fields.includes("exactly"))
      return { exactly: "Which one?", exceptions: "Even at night?", check: "Seen how?" };
    const next = recordsIn(request, "agenda").at(-1)?.id ?? "done";
    return {
      contradicted: [],
      alreadyAnswered: [],
      next,
      category: "",
      question: `Reworded ${next}?`,
      ...choose(request),
    };
  };
}
